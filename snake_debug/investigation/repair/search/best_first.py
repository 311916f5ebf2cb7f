"""Best-first search over chains of edits.

The user's program has its edits tried in order of rank. An edit that passes more of the tests, or
goes wrong in a later second, makes a new version, on which the other edits are tried too. The
versions share the effort: the more one has gained, the larger its share.
"""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from math import log2
from typing import NamedTuple

from snake_debug.investigation.repair.following import Follower
from snake_debug.investigation.repair.search.clues import Clues
from snake_debug.investigation.repair.search.complexity import complexity
from snake_debug.investigation.repair.search.quick_tests import (
    NO_ANSWER,
    PASSED,
    RAN_AWAY,
    QuickTests,
)
from snake_debug.investigation.repair.search.ranking import Ranking
from snake_debug.investigation.repair.search.version import Version, gain_and_loss
from snake_debug.investigation.repair.wording import edited_copy
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.programs.syntax.edit import Chain, Edit, Splice, can_join, shortened, splices_of

_MOST_EDITS = 5
# Several far-fetched edits can make a program pass in some way that nobody meant.
_DEAREST_IN_A_CHAIN = 5.0

# Effort counts edits tried.
_OPENING_EFFORT = 40  # What starting on a version takes.
_BUILD_EFFORT = 200
_SINGLE_EDITS = 300  # One edit is the likeliest fix, so this many go before any chain.
_PAIRS = 12  # Any edit that gains, however little, is tried with this many of the best others.
_EFFORT_BEFORE_TRACE = 150
_TRACE_WORK = 150

# Priorities and penalties count in bits: each unit halves a share of the effort.
_LEAST_PENALTY = -3.0
_HORIZON = 12.5  # What waits further down the queue is not worth trying.
_LATER_SECOND = 1.5  # Going wrong in a later second is progress, and in an earlier one is not.
_UNBUILT_DELAY = 2.5  # Edits that combine in a build at hand go before those that need another.

_FIRST_TESTS = 2  # Most edits gain nothing on these, and are not run again.

# An edit that gains on the sample is run on every test, the sooner the more it gained.
_LEAST_GAIN = 0.12  # Just over what a wrong answer scores for being an answer at all.
_NO_GAIN_DELAY = 3.0

# An edit that costs less is followed even if it gains nothing, as another bug may hide it.
EVIDENT_COST, _COMMON_COST = 1.4, 2.2
_EVIDENT_PENALTY, _COMMON_PENALTY = 2, 4

# The penalty of a version that was run on every test.
_RANK_PENALTY = 0.3  # A far-fetched edit may gain by luck.
_LOSS_PENALTY = 4  # A right edit seldom breaks what worked.
_ALIKE_PENALTY = 1.5  # One of the versions with the same scores is enough to follow.
_SLIGHT_HALVINGS = 0.4  # Very many edits gain a little.
_HALVING_BONUS, _MOST_HALVINGS = 1.5, 1.5  # Capped, since a hack may pass most tests too.

# An edit that clearly helped or harmed one version has its rank changed in the later ones.
_HELPED, _HARMED = -2.5, 2.5
_CLEAR_RATIO, _FULL_GAIN = 4, 3

# How many edits are still tried for a simpler fix, and how much worse they may rank.
_FEW_RIVALS, _MANY_RIVALS, _RIVAL_MARGIN = 150, 600, 1.0
# For several edits, the search goes on for this share of its work so far, and a little more.
_RIVAL_SHARE, _LEAST_RIVAL_WORK = 0.3, 600

_Task = Callable[[], Chain | None]


class _Queued(NamedTuple):
    priority: float
    arrival: int
    task: _Task


def _is_plausible(edit: Edit) -> bool:
    return min(edit.cost, edit.clued_cost) <= _DEAREST_IN_A_CHAIN


