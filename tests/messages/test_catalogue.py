import ast
import pkgutil
import re
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import snake_debug
from snake_debug import messages
from snake_debug.messages import language, msg, plain, set_language
from snake_debug.messages._format import fill

AREAS = [info.name for info in pkgutil.iter_modules(messages.__path__) if info.name[0] != "_"]
CATALOGUE = {
    f"{area}.{name}": texts
    for area in AREAS
    for name, texts in import_module(f"snake_debug.messages.{area}").MESSAGES.items()
}
KEY = re.compile(rf"(?:{'|'.join(AREAS)})\.[\w-]+")
PACKAGE = Path(snake_debug.__file__).parent
SOURCES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")}


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_message_has_its_translation():
    for key, (english, korean) in CATALOGUE.items():
        assert english and korean, key
        assert fields(english) == fields(korean), key
        if re.search(r"[a-z]{3}", re.sub(r"\{.*?\}|%\(.*?\)s|`.*?`", "", english)):
            assert re.search("[가-힣]", korean), key


def test_no_particle_is_glued_to_a_value():
    glued = re.compile(r"\}['\"`]?(은|는|이|가|을|를|과|와|으로|로)(?![가-힣])")
    assert [key for key, (_, korean) in CATALOGUE.items() if glued.search(korean)] == []


def nodes(*kinds):
    for path, tree in SOURCES.items():
        yield from ((path.name, node) for node in ast.walk(tree) if isinstance(node, kinds))


def calls(*names):
    return [(file, node) for file, node in nodes(ast.Call) if getattr(node.func, "id", "") in names]


def test_the_keys_in_use_are_exactly_those_of_the_catalogue():
    for path, tree in SOURCES.items():
        if any(getattr(node, "id", "") == "keyed" for node in ast.walk(tree)):
            import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
    strings = {node.value for _, node in nodes(ast.Constant) if isinstance(node.value, str)}
    used = {text for text in strings if KEY.fullmatch(text)} | messages.declared_keys
    # argparse's own phrases are found by their English text.
    known = {key for key in CATALOGUE if not key.startswith("argparse.")}
    assert (sorted(used - known), sorted(known - used)) == ([], [])


def test_no_key_is_put_together_at_run_time():
    starts = [(file, node.values[0]) for file, node in nodes(ast.JoinedStr) if node.values]
    starts += [(file, node.left) for file, node in nodes(ast.BinOp)]
    built = [f for f, start in starts if KEY.match(f"{getattr(start, 'value', '')}x")]
    built += [
        f for f, call in calls("tr", "msg") if type(call.args[0]) in (ast.JoinedStr, ast.BinOp)
    ]
    assert built == []


def test_a_key_that_is_written_out_gets_its_values():
    written = [(f, call) for f, call in calls("tr", "msg") if type(call.args[0]) is ast.Constant]
    assert len(written) > 100
    for file, call in written:
        key, given = call.args[0].value, {keyword.arg for keyword in call.keywords}
        assert None in given or fields(CATALOGUE[key][0]) <= given, f"{file}: {key}"


@pytest.mark.parametrize(
    ("template", "value", "expected"),
    [
        ("{x:을}", 3, "3을"),
        ("{x:을}", "(3,4)", "(3,4)를"),
        ("{x:이}", 10, "10이"),
        ("{x:은}", 9, "9는"),
        ("{x:으로}", "(2,7)", "(2,7)로"),
        ("{x:으로}", 6, "6으로"),
        ("{x:과}", "3 D", "3 D와"),
        ("{x:은}", "15 L", "15 L은"),
        *(
            ("{x:을}", name, f"{name}을")
            for name in ("`time`", "dr", "`len(turn)`", "q.pop()", "N")
        ),
        *(("{x:을}", name, f"{name}을") for name in ("nextDr", "tail", "stack", "map", "MAX_N")),
        *(
            ("{x:을}", name, f"{name}를")
            for name in ("dc", "`snake`", "cnt", "count", "break", "dir")
        ),
        ("{x:으로}", "apple", "apple로"),
        ("{x:으로}", "`nr`", "`nr`로"),
        ("{x:으로}", "time", "time으로"),
        ("{x:으로}", "남쪽", "남쪽으로"),
        ("{x:# apple|# apples}", 1, "1 apple"),
        ("{x:# apple|# apples}", 1000, "1,000 apples"),
        ("{x}", "a\x1b[31m{y}", "a\\x1b[31m{y}"),
    ],
)
def test_fields_bend_to_their_values(template, value, expected):
    assert fill(template, {"x": value}) == expected


def test_plain_keeps_text_and_spells_out_controls():
    assert plain("board[i][j] 뱀") == "board[i][j] 뱀"
    assert plain("\x9b\udcff\n") == "\\x9b\\udcff\\n"
    assert plain("a\r\n\tb\x07", multiline=True) == "a\n    b\\x07"


def test_a_message_follows_the_language_when_shown():
    message = msg("limits.no_turns")
    assert "turn" in str(message)
    set_language("ko")
    assert "방향 전환" in str(message)


@pytest.mark.parametrize(("locale", "expected"), [("ko_KR.UTF-8", "ko"), ("kok_IN", "en")])
def test_the_system_chooses_the_default_language(monkeypatch, locale, expected):
    monkeypatch.delenv("SNAKE_DEBUG_LANG")
    monkeypatch.setenv("LC_ALL", locale)
    set_language(None)
    assert language() == expected


@pytest.mark.parametrize(
    "avoided",
    ["오류", "}번 줄", "적힌 답", "몸통", "수정을 찾", "놓인 때", "초 뒤로 더", r": .*: "],
)
def test_korean_has_one_term_for_one_thing_and_no_chain_of_colons(avoided):
    assert [key for key, (_, korean) in CATALOGUE.items() if re.search(avoided, korean)] == []
