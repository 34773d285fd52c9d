PYTHON ?= python3
VENV ?= .venv
BIND ?= 127.0.0.1:8000
BIN = $(VENV)/bin
BIOME = @biomejs/biome@2.6.11
# Installing compiles the catalogs.
INSTALLED = pyproject.toml $(wildcard game/locale/*/LC_MESSAGES/*.po)

.PHONY: run test quick lint biome catalogs chromium bench bench-hint bench-solver load

run: $(VENV)/.run
	exec $(BIN)/golf-solitaire --bind $(BIND)

# A file's tests stay in one process, in order, so that they share their server and browser.
# The summary names whatever was left out, such as Firefox and WebKit.
test: lint chromium
	$(BIN)/pytest -n logical --maxprocesses 4 --dist loadfile --no-loadscope-reorder -rfEs

# Needs no browser and starts no server.
quick: lint
	$(BIN)/pytest -n logical --maxprocesses 4 --dist worksteal -q tests/engine tests/web

lint: $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint game/templates --check --lint --quiet
	$(BIN)/mypy
	$(BIN)/lint-imports

# Scripts and styles. This alone needs Node.js.
biome:
	npx --yes $(BIOME) ci --error-on-warnings

# After changing a sentence. This alone needs GNU gettext.
catalogs: $(VENV)/.test
	$(BIN)/python -m tools.catalogs

# The browser tests prefer the system's Chromium to Playwright's own.
chromium: $(VENV)/.test
	@command -v chromium || command -v chromium-browser || command -v google-chrome || \
	if [ "$$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium; \
	else \
		$(BIN)/playwright install chromium; \
	fi

bench: chromium
	$(BIN)/python -m benchmarks.latency
	$(BIN)/python -m benchmarks.frames
	$(BIN)/python -m benchmarks.clubs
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

$(VENV)/.run: $(INSTALLED) | $(BIN)/pip
	@echo "Installing the game into $(VENV)"
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/.test: $(INSTALLED) | $(BIN)/pip
	@echo "Installing the game and its test tools into $(VENV)"
	$(BIN)/pip install --quiet --editable ".[postgres,test]"
	@touch $@ $(VENV)/.run
