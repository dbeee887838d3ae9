// What `lory doctor` builds, as C and as C++.

double to[64][64];
volatile int size = 64;

int main(void) {
  int n = size;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      to[j][i] = to[j][i] + i + j;
  return *(volatile double *)&to[5][7] != 12;
}
