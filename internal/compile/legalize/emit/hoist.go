package emit

// This file places instructions that every block may use, such as the parts of a constant expression.
// They stand in the entry block, in the order of their making, just after the parameters have arrived.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// HoistHere makes hoisted instructions follow all that the entry block has been given so far.
func (e *Emitter) HoistHere() {
	e.lastHoisted = e.F.Last(ssa.Entry)
	if e.Before != 0 {
		e.lastHoisted = e.F.Prev(e.Before)
	}
}

// Hoist hoists what body emits, which may neither branch nor call. Calls of Hoist may nest.
func (e *Emitter) Hoist(body func()) {
	e.hoisting++
	refusal.CheckNesting(e.hoisting)
	body()
	e.hoisting--
}

func (e *Emitter) placeHoisted(v ssa.Value) ssa.Value {
	if e.lastHoisted == 0 {
		e.F.Prepend(ssa.Entry, v)
	} else {
		e.F.InsertAfter(e.lastHoisted, v)
	}
	e.lastHoisted, e.hoisted = v, append(e.hoisted, v)
	return v
}

// IsEverywhere reports whether a hoisted instruction may use v: whether v is one too, or stands in no block.
func (e *Emitter) IsEverywhere(v ssa.Value) bool {
	_, hoisted := slices.BinarySearch(e.hoisted, v)
	return hoisted || e.F.Inst(v).Block == 0
}
