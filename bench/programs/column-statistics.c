// The mean and the variance of each column of a row-major table.
#include "harness.h"

KERNEL column_statistics(int rows, int columns, double table[rows][columns],
                         double mean[columns], double variance[columns]) {
  for (int j = 0; j < columns; j++) {
    mean[j] = 0;
    for (int i = 0; i < rows; i++)
      mean[j] += table[i][j];
    mean[j] /= rows;
    variance[j] = 0;
    for (int i = 0; i < rows; i++)
      variance[j] += (table[i][j] - mean[j]) * (table[i][j] - mean[j]);
    variance[j] /= rows;
  }
}

int main(void) {
  int rows = hidden(9000), columns = hidden(3100);
  void *table = random_matrix(rows, columns);
  double (*statistics)[columns] = random_matrix(2, columns);
  TIMED(column_statistics(rows, columns, table, statistics[0], statistics[1]));
  print_hash(statistics, 2, columns);
}
