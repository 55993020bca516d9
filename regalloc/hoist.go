package regalloc

// An edge out of a branch needs code of its own, and a jump, for its moves. If they are few, and
// write only registers that are free at the branch, they can run before it instead, whichever way it goes.

import "github.com/stillpoint/stillpoint/internal/target"

const (
	maxHoistedMoves = 2
	minHoistedShare = 0.25 // Of its branch's flow.
)

func (a *Allocator) hoistEdgeMoves() {
	if a.options.Hurry || len(a.EdgeMoves) == 0 {
		return
	}
	hoisted := a.spillWork.stores[:0]
	for b := range a.f.Blocks {
		if id, found := a.edgeToHoist(BlockID(b)); found {
			moves := &a.Edges[id]
			for _, move := range a.EdgeMoves[moves.Start:moves.End] {
				move.Before = a.f.Blocks[b].Insts.End - 1
				hoisted = append(hoisted, move)
			}
			moves.End = moves.Start
		}
	}
	a.spillWork.stores = hoisted
	if len(hoisted) > 0 {
		a.Moves, a.spillWork.merged = mergeMoves(a.spillWork.merged[:0], a.Moves, hoisted), a.Moves
	}
}

// edgeToHoist returns the likelier of the edges out of b whose moves can go before its branch.
func (a *Allocator) edgeToHoist(b BlockID) (best EdgeID, found bool) {
	f, block, state := a.f, &a.f.Blocks[b], &a.blocks[b]
	branch := &f.Insts[block.Insts.End-1]
	if block.Succs.Len() != 2 || branch.Traits != 0 || block.Fused {
		return 0, false
	}
	free := a.options.Allocatable &^ state.bottom.occupied
	if !state.framed {
		free &^= a.options.CalleeSaved
	}
	for _, op := range f.OperandsIn(branch.Operands) {
		free &^= op.Reg.Set()
	}
	least := block.Frequency * minHoistedShare
	for id := block.Succs.Start; id < block.Succs.End; id++ {
		if moves := a.Edges[id]; f.Edges[id].Frequency >= least && canHoist(a.EdgeMoves[moves.Start:moves.End], free) {
			best, least, found = EdgeID(id), f.Edges[id].Frequency, true
		}
	}
	return best, found
}

func canHoist(moves []Move, free target.RegSet) bool {
	for _, move := range moves {
		if move.Swaps || !free.Has(move.To) {
			return false
		}
	}
	return len(moves) > 0 && len(moves) <= maxHoistedMoves
}
