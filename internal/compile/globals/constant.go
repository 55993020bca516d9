package globals

// This file folds the constant expressions of initialisers and aliases. Addresses are not known yet, so
// each folds to a number, plus at most one address, minus at most one: what a relocation can express.

import (
	"github.com/stillpoint/stillpoint/internal/compile/gep"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// An Address is that of a function or variable, never an alias, or of a block within a function.
type Address struct {
	Symbol ssa.SymbolID
	Block  ssa.Block // Zero for the symbol itself. The function's code says where the block is.
}

// BlockAddress returns what an OpBlockAddress of the source form names.
func BlockAddress(in *ssa.Inst) Address {
	return Address{ssa.SymbolID(in.Aux >> 32), ssa.Block(uint32(in.Aux))}
}

// ConstantWord returns the i'th 64 bits of an OpConst or OpWideConst, sign-extended without end.
func ConstantWord(f *ssa.Function, v ssa.Value, i int) int64 {
	words := f.Args(v)
	if f.Op(v) == ssa.OpConst {
		words = []ssa.Value{v}
	}
	if i >= len(words) {
		return f.Inst(words[len(words)-1]).Aux >> 63
	}
	return f.Inst(words[i]).Aux
}

// Aliasee returns the function or variable that s stands for, and the offset into it.
// For a symbol that is no alias that is s itself.
func Aliasee(m *ssa.Module, s *ssa.Symbol) (target *ssa.Symbol, offset int64, err error) {
	defer reportAt(m, s, &err)
	target, offset = Resolve(m, s)
	return target, offset, nil
}

// Resolve is Aliasee for a caller that recovers refusals itself.
func Resolve(m *ssa.Module, s *ssa.Symbol) (target *ssa.Symbol, offset int64) {
	e := evaluator{module: m, isAlias: true}
	return e.aliasee(s, 0)
}

// An evaluator folds one constant expression.
type evaluator struct {
	module  *ssa.Module
	terms   int64
	isAlias bool
}

func (e *evaluator) aliasee(s *ssa.Symbol, depth int) (*ssa.Symbol, int64) {
	if s.Kind != ssa.AliasSymbol {
		return s, 0
	}
	sum := e.evaluate(s.Init, depth+1)
	if !sum.hasTarget || sum.Relative || sum.Target.Block != 0 {
		refusal.Raise("the alias @%s must name a symbol, or an offset into one", s.Name)
	}
	target := e.module.Symbols[sum.Target.Symbol]
	if target.ThreadLocal != s.ThreadLocal {
		refusal.Raise("the alias @%s must be thread_local if @%s is, and only then", s.Name, target.Name)
	}
	return target, sum.Addend
}

// A linkSum is a constant that only the linker can finish: a number, plus an address, minus another.
type linkSum struct {
	Relocation
	hasTarget bool
}

func addressSum(address Address, offset int64) linkSum {
	return linkSum{Relocation{Target: address, Addend: offset}, true}
}

func (s linkSum) isNumber() bool { return !s.hasTarget && !s.Relative }

func (s linkSum) negated() linkSum {
	return linkSum{Relocation{Target: s.Minus, Minus: s.Target, Relative: s.hasTarget, Addend: -s.Addend}, s.Relative}
}

func (s linkSum) plus(other linkSum) linkSum {
	if s.hasTarget && other.hasTarget || s.Relative && other.Relative {
		refusal.Raise("an initialiser cannot hold the sum of two addresses")
	}
	if other.hasTarget {
		s.Target, s.hasTarget = other.Target, true
	}
	if other.Relative {
		s.Minus, s.Relative = other.Minus, true
	}
	s.Addend += other.Addend
	if s.hasTarget && s.Relative && s.Target == s.Minus {
		return numberSum(s.Addend)
	}
	return s
}

func numberSum(x int64) linkSum { return linkSum{Relocation: Relocation{Addend: x}} }

// evaluate folds a scalar expression of the module's constants.
func (e *evaluator) evaluate(v ssa.Value, depth int) linkSum {
	refusal.CheckNesting(depth)
	e.terms++
	if e.terms > maxExpressionTerms {
		refusal.Raise("a constant expression may have at most %d terms, with those of its aliases", maxExpressionTerms)
	}
	m := e.module
	f := &m.Constants
	in := f.Inst(v)
	if in.Type.IsComposite() || in.Type.Bits() > 64 {
		refusal.Raise("%s of vectors or wide integers is not supported in an initialiser", in.Op)
	}
	arg := func(i int) linkSum { return e.evaluate(f.Arg(v, i), depth+1) }
	switch in.Op {
	case ssa.OpConst:
		return numberSum(in.Aux)
	case ssa.OpZero, ssa.OpUndef, ssa.OpPoison:
		return linkSum{}
	case ssa.OpSymbol:
		target, offset := e.aliasee(m.Symbols[in.Aux], depth)
		if target.ThreadLocal && !e.isAlias {
			refusal.Raise("an initialiser cannot hold the address of the thread_local @%s", target.Name)
		}
		return addressSum(Address{Symbol: target.ID}, offset)
	case ssa.OpBlockAddress:
		return addressSum(BlockAddress(in), 0)
	case ssa.OpTrunc, ssa.OpPtrToInt, ssa.OpBitcast, ssa.OpAddrSpaceCast:
		sum := arg(0)
		sum.Addend = in.Type.SignExtend(sum.Addend)
		return sum
	case ssa.OpIntToPtr:
		if sum, from := arg(0), f.Type(f.Arg(v, 0)); sum.isNumber() || from == ssa.I64 {
			sum.Addend = int64(from.ZeroExtend(sum.Addend))
			return sum
		}
	case ssa.OpAdd:
		return arg(0).plus(arg(1))
	case ssa.OpSub:
		return arg(0).plus(arg(1).negated())
	case ssa.OpXor:
		if x, y := arg(0), arg(1); x.isNumber() && y.isNumber() {
			return numberSum(x.Addend ^ y.Addend)
		}
	case ssa.OpGEP:
		sum, walk := arg(0), gep.Begin(&m.Types, in)
		for i := 1; i < len(f.Args(v)); i++ {
			index := arg(i)
			if !index.isNumber() {
				refusal.Raise("an address cannot be an index in an initialiser")
			}
			sum.Addend += walk.Constant(index.Addend)
		}
		return sum
	}
	refusal.Raise("this use of %s is not supported in an initialiser", in.Op)
	return linkSum{}
}
