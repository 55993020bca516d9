package x86

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/arch/x86/x86asm"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

// A sample is one instruction as we encode it, and as GNU as spells it.
type sample struct {
	code []byte
	text string
}

type sampler struct {
	asm     Assembler
	samples []sample
}

func (s *sampler) add(emit func(a *Assembler), format string, args ...any) {
	s.asm.Reset(0)
	emit(&s.asm)
	s.samples = append(s.samples, sample{s.asm.Finish(), fmt.Sprintf(format, args...)})
}

var (
	registers   = Registers()
	generalRegs = []Reg{RAX, RCX, RSP, RBP, RDI, R8, R12, R13}
	vectorRegs  = []Reg{XMM0, XMM0 + 7, XMM0 + 8, XMM15}
	memories    = []RM{
		Mem(RAX, 0), Mem(RSP, 0), Mem(RBP, 0), Mem(R12, 8), Mem(R13, 0), Mem(RDI, -128), Mem(R9, 128), Mem(NoReg, 64),
		Indexed(RBP, R12, 3, 0), Indexed(R15, RAX, 0, 1<<20), Indexed(NoReg, R9, 2, -4), Indexed(RSP, RBP, 1, 127),
	}
)

func spell(r Reg, size Size) string {
	name := registers[r].Name
	switch {
	case IsVector(r) || size == 8:
		return name
	case r >= R8:
		return name + map[Size]string{1: "b", 2: "w", 4: "d"}[size]
	case size == 1:
		return strings.TrimSuffix(name[1:], "x") + "l"
	}
	return map[Size]string{2: "", 4: "e"}[size] + name[1:]
}

func spellRM(rm RM, size Size) string {
	if rm.kind == direct {
		return spell(rm.base, size)
	}
	address := fmt.Sprint(rm.disp)
	if rm.base != NoReg {
		address += "+" + spell(rm.base, 8)
	}
	if rm.index != NoReg {
		address += fmt.Sprintf("+%s*%d", spell(rm.index, 8), 1<<rm.scale)
	}
	return fmt.Sprintf("%s ptr [%s]", map[Size]string{1: "byte", 2: "word", 4: "dword", 8: "qword", 16: "xmmword"}[size], address)
}

func operands(regs []Reg) []RM {
	all := slices.Clone(memories)
	for _, r := range regs {
		all = append(all, R(r))
	}
	return all
}

// A shape names an op for GNU as at one size, and gives the classes and widths of its operands.
type shape struct {
	op         Op
	name       string
	size       Size
	regs, rms  []Reg
	rmSize     Size
	forms      string // l: reg, r/m. s: r/m, reg. i: r/m, imm. t: reg, r/m, imm. u: r/m. c: r/m, CL. b, v and w: VEX.
	memoryOnly bool
}

