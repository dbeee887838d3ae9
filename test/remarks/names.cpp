// Functions are not mangled, and a container's cells go by its name.
// RUN: %lory -O3 -g -c %s -o %t.o 2>&1 | FileCheck %s

#include <vector>

namespace audit {
void note(double) noexcept;
}

void transpose(int n, std::vector<double> &to, const std::vector<double> &from) {
  // CHECK: loop nest in 'transpose' optimized: {{.*}}; it writes 'to'
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        to[i * n + j] += from[k * n + i] * from[k * n + j];
  // CHECK: loop nest in 'transpose' left alone: the call to 'audit::note' may have side effects (line [[@LINE+3]]); help: move the call
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      audit::note(to[j * n + i]);
}
