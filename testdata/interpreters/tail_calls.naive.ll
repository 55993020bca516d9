; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.Value = type { %union.anon, i8, i32 }
%union.anon = type { i64 }
%struct.Frame = type { ptr, ptr }
%struct.Machine = type { ptr, ptr, i64 }

@run.stack = internal global [256 x %struct.Value] zeroinitializer, align 16
@run.heap = internal global [4000 x %struct.Value] zeroinitializer, align 16
@run.frames = internal global [64 x %struct.Frame] zeroinitializer, align 16
@__const.run.m = private unnamed_addr constant %struct.Machine { ptr @run.frames, ptr @run.heap, i64 0 }, align 8
@program = internal constant [63 x i32] [i32 257, i32 262144513, i32 131858, i32 1026, i32 66818, i32 1537, i32 1792, i32 2754064, i32 199170, i32 2049, i32 133376, i32 395280, i32 167840517, i32 1292569352, i32 67830023, i32 50400011, i32 185074452, i32 -391151, i32 67045889, i32 2049, i32 657424, i32 134417171, i32 17304584, i32 201526291, i32 202050314, i32 168495881, i32 134220557, i32 65551, i32 185207556, i32 184615171, i32 -653295, i32 68098, i32 133890, i32 2049, i32 460816, i32 168102917, i32 185337091, i32 201657604, i32 331020, i32 65551, i32 184878342, i32 -456687, i32 100992259, i32 394508, i32 15, i32 1116673, i32 395797, i32 167837955, i32 67174663, i32 -2750959, i32 279, i32 1303, i32 24, i32 33554445, i32 458767, i32 -16776952, i32 -261867, i32 -33553912, i32 -392683, i32 526, i32 15, i32 33619971, i32 22], align 16
@constants = internal constant <{ { %union.anon, i8, [3 x i8], i32 }, { { double }, i8, [3 x i8], i32 }, { { double }, i8, [3 x i8], i32 }, { %union.anon, i8, [3 x i8], i32 } }> <{ { %union.anon, i8, [3 x i8], i32 } { %union.anon { i64 1000003 }, i8 0, [3 x i8] zeroinitializer, i32 0 }, { { double }, i8, [3 x i8], i32 } { { double } { double 5.000000e-01 }, i8 1, [3 x i8] zeroinitializer, i32 0 }, { { double }, i8, [3 x i8], i32 } { { double } { double 1.250000e+00 }, i8 1, [3 x i8] zeroinitializer, i32 0 }, { %union.anon, i8, [3 x i8], i32 } { %union.anon { i64 1103515245 }, i8 0, [3 x i8] zeroinitializer, i32 0 } }>, align 16
@handlers = internal constant [25 x ptr] [ptr @do_MOVE, ptr @do_LOADI, ptr @do_LOADK, ptr @do_ADD, ptr @do_SUB, ptr @do_MUL, ptr @do_DIV, ptr @do_MOD, ptr @do_ADDI, ptr @do_AND, ptr @do_XOR, ptr @do_SHR, ptr @do_LT, ptr @do_LTI, ptr @do_EQI, ptr @do_JMP, ptr @do_FORPREP, ptr @do_FORLOOP, ptr @do_NEWARRAY, ptr @do_GET, ptr @do_SET, ptr @do_CALL, ptr @do_RETURN, ptr @do_PRINT, ptr @do_HALT], align 16

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %rounds) #0 gc "statepoint-example" {
entry:
  %rounds.addr = alloca i64, align 8
  %m = alloca %struct.Machine, align 8
  store i64 %rounds, ptr %rounds.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %m) #8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %m, ptr align 8 @__const.run.m, i64 24, i1 false)
  %0 = load i64, ptr %rounds.addr, align 8, !tbaa !6
  store i64 %0, ptr @run.stack, align 16, !tbaa !8
  call void @execute(ptr noundef %m, ptr noundef @program, ptr noundef @run.stack, ptr noundef @constants) #9
  %slow_paths = getelementptr inbounds nuw %struct.Machine, ptr %m, i32 0, i32 2
  %1 = load i64, ptr %slow_paths, align 8, !tbaa !9
  call void @print_i64(i64 noundef %1) #9
  call void @llvm.lifetime.end.p0(ptr %m) #8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nounwind uwtable
define internal void @execute(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  %0 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %1 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %2 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %3 = load ptr, ptr %k.addr, align 8, !tbaa !16
  call preserve_nonecc void @do_next(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef 0) #9
  ret void
}

declare dso_local void @print_i64(i64 noundef) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: alwaysinline nounwind uwtable
define internal preserve_nonecc void @do_next(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #4 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr = getelementptr inbounds nuw i32, ptr %0, i32 1
  store ptr %incdec.ptr, ptr %pc.addr, align 8, !tbaa !14
  %1 = load i32, ptr %0, align 4, !tbaa !2
  store i32 %1, ptr %i.addr, align 4, !tbaa !2
  %2 = load i32, ptr %i.addr, align 4, !tbaa !2
  %and = and i32 %2, 255
  %idxprom = zext i32 %and to i64
  %arrayidx = getelementptr inbounds nuw [25 x ptr], ptr @handlers, i64 0, i64 %idxprom
  %3 = load ptr, ptr %arrayidx, align 8, !tbaa !13
  %4 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %5 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %6 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %7 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %8 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void %3(ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, i32 noundef %8) #9
  ret void

9:                                                ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_MOVE(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 8
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %2 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %3 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = lshr i32 %3, 16
  %and2 = and i32 %shr1, 255
  %idx.ext3 = zext i32 %and2 to i64
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %2, i64 %idx.ext3
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %add.ptr, ptr align 8 %add.ptr4, i64 16, i1 false), !tbaa.struct !17
  %4 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %5 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %6 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %7 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %8 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, i32 noundef %8) #9
  ret void

9:                                                ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_LOADI(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  %result = alloca i64, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %result) #8
  %0 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = ashr i32 %0, 16
  %conv = sext i32 %shr to i64
  store i64 %conv, ptr %result, align 8, !tbaa !6
  %1 = load i64, ptr %result, align 8, !tbaa !6
  %2 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %3 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = lshr i32 %3, 8
  %and = and i32 %shr1, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %2, i64 %idx.ext
  %4 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 0
  store i64 %1, ptr %4, align 8, !tbaa !8
  %5 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %6 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr2 = lshr i32 %6, 8
  %and3 = and i32 %shr2, 255
  %idx.ext4 = zext i32 %and3 to i64
  %add.ptr5 = getelementptr inbounds nuw %struct.Value, ptr %5, i64 %idx.ext4
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr5, i32 0, i32 1
  store i8 0, ptr %tag, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result) #8
  %7 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %8 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %9 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %10 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %11 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %7, ptr noundef %8, ptr noundef %9, ptr noundef %10, i32 noundef %11) #9
  ret void

12:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_LOADK(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 8
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %2 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %3 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = ashr i32 %3, 16
  %idxprom = sext i32 %shr1 to i64
  %arrayidx = getelementptr inbounds %struct.Value, ptr %2, i64 %idxprom
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %add.ptr, ptr align 8 %arrayidx, i64 16, i1 false), !tbaa.struct !17
  %4 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %5 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %6 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %7 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %8 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, i32 noundef %8) #9
  ret void

9:                                                ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_ADD(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  %result = alloca i64, align 8
  %result42 = alloca double, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 16
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 1
  %2 = load i8, ptr %tag, align 8, !tbaa !18
  %conv = zext i8 %2 to i32
  %cmp = icmp eq i32 %conv, 0
  br i1 %cmp, label %land.lhs.true, label %if.else

land.lhs.true:                                    ; preds = %entry
  %3 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %4 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr2 = lshr i32 %4, 24
  %idx.ext3 = zext i32 %shr2 to i64
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %3, i64 %idx.ext3
  %tag5 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr4, i32 0, i32 1
  %5 = load i8, ptr %tag5, align 8, !tbaa !18
  %conv6 = zext i8 %5 to i32
  %cmp7 = icmp eq i32 %conv6, 0
  br i1 %cmp7, label %if.then, label %if.else

if.then:                                          ; preds = %land.lhs.true
  call void @llvm.lifetime.start.p0(ptr %result) #8
  %6 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %7 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr9 = lshr i32 %7, 16
  %and10 = and i32 %shr9, 255
  %idx.ext11 = zext i32 %and10 to i64
  %add.ptr12 = getelementptr inbounds nuw %struct.Value, ptr %6, i64 %idx.ext11
  %8 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr12, i32 0, i32 0
  %9 = load i64, ptr %8, align 8, !tbaa !8
  %10 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %11 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr13 = lshr i32 %11, 24
  %idx.ext14 = zext i32 %shr13 to i64
  %add.ptr15 = getelementptr inbounds nuw %struct.Value, ptr %10, i64 %idx.ext14
  %12 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr15, i32 0, i32 0
  %13 = load i64, ptr %12, align 8, !tbaa !8
  %add = add i64 %9, %13
  store i64 %add, ptr %result, align 8, !tbaa !6
  %14 = load i64, ptr %result, align 8, !tbaa !6
  %15 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %16 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr16 = lshr i32 %16, 8
  %and17 = and i32 %shr16, 255
  %idx.ext18 = zext i32 %and17 to i64
  %add.ptr19 = getelementptr inbounds nuw %struct.Value, ptr %15, i64 %idx.ext18
  %17 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr19, i32 0, i32 0
  store i64 %14, ptr %17, align 8, !tbaa !8
  %18 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %19 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr20 = lshr i32 %19, 8
  %and21 = and i32 %shr20, 255
  %idx.ext22 = zext i32 %and21 to i64
  %add.ptr23 = getelementptr inbounds nuw %struct.Value, ptr %18, i64 %idx.ext22
  %tag24 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr23, i32 0, i32 1
  store i8 0, ptr %tag24, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result) #8
  br label %if.end72

