// The Java twin of event_simulation.c.
import java.util.ArrayList;
import java.util.Comparator;

public final class event_simulation {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int STATIONS = 24, JOBS = 300;

  static final class Heap<T> {
    final ArrayList<T> items = new ArrayList<>();
    final Comparator<T> order;
    Heap(Comparator<T> order) { this.order = order; }
    void add(T item) {
      int at = items.size();
      items.add(item);
      while (at > 0) {
        T parent = items.get((at - 1) / 2);
        if (order.compare(item, parent) >= 0) break;
        items.set(at, parent);
        at = (at - 1) / 2;
      }
      items.set(at, item);
    }
    T take() {
      T least = items.get(0), last = items.removeLast();
      if (items.isEmpty()) return least;
      int at = 0;
      for (int child; (child = 2 * at + 1) < items.size(); at = child) {
        if (child + 1 < items.size() && order.compare(items.get(child + 1), items.get(child)) < 0) child++;
        if (order.compare(last, items.get(child)) <= 0) break;
        items.set(at, items.get(child));
      }
      items.set(at, last);
      return least;
    }
  }

  interface Action { void fire(World world); }
  record Event(Action action, double time, long serial) {}

  static final class Job {
    double queued, work;
    final int priority;
    int visits;
    Job(Random random) { priority = random.below(4); visits = 1 + random.below(8); }
  }

  static int compareDoubles(double a, double b) { return a < b ? -1 : a > b ? 1 : 0; }

  record ByTime() implements Comparator<Event> {
    public int compare(Event a, Event b) {
      int order = compareDoubles(a.time, b.time);
      return order != 0 ? order : Long.compare(a.serial, b.serial);
    }
  }
  record ByArrival() implements Comparator<Job> {
    public int compare(Job a, Job b) { return compareDoubles(a.queued, b.queued); }
  }
  record ByWork() implements Comparator<Job> {
    public int compare(Job a, Job b) { return compareDoubles(a.work, b.work); }
  }
  record ByPriority() implements Comparator<Job> {
    public int compare(Job a, Job b) {
      int order = b.priority - a.priority;
      return order != 0 ? order : compareDoubles(a.queued, b.queued);
    }
  }

  static final class Station {
    final Heap<Job> waiting;
    double speed = 1;
    int idle = 3;
    Station(Comparator<Job> order) { waiting = new Heap<>(order); }
  }

  static final class World {
    final Heap<Event> agenda = new Heap<>(new ByTime());
    final Station[] stations = new Station[STATIONS];
    final Random random = new Random(37);
    double now, waited;
    long scheduled, finished;
    double draw(double mean) { return mean * (1 + random.below(2000)) / 1000; }
    void schedule(double delay, Action action) { agenda.add(new Event(action, now + delay, scheduled++)); }
    void route(Job job) {
      Station station = stations[random.below(STATIONS)];
      schedule(draw(2), new Arrive(station, job));
    }
    void serve(Station station) {
      if (station.idle == 0 || station.waiting.items.isEmpty()) return;
      Job job = station.waiting.take();
      station.idle--;
      waited += now - job.queued;
      schedule(job.work / station.speed, new Depart(station, job));
    }
  }

  record Arrive(Station station, Job job) implements Action {
    public void fire(World world) {
      job.queued = world.now;
      job.work = world.draw(1);
      station.waiting.add(job);
      world.serve(station);
    }
  }
  record Depart(Station station, Job job) implements Action {
    public void fire(World world) {
      station.idle++;
      world.serve(station);
      if (--job.visits > 0) world.route(job);
      else { world.finished++; world.route(new Job(world.random)); }
    }
  }
  record SlowDown(Station station) implements Action {
    public void fire(World world) {
      station.speed = 0.25;
      world.schedule(world.draw(3), new Recover(station));
    }
  }
  record Recover(Station station) implements Action {
    public void fire(World world) {
      station.speed = 1;
      world.schedule(world.draw(20), new SlowDown(station));
    }
  }

  static void run(long n) {
    World world = new World();
    for (int i = 0; i < STATIONS; i++) {
      Station station = new Station(i % 3 == 0 ? new ByArrival() : i % 3 == 1 ? new ByWork() : new ByPriority());
      world.stations[i] = station;
      world.schedule(world.draw(20), new SlowDown(station));
    }
    for (int i = 0; i < JOBS; i++) world.route(new Job(world.random));
    for (long i = 0; i < n; i++) {
      Event event = world.agenda.take();
      world.now = event.time;
      event.action.fire(world);
    }
    System.out.println(world.scheduled);
    System.out.println(world.finished);
    System.out.println((long) (world.now * 1000));
    System.out.println((long) (world.waited * 1000));
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
