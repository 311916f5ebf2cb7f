"""Programs that print their own variables: the debugger must show what they print.

Each printed line is `name=value`, with the value as the debugger writes it. `name=` says that the
variable must not be shown.
"""

import json

import pytest

from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Limits, scratch_folder
from snake_debug.programs.running.worker import InputMode, Worker
from snake_debug.programs.trace.operands import Outside
from snake_debug.programs.trace.record import Watch
from snake_debug.programs.trace.values import GONE
from tests.support.tracing import LIMITS, Traced

slow = pytest.mark.exhaustive

PYTHON = """\
from decimal import Decimal
from fractions import Fraction
def make(items, unused):
    count = 0
    def push(x):
        nonlocal count
        count += 1
        items.append(x)
        print(f"items={items}\\ncount={count}\\nunused=")
        if x == 3:
            make([9], 9)
            print(f"items={items}")
    return push
a, b = make([], 1), make([], 2)
b(1); a(2); a(3)
def walk(depth, report):
    def mine():
        def deeper():
            print(f"depth={depth}")
        deeper()
    if report: report()
    print(f"depth={depth}")
    if depth < 2: walk(depth + 1, mine)
walk(0, None)
def solve():
    n, other = 1, 2
    def inner():
        print(f"n={n}\\nother=2")
    inner()
solve()
big, part, exact, span = 7**200, Fraction(1, 3), Decimal("0.10"), range(3)
print(f"big={big}\\npart={part}\\nexact={exact}\\nspan={span}")
"""

JAVASCRIPT = """\
function makeQueue(unused) {
  const items = [];
  return { push(x) {
    items.push(x);
    console.log(`items=[${items.join(", ")}]\\nunused=`);
    if (x === 3) {
      makeQueue(0).push(9);
      console.log(`items=[${items.join(", ")}]`);
    }
  } };
}
const a = makeQueue(1), b = makeQueue(2);
b.push(1); a.push(2); a.push(3);
const later = [];
for (let i = 0; i < 3; i++) later.push(() => { console.log(`i=${i}`); });
function passes() {
  for (let k = 0; k < 3; k++) {
    const twice = 2 * k;
    later.push(() => { console.log(`k=${k}\\ntwice=${twice}`); });
    later[3]();
    console.log(`k=${k}\\ntwice=${twice}`);
  }
}
passes();
for (const call of later) call();
class Counter {
  constructor(n) { this.n = n; }
  reader() { return () => { console.log(`this.n=${this.n}`); }; }
}
const one = new Counter(1).reader(), two = new Counter(2).reader();
one(); two();
let big = 2n ** 70n, sums = [1n, -(10n ** 20n)];
big += 1n;
console.log(`big=${big}\\nsums=[${sums.join(", ")}]`);
const counts = [{ x: 1 }];
counts[0].y = 1, delete counts[0].x;
console.log("counts=[{y: 1}]");
try { throw 5; } catch (thrown) { console.log(`thrown=${thrown}`); }
async function turns(id) {
  const mine = await (10 * id);
  console.log(`id=${id}\\nmine=${mine}`);
}
turns(1); turns(2);
"""

JAVA = """\
import java.math.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
public class Main {
    static class Half extends Number {
        int top = 1;
        public int intValue() { return 0; } public long longValue() { return 0; }
        public float floatValue() { return .5f; } public double doubleValue() { return .5; }
    }
    static class Held implements AutoCloseable {
        int id; Held(int i) { id = i; } public void close() {}
    }
    static class Stop extends RuntimeException { int at = 4; }
    static class Node { int v; Node next; Node(int v) { this.v = v; } }
    static class Counter {
        int n;
        Runnable reader(int to) { n = to; return () -> { System.out.println("this.n=" + n); }; }
    }
    static int max(int a, int b) { return a; }
    static IntConsumer make(int base, int unused) {
        List<Integer> items = new ArrayList<>();
        int max = 0; max++;
        return x -> {
            items.add(max(x, 0));
            System.out.println("base=" + base + "\\nitems=" + items + "\\nunused=");
            if (x == 3) {
                make(9, 9).accept(9);
                System.out.println("base=" + base);
            }
        };
    }
    public static void main(String[] args) {
        BigInteger big = BigInteger.valueOf(2).pow(70), vast = BigInteger.TEN.pow(320);
        BigDecimal dec = new BigDecimal("3.750000000000000000001");
        System.out.println("big=" + big + "\\ndec=" + dec + "\\nvast=" + vast);
        AtomicInteger count = new AtomicInteger(4); AtomicBoolean flag = new AtomicBoolean(true);
        DoubleAdder sum = new DoubleAdder(); sum.add(1.5); Half half = new Half(); float part = .1f;
        System.out.println("count=" + count + "\\nflag=" + flag + "\\nsum=" + sum);
        System.out.println("half.top=1\\npart=" + part);
        IntConsumer a = make(1, 1), b = make(2, 2);
        b.accept(1); a.accept(2); a.accept(3);
        List<Runnable> later = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            int pass = i;
            later.add(new Runnable() { public void run() { System.out.println("pass=" + pass); } });
            later.get(0).run();
            System.out.println("pass=" + pass);
        }
        later.add(new Counter().reader(1)); later.add(new Counter().reader(2));
        for (Runnable call : later) call.run();
        int k = 0;
        try (Held held = new Held(++k)) { System.out.println("k=" + k + "\\nheld.id=" + held.id); }
        synchronized (later.get(k++)) { System.out.println("k=" + k); }
        Runnable chosen = later.get(k++)::run;
        System.out.println("k=" + k);
        try { throw new Stop(); } catch (final Stop s) { System.out.println("s.at=" + s.at); }
        Node head = new Node(1); head.next = new Node(2); head.next.next = new Node(3);
        head.next.next.next = head.next;
        System.out.println("head.next*=[Node{v=1}, Node{v=2}, Node{v=3}]");
    }
}
"""

