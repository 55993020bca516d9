; Every op that yields a reference has its result kept across a collection, on the strength of its type alone.
; RUN: @run
; OUT: 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)
declare i32 @personality(...)

define internal ptr addrspace(1) @box(i64 %n) noinline gc "statepoint-example" {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %n, ptr addrspace(1) %box
  ret ptr addrspace(1) %box
}

define internal void @show(ptr addrspace(1) %box) noinline gc "statepoint-example" {
  %n = load i64, ptr addrspace(1) %box
  call void @print_i64(i64 %n)
  ret void
}

declare ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1), i64)
declare ptr addrspace(1) @llvm.experimental.gc.get.pointer.base.p1.p1(ptr addrspace(1))

define void @run() gc "statepoint-example" {
  %box = call ptr addrspace(1) @box(i64 5)
  call void @sources(ptr addrspace(1) %box, i1 true, i64 0)
  ret void
}

define void @sources(ptr addrspace(1) %parameter, i1 %true, i64 %zero) noinline gc "statepoint-example" personality ptr @personality {
entry:
  %called = call ptr addrspace(1) @box(i64 5)
  %holder = call ptr addrspace(1) @gc_alloc(i64 2, i64 0)
  store ptr addrspace(1) %called, ptr addrspace(1) %holder
  %loaded = load volatile ptr addrspace(1), ptr addrspace(1) %holder
  %exchanged = atomicrmw xchg ptr addrspace(1) %holder, ptr addrspace(1) %parameter seq_cst
  %pair = cmpxchg ptr addrspace(1) %holder, ptr addrspace(1) %parameter, ptr addrspace(1) %called seq_cst seq_cst
  %compared = extractvalue { ptr addrspace(1), i1 } %pair, 0
  %struct = load volatile { ptr addrspace(1), ptr addrspace(1) }, ptr addrspace(1) %holder
  %field = extractvalue { ptr addrspace(1), ptr addrspace(1) } %struct, 0
  %vector = load volatile <2 x ptr addrspace(1)>, ptr addrspace(1) %holder, align 8
  %lane = extractelement <2 x ptr addrspace(1)> %vector, i64 %zero
  %selected = select i1 %true, ptr addrspace(1) %loaded, ptr addrspace(1) null
  %frozen = freeze ptr addrspace(1) %exchanged
  %stepped = getelementptr i8, ptr addrspace(1) %called, i64 %zero
  %tagged = getelementptr i8, ptr addrspace(1) %called, i64 3
  %masked = call ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1) %tagged, i64 -8)
  %based = call ptr addrspace(1) @llvm.experimental.gc.get.pointer.base.p1.p1(ptr addrspace(1) %tagged)
  %address = ptrtoint ptr addrspace(1) %called to i64
  %same = or i64 %address, %zero
  %cast = inttoptr i64 %same to ptr addrspace(1)
  %invoked = invoke ptr addrspace(1) @box(i64 5) to label %choose unwind label %handler
handler:
  %pad = landingpad token cleanup
  ret void
choose:
  br i1 %true, label %other, label %collect
other:
  %another = call ptr addrspace(1) @box(i64 5)
  br label %collect
collect:
  %merged = phi ptr addrspace(1) [ %another, %other ], [ null, %choose ]
  call void @gc_collect()
  call void @show(ptr addrspace(1) %parameter)
  call void @show(ptr addrspace(1) %called)
  call void @show(ptr addrspace(1) %loaded)
  call void @show(ptr addrspace(1) %exchanged)
  call void @show(ptr addrspace(1) %compared)
  call void @show(ptr addrspace(1) %field)
  call void @show(ptr addrspace(1) %lane)
  call void @show(ptr addrspace(1) %selected)
  call void @show(ptr addrspace(1) %frozen)
  call void @show(ptr addrspace(1) %based)
  call void @show(ptr addrspace(1) %cast)
  call void @show(ptr addrspace(1) %invoked)
  call void @show(ptr addrspace(1) %merged)
  %via.stepped = load i64, ptr addrspace(1) %stepped
  call void @print_i64(i64 %via.stepped)
  %via.masked = load i64, ptr addrspace(1) %masked
  call void @print_i64(i64 %via.masked)
  ret void
}
