// Compares n revisions of a file by Myers's algorithm and replays each patch: strings, equality objects and path nodes.
#define OBJECT_SLOTS 1
#include "list.h"

enum { LINES = 150 };

typedef struct { ByteArray GC *bytes; EXTENDS(Object, 1); i32 hash; } String;
static const ObjectClass String_class;

static Object GC *new_string(ByteArray GC *bytes) {
  String GC *string = MAKE(String, &String_class);
  string->bytes = bytes;
  return UPCAST(string);
}

static Object GC *substring(String GC *string, i32 from) {
  if (from == 0) return UPCAST(string);
  ByteArray GC *bytes = new_bytes(string->bytes->length - from);
  for (i32 i = 0; i < bytes->length; i++) AT(bytes, i) = AT(string->bytes, from + i);
  return new_string(bytes);
}

static Object GC *strip_leading(String GC *string) {
  i32 from = 0;
  while (from < string->bytes->length && AT(string->bytes, from) == ' ') from++;
  return substring(string, from);
}

static i32 string_hash(Ref self) {
  String GC *this = self;
  i32 hash = this->hash;
  if (hash != 0) return hash;
  for (i32 i = 0; i < this->bytes->length; i++) hash = hash * 31 + AT(this->bytes, i);
  return this->hash = hash;
}

static bool string_equals(Ref self, Object GC *other) {
  if (self == other) return true;
  if (!IS(String, other)) return false;
  ByteArray GC *a = ((String GC *)self)->bytes, *b = CAST(String, other)->bytes;
  if (a->length != b->length) return false;
  for (i32 i = 0; i < a->length; i++)
    if (AT(a, i) != AT(b, i)) return false;
  return true;
}
static const ObjectClass String_class = {"String", string_hash, string_equals};

FAMILY(Equality, 0);
struct EqualityClass { bool (*same)(Ref self, Object GC *a, Object GC *b); };
typedef struct { EXTENDS(Equality, 0); } Mode;
static bool exact_same(Ref self, Object GC *a, Object GC *b) { return CALL(a, equals, b); }
static bool hashed_same(Ref self, Object GC *a, Object GC *b) { return CALL(a, hash) == CALL(b, hash) && CALL(a, equals, b); }
static bool unindented_same(Ref self, Object GC *a, Object GC *b) {
  return CALL(strip_leading(CAST(String, a)), equals, strip_leading(CAST(String, b)));
}
static const EqualityClass Exact = {exact_same}, Hashed = {hashed_same}, Unindented = {unindented_same};

// The lines before `i` and `j` are dealt with. A `shared` step passed over lines that both files have.
typedef struct Step { struct Step GC *previous; i32 i, j; bool shared; } Step;

static Step GC *new_step(Step GC *previous, i32 i, i32 j, bool shared) {
  Step GC *step = NEW(Step, 1);
  step->previous = previous, step->i = i, step->j = j, step->shared = shared;
  return step;
}

static Step GC *shortest_path(List GC *old, List GC *new, Equality GC *equality) {
  i32 middle = old->size + new->size + 1;
  RefArray GC *furthest = new_refs(2 * middle + 1);
  for (i32 edits = 0;; edits++)
    for (i32 k = -edits; k <= edits; k += 2) {
      Step GC *left = AT(furthest, middle + k - 1), *right = AT(furthest, middle + k + 1), *step;
      if (edits == 0) step = new_step(NIL, 0, 0, true);
      else if (k == -edits || (k != edits && left->i < right->i)) step = new_step(right, right->i, right->j + 1, false);
      else step = new_step(left, left->i + 1, left->j, false);
      i32 i = step->i, j = step->j;
      while (i < old->size && j < new->size && CALL(equality, same, list_get(old, i), list_get(new, j))) i++, j++;
      if (i > step->i) step = new_step(step, i, j, true);
      if (i >= old->size && j >= new->size) return step;
      AT(furthest, middle + k) = step;
    }
}

static void add_range(List GC *to, List GC *from, i32 start, i32 end) {
  for (i32 i = start; i < end; i++) list_add(to, list_get(from, i));
}

