"""Tests each factual claim of a diagnosis against the oracle's run.

Every sentence has a method here, named after its message. One that has none is a false claim.
"""

import re
from collections import Counter
from functools import partial
from pathlib import Path

from snake_debug.investigation.diagnosis.result import CellName
from snake_debug.snake.game.narration import direction_name
from tests.support.claims.brace_oracle import KITS, observe_braces
from tests.support.claims.oracle import Probe, observe
from tests.support.naive import STEP

_SCALAR = re.compile(r"'[^']*'|\"[^\"]*\"|(?<![\w.])(?:-?\d+(?:\.\d+)?|[Tt]rue|[Ff]alse)\b")


def run_of(program, game, probes=()):
    kit = KITS.get(Path(program.name).suffix)
    return (partial(observe_braces, kit) if kit else observe)(program.text, game, probes)


def false_claims(diagnosis):
    """The names of those that the run contradicts, and the run."""
    found, has_braces = diagnosis.divergence, Path(diagnosis.program.name).suffix in KITS
    spelled = _as_number if has_braces else str
    parts = [(found.message, found.second, found.line), (found.why, found.second, found.line)]
    if cause := found.cause:
        parts.append((cause.message, cause.second, cause.line))
    claims = [(said, second, _probes(said, line, spelled)) for said, second, line in parts]
    shown = [
        (Probe("before", part.line, code), part.second, spelled(text))
        for part in filter(None, (found, cause))
        for code, text in part.values
        if spelled(text) is not None
    ]
    probes = [probe for _, _, own in claims for probe in own.values()] + [one[0] for one in shown]
    seen = run_of(diagnosis.program, diagnosis.puzzle, list(dict.fromkeys(probes)))
    seen.follows_aims = diagnosis.recognition.snake.shape == "head"
    false = [] if _is_first_wrong(diagnosis, seen) else ["second"]
    for said, second, own in claims:
        name = said.key.removeprefix("divergence.")
        values = {**said.values, "value": spelled(str(said.values.get("value")))}
        claim = _Claim(seen, found.second, second, own, values)
        if not (claim.test_holds() and getattr(claim, name, lambda: False)()):
            false.append(name)
    for probe, second, text in shown:
        if not _is_among(text, seen.values(probe, second)):
            false.append(f"value of {probe.code}")
    return false, seen


def _as_number(text):
    """None for a value that the oracle of the languages with braces does not read."""
    if re.fullmatch(r"'[^\\]'", text):
        return str(ord(text[1]))
    return text if re.fullmatch(r"-?\d+", text) else {"true": "1", "false": "0"}.get(text)


def _probes(said, line, spelled):
    values = said.values
    probes = {"ran": Probe("before", line, "0")}
    if "test" in values:
        probes["test"] = Probe("test", values.get("line", line), values["test"])
    if "value" in values and spelled(str(values["value"])) is not None:
        probes["value"] = Probe("after", line, values.get("entry") or values["name"])
    return probes


def _is_among(text, seen):
    """A shortened list need only be part of the value. A set may come in any order."""
    scalars = Counter(
        _SCALAR.findall(
            text.removesuffix("...").rpartition(",")[0] if text.endswith("...") else text
        )
    )
    is_short = "..." in text or re.search(r" x\d", text)
    others = [Counter(_SCALAR.findall(value)) for value in seen]
    return any(scalars <= other if is_short else scalars == other for other in others)


def _is_first_wrong(diagnosis, seen):
    found, true = diagnosis.divergence, seen.wrong_second()
    if found.second == true:
        return True
    if diagnosis.recognition.snake.shape == "head" and not seen.is_head_only:
        # It says that the body was not compared, and may have gone wrong earlier.
        heads = ((t - 1, seen.judge[t][0][-1]) in seen.aims for t in range(1, found.second))
        return true is not None and true < found.second and all(heads)
    return seen.ends_between_moves and true == found.second + 1 == seen.moment + 1


