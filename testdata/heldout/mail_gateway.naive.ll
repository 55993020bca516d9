; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [5 x i8] c"<>&\22\00", align 1

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %messages) #0 gc "statepoint-example" {
entry:
  %messages.addr = alloca i64, align 8
  %corpus = alloca ptr addrspace(1), align 8
  %folded = alloca ptr addrspace(1), align 8
  %wire = alloca ptr addrspace(1), align 8
  %counts = alloca i64, align 8
  %sums = alloca i64, align 8
  %state = alloca i64, align 8
  %message = alloca i64, align 8
  %size = alloca i32, align 4
  %start = alloca i32, align 4
  %text = alloca ptr addrspace(1), align 8
  %length = alloca i32, align 4
  store i64 %messages, ptr %messages.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %corpus) #4
  %call = call ptr addrspace(1) @make_corpus() #5
  store ptr addrspace(1) %call, ptr %corpus, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %folded) #4
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 6000) #5
  store ptr addrspace(1) %call1, ptr %folded, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %wire) #4
  %call2 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8000) #5
  store ptr addrspace(1) %call2, ptr %wire, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %counts) #4
  store i64 0, ptr %counts, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %sums) #4
  store i64 0, ptr %sums, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %state) #4
  store i64 7, ptr %state, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %message) #4
  store i64 0, ptr %message, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %message, align 8, !tbaa !6
  %1 = load i64, ptr %messages.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %message) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i64, ptr %state, align 8, !tbaa !6
  %call3 = call i64 @next_random(i64 noundef %2) #5
  store i64 %call3, ptr %state, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %size) #4
  %3 = load i64, ptr %state, align 8, !tbaa !6
  %shr = lshr i64 %3, 33
  %rem = urem i64 %shr, 5960
  %add = add i64 40, %rem
  %conv = trunc i64 %add to i32
  store i32 %conv, ptr %size, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %start) #4
  %4 = load i64, ptr %state, align 8, !tbaa !6
  %shr4 = lshr i64 %4, 20
  %rem5 = urem i64 %shr4, 59536
  %conv6 = trunc i64 %rem5 to i32
  store i32 %conv6, ptr %start, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %text) #4
  %5 = load ptr addrspace(1), ptr %corpus, align 8, !tbaa !8
  %6 = load i32, ptr %start, align 4, !tbaa !2
  %idx.ext = sext i32 %6 to i64
  %add.ptr = getelementptr inbounds i8, ptr addrspace(1) %5, i64 %idx.ext
  store ptr addrspace(1) %add.ptr, ptr %text, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  %8 = load i32, ptr %size, align 4, !tbaa !2
  %call7 = call i32 @count_lines(ptr addrspace(1) noundef %7, i32 noundef %8) #5
  %9 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  %10 = load i32, ptr %size, align 4, !tbaa !2
  %call8 = call i32 @count_words(ptr addrspace(1) noundef %9, i32 noundef %10) #5
  %mul = mul i32 3, %call8
  %add9 = add i32 %call7, %mul
  %conv10 = sext i32 %add9 to i64
  %11 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  %12 = load i32, ptr %size, align 4, !tbaa !2
  %call11 = call i64 @escaped_size(ptr addrspace(1) noundef %11, i32 noundef %12) #5
  %add12 = add i64 %conv10, %call11
  %13 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  %14 = load i32, ptr %size, align 4, !tbaa !2
  %call13 = call i32 @first_line_length(ptr addrspace(1) noundef %13, i32 noundef %14) #5
  %conv14 = sext i32 %call13 to i64
  %add15 = add i64 %add12, %conv14
  %15 = load i64, ptr %counts, align 8, !tbaa !6
  %add16 = add i64 %15, %add15
  store i64 %add16, ptr %counts, align 8, !tbaa !6
  %16 = load ptr addrspace(1), ptr %folded, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  %18 = load i32, ptr %size, align 4, !tbaa !2
  call void @fold_case(ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17, i32 noundef %18) #5
  %19 = load ptr addrspace(1), ptr %folded, align 8, !tbaa !8
  %20 = load i32, ptr %size, align 4, !tbaa !2
  call void @redact(ptr addrspace(1) noundef %19, i32 noundef %20) #5
  call void @llvm.lifetime.start.p0(ptr %length) #4
  %21 = load ptr addrspace(1), ptr %wire, align 8, !tbaa !8
  %22 = load ptr addrspace(1), ptr %folded, align 8, !tbaa !8
  %23 = load i32, ptr %size, align 4, !tbaa !2
  %call17 = call i32 @base64(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %22, i32 noundef %23) #5
  store i32 %call17, ptr %length, align 4, !tbaa !2
  %24 = load ptr addrspace(1), ptr %wire, align 8, !tbaa !8
  %25 = load ptr addrspace(1), ptr %corpus, align 8, !tbaa !8
  %26 = load i64, ptr %message, align 8, !tbaa !6
  %rem18 = srem i64 %26, 1000
  %add.ptr19 = getelementptr inbounds i8, ptr addrspace(1) %25, i64 %rem18
  %27 = load i32, ptr %length, align 4, !tbaa !2
  call void @mask(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %add.ptr19, i32 noundef %27) #5
  %28 = load ptr addrspace(1), ptr %wire, align 8, !tbaa !8
  %29 = load i32, ptr %length, align 4, !tbaa !2
  %call20 = call i32 @checksum(ptr addrspace(1) noundef %28, i32 noundef %29) #5
  %conv21 = zext i32 %call20 to i64
  %30 = load i64, ptr %sums, align 8, !tbaa !6
  %add22 = add i64 %30, %conv21
  store i64 %add22, ptr %sums, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %length) #4
  call void @llvm.lifetime.end.p0(ptr %text) #4
  call void @llvm.lifetime.end.p0(ptr %start) #4
  call void @llvm.lifetime.end.p0(ptr %size) #4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %31 = load i64, ptr %message, align 8, !tbaa !6
  %inc = add i64 %31, 1
  store i64 %inc, ptr %message, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !11

