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

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %rounds) #0 gc "statepoint-example" {
entry:
  %rounds.addr = alloca i64, align 8
  %m = alloca %struct.Machine, align 8
  store i64 %rounds, ptr %rounds.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %m) #7
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %m, ptr align 8 @__const.run.m, i64 24, i1 false)
  %0 = load i64, ptr %rounds.addr, align 8, !tbaa !6
  store i64 %0, ptr @run.stack, align 16, !tbaa !8
  call void @execute(ptr noundef %m, ptr noundef @program, ptr noundef @run.stack, ptr noundef @constants) #8
  %slow_paths = getelementptr inbounds nuw %struct.Machine, ptr %m, i32 0, i32 2
  %1 = load i64, ptr %slow_paths, align 8, !tbaa !9
  call void @print_i64(i64 noundef %1) #8
  call void @llvm.lifetime.end.p0(ptr %m) #7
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
  %i = alloca i32, align 4
  %result = alloca i64, align 8
  %result37 = alloca i64, align 8
  %result71 = alloca double, align 8
  %result120 = alloca i64, align 8
  %result160 = alloca double, align 8
  %result210 = alloca i64, align 8
  %result250 = alloca double, align 8
  %result283 = alloca double, align 8
  %result302 = alloca i64, align 8
  %result320 = alloca i64, align 8
  %result338 = alloca i64, align 8
  %result357 = alloca i64, align 8
  %result375 = alloca i64, align 8
  %.compoundliteral = alloca %struct.Frame, align 8
  %cleanup.dest.slot = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  br label %for.cond

for.cond:                                         ; preds = %cleanup.cont, %entry
  call void @llvm.lifetime.start.p0(ptr %i) #7
  %0 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr = getelementptr inbounds nuw i32, ptr %0, i32 1
  store ptr %incdec.ptr, ptr %pc.addr, align 8, !tbaa !14
  %1 = load i32, ptr %0, align 4, !tbaa !2
  store i32 %1, ptr %i, align 4, !tbaa !2
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %and = and i32 %2, 255
  switch i32 %and, label %sw.epilog [
    i32 0, label %sw.bb
    i32 1, label %sw.bb6
    i32 2, label %sw.bb16
    i32 3, label %sw.bb22
    i32 4, label %sw.bb102
    i32 5, label %sw.bb192
    i32 6, label %sw.bb282
    i32 7, label %sw.bb301
    i32 8, label %sw.bb319
    i32 9, label %sw.bb337
    i32 10, label %sw.bb356
    i32 11, label %sw.bb374
    i32 12, label %sw.bb391
    i32 13, label %sw.bb471
    i32 14, label %sw.bb488
    i32 15, label %sw.bb505
    i32 16, label %sw.bb509
    i32 17, label %sw.bb527
    i32 18, label %sw.bb545
    i32 19, label %sw.bb572
    i32 20, label %sw.bb617
    i32 21, label %sw.bb676
    i32 22, label %sw.bb687
    i32 23, label %sw.bb694
    i32 24, label %sw.bb714
  ]

sw.bb:                                            ; preds = %for.cond
  %3 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %shr = lshr i32 %4, 8
  %and1 = and i32 %shr, 255
  %idx.ext = zext i32 %and1 to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %3, i64 %idx.ext
  %5 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %shr2 = lshr i32 %6, 16
  %and3 = and i32 %shr2, 255
  %idx.ext4 = zext i32 %and3 to i64
  %add.ptr5 = getelementptr inbounds nuw %struct.Value, ptr %5, i64 %idx.ext4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %add.ptr, ptr align 8 %add.ptr5, i64 16, i1 false), !tbaa.struct !17
  br label %sw.epilog

sw.bb6:                                           ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %result) #7
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %shr7 = ashr i32 %7, 16
  %conv = sext i32 %shr7 to i64
  store i64 %conv, ptr %result, align 8, !tbaa !6
  %8 = load i64, ptr %result, align 8, !tbaa !6
  %9 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %shr8 = lshr i32 %10, 8
  %and9 = and i32 %shr8, 255
  %idx.ext10 = zext i32 %and9 to i64
  %add.ptr11 = getelementptr inbounds nuw %struct.Value, ptr %9, i64 %idx.ext10
  %11 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr11, i32 0, i32 0
  store i64 %8, ptr %11, align 8, !tbaa !8
  %12 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %shr12 = lshr i32 %13, 8
  %and13 = and i32 %shr12, 255
  %idx.ext14 = zext i32 %and13 to i64
  %add.ptr15 = getelementptr inbounds nuw %struct.Value, ptr %12, i64 %idx.ext14
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr15, i32 0, i32 1
  store i8 0, ptr %tag, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result) #7
  br label %sw.epilog

sw.bb16:                                          ; preds = %for.cond
  %14 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %15 = load i32, ptr %i, align 4, !tbaa !2
  %shr17 = lshr i32 %15, 8
  %and18 = and i32 %shr17, 255
  %idx.ext19 = zext i32 %and18 to i64
  %add.ptr20 = getelementptr inbounds nuw %struct.Value, ptr %14, i64 %idx.ext19
  %16 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %17 = load i32, ptr %i, align 4, !tbaa !2
  %shr21 = ashr i32 %17, 16
  %idxprom = sext i32 %shr21 to i64
  %arrayidx = getelementptr inbounds %struct.Value, ptr %16, i64 %idxprom
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %add.ptr20, ptr align 8 %arrayidx, i64 16, i1 false), !tbaa.struct !17
  br label %sw.epilog

sw.bb22:                                          ; preds = %for.cond
  %18 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %shr23 = lshr i32 %19, 16
  %and24 = and i32 %shr23, 255
  %idx.ext25 = zext i32 %and24 to i64
  %add.ptr26 = getelementptr inbounds nuw %struct.Value, ptr %18, i64 %idx.ext25
  %tag27 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr26, i32 0, i32 1
  %20 = load i8, ptr %tag27, align 8, !tbaa !18
  %conv28 = zext i8 %20 to i32
  %cmp = icmp eq i32 %conv28, 0
  br i1 %cmp, label %land.lhs.true, label %if.else

land.lhs.true:                                    ; preds = %sw.bb22
  %21 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %shr30 = lshr i32 %22, 24
  %idx.ext31 = zext i32 %shr30 to i64
  %add.ptr32 = getelementptr inbounds nuw %struct.Value, ptr %21, i64 %idx.ext31
  %tag33 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr32, i32 0, i32 1
  %23 = load i8, ptr %tag33, align 8, !tbaa !18
  %conv34 = zext i8 %23 to i32
  %cmp35 = icmp eq i32 %conv34, 0
  br i1 %cmp35, label %if.then, label %if.else

if.then:                                          ; preds = %land.lhs.true
  call void @llvm.lifetime.start.p0(ptr %result37) #7
  %24 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %25 = load i32, ptr %i, align 4, !tbaa !2
  %shr38 = lshr i32 %25, 16
  %and39 = and i32 %shr38, 255
  %idx.ext40 = zext i32 %and39 to i64
  %add.ptr41 = getelementptr inbounds nuw %struct.Value, ptr %24, i64 %idx.ext40
  %26 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr41, i32 0, i32 0
  %27 = load i64, ptr %26, align 8, !tbaa !8
  %28 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %shr42 = lshr i32 %29, 24
  %idx.ext43 = zext i32 %shr42 to i64
  %add.ptr44 = getelementptr inbounds nuw %struct.Value, ptr %28, i64 %idx.ext43
  %30 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr44, i32 0, i32 0
  %31 = load i64, ptr %30, align 8, !tbaa !8
  %add = add i64 %27, %31
  store i64 %add, ptr %result37, align 8, !tbaa !6
  %32 = load i64, ptr %result37, align 8, !tbaa !6
  %33 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %34 = load i32, ptr %i, align 4, !tbaa !2
  %shr45 = lshr i32 %34, 8
  %and46 = and i32 %shr45, 255
  %idx.ext47 = zext i32 %and46 to i64
  %add.ptr48 = getelementptr inbounds nuw %struct.Value, ptr %33, i64 %idx.ext47
  %35 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr48, i32 0, i32 0
  store i64 %32, ptr %35, align 8, !tbaa !8
  %36 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %37 = load i32, ptr %i, align 4, !tbaa !2
  %shr49 = lshr i32 %37, 8
  %and50 = and i32 %shr49, 255
  %idx.ext51 = zext i32 %and50 to i64
  %add.ptr52 = getelementptr inbounds nuw %struct.Value, ptr %36, i64 %idx.ext51
  %tag53 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr52, i32 0, i32 1
  store i8 0, ptr %tag53, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result37) #7
  br label %if.end101

if.else:                                          ; preds = %land.lhs.true, %sw.bb22
  %38 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %39 = load i32, ptr %i, align 4, !tbaa !2
  %shr54 = lshr i32 %39, 16
  %and55 = and i32 %shr54, 255
  %idx.ext56 = zext i32 %and55 to i64
  %add.ptr57 = getelementptr inbounds nuw %struct.Value, ptr %38, i64 %idx.ext56
  %tag58 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr57, i32 0, i32 1
  %40 = load i8, ptr %tag58, align 8, !tbaa !18
  %conv59 = zext i8 %40 to i32
  %cmp60 = icmp eq i32 %conv59, 1
  br i1 %cmp60, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %if.else
  %41 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %42 = load i32, ptr %i, align 4, !tbaa !2
  %shr62 = lshr i32 %42, 24
  %idx.ext63 = zext i32 %shr62 to i64
  %add.ptr64 = getelementptr inbounds nuw %struct.Value, ptr %41, i64 %idx.ext63
  %tag65 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr64, i32 0, i32 1
  %43 = load i8, ptr %tag65, align 8, !tbaa !18
  %conv66 = zext i8 %43 to i32
  %cmp67 = icmp eq i32 %conv66, 1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %if.else
  %44 = phi i1 [ false, %if.else ], [ %cmp67, %land.rhs ]
  %land.ext = zext i1 %44 to i32
  %conv69 = sext i32 %land.ext to i64
  %expval = call i64 @llvm.expect.i64(i64 %conv69, i64 1)
  %tobool = icmp ne i64 %expval, 0
  br i1 %tobool, label %if.then70, label %if.else89

