package opt

// A function or a call that says alwaysinline is inlined whatever its size. Copies of copies can grow exponentially,
// so the module has one allowance for them all. It is shared out before any function is optimised, from
// estimates, so that the code does not depend on how the work is divided.

import (
	"cmp"
	"math"
	"slices"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// The allowance is forcedBase instructions, and forcedShare for each that the module has.
const forcedBase, forcedShare = 1 << 21, 32

// A forcing is what is known of a function that is to be inlined on demand.
type forcing struct {
	wanted   bool
	followed int32 // How many of its references the search has followed, plus one.
	rank     int32 // Callees have lower ones.
	estimate int32 // Of its size with the forced functions in it. Zero if the allowance does not cover its copies.
}

// allows reports whether the function, now that its size is known, may be copied on demand.
func (s *summary) allows() bool {
	return s.forced.estimate > 0 && s.size <= s.forced.estimate+2*soleCallSize
}

func saysAlwaysInline(m *ssa.Module, attrs ssa.AttrListID) bool {
	return attrs != 0 && m.Attrs.List(attrs).Func.Has("alwaysinline")
}

// isForced reports whether a direct call must be inlined.
func isForced(fn *function, call ssa.Value) bool {
	f := fn.F
	s := fn.callee(call)
	return s.allows() && (saysAlwaysInline(f.Module, f.Callee(call).Attrs) || saysAlwaysInline(f.Module, f.Call(call).Attrs)) && fn.program.mayForce(s.size)
}

// planForced shares out the allowance, and has each group improve its forced functions before those that call them.
func (p *Program) planForced() {
	allowance, anyWanted := int64(forcedBase), false
	for _, id := range p.members {
		allowance += forcedShare * int64(len(p.functions[id].body.Insts))
		anyWanted = p.markWanted(&p.functions[id]) || anyWanted
	}
	if !anyWanted {
		return
	}
	rank := int32(math.MinInt32)
	for _, root := range p.members {
		for p.enterForced(root); len(p.path) > 0; {
			s := &p.functions[p.path[len(p.path)-1]]
			if next := int(s.forced.followed) - 1; next < len(s.refers) {
				s.forced.followed++
				p.enterForced(s.refers[next])
				continue
			}
			scratch.Pop(&p.path)
			rank++
			s.forced.rank = rank
			p.grant(s, &allowance)
		}
	}
	for _, group := range p.groups {
		slices.SortStableFunc(group.Members, func(a, b ssa.SymbolID) int {
			return cmp.Compare(p.functions[a].forced.rank, p.functions[b].forced.rank)
		})
	}
}

// markWanted marks a function if it says alwaysinline, and those that its calls say it of. It reports whether there are any.
func (p *Program) markWanted(s *summary) (found bool) {
	f, m := s.body, p.module
	if saysAlwaysInline(m, m.Symbols[f.Symbol].Attrs) {
		s.forced.wanted, found = true, true
	}
	if len(s.refers) == 0 || !slices.ContainsFunc(f.Calls, func(call ssa.Call) bool { return saysAlwaysInline(m, call.Attrs) }) {
		return found
	}
	for v := range ssa.Value(len(f.Insts)) {
		if !f.Op(v).IsCall() || f.Inst(v).Block == 0 || !saysAlwaysInline(m, f.Call(v).Attrs) {
			continue
		}
		if callee := f.Callee(v); callee != nil && p.functions[callee.ID].body != nil {
			p.functions[callee.ID].forced.wanted, found = true, true
		}
	}
	return found
}

func (p *Program) enterForced(id ssa.SymbolID) {
	if forced := &p.functions[id].forced; forced.wanted && forced.followed == 0 {
		forced.followed, p.path = 1, append(p.path, id)
	}
}

// grant lets a function be forced into all its callers, if there is enough left.
func (p *Program) grant(s *summary, allowance *int64) {
	estimate := int64(0)
	for b := range s.body.Blocks() {
		for range s.body.Body(b) {
			estimate++
		}
	}
	for _, id := range s.refers {
		estimate += int64(p.functions[id].forced.estimate)
	}
	if copies := estimate * int64(s.mentions); estimate <= forcedBase/8 && copies <= *allowance {
		s.forced.estimate, *allowance = int32(estimate), *allowance-copies
	}
}

// suitsTailCalls reports whether a call that is a tail call, or whose callee makes them, has a form that the splicer takes.
func suitsTailCalls(f *ssa.Function, call ssa.Value) bool {
	own, callee, types := f.Module.Symbols[f.Symbol], f.Callee(call), &f.Module.Types
	if callee.Origin != nil { // Its types are another module's.
		return false
	}
	result := types.Shape(callee.Type).Elem
	if f.Op(call) == ssa.OpTailCall {
		return callee.Conv == own.Conv && result == types.Shape(own.Type).Elem
	}
	return !result.IsComposite() && result.Bits() <= 64
}
