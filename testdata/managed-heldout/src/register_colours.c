// Allocates registers for n random procedures: classes of instructions, callbacks, bit sets with iterators and a work list.
#include "list.h"

enum { REGISTERS = 12 };

PRIMITIVE_ARRAY(LongArray, i64, new_longs)
typedef struct { LongArray GC *words; } BitSet;

static BitSet GC *new_set(i32 size) {
  BitSet GC *set = NEW(BitSet, 1);
  set->words = new_longs((size + 63) >> 6);
  return set;
}
static bool set_has(BitSet GC *set, i32 bit) { return AT(set->words, bit >> 6) >> (bit & 63) & 1; }
static void set_add(BitSet GC *set, i32 bit) { AT(set->words, bit >> 6) |= 1UL << (bit & 63); }
static void set_remove(BitSet GC *set, i32 bit) { AT(set->words, bit >> 6) &= ~(1UL << (bit & 63)); }

static bool set_add_all(BitSet GC *set, BitSet GC *other) {
  bool grew = false;
  for (i32 i = 0; i < other->words->length; i++) {
    i64 both = AT(set->words, i) | AT(other->words, i);
    grew |= both != AT(set->words, i);
    AT(set->words, i) = both;
  }
  return grew;
}

FAMILY(Iterator, 1);
struct IteratorClass { bool (*has_next)(Ref self); Object GC *(*next)(Ref self); };
typedef struct { BitSet GC *set; EXTENDS(Iterator, 1); i64 word; i32 index; } BitIterator;
typedef struct { List GC *list; EXTENDS(Iterator, 1); i32 index; } ListIterator;

static bool bits_has_next(Ref self) {
  BitIterator GC *this = self;
  while (this->word == 0 && this->index < this->set->words->length) this->word = AT(this->set->words, this->index), this->index++;
  return this->word != 0;
}
static Object GC *bits_next(Ref self) {
  BitIterator GC *this = self;
  if (!bits_has_next(this)) fail();
  i64 bit = (this->index - 1) * 64 + __builtin_ctzl(this->word);
  this->word &= this->word - 1;
  return box(bit);
}
static bool items_has_next(Ref self) { return ((ListIterator GC *)self)->index < ((ListIterator GC *)self)->list->size; }
static Object GC *items_next(Ref self) { return list_get(((ListIterator GC *)self)->list, ((ListIterator GC *)self)->index++); }
static const IteratorClass BitIterator_class = {bits_has_next, bits_next}, ListIterator_class = {items_has_next, items_next};

static Iterator GC *bits(BitSet GC *set) {
  BitIterator GC *iterator = MAKE(BitIterator, &BitIterator_class);
  iterator->set = set;
  return UPCAST(iterator);
}
static Iterator GC *items(List GC *list) {
  ListIterator GC *iterator = MAKE(ListIterator, &ListIterator_class);
  iterator->list = list;
  return UPCAST(iterator);
}

typedef struct { BitSet GC *rivals; i32 id, weight, colour; } Variable;

FAMILY(Consumer, 1);
struct ConsumerClass { void (*accept)(Ref self, Variable GC *variable); };
typedef struct { BitSet GC *live; EXTENDS(Consumer, 1); } MarkLive;
typedef struct { EXTENDS(Consumer, 0); i32 weight; } Weigh;
static void mark_live_accept(Ref self, Variable GC *variable) { set_add(((MarkLive GC *)self)->live, variable->id); }
static void weigh_accept(Ref self, Variable GC *variable) { variable->weight += ((Weigh GC *)self)->weight; }
static const ConsumerClass MarkLive_class = {mark_live_accept}, Weigh_class = {weigh_accept};

FAMILY(Instruction, 3);
struct InstructionClass { Variable GC *(*result)(Ref self); void (*each_use)(Ref self, Consumer GC *consumer); };
typedef struct { Variable GC *to; EXTENDS(Instruction, 1); } Constant;
typedef struct { Variable GC *to, *from; EXTENDS(Instruction, 2); } Move;
typedef struct { Variable GC *to, *left, *right; EXTENDS(Instruction, 3); } Binary;
typedef struct { Variable GC *address, *value; EXTENDS(Instruction, 2); } Store;
typedef struct { Variable GC *to; List GC *arguments; EXTENDS(Instruction, 2); } Call;

