package main

import (
	"fmt"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
)

// Each access with a constant key has an inline cache: a global variable, and so a root, that remembers a shape.

// newCache returns the address of a cache with that many words. Those that hold small integers do no harm as roots.
func (e *emitter) newCache(words int64) ir.Value {
	cache := e.module.DefineGlobal(fmt.Sprint("cache.", len(e.module.Symbols)), e.module.Types.Array(words, ir.Ref))
	cache.Linkage = ir.Internal
	return e.AddressOf(cache)
}

// A field's cache says where one shape has the key. A store's also says what adding the key made of another shape.
var (
	cachedShape = field(0, 0, ir.Ref, "cache")
	cachedSlot  = field(0, 1, ir.I64, "cache")
	cachedFrom  = field(0, 2, ir.Ref, "cache")
	cachedTo    = field(0, 3, ir.Ref, "cache")
)

// requireShape checks that an object is a table of the cached shape.
func (e *emitter) requireShape(object, cache ir.Value, miss ir.Block) {
	e.require(e.is(object, tableTag), miss)
	e.require(e.eq(e.LoadField(object, tableShape), e.LoadField(cache, cachedShape)), miss)
}

// requireOwn checks that no metamethod applies, given what a table has for some key.
func (e *emitter) requireOwn(table, v ir.Value, miss ir.Block) {
	e.IfUnlikely(e.isNil(v), func() { e.require(e.isNil(e.LoadField(table, tableMeta)), miss) })
}

// rememberSlot fills a cache and runs then, if a table's shape has a key.
func (e *emitter) rememberSlot(table, key, cache ir.Value, then func(slot ir.Value)) {
	shape := e.LoadField(table, tableShape)
	slot := e.findName(shape, key)
	e.If(e.isFound(slot), func() {
		e.StoreField(cache, cachedShape, shape)
		e.StoreField(cache, cachedSlot, slot)
		then(slot)
	})
}

// getField is object.name.
func (e *emitter) getField(object ir.Value, name string) ir.Value {
	cache := e.newCache(2)
	return e.either(func(miss ir.Block) ir.Value {
		e.requireShape(object, cache, miss)
		v := e.loadSlot(object, e.LoadField(cache, cachedSlot))
		e.requireOwn(object, v, miss)
		return v
	}, func() ir.Value { return e.getFieldMiss(object, e.text(name), cache) })
}

func (e *emitter) getFieldMiss(object, key, cache ir.Value) ir.Value {
	return e.routine("getFieldMiss", ir.Ref, params{&object, &key, &cache}, func() {
		e.If(e.is(object, tableTag), func() {
			e.rememberSlot(object, key, cache, func(slot ir.Value) {
				v := e.loadSlot(object, slot)
				e.returnIf(e.notNil(v), v)
			})
			e.returnIf(e.isNil(e.LoadField(object, tableMeta)), e.Null())
		})
		e.Return(e.index(object, key))
	})
}

// setField is object.name = v.
func (e *emitter) setField(object ir.Value, name string, v ir.Value) {
	cache := e.newCache(4)
	e.attempt(func(miss ir.Block) {
		e.requireShape(object, cache, miss)
		slot := e.LoadField(cache, cachedSlot)
		e.requireOwn(object, e.loadSlot(object, slot), miss)
		e.storeSlot(object, slot, v)
	}, func() { e.setFieldMiss(object, e.text(name), v, cache) })
}

func (e *emitter) setFieldMiss(object, key, v, cache ir.Value) {
	e.routine("setFieldMiss", ir.Void, params{&object, &key, &v, &cache}, func() {
		e.attempt(func(general ir.Block) {
			e.require(e.is(object, tableTag), general)
			requireNoHandler := func() { e.require(e.isNil(e.metamethod(object, "__newindex")), general) }
			shape := e.LoadField(object, tableShape)
			slot := e.LoadField(shape, shapeCount)
			e.If(e.ne(shape, e.LoadField(cache, cachedFrom)), func() {
				e.rememberSlot(object, key, cache, func(slot ir.Value) {
					e.If(e.isNil(e.loadSlot(object, slot)), requireNoHandler)
					e.storeSlot(object, slot, v)
					e.Return()
				})
				isSmall := e.And(e.less(slot, e.I64(maxSharedKeys)), e.less(e.read(sharedShapes), e.I64(maxSharedShapes)))
				e.require(e.And(e.isShared(shape), isSmall), general)
				e.StoreField(cache, cachedTo, e.extend(shape, key))
				e.StoreField(cache, cachedFrom, shape)
			})
			requireNoHandler()
			e.If(e.eq(e.capacity(e.LoadField(object, tableStore)), e.plus(slot, tableWords)), func() { e.growStore(object) })
			e.StoreField(object, tableShape, e.LoadField(cache, cachedTo))
			e.storeSlot(object, slot, v)
		}, func() { e.setIndex(object, key, v) })
	})
}

// A method's cache holds the method itself, however far up the chain of __index it was found.
// An entry is for receivers of one shared shape, which lacks the name, and one metatable. The tables
// on the way are marked as prototypes, and changing one of those starts a new epoch, which voids all entries.
//
// The first entry is checked inline. A miss goes through a patchable site, which starts as a
// call of monomorphicMiss. That replaces the entry, until it has done so too often and has Go patch the
// site to call polymorphicMiss, which keeps several more.
var (
	cachedMeta   = field(0, 1, ir.Ref, "cache")
	cachedEpoch  = field(0, 2, ir.I64, "cache")
	cachedMethod = field(0, 3, ir.Ref, "cache")
	cacheMisses  = field(0, methodEntries*entryWords, ir.I64, "cache")

	epoch = global{"epoch", ir.I64}
)

