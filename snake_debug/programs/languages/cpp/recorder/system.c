/* What differs between the systems: memory, files, and catching a crash. */
static void record_crash(void);
static void abandon_reading(void);
static int is_reading(void);

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>

#define ftruncate _chsize
/* The library's longjmp unwinds the frames between, which a fault may have left broken. */
#if defined(__x86_64__) || defined(__i386__)
typedef void *landing[8];
#define set_landing(place) __builtin_setjmp(place)
#define jump_to(place) __builtin_longjmp(place, 1)
#else
typedef jmp_buf landing;
#define set_landing(place) setjmp(place)
#define jump_to(place) longjmp(place, 1)
#endif
#if defined(__x86_64__)
#define NEXT_INSTRUCTION Rip
#elif defined(__i386__)
#define NEXT_INSTRUCTION Eip
#else
#define NEXT_INSTRUCTION Pc
#endif

static void *take_pages(size_t size) {
    return VirtualAlloc(0, size, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
}

static void release_pages(void *pages, size_t size) { VirtualFree(pages, 0, MEM_RELEASE); }

static void replace_file(const char *from, const char *to) {
    MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

static double processor_seconds(void) {
    unsigned long long times[4];
    FILETIME *at = (FILETIME *)times;
    GetProcessTimes(GetCurrentProcess(), at, at + 1, at + 2, at + 3);
    return (times[2] + times[3]) / 1e7;
}

static LONG WINAPI on_fault(EXCEPTION_POINTERS *fault) {
    DWORD code = fault->ExceptionRecord->ExceptionCode;
    if (code == EXCEPTION_ACCESS_VIOLATION && is_reading()) {
        fault->ContextRecord->NEXT_INSTRUCTION = (ULONG_PTR)abandon_reading;
        return EXCEPTION_CONTINUE_EXECUTION;
    }
    /* Other codes are thrown exceptions and notices, which the program may outlive. */
    if (code >> 28 == 0xC) {
        record_crash();
        TerminateProcess(GetCurrentProcess(), code);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

static void on_abort(int number) { record_crash(); }

static void catch_crashes(void) {
    /* Old MinGW headers lack this function, which leaves a stack overflow's handler room. */
    typedef BOOL(WINAPI * guarantee)(ULONG *);
    ULONG room = 1 << 17;
    ((guarantee)GetProcAddress(GetModuleHandleA("kernel32"), "SetThreadStackGuarantee"))(&room);
    AddVectoredExceptionHandler(1, on_fault);
    signal(SIGABRT, on_abort);
}

#else
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#define O_BINARY 0
#define release_pages munmap
#define replace_file rename
typedef sigjmp_buf landing;
#define set_landing(place) sigsetjmp(place, 0)
#define jump_to(place) siglongjmp(place, 1)

static void *take_pages(size_t size) {
    void *pages = mmap(0, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    return pages == MAP_FAILED ? 0 : pages;
}

static double processor_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

static void on_signal(int number) {
    if (is_reading()) abandon_reading();
    record_crash();
    signal(number, SIG_DFL);
    raise(number);
}

static void catch_crashes(void) {
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    stack_t spare = {.ss_sp = take_pages(1 << 18), .ss_size = 1 << 18};
    sigaltstack(&spare, 0);
    /* The handler reads the variables once more, and that may fault too. */
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK | SA_NODEFER};
    for (int at = 0; at < 6; at++) sigaction(fatal[at], &action, 0);
}
#endif

static int create_file(const char *name) {
    return open(name, O_WRONLY | O_CREAT | O_TRUNC | O_BINARY, 0600);
}

static void write_all(int file, const char *data, size_t size) {
    for (long written; size && (written = write(file, data, size)) > 0; size -= written)
        data += written;
}
