package isel

// Selection goes backward, through the blocks and through each block. Every user is thus seen
// before the value that it uses, and either folds that value into its own instruction or demands
// it in a register. An instruction that has no effect and was not demanded is skipped, which
// removes both what was folded and what is dead. The list is reversed at the end.
//
// A value's virtual register has the value's own number, unless it is a cast that changes no
// bit that matters, which shares its argument's. Temporaries are numbered after all values.

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/budget"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

type selector struct {
	f          *ssa.Function
	convention target.Convention // Its own.
	bases      []ssa.Value
	options    Options
	meter      *budget.Meter
	order      blockOrder
	facts      []facts // Indexed by ssa.Value.
	derived    []ssa.Value
	literals   []vectorConstant
	err        error

	out   regalloc.Function
	insts []machineInst // Beside out.Insts.

	outgoingBytes, incomingBytes int32
	safepoints                   int32
	stackAlign                   int32    // What RSP is a multiple of at each call.
	widest                       x86.Size // Of its vector registers, or zero if it has no packed value.
	dynamic, calls               bool
	losesFramePointer            ssa.Value // A call that destroys it.
	// alone says that the one-pass generator has lent it one instruction, whose operands are made already and must not be looked into.
	alone bool

	at       ssa.Value // The instruction being selected.
	operands []operand
	keeps    []operand // Bases that the next instruction must keep alive.
	edgeArgs []vreg
	homes    []target.Location // Of the parameters.
}

func (s *selector) reset(f *ssa.Function, bases []ssa.Value, options Options, meter *budget.Meter) {
	*s = selector{
		f: f, bases: bases, options: options, meter: meter, order: s.order, facts: s.facts, derived: s.derived, out: s.out, insts: s.insts[:0], literals: s.literals[:0],
		operands: s.operands, keeps: s.keeps, edgeArgs: s.edgeArgs, homes: s.homes, stackAlign: machine.StackAlign,
		convention: ownConvention(f),
	}
}

func (s *selector) run() error {
	out := &s.out
	out.Insts, out.Operands = out.Insts[:0], out.Operands[:0]
	s.order.compute(s.f)
	operands := s.survey()
	if s.widest > 0 && s.spellOutPolls() {
		s.order.compute(s.f)
		operands = s.survey()
	}
	s.describeBlocks()
	const usualOperands, operandCost = 3, 32
	if !s.meter.Spend(operandCost * max(operands-usualOperands*len(s.f.Insts), 0)) {
		return s.f.Errorf(0, "the module is too large: its phis and bundles have too many operands")
	}
	for id := len(out.Blocks) - 1; id >= 0; id-- {
		out.Blocks[id].Insts.End = int32(len(s.insts))
		s.selectBlock(s.order.blocks[id], &out.Blocks[id])
		out.Blocks[id].Insts.Start = int32(len(s.insts))
	}
	s.reverseFrom(0)
	for id, total := 0, int32(len(s.insts)); id < len(out.Blocks); id++ {
		insts := &out.Blocks[id].Insts
		insts.Start, insts.End = total-insts.Start, total-insts.End
	}
	return cmp.Or(s.err, s.checkFramePointer())
}

func (s *selector) selectBlock(b ssa.Block, block *regalloc.Block) {
	f := s.f
	v := f.Last(b)
	s.at = v
	start := len(s.insts)
	s.selectEdges(b, block)
	s.selectTerminator(v)
	s.reverseFrom(start)
	for v = f.Prev(v); v != 0; v = f.Prev(v) {
		in := f.Inst(v)
		if in.Op == ssa.OpPhi {
			break
		}
		if fact := &s.facts[v]; fact.demanded || fact.hasEffect {
			s.at, start = v, len(s.insts)
			s.selectInst(v, in)
			s.reverseFrom(start)
		}
	}
	s.at, start = f.First(b), len(s.insts)
	if b == ssa.Entry {
		s.selectParams()
	} else if pred := f.Preds(b)[0]; pred.Index == 0 && f.Op(f.Last(pred.Block)) == ssa.OpInvoke {
		s.receiveResults(f.Last(pred.Block))
	}
	s.reverseFrom(start)

	block.Phis.Start = int32(len(s.out.Operands))
	for phi := range f.Phis(b) {
		if s.facts[phi].uses > 0 {
			s.out.Operands = append(s.out.Operands, def(vreg(phi)))
		}
	}
	block.Phis.End = int32(len(s.out.Operands))
}

// selectEdges demands the arguments that b passes to its successors' phis.
func (s *selector) selectEdges(b ssa.Block, block *regalloc.Block) {
	f, out := s.f, &s.out
	s.edgeArgs = s.edgeArgs[:0]
	for i, succ := range f.Succs(b) {
		start := len(s.edgeArgs)
		for phi := range f.Phis(succ.Block) {
			if s.facts[phi].uses > 0 {
				s.edgeArgs = append(s.edgeArgs, s.reg(f.Arg(phi, int(succ.Index))))
			}
		}
		args := &out.Edges[int(block.Succs.Start)+i].Args
		args.Start = int32(len(out.Operands))
		for _, arg := range s.edgeArgs[start:] {
			out.Operands = append(out.Operands, use(arg))
		}
		args.End = int32(len(out.Operands))
	}
}

