PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --constraint constraints.txt
# onnxruntime has no wheel for musl, which no requirement marker can name.
INSTALL += $(if $(findstring musl,$(shell ldd /bin/sh 2>/dev/null)),--excludes deploy/musl-excludes.txt)

.PHONY: run test lint bench train constraints

run: .venv/.run
	@$(BIN)/steward run

test: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal -q -rfEs

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m benchmarks.speed

train: .venv/train/.ready
	@test -n "$(DATA)" || { echo "Name the folder of public data: make train DATA=folder. See docs/tagger.md."; exit 1; }
	.venv/train/bin/python -m training "$(DATA)"

constraints: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header \
		--no-annotate --output-file constraints.txt pyproject.toml

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Steward needs Python 3.11 or newer. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/.run

.venv/train/.ready: training/requirements.txt pyproject.toml | $(BIN)/uv
	$(PYTHON) -m venv .venv/train
	.venv/train/bin/pip install --quiet --constraint constraints.txt --requirement $< --editable .
	@touch $@
