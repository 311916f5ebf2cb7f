import java.util.*;

public class Main {
    static int n;
    static char[][] grid = new char[102][102];
    static int[] turns = new int[10200];
    static final String ARROWS = ">v<^";
    static final int[] DY = {0, 1, 0, -1};
    static final int[] DX = {1, 0, -1, 0};

    public static void main(String[] args) {
        for (char[] row : grid) {
            Arrays.fill(row, '.');
        }
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int r = sc.nextInt();
            int c = sc.nextInt();
            grid[r][c] = 'A';
        }
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            int at = sc.nextInt();
            turns[at] = sc.next().equals("D") ? 1 : 3;
        }
        int headY = 1;
        int headX = 1;
        int tailY = 1;
        int tailX = 1;
        int dir = 0;
        int time = 0;
        boolean alive = true;
        do {
            time++;
            grid[headY][headX] = ARROWS.charAt(dir);
            headY += DY[dir];
            headX += DX[dir];
            // aim: cell(headY, headX);
            if (headY < 1 || headY > n || headX < 1 || headX > n) {
                alive = false;
            } else if (grid[headY][headX] != '.' && grid[headY][headX] != 'A') {
                alive = false;
            } else {
                if (grid[headY][headX] == '.') {
                    int went = ARROWS.indexOf(grid[tailY][tailX]);
                    grid[tailY][tailX] = '.';
                    tailY += DY[went];
                    tailX += DX[went];
                }
                grid[headY][headX] = ARROWS.charAt(dir);
                // snake: for (int p = 1; p <= n; p++) for (int q = 1; q <= n; q++) if (ARROWS.indexOf(grid[p][q]) >= 0) cell(p, q);
                dir = (dir + turns[time]) % 4;
            }
        } while (alive);
        System.out.println(time);
    }
}
