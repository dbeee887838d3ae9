// The object depends on the source alone. Members of a struct give sets with strides, on which isl's
// answers would otherwise follow the layout of the heap.
// RUN: %lory -O3 -c %s -o %t.o
// RUN: %lory -O3 -c %s -o %t.1.o && cmp %t.o %t.1.o
// RUN: %lory -O3 -c %s -o %t.2.o && cmp %t.o %t.2.o
// RUN: %lory -O3 -c %s -o %t.3.o && cmp %t.o %t.3.o
// RUN: %lory -O3 -c %s -o %t.4.o && cmp %t.o %t.4.o
// RUN: llvm-nm %t.o | FileCheck %s

// CHECK: pull.lory

struct particle {
  double x, y, z, weight, fx, fy, fz;
};

void pull(struct particle *p, int n) {
  for (int i = 0; i < n; i++) {
    double fx = 0, fy = 0, fz = 0;
    for (int j = 0; j < n; j++)
      if (j != i) {
        double dx = p[j].x - p[i].x, dy = p[j].y - p[i].y, dz = p[j].z - p[i].z;
        double scale = p[j].weight / __builtin_sqrt(dx * dx + dy * dy + dz * dz);
        fx += scale * dx, fy += scale * dy, fz += scale * dz;
      }
    p[i].fx = fx, p[i].fy = fy, p[i].fz = fz;
  }
}
