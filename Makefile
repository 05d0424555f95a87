# Each target sets up what it needs. Python packages go in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play site test lint notebook

play: .venv/installed
	$(BIN)/oddsboard play $(ARGS)

site: .venv/installed
	$(BIN)/oddsboard build dist/site $(ARGS)

test: .venv/installed-test node_modules/.package-lock.json
	.ci/browsers $(BIN)/python
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/installed-test .venv/installed-lint node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

notebook: .venv/installed-notebook
	$(BIN)/jupyter lab notebooks $(ARGS)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@

node_modules/.package-lock.json: package-lock.json
	command -v npm >/dev/null || .ci/apt nodejs npm
	npm ci --no-audit --no-fund
