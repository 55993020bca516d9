package vectorize

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/lanes"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A stage writes a loop's body for so many trips at once, as one block. An i1 becomes a mask.
type stage struct {
	*loop
	lanes.Builder
	lanes int
	// The trips that were done before the stage, and before this round of it: i64s.
	start, index ssa.Value
	states       []ssa.Value // What each carried value is as the stage starts.
	first        func(steady ssa.Value) ssa.Value
	// place puts an instruction in the body if it repeats, and otherwise before the loop.
	place func(in ssa.Inst, args []ssa.Value, repeats bool) ssa.Value

	// A round may hold several copies of the body, so that no one total holds it up.
	copy, copies int
	others       []*stage // Of the last copy: those before it.

	vectors   []ssa.Value // Beside Body. For a terminator, the mask of its block, or zero if all trips run that.
	repeating map[ssa.Value]bool
	counters  map[counterKey]ssa.Value
}

type counterKey struct {
	steady ssa.Value
	lane   ssa.Type
}

func (s *stage) add(in ssa.Inst, args ...ssa.Value) ssa.Value {
	repeats := !in.Op.IsPure() || slices.ContainsFunc(args, func(v ssa.Value) bool { return s.repeating[v] })
	v := s.place(in, args, repeats)
	if repeats && s.F.Op(v).Family() != ssa.Leaves && !slices.Contains(args, v) {
		s.repeating[v] = true
	}
	return v
}

func (s *stage) scalar(op ssa.Op, x, y ssa.Value) ssa.Value {
	return s.add(ssa.Inst{Op: op, Type: s.F.Type(x)}, x, y)
}

// phi returns one whose argument for the next round is still to be appended.
func (s *stage) phi(start ssa.Value) ssa.Value {
	return s.add(ssa.Inst{Op: ssa.OpPhi, Type: s.F.Type(start)}, start)
}

// widenBody reports whether the machine has all that it needs.
func (s *stage) widenBody() bool {
	f := s.Forecast.F
	s.Builder = lanes.Builder{F: f, Features: s.features, Add: s.add}
	s.vectors, s.repeating, s.counters = make([]ssa.Value, len(s.Body)), map[ssa.Value]bool{s.index: true}, map[counterKey]ssa.Value{}
	phis := make([]ssa.Value, len(s.carried))
	for i := range s.carried {
		phis[i] = s.startCarried(&s.carried[i], s.states[i])
		s.vectors[s.Index(s.carried[i].phi)] = phis[i]
	}
	for i, v := range s.Body {
		if f.Prev(v) == 0 && !s.RunsEachTime(v) {
			s.enter(f.Inst(v).Block)
		}
		if !s.values[i].needed || s.IsHeaderPhi(v) || f.Op(v) == ssa.OpBranch {
			continue
		}
		s.vectors[i] = s.widen(v, s.values[i].bits)
		if s.vectors[i] == 0 {
			return false
		}
		for j, c := range s.carried {
			if s.Next(c.phi) != v {
				continue
			}
			next := s.get(v, f.Type(v).Bits())
			s.vectors[i] = next
			f.AppendArg(phis[j], next)
			if c.reduces && s.Binary(c.op, next, next) == 0 {
				return false
			} else if !c.reduces {
				s.vectors[s.Index(c.phi)] = s.Shuffle(phis[j], next, s.lanes, func(i int) int { return s.lanes - 1 + i })
			}
		}
	}
	return true
}

// get returns v in lanes of so many bits, of which at least the wanted ones are right.
func (s *stage) get(v ssa.Value, bits int) ssa.Value {
	f := s.F
	lane := f.Type(v)
	if lane.IsInt() {
		lane = ssa.Int(bits)
	}
	if !s.isSteady(v) {
		return s.Resize(s.vectors[s.Index(v)], lane, s.extension(v))
	}
	first := s.first(v)
	if from := f.Type(v); from.Bits() > lane.Bits() {
		first = s.add(ssa.Inst{Op: ssa.OpTrunc, Type: lane}, first)
	} else if from != lane {
		first = s.add(ssa.Inst{Op: ssa.OpSExt, Type: lane}, first)
	}
	step, _ := s.Step(v)
	if step == 0 {
		return s.Splat(first, s.lanes)
	}
	key := counterKey{v, lane}
	if s.counters[key] == 0 {
		s.counters[key] = s.counter(first, step)
	}
	return s.counters[key]
}

