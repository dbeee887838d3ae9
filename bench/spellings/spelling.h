// What the spellings share. Each computes C = A B on the same square matrices,
// with every sum in the same order, so all print the same hash.
#include "../programs/harness.h"

// Also in assumed-shape.f90 and slices.rs.
#define SIZE 780

// The `main` of a spelling whose matrices are single blocks.
#define MAIN(call)                                                             \
  int main(void) {                                                             \
    int n = hidden(SIZE);                                                      \
    void *a = random_matrix(n, n), *b = random_matrix(n, n);                   \
    void *c = random_matrix(n, n);                                             \
    TIMED(call);                                                               \
    print_hash(c, n, n);                                                       \
  }
