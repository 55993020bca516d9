package randprog

import (
	"fmt"
	"slices"
)

// A packer is a kernel that is written in vector IR, with one number of lanes in most of its values.
// This file has its statements, and shuffle.go the operators that move values between lanes.
type packer struct {
	*kernel
	count, depth int
	first        value // The element at which this trip starts, if in a loop.
	trips        func(*trial) int
	nesting      int
}

const mostVectorBits = 1024

func writeVectors(k *kernel) {
	v := &packer{kernel: k, count: pick(k.program, 2, 2, 4, 4, 4, 8, 8, 8, 16, 16, 32, 64, 3, pick(k.program, 5, 6, 7, 9, 12, 17, 24, 48)), depth: pick(k.program, 1, 1, 2)}
	if v.count > 16 { // Each lane may become an instruction, and compiling them all takes long.
		v.depth = 1
	}
	kinds := []*kind{v.laneKind()}
	for len(kinds) < 3 && k.oneIn(2) {
		kinds = append(kinds, v.laneKind())
	}
	if v.count <= 8 && k.oneIn(8) {
		kinds = append(kinds, nullable)
	}
	k.chooseArrays(len(kinds)+k.below(2), kinds...)
	k.varying, k.invariant = v.leaf, v.splatOrParam(k.invariant)
	v.addOperators()
	k.drawTrips = func() int { return k.below(5) }
	variables := 1 + k.below(3)
	if v.count <= 16 && k.oneIn(6) { // More than there are registers.
		variables = pick(k.program, 10, 18, 34)
	}
	for range variables {
		k.addVariable(v.leaf(v.someKind()))
	}
	if k.oneIn(4) {
		k.addVariable(k.test(v.someKind(), 0))
	}
	k.liveOut = k.scope()
	v.statements(2 + k.below(4))
}

func (v *packer) laneKind() *kind {
	for {
		if of := pick(v.program, laneKinds...); of.bits*v.count <= mostVectorBits {
			return of
		}
	}
}

func (v *packer) someKind() *kind { return vectorKind(v.count, pick(v.program, v.lanes...)) }

func (v *packer) statements(n int) {
	v.nesting++
	for range n {
		flow := map[bool]int{true: 3}[v.nesting < 3]
		choose(v.program, []choice[func()]{
			{6, 0, v.assigns},
			{6, 0, v.stores},
			{3, 0, v.reduces},
			{2, 0, v.readsMask},
			{1, 0, v.readsLane},
			{3, 0, v.stops},
			{1, 0, v.movesReferences},
			{flow, 0, v.branches},
			{flow, 0, v.loops},
		})()
	}
	v.nesting--
}

func (v *packer) assigns() {
	variable := checksum + 1 + v.below(v.liveOut.vars-1)
	old := v.read(variable)
	switch {
	case old.kind.bits == 1:
		v.write(variable, v.binary(pick(v.program, "and", "or", "xor"), old, v.test(old.kind, v.depth-1)))
	case v.oneIn(2):
		v.write(variable, v.combined(old, v.term(old.kind, v.depth)))
	default:
		v.write(variable, v.term(old.kind, v.depth))
	}
}

// place returns the address of so many elements, which moves on in each trip.
func (v *packer) place(a *array, count int) value {
	index := pick(v.program, 0, 0, count, 1, v.below(2*count))
	if v.first.kind == nil {
		return v.fixedElement(a, index, count)
	}
	trips := v.trips
	a.reaches = append(a.reaches, func(t *trial) int { return trips(t)*v.count + index + count })
	return v.element(a, v.binary("add", v.first, number(i64, index)))
}

// places returns a vector of addresses, some of which may be the same.
func (v *packer) places(a *array, count int) value {
	const span = 16
	indices := v.leaf(vectorKind(count, pick(v.program, i8, i32, i32, i64)))
	indices = v.binary("and", indices, number(indices.kind, span-1))
	start := v.place(a, span)
	return v.let(vectorKind(count, start.kind), "getelementptr %s, %s, %s", a.kind.name, start, indices)
}

// masked calls a masked access, whose argument at some position is its address or addresses.
func (v *packer) masked(name string, result, data *kind, address int, args ...value) value {
	space := args[address].kind.lane().space()
	if args[address].kind.isVector() {
		space = fmt.Sprintf("v%d%s", len(data.members), space)
	}
	args[address].text = "align 1 " + args[address].text
	return v.intrinsic(result, "masked."+name+"."+data.suffix()+"."+space, args...)
}

