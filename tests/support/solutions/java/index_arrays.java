import java.util.*;

public class Main {
    static int n;
    static int head;
    static int tail;
    static int[][] map = new int[101][101];
    static int[] xs = new int[10200];
    static int[] ys = new int[10200];
    static int[] when = new int[101];
    static char[] side = new char[101];
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int r = sc.nextInt();
            int c = sc.nextInt();
            map[r][c] = 1;
        }
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            int at = sc.nextInt();
            when[i] = at;
            side[i] = sc.next().charAt(0);
        }
        xs[0] = 1;
        ys[0] = 1;
        map[1][1] = 2;
        int d = 0;
        int used = 0;
        int t;
        for (t = 1; ; t++) {
            int x = xs[head] + dx[d];
            int y = ys[head] + dy[d];
            // aim: cell(x, y);
            if (x < 1 || x > n || y < 1 || y > n || map[x][y] == 2) {
                break;
            }
            head++;
            xs[head] = x;
            ys[head] = y;
            if (map[x][y] == 0) {
                map[xs[tail]][ys[tail]] = 0;
                tail++;
            }
            map[x][y] = 2;
            // snake: for (int p = tail; p <= head; p++) cell(xs[p], ys[p]);
            if (used < l && when[used] == t) {
                if (side[used] == 'L') {
                    d = (d + 3) % 4;
                } else {
                    d = (d + 1) % 4;
                }
                used++;
            }
        }
        System.out.print(t);
    }
}
