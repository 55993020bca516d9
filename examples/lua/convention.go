package main

import "github.com/stillpoint/stillpoint/ir"

// Every Lua function has one signature, which fits the registers and lets any of them tail-call any other:
//
//	value f(closure, count, a0, a1, a2, a3)
//
// Missing arguments among the four are nil, so most functions never look at the count. The result is the
// first value or nil, and resultCount says how many there are. The i'th argument or result that has
// no register is at index i of the overflow list, and must be taken from there before the next call.
var (
	luaParams   = []ir.Type{ir.Ref, ir.I64, ir.Ref, ir.Ref, ir.Ref, ir.Ref}
	resultCount = global{"resultCount", ir.I64}
	overflow    = global{"overflow", ir.Ref}
)

const (
	registerArgs = 4
	// The overflow list always has room for the longest list that a script may spell out.
	maxSpelledList, maxList = 250, 1 << 27
)

// arguments are those of one call.
type arguments struct {
	count     ir.Value
	registers [registerArgs]ir.Value
}

func (e *emitter) listed(i ir.Value) ir.Value { return e.LoadElement(e.read(overflow), element, i) }
func (e *emitter) setListed(i, v ir.Value)    { e.StoreElement(e.read(overflow), element, i, v) }

// listedOrNil returns the i'th value of a list that may be shorter.
func (e *emitter) listedOrNil(i int, count ir.Value) ir.Value {
	return e.Select(e.less(e.int(i), count), e.listed(e.int(i)), e.Null())
}

// reserve makes room in the overflow list for that many values.
func (e *emitter) reserve(count ir.Value) {
	e.IfUnlikely(e.below(e.capacity(e.read(overflow)), count), func() {
		e.routine("growOverflow", ir.Void, params{&count}, func() {
			e.failIf(e.below(e.I64(maxList), count), longList, e.Null(), e.Null(), noOperand)
			larger, old := e.allocate(e.plus(count, maxSpelledList), e.I64(0)), e.read(overflow)
			e.copySlots(larger, e.I64(0), old, e.I64(0), e.capacity(old))
			e.write(overflow, larger)
		})
	})
}

// shiftList moves the values from an index up to count along the list by some distance.
func (e *emitter) shiftList(from, count, distance ir.Value) {
	e.routine("shiftList", ir.Void, params{&from, &count, &distance}, func() {
		e.returnIf(e.ICmp(ir.SLE, count, from))
		e.reserve(e.Add(count, distance))
		e.copySlots(e.read(overflow), e.Add(from, distance), e.read(overflow), from, e.Sub(count, from))
	})
}

// param returns the running function's i'th argument.
func (e *emitter) param(i int) ir.Value {
	if i < registerArgs {
		return e.Param(2 + i)
	}
	return e.listedOrNil(i, e.paramCount())
}

func (e *emitter) paramCount() ir.Value { return e.Param(1) }

// listParams puts all of the running function's arguments in the overflow list.
func (e *emitter) listParams() {
	for i := range registerArgs {
		e.setListed(e.int(i), e.param(i))
	}
}

// pass places the arguments of a call.
func (e *emitter) pass(values ...ir.Value) arguments {
	args := arguments{count: e.int(len(values))}
	for i := range args.registers {
		args.registers[i] = e.Null()
	}
	for i := copy(args.registers[:], values); i < len(values); i++ {
		e.setListed(e.int(i), values[i])
	}
	return args
}

// passListed passes the first values of the overflow list.
func (e *emitter) passListed(count ir.Value) arguments {
	args := arguments{count: count}
	for i := range args.registers {
		args.registers[i] = e.listedOrNil(i, count)
	}
	return args
}

// callAt calls a value, with the options of a site.
func (e *emitter) callAt(site ir.Site, callee ir.Value, args arguments) ir.Value {
	closure := e.Let(callee)
	e.IfUnlikely(e.Not(e.is(callee, functionTag)), func() { e.Set(closure, e.callable(callee)) })
	code := e.LoadField(e.Get(closure), functionCode)
	operands := append([]ir.Value{e.Get(closure), args.count}, args.registers[:]...)
	return site.CallIndirect(e.module.Types.Func(ir.Ref, luaParams...), code, operands...)
}

// callValue calls a value and returns its first result.
func (e *emitter) callValue(callee ir.Value, args ...ir.Value) ir.Value {
	return e.callAt(e.Site(), callee, e.pass(args...))
}

// yield returns from a Lua function.
func (e *emitter) yield(results ...ir.Value) {
	for i := 1; i < len(results); i++ {
		e.setListed(e.int(i), results[i])
	}
	e.write(resultCount, e.int(len(results)))
	e.Return(append(results, e.Null())[0])
}

// yieldListed returns the first values of the overflow list.
func (e *emitter) yieldListed(count ir.Value) {
	e.write(resultCount, count)
	e.Return(e.listedOrNil(0, count))
}

// packVarargs returns an array of the running function's arguments, from some index on.
func (e *emitter) packVarargs(from int) ir.Value {
	count := e.Apply("smax", e.plus(e.paramCount(), int64(-from)), e.I64(0))
	array := e.allocate(count, e.I64(0))
	e.listParams()
	e.For(e.I64(0), count, func(i ir.Value) { e.StoreElement(array, element, i, e.listed(e.plus(i, int64(from)))) })
	return array
}

// unpackVarargs returns an array's values as a Lua function would.
func (e *emitter) unpackVarargs(array ir.Value) ir.Value {
	return e.routine("unpackVarargs", ir.Ref, params{&array}, func() {
		count := e.capacity(array)
		e.reserve(count)
		e.For(e.I64(0), count, func(i ir.Value) { e.setListed(i, e.LoadElement(array, element, i)) })
		e.yieldListed(count)
	})
}