static Variable GC *constant_result(Ref self) { return ((Constant GC *)self)->to; }
static Variable GC *move_result(Ref self) { return ((Move GC *)self)->to; }
static Variable GC *binary_result(Ref self) { return ((Binary GC *)self)->to; }
static Variable GC *store_result(Ref self) { return NIL; }
static Variable GC *call_result(Ref self) { return ((Call GC *)self)->to; }
static void constant_uses(Ref self, Consumer GC *consumer) {}
static void move_uses(Ref self, Consumer GC *consumer) { CALL(consumer, accept, ((Move GC *)self)->from); }
static void binary_uses(Ref self, Consumer GC *consumer) {
  CALL(consumer, accept, ((Binary GC *)self)->left);
  CALL(consumer, accept, ((Binary GC *)self)->right);
}
static void store_uses(Ref self, Consumer GC *consumer) {
  CALL(consumer, accept, ((Store GC *)self)->address);
  CALL(consumer, accept, ((Store GC *)self)->value);
}
static void call_uses(Ref self, Consumer GC *consumer) {
  for (Iterator GC *i = items(((Call GC *)self)->arguments); CALL(i, has_next);) CALL(consumer, accept, (Ref)CALL(i, next));
}
static const InstructionClass Constant_class = {constant_result, constant_uses}, Move_class = {move_result, move_uses};
static const InstructionClass Binary_class = {binary_result, binary_uses}, Store_class = {store_result, store_uses};
static const InstructionClass Call_class = {call_result, call_uses};

typedef struct { List GC *code, *predecessors; BitSet GC *live_out; i32 weight; bool queued; } Block;
typedef struct { List GC *blocks, *variables; } Procedure;

static Variable GC *fresh(Procedure GC *procedure) {
  Variable GC *variable = NEW(Variable, 1);
  variable->id = procedure->variables->size, variable->colour = -1;
  list_add(procedure->variables, variable);
  return variable;
}

static Variable GC *recent(Procedure GC *procedure, Random GC *random) {
  i32 count = procedure->variables->size, reach = below(random, 6) == 0 || count < 5 ? count : 5;
  return list_get(procedure->variables, count - 1 - below(random, reach));
}

static Ref random_instruction(Procedure GC *procedure, Random GC *random) {
  i32 kind = procedure->variables->size == 0 ? 0 : below(random, 8);
  if (kind == 0) {
    Constant GC *constant = MAKE(Constant, &Constant_class);
    constant->to = fresh(procedure);
    return constant;
  } else if (kind == 1) {
    Move GC *move = MAKE(Move, &Move_class);
    move->to = recent(procedure, random), move->from = recent(procedure, random);
    return move;
  } else if (kind == 2) {
    Store GC *store = MAKE(Store, &Store_class);
    store->address = recent(procedure, random), store->value = recent(procedure, random);
    return store;
  } else if (kind == 3) {
    Call GC *call = MAKE(Call, &Call_class);
    call->arguments = new_list();
    for (i32 count = below(random, 5); count > 0; count--) list_add(call->arguments, recent(procedure, random));
    call->to = fresh(procedure);
    return call;
  }
  Binary GC *binary = MAKE(Binary, &Binary_class);
  binary->left = recent(procedure, random), binary->right = recent(procedure, random), binary->to = fresh(procedure);
  return binary;
}

static Procedure GC *random_procedure(Random GC *random) {
  Procedure GC *procedure = NEW(Procedure, 2);
  procedure->blocks = new_list(), procedure->variables = new_list();
  for (i32 i = 0, count = 4 + below(random, 28); i < count; i++) {
    Block GC *block = NEW(Block, 3);
    block->code = new_list(), block->predecessors = new_list(), block->weight = 1;
    for (i32 length = 2 + below(random, 9); length > 0; length--) list_add(block->code, random_instruction(procedure, random));
    if (i > 0) list_add(block->predecessors, list_get(procedure->blocks, i - 1));
    if (i > 3 && below(random, 3) == 0) {
      Block GC *head = list_get(procedure->blocks, i - 1 - below(random, 4));
      list_add(head->predecessors, block);
      head->weight = block->weight = 8;
    }
    list_add(procedure->blocks, block);
  }
  return procedure;
}

