// Tests n false properties and shrinks each counterexample, as Scala would: lazy streams, thunks, tuples and boxed folds.
#define OBJECT_SLOTS 2
#include "managed.h"

typedef Object GC *Any;

// Immutable lists end in null. A stream is null or a Stream, whose tail is computed once.
typedef struct Cons { Any head; struct Cons GC *tail; EXTENDS(Object, 2); } Cons;
typedef struct { Any first, second; EXTENDS(Object, 2); } Pair;
static const ObjectClass Cons_class, Pair_class;

static Cons GC *cons(Any head, Cons GC *tail) {
  Cons GC *cell = MAKE(Cons, &Cons_class);
  cell->head = head, cell->tail = tail;
  return cell;
}
static Any pair(Any first, Any second) {
  Pair GC *made = MAKE(Pair, &Pair_class);
  made->first = first, made->second = second;
  return UPCAST(made);
}

static i32 hash_of(Any value) { return value ? CALL(value, hash) : 0; }
static i32 cons_hash(Ref self) {
  i32 hash = 1;
  for (Cons GC *cell = self; cell; cell = cell->tail) hash = hash * 31 + hash_of(cell->head);
  return hash;
}
static i32 pair_hash(Ref self) { return hash_of(((Pair GC *)self)->first) * 41 + hash_of(((Pair GC *)self)->second); }
static const ObjectClass Cons_class = {"Cons", cons_hash}, Pair_class = {"Pair", pair_hash};

FAMILY(Function, 1);
FAMILY(Thunk, 2);
typedef struct Stream { Any head; Thunk GC *pending; struct Stream GC *tail; } Stream;
struct FunctionClass { Any (*apply)(Ref self, Any argument); };
struct ThunkClass { Stream GC *(*force)(Ref self); };
typedef struct { Any held; EXTENDS(Function, 1); } Closure;

static Function GC *closure(const FunctionClass *class, Any held) {
  Closure GC *made = MAKE(Closure, class);
  made->held = held;
  return UPCAST(made);
}

static Stream GC *stream(Any head, Thunk GC *pending) {
  Stream GC *made = NEW(Stream, 3);
  made->head = head, made->pending = pending;
  return made;
}
static Stream GC *rest(Stream GC *items) {
  if (items->pending) items->tail = CALL(items->pending, force), items->pending = NIL;
  return items->tail;
}

typedef struct { Stream GC *source; Function GC *function; EXTENDS(Thunk, 2); } MapRest;
static const ThunkClass MapRest_class;
static Stream GC *map(Stream GC *source, Function GC *function) {
  if (!source) return NIL;
  MapRest GC *thunk = MAKE(MapRest, &MapRest_class);
  thunk->source = source, thunk->function = function;
  return stream(CALL(function, apply, source->head), UPCAST(thunk));
}
static Stream GC *map_rest_force(Ref self) { return map(rest(((MapRest GC *)self)->source), ((MapRest GC *)self)->function); }
static const ThunkClass MapRest_class = {map_rest_force};

typedef struct { Stream GC *source; Thunk GC *after; EXTENDS(Thunk, 2); } AppendRest;
static const ThunkClass AppendRest_class;
static Stream GC *append(Stream GC *source, Thunk GC *after) {
  if (!source) return CALL(after, force);
  AppendRest GC *thunk = MAKE(AppendRest, &AppendRest_class);
  thunk->source = source, thunk->after = after;
  return stream(source->head, UPCAST(thunk));
}
static Stream GC *append_rest_force(Ref self) { return append(rest(((AppendRest GC *)self)->source), ((AppendRest GC *)self)->after); }
static const ThunkClass AppendRest_class = {append_rest_force};

typedef struct { EXTENDS(Thunk, 0); i64 value, gap; } Approach;
static const ThunkClass Approach_class;
static Stream GC *approach(i64 value, i64 gap) {
  if (gap == 0) return NIL;
  Approach GC *thunk = MAKE(Approach, &Approach_class);
  thunk->value = value, thunk->gap = gap;
  return stream(box(value - gap), UPCAST(thunk));
}
static Stream GC *approach_force(Ref self) { return approach(((Approach GC *)self)->value, ((Approach GC *)self)->gap / 2); }
static const ThunkClass Approach_class = {approach_force};

