package x86

// A Packed is an instruction on whole vector registers: its opcode, with all else that its encodings need.
// It is emitted in the oldest one that will do: SSE, VEX or EVEX.
type Packed uint16

// A Level is an instruction set for vectors. Each has all that the one before has.
type Level uint8

// The levels. What SSE3 to AVX added counts as AVX2.
const (
	SSE2 Level = iota
	AVX2
	AVX512
)

// The fields of a Packed, above its opcode. Prefixes and maps have VEX's numbers.
const (
	prefixShift, mapShift, levelShift = 8, 10, 12

	p66, pF3, pF2   Packed = 1 << prefixShift, 2 << prefixShift, 3 << prefixShift
	m0F, m38, m3A   Packed = map0F << mapShift, map0F38 << mapShift, map0F3A << mapShift
	avx2, avx512    Packed = Packed(AVX2) << levelShift, Packed(AVX512) << levelShift
	evexW, alwaysW  Packed = 1 << 14, 3 << 14
	old, newer, top Packed = p66 | m0F, p66 | m38 | avx2, p66 | m38 | avx512
)

// Level returns the first instruction set that has op.
func (op Packed) Level() Level { return Level(op >> levelShift & 3) }

// Double returns the form for doubles of an instruction on floats whose name ends in PS.
func (op Packed) Double() Packed { return op | p66 | evexW }

