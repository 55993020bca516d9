; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.Node = type { ptr addrspace(1), ptr addrspace(1), i64, i32 }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %insertions) #0 gc "statepoint-example" {
entry:
  %insertions.addr = alloca i64, align 8
  %tree = alloca ptr addrspace(1), align 8
  %snapshot = alloca ptr addrspace(1), align 8
  %state = alloca i64, align 8
  %sum = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %insertions, ptr %insertions.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %tree) #4
  store ptr addrspace(1) null, ptr %tree, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %snapshot) #4
  store ptr addrspace(1) null, ptr %snapshot, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %state) #4
  store i64 11, ptr %state, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %sum) #4
  store i64 0, ptr %sum, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i64 1, ptr %i, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !tbaa !6
  %1 = load i64, ptr %insertions.addr, align 8, !tbaa !6
  %cmp = icmp sle i64 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  %3 = load i64, ptr %state, align 8, !tbaa !6
  %call = call i64 @next_random(i64 noundef %3) #5
  store i64 %call, ptr %state, align 8, !tbaa !6
  %shr = lshr i64 %call, 44
  %call1 = call ptr addrspace(1) @insert(ptr addrspace(1) noundef %2, i64 noundef %shr) #5
  store ptr addrspace(1) %call1, ptr %tree, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  %red = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %4, i32 0, i32 3
  %5 = load i32, ptr addrspace(1) %red, align 8, !tbaa !11
  %tobool = icmp ne i32 %5, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %6 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !13
  %8 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  %key = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i64, ptr addrspace(1) %key, align 8, !tbaa !14
  %10 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !15
  %call2 = call ptr addrspace(1) @node(i32 noundef 0, ptr addrspace(1) noundef %7, i64 noundef %9, ptr addrspace(1) noundef %11) #5
  store ptr addrspace(1) %call2, ptr %tree, align 8, !tbaa !8
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %12 = load i64, ptr %i, align 8, !tbaa !6
  %rem = srem i64 %12, 20000
  %cmp3 = icmp eq i64 %rem, 0
  br i1 %cmp3, label %if.then4, label %if.end6

if.then4:                                         ; preds = %if.end
  %13 = load ptr addrspace(1), ptr %snapshot, align 8, !tbaa !8
  %14 = load i64, ptr %sum, align 8, !tbaa !6
  %call5 = call i64 @digest(ptr addrspace(1) noundef %13, i64 noundef %14) #5
  store i64 %call5, ptr %sum, align 8, !tbaa !6
  %15 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  store ptr addrspace(1) %15, ptr %snapshot, align 8, !tbaa !8
  store ptr addrspace(1) null, ptr %tree, align 8, !tbaa !8
  br label %if.end6

if.end6:                                          ; preds = %if.then4, %if.end
  br label %for.inc

for.inc:                                          ; preds = %if.end6
  %16 = load i64, ptr %i, align 8, !tbaa !6
  %inc = add i64 %16, 1
  store i64 %inc, ptr %i, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !16

for.end:                                          ; preds = %for.cond.cleanup
  %17 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  %18 = load ptr addrspace(1), ptr %snapshot, align 8, !tbaa !8
  %19 = load i64, ptr %sum, align 8, !tbaa !6
  %call7 = call i64 @digest(ptr addrspace(1) noundef %18, i64 noundef %19) #5
  %call8 = call i64 @digest(ptr addrspace(1) noundef %17, i64 noundef %call7) #5
  call void @print_i64(i64 noundef %call8) #5
  call void @llvm.lifetime.end.p0(ptr %sum) #4
  call void @llvm.lifetime.end.p0(ptr %state) #4
  call void @llvm.lifetime.end.p0(ptr %snapshot) #4
  call void @llvm.lifetime.end.p0(ptr %tree) #4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @insert(ptr addrspace(1) noundef %tree, i64 noundef %key) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %tree.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca i64, align 8
  store ptr addrspace(1) %tree, ptr %tree.addr, align 8, !tbaa !8
  store i64 %key, ptr %key.addr, align 8, !tbaa !6
  %0 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %1 = load i64, ptr %key.addr, align 8, !tbaa !6
  %call = call ptr addrspace(1) @node(i32 noundef 1, ptr addrspace(1) noundef null, i64 noundef %1, ptr addrspace(1) noundef null) #5
  store ptr addrspace(1) %call, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  %2 = load i64, ptr %key.addr, align 8, !tbaa !6
  %3 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %key1 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i64, ptr addrspace(1) %key1, align 8, !tbaa !14
  %cmp = icmp slt i64 %2, %4
  br i1 %cmp, label %if.then2, label %if.end6

