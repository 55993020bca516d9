// Package legalize turns functions from the source form into the core form.
// It is the one place that knows all of LLVM's language, so that later passes need know only the core.
//
// One walk visits the reachable blocks in reverse postorder, so every argument is translated before
// its use, but for those of phis, which are filled in at the end. An instruction that is already in
// the core form is copied. For any other, the walk looks up the operands and hands them to a layer that
// expands it. inplace.go has a quicker walk for plain functions. Each layer owns its state, and uses only those that follow it here:
//
//	Legalizer   the walk: which layer takes each instruction and intrinsic
//	caller      calls, invokes, statepoints and guards
//	boundary    the function's own parameters and returns
//	vectors     vectors that stay in registers
//	relocator   gc.relocate and gc.result
//	exceptions  landing pads and resumes
//	valueMap    what stands for each source value; constants
//	blockMap    what stands for each source block and edge; weights
//	frame       stack objects, and the roots of llvm.gcroot
//
// The packages below never see the source function, so they can expand one operation without the walk:
//
//	memory      addresses, loads, stores and atomics
//	arith       integers of any width, floats, conversions and vectors
//	split       values of any type, as rows of core values
//	emit        core instructions
package legalize

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/budget"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/arith"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/emit"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// A Legalizer keeps its storage between functions. The zero value is ready.
type Legalizer struct {
	// UntypedRefs says that any stack object may turn out to hold references, whatever its type.
	UntypedRefs bool
	// Hurry asks for speed, and no weights on edges. It may be set only for a function without [ssa.SomeOddValue].
	Hurry bool
	// Budget is shared by the functions of a module. With nil, each has one to itself.
	Budget *budget.Pool
	// Entry, if set, is the ID of the guards that get a mark: see [ssa.Enters].
	Entry *uint64

	src       *ssa.Function
	at        ssa.Value   // The source instruction at hand, which a refusal names.
	anyExpect bool        // Whether an llvm.expect has been met.
	operands  []ssa.Value // Of the switch at hand.
	changing  []ssa.Value // Those of a function that is translated in place.

	e          split.Emitter
	frame      frame
	blocks     blockMap
	values     valueMap
	vectors    vectors
	exceptions exceptions
	relocator  relocator
	boundary   boundary
	caller     caller
}

// operandCost is what each part of a split phi's argument, or of a bundle, costs of the budget.
const operandCost = 48

// Function makes dst the core form of src, which must have been verified and is only read.
// The error, an [*ssa.Error], names what is not supported or is past a limit.
func (l *Legalizer) Function(dst, src *ssa.Function, features abi.Features) (err error) {
	defer func() {
		if recovered := recover(); recovered != nil {
			err = src.Errorf(l.at, "%s", refusal.Cause(recovered))
		}
	}()
	if l.Hurry && l.translateInPlace(dst, src, features) {
		return nil
	}
	dst.Reset(src.Module, src.Symbol)
	dst.Reserve(len(src.Insts))
	l.blocks.order.Compute(src)
	l.reset(dst, src, features)
	l.begin()
	for _, b := range l.blocks.order.Blocks {
		if b == ssa.Entry || len(dst.Preds(b)) > 0 { // A tail call may have bypassed a block that only returns.
			l.translateBlock(b)
		}
	}
	l.fillPhis()
	l.blocks.weighColdEdges()
	return nil
}

// reset starts each layer afresh, and gives it those that it uses.
func (l *Legalizer) reset(dst, src *ssa.Function, features abi.Features) {
	l.src, l.at, l.anyExpect = src, 0, false
	pool := l.Budget
	if pool == nil {
		pool = new(budget.Pool)
	}
	e := &l.e
	e.Reset(dst, features, pool.NewMeter(emit.Allowance*int64(len(src.Insts))))
	l.frame = frame{e: e, untypedRefs: l.UntypedRefs}
	l.blocks.reset(e, src)
	l.values.reset(e, src, &l.blocks)
	l.vectors = vectors{e: e, src: src, values: &l.values, untypedRefs: l.UntypedRefs}
	l.exceptions = exceptions{e: e, src: src, frame: &l.frame, blocks: &l.blocks, values: &l.values}
	l.relocator.reset(e, src, &l.values)
	l.boundary.reset(e, src, &l.frame, &l.values, &l.vectors)
	l.caller.reset(e, src, &l.frame, &l.blocks, &l.values, &l.boundary)
	l.caller.entry = l.Entry
}

// Enters reports whether the latest function has a call that [ssa.Enters].
func (l *Legalizer) Enters() bool { return l.caller.enters }

// begin starts the entry block.
func (l *Legalizer) begin() {
	l.boundary.receiveParams()
	l.caller.findInvalidator()
	l.e.HoistHere()
	l.placeRoots()
}

