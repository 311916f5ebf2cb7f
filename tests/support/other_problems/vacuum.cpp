#include <cstdio>
int room[50][50], n, m, cleaned;
int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

void clean(int r, int c, int d) {  // main loop
  if (room[r][c] == 0) {
    room[r][c] = 2;  // writes
    cleaned++;
  }
  for (int i = 0; i < 4; i++) {
    d = (d + 3) % 4;
    if (room[r + dr[d]][c + dc[d]] == 0) {
      clean(r + dr[d], c + dc[d], d);
      return;
    }
  }
  if (room[r - dr[d]][c - dc[d]] != 1) clean(r - dr[d], c - dc[d], d);
}

int main() {
  int r, c, d;
  scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) scanf("%d", &room[i][j]);
  clean(r, c, d);
  printf("%d\n", cleaned);
}
