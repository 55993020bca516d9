package jit

// A function of the first tier reports its heat now and then, from its start or from a loop. Once it is hot, a goroutine
// optimises it, or makes a continuation for that loop. The goroutine only compiles. The next thread to report from the
// module links the result, as it would a lazy function's, so nothing here races with freeing the module or closing the engine.
//
// Each place is compiled once, unless borrow.go recalls its code. The first tier stays until its module goes, since frames may be in it.

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/compile/tier"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/isel"
)

const (
	heatPeriod = 512
	hotCalls   = 2 * heatPeriod
	hotTrips   = 16 * heatPeriod
	// A call whose loop has had this many trips is worth continuing. Shorter ones soon end, and the next gets the new code.
	longLoop = 4096
	// After a function gets new code, its loops report this often before another is continued: its frames may be on their way there.
	patience = 8
	// With one core the program waits for each compile, so a loop is continued only once it has lost about as much time.
	aloneFactor = 64
	// And optimising may take only this long, and then one part in so many of the time that passes.
	aloneAllowance, aloneShare = 25 * time.Millisecond, 4
	// A call or a trip runs at most about this many instructions, however large its function. A report counts half after halfLife others.
	longestPath, halfLife = 400, 512
	// The first tier has larger frames, and recurs where the second loops. So a thread with this much stack waits for its code.
	deepStack = 256 << 10
)

// A tiering follows the heat of one module's functions.
type tiering struct {
	*compile.Tiers
	module  *Module
	isAlone bool
	isOver  atomic.Bool      // Whether the module can no longer run.
	linked  *compile.Linkage // Nil until it is needed. It is under the engine's mutex.

	mutex     sync.Mutex // Nobody takes another lock under it.
	idle      sync.Cond
	random    *rand.Rand // In a test, it replaces the thresholds.
	functions map[ssa.SymbolID]*hotFunction
	waiting   []*job
	compiled  []*job
	reports   int
	isWorking bool
	debtUntil time.Time // When the compiles so far will have had only their share.
}

type hotFunction struct {
	jobs     []*job // By place.
	unlinked int
	patience int
	recalls  int
}

type job struct {
	symbol      ssa.SymbolID
	place       tier.Place
	urgency     float32 // Its reports while it waited, the older ones for less, over what it may cost. The greatest goes first.
	onlyImports bool
	began       time.Time
	code        compile.Optimized
	err         error
	address     uintptr // Once it is linked.
}

func newTiering(m *Module, tiers *compile.Tiers) *tiering {
	t := &tiering{Tiers: tiers, module: m, isAlone: m.engine.isAlone()}
	t.idle.L = &t.mutex
	if seed := m.engine.disturbance.Tiering; seed != 0 {
		t.random = rand.New(rand.NewPCG(seed, 0))
	}
	return t
}

// isAlone reports whether the process has one core, and the user has not set Workers.
func (e *Engine) isAlone() bool { return e.compiler.Workers == 0 && runtime.GOMAXPROCS(0) == 1 }

// isTooLargeForTiers is for one core. A large program has so much warm code that inlining it all by profile costs more than it gains.
func (e *Engine) isTooLargeForTiers(source *ssa.Module) bool {
	const mostInstructions = 100_000
	if e.lazy || !e.isAlone() {
		return false
	}
	count := 0
	for _, s := range source.Symbols {
		if s.Body != nil {
			count += len(s.Body.Insts)
		}
	}
	return count > mostInstructions
}

// countsIn reports whether a function's code so far is a first tier.
func (t *tiering) countsIn(s *ssa.Symbol) bool { return t != nil && t.Record(s.ID) != nil }

func (o *owner) Heat(code *thread.Code, place int, stackBytes uintptr) (uintptr, error) {
	loaded := code.Owner.(*loadedCode)
	return loaded.module.tiering.heat(loaded.Symbol, tier.Place(place), stackBytes >= deepStack)
}