if.then2:                                         ; preds = %if.end
  %5 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %red = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %5, i32 0, i32 3
  %6 = load i32, ptr addrspace(1) %red, align 8, !tbaa !11
  %7 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !13
  %9 = load i64, ptr %key.addr, align 8, !tbaa !6
  %call3 = call ptr addrspace(1) @insert(ptr addrspace(1) noundef %8, i64 noundef %9) #5
  %10 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %key4 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %10, i32 0, i32 2
  %11 = load i64, ptr addrspace(1) %key4, align 8, !tbaa !14
  %12 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !15
  %call5 = call ptr addrspace(1) @balanced(i32 noundef %6, ptr addrspace(1) noundef %call3, i64 noundef %11, ptr addrspace(1) noundef %13) #5
  store ptr addrspace(1) %call5, ptr %retval, align 8
  br label %return

if.end6:                                          ; preds = %if.end
  %14 = load i64, ptr %key.addr, align 8, !tbaa !6
  %15 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %key7 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %15, i32 0, i32 2
  %16 = load i64, ptr addrspace(1) %key7, align 8, !tbaa !14
  %cmp8 = icmp sgt i64 %14, %16
  br i1 %cmp8, label %if.then9, label %if.end16

if.then9:                                         ; preds = %if.end6
  %17 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %red10 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %17, i32 0, i32 3
  %18 = load i32, ptr addrspace(1) %red10, align 8, !tbaa !11
  %19 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %left11 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load ptr addrspace(1), ptr addrspace(1) %left11, align 8, !tbaa !13
  %21 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %key12 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %21, i32 0, i32 2
  %22 = load i64, ptr addrspace(1) %key12, align 8, !tbaa !14
  %23 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %right13 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %23, i32 0, i32 1
  %24 = load ptr addrspace(1), ptr addrspace(1) %right13, align 8, !tbaa !15
  %25 = load i64, ptr %key.addr, align 8, !tbaa !6
  %call14 = call ptr addrspace(1) @insert(ptr addrspace(1) noundef %24, i64 noundef %25) #5
  %call15 = call ptr addrspace(1) @balanced(i32 noundef %18, ptr addrspace(1) noundef %20, i64 noundef %22, ptr addrspace(1) noundef %call14) #5
  store ptr addrspace(1) %call15, ptr %retval, align 8
  br label %return

if.end16:                                         ; preds = %if.end6
  %26 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  store ptr addrspace(1) %26, ptr %retval, align 8
  br label %return

return:                                           ; preds = %if.end16, %if.then9, %if.then2, %if.then
  %27 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %27
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #2 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @node(i32 noundef %red, ptr addrspace(1) noundef %left, i64 noundef %key, ptr addrspace(1) noundef %right) #0 gc "statepoint-example" {
entry:
  %red.addr = alloca i32, align 4
  %left.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca i64, align 8
  %right.addr = alloca ptr addrspace(1), align 8
  %tree = alloca ptr addrspace(1), align 8
  store i32 %red, ptr %red.addr, align 4, !tbaa !2
  store ptr addrspace(1) %left, ptr %left.addr, align 8, !tbaa !8
  store i64 %key, ptr %key.addr, align 8, !tbaa !6
  store ptr addrspace(1) %right, ptr %right.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %tree) #4
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  store ptr addrspace(1) %call, ptr %tree, align 8, !tbaa !8
  %0 = load i32, ptr %red.addr, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  %red1 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %1, i32 0, i32 3
  store i32 %0, ptr addrspace(1) %red1, align 8, !tbaa !11
  %2 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  %left2 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %left2, align 8, !tbaa !13
  %4 = load i64, ptr %key.addr, align 8, !tbaa !6
  %5 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  %key3 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %5, i32 0, i32 2
  store i64 %4, ptr addrspace(1) %key3, align 8, !tbaa !14
  %6 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  %right4 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %7, i32 0, i32 1
  store ptr addrspace(1) %6, ptr addrspace(1) %right4, align 8, !tbaa !15
  %8 = load ptr addrspace(1), ptr %tree, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %tree) #4
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal i64 @digest(ptr addrspace(1) noundef %tree, i64 noundef %sum) #0 gc "statepoint-example" {
entry:
  %tree.addr = alloca ptr addrspace(1), align 8
  %sum.addr = alloca i64, align 8
  store ptr addrspace(1) %tree, ptr %tree.addr, align 8, !tbaa !8
  store i64 %sum, ptr %sum.addr, align 8, !tbaa !6
  %0 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !15
  %3 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !13
  %5 = load i64, ptr %sum.addr, align 8, !tbaa !6
  %call = call i64 @digest(ptr addrspace(1) noundef %4, i64 noundef %5) #5
  %mul = mul i64 %call, 31
  %6 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %key = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i64, ptr addrspace(1) %key, align 8, !tbaa !14
  %add = add i64 %mul, %7
  %8 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %red = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %8, i32 0, i32 3
  %9 = load i32, ptr addrspace(1) %red, align 8, !tbaa !11
  %conv = sext i32 %9 to i64
  %add1 = add i64 %add, %conv
  %call2 = call i64 @digest(ptr addrspace(1) noundef %2, i64 noundef %add1) #5
  br label %cond.end