// The instructions, without the V that VEX adds to their names.
//
//nolint:revive // A row holds the forms of one instruction.
const (
	PADDB, PADDW, PADDD, PADDQ = old | 0xFC, old | 0xFD, old | 0xFE, old | evexW | 0xD4
	PSUBB, PSUBW, PSUBD, PSUBQ = old | 0xF8, old | 0xF9, old | 0xFA, old | evexW | 0xFB
	PMULLW, PMULLD, PMULLQ     = old | 0xD5, newer | 0x40, top | evexW | 0x40
	PMULHW, PMULHUW            = old | 0xE5, old | 0xE4
	PMULDQ, PMULUDQ            = newer | evexW | 0x28, old | evexW | 0xF4
	PAND, PANDN, POR, PXOR     = old | 0xDB, old | 0xDF, old | 0xEB, old | 0xEF

	PADDSB, PADDSW, PADDUSB, PADDUSW = old | 0xEC, old | 0xED, old | 0xDC, old | 0xDD
	PSUBSB, PSUBSW, PSUBUSB, PSUBUSW = old | 0xE8, old | 0xE9, old | 0xD8, old | 0xD9
	PMINSB, PMINSW, PMINSD, PMINSQ   = newer | 0x38, old | 0xEA, newer | 0x39, top | evexW | 0x39
	PMAXSB, PMAXSW, PMAXSD, PMAXSQ   = newer | 0x3C, old | 0xEE, newer | 0x3D, top | evexW | 0x3D
	PMINUB, PMINUW, PMINUD, PMINUQ   = old | 0xDA, newer | 0x3A, newer | 0x3B, top | evexW | 0x3B
	PMAXUB, PMAXUW, PMAXUD, PMAXUQ   = old | 0xDE, newer | 0x3E, newer | 0x3F, top | evexW | 0x3F
	PABSB, PABSW, PABSD, PABSQ       = newer | 0x1C, newer | 0x1D, newer | 0x1E, top | evexW | 0x1F
	POPCNTD, POPCNTQ                 = top | 0x55, top | evexW | 0x55

	// Shifts by the low word of a register, by each lane of one, and by a constant, whose kind is an opcode digit.
	PSLLW, PSLLD, PSLLQ    = old | 0xF1, old | 0xF2, old | evexW | 0xF3
	PSRLW, PSRLD, PSRLQ    = old | 0xD1, old | 0xD2, old | evexW | 0xD3
	PSRAW, PSRAD, PSRAQ    = old | 0xE1, old | 0xE2, old | avx512 | evexW | 0xE2
	PSLLVW, PSLLVD, PSLLVQ = top | evexW | 0x12, newer | 0x47, newer | alwaysW | 0x47
	PSRLVW, PSRLVD, PSRLVQ = top | evexW | 0x10, newer | 0x45, newer | alwaysW | 0x45
	PSRAVW, PSRAVD, PSRAVQ = top | evexW | 0x11, newer | 0x46, top | evexW | 0x46
	SHIFTW, SHIFTD, SHIFTQ = old | 0x71, old | 0x72, old | evexW | 0x73
	SHIFTSIGNQ             = old | avx512 | evexW | 0x72

	// Comparisons give a vector, but under EVEX a mask register.
	PCMPEQB, PCMPEQW, PCMPEQD, PCMPEQQ = old | 0x74, old | 0x75, old | 0x76, newer | 0x29
	PCMPGTB, PCMPGTW, PCMPGTD, PCMPGTQ = old | 0x64, old | 0x65, old | 0x66, newer | 0x37
	PCMPB, PCMPUB, PCMPD, PCMPUD       = p66 | m3A | avx512 | 0x3F, p66 | m3A | avx512 | 0x3E, p66 | m3A | avx512 | 0x1F, p66 | m3A | avx512 | 0x1E
	PCMPW, PCMPUW, PCMPQ, PCMPUQ       = PCMPB | evexW, PCMPUB | evexW, PCMPD | evexW, PCMPUD | evexW
	CMPPS, CMPPSTOMASK                 = m0F | 0xC2, m0F | avx512 | 0xC2

	PMOVM2B, PMOVM2D, PMOVB2M, PMOVD2M     = pF3 | m38 | avx512 | 0x28, pF3 | m38 | avx512 | 0x38, pF3 | m38 | avx512 | 0x29, pF3 | m38 | avx512 | 0x39
	PMOVM2W, PMOVM2Q, PMOVW2M, PMOVQ2M     = PMOVM2B | evexW, PMOVM2D | evexW, PMOVB2M | evexW, PMOVD2M | evexW
	PBLENDMB, PBLENDMW, PBLENDMD, PBLENDMQ = top | 0x66, top | evexW | 0x66, top | 0x64, top | evexW | 0x64
	PBLENDVB, PBLENDD, PTERNLOG            = p66 | m3A | avx2 | 0x4C, p66 | m3A | avx2 | 0x02, p66 | m3A | avx512 | 0x25
	PMOVMSKB, MOVMSKPS, KMOVQ              = old | 0xD7, m0F | 0x50, pF2 | m0F | avx2 | alwaysW | 0x93

	ADDPS, SUBPS, MULPS, DIVPS = m0F | 0x58, m0F | 0x5C, m0F | 0x59, m0F | 0x5E
	MINPS, MAXPS, SQRTPS       = m0F | 0x5D, m0F | 0x5F, m0F | 0x51
	ROUNDPS, ROUNDPD           = p66 | m3A | avx2 | 0x08, p66 | m3A | avx2 | evexW | 0x09
	FMADD231PS, FMADD231PD     = newer | 0xB8, newer | alwaysW | 0xB8

	PMOVSXBW, PMOVSXBD, PMOVSXBQ, PMOVSXWD, PMOVSXWQ, PMOVSXDQ = newer | 0x20, newer | 0x21, newer | 0x22, newer | 0x23, newer | 0x24, newer | 0x25
	PMOVZXBW, PMOVZXBD, PMOVZXBQ, PMOVZXWD, PMOVZXWQ, PMOVZXDQ = newer | 0x30, newer | 0x31, newer | 0x32, newer | 0x33, newer | 0x34, newer | 0x35
	// The narrowing moves have their destination as r/m.
	PMOVWB, PMOVDB, PMOVQB = pF3 | m38 | avx512 | 0x30, pF3 | m38 | avx512 | 0x31, pF3 | m38 | avx512 | 0x32
	PMOVDW, PMOVQW, PMOVQD = pF3 | m38 | avx512 | 0x33, pF3 | m38 | avx512 | 0x34, pF3 | m38 | avx512 | 0x35

	CVTDQ2PS, CVTDQ2PD, CVTQQ2PS, CVTQQ2PD     = m0F | 0x5B, pF3 | m0F | 0xE6, CVTDQ2PS | avx512 | evexW, CVTDQ2PD | avx512 | evexW
	CVTTPS2DQ, CVTTPD2DQ, CVTTPS2QQ, CVTTPD2QQ = pF3 | m0F | 0x5B, old | evexW | 0xE6, old | avx512 | 0x7A, old | avx512 | evexW | 0x7A
	CVTPS2PD, CVTPD2PS                         = m0F | 0x5A, old | evexW | 0x5A

	PUNPCKLBW, PUNPCKLWD, PUNPCKLDQ, PUNPCKLQDQ = old | 0x60, old | 0x61, old | 0x62, old | evexW | 0x6C
	PUNPCKHBW, PUNPCKHWD, PUNPCKHDQ, PUNPCKHQDQ = old | 0x68, old | 0x69, old | 0x6A, old | evexW | 0x6D
	PSHUFD, PSHUFLW, PSHUFB, SHUFPS, PACKSSWB   = old | 0x70, pF2 | m0F | 0x70, newer, m0F | 0xC6, old | 0x63
	PERMB, PERMD, PERMQ, PERMT2B, PERMT2D       = top | 0x8D, newer | 0x36, p66 | m3A | avx2 | alwaysW, top | 0x7D, top | 0x7E
	BROADCASTB, BROADCASTW                      = newer | 0x78, newer | 0x79
	BROADCASTD, BROADCASTQ                      = newer | 0x58, newer | evexW | 0x59
	INSERT128, INSERT256                        = p66 | m3A | avx2 | 0x38, p66 | m3A | avx512 | evexW | 0x3A
	EXTRACT128, EXTRACT256                      = p66 | m3A | avx2 | 0x39, p66 | m3A | avx512 | evexW | 0x3B // To r/m.

	COPY, LOAD, STORE = m0F | 0x28, m0F | 0x10, m0F | 0x11 // MOVAPS and MOVUPS.
	// Loads by lanes, for use with a mask. Stored gives their stores.
	MOVDQU8, MOVDQU16  = pF2 | m0F | avx512 | 0x6F, pF2 | m0F | avx512 | evexW | 0x6F
	MOVDQU32, MOVDQU64 = pF3 | m0F | avx512 | 0x6F, pF3 | m0F | avx512 | evexW | 0x6F
)

