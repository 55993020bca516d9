package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A storeCarrier hands to the next trip, in a register, an element that one trip stores and the next loads, as in
// a[i] = f(a[i-1]). Otherwise each trip would wait for the last one's store.
type storeCarrier struct {
	stores []ssa.Value
}

func (p *storeCarrier) run(fn *function) (did result) {
	f, loops := fn.F, fn.Loops()
	for i := range loops {
		l := &loops[i]
		if l.Height > 0 || l.Latch == 0 || f.Inst(f.Last(l.Latch)).Flags&ssa.FlagRemainder != 0 || !p.listStores(f, l) {
			continue
		}
		earlier := 0 // The stores before the load. One in the header is sure to run, so it may be made before the loop.
		for v := range f.Body(l.Header) {
			if f.Op(v) == ssa.OpStore {
				earlier++
			} else if f.Op(v) == ssa.OpLoad && p.carry(fn, l, v, earlier) {
				did.changed = true
			}
		}
	}
	return did
}

// listStores reports whether the loop has a few plain stores, and no other effect.
func (p *storeCarrier) listStores(f *ssa.Function, l *analysis.Loop) bool {
	const maxStores = 8
	p.stores = p.stores[:0]
	for _, b := range l.Blocks {
		for v := f.First(b); v != f.Last(b); v = f.Next(v) {
			switch in := f.Inst(v); {
			case in.Op == ssa.OpStore && match.IsPlain(in) && len(p.stores) < maxStores:
				p.stores = append(p.stores, v)
			case in.HasEffect():
				return false
			}
		}
		if !edit.CanRedirect(f, b) {
			return false
		}
	}
	return len(p.stores) > 0
}

func (p *storeCarrier) carry(fn *function, l *analysis.Loop, load ssa.Value, earlier int) bool {
	f, at := fn.F, fn.Locate(load)
	counter, step, ok := l.StrideOf(&at)
	if !ok {
		return false
	}
	changes := func(at *analysis.Location) func(store ssa.Value) bool {
		return func(store ssa.Value) bool {
			other := fn.Locate(store)
			return fn.Aliases().Overlap(&other, at) != analysis.Apart
		}
	}
	for i, store := range p.stores {
		stored := fn.Locate(store)
		if distance, known := at.DistanceTo(&stored); !known || distance != step || match.AccessType(f, store) != f.Type(load) ||
			!l.RunsEachTime(f.Inst(store).Block) || slices.ContainsFunc(p.stores[i+1:], changes(&stored)) || slices.ContainsFunc(p.stores[:earlier], changes(&at)) {
			continue
		}
		c := edit.AtEnd(f, l.Preheader)
		phi := l.AddPhi(c.Emit(*f.Inst(load), at.AddressWith(c, counter.Phi, f.Resolve(counter.Start))))
		l.SetNext(phi, f.Arg(store, 1))
		f.Forward(load, phi)
		return true
	}
	return false
}
