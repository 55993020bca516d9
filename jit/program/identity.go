package program

import (
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// The functions that stand for [gc.Mutator]'s methods of like names.
var (
	Hash = jit.Host1(func(t *jit.Thread, r jit.Ref) (hash uint64, err error) {
		err = t.Access(func(h jit.Heap) error {
			hash = h.Hash(h.Raw(r))
			return nil
		})
		return hash, err
	})
	SetEphemeron = jit.Host3(func(t *jit.Thread, holder, key, value jit.Ref) (jit.Void, error) {
		return jit.Void{}, t.Access(func(h jit.Heap) error { return h.SetEphemeron(h.Raw(holder), h.Raw(key), h.Raw(value)) })
	})
	Finalize = jit.Host1(func(t *jit.Thread, r jit.Ref) (jit.Void, error) {
		return jit.Void{}, t.Access(func(h jit.Heap) error { return h.Finalize(h.Raw(r)) })
	})
	TakeFinalizable = jit.Host0(func(t *jit.Thread) (jit.Ref, error) {
		return fetch(t, func(h jit.Heap) (gc.Ref, error) { return h.TakeFinalizable(), nil })
	})
	Pin          = mapping(func(h jit.Heap, r gc.Ref) (gc.Ref, error) { return h.Pin(r) })
	EphemeronKey = mapping(func(h jit.Heap, holder gc.Ref) (gc.Ref, error) {
		key, _ := h.Ephemeron(holder)
		return key, nil
	})
	EphemeronValue = mapping(func(h jit.Heap, holder gc.Ref) (gc.Ref, error) {
		_, value := h.Ephemeron(holder)
		return value, nil
	})
)

func mapping(find func(jit.Heap, gc.Ref) (gc.Ref, error)) jit.Host {
	return jit.Host1(func(t *jit.Thread, r jit.Ref) (jit.Ref, error) {
		return fetch(t, func(h jit.Heap) (gc.Ref, error) { return find(h, h.Raw(r)) })
	})
}

func fetch(t *jit.Thread, find func(jit.Heap) (gc.Ref, error)) (found jit.Ref, err error) {
	err = t.Access(func(h jit.Heap) error {
		raw, err := find(h)
		found = h.Hold(raw)
		return err
	})
	return found, err
}
