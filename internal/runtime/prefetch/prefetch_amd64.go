package prefetch

import "unsafe"

//go:noescape
func all(addresses unsafe.Pointer, count int)
