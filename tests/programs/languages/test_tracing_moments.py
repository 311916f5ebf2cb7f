"""Chosen names at chosen moments have the values that a window over the whole run gives."""

import re

import pytest

from snake_debug.programs.trace.format import RETURN, short_name
from snake_debug.programs.trace.record import TraceLimits, Watch
from snake_debug.programs.trace.values import GONE
from tests.support.tracing import Traced

ALLOWED = TraceLimits(100_000, 600)

NATIVE = """#include <stdio.h>
struct Fish { int size, eaten; };
struct Fish shark = {2, 0};
int total, seen[4];
int dive(int d, struct Fish *prey) {
    if (d == 0) return 1;
    int sum = 0;
    for (int i = 0; i < 2; i++) {
        int got = dive(d - 1, i ? prey : 0) + dive(0, prey);
        if (got > 2) { int d = got * 2; sum += d; }
        seen[d]++;
    }
    EACH
    if (prey) prey->eaten++;
    return sum + 1;
}
void last(int d) {
    int got = d + 1;
    total += got;
    ENDING;
}
int main() {
    struct Fish prey = {1, 0};
    for (int i = 0; i < 2; i++) {
        int got = dive(2, &prey);
        total += got;
        shark.size++;
    }
    last(7);
    total++;
}
"""
PROGRAMS = {
    "c": NATIVE.replace("EACH", ""),
    "cpp": NATIVE.replace("EACH", "for (int got : seen) { if (got == 2) continue; sum += got; }"),
    "java": """public class Main {
    static class Fish {
        static int total;
        int size = 2, eaten;
        void eat(int d) { eaten += d; }
    }
    static Fish shark = new Fish();
    static int total;
    static int[] seen = new int[4];
    static int dive(int d, Fish prey) {
        if (d == 0) return 1;
        int sum = 0;
        for (int i = 0; i < 2; i++) {
            int got = dive(d - 1, i > 0 ? prey : null) + dive(0, prey);
            if (got > 2) { int twice = got * 2; sum += twice; }
            seen[d]++;
        }
        for (int got : seen) sum += got;
        if (prey != null) prey.eat(d);
        return sum + 1;
    }
    static void last(int d) {
        int got = d + 1;
        total += got;
        ENDING;
    }
    public static void main(String[] args) {
        Fish prey = new Fish();
        for (int i = 0; i < 2; i++) {
            int got = dive(2, prey);
            total += got;
            shark.size++;
        }
        last(7);
        total++;
    }
}
""",
    "js": """class Fish {
  constructor() { this.size = 2; this.eaten = 0; }
  eat(d) { this.eaten += d; }
}
const shark = new Fish(), seen = [0, 0, 0, 0];
total = 0;
function dive(d, prey) {
  if (d === 0) return 1;
  let sum = 0;
  for (let i = 0; i < 2; i++) {
    const got = dive(d - 1, i ? prey : null) + dive(0, prey);
    if (got > 2) { let d = got * 2; sum += d; }
    seen[d]++;
  }
  seen.forEach((got) => { sum += got; });
  if (prey) prey.eat(d);
  return sum + 1;
}
function last(d) {
  let got = d + 1;
  total += got;
  ENDING;
}
const prey = new Fish();
for (let i = 0; i < 2; i++) {
  const got = dive(2, prey);
  total += got;
  shark.size++;
}
last(7);
total++;
""",
    "py": """class Fish:
    def __init__(self):
        self.size, self.eaten = 2, 0
    def eat(self, d):
        self.eaten += d
shark, seen, total = Fish(), [0] * 4, 0
def dive(d, prey):
    if d == 0:
        return 1
    sum = 0
    def add(got):
        nonlocal sum
        sum += got
    for i in range(2):
        got = dive(d - 1, prey if i else None) + dive(0, prey)
        add(got)
        del got
        seen[d] += 1
    if prey:
        prey.eat(d)
    return sum + 1
def last(d):
    global total
    got = d + 1
    total += got
    ENDING
prey = Fish()
for i in range(2):
    total += dive(2, prey)
    shark.size += 1
last(7)
total += 1
""",
}
CRASHES = {
    **dict.fromkeys(("c", "cpp"), "*(volatile int *)0 = ++total"),
    "java": "seen[++total] = 0",
    "js": "seen[++total][0] = 0",
    "py": "seen[(total := total + 1)] = 0",
}
NAMES = ("d", "got", "sum", "prey", "shark", "total", "this", "self", "Fish")


def root(key):
    return re.split(r"[.\[@]", short_name(key))[0]


def keys_in_scope(trace):
    """For each step, those of the globals and of each function's latest call that it can see."""
    stack = [("", 0)]
    for site in trace.steps:
        if site == RETURN:
            stack.pop()
        elif trace.sites[site].kind == "entry":
            stack.append((trace.sites[site].function, site))
        else:
            stack[-1] = stack[-1][0], site
        latest = dict(stack)
        yield [
            key
            for key in trace.histories
            if (function := key.rpartition(":")[0]) in latest
            and (
                not (function and trace.locals)
                or key.partition(".")[0] in trace.locals[latest[function]]
            )
        ]


@pytest.mark.parametrize(
    "ending", ["crash", pytest.param("finished", marks=pytest.mark.exhaustive)]
)
@pytest.mark.parametrize(
    "suffix",
    ["py", *(pytest.param(one, marks=pytest.mark.exhaustive) for one in CRASHES if one != "py")],
)
def test_moments_agree_with_a_whole_window(tmp_path, suffix, ending):
    source = PROGRAMS[suffix].replace(
        "ENDING", CRASHES[suffix] if ending == "crash" else "got += 1"
    )
    tracer = Traced(tmp_path, suffix, source).tracer
    whole = tracer.record("", ALLOWED, Watch(window=range(ALLOWED.steps)))
    count, in_scope = len(whole.steps), list(keys_in_scope(whole))
    assert (whole.ending.kind, count > 150) == (ending, True)
    listed = {key for key in whole.histories if root(key) in NAMES}
    assert {"dive:got", "dive:prey.eaten", "shark.size", "total"} <= listed < set(whole.histories)

    narrow = tracer.record("", ALLOWED, Watch(window=range(ALLOWED.steps), names=NAMES))
    assert {key: (one.steps, list(one)) for key, one in narrow.histories.items()} == {
        key: (whole.histories[key].steps, list(whole.histories[key])) for key in listed
    }

    gone = 0
    for moments in (*(range(start, count, 7) for start in range(7)), [count - 1], range(count)):
        trace = tracer.record("", ALLOWED, Watch(names=NAMES, moments=moments))
        assert (trace.steps, trace.ending) == (whole.steps, whole.ending)
        assert set(trace.histories) <= listed
        asked = [(key, step) for step in moments for key in in_scope[step] if key in listed]
        expected = {pair: whole.after(*pair) for pair in asked}
        assert {pair: trace.after(*pair) for pair in asked} == expected
        gone += list(expected.values()).count(GONE)
    assert gone


def test_nothing_is_read_between_moments(tmp_path):
    tracer = Traced(tmp_path, "py", "for i in range(50):\n    j = i\n").tracer
    trace = tracer.record("", ALLOWED, Watch(moments=[11, 41]))
    assert {key: (one.steps, list(one)) for key, one in trace.histories.items()} == {
        "i": ([11, 41], [5, 20]),
        "j": ([11, 41], [5, 20]),
    }