if.then70:                                        ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %result71) #7
  %45 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %46 = load i32, ptr %i, align 4, !tbaa !2
  %shr72 = lshr i32 %46, 16
  %and73 = and i32 %shr72, 255
  %idx.ext74 = zext i32 %and73 to i64
  %add.ptr75 = getelementptr inbounds nuw %struct.Value, ptr %45, i64 %idx.ext74
  %47 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr75, i32 0, i32 0
  %48 = load double, ptr %47, align 8, !tbaa !8
  %49 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %50 = load i32, ptr %i, align 4, !tbaa !2
  %shr76 = lshr i32 %50, 24
  %idx.ext77 = zext i32 %shr76 to i64
  %add.ptr78 = getelementptr inbounds nuw %struct.Value, ptr %49, i64 %idx.ext77
  %51 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr78, i32 0, i32 0
  %52 = load double, ptr %51, align 8, !tbaa !8
  %add79 = fadd double %48, %52
  store double %add79, ptr %result71, align 8, !tbaa !20
  %53 = load double, ptr %result71, align 8, !tbaa !20
  %54 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %55 = load i32, ptr %i, align 4, !tbaa !2
  %shr80 = lshr i32 %55, 8
  %and81 = and i32 %shr80, 255
  %idx.ext82 = zext i32 %and81 to i64
  %add.ptr83 = getelementptr inbounds nuw %struct.Value, ptr %54, i64 %idx.ext82
  %56 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr83, i32 0, i32 0
  store double %53, ptr %56, align 8, !tbaa !8
  %57 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %58 = load i32, ptr %i, align 4, !tbaa !2
  %shr84 = lshr i32 %58, 8
  %and85 = and i32 %shr84, 255
  %idx.ext86 = zext i32 %and85 to i64
  %add.ptr87 = getelementptr inbounds nuw %struct.Value, ptr %57, i64 %idx.ext86
  %tag88 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr87, i32 0, i32 1
  store i8 1, ptr %tag88, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result71) #7
  br label %if.end

if.else89:                                        ; preds = %land.end
  %59 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %60 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %61 = load i32, ptr %i, align 4, !tbaa !2
  %shr90 = lshr i32 %61, 8
  %and91 = and i32 %shr90, 255
  %idx.ext92 = zext i32 %and91 to i64
  %add.ptr93 = getelementptr inbounds nuw %struct.Value, ptr %60, i64 %idx.ext92
  %62 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %63 = load i32, ptr %i, align 4, !tbaa !2
  %shr94 = lshr i32 %63, 16
  %and95 = and i32 %shr94, 255
  %idx.ext96 = zext i32 %and95 to i64
  %add.ptr97 = getelementptr inbounds nuw %struct.Value, ptr %62, i64 %idx.ext96
  %64 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %65 = load i32, ptr %i, align 4, !tbaa !2
  %shr98 = lshr i32 %65, 24
  %idx.ext99 = zext i32 %shr98 to i64
  %add.ptr100 = getelementptr inbounds nuw %struct.Value, ptr %64, i64 %idx.ext99
  call void @mixed_arithmetic(ptr noundef %59, i32 noundef 3, ptr noundef %add.ptr93, ptr noundef %add.ptr97, ptr noundef %add.ptr100) #8
  br label %if.end

if.end:                                           ; preds = %if.else89, %if.then70
  br label %if.end101

if.end101:                                        ; preds = %if.end, %if.then
  br label %sw.epilog

sw.bb102:                                         ; preds = %for.cond
  %66 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %67 = load i32, ptr %i, align 4, !tbaa !2
  %shr103 = lshr i32 %67, 16
  %and104 = and i32 %shr103, 255
  %idx.ext105 = zext i32 %and104 to i64
  %add.ptr106 = getelementptr inbounds nuw %struct.Value, ptr %66, i64 %idx.ext105
  %tag107 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr106, i32 0, i32 1
  %68 = load i8, ptr %tag107, align 8, !tbaa !18
  %conv108 = zext i8 %68 to i32
  %cmp109 = icmp eq i32 %conv108, 0
  br i1 %cmp109, label %land.lhs.true111, label %if.else137

land.lhs.true111:                                 ; preds = %sw.bb102
  %69 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %70 = load i32, ptr %i, align 4, !tbaa !2
  %shr112 = lshr i32 %70, 24
  %idx.ext113 = zext i32 %shr112 to i64
  %add.ptr114 = getelementptr inbounds nuw %struct.Value, ptr %69, i64 %idx.ext113
  %tag115 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr114, i32 0, i32 1
  %71 = load i8, ptr %tag115, align 8, !tbaa !18
  %conv116 = zext i8 %71 to i32
  %cmp117 = icmp eq i32 %conv116, 0
  br i1 %cmp117, label %if.then119, label %if.else137

if.then119:                                       ; preds = %land.lhs.true111
  call void @llvm.lifetime.start.p0(ptr %result120) #7
  %72 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %73 = load i32, ptr %i, align 4, !tbaa !2
  %shr121 = lshr i32 %73, 16
  %and122 = and i32 %shr121, 255
  %idx.ext123 = zext i32 %and122 to i64
  %add.ptr124 = getelementptr inbounds nuw %struct.Value, ptr %72, i64 %idx.ext123
  %74 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr124, i32 0, i32 0
  %75 = load i64, ptr %74, align 8, !tbaa !8
  %76 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %77 = load i32, ptr %i, align 4, !tbaa !2
  %shr125 = lshr i32 %77, 24
  %idx.ext126 = zext i32 %shr125 to i64
  %add.ptr127 = getelementptr inbounds nuw %struct.Value, ptr %76, i64 %idx.ext126
  %78 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr127, i32 0, i32 0
  %79 = load i64, ptr %78, align 8, !tbaa !8
  %sub = sub i64 %75, %79
  store i64 %sub, ptr %result120, align 8, !tbaa !6
  %80 = load i64, ptr %result120, align 8, !tbaa !6
  %81 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %82 = load i32, ptr %i, align 4, !tbaa !2
  %shr128 = lshr i32 %82, 8
  %and129 = and i32 %shr128, 255
  %idx.ext130 = zext i32 %and129 to i64
  %add.ptr131 = getelementptr inbounds nuw %struct.Value, ptr %81, i64 %idx.ext130
  %83 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr131, i32 0, i32 0
  store i64 %80, ptr %83, align 8, !tbaa !8
  %84 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %85 = load i32, ptr %i, align 4, !tbaa !2
  %shr132 = lshr i32 %85, 8
  %and133 = and i32 %shr132, 255
  %idx.ext134 = zext i32 %and133 to i64
  %add.ptr135 = getelementptr inbounds nuw %struct.Value, ptr %84, i64 %idx.ext134
  %tag136 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr135, i32 0, i32 1
  store i8 0, ptr %tag136, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result120) #7
  br label %if.end191

if.else137:                                       ; preds = %land.lhs.true111, %sw.bb102
  %86 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %87 = load i32, ptr %i, align 4, !tbaa !2
  %shr138 = lshr i32 %87, 16
  %and139 = and i32 %shr138, 255
  %idx.ext140 = zext i32 %and139 to i64
  %add.ptr141 = getelementptr inbounds nuw %struct.Value, ptr %86, i64 %idx.ext140
  %tag142 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr141, i32 0, i32 1
  %88 = load i8, ptr %tag142, align 8, !tbaa !18
  %conv143 = zext i8 %88 to i32
  %cmp144 = icmp eq i32 %conv143, 1
  br i1 %cmp144, label %land.rhs146, label %land.end154

land.rhs146:                                      ; preds = %if.else137
  %89 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %90 = load i32, ptr %i, align 4, !tbaa !2
  %shr147 = lshr i32 %90, 24
  %idx.ext148 = zext i32 %shr147 to i64
  %add.ptr149 = getelementptr inbounds nuw %struct.Value, ptr %89, i64 %idx.ext148
  %tag150 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr149, i32 0, i32 1
  %91 = load i8, ptr %tag150, align 8, !tbaa !18
  %conv151 = zext i8 %91 to i32
  %cmp152 = icmp eq i32 %conv151, 1
  br label %land.end154

land.end154:                                      ; preds = %land.rhs146, %if.else137
  %92 = phi i1 [ false, %if.else137 ], [ %cmp152, %land.rhs146 ]
  %land.ext155 = zext i1 %92 to i32
  %conv156 = sext i32 %land.ext155 to i64
  %expval157 = call i64 @llvm.expect.i64(i64 %conv156, i64 1)
  %tobool158 = icmp ne i64 %expval157, 0
  br i1 %tobool158, label %if.then159, label %if.else178

