; A resume throws what its own pad caught, though the clean-up has caught another exception and collected since.
; RUN: @run 0
; OUT: 1 1 1 2
; RUN: @run 1
; OUT: 1 1 2 2

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @gc_throw(ptr addrspace(1))
declare ptr addrspace(1) @gc_caught()
declare void @print_i64(i64)
declare i32 @personality(...)

define void @throw(i64 %n) {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %n, ptr addrspace(1) %box
  call void @gc_throw(ptr addrspace(1) %box)
  unreachable
}

define void @swallow(i64 %n) personality ptr @personality {
  invoke void @throw(i64 %n) to label %done unwind label %pad
pad:
  %ignored = landingpad { ptr, i32 } catch ptr null
  call void @gc_collect()
  br label %done
done:
  ret void
}

define void @named(i1 %second) personality ptr @personality {
  invoke void @throw(i64 1) to label %never unwind label %pad
pad:
  %caught = landingpad token cleanup
  call void @swallow(i64 2)
  resume token %caught
never:
  unreachable
}

; As clang writes it at -O0.
define void @through_memory(i1 %second) personality ptr @personality {
  %slot = alloca ptr
  invoke void @throw(i64 1) to label %never unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } cleanup
  %field = extractvalue { ptr, i32 } %caught, 0
  store volatile ptr %field, ptr %slot
  call void @swallow(i64 2)
  %again = load volatile ptr, ptr %slot
  %rebuilt = insertvalue { ptr, i32 } poison, ptr %again, 0
  resume { ptr, i32 } %rebuilt
never:
  unreachable
}

define void @chosen(i1 %second) personality ptr @personality {
  invoke void @throw(i64 1) to label %never unwind label %outer
outer:
  %one = landingpad { ptr, i32 } cleanup
  invoke void @throw(i64 2) to label %never unwind label %inner
inner:
  %two = landingpad { ptr, i32 } cleanup
  call void @swallow(i64 3)
  %either = select i1 %second, { ptr, i32 } %two, { ptr, i32 } %one
  resume { ptr, i32 } %either
never:
  unreachable
}

define void @from_no_pad(i1 %second) personality ptr @personality {
  invoke void @throw(i64 1) to label %never unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } cleanup
  call void @swallow(i64 2)
  resume { ptr, i32 } { ptr inttoptr (i64 1 to ptr), i32 0 }
never:
  unreachable
}

define void @show(ptr %thrower, i1 %second) personality ptr @personality {
  invoke void %thrower(i1 %second) to label %never unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } catch ptr null
  %box = call ptr addrspace(1) @gc_caught()
  %n = load i64, ptr addrspace(1) %box
  call void @print_i64(i64 %n)
  ret void
never:
  unreachable
}

define void @run(i64 %n) {
  %second = icmp ne i64 %n, 0
  call void @show(ptr @named, i1 %second)
  call void @show(ptr @through_memory, i1 %second)
  call void @show(ptr @chosen, i1 %second)
  call void @show(ptr @from_no_pad, i1 %second)
  ret void
}