// translateBlock copies the instructions that are in the core form already, and expands the others.
func (l *Legalizer) translateBlock(b ssa.Block) {
	src := l.src
	l.blocks.enter(b)
	for v := src.First(b); v != 0 && !l.blocks.closed; v = src.Next(v) {
		in := src.Inst(v)
		l.at, l.e.Pos, l.e.Meta = v, in.Pos, in.Meta
		var x, y ssa.Value
		switch args := src.Args(v); {
		case in.Op == ssa.OpPhi && in.Type.IsPlain():
		case !isCore(src, in, args):
			l.expand(v, in)
			l.e.CheckSize()
			continue
		case len(args) == 1:
			x = l.values.core(args[0])
		default:
			x, y = l.values.core(args[0]), l.values.core(args[1])
		}
		l.values.setCore(v, l.e.F.AddCopy(l.e.Block, in, x, y))
	}
	l.blocks.leave()
}

// isCore reports whether an instruction has one or two arguments, and is in the core form already.
func isCore(src *ssa.Function, in *ssa.Inst, args []ssa.Value) bool {
	switch op := in.Op; op {
	case ssa.OpStore:
		return src.Type(args[1]).IsPlain() && src.Type(args[0]).IsPlain()
	case ssa.OpICmp:
		return split.IsArithmetic(src.Type(args[0]))
	default:
		return keepsCoreOperands(op) && in.Type.IsPlain() && src.Type(args[0]).IsPlain() && (in.Type != ssa.I1 || !op.IsBinary() || op.IsBitwise())
	}
}

// keepsCoreOperands reports whether an op is the same in both forms, given core types.
func keepsCoreOperands(op ssa.Op) bool {
	switch op {
	case ssa.OpLoad, ssa.OpStore, ssa.OpTrunc, ssa.OpZExt, ssa.OpSExt, ssa.OpFPTrunc, ssa.OpFPExt, ssa.OpFNeg:
		return true
	}
	return op.IsBinary() && op.InCore()
}

// expand translates any instruction that is not simply copied.
func (l *Legalizer) expand(v ssa.Value, in *ssa.Inst) {
	e, values, args := &l.e, &l.values, l.src.Args(v)
	switch {
	case in.Op == ssa.OpGEP && in.Type.IsPlain():
		values.setCore(v, values.elementAddress(in, args, 0))
		return
	case in.Op == ssa.OpSelect && in.Type.IsPlain():
		values.setCore(v, e.Add(*in, values.core(args[0]), values.core(args[1]), values.core(args[2])))
		return
	case in.Op != ssa.OpCall && l.involvesVector(in, args) && l.vectors.translate(v, in):
		return
	}
	switch in.Op {
	case ssa.OpJump:
		e.F.AddCopy(e.Block, in, 0, 0)
		l.blocks.follow(0, 0)
	case ssa.OpCall, ssa.OpInvoke:
		l.call(v, in)
	case ssa.OpBranch:
		l.branch(in, args[0])
	case ssa.OpReturn:
		l.boundary.ret(args)
	case ssa.OpSwitch:
		l.switchOn(args)
	case ssa.OpIndirectBr:
		e.Emit(ssa.OpIndirectBr, ssa.Void, values.scalar(args[0]))
		l.blocks.followAll()
	case ssa.OpResume:
		l.exceptions.resume(args[0])
	case ssa.OpUnreachable:
		l.blocks.trap(abi.TrapUnreachable)
	case ssa.OpPhi:
		values.set(v, e.EachPart(in.Type, func(_ int, part ssa.Type) ssa.Value { return e.Emit(ssa.OpPhi, part) }))
	case ssa.OpLandingPad:
		values.set(v, l.exceptions.landingPad(v, in.Type))
	case ssa.OpAlloca:
		values.set(v, arith.PointerAs(e, l.alloca(v, in, args[0]), in.Type))
	case ssa.OpLoad:
		values.set(v, memory.Load(e, in.Type, memory.AccessOf(in, values.scalar(args[0]), in.Type)))
	case ssa.OpStore:
		x := values.get(args[1])
		memory.Store(e, x, memory.AccessOf(in, values.scalar(args[0]), x.Type))
	case ssa.OpAtomicRMW:
		values.set(v, memory.Update(e, in, values.get(args[0]), values.get(args[1])))
	case ssa.OpCmpXchg:
		values.set(v, memory.CompareExchange(e, in, values.get(args[0]), values.get(args[1]), values.get(args[2])))
	case ssa.OpFence:
		e.Add(*in)
	case ssa.OpVAArg:
		values.set(v, nextVariadicArg(e, in.Type, values.scalar(args[0])))
	default:
		values.set(v, values.compute(in, args))
	}
}