func (s *selector) selectInst(v ssa.Value, in *ssa.Inst) {
	switch op, family := in.Op, in.Op.Family(); {
	case op == ssa.OpLoad:
		s.load(vreg(v), in.Type, s.address(s.f.Arg(v, 0)))
	case op == ssa.OpStore:
		s.selectStore(v)
	case op == ssa.OpAddress:
		s.selectAddress(vreg(v), v)
	case family == ssa.IntegerBinary:
		s.selectArithmetic(v, in)
	case family == ssa.FloatBinary || family == ssa.FloatFunctions:
		s.selectFloat(v, in)
	case family == ssa.Comparisons:
		s.selectSet(v)
	case op == ssa.OpLookUp:
		s.selectLookUp(v)
	case op == ssa.OpSelect:
		s.selectSelect(v)
	case family == ssa.Casts || op == ssa.OpDerive:
		s.selectCast(v, in)
	case family == ssa.BitFunctions || op == ssa.OpPtrMask:
		s.selectBits(v, in)
	case family == ssa.Accesses || family == ssa.StackOps && op != ssa.OpEndLife:
		s.selectMemory(v, in)
	case family == ssa.Vectors:
		s.selectVector(v, in)
	case op == ssa.OpPoll:
		s.emitConstrained(machineInst{form: formPoll, imm: s.nextSafepoint()}, regalloc.Safepoint, 0)
	case op == ssa.OpTransitionStart || op == ssa.OpTransitionEnd:
		s.selectTransition(v)
	case op == ssa.OpCall:
		s.selectCall(v, formCall)
	case op == ssa.OpResult || op == ssa.OpIncoming: // Its call defines the one, and the other is a constant.
	default:
		s.unsupported(v)
	}
}

func (s *selector) selectTerminator(v ssa.Value) {
	switch in := s.f.Inst(v); in.Op {
	case ssa.OpJump:
		s.emit(machineInst{form: formJump}, rmOperand{})
	case ssa.OpBranch:
		s.selectBranch(v)
	case ssa.OpSwitch:
		s.selectSwitch(v)
	case ssa.OpIndirectBr:
		s.selectIndirect(v)
	case ssa.OpInvoke:
		s.selectCall(v, formInvoke)
	case ssa.OpTailCall:
		s.selectCall(v, formTailCall)
	case ssa.OpReturn:
		s.selectReturn(v)
	case ssa.OpUnreachable:
		s.emit(machineInst{form: formTrap, imm: int32(in.Sub)}, rmOperand{})
	default:
		s.unsupported(v)
	}
}

func (s *selector) unsupported(v ssa.Value) {
	s.err = s.f.Errorf(v, "%s is not in the core form, or not with these types on this processor", s.f.Op(v))
}

func (s *selector) has(feature abi.Features) bool { return s.options.Features&feature != 0 }

func (s *selector) nextSafepoint() int32 {
	s.safepoints++
	return s.safepoints
}

func (s *selector) reverseFrom(start int) {
	if len(s.insts)-start > 1 {
		slices.Reverse(s.insts[start:])
		slices.Reverse(s.out.Insts[start:])
	}
}

func (s *selector) emit(inst machineInst, rm rmOperand, operands ...operand) {
	all := s.out.Operands
	start := len(all)
	switch rm.kind {
	case rmValue:
		all = append(all, operand{VReg: rm.base, Role: regalloc.UseAny})
	case rmBased, rmRegister:
		all = append(all, use(rm.base))
	}
	if rm.index != 0 {
		all, rm.indexed = append(all, use(rm.index)), true
	}
	all = append(all, operands...)
	if len(s.keeps) > 0 {
		all, s.keeps = append(all, s.keeps...), s.keeps[:0]
	}
	s.out.Operands, s.insts = all, append(s.insts, machineInst{})
	added := &s.insts[len(s.insts)-1] // Copying inst whole would wait for the caller's narrow stores.
	added.form, added.op, added.size, added.cond, added.traits = inst.form, inst.op, inst.size, inst.cond, inst.traits
	added.rm, added.imm, added.source = rm.rmShape, inst.imm, s.at
	s.out.Insts = append(s.out.Insts, regalloc.Inst{Operands: regalloc.Range{Start: int32(start), End: int32(len(all))}})
}

func (s *selector) emitConstrained(inst machineInst, traits regalloc.Traits, clobbers target.RegSet, operands ...operand) {
	if s.widest > 16 {
		inst.traits |= s.upperTraits(operands)
	}
	s.emit(inst, rmOperand{rmShape: inst.rm}, operands...)
	last := &s.out.Insts[len(s.out.Insts)-1]
	last.Traits, last.Clobbers = traits|regalloc.Constrained, clobbers
}
