// A register machine in the style of PUC Lua, with tagged values, and the program that it runs.
// handlers.h holds its operations. Each of the C files here dispatches them in another way.
#include "gc.h"

typedef unsigned Instruction;
enum { INTEGER, FLOAT, ARRAY };
typedef struct Value {
  union { i64 i; double f; struct Value *items; };
  unsigned char tag;
  unsigned length;
} Value;
typedef struct { const Instruction *pc; Value *base; } Frame;
typedef struct { Frame *frame; Value *free; i64 slow_paths; } Machine;

#define OPERATIONS(X) X(MOVE) X(LOADI) X(LOADK) X(ADD) X(SUB) X(MUL) X(DIV) X(MOD) X(ADDI) X(AND) X(XOR) X(SHR) X(LT) \
  X(LTI) X(EQI) X(JMP) X(FORPREP) X(FORLOOP) X(NEWARRAY) X(GET) X(SET) X(CALL) X(RETURN) X(PRINT) X(HALT)
#define NAME(name) name,
enum { OPERATIONS(NAME) };

#define OPCODE(i) ((i) & 0xFF)
#define A(i) ((i) >> 8 & 0xFF)
#define B(i) ((i) >> 16 & 0xFF)
#define C(i) ((i) >> 24)
#define SC(i) ((int)(i) >> 24)
#define WIDE(i) ((int)(i) >> 16)
#define LIKELY(x) __builtin_expect(x, 1)
#ifndef SLOW_PATH
#define SLOW_PATH
#endif

static inline double to_float(const Value *v) { return v->tag == FLOAT ? v->f : v->i; }

static SLOW_PATH __attribute__((noinline)) void mixed_arithmetic(Machine *m, int op, Value *to, const Value *x, const Value *y) {
  double a = to_float(x), b = to_float(y);
  m->slow_paths++;
  to->f = op == ADD ? a + b : op == SUB ? a - b : a * b, to->tag = FLOAT;
}

static SLOW_PATH __attribute__((noinline)) int mixed_less(Machine *m, const Value *x, const Value *y) {
  m->slow_paths++;
  return to_float(x) < to_float(y);
}

static SLOW_PATH __attribute__((noinline)) void missing_item(Machine *m, Value *to) { m->slow_paths++, to->i = 0, to->tag = INTEGER; }

#define ABC(op, a, b, c) (op | (a) << 8 | (b) << 16 | (Instruction)(c) << 24)
#define AW(op, a, w) (op | (a) << 8 | (Instruction)(w) << 16)
static const Value constants[] = {{.i = 1000003}, {.f = 0.5, .tag = FLOAT}, {.f = 1.25, .tag = FLOAT}, {.i = 1103515245}};
static const Instruction program[] = {
    AW(LOADI, 1, 0), AW(LOADI, 2, 4000), ABC(NEWARRAY, 3, 2, 0), AW(LOADK, 4, 0), AW(LOADK, 5, 1),
    AW(LOADI, 6, 0), ABC(MOVE, 7, 0, 0), AW(FORPREP, 6, 42),
    // Fill the array with random numbers.
    AW(LOADK, 10, 3), AW(LOADI, 8, 0), ABC(MOVE, 9, 2, 0), AW(FORPREP, 8, 6),
    ABC(MUL, 11, 1, 10), ABC(ADDI, 11, 11, 77), ABC(MOD, 1, 11, 4), ABC(SHR, 11, 1, 3), ABC(SET, 3, 8, 11), AW(FORLOOP, 8, -6),
    // Mix neighbours, and read one item too many.
    AW(LOADI, 10, 1023), AW(LOADI, 8, 0), AW(FORPREP, 8, 10),
    ABC(GET, 11, 3, 8), ABC(ADDI, 12, 8, 1), ABC(GET, 12, 3, 12), ABC(XOR, 11, 11, 12), ABC(AND, 11, 11, 10),
    ABC(LTI, 11, 0, 8), AW(JMP, 0, 1), ABC(SUB, 11, 10, 11), ABC(ADD, 1, 1, 11), AW(FORLOOP, 8, -10),
    // Iterate on floats.
    AW(LOADK, 10, 1), AW(LOADK, 11, 2), AW(LOADI, 8, 0), AW(FORPREP, 8, 7),
    ABC(MUL, 12, 5, 10), ABC(ADD, 5, 12, 11), ABC(SUB, 13, 5, 12), ABC(LT, 13, 5, 0), AW(JMP, 0, 1), ABC(DIV, 5, 5, 11), AW(FORLOOP, 8, -7),
    ABC(ADD, 5, 5, 6), ABC(LT, 5, 6, 0), AW(JMP, 0, 0),
    AW(LOADI, 10, 17), AW(CALL, 10, 6), ABC(ADD, 1, 1, 10), ABC(MOD, 1, 1, 4), AW(FORLOOP, 6, -42),
    ABC(PRINT, 1, 0, 0), ABC(PRINT, 5, 0, 0), HALT,
    // Fibonacci's numbers, by recursion.
    ABC(LTI, 0, 0, 2), AW(JMP, 0, 7), ABC(ADDI, 1, 0, -1), AW(CALL, 1, -4), ABC(ADDI, 2, 0, -2), AW(CALL, 2, -6),
    ABC(EQI, 2, 0, 0), AW(JMP, 0, 0), ABC(ADD, 0, 1, 2), RETURN,
};

static void execute(Machine *m, const Instruction *pc, Value *base, const Value *k);

void run(i64 rounds) {
  static Value stack[256], heap[4000];
  static Frame frames[64];
  Machine m = {frames, heap, 0};
  stack[0].i = rounds;
  execute(&m, program, stack, constants);
  print_i64(m.slow_paths);
}
