package llvm

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// operand reads a type and a value of it, and pushes the value.
func (p *parser) operand() ssa.Type {
	t := p.valueType()
	p.push(p.value(t))
	return t
}

// operands reads n operands with commas between, and returns the type of the first.
func (p *parser) operands(n int) ssa.Type {
	t := p.operand()
	for range n - 1 {
		p.expect(',')
		p.operand()
	}
	return t
}

func (p *parser) push(v ssa.Value) { p.values = append(p.values, v) }

// pop makes a constant of the values above mark.
func (p *parser) pop(in ssa.Inst, mark int) ssa.Value {
	v := p.f.New(in, p.values[mark:]...)
	p.values = p.values[:mark]
	return v
}

func (p *parser) value(t ssa.Type) ssa.Value {
	if t == ssa.Metadata {
		return p.metadataOperand()
	}
	switch p.kind {
	case tokenLocal:
		if p.depth > 0 || p.f == &p.m.Constants {
			p.failf("a constant cannot use the local value %%%s", p.text)
		}
		return p.useLocal(t)
	case tokenNumber:
		return p.number(t)
	case tokenGlobal:
		p.require(t.IsPointer(), t)
		return p.f.Leaf(ssa.OpSymbol, t, int64(p.useSymbol(t.AddressSpace()).ID))
	case tokenWord:
		return p.keywordConstant(t)
	case '[', '<', '{':
		return p.aggregate(t)
	}
	p.unexpected("a value")
	return 0
}

// require fails unless the constant at the current token suits the type t.
func (p *parser) require(suits bool, t ssa.Type) {
	if !suits {
		p.unexpected("a value of type " + p.show(t))
	}
}

func (p *parser) keywordConstant(t ssa.Type) ssa.Value {
	var v ssa.Value
	switch p.text {
	case "null":
		p.require(t.IsPointer(), t)
		v = p.f.Const(t, 0)
	case "true":
		p.require(t == ssa.I1, t)
		v = p.f.Const(t, 1)
	case "false":
		p.require(t == ssa.I1, t)
		v = p.f.Const(t, 0)
	case "undef":
		v = p.f.Leaf(ssa.OpUndef, t, 0)
	case "poison":
		v = p.f.Leaf(ssa.OpPoison, t, 0)
	case "none":
		p.require(t == ssa.Token, t)
		v = p.zero(t)
	case "zeroinitializer":
		v = p.zero(t)
	case "c":
		return p.byteString(t)
	case "splat":
		return p.splat(t)
	case "blockaddress":
		return p.blockAddress(t)
	case "dso_local_equivalent", "no_cfi":
		p.next()
		if p.kind != tokenGlobal {
			p.unexpected(tokenGlobal.String())
		}
		return p.value(t)
	case "asm":
		p.failf("inline assembly can only be called")
	default:
		if isHexInteger(p.text) {
			return p.number(t)
		}
		return p.constantExpression(t)
	}
	p.next()
	return v
}

// startsValue reports whether a word begins a constant, and so is no attribute.
func startsValue(word string) bool {
	switch word {
	case "noundef", "nonnull", "align":
		return false
	case "null", "true", "false", "undef", "poison", "none", "zeroinitializer", "c", "splat", "blockaddress",
		"dso_local_equivalent", "no_cfi", "asm":
		return true
	}
	return opNamed(word) != ssa.OpInvalid || isHexInteger(word)
}

func isHexInteger(word string) bool {
	return strings.HasPrefix(word, "u0x") || strings.HasPrefix(word, "s0x")
}

func (p *parser) zero(t ssa.Type) ssa.Value {
	switch {
	case t.IsComposite() || t == ssa.Token:
		return p.f.Leaf(ssa.OpZero, t, 0)
	case t.Bits() > 64:
		return p.integer(t, new(big.Int))
	}
	return p.f.Const(t, 0)
}