// Stored returns the store that matches one of the MOVDQU loads.
func (op Packed) Stored() Packed { return op | 0x10 }

// The opcode digits of the shifts by a constant. Those of bytes are SHIFTQ's, and act on each 128 bits.
const (
	ShiftRight Reg = iota + 2
	ShiftBytesRight
	ShiftSigned
	_
	ShiftLeft
	ShiftBytesLeft
)

// K1 is the one mask register in use.
const K1 Reg = 1

// A Masking says what K1 does to an instruction's result.
type Masking uint8

// The maskings, as EVEX's last byte has them.
const (
	Unmasked Masking = 0
	Merging  Masking = Masking(K1)
	Zeroing  Masking = 0x80 | Merging
)

// NoImm stands for the immediate of a packed instruction that has none.
const NoImm = -1

// VZEROUPPER spares SSE code the cost of the wider registers' upper parts.
const VZEROUPPER = "\xC5\xF8\x77"

// Packed emits "op reg, second, rm, imm" on vectors of that size. Second may be NoReg. Without
// [Assembler.UseVEX] it is not encoded, so it must be the destination, and memory must be aligned unless it is only moved.
func (a *Assembler) Packed(op Packed, size Size, reg, second Reg, rm RM, imm int32, masking Masking) {
	prefix, escape := byte(op>>prefixShift&3), byte(op>>mapShift&3)
	immBytes := uint8(0)
	if imm != NoImm {
		immBytes = 1
	}
	switch {
	case size == 64 || op.Level() == AVX512:
		a.raw = append(a.raw, 0x62, ^extensions(reg, rm)<<5|0x10|escape, byte(op&evexW>>7)|^byte(second)&15<<3|4|prefix,
			byte(size)>>5<<5|8|byte(masking), byte(op))
		a.modRM(reg, rm, immBytes, longDisp)
	case a.UseVEX:
		a.vex(escape, byte(op>>15)<<7|byte(size)>>5<<2|prefix, byte(op), reg, second, rm, immBytes)
	default:
		e := encoding{prefix: prefixes[prefix], escape: escape, traits: sizeless}
		a.encode(&e, byte(op), size, reg, rm, immBytes)
	}
	if imm != NoImm {
		a.raw = append(a.raw, byte(imm))
	}
}

// prefixes are indexed by their numbers in VEX.
var prefixes = [...]byte{0, 0x66, 0xF3, 0xF2}