func shapes() (all []shape) {
	integer := func(op Op, name, forms string, sizes ...Size) {
		for _, size := range sizes {
			all = append(all, shape{op, name, size, generalRegs, generalRegs, size, forms, op == LEA || op == XCHG})
		}
	}
	for op, name := range map[Op]string{MOV: "mov", ADD: "add", OR: "or", AND: "and", SUB: "sub", XOR: "xor", CMP: "cmp", ADC: "adc", SBB: "sbb"} {
		integer(op, name, "lsi", 1, 2, 4, 8)
	}
	for op, name := range map[Op]string{XCHG: "xchg", XADD: "xadd", CMPXCHG: "cmpxchg"} {
		integer(op, name, "s", 1, 2, 4, 8)
	}
	for op, name := range map[Op]string{ROL: "rol", SHL: "shl", SHR: "shr", SAR: "sar"} {
		integer(op, name, "ic", 4, 8)
	}
	for op, name := range map[Op]string{NOT: "not", NEG: "neg", MULWIDE: "mul", IMULWIDE: "imul", DIV: "div", IDIV: "idiv"} {
		integer(op, name, "u", 4, 8)
	}
	for op, name := range map[Op]string{LEA: "lea", BSF: "bsf", BSR: "bsr", POPCNT: "popcnt", LZCNT: "lzcnt", TZCNT: "tzcnt"} {
		integer(op, name, "l", 4, 8)
	}
	for op, name := range map[Op]string{SHLX: "shlx", SHRX: "shrx", SARX: "sarx"} {
		integer(op, name, "w", 4, 8)
	}
	integer(INC, "inc", "u", 1, 2, 4, 8)
	integer(DEC, "dec", "u", 1, 2, 4, 8)
	integer(TEST, "test", "si", 1, 2, 4, 8)
	integer(IMUL, "imul", "lt", 4, 8)
	integer(BLSR, "blsr", "b", 4, 8)
	integer(BLSI, "blsi", "b", 4, 8)
	integer(ANDN, "andn", "v", 4, 8)
	integer(CALL, "call", "u", 8)
	integer(JMP, "jmp", "u", 8)
	for op, name := range map[Op]string{PREFETCHNTA: "prefetchnta", PREFETCHT0: "prefetcht0", PREFETCHT1: "prefetcht1", PREFETCHT2: "prefetcht2"} {
		all = append(all, shape{op, name, 4, generalRegs, generalRegs, 1, "u", true})
	}

	add := func(op Op, name string, size Size, regs, rms []Reg, rmSize Size, forms string) {
		all = append(all, shape{op, name, size, regs, rms, rmSize, forms, false})
	}
	g, v := generalRegs, vectorRegs
	add(MOVSXD, "movsxd", 8, g, g, 4, "l")
	for op, name := range map[Op]string{MOVAPS: "movaps", ANDPS: "andps", ANDNPS: "andnps", ORPS: "orps", XORPS: "xorps"} {
		add(op, name, 8, v, v, 16, "l")
	}
	for i, size := range []Size{4, 8} {
		precision := []string{"ss", "sd"}[i]
		add(MOVZXB, "movzx", size, g, g, 1, "l")
		add(MOVZXW, "movzx", size, g, g, 2, "l")
		add(MOVSXB, "movsx", size, g, g, 1, "l")
		add(MOVSXW, "movsx", size, g, g, 2, "l")
		for op, name := range map[Op]string{ADDS: "add", SUBS: "sub", MULS: "mul", DIVS: "div", MINS: "min", MAXS: "max"} {
			add(op, name+precision, size, v, v, size, "l")
			add(op, "v"+name+precision, size, v, v, size, "v")
		}
		add(MOVS, "mov"+precision, size, v, v, size, "ls")
		add(MOVD, []string{"movd", "movq"}[i], size, v, g, size, "ls")
		add(SQRTS, "sqrt"+precision, size, v, v, size, "l")
		add(CMPS, "cmp"+precision, size, v, v, size, "t")
		add(CVTS, []string{"cvtss2sd", "cvtsd2ss"}[i], size, v, v, size, "l")
		add(UCOMISS+Op(i), "ucomi"+precision, size, v, v, size, "l")
		add(ROUNDSS+Op(i), "round"+precision, size, v, v, size, "t")
		add(FMADD231S, "vfmadd231"+precision, size, v, v, size, "v")
		for _, integer := range []Size{4, 8} {
			add(CVTSI2SS+Op(i), "cvtsi2"+precision, integer, v, g, integer, "l")
			add(CVTTSS2SI+Op(i), "cvtt"+precision+"2si", integer, g, v, size, "l")
		}
	}
	return all
}

func (s *sampler) addShape(sh shape) {
	immediates := []int32{3, 100}
	if sh.size > 1 && encodings[sh.op].traits&byteImm == 0 {
		immediates = append(immediates, -128, 128, -3000)
	}
	for i, rm := range operands(sh.rms) {
		if rm.kind == direct && sh.memoryOnly || rm.kind != direct && sh.op == MOVD && sh.size == 8 {
			continue
		}
		for j, reg := range sh.regs {
			op, size, imm, other := sh.op, sh.size, immediates[(i+j)%len(immediates)], sh.regs[(i+j)%len(sh.regs)]
			r, m, o := spell(reg, size), spellRM(rm, sh.rmSize), spell(other, size)
			for _, form := range sh.forms {
				switch {
				case form == 'l':
					s.add(func(a *Assembler) { a.RegRM(op, size, reg, rm) }, "%s %s, %s", sh.name, r, m)
				case form == 's' && op == TEST:
					s.add(func(a *Assembler) { a.RegRM(op, size, reg, rm) }, "%s %s, %s", sh.name, m, r)
				case form == 's':
					s.add(func(a *Assembler) { a.RMReg(op, size, rm, reg) }, "%s %s, %s", sh.name, m, r)
				case form == 'i':
					s.add(func(a *Assembler) { a.RMImm(op, size, rm, imm) }, "%s %s, %d", sh.name, m, imm)
				case form == 't':
					s.add(func(a *Assembler) { a.RegRMImm(op, size, reg, rm, imm) }, "%s %s, %s, %d", sh.name, r, m, imm)
				case form == 'u':
					s.add(func(a *Assembler) { a.Unary(op, size, rm) }, "%s %s", sh.name, m)
				case form == 'c':
					s.add(func(a *Assembler) { a.Unary(op, size, rm) }, "%s %s, cl", sh.name, m)
				case form == 'b':
					s.add(func(a *Assembler) { a.VexUnary(op, size, reg, rm) }, "%s %s, %s", sh.name, r, m)
				case form == 'v':
					s.add(func(a *Assembler) { a.Vex(op, size, reg, other, rm) }, "%s %s, %s, %s", sh.name, r, o, m)
				case form == 'w':
					s.add(func(a *Assembler) { a.Vex(op, size, reg, other, rm) }, "%s %s, %s, %s", sh.name, r, m, o)
				}
			}
		}
	}
}

