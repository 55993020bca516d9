package ssa

import (
	"math"

	"github.com/stillpoint/stillpoint/internal/scratch"
)

// Const returns the integer, or the address, x of a type of at most 64 bits. For a
// floating-point type x holds its bits. Equal constants are one Value.
func (f *Function) Const(t Type, x int64) Value { return f.Leaf(OpConst, t, t.SignExtend(x)) }

// Float returns the constant x, rounded to the floating-point type t.
func (f *Function) Float(t Type, x float64) Value {
	if t == F32 {
		return f.Const(t, int64(math.Float32bits(float32(x))))
	}
	return f.Const(t, int64(math.Float64bits(x)))
}

// IsConst returns v's sign-extended bits, if it is an OpConst.
func (f *Function) IsConst(v Value) (int64, bool) {
	in := &f.Insts[v]
	return in.Aux, in.Op == OpConst
}

// Leaf returns the one value outside any block that has this op, type and Aux and no arguments.
func (f *Function) Leaf(op Op, t Type, aux int64) Value {
	table := &f.constants
	if 2*table.count >= len(table.slots) {
		table.resize(f, max(4*len(table.slots), 64))
	}
	slot := table.find(f, op, t, aux)
	if *slot == 0 {
		*slot = f.New(Inst{Op: op, Type: t, Aux: aux})
		table.count++
	}
	return *slot
}

// A constantTable is an open-addressed set of a function's leaves.
type constantTable struct {
	slots []Value
	count int
}

func (table *constantTable) reset() { table.slots, table.count = table.slots[:0], 0 }

func (table *constantTable) find(f *Function, op Op, t Type, aux int64) *Value {
	hash := (uint64(aux) ^ uint64(aux)>>32 + uint64(t)<<20 + uint64(op)<<12) * 0x9E3779B97F4A7C15
	for i := int(hash >> 33); ; i++ {
		slot := &table.slots[i&(len(table.slots)-1)]
		if in := &f.Insts[*slot]; *slot == 0 || in.Aux == aux && in.Type == t && in.Op == op {
			return slot
		}
	}
}

func (table *constantTable) resize(f *Function, size int) {
	// The old slots wait just past the new ones, so that growing in kept storage allocates nothing.
	old := len(table.slots)
	both := scratch.Extended(table.slots, size+old)
	copy(both[size:], both[:old])
	clear(both[:old])
	table.slots = both[:size]
	for _, v := range both[size:] {
		in := &f.Insts[v]
		if v != 0 {
			*table.find(f, in.Op, in.Type, in.Aux) = v
		}
	}
}
