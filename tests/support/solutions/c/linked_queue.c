#include <stdio.h>
#include <stdlib.h>

typedef enum { RIGHT, DOWN, LEFT, UP } Heading;

typedef struct Node {
    int x, y;
    struct Node *link;
} Node;

typedef struct {
    Node *first;
    Node *last;
} Queue;

void enqueue(Queue *q, int x, int y) {
    Node *node = (Node *)malloc(sizeof(Node));
    node->x = x;
    node->y = y;
    node->link = NULL;
    if (q->first == NULL) {
        q->first = node;
    } else {
        q->last->link = node;
    }
    q->last = node;
}

void dequeue(Queue *q) {
    Node *node = q->first;
    q->first = node->link;
    free(node);
}

int main() {
    int n, k, l;
    scanf("%d%d", &n, &k);
    int **board = malloc(n * sizeof(int *));
    for (int i = 0; i < n; i++) {
        board[i] = calloc(n, sizeof(int));
    }
    for (int i = 0; i < k; i++) {
        int x, y;
        scanf("%d%d", &x, &y);
        board[x - 1][y - 1] = 1;
    }
    int when;
    char side[2];
    scanf("%d%d%s", &l, &when, side);
    Queue snake = {NULL, NULL};
    Heading heading = RIGHT;
    int x = 0, y = 0, second = 0;
    enqueue(&snake, x, y);
    board[x][y] = 2;
    for (;;) {
        second++;
        switch (heading) {
        case RIGHT:
            y++;
            break;
        case DOWN:
            x++;
            break;
        case LEFT:
            y--;
            break;
        case UP:
            x--;
            break;
        }
        // aim: cell(x + 1, y + 1);
        if (x < 0 || y < 0 || x >= n || y >= n || board[x][y] == 2) {
            printf("%d", second);
            exit(0);
        }
        enqueue(&snake, x, y);
        if (board[x][y] != 1) {
            board[snake.first->x][snake.first->y] = 0;
            dequeue(&snake);
        }
        board[x][y] = 2;
        // snake: for (Node *p = snake.first; p; p = p->link) cell(p->x + 1, p->y + 1);
        if (second == when) {
            heading = (heading + (side[0] == 'D' ? 1 : 3)) % 4;
            if (--l > 0) {
                scanf("%d%s", &when, side);
            }
        }
    }
}
