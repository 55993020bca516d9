package isel

// The frame is drawn in docs/architecture.md.
//
// A frame is built as late as it can be. A block needs it if it calls, or touches a slot, a stack
// object or a callee-saved register; once built it stays, so every block reachable from such a
// block has it too. The prologue goes on each edge from a block without it to one with it.

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/checker"
	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/regalloc"
	"github.com/stillpoint/stillpoint/stackmap"
)

const (
	probeStride  = abi.GuardBytes / 2
	maxPrologues = 4
	// A prologue with more probes than this, or more neighbouring roots to clear, uses a loop.
	maxUnrolledProbes = 4
	maxUnrolledRoots  = 32
	// loopCounter is free on entry, which is where such a prologue always stands.
	loopCounter = abi.CalleeReg
)

type frame struct {
	stackmap.Frame
	locals int32 // What the prologue subtracts from RSP after its pushes.
	// The offsets from RSP, as the prologue leaves it, of the allocator's slots and of each stack object.
	slots   int32
	objects []int32
	framed  []bool // Indexed by regalloc.BlockID.
	work    []regalloc.BlockID
}

func (e *emitter) layOutFrame() error {
	s, fr := e.s, &e.frame
	fr.Frame, fr.objects = stackmap.Frame{Dynamic: s.dynamic}, fr.objects[:0]
	pushed := int64(0)
	for i, r := range machine.SaveOrder {
		if (e.alloc.Written & s.convention.Preserved).Has(r) || r == x86.RBP && s.dynamic {
			fr.Saved, pushed = fr.Saved|1<<i, pushed+8
		}
	}
	stackAlign := int64(machine.StackAlign)
	fr.slots = int32(roundUp(int64(s.outgoingBytes), stackAlign))
	size, aligned := int64(fr.slots)+int64(e.alloc.SlotBytes), s.calls || s.dynamic || e.alloc.WidestSlot > 8
	for _, object := range s.f.StackObjects {
		size = object.StartAfter(size)
		fr.objects = append(fr.objects, int32(size))
		size, aligned = min(size+object.Size, ssa.MaxSize), aligned || object.Align > 8
	}
	if size > abi.MaxFrameBytes {
		return s.f.Errorf(0, "its frame of %d bytes is more than the limit of %d", size, abi.MaxFrameBytes)
	}
	size = roundUp(size, 8)
	if aligned {
		size = roundUp(size+pushed+8, stackAlign) - pushed - 8
	}
	fr.locals, fr.Size = int32(size), uint32(size+pushed)
	e.listKeepsakeRoots()
	e.listObjectRoots()

	fr.framed = scratch.Zeroed(fr.framed, len(s.out.Blocks))
	whole := !s.options.Optimize || s.options.WholeFrames || s.dynamic || fr.Size == 0 ||
		len(e.maps.ObjectRoots) > 0 || fr.probesInLoop()
	if whole || !e.shrinkWrap() {
		for b := range fr.framed {
			fr.framed[b] = true
		}
	}
	return nil
}

func roundUp(n, align int64) int64 { return (n + align - 1) &^ (align - 1) }

// inFrame names the memory at an offset from where the prologue leaves RSP.
func (fr *frame) inFrame(offset int32) (x86.Reg, int32) {
	if fr.Dynamic {
		return x86.RBP, offset - int32(fr.Size) + 8
	}
	return x86.RSP, offset
}

func (fr *frame) place(offset int32) checker.Place {
	base, offset := fr.inFrame(offset)
	return checker.Place{Reg: regalloc.Slot, Base: base, Offset: offset}
}

// incoming returns the offset of the first stack argument.
func (fr *frame) incoming() int32 { return int32(fr.Size) + 8 }

func (e *emitter) slotOffset(v vreg) int32 { return e.frame.slots + e.alloc.Slots[v] }

func (e *emitter) slot(v vreg) x86.RM { return x86.Mem(e.frame.inFrame(e.slotOffset(v))) }

