// Smith-Waterman with affine gaps, on rolling rows and with a running best.
#include "harness.h"

enum { SYMBOLS = 20, OPEN = 11, EXTEND = 1 };

static int substitution[SYMBOLS][SYMBOLS];

static int max(int a, int b) { return a > b ? a : b; }

KERNEL align(int n, const uint8_t *a, const uint8_t *b, int *row, int *gaps,
             double *score) {
  int best = 0;
  for (int i = 0; i < n; i++) {
    int diagonal = 0, gap = 0;
    for (int j = 1; j <= n; j++) {
      gaps[j] = max(gaps[j] - EXTEND, row[j] - OPEN);
      gap = max(gap - EXTEND, row[j - 1] - OPEN);
      int match = diagonal + substitution[a[i]][b[j - 1]];
      diagonal = row[j];
      row[j] = max(max(match, 0), max(gaps[j], gap));
      best = max(best, row[j]);
    }
  }
  *score = best;
}

int main(void) {
  int n = hidden(12000);
  double *draws = random_matrix(2, n), score;
  uint8_t *strings = malloc(2 * n);
  int *rows = calloc(2 * (n + 1), sizeof *rows);
  for (int i = 0; i < 2 * n; i++)
    strings[i] = draws[i] * SYMBOLS;
  for (int i = 0; i < SYMBOLS; i++)
    for (int j = 0; j < SYMBOLS; j++)
      substitution[i][j] = i == j ? 9 : (i + j) % 5 - 3;
  TIMED(align(n, strings, strings + n, rows, rows + n + 1, &score));
  print_hash(&score, 1, 1);
}
