; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.RestClass = type { ptr }
%struct.PatternClass = type { ptr }
%struct.CharSetClass = type { ptr }
%struct.Rest = type { [2 x ptr addrspace(1)], ptr }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.Pattern = type { [2 x ptr addrspace(1)], ptr }
%struct.IntArray = type { i32, i32, [0 x i32] }
%struct.Random = type { i64 }
%struct.One = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.CharSet = type { [2 x ptr addrspace(1)], ptr }
%struct.Union = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Span = type { [2 x ptr addrspace(1)], ptr, i32, i32 }
%struct.Repeat = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Pair = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Except = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Single = type { [2 x ptr addrspace(1)], ptr, i32 }
%struct.Then = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Again = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i32 }

@Accept_class = internal constant %struct.RestClass { ptr @accept_resume }, align 8
@Optional = internal constant %struct.PatternClass { ptr @optional_match }, align 8
@Either = internal constant %struct.PatternClass { ptr @either_match }, align 8
@Star = internal constant %struct.PatternClass { ptr @star_match }, align 8
@One_class = internal constant %struct.PatternClass { ptr @one_match }, align 8
@Union_class = internal constant %struct.CharSetClass { ptr @union_contains }, align 8
@Span_class = internal constant %struct.CharSetClass { ptr @span_contains }, align 8
@Sequence = internal constant %struct.PatternClass { ptr @sequence_match }, align 8
@Then_class = internal constant %struct.RestClass { ptr @then_resume }, align 8
@Again_class = internal constant %struct.RestClass { ptr @again_resume }, align 8
@Except_class = internal constant %struct.CharSetClass { ptr @except_contains }, align 8
@Single_class = internal constant %struct.CharSetClass { ptr @single_contains }, align 8
@random_line.alphabet = internal constant [37 x i8] c"aaabbbcccdddeeefghst012345    ...@-\22\00", align 16

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %patterns = alloca ptr addrspace(1), align 8
  %counts = alloca ptr addrspace(1), align 8
  %accept = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %digest = alloca i64, align 8
  %number = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %line = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %at = alloca i32, align 4
  %end = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp16 = alloca i32, align 4
  %i34 = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 23) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %patterns) #6
  %call1 = call ptr addrspace(1) @make_patterns() #7
  store ptr addrspace(1) %call1, ptr %patterns, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %counts) #6
  %call2 = call ptr addrspace(1) @new_ints(i32 noundef 5) #7
  store ptr addrspace(1) %call2, ptr %counts, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %accept) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call3 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call3, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Rest, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Accept_class, ptr addrspace(1) %class, align 8, !tbaa !10
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %accept, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %number) #6
  store i64 0, ptr %number, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc31, %entry
  %3 = load i64, ptr %number, align 8, !tbaa !6
  %4 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %3, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %number) #6
  br label %for.end33

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %line) #6
  %5 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call4 = call ptr addrspace(1) @random_line(ptr addrspace(1) noundef %5) #7
  store ptr addrspace(1) %call4, ptr %line, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond5

for.cond5:                                        ; preds = %for.inc, %for.body
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !15
  %cmp6 = icmp slt i32 %6, %8
  br i1 %cmp6, label %for.body8, label %for.cond.cleanup7

for.cond.cleanup7:                                ; preds = %for.cond5
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end30

for.body8:                                        ; preds = %for.cond5
  call void @llvm.lifetime.start.p0(ptr %at) #6
  store i32 0, ptr %at, align 4, !tbaa !2
  br label %for.cond9

for.cond9:                                        ; preds = %if.end, %for.body8
  %9 = load i32, ptr %at, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %line, align 8, !tbaa !8
  %length10 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length10, align 4, !tbaa !2
  %cmp11 = icmp slt i32 %9, %11
  br i1 %cmp11, label %for.body13, label %for.cond.cleanup12

for.cond.cleanup12:                               ; preds = %for.cond9
  store i32 8, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %at) #6
  br label %for.end

for.body13:                                       ; preds = %for.cond9
  call void @llvm.lifetime.start.p0(ptr %end) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %12 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !18
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %15 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %length14 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load i32, ptr addrspace(1) %length14, align 8, !tbaa !15
  %call15 = call i32 @checked(i32 noundef %14, i32 noundef %16) #7
  %idxprom = sext i32 %call15 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %13, i64 %idxprom
  %17 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %17, ptr %receiver_, align 8, !tbaa !19
  %18 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class17 = getelementptr inbounds nuw %struct.Pattern, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load ptr, ptr addrspace(1) %class17, align 8, !tbaa !21
  %match = getelementptr inbounds nuw %struct.PatternClass, ptr %19, i32 0, i32 0
  %20 = load ptr, ptr %match, align 8, !tbaa !24
  %21 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %22 = load ptr addrspace(1), ptr %line, align 8, !tbaa !8
  %23 = load i32, ptr %at, align 4, !tbaa !2
  %24 = load ptr addrspace(1), ptr %accept, align 8, !tbaa !13
  %call18 = call i32 %20(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %22, i32 noundef %23, ptr addrspace(1) noundef %24) #7
  store i32 %call18, ptr %tmp16, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %25 = load i32, ptr %tmp16, align 4, !tbaa !2
  store i32 %25, ptr %end, align 4, !tbaa !2
  %26 = load i32, ptr %end, align 4, !tbaa !2
  %cmp19 = icmp eq i32 %26, -1
  br i1 %cmp19, label %if.then, label %if.else

if.then:                                          ; preds = %for.body13
  %27 = load i32, ptr %at, align 4, !tbaa !2
  %inc = add i32 %27, 1
  store i32 %inc, ptr %at, align 4, !tbaa !2
  br label %if.end

