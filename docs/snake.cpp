// One bug to find: snake-debug docs/snake.cpp
#include <deque>
#include <iostream>
using namespace std;

int board[101][101];
char turn[10101];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main() {
  int n, k, l, a, b;
  cin >> n >> k;
  while (k--) cin >> a >> b, board[a][b] = 1;
  cin >> l;
  while (l--) cin >> a, cin >> turn[a];

  deque<pair<int, int>> snake = {{1, 1}};
  int r = 1, c = 1, d = 0, t = 0;
  while (true) {
    t++;
    r += dr[d];
    c += dc[d];
    if (r < 1 || r > n || c < 1 || c > n) break;
    if (board[r][c] == 2) break;
    if (board[r][c] == 0) {
      auto tail = snake.front();
      board[tail.first][tail.second] = 0;
      snake.pop_front();
    }
    board[r][c] = 2;
    snake.push_back({r, c});
    if (turn[t] == 'D') d = (d + 1) % 4;
    if (turn[t] == 'L') d = (d + 3) % 4;
  }
  cout << t << endl;
}
