package disguise

// This file is about the stores that the analysis cannot place: those to memory of which nothing
// is known, and those in a callback that may be given memory of either kind. The runtime knows
// every root, so each of them asks it first. What is no store of a reference is refused instead.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// checkDropped goes through the links between callbacks and cells of another kind, which may be real after all.
func (u *Unmasker) checkDropped() {
	for _, l := range u.dropped {
		a := &u.accesses[l.access]
		var isDisguised bool
		switch {
		case a.typ == ssa.Ref && a.kind == storing:
			u.nodes[a.value].isUnplaced = true
		case a.typ == ssa.Ref:
			isDisguised = u.has(l.cell, evident|lost)
		case a.kind == storing:
			isDisguised = u.has(a.value, evident) && !u.needs(a.value, twinned)
		default:
			isDisguised = u.needs(a.value, converted) && !u.needs(a.value, twinned)
		}
		if fn, _ := u.instOf(a.value); isDisguised {
			u.refuse(a.value, "the callback @%s may be given both memory that holds an address as a number, and memory that holds references: %s",
				fn.Name(), adviceOnLoss)
		}
	}
}

func (r *rewriter) checkStore(at ssa.Value) {
	f := r.f
	stored := f.Arg(at, len(f.Args(at))-1)
	c := r.detour(at, r.isIn(before(f, at), stored, lower.MovingPart))
	f.Inst(c.at).Meta = f.Inst(at).Meta
	lower.CallRoutine(f, c.at, abi.CheckStore, ssa.Void, f.Const(ssa.Ref, 0), f.Arg(at, 0), stored)
}

// mayBeMisplaced reports whether a word of a copy may be a reference that goes where no collector looks.
// Between two objects that is for package lower to ask, once more is in sight.
func (r *rewriter) mayBeMisplaced(source *heapAccess) bool {
	f, word := r.f, &r.nodes[source.loaded]
	switch toHeap, fromHeap := f.Type(f.Arg(source.at, 0)) == ssa.Ref, f.Type(f.Arg(source.at, 1)) == ssa.Ref; {
	case toHeap && fromHeap:
		return false
	case toHeap:
		return word.taint&moving != 0
	default:
		return word.isUnplaced && (word.taint&moving != 0 || fromHeap && word.taint&heapWord != 0)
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
		r.f.Inst(source.at).Flags |= ssa.FlagWordCopy
	}
}
