// A ray tracer whose vectors are immutable heap objects: floating point, and objects that seldom escape.
#include "gc.h"

typedef struct { double x, y, z; } Coordinates;
typedef Coordinates GC *Vector;
typedef struct Sphere { struct Sphere GC *next; Vector centre; double radius, shine; } Sphere;

static Vector vector(double x, double y, double z) {
  Vector v = NEW(Coordinates, 0);
  v->x = x, v->y = y, v->z = z;
  return v;
}

static Vector add(Vector a, Vector b) { return vector(a->x + b->x, a->y + b->y, a->z + b->z); }
static Vector subtract(Vector a, Vector b) { return vector(a->x - b->x, a->y - b->y, a->z - b->z); }
static Vector scale(Vector a, double k) { return vector(a->x * k, a->y * k, a->z * k); }
static double dot(Vector a, Vector b) { return a->x * b->x + a->y * b->y + a->z * b->z; }
static Vector unit(Vector a) { return scale(a, 1 / __builtin_sqrt(dot(a, a))); }

static double distance_to(Sphere GC *sphere, Vector origin, Vector direction) {
  Vector offset = subtract(sphere->centre, origin);
  double along = dot(offset, direction), gap = along * along - dot(offset, offset) + sphere->radius * sphere->radius;
  return gap < 0 ? -1 : along - __builtin_sqrt(gap);
}

static Sphere GC *first_hit(Sphere GC *scene, Vector origin, Vector direction, double *nearest) {
  Sphere GC *hit = NIL;
  for (*nearest = 1e30; scene; scene = scene->next) {
    double distance = distance_to(scene, origin, direction);
    if (distance > 1e-6 && distance < *nearest) *nearest = distance, hit = scene;
  }
  return hit;
}

static double brightness(Sphere GC *scene, Vector light, Vector origin, Vector direction, int bounces) {
  double distance;
  Sphere GC *hit = first_hit(scene, origin, direction, &distance);
  if (!hit) return 0.1;
  Vector point = add(origin, scale(direction, distance)), normal = unit(subtract(point, hit->centre));
  Vector to_light = unit(subtract(light, point));
  double lit = dot(normal, to_light);
  if (lit < 0 || first_hit(scene, point, to_light, &distance)) lit = 0;
  if (!bounces) return lit;
  Vector mirrored = subtract(direction, scale(normal, 2 * dot(direction, normal)));
  return (1 - hit->shine) * lit + hit->shine * brightness(scene, light, point, mirrored, bounces - 1);
}

void run(i64 pixels) {
  Sphere GC *scene = NIL;
  for (int i = 0; i < 12; i++) {
    Vector centre = vector(i % 4 * 2 - 3, i / 4 * 2 - 2, 7 + i % 3);
    Sphere GC *sphere = NEW(Sphere, 2);
    sphere->next = scene, sphere->centre = centre, sphere->radius = 0.7 + 0.03 * i, sphere->shine = 0.05 * i;
    scene = sphere;
  }
  Vector eye = vector(0, 0, 0), light = vector(-5, 8, -2);
  double total = 0;
  for (int y = 0; y < pixels; y++)
    for (int x = 0; x < pixels; x++)
      total += brightness(scene, light, eye, unit(vector((x + 0.5) / pixels - 0.5, (y + 0.5) / pixels - 0.5, 1)), 3);
  print_f64(total / (pixels * pixels));
}
