"""Right solutions in each language, into which the tests put one fault at a time."""

import shutil

import pytest

from snake_debug.programs.languages.loading import load_program
from tests.support.slipped_programs import BAEKJOON as PYTHON

CPP = """\
#include <cstdio>
#include <cstdlib>
#include <deque>
int board[102][102], turn[10102];
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int main() {
    int n, k, l, r = 1, c = 1, d = 0, t = 0;
    scanf("%d %d", &n, &k);
    for (int a, b; k--; board[a][b] = 1) scanf("%d %d", &a, &b);
    scanf("%d", &l);
    while (l--) {
        int x;
        char letter;
        scanf("%d %c", &x, &letter);
        turn[x] = letter == 'D' ? 1 : 3;
    }
    std::deque<int> snake = {103};
    board[1][1] = 2;
    while (true) {
        t++;
        r += dr[d], c += dc[d];
        if (r < 1 || c < 1 || r > n || c > n || board[r][c] == 2) break;
        if (!board[r][c]) {
            board[snake[0] / 102][snake[0] % 102] = 0;
            snake.pop_front();
        }
        board[r][c] = 2;
        snake.push_back(r * 102 + c);
        d = (d + turn[t]) % 4;
    }
    printf("%d\\n", t);
    return 0;
}
"""

C = (
    CPP.replace("cstdio", "stdio.h")
    .replace("cstdlib", "stdlib.h")
    .replace("<deque>", "<stdbool.h>")
    .replace("std::deque<int> snake = {103};", "int snake[10102] = {103}, tail = 0;")
    .replace("snake[0]", "snake[tail]")
    .replace("snake.pop_front()", "tail++")
    .replace("snake.push_back(r * 102 + c)", "snake[t] = r * 102 + c")
)

JAVA = """\
import java.io.*;
import java.util.*;
public class Main {
    static int[][] board = new int[102][102];
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
    static Map<Integer, Integer> turns = new HashMap<>();
    static int t;
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine()), r = 1, c = 1, d = 0;
        for (int k = Integer.parseInt(in.readLine()); k > 0; k--) {
            String[] words = in.readLine().split(" ");
            board[Integer.parseInt(words[0])][Integer.parseInt(words[1])] = 1;
        }
        for (int l = Integer.parseInt(in.readLine()); l > 0; l--) {
            String[] words = in.readLine().split(" ");
            turns.put(Integer.parseInt(words[0]), words[1].equals("D") ? 1 : 3);
        }
        Deque<int[]> snake = new ArrayDeque<>();
        snake.add(new int[] {1, 1});
        board[1][1] = 2;
        while (true) {
            t++;
            r += dr[d];
            c += dc[d];
            if (r < 1 || c < 1 || r > n || c > n || board[r][c] == 2) break;
            if (board[r][c] == 0) {
                int[] tail = snake.poll();
                board[tail[0]][tail[1]] = 0;
            }
            board[r][c] = 2;
            snake.add(new int[] {r, c});
            d = (d + turns.getOrDefault(t, 0)) % 4;
        }
        System.out.println(t);
    }
}
"""

JAVASCRIPT = """\
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\\n");
const n = Number(lines[0]), k = Number(lines[1]);
const apples = new Set(lines.slice(2, 2 + k));
const turns = new Map(lines.slice(3 + k).map((line) => line.split(" ")));
const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const snake = ["1 1"];
let r = 1, c = 1, d = 0, t = 0;
while (true) {
  t++;
  r += steps[d][0];
  c += steps[d][1];
  const cell = `${r} ${c}`;
  if (r < 1 || c < 1 || r > n || c > n || snake.includes(cell)) break;
  if (!apples.delete(cell)) snake.shift();
  snake.push(cell);
  if (turns.has(String(t))) d = (d + (turns.get(String(t)) === "D" ? 1 : 3)) % 4;
}
console.log(t);
"""

SOURCES = {"py": PYTHON, "cpp": CPP, "c": C, "java": JAVA, "js": JAVASCRIPT}
TOOLS = {"cpp": "g++", "c": "gcc", "java": "javac", "js": "node"}


def edited(source, *edits):
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def write(folder, suffix, *edits, source=None, encoding="utf-8"):
    """The program, edited and saved. Skips the test if its toolchain is missing."""
    if suffix in TOOLS and not shutil.which(TOOLS[suffix]):
        pytest.skip(f"{TOOLS[suffix]} is not installed")
    path = folder / f"snake.{suffix}"
    path.write_bytes(edited(source or SOURCES[suffix], *edits).encode(encoding))
    return load_program(path)


def line_of(program, text):
    [line] = [number for number, line in enumerate(program.lines, 1) if text in line]
    return line
