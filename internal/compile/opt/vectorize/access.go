package vectorize

import (
	"math/bits"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/opt/forecast"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// maxStride is how many elements apart the trips of an access may be.
const maxStride = 4

// canWiden leaves alone whatever may be a reference, since each needs its barrier.
func (l *loop) canWiden(a *forecast.Access) bool {
	in := l.F.Inst(a.Inst)
	switch stride := a.Step / a.Size; {
	case l.isSteady(a.Inst):
		return true
	case !a.Steady || !isPackable(in, match.AccessType(l.F, a.Inst)) || a.Step%a.Size != 0:
		return false
	case stride == 0:
		return a.IsStore
	default:
		return stride >= -1 && stride <= maxStride
	}
}

func isPackable(access *ssa.Inst, t ssa.Type) bool {
	return access.Ordering == ssa.NotAtomic && access.Flags == 0 && ssa.Packed(2, t) != ssa.Void
}

// address returns where an access is in the first trip of this round, plus some bytes.
func (s *stage) address(a *forecast.Access, bytes int64) ssa.Value {
	f := s.F
	pointer, displacement := forecast.Displacement(f, s.first(f.Arg(a.Leader.Inst, 0)), s.add)
	scale := min(bits.TrailingZeros64(uint64(a.Step)), 3)
	index := s.scalar(ssa.OpMul, s.index, f.Const(ssa.I64, a.Step>>scale))
	return s.add(ssa.Inst{Op: ssa.OpAddress, Sub: uint8(scale), Type: f.Type(pointer), Aux: displacement + a.Offset + bytes + a.Step*int64(s.copy*s.lanes)}, pointer, index)
}

// access returns a load's vector, the last instruction of a store, or zero if the machine lacks something.
func (s *stage) access(v ssa.Value) ssa.Value {
	f := s.F
	a := &s.Accesses[slices.IndexFunc(s.Accesses, func(a forecast.Access) bool { return a.Inst == v })]
	in, t, mask := *f.Inst(v), ssa.Packed(s.lanes, match.AccessType(f, v)), s.blockMask(f.Inst(v).Block)
	in.Align = 0
	isAlways := func(other forecast.Access) bool { return s.RunsEachTime(other.Inst) && other.Covers(a) }
	if !a.IsStore && slices.ContainsFunc(s.Accesses, isAlways) {
		mask = 0
	}
	stride := int(a.Step / a.Size)
	switch g := s.groupOf(a); {
	case g == nil || !a.IsStore:
	case a == g.last:
		return s.storeGroup(g, t)
	default:
		return v
	}
	if (mask != 0 || a.IsStore && stride > 1) && !s.CanMask(t, f.Arg(v, 0), in.Meta, a.IsStore) || mask != 0 && stride > 1 {
		return 0
	}
	if stride > 1 {
		return s.stridedAccess(a, in, t, stride)
	}
	ordered, offset := func(x ssa.Value) ssa.Value { return x }, int64(0)
	if stride < 0 {
		ordered, offset = s.Reverse, a.Step*int64(s.lanes-1)
	}
	args := []ssa.Value{s.address(a, offset)}
	if a.IsStore {
		args = append(args, ordered(s.get(f.Arg(v, 1), t.Lane().Bits())))
	} else {
		in.Type = t
	}
	if mask != 0 {
		in.Op, args = maskedOp(a), append(args, ordered(s.MaskFor(mask, t)))
	}
	if a.IsStore {
		return s.add(in, args...)
	}
	return ordered(s.add(in, args...))
}

func maskedOp(a *forecast.Access) ssa.Op {
	if a.IsStore {
		return ssa.OpMaskedStore
	}
	return ssa.OpMaskedLoad
}

// stridedAccess covers the elements with as many vectors as the stride. The last ends with the last element, so none reaches outside them.
func (s *stage) stridedAccess(a *forecast.Access, in ssa.Inst, t ssa.Type, stride int) ssa.Value {
	f, count := s.F, s.lanes
	var result ssa.Value
	start, limit := 0, (count-1)*stride+1-count
	if g := s.groupOf(a); g != nil { // Its fields share their loads.
		start, limit, in.Meta = -slices.Index(g.fields, a), stride*count, 0
	}
	for part := range stride {
		first := min(start+part*count, limit) // The element at its lane zero.
		pointer := s.address(a, int64(first)*a.Size)
		if a.IsStore {
			chosen := make([]ssa.Value, count)
			for i := range chosen {
				chosen[i] = f.Const(t.Mask().Lane(), -fold.Bit((first+i)%stride == 0))
			}
			value := s.get(f.Arg(a.Inst, 1), t.Lane().Bits())
			in.Op = ssa.OpMaskedStore
			result = s.add(in, pointer, s.Shuffle(value, value, count, func(i int) int { return (first + i) / stride }), s.Vector(chosen...))
			continue
		}
		in.Type = t
		loaded := s.add(in, pointer)
		if part == 0 {
			result = loaded
			continue
		}
		result = s.Shuffle(result, loaded, count, func(i int) int {
			switch at := i * stride; {
			case at >= first+count:
				return ssa.AnyLane
			case at >= start+part*count:
				return count + at - first
			case part == 1:
				return at - start
			}
			return i
		})
	}
	return result
}
