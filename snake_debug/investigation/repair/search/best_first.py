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
from typing import NamedTuple

from snake_debug.investigation.repair.search.clues import Clues, ClueTracer
from snake_debug.investigation.repair.search.complexity import complexity, partial_complexity
from snake_debug.investigation.repair.search.quick_tests import (
    NO_ANSWER,
    PASSED,
    RAN_AWAY,
    QuickTests,
)
from snake_debug.investigation.repair.search.ranking import ranked_edits
from snake_debug.investigation.repair.search.version import Version, gain_and_loss
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.syntax.edit import Chain, Edit, edited, shortened
from snake_debug.programs.syntax.grammar import ParseError

_MOST_EDITS = 5
_TRACING_COST = 5  # A trace takes about as long as starting on this many versions.

# Priorities and penalties count in bits: each unit halves a share of the effort.
_LEAST_PENALTY = -3.0  # No version starves the others.
_FIRST = -100.0  # One edit is the likeliest fix, so the best of those go before any chain.
_HORIZON = 13  # No budget gets this far down the queue, so edits that would wait there are dropped.
_LATER_SECOND = 1.5  # Going wrong in a later second is progress, and in an earlier one is not.

_FIRST_TESTS = 2  # Most edits gain nothing on these, and are not run again.

# An edit that gains on the sample is run on every test, the sooner the more it gained.
_LEAST_GAIN = 0.12  # Just over what a wrong answer scores for being an answer at all.
_NO_GAIN_DELAY, _HEAD_START = 1.5, 0.5
_ALIKE_DELAY = 0.6  # Edits with the same scores are probably the same change.

# An edit that costs less is followed even if it gains nothing, as another bug may hide it.
_EVIDENT_COST, _COMMON_COST = 1.4, 2.2
_EVIDENT_PENALTY, _COMMON_PENALTY, _SAMPLE_LOSS_PENALTY = 1, 4, 2

# The penalty of a version that was run on every test.
_COST_PENALTY = 0.3  # A far-fetched edit may gain by luck.
_LOSS_PENALTY = 4  # A right edit seldom breaks what worked.
_ALIKE_PENALTY = 1.5  # One of the versions with the same scores is enough to follow.
_SLIGHT_HALVINGS, _SLIGHT_PENALTY = 0.4, 1  # Very many edits gain a little.
_HALVING_BONUS, _MOST_HALVINGS = 1.5, 1.5  # Capped, since a hack may pass most tests too.

# An edit that clearly helped or harmed one version has its rank changed in the later ones.
_HELPED, _HARMED = -2.5, 2.5
_CLEAR_RATIO, _FULL_GAIN, _CLEAR_LOSS = 4, 3, 0.5

# How many edits are still tried for a simpler fix, and how much worse they may rank.
_FEW_RIVALS, _MANY_RIVALS, _RIVAL_MARGIN = 150, 600, 1.0

_Task = Callable[[], Chain | None]


class _Queued(NamedTuple):
    priority: float
    arrival: int
    task: _Task


