package main

import "github.com/stillpoint/stillpoint/ir"

// A shape numbers the keys of a table's hash part, in the order in which they came. A key's number is its slot.
//
// Tables that got the same constant keys in the same order have one shared shape, which never changes.
// Any other table has a dictionary: a shape of its own, which grows until it is replaced. Either
// way a key never leaves a shape nor moves in it, so "this shape has that key there" can be cached.
var (
	shapeKeys    = field(0, 0, ir.Ref, "shape")
	shapeChild   = field(0, 1, ir.Ref, "shape") // The first shared shape that has one key more.
	shapeSibling = field(0, 2, ir.Ref, "shape")
	shapeCount   = field(0, 3, ir.I64, "shape")
	shapeMask    = field(0, 4, ir.I64, "shape")
	shapeShared  = field(0, 5, ir.I64, "shape")
	shapeIndex   = field(0, 6, ir.I32, "shape") // Open addressing, at most half full. An entry is a slot plus one.

	emptyShape   = global{"emptyShape", ir.Ref}
	sharedShapes = global{"sharedShapes", ir.I64}
	lastID       = global{"lastID", ir.I64}
)

const (
	shapeSlots, shapeBytes = 3, 24
	// Shared shapes are never collected, so past these limits tables become dictionaries.
	maxSharedKeys, maxSharedShapes = 32, 4096
)

// newShape returns a dictionary with room for at least that many keys.
func (e *emitter) newShape(room ir.Value) ir.Value {
	return e.routine("newShape", ir.Ref, params{&room}, func() {
		size := e.powerOfTwo(room)
		keys := e.allocate(size, e.I64(0))
		shape := e.allocate(e.I64(shapeSlots), e.plus(e.Mul(size, e.I64(2*4)), shapeBytes))
		e.StoreField(shape, shapeKeys, keys)
		e.StoreField(shape, shapeMask, e.plus(e.twice(size), -1))
		e.Return(shape)
	})
}

// powerOfTwo rounds up, to four or more.
func (e *emitter) powerOfTwo(n ir.Value) ir.Value {
	zeros := e.Apply("ctlz", e.plus(e.Apply("smax", n, e.I64(4)), -1), e.Bool(true))
	return e.Shl(e.I64(1), e.Sub(e.I64(64), zeros))
}

func (e *emitter) isShared(shape ir.Value) ir.Value {
	return e.ne(e.LoadField(shape, shapeShared), e.I64(0))
}

func (e *emitter) keyAt(shape, slot ir.Value) ir.Value {
	return e.LoadElement(e.LoadField(shape, shapeKeys), element, slot)
}

// hash cannot use an object's address, which changes. Tables and functions get a serial number when they first need one.
func (e *emitter) hash(key ir.Value) ir.Value {
	hash := e.NewVar(ir.I64)
	e.IfElse(e.is(key, stringTag), func() { e.Set(hash, e.stringHash(key)) }, func() {
		e.Set(hash, e.bits(key))
		e.If(e.Or(e.is(key, tableTag), e.is(key, functionTag)), func() {
			object := e.PtrMask(key, e.I64(^7))
			id := untagged(tableID, tableTag)
			e.If(e.below(e.LoadField(object, id), e.I64(idStep)), func() {
				e.StoreField(object, id, e.Or(e.LoadField(object, id), e.Mul(e.increment(lastID), e.I64(idStep))))
			})
			e.Set(hash, e.UDiv(e.LoadField(object, id), e.I64(idStep)))
		})
		e.Set(hash, e.LShr(e.scramble(e.Get(hash)), e.I64(32)))
	})
	return e.Get(hash)
}

// scramble spreads all of a word's bits over its upper half.
func (e *emitter) scramble(x ir.Value) ir.Value {
	const golden = -0x61C8864680B583EB
	return e.Mul(e.Xor(x, e.LShr(x, e.I64(32))), e.I64(golden))
}

