"""Checks the results of experiments: the wrong second, a missed collision, a wrong order."""

import random
from functools import cache, lru_cache

from tests.support.claims import facts
from tests.support.claims.oracle import Probe
from tests.support.claims.run import Unchecked, require
from tests.support.naive import STEP, simulate, wandering_puzzle

_TRIAL_GAMES = 12


def first_wrong_second(case, found):
    seen, true = case.run.plain, case.run.plain.wrong_second()
    require(true is not None, "the game and its answer are right")
    is_between = seen.ends_between_moves and true == found.second + 1 == seen.moment + 1
    is_later = found.at_latest and true < found.second
    require(true == found.second or is_between or is_later, f"the first wrong second is {true}")


def difference(case, said):
    """Takes what is said from the sentence's own values."""
    key, values = said.message.key.removeprefix("divergence."), said.message.values
    values = {name: getattr(value, "cell", value) for name, value in values.items()}
    seen = case.run.plain
    require(0 < said.second < len(seen.judge), "the judge's game has no such second")
    check = require(getattr(_Second(seen, said.second), key, None), f"{key} has no check")
    snakes = seen.snakes[said.second - 1 : said.second + 1]
    has_skipped_note = sum(at == said.second - 1 for at, _ in seen.aims) > 1
    if key in ("long", "short", "body") and has_skipped_note:
        raise Unchecked("the pass of that second leaves before the snake is noted")
    require(check(**values), f"its snakes are {snakes}, and it makes {seen.moment} moves")


def _target(seen, second):
    snake, facing, _, _ = seen.judge[second - 1]
    return snake[-1][0] + STEP[facing][0], snake[-1][1] + STEP[facing][1]


class _Second:
    """A public method for each sentence of a difference, named after its message."""

    def __init__(self, seen, second):
        self._seen, self._second, self._target = seen, second, _target(seen, second)
        self._before, self._theirs = [*seen.snakes[second - 1 :], None, None][:2]
        self._ours, self._end = set(seen.judge[second][0]), seen.judge[second][3]
        self._aims = [cell for at, cell in seen.aims if at == second - 1]

    def head(self, theirs, ours):
        is_there = theirs in (self._theirs or ()) or theirs in self._aims
        return is_there and theirs != ours == self._target

    def still(self, cell):
        # A pass that leaves before the style's note has aimed, and noted no snake.
        is_noted = self._theirs is not None and self._theirs <= self._before
        return (is_noted or self._aims[1:]) and cell == self._target

    def _has_sizes(self, *sizes):
        if self._theirs is None:
            return False
        # A mark in the padding round a grid may be counted or not.
        inside = [cell for cell in self._theirs if 1 <= min(cell) <= max(cell) <= self._seen.size]
        return sizes in ((len(cells), len(self._ours)) for cells in (self._theirs, inside))

    def long(self, theirs, ours):
        return theirs > ours and self._has_sizes(theirs, ours)

    def short(self, theirs, ours):
        return theirs < ours and self._has_sizes(theirs, ours)

    def body(self, theirs, ours):
        cells = self._theirs or set()
        return theirs in cells - self._ours and ours in self._ours - cells

    def _misses(self, end, cell):
        seen = self._seen
        laps = [
            one.at for one in seen.events if one.probe.when == "before" and one.probe.code == "0"
        ]
        aims = [one.at for one in seen.events if one.probe.when == "aim"]
        # It may crash in its next pass, before it aims again.
        has_gone_round = seen.has_crashed and self._aims and laps[-1:] > aims[-1:]
        goes_on = seen.moment >= self._second or self._aims[1:] or seen.is_cut or has_gone_round
        return self._end == end and cell == self._target and goes_on

    def missed_wall(self, cell):
        return self._misses("wall", cell)

    def missed_body(self, cell):
        return self._misses("body", cell)

    def missed_end(self, cell):
        return self._end == "commands" and any(at == self._second for at, _ in self._seen.aims)

    def ended(self, cell):
        seen = self._seen
        is_over = seen.moment < self._second + seen.ends_between_moves
        lives = self._end in (None, "commands") and cell == self._target
        return is_over and lives and not (seen.is_cut or seen.has_crashed)

    def crash(self, error):
        seen = self._seen
        return seen.has_crashed and seen.error in error and seen.moment <= self._second

    def endless(self, cell):
        later = self._seen.snakes[self._second :]
        return self._seen.is_cut and all(snake == later[0] for snake in later)

    def _is_last(self, expected):
        seen = self._seen
        is_over = seen.moment == self._second - (self._end != "commands") and not seen.is_cut
        return is_over and self._end is not None and expected == self._second

    def answer(self, answer, expected):
        is_printed = str(answer) in self._seen.output.split()
        return self._is_last(expected) and answer != expected and is_printed

    def no_answer(self, answer, expected):
        words = self._seen.output.split()
        return self._is_last(expected) and not (len(words) == 1 and words[0].lstrip("-").isdigit())


def missed_collision(case, said):
    facts.outcomes(case, said.test)
    end = case.run.plain.judge[-1][3]
    require(said.known.end == end, f"the judge's game ends by {end}")
    require((said.known.line, said.known.text) == (said.at.line, said.test.text), "another test")


def ends_a_trial_game(case, said):
    """The product's trial games are its own, so to find none among these refutes nothing."""
    if not _ends_a_game(case.run, said.at.line, said.test.text, said.test.outcome, said.known.end):
        raise Unchecked("it ends none of the oracle's games at such a collision")


@cache
def _trial_games(dialect, end):
    chance = random.Random(f"trial {dialect}")
    games = (wandering_puzzle(chance, dialect, largest=5) for _ in range(600))
    ending = [game for game in games if simulate(game)[-1][3] == end]
    return sorted(ending, key=lambda game: len(simulate(game)))[:: len(ending) // _TRIAL_GAMES]


@lru_cache(1)
def _ends_a_game(run, line, code, outcome, end):
    probe = Probe("test", line, code)
    for game in _trial_games(run.game.dialect, end):
        seen = run.observe(game, [probe])
        last = [event for event in seen.events if event.probe in (probe, Probe("aim"))][-1:]
        is_ended = last and last[0].probe == probe and last[0].value[0] != outcome
        if is_ended and not seen.is_cut and len(seen.aims) == len(seen.judge) - 1:
            return True
    return False


def out_of_order(case, said):
    run, event, (_, line, second) = case.run, said.event, said.event.at
    if said.slip is None:
        return _is_moved(case, line)
    require(0 < second < len(run.seen.judge), "the judge's game has no such second")
    target = _target(run.seen, second)
    if said.slip == "tail-first":
        is_bite = event.phase == "tail" and event.cell == target
        require(is_bite and run.seen.judge[second][3] == "body", "the judge does not bite it")
        return facts.moved(case, event)
    require(said.slip == "turn-early", f"{said.slip} has no check")
    require(event.phase == "turn", "it is no turn")
    require(any(turn.time == second for turn in run.game.turns), "no turn is due in this second")
    turn, aims = facts.changed(case, event)[0], run.noted("aim")[second - 1 : second]
    return require(aims and turn.at < aims[0].at, "it follows this second's move")


def _is_moved(case, line):
    """It has changed places with another line, or gone into or out of a block."""
    origins = list(require(case.copy, "there is no edit").origins)
    require(line in origins, "the edit deletes this line")
    at = origins.index(line)
    has_passed = any(o and (o < line) != (n < at) for n, o in enumerate(origins) if o != line)
    blocks = [origins[header - 1] for header in case.mended.text.around(at + 1)]
    require(has_passed or blocks != list(case.run.text.around(line)), "the line stays in its place")
