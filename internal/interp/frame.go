package interp

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
)

// A frame is one running function.
type frame struct {
	m         *machine
	f         *ssa.Function
	call      *invocation
	registers []value // By Value.
	at        ssa.Value

	token        value               // Of the statepoint that last threw, for its landing pad.
	caught       map[ssa.Value]value // By landing pad: what it last caught.
	stackObjects []value             // Core.
	incoming     value               // Core.
	returned     value               // Core: the result registers of the last call.
}

// An exit is how a function ends: by returning, by throwing, or by a tail call that its caller must make.
type exit struct {
	result value
	threw  bool
	callee value
	tail   *invocation
}

func (fr *frame) value(v ssa.Value) value {
	if in := fr.f.Inst(v); in.Block == 0 && in.Op != ssa.OpParam {
		return fr.constant(v)
	}
	return fr.registers[v]
}

func (fr *frame) values(vs []ssa.Value) []value {
	values := make([]value, len(vs))
	for i, v := range vs {
		values[i] = fr.value(v)
	}
	return values
}

// bits returns a scalar that the program now depends on.
func (fr *frame) bits(v ssa.Value) uint64 { return fr.m.defined(fr.value(v)).lo }

func (fr *frame) run() exit {
	m, f := fr.m, fr.f
	for v := fr.first(); ; {
		fr.at = v
		if m.executed == m.Steps && m.Steps > 0 {
			m.stop(ErrLimit, "%d instructions have run", m.Steps)
		}
		m.executed++
		in, args := f.Inst(v), f.Args(v)
		m.checkWidth(in.Type)
		switch in.Op {
		case ssa.OpCall, ssa.OpInvoke, ssa.OpTailCall:
			end := fr.makeCall(v)
			if end.tail != nil || end.threw && in.Op != ssa.OpInvoke {
				return end
			}
			if fr.isWatched(v) && fr.isInvalid() {
				return exit{callee: deoptimizer, tail: &invocation{deopt: fr.values(f.Operands(v).Deopt)}}
			}
			if end.threw {
				v = fr.follow(in.Block, 1)
				continue
			}
			fr.registers[v] = end.result
			if in.Op == ssa.OpInvoke {
				v = fr.follow(in.Block, 0)
			} else {
				v = f.Next(v)
			}
		case ssa.OpReturn:
			return exit{result: fr.results(args)}
		case ssa.OpResume:
			return fr.resume(args[0])
		case ssa.OpUnreachable:
			m.stop(ErrTrap, "unreachable code")
		case ssa.OpJump, ssa.OpBranch, ssa.OpSwitch, ssa.OpIndirectBr:
			v = fr.follow(in.Block, fr.choose(in, args))
		default:
			fr.registers[v] = fr.execute(in, args)
			v = f.Next(v)
		}
	}
}

// choose returns the number of the successor that a branch takes.
func (fr *frame) choose(in *ssa.Inst, args []ssa.Value) int {
	switch in.Op {
	case ssa.OpBranch:
		return int(1 - fr.bits(args[0]))
	case ssa.OpSwitch:
		x := fr.m.defined(fr.value(args[0]))
		return 1 + slices.IndexFunc(args[1:], func(v ssa.Value) bool {
			y := fr.value(v)
			return x.lo == y.lo && x.hi == y.hi
		})
	case ssa.OpIndirectBr:
		target := fr.bits(args[0]) - blocksStart
		i := slices.IndexFunc(fr.f.Succs(in.Block), func(e ssa.Edge) bool { return uint64(e.Block) == target })
		if len(args) > 1 { // The core form lists the addresses.
			i = slices.IndexFunc(args[1:], func(v ssa.Value) bool { return fr.bits(v)-blocksStart == target })
		}
		if i < 0 {
			fr.m.stop(ErrUndefined, "the address is none of the listed blocks")
		}
		return i
	}
	return 0
}

// follow takes an edge, sets its target's phis all at once, and returns the instruction after them.
func (fr *frame) follow(from ssa.Block, successor int) ssa.Value {
	f, edge := fr.f, fr.f.Succs(from)[successor]
	incoming := make([]value, 0, 16)
	for phi := range f.Phis(edge.Block) {
		incoming = append(incoming, fr.value(f.Arg(phi, int(edge.Index))))
	}
	v := f.First(edge.Block)
	for _, x := range incoming {
		fr.registers[v], v = x, f.Next(v)
	}
	return v
}

