package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/splice"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	maxGuards = 4
	// A callee gets a guard if it had this share of the calls that the earlier guards leave, and will be inlined.
	minGuardedShare = 0.2
)

// A callGuard tests an indirect call's callee against those that it expects, and calls each of them directly:
//
//	if callee == @a { @a(x) } else if callee == @b { @b(x) } else { callee(x) }
//
// A weak callee is called either way, but behind a test of whether it has been replaced, and one of the calls may be inlined.
//
// It builds that as a small function and inlines it, so that the splicer deals with results and unwinding.
type callGuard struct {
	expects ssa.Expectation

	splicer  splice.Splicer
	origins  originFinder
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
	if p.expects == ssa.Predicted && !p.origins.find(fn) {
		return result{}
	}
	p.sites = p.sites[:0]
	for _, b := range fn.Order().Blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if !isGuardable(f, v) || mayBecomeJump(f, v) || flow.IsConstant(f, f.Arg(v, 0)) != (p.expects == ssa.Unreplaced) {
				continue
			}
			callees := p.expected(fn, v)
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
	if f.Op(v) != ssa.OpCall || f.Callee(v) != nil || f.Op(f.Arg(v, 0)) == ssa.OpRoutine || f.Call(v).Traits != 0 || f.Call(v).Tail == ssa.TailForbidden {
		return false
	}
	const maxJumps = 4
	next := f.Next(v)
	for jumps := 0; f.Op(next) == ssa.OpJump && jumps < maxJumps; jumps++ {
		next = f.AfterPhis(f.Succs(f.Inst(next).Block)[0].Block)
	}
	return f.Op(next) == ssa.OpReturn
}

func (p *callGuard) expected(fn *function, v ssa.Value) (callees []Callee) {
	f := fn.F
	call := f.Call(v)
	if p.expects == ssa.Unreplaced {
		symbol := f.Callee(v)
		if symbol != nil && fn.program.supplier.Diverted(symbol.ID) != 0 && fn.speculation.isHot(call) && hotCallee(fn, v, symbol.ID, call.Profile.Runs, false) != nil {
			return []Callee{{symbol.ID, 1}}
		}
		return nil
	}
	if p.expects == ssa.Predicted {
		isFresh := slices.ContainsFunc(f.CallArgs(v), p.origins.isHotObject)
		if symbol := p.origins.onlyFunction(f.Arg(v, 0)); symbol != nil && (isFresh || fn.speculation.isHot(call)) && hotCallee(fn, v, symbol.ID, call.Profile.Runs, isFresh) != nil {
			return []Callee{{symbol.ID, 1}}
		}
		return nil
	}
	if call.Profile.Targets == 0 {
		return nil
	}
	left := float32(1)
	for _, callee := range fn.program.supplier.Callees(call.Profile.Targets) {
		direct := ssa.Call{Profile: ssa.CallProfile{Runs: call.Profile.Runs * callee.Share}}
		if len(callees) == maxGuards || callee.Share < minGuardedShare*left || !fn.speculation.isHot(&direct) {
			break
		}
		if s := hotCallee(fn, v, callee.Symbol, direct.Profile.Runs, false); s != nil && fn.speculation.affords(s, false) {
			callees, left = append(callees, callee), left-callee.Share
		}
	}
	return callees
}

// resultsTaken returns the types of a call's results, unless it skips one.
func resultsTaken(f *ssa.Function, call ssa.Value) (types []ssa.Type, ok bool) {
	if f.Type(call) != ssa.Void {
		types = append(types, f.Type(call))
	}
	for v := firstResult(f, call); f.Op(v) == ssa.OpResult; v = f.Next(v) {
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
		symbol, hit, miss := d.AddressOf(f.Module.Symbols[callee.Symbol]), d.NewBlock(), d.NewBlock()
		found, wanted := d.Params[0], symbol
		if p.expects == ssa.Unreplaced {
			word := d.Const(ssa.Ptr, int64(fn.program.supplier.Diverted(callee.Symbol)))
			found, wanted = d.Add(b, ssa.Inst{Op: ssa.OpLoad, Type: ssa.I32, Flags: ssa.FlagVolatile, Pos: at.Pos}, word), d.Const(ssa.I32, 0)
		}
		isIt := d.Add(b, ssa.Inst{Op: ssa.OpICmp, Sub: uint8(ssa.EQ), Type: ssa.I1, Pos: at.Pos, Meta: at.Meta}, found, wanted)
		d.Add(b, ssa.Inst{Op: ssa.OpBranch, Pos: at.Pos, Meta: at.Meta}, isIt)
		left = max(left-callee.Share, 0)
		d.AddEdge(b, hit, ssa.Unlikely+uint32(callee.Share*ssa.Likely))
		d.AddEdge(b, miss, ssa.Unlikely+uint32(left*ssa.Likely))
		callIn(hit, symbol, ssa.CallProfile{Runs: call.Profile.Runs * callee.Share, ReachesOwnBody: p.expects == ssa.Unreplaced})
		b = miss
	}
	callIn(b, d.Params[0], ssa.CallProfile{Runs: call.Profile.Runs * left, Leftover: p.expects})
}
