"""What to propose to a site that adopts headingcase. Nothing here prints or asks."""