JAVA_16 = """\
public class Main {
    public static void main(String[] args) {
        int k = 8;
        for (Object o : new Object[] {3, "word"}) {
            if (o instanceof Integer i && (k = i) > 0) System.out.println("k=" + k + "\\ni=" + i);
            else System.out.println("i=");
            if (!(o instanceof String s)) continue;
            System.out.println("s=\\"" + s + '"');
            boolean is = o instanceof String t && k++ > t.length();
            System.out.println("k=" + k + "\\nis=" + is + "\\nt=");
        }
        int d = switch (k) { case 4 -> k = 20; default -> { k = 0; yield 6; } };
        d += switch (k) { case 20: for (int j = 0; j < 2; j++) k++; default: yield 1; };
        System.out.println("k=" + k + "\\nd=" + d);
    }
}
"""

JAVA_21 = """\
public class Main {
    record Cell(int r, int c) {}
    record Move(Cell to, char way) {}
    public static void main(String[] args) {
        for (Object o : new Object[] {3, new Cell(1, 2), new Move(new Cell(4, 5), 'L')}) {
            if (o instanceof Move(Cell(int r, var c), char way)) System.out.println("c=" + c);
            switch (o) {
                case Integer n when n > 0 -> System.out.println("n=" + n);
                case Cell(int r, int c) -> { System.out.println("r=" + r); }
                default -> {}
            }
            switch (o) {
                case Integer m: System.out.println("m=" + m); break;
                default: break;
            }
        }
    }
}
"""

CPP = """\
#include <algorithm>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>
using namespace std;
namespace first { int best = 1; }
namespace second { int best = 2; }
enum Wide : unsigned char { HIGH = 200 };
struct Stop { int at; };
struct Cell { int r, c; };
int add(Cell at = {1, 2}, vector<int> rest = {}) { printf("at.c=%d\\n", at.c); return 0; }
struct Counter {
    int n;
    function<void()> reader() { return [this] { printf("this.n=%d\\n", n); }; }
};
function<void()> make(int base, int unused) {
    return [base]() mutable {
        base++;
        printf("base=%d\\nunused=\\n", base);
    };
}
void walk(int depth, function<void()> report) {
    if (report) report();
    printf("depth=%d\\n", depth);
    if (depth < 2) walk(depth + 1, [&] { printf("depth=%d\\n", depth); });
}
int main() {
    int base = 1, shared = 1, row[2] = {1, 2}, n = 2, varied[n];
    const int SIDE = 2, AREA = SIDE * SIDE;
    static int calls = 0;
    auto copy = [=, &shared](int k) {
        int cells[AREA] = {};
        calls++;
        printf("base=%d\\nshared=%d\\nrow={%d, 2}\\ncalls=%d\\n", base, shared, row[0], calls);
        auto inner = [&] { printf("base=%d\\nSIDE=%d\\n", base, SIDE); };
        inner();
    };
    auto named = [total = base + 4, &alias = shared]() mutable {
        total++, alias++;
        printf("total=%d\\nalias=%d\\n", total, alias);
    };
    auto bare = [] { return [=] { return AREA; }(); };
    auto count = [&] { varied[1] = 3; return std::count(row, row + 2, 1) + max(n, 1); };
    int max = 0;
    base = shared = row[0] = 1000;
    copy(1); named(); named(); bare(); count();
    printf("base=%d\\nshared=%d\\n", base, shared);
    auto a = make(10, 1), b = make(20, 2);
    a(); b(); a();
    walk(0, nullptr);
    Counter one{1}, two{2};
    auto reads = one.reader();
    two.reader(); one.n = 7; reads();
    add();
    unsigned most = -1; unsigned long long widest = -1;
    long long least = -9223372036854775807LL - 1;
    printf("most=%u\\nwidest=%llu\\nleast=%lld\\n", most, widest, least);
    float odd = 16777216, tenth = .1f; double sum = .1 + .2, whole = 2;
    printf("odd=%.1f\\ntenth=0.1\\nsum=%.17g\\nwhole=%.1f\\n", odd, sum, whole);
    __int128 wide = -((__int128)1 << 100);
    vector<unsigned __int128> wider = {~(unsigned __int128)0};
    puts("wide=-1267650600228229401496703205376\\nwider={340282366920938463463374607431768211455}");
    Wide high = HIGH, unnamed = Wide(201); pair<long double, int> mixed = {.5, 3};
    puts("high=HIGH\\nunnamed=201\\nmixed={..., 3}\\nbest=1\\nbest@8=2");
    for (int it : row) printf("it=%d\\n", it);
    for (auto it = wider.begin(); it != wider.end(); ++it) puts("it=");
    try { throw Stop{4}; } catch (const Stop &stop) { printf("stop.at=%d\\n", stop.at); }
}
"""

