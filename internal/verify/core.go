package verify

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

func isCoreType(t ssa.Type) bool { return t.IsPlain() || t.IsPacked() }

func isWord(t ssa.Type) bool { return t == ssa.I32 || t == ssa.I64 }

func (c *checker) coreLeaf(in *ssa.Inst) {
	c.require(isCoreType(in.Type), "a constant's type is not of the core form")
	switch in.Op {
	case ssa.OpConst:
		c.require(in.Aux == in.Type.SignExtend(in.Aux), "a constant is not sign-extended")
	case ssa.OpUndef, ssa.OpThread, ssa.OpBlockAddress:
	case ssa.OpSymbol:
		c.require(c.symbolAt(in.Aux).Intrinsic == "", "an intrinsic remains")
	case ssa.OpRoutine:
		c.require(uint64(in.Aux) < uint64(abi.NumRoutines), "there is no such routine")
	case ssa.OpStackObject:
		c.require(uint64(in.Aux) < uint64(len(c.f.StackObjects)), "there is no such stack object")
	case ssa.OpForward:
		c.fail("an operand is still forwarded: ResolveAll is missing")
	default:
		c.fail("an operand is a %s outside any block", in.Op)
	}
}

func (c *checker) coreInstruction(in *ssa.Inst, args []ssa.Value) {
	c.typed(in.Type == ssa.Void || isCoreType(in.Type), "must have a type of the core form")
	c.typed(in.Op.InCore(), "is not an instruction of the core form")
	if in.Op.Family() == ssa.Vectors || in.Op == ssa.OpMaskedLoad || in.Op == ssa.OpMaskedStore {
		c.vectorInstruction(in, args)
		return
	}
	if in.Op.IsPure() {
		c.coreOperation(in, args)
		return
	}
	switch in.Op {
	case ssa.OpAlloca:
		c.shape(args, in.Type.IsPointer(), ssa.I64)
	case ssa.OpStackSave:
		c.shape(args, in.Type == ssa.Ptr)
	case ssa.OpStackRestore, ssa.OpEndLife:
		c.shape(args, in.Type == ssa.Void, ssa.Ptr)
	case ssa.OpCopyMemory:
		c.shape(args, in.Type == ssa.Void, anyPointer, anyPointer, ssa.I64)
	case ssa.OpFillMemory:
		c.shape(args, in.Type == ssa.Void, anyPointer, ssa.I8, ssa.I64)
	case ssa.OpCount:
		c.shape(args, in.Type == ssa.Void, ssa.Ptr)
	case ssa.OpPrefetch:
		c.shape(args, in.Type == ssa.Void && in.Sub <= ssa.MaxLocality, anyPointer)
	case ssa.OpIndirectBr:
		c.require(len(args) == 1+len(c.f.Succs(in.Block)) && c.f.Type(args[0]).IsPointer(), "an indirectbr needs a pointer, and an address for each successor")
		for _, address := range args[1:] {
			c.require(c.f.Op(address) == ssa.OpBlockAddress, "an indirectbr lists what is no blockaddress")
		}
	case ssa.OpPoll:
		c.shape(args, in.Type == ssa.Void)
	case ssa.OpTransitionStart, ssa.OpTransitionEnd:
		c.require(in.Aux >= -1 && in.Aux < int64(len(c.f.Inserts)), "a transition names no inserted code")
	case ssa.OpAtomicRMW:
		c.shape(args, (ssa.AtomicOp(in.Sub) == ssa.AtomicXchg || ssa.AtomicOp(in.Sub) == ssa.AtomicAdd) && !in.Type.IsFloat(), anyPointer, in.Type)
	case ssa.OpCall, ssa.OpInvoke, ssa.OpTailCall:
		c.coreCall(in)
	case ssa.OpReturn:
		c.coreReturn(in, args)
	case ssa.OpSwitch:
		c.typed(len(args) > 0 && c.f.Type(args[0]) != ssa.I1, "cannot take an i1")
		fallthrough
	default:
		c.instruction(in, args)
	}
}

// anyPointer stands for Ptr or Ref in a call of shape.
const anyPointer = ssa.Label

// shape checks a condition on the current instruction, and the types of its operands.
func (c *checker) shape(args []ssa.Value, ok bool, types ...ssa.Type) {
	c.typed(len(args) == len(types), "has the wrong number of operands")
	for i, want := range types {
		t := c.f.Type(args[i])
		ok = ok && (t == want || want == anyPointer && t.IsPointer())
	}
	c.typed(ok, "does not take these types, or this variant, in the core form")
}

