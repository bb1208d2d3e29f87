site_name: Skiff

plugins:
  - search
  - headingcase:
      style: sentence

nav:
  - Home: index.md
  - Building the hull: hull.md
  - Paint And Varnish: finishing.md
  - Terms: terms.md
