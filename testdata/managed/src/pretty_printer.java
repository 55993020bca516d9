// The Java twin of pretty_printer.c.
import java.util.Arrays;

public final class pretty_printer {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int WORDS = 32;

  record Box(long value) {}
  record Cons<T>(T head, Cons<T> tail) {}
  interface Function<A, B> { B apply(A argument); }
  interface Operator<T> { T apply(T a, T b); }

  static <T> Cons<T> tabulate(int from, int to, Function<Box, T> f) {
    return from >= to ? null : new Cons<>(f.apply(new Box(from)), tabulate(from + 1, to, f));
  }
  static <A, B> Cons<B> map(Function<A, B> f, Cons<A> list) {
    return list == null ? null : new Cons<>(f.apply(list.head), map(f, list.tail));
  }
  static <T> T reduceRight(Operator<T> f, Cons<T> list) {
    return list.tail != null ? f.apply(list.head, reduceRight(f, list.tail)) : list.head;
  }

  sealed interface Doc {}
  record Text(byte[] letters) implements Doc {}
  record Break() implements Doc {}
  record Beside(Doc left, Doc right) implements Doc {}
  record Nest(int indent, Doc body) implements Doc {}
  record Group(Doc body) implements Doc {}
  record Task(int indent, boolean flat, Doc doc) {}

  static Doc symbol(char letter) { return new Text(new byte[] {(byte) letter}); }

  static Cons<Task> push(int indent, boolean flat, Doc doc, Cons<Task> rest) {
    return new Cons<>(new Task(indent, flat, doc), rest);
  }

  static boolean fits(int room, Cons<Task> tasks) {
    while (room >= 0 && tasks != null) {
      Task task = tasks.head;
      Doc doc = task.doc;
      tasks = tasks.tail;
      if (doc instanceof Beside beside) {
        tasks = push(task.indent, task.flat, beside.right, tasks);
        tasks = push(task.indent, task.flat, beside.left, tasks);
      } else if (doc instanceof Text text) room -= text.letters.length;
      else if (doc instanceof Break) {
        if (!task.flat) return true;
        room--;
      } else if (doc instanceof Nest nest) tasks = push(task.indent + nest.indent, task.flat, nest.body, tasks);
      else tasks = push(task.indent, task.flat, ((Group) doc).body, tasks);
    }
    return room >= 0;
  }

  static final class Buffer {
    byte[] bytes = new byte[64];
    int size;
    void put(int letter) {
      if (size == bytes.length) bytes = Arrays.copyOf(bytes, 2 * size);
      bytes[size++] = (byte) letter;
    }
  }

  static Buffer layout(int width, Doc whole) {
    Buffer out = new Buffer();
    int column = 0;
    for (Cons<Task> tasks = push(0, false, whole, null); tasks != null;) {
      Task task = tasks.head;
      Doc doc = task.doc;
      tasks = tasks.tail;
      if (doc instanceof Beside beside) {
        tasks = push(task.indent, task.flat, beside.right, tasks);
        tasks = push(task.indent, task.flat, beside.left, tasks);
      } else if (doc instanceof Text text) {
        for (byte letter : text.letters) out.put(letter);
        column += text.letters.length;
      } else if (doc instanceof Break) {
        if (task.flat) { out.put(' '); column++; }
        else for (out.put('\n'), column = 0; column < task.indent; column++) out.put(' ');
      } else if (doc instanceof Nest nest) tasks = push(task.indent + nest.indent, task.flat, nest.body, tasks);
      else {
        Cons<Task> flat = push(task.indent, true, ((Group) doc).body, tasks);
        tasks = task.flat || fits(width - column, flat) ? flat : push(task.indent, false, ((Group) doc).body, tasks);
      }
    }
    return out;
  }

  record Source(byte[][] words, Random random) {
    Doc word() { return new Text(words[random.below(WORDS)]); }
  }

  // Classes rather than lambdas, so that no bootstrapping is timed.
  record Element(Source source, int depth) implements Function<Box, Doc> {
    public Doc apply(Box index) { return randomDoc(source, depth - (int) (index.value % 2)); }
  }
  record Label(Source source) implements Function<Doc, Doc> {
    public Doc apply(Doc doc) {
      return new Group(new Beside(new Beside(source.word(), symbol('=')), new Nest(2, new Beside(new Break(), doc))));
    }
  }
  record Joiner(Doc separator) implements Operator<Doc> {
    public Doc apply(Doc a, Doc b) { return new Beside(a, new Beside(separator, b)); }
  }

  static Doc enclose(char open, char separator, char close, Cons<Doc> docs) {
    Joiner join = new Joiner(new Beside(symbol(separator), new Break()));
    return new Group(new Beside(symbol(open), new Beside(new Nest(2, reduceRight(join, docs)), symbol(close))));
  }

  static Doc randomDoc(Source source, int depth) {
    if (depth <= 0) return source.word();
    Cons<Doc> parts = tabulate(0, 1 + source.random.below(5), new Element(source, depth - 1));
    return switch (source.random.below(3)) {
      case 0 -> enclose('[', ',', ']', parts);
      case 1 -> enclose('{', ';', '}', map(new Label(source), parts));
      default -> new Beside(source.word(), enclose('(', ',', ')', parts));
    };
  }

  static void run(long n) {
    Source source = new Source(new byte[WORDS][], new Random(107));
    for (int i = 0; i < WORDS; i++) {
      byte[] word = new byte[2 + source.random.below(9)];
      for (int j = 0; j < word.length; j++) word[j] = (byte) ('a' + source.random.below(26));
      source.words[i] = word;
    }
    long size = 0, digest = 0;
    for (long i = 0; i < n; i++) {
      Doc doc = randomDoc(source, 5);
      for (int width = 40; width <= 120; width += 40) {
        Buffer out = layout(width, doc);
        size += out.size;
        for (int j = 0; j < out.size; j++) digest = digest * 31 + out.bytes[j];
      }
    }
    System.out.println(size);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
