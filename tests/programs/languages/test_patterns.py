"""The patterns by which a language reads a program's text, without building it."""

import re

import pytest

from snake_debug.programs.languages import language_named
from snake_debug.programs.languages.comments import comments
from snake_debug.programs.languages.cpp.files import changing_line
from snake_debug.programs.languages.cpp.portability import portable
from snake_debug.programs.languages.sources import code_only, declares
from snake_debug.snake.cases.reading.reader import find_cases
from tests.support.naive import SAMPLE_1


@pytest.mark.parametrize(
    ("language", "line", "reads"),
    [
        ("python", "n = int(input())", True),
        ("python", "row = sys.stdin.readline().split()", True),
        ("python", "cin = 1", False),
        ("c", 'scanf("%d", &n);', True),
        ("cpp", "std::cin >> n;", True),
        ("cpp", "input();", True),
        ("cpp", "cinema = next_row;", False),
        ("java", "int n = sc.nextInt();", True),
        ("java", "st = new StringTokenizer(br.readLine());", True),
        ("java", "node = node.next;", False),
        ("javascript", "const n = nextInt();", True),
        ("javascript", "head = next;", False),
    ],
)
def test_a_call_that_reads_input_is_found(language, line, reads):
    assert bool(re.search(language_named(language).reads_input, line)) == reads


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ('a("x // y"); // z', 'a("      ");     '),
        ("n = 1'000; // z", "n = 1'000;     "),
        ('a("\\"", b)', 'a("  ", b)'),
        ('a(R"(1\n"2)", b)', 'a(R"  \n   ", b)'),
        ("a(`\n1`, b)", 'a("\n ", b)'),
        ("a; /* b\nc", "a;     \n "),
        ("#if 0\n#else\nb;\n#endif", "#if 0\n#else\nb;\n#endif"),
    ],
)
def test_blanking_keeps_the_code_and_every_line(source, code):
    assert code_only(source) == code


@pytest.mark.parametrize(
    ("suffix", "form"),
    [
        (".py", "x = 'L'\n'''\n{}'''\n"),
        (".py", 'x = "L"\n"""\n{}'),
        (".c", "int x;\n#if 0\n{}#endif\n"),
        (".cpp", 'auto x = R"({})";\n'),
        (".java", "int x;\n/*\n{}"),
        (".js", "const x = `{}`;\n"),
    ],
)
def test_a_case_is_kept_wherever_it_is_no_code(suffix, form):
    kept = comments(form.format(SAMPLE_1.text()), suffix)
    assert "x" not in kept
    assert [case.puzzle for case in find_cases(kept, "a", amid_code=True)] == [SAMPLE_1]


@pytest.mark.parametrize(
    ("code", "is_own"),
    [
        ("void remove(int x) {", True),
        ("Node *remove(Node *at) const\n{", True),
        ("void remove(int);\nvoid Queue<T>::remove(int x) {", True),
        ("int[] remove() throws IOException {", True),
        ("auto remove = [](int x) {", True),
        ("remove(name);", False),
        ("else remove(name);", False),
        ("if (0 > remove(name)) {", False),
        ("int remove(const char *);\nint main() {", False),
        ("#define CLEAN remove(name)\nint main() {", False),
    ],
)
def test_a_name_is_the_programs_own_only_where_it_defines_it(code, is_own):
    assert declares(code, "remove") == is_own


def test_a_macro_of_a_dangerous_name_is_the_programs_own_and_one_that_calls_it_is_not():
    assert changing_line("#define remove(x) cells.erase(x)\nint main() { remove(1); }") is None
    assert changing_line('#define CLEAN remove("notes.txt")\nint main() { CLEAN; }') == 1


@pytest.mark.parametrize(
    "source",
    [
        '#define scanf_s scanf\nint main() { scanf_s("%d", &n); }',
        "char getch() { return 0; }\nint main() { getch(); }",
    ],
)
def test_a_windows_name_that_the_program_defines_is_no_blocker(source):
    assert portable(source) == (source, [])
