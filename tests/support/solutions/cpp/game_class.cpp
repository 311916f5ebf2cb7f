#include <iostream>
#include <list>
#include <string>
#include <unordered_map>
#include <vector>

enum class Tile { Empty, Apple, Body };

struct Point {
    int row;
    int col;
};

class Game {
public:
    explicit Game(int size) : size(size), tiles(size, std::vector<Tile>(size, Tile::Empty)) {
        body.push_front(Point{0, 0});
        tiles[0][0] = Tile::Body;
    }

    void addApple(int row, int col) {
        tiles[row - 1][col - 1] = Tile::Apple;
    }

    void addTurn(int second, const std::string &side) {
        turns[second] = side;
    }

    int play();

private:
    bool isFree(const Point &p) const {
        if (p.row < 0 || p.row >= size || p.col < 0 || p.col >= size) {
            return false;
        }
        return tiles[p.row][p.col] != Tile::Body;
    }

    bool advance() {
        static const int rows[] = {0, 1, 0, -1};
        static const int cols[] = {1, 0, -1, 0};
        Point next = {body.front().row + rows[heading], body.front().col + cols[heading]};
        // aim: cell(next.row + 1, next.col + 1);
        if (!isFree(next)) {
            return false;
        }
        if (tiles[next.row][next.col] == Tile::Empty) {
            Point tail = body.back();
            tiles[tail.row][tail.col] = Tile::Empty;
            body.pop_back();
        }
        tiles[next.row][next.col] = Tile::Body;
        body.push_front(next);
        // snake: for (auto p : body) cell(p.row + 1, p.col + 1);
        return true;
    }

    int size;
    int heading = 0;
    int elapsed = 0;
    std::vector<std::vector<Tile>> tiles;
    std::list<Point> body;
    std::unordered_map<int, std::string> turns;
};

int Game::play() {
    while (advance()) {
        elapsed++;
        if (turns.count(elapsed) > 0) {
            heading = (heading + (turns[elapsed] == "D" ? 1 : 3)) % 4;
        }
    }
    return elapsed + 1;
}

int main() {
    int size, count;
    std::cin >> size >> count;
    Game game(size);
    for (int i = 0; i < count; i++) {
        int row, col;
        std::cin >> row >> col;
        game.addApple(row, col);
    }
    std::cin >> count;
    for (int i = 0; i < count; i++) {
        int second;
        std::string side;
        std::cin >> second >> side;
        game.addTurn(second, side);
    }
    std::cout << game.play() << std::endl;
}
