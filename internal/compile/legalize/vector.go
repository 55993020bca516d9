package legalize

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/lanes"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/arith"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/memory"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// vectors keeps a front end's vectors in registers. It has the first try at each instruction that takes or makes one.
// What it declines is expanded lane by lane, and a value changes between the two forms where it is used.
//
// Package disguise follows references only through scalars. So where a lane of 64 bits might hold one, it is declined.
type vectors struct {
	e      *split.Emitter
	src    *ssa.Function
	values *valueMap
	// untypedRefs says that references may be in disguise even in a function that has none by type.
	untypedRefs bool

	surveyed, packsWords, packsDoubles bool
}

// partOf returns the type of the parts of a packed value of the source type t, or Void. A mask is given bytes.
func (x *vectors) partOf(t ssa.Type) ssa.Type {
	if t.Kind() != ssa.KindVector {
		return ssa.Void
	}
	lane := x.e.Types.Scalar(t)
	if lane == ssa.I1 {
		lane = ssa.I8
	}
	if lane.Bits() == 64 && !x.surveyed {
		x.survey()
	}
	if lane == ssa.I64 && !x.packsWords || lane == ssa.F64 && !x.packsDoubles {
		return ssa.Void
	}
	return x.e.PartOf(x.e.Lanes(t), lane)
}

func (x *vectors) survey() {
	types := x.e.Types
	x.packsWords = !x.untypedRefs && !slices.ContainsFunc(x.src.Insts, func(in ssa.Inst) bool { return types.HoldsRef(in.Type) })
	x.surveyed, x.packsDoubles = true, x.packsWords || !x.mayCopyDoubles()
}

// mayCopyDoubles reports whether a vector of doubles that is not the result of arithmetic may leave the function, or become something else.
func (x *vectors) mayCopyDoubles() bool {
	src := x.src
	for i := range src.Insts {
		v := ssa.Value(i)
		if op := src.Op(v); src.Inst(v).Block == 0 || x.isArithmetic(v) || op == ssa.OpFCmp || passesLanesOn(op) {
			continue
		}
		for _, arg := range src.Args(v) {
			const maxDepth = 3
			if t := src.Type(arg); t != ssa.F64 && x.e.Types.Scalar(t) == ssa.F64 && !x.isComputed(arg, maxDepth) {
				return true
			}
		}
	}
	return false
}

func passesLanesOn(op ssa.Op) bool {
	return op == ssa.OpPhi || op == ssa.OpSelect || op == ssa.OpShuffleVector || op == ssa.OpInsertElement
}

func (x *vectors) isArithmetic(v ssa.Value) bool {
	op := x.src.Op(v)
	return op.Family() == ssa.FloatBinary || op.ChangesFloat() || op == ssa.OpCall && isLaneArithmetic(x.src.Intrinsic(v))
}

func (x *vectors) isComputed(v ssa.Value, depth int) bool {
	in := x.src.Inst(v)
	if in.Block == 0 && in.Op != ssa.OpParam && in.Op.Family() == ssa.Leaves || x.isArithmetic(v) || x.e.Types.Scalar(in.Type) != ssa.F64 {
		return true
	}
	const maxInputs = 4
	args := x.src.Args(v)
	return passesLanesOn(in.Op) && depth > 0 && len(args) <= maxInputs &&
		!slices.ContainsFunc(args, func(arg ssa.Value) bool { return !x.isComputed(arg, depth-1) })
}

// get returns the source value v, whose type can be packed.
func (x *vectors) get(v ssa.Value) split.Packed {
	if known := x.values.packed(v); known != nil {
		return known
	}
	return x.e.Pack(x.values.get(v), x.partOf(x.src.Type(v)))
}

// masks returns the source value v, a vector of i1, as the masks that go with parts of type t.
func (x *vectors) masks(v ssa.Value, t ssa.Type) split.Packed {
	if known := x.values.packed(v); known != nil {
		return x.e.Masks(known, t.Lane())
	}
	return x.e.Pack(x.values.get(v), t.Mask())
}

