// What the adapters of C++ kernels use to put the driver's arrays into
// containers and to get them out again. None of it is worth optimizing.
#include "kernel.h"

#include <exception>

#pragma clang optimize off

extern "C" {
double sqrt(double) noexcept, fabs(double) noexcept;
float sqrtf(float) noexcept, fabsf(float) noexcept;
}

// Converts to any pointer, as `void *` does in C.
struct Untyped {
  void *pointer;
  template <class T> operator T *() const { return static_cast<T *>(pointer); }
};

template <class Container>
constexpr bool has_rows = requires(Container c) { c[0].size(); };

// The driver's elements in one item: two in a complex number.
template <class Item>
constexpr long width = requires(Item item) { item.imag(); } ? 2 : 1;

template <class Container> Container load(view array) {
  using Item = typename Container::value_type;
  if constexpr (has_rows<Container>) {
    auto **table = static_cast<typename Item::value_type **>(array.start);
    Container rows(array.placement->row_count);
    for (size_t i = 0; i < rows.size(); i++)
      rows[i] = Item(table[i], table[i] + array.placement->rows[i].length);
    return rows;
  } else {
    auto *first = static_cast<Item *>(array.start);
    return Container(first, first + array.placement->length / width<Item>);
  }
}

// The first items, in a vector of just this capacity.
template <class Vector>
Vector with_room(const Vector &items, size_t size, size_t capacity) {
  Vector vector;
  vector.reserve(capacity);
  vector.assign(items.begin(), items.begin() + size);
  return vector;
}

// After a swap, a vector's length may differ from that of its array.
template <class Vector>
void store_items(const Vector &vector, void *start, size_t length) {
  observe(vector.size());
  for (size_t i = 0; i < vector.size() && i < length; i++)
    static_cast<typename Vector::value_type *>(start)[i] = vector[i];
}

template <class Vector> void store(const Vector &vector, view array) {
  const placement &place = *array.placement;
  if constexpr (has_rows<Vector>) {
    for (long i = 0; i < (long)vector.size() && i < place.row_count; i++)
      store_items(vector[i], static_cast<void **>(array.start)[i],
                  place.rows[i].length);
  } else {
    store_items(vector, array.start,
                place.length / width<typename Vector::value_type>);
  }
}

inline void observe_text(const char *text) {
  for (; *text; text++)
    observe(*text);
}

#pragma clang optimize on
