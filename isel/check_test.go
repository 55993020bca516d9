package isel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/budget"
	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/isel"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/regalloc"
	"github.com/stillpoint/stillpoint/stackmap"
)

func parse(t *testing.T, name, text string) *ir.Module {
	t.Helper()
	m, err := llvm.Parse(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func programs(t *testing.T) (modules []*ir.Module) {
	t.Helper()
	for _, pattern := range []string{"testdata/workloads/*.naive.ll", "testdata/cases/*.ll", "testdata/pitfalls/*.ll", "isel/testdata/*.ll"} {
		for _, path := range testenv.Glob(t, pattern) {
			modules = append(modules, parse(t, path, string(testenv.ReadFile(t, path))))
		}
	}
	return modules
}

func compiled(m *ir.Module, options jit.Options) (*jit.Object, error) {
	options.Check, options.Workers = true, 1
	return jit.Compile(m, jit.Config{Options: options})
}

func mustCompile(t *testing.T, m *ir.Module, options jit.Options) *jit.Object {
	t.Helper()
	object, err := compiled(m, options)
	if err != nil {
		t.Fatalf("with %+v: %v", options, err)
	}
	return object
}

func TestCheckerAcceptsEveryMode(t *testing.T) {
	modules := programs(t)
	for _, twice := range []bool{false, true} {
		isel.Plant(t, isel.Fault{}, twice, nil, nil)
		for _, options := range []jit.Options{
			{}, {Level: jit.O0, Baseline: true}, {Relocate: jit.Spill}, {Level: jit.O0, MaxRefRegisters: 1},
			disturbed(jit.Options{}, isel.Disturbance{FewRegisters: true}), disturbed(jit.Options{}, isel.Disturbance{Shuffle: 1}),
			disturbed(jit.Options{Level: jit.O0, Relocate: jit.Spill}, isel.Disturbance{FewRegisters: true, Shuffle: 2}),
			disturbed(jit.Options{Level: jit.O0}, isel.Disturbance{InStages: true}),
		} {
			for _, m := range modules {
				mustCompile(t, m, options)
			}
		}
	}
}

func TestCheckerCatchesPlantedFaults(t *testing.T) {
	plantEach(t, append(programs(t), parse(t, "crowd", crowd(100, 1))), isel.Faults, false)
}

func TestCheckerCatchesFaultsAtSecondReturns(t *testing.T) {
	plantEach(t, programs(t), isel.TwiceFaults, true)
}

// plantEach wants each compile to fail at the first function that a fault changes.
func plantEach(t *testing.T, modules []*ir.Module, faults []isel.Fault, twice bool) {
	caught := make([]int, len(faults))
	for _, options := range []jit.Options{{}, {Level: jit.O0}, disturbed(jit.Options{Level: jit.O0, Relocate: jit.Spill}, isel.Disturbance{InStages: true})} {
		for _, m := range modules {
			isel.Plant(t, isel.Fault{}, twice, nil, nil)
			clean := mustCompile(t, m, options)
			for i, fault := range faults {
				var changed []string
				isel.Plant(t, fault, twice, clean.Function, func(name string) { changed = append(changed, name) })
				_, err := compiled(m, options)
				switch message := fmt.Sprint(err); {
				case err != nil && !strings.Contains(message, "the checker rejects"):
					t.Errorf("%s: %v", fault.Name, err)
				case len(changed) > 0 && !strings.Contains(message, "in @"+changed[0]+":"):
					t.Errorf("%s: @%s of %s passes at level %d", fault.Name, changed[0], m.Source.Name, options.Level)
				case err != nil:
					caught[i]++
				}
			}
		}
	}
	for i, fault := range faults {
		t.Logf("%3d times: %s", caught[i], fault.Name)
		if caught[i] == 0 {
			t.Errorf("%s: no program suits this fault", fault.Name)
		}
	}
}

// eachProgram compiles every test program and hands over what the checker sees, which it accepts.
func eachProgram(t *testing.T, options jit.Options, visit func(name string, p checker.Program, maps *stackmap.Function)) {
	t.Helper()
	isel.Observe(t, visit)
	for _, m := range programs(t) {
		mustCompile(t, m, options)
	}
}

// A tally counts the faults that were planted, and those that the checker caught.
type tally struct{ planted, caught int }

func (n *tally) try(p checker.Program) bool {
	n.planted++
	meter := new(budget.Pool).NewMeter(0)
	if checker.Check(p, &meter) == nil {
		return false
	}
	n.caught++
	return true
}

func TestCheckerCatchesEveryMissingMap(t *testing.T) {
	var n tally
	eachProgram(t, jit.Options{}, func(name string, p checker.Program, maps *stackmap.Function) {
		for i := range maps.Records {
			broken := *maps
			broken.Records = slices.Delete(slices.Clone(maps.Records), i, i+1)
			p.Maps = isel.ReadMaps(&broken)
			if !n.try(p) {
				t.Errorf("@%s passes without its map at %d", name, maps.Records[i].Offset)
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
	for _, options := range []jit.Options{{Relocate: jit.Spill}, {}} {
		var n tally
		eachProgram(t, options, func(name string, p checker.Program, maps *stackmap.Function) {
			for i, record := range maps.Records {
				pairs := maps.PairsOf(&record)
				for j, pair := range pairs {
					broken := *maps
					broken.Records = slices.Clone(maps.Records)
					broken.Pairs = slices.Concat(maps.Pairs, pairs[:j], pairs[j+1:])
					broken.Records[i].Pairs = stackmap.Range{Start: uint32(len(maps.Pairs)), End: uint32(len(broken.Pairs))}
					p.Maps = isel.ReadMaps(&broken)
					if !n.try(p) && options.Relocate == jit.Spill && !isBaseSomewhere(maps, pair.Derived) {
						t.Errorf("@%s passes without %v in its map at %d", name, pair, record.Offset)
					}
				}
			}
		})
		t.Logf("caught %d of %d", n.caught, n.planted)
		if n.planted < 500 || n.caught < n.planted*9/10 {
			t.Errorf("too few caught in relocation mode %d", options.Relocate)
		}
	}
}

func isBaseSomewhere(maps *stackmap.Function, location stackmap.Location) bool {
	return slices.ContainsFunc(maps.Pairs, func(pair stackmap.Pair) bool { return pair.Base == location && pair.Derived != location })
}

func TestCheckerCatchesMissingSpillsAndReloads(t *testing.T) {
	t.Run("in stages", func(t *testing.T) { deleteEachCopy(t, true, 97) })
	t.Run("in one pass", func(t *testing.T) { deleteEachCopy(t, false, 93) }) // It stores before each loop, whatever follows.
}

func deleteEachCopy(t *testing.T, inStages bool, percent int) {
	var spills, reloads tally
	eachProgram(t, disturbed(jit.Options{Level: jit.O0, Relocate: jit.Spill}, isel.Disturbance{FewRegisters: true, InStages: inStages}), func(_ string, p checker.Program, _ *stackmap.Function) {
		steps := p.Steps
		for i, step := range steps {
			if step.Kind != checker.Copy {
				continue
			}
			p.Steps = slices.Delete(slices.Clone(steps), i, i+1)
			if step.To.Reg == regalloc.Slot {
				spills.try(p)
			} else if step.From.Reg == regalloc.Slot && isReadNext(p.Function, steps[i+1], step.To) {
				reloads.try(p)
			}
		}
	})
	// The few that pass were redundant: the place already held the value.
	for name, n := range map[string]tally{"spills": spills, "reloads": reloads} {
		t.Logf("%s: caught %d of %d", name, n.caught, n.planted)
		if n.planted < 50 || n.caught < n.planted*percent/100 {
			t.Errorf("too few %s caught", name)
		}
	}
}

func isReadNext(f *regalloc.Function, next checker.Step, place checker.Place) bool {
	return next.Kind == checker.Execute && slices.ContainsFunc(f.OperandsIn(f.Insts[next.Inst].Operands), func(op regalloc.Operand) bool {
		return op.Reg == place.Reg && op.Role < regalloc.Keep
	})
}

func disturbed(options jit.Options, disturbance isel.Disturbance) jit.Options {
	private.Of(&options).Disturbance = disturbance
	return options
}
