import java.io.*;
import java.util.*;

public class Game2048 implements Serializable {
    private final int[][] board;
    private Random random;
    private int score;

    Game2048(int[][] board, Long seed) {
        this.board = board;
        this.random = seed == null ? null : new Random(seed);
    }

    void move(char key) {
        int size = board.length;
        boolean changed = false;
        for (int index = 0; index < size; index++) {
            int[][] cells = new int[size][];
            List<Integer> tiles = new ArrayList<>();
            for (int place = 0; place < size; place++) {
                int depth = key == 's' || key == 'd' ? size - 1 - place : place;
                cells[place] = key == 'a' || key == 'd' ? new int[] {index, depth} : new int[] {depth, index};
                tiles.add(board[cells[place][0]][cells[place][1]]);
            }
            tiles.removeIf(tile -> tile == 0);
            merge(tiles);
            for (int place = 0; place < size; place++) {
                int tile = place < tiles.size() ? tiles.get(place) : 0;
                changed |= board[cells[place][0]][cells[place][1]] != tile;
                board[cells[place][0]][cells[place][1]] = tile;
            }
        }
        if (random != null && changed) {
            spawn();
        }
    }

    private void merge(List<Integer> tiles) {
        for (int place = 0; place + 1 < tiles.size(); place++) {
            if (tiles.get(place).equals(tiles.get(place + 1))) {
                tiles.set(place, 2 * tiles.remove(place + 1));
                score += tiles.get(place);
            }
        }
    }

    private void spawn() {
        int row;
        int col;
        do {
            row = random.nextInt(board.length);
            col = random.nextInt(board.length);
        } while (board[row][col] != 0);
        board[row][col] = random.nextInt(4) == 0 ? 4 : 2;
    }

    int[][] board() {
        return board;
    }

    int score() {
        return score;
    }

    void save() throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream("save.bin"))) {
            out.writeObject(this);
        }
    }

    static Game2048 load() throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new FileInputStream("save.bin"))) {
            Game2048 game = (Game2048) in.readObject();
            return game;
        }
    }
}
