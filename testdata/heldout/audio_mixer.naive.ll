; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Voice = type { ptr addrspace(1), ptr addrspace(1), i32, i32, i32 }
%struct.Random = type { i64 }
%struct.ShortArray = type { i32, i32, [0 x i16] }
%struct.FloatArray = type { i32, i32, [0 x float] }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %blocks) #0 gc "statepoint-example" {
entry:
  %blocks.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %voices = alloca ptr addrspace(1), align 8
  %v = alloca i32, align 4
  %track = alloca ptr addrspace(1), align 8
  %peaks = alloca i64, align 8
  %total = alloca i64, align 8
  %block = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %bus = alloca ptr addrspace(1), align 8
  %v11 = alloca i32, align 4
  %voice = alloca ptr addrspace(1), align 8
  %loudest = alloca i32, align 4
  store i64 %blocks, ptr %blocks.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 11) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %voices) #6
  %call1 = call ptr addrspace(1) @new_refs(i32 noundef 4) #7
  store ptr addrspace(1) %call1, ptr %voices, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %v) #6
  store i32 0, ptr %v, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %v, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %voices, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %length, align 8, !tbaa !10
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %v) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @new_voice(ptr addrspace(1) noundef %3) #7
  %4 = load ptr addrspace(1), ptr %voices, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %6 = load i32, ptr %v, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %voices, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length3, align 8, !tbaa !10
  %call4 = call i32 @checked(i32 noundef %6, i32 noundef %8) #7
  %idxprom = sext i32 %call4 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %5, i64 %idxprom
  store ptr addrspace(1) %call2, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %v, align 4, !tbaa !2
  %inc = add i32 %9, 1
  store i32 %inc, ptr %v, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !14

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %track) #6
  %call5 = call ptr addrspace(1) @new_shorts(i32 noundef 1470) #7
  store ptr addrspace(1) %call5, ptr %track, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %peaks) #6
  store i64 0, ptr %peaks, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %total) #6
  store i64 0, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %block) #6
  store i64 0, ptr %block, align 8, !tbaa !6
  br label %for.cond6

for.cond6:                                        ; preds = %for.inc32, %for.end
  %10 = load i64, ptr %block, align 8, !tbaa !6
  %11 = load i64, ptr %blocks.addr, align 8, !tbaa !6
  %cmp7 = icmp slt i64 %10, %11
  br i1 %cmp7, label %for.body9, label %for.cond.cleanup8

for.cond.cleanup8:                                ; preds = %for.cond6
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %block) #6
  br label %for.end34

for.body9:                                        ; preds = %for.cond6
  call void @llvm.lifetime.start.p0(ptr %bus) #6
  %call10 = call ptr addrspace(1) @new_shorts(i32 noundef 1470) #7
  store ptr addrspace(1) %call10, ptr %bus, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %v11) #6
  store i32 0, ptr %v11, align 4, !tbaa !2
  br label %for.cond12

for.cond12:                                       ; preds = %for.inc22, %for.body9
  %12 = load i32, ptr %v11, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %voices, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !10
  %cmp14 = icmp slt i32 %12, %14
  br i1 %cmp14, label %for.body16, label %for.cond.cleanup15

for.cond.cleanup15:                               ; preds = %for.cond12
  store i32 8, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %v11) #6
  br label %for.end24

for.body16:                                       ; preds = %for.cond12
  call void @llvm.lifetime.start.p0(ptr %voice) #6
  %15 = load ptr addrspace(1), ptr %voices, align 8, !tbaa !8
  %elements17 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %elements17, align 8, !tbaa !13
  %17 = load i32, ptr %v11, align 4, !tbaa !2
  %18 = load ptr addrspace(1), ptr %voices, align 8, !tbaa !8
  %length18 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load i32, ptr addrspace(1) %length18, align 8, !tbaa !10
  %call19 = call i32 @checked(i32 noundef %17, i32 noundef %19) #7
  %idxprom20 = sext i32 %call19 to i64
  %arrayidx21 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %16, i64 %idxprom20
  %20 = load ptr addrspace(1), ptr addrspace(1) %arrayidx21, align 8, !tbaa !8
  store ptr addrspace(1) %20, ptr %voice, align 8, !tbaa !8
  %21 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  call void @oscillate(ptr addrspace(1) noundef %21) #7
  %22 = load ptr addrspace(1), ptr %track, align 8, !tbaa !8
  %23 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  %history = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load ptr addrspace(1), ptr addrspace(1) %history, align 8, !tbaa !16
  %25 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  %taps = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load ptr addrspace(1), ptr addrspace(1) %taps, align 8, !tbaa !18
  call void @low_pass(ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %26) #7
  %27 = load ptr addrspace(1), ptr %bus, align 8, !tbaa !8
  %28 = load ptr addrspace(1), ptr %track, align 8, !tbaa !8
  %29 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  %gain = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %29, i32 0, i32 4
  %30 = load i32, ptr addrspace(1) %gain, align 8, !tbaa !19
  call void @mix(ptr addrspace(1) noundef %27, ptr addrspace(1) noundef %28, i32 noundef %30) #7
  call void @llvm.lifetime.end.p0(ptr %voice) #6
  br label %for.inc22

