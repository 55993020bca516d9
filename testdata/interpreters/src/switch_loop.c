// An interpreter that is a loop round a switch.
#include "machine.h"

#define HANDLER(name) case name:
#define NEXT break

static void execute(Machine *m, const Instruction *pc, Value *base, const Value *k) {
  for (;;) {
    Instruction i = *pc++;
    switch (OPCODE(i)) {
#include "handlers.h"
    }
  }
}