if.else:                                          ; preds = %land.lhs.true, %entry
  %20 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %21 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr25 = lshr i32 %21, 16
  %and26 = and i32 %shr25, 255
  %idx.ext27 = zext i32 %and26 to i64
  %add.ptr28 = getelementptr inbounds nuw %struct.Value, ptr %20, i64 %idx.ext27
  %tag29 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr28, i32 0, i32 1
  %22 = load i8, ptr %tag29, align 8, !tbaa !18
  %conv30 = zext i8 %22 to i32
  %cmp31 = icmp eq i32 %conv30, 1
  br i1 %cmp31, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %if.else
  %23 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %24 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr33 = lshr i32 %24, 24
  %idx.ext34 = zext i32 %shr33 to i64
  %add.ptr35 = getelementptr inbounds nuw %struct.Value, ptr %23, i64 %idx.ext34
  %tag36 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr35, i32 0, i32 1
  %25 = load i8, ptr %tag36, align 8, !tbaa !18
  %conv37 = zext i8 %25 to i32
  %cmp38 = icmp eq i32 %conv37, 1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %if.else
  %26 = phi i1 [ false, %if.else ], [ %cmp38, %land.rhs ]
  %land.ext = zext i1 %26 to i32
  %conv40 = sext i32 %land.ext to i64
  %expval = call i64 @llvm.expect.i64(i64 %conv40, i64 1)
  %tobool = icmp ne i64 %expval, 0
  br i1 %tobool, label %if.then41, label %if.else60

if.then41:                                        ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %result42) #8
  %27 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %28 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr43 = lshr i32 %28, 16
  %and44 = and i32 %shr43, 255
  %idx.ext45 = zext i32 %and44 to i64
  %add.ptr46 = getelementptr inbounds nuw %struct.Value, ptr %27, i64 %idx.ext45
  %29 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr46, i32 0, i32 0
  %30 = load double, ptr %29, align 8, !tbaa !8
  %31 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %32 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr47 = lshr i32 %32, 24
  %idx.ext48 = zext i32 %shr47 to i64
  %add.ptr49 = getelementptr inbounds nuw %struct.Value, ptr %31, i64 %idx.ext48
  %33 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr49, i32 0, i32 0
  %34 = load double, ptr %33, align 8, !tbaa !8
  %add50 = fadd double %30, %34
  store double %add50, ptr %result42, align 8, !tbaa !20
  %35 = load double, ptr %result42, align 8, !tbaa !20
  %36 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %37 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr51 = lshr i32 %37, 8
  %and52 = and i32 %shr51, 255
  %idx.ext53 = zext i32 %and52 to i64
  %add.ptr54 = getelementptr inbounds nuw %struct.Value, ptr %36, i64 %idx.ext53
  %38 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr54, i32 0, i32 0
  store double %35, ptr %38, align 8, !tbaa !8
  %39 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %40 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr55 = lshr i32 %40, 8
  %and56 = and i32 %shr55, 255
  %idx.ext57 = zext i32 %and56 to i64
  %add.ptr58 = getelementptr inbounds nuw %struct.Value, ptr %39, i64 %idx.ext57
  %tag59 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr58, i32 0, i32 1
  store i8 1, ptr %tag59, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result42) #8
  br label %if.end

if.else60:                                        ; preds = %land.end
  %41 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %42 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %43 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr61 = lshr i32 %43, 8
  %and62 = and i32 %shr61, 255
  %idx.ext63 = zext i32 %and62 to i64
  %add.ptr64 = getelementptr inbounds nuw %struct.Value, ptr %42, i64 %idx.ext63
  %44 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %45 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr65 = lshr i32 %45, 16
  %and66 = and i32 %shr65, 255
  %idx.ext67 = zext i32 %and66 to i64
  %add.ptr68 = getelementptr inbounds nuw %struct.Value, ptr %44, i64 %idx.ext67
  %46 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %47 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr69 = lshr i32 %47, 24
  %idx.ext70 = zext i32 %shr69 to i64
  %add.ptr71 = getelementptr inbounds nuw %struct.Value, ptr %46, i64 %idx.ext70
  call preserve_mostcc void @mixed_arithmetic(ptr noundef %41, i32 noundef 3, ptr noundef %add.ptr64, ptr noundef %add.ptr68, ptr noundef %add.ptr71) #9
  br label %if.end

if.end:                                           ; preds = %if.else60, %if.then41
  br label %if.end72

if.end72:                                         ; preds = %if.end, %if.then
  %48 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %49 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %50 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %51 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %52 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %48, ptr noundef %49, ptr noundef %50, ptr noundef %51, i32 noundef %52) #9
  ret void

53:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_SUB(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  %result = alloca i64, align 8
  %result42 = alloca double, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 16
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 1
  %2 = load i8, ptr %tag, align 8, !tbaa !18
  %conv = zext i8 %2 to i32
  %cmp = icmp eq i32 %conv, 0
  br i1 %cmp, label %land.lhs.true, label %if.else

land.lhs.true:                                    ; preds = %entry
  %3 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %4 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr2 = lshr i32 %4, 24
  %idx.ext3 = zext i32 %shr2 to i64
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %3, i64 %idx.ext3
  %tag5 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr4, i32 0, i32 1
  %5 = load i8, ptr %tag5, align 8, !tbaa !18
  %conv6 = zext i8 %5 to i32
  %cmp7 = icmp eq i32 %conv6, 0
  br i1 %cmp7, label %if.then, label %if.else

if.then:                                          ; preds = %land.lhs.true
  call void @llvm.lifetime.start.p0(ptr %result) #8
  %6 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %7 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr9 = lshr i32 %7, 16
  %and10 = and i32 %shr9, 255
  %idx.ext11 = zext i32 %and10 to i64
  %add.ptr12 = getelementptr inbounds nuw %struct.Value, ptr %6, i64 %idx.ext11
  %8 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr12, i32 0, i32 0
  %9 = load i64, ptr %8, align 8, !tbaa !8
  %10 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %11 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr13 = lshr i32 %11, 24
  %idx.ext14 = zext i32 %shr13 to i64
  %add.ptr15 = getelementptr inbounds nuw %struct.Value, ptr %10, i64 %idx.ext14
  %12 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr15, i32 0, i32 0
  %13 = load i64, ptr %12, align 8, !tbaa !8
  %sub = sub i64 %9, %13
  store i64 %sub, ptr %result, align 8, !tbaa !6
  %14 = load i64, ptr %result, align 8, !tbaa !6
  %15 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %16 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr16 = lshr i32 %16, 8
  %and17 = and i32 %shr16, 255
  %idx.ext18 = zext i32 %and17 to i64
  %add.ptr19 = getelementptr inbounds nuw %struct.Value, ptr %15, i64 %idx.ext18
  %17 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr19, i32 0, i32 0
  store i64 %14, ptr %17, align 8, !tbaa !8
  %18 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %19 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr20 = lshr i32 %19, 8
  %and21 = and i32 %shr20, 255
  %idx.ext22 = zext i32 %and21 to i64
  %add.ptr23 = getelementptr inbounds nuw %struct.Value, ptr %18, i64 %idx.ext22
  %tag24 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr23, i32 0, i32 1
  store i8 0, ptr %tag24, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result) #8
  br label %if.end72

if.else:                                          ; preds = %land.lhs.true, %entry
  %20 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %21 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr25 = lshr i32 %21, 16
  %and26 = and i32 %shr25, 255
  %idx.ext27 = zext i32 %and26 to i64
  %add.ptr28 = getelementptr inbounds nuw %struct.Value, ptr %20, i64 %idx.ext27
  %tag29 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr28, i32 0, i32 1
  %22 = load i8, ptr %tag29, align 8, !tbaa !18
  %conv30 = zext i8 %22 to i32
  %cmp31 = icmp eq i32 %conv30, 1
  br i1 %cmp31, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %if.else
  %23 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %24 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr33 = lshr i32 %24, 24
  %idx.ext34 = zext i32 %shr33 to i64
  %add.ptr35 = getelementptr inbounds nuw %struct.Value, ptr %23, i64 %idx.ext34
  %tag36 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr35, i32 0, i32 1
  %25 = load i8, ptr %tag36, align 8, !tbaa !18
  %conv37 = zext i8 %25 to i32
  %cmp38 = icmp eq i32 %conv37, 1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %if.else
  %26 = phi i1 [ false, %if.else ], [ %cmp38, %land.rhs ]
  %land.ext = zext i1 %26 to i32
  %conv40 = sext i32 %land.ext to i64
  %expval = call i64 @llvm.expect.i64(i64 %conv40, i64 1)
  %tobool = icmp ne i64 %expval, 0
  br i1 %tobool, label %if.then41, label %if.else60