class Search:
    """Looks for chains of edits that pass the quick tests, starting from one version.

    It reads no clock, so it takes the same steps on any machine. Whoever runs it ends it by raising
    from `on_step`, and may then read what it has found so far: `changing` and `nearest`.
    """

    def __init__(
        self,
        root: Version,
        tests: QuickTests,
        follower: Follower,
        on_step: Callable[[], None],
        cancel: Flag,
    ) -> None:
        self.root = root
        self.tried = 0
        self.changing: list[tuple[Version, float]] = []
        """The single edits that may matter, with the share of a sample that each mends."""
        self.nearest: Version | None = None
        """Of the versions that still fail, the one that comes nearest to passing."""
        self._tests, self._follower, self._on_step, self._cancel = tests, follower, on_step, cancel
        self._edit_runner = tests.edit_runner
        self._ranking = Ranking(tests.edit_runner)
        self._seen = {splices_of(root.chain)}
        self._failing: set[frozenset[Splice]] = set()
        self._counts: Counter[object] = Counter()
        self._experience: dict[tuple[Splice, ...], float] = {}
        self._queue: list[_Queued] = []
        self._order = count()

    def candidates(self, has_time: Callable[[], bool]) -> Iterator[Chain]:
        """Chains that pass the quick tests, the best first. It ends when nothing is left.

        While it `has_time`, the first to pass waits a little for a simpler one.
        """
        self._push(0, partial(self._try_next, self.root))
        while self._queue:
            self._on_step()
            if chain := self._advance():
                chains = [chain, *self._single_rivals(chain, has_time)]
                if len(chains[-1]) > len(self.root.chain) + 1:
                    chains += self._longer_rivals(has_time)
                for at, best in enumerate(sorted(chains, key=complexity)):
                    # One that was turned down has added a test, which may rule out the next.
                    if at == 0 or self._tests.screen(best):
                        yield best

    @property
    def is_unrepeatable(self) -> bool:
        """Whether the failure does not show in the search's build, where any edit would pass."""
        return bool(self.root.scores) and not self.root.shortfall

    def _advance(self) -> Chain | None:
        # Edits that all turn out to be known take time, and run nothing that would stop.
        if self._cancel.is_set():
            raise Cancelled
        chain = heapq.heappop(self._queue).task()
        return chain and self._trimmed(chain)

    def _push(self, priority: float, task: _Task) -> None:
        if priority < _HORIZON:
            heapq.heappush(self._queue, _Queued(priority, next(self._order), task))

    def _share(self, version: Version) -> float:
        return version.penalty + log2(_OPENING_EFFORT + version.effort)

    def _requeue(self, version: Version) -> None:
        priority = self._share(version)
        if version is self.root and version.effort < _SINGLE_EDITS:
            priority = -_HORIZON
        elif version.parent is self.root and not version.is_idle and version.effort < _PAIRS:
            priority = min(priority, log2(_OPENING_EFFORT))
        self._push(priority, partial(self._try_next, version))

    def _try_next(self, version: Version) -> Chain | None:
        if version.effort >= _EFFORT_BEFORE_TRACE and not version.is_traced:
            self._trace(version)
        if version.untried is None:
            version.untried = self._list_edits(version)
        if not version.untried:
            return None
        edit = version.untried[-1]
        is_opening = version is self.root and version.effort < _SINGLE_EDITS and not edit.delay
        if not (version.has_paid or is_opening or self._is_ready(version, edit)):
            # It waits for its turn again, so that only a version that deserves a build gets one.
            version.has_paid = True
            version.effort += _BUILD_EFFORT // 3 if edit.delay else _BUILD_EFFORT
            self._requeue(version)
            return None
        self._edit_runner.prepare(version.chain, reversed(version.untried))
        version.untried.pop()
        version.has_paid = False
        version.effort += 1
        self._requeue(version)
        return self._try(version, edit)

    def _is_ready(self, version: Version, edit: Edit) -> bool:
        return self._edit_runner.is_ready((*version.chain, edit))

    def _list_edits(self, version: Version) -> list[Edit]:
        """The likeliest last."""
        edits = self._ranking.ranked(version.clues, self._experience)
        self._edit_runner.work += len(edits) / 100
        del edits[int(2 ** (_HORIZON - version.penalty)) :]
        edits = [edit for edit in edits if can_join(edit, version.chain)]
        if version.parent:
            edits = list(filter(_is_plausible, edits))

            def due(edit: Edit) -> float:
                return edit.rank + edit.delay + _UNBUILT_DELAY * (not self._is_ready(version, edit))

            edits.sort(key=due)
        return edits[::-1]

    def _trace(self, version: Version) -> None:
        """Ranks its edits anew by its first wrong second, and the version by how far that moved."""
        version.is_traced = True
        # The root has the clues of the report.
        if version is self.root or not (self._follower.recognition or version.passing):
            return
        version.update(self._tests)
        # The counter-example for as long as it fails, so that the seconds can be compared.
        index = 0 if version.scores[0] < PASSED else next(iter(version.failing), None)
        if index is None:
            return
        copy = edited_copy(self._edit_runner.source, version.chain)
        self._edit_runner.work += _TRACE_WORK * (1 if self._follower.recognition else 4)
        self._edit_runner.work += 2 * self._edit_runner.build_work
        if not (found := self._follower.diagnosis(copy.source, self._tests.trials[index].puzzle)):
            return
        kept = Clues(version.clues.kinds, reads_past_wall=version.clues.reads_past_wall)
        version.clues = kept.with_diagnosis(found, copy.origins)
        old, new = self.root.clues.first_wrong_second, version.clues.first_wrong_second
        if old and new and index == 0:
            version.penalty -= _LATER_SECOND * ((new > old) - (new < old))
        version.untried = None

    def _try(self, version: Version, edit: Edit) -> Chain | None:
        chain = (*version.chain, edit)
        if splices_of(chain) in self._seen:
            return None
        self._seen.add(splices_of(chain))
        self.tried += 1
        # With an edit made, a run may reach lines that it did not.
        return self._sample(version, Version(chain, version.clues._replace(executed=None), version))

    def _sample(self, parent: Version, child: Version) -> Chain | None:
        """Tries the child on a handful of tests, which is all that most edits get."""
        parent.update(self._tests)
        if self.is_unrepeatable:
            self._queue.clear()
            return None
        edit, sample = child.chain[-1], parent.failing + parent.passing
        before = [parent.scores[index] for index in sample]
        first, rest = sample[:_FIRST_TESTS], sample[_FIRST_TESTS:]
        after = self._tests.scores(child.chain, first)
        is_broken = max(after) <= NO_ANSWER < before[0] or RAN_AWAY in after
        is_common = min(edit.cost, edit.clued_cost + 1) < _COMMON_COST
        # Another bug may keep it from gaining, so only a trace can tell whether it helps.
        is_clued = parent is self.root and edit.kind in parent.clues.kinds
        is_common = is_common or (is_clued and edit.clued_cost < _COMMON_COST)
        if is_broken or not (is_common or gain_and_loss(before, after)[0]):
            self._experience |= {edit.splices: _HARMED} if is_broken else {}
            return None
        after += self._tests.scores(child.chain, rest)
        gained, lost = gain_and_loss(before, after)
        if is_clued or (parent is self.root and after != before):
            self.changing.append((child, (gained - lost) / len(parent.failing)))
        if min(after) == PASSED:
            return self._try_all_tests(parent, child)
        if gained - lost >= _LEAST_GAIN:
            delay = _NO_GAIN_DELAY * (1 - (gained - lost) / len(parent.failing))
            delay += self._crowding((*before, *after)) + _RANK_PENALTY * edit.rank
            priority = parent.penalty + log2(_OPENING_EFFORT) + delay
            self._push(priority, partial(self._try_all_tests, parent, child))
        elif is_common and lost < PASSED / 2 and min(after) >= min(NO_ANSWER, *before):
            is_evident = min(edit.cost, edit.clued_cost + 1) < EVIDENT_COST
            penalty = _EVIDENT_PENALTY if is_evident else _COMMON_PENALTY
            child.is_idle = True
            self._adopt(child, parent.penalty + penalty + self._crowding((id(parent), is_evident)))
        elif lost > gained:
            self._experience[edit.splices] = _HARMED * min(lost - gained, 1)
        return None

    def _try_all_tests(self, parent: Version, child: Version) -> Chain | None:
        """Tries the child on every test, and gives it a share of the effort by what it gained."""
        child.update(self._tests)
        if not child.shortfall and self._tests.screen(child.chain):
            return child.chain
        parent.update(self._tests)
        child.update(self._tests)
        gained, lost = gain_and_loss(parent.scores, child.scores)
        edit = child.chain[-1]
        if parent.is_idle and parent.parent and self._does_as_well(child, parent.parent, edit):
            return self._try(parent.parent, edit)
        if child.shortfall < (self.nearest or self.root).shortfall - _FULL_GAIN:
            self.nearest = child
        if gained > lost or edit.cost < EVIDENT_COST:
            halvings = log2((parent.shortfall + 1) / (child.shortfall + 1))
            penalty = _RANK_PENALTY * max(min(edit.cost, edit.rank), 0)
            penalty += _LOSS_PENALTY * lost / ((gained + lost) or 1)
            penalty += _ALIKE_PENALTY * self._crowding(tuple(child.scores))
            if halvings < _SLIGHT_HALVINGS:
                penalty += 1 + self._crowding((id(parent), "slight"))
            bonus = _HALVING_BONUS * min(halvings, _MOST_HALVINGS)
            self._adopt(child, parent.penalty + penalty - bonus)
        if gained > _CLEAR_RATIO * lost:
            self._experience[edit.splices] = _HELPED * min(1, gained / _FULL_GAIN)
        return None

    def _does_as_well(self, child: Version, other: Version, edit: Edit) -> bool:
        """Whether the child's last edit, made on this other version, gains as much."""
        if not self._is_ready(other, edit):
            return False
        plain = Version((*other.chain, edit), child.clues)
        plain.update(self._tests)
        return plain.shortfall <= child.shortfall

    def _crowding(self, group: object) -> float:
        """Edits that are as good a start as each other split one share between them."""
        self._counts[group] += 1
        return log2(self._counts[group])

    def _adopt(self, child: Version, penalty: float) -> None:
        if child.shortfall:
            self._failing.add(splices_of(child.chain))
        if len(child.chain) < _MOST_EDITS and _is_plausible(child.chain[-1]):
            # The favoured versions share their favour, or a dead end's would take all the effort.
            least = _LEAST_PENALTY + self._crowding("favoured") if penalty < 0 else 0
            child.penalty = max(penalty, min(least, 0))
            self._requeue(child)

    def _trimmed(self, chain: Chain) -> Chain:
        """Without the edits, and the parts of edits, that turn out not to be needed."""
        made = self.root.chain
        for shorter in shortened(chain[len(made) :]):
            shorter = (*made, *shorter)
            if splices_of(shorter) not in self._failing and self._tests.screen(shorter):
                return self._trimmed(shorter)
        return chain

    def _single_rivals(self, chain: Chain, has_time: Callable[[], bool]) -> Iterator[Chain]:
        """The next single edits that pass too, each less to type and understand than the last."""
        made = self.root.chain
        least, is_single = complexity(chain), len(chain) == len(made) + 1
        last_rank = chain[-1].rank + _RIVAL_MARGIN if is_single else least
        upcoming = (self.root.untried or [])[::-1][: _FEW_RIVALS if is_single else _MANY_RIVALS]
        rivals = [edit for edit in upcoming if edit.rank < last_rank and not edit.delay]
        for at, edit in enumerate(rivals):
            if complexity((*made, edit)) < least and has_time():
                self._edit_runner.prepare(made, rivals[at:])
                if found := self._try(self.root, edit):
                    least = complexity(found)
                    yield self._trimmed(found)

    def _longer_rivals(self, has_time: Callable[[], bool]) -> Iterator[Chain]:
        """One edit may only make up for a bug that another chain mends where it is."""
        limit = (1 + _RIVAL_SHARE) * self._edit_runner.work + _LEAST_RIVAL_WORK
        while self._queue and self._edit_runner.work < limit and has_time():
            if chain := self._advance():
                yield chain
