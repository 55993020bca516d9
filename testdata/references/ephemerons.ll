; An ephemeron's value points at its own key, which must not keep either alive. A finaliser sees its object.
; RUN: @ephemeron
; OUT: 1 7 1 1
; RUN: @finaliser
; OUT: 1 5 1
; RUN: @identity
; OUT: 1 1

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)
declare i64 @gc_hash(ptr addrspace(1))
declare ptr addrspace(1) @gc_pin(ptr addrspace(1))
declare void @gc_set_ephemeron(ptr addrspace(1), ptr addrspace(1), ptr addrspace(1))
declare ptr addrspace(1) @gc_ephemeron_key(ptr addrspace(1))
declare ptr addrspace(1) @gc_ephemeron_value(ptr addrspace(1))
declare void @gc_finalize(ptr addrspace(1))
declare ptr addrspace(1) @gc_take_finalizable()

@root = global ptr addrspace(1) null

define internal void @print_same(ptr addrspace(1) %a, ptr addrspace(1) %b) {
  %same = icmp eq ptr addrspace(1) %a, %b
  %number = zext i1 %same to i64
  call void @print_i64(i64 %number)
  ret void
}

define internal ptr addrspace(1) @cell(ptr addrspace(1) %next, i64 %number) {
  %cell = call ptr addrspace(1) @gc_alloc(i64 1, i64 8)
  %number.at = getelementptr i8, ptr addrspace(1) %cell, i64 8
  store ptr addrspace(1) %next, ptr addrspace(1) %cell
  store i64 %number, ptr addrspace(1) %number.at
  ret ptr addrspace(1) %cell
}

define internal void @print_cell(ptr addrspace(1) %cell) {
  %number.at = getelementptr i8, ptr addrspace(1) %cell, i64 8
  %number = load i64, ptr addrspace(1) %number.at
  call void @print_i64(i64 %number)
  ret void
}

define void @ephemeron() {
  %holder = call ptr addrspace(1) @gc_alloc(i64 0, i64 0)
  %key = call ptr addrspace(1) @cell(ptr addrspace(1) null, i64 3)
  %value = call ptr addrspace(1) @cell(ptr addrspace(1) %key, i64 7)
  store ptr addrspace(1) %key, ptr @root
  call void @gc_set_ephemeron(ptr addrspace(1) %holder, ptr addrspace(1) %key, ptr addrspace(1) %value)
  call void @gc_collect()
  %kept.key = call ptr addrspace(1) @gc_ephemeron_key(ptr addrspace(1) %holder)
  %rooted = load ptr addrspace(1), ptr @root
  call void @print_same(ptr addrspace(1) %kept.key, ptr addrspace(1) %rooted)
  %kept.value = call ptr addrspace(1) @gc_ephemeron_value(ptr addrspace(1) %holder)
  call void @print_cell(ptr addrspace(1) %kept.value)
  store ptr addrspace(1) null, ptr @root
  call void @gc_collect()
  %lost.key = call ptr addrspace(1) @gc_ephemeron_key(ptr addrspace(1) %holder)
  call void @print_same(ptr addrspace(1) %lost.key, ptr addrspace(1) null)
  %lost.value = call ptr addrspace(1) @gc_ephemeron_value(ptr addrspace(1) %holder)
  call void @print_same(ptr addrspace(1) %lost.value, ptr addrspace(1) null)
  ret void
}

define void @finaliser() {
  %inner = call ptr addrspace(1) @cell(ptr addrspace(1) null, i64 5)
  %outer = call ptr addrspace(1) @cell(ptr addrspace(1) %inner, i64 6)
  call void @gc_finalize(ptr addrspace(1) %outer)
  %early = call ptr addrspace(1) @gc_take_finalizable()
  call void @print_same(ptr addrspace(1) %early, ptr addrspace(1) null)
  call void @gc_collect()
  call void @gc_collect()
  %dead = call ptr addrspace(1) @gc_take_finalizable()
  %next = load ptr addrspace(1), ptr addrspace(1) %dead
  call void @print_cell(ptr addrspace(1) %next)
  call void @gc_collect()
  %again = call ptr addrspace(1) @gc_take_finalizable()
  call void @print_same(ptr addrspace(1) %again, ptr addrspace(1) null)
  ret void
}

define void @identity() {
  %object = call ptr addrspace(1) @cell(ptr addrspace(1) null, i64 1)
  %before = call i64 @gc_hash(ptr addrspace(1) %object)
  %pinned = call ptr addrspace(1) @gc_pin(ptr addrspace(1) %object)
  call void @print_same(ptr addrspace(1) %object, ptr addrspace(1) %pinned)
  call void @gc_collect()
  %field = getelementptr i8, ptr addrspace(1) %object, i64 8
  %after = call i64 @gc_hash(ptr addrspace(1) %field)
  %same = icmp eq i64 %before, %after
  %number = zext i1 %same to i64
  call void @print_i64(i64 %number)
  ret void
}
