// Chooses package versions for n projects, as ML would: variants, options, list functions and a persistent balanced map.
#include "managed.h"

enum { PACKAGES = 80, BUDGET = 300, PROJECTS_A_REGISTRY = 200 };

// Polymorphic values are plain references, with no casts. Null is the empty list, the empty map and None.
typedef struct Cons { Ref head; struct Cons GC *tail; } Cons;
typedef struct { Ref value; } Some;

static Cons GC *cons(Ref head, Cons GC *tail) {
  Cons GC *cell = NEW(Cons, 2);
  cell->head = head, cell->tail = tail;
  return cell;
}
static Some GC *some(Ref value) {
  Some GC *option = NEW(Some, 1);
  option->value = value;
  return option;
}

FAMILY(Function, 3);
struct FunctionClass { Ref (*apply)(Ref self, Ref argument); };
FAMILY(Predicate, 1);
struct PredicateClass { bool (*test)(Ref self, Ref argument); };
FAMILY(Order, 0);
struct OrderClass { i32 (*compare)(Ref self, Ref a, Ref b); };

static Cons GC *append(Cons GC *front, Cons GC *back) { return front ? cons(front->head, append(front->tail, back)) : back; }
static Cons GC *filter(Predicate GC *keep, Cons GC *list) {
  if (!list) return NIL;
  return CALL(keep, test, list->head) ? cons(list->head, filter(keep, list->tail)) : filter(keep, list->tail);
}
static Some GC *find_map(Function GC *function, Cons GC *list) {
  if (!list) return NIL;
  Some GC *found = CALL(function, apply, list->head);
  return found ? found : find_map(function, list->tail);
}

typedef struct Map { struct Map GC *left; Ref key, value; struct Map GC *right; i32 height; } Map;

static i32 height(Map GC *map) { return map ? map->height : 0; }
static Map GC *node(Map GC *left, Ref key, Ref value, Map GC *right) {
  Map GC *map = NEW(Map, 4);
  map->left = left, map->key = key, map->value = value, map->right = right;
  map->height = 1 + (height(left) > height(right) ? height(left) : height(right));
  return map;
}
static Map GC *balance(Map GC *l, Ref key, Ref value, Map GC *r) {
  if (height(l) > height(r) + 1) {
    Map GC *inner = l->right;
    if (height(l->left) >= height(inner)) return node(l->left, l->key, l->value, node(inner, key, value, r));
    return node(node(l->left, l->key, l->value, inner->left), inner->key, inner->value, node(inner->right, key, value, r));
  }
  if (height(r) > height(l) + 1) {
    Map GC *inner = r->left;
    if (height(r->right) >= height(inner)) return node(node(l, key, value, inner), r->key, r->value, r->right);
    return node(node(l, key, value, inner->left), inner->key, inner->value, node(inner->right, r->key, r->value, r->right));
  }
  return node(l, key, value, r);
}
static Map GC *put(Order GC *order, Map GC *map, Ref key, Ref value) {
  if (!map) return node(NIL, key, value, NIL);
  i32 side = CALL(order, compare, key, map->key);
  if (side < 0) return balance(put(order, map->left, key, value), map->key, map->value, map->right);
  if (side > 0) return balance(map->left, map->key, map->value, put(order, map->right, key, value));
  return node(map->left, key, value, map->right);
}
static Some GC *find(Order GC *order, Map GC *map, Ref key) {
  if (!map) return NIL;
  i32 side = CALL(order, compare, key, map->key);
  return side == 0 ? some(map->value) : find(order, side < 0 ? map->left : map->right, key);
}
static Cons GC *values(Map GC *map, Cons GC *after) { return map ? values(map->left, cons(map->value, values(map->right, after))) : after; }

typedef struct { i32 major, minor, patch; } Version;
typedef struct { EXTENDS(Order, 0); } Ordering;

static i32 compare_versions(Version GC *a, Version GC *b) {
  return a->major != b->major ? a->major - b->major : a->minor != b->minor ? a->minor - b->minor : a->patch - b->patch;
}
static i32 newest_first_compare(Ref self, Ref a, Ref b) { return compare_versions(b, a); }
static i32 by_name_compare(Ref self, Ref a, Ref b) {
  ByteArray GC *x = a, *y = b;
  for (i32 i = 0; i < x->length && i < y->length; i++)
    if (AT(x, i) != AT(y, i)) return AT(x, i) - AT(y, i);
  return x->length - y->length;
}
static const OrderClass NewestFirst = {newest_first_compare}, ByName = {by_name_compare};

enum { AT_LEAST, BELOW, COMPATIBLE, BOTH, EITHER };
typedef struct { Ref first, second; i32 tag; } Range;
typedef struct { ByteArray GC *name; Range GC *range; } Need;
typedef struct { Version GC *version; Cons GC *needs; } Release;

static Range GC *new_range(i32 tag, Ref first, Ref second) {
  Range GC *range = NEW(Range, 2);
  range->tag = tag, range->first = first, range->second = second;
  return range;
}

static bool allows(Range GC *range, Version GC *version) {
  switch (range->tag) {
  case AT_LEAST: return compare_versions(version, range->first) >= 0;
  case BELOW: return compare_versions(version, range->first) < 0;
  case COMPATIBLE: return version->major == ((Version GC *)range->first)->major && compare_versions(version, range->first) >= 0;
  case BOTH: return allows(range->first, version) && allows(range->second, version);
  case EITHER: return allows(range->first, version) || allows(range->second, version);
  default: fail();
  }
}

