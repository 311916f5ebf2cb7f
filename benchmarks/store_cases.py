"""Writes the default seed's games into the package. Run it after changing how games are made."""

from itertools import islice

from snake_debug.snake.cases.generating.stored import store, stored_file
from snake_debug.snake.cases.generating.trials import DEFAULT_COUNT, DEFAULT_SEED, generated_trials
from snake_debug.snake.game.puzzle import DIALECTS

if __name__ == "__main__":
    for dialect in DIALECTS:
        store(dialect, islice(generated_trials(dialect, DEFAULT_SEED), DEFAULT_COUNT))
        print(f"{stored_file(dialect).name}: {stored_file(dialect).stat().st_size:,} bytes")
