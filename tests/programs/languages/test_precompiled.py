"""A precompiled `bits/stdc++.h` changes how long a build takes, and nothing else."""

import time

import pytest

from snake_debug.investigation.check.check import check
from snake_debug.programs.languages.cpp import compilers, precompiled
from snake_debug.programs.languages.loading import load_program
from tests.support.paths import LEARNERS
from tests.support.styles import needs_tool

HEADER = "#include <bits/stdc++.h>\n"


@pytest.mark.parametrize(
    ("start", "may_use_it"),
    [
        ("// 뱀\n/* #define a b */\n", True),
        ("#define _CRT_SECURE_NO_WARNINGS\n#include <iostream>\n", True),
        ("#define _GLIBCXX_DEBUG\n", False),
        ('#pragma GCC optimize("O3")\n', False),
        ("// ", False),
    ],
)
def test_only_a_program_that_starts_with_the_header_gets_it(
    monkeypatch, tmp_path, start, may_use_it
):
    monkeypatch.setattr(precompiled, "_is_gcc", lambda _: True)
    monkeypatch.setattr(precompiled, "ready_build", lambda *_: tmp_path)
    options = precompiled.precompiled_options([__file__], "", start + HEADER, lambda _: (), ())
    assert bool(options) == may_use_it


@pytest.mark.exhaustive
def test_the_report_is_the_same_with_the_header_and_with_a_lost_one(monkeypatch, short_check):
    needs_tool(".cpp")
    if not precompiled._is_gcc(compilers.find_compiler("SNAKE_DEBUG_CXX", ["g++", "clang++"])):
        pytest.skip("only gcc's header is precompiled")
    program, asked = load_program(LEARNERS / "one_guard.cpp"), {}

    def noted(*arguments):
        asked[repr(arguments[0])] = arguments
        return precompiled.precompiled_options(*arguments)

    def fault(save):
        source = program.text.replace("#include <iostream>\n", HEADER) + f"// {save}\n"
        report = check(program.with_source(source), budget=300)
        return report.verdict, report.fault.line, report.undefined_on

    monkeypatch.setattr(compilers, "precompiled_options", noted)
    without, deadline = fault(1), time.monotonic() + 900
    while not all(precompiled.precompiled_options(*arguments) for arguments in asked.values()):
        assert time.monotonic() < deadline
        time.sleep(0.5)
    assert fault(2) == without
    assert without[1] == 29
    monkeypatch.setattr(compilers, "precompiled_options", lambda *_: ["-include", "lost.h"])
    assert fault(3) == without
