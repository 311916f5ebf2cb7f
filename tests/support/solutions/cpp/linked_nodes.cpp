#include <iostream>
using namespace std;

struct Node {
    int y, x;
    Node *next;
    Node(int y, int x) : y(y), x(x), next(nullptr) {}
};

const int dy[] = {-1, 0, 1, 0};
const int dx[] = {0, 1, 0, -1};
Node *head;
Node *tail;

bool bites(int y, int x) {
    for (Node *node = tail; node != nullptr; node = node->next) {
        if (node->y == y && node->x == x) {
            return true;
        }
    }
    return false;
}

int main() {
    int n, k, l;
    cin >> n >> k;
    bool **apple = new bool *[n + 1];
    for (int i = 0; i <= n; i++) {
        apple[i] = new bool[n + 1]();
    }
    for (int i = 0; i < k; i++) {
        int y, x;
        cin >> y >> x;
        apple[y][x] = true;
    }
    cin >> l;
    int *when = new int[l];
    char *side = new char[l];
    for (int i = 0; i < l; i++) {
        cin >> when[i] >> side[i];
    }
    head = tail = new Node(1, 1);
    int d = 1, idx = 0, answer = 0;
    while (1) {
        answer++;
        int ny = head->y + dy[d];
        int nx = head->x + dx[d];
        // aim: cell(ny, nx);
        if (ny < 1 || nx < 1 || ny > n || nx > n || bites(ny, nx)) {
            break;
        }
        head->next = new Node(ny, nx);
        head = head->next;
        if (apple[ny][nx]) {
            apple[ny][nx] = false;
        } else {
            Node *old = tail;
            tail = tail->next;
            delete old;
        }
        // snake: for (Node *p = tail; p; p = p->next) cell(p->y, p->x);
        if (idx < l && when[idx] == answer) {
            d = (d + (side[idx] == 'L' ? 3 : 1)) % 4;
            idx++;
        }
    }
    cout << answer;
}
