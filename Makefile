# Every target first makes .venv and fetches what it needs.

PYTHON ?= python3
# The footage and sound that the benchmarks read.
MEDIA ?= ../shared/media
# For `make cluster`.
WORKERS ?= 2

BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: cluster demo test lint bench fuzz grammar console test-models programs

demo: $(INSTALLED)
	$(BIN)/python scripts/demo.py

cluster: $(INSTALLED) programs
	$(BIN)/python scripts/cluster.py --workers $(WORKERS)

# Three at a time, as many tests wait for servers or for the clock.
test: test-models programs
	$(BIN)/python -m pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright

# A benchmark is a file that can be run. One that fails does not stop the others.
bench: export SCENEWATCH_MODELS = $(CURDIR)/.models
bench: test-models
	@test -d "$(MEDIA)" || { echo "There is no folder $(MEDIA). Run: make bench MEDIA=FOLDER" >&2; exit 2; }
	@status=0; for script in $$(grep -l '^if __name__ == "__main__"' benchmarks/*.py); do \
		printf '\n## %s\n\n' "$$script"; $(BIN)/python "$$script" "$(MEDIA)" || status=1; \
	done; exit $$status

# Two minutes for each parser. It needs a platform for which atheris has a wheel, and is not part of CI.
fuzz: $(INSTALLED)
	$(BIN)/python -m pip install 'atheris>=3,<4'
	for target in query scene observations sensor mot message; do \
		$(BIN)/python scripts/fuzz.py $$target -max_total_time=120 || exit 1; \
	done

grammar: $(INSTALLED)
	$(BIN)/python scripts/generate_parser.py

console:
	$(PYTHON) scripts/build_console.py

test-models: $(INSTALLED)
	$(BIN)/python scripts/fetch_test_models.py

programs:
	$(PYTHON) scripts/local_servers.py

# Ultralytics asks for the OpenCV that needs libGL. Where that is missing, the headless build goes over it.
$(INSTALLED): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Run: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --editable '.[dev]'
	$(BIN)/python -c 'import cv2' 2>/dev/null || $(BIN)/python -m pip install --force-reinstall --no-deps opencv-python-headless
	$(BIN)/python -m compileall -q api engine extractors grammar matcher
	touch $@
