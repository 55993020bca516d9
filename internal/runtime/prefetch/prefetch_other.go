//go:build !amd64

package prefetch

import "unsafe"

func all(unsafe.Pointer, int) {}
