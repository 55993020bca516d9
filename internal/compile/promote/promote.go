// Package promote turns stack objects into SSA values. It is the one place where phis are placed.
package promote

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Promoter keeps its storage between functions, and is not safe for concurrent use.
//
// An object is promoted if it is only loaded, stored, copied and filled, at constant offsets. One
// scan finds those accesses. Each object is then cut into variables (fields.go), and the variables
// get their phis and lose their loads and stores (rename.go).
type Promoter struct {
	f         *ssa.Function
	order     flow.Order
	ownTree   flow.Dominators
	tree      *flow.Dominators
	frontiers frontiers
	fixed     int // So many objects stay: the second return of a call must find what was stored since the first.

	places    []place // By value.
	objects   []object
	accesses  []access    // In the tree's preorder.
	bulk      []ssa.Value // Copies and fills that may become accesses.
	addresses []ssa.Value // Every value that has a place.
	merges    []ssa.Value // The phis that were there before.
	ends      []ssa.Value // The OpEndLifes.
	cells     []cell
	pieces    []piece

	variables   []variable
	stores      []storeSite
	phis        []newPhi
	marks       []blockMark
	undo        []shadowed
	scopes      []int32 // By depth on the path down the tree: the length of undo on entering that block.
	blocks      []ssa.Block
	values      []ssa.Value
	mayDisguise bool // Whether a word that is or may be a reference can become an integer.
	exposed     bool // Whether a promoted variable held the address of another object.
}

// A place is a constant offset into a stack object.
type place struct {
	object int32 // One more than its index; zero if the value is no such address.
	offset int32
}

type object struct {
	typ       ssa.Type // Of its first access.
	variable  int32    // Of an object that is one variable.
	cells     int32    // Of an irregular one: where its bytes start in Promoter.cells.
	irregular bool     // It is accessed at an offset, in bulk or as several types.
	stays     bool
	index     int32 // Its new index, if it stays.
}

type access struct {
	inst     ssa.Value
	block    ssa.Block
	place    place
	typ      ssa.Type
	variable int32 // Negative if the object stays.
	isStore  bool
}

// maxRounds bounds how many levels of pointers to objects, kept in objects, are seen through.
const maxRounds = 4

// Run promotes what it can of f's stack objects, and removes those that nothing uses.
// A reference that is read before it is written is null. It may leave references as
// integers, so package disguise must follow it.
func (p *Promoter) Run(f *ssa.Function) { p.runAlone(f, true) }

// RunAgain is [Promoter.RunTyped] for a function whose dominators are not at hand.
func (p *Promoter) RunAgain(f *ssa.Function) { p.runAlone(f, false) }

func (p *Promoter) runAlone(f *ssa.Function, mayDisguise bool) {
	if len(f.StackObjects) > 0 {
		p.order.Compute(f)
		p.order.RemoveUnreachable(f)
		p.ownTree.Compute(f, &p.order)
		p.mayDisguise = mayDisguise
		if !f.CallsReturningTwice() {
			p.run(f, &p.ownTree, 0)
		}
	}
}

// RunTyped is Run for use after package disguise: a reference stays a reference, or else stays in memory.
// It is given f's dominators, and changes no edge. Every block of f must be reachable.
// The stack objects from firstSlot on stand for values, so they are promoted even beside a call that returns twice.
func (p *Promoter) RunTyped(f *ssa.Function, tree *flow.Dominators, firstSlot int) {
	p.mayDisguise = false
	if f.CallsReturningTwice() {
		p.run(f, tree, firstSlot)
	} else {
		p.run(f, tree, 0)
	}
}

func (p *Promoter) run(f *ssa.Function, tree *flow.Dominators, fixed int) {
	p.f, p.tree, p.fixed = f, tree, fixed
	for round := 0; round < maxRounds && len(f.StackObjects) > fixed; round++ {
		p.scan(true)
		if len(p.bulk) > 0 {
			p.splitBulk()
			p.scan(false)
		}
		p.exposed = false
		p.findVariables()
		if len(p.variables) > 0 {
			p.placePhis()
			p.rename()
			p.prunePhis()
		}
		p.removeObjects()
		f.ResolveAll()
		if !p.exposed {
			break
		}
	}
}

