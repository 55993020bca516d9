package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const maxThreadedSize = 6

// A jumpThreader lets a predecessor skip a branch or switch whose outcome it decides, by way of its own copy of a short block.
// One that ends by comparing gets a copy too, so that it branches on its comparison and not on a number made of that.
type jumpThreader struct {
	cloner
	joins   []ssa.Block
	threads []thread
}

type thread struct {
	pred  ssa.Edge
	taken int // Or -1.
}

func (p *jumpThreader) run(fn *function) result {
	f, order := fn.F, fn.Order()
	p.start(f)
	p.joins, p.threads = p.joins[:0], p.threads[:0]
	for _, b := range order.Blocks {
		if op := f.Op(f.Last(b)); op != ssa.OpBranch && op != ssa.OpSwitch || !isCopyableJoin(f, order, b, maxThreadedSize) {
			continue
		}
		for i, pred := range f.Preds(b) {
			if p.regionOf(pred.Block) == 0 && (outcome(fn, b, i) >= 0 || passesComparison(f, b, i)) && canClone(f, b) {
				p.addRegion(b)
				p.joins = append(p.joins, b)
				break
			}
		}
	}
	if !p.hasRegions {
		return result{}
	}
	// The outcomes are noted first, since isolating hides the values that they follow from.
	for _, b := range p.joins {
		for i, pred := range f.Preds(b) {
			if taken := outcome(fn, b, i); (taken >= 0 || passesComparison(f, b, i)) && p.regionOf(pred.Block) == 0 {
				p.threads = append(p.threads, thread{pred, taken})
			}
		}
	}
	p.isolate(fn.Dominators())
	for _, t := range p.threads {
		copied := p.clone(f.Succs(t.pred.Block)[t.pred.Index].Block)
		edit.MoveEdge(f, t.pred.Block, int(t.pred.Index), copied)
		if t.taken >= 0 {
			edit.JumpTo(f, copied, t.taken)
		}
	}
	return result{changed: true, left: slots}
}

// passesComparison reports whether b branches on a phi that its i'th predecessor makes of a comparison.
func passesComparison(f *ssa.Function, b ssa.Block, i int) bool {
	v := f.Arg(f.Last(b), 0)
	for f.Inst(v).Block == b && f.Op(v).IsPure() && len(f.Args(v)) > 0 && (len(f.Args(v)) == 1 || flow.IsConstant(f, f.Arg(v, 1))) && f.Op(v) != ssa.OpPhi {
		v = f.Arg(v, 0)
	}
	if f.Op(f.Last(b)) != ssa.OpBranch || f.Op(v) != ssa.OpPhi || f.Inst(v).Block != b {
		return false
	}
	passed := f.Arg(v, i)
	return f.Op(passed) == ssa.OpICmp || f.Op(passed) == ssa.OpFCmp || isVerdict(f, passed)
}

// outcome returns the successor that b takes when it is entered from its i'th predecessor, or -1.
func outcome(fn *function, b ssa.Block, i int) int {
	f := fn.F
	last, pred := f.Last(b), f.Preds(b)[i]
	incoming := func(v ssa.Value) ssa.Value {
		if in := f.Inst(v); in.Block != b {
			return v
		} else if in.Op == ssa.OpPhi {
			return f.Arg(v, i)
		}
		return 0
	}
	condition := f.Arg(last, 0)
	if x, ok := f.IsConst(incoming(condition)); ok {
		return fold.TakenSucc(f, last, x)
	}
	if f.Op(last) != ssa.OpBranch {
		return -1
	}
	tested, held := match.LastTest(f, pred)
	if tested != 0 && tested == incoming(condition) {
		return int(fold.Bit(!held))
	}
	if f.Op(condition) != ssa.OpICmp {
		return -1
	}
	p, x, y := ssa.IntPredicate(f.Inst(condition).Sub), incoming(f.Arg(condition, 0)), incoming(f.Arg(condition, 1))
	if x == 0 || y == 0 {
		return -1
	}
	if known := fold.Compare(f, p, x, y); known != 0 {
		return fold.TakenSucc(f, last, f.Inst(known).Aux)
	}
	var holds ssa.IntPredicate // Between x and y, on this edge.
	switch {
	case match.Const(f, y, 0) && fn.IsNonNull(x):
		holds = ssa.NE
	case f.Op(tested) != ssa.OpICmp || f.Arg(tested, 0) != x || f.Arg(tested, 1) != y || !p.IsEquality() && f.Type(x) == ssa.Ref:
		return -1
	case held:
		holds = ssa.IntPredicate(f.Inst(tested).Sub)
	default:
		holds = ssa.IntPredicate(f.Inst(tested).Sub).Negated()
	}
	if truth, known := analysis.Implies(holds, p); known {
		return int(fold.Bit(!truth))
	}
	return -1
}
