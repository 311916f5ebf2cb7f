import java.util.*;

public class Main {
    static int[][] ways = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static void spread(char[][] map) {
        List<int[]> burning = new ArrayList<>();
        for (int i = 0; i < map.length; i++)
            for (int j = 0; j < map[i].length; j++)
                if (map[i][j] == 'F') burning.add(new int[] {i, j});
        for (int[] cell : burning)
            for (int[] way : ways) {
                int a = cell[0] + way[0], b = cell[1] + way[1];
                if (a < 0 || a >= map.length || b < 0 || b >= map[a].length || map[a][b] != 'T') continue;
                map[a][b] = 'F';  // writes
            }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int n = in.nextInt(), m = in.nextInt(), hours = in.nextInt();
            char[][] wood = new char[n][m];
            for (int i = 0; i < n; i++) wood[i] = in.next().toCharArray();
            for (int hour = 0; hour < hours; hour++) {  // main loop
                spread(wood);
            }
            for (char[] row : wood) System.out.println(new String(row));
        }
    }
}
