package interp

import (
	"encoding/binary"
	"math/big"
	"slices"
	"sort"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

// The address space. Nothing is mapped below nullBytes, and code addresses hold no data.
const (
	nullBytes    = 1 << 16
	symbolsStart = 1 << 32 // Plus 16 times a SymbolID.
	routineStart = 2 << 32 // Plus 16 times an abi.Routine.
	blocksStart  = 3 << 32 // Plus a Block.
	lastingStart = 1 << 40
	stackStart   = 1 << 44

	maxRegionBytes = 1 << 30
	gapBytes       = 16 // Between objects, so that an overrun hits nothing.
)

type memory struct{ lasting, stack region }

// A region holds objects in the order of their addresses.
type region []*object

type object struct {
	address  uint64
	bytes    []byte
	poison   []bool // For each byte, in strict runs.
	refBytes uint64 // Of a heap object: how many bytes its reference slots take.
	inHeap   bool
}

func (r region) end(start uint64) uint64 {
	if len(r) == 0 {
		return start
	}
	last := r[len(r)-1]
	return last.address + uint64(len(last.bytes)) + gapBytes
}

func (m *machine) allocate(r *region, start, size, align uint64) *object {
	align = max(align, gapBytes)
	address := (r.end(start) + m.Spacing + align - 1) &^ (align - 1)
	if size > maxRegionBytes || address+size-start > maxRegionBytes {
		m.stop(ErrLimit, "out of memory")
	}
	o := &object{address: address, bytes: make([]byte, size)}
	if m.Strict {
		o.poison = make([]bool, size)
	}
	*r = append(*r, o)
	return o
}

func (m *machine) allocateLasting(size, align uint64) *object {
	return m.allocate(&m.lasting, lastingStart, size, align)
}

// push takes unwritten memory from the stack, until the running function returns.
func (m *machine) push(size, align uint64) value {
	o := m.allocate(&m.stack, stackStart, size, align)
	for i := range o.poison {
		o.poison[i] = true
	}
	return word(o.address)
}

// find returns the object that holds size bytes at a pointer, and their offset in it.
func (m *machine) find(pointer value, size uint64) (*object, uint64) {
	address, r := m.defined(pointer).lo, m.lasting
	if address >= stackStart {
		r = m.stack
	}
	if i := sort.Search(len(r), func(i int) bool { return r[i].address > address }); i > 0 {
		o := r[i-1]
		if offset, length := address-o.address, uint64(len(o.bytes)); size <= length && offset <= length-size {
			return o, offset
		}
	}
	if address < nullBytes {
		m.stop(ErrTrap, "null access")
	}
	m.stop(ErrUndefined, "%d bytes at %#x are not inside one object", size, address)
	return nil, 0
}

// access returns the bytes of a scalar, or of a vector whose lanes are not whole bytes, and their poison.
func (m *machine) access(t ssa.Type, pointer value) ([]byte, []bool) {
	size := uint64(t.Bytes())
	if t.Kind() == ssa.KindVector {
		size = uint64(m.members(t)*m.types.Scalar(t).Bits()+7) / 8
	}
	o, offset := m.find(pointer, size)
	if !m.Strict {
		return o.bytes[offset:][:size], nil
	}
	isSlot := o.inHeap && offset < o.refBytes
	fitsSlot := t == ssa.I64 || t == ssa.F64 || t.IsPointer() || t == ssa.I32 || t == ssa.F32 // LLVM copies some unions in halves.
	if isSlot && !fitsSlot || t == ssa.Ref && o.inHeap && !isSlot || (t == ssa.Ref || isSlot) && offset%size != 0 {
		m.stop(ErrUndefined, "an access confuses references with raw bytes")
	}
	return o.bytes[offset:][:size], o.poison[offset:][:size]
}

func (m *machine) hasAddressableMembers(t ssa.Type) bool {
	return t.IsComposite() && (t.Kind() != ssa.KindVector || m.types.Scalar(t).Bits()%8 == 0)
}

func (m *machine) load(t ssa.Type, pointer value) value {
	if m.hasAddressableMembers(t) {
		return m.compose(t, func(_ int, t ssa.Type, offset uint64) value { return m.load(t, pointer.derived(pointer.lo+offset)) })
	}
	bytes, poisoned := m.access(t, pointer)
	isPoison := slices.Contains(poisoned, true)
	if t.IsComposite() || len(bytes) > 8 {
		bigEndian := slices.Clone(bytes)
		slices.Reverse(bigEndian)
		return m.fromBits(t, new(big.Int).SetBytes(bigEndian), isPoison)
	}
	var padded [8]byte
	copy(padded[:], bytes)
	return value{lo: t.ZeroExtend(int64(binary.LittleEndian.Uint64(padded[:]))), poison: isPoison}
}

func (m *machine) store(t ssa.Type, pointer, v value) {
	if m.hasAddressableMembers(t) {
		m.compose(t, func(i int, t ssa.Type, offset uint64) value {
			m.store(t, pointer.derived(pointer.lo+offset), v.parts[i])
			return value{}
		})
		return
	}
	bytes, poisoned := m.access(t, pointer)
	for i := range poisoned {
		poisoned[i] = v.hasPoison()
	}
	m.escape(t, v)
	if t.IsComposite() || len(bytes) > 8 {
		slices.Reverse(m.bitsOf(t, v).FillBytes(bytes))
		return
	}
	var padded [8]byte
	binary.LittleEndian.PutUint64(padded[:], v.lo)
	copy(bytes, padded[:])
}

// escape checks a value that goes where a collector must find its object from the value alone.
func (m *machine) escape(t ssa.Type, v value) {
	switch {
	case !m.Strict || !m.types.HoldsRef(t):
	case t.IsComposite():
		for i, part := range v.parts {
			member, _ := m.types.Member(t, int64(i))
			m.escape(member, part)
		}
	case m.heapObject(v.basePointer()) != nil && m.heapObject(m.defined(v).lo) != m.heapObject(v.basePointer()):
		m.stop(ErrUndefined, "a pointer outside its object is stored, passed or returned")
	}
}

// heapObject returns the object that an address is in, or in the word just past; or nil.
func (m *machine) heapObject(address uint64) *object {
	i := sort.Search(len(m.lasting), func(i int) bool { return m.lasting[i].address > address }) - 1
	if i < 0 || !m.lasting[i].inHeap || (address-m.lasting[i].address)/8 > uint64(len(m.lasting[i].bytes))/8 {
		return nil
	}
	return m.lasting[i]
}

// start returns the start of the object that a reference was derived from, or else what it was derived from.
func (m *machine) start(v value) uint64 {
	if o := m.heapObject(v.basePointer()); o != nil {
		return o.address
	}
	return v.basePointer()
}

func (m *machine) copyMemory(to, from value, size uint64) {
	if size == 0 {
		return
	}
	target, start := m.find(to, size)
	source, offset := m.find(from, size)
	copy(target.bytes[start:], source.bytes[offset:][:size])
	if !m.Strict {
		return
	}
	copy(target.poison[start:], source.poison[offset:][:size])
	if refs := target.refsWithin(start, size); target.inHeap && source.inHeap && refs != source.refsWithin(offset, size) || refs%8 != 0 {
		m.stop(ErrUndefined, "a copy confuses references with raw bytes")
	}
}

// refsWithin returns how many bytes of a range belong to a heap object's reference slots.
func (o *object) refsWithin(offset, size uint64) uint64 {
	return min(max(o.refBytes, offset)-offset, size)
}

func (m *machine) fillMemory(to, x value, size uint64) {
	if size == 0 {
		return
	}
	o, offset := m.find(to, size)
	if refs := o.refsWithin(offset, size); m.Strict && refs > 0 && (x.lo != 0 || refs%8 != 0) {
		m.stop(ErrUndefined, "a fill makes up references")
	}
	for i := offset; i < offset+size; i++ {
		o.bytes[i] = byte(x.lo)
		if m.Strict {
			o.poison[i] = x.poison
		}
	}
}