func (t *tiering) heat(id ssa.SymbolID, at tier.Place, mustWait bool) (continuation uintptr, _ error) {
	t.mutex.Lock()
	f := t.function(id)
	if place, isWanted := t.placeFor(f, id, at, mustWait); isWanted {
		t.request(f, id, place)
	}
	isDue := len(t.waiting) > 0 && !t.isWorking && (mustWait || !t.isInDebt())
	t.isWorking = t.isWorking || isDue
	t.mutex.Unlock()

	if isDue {
		t.startWork(mustWait)
	}
	if err := t.linkCompiled(mustWait); err != nil {
		return 0, err
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if j := f.jobs[at]; j != nil && at != tier.Start {
		continuation = j.address
	}
	return continuation, nil
}

func (t *tiering) function(id ssa.SymbolID) *hotFunction {
	if t.functions == nil {
		t.functions = map[ssa.SymbolID]*hotFunction{}
	}
	if t.functions[id] == nil {
		t.functions[id] = &hotFunction{jobs: make([]*job, t.Record(id).Places())}
	}
	return t.functions[id]
}

// placeFor returns what, if anything, a report from a place calls for: a continuation there, or the whole function.
func (t *tiering) placeFor(f *hotFunction, id ssa.SymbolID, at tier.Place, isDeep bool) (_ tier.Place, isWanted bool) {
	record := t.Record(id)
	calls, trips := max(record.Count(tier.Start), 1), record.Count(at)
	isContinued := f.jobs[at] != nil && f.jobs[at].address != 0
	isReplaced := f.jobs[tier.Start] != nil && f.unlinked == 0
	switch {
	case t.random != nil:
		return at, t.random.IntN(3) == 0
	case at == tier.Start:
		return at, calls >= hotCalls || isDeep
	case trips < hotTrips:
		return at, false
	case isContinued, !isReplaced && trips/calls < longLoop*t.reluctance():
		return tier.Start, calls > 1 // Only a later call would gain.
	case f.jobs[at] == nil && (f.unlinked > 0 || f.patience > 0):
		f.patience--
		return at, false
	}
	return at, true
}

func (t *tiering) request(f *hotFunction, id ssa.SymbolID, at tier.Place) {
	if f.jobs[at] == nil {
		f.jobs[at] = &job{symbol: id, place: at, onlyImports: f.recalls >= maxRecalls}
		t.waiting = append(t.waiting, f.jobs[at])
		f.unlinked++
	}
	t.urge(f.jobs[at])
}

func (t *tiering) urge(j *job) {
	j.urgency += 1 / float32(max(len(t.module.source.Symbols[j.symbol].Body.Insts), longestPath))
	t.reports++
	if t.reports%max(halfLife, len(t.waiting)) == 0 { // What its callers have inlined since has gone quiet.
		for _, waiting := range t.waiting {
			waiting.urgency /= 2
		}
	}
}

// reluctance is how many times longer a loop must run to be worth continuing.
func (t *tiering) reluctance() uint32 {
	if t.isAlone {
		return aloneFactor
	}
	return 1
}

func (t *tiering) isInDebt() bool {
	return t.isAlone && t.random == nil && time.Until(t.debtUntil) > aloneShare*aloneAllowance
}

func (t *tiering) charge(began time.Time) {
	if began.After(t.debtUntil) {
		t.debtUntil = began
	}
	t.debtUntil = t.debtUntil.Add(aloneShare * time.Since(began))
}

// startWork does it on the spot if no other core could, or if the user would not expect another goroutine.
func (t *tiering) startWork(mustWait bool) {
	options := t.module.engine.compiler
	if mustWait || options.Dump != nil || options.Workers == 1 || t.isAlone {
		t.work(mustWait)
	} else {
		go t.work(false)
	}
}

// work compiles until nothing waits, or it has had its share of the only core.
func (t *tiering) work(mustFinish bool) {
	var session *compile.Session
	for j := t.next(nil, mustFinish); j != nil; j = t.next(j, mustFinish) {
		if session == nil {
			session = t.NewSession(t.linkage())
			if d := t.module.engine.disturbance; d.WrongProfiles {
				session.Falsify = rand.New(rand.NewPCG(d.Tiering, uint64(j.symbol)))
			}
		}
		session.OnlyImports = j.onlyImports
		j.code, j.err = session.Compile(j.symbol, j.place)
		if j.err != nil {
			session = nil
		}
	}
	if session != nil {
		session.Close()
	}
}

// next hands in one job and takes another.
func (t *tiering) next(finished *job, mustFinish bool) *job {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if finished != nil {
		t.compiled = append(t.compiled, finished)
		t.charge(finished.began)
	}
	if len(t.waiting) == 0 || t.isOver.Load() || !mustFinish && t.isInDebt() {
		t.isWorking = false
		t.idle.Broadcast()
		return nil
	}
	first := slices.MaxFunc(t.waiting, func(a, b *job) int { return cmp.Compare(a.urgency, b.urgency) })
	t.waiting = slices.DeleteFunc(t.waiting, func(j *job) bool { return j == first })
	first.began = time.Now()
	return first
}

// linkCompiled lets a function that cannot be optimised or linked go on in the first tier. Only under Options.Check is that an error.
func (t *tiering) linkCompiled(mustWait bool) (first error) {
	t.mutex.Lock()
	for mustWait && t.isWorking {
		t.idle.Wait()
	}
	jobs := t.compiled
	t.compiled = nil
	t.mutex.Unlock()
	for _, j := range jobs {
		address, err := t.link(j)
		first = cmp.Or(first, err)
		if errors.Is(j.err, errLenderGone) {
			t.recall(j)
		} else if t.module.engine.compiler.Check {
			first = cmp.Or(first, j.err)
		}
		t.mutex.Lock()
		f := t.functions[j.symbol]
		j.address, j.code, f.unlinked, f.patience = address, compile.Optimized{}, f.unlinked-1, patience*int(t.reluctance())
		t.mutex.Unlock()
	}
	return first
}

// recall forgets a job whose code cannot be used, so that its place may get hot again.
func (t *tiering) recall(j *job) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	f := t.functions[j.symbol]
	f.jobs[j.place] = nil
	f.recalls++
}

