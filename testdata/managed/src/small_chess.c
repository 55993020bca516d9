// Plays n moves of chess on a 6x6 board by alpha-beta search: classes of pieces, square objects and undoable moves.
#include "list.h"

enum { SIDE = 6, KING = 10000, INFINITE = 1000000, LONGEST_GAME = 60 };

typedef struct { i32 file, rank; } Square;

static Square GC *square(i32 file, i32 rank) {
  Square GC *made = NEW(Square, 0);
  made->file = file, made->rank = rank;
  return made;
}

// Null when the step leaves the board.
static Square GC *step(Square GC *from, Square GC *by) {
  i32 file = from->file + by->file, rank = from->rank + by->rank;
  return file >= 0 && file < SIDE && rank >= 0 && rank < SIDE ? square(file, rank) : NIL;
}

static i32 centrality(Square GC *at) { return at->file * (SIDE - 1 - at->file) + at->rank * (SIDE - 1 - at->rank); }

FAMILY(Kind, 1);
typedef struct { Kind GC *kind; bool white; } Piece;
typedef struct { RefArray GC *ranks; Kind GC *queen; i64 visited; } Board;
typedef struct { List GC *captures, *quiet; } Moves;
struct KindClass {
  void (*moves)(Ref self, Board GC *board, Piece GC *piece, Square GC *from, Moves GC *out);
  i32 (*worth)(Ref self, Piece GC *piece, Square GC *at);
};

static Piece GC *new_piece(Kind GC *kind, bool white) {
  Piece GC *piece = NEW(Piece, 1);
  piece->kind = kind, piece->white = white;
  return piece;
}

static Piece GC *piece_at(Board GC *board, Square GC *at) {
  RefArray GC *rank = AT(board->ranks, at->rank);
  return AT(rank, at->file);
}

static void put(Board GC *board, Square GC *at, Piece GC *piece) {
  RefArray GC *rank = AT(board->ranks, at->rank);
  AT(rank, at->file) = piece;
}

FAMILY(Move, 4);
struct MoveClass { void (*play)(Ref self, Board GC *board); void (*undo)(Ref self, Board GC *board); bool (*wins)(Ref self); };
typedef struct { Square GC *from, *to; Piece GC *piece, *taken; EXTENDS(Move, 4); } PieceMove;

static void plain_play(Ref self, Board GC *board) {
  PieceMove GC *this = self;
  put(board, this->from, NIL), put(board, this->to, this->piece);
}
static void promotion_play(Ref self, Board GC *board) {
  PieceMove GC *this = self;
  put(board, this->from, NIL), put(board, this->to, new_piece(board->queen, this->piece->white));
}
static void move_undo(Ref self, Board GC *board) {
  PieceMove GC *this = self;
  put(board, this->from, this->piece), put(board, this->to, this->taken);
}
static bool move_wins(Ref self) {
  PieceMove GC *this = self;
  return this->taken && CALL(this->taken->kind, worth, this->taken, this->to) >= KING;
}
static const MoveClass Plain = {plain_play, move_undo, move_wins}, Promotion = {promotion_play, move_undo, move_wins};

static void offer(Moves GC *out, const MoveClass *class, Square GC *from, Square GC *to, Piece GC *piece, Piece GC *taken) {
  PieceMove GC *move = MAKE(PieceMove, class);
  move->from = from, move->to = to, move->piece = piece, move->taken = taken;
  list_add(taken ? out->captures : out->quiet, move);
}

typedef struct { List GC *steps; EXTENDS(Kind, 1); i32 value; } Stepping;
typedef struct { EXTENDS(Kind, 0); } Pawn;

static void leaper_moves(Ref self, Board GC *board, Piece GC *piece, Square GC *from, Moves GC *out) {
  Stepping GC *this = self;
  for (i32 i = 0; i < this->steps->size; i++) {
    Square GC *to = step(from, list_get(this->steps, i));
    if (!to) continue;
    Piece GC *taken = piece_at(board, to);
    if (!taken || taken->white != piece->white) offer(out, &Plain, from, to, piece, taken);
  }
}
static void slider_moves(Ref self, Board GC *board, Piece GC *piece, Square GC *from, Moves GC *out) {
  Stepping GC *this = self;
  for (i32 i = 0; i < this->steps->size; i++) {
    Square GC *by = list_get(this->steps, i);
    for (Square GC *to = step(from, by); to; to = step(to, by)) {
      Piece GC *taken = piece_at(board, to);
      if (!taken || taken->white != piece->white) offer(out, &Plain, from, to, piece, taken);
      if (taken) break;
    }
  }
}
static void pawn_moves(Ref self, Board GC *board, Piece GC *piece, Square GC *from, Moves GC *out) {
  for (i32 aside = -1; aside <= 1; aside++) {
    Square GC *to = step(from, square(aside, piece->white ? 1 : -1));
    if (!to) continue;
    Piece GC *taken = piece_at(board, to);
    if (aside == 0 ? !taken : taken && taken->white != piece->white)
      offer(out, to->rank == 0 || to->rank == SIDE - 1 ? &Promotion : &Plain, from, to, piece, taken);
  }
}
static i32 leaper_worth(Ref self, Piece GC *piece, Square GC *at) { return ((Stepping GC *)self)->value + 4 * centrality(at); }
static i32 slider_worth(Ref self, Piece GC *piece, Square GC *at) { return ((Stepping GC *)self)->value + centrality(at); }
static i32 king_worth(Ref self, Piece GC *piece, Square GC *at) { return ((Stepping GC *)self)->value - 2 * centrality(at); }
static i32 pawn_worth(Ref self, Piece GC *piece, Square GC *at) { return 90 + 10 * (piece->white ? at->rank : SIDE - 1 - at->rank); }
static const KindClass Leaper = {leaper_moves, leaper_worth}, Slider = {slider_moves, slider_worth};
static const KindClass King = {leaper_moves, king_worth}, Pawn_class = {pawn_moves, pawn_worth};