// probe visits the index's entries from where a key belongs, until visit leaves.
func (e *emitter) probe(shape, key ir.Value, visit func(at, entry ir.Value)) {
	position := e.Let(e.hash(key))
	e.forever(func() {
		at := e.And(e.Get(position), e.LoadField(shape, shapeMask))
		visit(at, e.ZExt(e.LoadElement(shape, shapeIndex, at), ir.I64))
		e.Set(position, e.plus(at, 1))
	})
}

// findSlot returns a key's slot, or -1.
func (e *emitter) findSlot(shape, key ir.Value) ir.Value {
	return e.routine("findSlot", ir.I64, params{&shape, &key}, func() {
		e.probe(shape, key, func(_, entry ir.Value) {
			slot := e.plus(entry, -1)
			e.returnIf(e.IsZero(entry), slot)
			other := e.keyAt(shape, slot)
			e.returnIf(e.eq(other, key), slot)
			e.If(e.And(e.is(key, stringTag), e.is(other, stringTag)), func() {
				e.IfUnlikely(e.eq(e.LoadField(key, stringHash), e.LoadField(other, stringHash)), func() {
					e.returnIf(e.sameText(key, other), slot)
				})
			})
		})
	})
}

// findName is findSlot for a string, with the first probe inline. That settles it for most constants.
func (e *emitter) findName(shape, name ir.Value) ir.Value {
	return e.either(func(slow ir.Block) ir.Value {
		hash := e.ZExt(e.LoadField(name, stringHash), ir.I64)
		e.require(e.ne(hash, e.I64(0)), slow)
		entry := e.LoadElement(shape, shapeIndex, e.And(hash, e.LoadField(shape, shapeMask)))
		slot := e.plus(e.ZExt(entry, ir.I64), -1)
		e.If(e.isFound(slot), func() { e.require(e.eq(e.keyAt(shape, slot), name), slow) })
		return slot
	}, func() ir.Value { return e.findSlot(shape, name) })
}

func (e *emitter) isFound(slot ir.Value) ir.Value { return e.less(e.I64(-1), slot) }

// addKey gives a new key the next slot of a shape that has room, and returns that.
func (e *emitter) addKey(shape, key ir.Value) ir.Value {
	return e.routine("addKey", ir.I64, params{&shape, &key}, func() {
		slot := e.LoadField(shape, shapeCount)
		e.StoreField(shape, shapeCount, e.plus(slot, 1))
		e.StoreElement(e.LoadField(shape, shapeKeys), element, slot, key)
		e.probe(shape, key, func(at, entry ir.Value) {
			e.If(e.IsZero(entry), func() {
				e.StoreElement(shape, shapeIndex, at, e.Trunc(e.plus(slot, 1), ir.I32))
				e.Return(slot)
			})
		})
	})
}

// extend returns the shared shape that has one more constant key than another.
func (e *emitter) extend(parent, key ir.Value) ir.Value {
	return e.routine("extend", ir.Ref, params{&parent, &key}, func() {
		count, child := e.LoadField(parent, shapeCount), e.Let(e.LoadField(parent, shapeChild))
		e.While(func() ir.Value { return e.notNil(e.Get(child)) }, func() {
			e.returnIf(e.eq(e.keyAt(e.Get(child), count), key), e.Get(child))
			e.Set(child, e.LoadField(e.Get(child), shapeSibling))
		})
		shape := e.newShape(e.Mul(e.plus(count, 1), e.I64(4))) // Sparse, so that few names collide.
		e.For(e.I64(0), count, func(slot ir.Value) { e.addKey(shape, e.keyAt(parent, slot)) })
		e.addKey(shape, key)
		e.StoreField(shape, shapeShared, e.I64(1))
		e.StoreField(shape, shapeSibling, e.LoadField(parent, shapeChild))
		e.StoreField(parent, shapeChild, shape)
		e.increment(sharedShapes)
		e.Return(shape)
	})
}
