package tier

// An entry is a continuation that an embedder asks for. It starts at a guard, and takes the function's arguments and then
// values for the guard's deopt state. So it reads backward the mapping that a failed guard reads forward.
//
// Whatever else is live there must follow from those by arithmetic. That gives the value it had: if x dominates y and y dominates
// the guard, no path from x to the guard misses y. A stack object lies where the state says, or else must hold nothing that is wanted.

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxRecomputed bounds a chain of values that each follow from the one before.
const maxRecomputed = 64

// Enter makes an entry of a promoted function, which it spoils, from the guard that the legaliser has marked. It is for a call in another.
func (p *Planner) Enter(f, caller *ssa.Function, call ssa.Value, heap *abi.Allocator) (*ssa.Function, error) {
	p.f = f
	if canReplace, canContinue := p.survey(); !canReplace || !canContinue {
		return nil, f.Errorf(0, "it needs a frame of its own, so no call can enter it at a guard")
	}
	mark, err := findMark(f)
	if err != nil {
		return nil, err
	}
	state := slices.Clone(f.Operands(mark).Deopt)
	suits := func(given, wanted ssa.Value) bool {
		return caller.Type(given) == f.Type(wanted) && (f.Op(wanted) != ssa.OpStackObject ||
			caller.Op(given) == ssa.OpStackObject && reflect.DeepEqual(caller.StackObjects[caller.Inst(given).Aux], f.StackObjects[f.Inst(wanted).Aux]))
	}
	if !slices.EqualFunc(caller.Operands(call).Deopt, state, suits) {
		return nil, caller.Errorf(call, "the call's deopt state must have the types of the guard's, and a like alloca for each of its allocas")
	}
	head := f.Inst(mark).Block
	first := f.SplitBefore(f.Next(mark))
	f.Add(head, ssa.Inst{Op: ssa.OpJump})
	f.AddEdge(head, first, 0)
	f.Remove(mark)

	c, start := p.newContinuer()
	p.loops, p.loopAt = append(p.loops[:0], loop{header: first}), scratch.Zeroed(p.loopAt, f.NumBlocks())
	p.loopAt[first] = 1
	p.derivation.Reset(f, heap)
	if !p.findCarried() {
		return nil, f.Errorf(mark, "too many values are live across too many blocks for a call to enter here")
	}
	e := entry{continuer: c, start: start, guard: mark, given: map[ssa.Value]ssa.Value{}}
	for _, v := range slices.Concat(f.Params, state) {
		e.given[v] = c.to.AddParam(f.Type(v))
	}
	for _, v := range state { // Other blocks will want these anchors in their place.
		if anchor, offset := anchorOf(f, v); e.given[anchor] == 0 {
			e.given[anchor] = start.Offset(e.given[v], -offset)
		}
	}
	if err := e.receiveObjects(p, first, state); err != nil {
		return nil, err
	}
	for _, carried := range p.loops[0].carried {
		v, err := e.recompute(carried.value, 0)
		if err != nil {
			return nil, err
		}
		start.Emit(ssa.Inst{Op: ssa.OpStore}, c.slotFor(c.slots, carried.value), v)
	}
	return c.copyFrom(first, &p.order), nil
}

func findMark(f *ssa.Function) (mark ssa.Value, _ error) {
	for b := range f.Blocks() {
		for v := range f.Body(b) {
			switch {
			case !f.Op(v).IsCall() || f.Call(v).Traits&ssa.Enters == 0:
			case f.Callee(v) != nil:
				return 0, f.Errorf(v, "a function that is entered at a guard cannot itself enter one")
			case mark != 0:
				return 0, f.Errorf(v, "a call enters at the guard with the ID %d, and there are two", f.Call(v).ID)
			default:
				mark = v
			}
		}
	}
	if mark == 0 {
		return 0, f.Errorf(0, "it reaches no guard with the ID at which a call enters it")
	}
	return mark, nil
}

type entry struct {
	*continuer
	start edit.Cursor
	guard ssa.Value
	given map[ssa.Value]ssa.Value // What stands for a value on entry.
}

func (e *entry) receiveObjects(p *Planner, first ssa.Block, state []ssa.Value) error {
	f := e.from
	e.objects = make([]ssa.Value, len(f.StackObjects))
	for _, v := range state {
		if f.Op(v) == ssa.OpStackObject {
			e.objects[f.Inst(v).Aux] = e.given[v]
		}
	}
	origins, _ := traceAddresses(f, &p.order, ssa.OpStackObject, len(f.StackObjects), func(*ssa.Symbol, int) bool { return true })
	touches := p.listTouches(origins)
	p.reached = scratch.Zeroed(p.reached, f.NumBlocks())
	for i, layout := range f.StackObjects {
		if e.objects[i] != 0 {
			continue
		}
		if p.isReadAfter(first, touches[i], ssa.Value(i+1)) {
			return e.lacks("the address of an alloca that stays in memory")
		}
		e.objects[i] = e.to.Leaf(ssa.OpStackObject, ssa.Ptr, int64(len(e.to.StackObjects)))
		e.to.StackObjects = append(e.to.StackObjects, layout)
	}
	return nil
}

func (e *entry) recompute(v ssa.Value, depth int) (ssa.Value, error) {
	f, in := e.from, e.from.Insts[v]
	switch {
	case homeOf(f, v) == 0:
		return e.value(e.start, v, 0), nil
	case e.given[v] != 0:
		return e.given[v], nil
	case in.Op == ssa.OpPhi:
		return 0, e.lacks("a variable that is live here")
	case match.IsPinned(f, v) || in.Op == ssa.OpResult || in.Op == ssa.OpFreeze || depth == maxRecomputed:
		return 0, e.lacks(fmt.Sprintf("the result of an earlier %s that is live here", in.Op))
	}
	args := make([]ssa.Value, len(f.Args(v)))
	for i, arg := range f.Args(v) {
		var err error
		if args[i], err = e.recompute(arg, depth+1); err != nil {
			return 0, err
		}
	}
	e.given[v] = e.to.AddBefore(e.start.At, in, args...)
	return e.given[v], nil
}

func (e *entry) lacks(what string) error {
	return e.from.Errorf(e.guard, "a call enters at this guard, whose deopt state lacks %s", what)
}
