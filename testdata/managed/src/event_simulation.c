// Simulates n events in a network of queues: one generic binary heap, used with four comparators that cast.
#define OBJECT_SLOTS 1
#include "list.h"

enum { STATIONS = 24, JOBS = 300 };

FAMILY(Comparator, 0);
struct ComparatorClass { i32 (*compare)(Ref self, Object GC *a, Object GC *b); };
typedef struct { List GC *items; Comparator GC *order; } Heap;

static void heap_add(Heap GC *heap, Object GC *item) {
  i32 at = heap->items->size;
  list_add(heap->items, item);
  while (at > 0) {
    Object GC *parent = list_get(heap->items, (at - 1) / 2);
    if (CALL(heap->order, compare, item, parent) >= 0) break;
    list_set(heap->items, at, parent);
    at = (at - 1) / 2;
  }
  list_set(heap->items, at, item);
}

static Object GC *heap_take(Heap GC *heap) {
  List GC *items = heap->items;
  Object GC *least = list_get(items, 0), *last = list_remove_last(items);
  if (items->size == 0) return least;
  i32 at = 0;
  for (i32 child; (child = 2 * at + 1) < items->size; at = child) {
    if (child + 1 < items->size && CALL(heap->order, compare, list_get(items, child + 1), list_get(items, child)) < 0)
      child++;
    if (CALL(heap->order, compare, last, list_get(items, child)) <= 0) break;
    list_set(items, at, list_get(items, child));
  }
  list_set(items, at, last);
  return least;
}

FAMILY(Action, 2);
typedef struct { Action GC *action; EXTENDS(Object, 1); double time; i64 serial; } Event;
typedef struct { EXTENDS(Object, 0); double queued, work; i32 priority, visits; } Job;
static const ObjectClass Event_class = {"Event"}, Job_class = {"Job"};

static i32 compare_doubles(double a, double b) { return a < b ? -1 : a > b; }
static i32 by_time(Ref self, Object GC *a, Object GC *b) {
  Event GC *x = CAST(Event, a), *y = CAST(Event, b);
  i32 order = compare_doubles(x->time, y->time);
  return order != 0 ? order : x->serial < y->serial ? -1 : x->serial > y->serial;
}
static i32 by_arrival(Ref self, Object GC *a, Object GC *b) {
  return compare_doubles(CAST(Job, a)->queued, CAST(Job, b)->queued);
}
static i32 by_work(Ref self, Object GC *a, Object GC *b) { return compare_doubles(CAST(Job, a)->work, CAST(Job, b)->work); }
static i32 by_priority(Ref self, Object GC *a, Object GC *b) {
  i32 order = CAST(Job, b)->priority - CAST(Job, a)->priority;
  return order != 0 ? order : by_arrival(self, a, b);
}
typedef struct { EXTENDS(Comparator, 0); } Order;
static const ComparatorClass ByTime = {by_time}, ByArrival = {by_arrival}, ByWork = {by_work}, ByPriority = {by_priority};

static Heap GC *new_heap(const ComparatorClass *order) {
  Heap GC *heap = NEW(Heap, 2);
  heap->items = new_list(), heap->order = UPCAST(MAKE(Order, order));
  return heap;
}

typedef struct { Heap GC *waiting; double speed; i32 idle; } Station;
typedef struct {
  Heap GC *agenda;
  RefArray GC *stations;
  Random GC *random;
  double now, waited;
  i64 scheduled, finished;
} World;

struct ActionClass { void (*fire)(Ref self, World GC *world); };
typedef struct { Station GC *station; Job GC *job; EXTENDS(Action, 2); } JobAction;
typedef struct { Station GC *station; EXTENDS(Action, 1); } StationAction;
static const ActionClass Arrive, Depart, SlowDown, Recover;

static double draw(World GC *world, double mean) { return mean * (1 + below(world->random, 2000)) / 1000; }

static void schedule(World GC *world, double delay, Action GC *action) {
  Event GC *event = MAKE(Event, &Event_class);
  event->action = action, event->time = world->now + delay, event->serial = world->scheduled++;
  heap_add(world->agenda, UPCAST(event));
}

static Action GC *job_action(const ActionClass *class, Station GC *station, Job GC *job) {
  JobAction GC *action = MAKE(JobAction, class);
  action->station = station, action->job = job;
  return UPCAST(action);
}

static Action GC *station_action(const ActionClass *class, Station GC *station) {
  StationAction GC *action = MAKE(StationAction, class);
  action->station = station;
  return UPCAST(action);
}

static Job GC *new_job(World GC *world) {
  Job GC *job = MAKE(Job, &Job_class);
  job->priority = below(world->random, 4), job->visits = 1 + below(world->random, 8);
  return job;
}

static void route(World GC *world, Job GC *job) {
  Station GC *station = AT(world->stations, below(world->random, STATIONS));
  schedule(world, draw(world, 2), job_action(&Arrive, station, job));
}

static void serve(World GC *world, Station GC *station) {
  if (station->idle == 0 || station->waiting->items->size == 0) return;
  Job GC *job = CAST(Job, heap_take(station->waiting));
  station->idle--, world->waited += world->now - job->queued;
  schedule(world, job->work / station->speed, job_action(&Depart, station, job));
}

static void arrive_fire(Ref self, World GC *world) {
  JobAction GC *this = self;
  this->job->queued = world->now, this->job->work = draw(world, 1);
  heap_add(this->station->waiting, UPCAST(this->job));
  serve(world, this->station);
}

static void depart_fire(Ref self, World GC *world) {
  JobAction GC *this = self;
  this->station->idle++;
  serve(world, this->station);
  if (--this->job->visits > 0) route(world, this->job);
  else world->finished++, route(world, new_job(world));
}

static void slow_down_fire(Ref self, World GC *world) {
  StationAction GC *this = self;
  this->station->speed = 0.25;
  schedule(world, draw(world, 3), station_action(&Recover, this->station));
}

static void recover_fire(Ref self, World GC *world) {
  StationAction GC *this = self;
  this->station->speed = 1;
  schedule(world, draw(world, 20), station_action(&SlowDown, this->station));
}

static const ActionClass Arrive = {arrive_fire}, Depart = {depart_fire};
static const ActionClass SlowDown = {slow_down_fire}, Recover = {recover_fire};

void run(i64 n) {
  World GC *world = NEW(World, 3);
  world->agenda = new_heap(&ByTime), world->stations = new_refs(STATIONS), world->random = new_random(37);
  for (i32 i = 0; i < STATIONS; i++) {
    Station GC *station = NEW(Station, 1);
    station->waiting = new_heap(i % 3 == 0 ? &ByArrival : i % 3 == 1 ? &ByWork : &ByPriority);
    station->speed = 1, station->idle = 3;
    AT(world->stations, i) = station;
    schedule(world, draw(world, 20), station_action(&SlowDown, station));
  }
  for (i32 i = 0; i < JOBS; i++) route(world, new_job(world));
  for (i64 i = 0; i < n; i++) {
    Event GC *event = CAST(Event, heap_take(world->agenda));
    world->now = event->time;
    CALL(event->action, fire, world);
  }
  print_i64(world->scheduled);
  print_i64(world->finished);
  print_i64((i64)(world->now * 1000));
  print_i64((i64)(world->waited * 1000));
}
