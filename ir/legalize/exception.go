package legalize

// This file makes a resume throw what its own landing pad caught, though the thread may have caught more since.
//
// A pad that may be resumed saves the exception in a stack slot, where it is a root. If each resume names
// its pad, the slots are separate objects, which promotion turns into values. Otherwise they form a table,
// and a pad's value starts with a ticket that tells the function and the row. Row zero holds the last
// exception caught, and serves any value that is none of the function's tickets.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/ir"
)

// savedExceptions are the slots of one function.
type savedExceptions struct {
	pads    map[ir.Value]padSlot // By source value. Nil until a pad or a resume is met.
	table   ir.Value
	rows    int64
	objects int // How many of the frame's these are.
}

type padSlot struct {
	object ir.Value
	row    int64
}

func (s padSlot) access() access { return wordAt(s.object, 8*s.row) }

func (l *Legalizer) planExceptions() {
	saved, src := &l.exceptions, l.src
	if saved.pads != nil {
		return
	}
	saved.pads = map[ir.Value]padSlot{}
	var pads, named []ir.Value
	needsTable := false
	for _, b := range l.order.Blocks {
		for v := range src.Body(b) {
			switch op := src.Op(v); {
			case op == ir.OpLandingPad:
				pads = append(pads, v)
			case op != ir.OpResume:
			case src.Op(src.Arg(v, 0)) == ir.OpLandingPad:
				named = append(named, src.Arg(v, 0))
			case l.holdsTicket(src.Type(src.Arg(v, 0))):
				needsTable = true
			}
		}
	}
	before := len(l.objects)
	if needsTable {
		saved.rows = int64(len(pads)) + 1
		saved.table = l.stackObject(ir.Ref, uint64(saved.rows), 8)
		for i, pad := range pads {
			saved.pads[pad] = padSlot{saved.table, int64(i) + 1}
		}
	}
	for _, pad := range named {
		if _, ok := saved.pads[pad]; !ok {
			saved.pads[pad] = padSlot{object: l.stackObject(ir.Ref, 1, 8)}
		}
	}
	saved.objects = len(l.objects) - before
}

func (l *Legalizer) holdsTicket(t ir.Type) bool {
	if t.Kind() != ir.KindStruct {
		return false
	}
	fields := l.types.Shape(t).Fields
	return len(fields) > 0 && fields[0] == ir.Ptr
}

func (l *Legalizer) ticket(row int64) int64 { return (int64(l.src.Symbol)+1)<<32 + row }

func (l *Legalizer) lastCaught() split { return l.whole(l.callRoutine(abi.Caught, ir.Ref)) }

func (l *Legalizer) landingPad(v ir.Value, t ir.Type) split {
	l.planExceptions()
	slot, isSaved := l.exceptions.pads[v]
	if isSaved {
		l.store(l.lastCaught(), slot.access())
	}
	if slot.row == 0 || !l.holdsTicket(t) {
		return l.zero(t)
	}
	return l.eachPart(t, func(i int, part ir.Type) ir.Value {
		if i == 0 {
			return l.dst.Const(part, l.ticket(slot.row))
		}
		return l.dst.Const(part, 0)
	})
}

func (l *Legalizer) resume(pad ir.Value) {
	l.callRoutine(abi.Throw, ir.Void, l.exceptionOf(pad).only())
	l.trap(abi.TrapUnreachable)
}

// exceptionOf returns what a resume of the source value pad throws.
func (l *Legalizer) exceptionOf(pad ir.Value) split {
	l.planExceptions()
	saved := &l.exceptions
	if slot, ok := saved.pads[pad]; ok {
		return l.load(ir.Ref, slot.access())
	}
	if !l.holdsTicket(l.src.Type(pad)) {
		return l.lastCaught()
	}
	l.store(l.lastCaught(), wordAt(saved.table, 0))
	row := l.opConst(ir.OpSub, l.cast(ir.OpPtrToInt, l.get(pad).parts[0], ir.I64), l.ticket(0))
	row = l.pick(l.icmpConst(ir.ULT, row, saved.rows), row, l.word(0))
	return l.load(ir.Ref, wordAt(l.add(ir.Inst{Op: ir.OpAddress, Type: ir.Ptr, Sub: 3}, saved.table, row), 0))
}
