package disguise

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A rewriter gives one function its twins. A twin always has its value's bits, but for the moves of its object.
type rewriter struct {
	*Unmasker
	fn    *function
	f     *ssa.Function
	twins map[ssa.Value]ssa.Value
	sums  []ssa.Value // Atomic additions to references.
}

// A cursor makes instructions just before one, on its line.
type cursor struct {
	f  *ssa.Function
	at ssa.Value
}

func before(f *ssa.Function, at ssa.Value) cursor { return cursor{f, at} }

// after returns a cursor at the first place where v can be used.
func after(f *ssa.Function, v ssa.Value) cursor {
	next := f.Next(v)
	switch b := f.Inst(v).Block; {
	case b == 0:
		next = f.First(ssa.Entry)
	case f.Op(v) == ssa.OpInvoke:
		normal := f.Succs(b)[0].Block
		if len(f.Preds(normal)) > 1 || f.Op(f.First(normal)) == ssa.OpPhi {
			normal = f.SplitEdge(b, 0)
		}
		next = f.First(normal)
	}
	for f.Op(next) == ssa.OpPhi || f.Op(next) == ssa.OpResult || f.Op(next) == ssa.OpTransitionEnd {
		next = f.Next(next)
	}
	return cursor{f, next}
}

func (c cursor) add(in ssa.Inst, args ...ssa.Value) ssa.Value {
	in.Pos = c.f.Inst(c.at).Pos
	return c.f.AddBefore(c.at, in, args...)
}

func (c cursor) emit(op ssa.Op, t ssa.Type, args ...ssa.Value) ssa.Value {
	return c.add(ssa.Inst{Op: op, Type: t}, args...)
}

func (c cursor) compare(p ssa.IntPredicate, x, y ssa.Value) ssa.Value {
	return c.add(ssa.Inst{Op: ssa.OpICmp, Sub: uint8(p), Type: ssa.I1}, x, y)
}

// bits returns any word as an i64.
func (c cursor) bits(v ssa.Value) ssa.Value {
	switch t := c.f.Type(v); {
	case t.IsPointer():
		return c.emit(ssa.OpPtrToInt, ssa.I64, v)
	case t.IsFloat():
		return c.emit(ssa.OpBitcast, ssa.I64, v)
	}
	return v
}

// as returns a reference's present bits as a word of type t.
func (c cursor) as(t ssa.Type, ref ssa.Value) ssa.Value {
	switch {
	case t == ssa.Ptr:
		return c.emit(ssa.OpIntToPtr, t, c.bits(ref))
	case t.IsFloat():
		return c.emit(ssa.OpBitcast, t, c.bits(ref))
	}
	return c.bits(ref)
}

// baseless returns a reference with a word's bits, which no collector will see.
func (c cursor) baseless(v ssa.Value) ssa.Value {
	if x, ok := c.f.IsConst(v); ok || c.f.Op(v) == ssa.OpUndef {
		return c.f.Const(ssa.Ref, x)
	}
	return c.emit(ssa.OpAddress, ssa.Ref, c.f.Const(ssa.Ref, 0), c.bits(v))
}

func (c cursor) hasNoBase(ref ssa.Value) ssa.Value {
	return c.compare(ssa.EQ, c.emit(ssa.OpBaseOf, ssa.Ref, ref), c.f.Const(ssa.Ref, 0))
}

func (u *Unmasker) rewrite(fn *function) {
	r := rewriter{Unmasker: u, fn: fn, f: fn.Function, twins: map[ssa.Value]ssa.Value{}}
	accesses := r.planAccesses()
	r.makeTwins(accesses)
	for _, p := range fn.edits.pairs {
		r.refreshPair(p)
	}
	r.sendEscorts()
	r.passTwins()
	for _, v := range fn.edits.conversions {
		r.replaceConversion(v)
	}
	for _, a := range slices.Backward(fn.edits.adoptions) {
		r.adopt(a)
	}
	r.rewriteAccesses(accesses)
	r.loopSums()
	r.f.ResolveAll()
}

// twin returns v's twin, for a use before the cursor.
func (r *rewriter) twin(c cursor, v ssa.Value) ssa.Value {
	if twin := r.twins[v]; twin != 0 {
		return twin
	}
	if r.f.Type(v) == ssa.Ref {
		return v
	}
	return c.baseless(v)
}

