"""Fits the model that judges words, from the labelled sites."""
