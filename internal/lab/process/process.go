// Package process runs a module as a program, from its constructors to its destructors, on one thread or many.
package process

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
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A Process is an engine that provides the program interface, and C's libraries if any are named.
type Process struct {
	*jit.Engine
	c     *library.Engine // Nil with no libraries.
	Flush func() error    // Of the output.
	stuck bool            // Whether a call was left behind in C, so that closing would wait for it.

	entry   string
	modules []*jit.Module // One for each thread.
}

// New prints to out. With libraries it prints to C's standard output instead.
func New(config jit.Config, out io.Writer, libraries ...string) (p *Process, err error) {
	p = new(Process)
	if len(libraries) == 0 {
		out, p.Flush = buffered(out)
		p.Engine, err = jit.New(config)
	} else if p.c, err = library.New(config, libraries...); err == nil {
		p.Engine, out, p.Flush = p.c.Engine, p.c.Stdout(), library.Flush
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

// Release closes the engine, unless that would never end.
func (p *Process) Release() {
	if !p.stuck {
		p.Close()
	}
}

// Link links m, with our maths functions unless a library has them. It runs no constructor.
func (p *Process) Link(m *ir.Module) (*jit.Module, error) {
	if p.c.Lookup("sqrt") == 0 {
		program.DefineMaths(m)
	}
	return p.Engine.Link(m)
}

// An Ending is how a program ended.
type Ending struct {
	Results [][]uint64         // Of each thread, if they all returned.
	Exit    *library.ExitError // If it called exit.
	Stats   gc.Stats           // Before any destructor ran.
	Err     error
}

// run takes a program from its constructors to its destructors, and flushes its output.
func (p *Process) run(ctx context.Context, args []uint64) (end Ending) {
	call := p.NewCall(ctx)
	end.Results, end.Err = call.Make(args)
	if end.Err == nil && p.c != nil {
		end.Err = p.c.RunExitHandlers(call.threads[0])
	}
	end.Stats = p.Stats()
	end.noteExit()
	if end.Err == nil && (end.Exit == nil || !end.Exit.Immediate) {
		end.Err = p.Close()
		end.noteExit()
	}
	end.Err = errors.Join(end.Err, p.Flush())
	return end
}

func (end *Ending) noteExit() {
	if exit, ok := errors.AsType[*library.ExitError](end.Err); ok {
		end.Exit, end.Err = exit, nil
	}
}

// patience is how long a program has, at least, to end by itself once it should.
const patience = 200 * time.Millisecond

// Run takes the loaded program from its constructors to its destructors, and flushes its output.
// It gives up on a program that stays in C, which nothing can interrupt.
func (p *Process) Run(ctx context.Context, args []uint64) Ending {
	if p.c == nil {
		return p.run(ctx, args)
	}
	ended := make(chan Ending, 1)
	go func() {
		runtime.LockOSThread() // To C it is all one thread, which may have failed while it held a stream's lock.
		defer runtime.UnlockOSThread()
		ended <- p.run(ctx, args)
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
			return Ending{Stats: p.Stats(), Err: errors.Join(fmt.Errorf("%w, during a call of C", overdue), library.FlushStdout())}
		}
	}
}
