// The Java twin of property_tests.c.
import java.util.function.Function;
import java.util.function.Supplier;

public final class property_tests {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static int hashOf(Object value) { return value != null ? value.hashCode() : 0; }

  record Cons(Object head, Cons tail) {
    public int hashCode() {
      int hash = 1;
      for (Cons cell = this; cell != null; cell = cell.tail) hash = hash * 31 + hashOf(cell.head);
      return hash;
    }
  }
  record Pair(Object first, Object second) {
    public int hashCode() { return hashOf(first) * 41 + hashOf(second); }
  }

  static final class Stream {
    final Object head;
    Supplier<Stream> pending;
    Stream tail;
    Stream(Object head, Supplier<Stream> pending) { this.head = head; this.pending = pending; }
    Stream rest() {
      if (pending != null) { tail = pending.get(); pending = null; }
      return tail;
    }
  }

  static Stream map(Stream source, Function<Object, Object> function) {
    return source == null ? null : new Stream(function.apply(source.head), () -> map(source.rest(), function));
  }
  static Stream append(Stream source, Supplier<Stream> after) {
    return source == null ? after.get() : new Stream(source.head, () -> append(source.rest(), after));
  }
  static Stream approach(long value, long gap) { return gap == 0 ? null : new Stream(value - gap, () -> approach(value, gap / 2)); }

  interface Domain {
    Object generate(Random random);
    Stream shrink(Object value);
  }
  record Numbers(int bound) implements Domain {
    public Object generate(Random random) { return (long) random.below(bound); }
    public Stream shrink(Object value) { return approach((Long) value, (Long) value); }
  }
  record Pairs(Domain first, Domain second) implements Domain {
    public Object generate(Random random) { return new Pair(first.generate(random), second.generate(random)); }
    public Stream shrink(Object value) {
      Pair both = (Pair) value;
      return append(map(first.shrink(both.first), a -> new Pair(a, both.second)),
          () -> map(second.shrink(both.second), b -> new Pair(both.first, b)));
    }
  }
  record Lists(Domain element, int bound) implements Domain {
    public Object generate(Random random) {
      Cons list = null;
      for (int count = random.below(bound); count > 0; count--) list = new Cons(element.generate(random), list);
      return list;
    }
    public Stream shrink(Object value) {
      Cons list = (Cons) value;
      if (list == null) return null;
      return new Stream(list.tail, () -> append(map(shrink(list.tail), tail -> new Cons(list.head, (Cons) tail)),
          () -> map(element.shrink(list.head), head -> new Cons(head, list.tail))));
    }
  }

  static Long sumBy(Object list, Function<Object, Long> measure) {
    Long total = 0L;
    for (Cons cell = (Cons) list; cell != null; cell = cell.tail) total = total + measure.apply(cell.head);
    return total;
  }

  static Long total(Object list) { return sumBy(list, value -> (Long) value); }
  static Long invoice(Object list) { return sumBy(list, value -> (Long) ((Pair) value).first * (Long) ((Pair) value).second); }
  static Long nested(Object list) { return sumBy(list, property_tests::total); }
  static Long outliers(Object both) {
    Object limit = ((Pair) both).first;
    return sumBy(((Pair) both).second, value -> (Long) value > (Long) limit ? 1L : 0L);
  }

  static final class Runner {
    final Random random = new Random(109);
    long trials, shrinks, digest;
    boolean refutes(Function<Object, Long> measure, long limit, Object value) {
      trials++;
      return measure.apply(value) >= limit;
    }
    void check(Domain domain, Function<Object, Long> measure, long limit) {
      Object value;
      do value = domain.generate(random);
      while (!refutes(measure, limit, value));
      for (Stream simpler = domain.shrink(value); simpler != null;) {
        if (refutes(measure, limit, simpler.head)) { value = simpler.head; simpler = domain.shrink(value); shrinks++; }
        else simpler = simpler.rest();
      }
      digest = digest * 31 + hashOf(value);
    }
  }

  static void run(long n) {
    Runner runner = new Runner();
    for (long i = 0; i < n; i++) {
      long slack = runner.random.below(100);
      switch ((int) (i % 4)) {
        case 0 -> runner.check(new Lists(new Numbers(200), 14), property_tests::total, 900 + slack);
        case 1 -> runner.check(new Lists(new Pairs(new Numbers(10), new Numbers(100)), 10), property_tests::invoice, 2000 + slack);
        case 2 -> runner.check(new Lists(new Lists(new Numbers(50), 6), 6), property_tests::nested, 250 + slack);
        default -> runner.check(new Pairs(new Numbers(500), new Lists(new Numbers(300), 12)), property_tests::outliers, 4 + slack % 4);
      }
    }
    System.out.println(runner.trials);
    System.out.println(runner.shrinks);
    System.out.println(runner.digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