if.then159:                                       ; preds = %land.end154
  call void @llvm.lifetime.start.p0(ptr %result160) #7
  %93 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %94 = load i32, ptr %i, align 4, !tbaa !2
  %shr161 = lshr i32 %94, 16
  %and162 = and i32 %shr161, 255
  %idx.ext163 = zext i32 %and162 to i64
  %add.ptr164 = getelementptr inbounds nuw %struct.Value, ptr %93, i64 %idx.ext163
  %95 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr164, i32 0, i32 0
  %96 = load double, ptr %95, align 8, !tbaa !8
  %97 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %98 = load i32, ptr %i, align 4, !tbaa !2
  %shr165 = lshr i32 %98, 24
  %idx.ext166 = zext i32 %shr165 to i64
  %add.ptr167 = getelementptr inbounds nuw %struct.Value, ptr %97, i64 %idx.ext166
  %99 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr167, i32 0, i32 0
  %100 = load double, ptr %99, align 8, !tbaa !8
  %sub168 = fsub double %96, %100
  store double %sub168, ptr %result160, align 8, !tbaa !20
  %101 = load double, ptr %result160, align 8, !tbaa !20
  %102 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %103 = load i32, ptr %i, align 4, !tbaa !2
  %shr169 = lshr i32 %103, 8
  %and170 = and i32 %shr169, 255
  %idx.ext171 = zext i32 %and170 to i64
  %add.ptr172 = getelementptr inbounds nuw %struct.Value, ptr %102, i64 %idx.ext171
  %104 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr172, i32 0, i32 0
  store double %101, ptr %104, align 8, !tbaa !8
  %105 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %106 = load i32, ptr %i, align 4, !tbaa !2
  %shr173 = lshr i32 %106, 8
  %and174 = and i32 %shr173, 255
  %idx.ext175 = zext i32 %and174 to i64
  %add.ptr176 = getelementptr inbounds nuw %struct.Value, ptr %105, i64 %idx.ext175
  %tag177 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr176, i32 0, i32 1
  store i8 1, ptr %tag177, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result160) #7
  br label %if.end190

if.else178:                                       ; preds = %land.end154
  %107 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %108 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %109 = load i32, ptr %i, align 4, !tbaa !2
  %shr179 = lshr i32 %109, 8
  %and180 = and i32 %shr179, 255
  %idx.ext181 = zext i32 %and180 to i64
  %add.ptr182 = getelementptr inbounds nuw %struct.Value, ptr %108, i64 %idx.ext181
  %110 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %111 = load i32, ptr %i, align 4, !tbaa !2
  %shr183 = lshr i32 %111, 16
  %and184 = and i32 %shr183, 255
  %idx.ext185 = zext i32 %and184 to i64
  %add.ptr186 = getelementptr inbounds nuw %struct.Value, ptr %110, i64 %idx.ext185
  %112 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %113 = load i32, ptr %i, align 4, !tbaa !2
  %shr187 = lshr i32 %113, 24
  %idx.ext188 = zext i32 %shr187 to i64
  %add.ptr189 = getelementptr inbounds nuw %struct.Value, ptr %112, i64 %idx.ext188
  call void @mixed_arithmetic(ptr noundef %107, i32 noundef 4, ptr noundef %add.ptr182, ptr noundef %add.ptr186, ptr noundef %add.ptr189) #8
  br label %if.end190

if.end190:                                        ; preds = %if.else178, %if.then159
  br label %if.end191

if.end191:                                        ; preds = %if.end190, %if.then119
  br label %sw.epilog

sw.bb192:                                         ; preds = %for.cond
  %114 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %115 = load i32, ptr %i, align 4, !tbaa !2
  %shr193 = lshr i32 %115, 16
  %and194 = and i32 %shr193, 255
  %idx.ext195 = zext i32 %and194 to i64
  %add.ptr196 = getelementptr inbounds nuw %struct.Value, ptr %114, i64 %idx.ext195
  %tag197 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr196, i32 0, i32 1
  %116 = load i8, ptr %tag197, align 8, !tbaa !18
  %conv198 = zext i8 %116 to i32
  %cmp199 = icmp eq i32 %conv198, 0
  br i1 %cmp199, label %land.lhs.true201, label %if.else227

land.lhs.true201:                                 ; preds = %sw.bb192
  %117 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %118 = load i32, ptr %i, align 4, !tbaa !2
  %shr202 = lshr i32 %118, 24
  %idx.ext203 = zext i32 %shr202 to i64
  %add.ptr204 = getelementptr inbounds nuw %struct.Value, ptr %117, i64 %idx.ext203
  %tag205 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr204, i32 0, i32 1
  %119 = load i8, ptr %tag205, align 8, !tbaa !18
  %conv206 = zext i8 %119 to i32
  %cmp207 = icmp eq i32 %conv206, 0
  br i1 %cmp207, label %if.then209, label %if.else227

if.then209:                                       ; preds = %land.lhs.true201
  call void @llvm.lifetime.start.p0(ptr %result210) #7
  %120 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %121 = load i32, ptr %i, align 4, !tbaa !2
  %shr211 = lshr i32 %121, 16
  %and212 = and i32 %shr211, 255
  %idx.ext213 = zext i32 %and212 to i64
  %add.ptr214 = getelementptr inbounds nuw %struct.Value, ptr %120, i64 %idx.ext213
  %122 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr214, i32 0, i32 0
  %123 = load i64, ptr %122, align 8, !tbaa !8
  %124 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %125 = load i32, ptr %i, align 4, !tbaa !2
  %shr215 = lshr i32 %125, 24
  %idx.ext216 = zext i32 %shr215 to i64
  %add.ptr217 = getelementptr inbounds nuw %struct.Value, ptr %124, i64 %idx.ext216
  %126 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr217, i32 0, i32 0
  %127 = load i64, ptr %126, align 8, !tbaa !8
  %mul = mul i64 %123, %127
  store i64 %mul, ptr %result210, align 8, !tbaa !6
  %128 = load i64, ptr %result210, align 8, !tbaa !6
  %129 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %130 = load i32, ptr %i, align 4, !tbaa !2
  %shr218 = lshr i32 %130, 8
  %and219 = and i32 %shr218, 255
  %idx.ext220 = zext i32 %and219 to i64
  %add.ptr221 = getelementptr inbounds nuw %struct.Value, ptr %129, i64 %idx.ext220
  %131 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr221, i32 0, i32 0
  store i64 %128, ptr %131, align 8, !tbaa !8
  %132 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %133 = load i32, ptr %i, align 4, !tbaa !2
  %shr222 = lshr i32 %133, 8
  %and223 = and i32 %shr222, 255
  %idx.ext224 = zext i32 %and223 to i64
  %add.ptr225 = getelementptr inbounds nuw %struct.Value, ptr %132, i64 %idx.ext224
  %tag226 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr225, i32 0, i32 1
  store i8 0, ptr %tag226, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result210) #7
  br label %if.end281

if.else227:                                       ; preds = %land.lhs.true201, %sw.bb192
  %134 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %135 = load i32, ptr %i, align 4, !tbaa !2
  %shr228 = lshr i32 %135, 16
  %and229 = and i32 %shr228, 255
  %idx.ext230 = zext i32 %and229 to i64
  %add.ptr231 = getelementptr inbounds nuw %struct.Value, ptr %134, i64 %idx.ext230
  %tag232 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr231, i32 0, i32 1
  %136 = load i8, ptr %tag232, align 8, !tbaa !18
  %conv233 = zext i8 %136 to i32
  %cmp234 = icmp eq i32 %conv233, 1
  br i1 %cmp234, label %land.rhs236, label %land.end244

land.rhs236:                                      ; preds = %if.else227
  %137 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %138 = load i32, ptr %i, align 4, !tbaa !2
  %shr237 = lshr i32 %138, 24
  %idx.ext238 = zext i32 %shr237 to i64
  %add.ptr239 = getelementptr inbounds nuw %struct.Value, ptr %137, i64 %idx.ext238
  %tag240 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr239, i32 0, i32 1
  %139 = load i8, ptr %tag240, align 8, !tbaa !18
  %conv241 = zext i8 %139 to i32
  %cmp242 = icmp eq i32 %conv241, 1
  br label %land.end244

land.end244:                                      ; preds = %land.rhs236, %if.else227
  %140 = phi i1 [ false, %if.else227 ], [ %cmp242, %land.rhs236 ]
  %land.ext245 = zext i1 %140 to i32
  %conv246 = sext i32 %land.ext245 to i64
  %expval247 = call i64 @llvm.expect.i64(i64 %conv246, i64 1)
  %tobool248 = icmp ne i64 %expval247, 0
  br i1 %tobool248, label %if.then249, label %if.else268

if.then249:                                       ; preds = %land.end244
  call void @llvm.lifetime.start.p0(ptr %result250) #7
  %141 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %142 = load i32, ptr %i, align 4, !tbaa !2
  %shr251 = lshr i32 %142, 16
  %and252 = and i32 %shr251, 255
  %idx.ext253 = zext i32 %and252 to i64
  %add.ptr254 = getelementptr inbounds nuw %struct.Value, ptr %141, i64 %idx.ext253
  %143 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr254, i32 0, i32 0
  %144 = load double, ptr %143, align 8, !tbaa !8
  %145 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %146 = load i32, ptr %i, align 4, !tbaa !2
  %shr255 = lshr i32 %146, 24
  %idx.ext256 = zext i32 %shr255 to i64
  %add.ptr257 = getelementptr inbounds nuw %struct.Value, ptr %145, i64 %idx.ext256
  %147 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr257, i32 0, i32 0
  %148 = load double, ptr %147, align 8, !tbaa !8
  %mul258 = fmul double %144, %148
  store double %mul258, ptr %result250, align 8, !tbaa !20
  %149 = load double, ptr %result250, align 8, !tbaa !20
  %150 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %151 = load i32, ptr %i, align 4, !tbaa !2
  %shr259 = lshr i32 %151, 8
  %and260 = and i32 %shr259, 255
  %idx.ext261 = zext i32 %and260 to i64
  %add.ptr262 = getelementptr inbounds nuw %struct.Value, ptr %150, i64 %idx.ext261
  %152 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr262, i32 0, i32 0
  store double %149, ptr %152, align 8, !tbaa !8
  %153 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %154 = load i32, ptr %i, align 4, !tbaa !2
  %shr263 = lshr i32 %154, 8
  %and264 = and i32 %shr263, 255
  %idx.ext265 = zext i32 %and264 to i64
  %add.ptr266 = getelementptr inbounds nuw %struct.Value, ptr %153, i64 %idx.ext265
  %tag267 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr266, i32 0, i32 1
  store i8 1, ptr %tag267, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result250) #7
  br label %if.end280

