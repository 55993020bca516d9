// An LRU cache of n entries of about 4 KB each, under 4n requests: old objects die steadily and are relinked at each hit.
#include "managed.h"

typedef struct Entry { struct Entry GC *chain, *older, *newer; ByteArray GC *value; i32 key; } Entry;
typedef struct { RefArray GC *buckets; Entry GC *ring; i32 size, capacity; } Cache;

static i32 bucket_of(Cache GC *cache, i32 key) { return (u32)key * 0x9E3779B1u >> 7 & (cache->buckets->length - 1); }

static void unlink_entry(Entry GC *entry) { entry->older->newer = entry->newer, entry->newer->older = entry->older; }

static void link_newest(Cache GC *cache, Entry GC *entry) {
  entry->older = cache->ring->older, entry->newer = cache->ring;
  entry->older->newer = entry, cache->ring->older = entry;
}

static ByteArray GC *get(Cache GC *cache, i32 key) {
  Entry GC *entry = AT(cache->buckets, bucket_of(cache, key));
  while (entry && entry->key != key) entry = entry->chain;
  if (!entry) return NIL;
  unlink_entry(entry);
  link_newest(cache, entry);
  return entry->value;
}

static void evict(Cache GC *cache) {
  Entry GC *oldest = cache->ring->newer;
  unlink_entry(oldest);
  i32 bucket = bucket_of(cache, oldest->key);
  Entry GC *before = AT(cache->buckets, bucket);
  if (before == oldest) {
    AT(cache->buckets, bucket) = oldest->chain;
  } else {
    while (before->chain != oldest) before = before->chain;
    before->chain = oldest->chain;
  }
  cache->size--;
}

static void put(Cache GC *cache, i32 key, ByteArray GC *value) {
  if (cache->size == cache->capacity) evict(cache);
  Entry GC *entry = NEW(Entry, 4);
  i32 bucket = bucket_of(cache, key);
  entry->key = key, entry->value = value, entry->chain = AT(cache->buckets, bucket);
  AT(cache->buckets, bucket) = entry;
  link_newest(cache, entry);
  cache->size++;
}

static Cache GC *new_cache(i32 capacity) {
  i32 buckets = 1;
  while (buckets < capacity) buckets *= 2;
  Cache GC *cache = NEW(Cache, 2);
  cache->buckets = new_refs(buckets), cache->ring = NEW(Entry, 4), cache->capacity = capacity;
  cache->ring->older = cache->ring->newer = cache->ring;
  return cache;
}

static ByteArray GC *load(i32 key) {
  ByteArray GC *value = new_bytes(128 + key % 7681);
  for (i32 i = 0; i < value->length; i += 256) AT(value, i) = key + i;
  return value;
}

void run(i64 n) {
  Random GC *random = new_random(71);
  Cache GC *cache = new_cache(n);
  i64 misses = 0, digest = 0;
  for (i64 request = 0; request < 4 * n; request++) {
    bool popular = below(random, 2) == 0;
    i32 key = below(random, popular ? n / 4 : 8 * n);
    ByteArray GC *value = get(cache, key);
    if (!value) misses++, value = load(key), put(cache, key, value);
    digest = digest * 31 + AT(value, 0) + value->length;
  }
  print_i64(misses);
  print_i64(cache->size);
  print_i64(digest);
}
