/* Records one run of a C or C++ program, as docs/trace-format.md specifies.
 *
 * It is compiled once, as one unit. Recording starts with main, and ends before the globals are
 * destroyed.
 */
#include <ctype.h>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probes.h"

#include "system.c"
#include "buffers.c"
#include "request.c"
#include "heap.c"
#include "types.c"
#include "snapshots.c"
#include "patches.c"
#include "variables.c"
#include "prints.c"

#define CHECK_EVERY 512
#define STACK_NEEDED (24 << 10)

enum { ENTER, AGAIN, LEAVE };
enum { RETURN };

typedef struct {
    int caller, caller_entry, earlier_depth, began_unwinding, loop;
} frame;

static enum { WAITING, RECORDING, RUNNING_ON, ENDED } state;
static buffer unwritten_steps, marks, outcomes, open_loops, site_runs, condition_runs;
static buffer frames, entered_loops, scopes; /* what the guards will close */
static const sd_site *sites;
static long mark_count, until_check;
static int steps_file, statement, was_tired;
static int has_come_back; /* whether the latest step is a return that no throw made */
static double deadline;
static long moments_passed, due; /* `due` is the count of steps that ends the next moment */

static void await_moment(void) {
    int is_left = moments_passed < COUNT(request.moments, double);
    due = is_left ? ITEM(request.moments, double, moments_passed) + 1 : -1;
}

static const char *keys_being_declared(int call_depth) {
    return sites[call_depth == depth ? statement : ITEM(frames, frame, call_depth).caller].declares;
}

static int has_window(void) { return request.start < request.stop; }

static int is_in_window(void) {
    return has_window() && request.start <= steps && steps <= request.stop;
}

static int is_marked(int loop) {
    return state == RECORDING && request.marks && !SLOT(request.unmarked, char, loop);
}

static void mark(int loop, int kind) {
    static const char *const row_ends[] = {[ENTER] = ",0]", [AGAIN] = ",1]", [LEAVE] = ",2]"};
    if (kind == ENTER) PUSH(open_loops, int) = loop;
    start_row(&marks, steps);
    put_number(&marks, loop);
    put(&marks, row_ends[kind]);
    mark_count++;
    if (WATCHES) read_variables();
}

static void leave_loop(void) { mark(POP(open_loops, int), LEAVE); }

static void write_steps(void) {
    write_all(steps_file, unwritten_steps.data, unwritten_steps.size);
    unwritten_steps.size = 0;
}

/* Writes the text so far, and then these rows. */
static void write_rows(int file, buffer *text, buffer rows) {
    write_all(file, text->data, text->size);
    write_all(file, rows.data, rows.size);
    text->size = 0;
}

static void write_report(const char *stopped, int is_complete) {
    buffer text = {0};
    int file = create_file("report.part");
    write_steps();
    put(&text, "{\"marks\":[");
    write_rows(file, &text, marks);
    put(&text, "],\"outcomes\":[");
    write_rows(file, &text, outcomes);
    put(&text, "],\"prints\":[");
    write_rows(file, &text, first_prints);
    put(&text, older_prints.size ? "," : "");
    write_rows(file, &text, older_prints);
    put(&text, last_prints.size ? "," : "");
    write_rows(file, &text, last_prints);
    put(&text, "],\"inexact\":[");
    for (long at = 0, listed = 0; at < COUNT(shadows, shadow); at++) {
        shadow *known = &ITEM(shadows, shadow, at);
        if (!known->is_inexact) continue;
        put(&text, listed++ ? "," : "");
        put_string(&text, known->key, strlen(known->key));
    }
    put(&text, "],\"changes\":{");
    for (long at = 0; at < COUNT(shadows, shadow); at++) {
        shadow *known = &ITEM(shadows, shadow, at);
        put(&text, at ? "]," : "");
        put_string(&text, known->key, strlen(known->key));
        put(&text, ":[");
        write_rows(file, &text, known->changes);
    }
    put(&text, shadows.size ? "]},\"stopped\":" : "},\"stopped\":");
    put(&text, stopped);
    put(&text, is_complete ? ",\"complete\":true}" : ",\"complete\":false}");
    write_all(file, text.data, text.size);
    close(file);
    replace_file("report.part", "report.json");
}

