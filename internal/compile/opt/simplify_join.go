package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const maxJoinedLoads = 4

// mergeLoad replaces a load that is redundant on all ways into its block but at most one, which is given a load of its own.
// So a value need not be loaded again because some rare path calls a function. Nothing but plain stores comes before it in the block.
func (s *simplifier) mergeLoad(v ssa.Value, at *analysis.Location) ssa.Value {
	f, b, t := s.f, s.f.Inst(v).Block, s.f.Type(v)
	preds := f.Preds(b)
	if len(preds) > maxJoinedLoads || f.Inst(f.Arg(v, 0)).Block == b && (f.Inst(at.Base).Block == b || f.Inst(at.Index).Block == b) {
		return 0
	}
	var values [maxJoinedLoads]ssa.Value
	missing, here := -1, s.memory.state
	defer func() { s.memory.state = here }()
	for i, pred := range preds {
		if !s.visits[pred.Block].visited {
			return 0
		}
		s.memory.state = s.visits[pred.Block].memory
		state, known := s.memory.lastWrite(at, t)
		if f.Type(known) != t {
			known = s.numbering.find(v, int32(state), pred.Block)
		}
		if known == 0 && (missing >= 0 || f.Op(f.Last(pred.Block)) != ssa.OpJump) {
			return 0
		} else if known == 0 {
			missing = i
		}
		values[i] = known
	}
	if missing >= 0 {
		c := edit.AtEnd(f, preds[missing].Block)
		pointer := f.Arg(v, 0)
		if f.Inst(pointer).Block == b {
			pointer = at.AddressWith(c, 0, 0)
		}
		values[missing] = c.Emit(*f.Inst(v), pointer)
	}
	phi := f.New(ssa.Inst{Op: ssa.OpPhi, Type: t, Pos: f.Inst(v).Pos}, values[:len(preds)]...)
	f.Prepend(b, phi)
	s.positions.Add(phi)
	s.facts.Grow()
	return phi
}
