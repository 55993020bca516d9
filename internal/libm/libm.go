// Package libm is C's maths library, as IR that an engine compiles when a program first needs it.
//
// Each routine is one function that calls nothing and whose only loop, fmod's, is bounded, so it needs no poll.
// It uses only operations that IEEE 754 defines exactly, and fuses none, so every processor gives the same bits.
//
// Most work alike. A table takes the argument to within a small step of a known value, a few terms of
// a Taylor series cover the rest, and the leading terms are kept in a [pair] so that only the last
// addition rounds visibly. That leaves an error of little more than half an ulp. Where glibc is less
// accurate than that, a result is then moved to within an ulp of glibc's: see [routine.nearGlibc].
//
// A NaN argument comes back quiet. Any other NaN has no payload, and the sign that glibc gives it.
package libm

import (
	"math"
	"strings"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/ir"
)

// Module returns a new module that defines C's function of that name, or nil if the library has none.
//
// Most have a form on floats, such as sinf. For the others, rounding the double's result serves.
func Module(name string) *ssa.Module { return (*ssa.Module)(build(name)) }

type (
	monadic = func(r routine, x expr) expr
	dyadic  = func(r routine, x, y expr) expr
)

// The functions, each on doubles and then, if it has such a form, on floats.
var (
	monadics = map[string][2]monadic{
		"exp": {routine.exp}, "exp2": {routine.exp2}, "exp10": {routine.exp10, routine.exp10f},
		"log": {routine.log, routine.logf}, "log2": {routine.log2, routine.log2f}, "log10": {routine.log10, routine.log10},
		"sin": {routine.sin, routine.sinf}, "cos": {routine.cos, routine.cosf}, "tan": {routine.tan},
		"asin": {routine.asin, routine.asinf}, "acos": {routine.acos, routine.acosf}, "atan": {routine.atan, routine.atanf},
		"sinh": {routine.sinh, routine.sinh}, "cosh": {routine.cosh, routine.cosh}, "tanh": {routine.tanh, routine.tanh},
	}
	dyadics = map[string][2]dyadic{"fmod": {routine.fmod}, "pow": {routine.pow, routine.powf}, "atan2": {routine.atan2, routine.atan2f}}
)

func build(name string) *ir.Module {
	form, t := 0, ir.F64
	base, onFloats := strings.CutSuffix(name, "f")
	if onFloats {
		form, t = 1, ir.F32
	}
	if body := monadics[base][form]; body != nil {
		r := define(name, t)
		return r.finish(body(r, r.param(0)))
	}
	if body := dyadics[base][form]; body != nil {
		r := define(name, t, t)
		return r.finish(body(r, r.param(0), r.param(1)))
	}
	if name == "fma" {
		r := define(name, t, t, t)
		return r.finish(r.fma(r.param(0), r.param(1), r.param(2)))
	}
	return nil
}

// A routine is a function that is being built. Whatever its type, it sees its arguments as doubles.
type routine struct {
	b      *ir.Builder
	result ir.Type
}

func define(name string, params ...ir.Type) routine {
	return routine{ir.NewModule("libm").Define(name, params[0], params...), params[0]}
}

func (r routine) param(i int) expr { return expr{r.b, r.b.Param(i)}.to(ir.F64) }

func (r routine) finish(result expr) *ir.Module {
	r.exit(result)
	return r.b.Module()
}

func (r routine) float(x float64) expr { return expr{r.b, r.b.F64(x)} }

func (r routine) infinity() expr { return r.float(math.Inf(1)) }

// nan returns the NaN that has no payload.
func (r routine) nan(sign float64) expr {
	return r.float(math.Copysign(math.Float64frombits(uint64(infinityBits|quietBit)), sign))
}

// exit returns from the routine, rounding to its type.
func (r routine) exit(result expr) { r.b.Return(result.to(r.result).v) }

func (r routine) exitIf(condition, result expr) { r.rarely(condition, func() { r.exit(result) }) }

// exitIfNaN returns the first argument that is a NaN. Adding them would leave the choice to the compiler.
func (r routine) exitIfNaN(args ...expr) {
	for _, x := range args {
		r.rarely(x.isNaN(), func() { r.exit(x.add(x)) })
	}
}

func (r routine) when(condition expr, then func())   { r.b.If(condition.v, then) }
func (r routine) rarely(condition expr, then func()) { r.b.IfUnlikely(condition.v, then) }

// unless returns the double usual(), or rare() if the condition holds.
func (r routine) unless(condition expr, usual, rare func() expr) expr {
	result := variable{r.b, r.b.NewVar(ir.F64)}
	rareBlock, usualBlock, done := r.b.NewBlock(""), r.b.NewBlock(""), r.b.NewBlock("")
	r.b.BranchUnlikely(condition.v, rareBlock, usualBlock)
	fill := func(block ir.Block, compute func() expr) {
		r.b.Begin(block)
		result.set(compute())
		r.b.Jump(done)
	}
	fill(usualBlock, usual)
	fill(rareBlock, rare)
	r.b.Begin(done)
	return result.get()
}

// A variable is a value that a branch or a loop may change.
type variable struct {
	b    *ir.Builder
	slot ir.Var
}

func (r routine) let(x expr) variable { return variable{r.b, r.b.Let(x.v)} }
func (v variable) get() expr          { return expr{v.b, v.b.Get(v.slot)} }
func (v variable) set(x expr)         { v.b.Set(v.slot, x.v) }