// What makes values of a type, and lists the simpler forms of one.
FAMILY(Domain, 2);
struct DomainClass { Any (*generate)(Ref self, Random GC *random); Stream GC *(*shrink)(Ref self, Any value); };
typedef struct { EXTENDS(Domain, 0); i32 bound; } Numbers;
typedef struct { Domain GC *first, *second; EXTENDS(Domain, 2); } Pairs;
typedef struct { Domain GC *element; EXTENDS(Domain, 1); i32 bound; } Lists;
typedef struct { Ref domain, value; EXTENDS(Thunk, 2); } ShrinkPart;

static Thunk GC *shrink_part(const ThunkClass *class, Ref domain, Ref value) {
  ShrinkPart GC *thunk = MAKE(ShrinkPart, class);
  thunk->domain = domain, thunk->value = value;
  return UPCAST(thunk);
}

static Any with_first_apply(Ref self, Any second) { return pair(((Closure GC *)self)->held, second); }
static Any with_second_apply(Ref self, Any first) { return pair(first, ((Closure GC *)self)->held); }
static Any with_head_apply(Ref self, Any tail) { return UPCAST(cons(((Closure GC *)self)->held, CAST(Cons, tail))); }
static Any with_tail_apply(Ref self, Any head) { return UPCAST(cons(head, (Cons GC *)((Closure GC *)self)->held)); }
static const FunctionClass WithFirst = {with_first_apply}, WithSecond = {with_second_apply};
static const FunctionClass WithHead = {with_head_apply}, WithTail = {with_tail_apply};

static Any numbers_generate(Ref self, Random GC *random) { return box(below(random, ((Numbers GC *)self)->bound)); }
static Stream GC *numbers_shrink(Ref self, Any value) { return approach(unbox(value), unbox(value)); }

static Any pairs_generate(Ref self, Random GC *random) {
  Pairs GC *this = self;
  Any first = CALL(this->first, generate, random);
  return pair(first, CALL(this->second, generate, random));
}
static Stream GC *shrink_second_force(Ref self) {
  Pairs GC *domain = ((ShrinkPart GC *)self)->domain;
  Pair GC *value = ((ShrinkPart GC *)self)->value;
  return map(CALL(domain->second, shrink, value->second), closure(&WithFirst, value->first));
}
static const ThunkClass ShrinkSecond = {shrink_second_force};
static Stream GC *pairs_shrink(Ref self, Any value) {
  Pair GC *both = CAST(Pair, value);
  Stream GC *firsts = map(CALL(((Pairs GC *)self)->first, shrink, both->first), closure(&WithSecond, both->second));
  return append(firsts, shrink_part(&ShrinkSecond, self, both));
}

static Any lists_generate(Ref self, Random GC *random) {
  Lists GC *this = self;
  Cons GC *list = NIL;
  for (i32 count = below(random, this->bound); count > 0; count--) list = cons(CALL(this->element, generate, random), list);
  return (Any)list;
}
static Stream GC *lists_shrink(Ref self, Any value);
static Stream GC *shrink_head_force(Ref self) {
  Lists GC *domain = ((ShrinkPart GC *)self)->domain;
  Cons GC *list = ((ShrinkPart GC *)self)->value;
  return map(CALL(domain->element, shrink, list->head), closure(&WithTail, (Any)list->tail));
}
static const ThunkClass ShrinkHead = {shrink_head_force};
static Stream GC *shrink_tail_force(Ref self) {
  Lists GC *domain = ((ShrinkPart GC *)self)->domain;
  Cons GC *list = ((ShrinkPart GC *)self)->value;
  Stream GC *tails = map(lists_shrink(domain, (Any)list->tail), closure(&WithHead, list->head));
  return append(tails, shrink_part(&ShrinkHead, domain, list));
}
static const ThunkClass ShrinkTail = {shrink_tail_force};
static Stream GC *lists_shrink(Ref self, Any value) {
  Cons GC *list = CAST(Cons, value);
  return list ? stream((Any)list->tail, shrink_part(&ShrinkTail, self, list)) : NIL;
}

