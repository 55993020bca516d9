package main

import (
	"math"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A value is one word, which generated code gives the type ir.Ref whatever it holds:
//
//	0, 4, 12                 nil, false, true; so zeroed memory is nil, and truth is one comparison
//	address + 1, 2 or 3      a table, a string, a function
//	address                  one of the VM's own objects, which scripts never see
//	high 16 bits not zero    a number, as its bits inverted; no arithmetic makes the NaNs that would clash
//
// In Go, a value that points at an object is stale after the next allocation.
type value gc.Ref

const (
	nilValue   value = 0
	falseValue value = 4
	trueValue  value = 12
)

// A tag is the low bits of a value that points at an object.
type tag int64

const (
	tableTag tag = 1 + iota
	stringTag
	functionTag
)

const (
	numberShift = 48
	numberBits  = 0xFFFF << numberShift
	tagBits     = numberBits | 7
)

// model tells the collector which words to follow. It also gives the count of
// an object's slots the upper half of the header, where it serves as an array's capacity.
var model = gc.Model{SizeBits: 32, RefBits: 32, Tags: gc.Tagging{Bits: tagBits, Mask: numberBits}}

var slotCount = ir.Field{Type: ir.I32, Offset: -4, Class: "header"}

// field describes the i'th word of an object. The tag is part of the offset, so it is never stripped.
func field(of tag, i int64, t ir.Type, class string) ir.Field {
	return ir.Field{Type: t, Offset: i*gc.WordBytes - int64(of), Class: class}
}

// element is the first slot of a plain array, or the only one of a variable's box.
var element = field(0, 0, ir.Ref, "element")

// A function is a closure. Its first two slots hold no heap address, so the collector leaves them alone.
var (
	functionID   = field(functionTag, 0, ir.I64, "id")
	functionCode = field(functionTag, 1, ir.Ptr, "code")
	upvalues     = field(functionTag, functionWords, ir.Ref, "upvalue")
)

const functionWords = 2

func numberValue(x float64) value { return value(^math.Float64bits(x)) }

func (v value) isNumber() bool  { return v&numberBits != 0 }
func (v value) is(t tag) bool   { return v&tagBits == value(t) }
func (v value) isTrue() bool    { return v > falseValue }
func (v value) number() float64 { return math.Float64frombits(^uint64(v)) }

// at returns the address of a field of v's object.
func (v value) at(f ir.Field) gc.Address { return gc.Address(int64(v) + f.Offset) }

// slot returns the i'th slot of a plain array.
func (v value) slot(i int) gc.Slot { return gc.Slot(v) + gc.Slot(i*gc.WordBytes) }

func (v value) typeName() string {
	switch {
	case v == nilValue:
		return "nil"
	case v.isNumber():
		return "number"
	case v.is(tableTag):
		return "table"
	case v.is(stringTag):
		return "string"
	case v.is(functionTag):
		return "function"
	}
	return "boolean"
}

// The same, as generated code.

func (e *emitter) constant(v value) ir.Value  { return e.Pointer(ir.Ref, uint64(v)) }
func (e *emitter) bits(v ir.Value) ir.Value   { return e.PtrToInt(v, ir.I64) }
func (e *emitter) isNil(v ir.Value) ir.Value  { return e.IsZero(v) }
func (e *emitter) notNil(v ir.Value) ir.Value { return e.ne(v, e.Null()) }

func (e *emitter) isTrue(v ir.Value) ir.Value { return e.below(e.constant(falseValue), v) }

func (e *emitter) isNumber(v ir.Value) ir.Value {
	return e.ne(e.LShr(e.bits(v), e.I64(numberShift)), e.I64(0))
}

// is rotates the two parts of the tag together, which takes no 64-bit mask.
func (e *emitter) is(v ir.Value, t tag) ir.Value {
	const turn = 64 - numberShift
	bits := e.bits(v)
	turned := e.Trunc(e.Apply("fshl", bits, bits, e.I64(turn)), ir.I32)
	return e.eq(e.And(turned, e.I32(8<<turn-1)), e.I32(int32(t)<<turn))
}

func (e *emitter) boolean(holds ir.Value) ir.Value {
	return e.Select(holds, e.constant(trueValue), e.constant(falseValue))
}

func (e *emitter) box(x ir.Value) ir.Value    { return e.IntToPtr(e.Not(e.Bitcast(x, ir.I64)), ir.Ref) }
func (e *emitter) unbox(v ir.Value) ir.Value  { return e.Bitcast(e.Not(e.bits(v)), ir.F64) }
func (e *emitter) boxInt(i ir.Value) ir.Value { return e.box(e.SIToFP(i, ir.F64)) }

// toInt truncates a double, and says whether that lost nothing. A value that is no number unboxes as a NaN, which is never exact.
func (e *emitter) toInt(x ir.Value) (i, exact ir.Value) {
	i = e.Freeze(e.FPToSI(x, ir.I64))
	return i, e.FCmp(ir.FOEQ, e.SIToFP(i, ir.F64), x)
}

// allocate returns a zeroed object with that many slots and further bytes. The collector's fast path is inlined here.
func (e *emitter) allocate(slots, bytes ir.Value) ir.Value {
	return e.Call(e.Module().Declare("gc_alloc", ir.Ref, ir.I64, ir.I64), slots, bytes)
}

// tagged makes a value of a fresh object. Going through an integer makes it a reference
// in its own right, where an offset would keep the untagged one alive beside it.
func (e *emitter) tagged(object ir.Value, t tag) ir.Value {
	return e.IntToPtr(e.plus(e.bits(object), int64(t)), ir.Ref)
}

// untagged is a field as a fresh object has it.
func untagged(f ir.Field, t tag) ir.Field {
	f.Offset += int64(t)
	return f
}

func (e *emitter) capacity(array ir.Value) ir.Value {
	return e.ZExt(e.LoadField(array, slotCount), ir.I64)
}

// newFunction returns a closure of some code.
func (e *emitter) newFunction(code *ir.Symbol, captured ...ir.Value) ir.Value {
	object := e.allocate(e.int(functionWords+len(captured)), e.I64(0))
	e.StoreField(object, untagged(functionID, functionTag), e.I64(0))
	e.StoreField(object, untagged(functionCode, functionTag), e.AddressOf(code))
	for i, v := range captured {
		e.StoreElement(object, untagged(upvalues, functionTag), e.int(i), v)
	}
	return e.tagged(object, functionTag)
}
