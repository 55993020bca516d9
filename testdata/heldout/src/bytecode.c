// A stack machine that counts Collatz steps: a switch in a loop, and a stack pointer into the heap.
#include "gc.h"

enum { PUSH, LOAD, STORE, ADD, SUB, MUL, HALVE, ODD, JUMP, JUMP_IF_ZERO, HALT };
enum { START, VALUE, STEPS };
enum { OUTER = 0, INNER = 8, EVEN = 40, NEXT = 47, DONE = 56 };

static const unsigned char program[] = {
    [OUTER] = LOAD, START, JUMP_IF_ZERO, DONE, LOAD, START, STORE, VALUE,
    [INNER] = LOAD, VALUE, PUSH, 1, SUB, JUMP_IF_ZERO, NEXT,
    LOAD, STEPS, PUSH, 1, ADD, STORE, STEPS,
    LOAD, VALUE, ODD, JUMP_IF_ZERO, EVEN,
    LOAD, VALUE, PUSH, 3, MUL, PUSH, 1, ADD, STORE, VALUE, JUMP, INNER,
    [EVEN] = LOAD, VALUE, HALVE, STORE, VALUE, JUMP, INNER,
    [NEXT] = LOAD, START, PUSH, 1, SUB, STORE, START, JUMP, OUTER,
    [DONE] = HALT,
};

static void interpret(unsigned char GC *code, i64 GC *variables) {
  i64 GC *top = gc_alloc(0, 8 * 16);
  for (unsigned char GC *pc = code;;)
    switch (*pc++) {
    case PUSH: *++top = *pc++; break;
    case LOAD: *++top = variables[*pc++]; break;
    case STORE: variables[*pc++] = *top--; break;
    case ADD: top--, top[0] += top[1]; break;
    case SUB: top--, top[0] -= top[1]; break;
    case MUL: top--, top[0] *= top[1]; break;
    case HALVE: *top /= 2; break;
    case ODD: *top &= 1; break;
    case JUMP: pc = code + *pc; break;
    case JUMP_IF_ZERO: pc = *top-- ? pc + 1 : code + *pc; break;
    default: return;
    }
}

void run(i64 n) {
  unsigned char GC *code = gc_alloc(0, sizeof program);
  for (unsigned i = 0; i < sizeof program; i++) code[i] = program[i];
  i64 GC *variables = gc_alloc(0, 8 * 3);
  variables[START] = n;
  interpret(code, variables);
  print_i64(variables[STEPS]);
}
