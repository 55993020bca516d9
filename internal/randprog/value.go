package randprog

// checksum is the number of the variable that everything flows into.
const checksum = 0

// compute writes code that makes a new value of a kind from those at hand.
func (b *body) compute(k *kind) value {
	switch {
	case b.oneIn(8):
		return b.selected(b.condition(), b.get(k), b.get(k))
	case b.has(aggregates) && b.oneIn(4):
		for _, whole := range b.kinds {
			for i, member := range whole.members {
				if member == k && b.oneIn(2) {
					return b.extract(b.get(whole), i)
				}
			}
		}
	}
	switch {
	case k.members != nil && (k.class == composite || b.oneIn(3)):
		return b.rearrange(k)
	case k.class == integer:
		return b.computeInteger(k)
	case k.class == float:
		return b.computeFloat(k)
	}
	return b.computePointer(k)
}

// fresh makes a value of a kind without needing another of the same.
func (b *body) fresh(k *kind) value {
	switch {
	case k == object:
		return b.allocate()
	case k == nullable:
		return b.loadReference()
	case k == dynamic, k.isDisguised():
		return b.computePointer(k)
	case k == raw:
		return value{"@bytes", raw}
	case k.class == pointer:
		return b.derive(k)
	case k.members == nil:
		return b.converted(b.get(i64), k)
	}
	v := value{"poison", k}
	for i, member := range k.members {
		v = b.insert(v, i, b.get(member))
	}
	return v
}

func (b *body) extract(whole value, i int) value {
	if whole.kind.isVector() {
		return b.let(whole.kind.members[i], "extractelement %s, i32 %d", whole, i)
	}
	return b.let(whole.kind.members[i], "extractvalue %s, %d", whole, i)
}

func (b *body) insert(whole value, i int, member value) value {
	if whole.kind.isVector() {
		return b.let(whole.kind, "insertelement %s, %s, i32 %d", whole, member, i)
	}
	return b.let(whole.kind, "insertvalue %s, %s, %d", whole, member, i)
}

func (b *body) laneNumber(k *kind) value {
	return b.binary("urem", b.get(i32), number(i32, len(k.members)))
}

// rearrange makes a vector or aggregate from others of its kind.
func (b *body) rearrange(k *kind) value {
	whole, lanes := b.get(k), len(k.members)
	switch {
	case b.oneIn(4):
		slot := b.alloca(k.name, 16)
		b.emit("store %s, ptr %s, align 16", whole, slot)
		if b.oneIn(2) {
			b.emit("call void @gc_collect()")
		}
		return b.let(k, "load %s%s, ptr %s, align 16", pick(b.program, "", "volatile "), k.name, slot)
	case k.isVector() && b.oneIn(3):
		mask := perLane(vectorKind(lanes, i32), func() string { return number(i32, b.below(2*lanes)).text })
		return b.let(k, "shufflevector %s, %s, %s", whole, b.get(k), mask)
	case k.isVector() && b.oneIn(4):
		return b.let(k, "insertelement %s, %s, %s", whole, b.get(k.members[0]), b.laneNumber(k))
	case k.isVector() && k.isNumber() && b.oneIn(2):
		return b.selected(b.comparison(k), whole, b.get(k))
	}
	i := b.below(lanes)
	return b.insert(whole, i, b.get(k.members[i]))
}

// convertVector makes a vector of numbers from one with other lanes.
func (b *body) convertVector(to *kind) value {
	lanes := len(to.members)
	if to.class == integer && lanes*to.bits <= 128 && b.oneIn(3) {
		return b.cast("bitcast", b.converted(b.get(i64), intKind(lanes*to.bits)), to)
	}
	return b.converted(b.fresh(vectorKind(lanes, pick(b.program, i1, i8, i32, i64))), to)
}

// observe folds a value into the checksum.
func (b *body) observe(x value) {
	digest := b.digest(x)
	b.write(checksum, b.mix(b.read(checksum), digest))
}

func (b *body) mix(sum, x value) value {
	return b.binary("add", b.binary("mul", sum, number(i64, 1_000_003)), x)
}

// digest returns an i64 that depends on a value, or on what it points at, but not on where objects are.
func (b *body) digest(x value) value {
	k := x.kind
	switch {
	case k.members != nil:
		sum := b.digest(b.extract(x, 0))
		for i := 1; i < len(k.members); i++ {
			sum = b.mix(sum, b.digest(b.extract(x, i)))
		}
		return sum
	case k == dynamic:
		return b.mix(b.selected(b.isSmall(x), b.cast("ptrtoint", x, i64), number(i64, 0)), b.digest(b.objectIn(x)))
	case k == tableAddress:
		return b.digest(b.let(i8, "load i8, %s", x))
	case k.class == pointer:
		return b.let(i64, "load i64, %s", b.rawAddress(x))
	case k == f32:
		return b.digest(b.cast("bitcast", b.withoutNaN(x), i32))
	case k == f64:
		return b.cast("bitcast", b.withoutNaN(x), i64)
	case k.bits > 64:
		return b.mix(b.converted(x, i64), b.converted(b.binary("lshr", x, number(k, 64)), i64))
	}
	return b.converted(x, i64)
}

// observeState observes most variables and some of the pool, which keeps them alive until here.
func (b *body) observeState() {
	for variable := 1; variable < len(b.vars); variable++ {
		if b.nesting == 0 && !b.oneIn(8) || b.oneIn(len(b.vars)) {
			b.observe(b.read(variable))
		}
	}
	for range min(len(b.vars), 3) {
		b.observe(pick(b.program, b.pool...))
	}
}

// flush adds the function's checksum to the program's.
func (b *body) flush() {
	b.emit("store %s, ptr @sum", b.mix(b.let(i64, "load i64, ptr @sum"), b.read(checksum)))
}
