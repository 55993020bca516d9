; LLVM turns an 8-byte memcpy into a load and a store of an i64, which may carry a reference.

; A young object is reachable only through such a copy into an old one. Stress would hide the missing barrier.
; FLAGS: --gc-stress=false --gc-verify
; RUN: @into_old
; RETURNS: 42
; RUN: @across_allocations
; RETURNS: 42
; RUN: @in_a_loop 2000
; RETURNS: 42

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()

@sink = global ptr addrspace(1) null
@spare = global i64 0

define internal ptr addrspace(1) @holder() noinline {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 42, ptr addrspace(1) %box
  %holder = call ptr addrspace(1) @gc_alloc(i64 1, i64 0)
  store ptr addrspace(1) %box, ptr addrspace(1) %holder
  ret ptr addrspace(1) %holder
}

define internal i64 @open(ptr addrspace(1) %holder) noinline {
  call void @gc_collect()
  %box = load ptr addrspace(1), ptr addrspace(1) %holder
  %x = load i64, ptr addrspace(1) %box
  ret i64 %x
}

define i64 @into_old() {
  %old = call ptr addrspace(1) @gc_alloc(i64 1, i64 0)
  store volatile ptr addrspace(1) %old, ptr @sink
  call void @gc_collect()
  %young = call ptr addrspace(1) @holder()
  %word = load i64, ptr addrspace(1) %young
  store i64 %word, ptr addrspace(1) %old
  %x = call i64 @open(ptr addrspace(1) %old)
  ret i64 %x
}

; The second load must not reuse the first: the large allocation collects.
define i64 @across_allocations() {
  %from = call ptr addrspace(1) @holder()
  %word = load i64, ptr addrspace(1) %from
  store i64 %word, ptr @spare
  %second = call ptr addrspace(1) @gc_alloc(i64 1, i64 10000000)
  %again = load i64, ptr addrspace(1) %from
  store i64 %again, ptr addrspace(1) %second
  %x = call i64 @open(ptr addrspace(1) %second)
  ret i64 %x
}

; Nor may the load leave the loop.
define i64 @in_a_loop(i64 %n) {
entry:
  %from = call ptr addrspace(1) @holder()
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = call ptr addrspace(1) @gc_alloc(i64 1, i64 6000)
  %word = load i64, ptr addrspace(1) %from
  store i64 %word, ptr addrspace(1) %to
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  %x = call i64 @open(ptr addrspace(1) %to)
  ret i64 %x
}
