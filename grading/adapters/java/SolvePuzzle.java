import java.util.Arrays;

/**
 * Connects your N-puzzle solver to the grader: java SolvePuzzle {board}
 *
 * <p>Write Solver.java beside this file, with:
 *
 * <pre>
 * static String solve(int[][] board)  // rows from the top, 0 for the blank; returns keys such as "ssd"
 * </pre>
 *
 * w, a, s and d move the blank up, left, down and right.
 */
public class SolvePuzzle {
    public static void main(String[] args) throws Exception {
        int[][] board = Arrays.stream(args[0].split("/"))
                .map(row -> Arrays.stream(row.split(" ")).mapToInt(Integer::parseInt).toArray())
                .toArray(int[][]::new);
        System.out.println(Solver.solve(board));
    }
}
