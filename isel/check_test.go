package isel

import (
	"slices"
	"testing"

	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/regalloc"
	"github.com/stillpoint/stillpoint/stackmap"
)

// eachProgram compiles every test program and hands over what the checker saw, which it accepted.
func eachProgram(t *testing.T, options Options, visit func(f *ir.Function, p regalloc.Program)) {
	t.Helper()
	options.Check = true
	var c Compiler
	for _, path := range programs(t) {
		eachFunction(t, path, options.Features, func(f *ir.Function, bases []ir.Value) {
			code, err := c.Compile(f, bases, options)
			if err != nil {
				t.Fatal(err)
			}
			visit(f, c.emitter.program(code))
		})
	}
}

// A tally counts the faults that were planted, and those that the checker caught.
type tally struct{ planted, caught int }

func (n *tally) try(p regalloc.Program) bool {
	n.planted++
	if regalloc.Check(p) == nil {
		return false
	}
	n.caught++
	return true
}

func TestCheckerCatchesEveryMissingMap(t *testing.T) {
	var n tally
	eachProgram(t, Options{Optimize: true, RefRegisters: -1}, func(f *ir.Function, p regalloc.Program) {
		maps := *p.Maps
		for i := range maps.Records {
			broken := maps
			broken.Records = slices.Delete(slices.Clone(maps.Records), i, i+1)
			if p.Maps = &broken; !n.try(p) {
				t.Errorf("@%s passes without its map at %d", f.Name(), maps.Records[i].Offset)
			}
		}
	})
	if n.planted < 100 {
		t.Errorf("only %d maps were deleted", n.planted)
	}
}

// With references in registers a value may have a second copy, which is then never read again.
// Spilled, each has one, and only a base that no derived pointer's pair needs could go unmissed.
func TestCheckerCatchesEveryMissingMapEntry(t *testing.T) {
	for _, options := range []Options{{}, {RefRegisters: -1}} {
		var n tally
		eachProgram(t, options, func(f *ir.Function, p regalloc.Program) {
			maps := *p.Maps
			for i, record := range maps.Records {
				pairs := maps.PairsOf(&record)
				for j, pair := range pairs {
					broken := maps
					broken.Records = slices.Clone(maps.Records)
					broken.Pairs = slices.Concat(maps.Pairs, pairs[:j], pairs[j+1:])
					broken.Records[i].Pairs = stackmap.Range{Start: uint32(len(maps.Pairs)), End: uint32(len(broken.Pairs))}
					if p.Maps = &broken; !n.try(p) && options.RefRegisters == 0 && !isBaseSomewhere(&maps, pair.Derived) {
						t.Errorf("@%s passes without %v in its map at %d", f.Name(), pair, record.Offset)
					}
				}
			}
		})
		if n.planted < 500 || n.caught < n.planted*9/10 {
			t.Errorf("with %d registers for references: caught %d of %d", options.RefRegisters, n.caught, n.planted)
		}
	}
}

func isBaseSomewhere(maps *stackmap.Function, location stackmap.Location) bool {
	return slices.ContainsFunc(maps.Pairs, func(pair stackmap.Pair) bool { return pair.Base == location && pair.Derived != location })
}

func TestCheckerCatchesMissingSpillsAndReloads(t *testing.T) {
	var spills, reloads tally
	eachProgram(t, Options{FewRegisters: true}, func(_ *ir.Function, p regalloc.Program) {
		steps := p.Steps
		for i, step := range steps {
			p.Steps = slices.Delete(slices.Clone(steps), i, i+1)
			switch {
			case step.Kind != regalloc.Copy:
			case step.To.Reg == regalloc.Slot:
				spills.try(p)
			case step.From.Reg == regalloc.Slot && isReadNext(p.Function, steps[i+1], step.To.Reg):
				reloads.try(p)
			}
		}
	})
	// The few that pass were redundant: the place already held the value.
	for name, n := range map[string]tally{"spills": spills, "reloads": reloads} {
		if t.Logf("%s: caught %d of %d", name, n.caught, n.planted); n.planted < 100 || n.caught < n.planted*97/100 {
			t.Errorf("too few %s caught", name)
		}
	}
}

func isReadNext(f *regalloc.Function, next regalloc.Step, r x86.Reg) bool {
	return next.Kind == regalloc.Execute && slices.ContainsFunc(f.OperandsIn(f.Insts[next.Inst].Operands), func(op operand) bool {
		return op.Reg == r && op.Role < regalloc.Keep
	})
}

func TestCheckerCatchesUnsavedRegisters(t *testing.T) {
	var n tally
	eachProgram(t, Options{RefRegisters: -1}, func(f *ir.Function, p regalloc.Program) {
		if rbx := uint8(1) << slices.Index(savedRegs[:], x86.RBX); p.Maps.Frame.Saved&rbx != 0 {
			if p.Maps.Frame.Saved &^= rbx; !n.try(p) {
				t.Errorf("@%s passes though it does not save RBX", f.Name())
			}
		}
	})
	if n.planted == 0 {
		t.Error("no function saves RBX")
	}
}
