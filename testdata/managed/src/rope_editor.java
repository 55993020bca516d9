// The Java twin of rope_editor.c.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public final class rope_editor {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int SHORT = 32, MAX_DEPTH = 28, TARGET_LENGTH = 20000, HISTORY = 16, SCREEN = 200;

  interface Rope {
    int length();
    int depth();
    byte byteAt(int index);
    Rope slice(int start, int end);
    void addLeaves(List<Rope> leaves);
  }

  record Leaf(byte[] bytes, int offset, int length) implements Rope {
    public int depth() { return 0; }
    public byte byteAt(int index) { return bytes[offset + index]; }
    public Rope slice(int start, int end) {
      return end - start == length ? this : new Leaf(bytes, offset + start, end - start);
    }
    public void addLeaves(List<Rope> leaves) { leaves.add(this); }
  }

  record Branch(Rope left, Rope right, int length, int depth) implements Rope {
    Branch(Rope left, Rope right) {
      this(left, right, left.length() + right.length(), 1 + Math.max(left.depth(), right.depth()));
    }
    public byte byteAt(int index) {
      int middle = left.length();
      return index < middle ? left.byteAt(index) : right.byteAt(index - middle);
    }
    public Rope slice(int start, int end) {
      if (end - start == length) return this;
      int middle = left.length();
      if (end <= middle) return left.slice(start, end);
      if (start >= middle) return right.slice(start - middle, end - middle);
      return join(left.slice(start, middle), right.slice(0, end - middle));
    }
    public void addLeaves(List<Rope> leaves) {
      left.addLeaves(leaves);
      right.addLeaves(leaves);
    }
  }

  static Rope join(Rope left, Rope right) {
    int leftLength = left.length(), rightLength = right.length();
    if (leftLength == 0) return right;
    if (rightLength == 0) return left;
    if (leftLength + rightLength > SHORT) return new Branch(left, right);
    byte[] bytes = new byte[leftLength + rightLength];
    for (int i = 0; i < leftLength; i++) bytes[i] = left.byteAt(i);
    for (int i = 0; i < rightLength; i++) bytes[leftLength + i] = right.byteAt(i);
    return new Leaf(bytes, 0, bytes.length);
  }

  static Rope joinRange(List<Rope> leaves, int start, int end) {
    if (end - start == 1) return leaves.get(start);
    return join(joinRange(leaves, start, (start + end) / 2), joinRange(leaves, (start + end) / 2, end));
  }

  static Rope replace(Rope text, int start, int end, Rope insertion) {
    Rope edited = join(join(text.slice(0, start), insertion), text.slice(end, text.length()));
    if (edited.depth() <= MAX_DEPTH) return edited;
    List<Rope> leaves = new ArrayList<>();
    edited.addLeaves(leaves);
    return joinRange(leaves, 0, leaves.size());
  }

  static final class Cursor {
    final ArrayList<Rope> pending = new ArrayList<>();
    Leaf current;
    int at;
    Cursor(Rope rope) { pending.add(rope); }
    boolean hasNext() {
      while (current == null || at == current.length) {
        if (pending.isEmpty()) return false;
        Rope rope = pending.removeLast();
        for (; rope instanceof Branch branch; rope = branch.left) pending.add(branch.right);
        current = (Leaf) rope;
        at = 0;
      }
      return true;
    }
    byte next() { return current.byteAt(at++); }
  }

  static long digestOf(Rope rope) {
    long digest = 0;
    for (Cursor cursor = new Cursor(rope); cursor.hasNext();) digest = digest * 31 + cursor.next();
    return digest;
  }

  static Rope randomText(Random random, int length) {
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) bytes[i] = (byte) ('a' + random.below(26));
    return new Leaf(bytes, 0, length);
  }

  static void run(long n) {
    Random random = new Random(53);
    Rope text = randomText(random, TARGET_LENGTH), nothing = randomText(random, 0);
    Rope[] history = new Rope[HISTORY];
    Arrays.fill(history, text);
    long seen = 0;
    for (long edit = 0; edit < n; edit++) {
      int length = text.length(), at = random.below(length - SCREEN), command = random.below(32);
      history[(int) (edit % HISTORY)] = text;
      if (command == 0) {
        text = history[random.below(HISTORY)];
      } else if (command < 6) {
        seen += digestOf(text.slice(at, at + SCREEN));
      } else if (command < 12) {
        for (int i = 0; i < 8; i++) seen += text.byteAt(at + i);
      } else if (length > TARGET_LENGTH) {
        text = replace(text, at, at + random.below(40), nothing);
      } else if (command < 16) {
        int source = random.below(length - SCREEN);
        text = replace(text, at, at, text.slice(source, source + 80));
      } else {
        text = replace(text, at, at, randomText(random, 1 + random.below(12)));
      }
    }
    System.out.println(seen);
    System.out.println(text.length());
    System.out.println(text.depth());
    System.out.println(digestOf(text));
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
