PYTHON ?= python3
VENV ?= .venv
BIND ?= 127.0.0.1:8000
BIN = $(VENV)/bin

.PHONY: run test lint chromium bench bench-hint bench-solver load

run: $(VENV)/.run
	exec $(BIN)/golf-solitaire --bind $(BIND)

test: lint chromium
	$(BIN)/pytest

lint: $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The browser tests prefer the system's Chromium to Playwright's own.
chromium: $(VENV)/.test
	@command -v chromium || command -v chromium-browser || command -v google-chrome || \
	if [ "$$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium; \
	else \
		$(BIN)/playwright install chromium; \
	fi

bench: $(VENV)/.test
	$(BIN)/python -m benchmarks.server

bench-hint: $(VENV)/.test
	$(BIN)/python -m benchmarks.hint

bench-solver: $(VENV)/.test
	$(BIN)/python -m benchmarks.solver

load: $(VENV)/.test
	$(BIN)/python -m benchmarks.load

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or later. Name one with PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/pip
	@echo "Installing the game into $(VENV)"
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/.test: pyproject.toml | $(BIN)/pip
	@echo "Installing the game and its test tools into $(VENV)"
	$(BIN)/pip install --quiet --editable ".[postgres,test]"
	@touch $@ $(VENV)/.run
