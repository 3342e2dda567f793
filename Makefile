# Each target sets up what it needs in .venv. Give options as ARGS="...", and BOARD=, PORT= or SAVE=.
PYTHON ?= python3
BIN := .venv/bin
EDGES ?= 1000000

# The shell reads these from the environment, so that any name or path stays plain text.
override BOARD := $(value BOARD)
override PORT := $(value PORT)
override SAVE := $(value SAVE)
export BOARD PORT SAVE
BOARD_OPTION = $${BOARD:+--board="$$BOARD"}
PORT_OPTION = $${PORT:+--port="$$PORT"}

# Set-up compiles nothing, so with this set every process that a test starts would compile numpy.
unexport PYTHONDONTWRITEBYTECODE

CHECK_PORT := $(BIN)/mypy --config-file firmware/stubs.ini
PROBES := $(wildcard host_sim/device/probes/*.py)
CIRCUIT_PROBES := $(filter %/circuitpython_pins.py %/nvm.py,$(PROBES))

.PHONY: help play web flash detect doctor backup restore image release test test-web test-pico monkey lint bench screens generate clean

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 12

play: .venv/has-game ## Play in the simulator
	@$(BIN)/pico-blackjack play $(BOARD_OPTION) $(ARGS)

web: .venv/has-game ## Write blackjack.html, the game as one page (needs npm)
	@$(BIN)/pico-blackjack web -o blackjack.html $(ARGS)

flash: .venv/has-game ## Install the game on the board that is plugged in
	@$(BIN)/pico-blackjack flash $(BOARD_OPTION) $(PORT_OPTION) $(ARGS)

detect: .venv/has-game ## Find how that board is wired, and write my_board.py
	@$(BIN)/pico-blackjack detect -o my_board.py $(PORT_OPTION) $(ARGS)

doctor: .venv/has-game ## Say what is wrong with that board
	@$(BIN)/pico-blackjack doctor $(BOARD_OPTION) $(PORT_OPTION) $(ARGS)

backup: .venv/has-game ## Copy that board's game to game.sav, or to SAVE=
	@$(BIN)/pico-blackjack backup --output="$${SAVE:-game.sav}" $(PORT_OPTION) $(ARGS)

restore: .venv/has-game ## Put game.sav, or SAVE=, on that board
	@$(BIN)/pico-blackjack restore $(PORT_OPTION) $(ARGS) -- "$${SAVE:-game.sav}"

image: .venv/has-image ## Write blackjack.uf2, to drag and drop
	@$(BIN)/pico-blackjack image -o blackjack.uf2 $(BOARD_OPTION) $(ARGS)

release: .venv/has-image ## Write dist/: the images, the site and their checksums (needs npm)
	@$(BIN)/python -m host_sim.dev.release $(ARGS)

test: .venv/has-test ## Run the tests
	$(BIN)/pytest -q -n auto --maxprocesses 8 --dist worksteal --ignore tests/pico $(ARGS)

test-web: .venv/has-test .venv/has-browser .venv/axe ## Test that page (needs npm and chromium)
	$(BIN)/pytest -q -n auto --maxprocesses 4 tests/web $(ARGS)

test-pico: .venv/has-test ## Test on an emulated Pico (slow; needs PICO_UF2 or `make image`)
	@$(BIN)/python -m host_sim.dev.emulator
	$(BIN)/pytest -n auto --maxprocesses 8 --dist worksteal -m pico $(ARGS)

# The heap is a plain Pico's, doubled as this interpreter's objects are, and 65 kB for the monkey.
monkey: .venv/has-game ## Send a million random edges, on CPython and on MicroPython
	$(BIN)/python -m tests.portable.long_run $(EDGES) 1
	$(BIN)/python -m tests.helpers.built build/monkey
	MICROPYPATH=build/monkey:. micropython -X heapsize=550k -m tests.portable.long_run $(EDGES) 2

lint: .venv/has-lint .venv/stubs ## Run ruff on everything, and mypy on the source
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	MYPYPATH=.venv/stubs/micropython $(CHECK_PORT) --cache-dir .mypy_cache/micropython \
		--custom-typeshed-dir .venv/stubs/micropython firmware/blackjack/ports/rp2 \
		host_sim/device/packing/loader.py $(filter-out $(CIRCUIT_PROBES),$(PROBES))
	PYTHONPATH=.venv/stubs/circuitpython $(CHECK_PORT) --cache-dir .mypy_cache/circuitpython \
		firmware/blackjack/ports/circuit $(CIRCUIT_PROBES)

bench: .venv/has-bench .venv/peer ## Measure each figure, and fail if it misses its limit (slow; needs npm)
	PATH="$$PWD/.venv/peer/node_modules/.bin:$$PATH" $(BIN)/python -m host_sim.dev.bench $(ARGS)

screens: .venv/has-test ## Record the golden screens and the docs' pictures again
	$(BIN)/python -m tests.recording.record_screens

generate: .venv/has-game ## Pack the art, solve the coach's tables and write package.json
	$(BIN)/python -m host_sim.dev.generate $(ARGS)

clean: ## Remove .venv and everything built
	rm -rf .venv build dist blackjack.uf2 blackjack.html .pytest_cache .mypy_cache .ruff_cache .hypothesis
	find . -name __pycache__ -prune -exec rm -rf {} +

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed; name one with PYTHON=" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/has-game: pyproject.toml | $(BIN)/pip
	@echo "Setting up .venv; this happens once."
	@$(BIN)/pip install --quiet --disable-pip-version-check --no-compile -e .
	@touch $@

.venv/stubs: firmware/stubs.ini | $(BIN)/pip
	@rm -rf $@ $@.part
	@$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --target $@.part/micropython \
		micropython-rp2-rpi_pico-stubs==1.25.0.post3 micropython-stdlib-stubs==1.25.0
	@$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --target $@.part/circuitpython \
		circuitpython-stubs==9.2.9 adafruit-circuitpython-typing==1.13.0
	@mv $@.part $@

.venv/peer: | $(BIN)/pip
	@npm install --silent --ignore-scripts --prefix $@.part @blackjacktrainer/blackjack-simulator@0.34.0
	@mv $@.part $@

.venv/axe: | $(BIN)/pip
	@npm install --silent --ignore-scripts --prefix $@.part axe-core@4.14.1
	@mv $@.part $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	@echo "Setting up .venv for $*; this happens once."
	@$(BIN)/pip install --quiet --disable-pip-version-check --no-compile -e '.[$*]'
	@touch $@ .venv/has-game
