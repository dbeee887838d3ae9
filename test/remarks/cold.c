// A nest that hardly runs is left alone. A profile also gives the others their trip counts.
// RUN: %lory -O3 -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=MARKED

// Each function has its hash and three counts: its calls, and the iterations of its two loops.
// RUN: printf '%%s\n4749112401\n3\n%%s\n%%s\n%%s\n\n' hot 10 10000 10000000 tiny 1000000 2000000 4000000 never 0 0 0 > %t.txt
// RUN: llvm-profdata merge %t.txt -o %t.profile
// RUN: %lory -O3 -fprofile-use=%t.profile -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=PROFILED

// MARKED: 'hot' optimized
// MARKED: 'tiny' optimized
// MARKED: 'never' optimized
// MARKED: 'unlikely' left alone: no gain expected: it lies on a path that is marked unlikely

// PROFILED: 'hot' optimized
// PROFILED: 'tiny' left alone: no gain expected
// PROFILED: 'never' left alone: no gain expected: the profile says that it takes next to no time

void hot(long n, long m, double (*a)[n], double *b) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < m; i++)
      a[i][j] += b[j];
}

void tiny(long n, long m, double (*a)[n], double *b) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < m; i++)
      a[i][j] -= b[j];
}

void never(long n, long m, double (*a)[n], double *b) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < m; i++)
      a[i][j] *= b[j];
}

void unlikely(int failed, long n, long m, double (*a)[n], double *b) {
  if (__builtin_expect(failed, 0))
    for (long j = 0; j < n; j++)
      for (long i = 0; i < m; i++)
        a[i][j] = b[j];
}
