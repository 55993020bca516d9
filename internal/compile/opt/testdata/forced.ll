declare void @print_i64(i64)

; It is too large to be copied unasked, and it is in a cycle with its caller, which would otherwise come first.
define internal void @many(i64 %x) alwaysinline {
  call void @print_i64(i64 %x)
  call void @print_i64(i64 1)
  call void @print_i64(i64 2)
  call void @print_i64(i64 3)
  call void @print_i64(i64 4)
  call void @print_i64(i64 5)
  call void @print_i64(i64 6)
  call void @print_i64(i64 7)
  call void @print_i64(i64 8)
  call void @cold_caller(i64 0)
  ret void
}

define void @cold_caller(i64 %x) noinline {
  %rare = icmp eq i64 %x, 3
  br i1 %rare, label %cold, label %done, !prof !{!"branch_weights", i32 1, i32 2000}
cold:
  call void @many(i64 %x)
  br label %done
done:
  ret void
}

define i64 @last(i64 %x) noinline {
  %y = mul i64 %x, 3
  ret i64 %y
}

define internal i64 @dispatch(i64 %x) {
  %small = icmp ult i64 %x, 5
  br i1 %small, label %stop, label %go
stop:
  ret i64 7
go:
  %y = musttail call i64 @last(i64 %x)
  ret i64 %y
}

; At a tail call the callee's own stay tail calls, and at any other they become plain ones.
define i64 @handler(i64 %x) noinline {
  %next = add i64 %x, 1
  %y = musttail call i64 @dispatch(i64 %next) alwaysinline
  ret i64 %y
}

define void @run(i64 %x) {
  call void @cold_caller(i64 %x)
  %y = call i64 @dispatch(i64 %x) alwaysinline
  %z = call i64 @handler(i64 %y)
  call void @print_i64(i64 %z)
  ret void
}
