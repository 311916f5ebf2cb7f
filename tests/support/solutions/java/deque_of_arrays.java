import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static int[][] board;
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};
    static Map<Integer, String> turns = new HashMap<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine().trim());
        board = new int[n][n];
        int k = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < k; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken());
            int c = Integer.parseInt(st.nextToken());
            board[r - 1][c - 1] = 1;
        }
        int l = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < l; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int at = Integer.parseInt(st.nextToken());
            turns.put(at, st.nextToken());
        }
        Deque<int[]> snake = new ArrayDeque<>();
        snake.addLast(new int[] {0, 0});
        board[0][0] = 2;
        int x = 0;
        int y = 0;
        int d = 0;
        int time = 0;
        while (true) {
            time++;
            int nx = x + dx[d];
            int ny = y + dy[d];
            // aim: cell(nx + 1, ny + 1);
            if (nx < 0 || ny < 0 || nx >= n || ny >= n) {
                break;
            }
            if (board[nx][ny] == 2) {
                break;
            }
            if (board[nx][ny] != 1) {
                int[] tail = snake.pollFirst();
                board[tail[0]][tail[1]] = 0;
            }
            board[nx][ny] = 2;
            snake.addLast(new int[] {nx, ny});
            x = nx;
            y = ny;
            // snake: for (int[] p : snake) cell(p[0] + 1, p[1] + 1);
            if (turns.containsKey(time)) {
                if (turns.get(time).equals("D")) {
                    d = (d + 1) % 4;
                } else {
                    d = (d + 3) % 4;
                }
            }
        }
        System.out.println(time);
    }
}
