; Input for llc, whose stack map the tests read.
declare void @callee()

define ptr addrspace(1) @statepoint(ptr addrspace(1) %base, i64 %index) gc "statepoint-example" {
  %object = alloca i64
  %derived = getelementptr i8, ptr addrspace(1) %base, i64 %index
  %token = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 0,
      ptr elementtype(void ()) @callee, i32 0, i32 1, i32 0, i32 0)
      [ "deopt"(i32 -5, i64 81985529216486895), "gc-live"(ptr addrspace(1) %base, ptr addrspace(1) %derived, ptr %object) ]
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token, i32 0, i32 1)
  ret ptr addrspace(1) %moved
}

define i64 @patchpoint(i64 %size) {
  %buffer = alloca i8, i64 %size
  %result = call i64 (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.i64(i64 8, i32 16, ptr null, i32 1, ptr %buffer, i64 %size)
  %sum = add i64 %result, %size
  ret i64 %sum
}
