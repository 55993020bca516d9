package safepoint

import (
	"slices"
	"strconv"

	"github.com/stillpoint/stillpoint/internal/compile/bases"
	"github.com/stillpoint/stillpoint/internal/compile/promote"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
	"github.com/stillpoint/stillpoint/ir"
)

// RewriteStatepoints is LLVM's rewrite-statepoints-for-gc. It turns each call that may collect into
// a gc.statepoint, relocates the references that are live across it, and strips the attributes and
// metadata that a collection makes untrue. It refuses what LLVM's statepoints cannot describe.
func RewriteStatepoints(module *ir.Module) error {
	m := (*ssa.Module)(module)
	if err := checkBaseQueries(m); err != nil {
		return err
	}
	var r rewriter
	changed := false
	for _, s := range slices.Clone(m.Symbols) {
		if !statepoint.AppliesTo(s) {
			continue
		}
		if err := r.rewrite(s.Body); err != nil {
			return err
		}
		if len(r.sites) > 0 && s.GC == "" {
			s.GC = defaultStrategy
		}
		changed = true
	}
	if changed {
		strip(m)
	}
	return nil
}

// A rewriter first brings every reference into a scalar SSA value, out of allocas (slots.go) and
// composites (split.go). It then finds bases and live ranges, and builds the statepoints
// (statepoint.go). Each value that crosses one becomes a variable, assigned by its definition
// and by its relocations, and the promoter turns the variables back into SSA form.
type rewriter struct {
	f     *ssa.Function
	sites []ssa.Value // The calls that become statepoints.
	bases []ssa.Value
	// The allocas that every statepoint lists as roots.
	rootedSlots []ssa.Value

	order    flow.Order
	finder   bases.Finder
	live     flow.Liveness
	promoter promote.Promoter
}

func (r *rewriter) rewrite(f *ssa.Function) error {
	r.f = f
	r.order.Compute(f)
	r.order.RemoveUnreachable(f)
	r.sites = flow.Calls(f, needsStatepoint)
	if len(r.sites) == 0 && len(flow.Calls(f, isBaseQuery)) == 0 {
		return nil
	}
	r.isolateInvokes()
	if err := r.lowerSlots(); err != nil {
		return err
	}
	r.order.Compute(f)
	if err := splitComposites(f, &r.order); err != nil {
		return err
	}
	r.lowerIntrinsics()
	r.bases = r.finder.Infer(f)
	r.sites = flow.Calls(f, needsStatepoint)
	err := r.relocate()
	for i := range f.Insts {
		if v := ssa.Value(i); f.Op(v) == ssa.OpDerive {
			f.Forward(v, f.Arg(v, 0))
		}
	}
	f.ResolveAll()
	return err
}

// needsStatepoint reports whether a call may collect while its caller's frame is still there.
func needsStatepoint(f *ssa.Function, call ssa.Value) bool {
	intrinsic := f.Intrinsic(call)
	mayCollect := intrinsic == "" || intrinsic == ssa.Deoptimize || statepoint.IsAtomicCopy(intrinsic)
	return mayCollect && !statepoint.SaysLeaf(f, call) && f.Call(call).Tail != ssa.TailRequired
}

// isolateInvokes gives each invoke two blocks of its own with no phis, for what must follow it.
func (r *rewriter) isolateInvokes() {
	f := r.f
	for _, b := range r.order.Blocks {
		if f.Op(f.Last(b)) == ssa.OpInvoke {
			if normal := f.Succs(b)[0].Block; len(f.Preds(normal)) > 1 || f.Op(f.First(normal)) == ssa.OpPhi {
				f.SplitEdge(b, 0)
			}
		}
		if pad := f.AfterPhis(b); f.Op(pad) == ssa.OpLandingPad && (len(f.Preds(b)) > 1 || pad != f.First(b)) {
			r.splitLandingPad(pad)
		}
	}
	f.ResolveAll()
}

