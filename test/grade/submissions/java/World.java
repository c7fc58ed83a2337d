import java.io.IOException;
import java.nio.file.*;
import java.util.*;

/** A room in each plot of a grid, joined by hallways that bend in the gaps between plots. */
public class World {
    private static final int ACROSS = 5, DOWN = 3, PLOT_WIDTH = 13, PLOT_HEIGHT = 9;
    private static final char FLOOR = '\u00b7';

    private final char[][] tiles = new char[DOWN * PLOT_HEIGHT][ACROSS * PLOT_WIDTH];
    private final StringBuilder keys = new StringBuilder();
    private final long seed;
    private final Random random;
    private int[] player;

    World(long seed) {
        this.seed = seed;
        random = new Random(seed);
        for (char[] row : tiles) {
            Arrays.fill(row, ' ');
        }
        for (int row = 0; row < DOWN; row++) {
            for (int col = 0; col < ACROSS; col++) {
                int top = row * PLOT_HEIGHT + 1, left = col * PLOT_WIDTH + 1;
                dig(top + random.nextInt(2), left + random.nextInt(3), top + 5, left + 9);
                if (col > 0) {
                    int[] from = spot(row, col - 1), to = spot(row, col);
                    dig(from[0], from[1], from[0], left - 2, to[0], left - 2, to[0], to[1]);
                }
            }
            if (row > 0) {
                int col = random.nextInt(ACROSS), gap = row * PLOT_HEIGHT - 1;
                int[] from = spot(row - 1, col), to = spot(row, col);
                dig(from[0], from[1], gap, from[1], gap, to[1], to[0], to[1]);
            }
        }
        player = spot(1, 2);
    }

    private int[] spot(int row, int col) {
        return new int[] {row * PLOT_HEIGHT + 2 + random.nextInt(5), col * PLOT_WIDTH + 3 + random.nextInt(8)};
    }

    /** Lays floor, and walls round it, between each point and the next. */
    private void dig(int... points) {
        for (int at = 0; at + 3 < points.length; at += 2) {
            int top = Math.min(points[at], points[at + 2]), bottom = Math.max(points[at], points[at + 2]);
            int left = Math.min(points[at + 1], points[at + 3]), right = Math.max(points[at + 1], points[at + 3]);
            for (int row = top - 1; row <= bottom + 1; row++) {
                for (int col = left - 1; col <= right + 1; col++) {
                    if (row >= top && row <= bottom && col >= left && col <= right) {
                        tiles[row][col] = FLOOR;
                    } else if (tiles[row][col] == ' ') {
                        tiles[row][col] = '#';
                    }
                }
            }
        }
    }

    void move(char key) {
        keys.append(key);
        int row = player[0] + (key == 's' ? 1 : key == 'w' ? -1 : 0);
        int col = player[1] + (key == 'd' ? 1 : key == 'a' ? -1 : 0);
        if (tiles[row][col] == FLOOR) {
            player = new int[] {row, col};
        }
    }

    String[] rows() {
        String[] rows = new String[tiles.length];
        for (int row = 0; row < tiles.length; row++) {
            char[] glyphs = tiles[row].clone();
            if (row == player[0]) {
                glyphs[player[1]] = '@';
            }
            rows[row] = new String(glyphs);
        }
        return rows;
    }

    void save() throws IOException {
        Files.write(Paths.get("save.txt"), List.of(String.valueOf(seed), keys));
    }

    static World load() throws IOException {
        List<String> lines = Files.readAllLines(Paths.get("save.txt"));
        World world = new World(Long.parseLong(lines.get(0)));
        for (char key : lines.get(1).toCharArray()) {
            world.move(key);
        }
        return world;
    }
}
