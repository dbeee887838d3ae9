// A region is exported even if it promises no gain, and however long its function's name is.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %lory -O2 -c %s -o /dev/null -mllvm -polly-export 2>&1 | grep 'lory: wrote aaaa'
// RUN: env LORY_OPTIONS=-polly-import %lory -O2 -c %s -o /dev/null -Rpass=lory 2>&1 | grep 'schedule imported'

#define TEN(x) x x x x x x x x x x

void scale(int n, double A[n][n], double B[n][n]) __asm__(TEN(TEN("aaa")));

void scale(int n, double A[n][n], double B[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      B[i][j] = 2 * A[i][j];
}
