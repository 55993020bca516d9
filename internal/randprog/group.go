package randprog

import (
	"math/rand/v2"
	"slices"
)

// A group is a kernel that does the same to each of a few neighbouring fields, as code on x, y and z does.
//
// Its lanes are alike because each is written from the same random draws. Now and then one gets others.
type group struct {
	*kernel
	width, depth int
	lane         int   // The one being written.
	loop         *loop // If not nil, each trip works on the next record.
	carried      []int // A variable for each lane.
	results      []value
	shared       []value // Made of all lanes, and used by each.
	pending      []func()
}

func writeGroup(k *kernel) {
	kinds := []*kind{pick(k.program, f64, f64, f32, f32, pick(k.program, laneKinds...), pick(k.program, integerKinds...))}
	if k.oneIn(4) {
		kinds = append(kinds, pick(k.program, laneKinds...))
	} else if k.oneIn(12) {
		kinds = []*kind{nullable}
	}
	k.chooseArrays(1+k.below(4), kinds...)
	g := &group{kernel: k, width: pick(k.program, 2, 2, 3, 3, 4, 4, 4, 8, 8, pick(k.program, 5, 6, 16)), depth: pick(k.program, 0, 1, 1, 1, 2, 2)}
	if k.oneIn(3) {
		g.loop = newLoop(k)
		g.loop.brief = true
	}
	k.varying = g.leaf
	if k.oneIn(2) {
		for range g.width {
			g.carried = append(g.carried, k.addVariable(k.invariant(kinds[0])))
		}
	}
	if g.loop != nil {
		g.loop.repeat(g.steps)
	} else {
		k.liveOut = k.scope()
		g.steps()
	}
}

func (g *group) steps() {
	for range pick(g.program, 1, 1, 2, 2, 3, 4) {
		choose(g.program, []choice[func()]{
			{8, 0, g.stores},
			{3, 0, g.updates},
			{3, 0, g.accumulates},
			{3, 0, g.folds},
			{2, 0, g.computes},
			{3, 0, g.tangles},
			{1, 0, g.constructs},
			{1, 0, g.branches},
		})()
	}
}

// eachLane replays one sequence of draws for each lane. What the lanes put off is done last, maybe in another order.
func (g *group) eachLane(write func()) {
	outer, seed, odd, interrupted := g.random, g.random.Uint64(), g.below(10*g.width), g.below(12*g.width)
	for g.lane = 0; g.lane < g.width; g.lane++ {
		if g.lane == interrupted {
			g.random = outer
			g.interrupt()
		}
		g.random = rand.New(rand.NewPCG(seed, 0))
		if g.lane == odd {
			g.random = outer
		}
		write()
	}
	g.random = outer
	if g.oneIn(4) {
		g.random.Shuffle(len(g.pending), func(i, j int) { g.pending[i], g.pending[j] = g.pending[j], g.pending[i] })
	}
	for _, finish := range g.pending {
		finish()
	}
	g.pending = nil
}

// interrupt comes between two lanes, and may collect, or touch the memory of either.
func (g *group) interrupt() {
	a := g.target()
	switch dice := g.below(3); {
	case dice == 0 && g.loop == nil:
		g.emit("call void @gc_collect()")
	case dice == 1:
		g.printNumber(g.digest(g.loadAt(a, g.field(a, g.below(g.width)))))
	default:
		g.store(a, g.field(a, g.below(g.width)), g.literal(a.kind))
	}
}

// field returns the address of an element, in the present record if there is a loop.
func (g *group) field(a *array, number int) value {
	if g.loop != nil {
		return g.loop.indexed(a, func(l *loop) (value, func(*trial) int) { return l.fieldIndex(g.width, number) })
	}
	return g.fixedElement(a, number, 1)
}

// fixedElement returns the address of the first of so many elements.
func (k *kernel) fixedElement(a *array, index, count int) value {
	a.reaches = append(a.reaches, func(*trial) int { return index + count })
	return k.element(a, number(i64, index))
}

// someField is most often the lane's own. Otherwise the lanes' fields are moved, permuted, spread out or all one.
func (g *group) someField(a *array) value {
	first := pick(g.program, 0, 0, 0, 0, 1, g.width, g.below(2*g.width))
	lane := pick(g.program, g.width-1-g.lane, (g.lane+1)%g.width, (g.lane+2)%g.width, g.lane^1, 2*g.lane, g.below(g.width))
	if !g.oneIn(5) {
		lane = g.lane
	}
	return g.field(a, first+lane)
}

func (g *group) leaf(of *kind) value {
	dice, lane, shared := g.below(12), g.lane, g.random.Uint32()
	if g.oneIn(6) {
		lane = (lane + 1) % g.width
	}
	switch {
	case dice < 3 && g.results != nil:
		return g.as(g.results[lane], of)
	case dice < 5 && g.shared != nil:
		return g.as(g.shared[shared%uint32(len(g.shared))], of)
	case dice == 5 && g.carried != nil:
		return g.as(g.read(g.carried[lane]), of)
	}
	a := g.source(of)
	return g.as(g.loadAt(a, g.someField(a)), of)
}

