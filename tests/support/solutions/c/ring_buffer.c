#include <stdio.h>
#define SIZE 128

typedef struct {
    int r, c;
} Cell;

int map[101][101];
Cell ring[SIZE];
int front, rear;
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

void push(int r, int c) {
    ring[rear].r = r;
    ring[rear].c = c;
    rear = (rear + 1) % SIZE;
}

Cell pop(void) {
    Cell first = ring[front];
    front = (front + 1) % SIZE;
    return first;
}

int main(void) {
    int n, k, l, i;
    int at[100];
    char side[100];
    scanf("%d %d", &n, &k);
    for (i = 0; i < k; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        map[a][b] = 1;
    }
    scanf("%d", &l);
    for (i = 0; i < l; i++) {
        scanf("%d %c", &at[i], &side[i]);
    }
    int r = 1, c = 1, d = 0, t = 0, turn = 0;
    push(r, c);
    map[r][c] = 2;
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        // aim: cell(r, c);
        if (r < 1 || r > n || c < 1 || c > n || map[r][c] == 2) {
            break;
        }
        if (map[r][c] == 0) {
            Cell tail = pop();
            map[tail.r][tail.c] = 0;
        }
        map[r][c] = 2;
        push(r, c);
        // snake: for (int j = front; j != rear; j = (j + 1) % SIZE) cell(ring[j].r, ring[j].c);
        if (turn < l && at[turn] == t) {
            d = (d + (side[turn] == 'D' ? 1 : 3)) % 4;
            turn++;
        }
    }
    printf("%d\n", t);
    return 0;
}
