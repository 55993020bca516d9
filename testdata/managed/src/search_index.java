// The Java twin of search_index.c.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public final class search_index {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int TERMS = 200, MOST_PAGES = 4000, TOPICS = 12, BEST = 10, END = Integer.MAX_VALUE;

  record Box(long value) {}

  static final class Postings {
    byte[] bytes = new byte[16];
    int size, pages, last = -1;
    void putByte(int value) {
      if (size == bytes.length) bytes = Arrays.copyOf(bytes, 2 * size);
      bytes[size++] = (byte) value;
    }
    void putNumber(int value) {
      for (; value >= 128; value >>= 7) putByte(value | 128);
      putByte(value);
    }
  }
  record Index(Postings[] terms, float[] norms, int[] topics) {}

  interface Cursor { int advance(int target); float score(); }
  static final class Term implements Cursor {
    final Postings postings;
    final float[] norms;
    final float weight;
    int page = -1, count, at;
    Term(Postings postings, float[] norms) {
      this.postings = postings; this.norms = norms;
      weight = (float) norms.length / (postings.pages + 1);
    }
    int readNumber() {
      for (int value = 0, shift = 0;; shift += 7) {
        byte next = postings.bytes[at++];
        value |= (next & 127) << shift;
        if (next >= 0) return value;
      }
    }
    public int advance(int target) {
      while (page < target) {
        if (at == postings.size) return page = END;
        page += readNumber();
        count = readNumber();
      }
      return page;
    }
    public float score() { return weight * count / (count + norms[page]); }
  }
  abstract static class Compound implements Cursor {
    final List<Cursor> parts = new ArrayList<>();
    int page;
  }
  static final class All extends Compound {
    public int advance(int target) {
      for (int i = 0; i < parts.size() && target != END;) {
        int found = parts.get(i).advance(target);
        i = found > target && i > 0 ? 0 : i + 1;
        target = found;
      }
      return page = target;
    }
    public float score() {
      float sum = 0;
      for (int i = 0; i < parts.size(); i++) sum += parts.get(i).score();
      return sum;
    }
  }
  static final class Any extends Compound {
    public int advance(int target) {
      int least = END;
      for (int i = 0; i < parts.size(); i++) least = Math.min(least, parts.get(i).advance(target));
      return page = least;
    }
    public float score() {
      float sum = 0;
      for (int i = 0; i < parts.size(); i++)
        if (parts.get(i).advance(page) == page) sum += parts.get(i).score();
      return sum;
    }
  }
  record Without(Cursor wanted, Cursor banned) implements Cursor {
    public int advance(int target) {
      int page = wanted.advance(target);
      while (page != END && banned.advance(page) == page) page = wanted.advance(page + 1);
      return page;
    }
    public float score() { return wanted.score(); }
  }
  record Boost(Cursor inner, float factor) implements Cursor {
    public int advance(int target) { return inner.advance(target); }
    public float score() { return factor * inner.score(); }
  }

  record Hit(int page, float score) {}
  interface Collector { void collect(Hit hit); long digest(); }
  record Best(List<Hit> hits) implements Collector {
    public void collect(Hit hit) {
      if (hits.size() < BEST) hits.add(hit);
      else if (hit.score <= hits.get(BEST - 1).score) return;
      int at = hits.size() - 1;
      for (; at > 0 && hits.get(at - 1).score < hit.score; at--) hits.set(at, hits.get(at - 1));
      hits.set(at, hit);
    }
    public long digest() {
      long digest = 0;
      for (Hit hit : hits) digest = digest * 31 + hit.page + (long) (hit.score * 100);
      return digest;
    }
  }
  record Facets(int[] topics, Box[] counts) implements Collector {
    public void collect(Hit hit) {
      int topic = topics[hit.page];
      Box count = counts[topic];
      counts[topic] = new Box(count != null ? count.value + 1 : 1);
    }
    public long digest() {
      long digest = 0;
      for (Box count : counts)
        if (count != null) digest = digest * 31 + count.value;
      return digest;
    }
  }
  record Both(Collector first, Collector second) implements Collector {
    public void collect(Hit hit) { first.collect(hit); second.collect(hit); }
    public long digest() { return first.digest() ^ second.digest(); }
  }

  static Collector randomCollector(Index index, Random random) {
    Best best = new Best(new ArrayList<>());
    return random.below(2) == 0 ? best : new Both(best, new Facets(index.topics, new Box[TOPICS]));
  }

  static int randomTerm(Random random) { return random.below(1 + random.below(TERMS)); }

  static Cursor randomQuery(Index index, Random random, int depth) {
    int kind = depth == 0 ? 0 : random.below(8);
    if (kind < 2) return new Term(index.terms[randomTerm(random)], index.norms);
    if (kind == 2) return new Without(randomQuery(index, random, depth - 1), randomQuery(index, random, 0));
    if (kind == 3) return new Boost(randomQuery(index, random, depth - 1), 2 + random.below(3));
    Compound compound = kind < 6 ? new All() : new Any();
    for (int left = 2 + random.below(2); left > 0; left--) compound.parts.add(randomQuery(index, random, depth - 1));
    return compound;
  }

  static Index randomIndex(Random random, int pages) {
    Index index = new Index(new Postings[TERMS], new float[pages], new int[pages]);
    for (int i = 0; i < TERMS; i++) index.terms[i] = new Postings();
    for (int page = 0; page < pages; page++) {
      int[] counts = new int[TERMS];
      int length = 5 + random.below(30);
      for (int i = 0; i < length; i++) counts[randomTerm(random)]++;
      index.norms[page] = 0.25f + length / 20.0f; index.topics[page] = random.below(TOPICS);
      for (int i = 0; i < TERMS; i++) {
        if (counts[i] == 0) continue;
        Postings postings = index.terms[i];
        postings.putNumber(page - postings.last);
        postings.putNumber(counts[i]);
        postings.last = page; postings.pages++;
      }
    }
    return index;
  }

  static void run(long n) {
    Random random = new Random(109);
    Index index = randomIndex(random, (int) Math.min(4 * n, MOST_PAGES));
    long matches = 0, digest = 0;
    for (long i = 0; i < n; i++) {
      Cursor query = randomQuery(index, random, 2);
      Collector collector = randomCollector(index, random);
      for (int page = query.advance(0); page != END; page = query.advance(page + 1)) {
        collector.collect(new Hit(page, query.score()));
        matches++;
      }
      digest = digest * 31 + collector.digest();
    }
    System.out.println(matches);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
