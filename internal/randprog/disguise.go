package randprog

// This file carries references without their type, and lets pointers into objects escape.

import (
	"fmt"
	"strings"
)

func (b *body) computeDisguised(k *kind) value {
	switch {
	case k == slotWord && b.oneIn(2):
		return b.let(slotWord, "load %si64, %s", b.volatile(), b.wordAddress())
	case k == slotWord:
		return b.cast("ptrtoint", b.get(pick(b.program, object, nullable)), slotWord)
	case k == bits && b.oneIn(4):
		return b.rebased()
	case k == bits && b.oneIn(7):
		return b.movedFromAfar()
	case k == bits && b.oneIn(6):
		return b.cast("ptrtoint", b.aligned(), bits)
	case k == bits && b.oneIn(3):
		return b.binary("add", b.cast("ptrtoint", b.get(object), bits), value{fmt.Sprint(RawOffset + 8*b.below(8)), bits})
	case k == bits && b.oneIn(2):
		return b.binary("and", b.binary("or", b.cast("ptrtoint", b.get(interior), bits), value{"3", bits}), value{"-8", bits})
	case k == bits:
		return b.cast("ptrtoint", b.get(interior), bits)
	case b.oneIn(4):
		return value{b.rawMemory().text, loose}
	case b.oneIn(2):
		return b.offset(loose, b.cast("addrspacecast", b.get(object), loose), RawOffset)
	}
	return b.cast("addrspacecast", b.get(interior), loose)
}

// rebased returns the place in one object that another has a pointer to, by a sum in any order.
func (b *body) rebased() value {
	from := b.get(object)
	at := b.cast("ptrtoint", b.offset(interior, from, RawOffset+8*b.below(8)), i64)
	start, to := b.cast("ptrtoint", from, i64), b.cast("ptrtoint", b.get(object), i64)
	switch b.below(3) {
	case 0:
		return value{b.binary("add", to, b.binary("sub", at, start)).text, bits}
	case 1:
		return value{b.binary("add", b.binary("sub", to, start), at).text, bits}
	}
	return value{b.binary("sub", b.binary("add", at, to), start).text, bits}
}

// movedFromAfar adds to an object's address a distance that has been through a call.
func (b *body) movedFromAfar() value {
	from := b.get(object)
	at := b.cast("ptrtoint", b.offset(interior, from, RawOffset+8*b.below(8)), i64)
	convey := b.declare("@convey", strings.Replace(helpers["@relay"], "@relay", "@convey", 1)) // That one is given addresses too.
	distance := b.call(i64, fmt.Sprintf("i64 %s(%s)", convey, b.binary("sub", at, b.cast("ptrtoint", from, i64))), false)
	return value{b.binary("add", b.cast("ptrtoint", b.get(object), i64), distance).text, bits}
}

// aligned rounds an address down by arithmetic that a hash might use.
func (b *body) aligned() value {
	address := b.cast("ptrtoint", b.offset(interior, b.get(object), RawOffset+b.below(64)), i64)
	if b.oneIn(2) {
		return b.cast("inttoptr", b.binary("mul", b.binary("udiv", address, number(i64, 8)), number(i64, 8)), interior)
	}
	return b.cast("inttoptr", b.binary("shl", b.binary("lshr", address, number(i64, 3)), number(i64, 3)), interior)
}

// wordAddress returns the address of a reference, perhaps as a raw pointer.
func (b *body) wordAddress() value {
	address := b.referenceAddress()
	if address.kind != raw && b.oneIn(3) {
		return b.cast("addrspacecast", address, loose)
	}
	return address
}

func (b *body) storeWord() {
	switch b.below(6) {
	case 0:
		b.emit("store %s, %s", b.get(object), b.wordAddress())
	case 1:
		to, from := b.slot(b.get(object)), b.slot(b.get(object))
		k := pick(b.program, f64, raw)
		word := b.let(k, "load %s, %s", k.name, from)
		if b.oneIn(2) {
			word = b.selected(b.condition(), word, b.let(k, "load %s, %s", k.name, b.slot(b.get(object))))
			b.statements(b.below(2))
		}
		b.emit("store %s, %s", word, to)
	default:
		b.emit("store %s, %s", b.get(slotWord), b.wordAddress())
	}
}

// advanceCursor moves a pointer that an object holds, as an integer.
func (b *body) advanceCursor() {
	holder := b.call(object, refType+" @gc_alloc(i64 1, i64 0)", false)
	b.emit("store %s, %s", b.get(object), holder)
	if b.oneIn(2) {
		holder = b.obscured(holder)
	}
	step := number(i64, RawOffset+8*b.below(8))
	if b.oneIn(2) {
		b.let(i64, "atomicrmw add %s, %s seq_cst", holder, step)
	} else {
		b.emit("store %s, %s", b.binary("add", b.let(i64, "load i64, %s", holder), step), holder)
	}
	b.statements(1 + b.below(2))
	b.observe(b.keep(b.let(interior, "load %s, %s", refType, holder)))
}

// exchangeWord is what clang makes of an atomic operation on a pointer.
func (b *body) exchangeWord() {
	address := b.wordAddress()
	if b.oneIn(2) {
		b.observe(b.keep(b.let(slotWord, "atomicrmw xchg %s, %s seq_cst", address, b.get(slotWord))))
		return
	}
	expected := b.let(slotWord, "load atomic i64, %s acquire, align 8", address)
	b.statements(b.below(2))
	expected = pick(b.program, expected, expected, b.get(slotWord))
	b.observe(b.let(structKind(slotWord, i1), "cmpxchg %s, %s, %s seq_cst seq_cst", address, expected, b.get(slotWord)))
}

