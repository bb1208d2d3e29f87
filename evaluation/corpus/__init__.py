"""The labelled sites: their list, their labels and their pages."""
