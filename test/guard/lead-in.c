// A pointer that the nest loads only if its data says so is loaded ahead once the first iterations have done so.
// RUN: %compare clang -O3 -march=native %s | FileCheck %s --implicit-check-not='lory: ran'
// RUN: env LORY_OPTIONS=-lory-verify %compare clang -O3 -march=native %s | not grep differs
// RUN: env LORY_OPTIONS=-lory-profile clang -O3 -march=native -fpass-plugin=%plugin -I %S/../Inputs -fverify-intermediate-code %s -o %t
// RUN: %t 2>&1 | FileCheck %s --check-prefix=PROFILE

// CHECK:      at once
// CHECK-NEXT: lory: ran best_choices
// CHECK:      in the last iteration that may
// CHECK-NEXT: lory: ran best_choices
// CHECK:      too late
// CHECK:      never, and there is no table
// CHECK:      in the last iteration of all
// CHECK:      through a pointer that moves, with a sum
// CHECK-NEXT: lory: ran total_of_best
// CHECK:      across a dependence
// CHECK:      a table that the nest overwrites

// PROFILE: the guard failed: it needs that its first iterations have loaded the sizes and pointers

#include "harness.h"

enum { N = 200 };

struct model {
  double **values;
};

static inline double best_of(int n, double cash, const double *prices, struct model *model, int row) {
  double best = -1e300;
  for (int j = 0; j < n; j++) {
    double left = cash - prices[j];
    if (left <= 0) break;
    double value = -1 / left + model->values[row][j];
    if (value > best) best = value;
  }
  return best;
}

KERNEL void best_choices(int m, int n, const double *cash, const double *prices, struct model *model, int row, double *best) {
  for (int i = 0; i < m; i++) best[i] = best_of(n, cash[i], prices, model, row);
}

KERNEL long total_of_best(const double *from, const double *to, int n, const double *prices, struct model *model, double *best) {
  long total = 7;
  for (; from != to; from++) total += (*best++ = best_of(n, *from, prices, model, 1)) > 0;
  return total;
}

// The first iterations see one table, and by the time of the guard there is another, which nothing reads.
KERNEL void overwriting(int m, int n, const double *cash, const double *prices, struct model *model, char *bytes) {
  for (int i = 0; i < m; i++) bytes[i] = best_of(n, cash[i], prices, model, 1) > 1e9;
}

// The pointer that moves is into the array that the loop reads.
KERNEL void chained(int m, int n, long step, const double *cash, const double *prices, struct model *model, const long *before, double *restrict best) {
  double *to = best;
  for (int i = 0; i < m; i++, to += step) *to = best_of(n, cash[i] + best[before[i]], prices, model, 1);
}

KERNEL void drop(struct model *model) { model->values = 0; }

// A rare path takes the table away, after the last iteration that reads it.
KERNEL void dropping(int m, int n, const double *cash, const double *prices, struct model *model, double *best) {
  for (int i = 0; i < m; i++) {
    best[i] = best_of(n, cash[i], prices, model, 1);
    if (__builtin_expect(cash[i] > 4, 0)) drop(model);
  }
}

// The loop has no PHI.
KERNEL void counted_in_memory(long *count, long m, int n, const double *cash, const double *prices, struct model *model, long *best) {
  for (long i = 0; i + 1 < m;) {
    i = (*count)++;
    best[i] = best_of(n, cash[i], prices, model, 1) > 0;
  }
}

PLAIN int main(void) {
  static double cash[N], prices[N], values[N], best[N];
  double *rows[] = {0, values};
  struct model model = {rows};
  FILL(values);
  for (int j = 0; j < N; j++) prices[j] = 1 + j;
#define FROM(first, what, m, model)                                                                \
  for (int i = 0; i < N; i++) cash[i] = i < first ? 0 : 1.5 + i;                                   \
  mark(what), best_choices(m, N, cash, prices, model, 1, best), SHOW(best)
  FROM(0, "at once", N, &model);
  FROM(15, "in the last iteration that may", N, &model);
  FROM(16, "too late", N, &model);
  FROM(N, "never, and there is no table", N, 0);
  FROM(4, "in the last iteration of all", 5, &model);
  mark("through a pointer that moves, with a sum");
  printf("%ld\n", total_of_best(cash, cash + N, N, prices, &model, best)), SHOW(best);

  mark("across a dependence");
  static long before[N], signs[N], count;
  for (int i = 0; i < N; i++) before[i] = i ? i - 1 : 0, cash[i] = 1.5 + i, best[i] = 0;
  chained(N, N, 1, cash, prices, &model, before, best), SHOW(best);
  counted_in_memory(&count, N, N, cash, prices, &model, signs), SHOW(signs);

  mark("a table that the nest overwrites");
  static struct { struct model model; char rest[N]; } block;
  block.model = model;
  for (int i = 0; i < N; i++) cash[i] = i ? 0 : 5;
  overwriting(N, N, cash, prices, &block.model, (char *)&block);
  printf("%d\n", block.model.values == 0);
  dropping(N, N, cash, prices, &model, best), SHOW(best);
}
