// One function of tens of thousands of instructions, to time compilers on.
#include "repeat.h"

void run(i64 n) {
  Cell GC *a = NEW(Cell, 2), *b = a;
  u64 x = n, y = 1;
  TIMES256(STEP) TIMES256(STEP)
  print_i64(x + y);
}