for.inc22:                                        ; preds = %for.body16
  %31 = load i32, ptr %v11, align 4, !tbaa !2
  %inc23 = add i32 %31, 1
  store i32 %inc23, ptr %v11, align 4, !tbaa !2
  br label %for.cond12, !llvm.loop !20

for.end24:                                        ; preds = %for.cond.cleanup15
  %32 = load ptr addrspace(1), ptr %bus, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call25 = call i32 @below(ptr addrspace(1) noundef %33, i32 noundef 100) #7
  %add = add i32 331, %call25
  call void @echo(ptr addrspace(1) noundef %32, i32 noundef %add) #7
  call void @llvm.lifetime.start.p0(ptr %loudest) #6
  %34 = load ptr addrspace(1), ptr %bus, align 8, !tbaa !8
  %call26 = call i32 @peak(ptr addrspace(1) noundef %34) #7
  store i32 %call26, ptr %loudest, align 4, !tbaa !2
  %35 = load i32, ptr %loudest, align 4, !tbaa !2
  %conv = sext i32 %35 to i64
  %36 = load i64, ptr %peaks, align 8, !tbaa !6
  %add27 = add i64 %36, %conv
  store i64 %add27, ptr %peaks, align 8, !tbaa !6
  %37 = load ptr addrspace(1), ptr %bus, align 8, !tbaa !8
  %38 = load i32, ptr %loudest, align 4, !tbaa !2
  %conv28 = sitofp i32 %38 to float
  %div = fdiv float 1.000000e+00, %conv28
  %call29 = call ptr addrspace(1) @to_stereo(ptr addrspace(1) noundef %37, float noundef %div) #7
  %call30 = call i64 @energy(ptr addrspace(1) noundef %call29) #7
  %39 = load i64, ptr %total, align 8, !tbaa !6
  %add31 = add i64 %39, %call30
  store i64 %add31, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %loudest) #6
  call void @llvm.lifetime.end.p0(ptr %bus) #6
  br label %for.inc32

for.inc32:                                        ; preds = %for.end24
  %40 = load i64, ptr %block, align 8, !tbaa !6
  %inc33 = add i64 %40, 1
  store i64 %inc33, ptr %block, align 8, !tbaa !6
  br label %for.cond6, !llvm.loop !21

