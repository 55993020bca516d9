; Only an exit uses %sign, whose lanes are wider than any that the body computes in.
; RUN: @fill 200 250
; RETURNS: -1

@cells = internal global [256 x i32] zeroinitializer

define i64 @fill(i64 %stop, i64 %last) noinline {
entry:
  br label %loop
loop:
  %sign = phi i64 [ 7, %entry ], [ %wide, %body ]
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %byte = trunc i64 %i to i8
  %goes = icmp ult i64 %i, %stop
  br i1 %goes, label %body, label %stopped
body:
  %negative = icmp slt i8 %byte, 0
  %wide = sext i1 %negative to i64
  %cell = getelementptr inbounds i32, ptr @cells, i64 %i
  store i32 0, ptr %cell
  %more = icmp ult i64 %i, %last
  %next = add i64 %i, 1
  br i1 %more, label %loop, label %out
out:
  ret i64 0
stopped:
  ret i64 %sign
}
