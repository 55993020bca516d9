package thread

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// The causes of a [Failure] that the runtime itself finds.
var (
	ErrNullAccess      = errors.New("null pointer access")
	ErrNullCall        = errors.New("call of a null pointer")
	ErrBadAccess       = errors.New("invalid memory access")
	ErrDivision        = errors.New("integer division by zero or overflow")
	ErrStackOverflow   = errors.New("stack overflow")
	ErrUnreachable     = errors.New("unreachable code was reached")
	ErrTrap            = errors.New("trap")
	ErrNullPatchSite   = errors.New("a patchable site with a null callee ran before it was patched")
	ErrShortPatchSite  = errors.New("a patchable site has too few bytes for a call")
	ErrHiddenReference = errors.New("a reference was about to be kept as a plain number, where no collector could follow it")
	ErrUncaught        = errors.New("uncaught exception")
	ErrCallback        = errors.New("foreign code called generated code during a GC transition")
)

var trapErrors = [...]error{
	abi.TrapUnreachable: ErrUnreachable, abi.TrapCalled: ErrTrap,
	abi.TrapNullPatchSite: ErrNullPatchSite, abi.TrapShortPatchSite: ErrShortPatchSite,
	abi.TrapHiddenReference: ErrHiddenReference,
}

// A Failure says why a Call did not return.
type Failure struct { //nolint:errname // It reads better so.
	Cause error
	// Trace has an address within the current instruction of each generated frame, innermost first.
	Trace []uintptr
	// Thrown is the object, if Cause is [ErrUncaught]. It is no root, and lasts only while the thread stays in managed state.
	Thrown gc.Ref
}

func (f *Failure) Error() string { return f.Cause.Error() }
func (f *Failure) Unwrap() error { return f.Cause }

func isFailure(err error) bool {
	_, is := err.(*Failure) //nolint:errorlint // One that a host function wrapped needs a trace of its own.
	return is
}

// Linux's numbers.
const (
	sigIll   = 4
	sigTrap  = 5
	sigAbort = 6
	sigFPE   = 8
)

// nullBytes is the reach of a null pointer with an offset: Linux maps nothing below it.
const nullBytes = 64 << 10

// takeFault returns the failure for what the signal handler left in the context.
func (t *Thread) takeFault() error {
	f := t.context.fault
	t.context.fault.signal = 0
	checkNotInCallback(f.pc)
	if f.signal == sigTrap {
		f.pc-- // INT3 has already been passed.
	}
	return &Failure{Cause: t.stack.causeOf(f), Trace: t.stack.traceFault(f)}
}

// checkNotInCallback ends the process if C called Go with no transition. Go has by then taken
// our stack for the system thread's, so going on would only crash later and obscurely.
func checkNotInCallback(pc uintptr) {
	if function := runtime.FuncForPC(pc); function != nil && function.Name() == "runtime.cgocallback" {
		_, _ = os.Stderr.WriteString("fatal error: stillpoint: C called Go from a call that has no \"gc-transition\" bundle\n")
		os.Exit(2)
	}
}

func (s *Stack) causeOf(f fault) error {
	switch {
	case f.signal == sigAbort:
		return ErrAborted
	case f.signal == sigFPE:
		return ErrDivision
	case f.signal == sigIll || f.signal == sigTrap:
		if code := s.code.at(f.pc); code != nil {
			if trap, ok := code.Owner.TrapAt(uint32(f.pc - code.Address)); ok {
				return trapErrors[trap]
			}
		}
		return ErrTrap
	case f.pc < nullBytes:
		return ErrNullCall
	case s.guard <= f.address && f.address < s.bottom:
		return ErrStackOverflow
	case f.code == byKernel: // As for an address that is not canonical, which the processor does not report.
		return ErrBadAccess
	case f.address < abi.ContextBytes && s.inner.exit != 0 && s.code.covers(f.pc): // Beyond the gate, R15 is null.
		return ErrCallback
	case f.address+nullBytes < 2*nullBytes:
		return ErrNullAccess
	}
	return fmt.Errorf("%w at %#x", ErrBadAccess, f.address)
}

// byKernel is Linux's SI_KERNEL.
const byKernel = 0x80
