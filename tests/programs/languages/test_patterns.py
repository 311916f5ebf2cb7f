"""The patterns by which a language reads a program's text, without building it."""

import re

import pytest

from snake_debug.programs.languages import language_named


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
