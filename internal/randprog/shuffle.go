package randprog

import "fmt"

// addOperators lets the formula use a few of the operations that only vectors have.
func (v *packer) addOperators() {
	for _, operate := range some(v.program, v.permuted, v.permuted, v.resized, v.reinterpreted, v.inserted, v.maskedLoad, v.maskedLoad, v.blended, v.spilled, v.passed) {
		for class := range v.operators {
			v.operators[class] = append(v.operators[class], func(f *formula, k *kind, depth int) value {
				if !k.isVector() {
					return f.arithmetic(k, depth)
				}
				return operate(k, depth)
			})
		}
	}
}

// splatOrParam returns a source of invariants that makes some vectors of one scalar.
func (v *packer) splatOrParam(param func(*kind) value) func(*kind) value {
	return func(of *kind) value {
		if of.isVector() && !v.oneIn(3) {
			return v.splat(param(of.lane()), of)
		}
		return param(of)
	}
}

func (b *body) splat(x value, of *kind) value {
	return b.let(of, "shufflevector %s, %s poison, <%d x i32> zeroinitializer", b.insert(value{"poison", of}, 0, x), of.name, len(of.members))
}

// shuffled makes so many lanes from those of x and y. A negative source leaves its lane poison.
func (b *body) shuffled(x, y value, count int, source func(lane int) int) value {
	lane := -1
	mask := perLane(vectorKind(count, i32), func() string {
		lane++
		if from := source(lane); from >= 0 {
			return fmt.Sprint(from)
		}
		return "poison"
	})
	return b.let(vectorKind(count, x.kind.lane()), "shufflevector %s, %s, %s", x, y, mask)
}

// pattern returns the sources of a shuffle that makes count lanes from two vectors of n:
// one that some instruction does whole, or nearly that, or any.
func (p *program) pattern(n, count int) func(lane int) int {
	by, part, small := p.below(n), 2<<p.below(4), p.random.Perm(4)
	stride := 2 + p.below(3)
	source := pick(p,
		func(int) int { return p.below(2 * n) },
		func(int) int { return p.below(n) },
		func(int) int { return by },                                             // Broadcast.
		func(i int) int { return count - 1 - i },                                // Reverse.
		func(i int) int { return (i + by) % n },                                 // Rotate.
		func(i int) int { return i + by },                                       // Slide.
		func(i int) int { return i + by/count*count },                           // Take a part, or join.
		func(i int) int { return i + n*p.below(2) },                             // Blend.
		func(i int) int { return i/2 + by%2*n/2 + i%2*n },                       // Interleave.
		func(i int) int { return i&^(part-1) + i%part/2 + by%2*part/2 + i%2*n }, // The same, within parts.
		func(i int) int { return i*stride + by%stride },                         // Take one field of each record.
		func(i int) int { return i&^1 + by%2 },                                  // Duplicate.
		func(i int) int { return i ^ part>>1 },                                  // Swap neighbouring parts.
		func(i int) int { return i ^ (part - 1) },                               // Reverse each part.
		func(i int) int { return i&^3 + small[i%4] + by%2*(i&2)/2*n },           // The same in each four.
	)
	odd := p.below(6 * count)
	return func(i int) int {
		if i == odd {
			return p.below(2 * n)
		}
		return source(i) % (2 * n)
	}
}

func (v *packer) permuted(of *kind, depth int) value {
	count, x := len(of.members), v.term(of, depth)
	switch v.below(10) {
	case 0:
		return v.intrinsic(of, "vector.reverse."+of.suffix(), x)
	case 1, 2, 3:
		source := v.pattern(count, count)
		return v.shuffled(x, value{"poison", of}, count, func(i int) int { return source(i) % count })
	}
	return v.shuffled(x, pick(v.program, value{"zeroinitializer", of}, x, v.operand(of, depth), v.term(of, 0)), count, v.pattern(count, count))
}

// resized shuffles vectors of another number of lanes.
func (v *packer) resized(of *kind, depth int) value {
	count := len(of.members)
	n := pick(v.program, count/2, count/2, 2*count, 2*count, 3*count, 4*count, count+1, 2+v.below(15))
	if n < 2 || n > 64 || n*of.bits > mostVectorBits {
		n = count
	}
	from := vectorKind(n, of.lane())
	return v.shuffled(v.term(from, depth), v.leaf(from), count, v.pattern(n, count))
}

// reinterpreted casts the bits of a vector with other lanes, or of a scalar.
func (v *packer) reinterpreted(of *kind, depth int) value {
	bits, lane := len(of.members)*of.bits, pick(v.program, laneKinds...)
	switch {
	case bits == lane.bits:
		return v.cast("bitcast", v.withoutNaN(v.term(lane, 0)), of)
	case bits <= 128 && (bits%lane.bits != 0 || v.oneIn(6)):
		whole := v.cast("bitcast", v.withoutNaN(v.term(of, depth)), intKind(bits))
		return v.cast("bitcast", v.binary("lshr", whole, number(whole.kind, v.below(bits))), of)
	case bits%lane.bits != 0 || bits/lane.bits > 64:
		return v.term(of, depth)
	}
	return v.cast("bitcast", v.withoutNaN(v.term(vectorKind(bits/lane.bits, lane), depth)), of)
}

func (v *packer) someLane(of *kind) value {
	if v.oneIn(3) {
		return v.binary("urem", v.invariant(i32), number(i32, len(of.members)))
	}
	return number(pick(v.program, i32, i64), pick(v.program, 0, len(of.members)-1, v.below(len(of.members))))
}

// inserted replaces a lane, or builds a short vector from scalars.
func (v *packer) inserted(of *kind, depth int) value {
	if len(of.members) > 8 || v.oneIn(2) {
		return v.let(of, "insertelement %s, %s, %s", v.term(of, depth), v.operand(of.lane(), 0), v.someLane(of))
	}
	x := value{"poison", of}
	for _, lane := range v.random.Perm(len(of.members)) {
		x = v.insert(x, lane, v.operand(of.lane(), 0))
	}
	return x
}

// blended selects by a condition that is no plain comparison of lanes.
func (v *packer) blended(of *kind, depth int) value {
	var condition value
	switch count := len(of.members); v.below(5) {
	case 0:
		condition = v.test(of.lane(), 0)
	case 1:
		condition = v.cast("bitcast", v.converted(v.invariant(i64), intKind(count)), of.mask)
	case 2:
		condition = v.shuffled(v.test(of, 0), v.mask(of), count, v.pattern(count, count))
	case 3:
		condition = v.cast("trunc", v.leaf(of.of(i8)), of.mask)
	default:
		condition = v.mask(of)
	}
	return v.let(of, "freeze %s", v.selected(condition, v.term(of, depth), v.operand(of, depth)))
}

// spilled goes through an alloca, of which it may change one lane.
func (v *packer) spilled(of *kind, depth int) value {
	align := pick(v.program, 8, 16, 32, 64)
	slot := value{v.alloca(of.name, align), raw}
	v.emit("store %s, %s, align %d", v.term(of, depth), slot, align)
	if v.oneIn(2) {
		v.emit("store %s, %s, align 1", v.operand(of.lane(), 0), v.let(raw, "getelementptr %s, %s, %s", of.lane().name, slot, v.someLane(of)))
	}
	if v.oneIn(3) {
		v.emit("call void @gc_collect()")
	}
	return v.let(of, "load %s%s, %s, align %d", v.volatile(), of.name, slot, align)
}
