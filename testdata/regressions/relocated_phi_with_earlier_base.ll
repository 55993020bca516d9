; The base that a gc.relocate states for a phi is recorded after both, though the base is translated later at -O 0.
; RUN: @run 7
; OUT: 7
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)

define void @run(i64 %n) gc "statepoint-example" {
entry:
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 16)
  %field = getelementptr i8, ptr addrspace(1) %box, i64 8
  store i64 %n, ptr addrspace(1) %field
  br label %next
next:
  %same = phi ptr addrspace(1) [ %field, %entry ]
  %token = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @gc_collect, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %box, ptr addrspace(1) %same) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token, i32 0, i32 1)
  %value = load i64, ptr addrspace(1) %moved
  call void @print_i64(i64 %value)
  ret void
}
