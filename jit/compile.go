package jit

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/managed"
	"github.com/stillpoint/stillpoint/ir/opt"
	"github.com/stillpoint/stillpoint/ir/safepoint"
	"github.com/stillpoint/stillpoint/ir/verify"
	"github.com/stillpoint/stillpoint/isel"
)

// instsPerWorker is the least work that pays for starting another goroutine.
const instsPerWorker = 1000

// The pools hold nothing but scratch storage.
var (
	compilations = sync.Pool{New: func() any { return new(compilation) }}
	workers      = sync.Pool{New: func() any { return new(worker) }}
	verifiers    = sync.Pool{New: func() any { return new(verify.Verifier) }}
)

// checkModule refuses a module that is malformed, or names a GC strategy that there is not.
func checkModule(m *ir.Module, options *Options, target *managed.Target) error {
	if m.Source.Text == "" || options.Check { // The reader verifies what it reads.
		verifier := verifiers.Get().(*verify.Verifier)
		defer verifiers.Put(verifier)
		if err := verifier.Module(m); err != nil {
			return err
		}
	}
	for _, s := range m.Symbols {
		if s.Body != nil && s.GC != "" && s.GC != "statepoint-example" && s.GC != "coreclr" && target.Strategies[s.GC] == nil {
			return m.Source.Errorf(s.Pos, "@%s names the unknown GC strategy %q", s.Name, s.GC)
		}
	}
	return nil
}

// A compilation takes functions of one module through the pipeline.
type compilation struct {
	module   *ir.Module
	options  *Options
	backEnd  isel.Options
	target   *managed.Target
	sources  []*ir.Function
	insts    int
	unpolled bool

	patchBytes atomic.Int64 // Of the functions so far.

	callees  *safepoint.Callees // Nil for a function that is compiled alone.
	analysis safepoint.Callees
	program  opt.Program
	cores    []*ir.Function // By symbol, for program.
	storage  []ir.Function  // By index in sources.
}

func newCompilation(m *ir.Module, options *Options, target *managed.Target) *compilation {
	c := compilations.Get().(*compilation)
	c.module, c.options, c.backEnd, c.target = m, options, options.backEnd(), target
	c.sources, c.insts, c.unpolled, c.callees = c.sources[:0], 0, false, nil
	c.patchBytes.Store(0)
	return c
}

// compileAlone compiles one function, assuming nothing of the others, and promising them nothing.
func compileAlone(f *ir.Function, options *Options, target *managed.Target) ([]*isel.Code, error) {
	c := newCompilation(f.Module, options, target)
	defer compilations.Put(c)
	c.sources = append(c.sources, f)
	return c.compileEach()
}

func compileModule(m *ir.Module, options *Options, target *managed.Target) ([]*isel.Code, error) {
	c := newCompilation(m, options, target)
	defer compilations.Put(c)
	for _, s := range m.Symbols {
		if s.Body != nil {
			c.sources, c.insts = append(c.sources, s.Body), c.insts+len(s.Body.Insts)
		}
	}
	c.callees = &c.analysis
	c.callees.Analyze(m)
	if options.Level == O0 {
		return c.compileEach()
	}
	return c.compileTogether()
}

// compileEach takes one function at a time through the whole pipeline.
func (c *compilation) compileEach() ([]*isel.Code, error) {
	functions := make([]*isel.Code, len(c.sources))
	return functions, c.forEach(len(c.sources), func(w *worker, i int) {
		w.source, w.f = c.sources[i], &w.core
		w.run(pipeline[:])
		functions[i] = w.code
	})
}

// compileTogether keeps all the functions in the core form at once, so that they can be inlined into each other.
func (c *compilation) compileTogether() ([]*isel.Code, error) {
	c.cores = scratch.Zeroed(c.cores, len(c.module.Symbols))
	c.storage = scratch.Extended(c.storage, len(c.sources))
	err := c.forEach(len(c.sources), func(w *worker, i int) {
		w.source, w.f = c.sources[i], &c.storage[i]
		c.cores[w.source.Symbol] = w.f
		w.run(pipeline[:improve])
	})
	if err != nil {
		return nil, err
	}

	c.program.Reset(c.module, c.cores, c.plainAllocator())
	for _, wave := range c.program.Waves {
		if err := c.forEach(len(wave), func(w *worker, i int) { w.improveGroup(wave[i]) }); err != nil {
			return nil, err
		}
	}
	if poll := c.module.Lookup(safepoint.PollFunction); poll != nil {
		c.program.Prune(poll.ID)
	} else {
		c.program.Prune()
	}

	functions := make([]*isel.Code, len(c.sources))
	err = c.forEach(len(c.sources), func(w *worker, i int) {
		if w.source, w.f = c.sources[i], &c.storage[i]; c.program.IsUsed(w.source.Symbol) {
			w.run(pipeline[improve+1:])
			functions[i] = w.code
		}
	})
	return slices.DeleteFunc(functions, func(code *isel.Code) bool { return code == nil }), err
}

// plainAllocator names the allocator if its references are untagged, as the optimiser needs them.
func (c *compilation) plainAllocator() string {
	if c.target.Allocator.Tag != 0 {
		return ""
	}
	return c.target.Allocator.Name
}

// forEach shares n tasks, each about a function's worth, among workers.
// It returns the error that doing them in order would.
func (c *compilation) forEach(n int, task func(w *worker, i int)) error {
	count := min(n, c.insts/max(len(c.sources), 1)*n/instsPerWorker)
	if count > 1 {
		count = min(count, cmp.Or(c.options.Workers, runtime.GOMAXPROCS(0)))
	}
	if count <= 1 || c.options.Dump != nil {
		w := c.hire()
		for i := 0; i < n && w.err == nil; i++ {
			task(w, i)
		}
		return w.dismiss()
	}

	var group sync.WaitGroup
	var taken atomic.Int64
	errs := make([]error, n)
	for range count {
		group.Go(func() {
			w := c.hire()
			for i := int(taken.Add(1) - 1); i < n; i = int(taken.Add(1) - 1) {
				if task(w, i); w.err != nil {
					errs[i] = w.err
					taken.Store(int64(n))
				}
			}
			_ = w.dismiss()
		})
	}
	group.Wait()
	return cmp.Or(errs...)
}

func (c *compilation) hire() *worker {
	w := workers.Get().(*worker)
	w.compilation, w.optimizer.After = c, nil
	if c.options.Check || c.options.Dump != nil {
		w.optimizer.After = w.inspect
	}
	return w
}

// dismiss returns w's error. A pass that failed may have left its storage in any state, so that is not reused.
func (w *worker) dismiss() error {
	if w.err != nil {
		return w.err
	}
	workers.Put(w)
	return nil
}
