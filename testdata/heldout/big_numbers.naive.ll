; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.Digits = type { i32, [0 x i32] }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %a = alloca ptr addrspace(1), align 8
  %b = alloca ptr addrspace(1), align 8
  %i = alloca i64, align 8
  %next = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  %0 = load i64, ptr %n.addr, align 8, !tbaa !6
  %conv = trunc i64 %0 to i32
  %call = call ptr addrspace(1) @product_of(i32 noundef 1, i32 noundef %conv) #3
  %call1 = call i64 @digit_sum(ptr addrspace(1) noundef %call) #3
  call void @print_i64(i64 noundef %call1) #3
  call void @llvm.lifetime.start.p0(ptr %a) #4
  %call2 = call ptr addrspace(1) @small(i32 noundef 0) #3
  store ptr addrspace(1) %call2, ptr %a, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %b) #4
  %call3 = call ptr addrspace(1) @small(i32 noundef 1) #3
  store ptr addrspace(1) %call3, ptr %b, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i64 0, ptr %i, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i64, ptr %i, align 8, !tbaa !6
  %2 = load i64, ptr %n.addr, align 8, !tbaa !6
  %mul = mul i64 3, %2
  %cmp = icmp slt i64 %1, %mul
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %next) #4
  %3 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  %call5 = call ptr addrspace(1) @add(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %4) #3
  store ptr addrspace(1) %call5, ptr %next, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %b, align 8, !tbaa !8
  store ptr addrspace(1) %5, ptr %a, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %next, align 8, !tbaa !8
  store ptr addrspace(1) %6, ptr %b, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %next) #4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i64, ptr %i, align 8, !tbaa !6
  %inc = add i64 %7, 1
  store i64 %inc, ptr %i, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !10

for.end:                                          ; preds = %for.cond.cleanup
  %8 = load ptr addrspace(1), ptr %a, align 8, !tbaa !8
  %call6 = call i64 @digit_sum(ptr addrspace(1) noundef %8) #3
  call void @print_i64(i64 noundef %call6) #3
  call void @llvm.lifetime.end.p0(ptr %b) #4
  call void @llvm.lifetime.end.p0(ptr %a) #4
  ret void
}

declare dso_local void @print_i64(i64 noundef) #1

; Function Attrs: nounwind uwtable
define internal i64 @digit_sum(ptr addrspace(1) noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca ptr addrspace(1), align 8
  %sum = alloca i64, align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %rest = alloca i32, align 4
  store ptr addrspace(1) %n, ptr %n.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %sum) #4
  store i64 0, ptr %sum, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc4, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %n.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %size, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end5

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %rest) #4
  %3 = load ptr addrspace(1), ptr %n.addr, align 8, !tbaa !8
  %digits = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %digits, i64 0, i64 %idxprom
  %5 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  store i32 %5, ptr %rest, align 4, !tbaa !2
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %6 = load i32, ptr %rest, align 4, !tbaa !2
  %tobool = icmp ne i32 %6, 0
  br i1 %tobool, label %for.body3, label %for.cond.cleanup2

for.cond.cleanup2:                                ; preds = %for.cond1
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %rest) #4
  br label %for.end

for.body3:                                        ; preds = %for.cond1
  %7 = load i32, ptr %rest, align 4, !tbaa !2
  %rem = urem i32 %7, 10
  %conv = zext i32 %rem to i64
  %8 = load i64, ptr %sum, align 8, !tbaa !6
  %add = add i64 %8, %conv
  store i64 %add, ptr %sum, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %9 = load i32, ptr %rest, align 4, !tbaa !2
  %div = udiv i32 %9, 10
  store i32 %div, ptr %rest, align 4, !tbaa !2
  br label %for.cond1, !llvm.loop !12

for.end:                                          ; preds = %for.cond.cleanup2
  br label %for.inc4

for.inc4:                                         ; preds = %for.end
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %10, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !13

