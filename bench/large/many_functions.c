// Hundreds of functions of middling size, to time compilers on.
#include "repeat.h"

#define NAMED(k) __attribute__((noinline)) u64 part##k(Cell GC *a, Cell GC *b, u64 x, u64 y) { \
  STEP(k) STEP((k + 300))                                                                      \
  return x + y + a->value + b->value;                                                          \
}
#define FUNCTION(k) NAMED(k)
TIMES256(FUNCTION)

void run(i64 n) {
  Cell GC *cell = NEW(Cell, 2);
  print_i64(part0(cell, cell, n, 1));
}
