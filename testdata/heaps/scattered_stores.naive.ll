; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Account = type { i64, i64 }
%struct.Random = type { i64 }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %accounts = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %update = alloca i64, align 8
  %index = alloca i32, align 4
  %old = alloca ptr addrspace(1), align 8
  %fresh = alloca ptr addrspace(1), align 8
  %total = alloca i64, align 8
  %digest = alloca i64, align 8
  %i31 = alloca i32, align 4
  %account = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 83) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %accounts) #6
  %0 = load i64, ptr %n.addr, align 8, !tbaa !6
  %conv = trunc i64 %0 to i32
  %call1 = call ptr addrspace(1) @new_refs(i32 noundef %conv) #7
  store ptr addrspace(1) %call1, ptr %accounts, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %accounts, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %length, align 8, !tbaa !10
  %cmp = icmp slt i32 %1, %3
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %rem = srem i32 %4, 1000
  %conv3 = sext i32 %rem to i64
  %call4 = call ptr addrspace(1) @new_account(i64 noundef %conv3, i64 noundef 0) #7
  %5 = load ptr addrspace(1), ptr %accounts, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %accounts, align 8, !tbaa !8
  %length5 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length5, align 8, !tbaa !10
  %call6 = call i32 @checked(i32 noundef %7, i32 noundef %9) #7
  %idxprom = sext i32 %call6 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %6, i64 %idxprom
  store ptr addrspace(1) %call4, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %10, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !14

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %update) #6
  store i64 0, ptr %update, align 8, !tbaa !6
  br label %for.cond7

for.cond7:                                        ; preds = %for.inc28, %for.end
  %11 = load i64, ptr %update, align 8, !tbaa !6
  %12 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp8 = icmp slt i64 %11, %12
  br i1 %cmp8, label %for.body11, label %for.cond.cleanup10

for.cond.cleanup10:                               ; preds = %for.cond7
  call void @llvm.lifetime.end.p0(ptr %update) #6
  br label %for.end30

for.body11:                                       ; preds = %for.cond7
  call void @llvm.lifetime.start.p0(ptr %index) #6
  %13 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %accounts, align 8, !tbaa !8
  %length12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %length12, align 8, !tbaa !10
  %call13 = call i32 @below(ptr addrspace(1) noundef %13, i32 noundef %15) #7
  store i32 %call13, ptr %index, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %old) #6
  %16 = load ptr addrspace(1), ptr %accounts, align 8, !tbaa !8
  %elements14 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %elements14, align 8, !tbaa !13
  %18 = load i32, ptr %index, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %accounts, align 8, !tbaa !8
  %length15 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load i32, ptr addrspace(1) %length15, align 8, !tbaa !10
  %call16 = call i32 @checked(i32 noundef %18, i32 noundef %20) #7
  %idxprom17 = sext i32 %call16 to i64
  %arrayidx18 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %17, i64 %idxprom17
  %21 = load ptr addrspace(1), ptr addrspace(1) %arrayidx18, align 8, !tbaa !8
  store ptr addrspace(1) %21, ptr %old, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %fresh) #6
  %22 = load ptr addrspace(1), ptr %old, align 8, !tbaa !8
  %balance = getelementptr inbounds nuw %struct.Account, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load i64, ptr addrspace(1) %balance, align 8, !tbaa !16
  %24 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call19 = call i32 @below(ptr addrspace(1) noundef %24, i32 noundef 201) #7
  %conv20 = sext i32 %call19 to i64
  %add = add i64 %23, %conv20
  %sub = sub i64 %add, 100
  %25 = load ptr addrspace(1), ptr %old, align 8, !tbaa !8
  %version = getelementptr inbounds nuw %struct.Account, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load i64, ptr addrspace(1) %version, align 8, !tbaa !18
  %add21 = add i64 %26, 1
  %call22 = call ptr addrspace(1) @new_account(i64 noundef %sub, i64 noundef %add21) #7
  store ptr addrspace(1) %call22, ptr %fresh, align 8, !tbaa !8
  %27 = load ptr addrspace(1), ptr %fresh, align 8, !tbaa !8
  %28 = load ptr addrspace(1), ptr %accounts, align 8, !tbaa !8
  %elements23 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load ptr addrspace(1), ptr addrspace(1) %elements23, align 8, !tbaa !13
  %30 = load i32, ptr %index, align 4, !tbaa !2
  %31 = load ptr addrspace(1), ptr %accounts, align 8, !tbaa !8
  %length24 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %31, i32 0, i32 1
  %32 = load i32, ptr addrspace(1) %length24, align 8, !tbaa !10
  %call25 = call i32 @checked(i32 noundef %30, i32 noundef %32) #7
  %idxprom26 = sext i32 %call25 to i64
  %arrayidx27 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %29, i64 %idxprom26
  store ptr addrspace(1) %27, ptr addrspace(1) %arrayidx27, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %fresh) #6
  call void @llvm.lifetime.end.p0(ptr %old) #6
  call void @llvm.lifetime.end.p0(ptr %index) #6
  br label %for.inc28

for.inc28:                                        ; preds = %for.body11
  %33 = load i64, ptr %update, align 8, !tbaa !6
  %inc29 = add i64 %33, 1
  store i64 %inc29, ptr %update, align 8, !tbaa !6
  br label %for.cond7, !llvm.loop !19

for.end30:                                        ; preds = %for.cond.cleanup10
  call void @llvm.lifetime.start.p0(ptr %total) #6
  store i64 0, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i31) #6
  store i32 0, ptr %i31, align 4, !tbaa !2
  br label %for.cond32