if.else:                                          ; preds = %for.body13
  %28 = load ptr addrspace(1), ptr %counts, align 8, !tbaa !8
  %elements20 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %28, i32 0, i32 2
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %30 = load ptr addrspace(1), ptr %counts, align 8, !tbaa !8
  %length21 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %30, i32 0, i32 0
  %31 = load i32, ptr addrspace(1) %length21, align 4, !tbaa !2
  %call22 = call i32 @checked(i32 noundef %29, i32 noundef %31) #7
  %idxprom23 = sext i32 %call22 to i64
  %arrayidx24 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements20, i64 0, i64 %idxprom23
  %32 = load i32, ptr addrspace(1) %arrayidx24, align 4, !tbaa !2
  %inc25 = add i32 %32, 1
  store i32 %inc25, ptr addrspace(1) %arrayidx24, align 4, !tbaa !2
  %33 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %33, 131
  %34 = load i32, ptr %at, align 4, !tbaa !2
  %mul26 = mul i32 %34, 60
  %conv = sext i32 %mul26 to i64
  %add = add i64 %mul, %conv
  %35 = load i32, ptr %end, align 4, !tbaa !2
  %conv27 = sext i32 %35 to i64
  %add28 = add i64 %add, %conv27
  store i64 %add28, ptr %digest, align 8, !tbaa !6
  %36 = load i32, ptr %end, align 4, !tbaa !2
  store i32 %36, ptr %at, align 4, !tbaa !2
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  call void @llvm.lifetime.end.p0(ptr %end) #6
  br label %for.cond9, !llvm.loop !26

for.end:                                          ; preds = %for.cond.cleanup12
  br label %for.inc

for.inc:                                          ; preds = %for.end
  %37 = load i32, ptr %i, align 4, !tbaa !2
  %inc29 = add i32 %37, 1
  store i32 %inc29, ptr %i, align 4, !tbaa !2
  br label %for.cond5, !llvm.loop !28

for.end30:                                        ; preds = %for.cond.cleanup7
  call void @llvm.lifetime.end.p0(ptr %line) #6
  br label %for.inc31

for.inc31:                                        ; preds = %for.end30
  %38 = load i64, ptr %number, align 8, !tbaa !6
  %inc32 = add i64 %38, 1
  store i64 %inc32, ptr %number, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !29

for.end33:                                        ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %i34) #6
  store i32 0, ptr %i34, align 4, !tbaa !2
  br label %for.cond35

for.cond35:                                       ; preds = %for.inc47, %for.end33
  %39 = load i32, ptr %i34, align 4, !tbaa !2
  %40 = load ptr addrspace(1), ptr %counts, align 8, !tbaa !8
  %length36 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %40, i32 0, i32 0
  %41 = load i32, ptr addrspace(1) %length36, align 4, !tbaa !2
  %cmp37 = icmp slt i32 %39, %41
  br i1 %cmp37, label %for.body40, label %for.cond.cleanup39

for.cond.cleanup39:                               ; preds = %for.cond35
  store i32 10, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i34) #6
  br label %for.end49

for.body40:                                       ; preds = %for.cond35
  %42 = load ptr addrspace(1), ptr %counts, align 8, !tbaa !8
  %elements41 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %42, i32 0, i32 2
  %43 = load i32, ptr %i34, align 4, !tbaa !2
  %44 = load ptr addrspace(1), ptr %counts, align 8, !tbaa !8
  %length42 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %44, i32 0, i32 0
  %45 = load i32, ptr addrspace(1) %length42, align 4, !tbaa !2
  %call43 = call i32 @checked(i32 noundef %43, i32 noundef %45) #7
  %idxprom44 = sext i32 %call43 to i64
  %arrayidx45 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements41, i64 0, i64 %idxprom44
  %46 = load i32, ptr addrspace(1) %arrayidx45, align 4, !tbaa !2
  %conv46 = sext i32 %46 to i64
  call void @print_i64(i64 noundef %conv46) #7
  br label %for.inc47

for.inc47:                                        ; preds = %for.body40
  %47 = load i32, ptr %i34, align 4, !tbaa !2
  %inc48 = add i32 %47, 1
  store i32 %inc48, ptr %i34, align 4, !tbaa !2
  br label %for.cond35, !llvm.loop !30