func (p *parser) number(t ssa.Type) ssa.Value {
	var v ssa.Value
	digits, negative := strings.CutPrefix(p.text, "-")
	switch n, small := smallDecimal(digits); {
	case t.IsFloat():
		v = p.float(t)
	case small && t.IsInt() && t.Bits() <= 64:
		if negative {
			n = -n
		}
		v = p.f.Const(t, n)
	default:
		p.require(t.IsInt() && len(digits) <= MaxIntBits, t)
		v = p.integer(t, p.bigInteger(t))
	}
	p.next()
	return v
}

func (p *parser) bigInteger(t ssa.Type) *big.Int {
	digits, base := p.text, 10
	if isHexInteger(digits) {
		digits, base = digits[3:], 16
	}
	n, ok := new(big.Int).SetString(digits, base)
	p.require(ok, t)
	if p.text[0] == 's' && n.Sign() > 0 { // The highest bit that is set is the sign.
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(n.BitLen())))
	}
	return n
}

// integer returns n, cut to the width of t.
func (p *parser) integer(t ssa.Type, n *big.Int) ssa.Value {
	mark, low, word := len(p.values), new(big.Int).SetUint64(math.MaxUint64), new(big.Int)
	if t.Bits() <= 64 {
		return p.f.Const(t, int64(word.And(n, low).Uint64()))
	}
	for left := t.Bits(); left > 0; left -= 64 {
		p.push(p.f.Const(ssa.I64, ssa.Int(left).SignExtend(int64(word.And(n, low).Uint64()))))
		n.Rsh(n, 64)
	}
	return p.pop(ssa.Inst{Op: ssa.OpWideConst, Type: t}, mark)
}

func (p *parser) float(t ssa.Type) ssa.Value {
	var bits uint64
	if digits, isHex := strings.CutPrefix(p.text, "0x"); isHex {
		var err error
		bits, err = strconv.ParseUint(digits, 16, 64)
		p.require(err == nil, t)
	} else {
		x, err := strconv.ParseFloat(p.text, 64)
		p.require((err == nil || math.IsInf(x, 0)) && strings.Contains(p.text, "."), t)
		bits = math.Float64bits(x)
	}
	if t == ssa.F64 {
		return p.f.Const(t, int64(bits))
	}
	narrow := narrowFloat(bits)
	if widenFloat(narrow) != bits {
		p.failf("%s is not exactly a float", p.text)
	}
	return p.f.Const(t, int64(narrow))
}

// narrowFloat and widenFloat convert between a float's bits and the double's that spell it.
// They move the payload of a NaN by hand, because the processor would make it quiet.
func narrowFloat(bits uint64) uint32 {
	if x := math.Float64frombits(bits); !math.IsNaN(x) {
		return math.Float32bits(float32(x))
	}
	return uint32(bits>>63)<<31 | 0xFF<<23 | uint32(bits>>29)&(1<<23-1)
}

func widenFloat(bits uint32) uint64 {
	if x := float64(math.Float32frombits(bits)); !math.IsNaN(x) {
		return math.Float64bits(x)
	}
	return uint64(bits>>31)<<63 | 0x7FF<<52 | uint64(bits&(1<<23-1))<<29
}

func (p *parser) byteString(t ssa.Type) ssa.Value {
	pos := p.pos()
	p.next()
	text := p.expect(tokenString)
	p.checkType(pos, p.m.Types.Array(int64(len(text)), ssa.I8), t)
	return p.stringConstant(ssa.OpBytes, t, text)
}

func (p *parser) stringConstant(op ssa.Op, t ssa.Type, text string) ssa.Value {
	p.m.Strings = append(p.m.Strings, text)
	return p.f.New(ssa.Inst{Op: op, Type: t, Aux: int64(len(p.m.Strings) - 1)})
}

func (p *parser) checkType(pos ssa.Pos, got, want ssa.Type) {
	if got != want {
		p.failAt(pos, "expected a value of type %s, found one of type %s", p.show(want), p.show(got))
	}
}

// member reads one member of a composite constant.
func (p *parser) member(want ssa.Type) {
	p.enter()
	pos := p.pos()
	p.checkType(pos, p.operand(), want)
	p.leave()
}