for.end:                                          ; preds = %for.cond.cleanup
  %32 = load i64, ptr %counts, align 8, !tbaa !6
  call void @print_i64(i64 noundef %32) #5
  %33 = load i64, ptr %sums, align 8, !tbaa !6
  call void @print_i64(i64 noundef %33) #5
  call void @llvm.lifetime.end.p0(ptr %state) #4
  call void @llvm.lifetime.end.p0(ptr %sums) #4
  call void @llvm.lifetime.end.p0(ptr %counts) #4
  call void @llvm.lifetime.end.p0(ptr %wire) #4
  call void @llvm.lifetime.end.p0(ptr %folded) #4
  call void @llvm.lifetime.end.p0(ptr %corpus) #4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @make_corpus() #0 gc "statepoint-example" {
entry:
  %text = alloca ptr addrspace(1), align 8
  %state = alloca i64, align 8
  %i = alloca i32, align 4
  %dice = alloca i32, align 4
  %kind = alloca i32, align 4
  %letter = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %text) #4
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 65536) #5
  store ptr addrspace(1) %call, ptr %text, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %state) #4
  store i64 3, ptr %state, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 65536
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %dice) #4
  %1 = load i64, ptr %state, align 8, !tbaa !6
  %call1 = call i64 @next_random(i64 noundef %1) #5
  store i64 %call1, ptr %state, align 8, !tbaa !6
  %shr = lshr i64 %call1, 40
  %conv = trunc i64 %shr to i32
  store i32 %conv, ptr %dice, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %kind) #4
  %2 = load i32, ptr %dice, align 4, !tbaa !2
  %rem = urem i32 %2, 64
  store i32 %rem, ptr %kind, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %letter) #4
  %3 = load i32, ptr %dice, align 4, !tbaa !2
  %div = udiv i32 %3, 64
  %rem2 = urem i32 %div, 26
  store i32 %rem2, ptr %letter, align 4, !tbaa !2
  %4 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp3 = icmp ult i32 %4, 9
  br i1 %cmp3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body
  br label %cond.end31

cond.false:                                       ; preds = %for.body
  %5 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp5 = icmp eq i32 %5, 9
  br i1 %cmp5, label %cond.true7, label %cond.false8

cond.true7:                                       ; preds = %cond.false
  br label %cond.end29

cond.false8:                                      ; preds = %cond.false
  %6 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp9 = icmp eq i32 %6, 10
  br i1 %cmp9, label %cond.true11, label %cond.false14

