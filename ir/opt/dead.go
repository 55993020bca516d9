package opt

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/ir"
)

// removeDead deletes the instructions that no effect depends on, and counts the others and their uses.
func (o *Optimizer) removeDead() bool {
	f := o.f
	uses, work := scratch.Zeroed(o.uses, len(f.Insts)), o.values[:0]
	o.size, o.present = 0, opSet{}
	placed := 0
	for v := range f.Insts {
		if in := &f.Insts[v]; in.Block != 0 {
			if placed++; in.HasEffect() {
				work = append(work, ir.Value(v))
			}
		}
	}
	for len(work) > 0 {
		v := pop(&work)
		o.size++
		o.present.add(f.Op(v))
		for _, arg := range f.Args(v) {
			if uses[arg]++; uses[arg] == 1 {
				if in := f.Inst(arg); in.Block != 0 && !in.HasEffect() {
					work = append(work, arg)
				}
			}
		}
	}
	o.uses, o.values = uses, work
	if placed == o.size {
		return false
	}
	for v := range f.Insts {
		if in := &f.Insts[v]; in.Block != 0 && uses[v] == 0 && !in.HasEffect() {
			f.Remove(ir.Value(v))
		}
	}
	return true
}

// usedOnce reports whether removeDead found one use of v.
func (o *Optimizer) usedOnce(v ir.Value) bool { return int(v) < len(o.uses) && o.uses[v] == 1 }

// removeDeadStores deletes a store that a later one in its block overwrites before anything can read it.
func (o *Optimizer) removeDeadStores() (changed bool) {
	if !o.present.hasAny(ir.OpStore) {
		return false
	}
	const remembered = 8
	f := o.f
	o.needTree()
	for b := range f.Blocks() {
		later := o.places[:0]
		for v, prev := f.Last(b), ir.Value(0); v != 0; v = prev {
			prev = f.Prev(v)
			switch in := f.Inst(v); {
			case in.Op <= ir.OpPhi:
			case in.Op == ir.OpStore && isPlain(in):
				at := o.locate(v)
				if slices.ContainsFunc(later, func(other location) bool { return covers(&other, &at) }) {
					f.Remove(v)
					changed = true
				} else if later = append(later, at); len(later) > remembered {
					later = slices.Delete(later, 0, 1)
				}
			case len(later) == 0:
			case in.Op == ir.OpLoad && isPlain(in):
				at := o.locate(v)
				later = slices.DeleteFunc(later, func(other location) bool { return o.overlap(&other, &at) != apart })
			default:
				later = later[:0]
			}
		}
		o.places = later
	}
	return changed
}

// covers reports whether a holds every byte of b.
func covers(a, b *location) bool {
	return a.base == b.base && a.index == b.index && a.scale == b.scale &&
		b.offset >= a.offset && b.offset+int64(b.size) <= a.offset+int64(a.size)
}

// sink moves a pure instruction into the one branch that uses it, and deletes what the last passes left dead.
func (o *Optimizer) sink() (changed bool) {
	f := o.f
	changed = o.removeDead()
	if !o.present.hasAny(ir.OpBranch, ir.OpSwitch) {
		return changed
	}
	o.needTree()
	// homes[v] dominates the uses of v seen so far: all of them, when the walk reaches v.
	o.homes = scratch.Zeroed(o.homes, len(f.Insts))
	for _, b := range slices.Backward(o.tree.order.Blocks) {
		for _, succ := range f.Succs(b) {
			for phi := range f.Phis(succ.Block) {
				o.noteUse(f.Arg(phi, int(succ.Index)), b)
			}
		}
		for v, prev := f.Last(b), ir.Value(0); v != 0 && f.Op(v) != ir.OpPhi; v = prev {
			prev = f.Prev(v)
			home := b
			if o.homes[v] != b && isSpeculable(f, v) {
				home = o.branchToward(b, o.homes[v])
			}
			if home != b {
				f.Remove(v)
				f.InsertBefore(f.AfterPhis(home), v)
				changed = true
			}
			for _, arg := range f.Args(v) {
				o.noteUse(arg, home)
			}
		}
	}
	return changed
}

// maxSinkDepth is how many levels of the dominator tree sink looks across.
const maxSinkDepth = 8

func (o *Optimizer) noteUse(v ir.Value, b ir.Block) {
	own, home := o.f.Inst(v).Block, o.homes[v]
	if home == 0 {
		o.homes[v] = b
		return
	}
	for steps := 0; home != own && !o.tree.Dominates(home, b); steps++ {
		if home = o.tree.Parent(home); steps == maxSinkDepth {
			home = own
		}
	}
	o.homes[v] = home
}

// branchToward returns the block nearest to use that is reached from b by branches alone, with no
// join or call between, so that it runs no more often than b and holds no more values over a call.
func (o *Optimizer) branchToward(b, use ir.Block) ir.Block {
	f, best := o.f, use
	if use == 0 || o.tree.Depth(use)-o.tree.Depth(b) > maxSinkDepth {
		return b
	}
	for at := use; at != b; at = o.tree.Parent(at) {
		if preds := f.Preds(at); len(preds) != 1 || f.Op(f.Last(preds[0].Block)) == ir.OpInvoke || o.endsLoop(preds[0].Block) {
			best = o.tree.Parent(at)
		}
	}
	return best
}

// endsLoop reports whether b may jump back. Sinking past it would keep a counter's old value alive beside its new one.
func (o *Optimizer) endsLoop(b ir.Block) bool {
	succs := o.f.Succs(b)
	return len(succs) == 2 && (o.tree.order.Retreats(b, succs[0].Block) || o.tree.order.Retreats(b, succs[1].Block))
}

// isSpeculable reports whether v may run anywhere that its arguments are available.
func isSpeculable(f *ir.Function, v ir.Value) bool {
	op := f.Op(v)
	if op.IsDivision() {
		divisor, ok := f.IsConst(f.Arg(v, 1))
		return ok && divisor != 0 && divisor != -1
	}
	return op.IsPure() && !isPinned(f, v)
}
