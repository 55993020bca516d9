package splice

// An inlined callee keeps its frame in traces, and its caller's deopt state. Each copied instruction's position
// names an [ssa.InlinedCall], and each copied call that a host function might look back at takes the site's state before its own.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// maxInlinedDepth keeps a long chain of wrappers from being listed over and over. Those further in lose their frames.
// It is more than calls with deopt state are ever nested.
const maxInlinedDepth = 48

type inlinedFrame struct {
	pos    ssa.Pos     // Zero if the body gets no frame.
	copies []ssa.Pos   // By the body's own inlined calls.
	state  []ssa.Value // The site's.
}

func (s *Splicer) enterFrame(f *ssa.Function, site ssa.Value, body *ssa.Function) {
	fr, call, in := &s.frame, f.Call(site), f.Inst(site)
	fr.pos, fr.state = 0, append(fr.state[:0], f.Operands(site).Deopt...)
	if s.Source || s.Frameless || body.Module != f.Module {
		return
	}
	inlined := ssa.InlinedCall{Callee: body.Symbol, Site: in.Pos, Meta: in.Meta, Deopt: call.Deopt, ID: statepoint.DefaultID}
	if len(fr.state) > 0 {
		inlined.Deopt -= f.InheritedState(in.Pos)
	}
	if call.Traits&ssa.HasID != 0 {
		inlined.ID = call.ID
	}
	if in.Op == ssa.OpTailCall && f.InlinedAt(in.Pos).Depth > 0 { // It takes its caller's frame.
		inlined.Site, inlined.Meta = f.InlinedAt(in.Pos).Site, f.InlinedAt(in.Pos).Meta
	}
	fr.pos, fr.copies = f.AddInlined(inlined), scratch.Zeroed(fr.copies, len(body.Inlined))
}

// positionOf returns what a position of the body becomes.
func (s *Splicer) positionOf(p ssa.Pos) ssa.Pos {
	i, isInlined := p.Inlined()
	switch {
	case s.frame.pos == 0:
		return p
	case !isInlined:
		return s.frame.pos
	case s.frame.copies[i] == 0:
		call := s.body.Inlined[i]
		call.Site = s.positionOf(call.Site)
		s.frame.copies[i] = call.Site
		if s.f.InlinedAt(call.Site).Depth < maxInlinedDepth {
			s.frame.copies[i] = s.f.AddInlined(call)
		}
	}
	return s.frame.copies[i]
}

// inheritState gives a copied call the site's deopt state.
func (s *Splicer) inheritState(v ssa.Value) {
	f, state := s.f, s.frame.state
	if len(state) == 0 || !f.Op(v).IsCall() {
		return
	}
	call, callee := f.Call(v), f.Inst(f.Arg(v, 0))
	if call.Traits&ssa.IsLeaf != 0 || callee.Op == ssa.OpRoutine && abi.Routine(callee.Aux) != abi.Deoptimize ||
		s.Allocator != nil && f.Callee(v) == s.Allocator && call.Traits == 0 {
		return
	}
	if call.Traits&ssa.HasID == 0 {
		call.ID = statepoint.DefaultID
	}
	f.SetArgs(v, slices.Insert(slices.Clone(f.Args(v)), len(f.Args(v))-int(call.Live+call.Deopt), state...)...)
	call.Traits, call.Deopt = call.Traits|ssa.HasDeopt|ssa.HasID, call.Deopt+uint32(len(state))
}
