import java.util.*;

class Node {
    int row;
    int col;
    Node next;

    Node(int row, int col) {
        this.row = row;
        this.col = col;
    }
}

class Snake {
    Node tail = new Node(1, 1);
    Node head = tail;

    boolean covers(int row, int col) {
        for (Node node = tail; node != null; node = node.next) {
            if (node.row == row && node.col == col) {
                return true;
            }
        }
        return false;
    }

    void grow(int row, int col) {
        head.next = new Node(row, col);
        head = head.next;
    }

    void shrink() {
        tail = tail.next;
    }
}

public class Main {
    static int n;

    public static void main(String[] args) {
        boolean[][] apples = new boolean[102][102];
        char[] turns = new char[10200];
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int r = sc.nextInt();
            int c = sc.nextInt();
            apples[r][c] = true;
        }
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            int at = sc.nextInt();
            turns[at] = sc.next().charAt(0);
        }
        Snake snake = new Snake();
        int dr = 0;
        int dc = 1;
        int time = 0;
        while (true) {
            time++;
            int row = snake.head.row + dr;
            int col = snake.head.col + dc;
            // aim: cell(row, col);
            if (row < 1 || row > n || col < 1 || col > n) {
                break;
            }
            if (snake.covers(row, col)) {
                break;
            }
            snake.grow(row, col);
            if (apples[row][col]) {
                apples[row][col] = false;
            } else {
                snake.shrink();
            }
            // snake: for (Node p = snake.tail; p != null; p = p.next) cell(p.row, p.col);
            int old = dr;
            if (turns[time] == 'D') {
                dr = dc;
                dc = -old;
            } else if (turns[time] == 'L') {
                dr = -dc;
                dc = old;
            }
        }
        System.out.println(time);
    }
}
