#include <array>
#include <deque>
#include <iostream>
#include <tuple>
#include <vector>
using namespace std;

struct World {
    static int side;
    static int now;
    static deque<array<int, 2>> worm;
};
int World::side = 0;
int World::now = 0;
deque<array<int, 2>> World::worm;

int main() {
    int k, l;
    cin >> World::side >> k;
    vector<vector<bool>> food(World::side, vector<bool>(World::side));
    for (int i = 0; i < k; i++) {
        int r, c;
        cin >> r >> c;
        food[r - 1][c - 1] = true;
    }
    cin >> l;
    vector<tuple<int, char>> plan;
    for (int i = 0; i < l; i++) {
        int x;
        char c;
        cin >> x >> c;
        plan.emplace_back(x, c);
    }
    plan.emplace_back(20000, 'D');
    auto crashes = [&](int r, int c) {
        if (r < 0 || c < 0 || r >= World::side || c >= World::side) {
            return true;
        }
        for (const auto &part : World::worm) {
            if (part[0] == r && part[1] == c) {
                return true;
            }
        }
        return false;
    };
    const int step[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int way = 0;
    bool over = false;
    World::worm.push_front({0, 0});
    for (const auto &order : plan) {
        while (!over && World::now < get<0>(order)) {
            World::now++;
            int r = World::worm[0][0] + step[way][0];
            int c = World::worm[0][1] + step[way][1];
            // aim: cell(r + 1, c + 1);
            if (crashes(r, c)) {
                over = true;
                continue;
            }
            World::worm.push_front({r, c});
            if (food[r][c]) {
                food[r][c] = false;
            } else {
                World::worm.pop_back();
            }
            // snake: for (auto p : World::worm) cell(p[0] + 1, p[1] + 1);
        }
        if (over) {
            break;
        }
        way = (way + (get<1>(order) == 'D' ? 1 : 3)) % 4;
    }
    cout << World::now << '\n';
}
