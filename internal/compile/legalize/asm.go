package legalize

// This file translates inline assembly, which has no instructions. An output is the input that is tied to it, or else zero.
// Only timing could show that the optimiser sees through that, and a real barrier would slow the loops that such statements tune.

import (
	"github.com/stillpoint/stillpoint/internal/compile/legalize/arith"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

func (l *Legalizer) inlineAsm(v ssa.Value, asm *ssa.Asm) {
	e, t, args := &l.e, l.src.Type(v), l.src.CallArgs(v)
	if asm.Volatile {
		for _, arg := range args {
			for _, part := range l.values.get(arg).Parts {
				l.frame.consume(part)
			}
		}
	}
	result, returned := split.Value{}, int64(0)
	if t != ssa.Void {
		result = e.Zero(t)
	}
	for _, output := range asm.Outputs {
		if output.Pointer == ssa.NoArgument {
			member := result
			if t.Kind() == ssa.KindStruct {
				member = e.Member(result, returned)
			}
			returned++
			if output.Input != ssa.NoArgument {
				copy(member.Parts, sameBits(e, l.values.get(args[output.Input]), member.Type).Parts)
			}
		} else if output.Input != ssa.NoArgument {
			memory.Store(e, l.values.get(args[output.Input]), memory.Access{Pointer: l.values.scalar(args[output.Pointer])})
		}
	}
	if asm.ClobbersMemory {
		e.Add(ssa.Inst{Op: ssa.OpFence, Ordering: ssa.SeqCst, Flags: ssa.FlagSingleThread})
	}
	if t != ssa.Void {
		l.values.set(v, result)
	}
}

// sameBits returns x as the type of the output that shares its register.
func sameBits(e *split.Emitter, x split.Value, t ssa.Type) split.Value {
	isNumber := func(t ssa.Type) bool { return t.IsInt() || t.IsFloat() }
	in := ssa.Inst{Op: ssa.OpBitcast, Type: t}
	switch from := x.Type; {
	case from == t:
		return x
	case from.IsInt() && t.IsInt():
		return arith.Resize(e, x, t, ssa.OpZExt)
	case from == ssa.Ptr && t == ssa.I64:
		in.Op = ssa.OpPtrToInt
	case from == ssa.I64 && t == ssa.Ptr:
		in.Op = ssa.OpIntToPtr
	case !isNumber(from) || !isNumber(t) || from.Bits() != t.Bits():
		refusal.Raise("inline assembly cannot tie an input of type %s to an output of type %s", e.Types.Name(from), e.Types.Name(t))
	}
	return arith.Expand(e, &in, x, split.Value{}, split.Value{})
}

// consume makes sure that a value is computed, and that a reference's object lives until here but no longer.
func (f *frame) consume(v ssa.Value) {
	e, t := f.e, f.e.F.Type(v)
	if e.F.Op(v) == ssa.OpConst || e.F.Op(v) == ssa.OpUndef {
		return
	}
	if f.sinks[t] == 0 {
		if f.sinks == nil {
			f.sinks = map[ssa.Type]ssa.Value{}
		}
		f.private++
		f.sinks[t] = f.object(t, 1, 8)
	}
	sink := memory.WordAt(f.sinks[t], 0)
	sink.Flags = ssa.FlagVolatile
	if t == ssa.Ref {
		memory.StorePart(e, e.Emit(ssa.OpBaseOf, t, v), sink)
		v = e.F.Const(t, 0)
	}
	memory.StorePart(e, v, sink)
}
