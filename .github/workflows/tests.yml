name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --upgrade "pip>=25.1"
      - run: python -m pip install --editable . --group test
      - run: python -m compileall -q headingcase mkdocs_headingcase sphinx_headingcase
      # The measuring tools are no part of the package, and need POSIX and the dev group.
      - run: python -m pytest -n auto -m "not slow" --ignore tests/evaluation

  make:
    strategy:
      fail-fast: false
      matrix:
        target: [lint, docs, test-oldest]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make ${{ matrix.target }}
