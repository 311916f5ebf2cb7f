package snakedebug;

import java.lang.reflect.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.atomic.*;

/**
 * Opens the program's values. Objects are read through their fields, never through their methods.
 * Nothing here asks for an object's identity hash, which would change the order of the program's sets.
 */
final class Values {
    /** What a variable has before it is set, and a field that is not there. */
    static final Object MISSING = new Object();
    static final int MAX_CHAIN = 11_000;
    private static final int MAX_CELLS = 150_000, MAX_DEPTH = 4, MAX_STRING = 2_000, MAX_BITS = 2_000;
    /** Set by `copy` when it cuts a string short. */
    static boolean hasCut;
    private static final Map<String, Shape> shapes = new HashMap<>();
    /** The shape of the object last copied. The next is usually of its class, and skips the type tests. */
    private static Shape recent = new Shape(Shape.class);

    /** The fields of a class. A link is one that holds another of its kind. */
    private static final class Shape {
        final Map<String, Field> fields = new LinkedHashMap<>();
        final List<Field> plain = new ArrayList<>();
        final String[] names;
        final Class<?> type;

        Shape(Class<?> type) {
            this.type = type;
            add(type);
            names = new String[plain.size() + 1];
            names[0] = type.getSimpleName();
            for (int i = 0; i < plain.size(); i++) names[i + 1] = plain.get(i).getName();
        }

