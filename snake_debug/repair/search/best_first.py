"""Best-first search over chains of edits.

The user's program has its edits tried in order of rank. An edit that gets further through the
failing games makes a new version, whose own edits are tried too. The versions share the effort:
the more one has gained, the larger its share.
"""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from math import log2

from snake_debug.languages.python.edits.source import Source
from snake_debug.repair.search.clues import Clues, Tracer
from snake_debug.repair.search.quick_tests import NO_ANSWER, PASSED, RAN_AWAY, Probes
from snake_debug.repair.search.ranking import ranked_edits
from snake_debug.repair.search.version import Version, gain_and_loss
from snake_debug.running.process import Cancelled, Flag
from snake_debug.syntax.edit import Chain, Edit, edited, without

_MOST_EDITS = 5
_LEAST_GAIN = 0.12
_EVIDENT, _COMMON = 1.4, 2.2
"""An edit that costs less is followed even if it gains nothing, as another bug may hide it."""
_LEAST_HANDICAP = -3.0
_HORIZON = 13
"""No budget gets this far down the queue, so edits that would wait there are not kept."""
_TRACING = 200
"""A trace takes about as long as trying this many edits, so those come first."""
_LATER_SECOND = 1.5
_SECOND_CHANCE, _MUCH_PATIENCE = 3.5, 15
_HELPED, _HARMED = -2.5, 2.5
_FEW_RIVALS, _MANY_RIVALS, _RIVAL_MARGIN = 150, 600, 1.0

_Task = Callable[[], Chain | None]