// asParts returns the source value v in just the parts that a phi of its type has.
func (x *vectors) asParts(v ssa.Value) split.Packed {
	if t := x.src.Type(v); x.isMask(t) {
		return x.masks(v, x.partOf(t))
	}
	return x.get(v)
}

func (x *vectors) isMask(t ssa.Type) bool { return x.e.Types.Scalar(t) == ssa.I1 }

func (x *vectors) anyPacked(args ...ssa.Value) bool {
	return slices.ContainsFunc(args, func(v ssa.Value) bool { return x.values.packed(v) != nil })
}

// each applies something to the like-numbered parts of up to three vectors.
func (x *vectors) each(apply func(parts []ssa.Value) ssa.Value, operands ...split.Packed) split.Packed {
	t := x.e.F.Type(operands[0][0])
	return x.e.EachPacked(len(operands[0])*t.Lanes(), t, func(first int) ssa.Value {
		var parts [3]ssa.Value
		for i, operand := range operands {
			parts[i] = operand[first/t.Lanes()]
		}
		return apply(parts[:len(operands)])
	})
}

// translate reports whether it took an instruction.
func (x *vectors) translate(v ssa.Value, in *ssa.Inst) bool {
	args := x.src.Args(v)
	switch in.Op {
	case ssa.OpStore:
		return x.store(in, args[0], args[1])
	case ssa.OpExtractElement:
		return x.extract(v, args[0], args[1])
	case ssa.OpCall:
		return x.intrinsic(v)
	case ssa.OpBitcast:
		if in.Type.IsInt() && x.isMask(x.src.Type(args[0])) {
			return x.maskToInteger(v, args[0])
		}
	}
	return x.partOf(in.Type) != ssa.Void && x.values.setPacked(v, x.compute(in, args))
}

func (x *vectors) compute(in *ssa.Inst, args []ssa.Value) split.Packed {
	e, b, t := x.e, x.e.Vectors(), x.partOf(in.Type)
	switch op := in.Op; {
	case op == ssa.OpPhi:
		return e.EachPacked(e.Lanes(in.Type), t, func(int) ssa.Value { return e.Emit(ssa.OpPhi, t) })
	case op == ssa.OpLoad:
		return x.load(in, args[0])
	case op == ssa.OpSelect:
		return x.choose(in.Type, args[0], args[1], args[2])
	case !op.IsPure() || x.partOf(x.src.Type(args[0])) == ssa.Void:
		return nil
	case op == ssa.OpFreeze:
		return x.values.packed(args[0])
	case op == ssa.OpShuffleVector && x.anyPacked(args[0], args[1]):
		return x.shuffle(in.Type, args[0], args[1], args[2])
	case op == ssa.OpInsertElement && x.anyPacked(args[0]):
		return x.insert(args[0], args[1], args[2])
	case op.IsCast():
		return x.convert(op, args[0], in.Type)
	case x.isMask(x.src.Type(args[0])):
		return x.combineMasks(op, args)
	case op == ssa.OpICmp:
		return x.each(func(p []ssa.Value) ssa.Value { return b.Compare(ssa.IntPredicate(in.Sub), p[0], p[1]) }, x.get(args[0]), x.get(args[1]))
	case op == ssa.OpFCmp:
		return x.each(func(p []ssa.Value) ssa.Value { return b.CompareFloats(ssa.FloatPredicate(in.Sub), p[0], p[1]) }, x.get(args[0]), x.get(args[1]))
	case op == ssa.OpFNeg:
		return x.each(func(p []ssa.Value) ssa.Value { return b.Function(in, p...) }, x.get(args[0]))
	}
	if op, ok := lanes.BinaryOp(in.Op); ok {
		return x.binary(op, x.get(args[0]), x.get(args[1]))
	}
	return nil
}

func (x *vectors) binary(op ssa.LaneOp, y, z split.Packed) split.Packed {
	return x.each(func(p []ssa.Value) ssa.Value { return x.e.Vectors().Binary(op, p[0], p[1]) }, y, z)
}

