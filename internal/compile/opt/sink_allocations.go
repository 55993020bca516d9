package opt

// Partial escape analysis. A small object's fields stay in values, and it is made only on the paths where it escapes:
//
//	o = new; o.x = 1            x = 1
//	if rare { keep(o) }   ->    if rare { o = new; o.x = x; keep(o) }
//
// An object is an allocation, or a phi or a select of objects of one shape and of null. It is virtual from its definition on, and
// real wherever it is live after an escape. It is made just before a first escape, and on each edge by which it
// would arrive virtual where it must be real. So no path allocates more than it did.
//
// A merge takes over its inputs: each must be virtual there, and dead afterwards. So an object never has two
// names, and stores and comparisons stay exact. A merge that fails this is dropped, and its inputs escape into it.
//
// Objects that merges join form a web. A web is rewritten if some path is spared an allocation. What
// a virtual object's fields point to has escaped into it, and waits for the pass to run again. sink_rewrite.go does the rewriting.
//
// Deopt state is an escape until a function's last inlining is done. After that it may describe a virtual object instead.

import (
	"math"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	maxMakings       = 4  // Places where one object is made.
	sinkStepsPerInst = 16 // Of all the walks over live ranges.
)

type allocationSinker struct {
	describes bool

	fn       *function
	f        *ssa.Function
	objects  []object // From one.
	objectOf []int32  // By value.
	blocks   []objectState
	extent   []ssa.Block // Where the object at hand is defined or live on entry.
	work     []ssa.Block
	visit    int32 // Numbers the studies of objects.
	steps    int
	mayMake  bool // Whether a safepoint may be added.
	// Whether deopt state may describe an object. It has no room for a vector.
	mayDescribe bool
}

type object struct {
	value   ssa.Value
	model   ssa.Value // An allocation of its shape. Zero while a merge has none.
	uses    []objectUse
	making  []ssa.Edge // By their targets and their places among those blocks' predecessors.
	web     int32      // Leads to the first object of its web.
	dropped bool

	maybeNull bool
	// Whether some path lets it die virtual, and whether some path makes it. The first of a web has those of all.
	spares, makes bool

	rewriting
}

// An objectUse is an operand that is an object, or a constant offset from one. They are listed in the order of their blocks' bodies.
type objectUse struct {
	inst     ssa.Value
	operand  int32
	block    ssa.Block // For a phi, the predecessor.
	position int32     // For a phi, onEdge.
	role     useRole
	isReal   bool
	// isFirstEscape says that the object is made for it.
	isFirstEscape bool
}

const onEdge = math.MaxInt32

type useRole uint8

const (
	escapes useRole = iota
	accesses
	compares
	merges
	isDescribed
)

// An objectState is what holds of the object at hand in one block, if its visit is the current one.
type objectState struct {
	visit          int32
	liveIn, realIn bool
	escape         int32 // The position of the first one, or else onEdge.
}

func (p *allocationSinker) run(fn *function) result {
	if fn.Allocator == nil || !fn.Ops().HasAny(ssa.OpCall) || fn.F.CallsReturningTwice() {
		return result{}
	}
	if p.describes && !slices.ContainsFunc(fn.F.Calls, func(call ssa.Call) bool { return call.Deopt > 0 }) {
		return result{}
	}
	p.fn, p.f, p.steps = fn, fn.F, sinkStepsPerInst*len(fn.F.Insts)
	if !p.findObjects() {
		return result{}
	}
	p.listUses()
	p.blocks, p.visit = scratch.Zeroed(p.blocks, p.f.NumBlocks()), 0
	for settled := false; !settled; {
		settled = p.settleMerges()
		for i := 1; i < len(p.objects) && p.steps > 0; i++ {
			settled = (p.objects[i].dropped || p.study(&p.objects[i])) && settled
		}
		if p.steps <= 0 {
			return result{}
		}
	}
	if !p.chooseWebs() {
		return result{}
	}
	p.rewrite()
	return result{changed: true, left: slots | newObjects}
}

