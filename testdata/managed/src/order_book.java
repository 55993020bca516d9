// The Java twin of order_book.c.
import java.util.ArrayList;
import java.util.List;

public final class order_book {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int HEIGHT = 6, BOOKS = 8, TRADERS = 64, OPEN = 4096;

  record Box(long value) {
    public boolean equals(Object other) { return other instanceof Box box && box.value == value; }
  }

  interface Ordering<K> { boolean before(K a, K b); }
  record Ascending() implements Ordering<Box> {
    public boolean before(Box a, Box b) { return a.value < b.value; }
  }
  record Descending() implements Ordering<Box> {
    public boolean before(Box a, Box b) { return a.value > b.value; }
  }

  record Entry<K, V>(K key, V value, Entry<K, V>[] next) {
    @SuppressWarnings("unchecked")
    Entry(K key, V value, int height) { this(key, value, (Entry<K, V>[]) new Entry<?, ?>[height]); }
  }

  static final class SkipMap<K, V> {
    final Entry<K, V> head = new Entry<>(null, null, HEIGHT);
    final Ordering<K> ordering;
    final Random random = new Random(5);
    SkipMap(Ordering<K> ordering) { this.ordering = ordering; }

    Entry<K, V> lastBefore(Entry<K, V> at, int lane, K key) {
      for (Entry<K, V> next; (next = at.next[lane]) != null && ordering.before(next.key, key);) at = next;
      return at;
    }
    V get(K key) {
      Entry<K, V> at = head;
      for (int lane = HEIGHT - 1; lane >= 0; lane--) at = lastBefore(at, lane, key);
      Entry<K, V> found = at.next[0];
      return found != null && key.equals(found.key) ? found.value : null;
    }
    void insert(K key, V value) {
      int height = 1;
      while (height < HEIGHT && random.below(3) == 0) height++;
      Entry<K, V> entry = new Entry<>(key, value, height), at = head;
      for (int lane = HEIGHT - 1; lane >= 0; lane--) {
        at = lastBefore(at, lane, key);
        if (lane < height) { entry.next[lane] = at.next[lane]; at.next[lane] = entry; }
      }
    }
    void remove(K key) {
      Entry<K, V> at = head;
      for (int lane = HEIGHT - 1; lane >= 0; lane--) {
        at = lastBefore(at, lane, key);
        Entry<K, V> next = at.next[lane];
        if (next != null && key.equals(next.key)) at.next[lane] = next.next[lane];
      }
    }
    V first() {
      Entry<K, V> first = head.next[0];
      return first != null ? first.value : null;
    }
  }

  static final class Trader { long cash, shares; }
  static final class Level { Order first, last; int price; }
  static final class Book {
    final SkipMap<Box, Level> bids = new SkipMap<>(new Descending()), asks = new SkipMap<>(new Ascending());
    int lastPrice;
    SkipMap<Box, Level> side(boolean buys) { return buys ? bids : asks; }
  }
  static final class Order { Trader trader; Book book; Level level; Order earlier, later; int quantity; boolean buys; }
  record Trade(Trader buyer, Trader seller, int price, int quantity) {}
  static final class Exchange {
    final Book[] books = new Book[BOOKS];
    final Trader[] traders = new Trader[TRADERS];
    final Order[] open = new Order[OPEN];
    final List<Listener> listeners = new ArrayList<>();
    int placed;
  }

  interface Listener { void traded(Trade trade); long summary(); }
  static final class Clearing implements Listener {
    long fees;
    public void traded(Trade trade) {
      long value = (long) trade.price * trade.quantity, fee = value / 1000;
      trade.buyer.cash -= value + fee; trade.buyer.shares += trade.quantity;
      trade.seller.cash += value; trade.seller.shares -= trade.quantity;
      fees += fee;
    }
    public long summary() { return fees; }
  }
  static final class Candles implements Listener {
    long ranges;
    int low, high, count;
    public void traded(Trade trade) {
      if (count == 0 || trade.price < low) low = trade.price;
      if (count == 0 || trade.price > high) high = trade.price;
      if (++count == 20) { ranges += high - low; count = 0; }
    }
    public long summary() { return ranges; }
  }
  static final class Ticker implements Listener {
    double average;
    public void traded(Trade trade) { average += (trade.price - average) * 0.05; }
    public long summary() { return (long) (average * 1000); }
  }

