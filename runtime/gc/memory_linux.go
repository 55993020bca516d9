package gc

import (
	"fmt"

	"golang.org/x/sys/unix"
)

// reserve maps zeroed memory, which costs nothing until it is touched.
func reserve(size uint64) (Range, error) {
	const flags = unix.MAP_PRIVATE | unix.MAP_ANONYMOUS | unix.MAP_NORESERVE
	start, err := unix.MmapPtr(-1, 0, nil, uintptr(size), unix.PROT_READ|unix.PROT_WRITE, flags)
	if err != nil {
		return Range{}, fmt.Errorf("gc: reserving %d bytes of address space (a lower heap limit needs less): %w", size, err)
	}
	return Range{Address(uintptr(start)), Address(uintptr(start)).Plus(size)}, nil
}

func unreserve(r Range) error { return unix.MunmapPtr(r.Start.pointer(), uintptr(r.Size())) }

// Release gives the whole pages within r back to the system, and leaves their contents unspecified.
func (r Range) Release() {
	if start, end := roundUp(r.Start, pageBytes), r.End&^(pageBytes-1); start < end {
		_ = unix.Madvise(Range{start, end}.Bytes(), unix.MADV_DONTNEED) // Only advice: locked pages stay.
	}
}

func preferHugePages(r Range) {
	_ = unix.Madvise(r.Bytes(), unix.MADV_HUGEPAGE) // Only advice: a kernel may lack them.
}