// difference takes two addresses in one object at different times, and sets them against each other.
func (b *body) difference() {
	o := b.get(object)
	start := b.cast("ptrtoint", o, i64)
	b.statements(1 + b.below(2))
	at := b.cast("ptrtoint", b.let(interior, "getelementptr i64, %s, %s", o, b.wordIndex()), i64)
	switch b.below(5) {
	case 3:
		b.observe(b.compare("eq", b.binary("xor", at, b.binary("add", start, number(i64, 16))), number(i64, 0)))
	case 0:
		b.observe(b.compare(pick(b.program, "eq", "ult", "uge"), at, b.binary("add", start, number(i64, 16))))
	case 1:
		b.observe(b.binary("add", b.binary("xor", start, number(i64, -1)), at))
	case 2:
		b.observe(b.binary("sub", b.cast("trunc", at, i32), b.cast("trunc", start, i32)))
	default:
		b.observe(b.binary("sub", at, start))
	}
}

// union keeps in one word either an address or a number, by a condition.
func (b *body) union() {
	isAddress := b.condition()
	word := b.selected(isAddress, value{b.get(bits).text, i64}, b.get(i64))
	if b.oneIn(2) {
		slot := b.alloca("i64", 8)
		b.emit("store %s, ptr %s", word, slot)
		word = b.let(i64, "load i64, ptr %s", slot)
	}
	if b.oneIn(2) {
		word = b.call(i64, fmt.Sprintf("i64 %s(%s)", b.helper("@relay"), word), false)
	}
	b.statements(1 + b.below(2))
	b.observe(b.selected(isAddress, number(i64, 0), word))
	b.observe(b.selected(isAddress, value{word.text, bits}, b.get(bits)))
}

// inTransit copies an object's slots to another's by way of plain bytes on the stack.
func (b *body) inTransit() {
	buffer, size := value{b.alloca(fmt.Sprintf("[%d x i8]", RawOffset+8), 8), raw}, number(i64, 8*(1+b.below(objectSlots+1)))
	b.intrinsic(void, "memcpy.p0.p1.i64", buffer, b.get(object), size, number(i1, 0))
	b.statements(b.below(3))
	b.intrinsic(void, "memcpy.p1.p0.i64", b.get(object), buffer, size, number(i1, 0))
}

// obscured puts an object's allocation out of sight.
func (b *body) obscured(o value) value {
	return b.call(object, fmt.Sprintf("%s %s(%s)", refType, b.helper("@obscure"), o), false)
}

// copyInParts copies a slot as LLVM copies a union, or raw bytes in any pieces, which the guards must let by.
func (b *body) copyInParts() {
	from, to, offset := b.obscured(b.get(object)), b.obscured(b.get(object)), 8*b.below(objectSlots)
	parts := []*kind{pick(b.program, i32, f32), i32}
	switch b.below(4) {
	case 0:
		word := b.let(raw, "load ptr, %s", b.offset(interior, from, offset))
		b.emit("call void %s(%s, %s)", b.helper("@deposit"), b.offset(interior, to, offset), word)
		return
	case 1:
		parts = []*kind{vectorKind(2, i32)}
	case 2:
		offset, parts = RawOffset+8*b.below(4), []*kind{pick(b.program, i8, i16, raw), pick(b.program, i8, f32, vectorKind(4, i32))}
	}
	at := func(o value, i int) string {
		return fmt.Sprintf("%s, align %d", b.offset(interior, o, offset+4*i), 8>>i)
	}
	var loaded []value
	for i, part := range parts {
		loaded = append(loaded, b.let(part, "load %s, %s", part.name, at(from, i)))
	}
	b.statements(b.below(2))
	for i, part := range loaded {
		b.emit("store %s, %s", part, at(to, i))
	}
}

// storeOutOfSight stores a reference where only the run can tell that a collector will find it.
func (b *body) storeOutOfSight() {
	if b.oneIn(2) {
		b.emit("store %s, %s", b.get(object), b.slot(b.obscured(b.get(object))))
		return
	}
	root := b.call(raw, fmt.Sprintf("ptr %s(ptr %s)", b.helper("@mislay"), pick(b.program, roots[:]...)), false)
	b.emit("store %s, ptr %s", b.get(object), root.text)
}

// holdInterior keeps a pointer into an object in another, and reads through it later.
func (b *body) holdInterior() {
	holder := b.call(object, refType+" @gc_alloc(i64 1, i64 0)", false)
	pointer, back := b.get(pick(b.program, interior, tagged)), 0
	if b.oneIn(3) { // Just past the end.
		fresh := b.call(object, fmt.Sprintf("%s @gc_alloc(i64 %d, i64 %d)", refType, objectSlots, rawBytes), false)
		b.emit("store %s, %s", b.read(checksum), b.offset(interior, fresh, RawOffset))
		pointer, back = b.offset(interior, fresh, RawOffset+rawBytes), rawBytes
	}
	b.emit("store %s, %s", pointer, holder)
	b.statements(1 + b.below(3))
	b.observe(b.keep(b.offset(pointer.kind, b.let(pointer.kind, "load %s%s, %s", b.volatile(), refType, holder), -back)))
}
