package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"time"

	"golang.org/x/term"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/library"
	"github.com/stillpoint/stillpoint/jit/program"
)

// A process is an engine that provides the program interface, and C's libraries if any are named.
type process struct {
	*jit.Engine
	c     *library.Engine // Nil with no libraries.
	flush func() error
	stuck bool // Whether a call was left behind in C, so that closing would wait for it.
}

// newProcess prints to out. With libraries it prints to C's standard output instead.
func newProcess(config jit.Config, out io.Writer, libraries ...string) (p *process, err error) {
	p = new(process)
	if len(libraries) == 0 {
		out, p.flush = buffered(out)
		p.Engine, err = jit.New(config)
	} else if p.c, err = library.New(config, libraries...); err == nil {
		p.Engine, out, p.flush = p.c.Engine, p.c.Stdout(), library.Flush
	}
	if err != nil {
		return nil, err
	}
	if err := program.Define(p.Engine, out); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	return p, nil
}

// buffered puts a buffer before w, unless someone is watching it.
func buffered(w io.Writer) (_ io.Writer, flush func() error) {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return w, func() error { return nil }
	}
	buffer := bufio.NewWriter(w)
	return buffer, buffer.Flush
}

func (p *process) release() {
	if !p.stuck {
		p.Close()
	}
}

// link links m, with our maths functions unless a library has them. It runs no constructor.
func (p *process) link(m *ir.Module) (*jit.Module, error) {
	if p.c.Lookup("sqrt") == 0 {
		program.DefineMaths(m)
	}
	return p.Link(m)
}

// arguments returns the bits to call entry with. The first of the operands is the file.
func (p *process) arguments(m *ir.Module, entry *ir.Symbol, operands []string) ([]uint64, error) {
	params := m.Types.Shape(entry.Type).Fields
	if p.c == nil || entry.Name != "main" || !isMainOfC(params) {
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

// An ending is how a program ended.
type ending struct {
	results []uint64           // If its entry returned.
	exit    *library.ExitError // If it called exit.
	figures fmt.Stringer       // The collector's, before any destructor ran.
	err     error
}

// run takes a program from its constructors to its destructors, and flushes its output.
func (p *process) run(ctx context.Context, module *jit.Module, entry string, args []uint64) (end ending) {
	thread := p.NewThread(ctx)
	end.err = module.StartFor(thread)
	if end.err == nil {
		end.results, end.err = module.Function(entry).Call(thread, args...)
	}
	if end.err == nil && p.c != nil {
		end.err = p.c.RunExitHandlers(thread)
	}
	end.figures = p.Stats()
	end.noteExit()
	if end.err == nil && (end.exit == nil || !end.exit.Immediate) {
		end.err = p.Close()
		end.noteExit()
	}
	end.err = errors.Join(end.err, p.flush())
	return end
}

func (end *ending) noteExit() {
	if exit, ok := errors.AsType[*library.ExitError](end.err); ok {
		end.exit, end.err = exit, nil
	}
}

// patience is how long a program has, at least, to end by itself once it should.
const patience = 200 * time.Millisecond

// supervise is run, but gives up on a program that stays in C, which nothing can interrupt.
func (p *process) supervise(ctx context.Context, module *jit.Module, entry string, args []uint64) ending {
	if p.c == nil {
		return p.run(ctx, module, entry, args)
	}
	ended := make(chan ending, 1)
	go func() {
		runtime.LockOSThread() // To C it is all one thread, which may have failed while it held a stream's lock.
		defer runtime.UnlockOSThread()
		ended <- p.run(ctx, module, entry, args)
	}()
	ticker := time.NewTicker(patience)
	defer ticker.Stop()
	for overdue := error(nil); ; overdue = cmp.Or(context.Cause(ctx), p.c.Err()) {
		select {
		case end := <-ended:
			return end
		case <-ticker.C:
		}
		if overdue != nil {
			p.stuck = true
			return ending{figures: p.Stats(), err: errors.Join(fmt.Errorf("%w, during a call of C", overdue), library.FlushStdout())}
		}
	}
}
