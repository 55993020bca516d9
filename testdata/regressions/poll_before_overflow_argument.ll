; A function with many first calls polls on entry, but not before it has taken its arguments from the thread's context.
; RUN: @run 2
; OUT: 7
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

define tailcc ptr addrspace(1) @pass(i64 %way, i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, ptr addrspace(1) %box) noinline {
entry:
  switch i64 %way, label %first [i64 1, label %second i64 2, label %third]
first:
  call void @print_i64(i64 %a)
  ret ptr addrspace(1) %box
second:
  call void @print_i64(i64 %b)
  ret ptr addrspace(1) null
third:
  call void @gc_collect()
  ret ptr addrspace(1) %box
}

define void @run(i64 %way) {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 7, ptr addrspace(1) %box
  %same = call tailcc ptr addrspace(1) @pass(i64 %way, i64 0, i64 0, i64 0, i64 0, i64 0, ptr addrspace(1) %box)
  %value = load i64, ptr addrspace(1) %same
  call void @print_i64(i64 %value)
  ret void
}
