site_name: Mail
hooks: [hook.py]
plugins:
  - headingcase:
      generated: report
      baseline: headingcase-baseline.json
nav:
  - Getting started: index.md
  - Sending old letters: index.md
  - Saving old letters: index.md
  - Moving old letters: index.md
  - Finding old letters: index.md
  - Recent Changes: guide/changes.md
