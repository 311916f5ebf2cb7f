package snakedebug;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.nio.*;
import java.nio.file.*;
import java.util.*;

/** Records one run as `request.json` asks. docs/trace-format.md specifies the files. */
final class Recorder extends Thread implements Thread.UncaughtExceptionHandler {
    static final int ENTER = 0, AGAIN = 1, LEAVE = 2;
    private static final int RETURN = 0, CHECK_EVERY = 512;
    /** Well short of the stack's end, where the recorder itself could be cut off halfway. */
    private static final int MAX_CALLS = 100_000;
    private static final List<String> WRITES = Arrays.asList("write", "print", "println", "printf", "append");

    final Variables variables;
    /** False once the recording is full, and while values are read. */
    boolean isOn = true;

    private final Prints prints = new Prints();
    private final PrintStream errors = System.err;
    private final RandomAccessFile stepsFile = new RandomAccessFile("steps.bin", "rw");
    private final ByteBuffer steps = ByteBuffer.allocate(1 << 16).order(ByteOrder.nativeOrder());
    private final StringBuilder marks = new StringBuilder(), outcomes = new StringBuilder();
    private final Deque<Integer> openLoops = new ArrayDeque<>();
    private final Deque<Variables.Scope> calls = new ArrayDeque<>();
    private final Variables.Scope[] scopes;
    private final boolean[] isMarked, isWriting, isFlushing;
    private final int[] runs, conditionRuns;
    private final int maxSteps, maxMarks, maxChanges, windowStart, windowStop, mostRuns, outcomeRuns;
    private final double grace;
    private final long started = System.nanoTime();
    private double deadline;
    private int count, markCount, nextCheck, laps, lastSite, lastWrite, trailingReturns, unwound = 1;
    private final int[] moments;
    /** How many moments have passed, and the count of steps that ends the next. */
    private int momentsPassed, due;
    private boolean isComplete = true;
    /** The running statement, and by depth those that wait for a call. */
    private int statement;
    private int[] callers = new int[64];
    /** Whether the latest step is a return that a throw made, and whether the next will be. */
    private boolean wasUnwinding, isUnwinding;
    /** A site is tired once it has run `mostRuns` times inside the window. */
    private boolean wasTired;
    /** Freed to write the report of a program that ran out of memory. */
    private byte[] reserve = new byte[4 << 20];

    Recorder() throws IOException {
        Map<?, ?> request = Json.read("request.json"), source = Json.read("sites.json");
        List<?> window = (List<?>) request.get("window"), sites = (List<?>) source.get("sites");
        maxSteps = Json.whole(request.get("steps"));
        maxMarks = Json.whole(request.get("marks"));
        maxChanges = Json.whole(request.get("changes"));
        List<?> asked = (List<?>) request.get("moments");
        moments = new int[asked.size()];
        for (int i = 0; i < moments.length; i++) moments[i] = Json.whole(asked.get(i));
        due = dueCount();
        mostRuns = Json.whole(request.get("most_runs"));
        outcomeRuns = Json.whole(request.get("operands"));
        deadline = (Double) request.get("seconds");
        grace = (Double) request.get("grace");
        windowStart = Json.whole(window.get(0));
        windowStop = Json.whole(window.get(1)) > windowStart ? Json.whole(window.get(1)) : -1;
        variables = new Variables(
                (List<?>) request.get("keys"), (Map<?, ?>) request.get("cells"), (List<?>) request.get("names"));
        runs = new int[sites.size()];
        conditionRuns = new int[((List<?>) source.get("conditions")).size()];
        scopes = new Variables.Scope[runs.length];
        isMarked = new boolean[runs.length];
        isWriting = new boolean[runs.length];
        isFlushing = new boolean[runs.length];
        for (int number = 1; number < runs.length; number++) {
            List<?> site = (List<?>) sites.get(number), called = (List<?>) site.get(6);
            scopes[number] = variables.scope((String) site.get(2));
            // By loop, of which there are no more than sites.
            isMarked[number] = maxMarks > 0 && !((List<?>) request.get("unmarked")).contains((double) number);
            // It reads something besides the writer, so it writes more than a line's end.
            isWriting[number] = !Collections.disjoint(called, WRITES) && ((List<?>) site.get(4)).size() > 1;
            isFlushing[number] = called.contains("flush") || called.contains("close");
        }
        System.setOut(prints.stream("output", this, null));
        // The launcher reports a crash in a static initialiser through this stream.
        System.setErr(prints.stream("errors", this, errors));
        Thread.setDefaultUncaughtExceptionHandler(this);
        Runtime.getRuntime().addShutdownHook(this);
    }

    void step(int site) {
        if (count == due) {
            read(true);
            momentsPassed++;
            due = dueCount();
        }
        if (count >= windowStart && count <= windowStop) {
            boolean isTired = ++runs[site] > mostRuns;
            if (!(isTired && wasTired)) read(true);
            wasTired = isTired;
        }
        if (!steps.hasRemaining()) flushSteps();
        steps.putInt(site);
        if (isWriting[site]) lastWrite = count;
        trailingReturns = site == RETURN ? trailingReturns + 1 : 0;
        statement = lastSite = site;
        count++;
    }

    /** A step that an endless run must keep taking, so the limits are checked here. */
    void lap(int site) {
        if (!isComplete && ++laps % CHECK_EVERY == 0 && isLate()) halt("timeout");
        if (isOn && count >= nextCheck) {
            nextCheck = Math.min(count + CHECK_EVERY, maxSteps);
            boolean isFull = count >= maxSteps || markCount > maxMarks || calls.size() > MAX_CALLS;
            if (isFull || variables.changeCount > maxChanges || isLate()) cut();
        }
        if (isOn) step(site);
    }

