// Records one run as `request.json` asks (`node -r recorder.js main.js`), through the calls that
// probes.py puts into the program. docs/trace-format.md specifies the files.
"use strict";

const Module = require("module");
const path = require("path");
const { modules, stringify } = require("./values.js");
const { Variables } = require("./variables.js");

// Taken before the host guards them.
const { readFileSync, writeFileSync, renameSync } = require("fs");

const [ENTER, AGAIN, LEAVE] = [0, 1, 2];
const RETURN = 0;
const CHECK_EVERY = 512;
const KEPT_TEXT = 1 << 20;
const PIECE_COST = 16;

const folder = process.cwd();
const load = (name) => JSON.parse(readFileSync(name, "utf8"));
const request = load("request.json");
const { sites, conditions } = load("sites.json");
const [windowStart, windowEnd] = request.window;
const windowStop = windowEnd > windowStart ? windowEnd : -1;
const variables = new Variables(request.keys, request.cells, request.names);
const scopes = sites.map(([, , name]) => variables.scope(name));
const unmarked = new Set(request.unmarked);
const runs = new Uint32Array(sites.length);
const conditionRuns = new Uint32Array(conditions.length);
const marks = [];
const outcomes = [];
const openLoops = [];
// For each running call, the statement that made it, and whether it has its result.
const calls = [];
// The start and the end of what is printed: a flood's answer is on its last line.
const prints = { start: [], middle: [], end: [], size: 0, hasSkipped: false };

let steps = new Uint32Array(1 << 16);
let count = 0;
let nextCheck = 0;
let laps = 0;
// How many of the request's moments have passed, and the count of steps that ends the next.
let momentsPassed = 0;
let due = dueCount();
let isOn = true;
let statement = 0;
// Whether the latest return was made by a throw.
let wasUnwinding = false;
// A site is tired once it has run `most_runs` times inside the window.
let wasTired = false;
let deadline = seconds() + request.seconds;

function seconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function dueCount() {
  return momentsPassed < request.moments.length ? request.moments[momentsPassed] + 1 : -1;
}

function read(mayReadAll) {
  if (variables.watches.length) variables.readWatched(count - 1);
  else if (mayReadAll) variables.readAll(count - 1);
}

function readLastValues() {
  read(count <= windowStop || request.moments.includes(count - 1));
}

function step(site) {
  if (!isOn) return;
  if (count === due) {
    read(true);
    momentsPassed++;
    due = dueCount();
  }
  if (count >= windowStart && count <= windowStop) {
    const isTired = ++runs[site] > request.most_runs;
    if (!(isTired && wasTired)) read(true);
    wasTired = isTired;
  }
  if (count === steps.length) {
    const larger = new Uint32Array(2 * count);
    larger.set(steps);
    steps = larger;
  }
  steps[count++] = statement = site;
}

/** A statement that throws after a call of its own has come back would pass for that call. */
function stepOnThrower() {
  if (steps[count - 1] === RETURN && !wasUnwinding && statement) step(statement);
}

/** A step that an endless run must keep taking, so the limits are checked here. */
function lap(site) {
  if (!isOn && ++laps % CHECK_EVERY === 0 && seconds() > deadline) halt("timeout");
  if (isOn && count >= nextCheck) {
    nextCheck = Math.min(count + CHECK_EVERY, request.steps);
    const isFull = count >= request.steps || marks.length > request.marks;
    if (isFull || variables.changeCount > request.changes || seconds() > deadline) cut();
  }
  step(site);
}

const isMarked = (loop) => isOn && request.marks > 0 && !unmarked.has(loop);

function mark(loop, kind) {
  if (kind === ENTER) openLoops.push(loop);
  marks.push([count, loop, kind]);
  read(false);
}

/** Does nothing for a loop that is not marked, or that a `continue` has left already. */
function leave(loop) {
  if (isOn && openLoops[openLoops.length - 1] === loop) mark(openLoops.pop(), LEAVE);
}

/** A function sees its own variables and those of the functions around it. */
function use(site, change) {
  for (; site; site = sites[site][3]) {
    if (sites[site][0] === "entry") scopes[site].users += change;
  }
}

