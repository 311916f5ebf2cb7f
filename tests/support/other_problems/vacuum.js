const [n, m, ...rest] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let [r, c, d] = rest.splice(0, 3);
const room = [];
for (let i = 0; i < n; i++) room.push(rest.splice(0, m));
const dr = [-1, 0, 1, 0], dc = [0, 1, 0, -1];
let cleaned = 0;
while (room[r][c] !== 1) {  // main loop
  if (room[r][c] === 0) {
    room[r][c] = 2;  // writes
    cleaned++;
  }
  let way = -1;
  for (let i = 0; i < 4 && way < 0; i++) {
    d = (d + 3) % 4;
    if (room[r + dr[d]][c + dc[d]] === 0) way = 1;
  }
  r += way * dr[d];
  c += way * dc[d];
}
console.log(cleaned);
