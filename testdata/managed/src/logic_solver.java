// The Java twin of logic_solver.c.
import java.util.ArrayList;
import java.util.List;

public final class logic_solver {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int EMPTY = 0, CONS = 1, APPEND = 2, REVERSE = 3, SELECT = 4, PERMUTE = 5, FUNCTORS = 6;
  static final int CLAUSE_VARIABLES = 5;

  interface Term {
    default Term instantiate(Term[] frame) { return this; }
    long digest();
  }

  record Constant(int value) implements Term {
    public long digest() { return value; }
  }

  static final class Variable implements Term {
    Term binding;
    public long digest() { return binding != null ? binding.digest() : -1; }
  }

  record Parameter(int index) implements Term {
    public Term instantiate(Term[] frame) {
      if (frame[index] == null) frame[index] = new Variable();
      return frame[index];
    }
    public long digest() { throw new IllegalStateException(); }
  }

  record Compound(int functor, Term... arguments) implements Term {
    public Term instantiate(Term[] frame) {
      Term[] copies = new Term[arguments.length];
      for (int i = 0; i < copies.length; i++) copies[i] = arguments[i].instantiate(frame);
      return new Compound(functor, copies);
    }
    public long digest() {
      long digest = functor;
      for (int i = 0; i < arguments.length; i++) digest = digest * 37 + (i + 2) * arguments[i].digest();
      return digest;
    }
  }

  static Term term(int functor, Term... arguments) { return new Compound(functor, arguments); }
  static Term cons(Term head, Term tail) { return term(CONS, head, tail); }

  record Goals(Term first, Goals rest) {}
  record Clause(Term head, Goals body) {}

  static Term resolve(Term term) {
    while (term instanceof Variable variable && variable.binding != null) term = variable.binding;
    return term;
  }

  static Goals prepend(Goals body, Term[] frame, Goals rest) {
    return body == null ? rest : new Goals(body.first.instantiate(frame), prepend(body.rest, frame, rest));
  }

  static final class Solver {
    final List<List<Clause>> clauses = new ArrayList<>();
    final ArrayList<Variable> trail = new ArrayList<>();
    long inferences, solutions, digest;

    boolean bind(Variable unbound, Term value) {
      unbound.binding = value;
      trail.add(unbound);
      return true;
    }

    boolean unify(Term a, Term b) {
      a = resolve(a);
      b = resolve(b);
      if (a == b) return true;
      if (a instanceof Variable unbound) return bind(unbound, b);
      if (b instanceof Variable unbound) return bind(unbound, a);
      if (a instanceof Constant x) return b instanceof Constant y && x.value == y.value;
      if (!(b instanceof Compound y)) return false;
      Compound x = (Compound) a;
      if (x.functor != y.functor || x.arguments.length != y.arguments.length) return false;
      for (int i = 0; i < x.arguments.length; i++)
        if (!unify(x.arguments[i], y.arguments[i])) return false;
      return true;
    }

    void solve(Goals pending, Term query) {
      if (pending == null) {
        solutions++;
        digest = digest * 31 + query.digest();
        return;
      }
      List<Clause> candidates = clauses.get(((Compound) pending.first).functor);
      for (int i = 0; i < candidates.size(); i++) {
        Clause clause = candidates.get(i);
        Term[] frame = new Term[CLAUSE_VARIABLES];
        int mark = trail.size();
        if (unify(clause.head.instantiate(frame), pending.first)) {
          inferences++;
          solve(prepend(clause.body, frame, pending.rest), query);
        }
        while (trail.size() > mark) trail.removeLast().binding = null;
      }
    }

    void ask(Term query) { solve(new Goals(query, null), query); }
    void define(Term head, Goals body) { clauses.get(((Compound) head).functor).add(new Clause(head, body)); }
  }

  static Term randomList(Random random, long length) {
    Term list = new Constant(EMPTY);
    for (int i = 0; i < length; i++) list = cons(new Constant(1 + random.below(99)), list);
    return list;
  }

  static void run(long n) {
    Solver solver = new Solver();
    for (int i = 0; i < FUNCTORS; i++) solver.clauses.add(new ArrayList<>());
    Term empty = new Constant(EMPTY), h = new Parameter(0), t = new Parameter(1);
    Term l = new Parameter(2), r = new Parameter(3), x = new Parameter(4);
    solver.define(term(APPEND, empty, l, l), null);
    solver.define(term(APPEND, cons(h, t), l, cons(h, r)), new Goals(term(APPEND, t, l, r), null));
    solver.define(term(REVERSE, empty, empty), null);
    solver.define(term(REVERSE, cons(h, t), r),
        new Goals(term(REVERSE, t, l), new Goals(term(APPEND, l, cons(h, empty), r), null)));
    solver.define(term(SELECT, x, cons(x, t), t), null);
    solver.define(term(SELECT, x, cons(h, t), cons(h, r)), new Goals(term(SELECT, x, t, r), null));
    solver.define(term(PERMUTE, empty, empty), null);
    solver.define(term(PERMUTE, l, cons(h, t)), new Goals(term(SELECT, h, l, r), new Goals(term(PERMUTE, r, t), null)));

    Random random = new Random(41);
    for (long round = 0; round < n; round++) {
      solver.ask(term(REVERSE, randomList(random, 4 + round % 23), new Variable()));
      solver.ask(term(APPEND, new Variable(), new Variable(), randomList(random, 4 + round % 31)));
      solver.ask(term(PERMUTE, randomList(random, 2 + round % 4), new Variable()));
    }
    System.out.println(solver.inferences);
    System.out.println(solver.solutions);
    System.out.println(solver.digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
