// Package prefetch starts many cache misses at once, which Go's compiler has no way to ask for.
package prefetch

import "unsafe"

// All starts to load the memory at each address. None need be valid.
func All[Address ~uint64](addresses []Address) {
	const worthACall = 2
	if len(addresses) >= worthACall {
		all(unsafe.Pointer(&addresses[0]), len(addresses))
	}
}
