package lower

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A Derivation tells which of a function's references may be derived pointers, before their bases are inferred.
type Derivation struct {
	f      *ssa.Function
	heap   *abi.Allocator
	merges []mergeState // By value.
	seen   []ssa.Value
}

type mergeState uint8

const (
	unexamined mergeState = iota
	mergesBases
	mergesDerived
)

// Reset turns to a function.
func (d *Derivation) Reset(f *ssa.Function, heap *abi.Allocator) {
	d.f, d.heap, d.merges = f, heap, d.merges[:0]
}

// MayBeDerived is false for a value that is its own base, and for one that is no reference.
func (d *Derivation) MayBeDerived(v ssa.Value) bool {
	f := d.f
	if f.Type(v) != ssa.Ref {
		return false
	}
	switch f.Op(v) {
	case ssa.OpAddress, ssa.OpPtrMask:
		op := f.Op(f.Arg(v, 0))
		return op != ssa.OpConst && op != ssa.OpSymbol && !d.onlyTags(v)
	case ssa.OpStackArg:
		return d.MayBeDerived(f.Arg(v, 0))
	case ssa.OpPhi, ssa.OpSelect:
		return d.mergesDerived(v)
	}
	return f.Op(v) == ssa.OpDerive
}

// onlyTags reports whether v is a base with some of the tag bits changed that leave it a pointer.
func (d *Derivation) onlyTags(v ssa.Value) bool {
	f, free := d.f, d.heap.TagBits&^d.heap.TagMask
	from, last := f.Arg(v, 0), f.Arg(v, len(f.Args(v))-1)
	if f.Op(v) == ssa.OpAddress {
		return from == last && uint64(f.Inst(v).Aux)&^free == 0 && IsAllocation(f, from, d.heap)
	}
	mask, isConstant := f.IsConst(last)
	op := f.Op(from)
	return isConstant && ^uint64(mask)&^free == 0 && (op == ssa.OpParam || op == ssa.OpLoad || op.IsCall())
}

// mergesDerived searches the merges that lead to one, and gives them all the same answer.
func (d *Derivation) mergesDerived(merge ssa.Value) bool {
	f := d.f
	d.merges = scratch.Extended(d.merges, len(f.Insts))
	if d.merges[merge] != unexamined {
		return d.merges[merge] == mergesDerived
	}
	found := false
	d.seen, d.merges[merge] = append(d.seen[:0], merge), mergesBases
	for i := 0; i < len(d.seen); i++ {
		for _, input := range f.Args(d.seen[i]) {
			switch op := f.Op(input); {
			case f.Type(input) != ssa.Ref:
			case op != ssa.OpPhi && op != ssa.OpSelect:
				found = found || d.MayBeDerived(input)
			case d.merges[input] == unexamined:
				d.seen, d.merges[input] = append(d.seen, input), mergesBases
			default:
				found = found || d.merges[input] == mergesDerived
			}
		}
	}
	for i := 0; found && i < len(d.seen); i++ {
		d.merges[d.seen[i]] = mergesDerived
	}
	return found
}
