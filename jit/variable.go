package jit

import (
	"fmt"

	"github.com/stillpoint/stillpoint/internal/compile/globals"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A Variable is a global variable of a loaded module. Its fields are the references in it, in order, which are
// roots. It is safe for concurrent use, but accesses to it are no more ordered than those of generated code.
type Variable struct {
	module        *Module
	address       uintptr
	refs          globals.RefRuns
	isThreadLocal bool
}

// Variable returns the module's variable of that name.
func (m *Module) Variable(name string) (*Variable, error) {
	s, err := m.lookup(name)
	if err != nil {
		return nil, err
	}
	if s == nil || s.isFunction() || s.storage == nil && m.source.Lookup(name).Kind != ssa.VariableSymbol {
		return nil, fmt.Errorf("%w: there is no variable @%s", ErrUndefined, name)
	}
	v := &Variable{module: m, address: s.address, isThreadLocal: s.isThreadLocal()}
	if s.storage != nil {
		v.refs = s.storage.refs
	}
	return v, nil
}

// Address returns the variable's address, which is valid until its module is freed. It is zero
// for a thread_local one, whose fields are those of the thread that asks.
func (v *Variable) Address() uintptr {
	if v == nil || v.isThreadLocal {
		return 0
	}
	return v.address
}

// Field returns the variable's i'th reference.
func (v *Variable) Field(t *Thread, i int) (r Ref, err error) {
	err = v.withField(t, i, func(h Heap, slot gc.Slot) { r = h.Hold(slot.Load()) })
	return r, err
}

// SetField sets the variable's i'th reference.
func (v *Variable) SetField(t *Thread, i int, value Ref) error {
	return v.withField(t, i, func(h Heap, slot gc.Slot) { slot.Store(h.Raw(value)) })
}

func (v *Variable) withField(t *Thread, i int, use func(Heap, gc.Slot)) error {
	if v == nil {
		return nilArgument("variable")
	}
	return t.Access(func(h Heap) error {
		switch m := v.module; {
		case m.engine != t.engine:
			return errOtherEngine
		case m.freed.Load():
			return ErrFreed
		case i < 0 || int64(i) >= v.refs.Count():
			return fmt.Errorf("%w: field %d of %d", ErrOutOfRange, i, v.refs.Count())
		}
		address := v.address
		if v.isThreadLocal {
			address = t.engine.threadLocals.addressFor(t, address)
		}
		use(h, gc.Slot(address)+gc.Slot(v.refs.At(int64(i))))
		return nil
	})
}
