package ssa

import (
	"iter"
	"slices"
)

// A Value names an instruction of one function, and its result. The zero Value is none.
type Value uint32

// An Inst is one instruction. Its op says which other fields matter.
type Inst struct {
	Op       Op
	Sub      uint8 // A predicate or other variant of the op.
	Align    uint8 // The base-2 logarithm of an alignment.
	Ordering Ordering
	Flags    Flags
	Type     Type
	Block    Block // Zero for constants, parameters and removed instructions.
	Aux      int64
	Pos      Pos
	Meta     MetaID

	prev, next Value
	args       span
}

// HasEffect reports whether the instruction must run even if nothing uses its result.
func (in *Inst) HasEffect() bool {
	return in.Op.HasEffect() || in.Op == OpLoad && (in.Flags&FlagVolatile != 0 || in.Ordering > Unordered)
}

// A Function is the body of a function symbol.
type Function struct {
	Module *Module
	Symbol SymbolID
	Params []Value
	// Continues says that it takes over a call of its symbol in mid-loop, so that its parameters are not the symbol's.
	Continues bool
	// Insts is indexed by Value. Making an instruction may move it: keep no *Inst across that.
	Insts []Inst
	Calls []Call

	// The core form's side tables.
	StackObjects []StackObject
	Inserts      [][]byte // Machine code that transition nodes place inline.
	Inlined      []InlinedCall

	// Names, where the source gave them. Both may be shorter than the IDs in use.
	ValueNames []string
	BlockNames []string

	blocks    []blockData
	operands  pool[Value]
	edges     pool[Edge]
	constants constantTable
	forwards  bool   // Whether an argument may still name a replaced value.
	mistake   string // The first that a builder noticed.
}

// A StackObject is memory of fixed size in a core function's frame.
type StackObject struct {
	Size  int64
	Align int64   // At most 16.
	Refs  []int32 // The offsets of its references, which are null on entry and after an OpEndLife, and always roots.
}

// StartAfter returns where the object lies in a frame, if the one before it ends at an offset. They lie in order.
func (o *StackObject) StartAfter(end int64) int64 {
	align := max(o.Align, 1)
	return (end + align - 1) &^ (align - 1)
}

// Reset makes f an empty body for the given symbol, with no block, and keeps its storage.
func (f *Function) Reset(m *Module, symbol SymbolID) {
	f.constants.reset()
	*f = Function{
		Module: m, Symbol: symbol, Params: f.Params[:0], Insts: append(f.Insts[:0], Inst{}), Calls: f.Calls[:0],
		StackObjects: f.StackObjects[:0], Inlined: f.Inlined[:0], blocks: append(f.blocks[:0], blockData{}),
		operands: f.operands[:0], edges: f.edges[:0], constants: f.constants,
	}
}

// CopyFrom makes f a copy of g with the same IDs, in f's own storage.
func (f *Function) CopyFrom(g *Function) {
	f.CopyBody(g)
	f.ValueNames, f.BlockNames = slices.Clone(g.ValueNames), slices.Clone(g.BlockNames)
}

// CopyBody is CopyFrom without the names.
func (f *Function) CopyBody(g *Function) {
	*f = Function{
		Module: g.Module, Symbol: g.Symbol, Continues: g.Continues, Params: append(f.Params[:0], g.Params...),
		Insts: append(f.Insts[:0], g.Insts...), Calls: append(f.Calls[:0], g.Calls...),
		StackObjects: append(f.StackObjects[:0], g.StackObjects...), Inserts: slices.Clone(g.Inserts), Inlined: append(f.Inlined[:0], g.Inlined...),
		blocks: append(f.blocks[:0], g.blocks...), operands: append(f.operands[:0], g.operands...),
		edges: append(f.edges[:0], g.edges...), forwards: g.forwards, mistake: g.mistake,
		constants: constantTable{slots: append(f.constants.slots[:0], g.constants.slots...), count: g.constants.count},
	}
}

// Reserve makes room for that many more instructions.
func (f *Function) Reserve(insts int) {
	f.Insts, f.operands = slices.Grow(f.Insts, insts), slices.Grow(f.operands, 2*insts)
}

// Name returns the name of f's symbol.
func (f *Function) Name() string { return f.Module.Symbols[f.Symbol].Name }

// Inst returns v's instruction, until the next one is made.
func (f *Function) Inst(v Value) *Inst { return &f.Insts[v] }

// Op returns v's op.
func (f *Function) Op(v Value) Op { return f.Insts[v].Op }

// Type returns v's type.
func (f *Function) Type(v Value) Type { return f.Insts[v].Type }

// New makes an instruction in no block. It ignores in's block, neighbours and arguments.
func (f *Function) New(in Inst, args ...Value) Value { return f.place(&in, args, 0, 0) }

// Add makes an instruction at the end of b.
func (f *Function) Add(b Block, in Inst, args ...Value) Value {
	block := &f.blocks[b]
	prev := block.last
	v := f.place(&in, args, b, prev)
	block.last = v
	if prev == 0 {
		block.first = v
	} else {
		f.Insts[prev].next = v
	}
	return v
}

// place copies field by field: a wide load of what the caller has just stored in narrow pieces would stall.
func (f *Function) place(from *Inst, args []Value, b Block, prev Value) Value {
	v := len(f.Insts)
	f.Insts = slices.Grow(f.Insts, 1)[:v+1]
	in := &f.Insts[v]
	in.Op, in.Sub, in.Align, in.Ordering, in.Flags = from.Op, from.Sub, from.Align, from.Ordering, from.Flags
	in.Type, in.Aux, in.Pos, in.Meta = from.Type, from.Aux, from.Pos, from.Meta
	in.Block, in.prev, in.next, in.args = b, prev, 0, f.operands.add(args)
	return Value(v)
}

