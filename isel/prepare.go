package isel

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

// prepare gives each invoke a normal successor of its own, where its results arrive. When optimising,
// it makes a branch on two conditions into two branches, and a last indirect call into a jump. Under a
// limit on registers for references it spells polls out, so that they spill on their slow paths alone.
// So it is later for a function with packed values, which the runtime does not save.
func (s *selector) prepare() {
	f := s.f
	var jumps []ssa.Value
	room := 4 * len(f.Insts) // For phi arguments, of which each split adds one to every phi of a block.
	for b := range f.Blocks() {
		switch f.Op(f.Last(b)) {
		case ssa.OpInvoke:
			f.IsolateReturn(b)
		case ssa.OpReturn:
			if s.options.Optimize && endsInIndirectCall(f, b) {
				jumps = append(jumps, f.Prev(f.Last(b)))
			}
		case ssa.OpBranch:
			for s.options.Optimize && room > 0 && splitBranch(f, b, &room) {
			}
		}
	}
	if len(jumps) > 0 && !hasStackMemory(f) && !f.CallsReturningTwice() {
		for _, call := range jumps {
			f.Remove(f.Next(call))
			f.Inst(call).Op, f.Inst(call).Type = ssa.OpTailCall, ssa.Void
		}
	}
	if s.options.RefRegisters >= 0 {
		s.spellOutPolls()
	}
}

// endsInIndirectCall reports whether b returns what a plain indirect call, with no stack argument, returns.
func endsInIndirectCall(f *ssa.Function, b ssa.Block) bool {
	call, results := f.Prev(f.Last(b)), f.Args(f.Last(b))
	if !f.MayJump(call) {
		return false
	}
	isOnStack := func(v ssa.Value) bool { return f.Op(v) == ssa.OpStackArg }
	callee := abi.ConventionOf(f.Call(call).Conv)
	registers := callee.Args.Regs[target.General]
	if own := abi.ConventionOf(f.Module.Symbols[f.Symbol].Conv); own.Preserved&^callee.Preserved != 0 || own.Preserved&target.SetOf(registers...) != 0 {
		return false // Its own caller would lose a register, or the epilogue would overwrite an argument.
	}
	return (len(results) == 0 || len(results) == 1 && results[0] == call) &&
		len(f.Args(call)) <= 1+min(len(registers), len(callee.Args.Regs[target.Vector])) && !slices.ContainsFunc(f.Args(call), isOnStack)
}

// hasStackMemory reports whether a callee could be given an address in f's frame.
func hasStackMemory(f *ssa.Function) bool {
	return len(f.StackObjects) > 0 || slices.ContainsFunc(f.Insts, func(in ssa.Inst) bool { return in.Op == ssa.OpAlloca })
}

// splitBranch leaves b branching on the first half of an and or an or, and a new block on the second.
func splitBranch(f *ssa.Function, b ssa.Block, room *int) bool {
	branch := f.Last(b)
	first, second, onTrue := halves(f, f.Arg(branch, 0))
	if first == 0 || f.Inst(f.Arg(branch, 0)).Block != b {
		return false
	}
	// The second half is tested on edge 0 of an and, or edge 1 of an or. The other edge is decided already.
	undecided := 1
	if onTrue {
		undecided = 0
	}
	decided := f.Succs(b)[1-undecided]
	rest := f.SplitEdge(b, undecided)
	f.Succs(rest)[0].Weight = f.Succs(b)[undecided].Weight
	f.Inst(f.Last(rest)).Op = ssa.OpBranch
	f.SetArgs(f.Last(rest), second)
	f.SetArgs(branch, first)
	f.AddEdge(rest, decided.Block, decided.Weight)
	for phi := range f.Phis(decided.Block) {
		f.AppendArg(phi, f.Arg(phi, int(decided.Index)))
		*room--
	}
	if !onTrue {
		f.SwapSuccs(rest)
	}
	// If the undecided way is the rare one, that says nothing of how rare the first half alone is.
	if succs := f.Succs(b); succs[undecided].Weight < decided.Weight {
		succs[0].Weight, succs[1].Weight = 0, 0
	}
	return true
}

// halves takes apart an and or an or of comparisons, also where a select spells it.
func halves(f *ssa.Function, v ssa.Value) (first, second ssa.Value, isAnd bool) {
	args := f.Args(v)
	switch op := f.Op(v); {
	case op == ssa.OpAnd || op == ssa.OpOr:
		first, second, isAnd = args[0], args[1], op == ssa.OpAnd
	case op == ssa.OpSelect && f.Op(args[2]) == ssa.OpConst && f.Inst(args[2]).Aux == 0:
		first, second, isAnd = args[0], args[1], true
	case op == ssa.OpSelect && f.Op(args[1]) == ssa.OpConst && f.Inst(args[1]).Aux != 0:
		first, second = args[0], args[2]
	}
	if op := f.Op(second); op != ssa.OpICmp && op != ssa.OpFCmp {
		return 0, 0, false
	}
	return first, second, isAnd
}

// spellOutPolls reports whether there were any.
func (s *selector) spellOutPolls() (found bool) {
	f := s.f
	for b := range f.Blocks() {
		for v := f.Last(b); v != 0; {
			prev := f.Prev(v)
			if f.Op(v) == ssa.OpPoll {
				spellOutPoll(f, v)
				found = true
			}
			v = prev
		}
	}
	return found
}

// isPollTest reports whether v is the comparison that spellOutPoll makes, or as good as that.
func isPollTest(f *ssa.Function, v ssa.Value) bool {
	in, stack := f.Inst(v), f.Prev(f.Prev(v))
	return in.Op == ssa.OpICmp && ssa.IntPredicate(in.Sub) == ssa.ULT && f.Op(stack) == ssa.OpStackSave && f.Arg(v, 0) == stack && f.Op(f.Prev(v)) == ssa.OpLoad
}

func spellOutPoll(f *ssa.Function, poll ssa.Value) {
	head, pos, meta := f.Inst(poll).Block, f.Inst(poll).Pos, f.Inst(poll).Meta
	rest, slow := f.SplitBefore(poll), f.NewBlock()
	f.Remove(poll)

	word := f.Add(head, ssa.Inst{Op: ssa.OpAddress, Type: ssa.Ptr, Aux: abi.PollWord}, f.Leaf(ssa.OpThread, ssa.Ptr, 0))
	stack := f.Add(head, ssa.Inst{Op: ssa.OpStackSave, Type: ssa.Ptr})
	limit := f.Add(head, ssa.Inst{Op: ssa.OpLoad, Type: ssa.Ptr}, word)
	requested := f.Add(head, ssa.Inst{Op: ssa.OpICmp, Sub: uint8(ssa.ULT), Type: ssa.I1}, stack, limit)
	f.Add(head, ssa.Inst{Op: ssa.OpBranch}, requested)
	f.AddEdge(head, slow, ssa.Unlikely)
	f.AddEdge(head, rest, ssa.Likely)

	call := f.NewCall(ssa.Call{Conv: ssa.ConvPreserveAll})
	f.Add(slow, ssa.Inst{Op: ssa.OpCall, Aux: call, Pos: pos, Meta: meta}, f.Leaf(ssa.OpRoutine, ssa.Ptr, int64(abi.Poll)))
	f.Add(slow, ssa.Inst{Op: ssa.OpJump})
	f.AddEdge(slow, rest, 0)
}
