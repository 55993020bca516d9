package main

import (
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A table keeps the integer keys from 0 up to its array's capacity in that array, and all others
// in the slots that its shape names. A nil there means that the key is absent.
//
// The first slots follow the table's own words, and its store is then the table itself, so a small
// object is one allocation. A larger store leaves as many words unused, and is indexed alike.
var (
	tableID    = field(tableTag, 0, ir.I64, "id") // A serial number times idStep, plus prototypeBit.
	tableShape = field(tableTag, 1, ir.Ref, "table.shape")
	tableStore = field(tableTag, 2, ir.Ref, "table.store")
	tableArray = field(tableTag, 3, ir.Ref, "table.array")
	tableMeta  = field(tableTag, 4, ir.Ref, "table.meta")
	storeSlots = field(0, tableWords, ir.Ref, "slot")

	// lengthHint follows an array's last slot, and is the length that was last found.
	lengthHint = field(0, 0, ir.I64, "hint")
	emptyArray = global{"emptyArray", ir.Ref}
)

const (
	tableWords           = 5
	prototypeBit, idStep = 1, 2
	leastArray           = 8
	spareSlots           = 4 // For a table that starts empty.
)

func (e *emitter) newArray(capacity ir.Value) ir.Value {
	return e.allocate(capacity, e.I64(gc.WordBytes))
}

// newTable returns a table with room for that many slots, of which the first hold values.
func (e *emitter) newTable(shape, array ir.Value, room int, values ...ir.Value) ir.Value {
	object := e.allocate(e.int(tableWords+room), e.I64(0))
	set := func(f ir.Field, x ir.Value) { e.StoreField(object, untagged(f, tableTag), x) }
	set(tableID, e.I64(0))
	set(tableShape, shape)
	set(tableStore, object)
	set(tableArray, array)
	set(tableMeta, e.Null())
	for i, v := range values {
		e.StoreElement(object, storeSlots, e.int(i), v)
	}
	return e.tagged(object, tableTag)
}

func (e *emitter) loadSlot(table, slot ir.Value) ir.Value {
	return e.LoadElement(e.LoadField(table, tableStore), storeSlots, slot)
}

func (e *emitter) storeSlot(table, slot, v ir.Value) {
	e.StoreElement(e.LoadField(table, tableStore), storeSlots, slot, v)
}

// ifInArray runs then if a key belongs to a table's array.
func (e *emitter) ifInArray(table, key ir.Value, then func(array, i ir.Value)) {
	array := e.LoadField(table, tableArray)
	i, exact := e.toInt(e.unbox(key))
	e.If(e.And(exact, e.below(i, e.capacity(array))), func() { then(array, i) })
}

// canonical makes the two zeros one key.
func (e *emitter) canonical(key ir.Value) ir.Value {
	const negativeZero = 1<<63 - 1
	return e.Select(e.eq(key, e.constant(negativeZero)), e.constant(numberValue(0)), key)
}

// lookUp returns what the hash part has for a key, which it seeks with findSlot or findName.
func (e *emitter) lookUp(table, key ir.Value, find func(shape, key ir.Value) ir.Value) ir.Value {
	v, slot := e.Let(e.Null()), find(e.LoadField(table, tableShape), key)
	e.If(e.isFound(slot), func() { e.Set(v, e.loadSlot(table, slot)) })
	return e.Get(v)
}

func (e *emitter) rawGet(table, key ir.Value) ir.Value {
	return e.routine("rawGet", ir.Ref, params{&table, &key}, func() {
		e.If(e.isNumber(key), func() {
			e.ifInArray(table, key, func(array, i ir.Value) { e.Return(e.LoadElement(array, element, i)) })
		})
		e.returnIf(e.eq(e.LoadField(table, tableShape), e.read(emptyShape)), e.Null())
		e.Return(e.lookUp(table, e.canonical(key), e.findSlot))
	})
}

// requireElement returns a table's array, which must reach to an index.
func (e *emitter) requireElement(table, i ir.Value, otherwise ir.Block) ir.Value {
	array := e.LoadField(table, tableArray)
	e.require(e.below(i, e.capacity(array)), otherwise)
	return array
}

func (e *emitter) rawGetInt(table, i ir.Value) ir.Value {
	return e.either(func(slow ir.Block) ir.Value {
		return e.LoadElement(e.requireElement(table, i, slow), element, i)
	}, func() ir.Value { return e.rawGet(table, e.boxInt(i)) })
}

func (e *emitter) rawSetInt(table, i, v ir.Value) {
	e.attempt(func(slow ir.Block) {
		e.StoreElement(e.requireElement(table, i, slow), element, i, v)
	}, func() { e.rawSet(table, e.boxInt(i), v) })
}

func (e *emitter) rawSet(table, key, v ir.Value) {
	e.routine("rawSet", ir.Void, params{&table, &key, &v}, func() {
		key = e.canonical(key)
		e.forever(func() { // Each turn but the last makes room.
			e.ifInArray(table, key, func(array, i ir.Value) {
				e.StoreElement(array, element, i, v)
				e.Return()
			})
			e.ifPrototype(table, func() {
				e.If(e.notNil(e.lookUp(e.read(methodNames), key, e.findSlot)), e.newEpoch)
			})
			shape := e.LoadField(table, tableShape)
			slot := e.findSlot(shape, key)
			e.If(e.isFound(slot), func() {
				e.storeSlot(table, slot, v)
				e.Return()
			})
			e.failIf(e.isNil(key), nilKey, key, key, noOperand)
			e.failIf(e.And(e.isNumber(key), e.FCmp(ir.FUNO, e.unbox(key), e.F64(0))), nanKey, key, key, noOperand)
			e.returnIf(e.isNil(v))
			e.If(e.Not(e.growArrayFor(table, key)), func() {
				hasRoom := e.less(e.LoadField(shape, shapeCount), e.capacity(e.LoadField(shape, shapeKeys)))
				e.If(e.And(hasRoom, e.Not(e.isShared(shape))), func() {
					e.storeSlot(table, e.addKey(shape, key), v)
					e.Return()
				})
				e.rehash(table)
			})
		})
	})
}

// growArrayFor doubles the array if a key is just past its end, unless it is mostly holes, as a queue leaves it.
func (e *emitter) growArrayFor(table, key ir.Value) ir.Value {
	grown, array := e.Let(e.Bool(false)), e.LoadField(table, tableArray)
	capacity := e.capacity(array)
	i, exact := e.toInt(e.unbox(key))
	e.If(e.And(exact, e.Or(e.eq(i, capacity), e.below(i, e.I64(leastArray)))), func() {
		e.If(e.less(capacity, e.plus(e.Mul(e.countUsed(array), e.I64(4)), leastArray)), func() {
			e.growArray(table, e.Apply("smax", e.twice(capacity), e.I64(leastArray)))
			e.Set(grown, e.Bool(true))
		})
	})
	return e.Get(grown)
}

func (e *emitter) countUsed(array ir.Value) ir.Value {
	used := e.Let(e.I64(0))
	e.For(e.I64(0), e.capacity(array), func(i ir.Value) {
		e.bump(used, e.ZExt(e.notNil(e.LoadElement(array, element, i)), ir.I64))
	})
	return e.Get(used)
}

// copySlots copies references between arrays, with the collector's barrier for a range.
func (e *emitter) copySlots(to, toIndex, from, fromIndex, count ir.Value) {
	e.CopyMemory(e.GEP(ir.Ref, to, toIndex), e.GEP(ir.Ref, from, fromIndex), e.Mul(count, e.I64(gc.WordBytes)))
}

// growArray gives a table a larger array, and moves there the keys that now belong in it.
func (e *emitter) growArray(table, capacity ir.Value) {
	e.routine("growArray", ir.Void, params{&table, &capacity}, func() {
		array, old := e.newArray(capacity), e.LoadField(table, tableArray)
		e.copySlots(array, e.I64(0), old, e.I64(0), e.capacity(old))
		e.StoreElement(array, lengthHint, capacity, e.LoadElement(old, lengthHint, e.capacity(old)))
		e.StoreField(table, tableArray, array)
		e.eachEntry(table, e.I64(0), func(slot, key, v ir.Value) {
			e.ifInArray(table, key, func(array, i ir.Value) {
				e.StoreElement(array, element, i, v)
				e.storeSlot(table, slot, e.Null())
			})
		})
	})
}

// eachEntry visits the hash part's keys that have values, from some slot on.
func (e *emitter) eachEntry(table, from ir.Value, visit func(slot, key, v ir.Value)) {
	shape := e.LoadField(table, tableShape)
	e.For(from, e.LoadField(shape, shapeCount), func(slot ir.Value) {
		v := e.loadSlot(table, slot)
		e.If(e.notNil(v), func() { visit(slot, e.keyAt(shape, slot), v) })
	})
}

// rehash gives a table a new dictionary, with room to spare and without the keys whose values are nil.
// Integer keys that came out of order move to the array, if they would fill a quarter of it.
func (e *emitter) rehash(table ir.Value) {
	e.routine("rehash", ir.Void, params{&table}, func() {
		live, integers := e.Let(e.I64(0)), e.Let(e.I64(0))
		count := e.LoadField(e.LoadField(table, tableShape), shapeCount)
		reach := e.twice(e.powerOfTwo(e.Add(e.capacity(e.LoadField(table, tableArray)), count)))
		e.eachEntry(table, e.I64(0), func(_, key, _ ir.Value) {
			i, exact := e.toInt(e.unbox(key))
			e.bump(live, e.I64(1))
			e.bump(integers, e.ZExt(e.And(exact, e.below(i, reach)), ir.I64))
		})
		e.If(e.less(reach, e.Mul(e.plus(e.Get(integers), 1), e.I64(4))), func() {
			e.growArray(table, reach)
			e.Set(live, e.Sub(e.Get(live), e.Get(integers)))
		})

		shape := e.newShape(e.twice(e.Get(live)))
		store := e.allocate(e.plus(e.capacity(e.LoadField(shape, shapeKeys)), tableWords), e.I64(0))
		e.eachEntry(table, e.I64(0), func(slot, key, v ir.Value) {
			e.StoreElement(store, storeSlots, e.addKey(shape, key), v)
			e.storeSlot(table, slot, e.Null()) // The old store may be the table itself.
		})
		e.StoreField(table, tableShape, shape)
		e.StoreField(table, tableStore, store)
	})
}

// growStore doubles the room for the slots of a table whose shape is shared.
func (e *emitter) growStore(table ir.Value) {
	store := e.allocate(e.plus(e.twice(e.LoadField(e.LoadField(table, tableShape), shapeCount)), tableWords+spareSlots), e.I64(0))
	e.eachEntry(table, e.I64(0), func(slot, _, v ir.Value) {
		e.StoreElement(store, storeSlots, slot, v)
		e.storeSlot(table, slot, e.Null())
	})
	e.StoreField(table, tableStore, store)
}

// tableLength returns a border. One within a step of the last is found without a search.
func (e *emitter) tableLength(table ir.Value) ir.Value {
	return e.routine("tableLength", ir.I64, params{&table}, func() {
		array := e.LoadField(table, tableArray)
		capacity := e.capacity(array)
		hint := e.LoadElement(array, lengthHint, capacity)
		has := func(offset int64) ir.Value { return e.notNil(e.LoadElement(array, element, e.plus(hint, offset))) }
		found := func(n ir.Value) {
			e.StoreElement(array, lengthHint, capacity, n)
			e.Return(n)
		}
		e.If(e.less(e.plus(hint, 1), capacity), func() {
			e.IfElse(has(1), func() {
				e.If(e.less(e.plus(hint, 2), capacity), func() { e.If(e.Not(has(2)), func() { found(e.plus(hint, 1)) }) })
			}, func() {
				e.returnIf(e.Or(e.IsZero(hint), has(0)), hint)
				e.If(e.Or(e.eq(hint, e.I64(1)), has(-1)), func() { found(e.plus(hint, -1)) })
			})
		})
		n := e.searchBorder(table, e.Select(e.less(hint, capacity), hint, e.I64(0)))
		e.If(e.less(n, capacity), func() { found(n) })
		e.Return(n)
	})
}

// searchBorder strides on from a guess to an absent key, and then bisects.
func (e *emitter) searchBorder(table, guess ir.Value) ir.Value {
	return e.routine("searchBorder", ir.I64, params{&table, &guess}, func() {
		const lastExact = 1 << 52
		has := func(i ir.Value) ir.Value { return e.notNil(e.rawGetInt(table, i)) }
		low, high := e.Let(e.I64(0)), e.Let(e.Apply("smax", guess, e.I64(1)))
		e.While(func() ir.Value { return e.And(has(e.Get(high)), e.less(e.Get(high), e.I64(lastExact))) }, func() {
			stride := e.Select(e.IsZero(e.Get(low)), e.I64(1), e.twice(e.Sub(e.Get(high), e.Get(low))))
			e.Set(low, e.Get(high))
			e.bump(high, stride)
		})
		e.While(func() ir.Value { return e.less(e.plus(e.Get(low), 1), e.Get(high)) }, func() {
			middle := e.LShr(e.Add(e.Get(low), e.Get(high)), e.I64(1))
			e.IfElse(has(middle), func() { e.Set(low, middle) }, func() { e.Set(high, middle) })
		})
		e.Return(e.Get(low))
	})
}

// advance returns the first entry at or after a cursor, and the cursor that
// follows it. The key is nil at the end. Cursors count the array, and then the slots.
func (e *emitter) advance(table, cursor ir.Value) (key, v, next ir.Value) {
	entry := e.routine("advance", e.module.Types.Struct(ir.Ref, ir.Ref, ir.I64), params{&table, &cursor}, func() {
		array := e.LoadField(table, tableArray)
		capacity := e.capacity(array)
		e.For(cursor, capacity, func(i ir.Value) {
			v := e.LoadElement(array, element, i)
			e.If(e.notNil(v), func() { e.Return(e.boxInt(i), v, e.plus(i, 1)) })
		})
		e.eachEntry(table, e.Apply("smax", e.Sub(cursor, capacity), e.I64(0)), func(slot, key, v ir.Value) {
			e.Return(key, v, e.plus(e.Add(slot, capacity), 1))
		})
		e.Return(e.Null(), e.Null(), cursor)
	})
	return e.Extract(entry, 0), e.Extract(entry, 1), e.Extract(entry, 2)
}

// cursorAfter returns where a traversal goes on after a key.
func (e *emitter) cursorAfter(table, key ir.Value) ir.Value {
	return e.routine("cursorAfter", ir.I64, params{&table, &key}, func() {
		e.returnIf(e.isNil(key), e.I64(0))
		e.ifInArray(table, key, func(_, i ir.Value) { e.Return(e.plus(i, 1)) })
		slot := e.findSlot(e.LoadField(table, tableShape), e.canonical(key))
		e.failIf(e.Not(e.isFound(slot)), lostKey, key, key, noOperand)
		e.Return(e.plus(e.Add(slot, e.capacity(e.LoadField(table, tableArray))), 1))
	})
}
