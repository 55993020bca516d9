// The Java twin of package_resolver.c.
import java.util.Comparator;
import java.util.function.Function;
import java.util.function.Predicate;

public final class package_resolver {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int PACKAGES = 80, BUDGET = 300, PROJECTS_A_REGISTRY = 200;

  record Cons<T>(T head, Cons<T> tail) {}
  record Some<T>(T value) {}

  static <T> Cons<T> append(Cons<T> front, Cons<T> back) { return front != null ? new Cons<>(front.head, append(front.tail, back)) : back; }
  static <T> Cons<T> filter(Predicate<T> keep, Cons<T> list) {
    if (list == null) return null;
    return keep.test(list.head) ? new Cons<>(list.head, filter(keep, list.tail)) : filter(keep, list.tail);
  }
  static <T, R> Some<R> findMap(Function<T, Some<R>> function, Cons<T> list) {
    if (list == null) return null;
    Some<R> found = function.apply(list.head);
    return found != null ? found : findMap(function, list.tail);
  }

  record Map<K, V>(Map<K, V> left, K key, V value, Map<K, V> right, int height) {}

  static int height(Map<?, ?> map) { return map != null ? map.height : 0; }
  static <K, V> Map<K, V> node(Map<K, V> left, K key, V value, Map<K, V> right) {
    return new Map<>(left, key, value, right, 1 + Math.max(height(left), height(right)));
  }
  static <K, V> Map<K, V> balance(Map<K, V> l, K key, V value, Map<K, V> r) {
    if (height(l) > height(r) + 1) {
      Map<K, V> inner = l.right;
      if (height(l.left) >= height(inner)) return node(l.left, l.key, l.value, node(inner, key, value, r));
      return node(node(l.left, l.key, l.value, inner.left), inner.key, inner.value, node(inner.right, key, value, r));
    }
    if (height(r) > height(l) + 1) {
      Map<K, V> inner = r.left;
      if (height(r.right) >= height(inner)) return node(node(l, key, value, inner), r.key, r.value, r.right);
      return node(node(l, key, value, inner.left), inner.key, inner.value, node(inner.right, r.key, r.value, r.right));
    }
    return node(l, key, value, r);
  }
  static <K, V> Map<K, V> put(Comparator<K> order, Map<K, V> map, K key, V value) {
    if (map == null) return node(null, key, value, null);
    int side = order.compare(key, map.key);
    if (side < 0) return balance(put(order, map.left, key, value), map.key, map.value, map.right);
    if (side > 0) return balance(map.left, map.key, map.value, put(order, map.right, key, value));
    return node(map.left, key, value, map.right);
  }
  static <K, V> Some<V> find(Comparator<K> order, Map<K, V> map, K key) {
    if (map == null) return null;
    int side = order.compare(key, map.key);
    return side == 0 ? new Some<>(map.value) : find(order, side < 0 ? map.left : map.right, key);
  }
  static <K, V> Cons<V> values(Map<K, V> map, Cons<V> after) {
    return map != null ? values(map.left, new Cons<>(map.value, values(map.right, after))) : after;
  }

  record Version(int major, int minor, int patch) {
    int compareTo(Version b) { return major != b.major ? major - b.major : minor != b.minor ? minor - b.minor : patch - b.patch; }
  }
  static int compareNames(byte[] x, byte[] y) {
    for (int i = 0; i < x.length && i < y.length; i++) if (x[i] != y[i]) return x[i] - y[i];
    return x.length - y.length;
  }

  static final int AT_LEAST = 0, BELOW = 1, COMPATIBLE = 2, BOTH = 3, EITHER = 4;
  record Range(int tag, Object first, Object second) {
    boolean allows(Version version) {
      return switch (tag) {
        case AT_LEAST -> version.compareTo((Version) first) >= 0;
        case BELOW -> version.compareTo((Version) first) < 0;
        case COMPATIBLE -> version.major == ((Version) first).major && version.compareTo((Version) first) >= 0;
        case BOTH -> ((Range) first).allows(version) && ((Range) second).allows(version);
        case EITHER -> ((Range) first).allows(version) || ((Range) second).allows(version);
        default -> throw new IllegalStateException();
      };
    }
  }
  record Need(byte[] name, Range range) {}
  record Release(Version version, Cons<Need> needs) {}

