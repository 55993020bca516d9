; A test of a comparator's result is one comparison, even where it comes through a join.
declare i32 @other(i64, i64)

define i1 @at_most(i64 %a, i64 %b) {
  %less = icmp slt i64 %a, %b
  %greater = icmp sgt i64 %a, %b
  %one = zext i1 %greater to i32
  %order = select i1 %less, i32 -1, i32 %one
  %holds = icmp sle i32 %order, 0
  ret i1 %holds
}

define i1 @differs(double %a, double %b) {
  %less = fcmp olt double %a, %b
  %greater = fcmp olt double %b, %a
  %one = zext i1 %greater to i32
  %order = select i1 %less, i32 -1, i32 %one
  %holds = icmp ne i32 %order, 0
  ret i1 %holds
}

define void @joined(i1 %usual, i64 %a, i64 %b, ptr %least) {
  br i1 %usual, label %inline, label %call
inline:
  %less = icmp slt i64 %a, %b
  %number = zext i1 %less to i32
  br label %join
call:
  %result = call i32 @other(i64 %a, i64 %b)
  br label %join
join:
  %either = phi i32 [ %number, %inline ], [ %result, %call ]
  %holds = trunc i32 %either to i1
  br i1 %holds, label %keep, label %done
keep:
  store i64 %a, ptr %least
  br label %done
done:
  ret void
}
