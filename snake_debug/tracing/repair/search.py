"""Best-first search over chains of edits.

Every edit of the user's program is queued by its cost. An edit that gets further through the
failing games makes a new program, whose own edits join the queue, the sooner the more it gained.
"""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count

from snake_debug.judge.trials import simplicity
from snake_debug.tracing.repair.edit import Edit, without
from snake_debug.tracing.repair.probes import Probes
from snake_debug.tracing.repair.ranking import Clues, ranked_edits
from snake_debug.tracing.repair.source import Source

MOST_EDITS = 5

_WITNESSES = 5
_LEAST_GAIN = 0.12
_EVIDENT = 2.2
"""An edit that costs less is followed even if it gains nothing, as another bug may hide it."""
_SIMPLER_TRIES = 600
_SECOND_CHANCE = 5.0

Chain = tuple[Edit, ...]


@dataclass
class _Version:
    """The program after a chain of edits."""

    text: str
    chain: Chain
    clues: Clues
    handicap: float = 0
    """Added to the cost of each of its edits."""
    credits: list[float] = field(default_factory=list)
    witnesses: list[int] = field(default_factory=list)
    """The few failing probes that an edit is tried on first."""
    edits: list[Edit] | None = None
    taken: int = 0

    @property
    def shortfall(self) -> float:
        return sum(1 - max(credit, 0) for credit in self.credits)


class Search:
    def __init__(self, text: str, probes: Probes, clues: Clues, on_try: Callable[[], None]) -> None:
        self._probes = probes
        self._on_try = on_try
        self._root = _Version(text, (), clues)
        self._seen = {hash(text)}
        self._behaviours: Counter[tuple[float, ...]] = Counter()
        self._queue: list[tuple[float, int, _Version, Edit | None]] = []
        self._order = count()

    def candidates(self) -> Iterator[Chain]:
        """Chains that pass the quick tests, likeliest first. It ends when nothing is left."""
        self._push(0, self._root)
        while self._queue:
            _, _, version, again = heapq.heappop(self._queue)
            edit = again or self._next_edit(version)
            if edit and self._passes(version, edit, is_retry=bool(again)):
                chain = self._trimmed((*version.chain, edit))
                if len(chain) > 1:
                    yield from self._single_edits(sum(edit.cost for edit in chain))
                yield chain

    def _push(self, priority: float, version: _Version, again: Edit | None = None) -> None:
        heapq.heappush(self._queue, (priority, next(self._order), version, again))

    def _next_edit(self, version: _Version) -> Edit | None:
        if version.edits is None:
            try:
                version.edits = ranked_edits(Source(version.text), version.clues)
            except SyntaxError:
                return None
        if version.taken >= len(version.edits):
            return None
        version.taken += 1
        edit = version.edits[version.taken - 1]
        self._push(version.handicap + edit.cost, version)
        return edit

    def _passes(self, version: _Version, edit: Edit, *, is_retry: bool = False) -> bool:
        text = edit.apply(version.text)
        if not is_retry:
            if hash(text) in self._seen:
                return False
            self._seen.add(hash(text))
            self._on_try()
        self._update(version)
        patience = 20 if is_retry else 1
        before = [version.credits[index] for index in version.witnesses]
        after = self._probes.credits(text, version.witnesses, patience)
        if -1 in after and not is_retry and edit.cost < 3:
            # The allowance is tight enough for a right program to miss it once.
            self._push(version.handicap + edit.cost + _SECOND_CHANCE, version, edit)
        child = _Version(text, (*version.chain, edit), Clues(version.clues.kinds))
        changes = [new - old for old, new in zip(before, after, strict=True)]
        if changes and max(changes) < _LEAST_GAIN:
            if edit.cost < _EVIDENT and min(after) >= min(0, *before):
                child.handicap = version.handicap + 3 + max(edit.cost, 0) + (not any(changes))
                self._adopt(child)
            return False
        self._update(child, patience)
        if not child.shortfall:
            if self._probes.screen(text):
                return True
            self._update(child)
            self._update(version)
        self._follow(version, child)
        return False

    def _follow(self, parent: _Version, child: _Version) -> None:
        pairs = [
            (max(old, 0), max(new, 0))
            for old, new in zip(parent.credits, child.credits, strict=True)
        ]
        gained = sum(max(new - old, 0) for old, new in pairs)
        lost = sum(max(old - new, 0) for old, new in pairs)
        cost = max(child.chain[-1].cost, 0)
        if gained <= lost and cost > _EVIDENT:
            return
        behaviour = tuple(child.credits)
        left = min(child.shortfall / (parent.shortfall or 1), 1)
        harm = lost / ((gained + lost) or 1)
        child.handicap = (
            0.6 * parent.handicap
            + 0.3 * cost
            + 2.5 * left
            + 4 * harm
            + 1.2 * self._behaviours[behaviour]
            + 0.2 * len(parent.chain)
        )
        self._behaviours[behaviour] += 1
        self._adopt(child)

    def _adopt(self, child: _Version) -> None:
        if len(child.chain) < MOST_EDITS:
            # Listing its edits takes as long as trying dozens, so that waits for its turn too.
            self._push(child.handicap + 1.5, child)

    def _update(self, version: _Version, patience: float = 3) -> None:
        """Run the probes that this version has not met, and choose its witnesses anew."""
        trials = self._probes.trials
        if len(version.credits) == len(trials):
            return
        unmet = range(len(version.credits), len(trials))
        version.credits += self._probes.credits(version.text, unmet, patience)
        failing = [index for index, credit in enumerate(version.credits) if credit < 1]
        failing.sort(key=lambda index: simplicity(trials[index]))
        # A long game is dear, and is kept only where no short one fails.
        failing = [index for index in failing if trials[index].expected < 100] or failing[:1]
        stride = max(1, len(failing) // _WITNESSES)
        version.witnesses = failing[::stride][:_WITNESSES]

    def _trimmed(self, chain: Chain) -> Chain:
        """Without the edits that turn out not to be needed."""
        for index in reversed(range(len(chain) - 1)):
            shorter = without(self._root.text, chain, index)
            if shorter and self._is_right(edited(self._root.text, shorter)):
                return self._trimmed(shorter)
        return chain

    def _is_right(self, text: str) -> bool:
        return self._probes.passes(text, self._probes.trials) and self._probes.screen(text)

    def _single_edits(self, most_cost: float) -> Iterator[Chain]:
        """One edit is better than several, so the next likeliest get their turn first."""
        root = self._root
        for edit in (root.edits or [])[root.taken : root.taken + _SIMPLER_TRIES]:
            if edit.cost < most_cost and self._passes(root, edit):
                yield (edit,)


def edited(text: str, chain: Chain) -> str:
    for edit in chain:
        text = edit.apply(text)
    return text
