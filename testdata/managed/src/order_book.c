// Matches n requests on an exchange: a generic skip list with boxed keys, linked queues of orders and trade listeners.
#define OBJECT_SLOTS 2
#include "list.h"

enum { HEIGHT = 6, BOOKS = 8, TRADERS = 64, OPEN = 4096 };

FAMILY(Ordering, 0);
struct OrderingClass { bool (*before)(Ref self, Object GC *a, Object GC *b); };
typedef struct { EXTENDS(Ordering, 0); } Direction;
static bool ascending_before(Ref self, Object GC *a, Object GC *b) { return unbox(a) < unbox(b); }
static bool descending_before(Ref self, Object GC *a, Object GC *b) { return unbox(a) > unbox(b); }
static const OrderingClass Ascending = {ascending_before}, Descending = {descending_before};

typedef struct { Object GC *key, *value; RefArray GC *next; } Entry;
typedef struct { Entry GC *head; Ordering GC *ordering; Random GC *random; } SkipMap;

static Entry GC *new_entry(Object GC *key, Object GC *value, i32 height) {
  Entry GC *entry = NEW(Entry, 3);
  entry->key = key, entry->value = value, entry->next = new_refs(height);
  return entry;
}

static SkipMap GC *new_map(const OrderingClass *ordering) {
  SkipMap GC *map = NEW(SkipMap, 3);
  map->head = new_entry(NIL, NIL, HEIGHT), map->ordering = UPCAST(MAKE(Direction, ordering)), map->random = new_random(5);
  return map;
}

static Entry GC *last_before(SkipMap GC *map, Entry GC *at, i32 lane, Object GC *key) {
  for (Entry GC *next; (next = AT(at->next, lane)) && CALL(map->ordering, before, next->key, key);) at = next;
  return at;
}

static Object GC *map_get(SkipMap GC *map, Object GC *key) {
  Entry GC *at = map->head;
  for (i32 lane = HEIGHT - 1; lane >= 0; lane--) at = last_before(map, at, lane, key);
  Entry GC *found = AT(at->next, 0);
  return found && CALL(key, equals, found->key) ? found->value : NIL;
}

static void map_insert(SkipMap GC *map, Object GC *key, Object GC *value) {
  i32 height = 1;
  while (height < HEIGHT && below(map->random, 3) == 0) height++;
  Entry GC *entry = new_entry(key, value, height), *at = map->head;
  for (i32 lane = HEIGHT - 1; lane >= 0; lane--) {
    at = last_before(map, at, lane, key);
    if (lane < height) AT(entry->next, lane) = AT(at->next, lane), AT(at->next, lane) = entry;
  }
}

static void map_remove(SkipMap GC *map, Object GC *key) {
  Entry GC *at = map->head;
  for (i32 lane = HEIGHT - 1; lane >= 0; lane--) {
    at = last_before(map, at, lane, key);
    Entry GC *next = AT(at->next, lane);
    if (next && CALL(key, equals, next->key)) AT(at->next, lane) = AT(next->next, lane);
  }
}

static Object GC *map_first(SkipMap GC *map) {
  Entry GC *first = AT(map->head->next, 0);
  return first ? first->value : NIL;
}

typedef struct { i64 cash, shares; } Trader;
typedef struct Order Order;
typedef struct { Order GC *first, *last; EXTENDS(Object, 2); i32 price; } Level;
typedef struct { SkipMap GC *bids, *asks; i32 last_price; } Book;
struct Order { Trader GC *trader; Book GC *book; Level GC *level; Order GC *earlier, *later; i32 quantity; bool buys; };
typedef struct { Trader GC *buyer, *seller; i32 price, quantity; } Trade;
typedef struct { RefArray GC *books, *traders, *open; List GC *listeners; i32 placed; } Exchange;
static const ObjectClass Level_class = {"Level"};

FAMILY(Listener, 0);
struct ListenerClass { void (*traded)(Ref self, Trade GC *trade); i64 (*summary)(Ref self); };
typedef struct { EXTENDS(Listener, 0); i64 fees; } Clearing;
typedef struct { EXTENDS(Listener, 0); i64 ranges; i32 low, high, count; } Candles;
typedef struct { EXTENDS(Listener, 0); double average; } Ticker;

static void clearing_traded(Ref self, Trade GC *trade) {
  i64 value = (i64)trade->price * trade->quantity, fee = value / 1000;
  trade->buyer->cash -= value + fee, trade->buyer->shares += trade->quantity;
  trade->seller->cash += value, trade->seller->shares -= trade->quantity;
  ((Clearing GC *)self)->fees += fee;
}
static void candles_traded(Ref self, Trade GC *trade) {
  Candles GC *this = self;
  if (this->count == 0 || trade->price < this->low) this->low = trade->price;
  if (this->count == 0 || trade->price > this->high) this->high = trade->price;
  if (++this->count == 20) this->ranges += this->high - this->low, this->count = 0;
}
static void ticker_traded(Ref self, Trade GC *trade) {
  Ticker GC *this = self;
  this->average += (trade->price - this->average) * 0.05;
}
static i64 clearing_summary(Ref self) { return ((Clearing GC *)self)->fees; }
static i64 candles_summary(Ref self) { return ((Candles GC *)self)->ranges; }
static i64 ticker_summary(Ref self) { return (i64)(((Ticker GC *)self)->average * 1000); }
static const ListenerClass Clearing_class = {clearing_traded, clearing_summary};
static const ListenerClass Candles_class = {candles_traded, candles_summary}, Ticker_class = {ticker_traded, ticker_summary};

static SkipMap GC *side(Book GC *book, bool buys) { return buys ? book->bids : book->asks; }

