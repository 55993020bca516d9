package regalloc

import (
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/target"
)

// A pressure counts the live values of each class.
type pressure [target.NumClasses]int32

func (p *pressure) raise(to *pressure) {
	for class := range p {
		p[class] = max(p[class], to[class])
	}
}

// measureLoops finds each loop's register pressure and how often it calls, leaving out cold blocks.
func (a *Allocator) measureLoops() {
	f := a.f
	for b := BlockID(len(f.Blocks) - 1); b > 0 && !a.meter.Exhausted(); b-- {
		block := &f.Blocks[b]
		if block.Loop == NoLoop {
			continue
		}
		loop := &a.blocks[block.Loop]
		if !block.Cold {
			if !a.options.Hurry {
				a.measureBlock(b, loop)
			}
			if a.blocks[b].lastCall >= 0 {
				loop.calls += block.Frequency
			}
		}
		if block.Loop == b && block.Outer != NoLoop {
			outer := &a.blocks[block.Outer]
			outer.pressure.raise(&loop.pressure)
			outer.acrossCalls.raise(&loop.acrossCalls)
			outer.calls, outer.destroyed = outer.calls+loop.calls, outer.destroyed|loop.destroyed
		}
	}
}

// measureBlock goes forward, counting. Constants and dead results take a register only during their instruction.
func (a *Allocator) measureBlock(b BlockID, loop *blockState) {
	a.markLiveOut(b)
	var live pressure
	for batch, word := range a.wordsInto(b) {
		for class, members := range a.batches[batch].classes {
			live[class] += int32(bits.OnesCount64(word & members))
		}
	}
	block := &a.f.Blocks[b]
	for _, phi := range a.f.OperandsIn(block.Phis) {
		live[a.values[phi.VReg].Class]++
	}
	for _, inst := range a.f.Insts[block.Insts.Start:block.Insts.End] {
		during, defined := live, pressure{}
		operands := a.f.OperandsIn(inst.Operands)
		for i := range operands {
			op := &operands[i]
			value := &a.values[op.VReg]
			class := value.Class
			switch {
			case value.Constant:
				if inst.Traits == 0 {
					during[class]++
				}
			case !op.Role.IsDef():
				if a.dies(op, value) {
					live[class]--
				}
			case a.dies(op, value):
				during[class]++
			default:
				live[class]++
				defined[class]++
			}
		}
		loop.pressure.raise(&during)
		if inst.Traits&Call != 0 {
			for class := range live {
				loop.acrossCalls[class] = max(loop.acrossCalls[class], live[class]-defined[class])
			}
		}
	}
}
