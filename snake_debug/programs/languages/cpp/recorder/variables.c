/* Knows which variables are alive, and notes how each has changed since it was last read. */
#define KEY_SLOTS 4096
#define LONGEST_KEY 256
#define MOST_FLATTENED 3

typedef struct {
    int number, depth, entry;
    int hidden; /* the binding of the same number before this one, counted from 1 */
    const char *address;
    sd_type type;
    int first_line, last_line; /* of its block, if no guard will drop it there */
} binding;

typedef struct {
    const char *key;
    int is_watched, latest; /* its binding, counted from 1 */
    long readings;
    int entry, dropped_depth; /* its function, and the call in which it last left its scope */
    long dropped_step;
} variable;

typedef struct {
    char key[LONGEST_KEY + 4];
    long variable, reading; /* which reading of which variable last came to this key */
    int is_inexact;
    buffer last, changes;
} shadow;

static buffer bindings, variables, shadows;
static buffer call_depths; /* by entry site, the depth of that function's latest call */
static int depth, entry;   /* of the running function */
static long steps, change_count, being_read;
static char key[LONGEST_KEY + 4];

#define BINDING(at) ITEM(bindings, binding, at)
#define VARIABLE(number) ITEM(variables, variable, number)
#define WATCHES COUNT(request.watches, watch)
#define WATCH(at) ITEM(request.watches, watch, at)

static block variable_around(const char *address, sd_type item) {
    for (long at = COUNT(bindings, binding); at--;) {
        binding known = BINDING(at);
        if ((size_t)(address - known.address) >= known.type->size) continue;
        for (sd_type row = known.type; row->kind == SD_ARRAY; row = row->item)
            if (row->item == item)
                return (block){address - (address - known.address) % row->size, row->size};
        if (address + item->size <= known.address + known.type->size)
            return (block){address, item->size};
    }
    return (block){0};
}

/* What follows `start` in a watched key, if that names it or one of its fields. */
static const char *watched_under(watch asked, const char *start) {
    size_t length = strlen(start);
    const char *rest = strncmp(asked.key, start, length) ? 0 : asked.key + length;
    return rest && (!*rest || *rest == '.') ? rest : 0;
}

/* Whether the request asks for anything of the variable with this key. */
static int is_watched(const char *name) {
    for (long at = 0; at < WATCHES; at++)
        if (watched_under(WATCH(at), name)) return 1;
    if (WATCHES) return 0;
    const char *root = strrchr(name, ':') ? strrchr(name, ':') + 1 : name;
    size_t length = strcspn(root, ".@");
    for (long at = 0; at < COUNT(request.names, const char *); at++) {
        const char *listed = ITEM(request.names, const char *, at);
        if (strlen(listed) == length && !strncmp(listed, root, length)) return 1;
    }
    return !request.names.size;
}

static void add_binding(int number, const char *name, const char *address, sd_type type) {
    variable *known = &SLOT(variables, variable, number);
    if (!known->key) known->is_watched = is_watched(name) && strlen(name) < LONGEST_KEY;
    known->key = name;
    /* One that has no guard is declared again by each pass of a loop. */
    binding *latest = known->latest ? &BINDING(known->latest - 1) : 0;
    if (latest && latest->depth == depth && latest->address == address) return;
    PUSH(bindings, binding) = (binding){number, depth, entry, known->latest, address, type};
    known->latest = COUNT(bindings, binding);
}

/* Null if the latest call of its function has none. */
static binding *live_binding(variable *known) {
    binding *found = known->latest ? &BINDING(known->latest - 1) : 0;
    return found && found->depth == SLOT(call_depths, int, found->entry) ? found : 0;
}

static void drop_binding(void) {
    binding dropped = POP(bindings, binding);
    variable *known = &VARIABLE(dropped.number);
    known->latest = dropped.hidden;
    known->dropped_depth = dropped.depth;
    known->dropped_step = steps - 1;
}

static void drop_unguarded(int line) {
    for (; bindings.size; drop_binding()) {
        binding *last = &LAST(bindings, binding);
        if (!last->last_line || last->depth != depth) return;
        if (last->first_line <= line && line <= last->last_line) return;
    }
}

static shadow *shadow_of(const char *name) {
    static short places[KEY_SLOTS]; /* counted from 1 */
    size_t at = 0;
    for (const char *letter = name; *letter; letter++) at = at * 31 + *letter;
    for (; places[at %= KEY_SLOTS]; at++)
        if (!strcmp(ITEM(shadows, shadow, places[at] - 1).key, name))
            return &ITEM(shadows, shadow, places[at] - 1);
    if (COUNT(shadows, shadow) >= KEY_SLOTS / 2) return 0;
    shadow *fresh = &PUSH(shadows, shadow);
    places[at] = COUNT(shadows, shadow);
    strcpy(fresh->key, name);
    return fresh;
}

static buffer *start_change(shadow *known) {
    change_count++;
    start_row(&known->changes, steps - 1);
    return &known->changes;
}

