package snakedebug;

import java.io.*;
import java.util.*;

/** Keeps the start and the end of what is printed: a flood's answer is on its last line. */
final class Prints {
    private static final int KEPT_BYTES = 1 << 20, PIECE_COST = 16;

    private static final class Piece extends ByteArrayOutputStream {
        int step;
        String stream;
    }

    private final Deque<Piece> start = new ArrayDeque<>(), end = new ArrayDeque<>();
    private int startSize, endSize, lastStep;
    private boolean hasSkipped;

    /** It also writes to `real`, if there is one. */
    PrintStream stream(final String name, final Recorder recorder, final PrintStream real) throws IOException {
        OutputStream tap = new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] data, int from, int length) {
                add(recorder.printingStep(), name, data, from, length);
                if (real != null) real.write(data, from, length);
            }
        };
        return new PrintStream(tap, true, "UTF-8");
    }

    private void add(int step, String stream, byte[] data, int from, int length) {
        boolean isEarly = startSize < KEPT_BYTES;
        Deque<Piece> pieces = isEarly ? start : end;
        Piece piece = pieces.peekLast();
        lastStep = Math.max(lastStep, step);
        int cost = length;
        if (piece == null || piece.step != lastStep || piece.stream != stream || piece.size() > KEPT_BYTES / 4) {
            pieces.add(piece = new Piece());
            piece.step = lastStep;
            piece.stream = stream;
            cost += PIECE_COST;
        }
        piece.write(data, from, length);
        if (isEarly) startSize += cost;
        else endSize += cost;
        while (endSize > KEPT_BYTES && end.size() > 1) {
            endSize -= end.remove().size() + PIECE_COST;
            hasSkipped = true;
        }
    }

    StringBuilder report() throws IOException {
        StringBuilder out = new StringBuilder();
        for (Deque<Piece> pieces : Arrays.asList(start, end)) {
            for (Piece piece : pieces) {
                String gap = hasSkipped && piece == end.peek() ? "\n...\n" : "";
                out.append(out.length() > 0 ? ",[" : "[").append(piece.step).append(',');
                Json.quote(out, gap + piece.toString("UTF-8").replace("\r\n", "\n"));
                out.append(",\"").append(piece.stream).append("\"]");
            }
        }
        return out;
    }
}
