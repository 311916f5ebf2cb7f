#include <iostream>
using namespace std;

int n, k, l;
int grid[101][101];
int sy[10201], sx[10201];
int turnTime[101];
char turnSide[101];
const int DY[4] = {0, 1, 0, -1};
const int DX[4] = {1, 0, -1, 0};

int main() {
    cin >> n >> k;
    for (int i = 0; i < k; ++i) {
        int y, x;
        cin >> y >> x;
        grid[y][x] = 1;
    }
    cin >> l;
    for (int i = 0; i < l; ++i) {
        cin >> turnTime[i] >> turnSide[i];
    }
    int head = 0, tail = 0;
    int y = 1, x = 1, dir = 0, next = 0, sec = 0;
    sy[head] = y;
    sx[head] = x;
    grid[y][x] = -1;
    while (true) {
        ++sec;
        y += DY[dir];
        x += DX[dir];
        // aim: cell(y, x);
        if (y < 1 || y > n || x < 1 || x > n || grid[y][x] == -1) {
            break;
        }
        ++head;
        sy[head] = y;
        sx[head] = x;
        if (grid[y][x] == 0) {
            grid[sy[tail]][sx[tail]] = 0;
            ++tail;
        }
        grid[y][x] = -1;
        // snake: for (int i = tail; i <= head; i++) cell(sy[i], sx[i]);
        if (next < l && turnTime[next] == sec) {
            dir = (dir + (turnSide[next] == 'D' ? 1 : 3)) % 4;
            ++next;
        }
    }
    cout << sec << endl;
    return 0;
}
