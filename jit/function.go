package jit

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A symbol is what a name stands for in an engine: something that a module defines, a host function, or an address.
type symbol struct {
	name    string
	address uintptr // What programs see, unless it has a callback. It never changes.
	entry   uintptr // Where a 32-bit call can go: the address, or a jump to it.
	module  *Module
	source  *ssa.Symbol // In module.
	host    *host
	code    *loadedCode // Nil until it is compiled.
	storage *storage    // Of a variable.

	callback       uintptr // A stub that C may call too, once something needs its address.
	standsIn       bool    // Whether it is a Go function in the place of a library's, which suits any type.
	isLibraryLocal bool    // Whether it is a library's thread-local variable.

	// A function that is weak, lazy or tiered has a stub at its address, which jumps to what the word jump holds.
	// A weak one has a second at body, by which Go reaches it even while it is overridden.
	jump, bodyJump *atomic.Uint64
	body           uintptr
	start          uintptr // Its code, or the call that compiles that.
	replacement    *symbol // From Function.Replace.
	override       *symbol // A strong definition of its name.
	diverted       uint32  // One while it has either of those. Code that has inlined it reads this before each copy.
	unlinkable     error   // Why its first call could not link it.
	loans          []*loan
}

// route points a function's stubs at what they now stand for.
func (s *symbol) route() {
	own, diverted := s.start, uint32(0)
	if s.replacement != nil || s.override != nil {
		diverted = 1
	}
	atomic.StoreUint32(&s.diverted, diverted)
	if s.replacement != nil {
		own = s.replacement.ownEntry()
	}
	if s.bodyJump != nil {
		s.bodyJump.Store(uint64(own))
	}
	if s.override != nil && s.replacement == nil {
		own = s.override.entry
	}
	s.jump.Store(uint64(own))
}

// ownAddress and ownEntry are address and entry, but for any override.
func (s *symbol) ownAddress() uintptr { return cmp.Or(s.body, s.address) }
func (s *symbol) ownEntry() uintptr   { return cmp.Or(s.body, s.entry) }

// isFunction is false for an address, of which nobody knows.
func (s *symbol) isFunction() bool {
	return s.host != nil || s.source != nil && s.source.Kind == ssa.FunctionSymbol
}

func (s *symbol) hasKnownType() bool { return s.host != nil || s.source != nil }

// signature returns false for a variable, and for an address, whose type nobody knows.
func (s *symbol) signature() (_ signature, known bool, _ error) {
	switch {
	case s.host != nil:
		return s.host.signature, true, nil
	case s.source == nil || s.source.Kind != ssa.FunctionSymbol:
		return signature{}, false, nil
	}
	own, err := signatureOf(s.module.source, s.source, s.module.engine.compiler.Features)
	return own, err == nil, err
}

// accepts checks that s may be called with a signature.
func (s *symbol) accepts(call signature) error {
	own, known, err := s.signature()
	switch {
	case s.source != nil && s.source.Kind != ssa.FunctionSymbol:
		return fmt.Errorf("%w: @%s is a variable", ErrSignature, s.name)
	case known && !own.accepts(call):
		return fmt.Errorf("%w: @%s is %v, not %v", ErrSignature, s.name, own, call)
	}
	return err
}

// calledWith returns the form of s that a call with a signature must reach, having checked that it may.
func (s *symbol) calledWith(call signature) (*symbol, error) {
	form, err := s.suitedTo(call)
	if err != nil {
		return nil, err
	}
	return form, form.accepts(call)
}

// A Function is a function of an engine: compiled, a host's, or one at an address. If it
// was not found, every use of it gives the error that Err does. It is safe for concurrent use.
type Function struct {
	engine *Engine
	symbol *symbol
	module *Module // The one that names it, which is not the symbol's if they merged. Nil if it was defined from Go.
	err    error
}

func (e *Engine) function(name string, s *symbol, m *Module) *Function {
	if s == nil || s.source != nil && s.source.Kind != ssa.FunctionSymbol {
		return &Function{err: fmt.Errorf("%w: there is no function @%s", ErrUndefined, name)}
	}
	return &Function{engine: e, symbol: s, module: m}
}

// Err returns why f cannot be used, if it was not found, its module is freed or its engine closed.
func (f *Function) Err() error {
	switch {
	case f == nil || f.symbol == nil && f.err == nil:
		return ErrUndefined
	case f.err != nil:
		return f.err
	case f.engine.closed.Load():
		return ErrClosed
	case f.module != nil && f.module.freed.Load():
		return fmt.Errorf("@%s: %w", f.symbol.name, ErrFreed)
	}
	return nil
}

func (f *Function) usableIn(e *Engine) error {
	if err := f.Err(); err != nil || f.engine == e {
		return err
	}
	return errOtherEngine
}

// Address returns the function's address, or zero if Err is not nil. Only
// generated code may call it, or in an engine from package library the C that such code calls, and only until the function's module is freed.
// A host function whose address was taken so stays until the engine is closed.
func (f *Function) Address() uintptr {
	if f.Err() != nil {
		return 0
	}
	if f.module == nil && f.symbol.host != nil {
		f.symbol.module.pinned.Store(true)
	}
	defer runtime.KeepAlive(f)
	if f.engine.libraries == nil {
		return f.symbol.address
	}
	var pointer uintptr
	_ = f.engine.locked(func() (err error) { // After a failure it is still zero.
		if err = f.Err(); err == nil {
			pointer, err = f.symbol.pointer()
		}
		return err
	})
	return pointer
}

// Code returns the machine code and stack maps that calls of the function's own body now get, or nil if it has none, or none yet.
func (f *Function) Code() *Code {
	if f.Err() != nil {
		return nil
	}
	f.engine.mutex.Lock()
	defer f.engine.mutex.Unlock()
	if f.symbol.code == nil {
		return nil
	}
	return &f.symbol.code.Code
}

// Replace sends all later calls of f to another function of the same signature, while those in progress
// finish in the old code. f must have weak linkage, which keeps its callers from relying on what it
// does, or inlining it without a test. The replacement's code stays loaded until it is replaced in turn, or f is freed.
// If f merged with an earlier weak function, which its callers therefore call, that is replaced too.
func (f *Function) Replace(with *Function) error {
	if err := f.Err(); err != nil {
		return err
	}
	return f.engine.change(func() error {
		if err := errors.Join(f.Err(), with.usableIn(f.engine)); err != nil {
			return err
		}
		own := f.symbol
		if own.body == 0 {
			return fmt.Errorf("@%s cannot be replaced, since its linkage is not weak", own.name)
		}
		called := own.module.links[own.source.ID].symbol
		if called.body == 0 {
			return fmt.Errorf("@%s cannot be replaced, since it merged with a definition that is not weak", own.name)
		}
		if with.symbol.leadsTo(own) {
			return fmt.Errorf("@%s would be replaced by itself", own.name)
		}
		call, _, err := own.signature()
		if err != nil {
			return err
		}
		replacement, err := with.symbol.calledWith(call)
		if err != nil {
			return err
		}
		own.replace(replacement)
		if called != own && !replacement.leadsTo(called) {
			called.replace(replacement)
		}
		return nil
	})
}

func (s *symbol) leadsTo(other *symbol) bool {
	for s != nil && s != other {
		s = s.replacement
	}
	return s != nil
}

func (s *symbol) replace(with *symbol) {
	s.module.use(with, 1)
	s.module.use(s.replacement, -1)
	s.replacement = with
	s.route()
}
