// -lory-check says how far it got with each region, and does not change the code.
// RUN: env LORY_OPTIONS=-lory-check %lory -O3 -Rpass-analysis=lory -S %s -o %t.checked 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS= %lory -O3 -Rpass-analysis=lory -S %s -o %t.plain 2>&1 | FileCheck %s -check-prefix=OFF
// RUN: diff %t.plain %t.checked

// OFF-NOT: checked

void any_size(int n, double c[n][n], double a[n][n], double b[n][n]) {
  // CHECK: check.c:[[@LINE+1]]:3: remark: checked: the same results as the model in {{[0-9]+}} runs
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

void fixed_size(double c[900][900], double a[900][900], double b[900][900]) {
  // CHECK: check.c:[[@LINE+1]]:3: remark: not checked: at its smallest sizes the nest has over 40 million operations
  for (int i = 0; i < 900; i++)
    for (int j = 0; j < 900; j++)
      for (int k = 0; k < 900; k++)
        c[i][j] += a[i][k] * b[k][j];
}
