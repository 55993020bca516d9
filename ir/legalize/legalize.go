// Package legalize turns functions from the source form into the core form, and variables into bytes.
// It is the one place that knows all of LLVM's language, so that later passes need know only the core.
//
// One walk visits the reachable blocks in reverse postorder, so every argument is translated before
// its use, but for those of phis, which are filled in at the end. An instruction that is already in
// the core form is copied. Any other value is split into parts, each a core value:
//
//   - An integer of an unusual width is a row of i64 words, least significant first, whose spare bits are zero.
//   - A vector, array or struct is the parts of its members, in order.
//
// Blocks keep their numbers. An expansion that branches adds blocks after them, and each source edge
// becomes at most one core edge, which leaves from wherever its block's expansion ended.
package legalize

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/flow"
)

// A Legalizer keeps its storage between functions. The zero value is ready. It is not safe for concurrent use.
type Legalizer struct {
	src, dst *ir.Function
	features abi.Features

	// Of the module.
	module  *ir.Module
	types   *ir.Types
	layouts layouts
	attrs   attrCache

	order flow.Order
	valueTable
	cursor
	controlFlow
	frame
	own, site convention // Of the function itself, and of the call at hand.
	operands  []ir.Value // Of the call, return or switch at hand.
	variadic  variadicFrame
	derives   map[[2]ir.Value]ir.Value // By pointer and base.
}

// Function makes dst the core form of src, which must have been verified and is only read.
// The error, an [*ir.Error], names what is not supported or is past a limit.
func (l *Legalizer) Function(dst, src *ir.Function, features abi.Features) (err error) {
	defer func() {
		if recovered := recover(); recovered != nil {
			err = src.Errorf(l.at, "%s", causeOf(recovered))
		}
	}()
	l.reset(dst, src, features)
	l.receiveParams()
	for _, b := range l.order.Blocks {
		if b == ir.Entry || len(dst.Preds(b)) > 0 { // A tail call may have bypassed a block that only returns.
			l.translateBlock(b)
		}
	}
	l.fillPhis()
	l.weighColdEdges()
	l.trackStackRefs()
	return nil
}

func (l *Legalizer) reset(dst, src *ir.Function, features abi.Features) {
	l.src, l.dst, l.features = src, dst, features
	if m := src.Module; l.module != m {
		l.module, l.types = m, &m.Types
		l.layouts.reset(l.types)
		l.attrs.reset(&m.Attrs)
	}
	l.own.layouts, l.site.layouts = &l.layouts, &l.layouts
	dst.Reset(src.Module, src.Symbol)
	dst.Reserve(len(src.Insts))
	for dst.NumBlocks() < src.NumBlocks() {
		dst.NewBlock()
	}
	l.order.Compute(src)
	l.valueTable = valueTable{values: scratch.Zeroed(l.values, len(src.Insts)), splits: l.splits[:0], arena: l.arena[:0]}
	l.cursor = cursor{block: ir.Entry, hoisted: l.hoisted[:0]}
	l.controlFlow = controlFlow{blocks: scratch.Zeroed(l.blocks, src.NumBlocks()), arrivals: l.arrivals[:0]}
	l.frame = frame{objects: l.objects[:0], refAccesses: l.refAccesses[:0], traced: l.traced, trail: l.trail}
	l.variadic = variadicFrame{}
	clear(l.derives)
}

func (l *Legalizer) translateBlock(b ir.Block) {
	if b != ir.Entry {
		l.block = b
	}
	l.closed = false
	for v := l.src.First(b); v != 0 && !l.closed; v = l.src.Next(v) {
		in := l.src.Inst(v)
		l.at, l.pos, l.meta = v, in.Pos, in.Meta
		if !l.translateDirectly(v, in) {
			l.expand(v, in)
			l.checkSize()
		}
	}
	l.blocks[b].end = l.block
}

func (l *Legalizer) checkSize() {
	if len(l.dst.Insts)+l.partCount/8 > maxInstructions {
		refuse("the function has over %d instructions once its values are split", maxInstructions)
	}
}

// translateDirectly is the fast path, for instructions on core types. It reports whether v is one.
func (l *Legalizer) translateDirectly(v ir.Value, in *ir.Inst) bool {
	src, args := l.src, l.src.Args(v)
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl, ir.OpLShr, ir.OpAShr, ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem,
		ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv:
		return isArithmetic(in.Type) && l.copyBinary(v, in, args)
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return isCore(in.Type) && l.copyBinary(v, in, args)
	case ir.OpICmp:
		return isArithmetic(src.Type(args[0])) && l.copyBinary(v, in, args)
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpFPTrunc, ir.OpFPExt, ir.OpFNeg:
		if !isCore(in.Type) || !isCore(src.Type(args[0])) {
			return false
		}
		l.values[v] = l.dst.Add(l.block, *in, l.value(args[0]))
	case ir.OpSelect:
		if !isCore(in.Type) {
			return false
		}
		l.values[v] = l.dst.Add(l.block, *in, l.value(args[0]), l.value(args[1]), l.value(args[2]))
	case ir.OpGEP:
		if !isCore(in.Type) {
			return false
		}
		l.values[v] = l.elementAddress(in, args, 0)
	case ir.OpLoad:
		if !isCore(in.Type) {
			return false
		}
		l.values[v] = l.dst.Add(l.block, *in, l.accessed(l.scalar(args[0]), in.Type))
	case ir.OpStore:
		t := src.Type(args[1])
		if !isCore(t) {
			return false
		}
		l.dst.Add(l.block, *in, l.accessed(l.scalar(args[0]), t), l.value(args[1]))
	case ir.OpPhi:
		if !isCore(in.Type) {
			return false
		}
		l.values[v] = l.dst.Add(l.block, *in)
	case ir.OpJump:
		l.dst.Add(l.block, *in)
		l.follow(0, 0)
	default:
		return false
	}
	return true
}

