// Package lower is the compiler's half of the collector contract. An [EscapeMarker] tells the heap of derived pointers
// that leave a function, and a [Lowerer] puts in a collector's fast paths and a GC strategy's hooks.
package lower

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"
	"weak"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir/managed"
)

// A Target is what the compiler knows of the heap that its code will run on. Nothing in it may change after its first use.
type Target struct {
	Allocator abi.Allocator
	// Separate gives every allocation a limit check of its own, as stress mode needs.
	Separate bool
	// OutOfLine leaves allocations as calls, which compile sooner and run slower. The callee
	// must have no safepoint after it allocates, since its result still counts as fresh.
	OutOfLine bool

	fragments  *fragments
	strategies map[string]*strategy
}

// fragments and a strategy have their texts in the core form.
type fragments struct {
	managed.Fragments
	allocate, allocateRaw *ssa.Function
	read, write, copy     *barrierFragment
}

type barrierFragment struct {
	body         *ssa.Function
	takesObjects bool
}

func (fr *fragments) takeObjects() bool {
	return slices.ContainsFunc([]*barrierFragment{fr.read, fr.write, fr.copy}, func(b *barrierFragment) bool { return b != nil && b.takesObjects })
}

type strategy struct {
	managed.Strategy
	start, end *ssa.Function
}

// NewTarget reads and checks a collector's fragments, and the strategies that functions may name in their
// gc attribute. Transitions in other functions have no hooks, and leave managed code for the length of the call.
func NewTarget(allocator abi.Allocator, collector *managed.Fragments, strategies map[string]*managed.Strategy) (*Target, error) {
	prepared, err := preparedFragments.get(collector, prepareFragments)
	if err != nil {
		return nil, err
	}
	t := &Target{Allocator: allocator, fragments: prepared, strategies: make(map[string]*strategy, len(strategies))}
	for _, name := range slices.Sorted(maps.Keys(strategies)) {
		s := strategies[name]
		if s == nil {
			return nil, fmt.Errorf("the GC strategy %q is nil", name)
		}
		if t.strategies[name], err = preparedStrategies.get(s, prepareStrategy); err != nil {
			return nil, fmt.Errorf("the GC strategy %q: %w", name, err)
		}
	}
	return t, nil
}

// HasStrategy reports whether t was given a strategy of that name.
func (t *Target) HasStrategy(name string) bool { return t.strategies[name] != nil }

// LacksBulkBarrier reports whether the collector has barriers for single references, and none for a copy of many.
func (t *Target) LacksBulkBarrier() bool {
	return t.fragments.copy == nil && (t.fragments.read != nil || t.fragments.write != nil)
}

// A memo keeps what was made from each key for as long as the key lives, so that many engines share it.
type memo[K, V any] struct{ made sync.Map }

var (
	preparedFragments  memo[managed.Fragments, fragments]
	preparedStrategies memo[managed.Strategy, strategy]
)

func (m *memo[K, V]) get(key *K, prepare func(*K) (*V, error)) (*V, error) {
	handle := weak.Make(key)
	if value, ok := m.made.Load(handle); ok {
		return value.(*V), nil
	}
	value, err := prepare(key)
	if err == nil {
		m.made.Store(handle, value)
		runtime.AddCleanup(key, func(handle weak.Pointer[K]) { m.made.Delete(handle) }, handle)
	}
	return value, err
}
