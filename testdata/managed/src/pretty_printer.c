// Lays out n documents at three widths, as ML would: variants, pattern matches, immutable lists, tuples and folds.
#define OBJECT_SLOTS 2
#include "managed.h"

enum { WORDS = 32 };

typedef struct Cons { Object GC *head; struct Cons GC *tail; } Cons;

static Cons GC *cons(Object GC *head, Cons GC *tail) {
  Cons GC *list = NEW(Cons, 2);
  list->head = head, list->tail = tail;
  return list;
}

FAMILY(Function, 2);
struct FunctionClass { Object GC *(*apply)(Ref self, Object GC *argument); };
FAMILY(Operator, 1);
struct OperatorClass { Object GC *(*apply)(Ref self, Object GC *a, Object GC *b); };

static Cons GC *tabulate(i32 from, i32 to, Function GC *f) {
  if (from >= to) return NIL;
  Object GC *head = CALL(f, apply, box(from));
  return cons(head, tabulate(from + 1, to, f));
}

static Cons GC *map(Function GC *f, Cons GC *list) {
  if (!list) return NIL;
  Object GC *head = CALL(f, apply, list->head);
  return cons(head, map(f, list->tail));
}

static Object GC *reduce_right(Operator GC *f, Cons GC *list) {
  if (!list) fail();
  return list->tail ? CALL(f, apply, list->head, reduce_right(f, list->tail)) : list->head;
}

// A Break is a space, or a new line if its Group does not fit on this one.
typedef struct { ByteArray GC *letters; EXTENDS(Object, 1); } Text;
typedef struct { EXTENDS(Object, 0); } Break;
typedef struct { Object GC *left, *right; EXTENDS(Object, 2); } Beside;
typedef struct { Object GC *body; EXTENDS(Object, 1); i32 indent; } Nest;
typedef struct { Object GC *body; EXTENDS(Object, 1); } Group;
typedef struct { Object GC *doc; EXTENDS(Object, 1); i32 indent; bool flat; } Task;
static const ObjectClass Text_class = {"Text"}, Break_class = {"Break"}, Beside_class = {"Beside"};
static const ObjectClass Nest_class = {"Nest"}, Group_class = {"Group"}, Task_class = {"Task"};

static Object GC *text(ByteArray GC *letters) {
  Text GC *doc = MAKE(Text, &Text_class);
  doc->letters = letters;
  return UPCAST(doc);
}

static Object GC *symbol(i8 letter) {
  ByteArray GC *letters = new_bytes(1);
  AT(letters, 0) = letter;
  return text(letters);
}

static Object GC *space(void) { return UPCAST(MAKE(Break, &Break_class)); }

static Object GC *beside(Object GC *left, Object GC *right) {
  Beside GC *doc = MAKE(Beside, &Beside_class);
  doc->left = left, doc->right = right;
  return UPCAST(doc);
}

static Object GC *nest(i32 indent, Object GC *body) {
  Nest GC *doc = MAKE(Nest, &Nest_class);
  doc->body = body, doc->indent = indent;
  return UPCAST(doc);
}

static Object GC *group(Object GC *body) {
  Group GC *doc = MAKE(Group, &Group_class);
  doc->body = body;
  return UPCAST(doc);
}

static Cons GC *push(i32 indent, bool flat, Object GC *doc, Cons GC *rest) {
  Task GC *task = MAKE(Task, &Task_class);
  task->doc = doc, task->indent = indent, task->flat = flat;
  return cons(UPCAST(task), rest);
}

static bool fits(i32 room, Cons GC *tasks) {
  while (room >= 0 && tasks) {
    Task GC *task = CAST(Task, tasks->head);
    Object GC *doc = task->doc;
    tasks = tasks->tail;
    if (IS(Beside, doc)) {
      tasks = push(task->indent, task->flat, CAST(Beside, doc)->right, tasks);
      tasks = push(task->indent, task->flat, CAST(Beside, doc)->left, tasks);
    } else if (IS(Text, doc)) room -= CAST(Text, doc)->letters->length;
    else if (IS(Break, doc)) {
      if (!task->flat) return true;
      room--;
    } else if (IS(Nest, doc)) tasks = push(task->indent + CAST(Nest, doc)->indent, task->flat, CAST(Nest, doc)->body, tasks);
    else tasks = push(task->indent, task->flat, CAST(Group, doc)->body, tasks);
  }
  return room >= 0;
}

typedef struct { ByteArray GC *bytes; i32 size; } Buffer;

static void put(Buffer GC *buffer, i8 letter) {
  if (buffer->size == buffer->bytes->length) {
    ByteArray GC *larger = new_bytes(2 * buffer->size);
    for (i32 i = 0; i < buffer->size; i++) AT(larger, i) = AT(buffer->bytes, i);
    buffer->bytes = larger;
  }
  AT(buffer->bytes, buffer->size++) = letter;
}