if.then41:                                        ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %result42) #8
  %27 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %28 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr43 = lshr i32 %28, 16
  %and44 = and i32 %shr43, 255
  %idx.ext45 = zext i32 %and44 to i64
  %add.ptr46 = getelementptr inbounds nuw %struct.Value, ptr %27, i64 %idx.ext45
  %29 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr46, i32 0, i32 0
  %30 = load double, ptr %29, align 8, !tbaa !8
  %31 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %32 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr47 = lshr i32 %32, 24
  %idx.ext48 = zext i32 %shr47 to i64
  %add.ptr49 = getelementptr inbounds nuw %struct.Value, ptr %31, i64 %idx.ext48
  %33 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr49, i32 0, i32 0
  %34 = load double, ptr %33, align 8, !tbaa !8
  %sub50 = fsub double %30, %34
  store double %sub50, ptr %result42, align 8, !tbaa !20
  %35 = load double, ptr %result42, align 8, !tbaa !20
  %36 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %37 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr51 = lshr i32 %37, 8
  %and52 = and i32 %shr51, 255
  %idx.ext53 = zext i32 %and52 to i64
  %add.ptr54 = getelementptr inbounds nuw %struct.Value, ptr %36, i64 %idx.ext53
  %38 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr54, i32 0, i32 0
  store double %35, ptr %38, align 8, !tbaa !8
  %39 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %40 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr55 = lshr i32 %40, 8
  %and56 = and i32 %shr55, 255
  %idx.ext57 = zext i32 %and56 to i64
  %add.ptr58 = getelementptr inbounds nuw %struct.Value, ptr %39, i64 %idx.ext57
  %tag59 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr58, i32 0, i32 1
  store i8 1, ptr %tag59, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result42) #8
  br label %if.end

if.else60:                                        ; preds = %land.end
  %41 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %42 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %43 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr61 = lshr i32 %43, 8
  %and62 = and i32 %shr61, 255
  %idx.ext63 = zext i32 %and62 to i64
  %add.ptr64 = getelementptr inbounds nuw %struct.Value, ptr %42, i64 %idx.ext63
  %44 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %45 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr65 = lshr i32 %45, 16
  %and66 = and i32 %shr65, 255
  %idx.ext67 = zext i32 %and66 to i64
  %add.ptr68 = getelementptr inbounds nuw %struct.Value, ptr %44, i64 %idx.ext67
  %46 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %47 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr69 = lshr i32 %47, 24
  %idx.ext70 = zext i32 %shr69 to i64
  %add.ptr71 = getelementptr inbounds nuw %struct.Value, ptr %46, i64 %idx.ext70
  call preserve_mostcc void @mixed_arithmetic(ptr noundef %41, i32 noundef 4, ptr noundef %add.ptr64, ptr noundef %add.ptr68, ptr noundef %add.ptr71) #9
  br label %if.end

if.end:                                           ; preds = %if.else60, %if.then41
  br label %if.end72

if.end72:                                         ; preds = %if.end, %if.then
  %48 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %49 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %50 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %51 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %52 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %48, ptr noundef %49, ptr noundef %50, ptr noundef %51, i32 noundef %52) #9
  ret void

53:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_MUL(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  %result = alloca i64, align 8
  %result42 = alloca double, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 16
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 1
  %2 = load i8, ptr %tag, align 8, !tbaa !18
  %conv = zext i8 %2 to i32
  %cmp = icmp eq i32 %conv, 0
  br i1 %cmp, label %land.lhs.true, label %if.else

land.lhs.true:                                    ; preds = %entry
  %3 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %4 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr2 = lshr i32 %4, 24
  %idx.ext3 = zext i32 %shr2 to i64
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %3, i64 %idx.ext3
  %tag5 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr4, i32 0, i32 1
  %5 = load i8, ptr %tag5, align 8, !tbaa !18
  %conv6 = zext i8 %5 to i32
  %cmp7 = icmp eq i32 %conv6, 0
  br i1 %cmp7, label %if.then, label %if.else

if.then:                                          ; preds = %land.lhs.true
  call void @llvm.lifetime.start.p0(ptr %result) #8
  %6 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %7 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr9 = lshr i32 %7, 16
  %and10 = and i32 %shr9, 255
  %idx.ext11 = zext i32 %and10 to i64
  %add.ptr12 = getelementptr inbounds nuw %struct.Value, ptr %6, i64 %idx.ext11
  %8 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr12, i32 0, i32 0
  %9 = load i64, ptr %8, align 8, !tbaa !8
  %10 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %11 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr13 = lshr i32 %11, 24
  %idx.ext14 = zext i32 %shr13 to i64
  %add.ptr15 = getelementptr inbounds nuw %struct.Value, ptr %10, i64 %idx.ext14
  %12 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr15, i32 0, i32 0
  %13 = load i64, ptr %12, align 8, !tbaa !8
  %mul = mul i64 %9, %13
  store i64 %mul, ptr %result, align 8, !tbaa !6
  %14 = load i64, ptr %result, align 8, !tbaa !6
  %15 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %16 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr16 = lshr i32 %16, 8
  %and17 = and i32 %shr16, 255
  %idx.ext18 = zext i32 %and17 to i64
  %add.ptr19 = getelementptr inbounds nuw %struct.Value, ptr %15, i64 %idx.ext18
  %17 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr19, i32 0, i32 0
  store i64 %14, ptr %17, align 8, !tbaa !8
  %18 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %19 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr20 = lshr i32 %19, 8
  %and21 = and i32 %shr20, 255
  %idx.ext22 = zext i32 %and21 to i64
  %add.ptr23 = getelementptr inbounds nuw %struct.Value, ptr %18, i64 %idx.ext22
  %tag24 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr23, i32 0, i32 1
  store i8 0, ptr %tag24, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result) #8
  br label %if.end72

if.else:                                          ; preds = %land.lhs.true, %entry
  %20 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %21 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr25 = lshr i32 %21, 16
  %and26 = and i32 %shr25, 255
  %idx.ext27 = zext i32 %and26 to i64
  %add.ptr28 = getelementptr inbounds nuw %struct.Value, ptr %20, i64 %idx.ext27
  %tag29 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr28, i32 0, i32 1
  %22 = load i8, ptr %tag29, align 8, !tbaa !18
  %conv30 = zext i8 %22 to i32
  %cmp31 = icmp eq i32 %conv30, 1
  br i1 %cmp31, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %if.else
  %23 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %24 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr33 = lshr i32 %24, 24
  %idx.ext34 = zext i32 %shr33 to i64
  %add.ptr35 = getelementptr inbounds nuw %struct.Value, ptr %23, i64 %idx.ext34
  %tag36 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr35, i32 0, i32 1
  %25 = load i8, ptr %tag36, align 8, !tbaa !18
  %conv37 = zext i8 %25 to i32
  %cmp38 = icmp eq i32 %conv37, 1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %if.else
  %26 = phi i1 [ false, %if.else ], [ %cmp38, %land.rhs ]
  %land.ext = zext i1 %26 to i32
  %conv40 = sext i32 %land.ext to i64
  %expval = call i64 @llvm.expect.i64(i64 %conv40, i64 1)
  %tobool = icmp ne i64 %expval, 0
  br i1 %tobool, label %if.then41, label %if.else60

if.then41:                                        ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %result42) #8
  %27 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %28 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr43 = lshr i32 %28, 16
  %and44 = and i32 %shr43, 255
  %idx.ext45 = zext i32 %and44 to i64
  %add.ptr46 = getelementptr inbounds nuw %struct.Value, ptr %27, i64 %idx.ext45
  %29 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr46, i32 0, i32 0
  %30 = load double, ptr %29, align 8, !tbaa !8
  %31 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %32 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr47 = lshr i32 %32, 24
  %idx.ext48 = zext i32 %shr47 to i64
  %add.ptr49 = getelementptr inbounds nuw %struct.Value, ptr %31, i64 %idx.ext48
  %33 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr49, i32 0, i32 0
  %34 = load double, ptr %33, align 8, !tbaa !8
  %mul50 = fmul double %30, %34
  store double %mul50, ptr %result42, align 8, !tbaa !20
  %35 = load double, ptr %result42, align 8, !tbaa !20
  %36 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %37 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr51 = lshr i32 %37, 8
  %and52 = and i32 %shr51, 255
  %idx.ext53 = zext i32 %and52 to i64
  %add.ptr54 = getelementptr inbounds nuw %struct.Value, ptr %36, i64 %idx.ext53
  %38 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr54, i32 0, i32 0
  store double %35, ptr %38, align 8, !tbaa !8
  %39 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %40 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr55 = lshr i32 %40, 8
  %and56 = and i32 %shr55, 255
  %idx.ext57 = zext i32 %and56 to i64
  %add.ptr58 = getelementptr inbounds nuw %struct.Value, ptr %39, i64 %idx.ext57
  %tag59 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr58, i32 0, i32 1
  store i8 1, ptr %tag59, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result42) #8
  br label %if.end

