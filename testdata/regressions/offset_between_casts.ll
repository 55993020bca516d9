; A reference that is offset in another address space is still derived from its object.
; RUN: @run 5
; OUT: 5
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

define void @run(i64 %n) {
  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 32)
  %raw = addrspacecast ptr addrspace(1) %object to ptr
  %raw.field = getelementptr i8, ptr %raw, i64 16
  %field = addrspacecast ptr %raw.field to ptr addrspace(1)
  store i64 %n, ptr addrspace(1) %field
  call void @gc_collect()
  %same = getelementptr i8, ptr addrspace(1) %object, i64 16
  store volatile i64 0, ptr addrspace(1) %field
  store volatile i64 %n, ptr addrspace(1) %same
  %value = load volatile i64, ptr addrspace(1) %field
  call void @print_i64(i64 %value)
  ret void
}
