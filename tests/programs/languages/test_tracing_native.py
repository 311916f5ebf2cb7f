"""What the recorder makes of C++ and C. Compiling is slow, so a program serves many assertions."""

import json
import shutil
import textwrap
from functools import cache, partial
from pathlib import Path

import pytest

from snake_debug.programs.languages import language_of
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Limits, scratch_folder
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.worker import InputMode, Worker
from snake_debug.programs.trace.format import AGAIN, ENTER, LEAVE
from snake_debug.programs.trace.record import TraceLimits, Tracer, Untraceable, Watch
from snake_debug.programs.trace.values import GONE, text

pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
slow = pytest.mark.exhaustive

ALLOWED = TraceLimits(100_000, 600, marks=100_000)
EVERYTHING = Watch(window=range(100_000), operands=100)


@cache
def tracer(source, name="cpp"):
    program = Program(Path(f"snake.{name}"), name).with_source(textwrap.dedent(source).lstrip())
    language = language_of(program)
    return Tracer(language.traced_build(program, None), partial(language.read_crash, program))


def last_values(trace):
    return {
        key: text(value, spelling=trace.spelling)
        for key, history in trace.histories.items()
        if (value := history[len(history) - 1]) is not GONE
    }


def lines(trace):
    return [trace.sites[site].line for site in trace.steps]


def outcomes(trace):
    return [(trace.conditions[one.condition].text, one.value) for one in trace.outcomes]


def check_values(trace, expected):
    assert trace.ending.kind == "finished"
    found = last_values(trace)
    assert {key: found.get(key) for key in expected} == expected


CONTAINERS = """
#include <array>
#include <bitset>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
using namespace std;
const int SIDE = 2;
vector<int> sized(SIDE);
int main() {
    deque<pair<int, int>> body = {{1, 2}, {3, 4}};
    queue<char> letters; letters.push('L'); letters.push(1);
    stack<long long> pile; pile.push(1); pile.push(-5000000000LL);
    priority_queue<int> heap; heap.push(1); heap.push(7);
    list<string> words = {"a\\"b", "뱀", "\\xff"};
    set<unsigned> seen = {4000000000u, 3};
    map<int, vector<int>> turns = {{3, {1}}};
    unordered_map<char, double> weights = {{'D', 0.5}};
    vector<vector<bool>> marks(SIDE, vector<bool>(SIDE)); marks[1][0] = true;
    array<short, 2> cell = {{5, -6}};
    tuple<int, char, bool> order(3, 'D', true);
    bitset<3> bits(1);
    unique_ptr<int> owned(new int(8));
    function<int()> hidden;
    if (body.back().second > heap.top() || seen.count(3)) body.push_front(make_pair(cell[0], 2));
}
"""


@slow
def test_the_standard_containers():
    trace = tracer(CONTAINERS).record("", ALLOWED, EVERYTHING)
    test, push = len(trace.steps) - 2, len(trace.steps) - 1
    operands = {one.text: one.value for step in (test, push) for one in trace.operands[step]}
    wanted = {"body.back().second": 4, "heap.top()": 7, "make_pair(cell[0], 2)": (5, 2)}
    assert operands.items() >= wanted.items()
    assert trace.site(test).traits == {"orders", "searches"}
    assert trace.site(push).writes == {"main:body"}
    check_values(
        trace,
        {
            "sized": "{0, 0}",
            "main:body": "{{5, 2}, {1, 2}, {3, 4}}",
            "main:letters": "{'L', 1}",
            "main:pile": "{1, -5000000000}",
            "main:heap": "{1, 7}",
            "main:words": '{"a\\"b", "뱀", "\ufffd"}',
            "main:seen": "{3, 4000000000}",
            "main:turns": "{3: {1}}",
            "main:weights": "{'D': 0.5}",
            "main:marks": "{{false, false}, {true, false}}",
            "main:cell": "{5, -6}",
            "main:order": "{3, 'D', true}",
            "main:bits": "{true, false, false}",
            "main:owned": "8",
            "main:hidden": None,
        },
    )


OWN_TYPES = """
namespace game { enum class Way : char { East, South }; Way way = Way::South; }
struct Base { int id = 7; static int made; };
int Base::made = 3;
template <class T> class Box : public Base {
    T items[2];
    unsigned small : 2;
    union { int either; char other; };
  public:
    void fill(T item);
};
template <class T> void Box<T>::fill(T item) { items[0] = items[1] = item; }
struct Node { int x; Node *next; };
typedef struct { int r, c; } Cell;
struct { Cell at; char name[8]; } player = {{1, 2}, "kim"};
Node pool[3];
int huge[1000][1000];
void paint(int grid[][2], int &count, int *total) { grid[1][1] = count = *total = 9; }
int main() {
    Box<Cell> box; box.fill({4, 5});
    Node *ring = &pool[1];
    pool[1] = {1, &pool[2]}; pool[2] = {2, &pool[1]};
    Node *none = nullptr;
    int n = 2, sum;
    int sized[n][n], fixed[2][2], **rows = new int *[n];
    for (int i = 0; i < n; i++) rows[i] = new int[n];
    rows[1][0] = sized[0][1] = 6;
    paint(fixed, n, &sum);
    const char *greeting = "hi";
    int *row = fixed[1];
    Node first{3}, second{4}; first.next = &second;
    huge[100][100] = 1;
}
"""