cond.false:                                       ; preds = %entry
  %10 = load i64, ptr %sum.addr, align 8, !tbaa !6
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i64 [ %call2, %cond.true ], [ %10, %cond.false ]
  ret i64 %cond
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @print_i64(i64 noundef) #3

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @balanced(i32 noundef %red, ptr addrspace(1) noundef %l, i64 noundef %key, ptr addrspace(1) noundef %r) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %red.addr = alloca i32, align 4
  %l.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca i64, align 8
  %r.addr = alloca ptr addrspace(1), align 8
  store i32 %red, ptr %red.addr, align 4, !tbaa !2
  store ptr addrspace(1) %l, ptr %l.addr, align 8, !tbaa !8
  store i64 %key, ptr %key.addr, align 8, !tbaa !6
  store ptr addrspace(1) %r, ptr %r.addr, align 8, !tbaa !8
  %0 = load i32, ptr %red.addr, align 4, !tbaa !2
  %tobool = icmp ne i32 %0, 0
  br i1 %tobool, label %if.end27, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %1 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %call = call i32 @is_red(ptr addrspace(1) noundef %1) #5
  %tobool1 = icmp ne i32 %call, 0
  br i1 %tobool1, label %if.then, label %if.end27

if.then:                                          ; preds = %land.lhs.true
  %2 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !13
  %call2 = call i32 @is_red(ptr addrspace(1) noundef %3) #5
  %tobool3 = icmp ne i32 %call2, 0
  br i1 %tobool3, label %if.then4, label %if.end

if.then4:                                         ; preds = %if.then
  %4 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %left5 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %left5, align 8, !tbaa !13
  %left6 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %left6, align 8, !tbaa !13
  %7 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %left7 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %left7, align 8, !tbaa !13
  %key8 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i64, ptr addrspace(1) %key8, align 8, !tbaa !14
  %10 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %left9 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %left9, align 8, !tbaa !13
  %right = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !15
  %13 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %key10 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %13, i32 0, i32 2
  %14 = load i64, ptr addrspace(1) %key10, align 8, !tbaa !14
  %15 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %right11 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %right11, align 8, !tbaa !15
  %17 = load i64, ptr %key.addr, align 8, !tbaa !6
  %18 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @rotated(ptr addrspace(1) noundef %6, i64 noundef %9, ptr addrspace(1) noundef %12, i64 noundef %14, ptr addrspace(1) noundef %16, i64 noundef %17, ptr addrspace(1) noundef %18) #5
  store ptr addrspace(1) %call12, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %if.then
  %19 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %right13 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load ptr addrspace(1), ptr addrspace(1) %right13, align 8, !tbaa !15
  %call14 = call i32 @is_red(ptr addrspace(1) noundef %20) #5
  %tobool15 = icmp ne i32 %call14, 0
  br i1 %tobool15, label %if.then16, label %if.end26

if.then16:                                        ; preds = %if.end
  %21 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %left17 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load ptr addrspace(1), ptr addrspace(1) %left17, align 8, !tbaa !13
  %23 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %key18 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %23, i32 0, i32 2
  %24 = load i64, ptr addrspace(1) %key18, align 8, !tbaa !14
  %25 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %right19 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load ptr addrspace(1), ptr addrspace(1) %right19, align 8, !tbaa !15
  %left20 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load ptr addrspace(1), ptr addrspace(1) %left20, align 8, !tbaa !13
  %28 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %right21 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %28, i32 0, i32 1
  %29 = load ptr addrspace(1), ptr addrspace(1) %right21, align 8, !tbaa !15
  %key22 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %29, i32 0, i32 2
  %30 = load i64, ptr addrspace(1) %key22, align 8, !tbaa !14
  %31 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %right23 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %31, i32 0, i32 1
  %32 = load ptr addrspace(1), ptr addrspace(1) %right23, align 8, !tbaa !15
  %right24 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %32, i32 0, i32 1
  %33 = load ptr addrspace(1), ptr addrspace(1) %right24, align 8, !tbaa !15
  %34 = load i64, ptr %key.addr, align 8, !tbaa !6
  %35 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %call25 = call ptr addrspace(1) @rotated(ptr addrspace(1) noundef %22, i64 noundef %24, ptr addrspace(1) noundef %27, i64 noundef %30, ptr addrspace(1) noundef %33, i64 noundef %34, ptr addrspace(1) noundef %35) #5
  store ptr addrspace(1) %call25, ptr %retval, align 8
  br label %return

