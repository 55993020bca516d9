package opt

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Program is a module's core functions, with what the optimiser knows of each. It is optimised in steps:
//
//  1. [Program.Reset] sorts the functions into groups that refer to each other, and the groups into waves.
//  2. [Optimizer.Improve] takes each group. A wave starts when the one before it is done.
//  3. [Program.Prune] finds the functions that are still used.
//  4. [Optimizer.Finish] takes each of those.
//
// A function that is compiled by itself starts with [Program.ResetAlone], and skips the third step.
//
// The groups of one wave, and the functions of the last step, may go to different optimisers at
// once, in any order, and the code is the same. Reset and Prune are not safe for concurrent use.
type Program struct {
	// Waves lists callees before their callers.
	Waves [][]Group

	module    *ssa.Module
	allocator *ssa.Symbol
	functions []summary // By symbol, with room to spare. Blank for all but members.
	members   []ssa.SymbolID
	groups    []Group
	open      []ssa.SymbolID
	path      []ssa.SymbolID

	// Of a program on demand.
	supplier    Supplier
	helper      *Optimizer
	forcedSoFar int64
}

// A Group is a set of functions that all reach each other, or one function.
type Group struct {
	Members []ssa.SymbolID
	wave    int32
}

type summary struct {
	body     *ssa.Function
	refers   []ssa.SymbolID // The functions that it calls or takes the address of.
	mentions int32          // How many operands and initialisers named it at the start.
	used     bool
	calls    float32 // How often its profile saw it called.

	wave, group    int32
	number, lowest int32 // Of Tarjan's search.
	searched       int32 // How many of refers it has followed.

	// Set once the function is improved.
	improved       bool
	inlinable      bool
	inlinableIfHot bool
	ops            analysis.Ops
	hasLoop        bool
	effects        analysis.Effects
	size           int32
	nesting        int32 // How deep the bodies inlined into it go.
	forced         forcing
}

// Reset starts on a module. The bodies are indexed by symbol, and are nil for all but the functions
// to optimise. The allocator, if not empty, names a declaration that takes numbers of references
// and bytes and returns an untagged, zeroed object with the references first.
func (p *Program) Reset(m *ssa.Module, bodies []*ssa.Function, allocator string) {
	p.start(m, allocator)
	for id, f := range bodies {
		p.functions[id].body = f
	}
	for _, f := range bodies {
		if f != nil {
			for _, id := range p.listReferences(&p.functions[f.Symbol]) {
				p.functions[id].mentions++
			}
		}
	}
	for i := range m.Constants.Insts {
		if in := &m.Constants.Insts[i]; in.Op == ssa.OpSymbol || in.Op == ssa.OpBlockAddress {
			id := in.Aux
			if in.Op == ssa.OpBlockAddress {
				id >>= 32
			}
			if s := &p.functions[id]; s.body != nil {
				s.mentions, s.used = s.mentions+1, true
			}
		}
	}
	p.findGroups()
	p.planForced()
}

// ResetAlone is [Program.Reset] for one function, and returns its group. Its time does not grow with the module.
func (p *Program) ResetAlone(f *ssa.Function, allocator string) Group {
	p.start(f.Module, allocator)
	p.functions[f.Symbol].body, p.functions[f.Symbol].group = f, 1
	p.listReferences(&p.functions[f.Symbol])
	p.members = append(p.members, f.Symbol)
	return Group{Members: p.members}
}

func (p *Program) start(m *ssa.Module, allocator string) {
	p.module, p.allocator, p.supplier, p.helper, p.forcedSoFar = m, nil, nil, nil, 0
	if s := m.Lookup(allocator); allocator != "" && s != nil && !s.IsDefined() {
		p.allocator = s
	}
	for _, id := range p.members {
		p.functions[id] = summary{refers: p.functions[id].refers[:0]}
	}
	if missing := len(m.Symbols) - len(p.functions); missing > 0 {
		p.functions = append(p.functions, make([]summary, missing)...)
	}
	p.members, p.groups, p.Waves = p.members[:0], p.groups[:0], p.Waves[:0]
}

func (p *Program) listReferences(s *summary) []ssa.SymbolID {
	f, refers := s.body, s.refers[:0]
	namesAny := p.namesFunction(f)
	for v := 0; namesAny && v < len(f.Insts); v++ {
		if f.Insts[v].Block == 0 {
			continue
		}
		for _, arg := range f.Args(ssa.Value(v)) {
			if in := f.Inst(arg); in.Op == ssa.OpSymbol && p.functions[in.Aux].body != nil {
				refers = append(refers, ssa.SymbolID(in.Aux))
			}
		}
	}
	s.refers = refers
	return refers
}

// namesFunction is a quick test of whether f may refer to one of the program's functions.
func (p *Program) namesFunction(f *ssa.Function) bool {
	for v := range f.Insts {
		if in := &f.Insts[v]; in.Op == ssa.OpSymbol && p.functions[in.Aux].body != nil {
			return true
		}
	}
	return false
}

