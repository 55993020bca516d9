package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A simplifier is the optimiser's main pass: one walk down the dominator tree that folds each instruction, rewrites
// it (simplify_algebra.go, simplify_compare.go), and replaces it with an equal one that dominates it
// (simplify_numbering.go). On the way it learns from branches, follows memory (simplify_memory.go, simplify_join.go) and removes
// the edges that are never taken. Removing edges only adds to dominance, so the tree stays true, if cautious.
//
// After a pass whose changes were local, the walk steps over the older instructions whose arguments stay the same.
//
// A value is only ever replaced by one that was visited before, so no cycle of replacements can form,
// even in code that has just become unreachable.
type simplifier struct {
	fn      *function
	f       *ssa.Function
	tree    *flow.Dominators
	facts   *analysis.Facts
	aliases *analysis.Aliases
	settled ssa.Value

	positions analysis.Positions // Of the instructions visited.
	visits    []blockVisit
	numbering numbering
	memory    memory
	epoch     int32 // The position of the last place where a safepoint is or may be put.
	entered   int32 // The epoch as the block at hand began.
	fuel      int   // Rewrites left.
	did       result
}

type blockVisit struct {
	memory        memoryState // At its end.
	visited, dead bool
}

func (s *simplifier) run(fn *function) result {
	f := fn.F
	s.fn, s.f, s.tree, s.facts, s.aliases, s.settled = fn, f, fn.Dominators(), fn.Facts(), fn.Aliases(), fn.settled
	s.visits, s.fuel, s.did = scratch.Zeroed(s.visits, f.NumBlocks()), 4*len(f.Insts), result{kept: analysis.ControlFlow}
	s.positions.Reset(f)
	s.aliases.Follow(&s.positions)
	s.numbering.start(f, s.tree)
	s.memory.start(s.aliases, s.tree, &s.positions)
	for _, b := range s.tree.Preorder {
		if s.isDead(b) {
			s.visits[b].dead = true
			f.ClearBlock(b)
			continue
		}
		s.enter(b)
		for v := f.First(b); v != 0; {
			v = s.visit(b, v)
		}
		s.visits[b] = blockVisit{memory: s.memory.state, visited: true}
	}
	return s.did
}

func (s *simplifier) isDead(b ssa.Block) bool {
	if s.did.left&orphans == 0 || b == ssa.Entry {
		return false
	}
	for _, pred := range s.f.Preds(b) {
		if !s.tree.Dominates(b, pred.Block) {
			return s.visits[s.tree.Parent(b)].dead
		}
	}
	return true
}

func (s *simplifier) enter(b ssa.Block) {
	s.epoch, s.entered = s.positions.Last(), s.positions.Last()
	if preds := s.f.Preds(b); len(preds) == 1 && s.visits[preds[0].Block].visited {
		s.facts.Enter(b, preds[0])
		s.memory.state = s.visits[preds[0].Block].memory
		return
	}
	s.facts.Enter(b, ssa.Edge{})
	if b != ssa.Entry {
		s.memory.state = s.visits[s.tree.Parent(b)].memory
		s.memory.add(write{kind: unsearchedJoin, join: b})
	}
}

// visit simplifies one instruction, and returns the next to visit: the first that it made, if any.
func (s *simplifier) visit(b ssa.Block, v ssa.Value) ssa.Value {
	f := s.f
	s.facts.Grow()
	args, settled := f.Args(v), v < s.settled
	for i, arg := range args {
		if f.Op(arg) == ssa.OpForward {
			args[i], settled = f.Resolve(arg), false
			if i == 0 && f.Op(v).IsCall() && f.Op(args[0]) == ssa.OpSymbol {
				s.did.left |= newCalls
			}
		}
	}
	var same ssa.Value
	prev := f.Prev(v)
	switch op := f.Op(v); {
	case settled && op == ssa.OpLoad && match.IsPlain(f.Inst(v)):
	case settled && op.IsPure():
		if !op.IsAnchored() && f.Type(v).IsInt() {
			s.facts.Learn(v)
		}
	case op.IsPure():
		same = s.visitPure(v)
	case op == ssa.OpPhi:
		same = s.visitPhi(v)
	case op == ssa.OpBranch || op == ssa.OpSwitch:
		s.visitBranch(b, v)
	case op == ssa.OpLoad && match.IsPlain(f.Inst(v)):
		same = s.visitLoad(v)
	case op == ssa.OpStore && match.IsPlain(f.Inst(v)):
		next := f.Next(v)
		s.visitStore(v)
		return next
	default:
		same = s.visitEffect(v)
	}
	if same == 0 {
		s.positions.Add(v)
		return f.Next(v)
	}
	f.Forward(v, same)
	s.did.changed = true
	if prev == 0 {
		return f.First(b)
	}
	return f.Next(prev)
}