static void read_last_values(void) {
    if (WATCHES || is_in_window() || steps == due) read_variables();
}

static long last_printing_step(void) { return printing_step < 0 ? steps - 1 : printing_step; }

static void finish(void) {
    int is_complete = state == RECORDING;
    state = ENDED;
    while (is_complete && open_loops.size) leave_loop();
    if (is_complete) read_last_values();
    write_report("null", is_complete);
}

static void record_exit(void) {
    if (state == WAITING || state == ENDED) return;
    collect_prints(last_printing_step());
    finish();
}

/* The streams are not flushed, since they may be what broke. */
static void record_crash(void) {
    if (state == ENDED) return;
    buffer remark = {0};
    rescue = 0;
    collect(1, last_printing_step());
    finish();
    put(&remark, "\nsnake-debug: fatal-error ");
    put_number(&remark, sites[statement].line);
    put(&remark, "\n");
    write_all(2, remark.data, remark.size);
}

/* Once the recording is full, the program runs on a little, to show whether it ends. */
static void check_limits(void) {
    if (printing_step >= 0) collect_prints(printing_step);
    int is_late = processor_seconds() > deadline;
    until_check = CHECK_EVERY;
    if (state == RUNNING_ON) {
        if (is_late) {
            write_report("\"timeout\"", 0);
            _exit(0);
        }
    } else if (is_late || steps >= request.steps || mark_count > request.marks ||
               change_count > request.changes) {
        read_last_values();
        write_report(request.grace ? "\"timeout\"" : "\"halted\"", 0);
        if (!request.grace) _exit(0);
        state = RUNNING_ON;
        is_heap_untracked = 1;
        deadline = processor_seconds() + request.grace;
    } else {
        if (unwritten_steps.size >> 16) write_steps();
        if (steps + until_check > request.steps) until_check = request.steps - steps;
    }
}

/* `owner` is the statement that runs on, which for a return is the caller's. */
static void take_step(int site, int owner) {
    if (state != RECORDING && state != RUNNING_ON) return;
    if (printing_step >= 0 && collections < PROMPT_COLLECTIONS) collect_prints(printing_step);
    if (!until_check) check_limits();
    until_check--;
    if (state == RECORDING) {
        if (steps == due) {
            read_variables();
            moments_passed++;
            await_moment();
        }
        if (is_in_window()) {
            int is_tired = ++SLOT(site_runs, long, site) > request.most_runs;
            if (!(is_tired && was_tired)) read_variables();
            was_tired = is_tired;
        }
        PUSH(unwritten_steps, unsigned) = site;
        steps++;
    }
    statement = owner;
    has_come_back = 0;
    if (sites[owner].prints) printing_step = steps - 1;
}

void sd_step(int site) {
    if (state == RECORDING) drop_unguarded(sites[site].line);
    take_step(site, site);
}

void sd_start(void) {
    if (state != WAITING) return;
    read_request();
    await_moment();
    steps_file = create_file("steps.bin");
    sites = sd_sites();
    deadline = processor_seconds() + request.seconds;
    state = RECORDING;
    sd_bind_globals();
    catch_crashes();
    atexit(record_exit);
}

/* Makes a stack overflow strike here, and not while the recorder's buffers are half written. */
static void touch_stack(void) {
    volatile char room[STACK_NEEDED];
    room[0] = 0;
}

void sd_call(int site) {
    touch_stack();
    PUSH(frames, frame) = (frame){statement, entry, SLOT(call_depths, int, site), sd_is_unwinding()};
    take_step(site, site);
    entry = site;
    SLOT(call_depths, int, site) = ++depth;
}

/* After the parameters are bound, because they are the state that this pass starts in. */
void sd_recur(int loop) {
    frame *call = &LAST(frames, frame);
    if (!is_marked(loop)) return;
    call->loop = loop;
    mark(loop, call->earlier_depth ? AGAIN : ENTER);
}

