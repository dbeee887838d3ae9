// Calls a test's `kernel` at several sizes, and prints all that it computed.

#include "harness.h"

enum { CELLS = 4096 };

long kernel(long n, long *A, long *B);

// A call that no region can hold.
void barrier(void) {}

int main(void) {
  static const long sizes[] = {0, 1, 2, 7, 24, 25, 61};
  static long A[CELLS], B[CELLS];
  for (size_t s = 0; s < sizeof sizes / sizeof *sizes; s++) {
    for (long i = 0; i < CELLS; i++) {
      A[i] = (i * 7 + 3) % 11;
      B[i] = (i * 5 + 4) % 13;
    }
    printf("%ld: %ld\n", sizes[s], kernel(sizes[s], A, B));
    SHOW(A);
    SHOW(B);
  }
}