FAMILY(Visitor, 2);
struct VisitorClass { void (*visit)(Ref self, Piece GC *piece, Square GC *at); };
typedef struct { Board GC *board; Moves GC *out; EXTENDS(Visitor, 2); bool white; } Gather;
typedef struct { EXTENDS(Visitor, 0); i32 total; bool white; } Tally;

static void each_piece(Board GC *board, Visitor GC *visitor) {
  for (i32 rank = 0; rank < SIDE; rank++)
    for (i32 file = 0; file < SIDE; file++) {
      Square GC *at = square(file, rank);
      Piece GC *piece = piece_at(board, at);
      if (piece) CALL(visitor, visit, piece, at);
    }
}

static void gather_visit(Ref self, Piece GC *piece, Square GC *at) {
  Gather GC *this = self;
  if (piece->white == this->white) CALL(piece->kind, moves, this->board, piece, at, this->out);
}
static void tally_visit(Ref self, Piece GC *piece, Square GC *at) {
  Tally GC *this = self;
  i32 worth = CALL(piece->kind, worth, piece, at);
  this->total += piece->white == this->white ? worth : -worth;
}
static const VisitorClass Gather_class = {gather_visit}, Tally_class = {tally_visit};

// Captures come first. There is no check: a game ends when a king is taken.
static List GC *all_moves(Board GC *board, bool white) {
  Moves GC *out = NEW(Moves, 2);
  out->captures = new_list(), out->quiet = new_list();
  Gather GC *gather = MAKE(Gather, &Gather_class);
  gather->board = board, gather->out = out, gather->white = white;
  each_piece(board, UPCAST(gather));
  for (i32 i = 0; i < out->quiet->size; i++) list_add(out->captures, list_get(out->quiet, i));
  return out->captures;
}

typedef struct { Move GC *move; i32 score; } Verdict;

static Verdict GC *verdict(Move GC *move, i32 score) {
  Verdict GC *made = NEW(Verdict, 1);
  made->move = move, made->score = score;
  return made;
}

static Verdict GC *search(Board GC *board, bool white, i32 depth, i32 alpha, i32 beta) {
  board->visited++;
  if (depth == 0) {
    Tally GC *tally = MAKE(Tally, &Tally_class);
    tally->white = white;
    each_piece(board, UPCAST(tally));
    return verdict(NIL, tally->total);
  }
  List GC *moves = all_moves(board, white);
  Verdict GC *best = verdict(NIL, alpha);
  for (i32 i = 0; i < moves->size && best->score < beta; i++) {
    Move GC *move = list_get(moves, i);
    if (CALL(move, wins)) return verdict(move, KING + depth);
    CALL(move, play, board);
    i32 score = -search(board, !white, depth - 1, -beta, -best->score)->score;
    CALL(move, undo, board);
    if (score > best->score) best = verdict(move, score);
  }
  return best;
}

// The piece takes the steps whose squared length is from `least` to `most`.
static Kind GC *stepping(const KindClass *class, i32 value, i32 least, i32 most) {
  Stepping GC *kind = MAKE(Stepping, class);
  kind->steps = new_list(), kind->value = value;
  for (i32 file = -2; file <= 2; file++)
    for (i32 rank = -2; rank <= 2; rank++)
      if (file * file + rank * rank >= least && file * file + rank * rank <= most) list_add(kind->steps, square(file, rank));
  return UPCAST(kind);
}

static Board GC *new_board(void) {
  Board GC *board = NEW(Board, 2);
  board->ranks = new_refs(SIDE), board->queen = stepping(&Slider, 900, 1, 2);
  for (i32 rank = 0; rank < SIDE; rank++) AT(board->ranks, rank) = new_refs(SIDE);
  Kind GC *rook = stepping(&Slider, 500, 1, 1), *knight = stepping(&Leaper, 280, 5, 5);
  Kind GC *king = stepping(&King, 2 * KING, 1, 2), *pawn = UPCAST(MAKE(Pawn, &Pawn_class));
  for (i32 file = 0; file < SIDE; file++) {
    Kind GC *kind = file == 2 ? board->queen : file == 3 ? king : file == 1 || file == 4 ? knight : rook;
    put(board, square(file, 0), new_piece(kind, true)), put(board, square(file, SIDE - 1), new_piece(kind, false));
    put(board, square(file, 1), new_piece(pawn, true)), put(board, square(file, SIDE - 2), new_piece(pawn, false));
  }
  return board;
}

void run(i64 n) {
  Random GC *random = new_random(113);
  i64 played = 0, games = 0, visited = 0, digest = 0;
  for (; played < n; games++) {
    Board GC *board = new_board();
    for (i32 ply = 0; ply < LONGEST_GAME && played < n; ply++) {
      played++;
      bool white = ply % 2 == 0;
      // The opening is searched less deeply, and its first moves are random.
      Verdict GC *best = search(board, white, ply < 8 ? 2 : 4, -INFINITE, INFINITE);
      digest = digest * 31 + best->score;
      Move GC *move = best->move;
      if (!move || CALL(move, wins)) break;
      if (ply < 4) {
        List GC *moves = all_moves(board, white);
        move = list_get(moves, below(random, moves->size));
      }
      CALL(move, play, board);
    }
    visited += board->visited;
  }
  print_i64(games);
  print_i64(visited);
  print_i64(digest);
}
