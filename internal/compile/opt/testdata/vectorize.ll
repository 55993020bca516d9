; A loop that makes several trips at once. Its arrays overlap at some distances.

define void @scale(ptr %to, ptr %from, i64 %n) noinline {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %source = getelementptr i32, ptr %from, i64 %i
  %x = load i32, ptr %source
  %y = shl i32 %x, 1
  %target = getelementptr i32, ptr %to, i64 %i
  store i32 %y, ptr %target
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

@numbers = global [80 x i32] zeroinitializer
declare void @print_i64(i64)

define void @run(i64 %seed) {
  %count = mul i64 %seed, 3
  %n = add i64 %count, 1
  call void @fill(i64 %seed)
  %to = getelementptr i32, ptr @numbers, i64 %seed
  call void @scale(ptr %to, ptr getelementptr (i32, ptr @numbers, i64 4), i64 %n)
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
