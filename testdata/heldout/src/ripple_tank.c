// Waves in a tank with a barrier and two slits: stencils over checked arrays of rows of doubles.
#include "managed.h"

PRIMITIVE_ARRAY(DoubleArray, double, new_doubles)

enum { ROWS = 66, COLUMNS = 150 };

static RefArray GC *new_grid(i32 rows, i32 columns) {
  RefArray GC *grid = new_refs(rows);
  for (i32 y = 0; y < rows; y++) {
    DoubleArray GC *row = new_doubles(columns);
    AT(grid, y) = row;
  }
  return grid;
}

static DoubleArray GC *row_of(RefArray GC *grid, i32 y) { return AT(grid, y); }

// The square of the wave's speed in each cell, which is zero in the barrier.
static RefArray GC *new_medium(void) {
  RefArray GC *medium = new_grid(ROWS, COLUMNS);
  for (i32 y = 0; y < ROWS; y++)
    for (i32 x = 0; x < COLUMNS; x++) AT(row_of(medium, y), x) = x == 40 && y % 22 > 3 ? 0 : 0.2 + 0.001 * x;
  return medium;
}

// Overwrites the last heights with the next.
static void advance(RefArray GC *last, RefArray GC *now, RefArray GC *medium, double damping) {
  for (i32 y = 1; y < now->length - 1; y++) {
    DoubleArray GC *above = row_of(now, y - 1), *here = row_of(now, y), *under = row_of(now, y + 1);
    DoubleArray GC *out = row_of(last, y), *speed = row_of(medium, y);
    for (i32 x = 1; x < here->length - 1; x++) {
      double curvature = AT(above, x) + AT(under, x) + AT(here, x - 1) + AT(here, x + 1) - 4 * AT(here, x);
      AT(out, x) = AT(here, x) + damping * (AT(here, x) - AT(out, x)) + AT(speed, x) * curvature;
    }
  }
}

static void reflect(RefArray GC *grid) {
  i32 bottom = grid->length - 1;
  for (i32 x = 0; x < row_of(grid, 0)->length; x++) {
    AT(row_of(grid, 0), x) = AT(row_of(grid, 1), x);
    AT(row_of(grid, bottom), x) = AT(row_of(grid, bottom - 1), x);
  }
}

// Keeps the greatest slope that each cell has had, fading.
static void expose(RefArray GC *plate, RefArray GC *grid) {
  for (i32 y = 0; y < grid->length - 1; y++) {
    DoubleArray GC *here = row_of(grid, y), *under = row_of(grid, y + 1), *out = row_of(plate, y);
    for (i32 x = 0; x < here->length - 1; x++) {
      double across = AT(here, x + 1) - AT(here, x), down = AT(under, x) - AT(here, x);
      double slope = __builtin_sqrt(across * across + down * down), faded = 0.99 * AT(out, x);
      AT(out, x) = slope > faded ? slope : faded;
    }
  }
}

static RefArray GC *halved(RefArray GC *grid) {
  RefArray GC *small = new_grid(grid->length / 2, row_of(grid, 0)->length / 2);
  for (i32 y = 0; y < small->length; y++) {
    DoubleArray GC *even = row_of(grid, 2 * y), *odd = row_of(grid, 2 * y + 1), *out = row_of(small, y);
    for (i32 x = 0; x < out->length; x++) AT(out, x) = 0.25 * (AT(even, 2 * x) + AT(even, 2 * x + 1) + AT(odd, 2 * x) + AT(odd, 2 * x + 1));
  }
  return small;
}

static i32 count_above(RefArray GC *grid, double level) {
  i32 count = 0;
  for (i32 y = 0; y < grid->length; y++)
    for (i32 x = 0; x < row_of(grid, y)->length; x++)
      if (AT(row_of(grid, y), x) > level) count++;
  return count;
}

void run(i64 steps) {
  RefArray GC *last = new_grid(ROWS, COLUMNS), *now = new_grid(ROWS, COLUMNS), *plate = new_grid(ROWS, COLUMNS), *medium = new_medium();
  double paddle = 0, push = 0.3;
  i64 bright = 0;
  for (i64 step = 0; step < steps; step++) {
    paddle += push, push -= 0.09 * paddle;
    for (i32 y = 0; y < ROWS; y++) AT(row_of(now, y), 0) = paddle;
    advance(last, now, medium, 0.998);
    reflect(last);
    RefArray GC *next = last;
    last = now, now = next;
    if (step % 4 == 0) expose(plate, now);
    if (step % 16 == 0) bright += count_above(halved(plate), 0.05);
  }
  print_i64(bright);
  print_f64(AT(row_of(now, ROWS / 2), 2));
  print_f64(AT(row_of(plate, 23), 60));
}
