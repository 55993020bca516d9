package jit

import (
	"fmt"
	"iter"
	"slices"
	"sort"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/isel"
	"github.com/stillpoint/stillpoint/stackmap"
)

// Code is one function in an engine's memory. It never changes, so it is safe for concurrent use.
type Code struct {
	Name    string
	Address uintptr
	Module  *ir.Module
	*isel.Code
}

// A Listener is told of an engine's code, for profilers and debuggers.
// Its methods are called one at a time, and must not use the engine.
type Listener interface {
	// Loaded is called before the code can run.
	Loaded(*Code)
	// Freed is called once it cannot, before its memory is reused.
	Freed(*Code)
}

// CodeAt returns the function that holds an address, or nil.
func (e *Engine) CodeAt(pc uintptr) *Code {
	if e == nil {
		return nil
	}
	if code := e.world.CodeAt(pc); code != nil {
		return &code.Owner.(*loadedCode).Code
	}
	return nil
}

// trace is called in managed state, so that the code at each address is still loaded.
func (e *Engine) trace(pcs []uintptr) []Frame {
	frames := make([]Frame, 0, len(pcs))
	var inner *loadedCode
	for _, pc := range pcs {
		code := e.world.CodeAt(pc).Owner.(*loadedCode)
		if !inner.hides() && !code.isAllocator {
			frames = append(frames, code.Frames(pc)...)
		}
		inner = code
	}
	return frames[:min(len(frames), thread.MaxTrace)]
}

// Frame returns c's function, and the source line in it of an address.
func (c *Code) Frame(pc uintptr) Frame {
	frames := c.Frames(pc)
	return frames[len(frames)-1]
}

// Frames returns those of the calls that are inlined at an address, innermost first, and then c's own.
func (c *Code) Frames(pc uintptr) []Frame {
	if c == nil {
		return []Frame{{PC: pc}}
	}
	var frames []Frame
	for call := range c.callsAt(pc) {
		frames = append(frames, c.frameOf(call, pc))
	}
	return frames
}

// callsAt yields the functions that an address is in, innermost first. Each is a Callee, with the Meta, ID and Deopt of the
// call that it is making. The first has neither of the last two.
func (c *Code) callsAt(pc uintptr) iter.Seq[ssa.InlinedCall] {
	return func(yield func(ssa.InlinedCall) bool) {
		var at ssa.InlinedCall
		if after := sort.Search(len(c.Lines), func(i int) bool { return uintptr(c.Lines[i].Offset) > pc-c.Address }); after > 0 {
			at.Site, at.Meta = c.Lines[after-1].Within, c.Lines[after-1].Meta
		}
		for i, isInlined := at.Site.Inlined(); isInlined; i, isInlined = at.Site.Inlined() {
			at.Callee = c.Inlined[i].Callee
			if !yield(at) {
				return
			}
			at = c.Inlined[i]
		}
		at.Callee = c.Symbol
		yield(at)
	}
}

// innermostAt returns the definition of the function that an address is in.
func (c *Code) innermostAt(pc uintptr) (origin ssa.Origin) {
	for call := range c.callsAt(pc) {
		origin = (*ssa.Module)(c.Module).OriginOf(call.Callee)
		break
	}
	return origin
}

func (c *Code) frameOf(call ssa.InlinedCall, pc uintptr) Frame {
	frame := Frame{Function: c.Module.Symbols[call.Callee].Name, PC: pc}
	if meta := c.Module.Meta.At(call.Meta); meta.Line != 0 {
		frame.File, frame.Line = meta.File, int(meta.Line)
	}
	return frame
}

// loadedCode is what the runtime's table leads to.
type loadedCode struct {
	Code
	module      *Module
	runtime     thread.Code
	bytes       []byte // The writable view.
	signatures  map[uint64][]signature
	isAllocator bool // Whether it is the engine's, which optimised code has in line. Traces leave it out.
	isFinal     bool // Whether it is of the second tier, and will stay for as long as its module does.
	continues   bool // Whether it takes over a call of the first tier in mid-loop.
}

// hides reports whether the frame that called c, which may be nil, is part of the same call.
func (c *loadedCode) hides() bool { return c != nil && c.continues }

func (c *loadedCode) TrapAt(offset uint32) (abi.Trap, bool) {
	for _, site := range c.Traps {
		if site.Offset == offset {
			return site.Trap, true
		}
	}
	return 0, false
}

func (c *loadedCode) WhyUnwalkable(offset uint32) error {
	address := c.Address + uintptr(offset)
	where := fmt.Sprintf("%#x in %v", address, c.Frame(address-1))
	if c.Maps.Lookup(offset) != nil {
		return fmt.Errorf("%w: the frame that resumes at %s is out of bounds", ErrCorruptStack, where)
	}
	call := slices.IndexFunc(c.Unmapped, func(u isel.Unmapped) bool { return u.Start <= offset && offset <= u.End })
	inSite := slices.ContainsFunc(c.Maps.Records, func(r stackmap.Record) bool { return r.Offset-r.PatchBytes < offset && offset < r.Offset })
	switch {
	case inSite || call >= 0 && c.Unmapped[call].Hook:
		return fmt.Errorf("%w: it returns to %s", ErrStubCollects, where)
	case call >= 0:
		return ErrLeafCollects
	}
	return fmt.Errorf("%w: no call returns to %s", ErrCorruptStack, where)
}
