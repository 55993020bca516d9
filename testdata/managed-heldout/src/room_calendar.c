// Books n series of recurring meetings into rooms: immutable dates, adjuster and predicate objects, and iterators.
#include "list.h"

enum { ROOMS = 4, DAYS = 366, HOLIDAYS = 8, SERIES_A_YEAR = 60 };

typedef struct { EXTENDS(Object, 0); i32 year, month, day; } Date;
static const ObjectClass Date_class;

static bool is_leap(i32 year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }

static i32 month_length(i32 year, i32 month) {
  switch (month) {
  case 2: return is_leap(year) ? 29 : 28;
  case 4: case 6: case 9: case 11: return 30;
  default: return 31;
  }
}

static Date GC *new_date(i32 year, i32 month, i32 day) {
  if (month < 1 || month > 12 || day < 1 || day > month_length(year, month)) fail();
  Date GC *date = MAKE(Date, &Date_class);
  date->year = year, date->month = month, date->day = day;
  return date;
}

static i32 compare_dates(Date GC *a, Date GC *b) {
  return a->year != b->year ? a->year - b->year : a->month != b->month ? a->month - b->month : a->day - b->day;
}
static bool date_equals(Ref self, Object GC *other) { return IS(Date, other) && compare_dates(self, CAST(Date, other)) == 0; }
static const ObjectClass Date_class = {"Date", NIL, date_equals};

static i64 day_number(Date GC *date) {
  i64 year = date->year - (date->month < 3), month = (date->month + 9) % 12;
  return year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + date->day;
}
static i32 weekday(Date GC *date) { return (day_number(date) + 1) % 7; } // Monday is 0.

static Date GC *plus_months(Date GC *date, i32 months) {
  i32 total = date->year * 12 + date->month - 1 + months, year = total / 12, month = total % 12 + 1;
  i32 length = month_length(year, month);
  return new_date(year, month, date->day < length ? date->day : length);
}
static Date GC *with_day(Date GC *date, i32 day) { return new_date(date->year, date->month, day); }

static Date GC *plus_days(Date GC *date, i32 days) {
  i32 day = date->day + days;
  for (i32 length; day > (length = month_length(date->year, date->month)); day -= length) date = plus_months(date, 1);
  return with_day(date, day);
}

FAMILY(Adjuster, 0);
struct AdjusterClass { Date GC *(*adjust)(Ref self, Date GC *date); };
typedef struct { EXTENDS(Adjuster, 0); i32 count; } Period;
typedef struct { EXTENDS(Adjuster, 0); i32 week, weekday; } NthWeekday;

static Date GC *days_adjust(Ref self, Date GC *date) { return plus_days(date, ((Period GC *)self)->count); }
static Date GC *months_adjust(Ref self, Date GC *date) { return plus_months(date, ((Period GC *)self)->count); }
static Date GC *nth_weekday_adjust(Ref self, Date GC *date) {
  NthWeekday GC *this = self;
  Date GC *first = with_day(plus_months(date, 1), 1);
  return plus_days(first, (this->weekday - weekday(first) + 7) % 7 + 7 * this->week);
}
static const AdjusterClass Days = {days_adjust}, Months = {months_adjust}, NthWeekday_class = {nth_weekday_adjust};

FAMILY(Predicate, 1);
struct PredicateClass { bool (*test)(Ref self, Object GC *item); };
typedef struct { EXTENDS(Predicate, 0); i32 mask; } OnWeekdays;
typedef struct { List GC *items; EXTENDS(Predicate, 1); } NotAmong;

static bool on_weekdays_test(Ref self, Object GC *item) { return ((OnWeekdays GC *)self)->mask >> weekday(CAST(Date, item)) & 1; }
static bool not_among_test(Ref self, Object GC *item) {
  NotAmong GC *this = self;
  for (i32 i = 0; i < this->items->size; i++)
    if (CALL(item, equals, list_get(this->items, i))) return false;
  return true;
}
static const PredicateClass OnWeekdays_class = {on_weekdays_test}, NotAmong_class = {not_among_test};

FAMILY(Iterator, 3);
struct IteratorClass { bool (*has_next)(Ref self); Object GC *(*next)(Ref self); };
typedef struct { Date GC *current, *last; Adjuster GC *step; EXTENDS(Iterator, 3); } Recurrence;
typedef struct { Iterator GC *source; Predicate GC *keep; Object GC *ready; EXTENDS(Iterator, 3); } Filtered;
typedef struct { Iterator GC *source; EXTENDS(Iterator, 1); i32 left; } Limited;

