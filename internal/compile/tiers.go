package compile

import (
	"slices"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/compile/poll"
	"github.com/stillpoint/stillpoint/internal/compile/tier"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/isel"
)

// Tiers compile a unit's functions first as its options say, with counters, and later again. They are safe for concurrent use.
type Tiers struct {
	unit    *Unit
	second  *Options
	callees *poll.Callees                 // They bind every tier. Nil if functions are compiled on their first calls.
	records []atomic.Pointer[tier.Record] // By symbol.
	spared  []atomic.Uint64               // By symbol: what isel.Options.Spared gives.
}

// NewTiers is given the options of the second tier.
func NewTiers(u *Unit, second *Options, isLazy bool) *Tiers {
	t := &Tiers{unit: u, second: second, records: make([]atomic.Pointer[tier.Record], len(u.module.Symbols))}
	t.spared = make([]atomic.Uint64, len(t.records))
	if !isLazy {
		t.callees = new(poll.Callees)
		t.callees.Analyze(u.module, u.inventory, u.hasRefs)
	}
	return t
}

// Record returns nil for a function that is not compiled, or has no first tier.
func (t *Tiers) Record(id ssa.SymbolID) *tier.Record { return t.records[id].Load() }

// Settle says that all code which is linked from now on will call this, for its function.
func (t *Tiers) Settle(code *isel.Code) {
	if poll.IsFinal(t.unit.module.Symbols[code.Symbol]) {
		t.spared[code.Symbol].Store(uint64(code.Spared))
	}
}

// All compiles every function for the first time.
func (t *Tiers) All() ([]*isel.Code, error) {
	c := t.unit.newCompilation()
	defer compilations.Put(c)
	c.addAllSources()
	return t.first(c)
}

// Alone compiles one function for the first time.
func (t *Tiers) Alone(f *ssa.Function) ([]*isel.Code, error) {
	c := t.unit.newCompilation()
	defer compilations.Put(c)
	c.sources = append(c.sources, f)
	return t.first(c)
}

// first optimises at once the functions that cannot change tiers.
func (t *Tiers) first(c *compilation) ([]*isel.Code, error) {
	c.callees, c.records = t.callees, t.records
	functions, err := c.compileEach()
	if err != nil || !slices.Contains(functions, nil) {
		return functions, err
	}
	s := t.newSession(new(Linkage), &t.unit.spent)
	defer s.Close()
	for i := 0; i < len(functions) && err == nil; i++ {
		if functions[i] == nil {
			var optimized Optimized
			optimized, err = s.Compile(c.sources[i].Symbol, tier.Start)
			functions[i] = optimized.Code
		}
	}
	return functions, err
}
