package jit

// Words move between Go values and a call's places only in managed state,
// so that a reference is never anywhere but in a root when objects may move.

import (
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A registerFile is thread.Registers as one array.
type registerFile [2 * firstFloat]uint64

const firstFloat = 16

var _ [unsafe.Sizeof(registerFile{})]struct{} = [unsafe.Sizeof(thread.Registers{})]struct{}{}

func fileOf(registers *thread.Registers) *registerFile {
	return (*registerFile)(unsafe.Pointer(registers))
}

// indexOf returns the index of a location in a registerFile, among the stack words, or among the overflow words.
func indexOf(at target.Location) uint32 {
	switch at.Place {
	case target.OnStack:
		return uint32(at.Offset / 8)
	case target.InContext:
		return uint32((at.Offset - abi.Overflow) / 8)
	}
	r := stackmap.Register(abi.Machine.DWARF(at.Reg))
	if r >= stackmap.XMM0 {
		return firstFloat + uint32(r-stackmap.XMM0)
	}
	return uint32(r)
}

// send puts Go values in their places.
func (t *Thread) send(words []word, values unsafe.Pointer, registers *registerFile) (err error) {
	for i := 0; i < len(words) && err == nil; i++ {
		err = t.sendWord(&words[i], unsafe.Add(values, words[i].offset), registers)
	}
	return err
}

func (t *Thread) sendWord(w *word, value unsafe.Pointer, registers *registerFile) error {
	var bits uint64
	switch w.typ {
	case ssa.Ref:
		raw, err := t.raw(*(*Ref)(value))
		if err != nil {
			return err
		}
		bits = uint64(raw)
	case ssa.I1:
		bits = uint64(*(*uint8)(value) & 1)
	case ssa.I8:
		bits = uint64(*(*uint8)(value))
	case ssa.I16:
		bits = uint64(*(*uint16)(value))
	case ssa.I32, ssa.F32:
		bits = uint64(*(*uint32)(value))
	default:
		bits = *(*uint64)(value)
	}
	if w.extension == signBits {
		bits = uint64(w.typ.SignExtend(int64(bits)))
	}
	var place *uint64
	switch w.place {
	case target.OnStack:
		t.stackArgs = scratch.Extended(t.stackArgs, int(w.index)+1)
		place = &t.stackArgs[w.index]
	case target.InContext:
		place = &t.runtime.Overflow()[w.index]
	default:
		place = &registers[w.index]
	}
	if w.shift > 0 { // The lanes below it have just been sent.
		bits = *place | bits<<w.shift
	}
	*place = bits
	return nil
}

// fetch makes Go values of what is in their places.
func (t *Thread) fetch(words []word, values unsafe.Pointer, registers *registerFile) {
	for i := range words {
		t.fetchWord(&words[i], unsafe.Add(values, words[i].offset), registers)
	}
}

func (t *Thread) bitsAt(place target.Place, index uint32, registers *registerFile) uint64 {
	switch place {
	case target.OnStack:
		return t.runtime.StackArg(int(index))
	case target.InContext:
		return t.runtime.Overflow()[index]
	}
	return registers[index]
}

func (t *Thread) fetchWord(w *word, value unsafe.Pointer, registers *registerFile) {
	bits := t.bitsAt(w.place, w.index, registers) >> w.shift
	switch w.typ {
	case ssa.Ref:
		*(*Ref)(value) = t.hold(gc.Ref(bits))
	case ssa.I1:
		*(*uint8)(value) = uint8(bits & 1)
	case ssa.I8:
		*(*uint8)(value) = uint8(bits)
	case ssa.I16:
		*(*uint16)(value) = uint16(bits)
	case ssa.I32, ssa.F32:
		*(*uint32)(value) = uint32(bits)
	default:
		*(*uint64)(value) = bits
	}
}
