package lower

// This file lowers what touches many words at once.

import (
	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// chunkBytes is the most that is copied or filled in the heap with no poll. It is a multiple of
// every element's size, so that no collection sees half of a reference.
const chunkBytes = 1 << 20

// IsLongCopy reports whether v is a copy or a fill that will be cut into chunks, and so is a safepoint.
func IsLongCopy(f *ssa.Function, v ssa.Value) bool {
	if op := f.Op(v); op != ssa.OpCopyMemory && op != ssa.OpFillMemory || f.Inst(v).Flags&(ssa.FlagNoBarrier|ssa.FlagNoPoll) != 0 {
		return false
	}
	bytes, isConstant := f.IsConst(f.Arg(v, 2))
	isLong := func(pointer ssa.Value) bool { return f.Op(origin(f, pointer)) != ssa.OpStackObject }
	return (!isConstant || uint64(bytes) > chunkBytes) && isLong(f.Arg(v, 0)) && isLong(f.Arg(v, 1)) &&
		(f.Type(f.Arg(v, 0)) == ssa.Ref || f.Type(f.Arg(v, 1)) == ssa.Ref)
}

// cutIntoChunks has a loop do the work of a copy or fill that turns out to be long. The loop will get a poll.
func (l *Lowerer) cutIntoChunks(v ssa.Value) {
	f, in := l.f, *l.f.Inst(v)
	to, from, bytes := f.Arg(v, 0), f.Arg(v, 1), f.Arg(v, 2)
	rest := f.SplitBefore(f.Next(v))
	f.Add(in.Block, ssa.Inst{Op: ssa.OpJump, Pos: in.Pos})
	f.AddEdge(in.Block, rest, 0)
	enter := edit.OnlyIf(f, v, l.compare(v, ssa.UGT, bytes, l.word(chunkBytes)), ssa.Unlikely, ssa.Likely)

	// A copy to a later part of its own source starts with the last chunk.
	start, step := l.word(0), l.word(chunkBytes)
	if in.Op == ssa.OpCopyMemory {
		address := func(pointer ssa.Value) ssa.Value {
			return l.emit(enter, ssa.Inst{Op: ssa.OpPtrToInt, Type: ssa.I64}, pointer)
		}
		isBackward := l.compare(enter, ssa.ULT, l.emit(enter, ssa.Inst{Op: ssa.OpSub, Type: ssa.I64}, address(to), address(from)), bytes)
		last := l.binary(enter, ssa.OpAnd, l.binary(enter, ssa.OpSub, bytes, 1), ^uint64(chunkBytes-1))
		start = l.emit(enter, ssa.Inst{Op: ssa.OpSelect, Type: ssa.I64}, isBackward, last, start)
		step = l.emit(enter, ssa.Inst{Op: ssa.OpSelect, Type: ssa.I64}, isBackward, f.Const(ssa.I64, -chunkBytes), step)
	}
	loop := f.NewBlock()
	f.Redirect(f.Inst(enter).Block, 0, loop)
	offset, again := f.Add(loop, ssa.Inst{Op: ssa.OpPhi, Type: ssa.I64}, start), f.Add(loop, ssa.Inst{Op: ssa.OpBranch, Pos: in.Pos, Meta: in.Meta})
	f.AddEdge(loop, loop, 0)
	f.AddEdge(loop, rest, 0)
	advanced := func(pointer ssa.Value) ssa.Value {
		return l.emit(again, ssa.Inst{Op: ssa.OpAddress, Type: f.Type(pointer)}, pointer, offset)
	}
	if in.Op == ssa.OpCopyMemory {
		from = advanced(from)
	}
	chunk := l.emit(again, in, advanced(to), from, l.clamp(again, l.emit(again, ssa.Inst{Op: ssa.OpSub, Type: ssa.I64}, bytes, offset), chunkBytes))
	next := l.emit(again, ssa.Inst{Op: ssa.OpAdd, Type: ssa.I64}, offset, step)
	f.AppendArg(offset, next)
	f.SetArgs(again, l.compare(again, ssa.ULT, next, bytes))
	if l.needsBarrier(chunk) {
		l.addBarriers(chunk)
	}
}

// endLife clears the references of a stack object, unless its frame is about to go anyway.
func (l *Lowerer) endLife(v ssa.Value) {
	f, object := l.f, l.f.Arg(v, 0)
	if f.Op(f.Next(v)) != ssa.OpReturn {
		ClearRefs(edit.Before(f, v), object, f.StackObjects[f.Inst(object).Aux].Refs)
	}
	f.Remove(v)
}

// ClearRefs makes null the references at some offsets of a dead stack object. What lies between them may go too.
func ClearRefs(c edit.Cursor, object ssa.Value, refs []int32) {
	const mostStores = 8
	if len(refs) > mostStores {
		bytes := int64(refs[len(refs)-1]-refs[0]) + wordBytes
		c.Emit(ssa.Inst{Op: ssa.OpFillMemory}, c.Offset(object, int64(refs[0])), c.F.Const(ssa.I8, 0), c.F.Const(ssa.I64, bytes))
		return
	}
	for _, offset := range refs {
		c.Emit(ssa.Inst{Op: ssa.OpStore}, c.Offset(object, int64(offset)), c.F.Const(ssa.Ref, 0))
	}
}