for.cond32:                                       ; preds = %for.inc47, %for.end30
  %34 = load i32, ptr %i31, align 4, !tbaa !2
  %35 = load ptr addrspace(1), ptr %accounts, align 8, !tbaa !8
  %length33 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %35, i32 0, i32 1
  %36 = load i32, ptr addrspace(1) %length33, align 8, !tbaa !10
  %cmp34 = icmp slt i32 %34, %36
  br i1 %cmp34, label %for.body37, label %for.cond.cleanup36

for.cond.cleanup36:                               ; preds = %for.cond32
  call void @llvm.lifetime.end.p0(ptr %i31) #6
  br label %for.end49

for.body37:                                       ; preds = %for.cond32
  call void @llvm.lifetime.start.p0(ptr %account) #6
  %37 = load ptr addrspace(1), ptr %accounts, align 8, !tbaa !8
  %elements38 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %37, i32 0, i32 0
  %38 = load ptr addrspace(1), ptr addrspace(1) %elements38, align 8, !tbaa !13
  %39 = load i32, ptr %i31, align 4, !tbaa !2
  %40 = load ptr addrspace(1), ptr %accounts, align 8, !tbaa !8
  %length39 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %40, i32 0, i32 1
  %41 = load i32, ptr addrspace(1) %length39, align 8, !tbaa !10
  %call40 = call i32 @checked(i32 noundef %39, i32 noundef %41) #7
  %idxprom41 = sext i32 %call40 to i64
  %arrayidx42 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %38, i64 %idxprom41
  %42 = load ptr addrspace(1), ptr addrspace(1) %arrayidx42, align 8, !tbaa !8
  store ptr addrspace(1) %42, ptr %account, align 8, !tbaa !8
  %43 = load ptr addrspace(1), ptr %account, align 8, !tbaa !8
  %balance43 = getelementptr inbounds nuw %struct.Account, ptr addrspace(1) %43, i32 0, i32 0
  %44 = load i64, ptr addrspace(1) %balance43, align 8, !tbaa !16
  %45 = load i64, ptr %total, align 8, !tbaa !6
  %add44 = add i64 %45, %44
  store i64 %add44, ptr %total, align 8, !tbaa !6
  %46 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %46, 31
  %47 = load ptr addrspace(1), ptr %account, align 8, !tbaa !8
  %version45 = getelementptr inbounds nuw %struct.Account, ptr addrspace(1) %47, i32 0, i32 1
  %48 = load i64, ptr addrspace(1) %version45, align 8, !tbaa !18
  %add46 = add i64 %mul, %48
  store i64 %add46, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %account) #6
  br label %for.inc47

for.inc47:                                        ; preds = %for.body37
  %49 = load i32, ptr %i31, align 4, !tbaa !2
  %inc48 = add i32 %49, 1
  store i32 %inc48, ptr %i31, align 4, !tbaa !2
  br label %for.cond32, !llvm.loop !20

for.end49:                                        ; preds = %for.cond.cleanup36
  %50 = load i64, ptr %total, align 8, !tbaa !6
  call void @print_i64(i64 noundef %50) #7
  %51 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %51) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %total) #6
  call void @llvm.lifetime.end.p0(ptr %accounts) #6
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_random(i64 noundef %seed) #2 gc "statepoint-example" {
entry:
  %seed.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  store i64 %seed, ptr %seed.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  %0 = load i64, ptr %seed.addr, align 8, !tbaa !6
  %1 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %1, i32 0, i32 0
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !21
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_refs(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %elements = alloca ptr addrspace(1), align 8
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %elements) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef %conv, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !23
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !23
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !13
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !10
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_account(i64 noundef %balance, i64 noundef %version) #0 gc "statepoint-example" {
entry:
  %balance.addr = alloca i64, align 8
  %version.addr = alloca i64, align 8
  %account = alloca ptr addrspace(1), align 8
  store i64 %balance, ptr %balance.addr, align 8, !tbaa !6
  store i64 %version, ptr %version.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %account) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %account, align 8, !tbaa !8
  %0 = load i64, ptr %balance.addr, align 8, !tbaa !6
  %1 = load ptr addrspace(1), ptr %account, align 8, !tbaa !8
  %balance1 = getelementptr inbounds nuw %struct.Account, ptr addrspace(1) %1, i32 0, i32 0
  store i64 %0, ptr addrspace(1) %balance1, align 8, !tbaa !16
  %2 = load i64, ptr %version.addr, align 8, !tbaa !6
  %3 = load ptr addrspace(1), ptr %account, align 8, !tbaa !8
  %version2 = getelementptr inbounds nuw %struct.Account, ptr addrspace(1) %3, i32 0, i32 1
  store i64 %2, ptr addrspace(1) %version2, align 8, !tbaa !18
  %4 = load ptr addrspace(1), ptr %account, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %account) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @checked(i32 noundef %index, i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %index.addr = alloca i32, align 4
  %length.addr = alloca i32, align 4
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %index.addr, align 4, !tbaa !2
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp uge i32 %0, %1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  ret i32 %2
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !21
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !21
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !21
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

declare dso_local void @print_i64(i64 noundef) #3

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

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

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold inlinehint noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { cold nobuiltin noreturn "no-builtins" }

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
!10 = !{!11, !3, i64 8}
!11 = !{!"", !12, i64 0, !3, i64 8, !3, i64 12}
!12 = !{!"any p2 pointer", !9, i64 0}
!13 = !{!11, !12, i64 0}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!17, !7, i64 0}
!17 = !{!"", !7, i64 0, !7, i64 8}
!18 = !{!17, !7, i64 8}
!19 = distinct !{!19, !15}
!20 = distinct !{!20, !15}
!21 = !{!22, !7, i64 0}
!22 = !{!"", !7, i64 0}
!23 = !{!12, !12, i64 0}
