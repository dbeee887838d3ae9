// What a file of generated kernels and the driver share.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#ifdef __NO_MATH_ERRNO__
#define MATH_SETS_ERRNO 0
#else
#define MATH_SETS_ERRNO 1
#endif

#ifdef __cplusplus
extern "C" {
#else
// Declared here because <math.h> takes longer to parse than the kernels do.
double sqrt(double), fabs(double), exp(double), log(double), sin(double),
    tanh(double), floor(double), pow(double, double), hypot(double, double);
float sqrtf(float), fabsf(float), expf(float), logf(float), sinf(float),
    tanhf(float), floorf(float), powf(float, float), hypotf(float, float);
void *memset(void *, int, size_t), *memcpy(void *, const void *, size_t),
    *memmove(void *, const void *, size_t);
void *malloc(size_t), free(void *);
#endif

// Pure functions that the compiler cannot see into.
__attribute__((const)) double squash(double);
__attribute__((const)) float squashf(float);

#define POINT(type)                                                            \
  struct type##_point {                                                        \
    type x, y, z;                                                              \
  }
POINT(double);
POINT(float);
POINT(unsigned);
POINT(uint8_t);
POINT(int16_t);
POINT(uint64_t);

// A failed assertion. The driver ends the call, and compares what it had done.
__attribute__((noreturn, cold)) void check_failed(int line, long index);
// Looks at all the arrays, as a function that reports progress might.
void checkpoint(void);

enum element { DOUBLE, FLOAT, UNSIGNED, UINT8, INT16, UINT64, INT };
enum { MAX_RESULTS = 16 };

// The scalars that a kernel returns.
struct results {
  double real[MAX_RESULTS];
  uint64_t whole[MAX_RESULTS];
};

// Adds a value to those that the driver compares.
void observe(uint64_t value);

struct array {
  const char *name;
  enum element element;
  void *global; // Null when the driver provides the memory.
};

// One entry of a table of row pointers.
struct row {
  long offset; // Elements from the array's start; negative for a null pointer.
  long length;
};

// Real elements that hold a given value in place of random ones.
struct plant {
  long offset, length;
  double value;
  long stride;
};

// Where one array lies during one call. Arrays overlap by sharing a host.
struct placement {
  int host;    // The array in whose buffer this one starts; usually itself.
  long offset; // Elements from the start of that buffer.
  long length; // Elements in this array's own buffer.
  struct plant plant;
  long row_count;
  const struct row *rows; // Null unless the array is a table of row pointers.
  long plane_count;
  const struct row *planes; // Null, or a table of pointers into that of rows.
  long content_count;
  const int *contents; // Null, or integers that repeat all over the buffer.
};

// An array as a kernel's adapter gets it.
struct view {
  void *start; // The first element, or the outermost table of pointers.
  const struct placement *placement;
};

struct call {
  const double *scalars;              // Sizes, strides and coefficients.
  const struct placement *placements; // Null if the call is left out.
};

struct kernel {
  const char *name;
  void (*invoke)(int call, const double *scalars, const struct view *arrays,
                 struct results *out);
  int array_count;
  const struct array *arrays;
  int call_count;
  const struct call *calls;
  int compares_errno;
};

// Ends with a null pointer.
extern const struct kernel *const kernels[];

#ifdef __cplusplus
}
#endif