// mask is a comparison, a constant, or the first few lanes, as at the end of a loop.
func (v *packer) mask(of *kind) value {
	switch v.below(5) {
	case 0:
		return v.literal(of.mask)
	case 1:
		numbers, lane := of.of(i32), -1
		limit := v.binary("urem", v.invariant(i32), number(i32, len(of.members)+1))
		return v.compare("ult", perLane(numbers, func() string { lane++; return fmt.Sprint(lane) }), v.splat(limit, numbers))
	}
	return v.test(of, 0)
}

func (v *packer) numbers(a *array) *array {
	if a.kind == nullable {
		return v.arrays[0]
	}
	return a
}

func (v *packer) leaf(of *kind) value {
	if x, ok := v.reused(of); ok && v.oneIn(3) {
		return x
	}
	for _, variable := range v.random.Perm(len(v.vars)) {
		if v.vars[variable].kind.name == of.name && v.oneIn(2) {
			return v.read(variable)
		}
	}
	a, count := v.numbers(v.source(of.lane())), max(len(of.members), 1)
	return v.keep(v.converted(v.let(of.of(a.kind), "load %s%s, %s%s", v.volatile(), of.of(a.kind).name, v.place(a, count), v.access(a)), of))
}

func (v *packer) maskedLoad(of *kind, depth int) value {
	a, count := v.numbers(v.source(of.lane())), len(of.members)
	data := of.of(a.kind)
	otherwise := pick(v.program, value{"zeroinitializer", data}, v.operand(data, depth))
	if v.oneIn(3) {
		return v.converted(v.masked("gather", data, data, 0, v.places(a, count), v.mask(data), otherwise), of)
	}
	return v.converted(v.masked("load", data, data, 0, v.place(a, count), v.mask(data), otherwise), of)
}

func (v *packer) stores() {
	a := v.numbers(v.target())
	x := v.keep(v.term(vectorKind(v.count, a.kind), v.depth))
	switch v.below(10) {
	case 0, 1:
		v.masked("store", void, x.kind, 1, x, v.place(a, v.count), v.mask(x.kind))
	case 2:
		v.masked("scatter", void, x.kind, 1, x, v.places(a, v.count), v.mask(x.kind))
	case 3: // Two vectors, lane by lane.
		x = v.shuffled(x, v.term(x.kind, 0), 2*v.count, func(i int) int { return i/2 + i%2*v.count })
		fallthrough
	default:
		v.emit("store %s, %s%s", x, v.place(a, len(x.kind.members)), v.access(a))
	}
}

func (v *packer) reduces() {
	x := v.term(v.someKind(), v.depth)
	lane, at := x.kind.lane(), "."+x.kind.suffix()
	switch dice := v.below(4); {
	case v.count&(v.count-1) == 0 && v.oneIn(4): // By halves, as LLVM expands the intrinsics.
		for half := v.count / 2; half > 0; half /= 2 {
			upper := v.shuffled(x, value{"poison", x.kind}, v.count, func(i int) int { return map[bool]int{true: i + half, false: -1}[i < half] })
			x = v.binary([...]string{"add", "fadd"}[lane.class], x, upper)
		}
		v.observe(v.extract(x, 0))
	case lane.class == integer:
		name := pick(v.program, "add", "add", "add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax")
		v.observe(v.intrinsic(lane, "vector.reduce."+name+at, x))
	case dice < 2:
		v.observe(v.intrinsic(lane, "vector.reduce."+pick(v.program, "fadd", "fadd", "fmul")+at, v.invariant(lane), x))
	case dice == 2: // Whole numbers have one sum in any order.
		x = v.cast("sitofp", v.term(x.kind.of(i8), 0), x.kind)
		name := "@llvm.vector.reduce.fadd" + at
		v.declare(name, fmt.Sprintf("declare %s %s(%[1]s, %[3]s)", lane.name, name, x.kind.name))
		v.observe(v.let(lane, "call reassoc %s %s(%s, %s)", lane.name, name, number(lane, 1), x))
	default:
		v.observe(v.intrinsic(lane, "vector.reduce."+pick(v.program, "fmin", "fmax", "fminimum", "fmaximum")+at, v.tame(x)))
	}
}

// anyOrAll sums up a mask in one bit.
func (v *packer) anyOrAll(mask value) value {
	if v.oneIn(2) {
		return v.intrinsic(i1, "vector.reduce."+pick(v.program, "or", "and", "xor")+"."+mask.kind.suffix(), mask)
	}
	bits := v.cast("bitcast", mask, intKind(v.count))
	return v.compare(pick(v.program, "eq", "ne"), bits, number(bits.kind, pick(v.program, 0, -1)))
}

func (v *packer) readsMask() {
	mask := v.test(v.someKind(), v.depth-1)
	switch v.below(4) {
	case 0:
		v.observe(v.anyOrAll(mask))
	case 1:
		v.observe(v.let(i1, "extractelement %s, %s", mask, v.someLane(mask.kind)))
	default:
		bits := v.cast("bitcast", mask, intKind(v.count))
		if v.oneIn(3) {
			bits = v.intrinsic(bits.kind, "cttz."+bits.kind.suffix(), bits, number(i1, 0))
		}
		v.observe(bits)
	}
}

