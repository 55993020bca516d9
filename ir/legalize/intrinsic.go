package legalize

import (
	"strings"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/ir"
)

// isHint reports whether an intrinsic only informs an optimiser or a debugger, so that dropping it is sound.
func isHint(name ir.Intrinsic) bool {
	switch name {
	case "lifetime.start", "lifetime.end", "assume", "dbg.declare", "dbg.value", "dbg.label", "dbg.assign",
		"invariant.start", "invariant.end", "experimental.noalias.scope.decl", "donothing", "sideeffect",
		"prefetch", "var.annotation", "fake.use", "pseudoprobe", "va_end", "x86.sse2.pause":
		return true
	}
	return false
}

// An intrinsicCall is a call of an intrinsic, with source arguments.
type intrinsicCall struct {
	*ir.Symbol
	result ir.Type
	args   []ir.Value
}

func (l *Legalizer) intrinsic(v ir.Value, in *ir.Inst, callee *ir.Symbol) {
	if isHint(callee.Intrinsic) {
		if in.Type != ir.Void {
			l.set(v, l.zero(in.Type))
		}
		return
	}
	c := intrinsicCall{callee, in.Type, l.src.Operands(v).Args}
	if shape, scalar := lanewiseIntrinsic(c.Intrinsic); scalar != nil {
		x, y, z := l.arguments(c, shape)
		l.set(v, l.lanewise(c.result, x, y, z, func(t ir.Type, x, y, z split) split { return scalar(l, t, x, y, z) }))
		return
	}
	if !l.effectIntrinsic(v, c) {
		l.set(v, l.valueIntrinsic(c))
	}
}

// arguments checks a call against a shape, as fits describes them, and translates its first arguments.
func (l *Legalizer) arguments(c intrinsicCall, shape string) (x, y, z split) {
	if !l.fits(shape, c.result, c.args) {
		refuse("@%s is called with types that this intrinsic does not have", c.Name)
	}
	return l.getUpToThree(c.args)
}

// fits checks a result and arguments against a shape, which has a letter for each:
//
//	i, f, r  an integer, a float or a pointer; or a vector of them, as long as every other vector
//	n, d, p  a scalar integer, float or pointer
//	=        the first type in the shape that is not void or a pair
//	b, B     i1; i1 or a vector of it
//	c, 8     a constant integer; i8
//	v, 2, ?  void; a struct of two; anything
//	*        any further arguments
func (l *Legalizer) fits(shape string, result ir.Type, args []ir.Value) bool {
	shape, open := strings.CutSuffix(shape, "*")
	if len(args)+1 < len(shape) || len(args)+1 > len(shape) && !open {
		return false
	}
	first, lanes := ir.Void, -1
	for i := range len(shape) {
		t, v := result, ir.Value(0)
		if i > 0 {
			t, v = l.src.Type(args[i-1]), args[i-1]
		}
		if first == ir.Void && shape[i] != '2' {
			first = t
		}
		element, ok := l.types.Scalar(t), true
		if strings.IndexByte("ifrB", shape[i]) >= 0 {
			here := 0
			if t != element {
				here = l.lanes(t)
			}
			ok, lanes, t = lanes < 0 || lanes == here, here, element
		}
		if !ok || !l.fitsLetter(shape[i], t, first, v) {
			return false
		}
	}
	return true
}

func (l *Legalizer) fitsLetter(letter byte, t, first ir.Type, v ir.Value) bool {
	switch letter {
	case 'i', 'n':
		return t.IsInt()
	case 'f', 'd':
		return t.IsFloat()
	case 'r', 'p':
		return t.IsPointer()
	case '=':
		return t == first
	case 'b', 'B':
		return t == ir.I1
	case 'c':
		return t.IsInt() && l.src.Op(v) == ir.OpConst
	case '8':
		return t == ir.I8
	case 'v':
		return t == ir.Void
	case '2':
		return t.Kind() == ir.KindStruct && len(l.types.Shape(t).Fields) == 2
	}
	return true
}

