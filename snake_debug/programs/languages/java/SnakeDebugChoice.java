/**
 * Reads which of a schema's edits is to run. See syntax/editing/schema.py.
 *
 * <p>It is loaded anew for each run, as the program's classes are. Names are written out in full,
 * since the program may have classes of the same names.
 */
final class SnakeDebugChoice {
    static final boolean[] on = new boolean[1 << 13];
    static final int number;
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
        number = Integer.parseInt(words[1]);
        for (int at = 2; at < words.length; at++) on[Integer.parseInt(words[at])] = true;
    }

    static void burn() {
        if (--fuel < 0) System.exit(198);
    }
}
