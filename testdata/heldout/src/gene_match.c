// Aligns reads with a reference, and picks the best set within a budget: dynamic programming on checked arrays.
#include "managed.h"

enum { REFERENCE = 700, READS = 12, GAP = 3, OPEN = 5, EXTEND = 1, BUDGET = 2500 };

static i32 greater(i32 a, i32 b) { return a > b ? a : b; }
static i32 lesser(i32 a, i32 b) { return a < b ? a : b; }

static ByteArray GC *new_reference(Random GC *random) {
  ByteArray GC *bases = new_bytes(REFERENCE);
  for (i32 i = 0; i < bases->length; i++) AT(bases, i) = below(random, 4);
  return bases;
}

static ByteArray GC *new_read(ByteArray GC *reference, Random GC *random) {
  ByteArray GC *read = new_bytes(30 + below(random, 50));
  for (i32 i = 0, from = below(random, reference->length / 2); i < read->length; i++, from++) {
    if (below(random, 20) == 0) from += below(random, 3);
    AT(read, i) = below(random, 12) == 0 ? below(random, 4) : AT(reference, from);
  }
  return read;
}

// The best local score. A gap in the reference may be of any length, but one in the read only of one base.
static i32 local_score(ByteArray GC *read, ByteArray GC *reference) {
  i32 columns = reference->length + 2, best = 0;
  ShortArray GC *above = new_shorts(columns), *row = new_shorts(columns), *gaps = new_shorts(columns);
  for (i32 i = 0; i < read->length; i++) {
    i8 base = AT(read, i);
    for (i32 j = 2; j < columns; j++) {
      i32 gap = greater(AT(gaps, j) - EXTEND, AT(above, j) - OPEN);
      i32 diagonal = greater(AT(above, j - 1), AT(above, j - 2) - GAP) + (AT(reference, j - 2) == base ? 2 : -3);
      i32 score = greater(greater(diagonal, gap), 0);
      AT(gaps, j) = gap, AT(row, j) = score;
      best = greater(best, score);
    }
    ShortArray GC *done = row;
    row = above, above = done;
  }
  return best;
}

static i32 edit_distance(ByteArray GC *a, ByteArray GC *b) {
  IntArray GC *row = new_ints(b->length + 1);
  for (i32 j = 0; j < row->length; j++) AT(row, j) = j;
  for (i32 i = 0; i < a->length; i++) {
    i32 diagonal = AT(row, 0)++;
    for (i32 j = 1; j < row->length; j++) {
      i32 above = AT(row, j);
      AT(row, j) = lesser(lesser(above, AT(row, j - 1)) + 1, diagonal + (AT(a, i) != AT(b, j - 1)));
      diagonal = above;
    }
  }
  return AT(row, b->length);
}

// The knapsack: most value for at most the budget.
static i32 best_choice(IntArray GC *costs, IntArray GC *values) {
  IntArray GC *best = new_ints(BUDGET + 1);
  for (i32 item = 0; item < costs->length; item++) {
    i32 cost = AT(costs, item), value = AT(values, item);
    for (i32 room = BUDGET; room >= cost; room--) AT(best, room) = greater(AT(best, room), AT(best, room - cost) + value);
  }
  return AT(best, BUDGET);
}

void run(i64 batches) {
  Random GC *random = new_random(23);
  ByteArray GC *reference = new_reference(random), *previous = new_read(reference, random);
  i64 chosen = 0, distances = 0;
  for (i64 batch = 0; batch < batches; batch++) {
    IntArray GC *costs = new_ints(READS), *values = new_ints(READS);
    for (i32 r = 0; r < READS; r++) {
      ByteArray GC *read = new_read(reference, random);
      i32 score = local_score(read, reference);
      AT(costs, r) = 7 * read->length, AT(values, r) = score;
      distances += edit_distance(read, previous);
      previous = read;
    }
    chosen += best_choice(costs, values);
  }
  print_i64(chosen);
  print_i64(distances);
}