/* Takes the snapshot for the value of this key. */
static void note(const char *name) {
    shadow *known = shadow_of(name);
    buffer new = snapshot, old = known ? known->last : new;
    snapshot.size = 0;
    if (known) known->is_inexact |= is_inexact;
    is_inexact = 0;
    if (!known) return;
    known->variable = being_read;
    known->reading = VARIABLE(being_read).readings;
    if (old.size == new.size && !memcmp(old.data, new.data, new.size)) return;
    buffer *out = start_change(known);
    view value = view_of(new.data);
    if (value.head.form == RAW && value.head.type->kind == SD_SIGNED)
        put_value(out, value);
    else
        put_patch(out, old.size ? view_of(old.data) : (view){{.form = NOTHING}}, value);
    put(out, "]");
    known->last.size = 0;
    append(&known->last, new.data, new.size);
}

static int is_asked_for(void) {
    for (long at = 0; at < WATCHES; at++)
        if (!WATCH(at).has_cells && !strcmp(WATCH(at).key, key)) return 1;
    return !WATCHES;
}

static void read_whole(sd_type type, const char *address) {
    if (is_asked_for()) {
        copy_value(type, address, 0, 0, MOST_ITEMS);
        note(key);
    }
    for (long at = 0; at < WATCHES; at++) {
        const char *rest = watched_under(WATCH(at), key);
        char name[LONGEST_KEY + 8];
        if (rest && !*rest && WATCH(at).has_cells) {
            copy_cells(type, address, WATCH(at).cells);
            note(strcat(strcpy(name, key), "[]"));
        } else if (rest && *rest && rest[strlen(rest) - 1] == '*' && strlen(rest) < LONGEST_KEY) {
            /* A list whose first pointer is null has no nodes. */
            copy_chain(type, 0, 0, 0);
            note(WATCH(at).key);
        }
    }
}

static void read_guarded(sd_type type, const char *address, int level);

/* Each field of a record is a variable of its own. */
static void read_fields(sd_type type, const char *address, int level) {
    opened value = open_value(type, address);
    size_t length = strlen(key);
    for (long at = value.start; at < value.stop; at++) {
        part field = PART(at);
        if (length + strlen(field.name) >= LONGEST_KEY) continue;
        strcat(strcpy(key + length, "."), field.name);
        if (!is_link(type, field.type)) {
            read_guarded(field.type, field.address, level + 1);
            continue;
        }
        strcat(key, "*");
        if (is_asked_for()) {
            copy_chain(type, address, field.type, field.address - address);
            note(key);
        }
    }
    close_value(value);
}

/* Reads the value under `key`. Whatever faults in there comes back to here. */
static void read_guarded(sd_type type, const char *address, int level) {
    landing here, *outer = rescue;
    size_t open_parts = parts.size;
    if (set_landing(here)) {
        rescue = outer;
        parts.size = open_parts;
        snapshot.size = 0;
        if (!is_asked_for()) return;
        copy_words(0, failure);
        return note(key);
    }
    rescue = &here;
    is_inexact = 0;
    follow(&type, &address);
    if (type->kind == SD_RECORD && level < MOST_FLATTENED)
        read_fields(type, address, level);
    else
        read_whole(type, address);
    rescue = outer;
}

static void read_binding(binding found) {
    variable *known = &VARIABLE(found.number);
    if (!known->is_watched) return;
    strcpy(key, known->key);
    being_read = found.number;
    known->readings++;
    /* What cannot be opened is left out, and so ends the value of an earlier variable of its key. */
    if (found.type != &opaque_type) read_guarded(found.type, found.address, 0);
}

static const char *keys_being_declared(int call_depth);

/* Of one that is not bound: whether its declaration is running, so that it has no value yet. One
 * that has just left its scope keeps its last, as a loop's variable does for the final test. */
static int is_being_declared(variable *known) {
    int call_depth = SLOT(call_depths, int, known->entry);
    if (!call_depth || (known->dropped_depth == call_depth && known->dropped_step >= steps - 2))
        return 0;
    const char *keys = keys_being_declared(call_depth);
    for (size_t length = strlen(known->key); (keys = strstr(keys, known->key)); keys++)
        if (keys[-1] == ' ' && keys[length] == ' ') return 1;
    return 0;
}

/* The watched ones, or all if none is named. Of a function, only its latest call's. */
static void read_variables(void) {
    for (long number = 0; number < COUNT(variables, variable); number++) {
        variable *known = &VARIABLE(number);
        if (!known->is_watched) continue;
        binding *found = live_binding(known);
        /* A lambda's last step has read the variable that it captured, in this one's place. */
        if (found && known->dropped_step == steps - 1 && known->dropped_depth == depth &&
            found->depth < depth)
            continue;
        if (found)
            read_binding(*found);
        else if (!WATCHES && is_being_declared(known))
            known->readings++;
    }
    /* What a reading did not come to is gone, as the fields behind a pointer that is null now. */
    for (long at = 0; !WATCHES && at < COUNT(shadows, shadow); at++) {
        shadow *known = &ITEM(shadows, shadow, at);
        if (known->last.size && known->reading != VARIABLE(known->variable).readings) {
            known->last.size = 0;
            put(start_change(known), "null]");
        }
    }
}