// findGroups is Tarjan's search for strongly connected components, which finds callees first.
func (p *Program) findGroups() {
	p.members = slices.Grow(p.members, len(p.module.Symbols))
	count := int32(0)
	enter := func(id ssa.SymbolID) {
		count++
		p.functions[id].number, p.functions[id].lowest = count, count
		p.open, p.path = append(p.open, id), append(p.path, id)
	}
	for root := range p.module.Symbols {
		if s := &p.functions[root]; s.body != nil && s.number == 0 {
			enter(ssa.SymbolID(root))
		}
		for len(p.path) > 0 {
			s := &p.functions[p.path[len(p.path)-1]]
			if int(s.searched) == len(s.refers) {
				id := scratch.Pop(&p.path)
				if s.lowest == s.number {
					p.closeGroup(id)
				}
				continue
			}
			next := &p.functions[s.refers[s.searched]]
			if next.number == 0 {
				enter(s.refers[s.searched])
				continue
			}
			s.searched++
			if next.group == 0 {
				s.lowest, s.wave = min(s.lowest, next.lowest), max(s.wave, next.wave)
			} else {
				s.wave = max(s.wave, next.wave+1)
			}
		}
	}
	slices.SortStableFunc(p.groups, func(a, b Group) int { return cmp.Compare(a.wave, b.wave) })
	for start, i := 0, 1; i <= len(p.groups); i++ {
		if i == len(p.groups) || p.groups[i].wave != p.groups[start].wave {
			p.Waves, start = append(p.Waves, p.groups[start:i]), i
		}
	}
}

func (p *Program) closeGroup(root ssa.SymbolID) {
	first, wave := len(p.members), p.functions[root].wave
	for p.functions[root].group == 0 {
		id := scratch.Pop(&p.open)
		p.functions[id].group, p.functions[id].wave = int32(len(p.groups)+1), wave
		p.members = append(p.members, id)
	}
	p.groups = append(p.groups, Group{p.members[first:], wave})
}

// Prune finds the functions that other modules, the module's data or the given roots can reach.
func (p *Program) Prune(roots ...ssa.SymbolID) {
	work := append(p.path[:0], roots...)
	for _, id := range p.members {
		if s := &p.functions[id]; s.used || !p.module.Symbols[id].Linkage.IsLocal() {
			s.used, work = false, append(work, id)
		}
	}
	for len(work) > 0 {
		if s := &p.functions[scratch.Pop(&work)]; !s.used && s.body != nil {
			s.used, work = true, append(work, s.refers...)
		}
	}
	p.path = work
}

// IsUsed reports whether [Program.Prune] kept a function.
func (p *Program) IsUsed(id ssa.SymbolID) bool { return p.functions[id].used }

// callee returns the summary of the function that a call names, if it is final and safe to read from here.
func (fn *function) callee(call ssa.Value) *summary {
	target := fn.F.Inst(fn.F.Arg(call, 0))
	if target.Op != ssa.OpSymbol || fn.F.Call(call).Traits&(ssa.HasID|ssa.HasTransition) != 0 {
		return nil
	}
	s := &fn.program.functions[target.Aux]
	if settled := fn.self.improved || s.wave < fn.self.wave || s.group == fn.self.group; !settled || !s.improved {
		return nil
	}
	return s
}

// CalleeEffects implements [analysis.Callees].
func (fn *function) CalleeEffects(call ssa.Value) analysis.Effects {
	if s := fn.callee(call); s != nil {
		return s.effects
	}
	return analysis.AnyEffect
}

// recurs reports whether the function names itself.
func (fn *function) recurs() bool { return slices.Contains(fn.self.refers, fn.F.Symbol) }

// callsSelf reports whether v is a plain call of the function that holds it.
func callsSelf(f *ssa.Function, v ssa.Value) bool {
	if !f.Op(v).IsCall() || f.Continues {
		return false
	}
	symbol := f.Callee(v)
	return symbol != nil && symbol.ID == f.Symbol && !symbol.Linkage.IsReplaceable() && isPlainCall(f, v, f)
}

// isPlainCall reports whether a call has no bundle or directive, and passes what body takes.
func isPlainCall(f *ssa.Function, call ssa.Value, body *ssa.Function) bool {
	return f.Call(call).Traits&^ssa.IsLeaf == 0 && typesAgree(f, call, body)
}

func typesAgree(f *ssa.Function, call ssa.Value, body *ssa.Function) bool {
	args := f.CallArgs(call)
	if len(args) != len(body.Params) {
		return false
	}
	for i, arg := range args {
		if f.Type(arg) != body.Type(body.Params[i]) {
			return false
		}
	}
	return resultsAgree(f, call, body)
}

// resultsAgree reports whether a call takes each result with the type that body gives it.
func resultsAgree(f *ssa.Function, call ssa.Value, body *ssa.Function) bool {
	returned := match.Returned(body)
	agrees := func(t ssa.Type, index int64) bool {
		v := match.NthResult(body, returned, t, int(index))
		return v == 0 || body.Type(v) == t
	}
	for next := f.FirstResult(call); f.Op(next) == ssa.OpResult; next = f.Next(next) {
		if !agrees(f.Type(next), f.Inst(next).Aux) {
			return false
		}
	}
	return f.Type(call) == ssa.Void || agrees(f.Type(call), 0)
}
