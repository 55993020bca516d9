package jit

import (
	"fmt"

	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/spell"
	"github.com/stillpoint/stillpoint/internal/ssa"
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
	// Only the frame that the [DeoptHandler] gets has these. Its Cause says what its Args are: one for each scalar.
	Cause Cause
	Args  []Value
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
// As in LLVM, deopt state is only for reading: an object there that nothing else can reach may be a copy.
func (t *Thread) Frames() ([]Frame, error) {
	if err := t.enter(); err != nil {
		return nil, err
	}
	defer t.leave()
	var frames []Frame
	var inner *loadedCode
	var unmade []unmadeState
	for f := range t.runtime.Frames() {
		if !inner.hides() {
			frames = appendFrames(frames, f, t.readState(f, &unmade))
		}
		inner = f.Code.Owner.(*loadedCode)
	}
	if err := t.makeObjects(unmade); err != nil {
		return nil, err
	}
	return frames, nil
}

// appendFrames shares out a record's deopt state, in which that of the outermost call comes first.
func appendFrames(frames []Frame, f *thread.Frame, state []Value) []Frame {
	code, pc := f.Code.Owner.(*loadedCode), f.PC()-1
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

// readState adds to unmade if the state lacks objects, since no walk may allocate.
func (t *Thread) readState(f *thread.Frame, unmade *[]unmadeState) []Value {
	maps := f.Code.Maps
	own, described := maps.DeoptOf(f.Record), maps.UnmadeOf(f.Record)
	state := t.appendValues(t.appendValues(nil, f, own), f, described)
	if len(described) > 0 {
		*unmade = append(*unmade, unmadeState{state, described})
	}
	return state[:len(own):len(own)]
}

func (t *Thread) appendValues(state []Value, f *thread.Frame, locations []stackmap.Location) []Value {
	if len(locations) == 0 {
		return state
	}
	pairs := f.Code.Maps.PairsOf(f.Record)
	for _, l := range locations {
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
	return pointerInto(t.hold(base), pointer-uint64(base))
}

func pointerInto(object Ref, offset uint64) Value {
	if offset != 0 {
		return Value{stackmap.Derived, offset, object}
	}
	return Value{stackmap.Reference, 0, object}
}

func baseOf(l stackmap.Location, pairs []stackmap.Pair) stackmap.Location {
	for i := 0; i < len(pairs) && l.Value == stackmap.Derived; i++ {
		if pairs[i].Derived == l {
			return pairs[i].Base
		}
	}
	return l
}

func spellSymbol(name string) string { return string(spell.Global([]byte("@"), name)) }
