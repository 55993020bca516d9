package jit

import (
	"errors"
	"fmt"
	"reflect"
	"unsafe"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/runtime/thread"
)

// A binding is a function with the layout of the Go values that a call passes.
type binding struct {
	Function
	signature
}

func bind[Args, Result any](f *Function) (*binding, error) {
	return f.bind(reflect.TypeFor[Args](), reflect.TypeFor[Result]())
}

func (f *Function) bind(args, result reflect.Type) (*binding, error) {
	own, err := f.signature()
	if err != nil {
		return nil, err
	}
	given, err := goSignature(args, result)
	if err != nil {
		return nil, err
	}
	if !given.adopt(own) {
		return nil, fmt.Errorf("%w: @%s is %v, not %v", ErrSignature, f.symbol.name, own, given)
	}
	return &binding{*f, given}, nil
}

func (f *Function) signature() (signature, error) {
	if err := f.Err(); err != nil {
		return signature{}, err
	}
	own, known, err := f.symbol.signature()
	if err == nil && !known {
		err = fmt.Errorf("%w: @%s is only an address, which generated code must call", ErrSignature, f.symbol.name)
	}
	return own, err
}

// Call runs the function with no Go types: each scalar of its arguments and results is a word of bits,
// as math.Float64bits gives them for a double. It allocates, and the only reference that it passes is null.
func (f *Function) Call(t *Thread, args ...uint64) ([]uint64, error) {
	own, err := f.signature()
	if err != nil {
		return nil, err
	}
	if len(args) != len(own.params) {
		return nil, fmt.Errorf("%w: @%s is %v, and was given %d arguments", ErrSignature, f.symbol.name, own, len(args))
	}
	for i, w := range own.params {
		if w.typ == ir.Ref && args[i] != 0 {
			return nil, fmt.Errorf("%w: a reference must be passed as a Ref", ErrSignature)
		}
	}
	results := make([]uint64, len(own.results))
	b := binding{*f, signature{asBits(own.params), asBits(own.results)}}
	if err := t.call(&b, unsafe.Pointer(unsafe.SliceData(args)), unsafe.Pointer(unsafe.SliceData(results))); err != nil {
		return nil, err
	}
	return results, nil
}

// asBits lays words out as a []uint64.
func asBits(words []word) []word {
	laid := make([]word, len(words))
	for i, w := range words {
		if w.offset = 8 * uint32(i); w.typ == ir.Ref {
			w.typ = ir.Ptr
		}
		laid[i] = w
	}
	return laid
}

func (t *Thread) call(b *binding, args, result unsafe.Pointer) error {
	if err := t.enter(); err != nil {
		return err
	}
	// In managed state, a module that is not freed yet will be seen to have a frame.
	var err error
	registers := fileOf(t.runtime.Transfer())
	if b == nil || b.engine != t.engine || t.accessing || t.cancellable && t.ctx.Err() != nil ||
		b.symbol.module != nil && b.symbol.module.freed.Load() {
		err = t.refusal(b)
	} else if t.stackArgs = t.stackArgs[:0]; len(b.params) > 0 {
		err = t.send(b.params, args, registers)
	}
	if err == nil {
		if err = t.runtime.Call(b.symbol.address, t.stackArgs); err == nil {
			t.fetch(b.results, result, registers)
		} else {
			err = t.describe(err.(*thread.Failure)) //nolint:errorlint // Call promises it.
		}
	}
	t.finish()
	return err
}

func (t *Thread) refusal(b *binding) error {
	switch {
	case b == nil:
		return fmt.Errorf("%w: the function was never bound", ErrUndefined)
	case t.accessing:
		return errors.New("generated code cannot be called during Access")
	}
	if err := b.usableIn(t.engine); err != nil {
		return err
	}
	return &Error{Err: t.ctx.Err()}
}

func (t *Thread) describe(failure *thread.Failure) error {
	if inner, ok := failure.Cause.(*Error); ok { //nolint:errorlint // Passed on as it is, its trace has these frames too.
		return inner
	}
	err := &Error{Err: failure.Cause, Trace: t.engine.trace(failure.Trace)}
	if failure.Cause == ErrThrown { //nolint:errorlint // One that a host function wrapped threw nothing.
		err.Thrown = t.hold(t.runtime.Exception)
	}
	return err
}
