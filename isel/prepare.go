package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/ir"
)

// prepare gives each invoke a normal successor of its own, where its results arrive, and makes a
// branch on two conditions into two branches. Under a limit on registers for references it also
// spells polls out, so that they spill on their slow paths alone.
func (s *selector) prepare() {
	f := s.f
	for b := range f.Blocks() {
		switch f.Op(f.Last(b)) {
		case ir.OpInvoke:
			if normal := f.Succs(b)[0].Block; len(f.Preds(normal)) > 1 || f.Op(f.First(normal)) == ir.OpPhi {
				f.SplitEdge(b, 0)
			}
		case ir.OpBranch:
			for s.options.Optimize && splitBranch(f, b) {
			}
		}
		if s.options.RefRegisters >= 0 {
			spellOutPolls(f, b)
		}
	}
}

// splitBranch leaves b branching on the first half of an and or an or, and a new block on the second.
func splitBranch(f *ir.Function, b ir.Block) bool {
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
	f.Inst(f.Last(rest)).Op = ir.OpBranch
	f.SetArgs(f.Last(rest), second)
	f.SetArgs(branch, first)
	f.AddEdge(rest, decided.Block, decided.Weight)
	for phi := range f.Phis(decided.Block) {
		f.AppendArg(phi, f.Arg(phi, int(decided.Index)))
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
func halves(f *ir.Function, v ir.Value) (first, second ir.Value, isAnd bool) {
	args := f.Args(v)
	switch op := f.Op(v); {
	case op == ir.OpAnd || op == ir.OpOr:
		first, second, isAnd = args[0], args[1], op == ir.OpAnd
	case op == ir.OpSelect && f.Op(args[2]) == ir.OpConst && f.Inst(args[2]).Aux == 0:
		first, second, isAnd = args[0], args[1], true
	case op == ir.OpSelect && f.Op(args[1]) == ir.OpConst && f.Inst(args[1]).Aux != 0:
		first, second = args[0], args[2]
	}
	if op := f.Op(second); op != ir.OpICmp && op != ir.OpFCmp {
		return 0, 0, false
	}
	return first, second, isAnd
}

func spellOutPolls(f *ir.Function, b ir.Block) {
	for v := f.Last(b); v != 0; {
		prev := f.Prev(v)
		if f.Op(v) == ir.OpPoll {
			spellOutPoll(f, v)
		}
		v = prev
	}
}

func spellOutPoll(f *ir.Function, poll ir.Value) {
	head, meta := f.Inst(poll).Block, f.Inst(poll).Meta
	rest, slow := f.SplitBefore(poll), f.NewBlock()
	f.Remove(poll)

	word := f.Add(head, ir.Inst{Op: ir.OpAddress, Type: ir.Ptr, Aux: abi.PollWord}, f.Leaf(ir.OpThread, ir.Ptr, 0))
	stack := f.Add(head, ir.Inst{Op: ir.OpStackSave, Type: ir.Ptr})
	limit := f.Add(head, ir.Inst{Op: ir.OpLoad, Type: ir.Ptr}, word)
	requested := f.Add(head, ir.Inst{Op: ir.OpICmp, Sub: uint8(ir.ULT), Type: ir.I1}, stack, limit)
	f.Add(head, ir.Inst{Op: ir.OpBranch}, requested)
	f.AddEdge(head, slow, ir.Unlikely)
	f.AddEdge(head, rest, ir.Likely)

	call := f.NewCall(ir.Call{Conv: ir.ConvPreserveAll})
	f.Add(slow, ir.Inst{Op: ir.OpCall, Aux: call, Meta: meta}, f.Leaf(ir.OpRoutine, ir.Ptr, int64(abi.Poll)))
	f.Add(slow, ir.Inst{Op: ir.OpJump})
	f.AddEdge(slow, rest, 0)
}
