/* Writes snapshots as JSON, whole or as a patch from the one before. */
typedef struct {
    header head;
    const char *data;
} view;

static view view_of(const char *snapshot) {
    return (view){*(const header *)snapshot, snapshot + sizeof(header)};
}

static view flat_view(sd_type type, const char *data) {
    if (type->kind != SD_ARRAY) return (view){{type, 0, RAW, 0, type->size}, data};
    return (view){{type, 0, PACKED, type->size / type->item->size, type->size}, data};
}

static view item_at(view list, const char *at) {
    return list.head.form == PACKED ? flat_view(list.head.type->item, at) : view_of(at);
}

/* Where the item starts that comes `count` after the one `at`. */
static const char *skip(view list, const char *at, size_t count) {
    if (list.head.form == PACKED) return at + count * list.head.type->item->size;
    while (count--) at += sizeof(header) + padded(((const header *)at)->size);
    return at;
}

static long long integer(const char *data, size_t size) {
    return size == 1 ? *(signed char *)data
         : size == 2 ? *(short *)data
         : size == 4 ? *(int *)data
                     : *(long long *)data;
}

/* With as few digits as tell it from every other number of its type. */
static void put_real(buffer *out, double real, int is_short) {
    if (real != real) return put(out, "NaN");
    if (real - real != 0) return put(out, real > 0 ? "Infinity" : "-Infinity");
    char text[40];
    for (int digits = is_short ? 6 : 15; digits <= 17; digits++) {
        sprintf(text, "%.*g", digits, real);
        double back = strtod(text, 0);
        if (is_short ? (float)back == (float)real : back == real) break;
    }
    put(out, text);
    if (!strpbrk(text, ".e")) put(out, ".0");
}

#ifdef __SIZEOF_INT128__
static void put_wide(buffer *out, const char *data, int is_signed) {
    unsigned __int128 number;
    char text[41] = {0}, *start = text + 40;
    memcpy(&number, data, sizeof number);
    if (is_signed && number >> 127) put(out, "-"), number = -number;
    do *--start = '0' + number % 10;
    while (number /= 10);
    put(out, start);
}
#endif

static void put_scalar(buffer *out, sd_type type, const char *data) {
    if (type->kind == SD_FLOAT) {
        int is_short = type->size == sizeof(float);
        return put_real(out, is_short ? *(float *)data : *(double *)data, is_short);
    }
    /* An enumeration's item is the type of its number. */
    int is_unsigned = (type->item ? type->item : type)->kind == SD_UNSIGNED;
#ifdef __SIZEOF_INT128__
    if (type->size == 16) return put_wide(out, data, !is_unsigned);
#endif
    long long number = integer(data, type->size);
    if (is_unsigned) number &= ~0ULL >> (64 - 8 * type->size);
    if (type->kind == SD_BOOL) return put(out, number ? "true" : "false");
    if (type->kind == SD_CHAR && number >= ' ' && number <= '~')
        return put(out, "{\"char\":"), put_string(out, data, 1), put(out, "}");
    for (long at = 0; type->kind == SD_ENUM && at < COUNT(enumerators, enumerator); at++) {
        enumerator known = ITEM(enumerators, enumerator, at);
        if (known.type != type || known.number != number) continue;
        put(out, "{\"enum\":[");
        put_string(out, known.name, strlen(known.name));
        put(out, ",");
        put_number(out, number);
        return put(out, "]}");
    }
    is_unsigned ? put_digits(out, number) : put_number(out, number);
}

static void put_value(buffer *out, view value);

static void put_member(buffer *out, view value, const char *name) {
    int is_named = name && *name;
    separate(out);
    if (is_named) put(out, "["), put_string(out, name, strlen(name)), put(out, ",");
    put_value(out, value);
    if (is_named) put(out, "]");
}

static void put_items(buffer *out, view list, size_t start, size_t stop) {
    put(out, "[");
    for (const char *at = skip(list, list.data, start); start++ < stop; at = skip(list, at, 1)) {
        view item = item_at(list, at);
        put_member(out, item, item.head.name);
    }
    put(out, "]");
}

