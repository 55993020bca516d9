package regalloc

import "github.com/stillpoint/stillpoint/internal/target"

// A value that waits for a call to chase it from its register is moved on each path that calls, and
// moved back where that path meets one that did not. So where paths part, such values take shelter
// in callee-saved registers first. That needs the frame, which is not built for their sake while
// the function may well return without it.

const (
	// quickReturnOdds is the chance of returning with no call below which the frame may as well be built.
	quickReturnOdds = 0.15
	// maxFirstCalls is how many blocks may be the first on their paths to call. Each would need a prologue.
	maxFirstCalls = 4
)

// foreseeFrame marks the blocks from which on the frame is as good as paid for.
func (a *Allocator) foreseeFrame() {
	f, blocks := a.f, a.blocks
	if f.WholeFrame || a.countFirstCalls() > maxFirstCalls {
		blocks[0].framed = true
		return
	}
	for b := BlockID(len(blocks) - 1); b >= 0; b-- {
		state, block := &blocks[b], &f.Blocks[b]
		if state.lastCall < 0 && block.Succs.Len() == 0 && !block.Cold {
			state.quickReturn = 1
		} else if state.lastCall < 0 {
			state.quickReturn = a.chanceOfQuickReturn(b)
		}
		state.framed = state.quickReturn < quickReturnOdds && !block.Cold
	}
}

// chanceOfQuickReturn takes a loop to be left sooner or later, so an edge back to its header does not count.
func (a *Allocator) chanceOfQuickReturn(b BlockID) float32 {
	var quick, total float32
	for _, edge := range a.f.SuccsOf(b) {
		if edge.To > b {
			quick, total = quick+edge.Frequency*a.blocks[edge.To].quickReturn, total+edge.Frequency
		}
	}
	if total == 0 {
		return 1
	}
	return quick / total
}

func (a *Allocator) countFirstCalls() (count int) {
	a.blocks[0].uncalled = true
	for b := range a.blocks {
		switch state := &a.blocks[b]; {
		case !state.uncalled:
		case state.lastCall >= 0:
			count++
		default:
			for _, edge := range a.f.SuccsOf(BlockID(b)) {
				a.blocks[edge.To].uncalled = true
			}
		}
	}
	return count
}

// safeIn returns the registers that are best for a value which crosses calls: those of the nearest loop that has any, or else the function's.
func (a *Allocator) safeIn(loop BlockID) target.RegSet {
	const maxDepth = 8
	for depth := 0; loop != NoLoop && a.blocks[loop].destroyed == 0; depth++ {
		if loop = a.f.Blocks[loop].Outer; depth == maxDepth {
			loop = NoLoop
		}
	}
	if a.blocks[loop].destroyed == 0 {
		return a.options.CalleeSaved
	}
	return a.options.CalleeSaved | a.options.Allocatable&^a.blocks[loop].destroyed
}

// meetsCall reports whether a value may yet have to survive a call that is not cold.
func (a *Allocator) meetsCall(value *valueState) bool {
	if value.crossed >= a.at {
		return true
	}
	loop := a.f.Blocks[a.block].Loop
	return value.crossed >= 0 && loop != NoLoop && value.defined < a.f.Blocks[loop].Insts.Start
}

// shelter moves the values that will meet a call to the callee-saved registers that are free, those needed soonest first.
func (a *Allocator) shelter() {
	for _, class := range a.classes {
		free := class & a.safe &^ a.now.occupied
		if free == 0 {
			continue
		}
		exposed := class & a.now.occupied &^ a.safe
		for r := range exposed.All() {
			if !a.meetsCall(a.valueIn(r)) {
				exposed &^= r.Set()
			}
		}
		for exposed.Len() > free.Len() {
			exposed &^= a.furthest(exposed).Set()
		}
		for r := range exposed.All() {
			v := a.now.at(r)
			to := a.choose(&a.values[v], free&^a.now.occupied, 0)
			a.Moves = append(a.Moves, a.move(v, r, to, a.at))
			a.relocate(v, to)
		}
	}
}
