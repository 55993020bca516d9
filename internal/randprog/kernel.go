package randprog

import (
	"fmt"
	"slices"
)

// A kernel is a function that works on arrays, and returns a digest of its variables.
//
// Its parameters are added as its code needs them, each with a rule for its argument. Once it is written,
// the entry calls it in several [trial]s, whose arrays are as large as its accesses turned out to need.
type kernel struct {
	*formula
	layout
	params     []value
	rules      []func(*trial) value // By parameter.
	invariants []value
	arrays     []*array
	drawTrips  func() int // How often a trial is to go round the kernel's loop.

	liveOut scope  // The variables that the exits see.
	failed  *block // Where a failed check goes.
}

// A trial is one call of a kernel.
type trial struct {
	*body  // The caller.
	callee *kernel
	trips  int
	short  *array         // Its length is too small for its accesses. Often nil.
	drawn  map[string]int // The arguments that sizes depend on, by parameter.
	starts map[*array]value
}

func (p *program) newKernel(name string) *kernel {
	b := p.emptyBody(&signature{name: name, result: i64, conv: pick(p, "", "", "fastcc ")})
	k := &kernel{formula: b.newFormula(), failed: b.newBlock(), drawTrips: func() int { return 1 }}
	k.invariant = k.someInvariant
	return k
}

func (k *kernel) param(of *kind, rule func(*trial) value) value {
	v := value{k.newName(), of}
	k.params, k.rules = append(k.params, v), append(k.rules, rule)
	return v
}

// setting adds an integer parameter, and returns it with a way to ask what a trial passes.
func (k *kernel) setting(of *kind, draw func(*trial) int) (value, func(*trial) int) {
	name := k.newName()
	in := func(t *trial) int { return t.once(name, func() int { return draw(t) }) }
	return k.param(of, func(t *trial) value { return number(of, in(t)) }), in
}

func (t *trial) once(name string, draw func() int) int {
	if _, ok := t.drawn[name]; !ok {
		t.drawn[name] = draw()
	}
	return t.drawn[name]
}

// someInvariant always makes one draw, which keeps the lanes of a group in step.
func (k *kernel) someInvariant(of *kind) value {
	again := k.oneIn(2)
	for _, v := range slices.Backward(k.invariants) {
		if v.kind.name == of.name && again {
			return v
		}
	}
	v := k.param(of, func(t *trial) value {
		if of == nullable {
			return t.allocate()
		}
		return t.constant(of)
	})
	k.invariants = append(k.invariants, v)
	return v
}

// reused returns a value of a kind that was kept earlier, if there is one.
func (k *kernel) reused(of *kind) (value, bool) {
	found := slices.DeleteFunc(slices.Clone(k.pool), func(v value) bool { return v.kind.name != of.name })
	if len(found) == 0 {
		return value{}, false
	}
	return pick(k.program, found...), true
}

// leaveUnless goes to an exit if a condition is false.
func (k *kernel) leaveUnless(holds value, exit *block) {
	next := k.newBlock()
	k.branch(holds, next, exit)
	k.begin(next, k.scope())
}

// either writes a branch with two arms, of which the second may be nil.
func (k *kernel) either(condition value, then, otherwise func()) {
	within, yes, done := k.scope(), k.newBlock(), k.newBlock()
	no := done
	if otherwise != nil {
		no = k.newBlock()
	}
	k.branch(condition, yes, no)
	k.begin(yes, within)
	then()
	k.jump(done)
	if otherwise != nil {
		k.begin(no, within)
		otherwise()
		k.jump(done)
	}
	k.begin(done, within)
}

// guarded returns a value that is computed only if a condition holds, or else another.
func (k *kernel) guarded(condition value, compute func() value, otherwise value) value {
	variable := k.addVariable(otherwise)
	k.either(condition, func() { k.write(variable, compute()) }, nil)
	result := k.read(variable)
	k.vars, k.homes = k.vars[:variable], k.homes[:variable]
	return result
}

// variables returns the numbers of all but the checksum.
func (k *kernel) variables() (all []int) {
	for variable := checksum + 1; variable < len(k.vars); variable++ {
		all = append(all, variable)
	}
	return all
}

// complete plans the trials, and then writes the exits and prints the function.
func (k *kernel) complete(caller *body) []*trial {
	trials := make([]*trial, pick(k.program, 1, 2, 3, 4, 5))
	for i := range trials {
		t := &trial{body: caller, callee: k, trips: k.drawTrips(), drawn: map[string]int{}, starts: map[*array]value{}}
		if k.oneIn(3) {
			t.short = pick(k.program, k.arrays...)
		}
		trials[i] = t
	}
	k.prepareLocals(trials)
	k.observeAll()
	k.emit("ret %s", k.read(checksum))
	if len(k.failed.incoming) > 0 {
		k.fail()
	}
	params := slices.Clone(k.params)
	for i, param := range params {
		if k.unaliased && slices.ContainsFunc(k.arrays, func(a *array) bool { return a.start == param }) {
			params[i].text = "noalias " + param.text
		}
	}
	k.printAs(pick(k.program, "", "internal ", "internal ", "weak "), params, pick(k.program, "", "noinline ", "noinline ", "alwaysinline "))
	return trials
}

// observeAll observes the local arrays and most variables. One that is left out is dead after the loop.
func (k *kernel) observeAll() {
	for _, variable := range k.variables()[:k.liveOut.vars-1] {
		switch x := k.read(variable); {
		case k.oneIn(8):
		case x.kind.isVector() && x.kind.bits > 1 && k.below(len(x.kind.members)) > 1:
			k.observe(k.digestVector(x))
		default:
			k.observe(x)
		}
	}
	for _, a := range k.arrays {
		if a.home == inFrame {
			k.observe(k.digestMemory(a.start, a.kind, a.bytes))
		}
	}
}

// fail writes the exit of the checks, which returns or throws, with or without a look at the variables.
func (k *kernel) fail() {
	k.begin(k.failed, k.liveOut)
	k.pool = nil
	k.self.throws = k.oneIn(2)
	if !k.self.throws || k.oneIn(2) {
		k.observeAll()
	}
	if k.self.throws {
		k.throw()
	} else {
		k.emit("ret %s", k.binary("xor", k.read(checksum), number(i64, -1)))
	}
}

// run calls the kernel, and prints its result and a digest of all the memory that it was given.
func (t *trial) run() {
	s, buffers := t.callee.self, t.setUp()
	args := make([]value, len(t.callee.rules))
	for i, rule := range t.callee.rules {
		args[i] = rule(t)
	}
	call := func() { t.observe(t.call(i64, fmt.Sprintf("%si64 %s(%s)", s.conv, s.name, list(args)), s.throws)) }
	if s.throws {
		t.try(call)
	} else {
		call()
	}
	t.printNumber(t.read(checksum))
	for _, b := range buffers {
		t.printNumber(t.digestMemory(b.start, b.kind, b.bytes))
	}
}
