package codemem

import (
	"errors"
	"fmt"
	"unsafe"

	"golang.org/x/sys/unix"
)

var memfdCreate, mremap, mprotect = unix.MemfdCreate, unix.MremapPtr, unix.Mprotect

const readWrite, readExecute = unix.PROT_READ | unix.PROT_WRITE, unix.PROT_READ | unix.PROT_EXEC

// New maps an empty arena.
func New() (*Arena, error) {
	var err error
	for _, mapCode := range [...]func(*Arena) error{(*Arena).mapAnonymous, (*Arena).mapMemfd} {
		a := &Arena{code: newSpace(CodeBytes), data: newSpace(DataBytes), locals: newSpace(LocalBytes)}
		if a.view, err = unix.Mmap(-1, 0, localsStart+LocalBytes, readWrite, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS|unix.MAP_NORESERVE); err == nil {
			if err = mapCode(a); err == nil {
				return a, nil
			}
		}
		err = errors.Join(err, a.Close())
	}
	return nil, describe(err)
}

func describe(err error) error {
	if errors.Is(err, unix.EACCES) || errors.Is(err, unix.EPERM) || errors.Is(err, unix.ENOSYS) {
		return fmt.Errorf("%w: %w", ErrNoExecutableMemory, err)
	}
	return fmt.Errorf("mapping memory for code: %w", err)
}

// mapAnonymous comes first because perf consults its map file only for anonymous memory.
func (a *Arena) mapAnonymous() (err error) {
	if a.writable, err = unix.Mmap(-1, 0, CodeBytes, readWrite, unix.MAP_SHARED|unix.MAP_ANONYMOUS|unix.MAP_NORESERVE); err != nil {
		return err
	}
	// An old size of zero maps the same pages again. Valgrind refuses it.
	if _, err := mremap(unsafe.Pointer(&a.writable[0]), 0, unsafe.Pointer(&a.view[0]), CodeBytes, unix.MREMAP_MAYMOVE|unix.MREMAP_FIXED); err != nil {
		return err
	}
	return unix.Mprotect(a.view[:CodeBytes], readExecute)
}

func (a *Arena) mapMemfd() error {
	// Linux 6.3 wants to be told that the file will be executed; older kernels refuse the flag.
	fd, err := memfdCreate("stillpoint", unix.MFD_CLOEXEC|unix.MFD_EXEC)
	if errors.Is(err, unix.EINVAL) {
		fd, err = memfdCreate("stillpoint", unix.MFD_CLOEXEC)
	}
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	if err := unix.Ftruncate(fd, CodeBytes); err != nil {
		return err
	}
	if _, err := unix.MmapPtr(fd, 0, unsafe.Pointer(&a.view[0]), CodeBytes, readExecute, unix.MAP_SHARED|unix.MAP_FIXED); err != nil {
		return err
	}
	a.writable, err = unix.Mmap(fd, 0, CodeBytes, readWrite, unix.MAP_SHARED)
	return err
}

// Close unmaps the arena.
func (a *Arena) Close() (err error) {
	for _, view := range [...][]byte{a.view, a.writable} {
		if view != nil {
			err = errors.Join(err, unix.Munmap(view))
		}
	}
	*a = Arena{}
	return err
}

// MapLocals returns zeroed memory for one thread's copy of an arena's locals. Only the pages in use take memory.
func MapLocals() ([]byte, error) {
	memory, err := unix.Mmap(-1, 0, LocalBytes, readWrite, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS|unix.MAP_NORESERVE)
	if err != nil {
		return nil, fmt.Errorf("mapping thread-local variables: %w", err)
	}
	_ = unix.Madvise(memory, unix.MADV_NOHUGEPAGE) // Only to save memory.
	return memory, nil
}

// UnmapLocals undoes MapLocals.
func UnmapLocals(memory []byte) error { return unix.Munmap(memory) }

func discard(pages []byte, isCode bool) error {
	if isCode {
		return unix.Madvise(pages, unix.MADV_REMOVE)
	}
	return unix.Madvise(pages, unix.MADV_DONTNEED)
}
