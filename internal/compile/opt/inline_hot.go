package opt

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/splice"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

const (
	hotSize      = 240 // For a call that has a quarter of the runs of the busiest block. One that runs less often gets less, down to smallSize.
	freshSize    = 300 // For a callee that is given a new object, which may then never be made.
	loopCost     = 4   // How many times its size a callee with a loop counts: later passes copy that, and it makes up for its call.
	maxHotDepth  = 16
	maxHotCopies = 3 // Of one function that is not small, since it may be recurring through pointers.
)

// A hotInliner copies the callees of the calls that the profile shows to be worth it, the hottest for their size first.
type hotInliner struct {
	splicer splice.Splicer
	sites   []hotSite
}

type hotSite struct {
	call    ssa.Value
	callee  *summary
	order   int
	isFresh bool
}

func (p *hotInliner) run(fn *function) result {
	f, state := fn.F, &fn.speculation
	p.listSites(fn)
	worth := func(site hotSite) float32 { return f.Call(site.call).Profile.Runs / float32(site.callee.size+tinySize) }
	slices.SortStableFunc(p.sites, func(a, b hotSite) int { return cmp.Compare(worth(b), worth(a)) })
	sites := slices.DeleteFunc(p.sites, func(site hotSite) bool {
		s := site.callee
		if !state.affords(s, site.isFresh) {
			return true
		}
		state.room -= s.size
		state.copies[s.body.Symbol]++
		return false
	})
	if len(sites) == 0 {
		return result{}
	}
	slices.SortFunc(sites, func(a, b hotSite) int { return b.order - a.order })
	p.splicer.Allocator = fn.program.supplier.Allocator()
	for _, site := range sites {
		inlineCall(&p.splicer, f, site.call, site.callee)
	}
	p.splicer.Finish(f)
	return result{changed: true, left: slots}
}

func (p *hotInliner) listSites(fn *function) {
	f := fn.F
	p.sites = p.sites[:0]
	jumps := false
	for _, b := range fn.Order().Blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			jumps = jumps || mayBecomeJump(f, v)
			if op := f.Op(v); op != ssa.OpCall && op != ssa.OpInvoke || f.Callee(v) == nil || f.Callee(v).Linkage.IsReplaceable() && !f.Call(v).Profile.ReachesOwnBody {
				continue
			}
			isFresh := slices.ContainsFunc(f.CallArgs(v), fn.origins().isHotObject)
			if !isFresh && !fn.speculation.isHot(f.Call(v)) {
				continue
			}
			if s := hotCallee(fn, v, f.Callee(v).ID, f.Call(v).Profile.Runs, isFresh); s != nil {
				p.sites = append(p.sites, hotSite{v, s, len(p.sites), isFresh})
			}
		}
	}
	if jumps { // A function with stack objects makes none.
		p.sites = slices.DeleteFunc(p.sites, func(site hotSite) bool { return len(site.callee.body.StackObjects) > 0 })
	}
}

// hotCallee returns the summary of a function, if it could be inlined at a hot call.
func hotCallee(fn *function, call ssa.Value, id ssa.SymbolID, runs float32, isFresh bool) *summary {
	f, m := fn.F, fn.F.Module
	source := m.Symbols[id].Body
	if source == nil || len(source.Insts) > largeSource || f.Call(call).Profile.Depth >= maxHotDepth || m.Attrs.List(f.Call(call).Attrs).Func.Has("noinline") {
		return nil
	}
	s := fn.program.fetch(id, 0)
	if !s.inlinableIfHot || s.ops.HasAny(ssa.OpTailCall) || !f.Call(call).HasOnlyState() || !typesAgree(f, call, s.body) || statepoint.SaysLeaf(f, call) {
		return nil
	}
	heat := min(4*runs/max(fn.speculation.peak, 1), 1)
	if isFresh && s.size <= freshSize || costOf(s) <= max(int32(hotSize*heat), smallSize) {
		return s
	}
	return nil
}

func (s *speculation) affords(callee *summary, isFresh bool) bool {
	return callee.size <= s.room && (callee.size <= smallSize || isFresh || s.copies[callee.body.Symbol] < maxHotCopies)
}

func costOf(s *summary) int32 {
	if s.hasLoop {
		return loopCost * s.size
	}
	return s.size
}