static void put_value(buffer *out, view value) {
    size_t form = value.head.form;
    if (form == NOTHING) return put(out, "null");
    if (form == TEXT) return put_string(out, value.data, value.head.size);
    int kind = form == WORDS ? SD_OPAQUE : value.head.type->kind;
    if (form == RAW && kind < SD_RECORD) return put_scalar(out, value.head.type, value.data);
    switch (kind) {
    case SD_TUPLE: break;
    case SD_RECORD: put(out, "{\"record\":"); break;
    case SD_SET: put(out, "{\"set\":"); break;
    case SD_MAP: put(out, "{\"map\":"); break;
    case SD_OPAQUE: put(out, "{\"opaque\":"); break;
    default: put(out, "{\"list\":");
    }
    if (form == WORDS) {
        put_string(out, value.data, value.head.size);
    } else if (form == RAW) {
        opened fields = open_value(value.head.type, value.data);
        put(out, "[");
        for (long at = fields.start; at < fields.stop; at++)
            put_member(out, flat_view(PART(at).type, PART(at).address), PART(at).name);
        put(out, "]");
        close_value(fields);
    } else {
        put_items(out, value, 0, value.head.count);
    }
    if (kind != SD_TUPLE) put(out, "}");
}

/* Whether `count` items of the one from `start` are those of the other from `other_start`. */
static int are_same(view one, size_t start, view other, size_t other_start, size_t count) {
    const char *from = skip(one, one.data, start), *to = skip(other, other.data, other_start);
    size_t size = skip(one, from, count) - from;
    return size == (size_t)(skip(other, to, count) - to) && !memcmp(from, to, size);
}

/* The old items from `start` to before `stop` stay, and `added` new ones come before them. */
static void put_ends(buffer *out, view new, size_t added, size_t start, size_t stop) {
    put(out, "[\"ends\",");
    put_items(out, new, 0, added);
    put(out, ","), put_number(out, start);
    put(out, ","), put_number(out, stop);
    put(out, ",");
    put_items(out, new, added + stop - start, new.head.count);
    put(out, "]");
}

static int put_shift(buffer *out, view old, view new) {
    /* Dropped in front, dropped at the back, added in front: how queues usually change. */
    static const char shifts[][3] = {{1, 0, 0}, {0, 0, 0}, {0, 1, 1}, {0, 0, 1}, {0, 1, 0}};
    for (int at = 0; at < 5; at++) {
        size_t start = shifts[at][0], stop = old.head.count - shifts[at][1], added = shifts[at][2];
        if (start < stop && added + stop - start <= new.head.count &&
            are_same(old, start, new, added, stop - start))
            return put_ends(out, new, added, start, stop), 1;
    }
    return 0;
}

static void put_patch(buffer *out, view old, view new);

static void put_changed_items(buffer *out, view old, view new) {
    size_t before = out->size, count = new.head.count, changed = 0, reach = 0;
    const char *from = old.data, *to = new.data;
    put(out, "[\"at\",[");
    for (size_t at = 0, step; at < count; at += step) {
        /* Most of an oversize array never changes, so it is passed over in strides. */
        step = new.head.form == PACKED && at % 64 == 0 && count - at >= 64 ? 64 : 1;
        if (step > 1 && memcmp(from, to, skip(new, to, step) - to)) step = 1;
        const char *next_from = skip(old, from, step), *next_to = skip(new, to, step);
        if (next_from - from != next_to - to || memcmp(from, to, next_to - to)) {
            start_row(out, at);
            put_patch(out, item_at(old, from), item_at(new, to));
            put(out, "]");
            changed++;
            reach = at + 1;
        }
        from = next_from;
        to = next_to;
    }
    put(out, "]]");
    /* A loop has moved every item along. */
    if (changed > 4 && 2 * changed > reach && item_at(new, new.data).head.count < 4) {
        out->size = before;
        put_ends(out, new, reach, reach, count);
    }
}

static int is_collection(header head) {
    return (head.form == PACKED || head.form == NESTED) && head.type->kind >= SD_ARRAY && head.count;
}

static void put_patch(buffer *out, view old, view new) {
    header was = old.head, now = new.head;
    if (is_collection(was) && is_collection(now) && was.form == now.form &&
        was.type->kind == now.type->kind && was.type->item == now.type->item) {
        int is_fixed = now.type->kind == SD_ARRAY || item_at(new, new.data).head.count > 3;
        if (!(is_fixed && was.count == now.count) && put_shift(out, old, new)) return;
        if (was.count == now.count) return put_changed_items(out, old, new);
    }
    put(out, "[\"=\",");
    put_value(out, new);
    put(out, "]");
}