for.end34:                                        ; preds = %for.cond.cleanup8
  %41 = load i64, ptr %peaks, align 8, !tbaa !6
  call void @print_i64(i64 noundef %41) #7
  %42 = load i64, ptr %total, align 8, !tbaa !6
  call void @print_i64(i64 noundef %42) #7
  call void @llvm.lifetime.end.p0(ptr %total) #6
  call void @llvm.lifetime.end.p0(ptr %peaks) #6
  call void @llvm.lifetime.end.p0(ptr %track) #6
  call void @llvm.lifetime.end.p0(ptr %voices) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !22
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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !24
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !24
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
define internal ptr addrspace(1) @new_voice(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %voice = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %n = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %voice) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %voice, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_shorts(i32 noundef 1510) #7
  %0 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  %history = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %history, align 8, !tbaa !16
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call2 = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef 5) #7
  %mul = mul i32 2, %call2
  %sub = sub i32 40, %mul
  %call3 = call ptr addrspace(1) @new_shorts(i32 noundef %sub) #7
  %2 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  %taps = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %2, i32 0, i32 1
  store ptr addrspace(1) %call3, ptr addrspace(1) %taps, align 8, !tbaa !18
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %n) #6
  %3 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  %taps4 = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %taps4, align 8, !tbaa !18
  %length = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  store i32 %5, ptr %n, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load i32, ptr %n, align 4, !tbaa !2
  %cmp = icmp slt i32 %6, %7
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %n) #6
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %add = add i32 %8, 1
  %9 = load i32, ptr %n, align 4, !tbaa !2
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %sub5 = sub i32 %9, %10
  %mul6 = mul i32 %add, %sub5
  %mul7 = mul i32 %mul6, 3
  %11 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call8 = call i32 @below(ptr addrspace(1) noundef %11, i32 noundef 200) #7
  %sub9 = sub i32 %mul7, %call8
  %conv = trunc i32 %sub9 to i16
  %12 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  %taps10 = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %taps10, align 8, !tbaa !18
  %elements = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %13, i32 0, i32 2
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %15 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  %taps11 = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %taps11, align 8, !tbaa !18
  %length12 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load i32, ptr addrspace(1) %length12, align 4, !tbaa !2
  %call13 = call i32 @checked(i32 noundef %14, i32 noundef %17) #7
  %idxprom = sext i32 %call13 to i64
  %arrayidx = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i16 %conv, ptr addrspace(1) %arrayidx, align 2, !tbaa !25
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %18, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !27

for.end:                                          ; preds = %for.cond.cleanup
  %19 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call14 = call i32 @below(ptr addrspace(1) noundef %19, i32 noundef 60000000) #7
  %add15 = add i32 9000000, %call14
  %20 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  %pitch = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %20, i32 0, i32 3
  store i32 %add15, ptr addrspace(1) %pitch, align 4, !tbaa !28
  %21 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call16 = call i32 @below(ptr addrspace(1) noundef %21, i32 noundef 120) #7
  %add17 = add i32 90, %call16
  %22 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  %gain = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %22, i32 0, i32 4
  store i32 %add17, ptr addrspace(1) %gain, align 8, !tbaa !19
  %23 = load ptr addrspace(1), ptr %voice, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %voice) #6
  ret ptr addrspace(1) %23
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
define internal ptr addrspace(1) @new_shorts(i32 noundef %length) #2 gc "statepoint-example" {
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
  %mul = mul i64 %conv, 2
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: nounwind uwtable
define internal void @oscillate(ptr addrspace(1) noundef %voice) #0 gc "statepoint-example" {
entry:
  %voice.addr = alloca ptr addrspace(1), align 8
  %history = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %phase = alloca i32, align 4
  %i8 = alloca i32, align 4
  %ramp = alloca i32, align 4
  store ptr addrspace(1) %voice, ptr %voice.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %history) #6
  %0 = load ptr addrspace(1), ptr %voice.addr, align 8, !tbaa !8
  %history1 = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %history1, align 8, !tbaa !16
  store ptr addrspace(1) %1, ptr %history, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, 40
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %add = add i32 1470, %4
  %5 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %add, i32 noundef %6) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %7 = load i16, ptr addrspace(1) %arrayidx, align 2, !tbaa !25
  %8 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %call4 = call i32 @checked(i32 noundef %9, i32 noundef %11) #7
  %idxprom5 = sext i32 %call4 to i64
  %arrayidx6 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements2, i64 0, i64 %idxprom5
  store i16 %7, ptr addrspace(1) %arrayidx6, align 2, !tbaa !25
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %12, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !29

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %phase) #6
  %13 = load ptr addrspace(1), ptr %voice.addr, align 8, !tbaa !8
  %phase7 = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %13, i32 0, i32 2
  %14 = load i32, ptr addrspace(1) %phase7, align 8, !tbaa !30
  store i32 %14, ptr %phase, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i8) #6
  store i32 40, ptr %i8, align 4, !tbaa !2
  br label %for.cond9

for.cond9:                                        ; preds = %for.inc22, %for.end
  %15 = load i32, ptr %i8, align 4, !tbaa !2
  %16 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %length10 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load i32, ptr addrspace(1) %length10, align 4, !tbaa !2
  %cmp11 = icmp slt i32 %15, %17
  br i1 %cmp11, label %for.body13, label %for.cond.cleanup12

for.cond.cleanup12:                               ; preds = %for.cond9
  call void @llvm.lifetime.end.p0(ptr %i8) #6
  br label %for.end24

