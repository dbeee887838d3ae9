// Times one kernel in several builds, which take turns on the same data.
//
//   timer SPARSE_CALL LIBRARY...
//
// For each call it prints its number, and the least nanoseconds of each build.
// The first build is the baseline.
#define _GNU_SOURCE
#include "buffers.h"

#include <dlfcn.h>
#include <string.h>
#include <time.h>

enum { MAX_BUILDS = 4, SAMPLES = 4, SAMPLES_OF_A_LOSS = 16, SECONDS = 20 };
enum { SPARE_BYTES = 512 };
static const double SAMPLE_NANOSECONDS = 50e3, LOSS = 0.97;

double squash(double x) { return x / (1 + x * x); }
float squashf(float x) { return x / (1 + x * x); }
void observe(uint64_t value) {}
void checkpoint(void) {}
void check_failed(int line, long index) { exit(1); }

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e9 + time.tv_nsec;
}

// An array, and a copy of what it held at first.
struct buffer {
  char *cells, *first;
  size_t bytes;
};

static struct buffer prepare(const struct array *array,
                             const struct placement *place, int is_sparse) {
  size_t size = element_size[array->element], bytes = place->length * size;
  struct buffer buffer = {array->global, malloc(bytes), bytes};
  // A masked access is very slow if its idle lanes reach a missing page.
  if (!buffer.cells)
    buffer.cells = memset(malloc(bytes + SPARE_BYTES), 1, bytes + SPARE_BYTES);
  fill(buffer.first, array->element, place, mix(*array->name));
  for (long i = 0; is_sparse && !place->contents && i < place->length; i++)
    if (mix(i) % 10)
      memset(buffer.first + i * size, 0, size);
  return buffer;
}

static struct view view_of(const struct array *array, char *host,
                           const struct placement *place) {
  size_t size = element_size[array->element];
  char *start = host + place->offset * size;
  if (place->rows)
    start = (char *)make_table(start, size, place->row_count, place->rows);
  if (place->planes)
    start = (char *)make_table(start, sizeof(char *), place->plane_count,
                               place->planes);
  return (struct view){start, place};
}

static void time_call(int count, const struct kernel *builds[], int number,
                      int is_sparse) {
  const struct array *arrays = builds[0]->arrays;
  const struct call *call = &builds[0]->calls[number];
  int array_count = builds[0]->array_count;
  struct buffer buffers[array_count];
  struct view views[array_count];
  for (int a = 0; a < array_count; a++)
    buffers[a] = prepare(&arrays[a], &call->placements[a], is_sparse);
  for (int a = 0; a < array_count; a++)
    views[a] = view_of(&arrays[a], buffers[call->placements[a].host].cells,
                       &call->placements[a]);

  double least[MAX_BUILDS];
  long repeats = 1;
  // The first round warms up, and finds how often a short call must repeat.
  for (int round = 0; round <= SAMPLES_OF_A_LOSS; round++) {
    for (int b = 0; b < count; b++) {
      struct results out;
      for (int a = 0; a < array_count; a++)
        memcpy(buffers[a].cells, buffers[a].first, buffers[a].bytes);
      double start = now();
      for (long i = 0; i < repeats; i++)
        builds[b]->invoke(number, call->scalars, views, &out);
      double each = (now() - start) / repeats;
      least[b] = round > 1 && least[b] < each ? least[b] : each;
    }
    if (round == 0)
      repeats = 1 + SAMPLE_NANOSECONDS / (least[0] + 100);
    if (round >= SAMPLES && least[0] >= LOSS * least[1])
      break;
  }
  printf("%d", number);
  for (int b = 0; b < count; b++)
    printf(" %.1f", least[b]);
  printf("\n");
}

int main(int argc, char **argv) {
  const struct kernel *builds[MAX_BUILDS];
  int count = argc - 2;
  for (int b = 0; b < count; b++) {
    void *library = dlopen(argv[b + 2], RTLD_NOW);
    if (!library)
      return fprintf(stderr, "%s\n", dlerror()), 1;
    builds[b] = *(const struct kernel **)dlsym(library, "kernels");
  }
  setvbuf(stdout, NULL, _IOLBF, 0);
  alarm(SECONDS);
  for (int number = 0; number < builds[0]->call_count; number++)
    if (builds[0]->calls[number].placements)
      time_call(count, builds, number, number == atoi(argv[1]));
}