cond.true11:                                      ; preds = %cond.false8
  %7 = load i32, ptr %letter, align 4, !tbaa !2
  %rem12 = urem i32 %7, 4
  %idxprom = zext i32 %rem12 to i64
  %arrayidx = getelementptr inbounds nuw [5 x i8], ptr @.str, i64 0, i64 %idxprom
  %8 = load i8, ptr %arrayidx, align 1, !tbaa !13
  %conv13 = sext i8 %8 to i32
  br label %cond.end27

cond.false14:                                     ; preds = %cond.false8
  %9 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp15 = icmp eq i32 %9, 11
  br i1 %cmp15, label %cond.true17, label %cond.false18

cond.true17:                                      ; preds = %cond.false14
  %10 = load i32, ptr %letter, align 4, !tbaa !2
  %add = add i32 160, %10
  br label %cond.end25

cond.false18:                                     ; preds = %cond.false14
  %11 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp19 = icmp ult i32 %11, 17
  br i1 %cmp19, label %cond.true21, label %cond.false23

cond.true21:                                      ; preds = %cond.false18
  %12 = load i32, ptr %letter, align 4, !tbaa !2
  %add22 = add i32 65, %12
  br label %cond.end

cond.false23:                                     ; preds = %cond.false18
  %13 = load i32, ptr %letter, align 4, !tbaa !2
  %add24 = add i32 97, %13
  br label %cond.end

cond.end:                                         ; preds = %cond.false23, %cond.true21
  %cond = phi i32 [ %add22, %cond.true21 ], [ %add24, %cond.false23 ]
  br label %cond.end25

cond.end25:                                       ; preds = %cond.end, %cond.true17
  %cond26 = phi i32 [ %add, %cond.true17 ], [ %cond, %cond.end ]
  br label %cond.end27

cond.end27:                                       ; preds = %cond.end25, %cond.true11
  %cond28 = phi i32 [ %conv13, %cond.true11 ], [ %cond26, %cond.end25 ]
  br label %cond.end29

cond.end29:                                       ; preds = %cond.end27, %cond.true7
  %cond30 = phi i32 [ 10, %cond.true7 ], [ %cond28, %cond.end27 ]
  br label %cond.end31

cond.end31:                                       ; preds = %cond.end29, %cond.true
  %cond32 = phi i32 [ 32, %cond.true ], [ %cond30, %cond.end29 ]
  %conv33 = trunc i32 %cond32 to i8
  %14 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  %15 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom34 = sext i32 %15 to i64
  %arrayidx35 = getelementptr inbounds i8, ptr addrspace(1) %14, i64 %idxprom34
  store i8 %conv33, ptr addrspace(1) %arrayidx35, align 1, !tbaa !13
  call void @llvm.lifetime.end.p0(ptr %letter) #4
  call void @llvm.lifetime.end.p0(ptr %kind) #4
  call void @llvm.lifetime.end.p0(ptr %dice) #4
  br label %for.inc

for.inc:                                          ; preds = %cond.end31
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %16, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !14

for.end:                                          ; preds = %for.cond.cleanup
  %17 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %state) #4
  call void @llvm.lifetime.end.p0(ptr %text) #4
  ret ptr addrspace(1) %17
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #3 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

; Function Attrs: nounwind uwtable
define internal i32 @count_lines(ptr addrspace(1) noundef %text, i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %text.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %lines = alloca i32, align 4
  %end = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %lines) #4
  store i32 0, ptr %lines, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %end) #4
  %0 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %1 = load i32, ptr %size.addr, align 4, !tbaa !2
  %idx.ext = sext i32 %1 to i64
  %add.ptr = getelementptr inbounds i8, ptr addrspace(1) %0, i64 %idx.ext
  store ptr addrspace(1) %add.ptr, ptr %end, align 8, !tbaa !8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %end, align 8, !tbaa !8
  %cmp = icmp ne ptr addrspace(1) %2, %3
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %end) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  %4 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %5 = load i8, ptr addrspace(1) %4, align 1, !tbaa !13
  %conv = zext i8 %5 to i32
  %cmp1 = icmp eq i32 %conv, 10
  %conv2 = zext i1 %cmp1 to i32
  %6 = load i32, ptr %lines, align 4, !tbaa !2
  %add = add i32 %6, %conv2
  store i32 %add, ptr %lines, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %incdec.ptr = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i32 1
  store ptr addrspace(1) %incdec.ptr, ptr %text.addr, align 8, !tbaa !8
  br label %for.cond, !llvm.loop !15