// scan lists the accesses to stack objects, and marks the objects that are used in any other way.
func (p *Promoter) scan(allowBulk bool) {
	f := p.f
	p.places, p.objects = scratch.Zeroed(p.places, len(f.Insts)), scratch.Zeroed(p.objects, len(f.StackObjects)+1)
	p.accesses, p.bulk, p.addresses, p.merges = p.accesses[:0], p.bulk[:0], p.addresses[:0], p.merges[:0]
	p.ends = p.ends[:0]
	for i := range p.fixed {
		p.objects[i+1].stays = true
	}
	for v := range f.Insts {
		if in := &f.Insts[v]; in.Op == ssa.OpStackObject {
			p.places[v], p.addresses = place{object: int32(in.Aux) + 1}, append(p.addresses, ssa.Value(v))
		}
	}
	for _, b := range p.tree.Preorder {
		for v := f.First(b); v != 0; v = f.Next(v) {
			in, args := f.Inst(v), f.Args(v)
			switch in.Op {
			case ssa.OpLoad:
				p.noteAccess(v, in, args[0], in.Type)
			case ssa.OpStore:
				p.noteAccess(v, in, args[0], f.Type(args[1]))
				p.keep(args[1:])
			case ssa.OpAddress:
				p.noteAddress(v, in, args)
			case ssa.OpEndLife:
				p.ends = append(p.ends, v)
			case ssa.OpPhi:
				p.merges = append(p.merges, v)
			case ssa.OpCopyMemory, ssa.OpFillMemory:
				if !allowBulk || !p.noteBulk(v, in, args) {
					p.keep(args)
				}
			default:
				p.keep(args)
			}
		}
	}
	for _, phi := range p.merges {
		p.keep(f.Args(phi))
	}
}

// keep marks the objects that any of the values point into as staying in memory.
func (p *Promoter) keep(values []ssa.Value) {
	for _, v := range values {
		if at := p.places[v]; at.object != 0 {
			p.objects[at.object].stays = true
		}
	}
}

func (p *Promoter) noteAddress(v ssa.Value, in *ssa.Inst, args []ssa.Value) {
	at := p.places[args[0]]
	if at.object == 0 {
		return
	}
	offset, known := int64(at.offset)+in.Aux, true
	if len(args) > 1 {
		index, ok := p.f.IsConst(args[1])
		offset, known = offset+index<<in.Sub, ok
	}
	if !known || !fold.FitsInt32(offset) {
		p.objects[at.object].stays = true
		return
	}
	p.places[v], p.addresses = place{at.object, int32(offset)}, append(p.addresses, v)
}

func (p *Promoter) noteAccess(v ssa.Value, in *ssa.Inst, pointer ssa.Value, t ssa.Type) {
	at := p.places[pointer]
	if at.object == 0 {
		return
	}
	obj := &p.objects[at.object]
	if obj.typ == ssa.Void {
		obj.typ = t
	}
	if at.offset != 0 || t != obj.typ || t != ssa.Ref && len(p.f.StackObjects[at.object-1].Refs) > 0 {
		obj.irregular = true
	}
	if in.Flags&ssa.FlagVolatile != 0 || !p.holds(at, int64(t.Bytes())) {
		obj.stays = true
	}
	p.accesses = append(p.accesses, access{inst: v, block: in.Block, place: at, typ: t, isStore: in.Op == ssa.OpStore})
}

// holds reports whether that many bytes from a place lie inside its object.
func (p *Promoter) holds(at place, bytes int64) bool {
	return at.offset >= 0 && int64(at.offset)+bytes <= p.f.StackObjects[at.object-1].Size
}

// removeObjects deletes the objects that do not stay, and their addresses.
func (p *Promoter) removeObjects() {
	f := p.f
	kept := f.StackObjects[:0]
	for i, layout := range f.StackObjects {
		if obj := &p.objects[i+1]; obj.stays {
			obj.index, kept = int32(len(kept)), append(kept, layout)
		}
	}
	f.StackObjects = kept
	for _, v := range p.ends {
		if !p.objects[p.places[f.Arg(v, 0)].object].stays {
			f.Remove(v)
		}
	}
	for _, v := range p.addresses {
		switch obj, in := &p.objects[p.places[v].object], f.Inst(v); {
		case in.Op == ssa.OpStackObject && obj.stays:
			in.Aux = int64(obj.index)
		case in.Op == ssa.OpStackObject:
			in.Op = ssa.OpInvalid
		case !obj.stays:
			f.Remove(v)
		}
	}
}
