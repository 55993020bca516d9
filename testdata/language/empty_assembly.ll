; Assembly with no instructions hands each tied input to its output, and may keep an object alive.
module asm "# nothing"

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

define void @run(i64 %n) {
  %slot = alloca i64
  call void asm sideeffect "", "~{memory},~{dirflag},~{fpsr},~{flags}"()
  %same = call i64 asm "", "=r,0"(i64 %n)
  call void @print_i64(i64 %same)

  %next = add i64 %n, 1
  %pair = call { i64, i64 } asm sideeffect " .p2align 4 # swapped\0A", "=r,=&r,1,0"(i64 %n, i64 %next)
  %first = extractvalue { i64, i64 } %pair, 0
  %second = extractvalue { i64, i64 } %pair, 1
  call void @print_i64(i64 %first)
  call void @print_i64(i64 %second)

  call void asm sideeffect "", "=*r|m,0,~{memory}"(ptr elementtype(i64) %slot, i64 7)
  call void asm sideeffect "", "=*m,*m"(ptr elementtype(i64) %slot, ptr elementtype(i64) %slot)
  %stored = load i64, ptr %slot
  call void @print_i64(i64 %stored)

  %real = sitofp i64 %n to double
  %bits = call i64 asm "", "=r,0"(double %real)
  call void @print_i64(i64 %bits)
  %named = call i64 asm "", "={ax},{ax}"(i64 %n)
  call void @print_i64(i64 %named)

  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 16)
  %field = getelementptr i64, ptr addrspace(1) %object, i64 1
  %far = getelementptr i64, ptr addrspace(1) %object, i64 1000
  store i64 42, ptr addrspace(1) %field
  %hidden = call ptr addrspace(1) asm sideeffect "", "=r,0,r"(ptr addrspace(1) %field, ptr addrspace(1) %far)
  call void @gc_collect()
  %kept = load i64, ptr addrspace(1) %hidden
  call void @print_i64(i64 %kept)
  ret void
}
