/* Included after probes.h: describes C++ types to the recorder.
 *
 * It includes nothing, so the library's types are known by their members. Calls are qualified,
 * or a function of the library's with the same name would be found through the arguments.
 */
namespace sd_types {

/* Of the overloads that fit a type, the one of the highest rank is chosen. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class> struct Fits { typedef sd_type result; };
template <bool> struct If {};
template <> struct If<true> { typedef sd_type result; };
template <int> void get();

template <class T> __attribute__((noinline)) sd_type of(const volatile T *);

template <class T> void field(const char *name, const T &value) {
    sd_field(name, &value, sd_types::of(&value));
}
template <class T> void item(const T &value) { sd_items(&value, 1, sizeof(T)); }
/* A vector<bool> has no address for an item. */
inline void item(bool value) { sd_items(value ? "\1" : "\0", 1, 1); }

template <class T> auto open_base(const T *value, int) -> decltype(value->sd_open()) {
    value->sd_open();
}
inline void open_base(const void *, long) {}

template <class T> void open_members(const T &, Rank<0>) {}
template <class T, int N> void open_members(const T &tuple, Rank<N>) {
    sd_types::open_members(tuple, Rank<N - 1>());
    sd_types::field("", get<N - 1>(tuple));
}

#define SD_OPENER(name)                                                     \
    template <class T> void name(const T &value);                           \
    template <class T> void open_##name(const void *value) {                \
        sd_types::name(*static_cast<const T *>(value));                     \
    }                                                                       \
    template <class T> void name(const T &value)

/* By the size, since a broken container may never reach its end. */
SD_OPENER(items) {
    auto at = value.begin();
    for (sd_size left = sd_expect(value.size()); left; --left, ++at)
        sd_types::item(static_cast<const typename T::value_type &>(*at));
}
SD_OPENER(run) { sd_items(value.data(), value.size(), sizeof *value.data()); }
SD_OPENER(adapter) { sd_types::items(value.c); }
/* Backwards, so that the top is the last item, as a stack's is. */
SD_OPENER(heap) {
    for (sd_size at = sd_expect(value.size()); at--;) sd_types::item(value.c[at]);
}
SD_OPENER(bits) {
    for (sd_size at = 0; at < sd_expect(value.size()); ++at) sd_types::item(value.test(at));
}
SD_OPENER(owner) { sd_items(value.get(), 1, 0); }
SD_OPENER(record) { value.sd_open(); }
SD_OPENER(pair) { sd_types::field("", value.first), sd_types::field("", value.second); }
/* Only tells one enumeration from another. */
SD_OPENER(nothing) {}
template <class T, int N> void open_tuple(const void *value) {
    sd_types::open_members(*static_cast<const T *>(value), Rank<N>());
}

#define SD_SCALAR(T, kind) \
    inline sd_type describe(const T *, Rank<9>) { return sd_describe(kind, sizeof(T), 0, 0); }
#define SD_INTEGER(T) SD_SCALAR(signed T, SD_SIGNED) SD_SCALAR(unsigned T, SD_UNSIGNED)
SD_INTEGER(char) SD_INTEGER(short) SD_INTEGER(int) SD_INTEGER(long) SD_INTEGER(long long)
#ifdef __SIZEOF_INT128__
SD_INTEGER(__int128)
#endif
SD_SCALAR(char, SD_CHAR) SD_SCALAR(bool, SD_BOOL)
SD_SCALAR(float, SD_FLOAT) SD_SCALAR(double, SD_FLOAT)

#define SD_KIND(rank, test, kind, item, opener)                                      \
    template <class T>                                                               \
    auto describe(const T *p, Rank<rank>) -> typename Fits<decltype(test)>::result { \
        return sd_describe(kind, sizeof(T), item, sd_types::open_##opener<T>);       \
    }
#define SD_ITEM sd_types::of(static_cast<typename T::value_type *>(0))
SD_KIND(9, p->sd_open(), SD_RECORD, 0, record)
SD_KIND(8, p->c_str(), SD_STRING, SD_ITEM, run)
SD_KIND(7, *p->data(), SD_LIST, SD_ITEM, run)
SD_KIND(7, sizeof(typename T::mapped_type), SD_MAP, SD_ITEM, items)
SD_KIND(7, (p->comp, p->top()), SD_LIST, SD_ITEM, heap)
SD_KIND(6, sizeof(typename T::key_type), SD_SET, SD_ITEM, items)
SD_KIND(6, p->c.size(), SD_LIST, SD_ITEM, adapter)
SD_KIND(5, (p->size(), p->begin()), SD_LIST, SD_ITEM, items)
SD_KIND(4, p->to_ulong(), SD_LIST, sd_describe(SD_BOOL, 1, 0, 0), bits)
SD_KIND(4, sizeof *p->get(), SD_POINTER, sd_types::of(decltype(p->get())()), owner)
SD_KIND(3, p->second, SD_TUPLE, 0, pair)
SD_KIND(3, p->valueless_by_exception(), SD_OPAQUE, 0, nothing)

template <template <class...> class Tuple, class... A>
auto describe(const Tuple<A...> *p, Rank<2>) -> typename Fits<decltype(get<0>(*p))>::result {
    return sd_describe(SD_TUPLE, sizeof *p, 0, sd_types::open_tuple<Tuple<A...>, sizeof...(A)>);
}
template <class T> struct IfEnum : If<__is_enum(T)> {};
template <class T> typename IfEnum<T>::result describe(const T *, Rank<1>) {
    sd_type number = sd_types::of(static_cast<__underlying_type(T) *>(0));
    return sd_describe(SD_ENUM, sizeof(T), number, sd_types::open_nothing<T>);
}
template <class T, sd_size N> sd_type describe(const T (*)[N], Rank<1>) {
    return sd_describe(SD_ARRAY, N * sizeof(T), sd_types::of(static_cast<T *>(0)), 0);
}
template <class T> typename If<(sizeof(T) > 0)>::result describe(T *const *, Rank<1>) {
    return sd_describe(SD_POINTER, sizeof(T *), sd_types::of(static_cast<T *>(0)), 0);
}
template <class T> sd_type describe(const T *, Rank<0>) { return sd_describe(SD_OPAQUE, 1, 0, 0); }

template <class T> sd_type of(const volatile T *) {
    return sd_types::describe(static_cast<const T *>(0), Rank<9>());
}

}

#define SD_TYPE(value) sd_types::of(static_cast<__typeof__(value) *>(0))
#define SD_BORROW(number, value) \
    if (sd_is_elsewhere(number, &value)) sd_borrow(number, &value, SD_TYPE(value))
#define SD_CLEAR(variable, item) \
    if (__is_trivially_constructible(__typeof__(item))) sd_clear(&variable, sizeof variable)

/* The library's other forms call these. */
void *operator new(sd_size size) { return sd_new(size); }
void operator delete(void *block) noexcept { sd_free(block); }