for.body13:                                       ; preds = %for.cond9
  call void @llvm.lifetime.start.p0(ptr %ramp) #6
  %18 = load ptr addrspace(1), ptr %voice.addr, align 8, !tbaa !8
  %pitch = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %18, i32 0, i32 3
  %19 = load i32, ptr addrspace(1) %pitch, align 4, !tbaa !28
  %20 = load i32, ptr %phase, align 4, !tbaa !2
  %add14 = add i32 %20, %19
  store i32 %add14, ptr %phase, align 4, !tbaa !2
  %shr = ashr i32 %add14, 16
  store i32 %shr, ptr %ramp, align 4, !tbaa !2
  %21 = load i32, ptr %ramp, align 4, !tbaa !2
  %cmp15 = icmp slt i32 %21, 0
  br i1 %cmp15, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body13
  %22 = load i32, ptr %ramp, align 4, !tbaa !2
  %sub = sub i32 0, %22
  br label %cond.end

cond.false:                                       ; preds = %for.body13
  %23 = load i32, ptr %ramp, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %sub, %cond.true ], [ %23, %cond.false ]
  %sub16 = sub i32 %cond, 16384
  %conv = trunc i32 %sub16 to i16
  %24 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %elements17 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %24, i32 0, i32 2
  %25 = load i32, ptr %i8, align 4, !tbaa !2
  %26 = load ptr addrspace(1), ptr %history, align 8, !tbaa !8
  %length18 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load i32, ptr addrspace(1) %length18, align 4, !tbaa !2
  %call19 = call i32 @checked(i32 noundef %25, i32 noundef %27) #7
  %idxprom20 = sext i32 %call19 to i64
  %arrayidx21 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements17, i64 0, i64 %idxprom20
  store i16 %conv, ptr addrspace(1) %arrayidx21, align 2, !tbaa !25
  call void @llvm.lifetime.end.p0(ptr %ramp) #6
  br label %for.inc22

for.inc22:                                        ; preds = %cond.end
  %28 = load i32, ptr %i8, align 4, !tbaa !2
  %inc23 = add i32 %28, 1
  store i32 %inc23, ptr %i8, align 4, !tbaa !2
  br label %for.cond9, !llvm.loop !31

for.end24:                                        ; preds = %for.cond.cleanup12
  %29 = load i32, ptr %phase, align 4, !tbaa !2
  %30 = load ptr addrspace(1), ptr %voice.addr, align 8, !tbaa !8
  %phase25 = getelementptr inbounds nuw %struct.Voice, ptr addrspace(1) %30, i32 0, i32 2
  store i32 %29, ptr addrspace(1) %phase25, align 8, !tbaa !30
  call void @llvm.lifetime.end.p0(ptr %phase) #6
  call void @llvm.lifetime.end.p0(ptr %history) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @low_pass(ptr addrspace(1) noundef %out, ptr addrspace(1) noundef %in, ptr addrspace(1) noundef %taps) #0 gc "statepoint-example" {
entry:
  %out.addr = alloca ptr addrspace(1), align 8
  %in.addr = alloca ptr addrspace(1), align 8
  %taps.addr = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %sum = alloca i32, align 4
  %k = alloca i32, align 4
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  store ptr addrspace(1) %in, ptr %in.addr, align 8, !tbaa !8
  store ptr addrspace(1) %taps, ptr %taps.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc20, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end22

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %sum) #6
  store i32 16384, ptr %sum, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %k) #6
  store i32 0, ptr %k, align 4, !tbaa !2
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %3 = load i32, ptr %k, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %taps.addr, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load i32, ptr addrspace(1) %length2, align 4, !tbaa !2
  %cmp3 = icmp slt i32 %3, %5
  br i1 %cmp3, label %for.body5, label %for.cond.cleanup4

for.cond.cleanup4:                                ; preds = %for.cond1
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %k) #6
  br label %for.end