if.end26:                                         ; preds = %if.end
  br label %if.end27

if.end27:                                         ; preds = %if.end26, %land.lhs.true, %entry
  %36 = load i32, ptr %red.addr, align 4, !tbaa !2
  %tobool28 = icmp ne i32 %36, 0
  br i1 %tobool28, label %if.end61, label %land.lhs.true29

land.lhs.true29:                                  ; preds = %if.end27
  %37 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %call30 = call i32 @is_red(ptr addrspace(1) noundef %37) #5
  %tobool31 = icmp ne i32 %call30, 0
  br i1 %tobool31, label %if.then32, label %if.end61

if.then32:                                        ; preds = %land.lhs.true29
  %38 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %left33 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %left33, align 8, !tbaa !13
  %call34 = call i32 @is_red(ptr addrspace(1) noundef %39) #5
  %tobool35 = icmp ne i32 %call34, 0
  br i1 %tobool35, label %if.then36, label %if.end46

if.then36:                                        ; preds = %if.then32
  %40 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %41 = load i64, ptr %key.addr, align 8, !tbaa !6
  %42 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %left37 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %42, i32 0, i32 0
  %43 = load ptr addrspace(1), ptr addrspace(1) %left37, align 8, !tbaa !13
  %left38 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %43, i32 0, i32 0
  %44 = load ptr addrspace(1), ptr addrspace(1) %left38, align 8, !tbaa !13
  %45 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %left39 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %45, i32 0, i32 0
  %46 = load ptr addrspace(1), ptr addrspace(1) %left39, align 8, !tbaa !13
  %key40 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %46, i32 0, i32 2
  %47 = load i64, ptr addrspace(1) %key40, align 8, !tbaa !14
  %48 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %left41 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %48, i32 0, i32 0
  %49 = load ptr addrspace(1), ptr addrspace(1) %left41, align 8, !tbaa !13
  %right42 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %49, i32 0, i32 1
  %50 = load ptr addrspace(1), ptr addrspace(1) %right42, align 8, !tbaa !15
  %51 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %key43 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %51, i32 0, i32 2
  %52 = load i64, ptr addrspace(1) %key43, align 8, !tbaa !14
  %53 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %right44 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %53, i32 0, i32 1
  %54 = load ptr addrspace(1), ptr addrspace(1) %right44, align 8, !tbaa !15
  %call45 = call ptr addrspace(1) @rotated(ptr addrspace(1) noundef %40, i64 noundef %41, ptr addrspace(1) noundef %44, i64 noundef %47, ptr addrspace(1) noundef %50, i64 noundef %52, ptr addrspace(1) noundef %54) #5
  store ptr addrspace(1) %call45, ptr %retval, align 8
  br label %return

if.end46:                                         ; preds = %if.then32
  %55 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %right47 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %55, i32 0, i32 1
  %56 = load ptr addrspace(1), ptr addrspace(1) %right47, align 8, !tbaa !15
  %call48 = call i32 @is_red(ptr addrspace(1) noundef %56) #5
  %tobool49 = icmp ne i32 %call48, 0
  br i1 %tobool49, label %if.then50, label %if.end60

if.then50:                                        ; preds = %if.end46
  %57 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %58 = load i64, ptr %key.addr, align 8, !tbaa !6
  %59 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %left51 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %59, i32 0, i32 0
  %60 = load ptr addrspace(1), ptr addrspace(1) %left51, align 8, !tbaa !13
  %61 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %key52 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %61, i32 0, i32 2
  %62 = load i64, ptr addrspace(1) %key52, align 8, !tbaa !14
  %63 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %right53 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %63, i32 0, i32 1
  %64 = load ptr addrspace(1), ptr addrspace(1) %right53, align 8, !tbaa !15
  %left54 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %64, i32 0, i32 0
  %65 = load ptr addrspace(1), ptr addrspace(1) %left54, align 8, !tbaa !13
  %66 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %right55 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %66, i32 0, i32 1
  %67 = load ptr addrspace(1), ptr addrspace(1) %right55, align 8, !tbaa !15
  %key56 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %67, i32 0, i32 2
  %68 = load i64, ptr addrspace(1) %key56, align 8, !tbaa !14
  %69 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %right57 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %69, i32 0, i32 1
  %70 = load ptr addrspace(1), ptr addrspace(1) %right57, align 8, !tbaa !15
  %right58 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %70, i32 0, i32 1
  %71 = load ptr addrspace(1), ptr addrspace(1) %right58, align 8, !tbaa !15
  %call59 = call ptr addrspace(1) @rotated(ptr addrspace(1) noundef %57, i64 noundef %58, ptr addrspace(1) noundef %60, i64 noundef %62, ptr addrspace(1) noundef %65, i64 noundef %68, ptr addrspace(1) noundef %71) #5
  store ptr addrspace(1) %call59, ptr %retval, align 8
  br label %return