// effectIntrinsic translates an intrinsic that is called for its effect, and reports whether c is one.
func (l *Legalizer) effectIntrinsic(v ir.Value, c intrinsicCall) bool {
	atomic := strings.HasSuffix(string(c.Intrinsic), ".atomic")
	switch c.Intrinsic {
	case "memcpy", "memcpy.inline", "memmove", "memcpy.element.unordered.atomic", "memmove.element.unordered.atomic":
		l.arguments(c, "vppnc")
		l.copyMemory(ir.OpCopyMemory, c.args, atomic)
	case "memset", "memset.inline", "memset.element.unordered.atomic":
		l.arguments(c, "vp8nc")
		l.copyMemory(ir.OpFillMemory, c.args, atomic)
	case "masked.store", "masked.scatter":
		x, pointers, _ := l.arguments(c, "v??*")
		mask := l.get(c.args[len(c.args)-1]) // LLVM 21 and before have an alignment before it.
		l.checkMasked(c, x.t, pointers.t, mask.t)
		l.maskedStore(x, pointers, mask)
	case "stackrestore":
		pointer, _, _ := l.arguments(c, "vp")
		l.emit(ir.OpStackRestore, ir.Void, l.pointerAs(pointer.only(), ir.Ptr).only())
	case "va_start":
		list, _, _ := l.arguments(c, "vp")
		l.startVariadicList(list.only())
	case "va_copy":
		to, from, _ := l.arguments(c, "vpp")
		l.emit(ir.OpCopyMemory, ir.Void, to.only(), from.only(), l.word(listBytes))
	case "trap", "debugtrap", "ubsantrap":
		l.arguments(c, "v*")
		l.trapHere()
	case ir.Deoptimize, ir.Guard:
		var site callSite
		if l.describe(&site, v, l.src.Inst(v)); c.Intrinsic == ir.Deoptimize {
			l.deoptimizeHere(&site)
		} else {
			l.arguments(c, "vb*")
			l.guard(&site)
		}
	default:
		return false
	}
	return true
}

func (l *Legalizer) checkMasked(c intrinsicCall, t, pointers, mask ir.Type) {
	sameLanes := func(other ir.Type) bool { return other.Kind() == ir.KindVector && l.lanes(other) == l.lanes(t) }
	l.require(c, t.Kind() == ir.KindVector && sameLanes(mask) && l.types.Scalar(mask) == ir.I1 &&
		l.types.Scalar(pointers).IsPointer() && (pointers.IsPointer() || sameLanes(pointers)))
}

// require refuses a call whose types are wrong in a way that no shape can say.
func (l *Legalizer) require(c intrinsicCall, ok bool) {
	if !ok {
		l.arguments(c, "")
	}
}

