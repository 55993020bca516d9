// Backtracking with bit masks, and a count of the connected regions of a grid: integers only, and little allocation.
#include "gc.h"

static i64 placements(unsigned all, unsigned columns, unsigned rising, unsigned falling) {
  if (columns == all) return 1;
  i64 count = 0;
  for (unsigned open = all & ~(columns | rising | falling); open; open &= open - 1) {
    unsigned queen = open & -open;
    count += placements(all, columns | queen, (rising | queen) << 1, (falling | queen) >> 1);
  }
  return count;
}

static int root(int GC *parent, int cell) {
  while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
  return cell;
}

static int join(int GC *parent, int a, int b) {
  a = root(parent, a), b = root(parent, b);
  parent[a > b ? a : b] = a > b ? b : a;
  return a != b;
}

static i64 regions(int side, u64 state) {
  int GC *parent = gc_alloc(0, 4 * side * side);
  i64 count = side * side;
  for (int cell = 0; cell < side * side; cell++) {
    parent[cell] = cell, state = next_random(state);
    if (cell % side && state >> 63) count -= join(parent, cell, cell - 1);
    if (cell >= side && state >> 62 & 1) count -= join(parent, cell, cell - side);
  }
  return count;
}

void run(i64 n) {
  print_i64(placements((1 << n) - 1, 0, 0, 0));
  i64 total = 0;
  for (int seed = 0; seed < n; seed++) total += regions(2 * n * n, seed);
  print_i64(total);
}
