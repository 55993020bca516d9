package jit

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
	"github.com/stillpoint/stillpoint/isel"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A Cause says why a frame was handed to the [DeoptHandler], and so where its work goes on.
type Cause uint8

// The causes.
const (
	AtGuard     Cause = iota // A guard failed, or the code reached llvm.experimental.deoptimize. Frame.Args are its arguments.
	AfterReturn              // The function is invalid, and the frame's call has returned. Frame.Args are its result.
	AfterThrow               // The function is invalid, and the frame's invoke has caught Frame.Args[0].
)

// Invalidate sets the variable that the function's "deopt-when" attribute names. From then on its frames, and those of any other function that
// names it, deoptimise when a call with deopt state comes back to them, and at each guard of true. That holds wherever they were inlined.
func (f *Function) Invalidate() error {
	if err := f.Err(); err != nil {
		return err
	}
	return f.engine.locked(func() error {
		if err := f.Err(); err != nil {
			return err
		}
		m, variable := f.symbol.module, (*ssa.Symbol)(nil)
		if f.symbol.source != nil {
			variable, _ = statepoint.InvalidatorOf(m.source, f.symbol.source)
		}
		if variable == nil {
			return fmt.Errorf("@%s cannot be invalidated, since it has no %q attribute that names a variable", f.symbol.name, statepoint.AttrDeoptWhen)
		}
		linked, err := m.target(variable.ID)
		if err != nil {
			return err
		}
		if !statepoint.CanInvalidate(linked.source) {
			return fmt.Errorf("@%s cannot be invalidated, since no module defines @%s as an i32 variable", f.symbol.name, variable.Name)
		}
		atomic.StoreUint32((*uint32)(unsafe.Add(nil, linked.address)), 1)
		return nil
	})
}

// A DeoptHandler finishes the work of a function that reached llvm.experimental.deoptimize, failed a guard or was
// invalidated. It gets that function's frame, and returns its result, one Value for each scalar. A reference there is
// Ref plus Bits, so with no Ref it is a tagged value. Otherwise it is like a [Host]. Many threads may call it at once.
type DeoptHandler func(t *Thread, frame Frame) ([]Value, error)

// OnDeoptimize sets the engine's handler. With none, code that deoptimises fails with [ErrNoDeoptHandler].
func (e *Engine) OnDeoptimize(handler DeoptHandler) {
	if e == nil {
		return
	}
	e.deopt.Store(&handler)
}

func (o *owner) Deoptimize(f thread.Frame) error {
	t, handler, outer := o.thread(), o.engine.deopt.Load(), len(o.locals)
	if handler == nil || *handler == nil {
		return ErrNoDeoptHandler
	}
	return t.endHost(outer, t.deoptimize(&f, *handler))
}

func (t *Thread) deoptimize(f *thread.Frame, handler DeoptHandler) error {
	var room [4]Frame
	var unmade []unmadeState
	code, frame := f.Code.Owner.(*loadedCode), appendFrames(room[:0], f, t.readState(f, &unmade))[0]
	origin := code.innermostAt(frame.PC)
	own, err := signatureOf(origin.Module, origin.Symbol, t.engine.compiler.Features)
	if err != nil {
		return err
	}
	t.readHandover(&frame, code, f.PC())
	if err := t.makeObjects(unmade); err != nil { // Not before the arguments are roots.
		return err
	}
	depth := t.runtime.Depth()
	t.leave()
	values, err := handler(t, frame)
	if t.runtime.Depth() != depth {
		return thread.Strayed
	}
	t.runtime.Enter()
	if err != nil {
		return t.raise(err)
	}
	if err := t.engine.failure(); err != nil {
		return err
	}
	if !slices.EqualFunc(values, own.results, Value.suits) {
		return fmt.Errorf("%w: the deoptimisation handler's result does not suit @%s, which is %v", ErrSignature, frame.Function, own)
	}
	t.runtime.FillVectors(own.vectorBytes) // A float goes that way too, if a parameter is a vector.
	for i, w := range own.results {
		bits := values[i].Bits
		if w.typ == ssa.Ref {
			if bits, err = t.referenceOf(values[i]); err != nil {
				return err
			}
			w.typ = ssa.Ptr
		}
		if err := t.sendWord(&w, unsafe.Pointer(&bits), fileOf(t.runtime.Exit())); err != nil {
			return err
		}
	}
	return nil
}

func (v Value) suits(w word) bool {
	if v.Kind == stackmap.Reference || v.Kind == stackmap.Derived {
		return w.typ == ssa.Ref
	}
	return v.Ref.IsNull() && w.typ != ssa.Ref && w.typ.IsFloat() == (v.Kind == stackmap.Float)
}

func (t *Thread) referenceOf(v Value) (uint64, error) {
	raw, err := t.raw(v.Ref)
	if err == nil && v.Bits != 0 {
		raw, err = t.runtime.Mutator.Derive(raw, int64(v.Bits))
	}
	return uint64(raw), err
}

// readHandover adds to a frame what only its call of the handler says.
func (t *Thread) readHandover(frame *Frame, code *loadedCode, returnAddress uintptr) {
	i, found := slices.BinarySearchFunc(code.Handovers, uint32(returnAddress-code.Address), func(h isel.Handover, offset uint32) int {
		return cmp.Compare(h.Offset, offset)
	})
	if !found {
		return
	}
	if code.Handovers[i].AfterReturn {
		frame.Cause = AfterReturn
	} else if code.Handovers[i].AfterThrow {
		frame.Cause = AfterThrow
	}
	places := abi.Machine.Assign(&abi.C.Args)
	for _, typ := range code.Handovers[i].Args {
		at := places.Next(abi.ClassOf(typ), int32(typ.Bytes()))
		value := Value{Kind: stackmap.Integer, Bits: t.bitsAt(at.Place, indexOf(at), fileOf(t.runtime.Exit()))}
		switch {
		case typ == ssa.Ref:
			value = t.valueOfRef(value.Bits, value.Bits)
		case typ.IsFloat():
			value.Kind = stackmap.Float
			fallthrough
		default:
			value.Bits = ssa.Int(typ.Bits()).ZeroExtend(int64(value.Bits))
		}
		frame.Args = append(frame.Args, value)
	}
}
