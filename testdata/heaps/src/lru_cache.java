// The Java twin of lru_cache.c.
public final class lru_cache {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final class Entry { Entry chain, older, newer; byte[] value; int key; }

  static final class Cache {
    final Entry[] buckets;
    final Entry ring = new Entry();
    final int capacity;
    int size;

    Cache(int capacity) {
      int count = 1;
      while (count < capacity) count *= 2;
      this.buckets = new Entry[count];
      this.capacity = capacity;
      ring.older = ring.newer = ring;
    }

    int bucketOf(int key) { return key * 0x9E3779B1 >>> 7 & (buckets.length - 1); }

    static void unlink(Entry entry) { entry.older.newer = entry.newer; entry.newer.older = entry.older; }

    void linkNewest(Entry entry) {
      entry.older = ring.older;
      entry.newer = ring;
      entry.older.newer = entry;
      ring.older = entry;
    }

    byte[] get(int key) {
      Entry entry = buckets[bucketOf(key)];
      while (entry != null && entry.key != key) entry = entry.chain;
      if (entry == null) return null;
      unlink(entry);
      linkNewest(entry);
      return entry.value;
    }

    void evict() {
      Entry oldest = ring.newer;
      unlink(oldest);
      int bucket = bucketOf(oldest.key);
      Entry before = buckets[bucket];
      if (before == oldest) {
        buckets[bucket] = oldest.chain;
      } else {
        while (before.chain != oldest) before = before.chain;
        before.chain = oldest.chain;
      }
      size--;
    }

    void put(int key, byte[] value) {
      if (size == capacity) evict();
      Entry entry = new Entry();
      int bucket = bucketOf(key);
      entry.key = key;
      entry.value = value;
      entry.chain = buckets[bucket];
      buckets[bucket] = entry;
      linkNewest(entry);
      size++;
    }
  }

  static byte[] load(int key) {
    byte[] value = new byte[128 + key % 7681];
    for (int i = 0; i < value.length; i += 256) value[i] = (byte) (key + i);
    return value;
  }

  static void run(long n) {
    Random random = new Random(71);
    Cache cache = new Cache((int) n);
    long misses = 0, digest = 0;
    for (long request = 0; request < 4 * n; request++) {
      boolean popular = random.below(2) == 0;
      int key = random.below((int) (popular ? n / 4 : 8 * n));
      byte[] value = cache.get(key);
      if (value == null) { misses++; value = load(key); cache.put(key, value); }
      digest = digest * 31 + value[0] + value.length;
    }
    System.out.println(misses);
    System.out.println(cache.size);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
