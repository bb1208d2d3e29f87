site_name: Boats
plugins:
  - headingcase:
      style: sentence
      baseline: headingcase-baseline.json
nav:
  - Home: index.md
  - Recent Changes To The Fleet: guide/changes.md
