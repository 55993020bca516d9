package safepoint

import (
	"slices"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/flow"
	"github.com/stillpoint/stillpoint/ir/legalize"
)

// CheckInteriorPointers finds a pointer into the middle of an object that is passed to, or returned
// from, a function of m, and is then live across a call that leads to one of the named collecting
// functions. Whoever receives it takes it for a base, so the collector would too.
//
// It reports only what is evident, and is no proof that there is no such pointer. It only reads m,
// and takes one glance at each call if none is passed or returned.
func CheckInteriorPointers(m *ir.Module, collecting ...string) error {
	var c interiorChecker
	for _, s := range m.Symbols {
		if s.Body != nil {
			c.findHandovers(s.Body)
		}
	}
	if len(c.handovers) == 0 {
		return nil
	}
	c.findCollectors(m, collecting)
	c.seen, c.lives = map[holder]bool{}, map[*ir.Function]*liveness{}
	for _, h := range c.handovers {
		if site := c.follow(h); site.f != nil {
			return h.f.Errorf(h.at, "a pointer into the middle of an object is live in @%s across a call that collects: "+
				"pass or return its base and an offset instead", site.f.Name())
		}
	}
	return nil
}

type interiorChecker struct {
	handovers []handover
	callers   [][]holder // By symbol: the direct calls.
	collects  []bool     // By symbol.
	lives     map[*ir.Function]*liveness
	seen      map[holder]bool
	work      []holder
}

// A holder is a value of some function.
type holder struct {
	f *ir.Function
	v ir.Value
}

// A handover is a call or a return that takes an interior pointer.
type handover struct {
	f           *ir.Function
	at, pointer ir.Value
}

func (c *interiorChecker) findHandovers(f *ir.Function) {
	for i := range f.Insts {
		if v, in := ir.Value(i), &f.Insts[i]; in.Op >= ir.OpCall && in.Block != 0 {
			for _, arg := range f.Args(v) {
				if f.Op(arg) == ir.OpGEP && f.Type(arg) == ir.Ref && isInterior(f, arg) {
					c.handovers = append(c.handovers, handover{f, v, arg})
				}
			}
		}
	}
}

// isInterior reports whether a getelementptr moves a base by more than a tag in the low or the high bits would.
func isInterior(f *ir.Function, v ir.Value) bool {
	const word, highTags, maxSteps = 8, 1 << 32, 16
	var offset, stride int64
	for steps := 0; f.Op(v) == ir.OpGEP && steps < maxSteps; v, steps = f.Arg(v, 0), steps+1 {
		moreOffset, moreStride := legalize.Displacement(f, v)
		offset, stride = offset+moreOffset, max(stride, moreStride)
	}
	op := f.Op(v)
	isBase := op == ir.OpParam || op == ir.OpLoad || op.IsCall() && intrinsicOf(f, v) == ""
	return isBase && (stride >= word || offset >= word && offset < highTags)
}

func (c *interiorChecker) findCollectors(m *ir.Module, collecting []string) {
	c.callers, c.collects = make([][]holder, len(m.Symbols)), make([]bool, len(m.Symbols))
	var work []ir.SymbolID
	for _, s := range m.Symbols {
		if s.Body != nil {
			for _, call := range callsTo(s.Body, isDirect) {
				callee, _ := legalize.DirectCall(s.Body, call)
				c.callers[callee.ID] = append(c.callers[callee.ID], holder{s.Body, call})
			}
		} else if slices.Contains(collecting, s.Name) {
			c.collects[s.ID], work = true, append(work, s.ID)
		}
	}
	for i := 0; i < len(work); i++ {
		for _, call := range c.callers[work[i]] {
			if caller := call.f.Symbol; !c.collects[caller] {
				c.collects[caller], work = true, append(work, caller)
			}
		}
	}
}

func isDirect(f *ir.Function, call ir.Value) bool {
	callee, _ := legalize.DirectCall(f, call)
	return callee != nil
}

func (c *interiorChecker) livenessOf(f *ir.Function) *liveness {
	if c.lives[f] == nil {
		var order flow.Order
		order.Compute(f)
		c.lives[f] = new(liveness)
		c.lives[f].compute(f, &order, callsTo(f, func(f *ir.Function, call ir.Value) bool {
			callee, _ := legalize.DirectCall(f, call)
			return callee != nil && c.collects[callee.ID]
		}))
	}
	return c.lives[f]
}

// follow returns a value that is made from what was handed over and is live across a collection, if there is one.
func (c *interiorChecker) follow(h handover) holder {
	if h.f.Op(h.at) != ir.OpReturn {
		c.pass(h.f, h.at, h.pointer)
	} else if returner := (holder{f: h.f}); !c.seen[returner] {
		c.seen[returner] = true
		for _, call := range c.callers[h.f.Symbol] {
			c.reach(call)
		}
	}
	for len(c.work) > 0 {
		held := c.work[len(c.work)-1]
		c.work = c.work[:len(c.work)-1]
		live := c.livenessOf(held.f)
		uses := usesThroughVariables(live, held.v)
		if len(live.crossings(held.v, uses)) > 0 {
			return held
		}
		for _, use := range uses {
			f, user := held.f, use.inst
			if isMerge(f.Op(user)) || derivedFrom(f, user) == held.v || f.Op(user) == ir.OpLoad && f.Arg(user, 0) != held.v {
				c.reach(holder{f, user})
			} else if f.Op(user).IsCall() {
				c.pass(f, user, held.v)
			}
		}
	}
	return holder{}
}

// usesThroughVariables returns the uses of v, and the loads of each alloca that is only ever set to v.
func usesThroughVariables(live *liveness, v ir.Value) []point {
	f, uses := live.f, slices.Clone(live.uses[v])
	for _, use := range live.uses[v] {
		if f.Op(use.inst) != ir.OpStore || f.Op(f.Arg(use.inst, 0)) != ir.OpAlloca {
			continue
		}
		others := live.uses[f.Arg(use.inst, 0)]
		if !slices.ContainsFunc(others, func(p point) bool { return p != use && f.Op(p.inst) == ir.OpStore }) {
			for _, other := range others {
				if f.Op(other.inst) == ir.OpLoad {
					uses = append(uses, other)
				}
			}
		}
	}
	return uses
}

func (c *interiorChecker) pass(f *ir.Function, call, pointer ir.Value) {
	const maxArgs = 256 // Each pointer costs a look at all of them.
	callee, args := legalize.DirectCall(f, call)
	if callee == nil || callee.Body == nil || len(args) > maxArgs {
		return
	}
	for i, param := range callee.Body.Params[:min(len(args), len(callee.Body.Params))] {
		if args[i] == pointer {
			c.reach(holder{callee.Body, param})
		}
	}
}

func (c *interiorChecker) reach(h holder) {
	if h.f.Type(h.v) == ir.Ref && !c.seen[h] {
		c.seen[h], c.work = true, append(c.work, h)
	}
}
