// Sorts and groups n records in batches: a generic merge sort, composed comparators, boxed keys and interface calls.
#define OBJECT_SLOTS 1
#include "list.h"

enum { BATCH = 2000, Comparable_id = 1 };

typedef struct { i32 (*compare_to)(Ref self, Object GC *other); } Comparable;
typedef struct { EXTENDS(Object, 0); i64 value; } Amount;
typedef struct { ByteArray GC *letters; EXTENDS(Object, 1); } Name;
typedef struct { Name GC *customer; EXTENDS(Object, 1); i32 region, day, quantity, price; } Sale;
typedef struct { List GC *members; EXTENDS(Object, 1); i64 revenue; } Group;
static const ObjectClass Amount_class, Name_class, Sale_class = {"Sale"}, Group_class = {"Group"};

static i32 amount_compare_to(Ref self, Object GC *other) {
  i64 a = ((Amount GC *)self)->value, b = CAST(Amount, other)->value;
  return a < b ? -1 : a > b;
}
static i32 name_compare_to(Ref self, Object GC *other) {
  ByteArray GC *a = ((Name GC *)self)->letters, *b = CAST(Name, other)->letters;
  for (i32 i = 0; i < a->length && i < b->length; i++)
    if (AT(a, i) != AT(b, i)) return AT(a, i) - AT(b, i);
  return a->length - b->length;
}
static const Comparable amount_comparable = {amount_compare_to}, name_comparable = {name_compare_to};
static const Interface amount_interfaces[] = {{Comparable_id, &amount_comparable}, {0}};
static const Interface name_interfaces[] = {{Comparable_id, &name_comparable}, {0}};
static const ObjectClass Amount_class = {"Amount", .interfaces = amount_interfaces};
static const ObjectClass Name_class = {"Name", .interfaces = name_interfaces};

static Object GC *amount(i64 value) {
  Amount GC *boxed = MAKE(Amount, &Amount_class);
  boxed->value = value;
  return UPCAST(boxed);
}

static i64 value_of(Sale GC *sale) { return (i64)sale->quantity * sale->price; }

FAMILY(Key, 0);
struct KeyClass { Object GC *(*of)(Ref self, Object GC *record); };
typedef struct { EXTENDS(Key, 0); } Getter;

static Object GC *customer_of(Ref self, Object GC *record) { return UPCAST(CAST(Sale, record)->customer); }
static Object GC *region_of(Ref self, Object GC *record) { return amount(CAST(Sale, record)->region); }
static Object GC *day_of(Ref self, Object GC *record) { return amount(CAST(Sale, record)->day); }
static Object GC *worth_of(Ref self, Object GC *record) { return amount(value_of(CAST(Sale, record))); }
static Object GC *revenue_of(Ref self, Object GC *record) { return amount(CAST(Group, record)->revenue); }
static const KeyClass Customer = {customer_of}, Region = {region_of}, Day = {day_of};
static const KeyClass Worth = {worth_of}, Revenue = {revenue_of};

FAMILY(Comparator, 2);
struct ComparatorClass { i32 (*compare)(Ref self, Object GC *a, Object GC *b); };
typedef struct { Key GC *key; EXTENDS(Comparator, 1); } ByKey;
typedef struct { Comparator GC *forward; EXTENDS(Comparator, 1); } Reversed;
typedef struct { Comparator GC *first, *second; EXTENDS(Comparator, 2); } Chained;

static i32 by_key_compare(Ref self, Object GC *a, Object GC *b) {
  ByKey GC *this = self;
  Object GC *x = CALL(this->key, of, a), *y = CALL(this->key, of, b);
  return INVOKE(Comparable, x, compare_to, y);
}
static i32 reversed_compare(Ref self, Object GC *a, Object GC *b) {
  return CALL(((Reversed GC *)self)->forward, compare, b, a);
}
static i32 chained_compare(Ref self, Object GC *a, Object GC *b) {
  Chained GC *this = self;
  i32 order = CALL(this->first, compare, a, b);
  return order != 0 ? order : CALL(this->second, compare, a, b);
}
static const ComparatorClass ByKey_class = {by_key_compare}, Reversed_class = {reversed_compare};
static const ComparatorClass Chained_class = {chained_compare};

