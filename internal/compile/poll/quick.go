package poll

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// PlaceQuickly is Place for a function with no reference. It keeps the same bounds with more polls, and looks into no block:
// a function that calls polls on entry and before it returns, and so does each block with an edge to an earlier one.
// A module with a poll of its own could tell, so it gets the usual ones.
func (p *Placer) PlaceQuickly(f *ssa.Function) {
	if p.Callees == nil || !p.Callees.pollsAnywhere || p.Callees.hasHook {
		p.Place(f)
		return
	}
	if p.Callees.of(f.Symbol).leaf {
		return
	}
	p.polls = p.polls[:0]
	calls := len(f.Calls) > 0
	if calls {
		p.addPoll(f, afterArrival(f))
	}
	for b := range f.Blocks() {
		switch last := f.Last(b); {
		case slices.ContainsFunc(f.Succs(b), func(succ ssa.Edge) bool { return succ.Block <= b }):
			p.addPoll(f, StartOfBranch(f, last))
		case calls && (f.Op(last) == ssa.OpReturn || f.Op(last) == ssa.OpTailCall):
			p.addPoll(f, lower.StartOfHandover(f, last))
		}
	}
	runOwnPoll(f, p.polls)
}