for.end:                                          ; preds = %for.cond.cleanup
  %8 = load i32, ptr %lines, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %lines) #4
  ret i32 %8
}

; Function Attrs: nounwind uwtable
define internal i32 @count_words(ptr addrspace(1) noundef %text, i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %text.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %words = alloca i32, align 4
  %after_space = alloca i32, align 4
  %i = alloca i32, align 4
  %space = alloca i32, align 4
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %words) #4
  store i32 0, ptr %words, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %after_space) #4
  store i32 1, ptr %after_space, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %space) #4
  %2 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %2, i64 %idxprom
  %4 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  %call = call i32 @is_space(i8 noundef zeroext %4) #5
  store i32 %call, ptr %space, align 4, !tbaa !2
  %5 = load i32, ptr %after_space, align 4, !tbaa !2
  %6 = load i32, ptr %space, align 4, !tbaa !2
  %tobool = icmp ne i32 %6, 0
  %lnot = xor i1 %tobool, true
  %lnot.ext = zext i1 %lnot to i32
  %and = and i32 %5, %lnot.ext
  %7 = load i32, ptr %words, align 4, !tbaa !2
  %add = add i32 %7, %and
  store i32 %add, ptr %words, align 4, !tbaa !2
  %8 = load i32, ptr %space, align 4, !tbaa !2
  store i32 %8, ptr %after_space, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %space) #4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %9, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !16

for.end:                                          ; preds = %for.cond.cleanup
  %10 = load i32, ptr %words, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %after_space) #4
  call void @llvm.lifetime.end.p0(ptr %words) #4
  ret i32 %10
}

; Function Attrs: nounwind uwtable
define internal i64 @escaped_size(ptr addrspace(1) noundef %text, i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %text.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %total = alloca i64, align 8
  %i = alloca i32, align 4
  %c = alloca i8, align 1
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %total) #4
  store i64 0, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %c) #4
  %2 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %2, i64 %idxprom
  %4 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  store i8 %4, ptr %c, align 1, !tbaa !13
  %5 = load i8, ptr %c, align 1, !tbaa !13
  %conv = zext i8 %5 to i32
  %cmp1 = icmp eq i32 %conv, 60
  br i1 %cmp1, label %cond.true, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %6 = load i8, ptr %c, align 1, !tbaa !13
  %conv3 = zext i8 %6 to i32
  %cmp4 = icmp eq i32 %conv3, 62
  br i1 %cmp4, label %cond.true, label %cond.false

cond.true:                                        ; preds = %lor.lhs.false, %for.body
  br label %cond.end15

cond.false:                                       ; preds = %lor.lhs.false
  %7 = load i8, ptr %c, align 1, !tbaa !13
  %conv6 = zext i8 %7 to i32
  %cmp7 = icmp eq i32 %conv6, 38
  br i1 %cmp7, label %cond.true9, label %cond.false10

cond.true9:                                       ; preds = %cond.false
  br label %cond.end

cond.false10:                                     ; preds = %cond.false
  %8 = load i8, ptr %c, align 1, !tbaa !13
  %conv11 = zext i8 %8 to i32
  %cmp12 = icmp sge i32 %conv11, 128
  %9 = zext i1 %cmp12 to i64
  %cond = select i1 %cmp12, i32 2, i32 1
  br label %cond.end

cond.end:                                         ; preds = %cond.false10, %cond.true9
  %cond14 = phi i32 [ 5, %cond.true9 ], [ %cond, %cond.false10 ]
  br label %cond.end15

cond.end15:                                       ; preds = %cond.end, %cond.true
  %cond16 = phi i32 [ 4, %cond.true ], [ %cond14, %cond.end ]
  %conv17 = sext i32 %cond16 to i64
  %10 = load i64, ptr %total, align 8, !tbaa !6
  %add = add i64 %10, %conv17
  store i64 %add, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %c) #4
  br label %for.inc

for.inc:                                          ; preds = %cond.end15
  %11 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %11, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !17

for.end:                                          ; preds = %for.cond.cleanup
  %12 = load i64, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %total) #4
  ret i64 %12
}

