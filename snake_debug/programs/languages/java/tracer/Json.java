package snakedebug;

import java.io.*;
import java.nio.file.Files;
import java.util.*;

/** Reads the request and the sites, and quotes strings for the report. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static Map<?, ?> read(String name) throws IOException {
        byte[] data = Files.readAllBytes(new File(name).toPath());
        return (Map<?, ?>) new Json(new String(data, "UTF-8")).value();
    }

    static int whole(Object number) {
        return ((Number) number).intValue();
    }

    static StringBuilder quote(StringBuilder out, String text) {
        out.append('"');
        for (char next : text.toCharArray()) {
            if (next >= ' ' && next <= '~' && next != '"' && next != '\\') out.append(next);
            else out.append("\\u").append(Integer.toHexString(0x10000 | next), 1, 5);
        }
        return out.append('"');
    }

    private Object value() {
        char first = peek();
        int start = at++;
        if (first == '"') return string();
        if (first == '[' || first == '{') {
            List<Object> items = new ArrayList<>();
            while (peek() != ']' && peek() != '}') items.add(value());
            at++;
            if (first == '[') return items;
            Map<Object, Object> map = new LinkedHashMap<>();
            for (int i = 0; i < items.size(); i += 2) map.put(items.get(i), items.get(i + 1));
            return map;
        }
        while (",]}".indexOf(text.charAt(at)) < 0) at++;
        return Character.isLetter(first) ? null : Double.valueOf(text.substring(start, at));
    }

    private char peek() {
        while (" ,:".indexOf(text.charAt(at)) >= 0) at++;
        return text.charAt(at);
    }

    /** Only keys matter here, and the one escape in those is that of a letter. */
    private String string() {
        StringBuilder found = new StringBuilder();
        for (char next; (next = text.charAt(at++)) != '"'; found.append(next)) {
            if (next == '\\' && (next = text.charAt(at++)) == 'u') {
                next = (char) Integer.parseInt(text.substring(at, at += 4), 16);
            }
        }
        return found.toString();
    }
}
