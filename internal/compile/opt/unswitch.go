package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const maxUnswitchedSize = 40

// An unswitcher tests before a small loop a condition that the loop does not change, and gives each outcome its own copy.
// A test that leaves the loop is for the peeler.
type unswitcher struct{ cloner }

func (p *unswitcher) run(fn *function) result {
	f, loops := fn.F, fn.Loops()
	if len(loops) == 0 {
		return result{}
	}
	p.start(f)
	var tests []ssa.Value // Beside the chosen loops.
	var branches []ssa.Block
	for i := range loops {
		l := &loops[i]
		if b := invariantBranch(f, l); b != 0 {
			if size, calls := measure(f, l, maxUnswitchedSize); size > 0 && !calls {
				// It may be poison if the loop would leave before it.
				tests, branches = append(tests, edit.AtEnd(f, l.Preheader).Cast(ssa.OpFreeze, f.Arg(f.Last(b), 0), ssa.I1)), append(branches, b)
				p.addRegion(l.Blocks...)
			}
		}
	}
	if !p.hasRegions {
		return result{}
	}
	p.isolate(fn.Dominators())
	for i := range loops {
		if l := &loops[i]; p.regionOf(l.Header) == l.Header {
			p.unswitch(l, branches[0], tests[0])
			tests, branches = tests[1:], branches[1:]
		}
	}
	return result{changed: true, left: slots}
}

func invariantBranch(f *ssa.Function, l *analysis.Loop) ssa.Block {
	for _, b := range l.Blocks {
		if l.Height == 0 && f.Op(f.Last(b)) == ssa.OpBranch && l.HasInvariantArgs(f.Last(b)) && l.ExitIndex(b) < 0 && !isSaidToBeBiased(f, b) {
			return b
		}
	}
	return 0
}

func (p *unswitcher) unswitch(l *analysis.Loop, branch ssa.Block, test ssa.Value) {
	f := p.f
	header := p.clone(l.Blocks...)
	latch := p.blockCopy[l.Latch]
	for i, succ := range f.Succs(latch) {
		if succ.Block == l.Header {
			edit.MoveEdge(f, latch, i, header)
		}
	}
	f.Inst(f.Last(l.Preheader)).Op = ssa.OpBranch
	f.SetArgs(f.Last(l.Preheader), test)
	f.AddEdge(l.Preheader, header, 0)
	edit.AppendArgsLike(f, f.Succs(l.Preheader)[0], header)
	f.Args(f.Last(branch))[0], f.Args(f.Last(p.blockCopy[branch]))[0] = f.Const(ssa.I1, 1), f.Const(ssa.I1, 0)
}
