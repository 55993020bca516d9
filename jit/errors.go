package jit

import (
	"errors"
	"fmt"
	"strings"

	"github.com/stillpoint/stillpoint/internal/runtime/codemem"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// The ways in which running code fails, each wrapped in an [Error]. Others are the
// context's error, a host function's, a gc.CorruptionError, gc.ErrOutOfMemory, gc.ErrSizeOverflow and gc.ErrStrayPointer.
var (
	ErrNullAccess      = thread.ErrNullAccess
	ErrNullCall        = thread.ErrNullCall
	ErrBadAccess       = thread.ErrBadAccess
	ErrDivision        = thread.ErrDivision
	ErrStackOverflow   = thread.ErrStackOverflow
	ErrUnreachable     = thread.ErrUnreachable
	ErrTrap            = thread.ErrTrap
	ErrNullPatchSite   = thread.ErrNullPatchSite
	ErrShortPatchSite  = thread.ErrShortPatchSite
	ErrLeafCollects    = thread.ErrLeafCollects
	ErrStubCollects    = thread.ErrStubCollects
	ErrForeignCaller   = thread.ErrForeignCaller
	ErrCorruptStack    = thread.ErrCorruptStack
	ErrHiddenReference = thread.ErrHiddenReference
	ErrCallback        = thread.ErrCallback
	ErrThrown          = thread.ErrUncaught
	ErrNoDeoptHandler  = errors.New("code deoptimised, and the engine has no handler")
)

// The ways in which a request is refused.
var (
	ErrUnsupported        = codemem.ErrUnsupported
	ErrNoExecutableMemory = codemem.ErrNoExecutableMemory
	ErrStaleCode          = codemem.ErrStaleCode
	ErrUndefined          = errors.New("undefined symbol")
	ErrSignature          = errors.New("wrong signature")
	ErrClosed             = errors.New("the engine or thread is closed")
	ErrThreadInUse        = errors.New("another goroutine is using the thread")
	ErrFreed              = errors.New("the module is freed")
	ErrStale              = errors.New("the reference is out of its scope, released, or another thread's")
	ErrNotObject          = gc.ErrNotObject
	ErrOutOfRange         = errors.New("out of range")
	ErrStubTooLong        = errors.New("the code does not fit the site")

	errOtherEngine = errors.New("the function or variable belongs to another engine")
)

// ErrPanic says that a listener, a sampler, a cleanup or the heap's observer panicked. The engine is still sound.
var ErrPanic = errors.New("panic")

func nilArgument(what string) error { return fmt.Errorf("the %s is nil", what) }

// An Error says why a call did not return. The engine and the thread are usable
// afterwards, unless it is the context, a close or a corrupt heap that ended it.
//
// But for Thrown, which belongs to the thread, it is safe for concurrent use.
type Error struct {
	Err error
	// Trace has the innermost frames of generated code, innermost first, without their deopt values.
	Trace []Frame
	// Thrown is what nothing caught, if Err is [ErrThrown].
	Thrown Ref
}

// Unwrap returns e.Err.
func (e *Error) Unwrap() error { return e.Err }

// Error gives the cause, and then a line for each frame.
func (e *Error) Error() string {
	var text strings.Builder
	fmt.Fprint(&text, e.Err)
	for i := 0; i < len(e.Trace); {
		line, first := e.Trace[i].String(), i
		for i < len(e.Trace) && e.Trace[i].String() == line {
			i++
		}
		text.WriteString("\n\tat " + line)
		if i-first > 1 {
			fmt.Fprintf(&text, ", %d times", i-first)
		}
	}
	return text.String()
}

// A linkError has a position in a module, and a cause that [errors.Is] can find.
type linkError struct {
	at    *ssa.Error
	cause error
}

func errorAt(m *ssa.Module, s *ssa.Symbol, cause error) error {
	return linkError{m.Source.Errorf(s.Pos, "%v", cause), cause}
}

func (e linkError) Error() string   { return e.at.Error() }
func (e linkError) Unwrap() []error { return []error{e.at, e.cause} }
