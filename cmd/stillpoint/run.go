package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/disasm"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

type runCommand struct {
	entry       string
	libraries   []string
	timeout     time.Duration
	stats       bool
	compiler    *compilerFlags
	instruments instruments
}

func defineRun(flags *pflag.FlagSet) action {
	r := new(runCommand)
	flags.SetInterspersed(false) // An argument may be a negative number.
	flags.StringVar(&r.entry, "entry", "main", "the `NAME` of the function to call")
	flags.StringArrayVar(&r.libraries, "library", nil, "link undefined symbols against the shared library `NAME`; may be repeated")
	r.compiler = defineCompilerFlags(flags, runLevels)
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

func (r *runCommand) run(ctx context.Context, console console, operands []string) (err error) {
	if r.timeout < 0 {
		return usagef("--timeout cannot be negative")
	}
	m, err := console.readModule(operands[:min(len(operands), 1)])
	if err != nil {
		return err
	}
	config := r.compiler.config(console)
	var end ending
	defer func() {
		err = errors.Join(err, r.instruments.close())
		if err == nil && end.exit != nil {
			err = statusError(end.exit.Status)
		}
	}()
	if err := r.instruments.open(&config); err != nil {
		return err
	}
	p, err := newProcess(config, console.out, r.libraries...)
	if err != nil {
		return err
	}
	defer p.release()
	if entry := m.Lookup(r.entry); entry != nil && entry.Linkage.IsLocal() {
		entry.Linkage = ir.External // Or it could be optimised away.
	}
	module, err := p.link(m)
	if err != nil {
		return err
	}
	entry, err := findEntry(m, r.entry)
	if err != nil {
		return err
	}
	args, err := p.arguments(m, entry, operands)
	if err != nil {
		return err
	}
	if err := r.instruments.startProfile(p.Engine); err != nil {
		return err
	}
	end = r.execute(ctx, p, module, args)
	if end.err == nil && end.exit == nil {
		reportResult(console, m, entry, end.results)
	}
	if r.stats {
		fmt.Fprintln(console.err, end.figures)
	}
	return end.err
}

// execute runs the program until it ends, the time is up or the user interrupts. Its context is then done, so no destructor runs later.
func (r *runCommand) execute(ctx context.Context, p *process, module *jit.Module, args []uint64) ending {
	signals := []os.Signal{os.Interrupt}
	if p.c != nil { // C counts on it to end a program whose reader has gone.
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
	end := p.supervise(ctx, module, r.entry, args)
	if failure, ok := errors.AsType[*jit.Error](end.err); ok && ctx.Err() != nil && errors.Is(failure, ctx.Err()) {
		failure.Err = context.Cause(ctx)
	}
	return end
}

func reportResult(console console, m *ir.Module, entry *ir.Symbol, bits []uint64) {
	result := formatResult(m.Types.Shape(entry.Type).Elem, bits)
	if result != "" && (result != "0" || entry.Name != "main") {
		fmt.Fprintf(console.err, "%s returned %s\n", disasm.Symbol(entry.Name), result)
	}
}
