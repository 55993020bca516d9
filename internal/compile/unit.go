package compile

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/budget"
	"github.com/stillpoint/stillpoint/internal/compile/disguise"
	"github.com/stillpoint/stillpoint/internal/compile/opt"
	"github.com/stillpoint/stillpoint/internal/compile/poll"
	"github.com/stillpoint/stillpoint/internal/compile/tier"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/verify"
	"github.com/stillpoint/stillpoint/isel"
)

// instsPerWorker is the least work that pays for starting another goroutine.
const instsPerWorker = 1000

// The pools keep scratch storage between compiles. Until Go's collector empties them, that still points at the last module.
var (
	compilations = sync.Pool{New: func() any { return new(compilation) }}
	workers      = sync.Pool{New: func() any { return new(worker) }}
	verifiers    = sync.Pool{New: func() any { return new(verify.Verifier) }}
)

// Check refuses a module that is malformed, uses a stale reference, or names a target or a GC strategy that there is not.
func Check(m *ssa.Module, options *Options) (ssa.Inventory, error) {
	var known ssa.Verified
	if !options.Check {
		known = m.StillVerified()
	}
	verifier := verifiers.Get().(*verify.Verifier)
	defer verifiers.Put(verifier)
	if err := verifier.Changes(m, known); err != nil {
		return nil, err
	}
	inventory := m.TakeInventory(known)
	if err := verify.Target(m, inventory); err != nil {
		return nil, err
	}
	for _, s := range m.Symbols {
		if s.Body != nil && s.GC != "" && !statepoint.IsBuiltIn(s.GC) && !statepoint.ListsRoots(s.GC) && !options.Heap.HasStrategy(s.GC) {
			return nil, m.Source.Errorf(s.Pos, "@%s names the unknown GC strategy %q", s.Name, s.GC)
		}
	}
	return inventory, verify.RelocatedUses(m)
}

// A Unit is a module that is ready to be compiled, whole or a function at a time. Only its budgets change.
type Unit struct {
	module    *ssa.Module
	inventory ssa.Inventory
	options   *Options
	imports   disguise.Imports
	hasRefs   bool

	spent budgets

	// crosses says that a reference may pass between functions as an integer. They were then all unmasked together.
	crosses  bool
	unmasked []*ssa.Function // By symbol.
	// Summaries are what other modules must know of its functions.
	Summaries map[ssa.SymbolID]*disguise.Summary
}

type budgets struct {
	growth  budget.Pool // The legaliser's.
	backEnd isel.Budget
}

// NewUnit is given a module that has passed [Check], and what that returned.
func NewUnit(m *ssa.Module, inventory ssa.Inventory, options *Options, imports disguise.Imports) (*Unit, error) {
	u := &Unit{module: m, inventory: inventory, options: options, imports: imports, hasRefs: m.HasRefs(inventory)}
	u.crosses = disguise.Crosses(m, u.hasRefs, &options.Heap.Allocator, imports)
	if !u.crosses {
		return u, nil
	}
	c := u.newCompilation()
	defer compilations.Put(c)
	c.addAllSources()
	cores := make([]*ssa.Function, len(c.sources))
	err := c.forEach(len(c.sources), func(w *worker, i int) {
		w.begin(c.sources[i], &w.core, Unmask-1)
		cores[i] = new(ssa.Function)
		cores[i].CopyFrom(&w.core) // This takes no more room than it needs.
	})
	if err != nil || len(cores) == 0 {
		return u, err
	}
	err = c.forEach(1, func(w *worker, _ int) { u.Summaries = w.unmaskTogether(cores) })
	u.unmasked = make([]*ssa.Function, len(m.Symbols))
	for _, f := range cores {
		u.unmasked[f.Symbol] = f
	}
	return u, err
}

// A compilation takes functions of one unit through the pipeline.
type compilation struct {
	*Unit
	options  *Options // The unit's, but in a later tier.
	budgets  *budgets
	records  []atomic.Pointer[tier.Record] // Nil but in the first tier.
	backEnd  isel.Options
	sources  []*ssa.Function
	insts    int
	unpolled bool
	last     Stage

	patchBytes atomic.Int64 // Of the functions so far.

	callees  *poll.Callees // Nil for a function that is compiled alone.
	analysis poll.Callees
	program  opt.Program
	cores    []*ssa.Function // By symbol, for program.
	storage  []ssa.Function  // By index in sources.
}

func (u *Unit) newCompilation() *compilation { return u.newCompilationWith(u.options, &u.spent) }

func (u *Unit) newCompilationWith(options *Options, b *budgets) *compilation {
	c := compilations.Get().(*compilation)
	c.Unit, c.options, c.budgets, c.records, c.backEnd = u, options, b, nil, options.Options
	c.sources, c.insts, c.unpolled, c.callees = c.sources[:0], 0, false, nil
	c.last = Generate
	c.patchBytes.Store(0)
	c.backEnd.Budget = &b.backEnd
	return c
}

// Alone compiles one function, assuming nothing of the others, and promising them nothing.
func (u *Unit) Alone(f *ssa.Function) ([]*isel.Code, error) {
	c := u.newCompilation()
	defer compilations.Put(c)
	c.sources = append(c.sources, f)
	return c.compileEach()
}

