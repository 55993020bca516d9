// Cuts n map features into tiles at four zoom levels: classes of geometry, point objects, clipping and mapping closures.
#include "list.h"

enum { ZOOMS = 4, EXTENT = 4096, BATCH = 24 };

typedef struct { EXTENDS(Object, 0); double x, y; } Point;
static const ObjectClass Point_class = {"Point"};

static Point GC *new_point(double x, double y) {
  Point GC *point = MAKE(Point, &Point_class);
  point->x = x, point->y = y;
  return point;
}
static Point GC *point_at(List GC *points, i32 index) { return CAST(Point, (Object GC *)list_get(points, index)); }
static Point GC *plus(Point GC *a, Point GC *b) { return new_point(a->x + b->x, a->y + b->y); }
static Point GC *minus(Point GC *a, Point GC *b) { return new_point(a->x - b->x, a->y - b->y); }
static Point GC *times(Point GC *a, double factor) { return new_point(a->x * factor, a->y * factor); }

// A half plane, which holds the points of depth 0 or more.
FAMILY(Side, 0);
struct SideClass { double (*depth)(Ref self, Point GC *point); };
typedef struct { EXTENDS(Side, 0); double limit; } Border;
static double west_depth(Ref self, Point GC *point) { return ((Border GC *)self)->limit - point->x; }
static double east_depth(Ref self, Point GC *point) { return point->x - ((Border GC *)self)->limit; }
static double north_depth(Ref self, Point GC *point) { return ((Border GC *)self)->limit - point->y; }
static double south_depth(Ref self, Point GC *point) { return point->y - ((Border GC *)self)->limit; }
static const SideClass West = {west_depth}, East = {east_depth}, North = {north_depth}, South = {south_depth};

static Side GC *new_side(const SideClass *class, double limit) {
  Border GC *border = MAKE(Border, class);
  border->limit = limit;
  return UPCAST(border);
}
static bool holds(Side GC *side, Point GC *point) { return CALL(side, depth, point) >= 0; }
static Point GC *crossing(Side GC *side, Point GC *a, Point GC *b) {
  double from = CALL(side, depth, a), to = CALL(side, depth, b);
  return plus(a, times(minus(b, a), from / (from - to)));
}

FAMILY(Function, 1);
struct FunctionClass { Object GC *(*apply)(Ref self, Object GC *argument); };
typedef struct { Point GC *origin; EXTENDS(Function, 1); } Zoom;
static Object GC *zoom_apply(Ref self, Object GC *argument) {
  return UPCAST(times(minus(CAST(Point, argument), ((Zoom GC *)self)->origin), 2));
}
static const FunctionClass Zoom_class = {zoom_apply};

static List GC *list_map(List GC *list, Function GC *function) {
  List GC *result = new_list();
  for (i32 i = 0; i < list->size; i++) list_add(result, CALL(function, apply, list_get(list, i)));
  return result;
}

typedef struct { i64 digest, commands; i32 x, y; } Encoder;

static void emit(Encoder GC *encoder, i32 command, Point GC *point) {
  i32 x = (i32)point->x, y = (i32)point->y, dx = x - encoder->x, dy = y - encoder->y;
  encoder->digest = (encoder->digest * 31 + (dx << 1 ^ dx >> 31)) * 31 + (dy << 1 ^ dy >> 31) + command;
  encoder->commands++, encoder->x = x, encoder->y = y;
}

// `clip` returns null if nothing is left.
FAMILY(Shape, 1);
struct ShapeClass {
  Shape GC *(*clip)(Ref self, Side GC *side);
  Shape GC *(*map)(Ref self, Function GC *function);
  void (*encode)(Ref self, Encoder GC *encoder);
};
typedef struct { Point GC *at; EXTENDS(Shape, 1); } Marker;
typedef struct { List GC *items; EXTENDS(Shape, 1); } Compound;
static const ShapeClass Marker_class, Road, Area, Group;

static Shape GC *new_marker(Point GC *at) {
  Marker GC *marker = MAKE(Marker, &Marker_class);
  marker->at = at;
  return UPCAST(marker);
}
static Shape GC *compound(const ShapeClass *class, List GC *items) {
  Compound GC *shape = MAKE(Compound, class);
  shape->items = items;
  return UPCAST(shape);
}
static Shape GC *group_of(List GC *parts) {
  return parts->size == 0 ? NIL : parts->size == 1 ? (Shape GC *)list_get(parts, 0) : compound(&Group, parts);
}

static Shape GC *marker_clip(Ref self, Side GC *side) { return holds(side, ((Marker GC *)self)->at) ? self : NIL; }
static Shape GC *marker_map(Ref self, Function GC *function) {
  return new_marker(CAST(Point, CALL(function, apply, UPCAST(((Marker GC *)self)->at))));
}
static void marker_encode(Ref self, Encoder GC *encoder) { emit(encoder, 1, ((Marker GC *)self)->at); }

