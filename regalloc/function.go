package regalloc

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/target"
)

// A VReg is a virtual register, defined once. Zero is none.
type VReg uint32

// A Value describes a virtual register.
type Value struct {
	// Base is the reference that this one moves with: itself if it is a base, zero if it is no root.
	// The function must keep a base alive wherever a value derived from it crosses a safepoint.
	Base  VReg
	Class target.Class
	Size  uint8 // Of its slot, and of every move of it: see [target.Machine.SlotBytes].
	// Constant says that no instruction defines it: it is made afresh wherever it is needed.
	Constant bool
}

// A Role is what an instruction does with an operand.
type Role uint8

// The roles. An instruction either is Constrained and has only the roles marked so, or has only the others.
const (
	Use        Role = iota // Read from a register.
	UseAny                 // Read from a register or its slot. At most one for each instruction.
	UseFixed               // Constrained. Read from the given register.
	UseThrough             // Constrained. Anywhere that the instruction does not destroy; a constant stays unmade.
	Keep                   // Either kind. Not read, but alive until here.
	Def                    // Written once all uses are read.
	DefReuse               // Written early, so it may share a register only with the next operand.
	DefEarly               // Written early, and shares no register.
	DefFixed               // Constrained. Written to the given register.
)

// IsDef reports whether the operand is written.
func (r Role) IsDef() bool { return r >= Def }

// isPlainUse reports whether the operand is read by an instruction that is not Constrained.
func (r Role) isPlainUse() bool { return r <= UseAny }

// An Operand is one use or definition.
type Operand struct {
	VReg VReg
	Role Role
	// Reg is given for a fixed operand. For others the allocator sets it, to Slot or Remade if not to a register.
	Reg target.Reg
	outlook
}

// An outlook is what follows an operand. It is nested because Go keeps only structs of up to four fields in registers.
type outlook struct {
	last bool     // No later instruction of the block uses the value.
	next position // The next use worth a register.
}

// The places that are not registers.
const (
	Slot   = target.NoReg     // The value's spill slot.
	Remade = target.NoReg + 1 // Nowhere: the value is a constant.
)

// A Range is a part of one of a function's arrays.
type Range struct{ Start, End int32 }

// Len returns the number of elements.
func (r Range) Len() int { return int(r.End - r.Start) }

// An Inst is an instruction, as far as allocation is concerned.
type Inst struct {
	Operands Range
	Clobbers target.RegSet // Of a Constrained one: what it destroys besides its fixed operands' registers.
	Traits   Traits
}

// Traits are the yes-or-no facts of an instruction.
type Traits uint8

// The traits.
const (
	Constrained  Traits = 1 << iota
	Safepoint           // Implies Constrained.
	Call                // It needs the frame, and values that cross it prefer callee-saved registers.
	Returns             // It ends the function.
	ReturnsTwice        // A Call that destroys every register, and may return again after later code has run.
)

// A BlockID is an index into Function.Blocks.
type BlockID int32

// A Block is a run of instructions, the last of which defines nothing and leads to its successors.
type Block struct {
	Insts Range
	Phis  Range // In Operands, with the role Def.
	Succs Range // In Edges.
	Preds Range // In Function.Preds.
	// Loop is the header of the innermost loop that holds the block, or NoLoop. A loop's blocks run
	// from its header to the header's LoopEnd, inclusive, and Outer is the loop around it.
	Loop, LoopEnd, Outer BlockID
	Frequency            float32
	Cold                 bool
	Fused                bool // Its last instruction goes on with the work of the one before, so no move may be put between them.
}

// NoLoop is the Loop of a block outside all loops: the entry, which heads none.
const NoLoop BlockID = 0

// An EdgeID is an index into Function.Edges.
type EdgeID int32

// An Edge is a way from one block to another.
type Edge struct {
	From, To  BlockID
	Args      Range // In Operands: one for each phi of To, of the same class and size.
	Frequency float32
}

// A Function is the allocator's input. Blocks are in order of their instructions, and each but the
// first has a predecessor and all its dominators before it.
type Function struct {
	Values   []Value // Indexed by VReg.
	Operands []Operand
	Insts    []Inst
	Blocks   []Block
	Edges    []Edge
	Preds    []EdgeID
	// WholeFrame says that the frame is built on entry, so that no path is the cheaper for not needing it.
	WholeFrame bool
}

// OperandsIn returns a range of f.Operands.
func (f *Function) OperandsIn(r Range) []Operand { return f.Operands[r.Start:r.End] }

func (f *Function) mentions(r Range, v VReg) bool {
	return slices.ContainsFunc(f.OperandsIn(r), func(op Operand) bool { return op.VReg == v })
}

// SuccsOf returns the edges out of b.
func (f *Function) SuccsOf(b BlockID) []Edge {
	return f.Edges[f.Blocks[b].Succs.Start:f.Blocks[b].Succs.End]
}

// PredsOf returns the edges into b.
func (f *Function) PredsOf(b BlockID) []EdgeID {
	return f.Preds[f.Blocks[b].Preds.Start:f.Blocks[b].Preds.End]
}