  static void withdraw(Order order) {
    if (order == null || order.level == null) return;
    Level level = order.level;
    if (order.earlier != null) order.earlier.later = order.later;
    else level.first = order.later;
    if (order.later != null) order.later.earlier = order.earlier;
    else level.last = order.earlier;
    order.level = null; order.earlier = null; order.later = null;
    if (level.first == null) order.book.side(order.buys).remove(new Box(level.price));
  }

  static void match(Exchange exchange, Order order, int limit) {
    while (order.quantity > 0) {
      Level best = order.book.side(!order.buys).first();
      if (best == null || (order.buys ? best.price > limit : best.price < limit)) return;
      Order resting = best.first;
      Trade trade = new Trade((order.buys ? order : resting).trader, (order.buys ? resting : order).trader,
          best.price, Math.min(order.quantity, resting.quantity));
      order.quantity -= trade.quantity; resting.quantity -= trade.quantity; order.book.lastPrice = trade.price;
      if (resting.quantity == 0) withdraw(resting);
      for (int i = 0; i < exchange.listeners.size(); i++) exchange.listeners.get(i).traded(trade);
    }
  }

  static void place(Exchange exchange, Order order, int price) {
    match(exchange, order, price);
    if (order.quantity == 0) return;
    int slot = exchange.placed++ % OPEN;
    withdraw(exchange.open[slot]);
    exchange.open[slot] = order;
    SkipMap<Box, Level> levels = order.book.side(order.buys);
    Level level = levels.get(new Box(price));
    if (level == null) {
      level = new Level();
      level.price = price;
      levels.insert(new Box(price), level);
    }
    order.level = level; order.earlier = level.last;
    if (level.last != null) level.last.later = order;
    else level.first = order;
    level.last = order;
  }

  interface Request { void apply(Exchange exchange); }
  record Limit(Order order, int price) implements Request {
    public void apply(Exchange exchange) { place(exchange, order, price); }
  }
  record Immediate(Order order, int price) implements Request {
    public void apply(Exchange exchange) { match(exchange, order, price); }
  }
  record Cancel(int slot, int step) implements Request {
    public void apply(Exchange exchange) { withdraw(exchange.open[slot]); }
  }
  record Improve(int slot, int step) implements Request {
    public void apply(Exchange exchange) {
      Order order = exchange.open[slot];
      if (order == null || order.level == null) return;
      int price = order.level.price + (order.buys ? step : -step);
      withdraw(order);
      exchange.open[slot] = null;
      place(exchange, order, price);
    }
  }

  static Request randomRequest(Exchange exchange, Random random) {
    int kind = random.below(10);
    if (kind < 3) {
      int slot = random.below(OPEN), step = 1 + random.below(10);
      return kind < 2 ? new Cancel(slot, step) : new Improve(slot, step);
    }
    Order order = new Order();
    order.trader = exchange.traders[random.below(TRADERS)]; order.book = exchange.books[random.below(BOOKS)];
    order.quantity = 1 + random.below(100); order.buys = random.below(2) == 0;
    int margin = kind == 3 ? -30 : random.below(60) - 10;
    int price = order.book.lastPrice + (order.buys ? -margin : margin);
    return kind == 3 ? new Immediate(order, price) : new Limit(order, price);
  }

  static void run(long n) {
    Random random = new Random(101);
    Exchange exchange = new Exchange();
    for (int i = 0; i < BOOKS; i++) {
      exchange.books[i] = new Book();
      exchange.books[i].lastPrice = 50000 + 1000 * i;
    }
    for (int i = 0; i < TRADERS; i++) exchange.traders[i] = new Trader();
    exchange.listeners.add(new Clearing());
    exchange.listeners.add(new Candles());
    exchange.listeners.add(new Ticker());
    for (long i = 0; i < n; i++) randomRequest(exchange, random).apply(exchange);
    for (Listener listener : exchange.listeners) System.out.println(listener.summary());
    long digest = 0;
    for (Trader trader : exchange.traders) digest = digest * 31 + trader.cash + trader.shares;
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
