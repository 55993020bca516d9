package legalize

// This file is System V's va_list, which clang also reads with code of its own.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

// The fields of a va_list.
const (
	listIntOffset   = 0
	listFloatOffset = 4
	listStack       = 8
	listRegisters   = 16
	listBytes       = 24
)

// The area where a variadic function saves its argument registers.
const (
	savedFloatBytes = 16
	savedIntsEnd    = 8 * abi.IntArgs
	savedFloatsEnd  = savedIntsEnd + savedFloatBytes*abi.FloatArgs
)

// A variadicFrame holds the variadic arguments of a function that reads them.
type variadicFrame struct{ registers, stack ssa.Value }

// startVariadicList translates llvm.va_start.
func (b *boundary) startVariadicList(list ssa.Value) {
	e := b.e
	if !e.Types.Shape(b.symbol.Type).Variadic || b.symbol.Conv == ssa.ConvTail {
		refusal.Raise("llvm.va_start needs a variadic function that is not tailcc")
	}
	firstInt := int64(8 * b.own.args.Used(target.General))
	firstFloat := int64(savedIntsEnd + savedFloatBytes*b.own.args.Used(target.Vector))
	if b.variadic.registers == 0 {
		e.Hoist(func() { b.variadic = b.saveRegisters(firstInt, firstFloat) })
	}
	memory.StorePart(e, e.F.Const(ssa.I32, firstInt), memory.WordAt(list, listIntOffset))
	memory.StorePart(e, e.F.Const(ssa.I32, firstFloat), memory.WordAt(list, listFloatOffset))
	memory.StorePart(e, b.variadic.stack, memory.WordAt(list, listStack))
	memory.StorePart(e, b.variadic.registers, memory.WordAt(list, listRegisters))
}

// saveRegisters adds parameters that catch whatever is in the registers that the named ones left.
func (b *boundary) saveRegisters(firstInt, firstFloat int64) variadicFrame {
	e, area := b.e, b.frame.object(ssa.I8, savedFloatsEnd, stackAlign)
	for at := firstInt; at < savedIntsEnd; at += 8 {
		memory.StorePart(e, e.F.AddParam(ssa.I64), memory.WordAt(area, at))
	}
	for at := firstFloat; at < savedFloatsEnd; at += savedFloatBytes {
		memory.StorePart(e, e.F.AddParam(ssa.F64), memory.WordAt(area, at))
	}
	return variadicFrame{area, e.Emit(ssa.OpIncoming, ssa.Ptr)}
}

// nextVariadicArg translates va_arg.
func nextVariadicArg(e *split.Emitter, t ssa.Type, list ssa.Value) split.Value {
	if t == ssa.Ref || !t.IsInt() && !t.IsFloat() && !t.IsPointer() || t.Bits() > 128 {
		refusal.Raise("va_arg can read only a raw pointer, a float, or an integer of at most 128 bits")
	}
	stackBytes := int64(8 * split.WordsIn(t.Bits()))
	field, savedBytes, end := memory.WordAt(list, listIntOffset), stackBytes, int64(savedIntsEnd)
	if t.IsFloat() {
		field, savedBytes, end = memory.WordAt(list, listFloatOffset), savedFloatBytes, savedFloatsEnd
	}
	offset, stack := memory.LoadPart(e, ssa.I32, field), memory.LoadPart(e, ssa.Ptr, memory.WordAt(list, listStack))
	registers := memory.LoadPart(e, ssa.Ptr, memory.WordAt(list, listRegisters))
	saved := e.Emit(ssa.OpAddress, ssa.Ptr, registers, e.Cast(ssa.OpZExt, offset, ssa.I64))
	stacked := stack
	if stackBytes > 8 {
		stacked = e.Emit(ssa.OpPtrMask, ssa.Ptr, e.Offset(stack, stackBytes-1, 0), e.Word(-stackBytes))
	}
	isSaved := e.ICmpConst(ssa.ULE, offset, end-savedBytes)
	memory.StorePart(e, e.Pick(isSaved, e.OpConst(ssa.OpAdd, offset, savedBytes), offset), field)
	memory.StorePart(e, e.Pick(isSaved, stack, e.Offset(stacked, stackBytes, 0)), memory.WordAt(list, listStack))
	return memory.Load(e, t, memory.WordAt(e.Pick(isSaved, saved, stacked), 0))
}

// checkVariadicArg refuses what a call cannot pass beyond its callee's parameters.
func checkVariadicArg(e *split.Emitter, site *callSite, t ssa.Type, p passing) {
	checkVariadicVectors(e, t)
	if site.call.Conv == ssa.ConvTail {
		refusal.Raise("a tailcc call cannot be variadic")
	}
	// A declared callee is foreign code or the host, which is on its own with any reference.
	if (e.Types.HoldsRef(t) || e.Types.HoldsRef(p.byval)) && (site.target == nil || site.target.Body != nil) {
		refusal.Raise("a reference cannot be a variadic argument, since the callee could not track it")
	}
}
