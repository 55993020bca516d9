package jit

import (
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/ir"
)

// A symbol is what a name stands for in an engine: something that a module defines, a host function, or an address.
type symbol struct {
	name    string
	address uintptr // What programs see. It never changes.
	entry   uintptr // Where a 32-bit call can go: the address, or a jump to it.
	module  *Module
	source  *ir.Symbol // In module.
	host    *host
	code    *loadedCode // Nil until it is compiled.
	// A function that is weak or lazy has a stub at its address, which jumps to what this word holds.
	jump        *atomic.Uint64
	replacement *symbol
}

// signature returns false for a variable, and for an address, whose type nobody knows.
func (s *symbol) signature() (_ signature, known bool, _ error) {
	switch {
	case s.host != nil:
		return s.host.signature, true, nil
	case s.source == nil || s.source.Kind != ir.FunctionSymbol:
		return signature{}, false, nil
	}
	own, err := signatureOf(s.module.source, s.source)
	return own, err == nil, err
}

// accepts checks that s may be called with a signature.
func (s *symbol) accepts(call signature) error {
	own, known, err := s.signature()
	switch {
	case s.source != nil && s.source.Kind != ir.FunctionSymbol:
		return fmt.Errorf("%w: @%s is a variable", ErrSignature, s.name)
	case known && !own.accepts(call):
		return fmt.Errorf("%w: @%s is %v, not %v", ErrSignature, s.name, own, call)
	}
	return err
}

// A Function is a function of an engine: compiled, a host's, or one at an address. If it
// was not found, every use of it gives the error that Err does. It is safe for concurrent use.
type Function struct {
	engine *Engine
	symbol *symbol
	err    error
}

func (e *Engine) function(name string, s *symbol) *Function {
	if s == nil || s.source != nil && s.source.Kind != ir.FunctionSymbol {
		return &Function{err: fmt.Errorf("%w: there is no function @%s", ErrUndefined, name)}
	}
	return &Function{engine: e, symbol: s}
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
	case f.symbol.module != nil && f.symbol.module.freed.Load():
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
// generated code may call it, and only until the function's module is freed.
func (f *Function) Address() uintptr {
	if f.Err() != nil {
		return 0
	}
	return f.symbol.address
}

// Code returns the function's own machine code and stack maps, or nil if it has none, or none yet.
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
// finish in the old code. f must have weak linkage, which keeps its callers from inlining it or relying
// on what it does. The replacement's code stays loaded until it is replaced in turn, or f is freed.
func (f *Function) Replace(with *Function) error {
	if err := f.Err(); err != nil {
		return err
	}
	return f.engine.change(func() error {
		if err := errors.Join(f.Err(), with.usableIn(f.engine)); err != nil {
			return err
		}
		old := f.symbol
		if old.source == nil || !old.source.Linkage.IsReplaceable() {
			return fmt.Errorf("@%s cannot be replaced, since its linkage is not weak", old.name)
		}
		for s := with.symbol; s != nil; s = s.replacement {
			if s == old {
				return fmt.Errorf("@%s would be replaced by itself", old.name)
			}
		}
		own, _, err := old.signature()
		if err == nil {
			err = with.symbol.accepts(own)
		}
		if err != nil {
			return err
		}
		old.module.use(with.symbol, 1)
		old.module.use(old.replacement, -1)
		old.replacement = with.symbol
		old.jump.Store(uint64(with.symbol.entry))
		return nil
	})
}
