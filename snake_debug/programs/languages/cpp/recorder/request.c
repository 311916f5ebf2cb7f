/* Reads request.json. */
typedef struct {
    const char *key;
    int has_cells;
    buffer cells; /* i, j, i, j, ... */
} watch;

static struct {
    double steps, seconds, marks, changes, grace, most_runs, operands, start, stop;
    buffer unmarked, watches, names, moments;
} request;

static char *cursor;

/* Passes over separators, and tells whether the list or object goes on. */
static int has_next(void) {
    cursor += strspn(cursor, " ,:");
    if (*cursor && !strchr("]}", *cursor)) return 1;
    cursor += *cursor != 0;
    return 0;
}

/* Decodes it in place. Keys are made of names, so their only escape is \u. */
static const char *read_string(void) {
    char *start = ++cursor, *end = start;
    while (*cursor != '"') {
        if (*cursor != '\\') {
            *end++ = *cursor++;
            continue;
        }
        char digits[] = {cursor[2], cursor[3], cursor[4], cursor[5], 0};
        long code = strtol(digits, 0, 16);
        if (code >= 0x800) *end++ = 0xE0 | code >> 12;
        *end++ = code >= 0x800 ? 0x80 | (code >> 6 & 63) : 0xC0 | code >> 6;
        *end++ = 0x80 | (code & 63);
        cursor += 6;
    }
    *end = 0;
    cursor++;
    return start;
}

/* A number, or all those in nested lists. */
static buffer read_numbers(void) {
    buffer found = {0};
    int depth = 0;
    do {
        depth += (*cursor == '[') - (*cursor == ']');
        if (isdigit(*cursor) || *cursor == '-')
            PUSH(found, double) = strtod(cursor, &cursor);
        else
            cursor++;
    } while (depth);
    return found;
}

static void read_watches(int has_cells) {
    for (cursor++; has_next();) {
        watch found = {read_string(), has_cells};
        if (has_cells && has_next()) found.cells = read_numbers();
        PUSH(request.watches, watch) = found;
    }
}

static void read_request(void) {
    static buffer text;
    int file = open("request.json", O_RDONLY | O_BINARY);
    for (long size = 1; size > 0; text.size -= 4096 - (size > 0 ? size : 0))
        size = read(file, extend(&text, 4096), 4096);
    close(file);
    *extend(&text, 1) = 0;
    for (cursor = text.data + 1; has_next();) {
        const char *name = read_string();
        has_next();
        if (!strcmp(name, "keys") || !strcmp(name, "cells")) {
            read_watches(*name == 'c');
            continue;
        }
        if (!strcmp(name, "names")) {
            for (cursor++; has_next();) PUSH(request.names, const char *) = read_string();
            continue;
        }
        buffer numbers = read_numbers();
        const double *number = (double *)numbers.data;
#define TAKE(field) if (!strcmp(name, #field)) request.field = *number;
        TAKE(steps) TAKE(seconds) TAKE(marks) TAKE(grace) TAKE(most_runs) TAKE(operands)
        TAKE(changes)
        if (!strcmp(name, "moments")) request.moments = numbers;
        if (!strcmp(name, "window")) request.start = number[0], request.stop = number[1];
        if (!strcmp(name, "unmarked"))
            for (long at = 0; at < COUNT(numbers, double); at++)
                SLOT(request.unmarked, char, number[at]) = 1;
    }
}