if.else268:                                       ; preds = %land.end244
  %155 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %156 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %157 = load i32, ptr %i, align 4, !tbaa !2
  %shr269 = lshr i32 %157, 8
  %and270 = and i32 %shr269, 255
  %idx.ext271 = zext i32 %and270 to i64
  %add.ptr272 = getelementptr inbounds nuw %struct.Value, ptr %156, i64 %idx.ext271
  %158 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %159 = load i32, ptr %i, align 4, !tbaa !2
  %shr273 = lshr i32 %159, 16
  %and274 = and i32 %shr273, 255
  %idx.ext275 = zext i32 %and274 to i64
  %add.ptr276 = getelementptr inbounds nuw %struct.Value, ptr %158, i64 %idx.ext275
  %160 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %161 = load i32, ptr %i, align 4, !tbaa !2
  %shr277 = lshr i32 %161, 24
  %idx.ext278 = zext i32 %shr277 to i64
  %add.ptr279 = getelementptr inbounds nuw %struct.Value, ptr %160, i64 %idx.ext278
  call void @mixed_arithmetic(ptr noundef %155, i32 noundef 5, ptr noundef %add.ptr272, ptr noundef %add.ptr276, ptr noundef %add.ptr279) #8
  br label %if.end280

if.end280:                                        ; preds = %if.else268, %if.then249
  br label %if.end281

if.end281:                                        ; preds = %if.end280, %if.then209
  br label %sw.epilog

sw.bb282:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %result283) #7
  %162 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %163 = load i32, ptr %i, align 4, !tbaa !2
  %shr284 = lshr i32 %163, 16
  %and285 = and i32 %shr284, 255
  %idx.ext286 = zext i32 %and285 to i64
  %add.ptr287 = getelementptr inbounds nuw %struct.Value, ptr %162, i64 %idx.ext286
  %call = call double @to_float(ptr noundef %add.ptr287) #8
  %164 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %165 = load i32, ptr %i, align 4, !tbaa !2
  %shr288 = lshr i32 %165, 24
  %idx.ext289 = zext i32 %shr288 to i64
  %add.ptr290 = getelementptr inbounds nuw %struct.Value, ptr %164, i64 %idx.ext289
  %call291 = call double @to_float(ptr noundef %add.ptr290) #8
  %div = fdiv double %call, %call291
  store double %div, ptr %result283, align 8, !tbaa !20
  %166 = load double, ptr %result283, align 8, !tbaa !20
  %167 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %168 = load i32, ptr %i, align 4, !tbaa !2
  %shr292 = lshr i32 %168, 8
  %and293 = and i32 %shr292, 255
  %idx.ext294 = zext i32 %and293 to i64
  %add.ptr295 = getelementptr inbounds nuw %struct.Value, ptr %167, i64 %idx.ext294
  %169 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr295, i32 0, i32 0
  store double %166, ptr %169, align 8, !tbaa !8
  %170 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %171 = load i32, ptr %i, align 4, !tbaa !2
  %shr296 = lshr i32 %171, 8
  %and297 = and i32 %shr296, 255
  %idx.ext298 = zext i32 %and297 to i64
  %add.ptr299 = getelementptr inbounds nuw %struct.Value, ptr %170, i64 %idx.ext298
  %tag300 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr299, i32 0, i32 1
  store i8 1, ptr %tag300, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result283) #7
  br label %sw.epilog

sw.bb301:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %result302) #7
  %172 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %173 = load i32, ptr %i, align 4, !tbaa !2
  %shr303 = lshr i32 %173, 16
  %and304 = and i32 %shr303, 255
  %idx.ext305 = zext i32 %and304 to i64
  %add.ptr306 = getelementptr inbounds nuw %struct.Value, ptr %172, i64 %idx.ext305
  %174 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr306, i32 0, i32 0
  %175 = load i64, ptr %174, align 8, !tbaa !8
  %176 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %177 = load i32, ptr %i, align 4, !tbaa !2
  %shr307 = lshr i32 %177, 24
  %idx.ext308 = zext i32 %shr307 to i64
  %add.ptr309 = getelementptr inbounds nuw %struct.Value, ptr %176, i64 %idx.ext308
  %178 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr309, i32 0, i32 0
  %179 = load i64, ptr %178, align 8, !tbaa !8
  %rem = srem i64 %175, %179
  store i64 %rem, ptr %result302, align 8, !tbaa !6
  %180 = load i64, ptr %result302, align 8, !tbaa !6
  %181 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %182 = load i32, ptr %i, align 4, !tbaa !2
  %shr310 = lshr i32 %182, 8
  %and311 = and i32 %shr310, 255
  %idx.ext312 = zext i32 %and311 to i64
  %add.ptr313 = getelementptr inbounds nuw %struct.Value, ptr %181, i64 %idx.ext312
  %183 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr313, i32 0, i32 0
  store i64 %180, ptr %183, align 8, !tbaa !8
  %184 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %185 = load i32, ptr %i, align 4, !tbaa !2
  %shr314 = lshr i32 %185, 8
  %and315 = and i32 %shr314, 255
  %idx.ext316 = zext i32 %and315 to i64
  %add.ptr317 = getelementptr inbounds nuw %struct.Value, ptr %184, i64 %idx.ext316
  %tag318 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr317, i32 0, i32 1
  store i8 0, ptr %tag318, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result302) #7
  br label %sw.epilog

sw.bb319:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %result320) #7
  %186 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %187 = load i32, ptr %i, align 4, !tbaa !2
  %shr321 = lshr i32 %187, 16
  %and322 = and i32 %shr321, 255
  %idx.ext323 = zext i32 %and322 to i64
  %add.ptr324 = getelementptr inbounds nuw %struct.Value, ptr %186, i64 %idx.ext323
  %188 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr324, i32 0, i32 0
  %189 = load i64, ptr %188, align 8, !tbaa !8
  %190 = load i32, ptr %i, align 4, !tbaa !2
  %shr325 = ashr i32 %190, 24
  %conv326 = sext i32 %shr325 to i64
  %add327 = add i64 %189, %conv326
  store i64 %add327, ptr %result320, align 8, !tbaa !6
  %191 = load i64, ptr %result320, align 8, !tbaa !6
  %192 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %193 = load i32, ptr %i, align 4, !tbaa !2
  %shr328 = lshr i32 %193, 8
  %and329 = and i32 %shr328, 255
  %idx.ext330 = zext i32 %and329 to i64
  %add.ptr331 = getelementptr inbounds nuw %struct.Value, ptr %192, i64 %idx.ext330
  %194 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr331, i32 0, i32 0
  store i64 %191, ptr %194, align 8, !tbaa !8
  %195 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %196 = load i32, ptr %i, align 4, !tbaa !2
  %shr332 = lshr i32 %196, 8
  %and333 = and i32 %shr332, 255
  %idx.ext334 = zext i32 %and333 to i64
  %add.ptr335 = getelementptr inbounds nuw %struct.Value, ptr %195, i64 %idx.ext334
  %tag336 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr335, i32 0, i32 1
  store i8 0, ptr %tag336, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result320) #7
  br label %sw.epilog

sw.bb337:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %result338) #7
  %197 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %198 = load i32, ptr %i, align 4, !tbaa !2
  %shr339 = lshr i32 %198, 16
  %and340 = and i32 %shr339, 255
  %idx.ext341 = zext i32 %and340 to i64
  %add.ptr342 = getelementptr inbounds nuw %struct.Value, ptr %197, i64 %idx.ext341
  %199 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr342, i32 0, i32 0
  %200 = load i64, ptr %199, align 8, !tbaa !8
  %201 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %202 = load i32, ptr %i, align 4, !tbaa !2
  %shr343 = lshr i32 %202, 24
  %idx.ext344 = zext i32 %shr343 to i64
  %add.ptr345 = getelementptr inbounds nuw %struct.Value, ptr %201, i64 %idx.ext344
  %203 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr345, i32 0, i32 0
  %204 = load i64, ptr %203, align 8, !tbaa !8
  %and346 = and i64 %200, %204
  store i64 %and346, ptr %result338, align 8, !tbaa !6
  %205 = load i64, ptr %result338, align 8, !tbaa !6
  %206 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %207 = load i32, ptr %i, align 4, !tbaa !2
  %shr347 = lshr i32 %207, 8
  %and348 = and i32 %shr347, 255
  %idx.ext349 = zext i32 %and348 to i64
  %add.ptr350 = getelementptr inbounds nuw %struct.Value, ptr %206, i64 %idx.ext349
  %208 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr350, i32 0, i32 0
  store i64 %205, ptr %208, align 8, !tbaa !8
  %209 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %210 = load i32, ptr %i, align 4, !tbaa !2
  %shr351 = lshr i32 %210, 8
  %and352 = and i32 %shr351, 255
  %idx.ext353 = zext i32 %and352 to i64
  %add.ptr354 = getelementptr inbounds nuw %struct.Value, ptr %209, i64 %idx.ext353
  %tag355 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr354, i32 0, i32 1
  store i8 0, ptr %tag355, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result338) #7
  br label %sw.epilog

