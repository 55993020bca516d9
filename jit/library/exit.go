package library

import (
	"fmt"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
)

// An ExitError says that the program called exit, which ends only the call from Go. Its exit handlers have run.
type ExitError struct {
	Status int
	// Immediate says that it was _exit, so no handler ran, and C would run no destructor either.
	Immediate bool
}

func (e *ExitError) Error() string { return fmt.Sprintf("the program exited with status %d", e.Status) }

type exitHandler struct{ function, argument uintptr }

func (e *Engine) atExit(_ *jit.Thread, function, argument uintptr) (int32, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.handlers = append(e.handlers, exitHandler{function, argument})
	return 0, nil
}

func (e *Engine) exit(t *jit.Thread, status int32) (jit.Void, error) {
	if err := e.RunExitHandlers(t); err != nil {
		return jit.Void{}, err
	}
	return jit.Void{}, &ExitError{Status: int(status)}
}

func exitAtOnce(_ *jit.Thread, status int32) (jit.Void, error) {
	return jit.Void{}, &ExitError{Status: int(status), Immediate: true}
}

// RunExitHandlers calls, newest first and once each, what programs have given to atexit, and so the
// destructors of C++'s static objects. It stops at the first that fails. Their modules must still be loaded.
func (e *Engine) RunExitHandlers(t *jit.Thread) error {
	for {
		handler, caller, err := e.takeHandler()
		if caller == nil {
			return err
		}
		if _, err := caller.Call(t, uint64(handler.function), uint64(handler.argument)); err != nil {
			return err
		}
	}
}

// takeHandler returns no caller if no handler is left.
func (e *Engine) takeHandler() (_ exitHandler, caller *jit.Function, _ error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	last := len(e.handlers) - 1
	if last < 0 {
		return exitHandler{}, nil, nil
	}
	if e.caller == nil {
		const name = "library.call_exit_handler"
		m := ir.NewModule("exit")
		b := m.Define(name, ir.Void, ir.Ptr, ir.Ptr)
		b.CallIndirect(m.Types.Func(ir.Void, ir.Ptr), b.Param(0), b.Param(1))
		b.Return()
		module, err := e.Load(m)
		if err != nil {
			return exitHandler{}, nil, err
		}
		e.caller = module.Function(name)
	}
	handler := e.handlers[last]
	e.handlers = e.handlers[:last]
	return handler, e.caller, nil
}
