package opt

// This file has the three reasons to expect that a call reaches some function's body. guard_calls.go tests for them.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// An expecter names the callees that a call deserves guards for.
type expecter interface {
	reason() ssa.Expectation
	callees(fn *function, call ssa.Value) []Callee
	// test returns two values, made at the end of b, that are equal if target leads to the callee's body.
	test(fn *function, d *ssa.Function, b ssa.Block, target ssa.Value, callee *ssa.Symbol) (found, wanted ssa.Value)
}

// byAddress is the test for an indirect call.
type byAddress struct{}

func (byAddress) test(_ *function, d *ssa.Function, _ ssa.Block, target ssa.Value, callee *ssa.Symbol) (found, wanted ssa.Value) {
	return target, d.AddressOf(callee)
}

const (
	maxGuards = 4
	// A callee gets a guard if it had this share of the calls that the earlier guards leave, and will be inlined.
	minGuardedShare = 0.2
)

type observed struct{ byAddress }

func (observed) reason() ssa.Expectation { return ssa.Observed }

func (observed) callees(fn *function, v ssa.Value) (callees []Callee) {
	profile := fn.F.Call(v).Profile
	if profile.Targets == 0 || flow.IsConstant(fn.F, fn.F.Arg(v, 0)) {
		return nil
	}
	left := float32(1)
	for _, callee := range fn.program.supplier.Callees(profile.Targets) {
		direct := ssa.Call{Profile: ssa.CallProfile{Runs: profile.Runs * callee.Share}}
		if len(callees) == maxGuards || callee.Share < minGuardedShare*left || !fn.speculation.isHot(&direct) {
			break
		}
		if s := hotCallee(fn, v, callee.Symbol, direct.Profile.Runs, false); s != nil && fn.speculation.affords(s, false) {
			callees, left = append(callees, callee), left-callee.Share
		}
	}
	return callees
}

type predicted struct{ byAddress }

func (predicted) reason() ssa.Expectation { return ssa.Predicted }

func (predicted) callees(fn *function, v ssa.Value) []Callee {
	f, call := fn.F, fn.F.Call(v)
	if flow.IsConstant(f, f.Arg(v, 0)) {
		return nil
	}
	origins := fn.origins()
	symbol, isFresh := origins.onlyFunction(f.Arg(v, 0)), slices.ContainsFunc(f.CallArgs(v), origins.isHotObject)
	if symbol == nil || !isFresh && !fn.speculation.isHot(call) || hotCallee(fn, v, symbol.ID, call.Profile.Runs, isFresh) == nil {
		return nil
	}
	return []Callee{{symbol.ID, 1}}
}

// unreplaced is for a weak callee. That is called either way, but one of the calls may be inlined.
type unreplaced struct{}

func (unreplaced) reason() ssa.Expectation { return ssa.Unreplaced }

func (unreplaced) callees(fn *function, v ssa.Value) []Callee {
	symbol, call := fn.F.Callee(v), fn.F.Call(v)
	if symbol == nil || fn.program.supplier.Diverted(symbol.ID) == 0 || !fn.speculation.isHot(call) || hotCallee(fn, v, symbol.ID, call.Profile.Runs, false) == nil {
		return nil
	}
	return []Callee{{symbol.ID, 1}}
}

func (unreplaced) test(fn *function, d *ssa.Function, b ssa.Block, _ ssa.Value, callee *ssa.Symbol) (found, wanted ssa.Value) {
	word := d.Const(ssa.Ptr, int64(fn.program.supplier.Diverted(callee.ID)))
	return d.Add(b, ssa.Inst{Op: ssa.OpLoad, Type: ssa.I32, Flags: ssa.FlagVolatile}, word), d.Const(ssa.I32, 0)
}
