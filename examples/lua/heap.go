package main

import (
	"encoding/binary"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A heap is Go's raw view of Lua's objects. Nothing moves while Go has one, except when it allocates.
type heap struct {
	jit.Heap
	vm *vm
}

// Code that has a heap fails by panicking with a scriptError, which Lua can catch, or with a hostError.
type (
	scriptError struct {
		message string
		level   int // Of the function whose line goes before the message.
	}
	hostError struct{ error }
)

// access runs work with a view of the heap.
func (vm *vm) access(work func(heap)) error {
	var failure scriptError
	err := vm.thread.Access(func(h jit.Heap) (err error) {
		defer func() {
			switch cause := recover().(type) {
			case nil:
			case scriptError:
				failure = cause
			case hostError:
				err = cause.error
			default:
				panic(cause)
			}
		}()
		work(heap{h, vm})
		return nil
	})
	if failure.level == 0 {
		return err
	}
	frames, err := vm.thread.Frames()
	if err != nil {
		return err
	}
	return vm.throwText(vm.where(frames, failure.level) + failure.message)
}

func (h heap) stop(err error) { panic(hostError{err}) }
func (h heap) throw(v value)  { h.stop(jit.Throw(h.hold(v))) }

func (v value) ref() gc.Ref { return gc.Ref(v) }

// hold returns a reference that follows a value's object, and value gets it back.
func (h heap) hold(v value) jit.Ref  { return h.Hold(v.ref()) }
func (h heap) value(r jit.Ref) value { return value(h.Raw(r)) }

func (h heap) load(slot gc.Slot) value     { return value(h.Load(slot)) }
func (h heap) store(slot gc.Slot, v value) { h.Store(slot, v.ref()) }

func (h heap) allocate(slots, bytes int) value {
	object, err := h.Allocate(uint64(slots), uint64(bytes), 0)
	if err != nil {
		h.stop(err)
	}
	return value(object)
}

func (h heap) capacity(array value) int { return int(h.Refs(h.Object(array.ref()).Header())) }

// bytes returns a string's own memory.
func (v value) bytes() []byte {
	return v.at(stringBytes).Bytes(uint64(binary.LittleEndian.Uint32(v.at(stringLength).Bytes(4))))
}

func (h heap) newString(s string) value { return h.newBytes([]byte(s)) }

// newBytes makes a string of bytes that are not in the heap.
func (h heap) newBytes(s []byte) value {
	if len(s) == 1 {
		return h.load(h.load(gc.Slot(h.vm.characters.Address())).slot(int(s[0])))
	}
	return h.allocateString(s)
}

func (h heap) allocateString(s []byte) value {
	v := h.allocate(0, gc.WordBytes+len(s)) + value(stringTag)
	*v.at(stringLength).Word() = uint64(len(s))
	copy(v.bytes(), s)
	return v
}

// newFunction returns a closure whose one upvalue is a small integer.
func (h heap) newFunction(code *jit.Function, upvalue int) value {
	v := h.allocate(functionWords+1, 0) + value(functionTag)
	*v.at(upvalues).Word() = uint64(upvalue)
	*v.at(functionCode).Word() = uint64(code.Address())
	return v
}

func (h heap) toNumber(v value) (float64, bool) {
	if v.is(stringTag) {
		return parseNumber(string(v.bytes()))
	}
	return v.number(), v.isNumber()
}

// initialise sets one of a module's roots.
func (vm *vm) initialise(m *jit.Module, root global, create func(heap) value) error {
	variable, err := m.Variable(root.name)
	if err != nil {
		return err
	}
	return vm.access(func(h heap) { gc.Slot(variable.Address()).Store(create(h).ref()) })
}

func (vm *vm) newRoot(prefix string) global { return global{vm.newName(prefix), ir.Ref} }
