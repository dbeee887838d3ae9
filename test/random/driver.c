// Runs every call of every kernel and prints hashes of what it computed:
//
//   <kernel> call <number>: <array>=<hash> ... scalars=<hash> observed=<hash>
//       errno=<value>
//   <kernel> ended: <how>
//
// Standard error gets what may differ from build to build:
//
//   watch <kernel> call <number> flags <sum of enum flag>
//   watch <kernel> peak <KiB>
//
// Each kernel has its own process, so a crash or a hang blames that one alone.
#define _GNU_SOURCE
#include "buffers.h"

#include <errno.h>
#include <fenv.h>
#include <inttypes.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SECONDS_PER_KERNEL = 60 };

enum flag { INVALID = 1, DIVISION_BY_ZERO = 2, OVERFLOWED = 4, TRAPPED = 8 };
enum { WATCHED = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW };

// All NaNs hash alike: LLVM promises nothing about their signs and payloads.
static uint64_t hash(const void *data, enum element element, long length) {
  size_t size = element_size[element];
  uint64_t result = 1;
  for (long i = 0; i < length; i++) {
    uint64_t bits = 0;
    memcpy(&bits, (const char *)data + i * size, size);
    if ((element == DOUBLE && __builtin_isnan(((const double *)data)[i])) ||
        (element == FLOAT && __builtin_isnan(((const float *)data)[i])))
      bits = UINT64_MAX;
    result = mix(result + bits);
  }
  return result;
}

static void plant(void *data, enum element element, struct plant plant) {
  for (long i = 0; i < plant.length; i++)
    if (element == DOUBLE)
      ((double *)data)[plant.offset + i * plant.stride] = plant.value;
    else
      ((float *)data)[plant.offset + i * plant.stride] = plant.value;
}

// The call in progress, for the functions that a kernel calls back.
static struct {
  const struct kernel *kernel;
  const struct placement *placements;
  char **buffers;
  uint64_t observed;
  jmp_buf abandon;
} current;

static uint64_t hash_buffer(int a) {
  return hash(current.buffers[a], current.kernel->arrays[a].element,
              current.placements[a].length);
}

double squash(double x) { return x / (1 + x * x); }
float squashf(float x) { return x / (1 + x * x); }

void observe(uint64_t value) {
  current.observed = mix(current.observed + value + 1);
}

static void observe_table(char **table, long count, const char *start) {
  for (long i = 0; i < count; i++)
    observe(table[i] ? table[i] - start : -1);
}

void checkpoint(void) {
  for (int a = 0; a < current.kernel->array_count; a++)
    observe(hash_buffer(a));
}

void check_failed(int line, long index) {
  observe(line);
  observe(index);
  longjmp(current.abandon, 1);
}

int omp_in_parallel(void);

// Clang calls this in every block, on request. A thread that naps in the middle
// of its work lets the others overtake it, so races show on any machine.
__attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc(void) {
  static _Thread_local uint64_t blocks, wake;
  int error = errno; // Starting the OpenMP runtime may change it.
  if (omp_in_parallel() && ++blocks > wake) {
    // The gaps grow, so that a long run takes few naps.
    wake = blocks + 1 + mix(blocks) % (16 + blocks / 16);
    nanosleep(&(struct timespec){.tv_nsec = 1000}, NULL);
  }
  errno = error;
}

static void invoke(int number, const struct view *views, struct results *out) {
  const struct kernel *kernel = current.kernel;
  if (!setjmp(current.abandon))
    kernel->invoke(number, kernel->calls[number].scalars, views, out);
}

