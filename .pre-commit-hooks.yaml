# Includes can have any suffix, so every text file is passed; the command skips those of no site.
# Each run opens the whole site, so one run for all files is the quickest.
# A file that is named counts as wanted, so test fixtures and project templates are not passed.
- id: headingcase
  name: headingcase
  description: Report titles and headings that break the site's capitalization style.
  entry: headingcase check
  language: python
  types: [text]
  exclude: '^tests?/|(^|/)(fixtures|testdata)/|\{\{'
  require_serial: true

- id: headingcase-fix
  name: headingcase --fix
  description: Correct the capitalization of titles and headings.
  entry: headingcase check --fix
  language: python
  types: [text]
  exclude: '^tests?/|(^|/)(fixtures|testdata)/|\{\{'
  require_serial: true
