// Dijkstra's algorithm with a binary heap: many stores of references into one old array.
#include "gc.h"

typedef struct Edge Edge;
typedef struct { Edge GC *edges; i64 distance; int place; } Vertex;
struct Edge { Edge GC *next; Vertex GC *to; int length; };
typedef Vertex GC *GC *Vertices;

static void put(Vertices heap, int place, Vertex GC *v) { heap[place] = v, v->place = place; }

static void raise(Vertices heap, int place, Vertex GC *v) {
  for (; place > 1 && heap[place / 2]->distance > v->distance; place /= 2) put(heap, place, heap[place / 2]);
  put(heap, place, v);
}

static void sink(Vertices heap, int size, Vertex GC *v) {
  int place = 1;
  for (int child; (child = 2 * place) <= size; place = child) {
    if (child < size && heap[child + 1]->distance < heap[child]->distance) child++;
    if (heap[child]->distance >= v->distance) break;
    put(heap, place, heap[child]);
  }
  put(heap, place, v);
}

static i64 total_distance(Vertices graph, int n, int source) {
  Vertices heap = gc_alloc(n + 1, 0);
  for (int i = 0; i < n; i++) graph[i]->distance = 1 << 30, graph[i]->place = 0;
  graph[source]->distance = 0;
  put(heap, 1, graph[source]);
  i64 total = 0;
  for (int size = 1; size > 0;) {
    Vertex GC *nearest = heap[1];
    size--, sink(heap, size, heap[size + 1]);
    total += nearest->distance;
    for (Edge GC *edge = nearest->edges; edge; edge = edge->next)
      if (nearest->distance + edge->length < edge->to->distance) {
        edge->to->distance = nearest->distance + edge->length;
        raise(heap, edge->to->place ? edge->to->place : ++size, edge->to);
      }
  }
  return total;
}

void run(i64 n) {
  Vertices graph = gc_alloc(n, 0);
  for (int i = 0; i < n; i++) {
    Vertex GC *v = NEW(Vertex, 1);
    graph[i] = v;
  }
  u64 state = 5;
  for (int i = 0; i < 6 * n; i++) {
    Edge GC *edge = NEW(Edge, 2);
    state = next_random(state);
    edge->to = graph[(state >> 33) % n], edge->length = 1 + (state >> 20) % 100;
    edge->next = graph[i / 6]->edges, graph[i / 6]->edges = edge;
  }
  i64 total = 0;
  for (int source = 0; source < n; source += 16) total += total_distance(graph, n, source);
  print_i64(total);
}
