#include <iostream>
#include <vector>
using namespace std;

enum Direction { EAST, SOUTH, WEST, NORTH };

struct End {
    int x, y;
};

const int EMPTY = -1;
const int APPLE = 9;
int moveX[4] = {0, 1, 0, -1};
int moveY[4] = {1, 0, -1, 0};

Direction turned(Direction d, char side) {
    switch (side) {
    case 'L':
        return Direction((d + 3) % 4);
    default:
        return Direction((d + 1) % 4);
    }
}

int main() {
    int n, k, l;
    cin >> n >> k;
    int ground[n][n];
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            ground[i][j] = EMPTY;
        }
    }
    for (int i = 0; i < k; i++) {
        int x, y;
        cin >> x >> y;
        ground[x - 1][y - 1] = APPLE;
    }
    cin >> l;
    vector<int> seconds(l);
    vector<char> sides(l);
    for (int i = 0; i < l; i++) {
        cin >> seconds[i] >> sides[i];
    }
    End head = {0, 0};
    End tail = {0, 0};
    Direction d = EAST;
    int cnt = 0, used = 0;
    while (true) {
        cnt++;
        ground[head.x][head.y] = d;
        head.x += moveX[d];
        head.y += moveY[d];
        // aim: cell(head.x + 1, head.y + 1);
        if (head.x < 0 || head.y < 0 || head.x >= n || head.y >= n) {
            break;
        }
        int found = ground[head.x][head.y];
        if (found != EMPTY && found != APPLE) {
            break;
        }
        ground[head.x][head.y] = d;
        if (found == EMPTY) {
            int way = ground[tail.x][tail.y];
            ground[tail.x][tail.y] = EMPTY;
            tail.x += moveX[way];
            tail.y += moveY[way];
        }
        // snake: for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) if (ground[i][j] != EMPTY && ground[i][j] != APPLE) cell(i + 1, j + 1);
        if (used < l && seconds[used] == cnt) {
            d = turned(d, sides[used]);
            used++;
        }
    }
    cout << cnt << "\n";
}
