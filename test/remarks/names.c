// With -g a remark has the source's names, also in the optimization record, and the code is the same.
// RUN: %lory -O3 -g -c %s -o %t.o -fsave-optimization-record -foptimization-record-file=%t.yaml 2>&1 | FileCheck %s
// RUN: FileCheck %s -check-prefix=YAML < %t.yaml
// RUN: clang -O3 -fpass-plugin=%plugin -c %s -o %t.plain.o
// RUN: llvm-objcopy --dump-section .text=%t.text %t.o && llvm-objcopy --dump-section .text=%t.plain.text %t.plain.o
// RUN: cmp %t.text %t.plain.text

typedef struct {
  int rows, columns;
  double *cells;
} Matrix;

void sums(Matrix *total, const Matrix *m) {
  // CHECK: names.c:[[@LINE+7]]:3: remark: loop nest in 'sums' optimized: reordered{{.*}}; loop order now row, column; it writes 'total->cells'
  // YAML: --- !Passed{{[[:space:]]+}}Pass: lory
  // YAML-NEXT: Name: Optimized
  // YAML-NEXT: DebugLoc:
  // YAML: Line: [[@LINE+3]], Column: 3
  // YAML-NEXT: Function: sums
  // YAML: loop order now row, column; it writes ''total->cells''
  for (int column = 0; column < m->columns; column++)
    for (int row = 0; row < m->rows; row++)
      total->cells[column] += m->cells[row * m->columns + column];
}

void look_up(int n, double *out, const double *table, long *index) {
  // CHECK: names.c:[[@LINE+3]]:3: remark: loop nest in 'look_up' left alone: a non-affine subscript of 'table' has no known bounds{{.*}}; help: mask the index
  // YAML: --- !Missed{{[[:space:]]+}}Pass: lory
  // YAML-NEXT: Name: Unsupported
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      index[i * n + j] = out[i * n + j] += table[index[i * n + j]];
}