func (c *checker) coreOperation(in *ssa.Inst, args []ssa.Value) {
	t, x := in.Type, ssa.Void
	if len(args) > 0 {
		x = c.f.Type(args[0])
	}
	switch in.Op {
	case ssa.OpAddress:
		c.shape(args, t.IsPointer() && in.Sub <= 3, []ssa.Type{t, ssa.I64}[:min(max(len(args), 1), 2)]...)
	case ssa.OpPtrMask:
		c.shape(args, t.IsPointer(), t, ssa.I64)
	case ssa.OpDerive:
		c.shape(args, t.IsPointer(), t, t)
	case ssa.OpBaseOf:
		c.shape(args, t.IsPointer(), t)
	case ssa.OpSMulHigh, ssa.OpUMulHigh:
		c.shape(args, t == ssa.I64, t, t)
	case ssa.OpOverflows:
		c.shape(args, t == ssa.I1 && isWord(x) && ssa.Overflow(in.Sub) <= ssa.UnsignedMul, x, x)
	case ssa.OpRotateLeft:
		c.shape(args, isWord(t), t, t)
	case ssa.OpPopCount, ssa.OpLeadingZeros, ssa.OpTrailingZeros, ssa.OpByteSwap:
		c.shape(args, isWord(t), t)
	case ssa.OpSqrt, ssa.OpFAbs, ssa.OpRound:
		c.shape(args, t.IsFloat() && ssa.Rounding(in.Sub) <= ssa.TowardZero, t)
	case ssa.OpFMA:
		c.shape(args, t.IsFloat(), t, t, t)
	case ssa.OpResult:
		c.typed(len(args) == 1 && c.f.Op(args[0]).IsCall() && t != ssa.Void, "needs a call")
		c.require(in.Aux >= 0 && (in.Aux < abi.IntResults || t.IsFloatOrPacked() && in.Aux < abi.FloatResults), "no register holds this result")
	case ssa.OpLookUp:
		c.lookUp(t, args)
	case ssa.OpStackArg:
		c.shape(args, true, t)
	case ssa.OpIncoming:
		c.shape(args, t == ssa.Ptr)
	default:
		c.typed(survivesLegalising(in, x), "is not of the core form with these types")
		c.operation(in, args)
	}
}

func (c *checker) lookUp(t ssa.Type, args []ssa.Value) {
	c.typed(len(args) > 1 && c.f.Type(args[0]) == ssa.I64 && (t.IsInt() && t != ssa.I1 || t == ssa.Ptr), "needs an i64 and a table")
	for _, entry := range args[1:] {
		in := c.f.Inst(entry)
		isNear := in.Op == ssa.OpSymbol && c.symbolAt(in.Aux).IsNear()
		c.typed(in.Type == t && (t == ssa.Ptr && isNear || t != ssa.Ptr && in.Op == ssa.OpConst), "has an entry that no table can hold")
	}
}

// survivesLegalising reports whether the core form has one of LLVM's ops, given its first operand's type.
func survivesLegalising(in *ssa.Inst, x ssa.Type) bool {
	if in.Type.IsPacked() || x.IsPacked() {
		return in.Op == ssa.OpBitcast || in.Op == ssa.OpSelect && x == ssa.I1
	}
	switch in.Op {
	case ssa.OpAnd, ssa.OpOr, ssa.OpXor, ssa.OpSelect, ssa.OpZExt, ssa.OpSExt:
		return true
	case ssa.OpICmp:
		return x != ssa.I1 || ssa.IntPredicate(in.Sub).IsEquality()
	case ssa.OpFPToSI:
		return isWord(in.Type)
	case ssa.OpSIToFP:
		return isWord(x)
	case ssa.OpPtrToInt:
		return in.Type == ssa.I64
	case ssa.OpIntToPtr:
		return x == ssa.I64
	case ssa.OpFreeze:
		return x.IsInt()
	case ssa.OpBitcast:
		return x.IsFloat() != in.Type.IsFloat()
	}
	return x != ssa.I1
}

func (c *checker) coreCall(in *ssa.Inst) {
	call, operands := c.operands(c.at)
	c.typed(c.f.Type(operands.Callee).IsPointer(), "needs a pointer as its callee")
	c.require(call.Traits&ssa.IsLeaf == 0 || call.Traits&ssa.HasID == 0, "a call with a statepoint ID is marked as a leaf")
	if callee := c.f.Inst(operands.Callee); callee.Op == ssa.OpRoutine && abi.Routine(callee.Aux).PreservesAll() {
		c.require(call.Conv == ssa.ConvPreserveAll && len(operands.Args) <= abi.NumRoutineArgs, "a routine that preserves all registers is called in another way")
	}
	succs := c.f.Succs(in.Block)
	switch in.Op {
	case ssa.OpInvoke:
		c.require(len(succs) == 2, "an invoke needs two successors")
	case ssa.OpTailCall:
		c.require(len(succs) == 0, "a tail call cannot have successors")
	}
}

func (c *checker) coreReturn(in *ssa.Inst, results []ssa.Value) {
	floats := 0
	for _, v := range results {
		if c.f.Type(v).IsFloatOrPacked() {
			floats++
		}
	}
	c.typed(floats <= abi.FloatResults && len(results)-floats <= abi.IntResults, "has more results than registers")
	c.require(len(c.f.Succs(in.Block)) == 0, "a return cannot have successors")
}

// interruptsHandover reports whether the nearest access to the overflow area is a store before a poll, or a load after it.
func (c *checker) interruptsHandover(poll ssa.Value) bool {
	f := c.f
	nearest := func(step func(ssa.Value) ssa.Value) ssa.Op {
		for v := step(poll); v != 0 && !f.Op(v).IsCall() && f.Op(v) != ssa.OpPoll; v = step(v) {
			if op := abi.OverflowAccess(f, v); op != 0 {
				return op
			}
		}
		return 0
	}
	return nearest(f.Prev) == ssa.OpStore || nearest(f.Next) == ssa.OpLoad
}