sw.bb356:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %result357) #7
  %211 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %212 = load i32, ptr %i, align 4, !tbaa !2
  %shr358 = lshr i32 %212, 16
  %and359 = and i32 %shr358, 255
  %idx.ext360 = zext i32 %and359 to i64
  %add.ptr361 = getelementptr inbounds nuw %struct.Value, ptr %211, i64 %idx.ext360
  %213 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr361, i32 0, i32 0
  %214 = load i64, ptr %213, align 8, !tbaa !8
  %215 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %216 = load i32, ptr %i, align 4, !tbaa !2
  %shr362 = lshr i32 %216, 24
  %idx.ext363 = zext i32 %shr362 to i64
  %add.ptr364 = getelementptr inbounds nuw %struct.Value, ptr %215, i64 %idx.ext363
  %217 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr364, i32 0, i32 0
  %218 = load i64, ptr %217, align 8, !tbaa !8
  %xor = xor i64 %214, %218
  store i64 %xor, ptr %result357, align 8, !tbaa !6
  %219 = load i64, ptr %result357, align 8, !tbaa !6
  %220 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %221 = load i32, ptr %i, align 4, !tbaa !2
  %shr365 = lshr i32 %221, 8
  %and366 = and i32 %shr365, 255
  %idx.ext367 = zext i32 %and366 to i64
  %add.ptr368 = getelementptr inbounds nuw %struct.Value, ptr %220, i64 %idx.ext367
  %222 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr368, i32 0, i32 0
  store i64 %219, ptr %222, align 8, !tbaa !8
  %223 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %224 = load i32, ptr %i, align 4, !tbaa !2
  %shr369 = lshr i32 %224, 8
  %and370 = and i32 %shr369, 255
  %idx.ext371 = zext i32 %and370 to i64
  %add.ptr372 = getelementptr inbounds nuw %struct.Value, ptr %223, i64 %idx.ext371
  %tag373 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr372, i32 0, i32 1
  store i8 0, ptr %tag373, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result357) #7
  br label %sw.epilog

sw.bb374:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %result375) #7
  %225 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %226 = load i32, ptr %i, align 4, !tbaa !2
  %shr376 = lshr i32 %226, 16
  %and377 = and i32 %shr376, 255
  %idx.ext378 = zext i32 %and377 to i64
  %add.ptr379 = getelementptr inbounds nuw %struct.Value, ptr %225, i64 %idx.ext378
  %227 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr379, i32 0, i32 0
  %228 = load i64, ptr %227, align 8, !tbaa !8
  %229 = load i32, ptr %i, align 4, !tbaa !2
  %shr380 = lshr i32 %229, 24
  %sh_prom = zext i32 %shr380 to i64
  %shr381 = ashr i64 %228, %sh_prom
  store i64 %shr381, ptr %result375, align 8, !tbaa !6
  %230 = load i64, ptr %result375, align 8, !tbaa !6
  %231 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %232 = load i32, ptr %i, align 4, !tbaa !2
  %shr382 = lshr i32 %232, 8
  %and383 = and i32 %shr382, 255
  %idx.ext384 = zext i32 %and383 to i64
  %add.ptr385 = getelementptr inbounds nuw %struct.Value, ptr %231, i64 %idx.ext384
  %233 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr385, i32 0, i32 0
  store i64 %230, ptr %233, align 8, !tbaa !8
  %234 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %235 = load i32, ptr %i, align 4, !tbaa !2
  %shr386 = lshr i32 %235, 8
  %and387 = and i32 %shr386, 255
  %idx.ext388 = zext i32 %and387 to i64
  %add.ptr389 = getelementptr inbounds nuw %struct.Value, ptr %234, i64 %idx.ext388
  %tag390 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr389, i32 0, i32 1
  store i8 0, ptr %tag390, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %result375) #7
  br label %sw.epilog

sw.bb391:                                         ; preds = %for.cond
  %236 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %237 = load i32, ptr %i, align 4, !tbaa !2
  %shr392 = lshr i32 %237, 8
  %and393 = and i32 %shr392, 255
  %idx.ext394 = zext i32 %and393 to i64
  %add.ptr395 = getelementptr inbounds nuw %struct.Value, ptr %236, i64 %idx.ext394
  %tag396 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr395, i32 0, i32 1
  %238 = load i8, ptr %tag396, align 8, !tbaa !18
  %conv397 = zext i8 %238 to i32
  %cmp398 = icmp eq i32 %conv397, 0
  br i1 %cmp398, label %land.lhs.true400, label %cond.false

land.lhs.true400:                                 ; preds = %sw.bb391
  %239 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %240 = load i32, ptr %i, align 4, !tbaa !2
  %shr401 = lshr i32 %240, 16
  %and402 = and i32 %shr401, 255
  %idx.ext403 = zext i32 %and402 to i64
  %add.ptr404 = getelementptr inbounds nuw %struct.Value, ptr %239, i64 %idx.ext403
  %tag405 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr404, i32 0, i32 1
  %241 = load i8, ptr %tag405, align 8, !tbaa !18
  %conv406 = zext i8 %241 to i32
  %cmp407 = icmp eq i32 %conv406, 0
  br i1 %cmp407, label %cond.true, label %cond.false

cond.true:                                        ; preds = %land.lhs.true400
  %242 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %243 = load i32, ptr %i, align 4, !tbaa !2
  %shr409 = lshr i32 %243, 8
  %and410 = and i32 %shr409, 255
  %idx.ext411 = zext i32 %and410 to i64
  %add.ptr412 = getelementptr inbounds nuw %struct.Value, ptr %242, i64 %idx.ext411
  %244 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr412, i32 0, i32 0
  %245 = load i64, ptr %244, align 8, !tbaa !8
  %246 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %247 = load i32, ptr %i, align 4, !tbaa !2
  %shr413 = lshr i32 %247, 16
  %and414 = and i32 %shr413, 255
  %idx.ext415 = zext i32 %and414 to i64
  %add.ptr416 = getelementptr inbounds nuw %struct.Value, ptr %246, i64 %idx.ext415
  %248 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr416, i32 0, i32 0
  %249 = load i64, ptr %248, align 8, !tbaa !8
  %cmp417 = icmp slt i64 %245, %249
  br i1 %cmp417, label %if.then463, label %if.else468

cond.false:                                       ; preds = %land.lhs.true400, %sw.bb391
  %250 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %251 = load i32, ptr %i, align 4, !tbaa !2
  %shr419 = lshr i32 %251, 8
  %and420 = and i32 %shr419, 255
  %idx.ext421 = zext i32 %and420 to i64
  %add.ptr422 = getelementptr inbounds nuw %struct.Value, ptr %250, i64 %idx.ext421
  %tag423 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr422, i32 0, i32 1
  %252 = load i8, ptr %tag423, align 8, !tbaa !18
  %conv424 = zext i8 %252 to i32
  %cmp425 = icmp eq i32 %conv424, 1
  br i1 %cmp425, label %land.rhs427, label %land.end436

land.rhs427:                                      ; preds = %cond.false
  %253 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %254 = load i32, ptr %i, align 4, !tbaa !2
  %shr428 = lshr i32 %254, 16
  %and429 = and i32 %shr428, 255
  %idx.ext430 = zext i32 %and429 to i64
  %add.ptr431 = getelementptr inbounds nuw %struct.Value, ptr %253, i64 %idx.ext430
  %tag432 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr431, i32 0, i32 1
  %255 = load i8, ptr %tag432, align 8, !tbaa !18
  %conv433 = zext i8 %255 to i32
  %cmp434 = icmp eq i32 %conv433, 1
  br label %land.end436

land.end436:                                      ; preds = %land.rhs427, %cond.false
  %256 = phi i1 [ false, %cond.false ], [ %cmp434, %land.rhs427 ]
  %land.ext437 = zext i1 %256 to i32
  %conv438 = sext i32 %land.ext437 to i64
  %expval439 = call i64 @llvm.expect.i64(i64 %conv438, i64 1)
  %tobool440 = icmp ne i64 %expval439, 0
  br i1 %tobool440, label %cond.true441, label %cond.false452

cond.true441:                                     ; preds = %land.end436
  %257 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %258 = load i32, ptr %i, align 4, !tbaa !2
  %shr442 = lshr i32 %258, 8
  %and443 = and i32 %shr442, 255
  %idx.ext444 = zext i32 %and443 to i64
  %add.ptr445 = getelementptr inbounds nuw %struct.Value, ptr %257, i64 %idx.ext444
  %259 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr445, i32 0, i32 0
  %260 = load double, ptr %259, align 8, !tbaa !8
  %261 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %262 = load i32, ptr %i, align 4, !tbaa !2
  %shr446 = lshr i32 %262, 16
  %and447 = and i32 %shr446, 255
  %idx.ext448 = zext i32 %and447 to i64
  %add.ptr449 = getelementptr inbounds nuw %struct.Value, ptr %261, i64 %idx.ext448
  %263 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr449, i32 0, i32 0
  %264 = load double, ptr %263, align 8, !tbaa !8
  %cmp450 = fcmp olt double %260, %264
  br i1 %cmp450, label %if.then463, label %if.else468

cond.false452:                                    ; preds = %land.end436
  %265 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %266 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %267 = load i32, ptr %i, align 4, !tbaa !2
  %shr453 = lshr i32 %267, 8
  %and454 = and i32 %shr453, 255
  %idx.ext455 = zext i32 %and454 to i64
  %add.ptr456 = getelementptr inbounds nuw %struct.Value, ptr %266, i64 %idx.ext455
  %268 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %269 = load i32, ptr %i, align 4, !tbaa !2
  %shr457 = lshr i32 %269, 16
  %and458 = and i32 %shr457, 255
  %idx.ext459 = zext i32 %and458 to i64
  %add.ptr460 = getelementptr inbounds nuw %struct.Value, ptr %268, i64 %idx.ext459
  %call461 = call i32 @mixed_less(ptr noundef %265, ptr noundef %add.ptr456, ptr noundef %add.ptr460) #8
  %tobool462 = icmp ne i32 %call461, 0
  br i1 %tobool462, label %if.then463, label %if.else468

