// The Java twin of sales_report.c.
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

public final class sales_report {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int BATCH = 2000;

  record Amount(long value) implements Comparable<Amount> {
    public int compareTo(Amount other) { return Long.compare(value, other.value); }
  }
  record Name(byte[] letters) implements Comparable<Name> {
    public int compareTo(Name other) {
      byte[] a = letters, b = other.letters;
      for (int i = 0; i < a.length && i < b.length; i++)
        if (a[i] != b[i]) return a[i] - b[i];
      return a.length - b.length;
    }
  }
  record Sale(Name customer, int region, int day, int quantity, int price) {
    long value() { return (long) quantity * price; }
  }
  static final class Group {
    final List<Sale> members = new ArrayList<>();
    long revenue;
  }

  // Classes rather than lambdas, so that no bootstrapping is timed.
  interface Key<T, K> { K of(T record); }
  record Customer() implements Key<Sale, Name> {
    public Name of(Sale sale) { return sale.customer; }
  }
  record Region() implements Key<Sale, Amount> {
    public Amount of(Sale sale) { return new Amount(sale.region); }
  }
  record Day() implements Key<Sale, Amount> {
    public Amount of(Sale sale) { return new Amount(sale.day); }
  }
  record Worth() implements Key<Sale, Amount> {
    public Amount of(Sale sale) { return new Amount(sale.value()); }
  }
  record Revenue() implements Key<Group, Amount> {
    public Amount of(Group group) { return new Amount(group.revenue); }
  }

  record ByKey<T, K extends Comparable<K>>(Key<T, K> key) implements Comparator<T> {
    public int compare(T a, T b) { return key.of(a).compareTo(key.of(b)); }
  }
  record Reversed<T>(Comparator<T> forward) implements Comparator<T> {
    public int compare(T a, T b) { return forward.compare(b, a); }
  }
  record Chained<T>(Comparator<T> first, Comparator<T> second) implements Comparator<T> {
    public int compare(T a, T b) {
      int order = first.compare(a, b);
      return order != 0 ? order : second.compare(a, b);
    }
  }

  static <T, K extends Comparable<K>> Comparator<T> by(Key<T, K> key) { return new ByKey<>(key); }

  static <T> void mergeSort(T[] from, T[] to, int start, int end, Comparator<T> order) {
    if (end - start < 2) return;
    int middle = (start + end) / 2;
    mergeSort(to, from, start, middle, order);
    mergeSort(to, from, middle, end, order);
    for (int i = start, left = start, right = middle; i < end; i++) {
      boolean takeLeft = right == end || (left < middle && order.compare(from[left], from[right]) <= 0);
      to[i] = from[takeLeft ? left++ : right++];
    }
  }

  @SuppressWarnings("unchecked")
  static <T> void sort(List<T> list, Comparator<T> order) {
    T[] sorted = (T[]) list.toArray();
    mergeSort((T[]) list.toArray(), sorted, 0, list.size(), order);
    for (int i = 0; i < list.size(); i++) list.set(i, sorted[i]);
  }

  static List<Group> groupRuns(List<Sale> sales, Comparator<Sale> same) {
    List<Group> groups = new ArrayList<>();
    Group group = null;
    for (Sale sale : sales) {
      if (group == null || same.compare(group.members.get(0), sale) != 0) {
        group = new Group();
        groups.add(group);
      }
      group.members.add(sale);
      group.revenue += sale.value();
    }
    return groups;
  }

  static long report(List<Sale> sales, Comparator<Sale> grouping, Comparator<Sale> within) {
    sort(sales, new Chained<>(grouping, within));
    List<Group> groups = groupRuns(sales, grouping);
    sort(groups, new Reversed<>(by(new Revenue())));
    long digest = 0;
    for (Group group : groups) digest = digest * 31 + group.revenue + group.members.size() * group.members.get(0).price;
    return digest;
  }

  static Sale randomSale(Random random) {
    byte[] letters = new byte[3 + random.below(3)];
    for (int i = 0; i < letters.length; i++) letters[i] = (byte) ('a' + random.below(3));
    return new Sale(new Name(letters), random.below(8), random.below(30), 1 + random.below(20), 100 + random.below(9900));
  }

  static void run(long n) {
    Random random = new Random(67);
    long customers = 0, regions = 0;
    for (long left = n; left > 0; left -= BATCH) {
      List<Sale> sales = new ArrayList<>();
      for (int i = 0; i < BATCH && i < left; i++) sales.add(randomSale(random));
      customers += report(sales, by(new Customer()), by(new Day()));
      regions += report(sales, new Chained<>(by(new Region()), by(new Day())), new Reversed<>(by(new Worth())));
    }
    System.out.println(customers);
    System.out.println(regions);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