func (r *rewriter) wants(v ssa.Value) bool { return r.needs(r.fn.node(v), twinned) }

func (r *rewriter) makeTwins(accesses map[ssa.Value]bool) {
	f := r.f
	var values, phis []ssa.Value
	for _, v := range f.Params {
		if r.wants(v) {
			values = append(values, v)
		}
	}
	for _, b := range r.fn.blocks {
		for v := range f.Body(b) {
			if r.wants(v) {
				values = append(values, v)
			}
		}
	}
	for _, v := range values {
		switch in := f.Inst(v); {
		case in.Op == ssa.OpPhi:
			r.twins[v], phis = before(f, v).emit(ssa.OpPhi, ssa.Ref), append(phis, v)
		case accesses[v]: // The access will place it.
			r.twins[v] = f.New(ssa.Inst{Op: ssa.OpPhi, Type: ssa.Ref, Pos: in.Pos})
		case r.needs(r.fn.node(v), escorted):
			r.twins[v] = r.receiveEscort(v)
		case r.fn.edits.sums[v] != nil:
			r.twins[v] = r.sumAgain(after(f, v), r.fn.edits.sums[v])
		case r.needs(r.fn.node(v), retyped) && isWord(in.Type):
			r.retype(v)
		case in.Op.IsPure() && in.Op != ssa.OpResult:
			r.twins[v] = r.computeTwin(v)
		}
	}
	for _, phi := range phis {
		for i, pred := range f.Preds(f.Inst(phi).Block) {
			f.AppendArg(r.twins[phi], r.twinOnEdge(pred.Block, f.Arg(phi, i)))
		}
	}
}

func (r *rewriter) twinOnEdge(from ssa.Block, v ssa.Value) ssa.Value {
	if r.twins[v] == 0 && r.f.Op(v) == ssa.OpInvoke {
		return after(r.f, v).baseless(v)
	}
	return r.twin(before(r.f, r.f.Last(from)), v)
}

// retype makes a parameter, a result or a load a reference, of which v becomes the bits.
func (r *rewriter) retype(v ssa.Value) {
	f := r.f
	in, results := *f.Inst(v), [numResults]ssa.Value{}
	if in.Op.IsCall() {
		results = resultsOf(f, v)
	}
	in.Type = ssa.Ref
	twin := f.New(in, f.Args(v)...)
	if in.Op == ssa.OpParam {
		f.Params[in.Aux] = twin
	} else {
		f.InsertBefore(v, twin)
		f.Remove(v)
	}
	for _, result := range results {
		if f.Op(result) == ssa.OpResult {
			f.Args(result)[0] = twin
		}
	}
	if in.Op == ssa.OpAtomicRMW || in.Op == ssa.OpCmpXchg {
		r.exchangeTwins(twin)
	}
	r.twins[v] = twin
	r.redefine(v, after(f, twin), twin)
}

// redefine makes v, which is in no block, the bits of a reference.
func (r *rewriter) redefine(v ssa.Value, c cursor, ref ssa.Value) {
	f := r.f
	bits := c.as(f.Type(v), ref)
	f.Remove(bits)
	*f.Inst(v) = *f.Inst(bits)
	f.Inst(bits).Op = ssa.OpInvalid
	f.InsertBefore(c.at, v)
}

func (r *rewriter) computeTwin(v ssa.Value) ssa.Value {
	f, c := r.f, after(r.f, v)
	in, args := *f.Inst(v), append([]ssa.Value(nil), f.Args(v)...)
	switch in.Op {
	case ssa.OpPtrToInt, ssa.OpIntToPtr, ssa.OpBitcast, ssa.OpFreeze:
		return r.twin(c, args[0])
	case ssa.OpStackArg:
		return c.emit(in.Op, ssa.Ref, r.twin(c, args[0]))
	case ssa.OpSelect:
		return c.emit(in.Op, ssa.Ref, args[0], r.twin(c, args[1]), r.twin(c, args[2]))
	}
	_, from := r.instOf(r.baseOperand(r.fn.node(v)))
	if from == 0 {
		return 0
	}
	base := r.twin(c, from)
	switch {
	case (in.Op == ssa.OpAddress || in.Op == ssa.OpPtrMask) && from == args[0]:
		in.Type, args[0] = ssa.Ref, base
		return c.add(in, args...)
	case in.Op == ssa.OpAdd:
		return c.emit(ssa.OpAddress, ssa.Ref, base, args[0]^args[1]^from)
	case in.Op == ssa.OpSub:
		return c.emit(ssa.OpAddress, ssa.Ref, base, c.emit(ssa.OpSub, ssa.I64, f.Const(ssa.I64, 0), args[1]))
	}
	return c.emit(ssa.OpAddress, ssa.Ref, base, c.emit(ssa.OpSub, ssa.I64, c.bits(v), c.bits(from)))
}

