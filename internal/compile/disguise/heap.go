package disguise

// This file rewrites the accesses that move a word which may be a reference. Outside the heap it is known which
// words are. In the heap the object's header says so, but it is asked only about a word that looks like an address:
//
//	x = load slot                                        store x, slot
//
//	x = load slot                                        if x is in the heap, and slot is a reference slot
//	x' = x, with no base                                     store x', slot
//	if x is in the heap, and slot is a reference slot    else
//	    x' = load slot                                       store x, slot
//
// Where the answer shows that a reference has been kept as a number, the program stops.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// planAccesses returns the accesses to the heap that must ask what kind of word they touch.
func (r *rewriter) planAccesses() map[ssa.Value]bool {
	planned := map[ssa.Value]bool{}
	for _, a := range r.fn.edits.heap {
		op := r.f.Op(a.at)
		isCopy := r.isWordCopy(a)
		if isCopy && !r.wants(r.f.Arg(a.at, 1)) {
			if r.inHeap(a) && r.slotOf(a) != rawSlot || !r.inHeap(a) && r.f.Type(r.f.Arg(r.f.Arg(a.at, 1), 0)) == ssa.Ref {
				r.markWordCopy(a.at)
			}
			continue
		}
		if op == ssa.OpCopyMemory || op == ssa.OpFillMemory || !r.inHeap(a) || r.slotOf(a) == rawSlot && !r.needs(a.loaded, twinned) {
			continue
		}
		t := r.f.Type(a.at)
		if op == ssa.OpStore {
			t = a.storedType()
		}
		if t != ssa.I64 && t != ssa.Ptr {
			continue
		}
		isAdd := isSum(r.f.Inst(a.at))
		checks := t == ssa.I64 && !isAdd && r.has(a.stored, foreign) && !r.saysNumber(r.f, a.at)
		if isCopy || checks || r.needs(a.loaded, twinned) || r.needs(a.stored, twinned) || r.needs(a.expected, twinned) || isAdd && !r.saysNumber(r.f, a.at) {
			planned[a.at] = true
		}
	}
	return planned
}

// markWordCopy keeps the optimiser from parting a load from its store, and asks for a copy's barrier.
func (r *rewriter) markWordCopy(store ssa.Value) {
	r.f.Inst(r.f.Arg(store, 1)).Flags |= ssa.FlagVolatile
	r.f.Inst(store).Flags |= ssa.FlagVolatile | ssa.FlagWordCopy
}

func (r *rewriter) rewriteAccesses(planned map[ssa.Value]bool) {
	f := r.f
	var checked ssa.Value
	for _, a := range slices.Backward(r.fn.edits.heap) { // From the last, so that splitting blocks takes linear time.
		at := a.at
		if twin := r.twins[at]; twin != 0 && !planned[at] {
			at = twin // It was retyped.
		}
		operand := 0
		if a.isSource {
			operand = 1
		}
		if twin := r.twins[a.pointer]; twin != 0 && r.has(r.fn.node(a.pointer), address) {
			f.Args(at)[operand] = twin
		}
		r.checkPlace(a, at)
		switch op := f.Op(at); {
		case a.isSource:
			if r.isInTransit(a) {
				r.guardCopy(a)
			}
			if a.at != checked && r.mayBeMisplaced(a) { // One check does for all the words before this.
				r.checkCopy(a)
				checked = a.at
			}
			r.vouchFor(a)
		case op == ssa.OpStore && a.storedType() == ssa.Ref && r.inHeap(a) && r.slotOf(a) == rawSlot && r.has(a.stored, moving):
			r.trapIf(at, r.isIn(before(f, at), f.Arg(at, 1), lower.MovingPart), at)
		case !planned[at]:
			r.storeTwin(a, at)
		case op == ssa.OpStore:
			r.splitStore(a)
		case op == ssa.OpLoad && !f.Inst(at).HasEffect():
			r.splitLoad(a)
		default:
			r.splitAtomic(a)
		}
	}
}

// storeTwin rewrites a store to a word that is known to be a reference.
func (r *rewriter) storeTwin(a *heapAccess, at ssa.Value) {
	f := r.f
	switch op := f.Op(at); {
	case r.nodes[a.stored].kind != portNode || !r.needs(a.stored, twinned) || r.inHeap(a) || f.Type(at) == ssa.Ref:
	case op == ssa.OpStore:
		twin := r.twin(before(f, at), f.Arg(at, 1))
		f.Args(at)[1] = twin
	default:
		r.retype(at)
	}
}