static bool recurrence_has_next(Ref self) {
  Recurrence GC *this = self;
  return compare_dates(this->current, this->last) <= 0;
}
static Object GC *recurrence_next(Ref self) {
  Recurrence GC *this = self;
  Date GC *date = this->current;
  this->current = CALL(this->step, adjust, date);
  return UPCAST(date);
}
static bool filtered_has_next(Ref self) {
  Filtered GC *this = self;
  while (!this->ready && CALL(this->source, has_next)) {
    Object GC *item = CALL(this->source, next);
    if (CALL(this->keep, test, item)) this->ready = item;
  }
  return this->ready != NIL;
}
static Object GC *filtered_next(Ref self) {
  Filtered GC *this = self;
  if (!filtered_has_next(this)) fail();
  Object GC *item = this->ready;
  this->ready = NIL;
  return item;
}
static bool limited_has_next(Ref self) {
  Limited GC *this = self;
  return this->left > 0 && CALL(this->source, has_next);
}
static Object GC *limited_next(Ref self) {
  Limited GC *this = self;
  this->left--;
  return CALL(this->source, next);
}
static const IteratorClass Recurrence_class = {recurrence_has_next, recurrence_next};
static const IteratorClass Filtered_class = {filtered_has_next, filtered_next}, Limited_class = {limited_has_next, limited_next};

static Iterator GC *filtered(Iterator GC *source, Predicate GC *keep) {
  Filtered GC *result = MAKE(Filtered, &Filtered_class);
  result->source = source, result->keep = keep;
  return UPCAST(result);
}

static Adjuster GC *random_step(Random GC *random) {
  i32 kind = below(random, 5);
  if (kind == 0) {
    NthWeekday GC *step = MAKE(NthWeekday, &NthWeekday_class);
    step->week = below(random, 4), step->weekday = below(random, 5);
    return UPCAST(step);
  }
  Period GC *step = MAKE(Period, kind == 1 ? &Months : &Days);
  step->count = (kind > 2 ? 7 : 1) * (1 + below(random, 2));
  return UPCAST(step);
}

static Iterator GC *random_series(Random GC *random, i32 year, List GC *holidays) {
  Recurrence GC *recurrence = MAKE(Recurrence, &Recurrence_class);
  recurrence->current = plus_days(new_date(year, 1, 1), below(random, 200));
  recurrence->last = new_date(year, 12, 31), recurrence->step = random_step(random);
  Iterator GC *dates = UPCAST(recurrence);
  if (below(random, 3) > 0) {
    OnWeekdays GC *days = MAKE(OnWeekdays, &OnWeekdays_class);
    days->mask = 31 & ~(1 << below(random, 8));
    dates = filtered(dates, UPCAST(days));
  }
  if (below(random, 2) > 0) {
    NotAmong GC *open = MAKE(NotAmong, &NotAmong_class);
    open->items = holidays;
    dates = filtered(dates, UPCAST(open));
  }
  if (below(random, 3) > 0) return dates;
  Limited GC *limited = MAKE(Limited, &Limited_class);
  limited->source = dates, limited->left = 5 + below(random, 40);
  return UPCAST(limited);
}

typedef struct { EXTENDS(Object, 0); i64 start, end; } Slot;
static const ObjectClass Slot_class = {"Slot"};
typedef struct { RefArray GC *days; i64 first_day; } Room;

static Slot GC *slot_on(Date GC *date, i32 minute, i32 length) {
  Slot GC *slot = MAKE(Slot, &Slot_class);
  slot->start = day_number(date) * 1440 + minute, slot->end = slot->start + length;
  return slot;
}

static bool try_book(Room GC *room, Slot GC *slot) {
  i32 day = slot->start / 1440 - room->first_day;
  List GC *booked = AT(room->days, day);
  if (!booked) AT(room->days, day) = booked = new_list();
  for (i32 i = 0; i < booked->size; i++) {
    Slot GC *other = CAST(Slot, (Object GC *)list_get(booked, i));
    if (slot->start < other->end && other->start < slot->end) return false;
  }
  list_add(booked, slot);
  return true;
}

void run(i64 n) {
  Random GC *random = new_random(101);
  i64 booked = 0, refused = 0, digest = 0;
  for (i64 done = 0; done < n;) {
    i32 year = 1990 + below(random, 120);
    List GC *holidays = new_list();
    for (i32 i = 0; i < HOLIDAYS; i++) list_add(holidays, plus_days(new_date(year, 1, 1), below(random, 365)));
    RefArray GC *rooms = new_refs(ROOMS);
    for (i32 i = 0; i < ROOMS; i++) {
      Room GC *room = NEW(Room, 1);
      room->days = new_refs(DAYS), room->first_day = day_number(new_date(year, 1, 1));
      AT(rooms, i) = room;
    }
    for (i32 series = 0; series < SERIES_A_YEAR && done < n; series++, done++) {
      i32 minute = 540 + 30 * below(random, 10), length = 30 + 30 * below(random, 5);
      for (Iterator GC *dates = random_series(random, year, holidays); CALL(dates, has_next);) {
        Slot GC *slot = slot_on(CAST(Date, CALL(dates, next)), minute, length);
        i32 room = 0;
        while (room < rooms->length && !try_book(AT(rooms, room), slot)) room++;
        if (room == rooms->length) refused++;
        else booked++, digest = digest * 31 + slot->start + room;
      }
    }
  }
  print_i64(booked);
  print_i64(refused);
  print_i64(digest);
}
