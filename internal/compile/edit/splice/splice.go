// Package splice copies one function's body into another: a callee, a collector's fragment or a hook.
package splice

import (
	"math"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Splicer copies one function's body into another.
//
// It folds constants as it copies, leaves out the blocks that are then dead, and joins those that
// follow in a line. A body that ends up straight splits no block. Any other moves the rest of the
// site's block to a new one, so to stay linear, take a block's sites from last to first. After the
// last site of a function, call [Splicer.Finish].
//
// The body is another function than the one it goes into, and has no block address or OpIncoming. If it makes a
// tail call, its site is one too, or has at most one result. If it is of another module it names no symbol, and its copy takes the site's position.
type Splicer struct {
	// Source says that both functions are in the source form. Nothing is then folded, and no site is an invoke.
	Source bool
	// Share is how much of the body's profile belongs to the site that is being inlined.
	Share float32
	// Frameless says that the body stands for no function: its positions are the other's, and a trace will not show it.
	Frameless bool
	// Allocator, if it is called plainly, needs no deopt state.
	Allocator *ssa.Symbol

	f, body *ssa.Function
	site    ssa.Value // What follows the copy.
	frame   inlinedFrame
	order   flow.Order
	loops   flow.Loops

	values   []ssa.Value // By the body's value.
	blocks   []blockCopy
	returns  []ssa.Block // The body's live blocks that return.
	throwers []ssa.Block // The blocks that end in a call turned into an invoke, each followed by its successor.
	args     []ssa.Value
	pending  []ssa.Value
	results  []ssa.Value

	home, pad    ssa.Block // The site's first block, and where it unwinds to.
	firstObject  int64
	depth        uint8    // That of the site's profile.
	atTail       bool     // Whether the site is a tail call, so that the copy leaves the function as the body does.
	resultType   ssa.Type // Otherwise, that of the calls that its tail calls become.
	foldBranches bool
	orphans      bool // Whether a block may have become unreachable.
}

type blockCopy struct {
	first, last ssa.Block
	end         ssa.Value // The copy of its terminator; zero if it jumps or returns.
	arrivals    int32     // Live edges into it.
	from        ssa.Block // The source of the latest,
	fromIndex   uint32    // and its place among the predecessors.
	taken       int32     // The one successor that it jumps to, or -1.
	joined      bool      // That successor continues in the same block.
}

// Inline replaces a call of any kind with body, whose parameters match its arguments. Under an
// invoke, the body's calls that can throw become invokes.
func (s *Splicer) Inline(f *ssa.Function, call ssa.Value, body *ssa.Function) {
	s.depth = f.Call(call).Profile.Depth
	s.enterFrame(f, call, body)
	if f.Op(call) == ssa.OpTailCall {
		s.copyBody(f, call, body, f.CallArgs(call), 0, true) // Nothing reaches the call after that.
		return
	}
	s.resultType = f.Type(call)
	site, results, padEdge := call, f.FirstResult(call), ssa.Edge{}
	if f.Op(call) == ssa.OpInvoke {
		b := f.Inst(call).Block
		padEdge = f.Succs(b)[1]
		site = f.Add(b, ssa.Inst{Op: ssa.OpJump, Pos: f.Inst(call).Pos, Meta: f.Inst(call).Meta})
	}
	s.copyBody(f, site, body, f.CallArgs(call), padEdge.Block, false)
	s.endLives(site)
	for f.Op(results) == ssa.OpResult && f.Arg(results, 0) == call {
		next := f.Next(results)
		f.Forward(results, s.result(f.Type(results), int(f.Inst(results).Aux)))
		results = next
	}
	if t := f.Type(call); t != ssa.Void {
		f.Forward(call, s.result(t, 0))
	} else {
		f.Remove(call)
	}
	if s.pad != 0 {
		s.endLives(f.AfterPhis(s.pad))
		s.unwindTo(padEdge)
	}
}

// endLives keeps the references in the body's stack objects from outliving the call.
func (s *Splicer) endLives(at ssa.Value) {
	for i, layout := range s.body.StackObjects {
		if len(layout.Refs) > 0 {
			edit.Before(s.f, at).Emit(ssa.Inst{Op: ssa.OpEndLife}, s.f.Leaf(ssa.OpStackObject, ssa.Ptr, s.firstObject+int64(i)))
		}
	}
}

// Insert places a copy of body just before at, which is no phi, and returns its first result, or zero.
func (s *Splicer) Insert(f *ssa.Function, at ssa.Value, body *ssa.Function, args ...ssa.Value) ssa.Value {
	s.frame.pos, s.frame.state = 0, s.frame.state[:0]
	s.copyBody(f, at, body, args, 0, false)
	if len(s.results) == 0 {
		return 0
	}
	return s.results[0]
}

// Finish settles the uses of the calls replaced in f, and deletes the blocks that nothing reaches any more.
func (s *Splicer) Finish(f *ssa.Function) {
	f.ResolveAll()
	if s.orphans {
		s.order.Compute(f)
		s.order.RemoveUnreachable(f)
		s.orphans = false
	}
}

func (s *Splicer) result(t ssa.Type, index int) ssa.Value {
	if v := match.NthResult(s.f, s.results, t, index); v != 0 {
		return v
	}
	return edit.Undefined(s.f, t)
}

func (s *Splicer) copyBody(f *ssa.Function, site ssa.Value, body *ssa.Function, args []ssa.Value, pad ssa.Block, atTail bool) {
	s.f, s.body, s.site, s.home, s.pad, s.atTail = f, body, site, f.Inst(site).Block, pad, atTail
	s.values, s.blocks = scratch.Zeroed(s.values, len(body.Insts)), scratch.Zeroed(s.blocks, body.NumBlocks())
	s.returns, s.throwers = s.returns[:0], s.throwers[:0]
	for i, param := range body.Params {
		arg := f.Resolve(args[i])
		if f.Op(arg) == ssa.OpStackArg {
			arg = f.Resolve(f.Arg(arg, 0))
		}
		s.values[param] = arg
	}
	s.copyStackObjects()
	s.order.Compute(body)
	s.foldBranches = !s.Source && !s.isIrreducible()
	s.blocks[ssa.Entry].first = s.home
	for _, b := range s.order.Blocks {
		if b == ssa.Entry || s.blocks[b].arrivals > 0 {
			s.copyBlock(b)
		}
	}
	s.connect()
	s.mergeReturns()
}

// isIrreducible reports whether a block that no earlier one reaches might yet be live.
func (s *Splicer) isIrreducible() bool {
	if !s.order.HasCycle(s.body) {
		return false
	}
	s.loops.Compute(s.body, &s.order)
	return slices.ContainsFunc(s.loops.Headers, s.loops.Irreducible)
}

// copyStackObjects also clears their references, which the body expects to be null each time it starts.
func (s *Splicer) copyStackObjects() {
	f, c := s.f, edit.Before(s.f, s.site)
	s.firstObject = int64(len(f.StackObjects))
	for _, layout := range s.body.StackObjects {
		address := f.Leaf(ssa.OpStackObject, ssa.Ptr, int64(len(f.StackObjects)))
		f.StackObjects = append(f.StackObjects, layout)
		for _, offset := range layout.Refs {
			c.Emit(ssa.Inst{Op: ssa.OpStore}, c.Offset(address, int64(offset)), f.Const(ssa.Ref, 0))
		}
	}
}

// newBlock returns a block for the copy of b. The last to be made may as well be the one that holds the site.
func (s *Splicer) newBlock(b ssa.Block) ssa.Block {
	if s.f.Inst(s.site).Block == s.home {
		s.f.SplitBefore(s.site)
	}
	isLast := b == s.order.Blocks[len(s.order.Blocks)-1] && s.body.Op(s.body.Last(b)) == ssa.OpReturn
	if isLast && len(s.returns) == 0 && s.pad == 0 && !s.atTail {
		return s.f.Inst(s.site).Block
	}
	return s.f.NewBlock()
}

func (s *Splicer) place(b ssa.Block, v ssa.Value) {
	if s.f.Inst(s.site).Block == b {
		s.f.InsertBefore(s.site, v)
	} else {
		s.f.Append(b, v)
	}
}

func (s *Splicer) copyBlock(b ssa.Block) {
	body, state := s.body, &s.blocks[b]
	merges := state.arrivals > 1 || s.order.HeadsCycle(body, b)
	if from := &s.blocks[state.from]; b != ssa.Entry && !merges && from.taken >= 0 {
		state.first, from.joined = from.last, true
	} else if b != ssa.Entry {
		state.first = s.newBlock(b)
	}
	state.last = state.first
	last := body.Last(b)
	for v := body.First(b); v != last; v = body.Next(v) {
		switch {
		case body.Op(v) != ssa.OpPhi:
			s.copyInst(state, v)
		case merges:
			s.values[v] = s.f.New(s.adopt(v))
			s.place(state.last, s.values[v])
		default:
			s.values[v] = s.value(body.Arg(v, int(state.fromIndex)))
		}
	}
	s.copyTerminator(b, last)
}

// adopt returns the body's instruction as it must be in the other function.
func (s *Splicer) adopt(v ssa.Value) ssa.Inst {
	inst, foreign := s.body.Insts[v], s.body.Module != s.f.Module
	inst.Pos = s.positionOf(inst.Pos)
	if foreign {
		site := s.f.Inst(s.site)
		inst.Pos, inst.Meta = site.Pos, site.Meta
		if inst.Op == ssa.OpLoad || inst.Op == ssa.OpStore {
			inst.Meta = 0 // It would bring the site's alias class.
		}
	}
	if inst.Op == ssa.OpTailCall && !s.atTail {
		inst.Op, inst.Type = ssa.OpCall, s.resultType
	}
	if inst.Op.IsCall() {
		call := *s.body.Call(v)
		if foreign {
			call.Signature, call.Attrs = ssa.Void, 0
		}
		if call.Tail != ssa.TailForbidden {
			call.Tail = ssa.TailUnmarked
		}
		call.Profile.Runs *= s.Share
		call.Profile.Depth = uint8(min(int(call.Profile.Depth)+int(s.depth)+1, math.MaxUint8))
		inst.Aux = s.f.NewCall(call)
	}
	return inst
}

func (s *Splicer) mapArgs(v ssa.Value) []ssa.Value {
	args := s.args[:0]
	for _, arg := range s.body.Args(v) {
		args = append(args, s.value(arg))
	}
	s.args = args
	return args
}

func (s *Splicer) copyInst(state *blockCopy, v ssa.Value) {
	f, inst, args := s.f, s.adopt(v), s.mapArgs(v)
	if inst.Op.IsPure() && !s.Source {
		if inst.Op == ssa.OpAddress {
			args = absorbIndex(f, &inst, args)
		}
		s.values[v] = fold.Inst(f, &inst, args)
		if s.values[v] != 0 {
			return
		}
	}
	copied := f.New(inst, args...)
	s.values[v] = copied
	s.inheritState(copied)
	switch {
	case inst.Op == ssa.OpAlloca && s.Source && s.body.Inst(v).Block == ssa.Entry && f.Op(args[0]) == ssa.OpConst:
		f.Prepend(ssa.Entry, copied)
	case inst.Op == ssa.OpCall && s.pad != 0 && canThrow(f.Call(copied)):
		next := s.newBlock(0)
		f.Inst(copied).Op = ssa.OpInvoke
		f.Append(state.last, copied)
		s.throwers, state.last = append(s.throwers, state.last, next), next
	default:
		s.place(state.last, copied)
	}
}

func canThrow(call *ssa.Call) bool {
	return call.Traits&ssa.IsLeaf == 0 && call.Conv != ssa.ConvPreserveAll
}

func (s *Splicer) copyTerminator(b ssa.Block, v ssa.Value) {
	state, op := &s.blocks[b], s.body.Op(v)
	state.taken = -1
	if op == ssa.OpJump {
		state.taken = 0
	} else if s.foldBranches && (op == ssa.OpBranch || op == ssa.OpSwitch) {
		if x, ok := fold.Constant(s.f, s.value(s.body.Arg(v, 0))); ok {
			state.taken = int32(fold.TakenSucc(s.body, v, x))
		}
	}
	if op == ssa.OpTailCall && !s.atTail {
		s.copyInst(state, v)
	}
	if (op == ssa.OpReturn || op == ssa.OpTailCall) && !s.atTail {
		s.returns = append(s.returns, b)
	} else if state.taken < 0 {
		state.end = s.f.New(s.adopt(v), s.mapArgs(v)...)
		s.values[v] = state.end
		s.inheritState(state.end)
	}
	for _, succ := range s.liveSuccs(b) {
		next := &s.blocks[succ.Block]
		next.arrivals, next.from, next.fromIndex = next.arrivals+1, b, succ.Index
	}
}

func (s *Splicer) liveSuccs(b ssa.Block) []ssa.Edge {
	if taken := s.blocks[b].taken; taken >= 0 {
		return s.body.Succs(b)[taken : taken+1]
	}
	return s.body.Succs(b)
}

// value returns the copy of one of the body's values, and makes it first if it is a constant.
func (s *Splicer) value(v ssa.Value) ssa.Value {
	if s.values[v] != 0 {
		return s.values[v]
	}
	for s.pending = append(s.pending, v); len(s.pending) > 0; {
		waiting := len(s.pending)
		top := s.pending[waiting-1]
		for _, part := range s.body.Args(top) {
			if s.values[part] == 0 {
				s.pending = append(s.pending, part)
			}
		}
		if len(s.pending) == waiting {
			s.values[scratch.Pop(&s.pending)] = s.copyConstant(top)
		}
	}
	return s.values[v]
}

func (s *Splicer) copyConstant(v ssa.Value) ssa.Value {
	inst, parts := s.body.Insts[v], s.body.Args(v)
	if inst.Op == ssa.OpStackObject {
		inst.Aux += s.firstObject
	}
	if len(parts) == 0 {
		return s.f.Leaf(inst.Op, inst.Type, inst.Aux)
	}
	copied := s.f.New(inst, parts...)
	for i, part := range parts {
		s.f.Args(copied)[i] = s.values[part]
	}
	return copied
}

// connect gives the copied blocks their terminators and edges, and their phis their arguments.
func (s *Splicer) connect() {
	f, body := s.f, s.body
	for _, b := range s.order.Blocks {
		state := &s.blocks[b]
		if state.first == 0 || state.joined || state.end == 0 && state.taken < 0 {
			continue
		}
		if f.Inst(s.site).Block == s.home { // The body never returns.
			f.SplitBefore(s.site)
		}
		if state.end == 0 {
			state.end = f.New(ssa.Inst{Op: ssa.OpJump, Pos: f.Inst(s.site).Pos})
		}
		f.Append(state.last, state.end)
		for _, succ := range s.liveSuccs(b) {
			target := s.blocks[succ.Block].first
			f.AddEdge(state.last, target, succ.Weight)
			if s.blocks[succ.Block].arrivals == 1 && !s.order.HeadsCycle(body, succ.Block) {
				continue
			}
			for phi := range body.Phis(succ.Block) {
				f.AppendArg(s.values[phi], s.value(body.Arg(phi, int(succ.Index))))
			}
		}
	}
}

// mergeReturns leads the returns to the site, and finds the results.
func (s *Splicer) mergeReturns() {
	f, tail := s.f, s.f.Inst(s.site).Block
	s.results, s.orphans = s.results[:0], s.orphans || len(s.returns) == 0
	for n, b := range s.returns {
		if last := s.blocks[b].last; last != tail {
			f.Add(last, ssa.Inst{Op: ssa.OpJump, Pos: f.Inst(s.site).Pos})
			f.AddEdge(last, tail, 0)
		}
		for i, v := range s.returned(s.body.Last(b)) {
			switch {
			case len(s.returns) == 1:
				s.results = append(s.results, v)
			case n == 0:
				s.results = append(s.results, f.New(ssa.Inst{Op: ssa.OpPhi, Type: f.Type(v)}, v))
				f.Prepend(tail, s.results[i])
			default:
				f.AppendArg(s.results[i], v)
			}
		}
	}
}

// returned gives the copies of what one of the body's returns or tail calls returns.
func (s *Splicer) returned(exit ssa.Value) []ssa.Value {
	switch {
	case s.body.Op(exit) == ssa.OpReturn:
		return s.mapArgs(exit)
	case s.resultType == ssa.Void:
		return nil
	}
	return s.values[exit : exit+1]
}

// unwindTo replaces the site's edge to its landing pad with one from each new invoke.
func (s *Splicer) unwindTo(pad ssa.Edge) {
	f := s.f
	for i := 0; i < len(s.throwers); i += 2 {
		f.AddEdge(s.throwers[i], s.throwers[i+1], ssa.Likely)
		edit.AddEdgeLike(f, s.throwers[i], pad, ssa.Unlikely)
	}
	f.RemoveEdge(f.Inst(s.site).Block, 1)
	s.orphans = s.orphans || len(s.throwers) == 0
}

// absorbIndex moves an address's constant index into its offset, and returns the arguments that remain.
func absorbIndex(f *ssa.Function, in *ssa.Inst, args []ssa.Value) []ssa.Value {
	if len(args) > 1 {
		if index, ok := fold.Constant(f, args[1]); ok && fold.FitsInt32(in.Aux+index<<in.Sub) {
			in.Aux, in.Sub = in.Aux+index<<in.Sub, 0
			return args[:1]
		}
	}
	return args
}