func (r *rewriter) replaceConversion(v ssa.Value) {
	f, c := r.f, before(r.f, v)
	x := f.Arg(v, len(f.Args(v))-1)
	twin := r.twins[x]
	if twin == 0 {
		return
	}
	if f.Op(v) == ssa.OpAddress {
		twin = c.add(ssa.Inst{Op: ssa.OpAddress, Type: ssa.Ref, Aux: f.Inst(v).Aux + f.Inst(f.Arg(v, 0)).Aux}, twin)
	}
	if r.has(r.fn.node(x), foreign) && !r.needs(r.fn.node(x), retyped) {
		// What came from out of sight is a reference by the program's word alone, and so its own base.
		own := c.emit(ssa.OpIntToPtr, ssa.Ref, c.bits(twin))
		twin = c.emit(ssa.OpDerive, ssa.Ref, twin, c.emit(ssa.OpSelect, ssa.Ref, c.hasNoBase(twin), own, c.emit(ssa.OpBaseOf, ssa.Ref, twin)))
	}
	f.Forward(v, twin)
}

// currentCall returns what stands for an instruction, which is another if it is a call whose result has been retyped.
func (r *rewriter) currentCall(at ssa.Value) ssa.Value {
	if twin := r.twins[at]; twin != 0 && r.f.Op(twin).IsCall() {
		return twin
	}
	return at
}

// passTwins rewrites calls, returns, and stores outside the heap.
func (r *rewriter) passTwins() {
	f := r.f
	for _, port := range r.fn.edits.ports {
		at, operand := r.currentCall(r.nodes[port].at), int(r.nodes[port].operand)
		if op := f.Op(at); op.IsCall() || op == ssa.OpReturn {
			if twin := r.twins[f.Arg(at, operand)]; twin != 0 {
				f.Args(at)[operand] = twin
			}
		}
	}
	r.retypeReturns()
	for _, lent := range r.fn.edits.lent {
		r.markResult(lent)
	}
}

// retypeReturns makes references of the numbers that are returned in place of one, so that all returns agree.
func (r *rewriter) retypeReturns() {
	f := r.f
	if !slices.ContainsFunc(r.fn.results[:], func(hub nodeID) bool { return r.needs(hub, retyped) }) {
		return
	}
	for b := range f.Blocks() {
		ret, index := f.Last(b), 0
		for i := 0; f.Op(ret) == ssa.OpReturn && i < len(f.Args(ret)); i++ {
			if f.Type(f.Arg(ret, i)).IsFloatOrPacked() {
				continue
			}
			if isWord(f.Type(f.Arg(ret, i))) && r.needs(r.fn.results[index], retyped) {
				twin := r.twin(before(f, ret), f.Arg(ret, i))
				f.Args(ret)[i] = twin
			}
			index++
		}
	}
}

// markResult lets collectors find the object of a pointer that C has derived from one of its arguments, as memchr does.
func (r *rewriter) markResult(lent *call) {
	f, result := r.f, r.twins[lent.at]
	if result == 0 {
		return
	}
	c := after(f, result)
	for _, arg := range append([]ssa.Value(nil), f.CallArgs(result)...) {
		if f.Type(arg) == ssa.Ref {
			lower.CallRoutine(f, c.at, abi.Escape, ssa.Void, result, c.emit(ssa.OpBaseOf, ssa.Ref, arg), f.Const(ssa.I64, 1))
		}
	}
}
