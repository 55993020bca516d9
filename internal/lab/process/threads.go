package process

import (
	"context"
	"fmt"
	"io"
	"sync"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/program"
)

// A Team is the threads that call a program's entry at once, on one heap.
type Team struct {
	Threads int
	// ShareGlobals gives them one module. Otherwise each has a copy, so that a program written for one thread works.
	ShareGlobals bool
}

// Load links m for a team to call. The first copy prints to the process's output, and each other to a newOutput.
func (p *Process) Load(m *ir.Module, entry string, team Team, newOutput func() io.Writer) error {
	if symbol := m.Lookup(entry); symbol != nil && symbol.Linkage.IsLocal() {
		symbol.Linkage = ir.External // Or it could be optimised away.
	}
	module, err := p.Link(m)
	if err != nil {
		return err
	}
	p.entry, p.modules = entry, []*jit.Module{module}
	for range team.Threads - 1 {
		if !team.ShareGlobals {
			if err := program.Define(p.Engine, newOutput()); err != nil {
				return err
			}
			if module, err = p.Engine.Link(m); err != nil {
				return err
			}
		}
		p.modules = append(p.modules, module)
	}
	return nil
}

// A Call is one call of the loaded entry by each thread of the team.
type Call struct {
	process *Process
	threads []*jit.Thread
	stop    context.CancelFunc

	failed  sync.Once
	failure error
}

// NewCall makes the threads. They last as long as the engine, since destructors use their variables.
func (p *Process) NewCall(ctx context.Context) *Call {
	c := &Call{process: p}
	ctx, c.stop = context.WithCancel(ctx)
	for range p.modules {
		c.threads = append(c.threads, p.NewThread(ctx))
	}
	return c
}

// Make runs the constructors in turn and then the entries at once, and returns each thread's results.
// The first failure stops the other threads, and is the only one reported.
func (c *Call) Make(args []uint64) ([][]uint64, error) {
	modules := c.process.modules
	for i, module := range modules {
		if i > 0 && module == modules[0] {
			break
		}
		if err := module.StartFor(c.threads[i]); err != nil {
			c.fail(i, err)
			return nil, c.failure
		}
	}
	results := make([][]uint64, len(modules))
	enter := func(i int) {
		var err error
		if results[i], err = modules[i].Function(c.process.entry).Call(c.threads[i], args...); err != nil {
			c.fail(i, err)
		}
	}
	var others sync.WaitGroup
	for i := 1; i < len(modules); i++ {
		others.Go(func() { enter(i) })
	}
	enter(0) // On this goroutine, which C may need to stay on one system thread.
	others.Wait()
	return results, c.failure
}

func (c *Call) fail(thread int, err error) {
	if len(c.threads) == 1 { // Its context must outlast a call of exit, for the destructors.
		c.failure = err
		return
	}
	c.failed.Do(func() {
		c.failure = &threadError{thread + 1, err}
		c.stop()
	})
}

// A threadError spells its cause only when asked, since a caller may still replace a context's error within it.
type threadError struct {
	number int
	err    error
}

func (e *threadError) Error() string { return fmt.Sprintf("thread %d: %v", e.number, e.err) }
func (e *threadError) Unwrap() error { return e.err }
