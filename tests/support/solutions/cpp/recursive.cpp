#include <cstdio>
#include <queue>
using namespace std;

struct Pos {
    int r, c;
};

int N, K, L;
int field[102][102];
char command[10001];
int dr[] = {0, 1, 0, -1};
int dc[] = {1, 0, -1, 0};
queue<Pos> snake;

int go(int r, int c, int d, int sec) {
    int nr = r + dr[d];
    int nc = c + dc[d];
    // aim: cell(nr, nc);
    if (nr < 1 || nr > N || nc < 1 || nc > N || field[nr][nc] == -1) {
        return sec;
    }
    if (field[nr][nc] == 0) {
        Pos last = snake.front();
        snake.pop();
        field[last.r][last.c] = 0;
    }
    field[nr][nc] = -1;
    snake.push({nr, nc});
    // snake: for (auto q = snake; !q.empty(); q.pop()) cell(q.front().r, q.front().c);
    if (sec <= 10000 && command[sec] == 'D') {
        d = (d + 1) % 4;
    } else if (sec <= 10000 && command[sec] == 'L') {
        d = (d + 3) % 4;
    }
    return go(nr, nc, d, sec + 1);
}

int main() {
    scanf("%d%d", &N, &K);
    while (K--) {
        int r, c;
        scanf("%d%d", &r, &c);
        field[r][c] = 1;
    }
    scanf("%d", &L);
    while (L--) {
        int x;
        scanf("%d", &x);
        scanf(" %c", &command[x]);
    }
    snake.push({1, 1});
    field[1][1] = -1;
    printf("%d\n", go(1, 1, 0, 1));
    return 0;
}