func (v *packer) readsLane() {
	x := v.term(v.someKind(), v.depth)
	v.observe(v.let(x.kind.lane(), "extractelement %s, %s", x, v.someLane(x.kind)))
}

// stops writes a safepoint, across which the variables must keep all their lanes.
func (v *packer) stops() {
	switch v.below(3) {
	case 0:
		v.emit("call void @gc_collect()")
	case 1:
		v.observe(v.allocate())
	default:
		v.printNumber(v.read(checksum))
	}
}

func (v *packer) movesReferences() {
	at := slices.IndexFunc(v.arrays, func(a *array) bool { return a.kind == nullable })
	if at < 0 {
		v.stores()
		return
	}
	a, of := v.arrays[at], vectorKind(v.count, nullable)
	x := v.let(of, "load %s, %s, align 8", of.name, v.place(a, v.count))
	y := v.splat(v.invariant(nullable), of)
	if v.oneIn(2) {
		x = v.selected(v.compare("eq", x, value{"zeroinitializer", of}), y, x)
	} else {
		x = v.shuffled(x, y, v.count, v.pattern(v.count, v.count))
	}
	if v.oneIn(2) {
		v.stops()
	}
	v.emit("store %s, %s, align 8", x, v.place(a, v.count))
}

func (v *packer) branches() {
	arm := func() { v.statements(1 + v.below(2)) }
	v.either(v.anyOrAll(v.test(v.someKind(), 0)), arm, pick(v.program, arm, nil))
}

// loops makes phis of the variables, and keeps them live across a poll.
func (v *packer) loops() {
	if v.first.kind != nil {
		v.assigns()
		return
	}
	end, in := v.setting(i64, func(t *trial) int { return (1 + t.trips) * v.count })
	outer, counter, head, done := v.scope(), v.addVariable(number(i64, 0)), v.newBlock(), v.newBlock()
	v.jump(head)
	v.begin(head, v.scope(), append(v.variables(), checksum)...)
	v.first, v.trips = v.read(counter), func(t *trial) int { return in(t)/v.count - 1 }
	v.assigns()
	v.statements(v.below(3))
	v.write(counter, v.binary("add nuw", v.first, number(i64, v.count)))
	v.branch(v.compare(pick(v.program, "ne", "ult"), v.read(counter), end), head, done)
	v.begin(done, outer)
	v.first = value{}
}

// passed sends vectors to a new function, at times more than fit in registers, and gets back a mix of them.
func (v *packer) passed(of *kind, depth int) value {
	args := []value{v.term(of, depth)}
	for range pick(v.program, 0, 1, 2, 160/(8+len(of.members))) {
		args = append(args, pick(v.program, v.leaf, v.leaf, v.invariant)(pick(v.program, of, of, of, of.lane())))
	}
	name := v.self.name + "." + v.newName()[1:]
	b := v.emptyBody(&signature{name: name, conv: pick(v.program, "", "fastcc "), result: of})
	params := make([]value, len(args))
	for i, arg := range args {
		params[i] = value{b.newName(), arg.kind}
	}
	if v.oneIn(3) {
		b.emit("call void @gc_collect()")
	}
	result := params[0]
	for _, param := range params[1:] {
		if !param.kind.isVector() {
			param = b.splat(param, of)
		}
		result = b.binary([...]string{"sub", "fsub"}[of.class], param, result)
	}
	if v.oneIn(4) {
		b.self.result = structKind(of, i64, of)
		result = b.insert(b.insert(value{"zeroinitializer", b.self.result}, 0, params[0]), 2, result)
	}
	b.emit("ret %s", result)
	b.printAs(pick(v.program, "", "internal ", "weak "), params, pick(v.program, "noinline ", "noinline ", ""))
	result = v.let(b.self.result, "call %s%s %s(%s)", b.self.conv, b.self.result.name, name, list(args))
	if result.kind.class == composite {
		return v.combined(v.extract(result, 2), v.extract(result, 0))
	}
	return result
}

// digestVector goes through memory, since extracting many lanes makes much code.
func (b *body) digestVector(x value) value {
	bytes := wholeWords(len(x.kind.members) * x.kind.lane().size())
	slot := value{b.alloca(fmt.Sprintf("[%d x i8]", bytes), 8), raw}
	b.emit("store i64 0, %s", b.offset(raw, slot, bytes-8))
	b.emit("store %s, %s, align 8", x, slot)
	return b.digestMemory(slot, x.kind.lane(), bytes)
}