if.then463:                                       ; preds = %cond.false452, %cond.true441, %cond.true
  %270 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %271 = load i32, ptr %270, align 4, !tbaa !2
  %shr464 = ashr i32 %271, 16
  %add465 = add i32 %shr464, 1
  %272 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext466 = sext i32 %add465 to i64
  %add.ptr467 = getelementptr inbounds i32, ptr %272, i64 %idx.ext466
  store ptr %add.ptr467, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end470

if.else468:                                       ; preds = %cond.false452, %cond.true441, %cond.true
  %273 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr469 = getelementptr inbounds nuw i32, ptr %273, i32 1
  store ptr %incdec.ptr469, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end470

if.end470:                                        ; preds = %if.else468, %if.then463
  br label %sw.epilog

sw.bb471:                                         ; preds = %for.cond
  %274 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %275 = load i32, ptr %i, align 4, !tbaa !2
  %shr472 = lshr i32 %275, 8
  %and473 = and i32 %shr472, 255
  %idx.ext474 = zext i32 %and473 to i64
  %add.ptr475 = getelementptr inbounds nuw %struct.Value, ptr %274, i64 %idx.ext474
  %276 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr475, i32 0, i32 0
  %277 = load i64, ptr %276, align 8, !tbaa !8
  %278 = load i32, ptr %i, align 4, !tbaa !2
  %shr476 = ashr i32 %278, 24
  %conv477 = sext i32 %shr476 to i64
  %cmp478 = icmp slt i64 %277, %conv477
  br i1 %cmp478, label %if.then480, label %if.else485

if.then480:                                       ; preds = %sw.bb471
  %279 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %280 = load i32, ptr %279, align 4, !tbaa !2
  %shr481 = ashr i32 %280, 16
  %add482 = add i32 %shr481, 1
  %281 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext483 = sext i32 %add482 to i64
  %add.ptr484 = getelementptr inbounds i32, ptr %281, i64 %idx.ext483
  store ptr %add.ptr484, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end487

if.else485:                                       ; preds = %sw.bb471
  %282 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr486 = getelementptr inbounds nuw i32, ptr %282, i32 1
  store ptr %incdec.ptr486, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end487

if.end487:                                        ; preds = %if.else485, %if.then480
  br label %sw.epilog

sw.bb488:                                         ; preds = %for.cond
  %283 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %284 = load i32, ptr %i, align 4, !tbaa !2
  %shr489 = lshr i32 %284, 8
  %and490 = and i32 %shr489, 255
  %idx.ext491 = zext i32 %and490 to i64
  %add.ptr492 = getelementptr inbounds nuw %struct.Value, ptr %283, i64 %idx.ext491
  %285 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr492, i32 0, i32 0
  %286 = load i64, ptr %285, align 8, !tbaa !8
  %287 = load i32, ptr %i, align 4, !tbaa !2
  %shr493 = ashr i32 %287, 24
  %conv494 = sext i32 %shr493 to i64
  %cmp495 = icmp eq i64 %286, %conv494
  br i1 %cmp495, label %if.then497, label %if.else502

if.then497:                                       ; preds = %sw.bb488
  %288 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %289 = load i32, ptr %288, align 4, !tbaa !2
  %shr498 = ashr i32 %289, 16
  %add499 = add i32 %shr498, 1
  %290 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext500 = sext i32 %add499 to i64
  %add.ptr501 = getelementptr inbounds i32, ptr %290, i64 %idx.ext500
  store ptr %add.ptr501, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end504

if.else502:                                       ; preds = %sw.bb488
  %291 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr503 = getelementptr inbounds nuw i32, ptr %291, i32 1
  store ptr %incdec.ptr503, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end504

if.end504:                                        ; preds = %if.else502, %if.then497
  br label %sw.epilog

sw.bb505:                                         ; preds = %for.cond
  %292 = load i32, ptr %i, align 4, !tbaa !2
  %shr506 = ashr i32 %292, 16
  %293 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext507 = sext i32 %shr506 to i64
  %add.ptr508 = getelementptr inbounds i32, ptr %293, i64 %idx.ext507
  store ptr %add.ptr508, ptr %pc.addr, align 8, !tbaa !14
  br label %sw.epilog

sw.bb509:                                         ; preds = %for.cond
  %294 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %295 = load i32, ptr %i, align 4, !tbaa !2
  %shr510 = lshr i32 %295, 8
  %and511 = and i32 %shr510, 255
  %idx.ext512 = zext i32 %and511 to i64
  %add.ptr513 = getelementptr inbounds nuw %struct.Value, ptr %294, i64 %idx.ext512
  %arrayidx514 = getelementptr inbounds %struct.Value, ptr %add.ptr513, i64 0
  %296 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx514, i32 0, i32 0
  %297 = load i64, ptr %296, align 8, !tbaa !8
  %298 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %299 = load i32, ptr %i, align 4, !tbaa !2
  %shr515 = lshr i32 %299, 8
  %and516 = and i32 %shr515, 255
  %idx.ext517 = zext i32 %and516 to i64
  %add.ptr518 = getelementptr inbounds nuw %struct.Value, ptr %298, i64 %idx.ext517
  %arrayidx519 = getelementptr inbounds %struct.Value, ptr %add.ptr518, i64 1
  %300 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx519, i32 0, i32 0
  %301 = load i64, ptr %300, align 8, !tbaa !8
  %cmp520 = icmp sge i64 %297, %301
  br i1 %cmp520, label %if.then522, label %if.end526

if.then522:                                       ; preds = %sw.bb509
  %302 = load i32, ptr %i, align 4, !tbaa !2
  %shr523 = ashr i32 %302, 16
  %303 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext524 = sext i32 %shr523 to i64
  %add.ptr525 = getelementptr inbounds i32, ptr %303, i64 %idx.ext524
  store ptr %add.ptr525, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end526

if.end526:                                        ; preds = %if.then522, %sw.bb509
  br label %sw.epilog

sw.bb527:                                         ; preds = %for.cond
  %304 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %305 = load i32, ptr %i, align 4, !tbaa !2
  %shr528 = lshr i32 %305, 8
  %and529 = and i32 %shr528, 255
  %idx.ext530 = zext i32 %and529 to i64
  %add.ptr531 = getelementptr inbounds nuw %struct.Value, ptr %304, i64 %idx.ext530
  %arrayidx532 = getelementptr inbounds %struct.Value, ptr %add.ptr531, i64 0
  %306 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx532, i32 0, i32 0
  %307 = load i64, ptr %306, align 8, !tbaa !8
  %inc = add i64 %307, 1
  store i64 %inc, ptr %306, align 8, !tbaa !8
  %308 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %309 = load i32, ptr %i, align 4, !tbaa !2
  %shr533 = lshr i32 %309, 8
  %and534 = and i32 %shr533, 255
  %idx.ext535 = zext i32 %and534 to i64
  %add.ptr536 = getelementptr inbounds nuw %struct.Value, ptr %308, i64 %idx.ext535
  %arrayidx537 = getelementptr inbounds %struct.Value, ptr %add.ptr536, i64 1
  %310 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx537, i32 0, i32 0
  %311 = load i64, ptr %310, align 8, !tbaa !8
  %cmp538 = icmp slt i64 %inc, %311
  br i1 %cmp538, label %if.then540, label %if.end544

if.then540:                                       ; preds = %sw.bb527
  %312 = load i32, ptr %i, align 4, !tbaa !2
  %shr541 = ashr i32 %312, 16
  %313 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext542 = sext i32 %shr541 to i64
  %add.ptr543 = getelementptr inbounds i32, ptr %313, i64 %idx.ext542
  store ptr %add.ptr543, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end544

if.end544:                                        ; preds = %if.then540, %sw.bb527
  br label %sw.epilog

