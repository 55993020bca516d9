package legalize

// This file makes a resume throw what its own landing pad caught, though the thread may have caught more since.
//
// A pad that a resume names saves the exception in a stack slot, which promotion turns into a value.
// A pad whose value goes anywhere else starts with the exception's address, which package disguise
// then follows like any other. A null exception stands there as the thread's address, and null for no pad at all.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/arith"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// exceptions translates the landing pads and resumes of one function.
type exceptions struct {
	e      *split.Emitter
	src    *ssa.Function
	frame  *frame
	blocks *blockMap
	values *valueMap

	pads map[ssa.Value]padUse // By source value. Nil until a pad or a resume is met.
}

type padUse struct {
	slot     ssa.Value
	isPassed bool // Whether anything but a resume takes its value.
}

// plan finds how each pad is used, once.
func (x *exceptions) plan() {
	src := x.src
	if x.pads != nil {
		return
	}
	x.pads = map[ssa.Value]padUse{}
	for _, b := range x.blocks.order.Blocks {
		for v := range src.Body(b) {
			for _, pad := range src.Args(v) {
				if src.Op(pad) != ssa.OpLandingPad {
					continue
				}
				use := x.pads[pad]
				if src.Op(v) != ssa.OpResume {
					use.isPassed = true
				} else if use.slot == 0 {
					use.slot = x.frame.privateSlot()
				}
				x.pads[pad] = use
			}
		}
	}
}

func (x *exceptions) startsWithAddress(t ssa.Type) bool {
	if t.Kind() != ssa.KindStruct {
		return false
	}
	fields := x.e.Types.Shape(t).Fields
	return len(fields) > 0 && fields[0] == ssa.Ptr
}

func (x *exceptions) lastCaught() ssa.Value { return x.e.CallRoutine(abi.Caught, ssa.Ref) }

func (x *exceptions) landingPad(v ssa.Value, t ssa.Type) split.Value {
	x.plan()
	use, result := x.pads[v], x.e.Zero(t)
	isPassed := use.isPassed && x.startsWithAddress(t)
	if use.slot == 0 && !isPassed {
		return result
	}
	caught := x.lastCaught()
	if use.slot != 0 {
		memory.StorePart(x.e, caught, memory.WordAt(use.slot, 0))
	}
	if isPassed {
		result.Parts[0] = x.e.Pick(x.e.ICmpConst(ssa.EQ, caught, 0), x.e.Thread(), arith.PointerAs(x.e, caught, ssa.Ptr).Only())
	}
	return result
}

func (x *exceptions) resume(pad ssa.Value) {
	x.frame.roots.unlink()
	x.e.CallRoutine(abi.Throw, ssa.Void, x.exceptionOf(pad))
	x.blocks.trap(abi.TrapUnreachable)
}

// exceptionOf returns what a resume of the source value pad throws.
func (x *exceptions) exceptionOf(pad ssa.Value) ssa.Value {
	x.plan()
	if use, ok := x.pads[pad]; ok {
		return memory.LoadPart(x.e, ssa.Ref, memory.WordAt(use.slot, 0))
	}
	last := x.lastCaught()
	if !x.startsWithAddress(x.src.Type(pad)) || x.src.Inst(pad).Block == 0 && x.src.Op(pad) != ssa.OpParam {
		return last
	}
	address := x.values.get(pad).Parts[0]
	caught := x.e.Pick(x.e.ICmp(ssa.EQ, address, x.e.Thread()), x.e.F.Const(ssa.Ref, 0), arith.PointerAs(x.e, address, ssa.Ref).Only())
	return x.e.Pick(x.e.ICmpConst(ssa.EQ, address, 0), last, caught)
}
