package lower

// A derived pointer that is stored, passed or returned arrives as a reference in its own right. So just before
// that, while its base is still known, abi.Escape notes in the heap which object it points into.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// An EscapeMarker keeps its storage between functions.
type EscapeMarker struct {
	Derivation
	leavers []ssa.Value
	escapes []escape
}

type escape struct {
	at, pointer ssa.Value
	lenient     bool
}

// UseOfPointers says whether the callee of a call may keep a reference that it is given, and whether it may look for its object's header.
type UseOfPointers func(f *ssa.Function, call ssa.Value) (keeps, asks bool)

var waysOut = ssa.Only(ssa.OpStore, ssa.OpAtomicRMW, ssa.OpCmpXchg, ssa.OpReturn, ssa.OpCall, ssa.OpInvoke, ssa.OpTailCall)

// Mark precedes [Lowerer.Lower], so that barriers can find the objects of what they are shown.
func (m *EscapeMarker) Mark(f *ssa.Function, target *Target, useOf UseOfPointers) {
	m.Reset(f, &target.Allocator)
	if target.fragments.takeObjects() { // Any access in a callee must then find its object.
		useOf = func(*ssa.Function, ssa.Value) (keeps, asks bool) { return true, true }
	}
	m.escapes = m.escapes[:0]
	m.leavers = slices.Grow(m.leavers[:0], len(f.Insts))
	for b := range f.Blocks() {
		m.leavers = f.AppendBody(m.leavers, b, waysOut)
	}
	for _, v := range m.leavers {
		switch op, args := f.Op(v), f.Args(v); {
		case op.IsCall():
			m.considerCall(v, useOf)
		case op == ssa.OpReturn:
			for _, result := range args {
				m.consider(v, result, false)
			}
		default:
			m.consider(v, args[len(args)-1], false)
		}
	}
	for _, e := range slices.Backward(m.escapes) {
		m.mark(e)
	}
}

func (m *EscapeMarker) considerCall(call ssa.Value, useOf UseOfPointers) {
	f := m.f
	if !slices.ContainsFunc(f.CallArgs(call), m.MayBeDerived) || f.Call(call).Conv == ssa.ConvPreserveAll {
		return
	}
	keeps, asks := useOf(f, call)
	if !keeps && !asks {
		return
	}
	// C only reads and writes through a pointer, and is content with one that has no tag.
	callee, traits := f.Callee(call), f.Call(call).Traits
	isForeign := callee != nil && !callee.IsDefined() && (traits&ssa.IsLeaf != 0 || slices.Contains([]string{"memcmp", "bcmp", "strlen"}, callee.Name))
	for _, arg := range f.CallArgs(call) {
		m.consider(call, arg, !keeps || isForeign || traits&ssa.HasTransition != 0)
	}
}

func (m *EscapeMarker) consider(at, pointer ssa.Value, lenient bool) {
	if m.f.Op(pointer) == ssa.OpStackArg {
		pointer = m.f.Arg(pointer, 0)
	}
	if m.MayBeDerived(pointer) {
		m.escapes = append(m.escapes, escape{at, pointer, lenient})
	}
}

// mark calls the routine, but not for arithmetic on a tagged number, which looks the same until it runs.
func (m *EscapeMarker) mark(e escape) {
	f, at := m.f, e.at
	// A poll must be able to find the start of a handover, so no branch goes into one.
	inHandover := isOverflowStore(f, at) || f.Op(at) != ssa.OpStore && StartOfHandover(f, at) != at
	if f.Op(at).IsCall() && f.Call(at).Traits&ssa.HasTransition != 0 {
		at = startOfTransition(f, at)
	}
	base := f.AddBefore(at, ssa.Inst{Op: ssa.OpBaseOf, Type: ssa.Ref, Pos: f.Inst(at).Pos}, e.pointer)
	if !inHandover && !IsAllocation(f, origin(f, e.pointer), m.heap) {
		inHeap := IsIn(f, at, f.AddBefore(at, ssa.Inst{Op: ssa.OpPtrToInt, Type: ssa.I64}, base), WholeHeap, m.heap)
		at = edit.OnlyIf(f, e.at, inHeap, 0, 0)
		f.Inst(at).Meta = f.Inst(e.at).Meta
	}
	lenient := f.Const(ssa.I64, 0)
	if e.lenient {
		lenient = f.Const(ssa.I64, 1)
	}
	CallRoutine(f, at, abi.Escape, ssa.Void, e.pointer, base, lenient)
}
