
const hints = [...document.querySelectorAll(".hint")];
const lastStep = run?.steps.at(-1);
const placeOf = (step) => lastWhere(run.steps, (one) => one[STEP] <= step);
const hasEnded = () => run?.isTied && view.tick > lastStep[TICK] && lastStep[STEP] === run.count - 1;
// A button that is disabled for real would drop the keyboard's focus.
const enable = (id, isEnabled) => byId(id).setAttribute("aria-disabled", !isEnabled);

function drawSentence() {
  const { tick, at } = view;
  const isAtStep = view.isLit && at >= 0 && !hasEnded();
  const remark = isAtStep && view.level >= LINE_LEVEL && run.remarks[run.steps[at][STEP]];
  const isAfterGap = isAtStep && view.isByLine && run.steps[at][STEP] !== (run.steps[at - 1]?.[STEP] ?? -1) + 1;
  const difference = showsRival() && data.differences[tick];
  const said = [run?.untied, isAfterGap && words.gap, difference, data.sentences?.[tick], hasEnded() && view.isLit && run.ended];
  const hasOtherBoard = isAtStep && run.isTied && run.steps[at][TICK] !== tick;
  const pieces = ((hasOtherBoard && words.otherBoard) || remark || said.filter(Boolean).join(" ")).split(/`([^`]+)`/);
  byId("sentence").replaceChildren(...pieces.map((text, n) => (n % 2 ? make("code", "", text) : text)));
  byId("sentence").classList.toggle("remark", Boolean(remark));
}

function draw() {
  const { tick } = view;
  drawSentence();
  byId("slider").value = tick;
  if (document.activeElement !== byId("tick")) byId("tick").value = tick;
  enable("tick-back", tick > data.first);
  enable("tick-on", tick < data.last);
  if (data.frames) drawGames();
  else drawGrids();
  if (run) {
    enable("line-back", lineTarget(-1) >= 0);
    enable("line-on", lineTarget(1) >= 0);
    drawRun();
  }
}

// The place of a tick's last step, or -1 if the page has none of it.
function endOf(tick) {
  const place = lastWhere(run.steps, (step) => step[TICK] <= tick);
  return run.steps[place]?.[TICK] === tick ? place : -1;
}

function toTick(wanted, isLit = true) {
  const tick = clamp(wanted, data.first, data.last);
  Object.assign(view, { tick, isByLine: false });
  if (run?.isTied) {
    const shown = run.shown == null || view.level < LINE_LEVEL ? -1 : placeOf(run.shown);
    const at = run.steps[shown]?.[TICK] === tick ? shown : endOf(tick);
    Object.assign(view, { at, since: endOf(tick - 1), isLit });
    if (hasEnded()) Object.assign(view, { at: run.steps.length - 1, since: -1 });
  }
  draw();
}

// The place one step on (1) or back (-1), or -1. Where no line is lit yet, on is to the tick's first.
function lineTarget(way) {
  const { at, tick } = view;
  if (at >= 0 && view.isLit) return run.steps[at + way] ? at + way : -1;
  if (!run.isTied) return way > 0 ? 0 : -1;
  const place = lastWhere(run.steps, (step) => step[TICK] < tick + (way < 0)) + (way > 0);
  return Math.min(place, run.steps.length - 1);
}

function toLine(at) {
  if (at < 0) return;
  const since = run.steps[at - 1]?.[STEP] === run.steps[at][STEP] - 1 ? at - 1 : -1;
  Object.assign(view, { at, since, isLit: true, isByLine: true });
  if (run.isTied) view.tick = clamp(run.steps[at][TICK], data.first, data.last);
  draw();
}

// To where the last open hint that has a place leads.
function reset() {
  const levels = Object.keys(data.stops).filter((level) => level <= view.level);
  const [tick, step] = data.stops[Math.max(...levels)];
  Object.assign(view, { tick: clamp(tick, data.first, data.last), at: run ? 0 : -1, since: -1, isLit: false });
  if (step === null) toTick(tick, false);
  else toLine(placeOf(step));
}

const firstClosed = () => hints.find((hint) => hint.open === false);

// The hints under the stepper say which are open, however they were opened.
function followHints(isStart) {
  const closed = firstClosed();
  const last = closed ? hints[hints.indexOf(closed) - 1] : hints.at(-1);
  const level = Number(last.dataset.level);
  if (level === view.level && !isStart) return;
  view.level = level;
  document.body.classList.toggle("shows-lines", level >= LINE_LEVEL);
  if (byId("guide")) {
    const lead = last.querySelector(".lead p") ?? last.querySelector("p");
    byId("lead").replaceChildren(lead?.cloneNode(true) ?? "");
    byId("more").href = `#${last.id}`;
    byId("next-hint").textContent = closed ? closed.dataset.button : words.lastHint;
    byId("next-hint").hidden = hints.length === 1;
    enable("next-hint", Boolean(closed));
  }
  const legend = [...data.legend, ...(showsRival() ? [["differs", "\u00a0", words.differs]] : [])];
  byId("legend").replaceChildren(...legend.map(([role, glyph, text]) => make("span", "", make("b", role, glyph), text)));
  reset();
}

const actions = {
  "tick-back": () => toTick(view.tick - 1),
  "tick-on": () => toTick(view.tick + 1),
  reset,
  ...(run && { "line-back": () => toLine(lineTarget(-1)), "line-on": () => toLine(lineTarget(1)) }),
};
const keys = { ArrowLeft: "tick-back", ArrowRight: "tick-on", ArrowUp: "line-back", ArrowDown: "line-on" };
const main = document.querySelector("main");

function stepping(action) {
  action();
  main.scrollIntoView({ block: "nearest" });
}

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => stepping(action));
document.addEventListener("keydown", (event) => {
  const action = actions[keys[event.key]];
  // Below the code, up and down scroll the findings as usual.
  const isInView = main.getBoundingClientRect().bottom > innerHeight / 2;
  if (action && isInView && event.target !== byId("tick") && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    stepping(action);
  }
});
for (const field of [byId("slider"), byId("tick")]) {
  Object.assign(field, { min: data.first, max: data.last });
  field.addEventListener("input", () => field.value && toTick(Math.round(field.valueAsNumber)));
}
for (const event of ["change", "blur"]) byId("tick").addEventListener(event, () => (byId("tick").value = view.tick));
byId("tick").style.setProperty("--digits", String(data.last).length);
for (const hint of hints) hint.addEventListener("toggle", () => followHints(false));
byId("next-hint")?.addEventListener("click", () => {
  firstClosed()?.setAttribute("open", "");
  followHints(false);
});

document.body.classList.add("stepping");
main.classList.toggle("no-board", !data.frames && !data.grids.length);
main.classList.toggle("terse", !data.frames);
followHints(true);
const resizes = new ResizeObserver(() => requestAnimationFrame(draw));
resizes.observe(main);