for.end49:                                        ; preds = %for.cond.cleanup39
  %48 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %48) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %accept) #6
  call void @llvm.lifetime.end.p0(ptr %counts) #6
  call void @llvm.lifetime.end.p0(ptr %patterns) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !31
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @make_patterns() #0 gc "statepoint-example" {
entry:
  %word = alloca ptr addrspace(1), align 8
  %digits = alloca ptr addrspace(1), align 8
  %host = alloca ptr addrspace(1), align 8
  %fraction = alloca ptr addrspace(1), align 8
  %syllable = alloca ptr addrspace(1), align 8
  %quoted = alloca ptr addrspace(1), align 8
  %patterns = alloca ptr addrspace(1), align 8
  call void @llvm.lifetime.start.p0(ptr %word) #6
  %call = call ptr addrspace(1) @span(i32 noundef 97, i32 noundef 122) #7
  %call1 = call ptr addrspace(1) @span(i32 noundef 48, i32 noundef 57) #7
  %call2 = call ptr addrspace(1) @union_of(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call1) #7
  %call3 = call ptr addrspace(1) @one(ptr addrspace(1) noundef %call2) #7
  %call4 = call ptr addrspace(1) @plus(ptr addrspace(1) noundef %call3) #7
  store ptr addrspace(1) %call4, ptr %word, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %digits) #6
  %call5 = call ptr addrspace(1) @span(i32 noundef 48, i32 noundef 57) #7
  %call6 = call ptr addrspace(1) @one(ptr addrspace(1) noundef %call5) #7
  %call7 = call ptr addrspace(1) @plus(ptr addrspace(1) noundef %call6) #7
  store ptr addrspace(1) %call7, ptr %digits, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %host) #6
  %0 = load ptr addrspace(1), ptr %word, align 8, !tbaa !19
  %call8 = call ptr addrspace(1) @literal(i32 noundef 46) #7
  %1 = load ptr addrspace(1), ptr %word, align 8, !tbaa !19
  %call9 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %call8, ptr addrspace(1) noundef %1) #7
  %call10 = call ptr addrspace(1) @plus(ptr addrspace(1) noundef %call9) #7
  %call11 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %call10) #7
  store ptr addrspace(1) %call11, ptr %host, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %fraction) #6
  %call12 = call ptr addrspace(1) @literal(i32 noundef 46) #7
  %2 = load ptr addrspace(1), ptr %digits, align 8, !tbaa !19
  %call13 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %call12, ptr addrspace(1) noundef %2) #7
  %call14 = call ptr addrspace(1) @repeat(ptr noundef @Optional, ptr addrspace(1) noundef %call13) #7
  store ptr addrspace(1) %call14, ptr %fraction, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %syllable) #6
  %call15 = call ptr addrspace(1) @literal(i32 noundef 97) #7
  %call16 = call ptr addrspace(1) @literal(i32 noundef 98) #7
  %call17 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %call15, ptr addrspace(1) noundef %call16) #7
  %call18 = call ptr addrspace(1) @literal(i32 noundef 99) #7
  %call19 = call ptr addrspace(1) @literal(i32 noundef 100) #7
  %call20 = call ptr addrspace(1) @pair(ptr noundef @Either, ptr addrspace(1) noundef %call18, ptr addrspace(1) noundef %call19) #7
  %call21 = call ptr addrspace(1) @pair(ptr noundef @Either, ptr addrspace(1) noundef %call17, ptr addrspace(1) noundef %call20) #7
  store ptr addrspace(1) %call21, ptr %syllable, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %quoted) #6
  %call22 = call ptr addrspace(1) @single(i32 noundef 34) #7
  %call23 = call ptr addrspace(1) @except(ptr addrspace(1) noundef %call22) #7
  %call24 = call ptr addrspace(1) @one(ptr addrspace(1) noundef %call23) #7
  %call25 = call ptr addrspace(1) @repeat(ptr noundef @Star, ptr addrspace(1) noundef %call24) #7
  %call26 = call ptr addrspace(1) @literal(i32 noundef 34) #7
  %call27 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %call25, ptr addrspace(1) noundef %call26) #7
  store ptr addrspace(1) %call27, ptr %quoted, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %patterns) #6
  %call28 = call ptr addrspace(1) @new_refs(i32 noundef 5) #7
  store ptr addrspace(1) %call28, ptr %patterns, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %word, align 8, !tbaa !19
  %call29 = call ptr addrspace(1) @literal(i32 noundef 64) #7
  %4 = load ptr addrspace(1), ptr %host, align 8, !tbaa !19
  %call30 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %call29, ptr addrspace(1) noundef %4) #7
  %call31 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %call30) #7
  %5 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !18
  %7 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !15
  %call32 = call i32 @checked(i32 noundef 0, i32 noundef %8) #7
  %idxprom = sext i32 %call32 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %6, i64 %idxprom
  store ptr addrspace(1) %call31, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %call33 = call ptr addrspace(1) @literal(i32 noundef 45) #7
  %call34 = call ptr addrspace(1) @repeat(ptr noundef @Optional, ptr addrspace(1) noundef %call33) #7
  %9 = load ptr addrspace(1), ptr %digits, align 8, !tbaa !19
  %10 = load ptr addrspace(1), ptr %fraction, align 8, !tbaa !19
  %call35 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %10) #7
  %call36 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %call34, ptr addrspace(1) noundef %call35) #7
  %11 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %elements37 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %elements37, align 8, !tbaa !18
  %13 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %length38 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load i32, ptr addrspace(1) %length38, align 8, !tbaa !15
  %call39 = call i32 @checked(i32 noundef 1, i32 noundef %14) #7
  %idxprom40 = sext i32 %call39 to i64
  %arrayidx41 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %12, i64 %idxprom40
  store ptr addrspace(1) %call36, ptr addrspace(1) %arrayidx41, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %syllable, align 8, !tbaa !19
  %call42 = call ptr addrspace(1) @plus(ptr addrspace(1) noundef %15) #7
  %call43 = call ptr addrspace(1) @literal(i32 noundef 101) #7
  %call44 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %call42, ptr addrspace(1) noundef %call43) #7
  %16 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %elements45 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %elements45, align 8, !tbaa !18
  %18 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %length46 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load i32, ptr addrspace(1) %length46, align 8, !tbaa !15
  %call47 = call i32 @checked(i32 noundef 2, i32 noundef %19) #7
  %idxprom48 = sext i32 %call47 to i64
  %arrayidx49 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %17, i64 %idxprom48
  store ptr addrspace(1) %call44, ptr addrspace(1) %arrayidx49, align 8, !tbaa !8
  %call50 = call ptr addrspace(1) @literal(i32 noundef 34) #7
  %20 = load ptr addrspace(1), ptr %quoted, align 8, !tbaa !19
  %call51 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %call50, ptr addrspace(1) noundef %20) #7
  %21 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %elements52 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load ptr addrspace(1), ptr addrspace(1) %elements52, align 8, !tbaa !18
  %23 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %length53 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %23, i32 0, i32 1
  %24 = load i32, ptr addrspace(1) %length53, align 8, !tbaa !15
  %call54 = call i32 @checked(i32 noundef 3, i32 noundef %24) #7
  %idxprom55 = sext i32 %call54 to i64
  %arrayidx56 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %22, i64 %idxprom55
  store ptr addrspace(1) %call51, ptr addrspace(1) %arrayidx56, align 8, !tbaa !8
  %25 = load ptr addrspace(1), ptr %host, align 8, !tbaa !19
  %26 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %elements57 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load ptr addrspace(1), ptr addrspace(1) %elements57, align 8, !tbaa !18
  %28 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  %length58 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %28, i32 0, i32 1
  %29 = load i32, ptr addrspace(1) %length58, align 8, !tbaa !15
  %call59 = call i32 @checked(i32 noundef 4, i32 noundef %29) #7
  %idxprom60 = sext i32 %call59 to i64
  %arrayidx61 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %27, i64 %idxprom60
  store ptr addrspace(1) %25, ptr addrspace(1) %arrayidx61, align 8, !tbaa !8
  %30 = load ptr addrspace(1), ptr %patterns, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %patterns) #6
  call void @llvm.lifetime.end.p0(ptr %quoted) #6
  call void @llvm.lifetime.end.p0(ptr %syllable) #6
  call void @llvm.lifetime.end.p0(ptr %fraction) #6
  call void @llvm.lifetime.end.p0(ptr %host) #6
  call void @llvm.lifetime.end.p0(ptr %digits) #6
  call void @llvm.lifetime.end.p0(ptr %word) #6
  ret ptr addrspace(1) %30
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_ints(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 4
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_line(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %line = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %line) #6
  %call = call ptr addrspace(1) @new_bytes(i32 noundef 60) #7
  store ptr addrspace(1) %call, ptr %line, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 60
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef 36) #7
  %call2 = call i32 @checked(i32 noundef %call1, i32 noundef 36) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds [37 x i8], ptr @random_line.alphabet, i64 0, i64 %idxprom
  %2 = load i8, ptr %arrayidx, align 1, !tbaa !33
  %3 = load ptr addrspace(1), ptr %line, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %line, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call3 = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %idxprom4 = sext i32 %call3 to i64
  %arrayidx5 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom4
  store i8 %2, ptr addrspace(1) %arrayidx5, align 1, !tbaa !33
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %7, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !34