// shrinkWrap marks the blocks that have the frame, and reports whether some do not.
func (e *emitter) shrinkWrap() bool {
	f, fr := &e.s.out, &e.frame
	for b := range f.Blocks {
		// A predecessor comes first, so most blocks are settled without a look at their code.
		if fr.framed[b] || !e.needsFrame(regalloc.BlockID(b)) {
			continue
		}
		if b == 0 {
			return false
		}
		fr.framed[b], fr.work = true, append(fr.work[:0], regalloc.BlockID(b))
		for len(fr.work) > 0 {
			succs := f.SuccsOf(fr.work[len(fr.work)-1])
			fr.work = fr.work[:len(fr.work)-1]
			for _, edge := range succs {
				if !fr.framed[edge.To] {
					fr.framed[edge.To], fr.work = true, append(fr.work, edge.To)
				}
			}
		}
	}
	prologues := 0
	for id := range f.Edges {
		if e.buildsFrame(regalloc.EdgeID(id)) {
			prologues++
		}
	}
	return prologues <= maxPrologues
}

func (e *emitter) buildsFrame(id regalloc.EdgeID) bool {
	edge := &e.s.out.Edges[id]
	return !e.frame.framed[edge.From] && e.frame.framed[edge.To]
}

func (e *emitter) needsFrame(b regalloc.BlockID) bool {
	f := &e.s.out
	block := &f.Blocks[b]
	inFrame := func(r x86.Reg) bool { return r == regalloc.Slot || e.s.convention.Preserved.Has(r) }
	anyInFrame := func(moves []regalloc.Move) bool {
		for _, move := range moves {
			if inFrame(move.From) || inFrame(move.To) || move.From == regalloc.Remade && isFrameAddress(e.s.f.Op(ssa.Value(move.Value))) {
				return true
			}
		}
		return false
	}
	for _, id := range f.PredsOf(b) {
		if anyInFrame(e.edgeMoves(id)) {
			return true
		}
	}
	for i := block.Insts.Start; i < block.Insts.End; i++ {
		if rm := &e.s.insts[i].rm; f.Insts[i].Traits&regalloc.Call != 0 || rm.isInFrame() || e.s.insts[i].form == formInvoke {
			return true
		}
		for _, op := range f.OperandsIn(f.Insts[i].Operands) {
			if op.Role != regalloc.Keep && inFrame(op.Reg) || op.Reg == regalloc.Remade {
				return true
			}
		}
	}
	return anyInFrame(e.blockMoves(b))
}

func (e *emitter) prologue() {
	asm, fr := &e.asm, &e.frame
	e.probe()
	for r := range machine.Saves(fr.Saved) {
		asm.Push(r)
		e.deepen(8)
		e.trace(checker.Step{Kind: checker.Push, From: checker.Place{Reg: r}})
		if r == x86.RBP && fr.Dynamic {
			asm.RegRM(x86.MOV, 8, x86.RBP, x86.R(x86.RSP))
			e.setDepth(stackmap.FromRBP)
			e.trace(checker.Step{Kind: checker.PointAtFrame})
		}
	}
	if fr.locals > 0 {
		asm.RMImm(x86.SUB, 8, x86.R(x86.RSP), fr.locals)
		e.deepen(fr.locals)
		e.trace(checker.Step{Kind: checker.Grow, Bytes: fr.locals})
	}
	if align := e.s.stackAlign; align > machine.StackAlign {
		asm.RMImm(x86.AND, 8, x86.R(x86.RSP), -align)
		e.trace(checker.Step{Kind: checker.Realign, Bytes: align})
	}
	e.framed = true
	e.clearRoots()
	e.trace(checker.Step{Kind: checker.FrameBuilt})
}

func (fr *frame) probesInLoop() bool { return fr.locals > maxUnrolledProbes*probeStride }

// probe touches the stack that the frame will take, in steps smaller than the guard.
func (e *emitter) probe() {
	asm, fr := &e.asm, &e.frame
	if !fr.probesInLoop() {
		for reach := int32(probeStride); reach < fr.locals; reach += probeStride {
			asm.RegRM(x86.TEST, 4, x86.RAX, x86.Mem(x86.RSP, -reach))
		}
		return
	}
	again := asm.NewLabel()
	asm.MoveImm(loopCounter, -probeStride)
	asm.Bind(again)
	asm.RegRM(x86.TEST, 4, x86.RAX, x86.Indexed(x86.RSP, loopCounter, 0, 0))
	asm.RMImm(x86.SUB, 8, x86.R(loopCounter), probeStride)
	asm.RMImm(x86.CMP, 8, x86.R(loopCounter), -fr.locals)
	asm.Jump(x86.Greater, again)
}

