// Calls a kernel on two grids of many shapes, each of which ends at a fence. `T` is the type of a cell.

#include "fence.h"
#include "harness.h"

#define GRID(name) KERNEL T name(int n, int m, T *A, T *B)
#define AT(grid, i, j) grid[(i) * m + (j)]

PLAIN static void on_grids(T (*kernel)(int, int, T *, T *)) {
  static const int sizes[] = {1, 2, 3, 8, 9, 17, 18, 35, 64, 77, 130, 256, 512};
  enum { COUNT = sizeof sizes / sizeof *sizes, MOST = 512 * 512 };
  static T *ends[2];
  for (int shape = 0; shape < COUNT * COUNT; shape++) {
    int n = sizes[shape / COUNT], m = sizes[shape % COUNT];
    T *grids[2];
    for (int at = 0; at < 2; at++) {
      if (!ends[at]) ends[at] = (T *)before_a_fence(MOST * sizeof(T)) + MOST;
      grids[at] = ends[at] - n * m;
      for (int cell = 0; cell < n * m; cell++) grids[at][cell] = (T)((cell + at) * 2654435761u >> 27) / 7;
    }
    T result = kernel(n, m, grids[0], grids[1]);
    SHOW(result), show(grids[0], n * m * sizeof(T)), show(grids[1], n * m * sizeof(T));
  }
}
