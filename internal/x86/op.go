package x86

// An Op is an instruction. The Assembler method that takes it picks one of its forms.
type Op uint8

// The instructions. Those named without SS or SD take their precision from the operand size.
const (
	MOV Op = iota
	ADD
	OR
	AND
	SUB
	XOR
	CMP
	ADC
	SBB
	TEST
	LEA
	XCHG
	XADD
	CMPXCHG
	IMUL
	MOVZXB
	MOVZXW
	MOVSXB
	MOVSXW
	MOVSXD
	ROL
	SHL
	SHR
	SAR
	NOT
	NEG
	INC
	DEC
	MULWIDE
	IMULWIDE
	DIV
	IDIV
	CALL
	JMP
	PREFETCHNTA // These four are in order of locality.
	PREFETCHT2
	PREFETCHT1
	PREFETCHT0
	BSF
	BSR
	POPCNT
	LZCNT
	TZCNT
	ANDN
	BLSR
	BLSI
	SHLX
	SHRX
	SARX

	MOVS
	MOVAPS
	MOVD
	ADDS
	SUBS
	MULS
	DIVS
	MINS
	MAXS
	SQRTS
	CMPS
	CVTS // To the other precision, from that of the operand size.
	UCOMISS
	UCOMISD
	ANDPS
	ANDNPS
	ORPS
	XORPS
	CVTSI2SS
	CVTSI2SD
	CVTTSS2SI
	CVTTSD2SI
	ROUNDSS
	ROUNDSD
	FMADD231S
	numOps
)

// An encoding gives an op's opcode in each form that it has; zero means it has no such form.
type encoding struct {
	prefix, escape byte
	regRM          byte // op reg, r/m
	rmReg          byte // op r/m, reg
	rmImm          byte // op r/m, imm and op reg, r/m, imm
	unary          byte // op r/m
	accumulator    byte // op RAX, imm
	digit          byte // The reg field of the forms that have no register.
	traits         traits
}

type traits uint16

const (
	byteForm     traits = 1 << iota // Clearing the opcode's low bit gives the 8-bit form.
	shortImm                        // Setting bit 1 of rmImm gives a form with a sign-extended 8-bit immediate.
	byteImm                         // The immediate is always one byte.
	byteSource                      // The r/m operand is always one byte.
	scalar                          // The size picks the prefix: F3 for 4, F2 for 8.
	sizeless                        // The size is not encoded.
	setsZF                          // It leaves ZF saying whether the result that it writes is zero.
	vectorMove                      // An SSE instruction that does not read its destination.
	vectorUpdate                    // One that does.
)

// SetsZF reports whether op makes a test of its result for zero needless.
func (op Op) SetsZF() bool { return encodings[op].traits&setsZF != 0 }

// The opcode maps, numbered as VEX does.
const (
	map0F = 1 + iota
	map0F38
	map0F3A
)

func arithmetic(n byte, more traits) encoding {
	return encoding{regRM: n<<3 | 3, rmReg: n<<3 | 1, rmImm: 0x81, accumulator: n<<3 | 5, digit: n, traits: byteForm | shortImm | more}
}

func shift(digit byte) encoding {
	return encoding{rmImm: 0xC1, unary: 0xD3, digit: digit, traits: byteForm | byteImm}
}

func prefetch(digit byte) encoding {
	return encoding{escape: map0F, unary: 0x18, digit: digit, traits: sizeless}
}

func groupF7(digit byte) encoding { return encoding{unary: 0xF7, digit: digit, traits: byteForm} }
func sse(code byte) encoding {
	return encoding{escape: map0F, regRM: code, traits: scalar | vectorUpdate}
}