static void withdraw(Order GC *order) {
  if (!order || !order->level) return;
  Level GC *level = order->level;
  if (order->earlier) order->earlier->later = order->later;
  else level->first = order->later;
  if (order->later) order->later->earlier = order->earlier;
  else level->last = order->earlier;
  order->level = NIL, order->earlier = NIL, order->later = NIL;
  if (!level->first) map_remove(side(order->book, order->buys), box(level->price));
}

static void match(Exchange GC *exchange, Order GC *order, i32 limit) {
  while (order->quantity > 0) {
    Level GC *best = CAST(Level, map_first(side(order->book, !order->buys)));
    if (!best || (order->buys ? best->price > limit : best->price < limit)) return;
    Order GC *resting = best->first;
    Trade GC *trade = NEW(Trade, 2);
    trade->buyer = (order->buys ? order : resting)->trader, trade->seller = (order->buys ? resting : order)->trader;
    trade->price = best->price, trade->quantity = order->quantity < resting->quantity ? order->quantity : resting->quantity;
    order->quantity -= trade->quantity, resting->quantity -= trade->quantity, order->book->last_price = trade->price;
    if (resting->quantity == 0) withdraw(resting);
    for (i32 i = 0; i < exchange->listeners->size; i++) CALL((Listener GC *)list_get(exchange->listeners, i), traded, trade);
  }
}

// What is not matched rests in the book, until OPEN later orders have come to rest.
static void place(Exchange GC *exchange, Order GC *order, i32 price) {
  match(exchange, order, price);
  if (order->quantity == 0) return;
  i32 slot = exchange->placed++ % OPEN;
  withdraw(AT(exchange->open, slot));
  AT(exchange->open, slot) = order;
  SkipMap GC *levels = side(order->book, order->buys);
  Level GC *level = CAST(Level, map_get(levels, box(price)));
  if (!level) {
    level = MAKE(Level, &Level_class);
    level->price = price;
    map_insert(levels, box(price), UPCAST(level));
  }
  order->level = level, order->earlier = level->last;
  if (level->last) level->last->later = order;
  else level->first = order;
  level->last = order;
}

FAMILY(Request, 1);
struct RequestClass { void (*apply)(Ref self, Exchange GC *exchange); };
typedef struct { Order GC *order; EXTENDS(Request, 1); i32 price; } Entering;
typedef struct { EXTENDS(Request, 0); i32 slot, step; } Changing;

static void limit_apply(Ref self, Exchange GC *exchange) {
  Entering GC *this = self;
  place(exchange, this->order, this->price);
}
static void immediate_apply(Ref self, Exchange GC *exchange) {
  Entering GC *this = self;
  match(exchange, this->order, this->price);
}
static void cancel_apply(Ref self, Exchange GC *exchange) { withdraw(AT(exchange->open, ((Changing GC *)self)->slot)); }
static void improve_apply(Ref self, Exchange GC *exchange) {
  Changing GC *this = self;
  Order GC *order = AT(exchange->open, this->slot);
  if (!order || !order->level) return;
  i32 price = order->level->price + (order->buys ? this->step : -this->step);
  withdraw(order);
  AT(exchange->open, this->slot) = NIL;
  place(exchange, order, price);
}
static const RequestClass Limit = {limit_apply}, Immediate = {immediate_apply};
static const RequestClass Cancel = {cancel_apply}, Improve = {improve_apply};

static Request GC *random_request(Exchange GC *exchange, Random GC *random) {
  i32 kind = below(random, 10);
  if (kind < 3) {
    Changing GC *request = MAKE(Changing, kind < 2 ? &Cancel : &Improve);
    request->slot = below(random, OPEN), request->step = 1 + below(random, 10);
    return UPCAST(request);
  }
  Order GC *order = NEW(Order, 5);
  order->trader = AT(exchange->traders, below(random, TRADERS)), order->book = AT(exchange->books, below(random, BOOKS));
  order->quantity = 1 + below(random, 100), order->buys = below(random, 2) == 0;
  i32 margin = kind == 3 ? -30 : below(random, 60) - 10;
  Entering GC *request = MAKE(Entering, kind == 3 ? &Immediate : &Limit);
  request->order = order, request->price = order->book->last_price + (order->buys ? -margin : margin);
  return UPCAST(request);
}

void run(i64 n) {
  Random GC *random = new_random(101);
  Exchange GC *exchange = NEW(Exchange, 4);
  exchange->books = new_refs(BOOKS), exchange->traders = new_refs(TRADERS);
  exchange->open = new_refs(OPEN), exchange->listeners = new_list();
  for (i32 i = 0; i < BOOKS; i++) {
    Book GC *book = NEW(Book, 2);
    book->bids = new_map(&Descending), book->asks = new_map(&Ascending), book->last_price = 50000 + 1000 * i;
    AT(exchange->books, i) = book;
  }
  for (i32 i = 0; i < TRADERS; i++) AT(exchange->traders, i) = NEW(Trader, 0);
  list_add(exchange->listeners, MAKE(Clearing, &Clearing_class));
  list_add(exchange->listeners, MAKE(Candles, &Candles_class));
  list_add(exchange->listeners, MAKE(Ticker, &Ticker_class));
  for (i64 i = 0; i < n; i++) CALL(random_request(exchange, random), apply, exchange);
  for (i32 i = 0; i < exchange->listeners->size; i++) print_i64(CALL((Listener GC *)list_get(exchange->listeners, i), summary));
  i64 digest = 0;
  for (i32 i = 0; i < TRADERS; i++) {
    Trader GC *trader = AT(exchange->traders, i);
    digest = digest * 31 + trader->cash + trader->shares;
  }
  print_i64(digest);
}
