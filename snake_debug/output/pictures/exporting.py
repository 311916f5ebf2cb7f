"""Saves a game as the kind of picture that a file's extension names."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from pathlib import Path

from snake_debug.messages import UserError, msg, plain
from snake_debug.output.pictures.palette import DARK, LIGHT
from snake_debug.output.pictures.sheet import Sheet, classic_score
from snake_debug.programs.running.process import Cancelled, Flag
from snake_debug.snake.cases.saving import writing
from snake_debug.snake.game.live import pace
from snake_debug.snake.game.state import Replay

FORMATS = ("svg", "png", "gif")
# Every game that the judge can give gets a frame for each second.
_MOST_STEPS = 10_100
_SLOWEST_SPEED = 3
_USUAL_RUNNING_TIME = 20


def picture_format(path: str | Path) -> str:
    """One of FORMATS. Raises UserError."""
    extension = Path(path).suffix.lower().removeprefix(".")
    if extension not in FORMATS:
        raise UserError(msg("pictures.unknown_format", path=path))
    return extension


def frame_step(first: int, last: int) -> int:
    """How many seconds a frame must span for the animation to stay of a usable size."""
    return max(1, ceil((last - first) / _MOST_STEPS))


def frames(first: int, last: int, every: int | None = None) -> list[int]:
    """The seconds of an animation, which always has the last. By default a long one is thinned."""
    if first > last:
        return []
    return [*range(first, last, every or frame_step(first, last)), last]


def final_second(judge: Replay, other: Replay | None) -> int:
    """Where an animation ends by default. An endless game is followed just past the judge's."""
    last = max(judge.last_second, other.last_second if other else 0)
    endless = other and other[other.last_second].end == "endless"
    return min(last, judge.last_second + 1) if endless else last


def check_second(second: int, judge: Replay, other: Replay | None) -> None:
    last = max(judge.last_second, other.last_second if other else 0)
    if not 0 <= second <= last:
        raise UserError(msg("pictures.no_such_second", second=second, last=last))


def export(
    path: str | Path,
    replay: Replay,
    *,
    seconds: Sequence[int],
    other: Replay | None = None,
    labels: Sequence[str] = (),
    sentence: str = "",
    origin: int = 1,
    dark: bool = False,
    speed: float | None = None,
    replace: bool = False,
    on_progress: Callable[[int, int], None] | None = None,
    cancel: Flag | None = None,
) -> None:
    """A GIF has a frame for each of `seconds`; an SVG or a PNG shows the last of them.

    `labels` name the boards, and `on_progress` gets the frames done and their total. `speed` is
    in frames a second, from which the console game speeds up as it did when played.
    Raises UserError, AlreadyExists or Cancelled, and then leaves no file.
    """
    kind = picture_format(path)
    replays = [replay] if other is None else [replay, other]
    if not seconds:
        raise UserError(msg("pictures.no_seconds"))
    for second in (seconds[0], seconds[-1]):
        check_second(second, replay, other)
    sentence = plain(" ".join(sentence.split())) if kind == "svg" else ""
    sheet = Sheet(replays, labels, sentence, origin, DARK if dark else LIGHT)

    def watched() -> Iterator[int]:
        for done, second in enumerate(seconds, 1):
            if cancel and cancel.is_set():
                raise Cancelled
            yield second
            if on_progress:
                on_progress(done, len(seconds))

    with writing(path, replace=replace) as file:
        if kind == "svg":
            from snake_debug.output.pictures.svg import svg

            file.write(svg(sheet, seconds[-1], sentence))
        elif kind == "png":
            from snake_debug.output.pictures.raster import write_png

            write_png(file, sheet, seconds[-1])
        else:
            from snake_debug.output.pictures.gif import write_gif

            usual = max(_SLOWEST_SPEED, len(seconds) / _USUAL_RUNNING_TIME)

            def speed_at(second: int) -> float:
                return (speed or usual) * pace(classic_score(replay, second) or 0)

            write_gif(file, sheet, watched(), speed_at)