func (l *Legalizer) copyBinary(v ir.Value, in *ir.Inst, args []ir.Value) bool {
	l.values[v] = l.dst.Add(l.block, *in, l.value(args[0]), l.value(args[1]))
	return true
}

// expand translates any instruction that the fast path left.
func (l *Legalizer) expand(v ir.Value, in *ir.Inst) {
	args := l.src.Args(v)
	switch in.Op {
	case ir.OpCall, ir.OpInvoke:
		l.call(v, in)
	case ir.OpBranch:
		l.branch(in, args[0])
	case ir.OpReturn:
		l.ret(args)
	case ir.OpSwitch:
		l.switchOn(args)
	case ir.OpIndirectBr:
		l.emit(ir.OpIndirectBr, ir.Void, l.scalar(args[0]))
		l.followAll()
	case ir.OpResume:
		l.callRoutine(abi.Rethrow, ir.Void)
		l.trap(abi.TrapUnreachable)
	case ir.OpUnreachable:
		l.trap(abi.TrapUnreachable)
	case ir.OpPhi:
		l.set(v, l.eachPart(in.Type, func(_ int, part ir.Type) ir.Value { return l.emit(ir.OpPhi, part) }))
	case ir.OpLandingPad:
		l.set(v, l.zero(in.Type)) // What was thrown stays with the runtime.
	case ir.OpAlloca:
		l.set(v, l.alloca(in, args[0]))
	case ir.OpLoad:
		l.set(v, l.load(in.Type, l.accessOf(in, args[0], in.Type)))
	case ir.OpStore:
		l.store(l.get(args[1]), l.accessOf(in, args[0], l.src.Type(args[1])))
	case ir.OpAtomicRMW:
		l.set(v, l.atomicUpdate(in, args))
	case ir.OpCmpXchg:
		l.set(v, l.compareExchange(in, args))
	case ir.OpFence:
		l.add(*in)
	case ir.OpVAArg:
		l.set(v, l.nextVariadicArg(in.Type, l.scalar(args[0])))
	default:
		l.set(v, l.compute(in, args))
	}
}

// compute expands a pure instruction or a constant expression.
func (l *Legalizer) compute(in *ir.Inst, args []ir.Value) split {
	switch in.Op {
	case ir.OpGEP:
		return l.eachPart(in.Type, func(lane int, _ ir.Type) ir.Value { return l.elementAddress(in, args, lane) })
	case ir.OpExtractValue:
		return l.extractMember(l.get(args[0]), args[1:])
	case ir.OpInsertValue:
		return l.insertMember(l.get(args[0]), l.get(args[1]), args[2:])
	}
	x, y, z := l.getUpToThree(args)
	switch in.Op {
	case ir.OpExtractElement:
		return l.extractLane(x, y)
	case ir.OpInsertElement:
		return l.insertLane(x, y, z)
	case ir.OpShuffleVector:
		return l.shuffle(in.Type, x, y, z)
	case ir.OpBitcast:
		return l.bitcast(x, in.Type)
	case ir.OpFreeze:
		return l.freeze(x)
	}
	return l.lanewise(in.Type, x, y, z, func(t ir.Type, x, y, z split) split { return l.computeScalar(in, t, x, y, z) })
}

func (l *Legalizer) computeScalar(in *ir.Inst, t ir.Type, x, y, z split) split {
	switch op := in.Op; {
	case op >= ir.OpAdd && op <= ir.OpSRem:
		return l.arithmetic(op, x, y)
	case op >= ir.OpFAdd && op <= ir.OpFDiv:
		return l.whole(l.op(op, x.only(), y.only()))
	case op == ir.OpFRem:
		return l.callMaths(abi.Fmod, x, y)
	case op == ir.OpFNeg:
		return l.whole(l.emit(op, t, x.only()))
	case op == ir.OpICmp:
		return l.whole(l.compare(ir.IntPredicate(in.Sub), x, y))
	case op == ir.OpFCmp:
		return l.whole(l.fcmp(ir.FloatPredicate(in.Sub), x.only(), y.only()))
	case op == ir.OpSelect:
		return l.choose(x.only(), y, z)
	case !op.IsCast():
		refuse("%s is not supported here", op)
	}
	return l.convert(in.Op, x, t)
}
