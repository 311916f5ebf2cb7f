import java.util.Scanner;

public class Main {
    static int[][] faces = {{0, 1, 2, 3, 4, 5}, {3, 1, 0, 5, 4, 2}, {2, 1, 5, 0, 4, 3}, {4, 0, 2, 3, 5, 1}, {1, 5, 2, 3, 0, 4}};
    static int[] dx = {0, 0, 0, -1, 1}, dy = {0, 1, -1, 0, 0}, die = new int[6];
    static int[][] floor;
    static int n, m, x, y;

    static boolean move(int way) {
        int nx = x + dx[way], ny = y + dy[way];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) return false;
        x = nx;
        y = ny;
        int[] old = die.clone();
        for (int i = 0; i < 6; i++) die[i] = old[faces[way][i]];
        if (floor[x][y] == 0) {
            floor[x][y] = die[5];  // writes
        } else {
            die[5] = floor[x][y];
            floor[x][y] = 0;
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        x = in.nextInt();
        y = in.nextInt();
        int k = in.nextInt();
        floor = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                floor[i][j] = in.nextInt();
            }
        }
        for (int i = 0; i < k; i++) {  // main loop
            if (move(in.nextInt())) System.out.println(die[0]);
        }
    }
}
