// Makes n changes to a graph of observable cells: formulas as closures, boxed values, virtual equals and list iterators.
#define OBJECT_SLOTS 2
#include "list.h"

enum { WIDTH = 48, LAYERS = 6, Iterator_id = 1 };
enum { CLEAN, SUSPECT, DIRTY };

typedef struct { bool (*has_next)(Ref self); Ref (*next)(Ref self); } Iterator;
typedef struct { List GC *list; EXTENDS(Object, 1); i32 at; } ListIterator;
static bool list_has_next(Ref self) {
  ListIterator GC *this = self;
  return this->at < this->list->size;
}
static Ref list_next(Ref self) {
  ListIterator GC *this = self;
  return list_get(this->list, this->at++);
}
static const Iterator list_iterator = {list_has_next, list_next};
static const Interface list_interfaces[] = {{Iterator_id, &list_iterator}, {0}};
static const ObjectClass ListIterator_class = {"ListIterator", .interfaces = list_interfaces};

static Object GC *iterate(List GC *list) {
  ListIterator GC *iterator = MAKE(ListIterator, &ListIterator_class);
  iterator->list = list;
  return UPCAST(iterator);
}

#define FOR_EACH(Type, item, list)                                        \
  for (Object GC *each_ = iterate(list); INVOKE(Iterator, each_, has_next);) \
    for (Type GC *item = INVOKE(Iterator, each_, next); item; item = NIL)

typedef struct { Object GC *first, *second; EXTENDS(Object, 2); } Pair;
static const ObjectClass Pair_class;
static bool pair_equals(Ref self, Object GC *other) {
  Pair GC *this = self;
  return IS(Pair, other) && CALL(this->first, equals, CAST(Pair, other)->first) &&
         CALL(this->second, equals, CAST(Pair, other)->second);
}
static const ObjectClass Pair_class = {"Pair", .equals = pair_equals};

FAMILY(Formula, 3);
typedef struct { List GC *pending; i64 computed, shown; } Sheet;
typedef struct { Sheet GC *sheet; Formula GC *formula; Object GC *value; List GC *sources, *observers; i32 state; bool watched; } Cell;
// `reads` collects the cells that the formula looks at.
struct FormulaClass { Object GC *(*compute)(Ref self, List GC *reads); };

static void mark(Cell GC *cell, i32 state) {
  if (cell->state >= state) return;
  bool was_clean = cell->state == CLEAN;
  cell->state = state;
  if (!was_clean) return;
  if (cell->watched) list_add(cell->sheet->pending, cell);
  FOR_EACH(Cell, observer, cell->observers) mark(observer, SUSPECT);
}

static void set(Cell GC *cell, Object GC *value) {
  if (CALL(value, equals, cell->value)) return;
  cell->value = value;
  FOR_EACH(Cell, observer, cell->observers) mark(observer, DIRTY);
}

static bool same_items(List GC *a, List GC *b) {
  if (a->size != b->size) return false;
  for (i32 i = 0; i < a->size; i++)
    if (list_get(a, i) != list_get(b, i)) return false;
  return true;
}

static void unsubscribe(Cell GC *source, Cell GC *observer) {
  List GC *observers = source->observers;
  i32 at = 0;
  while (list_get(observers, at) != observer) at++;
  Ref last = list_remove_last(observers);
  if (at < observers->size) list_set(observers, at, last);
}

static void refresh(Cell GC *cell) {
  for (i32 i = 0; cell->state == SUSPECT && i < cell->sources->size; i++) refresh(list_get(cell->sources, i));
  if (cell->state == DIRTY) {
    List GC *reads = new_list();
    Object GC *value = CALL(cell->formula, compute, reads);
    if (!same_items(reads, cell->sources)) {
      FOR_EACH(Cell, source, cell->sources) unsubscribe(source, cell);
      FOR_EACH(Cell, source, reads) list_add(source->observers, cell);
      cell->sources = reads;
    }
    cell->sheet->computed++;
    set(cell, value);
  }
  cell->state = CLEAN;
}

static Object GC *get(Cell GC *cell, List GC *reads) {
  refresh(cell);
  list_add(reads, cell);
  return cell->value;
}

typedef struct { List GC *cells; EXTENDS(Formula, 1); } OverCells;
typedef struct { Cell GC *cell; EXTENDS(Formula, 1); i64 amount; } OverCell;
typedef struct { Cell GC *test, *even, *odd; EXTENDS(Formula, 3); } Choice;

