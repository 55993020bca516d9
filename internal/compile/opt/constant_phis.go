package opt

import (
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A constantPhiFolder replaces the phis that can only be one constant, or undefined, though they feed each other
// round loops. The class of a virtual object is such a phi. It starts by assuming so of all, and withdraws what it must.
type constantPhiFolder struct {
	only []ssa.Value // By phi: zero while nothing is known to reach it, then its constant, then itself.
	phis []ssa.Value
}

// maxPhiSweeps is enough for loops nested nearly as deep.
const maxPhiSweeps = 8

func (p *constantPhiFolder) run(fn *function) (did result) {
	f := fn.F
	p.only, p.phis = scratch.Zeroed(p.only, len(f.Insts)), p.phis[:0]
	for _, b := range fn.Order().Blocks {
		for phi := range f.Phis(b) {
			p.phis = append(p.phis, phi)
		}
	}
	for sweeps := 1; p.sweep(f); sweeps++ {
		if sweeps == maxPhiSweeps {
			return result{}
		}
	}
	for _, phi := range p.phis {
		if constant := p.only[phi]; constant != 0 && constant != phi {
			f.Forward(phi, constant)
			did.changed = true
		}
	}
	return did
}

func (p *constantPhiFolder) sweep(f *ssa.Function) (changed bool) {
	for _, phi := range p.phis {
		only := p.only[phi]
		for _, arg := range f.Args(phi) {
			if f.Op(arg) == ssa.OpPhi {
				arg = p.only[arg]
			}
			switch op := f.Op(arg); {
			case arg == 0 || arg == only || op == ssa.OpUndef:
			case only == 0 && (op == ssa.OpConst || op == ssa.OpSymbol):
				only = arg
			default:
				only = phi
			}
		}
		changed = changed || only != p.only[phi]
		p.only[phi] = only
	}
	return changed
}
