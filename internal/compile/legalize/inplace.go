package legalize

// Most of what a front end emits is in the core form already. So for unoptimised code the function is copied
// whole, edges and all, and only the other instructions are expanded where they stand, by the usual layers.
// That leaves gaps among the values, which the optimiser would pay for, and cannot add a block or an edge.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// translateInPlace reports false, leaving dst in any state, for a function that needs the full walk.
func (l *Legalizer) translateInPlace(dst, src *ssa.Function, features abi.Features) bool {
	dst.CopyBody(src)
	l.reset(dst, src, features)
	order := &l.blocks.order
	if len(order.Blocks) < src.NumBlocks()-1 {
		order.RemoveUnreachable(dst)
	}
	for _, param := range src.Params {
		*dst.Inst(param) = ssa.Inst{}
	}
	dst.Params, l.e.Before, l.phis = dst.Params[:0], dst.First(ssa.Entry), l.phis[:0]
	l.begin()
	for _, b := range order.Blocks {
		if !l.reviseBlock(b) {
			return false
		}
	}
	for _, phi := range l.phis {
		l.at = phi
		l.reviseArgs(phi)
	}
	return true
}

func (l *Legalizer) reviseBlock(b ssa.Block) bool {
	src, dst, known := l.src, l.e.F, l.values.known
	l.blocks.enter(b)
	var next ssa.Value
	for v := src.First(b); v != 0; v = next {
		in, args := src.Inst(v), src.Args(v)
		l.at, next = v, src.Next(v)
		switch {
		case isCore(src, in, args):
			known[v] = v
			if x, y := args[0], args[len(args)-1]; known[x] != x || known[y] != y {
				l.reviseArgs(v)
			}
		case in.Op == ssa.OpJump:
		case in.Op == ssa.OpPhi && split.IsCore(in.Type):
			known[v], l.phis = v, append(l.phis, v)
		case in.Op == ssa.OpAlloca && l.becomesObject(v, in):
			known[v] = v
		case in.Op == ssa.OpSwitch && split.IsArithmetic(src.Type(src.Arg(v, 0))):
			l.reviseArgs(v)
		case !l.replace(v, in):
			return false
		case l.blocks.closed:
			for rest := next; rest != 0; rest = src.Next(rest) {
				dst.Remove(rest)
			}
			return len(src.Succs(b)) == 0
		}
	}
	return true
}

// becomesObject makes a plain alloca the address of its stack object, so that its many users need no change.
func (l *Legalizer) becomesObject(v ssa.Value, in *ssa.Inst) bool {
	count, align := l.src.Inst(l.src.Arg(v, 0)), int64(1)<<in.Align
	if in.Block != ssa.Entry || in.Type != ssa.Ptr || count.Op != ssa.OpConst || count.Aux != 1 || count.Type == ssa.I1 || align > stackAlign || l.frame.roots.addresses != nil {
		return false
	}
	l.e.F.Remove(v)
	*l.e.F.Inst(v) = ssa.Inst{Op: ssa.OpStackObject, Type: ssa.Ptr, Aux: l.frame.addObject(ssa.Type(in.Aux), 1, align)}
	l.e.CheckSize()
	return true
}

// reviseArgs translates the arguments of an instruction that stays. A constant's translation may move them.
func (l *Legalizer) reviseArgs(v ssa.Value) {
	dst, in := l.e.F, l.src.Inst(v)
	l.e.Pos, l.e.Meta = in.Pos, in.Meta
	for i := range dst.Args(v) {
		arg := l.values.core(dst.Arg(v, i))
		dst.Args(v)[i] = arg
	}
}

// replace puts an instruction's expansion in its place, unless that would change the flow of control.
func (l *Legalizer) replace(v ssa.Value, in *ssa.Inst) bool {
	e := &l.e
	if in.Op == ssa.OpPhi || in.Op.IsTerminator() && in.Op != ssa.OpReturn && in.Op != ssa.OpUnreachable {
		return false
	}
	e.Before, e.Pos, e.Meta = v, in.Pos, in.Meta
	l.expand(v, in)
	e.CheckSize()
	e.F.Remove(v)
	e.F.Inst(v).Op = ssa.OpInvalid
	// An OpDerive is placed by the order of values, which only the full walk gives.
	return e.F.NumBlocks() == l.src.NumBlocks() && len(l.relocator.derives) == 0
}
