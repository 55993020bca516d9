; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.Node = type { ptr addrspace(1), ptr addrspace(1), i32, i8 }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %order) #0 gc "statepoint-example" {
entry:
  %order.addr = alloca i64, align 8
  %total = alloca i64, align 8
  %round = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %x = alloca ptr addrspace(1), align 8
  %inner = alloca ptr addrspace(1), align 8
  %t = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store i64 %order, ptr %order.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %total) #3
  store i64 0, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %round) #3
  store i32 1, ptr %round, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc21, %entry
  %0 = load i32, ptr %round, align 4, !tbaa !2
  %conv = sext i32 %0 to i64
  %1 = load i64, ptr %order.addr, align 8, !tbaa !6
  %2 = load i64, ptr %order.addr, align 8, !tbaa !6
  %mul = mul i64 %1, %2
  %cmp = icmp sle i64 %conv, %mul
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %round) #3
  br label %for.end23

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %x) #3
  %call = call ptr addrspace(1) @term(i32 noundef 1, i32 noundef 0, ptr addrspace(1) noundef null, ptr addrspace(1) noundef null) #4
  store ptr addrspace(1) %call, ptr %x, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %inner) #3
  %3 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @power(ptr addrspace(1) noundef %3, i32 noundef 3) #4
  %4 = load i32, ptr %round, align 4, !tbaa !2
  %conv3 = sext i32 %4 to i64
  %call4 = call ptr addrspace(1) @constant(i64 noundef %conv3) #4
  %5 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %call5 = call ptr addrspace(1) @product(ptr addrspace(1) noundef %call4, ptr addrspace(1) noundef %5) #4
  %call6 = call ptr addrspace(1) @sum(ptr addrspace(1) noundef %call2, ptr addrspace(1) noundef %call5) #4
  store ptr addrspace(1) %call6, ptr %inner, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %t) #3
  %6 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !8
  %call7 = call ptr addrspace(1) @power(ptr addrspace(1) noundef %6, i32 noundef 4) #4
  %7 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !8
  %call8 = call ptr addrspace(1) @constant(i64 noundef 7) #4
  %call9 = call ptr addrspace(1) @sum(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %call8) #4
  %call10 = call ptr addrspace(1) @power(ptr addrspace(1) noundef %call9, i32 noundef 3) #4
  %call11 = call ptr addrspace(1) @product(ptr addrspace(1) noundef %call7, ptr addrspace(1) noundef %call10) #4
  store ptr addrspace(1) %call11, ptr %t, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #3
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond12

for.cond12:                                       ; preds = %for.inc, %for.body
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %conv13 = sext i32 %8 to i64
  %9 = load i64, ptr %order.addr, align 8, !tbaa !6
  %cmp14 = icmp slt i64 %conv13, %9
  br i1 %cmp14, label %for.body17, label %for.cond.cleanup16

for.cond.cleanup16:                               ; preds = %for.cond12
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #3
  br label %for.end

for.body17:                                       ; preds = %for.cond12
  %10 = load ptr addrspace(1), ptr %t, align 8, !tbaa !8
  %call18 = call ptr addrspace(1) @derive(ptr addrspace(1) noundef %10) #4
  store ptr addrspace(1) %call18, ptr %t, align 8, !tbaa !8
  %11 = load ptr addrspace(1), ptr %t, align 8, !tbaa !8
  %12 = load i32, ptr %round, align 4, !tbaa !2
  %conv19 = sext i32 %12 to i64
  %call20 = call i64 @value(ptr addrspace(1) noundef %11, i64 noundef %conv19) #4
  %13 = load i64, ptr %total, align 8, !tbaa !6
  %add = add i64 %13, %call20
  store i64 %add, ptr %total, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body17
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %14, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond12, !llvm.loop !11

for.end:                                          ; preds = %for.cond.cleanup16
  call void @llvm.lifetime.end.p0(ptr %t) #3
  call void @llvm.lifetime.end.p0(ptr %inner) #3
  call void @llvm.lifetime.end.p0(ptr %x) #3
  br label %for.inc21

for.inc21:                                        ; preds = %for.end
  %15 = load i32, ptr %round, align 4, !tbaa !2
  %inc22 = add i32 %15, 1
  store i32 %inc22, ptr %round, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !13

