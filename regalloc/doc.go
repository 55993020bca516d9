// Package regalloc gives registers and spill slots to machine instructions in SSA form, and says where
// each reference is at each safepoint. It knows the machine only from its description, and sees an
// instruction only as operands, clobbers and whether it is a safepoint. Nothing here is safe for concurrent use.
//
// # Algorithm
//
// The allocator walks the blocks once, in order, and always knows where every live value is: in
// one register, in its slot, or in both. A use brings its value into a register. When none is
// free, the value whose next use is furthest gives way (Belady's rule, as Braun and Hack extend it
// to loops). A live range is thereby split wherever the walk moves it, and no interval is built.
// Coalescing is by preference: a result takes the register of the phi that it feeds, of the fixed
// operand that it becomes, or of an operand that dies.
//
// A safepoint redefines every live reference in place, wherever it is, as if each were an operand tied
// to its own result. So relocation makes no new values and no phis, and a stack map is a copy of the walk's state.
//
//	before the walk   scan.go       each use's next use, and hints
//	                  liveness.go   what is live into each block; pressure.go, how much is live in each loop
//	                  shelter.go    where the frame is sure to be built, so that callee-saved registers are cheap
//	the walk          entry.go      the state at the top of a block, taken from its hottest predecessor
//	                  inst.go       one instruction; constrained.go, one with fixed registers, such as a call
//	                  choose.go     which value gives way, and which register a value gets
//	                  roots.go      the roots of each safepoint; twice.go, what a call that returns twice keeps
//	after it          coalesce.go   which phis share their slots with their arguments
//	                  edge.go       parallel moves (moves.go) that carry each predecessor's state into its successor's
//	                  spill.go      stores moved to their definitions where that is cheaper
//	                  hoist.go      an edge's moves put before its branch, where that saves a jump
//	                  slots.go      slots of each size, shared by values whose lives are apart
//
// # Example
//
// A machine has r0 and r1, which calls destroy, and r2, which they leave alone. Arguments and
// results start at r0. The values p and q are references.
//
//	before             after
//
//	p, n = params      r0, r1 = params
//	q = load p         r2 = load r0
//	                   [0] = r0
//	                   r0 = r1
//	x = call n         r0 = call r0; roots [0] r2
//	y = add x, q       r0 = add r0, r2
//	                   r1 = [0]
//	store p, y         store r1, r0
//
// The scan saw that q crosses a call, so q is born in r2. That leaves no safe register for p, which goes
// to slot 0 before n takes its register. A collection during the call updates both roots, so the
// code after it reads q and p at their new addresses. The sum takes the register of x, which dies there.
//
// # What the input must be
//
//   - Each value but a constant has one definition, which dominates its uses. Loops may be irreducible, and edges critical.
//   - Each block but the first comes after its dominators and one of its predecessors.
//   - A base is live wherever a pointer derived from it crosses a safepoint. The role Keep serves for that.
//
// Loops and frequencies only steer choices. Wrong ones give slow code, never wrong code.
//
// # Invariants between instructions
//
//   - A value is in at most one register: now.at(r) == v exactly when values[v].reg == r.
//   - A live value that is in no register is in its slot. One in a register is also in its slot if it is "stored".
//   - A safepoint lists every such copy of every live reference, so both stay valid when objects move.
//   - A constant has no slot, and holds a register for one instruction only.
//
// # Known flaws
//
//   - No choice is taken back. A bad one early in a block costs a move later, or on an edge.
//   - A next use is the next in the order of the blocks, which may be on a path that control cannot take from here.
//   - A value is stored where it gives way, or once at its definition, and never at a cheaper place between the two.
//   - A constant is made again for each use, even in a loop with registers to spare.
//   - A slot is held for the whole hull of its value's life, gaps included, and serves values of one size only.
//   - A register is destroyed whole or not at all. Where a callee saves only the low half of one, no wider value may stay in it,
//     and the call must list it among its clobbers.
//   - Work is bounded by giving up precision: past a limit, widely live values stay in their slots between blocks.
package regalloc
