import java.util.Locale;

/**
 * Connects your world to the grader: java PlayWorld {input}
 *
 * <p>Write World.java beside this file, with:
 *
 * <pre>
 * World(long seed)
 * void move(char key)  // 'w', 'a', 's' or 'd'
 * String[] rows()      // top row first: # wall, . floor, @ you, space nothing
 * void save()          // to a file in the current folder
 * static World load()
 * </pre>
 */
public class PlayWorld {
    public static void main(String[] args) throws Exception {
        String keys = args[0].toLowerCase(Locale.ROOT);
        World world;
        if (keys.startsWith("l")) {
            world = World.load();
        } else {
            int seedEnd = keys.indexOf('s');
            world = new World(Long.parseLong(keys.substring(1, seedEnd)));
            keys = keys.substring(seedEnd + 1);
        }

        for (char key : keys.split(":q", -1)[0].toCharArray()) {
            if ("wasd".indexOf(key) >= 0) {
                world.move(key);
            }
        }
        if (keys.contains(":q")) {
            world.save();
        }

        System.out.println(String.join("\n", world.rows()));
    }
}
