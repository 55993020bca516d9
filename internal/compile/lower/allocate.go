package lower

import (
	"math/bits"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const wordBytes = 8

func (l *Lowerer) isAllocation(v ssa.Value) bool {
	return l.allocator != nil && l.f.Callee(v) == l.allocator && l.f.Call(v).Traits&(ssa.HasID|ssa.HasTransition) == 0
}

func (l *Lowerer) addAllocation(v ssa.Value) error {
	f, args := l.f, l.f.CallArgs(v)
	wellTyped, constant := f.Type(v) == ssa.Ref && (len(args) == 2 || len(args) == 3), true
	var values [3]uint64
	for i, arg := range args[:min(len(args), len(values))] {
		x, ok := f.IsConst(arg)
		values[i], constant, wellTyped = uint64(x), constant && ok, wellTyped && f.Type(arg) == ssa.I64
	}
	if !wellTyped {
		return f.Errorf(v, "@%s takes (i64 refs, i64 bytes) or (i64 refs, i64 bytes, i64 bits), and returns ptr addrspace(1)",
			l.allocator.Name)
	}
	if f.Op(v) == ssa.OpInvoke {
		l.dropUnwindEdge(v)
	}
	s := site{at: v, size: abi.NeverFits}
	if constant && !l.target.OutOfLine {
		s.header = l.target.Allocator.Header(values[0], values[1], values[2])
		s.size = l.target.Allocator.FastSize(s.header)
	}
	s.unwritten = 1<<(s.size/wordBytes-1) - 1
	if !l.share(&s) {
		l.endFresh()
	}
	l.fresh, l.sites = append(l.fresh, len(l.sites)), append(l.sites, s)
	if s.size > abi.MaxSharedBytes {
		l.private = len(l.fresh) // It is zeroed whatever is stored.
	}
	return nil
}

// dropUnwindEdge turns an invoke of the allocator, which never throws, into a call.
func (l *Lowerer) dropUnwindEdge(v ssa.Value) {
	in := l.f.Inst(v)
	in.Op, l.cutUnwind = ssa.OpCall, true
	l.f.RemoveEdge(in.Block, 1)
	l.f.Add(in.Block, ssa.Inst{Op: ssa.OpJump, Pos: in.Pos})
}

// share puts an object at the end of the fresh objects' block, if it can.
func (l *Lowerer) share(s *site) bool {
	if len(l.fresh) == 0 || l.target.Separate || l.fragments.Indivisible {
		return false
	}
	leader := &l.sites[l.fresh[0]]
	if leader.size+s.size > abi.MaxSharedBytes {
		return false
	}
	if leader.block == 0 {
		leader.block = l.f.New(ssa.Inst{Op: ssa.OpUndef, Type: ssa.I64})
	}
	s.leader, s.block, s.offset, leader.size = leader.at, leader.block, leader.size, leader.size+s.size
	return true
}

func (l *Lowerer) allocate(s *site) {
	f, tag := l.f, l.target.Allocator.Tag
	header, size := l.headerAndSize(s)
	address := s.block
	if s.offset == 0 {
		fragment, request := l.fragments.allocate, header
		if s.raw {
			fragment = l.fragments.allocateRaw
		}
		if s.block != 0 {
			request = size // As a header, that of one raw object that fills the block.
		}
		address = l.splicer.Insert(f, s.at, fragment, size, request)
		if s.block != 0 {
			f.Forward(s.block, address)
		}
	}
	if bias := s.offset + tag; bias != 0 {
		address = l.binary(s.at, ssa.OpAdd, address, bias)
	}
	object := l.emit(s.at, ssa.Inst{Op: ssa.OpIntToPtr, Type: ssa.Ref}, address)
	if s.offset == 0 {
		l.initialise(s.at, object, -1, header)
	} else { // All headers are written at once, so that a trap leaves no gap in the heap.
		l.initialise(f.Next(s.leader), s.leader, int(s.offset/wordBytes)-1, header)
	}
	for words := s.unwritten; s.raw && words != 0; words &= words - 1 {
		l.initialise(s.at, object, bits.TrailingZeros64(words), l.word(0))
	}
	f.Forward(s.at, object)
}

// initialise stores a word that perhaps only the collector reads, so it must not look dead.
func (l *Lowerer) initialise(at, object ssa.Value, word int, value ssa.Value) {
	if offset := int64(word)*wordBytes - int64(l.target.Allocator.Tag); offset != 0 {
		object = l.emit(at, ssa.Inst{Op: ssa.OpAddress, Type: ssa.Ref, Aux: offset}, object)
	}
	l.emit(at, ssa.Inst{Op: ssa.OpStore, Align: 3, Flags: ssa.FlagVolatile}, object, value)
}

// Slots is how many leading slots an object has, or one of the constants.
type Slots int32

// What else may be known of an object.
const (
	OnlySlots    Slots = -1
	UnknownSlots Slots = -2
)

// SlotsOf returns what is evident of an allocation's object.
func SlotsOf(f *ssa.Function, allocation ssa.Value) (slots Slots, pinned bool) {
	args := f.CallArgs(allocation)
	if len(args) < 2 {
		return UnknownSlots, false
	}
	flags, fixedFlags := int64(0), true
	if len(args) > 2 {
		flags, fixedFlags = f.IsConst(args[2])
	}
	refs, fixedRefs := f.IsConst(args[0])
	bytes, fixedBytes := f.IsConst(args[1])
	slots = UnknownSlots
	switch {
	case !fixedFlags || flags&abi.IrregularBit != 0:
	case fixedBytes && bytes == 0:
		slots = OnlySlots
	case fixedRefs && uint64(refs) < 1<<31:
		slots = Slots(refs)
	}
	return slots, fixedFlags && flags&abi.PinnedBit != 0
}