// counter returns the vector of a steady integer.
func (s *stage) counter(first ssa.Value, step int64) ssa.Value {
	f := s.F
	lane, done, offsets := f.Type(first), s.start, make([]ssa.Value, s.lanes)
	if lane != ssa.I64 {
		done = s.add(ssa.Inst{Op: ssa.OpTrunc, Type: lane}, done)
	}
	for i := range offsets {
		offsets[i] = f.Const(lane, int64(s.copy*s.lanes+i)*step)
	}
	first = s.scalar(ssa.OpAdd, first, s.scalar(ssa.OpMul, done, f.Const(lane, step)))
	phi := s.phi(s.Binary(ssa.LaneAdd, s.Splat(first, s.lanes), s.Vector(offsets...)))
	f.AppendArg(phi, s.Binary(ssa.LaneAdd, phi, s.Const(f.Type(phi), int64(s.copies*s.lanes)*step)))
	return phi
}

// mask returns a condition in whichever lanes it has. If it is unchanging it is given so many bits.
func (s *stage) mask(condition ssa.Value, bits int) ssa.Value {
	if s.isSteady(condition) {
		return s.get(condition, bits)
	}
	return s.vectors[s.Index(condition)]
}

// join combines two masks.
func (s *stage) join(op ssa.LaneOp, x, y ssa.Value) ssa.Value {
	return s.Binary(op, x, s.MaskFor(y, s.F.Type(x)))
}

func (s *stage) blockMask(b ssa.Block) ssa.Value { return s.vectors[s.Index(s.F.Last(b))] }

// edgeMask returns the trips that come by an edge, or zero for all.
func (s *stage) edgeMask(pred ssa.Edge) ssa.Value {
	f := s.F
	mask, last := s.blockMask(pred.Block), f.Last(pred.Block)
	if f.Op(last) == ssa.OpJump || s.IsForeseen(last) {
		return mask
	}
	taken := s.mask(f.Arg(last, 0), s.widest)
	if pred.Index == 1 {
		taken = s.Not(taken)
	}
	if mask == 0 {
		return taken
	}
	return s.join(ssa.LaneAnd, mask, taken)
}

// enter finds the mask of a block that only some trips run.
func (s *stage) enter(b ssa.Block) {
	f := s.F
	var mask ssa.Value
	for _, pred := range f.Preds(b) {
		if edge := s.edgeMask(pred); mask == 0 {
			mask = edge
		} else {
			mask = s.join(ssa.LaneOr, mask, edge)
		}
	}
	s.vectors[s.Index(f.Last(b))] = mask
}

// choose is a select of two values, or of two conditions.
func (s *stage) choose(mask, yes, no ssa.Value, t ssa.Type) ssa.Value {
	if t == ssa.I1 {
		no = s.MaskFor(no, s.F.Type(yes))
	}
	return s.Select(mask, yes, no)
}

func (s *stage) operand(v ssa.Value, bits int) ssa.Value {
	if s.F.Type(v) == ssa.I1 {
		return s.mask(v, bits)
	}
	return s.get(v, bits)
}

func (s *stage) widen(v ssa.Value, bits int) ssa.Value {
	f := s.F
	in, args := *f.Inst(v), slices.Clone(f.Args(v))
	if in.Op == ssa.OpLoad || in.Op == ssa.OpStore {
		return s.access(v)
	}
	if mark := s.value(v).reduction; mark != 0 && s.carried[mark-1].steady != 0 {
		return s.setPosition(&s.carried[mark-1])
	}
	hasNoLanes := func(v ssa.Value) bool { return f.Type(v) != ssa.I1 && ssa.Packed(2, f.Type(v)) == ssa.Void }
	if hasNoLanes(v) || slices.ContainsFunc(args, hasNoLanes) {
		return 0
	}
	switch op := in.Op; {
	case op == ssa.OpPhi:
		merged := s.operand(args[0], bits)
		for i := 1; i < len(args); i++ {
			merged = s.choose(s.edgeMask(f.Preds(in.Block)[i]), s.operand(args[i], bits), merged, in.Type)
		}
		return merged
	case op == ssa.OpSelect:
		return s.widenSelect(v, bits)
	case op == ssa.OpFreeze:
		return s.operand(args[0], bits)
	case in.Type == ssa.I1 || f.Type(args[0]) == ssa.I1:
		return s.widenCondition(&in, args, bits)
	case (op == ssa.OpSExt || op == ssa.OpZExt) && bits > f.Type(args[0]).Bits():
		return s.Resize(s.get(args[0], f.Type(args[0]).Bits()), ssa.Int(bits), op)
	case op == ssa.OpZExt || op == ssa.OpSExt || op == ssa.OpTrunc:
		return s.get(args[0], bits)
	case op.IsShift():
		return s.widenShift(v, bits)
	case op.Family() != ssa.IntegerBinary:
		bits = f.Type(args[0]).Bits()
	}
	for i, arg := range args {
		args[i] = s.get(arg, bits)
	}
	return widenPlain(s.Builder, &in, args)
}

