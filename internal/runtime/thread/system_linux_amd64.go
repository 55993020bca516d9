package thread

import (
	"fmt"
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// These are in the assembly. resume and hostFrame must have the same signature.

//go:noescape
func enter(t *Thread, c *context)

//go:noescape
func resume(t *Thread, c *context) (strayed bool)
func hostFrame(t *Thread, c *context) (strayed bool) //nolint:unused // The assembly jumps to it.
func callPreserving()                                //nolint:unused // Likewise.
func leaveFault()                                    //nolint:unused // Likewise.
func leaveForeign()                                  //nolint:unused // Likewise.

func enterWords(c *context, function uintptr, w, x, y, z uint64)
func stubAddresses() (host, preserving, resumeAt uintptr)
func callForeignAddress() uintptr
func hostWordsAddress() uintptr
func vectorStubAddresses() (host, gate uintptr)
func routineAddresses() (memmove, memset, memcmp, strlen uintptr)
func interiorAddresses() (escape, holdsRefs uintptr)
func checkAddresses() (store, pieces, copying, word uintptr)
func tickUntilIdle()
func calledFromCAddress() uintptr
func exchangeMXCSR(next uint32) (old uint32)

// The only runtime internals that Stillpoint uses. Go keeps each for outside callers.

//go:linkname entersyscall runtime.entersyscall
func entersyscall()

//go:linkname exitsyscall runtime.exitsyscall
func exitsyscall()

//go:linkname cgocall runtime.cgocall
func cgocall(function, argument unsafe.Pointer) int32

//go:linkname iscgo runtime.iscgo
var iscgo bool

// enterBlocking is enter for a C function of the context, which Go's scheduler and collector must not wait for.
func enterBlocking(t *Thread, c *context) {
	if iscgo {
		cgocall(unsafe.Pointer(at[byte](c.target)), unsafe.Pointer(c))
	} else {
		enterAsSyscall(t, c)
	}
}

//go:nosplit
//go:norace
func enterAsSyscall(t *Thread, c *context) {
	entersyscall()
	enter(t, c)
	exitsyscall()
}

// runAsSyscall starts or resumes the code of a hosted world, until it returns, faults or needs Go.
//
//go:nosplit
//go:norace
func runAsSyscall(t *Thread, c *context, started bool) {
	entersyscall()
	exchangeMXCSR(t.mxcsr)
	if started {
		resume(t, c)
	} else {
		enter(t, c)
	}
	t.mxcsr = exchangeMXCSR(defaultMXCSR)
	exitsyscall()
}

//go:nosplit
//go:norace
func tick() {
	entersyscall()
	tickUntilIdle()
	exitsyscall()
}

func memory(address, size uintptr) []byte { return unsafe.Slice(at[byte](address), size) }

func reserveRegion() error {
	start, err := unix.MmapPtr(-1, 0, nil, (MaxThreads+1)*StackBytes, unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS|unix.MAP_NORESERVE)
	if err != nil {
		return fmt.Errorf("reserving address space for stacks: %w", err)
	}
	region = (uintptr(start) + StackBytes - 1) &^ (StackBytes - 1)
	return nil
}

func commit(address, size uintptr) error {
	if err := unix.Mprotect(memory(address, size), unix.PROT_READ|unix.PROT_WRITE); err != nil {
		return fmt.Errorf("mapping a stack: %w", err)
	}
	_ = unix.Madvise(memory(address, size), unix.MADV_NOHUGEPAGE) // Only to save memory.
	return nil
}

func discard(address, size uintptr) { _ = unix.Madvise(memory(address, size), unix.MADV_DONTNEED) }

// mayBeCode reports whether an address is in executable memory, or Linux does not say.
func mayBeCode(address uintptr) bool {
	mappings, err := os.ReadFile("/proc/self/maps")
	if err != nil {
		return true
	}
	for line := range strings.Lines(string(mappings)) {
		var start, end uintptr
		var rights string
		if _, err := fmt.Sscanf(line, "%x-%x %s", &start, &end, &rights); err == nil && start <= address && address < end {
			return strings.Contains(rights, "x")
		}
	}
	return false
}
