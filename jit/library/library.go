// Package library links modules against shared C libraries, with no cgo. Importing it makes a program load glibc as it starts.
//
// Generated code calls C directly, and C may call it back on the same stack. Go's scheduler and collector
// never wait for such a call, but the engine's own collections and Close do, unless it has a "gc-transition" bundle.
// Each call from Go stays on one system thread, so errno holds throughout. docs/libraries.md has the rest.
package library

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/jit"
)

// The ways in which linking or running fails here, besides an [ExitError].
var (
	// ErrAborted says that C raised SIGABRT, as abort and a failed assertion do.
	ErrAborted = thread.ErrAborted
	// ErrOffStack says that C called compiled code from a signal handler or a thread of its own. That code did not run.
	ErrOffStack = thread.ErrOffStack
	// ErrException says that a module would throw a C++ exception, or otherwise unwind as C++ does.
	ErrException = errors.New("no C++ exception can pass through compiled code")
	// ErrRefused says that a program called a function that cannot work within a Go process, such as fork.
	ErrRefused = errors.New("not supported")
)

// An Engine is a [jit.Engine] in which a declaration that nothing else defines is looked for in some libraries. It is safe for concurrent use.
type Engine struct {
	*jit.Engine
	handles []handle

	// flushes says that a module may write to standard output past C's buffer.
	flushes atomic.Bool

	mutex    sync.Mutex // Guards the rest.
	handlers []exitHandler
	caller   *jit.Function // Of exit handlers, once one has to run.
}

// New opens libraries, such as "libm.so.6" or "./libmine.so", and returns an engine that searches them in that order, each
// with those that it depends on. The libraries stay open for as long as the process runs. The engine must be closed.
func New(config jit.Config, libraries ...string) (*Engine, error) {
	e := new(Engine)
	for _, name := range libraries {
		if name == "" || strings.ContainsRune(name, 0) {
			return nil, fmt.Errorf("%q is not the name of a library", name)
		}
		opened, err := open(name)
		if err != nil {
			return nil, fmt.Errorf("opening a library: %w", err)
		}
		e.handles = append(e.handles, opened)
	}
	var err error
	if e.Engine, err = jit.New(config); err != nil {
		return nil, err
	}
	if err := private.Of(e.Engine).LinkWithC(e.find); err != nil {
		return nil, errors.Join(err, e.Close())
	}
	return e, nil
}

// Lookup returns the address of a symbol in the libraries, or zero.
func (e *Engine) Lookup(name string) uintptr {
	if e == nil || strings.ContainsRune(name, 0) {
		return 0
	}
	for _, library := range e.handles {
		if address := library.lookup(name); address != 0 {
			return address
		}
	}
	return 0
}

// Err returns [ErrOffStack] from when a callback is refused until a call fails for that. None may ever
// do so, if the program waits in C for what the callback should have done.
func (e *Engine) Err() error {
	if private.Of(e.Engine).IsOffStack() {
		return ErrOffStack
	}
	return nil
}

// A finding is what a declaration is linked to, as package jit defines it.
type finding = struct {
	Address uintptr
	StandIn jit.Host
	Locate  func() uintptr
}

func (e *Engine) find(name string, isVariable bool) (finding, error) {
	if isVariable {
		return e.findVariable(name), nil
	}
	if startsUnwinding(name) {
		return finding{}, fmt.Errorf("%w, and @%s would throw one", ErrException, name)
	}
	if standIn, ok := e.standIn(name); ok {
		return finding{StandIn: standIn}, nil
	}
	if bypassesStdout(name) {
		e.flushes.Store(true)
	}
	return finding{Address: e.Lookup(name)}, nil
}

func (e *Engine) findVariable(name string) finding {
	if name == "__dso_handle" { // A linker makes it. Only its address matters.
		return finding{Address: dsoHandle()}
	}
	if e.Lookup(name) == 0 {
		return finding{}
	}
	// If the process has its own copy, such as of environ, the library uses that one too.
	locate := func() uintptr { return e.Lookup(name) }
	if everywhere.lookup(name) != 0 {
		locate = func() uintptr { return everywhere.lookup(name) }
	}
	if address := locate(); isInFile(address) {
		return finding{Address: address}
	}
	return finding{Locate: locate}
}
