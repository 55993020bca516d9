// Makes n edits to a text held as an immutable rope, with undo: recursive virtual calls, slices and a byte iterator.
#include "list.h"

enum { SHORT = 32, MAX_DEPTH = 28, TARGET_LENGTH = 20000, HISTORY = 16, SCREEN = 200 };

FAMILY(Rope, 2);
struct RopeClass {
  i32 (*length)(Ref self);
  i32 (*depth)(Ref self);
  i32 (*byte_at)(Ref self, i32 index);
  Rope GC *(*slice)(Ref self, i32 start, i32 end);
  void (*add_leaves)(Ref self, List GC *leaves);
};
typedef struct { ByteArray GC *bytes; EXTENDS(Rope, 1); i32 offset, length; } Leaf;
typedef struct { Rope GC *left, *right; EXTENDS(Rope, 2); i32 length, depth; } Branch;
static const RopeClass Leaf_class, Branch_class;

static Rope GC *leaf(ByteArray GC *bytes, i32 offset, i32 length) {
  Leaf GC *rope = MAKE(Leaf, &Leaf_class);
  rope->bytes = bytes, rope->offset = offset, rope->length = length;
  return UPCAST(rope);
}

static Rope GC *branch(Rope GC *left, Rope GC *right) {
  Branch GC *rope = MAKE(Branch, &Branch_class);
  i32 left_depth = CALL(left, depth), right_depth = CALL(right, depth);
  rope->left = left, rope->right = right, rope->length = CALL(left, length) + CALL(right, length);
  rope->depth = 1 + (left_depth > right_depth ? left_depth : right_depth);
  return UPCAST(rope);
}

static Rope GC *join(Rope GC *left, Rope GC *right) {
  i32 left_length = CALL(left, length), right_length = CALL(right, length);
  if (left_length == 0) return right;
  if (right_length == 0) return left;
  if (left_length + right_length > SHORT) return branch(left, right);
  ByteArray GC *bytes = new_bytes(left_length + right_length);
  for (i32 i = 0; i < left_length; i++) AT(bytes, i) = CALL(left, byte_at, i);
  for (i32 i = 0; i < right_length; i++) AT(bytes, left_length + i) = CALL(right, byte_at, i);
  return leaf(bytes, 0, bytes->length);
}

static i32 leaf_length(Ref self) { return ((Leaf GC *)self)->length; }
static i32 leaf_depth(Ref self) { return 0; }
static i32 leaf_byte_at(Ref self, i32 index) {
  Leaf GC *this = self;
  return AT(this->bytes, this->offset + index);
}
static Rope GC *leaf_slice(Ref self, i32 start, i32 end) {
  Leaf GC *this = self;
  return end - start == this->length ? UPCAST(this) : leaf(this->bytes, this->offset + start, end - start);
}
static void leaf_add_leaves(Ref self, List GC *leaves) { list_add(leaves, self); }
static const RopeClass Leaf_class = {leaf_length, leaf_depth, leaf_byte_at, leaf_slice, leaf_add_leaves};

static i32 branch_length(Ref self) { return ((Branch GC *)self)->length; }
static i32 branch_depth(Ref self) { return ((Branch GC *)self)->depth; }
static i32 branch_byte_at(Ref self, i32 index) {
  Branch GC *this = self;
  i32 middle = CALL(this->left, length);
  return index < middle ? CALL(this->left, byte_at, index) : CALL(this->right, byte_at, index - middle);
}
static Rope GC *branch_slice(Ref self, i32 start, i32 end) {
  Branch GC *this = self;
  if (end - start == this->length) return UPCAST(this);
  i32 middle = CALL(this->left, length);
  if (end <= middle) return CALL(this->left, slice, start, end);
  if (start >= middle) return CALL(this->right, slice, start - middle, end - middle);
  Rope GC *left = CALL(this->left, slice, start, middle);
  return join(left, CALL(this->right, slice, 0, end - middle));
}
static void branch_add_leaves(Ref self, List GC *leaves) {
  Branch GC *this = self;
  CALL(this->left, add_leaves, leaves);
  CALL(this->right, add_leaves, leaves);
}
static const RopeClass Branch_class = {branch_length, branch_depth, branch_byte_at, branch_slice, branch_add_leaves};

static Rope GC *join_range(List GC *leaves, i32 start, i32 end) {
  if (end - start == 1) return list_get(leaves, start);
  Rope GC *left = join_range(leaves, start, (start + end) / 2);
  return join(left, join_range(leaves, (start + end) / 2, end));
}

static Rope GC *replace(Rope GC *text, i32 start, i32 end, Rope GC *insertion) {
  Rope GC *front = join(CALL(text, slice, 0, start), insertion);
  Rope GC *edited = join(front, CALL(text, slice, end, CALL(text, length)));
  if (CALL(edited, depth) <= MAX_DEPTH) return edited;
  List GC *leaves = new_list();
  CALL(edited, add_leaves, leaves);
  return join_range(leaves, 0, leaves->size);
}

typedef struct { List GC *pending; Leaf GC *current; i32 at; } Cursor;

static bool cursor_has_next(Cursor GC *cursor) {
  while (!cursor->current || cursor->at == cursor->current->length) {
    if (cursor->pending->size == 0) return false;
    Rope GC *rope = list_remove_last(cursor->pending);
    for (; IS(Branch, rope); rope = CAST(Branch, rope)->left) list_add(cursor->pending, CAST(Branch, rope)->right);
    cursor->current = CAST(Leaf, rope), cursor->at = 0;
  }
  return true;
}

static i32 cursor_next(Cursor GC *cursor) { return leaf_byte_at(cursor->current, cursor->at++); }

static i64 digest_of(Rope GC *rope) {
  Cursor GC *cursor = NEW(Cursor, 2);
  cursor->pending = new_list();
  list_add(cursor->pending, rope);
  i64 digest = 0;
  while (cursor_has_next(cursor)) digest = digest * 31 + cursor_next(cursor);
  return digest;
}

static Rope GC *random_text(Random GC *random, i32 length) {
  ByteArray GC *bytes = new_bytes(length);
  for (i32 i = 0; i < length; i++) AT(bytes, i) = 'a' + below(random, 26);
  return leaf(bytes, 0, length);
}

void run(i64 n) {
  Random GC *random = new_random(53);
  Rope GC *text = random_text(random, TARGET_LENGTH), *nothing = random_text(random, 0);
  RefArray GC *history = new_refs(HISTORY);
  for (i32 i = 0; i < HISTORY; i++) AT(history, i) = text;
  i64 seen = 0;
  for (i64 edit = 0; edit < n; edit++) {
    i32 length = CALL(text, length), at = below(random, length - SCREEN), command = below(random, 32);
    AT(history, edit % HISTORY) = text;
    if (command == 0) {
      text = AT(history, below(random, HISTORY));
    } else if (command < 6) {
      seen += digest_of(CALL(text, slice, at, at + SCREEN));
    } else if (command < 12) {
      for (i32 i = 0; i < 8; i++) seen += CALL(text, byte_at, at + i);
    } else if (length > TARGET_LENGTH) {
      text = replace(text, at, at + below(random, 40), nothing);
    } else if (command < 16) {
      i32 source = below(random, length - SCREEN);
      text = replace(text, at, at, CALL(text, slice, source, source + 80));
    } else {
      text = replace(text, at, at, random_text(random, 1 + below(random, 12)));
    }
  }
  print_i64(seen);
  print_i64(CALL(text, length));
  print_i64(CALL(text, depth));
  print_i64(digest_of(text));
}