typedef struct { Map GC *registry; Order GC *by_name; i32 tries; } Solver;
typedef struct { Range GC *range; EXTENDS(Predicate, 1); } Allowed;
typedef struct { Solver GC *solver; Cons GC *needs; Map GC *chosen; EXTENDS(Function, 3); } Attempt;
static Some GC *solve(Solver GC *solver, Cons GC *needs, Map GC *chosen);

static bool allowed_test(Ref self, Ref release) { return allows(((Allowed GC *)self)->range, ((Release GC *)release)->version); }
static Ref attempt_apply(Ref self, Ref argument) {
  Attempt GC *this = self;
  Release GC *release = argument;
  if (this->solver->tries == BUDGET) return NIL;
  this->solver->tries++;
  Map GC *chosen = put(this->solver->by_name, this->chosen, ((Need GC *)this->needs->head)->name, release->version);
  return solve(this->solver, append(release->needs, this->needs->tail), chosen);
}
static const PredicateClass Allowed_class = {allowed_test};
static const FunctionClass Attempt_class = {attempt_apply};

static Some GC *solve(Solver GC *solver, Cons GC *needs, Map GC *chosen) {
  if (!needs) return some(chosen);
  Need GC *need = needs->head;
  Some GC *settled = find(solver->by_name, chosen, need->name);
  if (settled) return allows(need->range, settled->value) ? solve(solver, needs->tail, chosen) : NIL;
  Some GC *releases = find(solver->by_name, solver->registry, need->name);
  if (!releases) return NIL;
  Allowed GC *allowed = MAKE(Allowed, &Allowed_class);
  allowed->range = need->range;
  Attempt GC *attempt = MAKE(Attempt, &Attempt_class);
  attempt->solver = solver, attempt->needs = needs, attempt->chosen = chosen;
  return find_map(UPCAST(attempt), filter(UPCAST(allowed), values(releases->value, NIL)));
}

static ByteArray GC *name_of(i32 package) {
  ByteArray GC *name = new_bytes(4 + package % 5);
  for (i32 i = 0, code = package * 37 + 11; i < name->length; i++, code /= 7) AT(name, i) = 'a' + code % 7;
  return name;
}

static Version GC *random_version(Random GC *random, i32 major, i32 minors) {
  Version GC *version = NEW(Version, 0);
  version->major = major, version->minor = below(random, minors), version->patch = below(random, 4);
  return version;
}

static Range GC *random_range(Random GC *random) {
  i32 kind = below(random, 8);
  Version GC *low = random_version(random, 1 + below(random, 2), 2);
  if (kind < 5) return new_range(AT_LEAST, low, NIL);
  Version GC *high = random_version(random, 3, kind == 5 ? 8 : 2);
  if (kind == 5) return new_range(BOTH, new_range(AT_LEAST, low, NIL), new_range(BELOW, high, NIL));
  return new_range(EITHER, new_range(COMPATIBLE, low, NIL), new_range(COMPATIBLE, high, NIL));
}

// Up to `count` needs among the first `packages` packages.
static Cons GC *random_needs(Random GC *random, i32 packages, i32 count) {
  if (packages == 0 || count == 0) return NIL;
  Need GC *need = NEW(Need, 2);
  need->name = name_of(below(random, packages)), need->range = random_range(random);
  return cons(need, random_needs(random, packages, count - 1));
}

static Map GC *random_registry(Random GC *random, Order GC *by_name, i32 packages) {
  Order GC *newest_first = UPCAST(MAKE(Ordering, &NewestFirst));
  Map GC *registry = NIL;
  for (i32 package = 0; package < packages; package++) {
    Map GC *releases = NIL;
    for (i32 i = 0, count = 3 + below(random, 6); i < count; i++) {
      Release GC *release = NEW(Release, 2);
      release->version = random_version(random, 1 + i % 3, 8), release->needs = random_needs(random, package, below(random, 4));
      releases = put(newest_first, releases, release->version, release);
    }
    registry = put(by_name, registry, name_of(package), releases);
  }
  return registry;
}

void run(i64 n) {
  Random GC *random = new_random(127);
  Solver GC *solver = NEW(Solver, 2);
  solver->by_name = UPCAST(MAKE(Ordering, &ByName));
  i32 packages = n < PACKAGES ? 10 + n / 2 : PACKAGES;
  i64 solved = 0, tries = 0, digest = 0;
  for (i64 project = 0; project < n; project++) {
    if (project % PROJECTS_A_REGISTRY == 0) solver->registry = random_registry(random, solver->by_name, packages);
    solver->tries = 0;
    Some GC *plan = solve(solver, random_needs(random, packages, 2 + below(random, 5)), NIL);
    tries += solver->tries;
    if (!plan) continue;
    solved++;
    for (Cons GC *cell = values(plan->value, NIL); cell; cell = cell->tail) {
      Version GC *version = cell->head;
      digest = digest * 31 + version->major * 100 + version->minor * 10 + version->patch;
    }
  }
  print_i64(solved);
  print_i64(tries);
  print_i64(digest);
}