var encodings = [numOps]encoding{
	MOV: {regRM: 0x8B, rmReg: 0x89, rmImm: 0xC7, traits: byteForm},
	ADD: arithmetic(0, setsZF), OR: arithmetic(1, setsZF), ADC: arithmetic(2, setsZF), SBB: arithmetic(3, setsZF),
	AND: arithmetic(4, setsZF), SUB: arithmetic(5, setsZF), XOR: arithmetic(6, setsZF), CMP: arithmetic(7, 0),
	TEST:    {regRM: 0x85, rmImm: 0xF7, accumulator: 0xA9, traits: byteForm},
	LEA:     {regRM: 0x8D},
	XCHG:    {rmReg: 0x87, traits: byteForm},
	XADD:    {escape: map0F, rmReg: 0xC1, traits: byteForm},
	CMPXCHG: {escape: map0F, rmReg: 0xB1, traits: byteForm},
	IMUL:    {escape: map0F, regRM: 0xAF},
	MOVZXB:  {escape: map0F, regRM: 0xB6, traits: byteSource},
	MOVZXW:  {escape: map0F, regRM: 0xB7},
	MOVSXB:  {escape: map0F, regRM: 0xBE, traits: byteSource},
	MOVSXW:  {escape: map0F, regRM: 0xBF},
	MOVSXD:  {regRM: 0x63},
	ROL:     shift(0), SHL: shift(4), SHR: shift(5), SAR: shift(7),
	NOT: groupF7(2), NEG: groupF7(3), MULWIDE: groupF7(4), IMULWIDE: groupF7(5), DIV: groupF7(6), IDIV: groupF7(7),
	INC:  {unary: 0xFF, digit: 0, traits: byteForm | setsZF},
	DEC:  {unary: 0xFF, digit: 1, traits: byteForm | setsZF},
	CALL: {unary: 0xFF, digit: 2, traits: sizeless},
	JMP:  {unary: 0xFF, digit: 4, traits: sizeless},

	PREFETCHNTA: prefetch(0), PREFETCHT0: prefetch(1), PREFETCHT1: prefetch(2), PREFETCHT2: prefetch(3),

	BSF:    {escape: map0F, regRM: 0xBC},
	BSR:    {escape: map0F, regRM: 0xBD},
	POPCNT: {prefix: 0xF3, escape: map0F, regRM: 0xB8},
	LZCNT:  {prefix: 0xF3, escape: map0F, regRM: 0xBD},
	TZCNT:  {prefix: 0xF3, escape: map0F, regRM: 0xBC},
	ANDN:   {escape: map0F38, regRM: 0xF2},
	BLSR:   {escape: map0F38, regRM: 0xF3, digit: 1},
	BLSI:   {escape: map0F38, regRM: 0xF3, digit: 3},
	SHLX:   {prefix: 0x66, escape: map0F38, regRM: 0xF7},
	SHRX:   {prefix: 0xF2, escape: map0F38, regRM: 0xF7},
	SARX:   {prefix: 0xF3, escape: map0F38, regRM: 0xF7},

	MOVS:   {escape: map0F, regRM: 0x10, rmReg: 0x11, traits: scalar | vectorMove},
	MOVAPS: {escape: map0F, regRM: 0x28, traits: sizeless | vectorMove},
	MOVD:   {prefix: 0x66, escape: map0F, regRM: 0x6E, rmReg: 0x7E, traits: vectorMove},
	ADDS:   sse(0x58), SUBS: sse(0x5C), MULS: sse(0x59), DIVS: sse(0x5E), MINS: sse(0x5D), MAXS: sse(0x5F),
	SQRTS: sse(0x51), CVTS: sse(0x5A),
	CMPS:      {escape: map0F, rmImm: 0xC2, traits: scalar | byteImm | vectorUpdate},
	UCOMISS:   {escape: map0F, regRM: 0x2E, traits: sizeless | vectorMove},
	UCOMISD:   {prefix: 0x66, escape: map0F, regRM: 0x2E, traits: sizeless | vectorMove},
	ANDPS:     {escape: map0F, regRM: 0x54, traits: sizeless | vectorUpdate},
	ANDNPS:    {escape: map0F, regRM: 0x55, traits: sizeless | vectorUpdate},
	ORPS:      {escape: map0F, regRM: 0x56, traits: sizeless | vectorUpdate},
	XORPS:     {escape: map0F, regRM: 0x57, traits: sizeless | vectorUpdate},
	CVTSI2SS:  {prefix: 0xF3, escape: map0F, regRM: 0x2A, traits: vectorUpdate},
	CVTSI2SD:  {prefix: 0xF2, escape: map0F, regRM: 0x2A, traits: vectorUpdate},
	CVTTSS2SI: {prefix: 0xF3, escape: map0F, regRM: 0x2C, traits: vectorMove},
	CVTTSD2SI: {prefix: 0xF2, escape: map0F, regRM: 0x2C, traits: vectorMove},
	ROUNDSS:   {prefix: 0x66, escape: map0F3A, rmImm: 0x0A, traits: sizeless | byteImm | vectorUpdate},
	ROUNDSD:   {prefix: 0x66, escape: map0F3A, rmImm: 0x0B, traits: sizeless | byteImm | vectorUpdate},
	FMADD231S: {prefix: 0x66, escape: map0F38, regRM: 0xB9},
}

// The encodings of instructions that have a method of their own.
var (
	multiplyImm = encoding{rmImm: 0x69, traits: shortImm}
	conditional = encoding{escape: map0F}
	setByte     = encoding{escape: map0F, traits: byteSource}
)