; Function Attrs: nounwind uwtable
define internal i32 @first_line_length(ptr addrspace(1) noundef %text, i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %text.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  %2 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %2, i64 %idxprom
  %4 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  %conv = zext i8 %4 to i32
  %cmp1 = icmp ne i32 %conv, 10
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %5 = phi i1 [ false, %while.cond ], [ %cmp1, %land.rhs ]
  br i1 %5, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %6, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !18

while.end:                                        ; preds = %land.end
  %7 = load i32, ptr %i, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %i) #4
  ret i32 %7
}

; Function Attrs: nounwind uwtable
define internal void @fold_case(ptr addrspace(1) noundef %to, ptr addrspace(1) noundef %from, i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %to.addr = alloca ptr addrspace(1), align 8
  %from.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %to, ptr %to.addr, align 8, !tbaa !8
  store ptr addrspace(1) %from, ptr %from.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %2, i64 %idxprom
  %4 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  %conv = zext i8 %4 to i32
  %cmp1 = icmp sge i32 %conv, 65
  br i1 %cmp1, label %land.lhs.true, label %cond.false

land.lhs.true:                                    ; preds = %for.body
  %5 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom3 = sext i32 %6 to i64
  %arrayidx4 = getelementptr inbounds i8, ptr addrspace(1) %5, i64 %idxprom3
  %7 = load i8, ptr addrspace(1) %arrayidx4, align 1, !tbaa !13
  %conv5 = zext i8 %7 to i32
  %cmp6 = icmp sle i32 %conv5, 90
  br i1 %cmp6, label %cond.true, label %cond.false

cond.true:                                        ; preds = %land.lhs.true
  %8 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom8 = sext i32 %9 to i64
  %arrayidx9 = getelementptr inbounds i8, ptr addrspace(1) %8, i64 %idxprom8
  %10 = load i8, ptr addrspace(1) %arrayidx9, align 1, !tbaa !13
  %conv10 = zext i8 %10 to i32
  %add = add i32 %conv10, 32
  br label %cond.end

cond.false:                                       ; preds = %land.lhs.true, %for.body
  %11 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom11 = sext i32 %12 to i64
  %arrayidx12 = getelementptr inbounds i8, ptr addrspace(1) %11, i64 %idxprom11
  %13 = load i8, ptr addrspace(1) %arrayidx12, align 1, !tbaa !13
  %conv13 = zext i8 %13 to i32
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add, %cond.true ], [ %conv13, %cond.false ]
  %conv14 = trunc i32 %cond to i8
  %14 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %15 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom15 = sext i32 %15 to i64
  %arrayidx16 = getelementptr inbounds i8, ptr addrspace(1) %14, i64 %idxprom15
  store i8 %conv14, ptr addrspace(1) %arrayidx16, align 1, !tbaa !13
  br label %for.inc

for.inc:                                          ; preds = %cond.end
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %16, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !19

