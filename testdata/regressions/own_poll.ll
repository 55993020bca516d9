; A module's own poll runs at each of ours, and may collect there.
; RUN: @run 3
; OUT: 3 1
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

@polls = internal global i64 0

define internal void @gc.safepoint_poll() {
  call void @stop()
  ret void
}

; The optimiser inlines this into the poll, and may then drop it.
define internal void @stop() {
  %count = load volatile i64, ptr @polls
  %more = add i64 %count, 1
  store volatile i64 %more, ptr @polls
  call void @gc_collect()
  ret void
}

define void @run(i64 %n) gc "statepoint-example" {
entry:
  %cell = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  br label %loop

loop:
  %old = load volatile i64, ptr addrspace(1) %cell
  %new = add i64 %old, 1
  store volatile i64 %new, ptr addrspace(1) %cell
  %again = icmp ult i64 %new, %n
  br i1 %again, label %loop, label %done

done:
  %total = load volatile i64, ptr addrspace(1) %cell
  %polls = load volatile i64, ptr @polls
  %polled = icmp ne i64 %polls, 0
  %flag = zext i1 %polled to i64
  call void @print_i64(i64 %total)
  call void @print_i64(i64 %flag)
  ret void
}
