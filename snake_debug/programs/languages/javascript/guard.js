// Stops a program before it changes a file outside its scratch folder, or starts another program.
//
// Its reads and writes are redirected, so what it goes on to do is no longer what its author meant.
// One that copies a note and deletes the original would write the copy to scratch, and lose both.
"use strict";

const fs = require("fs");
const path = require("path");
const Module = require("module");

const FOLDER = process.cwd();
const STREAMS = /^(\/dev\/(null|tty|std(in|out|err)|fd\/\d+)|nul)$/i;
// Each function that changes files, with the arguments that name them.
const CHANGES = {
  open: [0],
  writeFile: [0],
  appendFile: [0],
  createWriteStream: [0],
  truncate: [0],
  unlink: [0],
  rm: [0],
  rmdir: [0],
  rename: [0, 1],
  copyFile: [1],
  cp: [1],
};
const { writeSync } = fs;

function stop() {
  const line = /main\.m?js:(\d+)/.exec(new Error().stack);
  writeSync(2, `\nsnake-debug: changes-files ${line ? line[1] : 0}\n`);
  // Unlike process.exit, this runs none of the program's handlers.
  process.reallyExit(1);
}

function isScratch(file) {
  if (file instanceof URL) return isScratch(require("url").fileURLToPath(file));
  // Anything else is a descriptor, which was looked at when it was opened.
  if (typeof file !== "string" && !Buffer.isBuffer(file)) return true;
  return STREAMS.test(file) || path.resolve(String(file)).startsWith(FOLDER + path.sep);
}

function onlyReads(flags) {
  if (typeof flags === "string") return !/[wa+]/.test(flags);
  return typeof flags !== "number" || !(flags & (fs.constants.O_WRONLY | fs.constants.O_RDWR));
}

function guard(target, name, kind) {
  const original = target[name];
  if (!original) return;
  target[name] = function (...given) {
    const isReading = kind === "open" && onlyReads(given[1]);
    if (!isReading && !CHANGES[kind].every((at) => isScratch(given[at]))) stop();
    return original.apply(this, given);
  };
}

for (const kind of Object.keys(CHANGES)) {
  guard(fs, kind, kind);
  guard(fs, `${kind}Sync`, kind);
  guard(fs.promises, kind, kind);
}
const processes = require("child_process");
for (const name of ["spawn", "exec", "execFile", "spawnSync", "execSync", "execFileSync", "fork"]) {
  processes[name] = stop;
}
Module.syncBuiltinESMExports();

module.exports = { FOLDER };