// valueIntrinsic translates the remaining intrinsics, which yield a value but do not work lane by lane.
func (l *Legalizer) valueIntrinsic(c intrinsicCall) split {
	switch c.Intrinsic {
	case ir.GCResult:
		return l.statepointResult(c.result, c.args[0])
	case ir.GCRelocate:
		return l.relocate(c.result, c.args)
	case "expect", "expect.with.probability":
		l.anyExpect = true
		x, _, _ := l.arguments(c, "i==*")
		return x
	case "ssa.copy", "launder.invariant.group", "strip.invariant.group", "annotation", "ptr.annotation", "arithmetic.fence":
		x, _, _ := l.arguments(c, "?=*")
		return x
	case "is.constant":
		l.arguments(c, "b?")
		return l.zero(ir.I1)
	case "experimental.widenable.condition", "allow.runtime.check", "allow.ubsan.check":
		l.arguments(c, "b*")
		return l.number(ir.I1, 1)
	case "objectsize": // Unknown: zero as a lower bound, and all ones as an upper.
		l.arguments(c, "npc*")
		return l.number(c.result, ^l.src.Inst(c.args[1]).Aux)
	case "stacksave":
		l.arguments(c, "p")
		return l.pointerAs(l.emit(ir.OpStackSave, ir.Ptr), c.result)
	case "load.relative":
		table, offset, _ := l.arguments(c, "p=n")
		return l.splitOf(c.result, l.loadRelative(table.only(), offset))
	case "masked.load", "masked.gather":
		pointers, _, _ := l.arguments(c, "???*")
		mask, otherwise := l.get(c.args[len(c.args)-2]), l.get(c.args[len(c.args)-1])
		l.checkMasked(c, c.result, pointers.t, mask.t)
		l.require(c, otherwise.t == c.result)
		return l.maskedLoad(pointers, mask, otherwise)
	case "vector.reverse":
		x, _, _ := l.arguments(c, "?=")
		l.require(c, x.t.Kind() == ir.KindVector)
		return l.eachLane(x.t, func(i int) split { return l.lane(x, l.lanes(x.t)-1-i) })
	case "frexp", "modf", "sincos":
		return l.floatPair(c)
	}
	if operation, ok := strings.CutPrefix(string(c.Intrinsic), "vector.reduce."); ok {
		return l.reduce(c, operation)
	}
	operation, checked := strings.CutSuffix(string(c.Intrinsic), ".with.overflow")
	for kind, name := range [...]string{"sadd", "uadd", "ssub", "usub", "smul", "umul"} {
		if checked && operation == name {
			x, y, _ := l.arguments(c, "2i=")
			fields := l.types.Shape(c.result).Fields
			l.require(c, fields[0] == x.t && l.types.Scalar(fields[1]) == ir.I1 &&
				l.bitsIn(fields[1]) == l.bitsIn(x.t)/l.types.Scalar(x.t).Bits())
			return l.withOverflow(ir.Overflow(kind), c.result, x, y)
		}
	}
	refuse("the intrinsic @%s is not supported", c.Name)
	return split{}
}

func (l *Legalizer) floatPair(c intrinsicCall) split {
	x, _, _ := l.arguments(c, "2d")
	fields := l.types.Shape(c.result).Fields
	if c.Intrinsic == "frexp" {
		l.require(c, fields[0] == x.t && fields[1].IsInt())
		return l.frexp(c.result, x)
	}
	l.require(c, fields[0] == x.t && fields[1] == x.t)
	if c.Intrinsic == "modf" {
		return l.modf(c.result, x.only())
	}
	return l.pair(c.result, l.callMaths(abi.Sin, x), l.callMaths(abi.Cos, x))
}

// reduce folds a vector's lanes from first to last.
func (l *Legalizer) reduce(c intrinsicCall, operation string) split {
	shape, op := "n?", ir.OpInvalid
	for _, candidate := range [...]ir.Op{ir.OpAdd, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpFAdd, ir.OpFMul} {
		if candidate.String() == operation {
			op = candidate
		}
	}
	switch operation {
	case "fadd", "fmul":
		shape = "d=?"
	case "fmin", "fmax":
		shape, operation = "d?", operation[1:]+"num"
	case "fminimum", "fmaximum":
		shape, operation = "d?", operation[1:]
	case "add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax":
	default:
		refuse("the intrinsic @%s is not supported", c.Name)
	}
	total, _, _ := l.arguments(c, shape)
	vector := l.get(c.args[len(c.args)-1])
	l.require(c, vector.t.Kind() == ir.KindVector && l.types.Scalar(vector.t) == c.result)
	_, combine := lanewiseIntrinsic(ir.Intrinsic(operation))
	for i := range l.lanes(vector.t) {
		switch lane := l.lane(vector, i); {
		case total.t != c.result: // There is no starting value.
			total = lane
		case combine != nil:
			total = combine(l, c.result, total, lane, split{})
		default:
			total = l.arithmetic(op, total, lane)
		}
	}
	return total
}
