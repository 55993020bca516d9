package regalloc

import (
	"cmp"
	"slices"
)

type slotWork struct {
	stores, merged []Move
	ending         []VReg
	free           []int32
}

func (m *Move) isSpill() bool { return m.To == Slot && m.Into == m.Value && m.From != CycleScratch }

// placeSpills replaces a value's stores by one at its definition, if that runs less often. The
// slot then holds a copy all through the value's life, which every safepoint must list.
func (a *Allocator) placeSpills() {
	if len(a.spilled) == 0 {
		return
	}
	a.weighSpills()
	stores := a.slotWork.stores[:0]
	for _, v := range a.spilled {
		value := &a.values[v]
		if value.homeless || value.weight > a.f.Blocks[value.defBlock].Frequency || value.defReg == Slot {
			value.storedAtDef = true
			if value.defReg != Slot {
				stores = append(stores, Move{Value: v, Into: v, From: value.defReg, To: Slot, Before: value.defined})
			}
		}
	}
	slices.SortFunc(stores, func(x, y Move) int { return cmp.Or(cmp.Compare(x.Before, y.Before), cmp.Compare(x.Value, y.Value)) })
	a.slotWork.stores = stores

	needless := func(m Move) bool { return m.isSpill() && a.values[m.Value].storedAtDef }
	merged := a.slotWork.merged[:0]
	for _, move := range a.Moves {
		for len(stores) > 0 && stores[0].Before <= move.Before {
			merged, stores = append(merged, stores[0]), stores[1:]
		}
		if !needless(move) {
			merged = append(merged, move)
		}
	}
	a.Moves, a.slotWork.merged = append(merged, stores...), a.Moves
	for i := range a.Edges {
		moves := &a.Edges[i]
		kept := moves.Start
		for _, move := range a.EdgeMoves[moves.Start:moves.End] {
			if !needless(move) {
				a.EdgeMoves[kept] = move
				kept++
			}
		}
		moves.End = kept
	}
	for i := range a.Roots {
		root := &a.Roots[i]
		root.Stored = root.Stored || a.values[root.VReg].storedAtDef
	}
}

func (a *Allocator) weighSpills() {
	b := 0
	for i := range a.Moves {
		if move := &a.Moves[i]; move.isSpill() {
			for a.f.Blocks[b].Insts.End <= move.Before {
				b++
			}
			a.values[move.Value].weight += a.f.Blocks[b].Frequency
		}
	}
	for id, moves := range a.Edges {
		for i := moves.Start; i < moves.End; i++ {
			if move := &a.EdgeMoves[i]; move.isSpill() {
				a.values[move.Value].weight += a.f.Edges[id].Frequency
			}
		}
	}
}

// assignSlots lets values share a slot if the hulls of their lives are apart.
func (a *Allocator) assignSlots() {
	starting, ending, free := a.spilled, append(a.slotWork.ending[:0], a.spilled...), a.slotWork.free[:0]
	a.slotWork.ending = ending
	slices.SortFunc(starting, func(v, w VReg) int { return cmp.Compare(a.values[v].start, a.values[w].start) })
	slices.SortFunc(ending, func(v, w VReg) int { return cmp.Compare(a.values[v].end, a.values[w].end) })
	for _, v := range starting {
		for ; a.values[ending[0]].end < a.values[v].start; ending = ending[1:] {
			free = append(free, a.Slots[ending[0]])
		}
		if len(free) == 0 {
			free = append(free, int32(a.NumSlots))
			a.NumSlots++
		}
		a.Slots[v], free = free[len(free)-1], free[:len(free)-1]
	}
	a.slotWork.free = free
}
