package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxSearchSteps is how many instructions of one loop are run.
const maxSearchSteps = 400

// A searchFolder runs a loop that only reads constant tables, such as the search of a known class for an interface.
// It gives the header's phis what they hold on the last trip, and simplify does the rest.
type searchFolder struct {
	fn     *function
	values map[ssa.Value]known
	read   bool // Whether the run at hand has read a table.
	folds  []foldedPhi
}

// A known value is a constant, or an offset from a symbol.
type known struct {
	leaf   ssa.Value
	offset int64
}

type foldedPhi struct {
	phi ssa.Value
	known
}

func (p *searchFolder) run(fn *function) result {
	if ops := fn.Ops(); !ops.HasAny(ssa.OpPhi) || !ops.HasAny(ssa.OpLoad) {
		return result{}
	}
	f, order := fn.F, fn.Order()
	p.fn, p.folds = fn, p.folds[:0]
	for _, b := range order.Blocks {
		if preds := f.Preds(b); len(preds) == 2 && order.Retreats(preds[0].Block, b) != order.Retreats(preds[1].Block, b) {
			p.search(b, fold.Bit(order.Retreats(preds[0].Block, b)))
		}
	}
	for _, folded := range p.folds {
		v := folded.leaf
		if folded.offset != 0 {
			v = edit.Before(f, f.AfterPhis(f.Inst(folded.phi).Block)).Offset(v, folded.offset)
		}
		f.Forward(folded.phi, v)
	}
	return result{changed: len(p.folds) > 0}
}

// search is given a loop's header, and which of its two predecessors is outside.
func (p *searchFolder) search(header ssa.Block, entry int64) {
	before := len(p.folds)
	clear(p.values)
	p.read = false
	at, steps := ssa.Edge{Block: header, Index: uint32(entry)}, maxSearchSteps
	for p.arrive(at, header, before) {
		next, ok := p.runBlock(at.Block, &steps)
		if !ok {
			break
		}
		if p.read && !p.fn.Forest().Contains(header, next.Block) {
			if !p.fn.Forest().Irreducible(header) {
				return
			}
			break
		}
		if at = next; at.Block == header && at.Index == uint32(entry) {
			break
		}
	}
	p.folds = p.folds[:before]
}

// arrive sets a block's phis. Those of the header take the place of what the last trip added to p.folds.
func (p *searchFolder) arrive(at ssa.Edge, header ssa.Block, before int) bool {
	f, first := p.fn.F, len(p.folds)
	for phi := range f.Phis(at.Block) {
		value, ok := p.valueOf(f.Arg(phi, int(at.Index)))
		if !ok {
			return false
		}
		p.folds = append(p.folds, foldedPhi{phi, value})
	}
	for _, arrived := range p.folds[first:] {
		p.set(arrived.phi, arrived.known)
	}
	if at.Block == header {
		p.folds = slices.Delete(p.folds, before, first)
	} else {
		p.folds = p.folds[:first]
	}
	return true
}

// runBlock returns the edge by which b is left.
func (p *searchFolder) runBlock(b ssa.Block, steps *int) (_ ssa.Edge, ok bool) {
	f := p.fn.F
	for v := f.AfterPhis(b); v != f.Last(b); v = f.Next(v) {
		value, ok := p.evaluate(v)
		*steps--
		if !ok || *steps < 0 {
			return ssa.Edge{}, false
		}
		p.set(v, value)
	}
	*steps--
	switch last := f.Last(b); f.Op(last) {
	case ssa.OpJump:
		return f.Succs(b)[0], *steps > 0
	case ssa.OpBranch, ssa.OpSwitch:
		condition, _ := p.valueOf(f.Arg(last, 0))
		if x, ok := f.IsConst(condition.leaf); ok {
			return f.Succs(b)[fold.TakenSucc(f, last, x)], *steps > 0
		}
	}
	return ssa.Edge{}, false
}

func (p *searchFolder) evaluate(v ssa.Value) (result known, ok bool) {
	f, in := p.fn.F, *p.fn.F.Inst(v)
	var args [3]known
	var leaves [3]ssa.Value
	count := len(f.Args(v))
	if count == 0 || count > len(args) || in.Op != ssa.OpLoad && !match.IsSpeculable(f, v) || !match.IsPlain(&in) {
		return known{}, false
	}
	for i, arg := range f.Args(v) {
		if args[i], ok = p.valueOf(arg); !ok || args[i].offset != 0 && in.Op != ssa.OpLoad && in.Op != ssa.OpAddress {
			return known{}, false
		}
		leaves[i] = args[i].leaf
	}
	switch in.Op {
	case ssa.OpLoad:
		result.leaf, p.read = constantAt(p.fn, &analysis.Location{Base: leaves[0], Offset: args[0].offset}, in.Type), true
	case ssa.OpAddress:
		index, isConstant := int64(0), true
		if count > 1 {
			index, isConstant = f.IsConst(leaves[1])
		}
		result = known{leaves[0], args[0].offset + in.Aux + index<<in.Sub}
		return result, f.Op(result.leaf) == ssa.OpSymbol && isConstant && fold.FitsInt32(result.offset)
	default:
		result.leaf = fold.Inst(f, &in, leaves[:count])
	}
	return result, result.leaf != 0
}

func (p *searchFolder) valueOf(v ssa.Value) (known, bool) {
	f := p.fn.F
	if base, offset := match.Offset(f, v); f.Op(base) == ssa.OpSymbol || f.Op(v) == ssa.OpConst {
		return known{base, offset}, true
	}
	value, ok := p.values[v]
	return value, ok
}

func (p *searchFolder) set(v ssa.Value, value known) {
	if p.values == nil {
		p.values = map[ssa.Value]known{}
	}
	p.values[v] = value
}
