package legalize

// This file divides a call's values into words, as LLVM does for System V. The machine's convention gives each its location.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/compile/legalize/split"
	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

// A Signature lists the words in which a function takes its arguments and gives its results.
// The words that are not in the context are, in order, the core form's parameters and results.
type Signature struct {
	Params, Results []Word
	Convention      *target.Convention
	// SplitsVector says that some vector takes several words, where C would use one register or memory.
	SplitsVector bool
}

// A Word is one core value that crosses a call.
type Word struct {
	Type ssa.Type // An integer narrower than 32 bits that is zeroext or signext has become an i32.
	target.Location
	Param int // The source parameter that it is a part of, or Padding. Zero for a result.
}

// Padding is the Param of a stack word that only aligns the next.
const Padding = -1

// SignatureOf returns the signature of the function s, without any variadic arguments.
func SignatureOf(m *ssa.Module, s *ssa.Symbol, features abi.Features) (signature Signature, err error) {
	defer func() {
		if recovered := recover(); recovered != nil {
			err = refusal.At(m, s, recovered)
		}
	}()
	c := convention{types: &m.Types, layouts: new(split.Layouts), features: features}
	c.layouts.Use(c.types)
	c.assignFunction(m, s)
	return c.Signature, nil
}

// A convention assigns the words of one call or function to their places.
type convention struct {
	Signature
	types    *ssa.Types
	layouts  *split.Layouts
	features abi.Features

	args target.Assigner

	passings      []passing // For each source parameter.
	resultPassing passing
	sret          int    // The source parameter that is handed back as the result, or -1.
	stackAlign    uint16 // The greatest alignment of a stack argument, if more than the stack's own.
	splitsWide    bool   // Whether a 128-bit integer may have passed over a free register.
}

func (c *convention) assignFunction(m *ssa.Module, s *ssa.Symbol) {
	shape, attrs := m.Types.Shape(s.Type), m.Attrs.List(s.Attrs)
	c.begin(s.Conv)
	checkVariadic(s.Conv, shape)
	for i, t := range shape.Fields {
		c.addParam(t, readPassing(passing{}, attrs.Param(i)))
	}
	c.setResult(shape.Elem, readPassing(passing{}, attrs.Result))
}

// checkConv refuses the conventions that the machine lacks, and the one that only the runtime's routines have.
func checkConv(conv ssa.Conv) {
	if abi.ConventionOf(conv) == nil || conv == ssa.ConvPreserveAll {
		refusal.Raise("calling convention %d is not supported", conv)
	}
}

func checkVariadic(conv ssa.Conv, shape *ssa.Shape) {
	if shape.Variadic && abi.HasOwnRegisters(conv) {
		refusal.Raise("a %s function cannot be variadic", abi.ConventionOf(conv).Name)
	}
}

func (c *convention) begin(conv ssa.Conv) {
	checkConv(conv)
	rules := abi.ConventionOf(conv)
	*c = convention{
		Signature: Signature{Params: c.Params[:0], Results: c.Results[:0], Convention: rules}, types: c.types, layouts: c.layouts, features: c.features,
		args: abi.Machine.Assign(&rules.Args), passings: c.passings[:0], sret: -1,
	}
}

func (c *convention) addParam(t ssa.Type, p passing) {
	param := len(c.passings)
	c.passings = append(c.passings, p)
	if p.sret && t == ssa.Ptr {
		c.sret = param
	}
	switch {
	case p.byval != ssa.Void:
		c.addByval(param, p)
	case t.IsPlain():
		c.addWord(param, extendedType(t, p))
	default:
		for _, leaf := range c.layouts.Of(t).Leaves {
			c.addLeaf(param, leaf)
		}
	}
	if c.args.Bytes(target.InContext) > 8*abi.NumOverflowWords {
		refusal.Raise("a tailcc call may pass at most %d words beyond the registers", abi.NumOverflowWords)
	}
	if c.Convention == abi.ConventionOf(ssa.ConvGHC) && c.args.Bytes(target.OnStack) > 0 {
		regs := &c.Convention.Args.Regs
		refusal.Raise("ghccc passes at most %d integers and %d floats, and nothing byval", len(regs[target.General]), len(regs[target.Vector]))
	}
	checkArgumentBytes(int64(c.args.Bytes(target.OnStack)))
}

func checkArgumentBytes(bytes int64) {
	if bytes > maxArgumentBytes {
		refusal.Raise("a call may pass at most %d bytes on the stack", maxArgumentBytes)
	}
}

func (c *convention) addLeaf(param int, leaf split.Leaf) {
	part, count := c.wordsOf(leaf)
	if leaf.Type.IsInt() && count == 2 && c.args.Left(target.General) < count {
		// A 128-bit integer is never half in a register.
		c.alignStack(16)
		c.splitsWide = true
		c.addInMemory(param, part)
		c.addInMemory(param, part)
		return
	}
	for range count {
		if part.IsPacked() && c.args.Left(target.Vector) == 0 {
			c.alignStack(int64(part.Bytes()))
		}
		c.addWord(param, part)
	}
}

