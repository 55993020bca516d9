package ssa

// A loop that switches on each instruction's op mispredicts about once for each, which costs more than most
// passes' work. So a pass that wants only some instructions has them picked out first, 64 at a time and with no branch.

import (
	"iter"
	"math/bits"
	"slices"
)

// An OpFilter has a one for each op that it passes, and otherwise zeros.
type OpFilter [256]uint8

// Only returns a filter that passes some ops.
func Only(ops ...Op) *OpFilter { return Where(func(op Op) bool { return slices.Contains(ops, op) }) }

// Where returns a filter that passes the ops for which something holds.
func Where(holds func(Op) bool) *OpFilter {
	filter := new(OpFilter)
	for op := range NumOps {
		if holds(op) {
			filter[op] = 1
		}
	}
	return filter
}

// The commonest filters.
var (
	OnlyCalls  = Only(OpCall, OpInvoke, OpTailCall)
	OnlyWrites = Only(OpStore, OpAtomicRMW, OpCmpXchg)

	onlyForwards = Only(OpForward)
)

// Each yields by ID the values whose ops pass a filter, whether or not they are in a block. It may miss those that the loop makes.
func (f *Function) Each(filter *OpFilter) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for first := 0; first < len(f.Insts); first += 64 {
			for found := passing(f.Insts[first:], filter); found != 0; found &= found - 1 {
				if !yield(Value(first + bits.TrailingZeros64(found))) {
					return
				}
			}
		}
	}
}

//go:noinline
func passing(insts []Inst, filter *OpFilter) (found uint64) {
	for i := min(len(insts), 64) - 1; i >= 0; i-- {
		found = 2*found + uint64(filter[insts[i].Op])
	}
	return found
}

// EachOfType is [Function.Each] for the values of one type.
func (f *Function) EachOfType(t Type) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for first := 0; first < len(f.Insts); first += 64 {
			for found := havingType(f.Insts[first:], t); found != 0; found &= found - 1 {
				if !yield(Value(first + bits.TrailingZeros64(found))) {
					return
				}
			}
		}
	}
}

//go:noinline
func havingType(insts []Inst, t Type) (found uint64) {
	for i := min(len(insts), 64) - 1; i >= 0; i-- {
		found = 2*found + (uint64(insts[i].Type^t)-1)>>63
	}
	return found
}

// AppendBody appends, in order, those of b's instructions whose ops pass a filter. The list must have room for all of b.
func (f *Function) AppendBody(list []Value, b Block, filter *OpFilter) []Value {
	n, room, insts := len(list), list[:cap(list)], f.Insts
	for v := f.First(b); v != 0; v = insts[v].next {
		room[n] = v
		n += int(filter[insts[v].Op])
	}
	return room[:n]
}
