; A null address that goes round a loop is no arbitrary number, so the parameter that it reaches can be a reference.
; RUN: @run 3
; RETURNS: 42

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()

define i64 @read(i64 %address) noinline {
entry:
  call void @gc_collect()
  %is.null = icmp eq i64 %address, 0
  br i1 %is.null, label %none, label %some
none:
  ret i64 0
some:
  %object = inttoptr i64 %address to ptr addrspace(1)
  %x = load i64, ptr addrspace(1) %object
  ret i64 %x
}

define i64 @run(i64 %trips) {
entry:
  br label %loop
loop:
  %null = phi i64 [ 0, %entry ], [ %null, %loop ]
  %left = phi i64 [ %trips, %entry ], [ %next, %loop ]
  %zero = call i64 @read(i64 %null)
  %next = sub i64 %left, 1
  %more = icmp sgt i64 %next, %zero
  br i1 %more, label %loop, label %done
done:
  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 42, ptr addrspace(1) %object
  %address = ptrtoint ptr addrspace(1) %object to i64
  %x = call i64 @read(i64 %address)
  ret i64 %x
}
