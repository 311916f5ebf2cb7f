/* Linked into a C or C++ program where the system has fork. The protocol is in docs/languages.md.
 *
 * With SNAKE_DEBUG_SERVE set, it takes over before the program's own constructors and forks once
 * for each input, which saves loading the program and its libraries. Without, it does nothing.
 */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define INPUT_FILE "snake-debug-input.txt"
#define STDIN_FILE "snake-debug-stdin.txt"

struct input {
    char *data;
    long length;
};

static int requests, replies;

static void send_all(int descriptor, const char *data, long length) {
    while (length > 0) {
        long sent = write(descriptor, data, length);
        if (sent <= 0) _exit(1);
        data += sent;
        length -= sent;
    }
}

/* Not stdio, whose buffers every child would inherit and flush. */
static char next_byte(void) {
    static char buffer[1 << 14];
    static long at, filled;
    if (at == filled) {
        at = 0;
        filled = read(requests, buffer, sizeof buffer);
        if (filled <= 0) _exit(0);
    }
    return buffer[at++];
}

static void read_numbers(long *numbers) {
    char line[128];
    unsigned length = 0;
    while ((line[length] = next_byte()) != '\n' && length < sizeof line - 1) length++;
    line[length] = 0;
    const char *start = line[0] == 'r' ? line + 3 : line;
    sscanf(start, "%ld %ld %ld %ld", numbers, numbers + 1, numbers + 2, numbers + 3);
}

/* Returns 1 in the child, which goes on to run the program. */
static int run(struct input input, int file, char *output, long limit) {
    int ends[2], status;
    lseek(file, 0, SEEK_SET);
    send_all(file, input.data, input.length);
    if (ftruncate(file, input.length) || lseek(file, 0, SEEK_SET) || pipe(ends)) _exit(1);
    pid_t child = fork();
    if (child < 0) _exit(1);
    if (child == 0) {
        dup2(file, 0);
        dup2(ends[1], 1);
        int unused[] = {file, ends[0], ends[1], requests, replies};
        for (int index = 0; index < 5; index++) close(unused[index]);
        return 1;
    }
    close(ends[1]);
    long size = 0, got;
    while (size <= limit && (got = read(ends[0], output + size, limit + 1 - size)) > 0) size += got;
    if (size > limit) kill(child, SIGKILL);
    close(ends[0]);
    waitpid(child, &status, 0);
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    char head[64];
    const char *excess = size > limit ? "flood" : "-";
    send_all(replies, head, snprintf(head, sizeof head, "= %s %d %ld 0\n", excess, code, size));
    send_all(replies, output, size);
    return 0;
}

__attribute__((constructor(101))) static void snake_debug_serve(void) {
    if (!getenv("SNAKE_DEBUG_SERVE")) return;
    requests = dup(0);
    replies = dup(1);
    for (;;) {
        long request[4], item[4];
        read_numbers(request);
        long count = request[0], as_file = request[2], limit = request[3];
        struct input *inputs = (struct input *)malloc(count * sizeof *inputs);
        for (long index = 0; index < count; index++) {
            read_numbers(item);
            inputs[index].length = item[0];
            inputs[index].data = (char *)malloc(item[0]);
            for (long at = 0; at < item[0]; at++) inputs[index].data[at] = next_byte();
        }
        unlink(INPUT_FILE);
        int file = open(as_file ? INPUT_FILE : STDIN_FILE, O_RDWR | O_CREAT, 0600);
        char *output = (char *)malloc(limit + 1);
        for (long index = 0; index < count; index++) {
            if (run(inputs[index], file, output, limit)) return;
        }
        for (long index = 0; index < count; index++) free(inputs[index].data);
        free(inputs);
        free(output);
        close(file);
        send_all(replies, ".\n", 2);
    }
}
