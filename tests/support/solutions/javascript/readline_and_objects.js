const readline = require("readline")
const rl = readline.createInterface({ input: process.stdin, output: process.stdout })
const words = []

function solve(next) {
  const size = Number(next())
  const apples = []
  for (let left = Number(next()); left > 0; left--) {
    apples.push({ r: Number(next()), c: Number(next()) })
  }
  const turns = new Map()
  for (let left = Number(next()); left > 0; left--) {
    turns.set(Number(next()), next())
  }
  const inside = (r, c) => r >= 1 && r <= size && c >= 1 && c <= size
  const moves = [[0, 1], [1, 0], [0, -1], [-1, 0]]
  const body = [{ r: 1, c: 1 }]
  let dir = 0
  for (let time = 1; ; time++) {
    const r = body[0].r + moves[dir][0]
    const c = body[0].c + moves[dir][1]
    // aim: cell(r, c);
    if (!inside(r, c) || body.some((part) => part.r === r && part.c === c)) {
      return time
    }
    body.unshift({ r, c })
    const found = apples.findIndex((apple) => apple.r === r && apple.c === c)
    if (found >= 0) {
      apples.splice(found, 1)
    } else {
      body.pop()
    }
    // snake: for (const p of body) cell(p.r, p.c);
    if (turns.has(time)) {
      dir = turns.get(time) === "D" ? (dir + 1) % 4 : (dir + 3) % 4
    }
  }
}

rl.on("line", (line) => {
  words.push(...line.trim().split(/\s+/))
}).on("close", () => {
  let read = 0
  console.log(solve(() => words[read++]))
  process.exit()
})