// canAccess leaves a small vector in a stack object to its lanes. That is how C passes a struct, whose fields it then reads.
func (x *vectors) canAccess(in *ssa.Inst, t ssa.Type, pointer ssa.Value) bool {
	if x.partOf(t) == ssa.Void || x.isMask(t) || in.Ordering != ssa.NotAtomic {
		return false
	}
	object, _ := match.Offset(x.e.F, x.values.scalar(pointer))
	return x.e.BitsIn(t) > 64 || x.e.F.Op(object) != ssa.OpStackObject
}

func (x *vectors) accessAt(in *ssa.Inst, pointer ssa.Value, t ssa.Type, lane int) memory.Access {
	access := memory.AccessOf(in, x.values.scalar(pointer), t)
	access.Offset = int64(lane * t.Lane().Bytes())
	return access
}

func (x *vectors) load(in *ssa.Inst, pointer ssa.Value) split.Packed {
	if !x.canAccess(in, in.Type, pointer) {
		return nil
	}
	t := x.partOf(in.Type)
	return x.e.EachPacked(x.e.Lanes(in.Type), t, func(first int) ssa.Value { return memory.LoadPart(x.e, t, x.accessAt(in, pointer, t, first)) })
}

func (x *vectors) store(in *ssa.Inst, pointer, value ssa.Value) bool {
	if !x.canAccess(in, x.src.Type(value), pointer) {
		return false
	}
	for i, part := range x.get(value) {
		t := x.e.F.Type(part)
		memory.StorePart(x.e, part, x.accessAt(in, pointer, t, i*t.Lanes()))
	}
	return true
}

// constantLane returns the lane of a vector that an index names, if that is plain.
func (x *vectors) constantLane(vector, index ssa.Value) (int, bool) {
	lane, known := x.src.IsConst(index)
	return int(lane), known && uint64(lane) < uint64(x.e.Lanes(x.src.Type(vector)))
}

func (x *vectors) extract(v, vector, index ssa.Value) bool {
	lane, known := x.constantLane(vector, index)
	if !known || !x.anyPacked(vector) {
		return false
	}
	x.values.setCore(v, x.e.LaneOf(x.get(vector), lane, x.src.Type(v)))
	return true
}

func (x *vectors) insert(vector, element, index ssa.Value) split.Packed {
	lane, known := x.constantLane(vector, index)
	if !known || x.isMask(x.src.Type(vector)) {
		return nil
	}
	parts, b := slices.Clone(x.get(vector)), x.e.Vectors()
	count := x.e.F.Type(parts[0]).Lanes()
	parts[lane/count] = b.Shuffle(parts[lane/count], b.Splat(x.values.core(element), count), count, func(i int) int {
		if i == lane%count {
			return count + i
		}
		return i
	})
	return parts
}

// shuffle makes each part from the parts that it takes lanes of, two at a time.
func (x *vectors) shuffle(t ssa.Type, first, second, mask ssa.Value) split.Packed {
	if x.isMask(t) {
		return nil
	}
	e, b, part := x.e, x.e.Vectors(), x.partOf(t)
	sources := slices.Concat(x.get(first), x.get(second))
	each := e.F.Type(sources[0]).Lanes()
	return e.EachPacked(e.Lanes(t), part, func(start int) ssa.Value {
		var picks, used []int
		for i := range part.Lanes() {
			picks = append(picks, x.pickOf(mask, start+i, each*len(sources)))
			if picks[i] != ssa.AnyLane && !slices.Contains(used, picks[i]/each) {
				used = append(used, picks[i]/each)
			}
		}
		total := e.F.Const(part, 0)
		for pair := range slices.Chunk(used, 2) {
			sideOf := func(i int) int {
				if picks[i] == ssa.AnyLane {
					return -1
				}
				return slices.Index(pair, picks[i]/each)
			}
			taken := b.Shuffle(sources[pair[0]], sources[pair[len(pair)-1]], len(picks), func(i int) int {
				return max(sideOf(i)*each+picks[i]%each, ssa.AnyLane)
			})
			if pair[0] != used[0] {
				taken = b.Shuffle(total, taken, len(picks), func(i int) int { return i + min(sideOf(i)+1, 1)*len(picks) })
			}
			total = taken
		}
		e.CheckSize()
		return total
	})
}

