; A running sum with a bounds check, which fails in mid-loop. Its copy has no check, and keeps the sum in a register.

define i64 @sums(ptr %array, i64 %length, i64 %n) noinline {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %inside = icmp ult i64 %i, %length
  br i1 %inside, label %body, label %failed, !prof !0
failed:
  ret i64 %i
body:
  %before = getelementptr i32, ptr %array, i64 %i
  %at = getelementptr i32, ptr %before, i64 1
  %sum = load i32, ptr %before
  %x = load i32, ptr %at
  %y = add i32 %sum, %x
  store i32 %y, ptr %at
  %far = getelementptr i32, ptr %at, i64 40
  store i32 %x, ptr %far
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i64 -1
}

@numbers = global [80 x i32] zeroinitializer
declare void @print_i64(i64)

define void @run(i64 %seed) {
  %count = mul i64 %seed, 3
  %n = add i64 %count, 1
  call void @fill(i64 %seed)
  %stop = call i64 @sums(ptr @numbers, i64 20, i64 %n)
  call void @print_i64(i64 %stop)
  call void @show()
  ret void
}

define internal void @fill(i64 %state) noinline {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i64 [ %state, %entry ], [ %new, %loop ]
  %scaled = mul i64 %old, 6364136223846793005
  %new = add i64 %scaled, 1
  %top = ashr i64 %new, 56
  %x = trunc i64 %top to i32
  %at = getelementptr i32, ptr @numbers, i64 %i
  store i32 %x, ptr %at
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 80
  br i1 %more, label %loop, label %done
done:
  ret void
}

define internal void @show() noinline {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i64, ptr @numbers, i64 %i
  %x = load i64, ptr %at
  call void @print_i64(i64 %x)
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

!0 = !{!"branch_weights", i32 1000, i32 1}