// Returns what is live on entry. With `record`, notes which variables are live at once.
static BitSet GC *walk_back(Procedure GC *procedure, Block GC *block, bool record) {
  BitSet GC *live = new_set(procedure->variables->size);
  set_add_all(live, block->live_out);
  for (i32 i = block->code->size - 1; i >= 0; i--) {
    Instruction GC *instruction = list_get(block->code, i);
    Variable GC *result = CALL(instruction, result);
    if (result) set_remove(live, result->id);
    if (result && record)
      for (Iterator GC *each = bits(live); CALL(each, has_next);) {
        Variable GC *other = list_get(procedure->variables, unbox(CALL(each, next)));
        if (IS(Move, instruction) && CAST(Move, instruction)->from == other) continue;
        set_add(result->rivals, other->id), set_add(other->rivals, result->id);
      }
    MarkLive GC *mark = MAKE(MarkLive, &MarkLive_class);
    mark->live = live;
    CALL(instruction, each_use, UPCAST(mark));
  }
  return live;
}

static i64 find_liveness(Procedure GC *procedure) {
  List GC *work = new_list();
  for (Iterator GC *i = items(procedure->blocks); CALL(i, has_next);) {
    Block GC *block = (Ref)CALL(i, next);
    block->live_out = new_set(procedure->variables->size), block->queued = true;
    list_add(work, block);
  }
  i64 visits = 0;
  for (; work->size > 0; visits++) {
    Block GC *block = list_remove_last(work);
    block->queued = false;
    BitSet GC *live = walk_back(procedure, block, false);
    for (Iterator GC *i = items(block->predecessors); CALL(i, has_next);) {
      Block GC *before = (Ref)CALL(i, next);
      if (set_add_all(before->live_out, live) && !before->queued) before->queued = true, list_add(work, before);
    }
  }
  return visits;
}

static void find_rivals(Procedure GC *procedure) {
  for (Iterator GC *i = items(procedure->variables); CALL(i, has_next);) {
    Variable GC *variable = (Ref)CALL(i, next);
    variable->rivals = new_set(procedure->variables->size);
  }
  for (Iterator GC *i = items(procedure->blocks); CALL(i, has_next);) {
    Block GC *block = (Ref)CALL(i, next);
    walk_back(procedure, block, true);
    Weigh GC *weigh = MAKE(Weigh, &Weigh_class);
    weigh->weight = block->weight;
    for (Iterator GC *j = items(block->code); CALL(j, has_next);) CALL((Instruction GC *)CALL(j, next), each_use, UPCAST(weigh));
  }
}

static List GC *heaviest_first(List GC *variables) {
  List GC *sorted = new_list();
  for (Iterator GC *i = items(variables); CALL(i, has_next);) {
    Variable GC *variable = (Ref)CALL(i, next);
    i32 at = sorted->size;
    list_add(sorted, variable);
    for (; at > 0 && ((Variable GC *)list_get(sorted, at - 1))->weight < variable->weight; at--)
      list_set(sorted, at, list_get(sorted, at - 1));
    list_set(sorted, at, variable);
  }
  return sorted;
}

void run(i64 n) {
  Random GC *random = new_random(113);
  i64 visits = 0, spilled = 0, digest = 0;
  for (i64 done = 0; done < n; done++) {
    Procedure GC *procedure = random_procedure(random);
    visits += find_liveness(procedure);
    find_rivals(procedure);
    for (Iterator GC *i = items(heaviest_first(procedure->variables)); CALL(i, has_next);) {
      Variable GC *variable = (Ref)CALL(i, next);
      BitSet GC *taken = new_set(REGISTERS);
      for (Iterator GC *j = bits(variable->rivals); CALL(j, has_next);) {
        Variable GC *rival = list_get(procedure->variables, unbox(CALL(j, next)));
        if (rival->colour >= 0) set_add(taken, rival->colour);
      }
      i32 colour = 0;
      while (colour < REGISTERS && set_has(taken, colour)) colour++;
      if (colour < REGISTERS) variable->colour = colour;
      else spilled++;
      digest = digest * 31 + colour;
    }
  }
  print_i64(visits);
  print_i64(spilled);
  print_i64(digest);
}
