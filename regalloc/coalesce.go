package regalloc

// A phi that lives in its slot shares that with its arguments where it can, so that its edges copy nothing.
//
// The values that share a slot form a ring, and one of them, their owner, stands for all. Two may be
// in one ring if they are never live at once. In SSA form it is enough to look at their definitions.
// That covers the edges too, which write a phi's slot when only what is live into its block is still wanted.

import (
	"iter"
	"slices"
)

// These bound the search. Beyond them, values are taken to be live at once.
const (
	maxSharerPairs = 128
	maxLookAhead   = 64 // Instructions.
)

// A sharing is a value's place among those with which it shares a slot. The zero value is alone.
type sharing struct {
	owner, nextSharer VReg
	others            int32 // Of an owner: how many share its slot.
}

func (a *Allocator) ownerOf(v VReg) VReg {
	if owner := a.values[v].owner; owner != 0 {
		return owner
	}
	return v
}

func (a *Allocator) sharerAfter(v VReg) VReg {
	if next := a.values[v].nextSharer; next != 0 {
		return next
	}
	return v
}

// coalesceSlots leaves alone a function with a call that returns twice, since keepOthers counts on unshared slots.
func (a *Allocator) coalesceSlots() {
	if a.options.Hurry || len(a.spilled) == 0 || len(a.Twice) > 0 {
		return
	}
	f := a.f
	for b := range BlockID(len(f.Blocks)) {
		for i, phi := range f.OperandsIn(f.Blocks[b].Phis) {
			if phi.Reg != Slot || a.values[phi.VReg].homeless {
				continue
			}
			for _, id := range f.PredsOf(b) {
				arg := f.OperandsIn(f.Edges[id].Args)[i].VReg
				if value := &a.values[arg]; !value.Constant && !value.homeless && value.Size == a.values[phi.VReg].Size {
					a.share(a.ownerOf(phi.VReg), a.ownerOf(arg))
				}
			}
		}
	}
}

// share joins the ring of other to that of owner, unless their lives overlap.
func (a *Allocator) share(owner, other VReg) {
	kept, joining := &a.values[owner], &a.values[other]
	if owner == other || (kept.others+1)*(joining.others+1) > maxSharerPairs {
		return
	}
	for v := range a.sharers(owner) {
		for w := range a.sharers(other) {
			if a.isLiveAtBirth(v, w) || a.isLiveAtBirth(w, v) {
				return
			}
		}
	}
	for w := range a.sharers(other) {
		a.values[w].owner = owner
	}
	kept.nextSharer, joining.nextSharer = a.sharerAfter(other), a.sharerAfter(owner)
	kept.others += joining.others + 1
	kept.start, kept.end = min(kept.start, joining.start), max(kept.end, joining.end)
}

func (a *Allocator) sharers(owner VReg) iter.Seq[VReg] {
	return func(yield func(VReg) bool) {
		for v := owner; yield(v) && a.sharerAfter(v) != owner; {
			v = a.sharerAfter(v)
		}
	}
}

// isLiveAtBirth reports whether v may be live just after w is defined.
func (a *Allocator) isLiveAtBirth(v, w VReg) bool {
	f, value, born := a.f, &a.values[v], &a.values[w]
	block := &f.Blocks[born.defBlock]
	switch {
	case value.defined == born.defined && value.defBlock == born.defBlock:
		return true
	case value.defined > born.defined || value.defBlock != born.defBlock && !a.isLiveInto(born.defBlock, value):
		return false
	case block.Insts.End-born.defined > maxLookAhead || block.Succs.Len() > maxLookAhead:
		return true
	}
	return slices.ContainsFunc(f.Insts[born.defined:block.Insts.End], func(inst Inst) bool { return f.mentions(inst.Operands, v) }) ||
		slices.ContainsFunc(f.SuccsOf(born.defBlock), func(edge Edge) bool {
			return edge.Args.Len() > maxLookAhead || f.mentions(edge.Args, v) || a.isLiveInto(edge.To, value)
		})
}

func (a *Allocator) isLiveInto(b BlockID, value *valueState) bool {
	if a.blocks[b].batches > a.options.limits.batches {
		return true
	}
	for batch, word := range a.wordsInto(b) {
		if batch == int32(value.global/64) {
			return word>>(value.global%64)&1 != 0
		}
	}
	return false
}
