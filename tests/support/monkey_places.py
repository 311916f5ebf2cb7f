"""The screens and dialogs that the monkey starts from."""

from pathlib import Path

from snake_debug.investigation.any_problem.checking import AnyInvestigation
from snake_debug.investigation.any_problem.examples import Example
from snake_debug.investigation.levels import Level
from snake_debug.investigation.pipeline import Investigation
from snake_debug.investigation.study.checking import Study
from snake_debug.investigation.study.finding import find_solutions
from snake_debug.programs.languages.loading import load_program
from snake_debug.snake.cases.files import read_path
from snake_debug.snake.game.live import LiveGame, random_board
from snake_debug.ui.any_problem.screen import AnyScreen
from snake_debug.ui.app import debugger_for
from snake_debug.ui.debugger.document import Document
from snake_debug.ui.debugger.screen import Debugger
from snake_debug.ui.play.screen import PlayScreen
from snake_debug.ui.play.setup import GameFile, PlaySetup
from snake_debug.ui.study import StudyScreen
from tests.support.paths import DOCS, OTHER_PROBLEMS

PROGRAM = (DOCS / "snake.py").read_text(encoding="utf-8")
VACUUM = OTHER_PROBLEMS / "vacuum.py"
ROOM = "4 5\n1 1 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1\n"
CASE = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n"
NOTES = f"# Notes\n\n{CASE}answer: 8\n\n3\n0\n1\n1 D\n\n4 1 2\n1 2\nR 2\nD 3\n"

# A screen, or the function that opens a dialog: how the app starts, and the keys that lead there.
PLACES = {
    "replay": ("cases", ""),
    "editor": ("cases", "e"),
    "program": ("program", ""),
    "play": ("turn-based", "right down"),
    "comparison": ("cases", "c enter"),
    "cell history": ("cases", "h"),
    "classic play": ("classic", "right"),
    "take-over": ("cases", "right p"),
    "play with a file": ("real time", "down"),
    "screen._open_help": ("cases", "?"),
    "cases.choose": ("cases", "l"),
    "playback.ask_second": ("cases", "g"),
    "asking.ask_condition": ("cases", "/"),
    "comparing.choose": ("cases", "c"),
    "comparing.explain": ("cases", "w"),
    "comparing.asked": ("cases", "w 8 enter"),
    "explain._ask": ("cases", "w 8 enter wait 1"),
    "sharing.choose": ("cases", "x"),
    "saving.ask_path": ("cases", "s"),
    "saving.named": ("cases", "right t s enter"),
    "saving.ask_before_leaving": ("cases", "right t q"),
    "reporting.show_report": ("program", "enter"),
    "investigating.show_fix": ("program", "f"),
    "investigating.ask_hints": ("program", "v"),
    "values.choose": ("program", "j"),
    "values.found": ("program", "j right wait"),
    "values.open_grid": ("program", "j home down down down g"),
    "stepping.ask": ("program", "w"),
    "stepping.fetched": ("program", "a wait"),
    "stepping.ask_break": ("program", "*"),
    "saving.save_as_test": ("program", "s"),
    "stepping.list_output": ("program", "i"),
    "snake list": ("cases", "end n"),
    "table": ("folder", ""),
    "study._list_skipped": ("folder", "s"),
    "study._share": ("folder", "enter wait x"),
    "another problem": ("another problem", ""),
    "dialogs.choose_input": ("another problem", "l"),
    "dialogs.ask_sample": ("another problem", "e"),
    "keymap.ask_condition": ("another problem", "/"),
    "dialogs._choose_loop": ("another problem", "v enter"),
    "dialogs._choose_key": ("another problem", "v end enter"),
    "sharing._ask_seconds": ("cases", "x down down enter"),
    "reports.ask_for_pages": ("folder", "enter wait x enter"),
    "first hint": ("first hint", ""),
}


def first_screen(start, seed):
    if start in ("cases", "program", "first hint"):
        Path("one.in").write_text(CASE, encoding="utf-8")
        Path("notes.md").write_text(NOTES, encoding="utf-8")
        cases = [*read_path(Path("one.in")), *read_path(Path("notes.md"))]
        debugger = Debugger([Document(case) for case in cases])
        if start != "cases":
            Path("snake.py").write_text(PROGRAM, encoding="utf-8")
            level = Level.LINE if start == "program" else Level.INPUT
            investigation = Investigation(load_program(Path("snake.py")), budget=300, reveal=level)
            begin = debugger.features.investigating.begin
            debugger.on_start.append(lambda: begin(investigation, has_input=False))
        return debugger
    if start == "folder":
        for name, source in (("snake.py", PROGRAM), ("3190.py", "while True\n"), ("a.py", "")):
            Path(name).write_text(source, encoding="utf-8")
        return StudyScreen(find_solutions([Path()]), Study(budget=300), asks_first=True)
    if start == "another problem":
        Path("snake.py").write_bytes(VACUUM.read_bytes())
        examples = [Example("wrong", ROOM, "4"), Example("crash", ROOM[:-12]), Example("no", "")]
        return AnyScreen(AnyInvestigation(load_program("snake.py"), examples, budget=300), 0)

    def deal():
        if start == "classic":
            return LiveGame.classic_game(12, seed)
        return LiveGame(random_board(12, 9, seed, ("baekjoon", "codetree")[seed % 2]))

    file = GameFile(Path("game.in"), False) if start == "real time" else None
    return PlayScreen(deal(), PlaySetup(30, start == "turn-based", deal, file), debugger_for)


def screen_name(screen):
    if isinstance(screen, PlayScreen):
        game = screen.game
        if game.live.classic or game.setup.file:
            return "classic play" if game.live.classic else "play with a file"
        return "play" if game.setup.deal else "take-over"
    if not isinstance(screen, Debugger):
        return {StudyScreen: "table", AnyScreen: "another problem"}.get(type(screen))
    view = screen.shared.view
    modes = {"editor": view.editing, "cell history": view.chosen, "comparison": view.chosen_slips}
    modes |= {"snake list": view.listed is not None, "first hint": view.level == Level.INPUT}
    modes |= {"program": view.diagnosis, "replay": True}
    return next(name for name, is_on in modes.items() if is_on)
