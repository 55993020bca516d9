// An interpreter whose handlers each end in a computed goto.
#include "machine.h"

#define ADDRESS(name) &&do_##name,
#define HANDLER(name) do_##name:
#define NEXT i = *pc++; goto *handlers[OPCODE(i)]

static void execute(Machine *m, const Instruction *pc, Value *base, const Value *k) {
  static const void *const handlers[] = {OPERATIONS(ADDRESS)};
  Instruction i;
  NEXT;
#include "handlers.h"
}
