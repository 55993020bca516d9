package verify

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// instruction checks anything of LLVM's but a phi at the head of its block.
func (c *checker) instruction(in *ssa.Inst, args []ssa.Value) {
	f, t := c.f, in.Type
	if in.Op.IsPure() {
		c.operation(in, args)
		return
	}
	c.require(in.Align <= maxAlign, "alignment must be at most 2^32")
	switch in.Op {
	case ssa.OpLoad:
		c.typed(f.Type(args[0]).IsPointer() && c.isSized(t), "needs a pointer, and a type that has a size")
		c.ordering(in, t, ssa.Release)
	case ssa.OpStore:
		c.typed(f.Type(args[0]).IsPointer() && c.isSized(f.Type(args[1])) && t == ssa.Void, "needs a pointer, and a value that has a size")
		c.ordering(in, f.Type(args[1]), ssa.Acquire)
	case ssa.OpAlloca:
		c.typed(f.Type(args[0]).IsInt() && t.IsPointer(), "needs an integer count")
		c.require(c.isSized(ssa.Type(in.Aux)), "alloca needs a type that has a size")
	case ssa.OpAtomicRMW:
		c.readModifyWrite(in, args)
	case ssa.OpCmpXchg:
		c.compareExchange(in, args)
	case ssa.OpFence:
		c.require(t == ssa.Void && in.Ordering >= ssa.Acquire && in.Ordering <= ssa.SeqCst, "a fence must be acquire, release, acq_rel or seq_cst")
	case ssa.OpVAArg:
		c.typed(f.Type(args[0]).IsPointer() && c.isSized(t), "needs a pointer to an argument list")
	case ssa.OpLandingPad:
		c.landingPad(in, args)
	case ssa.OpCall:
		c.call(in, args)
	case ssa.OpPhi:
		c.fail("phis must come first in their block")
	default:
		c.terminator(in, args)
	}
}

func (c *checker) ordering(in *ssa.Inst, t ssa.Type, forbidden ssa.Ordering) {
	if in.Ordering != ssa.NotAtomic {
		c.require(in.Ordering != forbidden && in.Ordering != ssa.AcqRel && in.Ordering <= ssa.SeqCst, "this access cannot have that ordering")
		c.atomicType(t)
	}
}

func (c *checker) atomicType(t ssa.Type) {
	c.typed(isScalar(c.types.Scalar(t)), "needs an integer, floating-point or pointer type to be atomic")
	bits := int64(c.types.Scalar(t).Bits()) * max(c.lanes(t), 1)
	c.typed(bits >= 8 && bits&(bits-1) == 0, "needs a power of two of bytes to be atomic")
}

func (c *checker) readModifyWrite(in *ssa.Inst, args []ssa.Value) {
	t := in.Type
	c.typed(c.f.Type(args[0]).IsPointer() && c.f.Type(args[1]) == t, "needs a pointer and a value")
	c.atomicType(t)
	c.require(isOrdered(in.Ordering), "atomicrmw must be at least monotonic")
	switch op := ssa.AtomicOp(in.Sub); {
	case op == ssa.AtomicXchg:
		c.typed(isScalar(t), "needs a scalar")
	case op.IsFloat():
		c.typed(c.types.Scalar(t).IsFloat(), "needs a floating-point value for this operation")
	default:
		c.typed(t.IsInt() && op <= ssa.AtomicUDecWrap, "needs an integer for this operation")
	}
}

func (c *checker) compareExchange(in *ssa.Inst, args []ssa.Value) {
	t, failure := c.f.Type(args[1]), ssa.Ordering(in.Sub)
	c.typed(c.f.Type(args[0]).IsPointer() && c.f.Type(args[2]) == t && (t.IsInt() || t.IsPointer()), "needs a pointer, and two integers or pointers of one type")
	c.typed(c.core && in.Type == t || c.isFlagged(in.Type, t), "yields the wrong type")
	c.atomicType(t)
	c.require(c.core || isOrdered(in.Ordering) && isOrdered(failure) && failure != ssa.Release && failure != ssa.AcqRel,
		"cmpxchg must be at least monotonic, and cannot release on failure")
}

