"""Sets a program's debug prints aside, so that they hide no answer from the search."""

from __future__ import annotations

from snake_debug.investigation.check.report import SnakeReport
from snake_debug.programs.syntax.edit import Chain
from snake_debug.programs.syntax.editing.source import Source


def silencers(source: Source, report: SnakeReport) -> Chain:
    """An edit that deletes each print that the check has seen to print more than the answer."""
    lines = {blocker.line for blocker in report.blockers if blocker.kind == "extra-output"}
    prints = [node for node in source.statements if node.line in lines and source.prints(node)]
    edits = []
    for node in prints:
        is_block_left = any(other not in prints for other in source.block(node))
        if is_block_left and source.owns_lines(node):
            change = source.removal(node, node)
        else:
            change = source.splice(node, source.phrases.empty_statement)
        edits.append(source.edit(node, [change], "debug_print", 0))
    return tuple(edits)