def test_a_programs_own_types():
    trace = tracer(OWN_TYPES).record("", ALLOWED, EVERYTHING)
    check_values(
        trace,
        {
            "way": "South",
            "made": "3",
            "player.at.c": "2",
            "player.name": '"kim"',
            "main:box.id": "7",
            "main:box.items": "{{r=4, c=5}, {r=4, c=5}}",
            "fill:this.items": "{{r=4, c=5}, {r=4, c=5}}",
            "main:ring.next*": "{{x=1}, {x=2}}",
            "main:none": "nullptr",
            "main:sized": "{{0, 6}, {0, 0}}",
            "main:rows": "{{0, 0}, {6, 0}}",
            "paint:grid": "{{0, 0}, {0, 9}}",
            "paint:count": "9",
            "paint:total": "9",
            "main:greeting": '"hi"',
            "main:row": "{0, 9}",
            "main:first.next*": "{{x=3}, {x=4}}",
        },
    )
    huge = trace.after("huge", len(trace.steps))
    assert (len(huge), len(huge[0]), huge[100][100]) == (256, 256, 1)


C_TYPES = """
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
typedef int Row[2];
enum Way { EAST, SOUTH } way = SOUTH;
typedef struct Node Node;
struct Node { struct { int r, c; } at; Node *next; unsigned flag : 1; };
Row table[2] = {{1, 2}, {3, 4}};
void mark(int n, bool seen[n][n], Row *rows) { seen[1][0] = rows[0][0] < 2; }
int main(void) {
    register int n = 2;
    struct Local { char side; float part; } turns[1] = {{'D', 1.5}};
    bool seen[n][n];
    mark(n, seen, table);
    Node *head = malloc(sizeof *head);
    head->next = malloc(sizeof(Node));
    head->next->at.c = 5;
    long *grown = realloc(NULL, 2 * sizeof(long));
    grown[1] = 8;
    grown = realloc(grown, 3 * sizeof(long));
    int *freed = malloc(sizeof(int)), (*call)(void) = main;
    free(freed);
    FILE *file = stdin;
    void *anything = head;
    char word[8] = "", *letters = "LD";
    scanf("%s", word);
    printf("%d\\n", n > 1);
}
"""


def test_the_types_of_c():
    trace = tracer(C_TYPES, "c").record("hello", ALLOWED, EVERYTHING)
    check_values(
        trace,
        {
            "way": "SOUTH",
            "table": "{{1, 2}, {3, 4}}",
            "mark:rows": "{{1, 2}, {3, 4}}",
            "mark:seen": "{{false, false}, {true, false}}",
            "main:n": "2",
            "main:turns": "{{side='D', part=1.5}}",
            "main:head.next*": "{{at={r=0, c=0}}, {at={r=0, c=5}}}",
            "main:grown": "{0, 8, 0}",
            "main:freed": "<unreadable>",
            "main:file": None,
            "main:word": '"hello"',
            "main:letters": '"LD"',
        },
    )
    assert outcomes(trace) == [("rows[0][0] < 2", True), ("n > 1", True)]
    assert [(trace.site(one.step).line, one.text) for one in trace.prints] == [(27, "1\n")]


TERSE = """
#include <cassert>
#define rep(i, n) \\
    for (int i = 0; i < (n); i++)
#ifdef ONLINE_JUDGE
#define LIMIT 2
#else
#include "missing.h"
#endif
constexpr int larger(int a, int b) { return a > b ? a : b; }
bool out(int x, int n) { return x<0 || x > (n - 1); }
int main() {
    const int size = LIMIT > 1 ? 2 : 1;
    int row[size + (size < larger(1, 2))], *first = row, sum = 0;
    rep(i, LIMIT) if (!i) continue; else sum += i;
    do sum++; while (sum < 0);
    switch (sum) {
    case 2 ... 3: int inner; inner = 4;
    default: break;
    }
    if (*first or out(2, size)) goto end;
    int skipped;
end:
    assert(sum < 9);
    if (sum == 2) int stop = 1;
    int picked = sum ?: 5;
}
"""


@slow
def test_macros_jumps_and_terse_forms():
    trace = tracer(TERSE).record("", ALLOWED, EVERYTHING)
    assert lines(trace)[:13] == [11, 12, 13, *[14] * 7, 15, 15, 15]
    assert lines(trace)[13:] == [16, 17, 17, 18, 20, 10, 10, 0, 20, 23, 24, 24, 25]
    check_values(trace, {"main:picked": "2", "main:inner": "4", "main:skipped": None})
    assert outcomes(trace)[-7:-1] == [
        ("*first", False),
        ("x<0", False),
        ("x > (n - 1)", True),
        ("x<0 || x > (n - 1)", True),
        ("out(2, size)", True),
        ("*first or out(2, size)", True),
    ]


