; A loop of constant trips may leave early. A run with too few trips for one round of two vectors is left to the original loop.
; RUN: @run 40
; OUT: 5460
declare void @print_i64(i64)

@sum = internal global i64 0

define void @add(i64 %bound, i64 %step) noinline {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %total = load i64, ptr @sum
  %inside = icmp slt i64 %i, %bound
  br i1 %inside, label %body, label %exit
body:
  %more = add i64 %total, %step
  store i64 %more, ptr @sum
  %next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %next, 256
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @run(i64 %n) {
entry:
  br label %loop
loop:
  %bound = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @add(i64 %bound, i64 7)
  %next = add i64 %bound, 1
  %again = icmp slt i64 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  %total = load i64, ptr @sum
  call void @print_i64(i64 %total)
  ret void
}