static Shape GC *road_clip(Ref self, Side GC *side) {
  List GC *points = ((Compound GC *)self)->items, *parts = new_list(), *part = NIL;
  for (i32 i = 0; i < points->size; i++) {
    Point GC *point = point_at(points, i);
    if (holds(side, point)) {
      if (!part) {
        part = new_list();
        if (i > 0) list_add(part, crossing(side, point_at(points, i - 1), point));
      }
      list_add(part, point);
    } else if (part) {
      list_add(part, crossing(side, point_at(points, i - 1), point));
      list_add(parts, compound(&Road, part));
      part = NIL;
    }
  }
  if (part) list_add(parts, compound(&Road, part));
  return group_of(parts);
}
static Shape GC *road_map(Ref self, Function GC *function) { return compound(&Road, list_map(((Compound GC *)self)->items, function)); }
static void road_encode(Ref self, Encoder GC *encoder) {
  List GC *points = ((Compound GC *)self)->items;
  for (i32 i = 0; i < points->size; i++) emit(encoder, i == 0 ? 1 : 2, point_at(points, i));
}

static Shape GC *area_clip(Ref self, Side GC *side) {
  List GC *points = ((Compound GC *)self)->items, *kept = new_list();
  Point GC *previous = point_at(points, points->size - 1);
  for (i32 i = 0; i < points->size; i++) {
    Point GC *point = point_at(points, i);
    bool inside = holds(side, point);
    if (inside != holds(side, previous)) list_add(kept, crossing(side, previous, point));
    if (inside) list_add(kept, point);
    previous = point;
  }
  return kept->size < 3 ? NIL : compound(&Area, kept);
}
static Shape GC *area_map(Ref self, Function GC *function) { return compound(&Area, list_map(((Compound GC *)self)->items, function)); }
static void area_encode(Ref self, Encoder GC *encoder) {
  List GC *points = ((Compound GC *)self)->items;
  Point GC *first = point_at(points, 0);
  double twice = 0;
  for (i32 i = 2; i < points->size; i++) {
    Point GC *a = minus(point_at(points, i - 1), first), *b = minus(point_at(points, i), first);
    twice += a->x * b->y - a->y * b->x;
  }
  if (twice > -20000 && twice < 20000) return; // Too small to see.
  for (i32 i = 0; i < points->size; i++) emit(encoder, i == 0 ? 1 : 2, point_at(points, i));
  emit(encoder, 7, first);
}

static Shape GC *group_clip(Ref self, Side GC *side) {
  List GC *parts = ((Compound GC *)self)->items, *kept = new_list();
  for (i32 i = 0; i < parts->size; i++) {
    Shape GC *part = CALL((Shape GC *)list_get(parts, i), clip, side);
    if (part) list_add(kept, part);
  }
  return group_of(kept);
}
static Shape GC *group_map(Ref self, Function GC *function) {
  List GC *parts = ((Compound GC *)self)->items, *mapped = new_list();
  for (i32 i = 0; i < parts->size; i++) list_add(mapped, CALL((Shape GC *)list_get(parts, i), map, function));
  return compound(&Group, mapped);
}
static void group_encode(Ref self, Encoder GC *encoder) {
  List GC *parts = ((Compound GC *)self)->items;
  for (i32 i = 0; i < parts->size; i++) CALL((Shape GC *)list_get(parts, i), encode, encoder);
}

static const ShapeClass Marker_class = {marker_clip, marker_map, marker_encode}, Road = {road_clip, road_map, road_encode};
static const ShapeClass Area = {area_clip, area_map, area_encode}, Group = {group_clip, group_map, group_encode};

// Returns the number of tiles that are not empty.
static i64 cut(Shape GC *shape, i32 level, Encoder GC *encoder) {
  CALL(shape, encode, encoder);
  i64 tiles = 1;
  if (level + 1 == ZOOMS) return tiles;
  for (i32 column = 0; column < 2; column++) {
    Shape GC *half = CALL(shape, clip, new_side(column ? &East : &West, EXTENT / 2));
    for (i32 row = 0; half && row < 2; row++) {
      Shape GC *quarter = CALL(half, clip, new_side(row ? &South : &North, EXTENT / 2));
      if (!quarter) continue;
      Zoom GC *zoom = MAKE(Zoom, &Zoom_class);
      zoom->origin = new_point(column * EXTENT / 2, row * EXTENT / 2);
      tiles += cut(CALL(quarter, map, UPCAST(zoom)), level + 1, encoder);
    }
  }
  return tiles;
}

static Point GC *random_point(Random GC *random, i32 low, i32 span) {
  i32 x = low + below(random, span), y = low + below(random, span);
  return new_point(x, y);
}

static Shape GC *random_feature(Random GC *random) {
  i32 kind = below(random, 5);
  Point GC *at = random_point(random, 400, EXTENT - 800);
  if (kind == 0) return new_marker(at);
  List GC *points = new_list();
  if (kind < 3) {
    for (i32 count = 4 + below(random, 24); count > 0; count--) list_add(points, at), at = plus(at, random_point(random, -150, 301));
    return compound(&Road, points);
  }
  Point GC *spoke = random_point(random, 20, 200);
  for (i32 i = 0; i < 10; i++) {
    list_add(points, plus(at, times(spoke, 1 + below(random, 50) / 100.0)));
    spoke = new_point(0.8 * spoke->x - 0.6 * spoke->y, 0.6 * spoke->x + 0.8 * spoke->y);
  }
  return compound(&Area, points);
}

void run(i64 n) {
  Random GC *random = new_random(107);
  Encoder GC *encoder = NEW(Encoder, 0);
  i64 tiles = 0;
  for (i64 done = 0; done < n;) {
    List GC *features = new_list();
    for (; features->size < BATCH && done < n; done++) list_add(features, random_feature(random));
    tiles += cut(group_of(features), 0, encoder);
  }
  print_i64(tiles);
  print_i64(encoder->commands);
  print_i64(encoder->digest);
}