// findObjects lists the allocations, and if there are any, every merge of references.
func (p *allocationSinker) findObjects() bool {
	f := p.f
	p.objects, p.mayMake, p.mayDescribe = scratch.Extended(p.objects[:0], 1), true, p.describes
	add := func(v, model ssa.Value) {
		p.objects = scratch.Extended(p.objects, len(p.objects)+1)
		o := &p.objects[len(p.objects)-1]
		*o = object{value: v, model: model, uses: o.uses[:0], making: o.making[:0], web: int32(len(p.objects) - 1)}
	}
	for v := range ssa.Value(len(f.Insts)) {
		if in := f.Inst(v); in.Op == ssa.OpCall && in.Block != 0 {
			if _, _, ok := confinedShape(p.fn, v); ok {
				add(v, v)
			}
		}
	}
	if len(p.objects) == 1 {
		return false
	}
	for v := range ssa.Value(len(f.Insts)) {
		switch in := f.Inst(v); {
		case in.Block == 0:
		case flow.IsMerge(in.Op) && in.Type == ssa.Ref:
			add(v, 0)
		case p.mayBareAddress(v):
			p.mayMake = false
		case in.Op == ssa.OpStore && match.AccessType(f, v).IsPacked():
			p.mayDescribe = false
		}
	}
	p.objectOf = scratch.Zeroed(p.objectOf, len(f.Insts))
	for i := 1; i < len(p.objects); i++ {
		p.objectOf[p.objects[i].value] = int32(i)
	}
	return true
}

// mayBareAddress reports whether v may leave an object's address where no collection would update it, until the
// next safepoint. Foreign code that is no safepoint may, as memchr does.
func (p *allocationSinker) mayBareAddress(v ssa.Value) bool {
	f := p.f
	if op := f.Op(v); !op.IsCall() {
		return op == ssa.OpTransitionStart || op.IsCast() && match.IsPinned(f, v)
	}
	return !f.IsSafepoint(v) && f.Op(v) != ssa.OpTailCall && f.Op(f.Arg(v, 0)) != ssa.OpRoutine && p.fn.EffectsOf(v) == analysis.AnyEffect
}

// objectAt returns the object that v is, unless it is none or was dropped.
func (p *allocationSinker) objectAt(v ssa.Value) *object {
	if int(v) >= len(p.objectOf) || p.objectOf[v] == 0 || p.objects[p.objectOf[v]].dropped {
		return nil
	}
	return &p.objects[p.objectOf[v]]
}

func (p *allocationSinker) listUses() {
	f := p.f
	for _, b := range p.fn.Order().Blocks {
		for v, position := f.First(b), int32(0); v != 0; v, position = f.Next(v), position+1 {
			for i, arg := range f.Args(v) {
				base, _ := match.Offset(f, arg)
				if p.objectOf[base] == 0 || base == arg && f.Op(v) == ssa.OpAddress && len(f.Args(v)) == 1 {
					continue
				}
				use := objectUse{inst: v, operand: int32(i), block: b, position: position}
				if f.Op(v) == ssa.OpPhi {
					use.block, use.position = f.Preds(b)[i].Block, onEdge
				}
				o := &p.objects[p.objectOf[base]]
				o.uses = append(o.uses, use)
			}
		}
	}
}

// settleMerges gives merges their shapes and drops those that take anything else. It reports whether all was so already.
func (p *allocationSinker) settleMerges() (settled bool) {
	f := p.f
	for changed, first := true, true; changed && p.steps > 0; settled, first = first && !changed, false {
		changed = false
		for i := 1; i < len(p.objects); i++ {
			o := &p.objects[i]
			if o.dropped || o.model == o.value {
				continue
			}
			model, maybeNull := o.model, o.maybeNull
			for _, v := range flow.Inputs(f, o.value) {
				p.steps--
				switch input := p.objectAt(v); {
				case match.Const(f, v, 0):
					o.maybeNull = true
				case input == nil, o.model != 0 && input.model != 0 && !slices.Equal(f.Args(o.model), f.Args(input.model)):
					o.dropped = true
				default:
					o.model, o.maybeNull = max(o.model, input.model), o.maybeNull || input.maybeNull
				}
			}
			changed = changed || o.dropped || o.model != model || o.maybeNull != maybeNull
		}
	}
	return settled
}

