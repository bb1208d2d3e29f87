# Every target makes the virtual environment that it needs. Only Python 3.11+ and make are assumed.
PYTHON ?= python3
# The clones of public repositories. Missing ones are fetched.
CLONES ?= build/clones

.PHONY: demo test test-full lint docs serve-docs test-hosts fit score score-cases replay differential ecosystem bench clean
.PRECIOUS: .venv-%/ready

# $(call environment,FOLDER,PYTHON,PIP ARGUMENTS). Dependency groups need pip 25.1.
define environment
	$(2) -m venv $(1)
	$(1)/bin/python -m pip install --quiet --upgrade "pip>=25.1"
	$(1)/bin/python -m pip install --quiet --editable . $(3)
	touch $(1)/ready
endef

.venv-%/ready: pyproject.toml
	$(call environment,.venv-$*,$(PYTHON),--group $*)

demo: .venv-hosts/ready
	@echo; echo "== Sphinx: example_site/sphinx =="
	@.venv-hosts/bin/sphinx-build --quiet example_site/sphinx build/demo/sphinx
	@echo; echo "== MkDocs: example_site/mkdocs =="
	@.venv-hosts/bin/mkdocs build -f example_site/mkdocs/mkdocs.yml -d "$(CURDIR)/build/demo/mkdocs"
	@echo; echo "== The command: headingcase check example_site =="
	@.venv-hosts/bin/headingcase check example_site || test $$? -eq 1

# The tests' processes write no bytecode, so each would compile the source again.
PYTEST = .venv-dev/bin/python -m compileall -q *headingcase && .venv-dev/bin/pytest -n auto

test: .venv-dev/ready
	$(PYTEST) -m "not slow"

# The rest: the browsers, installations and the long builds.
test-full: .venv-dev/ready $(if $(shell command -v npm),node_modules)
	$(PYTEST) -m slow

lint: .venv-dev/ready
	.venv-dev/bin/ruff check .
	.venv-dev/bin/ruff format --check .
	.venv-dev/bin/mypy --strict
	.venv-dev/bin/mypy --strict evaluation
	.venv-dev/bin/lint-imports --no-cache

.venv-docs/ready: pyproject.toml docs/requirements.txt
	$(call environment,.venv-docs,$(PYTHON),--requirement docs/requirements.txt)

# Pyodide, for the converter's tests. Without it, the manual loads Pyodide from its CDN.
node_modules: package.json
	npm install --no-package-lock --ignore-scripts --no-audit --no-fund
	touch $@

docs: .venv-docs/ready $(if $(shell command -v npm),node_modules)
	.venv-docs/bin/sphinx-build -W --keep-going docs build/docs

PORT ?= 8000
serve-docs: docs
	$(PYTHON) -m http.server --bind 127.0.0.1 --directory build/docs $(PORT)

# host-PYTHON-HOST runs one host's tests. Name an interpreter with python3.13=PATH.
PYTHONS ?= 3.11 3.13
HOSTS ?= sphinx7.4 sphinx8.2 sphinx mkdocs1.6 properdocs techdocs
install_sphinx7.4 = --group old-sphinx
install_sphinx8.2 = "sphinx==8.2.*"
install_sphinx = --upgrade sphinx
install_mkdocs1.6 = "mkdocs==1.6.*"
install_properdocs = properdocs properdocs-theme-mkdocs
install_techdocs = --group techdocs
only_techdocs = -k techdocs
version = $(word 1,$(subst -, ,$*))
host = $(word 2,$(subst -, ,$*))

test-hosts: $(foreach python,$(PYTHONS),$(HOSTS:%=host-$(python)-%))

# tests/evaluation has no host test, and imports packages that only the dev group has.
host-%:
	$(call environment,.venv-$*,$(or $(python$(version)),python$(version)),--group test $(install_$(host)))
	MKDOCS_PROGRAM=$(if $(filter properdocs,$(host)),properdocs,mkdocs) \
		.venv-$*/bin/pytest -n auto --ignore=tests/evaluation \
		-m $(if $(findstring sphinx,$(host)),sphinx,mkdocs) $(only_$(host))

# evaluation/README.md explains these targets and their variables. `set -f` keeps globs in ONLY.
EVALUATE = set -f; .venv-dev/bin/python -m evaluation
SITES = --clones "$(CLONES)" $(SETS:%=--set %) $(ONLY)
COMMIT_FLAG = $(if $(COMMIT),--commit "$(COMMIT)")
BASE_FLAG = $(if $(BASE),--base "$(BASE)")

# The cases are left out when some sites are asked for.
score: .venv-dev/ready $(if $(ONLY)$(SETS),,score-cases)
	@$(EVALUATE).scoring.score $(COMMIT_FLAG) $(BASE_FLAG) $(SCORE_FLAGS) $(SITES)

score-cases: .venv-dev/ready
	@$(EVALUATE).scoring.cases $(COMMIT_FLAG)

replay: .venv-dev/ready
	@$(EVALUATE).scoring.replay $(COMMIT_FLAG) $(if $(MONTHS),--months $(MONTHS)) $(SITES)

ecosystem: .venv-dev/ready
	@$(EVALUATE).ecosystem --clones "$(CLONES)" $(COMMIT_FLAG) $(BASE_FLAG) $(ECOSYSTEM_FLAGS) $(ONLY)

fit: .venv-dev/ready
	@$(EVALUATE).fitting.fit $(FIT_FLAGS) --clones "$(CLONES)"

differential: .venv-dev/ready
	rm -rf build/pages
	@$(EVALUATE).corpus.fetch --pages build/pages $(SITES)
	.venv-dev/bin/python -m benchmarks.differential build/pages

# Vale must be on the path, or named in VALE.
bench: .venv-bench/ready
	.venv-bench/bin/python -m compileall -q *headingcase  # As an installation does.
	PATH="$(CURDIR)/.venv-bench/bin:$$PATH" .venv-bench/bin/python -m benchmarks.speed "$(CLONES)"
	PATH="$(CURDIR)/.venv-bench/bin:$$PATH" .venv-bench/bin/python -m benchmarks.growth

clean:
	rm -rf .venv-* build dist