for.end:                                          ; preds = %for.cond.cleanup
  %8 = load ptr addrspace(1), ptr %line, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %line) #6
  ret ptr addrspace(1) %8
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

declare dso_local void @print_i64(i64 noundef) #3

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @plus(ptr addrspace(1) noundef %body) #0 gc "statepoint-example" {
entry:
  %body.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %body, ptr %body.addr, align 8, !tbaa !19
  %0 = load ptr addrspace(1), ptr %body.addr, align 8, !tbaa !19
  %1 = load ptr addrspace(1), ptr %body.addr, align 8, !tbaa !19
  %call = call ptr addrspace(1) @repeat(ptr noundef @Star, ptr addrspace(1) noundef %1) #7
  %call1 = call ptr addrspace(1) @sequence(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %call) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @one(ptr addrspace(1) noundef %set) #0 gc "statepoint-example" {
entry:
  %set.addr = alloca ptr addrspace(1), align 8
  %pattern = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %set, ptr %set.addr, align 8, !tbaa !35
  call void @llvm.lifetime.start.p0(ptr %pattern) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Pattern, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @One_class, ptr addrspace(1) %class, align 8, !tbaa !21
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %pattern, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %set.addr, align 8, !tbaa !35
  %4 = load ptr addrspace(1), ptr %pattern, align 8, !tbaa !8
  %set1 = getelementptr inbounds nuw %struct.One, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %set1, align 8, !tbaa !37
  %5 = load ptr addrspace(1), ptr %pattern, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %pattern) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @union_of(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %set = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !35
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !35
  call void @llvm.lifetime.start.p0(ptr %set) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.CharSet, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Union_class, ptr addrspace(1) %class, align 8, !tbaa !39
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %set, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !35
  %4 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  %a1 = getelementptr inbounds nuw %struct.Union, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %a1, align 8, !tbaa !42
  %5 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !35
  %6 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  %b2 = getelementptr inbounds nuw %struct.Union, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %5, ptr addrspace(1) %b2, align 8, !tbaa !44
  %7 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %set) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @span(i32 noundef %low, i32 noundef %high) #0 gc "statepoint-example" {
entry:
  %low.addr = alloca i32, align 4
  %high.addr = alloca i32, align 4
  %set = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i32 %low, ptr %low.addr, align 4, !tbaa !2
  store i32 %high, ptr %high.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %set) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.CharSet, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Span_class, ptr addrspace(1) %class, align 8, !tbaa !39
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %set, align 8, !tbaa !8
  %3 = load i32, ptr %low.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  %low1 = getelementptr inbounds nuw %struct.Span, ptr addrspace(1) %4, i32 0, i32 2
  store i32 %3, ptr addrspace(1) %low1, align 8, !tbaa !45
  %5 = load i32, ptr %high.addr, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  %high2 = getelementptr inbounds nuw %struct.Span, ptr addrspace(1) %6, i32 0, i32 3
  store i32 %5, ptr addrspace(1) %high2, align 4, !tbaa !47
  %7 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %set) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @sequence(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !19
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !19
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !19
  %1 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !19
  %call = call ptr addrspace(1) @pair(ptr noundef @Sequence, ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %1) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @literal(i32 noundef %c) #0 gc "statepoint-example" {
entry:
  %c.addr = alloca i32, align 4
  store i32 %c, ptr %c.addr, align 4, !tbaa !2
  %0 = load i32, ptr %c.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) @single(i32 noundef %0) #7
  %call1 = call ptr addrspace(1) @one(ptr addrspace(1) noundef %call) #7
  ret ptr addrspace(1) %call1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @repeat(ptr noundef %class, ptr addrspace(1) noundef %body) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %body.addr = alloca ptr addrspace(1), align 8
  %pattern = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !48
  store ptr addrspace(1) %body, ptr %body.addr, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %pattern) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !48
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Pattern, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !21
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %pattern, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %body.addr, align 8, !tbaa !19
  %5 = load ptr addrspace(1), ptr %pattern, align 8, !tbaa !8
  %body2 = getelementptr inbounds nuw %struct.Repeat, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %body2, align 8, !tbaa !49
  %6 = load ptr addrspace(1), ptr %pattern, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %pattern) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @pair(ptr noundef %class, ptr addrspace(1) noundef %first, ptr addrspace(1) noundef %second) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %first.addr = alloca ptr addrspace(1), align 8
  %second.addr = alloca ptr addrspace(1), align 8
  %pattern = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !48
  store ptr addrspace(1) %first, ptr %first.addr, align 8, !tbaa !19
  store ptr addrspace(1) %second, ptr %second.addr, align 8, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %pattern) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !48
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Pattern, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !21
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %pattern, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %first.addr, align 8, !tbaa !19
  %5 = load ptr addrspace(1), ptr %pattern, align 8, !tbaa !8
  %first2 = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %first2, align 8, !tbaa !51
  %6 = load ptr addrspace(1), ptr %second.addr, align 8, !tbaa !19
  %7 = load ptr addrspace(1), ptr %pattern, align 8, !tbaa !8
  %second3 = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %7, i32 0, i32 1
  store ptr addrspace(1) %6, ptr addrspace(1) %second3, align 8, !tbaa !53
  %8 = load ptr addrspace(1), ptr %pattern, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %pattern) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @except(ptr addrspace(1) noundef %excluded) #0 gc "statepoint-example" {
