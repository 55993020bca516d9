// Package scratch resizes the buffers that passes keep between compiles.
package scratch

import "slices"

// Zeroed returns n zero elements, in s's storage if that is large enough.
func Zeroed[T any](s []T, n int) []T {
	s = Sized(s, n)
	clear(s)
	return s
}

// Sized is Zeroed for callers that write each element before reading it.
func Sized[T any](s []T, n int) []T {
	return slices.Grow(s[:0], n)[:n]
}

// Extended lengthens s with zero elements until it has at least n.
func Extended[T any](s []T, n int) []T {
	old := len(s)
	if n <= old {
		return s
	}
	s = slices.Grow(s, n-old)[:n]
	clear(s[old:])
	return s
}
