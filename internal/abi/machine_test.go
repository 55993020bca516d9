package abi

import (
	"slices"
	"testing"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

func TestConventionsSuitTheMachine(t *testing.T) {
	for conv := range ssa.Conv(1024) {
		c := ConventionOf(conv)
		if c == nil {
			continue
		}
		if !c.Frameless && c.Preserved&^target.SetOf(Machine.SaveOrder...) != 0 {
			t.Errorf("convention %d preserves a register that no frame can save", conv)
		}
		for _, passing := range []target.Passing{c.Args, c.Results} {
			for class, regs := range passing.Regs {
				fit := Machine.Classes[class].Regs & Machine.Allocatable &^ CalleeReg.Set()
				if conv != ssa.ConvPreserveMost { // It alone puts its arguments back, and so makes no tail call.
					fit &^= c.Preserved
				}
				if (target.SetOf(regs...) & fit).Len() != len(regs) {
					t.Errorf("convention %d cannot pass values in %v", conv, regs)
				}
			}
		}
	}
}

func TestCountsAreThoseOfC(t *testing.T) {
	args, results := C.Args.Regs, C.Results.Regs
	got := []int{len(args[target.General]), len(args[target.Vector]), len(results[target.General]), len(results[target.Vector])}
	if !slices.Equal(got, []int{IntArgs, FloatArgs, IntResults, FloatResults}) {
		t.Errorf("the convention has %v", got)
	}
}

// The stack walk and traces find the frame pointer just below the return address, and a map's mask has sixteen bits.
func TestSaveOrderSuitsStackMaps(t *testing.T) {
	if order := Machine.SaveOrder; order[0] != Machine.FramePointer || len(order) > 16 {
		t.Errorf("frames save %v", order)
	}
}