func (p *allocationSinker) roleOf(o *object, use *objectUse) useRole {
	f, in := p.f, p.f.Inst(use.inst)
	arg := f.Arg(use.inst, int(use.operand))
	_, offset := match.Offset(f, arg)
	switch {
	case flow.IsMerge(in.Op) && p.objectAt(use.inst) != nil:
		return merges
	case in.Op == ssa.OpICmp && ssa.IntPredicate(in.Sub).IsEquality() && arg == o.value:
		other, _ := match.Offset(f, f.Arg(use.inst, 1-int(use.operand)))
		if match.Const(f, f.Arg(use.inst, 1-int(use.operand)), 0) || !o.maybeNull && p.objectOf[other] == 0 {
			return compares
		}
	case use.operand == 0 && in.Op != ssa.OpAddress && staysInside(p.fn, use.inst, o.model, arg, offset):
		return accesses
	case p.mayDescribe && !o.maybeNull && isState(f, use) && (!callsHandler(f, use.inst) || !p.isUsedAfter(o, use)):
		return isDescribed
	}
	return escapes
}

func isState(f *ssa.Function, use *objectUse) bool {
	if !f.Op(use.inst).IsCall() {
		return false
	}
	call := f.Call(use.inst)
	fromEnd := uint32(len(f.Args(use.inst))) - uint32(use.operand)
	return call.Traits&(ssa.IsPatchpoint|ssa.HasTransition) == 0 && call.PatchBytes == 0 && call.Live < fromEnd && fromEnd <= call.Live+call.Deopt
}

// callsHandler reports whether a call deoptimises. Unlike others, that may change the objects in its state, and keep them.
func callsHandler(f *ssa.Function, call ssa.Value) bool {
	callee := f.Inst(f.Arg(call, 0))
	return callee.Op == ssa.OpRoutine && abi.Routine(callee.Aux) == abi.Deoptimize
}

func (p *allocationSinker) isUsedAfter(o *object, at *objectUse) bool {
	p.steps -= len(o.uses) / 8
	return slices.ContainsFunc(p.f.Succs(at.block), func(succ ssa.Edge) bool { return p.state(succ.Block).liveIn }) ||
		slices.ContainsFunc(o.uses, func(use objectUse) bool { return use.block == at.block && use.position > at.position })
}

func (p *allocationSinker) state(b ssa.Block) *objectState {
	s := &p.blocks[b]
	if s.visit != p.visit {
		*s = objectState{visit: p.visit, escape: onEdge}
	}
	return s
}

func (s *objectState) isRealAt(position int32) bool {
	return s.realIn || s.escape != onEdge && s.escape <= position
}

// study finds where an object is real, and where it is made. It returns false if it had to drop that or a merge.
func (p *allocationSinker) study(o *object) bool {
	if o.model == 0 { // It merges nothing but null.
		o.dropped = true
		return false
	}
	p.visit++
	p.markLive(o)
	p.markReal(o)
	o.making, o.spares = o.making[:0], false
	makings, madeFor := 0, ssa.Value(0)
	for i := range o.uses {
		use := &o.uses[i]
		s := p.state(use.block)
		use.isReal = s.isRealAt(use.position)
		use.isFirstEscape = use.isReal && !s.realIn && use.position == s.escape && use.inst != madeFor
		if use.isFirstEscape {
			makings, madeFor = makings+1, use.inst
		}
		if use.role == merges && (use.isReal || p.outlives(o, use)) {
			p.objectAt(use.inst).dropped = true
			return false
		}
	}
	for _, b := range p.extent {
		if !p.state(b).isRealAt(onEdge) {
			p.leaveVirtual(o, b)
		}
	}
	makings += len(o.making)
	o.makes = makings > 0
	o.dropped = o.dropped || o.makes && (makings > maxMakings || o.maybeNull || !p.mayMake)
	return !o.dropped
}

