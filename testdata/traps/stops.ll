; RUN: @dead_end
; TRAP: unreachable
; RUN: @recurse 0
; TRAP: stack overflow
; RUN: @throw
; TRAP: uncaught
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_throw(ptr addrspace(1))

define void @dead_end() {
  unreachable
}

define void @recurse(i64 %depth) {
  %slot = alloca i64
  %next = add i64 %depth, 1
  call void @recurse(i64 %next)
  store volatile i64 %depth, ptr %slot
  ret void
}

define void @throw() {
  %exception = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  call void @gc_throw(ptr addrspace(1) %exception)
  ret void
}