sw.bb545:                                         ; preds = %for.cond
  %314 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %315 = load i32, ptr %i, align 4, !tbaa !2
  %shr546 = lshr i32 %315, 16
  %and547 = and i32 %shr546, 255
  %idx.ext548 = zext i32 %and547 to i64
  %add.ptr549 = getelementptr inbounds nuw %struct.Value, ptr %314, i64 %idx.ext548
  %316 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr549, i32 0, i32 0
  %317 = load i64, ptr %316, align 8, !tbaa !8
  %conv550 = trunc i64 %317 to i32
  %318 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %319 = load i32, ptr %i, align 4, !tbaa !2
  %shr551 = lshr i32 %319, 8
  %and552 = and i32 %shr551, 255
  %idx.ext553 = zext i32 %and552 to i64
  %add.ptr554 = getelementptr inbounds nuw %struct.Value, ptr %318, i64 %idx.ext553
  %length = getelementptr inbounds nuw %struct.Value, ptr %add.ptr554, i32 0, i32 2
  store i32 %conv550, ptr %length, align 4, !tbaa !22
  %320 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %free = getelementptr inbounds nuw %struct.Machine, ptr %320, i32 0, i32 1
  %321 = load ptr, ptr %free, align 8, !tbaa !23
  %322 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %323 = load i32, ptr %i, align 4, !tbaa !2
  %shr555 = lshr i32 %323, 8
  %and556 = and i32 %shr555, 255
  %idx.ext557 = zext i32 %and556 to i64
  %add.ptr558 = getelementptr inbounds nuw %struct.Value, ptr %322, i64 %idx.ext557
  %324 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr558, i32 0, i32 0
  store ptr %321, ptr %324, align 8, !tbaa !8
  %325 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %326 = load i32, ptr %i, align 4, !tbaa !2
  %shr559 = lshr i32 %326, 8
  %and560 = and i32 %shr559, 255
  %idx.ext561 = zext i32 %and560 to i64
  %add.ptr562 = getelementptr inbounds nuw %struct.Value, ptr %325, i64 %idx.ext561
  %tag563 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr562, i32 0, i32 1
  store i8 2, ptr %tag563, align 8, !tbaa !18
  %327 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %328 = load i32, ptr %i, align 4, !tbaa !2
  %shr564 = lshr i32 %328, 8
  %and565 = and i32 %shr564, 255
  %idx.ext566 = zext i32 %and565 to i64
  %add.ptr567 = getelementptr inbounds nuw %struct.Value, ptr %327, i64 %idx.ext566
  %length568 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr567, i32 0, i32 2
  %329 = load i32, ptr %length568, align 4, !tbaa !22
  %330 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %free569 = getelementptr inbounds nuw %struct.Machine, ptr %330, i32 0, i32 1
  %331 = load ptr, ptr %free569, align 8, !tbaa !23
  %idx.ext570 = zext i32 %329 to i64
  %add.ptr571 = getelementptr inbounds nuw %struct.Value, ptr %331, i64 %idx.ext570
  store ptr %add.ptr571, ptr %free569, align 8, !tbaa !23
  br label %sw.epilog

sw.bb572:                                         ; preds = %for.cond
  %332 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %333 = load i32, ptr %i, align 4, !tbaa !2
  %shr573 = lshr i32 %333, 16
  %and574 = and i32 %shr573, 255
  %idx.ext575 = zext i32 %and574 to i64
  %add.ptr576 = getelementptr inbounds nuw %struct.Value, ptr %332, i64 %idx.ext575
  %tag577 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr576, i32 0, i32 1
  %334 = load i8, ptr %tag577, align 8, !tbaa !18
  %conv578 = zext i8 %334 to i32
  %cmp579 = icmp eq i32 %conv578, 2
  br i1 %cmp579, label %land.rhs581, label %land.end593

land.rhs581:                                      ; preds = %sw.bb572
  %335 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %336 = load i32, ptr %i, align 4, !tbaa !2
  %shr582 = lshr i32 %336, 24
  %idx.ext583 = zext i32 %shr582 to i64
  %add.ptr584 = getelementptr inbounds nuw %struct.Value, ptr %335, i64 %idx.ext583
  %337 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr584, i32 0, i32 0
  %338 = load i64, ptr %337, align 8, !tbaa !8
  %339 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %340 = load i32, ptr %i, align 4, !tbaa !2
  %shr585 = lshr i32 %340, 16
  %and586 = and i32 %shr585, 255
  %idx.ext587 = zext i32 %and586 to i64
  %add.ptr588 = getelementptr inbounds nuw %struct.Value, ptr %339, i64 %idx.ext587
  %length589 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr588, i32 0, i32 2
  %341 = load i32, ptr %length589, align 4, !tbaa !22
  %conv590 = zext i32 %341 to i64
  %cmp591 = icmp ult i64 %338, %conv590
  br label %land.end593

land.end593:                                      ; preds = %land.rhs581, %sw.bb572
  %342 = phi i1 [ false, %sw.bb572 ], [ %cmp591, %land.rhs581 ]
  %land.ext594 = zext i1 %342 to i32
  %conv595 = sext i32 %land.ext594 to i64
  %expval596 = call i64 @llvm.expect.i64(i64 %conv595, i64 1)
  %tobool597 = icmp ne i64 %expval596, 0
  br i1 %tobool597, label %if.then598, label %if.else611

if.then598:                                       ; preds = %land.end593
  %343 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %344 = load i32, ptr %i, align 4, !tbaa !2
  %shr599 = lshr i32 %344, 8
  %and600 = and i32 %shr599, 255
  %idx.ext601 = zext i32 %and600 to i64
  %add.ptr602 = getelementptr inbounds nuw %struct.Value, ptr %343, i64 %idx.ext601
  %345 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %346 = load i32, ptr %i, align 4, !tbaa !2
  %shr603 = lshr i32 %346, 16
  %and604 = and i32 %shr603, 255
  %idx.ext605 = zext i32 %and604 to i64
  %add.ptr606 = getelementptr inbounds nuw %struct.Value, ptr %345, i64 %idx.ext605
  %347 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr606, i32 0, i32 0
  %348 = load ptr, ptr %347, align 8, !tbaa !8
  %349 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %350 = load i32, ptr %i, align 4, !tbaa !2
  %shr607 = lshr i32 %350, 24
  %idx.ext608 = zext i32 %shr607 to i64
  %add.ptr609 = getelementptr inbounds nuw %struct.Value, ptr %349, i64 %idx.ext608
  %351 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr609, i32 0, i32 0
  %352 = load i64, ptr %351, align 8, !tbaa !8
  %arrayidx610 = getelementptr inbounds %struct.Value, ptr %348, i64 %352
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %add.ptr602, ptr align 8 %arrayidx610, i64 16, i1 false), !tbaa.struct !17
  br label %if.end616

if.else611:                                       ; preds = %land.end593
  %353 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %354 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %355 = load i32, ptr %i, align 4, !tbaa !2
  %shr612 = lshr i32 %355, 8
  %and613 = and i32 %shr612, 255
  %idx.ext614 = zext i32 %and613 to i64
  %add.ptr615 = getelementptr inbounds nuw %struct.Value, ptr %354, i64 %idx.ext614
  call void @missing_item(ptr noundef %353, ptr noundef %add.ptr615) #8
  br label %if.end616

if.end616:                                        ; preds = %if.else611, %if.then598
  br label %sw.epilog

sw.bb617:                                         ; preds = %for.cond
  %356 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %357 = load i32, ptr %i, align 4, !tbaa !2
  %shr618 = lshr i32 %357, 8
  %and619 = and i32 %shr618, 255
  %idx.ext620 = zext i32 %and619 to i64
  %add.ptr621 = getelementptr inbounds nuw %struct.Value, ptr %356, i64 %idx.ext620
  %tag622 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr621, i32 0, i32 1
  %358 = load i8, ptr %tag622, align 8, !tbaa !18
  %conv623 = zext i8 %358 to i32
  %cmp624 = icmp eq i32 %conv623, 2
  br i1 %cmp624, label %land.rhs626, label %land.end639

land.rhs626:                                      ; preds = %sw.bb617
  %359 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %360 = load i32, ptr %i, align 4, !tbaa !2
  %shr627 = lshr i32 %360, 16
  %and628 = and i32 %shr627, 255
  %idx.ext629 = zext i32 %and628 to i64
  %add.ptr630 = getelementptr inbounds nuw %struct.Value, ptr %359, i64 %idx.ext629
  %361 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr630, i32 0, i32 0
  %362 = load i64, ptr %361, align 8, !tbaa !8
  %363 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %364 = load i32, ptr %i, align 4, !tbaa !2
  %shr631 = lshr i32 %364, 8
  %and632 = and i32 %shr631, 255
  %idx.ext633 = zext i32 %and632 to i64
  %add.ptr634 = getelementptr inbounds nuw %struct.Value, ptr %363, i64 %idx.ext633
  %length635 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr634, i32 0, i32 2
  %365 = load i32, ptr %length635, align 4, !tbaa !22
  %conv636 = zext i32 %365 to i64
  %cmp637 = icmp ult i64 %362, %conv636
  br label %land.end639

land.end639:                                      ; preds = %land.rhs626, %sw.bb617
  %366 = phi i1 [ false, %sw.bb617 ], [ %cmp637, %land.rhs626 ]
  %land.ext640 = zext i1 %366 to i32
  %conv641 = sext i32 %land.ext640 to i64
  %expval642 = call i64 @llvm.expect.i64(i64 %conv641, i64 1)
  %tobool643 = icmp ne i64 %expval642, 0
  br i1 %tobool643, label %if.then644, label %if.else671

