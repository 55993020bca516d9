package thread

import (
	"fmt"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

func handlerAddresses() (handler, restorer uintptr)

// A sigaction is the kernel's struct of that name.
type sigaction struct{ handler, flags, restorer, mask uintptr }

// Linux's numbers.
const (
	sigDefault = 0
	sigIgnore  = 1

	withInfo        = 1 << 2
	withRestorer    = 1 << 26
	onSignalStack   = 1 << 27
	restartCalls    = 1 << 28
	resetHandlerBit = 31
)

// The assembly reads these. In a Go program every previous action is Go's. In a
// library for C, those of SIGILL and SIGTRAP are the host's, and may be no function.
var (
	previousActions [32]sigaction // By signal.
	defaultAction   sigaction     //nolint:unused // The assembly does.
)

var handlers struct {
	sync.Mutex
	installed [32]bool
}

// installHandlers takes over the signals of hardware faults.
func installHandlers() error {
	return takeOver(unix.SIGSEGV, unix.SIGBUS, unix.SIGFPE, unix.SIGILL, unix.SIGTRAP)
}

// claimAborts has C's abort end only the Call that led to it.
func claimAborts() error { return takeOver(unix.SIGABRT) }

// takeOver installs the handler. Later calls take back only the signals that
// have lost theirs altogether, since another function may chain to ours.
func takeOver(signals ...unix.Signal) error {
	handlers.Lock()
	defer handlers.Unlock()
	for _, signal := range signals {
		var previous sigaction
		if err := exchangeAction(signal, nil, &previous); err != nil {
			return err
		}
		if handlers.installed[signal] && previous.handler > sigIgnore {
			continue
		}
		previousActions[signal] = previous
		ours := actionBefore(previous)
		if err := exchangeAction(signal, &ours, nil); err != nil {
			return err
		}
		handlers.installed[signal] = true
	}
	return nil
}

// actionBefore returns our action. It keeps the mask and flags that a previous handler expects to run under.
func actionBefore(previous sigaction) sigaction {
	handler, restorer := handlerAddresses()
	action := previous
	if previous.handler <= sigIgnore {
		action = sigaction{flags: restartCalls, mask: ^uintptr(0)}
	}
	if action.flags&withRestorer == 0 {
		action.restorer = restorer
	}
	action.handler = handler
	action.flags = action.flags&^(1<<resetHandlerBit) | withInfo | withRestorer | onSignalStack
	return action
}

func exchangeAction(signal unix.Signal, next, old *sigaction) error {
	_, _, errno := unix.RawSyscall6(unix.SYS_RT_SIGACTION, uintptr(signal), uintptr(unsafe.Pointer(next)), uintptr(unsafe.Pointer(old)), 8, 0, 0)
	if errno != 0 {
		return fmt.Errorf("installing the fault handler: %w", errno)
	}
	return nil
}
