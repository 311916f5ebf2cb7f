"""Best-first search over chains of edits.

Every edit of the user's program is queued by its cost. An edit that gets further through the
failing games makes a new version, whose own edits join the queue, the sooner the more it gained.
"""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from snake_debug.tracing.repair.edit import Chain, Edit, edited, without
from snake_debug.tracing.repair.probes import NO_ANSWER, PASSED, RAN_AWAY, Probes
from snake_debug.tracing.repair.ranking import Clues, ranked_edits
from snake_debug.tracing.repair.source import Source
from snake_debug.tracing.repair.version import Version, gain_and_loss

MOST_EDITS = 5

_LEAST_GAIN = 0.12
_EVIDENT = 2.2
"""An edit that costs less is followed even if it gains nothing, as another bug may hide it."""
_LISTING = 1.5
"""Listing a version's edits takes as long as trying dozens, so that waits for its turn too."""
_HORIZON = 11
"""No budget reaches this far down the queue, so what would wait there is not kept."""
_SECOND_CHANCE, _MUCH_PATIENCE = 4.0, 20
_HELPED, _HARMED = -2.5, 2.5
_RIVALS, _RIVAL_MARGIN = 150, 1.0
_SINGLE_RIVALS = 600

_Task = Callable[[], Chain | None]


class Search:
    def __init__(self, text: str, probes: Probes, clues: Clues, on_try: Callable[[], None]) -> None:
        self._probes = probes
        self._on_try = on_try
        self._root = Version(text, (), clues)
        self._seen = {hash(text)}
        self._behaviours: Counter[tuple[float, ...]] = Counter()
        self._experience: dict[int, float] = {}
        """What an edit did to one version, as a change to its cost in the later ones."""
        self._queue: list[tuple[float, int, _Task]] = []
        self._order = count()

    def candidates(self) -> Iterator[Chain]:
        """Chains that pass the quick tests, the best first. It ends when nothing is left."""
        self._push(0, partial(self._try_next, self._root))
        while self._queue:
            if chain := heapq.heappop(self._queue)[2]():
                chain = self._trimmed(chain)
                for best in sorted([chain, *self._rivals(chain)], key=self._burden):
                    # One that is turned down teaches a probe, which may rule out the others.
                    if best is chain or self._probes.screen(edited(self._root.text, best)):
                        yield best

    def _push(self, priority: float, task: _Task) -> None:
        heapq.heappush(self._queue, (priority, next(self._order), task))

    def _try_next(self, version: Version) -> Chain | None:
        if version.untried is None:
            version.untried = self._list_edits(version)
        if not version.untried:
            return None
        edit = version.untried.pop()
        self._push(version.handicap + edit.cost, partial(self._try_next, version))
        return self._try(version, edit)

    def _list_edits(self, version: Version) -> list[Edit]:
        try:
            edits = ranked_edits(Source(version.text), version.clues, self._experience)
        except SyntaxError:
            return []
        if version.chain:
            edits = [edit for edit in edits if version.handicap + edit.cost < _HORIZON]
        return edits[::-1]

    def _try(self, version: Version, edit: Edit) -> Chain | None:
        child = Version(edit.apply(version.text), (*version.chain, edit), version.clues.general())
        if hash(child.text) in self._seen:
            return None
        self._seen.add(hash(child.text))
        self._on_try()
        return self._sample(version, child)

    def _sample(self, parent: Version, child: Version, patience: float = 1) -> Chain | None:
        """Tries the child on a handful of probes, which is all that most edits get."""
        parent.update(self._probes)
        edit, sample = child.chain[-1], parent.guards + parent.witnesses
        before = [parent.credits[index] for index in sample]
        after = self._probes.credits(child.text, sample[:1], patience)
        is_broken = after[0] <= NO_ANSWER < before[0] or after[0] == RAN_AWAY
        rest = sample[1:]
        after += (
            [after[0]] * len(rest)
            if is_broken
            else self._probes.credits(child.text, rest, patience)
        )
        if min(after) == PASSED:
            return self._weigh(parent, child, max(patience, 3))
        gained, lost = gain_and_loss(before, after)
        place = parent.handicap + edit.cost
        if RAN_AWAY in after and patience == 1:
            # The allowance is tight enough for a right program to miss it.
            retry = partial(self._sample, parent, child, _MUCH_PATIENCE)
            self._push(place + _SECOND_CHANCE + max(edit.cost - 2, 0), retry)
        if gained - lost >= _LEAST_GAIN:
            share = (gained - lost) / len(parent.witnesses)
            delay = 2 * (1 - share) - 0.5 + 0.3 * self._count_like(before + after)
            self._push(place + delay, partial(self._weigh, parent, child))
        elif edit.cost < _EVIDENT and min(after) >= min(NO_ANSWER, *before):
            doubt = 2 * max(edit.cost, 0) + 2 * min(lost, 1)
            self._adopt(child, parent.handicap + 1 + doubt)
        if is_broken or lost - gained >= 0.5:
            self._experience[edit.identity] = _HARMED
        return None

    def _weigh(self, parent: Version, child: Version, patience: float = 1) -> Chain | None:
        """Tries the child on every probe, and gives it a place in the queue by what it gained."""
        child.update(self._probes, patience)
        if not child.shortfall and self._probes.screen(child.text):
            return child.chain
        parent.update(self._probes)
        child.update(self._probes)
        gained, lost = gain_and_loss(parent.credits, child.credits)
        edit = child.chain[-1]
        cost = max(edit.cost, 0)
        if gained > lost or cost < _EVIDENT:
            left = min(child.shortfall / (parent.shortfall or 1), 1)
            harm = lost / ((gained + lost) or 1)
            inherited = 0.6 * parent.handicap + 0.2 * len(parent.chain)
            copies = self._count_like(child.credits)
            self._adopt(child, inherited + 0.3 * cost + 2.5 * left + 4 * harm + 1.2 * copies)
        if gained > 4 * lost and not parent.chain:
            self._experience[edit.identity] = _HELPED * min(1, gained / 3)
        return None

    def _count_like(self, credits: list[float]) -> int:
        """How many earlier edits had this very effect, each of which is as good a start."""
        self._behaviours[tuple(credits)] += 1
        return self._behaviours[tuple(credits)] - 1

    def _adopt(self, child: Version, handicap: float) -> None:
        if len(child.chain) < MOST_EDITS:
            child.handicap = handicap
            self._push(handicap + _LISTING, partial(self._try_next, child))

    def _trimmed(self, chain: Chain) -> Chain:
        """Without the edits that turn out not to be needed."""
        for index in reversed(range(len(chain) - 1)):
            shorter = without(self._root.text, chain, index)
            if shorter and self._probes.screen(edited(self._root.text, shorter)):
                return self._trimmed(shorter)
        return chain

    def _rivals(self, chain: Chain) -> Iterator[Chain]:
        """The next single edits that pass too, if they would be less to type and to understand."""
        burden = self._burden(chain)
        is_single = len(chain) == 1
        most_cost = chain[0].cost + _RIVAL_MARGIN if is_single else burden
        untried = self._root.untried or []
        for edit in untried[: -1 - (_RIVALS if is_single else _SINGLE_RIVALS) : -1]:
            is_lighter = edit.cost < most_cost and self._burden((edit,)) < burden
            if is_lighter and self._try(self._root, edit):
                burden = self._burden((edit,))
                yield (edit,)

    @staticmethod
    def _burden(chain: Chain) -> float:
        return sum(2 + max(edit.cost, 0) + edit.bulk for edit in chain)
