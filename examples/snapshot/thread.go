package snapshot

import "github.com/stillpoint/stillpoint/runtime/gc"

// barriers do nothing unless the thread's first own word says that a cycle is marking.
const barriers = `
declare i64 @stillpoint.barrier_slow(i64, i64, i64)

define i1 @marking() {
  %thread = call ptr @stillpoint.thread()
  %flag.at = getelementptr i8, ptr %thread, i64 40
  %flag = load volatile i64, ptr %flag.at
  %marking = icmp ne i64 %flag, 0
  ret i1 %marking
}

define void @write(ptr addrspace(1) %slot, ptr addrspace(1) %stored) {
  %marking = call i1 @marking()
  br i1 %marking, label %look, label %done, !prof !{!"branch_weights", i32 1, i32 2000}
look:
  %old = load volatile i64, ptr addrspace(1) %slot
  %null = icmp eq i64 %old, 0
  br i1 %null, label %done, label %slow
slow:
  call i64 @stillpoint.barrier_slow(i64 0, i64 %old, i64 0)
  br label %done
done:
  ret void
}

define void @copy(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %bytes, i64 %target, i64 %source) {
  %marking = call i1 @marking()
  %inHeap = icmp ne i64 %target, 0
  %matters = and i1 %marking, %inHeap
  br i1 %matters, label %slow, label %done, !prof !{!"branch_weights", i32 1, i32 2000}
slow:
  %address = ptrtoint ptr addrspace(1) %to to i64
  call i64 @stillpoint.barrier_slow(i64 %target, i64 %address, i64 %bytes)
  br label %done
done:
  ret void
}
`

const logEntries = 256

// A thread logs what it overwrites, with no lock until the log is full.
type thread struct {
	gc.NoBarriers
	owner *collector
	log   []gc.Address
	given uint64 // The last cycle that has had its roots.
}

func (c *collector) NewThread(*gc.ThreadWords) gc.Thread {
	t := &thread{owner: c, given: c.cycle}
	c.threads[t] = struct{}{}
	return t
}

func (t *thread) Close() {
	t.flush()
	delete(t.owner.threads, t)
}

func (t *thread) Attach(words *gc.ThreadWords) {
	if words.Own[0] = 0; t.owner.marking {
		words.Own[0] = 1
	}
}

func (t *thread) Handshake(visitRoots func(func(gc.Slot))) {
	if t.given != t.owner.cycle && t.owner.marking {
		visitRoots(func(root gc.Slot) { t.note(root.Load()) })
	}
	t.given = t.owner.cycle
	t.flush()
}

func (t *thread) Write(slot gc.Slot, _ gc.Ref) {
	if t.owner.marking {
		t.note(slot.Load())
	}
}

func (t *thread) CopyIn(target, _ gc.Address, to gc.Range, _ gc.Address) {
	if t.owner.marking {
		for slot := range t.owner.heap.Layout.SlotsIn(target, to) {
			t.note(slot.Load())
		}
	}
}

func (t *thread) BarrierSlow(args *gc.RoutineArgs) uint64 {
	if target, to := gc.Address(args[0]), gc.Address(args[1]); target != 0 {
		t.CopyIn(target, 0, gc.Range{Start: to, End: to.Plus(args[2])}, 0)
	} else {
		t.note(gc.Ref(args[1]))
	}
	return 0
}

func (t *thread) note(r gc.Ref) {
	if t.log = append(t.log, t.owner.heap.Layout.Object(r)); len(t.log) == logEntries {
		t.flush()
	}
}

func (t *thread) flush() {
	c := t.owner
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, object := range t.log {
		c.shade(object)
	}
	c.logged.Add(uint64(len(t.log)))
	t.log = t.log[:0]
}