entry:
  %excluded.addr = alloca ptr addrspace(1), align 8
  %set = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %excluded, ptr %excluded.addr, align 8, !tbaa !35
  call void @llvm.lifetime.start.p0(ptr %set) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.CharSet, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Except_class, ptr addrspace(1) %class, align 8, !tbaa !39
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %set, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %excluded.addr, align 8, !tbaa !35
  %4 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  %excluded1 = getelementptr inbounds nuw %struct.Except, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %excluded1, align 8, !tbaa !54
  %5 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %set) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @single(i32 noundef %c) #0 gc "statepoint-example" {
entry:
  %c.addr = alloca i32, align 4
  %set = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i32 %c, ptr %c.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %set) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.CharSet, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Single_class, ptr addrspace(1) %class, align 8, !tbaa !39
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %set, align 8, !tbaa !8
  %3 = load i32, ptr %c.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  %c1 = getelementptr inbounds nuw %struct.Single, ptr addrspace(1) %4, i32 0, i32 2
  store i32 %3, ptr addrspace(1) %c1, align 8, !tbaa !56
  %5 = load ptr addrspace(1), ptr %set, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %set) #6
  ret ptr addrspace(1) %5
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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !58
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !58
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !18
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !15
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal i32 @one_match(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %retval = alloca i32, align 4
  %self.addr = alloca ptr addrspace(1), align 8
  %text.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca i32, align 4
  %rest.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %receiver_3 = alloca ptr addrspace(1), align 8
  %tmp4 = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %at, ptr %at.addr, align 4, !tbaa !2
  store ptr addrspace(1) %rest, ptr %rest.addr, align 8, !tbaa !13
  %0 = load i32, ptr %at.addr, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp eq i32 %0, %2
  br i1 %cmp, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %set = getelementptr inbounds nuw %struct.One, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %set, align 8, !tbaa !37
  store ptr addrspace(1) %4, ptr %receiver_, align 8, !tbaa !35
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %class = getelementptr inbounds nuw %struct.CharSet, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !39
  %contains = getelementptr inbounds nuw %struct.CharSetClass, ptr %6, i32 0, i32 0
  %7 = load ptr, ptr %contains, align 8, !tbaa !59
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %9 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %9, i32 0, i32 2
  %10 = load i32, ptr %at.addr, align 4, !tbaa !2
  %11 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %10, i32 noundef %12) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %13 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !33
  %conv = sext i8 %13 to i32
  %call2 = call zeroext i1 %7(ptr addrspace(1) noundef %8, i32 noundef %conv) #7
  %storedv = zext i1 %call2 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !61
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %14 = load i8, ptr %tmp, align 1, !tbaa !61, !range !63, !noundef !64
  %loadedv = trunc i8 %14 to i1
  br i1 %loadedv, label %if.end, label %if.then

if.then:                                          ; preds = %lor.lhs.false, %entry
  store i32 -1, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %lor.lhs.false
  call void @llvm.lifetime.start.p0(ptr %receiver_3) #6
  %15 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !13
  store ptr addrspace(1) %15, ptr %receiver_3, align 8, !tbaa !13
  %16 = load ptr addrspace(1), ptr %receiver_3, align 8, !tbaa !13
  %class5 = getelementptr inbounds nuw %struct.Rest, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load ptr, ptr addrspace(1) %class5, align 8, !tbaa !10
  %resume = getelementptr inbounds nuw %struct.RestClass, ptr %17, i32 0, i32 0
  %18 = load ptr, ptr %resume, align 8, !tbaa !65
  %19 = load ptr addrspace(1), ptr %receiver_3, align 8, !tbaa !13
  %20 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %21 = load i32, ptr %at.addr, align 4, !tbaa !2
  %add = add i32 %21, 1
  %call6 = call i32 %18(ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %20, i32 noundef %add) #7
  store i32 %call6, ptr %tmp4, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_3) #6
  %22 = load i32, ptr %tmp4, align 4, !tbaa !2
  store i32 %22, ptr %retval, align 4
  br label %return

return:                                           ; preds = %if.end, %if.then
  %23 = load i32, ptr %retval, align 4
  ret i32 %23
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @union_contains(ptr addrspace(1) noundef %self, i32 noundef %c) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %c.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp2 = alloca i8, align 1
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %c, ptr %c.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %a = getelementptr inbounds nuw %struct.Union, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %a, align 8, !tbaa !42
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !35
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %class = getelementptr inbounds nuw %struct.CharSet, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !39
  %contains = getelementptr inbounds nuw %struct.CharSetClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %contains, align 8, !tbaa !59
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %7 = load i32, ptr %c.addr, align 4, !tbaa !2
  %call = call zeroext i1 %5(ptr addrspace(1) noundef %6, i32 noundef %7) #7
  %storedv = zext i1 %call to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !61
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load i8, ptr %tmp, align 1, !tbaa !61, !range !63, !noundef !64
  %loadedv = trunc i8 %8 to i1
  br i1 %loadedv, label %lor.end, label %lor.rhs