# The input chooses what it does.
ACTS = """
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
int board[101][101], second;
deque<pair<int, int>> body(100);
int dive(int depth) {
    return depth < 0 ? 0 : dive(depth + 1) + dive(depth + 2);
}
int twice(int n) { return 2 * n; }
int main() {
    ios::sync_with_stdio(false);
    int act, *volatile nowhere = nullptr;
    cin >> act;
    cout << twice(act) << ' ';
    if (act == 0) {
        printf("b\\n");
        cerr << "c";
    }
    while (act == 1 && ++second <= 3000) {
        body.push_back({second, 1});
        body.pop_front();
        board[second % 101][2]++;
    }
    if (act == 2) {
        queue<int> popped;
        popped.pop();
        vector<int> &dangling = *(vector<int> *)8;
        vector<int> *wild = (vector<int> *)24;
        exit(0);
    }
    for (second = 0; act > 2; second++) {
        if (second < 3) continue;
        if (act == 3) *nowhere = 1;
        if (act == 4) dive(0);
        if (act == 5) body.at(100);
        if (act == 6) cout << "tick " << second << '\\n';
        if (act == 7 && second == 5000) return puts("late") < 0;
    }
}
"""


def act(number, allowed=ALLOWED, watch=EVERYTHING):
    return tracer(ACTS).record(f"{number}\n", allowed, watch)


def test_each_print_has_its_step():
    trace = act(0)
    found = [(trace.site(one.step).line, one.text, one.is_error) for one in trace.prints]
    assert {site.line: site.writes for site in trace.sites}[17] == {"main:act"}
    assert found == [(0, "0 ", False), (20, "b\n", False), (21, "c", True)]


def test_a_long_run_sends_only_what_changed():
    watch = Watch(["body"], {"board": [(5, 2), (-1, 0)]}, unmarked=[3])
    trace = act(1, watch=watch)
    assert [mark.kind for mark in trace.marks] == [ENTER, *[AGAIN] * 3000, LEAVE]
    assert set(trace.histories) == {"body", "board[]"}
    assert trace.after("body", trace.marks[200].step) == tuple((n, 1) for n in range(101, 201))
    assert trace.after("board[]", len(trace.steps)) == (30, None)
    request = ALLOWED._asdict() | Watch(["body", "board"])._asdict()
    request |= {"window": [0, 0], "changes": 100_000}
    with scratch_folder() as folder:
        (folder / "request.json").write_text(json.dumps(request), encoding="utf-8")
        Worker(tracer(ACTS).build, folder, None).run_once("1\n", InputMode(), Limits(600))
        assert 3000 * 50 < (folder / "report.json").stat().st_size < 3000 * 150


def test_a_window_has_the_values_of_the_whole_run():
    whole, part = act(1), act(1, TraceLimits(511, 600), Watch(window=range(500, 510)))
    assert (part.ending.kind, part.steps) == ("halted", whole.steps[:511])
    for key in ("second", "body", "board"):
        assert all(part.after(key, step) == whole.after(key, step) for step in range(499, 510))


def test_reading_a_broken_value_harms_nothing():
    broken = dict.fromkeys(("main:popped", "main:dangling", "main:wild"), "<unreadable>")
    check_values(act(2), broken | {"main:act": "2"})


@pytest.mark.parametrize(("number", "line"), [(3, 37), (4, 11), (5, 39)])
def test_a_crash_keeps_its_recording_and_has_a_line(number, line):
    trace = act(number, TraceLimits(12_000_000, 600, marks=100, grace=600), Watch(["second"]))
    assert (trace.ending.kind, trace.ending.line) == ("crash", line)
    assert "snake-debug" not in trace.ending.error
    assert list(trace.histories["second"])[-4:] == [0, 1, 2, 3]
    assert trace.output == f"{2 * number} "


def test_an_endless_loop_keeps_its_recording():
    trace = act(6, TraceLimits(1000, 600, marks=1000, grace=0.05), Watch(["second"]))
    assert (trace.ending.kind, trace.complete, len(trace.steps)) == ("timeout", False, 1000)
    assert trace.after("second", 999) > 100
    assert trace.output.startswith("12 tick 3\ntick 4\n")


def test_a_run_that_outlasts_its_recording_still_ends():
    trace = act(7, TraceLimits(1000, 600, grace=600), Watch())
    assert (trace.ending.kind, trace.complete, trace.output) == ("finished", False, "14 late\n")


@slow
def test_what_cannot_be_traced_is_told_from_what_cannot_be_compiled():
    with pytest.raises(Untraceable):
        tracer("int sd_step; int main() { return sd_step; }")
    with pytest.raises(CompileError):
        tracer("int main() { return missing; }")
