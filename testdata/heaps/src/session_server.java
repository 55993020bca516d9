// The Java twin of session_server.c.
public final class session_server {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int KB = 1024, REQUESTS_PER_SLOT = 50;

  record Message(Message previous, byte[] body) {}

  static final class Session {
    Message latest;
    byte[] buffer;
    int requestsLeft, written;

    Session(Random random) {
      int kind = random.below(10);
      requestsLeft = 1 + random.below(kind < 6 ? 3 : kind < 9 ? 12 : 40);
      if (random.below(24) == 0) {
        int least = 8 * KB << random.below(5);
        buffer = new byte[least + random.below(least + 1)];
      }
    }

    long handle(Random random) {
      byte[] request = new byte[64 + random.below(448)];
      for (int i = 0; i < request.length; i += 32) request[i] = (byte) random.below(128);
      byte[] body = new byte[request.length / 4];
      for (int i = 0; i < body.length; i += 8) body[i] = request[4 * i];
      latest = new Message(latest, body);
      if (buffer != null)
        for (byte b : body) buffer[written++] = b;
      return request[32];
    }

    long close() {
      long digest = 0;
      for (Message message = latest; message != null; message = message.previous) digest = digest * 31 + message.body[8];
      if (buffer != null)
        for (int i = 0; i < buffer.length; i += KB) digest += buffer[i] + 1;
      return digest;
    }
  }

  static void run(long n) {
    Random random = new Random(97);
    Session[] sessions = new Session[(int) (n / REQUESTS_PER_SLOT + 1)];
    long replies = 0, closed = 0, digest = 0;
    for (long request = 0; request < n; request++) {
      int slot = random.below(sessions.length);
      Session session = sessions[slot];
      if (session == null) sessions[slot] = session = new Session(random);
      replies += session.handle(random);
      if (--session.requestsLeft == 0) { closed++; digest += session.close(); sessions[slot] = null; }
    }
    System.out.println(replies);
    System.out.println(closed);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
