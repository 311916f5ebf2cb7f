// The page's recorded data, and what the other parts of the script share. None knows any game's rules.
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { run, words } = data;
const [STEP, TICK, LINE, SCOPE, IS_WHOLE] = [0, 1, 2, 3, 4];
const LINE_LEVEL = 3;

// What is in view. `at` and `since` are places in run.steps, or -1; what differs from `since` is
// marked. `level` is that of the last hint that is open.
const view = { tick: 0, at: -1, since: -1, isLit: false, isByLine: false, level: 0 };

const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

// The index of the last item that passes, or -1. Those that pass must come first.
function lastWhere(items, passes) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

// A text, or a grid's { rows, shape }. A grid is stored as its rows, or as changes to another value.
const grids = new Map();
function storedValue(number) {
  const [, base, more] = run.values[number];
  if (typeof base === "string") return base;
  if (grids.has(number)) return grids.get(number);
  let grid;
  if (Array.isArray(base)) {
    grid = { rows: base.map((row) => run.rows[row]), shape: more };
  } else {
    const before = storedValue(base);
    grid = { rows: [...before.rows], shape: before.shape };
    for (let i = 0; i < more.length; i += 3) {
      const [row, column, text] = more.slice(i, i + 3);
      if (grid.rows[row] === before.rows[row]) grid.rows[row] = [...before.rows[row]];
      grid.rows[row][column] = text;
    }
  }
  grids.set(number, grid);
  return grid;
}

function scope(place) {
  const numbers = place < 0 ? [] : run.scopes[run.steps[place][SCOPE]];
  return new Map(numbers.map((number) => [run.values[number][0], storedValue(number)]));
}
