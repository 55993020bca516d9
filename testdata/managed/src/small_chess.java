// The Java twin of small_chess.c.
import java.util.ArrayList;
import java.util.List;

public final class small_chess {
  static final class Random {
    long state;
    Random(long seed) { state = seed; }
    int below(int bound) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      return (int) ((state >>> 32) * bound >>> 32);
    }
  }

  static final int SIDE = 6, KING = 10000, INFINITE = 1000000, LONGEST_GAME = 60;

  record Square(int file, int rank) {
    Square step(Square by) {
      int f = file + by.file, r = rank + by.rank;
      return f >= 0 && f < SIDE && r >= 0 && r < SIDE ? new Square(f, r) : null;
    }
    int centrality() { return file * (SIDE - 1 - file) + rank * (SIDE - 1 - rank); }
  }
  record Piece(Kind kind, boolean white) {}

  static final class Board {
    final Piece[][] ranks = new Piece[SIDE][SIDE];
    final Kind queen = new Slider(900, 1, 2);
    long visited;
    Board() {
      Kind rook = new Slider(500, 1, 1), knight = new Leaper(280, 5, 5), king = new King(), pawn = new Pawn();
      for (int file = 0; file < SIDE; file++) {
        Kind kind = file == 2 ? queen : file == 3 ? king : file == 1 || file == 4 ? knight : rook;
        put(new Square(file, 0), new Piece(kind, true)); put(new Square(file, SIDE - 1), new Piece(kind, false));
        put(new Square(file, 1), new Piece(pawn, true)); put(new Square(file, SIDE - 2), new Piece(pawn, false));
      }
    }
    Piece at(Square at) { return ranks[at.rank][at.file]; }
    void put(Square at, Piece piece) { ranks[at.rank][at.file] = piece; }
    void eachPiece(Visitor visitor) {
      for (int rank = 0; rank < SIDE; rank++)
        for (int file = 0; file < SIDE; file++) {
          Square at = new Square(file, rank);
          Piece piece = at(at);
          if (piece != null) visitor.visit(piece, at);
        }
    }
  }

  static class Move {
    final Square from, to;
    final Piece piece, taken;
    Move(Square from, Square to, Piece piece, Piece taken) { this.from = from; this.to = to; this.piece = piece; this.taken = taken; }
    void play(Board board) { board.put(from, null); board.put(to, piece); }
    void undo(Board board) { board.put(from, piece); board.put(to, taken); }
    boolean wins() { return taken != null && taken.kind.worth(taken, to) >= KING; }
  }
  static final class Promotion extends Move {
    Promotion(Square from, Square to, Piece piece, Piece taken) { super(from, to, piece, taken); }
    void play(Board board) { board.put(from, null); board.put(to, new Piece(board.queen, piece.white)); }
  }
  record Moves(List<Move> captures, List<Move> quiet) {
    void offer(Move move) { (move.taken != null ? captures : quiet).add(move); }
  }

  abstract static class Kind {
    abstract void moves(Board board, Piece piece, Square from, Moves out);
    abstract int worth(Piece piece, Square at);
  }
  abstract static class Stepping extends Kind {
    final List<Square> steps = new ArrayList<>();
    final int value;
    Stepping(int value, int least, int most) {
      this.value = value;
      for (int file = -2; file <= 2; file++)
        for (int rank = -2; rank <= 2; rank++)
          if (file * file + rank * rank >= least && file * file + rank * rank <= most) steps.add(new Square(file, rank));
    }
  }
  static class Leaper extends Stepping {
    Leaper(int value, int least, int most) { super(value, least, most); }
    void moves(Board board, Piece piece, Square from, Moves out) {
      for (int i = 0; i < steps.size(); i++) {
        Square to = from.step(steps.get(i));
        if (to == null) continue;
        Piece taken = board.at(to);
        if (taken == null || taken.white != piece.white) out.offer(new Move(from, to, piece, taken));
      }
    }
    int worth(Piece piece, Square at) { return value + 4 * at.centrality(); }
  }
  static final class King extends Leaper {
    King() { super(2 * KING, 1, 2); }
    int worth(Piece piece, Square at) { return value - 2 * at.centrality(); }
  }
  static final class Slider extends Stepping {
    Slider(int value, int least, int most) { super(value, least, most); }
    void moves(Board board, Piece piece, Square from, Moves out) {
      for (int i = 0; i < steps.size(); i++) {
        Square by = steps.get(i);
        for (Square to = from.step(by); to != null; to = to.step(by)) {
          Piece taken = board.at(to);
          if (taken == null || taken.white != piece.white) out.offer(new Move(from, to, piece, taken));
          if (taken != null) break;
        }
      }
    }
    int worth(Piece piece, Square at) { return value + at.centrality(); }
  }
  static final class Pawn extends Kind {
    void moves(Board board, Piece piece, Square from, Moves out) {
      for (int aside = -1; aside <= 1; aside++) {
        Square to = from.step(new Square(aside, piece.white ? 1 : -1));
        if (to == null) continue;
        Piece taken = board.at(to);
        if (aside == 0 ? taken == null : taken != null && taken.white != piece.white)
          out.offer(to.rank == 0 || to.rank == SIDE - 1 ? new Promotion(from, to, piece, taken) : new Move(from, to, piece, taken));
      }
    }
    int worth(Piece piece, Square at) { return 90 + 10 * (piece.white ? at.rank : SIDE - 1 - at.rank); }
  }

  // Classes rather than lambdas, so that no bootstrapping is timed.
  interface Visitor { void visit(Piece piece, Square at); }
  record Gather(Board board, Moves out, boolean white) implements Visitor {
    public void visit(Piece piece, Square at) {
      if (piece.white == white) piece.kind.moves(board, piece, at, out);
    }
  }
  static final class Tally implements Visitor {
    int total;
    boolean white;
    public void visit(Piece piece, Square at) {
      int worth = piece.kind.worth(piece, at);
      total += piece.white == white ? worth : -worth;
    }
  }

  static List<Move> allMoves(Board board, boolean white) {
    Moves out = new Moves(new ArrayList<>(), new ArrayList<>());
    board.eachPiece(new Gather(board, out, white));
    for (int i = 0; i < out.quiet.size(); i++) out.captures.add(out.quiet.get(i));
    return out.captures;
  }

  record Verdict(Move move, int score) {}

  static Verdict search(Board board, boolean white, int depth, int alpha, int beta) {
    board.visited++;
    if (depth == 0) {
      Tally tally = new Tally();
      tally.white = white;
      board.eachPiece(tally);
      return new Verdict(null, tally.total);
    }
    List<Move> moves = allMoves(board, white);
    Verdict best = new Verdict(null, alpha);
    for (int i = 0; i < moves.size() && best.score < beta; i++) {
      Move move = moves.get(i);
      if (move.wins()) return new Verdict(move, KING + depth);
      move.play(board);
      int score = -search(board, !white, depth - 1, -beta, -best.score).score;
      move.undo(board);
      if (score > best.score) best = new Verdict(move, score);
    }
    return best;
  }

  static void run(long n) {
    Random random = new Random(113);
    long played = 0, games = 0, visited = 0, digest = 0;
    for (; played < n; games++) {
      Board board = new Board();
      for (int ply = 0; ply < LONGEST_GAME && played < n; ply++) {
        played++;
        boolean white = ply % 2 == 0;
        Verdict best = search(board, white, ply < 8 ? 2 : 4, -INFINITE, INFINITE);
        digest = digest * 31 + best.score;
        Move move = best.move;
        if (move == null || move.wins()) break;
        if (ply < 4) {
          List<Move> moves = allMoves(board, white);
          move = moves.get(random.below(moves.size()));
        }
        move.play(board);
      }
      visited += board.visited;
    }
    System.out.println(games);
    System.out.println(visited);
    System.out.println(digest);
  }

  public static void main(String[] args) {
    long n = Long.parseLong(args[0]), start = System.nanoTime();
    run(n);
    System.err.println((System.nanoTime() - start) / 1e9);
  }
}
