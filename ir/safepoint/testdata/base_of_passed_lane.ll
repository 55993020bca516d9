; A lane of a vector may be derived too.
; passes: rewrite-statepoints-for-gc
; error: cannot ask for the base
declare ptr addrspace(1) @llvm.experimental.gc.get.pointer.base.p1.p1(ptr addrspace(1))

define ptr addrspace(1) @base(ptr addrspace(1) %p) gc "statepoint-example" {
  %base = call ptr addrspace(1) @llvm.experimental.gc.get.pointer.base.p1.p1(ptr addrspace(1) %p)
  ret ptr addrspace(1) %base
}

define ptr addrspace(1) @pass(<2 x ptr addrspace(1)> %objects) gc "statepoint-example" {
  %fields = getelementptr i64, <2 x ptr addrspace(1)> %objects, i64 1
  %field = extractelement <2 x ptr addrspace(1)> %fields, i32 0
  %base = call ptr addrspace(1) @base(ptr addrspace(1) %field)
  ret ptr addrspace(1) %base
}
