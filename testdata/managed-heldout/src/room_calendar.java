// The Java twin of room_calendar.c.
import java.util.ArrayList;
import java.util.Iterator;
import java.util.function.Predicate;

public final class room_calendar {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int ROOMS = 4, DAYS = 366, HOLIDAYS = 8, SERIES_A_YEAR = 60;

  static boolean isLeap(int year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }
  static int monthLength(int year, int month) {
    return switch (month) {
      case 2 -> isLeap(year) ? 29 : 28;
      case 4, 6, 9, 11 -> 30;
      default -> 31;
    };
  }

  record Date(int year, int month, int day) {
    Date { if (month < 1 || month > 12 || day < 1 || day > monthLength(year, month)) throw new IllegalArgumentException(); }
    int compareTo(Date b) { return year != b.year ? year - b.year : month != b.month ? month - b.month : day - b.day; }
    public boolean equals(Object other) { return other instanceof Date date && compareTo(date) == 0; }
    long number() {
      long y = year - (month < 3 ? 1 : 0), m = (month + 9) % 12;
      return y * 365 + y / 4 - y / 100 + y / 400 + (153 * m + 2) / 5 + day;
    }
    int weekday() { return (int) ((number() + 1) % 7); }
    Date plusMonths(int months) {
      int total = year * 12 + month - 1 + months, y = total / 12, m = total % 12 + 1;
      return new Date(y, m, Math.min(day, monthLength(y, m)));
    }
    Date withDay(int d) { return new Date(year, month, d); }
    Date plusDays(int days) {
      Date date = this;
      int d = day + days;
      for (int length; d > (length = monthLength(date.year, date.month)); d -= length) date = date.plusMonths(1);
      return date.withDay(d);
    }
  }

  interface Adjuster { Date adjust(Date date); }
  record Days(int count) implements Adjuster { public Date adjust(Date date) { return date.plusDays(count); } }
  record Months(int count) implements Adjuster { public Date adjust(Date date) { return date.plusMonths(count); } }
  record NthWeekday(int week, int weekday) implements Adjuster {
    public Date adjust(Date date) {
      Date first = date.plusMonths(1).withDay(1);
      return first.plusDays((weekday - first.weekday() + 7) % 7 + 7 * week);
    }
  }

  record OnWeekdays(int mask) implements Predicate<Date> {
    public boolean test(Date date) { return (mask >> date.weekday() & 1) != 0; }
  }
  record NotAmong<T>(ArrayList<T> items) implements Predicate<T> {
    public boolean test(T item) { return !items.contains(item); }
  }

  static final class Recurrence implements Iterator<Date> {
    Date current;
    final Date last;
    final Adjuster step;
    Recurrence(Date first, Date last, Adjuster step) { current = first; this.last = last; this.step = step; }
    public boolean hasNext() { return current.compareTo(last) <= 0; }
    public Date next() { Date date = current; current = step.adjust(date); return date; }
  }
  static final class Filtered<T> implements Iterator<T> {
    final Iterator<T> source;
    final Predicate<T> keep;
    T ready;
    Filtered(Iterator<T> source, Predicate<T> keep) { this.source = source; this.keep = keep; }
    public boolean hasNext() {
      while (ready == null && source.hasNext()) {
        T item = source.next();
        if (keep.test(item)) ready = item;
      }
      return ready != null;
    }
    public T next() {
      if (!hasNext()) throw new IllegalStateException();
      T item = ready;
      ready = null;
      return item;
    }
  }
  static final class Limited<T> implements Iterator<T> {
    final Iterator<T> source;
    int left;
    Limited(Iterator<T> source, int left) { this.source = source; this.left = left; }
    public boolean hasNext() { return left > 0 && source.hasNext(); }
    public T next() { left--; return source.next(); }
  }

  static Adjuster randomStep(Random random) {
    int kind = random.below(5);
    if (kind == 0) return new NthWeekday(random.below(4), random.below(5));
    int count = (kind > 2 ? 7 : 1) * (1 + random.below(2));
    return kind == 1 ? new Months(count) : new Days(count);
  }

  static Iterator<Date> randomSeries(Random random, int year, ArrayList<Date> holidays) {
    Date first = new Date(year, 1, 1).plusDays(random.below(200));
    Iterator<Date> dates = new Recurrence(first, new Date(year, 12, 31), randomStep(random));
    if (random.below(3) > 0) dates = new Filtered<>(dates, new OnWeekdays(31 & ~(1 << random.below(8))));
    if (random.below(2) > 0) dates = new Filtered<>(dates, new NotAmong<>(holidays));
    return random.below(3) > 0 ? dates : new Limited<>(dates, 5 + random.below(40));
  }

  record Slot(long start, long end) {
    static Slot on(Date date, int minute, int length) {
      long start = date.number() * 1440 + minute;
      return new Slot(start, start + length);
    }
  }

  record Room(ArrayList<Slot>[] days, long firstDay) {
    boolean tryBook(Slot slot) {
      int day = (int) (slot.start / 1440 - firstDay);
      ArrayList<Slot> booked = days[day];
      if (booked == null) days[day] = booked = new ArrayList<>();
      for (int i = 0; i < booked.size(); i++) {
        Slot other = booked.get(i);
        if (slot.start < other.end && other.start < slot.end) return false;
      }
      return booked.add(slot);
    }
  }

  @SuppressWarnings("unchecked")
  static void run(long n) {
    Random random = new Random(101);
    long booked = 0, refused = 0, digest = 0;
    for (long done = 0; done < n;) {
      int year = 1990 + random.below(120);
      ArrayList<Date> holidays = new ArrayList<>();
      for (int i = 0; i < HOLIDAYS; i++) holidays.add(new Date(year, 1, 1).plusDays(random.below(365)));
      Room[] rooms = new Room[ROOMS];
      for (int i = 0; i < ROOMS; i++) rooms[i] = new Room(new ArrayList[DAYS], new Date(year, 1, 1).number());
      for (int series = 0; series < SERIES_A_YEAR && done < n; series++, done++) {
        int minute = 540 + 30 * random.below(10), length = 30 + 30 * random.below(5);
        for (Iterator<Date> dates = randomSeries(random, year, holidays); dates.hasNext();) {
          Slot slot = Slot.on(dates.next(), minute, length);
          int room = 0;
          while (room < rooms.length && !rooms[room].tryBook(slot)) room++;
          if (room == rooms.length) refused++;
          else { booked++; digest = digest * 31 + slot.start + room; }
        }
      }
    }
    System.out.println(booked);
    System.out.println(refused);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