// exchangeTwins gives an atomic access, whose type is now a reference, its operands' twins.
func (r *rewriter) exchangeTwins(at ssa.Value) {
	f, c := r.f, before(r.f, at)
	if isSum(f.Inst(at)) {
		r.sums = append(r.sums, at)
		return
	}
	for i := 1; i < len(f.Args(at)); i++ {
		twin := r.twin(c, f.Arg(at, i))
		f.Args(at)[i] = twin
	}
}

// loopSums turns each atomic addition to a reference into a loop, in which the sum is a derived pointer like any other.
func (r *rewriter) loopSums() {
	f := r.f
	for _, at := range r.sums {
		in, slot, addend := *f.Inst(at), f.Arg(at, 0), f.Arg(at, 1)
		head := in.Block
		rest, loop := f.SplitBefore(at), f.NewBlock()
		r.jump(head, loop)
		old := f.Add(loop, ssa.Inst{Op: ssa.OpLoad, Type: ssa.Ref, Align: in.Align, Ordering: ssa.Monotonic, Pos: in.Pos}, slot)
		sum := f.Add(loop, ssa.Inst{Op: ssa.OpAddress, Type: ssa.Ref}, old, addend)
		in.Op, in.Sub = ssa.OpCmpXchg, uint8(ssa.Monotonic)
		found := f.Add(loop, in, slot, old, sum)
		r.branch(loop, f.Add(loop, ssa.Inst{Op: ssa.OpICmp, Sub: uint8(ssa.NE), Type: ssa.I1}, found, old), loop, rest)
		f.Forward(at, old)
	}
}

func (r *rewriter) jump(from, to ssa.Block) {
	r.f.Add(from, ssa.Inst{Op: ssa.OpJump})
	r.f.AddEdge(from, to, 0)
}

// branch ends a block with a branch whose first way is unlikely.
func (r *rewriter) branch(from ssa.Block, condition ssa.Value, rare, usual ssa.Block) {
	r.f.Add(from, ssa.Inst{Op: ssa.OpBranch}, condition)
	r.f.AddEdge(from, rare, ssa.Unlikely)
	r.f.AddEdge(from, usual, ssa.Likely)
}

// detour splits the block before at. If the condition holds, control goes through a new block, at whose end the cursor stands.
func (r *rewriter) detour(at, condition ssa.Value) cursor {
	f := r.f
	head, pos := f.Inst(at).Block, f.Inst(at).Pos
	rest, rare := f.SplitBefore(at), f.NewBlock()
	r.branch(head, condition, rare, rest)
	r.jump(rare, rest)
	f.Inst(f.Last(rare)).Pos = pos
	return before(f, f.Last(rare))
}

// leave makes the block of a cursor from detour lead to another, with no phi yet, in place of where it did.
func (r *rewriter) leave(c cursor, to ssa.Block) { r.f.Redirect(r.f.Inst(c.at).Block, 0, to) }

// trapIf stops the program before at, on its line.
func (r *rewriter) trapIf(at, condition ssa.Value, like ssa.Value) {
	f, c := r.f, r.detour(at, condition)
	f.RemoveEdge(f.Inst(c.at).Block, 0)
	trap := f.Inst(c.at)
	trap.Op, trap.Sub, trap.Meta = ssa.OpUnreachable, uint8(abi.TrapHiddenReference), f.Inst(like).Meta
}

// holdsRefs asks whether some bytes of an object include a reference slot.
func (r *rewriter) holdsRefs(c cursor, pointer, bytes ssa.Value) ssa.Value {
	answer := lower.CallRoutine(r.f, c.at, abi.HoldsRefs, ssa.I64, c.emit(ssa.OpBaseOf, ssa.Ref, pointer), pointer, bytes)
	return c.compare(ssa.NE, answer, r.f.Const(ssa.I64, 0))
}

func (r *rewriter) isRefSlot(c cursor, access ssa.Value) ssa.Value {
	return r.holdsRefs(c, r.f.Arg(access, 0), r.f.Const(ssa.I64, wordBytes))
}

func (r *rewriter) isIn(c cursor, word ssa.Value, part lower.HeapPart) ssa.Value {
	return lower.IsIn(r.f, c.at, c.bits(word), part, r.heap)
}