func (p *parser) splat(t ssa.Type) ssa.Value {
	p.require(t.Kind() == ssa.KindVector, t)
	const bytesPerLane = 4
	p.expand(p.pos(), bytesPerLane*int(p.m.Types.Shape(t).Len))
	p.next()
	p.expect('(')
	mark := len(p.values)
	p.member(p.m.Types.Scalar(t))
	p.expect(')')
	for range p.m.Types.Shape(t).Len - 1 {
		p.push(p.values[mark])
	}
	return p.pop(ssa.Inst{Op: ssa.OpAggregate, Type: t}, mark)
}

func (p *parser) aggregate(t ssa.Type) ssa.Value {
	p.require(t.IsComposite(), t)
	pos, mark, count := p.pos(), len(p.values), p.m.Types.NumMembers(t)
	opener, closer := brackets(&p.m.Types, t)
	for _, c := range opener {
		p.require(p.accept(tokenKind(c)), t)
	}
	var i int64
	for ; i <= count && p.more(i == 0, tokenKind(closer[0])); i++ {
		if i < count {
			member, _ := p.m.Types.Member(t, i)
			p.member(member)
		}
	}
	if i != count {
		p.failAt(pos, "a constant of type %s needs %d members", p.show(t), count)
	}
	if len(closer) > 1 {
		p.expect('>')
	}
	return p.pop(ssa.Inst{Op: ssa.OpAggregate, Type: t}, mark)
}

func (p *parser) constantExpression(t ssa.Type) ssa.Value {
	in, mark := ssa.Inst{Op: opNamed(p.text), Pos: p.pos()}, len(p.values)
	if !in.Op.IsPure() {
		p.unexpected("a value")
	}
	p.enter()
	p.next()
	p.modifiers(&in)
	if p.acceptWord("inrange") {
		p.skipGroup()
	}
	p.expect('(')
	if in.Op.IsBinary() || in.Op == ssa.OpICmp || in.Op == ssa.OpFCmp {
		in.Type = p.resultOfPair(in.Op, p.operands(2))
	} else {
		p.pureOperands(&in)
	}
	p.expect(')')
	p.leave()
	p.checkType(in.Pos, in.Type, t)
	in.Pos = 0 // Only what stands in a block has a position.
	return p.pop(in, mark)
}

// A blockAddress is a constant that waits for the end of the function that it points into.
type blockAddress struct {
	user  *ssa.Symbol // Whose body holds the value; nil for the module's constants.
	value ssa.Value
	label localName
	pos   ssa.Pos
}

func (p *parser) blockAddress(t ssa.Type) ssa.Value {
	p.require(t == ssa.Ptr, t)
	p.next()
	p.expect('(')
	function := p.useSymbol(0)
	p.expect(',')
	address := blockAddress{label: p.localName(), pos: p.pos()}
	p.expect(tokenLocal)
	p.expect(')')
	address.value = p.f.New(ssa.Inst{Op: ssa.OpBlockAddress, Type: t, Aux: int64(function.ID) << 32})
	if p.f != &p.m.Constants {
		address.user = p.m.Symbols[p.f.Symbol]
	}
	if function.Body != nil {
		p.settle(p.f, address, p.labelsOf(function.Body)[address.label.text])
	} else {
		put(&p.blockAddresses, function.ID, append(p.blockAddresses[function.ID], address))
	}
	return address.value
}

// labelsOf returns the named blocks of a function that has been read.
func (p *parser) labelsOf(f *ssa.Function) map[string]ssa.Block {
	if p.labels[f.Symbol] == nil {
		put(&p.labels, f.Symbol, map[string]ssa.Block{})
		for b, name := range f.BlockNames {
			p.labels[f.Symbol][name] = ssa.Block(b)
		}
	}
	return p.labels[f.Symbol]
}

func (p *parser) settle(user *ssa.Function, address blockAddress, b ssa.Block) {
	if b == 0 {
		p.failAt(address.pos, "the function has no block %%%s", address.label.text)
	}
	user.Insts[address.value].Aux |= int64(b)
}