func (g *group) store(a *array, address, x value) {
	if g.loop != nil {
		g.loop.storeAt(a, address, x)
	} else {
		g.emit("store %s, %s%s", x, address, g.access(a))
	}
}

// storeLane stores at once, where the next lane may read it, or after all lanes have read.
func (g *group) storeLane(a *array, address, x value) {
	if g.oneIn(2) {
		g.store(a, address, x)
	} else {
		g.pending = append(g.pending, func() { g.store(a, address, x) })
	}
}

// terms computes a value in each lane, and lets later steps use them.
func (g *group) terms(of *kind, each func(x value)) {
	var results []value
	alternates := of.isNumber() && g.oneIn(8)
	g.eachLane(func() {
		x := g.operand(of, g.depth)
		if alternates { // As in a product of complex numbers.
			x = g.binary([...]string{"", "f"}[of.class]+[...]string{"sub", "add"}[g.lane%2], x, g.term(of, g.depth))
		}
		results = append(results, x)
		each(x)
	})
	g.results = results
}

func (g *group) computes() {
	g.terms(g.target().kind, func(value) {})
	g.printNumber(g.digest(pick(g.program, g.results...)))
}

func (g *group) stores() {
	a := g.target()
	g.terms(a.kind, func(x value) { g.storeLane(a, g.someField(a), x) })
}

func (g *group) updates() {
	a := g.target()
	g.eachLane(func() {
		address := g.someField(a)
		g.storeLane(a, address, g.combined(g.loadAt(a, address), g.operand(a.kind, g.depth)))
	})
}

// tangles copies the lanes, and among the loads stores to a run of halves of what they read.
func (g *group) tangles() {
	from, to := g.target(), g.target()
	width := slices.Index(integerKinds, from.kind)
	if width < 1 || g.typed || g.loop != nil {
		g.stores()
		return
	}
	half, loaded, first := integerKinds[width-1], make([]value, g.width), pick(g.program, 2*g.width-1, 2*g.width-1, g.below(2*g.width))
	var steps []func()
	for at := first; at < first+4; at++ {
		steps = append(steps, func() {
			address := g.field(from, at/2)
			g.emit("store %s, %s, align 1", g.literal(half), g.offset(address.kind, address, at%2*half.size()))
		})
	}
	for lane := range g.width {
		steps = append(steps, func() { loaded[lane] = g.loadAt(from, g.field(from, lane)) })
	}
	mixed := pick(g.program, steps, steps[1:], steps[1:len(steps)-1])
	g.random.Shuffle(len(mixed), func(i, j int) { mixed[i], mixed[j] = mixed[j], mixed[i] })
	for _, step := range steps {
		step()
	}
	for lane, x := range loaded {
		g.store(to, g.field(to, lane), g.as(x, to.kind))
	}
}

func (g *group) accumulates() {
	if g.carried == nil {
		g.stores()
		return
	}
	g.eachLane(func() {
		old := g.read(g.carried[g.lane])
		g.write(g.carried[g.lane], g.combined(old, g.term(old.kind, g.depth)))
	})
}

// folds combines the lanes, as a dot product does, in a chain or as a tree.
func (g *group) folds() {
	a, of := g.target(), pick(g.program, g.lanes...)
	g.terms(of, func(value) {})
	op := pick(g.program, [...][]string{{"add", "add", "xor", "or", "mul"}, {"fadd", "fadd", "fmul"}}[of.class]...)
	left, asTree := append([]value(nil), g.results...), g.oneIn(3)
	for len(left) > 1 {
		both := g.binary(op, left[0], left[1])
		if asTree {
			left = append(left[2:], both)
		} else {
			left = append([]value{both}, left[2:]...)
		}
	}
	g.shared = append(g.shared, left[0])
	g.store(a, g.field(a, g.width), g.as(left[0], a.kind))
}

// constructs makes a small object of the lanes, with its allocation before them or after.
func (g *group) constructs() {
	if g.loop != nil { // An allocation in each trip would be slow under stress.
		g.updates()
		return
	}
	of := pick(g.program, g.lanes...)
	a, bytes := &array{kind: of}, g.header+wholeWords(g.width*of.size())
	allocate := func() { a.start = g.let(interior, "call %s @gc_alloc(i64 0, i64 %d)", refType, bytes) }
	if g.oneIn(2) {
		allocate()
	}
	g.terms(of, func(value) {})
	if a.start.kind == nil {
		allocate()
	}
	g.eachLane(func() { g.storeLane(a, g.field(a, g.lane), g.results[g.lane]) })
	g.observe(g.digestMemory(a.start, of, bytes))
}

func (g *group) branches() {
	results, shared := g.results, g.shared
	arm := func() {
		pick(g.program, g.stores, g.accumulates)()
		g.results, g.shared = results, shared
	}
	g.lane = 0
	g.either(g.test(pick(g.program, g.lanes...), 0), arm, pick(g.program, arm, nil))
}
