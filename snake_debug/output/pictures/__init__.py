"""A second of a game as SVG or PNG, and a range of seconds as an animated GIF."""

from snake_debug.output.pictures.exporting import (
    export,
    final_second,
    frame_step,
    frames,
    picture_format,
)

__all__ = ["export", "final_second", "frame_step", "frames", "picture_format"]
