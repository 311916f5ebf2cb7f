/* Ties what is printed to its step, however it was printed.
 *
 * Standard output and error are files. After a statement that may print, the streams are flushed
 * and what has arrived is taken out of the files again.
 */
#define KEPT_PRINTS (1 << 20)
#define PROMPT_COLLECTIONS 20000

/* Of a flood, the start is kept and the end, where the answer is. */
static buffer first_prints, older_prints, last_prints;
static long printing_step = -1, collections;
static int skipped_prints;

static void add_print(buffer *out, long step, const char *text, size_t size, int file) {
    start_row(out, step);
    put_string(out, text, size);
    put(out, file == 1 ? ",\"output\"]" : ",\"errors\"]");
}

static void collect(int file, long step) {
    static buffer text;
    long size = lseek(file, 0, SEEK_CUR), kept = size < KEPT_PRINTS ? size : KEPT_PRINTS;
    if (size <= 0) return;
    text.size = 0;
    lseek(file, size - kept, SEEK_SET);
    kept = read(file, extend(&text, kept), kept);
    /* A file that the program opened in its place cannot be read here, and stays as it is. */
    int is_taken = kept > 0 && !ftruncate(file, 0);
    lseek(file, is_taken ? 0 : size, SEEK_SET);
    if (!is_taken) return;
    if (last_prints.size > KEPT_PRINTS) {
        buffer spare = older_prints;
        if (spare.size && !skipped_prints++) add_print(&first_prints, step, "\n...\n", 5, file);
        older_prints = last_prints;
        last_prints = spare;
        last_prints.size = 0;
    }
    buffer *out = first_prints.size < KEPT_PRINTS ? &first_prints : &last_prints;
    add_print(out, step, text.data, kept, file);
}

static void collect_prints(long step) {
    sd_flush();
    fflush(stdout);
    collect(1, step);
    collect(2, step);
    printing_step = -1;
    collections++;
}
