package poll

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/splice"
	"github.com/stillpoint/stillpoint/internal/compile/legalize"
	"github.com/stillpoint/stillpoint/internal/compile/promote"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// HookName is the name of the function by which a module adds work of its own to each poll.
const HookName = "gc.safepoint_poll"

// RunsHook reports whether a function's polls run the module's own.
func RunsHook(s *ssa.Symbol) bool { return s.GC != "" && s.Name != HookName && statepoint.AppliesTo(s) }

// IsHook reports whether s, which may be nil, is fit to be the module's own poll.
func IsHook(m *ssa.Module, s *ssa.Symbol) bool {
	return s != nil && s.Body != nil && m.Types.Shape(s.Type).Elem == ssa.Void && len(s.Body.Params) == 0
}

// HasHook reports whether a module has a poll of its own.
func HasHook(m *ssa.Module) bool { return IsHook(m, m.Lookup(HookName)) }

// runOwnPoll puts the module's own poll, if it has one, after each of the polls of a core function.
func runOwnPoll(f *ssa.Function, polls []ssa.Value) {
	if len(polls) == 0 || f.Module.Symbols[f.Symbol].GC == "" {
		return
	}
	m := f.Module
	own := m.Lookup(HookName)
	if !IsHook(m, own) || !RunsHook(m.Symbols[f.Symbol]) {
		return
	}
	var splicer splice.Splicer
	body := inlinableBody(own)
	for _, poll := range slices.Backward(polls) {
		if body != nil {
			splicer.Insert(f, f.Next(poll), body)
		} else {
			next := f.Next(poll)
			f.AddBefore(next, ssa.Inst{Op: ssa.OpCall, Aux: f.NewCall(ssa.Call{Conv: own.Conv}), Pos: f.Inst(next).Pos}, f.AddressOf(own))
		}
	}
	splicer.Finish(f)
}

// inlinableBody returns a poll function's core form, unless it needs its own frame, the barriers and
// hooks that its callers have been given already, or a function that the optimiser may have dropped.
func inlinableBody(s *ssa.Symbol) *ssa.Function {
	body := new(ssa.Function)
	// Any error is reported when the function itself is compiled.
	if !IsFinal(s) || new(legalize.Legalizer).Function(body, s.Body, 0) != nil {
		return nil
	}
	new(promote.Promoter).Run(body)
	for _, in := range body.Insts {
		switch in.Op {
		case ssa.OpTailCall, ssa.OpInvoke, ssa.OpBlockAddress, ssa.OpAlloca, ssa.OpIncoming, ssa.OpTransitionStart:
			return nil
		case ssa.OpSymbol:
			if named := body.Module.Symbols[in.Aux]; named.Body != nil && named.Linkage != ssa.External {
				return nil
			}
		}
		if in.Type == ssa.Ref {
			return nil
		}
	}
	return body
}
