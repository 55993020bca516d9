package jit

import (
	"bytes"
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/ir/managed"
	"github.com/stillpoint/stillpoint/ir/safepoint"
	"github.com/stillpoint/stillpoint/ir/verify"
	"github.com/stillpoint/stillpoint/isel"
)

// instsPerWorker is the least work that pays for starting another goroutine.
const instsPerWorker = 1000

var (
	workers   = sync.Pool{New: func() any { return new(worker) }}
	verifiers = sync.Pool{New: func() any { return new(verify.Verifier) }}
	dumping   sync.Mutex
)

// A compilation takes the functions of one module through the pipeline.
type compilation struct {
	module  *ir.Module
	options *Options
	backEnd isel.Options
	target  *managed.Target
	bodies  []*ir.Function
	insts   int
	callees *safepoint.Callees // Nil while functions are compiled one by one.
}

func newCompilation(m *ir.Module, options *Options, target *managed.Target) (*compilation, error) {
	// The reader verifies what it reads.
	if m.Source.Text == "" || options.Check {
		verifier := verifiers.Get().(*verify.Verifier)
		defer verifiers.Put(verifier)
		if err := verifier.Module(m); err != nil {
			return nil, err
		}
	}
	c := &compilation{module: m, options: options, backEnd: options.backEnd(), target: target}
	c.bodies = make([]*ir.Function, 0, len(m.Symbols))
	for _, s := range m.Symbols {
		if s.Body == nil {
			continue
		}
		if s.GC != "" && s.GC != "statepoint-example" && s.GC != "coreclr" && target.Strategies[s.GC] == nil {
			return nil, m.Source.Errorf(s.Pos, "@%s names the unknown GC strategy %q", s.Name, s.GC)
		}
		c.bodies, c.insts = append(c.bodies, s.Body), c.insts+len(s.Body.Insts)
	}
	return c, nil
}

func (c *compilation) compileAll() ([]*isel.Code, error) {
	c.callees = new(safepoint.Callees)
	c.callees.Analyze(c.module)
	functions := make([]*isel.Code, len(c.bodies))
	err := c.forEach(len(c.bodies), func(w *worker, i int) {
		w.source, w.f = c.bodies[i], &w.core
		w.run(pipeline[:])
		functions[i] = w.code
	})
	return functions, err
}

// forEach shares n tasks among workers. It returns the error that doing them in order would.
func (c *compilation) forEach(n int, task func(w *worker, i int)) error {
	count := min(n, c.insts/instsPerWorker)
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
	w.compilation = c
	return w
}

// dismiss returns w's error. A pass that failed may have left its storage in any state, so that is not reused.
func (w *worker) dismiss() error {
	if w.err != nil {
		return w.err
	}
	w.compilation, w.source, w.f, w.code = nil, nil, nil, nil
	workers.Put(w)
	return nil
}

// run takes the worker's function through some of the passes.
func (w *worker) run(passes []pass) {
	var current *pass
	defer func() {
		if failure := recover(); failure != nil {
			w.err = w.source.Errorf(0, "internal error in the pass %s: %v", current.name, failure)
			w.dump(fmt.Appendf(nil, "; %v\n%s", failure, debug.Stack()))
		}
	}()
	w.code = nil
	for i := 0; i < len(passes) && w.err == nil; i++ {
		if current = &passes[i]; current.optimises && w.options.Level == O0 {
			continue
		}
		current.run(w)
		if w.err == nil && w.code == nil && (w.options.Check || w.options.Dump != nil) {
			w.inspect(current)
		}
	}
}

func (w *worker) inspect(after *pass) {
	if w.options.Dump != nil {
		var text bytes.Buffer
		fmt.Fprintf(&text, "; after %s\n", after.name)
		w.err = llvm.PrintFunction(&text, w.f)
		w.dump(text.Bytes())
	}
	if w.options.Check {
		if err := verify.Core(w.f); err != nil {
			w.err = fmt.Errorf("internal error after the pass %s: %w", after.name, err)
		}
	}
}

func (w *worker) dump(text []byte) {
	if w.options.Dump == nil {
		return
	}
	dumping.Lock()
	defer dumping.Unlock()
	if _, err := w.options.Dump.Write(text); w.err == nil {
		w.err = err
	}
}