static Comparator GC *by(const KeyClass *key) {
  ByKey GC *order = MAKE(ByKey, &ByKey_class);
  order->key = UPCAST(MAKE(Getter, key));
  return UPCAST(order);
}

static Comparator GC *reversed(Comparator GC *forward) {
  Reversed GC *order = MAKE(Reversed, &Reversed_class);
  order->forward = forward;
  return UPCAST(order);
}

static Comparator GC *chained(Comparator GC *first, Comparator GC *second) {
  Chained GC *order = MAKE(Chained, &Chained_class);
  order->first = first, order->second = second;
  return UPCAST(order);
}

// Sorts a range of `to`. On entry, `from` has the same items there.
static void merge_sort(RefArray GC *from, RefArray GC *to, i32 start, i32 end, Comparator GC *order) {
  if (end - start < 2) return;
  i32 middle = (start + end) / 2;
  merge_sort(to, from, start, middle, order);
  merge_sort(to, from, middle, end, order);
  for (i32 i = start, left = start, right = middle; i < end; i++) {
    bool take_left = right == end || (left < middle && CALL(order, compare, AT(from, left), AT(from, right)) <= 0);
    AT(to, i) = AT(from, take_left ? left++ : right++);
  }
}

static RefArray GC *to_array(List GC *list) {
  RefArray GC *array = new_refs(list->size);
  for (i32 i = 0; i < list->size; i++) AT(array, i) = list_get(list, i);
  return array;
}

static void sort(List GC *list, Comparator GC *order) {
  RefArray GC *sorted = to_array(list);
  merge_sort(to_array(list), sorted, 0, list->size, order);
  for (i32 i = 0; i < list->size; i++) list_set(list, i, AT(sorted, i));
}

static List GC *group_runs(List GC *sales, Comparator GC *same) {
  List GC *groups = new_list();
  Group GC *group = NIL;
  for (i32 i = 0; i < sales->size; i++) {
    Object GC *sale = list_get(sales, i);
    if (!group || CALL(same, compare, list_get(group->members, 0), sale) != 0) {
      group = MAKE(Group, &Group_class);
      group->members = new_list();
      list_add(groups, group);
    }
    list_add(group->members, sale);
    group->revenue += value_of(CAST(Sale, sale));
  }
  return groups;
}

static i64 report(List GC *sales, Comparator GC *grouping, Comparator GC *within) {
  sort(sales, chained(grouping, within));
  List GC *groups = group_runs(sales, grouping);
  sort(groups, reversed(by(&Revenue)));
  i64 digest = 0;
  for (i32 i = 0; i < groups->size; i++) {
    Group GC *group = CAST(Group, (Object GC *)list_get(groups, i));
    Sale GC *first = CAST(Sale, (Object GC *)list_get(group->members, 0));
    digest = digest * 31 + group->revenue + group->members->size * first->price;
  }
  return digest;
}

static Sale GC *random_sale(Random GC *random) {
  Name GC *name = MAKE(Name, &Name_class);
  name->letters = new_bytes(3 + below(random, 3));
  for (i32 i = 0; i < name->letters->length; i++) AT(name->letters, i) = 'a' + below(random, 3);
  Sale GC *sale = MAKE(Sale, &Sale_class);
  sale->customer = name, sale->region = below(random, 8), sale->day = below(random, 30);
  sale->quantity = 1 + below(random, 20), sale->price = 100 + below(random, 9900);
  return sale;
}

void run(i64 n) {
  Random GC *random = new_random(67);
  i64 customers = 0, regions = 0;
  for (i64 left = n; left > 0; left -= BATCH) {
    List GC *sales = new_list();
    for (i32 i = 0; i < BATCH && i < left; i++) list_add(sales, random_sale(random));
    customers += report(sales, by(&Customer), by(&Day));
    regions += report(sales, chained(by(&Region), by(&Day)), reversed(by(&Worth)));
  }
  print_i64(customers);
  print_i64(regions);
}