static void leave_if_open(int loop) {
    if (state == RECORDING && open_loops.size && LAST(open_loops, int) == loop) leave_loop();
}

/* A statement that throws after a call of its own has come back would pass for that call. */
static void step_on_thrower(void) {
    if (has_come_back) take_step(statement, statement);
}

void sd_caught(int site) {
    step_on_thrower();
    sd_step(site);
}

void sd_return(void) {
    frame call = POP(frames, frame);
    int is_unwinding = !call.began_unwinding && sd_is_unwinding();
    if (is_unwinding) step_on_thrower();
    leave_if_open(call.loop);
    if (depth == 1) record_exit();
    take_step(RETURN, call.caller);
    has_come_back = !is_unwinding;
    SLOT(call_depths, int, entry) = call.earlier_depth;
    entry = call.caller_entry;
    depth--;
}

/* In the words of a checked build, so that it is read as the same kind of crash. */
void sd_fall_off(void) {
    static const char words[] = "\nruntime error: execution reached the end of a value-returning "
                                "function without returning a value\n";
    if (state == WAITING || state == ENDED) return;
    collect_prints(last_printing_step());
    record_crash();
    write_all(2, words, sizeof words - 1);
    abort();
}

void sd_enter(int site, int loop) {
    PUSH(entered_loops, int) = loop;
    if (is_marked(loop)) mark(loop, ENTER);
    sd_step(site);
}

void sd_again(int site, int loop) {
    if (is_marked(loop) && SLOT(site_runs, long, site) < request.most_runs) mark(loop, AGAIN);
    sd_step(site);
}

void sd_leave(void) { leave_if_open(POP(entered_loops, int)); }

sd_bool sd_test(int condition, int value) {
    if (state == RECORDING && request.start < steps && steps <= request.stop &&
        ++SLOT(condition_runs, long, condition) <= request.operands) {
        start_row(&outcomes, steps - 1);
        put_number(&outcomes, condition);
        put(&outcomes, value ? ",true]" : ",false]");
    }
    return value;
}

void sd_open_scope(void) { PUSH(scopes, long) = COUNT(bindings, binding); }

void sd_bind(int number, const char *key, sd_address address, sd_type type) {
    if (state != RECORDING) return;
    add_binding(number, key, (const char *)address, type);
    VARIABLE(number).entry = entry;
}

/* Whether a lambda has captured another variable than the one that is read under this key. */
sd_bool sd_is_elsewhere(int number, sd_address captured) {
    variable *known = &SLOT(variables, variable, number);
    if (state != RECORDING || !known->is_watched) return 0;
    binding *found = live_binding(known);
    return !found || found->address != captured;
}

void sd_borrow(int number, sd_address captured, sd_type type) {
    add_binding(number, VARIABLE(number).key, (const char *)captured, type);
}

void sd_unguarded(int number, int first_line, int last_line) {
    int latest = SLOT(variables, variable, number).latest;
    if (!latest) return;
    BINDING(latest - 1).first_line = first_line;
    BINDING(latest - 1).last_line = last_line;
}

/* Runs before the variables' destructors, which is the last chance to read them. */
void sd_close_scope(void) {
    int is_wanted = has_window() ? is_in_window() && !was_tired : WATCHES;
    /* A loop's variable is dropped one step before the final test, which still shows it. */
    is_wanted |= steps == due || steps + 1 == due;
    long kept = POP(scopes, long);
    for (long at = kept; state == RECORDING && is_wanted && at < COUNT(bindings, binding); at++)
        read_binding(BINDING(at));
    while (COUNT(bindings, binding) > kept) drop_binding();
}

/* These two make every run of one input take the same steps. */
void sd_clear(sd_address variable, size_t size) { memset((void *)variable, 0, size); }

void sd_srand(unsigned seed) { srand(1); }

void sd_exit(int code) {
    record_exit();
    _exit(code);
}
