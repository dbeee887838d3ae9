// What a file of generated kernels and the driver share.
#include <stddef.h>
#include <stdint.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

// Declared here because <math.h> takes longer to parse than the kernels do.
double sqrt(double), fabs(double);
float sqrtf(float), fabsf(float);

enum element { DOUBLE, FLOAT, UNSIGNED, UINT8, UINT64 };
enum { MAX_RESULTS = 16 };

// The scalars that a kernel returns.
struct results {
  double real[MAX_RESULTS];
  uint64_t whole[MAX_RESULTS];
};

struct array {
  const char *name;
  enum element element;
  void *global; // Null when the driver provides the memory.
};

// Where one array lies during one call. Arrays overlap by sharing a host.
struct placement {
  int host;    // The array in whose buffer this one starts; usually itself.
  long offset; // Elements from the start of that buffer.
  long length; // Elements in this array's own buffer.
};

struct call {
  const double *scalars; // Sizes, strides and coefficients.
  const struct placement *placements;
};

struct kernel {
  const char *name;
  void (*invoke)(const double *scalars, void **arrays, struct results *out);
  int array_count;
  const struct array *arrays;
  int call_count;
  const struct call *calls;
};

// Ends with a null pointer.
extern const struct kernel *const kernels[];