func (l *Legalizer) involvesVector(in *ssa.Inst, args []ssa.Value) bool {
	return in.Type.Kind() == ssa.KindVector || len(args) > 0 && l.src.Type(args[0]).Kind() == ssa.KindVector ||
		len(args) > 1 && l.src.Type(args[len(args)-1]).Kind() == ssa.KindVector
}

func (l *Legalizer) call(v ssa.Value, in *ssa.Inst) {
	callee := l.src.Callee(v)
	switch {
	case callee == nil || callee.Intrinsic == "":
		l.caller.call(v, plainCall)
	case callee.Intrinsic == ssa.GCStatepoint:
		l.caller.call(v, explicitStatepoint)
	case l.caller.attrs.of(l.src.Call(v).Attrs).deoptEntry:
		refusal.Raise("an intrinsic has no guard for %q to enter at", statepoint.AttrDeoptEntry)
	case l.involvesVector(in, l.src.Args(v)) && l.vectors.translate(v, in):
	case statepoint.IsPatchpoint(callee.Intrinsic):
		l.caller.call(v, patchpoint)
	default:
		l.intrinsic(v, callee)
		l.blocks.neverUnwinds(in.Op)
	}
}

// alloca makes a stack object of an alloca that has a constant size and runs at most once.
func (l *Legalizer) alloca(v ssa.Value, in *ssa.Inst, count ssa.Value) ssa.Value {
	if root, ok := l.frame.roots.addresses[v]; ok {
		return root
	}
	element, align := ssa.Type(in.Aux), int64(1)<<in.Align
	if n, ok := l.src.IsConst(count); ok && !l.blocks.mayRepeat(in.Block) {
		return l.frame.object(element, l.src.Type(count).ZeroExtend(n), align)
	}
	return l.frame.dynamic(element, l.values.unsignedWord(count), align)
}

func (l *Legalizer) branch(in *ssa.Inst, condition ssa.Value) {
	l.e.F.AddCopy(l.e.Block, in, l.values.core(condition), 0)
	var yes, no uint32
	if l.anyExpect {
		yes, no = expectedWeights(l.src, condition)
	}
	l.blocks.follow(0, yes)
	l.blocks.follow(1, no)
}

func (l *Legalizer) switchOn(args []ssa.Value) {
	x, cases := l.values.get(args[0]), args[1:]
	if len(x.Parts) > 1 {
		l.switchOnWide(x, cases)
		return
	}
	l.operands = l.operands[:0]
	for _, arg := range args {
		operand := l.values.scalar(arg)
		if x.Type == ssa.I1 {
			operand = l.e.Cast(ssa.OpZExt, operand, ssa.I32)
		}
		l.operands = append(l.operands, operand)
	}
	l.e.Emit(ssa.OpSwitch, ssa.Void, l.operands...)
	l.blocks.followAll()
}

// switchOnWide tries the cases of an integer of several words in turn.
func (l *Legalizer) switchOnWide(x split.Value, cases []ssa.Value) {
	for i, constant := range cases {
		match, rest := l.e.Fork(arith.Compare(&l.e, ssa.EQ, x, l.values.get(constant)), 0, 0)
		l.e.Block = match
		l.blocks.jumpOn(i + 1)
		l.e.Block = rest
	}
	l.blocks.jumpOn(0)
}

// fillPhis gives the phis their arguments. A block's core phis are the parts of its source phis, in order.
func (l *Legalizer) fillPhis() {
	for _, edge := range l.blocks.arrivals {
		next := l.e.F.First(edge.Block)
		fill := func(part ssa.Value) {
			l.e.F.AppendArg(next, part)
			next = l.e.F.Next(next)
		}
		for phi := range l.src.Phis(edge.Block) {
			l.at = phi
			arg := l.src.Arg(phi, int(edge.Index))
			if l.src.Type(phi).IsPlain() {
				fill(l.values.core(arg))
				continue
			}
			for _, part := range l.phiArgument(arg, next) {
				fill(part)
				l.e.Charge(operandCost)
			}
			l.e.CheckSize()
		}
	}
}

// phiArgument returns the parts of what a phi takes by its next edge. Its first core phi says which that is.
// A vector may have to change its form, at the end of the block that the edge leaves.
func (l *Legalizer) phiArgument(arg, first ssa.Value) []ssa.Value {
	f := l.e.F
	if l.vectors.partOf(l.src.Type(arg)) == ssa.Void {
		return l.values.get(arg).Parts
	}
	l.e.Block = f.Preds(f.Inst(first).Block)[len(f.Args(first))].Block
	last := f.Last(l.e.Block)
	f.Remove(last)
	defer f.Append(l.e.Block, last)
	return l.vectors.asParts(arg)
}
