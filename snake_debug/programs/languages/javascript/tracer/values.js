// Copies the program's values in the form of docs/trace-format.md, and describes their changes.
// Objects are read through their fields, never through their getters.
"use strict";

const { EventEmitter } = require("events");

const MAX_CELLS = 150000;
const MAX_DEPTH = 4;
const MAX_STRING = 2000;
const MAX_CHAIN = 11000;
const MAX_FIELDS = 16;
const MAX_BIGINT = 1n << 2000n;
const FEW = 4;
// Dropped in front, dropped at the back, added in front: how queues usually change.
const SHIFTS = [[1, 0, 0], [0, 0, 0], [0, 1, 1], [0, 0, 1], [0, 1, 0]];
const UNDEFINED = { opaque: "undefined" };

/** What a variable has before it is set, and a field that is not there. */
const MISSING = Symbol("missing");
/** What `require` gave the program. */
const modules = new WeakSet();

/** How many strings `copy` has cut short, and the lists that `chain` has. */
const cuts = { count: 0, chains: new WeakSet() };

/** The last copy of each list and record, which is kept for as long as it is right. */
const copies = new WeakMap();
let hasBigInts = false;

const isObject = (value) => Object.prototype.toString.call(value) === "[object Object]";
const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
const isHidden = (value) =>
  typeof value === "function" || value instanceof EventEmitter || modules.has(value);

function fields(object) {
  const found = [];
  for (const name of Object.keys(object)) {
    const property = Object.getOwnPropertyDescriptor(object, name);
    if ("value" in property && !isHidden(property.value)) found.push([name, property.value]);
  }
  return found;
}

/** Whether an object is a record, and no table from keys to values. */
function hasNames(entries) {
  const isName = ([name]) => /^[\p{L}_$][\p{L}\d_$]*$/u.test(name);
  return entries.length > 0 && entries.length < MAX_FIELDS && entries.every(isName);
}

const isLink = (node, name, next) =>
  isObject(next) && name in next && next.constructor === node.constructor;

/** Whether an object with an empty field looks like the last node of a linked list. */
function mayLink(node, entries) {
  const held = entries.filter(([name, item]) => item !== null && !isLink(node, name, item));
  const isData = ([, item]) => typeof item === "number" || (isList(item) && item.length <= FEW);
  return held.length > 0 && held.every(isData);
}

function chain(node, link) {
  const nodes = new Set();
  for (; isObject(node) && !nodes.has(node) && nodes.size < MAX_CHAIN; node = node[link]) {
    nodes.add(node);
  }
  const found = [...nodes];
  if (found.length === MAX_CHAIN) cuts.chains.add(found);
  return found;
}

/** Adds a variable, or each of an object's fields. `node.next*` lists the nodes along `next`. */
function flatten(key, value, found, depth = 0) {
  if (value === MISSING || isHidden(value)) return;
  const entries = isObject(value) && depth < 3 ? fields(value) : [];
  if (!hasNames(entries)) {
    found.set(key, value);
    return;
  }
  for (const [name, item] of entries) {
    if (isLink(value, name, item) || (item === null && mayLink(value, entries))) {
      found.set(`${key}.${name}*`, chain(value, name));
    } else {
      flatten(`${key}.${name}`, item, found, depth + 1);
    }
  }
}

/** The field that `flatten` gives this name. */
function field(owner, name) {
  if (owner !== MISSING && name.endsWith("*")) return chain(owner, name.slice(0, -1));
  const property = isObject(owner) && Object.getOwnPropertyDescriptor(owner, name);
  return property && "value" in property ? property.value : MISSING;
}

function copy(value, depth = 0) {
  if (typeof value === "number") return Number.isFinite(value) ? value : { opaque: `${value}` };
  if (typeof value === "boolean" || value === null) return value;
  if (typeof value === "string") return copyString(value);
  if (typeof value === "bigint") {
    hasBigInts = true;
    return -MAX_BIGINT < value && value < MAX_BIGINT ? value : { opaque: "<huge number>" };
  }
  if (value === undefined) return UNDEFINED;
  if (depth > MAX_DEPTH) return { opaque: "..." };
  const old = copies.get(value);
  if (old && isUnchanged(value, old)) return old.copied;
  const earlierCuts = cuts.count;
  const copied = copyAnew(value, depth);
  if (cuts.count > earlierCuts) return copied;
  // Object.values would run a getter, which `fields` leaves out.
  const isData = copied.object && fields(value).length === Object.keys(value).length;
  const items = copied.list || (isData && Object.values(value));
  const names = isData && Object.keys(value);
  if (items) copies.set(value, { copied, items, names, held: copied.object && copied.object[1] });
  return copied;
}

