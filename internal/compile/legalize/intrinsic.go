package legalize

// This file says which layer takes each intrinsic. Those that only compute are left to package arith.

import (
	"strings"

	"github.com/stillpoint/stillpoint/internal/compile/legalize/arith"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// isHint reports whether an intrinsic only informs an optimiser or a debugger, so that dropping it is sound.
func isHint(name ssa.Intrinsic) bool {
	switch name {
	case ssa.LifetimeStart, ssa.LifetimeEnd, "assume", "dbg.declare", "dbg.value", "dbg.label", "dbg.assign",
		"invariant.start", "invariant.end", "experimental.noalias.scope.decl", "donothing", "sideeffect",
		"var.annotation", "fake.use", "pseudoprobe", "va_end", "x86.sse2.pause":
		return true
	}
	return false
}

// intrinsic translates the call v of any intrinsic but gc.statepoint.
func (l *Legalizer) intrinsic(v ssa.Value, callee *ssa.Symbol) {
	t, args := l.src.Type(v), l.src.CallArgs(v)
	switch {
	case l.endsRoots(v):
		l.e.Emit(ssa.OpEndLife, ssa.Void, l.values.core(args[len(args)-1]))
	case callee.Intrinsic == "expect":
		l.anyExpect = true
	}
	switch {
	case callee.Asm != nil:
		l.inlineAsm(v, callee.Asm)
	case isHint(callee.Intrinsic):
		if t != ssa.Void {
			l.values.set(v, l.e.Zero(t))
		}
	case !l.effectIntrinsic(v, callee, args):
		l.values.set(v, l.valueIntrinsic(v, callee, args))
	}
}

// endsRoots reports whether a call is an llvm.lifetime.end after which some references keep nothing alive.
func (l *Legalizer) endsRoots(call ssa.Value) bool {
	args := l.src.CallArgs(call) // A size may come first.
	return l.src.Intrinsic(call) == ssa.LifetimeEnd && len(args) > 0 && l.src.Type(args[len(args)-1]) == ssa.Ptr &&
		l.frame.mayHoldRefs(l.values.core(args[len(args)-1]))
}

// effectIntrinsic translates an intrinsic that is called for its effect, and reports whether callee is one.
func (l *Legalizer) effectIntrinsic(v ssa.Value, callee *ssa.Symbol, args []ssa.Value) bool {
	e, values := &l.e, &l.values
	switch callee.Intrinsic {
	case "memcpy", "memcpy.inline", "memmove", "memcpy.element.unordered.atomic", "memmove.element.unordered.atomic":
		l.copyOrFill(ssa.OpCopyMemory, callee, args)
	case "memset", "memset.inline", "memset.element.unordered.atomic":
		l.copyOrFill(ssa.OpFillMemory, callee, args)
	case "masked.store", "masked.scatter":
		arith.Require(callee, len(args) >= 3 && l.src.Type(v) == ssa.Void)
		x, pointers, mask := values.get(args[0]), values.get(args[1]), values.get(args[len(args)-1]) // An alignment may come between.
		arith.Require(callee, memory.CanMask(e, x.Type, pointers.Type, mask.Type))
		memory.MaskedStore(e, x, pointers, mask)
	case ssa.GCRoot: // The root was placed on entry.
	case "gcwrite": // Of a value, into an object, at an address. LLVM's strategies have no barrier.
		memory.Store(e, values.get(args[0]), memory.Access{Pointer: values.scalar(args[2])})
	case "prefetch": // For reading or writing alike, as not every processor tells them apart. Code cannot be prefetched.
		if locality, isData := l.src.Inst(args[2]).Aux, l.src.Inst(args[3]).Aux != 0; isData {
			e.Add(ssa.Inst{Op: ssa.OpPrefetch, Sub: uint8(min(uint64(locality), ssa.MaxLocality))}, values.scalar(args[0]))
		}
	case "stackrestore":
		e.Emit(ssa.OpStackRestore, ssa.Void, arith.PointerAs(e, values.scalar(args[0]), ssa.Ptr).Only())
	case "va_start":
		l.boundary.startVariadicList(values.scalar(args[0]))
	case "va_copy":
		e.Emit(ssa.OpCopyMemory, ssa.Void, values.scalar(args[0]), values.scalar(args[1]), e.Word(listBytes))
	case "trap", "debugtrap", "ubsantrap":
		l.blocks.trapHere()
	case ssa.Deoptimize:
		l.caller.deoptimize(v)
	case ssa.Guard:
		l.caller.guard(v)
	default:
		return false
	}
	return true
}

// copyOrFill translates memcpy, memmove and memset. Their last argument says whether they are volatile,
// or for the element-atomic ones how large an element is.
func (l *Legalizer) copyOrFill(op ssa.Op, callee *ssa.Symbol, args []ssa.Value) {
	in, last := ssa.Inst{Op: op}, l.src.Inst(args[3]).Aux
	switch {
	case strings.HasSuffix(string(callee.Intrinsic), ".atomic"):
		in = memory.ElementAtomic(op, last)
	case last != 0:
		in.Flags = ssa.FlagVolatile
	}
	l.e.Add(in, l.values.scalar(args[0]), l.values.scalar(args[1]), l.values.unsignedWord(args[2]))
}

// valueIntrinsic translates an intrinsic that is called for its result.
func (l *Legalizer) valueIntrinsic(v ssa.Value, callee *ssa.Symbol, args []ssa.Value) split.Value {
	e, t := &l.e, l.src.Type(v)
	switch callee.Intrinsic {
	case ssa.GCResult:
		return l.relocator.result(t, args[0])
	case ssa.GCRelocate:
		return l.relocator.relocate(v)
	}
	x, y, z := l.values.getUpToThree(args)
	switch callee.Intrinsic {
	case "objectsize": // Unknown: zero as a lower bound, and all ones as an upper.
		return arith.Number(e, t, ^l.src.Inst(args[1]).Aux)
	case "stacksave":
		return arith.PointerAs(e, e.Emit(ssa.OpStackSave, ssa.Ptr), t)
	case "eh.typeid.for": // A pad's selector is zero, so no typed clause matches.
		return arith.Number(e, t, 1)
	case "frameaddress", "returnaddress", "addressofreturnaddress":
		return arith.PointerAs(e, l.boundary.frameIntrinsic(callee.Intrinsic, args), t)
	case "gcread":
		return memory.Load(e, t, memory.Access{Pointer: y.Only()})
	case "threadlocal.address": // A variable's name means the running thread's copy anyway.
		return x
	case "load.relative":
		arith.Require(callee, x.Type.IsPointer() && y.Type.IsInt() && t == x.Type)
		return e.Of(t, memory.LoadRelative(e, x.Only(), y))
	case "masked.load", "masked.gather":
		arith.Require(callee, len(args) >= 3)
		mask, otherwise := l.values.get(args[len(args)-2]), l.values.get(args[len(args)-1])
		arith.Require(callee, memory.CanMask(e, t, x.Type, mask.Type) && otherwise.Type == t)
		return memory.MaskedLoad(e, x, mask, otherwise)
	}
	return arith.Intrinsic(e, callee, t, x, y, z)
}
