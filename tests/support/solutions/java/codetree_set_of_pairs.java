import java.util.*;

class Pair {
    final int x;
    final int y;

    Pair(int x, int y) {
        this.x = x;
        this.y = y;
    }

    @Override
    public boolean equals(Object other) {
        Pair that = (Pair) other;
        return x == that.x && y == that.y;
    }

    @Override
    public int hashCode() {
        return x * 1000 + y;
    }
}

public class Main {
    static int n;
    static int time;
    static boolean[][] apple = new boolean[100][100];
    static Deque<Pair> snake = new ArrayDeque<>();
    static Set<Pair> taken = new HashSet<>();
    static int[] dx = {1, -1, 0, 0};
    static int[] dy = {0, 0, 1, -1};

    static boolean move(int dir) {
        int nx = snake.peekFirst().x + dx[dir];
        int ny = snake.peekFirst().y + dy[dir];
        // aim: cell(nx + 1, ny + 1);
        if (!(0 <= nx && nx < n && 0 <= ny && ny < n)) {
            return false;
        }
        if (apple[nx][ny]) {
            apple[nx][ny] = false;
        } else {
            taken.remove(snake.pollLast());
        }
        Pair head = new Pair(nx, ny);
        if (taken.contains(head)) {
            return false;
        }
        snake.addFirst(head);
        taken.add(head);
        // snake: for (Pair p : snake) cell(p.x + 1, p.y + 1);
        return true;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int m = sc.nextInt();
        int k = sc.nextInt();
        for (int i = 0; i < m; i++) {
            int x = sc.nextInt();
            int y = sc.nextInt();
            apple[x - 1][y - 1] = true;
        }
        snake.add(new Pair(0, 0));
        taken.add(new Pair(0, 0));
        boolean ended = false;
        while (k-- > 0 && !ended) {
            int dir = "DURL".indexOf(sc.next());
            int count = sc.nextInt();
            for (int i = 0; i < count; i++) {
                time++;
                if (!move(dir)) {
                    ended = true;
                    break;
                }
            }
        }
        System.out.println(time);
    }
}
