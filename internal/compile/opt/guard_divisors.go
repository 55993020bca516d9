package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A divisorGuard divides by a constant, which costs a multiplication, whenever the divisor is the one that the profile always saw.
// The test is invariant as a rule, so unswitching may take it out of a loop.
type divisorGuard struct{}

func (divisorGuard) run(fn *function) (did result) {
	if !fn.Ops().HasAny(ssa.OpUDiv, ssa.OpSDiv, ssa.OpURem, ssa.OpSRem) || fn.program.supplier == nil {
		return result{}
	}
	f := fn.F
	for v := ssa.Value(len(f.Insts) - 1); v > 0; v-- {
		in := *f.Inst(v)
		if !in.Op.IsDivision() || in.Block == 0 || in.Aux == 0 || f.Op(f.Arg(v, 1)) == ssa.OpConst {
			continue
		}
		x, y, usual := f.Arg(v, 0), f.Arg(v, 1), f.Const(in.Type, in.Aux)
		in.Aux = 0
		quick := edit.OnlyIf(f, v, edit.Before(f, v).Compare(ssa.EQ, y, usual), 0, 0)
		join := f.Inst(v).Block
		slow := f.Last(f.SplitEdge(in.Block, 1))
		f.Succs(in.Block)[0].Weight, f.Succs(in.Block)[1].Weight = ssa.Likely, ssa.Unlikely
		f.Inst(f.Last(in.Block)).Flags |= ssa.FlagObserved
		var results [2]ssa.Value
		results[f.Succs(f.Inst(quick).Block)[0].Index] = f.AddBefore(quick, in, x, usual)
		results[f.Succs(f.Inst(slow).Block)[0].Index] = f.AddBefore(slow, in, x, y)
		phi := f.New(ssa.Inst{Op: ssa.OpPhi, Type: in.Type}, results[:]...)
		f.Prepend(join, phi)
		f.Forward(v, phi)
		did.changed = true
	}
	return did
}
