// The Java twin of scattered_stores.c.
public final class scattered_stores {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  record Account(long balance, long version) {}

  static void run(long n) {
    Random random = new Random(83);
    Account[] accounts = new Account[(int) n];
    for (int i = 0; i < accounts.length; i++) accounts[i] = new Account(i % 1000, 0);
    for (long update = 0; update < n; update++) {
      int index = random.below(accounts.length);
      Account old = accounts[index];
      accounts[index] = new Account(old.balance + random.below(201) - 100, old.version + 1);
    }
    long total = 0, digest = 0;
    for (Account account : accounts) {
      total += account.balance;
      digest = digest * 31 + account.version;
    }
    System.out.println(total);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