func (s *sampler) addOwnMethods() {
	conds := strings.Fields("o no b ae e ne be a s ns p np l ge le g")
	for _, reg := range generalRegs {
		s.add(func(a *Assembler) { a.Push(reg) }, "push %s", spell(reg, 8))
		s.add(func(a *Assembler) { a.Pop(reg) }, "pop %s", spell(reg, 8))
		s.add(func(a *Assembler) { a.MoveImm(reg, 1<<31) }, "mov %s, %d", spell(reg, 4), int64(1)<<31)
		s.add(func(a *Assembler) { a.MoveImm(reg, -2) }, "mov %s, -2", spell(reg, 8))
		s.add(func(a *Assembler) { a.MoveImm(reg, 1<<40) }, "movabs %s, %d", spell(reg, 8), int64(1)<<40)
		for cond, name := range conds {
			size := Size(4 + cond%2*4)
			s.add(func(a *Assembler) { a.SetIf(Cond(cond), reg) }, "set%s %s", name, spell(reg, 1))
			s.add(func(a *Assembler) { a.MoveIf(Cond(cond), size, reg, R(R9)) }, "cmov%s %s, %s", name, spell(reg, size), spell(R9, size))
			s.add(func(a *Assembler) { a.ByteSwap(size, reg) }, "bswap %s", spell(reg, size))
		}
	}
	s.add(func(a *Assembler) { a.SignExtendAX(4) }, "cdq")
	s.add(func(a *Assembler) { a.SignExtendAX(8) }, "cqo")
	for name, code := range map[string]string{"ret": RET, "int3": INT3, "ud2": UD2, "mfence": MFENCE} {
		s.add(func(a *Assembler) { a.Raw(code) }, "%s", name)
	}
}

func decode(t *testing.T, code []byte) (text string, length int) {
	t.Helper()
	inst, err := x86asm.Decode(code, 64)
	if err != nil {
		t.Fatalf("% x: %v", code[:min(len(code), 15)], err)
	}
	return x86asm.IntelSyntax(inst, 0, nil), inst.Len
}

func TestEveryFormDecodesAsGNUAsDoes(t *testing.T) {
	var s sampler
	covered := map[Op]bool{}
	for _, sh := range shapes() {
		s.addShape(sh)
		covered[sh.op] = true
	}
	if len(covered) != int(numOps) {
		t.Fatalf("only %d of %d ops are sampled", len(covered), numOps)
	}
	s.addOwnMethods()

	var source strings.Builder
	source.WriteString(".intel_syntax noprefix\n")
	for _, sample := range s.samples {
		source.WriteString(sample.text + "\n")
	}
	testenv.NeedsNative(t)
	object := filepath.Join(t.TempDir(), "samples.o")
	testenv.Run(t, source.String(), "as", "-o", object)
	testenv.Run(t, "", "objcopy", "-O", "binary", "-j", ".text", object)
	theirs, err := os.ReadFile(object)
	if err != nil {
		t.Fatal(err)
	}
	for _, sample := range s.samples {
		got, ours := decode(t, sample.code)
		want, length := decode(t, theirs)
		if got != want || ours != len(sample.code) {
			t.Errorf("%s: ours is % x, %s; GNU's is % x, %s", sample.text, sample.code, got, theirs[:length], want)
		}
		theirs = theirs[length:]
	}
}

func TestNopsFillExactly(t *testing.T) {
	for n := range 40 {
		code := AppendNops(nil, n)
		if len(code) != n {
			t.Fatalf("%d bytes of NOPs take %d", n, len(code))
		}
		for len(code) > 0 {
			text, length := decode(t, code)
			code = code[length:]
			if !strings.Contains(text, "nop") {
				t.Fatalf("%d bytes of NOPs hold %s", n, text)
			}
		}
	}
}
