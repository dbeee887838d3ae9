// Sobel's edge detector, on pixels of a byte that C promotes to int.
#include "harness.h"

KERNEL edges(int rows, int columns, const uint8_t *in, uint8_t *out) {
  for (int y = 1; y < rows - 1; y++)
    for (int x = 1; x < columns - 1; x++) {
      const uint8_t *at = &in[y * columns + x];
      const uint8_t *above = at - columns, *below = at + columns;
      int across =
          above[1] - above[-1] + 2 * (at[1] - at[-1]) + below[1] - below[-1];
      int down = below[-1] - above[-1] + 2 * (below[0] - above[0]) + below[1] -
                 above[1];
      int strength = (abs(across) + abs(down)) >> 2;
      out[y * columns + x] = strength > 255 ? 255 : strength;
    }
}

int main(void) {
  int rows = hidden(720), columns = hidden(1280);
  void *in = random_matrix(rows, columns / 8),
       *out = random_matrix(rows, columns / 8);
  TIMED(for (int frame = 0; frame < 1000; frame++)
            edges(rows, columns, in, out));
  print_hash(out, rows, columns / 8);
}
