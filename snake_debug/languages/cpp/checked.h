/* Included before the program in a checked build. It includes nothing, so no name of the
 * program's can clash with it. */

/* The library's own assertions, such as front() of an empty queue. */
#define _GLIBCXX_ASSERTIONS 1
#if defined(__clang__) && __clang_major__ < 15
#define _LIBCPP_DEBUG 0
#elif defined(__clang__) && __clang_major__ < 18
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE
#endif
