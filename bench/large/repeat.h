// Pieces of the two large modules. Each use of a piece gets constants of its own, so no two are alike.
#include "gc.h"

typedef struct Cell { struct Cell GC *next, *other; u64 value; } Cell;

#define TIMES4(piece) piece(__COUNTER__) piece(__COUNTER__) piece(__COUNTER__) piece(__COUNTER__)
#define TIMES16(piece) TIMES4(piece) TIMES4(piece) TIMES4(piece) TIMES4(piece)
#define TIMES64(piece) TIMES16(piece) TIMES16(piece) TIMES16(piece) TIMES16(piece)
#define TIMES256(piece) TIMES64(piece) TIMES64(piece) TIMES64(piece) TIMES64(piece)

// An allocation, a branch, a loop and a call, over the variables a, b, x and y.
#define STEP(k) {                                                                  \
  Cell GC *fresh = NEW(Cell, 2);                                                   \
  fresh->next = a, fresh->value = x * (2 * k + 3) + y;                             \
  if (fresh->value >> (k % 23) & 1) a = fresh, y ^= b->value >> (k % 7 + 1);       \
  else fresh->other = b, b = fresh, x += a->value % (k + 11);                      \
  Cell GC *cell = a;                                                               \
  for (u64 left = x % (k + 5); left && cell; left--, cell = cell->next) y += cell->value; \
  if (y % (k + 1000) == 0) print_i64(x);                                           \
}
