package analysis

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Facts is what one walk down the dominator tree knows of each value: the bits that are always zero (bits.go), and
// the comparisons that hold in the block at hand because of the branches that lead to it. Ranges follow from both.
//
// The walk calls [Facts.Enter] at each block and learns the bits of each integer that it keeps. Comparisons go in a log,
// where those about one value are linked from the latest back. Leaving a subtree undoes its part of the log.
type Facts struct {
	Memory
	tree   *flow.Dominators
	values []valueFacts
	log    []fact
	scopes []int32 // By depth on the path down the tree: the length of the log on entering that block.
}

type valueFacts struct {
	zeros uint64 // Within its width.
	fact  int32  // One more than the index of the latest fact about it.
}

// A fact says that "subject predicate other" holds.
type fact struct {
	subject, other ssa.Value
	predicate      ssa.IntPredicate
	previous       int32 // The subject's fact before this one.
}

// lacksBits is a predicate of facts alone: the subject has none of the bits of the other, a constant.
const lacksBits = ssa.SLE + 1

// maxFacts is how many of a value's latest facts are consulted.
const maxFacts = 6

// An Interval holds the signed values from Low to High.
type Interval struct{ Low, High int64 }

func (k *Facts) start(memory Memory, tree *flow.Dominators) {
	k.Memory, k.tree = memory, tree
	k.values, k.log, k.scopes = scratch.Zeroed(k.values, len(k.F.Insts)), k.log[:0], k.scopes[:0]
}

// Grow makes room for the values that the walk has made, before it asks about them.
func (k *Facts) Grow() {
	for len(k.values) < len(k.F.Insts) {
		k.values = append(k.values, valueFacts{})
	}
}

// Enter moves on to b. If it has just one way in, from a block that has been visited, pred is that edge, and otherwise zero.
func (k *Facts) Enter(b ssa.Block, pred ssa.Edge) {
	f := k.F
	if depth := k.tree.Depth(b); len(k.scopes) >= depth {
		for keep := int(k.scopes[depth-1]); len(k.log) > keep; {
			old := scratch.Pop(&k.log)
			k.values[old.subject].fact = old.previous
		}
		k.scopes = k.scopes[:depth-1]
	}
	k.scopes = append(k.scopes, int32(len(k.log)))
	if pred.Block == 0 {
		return
	}
	switch last, index := f.Last(pred.Block), int(pred.Index); {
	case f.Op(last) == ssa.OpBranch:
		k.assume(f.Arg(last, 0), index == 0, 2)
	case f.Op(last) == ssa.OpSwitch && index > 0:
		k.addFact(f.Arg(last, 0), ssa.EQ, f.Arg(last, index))
	}
}

func (k *Facts) assume(condition ssa.Value, truth bool, depth int) {
	f := k.F
	k.addFact(condition, ssa.EQ, fold.Bool(f, truth))
	switch op := f.Op(condition); {
	case op == ssa.OpICmp:
		p, x, y := ssa.IntPredicate(f.Inst(condition).Sub), f.Arg(condition, 0), f.Arg(condition, 1)
		if !truth {
			p = p.Negated()
		}
		k.addFact(x, p, y)
		k.addFact(y, p.Swapped(), x)
		if masked, _, ok := match.WithConst(f, x, ssa.OpAnd); ok && p == ssa.EQ && match.Const(f, y, 0) {
			k.addFact(masked, lacksBits, f.Arg(x, 1))
		}
	case depth > 0 && (op == ssa.OpAnd && truth || op == ssa.OpOr && !truth):
		k.assume(f.Arg(condition, 0), truth, depth-1)
		k.assume(f.Arg(condition, 1), truth, depth-1)
	}
}

func (k *Facts) addFact(x ssa.Value, p ssa.IntPredicate, y ssa.Value) {
	// A collection may change the order of two objects, though never whether they are the same.
	if k.F.Op(x) != ssa.OpConst && (p.IsEquality() || k.F.Type(x) != ssa.Ref) {
		k.log = append(k.log, fact{x, y, p, k.values[x].fact})
		k.values[x].fact = int32(len(k.log))
	}
}

// Lacks reports whether v has none of the bits of a mask, in the block at hand.
func (k *Facts) Lacks(v ssa.Value, mask uint64) bool {
	mask &^= k.Zeros(v)
	for at, n := k.values[v].fact, 0; at != 0 && n < maxFacts; at, n = k.log[at-1].previous, n+1 {
		if k.log[at-1].predicate == lacksBits {
			mask &^= uint64(k.F.Inst(k.log[at-1].other).Aux)
		}
	}
	return mask == 0
}

