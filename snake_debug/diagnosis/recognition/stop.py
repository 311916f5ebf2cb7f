"""Finds the step that decided to end the game."""

from __future__ import annotations

from snake_debug.trace.format import RETURN, Site, Trace, uses

_STEPS_SEARCHED = 50_000


def compares(site: Site) -> bool:
    return not site.traits.isdisjoint(("orders", "searches"))


def deciding_step(trace: Trace, game: range) -> int:
    """Walks back from the game's last step, through flags and returned verdicts, to a test."""
    functions = {site.function for site in trace.sites}
    floor = max(game.start, game.stop - _STEPS_SEARCHED)
    step = game.stop - 1
    while step >= floor:
        site = trace.site(step)
        is_test = site.kind in ("test", "loop")
        if "relays" not in site.traits and (is_test or (site.kind == "exit" and compares(site))):
            return step
        if is_test and site.reads and not site.calls & functions:
            earlier = range(step - 1, floor - 1, -1)
            source = next((at for at in earlier if uses(trace.site(at).writes, *site.reads)), None)
            if source is None:
                return step
            setter = trace.site(source)
            if setter.calls & functions:
                source = _last_return(trace, source, step)
            elif compares(setter):
                return source
            elif "flags" not in setter.traits:
                return step
            step = source
        step -= 1
    return game.stop - 1


def _last_return(trace: Trace, call: int, before: int) -> int:
    """The step in which the calls of a statement have all come back."""
    depth = 0
    for step in range(call + 1, before):
        depth += (trace.site(step).kind == "entry") - (trace.steps[step] == RETURN)
        if depth <= 0 and trace.site(step + 1).kind != "entry":
            return step
    return call
