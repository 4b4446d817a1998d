PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench soak browser-test pictures

run: .venv/installed
	$(BIN)/longtable run --or-demo

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks

soak: .venv/installed-dev
	$(BIN)/python -m tests.loopback.soak 200

# Needs Chromium on the PATH, or its path in CHROMIUM.
browser-test: .venv/installed-dev
	$(BIN)/pytest -q -s tests/browser/demo_in_chromium.py

pictures: .venv/installed-dev
	$(BIN)/python -m tests.pictures

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
