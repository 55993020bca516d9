package jit

import (
	"errors"
	"fmt"
	"reflect"
	"sync/atomic"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A binding is a function with the layout of the Go values that a call passes.
type binding struct {
	*Function
	signature
	engine   *Engine
	address  uintptr
	fewWords bool
	gone     *atomic.Bool // Whether its module is barred, or with none its engine closed.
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
	b := f.withLayout(given)
	return &b, nil
}

func (f *Function) withLayout(s signature) binding {
	b := binding{f, s, f.engine, f.symbol.ownAddress(), s.hasFewWords() && f.engine.libraries == nil, &f.engine.closed}
	if f.module != nil {
		b.gone = &f.module.barred
	}
	return b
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
		if w.typ == ssa.Ref && args[i] != 0 {
			return nil, fmt.Errorf("%w: a reference must be passed as a Ref", ErrSignature)
		}
	}
	results := make([]uint64, len(own.results))
	b := f.withLayout(signature{params: asBits(own.params), results: asBits(own.results), vectorBytes: own.vectorBytes})
	if err := t.call(&b, unsafe.Pointer(unsafe.SliceData(args)), unsafe.Pointer(unsafe.SliceData(results))); err != nil {
		return nil, err
	}
	return results, nil
}

// asBits lays words out as a []uint64.
func asBits(words []word) []word {
	laid := make([]word, len(words))
	for i, w := range words {
		w.offset = 8 * uint32(i)
		if w.typ == ssa.Ref {
			w.typ = ssa.Ptr
		}
		laid[i] = w
	}
	return laid
}

// call takes a short cut for a signature of a few integers. The sizes are constants, so each instance has one path.
func call[Result, Args any](t *Thread, b *binding, args Args) (result Result, err error) {
	var words fewWords
	if unsafe.Sizeof(args) > unsafe.Sizeof(words) || unsafe.Sizeof(result) > 8 || !t.mayTakeShortCut(b) {
		copied := args
		err = t.call(b, unsafe.Pointer(&copied), unsafe.Pointer(&result))
		return result, err
	}
	*(*Args)(unsafe.Pointer(&words)) = args
	var word uint64
	t.runtime.Enter()
	if t.mayRefuse(b) {
		err = t.refusal(b)
	}
	if err == nil {
		word, err = t.runtime.CallWords(b.address, words[0], words[1], words[2], words[3])
	}
	if err != nil {
		return result, t.endCall(err)
	}
	t.runtime.Leave()
	if t.alert.Load() {
		if err := t.heedAlert(); err != nil {
			return result, &Error{Err: err}
		}
	}
	return *(*Result)(unsafe.Pointer(&word)), nil
}

// mayTakeShortCut is not generic, since Go does not inline Idle into an instance of call that another package makes.
func (t *Thread) mayTakeShortCut(b *binding) bool {
	return t != nil && b != nil && b.fewWords && b.engine == t.callable && t.runtime.Idle()
}

// mayRefuse is asked in managed state, where a module that is not freed yet will be seen to have a frame.
func (t *Thread) mayRefuse(b *binding) bool {
	return b.gone.Load() || t.alert.Load()
}

func (t *Thread) call(b *binding, args, result unsafe.Pointer) error {
	err := t.unavailable()
	switch {
	case err != nil:
		return err
	case b == nil:
		return fmt.Errorf("%w: the function was never bound", ErrUndefined)
	case t.runtime.Accessing():
		return errors.New("generated code cannot be called during Access")
	case b.engine != t.engine:
		return b.usableIn(t.engine)
	}
	t.runtime.Enter()
	if t.mayRefuse(b) {
		if err := t.refusal(b); err != nil {
			return t.endCall(err)
		}
	}
	registers := fileOf(t.runtime.Transfer())
	t.stackArgs = t.stackArgs[:0]
	if err = t.send(b.params, args, registers); err == nil && b.vectorBytes > 0 {
		err = t.runtime.WithVectors(b.vectorBytes, func() error { return t.run(b.address) })
	} else if err == nil {
		err = t.run(b.address)
	}
	if err == nil {
		t.fetch(b.results, result, registers)
	}
	return t.endCall(err)
}

func (t *Thread) run(function uintptr) error {
	if t.engine.libraries != nil {
		return t.callWithC(function)
	}
	return t.runtime.Call(function, t.stackArgs)
}

// endCall leaves managed state.
func (t *Thread) endCall(err error) error {
	if err != nil {
		if err == thread.Strayed { //nolint:errorlint // A signal.
			return &Error{Err: ErrThreadInUse}
		}
		_ = t.engine.failure() // A barrier may have found the heap corrupt.
		err = t.describe(err)
	}
	t.runtime.Leave()
	if t.alert.Load() {
		if late := t.heedAlert(); late != nil && err == nil {
			return &Error{Err: late}
		}
	}
	return err
}

// refusal returns why a call may not start, or nil.
func (t *Thread) refusal(b *binding) error {
	barred := b.gone.Load() // Read first, so that Err knows of any other cause.
	if err := b.Err(); err != nil {
		return err
	}
	if barred {
		return fmt.Errorf("@%s: %w", b.symbol.name, errNotStarted)
	}
	if err := t.interruption(); err != nil {
		return &Error{Err: err}
	}
	return nil
}

func (t *Thread) describe(reason error) error {
	failure, ran := reason.(*thread.Failure) //nolint:errorlint // The runtime does not wrap it.
	if !ran {
		return reason
	}
	if inner, ok := failure.Cause.(*Error); ok { //nolint:errorlint // Passed on as it is, its trace has these frames too.
		return inner
	}
	err := &Error{Err: failure.Cause, Trace: t.engine.trace(failure.Trace)}
	if failure.Cause == ErrThrown { //nolint:errorlint // One that a host function wrapped threw nothing.
		err.Thrown = t.hold(failure.Thrown)
	}
	return err
}
