const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const n = Number(input[0]);
const k = Number(input[1]);
const board = Array.from({ length: n }, () => new Array(n).fill(0));
let x = 0;
let y = 0;
for (let i = 0; i < k; i++) {
  const [x, y] = input[2 + i].trim().split(" ").map(Number);
  board[x - 1][y - 1] = 1;
}
const turns = {};
for (const line of input.slice(3 + k)) {
  const [at, side] = line.trim().split(" ");
  turns[at] = side;
}
const dx = [0, 1, 0, -1];
const dy = [1, 0, -1, 0];
const snake = [[0, 0]];
board[0][0] = 2;
let d = 0;
let time = 0;
while (true) {
  time++;
  x += dx[d];
  y += dy[d];
  // aim: cell(x + 1, y + 1);
  if (x < 0 || y < 0 || x >= n || y >= n) {
    break;
  }
  if (board[x][y] === 2) {
    break;
  }
  if (board[x][y] === 0) {
    const [tx, ty] = snake.shift();
    board[tx][ty] = 0;
  }
  board[x][y] = 2;
  snake.push([x, y]);
  // snake: for (const p of snake) cell(p[0] + 1, p[1] + 1);
  if (turns[time] === "D") {
    d = (d + 1) % 4;
  } else if (turns[time] === "L") {
    d = (d + 3) % 4;
  }
}
console.log(time);
