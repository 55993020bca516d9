// Package codemem provides memory for generated code and its data.
//
// Code is shared memory, mapped twice: executable at the addresses that run, and writable elsewhere. No
// address is ever both, and installing code takes no system call. Data follows the executable
// view, so that a 32-bit offset reaches from any code to any data.
package codemem

import (
	"errors"
	"fmt"
	"math/bits"
	"unsafe"
)

// The sizes of an arena's two parts. Only the pages in use take memory.
const (
	CodeBytes = 256 << 20
	DataBytes = 1536 << 20
)

// Granule is the alignment of every block.
const Granule = 64

// The errors of this package.
var (
	ErrUnsupported        = errors.New("generated code runs only on linux/amd64")
	ErrNoExecutableMemory = errors.New("this host forbids executable memory")
	ErrFull               = errors.New("out of memory for code and its data")
)

// An Arena is the code and data of one engine. It is not safe for concurrent use.
type Arena struct {
	view       []byte // The executable code, then the data.
	writable   []byte
	code, data space
}

// A Block is memory in an arena. Code runs at Address and is written through Bytes.
type Block struct {
	Address uintptr
	Bytes   []byte
}

// A space hands out offsets, and keeps freed blocks for the next of their size class.
type space struct {
	limit, top, used int
	free             map[int][]int
}

// sizeClass rounds up to one of four sizes in each doubling.
func sizeClass(size int) int {
	step := max(1<<bits.Len(uint(size))/8, Granule)
	return (max(size, 1) + step - 1) &^ (step - 1)
}

func (s *space) take(size, align int) (offset int, reused bool, err error) {
	if size > s.limit || align > s.limit {
		return 0, false, ErrFull
	}
	size = sizeClass(size)
	if free := s.free[size]; len(free) > 0 && free[len(free)-1]%align == 0 {
		s.free[size], s.used = free[:len(free)-1], s.used+size
		return free[len(free)-1], true, nil
	}
	if offset = (s.top + align - 1) &^ (align - 1); offset > s.limit-size {
		return 0, false, ErrFull
	}
	s.top, s.used = offset+size, s.used+size
	return offset, false, nil
}

func (s *space) give(offset, size int) {
	if s.free == nil {
		s.free = map[int][]int{}
	}
	size = sizeClass(size)
	s.free[size], s.used = append(s.free[size], offset), s.used-size
}

// Base returns the lowest address of code.
func (a *Arena) Base() uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(a.view))) }

// Code returns a block for code.
func (a *Arena) Code(size int) (Block, error) {
	offset, _, err := a.code.take(size, Granule)
	if err != nil {
		return Block{}, err
	}
	return Block{a.Base() + uintptr(offset), a.writable[offset : offset+size : offset+size]}, nil
}

// Data returns a zeroed block for data. Its alignment is a power of two.
func (a *Arena) Data(size, align int) (Block, error) {
	if align > pageBytes {
		return Block{}, fmt.Errorf("an alignment of %d is more than the limit of %d", align, pageBytes)
	}
	offset, reused, err := a.data.take(size, max(align, Granule))
	if err != nil {
		return Block{}, err
	}
	offset += CodeBytes
	block := Block{a.Base() + uintptr(offset), a.view[offset : offset+size : offset+size]}
	if reused {
		zero(block.Bytes, false)
	}
	return block, nil
}

const (
	pageBytes  = 4096
	largeBytes = 64 * pageBytes
)

// zero clears a block. A large one gives its whole pages back to the system instead.
func zero(block []byte, isCode bool) {
	if len(block) >= largeBytes {
		first := int(-uintptr(unsafe.Pointer(&block[0])) % pageBytes)
		end := first + (len(block)-first)&^(pageBytes-1)
		if discard(block[first:end], isCode) == nil {
			clear(block[:first])
			block = block[end:]
		}
	}
	clear(block)
}

// Free takes back a block. No thread may be in its code, and each must have been through [Serialise] before it is reused.
func (a *Arena) Free(b Block) {
	offset, isCode := int(b.Address-a.Base()), b.Address < a.Base()+CodeBytes
	if isCode {
		a.code.give(offset, len(b.Bytes))
	} else {
		a.data.give(offset-CodeBytes, len(b.Bytes))
	}
	if len(b.Bytes) >= largeBytes {
		zero(b.Bytes, isCode)
	}
}

// Used returns how many bytes of code and data are allocated.
func (a *Arena) Used() int { return a.code.used + a.data.used }
