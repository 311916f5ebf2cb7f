"""However a program reads, a worker gives it the same bytes as a process of its own does."""

import pytest

from snake_debug.programs.languages import language_of
from snake_debug.programs.languages.loading import load_program
from snake_debug.programs.running.pool import open_pool
from snake_debug.programs.running.process import Limits
from snake_debug.programs.running.runs import Request
from tests.support.groups import written
from tests.support.styles import needs_tool

INPUTS = [" a b \n\n\t\n", "a\r\nb\rc\r\n", "뱀 \x00 1", "\n", ""]
SHOW = "const show = (x) => console.log(JSON.stringify(x));\n"
LINES = SHOW + "const lines = require('readline').createInterface({input: process.stdin});\n"
READERS = {
    "text.py": "import sys\nprint(ascii(sys.stdin.read()))",
    "events.js": LINES + "lines.on('line', show).on('close', () => show(0));",
    "bytes.py": "import sys\nprint(sys.stdin.buffer.read())",
    "lines.py": "import sys\nprint(ascii(list(sys.stdin)))",
    "input.py": "try:\n    while 1:\n        print(ascii(input()))\nexcept EOFError:\n    pass",
    "open.py": "print(ascii(open(0).read()))",
    "await.js": LINES + "(async () => { for await (const line of lines) show(line); })();",
    "whole.js": SHOW + "show(require('fs').readFileSync('/dev/stdin').toString());",
    "data.js": SHOW + "process.stdin.on('data', (d) => show(String(d))).on('end', () => show(0));",
    "getchar.c": "#include <stdio.h>\n"
    'int main(void) { int c; while ((c = getchar()) != EOF) printf("%d ", c); return 0; }',
    "Main.java": "public class Main { public static void main(String[] a) throws Exception {"
    " for (int c; (c = System.in.read()) >= 0; ) System.out.println(c); } }",
}


@pytest.mark.quick_rows(2)
@pytest.mark.parametrize("name", READERS)
def test_a_worker_and_a_fresh_process_read_the_same(tmp_path, name):
    program = load_program(written(tmp_path, name, READERS[name]))
    needs_tool(program.path.suffix)
    build = language_of(program).build(program)
    if build.worker is None:
        pytest.skip("this language has no worker on this system")
    with open_pool(build, None) as pool:
        for text in INPUTS:
            request = Request(text, "-", 30, Limits(30))
            [hinted], fresh = pool.run_some([request]), pool.fresh(request)
            assert not hinted.is_decisive
            assert (hinted.status, hinted.output) == ("ok", fresh.output), repr(text)