for.end:                                          ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @redact(ptr addrspace(1) noundef %text, i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %text.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %2, i64 %idxprom
  %4 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  %conv = zext i8 %4 to i32
  %cmp1 = icmp sge i32 %conv, 128
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %5 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom3 = sext i32 %6 to i64
  %arrayidx4 = getelementptr inbounds i8, ptr addrspace(1) %5, i64 %idxprom3
  store i8 63, ptr addrspace(1) %arrayidx4, align 1, !tbaa !13
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %7, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !20

for.end:                                          ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal i32 @base64(ptr addrspace(1) noundef %out, ptr addrspace(1) noundef %in, i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %out.addr = alloca ptr addrspace(1), align 8
  %in.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %groups = alloca i32, align 4
  %i = alloca i32, align 4
  %a = alloca i8, align 1
  %b = alloca i8, align 1
  %c = alloca i8, align 1
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  store ptr addrspace(1) %in, ptr %in.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %groups) #4
  %0 = load i32, ptr %size.addr, align 4, !tbaa !2
  %div = sdiv i32 %0, 3
  store i32 %div, ptr %groups, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load i32, ptr %groups, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %a) #4
  %3 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %mul = mul i32 3, %4
  %idxprom = sext i32 %mul to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %3, i64 %idxprom
  %5 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  store i8 %5, ptr %a, align 1, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %b) #4
  %6 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %mul1 = mul i32 3, %7
  %add = add i32 %mul1, 1
  %idxprom2 = sext i32 %add to i64
  %arrayidx3 = getelementptr inbounds i8, ptr addrspace(1) %6, i64 %idxprom2
  %8 = load i8, ptr addrspace(1) %arrayidx3, align 1, !tbaa !13
  store i8 %8, ptr %b, align 1, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %c) #4
  %9 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %mul4 = mul i32 3, %10
  %add5 = add i32 %mul4, 2
  %idxprom6 = sext i32 %add5 to i64
  %arrayidx7 = getelementptr inbounds i8, ptr addrspace(1) %9, i64 %idxprom6
  %11 = load i8, ptr addrspace(1) %arrayidx7, align 1, !tbaa !13
  store i8 %11, ptr %c, align 1, !tbaa !13
  %12 = load i8, ptr %a, align 1, !tbaa !13
  %conv = zext i8 %12 to i32
  %shr = ashr i32 %conv, 2
  %conv8 = trunc i32 %shr to i8
  %call = call zeroext i8 @digit64(i8 noundef zeroext %conv8) #5
  %13 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %mul9 = mul i32 4, %14
  %idxprom10 = sext i32 %mul9 to i64
  %arrayidx11 = getelementptr inbounds i8, ptr addrspace(1) %13, i64 %idxprom10
  store i8 %call, ptr addrspace(1) %arrayidx11, align 1, !tbaa !13
  %15 = load i8, ptr %a, align 1, !tbaa !13
  %conv12 = zext i8 %15 to i32
  %and = and i32 %conv12, 3
  %shl = shl i32 %and, 4
  %16 = load i8, ptr %b, align 1, !tbaa !13
  %conv13 = zext i8 %16 to i32
  %shr14 = ashr i32 %conv13, 4
  %or = or i32 %shl, %shr14
  %conv15 = trunc i32 %or to i8
  %call16 = call zeroext i8 @digit64(i8 noundef zeroext %conv15) #5
  %17 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %mul17 = mul i32 4, %18
  %add18 = add i32 %mul17, 1
  %idxprom19 = sext i32 %add18 to i64
  %arrayidx20 = getelementptr inbounds i8, ptr addrspace(1) %17, i64 %idxprom19
  store i8 %call16, ptr addrspace(1) %arrayidx20, align 1, !tbaa !13
  %19 = load i8, ptr %b, align 1, !tbaa !13
  %conv21 = zext i8 %19 to i32
  %and22 = and i32 %conv21, 15
  %shl23 = shl i32 %and22, 2
  %20 = load i8, ptr %c, align 1, !tbaa !13
  %conv24 = zext i8 %20 to i32
  %shr25 = ashr i32 %conv24, 6
  %or26 = or i32 %shl23, %shr25
  %conv27 = trunc i32 %or26 to i8
  %call28 = call zeroext i8 @digit64(i8 noundef zeroext %conv27) #5
  %21 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %mul29 = mul i32 4, %22
  %add30 = add i32 %mul29, 2
  %idxprom31 = sext i32 %add30 to i64
  %arrayidx32 = getelementptr inbounds i8, ptr addrspace(1) %21, i64 %idxprom31
  store i8 %call28, ptr addrspace(1) %arrayidx32, align 1, !tbaa !13
  %23 = load i8, ptr %c, align 1, !tbaa !13
  %conv33 = zext i8 %23 to i32
  %and34 = and i32 %conv33, 63
  %conv35 = trunc i32 %and34 to i8
  %call36 = call zeroext i8 @digit64(i8 noundef zeroext %conv35) #5
  %24 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %25 = load i32, ptr %i, align 4, !tbaa !2
  %mul37 = mul i32 4, %25
  %add38 = add i32 %mul37, 3
  %idxprom39 = sext i32 %add38 to i64
  %arrayidx40 = getelementptr inbounds i8, ptr addrspace(1) %24, i64 %idxprom39
  store i8 %call36, ptr addrspace(1) %arrayidx40, align 1, !tbaa !13
  call void @llvm.lifetime.end.p0(ptr %c) #4
  call void @llvm.lifetime.end.p0(ptr %b) #4
  call void @llvm.lifetime.end.p0(ptr %a) #4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %26, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !21

for.end:                                          ; preds = %for.cond.cleanup
  %27 = load i32, ptr %groups, align 4, !tbaa !2
  %mul41 = mul i32 4, %27
  call void @llvm.lifetime.end.p0(ptr %groups) #4
  ret i32 %mul41
}

