import java.util.*;

public class Main {
    static int n;
    static int[][] step = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    static Set<Integer> apples = new HashSet<>();
    static Queue<Integer> body = new ArrayDeque<>();
    static String[] turns = new String[10200];

    static void go(int r, int c, int dir, int time) {
        int nr = r + step[dir][0];
        int nc = c + step[dir][1];
        // aim: cell(nr, nc);
        int code = nr * 1000 + nc;
        if (nr < 1 || nc < 1 || nr > n || nc > n || body.contains(code)) {
            System.out.println(time + 1);
            System.exit(0);
        }
        body.offer(code);
        if (!apples.remove(code)) {
            body.poll();
        }
        // snake: for (int p : body) cell(p / 1000, p % 1000);
        int next = dir;
        if ("D".equals(turns[time + 1])) {
            next = (dir + 1) % 4;
        }
        if ("L".equals(turns[time + 1])) {
            next = (dir + 3) % 4;
        }
        go(nr, nc, next, time + 1);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int r = sc.nextInt();
            int c = sc.nextInt();
            apples.add(r * 1000 + c);
        }
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            int at = sc.nextInt();
            turns[at] = sc.next();
        }
        body.offer(1001);
        go(1, 1, 0, 0);
    }
}
