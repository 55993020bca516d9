package llvm

import (
	"hash/maphash"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/ir"
)

// A localName is what follows a '%'. Its zero value stands for the next number.
type localName struct {
	text     string // Empty if the source left the number out.
	number   int32
	numbered bool
}

// A local is a value or a block of the function being read.
type local struct {
	name    localName
	hash    uint32
	value   ir.Value // A blank instruction, until it is defined.
	block   ir.Block
	used    ir.Pos // Where it was first used, if that was before its definition.
	defined bool
	isLabel bool
}

// A localID is an index into localTable.locals. Zero is none.
type localID uint32

// A localTable is an open-addressed set of names. Unlike a map, it empties in time that
// does not depend on the largest function so far, and hashes a new name only once.
type localTable struct {
	locals []local
	slots  []localID
	seed   maphash.Seed
}

func (t *localTable) reset() {
	if t.slots == nil {
		t.seed = maphash.MakeSeed()
	}
	t.locals, t.slots = append(t.locals[:0], local{}), scratch.Zeroed(t.slots, 256)
}

// intern returns the local of that name, which it adds if there is none.
func (t *localTable) intern(name localName) localID {
	hash := uint32(name.number) * 0x9E3779B1
	if !name.numbered {
		hash = uint32(maphash.String(t.seed, name.text))
	}
	mask := uint32(len(t.slots) - 1)
	i := hash & mask
	for ; t.slots[i] != 0; i = (i + 1) & mask {
		other := &t.locals[t.slots[i]]
		if other.hash == hash && other.name.numbered == name.numbered && (name.numbered || other.name.text == name.text) {
			return t.slots[i]
		}
	}
	id := localID(len(t.locals))
	t.slots[i], t.locals = id, append(t.locals, local{name: name, hash: hash})
	if 2*len(t.locals) > len(t.slots) {
		t.grow()
	}
	return id
}

func (t *localTable) grow() {
	t.slots = scratch.Zeroed(t.slots, 4*len(t.slots))
	mask := uint32(len(t.slots) - 1)
	for id := 1; id < len(t.locals); id++ {
		i := t.locals[id].hash & mask
		for t.slots[i] != 0 {
			i = (i + 1) & mask
		}
		t.slots[i] = localID(id)
	}
}
