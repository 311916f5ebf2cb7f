/* Included before the program in a checked build. It includes nothing, so no name of the
 * program's can clash with it. */

/* The library's own assertions, such as front() of an empty queue. */
#define _GLIBCXX_ASSERTIONS 1

/* Each release of libc++ ignores or refuses the others' macros. Its private headers tell which it
 * is; the compiler's version does not, since Xcode 26 calls itself clang 17 and has libc++ 20. */
#ifdef __clang__
#if __has_include(<__assertion_handler>)
/* From 18 on. The milder modes stop the program without saying why. */
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#elif __has_include(<__assert>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#define _LIBCPP_DEBUG 0
#endif
#endif
