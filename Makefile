PYTHON ?= python3
BIN := .venv/bin

.PHONY: run catalogues words test slow-test lint lint-page bench soak fuzz fit strength teams seats grades rote blunders agreement calibrate chances browser-test browser-matches pictures

CATALOGUES := $(patsubst %.po,%.mo,$(wildcard bot/locales/*.po))

run: .venv/installed $(CATALOGUES)
	$(BIN)/longtable run --or-demo

test: MARKED = not slow
slow-test: MARKED = slow
test slow-test: .venv/installed-dev $(CATALOGUES)
	$(BIN)/python -m compileall -q bot render rules  # once, for the many processes that tests start
	$(BIN)/pytest -q -n auto --dist worksteal -m "$(MARKED)"

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks

soak: .venv/installed-dev
	$(BIN)/python -m tests.bot.stateful 100 60
	AWKWARD="60 100" $(BIN)/pytest tests/bot/stateful/test_awkward.py
	$(BIN)/python -m tests.loopback.soak 200
	$(BIN)/python -m tests.loopback.year
	$(BIN)/python -m tests.loopback.year.seasons

# For these, ARGS=--help lists what can be chosen.
fuzz: .venv/installed-dev $(CATALOGUES)
	$(BIN)/python -m tests.fuzz $(ARGS)

fit: .venv/installed-dev
	$(BIN)/python -m tests.training.fit $(ARGS)

calibrate chances: .venv/installed-dev
	$(BIN)/python -m tests.training.calibration $@ $(ARGS)

strength teams seats grades rote blunders agreement: .venv/installed-dev
	$(BIN)/python -m tests.training.measure $@ $(ARGS)

# Needs Node.js.
lint-page:
	npx --yes @biomejs/biome@2.6.11 ci --error-on-warnings

# These three need Chromium on the PATH, or its path in CHROMIUM.
browser-test: .venv/installed-dev
	$(BIN)/pytest -q tests/browser/a_visit.py tests/browser/every_part.py tests/browser/own_components.py tests/browser/web_table.py

browser-matches: .venv/installed-dev
	$(BIN)/pytest -q tests/browser/whole_matches.py tests/browser/no_moderator.py tests/browser/no_commands.py tests/browser/table_matches.py
	$(BIN)/python -m tests.browser.panels

pictures: .venv/installed-dev
	$(BIN)/python -m tests.pictures
	$(BIN)/python -m tests.browser.portrait

catalogues: $(CATALOGUES)

# After a change to the English. With NEW=it, it also starts a catalogue for Italian.
words: .venv/installed
	$(BIN)/python -m tools.catalogues $(NEW)

%.mo: %.po | .venv/installed
	$(BIN)/pybabel --quiet compile --input-file $< --output-file $@ --locale $(notdir $*)

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
