package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/splice"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// Sizes are in instructions, after the callee was improved.
const (
	tinySize     = 8   // No larger than its call.
	smallSize    = 30  // Worth copying anywhere but on a cold path.
	loopCallSize = 80  // Worth copying into a loop, or a function that recurs.
	constBonus   = 10  // For each constant argument.
	soleCallSize = 400 // Moved, if this is its only use.
	maxNesting   = 8   // Keeps a long chain of calls from being copied over and over.
)

// An inliner chooses the direct calls that are worth a copy of their callee.
type inliner struct {
	splicer splice.Splicer
	sites   []ssa.Value
}

func (p *inliner) run(fn *function) result {
	f, size := fn.F, p.listSites(fn)
	if len(p.sites) == 0 {
		return result{}
	}
	room, recurs := 2*size+2*soleCallSize, fn.recurs()
	sites := slices.DeleteFunc(p.sites, func(v ssa.Value) bool { return !isWorthInlining(fn, v, recurs, &room) })
	if len(sites) == 0 {
		return result{}
	}
	did := result{changed: true}
	if len(f.StackObjects) > 0 { // An object's address may have been an argument.
		did.left = slots
	}
	for _, v := range slices.Backward(sites) {
		s := fn.callee(v)
		fn.self.nesting = max(fn.self.nesting, s.nesting+1)
		inlineCall(&p.splicer, f, v, s)
	}
	p.splicer.Finish(f)
	return did
}

// inlineCall gives the copy its site's part of the callee's profile.
func inlineCall(splicer *splice.Splicer, f *ssa.Function, call ssa.Value, callee *summary) {
	splicer.Share = min(f.Call(call).Profile.Runs/max(callee.calls, 1), maxShare)
	splicer.Inline(f, call, callee.body)
}

// maxShare keeps counts finite. A share is above one where the callee's profile is older than its caller's.
const maxShare = 1 << 16

// listSites finds the calls that can be inlined, and returns the size of the function.
func (p *inliner) listSites(fn *function) (size int) {
	f := fn.F
	p.sites = p.sites[:0]
	for _, b := range fn.Order().Blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			size++
			if f.Op(v).IsCall() {
				if s := fn.callee(v); s != nil && s.inlinable && isPlainCall(f, v, s.body) {
					p.sites = append(p.sites, v)
				}
			}
		}
	}
	return size
}

func isWorthInlining(fn *function, call ssa.Value, recurs bool, room *int) bool {
	f, s, b := fn.F, fn.callee(call), fn.F.Inst(call).Block
	symbol := f.Callee(call)
	attrs, siteAttrs := f.Module.Attrs.List(symbol.Attrs).Func, f.Module.Attrs.List(f.Call(call).Attrs).Func
	limit := int32(smallSize)
	switch {
	case siteAttrs.Has("noinline"):
		return false
	case (s.hasLoop || s.ops.HasAny(ssa.OpCall, ssa.OpInvoke)) && statepoint.SaysLeaf(f, call):
		return false // The caller counts on there being no safepoint, and the copy could get one.
	case f.Op(call) == ssa.OpTailCall || s.ops.HasAny(ssa.OpTailCall):
		return isForced(fn, call) && suitsTailCalls(f, call)
	case s.size <= tinySize || isForced(fn, call):
		return true
	case s.nesting >= maxNesting:
		return false
	case isCold(f, b) && f.Call(call).Profile.Runs == 0 || attrs.Has("cold"): // A call that does run costs its loop registers.
		return false
	case s.mentions == 1 && symbol.Linkage.IsLocal():
		limit = soleCallSize
	case !s.hasLoop && (recurs || fn.Forest().Depth(b) > 0):
		limit = loopCallSize
	case fn.Forest().Depth(b) > 0:
		limit = (smallSize + loopCallSize) / 2
	}
	for _, arg := range f.Args(call)[1:] {
		if op := f.Op(arg); op == ssa.OpConst || op == ssa.OpSymbol {
			limit += constBonus
		}
	}
	if s.size > limit || int(s.size) > *room {
		return false
	}
	*room -= int(s.size)
	return true
}

// isCold reports whether b ends the program or follows an unlikely edge.
func isCold(f *ssa.Function, b ssa.Block) bool {
	if preds := f.Preds(b); len(preds) == 1 {
		if succs := f.Succs(preds[0].Block); len(succs) == 2 && isBiased(succs) {
			return succs[preds[0].Index].Weight < succs[1-preds[0].Index].Weight
		}
	}
	return f.Op(f.Last(b)) == ssa.OpUnreachable
}
