package regalloc

import "github.com/stillpoint/stillpoint/internal/target"

// resolveEdges gives each edge the moves that turn its source's last state into its target's first.
func (a *Allocator) resolveEdges() {
	f := a.f
	for b := range BlockID(len(f.Blocks)) {
		if block := &f.Blocks[b]; block.Preds.Len() <= 1 && block.Phis.Len() == 0 {
			continue
		}
		a.markLiveIn(b)
		for _, id := range f.PredsOf(b) {
			start := len(a.EdgeMoves)
			a.resolve(&f.Edges[id])
			a.Edges[id] = Range{int32(start), int32(len(a.EdgeMoves))}
			if !a.meter.Spend(moveCost * a.Edges[id].Len()) {
				return
			}
		}
	}
}

func (a *Allocator) storeOnEdge(v VReg, from target.Reg) {
	a.EdgeMoves = append(a.EdgeMoves, a.move(v, from, Slot, 0))
	a.needSlot(v)
}

// resolve first stores what the target expects to find in its slot. One parallel move then
// fills the target's registers, and the places of its phis.
func (a *Allocator) resolve(edge *Edge) {
	block := &a.blocks[edge.To]
	from, to := &a.blocks[edge.From].bottom, &block.top
	var unstored target.RegSet // The registers of from whose values need no slot in to.
	for r := range (to.occupied &^ block.phis).All() {
		source := from.find(to.at(r), r)
		if !to.stored.Has(r) {
			unstored |= source.Set()
		}
		if source != r {
			a.plan(a.move(to.at(r), source, r, 0))
		}
	}
	for r := range (from.occupied &^ from.stored &^ unstored).All() {
		if v := from.at(r); a.liveIn.has(&a.values[v]) {
			a.storeOnEdge(v, r)
		}
	}
	args := a.f.OperandsIn(edge.Args)
	for i, phi := range a.f.OperandsIn(a.f.Blocks[edge.To].Phis) {
		arg, source := args[i].VReg, Remade
		if !a.values[arg].Constant {
			source = from.find(arg, phi.Reg)
		}
		if phi.Reg == Slot && a.ownerOf(arg) == a.ownerOf(phi.VReg) {
			if source != Slot && !from.stored.Has(source) {
				a.storeOnEdge(arg, source)
			}
			continue
		}
		move := a.move(arg, source, phi.Reg, 0)
		move.Into = phi.VReg
		a.plan(move)
	}
	if len(a.mover.planned) > 0 {
		a.EdgeMoves = a.sequence(a.EdgeMoves)
	}
}
