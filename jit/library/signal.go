package library

// Programs often install a handler for a signal that never comes, so that is allowed. The handler is put on the signal
// stack, since the signal may find a goroutine's. There compiled code declines to run, and the program ends with ErrOffStack.

import "github.com/stillpoint/stillpoint/jit"

// An action is glibc's struct sigaction.
type action struct {
	handler  uintptr
	mask     [16]uint64
	flags    int32
	restorer uintptr
}

// Linux's numbers.
const (
	onSignalStack = 1 << 27
	restartCalls  = 1 << 28
	signalError   = ^uintptr(0)
)

// isReserved reports whether Go or the engine needs a signal: SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGURG or SIGPROF.
func isReserved(signal int32) bool {
	return signal >= 4 && signal <= 8 || signal == 11 || signal == 23 || signal == 27
}

// exchangeAction leaves a reserved signal as it is, and says that it had the default action. Either pointer may be nil.
func exchangeAction(signal int32, next, old *action) (result int32) {
	if isReserved(signal) {
		if old != nil {
			*old = action{}
		}
		return 0
	}
	if next == nil {
		return sigaction(signal, nil, old)
	}
	safe := *next
	safe.flags |= onSignalStack
	return sigaction(signal, &safe, old)
}

func setAction(_ *jit.Thread, signal int32, next, old uintptr) (int32, error) {
	return exchangeAction(signal, at[action](next), at[action](old)), nil
}

func setHandler(_ *jit.Thread, signal int32, handler uintptr) (uintptr, error) {
	var old action
	if exchangeAction(signal, &action{handler: handler, flags: restartCalls}, &old) != 0 {
		return signalError, nil
	}
	return old.handler, nil
}
