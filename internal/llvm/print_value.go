package llvm

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/spell"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// operand prints a value after its type.
func (p *printer) operand(v ssa.Value) { p.argument(v, nil) }

func (p *printer) operands(values ...ssa.Value) {
	for i, v := range values {
		p.comma(i)
		p.operand(v)
	}
}

func (p *printer) argument(v ssa.Value, attrs ssa.Attrs) {
	p.typ(p.f.Type(v))
	p.attrs(attrs)
	p.write(" ")
	p.value(v)
}

func (p *printer) value(v ssa.Value) {
	for p.f.Op(v) == ssa.OpForward { // Not Resolve, which writes to the function.
		v = ssa.Value(p.f.Inst(v).Aux)
	}
	in := p.f.Inst(v)
	if in.Block != 0 || in.Op == ssa.OpParam {
		p.write("%", p.valueNames[v])
		return
	}
	switch in.Op {
	case ssa.OpConst:
		p.scalar(in.Type, in.Aux)
	case ssa.OpSymbol:
		p.symbol(p.m.Symbols[in.Aux])
	case ssa.OpZero:
		p.write(choose(in.Type == ssa.Token, "none", "zeroinitializer"))
	case ssa.OpWideConst:
		p.wideInteger(p.f.Args(v))
	case ssa.OpBytes:
		p.out = spell.Quoted(append(p.out, 'c'), p.m.Strings[in.Aux])
	case ssa.OpMetadata:
		p.write(p.m.Strings[in.Aux])
	case ssa.OpAggregate:
		p.aggregate(in.Type, p.f.Args(v))
	case ssa.OpBlockAddress:
		p.blockAddress(ssa.SymbolID(in.Aux>>32), ssa.Block(in.Aux))
	case ssa.OpRoutine:
		p.write("@", abi.Routine(in.Aux).String())
	case ssa.OpStackObject:
		p.writef("stackobject(%d)", in.Aux)
	default:
		p.write(in.Op.String())
		if in.Op.IsPure() {
			p.constantExpression(v)
		}
	}
}

func (p *printer) aggregate(t ssa.Type, members []ssa.Value) {
	differs := func(member ssa.Value) bool { return member != members[0] }
	if t.Kind() == ssa.KindVector && len(members) > 1 && !slices.ContainsFunc(members, differs) {
		p.write("splat (")
		p.operand(members[0])
		p.write(")")
		return
	}
	opener, closer := brackets(&p.m.Types, t)
	space := choose(t.Kind() == ssa.KindStruct, " ", "")
	p.write(opener, space)
	p.operands(members...)
	p.write(space, closer)
}

func (p *printer) constantExpression(v ssa.Value) {
	in := p.f.Inst(v)
	p.flags(in)
	p.write(" (")
	if in.Op.IsBinary() {
		p.operands(p.f.Args(v)...)
	} else {
		p.pureOperands(v)
	}
	p.write(")")
}

func (p *printer) scalar(t ssa.Type, bits int64) {
	switch {
	case t == ssa.I1:
		p.write(choose(bits != 0, "true", "false"))
	case t == ssa.F32:
		p.float(widenFloat(uint32(bits)))
	case t == ssa.F64:
		p.float(uint64(bits))
	case t.IsPacked():
		p.writef("words(%#x)", uint64(bits))
	case !t.IsPointer():
		p.out = strconv.AppendInt(p.out, bits, 10)
	case bits == 0:
		p.write("null")
	default:
		p.writef("inttoptr (i64 %d to ", bits)
		p.typ(t)
		p.write(")")
	}
}

// float prints a double in decimal if six places say it exactly, and otherwise as its bits.
func (p *printer) float(bits uint64) {
	x := math.Float64frombits(bits)
	decimal := strconv.FormatFloat(x, 'e', 6, 64)
	if back, _ := strconv.ParseFloat(decimal, 64); back == x && strings.Contains(decimal, ".") {
		p.write(decimal)
	} else {
		p.writef("0x%016X", bits)
	}
}

func (p *printer) wideInteger(words []ssa.Value) {
	n := big.NewInt(p.f.Inst(words[len(words)-1]).Aux)
	for _, word := range slices.Backward(words[:len(words)-1]) {
		n.Add(n.Lsh(n, 64), new(big.Int).SetUint64(uint64(p.f.Inst(word).Aux)))
	}
	p.out = n.Append(p.out, 10)
}

func (p *printer) blockAddress(function ssa.SymbolID, b ssa.Block) {
	label, ok := p.targets[function][b]
	if !ok { // A function printed alone, perhaps in the core form, which names the block only.
		function, label = p.f.Symbol, nameAt(p.blockNames, int(b))
	}
	if label == "" { // The block was unreachable and is gone. Its address is still not null.
		p.scalar(ssa.Ptr, 1)
		return
	}
	p.write("blockaddress(")
	p.symbol(p.m.Symbols[function])
	p.write(", %", label, ")")
}
