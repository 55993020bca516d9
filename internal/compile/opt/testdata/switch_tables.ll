declare void @print_i64(i64)
declare void @print_f64(double)
@a = private constant i8 1
@b = private constant i8 2
@weak = weak constant i8 3

define i64 @linear(i32 %x) noinline {
entry:
  switch i32 %x, label %other [
    i32 1, label %c0
    i32 2, label %c1
    i32 3, label %c2
  ]
c0:
  br label %done
c1:
  br label %done
c2:
  br label %done
other:
  br label %done
done:
  %r = phi i64 [ 10, %c0 ], [ 13, %c1 ], [ 16, %c2 ], [ -1, %other ]
  ret i64 %r
}

define i1 @bits(i8 %x) noinline {
entry:
  switch i8 %x, label %other [
    i8 9, label %c0
    i8 10, label %c1
    i8 32, label %c2
    i8 2, label %c3
  ]
c0:
  br label %done
c1:
  br label %done
c2:
  br label %done
c3:
  br label %done
other:
  br label %done
done:
  %r = phi i1 [ true, %c0 ], [ true, %c1 ], [ true, %c2 ], [ true, %c3 ], [ false, %other ]
  ret i1 %r
}

; The cases are neighbours only as unsigned numbers, and the entries fit a signed byte.
define i64 @narrow(i8 %x) noinline {
entry:
  switch i8 %x, label %other [
    i8 126, label %c0
    i8 127, label %c1
    i8 -127, label %c2
  ]
c0:
  br label %done
c1:
  br label %done
c2:
  br label %done
other:
  br label %done
done:
  %r = phi i64 [ -3, %c0 ], [ 100, %c1 ], [ 7, %c2 ], [ 0, %other ]
  ret i64 %r
}

define double @floats(i32 %x) noinline {
entry:
  switch i32 %x, label %other [
    i32 0, label %c0
    i32 2, label %c1
    i32 3, label %c2
  ]
c0:
  br label %done
c1:
  br label %done
c2:
  br label %done
other:
  br label %done
done:
  %r = phi double [ 1.5, %c0 ], [ -2.0, %c1 ], [ 0.25, %c2 ], [ 0.0, %other ]
  ret double %r
}

; The default has work to do, so a branch tests for the cases.
define ptr @addresses(i32 %x) noinline {
entry:
  switch i32 %x, label %other [
    i32 1, label %c0
    i32 2, label %c1
    i32 4, label %c2
  ]
c0:
  br label %done
c1:
  br label %done
c2:
  br label %done
other:
  call void @print_i64(i64 99)
  br label %done
done:
  %r = phi ptr [ @a, %c0 ], [ @b, %c1 ], [ @a, %c2 ], [ @weak, %other ]
  ret ptr %r
}

; A weak symbol may be anywhere, so no table can hold the distance to it.
define ptr @far(i32 %x) noinline {
entry:
  switch i32 %x, label %other [
    i32 1, label %c0
    i32 2, label %c1
    i32 3, label %c2
  ]
c0:
  br label %done
c1:
  br label %done
c2:
  br label %done
other:
  br label %done
done:
  %r = phi ptr [ @a, %c0 ], [ @weak, %c1 ], [ @b, %c2 ], [ @a, %other ]
  ret ptr %r
}

define void @run(i64 %n) {
  %x = trunc i64 %n to i32
  %byte = trunc i64 %n to i8
  %linear = call i64 @linear(i32 %x)
  call void @print_i64(i64 %linear)
  %bit = call i1 @bits(i8 %byte)
  %wide = zext i1 %bit to i64
  call void @print_i64(i64 %wide)
  %high = add i8 %byte, 124
  %narrow = call i64 @narrow(i8 %high)
  call void @print_i64(i64 %narrow)
  %float = call double @floats(i32 %x)
  call void @print_f64(double %float)
  %near = call ptr @addresses(i32 %x)
  %far = call ptr @far(i32 %x)
  %p = load i8, ptr %near
  %q = load i8, ptr %far
  %sum = add i8 %p, %q
  %both = zext i8 %sum to i64
  call void @print_i64(i64 %both)
  ret void
}