for.body5:                                        ; preds = %for.cond1
  %6 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %8 = load i32, ptr %k, align 4, !tbaa !2
  %add = add i32 %7, %8
  %9 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %length6 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load i32, ptr addrspace(1) %length6, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %add, i32 noundef %10) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %11 = load i16, ptr addrspace(1) %arrayidx, align 2, !tbaa !25
  %conv = sext i16 %11 to i32
  %12 = load ptr addrspace(1), ptr %taps.addr, align 8, !tbaa !8
  %elements7 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load i32, ptr %k, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %taps.addr, align 8, !tbaa !8
  %length8 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length8, align 4, !tbaa !2
  %call9 = call i32 @checked(i32 noundef %13, i32 noundef %15) #7
  %idxprom10 = sext i32 %call9 to i64
  %arrayidx11 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements7, i64 0, i64 %idxprom10
  %16 = load i16, ptr addrspace(1) %arrayidx11, align 2, !tbaa !25
  %conv12 = sext i16 %16 to i32
  %mul = mul i32 %conv, %conv12
  %17 = load i32, ptr %sum, align 4, !tbaa !2
  %add13 = add i32 %17, %mul
  store i32 %add13, ptr %sum, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body5
  %18 = load i32, ptr %k, align 4, !tbaa !2
  %inc = add i32 %18, 1
  store i32 %inc, ptr %k, align 4, !tbaa !2
  br label %for.cond1, !llvm.loop !32

for.end:                                          ; preds = %for.cond.cleanup4
  %19 = load i32, ptr %sum, align 4, !tbaa !2
  %shr = ashr i32 %19, 15
  %call14 = call signext i16 @saturate(i32 noundef %shr) #7
  %20 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %elements15 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %20, i32 0, i32 2
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %22 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %length16 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load i32, ptr addrspace(1) %length16, align 4, !tbaa !2
  %call17 = call i32 @checked(i32 noundef %21, i32 noundef %23) #7
  %idxprom18 = sext i32 %call17 to i64
  %arrayidx19 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements15, i64 0, i64 %idxprom18
  store i16 %call14, ptr addrspace(1) %arrayidx19, align 2, !tbaa !25
  call void @llvm.lifetime.end.p0(ptr %sum) #6
  br label %for.inc20

for.inc20:                                        ; preds = %for.end
  %24 = load i32, ptr %i, align 4, !tbaa !2
  %inc21 = add i32 %24, 1
  store i32 %inc21, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !33

for.end22:                                        ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @mix(ptr addrspace(1) noundef %bus, ptr addrspace(1) noundef %track, i32 noundef %gain) #0 gc "statepoint-example" {
entry:
  %bus.addr = alloca ptr addrspace(1), align 8
  %track.addr = alloca ptr addrspace(1), align 8
  %gain.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %bus, ptr %bus.addr, align 8, !tbaa !8
  store ptr addrspace(1) %track, ptr %track.addr, align 8, !tbaa !8
  store i32 %gain, ptr %gain.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %7 = load i16, ptr addrspace(1) %arrayidx, align 2, !tbaa !25
  %conv = sext i16 %7 to i32
  %8 = load ptr addrspace(1), ptr %track.addr, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %track.addr, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %call4 = call i32 @checked(i32 noundef %9, i32 noundef %11) #7
  %idxprom5 = sext i32 %call4 to i64
  %arrayidx6 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements2, i64 0, i64 %idxprom5
  %12 = load i16, ptr addrspace(1) %arrayidx6, align 2, !tbaa !25
  %conv7 = sext i16 %12 to i32
  %13 = load i32, ptr %gain.addr, align 4, !tbaa !2
  %mul = mul i32 %conv7, %13
  %shr = ashr i32 %mul, 8
  %add = add i32 %conv, %shr
  %call8 = call signext i16 @saturate(i32 noundef %add) #7
  %14 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %elements9 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %14, i32 0, i32 2
  %15 = load i32, ptr %i, align 4, !tbaa !2
  %16 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %length10 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load i32, ptr addrspace(1) %length10, align 4, !tbaa !2
  %call11 = call i32 @checked(i32 noundef %15, i32 noundef %17) #7
  %idxprom12 = sext i32 %call11 to i64
  %arrayidx13 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements9, i64 0, i64 %idxprom12
  store i16 %call8, ptr addrspace(1) %arrayidx13, align 2, !tbaa !25
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %18, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !34

