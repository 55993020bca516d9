package disguise

// A parameter or a result that is sometimes a number cannot become a reference. But if all the calls of its function
// are in sight, it can have an escort: one more parameter or result, which is its twin if that has a base, and otherwise null.
//
//	call @f(x)                   call @f(x, x' has a base ? x' : null)
//	define @f(y)                 define @f(y, escort)
//	                                 y' = escort != null ? escort : y

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// escorts are what a function has gained.
type escorts struct {
	params []int // Those that have one, in order.
	// result is the index of the one integer result that may, and spare that of the register for its escort.
	result, spare int64
}

// allowEscorts marks the parameters and results that will have escorts if they need twins.
func (u *Unmasker) allowEscorts() {
	for _, c := range u.calls {
		if callee := u.directCallee(c); callee != nil {
			callee.isFixed = callee.isFixed || !isOrdinary(c, callee)
		}
	}
	for i := range u.functions {
		fn := &u.functions[i]
		if !u.whole || fn.isFixed || fn.isTaken || u.isExported(fn) || !mayGainOperands(fn) {
			continue
		}
		for _, param := range fn.Params {
			u.allowEscort(fn.node(param), fn.Type(param))
		}
		u.allowResultEscort(fn)
	}
}

func (u *Unmasker) directCallee(c *call) *function {
	if c.callee == nil {
		return nil
	}
	return u.bySymbol[c.callee.ID]
}

func isOrdinary(c *call, callee *function) bool {
	call := c.fn.Call(c.at)
	return c.fn.Op(c.at) != ssa.OpTailCall && len(c.args) == len(callee.Params) && call.Conv != ssa.ConvTail && call.PatchBytes == 0 &&
		call.Traits&(ssa.IsVariadic|ssa.HasTransition) == 0
}

func mayGainOperands(fn *function) bool {
	return !slices.ContainsFunc(fn.Insts, func(in ssa.Inst) bool { return in.Op == ssa.OpIncoming || in.Op == ssa.OpTailCall })
}

func (u *Unmasker) allowEscort(n nodeID, t ssa.Type) bool {
	isAllowed := (t == ssa.I64 || t == ssa.Ptr && !u.has(n, address)) && u.has(n, carried) && u.has(n, arbitrary|heapWord|nearWord)
	if isAllowed {
		u.nodes[n].need |= escorted
	}
	return isAllowed
}

func (u *Unmasker) allowResultEscort(fn *function) {
	last := slices.IndexFunc(fn.Insts, func(in ssa.Inst) bool { return in.Op == ssa.OpReturn && in.Block != 0 })
	if last < 0 {
		return
	}
	words := integersOf(fn.Function, ssa.Value(last))
	for i, word := range slices.Backward(words) {
		if hub := fn.results[i]; len(words) < abi.IntResults && u.allowEscort(hub, fn.Type(word)) {
			fn.escorts.result, fn.escorts.spare = int64(i), int64(len(words))
			for e := range u.edgesFrom(hub) {
				u.nodes[e.to].need |= escorted
			}
			return
		}
	}
}

// integersOf returns the operands of a return that go in integer registers.
func integersOf(f *ssa.Function, ret ssa.Value) []ssa.Value {
	return slices.DeleteFunc(slices.Clone(f.Args(ret)), func(v ssa.Value) bool { return f.Type(v).IsFloatOrPacked() })
}

func (u *Unmasker) hasEscort(n nodeID) bool { return u.needs(n, escorted) && u.needs(n, twinned) }

// listEscorts comes before any function is rewritten, since callers and callees must agree.
func (u *Unmasker) listEscorts() {
	for i := range u.functions {
		fn := &u.functions[i]
		for j, param := range fn.Params {
			if u.hasEscort(fn.node(param)) {
				fn.escorts.params = append(fn.escorts.params, j)
			}
		}
	}
	for _, c := range u.calls {
		if callee := u.directCallee(c); callee != nil && callee.escorts.params != nil {
			c.fn.edits.escorted = append(c.fn.edits.escorted, c)
		}
	}
}

// receiveEscort returns the twin of a parameter or of a call's result.
func (r *rewriter) receiveEscort(v ssa.Value) ssa.Value {
	f, call := r.f, v
	if f.Op(v) == ssa.OpResult {
		call = f.Arg(v, 0)
	}
	c := after(f, call)
	var escort ssa.Value
	if f.Op(v) == ssa.OpParam {
		escort = f.AddParam(ssa.Ref)
	} else {
		escort = c.add(ssa.Inst{Op: ssa.OpResult, Type: ssa.Ref, Aux: r.bySymbol[f.Callee(call).ID].escorts.spare}, call)
	}
	return c.emit(ssa.OpSelect, ssa.Ref, c.compare(ssa.EQ, escort, f.Const(ssa.Ref, 0)), c.baseless(v), escort)
}

func (r *rewriter) escortOf(user, v ssa.Value) ssa.Value {
	null, twin := r.f.Const(ssa.Ref, 0), r.twins[v]
	if r.f.Op(v) == ssa.OpStackArg {
		twin = r.twins[r.f.Arg(v, 0)]
	}
	if twin == 0 {
		return null
	}
	c := before(r.f, user)
	return c.emit(ssa.OpSelect, ssa.Ref, c.hasNoBase(twin), null, twin)
}

func (r *rewriter) sendEscorts() {
	f := r.f
	for _, c := range r.fn.edits.escorted {
		at := r.currentCall(c.at)
		operands := slices.Clone(f.Args(at))
		for i, param := range r.directCallee(c).escorts.params {
			operands = slices.Insert(operands, 1+len(c.args)+i, r.escortOf(at, operands[1+param]))
		}
		f.SetArgs(at, operands...)
	}
	if !r.hasEscort(r.fn.results[r.fn.escorts.result]) {
		return
	}
	for b := range f.Blocks() {
		if ret := f.Last(b); f.Op(ret) == ssa.OpReturn {
			f.AppendArg(ret, r.escortOf(ret, integersOf(f, ret)[r.fn.escorts.result]))
		}
	}
}
