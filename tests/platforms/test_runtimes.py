import os
import sys

import pytest

from snake_debug.investigation.check.judge import SnakeJudge
from snake_debug.investigation.pipeline import Investigation
from snake_debug.programs.languages import language_of
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Limits
from snake_debug.programs.running.runs import Request
from snake_debug.programs.running.worker import InputMode, Worker
from tests.support.naive import SAMPLE_1
from tests.support.sources import write
from tests.support.systems import PATIENCE, WINDOWS, windows_only

WITHOUT_DEV = """\
const fs = require("fs");
for (const name of ["open", "openSync", "readFile", "readFileSync", "existsSync"]) {
  const real = fs[name];
  fs[name] = (file, ...rest) => real(/^.dev/.test(file) ? "/absent" : file, ...rest);
}
"""
DEEP = """\
import sys
sys.setrecursionlimit(10**6)
def down(n):
    return n and 1 + down(n - 1)
depth = int(input())
while not depth:
    pass
print(down(depth * 2000), sys.version_info[1])
"""


def run_once(folder, program):
    worker = Worker(language_of(program).build(program), folder, None)
    return worker.run_once("7\n", InputMode(), Limits(PATIENCE))


@pytest.mark.parametrize(
    "code",
    [
        'fs.createReadStream("/dev/stdin").pipe(fs.createWriteStream("/dev/stdout"))',
        'fs.createReadStream("./dev/stdin", "utf8").on("data", (text) => say(text.concat()))',
        'fs.readFile("/dev/stdin", (_, data) => say(data))',
        'say(fs.readFileSync(fs.openSync("/dev/stdin", "r")))',
        'say(fs.readFileSync(fs.existsSync("/dev/stdin") ? "/dev/stdin" : "input.txt"))',
        'fs.writeFileSync("./dev/stdout", fs.readFileSync("./dev/stdin"))',
    ],
    ids=["stream", "text stream", "callback", "descriptor", "exists", "relative"],
)
def test_node_reads_standard_input_by_any_of_its_names(tmp_path, monkeypatch, code):
    if not WINDOWS:
        (tmp_path / "without-dev.js").write_text(WITHOUT_DEV)
        monkeypatch.setenv("NODE_OPTIONS", f"--require {tmp_path / 'without-dev.js'}")
    source = f'const fs = require("fs"), say = (data) => process.stdout.write(data);\n{code}\n'
    run = run_once(tmp_path, write(tmp_path, "js", source=source))
    assert (run.output, run.errors) == ("7\n", "")


def test_the_node_worker_takes_a_relative_path_for_standard_input(tmp_path):
    program = write(tmp_path, "js", ("/dev/stdin", "./dev/stdin"))
    worker = Worker(language_of(program).build(program), tmp_path, None)
    request = Request(SAMPLE_1.text(), "9", PATIENCE, Limits())
    try:
        [run] = worker.run_batch([request], InputMode(), False, None)
    finally:
        worker.close()
    assert (run.output, run.errors) == ("9\n", "")


@pytest.mark.exhaustive
def test_java_speaks_korean_in_any_code_page(tmp_path, monkeypatch):
    if not WINDOWS:
        options = "-Dsun.stderr.encoding=US-ASCII -Dstderr.encoding=US-ASCII"
        monkeypatch.setenv("JAVA_TOOL_OPTIONS", options)
    source = "class Main { public static void main(String[] a) { throw new Error(%s); } }"
    with (
        pytest.raises(CompileError, match="사과"),
        SnakeJudge(write(tmp_path, "java", source=source % "사과")),
    ):
        pass
    assert "사과" in run_once(tmp_path, write(tmp_path, "java", source=source % '"사과"')).errors


@windows_only
def test_python_3_10_recurses_as_deep_as_the_longest_game(tmp_path, monkeypatch):
    if oldest := os.environ.get("TEST_OLDEST_PYTHON"):
        monkeypatch.setenv("SNAKE_DEBUG_PYTHON", oldest)
    elif sys.version_info >= (3, 11):
        pytest.skip("needs Python 3.10")
    program = write(tmp_path, "py", source=DEEP)
    assert run_once(tmp_path, program).output == "14000 10\n"
    worker = Worker(language_of(program).build(program), tmp_path, None)
    requests = [Request("7\n", "1", PATIENCE, Limits()), Request("0\n", "1", 0.05, Limits())]
    try:
        deep, endless = worker.run_batch(requests, InputMode(), False, None)
    finally:
        worker.close()
    assert (deep.output, endless.status) == ("14000 10\n", "timeout")
    assert Investigation(program).trace(SAMPLE_1).output == "12000 10\n"