for.end:                                          ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @echo(ptr addrspace(1) noundef %bus, i32 noundef %delay) #0 gc "statepoint-example" {
entry:
  %bus.addr = alloca ptr addrspace(1), align 8
  %delay.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %bus, ptr %bus.addr, align 8, !tbaa !8
  store i32 %delay, ptr %delay.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #6
  %0 = load i32, ptr %delay.addr, align 4, !tbaa !2
  store i32 %0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %3
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %4 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %5, i32 noundef %7) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %8 = load i16, ptr addrspace(1) %arrayidx, align 2, !tbaa !25
  %conv = sext i16 %8 to i32
  %9 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %9, i32 0, i32 2
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %11 = load i32, ptr %delay.addr, align 4, !tbaa !2
  %sub = sub i32 %10, %11
  %12 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %call4 = call i32 @checked(i32 noundef %sub, i32 noundef %13) #7
  %idxprom5 = sext i32 %call4 to i64
  %arrayidx6 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements2, i64 0, i64 %idxprom5
  %14 = load i16, ptr addrspace(1) %arrayidx6, align 2, !tbaa !25
  %conv7 = sext i16 %14 to i32
  %div = sdiv i32 %conv7, 3
  %add = add i32 %conv, %div
  %call8 = call signext i16 @saturate(i32 noundef %add) #7
  %15 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %elements9 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %15, i32 0, i32 2
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %17 = load ptr addrspace(1), ptr %bus.addr, align 8, !tbaa !8
  %length10 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load i32, ptr addrspace(1) %length10, align 4, !tbaa !2
  %call11 = call i32 @checked(i32 noundef %16, i32 noundef %18) #7
  %idxprom12 = sext i32 %call11 to i64
  %arrayidx13 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements9, i64 0, i64 %idxprom12
  store i16 %call8, ptr addrspace(1) %arrayidx13, align 2, !tbaa !25
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %19, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !35

for.end:                                          ; preds = %for.cond.cleanup
  ret void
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
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !22
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !22
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !22
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: nounwind uwtable
define internal i32 @peak(ptr addrspace(1) noundef %samples) #0 gc "statepoint-example" {
entry:
  %samples.addr = alloca ptr addrspace(1), align 8
  %loudest = alloca i32, align 4
  %i = alloca i32, align 4
  %level = alloca i32, align 4
  store ptr addrspace(1) %samples, ptr %samples.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %loudest) #6
  store i32 1, ptr %loudest, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %samples.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %level) #6
  %3 = load ptr addrspace(1), ptr %samples.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %samples.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %7 = load i16, ptr addrspace(1) %arrayidx, align 2, !tbaa !25
  %conv = sext i16 %7 to i32
  %cmp2 = icmp slt i32 %conv, 0
  br i1 %cmp2, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body
  %8 = load ptr addrspace(1), ptr %samples.addr, align 8, !tbaa !8
  %elements4 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %samples.addr, align 8, !tbaa !8
  %length5 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length5, align 4, !tbaa !2
  %call6 = call i32 @checked(i32 noundef %9, i32 noundef %11) #7
  %idxprom7 = sext i32 %call6 to i64
  %arrayidx8 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements4, i64 0, i64 %idxprom7
  %12 = load i16, ptr addrspace(1) %arrayidx8, align 2, !tbaa !25
  %conv9 = sext i16 %12 to i32
  %sub = sub i32 0, %conv9
  br label %cond.end

cond.false:                                       ; preds = %for.body
  %13 = load ptr addrspace(1), ptr %samples.addr, align 8, !tbaa !8
  %elements10 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %13, i32 0, i32 2
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %15 = load ptr addrspace(1), ptr %samples.addr, align 8, !tbaa !8
  %length11 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load i32, ptr addrspace(1) %length11, align 4, !tbaa !2
  %call12 = call i32 @checked(i32 noundef %14, i32 noundef %16) #7
  %idxprom13 = sext i32 %call12 to i64
  %arrayidx14 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements10, i64 0, i64 %idxprom13
  %17 = load i16, ptr addrspace(1) %arrayidx14, align 2, !tbaa !25
  %conv15 = sext i16 %17 to i32
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %sub, %cond.true ], [ %conv15, %cond.false ]
  store i32 %cond, ptr %level, align 4, !tbaa !2
  %18 = load i32, ptr %level, align 4, !tbaa !2
  %19 = load i32, ptr %loudest, align 4, !tbaa !2
  %cmp16 = icmp sgt i32 %18, %19
  br i1 %cmp16, label %if.then, label %if.end

if.then:                                          ; preds = %cond.end
  %20 = load i32, ptr %level, align 4, !tbaa !2
  store i32 %20, ptr %loudest, align 4, !tbaa !2
  br label %if.end