lor.rhs:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %b = getelementptr inbounds nuw %struct.Union, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr addrspace(1), ptr addrspace(1) %b, align 8, !tbaa !44
  store ptr addrspace(1) %10, ptr %receiver_1, align 8, !tbaa !35
  %11 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !35
  %class3 = getelementptr inbounds nuw %struct.CharSet, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !39
  %contains4 = getelementptr inbounds nuw %struct.CharSetClass, ptr %12, i32 0, i32 0
  %13 = load ptr, ptr %contains4, align 8, !tbaa !59
  %14 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !35
  %15 = load i32, ptr %c.addr, align 4, !tbaa !2
  %call5 = call zeroext i1 %13(ptr addrspace(1) noundef %14, i32 noundef %15) #7
  %storedv6 = zext i1 %call5 to i8
  store i8 %storedv6, ptr %tmp2, align 1, !tbaa !61
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %16 = load i8, ptr %tmp2, align 1, !tbaa !61, !range !63, !noundef !64
  %loadedv7 = trunc i8 %16 to i1
  br label %lor.end

lor.end:                                          ; preds = %lor.rhs, %entry
  %17 = phi i1 [ true, %entry ], [ %loadedv7, %lor.rhs ]
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i1 %17
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @span_contains(ptr addrspace(1) noundef %self, i32 noundef %c) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %c.addr = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %c, ptr %c.addr, align 4, !tbaa !2
  %0 = load i32, ptr %c.addr, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %low = getelementptr inbounds nuw %struct.Span, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load i32, ptr addrspace(1) %low, align 8, !tbaa !45
  %cmp = icmp sge i32 %0, %2
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %3 = load i32, ptr %c.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %high = getelementptr inbounds nuw %struct.Span, ptr addrspace(1) %4, i32 0, i32 3
  %5 = load i32, ptr addrspace(1) %high, align 4, !tbaa !47
  %cmp1 = icmp sle i32 %3, %5
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %6 = phi i1 [ false, %entry ], [ %cmp1, %land.rhs ]
  ret i1 %6
}

; Function Attrs: nounwind uwtable
define internal i32 @sequence_match(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %text.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca i32, align 4
  %rest.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %then = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp2 = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %at, ptr %at.addr, align 4, !tbaa !2
  store ptr addrspace(1) %rest, ptr %rest.addr, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %then) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Rest, ptr addrspace(1) %1, i32 0, i32 1
  store ptr @Then_class, ptr addrspace(1) %class, align 8, !tbaa !10
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %then, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !53
  %6 = load ptr addrspace(1), ptr %then, align 8, !tbaa !8
  %pattern = getelementptr inbounds nuw %struct.Then, ptr addrspace(1) %6, i32 0, i32 0
  store ptr addrspace(1) %5, ptr addrspace(1) %pattern, align 8, !tbaa !67
  %7 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !13
  %8 = load ptr addrspace(1), ptr %then, align 8, !tbaa !8
  %rest1 = getelementptr inbounds nuw %struct.Then, ptr addrspace(1) %8, i32 0, i32 1
  store ptr addrspace(1) %7, ptr addrspace(1) %rest1, align 8, !tbaa !69
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !51
  store ptr addrspace(1) %10, ptr %receiver_, align 8, !tbaa !19
  %11 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class3 = getelementptr inbounds nuw %struct.Pattern, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !21
  %match = getelementptr inbounds nuw %struct.PatternClass, ptr %12, i32 0, i32 0
  %13 = load ptr, ptr %match, align 8, !tbaa !24
  %14 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %15 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %16 = load i32, ptr %at.addr, align 4, !tbaa !2
  %17 = load ptr addrspace(1), ptr %then, align 8, !tbaa !8
  %call4 = call i32 %13(ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %15, i32 noundef %16, ptr addrspace(1) noundef %17) #7
  store i32 %call4, ptr %tmp2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %18 = load i32, ptr %tmp2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %then) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i32 %18
}

; Function Attrs: nounwind uwtable
define internal i32 @then_resume(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %text, i32 noundef %at) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %text.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %at, ptr %at.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %pattern = getelementptr inbounds nuw %struct.Then, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %pattern, align 8, !tbaa !67
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !19
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Pattern, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !21
  %match = getelementptr inbounds nuw %struct.PatternClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %match, align 8, !tbaa !24
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %7 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %8 = load i32, ptr %at.addr, align 4, !tbaa !2
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %rest = getelementptr inbounds nuw %struct.Then, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr addrspace(1), ptr addrspace(1) %rest, align 8, !tbaa !69
  %call = call i32 %5(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7, i32 noundef %8, ptr addrspace(1) noundef %10) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %11 = load i32, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i32 %11
}