func (p *allocationSinker) markLive(o *object) {
	home := p.f.Inst(o.value).Block
	p.extent = append(p.extent[:0], home)
	for i := range o.uses {
		for p.work = append(p.work[:0], o.uses[i].block); len(p.work) > 0; p.steps-- {
			b := scratch.Pop(&p.work)
			if b == home || p.state(b).liveIn {
				continue
			}
			p.state(b).liveIn, p.extent = true, append(p.extent, b)
			for _, pred := range p.f.Preds(b) {
				p.work = append(p.work, pred.Block)
			}
		}
	}
}

func (p *allocationSinker) markReal(o *object) {
	arrive := func(b ssa.Block) {
		if s := p.state(b); s.liveIn && !s.realIn {
			s.realIn, p.work = true, append(p.work, b)
		}
	}
	p.work = p.work[:0]
	for i := range o.uses {
		use := &o.uses[i]
		switch use.role = p.roleOf(o, use); {
		case use.role != escapes:
		case use.position == onEdge:
			arrive(p.f.Inst(use.inst).Block)
		default:
			s := p.state(use.block)
			s.escape, p.work = min(s.escape, use.position), append(p.work, use.block)
		}
	}
	for len(p.work) > 0 {
		for _, succ := range p.f.Succs(scratch.Pop(&p.work)) {
			arrive(succ.Block)
		}
	}
}

// outlives reports whether an object is still wanted after a merge has taken it.
func (p *allocationSinker) outlives(o *object, merge *objectUse) bool {
	f := p.f
	p.steps -= len(o.uses)
	if merge.position == onEdge {
		to := f.Inst(merge.inst).Block
		return p.state(to).liveIn || slices.ContainsFunc(o.uses, func(use objectUse) bool {
			return use.inst != merge.inst && use.isOn(f, ssa.Edge{Block: to, Index: uint32(merge.operand)})
		})
	}
	return p.isUsedAfter(o, merge) ||
		slices.ContainsFunc(o.uses, func(use objectUse) bool { return use.inst == merge.inst && use.operand != merge.operand })
}

func (use *objectUse) isOn(f *ssa.Function, succ ssa.Edge) bool {
	return use.position == onEdge && use.operand == int32(succ.Index) && f.Inst(use.inst).Block == succ.Block
}

// leaveVirtual looks at each way out of a block at whose end the object is virtual.
func (p *allocationSinker) leaveVirtual(o *object, b ssa.Block) {
	f := p.f
	last := f.Op(f.Last(b))
	o.spares = o.spares || len(f.Succs(b)) == 0 && last != ssa.OpUnreachable
	for _, succ := range f.Succs(b) {
		taker := -1
		if f.Op(f.First(succ.Block)) == ssa.OpPhi {
			taker, p.steps = slices.IndexFunc(o.uses, func(use objectUse) bool { return use.isOn(f, succ) }), p.steps-len(o.uses)
		}
		switch to := p.state(succ.Block); {
		case to.realIn || taker >= 0 && o.uses[taker].role == escapes:
			o.making = append(o.making, succ)
			o.dropped = o.dropped || !edit.CanRedirect(f, b) || last == ssa.OpIndirectBr
		case !to.liveIn && taker < 0 && f.Op(f.Last(succ.Block)) != ssa.OpUnreachable:
			o.spares = true
		}
	}
}

func (p *allocationSinker) webOf(o *object) *object {
	for &p.objects[o.web] != o {
		o.web = p.objects[o.web].web
		o = &p.objects[o.web]
	}
	return o
}

// chooseWebs drops the webs in which every path would allocate anyway, and reports whether any is left.
func (p *allocationSinker) chooseWebs() (found bool) {
	for i := 1; i < len(p.objects); i++ {
		o := &p.objects[i]
		for _, use := range o.uses {
			if !o.dropped && use.role == merges {
				web, other := p.webOf(o), p.webOf(p.objectAt(use.inst))
				web.spares, web.makes, other.web = web.spares || other.spares, web.makes || other.makes, web.web
			}
		}
	}
	for i := 1; i < len(p.objects); i++ {
		o := &p.objects[i]
		web := p.webOf(o)
		o.dropped = o.dropped || web.makes && !web.spares
		found = found || !o.dropped
	}
	return found
}
