package abi

// This file describes x86-64. Generated code follows the System V convention, except that R15 always
// points at the running thread's context. Callee-saved registers may hold references across a call.
// A callee reads its stack arguments before its first safepoint, so no map ever lists them.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
)

// The registers that have roles.
const (
	ContextReg = x86.R15
	CalleeReg  = x86.R11   // It holds the target of an indirect call, so no convention passes anything in it.
	ScratchReg = x86.XMM14 // It is free within any one instruction or move.
	ParkingReg = x86.XMM15 // It holds one value while a cycle of moves is broken, and is free within any one instruction.
)

const allocatable = (x86.General | x86.Vector) &^ (1<<x86.RSP | 1<<ContextReg | 1<<ScratchReg | 1<<ParkingReg)

// Machine is the one that code is generated for.
var Machine = target.Machine{
	Registers: x86.Registers(),
	Classes: [...]target.RegisterClass{
		target.General: {Regs: x86.General, Bytes: 8, Swaps: true, Parking: ParkingReg},
		target.Vector:  {Regs: x86.Vector, Bytes: 64, Parking: ParkingReg},
	},
	Allocatable:  allocatable,
	StackPointer: x86.RSP, FramePointer: x86.RBP, Context: ContextReg,
	SaveOrder: mostSaved,
	WordBytes: wordBytes, StackAlign: 16, ReturnAddressBytes: wordBytes, ReturnColumn: 16,
}

// How many registers of each class [C] has for arguments and for results.
const (
	IntArgs      = 6
	FloatArgs    = 8
	IntResults   = 3 // System V has two of each class, and LLVM adds the rest.
	FloatResults = 4
)

var (
	argRegs = [...][]target.Reg{
		target.General: {x86.RDI, x86.RSI, x86.RDX, x86.RCX, x86.R8, x86.R9},
		target.Vector:  firstVectors(FloatArgs),
	}
	resultRegs = [...][]target.Reg{
		target.General: {x86.RAX, x86.RDX, x86.RCX},
		target.Vector:  firstVectors(FloatResults),
	}
	calleeSaved = []target.Reg{x86.RBP, x86.RBX, x86.R12, x86.R13, x86.R14}
	mostSaved   = slices.Concat(calleeSaved, []target.Reg{x86.RAX, x86.RCX, x86.RDX, x86.RSI, x86.RDI, x86.R8, x86.R9, x86.R10})
)

func firstVectors(count int) []target.Reg { return slices.Collect(x86.Vector.All())[:count] }

// The conventions.
var (
	// C is System V's, but that results which find no register go to the context.
	C = target.Convention{
		Name:      "ccc",
		Args:      target.Passing{Regs: argRegs, Rest: target.OnStack},
		Results:   target.Passing{Regs: resultRegs, Rest: target.InContext, Start: Overflow},
		Preserved: target.SetOf(calleeSaved...),
	}
	// tail has no stack arguments, so any function that has it can jump to any other.
	tail = target.Convention{
		Name:    "tailcc",
		Args:    target.Passing{Regs: argRegs, Rest: target.InContext, Start: Overflow},
		Results: C.Results, Preserved: C.Preserved,
	}
	// preserveMost spares the callers of slow paths their spills. Of the general registers, only R11 and the results change.
	preserveMost = target.Convention{Name: "preserve_mostcc", Args: C.Args, Results: C.Results, Preserved: target.SetOf(mostSaved...)}
	// preserveNone is for an interpreter's handlers, whose first arguments survive their calls of C.
	// LLVM has R15 where this has RBX, and R11 where it has R10.
	preserveNone = target.Convention{
		Name: "preserve_nonecc",
		Args: target.Passing{Rest: target.OnStack, Regs: [...][]target.Reg{
			target.General: {x86.R12, x86.R13, x86.R14, x86.RBX, x86.RDI, x86.RSI, x86.RDX, x86.RCX, x86.R8, x86.R9, x86.R10, x86.RAX},
			target.Vector:  argRegs[target.Vector],
		}},
		Results: C.Results, Preserved: x86.RBP.Set(),
	}
	// ghc has registers for those of Haskell's abstract machine, and the legaliser lets no argument go further. LLVM has R15 where this has R10.
	ghc = target.Convention{
		Name: "ghccc",
		Args: target.Passing{Rest: target.OnStack, Regs: [...][]target.Reg{
			target.General: {x86.R13, x86.RBP, x86.R12, x86.RBX, x86.R14, x86.RSI, x86.RDI, x86.R8, x86.R9, x86.R10},
			target.Vector:  firstVectors(7)[1:],
		}},
		Results: C.Results,
	}
	// preserveAll is that of the routines that change no register, so that the code around them spills nothing.
	preserveAll = target.Convention{
		Args:      target.Passing{Rest: target.InContext, Start: RoutineArgs},
		Results:   target.Passing{Rest: target.InContext, Start: RoutineArgs},
		Preserved: allocatable, Frameless: true,
	}
)

// ConventionOf returns the convention with one of LLVM's numbers, or nil if the machine lacks it.
func ConventionOf(conv ssa.Conv) *target.Convention {
	switch conv {
	case ssa.ConvC, ssa.ConvFast, ssa.ConvCold:
		return &C
	case ssa.ConvTail:
		return &tail
	case ssa.ConvGHC:
		return &ghc
	case ssa.ConvPreserveMost:
		return &preserveMost
	case ssa.ConvPreserveNone:
		return &preserveNone
	case ssa.ConvPreserveAll:
		return &preserveAll
	}
	return nil
}

// HasOwnRegisters reports whether a convention differs from [C] in the registers that it passes or preserves.
func HasOwnRegisters(conv ssa.Conv) bool {
	return conv == ssa.ConvGHC || conv == ssa.ConvPreserveMost || conv == ssa.ConvPreserveNone
}

// ClassOf returns the class of the registers for a type of the core form.
func ClassOf(t ssa.Type) target.Class {
	if kind := t.Kind(); kind == ssa.KindFloat || kind == ssa.KindVector {
		return target.Vector
	}
	return target.General
}
