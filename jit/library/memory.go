package library

import "unsafe"

// at views C's memory. Null gives nil.
func at[T any](address uintptr) *T { return *(**T)(unsafe.Pointer(&address)) }