static Object GC *mean_compute(Ref self, List GC *reads) {
  OverCells GC *this = self;
  i64 sum = 0;
  FOR_EACH(Cell, cell, this->cells) sum += unbox(get(cell, reads));
  if (this->cells->size == 0) fail();
  return box(sum / this->cells->size);
}
static Object GC *extremes_compute(Ref self, List GC *reads) {
  Object GC *least = NIL, *most = NIL;
  FOR_EACH(Cell, cell, ((OverCells GC *)self)->cells) {
    Object GC *value = get(cell, reads);
    if (!least || unbox(value) < unbox(least)) least = value;
    if (!most || unbox(value) > unbox(most)) most = value;
  }
  Pair GC *pair = MAKE(Pair, &Pair_class);
  pair->first = least, pair->second = most;
  return UPCAST(pair);
}
static Object GC *spread_compute(Ref self, List GC *reads) {
  OverCell GC *this = self;
  Pair GC *pair = CAST(Pair, get(this->cell, reads));
  return box(unbox(pair->second) - unbox(pair->first) + this->amount);
}
static Object GC *markup_compute(Ref self, List GC *reads) {
  OverCell GC *this = self;
  return box(unbox(get(this->cell, reads)) * (100 + this->amount) / 100);
}
static Object GC *cap_compute(Ref self, List GC *reads) {
  OverCell GC *this = self;
  Object GC *value = get(this->cell, reads);
  return unbox(value) <= this->amount ? value : box(this->amount);
}
static Object GC *choice_compute(Ref self, List GC *reads) {
  Choice GC *this = self;
  return get(unbox(get(this->test, reads)) / 200 % 2 == 0 ? this->even : this->odd, reads);
}
static const FormulaClass Mean = {mean_compute}, Extremes = {extremes_compute}, Spread = {spread_compute};
static const FormulaClass Markup = {markup_compute}, Cap = {cap_compute}, Choice_class = {choice_compute};

static Cell GC *new_cell(Sheet GC *sheet, Formula GC *formula) {
  Cell GC *cell = NEW(Cell, 5);
  cell->sheet = sheet, cell->formula = formula, cell->sources = new_list(), cell->observers = new_list();
  cell->state = formula ? DIRTY : CLEAN;
  return cell;
}

static Formula GC *over_cell(const FormulaClass *class, Cell GC *cell, i64 amount) {
  OverCell GC *formula = MAKE(OverCell, class);
  formula->cell = cell, formula->amount = amount;
  return UPCAST(formula);
}

static Cell GC *pick(List GC *layer, Random GC *random) { return list_get(layer, below(random, layer->size)); }

static Formula GC *over_cells(const FormulaClass *class, List GC *layer, Random GC *random) {
  OverCells GC *formula = MAKE(OverCells, class);
  formula->cells = new_list();
  for (i32 left = 2 + below(random, 4); left > 0; left--) list_add(formula->cells, pick(layer, random));
  return UPCAST(formula);
}

static Formula GC *random_formula(Sheet GC *sheet, List GC *layer, Random GC *random) {
  i32 amount = below(random, 40);
  switch (below(random, 5)) {
  case 0: return over_cells(&Mean, layer, random);
  case 1: return over_cell(&Spread, new_cell(sheet, over_cells(&Extremes, layer, random)), amount);
  case 2: return over_cell(&Markup, pick(layer, random), amount);
  case 3: return over_cell(&Cap, pick(layer, random), 400 + 10 * amount);
  }
  Choice GC *choice = MAKE(Choice, &Choice_class);
  choice->test = pick(layer, random), choice->even = pick(layer, random), choice->odd = pick(layer, random);
  return UPCAST(choice);
}

static void flush(Sheet GC *sheet) {
  while (sheet->pending->size > 0) {
    Cell GC *cell = list_remove_last(sheet->pending);
    refresh(cell);
    sheet->shown = sheet->shown * 31 + unbox(cell->value);
  }
}

void run(i64 n) {
  Random GC *random = new_random(103);
  Sheet GC *sheet = NEW(Sheet, 1);
  sheet->pending = new_list();
  List GC *inputs = new_list(), *layer = inputs;
  for (i32 i = 0; i < WIDTH; i++) {
    Cell GC *input = new_cell(sheet, NIL);
    set(input, box(below(random, 1000)));
    list_add(inputs, input);
  }
  for (i32 depth = 0; depth < LAYERS; depth++) {
    List GC *next = new_list();
    for (i32 i = 0; i < WIDTH; i++) list_add(next, new_cell(sheet, random_formula(sheet, layer, random)));
    layer = next;
  }
  FOR_EACH(Cell, cell, layer) cell->watched = true, list_add(sheet->pending, cell);
  flush(sheet);
  for (i64 i = 0; i < n; i++) {
    Cell GC *input = pick(inputs, random);
    set(input, box(below(random, 1000)));
    flush(sheet);
  }
  print_i64(sheet->computed);
  print_i64(sheet->shown);
}