; Function Attrs: nounwind uwtable
define internal i32 @optional_match(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %text.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca i32, align 4
  %rest.addr = alloca ptr addrspace(1), align 8
  %end = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp2 = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %at, ptr %at.addr, align 4, !tbaa !2
  store ptr addrspace(1) %rest, ptr %rest.addr, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %end) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %body = getelementptr inbounds nuw %struct.Repeat, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %body, align 8, !tbaa !49
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !19
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Pattern, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !21
  %match = getelementptr inbounds nuw %struct.PatternClass, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %match, align 8, !tbaa !24
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %6 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %7 = load i32, ptr %at.addr, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !13
  %call = call i32 %4(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %6, i32 noundef %7, ptr addrspace(1) noundef %8) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %9 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %9, ptr %end, align 4, !tbaa !2
  %10 = load i32, ptr %end, align 4, !tbaa !2
  %cmp = icmp ne i32 %10, -1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %11 = load i32, ptr %end, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %12 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !13
  store ptr addrspace(1) %12, ptr %receiver_1, align 8, !tbaa !13
  %13 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !13
  %class3 = getelementptr inbounds nuw %struct.Rest, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !10
  %resume = getelementptr inbounds nuw %struct.RestClass, ptr %14, i32 0, i32 0
  %15 = load ptr, ptr %resume, align 8, !tbaa !65
  %16 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !13
  %17 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %18 = load i32, ptr %at.addr, align 4, !tbaa !2
  %call4 = call i32 %15(ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17, i32 noundef %18) #7
  store i32 %call4, ptr %tmp2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %19 = load i32, ptr %tmp2, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %11, %cond.true ], [ %19, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %end) #6
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal i32 @either_match(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %text.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca i32, align 4
  %rest.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %end = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp2 = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %at, ptr %at.addr, align 4, !tbaa !2
  store ptr addrspace(1) %rest, ptr %rest.addr, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %end) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !51
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !19
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Pattern, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !21
  %match = getelementptr inbounds nuw %struct.PatternClass, ptr %4, i32 0, i32 0
  %5 = load ptr, ptr %match, align 8, !tbaa !24
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %7 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %8 = load i32, ptr %at.addr, align 4, !tbaa !2
  %9 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !13
  %call = call i32 %5(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7, i32 noundef %8, ptr addrspace(1) noundef %9) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %10 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %10, ptr %end, align 4, !tbaa !2
  %11 = load i32, ptr %end, align 4, !tbaa !2
  %cmp = icmp ne i32 %11, -1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %12 = load i32, ptr %end, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %13 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !53
  store ptr addrspace(1) %14, ptr %receiver_1, align 8, !tbaa !19
  %15 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !19
  %class3 = getelementptr inbounds nuw %struct.Pattern, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !21
  %match4 = getelementptr inbounds nuw %struct.PatternClass, ptr %16, i32 0, i32 0
  %17 = load ptr, ptr %match4, align 8, !tbaa !24
  %18 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !19
  %19 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %20 = load i32, ptr %at.addr, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !13
  %call5 = call i32 %17(ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %19, i32 noundef %20, ptr addrspace(1) noundef %21) #7
  store i32 %call5, ptr %tmp2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %22 = load i32, ptr %tmp2, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %12, %cond.true ], [ %22, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %end) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal i32 @star_match(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %text.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca i32, align 4
  %rest.addr = alloca ptr addrspace(1), align 8
  %again = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %end = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp2 = alloca i32, align 4
  %receiver_5 = alloca ptr addrspace(1), align 8
  %tmp6 = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %at, ptr %at.addr, align 4, !tbaa !2
  store ptr addrspace(1) %rest, ptr %rest.addr, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %again) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Rest, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Again_class, ptr addrspace(1) %class, align 8, !tbaa !10
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %again, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %again, align 8, !tbaa !8
  %loop = getelementptr inbounds nuw %struct.Again, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %loop, align 8, !tbaa !70
  %5 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !13
  %6 = load ptr addrspace(1), ptr %again, align 8, !tbaa !8
  %rest1 = getelementptr inbounds nuw %struct.Again, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %5, ptr addrspace(1) %rest1, align 8, !tbaa !72
  %7 = load i32, ptr %at.addr, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %again, align 8, !tbaa !8
  %start = getelementptr inbounds nuw %struct.Again, ptr addrspace(1) %8, i32 0, i32 4
  store i32 %7, ptr addrspace(1) %start, align 8, !tbaa !73
  call void @llvm.lifetime.start.p0(ptr %end) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %9 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %body = getelementptr inbounds nuw %struct.Repeat, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %body, align 8, !tbaa !49
  store ptr addrspace(1) %10, ptr %receiver_, align 8, !tbaa !19
  %11 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class3 = getelementptr inbounds nuw %struct.Pattern, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !21
  %match = getelementptr inbounds nuw %struct.PatternClass, ptr %12, i32 0, i32 0
  %13 = load ptr, ptr %match, align 8, !tbaa !24
  %14 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %15 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %16 = load i32, ptr %at.addr, align 4, !tbaa !2
  %17 = load ptr addrspace(1), ptr %again, align 8, !tbaa !8
  %call4 = call i32 %13(ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %15, i32 noundef %16, ptr addrspace(1) noundef %17) #7
  store i32 %call4, ptr %tmp2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %18 = load i32, ptr %tmp2, align 4, !tbaa !2
  store i32 %18, ptr %end, align 4, !tbaa !2
  %19 = load i32, ptr %end, align 4, !tbaa !2
  %cmp = icmp ne i32 %19, -1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %20 = load i32, ptr %end, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_5) #6
  %21 = load ptr addrspace(1), ptr %rest.addr, align 8, !tbaa !13
  store ptr addrspace(1) %21, ptr %receiver_5, align 8, !tbaa !13
  %22 = load ptr addrspace(1), ptr %receiver_5, align 8, !tbaa !13
  %class7 = getelementptr inbounds nuw %struct.Rest, ptr addrspace(1) %22, i32 0, i32 1
  %23 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !10
  %resume = getelementptr inbounds nuw %struct.RestClass, ptr %23, i32 0, i32 0
  %24 = load ptr, ptr %resume, align 8, !tbaa !65
  %25 = load ptr addrspace(1), ptr %receiver_5, align 8, !tbaa !13
  %26 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %27 = load i32, ptr %at.addr, align 4, !tbaa !2
  %call8 = call i32 %24(ptr addrspace(1) noundef %25, ptr addrspace(1) noundef %26, i32 noundef %27) #7
  store i32 %call8, ptr %tmp6, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_5) #6
  %28 = load i32, ptr %tmp6, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %20, %cond.true ], [ %28, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %end) #6
  call void @llvm.lifetime.end.p0(ptr %again) #6
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal i32 @again_resume(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %text, i32 noundef %at) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %text.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca i32, align 4
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %at, ptr %at.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load i32, ptr %at.addr, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %start = getelementptr inbounds nuw %struct.Again, ptr addrspace(1) %2, i32 0, i32 4
  %3 = load i32, ptr addrspace(1) %start, align 8, !tbaa !73
  %cmp = icmp eq i32 %1, %3
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  br label %cond.end

