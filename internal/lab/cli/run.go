package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"github.com/stillpoint/stillpoint/internal/lab/process"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/disasm"
	"github.com/stillpoint/stillpoint/jit/library"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

type runCommand struct {
	entry       string
	libraries   []string
	team        process.Team
	timeout     time.Duration
	stats       bool
	compiler    *compilerFlags
	instruments instruments
}

func defineRun(flags *pflag.FlagSet, plans collectors) action {
	r := new(runCommand)
	flags.SetInterspersed(false) // An argument may be a negative number.
	flags.StringVar(&r.entry, "entry", "main", "the `NAME` of the function to call")
	flags.StringArrayVar(&r.libraries, "library", nil, "link undefined symbols against the shared library `NAME`; may be repeated")
	flags.IntVar(&r.team.Threads, "threads", 1, "call the entry on `N` threads of one heap at once")
	defineShareGlobals(flags, &r.team.ShareGlobals)
	r.compiler = defineCompilerFlags(flags, runLevels, plans)
	heap := &r.compiler.parsed.Heap
	heap.Limit = gc.DefaultLimit
	flags.Var((*byteSize)(&heap.Limit), "heap-limit", "fail if the heap would grow beyond this")
	flags.BoolVar(&heap.Stress, "gc-stress", false, "move every object at every allocation")
	flags.BoolVar(&heap.Verify, "gc-verify", false, "check the whole heap around each collection")
	flags.DurationVar(&r.timeout, "timeout", 0, "stop the program after this `TIME`, such as 2s")
	flags.BoolVar(&r.stats, "stats", false, "print the collector's figures to standard error")
	r.instruments.define(flags)
	return r.run
}

func (r *runCommand) checkFlags() error {
	switch {
	case r.timeout < 0:
		return usagef("--timeout cannot be negative")
	case r.team.Threads > 1 && len(r.libraries) > 0:
		return usagef("--threads cannot go with --library: the threads would share C's variables, streams and exit")
	}
	return checkThreads(r.team.Threads)
}

func (r *runCommand) run(ctx context.Context, console console, operands []string) (err error) {
	if err := r.checkFlags(); err != nil {
		return err
	}
	m, err := console.readModule(operands[:min(len(operands), 1)])
	if err != nil {
		return err
	}
	config := r.compiler.config(console)
	var end process.Ending
	defer func() {
		err = errors.Join(err, r.instruments.close())
		if err == nil && end.Exit != nil {
			err = statusError(end.Exit.Status)
		}
	}()
	if err := r.instruments.open(&config); err != nil {
		return err
	}
	p, err := process.New(config, console.out, r.libraries...)
	if err != nil {
		return err
	}
	defer p.Release()
	var held heldOutput
	if err := p.Load(m, r.entry, r.team, held.add); err != nil {
		return err
	}
	entry, err := findEntry(m, r.entry)
	if err != nil {
		return err
	}
	args, err := r.arguments(m, entry, operands)
	if err != nil {
		return err
	}
	if err := r.instruments.startProfile(p.Engine); err != nil {
		return err
	}
	end = r.execute(ctx, p, args)
	end.Err = errors.Join(end.Err, held.writeTo(console.out))
	if end.Err == nil && end.Exit == nil {
		reportResults(console, m, entry, end.Results)
	}
	if r.stats {
		fmt.Fprintln(console.err, end.Stats)
	}
	return end.Err
}

// arguments returns the bits to call entry with. The first of the operands is the file.
func (r *runCommand) arguments(m *ir.Module, entry *ir.Symbol, operands []string) ([]uint64, error) {
	params := m.Types.Shape(entry.Type).Fields
	if len(r.libraries) == 0 || entry.Name != "main" || !isMainOfC(params) {
		return parseArguments(m, entry, operands[1:])
	}
	argv, badArgument := library.Strings(operands...)
	environment, err := library.Strings(os.Environ()...)
	return []uint64{uint64(len(operands)), uint64(argv), uint64(environment)}[:len(params)], errors.Join(badArgument, err)
}

// isMainOfC reports whether a function takes nothing, argc and argv, or those and the environment.
func isMainOfC(params []ir.Type) bool {
	hasArgv := len(params) >= 2 && params[0].IsInt() && params[0].Bits() <= 64 && params[1] == ir.Ptr
	return len(params) == 0 || hasArgv && (len(params) == 2 || len(params) == 3 && params[2] == ir.Ptr)
}

// execute runs the program until it ends, the time is up or the user interrupts. Its context is then done, so no destructor runs later.
func (r *runCommand) execute(ctx context.Context, p *process.Process, args []uint64) process.Ending {
	signals := []os.Signal{os.Interrupt}
	if len(r.libraries) > 0 { // C counts on it to end a program whose reader has gone.
		signals = append(signals, syscall.SIGPIPE)
	}
	ctx, stop := signal.NotifyContext(ctx, signals...)
	defer stop()
	context.AfterFunc(ctx, stop) // If the program is stuck outside managed code, a second Ctrl-C ends the process.
	if r.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, r.timeout, fmt.Errorf("timed out after %v", r.timeout))
		defer cancel()
	}
	end := p.Run(ctx, args)
	if failure, ok := errors.AsType[*jit.Error](end.Err); ok && ctx.Err() != nil && errors.Is(failure, ctx.Err()) {
		failure.Err = context.Cause(ctx)
	}
	return end
}

func reportResults(console console, m *ir.Module, entry *ir.Symbol, results [][]uint64) {
	for thread, bits := range results {
		result := formatResult(m.Types.Shape(entry.Type).Elem, bits)
		if result == "" || result == "0" && entry.Name == "main" {
			continue
		}
		if len(results) > 1 {
			fmt.Fprintf(console.err, "thread %d: ", thread+1)
		}
		fmt.Fprintf(console.err, "%s returned %s\n", disasm.Symbol(entry.Name), result)
	}
}

// heldOutput is what the threads after the first print. It waits for the end, so that it does not depend on their timing.
type heldOutput []*bytes.Buffer

func (h *heldOutput) add() io.Writer {
	buffer := new(bytes.Buffer)
	*h = append(*h, buffer)
	return buffer
}

func (h *heldOutput) writeTo(w io.Writer) error {
	for _, buffer := range *h {
		if _, err := buffer.WriteTo(w); err != nil {
			return err
		}
	}
	return nil
}