// Returns the flags that the call raises. With `traps`, it prints nothing.
static int run_call(const struct kernel *kernel, int number, int traps) {
  const struct array *arrays = kernel->arrays;
  const struct placement *placements = kernel->calls[number].placements;
  int count = kernel->array_count;
  char *buffers[count], *starts[count], **rows[count];
  struct view views[count];

  for (int a = 0; a < count; a++) {
    uint64_t seed = mix(1 + number * count + a);
    size_t bytes = placements[a].length * element_size[arrays[a].element];
    buffers[a] = arrays[a].global ? arrays[a].global
                                  : allocate_guarded(bytes, seed % 4 != 0);
    fill(buffers[a], arrays[a].element, &placements[a], seed);
    plant(buffers[a], arrays[a].element, placements[a].plant);
  }
  for (int a = 0; a < count; a++) {
    const struct placement *place = &placements[a];
    starts[a] =
        buffers[place->host] + place->offset * element_size[arrays[a].element];
    views[a] = (struct view){starts[a], place};
    if (place->rows)
      views[a].start = rows[a] =
          make_table(starts[a], element_size[arrays[a].element],
                     place->row_count, place->rows);
    if (place->planes)
      views[a].start = make_table((char *)rows[a], sizeof(char *),
                                  place->plane_count, place->planes);
  }

  current.kernel = kernel;
  current.placements = placements;
  current.buffers = buffers;
  current.observed = 0;
  struct results out = {0};
  feclearexcept(FE_ALL_EXCEPT);
  feenableexcept(traps);
  errno = 0;
  invoke(number, views, &out);
  int error = kernel->compares_errno ? errno : 0;
  int raised = fetestexcept(WATCHED);
  if (traps)
    return 0;

  printf("%s call %d:", kernel->name, number);
  for (int a = 0; a < count; a++) {
    printf(" %s=%" PRIx64, arrays[a].name, hash_buffer(a));
    if (placements[a].rows)
      observe_table(rows[a], placements[a].row_count, starts[a]);
    if (placements[a].planes)
      observe_table(views[a].start, placements[a].plane_count, (char *)rows[a]);
  }
  printf(" scalars=%" PRIx64 " observed=%" PRIx64 " errno=%d\n",
         hash(out.real, DOUBLE, MAX_RESULTS) ^
             hash(out.whole, UINT64, MAX_RESULTS),
         current.observed, error);
  return (raised & FE_INVALID ? INVALID : 0) |
         (raised & FE_DIVBYZERO ? DIVISION_BY_ZERO : 0) |
         (raised & FE_OVERFLOW ? OVERFLOWED : 0);
}

// A flag may be raised and taken back, so a call that leaves none runs again,
// in a process in which each would trap.
static void watch_call(const struct kernel *kernel, int number) {
  int flags = run_call(kernel, number, 0), status = 0;
  pid_t child = flags ? -1 : fork();
  if (child == 0) {
    alarm(SECONDS_PER_KERNEL);
    _exit(run_call(kernel, number, WATCHED));
  }
  if (child > 0 && waitpid(child, &status, 0) > 0 && WIFSIGNALED(status) &&
      WTERMSIG(status) == SIGFPE)
    flags = TRAPPED;
  fprintf(stderr, "watch %s call %d flags %d\n", kernel->name, number, flags);
}

// Runs every call, or just the one with a number that is not negative.
static void run_kernel(const struct kernel *kernel, int only) {
  pid_t child = fork();
  if (child == 0) {
    alarm(SECONDS_PER_KERNEL);
    for (int number = 0; number < kernel->call_count; number++)
      if (kernel->calls[number].placements && (only < 0 || number == only))
        watch_call(kernel, number);
    if (only >= 0)
      exit(0); // which prints what -lory-profile has counted
    _exit(0);
  }
  int status;
  struct rusage usage;
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
    perror("cannot run a kernel");
    exit(1);
  }
  fprintf(stderr, "watch %s peak %ld\n", kernel->name, usage.ru_maxrss);
  if (WIFSIGNALED(status))
    printf("%s ended: %s\n", kernel->name, strsignal(WTERMSIG(status)));
  else
    printf("%s ended: exit %d\n", kernel->name, WEXITSTATUS(status));
}

int main(int count, char **arguments) {
  setvbuf(stdout, NULL, _IOLBF, 0);
  for (const struct kernel *const *kernel = kernels; *kernel; kernel++)
    run_kernel(*kernel, count > 1 ? atoi(arguments[1]) : -1);
}
