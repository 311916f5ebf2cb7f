
const OUTPUT_LINES = 8;
const WIDEST_CELL = 8;
const LONG_VALUE = 20;
const LOOK_BACK = 500;

function changedCells(grid, old) {
  if (!old?.rows) return [];
  return grid.rows.flatMap((cells, row) => {
    const before = old.rows[row];
    if (!before || before === cells) return [];
    return cells.flatMap((text, column) => (text === (before[column] ?? text) ? [] : [[row, column]]));
  });
}

// After a jump to a step that changes nothing, the action is where the grid last changed.
function lastChange(name, grid) {
  for (let place = view.at - 1; place >= Math.max(view.at - LOOK_BACK, 0); place--) {
    const changed = changedCells(grid, scope(place).get(name));
    if (changed.length) return changed;
  }
  return [];
}

function variablePicture(name, grid, old, position) {
  const { rows, shape } = grid;
  const counts = [rows.length, rows[0].length];
  const changed = changedCells(grid, old);
  const marked = new Set(changed.map(String));
  const isOnGrid = position?.every((place, axis) => place >= 0 && place < counts[axis]);
  // The width only grows, so that the picture holds still.
  const own = gridView(name);
  for (const cells of rows) {
    for (const text of cells) own.widest = Math.max(own.widest ?? 1, text.length);
  }
  return {
    title: name,
    note: String(shape) === String(counts) ? "" : fill(words.inUse, { rows: shape[0], columns: shape[1] }),
    counts,
    inner: counts.map((count) => [0, count - 1]),
    origin: 0,
    characters: Math.min(own.widest ?? 1, WIDEST_CELL),
    cell(row, column) {
      const isHere = String(position) === `${row},${column}`;
      const marks = `${marked.has(`${row},${column}`) ? "changed" : ""} ${isHere ? "position" : ""}`;
      const text = rows[row][column] ?? "";
      // Half a number would pass for a number.
      const shown = text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL - 1)}…` : text;
      return Object.assign(make("span", `cell ${marks}`, shown), { title: text });
    },
    action: changed.length ? changed : isOnGrid ? [position] : lastChange(name, grid),
  };
}

// Another problem's boards are some of the program's own variables.
function drawGrids() {
  const [now, before] = [scope(view.at), scope(view.since)];
  const names = data.grids.filter((name) => now.get(name)?.rows);
  const position = data.position?.map((name) => Number(now.get(name)));
  const why = run.steps[view.at]?.[IS_WHOLE] ? words.noGrid : words.noSteps;
  holdOnly(byId("boards"), names.length ? names.map((name) => gridView(name).element) : [make("p", "note", why)]);
  for (const name of names) gridView(name).show(variablePicture(name, now.get(name), before.get(name), position));
}

function drawCode() {
  const code = byId("code");
  code.querySelector(".lit")?.classList.remove("lit");
  const lit = view.isLit && view.at >= 0 && byId(`line-${run.steps[view.at][LINE]}`);
  if (!lit) return null;
  lit.classList.add("lit");
  const spare = code.clientHeight - lit.offsetHeight;
  const margin = Math.min(20, spare / 3);
  const offset = lit.offsetTop - code.scrollTop;
  if (offset < margin || offset > spare - margin) code.scrollTop = lit.offsetTop - Math.max(spare / 2, 0);
  return lit;
}

// Those that the lit line names come first, and of them the short ones, since a phone has room for few.
function drawVariables(lit) {
  const [now, before] = [scope(view.at), scope(view.since)];
  const named = new Set(lit?.lastChild.textContent.match(/[\p{L}\p{N}_$]+/gu));
  const isNamed = (name) => named.has(name.split(".")[0]);
  const shown = [...now].filter(([name, value]) => !(value.rows && data.grids?.includes(name)));
  const isLong = (value) => value.length > LONG_VALUE;
  const rank = ([name, value]) => (isNamed(name) ? isLong(value) : 2);
  shown.sort((a, b) => rank(a) - rank(b));
  const texts = shown.filter(([, value]) => !value.rows).map(([name, value]) => {
    const isChanged = view.since >= 0 && before.get(name) !== value && (before.has(name) || run.steps[view.since][IS_WHOLE]);
    return make("div", isNamed(name) ? "named" : "", make("b", "", name), "=", make("span", isChanged ? "changed" : "", value));
  });
  const missing = view.at < 0 ? words.noSteps : run.steps[view.at][IS_WHOLE] ? "" : words.noValues;
  byId("variables").replaceChildren(...texts, ...(missing ? [make("p", "note", missing)] : []));
  const others = shown.filter(([, value]) => value.rows);
  holdOnly(byId("grids"), others.map(([name]) => gridView(name, LARGEST_OF_VARIABLE).element));
  for (const [name, grid] of others) {
    const own = gridView(name);
    own.element.style.setProperty("--rows", grid.rows.length);
    own.show(variablePicture(name, grid, before.get(name)));
  }
}

// A row for each watch, and a column for this tick and those beside it.
function drawWatches() {
  const { first, last, columns, notes } = data.watches;
  const count = Math.min(byId("values").clientWidth > 300 ? 5 : 3, last - first + 1);
  const ticks = range(clamp(view.tick - (count >> 1), first, last + 1 - count), count);
  const row = (title, text, tag) =>
    make("tr", "", make("th", "", title), ...ticks.map((tick) => make(tag, tick === view.tick ? "now" : "", text(tick))));
  const rows = columns.map(([title, changes]) =>
    row(title, (tick) => changes[lastWhere(changes, ([at]) => at <= tick)][1], "td"),
  );
  const table = make("table", "", row(words.unit, String, "th"), ...rows);
  byId("watches").replaceChildren(table, ...notes.map((note) => make("p", "note", note)));
}

function drawRun() {
  // On a phone, whichever changes with the step comes first: the watches, or the line's values.
  byId("values").classList.toggle("by-line", view.isByLine);
  drawVariables(drawCode());
  if (data.watches) drawWatches();
  const step = run.steps[view.at]?.[STEP];
  const printed = run.output.filter(([at]) => at <= step).slice(-OUTPUT_LINES);
  const nothing = view.at < 0 ? words.noSteps : words.noOutput;
  byId("output").textContent = printed.map(([, text]) => text).join("\n") || nothing;
}
