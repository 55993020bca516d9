// The operations of machine.h. Each starts with HANDLER and ends with NEXT, and sees m, pc, base, k and the instruction i.
#define RA (base + A(i))
#define RB (base + B(i))
#define RC (base + C(i))
#define SET_INTEGER(x) { i64 result = (x); RA->i = result, RA->tag = INTEGER; }
#define SET_FLOAT(x) { double result = (x); RA->f = result, RA->tag = FLOAT; }
#define BOTH(x, y, type) ((x)->tag == type && (y)->tag == type)
#define ARITHMETIC(op, sign) \
  if (BOTH(RB, RC, INTEGER)) SET_INTEGER(RB->i sign RC->i) \
  else if (LIKELY(BOTH(RB, RC, FLOAT))) SET_FLOAT(RB->f sign RC->f) \
  else mixed_arithmetic(m, op, RA, RB, RC);
// A test is followed by the jump that it decides.
#define JUMP_IF(condition) if (condition) pc += WIDE(*pc) + 1; else pc++;

HANDLER(MOVE) { *RA = *RB; NEXT; }
HANDLER(LOADI) { SET_INTEGER(WIDE(i)) NEXT; }
HANDLER(LOADK) { *RA = k[WIDE(i)]; NEXT; }
HANDLER(ADD) { ARITHMETIC(ADD, +) NEXT; }
HANDLER(SUB) { ARITHMETIC(SUB, -) NEXT; }
HANDLER(MUL) { ARITHMETIC(MUL, *) NEXT; }
HANDLER(DIV) { SET_FLOAT(to_float(RB) / to_float(RC)) NEXT; }
HANDLER(MOD) { SET_INTEGER(RB->i % RC->i) NEXT; }
HANDLER(ADDI) { SET_INTEGER(RB->i + SC(i)) NEXT; }
HANDLER(AND) { SET_INTEGER(RB->i & RC->i) NEXT; }
HANDLER(XOR) { SET_INTEGER(RB->i ^ RC->i) NEXT; }
HANDLER(SHR) { SET_INTEGER(RB->i >> C(i)) NEXT; }
HANDLER(LT) {
  JUMP_IF(BOTH(RA, RB, INTEGER) ? RA->i < RB->i : LIKELY(BOTH(RA, RB, FLOAT)) ? RA->f < RB->f : mixed_less(m, RA, RB))
  NEXT;
}
HANDLER(LTI) { JUMP_IF(RA->i < SC(i)) NEXT; }
HANDLER(EQI) { JUMP_IF(RA->i == SC(i)) NEXT; }
HANDLER(JMP) { pc += WIDE(i); NEXT; }
HANDLER(FORPREP) { if (RA[0].i >= RA[1].i) pc += WIDE(i); NEXT; }
HANDLER(FORLOOP) { if (++RA[0].i < RA[1].i) pc += WIDE(i); NEXT; }
HANDLER(NEWARRAY) { RA->length = RB->i, RA->items = m->free, RA->tag = ARRAY, m->free += RA->length; NEXT; }
HANDLER(GET) {
  if (LIKELY(RB->tag == ARRAY && (u64)RC->i < RB->length)) *RA = RB->items[RC->i];
  else missing_item(m, RA);
  NEXT;
}
HANDLER(SET) {
  if (LIKELY(RA->tag == ARRAY && (u64)RB->i < RA->length)) RA->items[RB->i].i = RC->i, RA->items[RB->i].tag = RC->tag;
  else missing_item(m, RC);
  NEXT;
}
HANDLER(CALL) { *m->frame++ = (Frame){pc, base}, base = RA, pc += WIDE(i); NEXT; }
HANDLER(RETURN) { m->frame--, pc = m->frame->pc, base = m->frame->base; NEXT; }
HANDLER(PRINT) { if (RA->tag == FLOAT) print_f64(RA->f); else print_i64(RA->i); NEXT; }
HANDLER(HALT) { return; }
