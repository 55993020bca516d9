package tier

// An entry is a continuation that an embedder asks for. It starts at a guard, and takes the function's arguments and then
// values for the guard's deopt state. So it reads backward the mapping that a failed guard reads forward.
//
// The interpreter may have got there by a path that the function lacks. So what the state loads from a variable is
// hidden from the promoter, which would otherwise put in its place what the compiled paths stored.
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
	"github.com/stillpoint/stillpoint/internal/compile/promote"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxRecomputed bounds a chain of values that each follow from the one before.
const maxRecomputed = 64

// Enter makes an entry of a function, which it spoils, from the guard that the legaliser has marked. It is for a call in another.
func (p *Planner) Enter(f, caller *ssa.Function, call ssa.Value, heap *abi.Allocator, promoter *promote.Promoter) (*ssa.Function, error) {
	mark, err := findMark(f)
	if err != nil {
		return nil, err
	}
	hideState(f, mark)
	promoter.Run(f)
	p.f = f
	if canReplace, canContinue := p.survey(); !canReplace || !canContinue {
		return nil, f.Errorf(0, "no call can enter it at a guard: it has a rare convention, a patchable site, a block address, a dynamic alloca or a tail call")
	}
	if mark, err = findMark(f); err != nil { // The promoter deletes what is not reached.
		return nil, err
	}
	state := slices.Clone(f.Operands(mark).Deopt)
	if err := checkState(f, state, caller, call); err != nil {
		return nil, err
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
	for _, v := range state {
		if isVeil(f, v) {
			e.inferBehind(v)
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
	rest := c.copyFrom(first, &p.order)
	for v := range ssa.Value(len(rest.Insts)) {
		if isVeil(rest, v) {
			rest.Forward(v, rest.Arg(v, 0))
		}
	}
	rest.ResolveAll()
	promoter.RunAgain(rest)
	return rest, nil
}

// A veil is a freeze that lasts only while an entry is made. It gives a value of the state an identity of its own.
const veilMark = 1

func isVeil(f *ssa.Function, v ssa.Value) bool {
	return f.Op(v) == ssa.OpFreeze && f.Inst(v).Aux == veilMark
}

// hideState veils each load and address in the state. A variable that was loaded is given the veil.
func hideState(f *ssa.Function, mark ssa.Value) {
	for i := range f.Operands(mark).Deopt {
		v := f.Operands(mark).Deopt[i]
		if op := f.Op(v); op != ssa.OpLoad && op != ssa.OpAddress || isFixed(f, v) {
			continue
		}
		in, args := *f.Inst(v), slices.Clone(f.Args(v))
		hidden := f.AddBefore(v, in, args...)
		veil := f.Inst(v)
		veil.Op, veil.Sub, veil.Flags, veil.Aux = ssa.OpFreeze, 0, 0, veilMark
		f.SetArgs(v, hidden)
		if base, _ := anchorOf(f, args[0]); in.Op == ssa.OpLoad && f.Op(base) == ssa.OpStackObject && match.IsPlain(&in) {
			in.Op, in.Type = ssa.OpStore, ssa.Void
			f.InsertAfter(v, f.New(in, args[0], v))
		}
	}
}

// isFixed reports whether a value is a constant, a stack object or an offset from one, for which nothing else can stand.
func isFixed(f *ssa.Function, v ssa.Value) bool {
	anchor, _ := anchorOf(f, v)
	return homeOf(f, anchor) == 0
}

// checkState refuses a call whose state could differ from what the guard's is known to be.
func checkState(f *ssa.Function, state []ssa.Value, caller *ssa.Function, call ssa.Value) error {
	given := caller.Operands(call).Deopt
	if !slices.EqualFunc(given, state, func(x, v ssa.Value) bool { return caller.Type(x) == f.Type(v) }) {
		return caller.Errorf(call, "the call's deopt state must have the types of the guard's")
	}
	isAlike := func(x, v ssa.Value) bool {
		xAnchor, xOffset := anchorOf(caller, x)
		anchor, offset := anchorOf(f, v)
		a, b := caller.Inst(xAnchor), f.Inst(anchor)
		if a.Op == ssa.OpStackObject && b.Op == ssa.OpStackObject {
			return xOffset == offset && reflect.DeepEqual(caller.StackObjects[a.Aux], f.StackObjects[b.Aux])
		}
		return xOffset == offset && a.Op == b.Op && a.Aux == b.Aux
	}
	first := map[ssa.Value]ssa.Value{}
	for i, v := range state {
		switch x := given[i]; {
		case f.Op(v) == ssa.OpUndef:
		case isFixed(f, v) && !isAlike(x, v):
			return caller.Errorf(call, "where the guard's deopt state has a constant or an alloca, the call's must have the same constant or a like alloca")
		case first[v] != 0 && first[v] != x:
			return caller.Errorf(call, "where the guard's deopt state has one value twice, so must the call's")
		default:
			first[v] = x
		}
	}
	return nil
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

// inferBehind lets the state also stand for what a veil hides, if that is not constant and nothing else does.
func (e *entry) inferBehind(veil ssa.Value) {
	hidden := e.from.Arg(veil, 0)
	anchor, offset := anchorOf(e.from, hidden)
	if e.given[anchor] == 0 && (e.from.Op(anchor) == ssa.OpPhi || match.IsPinned(e.from, anchor) || isVeil(e.from, anchor)) {
		e.given[anchor] = e.start.Offset(e.given[veil], -offset)
	}
}

func (e *entry) receiveObjects(p *Planner, first ssa.Block, state []ssa.Value) error {
	f := e.from
	e.objects = make([]ssa.Value, len(f.StackObjects))
	for _, v := range state {
		if anchor, offset := anchorOf(f, v); f.Op(anchor) == ssa.OpStackObject {
			e.objects[f.Inst(anchor).Aux] = e.start.Offset(e.given[v], -offset)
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
