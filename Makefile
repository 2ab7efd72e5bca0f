# Each target sets up what it needs in .venv. `make demo` and `make test` need only Python 3.11+.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NODE_TOOLS := tools/node/node_modules/.package-lock.json

.PHONY: demo test test-slow lint generate drift bench

demo: $(VENV)/.runtime
	@$(BIN)/covercheck demo

test: $(VENV)/.dev
	$(BIN)/python -m pytest --numprocesses=auto --dist=loadfile -m "not slow" $(ARGS)

test-slow: $(VENV)/.dev
	$(BIN)/python -m pytest --numprocesses=auto --dist=loadfile -m slow $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

generate: $(VENV)/.dev $(NODE_TOOLS)
	$(BIN)/python -m tools.generate

drift: $(VENV)/.dev $(NODE_TOOLS)
	$(BIN)/python -m tools.generate --check
	$(BIN)/python -m tools.check_versions

bench: $(VENV)/.dev
	$(BIN)/python -m tools.bench $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "covercheck needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.runtime: pyproject.toml | $(BIN)/python
	$(PIP) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(PIP) --editable '.[dev]'
	@touch $@ $(VENV)/.runtime

$(NODE_TOOLS): tools/node/package.json
	cd tools/node && npm install --silent --no-audit --no-fund
	@touch $@
