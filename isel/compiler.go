// Package isel turns a function of the core form into x86-64 code with its stack maps.
//
//	prepare.go    the few changes to the IR that selection needs
//	order.go      the order of blocks; frequency.go, how often each runs
//	select*.go    instructions, matched backward so that what is folded into a user is never emitted
//	              (package regalloc then gives them registers)
//	frame.go      the frame, and which blocks need it
//	layout.go     the final order of blocks and of the moves between them
//	encode*.go    bytes; dispatch.go, the jumps of interpreters
//	maps.go       stack maps
//	convention.go what calls preserve
//	twice.go      calls that return twice
//	onepass*.go   a second generator for unoptimised code, which selects, allocates and encodes in one walk
//	check*.go     what the IR demands of the code, for package checker; trace.go, what the code does
package isel

import (
	"errors"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/budget"
	"github.com/stillpoint/stillpoint/internal/census"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
)

// machine describes the registers that this package encodes.
var machine = abi.Machine

// A Compiler keeps its storage between functions. The zero value is ready.
type Compiler struct {
	selector  selector
	allocator regalloc.Allocator
	emitter   emitter
	census    census.Census
	onePass   onePass
	meter     budget.Meter
}

// allowance is what a function may spend for each of its instructions before it draws on its module's budget.
const allowance = 64

// Compile generates code for f, which it may change. For each value of type ssa.Ref, bases gives the
// reference that it moves with, or zero if it derives from constants alone.
func (c *Compiler) Compile(f *ssa.Function, bases []ssa.Value, options Options) (*Code, error) {
	c.begin(f, bases, options)
	c.reached(begun, nil)
	c.selector.prepare()
	if !options.Optimize && !options.InStages {
		if code, err := c.inOnePass(); !errors.Is(err, errUnsuited) {
			return code, err
		}
		c.begin(f, bases, options)
	}
	return c.inStages()
}

func (c *Compiler) begin(f *ssa.Function, bases []ssa.Value, options Options) {
	if options.Budget == nil {
		options.Budget = new(Budget)
	}
	c.meter = options.Budget.generating.NewMeter(allowance * int64(len(f.Insts)))
	c.selector.reset(f, bases, options, &c.meter)
}

func (c *Compiler) inStages() (*Code, error) {
	s, e := &c.selector, &c.emitter
	if err := s.run(); err != nil {
		return nil, err
	}
	c.reached(selected, nil)
	if !c.allocator.Allocate(&s.out, s.allocatorOptions(), &c.meter) {
		return nil, s.f.Errorf(0, "the module is too large: too many values are live across too many blocks and calls")
	}
	c.reached(allocated, nil)
	e.reset(s, &c.allocator.Result, e, len(s.out.Blocks)+len(s.out.Edges))
	e.divideMoves()
	if s.widest > 16 {
		e.markUpperClears()
	}
	if err := e.layOutSparingFrame(); err != nil {
		return nil, err
	}
	c.reached(framed, nil)
	code, err := e.emit()
	if err != nil {
		return nil, err
	}
	code.Spared = e.spared()
	return c.checked(code)
}

func (c *Compiler) checked(code *Code) (*Code, error) {
	c.reached(encoded, code)
	if c.selector.options.Check {
		if err := c.emitter.check(code); err != nil {
			return nil, err
		}
	}
	return code, nil
}

func (s *selector) allocatable() target.RegSet {
	allocatable := machine.Allocatable
	if s.options.FewRegisters {
		allocatable = fewRegisters
	}
	if s.dynamic {
		allocatable &^= machine.FramePointer.Set()
	}
	return allocatable
}

func (s *selector) allocatorOptions() regalloc.Options {
	return regalloc.Options{
		Machine: &machine, Allocatable: s.allocatable(), CalleeSaved: s.convention.Preserved | abi.C.Preserved,
		RefRegisters: s.options.RefRegisters, Hurry: !s.options.Optimize,
	}
}

// fewRegisters are all that Disturbance.FewRegisters leaves.
const fewRegisters target.RegSet = 1<<x86.RAX | 1<<x86.RCX | 1<<x86.RDX | 1<<x86.RDI | 1<<x86.RBX | 1<<x86.R12 | 31<<x86.XMM0

// A stage is a point between two steps of Compile.
type stage uint8

const (
	begun   stage = iota
	counted       // Only the one-pass generator has this, and it lacks the next two.
	selected
	allocated
	framed
	encoded
)

// tamper is set only by this package's tests, which plant faults for the checker to find.
var tamper func(at stage, c *Compiler, code *Code)

func (c *Compiler) reached(at stage, code *Code) {
	if tamper != nil {
		tamper(at, c, code)
	}
}
