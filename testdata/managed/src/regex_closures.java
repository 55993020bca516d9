// The Java twin of regex_closures.c.
public final class regex_closures {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int NO_MATCH = -1, LINE = 60;

  interface Rest { int resume(byte[] text, int at); }
  interface Pattern { int match(byte[] text, int at, Rest rest); }
  interface CharSet { boolean contains(int c); }

  // Classes rather than lambdas, so that no bootstrapping is timed.
  record Single(int only) implements CharSet {
    public boolean contains(int c) { return c == only; }
  }
  record Span(int low, int high) implements CharSet {
    public boolean contains(int c) { return c >= low && c <= high; }
  }
  record Union(CharSet a, CharSet b) implements CharSet {
    public boolean contains(int c) { return a.contains(c) || b.contains(c); }
  }
  record Except(CharSet excluded) implements CharSet {
    public boolean contains(int c) { return !excluded.contains(c); }
  }

  record Accept() implements Rest {
    public int resume(byte[] text, int at) { return at; }
  }
  record Then(Pattern pattern, Rest rest) implements Rest {
    public int resume(byte[] text, int at) { return pattern.match(text, at, rest); }
  }
  record Again(Pattern loop, Rest rest, int start) implements Rest {
    public int resume(byte[] text, int at) { return at == start ? NO_MATCH : loop.match(text, at, rest); }
  }

  record One(CharSet set) implements Pattern {
    public int match(byte[] text, int at, Rest rest) {
      return at == text.length || !set.contains(text[at]) ? NO_MATCH : rest.resume(text, at + 1);
    }
  }
  record Sequence(Pattern first, Pattern second) implements Pattern {
    public int match(byte[] text, int at, Rest rest) { return first.match(text, at, new Then(second, rest)); }
  }
  record Either(Pattern first, Pattern second) implements Pattern {
    public int match(byte[] text, int at, Rest rest) {
      int end = first.match(text, at, rest);
      return end != NO_MATCH ? end : second.match(text, at, rest);
    }
  }
  record Star(Pattern body) implements Pattern {
    public int match(byte[] text, int at, Rest rest) {
      int end = body.match(text, at, new Again(this, rest, at));
      return end != NO_MATCH ? end : rest.resume(text, at);
    }
  }
  record Optional(Pattern body) implements Pattern {
    public int match(byte[] text, int at, Rest rest) {
      int end = body.match(text, at, rest);
      return end != NO_MATCH ? end : rest.resume(text, at);
    }
  }

  static Pattern literal(int c) { return new One(new Single(c)); }
  static Pattern plus(Pattern body) { return new Sequence(body, new Star(body)); }

  static Pattern[] makePatterns() {
    Pattern word = plus(new One(new Union(new Span('a', 'z'), new Span('0', '9'))));
    Pattern digits = plus(new One(new Span('0', '9')));
    Pattern host = new Sequence(word, plus(new Sequence(literal('.'), word)));
    Pattern fraction = new Optional(new Sequence(literal('.'), digits));
    Pattern syllable = new Either(new Sequence(literal('a'), literal('b')), new Either(literal('c'), literal('d')));
    Pattern quoted = new Sequence(new Star(new One(new Except(new Single('"')))), literal('"'));
    return new Pattern[] {
      new Sequence(word, new Sequence(literal('@'), host)),
      new Sequence(new Optional(literal('-')), new Sequence(digits, fraction)),
      new Sequence(plus(syllable), literal('e')),
      new Sequence(literal('"'), quoted),
      host,
    };
  }

  static byte[] randomLine(Random random) {
    String alphabet = "aaabbbcccdddeeefghst012345    ...@-\"";
    byte[] line = new byte[LINE];
    for (int i = 0; i < LINE; i++) line[i] = (byte) alphabet.charAt(random.below(alphabet.length()));
    return line;
  }

  static void run(long n) {
    Random random = new Random(23);
    Pattern[] patterns = makePatterns();
    int[] counts = new int[patterns.length];
    Rest accept = new Accept();
    long digest = 0;
    for (long number = 0; number < n; number++) {
      byte[] line = randomLine(random);
      for (int i = 0; i < patterns.length; i++)
        for (int at = 0; at < line.length;) {
          int end = patterns[i].match(line, at, accept);
          if (end == NO_MATCH) at++;
          else { counts[i]++; digest = digest * 131 + at * LINE + end; at = end; }
        }
    }
    for (int count : counts) System.out.println(count);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
