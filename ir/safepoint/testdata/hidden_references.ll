; passes: rewrite-statepoints-for-gc
; LLVM relocates none of these but the vector.
declare void @collect()
declare void @fill(ptr)

define ptr addrspace(1) @in_struct({ i64, [1 x ptr addrspace(1)] } %s) gc "statepoint-example" {
  call void @collect()
  %a = extractvalue { i64, [1 x ptr addrspace(1)] } %s, 1, 0
  ret ptr addrspace(1) %a
}

define <2 x ptr addrspace(1)> @in_vector(ptr addrspace(1) %a, <2 x i64> %i) gc "statepoint-example" {
  %v = getelementptr i8, ptr addrspace(1) %a, <2 x i64> %i
  call void @collect()
  ret <2 x ptr addrspace(1)> %v
}

define ptr addrspace(1) @in_allocas(ptr addrspace(1) %a) gc "statepoint-example" {
  %variable = alloca ptr addrspace(1)
  %record = alloca { i64, ptr addrspace(1) }
  %escaping = alloca ptr addrspace(1)
  %field = getelementptr { i64, ptr addrspace(1) }, ptr %record, i32 0, i32 1
  store ptr addrspace(1) %a, ptr %variable
  store ptr addrspace(1) %a, ptr %field
  call void @fill(ptr %escaping)
  %b = load ptr addrspace(1), ptr %variable
  ret ptr addrspace(1) %b
}