if.else60:                                        ; preds = %land.end
  %41 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %42 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %43 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr61 = lshr i32 %43, 8
  %and62 = and i32 %shr61, 255
  %idx.ext63 = zext i32 %and62 to i64
  %add.ptr64 = getelementptr inbounds nuw %struct.Value, ptr %42, i64 %idx.ext63
  %44 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %45 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr65 = lshr i32 %45, 16
  %and66 = and i32 %shr65, 255
  %idx.ext67 = zext i32 %and66 to i64
  %add.ptr68 = getelementptr inbounds nuw %struct.Value, ptr %44, i64 %idx.ext67
  %46 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %47 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr69 = lshr i32 %47, 24
  %idx.ext70 = zext i32 %shr69 to i64
  %add.ptr71 = getelementptr inbounds nuw %struct.Value, ptr %46, i64 %idx.ext70
  call preserve_mostcc void @mixed_arithmetic(ptr noundef %41, i32 noundef 5, ptr noundef %add.ptr64, ptr noundef %add.ptr68, ptr noundef %add.ptr71) #9
  br label %if.end

if.end:                                           ; preds = %if.else60, %if.then41
  br label %if.end72

if.end72:                                         ; preds = %if.end, %if.then
  %48 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %49 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %50 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %51 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %52 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %48, ptr noundef %49, ptr noundef %50, ptr noundef %51, i32 noundef %52) #9
  ret void

53:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_DIV(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  %result = alloca double, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %result) #8
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 16
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %call = call double @to_float(ptr noundef %add.ptr) #9
  %2 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %3 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = lshr i32 %3, 24
  %idx.ext2 = zext i32 %shr1 to i64
  %add.ptr3 = getelementptr inbounds nuw %struct.Value, ptr %2, i64 %idx.ext2
  %call4 = call double @to_float(ptr noundef %add.ptr3) #9
  %div = fdiv double %call, %call4
  store double %div, ptr %result, align 8, !tbaa !20
  %4 = load double, ptr %result, align 8, !tbaa !20
  %5 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %6 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr5 = lshr i32 %6, 8
  %and6 = and i32 %shr5, 255
  %idx.ext7 = zext i32 %and6 to i64
  %add.ptr8 = getelementptr inbounds nuw %struct.Value, ptr %5, i64 %idx.ext7
  %7 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr8, i32 0, i32 0
  store double %4, ptr %7, align 8, !tbaa !8
  %8 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %9 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr9 = lshr i32 %9, 8
  %and10 = and i32 %shr9, 255
  %idx.ext11 = zext i32 %and10 to i64
  %add.ptr12 = getelementptr inbounds nuw %struct.Value, ptr %8, i64 %idx.ext11
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr12, i32 0, i32 1
  store i8 1, ptr %tag, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result) #8
  %10 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %11 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %12 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %13 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %14 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %10, ptr noundef %11, ptr noundef %12, ptr noundef %13, i32 noundef %14) #9
  ret void

15:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_MOD(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  %result = alloca i64, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %result) #8
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 16
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %2 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 0
  %3 = load i64, ptr %2, align 8, !tbaa !8
  %4 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %5 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = lshr i32 %5, 24
  %idx.ext2 = zext i32 %shr1 to i64
  %add.ptr3 = getelementptr inbounds nuw %struct.Value, ptr %4, i64 %idx.ext2
  %6 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr3, i32 0, i32 0
  %7 = load i64, ptr %6, align 8, !tbaa !8
  %rem = srem i64 %3, %7
  store i64 %rem, ptr %result, align 8, !tbaa !6
  %8 = load i64, ptr %result, align 8, !tbaa !6
  %9 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %10 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr4 = lshr i32 %10, 8
  %and5 = and i32 %shr4, 255
  %idx.ext6 = zext i32 %and5 to i64
  %add.ptr7 = getelementptr inbounds nuw %struct.Value, ptr %9, i64 %idx.ext6
  %11 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr7, i32 0, i32 0
  store i64 %8, ptr %11, align 8, !tbaa !8
  %12 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %13 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr8 = lshr i32 %13, 8
  %and9 = and i32 %shr8, 255
  %idx.ext10 = zext i32 %and9 to i64
  %add.ptr11 = getelementptr inbounds nuw %struct.Value, ptr %12, i64 %idx.ext10
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr11, i32 0, i32 1
  store i8 0, ptr %tag, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result) #8
  %14 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %15 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %16 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %17 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %18 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %14, ptr noundef %15, ptr noundef %16, ptr noundef %17, i32 noundef %18) #9
  ret void

19:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_ADDI(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  %result = alloca i64, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %result) #8
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 16
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %2 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 0
  %3 = load i64, ptr %2, align 8, !tbaa !8
  %4 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = ashr i32 %4, 24
  %conv = sext i32 %shr1 to i64
  %add = add i64 %3, %conv
  store i64 %add, ptr %result, align 8, !tbaa !6
  %5 = load i64, ptr %result, align 8, !tbaa !6
  %6 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %7 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr2 = lshr i32 %7, 8
  %and3 = and i32 %shr2, 255
  %idx.ext4 = zext i32 %and3 to i64
  %add.ptr5 = getelementptr inbounds nuw %struct.Value, ptr %6, i64 %idx.ext4
  %8 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr5, i32 0, i32 0
  store i64 %5, ptr %8, align 8, !tbaa !8
  %9 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %10 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr6 = lshr i32 %10, 8
  %and7 = and i32 %shr6, 255
  %idx.ext8 = zext i32 %and7 to i64
  %add.ptr9 = getelementptr inbounds nuw %struct.Value, ptr %9, i64 %idx.ext8
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr9, i32 0, i32 1
  store i8 0, ptr %tag, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result) #8
  %11 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %12 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %13 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %14 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %15 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %11, ptr noundef %12, ptr noundef %13, ptr noundef %14, i32 noundef %15) #9
  ret void

16:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_AND(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  %result = alloca i64, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %result) #8
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 16
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %2 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 0
  %3 = load i64, ptr %2, align 8, !tbaa !8
  %4 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %5 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = lshr i32 %5, 24
  %idx.ext2 = zext i32 %shr1 to i64
  %add.ptr3 = getelementptr inbounds nuw %struct.Value, ptr %4, i64 %idx.ext2
  %6 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr3, i32 0, i32 0
  %7 = load i64, ptr %6, align 8, !tbaa !8
  %and4 = and i64 %3, %7
  store i64 %and4, ptr %result, align 8, !tbaa !6
  %8 = load i64, ptr %result, align 8, !tbaa !6
  %9 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %10 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr5 = lshr i32 %10, 8
  %and6 = and i32 %shr5, 255
  %idx.ext7 = zext i32 %and6 to i64
  %add.ptr8 = getelementptr inbounds nuw %struct.Value, ptr %9, i64 %idx.ext7
  %11 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr8, i32 0, i32 0
  store i64 %8, ptr %11, align 8, !tbaa !8
  %12 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %13 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr9 = lshr i32 %13, 8
  %and10 = and i32 %shr9, 255
  %idx.ext11 = zext i32 %and10 to i64
  %add.ptr12 = getelementptr inbounds nuw %struct.Value, ptr %12, i64 %idx.ext11
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr12, i32 0, i32 1
  store i8 0, ptr %tag, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result) #8
  %14 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %15 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %16 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %17 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %18 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %14, ptr noundef %15, ptr noundef %16, ptr noundef %17, i32 noundef %18) #9
  ret void

19:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_XOR(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  %result = alloca i64, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %result) #8
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 16
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %2 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 0
  %3 = load i64, ptr %2, align 8, !tbaa !8
  %4 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %5 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = lshr i32 %5, 24
  %idx.ext2 = zext i32 %shr1 to i64
  %add.ptr3 = getelementptr inbounds nuw %struct.Value, ptr %4, i64 %idx.ext2
  %6 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr3, i32 0, i32 0
  %7 = load i64, ptr %6, align 8, !tbaa !8
  %xor = xor i64 %3, %7
  store i64 %xor, ptr %result, align 8, !tbaa !6
  %8 = load i64, ptr %result, align 8, !tbaa !6
  %9 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %10 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr4 = lshr i32 %10, 8
  %and5 = and i32 %shr4, 255
  %idx.ext6 = zext i32 %and5 to i64
  %add.ptr7 = getelementptr inbounds nuw %struct.Value, ptr %9, i64 %idx.ext6
  %11 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr7, i32 0, i32 0
  store i64 %8, ptr %11, align 8, !tbaa !8
  %12 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %13 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr8 = lshr i32 %13, 8
  %and9 = and i32 %shr8, 255
  %idx.ext10 = zext i32 %and9 to i64
  %add.ptr11 = getelementptr inbounds nuw %struct.Value, ptr %12, i64 %idx.ext10
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr11, i32 0, i32 1
  store i8 0, ptr %tag, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result) #8
  %14 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %15 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %16 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %17 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %18 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %14, ptr noundef %15, ptr noundef %16, ptr noundef %17, i32 noundef %18) #9
  ret void

19:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_SHR(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  %result = alloca i64, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %result) #8
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 16
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %2 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 0
  %3 = load i64, ptr %2, align 8, !tbaa !8
  %4 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = lshr i32 %4, 24
  %sh_prom = zext i32 %shr1 to i64
  %shr2 = ashr i64 %3, %sh_prom
  store i64 %shr2, ptr %result, align 8, !tbaa !6
  %5 = load i64, ptr %result, align 8, !tbaa !6
  %6 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %7 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr3 = lshr i32 %7, 8
  %and4 = and i32 %shr3, 255
  %idx.ext5 = zext i32 %and4 to i64
  %add.ptr6 = getelementptr inbounds nuw %struct.Value, ptr %6, i64 %idx.ext5
  %8 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr6, i32 0, i32 0
  store i64 %5, ptr %8, align 8, !tbaa !8
  %9 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %10 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr7 = lshr i32 %10, 8
  %and8 = and i32 %shr7, 255
  %idx.ext9 = zext i32 %and8 to i64
  %add.ptr10 = getelementptr inbounds nuw %struct.Value, ptr %9, i64 %idx.ext9
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr10, i32 0, i32 1
  store i8 0, ptr %tag, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result) #8
  %11 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %12 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %13 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %14 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %15 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %11, ptr noundef %12, ptr noundef %13, ptr noundef %14, i32 noundef %15) #9
  ret void

16:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_LT(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 8
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 1
  %2 = load i8, ptr %tag, align 8, !tbaa !18
  %conv = zext i8 %2 to i32
  %cmp = icmp eq i32 %conv, 0
  br i1 %cmp, label %land.lhs.true, label %cond.false

land.lhs.true:                                    ; preds = %entry
  %3 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %4 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr2 = lshr i32 %4, 16
  %and3 = and i32 %shr2, 255
  %idx.ext4 = zext i32 %and3 to i64
  %add.ptr5 = getelementptr inbounds nuw %struct.Value, ptr %3, i64 %idx.ext4
  %tag6 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr5, i32 0, i32 1
  %5 = load i8, ptr %tag6, align 8, !tbaa !18
  %conv7 = zext i8 %5 to i32
  %cmp8 = icmp eq i32 %conv7, 0
  br i1 %cmp8, label %cond.true, label %cond.false

cond.true:                                        ; preds = %land.lhs.true
  %6 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %7 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr10 = lshr i32 %7, 8
  %and11 = and i32 %shr10, 255
  %idx.ext12 = zext i32 %and11 to i64
  %add.ptr13 = getelementptr inbounds nuw %struct.Value, ptr %6, i64 %idx.ext12
  %8 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr13, i32 0, i32 0
  %9 = load i64, ptr %8, align 8, !tbaa !8
  %10 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %11 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr14 = lshr i32 %11, 16
  %and15 = and i32 %shr14, 255
  %idx.ext16 = zext i32 %and15 to i64
  %add.ptr17 = getelementptr inbounds nuw %struct.Value, ptr %10, i64 %idx.ext16
  %12 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr17, i32 0, i32 0
  %13 = load i64, ptr %12, align 8, !tbaa !8
  %cmp18 = icmp slt i64 %9, %13
  br i1 %cmp18, label %if.then, label %if.else

cond.false:                                       ; preds = %land.lhs.true, %entry
  %14 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %15 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr20 = lshr i32 %15, 8
  %and21 = and i32 %shr20, 255
  %idx.ext22 = zext i32 %and21 to i64
  %add.ptr23 = getelementptr inbounds nuw %struct.Value, ptr %14, i64 %idx.ext22
  %tag24 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr23, i32 0, i32 1
  %16 = load i8, ptr %tag24, align 8, !tbaa !18
  %conv25 = zext i8 %16 to i32
  %cmp26 = icmp eq i32 %conv25, 1
  br i1 %cmp26, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %cond.false
  %17 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %18 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr28 = lshr i32 %18, 16
  %and29 = and i32 %shr28, 255
  %idx.ext30 = zext i32 %and29 to i64
  %add.ptr31 = getelementptr inbounds nuw %struct.Value, ptr %17, i64 %idx.ext30
  %tag32 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr31, i32 0, i32 1
  %19 = load i8, ptr %tag32, align 8, !tbaa !18
  %conv33 = zext i8 %19 to i32
  %cmp34 = icmp eq i32 %conv33, 1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %cond.false
  %20 = phi i1 [ false, %cond.false ], [ %cmp34, %land.rhs ]
  %land.ext = zext i1 %20 to i32
  %conv36 = sext i32 %land.ext to i64
  %expval = call i64 @llvm.expect.i64(i64 %conv36, i64 1)
  %tobool = icmp ne i64 %expval, 0
  br i1 %tobool, label %cond.true37, label %cond.false48

cond.true37:                                      ; preds = %land.end
  %21 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %22 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr38 = lshr i32 %22, 8
  %and39 = and i32 %shr38, 255
  %idx.ext40 = zext i32 %and39 to i64
  %add.ptr41 = getelementptr inbounds nuw %struct.Value, ptr %21, i64 %idx.ext40
  %23 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr41, i32 0, i32 0
  %24 = load double, ptr %23, align 8, !tbaa !8
  %25 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %26 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr42 = lshr i32 %26, 16
  %and43 = and i32 %shr42, 255
  %idx.ext44 = zext i32 %and43 to i64
  %add.ptr45 = getelementptr inbounds nuw %struct.Value, ptr %25, i64 %idx.ext44
  %27 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr45, i32 0, i32 0
  %28 = load double, ptr %27, align 8, !tbaa !8
  %cmp46 = fcmp olt double %24, %28
  br i1 %cmp46, label %if.then, label %if.else

cond.false48:                                     ; preds = %land.end
  %29 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %30 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %31 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr49 = lshr i32 %31, 8
  %and50 = and i32 %shr49, 255
  %idx.ext51 = zext i32 %and50 to i64
  %add.ptr52 = getelementptr inbounds nuw %struct.Value, ptr %30, i64 %idx.ext51
  %32 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %33 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr53 = lshr i32 %33, 16
  %and54 = and i32 %shr53, 255
  %idx.ext55 = zext i32 %and54 to i64
  %add.ptr56 = getelementptr inbounds nuw %struct.Value, ptr %32, i64 %idx.ext55
  %call = call preserve_mostcc i32 @mixed_less(ptr noundef %29, ptr noundef %add.ptr52, ptr noundef %add.ptr56) #9
  %tobool57 = icmp ne i32 %call, 0
  br i1 %tobool57, label %if.then, label %if.else

if.then:                                          ; preds = %cond.false48, %cond.true37, %cond.true
  %34 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %35 = load i32, ptr %34, align 4, !tbaa !2
  %shr58 = ashr i32 %35, 16
  %add = add i32 %shr58, 1
  %36 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext59 = sext i32 %add to i64
  %add.ptr60 = getelementptr inbounds i32, ptr %36, i64 %idx.ext59
  store ptr %add.ptr60, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end

if.else:                                          ; preds = %cond.false48, %cond.true37, %cond.true
  %37 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr = getelementptr inbounds nuw i32, ptr %37, i32 1
  store ptr %incdec.ptr, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %38 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %39 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %40 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %41 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %42 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %38, ptr noundef %39, ptr noundef %40, ptr noundef %41, i32 noundef %42) #9
  ret void

43:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_LTI(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 8
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %2 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 0
  %3 = load i64, ptr %2, align 8, !tbaa !8
  %4 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = ashr i32 %4, 24
  %conv = sext i32 %shr1 to i64
  %cmp = icmp slt i64 %3, %conv
  br i1 %cmp, label %if.then, label %if.else

if.then:                                          ; preds = %entry
  %5 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %6 = load i32, ptr %5, align 4, !tbaa !2
  %shr3 = ashr i32 %6, 16
  %add = add i32 %shr3, 1
  %7 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext4 = sext i32 %add to i64
  %add.ptr5 = getelementptr inbounds i32, ptr %7, i64 %idx.ext4
  store ptr %add.ptr5, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end

if.else:                                          ; preds = %entry
  %8 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr = getelementptr inbounds nuw i32, ptr %8, i32 1
  store ptr %incdec.ptr, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %9 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %10 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %11 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %12 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %13 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %9, ptr noundef %10, ptr noundef %11, ptr noundef %12, i32 noundef %13) #9
  ret void

14:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_EQI(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 8
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %2 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 0
  %3 = load i64, ptr %2, align 8, !tbaa !8
  %4 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = ashr i32 %4, 24
  %conv = sext i32 %shr1 to i64
  %cmp = icmp eq i64 %3, %conv
  br i1 %cmp, label %if.then, label %if.else

if.then:                                          ; preds = %entry
  %5 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %6 = load i32, ptr %5, align 4, !tbaa !2
  %shr3 = ashr i32 %6, 16
  %add = add i32 %shr3, 1
  %7 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext4 = sext i32 %add to i64
  %add.ptr5 = getelementptr inbounds i32, ptr %7, i64 %idx.ext4
  store ptr %add.ptr5, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end

if.else:                                          ; preds = %entry
  %8 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr = getelementptr inbounds nuw i32, ptr %8, i32 1
  store ptr %incdec.ptr, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %9 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %10 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %11 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %12 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %13 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %9, ptr noundef %10, ptr noundef %11, ptr noundef %12, i32 noundef %13) #9
  ret void

14:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_JMP(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = ashr i32 %0, 16
  %1 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext = sext i32 %shr to i64
  %add.ptr = getelementptr inbounds i32, ptr %1, i64 %idx.ext
  store ptr %add.ptr, ptr %pc.addr, align 8, !tbaa !14
  %2 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %3 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %4 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %5 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %6 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, i32 noundef %6) #9
  ret void

7:                                                ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_FORPREP(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 8
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %arrayidx = getelementptr inbounds %struct.Value, ptr %add.ptr, i64 0
  %2 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx, i32 0, i32 0
  %3 = load i64, ptr %2, align 8, !tbaa !8
  %4 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %5 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = lshr i32 %5, 8
  %and2 = and i32 %shr1, 255
  %idx.ext3 = zext i32 %and2 to i64
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %4, i64 %idx.ext3
  %arrayidx5 = getelementptr inbounds %struct.Value, ptr %add.ptr4, i64 1
  %6 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx5, i32 0, i32 0
  %7 = load i64, ptr %6, align 8, !tbaa !8
  %cmp = icmp sge i64 %3, %7
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %8 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr6 = ashr i32 %8, 16
  %9 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext7 = sext i32 %shr6 to i64
  %add.ptr8 = getelementptr inbounds i32, ptr %9, i64 %idx.ext7
  store ptr %add.ptr8, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %10 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %11 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %12 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %13 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %14 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %10, ptr noundef %11, ptr noundef %12, ptr noundef %13, i32 noundef %14) #9
  ret void

15:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_FORLOOP(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 8
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %arrayidx = getelementptr inbounds %struct.Value, ptr %add.ptr, i64 0
  %2 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx, i32 0, i32 0
  %3 = load i64, ptr %2, align 8, !tbaa !8
  %inc = add i64 %3, 1
  store i64 %inc, ptr %2, align 8, !tbaa !8
  %4 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %5 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = lshr i32 %5, 8
  %and2 = and i32 %shr1, 255
  %idx.ext3 = zext i32 %and2 to i64
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %4, i64 %idx.ext3
  %arrayidx5 = getelementptr inbounds %struct.Value, ptr %add.ptr4, i64 1
  %6 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx5, i32 0, i32 0
  %7 = load i64, ptr %6, align 8, !tbaa !8
  %cmp = icmp slt i64 %inc, %7
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %8 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr6 = ashr i32 %8, 16
  %9 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext7 = sext i32 %shr6 to i64
  %add.ptr8 = getelementptr inbounds i32, ptr %9, i64 %idx.ext7
  store ptr %add.ptr8, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %10 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %11 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %12 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %13 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %14 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %10, ptr noundef %11, ptr noundef %12, ptr noundef %13, i32 noundef %14) #9
  ret void

15:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_NEWARRAY(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 16
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %2 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 0
  %3 = load i64, ptr %2, align 8, !tbaa !8
  %conv = trunc i64 %3 to i32
  %4 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %5 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr1 = lshr i32 %5, 8
  %and2 = and i32 %shr1, 255
  %idx.ext3 = zext i32 %and2 to i64
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %4, i64 %idx.ext3
  %length = getelementptr inbounds nuw %struct.Value, ptr %add.ptr4, i32 0, i32 2
  store i32 %conv, ptr %length, align 4, !tbaa !22
  %6 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %free = getelementptr inbounds nuw %struct.Machine, ptr %6, i32 0, i32 1
  %7 = load ptr, ptr %free, align 8, !tbaa !23
  %8 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %9 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr5 = lshr i32 %9, 8
  %and6 = and i32 %shr5, 255
  %idx.ext7 = zext i32 %and6 to i64
  %add.ptr8 = getelementptr inbounds nuw %struct.Value, ptr %8, i64 %idx.ext7
  %10 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr8, i32 0, i32 0
  store ptr %7, ptr %10, align 8, !tbaa !8
  %11 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %12 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr9 = lshr i32 %12, 8
  %and10 = and i32 %shr9, 255
  %idx.ext11 = zext i32 %and10 to i64
  %add.ptr12 = getelementptr inbounds nuw %struct.Value, ptr %11, i64 %idx.ext11
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr12, i32 0, i32 1
  store i8 2, ptr %tag, align 8, !tbaa !18
  %13 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %14 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr13 = lshr i32 %14, 8
  %and14 = and i32 %shr13, 255
  %idx.ext15 = zext i32 %and14 to i64
  %add.ptr16 = getelementptr inbounds nuw %struct.Value, ptr %13, i64 %idx.ext15
  %length17 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr16, i32 0, i32 2
  %15 = load i32, ptr %length17, align 4, !tbaa !22
  %16 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %free18 = getelementptr inbounds nuw %struct.Machine, ptr %16, i32 0, i32 1
  %17 = load ptr, ptr %free18, align 8, !tbaa !23
  %idx.ext19 = zext i32 %15 to i64
  %add.ptr20 = getelementptr inbounds nuw %struct.Value, ptr %17, i64 %idx.ext19
  store ptr %add.ptr20, ptr %free18, align 8, !tbaa !23
  %18 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %19 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %20 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %21 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %22 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %18, ptr noundef %19, ptr noundef %20, ptr noundef %21, i32 noundef %22) #9
  ret void

23:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_GET(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 16
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 1
  %2 = load i8, ptr %tag, align 8, !tbaa !18
  %conv = zext i8 %2 to i32
  %cmp = icmp eq i32 %conv, 2
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %3 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %4 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr2 = lshr i32 %4, 24
  %idx.ext3 = zext i32 %shr2 to i64
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %3, i64 %idx.ext3
  %5 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr4, i32 0, i32 0
  %6 = load i64, ptr %5, align 8, !tbaa !8
  %7 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %8 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr5 = lshr i32 %8, 16
  %and6 = and i32 %shr5, 255
  %idx.ext7 = zext i32 %and6 to i64
  %add.ptr8 = getelementptr inbounds nuw %struct.Value, ptr %7, i64 %idx.ext7
  %length = getelementptr inbounds nuw %struct.Value, ptr %add.ptr8, i32 0, i32 2
  %9 = load i32, ptr %length, align 4, !tbaa !22
  %conv9 = zext i32 %9 to i64
  %cmp10 = icmp ult i64 %6, %conv9
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %10 = phi i1 [ false, %entry ], [ %cmp10, %land.rhs ]
  %land.ext = zext i1 %10 to i32
  %conv12 = sext i32 %land.ext to i64
  %expval = call i64 @llvm.expect.i64(i64 %conv12, i64 1)
  %tobool = icmp ne i64 %expval, 0
  br i1 %tobool, label %if.then, label %if.else

if.then:                                          ; preds = %land.end
  %11 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %12 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr13 = lshr i32 %12, 8
  %and14 = and i32 %shr13, 255
  %idx.ext15 = zext i32 %and14 to i64
  %add.ptr16 = getelementptr inbounds nuw %struct.Value, ptr %11, i64 %idx.ext15
  %13 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %14 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr17 = lshr i32 %14, 16
  %and18 = and i32 %shr17, 255
  %idx.ext19 = zext i32 %and18 to i64
  %add.ptr20 = getelementptr inbounds nuw %struct.Value, ptr %13, i64 %idx.ext19
  %15 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr20, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8, !tbaa !8
  %17 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %18 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr21 = lshr i32 %18, 24
  %idx.ext22 = zext i32 %shr21 to i64
  %add.ptr23 = getelementptr inbounds nuw %struct.Value, ptr %17, i64 %idx.ext22
  %19 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr23, i32 0, i32 0
  %20 = load i64, ptr %19, align 8, !tbaa !8
  %arrayidx = getelementptr inbounds %struct.Value, ptr %16, i64 %20
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %add.ptr16, ptr align 8 %arrayidx, i64 16, i1 false), !tbaa.struct !17
  br label %if.end

