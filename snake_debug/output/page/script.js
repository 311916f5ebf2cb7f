// Draws the recorded data of the page. It knows no rule of any game.
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { run, words } = data;
// Two boards share a phone's width.
const SPAN = innerWidth < 600 ? (data.frames?.[1] ? 9 : 12) : 18;
const LISTED = 24;
const OUTPUT_LINES = 8;
const [STEP, TICK, LINE, SCOPE] = [0, 1, 2, 3];

// `at` and `since` are places in run.steps, or -1. What differs from `since` is marked.
let tick, at, since;

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

// At most SPAN of the places below `count`. It moves in jumps, so that the picture holds still.
function span(count, centre) {
  const jump = SPAN / 3;
  const first = Math.max(0, Math.min(Math.floor(centre / jump) * jump - jump, count - SPAN));
  return Array.from({ length: Math.min(SPAN, count) }, (_, index) => first + index);
}

function grid(rows, columns, label, cell) {
  const ruler = (place) => make("span", "ruler", label(place));
  const drawn = make("div", columns.length > 10 ? "grid dense" : "grid", make("span", ""));
  drawn.style.setProperty("--columns", columns.length);
  // Numbers of two digits would run together.
  const isCrowded = columns.length > 6 && columns.at(-1) > 11;
  drawn.append(...columns.map((place) => (isCrowded && place % 2 ? make("span", "") : ruler(place))));
  for (const row of rows) drawn.append(ruler(row), ...columns.map((column) => cell(row, column)));
  return drawn;
}

