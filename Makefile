PYTHON ?= python3
BIN := .venv/bin
SPEC ?= configs/pilot.yaml

.PHONY: report test fuzz test-browser test-install test-lowest lint docs bench bench-features clean

report: .venv/.base
	$(BIN)/pcareport run $(SPEC)

test: .venv/.test
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q -n auto

fuzz: .venv/.test
	PCAREPORT_FUZZ=long OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q tests/fuzz --hypothesis-show-statistics

test-browser: .venv/.browser
	$(BIN)/pytest -q tests/browser

test-install:
	PYTHON=$(PYTHON) .ci/install

test-lowest:
	PYTHON=$(PYTHON) .ci/lowest

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.base
	$(BIN)/python -m docs.spec_reference
	$(BIN)/python -m docs.results_reference
	$(BIN)/python -m docs.exhibit_reference
	$(BIN)/python -m docs.command_reference

bench: .venv/.bench
	$(BIN)/python -m benchmarks.end_to_end
	$(BIN)/python -m benchmarks.ordinations

bench-features: .venv/.bench
	$(BIN)/python -m benchmarks.features

clean:
	rm -rf .venv build dist benchmarks/data

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

.venv/.test .venv/.bench .venv/.browser .venv/.lint: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e '.[$*]'
	touch $@ .venv/.base
