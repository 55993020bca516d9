package opt

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxCarried is how many locations one loop may keep in registers.
const maxCarried = 4

// A carrier keeps in a register a location that a loop both loads and stores, so that no trip waits
// for the last one's store. The stores stay: memory is up to date wherever the loop is stopped.
type carrier struct {
	stores   analysis.LoopStores
	accesses []ssa.Value
}

func (p *carrier) run(fn *function) (did result) {
	f, loops := fn.F, fn.Loops()
	firstSlot := ssa.Value(len(f.Insts))
	for i := range loops {
		l := &loops[i]
		if l.Height > 0 {
			continue
		}
		room, listed := maxCarried, false
		for v := f.First(l.Header); v != 0 && room > 0 && f.Op(v) != ssa.OpCall; v = f.Next(v) {
			if in := f.Inst(v); in.Op != ssa.OpLoad || !match.IsPlain(in) || !l.HasInvariantArgs(v) {
				continue
			}
			listed = listed || p.stores.List(&fn.Memory, l) && len(p.stores.At) > 0
			if !listed {
				break
			}
			if p.carry(fn, l, v, firstSlot) {
				room, did = room-1, result{changed: true, left: slots}
			}
		}
	}
	return did
}

// carry sends the loop's loads of one location to a slot, if its stores there are the only ones that can change it.
func (p *carrier) carry(fn *function, l *analysis.Loop, load, firstSlot ssa.Value) bool {
	f, aliases := fn.F, fn.Aliases()
	at, t := fn.Locate(load), f.Type(load)
	if at.Base >= firstSlot {
		return false
	}
	accesses, stored := p.accesses[:0], false
	for _, b := range l.Blocks {
		for v := f.First(b); v != 0; v = f.Next(v) {
			op := f.Op(v)
			if op != ssa.OpLoad && op != ssa.OpStore {
				continue
			}
			other := fn.Locate(v)
			switch overlap := aliases.Overlap(&at, &other); {
			case overlap == analysis.Identical && match.AccessType(f, v) == t:
				accesses, stored = append(accesses, v), stored || op == ssa.OpStore
			case overlap != analysis.Apart && op == ssa.OpStore && f.Arg(v, 0) < firstSlot:
				return false
			}
		}
	}
	p.accesses = accesses
	if !stored {
		return false
	}
	slot, c := newSlot(f, t), edit.AtEnd(f, l.Preheader)
	c.Emit(ssa.Inst{Op: ssa.OpStore}, slot, f.AddBefore(c.At, *f.Inst(load), f.Arg(load, 0)))
	for _, v := range accesses {
		if f.Op(v) == ssa.OpLoad {
			f.Args(v)[0] = slot
		} else {
			f.AddBefore(v, ssa.Inst{Op: ssa.OpStore}, slot, f.Arg(v, 1))
		}
	}
	return true
}
