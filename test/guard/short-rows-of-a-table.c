// A byte could name 256 cells of a row. Rows that are shorter, with the results right behind them, still pass the guard.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=score' %compare clang -O3 -fno-strict-aliasing %s \
// RUN:   | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran score
// CHECK-NEXT: a letter leads into the results

#include "harness.h"

enum { MOTIFS = 24, LETTERS = 4, LENGTH = 40 };

KERNEL void score(int motifs, int length, int **weights, const unsigned char *text, int *scores) {
  for (int j = 0; j < length; j++)
    for (int i = 0; i < motifs; i++) scores[i * length + j] += 3 * weights[i][text[j]];
}

int main(void) {
  static struct {
    int weights[MOTIFS][LETTERS], scores[MOTIFS * LENGTH];
  } heap;
  static unsigned char text[LENGTH];
  static int *rows[MOTIFS];
  for (int i = 0; i < MOTIFS; i++) {
    rows[i] = heap.weights[i];
    for (int letter = 0; letter < LETTERS; letter++) rows[i][letter] = i * 7 + letter;
  }
  for (int j = 0; j < LENGTH; j++) text[j] = j * j % LETTERS;

  mark("apart");
  score(MOTIFS, LENGTH, rows, text, heap.scores);
  mark("a letter leads into the results");
  text[LENGTH / 2] = 30;
  score(MOTIFS, LENGTH, rows, text, heap.scores);
  SHOW(heap.scores);
}
