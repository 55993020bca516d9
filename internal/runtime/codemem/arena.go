// Package codemem provides memory for generated code and its data.
//
// Code is shared memory, mapped twice: executable at the addresses that run, and writable elsewhere. No
// address is ever both, and installing code takes no system call. Data follows the executable
// view, so that a 32-bit offset reaches from any code to any data.
package codemem

import (
	"errors"
	"fmt"
	"unsafe"
)

// The sizes of an arena's parts. Only the pages in use take memory.
const (
	CodeBytes = 256 << 20
	DataBytes = 1536 << 20
	// LocalBytes hold the first values of thread-local variables. They lie together, so that a thread can have a copy of them all.
	LocalBytes = 16 << 20
)

// The least and the greatest alignment of a block.
const (
	Granule  = 64
	MaxAlign = pageBytes
)

// The errors of this package.
var (
	ErrUnsupported        = errors.New("generated code runs only on linux/amd64")
	ErrNoExecutableMemory = errors.New("this host forbids executable memory")
	ErrStaleCode          = errors.New("this host has no way to make processors forget code that has changed")
	ErrFull               = errors.New("out of memory for code and its data")
)

// An Arena is the code and data of one engine.
type Arena struct {
	view               []byte // The executable code, the data, and then the locals.
	writable           []byte
	code, data, locals space
}

// A Block is memory in an arena. Code runs at Address and is written through Bytes.
type Block struct {
	Address uintptr
	Bytes   []byte
}

// Base returns the lowest address of code.
func (a *Arena) Base() uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(a.view))) }

// Code returns a block for code. Its alignment is a power of two.
func (a *Arena) Code(size, align int) (Block, error) {
	return allocate(&a.code, a.writable, a.Base(), size, align)
}

// Data returns a zeroed block for data. Its alignment is a power of two.
func (a *Arena) Data(size, align int) (Block, error) {
	return allocate(&a.data, a.view[CodeBytes:], a.Base()+CodeBytes, size, align)
}

// Local is Data for a thread-local variable.
func (a *Arena) Local(size, align int) (Block, error) {
	return allocate(&a.locals, a.view[localsStart:], a.LocalBase(), size, align)
}

// LocalBase returns the lowest address that Local may give.
func (a *Arena) LocalBase() uintptr { return a.Base() + localsStart }

const localsStart = CodeBytes + DataBytes

func allocate(from *space, memory []byte, base uintptr, size, align int) (Block, error) {
	if align > MaxAlign {
		return Block{}, fmt.Errorf("an alignment of %d is more than the limit of %d", align, MaxAlign)
	}
	offset, err := from.take(size, max(align, Granule))
	if err != nil {
		return Block{}, err
	}
	return Block{base + uintptr(offset), memory[offset : offset+size : offset+size]}, nil
}

const (
	pageBytes  = 4096
	largeBytes = 64 * pageBytes // Worth a system call.
)

func (a *Arena) isCode(b Block) bool { return b.Address < a.Base()+CodeBytes }

// Free takes back a block. Code that may have run must have been through [Arena.Flush] since.
func (a *Arena) Free(b Block) {
	offset, from, memory := int(b.Address-a.Base()), &a.code, a.writable
	if offset >= localsStart {
		offset, from, memory = offset-localsStart, &a.locals, a.view[localsStart:]
	} else if !a.isCode(b) {
		offset, from, memory = offset-CodeBytes, &a.data, a.view[CodeBytes:]
	}
	if !a.isCode(b) {
		Zero(memory[offset:][:blockSize(len(b.Bytes))]) // All that is free is zero.
	}
	if pages := from.give(offset, len(b.Bytes)); pages.size() > 0 {
		_ = discard(memory[pages.start:pages.end], a.isCode(b)) // Only to save memory.
	}
}

// Zero clears some of an arena's data. If that is large, its whole pages go back to the system instead.
func Zero(data []byte) {
	first := int(-uintptr(unsafe.Pointer(unsafe.SliceData(data))) % pageBytes)
	end := first + (len(data)-first)&^(pageBytes-1)
	if end-first >= largeBytes && discard(data[first:end], false) == nil {
		clear(data[:first])
		data = data[end:]
	}
	clear(data)
}

// Used returns how many bytes of code and data are allocated.
func (a *Arena) Used() int { return a.code.used + a.data.used + a.locals.used }
