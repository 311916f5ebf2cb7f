import java.util.*;

public class Main {
    static final int CAPACITY = 128;
    static int n;
    static int front;
    static int rear;
    static int[][] ring = new int[CAPACITY][2];
    static boolean[][] food = new boolean[101][101];
    static HashMap<Integer, Character> turns = new HashMap<>();

    static void push(int r, int c) {
        ring[rear][0] = r;
        ring[rear][1] = c;
        rear = (rear + 1) % CAPACITY;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int r = sc.nextInt();
            int c = sc.nextInt();
            food[r - 1][c - 1] = true;
        }
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            int at = sc.nextInt();
            turns.put(at, sc.next().charAt(0));
        }
        int[] dr = {0, 1, 0, -1};
        int[] dc = {1, 0, -1, 0};
        int row = 0;
        int col = 0;
        int way = 0;
        int sec = 0;
        push(row, col);
        game:
        while (true) {
            sec++;
            row += dr[way];
            col += dc[way];
            // aim: cell(row + 1, col + 1);
            if (row < 0 || row >= n || col < 0 || col >= n) {
                break;
            }
            for (int i = front; i != rear; i = (i + 1) % CAPACITY) {
                if (ring[i][0] == row && ring[i][1] == col) {
                    break game;
                }
            }
            push(row, col);
            if (food[row][col]) {
                food[row][col] = false;
            } else {
                front = (front + 1) % CAPACITY;
            }
            // snake: for (int p = front; p != rear; p = (p + 1) % CAPACITY) cell(ring[p][0] + 1, ring[p][1] + 1);
            char turn = turns.getOrDefault(sec, ' ');
            if (turn == 'D') {
                way = (way + 1) % 4;
            } else if (turn == 'L') {
                way = (way + 3) % 4;
            }
        }
        System.out.println(sec);
    }
}