; Function Attrs: nounwind uwtable
define internal void @mask(ptr addrspace(1) noundef %data, ptr addrspace(1) noundef %pad, i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %data.addr = alloca ptr addrspace(1), align 8
  %pad.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  store ptr addrspace(1) %data, ptr %data.addr, align 8, !tbaa !8
  store ptr addrspace(1) %pad, ptr %pad.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i32, ptr %size.addr, align 4, !tbaa !2
  %dec = add i32 %0, -1
  store i32 %dec, ptr %size.addr, align 4, !tbaa !2
  %tobool = icmp ne i32 %0, 0
  br i1 %tobool, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %1 = load ptr addrspace(1), ptr %pad.addr, align 8, !tbaa !8
  %incdec.ptr = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i32 1
  store ptr addrspace(1) %incdec.ptr, ptr %pad.addr, align 8, !tbaa !8
  %2 = load i8, ptr addrspace(1) %1, align 1, !tbaa !13
  %conv = zext i8 %2 to i32
  %3 = load ptr addrspace(1), ptr %data.addr, align 8, !tbaa !8
  %incdec.ptr1 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i32 1
  store ptr addrspace(1) %incdec.ptr1, ptr %data.addr, align 8, !tbaa !8
  %4 = load i8, ptr addrspace(1) %3, align 1, !tbaa !13
  %conv2 = zext i8 %4 to i32
  %xor = xor i32 %conv2, %conv
  %conv3 = trunc i32 %xor to i8
  store i8 %conv3, ptr addrspace(1) %3, align 1, !tbaa !13
  br label %while.cond, !llvm.loop !22

while.end:                                        ; preds = %while.cond
  ret void
}

; Function Attrs: nounwind uwtable
define internal i32 @checksum(ptr addrspace(1) noundef %data, i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %data.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %sum = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %data, ptr %data.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %sum) #4
  store i32 0, ptr %sum, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %add = add i32 %0, 1
  %1 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %add, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr addrspace(1), ptr %data.addr, align 8, !tbaa !8
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %2, i64 %idxprom
  %4 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  %conv = zext i8 %4 to i32
  %shl = shl i32 %conv, 8
  %5 = load ptr addrspace(1), ptr %data.addr, align 8, !tbaa !8
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %add1 = add i32 %6, 1
  %idxprom2 = sext i32 %add1 to i64
  %arrayidx3 = getelementptr inbounds i8, ptr addrspace(1) %5, i64 %idxprom2
  %7 = load i8, ptr addrspace(1) %arrayidx3, align 1, !tbaa !13
  %conv4 = zext i8 %7 to i32
  %or = or i32 %shl, %conv4
  %8 = load i32, ptr %sum, align 4, !tbaa !2
  %add5 = add i32 %8, %or
  store i32 %add5, ptr %sum, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %add6 = add i32 %9, 2
  store i32 %add6, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !23

for.end:                                          ; preds = %for.cond.cleanup
  br label %while.cond

while.cond:                                       ; preds = %while.body, %for.end
  %10 = load i32, ptr %sum, align 4, !tbaa !2
  %shr = lshr i32 %10, 16
  %tobool = icmp ne i32 %shr, 0
  br i1 %tobool, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %11 = load i32, ptr %sum, align 4, !tbaa !2
  %and = and i32 %11, 65535
  %12 = load i32, ptr %sum, align 4, !tbaa !2
  %shr7 = lshr i32 %12, 16
  %add8 = add i32 %and, %shr7
  store i32 %add8, ptr %sum, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !24

while.end:                                        ; preds = %while.cond
  %13 = load i32, ptr %sum, align 4, !tbaa !2
  %xor = xor i32 %13, 65535
  call void @llvm.lifetime.end.p0(ptr %sum) #4
  ret i32 %xor
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @print_i64(i64 noundef) #2

; Function Attrs: nounwind uwtable
define internal i32 @is_space(i8 noundef zeroext %c) #0 gc "statepoint-example" {
entry:
  %c.addr = alloca i8, align 1
  store i8 %c, ptr %c.addr, align 1, !tbaa !13
  %0 = load i8, ptr %c.addr, align 1, !tbaa !13
  %conv = zext i8 %0 to i32
  %cmp = icmp eq i32 %conv, 32
  br i1 %cmp, label %lor.end, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %1 = load i8, ptr %c.addr, align 1, !tbaa !13
  %conv2 = zext i8 %1 to i32
  %cmp3 = icmp eq i32 %conv2, 10
  br i1 %cmp3, label %lor.end, label %lor.rhs

