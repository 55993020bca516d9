package isel

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
)

// A shuffle is selected byte by byte, whatever its lanes. The patterns that one plain instruction makes are tried
// first. Each instruction set then has a way to make any other:
//
//	AVX-512   one permutation, by a table
//	AVX2      a permutation within the halves of each source, and of each with its halves exchanged, joined by OR
//	SSE2      for each distance that some byte travels, a shift and a mask, joined by OR
type shuffle struct {
	*selector
	d       vreg
	sources [numSources]vreg
	size    x86.Size // Of the registers.
	picks   []pick   // For each byte of the result.
}

// A pick says where a byte comes from.
type pick struct {
	source source
	at     int8
}

type source uint8

const (
	fromX source = iota
	fromY
	zeros
	numSources
	anySource = numSources
)

func (s *selector) selectShuffle(v ssa.Value) {
	f, args := s.f, s.f.Args(v)
	from, width := f.Type(args[0]), f.Type(v).Lane().Bytes()
	var picks [len(vectorBytes{})]pick
	h := shuffle{selector: s, d: vreg(v), size: registerSize(f.Type(v)), picks: picks[:f.Type(v).Bytes()]}
	for i := range h.picks {
		h.picks[i].source = anySource
		if lane := int(f.Inst(args[2+i/width]).Aux); lane != ssa.AnyLane {
			h.picks[i] = pick{source(lane / from.Lanes()), int8(lane%from.Lanes()*width + i%width)}
			if x := args[h.picks[i].source]; s.isZero(x) {
				h.picks[i].source = zeros
			} else if x == args[0] {
				h.picks[i].source = fromX
			}
		}
	}
	wanted := h.size
	for which := range zeros {
		h.takeSource(which, args[which], wanted)
	}
	if !h.selectPlain() {
		[...]func(){x86.SSE2: h.shiftAndMask, x86.AVX2: h.permuteHalves, x86.AVX512: h.permute}[s.level()]()
	}
}

// takeSource demands a source if it is used: only one block of it, if that is enough.
func (h *shuffle) takeSource(which source, x ssa.Value, wanted x86.Size) {
	lowest, highest := int8(len(vectorBytes{})-1), int8(-1)
	for _, p := range h.picks {
		if p.source == which {
			lowest, highest = min(lowest, p.at), max(highest, p.at)
		}
	}
	if highest < 0 {
		return
	}
	size := registerSize(h.f.Type(x))
	for wanted < size && x86.Size(lowest)/wanted != x86.Size(highest)/wanted {
		wanted *= 2
	}
	h.sources[which], h.size = h.block(h.reg(x), size, wanted, int(lowest)/int(wanted)), max(h.size, wanted)
	for i := range h.picks {
		if h.picks[i].source == which {
			h.picks[i].at &= int8(wanted - 1)
		}
	}
}

// from returns the register of a source.
func (h *shuffle) from(which source) vreg {
	if h.sources[which] == 0 { // It is zeros, or may as well be.
		h.sources[which] = h.orTemp(0, h.size)
		h.emit(machineInst{form: formPackedZero, size: h.size}, rmOperand{}, def(h.sources[which]))
	}
	return h.sources[which]
}

// is reports whether an instruction that makes these picks would do.
func (h *shuffle) is(made func(i int) (source, int)) bool {
	for i, p := range h.picks {
		if which, at := made(i); p.source != anySource && (p.source != which || which != zeros && int(p.at) != at) {
			return false
		}
	}
	return true
}

// dwordOrder returns the immediate by which PSHUFD or SHUFPS would pick the 32-bit lanes that are wanted.
func (h *shuffle) dwordOrder() (imm int32) {
	for i, p := range h.picks {
		if p.source < zeros {
			imm |= int32(p.at) / 4 % 4 << (i / 4 % 4 * 2)
		}
	}
	return imm
}

func (h *shuffle) selectPlain() bool {
	for a := range numSources {
		if h.is(func(i int) (source, int) { return a, i }) {
			h.copyVector(h.d, h.from(a), h.size)
			return true
		}
	}
	for a := range numSources {
		for b := range numSources {
			if h.selectJoin(a, b) || h.selectDwords(a, b) {
				return true
			}
		}
	}
	for a := range zeros {
		for distance := 1; distance < 16; distance++ {
			shifted := func(i int) (source, int) { return pickIf(i%16+distance < 16, a, zeros), i + distance }
			if h.is(shifted) {
				h.packedShift(h.d, packedImm(x86.SHIFTQ, h.size, int32(distance)), x86.ShiftBytesRight, h.from(a))
				return true
			}
		}
	}
	return false
}

func pickIf(condition bool, yes, no source) source {
	if condition {
		return yes
	}
	return no
}

// selectJoin matches the instructions that take from two sources in turn.
func (h *shuffle) selectJoin(a, b source) bool {
	if half := len(h.picks) / 2; half >= 16 && h.is(func(i int) (source, int) { return pickIf(i < half, a, b), i % half }) {
		h.concatenate(h.d, h.from(a), h.from(b), half)
		return true
	}
	for width := 1; width <= 8; width *= 2 {
		for side, forms := range [...]*abi.ByWidth{&lowUnpacks, &highUnpacks} {
			if h.is(func(i int) (source, int) {
				return pickIf(i/width%2 == 0, a, b), i&^15 + 8*side + i%16/(2*width)*width + i%width
			}) {
				h.packedBinary(h.d, packed(forms.For(ssa.Int(8*width)), h.size), h.from(a), onlyReg(h.from(b)))
				return true
			}
		}
	}
	return false
}

