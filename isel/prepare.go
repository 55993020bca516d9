package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/ir"
)

// prepare gives each invoke a normal successor of its own, where its results arrive. Under a limit on
// registers for references it also spells polls out, so that they spill on their slow paths alone.
func (s *selector) prepare() {
	f := s.f
	for b, end := ir.Entry, ir.Block(f.NumBlocks()); b < end; b++ {
		if f.Op(f.Last(b)) == ir.OpInvoke {
			if normal := f.Succs(b)[0].Block; len(f.Preds(normal)) > 1 || f.Op(f.First(normal)) == ir.OpPhi {
				f.SplitEdge(b, 0)
			}
		}
		if s.options.RefRegisters < 0 {
			continue
		}
		for v := f.Last(b); v != 0; {
			prev := f.Prev(v)
			if f.Op(v) == ir.OpPoll {
				spellOutPoll(f, v)
			}
			v = prev
		}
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
