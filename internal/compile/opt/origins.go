package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// An originFinder guesses which of a function's own allocations and symbols each pointer is. It follows them through
// merges, constant tables and the fields of those allocations, in no order, and ignores what calls and unknown pointers
// may write. So it only predicts: nothing may rely on it without a guard.
type originFinder struct {
	fn      *function
	values  []origins // By value.
	fields  map[place]origins
	changed bool
}

// A place is a constant offset from an allocation or a symbol.
type place struct {
	base   ssa.Value
	offset int32
}

// origins is a small set of places. Null is left out.
type origins struct {
	known   [3]place
	count   uint8
	unknown bool
}

const maxOriginSweeps = 8

func (o *origins) places() []place { return o.known[:o.count] }

func (o *origins) add(other origins) (changed bool) {
	before := *o
	o.unknown = o.unknown || other.unknown
	for _, at := range other.places() {
		switch {
		case slices.Contains(o.places(), at):
		case int(o.count) == len(o.known):
			o.unknown = true
		default:
			o.known[o.count] = at
			o.count++
		}
	}
	return *o != before
}

// origins returns a finder that has seen the function as it is now.
func (fn *function) origins() *originFinder {
	if fn.finder.fn == nil {
		fn.finder.find(fn)
	}
	return &fn.finder
}

func (p *originFinder) forget() { p.fn = nil }

// find learns nothing of a function that does not allocate.
func (p *originFinder) find(fn *function) {
	f := fn.F
	p.fn, p.values = fn, p.values[:0]
	allocates := false
	for v := ssa.Value(0); int(v) < len(f.Insts) && !allocates; v++ {
		allocates = f.Inst(v).Block != 0 && fn.IsAllocation(v)
	}
	if !allocates {
		return
	}
	p.values, p.fields, p.changed = scratch.Zeroed(p.values, len(f.Insts)), map[place]origins{}, true
	for sweep := 0; p.changed && sweep < maxOriginSweeps; sweep++ {
		p.changed = false
		for _, b := range fn.Order().Blocks {
			for v := f.First(b); v != 0; v = f.Next(v) {
				if f.Op(v) == ssa.OpStore {
					p.store(v)
				} else if f.Type(v).IsPointer() {
					p.changed = p.values[v].add(p.evaluate(v)) || p.changed
				}
			}
		}
	}
}

func exactly(base ssa.Value) origins { return origins{known: [3]place{{base: base}}, count: 1} }

func (p *originFinder) of(v ssa.Value) origins {
	switch f := p.fn.F; {
	case f.Op(v) == ssa.OpSymbol:
		return exactly(v)
	case match.Const(f, v, 0) || f.Op(v) == ssa.OpUndef:
		return origins{}
	case f.Inst(v).Block == 0 || int(v) >= len(p.values):
		return origins{unknown: true}
	}
	return p.values[v]
}

func (p *originFinder) evaluate(v ssa.Value) (result origins) {
	f := p.fn.F
	switch base, offset := match.Offset(f, v); {
	case base != v:
		result = p.of(base)
		for i := range result.places() {
			result.known[i].offset += int32(offset)
		}
	case flow.IsMerge(f.Op(v)):
		for _, input := range flow.Inputs(f, v) {
			result.add(p.of(input))
		}
	case f.Op(v) == ssa.OpLoad:
		from := p.of(f.Arg(v, 0))
		result.unknown = from.unknown
		for _, at := range from.places() {
			result.add(p.load(at, f.Type(v)))
		}
	case p.fn.IsAllocation(v):
		return exactly(v)
	default:
		result.unknown = true
	}
	return result
}

func (p *originFinder) load(at place, t ssa.Type) origins {
	f := p.fn.F
	if f.Op(at.base) != ssa.OpSymbol {
		return p.fields[at]
	}
	if constant := constantAt(p.fn, &analysis.Location{Base: at.base, Offset: int64(at.offset)}, t); constant != 0 {
		return p.of(constant)
	}
	return origins{unknown: true}
}

func (p *originFinder) store(v ssa.Value) {
	f := p.fn.F
	if !f.Type(f.Arg(v, 1)).IsPointer() {
		return
	}
	to := p.of(f.Arg(v, 0))
	for _, at := range to.places() {
		if held := p.fields[at]; held.add(p.of(f.Arg(v, 1))) {
			p.fields[at], p.changed = held, true
		}
	}
}

// onlyFunction returns the one function that v seems to be, or nil.
func (p *originFinder) onlyFunction(v ssa.Value) *ssa.Symbol {
	f, found := p.fn.F, p.of(v)
	if at := found.known[0]; found.count == 1 && !found.unknown && at.offset == 0 && f.Op(at.base) == ssa.OpSymbol {
		return f.Module.Symbols[f.Inst(at.base).Aux]
	}
	return nil
}

// isHotObject reports whether v seems always to be a small object of the function's own, and one that it often makes.
func (p *originFinder) isHotObject(v ssa.Value) bool {
	found := p.of(v)
	return !found.unknown && slices.ContainsFunc(found.places(), func(at place) bool {
		_, _, isSmall := confinedShape(p.fn, at.base)
		return isSmall && p.fn.speculation.isHot(p.fn.F.Call(at.base))
	})
}