class Search:
    def __init__(
        self,
        root: Version,
        tests: QuickTests,
        tracer: ClueTracer,
        on_try: Callable[[bool], None],
        cancel: Flag,
    ) -> None:
        """`on_try` is told whether an edit that passes is already in hand."""
        self._cancel = cancel
        self._is_comparing = False
        self._harmless: list[Version] = []
        self._tests = tests
        self._tracer = tracer
        self._on_try = on_try
        self._root = root
        self._edit_runner = tests.edit_runner
        self._seen = {hash(root.text)}
        self._counts: Counter[object] = Counter()
        self._experience: dict[int, float] = {}
        """What an edit did to one version, as a change to its rank in the later ones."""
        self._queue: list[_Queued] = []
        self._order = count()
        self.nearest: Version | None = None
        """Of the versions that still fail, the one that comes nearest to passing."""

    def candidates(self, has_time: Callable[[], bool]) -> Iterator[Chain]:
        """Chains that pass the quick tests, the best first. It ends when nothing is left.

        While it `has_time`, the first to pass waits a little for a simpler one.
        """
        self._push(0, partial(self._try_next, self._root))
        while self._queue:
            if chain := self._advance():
                self._is_comparing = True
                chains = [chain, *self._single_rivals(chain, has_time)]
                if len(chains[-1]) > 2:
                    chains += self._longer_rivals(has_time)
                self._is_comparing = False
                for at, best in enumerate(sorted(chains, key=complexity)):
                    # One that was turned down has added a test, which may rule out the next.
                    if at == 0 or self._tests.screen(edited(self._root.text, best)):
                        yield best

    @property
    def is_unrepeatable(self) -> bool:
        """Whether the failure does not show in the search's build, where any edit would pass."""
        return bool(self._root.scores) and not self._root.shortfall

    def harmless(self) -> list[Chain]:
        """Chains that mend the first test and break none, the most helpful for their size first."""
        whole = self._root.shortfall

        def worth(version: Version) -> float:
            return partial_complexity(version.chain, 1 - version.shortfall / whole)

        return [version.chain for version in sorted(self._harmless, key=worth)]

    def _advance(self) -> Chain | None:
        # Listing edits that all turn out to be known takes time, and runs nothing that would stop.
        if self._cancel.is_set():
            raise Cancelled
        chain = heapq.heappop(self._queue).task()
        return chain and self._trimmed(chain)

    def _push(self, priority: float, task: _Task) -> None:
        heapq.heappush(self._queue, _Queued(priority, next(self._order), task))

    def _try_next(self, version: Version) -> Chain | None:
        tracing_cost = _TRACING_COST * self._edit_runner.build_cost
        if version.effort >= tracing_cost and not version.clues.traced:
            self._trace(version)
        if version.untried is None:
            version.untried = self._list_edits(version)
        if not version.untried:
            return None
        assert version.source
        self._edit_runner.prepare(version.source, reversed(version.untried))
        edit = version.untried.pop()
        version.effort += self._edit_runner.build_cost // 4 if edit.delay else 1
        self._push(self._priority(version), partial(self._try_next, version))
        return self._try(version, edit)

    def _priority(self, version: Version) -> float:
        if version is self._root and version.effort < self._edit_runner.single_edits:
            return _FIRST
        return self._share(version)

    def _share(self, version: Version) -> float:
        return version.penalty + log2(self._edit_runner.build_cost + version.effort)

    def _list_edits(self, version: Version) -> list[Edit]:
        try:
            version.source = version.source or self._edit_runner.support.parse(version.text)
        except ParseError:
            return []
        edits = ranked_edits(version.source, self._edit_runner, version.clues, self._experience)
        if version.parent:
            del edits[int(2 ** (_HORIZON - version.penalty)) :]
        return edits[::-1]

    def _trace(self, version: Version) -> None:
        """Ranks its edits anew by its first wrong second, and the version by how far that moved."""
        version.update(self._tests)
        earlier = version.parent.clues if version.parent else Clues()
        failing = [self._tests.trials[index].puzzle for index in version.failing]
        puzzle = earlier.traced if earlier.traced in failing else next(iter(failing), None)
        if puzzle is None:
            version.clues = version.clues._replace(traced=self._tests.trials[0].puzzle)
            return
        version.clues = self._tracer.add_to(version.clues, version.text, puzzle)
        old, new = earlier.first_wrong_second, version.clues.first_wrong_second
        if old and new and puzzle == earlier.traced:
            version.penalty -= _LATER_SECOND * ((new > old) - (new < old))
        version.untried = None

    def _try(self, version: Version, edit: Edit) -> Chain | None:
        text = edit.apply(version.text)
        if hash(text) in self._seen:
            return None
        self._seen.add(hash(text))
        self._on_try(self._is_comparing)
        child = Version(text, (*version.chain, edit), version.clues.general(), version)
        return self._sample(version, child)

    def _sample(self, parent: Version, child: Version) -> Chain | None:
        """Tries the child on a handful of tests, which is all that most edits get."""
        parent.update(self._tests)
        if self.is_unrepeatable:
            self._queue.clear()
            return None
        edit, sample = child.chain[-1], parent.failing + parent.passing
        before = [parent.scores[index] for index in sample]
        first, rest = sample[:_FIRST_TESTS], sample[_FIRST_TESTS:]
        after = self._tests.scores(child.text, first)
        is_broken = max(after) <= NO_ANSWER < before[0] or RAN_AWAY in after
        if is_broken or (edit.cost >= _COMMON_COST and not gain_and_loss(before, after)[0]):
            self._experience |= {edit.identity: _HARMED} if is_broken else {}
            return None
        after += self._tests.scores(child.text, rest)
        if min(after) == PASSED:
            return self._try_all_tests(parent, child)
        gained, lost = gain_and_loss(before, after)
        if gained - lost >= _LEAST_GAIN:
            share = (gained - lost) / len(parent.failing)
            delay = _NO_GAIN_DELAY * (1 - share) - _HEAD_START
            delay += _ALIKE_DELAY * self._crowding((*before, *after))
            self._push(self._share(parent) + delay, partial(self._try_all_tests, parent, child))
        elif edit.cost < _COMMON_COST and min(after) >= min(NO_ANSWER, *before):
            is_evident = edit.cost < _EVIDENT_COST
            penalty = _SAMPLE_LOSS_PENALTY * min(lost, 1)
            penalty += _EVIDENT_PENALTY if is_evident else _COMMON_PENALTY
            penalty += self._crowding((id(parent), is_evident))
            self._adopt(child, parent.penalty + penalty)
        if lost - gained >= _CLEAR_LOSS:
            self._experience[edit.identity] = _HARMED
        return None

    def _try_all_tests(self, parent: Version, child: Version) -> Chain | None:
        """Tries the child on every test, and gives it a share of the effort by what it gained."""
        child.update(self._tests)
        if not child.shortfall and self._tests.screen(child.text):
            return child.chain
        parent.update(self._tests)
        child.update(self._tests)
        gained, lost = gain_and_loss(parent.scores, child.scores)
        edit = child.chain[-1]
        if child.shortfall < (self.nearest or self._root).shortfall - _FULL_GAIN:
            self.nearest = child
        pairs = zip(self._root.scores, child.scores, strict=False)
        if child.scores[0] == PASSED and all(new == PASSED for old, new in pairs if old == PASSED):
            self._harmless.append(child)
        if gained > lost or edit.cost < _EVIDENT_COST:
            halvings = log2((parent.shortfall + 1) / (child.shortfall + 1))
            penalty = _COST_PENALTY * max(min(edit.cost, edit.rank), 0)
            penalty += _LOSS_PENALTY * lost / ((gained + lost) or 1)
            penalty += _ALIKE_PENALTY * self._crowding(tuple(child.scores))
            if halvings < _SLIGHT_HALVINGS:
                penalty += _SLIGHT_PENALTY + self._crowding((id(parent), "slight"))
            bonus = _HALVING_BONUS * min(halvings, _MOST_HALVINGS)
            self._adopt(child, parent.penalty + penalty - bonus)
        if gained > _CLEAR_RATIO * lost:
            self._experience[edit.identity] = _HELPED * min(1, gained / _FULL_GAIN)
        return None

    def _crowding(self, group: object) -> float:
        """Edits that are as good a start as each other split one share between them."""
        self._counts[group] += 1
        return log2(self._counts[group])

    def _adopt(self, child: Version, penalty: float) -> None:
        if len(child.chain) < _MOST_EDITS:
            child.penalty = max(penalty, _LEAST_PENALTY)
            self._push(self._priority(child), partial(self._try_next, child))

    def _trimmed(self, chain: Chain) -> Chain:
        """Without the edits, and the parts of edits, that turn out not to be needed."""
        for shorter in shortened(self._root.text, chain):
            if self._tests.screen(edited(self._root.text, shorter)):
                return self._trimmed(shorter)
        return chain

    def _single_rivals(self, chain: Chain, has_time: Callable[[], bool]) -> Iterator[Chain]:
        """The next single edits that pass too, each less to type and understand than the last."""
        least, is_single = complexity(chain), len(chain) == 1
        last_rank = chain[0].rank + _RIVAL_MARGIN if is_single else least
        source, upcoming = self._root.source, (self._root.untried or [])[::-1]
        assert source
        rivals = [
            edit
            for edit in upcoming[: _FEW_RIVALS if is_single else _MANY_RIVALS]
            if edit.rank < last_rank and not edit.delay
        ]
        for at, edit in enumerate(rivals):
            if complexity((edit,)) < least and has_time():
                self._edit_runner.prepare(source, iter(rivals[at:]))
                if self._try(self._root, edit):
                    least = complexity((edit,))
                    yield (edit,)

    def _longer_rivals(self, has_time: Callable[[], bool]) -> Iterator[Chain]:
        """A long chain may hold two edits that cancel out, where another has neither."""
        for _ in range(_MANY_RIVALS):
            if self._queue and has_time() and (chain := self._advance()):
                yield chain
