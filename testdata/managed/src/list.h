// A list that grows as Java's ArrayList does.
#include "managed.h"

typedef struct { RefArray GC *items; i32 size; } List;

static inline List GC *new_list(void) { return NEW(List, 1); }

static inline Ref list_get(List GC *list, i32 index) { return AT(list->items, checked(index, list->size)); }

static inline void list_add(List GC *list, Ref item) {
  if (!list->items || list->size == list->items->length) {
    RefArray GC *larger = new_refs(list->items ? list->size + list->size / 2 : 10);
    for (i32 i = 0; i < list->size; i++) AT(larger, i) = AT(list->items, i);
    list->items = larger;
  }
  AT(list->items, list->size) = item;
  list->size++;
}

static inline void list_set(List GC *list, i32 index, Ref item) { AT(list->items, checked(index, list->size)) = item; }

static inline Ref list_remove_last(List GC *list) {
  Ref item = list_get(list, list->size - 1);
  list_set(list, list->size - 1, NIL);
  list->size--;
  return item;
}
