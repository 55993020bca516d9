; Each thing that a statepoint can carry.
; GOLDEN: disasm --baseline --check
declare void @callee()
declare i32 @personality(...)

define i64 @derived(ptr addrspace(1) %array, i64 %index) gc "statepoint-example" {
  %element = getelementptr i64, ptr addrspace(1) %array, i64 %index
  call void @callee() [ "deopt"(i32 7, ptr addrspace(1) %element) ]
  %value = load i64, ptr addrspace(1) %element
  ret i64 %value
}

define void @no_relocate() gc "statepoint-example" {
  %object = alloca i64
  %token = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 1, i32 0,
      ptr elementtype(void ()) @callee, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr %object, ptr addrspace(1) null) ]
  %null = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token, i32 1, i32 1)
  ret void
}

define void @patchable() gc "statepoint-example" {
  call void @callee() "statepoint-id"="42" "statepoint-num-patch-bytes"="16"
  ret void
}

define void @transition(i64 %argument) gc "statepoint-example" {
  call void @callee() [ "gc-transition"(i64 %argument) ]
  ret void
}

define ptr addrspace(1) @unwinds(ptr addrspace(1) %object) gc "statepoint-example" personality ptr @personality {
  invoke void @callee() to label %returned unwind label %threw
returned:
  ret ptr addrspace(1) null
threw:
  %pad = landingpad token cleanup
  ret ptr addrspace(1) %object
}
