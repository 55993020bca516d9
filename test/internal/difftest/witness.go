package difftest

import (
	"github.com/stillpoint/stillpoint/ir/managed"
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

// witnessPlan is semispace with barriers that take objects. They fail the run unless each pointer is into the object that comes with it.
var witnessPlan = &gc.Plan{
	Name: "witness",
	Fragments: &managed.Fragments{EveryStore: true, Text: gc.BumpAllocation + `
declare i64 @stillpoint.barrier_slow(i64, i64)

define void @witness(ptr addrspace(1) %pointer, i64 %object) {
  %address = ptrtoint ptr addrspace(1) %pointer to i64
  call i64 @stillpoint.barrier_slow(i64 %address, i64 %object)
  ret void
}

define ptr addrspace(1) @read(ptr addrspace(1) %slot, ptr addrspace(1) %loaded, i64 %object) {
  call void @witness(ptr addrspace(1) %slot, i64 %object)
  ret ptr addrspace(1) %loaded
}

define void @write(ptr addrspace(1) %slot, ptr addrspace(1) %stored, i64 %object) {
  call void @witness(ptr addrspace(1) %slot, i64 %object)
  ret void
}

define void @copy(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %bytes, i64 %target, i64 %source) {
  %some = icmp ne i64 %bytes, 0
  br i1 %some, label %check, label %done
check:
  call void @witness(ptr addrspace(1) %to, i64 %target)
  call void @witness(ptr addrspace(1) %from, i64 %source)
  br label %done
done:
  ret void
}
`},
	New: func(heap *gc.Heap) (gc.Collector, error) {
		collector, err := semispace.Plan.New(heap)
		return witness{collector, heap}, err
	},
}

type witness struct {
	gc.Collector
	heap *gc.Heap
}

func (w witness) BarrierSlow(args *gc.RoutineArgs) uint64 {
	word, object := gc.Address(args[0])&^(gc.WordBytes-1), gc.Address(args[1])
	if object == 0 && w.heap.Contains(word) || object != 0 && (word <= object || word >= object.Plus(w.heap.Layout.Size(object.Header()))) {
		panic(gc.BadHeader(object))
	}
	return 0
}