for.end23:                                        ; preds = %for.cond.cleanup
  %16 = load i64, ptr %total, align 8, !tbaa !6
  call void @print_i64(i64 noundef %16) #4
  call void @llvm.lifetime.end.p0(ptr %total) #3
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @term(i32 noundef %tag, i32 noundef %number, ptr addrspace(1) noundef %left, ptr addrspace(1) noundef %right) #0 gc "statepoint-example" {
entry:
  %tag.addr = alloca i32, align 4
  %number.addr = alloca i32, align 4
  %left.addr = alloca ptr addrspace(1), align 8
  %right.addr = alloca ptr addrspace(1), align 8
  %t = alloca ptr addrspace(1), align 8
  store i32 %tag, ptr %tag.addr, align 4, !tbaa !2
  store i32 %number, ptr %number.addr, align 4, !tbaa !2
  store ptr addrspace(1) %left, ptr %left.addr, align 8, !tbaa !8
  store ptr addrspace(1) %right, ptr %right.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %t) #3
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #4
  store ptr addrspace(1) %call, ptr %t, align 8, !tbaa !8
  %0 = load i32, ptr %tag.addr, align 4, !tbaa !2
  %conv = trunc i32 %0 to i8
  %1 = load ptr addrspace(1), ptr %t, align 8, !tbaa !8
  %tag1 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %1, i32 0, i32 3
  store i8 %conv, ptr addrspace(1) %tag1, align 4, !tbaa !14
  %2 = load i32, ptr %number.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %t, align 8, !tbaa !8
  %number2 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %3, i32 0, i32 2
  store i32 %2, ptr addrspace(1) %number2, align 8, !tbaa !16
  %4 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %t, align 8, !tbaa !8
  %left3 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %left3, align 8, !tbaa !17
  %6 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %t, align 8, !tbaa !8
  %right4 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %7, i32 0, i32 1
  store ptr addrspace(1) %6, ptr addrspace(1) %right4, align 8, !tbaa !18
  %8 = load ptr addrspace(1), ptr %t, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %t) #3
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @sum(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %tag = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %0, i32 0, i32 3
  %1 = load i8, ptr addrspace(1) %tag, align 4, !tbaa !14
  %conv = zext i8 %1 to i32
  %cmp = icmp eq i32 %conv, 0
  br i1 %cmp, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %tag2 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load i8, ptr addrspace(1) %tag2, align 4, !tbaa !14
  %conv3 = zext i8 %3 to i32
  %cmp4 = icmp eq i32 %conv3, 0
  br i1 %cmp4, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %number = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load i32, ptr addrspace(1) %number, align 8, !tbaa !16
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %number6 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i32, ptr addrspace(1) %number6, align 8, !tbaa !16
  %add = add i32 %5, %7
  %conv7 = sext i32 %add to i64
  %call = call ptr addrspace(1) @constant(i64 noundef %conv7) #4
  store ptr addrspace(1) %call, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %land.lhs.true, %entry
  %8 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %call8 = call i32 @equals(ptr addrspace(1) noundef %8, i32 noundef 0) #4
  %tobool = icmp ne i32 %call8, 0
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  %9 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  br label %cond.end14

cond.false:                                       ; preds = %if.end
  %10 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %call9 = call i32 @equals(ptr addrspace(1) noundef %10, i32 noundef 0) #4
  %tobool10 = icmp ne i32 %call9, 0
  br i1 %tobool10, label %cond.true11, label %cond.false12

cond.true11:                                      ; preds = %cond.false
  %11 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  br label %cond.end

cond.false12:                                     ; preds = %cond.false
  %12 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %call13 = call ptr addrspace(1) @term(i32 noundef 2, i32 noundef 0, ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %13) #4
  br label %cond.end

cond.end:                                         ; preds = %cond.false12, %cond.true11
  %cond = phi ptr addrspace(1) [ %11, %cond.true11 ], [ %call13, %cond.false12 ]
  br label %cond.end14

cond.end14:                                       ; preds = %cond.end, %cond.true
  %cond15 = phi ptr addrspace(1) [ %9, %cond.true ], [ %cond, %cond.end ]
  store ptr addrspace(1) %cond15, ptr %retval, align 8
  br label %return

return:                                           ; preds = %cond.end14, %if.then
  %14 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %14
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @power(ptr addrspace(1) noundef %a, i32 noundef %n) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %n.addr = alloca i32, align 4
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store i32 %n, ptr %n.addr, align 4, !tbaa !2
  %0 = load i32, ptr %n.addr, align 4, !tbaa !2
  %cmp = icmp eq i32 %0, 1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  br label %cond.end

cond.false:                                       ; preds = %entry
  %2 = load i32, ptr %n.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @term(i32 noundef 4, i32 noundef %2, ptr addrspace(1) noundef %3, ptr addrspace(1) noundef null) #4
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %1, %cond.true ], [ %call, %cond.false ]
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @product(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %tag = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %0, i32 0, i32 3
  %1 = load i8, ptr addrspace(1) %tag, align 4, !tbaa !14
  %conv = zext i8 %1 to i32
  %cmp = icmp eq i32 %conv, 0
  br i1 %cmp, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %tag2 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load i8, ptr addrspace(1) %tag2, align 4, !tbaa !14
  %conv3 = zext i8 %3 to i32
  %cmp4 = icmp eq i32 %conv3, 0
  br i1 %cmp4, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %number = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load i32, ptr addrspace(1) %number, align 8, !tbaa !16
  %conv6 = sext i32 %5 to i64
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %number7 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i32, ptr addrspace(1) %number7, align 8, !tbaa !16
  %conv8 = sext i32 %7 to i64
  %mul = mul i64 %conv6, %conv8
  %call = call ptr addrspace(1) @constant(i64 noundef %mul) #4
  store ptr addrspace(1) %call, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %land.lhs.true, %entry
  %8 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %call9 = call i32 @equals(ptr addrspace(1) noundef %8, i32 noundef 0) #4
  %tobool = icmp ne i32 %call9, 0
  br i1 %tobool, label %cond.true, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %if.end
  %9 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %call10 = call i32 @equals(ptr addrspace(1) noundef %9, i32 noundef 1) #4
  %tobool11 = icmp ne i32 %call10, 0
  br i1 %tobool11, label %cond.true, label %cond.false

cond.true:                                        ; preds = %lor.lhs.false, %if.end
  %10 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  br label %cond.end20

cond.false:                                       ; preds = %lor.lhs.false
  %11 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %call12 = call i32 @equals(ptr addrspace(1) noundef %11, i32 noundef 0) #4
  %tobool13 = icmp ne i32 %call12, 0
  br i1 %tobool13, label %cond.true17, label %lor.lhs.false14

lor.lhs.false14:                                  ; preds = %cond.false
  %12 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %call15 = call i32 @equals(ptr addrspace(1) noundef %12, i32 noundef 1) #4
  %tobool16 = icmp ne i32 %call15, 0
  br i1 %tobool16, label %cond.true17, label %cond.false18

cond.true17:                                      ; preds = %lor.lhs.false14, %cond.false
  %13 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  br label %cond.end

cond.false18:                                     ; preds = %lor.lhs.false14
  %14 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %call19 = call ptr addrspace(1) @term(i32 noundef 3, i32 noundef 0, ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %15) #4
  br label %cond.end

cond.end:                                         ; preds = %cond.false18, %cond.true17
  %cond = phi ptr addrspace(1) [ %13, %cond.true17 ], [ %call19, %cond.false18 ]
  br label %cond.end20

cond.end20:                                       ; preds = %cond.end, %cond.true
  %cond21 = phi ptr addrspace(1) [ %10, %cond.true ], [ %cond, %cond.end ]
  store ptr addrspace(1) %cond21, ptr %retval, align 8
  br label %return

return:                                           ; preds = %cond.end20, %if.then
  %16 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %16
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @constant(i64 noundef %number) #0 gc "statepoint-example" {
entry:
  %number.addr = alloca i64, align 8
  store i64 %number, ptr %number.addr, align 8, !tbaa !6
  %0 = load i64, ptr %number.addr, align 8, !tbaa !6
  %rem = srem i64 %0, 1000003
  %conv = trunc i64 %rem to i32
  %call = call ptr addrspace(1) @term(i32 noundef 0, i32 noundef %conv, ptr addrspace(1) noundef null, ptr addrspace(1) noundef null) #4
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @derive(ptr addrspace(1) noundef %t) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %t.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %t, ptr %t.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %tag = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %0, i32 0, i32 3
  %1 = load i8, ptr addrspace(1) %tag, align 4, !tbaa !14
  %conv = zext i8 %1 to i32
  switch i32 %conv, label %sw.default [
    i32 0, label %sw.bb
    i32 1, label %sw.bb1
    i32 2, label %sw.bb3
    i32 3, label %sw.bb7
  ]

sw.bb:                                            ; preds = %entry
  %call = call ptr addrspace(1) @constant(i64 noundef 0) #4
  store ptr addrspace(1) %call, ptr %retval, align 8
  br label %return

sw.bb1:                                           ; preds = %entry
  %call2 = call ptr addrspace(1) @constant(i64 noundef 1) #4
  store ptr addrspace(1) %call2, ptr %retval, align 8
  br label %return

sw.bb3:                                           ; preds = %entry
  %2 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !17
  %call4 = call ptr addrspace(1) @derive(ptr addrspace(1) noundef %3) #4
  %4 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !18
  %call5 = call ptr addrspace(1) @derive(ptr addrspace(1) noundef %5) #4
  %call6 = call ptr addrspace(1) @sum(ptr addrspace(1) noundef %call4, ptr addrspace(1) noundef %call5) #4
  store ptr addrspace(1) %call6, ptr %retval, align 8
  br label %return

sw.bb7:                                           ; preds = %entry
  %6 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %left8 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %left8, align 8, !tbaa !17
  %call9 = call ptr addrspace(1) @derive(ptr addrspace(1) noundef %7) #4
  %8 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %right10 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %right10, align 8, !tbaa !18
  %call11 = call ptr addrspace(1) @product(ptr addrspace(1) noundef %call9, ptr addrspace(1) noundef %9) #4
  %10 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %left12 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %left12, align 8, !tbaa !17
  %12 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %right13 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %right13, align 8, !tbaa !18
  %call14 = call ptr addrspace(1) @derive(ptr addrspace(1) noundef %13) #4
  %call15 = call ptr addrspace(1) @product(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %call14) #4
  %call16 = call ptr addrspace(1) @sum(ptr addrspace(1) noundef %call11, ptr addrspace(1) noundef %call15) #4
  store ptr addrspace(1) %call16, ptr %retval, align 8
  br label %return

sw.default:                                       ; preds = %entry
  %14 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %number = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %14, i32 0, i32 2
  %15 = load i32, ptr addrspace(1) %number, align 8, !tbaa !16
  %conv17 = sext i32 %15 to i64
  %call18 = call ptr addrspace(1) @constant(i64 noundef %conv17) #4
  %16 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %left19 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %left19, align 8, !tbaa !17
  %18 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %number20 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %18, i32 0, i32 2
  %19 = load i32, ptr addrspace(1) %number20, align 8, !tbaa !16
  %sub = sub i32 %19, 1
  %call21 = call ptr addrspace(1) @power(ptr addrspace(1) noundef %17, i32 noundef %sub) #4
  %call22 = call ptr addrspace(1) @product(ptr addrspace(1) noundef %call18, ptr addrspace(1) noundef %call21) #4
  %20 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %left23 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %left23, align 8, !tbaa !17
  %call24 = call ptr addrspace(1) @derive(ptr addrspace(1) noundef %21) #4
  %call25 = call ptr addrspace(1) @product(ptr addrspace(1) noundef %call22, ptr addrspace(1) noundef %call24) #4
  store ptr addrspace(1) %call25, ptr %retval, align 8
  br label %return

return:                                           ; preds = %sw.default, %sw.bb7, %sw.bb3, %sw.bb1, %sw.bb
  %22 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %22
}

