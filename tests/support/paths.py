"""The project's folders, for tests and benchmarks at any depth."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
SAMPLES = ROOT / "sample_inputs"

LEARNERS = Path(__file__).with_name("learners")
"""Snake programs with the faults and habits of learners."""
SOLUTIONS = Path(__file__).with_name("solutions")
"""Right Snake programs, one for each way to keep a snake."""
OTHER_PROBLEMS = Path(__file__).with_name("other_problems")
"""Right programs for other simulation problems."""
