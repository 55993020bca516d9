; References that pass through integers and raw pointers, and vectors of derived pointers.
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

define ptr addrspace(1) @box(i64 %value) noinline gc "statepoint-example" {
  %cell = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %value, ptr addrspace(1) %cell
  ret ptr addrspace(1) %cell
}

define void @show(ptr addrspace(1) %cell) noinline gc "statepoint-example" {
  %value = load i64, ptr addrspace(1) %cell
  call void @print_i64(i64 %value)
  ret void
}

define void @run(i64 %n) gc "statepoint-example" {
  %a = call ptr addrspace(1) @box(i64 %n)
  %bits = ptrtoint ptr addrspace(1) %a to i64
  %boxed = or i64 %bits, -281474976710656
  %unboxed = and i64 %boxed, 281474976710655
  %same = inttoptr i64 %unboxed to ptr addrspace(1)
  call void @gc_collect()
  call void @show(ptr addrspace(1) %same)

  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 32)
  %inside = getelementptr i8, ptr addrspace(1) %object, i64 24
  %raw = addrspacecast ptr addrspace(1) %inside to ptr
  store i64 20, ptr %raw
  %back = addrspacecast ptr %raw to ptr addrspace(1)
  call void @gc_collect()
  %twenty = load i64, ptr addrspace(1) %back
  call void @print_i64(i64 %twenty)

  %one = insertelement <2 x ptr addrspace(1)> poison, ptr addrspace(1) %object, i32 0
  %both = insertelement <2 x ptr addrspace(1)> %one, ptr addrspace(1) %a, i32 1
  %fields = getelementptr i64, <2 x ptr addrspace(1)> %both, <2 x i32> <i32 3, i32 0>
  call void @gc_collect()
  %values = call <2 x i64> @llvm.masked.gather.v2i64.v2p1(<2 x ptr addrspace(1)> %fields, <2 x i1> <i1 true, i1 true>, <2 x i64> poison)
  %sum = call i64 @llvm.vector.reduce.add.v2i64(<2 x i64> %values)
  call void @print_i64(i64 %sum)
  ret void
}
