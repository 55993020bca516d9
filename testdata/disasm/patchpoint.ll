; A stackmap and a patchpoint with no callee are no-ops. Each has a record, and references move across the one that calls.
; GOLDEN: disasm --baseline
; RUN: @main 5
; RETURNS: 47
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @llvm.experimental.stackmap(i64, i32, ...)
declare void @llvm.experimental.patchpoint.void(i64, i32, ptr, i32, ...)
declare i64 @llvm.experimental.patchpoint.i64(i64, i32, ptr, i32, ...)

define internal i64 @identity(i64 %x) {
  call void @gc_collect()
  ret i64 %x
}

define i64 @main(i64 %n) {
  %slot = alloca i64
  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 42, ptr addrspace(1) %object
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 1, i32 0)
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 2, i32 8, i64 %n, i32 -1, ptr %slot)
  call void (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.void(i64 3, i32 16, ptr null, i32 1, i64 %n, ptr addrspace(1) %object)
  %same = call i64 (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.i64(i64 4, i32 16, ptr @identity, i32 1, i64 %n, i64 7)
  %kept = load i64, ptr addrspace(1) %object
  %sum = add i64 %kept, %same
  ret i64 %sum
}