// link returns an error of the engine's or its listener's. Any other is the job's.
func (t *tiering) link(j *job) (address uintptr, _ error) {
	m := t.module
	err := m.engine.locked(func() (err error) {
		var placed placedCode
		if j.err == nil {
			placed, j.err = m.placeOptimized(j)
		}
		if j.err == nil {
			address, err = placed.functions[0].Address, m.activate(placed.functions)
		}
		return err
	})
	return address, err
}

// placeOptimized leaves the function's symbol as it was if it fails, or if the code is a continuation.
func (m *Module) placeOptimized(j *job) (placedCode, error) {
	own, continues := &m.links[j.symbol].own, j.place != tier.Start
	oldCode, oldEntry := own.code, own.entry
	lenders, err := m.lendersOf(j.code)
	if err != nil {
		return placedCode{}, err
	}
	placed, err := m.placeCode([]*isel.Code{j.code.Code})
	if err != nil {
		return placed, err
	}
	code := &placed.functions[0]
	code.Module, placed.borrowed = (*ir.Module)(j.code.Module), j.code.Borrowed
	code.isFinal, code.continues = len(lenders) == 0, continues
	if !continues && own.body == 0 {
		own.entry = code.Address // For its calls of itself.
	}
	err = m.relocate(placed)
	own.entry = oldEntry
	if err != nil || continues {
		own.code = oldCode
	}
	if err == nil && len(lenders) > 0 {
		(&loan{j, own, lenders, oldCode}).begin()
	}
	return placed, err
}
