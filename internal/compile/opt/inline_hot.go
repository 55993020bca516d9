package opt

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/splice"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

const (
	hotSize      = 160
	hotLoopSize  = 100 // A loop makes up for its call by itself.
	freshSize    = 300 // For a callee that is given a new object, which may then never be made.
	maxHotDepth  = 16
	maxHotCopies = 6 // Of one function that is not small, since it may be recurring through pointers.
)

// A hotInliner copies the callees of the calls that the profile shows to be worth it, the hottest for their size first.
type hotInliner struct {
	splicer splice.Splicer
	origins originFinder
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
		if s.size > state.room || s.size > smallSize && !site.isFresh && state.copies[s.body.Symbol] >= maxHotCopies {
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
	for _, site := range sites {
		inlineCall(&p.splicer, f, site.call, site.callee)
	}
	p.splicer.Finish(f)
	return result{changed: true, left: slots}
}

func (p *hotInliner) listSites(fn *function) {
	f := fn.F
	p.origins.find(fn)
	p.sites = p.sites[:0]
	for _, b := range fn.Order().Blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if op := f.Op(v); op != ssa.OpCall && op != ssa.OpInvoke || f.Callee(v) == nil {
				continue
			}
			isFresh := slices.ContainsFunc(f.CallArgs(v), p.origins.isHotObject)
			if !isFresh && !fn.speculation.isHot(f.Call(v)) {
				continue
			}
			if s := hotCallee(fn, v, f.Callee(v).ID, isFresh); s != nil {
				p.sites = append(p.sites, hotSite{v, s, len(p.sites), isFresh})
			}
		}
	}
}

// hotCallee returns the summary of a function, if it could be inlined at a hot call.
func hotCallee(fn *function, call ssa.Value, id ssa.SymbolID, isFresh bool) *summary {
	f, m := fn.F, fn.F.Module
	source := m.Symbols[id].Body
	if source == nil || len(source.Insts) > largeSource || f.Call(call).Profile.Depth >= maxHotDepth || m.Attrs.List(f.Call(call).Attrs).Func.Has("noinline") {
		return nil
	}
	s, limit := fn.program.fetch(id, 0), int32(hotSize)
	switch {
	case !s.inlinable || s.ops.HasAny(ssa.OpTailCall) || !isPlainCall(f, call, s.body) || statepoint.SaysLeaf(f, call):
		return nil
	case isFresh:
		limit = freshSize
	case s.hasLoop:
		limit = hotLoopSize
	}
	if s.size > limit {
		return nil
	}
	return s
}
