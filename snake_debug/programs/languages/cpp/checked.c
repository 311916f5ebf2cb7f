/* Linked into a checked build. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef SNAKE_DEBUG_BARE
/* All that these checks need of the sanitizer's library. Its data starts with the place. */
struct place {
    const char *file;
    unsigned line, column;
};

static void report(const struct place *at, const char *what) {
    fprintf(stderr, "%s:%u:%u: runtime error: %s\n", at->file, at->line, at->column, what);
    fflush(stderr);
    _Exit(199);
}

void __ubsan_handle_out_of_bounds(void *at, void *index) {
    char what[64];
    sprintf(what, "index %d out of bounds", (int)(size_t)index);
    report((const struct place *)at, what);
}

void __ubsan_handle_missing_return(void *at) {
    report((const struct place *)at, "execution reached the end of a value-returning function");
}

#elif defined(__cplusplus) && !defined(_WIN32)
#include <dlfcn.h>

/* `cin >> a[n]` writes inside the library, which is not instrumented. These stand in front of
 * its functions, by their linker names, and touch the target where the sanitizer sees it. */
#define CHECKED_READ(name, type)                                                  \
    void *name(void *stream, type *target) {                                      \
        typedef void *(*reader)(void *, type *);                                  \
        static reader real = (reader)dlsym(RTLD_NEXT, #name);                     \
        *(volatile type *)target = *(volatile type *)target;                      \
        return real(stream, target);                                              \
    }

#if defined(_LIBCPP_VERSION)
CHECKED_READ(_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEErsERi, int)
CHECKED_READ(_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEErsERx, long long)
#else
CHECKED_READ(_ZNSirsERi, int)
CHECKED_READ(_ZNSirsERx, long long)
CHECKED_READ(_ZStrsIcSt11char_traitsIcEERSt13basic_istreamIT_T0_ES6_RS3_, char)
#endif
#endif

#ifdef __cplusplus
}
#endif
