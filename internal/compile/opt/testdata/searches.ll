; The search of a known class for an interface is run here, and the method is then called directly. A search that writes, or has no end, stays.
@methods = internal constant [1 x ptr] [ptr @twice]
@interfaces = internal constant [3 x { i32, ptr }] [{ i32, ptr } { i32 4, ptr null }, { i32, ptr } { i32 7, ptr @methods }, { i32, ptr } zeroinitializer]
@class = internal constant { i64, ptr } { i64 0, ptr @interfaces }
@ring = internal constant ptr @ring
@steps = global i64 0
declare void @print_i64(i64)

define internal i64 @twice(i64 %x) {
  %y = add i64 %x, %x
  ret i64 %y
}

define i64 @invoke(i64 %x) {
start:
  %first = load ptr, ptr getelementptr (i8, ptr @class, i64 8)
  br label %search
search:
  %entry = phi ptr [ %first, %start ], [ %next, %search ]
  %id = load i32, ptr %entry
  %next = getelementptr { i32, ptr }, ptr %entry, i64 1
  %found = icmp eq i32 %id, 7
  br i1 %found, label %call, label %search
call:
  %table.at = getelementptr i8, ptr %entry, i64 8
  %table = load ptr, ptr %table.at
  %method = load ptr, ptr %table
  %y = call i64 %method(i64 %x)
  ret i64 %y
}

define void @counted() {
start:
  br label %search
search:
  %i = phi i64 [ 0, %start ], [ %next, %search ]
  store volatile i64 %i, ptr @steps
  %entry = getelementptr { i32, ptr }, ptr @interfaces, i64 %i
  %id = load i32, ptr %entry
  %next = add i64 %i, 1
  %found = icmp eq i32 %id, 7
  br i1 %found, label %done, label %search
done:
  ret void
}

define void @endless() {
start:
  br label %search
search:
  %at = phi ptr [ @ring, %start ], [ %next, %search ]
  %next = load ptr, ptr %at
  %ends = icmp eq ptr %next, null
  br i1 %ends, label %done, label %search
done:
  ret void
}

define void @run(i64 %n) {
  %y = call i64 @invoke(i64 %n)
  call void @print_i64(i64 %y)
  ret void
}