if.else:                                          ; preds = %land.end
  %21 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %22 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %23 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr24 = lshr i32 %23, 8
  %and25 = and i32 %shr24, 255
  %idx.ext26 = zext i32 %and25 to i64
  %add.ptr27 = getelementptr inbounds nuw %struct.Value, ptr %22, i64 %idx.ext26
  call preserve_mostcc void @missing_item(ptr noundef %21, ptr noundef %add.ptr27) #9
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %24 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %25 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %26 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %27 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %28 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %24, ptr noundef %25, ptr noundef %26, ptr noundef %27, i32 noundef %28) #9
  ret void

29:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_SET(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 8
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 1
  %2 = load i8, ptr %tag, align 8, !tbaa !18
  %conv = zext i8 %2 to i32
  %cmp = icmp eq i32 %conv, 2
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %3 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %4 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr2 = lshr i32 %4, 16
  %and3 = and i32 %shr2, 255
  %idx.ext4 = zext i32 %and3 to i64
  %add.ptr5 = getelementptr inbounds nuw %struct.Value, ptr %3, i64 %idx.ext4
  %5 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr5, i32 0, i32 0
  %6 = load i64, ptr %5, align 8, !tbaa !8
  %7 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %8 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr6 = lshr i32 %8, 8
  %and7 = and i32 %shr6, 255
  %idx.ext8 = zext i32 %and7 to i64
  %add.ptr9 = getelementptr inbounds nuw %struct.Value, ptr %7, i64 %idx.ext8
  %length = getelementptr inbounds nuw %struct.Value, ptr %add.ptr9, i32 0, i32 2
  %9 = load i32, ptr %length, align 4, !tbaa !22
  %conv10 = zext i32 %9 to i64
  %cmp11 = icmp ult i64 %6, %conv10
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %10 = phi i1 [ false, %entry ], [ %cmp11, %land.rhs ]
  %land.ext = zext i1 %10 to i32
  %conv13 = sext i32 %land.ext to i64
  %expval = call i64 @llvm.expect.i64(i64 %conv13, i64 1)
  %tobool = icmp ne i64 %expval, 0
  br i1 %tobool, label %if.then, label %if.else

if.then:                                          ; preds = %land.end
  %11 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %12 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr14 = lshr i32 %12, 24
  %idx.ext15 = zext i32 %shr14 to i64
  %add.ptr16 = getelementptr inbounds nuw %struct.Value, ptr %11, i64 %idx.ext15
  %13 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr16, i32 0, i32 0
  %14 = load i64, ptr %13, align 8, !tbaa !8
  %15 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %16 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr17 = lshr i32 %16, 8
  %and18 = and i32 %shr17, 255
  %idx.ext19 = zext i32 %and18 to i64
  %add.ptr20 = getelementptr inbounds nuw %struct.Value, ptr %15, i64 %idx.ext19
  %17 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr20, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8, !tbaa !8
  %19 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %20 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr21 = lshr i32 %20, 16
  %and22 = and i32 %shr21, 255
  %idx.ext23 = zext i32 %and22 to i64
  %add.ptr24 = getelementptr inbounds nuw %struct.Value, ptr %19, i64 %idx.ext23
  %21 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr24, i32 0, i32 0
  %22 = load i64, ptr %21, align 8, !tbaa !8
  %arrayidx = getelementptr inbounds %struct.Value, ptr %18, i64 %22
  %23 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx, i32 0, i32 0
  store i64 %14, ptr %23, align 8, !tbaa !8
  %24 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %25 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr25 = lshr i32 %25, 24
  %idx.ext26 = zext i32 %shr25 to i64
  %add.ptr27 = getelementptr inbounds nuw %struct.Value, ptr %24, i64 %idx.ext26
  %tag28 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr27, i32 0, i32 1
  %26 = load i8, ptr %tag28, align 8, !tbaa !18
  %27 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %28 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr29 = lshr i32 %28, 8
  %and30 = and i32 %shr29, 255
  %idx.ext31 = zext i32 %and30 to i64
  %add.ptr32 = getelementptr inbounds nuw %struct.Value, ptr %27, i64 %idx.ext31
  %29 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr32, i32 0, i32 0
  %30 = load ptr, ptr %29, align 8, !tbaa !8
  %31 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %32 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr33 = lshr i32 %32, 16
  %and34 = and i32 %shr33, 255
  %idx.ext35 = zext i32 %and34 to i64
  %add.ptr36 = getelementptr inbounds nuw %struct.Value, ptr %31, i64 %idx.ext35
  %33 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr36, i32 0, i32 0
  %34 = load i64, ptr %33, align 8, !tbaa !8
  %arrayidx37 = getelementptr inbounds %struct.Value, ptr %30, i64 %34
  %tag38 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx37, i32 0, i32 1
  store i8 %26, ptr %tag38, align 8, !tbaa !18
  br label %if.end

if.else:                                          ; preds = %land.end
  %35 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %36 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %37 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr39 = lshr i32 %37, 24
  %idx.ext40 = zext i32 %shr39 to i64
  %add.ptr41 = getelementptr inbounds nuw %struct.Value, ptr %36, i64 %idx.ext40
  call preserve_mostcc void @missing_item(ptr noundef %35, ptr noundef %add.ptr41) #9
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %38 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %39 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %40 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %41 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %42 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %38, ptr noundef %39, ptr noundef %40, ptr noundef %41, i32 noundef %42) #9
  ret void

43:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_CALL(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  %.compoundliteral = alloca %struct.Frame, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame = getelementptr inbounds nuw %struct.Machine, ptr %0, i32 0, i32 0
  %1 = load ptr, ptr %frame, align 8, !tbaa !24
  %incdec.ptr = getelementptr inbounds nuw %struct.Frame, ptr %1, i32 1
  store ptr %incdec.ptr, ptr %frame, align 8, !tbaa !24
  %pc1 = getelementptr inbounds nuw %struct.Frame, ptr %.compoundliteral, i32 0, i32 0
  %2 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  store ptr %2, ptr %pc1, align 8, !tbaa !25
  %base2 = getelementptr inbounds nuw %struct.Frame, ptr %.compoundliteral, i32 0, i32 1
  %3 = load ptr, ptr %base.addr, align 8, !tbaa !16
  store ptr %3, ptr %base2, align 8, !tbaa !27
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1, ptr align 8 %.compoundliteral, i64 16, i1 false), !tbaa.struct !28
  %4 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %5 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %5, 8
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %4, i64 %idx.ext
  store ptr %add.ptr, ptr %base.addr, align 8, !tbaa !16
  %6 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr3 = ashr i32 %6, 16
  %7 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext4 = sext i32 %shr3 to i64
  %add.ptr5 = getelementptr inbounds i32, ptr %7, i64 %idx.ext4
  store ptr %add.ptr5, ptr %pc.addr, align 8, !tbaa !14
  %8 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %9 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %10 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %11 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %12 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %8, ptr noundef %9, ptr noundef %10, ptr noundef %11, i32 noundef %12) #9
  ret void

13:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_RETURN(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame = getelementptr inbounds nuw %struct.Machine, ptr %0, i32 0, i32 0
  %1 = load ptr, ptr %frame, align 8, !tbaa !24
  %incdec.ptr = getelementptr inbounds %struct.Frame, ptr %1, i32 -1
  store ptr %incdec.ptr, ptr %frame, align 8, !tbaa !24
  %2 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame1 = getelementptr inbounds nuw %struct.Machine, ptr %2, i32 0, i32 0
  %3 = load ptr, ptr %frame1, align 8, !tbaa !24
  %pc2 = getelementptr inbounds nuw %struct.Frame, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %pc2, align 8, !tbaa !25
  store ptr %4, ptr %pc.addr, align 8, !tbaa !14
  %5 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame3 = getelementptr inbounds nuw %struct.Machine, ptr %5, i32 0, i32 0
  %6 = load ptr, ptr %frame3, align 8, !tbaa !24
  %base4 = getelementptr inbounds nuw %struct.Frame, ptr %6, i32 0, i32 1
  %7 = load ptr, ptr %base4, align 8, !tbaa !27
  store ptr %7, ptr %base.addr, align 8, !tbaa !16
  %8 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %9 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %10 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %11 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %12 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %8, ptr noundef %9, ptr noundef %10, ptr noundef %11, i32 noundef %12) #9
  ret void

13:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_PRINT(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  %0 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %1 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr = lshr i32 %1, 8
  %and = and i32 %shr, 255
  %idx.ext = zext i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %0, i64 %idx.ext
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr, i32 0, i32 1
  %2 = load i8, ptr %tag, align 8, !tbaa !18
  %conv = zext i8 %2 to i32
  %cmp = icmp eq i32 %conv, 1
  br i1 %cmp, label %if.then, label %if.else

if.then:                                          ; preds = %entry
  %3 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %4 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr2 = lshr i32 %4, 8
  %and3 = and i32 %shr2, 255
  %idx.ext4 = zext i32 %and3 to i64
  %add.ptr5 = getelementptr inbounds nuw %struct.Value, ptr %3, i64 %idx.ext4
  %5 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr5, i32 0, i32 0
  %6 = load double, ptr %5, align 8, !tbaa !8
  call void @print_f64(double noundef %6) #9
  br label %if.end

if.else:                                          ; preds = %entry
  %7 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %8 = load i32, ptr %i.addr, align 4, !tbaa !2
  %shr6 = lshr i32 %8, 8
  %and7 = and i32 %shr6, 255
  %idx.ext8 = zext i32 %and7 to i64
  %add.ptr9 = getelementptr inbounds nuw %struct.Value, ptr %7, i64 %idx.ext8
  %9 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr9, i32 0, i32 0
  %10 = load i64, ptr %9, align 8, !tbaa !8
  call void @print_i64(i64 noundef %10) #9
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %11 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %12 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %13 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %14 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %15 = load i32, ptr %i.addr, align 4, !tbaa !2
  musttail call preserve_nonecc void @do_next(ptr noundef %11, ptr noundef %12, ptr noundef %13, ptr noundef %14, i32 noundef %15) #9
  ret void

16:                                               ; No predecessors!
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_HALT(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %pc.addr = alloca ptr, align 8
  %base.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %i.addr = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  store i32 %i, ptr %i.addr, align 4, !tbaa !2
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i64 @llvm.expect.i64(i64, i64) #5

; Function Attrs: noinline nounwind uwtable
define internal preserve_mostcc void @mixed_arithmetic(ptr noundef %m, i32 noundef %op, ptr noundef %to, ptr noundef %x, ptr noundef %y) #6 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %op.addr = alloca i32, align 4
  %to.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %a = alloca double, align 8
  %b = alloca double, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store i32 %op, ptr %op.addr, align 4, !tbaa !2
  store ptr %to, ptr %to.addr, align 8, !tbaa !16
  store ptr %x, ptr %x.addr, align 8, !tbaa !16
  store ptr %y, ptr %y.addr, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %a) #8
  %0 = load ptr, ptr %x.addr, align 8, !tbaa !16
  %call = call double @to_float(ptr noundef %0) #9
  store double %call, ptr %a, align 8, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %b) #8
  %1 = load ptr, ptr %y.addr, align 8, !tbaa !16
  %call1 = call double @to_float(ptr noundef %1) #9
  store double %call1, ptr %b, align 8, !tbaa !20
  %2 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %slow_paths = getelementptr inbounds nuw %struct.Machine, ptr %2, i32 0, i32 2
  %3 = load i64, ptr %slow_paths, align 8, !tbaa !9
  %inc = add i64 %3, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !9
  %4 = load i32, ptr %op.addr, align 4, !tbaa !2
  %cmp = icmp eq i32 %4, 3
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %5 = load double, ptr %a, align 8, !tbaa !20
  %6 = load double, ptr %b, align 8, !tbaa !20
  %add = fadd double %5, %6
  br label %cond.end5

cond.false:                                       ; preds = %entry
  %7 = load i32, ptr %op.addr, align 4, !tbaa !2
  %cmp2 = icmp eq i32 %7, 4
  br i1 %cmp2, label %cond.true3, label %cond.false4

cond.true3:                                       ; preds = %cond.false
  %8 = load double, ptr %a, align 8, !tbaa !20
  %9 = load double, ptr %b, align 8, !tbaa !20
  %sub = fsub double %8, %9
  br label %cond.end

cond.false4:                                      ; preds = %cond.false
  %10 = load double, ptr %a, align 8, !tbaa !20
  %11 = load double, ptr %b, align 8, !tbaa !20
  %mul = fmul double %10, %11
  br label %cond.end

cond.end:                                         ; preds = %cond.false4, %cond.true3
  %cond = phi double [ %sub, %cond.true3 ], [ %mul, %cond.false4 ]
  br label %cond.end5

cond.end5:                                        ; preds = %cond.end, %cond.true
  %cond6 = phi double [ %add, %cond.true ], [ %cond, %cond.end ]
  %12 = load ptr, ptr %to.addr, align 8, !tbaa !16
  %13 = getelementptr inbounds nuw %struct.Value, ptr %12, i32 0, i32 0
  store double %cond6, ptr %13, align 8, !tbaa !8
  %14 = load ptr, ptr %to.addr, align 8, !tbaa !16
  %tag = getelementptr inbounds nuw %struct.Value, ptr %14, i32 0, i32 1
  store i8 1, ptr %tag, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %b) #8
  call void @llvm.lifetime.end.p0(ptr %a) #8
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal double @to_float(ptr noundef %v) #7 gc "statepoint-example" {
entry:
  %v.addr = alloca ptr, align 8
  store ptr %v, ptr %v.addr, align 8, !tbaa !16
  %0 = load ptr, ptr %v.addr, align 8, !tbaa !16
  %tag = getelementptr inbounds nuw %struct.Value, ptr %0, i32 0, i32 1
  %1 = load i8, ptr %tag, align 8, !tbaa !18
  %conv = zext i8 %1 to i32
  %cmp = icmp eq i32 %conv, 1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %2 = load ptr, ptr %v.addr, align 8, !tbaa !16
  %3 = getelementptr inbounds nuw %struct.Value, ptr %2, i32 0, i32 0
  %4 = load double, ptr %3, align 8, !tbaa !8
  br label %cond.end

cond.false:                                       ; preds = %entry
  %5 = load ptr, ptr %v.addr, align 8, !tbaa !16
  %6 = getelementptr inbounds nuw %struct.Value, ptr %5, i32 0, i32 0
  %7 = load i64, ptr %6, align 8, !tbaa !8
  %conv2 = sitofp i64 %7 to double
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi double [ %4, %cond.true ], [ %conv2, %cond.false ]
  ret double %cond
}

; Function Attrs: noinline nounwind uwtable
define internal preserve_mostcc i32 @mixed_less(ptr noundef %m, ptr noundef %x, ptr noundef %y) #6 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %x, ptr %x.addr, align 8, !tbaa !16
  store ptr %y, ptr %y.addr, align 8, !tbaa !16
  %0 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %slow_paths = getelementptr inbounds nuw %struct.Machine, ptr %0, i32 0, i32 2
  %1 = load i64, ptr %slow_paths, align 8, !tbaa !9
  %inc = add i64 %1, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !9
  %2 = load ptr, ptr %x.addr, align 8, !tbaa !16
  %call = call double @to_float(ptr noundef %2) #9
  %3 = load ptr, ptr %y.addr, align 8, !tbaa !16
  %call1 = call double @to_float(ptr noundef %3) #9
  %cmp = fcmp olt double %call, %call1
  %conv = zext i1 %cmp to i32
  ret i32 %conv
}

; Function Attrs: noinline nounwind uwtable
define internal preserve_mostcc void @missing_item(ptr noundef %m, ptr noundef %to) #6 gc "statepoint-example" {
entry:
  %m.addr = alloca ptr, align 8
  %to.addr = alloca ptr, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %to, ptr %to.addr, align 8, !tbaa !16
  %0 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %slow_paths = getelementptr inbounds nuw %struct.Machine, ptr %0, i32 0, i32 2
  %1 = load i64, ptr %slow_paths, align 8, !tbaa !9
  %inc = add i64 %1, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !9
  %2 = load ptr, ptr %to.addr, align 8, !tbaa !16
  %3 = getelementptr inbounds nuw %struct.Value, ptr %2, i32 0, i32 0
  store i64 0, ptr %3, align 8, !tbaa !8
  %4 = load ptr, ptr %to.addr, align 8, !tbaa !16
  %tag = getelementptr inbounds nuw %struct.Value, ptr %4, i32 0, i32 1
  store i8 0, ptr %tag, align 8, !tbaa !18
  ret void
}

declare dso_local void @print_f64(double noundef) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { alwaysinline nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nounwind }
attributes #9 = { nobuiltin "no-builtins" }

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
!8 = !{!4, !4, i64 0}
!9 = !{!10, !7, i64 16}
!10 = !{!"", !11, i64 0, !12, i64 8, !7, i64 16}
!11 = !{!"any pointer", !4, i64 0}
!12 = !{!"p1 _ZTS5Value", !11, i64 0}
!13 = !{!11, !11, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"p1 int", !11, i64 0}
!16 = !{!12, !12, i64 0}
!17 = !{i64 0, i64 8, !8, i64 8, i64 1, !8, i64 12, i64 4, !2}
!18 = !{!19, !4, i64 8}
!19 = !{!"Value", !4, i64 0, !4, i64 8, !3, i64 12}
!20 = !{!21, !21, i64 0}
!21 = !{!"double", !4, i64 0}
!22 = !{!19, !3, i64 12}
!23 = !{!10, !12, i64 8}
!24 = !{!10, !11, i64 0}
!25 = !{!26, !15, i64 0}
!26 = !{!"", !15, i64 0, !12, i64 8}
!27 = !{!26, !12, i64 8}
!28 = !{i64 0, i64 8, !14, i64 8, i64 8, !16}
