package tier

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/promote"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Captures reports whether a function may keep the pointer in one of its parameters past its return, or learn anything of its address.
type Captures func(callee *ssa.Symbol, param int) bool

// A fate is what becomes of a stack object in a continuation.
type fate uint8

const (
	stays fate = iota // In the first tier's frame.
	// A small object can move if nothing but the function's own text knows its address. It may then be promoted.
	movesEmpty // It is overwritten before it is read.
	movesFull
)

// chooseFates returns them by stack object.
func (p *Planner) chooseFates(l *loop, captures Captures) []fate {
	f := p.f
	origins, captured := traceAddresses(f, &p.order, ssa.OpStackObject, len(f.StackObjects), captures)
	for _, carried := range l.carried {
		if origin := origins[carried.value]; origin != 0 {
			captured[origin-1] = true
		}
	}
	touches, fates := p.listTouches(origins), make([]fate, len(f.StackObjects))
	p.reached = scratch.Zeroed(p.reached, f.NumBlocks())
	for i, layout := range f.StackObjects {
		switch {
		case captured[i] || layout.Size > promote.MaxBulkBytes:
		case p.isReadAfter(l.header, touches[i], ssa.Value(i+1)):
			fates[i] = movesFull
		default:
			fates[i] = movesEmpty
		}
	}
	return fates
}

// A touch is a block's first use of a stack object.
type touch struct {
	block      ssa.Block
	overwrites bool
}

func (p *Planner) listTouches(origins []int32) [][]touch {
	f := p.f
	touches := make([][]touch, len(f.StackObjects))
	for _, b := range p.order.Blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			for _, arg := range f.Args(v) {
				object := origins[arg] - 1
				if object < 0 || len(touches[object]) > 0 && touches[object][len(touches[object])-1].block == b {
					continue
				}
				isWhole := f.Op(v) == ssa.OpStore && f.Op(arg) == ssa.OpStackObject && int64(match.AccessType(f, v).Bytes()) == f.StackObjects[object].Size
				touches[object] = append(touches[object], touch{b, isWhole})
			}
		}
	}
	return touches
}

// isReadAfter walks back from the blocks that may read an object, as far as those that overwrite it. It leaves a mark on each.
func (p *Planner) isReadAfter(header ssa.Block, touches []touch, mark ssa.Value) bool {
	p.work = p.work[:0]
	for _, t := range touches {
		if t.overwrites {
			p.reached[t.block] = mark
		} else {
			p.work = append(p.work, t.block)
		}
	}
	for len(p.work) > 0 {
		b := scratch.Pop(&p.work)
		if p.reached[b] == mark {
			continue
		}
		if b == header {
			return true
		}
		p.reached[b] = mark
		for _, pred := range p.f.Preds(b) {
			p.work = append(p.work, pred.Block)
		}
	}
	return false
}

// CapturedParams returns, by parameter, whether a promoted function [Captures] it.
func CapturedParams(f *ssa.Function, captures Captures) []bool {
	var order flow.Order
	order.Compute(f)
	_, captured := traceAddresses(f, &order, ssa.OpParam, len(f.Params), captures)
	return captured
}

// traceAddresses follows the pointers of one op, which their Aux numbers. It returns one more than that number for each
// value that is an offset from such a pointer, and which pointers are used for more than accesses.
func traceAddresses(f *ssa.Function, order *flow.Order, op ssa.Op, count int, captures Captures) (origins []int32, captured []bool) {
	origins, captured = make([]int32, len(f.Insts)), make([]bool, count)
	for v := range f.Insts {
		if in := &f.Insts[v]; in.Op == op {
			origins[v] = int32(in.Aux) + 1
		}
	}
	for _, b := range order.Blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if f.Op(v) == ssa.OpAddress {
				origins[v] = origins[f.Arg(v, 0)]
			}
		}
	}
	for _, b := range order.Blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			for i, arg := range f.Args(v) {
				if origin := origins[arg]; origin != 0 && !captured[origin-1] {
					captured[origin-1] = !onlyAccesses(f, v, i, captures)
				}
			}
		}
	}
	return origins, captured
}

func onlyAccesses(f *ssa.Function, v ssa.Value, operand int, captures Captures) bool {
	switch f.Op(v) {
	case ssa.OpAddress, ssa.OpLoad, ssa.OpStore, ssa.OpFillMemory, ssa.OpEndLife:
		return operand == 0
	case ssa.OpCopyMemory:
		return operand < 2
	case ssa.OpCall, ssa.OpInvoke:
		callee := f.Callee(v)
		return callee != nil && f.Call(v).Traits&^ssa.IsLeaf == 0 && !captures(callee, operand-1)
	}
	return false
}
