package jit

import (
	"fmt"

	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A Ref is how Go holds a reference: it follows its object through every move, and keeps it alive.
//
// It belongs to one [Thread], and lasts until the scope in which it was made ends: the innermost
// [Thread.Scope] or host function, or else the thread's life. Using it later gives [ErrStale];
// [Ref.Keep] makes one that lasts. The zero Ref is null. Like its thread, it is not safe for concurrent use.
//
// An object is its reference slots, or fields, and then its raw bytes. Each is numbered from zero, even through a Ref that points further into the object.
type Ref struct {
	thread        *Thread
	index, serial uint32
}

// A local is the root that a Ref stands for. Its serial tells it from earlier ones at the same index.
type local struct {
	ref    gc.Ref
	serial uint32
}

// hold roots a reference in the current scope. The thread is in managed code.
func (t *Thread) hold(raw gc.Ref) Ref {
	if raw == 0 {
		return Ref{}
	}
	t.serial++
	t.locals = append(t.locals, local{raw, t.serial})
	return Ref{t, uint32(len(t.locals) - 1), t.serial}
}

// drop ends all but the first so many references. Goroutines that take turns on the thread may have left fewer.
func (t *Thread) drop(keep int) {
	if len(t.locals) > keep {
		t.locals = t.locals[:keep]
	}
}

// raw returns r's present value. The thread is in managed code.
func (t *Thread) raw(r Ref) (gc.Ref, error) {
	switch {
	case r.thread == nil:
		return 0, nil
	case r.thread != t || int(r.index) >= len(t.locals) || t.locals[r.index].serial != r.serial:
		return 0, ErrStale
	}
	return t.locals[r.index].ref, nil
}

// IsNull reports whether r is null.
func (r Ref) IsNull() bool { return r.thread == nil }

// Bits returns the word that programs see now: a tagged value, or an address that any collection may change.
func (r Ref) Bits() (uint64, error) {
	if r.IsNull() {
		return 0, nil
	}
	if err := r.thread.enter(); err != nil {
		return 0, err
	}
	defer r.thread.leave()
	raw, err := r.thread.raw(r)
	return uint64(raw), err
}

// An object is a Ref's object while nothing moves.
type object struct{ fields, bytes gc.Range }

// An objectFinder is the heap's private side, which an engine keeps since each access needs it.
type objectFinder interface {
	Parts(gc.Ref) (fields, bytes gc.Range, ok bool)
}

// open enters managed code and finds r's object. Unless it fails, the caller leaves again.
func (r Ref) open() (object, error) {
	t := r.thread
	if t == nil {
		return object{}, ErrNotObject
	}
	if err := t.enter(); err != nil {
		return object{}, err
	}
	raw, err := t.raw(r)
	fields, bytes, ok := t.engine.objects.Parts(raw)
	if err == nil && !ok {
		err = ErrNotObject
	}
	if err != nil {
		t.leave()
		return object{}, err
	}
	return object{fields, bytes}, nil
}

func nthWord(words gc.Range, i int) (gc.Address, error) {
	if count := words.Size() / gc.WordBytes; uint64(i) >= count {
		return 0, fmt.Errorf("%w: word %d of %d", ErrOutOfRange, i, count)
	}
	return words.Start.Plus(gc.WordBytes * uint64(i)), nil
}

// Field returns what the object's i'th reference slot holds.
func (r Ref) Field(i int) (Ref, error) {
	o, err := r.open()
	if err != nil {
		return Ref{}, err
	}
	defer r.thread.leave()
	slot, err := nthWord(o.fields, i)
	if err != nil {
		return Ref{}, err
	}
	return r.thread.hold(r.thread.runtime.Mutator.Load(gc.Slot(slot))), r.thread.engine.failure()
}

// SetField stores a reference in the object's i'th slot.
func (r Ref) SetField(i int, value Ref) error {
	o, err := r.open()
	if err != nil {
		return err
	}
	defer r.thread.leave()
	slot, err := nthWord(o.fields, i)
	if err != nil {
		return err
	}
	raw, err := r.thread.raw(value)
	if err == nil {
		r.thread.runtime.Mutator.StoreIn(o.fields.Start-gc.WordBytes, gc.Slot(slot), raw)
	}
	return err
}

// Word returns the i'th eight of the object's raw bytes.
func (r Ref) Word(i int) (uint64, error) {
	o, err := r.open()
	if err != nil {
		return 0, err
	}
	defer r.thread.leave()
	at, err := nthWord(o.bytes, i)
	if err != nil {
		return 0, err
	}
	return *at.Word(), nil
}

// SetWord sets the i'th eight of the object's raw bytes.
func (r Ref) SetWord(i int, x uint64) error {
	o, err := r.open()
	if err != nil {
		return err
	}
	defer r.thread.leave()
	at, err := nthWord(o.bytes, i)
	if err == nil {
		*at.Word() = x
	}
	return err
}

// ReadAt fills p from the object's raw bytes, whose number is rounded up to eight. It reads all or nothing.
func (r Ref) ReadAt(p []byte, offset int64) (int, error) {
	return r.withBytes(offset, len(p), func(bytes []byte) { copy(p, bytes) })
}

// WriteAt copies p to the object's raw bytes. It writes all or nothing.
func (r Ref) WriteAt(p []byte, offset int64) (int, error) {
	return r.withBytes(offset, len(p), func(bytes []byte) { copy(bytes, p) })
}

func (r Ref) withBytes(offset int64, n int, use func([]byte)) (int, error) {
	o, err := r.open()
	if err != nil {
		return 0, err
	}
	defer r.thread.leave()
	if size := o.bytes.Size(); offset < 0 || uint64(offset)+uint64(n) > size {
		return 0, fmt.Errorf("%w: %d bytes at %d of %d", ErrOutOfRange, n, offset, size)
	}
	use(o.bytes.Bytes()[offset:])
	return n, nil
}
