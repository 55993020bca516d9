// The Java twin of widget_layout.c.
import java.util.ArrayList;
import java.util.List;

public final class widget_layout {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int CARDS = 12, GLYPHS = 64;

  static double larger(double a, double b) { return a > b ? a : b; }
  static double smaller(double a, double b) { return a < b ? a : b; }

  record Box(long value) {}
  record Size(double width, double height) {}
  record Offset(double x, double y) {
    Offset plus(Offset other) { return new Offset(x + other.x, y + other.y); }
  }
  record Limits(double leastWidth, double mostWidth) {
    Size constrain(Size wish) { return new Size(smaller(larger(wish.width, leastWidth), mostWidth), wish.height); }
  }

  static final class Frame {
    final Size size;
    Offset offset = new Offset(0, 0);
    final List<Frame> children;
    final int ink;
    Frame(Size size, List<Frame> children, int ink) { this.size = size; this.children = children; this.ink = ink; }
  }

  record Post(byte[] title, int[] tags, int likes) {}
  record Model(Post[] posts, float[] font) {}

  interface Widget {
    Frame layout(Limits within);
    default Box flex() { return null; }
  }
  record Label(byte[] letters, float[] font) implements Widget {
    public Frame layout(Limits within) {
      double line = 0, widest = 0, height = 14;
      for (byte letter : letters) {
        double advance = font[letter];
        if (line + advance > within.mostWidth) { line = 0; height += 14; }
        line += advance; widest = larger(widest, line);
      }
      return new Frame(within.constrain(new Size(widest, height)), null, 1);
    }
  }
  record Icon(Size size, int ink) implements Widget {
    public Frame layout(Limits within) { return new Frame(within.constrain(size), null, ink); }
  }
  record Padding(int amount, Widget child) implements Widget {
    public Frame layout(Limits within) {
      double both = 2 * amount;
      Frame inner = child.layout(new Limits(larger(0, within.leastWidth - both), larger(0, within.mostWidth - both)));
      inner.offset = new Offset(amount, amount);
      List<Frame> frames = new ArrayList<>();
      frames.add(inner);
      return new Frame(within.constrain(new Size(inner.size.width + both, inner.size.height + both)), frames, 2);
    }
  }
  record Expanded(int amount, Widget child) implements Widget {
    public Frame layout(Limits within) { return child.layout(within); }
    public Box flex() { return new Box(amount); }
  }
  record Column(List<Widget> children) implements Widget {
    public Frame layout(Limits within) {
      List<Frame> frames = new ArrayList<>();
      double width = 0, y = 0;
      for (int i = 0; i < children.size(); i++) {
        Frame frame = children.get(i).layout(new Limits(0, within.mostWidth));
        frame.offset = new Offset(0, y);
        frames.add(frame);
        y += frame.size.height; width = larger(width, frame.size.width);
      }
      return new Frame(within.constrain(new Size(width, y)), frames, 0);
    }
  }
  record Row(List<Widget> children) implements Widget {
    public Frame layout(Limits within) {
      List<Frame> frames = new ArrayList<>();
      double spare = within.mostWidth, x = 0, height = 0;
      long shares = 0;
      for (int i = 0; i < children.size(); i++) {
        Box flex = children.get(i).flex();
        Frame frame = flex != null ? null : children.get(i).layout(new Limits(0, spare));
        if (flex != null) shares += flex.value;
        else spare -= frame.size.width;
        frames.add(frame);
      }
      for (int i = 0; i < frames.size(); i++) {
        if (frames.get(i) == null) {
          double width = spare * children.get(i).flex().value / shares;
          frames.set(i, children.get(i).layout(new Limits(width, width)));
        }
        height = larger(height, frames.get(i).size.height);
      }
      for (int i = 0; i < frames.size(); i++) {
        Frame frame = frames.get(i);
        frame.offset = new Offset(x, (height - frame.size.height) / 2);
        x += frame.size.width;
      }
      return new Frame(within.constrain(new Size(x, height)), frames, 0);
    }
  }
  record Flow(List<Widget> children) implements Widget {
    public Frame layout(Limits within) {
      List<Frame> frames = new ArrayList<>();
      Offset pen = new Offset(0, 0);
      double bottom = 0;
      for (int i = 0; i < children.size(); i++) {
        Frame frame = children.get(i).layout(new Limits(0, within.mostWidth));
        if (pen.x + frame.size.width > within.mostWidth) pen = new Offset(0, bottom);
        frame.offset = pen;
        frames.add(frame);
        bottom = larger(bottom, pen.y + frame.size.height);
        pen = pen.plus(new Offset(frame.size.width, 0));
      }
      return new Frame(new Size(within.mostWidth, bottom), frames, 0);
    }
  }