for.end5:                                         ; preds = %for.cond.cleanup
  %11 = load i64, ptr %sum, align 8, !tbaa !6
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %sum) #4
  ret i64 %11
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @product_of(i32 noundef %from, i32 noundef %to) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %from.addr = alloca i32, align 4
  %to.addr = alloca i32, align 4
  %low = alloca ptr addrspace(1), align 8
  store i32 %from, ptr %from.addr, align 4, !tbaa !2
  store i32 %to, ptr %to.addr, align 4, !tbaa !2
  %0 = load i32, ptr %from.addr, align 4, !tbaa !2
  %1 = load i32, ptr %to.addr, align 4, !tbaa !2
  %cmp = icmp eq i32 %0, %1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %2 = load i32, ptr %from.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) @small(i32 noundef %2) #3
  store ptr addrspace(1) %call, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %low) #4
  %3 = load i32, ptr %from.addr, align 4, !tbaa !2
  %4 = load i32, ptr %from.addr, align 4, !tbaa !2
  %5 = load i32, ptr %to.addr, align 4, !tbaa !2
  %add = add i32 %4, %5
  %div = sdiv i32 %add, 2
  %call1 = call ptr addrspace(1) @product_of(i32 noundef %3, i32 noundef %div) #3
  store ptr addrspace(1) %call1, ptr %low, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %low, align 8, !tbaa !8
  %7 = load i32, ptr %from.addr, align 4, !tbaa !2
  %8 = load i32, ptr %to.addr, align 4, !tbaa !2
  %add2 = add i32 %7, %8
  %div3 = sdiv i32 %add2, 2
  %add4 = add i32 %div3, 1
  %9 = load i32, ptr %to.addr, align 4, !tbaa !2
  %call5 = call ptr addrspace(1) @product_of(i32 noundef %add4, i32 noundef %9) #3
  %call6 = call ptr addrspace(1) @multiply(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %call5) #3
  store ptr addrspace(1) %call6, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %low) #4
  br label %return

return:                                           ; preds = %if.end, %if.then
  %10 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %10
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @small(i32 noundef %value) #0 gc "statepoint-example" {
entry:
  %value.addr = alloca i32, align 4
  %n = alloca ptr addrspace(1), align 8
  store i32 %value, ptr %value.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %n) #4
  %call = call ptr addrspace(1) @zeros(i32 noundef 1) #3
  store ptr addrspace(1) %call, ptr %n, align 8, !tbaa !8
  %0 = load i32, ptr %value.addr, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %n, align 8, !tbaa !8
  %digits = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %1, i32 0, i32 1
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %digits, i64 0, i64 0
  store i32 %0, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %n, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %n) #4
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @add(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %sum = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %carry = alloca i32, align 4
  %digit = alloca i32, align 4
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %sum) #4
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i32, ptr addrspace(1) %size, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %size1, align 4, !tbaa !2
  %cmp = icmp sgt i32 %1, %3
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %size2 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load i32, ptr addrspace(1) %size2, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %size3 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load i32, ptr addrspace(1) %size3, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %5, %cond.true ], [ %7, %cond.false ]
  %add = add i32 %cond, 1
  %call = call ptr addrspace(1) @zeros(i32 noundef %add) #3
  store ptr addrspace(1) %call, ptr %sum, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %carry) #4
  store i32 0, ptr %carry, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %9 = load ptr addrspace(1), ptr %sum, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load i32, ptr addrspace(1) %size4, align 4, !tbaa !2
  %cmp5 = icmp slt i32 %8, %10
  br i1 %cmp5, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %carry) #4
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %digit) #4
  %11 = load i32, ptr %carry, align 4, !tbaa !2
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %size6 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load i32, ptr addrspace(1) %size6, align 4, !tbaa !2
  %cmp7 = icmp slt i32 %12, %14
  br i1 %cmp7, label %cond.true8, label %cond.false9

cond.true8:                                       ; preds = %for.body
  %15 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %digits = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %16 to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %digits, i64 0, i64 %idxprom
  %17 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  br label %cond.end10

cond.false9:                                      ; preds = %for.body
  br label %cond.end10

cond.end10:                                       ; preds = %cond.false9, %cond.true8
  %cond11 = phi i32 [ %17, %cond.true8 ], [ 0, %cond.false9 ]
  %add12 = add i32 %11, %cond11
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %size13 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %size13, align 4, !tbaa !2
  %cmp14 = icmp slt i32 %18, %20
  br i1 %cmp14, label %cond.true15, label %cond.false19

cond.true15:                                      ; preds = %cond.end10
  %21 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %digits16 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom17 = sext i32 %22 to i64
  %arrayidx18 = getelementptr inbounds [0 x i32], ptr addrspace(1) %digits16, i64 0, i64 %idxprom17
  %23 = load i32, ptr addrspace(1) %arrayidx18, align 4, !tbaa !2
  br label %cond.end20

cond.false19:                                     ; preds = %cond.end10
  br label %cond.end20