func (r *rewriter) splitLoad(a *heapAccess) {
	f, load := r.f, a.at
	next, twin := f.Next(load), r.twins[load]
	number := before(f, next).baseless(load)
	ask := r.detour(next, r.isIn(before(f, next), load, lower.WholeHeap))
	rest := f.Inst(next).Block
	reload := r.detour(ask.at, r.isRefSlot(ask, load))
	in := *f.Inst(load)
	in.Type, in.Meta = ssa.Ref, 0
	ref := reload.add(in, f.Arg(load, 0))
	r.leave(reload, rest)
	if r.needs(a.loaded, preferred|required) {
		r.trapIf(ask.at, r.isIn(ask, load, lower.MovingPart), load)
	}
	f.Prepend(rest, twin)
	f.SetArgs(twin, number, number, ref)
}

// checkTwin stops the program before it stores in a reference slot an address that may be stale.
func (r *rewriter) checkTwin(c cursor, a *heapAccess, word, twin ssa.Value) {
	r.trapIf(c.at, c.emit(ssa.OpAnd, ssa.I1, c.hasNoBase(twin), r.isIn(c, word, lower.MovingPart)), a.at)
}

// splitAfter returns a new block that holds what follows at, and that at's own block jumps to.
func (r *rewriter) splitAfter(at ssa.Value) ssa.Block {
	rest := r.f.SplitBefore(r.f.Next(at))
	r.jump(r.f.Inst(at).Block, rest)
	return rest
}

func (r *rewriter) splitStore(a *heapAccess) {
	f, store := r.f, a.at
	word, rest := f.Arg(store, 1), r.splitAfter(store)
	ask := r.detour(store, r.isIn(before(f, store), word, lower.WholeHeap))
	yes := r.detour(ask.at, r.isRefSlot(ask, store))
	r.leave(yes, rest)
	in, twin := *f.Inst(store), r.twin(yes, word)
	r.checkTwin(yes, a, word, twin)
	in.Meta = 0
	yes.add(in, f.Arg(store, 0), twin)
	f.Inst(store).Flags |= ssa.FlagFollowed
}

// splitAtomic asks before it accesses, since it cannot do that twice.
func (r *rewriter) splitAtomic(a *heapAccess) {
	f, at := r.f, a.at
	in, rest := *f.Inst(at), r.splitAfter(at)
	yes := r.detour(at, r.isRefSlot(before(f, at), at))
	r.leave(yes, rest)
	args := f.Args(at)
	if in.Op != ssa.OpLoad && !isSum(&in) {
		word := args[len(args)-1]
		r.checkTwin(yes, a, word, r.twin(yes, word))
	}
	asRef := in
	asRef.Type, asRef.Meta = ssa.Ref, 0
	ref := yes.add(asRef, f.Args(at)...)
	r.exchangeTwins(ref)
	bits := yes.as(in.Type, ref)

	no := before(f, f.Next(at))
	word := no.add(in, f.Args(at)...)
	number := no.baseless(word)
	f.Remove(at)
	if r.needs(a.loaded, preferred|required) {
		r.trapIf(no.at, r.isIn(no, word, lower.MovingPart), word)
	}
	*f.Inst(at) = ssa.Inst{Op: ssa.OpPhi, Type: in.Type, Pos: in.Pos}
	f.SetArgs(at, word, bits)
	f.Prepend(rest, at)
	if twin := r.twins[at]; twin != 0 {
		f.SetArgs(twin, number, ref)
		f.Prepend(rest, twin)
	}
}

func isSum(in *ssa.Inst) bool {
	return in.Op == ssa.OpAtomicRMW && ssa.AtomicOp(in.Sub) == ssa.AtomicAdd
}

// isInTransit reports whether a word that a copy takes from the heap may go back there after a safepoint, unseen meanwhile.
func (r *rewriter) isInTransit(a *heapAccess) bool {
	transit := r.nodes[a.loaded].transit
	return transit != 0 && transit != r.fn.epochs[a.at] && r.inHeap(a) && r.f.Type(r.f.Arg(a.at, 0)) != ssa.Ref
}

func (r *rewriter) guardCopy(a *heapAccess) {
	f, c := r.f, before(r.f, a.at)
	from, bytes := f.Arg(a.at, 1), f.Arg(a.at, 2)
	if a.step.stride == 0 {
		from, bytes = c.add(ssa.Inst{Op: ssa.OpAddress, Type: ssa.Ref, Aux: a.step.offset}, from), f.Const(ssa.I64, wordBytes)
	}
	r.trapIf(a.at, r.holdsRefs(c, from, bytes), a.at)
}