if.end:                                           ; preds = %if.then, %cond.end
  call void @llvm.lifetime.end.p0(ptr %level) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %21, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !36

for.end:                                          ; preds = %for.cond.cleanup
  %22 = load i32, ptr %loudest, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %loudest) #6
  ret i32 %22
}

; Function Attrs: nounwind uwtable
define internal i64 @energy(ptr addrspace(1) noundef %frames) #0 gc "statepoint-example" {
entry:
  %frames.addr = alloca ptr addrspace(1), align 8
  %total = alloca i64, align 8
  %i = alloca i32, align 4
  %level = alloca i32, align 4
  store ptr addrspace(1) %frames, ptr %frames.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %total) #6
  store i64 0, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %frames.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %level) #6
  %3 = load ptr addrspace(1), ptr %frames.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %frames.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x float], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %7 = load float, ptr addrspace(1) %arrayidx, align 4, !tbaa !37
  %mul = fmul float %7, 0x415FFFFFC0000000
  %conv = fptosi float %mul to i32
  store i32 %conv, ptr %level, align 4, !tbaa !2
  %8 = load i32, ptr %level, align 4, !tbaa !2
  %conv2 = sext i32 %8 to i64
  %9 = load i32, ptr %level, align 4, !tbaa !2
  %conv3 = sext i32 %9 to i64
  %mul4 = mul i64 %conv2, %conv3
  %shr = ashr i64 %mul4, 20
  %10 = load i64, ptr %total, align 8, !tbaa !6
  %add = add i64 %10, %shr
  store i64 %add, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %level) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %11 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %11, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !39

for.end:                                          ; preds = %for.cond.cleanup
  %12 = load i64, ptr %total, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %total) #6
  ret i64 %12
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @to_stereo(ptr addrspace(1) noundef %mono, float noundef %scale) #0 gc "statepoint-example" {
entry:
  %mono.addr = alloca ptr addrspace(1), align 8
  %scale.addr = alloca float, align 4
  %frames = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %x = alloca float, align 4
  %soft = alloca float, align 4
  %right = alloca float, align 4
  store ptr addrspace(1) %mono, ptr %mono.addr, align 8, !tbaa !8
  store float %scale, ptr %scale.addr, align 4, !tbaa !37
  call void @llvm.lifetime.start.p0(ptr %frames) #6
  %0 = load ptr addrspace(1), ptr %mono.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %mul = mul i32 2, %1
  %call = call ptr addrspace(1) @new_floats(i32 noundef %mul) #7
  store ptr addrspace(1) %call, ptr %frames, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %mono.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %x) #6
  %5 = load ptr addrspace(1), ptr %mono.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %mono.addr, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length2, align 4, !tbaa !2
  %call3 = call i32 @checked(i32 noundef %6, i32 noundef %8) #7
  %idxprom = sext i32 %call3 to i64
  %arrayidx = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %9 = load i16, ptr addrspace(1) %arrayidx, align 2, !tbaa !25
  %conv = sext i16 %9 to i32
  %conv4 = sitofp i32 %conv to float
  %10 = load float, ptr %scale.addr, align 4, !tbaa !37
  %mul5 = fmul float %conv4, %10
  store float %mul5, ptr %x, align 4, !tbaa !37
  call void @llvm.lifetime.start.p0(ptr %soft) #6
  %11 = load float, ptr %x, align 4, !tbaa !37
  %12 = load float, ptr %x, align 4, !tbaa !37
  %mul6 = fmul float 5.000000e-01, %12
  %13 = load float, ptr %x, align 4, !tbaa !37
  %mul7 = fmul float %mul6, %13
  %sub = fsub float 1.500000e+00, %mul7
  %mul8 = fmul float %11, %sub
  store float %mul8, ptr %soft, align 4, !tbaa !37
  call void @llvm.lifetime.start.p0(ptr %right) #6
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %conv9 = sitofp i32 %14 to float
  %mul10 = fmul float %conv9, 0x3F464A8940000000
  store float %mul10, ptr %right, align 4, !tbaa !37
  %15 = load float, ptr %soft, align 4, !tbaa !37
  %16 = load float, ptr %right, align 4, !tbaa !37
  %sub11 = fsub float 1.000000e+00, %16
  %mul12 = fmul float %15, %sub11
  %17 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %elements13 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %mul14 = mul i32 2, %18
  %19 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %length15 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length15, align 4, !tbaa !2
  %call16 = call i32 @checked(i32 noundef %mul14, i32 noundef %20) #7
  %idxprom17 = sext i32 %call16 to i64
  %arrayidx18 = getelementptr inbounds [0 x float], ptr addrspace(1) %elements13, i64 0, i64 %idxprom17
  store float %mul12, ptr addrspace(1) %arrayidx18, align 4, !tbaa !37
  %21 = load float, ptr %soft, align 4, !tbaa !37
  %22 = load float, ptr %right, align 4, !tbaa !37
  %mul19 = fmul float %21, %22
  %23 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %elements20 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %23, i32 0, i32 2
  %24 = load i32, ptr %i, align 4, !tbaa !2
  %mul21 = mul i32 2, %24
  %add = add i32 %mul21, 1
  %25 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  %length22 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %25, i32 0, i32 0
  %26 = load i32, ptr addrspace(1) %length22, align 4, !tbaa !2
  %call23 = call i32 @checked(i32 noundef %add, i32 noundef %26) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds [0 x float], ptr addrspace(1) %elements20, i64 0, i64 %idxprom24
  store float %mul19, ptr addrspace(1) %arrayidx25, align 4, !tbaa !37
  call void @llvm.lifetime.end.p0(ptr %right) #6
  call void @llvm.lifetime.end.p0(ptr %soft) #6
  call void @llvm.lifetime.end.p0(ptr %x) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %27 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %27, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !40