cond.end20:                                       ; preds = %cond.false19, %cond.true15
  %cond21 = phi i32 [ %23, %cond.true15 ], [ 0, %cond.false19 ]
  %add22 = add i32 %add12, %cond21
  store i32 %add22, ptr %digit, align 4, !tbaa !2
  %24 = load i32, ptr %digit, align 4, !tbaa !2
  %cmp23 = icmp uge i32 %24, 1000000000
  %conv = zext i1 %cmp23 to i32
  store i32 %conv, ptr %carry, align 4, !tbaa !2
  %25 = load i32, ptr %carry, align 4, !tbaa !2
  %tobool = icmp ne i32 %25, 0
  br i1 %tobool, label %cond.true24, label %cond.false25

cond.true24:                                      ; preds = %cond.end20
  %26 = load i32, ptr %digit, align 4, !tbaa !2
  %sub = sub i32 %26, 1000000000
  br label %cond.end26

cond.false25:                                     ; preds = %cond.end20
  %27 = load i32, ptr %digit, align 4, !tbaa !2
  br label %cond.end26

cond.end26:                                       ; preds = %cond.false25, %cond.true24
  %cond27 = phi i32 [ %sub, %cond.true24 ], [ %27, %cond.false25 ]
  %28 = load ptr addrspace(1), ptr %sum, align 8, !tbaa !8
  %digits28 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %28, i32 0, i32 1
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom29 = sext i32 %29 to i64
  %arrayidx30 = getelementptr inbounds [0 x i32], ptr addrspace(1) %digits28, i64 0, i64 %idxprom29
  store i32 %cond27, ptr addrspace(1) %arrayidx30, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %digit) #4
  br label %for.inc

for.inc:                                          ; preds = %cond.end26
  %30 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %30, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !14

for.end:                                          ; preds = %for.cond.cleanup
  %31 = load ptr addrspace(1), ptr %sum, align 8, !tbaa !8
  %call31 = call ptr addrspace(1) @trimmed(ptr addrspace(1) noundef %31) #3
  call void @llvm.lifetime.end.p0(ptr %sum) #4
  ret ptr addrspace(1) %call31
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @multiply(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %product = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %carry = alloca i64, align 8
  %j = alloca i32, align 4
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %product) #4
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i32, ptr addrspace(1) %size, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %size1, align 4, !tbaa !2
  %add = add i32 %1, %3
  %call = call ptr addrspace(1) @zeros(i32 noundef %add) #3
  store ptr addrspace(1) %call, ptr %product, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc30, %entry
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %size2 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %size2, align 4, !tbaa !2
  %cmp = icmp slt i32 %4, %6
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end32

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %carry) #4
  store i64 0, ptr %carry, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %j) #4
  store i32 0, ptr %j, align 4, !tbaa !2
  br label %for.cond3

for.cond3:                                        ; preds = %for.inc, %for.body
  %7 = load i32, ptr %j, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load i32, ptr addrspace(1) %size4, align 4, !tbaa !2
  %cmp5 = icmp slt i32 %7, %9
  br i1 %cmp5, label %for.body7, label %for.cond.cleanup6

for.cond.cleanup6:                                ; preds = %for.cond3
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %j) #4
  br label %for.end

for.body7:                                        ; preds = %for.cond3
  %10 = load ptr addrspace(1), ptr %product, align 8, !tbaa !8
  %digits = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load i32, ptr %i, align 4, !tbaa !2
  %12 = load i32, ptr %j, align 4, !tbaa !2
  %add8 = add i32 %11, %12
  %idxprom = sext i32 %add8 to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %digits, i64 0, i64 %idxprom
  %13 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %conv = zext i32 %13 to i64
  %14 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %digits9 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom10 = sext i32 %15 to i64
  %arrayidx11 = getelementptr inbounds [0 x i32], ptr addrspace(1) %digits9, i64 0, i64 %idxprom10
  %16 = load i32, ptr addrspace(1) %arrayidx11, align 4, !tbaa !2
  %conv12 = zext i32 %16 to i64
  %17 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %digits13 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %17, i32 0, i32 1
  %18 = load i32, ptr %j, align 4, !tbaa !2
  %idxprom14 = sext i32 %18 to i64
  %arrayidx15 = getelementptr inbounds [0 x i32], ptr addrspace(1) %digits13, i64 0, i64 %idxprom14
  %19 = load i32, ptr addrspace(1) %arrayidx15, align 4, !tbaa !2
  %conv16 = zext i32 %19 to i64
  %mul = mul i64 %conv12, %conv16
  %add17 = add i64 %conv, %mul
  %20 = load i64, ptr %carry, align 8, !tbaa !6
  %add18 = add i64 %20, %add17
  store i64 %add18, ptr %carry, align 8, !tbaa !6
  %21 = load i64, ptr %carry, align 8, !tbaa !6
  %rem = urem i64 %21, 1000000000
  %conv19 = trunc i64 %rem to i32
  %22 = load ptr addrspace(1), ptr %product, align 8, !tbaa !8
  %digits20 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %22, i32 0, i32 1
  %23 = load i32, ptr %i, align 4, !tbaa !2
  %24 = load i32, ptr %j, align 4, !tbaa !2
  %add21 = add i32 %23, %24
  %idxprom22 = sext i32 %add21 to i64
  %arrayidx23 = getelementptr inbounds [0 x i32], ptr addrspace(1) %digits20, i64 0, i64 %idxprom22
  store i32 %conv19, ptr addrspace(1) %arrayidx23, align 4, !tbaa !2
  %25 = load i64, ptr %carry, align 8, !tbaa !6
  %div = udiv i64 %25, 1000000000
  store i64 %div, ptr %carry, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body7
  %26 = load i32, ptr %j, align 4, !tbaa !2
  %inc = add i32 %26, 1
  store i32 %inc, ptr %j, align 4, !tbaa !2
  br label %for.cond3, !llvm.loop !15

