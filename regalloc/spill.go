package regalloc

import (
	"cmp"
	"slices"
)

type spillWork struct{ stores, merged []Move }

// isSpill reports whether a move stores a value in its own slot, rather than in a phi's.
func (m *Move) isSpill() bool { return m.To == Slot && m.Into == m.Value }

// placeSpills replaces a value's stores by one at its definition, if that costs less. The
// slot then holds a copy all through the value's life, which every safepoint must list.
func (a *Allocator) placeSpills() {
	if len(a.spilled) == 0 {
		return
	}
	a.weighSpills()
	stores := a.spillWork.stores[:0]
	for _, v := range a.spilled {
		value := &a.values[v]
		if value.homeless || value.weight > a.f.Blocks[value.defBlock].Frequency || value.defReg == Slot {
			value.storedAtDef = true
			if value.defReg != Slot {
				stores = append(stores, a.move(v, value.defReg, Slot, value.defined))
			}
		}
	}
	slices.SortFunc(stores, func(x, y Move) int { return cmp.Or(cmp.Compare(x.Before, y.Before), cmp.Compare(x.Value, y.Value)) })
	a.spillWork.stores = stores

	needless := func(m Move) bool { return m.isSpill() && a.values[m.Value].storedAtDef }
	a.Moves, a.spillWork.merged = mergeMoves(a.spillWork.merged[:0], stores, slices.DeleteFunc(a.Moves, needless)), a.Moves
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

// mergeMoves appends two lists in order of Before. Before any one instruction, those of the first go first.
func mergeMoves(merged, first, second []Move) []Move {
	for _, move := range second {
		for len(first) > 0 && first[0].Before <= move.Before {
			merged, first = append(merged, first[0]), first[1:]
		}
		merged = append(merged, move)
	}
	return append(merged, first...)
}

// weighSpills adds up what the stores of each value cost.
func (a *Allocator) weighSpills() {
	b := BlockID(0)
	for i := range a.Moves {
		if move := &a.Moves[i]; move.isSpill() {
			for a.f.Blocks[b].Insts.End <= move.Before {
				b++
			}
			a.weighSpill(move.Value, b, a.f.Blocks[b].Frequency)
		}
	}
	for id, moves := range a.Edges {
		for i := moves.Start; i < moves.End; i++ {
			if move, edge := &a.EdgeMoves[i], &a.f.Edges[id]; move.isSpill() {
				a.weighSpill(move.Value, edge.To, edge.Frequency)
			}
		}
	}
}

// weighSpill adds a store that runs in b, or on the way there. Every store but the first also costs its bytes,
// which tip the balance unless the definition is in a loop that the store is outside, or the store is cold.
func (a *Allocator) weighSpill(v VReg, b BlockID, frequency float32) {
	const bytesWeight = 0.3 // Beside that of a store at the definition.
	value := &a.values[v]
	home, block := &a.f.Blocks[value.defBlock], &a.f.Blocks[b]
	if value.weight > 0 && !block.Cold && (home.Loop == NoLoop || b >= home.Loop && b <= a.f.Blocks[home.Loop].LoopEnd) {
		value.weight += bytesWeight * home.Frequency
	}
	value.weight += frequency
}