static const DomainClass Numbers_class = {numbers_generate, numbers_shrink}, Pairs_class = {pairs_generate, pairs_shrink};
static const DomainClass Lists_class = {lists_generate, lists_shrink};

static Domain GC *numbers(i32 bound) {
  Numbers GC *domain = MAKE(Numbers, &Numbers_class);
  domain->bound = bound;
  return UPCAST(domain);
}
static Domain GC *pairs(Domain GC *first, Domain GC *second) {
  Pairs GC *domain = MAKE(Pairs, &Pairs_class);
  domain->first = first, domain->second = second;
  return UPCAST(domain);
}
static Domain GC *lists(Domain GC *element, i32 bound) {
  Lists GC *domain = MAKE(Lists, &Lists_class);
  domain->element = element, domain->bound = bound;
  return UPCAST(domain);
}

static Any sum_by(Any list, Function GC *measure) {
  Any total = box(0);
  for (Cons GC *cell = CAST(Cons, list); cell; cell = cell->tail) total = box(unbox(total) + unbox(CALL(measure, apply, cell->head)));
  return total;
}

static Any identity_apply(Ref self, Any value) { return value; }
static Any product_apply(Ref self, Any value) { return box(unbox(CAST(Pair, value)->first) * unbox(CAST(Pair, value)->second)); }
static Any exceeds_apply(Ref self, Any value) { return box(unbox(value) > unbox(((Closure GC *)self)->held)); }
static const FunctionClass Identity = {identity_apply}, Product = {product_apply}, Exceeds = {exceeds_apply};
static Any total_apply(Ref self, Any list) { return sum_by(list, closure(&Identity, NIL)); }
static const FunctionClass Total = {total_apply};
static Any invoice_apply(Ref self, Any list) { return sum_by(list, closure(&Product, NIL)); }
static Any nested_apply(Ref self, Any list) { return sum_by(list, closure(&Total, NIL)); }
static Any outliers_apply(Ref self, Any value) { return sum_by(CAST(Pair, value)->second, closure(&Exceeds, CAST(Pair, value)->first)); }
static const FunctionClass Invoice = {invoice_apply}, Nested = {nested_apply}, Outliers = {outliers_apply};

typedef struct { Random GC *random; i64 trials, shrinks, digest; } Runner;

static bool refutes(Runner GC *runner, Function GC *measure, i64 limit, Any value) {
  runner->trials++;
  return unbox(CALL(measure, apply, value)) >= limit;
}

// The property is that `measure` stays below `limit`.
static void check(Runner GC *runner, Domain GC *domain, Function GC *measure, i64 limit) {
  Any value;
  do value = CALL(domain, generate, runner->random);
  while (!refutes(runner, measure, limit, value));
  for (Stream GC *simpler = CALL(domain, shrink, value); simpler;) {
    if (refutes(runner, measure, limit, simpler->head)) value = simpler->head, simpler = CALL(domain, shrink, value), runner->shrinks++;
    else simpler = rest(simpler);
  }
  runner->digest = runner->digest * 31 + hash_of(value);
}

void run(i64 n) {
  Runner GC *runner = NEW(Runner, 1);
  runner->random = new_random(109);
  for (i64 i = 0; i < n; i++) {
    i64 slack = below(runner->random, 100);
    switch (i % 4) {
    case 0: check(runner, lists(numbers(200), 14), closure(&Total, NIL), 900 + slack); break;
    case 1: check(runner, lists(pairs(numbers(10), numbers(100)), 10), closure(&Invoice, NIL), 2000 + slack); break;
    case 2: check(runner, lists(lists(numbers(50), 6), 6), closure(&Nested, NIL), 250 + slack); break;
    default: check(runner, pairs(numbers(500), lists(numbers(300), 12)), closure(&Outliers, NIL), 4 + slack % 4);
    }
  }
  print_i64(runner->trials);
  print_i64(runner->shrinks);
  print_i64(runner->digest);
}