// `apply` takes the position in `source` and returns the next.
FAMILY(Edit, 1);
struct EditClass { i32 (*apply)(Ref self, List GC *source, i32 at, List GC *target); i32 (*cost)(Ref self); };
typedef struct { EXTENDS(Edit, 0); i32 count; } Keep;
typedef struct { Object GC *line; EXTENDS(Edit, 1); } LineEdit;

static i32 keep_apply(Ref self, List GC *source, i32 at, List GC *target) {
  i32 end = at + ((Keep GC *)self)->count;
  add_range(target, source, at, end);
  return end;
}
static i32 insert_apply(Ref self, List GC *source, i32 at, List GC *target) {
  list_add(target, ((LineEdit GC *)self)->line);
  return at;
}
static i32 delete_apply(Ref self, List GC *source, i32 at, List GC *target) {
  if (!CALL(((LineEdit GC *)self)->line, equals, list_get(source, at))) fail();
  return at + 1;
}
static i32 keep_cost(Ref self) { return 2; }
static i32 insert_cost(Ref self) { return 2 + CAST(String, ((LineEdit GC *)self)->line)->bytes->length; }
static i32 delete_cost(Ref self) { return 1; }
static const EditClass Keep_class = {keep_apply, keep_cost}, Insert = {insert_apply, insert_cost}, Delete = {delete_apply, delete_cost};

// The edits, last first.
static List GC *diff(List GC *old, List GC *new, Equality GC *equality) {
  List GC *edits = new_list();
  for (Step GC *step = shortest_path(old, new, equality); step->previous; step = step->previous) {
    Step GC *from = step->previous;
    if (step->shared) {
      Keep GC *keep = MAKE(Keep, &Keep_class);
      keep->count = step->i - from->i;
      list_add(edits, keep);
    } else {
      LineEdit GC *edit = MAKE(LineEdit, step->i > from->i ? &Delete : &Insert);
      edit->line = step->i > from->i ? list_get(old, from->i) : list_get(new, from->j);
      list_add(edits, edit);
    }
  }
  return edits;
}

static Object GC *random_line(Random GC *random) {
  i32 indent = 2 * below(random, 3), length = below(random, 5) == 0 ? 1 : 6 + below(random, 24);
  ByteArray GC *bytes = new_bytes(indent + length);
  for (i32 i = 0; i < bytes->length; i++) AT(bytes, i) = i < indent ? ' ' : length == 1 ? '}' : 'a' + below(random, 6);
  return new_string(bytes);
}

static List GC *revise(List GC *old, Random GC *random) {
  List GC *new = new_list();
  for (i32 i = 0; i < old->size; i++) {
    i32 roll = below(random, 60);
    String GC *line = CAST(String, (Object GC *)list_get(old, i));
    if (roll == 0) i += below(random, old->size > LINES ? 6 : 2);
    else if (roll == 1) for (i32 count = 2 + below(random, 4); count > 0; count--) list_add(new, random_line(random));
    else if (roll == 2) list_add(new, random_line(random));
    else if (roll == 3) list_add(new, strip_leading(line));
    else list_add(new, line);
  }
  return new;
}

void run(i64 n) {
  Random GC *random = new_random(103);
  List GC *file = new_list();
  for (i32 i = 0; i < LINES; i++) list_add(file, random_line(random));
  i64 count = 0, cost = 0, digest = 0;
  for (i64 revision = 0; revision < n; revision++) {
    Equality GC *equality = UPCAST(MAKE(Mode, revision % 4 == 1 ? &Unindented : revision % 4 == 2 ? &Hashed : &Exact));
    List GC *wanted = revise(file, random), *edits = diff(file, wanted, equality), *patched = new_list();
    count += edits->size;
    for (i32 at = 0; edits->size > 0;) {
      Edit GC *edit = list_remove_last(edits);
      at = CALL(edit, apply, file, at, patched), cost += CALL(edit, cost);
    }
    if (patched->size != wanted->size) fail();
    for (i32 i = 0; i < patched->size; i++) digest = digest * 33 + CALL((Object GC *)list_get(patched, i), hash);
    file = patched;
  }
  print_i64(count);
  print_i64(cost);
  print_i64(digest);
}
