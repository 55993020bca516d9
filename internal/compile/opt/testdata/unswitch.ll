; A test that the loop does not change is made once.

define void @mix(ptr %array, i1 %clears, i64 %n) noinline {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %at = getelementptr i32, ptr %array, i64 %i
  br i1 %clears, label %clear, label %latch
clear:
  store volatile i32 0, ptr %at
  br label %latch
latch:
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
  %odd = trunc i64 %seed to i1
  call void @mix(ptr @numbers, i1 %odd, i64 %n)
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
