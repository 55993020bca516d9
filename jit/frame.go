package jit

import (
	"cmp"
	"fmt"
	"slices"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/spell"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/isel"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A Frame describes one call of generated code, which may have been inlined.
// But for the references in it, which belong to their thread, it is safe for concurrent use.
type Frame struct {
	Function string
	File     string // With Line, if the IR has a debug location.
	Line     int
	PC       uintptr // Within the instruction that is running.
	// ID and Deopt are the "statepoint-id" and the "deopt" bundle of the call that the frame is making.
	ID    uint64
	Deopt []Value
	// Args are the arguments of the guard or of llvm.experimental.deoptimize, one for each scalar. Only the handler's frame has them.
	Args []Value
}

// String returns "@function (file:line)".
func (f Frame) String() string {
	if f.Line == 0 {
		return spellSymbol(f.Function)
	}
	return fmt.Sprintf("%s (%s:%d)", spellSymbol(f.Function), f.File, f.Line)
}

// A Value is a scalar whose type is known only at run time.
type Value struct {
	Kind stackmap.ValueKind
	// Bits are an integer's, zero-extended, a float's or a raw pointer's. For a reference or a derived pointer they are its offset from Ref.
	Bits uint64
	// Ref is a reference, or a derived pointer's base.
	Ref Ref
}

// Frames returns the thread's frames, innermost first, to a host function or
// a deoptimisation handler. Their references belong to the current scope.
func (t *Thread) Frames() ([]Frame, error) {
	if err := t.enter(); err != nil {
		return nil, err
	}
	defer t.leave()
	var frames []Frame
	var inner *loadedCode
	for f := range t.runtime.Frames() {
		if !inner.hides() {
			frames = t.appendFrames(frames, f)
		}
		inner = f.Code.Owner.(*loadedCode)
	}
	return frames, nil
}

// appendFrames shares out a record's deopt state, in which that of the outermost call comes first.
func (t *Thread) appendFrames(frames []Frame, f *thread.Frame) []Frame {
	code, pc, state := f.Code.Owner.(*loadedCode), f.PC()-1, t.readState(f)
	inherited := 0
	for call := range code.callsAt(pc) {
		inherited += int(call.Deopt)
	}
	first := len(frames)
	for call := range code.callsAt(pc) {
		frame, start := code.frameOf(call, pc), len(state)-int(call.Deopt)
		frame.ID = call.ID
		if len(frames) == first {
			frame.ID, start = f.Record.ID, inherited
		}
		if start >= 0 && start < len(state) {
			frame.Deopt, state = state[start:], state[:start:start]
		}
		frames = append(frames, frame)
	}
	return frames
}

func (t *Thread) readState(f *thread.Frame) (state []Value) {
	code := f.Code.Owner.(*loadedCode)
	pairs := code.Maps.PairsOf(f.Record)
	for _, l := range code.Maps.DeoptOf(f.Record) {
		value := Value{Kind: l.Value, Bits: f.Read(l)}
		switch l.Value {
		case stackmap.Reference, stackmap.Derived:
			value = t.valueOfRef(value.Bits, f.Read(baseOf(l, pairs)))
		default:
			value.Bits = ssa.Int(8 * int(l.Size)).ZeroExtend(int64(value.Bits))
		}
		state = append(state, value)
	}
	return state
}

// valueOfRef is given a pointer, and the reference that it moves with.
func (t *Thread) valueOfRef(pointer, with uint64) Value {
	base := t.engine.heap.Layout.Base(gc.Ref(with))
	value := Value{Kind: stackmap.Reference, Bits: pointer - uint64(base), Ref: t.hold(base)}
	if value.Bits != 0 {
		value.Kind = stackmap.Derived
	}
	return value
}

// readArgs returns those of a call of the deoptimisation handler.
func (t *Thread) readArgs(code *loadedCode, returnAddress uintptr) (args []Value) {
	i, found := slices.BinarySearchFunc(code.Handovers, uint32(returnAddress-code.Address), func(h isel.Handover, offset uint32) int {
		return cmp.Compare(h.Offset, offset)
	})
	if !found {
		return nil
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
		args = append(args, value)
	}
	return args
}

func baseOf(l stackmap.Location, pairs []stackmap.Pair) stackmap.Location {
	for i := 0; i < len(pairs) && l.Value == stackmap.Derived; i++ {
		if pairs[i].Derived == l {
			return pairs[i].Base
		}
	}
	return l
}

// A DeoptHandler finishes the work of a function that reached llvm.experimental.deoptimize or failed a
// guard. It gets that function's frame, and returns its result, one Value for each scalar. A reference there is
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
	code, frame := f.Code.Owner.(*loadedCode), t.appendFrames(room[:0], f)[0]
	own, err := signatureOf(code.module.source, code.Module.Lookup(frame.Function), t.engine.compiler.Features)
	if err != nil {
		return err
	}
	frame.Args = t.readArgs(code, f.PC())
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

func spellSymbol(name string) string { return string(spell.Global([]byte("@"), name)) }
