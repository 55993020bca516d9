package opt

import (
	"sort"

	"github.com/stillpoint/stillpoint/internal/compile/opt/analysis"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A memory is how simplify follows memory. Each write makes a new state, which points back to the
// one before. A join makes one too, which points back to the end of its immediate dominator and stands
// for every write between the two. A load walks back over the states that cannot affect it. Where it
// stops, it may find its value stored, or zero in a new object; failing that, it equals any
// dominating load of its address that stopped at the same state.
type memory struct {
	aliases   *analysis.Aliases
	tree      *flow.Dominators
	positions *analysis.Positions

	states   []write
	state    memoryState
	joined   []analysis.Location // The stores of the joins that have been searched.
	searched []memoryState       // By block: the last join whose search reached it.
	work     []ssa.Block
}

// A memoryState is an index into memory.states.
type memoryState int32

type write struct {
	kind     writeKind
	previous memoryState
	position int32 // Of the last instruction visited before it.
	inst     ssa.Value
	join     ssa.Block
	at       analysis.Location
	first    int32 // A searched join's range in memory.joined.
	end      int32
}

type writeKind uint8

const (
	unknownWrite writeKind = iota
	storeWrite
	allocationWrite
	unsearchedJoin
	searchedJoin
)

const (
	maxStatesWalked = 16
	maxJoinSearch   = 128 // Instructions.
)

func (m *memory) start(aliases *analysis.Aliases, tree *flow.Dominators, positions *analysis.Positions) {
	m.aliases, m.tree, m.positions = aliases, tree, positions
	m.states, m.state, m.joined = append(m.states[:0], write{}), 0, m.joined[:0]
	m.searched = scratch.Zeroed(m.searched, aliases.F.NumBlocks())
}

func (m *memory) add(w write) {
	w.position, w.previous, m.state = m.positions.Last(), m.state, memoryState(len(m.states))
	m.states = append(m.states, w)
}

// searchJoin lists the stores on the paths to a join from its immediate dominator.
func (m *memory) searchJoin(state memoryState) {
	w := &m.states[state]
	w.kind, w.first = unknownWrite, int32(len(m.joined))
	m.searched[m.tree.Parent(w.join)] = state
	budget, stores := maxJoinSearch, m.joined
	var listed bool
	for m.work = append(m.work[:0], w.join); len(m.work) > 0; {
		for _, pred := range m.aliases.F.Preds(scratch.Pop(&m.work)) {
			if m.searched[pred.Block] == state {
				continue
			}
			m.searched[pred.Block], m.work = state, append(m.work, pred.Block)
			stores, listed = m.aliases.AppendStores(stores, pred.Block, &budget)
			if !listed || len(stores)-len(m.joined) > analysis.MaxListedStores {
				return
			}
		}
	}
	m.joined, w.kind, w.end = stores, searchedJoin, int32(len(stores))
}

// lastWrite returns the latest state that may affect a location, and the value there if it is known.
func (m *memory) lastWrite(at *analysis.Location, t ssa.Type) (memoryState, ssa.Value) {
	state, computed := m.state, max(m.positions.Of(at.Base), m.positions.Of(at.Index))
	for range maxStatesWalked {
		w := &m.states[state]
		if w.position < computed && w.inst != at.Root { // Nothing older has this address.
			return state, 0
		}
		if w.kind == unsearchedJoin {
			m.searchJoin(state)
		}
		switch w.kind {
		case unknownWrite:
			return state, 0
		case storeWrite:
			if overlap := m.aliases.Overlap(&w.at, at); overlap == analysis.Identical {
				return state, m.aliases.F.Arg(w.inst, 1)
			} else if overlap == analysis.MayOverlap {
				return state, 0
			}
		case allocationWrite:
			if w.inst != at.Root {
				break
			} else if at.Base != at.Root || at.Index != 0 || at.Offset < 0 { // It might read the header.
				return state, 0
			}
			return state, m.aliases.F.Const(t, 0)
		case searchedJoin:
			if m.aliases.AnyOverlaps(m.joined[w.first:w.end], at) {
				return state, 0
			}
		}
		state = w.previous
	}
	return state, 0
}

// constantAt returns the value at a location in a constant global, if it is a plain number or address.
func constantAt(fn *function, at *analysis.Location, t ssa.Type) ssa.Value {
	f, base := fn.F, *fn.F.Inst(at.Base)
	if base.Op != ssa.OpSymbol || at.Index != 0 || at.Offset < 0 {
		return 0
	}
	origin := f.Module.OriginOf(ssa.SymbolID(base.Aux))
	m, symbol := origin.Module, origin.Symbol
	if !isTable(symbol) {
		return 0
	}
	v, offset := symbol.Init, at.Offset
	for m.Constants.Op(v) == ssa.OpAggregate && m.Constants.Type(v).Kind() != ssa.KindVector {
		v, offset = memberAt(m, v, offset)
		if v == 0 {
			return 0
		}
	}
	switch in := m.Constants.Inst(v); {
	case offset != 0 || in.Type != t:
	case in.Op == ssa.OpConst:
		return f.Const(t, in.Aux)
	case in.Op != ssa.OpSymbol:
	case t != ssa.Ptr || m.Symbols[in.Aux].Body == nil && !isTable(m.Symbols[in.Aux]):
	case m == f.Module:
		return f.AddressOf(m.Symbols[in.Aux])
	default:
		if here := fn.program.supplier.Beside(ssa.SymbolID(base.Aux), ssa.SymbolID(in.Aux)); here != nil {
			return f.AddressOf(here)
		}
	}
	return 0
}

// isTable reports whether a symbol is a variable whose contents are known for good.
func isTable(s *ssa.Symbol) bool {
	return s.Constant && s.Init != 0 && !s.ExternallyInitialized && !s.ThreadLocal && !s.Linkage.IsReplaceable()
}

// memberAt returns the member of a constant array or struct that an offset may lie in, and the offset within it.
func memberAt(m *ssa.Module, aggregate ssa.Value, offset int64) (ssa.Value, int64) {
	t, members := m.Constants.Type(aggregate), m.Constants.Args(aggregate)
	past := sort.Search(len(members), func(i int) bool {
		_, start := m.Types.Member(t, int64(i))
		return start > offset
	})
	if past == 0 {
		return 0, 0
	}
	_, start := m.Types.Member(t, int64(past-1))
	return members[past-1], offset - start
}