if.end60:                                         ; preds = %if.end46
  br label %if.end61

if.end61:                                         ; preds = %if.end60, %land.lhs.true29, %if.end27
  %72 = load i32, ptr %red.addr, align 4, !tbaa !2
  %73 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !8
  %74 = load i64, ptr %key.addr, align 8, !tbaa !6
  %75 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !8
  %call62 = call ptr addrspace(1) @node(i32 noundef %72, ptr addrspace(1) noundef %73, i64 noundef %74, ptr addrspace(1) noundef %75) #5
  store ptr addrspace(1) %call62, ptr %retval, align 8
  br label %return

return:                                           ; preds = %if.end61, %if.then50, %if.then36, %if.then16, %if.then4
  %76 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %76
}

; Function Attrs: nounwind uwtable
define internal i32 @is_red(ptr addrspace(1) noundef %tree) #0 gc "statepoint-example" {
entry:
  %tree.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %tree, ptr %tree.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %1 = load ptr addrspace(1), ptr %tree.addr, align 8, !tbaa !8
  %red = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load i32, ptr addrspace(1) %red, align 8, !tbaa !11
  %tobool1 = icmp ne i32 %2, 0
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %3 = phi i1 [ false, %entry ], [ %tobool1, %land.rhs ]
  %land.ext = zext i1 %3 to i32
  ret i32 %land.ext
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @rotated(ptr addrspace(1) noundef %a, i64 noundef %x, ptr addrspace(1) noundef %b, i64 noundef %y, ptr addrspace(1) noundef %c, i64 noundef %z, ptr addrspace(1) noundef %d) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %x.addr = alloca i64, align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %y.addr = alloca i64, align 8
  %c.addr = alloca ptr addrspace(1), align 8
  %z.addr = alloca i64, align 8
  %d.addr = alloca ptr addrspace(1), align 8
  %left = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store i64 %x, ptr %x.addr, align 8, !tbaa !6
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  store i64 %y, ptr %y.addr, align 8, !tbaa !6
  store ptr addrspace(1) %c, ptr %c.addr, align 8, !tbaa !8
  store i64 %z, ptr %z.addr, align 8, !tbaa !6
  store ptr addrspace(1) %d, ptr %d.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %left) #4
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %1 = load i64, ptr %x.addr, align 8, !tbaa !6
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @node(i32 noundef 0, ptr addrspace(1) noundef %0, i64 noundef %1, ptr addrspace(1) noundef %2) #5
  store ptr addrspace(1) %call, ptr %left, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %left, align 8, !tbaa !8
  %4 = load i64, ptr %y.addr, align 8, !tbaa !6
  %5 = load ptr addrspace(1), ptr %c.addr, align 8, !tbaa !8
  %6 = load i64, ptr %z.addr, align 8, !tbaa !6
  %7 = load ptr addrspace(1), ptr %d.addr, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @node(i32 noundef 0, ptr addrspace(1) noundef %5, i64 noundef %6, ptr addrspace(1) noundef %7) #5
  %call2 = call ptr addrspace(1) @node(i32 noundef 1, ptr addrspace(1) noundef %3, i64 noundef %4, ptr addrspace(1) noundef %call1) #5
  call void @llvm.lifetime.end.p0(ptr %left) #4
  ret ptr addrspace(1) %call2
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin "no-builtins" }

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
!9 = !{!"p1 _ZTS4Node", !10, i64 0}
!10 = !{!"any pointer", !4, i64 0}
!11 = !{!12, !3, i64 24}
!12 = !{!"Node", !9, i64 0, !9, i64 8, !7, i64 16, !3, i64 24}
!13 = !{!12, !9, i64 0}
!14 = !{!12, !7, i64 16}
!15 = !{!12, !9, i64 8}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