// selectDwords matches the instructions that pick 32-bit lanes alike within each 128 bits: two from a, then two from b.
func (h *shuffle) selectDwords(a, b source) bool {
	order := h.dwordOrder()
	if !h.is(func(i int) (source, int) { return pickIf(i%16 < 8, a, b), i&^15 + int(order>>(i/4%4*2)&3)*4 + i%4 }) {
		return false
	}
	if a == b {
		h.packedUnary(h.d, packedImm(x86.PSHUFD, h.size, order), onlyReg(h.from(a)))
	} else {
		h.packedBinary(h.d, packedImm(x86.SHUFPS, h.size, order), h.from(a), onlyReg(h.from(b)))
	}
	return true
}

// uses reports whether any byte comes from a source.
func (h *shuffle) uses(which source) bool {
	for _, p := range h.picks {
		if p.source == which {
			return true
		}
	}
	return false
}

// movesDwords reports whether whole 32-bit lanes move.
func (h *shuffle) movesDwords() bool {
	for i, p := range h.picks {
		if lead := h.picks[i&^3]; p.source != lead.source || p.source < zeros && (lead.at%4 != 0 || int(p.at-lead.at) != i%4) {
			return false
		}
	}
	return true
}

// table returns the indices of a permutation of lanes of that many bytes. Those of any source but the main one follow its own.
func (h *shuffle) table(width int, main source) vectorConstant {
	c := vectorConstant{size: h.size}
	for i := 0; i < len(h.picks); i += width {
		if p := h.picks[i]; p.source != anySource {
			c.bytes[i] = byte(int(p.at) % int(h.size) / width)
			if p.source != main {
				c.bytes[i] += byte(int(h.size) / width)
			}
		}
	}
	return c
}

func (h *shuffle) permute() {
	main := pickIf(h.uses(fromX), fromX, fromY)
	other := pickIf(h.uses(zeros), zeros, fromY)
	width, single, double := 1, x86.PERMB, x86.PERMT2B
	if h.movesDwords() && h.size > 16 {
		width, single, double = 4, x86.PERMD, x86.PERMT2D
	}
	table := h.loadLiteral(0, h.table(width, main))
	if other == main || !h.uses(other) {
		h.packedBinary(h.d, packed(single, h.size), table, onlyReg(h.from(main)))
	} else {
		h.packedTernary(h.d, packed(double, h.size), h.from(main), table, onlyReg(h.from(other)))
	}
}

func (h *shuffle) permuteHalves() {
	const exchangeHalves = 0x4E
	if h.size == 32 && h.movesDwords() && !h.uses(zeros) {
		h.permuteDwords()
		return
	}
	var total vreg
	for which := range zeros {
		for _, crosses := range [...]bool{false, true} {
			order, needed := repeated(-1, h.size), false // An index with its top bit set gives zero.
			for i, p := range h.picks {
				if p.source == which && (int(p.at)/16 != i/16) == crosses {
					order.bytes[i], needed = byte(p.at%16), true
				}
			}
			if !needed {
				continue
			}
			x := h.from(which)
			if crosses {
				x = h.packedUnary(0, packedImm(x86.PERMQ, h.size, exchangeHalves), onlyReg(x))
			}
			total = h.join(total, h.packedBinary(0, packed(x86.PSHUFB, h.size), x, h.vectorLiteral(order)))
		}
	}
	h.copyVector(h.d, total, h.size)
}

func (h *shuffle) permuteDwords() {
	var table vreg
	var permuted [zeros]vreg
	for which := range zeros {
		if h.uses(which) {
			if table == 0 {
				table = h.loadLiteral(0, h.table(4, which)) // The instruction ignores which source an index is into.
			}
			permuted[which] = h.packedBinary(0, packed(x86.PERMD, h.size), table, onlyReg(h.from(which)))
		}
	}
	if permuted[fromX] == 0 || permuted[fromY] == 0 {
		h.copyVector(h.d, permuted[fromX]|permuted[fromY], h.size)
		return
	}
	fromSecond := int32(0)
	for i, p := range h.picks {
		if p.source == fromY {
			fromSecond |= 1 << (i / 4)
		}
	}
	h.packedBinary(h.d, packedImm(x86.PBLENDD, h.size, fromSecond), permuted[fromX], onlyReg(permuted[fromY]))
}

func (h *shuffle) shiftAndMask() {
	var total vreg
	for which := range zeros {
		for distance := -15; distance < 16; distance++ {
			kept, needed := vectorConstant{size: 16}, false
			for i, p := range h.picks {
				if p.source == which && int(p.at)-i == distance {
					kept.bytes[i], needed = 0xFF, true
				}
			}
			if !needed {
				continue
			}
			x := h.from(which)
			if distance > 0 {
				x = h.packedShift(0, packedImm(x86.SHIFTQ, 16, int32(distance)), x86.ShiftBytesRight, x)
			} else if distance < 0 {
				x = h.packedShift(0, packedImm(x86.SHIFTQ, 16, int32(-distance)), x86.ShiftBytesLeft, x)
			}
			total = h.join(total, h.packedBinary(0, packed(x86.PAND, 16), x, h.vectorLiteral(kept)))
		}
	}
	h.copyVector(h.d, total, 16)
}

// join adds a part to a result, which is zero before the first.
func (h *shuffle) join(total, part vreg) vreg {
	if total == 0 {
		return part
	}
	return h.packedBinary(0, packed(x86.POR, h.size), total, onlyReg(part))
}
