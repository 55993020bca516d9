package difftest

import (
	"fmt"
	"math/rand/v2"

	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/randprog"
	"github.com/stillpoint/stillpoint/jit"
)

// Ways returns how the program of a seed is run: at each level in each relocation mode, optimised for each width of
// vector, and changing tiers at random, with the other settings drawn at random. The runs add the roots that they move to moved.
func Ways(seed uint64, moved *Moved) []Way {
	random := rand.New(rand.NewPCG(seed, 1))
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	runs := []jit.Options{{Level: jit.O0}, {Level: jit.O0, Relocate: jit.Spill}, {Level: jit.O2}, {Level: jit.O2, Relocate: jit.Spill}, {Level: jit.O2}, {Relocate: jit.Relocation(random.IntN(2))}}
	firstSet, interruptedOneIn := random.IntN(VectorSets), 12
	switch randprog.ShapeOf(seed) {
	case randprog.General:
	case randprog.Objects: // They have no vectors, and much for a profile to say.
		runs[1].Level, runs[4].Level = jit.Tiered, jit.Tiered
	default: // A poll has to keep all of each vector.
		interruptedOneIn = 6
	}
	var ways []Way
	for i, options := range runs {
		options.Lazy, options.WholeFrames = oneIn(10), oneIn(10)
		native := Native{Options: options, Plan: collectors[random.IntN(len(collectors))], Stress: !oneIn(6), Interrupted: oneIn(interruptedOneIn), Moved: moved}
		native.Set = InstructionSet((firstSet + i) % VectorSets)
		if native.Set == SSE2 && oneIn(4) {
			native.Set = [...]InstructionSet{AVX, SSE41}[random.IntN(2)]
		}
		disturbance := private.Of(&native.Options)
		disturbance.FewRegisters = oneIn(3)
		disturbance.InStages = options.Level != jit.O2 && oneIn(8)
		if options.Level == jit.Tiered {
			disturbance.Tiering, disturbance.WrongProfiles = 1+random.Uint64N(1000), oneIn(2)
			native.Workers = min(random.IntN(4), 1) // With none, code is optimised on another goroutine.
			if oneIn(2) && !randprog.Disguises(seed) {
				native.Split = 1 + random.Uint64N(1000)
			}
		}
		native.Tags = taggings[random.IntN(len(taggings))]
		if oneIn(3) {
			disturbance.Shuffle = 1 + random.Uint64N(1000)
		}
		if options.Relocate == jit.VReg && oneIn(4) {
			native.MaxRefRegisters = 1 + random.IntN(3)
		}
		if oneIn(12) {
			ways = append(ways, Rewritten{native})
		} else {
			ways = append(ways, native)
		}
	}
	return ways
}

// Try checks the program of a seed in all its ways.
func Try(seed uint64, moved *Moved) (*Failure, error) {
	failure, err := Check(randprog.Generate(seed), Ways(seed, moved)...)
	if err != nil {
		return nil, fmt.Errorf("the generator is wrong in program %d: %w", seed, err)
	}
	return failure, nil
}

// Report reduces the failure and returns it as a file, headed by the first stage that fails too.
func (f *Failure) Report() string {
	f = f.Reduced()
	var stages []Way
	for _, stage := range []compile.Stage{compile.Legalize, compile.Promote, compile.Unmask, compile.Improve, compile.Finish} {
		stages = append(stages, Stage{stage, setOf(f.Way)})
	}
	early, _ := Check(f.Text, stages...)
	if early == nil {
		return f.String()
	}
	return fmt.Sprintf("; Already wrong when %v.\n%v", early.Way, f)
}
