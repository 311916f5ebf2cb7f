// The program's variables, and the changes that have been seen in them.
"use strict";

const { MISSING, flatten, field, copy, same, patch } = require("./values.js");

const rootName = (key) => key.slice(key.lastIndexOf(":") + 1).split("@")[0];

/** A function's locals, or the globals, each as a function that reads it. */
class Scope {
  constructor() {
    this.getters = new Map();
    /** Those of the calls that wait for the running one. */
    this.waiting = [];
    this.liveKeys = [];
    /** How many running calls can see it: its own, and those of the functions inside it. */
    this.users = 0;
    this.isWatched = false;
  }

  enter() {
    this.waiting.push(this.getters);
    this.getters = new Map();
  }

  /** The last call's variables stay, for the callbacks that it made. */
  leave() {
    const outer = this.waiting.pop();
    if (this.waiting.length) this.getters = outer;
  }

  read(key) {
    try {
      return this.getters.has(key) ? this.getters.get(key)() : MISSING;
    } catch {
      // `this`, before `super` is called.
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
      for (const key of name ? [] : Object.keys(globalThis)) {
        if (!this.builtIn.has(key) && this.isListed(key)) flatten(key, globalThis[key], found);
      }
      for (const key of scope.getters.keys()) flatten(key, scope.read(key), found);
      for (const [key, value] of found) this.note(key, value, step);
      for (const key of scope.liveKeys) {
        if (!found.has(key) && this.copies.delete(key)) this.changes[key].push([step, null]);
      }
      scope.liveKeys = [...found.keys()];
    }
  }

  note(key, value, step) {
    const old = this.copies.get(key);
    const copied = copy(value);
    if (same(old, copied)) return;
    const change = [step, Number.isSafeInteger(copied) ? copied : patch(old, copied)];
    (this.changes[key] || (this.changes[key] = [])).push(change);
    this.copies.set(key, copied);
    this.changeCount++;
  }
}

module.exports = { Variables };