// pickOf reads one of the indices of a shufflevector.
func (x *vectors) pickOf(mask ssa.Value, i, limit int) int {
	if x.src.Op(mask) == ssa.OpAggregate {
		mask = x.src.Arg(mask, i)
	}
	if in := x.src.Inst(mask); in.Op == ssa.OpZero || in.Op == ssa.OpConst && uint64(in.Aux) < uint64(limit) {
		return int(in.Aux)
	}
	return ssa.AnyLane
}

func (x *vectors) choose(t ssa.Type, condition, yes, no ssa.Value) split.Packed {
	e := x.e
	if x.src.Type(condition) == ssa.I1 {
		return x.each(func(p []ssa.Value) ssa.Value { return e.Pick(x.values.core(condition), p[0], p[1]) }, x.asParts(yes), x.asParts(no))
	}
	part := x.partOf(t)
	pick := func(p []ssa.Value) ssa.Value { return e.Vectors().Select(p[2], p[0], p[1]) }
	if !x.isMask(t) {
		return x.each(pick, x.get(yes), x.get(no), x.masks(condition, part))
	}
	part = x.maskPart(condition, yes, no)
	return x.each(pick, x.masks(yes, part), x.masks(no, part), x.masks(condition, part))
}

// maskPart returns the type in which to combine some vectors of i1.
func (x *vectors) maskPart(masks ...ssa.Value) ssa.Type {
	for _, v := range masks {
		if known := x.values.packed(v); known != nil {
			return x.e.F.Type(known[0])
		}
	}
	return x.partOf(x.src.Type(masks[0]))
}

func (x *vectors) combineMasks(op ssa.Op, args []ssa.Value) split.Packed {
	if !op.IsBitwise() || !x.anyPacked(args...) {
		return nil
	}
	part := x.maskPart(args...)
	lanewise, _ := lanes.BinaryOp(op)
	return x.binary(lanewise, x.masks(args[0], part), x.masks(args[1], part))
}

func (x *vectors) convert(op ssa.Op, v ssa.Value, t ssa.Type) split.Packed {
	e, b, part, from := x.e, x.e.Vectors(), x.partOf(t), x.src.Type(v)
	switch {
	case x.isMask(from) && op == ssa.OpSExt:
		return x.masks(v, part)
	case x.isMask(from) && op == ssa.OpZExt:
		return x.each(func(p []ssa.Value) ssa.Value { return b.Binary(ssa.LaneAnd, p[0], b.Const(part, 1)) }, x.masks(v, part))
	case x.isMask(t) && op == ssa.OpTrunc:
		return x.each(func(p []ssa.Value) ssa.Value {
			one := b.Const(e.F.Type(p[0]), 1)
			return b.Compare(ssa.EQ, b.Binary(ssa.LaneAnd, p[0], one), one)
		}, x.get(v))
	case x.isMask(from) || x.isMask(t):
		return nil
	case op == ssa.OpBitcast:
		return x.each(func(p []ssa.Value) ssa.Value { return b.Bitcast(p[0], part) }, x.get(v))
	}
	return e.Convert(x.get(v), part.Lane(), func(p ssa.Value) ssa.Value { return b.Convert(op, p, part.Lane()) })
}

// signBits returns an i64 with a bit for each lane of a packed mask that has at most 64.
func (x *vectors) signBits(mask ssa.Value) ssa.Value {
	e, bits := x.e, x.e.Word(0)
	for i, part := range x.values.packed(mask) {
		bits = e.Op(ssa.OpOr, bits, e.OpConst(ssa.OpShl, e.Vectors().SignBits(part), int64(i*e.F.Type(part).Lanes())))
	}
	return bits
}

func (x *vectors) maskToInteger(v, mask ssa.Value) bool {
	t := x.src.Type(v)
	if t.Bits() > 64 || !x.anyPacked(mask) {
		return false
	}
	x.values.set(v, arith.Resize(x.e, x.e.Whole(x.signBits(mask)), t, ssa.OpZExt))
	return true
}
