package isel

// This file has the instructions that make up most of any program. Each takes the same steps: it reads its operands, which
// locks their registers; releases them; takes a register for its result, perhaps one of theirs; is encoded; and finishes.

import (
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/census"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// instructions takes those of a block that come before last.
func (g *onePass) instructions(v, last ssa.Value) {
	for f := g.f; v != last && g.steps >= 0; v = f.Next(v) {
		in, value := f.Inst(v), &g.values[v]
		if value.Flags&(census.FrameLoad|census.AfterEffect) == census.FrameLoad && value.Uses == 1 { // By far the commonest, in a front end's output.
			value.Flags |= pending
			continue
		}
		g.now++
		g.locked = 0
		if g.e.hasLines {
			g.e.noteLine(v)
		}
		g.instruction(v, in, value)
	}
}

func (g *onePass) instruction(v ssa.Value, in *ssa.Inst, value *census.Value) {
	if !value.IsUsed() && !in.HasEffect() && in.Op != ssa.OpPhi && in.Op != ssa.OpResult && !value.IsConstant() {
		value.Flags |= pending // So that its arguments die with it.
		g.kill(v)
		return
	}
	switch in.Op {
	case ssa.OpLoad:
		if pointer := g.f.Arg(v, 0); g.f.Op(pointer) != ssa.OpAddress {
			g.force(pointer)
		}
		g.deferUnless(v, value.Flags&census.AfterEffect != 0 || in.HasEffect())
	case ssa.OpStore:
		g.store(v, in)
	case ssa.OpCount:
		g.count(v)
	case ssa.OpAddress:
		if uint64(in.Aux+maxDisp) > 2*maxDisp {
			g.borrow(v, in)
			return
		}
		g.forceArgs(v)
		g.deferUnless(v, value.Flags&census.AfterStop != 0)
	case ssa.OpICmp, ssa.OpFCmp, ssa.OpOverflows:
		g.comparison(v, in)
	case ssa.OpAdd, ssa.OpSub, ssa.OpMul, ssa.OpAnd, ssa.OpOr, ssa.OpXor:
		g.arithmetic(v, in)
	case ssa.OpShl, ssa.OpLShr, ssa.OpAShr:
		g.shift(v, in)
	case ssa.OpZExt, ssa.OpSExt:
		g.extend(v, in)
	case ssa.OpTrunc, ssa.OpPtrToInt, ssa.OpIntToPtr, ssa.OpFreeze:
		g.reinterpret(v, in)
	case ssa.OpCall:
		if !g.call(v, in) {
			g.borrow(v, in)
		}
	case ssa.OpPoll:
		g.poll(v)
	case ssa.OpStackArg: // Its call looks through it.
		g.forceArgs(v)
		value.Flags |= pending
	case ssa.OpPhi, ssa.OpResult, ssa.OpIncoming: // Its edges or its call have defined it, or it is a constant.
	default:
		g.borrow(v, in)
	}
}

func (g *onePass) forceArgs(v ssa.Value) {
	for _, arg := range g.f.Args(v) {
		g.force(arg)
	}
}

// deferUnless leaves a load or an address pending, if it has one use and that is not too far.
func (g *onePass) deferUnless(v ssa.Value, isFar bool) {
	value := &g.values[v]
	value.Flags |= pending
	if isFar || value.Uses != 1 {
		g.compute(v, x86.NoReg)
	}
}

// compute encodes a pending load or address. It may be given an empty register for the result.
func (g *onePass) compute(v ssa.Value, d x86.Reg) x86.Reg {
	in, value, reads := g.f.Inst(v), &g.values[v], len(g.reads)
	value.Flags &^= pending
	var rm x86.RM
	if value.Flags&census.FrameLoad != 0 {
		rm = g.object(g.f.Arg(v, 0))
	} else {
		locked := g.locked
		if in.Op == ssa.OpLoad {
			rm = g.address(g.f.Arg(v, 0))
		} else {
			rm = g.terms(v)
		}
		g.releaseArgs(v)
		g.locked = locked
	}
	if d == x86.NoReg {
		d = g.claim(v)
	}
	if in.Op == ssa.OpLoad {
		g.loadInto(d, in.Type, rm)
	} else {
		g.e.encodeAddress(8, d, rm)
	}
	g.finish(v, d, reads)
	return d
}

func (g *onePass) loadInto(d x86.Reg, t ssa.Type, from x86.RM) {
	size := sizeOf(t)
	if t.IsFloat() {
		g.e.asm.RegRM(x86.MOVS, size, d, from)
	} else {
		g.e.asm.RegRM(zeroExtensions[size], max(size, 4), d, from)
	}
}

// finish follows the code that has put v in d, from the operands that were read since some point.
func (g *onePass) finish(v ssa.Value, d x86.Reg, reads int) {
	if g.check {
		g.tell(reads, operand{VReg: vreg(v), Role: regalloc.Def, Reg: d})
	}
	g.place(v, d, true)
	g.define(v)
	g.killIfUnused(v)
}

// read returns an operand's register.
func (g *onePass) read(v ssa.Value) x86.Reg {
	r := g.hold(v)
	if g.check {
		g.noteRead(v, r)
	}
	return r
}

// source returns an operand that will be read at the given size, from wherever it is.
func (g *onePass) source(v ssa.Value, size x86.Size) x86.RM {
	switch value := &g.values[v]; {
	case value.Flags&pending != 0:
		if in := g.f.Inst(v); in.Op == ssa.OpLoad && sizeOf(in.Type) >= size {
			return g.address(g.f.Arg(v, 0))
		}
	case value.Flags&inRegister == 0 && !value.IsConstant():
		if g.check {
			g.noteRead(v, regalloc.Slot)
		}
		return g.e.slot(vreg(v))
	}
	return x86.R(g.read(v))
}

func (g *onePass) object(address ssa.Value) x86.RM {
	frame := &g.e.frame
	return x86.Mem(frame.inFrame(frame.objects[g.f.Inst(address).Aux]))
}

// address returns the memory that a pointer names.
func (g *onePass) address(pointer ssa.Value) x86.RM {
	switch op := g.f.Op(pointer); {
	case op == ssa.OpStackObject:
		return g.object(pointer)
	case op == ssa.OpAddress && g.values[pointer].Flags&pending != 0:
		return g.terms(pointer)
	}
	return g.memory(pointer, x86.NoReg, 0, 0)
}

// terms returns the memory that an OpAddress names, from its arguments.
func (g *onePass) terms(v ssa.Value) x86.RM {
	in, args, index := g.f.Inst(v), g.f.Args(v), x86.NoReg
	if len(args) > 1 {
		index = g.read(args[1])
	}
	return g.memory(args[0], index, in.Sub, int32(in.Aux))
}

func (g *onePass) memory(pointer ssa.Value, index x86.Reg, scale uint8, disp int32) x86.RM {
	f, e, in := g.f, g.e, g.f.Inst(pointer)
	var base x86.Reg
	switch {
	case in.Op == ssa.OpStackObject:
		base, disp = e.frame.inFrame(e.frame.objects[in.Aux] + disp)
	case in.Op == ssa.OpThread:
		base = abi.ContextReg
	case in.Op == ssa.OpSymbol && index == x86.NoReg && disp == int32(int16(disp)) && f.Module.Symbols[in.Aux].IsNear():
		return x86.External(e.relocation(SymbolAddress, uint32(in.Aux), disp))
	default:
		base = g.read(pointer)
	}
	return x86.Indexed(base, index, scale, disp)
}

func (g *onePass) store(v ssa.Value, in *ssa.Inst) {
	if in.Ordering == ssa.SeqCst {
		g.borrow(v, in)
		return
	}
	pointer, x, reads := g.f.Arg(v, 0), g.f.Arg(v, 1), len(g.reads)
	stored, r := g.f.Inst(x), x86.NoReg
	if stored.Op != ssa.OpConst || !fitsImm(stored.Aux) {
		r = g.read(x)
	}
	if to := g.address(pointer); r == x86.NoReg {
		g.e.asm.RMImm(x86.MOV, sizeOf(stored.Type), to, int32(constBits(stored)))
	} else {
		g.e.asm.RMReg(wordMove(r), sizeOf(stored.Type), to, r)
	}
	if g.check {
		g.tell(reads)
	}
	g.release(x)
	g.release(pointer)
}

func (g *onePass) count(v ssa.Value) {
	pointer, reads := g.f.Arg(v, 0), len(g.reads)
	g.e.asm.RMImm(x86.ADD, 4, g.address(pointer), 1)
	if g.check {
		g.tell(reads)
	}
	g.release(pointer)
}

func (g *onePass) arithmetic(v ssa.Value, in *ssa.Inst) {
	f, e, reads := g.f, g.e, len(g.reads)
	x, y := f.Arg(v, 0), f.Arg(v, 1)
	inst := machineInst{op: binaryOps[in.Op], size: workSize(in.Type)}
	if in.Op != ssa.OpSub {
		inst.traits = commutes
		if f.Op(x) == ssa.OpConst {
			x, y = y, x
		}
	}
	imm, constant := g.s.imm(y)
	if constant && in.Op == ssa.OpMul && imm > 1 && imm&(imm-1) == 0 {
		inst.op, imm = x86.SHL, int32(bits.TrailingZeros32(uint32(imm)))
	}
	if constant && inst.op != x86.IMUL {
		inst.imm = imm
		g.withImmediate(v, &inst, x)
		return
	}
	left, right := g.read(x), x86.RM{}
	if !constant {
		right = g.source(y, inst.size)
	}
	g.releaseArgs(v)
	if inst.traits&commutes != 0 {
		g.locked = 0
	} else if !right.Reads(left) {
		g.locked &^= left.Set()
	}
	d := g.takeOver(v, left)
	if constant {
		e.asm.RegRMImm(x86.IMUL, inst.size, d, x86.R(left), imm)
	} else {
		e.encodeBinary(&inst, d, left, right)
	}
	g.finish(v, d, reads)
}

func (g *onePass) withImmediate(v ssa.Value, inst *machineInst, x ssa.Value) {
	reads := len(g.reads)
	from := g.read(x)
	g.release(x)
	g.locked = 0
	d := g.takeOver(v, from)
	g.e.encodeBinaryImm(inst, d, from)
	g.finish(v, d, reads)
}

func (g *onePass) shift(v ssa.Value, in *ssa.Inst) {
	count, constant := g.f.IsConst(g.f.Arg(v, 1))
	size := sizeOf(in.Type)
	if !constant || size < 4 {
		g.borrow(v, in)
		return
	}
	g.withImmediate(v, &machineInst{op: binaryOps[in.Op], size: size, imm: int32(count) & int32(8*size-1)}, g.f.Arg(v, 0))
}

func (g *onePass) extend(v ssa.Value, in *ssa.Inst) {
	x, reads := g.f.Arg(v, 0), len(g.reads)
	from, signed := g.f.Type(x), in.Op == ssa.OpSExt
	if signed && from == ssa.I1 {
		g.borrow(v, in)
		return
	}
	rm := g.source(x, sizeOf(from))
	g.release(x)
	g.locked = 0
	d := g.takeOver(v, rm.Reg())
	if signed {
		g.e.asm.RegRM(signExtensions[sizeOf(from)], workSize(in.Type), d, rm)
	} else {
		g.loadInto(d, from, rm)
	}
	g.finish(v, d, reads)
}

// reinterpret takes the casts that change no bit that matters.
func (g *onePass) reinterpret(v ssa.Value, in *ssa.Inst) {
	inst := machineInst{op: x86.ADD, size: 8}
	if in.Op == ssa.OpTrunc && in.Type == ssa.I1 {
		inst = machineInst{op: x86.AND, size: 4, imm: 1}
	}
	g.withImmediate(v, &inst, g.f.Arg(v, 0))
}

// comparison leaves one that only its block's branch uses pending.
func (g *onePass) comparison(v ssa.Value, in *ssa.Inst) {
	f, value := g.f, &g.values[v]
	last := f.Last(in.Block)
	if value.Uses != 1 || value.Flags&census.AfterStop != 0 || f.Op(last) != ssa.OpBranch || f.Arg(last, 0) != v || isForegone(in) {
		g.borrow(v, in)
		return
	}
	if value.Flags&census.AfterEffect != 0 {
		g.forceArgs(v)
	}
	value.Flags |= pending
}

// test sets the flags from an i1, and returns the condition under which it is true.
func (g *onePass) test(v ssa.Value) machineInst {
	f, reads := g.f, len(g.reads)
	in, isPending := f.Inst(v), g.values[v].Flags&pending != 0
	inst, x, y := machineInst{op: x86.CMP, size: 1, cond: x86.NotEqual, traits: comparesImm}, v, ssa.Value(0)
	switch {
	case isPending && in.Op == ssa.OpICmp:
		x, y = f.Arg(v, 0), f.Arg(v, 1)
		inst.size, inst.cond = sizeOf(f.Type(x)), intConds[in.Sub]
		if imm, constant := g.s.imm(y); constant {
			inst.imm, y = imm, 0
		}
	case isPending && in.Op != ssa.OpLoad:
		return g.borrowComparison(v)
	}
	if y == 0 {
		g.e.encodeComparison(&inst, g.source(x, inst.size), nil)
	} else {
		left := g.read(x)
		g.e.asm.RegRM(x86.CMP, inst.size, left, g.source(y, inst.size))
	}
	if g.check {
		g.tell(reads)
	}
	g.release(v)
	return inst
}