const probes = {
  isReading: variables.watches.length > 0 || windowStop >= 0 || due >= 0,
  step,
  leave,
  enter(site, loop) {
    if (isMarked(loop)) mark(loop, ENTER);
    lap(site);
  },
  again(site, loop) {
    if (isMarked(loop) && runs[site] < request.most_runs) mark(loop, AGAIN);
    lap(site);
  },
  call(site) {
    const caller = statement;
    lap(site);
    if (!isOn) return;
    calls.push({ caller, hasResult: false });
    scopes[site].enter();
    use(site, 1);
  },
  /** As `call`. Gives the probes for this call, whose every step brings its variables back. */
  callAsync(site) {
    probes.call(site);
    const scope = scopes[site];
    const { getters } = scope;
    const own = Object.create(probes);
    for (const name of ["step", "enter", "again", "caught"]) {
      own[name] = (at, loop) => {
        probes[name](at, loop);
        // The functions inside it use these probes too.
        if (scopes[at] === scope) scope.getters = getters;
      };
    }
    own.bind = (owner, key, getter) => {
      if (variables.scope(owner) !== scope) probes.bind(owner, key, getter);
      else if (variables.isListed(key)) getters.set(key, getter);
    };
    return probes.isReading ? own : probes;
  },
  /** After the entry, because the arguments are the state that this pass starts in. */
  recur(site, loop) {
    if (isMarked(loop)) mark(loop, scopes[site].calls === 1 ? ENTER : AGAIN);
  },
  back(site, loop) {
    if (!isOn) return;
    if (openLoops[openLoops.length - 1] === loop) leave(loop);
    else if (windowStop < 0 && scopes[site].isWatched) read(false);
    step(RETURN);
    variables.giveBack(calls.length);
    scopes[site].leave();
    use(site, -1);
    statement = calls.pop().caller;
  },
  gives(value) {
    if (isOn && calls.length) calls[calls.length - 1].hasResult = true;
    return value;
  },
  /** As `back`, for a function that calls `gives` unless it throws. */
  ends(site, loop) {
    if (!isOn) return;
    const { hasResult } = calls[calls.length - 1];
    if (!hasResult) stepOnThrower();
    probes.back(site, loop);
    wasUnwinding = !hasResult;
  },
  caught(site) {
    stepOnThrower();
    step(site);
    if (isOn && calls.length) calls[calls.length - 1].hasResult = false;
  },
  test(condition, value) {
    const isInside = isOn && count > windowStart && count <= windowStop;
    if (isInside && ++conditionRuns[condition] <= request.operands) {
      outcomes.push([count - 1, condition, Boolean(value)]);
    }
    return value;
  },
  bind(owner, key, getter) {
    if (isOn && variables.isListed(key)) variables.scope(owner).getters.set(key, getter);
  },
  unbind(owner, key) {
    if (isOn && probes.isReading) variables.scope(owner).getters.delete(key);
  },
  borrow(owner, key, getter) {
    if (isOn && variables.isListed(key)) variables.borrow(owner, key, getter, calls.length);
  },
};

/** The recording is full. Let the program run on a little, to learn whether it ends. */
function cut() {
  readLastValues();
  isOn = false;
  if (!request.grace) halt("halted");
  write("timeout");
  deadline = seconds() + request.grace;
}

function halt(why) {
  write(why);
  process.removeAllListeners("exit");
  process.exit(0);
}

function write(stopped) {
  const kept = [...prints.middle, ...prints.end];
  const gap = prints.hasSkipped ? [[kept[0][0], "\n...\n", kept[0][2]]] : [];
  const report = { marks, outcomes, changes: variables.changes, stopped, complete: isOn };
  report.inexact = [...variables.inexact];
  report.prints = [...prints.start, ...gap, ...kept];
  const file = (name) => path.join(folder, name);
  writeFileSync(file("steps.bin"), steps.subarray(0, count));
  writeFileSync(file("report.part"), stringify(report));
  renameSync(file("report.part"), file("report.json"));
}

function tap(stream, name) {
  stream.write = (data, ...rest) => {
    const text = (typeof data === "string" ? data : Buffer.from(data).toString()).slice(-KEPT_TEXT);
    if (prints.size > KEPT_TEXT) {
      prints.hasSkipped = prints.hasSkipped || prints.middle.length > 0;
      prints[prints.start.length ? "middle" : "start"] = prints.end;
      Object.assign(prints, { end: [], size: 0 });
    }
    prints.end.push([Math.max(0, count - 1), text, name]);
    prints.size += text.length + PIECE_COST;
    const done = rest.find((argument) => typeof argument === "function");
    if (done) done();
    return true;
  };
}

tap(process.stdout, "output");
tap(process.stderr, "errors");
Object.defineProperty(globalThis, "snakeDebug$", { value: probes });

const realRequire = Module.prototype.require;
Module.prototype.require = function (name) {
  const loaded = realRequire.call(this, name);
  if (Object(loaded) === loaded) modules.add(loaded);
  return loaded;
};

// Unwinding recorded a return for each call. Drop those, to end on the line that threw.
process.on("uncaughtExceptionMonitor", (error) => {
  const frames = String(error && error.stack).match(/^ +at .*/gm) || [];
  const calls = frames.filter((frame) => /^(?! +at Object\.<anonymous>).*main\.m?js/.test(frame));
  const isWhole = frames.some((frame) => /Object\.<anonymous>|node:/.test(frame));
  let unwound = isWhole ? calls.length : count;
  while (isOn && unwound-- > 0 && steps[count - 1] === RETURN) count--;
});

process.on("exit", () => {
  while (isOn && openLoops.length) mark(openLoops.pop(), LEAVE);
  if (isOn) readLastValues();
  write(null);
});
