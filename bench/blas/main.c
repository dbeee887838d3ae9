// Times C += A B under Lory beside OpenBLAS (large sizes) and beside -O3 (small
// and skinny ones).
#include <cblas.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void product(int m, int n, int k, const REAL *a, const REAL *b,
                     REAL *c);
product plain_dots, plain_rows, lory_dots, lory_rows;

static void library(int m, int n, int k, const REAL *a, const REAL *b,
                    REAL *c) {
  _Generic(*c, double: cblas_dgemm, float: cblas_sgemm)(
      CblasRowMajor, CblasNoTrans, CblasNoTrans, m, n, k, 1, a, k, b, n, 1, c,
      n);
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

static REAL *matrix(size_t count) {
  REAL *cells = malloc(count * sizeof *cells);
  for (size_t i = 0; i < count; i++)
    cells[i] = drand48() - 0.5;
  return cells;
}

// The best GFLOP/s of each function, which take turns. Fails unless those from
// `same` on agree.
static void race(int m, int n, int k, int count, product *const *all, int same,
                 double *best) {
  REAL *a = matrix(m * k), *b = matrix(k * n), *c = matrix(m * n),
       *first = matrix(m * n);
  double work = 2.0 * m * n * k;
  int calls = 1 + 4e6 / work;
  memset(best, 0, count * sizeof *best);
  for (int round = 0; round < 9; round++)
    for (int which = 0; which < count; which++) {
      memset(c, 0, m * n * sizeof *c);
      double start = now();
      for (int call = 0; call < calls; call++)
        all[which](m, n, k, a, b, c);
      best[which] = fmax(best[which], work * calls / (now() - start) / 1e9);
      if (which == same)
        memcpy(first, c, m * n * sizeof *c);
      if (which > same && memcmp(first, c, m * n * sizeof *c)) {
        fprintf(stderr, "the results differ at %d x %d x %d\n", m, n, k);
        exit(1);
      }
    }
  free(a), free(b), free(c), free(first);
}

int main(void) {
  static const int large[] = {500, 1000, 1024, 1500, 2000};
  static const int small[][3] = {
      {4, 4, 4},       {8, 8, 8},       {12, 12, 12},    {16, 16, 16},
      {17, 17, 17},    {24, 24, 24},    {32, 32, 32},    {50, 50, 50},
      {64, 64, 64},    {128, 128, 128}, {256, 256, 256}, {300, 300, 300},
      {4, 1000, 1000}, {8, 1000, 1000}, {1000, 4, 1000}, {1000, 8, 1000},
      {1000, 1000, 4}, {1000, 1000, 8}};
  double best[4];
  openblas_set_num_threads(1);
  printf("%-18s %9s %9s %9s   (OpenBLAS kernel: %s)\n", "m x n x k", "GFLOP/s",
         "dots", "rows", openblas_get_corename());
  for (size_t at = 0; at < sizeof large / sizeof *large; at++) {
    int n = large[at];
    race(n, n, n, 3, (product *const[]){library, lory_dots, lory_rows}, 1,
         best);
    printf("%4d x %4d x %4d %9.1f %8.0f%% %8.0f%%   of OpenBLAS\n", n, n, n,
           best[0], 100 * best[1] / best[0], 100 * best[2] / best[0]);
  }
  for (size_t at = 0; at < sizeof small / sizeof *small; at++) {
    int m = small[at][0], n = small[at][1], k = small[at][2];
    race(m, n, k, 4,
         (product *const[]){plain_dots, plain_rows, lory_dots, lory_rows}, 0,
         best);
    printf("%4d x %4d x %4d %9.1f %8.2fx %8.2fx   over -O3\n", m, n, k, best[3],
           best[2] / best[0], best[3] / best[1]);
  }
}
