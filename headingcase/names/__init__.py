"""What is a name on this site: from its prose, the dictionary and the settings."""
