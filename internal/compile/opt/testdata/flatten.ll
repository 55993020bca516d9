; Loops of few trips are laid out in a line, so that the one around them can be vectorised.

define void @windows(ptr %to, ptr %from, i64 %n) noinline {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  br label %row
row:
  %y = phi i64 [ 0, %loop ], [ %next.y, %row.end ]
  %outer = phi i32 [ 0, %loop ], [ %sum, %row.end ]
  %down = shl i64 %y, 3
  %start = add i64 %i, %down
  br label %column
column:
  %x = phi i64 [ 0, %row ], [ %next.x, %column ]
  %inner = phi i32 [ %outer, %row ], [ %sum, %column ]
  %index = add i64 %start, %x
  %source = getelementptr i32, ptr %from, i64 %index
  %pixel = load i32, ptr %source
  %sum = add i32 %inner, %pixel
  %next.x = add i64 %x, 1
  %wider = icmp ult i64 %next.x, 2
  br i1 %wider, label %column, label %row.end
row.end:
  %next.y = add i64 %y, 1
  %taller = icmp ult i64 %next.y, 2
  br i1 %taller, label %row, label %latch
latch:
  %target = getelementptr i32, ptr %to, i64 %i
  store i32 %sum, ptr %target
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
  call void @windows(ptr getelementptr (i32, ptr @numbers, i64 44), ptr @numbers, i64 %n)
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
