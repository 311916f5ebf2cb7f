"""Programs as people keep them: in a post, a notebook, a paste or an unusual file."""

import json
import subprocess
import sys
import tracemalloc
from collections import Counter
from pathlib import Path
from textwrap import indent

import pytest

from snake_debug.cli.main import main
from snake_debug.cli.programs import sort_words
from snake_debug.messages import UserError
from snake_debug.programs.languages.loading import (
    load_program,
    pasted_programs,
    programs_in,
    programs_of_document,
    reload_program,
)
from tests.support.groups import GAME, READING, notebook, written
from tests.support.groups import WRONG as PYTHON
from tests.support.naive import SAMPLE_1
from tests.support.paths import DOCS

CPP = (DOCS / "snake.cpp").read_text(encoding="utf-8")
OTHERS = {
    "java": "public class Main {\n  public static void main(String[] args) {}\n}\n",
    "c": '#include <stdio.h>\nint main(void) {\n  puts("1");\n}\n',
    "javascript": "const text = require('fs').readFileSync(0);\nconsole.log(1);\n",
    "cpp": CPP,
    "python": PYTHON,
}


@pytest.mark.parametrize("language", OTHERS)
def test_the_language_is_told_from_the_code(tmp_path, language):
    text = OTHERS[language]
    found = [
        load_program(written(tmp_path, "3190. 뱀", text)),
        load_program(written(tmp_path, "post.md", f"# 풀이\n```\n{text}```\n")),
        *pasted_programs(text.replace("\n", "\r\n"), "pasted"),
    ]
    assert [(one.language, one.source.strip()) for one in found] == [(language, text.strip())] * 3


def test_c_plus_plus_as_an_extension(tmp_path):
    assert load_program(written(tmp_path, "snake.c++", CPP)).language == "cpp"


@pytest.mark.parametrize(
    "wrap",
    [
        lambda code: f"```python\n{code}```",
        lambda code: f"~~~ py\n{code}~~~".replace("\n", "\r\n"),
        lambda code: f"````\n{code}",
        lambda code: "".join(f"> {line}\n" for line in f"```python\n{code}```".split("\n")),
        lambda code: "1. " + f"```python\n{code}```".replace("\n", "\n   "),
        lambda code: f"{{% highlight python %}}\n{code}{{% endhighlight %}}",
        lambda code: f"<details><summary>Code</summary>\n```python\n{code}```\n</details>",
        lambda code: f"- Code\n  ```python\n{code}  ```",
        lambda code: "<Tab>\n" + indent(f"```python\n{code}```", "      ") + "\n</Tab>",
        lambda code: "Code:\n\n" + indent(code, "    "),
        lambda code: "## Code\n" + indent(code, "\t"),
        lambda code: "- Code\n\n" + indent(code, "      "),
    ],
)
def test_a_posts_lines_keep_their_numbers(tmp_path, wrap):
    text = f"# 뱀\n\n```\n{SAMPLE_1.text()}```\n\n{wrap(PYTHON)}\n"
    program = load_program(written(tmp_path, "post.md", text))
    line = next(n for n, one in enumerate(text.splitlines(), 1) if "while True" in one)
    assert program.line(line) == "while True:"
    assert [program.line(n).rstrip() for n in program.shown_lines] == PYTHON.split("\n")


def test_a_post_may_explain_its_program_piece_by_piece(tmp_path):
    text = f"```python\n{READING}\n```\nThen:\n```python\n{GAME}```\n"
    assert load_program(written(tmp_path, "post.md", text)).text.split() == PYTHON.split()


def test_fenced_and_indented_programs_are_numbered_in_the_posts_order(tmp_path):
    text = f"## First\n\n{indent(PYTHON, '    ')}\n## Again\n```\n{CPP}```\n"
    found = programs_in(written(tmp_path, "a.md", text))
    assert [(one.name, one.language, one.excerpt.heading) for one in found] == [
        ("a.md#1", "python", "First"),
        ("a.md#2", "cpp", "Again"),
    ]


def test_a_functions_body_in_bare_code_is_not_an_indented_block(tmp_path):
    code = "def solve():\n\n    n = int(input())\n    print(n)\n\nsolve()\n"
    found = [*pasted_programs(code, "pasted"), load_program(written(tmp_path, "3190", code))]
    assert [one.source for one in found] == [code, code]
    assert programs_in(written(tmp_path, "a.md", code)) == []


def test_several_programs_are_listed_and_each_has_a_name(tmp_path):
    post = written(tmp_path, "a.md", f"## First\n```\n{PYTHON}```\n## Again\n```\n{CPP}```\n")
    with pytest.raises(UserError, match=r"2 programs.*a.md#1 \(lines 3-33, First\).*a.md#2"):
        load_program(post)
    second = load_program(f"{post}#2")
    assert (second.name, second.language) == ("a.md#2", "cpp")
    with pytest.raises(UserError, match="no program 3"):
        load_program(f"{post}#3")
    written(tmp_path, "a.md", f"## Again\n```\n{CPP}```\n## First\n```\n{PYTHON}```\n")
    assert reload_program(second).name == "a.md#1"


