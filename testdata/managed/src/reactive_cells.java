// The Java twin of reactive_cells.c.
import java.util.ArrayList;
import java.util.List;

public final class reactive_cells {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int WIDTH = 48, LAYERS = 6, CLEAN = 0, SUSPECT = 1, DIRTY = 2;

  record Box(long value) {
    public boolean equals(Object other) { return other instanceof Box box && box.value == value; }
  }
  record Pair(Object first, Object second) {
    public boolean equals(Object other) {
      return other instanceof Pair pair && first.equals(pair.first) && second.equals(pair.second);
    }
  }
  static long unbox(Object object) { return ((Box) object).value; }

  static final class Sheet {
    final List<Cell> pending = new ArrayList<>();
    long computed, shown;
    void flush() {
      while (!pending.isEmpty()) {
        Cell cell = pending.removeLast();
        cell.refresh();
        shown = shown * 31 + unbox(cell.value);
      }
    }
  }

  static boolean sameItems(List<Cell> a, List<Cell> b) {
    if (a.size() != b.size()) return false;
    for (int i = 0; i < a.size(); i++)
      if (a.get(i) != b.get(i)) return false;
    return true;
  }

  static final class Cell {
    final Sheet sheet;
    final Formula formula;
    Object value;
    List<Cell> sources = new ArrayList<>();
    final List<Cell> observers = new ArrayList<>();
    int state;
    boolean watched;
    Cell(Sheet sheet, Formula formula) { this.sheet = sheet; this.formula = formula; state = formula != null ? DIRTY : CLEAN; }

    void mark(int worse) {
      if (state >= worse) return;
      boolean wasClean = state == CLEAN;
      state = worse;
      if (!wasClean) return;
      if (watched) sheet.pending.add(this);
      for (Cell observer : observers) observer.mark(SUSPECT);
    }
    void set(Object fresh) {
      if (fresh.equals(value)) return;
      value = fresh;
      for (Cell observer : observers) observer.mark(DIRTY);
    }
    void unsubscribe(Cell observer) {
      int at = 0;
      while (observers.get(at) != observer) at++;
      Cell last = observers.removeLast();
      if (at < observers.size()) observers.set(at, last);
    }
    void refresh() {
      for (int i = 0; state == SUSPECT && i < sources.size(); i++) sources.get(i).refresh();
      if (state == DIRTY) {
        List<Cell> reads = new ArrayList<>();
        Object fresh = formula.compute(reads);
        if (!sameItems(reads, sources)) {
          for (Cell source : sources) source.unsubscribe(this);
          for (Cell source : reads) source.observers.add(this);
          sources = reads;
        }
        sheet.computed++;
        set(fresh);
      }
      state = CLEAN;
    }
    Object get(List<Cell> reads) {
      refresh();
      reads.add(this);
      return value;
    }
  }

  // Classes rather than lambdas, so that no bootstrapping is timed.
  interface Formula { Object compute(List<Cell> reads); }
  record Mean(List<Cell> cells) implements Formula {
    public Object compute(List<Cell> reads) {
      long sum = 0;
      for (Cell cell : cells) sum += unbox(cell.get(reads));
      return new Box(sum / cells.size());
    }
  }
  record Extremes(List<Cell> cells) implements Formula {
    public Object compute(List<Cell> reads) {
      Object least = null, most = null;
      for (Cell cell : cells) {
        Object value = cell.get(reads);
        if (least == null || unbox(value) < unbox(least)) least = value;
        if (most == null || unbox(value) > unbox(most)) most = value;
      }
      return new Pair(least, most);
    }
  }
  record Spread(Cell cell, long amount) implements Formula {
    public Object compute(List<Cell> reads) {
      Pair pair = (Pair) cell.get(reads);
      return new Box(unbox(pair.second) - unbox(pair.first) + amount);
    }
  }
  record Markup(Cell cell, long amount) implements Formula {
    public Object compute(List<Cell> reads) { return new Box(unbox(cell.get(reads)) * (100 + amount) / 100); }
  }
  record Cap(Cell cell, long amount) implements Formula {
    public Object compute(List<Cell> reads) {
      Object value = cell.get(reads);
      return unbox(value) <= amount ? value : new Box(amount);
    }
  }
  record Choice(Cell test, Cell even, Cell odd) implements Formula {
    public Object compute(List<Cell> reads) { return (unbox(test.get(reads)) / 200 % 2 == 0 ? even : odd).get(reads); }
  }

  static Cell pick(List<Cell> layer, Random random) { return layer.get(random.below(layer.size())); }

  static List<Cell> pickSome(List<Cell> layer, Random random) {
    List<Cell> cells = new ArrayList<>();
    for (int left = 2 + random.below(4); left > 0; left--) cells.add(pick(layer, random));
    return cells;
  }

  static Formula randomFormula(Sheet sheet, List<Cell> layer, Random random) {
    int amount = random.below(40);
    return switch (random.below(5)) {
      case 0 -> new Mean(pickSome(layer, random));
      case 1 -> new Spread(new Cell(sheet, new Extremes(pickSome(layer, random))), amount);
      case 2 -> new Markup(pick(layer, random), amount);
      case 3 -> new Cap(pick(layer, random), 400 + 10 * amount);
      default -> new Choice(pick(layer, random), pick(layer, random), pick(layer, random));
    };
  }

  static void run(long n) {
    Random random = new Random(103);
    Sheet sheet = new Sheet();
    List<Cell> inputs = new ArrayList<>(), layer = inputs;
    for (int i = 0; i < WIDTH; i++) {
      Cell input = new Cell(sheet, null);
      input.set(new Box(random.below(1000)));
      inputs.add(input);
    }
    for (int depth = 0; depth < LAYERS; depth++) {
      List<Cell> next = new ArrayList<>();
      for (int i = 0; i < WIDTH; i++) next.add(new Cell(sheet, randomFormula(sheet, layer, random)));
      layer = next;
    }
    for (Cell cell : layer) { cell.watched = true; sheet.pending.add(cell); }
    sheet.flush();
    for (long i = 0; i < n; i++) {
      pick(inputs, random).set(new Box(random.below(1000)));
      sheet.flush();
    }
    System.out.println(sheet.computed);
    System.out.println(sheet.shown);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
