package ssa

// A module's fields are exported, so no method can be relied on to see a change. Instead the reader records
// a hash of all that the validity of its bodies and constants rests on, and a later check computes it again.
// Types, attribute lists and strings are only ever added to. What is added since does not enter the hash.

import (
	"hash/crc32"
	"hash/maphash"
	"unsafe"
)

// A verification is what a module had when it was found valid.
type verification struct {
	Verified
	operands, strings int // How many Module.Constants and Module.Strings had.
	hash              uint64
}

// Verified is what need not be verified again. The zero value is nothing.
type Verified struct {
	Bodies    []*Function // By SymbolID, for the symbols of that time.
	Constants int         // The first so many of the module's.
	inventory Inventory
}

// Has reports whether a symbol's body is among them.
func (v *Verified) Has(s *Symbol) bool { return int(s.ID) < len(v.Bodies) && s.Body == v.Bodies[s.ID] }

// A Seal is what [Module.MarkVerified] keeps of one body.
type Seal struct {
	hash     uint64
	contents Contents
}

// Seal is best called just after f has been verified, while it is in the cache.
func (f *Function) Seal() Seal { return Seal{f.hash(), f.contents()} }

// MarkVerified records that m is valid as it stands, given its bodies' seals by SymbolID. It changes m, which nothing else may be using.
func (m *Module) MarkVerified(seals []Seal) {
	v := &verification{operands: len(m.Constants.operands), strings: len(m.Strings)}
	v.Bodies, v.Constants, v.inventory = make([]*Function, len(m.Symbols)), len(m.Constants.Insts), make(Inventory, len(m.Symbols))
	for i, s := range m.Symbols {
		v.Bodies[i], v.inventory[i] = s.Body, seals[i].contents
	}
	v.hash, m.verified = m.hashOf(v, func(f *Function) uint64 { return seals[f.Symbol].hash }), v
}

// StillVerified returns the bodies and constants that m had at [Module.MarkVerified]. If any of those has changed, or anything
// that they rely on, it returns none. The symbols themselves must always be checked.
func (m *Module) StillVerified() Verified {
	v := m.verified
	if v == nil || len(m.Symbols) < len(v.Bodies) || len(m.Strings) < v.strings ||
		len(m.Constants.Insts) < v.Constants || len(m.Constants.operands) < v.operands {
		return Verified{}
	}
	for i, body := range v.Bodies {
		if s := m.Symbols[i]; s == nil || body != nil && (s.Body != body || body.Module != m) {
			return Verified{}
		}
	}
	if m.hashOf(v, (*Function).hash) != v.hash {
		return Verified{}
	}
	return v.Verified
}

func (m *Module) hashOf(v *verification, hashOfBody func(*Function) uint64) uint64 {
	var h hasher
	for i, body := range v.Bodies {
		s := m.Symbols[i]
		h.add(uint64(s.Type)<<8 | uint64(s.Kind))
		h.add(uint64(s.AddressSpace))
		if s.Intrinsic != "" {
			h.add(maphash.String(hashSeed, string(s.Intrinsic)))
		}
		if body != nil {
			h.addDefinition(s)
			h.add(hashOfBody(body))
		}
	}
	for _, text := range m.Strings[:v.strings] {
		h.add(uint64(len(text)))
	}
	addAll(&h, m.Constants.Insts[:v.Constants])
	addAll(&h, m.Constants.operands[:v.operands])
	return uint64(h)
}

var hashSeed = maphash.MakeSeed()

// A hasher mixes words so that a change to any one of them always shows.
type hasher uint64

func (h *hasher) add(word uint64) {
	mixed := (uint64(*h) ^ word) * 0x9E3779B97F4A7C15
	*h = hasher(mixed ^ mixed>>32)
}

func (h *hasher) addDefinition(s *Symbol) {
	h.add(uint64(s.ID)<<32 | uint64(s.Body.Symbol))
	h.add(uint64(s.Attrs)<<16 | uint64(s.Conv))
	h.add(uint64(s.Personality))
	h.add(maphash.String(hashSeed, s.GC))
}

func (f *Function) hash() uint64 {
	var h hasher
	addAll(&h, f.Params)
	addAll(&h, f.Insts)
	addAll(&h, f.Calls)
	addAll(&h, f.blocks)
	addAll(&h, f.operands)
	addAll(&h, f.edges)
	return uint64(h)
}

// addAll hashes items as bytes, which is many times quicker than by their fields. They hold no pointer.
// Should their padding change, the module is only verified again.
func addAll[T Inst | Value | Edge | Call | blockData](h *hasher, items []T) {
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(items[0])))
	h.add(uint64(len(items))<<32 | uint64(crc32.ChecksumIEEE(bytes)))
}
