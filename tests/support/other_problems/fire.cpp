#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> wood;
int n, m;

void light(int a, int b) {
  if (a < 0 || a >= n || b < 0 || b >= m || wood[a][b] != 'T') return;
  wood[a][b] = 'F';  // writes
}

int main() {
  int cases, hours;
  cin >> cases;
  while (cases--) {
    cin >> n >> m >> hours;
    wood.resize(n);
    for (string& row : wood) cin >> row;
    for (int hour = 0; hour < hours; hour++) {  // main loop
      vector<string> before = wood;
      for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
          if (before[i][j] != 'F') continue;
          light(i - 1, j);
          light(i + 1, j);
          light(i, j - 1);
          light(i, j + 1);
        }
    }
    for (string& row : wood) cout << row << "\n";
  }
}
