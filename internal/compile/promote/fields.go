package promote

import (
	"math/bits"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// This file cuts stack objects into variables. Accesses that overlap share one variable: an integer
// of up to eight bytes, if they differ in size or place. A reference shares only with other
// whole words, and their variable is a reference if the object's type says so. A vector shares only with numbers of its size.

const (
	maxIrregularBytes = 256 // The largest object that is cut up.
	// MaxBulkBytes is the longest copy or fill that becomes accesses.
	MaxBulkBytes = 128
)

// A cell is one byte of an irregular object.
type cell struct {
	typ       ssa.Type // Of the widest access that starts here.
	mixed     bool     // Another type starts here too.
	hasRef    bool
	narrow    bool // An access of less than a word starts here.
	ragged    bool // Accesses of different sizes start here, or one of a pointer.
	hasPacked bool
	variable  int32
}

// A piece is one access of a split copy or fill.
type piece struct {
	offset int64
	value  ssa.Value
}

// noteBulk reports whether a copy or fill could be split into accesses, and lists it if so.
func (p *Promoter) noteBulk(v ssa.Value, in *ssa.Inst, args []ssa.Value) bool {
	bytes, ok := p.f.IsConst(args[2])
	if !ok || uint64(bytes) > MaxBulkBytes || in.Flags&ssa.FlagVolatile != 0 {
		return false
	}
	if in.Op == ssa.OpCopyMemory && in.Ordering != ssa.NotAtomic && in.Align > 0 {
		return false // Cut at the object's fields, it could tear the elements on the other side.
	}
	if _, ok := p.f.IsConst(args[1]); !ok && in.Op == ssa.OpFillMemory {
		return false
	}
	onStack := false
	for _, pointer := range args[:2] {
		if at := p.places[pointer]; at.object != 0 {
			if !p.holds(at, bytes) {
				return false
			}
			p.objects[at.object].irregular, onStack = true, true
		}
	}
	if onStack {
		p.bulk = append(p.bulk, v)
	}
	return true
}

// mapCells records where accesses start in each irregular object.
func (p *Promoter) mapCells() {
	p.cells = p.cells[:0]
	for i, layout := range p.f.StackObjects {
		obj := &p.objects[i+1]
		obj.stays = obj.stays || obj.irregular && layout.Size > maxIrregularBytes
		if obj.irregular && !obj.stays {
			obj.cells = int32(len(p.cells))
			p.cells = scratch.Extended(p.cells, len(p.cells)+int(layout.Size))
		}
	}
	if len(p.cells) == 0 {
		return
	}
	for _, a := range p.accesses {
		if obj := &p.objects[a.place.object]; obj.irregular && !obj.stays {
			c := &p.cells[obj.cells+a.place.offset]
			c.mixed, c.hasRef = c.mixed || c.typ != ssa.Void && c.typ != a.typ, c.hasRef || a.typ == ssa.Ref
			c.ragged, c.hasPacked = c.ragged || c.typ != ssa.Void && c.typ.Bits() != a.typ.Bits(), c.hasPacked || a.typ.IsPacked()
			c.ragged = c.ragged || a.typ.IsPointer()
			c.narrow = c.narrow || a.typ.Bytes() < 8
			if a.typ.Bits() > c.typ.Bits() {
				c.typ = a.typ
			}
		}
	}
}

// splitBulk turns the copies and fills of promotable objects into loads and stores.
func (p *Promoter) splitBulk() {
	p.mapCells()
	for _, v := range p.bulk {
		to, from := p.places[p.f.Arg(v, 0)], p.places[p.f.Arg(v, 1)]
		if p.isCut(to) || p.isCut(from) {
			p.splitOne(v, to, from)
		}
	}
}

func (p *Promoter) isCut(at place) bool { return at.object != 0 && !p.objects[at.object].stays }

func (p *Promoter) splitOne(v ssa.Value, to, from place) {
	f := p.f
	target, source, bytes := f.Arg(v, 0), f.Arg(v, 1), f.Inst(f.Arg(v, 2)).Aux
	inHeap := f.Type(target) == ssa.Ref || f.Type(source) == ssa.Ref
	var types [MaxBulkBytes]ssa.Type
	for offset := int64(0); offset < bytes; offset += int64(types[offset].Bytes()) {
		t, known := p.pieceType(to, from, offset, bytes-offset)
		if !known && inHeap && t == ssa.I64 && !p.mayDisguise {
			return // The word may be a reference, which needs the copy's barrier.
		}
		types[offset] = t
	}
	c := edit.Before(f, v)
	p.pieces = p.pieces[:0]
	for offset := int64(0); offset < bytes; offset += int64(types[offset].Bytes()) {
		var value ssa.Value
		if f.Op(v) == ssa.OpFillMemory {
			value = f.Const(types[offset], int64(uint8(f.Inst(source).Aux))*0x0101010101010101)
		} else {
			value = c.Emit(ssa.Inst{Op: ssa.OpLoad, Type: types[offset]}, c.Offset(source, offset))
		}
		p.pieces = append(p.pieces, piece{offset, value})
	}
	for _, piece := range p.pieces { // After all the loads, since the two may overlap.
		c.Emit(ssa.Inst{Op: ssa.OpStore}, c.Offset(target, piece.offset), piece.value)
	}
	f.Remove(v)
}

// pieceType chooses how to move the bytes at an offset, and reports whether either object says what they are.
func (p *Promoter) pieceType(to, from place, offset, left int64) (ssa.Type, bool) {
	for _, at := range [...]place{to, from} {
		if at.object != 0 && left >= 8 && slices.Contains(p.f.StackObjects[at.object-1].Refs, at.offset+int32(offset)) {
			return ssa.Ref, true
		}
	}
	room := min(left, 8)
	for _, at := range [...]place{to, from} {
		if !p.isCut(at) {
			continue
		}
		start := int64(at.offset) + offset
		cells := p.cells[int64(p.objects[at.object].cells)+start:]
		if t := cells[0].typ; t != ssa.Void && t != ssa.I1 && !cells[0].hasRef && (int64(t.Bytes()) <= room || t.IsPacked() && int64(t.Bytes()) <= left) {
			return t, true
		}
		room = min(room, 8-start%8)
		for i := int64(1); i < room; i++ {
			if cells[i].typ != ssa.Void {
				room = i
			}
		}
	}
	return ssa.Int(8 << (bits.Len64(uint64(room)) - 1)), false
}

// findVariables gives each access its variable.
func (p *Promoter) findVariables() {
	p.variables = p.variables[:0]
	p.mapCells()
	for i, layout := range p.f.StackObjects {
		switch obj := &p.objects[i+1]; {
		case obj.stays:
		case obj.irregular:
			obj.stays = !p.cut(p.cells[obj.cells:][:layout.Size], layout.Refs)
		case obj.typ != ssa.Void:
			obj.variable, p.variables = int32(len(p.variables)), append(p.variables, variable{typ: obj.typ})
		}
	}
	for i := range p.accesses {
		switch a, obj := &p.accesses[i], &p.objects[p.accesses[i].place.object]; {
		case obj.stays:
			a.variable = -1
		case obj.irregular:
			a.variable = p.cells[obj.cells+a.place.offset].variable
		default:
			a.variable = obj.variable
		}
	}
}

// cut makes the variables of one irregular object, and reports whether every access fits in one.
func (p *Promoter) cut(cells []cell, refs []int32) bool {
	for start := 0; start < len(cells); {
		if cells[start].typ == ssa.Void {
			start++
			continue
		}
		t, mixed, hasRef, narrow, ragged, hasPacked := cells[start].typ, false, false, false, false, false
		end := start + 1
		for i := start; i < end; i++ {
			if c := &cells[i]; c.typ != ssa.Void {
				end, c.variable = max(end, i+c.typ.Bytes()), int32(len(p.variables))
				mixed, hasRef, narrow = mixed || c.mixed || i > start, hasRef || c.hasRef, narrow || c.narrow
				ragged, hasPacked = ragged || c.ragged || i > start, hasPacked || c.hasPacked
			}
		}
		_, typedRef := slices.BinarySearch(refs, int32(start))
		switch {
		case hasPacked && (ragged || hasRef || len(refs) > 0):
			return false
		case hasPacked:
		case end-start > 8, hasRef && mixed && (narrow || !typedRef && !p.mayDisguise):
			return false
		case typedRef && !narrow && (p.mayDisguise || !mixed && t == ssa.Ref):
			t = ssa.Ref
		case typedRef && !narrow:
			return false
		case mixed:
			t = ssa.Int(8 << bits.Len(uint(end-start-1)))
		}
		p.variables = append(p.variables, variable{typ: t, offset: int32(start)})
		start = end
	}
	return true
}

// extract reads a value of type t that lies some bytes into a variable.
func extract(c edit.Cursor, whole ssa.Value, bytes int32, t ssa.Type) ssa.Value {
	if t.IsPacked() || c.F.Type(whole).IsPacked() {
		return c.Cast(ssa.OpBitcast, whole, t)
	}
	v := c.Resize(c.BinaryConst(ssa.OpLShr, bitsOf(c, whole), 8*int64(bytes)), ssa.Int(t.Bits()))
	switch {
	case t.IsFloat():
		return c.Cast(ssa.OpBitcast, v, t)
	case t.IsPointer():
		return c.Cast(ssa.OpIntToPtr, v, t)
	}
	return v
}

func bitsOf(c edit.Cursor, v ssa.Value) ssa.Value {
	switch t := c.F.Type(v); {
	case t.IsFloat():
		return c.Cast(ssa.OpBitcast, v, ssa.Int(t.Bits()))
	case t.IsPointer():
		return c.Cast(ssa.OpPtrToInt, v, ssa.I64)
	}
	return v
}

// insert returns a variable with some of its bytes replaced by a value's.
func insert(c edit.Cursor, whole ssa.Value, bytes int32, v ssa.Value) ssa.Value {
	t, wide := c.F.Type(v), c.F.Type(whole)
	if t.IsPacked() || wide.IsPacked() {
		return c.Cast(ssa.OpBitcast, v, wide)
	}
	v = bitsOf(c, v)
	if wide == ssa.Ref {
		return c.Cast(ssa.OpIntToPtr, v, wide)
	}
	shift := 8 * int64(bytes)
	mask := int64(ssa.Int(8*t.Bytes()).ZeroExtend(-1) << shift)
	return c.Binary(ssa.OpOr, c.BinaryConst(ssa.OpAnd, whole, ^mask), c.BinaryConst(ssa.OpShl, c.Resize(v, wide), shift))
}
