; Like operations on neighbouring fields become one.

define void @shift(ptr %array, i32 %step) noinline {
  %from0 = getelementptr i32, ptr %array, i64 4
  %x0 = load i32, ptr %from0
  %y0 = add i32 %x0, %step
  %to0 = getelementptr i32, ptr %array, i64 0
  store i32 %y0, ptr %to0
  %from1 = getelementptr i32, ptr %array, i64 5
  %x1 = load i32, ptr %from1
  %y1 = add i32 %x1, %step
  %to1 = getelementptr i32, ptr %array, i64 1
  store i32 %y1, ptr %to1
  %from2 = getelementptr i32, ptr %array, i64 6
  %x2 = load i32, ptr %from2
  %y2 = add i32 %x2, %step
  %to2 = getelementptr i32, ptr %array, i64 2
  store i32 %y2, ptr %to2
  %from3 = getelementptr i32, ptr %array, i64 7
  %x3 = load i32, ptr %from3
  %y3 = add i32 %x3, %step
  %to3 = getelementptr i32, ptr %array, i64 3
  store i32 %y3, ptr %to3
  ret void
}

@numbers = global [80 x i32] zeroinitializer
declare void @print_i64(i64)

define void @run(i64 %seed) {
  %count = mul i64 %seed, 3
  %n = add i64 %count, 1
  call void @fill(i64 %seed)
  call void @shift(ptr @numbers, i32 7)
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
