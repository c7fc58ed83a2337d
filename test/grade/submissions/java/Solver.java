import java.util.Arrays;

/** IDA* with the Manhattan distance. */
public class Solver {
    private static final String KEYS = "wdsa";
    private static final int[] DOWN = {-1, 0, 1, 0};
    private static final int[] RIGHT = {0, 1, 0, -1};

    static String solve(int[][] board) {
        int[] tiles = Arrays.stream(board).flatMapToInt(Arrays::stream).toArray();
        int blank = 0;
        while (tiles[blank] != 0) {
            blank++;
        }
        StringBuilder keys = new StringBuilder();
        int budget = 0;
        while (!search(tiles, board.length, blank, -1, budget, keys)) {
            budget++;
        }
        return keys.toString();
    }

    private static boolean search(int[] tiles, int size, int blank, int previous, int budget, StringBuilder keys) {
        int distance = distance(tiles, size);
        if (distance == 0 || distance > budget) {
            return distance == 0;
        }
        for (int way = 0; way < 4; way++) {
            int row = blank / size + DOWN[way];
            int col = blank % size + RIGHT[way];
            int next = row * size + col;
            if (row < 0 || row >= size || col < 0 || col >= size || next == previous) {
                continue;
            }
            tiles[blank] = tiles[next];
            tiles[next] = 0;
            if (search(tiles, size, next, blank, budget - 1, keys)) {
                keys.insert(0, KEYS.charAt(way));
                return true;
            }
            tiles[next] = tiles[blank];
            tiles[blank] = 0;
        }
        return false;
    }

    private static int distance(int[] tiles, int size) {
        int sum = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            int home = tiles[cell] - 1;
            if (home >= 0) {
                sum += Math.abs(cell / size - home / size) + Math.abs(cell % size - home % size);
            }
        }
        return sum;
    }
}