func isOrdered(o ssa.Ordering) bool { return o >= ssa.Monotonic && o <= ssa.SeqCst }

func (c *checker) landingPad(in *ssa.Inst, clauses []ssa.Value) {
	f := c.f
	c.require(c.symbol.Personality != 0, "a function with a landingpad needs a personality")
	c.require(f.AfterPhis(in.Block) == c.at, "a landingpad must come first in its block, after any phis")
	c.require(in.Type != ssa.Void, "a landingpad needs a type")
	c.require(len(clauses) > 0 || in.Flags&ssa.FlagCleanup != 0, "a landingpad needs a clause, or cleanup")
	for _, clause := range clauses {
		c.require(f.Inst(clause).Block == 0 && f.Op(clause) != ssa.OpParam, "a landingpad's clauses must be constants")
	}
	for _, pred := range f.Preds(in.Block) {
		c.require(f.Op(f.Last(pred.Block)) == ssa.OpInvoke && pred.Index == 1, "only the unwind edge of an invoke may lead to a landingpad")
	}
}

func (c *checker) terminator(in *ssa.Inst, args []ssa.Value) {
	f, succs := c.f, c.f.Succs(in.Block)
	wanted := 0
	switch in.Op {
	case ssa.OpInvoke:
		wanted = 2
		c.require(len(succs) == 2 && f.Op(f.AfterPhis(succs[1].Block)) == ssa.OpLandingPad, "an invoke must unwind to a landingpad")
		c.call(in, args)
	case ssa.OpJump:
		wanted = 1
	case ssa.OpBranch:
		wanted = 2
		c.typed(f.Type(args[0]) == ssa.I1, "needs an i1")
	case ssa.OpSwitch:
		wanted = len(args)
		c.switchCases(args)
	case ssa.OpIndirectBr:
		wanted = len(succs)
		c.typed(len(args) == 1 && f.Type(args[0]).IsPointer(), "needs a pointer")
	case ssa.OpReturn:
		result := c.types.Shape(c.symbol.Type).Elem
		if result == ssa.Void && len(args) != 0 || result != ssa.Void && (len(args) != 1 || f.Type(args[0]) != result) {
			c.failTyped("must give the function's result type, " + c.typeName(result))
		}
	case ssa.OpResume:
		c.require(c.symbol.Personality != 0, "a function that resumes needs a personality")
	case ssa.OpUnreachable:
	default:
		c.fail("%s is not an instruction of the source form", in.Op)
	}
	c.require(in.Op == ssa.OpInvoke || in.Type == ssa.Void, "only an invoke ends a block with a value")
	c.require(len(succs) == wanted, "a terminator has the wrong number of successors")
}

// A caseKey is the low 128 bits of a switch's case.
type caseKey [2]int64

func (c *checker) switchCases(args []ssa.Value) {
	f := c.f
	c.typed(len(args) > 0 && f.Type(args[0]).IsInt(), "needs an integer")
	t := f.Type(args[0])
	c.cases = c.cases[:0]
	for _, v := range args[1:] {
		c.require(f.Type(v) == t && (f.Op(v) == ssa.OpConst || f.Op(v) == ssa.OpWideConst), "a switch's cases must be constants of its value's type")
		key := caseKey{f.Inst(v).Aux}
		for i, word := range f.Args(v) {
			key[min(i, 1)] = f.Inst(word).Aux
		}
		c.cases = append(c.cases, key)
	}
	slices.SortFunc(c.cases, func(a, b caseKey) int { return slices.Compare(a[:], b[:]) })
	c.require(t.Bits() > 128 || len(slices.Compact(c.cases)) == len(args)-1, "a switch has the same case twice")
}
