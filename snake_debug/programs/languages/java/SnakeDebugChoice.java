/**
 * Reads which of a schema's edits are to run. See syntax/editing/schema.py.
 *
 * <p>It is loaded anew for each run, as the program's classes are. Names are written out in full,
 * since the program may have classes of the same names.
 */
final class SnakeDebugChoice {
    static final short[] chosen = new short[1 << 13];
    private static long fuel;

    static {
        byte[] data = new byte[4096];
        try (java.io.InputStream file = new java.io.FileInputStream("snake-debug-choice.txt")) {
            file.read(data);
        } catch (java.io.IOException error) {
            throw new java.lang.Error(error);
        }
        String[] words = new String(data).trim().split(" ");
        fuel = Long.parseLong(words[0]);
        for (int at = 1; at < words.length; at += 2) {
            chosen[Integer.parseInt(words[at])] = Short.parseShort(words[at + 1]);
        }
    }

    static void burn() {
        if (--fuel < 0) System.exit(198);
    }
}
