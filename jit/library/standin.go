package library

// This file lists the functions of C and C++ that are not linked as they are, since they would end or corrupt the Go process.

import (
	"fmt"
	"strings"

	"github.com/stillpoint/stillpoint/jit"
)

// standIn returns the Go function that takes the place of one of C's, if any does.
func (e *Engine) standIn(name string) (jit.Host, bool) {
	switch name {
	case "exit":
		return jit.Host1(e.exit), true
	case "_exit", "_Exit":
		return jit.Host1(exitAtOnce), true
	case "atexit":
		return jit.Host1(func(t *jit.Thread, function uintptr) (int32, error) { return e.atExit(t, function, 0) }), true
	case "__cxa_atexit", "__cxa_thread_atexit", "__cxa_thread_atexit_impl":
		return jit.Host2(e.atExit), true
	case "signal", "bsd_signal", "sysv_signal", "__sysv_signal":
		return jit.Host2(setHandler), true
	case "sigaction":
		return jit.Host3(setAction), true
	}
	if err := whyRefused(name); err != nil {
		return jit.Host0(func(*jit.Thread) (jit.Void, error) { return jit.Void{}, err }), true
	}
	return jit.Host{}, false
}

// whyRefused returns the error for a call of a function. Many programs name these and never call them, so linking succeeds.
func whyRefused(name string) error {
	var why string
	switch name {
	case "pthread_create", "thrd_create", "clone", "_ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE":
		why = "compiled code runs only on the engine's threads"
	case "pthread_exit", "thrd_exit":
		why = "the system thread is Go's"
	case "makecontext", "sigaltstack":
		why = "the engine and Go choose the stacks"
	case "fork", "vfork", "_Fork", "daemon", "forkpty":
		why = "Go's runtime does not survive in a copy of the process"
	case "on_exit", "at_quick_exit", "quick_exit":
		why = "only exit, _exit and atexit are"
	default:
		if throws(name) {
			return fmt.Errorf("%w, and @%s throws one", ErrException, name)
		}
		return nil
	}
	return fmt.Errorf("@%s is %w: %s", name, ErrRefused, why)
}

// startsUnwinding reports whether a function is what a throw expression calls.
func startsUnwinding(name string) bool {
	return name == "__cxa_throw" || name == "_Unwind_RaiseException" || name == "_Unwind_ForcedUnwind"
}

// throws reports whether a function does nothing but throw. The error paths of C++'s containers name such functions.
func throws(name string) bool {
	switch name {
	case "__cxa_rethrow", "__cxa_bad_cast", "__cxa_bad_typeid", "__cxa_throw_bad_array_new_length", "_Unwind_Resume", "_Unwind_Resume_or_Rethrow":
		return true
	}
	unqualified := strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(name, "_ZSt"), "_ZNSt3__1"), "0123456789")
	return unqualified != name && (strings.HasPrefix(unqualified, "__throw_") || strings.HasPrefix(unqualified, "rethrow_exception"))
}

// bypassesStdout reports whether a function may write to standard output without passing through C's buffer.
func bypassesStdout(name string) bool {
	switch name {
	case "write", "writev", "dprintf", "vdprintf", "__dprintf_chk", "syscall", "system", "popen", "posix_spawn", "posix_spawnp":
		return true
	}
	return false
}