// AddBefore makes an instruction just before at.
func (f *Function) AddBefore(at Value, in Inst, args ...Value) Value {
	v := f.New(in, args...)
	f.InsertBefore(at, v)
	return v
}

// AddParam gives f one more parameter.
func (f *Function) AddParam(t Type) Value {
	v := f.New(Inst{Op: OpParam, Type: t, Aux: int64(len(f.Params))})
	f.Params = append(f.Params, v)
	return v
}

// Args returns v's arguments. Writes go through until the next instruction or argument is made.
func (f *Function) Args(v Value) []Value { return f.operands.at(f.Insts[v].args) }

// Arg returns v's i'th argument, which must exist.
func (f *Function) Arg(v Value, i int) Value { return f.operands[int(f.Insts[v].args.first)+i] }

// SetArgs replaces v's arguments.
func (f *Function) SetArgs(v Value, args ...Value) { f.operands.set(&f.Insts[v].args, args) }

// AppendArg gives v one more argument, in amortised constant time.
func (f *Function) AppendArg(v, arg Value) { f.operands.push(&f.Insts[v].args, arg) }

// First returns b's first instruction, or zero.
func (f *Function) First(b Block) Value { return f.blocks[b].first }

// Last returns b's last instruction: its terminator, once it is complete.
func (f *Function) Last(b Block) Value { return f.blocks[b].last }

// Next returns the instruction after v in its block, or zero.
func (f *Function) Next(v Value) Value { return f.Insts[v].next }

// Prev returns the instruction before v in its block, or zero.
func (f *Function) Prev(v Value) Value { return f.Insts[v].prev }

// AfterPhis returns b's first instruction that is not a phi.
func (f *Function) AfterPhis(b Block) Value {
	v := f.First(b)
	for f.Op(v) == OpPhi {
		v = f.Next(v)
	}
	return v
}

// Body yields b's instructions in order. The loop may remove the one it is at.
func (f *Function) Body(b Block) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for v := f.First(b); v != 0; {
			next := f.Next(v)
			if !yield(v) {
				return
			}
			v = next
		}
	}
}

// Phis yields the phis that lead b. The loop may remove the one it is at.
func (f *Function) Phis(b Block) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for v := f.First(b); f.Op(v) == OpPhi; {
			next := f.Next(v)
			if !yield(v) {
				return
			}
			v = next
		}
	}
}

// Append places v, which is in no block, at the end of b.
func (f *Function) Append(b Block, v Value) { f.link(b, f.blocks[b].last, v, 0) }

// Prepend places v, which is in no block, at the start of b.
func (f *Function) Prepend(b Block, v Value) { f.link(b, 0, v, f.blocks[b].first) }

// InsertBefore places v, which is in no block, just before at.
func (f *Function) InsertBefore(at, v Value) { f.link(f.Insts[at].Block, f.Insts[at].prev, v, at) }

// InsertAfter places v, which is in no block, just after at.
func (f *Function) InsertAfter(at, v Value) { f.link(f.Insts[at].Block, at, v, f.Insts[at].next) }

func (f *Function) link(b Block, prev, v, next Value) {
	in := &f.Insts[v]
	in.Block, in.prev, in.next = b, prev, next
	*f.after(b, prev), *f.before(b, next) = v, v
}

// Remove takes v out of its block.
func (f *Function) Remove(v Value) {
	in := &f.Insts[v]
	*f.after(in.Block, in.prev), *f.before(in.Block, in.next) = in.next, in.prev
	in.Block, in.prev, in.next = 0, 0, 0
}

func (f *Function) after(b Block, v Value) *Value {
	if v == 0 {
		return &f.blocks[b].first
	}
	return &f.Insts[v].next
}

func (f *Function) before(b Block, v Value) *Value {
	if v == 0 {
		return &f.blocks[b].last
	}
	return &f.Insts[v].prev
}

// Forward removes v and makes it stand for another value. A pass that forwards
// reads arguments through [Function.Resolve] and ends with [Function.ResolveAll].
func (f *Function) Forward(v, to Value) {
	if f.Insts[v].Block != 0 {
		f.Remove(v)
	}
	f.Insts[v].Op, f.Insts[v].Aux, f.forwards = OpForward, int64(to), true
}

// Resolve returns the value that v now stands for.
func (f *Function) Resolve(v Value) Value {
	if f.Insts[v].Op != OpForward {
		return v
	}
	return f.resolveChain(v)
}

func (f *Function) resolveChain(v Value) Value {
	end := v
	for f.Insts[end].Op == OpForward {
		end = Value(f.Insts[end].Aux)
	}
	for v != end {
		in := &f.Insts[v]
		v, in.Aux = Value(in.Aux), int64(end)
	}
	return end
}

// ResolveAll rewrites every argument that names a forwarded value.
func (f *Function) ResolveAll() {
	if !f.forwards {
		return
	}
	insts, operands := f.Insts, f.operands
	for i, v := range operands { // The first step takes no branch, since it would be a coin's toss.
		in := &insts[v]
		v ^= (v ^ Value(in.Aux)) & -Value(onlyForwards[in.Op])
		if insts[v].Op == OpForward {
			v = f.resolveChain(v)
		}
		operands[i] = v
	}
	f.forwards = false
}

// NameValue names v in printed IR.
func (f *Function) NameValue(v Value, name string) { f.ValueNames = named(f.ValueNames, int(v), name) }

// NameAfter gives v the name of another value, if that has one, and a suffix.
func (f *Function) NameAfter(v, model Value, suffix string) {
	if int(model) < len(f.ValueNames) && f.ValueNames[model] != "" {
		f.NameValue(v, f.ValueNames[model]+suffix)
	}
}
