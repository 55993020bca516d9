// Steers a flock across a grid and paints its trails: small structs of floats, integers and bytes, passed by value.
#include "gc.h"

enum { BIRDS = 120, SIDE = 64 };

typedef struct { float x, y; } Point;
typedef struct { int column, row; } Cell;
typedef struct { unsigned char red, green, blue, alpha; } Colour;
typedef struct { Point place, speed; } Bird;

static Point plus(Point a, Point b) { return (Point){a.x + b.x, a.y + b.y}; }
static Point minus(Point a, Point b) { return (Point){a.x - b.x, a.y - b.y}; }
static Point times(Point a, float s) { return (Point){a.x * s, a.y * s}; }
static float square(Point a) { return a.x * a.x + a.y * a.y; }
static Point limited(Point a, float most) { return square(a) > most * most ? times(a, most / __builtin_sqrtf(square(a))) : a; }
static float wrapped(float x) { return x < 0 ? x + SIDE : x >= SIDE ? x - SIDE : x; }

static Cell cell_of(Point p) { return (Cell){(int)p.x % SIDE, (int)p.y % SIDE}; }
static Cell beside(Cell c, Cell step) { return (Cell){(c.column + step.column + SIDE) % SIDE, (c.row + step.row + SIDE) % SIDE}; }
static Colour over(Colour top, Colour below) {
  int a = top.alpha, b = 255 - a;
  return (Colour){(top.red * a + below.red * b) / 255, (top.green * a + below.green * b) / 255, (top.blue * a + below.blue * b) / 255, 255};
}

// Members are copied one by one, since C would copy a struct of the heap through a plain pointer.
#define POINT(p) ((Point){(p).x, (p).y})

static Point steer(Bird GC *birds, int self) {
  Point here = POINT(birds[self].place), centre = {0, 0}, heading = {0, 0}, away = {0, 0};
  int near = 0;
  for (int i = 0; i < BIRDS; i++) {
    Point gap = minus(POINT(birds[i].place), here);
    float distance = square(gap);
    if (i == self || distance > 100) continue;
    centre = plus(centre, gap), heading = plus(heading, POINT(birds[i].speed)), near++;
    if (distance < 4) away = minus(away, times(gap, 1 / (distance + 0.1f)));
  }
  Point speed = POINT(birds[self].speed);
  if (near) speed = plus(plus(speed, times(centre, 0.01f / near)), plus(times(heading, 0.05f / near), times(away, 0.2f)));
  return limited(speed, 0.9f);
}

static void paint(Colour GC *canvas, Cell at, Colour ink) {
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++) {
      Cell c = beside(at, (Cell){dx, dy});
      Colour GC *pixel = &canvas[c.row * SIDE + c.column];
      Colour mixed = over(ink, (Colour){pixel->red, pixel->green, pixel->blue, pixel->alpha});
      pixel->red = mixed.red, pixel->green = mixed.green, pixel->blue = mixed.blue, pixel->alpha = mixed.alpha;
    }
}

void run(i64 frames) {
  Bird GC *birds = gc_alloc(0, BIRDS * sizeof(Bird));
  Colour GC *canvas = gc_alloc(0, SIDE * SIDE * sizeof(Colour));
  u64 state = 23;
  for (int i = 0; i < BIRDS; i++) {
    state = next_random(state);
    birds[i].place.x = (state >> 58), birds[i].place.y = (state >> 40) % SIDE;
    birds[i].speed.x = (int)((state >> 30) % 9) * 0.1f - 0.4f, birds[i].speed.y = (int)((state >> 20) % 9) * 0.1f - 0.4f;
  }
  for (i64 frame = 0; frame < frames; frame++)
    for (int i = 0; i < BIRDS; i++) {
      Point speed = steer(birds, i), place = plus(POINT(birds[i].place), speed);
      birds[i].speed.x = speed.x, birds[i].speed.y = speed.y;
      birds[i].place.x = wrapped(place.x), birds[i].place.y = wrapped(place.y);
      paint(canvas, cell_of(POINT(birds[i].place)), (Colour){2 * i, frame, 255 - i, 40});
    }
  u64 digest = 0;
  for (int i = 0; i < SIDE * SIDE; i++) digest = digest * 31 + canvas[i].red + 3 * canvas[i].green + 5 * canvas[i].blue;
  print_i64(digest);
}