  static final class Solver {
    Map<byte[], Map<Version, Release>> registry;
    final Comparator<byte[]> byName = package_resolver::compareNames;
    int tries;
    Some<Map<byte[], Version>> solve(Cons<Need> needs, Map<byte[], Version> chosen) {
      if (needs == null) return new Some<>(chosen);
      Need need = needs.head;
      Some<Version> settled = find(byName, chosen, need.name);
      if (settled != null) return need.range.allows(settled.value) ? solve(needs.tail, chosen) : null;
      Some<Map<Version, Release>> releases = find(byName, registry, need.name);
      if (releases == null) return null;
      Range range = need.range;
      Cons<Release> allowed = filter(release -> range.allows(release.version), values(releases.value, null));
      return findMap(release -> {
        if (tries == BUDGET) return null;
        tries++;
        return solve(append(release.needs, needs.tail), put(byName, chosen, needs.head.name, release.version));
      }, allowed);
    }
  }

  static byte[] nameOf(int id) {
    byte[] name = new byte[4 + id % 5];
    for (int i = 0, code = id * 37 + 11; i < name.length; i++, code /= 7) name[i] = (byte) ('a' + code % 7);
    return name;
  }

  static Version randomVersion(Random random, int major, int minors) { return new Version(major, random.below(minors), random.below(4)); }

  static Range randomRange(Random random) {
    int kind = random.below(8);
    Version low = randomVersion(random, 1 + random.below(2), 2);
    if (kind < 5) return new Range(AT_LEAST, low, null);
    Version high = randomVersion(random, 3, kind == 5 ? 8 : 2);
    if (kind == 5) return new Range(BOTH, new Range(AT_LEAST, low, null), new Range(BELOW, high, null));
    return new Range(EITHER, new Range(COMPATIBLE, low, null), new Range(COMPATIBLE, high, null));
  }

  static Cons<Need> randomNeeds(Random random, int packages, int count) {
    if (packages == 0 || count == 0) return null;
    Need need = new Need(nameOf(random.below(packages)), randomRange(random));
    return new Cons<>(need, randomNeeds(random, packages, count - 1));
  }

  static Map<byte[], Map<Version, Release>> randomRegistry(Random random, Comparator<byte[]> byName, int packages) {
    Comparator<Version> newestFirst = (a, b) -> b.compareTo(a);
    Map<byte[], Map<Version, Release>> registry = null;
    for (int id = 0; id < packages; id++) {
      Map<Version, Release> releases = null;
      for (int i = 0, count = 3 + random.below(6); i < count; i++) {
        Release release = new Release(randomVersion(random, 1 + i % 3, 8), randomNeeds(random, id, random.below(4)));
        releases = put(newestFirst, releases, release.version, release);
      }
      registry = put(byName, registry, nameOf(id), releases);
    }
    return registry;
  }

  static void run(long n) {
    Random random = new Random(127);
    Solver solver = new Solver();
    int packages = n < PACKAGES ? 10 + (int) n / 2 : PACKAGES;
    long solved = 0, tries = 0, digest = 0;
    for (long project = 0; project < n; project++) {
      if (project % PROJECTS_A_REGISTRY == 0) solver.registry = randomRegistry(random, solver.byName, packages);
      solver.tries = 0;
      Some<Map<byte[], Version>> plan = solver.solve(randomNeeds(random, packages, 2 + random.below(5)), null);
      tries += solver.tries;
      if (plan == null) continue;
      solved++;
      for (Cons<Version> cell = values(plan.value, null); cell != null; cell = cell.tail)
        digest = digest * 31 + cell.head.major * 100 + cell.head.minor * 10 + cell.head.patch;
    }
    System.out.println(solved);
    System.out.println(tries);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
