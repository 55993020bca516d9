// An interpreter whose handlers are functions that jump to each other, as in CPython and protobuf.
#ifdef __clang__
#define HANDLER_CONVENTION __attribute__((preserve_none))
#define SLOW_PATH __attribute__((preserve_most))
#define TAIL __attribute__((musttail))
#else
#define HANDLER_CONVENTION
#define TAIL
#endif
#include "machine.h"

typedef HANDLER_CONVENTION void Handler(Machine *m, const Instruction *pc, Value *base, const Value *k, Instruction i);
#define DECLARE(name) static Handler do_##name;
#define ADDRESS(name) do_##name,
OPERATIONS(DECLARE)
static Handler *const handlers[] = {OPERATIONS(ADDRESS)};

#define HANDLER(name) static HANDLER_CONVENTION void do_##name(Machine *m, const Instruction *pc, Value *base, const Value *k, Instruction i)
#define NEXT TAIL return do_next(m, pc, base, k, i)

inline __attribute__((always_inline)) HANDLER(next) {
  i = *pc++;
  TAIL return handlers[OPCODE(i)](m, pc, base, k, i);
}

#include "handlers.h"

static void execute(Machine *m, const Instruction *pc, Value *base, const Value *k) { do_next(m, pc, base, k, 0); }
