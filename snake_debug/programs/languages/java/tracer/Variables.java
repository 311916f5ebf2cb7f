package snakedebug;

import java.lang.reflect.*;
import java.util.*;

/** The program's variables, and the changes that have been seen in them. */
final class Variables {
    /** A function's locals, or the globals. */
    static final class Scope {
        final List<Variable> variables = new ArrayList<>();
        /** The values of the calls that wait for the running one. */
        final Deque<Object[]> waiting = new ArrayDeque<>();
        Set<String> liveKeys = new HashSet<>();
        /** Its own running calls, and the loans of its variables to running closures. */
        int calls, loans;
        boolean isWatched;

        boolean isInUse() {
            return calls + loans > 0;
        }

        void enter() {
            Object[] values = new Object[variables.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = variables.get(i).value;
                variables.get(i).value = Values.MISSING;
            }
            if (isInUse()) waiting.push(values);
            calls++;
        }

        void leave() {
            calls--;
            if (!isInUse()) return;
            Object[] values = waiting.pop();
            for (int i = 0; i < variables.size(); i++) {
                variables.get(i).value = i < values.length ? values[i] : Values.MISSING;
            }
        }
    }

    static final class Variable {
        String key;
        Scope scope;
        Object value = Values.MISSING;
        Field field;
        /** Whether the request's `names` let it be read. */
        boolean isListed;
    }

    /** What a variable had before the closure at this depth put its own value there. */
    private static final class Loan {
        Variable variable;
        Object value;
        int depth;
    }

    private static final class History {
        boolean wasCut;
        Object last = Values.MISSING;
        final StringBuilder changes = new StringBuilder();
    }

    /** A watched variable, or some cells of it. */
    private static final class Watch {
        String key;
        String[] path;
        int[][] cells;
    }

    /** The one object whose fields count as globals. */
    Object instance;
    int changeCount;
    private final Map<String, Scope> scopes = new LinkedHashMap<>();
    private final Map<String, Variable> variables = new HashMap<>();
    private final Map<String, History> histories = new LinkedHashMap<>();
    private final List<Watch> watches = new ArrayList<>();
    private final Deque<Loan> loans = new ArrayDeque<>();
    private final List<?> names;

    Variables(List<?> keys, Map<?, ?> cells, List<?> names) {
        this.names = names;
        scope("").calls = 1;
        for (Object key : keys) watch((String) key);
        for (Map.Entry<?, ?> entry : cells.entrySet()) {
            Watch watch = watch((String) entry.getKey());
            List<?> listed = (List<?>) entry.getValue();
            watch.key += "[]";
            watch.cells = new int[listed.size()][];
            for (int i = 0; i < listed.size(); i++) {
                List<?> cell = (List<?>) listed.get(i);
                watch.cells[i] = new int[] {Json.whole(cell.get(0)), Json.whole(cell.get(1))};
            }
        }
    }

    Scope scope(String function) {
        Scope scope = scopes.get(function);
        if (scope == null) scopes.put(function, scope = new Scope());
        return scope;
    }

    Variable variable(String key) {
        Variable variable = variables.get(key);
        if (variable == null) {
            variables.put(key, variable = new Variable());
            variable.key = key;
            variable.isListed = names.isEmpty() || names.contains(key.substring(key.indexOf(':') + 1).split("[.@]")[0]);
            variable.scope = scopeOf(key);
            variable.scope.variables.add(variable);
        }
        return variable;
    }

    void borrow(String key, Object value, int depth) {
        Loan loan = new Loan();
        loan.variable = variable(key);
        loan.value = loan.variable.value;
        loan.depth = depth;
        loans.push(loan);
        loan.variable.value = value;
        loan.variable.scope.loans++;
    }

    void giveBack(int depth) {
        while (!loans.isEmpty() && loans.peek().depth == depth) {
            Loan loan = loans.pop();
            loan.variable.value = loan.value;
            loan.variable.scope.loans--;
        }
    }

