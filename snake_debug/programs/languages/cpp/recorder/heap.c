/* The program's allocations. A pointer is followed only into one of these, or into a variable.
 *
 * They start as zeros, so that every run of one input takes the same steps.
 */
typedef struct {
    const char *start;
    size_t size;
} block;

static buffer blocks; /* by address */
static int is_heap_untracked;

/* How many blocks start at or before this address. */
static long blocks_up_to(const char *address) {
    long low = 0, high = COUNT(blocks, block);
    while (low < high) {
        long middle = (low + high) / 2;
        if (ITEM(blocks, block, middle).start <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Its start is null if there is none. */
static block block_around(const char *address) {
    long at = blocks_up_to(address);
    block none = {0}, found = at ? ITEM(blocks, block, at - 1) : none;
    return (size_t)(address - found.start) < found.size ? found : none;
}

static void *track(char *start, size_t size) {
    if (!start || !size || is_heap_untracked) return start;
    long at = blocks_up_to(start), later = COUNT(blocks, block) - at;
    extend(&blocks, sizeof(block));
    block *place = &ITEM(blocks, block, at);
    memmove(place + 1, place, later * sizeof(block));
    *place = (block){start, size};
    return start;
}

/* Returns the size that it had, or 0 if it was not known. */
static size_t untrack(const char *start) {
    long after = is_heap_untracked ? 0 : blocks_up_to(start);
    if (!after || ITEM(blocks, block, after - 1).start != start) return 0;
    block *place = &ITEM(blocks, block, after - 1);
    size_t size = place->size;
    memmove(place, place + 1, (COUNT(blocks, block) - after) * sizeof(block));
    blocks.size -= sizeof(block);
    return size;
}

void *sd_calloc(size_t count, size_t size) { return track(calloc(count, size), count * size); }

void *sd_malloc(size_t size) { return sd_calloc(1, size); }

void *sd_realloc(void *old, size_t size) {
    size_t before = untrack(old);
    char *start = realloc(old, size);
    if (start && size > before && (before || !old)) memset(start + before, 0, size - before);
    return track(start, size);
}

void *sd_new(size_t size) {
    void *start = sd_malloc(size + !size);
    if (start) return start;
    fputs("std::bad_alloc\n", stderr);
    abort();
}

void sd_free(void *start) {
    untrack(start);
    free(start);
}