cond.false:                                       ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %loop = getelementptr inbounds nuw %struct.Again, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %loop, align 8, !tbaa !70
  store ptr addrspace(1) %5, ptr %receiver_, align 8, !tbaa !19
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %class = getelementptr inbounds nuw %struct.Pattern, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !21
  %match = getelementptr inbounds nuw %struct.PatternClass, ptr %7, i32 0, i32 0
  %8 = load ptr, ptr %match, align 8, !tbaa !24
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !19
  %10 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %11 = load i32, ptr %at.addr, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %rest = getelementptr inbounds nuw %struct.Again, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %rest, align 8, !tbaa !72
  %call = call i32 %8(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %10, i32 noundef %11, ptr addrspace(1) noundef %13) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %14 = load i32, ptr %tmp, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ -1, %cond.true ], [ %14, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @except_contains(ptr addrspace(1) noundef %self, i32 noundef %c) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %c.addr = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %c, ptr %c.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %excluded = getelementptr inbounds nuw %struct.Except, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %excluded, align 8, !tbaa !54
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !35
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %class = getelementptr inbounds nuw %struct.CharSet, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !39
  %contains = getelementptr inbounds nuw %struct.CharSetClass, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %contains, align 8, !tbaa !59
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %6 = load i32, ptr %c.addr, align 4, !tbaa !2
  %call = call zeroext i1 %4(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  %storedv = zext i1 %call to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !61
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %7 = load i8, ptr %tmp, align 1, !tbaa !61, !range !63, !noundef !64
  %loadedv = trunc i8 %7 to i1
  %lnot = xor i1 %loadedv, true
  ret i1 %lnot
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @single_contains(ptr addrspace(1) noundef %self, i32 noundef %c) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %c.addr = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store i32 %c, ptr %c.addr, align 4, !tbaa !2
  %0 = load i32, ptr %c.addr, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %c1 = getelementptr inbounds nuw %struct.Single, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load i32, ptr addrspace(1) %c1, align 8, !tbaa !56
  %cmp = icmp eq i32 %0, %2
  ret i1 %cmp
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: nounwind uwtable
define internal i32 @accept_resume(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %text, i32 noundef %at) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %text.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %at, ptr %at.addr, align 4, !tbaa !2
  %0 = load i32, ptr %at.addr, align 4, !tbaa !2
  ret i32 %0
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_bytes(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 1
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !31
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !31
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !31
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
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
!10 = !{!11, !12, i64 16}
!11 = !{!"Rest", !4, i64 0, !12, i64 16}
!12 = !{!"p1 _ZTS9RestClass", !9, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"p1 _ZTS4Rest", !9, i64 0}
!15 = !{!16, !3, i64 8}
!16 = !{!"", !17, i64 0, !3, i64 8, !3, i64 12}
!17 = !{!"any p2 pointer", !9, i64 0}
!18 = !{!16, !17, i64 0}
!19 = !{!20, !20, i64 0}
!20 = !{!"p1 _ZTS7Pattern", !9, i64 0}
!21 = !{!22, !23, i64 16}
!22 = !{!"Pattern", !4, i64 0, !23, i64 16}
!23 = !{!"p1 _ZTS12PatternClass", !9, i64 0}
!24 = !{!25, !9, i64 0}
!25 = !{!"PatternClass", !9, i64 0}
!26 = distinct !{!26, !27}
!27 = !{!"llvm.loop.mustprogress"}
!28 = distinct !{!28, !27}
!29 = distinct !{!29, !27}
!30 = distinct !{!30, !27}
!31 = !{!32, !7, i64 0}
!32 = !{!"", !7, i64 0}
!33 = !{!4, !4, i64 0}
!34 = distinct !{!34, !27}
!35 = !{!36, !36, i64 0}
!36 = !{!"p1 _ZTS7CharSet", !9, i64 0}
!37 = !{!38, !36, i64 0}
!38 = !{!"", !36, i64 0, !4, i64 8, !20, i64 16}
!39 = !{!40, !41, i64 16}
!40 = !{!"CharSet", !4, i64 0, !41, i64 16}
!41 = !{!"p1 _ZTS12CharSetClass", !9, i64 0}
!42 = !{!43, !36, i64 0}
!43 = !{!"", !36, i64 0, !36, i64 8, !4, i64 16, !36, i64 16}
!44 = !{!43, !36, i64 8}
!45 = !{!46, !3, i64 24}
!46 = !{!"", !4, i64 0, !36, i64 16, !3, i64 24, !3, i64 28}
!47 = !{!46, !3, i64 28}
!48 = !{!23, !23, i64 0}
!49 = !{!50, !20, i64 0}
!50 = !{!"", !20, i64 0, !4, i64 8, !20, i64 16}
!51 = !{!52, !20, i64 0}
!52 = !{!"", !20, i64 0, !20, i64 8, !4, i64 16, !20, i64 16}
!53 = !{!52, !20, i64 8}
!54 = !{!55, !36, i64 0}
!55 = !{!"", !36, i64 0, !4, i64 8, !36, i64 16}
!56 = !{!57, !3, i64 24}
!57 = !{!"", !4, i64 0, !36, i64 16, !3, i64 24}
!58 = !{!17, !17, i64 0}
!59 = !{!60, !9, i64 0}
!60 = !{!"CharSetClass", !9, i64 0}
!61 = !{!62, !62, i64 0}
!62 = !{!"_Bool", !4, i64 0}
!63 = !{i8 0, i8 2}
!64 = !{}
!65 = !{!66, !9, i64 0}
!66 = !{!"RestClass", !9, i64 0}
!67 = !{!68, !20, i64 0}
!68 = !{!"", !20, i64 0, !14, i64 8, !4, i64 16, !14, i64 16}
!69 = !{!68, !14, i64 8}
!70 = !{!71, !20, i64 0}
!71 = !{!"", !20, i64 0, !14, i64 8, !4, i64 16, !14, i64 16, !3, i64 24}
!72 = !{!71, !14, i64 8}
!73 = !{!71, !3, i64 24}