// clearRoots nulls the roots in the frame. Nothing else there has a value yet, so what lies between them may go too.
func (e *emitter) clearRoots() {
	const maxGap = 64
	for roots := e.maps.ObjectRoots; len(roots) > 0; {
		n := 1
		for n < len(roots) && uint32(roots[n].Offset-roots[n-1].Offset) <= maxGap {
			n++
		}
		if n > maxUnrolledRoots {
			e.clear(roots[0].Offset, roots[n-1].Offset+8-roots[0].Offset)
		} else {
			for _, root := range roots[:n] {
				e.clear(root.Offset, 8)
			}
		}
		roots = roots[n:]
	}
}

// clear zeroes one word, or more than two, at an offset from the frame's base register.
func (e *emitter) clear(offset, bytes int32) {
	asm := &e.asm
	base, _ := e.frame.inFrame(0)
	e.trace(checker.Step{Kind: checker.Clear, To: checker.Place{Reg: regalloc.Slot, Base: base, Offset: offset}, Bytes: bytes})
	if bytes == 8 {
		asm.RMImm(x86.MOV, 8, x86.Mem(base, offset), 0)
		return
	}
	again := asm.NewLabel()
	asm.RegRM(x86.XORPS, 8, abi.ScratchReg, x86.R(abi.ScratchReg))
	asm.MoveImm(loopCounter, int64(bytes-16))
	asm.Bind(again)
	e.spill(x86.Indexed(base, loopCounter, 0, offset), abi.ScratchReg, 16)
	asm.RMImm(x86.SUB, 8, x86.R(loopCounter), 16)
	asm.Jump(x86.Greater, again)
	e.spill(x86.Mem(base, offset), abi.ScratchReg, 16)
}

// epilogue comes just before a return or a tail call.
func (e *emitter) epilogue() {
	if e.framed {
		e.removeFrame()
	}
	e.trace(checker.Step{Kind: checker.Leave})
}

func (e *emitter) removeFrame() {
	asm, fr := &e.asm, &e.frame
	if fr.Dynamic {
		pushes := fr.place(fr.locals)
		asm.RegRM(x86.LEA, 8, x86.RSP, x86.Mem(pushes.Base, pushes.Offset))
		e.trace(checker.Step{Kind: checker.Rewind, From: pushes})
	} else if fr.locals > 0 {
		asm.RMImm(x86.ADD, 8, x86.R(x86.RSP), fr.locals)
		e.deepen(-fr.locals)
		e.trace(checker.Step{Kind: checker.Grow, Bytes: -fr.locals})
	}
	for i := len(machine.SaveOrder) - 1; i >= 0; i-- {
		if fr.Saved&(1<<i) == 0 {
			continue
		}
		r := machine.SaveOrder[i]
		asm.Pop(r)
		e.deepen(-8)
		if r == x86.RBP { // It is the last.
			e.setDepth(0)
		}
		e.trace(checker.Step{Kind: checker.Pop, To: checker.Place{Reg: r}})
	}
}

// deepen follows an instruction that has moved RSP down.
func (e *emitter) deepen(bytes int32) {
	if e.depth != stackmap.FromRBP {
		e.setDepth(e.depth + bytes)
	}
}

func (e *emitter) setFramed(framed bool) {
	e.framed = framed
	switch {
	case !framed:
		e.setDepth(0)
	case e.frame.Dynamic:
		e.setDepth(stackmap.FromRBP)
	default:
		e.setDepth(int32(e.frame.Size))
	}
}

func (e *emitter) setDepth(depth int32) {
	if depth != e.depth {
		e.depth, e.maps.Depths = depth, append(e.maps.Depths, stackmap.Depth{Offset: uint32(e.asm.Here()), Bytes: depth})
	}
}
