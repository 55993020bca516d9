// Poses a skeleton, bends a mesh around it, and lights and bounds that: arithmetic on small vectors and matrices.
#include "gc.h"

enum { BONES = 24, VERTICES = 900 };

typedef struct { float x, y, z; } Vec3;
typedef struct { float x, y, z, w; } Vec4;
typedef struct { Vec4 columns[4]; } Matrix;
typedef struct { Vec3 position, normal; int first, second; float share; } Vertex;
typedef struct { Vec4 turn, spin; Vec3 offset; int parent; } Bone;

static Vec3 add3(Vec3 a, Vec3 b) { return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static Vec3 scale3(Vec3 a, float s) { return (Vec3){a.x * s, a.y * s, a.z * s}; }
static float dot3(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static Vec3 unit3(Vec3 a) { return scale3(a, 1 / __builtin_sqrtf(dot3(a, a))); }
static Vec4 add4(Vec4 a, Vec4 b) { return (Vec4){a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
static Vec4 scale4(Vec4 a, float s) { return (Vec4){a.x * s, a.y * s, a.z * s, a.w * s}; }
static Vec4 unit4(Vec4 q) { return scale4(q, 1 / __builtin_sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w)); }
static float lesser(float a, float b) { return a < b ? a : b; }
static float greater(float a, float b) { return a > b ? a : b; }

// Members are copied one by one, since C would copy a struct of the heap through a plain pointer.
#define GET3(v) ((Vec3){(v).x, (v).y, (v).z})
#define GET4(v) ((Vec4){(v).x, (v).y, (v).z, (v).w})
static void put3(Vec3 GC *to, Vec3 v) { to->x = v.x, to->y = v.y, to->z = v.z; }
static void put4(Vec4 GC *to, Vec4 v) { to->x = v.x, to->y = v.y, to->z = v.z, to->w = v.w; }

static Vec4 compose(Vec4 a, Vec4 b) {
  return (Vec4){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

static Vec4 apply(Matrix GC *m, Vec4 v) {
  return add4(add4(scale4(GET4(m->columns[0]), v.x), scale4(GET4(m->columns[1]), v.y)),
              add4(scale4(GET4(m->columns[2]), v.z), scale4(GET4(m->columns[3]), v.w)));
}

static float noise(u64 *state) { return (int)((*state = next_random(*state)) >> 48) / 32768.0f - 1; }
static Vec3 noise3(u64 *state) {
  float x = noise(state), y = noise(state), z = noise(state);
  return (Vec3){x, y, z};
}

// Matrix 0 is the camera's, and bone b's is b + 1.
static void pose(Matrix GC *world, Bone GC *bones) {
  for (int b = 0; b < BONES; b++) {
    Vec4 q = unit4(compose(GET4(bones[b].turn), GET4(bones[b].spin)));
    put4(&bones[b].turn, q);
    Vec4 local[4] = {{1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.z * q.w), 2 * (q.x * q.z - q.y * q.w), 0},
                     {2 * (q.x * q.y - q.z * q.w), 1 - 2 * (q.x * q.x + q.z * q.z), 2 * (q.y * q.z + q.x * q.w), 0},
                     {2 * (q.x * q.z + q.y * q.w), 2 * (q.y * q.z - q.x * q.w), 1 - 2 * (q.x * q.x + q.y * q.y), 0},
                     {bones[b].offset.x, bones[b].offset.y, bones[b].offset.z, 1}};
    for (int c = 0; c < 4; c++) put4(&world[b + 1].columns[c], apply(&world[bones[b].parent], local[c]));
  }
}

static Vec3 blend(Matrix GC *world, Vertex GC *vertex, Vec3 v, float w) {
  Vec4 point = {v.x, v.y, v.z, w};
  Vec4 both = add4(scale4(apply(&world[vertex->first], point), vertex->share), scale4(apply(&world[vertex->second], point), 1 - vertex->share));
  return (Vec3){both.x, both.y, both.z};
}

static void skin(Vec3 GC *positions, Vec3 GC *normals, Vertex GC *mesh, Matrix GC *world) {
  for (int i = 0; i < VERTICES; i++) {
    put3(&positions[i], blend(world, &mesh[i], GET3(mesh[i].position), 1));
    put3(&normals[i], blend(world, &mesh[i], GET3(mesh[i].normal), 0));
  }
}

static int light(Vec3 GC *normals, Vec3 sun) {
  int total = 0;
  for (int i = 0; i < VERTICES; i++) total += (int)(255 * greater(dot3(unit3(GET3(normals[i])), sun), 0));
  return total;
}

static float diagonal(Vec3 GC *points) {
  Vec3 low = GET3(points[0]), high = low;
  for (int i = 1; i < VERTICES; i++) {
    Vec3 p = GET3(points[i]);
    low = (Vec3){lesser(low.x, p.x), lesser(low.y, p.y), lesser(low.z, p.z)};
    high = (Vec3){greater(high.x, p.x), greater(high.y, p.y), greater(high.z, p.z)};
  }
  Vec3 span = add3(high, scale3(low, -1));
  return __builtin_sqrtf(dot3(span, span));
}

void run(i64 frames) {
  u64 state = 19;
  Bone GC *bones = gc_alloc(0, BONES * sizeof(Bone));
  Vertex GC *mesh = gc_alloc(0, VERTICES * sizeof(Vertex));
  Matrix GC *world = gc_alloc(0, (BONES + 1) * sizeof(Matrix));
  Vec3 GC *positions = gc_alloc(0, VERTICES * sizeof(Vec3)), *normals = gc_alloc(0, VERTICES * sizeof(Vec3));
  world->columns[0].x = world->columns[1].y = world->columns[2].z = world->columns[3].w = 1;
  for (int b = 0; b < BONES; b++) {
    Vec3 axis = scale3(noise3(&state), 0.02f);
    put4(&bones[b].spin, unit4((Vec4){axis.x, axis.y, axis.z, 1}));
    put3(&bones[b].offset, noise3(&state));
    bones[b].turn.w = 1, bones[b].parent = b % 5 ? b : b / 5;
  }
  for (int i = 0; i < VERTICES; i++) {
    put3(&mesh[i].position, scale3(noise3(&state), 0.3f));
    put3(&mesh[i].normal, unit3(noise3(&state)));
    mesh[i].first = 1 + i * BONES / VERTICES, mesh[i].second = bones[mesh[i].first - 1].parent, mesh[i].share = 0.8f + 0.2f * noise(&state);
  }
  i64 brightness = 0;
  double sizes = 0;
  for (i64 frame = 0; frame < frames; frame++) {
    pose(world, bones);
    skin(positions, normals, mesh, world);
    brightness += light(normals, (Vec3){0.48f, 0.6f, 0.64f});
    sizes += diagonal(positions);
  }
  print_i64(brightness);
  print_f64(sizes);
}
