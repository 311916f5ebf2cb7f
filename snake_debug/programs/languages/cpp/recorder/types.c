/* Descriptions of the program's types, and the way from a value to its parts. */
#define TYPE_SLOTS (1 << 15)
#define MOST_ITEMS 150000
#define MOST_BYTES (4 * MOST_ITEMS)
#define UNREADABLE "<unreadable>"
#define TOO_LARGE "<too large to show>"

struct sd_description {
    int kind;
    size_t size;
    sd_type item;
    sd_opener *open;
    enum { UNDECIDED, FLAT, INDIRECT } layout;
};

/* A field, or `count` items that lie side by side. */
typedef struct {
    const char *name, *address;
    sd_type type;
    size_t count;
} part;

typedef struct {
    sd_type type;
    const char *name;
    long long number;
} enumerator;

static struct sd_description opaque_type = {SD_OPAQUE, 1};
static buffer enumerators;
/* A stack: whoever opens a value removes its parts again. */
static buffer parts;
static long first_part;

/* Where to go on if the value being read is broken, as a queue is after one pop too many. */
static landing *rescue;
static const char *failure;
/* Whether the value being read holds a list or a string that may have another length than its copy. */
static int is_inexact;

static int is_reading(void) { return rescue != 0; }

static void give_up(const char *words) {
    failure = words;
    jump_to(*rescue);
}

static void abandon_reading(void) { give_up(UNREADABLE); }

/* Equal descriptions are one object, and outlive any variable-length array that they describe. */
sd_type sd_describe(int kind, size_t size, sd_type item, sd_opener *open) {
    static struct sd_description known[TYPE_SLOTS];
    static long count;
    if (kind == SD_OPAQUE || !size || (item == &opaque_type && kind >= SD_POINTER))
        return &opaque_type;
    for (size_t at = size * 31 + kind + (size_t)item / 8 + (size_t)open;; at++) {
        sd_type type = &known[at % TYPE_SLOTS];
        if (!type->kind) {
            if (++count > TYPE_SLOTS / 2) return &opaque_type;
            *type = (struct sd_description){kind, size, item, open};
        }
        if (type->kind == kind && type->size == size && type->item == item && type->open == open)
            return type;
    }
}

void sd_enumerator(sd_type type, const char *name, long long number) {
    PUSH(enumerators, enumerator) = (enumerator){type, name, number};
}

void sd_field(const char *name, sd_address field, sd_type type) {
    /* An item of a tuple has no name, and is kept so that the others keep their places. */
    if (type != &opaque_type || !*name)
        PUSH(parts, part) = (part){name, (const char *)field, type, 1};
}

size_t sd_expect(size_t count) {
    if (count > MOST_ITEMS) give_up(count >> 28 ? UNREADABLE : TOO_LARGE);
    return count;
}

void sd_items(sd_address first, size_t count, size_t item_size) {
    if (count >> 28) give_up(UNREADABLE);
    part *last = COUNT(parts, part) > first_part ? &LAST(parts, part) : 0;
    if (last && last->address + last->count * item_size == first)
        last->count += count;
    else if (count)
        PUSH(parts, part) = (part){0, (const char *)first, 0, count};
}

/* The parts from `start` to before `stop` on the stack, which hold `count` fields or items. */
typedef struct {
    long start, stop;
    size_t count;
} opened;

#define PART(at) ITEM(parts, part, at)

static opened open_value(sd_type type, const char *address) {
    opened found = {first_part = COUNT(parts, part)};
    if (type->kind == SD_ARRAY)
        sd_items(address, type->size / type->item->size, 0);
    else
        type->open(address);
    found.stop = COUNT(parts, part);
    for (long at = found.start; at < found.stop; at++) found.count += PART(at).count;
    return found;
}

static void close_value(opened value) { parts.size = value.start * sizeof(part); }

static int is_list(sd_type type) { return type->kind == SD_ARRAY || type->kind == SD_LIST; }

/* Whether a copy of its bytes holds all of it, and is small enough to make. */
static int is_flat(sd_type type, const char *address) {
    if (type->layout == UNDECIDED) {
        int flat = type->kind > SD_OPAQUE && type->kind < SD_POINTER;
        if (type->kind == SD_ARRAY) flat = is_flat(type->item, address);
        if (type->kind == SD_RECORD || type->kind == SD_TUPLE) {
            opened value = open_value(type, address);
            flat = 1;
            for (long at = value.start; flat && at < value.stop; at++)
                flat = (size_t)(PART(at).address - address) < type->size &&
                       is_flat(PART(at).type, PART(at).address);
            close_value(value);
        }
        type->layout = flat && type->size <= MOST_BYTES ? FLAT : INDIRECT;
    }
    return type->layout == FLAT;
}

/* Whether this field of a record points at another of its kind. */
static int is_link(sd_type record, sd_type field) {
    return field->kind == SD_POINTER && field->item == record;
}

static int is_node(sd_type type, const char *address) {
    if (type->kind != SD_RECORD) return 0;
    opened value = open_value(type, address);
    int found = 0;
    for (long at = value.start; at < value.stop; at++) found |= is_link(type, PART(at).type);
    close_value(value);
    return found;
}

static const char *target_of(sd_type pointer, const char *address) {
    if (!pointer->open) return *(const char *const *)address;
    opened value = open_value(pointer, address);
    close_value(value);
    return PART(value.start).address;
}

static block variable_around(const char *address, sd_type item);

/* Moves from a pointer to what it points at, which is an array if it has room for more items.
 * Stays at a pointer that leads nowhere known. */
static void follow(sd_type *type, const char **address) {
    for (int hops = 0; (*type)->kind == SD_POINTER && hops < 3; hops++) {
        sd_type item = (*type)->item;
        const char *target = target_of(*type, *address);
        block around = block_around(target);
        if (!around.start) around = variable_around(target, item);
        size_t room = around.start ? (around.start + around.size - target) / item->size : 0;
        if (!room) return;
        int is_array = target == around.start && room > 1 && !is_node(item, target);
        /* A pointer to one list passes for that list. */
        if (!is_array && item->kind >= SD_STRING) is_inexact = 1;
        *type = is_array ? sd_describe(SD_ARRAY, room * item->size, item, 0) : item;
        *address = target;
    }
}

/* Moves to an item of a list. Returns 0 if it has no such item. */
static int subscript(sd_type *type, const char **address, size_t index) {
    follow(type, address);
    if (!is_list(*type) && (*type)->kind != SD_STRING) return 0;
    opened value = open_value(*type, *address);
    close_value(value);
    if (index >= value.count) return 0;
    long at = value.start;
    while (index >= PART(at).count) index -= PART(at++).count;
    *type = (*type)->item;
    *address = PART(at).address + index * (*type)->size;
    return 1;
}
