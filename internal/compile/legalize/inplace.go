package legalize

// Most of what a front end emits is in the core form already. So for unoptimised code the function is copied
// whole, edges and all, and the other instructions are picked out and expanded where they stand, by the usual layers.
// The rest are never visited: one sweep of the operands forwards what was replaced.
// That leaves gaps among the values, which the optimiser would pay for, and cannot split a value, or add a block or an edge.
// Blocks come in the front end's order where they can, so a layer may assume only that each follows its dominators.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// mayChange passes the ops that may need expanding, even when all values have core types. Comparisons and switches do only if they take an i1.
var mayChange = ssa.Where(func(op ssa.Op) bool {
	return !keepsCoreOperands(op) && op != ssa.OpJump && op != ssa.OpBranch && op != ssa.OpPhi
})

// translateInPlace reports false, leaving dst in any state, for a function that needs the full walk.
func (l *Legalizer) translateInPlace(dst, src *ssa.Function, features abi.Features) bool {
	dst.Reset(src.Module, src.Symbol)
	dst.Reserve(len(src.Insts) + len(src.Insts)/2) // For the expansions too.
	dst.CopyBody(src)
	l.reset(dst, src, features)
	order := &l.blocks.order
	order.ComputeAny(src)
	if len(order.Blocks) < src.NumBlocks()-1 {
		order.RemoveUnreachable(dst)
	}
	hasOddConstants := l.values.assumeUnchanged()
	dst.Params, l.e.Before = dst.Params[:0], dst.First(ssa.Entry)
	l.begin()
	for _, param := range src.Params {
		dst.Forward(param, l.values.core(param))
	}
	l.changing = slices.Grow(l.changing[:0], len(src.Insts))
	for _, b := range order.Blocks {
		l.changing = src.AppendBody(l.changing, b, mayChange)
	}
	for _, v := range l.changing {
		if !l.revise(v) {
			return false
		}
	}
	if hasOddConstants {
		l.translateConstants()
	}
	dst.ResolveAll()
	// An OpDerive is placed by the order of values, which only the full walk gives.
	return len(l.relocator.derives) == 0
}

func (l *Legalizer) revise(v ssa.Value) bool {
	src, dst, in := l.src, l.e.F, l.src.Inst(v)
	l.at = v
	switch {
	case dst.Inst(v).Block == 0: // It followed a trap.
		return true
	case in.Op == ssa.OpICmp || in.Op == ssa.OpSwitch:
		if src.Type(src.Arg(v, 0)) != ssa.I1 {
			return true
		}
	case in.Op == ssa.OpAlloca && l.becomesObject(v, in):
		return true
	case in.Op == ssa.OpCall && src.Intrinsic(v).MarksLife() && in.Type == ssa.Void && !l.endsRoots(v):
		discard(dst, v)
		return true
	}
	l.blocks.enter(in.Block)
	if !l.replace(v, in) {
		return false
	}
	for rest := src.Next(v); l.blocks.closed && rest != 0; rest = src.Next(rest) {
		dst.Remove(rest)
	}
	return !l.blocks.closed || len(src.Succs(in.Block)) == 0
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

// replace puts an instruction's expansion in its place, unless that would change the flow of control.
func (l *Legalizer) replace(v ssa.Value, in *ssa.Inst) bool {
	e := &l.e
	if in.Op.IsTerminator() && in.Op != ssa.OpReturn && in.Op != ssa.OpUnreachable {
		return false
	}
	e.Before, e.Pos, e.Meta = v, in.Pos, in.Meta
	l.expand(v, in)
	e.CheckSize()
	if translation := l.values.known[v]; translation != v && translation != 0 {
		e.F.Forward(v, translation)
	} else {
		discard(e.F, v)
	}
	return e.F.NumBlocks() == l.src.NumBlocks()
}

func discard(f *ssa.Function, v ssa.Value) {
	f.Remove(v)
	f.Inst(v).Op = ssa.OpInvalid
}

// translateConstants takes those that the unvisited instructions use. A translation may move the arguments.
func (l *Legalizer) translateConstants() {
	dst := l.e.F
	for v := range ssa.Value(len(l.src.Insts)) {
		for i := 0; dst.Inst(v).Block != 0 && i < len(dst.Args(v)); i++ {
			if arg := dst.Arg(v, i); l.values.known[arg] != arg {
				l.at, l.e.Pos, l.e.Meta = v, dst.Inst(v).Pos, dst.Inst(v).Meta
				arg = l.values.core(arg)
				dst.Args(v)[i] = arg
			}
		}
	}
}
