// The Java twin of register_colours.c.
import java.util.ArrayList;
import java.util.Iterator;
import java.util.function.Consumer;

public final class register_colours {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int REGISTERS = 12;

  static final class BitSet implements Iterable<Long> {
    final long[] words;
    BitSet(int size) { words = new long[(size + 63) >> 6]; }
    boolean has(int bit) { return (words[bit >> 6] >> bit & 1) != 0; }
    void add(int bit) { words[bit >> 6] |= 1L << bit; }
    void remove(int bit) { words[bit >> 6] &= ~(1L << bit); }
    boolean addAll(BitSet other) {
      boolean grew = false;
      for (int i = 0; i < other.words.length; i++) {
        long both = words[i] | other.words[i];
        grew |= both != words[i];
        words[i] = both;
      }
      return grew;
    }
    public Iterator<Long> iterator() {
      return new Iterator<>() {
        long word;
        int index;
        public boolean hasNext() {
          while (word == 0 && index < words.length) word = words[index++];
          return word != 0;
        }
        public Long next() {
          if (!hasNext()) throw new IllegalStateException();
          long bit = (index - 1) * 64 + Long.numberOfTrailingZeros(word);
          word &= word - 1;
          return bit;
        }
      };
    }
  }

  static final class Variable {
    BitSet rivals;
    final int id;
    int weight, colour = -1;
    Variable(int id) { this.id = id; }
  }

  interface Instruction {
    Variable result();
    void eachUse(Consumer<Variable> consumer);
  }
  record Constant(Variable result) implements Instruction { public void eachUse(Consumer<Variable> consumer) {} }
  record Move(Variable result, Variable from) implements Instruction {
    public void eachUse(Consumer<Variable> consumer) { consumer.accept(from); }
  }
  record Binary(Variable left, Variable right, Variable result) implements Instruction {
    public void eachUse(Consumer<Variable> consumer) { consumer.accept(left); consumer.accept(right); }
  }
  record Store(Variable address, Variable value) implements Instruction {
    public Variable result() { return null; }
    public void eachUse(Consumer<Variable> consumer) { consumer.accept(address); consumer.accept(value); }
  }
  record Call(ArrayList<Variable> arguments, Variable result) implements Instruction {
    public void eachUse(Consumer<Variable> consumer) { for (Variable argument : arguments) consumer.accept(argument); }
  }

  static final class Block {
    final ArrayList<Instruction> code = new ArrayList<>();
    final ArrayList<Block> predecessors = new ArrayList<>();
    BitSet liveOut;
    int weight = 1;
    boolean queued;
  }

  static final class Procedure {
    final ArrayList<Block> blocks = new ArrayList<>();
    final ArrayList<Variable> variables = new ArrayList<>();

    Variable fresh() {
      Variable variable = new Variable(variables.size());
      variables.add(variable);
      return variable;
    }
    Variable recent(Random random) {
      int count = variables.size(), reach = random.below(6) == 0 || count < 5 ? count : 5;
      return variables.get(count - 1 - random.below(reach));
    }
    Instruction randomInstruction(Random random) {
      int kind = variables.isEmpty() ? 0 : random.below(8);
      if (kind == 0) return new Constant(fresh());
      if (kind == 1) return new Move(recent(random), recent(random));
      if (kind == 2) return new Store(recent(random), recent(random));
      if (kind > 3) return new Binary(recent(random), recent(random), fresh());
      ArrayList<Variable> arguments = new ArrayList<>();
      for (int count = random.below(5); count > 0; count--) arguments.add(recent(random));
      return new Call(arguments, fresh());
    }
    Procedure(Random random) {
      for (int i = 0, count = 4 + random.below(28); i < count; i++) {
        Block block = new Block();
        for (int length = 2 + random.below(9); length > 0; length--) block.code.add(randomInstruction(random));
        if (i > 0) block.predecessors.add(blocks.get(i - 1));
        if (i > 3 && random.below(3) == 0) {
          Block head = blocks.get(i - 1 - random.below(4));
          head.predecessors.add(block);
          head.weight = block.weight = 8;
        }
        blocks.add(block);
      }
    }

    BitSet walkBack(Block block, boolean record) {
      BitSet live = new BitSet(variables.size());
      live.addAll(block.liveOut);
      for (int i = block.code.size() - 1; i >= 0; i--) {
        Instruction instruction = block.code.get(i);
        Variable result = instruction.result();
        if (result != null) live.remove(result.id);
        if (result != null && record)
          for (long id : live) {
            Variable other = variables.get((int) id);
            if (instruction instanceof Move move && move.from == other) continue;
            result.rivals.add(other.id);
            other.rivals.add(result.id);
          }
        instruction.eachUse(variable -> live.add(variable.id));
      }
      return live;
    }
    long findLiveness() {
      ArrayList<Block> work = new ArrayList<>();
      for (Block block : blocks) {
        block.liveOut = new BitSet(variables.size());
        block.queued = true;
        work.add(block);
      }
      long visits = 0;
      for (; !work.isEmpty(); visits++) {
        Block block = work.removeLast();
        block.queued = false;
        BitSet live = walkBack(block, false);
        for (Block before : block.predecessors)
          if (before.liveOut.addAll(live) && !before.queued) { before.queued = true; work.add(before); }
      }
      return visits;
    }
    void findRivals() {
      for (Variable variable : variables) variable.rivals = new BitSet(variables.size());
      for (Block block : blocks) {
        walkBack(block, true);
        int weight = block.weight;
        Consumer<Variable> weigh = variable -> variable.weight += weight;
        for (Instruction instruction : block.code) instruction.eachUse(weigh);
      }
    }
  }

  static ArrayList<Variable> heaviestFirst(ArrayList<Variable> variables) {
    ArrayList<Variable> sorted = new ArrayList<>();
    for (Variable variable : variables) {
      int at = sorted.size();
      sorted.add(variable);
      for (; at > 0 && sorted.get(at - 1).weight < variable.weight; at--) sorted.set(at, sorted.get(at - 1));
      sorted.set(at, variable);
    }
    return sorted;
  }

  static void run(long n) {
    Random random = new Random(113);
    long visits = 0, spilled = 0, digest = 0;
    for (long done = 0; done < n; done++) {
      Procedure procedure = new Procedure(random);
      visits += procedure.findLiveness();
      procedure.findRivals();
      for (Variable variable : heaviestFirst(procedure.variables)) {
        BitSet taken = new BitSet(REGISTERS);
        for (long id : variable.rivals) {
          Variable rival = procedure.variables.get((int) id);
          if (rival.colour >= 0) taken.add(rival.colour);
        }
        int colour = 0;
        while (colour < REGISTERS && taken.has(colour)) colour++;
        if (colour < REGISTERS) variable.colour = colour;
        else spilled++;
        digest = digest * 31 + colour;
      }
    }
    System.out.println(visits);
    System.out.println(spilled);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
