package snakedebug;

import java.io.*;
import java.lang.reflect.Field;

/** The calls that probes.py puts into the program. */
public final class Probe {
    public static final Object UNSET = Values.MISSING;
    private static final Recorder recorder;

    static {
        try {
            recorder = new Recorder();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static void step(int site) {
        if (recorder.isOn) recorder.step(site);
    }

    public static void enter(int site, int loop) {
        recorder.pass(site, loop, Recorder.ENTER);
    }

    public static void again(int site, int loop) {
        recorder.pass(site, loop, Recorder.AGAIN);
    }

    public static void leave(int loop) {
        if (recorder.isOn) recorder.leave(loop);
    }

    public static void call(int site) {
        recorder.call(site);
    }

    public static void recur(int loop) {
        if (recorder.isOn) recorder.recur(loop);
    }

    public static void back(int loop) {
        if (recorder.isOn) recorder.back(loop);
    }

    /** A throw is leaving the running function. */
    public static void threw() {
        if (recorder.isOn) recorder.threw();
    }

    public static void caught(int site) {
        if (recorder.isOn) recorder.caught(site);
    }

    public static boolean test(int condition, boolean value) {
        if (recorder.isOn) recorder.outcome(condition, value);
        return value;
    }

    /** Each field's name is followed by its key. */
    public static void fields(Class<?> type, String... names) {
        for (int i = 0; i < names.length; i += 2) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.getName().equals(names[i])) continue;
                field.setAccessible(true);
                recorder.variables.variable(names[i + 1]).field = field;
            }
        }
    }

    public static void instance(Object single) {
        recorder.variables.instance = single;
    }

    /** A local has this value now. Always true, so that it can stand in a condition. */
    public static boolean set(String key, Object value) {
        if (recorder.isOn) recorder.variables.variable(key).value = value;
        return true;
    }

    /** The running lambda, or method of an inner class, was made with this value of an outer local. */
    public static void borrow(String key, Object value) {
        if (recorder.isOn) recorder.borrow(key, value);
    }

    // Around an assignment. One for each type, since boxing its result could change the program.
    public static int after(int result, String key, int value) { set(key, value); return result; }
    public static long after(long result, String key, long value) { set(key, value); return result; }
    public static short after(short result, String key, short value) { set(key, value); return result; }
    public static byte after(byte result, String key, byte value) { set(key, value); return result; }
    public static char after(char result, String key, char value) { set(key, value); return result; }
    public static float after(float result, String key, float value) { set(key, value); return result; }
    public static double after(double result, String key, double value) { set(key, value); return result; }
    public static boolean after(boolean result, String key, boolean value) { set(key, value); return result; }
    public static <T> T after(T result, String key, Object value) { set(key, value); return result; }
}
