; passes: rewrite-statepoints-for-gc
; error: 7:3: in @f: LLVM's stack maps cannot describe references in a stack object whose address escapes
declare void @fill(ptr)

define void @f() gc "statepoint-example" {
  %slots = alloca [2 x ptr addrspace(1)]
  call void @fill(ptr %slots)
  ret void
}
