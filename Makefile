PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses=2 --dist=worksteal

.PHONY: run site check lint test test-browsers bench book weights puzzles grades tools

run: .venv/installed
	$(BIN)/ttt-site serve --port $(PORT)

site: .venv/installed
	$(BIN)/ttt-site build --url "$(URL)"

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	@# The tests start Python hundreds of times, and some machines keep no bytecode by themselves.
	$(BIN)/python -m compileall -q src build/ttt_site

check: lint
	$(PYTEST) --ignore=tests/browser

test: lint
	$(BIN)/python tests/support/chromium.py
	$(PYTEST)

test-browsers: .venv/installed-dev .venv/installed-browsers
	PYTHONPATH=tests $(BIN)/python -m other_browsers

bench: .venv/installed-dev .venv/installed-bench
	$(BIN)/python tests/support/chromium.py
	PYTHONPATH=tests $(BIN)/python -m bench $(if $(PONS),--pons "$(PONS)") \
		$(if $(GOMOKU),--gomoku "$(GOMOKU)") $(if $(REVERSI),--reversi "$(REVERSI)") $(ONLY)

book: .venv/installed-bench
	$(BIN)/python build/make_book.py

weights: .venv/installed-bench
	$(BIN)/python build/fit_weights.py $(GAME)

puzzles: .venv/installed
	$(BIN)/python build/make_puzzles.py

grades: .venv/installed
	$(BIN)/python build/make_grades.py $(GAME)

tools:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "Python 3.11 or later is missing: install it, or name it with PYTHON=..." >&2; exit 1; }
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null || \
		{ echo "Node 20 or later is missing: install it, with npm." >&2; exit 1; }
	@command -v npm >/dev/null || { echo "npm is missing: install it beside Node." >&2; exit 1; }

.venv/installed: pyproject.toml | tools
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-%: .venv/installed
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@
