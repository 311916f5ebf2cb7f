/* Included before a traced program: what its probes call. It includes nothing, so no name of the
 * program's can clash with it. */
#ifdef __cplusplus
#define SD_API extern "C" __attribute__((nothrow))
typedef bool sd_bool;
#else
#define SD_API extern
typedef _Bool sd_bool;
#endif

typedef __SIZE_TYPE__ sd_size;
typedef const volatile void *sd_address;

/* Types. Those from SD_RECORD on have an opener, which lists a value's fields or items. */
enum {
    SD_OPAQUE, SD_SIGNED, SD_UNSIGNED, SD_CHAR, SD_BOOL, SD_FLOAT, SD_ENUM, SD_POINTER,
    SD_RECORD, SD_TUPLE, SD_STRING, SD_ARRAY, SD_LIST, SD_SET, SD_MAP
};
typedef struct sd_description *sd_type;
typedef void sd_opener(const void *value);
SD_API sd_type sd_describe(int kind, sd_size size, sd_type item, sd_opener *open);
SD_API void sd_enumerator(sd_type type, const char *name, long long number);
SD_API void sd_field(const char *name, sd_address field, sd_type type);
SD_API sd_size sd_expect(sd_size count);
SD_API void sd_items(sd_address first, sd_size count, sd_size item_size);

/* Steps */
typedef struct {
    int line, prints;
    const char *declares; /* the keys of its new variables, each between spaces */
} sd_site;
SD_API void sd_start(void);
SD_API void sd_step(int site);
SD_API void sd_call(int entry);
SD_API void sd_recur(int loop);
SD_API void sd_return(void);
SD_API void sd_fall_off(void);
SD_API void sd_caught(int site);
SD_API void sd_enter(int site, int loop);
SD_API void sd_again(int site, int loop);
SD_API void sd_leave(void);
SD_API sd_bool sd_test(int condition, int value);

/* Variables. Those with one key share a number. */
SD_API void sd_open_scope(void);
SD_API void sd_bind(int number, const char *key, sd_address variable, sd_type type);
SD_API sd_bool sd_is_elsewhere(int number, sd_address variable);
SD_API void sd_borrow(int number, sd_address variable, sd_type type);
SD_API void sd_unguarded(int number, int first_line, int last_line);
SD_API void sd_close_scope(void);
SD_API void sd_clear(sd_address variable, sd_size size);

/* In place of the library's */
SD_API void *sd_malloc(sd_size size);
SD_API void *sd_calloc(sd_size count, sd_size size);
SD_API void *sd_realloc(void *block, sd_size size);
SD_API void *sd_new(sd_size size);
SD_API void sd_free(void *block);
SD_API void sd_srand(unsigned seed);
SD_API __attribute__((noreturn)) void sd_exit(int code);

/* Written after the program */
SD_API const sd_site *sd_sites(void);
SD_API void sd_bind_globals(void);
SD_API void sd_flush(void);
SD_API sd_bool sd_is_unwinding(void);

/* A guard's function runs however its block is left. It keeps nothing on the program's stack,
 * where a write past a local array would reach it. */
#define SD_GUARDED(function) static inline void function##_at(char *guard) { function(); }
SD_GUARDED(sd_return) SD_GUARDED(sd_leave) SD_GUARDED(sd_close_scope)
#define SD_JOIN(first, second) first##second
#define SD_NAME(number) SD_JOIN(sd_guard, number)
#define SD_GUARD(function) char SD_NAME(__COUNTER__) __attribute__((cleanup(function##_at)))
#define SD_SCOPE SD_GUARD(sd_close_scope); sd_open_scope()
#define SD_CALL(entry) SD_GUARD(sd_return); sd_call(entry); SD_SCOPE
#define SD_LOOP(site, loop) SD_GUARD(sd_leave); sd_enter(site, loop); SD_SCOPE
#define SD_ARRAY_OF(array, item) sd_describe(SD_ARRAY, sizeof(array), item, 0)

#ifndef __cplusplus
#define SD_CLEAR(variable, item) sd_clear(&variable, sizeof variable)
#ifdef __SIZEOF_INT128__
#define SD_WIDE __int128: SD_SIGNED, unsigned __int128: SD_UNSIGNED,
#else
#define SD_WIDE
#endif
#define SD_POINTER_TO(item) sd_describe(SD_POINTER, sizeof(void *), item, 0)
#define SD_TYPE(value)                                                                       \
    sd_describe(                                                                             \
        _Generic((value), char: SD_CHAR, _Bool: SD_BOOL, float: SD_FLOAT, double: SD_FLOAT,  \
                 signed char: SD_SIGNED, short: SD_SIGNED, int: SD_SIGNED, long: SD_SIGNED,  \
                 long long: SD_SIGNED, unsigned char: SD_UNSIGNED, unsigned: SD_UNSIGNED,    \
                 unsigned short: SD_UNSIGNED, unsigned long: SD_UNSIGNED,                    \
                 unsigned long long: SD_UNSIGNED, SD_WIDE default: SD_OPAQUE),               \
        sizeof(value), 0, 0)
#endif