CPP_17 = """\
#include <cstdio>
struct Counter {
    int n;
    auto copier() { return [*this] { printf("this.n=%d\\n", n); }; }
};
int main() {
    Counter one{1}, two{2};
    auto copies = one.copier();
    two.copier(); one.n = 7; copies();
}
"""

C = """\
#include <stdio.h>
extern int twice;
int twice = 2;
int main(void) {
    unsigned most = -1; unsigned long long widest = -1; double sum = .1 + .2;
    printf("most=%u\\nwidest=%llu\\nsum=%.17g\\ntwice=2\\n", most, widest, sum);
    __int128 wide = (__int128)1 << 100;
    puts("wide=1267650600228229401496703205376");
}
"""


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        pytest.param("py", PYTHON, id="python"),
        pytest.param("js", JAVASCRIPT, id="javascript"),
        pytest.param("java", JAVA, id="java", marks=slow),
        pytest.param("java", JAVA_16, id="java-16", marks=slow),
        pytest.param("java", JAVA_21, id="java-21", marks=slow),
        pytest.param("cpp", CPP, id="cpp", marks=slow),
        pytest.param("cpp", CPP_17, id="cpp-17", marks=slow),
        pytest.param("c", C, id="c", marks=slow),
    ],
)
def test_what_is_shown_is_what_is_printed(tmp_path, suffix, source):
    try:
        run = Traced(tmp_path, suffix, source)
    except CompileError:
        if source in (JAVA_16, JAVA_21, CPP_17):
            pytest.skip("this compiler is too old")
        raise
    assert (run.trace.ending.kind, run.trace.output) == ("finished", run.plain_output())
    by_step = {}
    for piece in run.trace.prints:
        by_step[piece.step] = by_step.get(piece.step, "") + piece.text
    printed, shown = [], []
    for step, text in by_step.items():
        variables = {one.name: one.text for one in run.steps.variables(step)}
        for line in text.splitlines():
            name = line.partition("=")[0]
            printed.append((run.steps.line(step), line))
            shown.append((run.steps.line(step), f"{name}={variables.get(name, '')}"))
    assert printed and shown == printed

    # The same at moments, where no earlier reading can stand in.
    names = {line.partition("=")[0].partition(".")[0].partition("@")[0] for _, line in printed}
    for start in range(2):
        moments = sorted(by_step)[start::2]
        trace = run.tracer.record("", LIMITS, Watch(names=names, moments=moments))
        for step in moments:
            for one in run.steps.variables(step):
                if one.name in names:
                    assert trace.after(one.key, step) == run.trace.after(one.key, step), one.key


PASSES = """\
FUNCTION twice(PARAMETER k) { return 2 * k; }
MAIN {
    for (VARIABLE i = 1; i < 3; i++) {
        VARIABLE got = twice(i);
    }
}
"""


