"""The live game's keys. Of several on one key, the first that applies wins."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from snake_debug.game.puzzle import Direction
from snake_debug.ui.keys import Key

if TYPE_CHECKING:
    from snake_debug.ui.play import PlayScreen


def _arrow(key: str, direction: Direction) -> Key[PlayScreen]:
    return Key(
        key,
        f"play.key_{key}",
        lambda s: s.steer(direction),
        lambda s: not s.live.over,
        bar="play.bar_steer",
    )


def _in_real_time(screen: PlayScreen) -> bool:
    return not (screen.setup.turn_based or screen.live.over)


def _has_input(screen: PlayScreen) -> bool:
    return not screen.live.classic


_KEYS: list[Key[PlayScreen]] = [
    _arrow("up", "N"),
    _arrow("down", "S"),
    _arrow("left", "W"),
    _arrow("right", "E"),
    Key("space", "play.key_pause", lambda s: s.toggle_pause(), _in_real_time, bar="play.bar_pause"),
    Key("space", "play.key_straight", lambda s: s.move(), lambda s: not s.live.over),
    Key("enter escape", "play.key_debug", lambda s: s.debug(), bar="play.bar_debug"),
    Key(
        "backspace",
        "play.key_take_back",
        lambda s: s.take_back(),
        bar="play.bar_take_back",
    ),
    Key(
        "n",
        "play.key_new",
        lambda s: s.new_game(),
        lambda s: s.setup.deal,
        bar="play.bar_new",
        rank=2,
    ),
    Key(
        "s ctrl+s",
        "play.key_save",
        lambda s: s.saving.save(),
        _has_input,
        bar="keys.bar_save",
        rank=1,
    ),
    Key("y", "keys.copy", lambda s: s.saving.copy(), _has_input),
    Key("t", "play.key_mode", lambda s: s.switch_mode(), bar="play.bar_mode", rank=3),
    Key(
        "-",
        "play.key_slower",
        lambda s: s.change_speed(-1),
        _in_real_time,
        bar="play.bar_speed",
        rank=4,
    ),
    Key(
        "+ =",
        "play.key_faster",
        lambda s: s.change_speed(1),
        _in_real_time,
        bar="play.bar_speed",
        rank=4,
    ),
    Key("z", "keys.zoom", lambda s: s.switch_zoom()),
]

PLAY_KEYS = [replace(key, group="play.group") for key in _KEYS]
