package regalloc

// resolveEdges gives each edge the moves that turn its source's last state into its target's first.
func (a *Allocator) resolveEdges() {
	f := a.f
	for b := range f.Blocks {
		block := &f.Blocks[b]
		if block.Preds.Len() <= 1 && block.Phis.Len() == 0 {
			continue
		}
		// Of the values live into the block, all but those that it has in a register alone are wanted in their slots.
		a.markLiveIn(BlockID(b))
		for _, held := range a.held(a.blocks[b].top) {
			if global := a.values[held.VReg].global; !held.Stored {
				a.liveIn.words[global/64] &^= 1 << (global % 64)
			}
		}
		for _, id := range f.Preds[block.Preds.Start:block.Preds.End] {
			start := len(a.EdgeMoves)
			a.resolve(&f.Edges[id])
			a.Edges[id] = Range{int32(start), int32(len(a.EdgeMoves))}
		}
	}
}

func (a *Allocator) resolve(edge *Edge) {
	leaving := a.held(a.blocks[edge.From].bottom)
	for _, held := range leaving {
		value := &a.values[held.VReg]
		value.reg = held.Reg
		if !held.Stored && a.liveIn.has(value) {
			a.EdgeMoves = append(a.EdgeMoves, Move{Value: held.VReg, Into: held.VReg, From: held.Reg, To: Slot})
			a.needSlot(held.VReg)
		}
	}
	for _, held := range a.held(a.blocks[edge.To].top) {
		if value := &a.values[held.VReg]; value.defBlock != edge.To && value.reg != held.Reg {
			a.plan(Move{Value: held.VReg, From: value.reg, To: held.Reg})
		}
	}
	args := a.f.OperandsIn(edge.Args)
	for i, phi := range a.f.OperandsIn(a.f.Blocks[edge.To].Phis) {
		a.plan(Move{Value: args[i].VReg, Into: phi.VReg, From: a.whereIs(args[i].VReg), To: phi.Reg})
	}
	a.EdgeMoves = a.sequence(a.EdgeMoves, 0)
	for _, held := range leaving {
		a.values[held.VReg].reg = Slot
	}
}