; Function Attrs: nounwind uwtable
define internal i64 @value(ptr addrspace(1) noundef %t, i64 noundef %x) #0 gc "statepoint-example" {
entry:
  %retval = alloca i64, align 8
  %t.addr = alloca ptr addrspace(1), align 8
  %x.addr = alloca i64, align 8
  %base = alloca i64, align 8
  %result = alloca i64, align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %t, ptr %t.addr, align 8, !tbaa !8
  store i64 %x, ptr %x.addr, align 8, !tbaa !6
  %0 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %tag = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %0, i32 0, i32 3
  %1 = load i8, ptr addrspace(1) %tag, align 4, !tbaa !14
  %conv = zext i8 %1 to i32
  switch i32 %conv, label %sw.epilog [
    i32 0, label %sw.bb
    i32 1, label %sw.bb2
    i32 2, label %sw.bb3
    i32 3, label %sw.bb5
  ]

sw.bb:                                            ; preds = %entry
  %2 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %number = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load i32, ptr addrspace(1) %number, align 8, !tbaa !16
  %conv1 = sext i32 %3 to i64
  store i64 %conv1, ptr %retval, align 8
  br label %return

sw.bb2:                                           ; preds = %entry
  %4 = load i64, ptr %x.addr, align 8, !tbaa !6
  store i64 %4, ptr %retval, align 8
  br label %return

