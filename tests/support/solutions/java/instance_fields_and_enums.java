import java.awt.Point;
import java.io.*;
import java.util.*;

public class Main {
    enum Tile { EMPTY, APPLE, SNAKE }

    enum Way { RIGHT, DOWN, LEFT, UP }

    private int n;
    private Tile[][] map;
    private Way way = Way.RIGHT;
    private int clock;
    private boolean over;
    private final LinkedList<Point> snake = new LinkedList<>();
    private final Map<Integer, Character> turns = new TreeMap<>();

    private void read() {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new Tile[n + 1][n + 1];
        for (Tile[] row : map) {
            Arrays.fill(row, Tile.EMPTY);
        }
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int r = sc.nextInt();
            int c = sc.nextInt();
            map[r][c] = Tile.APPLE;
        }
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            int at = sc.nextInt();
            turns.put(at, sc.next().charAt(0));
        }
    }

    private void move() {
        int x = snake.getFirst().x;
        int y = snake.getFirst().y;
        switch (way) {
            case RIGHT:
                y++;
                break;
            case DOWN:
                x++;
                break;
            case LEFT:
                y--;
                break;
            default:
                x--;
        }
        // aim: cell(x, y);
        if (x < 1 || y < 1 || x > n || y > n || map[x][y] == Tile.SNAKE) {
            over = true;
            return;
        }
        if (map[x][y] == Tile.EMPTY) {
            Point tail = snake.removeLast();
            map[tail.x][tail.y] = Tile.EMPTY;
        }
        snake.addFirst(new Point(x, y));
        map[x][y] = Tile.SNAKE;
        // snake: for (Point p : snake) cell(p.x, p.y);
    }

    private void solve() throws IOException {
        read();
        snake.add(new Point(1, 1));
        map[1][1] = Tile.SNAKE;
        while (!over) {
            clock++;
            move();
            if (turns.containsKey(clock)) {
                int change = turns.get(clock) == 'D' ? 1 : 3;
                way = Way.values()[(way.ordinal() + change) % 4];
            }
        }
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        bw.write(clock + "\n");
        bw.flush();
    }

    public static void main(String[] args) throws IOException {
        new Main().solve();
    }
}
