; RUN: @load null
; TRAP: null
; TRAP: inner
; RUN: @jump null
; TRAP: null
define i64 @inner(ptr addrspace(1) %object) noinline {
  %field = getelementptr i64, ptr addrspace(1) %object, i64 2
  %value = load i64, ptr addrspace(1) %field
  ret i64 %value
}

define i64 @load(ptr addrspace(1) %object) {
  %value = call i64 @inner(ptr addrspace(1) %object)
  ret i64 %value
}

define void @jump(ptr %callee) {
  call void %callee()
  ret void
}
