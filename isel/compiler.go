// Package isel turns a function of the core form into x86-64 code with its stack maps.
//
//	prepare.go    the few changes to the IR that selection needs
//	order.go      the order of blocks; frequency.go, how often each runs
//	select*.go    instructions, matched backward so that what is folded into a user is never emitted
//	              (package regalloc then gives them registers)
//	frame.go      the frame, and which blocks need it
//	layout.go     the final order of blocks and of the moves between them
//	encode*.go    bytes
//	maps.go       stack maps
package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/regalloc"
)

// A Compiler keeps its storage between functions. The zero value is ready.
// It is not safe for concurrent use.
type Compiler struct {
	selector  selector
	allocator regalloc.Allocator
	emitter   emitter
}

// Compile generates code for f, which it may change. For each value of type ir.Ref, bases gives the
// reference that it moves with, or zero if it derives from constants alone.
func (c *Compiler) Compile(f *ir.Function, bases []ir.Value, options Options) (*Code, error) {
	if err := c.selectAndAllocate(f, bases, options); err != nil {
		return nil, err
	}
	return c.emitter.emit(&c.selector, &c.allocator.Result)
}

func (c *Compiler) selectAndAllocate(f *ir.Function, bases []ir.Value, options Options) error {
	s := &c.selector
	if s.run(f, bases, options); s.err != nil {
		return s.err
	}
	machine := regalloc.Machine{Allocatable: allocatable, CalleeSaved: calleeSaved, RefRegisters: options.RefRegisters, Hurry: !options.Optimize}
	if options.FewRegisters {
		machine.Allocatable = fewRegisters
	}
	if s.dynamic {
		machine.Allocatable &^= x86.RBP.Set()
	}
	c.allocator.Allocate(&s.out, machine)
	return nil
}

// The roles of registers.
const (
	threadReg   = x86.R15
	calleeReg   = x86.R11   // Holds the target of an indirect call.
	moveScratch = x86.XMM14 // Free within any one instruction or move.

	calleeSaved  x86.RegSet = 1<<x86.RBX | 1<<x86.RBP | 1<<x86.R12 | 1<<x86.R13 | 1<<x86.R14
	allocatable             = ^x86.RegSet(1<<x86.RSP | 1<<threadReg | 1<<moveScratch | 1<<regalloc.CycleScratch)
	callerSaved             = allocatable &^ calleeSaved
	fewRegisters x86.RegSet = 1<<x86.RAX | 1<<x86.RCX | 1<<x86.RDX | 1<<x86.RDI | 1<<x86.RBX | 1<<x86.R12 | 31<<x86.XMM0
)

var (
	intArgRegs    = [abi.IntArgs]x86.Reg{x86.RDI, x86.RSI, x86.RDX, x86.RCX, x86.R8, x86.R9}
	intResultRegs = [abi.IntResults]x86.Reg{x86.RAX, x86.RDX, x86.RCX}
)
