"""JavaScript's own values and forms. test_tracing_statements.py has what all languages share."""

import pytest

from snake_debug.programs.trace.record import Untraceable, Watch
from tests.support.tracing import LIMITS, Traced

VALUES = """\
const fs = require("fs")
class Cell { constructor(r, c) { this.r = r; this.c = c } get boom() { throw 1 } }
let word = "D", none = null, unset, alive = true, nan = 0 / 0
const turns = { 3: "L" }, map = new Map([[1, [2]]]), seen = new Set(["a"])
const head = { r: 1, c: 2 }, list = { v: 1, next: { v: 2, next: null } }
const body = [new Cell(3, 4), head], bytes = new Uint8Array(2)
undeclared = 5
{ const word = "inner"; alive = !word }
word += "L"
if (body.at(-1).c > body[body.length - 2].r || turns[3] in head || body[-1]) bytes[0]++
console.log(word)
"""


def test_values_are_written_as_in_javascript(tmp_path):
    run = Traced(tmp_path, "js", VALUES)
    assert run.variables("console.log") == {
        "word": '"DL"', "none": "null", "unset": "undefined",
        "alive": "false", "nan": "NaN", "turns": '{3: "L"}', "map": "{1: [2]}", "seen": '{"a"}',
        "head.r": "1", "head.c": "2", "list.v": "1", "list.next*": "[{v: 1}, {v: 2}]",
        "body": "[Cell{r: 3, c: 4}, {r: 1, c: 2}]", "bytes": "[0, 0]", "undeclared": "5",
    }  # fmt: skip
    assert run.variables("alive = !word")["word@8"] == '"inner"'
    operands = run.operands("body.at")
    expected = {"body.at(-1).c": 2, "body[body.length - 2].r": 3, "turns[3]": "L"}
    assert operands.items() >= expected.items() and "body[-1]" not in operands
    assert run.trace.site(run.steps_on("body.at")[0]).traits == {"orders", "searches"}
    watched = run.tracer.record("", LIMITS, Watch(["undeclared", "list.next*"]))
    assert [len(history) for history in watched.histories.values()] == [1, 1]
    assert watched.after("undeclared", run.steps.count) == 5


CALLBACKS = """\
function start() {
  let sum = 0
  const rl = require("readline").createInterface({ input: process.stdin })
  rl.on("line", (line) => {
    sum += Number(line)
  }).on("close", function () {
    console.log(sum)
  })
}
start()
"""
AWAITED = """\
import readline from "node:readline"
async function start() {
  let sum = 0
  for await (const line of readline.createInterface({ input: process.stdin }))
    sum += Number(line)
  console.log(sum)
}
await start()
"""


@pytest.mark.exhaustive
@pytest.mark.parametrize("source", [CALLBACKS, AWAITED], ids=["callbacks", "module"])
def test_a_program_that_is_driven_by_its_input(tmp_path, source):
    run = Traced(tmp_path, "js", source, "1\n2\n")
    assert (run.trace.output, run.history("start:sum")) == ("3\n", ["0", "1", "3"])
    assert run.variables("sum +=") == {"line": '"2"', "sum": "3"}
    assert run.steps.line(run.trace.prints[0].step) == run.line("console.log")


FORMS = """\
#!/usr/bin/env node
"use strict"
function* count() { yield 1; yield 2 }
const cell = (r, { c = 4 } = {}, ...rest) => ({ r, c, rest })
function not(x){return!x}
class A { constructor() { this.a = 1 } }
class B extends A { constructor() { super(); this.a++ } static make() { return new B() } }
let [x, y] = count(), late = []
;[x, y] = [y, x]
outer: for (let i = 0; i < 2; i++) for (var k in [1, 2]) { late.push(() => i); continue outer }
if (x) y = null ?? 3
else y = 4
try { missing = 1 } catch { x && x++ }
console.log(x, y, k, late.map((f) => f()), cell(1).c, not(0), B.make().a, (0 || "s").length)
"""


@pytest.mark.exhaustive
def test_terse_and_unusual_forms_keep_their_meaning(tmp_path):
    run = Traced(tmp_path, "js", FORMS)
    assert run.trace.output == run.plain_output() == "3 3 0 [ 0, 1 ] 4 true 2 1\n"
    assert (run.history("x"), run.history("cell:c")) == (["1", "2", "3"], ["4"])
    assert run.history("constructor:this.a")[-1] == "2"


def test_a_syntax_error_cannot_be_traced(tmp_path):
    with pytest.raises(Untraceable):
        Traced(tmp_path, "js", "let x = (1;\n")