sw.bb3:                                           ; preds = %entry
  %5 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !17
  %7 = load i64, ptr %x.addr, align 8, !tbaa !6
  %call = call i64 @value(ptr addrspace(1) noundef %6, i64 noundef %7) #4
  %8 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %right = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !18
  %10 = load i64, ptr %x.addr, align 8, !tbaa !6
  %call4 = call i64 @value(ptr addrspace(1) noundef %9, i64 noundef %10) #4
  %add = add i64 %call, %call4
  %rem = srem i64 %add, 1000003
  store i64 %rem, ptr %retval, align 8
  br label %return

sw.bb5:                                           ; preds = %entry
  %11 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %left6 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %left6, align 8, !tbaa !17
  %13 = load i64, ptr %x.addr, align 8, !tbaa !6
  %call7 = call i64 @value(ptr addrspace(1) noundef %12, i64 noundef %13) #4
  %14 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %right8 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr addrspace(1), ptr addrspace(1) %right8, align 8, !tbaa !18
  %16 = load i64, ptr %x.addr, align 8, !tbaa !6
  %call9 = call i64 @value(ptr addrspace(1) noundef %15, i64 noundef %16) #4
  %mul = mul i64 %call7, %call9
  %rem10 = srem i64 %mul, 1000003
  store i64 %rem10, ptr %retval, align 8
  br label %return

