; passes: rewrite-statepoints-for-gc
; LLVM takes a masked pointer, and a derived one in deopt state, for a base. It also skips a function with no gc attribute.
declare void @collect()

define i64 @f(ptr addrspace(1) %a, i64 %i) {
  %field = getelementptr i8, ptr addrspace(1) %a, i64 8
  %element = getelementptr i64, ptr addrspace(1) %a, i64 %i
  %masked = call ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1) %element, i64 -16)
  call void @collect() [ "deopt"(ptr addrspace(1) %element) ]
  store ptr addrspace(1) %a, ptr addrspace(1) %field
  %offset = call i64 @llvm.experimental.gc.get.pointer.offset.p1(ptr addrspace(1) %masked)
  ret i64 %offset
}

define i32 @bail(ptr addrspace(1) %a) gc "statepoint-example" {
  %result = call i32 (...) @llvm.experimental.deoptimize.i32(i8 1) [ "deopt"(ptr addrspace(1) %a) ]
  ret i32 %result
}
