package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// Copies and fills of up to this many moves are done in line.
const (
	maxCopyMoves = 4
	maxZeroMoves = 8
)

func (s *selector) load(d vreg, t ssa.Type, from rmOperand) {
	switch t.Kind() {
	case ssa.KindFloat:
		s.emit(machineInst{form: formLoad, op: x86.MOVS, size: sizeOf(t)}, from, def(d))
	case ssa.KindVector:
		s.loadVector(d, t, from)
	default:
		s.emit(extension(sizeOf(t), 4, false), from, def(d))
	}
}

// store writes v at the given size, which may be more than its own.
func (s *selector) store(to rmOperand, size x86.Size, v ssa.Value) {
	switch in := s.f.Inst(v); {
	case in.Type.IsPacked():
		s.storeVector(to, v)
	case in.Op == ssa.OpConst && fitsImm(in.Aux):
		s.emit(machineInst{form: formStoreImm, op: x86.MOV, size: size, imm: int32(constBits(in))}, to)
	case in.Type.IsFloat():
		s.emit(machineInst{form: formStore, op: x86.MOVS, size: size}, to, use(s.reg(v)))
	default:
		s.emit(machineInst{form: formStore, op: x86.MOV, size: size}, to, use(s.reg(v)))
	}
}

func (s *selector) selectStore(v ssa.Value) {
	pointer, value := s.f.Arg(v, 0), s.f.Arg(v, 1)
	if !s.selectUpdate(pointer, value) {
		s.store(s.address(pointer), sizeOf(s.f.Type(value)), value)
	}
	if s.f.Inst(v).Ordering == ssa.SeqCst {
		s.emit(machineInst{form: formFence}, rmOperand{})
	}
}

// selectUpdate matches a store of "what was there op y".
func (s *selector) selectUpdate(pointer, value ssa.Value) bool {
	f := s.f
	op, size := f.Op(value), sizeOf(f.Type(value))
	if op != ssa.OpSub && !op.IsAssociative() || op == ssa.OpMul || !s.absorbs(value, op) || f.Inst(s.at).Ordering != ssa.NotAtomic {
		return false
	}
	isOld := func(v ssa.Value) bool { return s.absorbsLoad(v, size) && f.Arg(v, 0) == pointer }
	old, y := f.Arg(value, 0), f.Arg(value, 1)
	if !isOld(old) && op.IsCommutative() {
		old, y = y, old
	}
	if !isOld(old) {
		return false
	}
	if imm, constant := s.imm(y); constant {
		s.emit(machineInst{form: formStoreImm, op: binaryOps[op], size: size, imm: imm}, s.address(pointer))
	} else {
		s.emit(machineInst{form: formStore, op: binaryOps[op], size: size}, s.address(pointer), use(s.reg(y)))
	}
	return true
}

func (s *selector) selectMemory(v ssa.Value, in *ssa.Inst) {
	d, args := vreg(v), s.f.Args(v)
	stackPointer := memoryAt(rmStackPointer, 0)
	switch in.Op {
	case ssa.OpAlloca:
		s.emit(machineInst{form: formAlloca}, rmOperand{}, def(d), use(s.reg(args[0])))
	case ssa.OpStackSave:
		if s.facts[v].demanded {
			s.emit(machineInst{form: formLoad, op: x86.MOV, size: 8}, stackPointer, def(d))
		}
	case ssa.OpStackRestore:
		if s.dynamic {
			s.emit(machineInst{form: formStore, op: x86.MOV, size: 8}, stackPointer, use(s.reg(args[0])))
		}
	case ssa.OpAtomicRMW:
		op := x86.XCHG
		if ssa.AtomicOp(in.Sub) == ssa.AtomicAdd {
			op = x86.XADD
		}
		s.emit(machineInst{form: formExchange, op: op, size: sizeOf(in.Type)}, s.address(args[0]), defReuse(d), use(s.reg(args[1])))
	case ssa.OpCmpXchg:
		s.emitConstrained(machineInst{form: formCmpXchg, size: sizeOf(in.Type)}, 0, 0,
			useFixed(s.reg(args[0]), x86.RDX), useFixed(s.reg(args[1]), x86.RAX), useFixed(s.reg(args[2]), x86.RCX), defFixed(d, x86.RAX))
	case ssa.OpFence: // x86 orders all but a store before a load.
		if in.Ordering == ssa.SeqCst && in.Flags&ssa.FlagSingleThread == 0 {
			s.emit(machineInst{form: formFence}, rmOperand{})
		}
	case ssa.OpCount:
		s.emit(machineInst{form: formStoreImm, op: x86.ADD, size: 4, imm: 1}, s.address(args[0]))
	case ssa.OpPrefetch:
		s.emit(machineInst{form: formPrefetch, op: x86.PREFETCHNTA + x86.Op(in.Sub), size: 4}, s.address(args[0]))
	case ssa.OpMaskedLoad, ssa.OpMaskedStore:
		s.selectMaskedAccess(v)
	case ssa.OpCopyMemory:
		s.selectCopy(in, args[0], args[1], args[2])
	case ssa.OpFillMemory:
		s.selectFill(in, args[0], args[1], args[2])
	default:
		s.unsupported(v)
	}
}

