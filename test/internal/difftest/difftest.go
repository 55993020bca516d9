// Package difftest compares compiled code with the interpreter, on the programs of package randprog.
package difftest

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/interp"
	"github.com/stillpoint/stillpoint/internal/llvm"
	"github.com/stillpoint/stillpoint/internal/randprog"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// Argument is what every program's @run is given.
const Argument = 3

// A Way runs a module in some manner, and returns what it prints.
type Way interface {
	fmt.Stringer
	Run(m *ssa.Module) (output string, err error)
}

// A Failure is a program that some way of running gets wrong.
type Failure struct {
	Text string
	Way  Way
	Err  error
}

// ErrOutput is the cause of a Failure that only prints the wrong thing.
var ErrOutput = errors.New("wrong output")

// Check runs a program in each of the ways, and returns the first failure or nil.
// Its error says that the program itself is invalid, or has no one right output.
func Check(text string, ways ...Way) (*Failure, error) {
	return checkWithin(randprog.MaxSteps, text, ways...)
}

func checkWithin(steps int64, text string, ways ...Way) (*Failure, error) {
	m, err := llvm.Parse("program.ll", []byte(text))
	if err != nil {
		return nil, err
	}
	want, err := interpret(m, interp.Config{Strict: true, Steps: steps})
	if err != nil {
		return nil, err
	}
	for _, way := range ways {
		if failure := compare(way, m, want); failure != nil {
			failure.Text = text
			return failure, nil
		}
	}
	return nil, nil
}

func compare(way Way, m *ssa.Module, want string) *Failure {
	got, err := runSafely(way, m)
	if err == nil && got == want {
		return nil
	}
	return &Failure{Way: way, Err: cmp.Or(err, fmt.Errorf("%w: got %q, want %q", ErrOutput, got, want))}
}

func runSafely(way Way, m *ssa.Module) (output string, err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
	}()
	return way.Run(m)
}

// Reduced returns the failure of a smaller program, in the same way of running.
func (f *Failure) Reduced() *Failure {
	// Reducing makes endless loops, so candidates get little more time than the program needs.
	smallest, steps := f, 2*stepsFor(f.Text)
	randprog.Reduce(f.Text, func(text string) bool {
		failure, _ := checkWithin(steps, text, f.Way)
		if failure == nil || !areAlike(failure.Err, f.Err) || dependsOnAddresses(text) {
			return false
		}
		smallest = failure
		return true
	})
	return smallest
}

// areAlike keeps a reduction from drifting between wrong output, a failed compile and a failed run.
func areAlike(x, y error) bool {
	var refusal *ssa.Error
	return errors.Is(x, ErrOutput) == errors.Is(y, ErrOutput) && errors.As(x, &refusal) == errors.As(y, &refusal)
}

// stepsFor returns a number of instructions within which a program ends.
func stepsFor(text string) int64 {
	for steps := int64(25_000); ; steps *= 2 {
		if _, err := checkWithin(steps, text); !errors.Is(err, interp.ErrLimit) || steps > randprog.MaxSteps {
			return steps
		}
	}
}

// dependsOnAddresses is given a program that runs.
func dependsOnAddresses(text string) bool {
	m, _ := llvm.Parse("program.ll", []byte(text))
	want, _ := interpret(m, interp.Config{})
	got, err := interpret(m, interp.Config{Spacing: 4112})
	return err != nil || got != want
}

// String returns the program, under a comment that says what goes wrong.
func (f *Failure) String() string {
	return "; " + strings.ReplaceAll(fmt.Sprintf("%v\n%v", f.Way, f.Err), "\n", "\n; ") + "\n" + f.Text
}

func interpret(m *ssa.Module, config interp.Config) (string, error) {
	inspect := func(call *interp.HostCall) uint64 {
		return digest(len(call.Deopt), func(i int) uint64 {
			switch i % 3 {
			case 1:
				return call.Load(call.Deopt[i] + randprog.RawOffset)
			case 2:
				return call.Load(call.Deopt[i])
			}
			return call.Deopt[i]
		})
	}
	var output strings.Builder
	config.Output, config.Steps = &output, cmp.Or(config.Steps, randprog.MaxSteps)
	if config.Core != nil {
		config.Steps *= 64 // Legalising makes many instructions of some.
	}
	config.Hosts = map[string]interp.Host{randprog.Inspect: inspect, abi.Deoptimize.String(): inspect}
	_, err := interp.Run(m, config, "run", Argument)
	return output.String(), err
}

// digest folds deopt state of the form that randprog.Inspect describes, given the word that each value stands for.
func digest(count int, word func(i int) uint64) (sum uint64) {
	for i := range count {
		sum = 31*sum + word(i)
	}
	return sum
}
