import java.util.*;

public class Main {
    static class Point {
        int r;
        int c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static class Turn {
        int time;
        char side;

        Turn(int time, char side) {
            this.time = time;
            this.side = side;
        }
    }

    static int size;
    static boolean[][] apple = new boolean[101][101];
    static List<Point> body = new ArrayList<>();
    static Queue<Turn> turns = new LinkedList<>();
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static boolean isWall(int r, int c) {
        return r < 1 || r > size || c < 1 || c > size;
    }

    static boolean isBody(int r, int c) {
        for (Point part : body) {
            if (part.r == r && part.c == c) {
                return true;
            }
        }
        return false;
    }

    static int play() {
        int dir = 1;
        int seconds = 0;
        body.add(new Point(1, 1));
        while (true) {
            seconds++;
            Point head = body.get(body.size() - 1);
            int nr = head.r + DR[dir];
            int nc = head.c + DC[dir];
            // aim: cell(nr, nc);
            if (isWall(nr, nc) || isBody(nr, nc)) {
                return seconds;
            }
            body.add(new Point(nr, nc));
            if (apple[nr][nc]) {
                apple[nr][nc] = false;
            } else {
                body.remove(0);
            }
            // snake: for (Point p : body) cell(p.r, p.c);
            if (!turns.isEmpty() && turns.peek().time == seconds) {
                Turn turn = turns.poll();
                dir = turn.side == 'D' ? (dir + 1) % 4 : (dir + 3) % 4;
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        size = sc.nextInt();
        int apples = sc.nextInt();
        for (int i = 0; i < apples; i++) {
            int r = sc.nextInt();
            int c = sc.nextInt();
            apple[r][c] = true;
        }
        int count = sc.nextInt();
        for (int i = 0; i < count; i++) {
            int time = sc.nextInt();
            turns.add(new Turn(time, sc.next().charAt(0)));
        }
        System.out.println(play());
    }
}