    void pass(int site, int loop, int kind) {
        if (isOn && isMarked[loop]) {
            if (kind == ENTER) openLoops.push(loop);
            if (kind == ENTER || runs[site] < mostRuns) mark(loop, kind);
        }
        lap(site);
    }

    /** Does nothing for a loop that is not marked, or that a `continue` has left already. */
    void leave(int loop) {
        if (openLoops.isEmpty() || openLoops.peek() != loop) return;
        openLoops.pop();
        mark(loop, LEAVE);
    }

    void call(int site) {
        if (calls.size() == callers.length) callers = Arrays.copyOf(callers, 2 * callers.length);
        callers[calls.size()] = statement;
        lap(site);
        if (!isOn) return;
        calls.push(scopes[site]);
        scopes[site].enter();
    }

    void borrow(String key, Object value) {
        variables.borrow(key, value, calls.size());
    }

    /** After the entry, because the arguments are the state that this pass starts in. */
    void recur(int loop) {
        if (!isMarked[loop]) return;
        boolean isFirst = calls.peek().calls == 1;
        if (isFirst) openLoops.push(loop);
        mark(loop, isFirst ? ENTER : AGAIN);
    }

    void back(int loop) {
        if (!openLoops.isEmpty() && openLoops.peek() == loop) leave(loop);
        else if (windowStop < 0 && calls.peek().isWatched) read(false);
        step(RETURN);
        variables.giveBack(calls.size());
        calls.pop().leave();
        statement = callers[calls.size()];
        wasUnwinding = isUnwinding;
        isUnwinding = false;
    }

    void threw() {
        stepOnThrower();
        isUnwinding = true;
    }

    void caught(int site) {
        stepOnThrower();
        step(site);
    }

    /** A statement that throws after a call of its own has come back would pass for that call. */
    private void stepOnThrower() {
        if (lastSite == RETURN && !wasUnwinding && statement != RETURN) step(statement);
    }

    void outcome(int condition, boolean value) {
        if (count <= windowStart || count > windowStop || ++conditionRuns[condition] > outcomeRuns) return;
        outcomes.append(outcomes.length() > 0 ? ",[" : "[").append(count - 1).append(',');
        outcomes.append(condition).append(',').append(value).append(']');
    }

    /** What a flush sends belongs to the statement that wrote it. */
    int printingStep() {
        return isFlushing[lastSite] && lastWrite > 0 ? lastWrite : count - 1;
    }

    /** Unwinding recorded a return for each call. Counts those, to end on the line that threw. */
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        reserve = null;
        unwound = 0;
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            for (StackTraceElement frame : cause.getStackTrace()) {
                if (!frame.getClassName().matches("(java|jdk|sun|snakedebug)\\..*")) unwound++;
            }
        }
        // The JVM keeps only so many frames of a deep stack.
        if (unwound > 1_000) unwound = trailingReturns;
        errors.print("Exception in thread \"" + thread.getName() + "\" ");
        error.printStackTrace(errors);
    }

    /** The shutdown hook. */
    @Override
    public void run() {
        reserve = null;
        if (isOn) {
            while (!openLoops.isEmpty()) leave(openLoops.peek());
            readLastValues();
            // With no call left, the last return was from `main`, to no line.
            if (calls.isEmpty()) count -= Math.min(unwound, trailingReturns);
        }
        write(null);
    }

    private void mark(int loop, int kind) {
        marks.append(markCount++ > 0 ? ",[" : "[").append(count).append(',');
        marks.append(loop).append(',').append(kind).append(']');
        read(false);
    }

    private int dueCount() {
        return momentsPassed < moments.length ? moments[momentsPassed] + 1 : -1;
    }

    private void readLastValues() {
        read(count <= windowStop || count == due);
    }

    private void read(boolean mayReadAll) {
        // Opening a collection of the program's own runs its code.
        isOn = false;
        if (variables.hasWatches()) variables.readWatched(count - 1);
        else if (mayReadAll) variables.readAll(count - 1);
        isOn = true;
    }

    /** The recording is full. Let the program run on a little, to learn whether it ends. */
    private void cut() {
        readLastValues();
        isOn = isComplete = false;
        if (grace == 0) halt("halted");
        write("timeout");
        deadline = processorSeconds() + grace;
    }

    private void halt(String why) {
        write(why);
        Runtime.getRuntime().halt(0);
    }

    /** The processor's clock is slow to load, so it is asked only once the wall's says so. */
    private boolean isLate() {
        return (System.nanoTime() - started) / 1e9 > deadline && processorSeconds() > deadline;
    }

    private static double processorSeconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }

    private void flushSteps() {
        try {
            stepsFile.write(steps.array(), 0, steps.position());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        ((Buffer) steps).clear();
    }

    private void write(String stopped) {
        flushSteps();
        try {
            stepsFile.setLength(4L * count);
            try (Writer out = new BufferedWriter(new FileWriter("report.part"))) {
                out.append("{\"marks\":[").append(marks).append("],\"outcomes\":[").append(outcomes);
                variables.write(out.append("],\"prints\":[").append(prints.report()).append("],"));
                out.append(",\"stopped\":" + (stopped == null ? null : '"' + stopped + '"'));
                out.append(",\"complete\":" + isComplete + "}");
            }
            Files.move(Paths.get("report.part"), Paths.get("report.json"), StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
