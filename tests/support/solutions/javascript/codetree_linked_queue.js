"use strict";
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m, k] = lines[0].trim().split(" ").map(Number);

class Node {
  constructor(x, y) {
    this.x = x;
    this.y = y;
    this.next = null;
  }
}

class Queue {
  constructor() {
    this.front = null;
    this.rear = null;
  }

  push(x, y) {
    const node = new Node(x, y);
    if (this.front === null) {
      this.front = node;
    } else {
      this.rear.next = node;
    }
    this.rear = node;
  }

  pop() {
    const node = this.front;
    this.front = node.next;
    return node;
  }
}

const grid = Array.from({ length: n + 1 }, () => Array(n + 1).fill("."));
for (let i = 1; i <= m; i++) {
  const [r, c] = lines[i].trim().split(" ").map(Number);
  grid[r][c] = "A";
}
const steps = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
const snake = new Queue();
snake.push(1, 1);
grid[1][1] = "S";
let time = 0;

function move(letter) {
  const x = snake.rear.x + steps[letter][0];
  const y = snake.rear.y + steps[letter][1];
  // aim: cell(x, y);
  if (x < 1 || x > n || y < 1 || y > n) {
    return false;
  }
  if (grid[x][y] !== "A") {
    const tail = snake.pop();
    grid[tail.x][tail.y] = ".";
  }
  if (grid[x][y] === "S") {
    return false;
  }
  snake.push(x, y);
  grid[x][y] = "S";
  // snake: for (let p = snake.front; p; p = p.next) cell(p.x, p.y);
  return true;
}

commands: for (let i = 0; i < k; i++) {
  const [letter, count] = lines[1 + m + i].trim().split(" ");
  for (let done = 0; done < Number(count); done++) {
    time++;
    if (!move(letter)) {
      break commands;
    }
  }
}
console.log(time);
