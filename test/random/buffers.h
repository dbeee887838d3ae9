// Memory for a kernel's arrays, and what it holds at first.
#pragma once

#include "kernel.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { GUARD_BYTES = 1 << 20 };

static const size_t element_size[] = {
    [DOUBLE] = sizeof(double),     [FLOAT] = sizeof(float),
    [UNSIGNED] = sizeof(unsigned), [UINT8] = sizeof(uint8_t),
    [INT16] = sizeof(int16_t),     [UINT64] = sizeof(uint64_t),
    [INT] = sizeof(int),
};

// A bijection that spreads each bit over the word (SplitMix64's finalizer).
static uint64_t mix(uint64_t x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

// Small enough that products in place mostly stay finite. The rare negative
// zero shows a sum that was padded with +0 or started from it.
static double real_from(uint64_t bits) {
  return bits % 256 == 0 ? -0.0 : (double)(int64_t)bits * 0x1p-64;
}

static void fill(void *data, enum element element,
                 const struct placement *place, uint64_t seed) {
  for (long i = 0; i < place->length; i++) {
    uint64_t bits = place->contents ? place->contents[i % place->content_count]
                                    : mix(seed + i);
    switch (element) {
    case DOUBLE:
      ((double *)data)[i] = real_from(bits);
      break;
    case FLOAT:
      ((float *)data)[i] = real_from(bits);
      break;
    case UNSIGNED:
      ((unsigned *)data)[i] = bits;
      break;
    case UINT8:
      ((uint8_t *)data)[i] = bits;
      break;
    case INT16:
      ((int16_t *)data)[i] = bits;
      break;
    case UINT64:
      ((uint64_t *)data)[i] = bits;
      break;
    case INT:
      ((int *)data)[i] = place->contents ? bits : bits % 1000;
      break;
    }
  }
}

// Returns memory whose first or last byte is next to an inaccessible page.
static char *allocate_guarded(size_t bytes, int guard_the_end) {
  size_t page = sysconf(_SC_PAGESIZE);
  size_t rounded = (bytes + page - 1) / page * page;
  char *mapping = mmap(NULL, rounded + 2 * GUARD_BYTES, PROT_NONE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED ||
      mprotect(mapping + GUARD_BYTES, rounded, PROT_READ | PROT_WRITE)) {
    perror("cannot map an array");
    exit(1);
  }
  return mapping + GUARD_BYTES + (guard_the_end ? rounded - bytes : 0);
}

// Pointers to runs of items, which are elements or the entries of a table.
static char **make_table(char *start, size_t item_size, long count,
                         const struct row *runs) {
  char **table = (char **)allocate_guarded(count * sizeof *table, 1);
  for (long i = 0; i < count; i++) {
    long offset = runs[i].offset;
    table[i] = offset < 0 ? NULL : start + offset * item_size;
  }
  return table;
}
