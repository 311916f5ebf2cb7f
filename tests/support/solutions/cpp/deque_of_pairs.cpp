#include <deque>
#include <iostream>
#include <queue>
using namespace std;

int board[101][101];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k, l;
    cin >> n >> k;
    for (int i = 0; i < k; i++) {
        int r, c;
        cin >> r >> c;
        board[r - 1][c - 1] = 1;
    }
    queue<pair<int, char>> turns;
    cin >> l;
    while (l--) {
        int x;
        char c;
        cin >> x >> c;
        turns.push({x, c});
    }
    deque<pair<int, int>> body;
    body.push_back({0, 0});
    board[0][0] = 2;
    int dir = 0;
    int t = 0;
    while (true) {
        t++;
        int nx = body.back().first + dx[dir];
        int ny = body.back().second + dy[dir];
        // aim: cell(nx + 1, ny + 1);
        if (nx < 0 || nx > (n - 1) || ny < 0 || ny > (n - 1)) {
            break;
        }
        if (board[nx][ny] == 2) {
            break;
        }
        if (board[nx][ny] != 1) {
            board[body.front().first][body.front().second] = 0;
            body.pop_front();
        }
        board[nx][ny] = 2;
        body.push_back({nx, ny});
        // snake: for (auto p : body) cell(p.first + 1, p.second + 1);
        if (!turns.empty() && turns.front().first == t) {
            if (turns.front().second == 'D') {
                dir = (dir + 1) % 4;
            } else {
                dir = (dir + 3) % 4;
            }
            turns.pop();
        }
    }
    cout << t << '\n';
    return 0;
}
