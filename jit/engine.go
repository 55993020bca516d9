package jit

// Locks are taken in this order: lifecycle, the world's stop, mutex, those of the roots. Threads in managed
// state take the last two kinds, so nobody who holds one of those may stop the world or enter managed state.

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/compile"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/internal/runtime/roots"
	"github.com/stillpoint/stillpoint/internal/runtime/thread"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// An Engine is a heap, the code that runs on it, and the names by which modules
// find each other. Engines share nothing. It is safe for concurrent use.
type Engine struct {
	compiler    *compile.Options // Those that optimise.
	quick       *compile.Options
	level       Level
	disturbance compile.Disturbance
	lazy        bool
	listener    Listener
	heap        *gc.Heap
	objects     objectFinder
	world       *thread.World
	hosts       hostTable
	libraries   *libraries // Nil unless package library made the engine.
	deopt       atomic.Pointer[DeoptHandler]

	roster     roster
	collector  *Thread     // The one that collected last.
	cleaning   atomic.Bool // Whether a cleanup is running.
	unreported atomic.Pointer[error]

	closed    atomic.Bool
	lifecycle sync.Mutex // Keeps new threads and teardown apart, and guards tornDown.
	tornDown  bool

	mutex      sync.Mutex // Guards these, the arena, and whatever changes in modules, symbols and sites.
	names      map[string]*definition
	allocators [2]*symbol // Of two and of three parameters, made when first needed, as null is.
	null       *symbol
	rootChain  *symbol // For the shadow stacks of modules that find no other.
	maths      mathsRoutines
	modules    map[*Module]struct{}
	unready    map[*Module]struct{} // Those with constructors to run or await.
	defined    map[string]*Module   // What holds the stub of each name's newest Define or DefineAddress.
	offered    map[uint32]*symbol   // The functions that others may inline, by the low halves of their addresses.
	linked     uint64               // How many modules ever were.
	freed      freedModules

	handles      handleSet
	globals      variableSets
	threadLocals threadLocals

	engineSide
}

type engineSide = private.Side[struct {
	MovedRoots func() roots.Moved // This module's tests learn from it what they have exercised.
	LinkWithC  func(finder) error // For package library, as is the next.
	IsOffStack func() bool        // Whether a refused callback has yet to fail a call.
}]

// New returns an engine, which must be closed. On systems that cannot run generated code
// the error is [ErrUnsupported] or [ErrNoExecutableMemory].
func New(config Config) (*Engine, error) {
	options, err := config.compiler()
	if err != nil {
		return nil, err
	}
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return nil, ErrUnsupported
	}
	e := &Engine{
		compiler: options, quick: unoptimized(options), level: config.Level, disturbance: *private.Of(&config.Options),
		lazy: config.Lazy, listener: config.Listener, names: map[string]*definition{},
		modules: map[*Module]struct{}{}, unready: map[*Module]struct{}{}, globals: variableSets{sets: map[*variableSet]struct{}{}},
		defined: map[string]*Module{}, offered: map[uint32]*symbol{}, freed: freedModules{doubtful: map[*Module]struct{}{}},
		roster: roster{threads: map[*Thread]struct{}{}, endings: map[<-chan struct{}]*ending{}},
	}
	config.Heap.Observe = e.guardObserver(config.Heap.Observe)
	if e.heap, err = gc.NewHeap(config.Heap); err != nil {
		return nil, err
	}
	heap := *private.Of(e.heap)
	e.objects, private.Of(&e.engineSide).MovedRoots = heap, heap.Moved
	private.Of(&e.engineSide).LinkWithC = e.linkWithC
	private.Of(&e.engineSide).IsOffStack = e.isOffStack
	if e.world, err = thread.NewWorld(e.heap, e.rootSets); err != nil {
		return nil, errors.Join(err, e.heap.Close())
	}
	e.world.VectorBytes, e.world.Collected = uint8(options.Features.VectorBits()/8), e.collected
	e.threadLocals = threadLocals{base: e.world.Arena.LocalBase(), variables: map[*Module][]threadLocal{}, copies: map[*localCopy]struct{}{}}
	return e, nil
}

// Close runs modules' destructors, closes the engine's threads, returns all its memory and waits for objects' cleanups. If calls are in
// progress it runs no destructor and does not wait: their threads' contexts are done, they end with [ErrClosed], and the last of them returns the memory.
//
// It also returns the first error that had nowhere else to go, such as an [ErrPanic] in a cleanup. Closing again does nothing more.
func (e *Engine) Close() error {
	if e == nil {
		return nil
	}
	err := e.destroyAll()
	e.closed.Store(true)
	e.roster.halt()
	err = errors.Join(err, e.tearDownIfIdle())
	e.AwaitCleanups()
	return errors.Join(err, e.takeUnreported())
}

func (e *Engine) tearDownIfIdle() error {
	var threads []*thread.Thread
	e.lifecycle.Lock()
	idle := !e.tornDown
	if idle {
		e.world.Stop(func() {
			threads = e.world.Threads()
			idle = !slices.ContainsFunc(threads, (*thread.Thread).Busy)
		})
		e.tornDown = idle
	}
	e.lifecycle.Unlock()
	if !idle {
		return nil
	}
	for _, t := range threads {
		t.Owner.(*owner).thread().detach()
	}
	return errors.Join(e.unloadAll(), e.heap.Close())
}

// unloadAll also lets go of the modules and host functions, which the user may not.
func (e *Engine) unloadAll() error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	for m := range e.modules {
		m.detach()
		e.report(m.forgetCode())
	}
	e.names, e.defined, e.freed = nil, nil, freedModules{}
	return e.world.Close()
}

// locked runs work under the engine's mutex, unless the engine is nil or closed.
func (e *Engine) locked(work func() error) error {
	if e == nil {
		return nilArgument("engine")
	}
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.closed.Load() {
		return ErrClosed
	}
	return work()
}

// Stats returns the heap's figures so far.
func (e *Engine) Stats() gc.Stats {
	if e == nil {
		return gc.Stats{}
	}
	return e.heap.Stats()
}
