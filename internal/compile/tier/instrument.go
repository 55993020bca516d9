package tier

// The first tier counts, and now and then tells the engine:
//
//	entry:  if ++calls % period == 0 { Heat(0) }
//	latch:  if ++trips % period == 0 { if code := Heat(loop); code != null { return code(frame, carried...) } }
//	block:  ++count
//	x / y:  changes += y != last; last = y
//	call:   table[hash(callee)] = {callee, count + 1}
//
// The test of a loop is on its way back, where a poll may always be, so the call of a continuation is no new kind of safepoint.
// Threads race on the counters and lose some counts, which does no harm.

import (
	"sync/atomic"
	"unsafe"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Instrument makes the planned function the first tier. It calls abi.Heat once in each period, which is a power of two.
// The code counts in the record that is kept, which is made if there is none, and must stay there for as long as the code may run.
func (p *Planner) Instrument(kept *atomic.Pointer[Record], period uint32) {
	f := p.f
	kept.CompareAndSwap(nil, &Record{words: make([]uint32, p.tableAt(len(p.indirect))), places: 1 + len(p.loops), insts: len(f.Insts)})
	r := kept.Load()
	word := func(i int) ssa.Value { return f.Const(ssa.Ptr, int64(uintptr(unsafe.Pointer(&r.words[i])))) }
	for i, call := range p.indirect {
		noteCallee(edit.Before(f, lower.StartOfHandover(f, call)), f.Arg(call, 0), word(p.tableAt(i)))
	}
	for i, division := range p.divisions {
		noteValue(edit.Before(f, division), f.Arg(division, 1), word(p.divisorAt(i)))
	}
	for i, b := range p.counted {
		f.AddBefore(f.AfterArrivals(b), ssa.Inst{Op: ssa.OpCount}, word(r.places+i))
	}
	if len(p.loops) > 0 && len(f.StackObjects) > 0 {
		f.StackObjects[0].Align = maxObjectAlign // The others are then at known distances from it.
	}
	var results []ssa.Type
	if len(p.loops) > 0 {
		results = match.ResultTypes(f)
	}
	var latches []ssa.Block
	for i := range p.loops {
		header := p.loops[i].header
		latches = append(latches, edit.JoinEdges(f, header, func(pred ssa.Block) bool { return p.order.Reachable(pred) && p.order.Retreats(pred, header) }))
	}
	for i, latch := range latches {
		at := Place(i + 1)
		p.offerTransfer(at, latch, signal(f, f.Last(latch), word(int(at)), at, period), results)
	}
	signal(f, f.First(ssa.Entry), word(int(Start)), Start, period)
}

const maxObjectAlign = 16

func noteCallee(c edit.Cursor, callee, table ssa.Value) {
	address := c.Cast(ssa.OpPtrToInt, callee, ssa.I64)
	index := c.BinaryConst(ssa.OpAnd, c.BinaryConst(ssa.OpLShr, address, calleeShift), tableEntries-1)
	entry := c.Emit(ssa.Inst{Op: ssa.OpAddress, Type: ssa.Ptr, Sub: 3}, table, index)
	c.Emit(ssa.Inst{Op: ssa.OpStore}, entry, c.Resize(address, ssa.I32))
	c.Emit(ssa.Inst{Op: ssa.OpCount}, c.Offset(entry, 4))
}

// noteValue keeps the low half of a value, and then a count of how often that has changed.
func noteValue(c edit.Cursor, v, last ssa.Value) {
	low, changes := c.Resize(v, ssa.I32), c.Offset(last, 4)
	differs := c.Resize(c.Compare(ssa.NE, low, load(c, last)), ssa.I32)
	c.Emit(ssa.Inst{Op: ssa.OpStore}, last, low)
	c.Emit(ssa.Inst{Op: ssa.OpStore}, changes, c.Binary(ssa.OpAdd, load(c, changes), differs))
}

func load(c edit.Cursor, word ssa.Value) ssa.Value {
	return c.Emit(ssa.Inst{Op: ssa.OpLoad, Type: ssa.I32}, word)
}

// signal counts just before at, and returns the call of abi.Heat. A jump back follows that.
func signal(f *ssa.Function, at, counter ssa.Value, place Place, period uint32) ssa.Value {
	c := edit.Before(f, at)
	count := c.BinaryConst(ssa.OpAdd, load(c, counter), 1)
	c.Emit(ssa.Inst{Op: ssa.OpStore}, counter, count)
	isDue := c.Compare(ssa.EQ, c.BinaryConst(ssa.OpAnd, count, int64(period-1)), f.Const(ssa.I32, 0))
	back := edit.OnlyIf(f, at, isDue, ssa.Unlikely, ssa.Likely)
	return lower.CallRoutine(f, back, abi.Heat, ssa.Ptr, f.Const(ssa.I64, int64(place)))
}

// offerTransfer follows a loop's call of abi.Heat with one of the continuation that it may return.
func (p *Planner) offerTransfer(at Place, latch ssa.Block, continuation ssa.Value, results []ssa.Type) {
	f, l := p.f, &p.loops[at-1]
	asking, transfer := f.Inst(continuation).Block, f.NewBlock()
	branch := f.Last(asking)
	f.SetArgs(branch, edit.Before(f, branch).Compare(ssa.EQ, continuation, f.Const(ssa.Ptr, 0)))
	f.Inst(branch).Op = ssa.OpBranch
	f.AddEdge(asking, transfer, 0)

	c := edit.Before(f, f.Add(transfer, ssa.Inst{Op: ssa.OpReturn, Pos: f.Inst(branch).Pos}))
	args := append(p.args[:0], continuation)
	if len(f.StackObjects) > 0 {
		args = append(args, f.Leaf(ssa.OpStackObject, ssa.Ptr, 0))
	}
	back := f.Succs(f.Succs(latch)[1].Block)[0]
	for _, carried := range l.carried {
		v := carried.value
		if f.Inst(v).Block == l.header {
			v = f.Arg(v, int(back.Index))
		}
		if !carried.isDerived {
			args = append(args, v)
			continue
		}
		base := c.Emit(ssa.Inst{Op: ssa.OpBaseOf, Type: ssa.Ref}, v)
		args = append(args, base, c.Binary(ssa.OpSub, c.Cast(ssa.OpPtrToInt, v, ssa.I64), c.Cast(ssa.OpPtrToInt, base, ssa.I64)))
	}
	p.args = args
	f.SetArgs(c.At, c.Call(ssa.Call{Tail: ssa.TailForbidden}, results, args...)...)
}
