// New code makes no system call but anonymous mmap and munmap, and with threads just those of OpenMP.
// RUN: %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-parallel -polly-process-unprofitable' %compare clang -O3 -DTHREADS %s -lgomp | FileCheck %s --check-prefixes=CHECK,THREADS

// CHECK:   lory: ran transpose
// CHECK:   lory: ran skip_zeros
// CHECK:   lory: ran until_negative
// CHECK:   lory: ran relax
// THREADS: lory: threads relax

#include "harness.h"
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { N = 300, LARGE = 1200 };
double A[N][N], B[N][N], C[N][N], X[LARGE][LARGE], W[LARGE][8];
int cells[2][N][N], *rows[2][N];
struct plane { int size, **rows; };

KERNEL void transpose(struct plane *to, const struct plane *from) {
  for (int j = 0; j < from->size; j++)
    for (int i = 0; i < from->size; i++) to->rows[i][j] = from->rows[i][j] + i;
}

KERNEL void skip_zeros(long n, double C[n][n], double A[n][n], double B[n][n]) {
  for (long i = 0; i < n; i++)
    for (long k = 0; k < n; k++)
      if (A[i][k] != 0)
        for (long j = 0; j < n; j++) C[i][j] += A[i][k] * B[k][j];
}

// Its copy of X needs a larger mapping.
__attribute__((annotate("lory_force"))) KERNEL void until_negative(long n, long m) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) {
      for (long k = 0; k < m; k++) X[i][j] += W[i][k] * W[j][k];
      if (X[i][j] < 0) return;
    }
}

KERNEL void relax(long n, double A[n][n]) {
  for (long i = 1; i < n; i++)
    for (long j = 1; j < n; j++) A[i][j] = 0.5 * (A[i - 1][j] + A[i][j - 1]);
}

#define RULE(call, verdict) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), BPF_STMT(BPF_RET | BPF_K, verdict)
#define ALLOW(call) RULE(call, SECCOMP_RET_ALLOW)

PLAIN static int enter_sandbox(void) {
  struct sock_filter filter[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      ALLOW(write), ALLOW(exit_group), ALLOW(mmap), ALLOW(munmap),
#ifdef THREADS
      ALLOW(futex), ALLOW(clone), ALLOW(clone3), ALLOW(mprotect), ALLOW(brk), ALLOW(rseq), ALLOW(getrandom),
      ALLOW(set_robust_list), ALLOW(rt_sigaction), ALLOW(rt_sigprocmask),
#endif
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS)};
  struct sock_fprog program = {sizeof filter / sizeof *filter, filter};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

PLAIN int main(void) {
  FILL(A), FILL(B), FILL(W), FILL(cells), SHOW(A);
  for (int i = 0; i < N; i++) rows[0][i] = cells[0][i], rows[1][i] = cells[1][i];
  if (enter_sandbox()) return 1;
  transpose(&(struct plane){N, rows[0]}, &(struct plane){N, rows[1]}), SHOW(cells);
  skip_zeros(N, C, A, B), SHOW(C);
  until_negative(LARGE, 8), SHOW(X);
  relax(LARGE, X), SHOW(X);
}
