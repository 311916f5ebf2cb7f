"""Where no edit mends the whole program: one that mends its first bug, and does no harm."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from snake_debug.investigation.diagnosis.recognition.games import reference_game
from snake_debug.investigation.diagnosis.recognition.roles import Recognition
from snake_debug.investigation.repair.following import RIGHT, Follower
from snake_debug.investigation.repair.search.best_first import EVIDENT_COST, Search
from snake_debug.investigation.repair.search.clues import Clues
from snake_debug.investigation.repair.search.complexity import complexity
from snake_debug.investigation.repair.search.quick_tests import NO_ANSWER, PASSED, QuickTests
from snake_debug.investigation.repair.search.version import Version
from snake_debug.investigation.repair.wording import edited_copy
from snake_debug.programs.syntax.edit import Chain, edited, shortened
from snake_debug.programs.syntax.editing.source import Source
from snake_debug.snake.game.puzzle import Puzzle

_TRACING_WORK = 800
_SCORED = 40
# No whole check stands behind a step, so a far-fetched edit is more likely luck than a
# mend. One that mends all that fails could cost so much more.
_DEAREST, _DEARER_FOR_ALL = 2.7, 2.5
_SHARE_WORTH = 8  # Mending all that fails would be worth this much typing.
_MOST_LOSS_PENALTY = 3
_MOST_LOST = 6
_LEAST_IMPROVED = 2


class Step(NamedTuple):
    chain: Chain
    wrong_second: float
    """On the counter-example, with the edit. `RIGHT` if it has none."""
    games: int
    """How many were followed with and without the edit. None of them goes wrong earlier."""
    still_failing: Puzzle


def next_step(search: Search, tests: QuickTests, follower: Follower, work: float) -> Step | None:
    """Of the single edits that the search has tried, the best that the traces bear out.

    It follows as many as `work` pays for.
    """
    root, nearest = search.root, search.nearest

    def worth(version: Version) -> float:
        leads_on = nearest and version.chain[0].splices in (one.splices for one in nearest.chain)
        left = version.shortfall
        left = (left + nearest.shortfall) / 2 if nearest and leads_on else left
        gained, lost = 1 - left / root.shortfall, len(_lost(root, version))
        return _SHARE_WORTH * gained - complexity(version.chain) - min(lost, _MOST_LOSS_PENALTY)

    def is_likely(version: Version, gained: float) -> bool:
        return version.chain[0].clued_cost <= _DEAREST + _DEARER_FOR_ALL * max(gained, 0)

    sampled = [pair for pair in search.changing if is_likely(*pair)]
    sampled.sort(key=lambda pair: complexity(pair[0].chain) - _SHARE_WORTH / 2 * pair[1])
    scored = [version for version, _ in sampled[:_SCORED]]
    for version in (root, *scored):
        version.update(tests)
    # Only a reading that the program has proven by itself can show a gain that no answer shows.
    has_own_body = follower.recognition is not None and follower.recognition.has_body
    gaining = [
        one
        for one in scored
        if one.shortfall
        and (has_own_body or one.scores != root.scores)
        and is_likely(one, 1 - one.shortfall / root.shortfall)
        and _passes(one) >= _passes(root) - _MOST_LOST / 2
    ]
    if root.scores[0] <= NO_ANSWER:
        # An array that is one larger only puts its crash off.
        gaining = [one for one in gaining if 2 * _unanswered(one) <= _unanswered(root)]
    each = _TRACING_WORK + 2 * tests.edit_runner.build_work
    kinds: Counter[str] = Counter()

    def turn(version: Version) -> int:
        """Edits of one kind take turns with the others, since they tend to fail alike."""
        kinds[version.chain[0].kind] += 1
        return kinds[version.chain[0].kind]

    best = sorted(sorted(gaining, key=worth, reverse=True), key=turn)[: max(int(work / each), 2)]
    steps = (_borne_out(_trimmed(one, tests), root, tests, follower) for one in best)
    return next(filter(None, steps), None)


def _passes(version: Version) -> int:
    return version.scores.count(PASSED)


def _unanswered(version: Version) -> int:
    """How many tests get no answer."""
    return sum(score <= NO_ANSWER for score in version.scores)


def _trimmed(version: Version, tests: QuickTests) -> Version:
    """Without the places of a repeated edit that change no outcome."""
    for chain in shortened(version.chain):
        fewer = Version(chain, version.clues)
        fewer.update(tests)
        if fewer.scores == version.scores:
            return _trimmed(fewer, tests)
    return version


def _lost(root: Version, version: Version) -> list[int]:
    """The tests that pass only without its edit, which may be by two bugs that cancel."""
    pairs = enumerate(zip(root.scores, version.scores, strict=True))
    return [index for index, (old, new) in pairs if old == PASSED > new]


def _borne_out(
    version: Version, root: Version, tests: QuickTests, follower: Follower
) -> Step | None:
    source = tests.edit_runner.source
    old = source.text
    new, example = edited(old, version.chain), tests.trials[0].puzzle
    if not (reading := _reading(follower, new, example)):
        return None
    # A head can be made right by wrecking the body, as by taking every apple away.
    edit = version.chain[0]
    if not (reading.has_body or edit.kind in root.clues.kinds or edit.cost < EVIDENT_COST):
        return None

    def compared(games: list[Puzzle]) -> list[tuple[float, float]]:
        """Before and after, for the games in which the program's own second is known.

        A reading that only the edited text proves may be one step behind in the program, so the
        program gets the later of what that one and its own say.
        """
        readings = filter(None, (reading, follower.recognition))
        olds = zip(*(follower.wrong_seconds(old, one, games) for one in readings), strict=True)
        known = ([second for second in seconds if second is not None] for seconds in olds)
        news = follower.wrong_seconds(new, reading, games)
        return [(max(a), b or 0) for a, b in zip(known, news, strict=True) if a]

    [after] = follower.wrong_seconds(new, reading, [example])
    # A head that is right says nothing of the body, so then only the answer shows that all is well.
    is_later = reading.has_body and any(b > a for a, b in compared([example]))
    if after is None or not (after == RIGHT or is_later):
        return None
    failing = tests.trials[version.failing[0]].puzzle
    lost = [tests.trials[index].puzzle for index in _lost(root, version)[:_MOST_LOST]]
    others = [tests.trials[index].puzzle for index in (*root.passing, *root.failing)]
    games = [example, failing, *lost]
    for more in ([], [*follower.plain_puzzles, reference_game(example.dialect).puzzle, *others]):
        games = list(dict.fromkeys([*games, *more]))
        if any(b < a for a, b in compared(games)):
            return None
    pairs = compared(games)
    is_worth_it = sum(b > a for a, b in pairs) >= _LEAST_IMPROVED
    if _kills_a_line(version.chain, source, follower):
        return None
    is_failing = follower.wrong_seconds(new, reading, [failing]) != [RIGHT]
    if not (is_worth_it and is_failing) or _fails_alike(version, root, failing, source, follower):
        return None
    return Step(version.chain, after, len(pairs), failing)


def _fails_alike(
    version: Version, root: Version, failing: Puzzle, source: Source, follower: Follower
) -> bool:
    """Whether the same line still crashes, or such a collision is still missed."""
    symptom = root.clues.symptom
    if not symptom or symptom[0] not in ("crash", "missed-body", "missed-wall"):
        return False
    copy = edited_copy(source, version.chain)
    found = follower.diagnosis(copy.source, failing)
    again = found and Clues().with_diagnosis(found, copy.origins).symptom
    # Only a crash has a line that is certain.
    return bool(again and (again == symptom or again[0] == symptom[0] != "crash"))


def _kills_a_line(chain: Chain, source: Source, follower: Follower) -> bool:
    """Whether it keeps a line that ran from ever running, which only hides what that line does."""
    copy = edited_copy(source, chain)
    ran = {copy.origins[line - 1] for line in follower.lines_run(copy.source)}
    return bool(follower.lines_run(source.text) & {*copy.origins} - ran - {*copy.moved})


def _reading(follower: Follower, text: str, example: Puzzle) -> Recognition | None:
    """The program's own if it fits the text, unless the text proves a fuller one."""
    old = follower.recognition
    fits = old is not None and follower.wrong_seconds(text, old, [example]) != [None]
    if old and fits and old.has_body:
        return old
    new = follower.own_reading(text)
    # Among thousands of edits, some gain by mirroring the board.
    if new and new.frame.swapped == bool(old and old.frame.swapped):
        return new
    return old if fits else None