func (r *rewriter) splitLandingPad(pad ssa.Value) {
	f, model := r.f, *r.f.Inst(pad)
	var copies []ssa.Value
	for _, pred := range slices.Clone(f.Preds(model.Block)) {
		copies = append(copies, f.AddBefore(f.Last(f.SplitEdge(pred.Block, int(pred.Index))), model, f.Args(pad)...))
	}
	if model.Type == ssa.Token { // Tokens cannot be merged, and say nothing anyway.
		f.Forward(pad, f.Leaf(ssa.OpZero, ssa.Token, 0))
		return
	}
	f.Forward(pad, cursor{f, pad}.op(ssa.OpPhi, model.Type, copies...))
}

// lowerIntrinsics puts the intrinsics that concern bases in terms that base inference knows.
func (r *rewriter) lowerIntrinsics() {
	f := r.f
	for _, call := range flow.Calls(f, func(f *ssa.Function, call ssa.Value) bool { return f.Intrinsic(call) != "" }) {
		switch c, intrinsic := (cursor{f, call}), f.Intrinsic(call); {
		case intrinsic == ssa.GCPointerBase:
			base, _ := c.baseAndOffset(f.Arg(call, 1), false)
			f.Forward(call, base)
		case intrinsic == ssa.GCOffset:
			_, offset := c.baseAndOffset(f.Arg(call, 1), true)
			f.Forward(call, offset)
		case intrinsic == ssa.GCRelocate && f.Type(call) == ssa.Ref && f.Arg(call, 2) != f.Arg(call, 3):
			r.pairWithBase(call)
		case statepoint.IsAtomicCopy(intrinsic) && needsStatepoint(f, call):
			r.lowerAtomicCopy(call, intrinsic)
		}
	}
	for i := range f.Insts { // A root must never hold an arbitrary word.
		if in := &f.Insts[i]; in.Type == ssa.Ref && (in.Op == ssa.OpUndef || in.Op == ssa.OpPoison) {
			f.Forward(ssa.Value(i), f.Const(ssa.Ref, 0))
		}
	}
}

func (c cursor) baseAndOffset(pointer ssa.Value, wantOffset bool) (base, offset ssa.Value) {
	base = pointer
	if c.f.Type(pointer) == ssa.Ref {
		base = c.op(ssa.OpBaseOf, ssa.Ref, pointer)
	}
	if wantOffset {
		offset = c.op(ssa.OpSub, ssa.I64, c.op(ssa.OpPtrToInt, ssa.I64, pointer), c.op(ssa.OpPtrToInt, ssa.I64, base))
	}
	return base, offset
}

// pairWithBase tells base inference that a relocate which was already there gives a derived pointer.
func (r *rewriter) pairWithBase(relocate ssa.Value) {
	f, c, model := r.f, cursor{r.f, relocate}, *r.f.Inst(relocate)
	callee, token, baseIndex, index := f.Arg(relocate, 0), f.Arg(relocate, 1), f.Arg(relocate, 2), f.Arg(relocate, 3)
	base, derived := c.emit(model, callee, token, baseIndex, baseIndex), c.emit(model, callee, token, baseIndex, index)
	f.Forward(relocate, c.op(ssa.OpDerive, ssa.Ref, derived, base))
}

// lowerAtomicCopy calls the routine that LLVM expects of a runtime for a copy that may be interrupted by a collection.
func (r *rewriter) lowerAtomicCopy(call ssa.Value, intrinsic ssa.Intrinsic) {
	f, c, args := r.f, cursor{r.f, call}, slices.Clone(r.f.Args(call))
	to, toOffset := c.baseAndOffset(args[1], true)
	from, fromOffset := c.baseAndOffset(args[2], true)
	signature := f.Module.Types.Func(ssa.Void, f.Type(to), ssa.I64, f.Type(from), ssa.I64, f.Type(args[3]))
	name := "__llvm_" + string(intrinsic[:len(intrinsic)-len(".element.unordered.atomic")]) +
		"_element_unordered_atomic_safepoint_" + strconv.FormatInt(f.Inst(args[4]).Aux, 10)
	callee := f.AddressOf(declare(f.Module, name, signature))
	f.SetArgs(call, append([]ssa.Value{callee, to, toOffset, from, fromOffset, args[3]}, args[5:]...)...)
	attrs := &f.Module.Attrs
	f.Call(call).Signature, f.Call(call).Attrs = signature, attrs.Add(ssa.AttrList{Func: attrs.List(f.Call(call).Attrs).Func})
}

