#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define X first
#define Y second
#define all(v) v.begin(), v.end()
#define OUTSIDE(v) \
    ((v) < 1 || (v) > n)
using namespace std;
typedef pair<int, int> pii;

int n, k, l;
set<pii> apples;
map<int, char> turns;
vector<pii> body;

int main() {
    scanf("%d %d", &n, &k);
    rep(i, k) {
        pii apple;
        scanf("%d %d", &apple.X, &apple.Y);
        apples.insert(apple);
    }
    scanf("%d", &l);
    rep(i, l) {
        int x;
        char c;
        scanf("%d %c", &x, &c);
        turns[x] = c;
    }
    int dr = 0, dc = 1;
    body.push_back(make_pair(1, 1));
    for (int sec = 1;; sec++) {
        pii head = make_pair(body[0].X + dr, body[0].Y + dc);
        // aim: cell(head.X, head.Y);
        if (OUTSIDE(head.X) || OUTSIDE(head.Y) || find(all(body), head) != body.end()) {
            printf("%d\n", sec);
            return 0;
        }
        body.insert(body.begin(), head);
        if (apples.count(head)) {
            apples.erase(head);
        } else {
            body.pop_back();
        }
        // snake: for (auto p : body) cell(p.first, p.second);
        if (turns.count(sec)) {
            swap(dr, dc);
            if (turns[sec] == 'D') {
                dc = -dc;
            } else {
                dr = -dr;
            }
        }
    }
}
