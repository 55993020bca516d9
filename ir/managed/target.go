// Package managed is the compiler's half of the collector contract.
package managed

// A Target is what the compiler knows of the heap that its code will run on. It is safe for concurrent use.
type Target struct {
	Allocator Allocator
	Fragments *Fragments
}

// Fragments are a collector's fast paths.
type Fragments struct {
	Text string
}