class _Claim:
    def __init__(self, seen, wrong, second, probes, values):
        self._seen, self._wrong, self._second, self._probes = seen, wrong, second, probes
        self._values = {k: v.cell if isinstance(v, CellName) else v for k, v in values.items()}
        self._last = len(seen.judge) - 1

    def __getitem__(self, name):
        return self._values[name]

    def test_holds(self):
        if "test" not in self._probes:
            return True
        outcomes = self._seen.values(self._probes["test"], self._second)
        return (self["outcome"].key == "divergence.true") in map(bool, outcomes)

    def _ran(self):
        return bool(self._seen.values(self._probes["ran"], self._second))

    def _ever_ran(self):
        """A line that calls the whole game begins long before it ends."""
        return any(probe == self._probes["ran"] for _, probe, _ in self._seen.events)

    def _is_set(self):
        probe = self._probes.get("value")
        return not probe or _is_among(self["value"], self._seen.values(probe, self._second))

    def _theirs(self, second):
        snakes = self._seen.snakes
        return snakes[second] if second < len(snakes) else None

    def _ours(self, second):
        return self._seen.judge[second][0]

    def _target(self):
        snake, facing, _, _ = self._seen.judge[self._wrong - 1]
        return snake[-1][0] + STEP[facing][0], snake[-1][1] + STEP[facing][1]

    def _aims(self):
        return [cell for at, cell in self._seen.aims if at == self._wrong - 1]

    def _has_ended(self):
        seen = self._seen
        is_over = seen.moment < self._wrong + seen.ends_between_moves
        return is_over and not (seen.is_cut or seen.has_crashed)

    def _goes_on(self):
        seen = self._seen
        return seen.moment >= self._wrong or len(self._aims()) > 1 or seen.is_cut

    def _goes(self, way):
        head = self._ours(self._wrong - 1)[-1]
        step = next(STEP[name] for name in STEP if direction_name(name) == way)
        cell = head[0] + step[0], head[1] + step[1]
        return cell in self._aims() or cell in (self._theirs(self._wrong) or ())

    def _turns_wrongly(self):
        ours = direction_name(self._seen.judge[self._wrong - 1][1])
        return self._goes(self["theirs"]) and self["ours"] == ours != self["theirs"]

    def head(self):
        new = (self._theirs(self._wrong) or set()) | set(self._aims())
        return self["theirs"] in new and self["theirs"] != self["ours"] == self._target()

    def still(self):
        is_still = self._theirs(self._wrong) == self._theirs(self._wrong - 1)
        return is_still and self["cell"] == self._target()

    def long(self):
        sizes = len(self._theirs(self._wrong) or ()), len(self._ours(self._wrong))
        return (self["theirs"], self["ours"]) == sizes and self._theirs(self._wrong) is not None

    short = long

    def body(self):
        theirs, ours = self._theirs(self._wrong) or set(), set(self._ours(self._wrong))
        return self["theirs"] in theirs - ours and self["ours"] in ours - theirs

    def missed_wall(self, end="wall"):
        is_hit = self._seen.judge[self._wrong][3] == end and self["cell"] == self._target()
        return is_hit and self._goes_on()

    def missed_body(self):
        return self.missed_wall("body")

    def missed_end(self):
        seen = self._seen
        aims_again = any(at == self._wrong for at, _ in seen.aims)
        return seen.judge[self._wrong][3] == "commands" and (
            seen.moment > self._wrong or aims_again
        )

    def ends_early(self):
        lives = self._seen.judge[self._wrong][3] in (None, "commands")
        return self._has_ended() and lives and self["cell"] == self._target()

    def ends_elsewhere(self):
        is_elsewhere = self["theirs"] != self["ours"] == self._target()
        return self._has_ended() and is_elsewhere and self["theirs"] in self._aims()

    def stopped(self):
        later = self._seen.snakes[self["second"] :]
        return all(snake == later[0] for snake in later) and self["expected"] == self._last

    def crash(self):
        return self._seen.has_crashed

    def endless(self):
        return self._seen.is_cut and self._seen.moment < self._wrong + 1

    def no_answer(self):
        seen = self._seen
        is_over = seen.moment == self._last - (seen.judge[-1][3] != "commands") and not seen.is_cut
        return (
            is_over and self["expected"] == self._last and seen.output.split() != [str(self._last)]
        )

    def answer(self):
        return self.no_answer() and str(self["answer"]) in self._seen.output.split()

    def answer_short(self):
        return self.answer() and self["answer"] == self._last - 1

    def why_ends(self):
        return self._has_ended()

    def why_stopped(self):
        return self._ever_ran() and self._seen.snakes[-1] == self._theirs(self._wrong - 1)

    def why_kept(self):
        return self._theirs(self._wrong - 1) <= (self._theirs(self._wrong) or set())

    def why_skipped(self):
        return (self._theirs(self._wrong) or set()) <= self._theirs(self._wrong - 1)

    def why_lost(self):
        return self._ran() and self["cell"] not in (self._theirs(self._wrong) or ())

    def why_broke(self):
        return self._ran() and self._goes_on()

    def why_goes_past(self):
        return self._goes_on()

    def why_goes_on(self):
        return bool(self._seen.values(self._probes["ran"], self._second + 1))

    # These say only that the line ran, or word the rest as a guess.
    why_answer = why_last = _ever_ran
    why_crash = why_endless = why_begins = why_moved = why_untested = why_head = cause_alias = _ran

    def cause_no_turn(self):
        return self._turns_wrongly()

    def cause_idle_turn(self):
        return self._turns_wrongly() and self._ran()

    cause_late_turn, cause_other_side = cause_idle_turn, cause_no_turn

    def cause_direction(self):
        return self._turns_wrongly() and self._is_set()

    def cause_early_turn(self):
        return self._is_set() and self._goes(direction_name(self._seen.judge[self["second"]][1]))

    def cause_aim(self):
        return self._ran() and self["cell"] == self._target() not in self._aims()

    cause_unwrapped = cause_start = _is_set

    def cause_apple_misplaced(self):
        return self._is_set() and self["cell"] == self._target()

    def cause_apple_kept(self):
        before, after = (self._seen.judge[t][2] for t in (self._second - 1, self._second))
        return self._ran() and before - after == {self["cell"]} and self.why_kept()

    def cause_apple_lost(self):
        return self._is_set() and self["cell"] in self._seen.judge[self._wrong - 1][2]

    def _is_covered(self):
        return self["cell"] in self._ours(self._second)

    def cause_unmarked(self):
        return self._is_set() and self._is_covered()

    cause_mark_erased = cause_unmarked

    def cause_marked(self):
        return self._is_set() and not self._is_covered()

    cause_stale = cause_marked
