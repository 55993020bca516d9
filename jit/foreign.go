package jit

// This file is the engine's side of package library: symbols that are found on demand, and addresses that C may call.

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

// A finder says what stands for a declaration that nothing in the engine defines. Its error is for the
// modules that use the symbol. It runs under the engine's mutex.
type finder = func(name string, isVariable bool) (finding, error)

// A finding has at most one field set.
type finding = struct {
	Address uintptr
	StandIn Host           // It suits any declared type.
	Locate  func() uintptr // Of a thread-local variable: where the calling system thread has it.
}

// libraries are what an engine has found outside itself. They stay until it closes.
type libraries struct {
	find   finder
	found  map[string]*symbol
	locals atomic.Pointer[[]libraryLocal] // Nil if there are none.
}

// A libraryLocal is a library's thread-local variable, and the thread-local word of ours that leads to it.
type libraryLocal struct {
	word   uintptr
	locate func() uintptr
}

// A refusalError is a finder's, and counts only if the symbol is used.
type refusalError struct{ error }

func (e refusalError) Unwrap() error { return e.error }

// linkWithC must come before the engine's first thread or module.
func (e *Engine) linkWithC(find finder) error {
	return e.locked(func() error {
		e.libraries = &libraries{find: find, found: map[string]*symbol{}}
		return e.world.Host()
	})
}

func (e *Engine) isOffStack() (is bool) {
	_ = e.locked(func() error { // A closed engine has nothing to report.
		is = e.world.IsOffStack()
		return nil
	})
	return is
}

// fromLibrary returns nil if the libraries have nothing for a declaration.
func (e *Engine) fromLibrary(m *ssa.Module, s *ssa.Symbol) (*symbol, error) {
	if e.libraries == nil || s.Name == e.compiler.Heap.Allocator.Name {
		return nil, nil
	}
	found, err := e.librarySymbol(s.Name, s.Kind == ssa.VariableSymbol)
	if err != nil {
		return nil, refusalError{errorAt(m, s, err)}
	}
	return found, nil
}

func (e *Engine) librarySymbol(name string, isVariable bool) (*symbol, error) {
	if found := e.libraries.found[name]; found != nil {
		return found, nil
	}
	what, err := e.libraries.find(name, isVariable)
	if err != nil || what.Address == 0 && what.StandIn.serve == nil && what.Locate == nil {
		return nil, err
	}
	found, err := e.holdSymbol(func(m *Module) (*symbol, error) {
		switch {
		case what.Address != 0:
			return m.foreignSymbol(name, what.Address)
		case what.Locate != nil:
			return m.libraryLocalSymbol(name, what.Locate)
		}
		return m.hostSymbol(name, what.StandIn)
	})
	if err == nil {
		found.standsIn, found.host = found.host != nil, nil
		e.libraries.found[name] = found
	}
	return found, err
}

func (m *Module) libraryLocalSymbol(name string, locate func() uintptr) (*symbol, error) {
	e := m.engine
	word, err := m.own(e.world.Arena.Local(8, 8))
	if err == nil {
		err = e.threadLocals.add(m, []threadLocal{{&storage{Block: word}, true}})
	}
	if err != nil {
		return nil, err
	}
	locals := []libraryLocal{{word.Address, locate}}
	if older := e.libraries.locals.Load(); older != nil {
		locals = append(locals, *older...)
	}
	e.libraries.locals.Store(&locals)
	tag := int64(abi.LocalInLibrary)
	return &symbol{name: name, address: word.Address | uintptr(tag), module: m, isLibraryLocal: true}, nil
}

// callWithC is [thread.Thread.Call] in an engine with libraries, whose thread-local variables depend on the system thread.
func (t *Thread) callWithC(function uintptr) error {
	if locals := t.engine.libraries.locals.Load(); locals != nil {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		for _, l := range *locals {
			t.engine.threadLocals.store(t, l.word, l.locate())
		}
	}
	return t.runtime.Call(function, t.stackArgs)
}

// routine returns where the module's code calls r: in a library, if that has it and is the better choice.
func (m *Module) routine(r abi.Routine) (uintptr, error) {
	e := m.engine
	if e.libraries != nil && m.prefersLibrary(r) {
		found, err := e.librarySymbol(r.String(), false)
		if err != nil {
			return 0, err
		}
		if found != nil {
			return found.entry, nil
		}
	}
	return e.routine(r)
}

func (m *Module) prefersLibrary(r abi.Routine) bool {
	if r != abi.Memmove && r != abi.Memset {
		return r.IsMaths() && r != abi.Fmod // A program expects libm's roundings. Fmod has none, and ours is quicker.
	}
	if m.needsWholeWords == nil {
		m.needsWholeWords = new(slices.ContainsFunc(m.source.Symbols, needsWholeWords))
	}
	return !*m.needsWholeWords // C's are quicker, but may copy a byte at a time.
}

// needsWholeWords reports whether a symbol is an element-atomic intrinsic, or a function that handles references.
func needsWholeWords(s *ssa.Symbol) bool {
	if s.Body == nil {
		return strings.HasSuffix(string(s.Intrinsic), ".atomic") || strings.HasPrefix(s.Name, "__llvm_")
	}
	return slices.ContainsFunc(s.Body.Insts, func(in ssa.Inst) bool { return s.Body.Module.Types.HoldsRef(in.Type) })
}

func isRefusal(err error) bool { return errors.As(err, new(refusalError)) }

// variadicCallbackBytes is how much of C's variadic arguments a callback may read from the stack.
const variadicCallbackBytes = 1024

// pointer returns the address of s as programs see it. Where C might call that, it is a callback stub. The engine's mutex must be held.
func (s *symbol) pointer() (uintptr, error) {
	isC := s.standsIn || s.isFunction() && (s.source == nil || s.source.Conv == ssa.ConvC)
	if !isC || s.module.engine.libraries == nil {
		return s.address, nil
	}
	if s.callback != 0 {
		return s.callback, nil
	}
	own, _, err := s.signature()
	if err != nil {
		return 0, err
	}
	stackBytes, align := uint32(0), 1
	for _, w := range own.params {
		if w.place == target.OnStack {
			stackBytes = max(stackBytes, 8*(w.index+1))
		}
	}
	if s.source != nil {
		align = max(align, int(s.source.Align))
		if s.module.source.Types.Shape(s.source.Type).Variadic {
			stackBytes += variadicCallbackBytes
		}
	}
	world := s.module.engine.world
	stub, err := s.module.own(world.Arena.Code(thread.CallbackStubBytes, align))
	if err != nil {
		return 0, err
	}
	world.WriteCallbackStub(stub.Bytes, stub.Address, s.address, stackBytes)
	s.callback = stub.Address
	return s.callback, nil
}
