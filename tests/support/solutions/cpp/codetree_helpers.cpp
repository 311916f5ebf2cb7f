#include <iostream>
#include <vector>

#define LIMIT 100

using namespace std;

int n, m, k;
int total;
bool fruit[LIMIT + 1][LIMIT + 1];
vector<pair<int, int>> chain;

int IndexOf(char letter) {
    string letters = "UDLR";
    return letters.find(letter);
}

bool Inside(int row, int col) {
    return 1 <= row && row <= n && 1 <= col && col <= n;
}

bool Covered(int row, int col) {
    for (int i = 0; i < (int)chain.size(); i++) {
        if (chain[i].first == row && chain[i].second == col) {
            return true;
        }
    }
    return false;
}

bool Crawl(int way) {
    int rows[4] = {-1, 1, 0, 0};
    int cols[4] = {0, 0, -1, 1};
    int row = chain.back().first + rows[way];
    int col = chain.back().second + cols[way];
    // aim: cell(row, col);
    if (!Inside(row, col)) {
        return false;
    }
    if (fruit[row][col]) {
        fruit[row][col] = false;
    } else {
        chain.erase(chain.begin());
    }
    if (Covered(row, col)) {
        return false;
    }
    chain.push_back(make_pair(row, col));
    // snake: for (auto p : chain) cell(p.first, p.second);
    return true;
}

int main() {
    cin >> n >> m >> k;
    for (int i = 0; i < m; i++) {
        int row, col;
        cin >> row >> col;
        fruit[row][col] = true;
    }
    chain.push_back(make_pair(1, 1));
    bool alive = true;
    for (int i = 0; i < k && alive; i++) {
        char letter;
        int count;
        cin >> letter >> count;
        for (int j = 0; j < count; j++) {
            total++;
            if (!Crawl(IndexOf(letter))) {
                alive = false;
                break;
            }
        }
    }
    cout << total;
    return 0;
}