lor.rhs:                                          ; preds = %lor.lhs.false
  %2 = load i8, ptr %c.addr, align 1, !tbaa !13
  %conv5 = zext i8 %2 to i32
  %cmp6 = icmp eq i32 %conv5, 9
  br label %lor.end

lor.end:                                          ; preds = %lor.rhs, %lor.lhs.false, %entry
  %3 = phi i1 [ true, %lor.lhs.false ], [ true, %entry ], [ %cmp6, %lor.rhs ]
  %lor.ext = zext i1 %3 to i32
  ret i32 %lor.ext
}

; Function Attrs: nounwind uwtable
define internal zeroext i8 @digit64(i8 noundef zeroext %six) #0 gc "statepoint-example" {
entry:
  %six.addr = alloca i8, align 1
  store i8 %six, ptr %six.addr, align 1, !tbaa !13
  %0 = load i8, ptr %six.addr, align 1, !tbaa !13
  %conv = zext i8 %0 to i32
  %cmp = icmp slt i32 %conv, 26
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load i8, ptr %six.addr, align 1, !tbaa !13
  %conv2 = zext i8 %1 to i32
  %add = add i32 65, %conv2
  br label %cond.end24

cond.false:                                       ; preds = %entry
  %2 = load i8, ptr %six.addr, align 1, !tbaa !13
  %conv3 = zext i8 %2 to i32
  %cmp4 = icmp slt i32 %conv3, 52
  br i1 %cmp4, label %cond.true6, label %cond.false9

cond.true6:                                       ; preds = %cond.false
  %3 = load i8, ptr %six.addr, align 1, !tbaa !13
  %conv7 = zext i8 %3 to i32
  %add8 = add i32 97, %conv7
  %sub = sub i32 %add8, 26
  br label %cond.end22

cond.false9:                                      ; preds = %cond.false
  %4 = load i8, ptr %six.addr, align 1, !tbaa !13
  %conv10 = zext i8 %4 to i32
  %cmp11 = icmp slt i32 %conv10, 62
  br i1 %cmp11, label %cond.true13, label %cond.false17

cond.true13:                                      ; preds = %cond.false9
  %5 = load i8, ptr %six.addr, align 1, !tbaa !13
  %conv14 = zext i8 %5 to i32
  %add15 = add i32 48, %conv14
  %sub16 = sub i32 %add15, 52
  br label %cond.end

cond.false17:                                     ; preds = %cond.false9
  %6 = load i8, ptr %six.addr, align 1, !tbaa !13
  %conv18 = zext i8 %6 to i32
  %cmp19 = icmp eq i32 %conv18, 62
  %7 = zext i1 %cmp19 to i64
  %cond = select i1 %cmp19, i32 43, i32 47
  br label %cond.end

cond.end:                                         ; preds = %cond.false17, %cond.true13
  %cond21 = phi i32 [ %sub16, %cond.true13 ], [ %cond, %cond.false17 ]
  br label %cond.end22

cond.end22:                                       ; preds = %cond.end, %cond.true6
  %cond23 = phi i32 [ %sub, %cond.true6 ], [ %cond21, %cond.end ]
  br label %cond.end24

cond.end24:                                       ; preds = %cond.end22, %cond.true
  %cond25 = phi i32 [ %add, %cond.true ], [ %cond23, %cond.end22 ]
  %conv26 = trunc i32 %cond25 to i8
  ret i8 %conv26
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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
!9 = !{!"p1 omnipotent char", !10, i64 0}
!10 = !{!"any pointer", !4, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!4, !4, i64 0}
!14 = distinct !{!14, !12}
!15 = distinct !{!15, !12}
!16 = distinct !{!16, !12}
!17 = distinct !{!17, !12}
!18 = distinct !{!18, !12}
!19 = distinct !{!19, !12}
!20 = distinct !{!20, !12}
!21 = distinct !{!21, !12}
!22 = distinct !{!22, !12}
!23 = distinct !{!23, !12}
!24 = distinct !{!24, !12}