func (c *convention) addWord(param int, t ssa.Type) {
	c.Params = append(c.Params, Word{t, c.args.Next(abi.ClassOf(t), int32(t.Bytes())), param})
}

func (c *convention) addInMemory(param int, t ssa.Type) {
	c.Params = append(c.Params, Word{t, c.args.NextInMemory(int32(t.Bytes())), param})
}

func (c *convention) usesStack() bool { return c.Convention.Args.Rest == target.OnStack }

func (c *convention) addByval(param int, p passing) {
	types := c.types
	size := types.Size(p.byval)
	checkArgumentBytes(max(size+p.align, byvalAlign(types, p)+8))
	c.alignStack(byvalAlign(types, p))
	if size == 0 && c.usesStack() { // LLVM gives it a word all the same.
		c.addInMemory(Padding, ssa.I64)
	}
	first := len(c.Params)
	for range (size + 7) / 8 {
		c.addInMemory(param, ssa.I64)
	}
	finder := refFinder{types: types, limit: maxStackRefs}
	finder.array(p.byval, 1, 0, 0)
	for _, offset := range finder.refs {
		if offset%8 != 0 {
			refusal.Raise("a reference in a byval argument must be 8-aligned")
		}
		c.Params[first+int(offset/8)].Type = ssa.Ref
	}
}

func byvalAlign(types *ssa.Types, p passing) int64 {
	if p.align == 0 {
		return max(types.Align(p.byval), 8)
	}
	return max(p.align, 8)
}

func (c *convention) alignStack(align int64) {
	if c.usesStack() && align > stackAlign {
		c.stackAlign = max(c.stackAlign, uint16(align))
	}
	for c.usesStack() && int64(c.args.Bytes(target.OnStack))%align != 0 {
		c.addInMemory(Padding, ssa.I64)
	}
}

// setResult follows the last addParam.
func (c *convention) setResult(t ssa.Type, p passing) {
	c.resultPassing = p
	results := abi.Machine.Assign(&c.Convention.Results)
	add := func(t ssa.Type) {
		c.Results = append(c.Results, Word{t, results.Next(abi.ClassOf(t), int32(t.Bytes())), 0})
	}
	if t != ssa.Void {
		c.sret = -1
	}
	switch {
	case c.sret >= 0:
		add(ssa.Ptr)
	case t.IsPlain():
		add(extendedType(t, p))
	case t != ssa.Void:
		for _, leaf := range c.layouts.Of(t).Leaves {
			part, count := c.wordsOf(leaf)
			for range count {
				add(part)
			}
		}
	}
}

func extendedType(t ssa.Type, p passing) ssa.Type {
	if p.extension != 0 && t.IsInt() && t.Bits() < 32 {
		return ssa.I32
	}
	return t
}

func (c *convention) wordsOf(leaf split.Leaf) (ssa.Type, int) {
	part, count := wordsOfLeaf(c.types, c.features, leaf)
	c.SplitsVector = c.SplitsVector || leaf.Type.Kind() == ssa.KindVector && count > 1
	return part, count
}

// ForeignVectors says why other compilers' code cannot be given a signature that splits a vector.
const ForeignVectors = "must have 64 bits, or fill one of the processor's vector registers"

// wordsOfLeaf returns the type and number of the words that carry a scalar or a vector.
func wordsOfLeaf(types *ssa.Types, features abi.Features, leaf split.Leaf) (ssa.Type, int) {
	if part := packedWordOf(types, features, leaf.Type); part != ssa.Void {
		return part, leaf.NumParts / part.Lanes()
	}
	if travelsAsDouble(types, leaf.Type) {
		return ssa.F64, 1
	}
	part, _ := split.PartsOfScalar(types.Scalar(leaf.Type))
	return part, leaf.NumParts
}

// travelsAsDouble reports whether t is a vector that fills the low half of one SSE register,
// which is how C compilers pass a struct of two floats.
func travelsAsDouble(types *ssa.Types, t ssa.Type) bool {
	if t.Kind() != ssa.KindVector {
		return false
	}
	shape := types.Shape(t)
	return shape.Len > 1 && shape.Len*int64(shape.Elem.Bits()) == 64
}

// packedWordOf returns the type in which a vector fills whole registers, or Void if it does not. One that is too wide takes several.
func packedWordOf(types *ssa.Types, features abi.Features, t ssa.Type) ssa.Type {
	const leastBits = 128
	if t.Kind() != ssa.KindVector {
		return ssa.Void
	}
	shape := types.Shape(t)
	if part := split.PartOf(int(shape.Len), shape.Elem, features); part != ssa.Void && part.Bits() >= leastBits {
		return part
	}
	return ssa.Void
}
