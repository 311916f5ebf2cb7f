"""Tells a program's fault from its toolchain's, by trying a program that is known to be right."""

from __future__ import annotations

import os
import re

from snake_debug.messages import UserError, msg
from snake_debug.programs.languages import folders, language_of
from snake_debug.programs.languages.faults import ending_words
from snake_debug.programs.running.build import CompileError
from snake_debug.programs.running.process import Flag, Limits, scratch_folder
from snake_debug.programs.running.program import Program
from snake_debug.programs.running.runs import Fault
from snake_debug.programs.running.worker import InputMode, Worker

_LONGEST_WORDS = 500


def compile_fault(program: Program, words: str, cancel: Flag | None) -> Fault:
    """The compile error that these words tell of. Raises UserError if it is not the program's."""
    language = language_of(program)
    # An indented line quotes the source, which may hold any words.
    breakdown = re.search(rf"(?im)^\S.*(?:{language.breakdown}).*", words)
    # The toolchain is tried first, since one may say "No space left" of a path it cannot spell.
    if breakdown or not language.blames_program(program, words):
        confirm_toolchain(program, cancel)
    if breakdown:
        raise UserError(msg("machine.compiler_broke_down", words=_one_line(breakdown[0])))
    fault = language.read_compile_error(program, words)
    newer = language.newer_program(program)
    if newer and _complaint(program, newer, cancel):
        advice = language.tool_advice(program)
        raise UserError(msg("machine.old_compiler", words=_one_line(fault.words), advice=advice))
    return fault


def confirm_toolchain(program: Program, cancel: Flag | None) -> None:
    """For a failure that names no line. Raises UserError if an empty program fails too."""
    language = language_of(program)
    empty = language.empty_program(program)
    if empty is not None and (words := _complaint(program, empty, cancel)):
        advice = language.tool_advice(program)
        raise UserError(msg("machine.broken_tool", words=_one_line(words), advice=advice))


def _complaint(like: Program, source: str, cancel: Flag | None) -> str | None:
    """What goes wrong in building and running this source, in the language of `like`."""
    # The text is new each time, since a cached build says nothing of today's toolchain.
    comment = f"{folders()[like.language].COMMENT} {os.urandom(8).hex()}\n"
    trial = Program(None, like.language).with_source(source + comment)
    language = language_of(trial)
    try:
        build = language.build(trial, cancel)
    except CompileError as error:
        return language.first_errors(error.words) or "-"
    with scratch_folder() as folder:
        run = Worker(build, folder, cancel).run_once("", InputMode(), Limits())
    return None if run.status == "ok" else run.complaint or ending_words(run.code)


def _one_line(words: str) -> str:
    lines = (line.strip() for line in words.splitlines())
    return " / ".join(line for line in lines if re.search(r"\w", line))[:_LONGEST_WORDS]
