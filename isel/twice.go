package isel

// A call such as setjmp returns a second time after any of the function's other code has run. That
// code may reuse any slot, and collections may move any object. The second return brings back the
// callee-saved registers as they were at the first, and so with stale references in them.
//
// The call therefore destroys every register. That sends each live value to its slot, and makes
// the prologue save the callers' registers, where collections update them. Each such call also has
// words of its own in the frame, its keepsakes. The live slots are copied to them before the call,
// and back after each return. The keepsake of a base is a root throughout, as a stack object's reference
// is. That of a derived pointer holds its distance from its base, which no collection changes.

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// keepScratch is saved, and holds neither an argument nor a result.
const keepScratch = x86.RBX

func (e *emitter) listKeepsakeRoots() {
	for _, kept := range e.alloc.Kept {
		if e.s.out.Values[kept.VReg].Base == kept.VReg {
			e.maps.ObjectRoots = append(e.maps.ObjectRoots, e.frameLocation(stackmap.Indirect, stackmap.Reference, e.frame.slots+kept.Slot))
		}
	}
}

// forKeepsakes visits each value that the call i keeps, with its slot and its keepsake.
func (e *emitter) forKeepsakes(i int32, visit func(v vreg, slot, keepsake checker.Place)) {
	calls := e.alloc.Twice
	at, _ := slices.BinarySearchFunc(calls, i, func(call regalloc.TwiceCall, i int32) int { return cmp.Compare(call.Inst, i) })
	for _, list := range [...]regalloc.Range{calls[at].Refs, calls[at].Others} {
		for _, kept := range e.alloc.Kept[list.Start:list.End] {
			visit(kept.VReg, e.placeOf(kept.VReg, regalloc.Slot), e.frame.place(e.frame.slots+kept.Slot))
		}
	}
}

func (e *emitter) saveKeepsakes(i int32) {
	e.forKeepsakes(i, func(v vreg, slot, keepsake checker.Place) {
		e.transfer(v, slot, keepsake, checker.Subtract, x86.SUB)
	})
}

// restoreKeepsakes takes the derived pointers last, since they need their bases.
func (e *emitter) restoreKeepsakes(i int32) {
	for _, derived := range [...]bool{false, true} {
		e.forKeepsakes(i, func(v vreg, slot, keepsake checker.Place) {
			if (e.refKind(v) == stackmap.Derived) == derived {
				e.transfer(v, keepsake, slot, checker.Add, x86.ADD)
			}
		})
	}
}

// transfer copies v between two slots. If it is derived, op combines it with its base on the way.
func (e *emitter) transfer(v vreg, from, to checker.Place, step checker.StepKind, op x86.Op) {
	held, size := checker.Place{Reg: keepScratch}, x86.Size(e.s.out.Values[v].Size)
	if size > 8 {
		held.Reg = abi.ScratchReg
	}
	e.trace(checker.Step{Kind: checker.Copy, From: from, To: held, Bytes: int32(size)})
	e.reload(held.Reg, x86.Mem(from.Base, from.Offset), size)
	if e.refKind(v) == stackmap.Derived {
		base := e.s.out.Values[v].Base
		e.trace(checker.Step{Kind: step, From: e.placeOf(base, regalloc.Slot), To: held})
		e.asm.RegRM(op, 8, keepScratch, e.slot(base))
	}
	e.trace(checker.Step{Kind: checker.Copy, From: held, To: to, Bytes: int32(size)})
	e.spill(x86.Mem(to.Base, to.Offset), held.Reg, size)
}