if.then644:                                       ; preds = %land.end639
  %367 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %368 = load i32, ptr %i, align 4, !tbaa !2
  %shr645 = lshr i32 %368, 24
  %idx.ext646 = zext i32 %shr645 to i64
  %add.ptr647 = getelementptr inbounds nuw %struct.Value, ptr %367, i64 %idx.ext646
  %369 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr647, i32 0, i32 0
  %370 = load i64, ptr %369, align 8, !tbaa !8
  %371 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %372 = load i32, ptr %i, align 4, !tbaa !2
  %shr648 = lshr i32 %372, 8
  %and649 = and i32 %shr648, 255
  %idx.ext650 = zext i32 %and649 to i64
  %add.ptr651 = getelementptr inbounds nuw %struct.Value, ptr %371, i64 %idx.ext650
  %373 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr651, i32 0, i32 0
  %374 = load ptr, ptr %373, align 8, !tbaa !8
  %375 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %376 = load i32, ptr %i, align 4, !tbaa !2
  %shr652 = lshr i32 %376, 16
  %and653 = and i32 %shr652, 255
  %idx.ext654 = zext i32 %and653 to i64
  %add.ptr655 = getelementptr inbounds nuw %struct.Value, ptr %375, i64 %idx.ext654
  %377 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr655, i32 0, i32 0
  %378 = load i64, ptr %377, align 8, !tbaa !8
  %arrayidx656 = getelementptr inbounds %struct.Value, ptr %374, i64 %378
  %379 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx656, i32 0, i32 0
  store i64 %370, ptr %379, align 8, !tbaa !8
  %380 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %381 = load i32, ptr %i, align 4, !tbaa !2
  %shr657 = lshr i32 %381, 24
  %idx.ext658 = zext i32 %shr657 to i64
  %add.ptr659 = getelementptr inbounds nuw %struct.Value, ptr %380, i64 %idx.ext658
  %tag660 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr659, i32 0, i32 1
  %382 = load i8, ptr %tag660, align 8, !tbaa !18
  %383 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %384 = load i32, ptr %i, align 4, !tbaa !2
  %shr661 = lshr i32 %384, 8
  %and662 = and i32 %shr661, 255
  %idx.ext663 = zext i32 %and662 to i64
  %add.ptr664 = getelementptr inbounds nuw %struct.Value, ptr %383, i64 %idx.ext663
  %385 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr664, i32 0, i32 0
  %386 = load ptr, ptr %385, align 8, !tbaa !8
  %387 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %388 = load i32, ptr %i, align 4, !tbaa !2
  %shr665 = lshr i32 %388, 16
  %and666 = and i32 %shr665, 255
  %idx.ext667 = zext i32 %and666 to i64
  %add.ptr668 = getelementptr inbounds nuw %struct.Value, ptr %387, i64 %idx.ext667
  %389 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr668, i32 0, i32 0
  %390 = load i64, ptr %389, align 8, !tbaa !8
  %arrayidx669 = getelementptr inbounds %struct.Value, ptr %386, i64 %390
  %tag670 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx669, i32 0, i32 1
  store i8 %382, ptr %tag670, align 8, !tbaa !18
  br label %if.end675

if.else671:                                       ; preds = %land.end639
  %391 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %392 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %393 = load i32, ptr %i, align 4, !tbaa !2
  %shr672 = lshr i32 %393, 24
  %idx.ext673 = zext i32 %shr672 to i64
  %add.ptr674 = getelementptr inbounds nuw %struct.Value, ptr %392, i64 %idx.ext673
  call void @missing_item(ptr noundef %391, ptr noundef %add.ptr674) #8
  br label %if.end675

if.end675:                                        ; preds = %if.else671, %if.then644
  br label %sw.epilog

sw.bb676:                                         ; preds = %for.cond
  %394 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame = getelementptr inbounds nuw %struct.Machine, ptr %394, i32 0, i32 0
  %395 = load ptr, ptr %frame, align 8, !tbaa !24
  %incdec.ptr677 = getelementptr inbounds nuw %struct.Frame, ptr %395, i32 1
  store ptr %incdec.ptr677, ptr %frame, align 8, !tbaa !24
  %pc678 = getelementptr inbounds nuw %struct.Frame, ptr %.compoundliteral, i32 0, i32 0
  %396 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  store ptr %396, ptr %pc678, align 8, !tbaa !25
  %base679 = getelementptr inbounds nuw %struct.Frame, ptr %.compoundliteral, i32 0, i32 1
  %397 = load ptr, ptr %base.addr, align 8, !tbaa !16
  store ptr %397, ptr %base679, align 8, !tbaa !27
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %395, ptr align 8 %.compoundliteral, i64 16, i1 false), !tbaa.struct !28
  %398 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %399 = load i32, ptr %i, align 4, !tbaa !2
  %shr680 = lshr i32 %399, 8
  %and681 = and i32 %shr680, 255
  %idx.ext682 = zext i32 %and681 to i64
  %add.ptr683 = getelementptr inbounds nuw %struct.Value, ptr %398, i64 %idx.ext682
  store ptr %add.ptr683, ptr %base.addr, align 8, !tbaa !16
  %400 = load i32, ptr %i, align 4, !tbaa !2
  %shr684 = ashr i32 %400, 16
  %401 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext685 = sext i32 %shr684 to i64
  %add.ptr686 = getelementptr inbounds i32, ptr %401, i64 %idx.ext685
  store ptr %add.ptr686, ptr %pc.addr, align 8, !tbaa !14
  br label %sw.epilog

sw.bb687:                                         ; preds = %for.cond
  %402 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame688 = getelementptr inbounds nuw %struct.Machine, ptr %402, i32 0, i32 0
  %403 = load ptr, ptr %frame688, align 8, !tbaa !24
  %incdec.ptr689 = getelementptr inbounds %struct.Frame, ptr %403, i32 -1
  store ptr %incdec.ptr689, ptr %frame688, align 8, !tbaa !24
  %404 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame690 = getelementptr inbounds nuw %struct.Machine, ptr %404, i32 0, i32 0
  %405 = load ptr, ptr %frame690, align 8, !tbaa !24
  %pc691 = getelementptr inbounds nuw %struct.Frame, ptr %405, i32 0, i32 0
  %406 = load ptr, ptr %pc691, align 8, !tbaa !25
  store ptr %406, ptr %pc.addr, align 8, !tbaa !14
  %407 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame692 = getelementptr inbounds nuw %struct.Machine, ptr %407, i32 0, i32 0
  %408 = load ptr, ptr %frame692, align 8, !tbaa !24
  %base693 = getelementptr inbounds nuw %struct.Frame, ptr %408, i32 0, i32 1
  %409 = load ptr, ptr %base693, align 8, !tbaa !27
  store ptr %409, ptr %base.addr, align 8, !tbaa !16
  br label %sw.epilog

sw.bb694:                                         ; preds = %for.cond
  %410 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %411 = load i32, ptr %i, align 4, !tbaa !2
  %shr695 = lshr i32 %411, 8
  %and696 = and i32 %shr695, 255
  %idx.ext697 = zext i32 %and696 to i64
  %add.ptr698 = getelementptr inbounds nuw %struct.Value, ptr %410, i64 %idx.ext697
  %tag699 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr698, i32 0, i32 1
  %412 = load i8, ptr %tag699, align 8, !tbaa !18
  %conv700 = zext i8 %412 to i32
  %cmp701 = icmp eq i32 %conv700, 1
  br i1 %cmp701, label %if.then703, label %if.else708

if.then703:                                       ; preds = %sw.bb694
  %413 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %414 = load i32, ptr %i, align 4, !tbaa !2
  %shr704 = lshr i32 %414, 8
  %and705 = and i32 %shr704, 255
  %idx.ext706 = zext i32 %and705 to i64
  %add.ptr707 = getelementptr inbounds nuw %struct.Value, ptr %413, i64 %idx.ext706
  %415 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr707, i32 0, i32 0
  %416 = load double, ptr %415, align 8, !tbaa !8
  call void @print_f64(double noundef %416) #8
  br label %if.end713

if.else708:                                       ; preds = %sw.bb694
  %417 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %418 = load i32, ptr %i, align 4, !tbaa !2
  %shr709 = lshr i32 %418, 8
  %and710 = and i32 %shr709, 255
  %idx.ext711 = zext i32 %and710 to i64
  %add.ptr712 = getelementptr inbounds nuw %struct.Value, ptr %417, i64 %idx.ext711
  %419 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr712, i32 0, i32 0
  %420 = load i64, ptr %419, align 8, !tbaa !8
  call void @print_i64(i64 noundef %420) #8
  br label %if.end713

if.end713:                                        ; preds = %if.else708, %if.then703
  br label %sw.epilog

sw.bb714:                                         ; preds = %for.cond
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

sw.epilog:                                        ; preds = %for.cond, %if.end713, %sw.bb687, %sw.bb676, %if.end675, %if.end616, %sw.bb545, %if.end544, %if.end526, %sw.bb505, %if.end504, %if.end487, %if.end470, %sw.bb374, %sw.bb356, %sw.bb337, %sw.bb319, %sw.bb301, %sw.bb282, %if.end281, %if.end191, %if.end101, %sw.bb16, %sw.bb6, %sw.bb
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %sw.epilog, %sw.bb714
  call void @llvm.lifetime.end.p0(ptr %i) #7
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 1, label %return
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.cond

return:                                           ; preds = %cleanup
  ret void

unreachable:                                      ; preds = %cleanup
  unreachable
}

declare dso_local void @print_i64(i64 noundef) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i64 @llvm.expect.i64(i64, i64) #4

; Function Attrs: noinline nounwind uwtable
define internal void @mixed_arithmetic(ptr noundef %m, i32 noundef %op, ptr noundef %to, ptr noundef %x, ptr noundef %y) #5 gc "statepoint-example" {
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
  call void @llvm.lifetime.start.p0(ptr %a) #7
  %0 = load ptr, ptr %x.addr, align 8, !tbaa !16
  %call = call double @to_float(ptr noundef %0) #8
  store double %call, ptr %a, align 8, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %b) #7
  %1 = load ptr, ptr %y.addr, align 8, !tbaa !16
  %call1 = call double @to_float(ptr noundef %1) #8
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
  call void @llvm.lifetime.end.p0(ptr %b) #7
  call void @llvm.lifetime.end.p0(ptr %a) #7
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal double @to_float(ptr noundef %v) #6 gc "statepoint-example" {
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
define internal i32 @mixed_less(ptr noundef %m, ptr noundef %x, ptr noundef %y) #5 gc "statepoint-example" {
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
  %call = call double @to_float(ptr noundef %2) #8
  %3 = load ptr, ptr %y.addr, align 8, !tbaa !16
  %call1 = call double @to_float(ptr noundef %3) #8
  %cmp = fcmp olt double %call, %call1
  %conv = zext i1 %cmp to i32
  ret i32 %conv
}

; Function Attrs: noinline nounwind uwtable
define internal void @missing_item(ptr noundef %m, ptr noundef %to) #5 gc "statepoint-example" {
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
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin "no-builtins" }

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