// widenPlain does to vectors what an instruction does to scalars, if it is arithmetic but no shift, a conversion or a comparison.
func widenPlain(b lanes.Builder, in *ssa.Inst, args []ssa.Value) ssa.Value {
	switch op := in.Op; {
	case op == ssa.OpICmp:
		return b.Compare(ssa.IntPredicate(in.Sub), args[0], args[1])
	case op == ssa.OpFCmp:
		return b.CompareFloats(ssa.FloatPredicate(in.Sub), args[0], args[1])
	case op.IsCast():
		return b.Convert(op, args[0], in.Type)
	case op.Family() == ssa.FloatFunctions || op.Family() == ssa.BitFunctions:
		return b.Function(in, args...)
	}
	if op, ok := lanes.BinaryOp(in.Op); ok && !op.IsShift() {
		return b.Binary(op, args[0], args[1])
	}
	return 0
}

// widenCondition takes the instructions that make or use an i1, but for those that choose.
func (s *stage) widenCondition(in *ssa.Inst, args []ssa.Value, bits int) ssa.Value {
	f := s.F
	switch op, t := in.Op, ssa.Packed(s.lanes, ssa.Int(bits)); {
	case op == ssa.OpSExt:
		return s.MaskFor(s.mask(args[0], bits), t)
	case op == ssa.OpZExt:
		return s.Binary(ssa.LaneAnd, s.MaskFor(s.mask(args[0], bits), t), s.Const(t, 1))
	case op == ssa.OpTrunc:
		return s.Compare(ssa.EQ, s.Binary(ssa.LaneAnd, s.get(args[0], bits), s.Const(t, 1)), s.Const(t, 1))
	case op.IsAssociative():
		if s.isSteady(args[0]) {
			args[0], args[1] = args[1], args[0]
		}
		x := s.mask(args[0], bits)
		lanewise, _ := lanes.BinaryOp(op)
		return s.join(lanewise, x, s.mask(args[1], f.Type(x).Lane().Bits()))
	case f.Type(args[0]) == ssa.I1:
		return 0
	case op == ssa.OpICmp && s.span(args[0]).union(s.span(args[1])).low >= 0:
		in.Sub = uint8(s.orderOfNaturals(ssa.IntPredicate(in.Sub), args, bits))
	}
	return widenPlain(s.Builder, in, []ssa.Value{s.get(args[0], bits), s.get(args[1], bits)})
}

// orderOfNaturals returns the predicate for values that are not negative, but may fill their lanes. The signed one is often cheaper.
func (s *stage) orderOfNaturals(p ssa.IntPredicate, values []ssa.Value, bits int) ssa.IntPredicate {
	if s.span(values[0]).union(s.span(values[1])).within(spanOfType(ssa.Int(bits))) {
		return fold.SignedForm(p)
	} else if p.IsSigned() {
		return p - ssa.SLT + ssa.ULT
	}
	return p
}

func (s *stage) widenSelect(v ssa.Value, bits int) ssa.Value {
	f := s.F
	condition, yes, no := f.Arg(v, 0), f.Arg(v, 1), f.Arg(v, 2)
	op, x, y := extreme(f, v)
	if x == 0 {
		return s.choose(s.mask(condition, bits), s.operand(yes, bits), s.operand(no, bits), f.Type(v))
	}
	if f.Type(v).IsInt() && s.span(x).union(s.span(y)).low >= 0 && bits < f.Type(v).Bits() {
		op = [...]ssa.LaneOp{ssa.LaneMin: ssa.LaneUMin, ssa.LaneMax: ssa.LaneUMax, ssa.LaneUMin: ssa.LaneUMin, ssa.LaneUMax: ssa.LaneUMax}[op]
	}
	return s.Binary(op, s.get(x, bits), s.get(y, bits))
}

func (s *stage) widenShift(v ssa.Value, bits int) ssa.Value {
	f := s.F
	t, x, counts := f.Type(v), f.Arg(v, 0), f.Arg(v, 1)
	op, _ := lanes.BinaryOp(f.Op(v))
	if y, z, count := s.highProduct(v); y != 0 {
		return s.ShiftBy(op, s.MulHigh(s.get(y, bits), s.get(z, bits), op == ssa.LaneAShr), count)
	}
	if op == ssa.LaneAShr && s.span(x).low >= 0 { // It may fill its lanes.
		op = ssa.LaneLShr
	}
	switch count, known := f.IsConst(counts); {
	case known && uint64(count) < uint64(t.Bits()):
		return s.ShiftBy(op, s.get(x, bits), count)
	case t.Bits() < 32:
		return 0
	case s.IsUnchanging(counts):
		return s.Binary(op, s.get(x, bits), s.Splat(s.scalar(ssa.OpAnd, s.first(counts), f.Const(t, int64(bits-1))), s.lanes))
	}
	vector := s.get(counts, bits)
	return s.Binary(op, s.get(x, bits), s.Binary(ssa.LaneAnd, vector, s.Const(f.Type(vector), int64(bits-1))))
}