sw.epilog:                                        ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %base) #3
  %17 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %left11 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %left11, align 8, !tbaa !17
  %19 = load i64, ptr %x.addr, align 8, !tbaa !6
  %call12 = call i64 @value(ptr addrspace(1) noundef %18, i64 noundef %19) #4
  store i64 %call12, ptr %base, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %result) #3
  store i64 1, ptr %result, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #3
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %sw.epilog
  %20 = load i32, ptr %i, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %number13 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %21, i32 0, i32 2
  %22 = load i32, ptr addrspace(1) %number13, align 8, !tbaa !16
  %cmp = icmp slt i32 %20, %22
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #3
  br label %for.end

for.body:                                         ; preds = %for.cond
  %23 = load i64, ptr %result, align 8, !tbaa !6
  %24 = load i64, ptr %base, align 8, !tbaa !6
  %mul15 = mul i64 %23, %24
  %rem16 = srem i64 %mul15, 1000003
  store i64 %rem16, ptr %result, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %25 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %25, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !19

for.end:                                          ; preds = %for.cond.cleanup
  %26 = load i64, ptr %result, align 8, !tbaa !6
  store i64 %26, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %result) #3
  call void @llvm.lifetime.end.p0(ptr %base) #3
  br label %return

return:                                           ; preds = %for.end, %sw.bb5, %sw.bb3, %sw.bb2, %sw.bb
  %27 = load i64, ptr %retval, align 8
  ret i64 %27
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @print_i64(i64 noundef) #2

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: nounwind uwtable
define internal i32 @equals(ptr addrspace(1) noundef %t, i32 noundef %number) #0 gc "statepoint-example" {
entry:
  %t.addr = alloca ptr addrspace(1), align 8
  %number.addr = alloca i32, align 4
  store ptr addrspace(1) %t, ptr %t.addr, align 8, !tbaa !8
  store i32 %number, ptr %number.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %tag = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %0, i32 0, i32 3
  %1 = load i8, ptr addrspace(1) %tag, align 4, !tbaa !14
  %conv = zext i8 %1 to i32
  %cmp = icmp eq i32 %conv, 0
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %2 = load ptr addrspace(1), ptr %t.addr, align 8, !tbaa !8
  %number2 = getelementptr inbounds nuw %struct.Node, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load i32, ptr addrspace(1) %number2, align 8, !tbaa !16
  %4 = load i32, ptr %number.addr, align 4, !tbaa !2
  %cmp3 = icmp eq i32 %3, %4
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %5 = phi i1 [ false, %entry ], [ %cmp3, %land.rhs ]
  %land.ext = zext i1 %5 to i32
  ret i32 %land.ext
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }
attributes #4 = { nobuiltin "no-builtins" }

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
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = distinct !{!13, !12}
!14 = !{!15, !4, i64 20}
!15 = !{!"Node", !9, i64 0, !9, i64 8, !3, i64 16, !4, i64 20}
!16 = !{!15, !3, i64 16}
!17 = !{!15, !9, i64 0}
!18 = !{!15, !9, i64 8}
!19 = distinct !{!19, !12}