// execute runs an instruction that control always falls out of.
func (fr *frame) execute(in *ssa.Inst, args []ssa.Value) value {
	m := fr.m
	switch in.Op {
	case ssa.OpLoad:
		return m.load(in.Type, fr.value(args[0]))
	case ssa.OpStore:
		m.store(fr.f.Type(args[1]), fr.value(args[0]), fr.value(args[1]))
	case ssa.OpMaskedLoad, ssa.OpMaskedStore:
		return fr.maskedAccess(in, args)
	case ssa.OpAlloca:
		size := min(fr.bits(args[0]), maxRegionBytes+1)
		if m.Core == nil {
			size *= uint64(min(m.types.Size(ssa.Type(in.Aux)), maxRegionBytes+1))
		}
		return m.push(size, 1<<in.Align)
	case ssa.OpAtomicRMW:
		old := m.load(in.Type, fr.value(args[0]))
		m.store(in.Type, fr.value(args[0]), m.atomic(ssa.AtomicOp(in.Sub), in.Type, old, fr.value(args[1])))
		return old
	case ssa.OpCmpXchg:
		return fr.compareExchange(args)
	case ssa.OpVAArg:
		return m.nextVariadic(in.Type, fr.value(args[0]))
	case ssa.OpLandingPad:
		return fr.land(in.Type)
	case ssa.OpStackSave:
		return m.saveStack()
	case ssa.OpStackRestore:
		m.restoreStack(fr.value(args[0]))
	case ssa.OpCopyMemory:
		m.copyMemory(fr.value(args[0]), fr.value(args[1]), fr.bits(args[2]))
	case ssa.OpFillMemory:
		m.fillMemory(fr.value(args[0]), fr.value(args[1]), fr.bits(args[2]))
	case ssa.OpFence, ssa.OpPrefetch, ssa.OpCount, ssa.OpEndLife, ssa.OpPoll, ssa.OpTransitionStart, ssa.OpTransitionEnd:
	default:
		return fr.operation(in, args)
	}
	return value{}
}

func (fr *frame) compareExchange(args []ssa.Value) value {
	m, t, pointer := fr.m, fr.f.Type(args[1]), fr.value(args[0])
	old, expected := m.defined(m.load(t, pointer)), m.defined(fr.value(args[1]))
	equal := old.lo == expected.lo && old.hi == expected.hi
	if equal {
		m.store(t, pointer, fr.value(args[2]))
	}
	if m.Core != nil {
		return old
	}
	return value{parts: []value{old, boolean(equal)}}
}

func (m *machine) atomic(op ssa.AtomicOp, t ssa.Type, old, x value) value {
	binary := func(op ssa.Op, x, y value) value { return m.integer(&ssa.Inst{Op: op, Type: t}, x, y) }
	switch op {
	case ssa.AtomicAdd, ssa.AtomicSub, ssa.AtomicAnd, ssa.AtomicOr, ssa.AtomicXor:
		ops := [...]ssa.Op{ssa.AtomicAdd: ssa.OpAdd, ssa.AtomicSub: ssa.OpSub, ssa.AtomicAnd: ssa.OpAnd, ssa.AtomicOr: ssa.OpOr, ssa.AtomicXor: ssa.OpXor}
		return binary(ops[op], old, x)
	case ssa.AtomicNand:
		both := binary(ssa.OpAnd, old, x).unsigned()
		return wrapped(t, both.Not(both))
	case ssa.AtomicMax, ssa.AtomicMin, ssa.AtomicUMax, ssa.AtomicUMin:
		return m.scalarIntrinsic([...]ssa.Intrinsic{"smax", "smin", "umax", "umin"}[op-ir.AtomicMax], t, t, []value{old, x})
	case ssa.AtomicFAdd, ssa.AtomicFSub:
		return floating([...]ssa.Op{ssa.AtomicFAdd: ssa.OpFAdd, ssa.AtomicFSub: ssa.OpFSub}[op], t, old, x)
	case ssa.AtomicFMax, ssa.AtomicFMin:
		return m.scalarIntrinsic([...]ssa.Intrinsic{"maxnum", "minnum"}[op-ir.AtomicFMax], t, t, []value{old, x})
	case ssa.AtomicUIncWrap:
		if compare(ssa.UGE, t, old, x) {
			return value{}
		}
		return binary(ssa.OpAdd, old, word(1))
	case ssa.AtomicUDecWrap:
		if compare(ssa.NE, t, old, value{}) && compare(ssa.ULE, t, old, x) {
			return binary(ssa.OpSub, old, word(1))
		}
	}
	return x
}

func (m *machine) saveStack() value { return word(m.stack.end(stackStart)) }

func (m *machine) restoreStack(top value) {
	for len(m.stack) > 0 && m.stack[len(m.stack)-1].address >= top.lo {
		m.stack = m.stack[:len(m.stack)-1]
	}
}
