// What clang makes of each sanitizer, attribute and atomic access keeps Lory away.
// DEFINE: %{clang} = %lory -O3 -fno-sanitize-ignorelist -c %s -o /dev/null
// RUN: %{clang} 2>&1 | FileCheck %s -check-prefix=PLAIN --implicit-check-not=optimized
// RUN: %{clang} -fsanitize=address 2>&1 | FileCheck %s -DMARK=sanitize_address --implicit-check-not=optimized
// RUN: %{clang} -fsanitize=hwaddress 2>&1 | FileCheck %s -DMARK=sanitize_hwaddress --implicit-check-not=optimized
// RUN: %{clang} -fsanitize=memory 2>&1 | FileCheck %s -DMARK=sanitize_memory --implicit-check-not=optimized
// RUN: %{clang} -fsanitize=thread 2>&1 | FileCheck %s -DMARK=sanitize_thread --implicit-check-not=optimized
// RUN: %{clang} -fsanitize=type 2>&1 | FileCheck %s -DMARK=sanitize_type --implicit-check-not=optimized
// RUN: %{clang} -frounding-math 2>&1 | FileCheck %s -DMARK=strictfp --implicit-check-not=optimized

// CHECK: 'plain' left alone: the function is marked [[MARK]]

// PLAIN: 'plain' optimized
// PLAIN: 'small' left alone: the function is marked {{optsize|minsize}}
// PLAIN: 'atomic' left alone: a memory access is volatile or atomic
// PLAIN: 'counted' left alone
// PLAIN: 'fenced' left alone

#define NEST(name, statement)                                                                      \
  void name(int n, double A[n][n], long *count) {                                                  \
    for (int j = 0; j < n; j++)                                                                    \
      for (int i = 0; i < n; i++) A[i][j] /= 3, statement;                                         \
  }

NEST(plain, (void)0)
__attribute__((minsize)) NEST(small, (void)0)
NEST(atomic, __atomic_store_n(count + i, j, __ATOMIC_RELAXED))
NEST(counted, __atomic_fetch_add(count + i, 1, __ATOMIC_RELAXED))
NEST(fenced, __atomic_signal_fence(__ATOMIC_SEQ_CST))