const (
	methodEntries, entryWords = 5, 4
	maxMisses                 = 16
	callBytes                 = 5
)

// noteChange is called before a table gets a new metatable, or a value that a method's lookup might see.
func (e *emitter) noteChange(table ir.Value) {
	isPrototype := e.Trunc(e.LoadField(table, tableID), ir.I1)
	e.IfUnlikely(isPrototype, func() { e.increment(epoch) })
}

func (e *emitter) requireEntry(object, entry ir.Value, miss ir.Block) ir.Value {
	e.requireShape(object, entry, miss)
	e.require(e.eq(e.LoadField(object, tableMeta), e.LoadField(entry, cachedMeta)), miss)
	e.require(e.eq(e.read(epoch), e.LoadField(entry, cachedEpoch)), miss)
	return e.LoadField(entry, cachedMethod)
}

// getMethod finds the callee of object:name(). The site that is blamed is the one to patch.
func (e *emitter) getMethod(object ir.Value, name string) ir.Value {
	cache, id := e.newCache(methodEntries*entryWords+1), e.blamed
	e.onLoad = append(e.onLoad, func(m *jit.Module) error {
		e.vm.sites[id].module = m
		return nil
	})
	return e.either(func(miss ir.Block) ir.Value { return e.requireEntry(object, cache, miss) }, func() ir.Value {
		miss := e.module.Declare("monomorphicMiss", ir.Ref, missParams...)
		return e.Site().ID(uint64(id)).Patchable(callBytes).Call(miss, object, e.text(name), cache, e.I64(int64(id)))
	})
}

var missParams = []ir.Type{ir.Ref, ir.Ref, ir.Ptr, ir.I64}

func (e *emitter) defineMethodMisses() {
	countMiss := func(cache ir.Value) ir.Value {
		misses := e.plus(e.LoadField(cache, cacheMisses), 1)
		e.StoreField(cache, cacheMisses, misses)
		return misses
	}
	e.define("monomorphicMiss", ir.Ref, missParams, func() {
		object, key, cache, id := e.Param(0), e.Param(1), e.Param(2), e.Param(3)
		e.If(e.eq(countMiss(cache), e.I64(maxMisses)), func() { e.callByName("go.makePolymorphic", ir.Void, id) })
		e.Return(e.findMethod(object, key, cache))
	})
	e.define("polymorphicMiss", ir.Ref, missParams, func() {
		object, key, cache := e.Param(0), e.Param(1), e.Param(2)
		entry := func(i ir.Value) ir.Value { return e.GEP(ir.Ref, cache, e.Mul(i, e.I64(entryWords))) }
		e.If(e.is(object, stringTag), func() { e.Return(e.findStringMethod(object, key, cache)) })
		for i := 1; i < methodEntries; i++ {
			e.attempt(func(miss ir.Block) { e.Return(e.requireEntry(object, entry(e.int(i)), miss)) }, func() {})
		}
		e.Return(e.findMethod(object, key, entry(e.URem(countMiss(cache), e.I64(methodEntries)))))
	})
}

// makePolymorphic is the host function that patches a method's site.
func (vm *vm) makePolymorphic(_ *jit.Thread, id siteID) (jit.Void, error) {
	for _, site := range vm.sites[id].module.Sites(uint64(id)) { // The optimiser may have copied it.
		if err := site.Retarget(vm.engine.Function("polymorphicMiss")); err != nil {
			return jit.Void{}, err
		}
	}
	return jit.Void{}, nil
}

// findStringMethod keeps its answer in an entry whose shape is true, which no table matches.
func (e *emitter) findStringMethod(object, key, entry ir.Value) ir.Value {
	isCurrent := e.eq(e.read(epoch), e.LoadField(entry, cachedEpoch))
	e.returnIf(e.And(isCurrent, e.eq(e.LoadField(entry, cachedShape), e.constant(trueValue))), e.LoadField(entry, cachedMethod))
	return e.findMethod(object, key, entry)
}

// findMethod is object[key]. If the answer may be cached, it fills an entry.
func (e *emitter) findMethod(object, key, entry ir.Value) ir.Value {
	return e.routine("findMethod", ir.Ref, params{&object, &key, &entry}, func() {
		mark := func(table ir.Value) {
			e.StoreField(table, tableID, e.Or(e.LoadField(table, tableID), e.I64(prototypeBit)))
		}
		e.attempt(func(general ir.Block) {
			shape, link := e.Let(e.constant(trueValue)), e.Let(object)
			e.If(e.is(object, tableTag), func() {
				e.Set(shape, e.LoadField(object, tableShape))
				e.require(e.And(e.isShared(e.Get(shape)), e.Not(e.isFound(e.findSlot(e.Get(shape), key)))), general)
			})
			e.require(e.Or(e.is(object, tableTag), e.is(object, stringTag)), general)
			e.For(e.I64(0), e.I64(maxChain), func(ir.Value) {
				class := e.metamethod(e.Get(link), "__index")
				e.require(e.is(class, tableTag), general)
				mark(e.metatable(e.Get(link)))
				mark(class)
				method := e.lookUp(class, key, e.findSlot)
				e.If(e.notNil(method), func() {
					e.StoreField(entry, cachedShape, e.Get(shape))
					e.StoreField(entry, cachedMeta, e.metatable(object))
					e.StoreField(entry, cachedEpoch, e.read(epoch))
					e.StoreField(entry, cachedMethod, method)
					e.Return(method)
				})
				e.Set(link, class)
			})
		}, func() {})
		e.Return(e.index(object, key))
	})
}
