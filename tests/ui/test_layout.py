from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st
from textual.geometry import Region

from snake_debug.ui.any_problem.layout import AnyNeeds, arrange_any
from snake_debug.ui.debugger.layout import Needs, arrange
from snake_debug.ui.kit.positions import page_top
from snake_debug.ui.kit.rows import chop, width_of, wrap

NEEDS = st.builds(
    Needs,
    banner_rows=st.integers(0, 2),
    timeline_width=st.integers(20, 36),
    slim_timeline_width=st.integers(8, 12),
    watches_width=st.integers(0, 150),
    has_own_watch=st.booleans(),
    has_condition=st.booleans(),
    board_size=st.integers(1, 1000),
    games=st.integers(1, 2),
    editor=st.booleans(),
    side=st.sampled_from([None, "history", "snake"]),
    output=st.booleans(),
    code=st.booleans(),
)
WORDS = st.text(alphabet="ab 뱀사과", max_size=120)


def assert_tiled(regions, width, height):
    screen = Region(0, 0, width, height - 1)
    assert all(screen.contains_region(region) for region in regions.values())
    assert not any(a.intersection(b).area for a, b in combinations(regions.values(), 2))
    assert sum(region.area for region in regions.values()) == screen.area


@given(st.integers(80, 300), st.integers(12, 90), NEEDS)
def test_the_panes_tile_the_screen(width, height, needs):
    regions = arrange(width, height, needs)
    assert_tiled(regions, width, height)
    assert regions["board"].width >= 22
    if needs.code and height >= 14:
        is_asked = needs.has_own_watch or needs.has_condition
        assert regions["source"].height > (4 if is_asked else 6)
        assert "timeline" in regions or not is_asked or (needs.side and height < 20)


@given(
    st.integers(80, 300), st.integers(12, 90), st.integers(0, 200), st.integers(0, 400), st.data()
)
def test_the_panes_of_another_problem_tile_the_screen(width, height, ticks, grids, data):
    rows, roomy = data.draw(st.integers(0, 100)), data.draw(st.integers(grids, 2 * grids))
    regions = arrange_any(width, height, AnyNeeds(1, ticks, grids, roomy, rows, is_traced=True))
    assert_tiled(regions, width, height)
    assert regions["source"].height > 6 and regions["source"].width >= 20
    assert regions["grid"].height >= 3 and regions["variables"].height >= 4


@given(st.integers(1, 500), st.integers(1, 60), st.data())
def test_a_page_holds_its_position(count, span, data):
    position = data.draw(st.integers(0, count - 1))
    assert 0 <= position - page_top(position, count, span) < span


@given(WORDS, st.integers(8, 60))
def test_wrapping_and_chopping_lose_nothing_and_fit(text, width):
    for rows in (wrap([(text, "")], width), chop(((text, ""),), width)):
        assert all(width_of(row) <= width for row in rows)
        shown = "".join(piece for row in rows for piece, _ in row)
        assert shown.replace(" ", "") == text.replace(" ", "")
