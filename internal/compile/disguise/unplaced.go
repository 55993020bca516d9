package disguise

// This file is about the accesses that the analysis cannot place: those to memory of which nothing
// is known, and those in a callback that may be given memory of either kind. The runtime knows
// every root, so each of them asks it first.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// checkDropped goes through the links between callbacks and cells of another kind, which may be real after all.
func (u *Unmasker) checkDropped() {
	for _, l := range u.dropped {
		a := &u.accesses[l.access]
		value := &u.nodes[a.value]
		switch isFollowed := u.needs(a.value, twinned); {
		case a.typ == ssa.Ref:
			value.isUnplaced = value.isUnplaced || a.kind == storing || u.has(l.cell, address|lost)
		case a.kind == storing:
			value.mayHitRoot = value.mayHitRoot || l.kind == scrambles || u.has(a.value, address) && !isFollowed
		case u.needs(a.value, converted) && !isFollowed:
			u.refuse(a.value, "this callback makes a reference of a word that it loads as a number, and may be given memory that holds references: %s", adviceOnLoss)
		}
	}
}

// checkPlace asks the runtime about an access outside the heap, if that is needed.
func (r *rewriter) checkPlace(a *heapAccess, at ssa.Value) {
	f, pointer := r.f, r.f.Arg(at, 0)
	ask := func(next, ref ssa.Value) {
		c := r.detour(next, r.isIn(before(f, next), ref, lower.MovingPart))
		f.Inst(c.at).Meta = f.Inst(at).Meta
		lower.CallRoutine(f, c.at, abi.CheckStore, ssa.Void, f.Const(ssa.Ref, 0), pointer, ref)
	}
	switch {
	case f.Op(at) == ssa.OpCopyMemory || f.Type(pointer) == ssa.Ref:
	case r.nodes[a.stored].isUnplaced:
		ask(at, f.Arg(at, len(f.Args(at))-1))
	case r.nodes[a.loaded].isUnplaced:
		ask(f.Next(at), at)
	case r.nodes[a.stored].mayHitRoot:
		f.Inst(at).Flags |= ssa.FlagOverRoot
	}
}

// comesFromRoot reports whether a word of a copy may be one that collectors see, outside the heap.
func (r *rewriter) comesFromRoot(word nodeID) bool {
	for e := range r.edgesInto(word) {
		if e.kind != reads && e.kind != aims && (r.nodes[e.from].isRef || r.needs(e.from, preferred|required)) {
			return true
		}
	}
	return false
}

// mayBeMisplaced reports whether a word of a copy may be a reference that goes where no collector looks.
// Between two objects that is for package lower to ask, once more is in sight.
func (r *rewriter) mayBeMisplaced(source *heapAccess) bool {
	f, word := r.f, &r.nodes[source.loaded]
	switch toHeap, fromHeap := f.Type(f.Arg(source.at, 0)) == ssa.Ref, f.Type(f.Arg(source.at, 1)) == ssa.Ref; {
	case toHeap && fromHeap:
		return false
	case toHeap:
		return word.taint&moving != 0 && r.comesFromRoot(source.loaded)
	default:
		return word.isUnplaced && (fromHeap && word.taint&heapWord != 0 || r.comesFromRoot(source.loaded))
	}
}

// checkCopy asks about a copy as far as the end of one word.
func (r *rewriter) checkCopy(last *heapAccess) {
	f, c := r.f, before(r.f, last.at)
	baseOf := func(pointer ssa.Value) ssa.Value {
		if f.Type(pointer) != ssa.Ref {
			return f.Const(ssa.Ref, 0)
		}
		return c.emit(ssa.OpBaseOf, ssa.Ref, pointer)
	}
	to, from, bytes := f.Arg(last.at, 0), f.Arg(last.at, 1), f.Arg(last.at, 2)
	if last.step.stride == 0 {
		bytes = f.Const(ssa.I64, last.step.offset+wordBytes)
	}
	lower.CallRoutine(f, last.at, abi.CheckCopy, ssa.Void, baseOf(to), to, baseOf(from), from, bytes)
}

// vouchFor spares a copy of whole words the guard against pieces, if the analysis has seen references in it.
func (r *rewriter) vouchFor(source *heapAccess) {
	bytes, isConstant := r.f.IsConst(r.f.Arg(source.at, 2))
	if r.has(source.loaded, address|heapWord) && (!isConstant || bytes%wordBytes == 0) {
		r.f.Inst(source.at).Flags |= ssa.FlagFollowed
	}
}