// moveWidth returns the width of the moves that do a copy or fill in line, or zero if it needs a routine.
// The processor promises atomicity only to aligned accesses of up to 8 bytes, so atomic elements go one by one.
func (s *selector) moveWidth(in *ssa.Inst, bytes ssa.Value, maxMoves int32) (n int32, width x86.Size) {
	n, constant := s.imm(bytes)
	if !constant || n < 4 {
		return 0, 0
	}
	width = 16
	for int32(width) > n {
		width /= 2
	}
	if element := x86.Size(1) << in.Align; in.Ordering != ssa.NotAtomic && element > 1 {
		width = element
	}
	if width < 4 || int32(width) > n || n > maxMoves*int32(width) {
		return 0, 0
	}
	return n, width
}

func (s *selector) selectCopy(in *ssa.Inst, to, from, bytes ssa.Value) {
	n, width := s.moveWidth(in, bytes, maxCopyMoves)
	if width == 0 {
		s.callLeafRoutine(abi.Memmove, to, from, bytes)
		return
	}
	inst := machineInst{form: formCopyBytes, size: width, imm: n}
	source, target := s.piecewise(from), use(s.reg(to))
	operands := s.operands[:0]
	for range inst.pieces {
		operands = append(operands, defEarly(s.temp(ssa.F64)))
	}
	s.operands = append(operands, target)
	s.emit(inst, source, s.operands...)
}

func (s *selector) selectFill(in *ssa.Inst, to, value, bytes ssa.Value) {
	if n, width := s.moveWidth(in, bytes, maxZeroMoves); width != 0 && s.isZero(value) {
		s.emit(machineInst{form: formZeroBytes, size: width, imm: n}, s.piecewise(to))
	} else {
		s.callLeafRoutine(abi.Memset, to, value, bytes)
	}
}

// piecewise returns an address that offsets can still be added to.
func (s *selector) piecewise(pointer ssa.Value) rmOperand {
	if rm := s.address(pointer); rm.kind != rmSymbol {
		return rm
	}
	return rmOperand{rmShape: rmShape{kind: rmBased}, base: s.reg(pointer)}
}

// pieces yields the offsets of the moves that cover a copy or fill. The last may overlap the one before.
func (inst *machineInst) pieces(yield func(offset int32) bool) {
	width := int32(inst.size)
	for offset := int32(0); offset < inst.imm; offset += width {
		if !yield(min(offset, inst.imm-width)) {
			return
		}
	}
}

func (s *selector) callLeafRoutine(routine abi.Routine, args ...ssa.Value) {
	s.calls, s.operands = true, s.operands[:0]
	s.passArgs(&abi.C, args, rmOutgoing)
	inst := machineInst{form: formCall, rm: rmShape{kind: rmRoutine, target: uint32(routine)}}
	s.emitConstrained(inst, regalloc.Call, clobbersOf(&abi.C), s.operands...)
}
