package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxSpeculated is how many instructions and selects may replace one branch.
const maxSpeculated = 6

// An ifConverter turns a short if or if-else, with no effect and no known bias, into selects.
type ifConverter struct{}

func (ifConverter) run(fn *function) (did result) {
	if !fn.Ops().HasAny(ssa.OpPhi) {
		return result{}
	}
	f := fn.F
	for _, b := range slices.Backward(fn.Order().Blocks) {
		if f.Op(f.Last(b)) == ssa.OpBranch && !isSaidToBeBiased(f, b) && convertBranch(f, b) {
			did.changed = true
		}
	}
	return did
}

func convertBranch(f *ssa.Function, b ssa.Block) bool {
	yes, yesCost := arm(f, f.Succs(b)[0])
	no, noCost := arm(f, f.Succs(b)[1])
	join, cost := yes.Block, yesCost+noCost
	if join != no.Block || cost > maxSpeculated {
		return false
	}
	for phi := range f.Phis(join) {
		if x, y := f.Arg(phi, int(yes.Index)), f.Arg(phi, int(no.Index)); x != y {
			cost++
			if cost > maxSpeculated || f.Type(phi).IsFloat() && !suitsFloats(f, b, x, y) {
				return false
			}
		}
	}
	c, arms := edit.AtEnd(f, b), [2]ssa.Block{f.Succs(b)[0].Block, f.Succs(b)[1].Block}
	for _, side := range arms {
		for side != join && f.First(side) != f.Last(side) {
			v := f.First(side)
			f.Remove(v)
			f.InsertBefore(c.At, v)
		}
	}
	for phi := range f.Phis(join) {
		chosen := c.Select(f.Arg(c.At, 0), f.Arg(phi, int(yes.Index)), f.Arg(phi, int(no.Index)))
		f.Args(phi)[yes.Index] = chosen
	}
	edit.JumpTo(f, b, 0)
	if arms[1] != join {
		f.ClearBlock(arms[1])
	}
	if arms[0] != join {
		edit.AbsorbSucc(f, b)
	}
	if isShort(f, join, maxSpeculated) { // So that an enclosing branch can follow.
		edit.AbsorbSucc(f, b)
	}
	return true
}

// arm returns the edge by which one side of a branch reaches its end, and the cost of running that side anyway.
func arm(f *ssa.Function, succ ssa.Edge) (end ssa.Edge, cost int) {
	if len(f.Preds(succ.Block)) != 1 || f.Op(f.Last(succ.Block)) != ssa.OpJump {
		return succ, 0
	}
	for v := f.First(succ.Block); f.Op(v) != ssa.OpJump && cost <= maxSpeculated; v = f.Next(v) {
		cost += speculationCost(f, v)
	}
	return f.Succs(succ.Block)[0], cost
}

func speculationCost(f *ssa.Function, v ssa.Value) int {
	switch op := f.Op(v); {
	case !match.IsSpeculable(f, v):
	case !isSlow(op):
		return 1
	case op == ssa.OpSDiv:
		if _, isPower := fold.ExactLog2(uint64(f.Inst(f.Arg(v, 1)).Aux)); isPower {
			return 3
		}
	}
	return maxSpeculated + 1
}

// suitsFloats reports whether b chooses the less or the greater of two floats, which is x86's one cheap select of them.
// A comparison of their type makes a mask, which is cheaper than a branch that goes both ways.
func suitsFloats(f *ssa.Function, b ssa.Block, x, y ssa.Value) bool {
	condition := f.Arg(f.Last(b), 0)
	if f.Op(condition) == ssa.OpFCmp && f.Type(f.Arg(condition, 0)) == f.Type(x) && isSeenToVary(f, b) {
		return true
	}
	p := ssa.FloatPredicate(f.Inst(condition).Sub)
	return match.OtherArg(f, condition, ssa.OpFCmp, x) == y && (p == ssa.FOLT || p == ssa.FOGT)
}
