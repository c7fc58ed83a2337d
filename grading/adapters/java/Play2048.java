import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Connects your 2048 to the grader: java Play2048 {board} {input} [{seed}]
 *
 * <p>Write Game2048.java beside this file, with:
 *
 * <pre>
 * Game2048(int[][] board, Long seed)  // rows from the top; with a null seed, add no tiles
 * void move(char key)                 // 'w', 'a', 's' or 'd'
 * int[][] board()
 * int score()
 * void save()                         // to a file in the current folder
 * static Game2048 load()
 * </pre>
 *
 * The tilt suite never saves or loads.
 */
public class Play2048 {
    public static void main(String[] args) throws Exception {
        int[][] board = Arrays.stream(args[0].split("/"))
                .map(row -> Arrays.stream(row.split(" ")).mapToInt(Integer::parseInt).toArray())
                .toArray(int[][]::new);
        String keys = args[1].toLowerCase(Locale.ROOT);
        Long seed = args.length > 2 ? Long.valueOf(args[2]) : null;

        Game2048 game = keys.startsWith("l") ? Game2048.load() : new Game2048(board, seed);
        for (char key : keys.split(":q", -1)[0].toCharArray()) {
            if ("wasd".indexOf(key) >= 0) {
                game.move(key);
            }
        }
        if (keys.contains(":q")) {
            game.save();
        }

        for (int[] row : game.board()) {
            System.out.println(Arrays.stream(row).mapToObj(String::valueOf).collect(Collectors.joining(" ")));
        }
        System.out.println("score " + game.score());
    }
}
