// The Java twin of line_diff.c.
import java.util.ArrayList;

public final class line_diff {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int LINES = 150;

  static final class Text {
    final byte[] bytes;
    int hash;
    Text(byte[] bytes) { this.bytes = bytes; }
    Text substring(int from) {
      if (from == 0) return this;
      byte[] rest = new byte[bytes.length - from];
      for (int i = 0; i < rest.length; i++) rest[i] = bytes[from + i];
      return new Text(rest);
    }
    Text stripLeading() {
      int from = 0;
      while (from < bytes.length && bytes[from] == ' ') from++;
      return substring(from);
    }
    public int hashCode() {
      int h = hash;
      if (h != 0) return h;
      for (byte b : bytes) h = h * 31 + b;
      return hash = h;
    }
    public boolean equals(Object other) {
      if (this == other) return true;
      if (!(other instanceof Text text) || bytes.length != text.bytes.length) return false;
      for (int i = 0; i < bytes.length; i++) if (bytes[i] != text.bytes[i]) return false;
      return true;
    }
  }

  interface Equality { boolean same(Object a, Object b); }
  record Exact() implements Equality { public boolean same(Object a, Object b) { return a.equals(b); } }
  record Hashed() implements Equality {
    public boolean same(Object a, Object b) { return a.hashCode() == b.hashCode() && a.equals(b); }
  }
  record Unindented() implements Equality {
    public boolean same(Object a, Object b) { return ((Text) a).stripLeading().equals(((Text) b).stripLeading()); }
  }

  record Step(Step previous, int i, int j, boolean shared) {}

  static Step shortestPath(ArrayList<Object> old, ArrayList<Object> now, Equality equality) {
    int middle = old.size() + now.size() + 1;
    Step[] furthest = new Step[2 * middle + 1];
    for (int edits = 0;; edits++)
      for (int k = -edits; k <= edits; k += 2) {
        Step left = furthest[middle + k - 1], right = furthest[middle + k + 1], step;
        if (edits == 0) step = new Step(null, 0, 0, true);
        else if (k == -edits || (k != edits && left.i < right.i)) step = new Step(right, right.i, right.j + 1, false);
        else step = new Step(left, left.i + 1, left.j, false);
        int i = step.i, j = step.j;
        while (i < old.size() && j < now.size() && equality.same(old.get(i), now.get(j))) { i++; j++; }
        if (i > step.i) step = new Step(step, i, j, true);
        if (i >= old.size() && j >= now.size()) return step;
        furthest[middle + k] = step;
      }
  }

  interface Edit {
    int apply(ArrayList<Object> source, int at, ArrayList<Object> target);
    int cost();
  }
  record Keep(int count) implements Edit {
    public int apply(ArrayList<Object> source, int at, ArrayList<Object> target) {
      for (int i = at; i < at + count; i++) target.add(source.get(i));
      return at + count;
    }
    public int cost() { return 2; }
  }
  record Insert(Object line) implements Edit {
    public int apply(ArrayList<Object> source, int at, ArrayList<Object> target) { target.add(line); return at; }
    public int cost() { return 2 + ((Text) line).bytes.length; }
  }
  record Delete(Object line) implements Edit {
    public int apply(ArrayList<Object> source, int at, ArrayList<Object> target) {
      if (!line.equals(source.get(at))) throw new IllegalStateException();
      return at + 1;
    }
    public int cost() { return 1; }
  }

  static ArrayList<Edit> diff(ArrayList<Object> old, ArrayList<Object> now, Equality equality) {
    ArrayList<Edit> edits = new ArrayList<>();
    for (Step step = shortestPath(old, now, equality); step.previous != null; step = step.previous) {
      Step from = step.previous;
      if (step.shared) edits.add(new Keep(step.i - from.i));
      else edits.add(step.i > from.i ? new Delete(old.get(from.i)) : new Insert(now.get(from.j)));
    }
    return edits;
  }

  static Text randomLine(Random random) {
    int indent = 2 * random.below(3), length = random.below(5) == 0 ? 1 : 6 + random.below(24);
    byte[] bytes = new byte[indent + length];
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (i < indent ? ' ' : length == 1 ? '}' : 'a' + random.below(6));
    return new Text(bytes);
  }

  static ArrayList<Object> revise(ArrayList<Object> old, Random random) {
    ArrayList<Object> now = new ArrayList<>();
    for (int i = 0; i < old.size(); i++) {
      int roll = random.below(60);
      Text line = (Text) old.get(i);
      if (roll == 0) i += random.below(old.size() > LINES ? 6 : 2);
      else if (roll == 1) for (int count = 2 + random.below(4); count > 0; count--) now.add(randomLine(random));
      else if (roll == 2) now.add(randomLine(random));
      else if (roll == 3) now.add(line.stripLeading());
      else now.add(line);
    }
    return now;
  }

  static void run(long n) {
    Random random = new Random(103);
    ArrayList<Object> file = new ArrayList<>();
    for (int i = 0; i < LINES; i++) file.add(randomLine(random));
    long count = 0, cost = 0, digest = 0;
    for (long revision = 0; revision < n; revision++) {
      Equality equality = revision % 4 == 1 ? new Unindented() : revision % 4 == 2 ? new Hashed() : new Exact();
      ArrayList<Object> wanted = revise(file, random), patched = new ArrayList<>();
      ArrayList<Edit> edits = diff(file, wanted, equality);
      count += edits.size();
      for (int at = 0; !edits.isEmpty();) {
        Edit edit = edits.removeLast();
        at = edit.apply(file, at, patched);
        cost += edit.cost();
      }
      if (patched.size() != wanted.size()) throw new IllegalStateException();
      for (int i = 0; i < patched.size(); i++) digest = digest * 33 + patched.get(i).hashCode();
      file = patched;
    }
    System.out.println(count);
    System.out.println(cost);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