  static List<Widget> generate(int count, Builder builder) {
    List<Widget> children = new ArrayList<>();
    for (int i = 0; i < count; i++) children.add(builder.build(i));
    return children;
  }

  static byte[] digits(int number) {
    int length = 1;
    for (int rest = number; rest >= 10; rest /= 10) length++;
    byte[] letters = new byte[length];
    for (int i = length - 1; i >= 0; i--, number /= 10) letters[i] = (byte) (number % 10);
    return letters;
  }

  // Classes rather than lambdas, so that no bootstrapping is timed.
  interface Builder { Widget build(int index); }
  record Tag(Model model, Post post) implements Builder {
    public Widget build(int index) {
      int tag = post.tags[index];
      return tag % 3 == 0 ? new Icon(new Size(16 + tag % 40, 16), 3) : new Padding(3, new Label(digits(tag), model.font));
    }
  }
  record Body(Model model, Post post) implements Builder {
    public Widget build(int index) {
      return index == 0 ? new Label(post.title, model.font) : new Flow(generate(post.tags.length, new Tag(model, post)));
    }
  }
  record Part(Model model, Post post) implements Builder {
    public Widget build(int index) {
      if (index == 0) return new Icon(new Size(48, 48), 4);
      if (index == 1) return new Expanded(4, new Column(generate(2, new Body(model, post))));
      return new Expanded(1, new Label(digits(post.likes), model.font));
    }
  }
  record Card(Model model) implements Builder {
    public Widget build(int index) {
      Post post = model.posts[index];
      return new Padding(8, new Row(generate(post.likes % 4 == 0 ? 2 : 3, new Part(model, post))));
    }
  }

  record Stroke(Offset at, Size size, int ink) {}

  static void paint(Frame frame, Offset origin, double bottom, List<Stroke> strokes) {
    Offset at = origin.plus(frame.offset);
    if (at.y > bottom || at.y + frame.size.height < 0) return;
    if (frame.ink != 0) strokes.add(new Stroke(at, frame.size, frame.ink));
    if (frame.children == null) return;
    for (int i = 0; i < frame.children.size(); i++) paint(frame.children.get(i), at, bottom, strokes);
  }

  static Post randomPost(Random random) {
    Post post = new Post(new byte[10 + random.below(50)], new int[random.below(8)], random.below(5000));
    for (int i = 0; i < post.title.length; i++) post.title[i] = (byte) random.below(GLYPHS);
    for (int i = 0; i < post.tags.length; i++) post.tags[i] = random.below(100000);
    return post;
  }

  static void run(long n) {
    Random random = new Random(127);
    Model model = new Model(new Post[CARDS], new float[GLYPHS]);
    for (int i = 0; i < GLYPHS; i++) model.font[i] = 4 + random.below(24) / 4.0f;
    for (int i = 0; i < CARDS; i++) model.posts[i] = randomPost(random);
    long painted = 0, digest = 0;
    for (long i = 0; i < n; i++) {
      int changed = random.below(CARDS), width = 240 + random.below(400), scroll = random.below(300);
      model.posts[changed] = randomPost(random);
      Frame root = new Column(generate(CARDS, new Card(model))).layout(new Limits(width, width));
      List<Stroke> strokes = new ArrayList<>();
      paint(root, new Offset(0, -scroll), 600, strokes);
      painted += strokes.size();
      for (int j = 0; j < strokes.size(); j++) {
        Stroke stroke = strokes.get(j);
        digest = digest * 31 + stroke.ink + (long) (stroke.at.x + stroke.at.y + stroke.size.width * stroke.size.height);
      }
    }
    System.out.println(painted);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