        private void add(Class<?> type) {
            if (type.isSynthetic() || !(isOwn(type) || type.getName().equals("java.awt.Point"))) return;
            add(type.getSuperclass());
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                field.setAccessible(true);
                fields.put(field.getName(), field);
                if (field.getType() != type) plain.add(field);
            }
        }
    }

    /** Adds a variable, or each of an object's fields. `node.next*` lists the nodes along `next`. */
    static void flatten(String key, Object value, int depth, Map<String, Object> found) {
        if (value == MISSING) return;
        if (isPlain(value) || value.getClass().isArray() || depth > 2) {
            found.put(key, value);
            return;
        }
        Shape shape = shape(value);
        for (Field field : shape.fields.values()) {
            String name = key + "." + field.getName();
            if (shape.plain.contains(field)) flatten(name, read(field, value), depth + 1, found);
            else found.put(name + "*", chain(value, field));
        }
    }

    /** The field that `flatten` gives this name. */
    static Object field(Object owner, String name) {
        boolean isChain = name.endsWith("*");
        if (owner == null) return isChain ? new Object[0] : MISSING;
        Field field = shape(owner).fields.get(isChain ? name.substring(0, name.length() - 1) : name);
        if (field == null) return MISSING;
        return isChain ? chain(owner, field) : read(field, owner);
    }

    /** Null if there is none. */
    static Object item(Object row, int index) {
        if (row == null || index < 0) return null;
        if (row instanceof List) return index < ((List<?>) row).size() ? ((List<?>) row).get(index) : null;
        if (row instanceof Object[]) return index < ((Object[]) row).length ? ((Object[]) row)[index] : null;
        if (row instanceof int[]) return index < ((int[]) row).length ? (Object) ((int[]) row)[index] : null;
        return row.getClass().isArray() && index < Array.getLength(row) ? Array.get(row, index) : null;
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException | LinkageError | InternalError error) {
            // Its class may have failed to initialise.
            return MISSING;
        }
    }

    /** A scalar or a `Copy`. It shares the rows of numbers that are as they were in `old`. */
    static Object copy(Object value, Object old, int depth) {
        if (value == null || value instanceof Integer || value instanceof Boolean) return value;
        if (value.getClass() == recent.type && depth <= MAX_DEPTH) return copyFields(value, recent, depth);
        Copy before = old instanceof Copy ? (Copy) old : null;
        if (before != null && !(value instanceof Object[]) && Objects.deepEquals(before.items, value)) return old;
        if (value instanceof int[] && ((int[]) value).length <= MAX_CELLS) {
            return new Copy(Copy.LIST, ((int[]) value).clone());
        }
        if (value instanceof Character || value instanceof Enum) return value;
        if (value instanceof Long || value instanceof Double || value instanceof Float) return value;
        if (isLibraryNumber(value)) return number((Number) value);
        if (value instanceof AtomicBoolean) return ((AtomicBoolean) value).get();
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            hasCut |= text.length() > MAX_STRING;
            return text.subSequence(0, Math.min(text.length(), MAX_STRING)).toString();
        }
        if (depth > MAX_DEPTH) return Copy.opaque("...");
        if (cells(value) > MAX_CELLS) return Copy.opaque("<too large to show>");
        if (value instanceof Object[]) return copyAll(Copy.LIST, ((Object[]) value), before, depth);
        if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            Object numbers = Array.newInstance(value.getClass().getComponentType(), length);
            System.arraycopy(value, 0, numbers, 0, length);
            return new Copy(Copy.LIST, numbers);
        }
        if (value instanceof Set) {
            Copy set = copyAll(Copy.SET, ((Set<?>) value).toArray(), null, depth);
            return before == null || value instanceof SortedSet ? set : inOrderOfArrival(set, before);
        }
        if (value instanceof Collection) return copyAll(Copy.LIST, ((Collection<?>) value).toArray(), null, depth);
        if (value instanceof Map) return copyAll(Copy.MAP, ((Map<?, ?>) value).entrySet().toArray(), null, depth - 1);
        if (value instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            return copyAll(Copy.TUPLE, new Object[] {entry.getKey(), entry.getValue()}, null, depth);
        }
        Shape shape = shape(value);
        if (shape.fields.isEmpty()) return Copy.opaque("<" + shape.names[0] + ">");
        return copyFields(value, recent = shape, depth);
    }

    private static Object number(Number value) {
        if (value instanceof BigInteger) {
            return ((BigInteger) value).bitLength() > MAX_BITS ? Copy.opaque("<huge number>") : value;
        }
        if (value instanceof BigDecimal) {
            // As text, since a number in JSON is read as a double.
            boolean isHuge = ((BigDecimal) value).unscaledValue().bitLength() > MAX_BITS;
            return Copy.opaque(isHuge ? "<huge number>" : value.toString());
        }
        if (value instanceof DoubleAdder || value instanceof DoubleAccumulator) return value.doubleValue();
        boolean isWhole = value instanceof Byte || value instanceof Short || value instanceof AtomicInteger
                || value instanceof AtomicLong || value instanceof LongAdder || value instanceof LongAccumulator;
        return isWhole ? (Object) value.longValue() : Copy.opaque("<unknown>");
    }

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() == Values.class.getClassLoader();
    }

    /** A `Number` of the program's own, such as a fraction, is an object like any other. */
    private static boolean isLibraryNumber(Object value) {
        return value instanceof Number && !isOwn(value.getClass());
    }

    private static Copy copyFields(Object value, Shape shape, int depth) {
        Object[] items = new Object[shape.plain.size()];
        for (int i = 0; i < items.length; i++) items[i] = copy(read(shape.plain.get(i), value), null, depth + 1);
        return new Copy(Copy.OBJECT, items, shape.names);
    }

    private static Copy copyAll(String kind, Object[] values, Copy old, int depth) {
        Object[] items = new Object[values.length];
        for (int i = 0; i < items.length; i++) {
            items[i] = copy(values[i], old != null && i < old.size ? old.get(i) : null, depth + 1);
        }
        return new Copy(kind, items);
    }

    /** So that a set's members move through it as through a queue. */
    private static Copy inOrderOfArrival(Copy set, Copy old) {
        Set<Object> added = new LinkedHashSet<>(Arrays.asList((Object[]) set.items));
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < old.size; i++) {
            if (added.remove(old.get(i))) items.add(old.get(i));
        }
        items.addAll(added);
        return items.size() == set.size ? new Copy(Copy.SET, items.toArray()) : set;
    }

    private static long cells(Object value) {
        if (value instanceof Collection) return ((Collection<?>) value).size();
        if (value instanceof Map) return ((Map<?, ?>) value).size();
        if (value == null || !value.getClass().isArray()) return 1;
        Object first = item(value, 0);
        boolean isGrid = first != null && first.getClass().isArray() && first.getClass() != value.getClass();
        return Array.getLength(value) * (isGrid ? cells(first) : 1);
    }

    private static boolean isPlain(Object value) {
        return value == null || isLibraryNumber(value) || value instanceof Boolean || value instanceof Character
                || value instanceof CharSequence || value instanceof Enum || value instanceof Collection
                || value instanceof Map || value instanceof Map.Entry || value instanceof AtomicBoolean;
    }

    private static Object[] chain(Object first, Field link) {
        List<Object> nodes = new ArrayList<>();
        for (Object node = first; node != null && nodes.size() < MAX_CHAIN; node = read(link, node)) {
            // In a ring, some node is the one at half its place. A set would ask for identity hashes.
            int half = nodes.size() / 2;
            if (!nodes.isEmpty() && (node == first || node == nodes.get(half))) return untilRepeat(nodes, node);
            nodes.add(node);
        }
        return nodes.toArray();
    }

    /** Each node once, given that the one after the last is among them. */
    private static Object[] untilRepeat(List<Object> nodes, Object next) {
        int ring = 1, start = 0;
        while (nodes.get(nodes.size() - ring) != next) ring++;
        while (start + ring < nodes.size() && nodes.get(start) != nodes.get(start + ring)) start++;
        return nodes.subList(0, start + ring).toArray();
    }

    private static Shape shape(Object value) {
        String name = value.getClass().getName();
        Shape shape = shapes.get(name);
        if (shape == null) shapes.put(name, shape = new Shape(value.getClass()));
        return shape;
    }
}
