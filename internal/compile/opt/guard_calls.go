package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/splice"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A callGuard tests an indirect call's callee against those that it expects, and calls each of them directly:
//
//	if callee == @a { @a(x) } else if callee == @b { @b(x) } else { callee(x) }
//
// It builds that as a small function and inlines it, so that the splicer deals with results and unwinding.
type callGuard struct {
	expects expecter

	splicer  splice.Splicer
	dispatch ssa.Function
	sites    []guardedSite
}

type guardedSite struct {
	call    ssa.Value
	callees []Callee
	results []ssa.Type
}

func (p *callGuard) run(fn *function) result {
	f := fn.F
	p.sites = p.sites[:0]
	for _, b := range fn.Order().Blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if !isGuardable(f, v) || mayBecomeJump(f, v) {
				continue
			}
			callees := p.expects.callees(fn, v)
			if results, ok := resultsTaken(f, v); ok && len(callees) > 0 {
				p.sites = append(p.sites, guardedSite{v, callees, results})
			}
		}
	}
	for _, site := range slices.Backward(p.sites) {
		p.buildDispatch(fn, site)
		f.SetArgs(site.call, slices.Insert(slices.Clone(f.Args(site.call)), 0, f.Arg(site.call, 0))...)
		p.splicer.Share, p.splicer.Frameless = 1, true
		p.splicer.Inline(f, site.call, &p.dispatch)
	}
	p.splicer.Finish(f)
	return result{changed: len(p.sites) > 0}
}

func isGuardable(f *ssa.Function, v ssa.Value) bool {
	if op := f.Op(v); op != ssa.OpCall && op != ssa.OpInvoke {
		return false
	}
	call := f.Call(v)
	return call.HasOnlyState() && call.Traits&ssa.IsLeaf == 0 && call.Profile.Leftover == 0 && !call.Profile.ReachesOwnBody &&
		(call.Conv == ssa.ConvC || call.Conv == ssa.ConvFast) && f.Type(f.Arg(v, 0)) == ssa.Ptr &&
		!slices.ContainsFunc(f.Args(v), func(arg ssa.Value) bool { return f.Op(arg) == ssa.OpStackArg })
}

// mayBecomeJump reports whether v is an indirect call whose result is only returned. A threaded
// interpreter may count on that taking no stack, as at -O2, and so it must stay as it is.
func mayBecomeJump(f *ssa.Function, v ssa.Value) bool {
	if !f.MayJump(v) {
		return false
	}
	const maxJumps = 4
	next := f.Next(v)
	for jumps := 0; f.Op(next) == ssa.OpJump && jumps < maxJumps; jumps++ {
		next = f.AfterPhis(f.Succs(f.Inst(next).Block)[0].Block)
	}
	return f.Op(next) == ssa.OpReturn
}

// resultsTaken returns the types of a call's results, unless it skips one.
func resultsTaken(f *ssa.Function, call ssa.Value) (types []ssa.Type, ok bool) {
	if f.Type(call) != ssa.Void {
		types = append(types, f.Type(call))
	}
	for v := f.FirstResult(call); f.Op(v) == ssa.OpResult; v = f.Next(v) {
		index := int64(0)
		for _, t := range types {
			if t.IsFloatOrPacked() == f.Type(v).IsFloatOrPacked() {
				index++
			}
		}
		if f.Inst(v).Aux != index {
			return nil, false
		}
		types = append(types, f.Type(v))
	}
	return types, true
}

// buildDispatch makes a function of the callee and then the call's arguments.
func (p *callGuard) buildDispatch(fn *function, site guardedSite) {
	f := fn.F
	d, at, call := &p.dispatch, f.Inst(site.call), *f.Call(site.call)
	d.Reset(f.Module, f.Symbol)
	call.Deopt = 0 // The splicer gives each call the site's.
	d.AddParam(ssa.Ptr)
	for _, arg := range f.CallArgs(site.call) {
		d.AddParam(f.Type(arg))
	}
	callIn := func(b ssa.Block, callee ssa.Value, profile ssa.CallProfile) {
		c := edit.Before(d, d.Add(b, ssa.Inst{Op: ssa.OpReturn, Pos: at.Pos, Meta: at.Meta}))
		direct := call
		direct.Profile = profile
		d.SetArgs(c.At, c.Call(direct, site.results, append([]ssa.Value{callee}, d.Params[1:]...)...)...)
	}
	b, left := d.NewBlock(), float32(1)
	for _, callee := range site.callees {
		symbol, hit, miss := f.Module.Symbols[callee.Symbol], d.NewBlock(), d.NewBlock()
		found, wanted := p.expects.test(fn, d, b, d.Params[0], symbol)
		isIt := d.Add(b, ssa.Inst{Op: ssa.OpICmp, Sub: uint8(ssa.EQ), Type: ssa.I1, Pos: at.Pos, Meta: at.Meta}, found, wanted)
		d.Add(b, ssa.Inst{Op: ssa.OpBranch, Pos: at.Pos, Meta: at.Meta}, isIt)
		left = max(left-callee.Share, 0)
		d.AddEdge(b, hit, ssa.Unlikely+uint32(callee.Share*ssa.Likely))
		d.AddEdge(b, miss, ssa.Unlikely+uint32(left*ssa.Likely))
		callIn(hit, d.AddressOf(symbol), ssa.CallProfile{Runs: call.Profile.Runs * callee.Share, ReachesOwnBody: p.expects.reason() == ssa.Unreplaced})
		b = miss
	}
	callIn(b, d.Params[0], ssa.CallProfile{Runs: call.Profile.Runs * left, Leftover: p.expects.reason()})
}