// Bounds returns what v's type and bits say of its range.
func (k *Facts) Bounds(v ssa.Value) Interval {
	in := k.F.Inst(v)
	if in.Op == ssa.OpConst || in.Op == ssa.OpUndef {
		return Interval{in.Aux, in.Aux}
	}
	t := in.Type
	if high := t.SignExtend(int64(^k.Zeros(v))); high >= 0 {
		return Interval{0, high}
	}
	return Interval{fold.MinSigned(t), ^fold.MinSigned(t)}
}

// Range returns v's range in the block at hand.
func (k *Facts) Range(v ssa.Value) Interval {
	r := k.Bounds(v)
	for at, n := k.values[v].fact, 0; at != 0 && n < maxFacts; at, n = k.log[at-1].previous, n+1 {
		r = r.where(k.log[at-1].predicate, k.Bounds(k.log[at-1].other))
	}
	return r
}

// where narrows r to the values that stand in a relation to one of other's. It never empties r.
func (r Interval) where(p ssa.IntPredicate, other Interval) Interval {
	if p.IsUnsigned() {
		if other.Low < 0 || r.Low < 0 && (p == ssa.UGT || p == ssa.UGE) {
			return r
		}
		r.Low, p = min(max(r.Low, 0), r.High), fold.SignedForm(p)
	}
	switch {
	case p == ssa.EQ && other.Low <= r.High && other.High >= r.Low:
		return Interval{max(r.Low, other.Low), min(r.High, other.High)}
	case p == ssa.NE && other.Low == other.High && r.Low < r.High:
		return Interval{r.Low + fold.Bit(r.Low == other.Low), r.High - fold.Bit(r.High == other.Low)}
	case p == ssa.SLT && other.High > r.Low, p == ssa.SLE && other.High >= r.Low:
		r.High = min(r.High, other.High-fold.Bit(p == ssa.SLT))
	case p == ssa.SGT && other.Low < r.High, p == ssa.SGE && other.Low <= r.High:
		r.Low = max(r.Low, other.Low+fold.Bit(p == ssa.SGT))
	}
	return r
}

// Outcomes are the ways in which two integers can relate: equal, or unequal in either signed and either unsigned order.
type outcomes uint8

const (
	equal outcomes = 1 << iota
	lessBelow
	lessAbove
	greaterBelow
	greaterAbove
	anyOutcome = 1<<iota - 1
)

func outcomesOf(p ssa.IntPredicate) outcomes {
	set := [...]outcomes{equal, lessBelow | greaterBelow, lessAbove | greaterAbove, lessBelow | lessAbove, greaterBelow | greaterAbove}[p/2]
	if p&1 != 0 {
		return anyOutcome &^ set
	}
	return set
}

// Decide reports whether a comparison's result is known in the block at hand.
func (k *Facts) Decide(p ssa.IntPredicate, x, y ssa.Value) (truth, known bool) {
	possible := outcomes(anyOutcome)
	for at, n := k.values[x].fact, 0; at != 0 && n < maxFacts; at, n = k.log[at-1].previous, n+1 {
		if k.log[at-1].other == y && k.log[at-1].predicate != lacksBits {
			possible &= outcomesOf(k.log[at-1].predicate)
		}
	}
	if match.Const(k.F, y, 0) && k.IsNonNull(x) {
		possible &^= equal
	}
	if k.F.Type(x).IsInt() {
		a, b := k.Range(x), k.Range(y)
		if a.Low >= 0 && b.Low >= 0 || a.High < 0 && b.High < 0 {
			possible &^= lessAbove | greaterBelow
		}
		if a.Low >= b.High {
			possible &^= lessBelow | lessAbove
		}
		if a.High <= b.Low {
			possible &^= greaterBelow | greaterAbove
		}
		if a.High < b.Low || a.Low > b.High {
			possible &^= equal
		}
		if b == (Interval{}) {
			possible &^= lessBelow | greaterBelow
		}
	}
	return possible.decide(p)
}

func (possible outcomes) decide(p ssa.IntPredicate) (truth, known bool) {
	wanted := outcomesOf(p)
	return possible&wanted != 0, possible&wanted == 0 || possible&^wanted == 0
}

// Implies reports whether the truth of one comparison settles another of the same values.
func Implies(holds, p ssa.IntPredicate) (truth, known bool) { return outcomesOf(holds).decide(p) }

// Merged returns the predicate, if there is one, that holds when both of two others do, or else either.
func Merged(p, q ssa.IntPredicate, either bool) (ssa.IntPredicate, bool) {
	wanted := outcomesOf(p) & outcomesOf(q)
	if either {
		wanted = outcomesOf(p) | outcomesOf(q)
	}
	for merged := ssa.EQ; merged <= ssa.SLE; merged++ {
		if outcomesOf(merged) == wanted {
			return merged, true
		}
	}
	return 0, false
}
