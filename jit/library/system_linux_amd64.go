package library

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"syscall"
	"unsafe"

	"github.com/ebitengine/purego"
)

// A handle is an open library.
type handle uintptr

// everywhere is the program, with the libraries that it was started with. Those include libc.
const everywhere = handle(purego.RTLD_DEFAULT)

func open(name string) (handle, error) {
	runtime.LockOSThread() // The error is the system thread's.
	defer runtime.UnlockOSThread()
	opened, err := purego.Dlopen(name, purego.RTLD_NOW|purego.RTLD_LOCAL)
	return handle(opened), err
}

func (h handle) lookup(name string) uintptr {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	address, _ := purego.Dlsym(uintptr(h), name) // It fails only if there is none.
	return address
}

// The parts of libc that Go uses.
type libcSymbols struct{ stdout, fwrite, fflush, ftrylockfile, funlockfile, calloc, sigaction, errno, dladdr uintptr }

var libc = sync.OnceValue(func() *libcSymbols {
	find := everywhere.lookup
	return &libcSymbols{
		find("stdout"), find("fwrite"), find("fflush"), find("ftrylockfile"), find("funlockfile"),
		find("calloc"), find("sigaction"), find("__errno_location"), find("dladdr"),
	}
})

// isInFile reports whether an address lies in what a program or a library has mapped. That of a thread-local variable does not.
func isInFile(address uintptr) bool {
	info := new([4]uintptr)
	found, _, _ := purego.SyscallN(libc().dladdr, address, uintptr(unsafe.Pointer(info)))
	return int32(found) != 0
}

func stdoutStream() uintptr { return *at[uintptr](libc().stdout) }

var dsoHandle = sync.OnceValue(func() uintptr {
	address, _, _ := allocate(8) // Zero leaves the symbol undefined.
	return address
})

// outputError must be called on the system thread that met the error.
func outputError() error {
	errno, _, _ := purego.SyscallN(libc().errno)
	return fmt.Errorf("writing C's output: %w", syscall.Errno(*at[int32](errno)))
}

func writeStdout(text []byte) (int, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	n, _, _ := purego.SyscallN(libc().fwrite, uintptr(unsafe.Pointer(unsafe.SliceData(text))), 1, uintptr(len(text)), stdoutStream())
	if int(n) < len(text) {
		return int(n), outputError()
	}
	return len(text), nil
}

func flush(stream uintptr) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if result, _, _ := purego.SyscallN(libc().fflush, stream); int32(result) != 0 {
		return outputError()
	}
	return nil
}

func flushAll() error { return flush(0) }

func flushStdout() error {
	runtime.LockOSThread() // The stream's lock is the system thread's.
	defer runtime.UnlockOSThread()
	stream := stdoutStream()
	if busy, _, _ := purego.SyscallN(libc().ftrylockfile, stream); int32(busy) != 0 {
		return nil
	}
	defer purego.SyscallN(libc().funlockfile, stream)
	return flush(stream)
}

// allocate returns zeroed memory from malloc.
func allocate(size int) (uintptr, []byte, error) {
	address, _, _ := purego.SyscallN(libc().calloc, 1, uintptr(size))
	if address == 0 {
		return 0, nil, errors.New("malloc is out of memory")
	}
	return address, unsafe.Slice(at[byte](address), size), nil
}

func sigaction(signal int32, next, old *action) int32 {
	result, _, _ := purego.SyscallN(libc().sigaction, uintptr(signal), uintptr(unsafe.Pointer(next)), uintptr(unsafe.Pointer(old)))
	return int32(result)
}
