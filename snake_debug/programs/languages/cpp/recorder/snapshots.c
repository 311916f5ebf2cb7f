/* Copies a value, with all that it leads to, into one run of bytes that memcmp can compare. */
#define MOST_DEPTH 5
#define MOST_SNAPSHOT (16 << 20)
#define MOST_NODES 11000
#define NODE_SLOTS (1 << 15)
#define MOST_STRING 2000
#define SHORT_TEXT 32
/* What is kept of a list beyond MOST_ITEMS, and of a grid that is longer than this both ways. */
#define KEPT_ITEMS (1 << 15)
#define KEPT_SIDE 256

typedef enum {
    RAW,    /* the bytes of a flat value */
    PACKED, /* the bytes of `count` flat items */
    NESTED, /* `count` more snapshots */
    TEXT,   /* a string's bytes */
    WORDS,  /* the same, said of a value that cannot be opened */
    NOTHING
} snapshot_form;

/* Its `size` bytes follow, padded to a whole number of words. */
typedef struct {
    sd_type type;
    const char *name;
    size_t form, count, size;
} header;

static buffer snapshot;

static size_t padded(size_t size) { return (size + 7) & ~(size_t)7; }

static size_t begin(snapshot_form form, sd_type type, const char *name) {
    PUSH(snapshot, header) = (header){type, name, form};
    if (snapshot.size > MOST_SNAPSHOT) give_up(TOO_LARGE);
    return snapshot.size;
}

static void end(size_t start, size_t count) {
    header *head = (header *)(snapshot.data + start) - 1;
    head->count = count;
    size_t size = head->size = snapshot.size - start;
    memset(extend(&snapshot, padded(size) - size), 0, padded(size) - size);
}

static void copy_bytes(snapshot_form form, sd_type type, const char *name, const char *data,
                       size_t size) {
    size_t start = begin(form, type, name);
    append(&snapshot, data, size);
    end(start, 0);
}

static void copy_words(const char *name, const char *words) {
    copy_bytes(WORDS, 0, name, words, strlen(words));
}

static size_t length_of(sd_type type, const char *address) {
    follow(&type, &address);
    if (!is_list(type)) return 0;
    opened value = open_value(type, address);
    close_value(value);
    return value.count;
}

/* A short array of characters with nothing after its terminator is taken for a string. */
static size_t text_length(sd_type type, const char *address) {
    if (type->kind != SD_ARRAY || type->item->kind != SD_CHAR || type->size > SHORT_TEXT) return 0;
    size_t length = 0, at;
    while (length < type->size && (unsigned char)address[length] >= ' ') length++;
    for (at = length; at < type->size && !address[at];) at++;
    return length < at && at == type->size ? length : 0;
}

static void copy_value(sd_type, const char *, const char *name, int depth, size_t most);

static void copy_fields(sd_type type, const char *address, const char *name, int depth) {
    opened value = open_value(type, address);
    size_t start = begin(NESTED, type, name), count = 0;
    for (long at = value.start; at < value.stop; at++) {
        if (is_link(type, PART(at).type)) continue;
        copy_value(PART(at).type, PART(at).address, PART(at).name, depth + 1, MOST_ITEMS);
        count++;
    }
    end(start, count);
    close_value(value);
}

static void copy_items(sd_type type, const char *address, const char *name, int depth,
                       size_t most) {
    opened value = open_value(type, address);
    sd_type item = type->item;
    const char *first = value.count ? PART(value.start).address : 0;
    int is_wide = value.count > KEPT_SIDE && length_of(item, first) > KEPT_SIDE;
    int is_packed = !value.count || (!is_wide && is_flat(item, first));
    size_t count = value.count > MOST_ITEMS ? KEPT_ITEMS : value.count;
    if (is_wide) count = KEPT_SIDE;
    if (type->kind == SD_STRING) most = MOST_STRING;
    if (is_packed && most > 4 * MOST_BYTES / item->size) most = 4 * MOST_BYTES / item->size;
    if (count > most) count = most;
    if (count < value.count) is_inexact = 1;
    int form = is_packed ? PACKED : NESTED;
    size_t start = begin(type->kind == SD_STRING ? TEXT : form, type, name);
    for (size_t at = value.start, left = count; left; at++) {
        part run = PART(at);
        if (run.count > left) run.count = left;
        left -= run.count;
        if (is_packed) append(&snapshot, run.address, run.count * item->size);
        for (; !is_packed && run.count--; run.address += item->size)
            copy_value(item, run.address, 0, depth + 1, is_wide ? KEPT_SIDE : MOST_ITEMS);
    }
    end(start, count);
    close_value(value);
}

static void copy_value(sd_type type, const char *address, const char *name, int depth,
                       size_t most) {
    follow(&type, &address);
    size_t length = depth ? 0 : text_length(type, address);
    if (type->kind == SD_POINTER) {
        const char *target = target_of(type, address);
        if (!target) return end(begin(NOTHING, 0, name), 0);
        if (type->item->kind != SD_CHAR) return copy_words(name, UNREADABLE);
        /* Most likely a literal. */
        while (length < MOST_STRING && target[length]) length++;
        is_inexact = 1;
        copy_bytes(TEXT, 0, name, target, length);
    } else if (length) {
        is_inexact = 1;
        copy_bytes(TEXT, 0, name, address, length);
    } else if (type->kind == SD_OPAQUE || depth > MOST_DEPTH) {
        copy_words(name, "...");
    } else if (type->kind >= SD_STRING) {
        copy_items(type, address, name, depth, most);
    } else if (is_flat(type, address)) {
        copy_bytes(RAW, type, name, address, type->size);
    } else {
        copy_fields(type, address, name, depth);
    }
}

/* Whether this node has not been met in this round. */
static int is_new_node(const char *node, long round) {
    static struct {
        const char *node;
        long round;
    } met[NODE_SLOTS];
    size_t at = (size_t)node / 8 % NODE_SLOTS;
    for (; met[at].round == round; at = (at + 1) % NODE_SLOTS)
        if (met[at].node == node) return 0;
    met[at].node = node;
    met[at].round = round;
    return 1;
}

/* This node and those after it, along the link that lies `offset` bytes into each. */
static void copy_chain(sd_type type, const char *node, sd_type link, size_t offset) {
    static long round;
    size_t start = begin(NESTED, sd_describe(SD_LIST, 1, type, 0), 0), count = 0;
    sd_type found = type;
    for (round++; node && found == type && count < MOST_NODES && is_new_node(node, round);) {
        copy_fields(type, node, 0, 1);
        count++;
        found = link;
        node += offset;
        follow(&found, &node);
    }
    if (count == MOST_NODES) is_inexact = 1;
    end(start, count);
}

static void copy_cells(sd_type grid, const char *address, buffer cells) {
    size_t start = begin(NESTED, sd_describe(SD_LIST, 1, grid, 0), 0);
    size_t count = COUNT(cells, double) / 2;
    for (const double *index = (double *)cells.data; index < (double *)cells.data + 2 * count;
         index += 2) {
        sd_type type = grid;
        const char *cell = address;
        if (subscript(&type, &cell, (long)index[0]) && subscript(&type, &cell, (long)index[1]))
            copy_value(type, cell, 0, 2, MOST_ITEMS);
        else
            end(begin(NOTHING, 0, 0), 0);
    }
    end(start, count);
}