// liveSets returns, by site, the references that are live across it or are its operands, and their bases.
func (r *rewriter) liveSets() [][]ssa.Value {
	f := r.f
	r.live.Compute(f, &r.order, r.sites)
	uses, sets := r.live.Uses, make([][]ssa.Value, len(f.Insts))
	for _, site := range r.sites {
		for _, operand := range f.Args(site) {
			if f.Type(operand) == ssa.Ref {
				uses[operand] = append(uses[operand], r.live.After(site))
			}
		}
	}
	for v, base := range r.bases {
		if base != 0 && base != ssa.Value(v) {
			uses[base] = append(uses[base], uses[v]...)
		}
	}
	for v, base := range r.bases {
		if base != 0 {
			for _, site := range r.live.Crossings(ssa.Value(v), uses[v]) {
				sets[site.Inst] = append(sets[site.Inst], ssa.Value(v))
			}
		}
	}
	return sets
}

// An assignment says that from some instruction on, a value is found in another.
type assignment struct{ value, current ssa.Value }

func (r *rewriter) relocate() error {
	f, sets := r.f, r.liveSets()
	if err := r.retypeLandingPads(sets); err != nil {
		return err
	}
	var assignments []assignment
	for _, site := range r.sites {
		made, err := r.buildStatepoint(site, sets[site])
		if err != nil {
			return err
		}
		assignments = append(assignments, made...)
	}
	f.ResolveAll()
	variables := make([]ssa.Value, len(f.Insts))
	for i, a := range assignments {
		value := f.Resolve(a.value)
		assignments[i].value = value
		if variables[value] == 0 {
			variables[value] = newVariable(f, ssa.Ref)
			assignments = append(assignments, assignment{value, value})
		}
	}
	for user := range ssa.Value(len(variables)) {
		for i := 0; f.Inst(user).Block != 0 && i < len(f.Args(user)); i++ {
			if variable := variables[f.Arg(user, i)]; variable != 0 {
				current := beforeUse(f, user, i).op(ssa.OpLoad, ssa.Ref, variable)
				f.Args(user)[i] = current
			}
		}
	}
	for _, a := range assignments {
		after(f, a.current).op(ssa.OpStore, ssa.Void, variables[a.value], a.current)
	}
	r.promoter.Run(f)
	return nil
}

// newVariable borrows a stack object from the core form, for the promoter to remove.
func newVariable(f *ssa.Function, t ssa.Type) ssa.Value {
	f.StackObjects = append(f.StackObjects, ssa.StackObject{Size: int64(t.Bytes()), Align: 1})
	return f.New(ssa.Inst{Op: ssa.OpStackObject, Type: ssa.Ptr, Aux: int64(len(f.StackObjects) - 1)})
}

// retypeLandingPads makes every landing pad a token if one must carry relocations, since LLVM wants them all alike.
func (r *rewriter) retypeLandingPads(sets [][]ssa.Value) error {
	f := r.f
	if !slices.ContainsFunc(r.sites, func(site ssa.Value) bool {
		return f.Op(site) == ssa.OpInvoke && len(sets[site]) > 0 && f.Type(landingPadOf(f, site)) != ssa.Token
	}) {
		return nil
	}
	carriesException := make([]bool, len(f.Insts))
	for _, b := range r.order.Blocks {
		for v := range f.Body(b) {
			carried := slices.ContainsFunc(f.Args(v), func(arg ssa.Value) bool { return carriesException[arg] })
			switch {
			case f.Op(v) == ssa.OpLandingPad:
				f.Inst(v).Type, carriesException[v] = ssa.Token, true
			case f.Op(v) == ssa.OpPhi && carried:
				f.Remove(v)
				carriesException[v] = true
			case carried || f.Op(v) == ssa.OpResume:
				return f.Errorf(v, "LLVM cannot relocate references on an unwind edge in a function that resumes or uses a landingpad's value")
			}
		}
	}
	return nil
}

func landingPadOf(f *ssa.Function, invoke ssa.Value) ssa.Value {
	return f.First(f.Succs(f.Inst(invoke).Block)[1].Block)
}