function copyString(text) {
  if (text.length > MAX_STRING) cuts.count++;
  return text.slice(0, MAX_STRING);
}

/** Whether a copy is still right. False for one that holds a container, which may have changed. */
function isUnchanged(value, { items, names, held }) {
  if (held && Object.keys(value).some((name, at) => name !== names[at])) return false;
  const now = held ? Object.values(value) : value;
  if (now.length !== items.length) return false;
  for (let at = 0; at < now.length; at++) {
    if ((now[at] === undefined && !held ? UNDEFINED : now[at]) !== items[at]) return false;
  }
  return !held || held.every(([, item]) => typeof item !== "object");
}

function copyAnew(value, depth) {
  const copyItem = (item) => copy(item, depth + 1);
  const copyEntry = (entry) => entry.map(copyItem);
  if (isList(value)) {
    const cells = value.length * (isList(value[0]) ? value[0].length || 1 : 1);
    if (cells > MAX_CELLS) return { opaque: "<too large to show>" };
    const list = [];
    for (let at = 0; at < value.length; at++) list.push(copy(value[at], depth + 1));
    return { list };
  }
  if (value instanceof Set) return { set: Array.from(value, copyItem) };
  if (value instanceof Map) return { map: Array.from(value, copyEntry) };
  if (!isObject(value) || isHidden(value)) return { opaque: `<${typeof value}>` };
  const entries = fields(value);
  if (!hasNames(entries)) {
    const asKey = (name) => (`${parseInt(name)}` === name ? copy(Number(name)) : name);
    return { map: entries.map(([name, item]) => [asKey(name), copyItem(item)]) };
  }
  const kept = entries.filter(([name, item]) => item !== null && !isLink(value, name, item));
  const name = value.constructor && value.constructor !== Object ? value.constructor.name : "";
  return { object: [name, kept.map(copyEntry)] };
}

function same(one, other) {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return false;
  if (!Array.isArray(one)) {
    for (const kind in one) return same(one[kind], other[kind]);
  }
  return one.length === other.length && one.every((item, at) => same(item, other[at]));
}

/** From one copy to another that differs from it. */
function patch(old, value) {
  const kind = ["list", "set", "map"].find((name) => old && value && old[name] && value[name]);
  if (!kind) return ["=", value];
  const [olds, items] = [old[kind], value[kind]];
  const changed = [];
  let at = olds.length === items.length ? 0 : items.length;
  const findChanges = (most) => {
    for (; at < items.length && changed.length <= most; at++) {
      if (!same(olds[at], items[at])) changed.push(at);
    }
  };
  findChanges(FEW);
  const hasFewChanges = changed.length > 0 && changed.length <= FEW;
  for (const [start, dropped, added] of hasFewChanges ? [] : SHIFTS) {
    const stop = olds.length - dropped;
    let kept = 0;
    while (start + kept < stop && same(olds[start + kept], items[added + kept])) kept++;
    if (kept && start + kept === stop) {
      return ["ends", items.slice(0, added), start, stop, items.slice(added + kept)];
    }
  }
  findChanges(Infinity);
  return changed.length ? ["at", changed.map((i) => [i, patch(olds[i], items[i])])] : ["=", value];
}

/** As JSON, in which a BigInt is a number with all its digits. */
function stringify(value) {
  // A program may teach BigInt a `toJSON`, which gives a string.
  return hasBigInts ? withBigInts(value) : JSON.stringify(value);
}

function withBigInts(value) {
  if (typeof value === "bigint") return `${value}`;
  if (Array.isArray(value)) return `[${value.map(withBigInts)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const entry = ([name, item]) => `${JSON.stringify(name)}:${withBigInts(item)}`;
  return `{${Object.entries(value).map(entry)}}`;
}

module.exports = { MISSING, modules, cuts, flatten, field, copy, same, patch, stringify };
