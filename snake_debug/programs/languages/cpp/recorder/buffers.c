/* Growing buffers, and JSON written into them.
 *
 * Not from malloc: the program's heap may be broken, and must not depend on the request.
 */
typedef struct {
    char *data;
    size_t size, room;
} buffer;

#define COUNT(items, type) ((long)((items).size / sizeof(type)))
#define ITEM(items, type, at) (((type *)(items).data)[at])
#define PUSH(items, type) (*(type *)extend(&(items), sizeof(type)))
#define LAST(items, type) ITEM(items, type, COUNT(items, type) - 1)
#define POP(items, type) (*(type *)((items).data + ((items).size -= sizeof(type))))
/* For a table by number. What it has not held yet is zero. */
#define SLOT(items, type, at) (*(type *)slot(&(items), sizeof(type), at))

static char *extend(buffer *into, size_t size) {
    if (into->size + size > into->room) {
        size_t room = 2 * (into->size + size) + 4096;
        char *data = take_pages(room);
        if (!data) _exit(1);
        if (into->data) {
            memcpy(data, into->data, into->size);
            release_pages(into->data, into->room);
        }
        into->data = data;
        into->room = room;
    }
    into->size += size;
    return into->data + into->size - size;
}

static char *slot(buffer *table, size_t size, size_t at) {
    if (table->size <= at * size) extend(table, (at + 1) * size - table->size);
    return table->data + at * size;
}

static void append(buffer *into, const void *data, size_t size) {
    memcpy(extend(into, size), data, size);
}

static void put(buffer *out, const char *text) { append(out, text, strlen(text)); }

/* The comma before an item, unless it is the first. */
static void separate(buffer *out) {
    if (out->size && !strchr("[{", out->data[out->size - 1])) *extend(out, 1) = ',';
}

static void put_digits(buffer *out, unsigned long long number) {
    if (number > 9) put_digits(out, number / 10);
    *extend(out, 1) = '0' + number % 10;
}

static void put_number(buffer *out, long long number) {
    if (number < 0) put(out, "-");
    put_digits(out, number < 0 ? -(unsigned long long)number : number);
}

/* Leaves `[number,` open. */
static void start_row(buffer *out, long long number) {
    separate(out);
    put(out, "[");
    put_number(out, number);
    put(out, ",");
}

/* The length of the UTF-8 character here, or 0 if there is none. */
static size_t character_length(const unsigned char *at, size_t left) {
    size_t length = *at < 0x80 ? 1 : *at < 0xC2 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : 4;
    if (length > left || *at > 0xF4) return 0;
    for (size_t next = 1; next < length; next++)
        if (at[next] >> 6 != 2) return 0;
    if (length < 3) return length;
    int start = at[0] << 8 | at[1];
    if (length == 4) return start >= 0xF090 && start < 0xF490 ? 4 : 0;
    return start >= 0xE0A0 && (start < 0xEDA0 || start >= 0xEE00) ? 3 : 0;
}

static void put_string(buffer *out, const char *text, size_t size) {
    put(out, "\"");
    for (size_t at = 0; at < size;) {
        unsigned char byte = text[at];
        size_t length = character_length((const unsigned char *)text + at, size - at);
        if (!length) {
            put(out, "\\ufffd");
        } else if (byte < ' ' || byte == '"' || byte == '\\') {
            put(out, "\\u00");
            *extend(out, 1) = '0' + byte / 16;
            *extend(out, 1) = "0123456789abcdef"[byte % 16];
        } else {
            append(out, text + at, length);
        }
        at += length ? length : 1;
    }
    put(out, "\"");
}
