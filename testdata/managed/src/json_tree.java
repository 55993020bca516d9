// The Java twin of json_tree.c.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public final class json_tree {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final class Builder {
    byte[] bytes = new byte[16];
    int length;
    void put(int c) {
      if (length == bytes.length) bytes = Arrays.copyOf(bytes, 2 * length);
      bytes[length++] = (byte) c;
    }
    void putWord(String word) {
      for (int i = 0; i < word.length(); i++) put(word.charAt(i));
    }
    void putNumber(long value) {
      if (value < 0) { put('-'); value = -value; }
      if (value >= 10) putNumber(value / 10);
      put('0' + (int) (value % 10));
    }
  }

  static void writeString(Builder out, Random random) {
    out.put('"');
    for (int left = 2 + random.below(9); left > 0; left--) out.put('a' + random.below(26));
    out.put('"');
  }

  static void writeValue(Builder out, Random random, int depth) {
    int kind = depth < 2 ? 8 + random.below(3) : random.below(depth < 5 ? 11 : 8);
    if (kind == 0) out.putWord("null");
    else if (kind == 1) out.putWord(random.below(2) != 0 ? "true" : "false");
    else if (kind < 5) out.putNumber(random.below(100000) - 20000);
    else if (kind < 8) writeString(out, random);
    else {
      boolean keyed = kind > 8;
      out.put(keyed ? '{' : '[');
      for (int i = 0, count = 1 + random.below(7); i < count; i++) {
        if (i > 0) out.putWord(", ");
        if (keyed) { writeString(out, random); out.putWord(": "); }
        writeValue(out, random, depth + 1);
      }
      out.put(keyed ? '}' : ']');
    }
  }

  interface Value { void accept(Visitor visitor); }
  interface Visitor {
    void visitNull();
    void visitFlag(Flag flag);
    void visitNumber(Number number);
    void visitText(Text text);
    void visitArray(Array array);
    void visitRecord(Record record);
  }

  record Null() implements Value {
    public void accept(Visitor visitor) { visitor.visitNull(); }
  }
  record Flag(boolean value) implements Value {
    public void accept(Visitor visitor) { visitor.visitFlag(this); }
  }
  record Number(long value) implements Value {
    public void accept(Visitor visitor) { visitor.visitNumber(this); }
  }
  record Text(byte[] bytes) implements Value {
    public void accept(Visitor visitor) { visitor.visitText(this); }
  }
  record Array(List<Value> items) implements Value {
    public void accept(Visitor visitor) { visitor.visitArray(this); }
  }
  record Record(List<Text> keys, List<Value> values) implements Value {
    public void accept(Visitor visitor) { visitor.visitRecord(this); }
  }

  record Token(int kind, byte[] text, long number) {}

  static final class Tokenizer {
    final byte[] source;
    int at;
    Tokenizer(byte[] source) { this.source = source; }
    int peek() { return at < source.length ? source[at] : 0; }
    static boolean isDigit(int c) { return c >= '0' && c <= '9'; }
    Token next() {
      while (peek() == ' ') at++;
      int first = peek(), start = ++at;
      if (first == '"') {
        while (source[at] != '"') at++;
        return new Token(first, Arrays.copyOfRange(source, start, at++), 0);
      }
      if (first == '-' || isDigit(first)) {
        long value = first == '-' ? 0 : first - '0';
        for (; isDigit(peek()); at++) value = value * 10 + peek() - '0';
        return new Token('0', null, first == '-' ? -value : value);
      }
      while (peek() >= 'a' && peek() <= 'z' && first >= 'a' && first <= 'z') at++;
      return new Token(first, null, 0);
    }
    boolean hasMore(int closer) {
      int kind = next().kind;
      if (kind != ',' && kind != closer) throw new IllegalArgumentException();
      return kind == ',';
    }
  }

  static Value parse(Tokenizer in) {
    Token token = in.next();
    return switch (token.kind) {
      case 'n' -> new Null();
      case 't', 'f' -> new Flag(token.kind == 't');
      case '0' -> new Number(token.number);
      case '"' -> new Text(token.text);
      case '[' -> {
        Array array = new Array(new ArrayList<>());
        do array.items.add(parse(in));
        while (in.hasMore(']'));
        yield array;
      }
      case '{' -> {
        Record record = new Record(new ArrayList<>(), new ArrayList<>());
        do {
          record.keys.add((Text) parse(in));
          if (in.next().kind != ':') throw new IllegalArgumentException();
          record.values.add(parse(in));
        } while (in.hasMore('}'));
        yield record;
      }
      default -> throw new IllegalArgumentException();
    };
  }

  static final class Census implements Visitor {
    long nulls, truths, sum, letters;
    void visitAll(List<Value> values) {
      for (int i = 0; i < values.size(); i++) values.get(i).accept(this);
    }
    public void visitNull() { nulls++; }
    public void visitFlag(Flag flag) { truths += flag.value ? 1 : 0; }
    public void visitNumber(Number number) { sum += number.value; }
    public void visitText(Text text) { letters += text.bytes.length; }
    public void visitArray(Array array) { visitAll(array.items); }
    public void visitRecord(Record record) { visitAll(record.values); }
  }

  record Printer(Builder out) implements Visitor {
    public void visitNull() { out.putWord("null"); }
    public void visitFlag(Flag flag) { out.putWord(flag.value ? "true" : "false"); }
    public void visitNumber(Number number) { out.putNumber(number.value); }
    public void visitText(Text text) {
      out.put('"');
      for (byte c : text.bytes) out.put(c);
      out.put('"');
    }
    public void visitArray(Array array) {
      for (int i = 0; i < array.items.size(); i++) {
        out.put(i == 0 ? '[' : ',');
        array.items.get(i).accept(this);
      }
      out.put(']');
    }
    public void visitRecord(Record record) {
      for (int i = 0; i < record.keys.size(); i++) {
        out.put(i == 0 ? '{' : ',');
        visitText(record.keys.get(i));
        out.put(':');
        record.values.get(i).accept(this);
      }
      out.put('}');
    }
  }

  static void run(long n) {
    Random random = new Random(11);
    Census census = new Census();
    long digest = 0;
    for (long document = 0; document < n; document++) {
      Builder source = new Builder();
      writeValue(source, random, 0);
      Value tree = parse(new Tokenizer(Arrays.copyOf(source.bytes, source.length)));
      tree.accept(census);
      Printer printer = new Printer(new Builder());
      tree.accept(printer);
      for (int i = 0; i < printer.out.length; i++) digest = digest * 31 + printer.out.bytes[i];
    }
    System.out.println(census.nulls);
    System.out.println(census.truths);
    System.out.println(census.sum);
    System.out.println(census.letters);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