// Routine compiles a function that the runtime provides: quickly, with its allocations inline, and with no poll.
func Routine(f *ssa.Function, like *Options) ([]*isel.Code, error) {
	heap := *like.Heap
	heap.OutOfLine = false
	options := Options{Options: isel.Options{Features: like.Features, Check: like.Check, RefRegisters: isel.NoLimit}, Heap: &heap}
	c := (&Unit{module: f.Module, options: &options}).newCompilation()
	defer compilations.Put(c)
	c.sources, c.unpolled, c.backEnd.Optimize = append(c.sources, f), true, true
	return c.compileEach()
}

func (c *compilation) addAllSources() {
	for _, s := range c.module.Symbols {
		if s.Body != nil {
			c.sources, c.insts = append(c.sources, s.Body), c.insts+len(s.Body.Insts)
		}
	}
}

// All compiles every function. An internal one that is inlined everywhere is left out.
func (u *Unit) All() ([]*isel.Code, error) {
	c := u.newCompilation()
	defer compilations.Put(c)
	c.addAllSources()
	c.analyzeCallees()
	if !u.options.Optimize {
		return c.compileEach()
	}
	return c.compileTogether()
}

// Until takes a module as far as a stage before the last, for tests. It returns the functions that are left, by symbol.
func Until(last Stage, m *ssa.Module, options *Options) (_ []*ssa.Function, err error) {
	u := &Unit{module: m, options: options, hasRefs: true}
	if last >= Unmask {
		if u, err = NewUnit(m, m.TakeInventory(ssa.Verified{}), options, nil); err != nil {
			return nil, err
		}
	}
	c := u.newCompilation() // It does not go back to the pool, since it holds the result.
	c.last = last
	c.addAllSources()
	c.analyzeCallees()
	_, err = c.compileTogether()
	return c.cores, err
}

func (c *compilation) analyzeCallees() {
	c.callees = &c.analysis
	c.callees.Analyze(c.module, c.inventory, c.hasRefs)
}

// compileEach takes one function at a time through the whole pipeline.
func (c *compilation) compileEach() ([]*isel.Code, error) {
	functions := make([]*isel.Code, len(c.sources))
	return functions, c.forEach(len(c.sources), func(w *worker, i int) {
		w.begin(c.sources[i], &w.core, Generate)
		functions[i] = w.code
	})
}

// compileTogether keeps all the functions in the core form at once, so that they can be inlined into each other.
func (c *compilation) compileTogether() ([]*isel.Code, error) {
	c.cores = scratch.Zeroed(c.cores, len(c.module.Symbols))
	c.storage = scratch.Extended(c.storage, len(c.sources))
	err := c.forEach(len(c.sources), func(w *worker, i int) {
		c.cores[c.sources[i].Symbol] = &c.storage[i]
		w.begin(c.sources[i], &c.storage[i], Improve-1)
	})
	if err != nil || c.last < Improve {
		return nil, err
	}
	c.program.Reset(c.module, c.cores, c.plainAllocator())
	if c.options.Optimize {
		if err := c.improveTogether(); err != nil {
			return nil, err
		}
	}
	return c.generateTogether()
}

// generateTogether takes callees first, so that their callers know which registers they spare.
func (c *compilation) generateTogether() ([]*isel.Code, error) {
	functions, spared := make([]*isel.Code, len(c.module.Symbols)), make([]target.RegSet, len(c.module.Symbols))
	c.backEnd.Spared = func(id ssa.SymbolID) target.RegSet { return spared[id] }
	for _, wave := range c.program.Waves {
		var used []ssa.SymbolID
		for _, group := range wave {
			used = append(used, group.Members...)
		}
		used = slices.DeleteFunc(used, func(id ssa.SymbolID) bool { return c.cores[id] == nil })
		slices.Sort(used)
		err := c.forEach(len(used), func(w *worker, i int) {
			w.source, w.f = c.module.Symbols[used[i]].Body, c.cores[used[i]]
			w.run(Improve+1, Generate)
			functions[used[i]] = w.code
		})
		if err != nil {
			return nil, err
		}
		for _, id := range used {
			if functions[id] != nil && poll.IsFinal(c.module.Symbols[id]) {
				spared[id] = functions[id].Spared
			}
		}
	}
	return slices.DeleteFunc(functions, func(code *isel.Code) bool { return code == nil }), nil
}

// improveTogether takes callees first, and then drops the functions that nothing uses.
func (c *compilation) improveTogether() error {
	for _, wave := range c.program.Waves {
		if c.options.Shuffle != 0 {
			slices.Reverse(wave)
		}
		if err := c.forEach(len(wave), func(w *worker, i int) { w.improveGroup(wave[i]) }); err != nil {
			return err
		}
	}
	if hook := c.module.Lookup(poll.HookName); hook != nil {
		c.program.Prune(hook.ID)
	} else {
		c.program.Prune()
	}
	for _, f := range c.sources {
		if !c.program.IsUsed(f.Symbol) {
			c.cores[f.Symbol] = nil
		}
	}
	return nil
}

// plainAllocator names the allocator if its references are untagged, as the optimiser needs them.
func (c *compilation) plainAllocator() string {
	if c.options.Heap.Allocator.Tag != 0 {
		return ""
	}
	return c.options.Heap.Allocator.Name
}

// forEach shares n tasks, each about a function's worth, among workers.
// It returns the error of the first task that failed. Which one empties a budget depends on their timing.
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
				task(w, i)
				if w.err != nil {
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
	return c.equip(workers.Get().(*worker))
}

func (c *compilation) equip(w *worker) *worker {
	w.compilation, w.optimizer.After, w.optimizer.Check, w.optimizer.Features = c, nil, c.options.Check, c.options.Features
	w.optimizer.SingleRefs = c.options.Heap.LacksBulkBarrier()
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