// One game at `tick`. A frame of 0 is the same as the first game's.
function replayed(frames) {
  const game = { cells: new Map(), list: [], head: 0 };
  let start = 0;
  for (let index = 0; index <= tick - data.first; index++) {
    const [changes, head, lost, gained] = frames[index] || data.frames[0][index];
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
  for (let second = data.first; second <= tick; second++) {
    for (const cell of data.differs[second] ?? []) {
      if (cells.has(cell)) cells.delete(cell);
      else cells.add(cell);
    }
  }
  return cells;
}

function gameFigure(game, games, differing, label) {
  const width = data.size + 2;
  const isInside = (place) => place > 0 && place <= data.size;
  const cell = (row, column) => {
    const number = row * width + column;
    const [role, glyph] = data.looks[game.cells.get(number) || 0];
    const ground = isInside(row) && isInside(column) ? "cell" : "wall";
    return make("span", `${ground} ${role} ${differing.has(number) ? "differs" : ""}`, glyph);
  };
  // A row or column of the border shows only if one of the games has a mark on it.
  const marked = games.flatMap((one) => [...one.cells].filter(([, look]) => look).map(([n]) => n));
  const places = (placeOf) =>
    span(width, placeOf(game.head)).filter(
      (place) => isInside(place) || marked.some((number) => placeOf(number) === place),
    );
  const name = (place) => (isInside(place) ? place + data.origin - 1 : "");
  const { list } = game;
  const shown =
    list.length > LISTED
      ? [...list.slice(0, LISTED / 2), `..${list.length - LISTED}..`, ...list.slice(-LISTED / 2)]
      : list;
  return make(
    "figure",
    "",
    make("figcaption", "", label),
    grid(places((n) => Math.floor(n / width)), places((n) => n % width), name, cell),
    make("div", "list", `${words.list}: ${shown.join(" ")}`),
  );
}

function scope(place) {
  return new Map(place < 0 ? [] : run.scopes[run.steps[place][SCOPE]].map((n) => run.values[n]));
}

// A value is a text, or the numbers of a grid's rows.
function valueGrid(value, old, position) {
  const rows = value.map((number) => run.rows[number]);
  const was = (row, column) => run.rows[old[row]]?.[column] ?? rows[row][column];
  const isChanged = (row, column) => Array.isArray(old) && was(row, column) !== rows[row][column];
  const row = rows.findIndex((cells, i) => cells.some((_, j) => isChanged(i, j)));
  const change = row < 0 ? null : [row, rows[row].findIndex((_, j) => isChanged(row, j))];
  const centre = change || position || [0, 0];
  return grid(span(rows.length, centre[0]), span(rows[0].length, centre[1]), String, (i, j) => {
    const isHere = position && position[0] === i && position[1] === j;
    const marks = `${isChanged(i, j) ? "changed" : ""} ${isHere ? "position" : ""}`;
    return make("span", `cell ${marks}`, rows[i][j]);
  });
}

function drawBoards() {
  if (data.frames) {
    const games = data.frames.map(replayed);
    const differing = differingCells();
    const figures = games.map((game, n) => gameFigure(game, games, differing, data.labels[n]));
    byId("boards").replaceChildren(...figures);
    return;
  }
  const now = scope(at);
  const value = now.get(data.grid);
  const position = data.position && data.position.map((name) => Number(now.get(name)));
  const drawn = Array.isArray(value) ? valueGrid(value, scope(since).get(data.grid), position) : "";
  byId("boards").replaceChildren(drawn && make("figure", "", make("figcaption", "", data.grid), drawn));
}

function drawRun() {
  const code = byId("code");
  code.querySelector(".lit")?.classList.remove("lit");
  if (at < 0) {
    byId("variables").replaceChildren(words.noSteps);
    byId("output").textContent = words.noSteps;
    return;
  }
  const lit = byId(`line-${run.steps[at][LINE]}`);
  if (lit) {
    lit.classList.add("lit");
    const offset = lit.offsetTop - code.scrollTop;
    if (offset < 20 || offset > code.clientHeight - 40) {
      code.scrollTop = lit.offsetTop - code.clientHeight / 2;
    }
  }
  const before = scope(since);
  const shown = [...scope(at)].filter(([name]) => name !== data.grid);
  shown.sort((a, b) => Array.isArray(a[1]) - Array.isArray(b[1]));
  byId("variables").replaceChildren(
    ...shown.map(([name, value]) => {
      const label = make("b", "", name);
      if (Array.isArray(value)) return make("div", "rows", label, valueGrid(value, before.get(name)));
      const isChanged = since >= 0 && before.get(name) !== value;
      return make("div", "", label, "=", make("span", isChanged ? "changed" : "", value));
    }),
  );
  const printed = run.output.filter(([step]) => step <= run.steps[at][STEP]);
  byId("output").textContent =
    printed.slice(-OUTPUT_LINES).map(([, text]) => text).join("\n") || words.noOutput;
}

function draw() {
  const remark = at >= 0 && run.remarks[run.steps[at][STEP]];
  const pieces = (remark || data.sentences?.[tick] || "").split(/`([^`]+)`/);
  byId("sentence").replaceChildren(...pieces.map((text, n) => (n % 2 ? make("code", "", text) : text)));
  byId("sentence").classList.toggle("remark", Boolean(remark));
  byId("position").textContent = words.position.replace("{tick}", tick).replace("{last}", data.last);
  byId("slider").value = tick;
  byId("tick-back").disabled = tick <= data.first;
  byId("tick-on").disabled = tick >= data.last;
  drawBoards();
  if (run) {
    byId("line-back").disabled = lineTarget(-1) < 0;
    byId("line-on").disabled = lineTarget(1) < 0;
    drawRun();
  }
}

function lastOf(wanted) {
  return run.steps.map((step) => step[TICK]).lastIndexOf(wanted);
}

function toTick(wanted) {
  tick = Math.max(data.first, Math.min(wanted, data.last));
  if (run?.isTied) {
    const hasRemark = run.steps[run.focus][TICK] === tick && run.remarks[run.steps[run.focus][STEP]];
    at = hasRemark ? run.focus : lastOf(tick);
    since = lastOf(tick - 1);
  }
  draw();
}

// The place one step on (1) or back (-1), or -1. From a tick whose steps were left out of the page,
// it is the nearest step that was kept.
function lineTarget(way) {
  if (at >= 0) return run.steps[at + way] ? at + way : -1;
  const later = run.steps.findIndex((step) => step[TICK] > tick);
  if (way > 0) return later;
  return (later < 0 ? run.steps.length : later) - 1;
}

function toLine(place) {
  if (place < 0) return;
  at = place;
  since = run.steps[at - 1]?.[STEP] === run.steps[at][STEP] - 1 ? at - 1 : -1;
  if (run.isTied) tick = Math.max(data.first, Math.min(run.steps[at][TICK], data.last));
  draw();
}

function reset() {
  [tick, at, since] = [data.tick, -1, -1];
  if (run) toLine(run.focus);
  else draw();
}

const actions = {
  "tick-back": () => toTick(tick - 1),
  "tick-on": () => toTick(tick + 1),
  reset,
  ...(run && { "line-back": () => toLine(lineTarget(-1)), "line-on": () => toLine(lineTarget(1)) }),
};
const keys = { ArrowLeft: "tick-back", ArrowRight: "tick-on", ArrowUp: "line-back", ArrowDown: "line-on" };

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
document.addEventListener("keydown", (event) => {
  const action = actions[keys[event.key]];
  // Below the code, up and down scroll the findings as usual.
  const isInView = document.querySelector("main").getBoundingClientRect().bottom > innerHeight / 3;
  if (action && isInView && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    action();
  }
});
Object.assign(byId("slider"), { min: data.first, max: data.last });
byId("slider").addEventListener("input", (event) => toTick(Number(event.target.value)));

const legend = [...data.legend, ...(data.frames?.[1] ? [["differs", "\u00a0", words.differs]] : [])];
byId("legend").append(...legend.map(([role, glyph, text]) => make("span", "", make("b", role, glyph), text)));
byId("sentence").hidden = !data.sentences && !Object.keys(run.remarks).length;
document.body.classList.add("stepping");
reset();
