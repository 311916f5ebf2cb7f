package snakedebug;

import java.lang.reflect.Array;
import java.util.*;

/** An unchanging copy of a container, which can be written as a value or as a patch. */
final class Copy {
    static final String LIST = "list", SET = "set", MAP = "map", OBJECT = "object";
    static final String TUPLE = "tuple", OPAQUE = "opaque";
    /** Dropped in front, dropped at the back, added in front: how queues usually change. */
    private static final int[][] SHIFTS = {{1, 0, 0}, {0, 0, 0}, {0, 1, 1}, {0, 0, 1}, {0, 1, 0}};
    private static final int FEW = 4;

    final String kind;
    /** An object's class and then its fields, or the text of something opaque. */
    final String[] names;
    /** An array: of numbers, or of scalars and copies. */
    final Object items;
    final int size;

    Copy(String kind, Object items, String... names) {
        this.kind = kind;
        this.items = items;
        this.names = names;
        size = items instanceof Object[] ? ((Object[]) items).length : Array.getLength(items);
    }

    static Copy opaque(String text) {
        return new Copy(OPAQUE, new Object[0], text);
    }

    Object get(int index) {
        return items instanceof Object[] ? ((Object[]) items)[index] : Array.get(items, index);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Copy)) return false;
        Copy copy = (Copy) other;
        if (kind != copy.kind || size != copy.size || !Arrays.equals(names, copy.names)) return false;
        if (!(items instanceof Object[])) return Objects.deepEquals(items, copy.items);
        return copy.items instanceof Object[] && Arrays.equals((Object[]) items, (Object[]) copy.items);
    }

    @Override
    public int hashCode() {
        int hash = size;
        for (int i = 0; i < size; i++) hash = hash * 1009 + Objects.hashCode(get(i));
        return hash;
    }

    static void write(StringBuilder out, Object value) {
        if (value instanceof Copy) {
            ((Copy) value).write(out);
        } else if (value instanceof String) {
            Json.quote(out, (String) value);
        } else if (value instanceof Character) {
            Json.quote(out.append("{\"char\":"), value.toString()).append('}');
        } else if (value instanceof Enum) {
            Json.quote(out.append("{\"enum\":["), ((Enum<?>) value).name());
            out.append(',').append(((Enum<?>) value).ordinal()).append("]}");
        } else if ((value instanceof Double || value instanceof Float) && !Double.isFinite(((Number) value).doubleValue())) {
            opaque(value.toString()).write(out);
        } else {
            out.append(value);
        }
    }

    /** Writes the patch from `old` to a value that differs from it. */
    static void patch(StringBuilder out, Object old, Object value) {
        if (old instanceof Copy && value instanceof Copy && ((Copy) value).patch(out, (Copy) old)) return;
        write(out.append("[\"=\","), value);
        out.append(']');
    }

    private boolean patch(StringBuilder out, Copy old) {
        if (kind != old.kind || names.length > 0) return false;
        List<Integer> changed = new ArrayList<>();
        int next = 0;
        for (; size == old.size && next < size && changed.size() <= FEW; next++) {
            if (!same(next, old, next)) changed.add(next);
        }
        if ((size != old.size || changed.size() > FEW) && shift(out, old)) return true;
        if (size != old.size) return false;
        for (; next < size; next++) {
            if (!same(next, old, next)) changed.add(next);
        }
        out.append("[\"at\",[");
        for (int index : changed) {
            out.append(index == changed.get(0) ? "[" : ",[").append(index).append(',');
            patch(out, old.get(index), get(index));
            out.append(']');
        }
        out.append("]]");
        return true;
    }

    private boolean shift(StringBuilder out, Copy old) {
        for (int[] shift : SHIFTS) {
            int start = shift[0], stop = old.size - shift[1], added = shift[2], kept = 0;
            if (start >= stop || added + stop - start > size) continue;
            while (start + kept < stop && same(added + kept, old, start + kept)) kept++;
            if (start + kept < stop) continue;
            write(out.append("[\"ends\","), 0, added);
            write(out.append(',').append(start).append(',').append(stop).append(','), added + kept, size);
            out.append(']');
            return true;
        }
        return false;
    }

    private boolean same(int index, Copy old, int oldIndex) {
        if (items instanceof int[] && old.items instanceof int[]) {
            return ((int[]) items)[index] == ((int[]) old.items)[oldIndex];
        }
        return Objects.equals(get(index), old.get(oldIndex));
    }

    private void write(StringBuilder out) {
        if (kind != TUPLE) out.append("{\"").append(kind).append("\":");
        if (kind == OPAQUE) {
            Json.quote(out, names[0]);
        } else if (kind == OBJECT) {
            Json.quote(out.append('['), names[0]).append(",[");
            for (int i = 0; i < size; i++) {
                write(Json.quote(out.append(i > 0 ? ",[" : "["), names[i + 1]).append(','), get(i));
                out.append(']');
            }
            out.append("]]");
        } else {
            write(out, 0, size);
        }
        if (kind != TUPLE) out.append('}');
    }

    private void write(StringBuilder out, int start, int stop) {
        out.append('[');
        for (int i = start; i < stop; i++) write(i > start ? out.append(',') : out, get(i));
        out.append(']');
    }
}
