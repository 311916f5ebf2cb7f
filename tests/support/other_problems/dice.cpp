#include <iostream>
#include <vector>
using namespace std;

int faces[5][6] = {{}, {3, 1, 0, 5, 4, 2}, {2, 1, 5, 0, 4, 3}, {4, 0, 2, 3, 5, 1}, {1, 5, 2, 3, 0, 4}};
int dx[] = {0, 0, 0, -1, 1}, dy[] = {0, 1, -1, 0, 0};

vector<int> rolled(const vector<int>& die, int way) {
  vector<int> next(6);
  for (int i = 0; i < 6; i++) next[i] = die[faces[way][i]];
  return next;
}

int main() {
  int n, m, x, y, k;
  cin >> n >> m >> x >> y >> k;
  vector<vector<int>> floor(n, vector<int>(m));
  for (auto& row : floor)
    for (int& cell : row) cin >> cell;
  vector<int> die(6);
  while (k--) {  // main loop
    int way;
    cin >> way;
    int nx = x + dx[way], ny = y + dy[way];
    if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
    x = nx, y = ny;
    die = rolled(die, way);
    if (floor[x][y] == 0) {
      floor[x][y] = die[5];  // writes
    } else {
      die[5] = floor[x][y];
      floor[x][y] = 0;
    }
    cout << die[0] << "\n";
  }
}
