
const LISTED = 24;

const showsRival = () => data.frames?.length > 1 && view.level >= (data.rivalLevel ?? 0);

// One game after `tick`, and then after the `more` frames. A frame of 0 is the same as the first game's.
function replayed(frames, tick, more = []) {
  const game = { cells: new Map(), list: [], head: 0 };
  const own = range(0, tick + 1 - data.first).map((index) => frames[index] || data.frames[0][index]);
  let start = 0;
  for (const [changes, head, lost, gained] of [...own, ...more]) {
    for (let i = 0; i < changes.length; i += 2) game.cells.set(changes[i], changes[i + 1]);
    for (const cell of gained) game.list.push(cell);
    start += lost;
    game.head = head;
  }
  game.list = game.list.slice(start);
  return game;
}

// Each entry of data.differs lists the cells that start or stop differing in that second.
function differingCells() {
  const cells = new Set();
  for (let second = data.first; second <= view.tick; second++) {
    for (const cell of data.differs[second] ?? []) {
      if (!cells.delete(cell)) cells.add(cell);
    }
  }
  return cells;
}

// The cells are numbered row by row, with a border of one cell for what runs into the wall. Of the
// rows and of the columns, this is the first and the last to draw: a side that stays empty is left out.
const extents = new Map();
function extent(gameCount) {
  if (!extents.has(gameCount)) {
    const width = data.size + 2;
    const found = [[1, data.size], [1, data.size]];
    const byLine = gameCount > 1 ? data.lineFrames.map(([, frame]) => frame) : [];
    for (const frame of [...data.frames.slice(0, gameCount).flat(), ...byLine].filter(Boolean)) {
      for (let i = 0; i < frame[0].length; i += 2) {
        [Math.floor(frame[0][i] / width), frame[0][i] % width].forEach((place, axis) => {
          found[axis] = [Math.min(found[axis][0], place), Math.max(found[axis][1], place)];
        });
      }
    }
    extents.set(gameCount, found);
  }
  return extents.get(gameCount);
}

function gamePicture(game, differing, title, drawn) {
  const width = data.size + 2;
  const [top, left] = drawn.map(([first]) => first);
  const isInside = (place) => place > 0 && place <= data.size;
  const cell = (down, right) => {
    const [row, column] = [top + down, left + right];
    const number = row * width + column;
    const [role, glyph] = data.looks[game.cells.get(number) || 0];
    const ground = isInside(row) && isInside(column) ? "cell" : "wall";
    return make("span", `${ground} ${role} ${differing.has(number) ? "differs" : ""}`, glyph);
  };
  const { list } = game;
  const shown =
    list.length > LISTED
      ? [...list.slice(0, LISTED / 2), `..${list.length - LISTED}..`, ...list.slice(-LISTED / 2)]
      : list;
  return {
    title,
    foot: `${words.list}: ${shown.join(" ")}`,
    counts: drawn.map(([first, last]) => last - first + 1),
    inner: drawn.map(([first]) => [1 - first, data.size - first]),
    origin: data.origin,
    characters: 1,
    cell,
    action: [[Math.floor(game.head / width) - top, (game.head % width) - left]],
  };
}

function drawGames() {
  const { tick, at } = view;
  const games = [replayed(data.frames[0], tick)];
  const titles = [...data.labels];
  let differing = new Set();
  if (showsRival()) {
    const midway = view.isLit && at >= 0 && data.lineFrames[data.lineFrameOf[run.steps[at][STEP]]];
    if (midway && midway[0] === tick) {
      games.push(replayed(data.frames[1], tick - 1, [midway[1]]));
      differing = new Set(midway[2]);
      const line = byId(`line-${run.steps[at][LINE]}`)?.firstChild.textContent;
      if (line) titles[1] = `${fill(words.atLine, { line })}, ${titles[1]}`;
    } else {
      games.push(replayed(data.frames[1], tick));
      differing = differingCells();
    }
  }
  const views = games.map((_, number) => gridView(number));
  holdOnly(byId("boards"), views.map((one) => one.element));
  const drawn = extent(games.length);
  views.forEach((one, number) => one.show(gamePicture(games[number], differing, titles[number], drawn)));
}
