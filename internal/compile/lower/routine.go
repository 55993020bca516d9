package lower

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// CallRoutine makes, just before at, a call of a routine that is no safepoint and changes no register.
func CallRoutine(f *ssa.Function, at ssa.Value, routine abi.Routine, result ssa.Type, args ...ssa.Value) ssa.Value {
	call := f.NewCall(ssa.Call{Conv: ssa.ConvPreserveAll, Traits: ssa.IsLeaf})
	operands := append([]ssa.Value{f.Leaf(ssa.OpRoutine, ssa.Ptr, int64(routine))}, args...)
	return f.AddBefore(at, ssa.Inst{Op: ssa.OpCall, Type: result, Aux: call, Pos: f.Inst(at).Pos, Meta: f.Inst(at).Meta}, operands...)
}

// A HeapPart is a range of addresses, named by where a thread's context has its start and then its size.
type HeapPart int64

// The parts.
const (
	WholeHeap  HeapPart = abi.HeapStart
	MovingPart HeapPart = abi.MovingStart // All but the fixed objects.
	// plainHeap is the whole heap while every reference points just past a header, and otherwise empty.
	plainHeap HeapPart = abi.HeapInteriors
)

// IsIn makes, just before at, a test of whether an i64 has a pointer's tag and points into a part of the heap.
func IsIn(f *ssa.Function, at, word ssa.Value, part HeapPart, a *abi.Allocator) ssa.Value {
	const lowBits = 7
	c := edit.Before(f, at)
	if free := a.TagBits &^ a.TagMask &^ lowBits; free != 0 {
		word = binary(c, ssa.OpAnd, word, ^free)
	}
	if a.Tag != 0 {
		word = binary(c, ssa.OpXor, word, a.Tag)
	}
	start, sizeAt := part, inContext(c, int64(part)+wordBytes)
	if part == plainHeap {
		start, sizeAt = WholeHeap, load(c, ssa.Ptr, inContext(c, abi.HeapInteriors))
	}
	offset := c.Binary(ssa.OpSub, word, load(c, ssa.I64, inContext(c, int64(start))))
	if wrongTag := a.TagMask & lowBits; wrongTag != 0 {
		offset = c.Binary(ssa.OpOr, offset, binary(c, ssa.OpShl, binary(c, ssa.OpAnd, word, wrongTag), 61))
	}
	return c.Compare(ssa.ULT, offset, load(c, ssa.I64, sizeAt))
}

func binary(c edit.Cursor, op ssa.Op, x ssa.Value, y uint64) ssa.Value {
	return c.BinaryConst(op, x, int64(y))
}

func inContext(c edit.Cursor, offset int64) ssa.Value {
	return c.Offset(c.F.Leaf(ssa.OpThread, ssa.Ptr, 0), offset)
}

func load(c edit.Cursor, t ssa.Type, pointer ssa.Value) ssa.Value {
	return c.Emit(ssa.Inst{Op: ssa.OpLoad, Type: t}, pointer)
}

// isQuietRoutine reports whether v is such a call as [CallRoutine] makes.
func isQuietRoutine(f *ssa.Function, v ssa.Value) bool {
	return f.Op(v) == ssa.OpCall && f.Call(v).Conv == ssa.ConvPreserveAll && !f.IsSafepoint(v)
}

// IsAllocation reports whether v is a call of the allocator.
func IsAllocation(f *ssa.Function, v ssa.Value, a *abi.Allocator) bool {
	if op := f.Op(v); op != ssa.OpCall && op != ssa.OpInvoke {
		return false
	}
	callee := f.Callee(v)
	return callee != nil && callee.Name == a.Name && !callee.IsDefined()
}
