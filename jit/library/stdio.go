package library

import (
	"errors"
	"io"
	"strings"
)

// Stdout returns a writer into C's standard output, so that what Go and C print arrives in order. It is safe for concurrent use.
func (e *Engine) Stdout() io.Writer { return stdout{e} }

type stdout struct{ engine *Engine }

func (s stdout) Write(text []byte) (int, error) {
	n, err := writeStdout(text)
	if err == nil && s.engine.flushes.Load() {
		err = flushStdout()
	}
	return n, err
}

// Flush writes out what C has buffered for every stream. Go does not do that as it exits.
// It waits for any call that is blocked on a stream.
func Flush() error { return flushAll() }

// FlushStdout is Flush for standard output alone. If a call is blocked on that, it does nothing.
func FlushStdout() error { return flushStdout() }

// Strings returns a copy of texts as C's main takes it: an array of pointers that ends in null.
// It is one block from libc's malloc, which nothing here frees.
func Strings(texts ...string) (uintptr, error) {
	size := 8 * (len(texts) + 1)
	next := size
	for _, text := range texts {
		if strings.ContainsRune(text, 0) {
			return 0, errors.New("a string for C cannot hold a zero byte")
		}
		size += len(text) + 1
	}
	address, block, err := allocate(size)
	if err != nil {
		return 0, err
	}
	for i, text := range texts {
		*at[uintptr](address + 8*uintptr(i)) = address + uintptr(next)
		next += copy(block[next:], text) + 1
	}
	return address, nil
}
