"""A run of ours never loses what a run by hand would keep."""

import json
import shutil

import pytest

from snake_debug.cli.main import main
from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.programs.languages import language_of
from snake_debug.snake.cases.generating.trials import opening_trials
from tests.support.groups import written
from tests.support.naive import SAMPLE_1
from tests.support.sources import SOURCES, write

PRECIOUS = "my only notes\n"
PY_COPY = "import os, shutil\nopen(COPY, 'w').write(open(NOTE).read())\n"
JS_COPY = 'const fs = require("fs");\nfs.writeFileSync(COPY, fs.readFileSync(NOTE));\n'
C_COPY = """\
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    FILE *from = fopen(NOTE, "r"), *to = fopen(COPY, "w");
    for (int c; from && (c = fgetc(from)) != EOF;) fputc(c, to);
    LAST;
}
"""
JAVA_COPY = """\
import java.io.*;
import java.nio.file.*;
public class Main {
    public static void main(String[] args) throws Exception {
        Files.write(Paths.get(COPY), "copied".getBytes());
        LAST;
    }
}
"""
# By hand, each of these ends with the notes in one file or the other.
MOVERS = [
    ("py", PY_COPY + "os.remove(NOTE)", 3),
    ("js", JS_COPY + "fs.unlinkSync(NOTE);", 3),
    ("c", C_COPY.replace("LAST", "remove(NOTE)"), 6),
    ("java", JAVA_COPY.replace("LAST", 'new ProcessBuilder("rm", NOTE).start().waitFor()'), 6),
    ("py", PY_COPY + "__import__('pathlib').Path(NOTE).unlink()", 3),
    ("py", PY_COPY + "shutil.rmtree(os.path.dirname(NOTE))", 3),
    ("py", PY_COPY + "os.close(os.open(NOTE, os.O_WRONLY | os.O_TRUNC))", 3),
    ("py", PY_COPY + "os.system('rm ' + NOTE)", 3),
    ("py", PY_COPY + "__import__('subprocess').run(['rm', NOTE])", 3),
    ("py", "import shutil\ntry:\n    shutil.move(NOTE, 'here.txt')\nexcept:\n    pass", 3),
    ("py", "import os\nopen(NOTE + '.new', 'w')\nos.replace(NOTE, 'old.txt')", 3),
    ("js", JS_COPY + "fs.promises.rm(NOTE);", 3),
    ("js", JS_COPY + 'fs.openSync(NOTE, "w");', 3),
    ("js", JS_COPY + 'require("child_process").execFileSync("rm", [NOTE]);', 3),
    ("js", 'import { renameSync } from "fs";\nrenameSync(NOTE, "here.txt");', 2),
    ("cpp", C_COPY.replace("LAST", 'rename(NOTE, "here.txt")'), 6),
    ("cpp", C_COPY.replace("LAST", 'system("rm " NOTE)'), 6),
    (
        "java",
        JAVA_COPY.replace("LAST", "Files.delete(FileSystems.getDefault().getPath(NOTE))"),
        6,
    ),
]


@pytest.fixture
def note(tmp_path):
    return written(tmp_path, "notes/note.txt", PRECIOUS)


def with_paths(source, note):
    for word, path in (("NOTE", note), ("COPY", note.parent.with_name("copy.txt"))):
        source = source.replace(word, json.dumps(path.as_posix(), ensure_ascii=False))
    return source


@pytest.mark.parametrize(("suffix", "source", "line"), MOVERS, ids=range(len(MOVERS)))
@pytest.mark.quick_rows(4)
def test_a_program_that_would_delete_a_file_is_not_judged(
    tmp_path, capsys, note, suffix, source, line
):
    program = str(write(tmp_path, suffix, source=with_paths(source, note)).path)
    given = str(written(tmp_path, "a.in", SAMPLE_1.text()))
    for command, *options in (["check"], ["diff", given], ["diff", given, "--any"]):
        status = main([command, program, *options])
        assert (note.read_text(), status) == (PRECIOUS, 2)
        assert f"line {line} of snake.{suffix} would delete" in capsys.readouterr().err


@pytest.mark.skipif(not shutil.which("pypy3"), reason="PyPy is not installed")
@pytest.mark.parametrize("source", [source for suffix, source, _ in MOVERS if suffix == "py"])
@pytest.mark.exhaustive
def test_pypy_is_stopped_too(tmp_path, monkeypatch, note, source):
    monkeypatch.setenv("SNAKE_DEBUG_PYTHON", "pypy3")
    status = main(["check", str(write(tmp_path, "py", source=with_paths(source, note)).path)])
    assert (note.read_text(), status) == (PRECIOUS, 2)


@pytest.mark.parametrize(
    ("suffix", "source", "helper"),
    [
        (
            "java",
            JAVA_COPY.replace("LAST", "String name = NOTE; new PrintWriter(name).close()"),
            {},
        ),
        (
            "c",
            '#include "save.h"\nint main(void) { save(); }\n',
            {"save.h": '#include <stdio.h>\nvoid save(void) { fopen(NOTE, "w"); }\n'},
        ),
        ("js", 'require("./save.js");', {"save.js": 'require("fs").writeFileSync(NOTE, "");'}),
        ("py", "import os\nos.chdir(os.path.dirname(NOTE))\nopen('note.txt', 'w')", {}),
    ],
    ids=range(4),
)
@pytest.mark.exhaustive
def test_a_write_by_a_roundabout_way_reaches_no_file(tmp_path, note, suffix, source, helper):
    for name, text in helper.items():
        written(tmp_path, name, with_paths(text, note))
    program = write(tmp_path, suffix, source=with_paths(source, note))
    main(["diff", str(program.path), str(written(tmp_path, "a.in", "1\n")), "--any"])
    assert (note.read_text(), list(note.parent.iterdir())) == (PRECIOUS, [note])


@pytest.mark.parametrize(
    ("suffix", "start"),
    [
        ("py", "import os, platform\nplatform.processor(), platform.system()\n"),
        ("py", "import os\nos.mkdir('t')\nos.rename('t', 'u')\nos.rmdir('u')\n"),
        ("js", 'require("fs").rmSync("scratch.txt", { force: true });\n'),
    ],
)
def test_what_changes_nothing_of_the_users_goes_on(tmp_path, suffix, start):
    with SnakeJudge(write(tmp_path, suffix, source=start + SOURCES[suffix])) as runner:
        trial = opening_trials("baekjoon")[0]
        assert runner.passes(trial, runner.fresh(trial))


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (
            "cpp",
            "#include <algorithm>\n#include <list>\nvoid rename(int x) {}\n"
            "int main() { std::list<int> a; a.remove(1); (&a)->remove(2); rename(3);\n"
            'std::remove(a.begin(), a.end(), 4); system("clear"); } // unlink(x)\n',
        ),
        (
            "java",
            "public class Main { void delete() {} public static void main(String[] args) {\n"
            'new Main().delete(); new StringBuilder("Files.move").delete(0, 1); } }\n',
        ),
    ],
    ids=["cpp", "java"],
)
@pytest.mark.exhaustive
def test_a_name_that_only_looks_like_such_a_call_is_built(tmp_path, suffix, source):
    program = write(tmp_path, suffix, source=source)
    assert language_of(program).build(program).once
