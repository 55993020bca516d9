package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/docker/go-units"
	"github.com/spf13/pflag"

	"github.com/stillpoint/stillpoint/jit"
)

// The words that flags accept. The first of each list is the default.
var (
	levels      = []option[jit.Level]{{"2", jit.O2}, {"0", jit.O0}}
	runLevels   = append([]option[jit.Level]{{"tiered", jit.Tiered}}, levels...)
	relocations = []option[jit.Relocation]{{"vreg", jit.VReg}, {"spill", jit.Spill}}
)

// compilerFlags are the flags of every command that compiles.
type compilerFlags struct {
	flags        *pflag.FlagSet
	parsed       jit.Config
	refRegisters uint8
	dump         bool
}

const refRegistersFlag = "max-registers-for-gc-values"

func defineCompilerFlags(flags *pflag.FlagSet, levels []option[jit.Level], plans collectors) *compilerFlags {
	c := &compilerFlags{flags: flags}
	flags.VarP(choose(&c.parsed.Level, levels), "level", "O", "how hard to optimise")
	flags.Var(choose(&c.parsed.Relocate, relocations), "relocate", "where references wait during a call")
	flags.Uint8Var(&c.refRegisters, refRegistersFlag, 0, "keep at most `N` references in registers across a call")
	flags.Var(choose(&c.parsed.Heap.Plan, plans), "gc", "the collector")
	flags.BoolVar(&c.parsed.Baseline, "baseline", false, "use no instruction newer than SSE2")
	flags.BoolVar(&c.parsed.Check, "check", false, "verify the IR after each pass, and prove the final code")
	flags.BoolVar(&c.dump, "dump-ir", false, "print the IR after each pass to standard error")
	return c
}

func (c *compilerFlags) config(console console) jit.Config {
	config := c.parsed
	config.MaxRefRegisters = int(c.refRegisters)
	if c.flags.Changed(refRegistersFlag) && c.refRegisters == 0 {
		config.Relocate = jit.Spill
	}
	if c.dump {
		config.Dump = console.err
	}
	return config
}

func defineShareGlobals(flags *pflag.FlagSet, share *bool) {
	flags.BoolVar(share, "share-globals", false, "give all threads one copy of the module's variables")
}

func checkThreads(counts ...int) error {
	const most = 4096 // Each has a stack and a copy of the code, so a slip of the finger could take all memory.
	if slices.Min(counts) < 1 || slices.Max(counts) > most {
		return usagef("--threads must be from 1 to %d", most)
	}
	return nil
}

// An option is a word of the command line and what it stands for.
type option[T comparable] struct {
	name  string
	value T
}

// A choice is a flag that takes one of a few words.
type choice[T comparable] struct {
	target  *T
	options []option[T]
}

func choose[T comparable](target *T, options []option[T]) choice[T] {
	*target = options[0].value
	return choice[T]{target, options}
}

func (c choice[T]) Set(name string) error {
	i := slices.IndexFunc(c.options, func(o option[T]) bool { return o.name == name })
	if i < 0 {
		return errors.New("expected " + c.Type())
	}
	*c.target = c.options[i].value
	return nil
}

func (c choice[T]) String() string {
	return c.options[slices.IndexFunc(c.options, func(o option[T]) bool { return o.value == *c.target })].name
}

func (c choice[T]) Type() string {
	names := make([]string, len(c.options))
	for i, o := range c.options {
		names[i] = o.name
	}
	return strings.Join(names, "|")
}

// A byteSize is a flag such as 64MiB.
type byteSize uint64

func (s *byteSize) Set(text string) error {
	size, err := units.RAMInBytes(text)
	if err != nil || size <= 0 {
		return errors.New("expected a size such as 64MiB")
	}
	*s = byteSize(size)
	return nil
}

func (s *byteSize) String() string { return units.BytesSize(float64(*s)) }
func (*byteSize) Type() string     { return "SIZE" }
