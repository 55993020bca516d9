package lower

// A derived pointer that is stored, passed or returned arrives as a reference in its own right. So just before
// that, while its base is still known, abi.Escape notes in the heap which object it points into.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// An EscapeMarker keeps its storage between functions.
type EscapeMarker struct {
	f       *ssa.Function
	heap    *abi.Allocator
	escapes []escape
	merges  []mergeState // By value.
	seen    []ssa.Value
}

type escape struct {
	at, pointer ssa.Value
	lenient     bool
}

type mergeState uint8

const (
	unexamined mergeState = iota
	mergesBases
	mergesDerived
)

// UseOfPointers says whether the callee of a call may keep a reference that it is given, and whether it may look for its object's header.
type UseOfPointers func(f *ssa.Function, call ssa.Value) (keeps, asks bool)

// Mark precedes [Lowerer.Lower], so that barriers can find the objects of what they are shown.
func (m *EscapeMarker) Mark(f *ssa.Function, heap *abi.Allocator, useOf UseOfPointers) {
	m.f, m.heap, m.escapes, m.merges = f, heap, m.escapes[:0], m.merges[:0]
	for b := range f.Blocks() {
		for v := f.First(b); v != 0; v = f.Next(v) {
			switch f.Op(v) {
			case ssa.OpStore, ssa.OpAtomicRMW, ssa.OpCmpXchg:
				args := f.Args(v)
				m.consider(v, args[len(args)-1], false)
			case ssa.OpReturn:
				for _, result := range f.Args(v) {
					m.consider(v, result, false)
				}
			case ssa.OpCall, ssa.OpInvoke, ssa.OpTailCall:
				m.considerCall(v, useOf)
			}
		}
	}
	for _, e := range slices.Backward(m.escapes) {
		m.mark(e)
	}
}

func (m *EscapeMarker) considerCall(call ssa.Value, useOf UseOfPointers) {
	f := m.f
	if !slices.ContainsFunc(f.CallArgs(call), m.mayBeDerived) || f.Call(call).Conv == ssa.ConvPreserveAll {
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
	if m.mayBeDerived(pointer) {
		m.escapes = append(m.escapes, escape{at, pointer, lenient})
	}
}

func (m *EscapeMarker) mayBeDerived(v ssa.Value) bool {
	f := m.f
	if f.Type(v) != ssa.Ref {
		return false
	}
	switch f.Op(v) {
	case ssa.OpAddress, ssa.OpPtrMask:
		op := f.Op(f.Arg(v, 0))
		return op != ssa.OpConst && op != ssa.OpSymbol && !m.onlyTags(v)
	case ssa.OpStackArg:
		return m.mayBeDerived(f.Arg(v, 0))
	case ssa.OpPhi, ssa.OpSelect:
		return m.mergesDerived(v)
	}
	return f.Op(v) == ssa.OpDerive
}

// onlyTags reports whether v is a base with some of the tag bits changed that leave it a pointer.
func (m *EscapeMarker) onlyTags(v ssa.Value) bool {
	f, free := m.f, m.heap.TagBits&^m.heap.TagMask
	from, last := f.Arg(v, 0), f.Arg(v, len(f.Args(v))-1)
	if f.Op(v) == ssa.OpAddress {
		return from == last && uint64(f.Inst(v).Aux)&^free == 0 && IsAllocation(f, from, m.heap)
	}
	mask, isConstant := f.IsConst(last)
	op := f.Op(from)
	return isConstant && ^uint64(mask)&^free == 0 && (op == ssa.OpParam || op == ssa.OpLoad || op.IsCall())
}

// mergesDerived searches the merges that lead to one, and gives them all the same answer.
func (m *EscapeMarker) mergesDerived(merge ssa.Value) bool {
	f := m.f
	m.merges = scratch.Extended(m.merges, len(f.Insts))
	if m.merges[merge] != unexamined {
		return m.merges[merge] == mergesDerived
	}
	found := false
	m.seen, m.merges[merge] = append(m.seen[:0], merge), mergesBases
	for i := 0; i < len(m.seen); i++ {
		for _, input := range f.Args(m.seen[i]) {
			switch op := f.Op(input); {
			case f.Type(input) != ssa.Ref:
			case op != ssa.OpPhi && op != ssa.OpSelect:
				found = found || m.mayBeDerived(input)
			case m.merges[input] == unexamined:
				m.seen, m.merges[input] = append(m.seen, input), mergesBases
			default:
				found = found || m.merges[input] == mergesDerived
			}
		}
	}
	for i := 0; found && i < len(m.seen); i++ {
		m.merges[m.seen[i]] = mergesDerived
	}
	return found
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
		at = onlyIf(f, e.at, inHeap, 0, 0)
		f.Inst(at).Meta = f.Inst(e.at).Meta
	}
	lenient := f.Const(ssa.I64, 0)
	if e.lenient {
		lenient = f.Const(ssa.I64, 1)
	}
	CallRoutine(f, at, abi.Escape, ssa.Void, e.pointer, base, lenient)
}

// onlyIf puts before at a block that runs if a condition holds, and returns the jump that ends it.
func onlyIf(f *ssa.Function, at, condition ssa.Value, yesWeight, noWeight uint32) ssa.Value {
	head, pos := f.Inst(at).Block, f.Inst(at).Pos
	rest, then := f.SplitBefore(at), f.NewBlock()
	f.Add(head, ssa.Inst{Op: ssa.OpBranch, Pos: pos}, condition)
	f.AddEdge(head, then, yesWeight)
	f.AddEdge(head, rest, noWeight)
	f.AddEdge(then, rest, 0)
	return f.Add(then, ssa.Inst{Op: ssa.OpJump, Pos: pos})
}
