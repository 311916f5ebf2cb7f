// The program's variables, and the changes that have been seen in them.
"use strict";

const { MISSING, cuts, flatten, field, copy, same, patch } = require("./values.js");

const rootName = (key) => key.slice(key.lastIndexOf(":") + 1).split("@")[0];

/** A function's locals, or the globals, each as a function that reads it. */
class Scope {
  constructor() {
    this.getters = new Map();
    /** In place of those, the ones that the running closures were made with. */
    this.borrowed = null;
    /** Both, of the calls that wait for the running one. */
    this.waiting = [];
    this.calls = 0;
    this.liveKeys = [];
    /** How many running calls can see it: its own, and those of the functions inside it. */
    this.users = 0;
    this.isWatched = false;
  }

  enter() {
    this.waiting.push(this.getters, this.borrowed);
    this.getters = new Map();
    this.borrowed = null;
    this.calls++;
  }

  /** The last call's variables stay, for the callbacks that it made. */
  leave() {
    this.borrowed = this.waiting.pop();
    const outer = this.waiting.pop();
    if (--this.calls) this.getters = outer;
  }

  keys() {
    const own = this.getters.keys();
    return this.borrowed ? new Set([...own, ...this.borrowed.keys()]) : own;
  }

  read(key) {
    const getter = this.borrowed?.get(key) ?? this.getters.get(key);
    try {
      return getter ? getter() : MISSING;
    } catch {
      // `this` before `super` is called, or a variable before its declaration.
      return MISSING;
    }
  }
}

class Variables {
  constructor(keys, cells, names) {
    this.scopes = new Map();
    this.changes = Object.create(null);
    this.changeCount = 0;
    this.copies = new Map();
    this.inexact = new Set();
    this.loans = [];
    this.builtIn = new Set(Object.keys(globalThis));
    this.scope("").users = 1;
    this.watches = [...keys.map((key) => [key]), ...Object.entries(cells)].map(([key, cells]) => {
      const scope = this.scope(key.slice(0, Math.max(0, key.indexOf(":"))));
      const [name, ...path] = key.split(".");
      scope.isWatched = true;
      return { key, scope, name, path, cells };
    });
    this.names = new Set(this.watches.length ? [] : names);
    this.listed = new Map();
  }

  /** Whether the request's `names` let this variable be read. */
  isListed(key) {
    if (!this.names.size) return true;
    if (!this.listed.has(key)) this.listed.set(key, this.names.has(rootName(key)));
    return this.listed.get(key);
  }

  scope(name) {
    if (!this.scopes.has(name)) this.scopes.set(name, new Scope());
    return this.scopes.get(name);
  }

  /** Until the call at this depth returns, the key is read by this getter. */
  borrow(owner, key, getter, depth) {
    const scope = this.scope(owner);
    if (this.watches.length && !scope.isWatched) return;
    const last = this.loans[this.loans.length - 1];
    if (!(last && last.depth === depth && last.scope === scope)) {
      this.loans.push({ depth, scope, before: scope.borrowed });
      scope.borrowed = new Map(scope.borrowed);
    }
    scope.borrowed.set(key, getter);
  }

  giveBack(depth) {
    while (this.loans.length && this.loans[this.loans.length - 1].depth === depth) {
      const { scope, before } = this.loans.pop();
      scope.borrowed = before;
    }
  }

  /** Listing the globals is slow, so with `names` only those are looked for. */
  undeclared() {
    if (!this.names.size) return Object.keys(globalThis);
    return [...this.names].filter((name) => Object.prototype.propertyIsEnumerable.call(globalThis, name));
  }

  readWatched(step) {
    for (const { key, scope, name, path, cells } of this.watches) {
      if (!scope.users) continue;
      const isUndeclared = !scope.getters.has(name) && name in globalThis && !this.builtIn.has(name);
      const value = path.reduce(field, isUndeclared ? globalThis[name] : scope.read(name));
      if (value === MISSING) continue;
      if (cells) this.note(`${key}[]`, cells.map(([i, j]) => value?.[i]?.[j] ?? null), step);
      else this.note(key, value, step);
    }
  }

  readAll(step) {
    for (const [name, scope] of this.scopes) {
      if (!scope.users) continue;
      const found = new Map();
      // Assigning to a name that was never declared makes a global.
      for (const key of name ? [] : this.undeclared()) {
        if (!this.builtIn.has(key)) flatten(key, globalThis[key], found);
      }
      for (const key of scope.keys()) flatten(key, scope.read(key), found);
      for (const [key, value] of found) this.note(key, value, step);
      for (const key of scope.liveKeys) {
        if (!found.has(key) && this.copies.delete(key)) this.changes[key].push([step, null]);
      }
      scope.liveKeys = [...found.keys()];
    }
  }

  note(key, value, step) {
    const old = this.copies.get(key);
    const earlierCuts = cuts.count;
    const copied = copy(value);
    if (cuts.count > earlierCuts || cuts.chains.has(value)) this.inexact.add(key);
    if (same(old, copied)) return;
    const change = [step, Number.isSafeInteger(copied) ? copied : patch(old, copied)];
    (this.changes[key] || (this.changes[key] = [])).push(change);
    this.copies.set(key, copied);
    this.changeCount++;
  }
}

module.exports = { Variables };