@slow
@pytest.mark.parametrize(
    ("suffix", "words", "around"),
    [
        ("js", ("function", "", "let", "function main()"), "%smain()"),
        ("cpp", ("int", "int", "int", "int main()"), "%s"),
        (
            "java",
            ("static int", "int", "int", "public static void main(String[] a)"),
            "public class Main { %s }",
        ),
    ],
)
def test_a_variable_has_no_value_until_its_declaration_ends(tmp_path, suffix, words, around):
    source = PASSES
    for word, own in zip(("FUNCTION", "PARAMETER", "VARIABLE", "MAIN"), words, strict=True):
        source = source.replace(word, own)
    run = Traced(tmp_path, suffix, around % source)
    values = [run.trace.after("main:got", step) for step in run.steps_on("twice(i)")]
    assert values == [GONE, 2, GONE, 4]


LONG = {
    "py": """\
class Node:
    def __init__(self, after): self.v, self.next = 0, after
def chain():
    head = None
    for _ in range(11_001): head = Node(head)
    return head
word, whole, held, head = "x" * 2001, "x" * 2000, [["x" * 2001]], chain()
word = ""
print()
""",
    "js": """\
let word = "x".repeat(2001), whole = "x".repeat(2000), held = [{ a: word }], again = [held[0]];
let head = Array(11001).fill().reduce((next) => ({ v: 0, next }), null);
word = "";
""",
    "java": """\
public class Main {
    static class Node { int v; Node next; Node(Node after) { next = after; } }
    public static void main(String[] args) {
        Node head = null;
        for (int i = 0; i < 11001; i++) head = new Node(head);
        String word = new String(new char[2001]), whole = word.substring(1);
        String[] held = {word};
        word = "";
    }
}
""",
    "cpp": """\
#include <string>
#include <vector>
struct Node { int v; Node *next; };
int many[150001], grid[257][257], square[256][256];
int main() {
    Node *head = nullptr;
    for (int i = 0; i < 11001; i++) head = new Node{0, head};
    std::string word(2001, 'x'), whole(2000, 'x');
    std::vector<std::string> held = {word};
    word = "";
}
""",
}


@slow
@pytest.mark.parametrize(
    ("suffix", "more"), [("py", []), ("js", ["again"]), ("java", []), ("cpp", ["many", "grid"])]
)
def test_the_report_names_what_was_cut_short(tmp_path, suffix, more):
    run = Traced(
        tmp_path, suffix, LONG[suffix], limits=LIMITS._replace(steps=100_000), watch=Watch()
    )
    count = len(run.trace.steps)
    request = LIMITS._asdict() | Watch()._asdict() | {"steps": 100_000, "marks": 0, "changes": 1000}
    with scratch_folder() as folder:
        request["window"] = [count - 2, count]
        (folder / "request.json").write_text(json.dumps(request), encoding="utf-8")
        Worker(run.tracer.build, folder, None).run_once("", InputMode(), Limits(600))
        inexact = json.loads((folder / "report.json").read_text(encoding="utf-8"))["inexact"]
    assert {key.rpartition(":")[2] for key in inexact} == {"word", "held", "head.next*", *more}


SIMULATION = """\
#include <deque>
#include <queue>
#include <stack>
#include <vector>
using namespace std;
struct Cloud { int r, c; };
bool search() {
    queue<pair<int,int>> q; stack<pair<int,int>> pile; deque<int> both; priority_queue<int> heap;
    for (int n : {2, 3, 1}) q.push({n, 0}), pile.push({n, 0}), both.push_front(n), heap.push(n);
    int r = q.front().first, c = q.front().second; q.pop();
    return r < c;
}
int main() {
    search();
    int side = 100000; unsigned none = 0; vector<int> empty;
    bool wraps = side * side < none - 1 || empty.size() - 1 > side - 1 || (char)side + 1 > 0;
    vector<vector<int>> A(5, vector<int>(5));
    vector<Cloud> clouds = {{-2, 0}};
    for (auto &cl : clouds) {
        A[cl.r][cl.c]++;
    }
}
"""


@slow
def test_the_queues_operands_and_subscripts_of_a_simulation(tmp_path):
    run = Traced(tmp_path, "cpp", SIMULATION)
    assert run.variables("return r") == {
        "q": "{{3, 0}, {1, 0}}", "pile": "{{2, 0}, {3, 0}, {1, 0}}", "both": "{1, 3, 2}",
        "heap": "{1, 2, 3}", "r": "2", "c": "0",
    }  # fmt: skip
    # What overflows, wraps or is narrowed depends on types, and is left out.
    assert run.operands("wraps") == {
        "side": 100000,
        "none": 0,
        "empty.size()": 0,
        "side - 1": 99999,
    }
    step = run.steps_on("A[cl.r]")[0]
    trace = run.steps.reruns.run(Watch(window=range(step, step + 1), operands=1), None)
    assert trace.outside(step) == (Outside("A[cl.r]", "A", -2, 5),)
