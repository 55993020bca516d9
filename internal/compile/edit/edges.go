package edit

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// CanRedirect reports whether b's edges may be pointed elsewhere.
func CanRedirect(f *ssa.Function, b ssa.Block) bool {
	op := f.Op(f.Last(b))
	return op == ssa.OpJump || op == ssa.OpBranch || op == ssa.OpSwitch || op == ssa.OpIndirectBr
}

// JumpTo makes b's branch or switch a jump to one of its successors.
func JumpTo(f *ssa.Function, b ssa.Block, taken int) {
	for i := range slices.Backward(f.Succs(b)) {
		if i != taken {
			f.RemoveEdge(b, i)
		}
	}
	f.Inst(f.Last(b)).Op, f.Succs(b)[0].Weight = ssa.OpJump, 0
	f.SetArgs(f.Last(b))
}

// MoveEdge points an edge at a copy of its target, and takes its phi arguments along.
func MoveEdge(f *ssa.Function, from ssa.Block, i int, to ssa.Block) {
	AppendArgsLike(f, f.Succs(from)[i], to)
	f.Redirect(from, i, to)
}

// AppendArgsLike gives the phis of a copy of an edge's target the arguments that the edge carries.
func AppendArgsLike(f *ssa.Function, like ssa.Edge, to ssa.Block) {
	copied := f.First(to)
	for phi := range f.Phis(like.Block) {
		f.AppendArg(copied, f.Arg(phi, int(like.Index)))
		copied = f.Next(copied)
	}
}

// AddEdgeLike gives from an edge to where a successor edge leads, with the same arguments for the phis there.
func AddEdgeLike(f *ssa.Function, from ssa.Block, like ssa.Edge, weight uint32) {
	f.AddEdge(from, like.Block, weight)
	for phi := range f.Phis(like.Block) {
		f.AppendArg(phi, f.Arg(phi, int(like.Index)))
	}
}

// AbsorbSucc appends to b the block that it jumps to, if nothing else leads there.
func AbsorbSucc(f *ssa.Function, b ssa.Block) bool {
	jump := f.Last(b)
	if f.Op(jump) != ssa.OpJump {
		return false
	}
	succ := f.Succs(b)[0].Block
	if len(f.Preds(succ)) != 1 {
		return false
	}
	f.Remove(jump)
	for v := range f.Body(succ) {
		if f.Op(v) == ssa.OpPhi {
			f.Forward(v, f.Arg(v, 0))
		} else {
			f.Remove(v)
			f.Append(b, v)
		}
	}
	f.RemoveEdge(b, 0)
	f.MoveSuccs(succ, b)
	return true
}

// OnlyIf puts before at a block that runs if a condition holds, and returns the jump that ends it.
func OnlyIf(f *ssa.Function, at, condition ssa.Value, yesWeight, noWeight uint32) ssa.Value {
	head, pos := f.Inst(at).Block, f.Inst(at).Pos
	rest, then := f.SplitBefore(at), f.NewBlock()
	f.Add(head, ssa.Inst{Op: ssa.OpBranch, Pos: pos}, condition)
	f.AddEdge(head, then, yesWeight)
	f.AddEdge(head, rest, noWeight)
	f.AddEdge(then, rest, 0)
	return f.Add(then, ssa.Inst{Op: ssa.OpJump, Pos: pos})
}

// JoinEdges leads some of the edges into b, of which there must be one, through a new block, and returns that.
func JoinEdges(f *ssa.Function, b ssa.Block, which func(pred ssa.Block) bool) ssa.Block {
	edges := slices.DeleteFunc(slices.Clone(f.Preds(b)), func(pred ssa.Edge) bool { return !which(pred.Block) })
	if len(edges) == 1 {
		return f.SplitEdge(edges[0].Block, int(edges[0].Index))
	}
	join := f.NewBlock()
	for phi := range f.Phis(b) {
		f.Add(join, ssa.Inst{Op: ssa.OpPhi, Type: f.Type(phi)})
	}
	f.Add(join, ssa.Inst{Op: ssa.OpJump, Pos: f.Inst(f.First(b)).Pos})
	for _, pred := range slices.Backward(edges) {
		MoveEdge(f, pred.Block, int(pred.Index), join)
	}
	f.AddEdge(join, b, 0)
	joined := f.First(join)
	for phi := range f.Phis(b) {
		f.AppendArg(phi, joined)
		joined = f.Next(joined)
	}
	return join
}
