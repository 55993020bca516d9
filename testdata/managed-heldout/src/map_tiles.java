// The Java twin of map_tiles.c.
import java.util.ArrayList;
import java.util.function.UnaryOperator;

public final class map_tiles {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int ZOOMS = 4, EXTENT = 4096, BATCH = 24;

  record Point(double x, double y) {
    Point plus(Point b) { return new Point(x + b.x, y + b.y); }
    Point minus(Point b) { return new Point(x - b.x, y - b.y); }
    Point times(double factor) { return new Point(x * factor, y * factor); }
  }

  interface Side {
    double depth(Point point);
    default boolean holds(Point point) { return depth(point) >= 0; }
    default Point crossing(Point a, Point b) {
      double from = depth(a), to = depth(b);
      return a.plus(b.minus(a).times(from / (from - to)));
    }
  }
  record West(double limit) implements Side { public double depth(Point point) { return limit - point.x; } }
  record East(double limit) implements Side { public double depth(Point point) { return point.x - limit; } }
  record North(double limit) implements Side { public double depth(Point point) { return limit - point.y; } }
  record South(double limit) implements Side { public double depth(Point point) { return point.y - limit; } }

  static <T> ArrayList<T> listMap(ArrayList<T> list, UnaryOperator<T> function) {
    ArrayList<T> result = new ArrayList<>();
    for (int i = 0; i < list.size(); i++) result.add(function.apply(list.get(i)));
    return result;
  }

  static final class Encoder {
    long digest, commands;
    int x, y;
    void emit(int command, Point point) {
      int toX = (int) point.x, toY = (int) point.y, dx = toX - x, dy = toY - y;
      digest = (digest * 31 + (dx << 1 ^ dx >> 31)) * 31 + (dy << 1 ^ dy >> 31) + command;
      commands++;
      x = toX;
      y = toY;
    }
  }

  interface Shape {
    Shape clip(Side side);
    Shape map(UnaryOperator<Point> function);
    void encode(Encoder encoder);
  }
  static Shape groupOf(ArrayList<Shape> parts) { return parts.isEmpty() ? null : parts.size() == 1 ? parts.get(0) : new Group(parts); }

  record Marker(Point at) implements Shape {
    public Shape clip(Side side) { return side.holds(at) ? this : null; }
    public Shape map(UnaryOperator<Point> function) { return new Marker(function.apply(at)); }
    public void encode(Encoder encoder) { encoder.emit(1, at); }
  }

  record Road(ArrayList<Point> points) implements Shape {
    public Shape clip(Side side) {
      ArrayList<Shape> parts = new ArrayList<>();
      ArrayList<Point> part = null;
      for (int i = 0; i < points.size(); i++) {
        Point point = points.get(i);
        if (side.holds(point)) {
          if (part == null) {
            part = new ArrayList<>();
            if (i > 0) part.add(side.crossing(points.get(i - 1), point));
          }
          part.add(point);
        } else if (part != null) {
          part.add(side.crossing(points.get(i - 1), point));
          parts.add(new Road(part));
          part = null;
        }
      }
      if (part != null) parts.add(new Road(part));
      return groupOf(parts);
    }
    public Shape map(UnaryOperator<Point> function) { return new Road(listMap(points, function)); }
    public void encode(Encoder encoder) { for (int i = 0; i < points.size(); i++) encoder.emit(i == 0 ? 1 : 2, points.get(i)); }
  }

  record Area(ArrayList<Point> points) implements Shape {
    public Shape clip(Side side) {
      ArrayList<Point> kept = new ArrayList<>();
      Point previous = points.get(points.size() - 1);
      for (int i = 0; i < points.size(); i++) {
        Point point = points.get(i);
        boolean inside = side.holds(point);
        if (inside != side.holds(previous)) kept.add(side.crossing(previous, point));
        if (inside) kept.add(point);
        previous = point;
      }
      return kept.size() < 3 ? null : new Area(kept);
    }
    public Shape map(UnaryOperator<Point> function) { return new Area(listMap(points, function)); }
    public void encode(Encoder encoder) {
      Point first = points.get(0);
      double twice = 0;
      for (int i = 2; i < points.size(); i++) {
        Point a = points.get(i - 1).minus(first), b = points.get(i).minus(first);
        twice += a.x * b.y - a.y * b.x;
      }
      if (twice > -20000 && twice < 20000) return;
      for (int i = 0; i < points.size(); i++) encoder.emit(i == 0 ? 1 : 2, points.get(i));
      encoder.emit(7, first);
    }
  }

  record Group(ArrayList<Shape> parts) implements Shape {
    public Shape clip(Side side) {
      ArrayList<Shape> kept = new ArrayList<>();
      for (int i = 0; i < parts.size(); i++) {
        Shape part = parts.get(i).clip(side);
        if (part != null) kept.add(part);
      }
      return groupOf(kept);
    }
    public Shape map(UnaryOperator<Point> function) {
      ArrayList<Shape> mapped = new ArrayList<>();
      for (int i = 0; i < parts.size(); i++) mapped.add(parts.get(i).map(function));
      return new Group(mapped);
    }
    public void encode(Encoder encoder) { for (int i = 0; i < parts.size(); i++) parts.get(i).encode(encoder); }
  }

  static long cut(Shape shape, int level, Encoder encoder) {
    shape.encode(encoder);
    long tiles = 1;
    if (level + 1 == ZOOMS) return tiles;
    for (int column = 0; column < 2; column++) {
      Shape half = shape.clip(column != 0 ? new East(EXTENT / 2) : new West(EXTENT / 2));
      for (int row = 0; half != null && row < 2; row++) {
        Shape quarter = half.clip(row != 0 ? new South(EXTENT / 2) : new North(EXTENT / 2));
        if (quarter == null) continue;
        Point origin = new Point(column * EXTENT / 2, row * EXTENT / 2);
        tiles += cut(quarter.map(point -> point.minus(origin).times(2)), level + 1, encoder);
      }
    }
    return tiles;
  }

  static Point randomPoint(Random random, int low, int span) { return new Point(low + random.below(span), low + random.below(span)); }

  static Shape randomFeature(Random random) {
    int kind = random.below(5);
    Point at = randomPoint(random, 400, EXTENT - 800);
    if (kind == 0) return new Marker(at);
    ArrayList<Point> points = new ArrayList<>();
    if (kind < 3) {
      for (int count = 4 + random.below(24); count > 0; count--) {
        points.add(at);
        at = at.plus(randomPoint(random, -150, 301));
      }
      return new Road(points);
    }
    Point spoke = randomPoint(random, 20, 200);
    for (int i = 0; i < 10; i++) {
      points.add(at.plus(spoke.times(1 + random.below(50) / 100.0)));
      spoke = new Point(0.8 * spoke.x - 0.6 * spoke.y, 0.6 * spoke.x + 0.8 * spoke.y);
    }
    return new Area(points);
  }

  static void run(long n) {
    Random random = new Random(107);
    Encoder encoder = new Encoder();
    long tiles = 0;
    for (long done = 0; done < n;) {
      ArrayList<Shape> features = new ArrayList<>();
      for (; features.size() < BATCH && done < n; done++) features.add(randomFeature(random));
      tiles += cut(groupOf(features), 0, encoder);
    }
    System.out.println(tiles);
    System.out.println(encoder.commands);
    System.out.println(encoder.digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