for.end:                                          ; preds = %for.cond.cleanup
  %28 = load ptr addrspace(1), ptr %frames, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %frames) #6
  ret ptr addrspace(1) %28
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

; Function Attrs: nounwind uwtable
define internal signext i16 @saturate(i32 noundef %sample) #0 gc "statepoint-example" {
entry:
  %sample.addr = alloca i32, align 4
  store i32 %sample, ptr %sample.addr, align 4, !tbaa !2
  %0 = load i32, ptr %sample.addr, align 4, !tbaa !2
  %cmp = icmp sgt i32 %0, 32767
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  br label %cond.end4

cond.false:                                       ; preds = %entry
  %1 = load i32, ptr %sample.addr, align 4, !tbaa !2
  %cmp1 = icmp slt i32 %1, -32768
  br i1 %cmp1, label %cond.true2, label %cond.false3

cond.true2:                                       ; preds = %cond.false
  br label %cond.end

cond.false3:                                      ; preds = %cond.false
  %2 = load i32, ptr %sample.addr, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false3, %cond.true2
  %cond = phi i32 [ -32768, %cond.true2 ], [ %2, %cond.false3 ]
  br label %cond.end4

cond.end4:                                        ; preds = %cond.end, %cond.true
  %cond5 = phi i32 [ 32767, %cond.true ], [ %cond, %cond.end ]
  %conv = trunc i32 %cond5 to i16
  ret i16 %conv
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

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_floats(i32 noundef %length) #2 gc "statepoint-example" {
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
  %length2 = getelementptr inbounds nuw %struct.FloatArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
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
!16 = !{!17, !9, i64 0}
!17 = !{!"", !9, i64 0, !9, i64 8, !3, i64 16, !3, i64 20, !3, i64 24}
!18 = !{!17, !9, i64 8}
!19 = !{!17, !3, i64 24}
!20 = distinct !{!20, !15}
!21 = distinct !{!21, !15}
!22 = !{!23, !7, i64 0}
!23 = !{!"", !7, i64 0}
!24 = !{!12, !12, i64 0}
!25 = !{!26, !26, i64 0}
!26 = !{!"short", !4, i64 0}
!27 = distinct !{!27, !15}
!28 = !{!17, !3, i64 20}
!29 = distinct !{!29, !15}
!30 = !{!17, !3, i64 16}
!31 = distinct !{!31, !15}
!32 = distinct !{!32, !15}
!33 = distinct !{!33, !15}
!34 = distinct !{!34, !15}
!35 = distinct !{!35, !15}
!36 = distinct !{!36, !15}
!37 = !{!38, !38, i64 0}
!38 = !{!"float", !4, i64 0}
!39 = distinct !{!39, !15}
!40 = distinct !{!40, !15}
