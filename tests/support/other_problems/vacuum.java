import java.util.Scanner;

public class Main {
    static int[] dy = {-1, 0, 1, 0}, dx = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int y = in.nextInt(), x = in.nextInt(), d = in.nextInt();
        int[][] room = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) room[i][j] = in.nextInt();
        int cleaned = 0;
        while (room[y][x] != 1) {  // main loop
            if (room[y][x] == 0) {
                room[y][x] = 2;  // writes
                cleaned++;
            }
            int way = -1;
            for (int i = 0; i < 4 && way < 0; i++) {
                d = (d + 3) % 4;
                if (room[y + dy[d]][x + dx[d]] == 0) way = 1;
            }
            y += way * dy[d];
            x += way * dx[d];
        }
        System.out.println(cleaned);
    }
}