func (s *simplifier) visitPure(v ssa.Value) ssa.Value {
	f := s.f
	if same := fold.Inst(f, f.Inst(v), f.Args(v)); same != 0 {
		return same
	}
	if s.fuel > 0 {
		if same := s.combine(v); same != 0 {
			s.fuel--
			return same
		}
	}
	in, state := f.Inst(v), int32(0)
	if in.Op.IsAnchored() {
		return 0
	} else if match.IsPinned(f, v) {
		state = s.epoch
	}
	if in.Type.IsInt() {
		zeros := s.facts.Learn(v)
		if zeros == in.Type.ZeroExtend(-1) && !in.Op.IsDivision() {
			return f.Const(in.Type, 0)
		}
	}
	return s.numbering.number(v, state)
}

func (s *simplifier) visitPhi(v ssa.Value) ssa.Value {
	f := s.f
	if only := match.SoleValue(f, v); only != 0 && s.isVisited(only) && f.Inst(only).Block != f.Inst(v).Block {
		return only
	}
	if f.Type(v).IsInt() {
		s.facts.LearnPhi(v)
	}
	return s.numbering.number(v, int32(f.Inst(v).Block))
}

func (s *simplifier) isVisited(v ssa.Value) bool {
	return s.f.Inst(v).Block == 0 || s.positions.Of(v) != 0
}

func (s *simplifier) visitBranch(b ssa.Block, v ssa.Value) {
	f := s.f
	condition := f.Arg(v, 0)
	if f.Op(v) == ssa.OpBranch {
		if inner := match.Negation(f, condition); inner != 0 {
			f.Args(v)[0], condition, s.did.changed = inner, inner, true
			f.SwapSuccs(b)
		}
	}
	if r := s.facts.Range(condition); r.Low == r.High {
		edit.JumpTo(f, b, fold.TakenSucc(f, v, r.Low))
		s.did.changed, s.did.kept = true, 0
		s.did.left |= orphans
		s.did.openings++
	} else if f.Op(v) == ssa.OpSwitch && len(f.Args(v)) == 2 {
		equal := edit.Before(f, v).Compare(ssa.EQ, condition, f.Arg(v, 1))
		f.Inst(v).Op, s.did.changed = ssa.OpBranch, true
		f.SetArgs(v, equal)
		f.SwapSuccs(b)
		s.facts.Grow()
	}
}

func (s *simplifier) visitLoad(v ssa.Value) ssa.Value {
	f, at, t := s.f, s.aliases.Locate(v), s.f.Type(v)
	if known := constantAt(s.fn, &at, t); known != 0 {
		return known
	}
	state, known := s.memory.lastWrite(&at, t)
	switch stored := f.Type(known); {
	case stored == t:
		return known
	case stored.IsFloat() && t.IsInt() || stored.IsInt() && t.IsFloat():
		return edit.Before(f, v).Cast(ssa.OpBitcast, known, t)
	}
	if same := s.numbering.number(v, int32(state)); same != 0 || s.memory.states[state].join != f.Inst(v).Block || s.epoch != s.entered {
		return same
	}
	return s.mergeLoad(v, &at)
}

func (s *simplifier) visitStore(v ssa.Value) {
	f, at, value := s.f, s.aliases.Locate(v), s.f.Arg(v, 1)
	// A zero is the one value that is often there already.
	if match.Const(f, value, 0) {
		if _, known := s.memory.lastWrite(&at, f.Type(value)); known == value {
			f.Remove(v)
			s.did.changed = true
			return
		}
	}
	s.memory.add(write{kind: storeWrite, inst: v, at: at})
}

// visitEffect merges calls whose result depends on their arguments alone.
func (s *simplifier) visitEffect(v ssa.Value) ssa.Value {
	f := s.f
	s.epoch = s.positions.Last() + 1
	switch effects := s.aliases.EffectsOf(v); {
	case effects&analysis.Writes != 0:
		s.memory.add(write{kind: unknownWrite})
	case s.aliases.IsAllocation(v):
		s.memory.add(write{kind: allocationWrite, inst: v})
	case effects&analysis.Allocates != 0:
		s.memory.add(write{kind: unknownWrite}) // It may have written to the objects that it made.
	case effects == 0 && f.Op(v) == ssa.OpCall && f.Type(v) != ssa.Void && f.Op(f.Next(v)) != ssa.OpResult:
		return s.numbering.number(v, 0)
	}
	return 0
}