class Search:
    def __init__(
        self,
        text: str,
        clues: Clues,
        probes: Probes,
        tracer: Tracer,
        on_try: Callable[[], None],
        cancel: Flag,
    ) -> None:
        self._cancel = cancel
        self._probes = probes
        self._tracer = tracer
        self._on_try = on_try
        self._root = Version(text, (), clues)
        self._seen = {hash(text)}
        self._counts: Counter[object] = Counter()
        self._experience: dict[int, float] = {}
        """What an edit did to one version, as a change to its rank in the later ones."""
        self._queue: list[tuple[float, int, _Task]] = []
        self._order = count()

    def candidates(self, has_time: Callable[[], bool]) -> Iterator[Chain]:
        """Chains that pass the quick tests, the best first. It ends when nothing is left.

        While it `has_time`, the first to pass waits a little for a lighter one.
        """
        self._push(0, partial(self._try_next, self._root))
        while self._queue:
            if chain := self._advance():
                chains = [chain, *self._single_rivals(chain, has_time)]
                if len(chains[-1]) > 2:
                    chains += self._longer_rivals(has_time)
                for at, best in enumerate(sorted(chains, key=_burden)):
                    # One that was turned down has taught a probe, which may rule out the next.
                    if at == 0 or self._probes.screen(edited(self._root.text, best)):
                        yield best

    def _advance(self) -> Chain | None:
        # Listing edits that all turn out to be known takes time, and runs nothing that would stop.
        if self._cancel.is_set():
            raise Cancelled
        chain = heapq.heappop(self._queue)[2]()
        return chain and self._trimmed(chain)

    def _push(self, priority: float, task: _Task) -> None:
        heapq.heappush(self._queue, (priority, next(self._order), task))

    def _try_next(self, version: Version) -> Chain | None:
        if version.effort == _TRACING and not version.clues.traced:
            self._trace(version)
        if version.untried is None:
            version.untried = self._list_edits(version)
        if not version.untried:
            return None
        version.effort += 1
        self._push(version.priority, partial(self._try_next, version))
        return self._try(version, version.untried.pop())

    def _list_edits(self, version: Version) -> list[Edit]:
        try:
            edits = ranked_edits(Source(version.text), version.clues, self._experience)
        except SyntaxError:
            return []
        if version.parent:
            del edits[int(2 ** (_HORIZON - version.handicap)) :]
        return edits[::-1]

    def _trace(self, version: Version) -> None:
        """Ranks its edits anew by its first wrong second, and the version by how far that moved."""
        version.update(self._probes)
        earlier = version.parent.clues if version.parent else Clues()
        failing = [self._probes.trials[index].puzzle for index in version.witnesses]
        puzzle = earlier.traced if earlier.traced in failing else next(iter(failing), None)
        if puzzle is None:
            return
        version.clues = self._tracer.add_to(version.clues, version.text, puzzle)
        old, new = earlier.first_wrong_second, version.clues.first_wrong_second
        if old and new and puzzle == earlier.traced:
            version.handicap -= _LATER_SECOND * ((new > old) - (new < old))
        version.untried = None

    def _try(self, version: Version, edit: Edit) -> Chain | None:
        text = edit.apply(version.text)
        if hash(text) in self._seen:
            return None
        self._seen.add(hash(text))
        self._on_try()
        return self._sample(
            version, Version(text, (*version.chain, edit), version.clues.general(), version)
        )

    def _sample(self, parent: Version, child: Version, patience: float = 1) -> Chain | None:
        """Tries the child on a handful of probes, which is all that most edits get."""
        parent.update(self._probes)
        edit, sample = child.chain[-1], parent.guards + parent.witnesses
        before = [parent.credits[index] for index in sample]
        after = self._probes.credits(child.text, sample[:1], patience)
        is_broken = after[0] <= NO_ANSWER < before[0] or after[0] == RAN_AWAY
        rest = sample[1:]
        after += (
            after * len(rest) if is_broken else self._probes.credits(child.text, rest, patience)
        )
        if min(after) == PASSED:
            return self._weigh(parent, child, max(patience, 3))
        gained, lost = gain_and_loss(before, after)
        if RAN_AWAY in after and patience == 1:
            # The allowance is tight enough for a right program to miss it.
            retry = partial(self._sample, parent, child, _MUCH_PATIENCE)
            self._push(parent.priority + _SECOND_CHANCE, retry)
        if gained - lost >= _LEAST_GAIN:
            share = (gained - lost) / len(parent.witnesses)
            delay = 1.5 * (1 - share) - 0.5 + 0.6 * self._crowding((*before, *after))
            self._push(parent.priority + delay, partial(self._weigh, parent, child))
        elif edit.cost < _COMMON and min(after) >= min(NO_ANSWER, *before):
            is_evident = edit.cost < _EVIDENT
            doubt = (
                (1 if is_evident else 4)
                + 2 * min(lost, 1)
                + self._crowding((id(parent), is_evident))
            )
            self._adopt(child, parent.handicap + doubt)
        if is_broken or lost - gained >= 0.5:
            self._experience[edit.identity] = _HARMED
        return None

    def _weigh(self, parent: Version, child: Version, patience: float = 1) -> Chain | None:
        """Tries the child on every probe, and gives it a share of the effort by what it gained."""
        child.update(self._probes, patience)
        if not child.shortfall and self._probes.screen(child.text):
            return child.chain
        parent.update(self._probes)
        child.update(self._probes)
        gained, lost = gain_and_loss(parent.credits, child.credits)
        edit = child.chain[-1]
        if gained > lost or edit.cost < _EVIDENT:
            halvings = log2((parent.shortfall + 1) / (child.shortfall + 1))
            doubt = 0.3 * max(min(edit.cost, edit.rank), 0) + 4 * lost / ((gained + lost) or 1)
            doubt += 1.5 * self._crowding(tuple(child.credits))
            if halvings < 0.4:
                doubt += 1 + self._crowding((id(parent), "slight"))
            self._adopt(child, parent.handicap + doubt - 1.5 * min(halvings, 1.5))
        if gained > 4 * lost:
            self._experience[edit.identity] = _HELPED * min(1, gained / 3)
        return None

    def _crowding(self, group: object) -> float:
        """Edits that are as good a start as each other split one share between them."""
        self._counts[group] += 1
        return log2(self._counts[group])

    def _adopt(self, child: Version, handicap: float) -> None:
        if len(child.chain) < _MOST_EDITS:
            child.handicap = max(handicap, _LEAST_HANDICAP)
            self._push(child.priority, partial(self._try_next, child))

    def _trimmed(self, chain: Chain) -> Chain:
        """Without the edits that turn out not to be needed."""
        for index in reversed(range(len(chain) - 1)):
            shorter = without(self._root.text, chain, index)
            if shorter and self._probes.screen(edited(self._root.text, shorter)):
                return self._trimmed(shorter)
        return chain

    def _single_rivals(self, chain: Chain, has_time: Callable[[], bool]) -> Iterator[Chain]:
        """The next single edits that pass too, each less to type and understand than the last."""
        burden, is_single = _burden(chain), len(chain) == 1
        last_rank = chain[0].rank + _RIVAL_MARGIN if is_single else burden
        upcoming = (self._root.untried or [])[::-1]
        for edit in upcoming[: _FEW_RIVALS if is_single else _MANY_RIVALS]:
            is_lighter = edit.rank < last_rank and _burden((edit,)) < burden
            if is_lighter and has_time() and self._try(self._root, edit):
                burden = _burden((edit,))
                yield (edit,)

    def _longer_rivals(self, has_time: Callable[[], bool]) -> Iterator[Chain]:
        """A long chain may hold two edits that cancel out, where another has neither."""
        for _ in range(_MANY_RIVALS):
            if self._queue and has_time() and (chain := self._advance()):
                yield chain


def _burden(chain: Chain) -> float:
    return sum(2 + min(edit.cost, edit.rank + 1) + edit.bulk for edit in chain)