static Buffer GC *layout(i32 width, Object GC *whole) {
  Buffer GC *out = NEW(Buffer, 1);
  out->bytes = new_bytes(64);
  i32 column = 0;
  for (Cons GC *tasks = push(0, false, whole, NIL); tasks;) {
    Task GC *task = CAST(Task, tasks->head);
    Object GC *doc = task->doc;
    tasks = tasks->tail;
    if (IS(Beside, doc)) {
      tasks = push(task->indent, task->flat, CAST(Beside, doc)->right, tasks);
      tasks = push(task->indent, task->flat, CAST(Beside, doc)->left, tasks);
    } else if (IS(Text, doc)) {
      ByteArray GC *letters = CAST(Text, doc)->letters;
      for (i32 i = 0; i < letters->length; i++) put(out, AT(letters, i));
      column += letters->length;
    } else if (IS(Break, doc)) {
      if (task->flat) put(out, ' '), column++;
      else for (put(out, '\n'), column = 0; column < task->indent; column++) put(out, ' ');
    } else if (IS(Nest, doc)) tasks = push(task->indent + CAST(Nest, doc)->indent, task->flat, CAST(Nest, doc)->body, tasks);
    else {
      Cons GC *flat = push(task->indent, true, CAST(Group, doc)->body, tasks);
      tasks = task->flat || fits(width - column, flat) ? flat : push(task->indent, false, CAST(Group, doc)->body, tasks);
    }
  }
  return out;
}

typedef struct { RefArray GC *words; Random GC *random; } Source;
typedef struct { Source GC *source; EXTENDS(Function, 1); i32 depth; } Generator;
typedef struct { Object GC *separator; EXTENDS(Operator, 1); } Joiner;
static Object GC *random_doc(Source GC *source, i32 depth);

static Object GC *random_word(Source GC *source) { return text(AT(source->words, below(source->random, WORDS))); }

static Object GC *element_apply(Ref self, Object GC *index) {
  Generator GC *this = self;
  return random_doc(this->source, this->depth - (i32)(unbox(index) % 2));
}
static Object GC *label_apply(Ref self, Object GC *doc) {
  Object GC *name = random_word(((Generator GC *)self)->source);
  return group(beside(beside(name, symbol('=')), nest(2, beside(space(), doc))));
}
static Object GC *joiner_apply(Ref self, Object GC *a, Object GC *b) {
  return beside(a, beside(((Joiner GC *)self)->separator, b));
}
static const FunctionClass Element = {element_apply}, Label = {label_apply};
static const OperatorClass Joiner_class = {joiner_apply};

static Function GC *generator(const FunctionClass *class, Source GC *source, i32 depth) {
  Generator GC *f = MAKE(Generator, class);
  f->source = source, f->depth = depth;
  return UPCAST(f);
}

static Object GC *enclose(i8 open, i8 separator, i8 close, Cons GC *docs) {
  Joiner GC *join = MAKE(Joiner, &Joiner_class);
  join->separator = beside(symbol(separator), space());
  return group(beside(symbol(open), beside(nest(2, reduce_right(UPCAST(join), docs)), symbol(close))));
}

static Object GC *random_doc(Source GC *source, i32 depth) {
  if (depth <= 0) return random_word(source);
  Cons GC *parts = tabulate(0, 1 + below(source->random, 5), generator(&Element, source, depth - 1));
  switch (below(source->random, 3)) {
  case 0: return enclose('[', ',', ']', parts);
  case 1: return enclose('{', ';', '}', map(generator(&Label, source, 0), parts));
  default: return beside(random_word(source), enclose('(', ',', ')', parts));
  }
}

void run(i64 n) {
  Source GC *source = NEW(Source, 2);
  source->words = new_refs(WORDS), source->random = new_random(107);
  for (i32 i = 0; i < WORDS; i++) {
    ByteArray GC *word = new_bytes(2 + below(source->random, 9));
    for (i32 j = 0; j < word->length; j++) AT(word, j) = 'a' + below(source->random, 26);
    AT(source->words, i) = word;
  }
  i64 size = 0, digest = 0;
  for (i64 i = 0; i < n; i++) {
    Object GC *doc = random_doc(source, 5);
    for (i32 width = 40; width <= 120; width += 40) {
      Buffer GC *out = layout(width, doc);
      size += out->size;
      for (i32 j = 0; j < out->size; j++) digest = digest * 31 + AT(out->bytes, j);
    }
  }
  print_i64(size);
  print_i64(digest);
}
