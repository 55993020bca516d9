package jit

import (
	"encoding/binary"

	"github.com/stillpoint/stillpoint/internal/statepoint"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// An unmadeState is a record's deopt state, and then its descriptions of the objects that the optimiser never made.
type unmadeState struct {
	values    []Value
	described []stackmap.Location // Of the last values.
}

// makeObjects puts each object where its state names it. The thread is in managed state, and may collect.
func (t *Thread) makeObjects(states []unmadeState) error {
	for _, s := range states {
		first := len(s.values) - len(s.described)
		objects := statepoint.ReadUnmade(first, len(s.values), func(place int) int64 { return int64(s.values[place].Bits) })
		made := make([]Ref, len(objects))
		for i, object := range objects { // All come first, since one may be in a field of another.
			raw, err := t.runtime.Mutator.Allocate(uint64(object.Slots), uint64(object.Bytes), gc.Header(object.Bits))
			if err != nil {
				return err
			}
			made[i] = t.hold(raw)
			for _, mention := range object.Mentions {
				s.values[mention.Place] = pointerInto(made[i], uint64(mention.Offset))
			}
		}
		for i, object := range objects {
			for _, field := range object.Fields {
				if err := t.fill(made[i], field.Offset, s.values[field.Place], s.described[field.Place-first]); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (t *Thread) fill(object Ref, offset int64, v Value, from stackmap.Location) error {
	raw, err := t.raw(object)
	if err != nil {
		return err
	}
	at := gc.Address(raw).Plus(uint64(offset))
	if v.Kind != stackmap.Reference && v.Kind != stackmap.Derived {
		copy(at.Bytes(uint64(from.Size)), binary.LittleEndian.AppendUint64(nil, v.Bits))
		return nil
	}
	stored, err := t.referenceOf(v)
	if err == nil {
		t.runtime.Mutator.StoreIn(t.engine.heap.Layout.Object(raw), gc.Slot(at), gc.Ref(stored))
	}
	return err
}