for.end:                                          ; preds = %for.cond.cleanup6
  %27 = load i64, ptr %carry, align 8, !tbaa !6
  %conv24 = trunc i64 %27 to i32
  %28 = load ptr addrspace(1), ptr %product, align 8, !tbaa !8
  %digits25 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %28, i32 0, i32 1
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %30 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %30, i32 0, i32 0
  %31 = load i32, ptr addrspace(1) %size26, align 4, !tbaa !2
  %add27 = add i32 %29, %31
  %idxprom28 = sext i32 %add27 to i64
  %arrayidx29 = getelementptr inbounds [0 x i32], ptr addrspace(1) %digits25, i64 0, i64 %idxprom28
  store i32 %conv24, ptr addrspace(1) %arrayidx29, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %carry) #4
  br label %for.inc30

for.inc30:                                        ; preds = %for.end
  %32 = load i32, ptr %i, align 4, !tbaa !2
  %inc31 = add i32 %32, 1
  store i32 %inc31, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !16

for.end32:                                        ; preds = %for.cond.cleanup
  %33 = load ptr addrspace(1), ptr %product, align 8, !tbaa !8
  %call33 = call ptr addrspace(1) @trimmed(ptr addrspace(1) noundef %33) #3
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %product) #4
  ret ptr addrspace(1) %call33
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @zeros(i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %size.addr = alloca i32, align 4
  %n = alloca ptr addrspace(1), align 8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %n) #4
  %0 = load i32, ptr %size.addr, align 4, !tbaa !2
  %mul = mul i32 4, %0
  %add = add i32 4, %mul
  %conv = sext i32 %add to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv) #3
  store ptr addrspace(1) %call, ptr %n, align 8, !tbaa !8
  %1 = load i32, ptr %size.addr, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %n, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %2, i32 0, i32 0
  store i32 %1, ptr addrspace(1) %size1, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %n, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %n) #4
  ret ptr addrspace(1) %3
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @trimmed(ptr addrspace(1) noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %n, ptr %n.addr, align 8, !tbaa !8
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %0 = load ptr addrspace(1), ptr %n.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i32, ptr addrspace(1) %size, align 4, !tbaa !2
  %cmp = icmp sgt i32 %1, 1
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  %2 = load ptr addrspace(1), ptr %n.addr, align 8, !tbaa !8
  %digits = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr %n.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %size1, align 4, !tbaa !2
  %sub = sub i32 %4, 1
  %idxprom = sext i32 %sub to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %digits, i64 0, i64 %idxprom
  %5 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %tobool = icmp ne i32 %5, 0
  %lnot = xor i1 %tobool, true
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %6 = phi i1 [ false, %while.cond ], [ %lnot, %land.rhs ]
  br i1 %6, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  %7 = load ptr addrspace(1), ptr %n.addr, align 8, !tbaa !8
  %size2 = getelementptr inbounds nuw %struct.Digits, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %size2, align 4, !tbaa !2
  %dec = add i32 %8, -1
  store i32 %dec, ptr addrspace(1) %size2, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !17

while.end:                                        ; preds = %land.end
  %9 = load ptr addrspace(1), ptr %n.addr, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nobuiltin "no-builtins" }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"long", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"any pointer", !4, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
!13 = distinct !{!13, !11}
!14 = distinct !{!14, !11}
!15 = distinct !{!15, !11}
!16 = distinct !{!16, !11}
!17 = distinct !{!17, !11}
