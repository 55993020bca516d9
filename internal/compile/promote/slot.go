package promote

// A pass that would have to place phis routes its values through slots instead, and leaves those to [Promoter.RunTyped].

import "github.com/stillpoint/stillpoint/internal/ssa"

// NewSlot returns room for a value of type t, which is only to be loaded and stored, until the promoter removes it.
func NewSlot(f *ssa.Function, t ssa.Type) ssa.Value {
	f.StackObjects = append(f.StackObjects, ssa.StackObject{Size: int64(max(t.Bytes(), 8)), Align: 8})
	return f.New(ssa.Inst{Op: ssa.OpStackObject, Type: ssa.Ptr, Aux: int64(len(f.StackObjects) - 1)})
}

// StoreWhereDefined puts v in a slot as soon as it has its value. That may split the normal edge of an invoke, and no other.
func StoreWhereDefined(f *ssa.Function, slot, v ssa.Value) {
	store := f.New(ssa.Inst{Op: ssa.OpStore}, slot, v)
	switch b := f.Inst(v).Block; f.Op(v) {
	case ssa.OpPhi:
		f.InsertBefore(f.AfterPhis(b), store)
	case ssa.OpInvoke:
		normal := f.Succs(b)[0].Block
		if len(f.Preds(normal)) > 1 {
			normal = f.SplitEdge(b, 0)
		}
		f.InsertBefore(f.AfterPhis(normal), store)
	default:
		f.InsertAfter(v, store)
	}
}
