"""The edits that a language offers for a text."""

from snake_debug.investigation.repair.edits import all_edits
from snake_debug.programs.languages import language_named
from snake_debug.programs.running.program import Program


def support_for(text, language):
    return language_named(language).edit_support(Program(None, language, body=text))


def offered(text, language="python"):
    support = support_for(text, language)
    return all_edits(support.parse(text), support.traps)