    boolean hasWatches() {
        return !watches.isEmpty();
    }

    void readWatched(int step) {
        for (Watch watch : watches) {
            Variable variable = variables.get(watch.path[0]);
            int next = 1;
            // A static field's key may start with its class.
            if (variable == null && watch.path.length > 1) {
                variable = variables.get(watch.path[0] + "." + watch.path[next++]);
            }
            if (variable == null || !variable.scope.isInUse()) continue;
            Object value = valueOf(variable);
            while (next < watch.path.length) value = Values.field(value, watch.path[next++]);
            if (value == Values.MISSING) continue;
            if (watch.cells != null) {
                Object[] picked = new Object[watch.cells.length];
                for (int i = 0; i < picked.length; i++) {
                    picked[i] = Values.item(Values.item(value, watch.cells[i][0]), watch.cells[i][1]);
                }
                value = picked;
            }
            note(watch.key, value, step);
        }
    }

    void readAll(int step) {
        for (Scope scope : scopes.values()) {
            if (!scope.isInUse()) continue;
            Map<String, Object> found = new LinkedHashMap<>();
            for (Variable variable : scope.variables) {
                if (variable.isListed) Values.flatten(variable.key, valueOf(variable), 0, found);
            }
            for (Map.Entry<String, Object> entry : found.entrySet()) note(entry.getKey(), entry.getValue(), step);
            for (String key : scope.liveKeys) {
                if (!found.containsKey(key)) change(histories.get(key), Values.MISSING, step).append("null]");
            }
            scope.liveKeys = found.keySet();
        }
    }

    /** The report's `inexact` and `changes`. */
    void write(Appendable out) throws java.io.IOException {
        StringBuilder cut = new StringBuilder();
        for (Map.Entry<String, History> entry : histories.entrySet()) {
            if (entry.getValue().wasCut) Json.quote(cut.length() > 0 ? cut.append(',') : cut, entry.getKey());
        }
        out.append("\"inexact\":[").append(cut).append("],\"changes\":{");
        String comma = "";
        for (Map.Entry<String, History> entry : histories.entrySet()) {
            out.append(Json.quote(new StringBuilder(comma), entry.getKey())).append(":[");
            out.append(entry.getValue().changes).append(']');
            comma = ",";
        }
        out.append('}');
    }

    private Scope scopeOf(String key) {
        return scope(key.substring(0, Math.max(0, key.indexOf(':'))));
    }

    private Watch watch(String key) {
        Watch watch = new Watch();
        watch.key = key;
        watch.path = key.split("\\.");
        watches.add(watch);
        scopeOf(key).isWatched = true;
        return watch;
    }

    private Object valueOf(Variable variable) {
        if (variable.field == null) return variable.value;
        boolean isThere = instance != null || Modifier.isStatic(variable.field.getModifiers());
        return isThere ? Values.read(variable.field, instance) : Values.MISSING;
    }

    private void note(String key, Object value, int step) {
        History history = histories.get(key);
        if (history == null) histories.put(key, history = new History());
        Object old = history.last, copy;
        Values.hasCut = key.endsWith("*") && ((Object[]) value).length == Values.MAX_CHAIN;
        try {
            copy = Values.copy(value, old, 0);
        } catch (RuntimeException error) {
            // Such as a view of a list that has changed since.
            copy = Copy.opaque("<" + value.getClass().getSimpleName() + ">");
        }
        history.wasCut |= Values.hasCut;
        if (Objects.equals(copy, old)) return;
        StringBuilder patch = new StringBuilder();
        if (copy instanceof Integer) patch.append(copy);
        else Copy.patch(patch, old, copy);
        change(history, copy, step).append(patch).append(']');
    }

    private StringBuilder change(History history, Object value, int step) {
        history.last = value;
        changeCount++;
        return history.changes.append(history.changes.length() > 0 ? ",[" : "[").append(step).append(',');
    }
}
