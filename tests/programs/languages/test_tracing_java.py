"""Java's own values and forms. test_tracing_statements.py has what all languages share."""

import pytest

from snake_debug.programs.languages import language_of
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.trace.format import AGAIN, ENTER, LEAVE
from snake_debug.programs.trace.record import Untraceable, Watch
from tests.support.sources import write
from tests.support.tracing import LIMITS, Traced

VALUES = """\
package study.week3;
import java.io.*;
import java.util.*;
public class Main {
    enum Way { UP, DOWN }
    static class Cell { int r, c; Cell(int r, int c) { this.r = r; this.c = c; } }
    static class Node { int v; Node next; Node(int v, Node n) { this.v = v; next = n; } }
    static BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
    static int[][] board = new int[101][101];
    static int[] xs = new int[10001];
    Deque<Cell> body = new ArrayDeque<>();
    void run() throws IOException {
        char letter = 'D'; String word = "뱀\\"D", none = null; boolean alive = true;
        long big = 1L << 40; double half = 0.5, nan = 0.0 / 0; Way way = Way.DOWN;
        Map<Integer, Character> turns = new TreeMap<>(); turns.put(3, 'L');
        Set<Integer> seen = new HashSet<>(); seen.add(9); seen.add(1);
        Stack<Integer> stack = new Stack<>(); stack.push(1); stack.push(2);
        Cell head = new Cell(1, 2); Node list = new Node(1, new Node(2, null));
        body.add(head); body.add(new Cell(3, 4)); board[1][6] = 2; xs[0] = 5;
        if (body.peekLast().c > head.r + stack.peek() && seen.contains(list.next.v)) xs[1]++;
        out.write(big + "\\n");
        out.flush();
    }
    public static void main(String[] args) throws IOException { new Main().run(); }
}
"""


def test_values_are_written_as_in_java(tmp_path):
    run = Traced(tmp_path, "java", VALUES)
    shown = run.variables("out.flush")
    board = next(one for one in run.steps.variables(run.steps.count - 1) if one.name == "board")
    assert (len(board.rows), board.rows[1]) == (5, tuple("0000002"))
    del shown["board"]
    assert shown == {
        "letter": "'D'", "word": '"뱀\\"D"', "none": "null", "alive": "true",
        "big": "1099511627776", "half": "0.5", "nan": "NaN", "way": "DOWN",
        "turns": "{3='L'}", "seen": "{9, 1}", "stack": "[1, 2]", "head.r": "1", "head.c": "2",
        "list.v": "1", "list.next*": "[Node{v=1}, Node{v=2}]",
        "xs": "[5, 0 x10000]", "body": "[Cell{r=1, c=2}, Cell{r=3, c=4}]",
    }  # fmt: skip
    operands = run.operands("peekLast")
    assert operands.items() >= {"body.peekLast().c": 4, "stack.peek()": 2, "list.next.v": 2}.items()
    assert run.trace.site(run.steps_on("peekLast")[0]).traits == {"orders", "searches"}
    [printed] = run.trace.prints
    assert (printed.text, run.steps.line(printed.step)) == ("1099511627776\n", run.line("big + "))
    watched = run.tracer.record("", LIMITS, Watch(["run:list.next*", "run:head.c", "body"]))
    ends = {key: run.shown(list(history)[-1]) for key, history in watched.histories.items()}
    assert ends == {key: shown[key.rpartition(":")[2]] for key in ends} and len(ends) == 3


FORMS = """\
import java.util.*;
import java.util.function.*;
public class Main {
    static class Base { final int a; Base(int a) { this.a = a; } }
    static class Sub extends Base { Sub() { super(1); } }
    static int first(int... all) { while (true) { for (int one : all) return one; } }
    static void work() {
        final int fixed; int late, unset;
        if (first(4, 5) > 3 && (late = 2) > 1) fixed = late; else fixed = 0;
        IntSupplier captured = () -> { return fixed; };
        List<Integer> list = new ArrayList<>(Arrays.asList(5, 0, 7));
        int at = 0; Integer boxed = 0; byte small = 1; char letter = 'a';
        list.remove(at++); list.remove(boxed++); small += 1; letter++;
        outer: for (int i = 0; i < 2; i++)
            for (int j = 0; ; j++) if (j == 1) continue outer;
        try { list.get(8); } catch (RuntimeException error) { at = -at; } finally { at--; }
        Runnable inner = new Runnable() { public void run() { list.add(new Sub().a); } };
        inner.run();
        System.out.println(list + " " + captured.getAsInt() + at + boxed + small + letter);
    }
    public static void main(String[] args) {
        new Thread(null, () -> work(), "deep", 1 << 26).start();
    }
}
"""


@pytest.mark.exhaustive
def test_terse_and_unusual_forms_keep_their_meaning(tmp_path):
    run = Traced(tmp_path, "java", FORMS)
    assert run.trace.output == run.plain_output() == "[7, 1] 2-212b\n"
    shown = run.variables("System.out")
    assert (shown["late"], shown["at"], shown["letter"]) == ("2", "-2", "'b'")
    assert "unset" not in shown
    outer = run.trace.site(run.steps_on("outer: ")[0]).loop
    marks = [(loop - outer, kind) for _, loop, kind in run.trace.marks if loop >= outer]
    assert marks == [(0, ENTER), *[(1, ENTER), (1, AGAIN), (1, LEAVE), (0, AGAIN)] * 2, (0, LEAVE)]


NEWER = """\
import java.util.*;
public class Main {
    record Cell(int r, int c) { Cell { r = Math.abs(r); } }
    public static void main(String[] args) {
        var cells = new ArrayList<Object>(List.of(new Cell(-1, 2)));
        int d = 1;
        switch (d) { case 1 -> d = 2; default -> { d = 3; } }
        d = switch (d) { case 2 -> 5; default -> { yield 6; } };
        if (!(cells.get(0) instanceof Cell cell) || cell.r() > d) return;
        System.out.println(cell.c() + d);
    }
}
"""


@pytest.mark.exhaustive
def test_records_patterns_and_arrows(tmp_path):
    try:
        run = Traced(tmp_path, "java", NEWER)
    except CompileError:
        pytest.skip("this JDK is older than 16")
    assert run.trace.output == "7\n"
    assert run.history("main:cells") == ["[Cell{r=1, c=2}]"]
    assert run.history("main:d") == ["1", "2", "5"]


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("body", "error"),
    [("int x = ;", CompileError), ("int snakedebug = 0; snakedebug++;", Untraceable)],
)
def test_a_program_that_cannot_be_traced_says_whose_fault_it_is(tmp_path, body, error):
    source = f"public class Main {{ public static void main(String[] a) {{ {body} }} }}"
    program = write(tmp_path, "java", source=source)
    with pytest.raises(error):
        language_of(program).traced_build(program, None)


@pytest.mark.exhaustive
def test_a_crash_in_a_static_initialiser_keeps_its_words(tmp_path):
    source = """public class Main {
        static int size() { return -1; }
        static int[] cells = new int[size()];
        public static void main(String[] args) {}
    }"""
    trace = Traced(tmp_path, "java", source).trace
    assert trace.ending[:2] == ("crash", 3) and trace.steps
    assert trace.ending.error.startswith("java.lang.NegativeArraySizeException")