@pytest.mark.parametrize(
    ("sources", "cells"),
    [
        (["## 뱀", "!pip install x", READING, "%%time\n" + GAME], [[3, 4]]),
        (["a, b = input().split()\nprint(a)", PYTHON], [[1], [2]]),
        ([PYTHON, PYTHON], [[1], [2]]),
        ([PYTHON, "print(board)", "board"], [[1]]),
        ([READING, "print(board)", GAME], [[1, 3]]),
        (["from collections import deque", PYTHON.split("deque\n", 1)[1]], [[1, 2]]),
        (["def solve():\n    print(input())", "solve()"], [[1, 2]]),
        ([f"%%writefile a.cpp\n{CPP}", "!g++ a.cpp"], [[1]]),
        (["x = 1", "print(x)"], []),
        ([READING, GAME, READING, GAME], [[1, 2], [3, 4]]),
        (["from os import *\nprint(input())"] * 2 + ["print(input())"], [[1], [2], [2, 3]]),
        (["a = list()", "print(input())", "a.append(1)", "print(input(), a)"], [[1, 2], [1, 3, 4]]),
    ],
)
def test_which_cells_make_a_program(tmp_path, sources, cells):
    programs = programs_in(written(tmp_path, "a.ipynb", notebook(*sources)))
    assert [sorted({place.cell for place in one.excerpt.places}) for one in programs] == cells
    assert not any("%%" in one.text or "!pip" in one.text for one in programs)


@pytest.mark.parametrize("text", ["{", "[]", '{"cells": 3}', '{"cells": [{"source": 1}]}'])
def test_a_broken_notebook_gets_one_message(tmp_path, capsys, text):
    assert main(["check", str(written(tmp_path, "a.ipynb", text))]) == 2
    assert capsys.readouterr().err.count("a.ipynb") == 1


def test_a_notebooks_lines_are_named_by_cell(tmp_path, capsys, proving):
    path = str(written(tmp_path, "a.ipynb", notebook("## 뱀", READING, GAME)))
    assert main(["check", path, "--fix", "--budget", "300"]) == 1
    said = " ".join(capsys.readouterr().out.split())
    assert "missing beside line 3 of cell 3" in said and "3:9 | if board[x][y] == 2:" in said
    assert "below line 3 of cell 3" in said and "3:4 | while True:" in said
    main(["check", path, "--json", "--budget", "300"])
    found = json.loads(capsys.readouterr().out)
    places = [(found[part]["cell"], found[part]["line"]) for part in ("divergence", "suspect")]
    assert places == [(3, 9), (3, 3)]


def test_a_post_with_cases_stays_an_input_beside_a_program(tmp_path):
    post = str(written(tmp_path, "a.md", f"```\n{SAMPLE_1.text()}```\n```\n{PYTHON}```\n"))
    bare = str(written(tmp_path, "b.md", f"```\n{PYTHON}```\n"))
    source = str(written(tmp_path, "c.py", PYTHON))

    def sorted_out(*words, **options):
        programs, inputs, offered = sort_words(words, None, **options)
        return [one.name for one in programs], inputs, [one.name for one in offered]

    assert sorted_out(post) == (["a.md"], [], [])
    assert sorted_out(source, post) == (["c.py"], [post], ["a.md"])
    assert sorted_out(source, bare) == (["c.py", "b.md"], [], [])
    assert sorted_out(post, prefers_inputs=True) == ([], [post], ["a.md"])


def test_solve_on_a_plain_input_loads_no_markdown_parser():
    command = [sys.executable, "-X", "importtime", "-m", "snake_debug", "solve"]
    done = subprocess.run(command, input=SAMPLE_1.text().encode(), capture_output=True, check=True)
    assert b"snake.game.engine" in done.stderr and b"markdown_it" not in done.stderr


SMALL = "n = int(input())\nprint(n)\n"


def peak_memory(name, text):
    tracemalloc.start()
    try:
        programs_of_document(Path(name), text)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("name", "document"),
    [
        ("a.md", lambda count: f"```python\n{SMALL}```\n" * count),
        ("a.ipynb", lambda count: notebook(*["n = int(input())", "print(int(n))"] * count)),
        ("a.ipynb", lambda count: notebook(*["from math import *\n" + SMALL] * count)),
        ("a.ipynb", lambda count: notebook(SMALL, *["n += 1\nprint(n)"] * count)),
    ],
    ids=["fences", "cells", "star imports", "a chain"],
)
def test_memory_grows_as_the_document_does(name, document):
    # The small one also loads the modules, and fills the caches of patterns.
    _, few, many = (peak_memory(name, document(n)) for n in (1, 20, 200))
    assert many < 20 * few


@pytest.mark.parametrize("lines", ["> ```\ntext\n", "> # Title\ntext\n"])
def test_the_work_on_quotations_grows_as_their_number_does(lines):
    def lines_run(count):
        events, before = Counter(), sys.gettrace()

        def note(frame, event, _):
            events[event] += 1
            return note

        sys.settrace(note)
        try:
            assert programs_of_document(Path("a.md"), lines * count) == []
        finally:
            sys.settrace(before)
        return events["line"]

    lines_run(1)  # Imports the parser.
    assert lines_run(300) < 12 * lines_run(30)


def test_a_notebook_whose_programs_share_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("snake_debug.programs.languages.python.cells._MOST_LINES", 100)
    shared = "n = int(input())\n" + "n += 1\n" * 20
    with pytest.raises(UserError, match=r"a\.ipynb: .* pass 100 lines"):
        programs_in(written(tmp_path, "a.ipynb", notebook(shared, *["m = n\nprint(m)"] * 9)))
