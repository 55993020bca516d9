package verify

import (
	"strings"
	"sync"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// signatures gives the type of each intrinsic that the compiler knows, as a letter for the result
// and one for each parameter. Any other intrinsic is valid, and is refused when compiled.
//
//	v void     b i1     c i8     w i32     q i64     t token     . further arguments
//	i an integer     f a float     p a pointer     r a raw pointer     a any type
//	I, F, P, A  the one integer, floating-point, pointer or other type, or vector, that it is overloaded on
//	n, k  integers, or i1, with as many lanes as that type
//	E  that type's element     O  that type with an overflow flag
//
// A parameter followed by ! must be a constant.
var signatures = [...]struct{ pattern, names string }{
	{"III", "smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat expect"},
	{"IIIf", "expect.with.probability"},
	{"II", "ctpop bswap bitreverse"},
	{"IIb!", "abs ctlz cttz"},
	{"IIII", "fshl fshr"},
	{"OII", "sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow umul.with.overflow"},
	{"nII", "scmp ucmp"},
	{"FF", "sqrt fabs floor ceil trunc rint nearbyint round roundeven canonicalize exp exp2 exp10 log log2 log10"},
	{"FF", "sin cos tan asin acos atan sinh cosh tanh"},
	{"FFF", "pow atan2 copysign minnum maxnum minimum maximum minimumnum maximumnum"},
	{"FFFF", "fma fmuladd"},
	{"FFi", "powi"},
	{"FFn", "ldexp"},
	{"nF", "lround llround lrint llrint fptosi.sat fptoui.sat"},
	{"kFw!", "is.fpclass"},
	{"EI", "vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor"},
	{"EI", "vector.reduce.smin vector.reduce.smax vector.reduce.umin vector.reduce.umax"},
	{"EF", "vector.reduce.fmin vector.reduce.fmax vector.reduce.fminimum vector.reduce.fmaximum"},
	{"EEF", "vector.reduce.fadd vector.reduce.fmul"},
	{"vppib!", "memcpy memmove memcpy.inline"},
	{"vpcib!", "memset memset.inline"},
	{"vppiw!", "memcpy.element.unordered.atomic memmove.element.unordered.atomic"},
	{"vpciw!", "memset.element.unordered.atomic"},
	{"PPn", "ptrmask"},
	{"PP", "threadlocal.address launder.invariant.group strip.invariant.group"},
	{"AA", "ssa.copy"},
	{"vp", "va_start va_end stackrestore"},
	{"vpp", "va_copy"},
	{"p", "stacksave addressofreturnaddress"},
	{"pw!", "frameaddress returnaddress"},
	{"v", "trap debugtrap donothing sideeffect"},
	{"vc!", "ubsantrap"},
	{"vb", "assume"},
	{"wp", "eh.typeid.for"},
	{"ba", "is.constant"},
	{"ipb!b!b!", "objectsize"},
	{"vpw!w!w!", "prefetch"},
	{"tq!w!pw!w!.", string(ssa.GCStatepoint)},
	{"at", string(ssa.GCResult)},
	{"atw!w!", string(ssa.GCRelocate)},
	{"PP", string(ssa.GCPointerBase)},
	{"qp", string(ssa.GCOffset)},
	{"vrr", string(ssa.GCRoot)},
	{"rrr", "gcread"},
	{"vrrr", "gcwrite"},
	{"vq!w!.", string(ssa.StackMap)},
	{"aq!w!rw!.", string(ssa.Patchpoint)},
	{"a.", string(ssa.Deoptimize)},
	{"vb.", string(ssa.Guard)},
}

// patterns gives the signatures by name. Every load of a module looks up each of its intrinsics.
var patterns = sync.OnceValue(func() map[ssa.Intrinsic]string {
	byName := make(map[ssa.Intrinsic]string, 128)
	for _, entry := range signatures {
		for name := range strings.SplitSeq(entry.names, " ") {
			byName[ssa.Intrinsic(name)] = entry.pattern
		}
	}
	return byName
})

func (c *checker) intrinsicDeclaration(s *ssa.Symbol, signature *ssa.Shape) {
	if s.Asm != nil {
		c.asm(s.Asm, signature)
	}
	if s.Intrinsic == ssa.Deoptimize {
		if c.deoptimize == nil {
			c.deoptimize = s
		}
		c.require(s.Conv == c.deoptimize.Conv, "all declarations of llvm.experimental.deoptimize must have one calling convention")
	}
	pattern := patterns()[s.Intrinsic]
	if pattern == "" {
		return
	}
	params, variadic := strings.CutSuffix(pattern[1:], ".")
	overloaded, count := signature.Elem, 0
	ok := variadic == signature.Variadic && len(params)-strings.Count(params, "!") == len(signature.Fields)
	for i := 0; ok && i < len(params); i++ {
		if params[i] == '!' {
			c.immediates[s.ID] |= 1 << (count - 1)
			continue
		}
		if strings.IndexByte("IFPA", params[i]) >= 0 {
			overloaded = signature.Fields[count]
		}
		count++
	}
	ok = ok && c.matches(pattern[0], signature.Elem, overloaded)
	for i, letter := range []byte(strings.ReplaceAll(params, "!", "")) {
		ok = ok && c.matches(letter, signature.Fields[i], overloaded)
	}
	if !ok || s.Intrinsic == "bswap" && c.types.Scalar(overloaded).Bits()%16 != 0 {
		c.fail("the intrinsic llvm.%s cannot have the type %s", s.Intrinsic, c.typeName(s.Type))
	}
}

func (c *checker) matches(letter byte, t, overloaded ssa.Type) bool {
	lane, sameLanes := c.types.Scalar(t), c.lanes(t) == c.lanes(overloaded)
	switch letter {
	case 'i':
		return t.IsInt()
	case 'p':
		return t.IsPointer()
	case 'a':
		return t == ssa.Void || c.isSized(t)
	case 'I':
		return t == overloaded && lane.IsInt()
	case 'F':
		return t == overloaded && lane.IsFloat()
	case 'P':
		return t == overloaded && lane.IsPointer()
	case 'A':
		return t == overloaded && c.isSized(t)
	case 'n':
		return sameLanes && lane.IsInt()
	case 'f':
		return t.IsFloat()
	case 'k':
		return c.isMask(t, overloaded)
	case 'E':
		return c.lanes(overloaded) > 0 && t == c.types.Scalar(overloaded)
	case 'O':
		return c.isFlagged(t, overloaded)
	}
	return t == [...]ssa.Type{ssa.Void, ssa.I1, ssa.I8, ssa.I32, ssa.I64, ssa.Token, ssa.Ptr}[strings.IndexByte("vbcwqtr", letter)]
}

func (c *checker) intrinsicCall(callee *ssa.Symbol, call *ssa.Call, args []ssa.Value) {
	name := callee.Intrinsic
	switch name {
	case ssa.GCStatepoint:
		c.statepoint(call, args)
		return
	case ssa.Guard:
		c.deoptimization(name, call)
	case ssa.Deoptimize:
		c.deoptimization(name, call)
		c.require(c.f.Type(c.at) == c.types.Shape(c.symbol.Type).Elem, "llvm.experimental.deoptimize must have its caller's result type")
		c.require(c.returnsAtOnce(c.at, false), "llvm.experimental.deoptimize must be followed by a ret of its result")
	case ssa.GCResult:
		c.gcResult(args[0])
	case ssa.GCRelocate:
		c.gcRelocate(args)
	case ssa.StackMap, ssa.Patchpoint:
		c.patchpoint(name, args)
	case ssa.GCRoot:
		c.gcRoot(args[1])
	case "gcread", "gcwrite":
		c.require(c.symbol.GC != "", "llvm.gcread and llvm.gcwrite need a function with a gc attribute")
	case ssa.PtrMask:
		c.require(c.types.Scalar(c.f.Type(args[1])) == ssa.I64, "llvm.ptrmask needs a mask of i64")
	}
	if c.f.Op(c.at) == ssa.OpInvoke && callee.Asm == nil && name != "donothing" && name != ssa.Patchpoint {
		c.fail("llvm.%s cannot be invoked", name)
	}
	for i, immediates := 0, c.immediates[callee.ID]; immediates != 0; i, immediates = i+1, immediates>>1 {
		if immediates&1 != 0 && c.f.Op(args[i]) != ssa.OpConst {
			c.fail("argument %d of llvm.%s must be a constant", i+1, name)
		}
	}
}
