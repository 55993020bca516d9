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
@execute.handlers = internal constant [25 x ptr] [ptr blockaddress(@execute, %do_MOVE), ptr blockaddress(@execute, %do_LOADI), ptr blockaddress(@execute, %do_LOADK), ptr blockaddress(@execute, %do_ADD), ptr blockaddress(@execute, %do_SUB), ptr blockaddress(@execute, %do_MUL), ptr blockaddress(@execute, %do_DIV), ptr blockaddress(@execute, %do_MOD), ptr blockaddress(@execute, %do_ADDI), ptr blockaddress(@execute, %do_AND), ptr blockaddress(@execute, %do_XOR), ptr blockaddress(@execute, %do_SHR), ptr blockaddress(@execute, %do_LT), ptr blockaddress(@execute, %do_LTI), ptr blockaddress(@execute, %do_EQI), ptr blockaddress(@execute, %do_JMP), ptr blockaddress(@execute, %do_FORPREP), ptr blockaddress(@execute, %do_FORLOOP), ptr blockaddress(@execute, %do_NEWARRAY), ptr blockaddress(@execute, %do_GET), ptr blockaddress(@execute, %do_SET), ptr blockaddress(@execute, %do_CALL), ptr blockaddress(@execute, %do_RETURN), ptr blockaddress(@execute, %do_PRINT), ptr blockaddress(@execute, %do_HALT)], align 16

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
  %result48 = alloca i64, align 8
  %result82 = alloca double, align 8
  %result134 = alloca i64, align 8
  %result174 = alloca double, align 8
  %result227 = alloca i64, align 8
  %result267 = alloca double, align 8
  %result303 = alloca double, align 8
  %result325 = alloca i64, align 8
  %result346 = alloca i64, align 8
  %result367 = alloca i64, align 8
  %result389 = alloca i64, align 8
  %result410 = alloca i64, align 8
  %.compoundliteral = alloca %struct.Frame, align 8
  store ptr %m, ptr %m.addr, align 8, !tbaa !13
  store ptr %pc, ptr %pc.addr, align 8, !tbaa !14
  store ptr %base, ptr %base.addr, align 8, !tbaa !16
  store ptr %k, ptr %k.addr, align 8, !tbaa !16
  %0 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr = getelementptr inbounds nuw i32, ptr %0, i32 1
  store ptr %incdec.ptr, ptr %pc.addr, align 8, !tbaa !14
  %1 = load i32, ptr %0, align 4, !tbaa !2
  store i32 %1, ptr %i, align 4, !tbaa !2
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %and = and i32 %2, 255
  %idxprom = zext i32 %and to i64
  %arrayidx = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom
  %3 = load ptr, ptr %arrayidx, align 8, !tbaa !13
  br label %indirectgoto

do_MOVE:                                          ; preds = %indirectgoto
  %4 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %shr = lshr i32 %5, 8
  %and1 = and i32 %shr, 255
  %idx.ext = zext i32 %and1 to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %4, i64 %idx.ext
  %6 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %shr2 = lshr i32 %7, 16
  %and3 = and i32 %shr2, 255
  %idx.ext4 = zext i32 %and3 to i64
  %add.ptr5 = getelementptr inbounds nuw %struct.Value, ptr %6, i64 %idx.ext4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %add.ptr, ptr align 8 %add.ptr5, i64 16, i1 false), !tbaa.struct !17
  %8 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr6 = getelementptr inbounds nuw i32, ptr %8, i32 1
  store ptr %incdec.ptr6, ptr %pc.addr, align 8, !tbaa !14
  %9 = load i32, ptr %8, align 4, !tbaa !2
  store i32 %9, ptr %i, align 4, !tbaa !2
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %and7 = and i32 %10, 255
  %idxprom8 = zext i32 %and7 to i64
  %arrayidx9 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom8
  %11 = load ptr, ptr %arrayidx9, align 8, !tbaa !13
  br label %indirectgoto

do_LOADI:                                         ; preds = %indirectgoto
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %shr10 = ashr i32 %12, 16
  %conv = sext i32 %shr10 to i64
  store i64 %conv, ptr %result, align 8, !tbaa !6
  %13 = load i64, ptr %result, align 8, !tbaa !6
  %14 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %15 = load i32, ptr %i, align 4, !tbaa !2
  %shr11 = lshr i32 %15, 8
  %and12 = and i32 %shr11, 255
  %idx.ext13 = zext i32 %and12 to i64
  %add.ptr14 = getelementptr inbounds nuw %struct.Value, ptr %14, i64 %idx.ext13
  %16 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr14, i32 0, i32 0
  store i64 %13, ptr %16, align 8, !tbaa !8
  %17 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %shr15 = lshr i32 %18, 8
  %and16 = and i32 %shr15, 255
  %idx.ext17 = zext i32 %and16 to i64
  %add.ptr18 = getelementptr inbounds nuw %struct.Value, ptr %17, i64 %idx.ext17
  %tag = getelementptr inbounds nuw %struct.Value, ptr %add.ptr18, i32 0, i32 1
  store i8 0, ptr %tag, align 8, !tbaa !18
  %19 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr19 = getelementptr inbounds nuw i32, ptr %19, i32 1
  store ptr %incdec.ptr19, ptr %pc.addr, align 8, !tbaa !14
  %20 = load i32, ptr %19, align 4, !tbaa !2
  store i32 %20, ptr %i, align 4, !tbaa !2
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %and20 = and i32 %21, 255
  %idxprom21 = zext i32 %and20 to i64
  %arrayidx22 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom21
  %22 = load ptr, ptr %arrayidx22, align 8, !tbaa !13
  br label %indirectgoto

do_LOADK:                                         ; preds = %indirectgoto
  %23 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %24 = load i32, ptr %i, align 4, !tbaa !2
  %shr23 = lshr i32 %24, 8
  %and24 = and i32 %shr23, 255
  %idx.ext25 = zext i32 %and24 to i64
  %add.ptr26 = getelementptr inbounds nuw %struct.Value, ptr %23, i64 %idx.ext25
  %25 = load ptr, ptr %k.addr, align 8, !tbaa !16
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %shr27 = ashr i32 %26, 16
  %idxprom28 = sext i32 %shr27 to i64
  %arrayidx29 = getelementptr inbounds %struct.Value, ptr %25, i64 %idxprom28
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %add.ptr26, ptr align 8 %arrayidx29, i64 16, i1 false), !tbaa.struct !17
  %27 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr30 = getelementptr inbounds nuw i32, ptr %27, i32 1
  store ptr %incdec.ptr30, ptr %pc.addr, align 8, !tbaa !14
  %28 = load i32, ptr %27, align 4, !tbaa !2
  store i32 %28, ptr %i, align 4, !tbaa !2
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %and31 = and i32 %29, 255
  %idxprom32 = zext i32 %and31 to i64
  %arrayidx33 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom32
  %30 = load ptr, ptr %arrayidx33, align 8, !tbaa !13
  br label %indirectgoto

do_ADD:                                           ; preds = %indirectgoto
  %31 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %32 = load i32, ptr %i, align 4, !tbaa !2
  %shr34 = lshr i32 %32, 16
  %and35 = and i32 %shr34, 255
  %idx.ext36 = zext i32 %and35 to i64
  %add.ptr37 = getelementptr inbounds nuw %struct.Value, ptr %31, i64 %idx.ext36
  %tag38 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr37, i32 0, i32 1
  %33 = load i8, ptr %tag38, align 8, !tbaa !18
  %conv39 = zext i8 %33 to i32
  %cmp = icmp eq i32 %conv39, 0
  br i1 %cmp, label %land.lhs.true, label %if.else

land.lhs.true:                                    ; preds = %do_ADD
  %34 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %35 = load i32, ptr %i, align 4, !tbaa !2
  %shr41 = lshr i32 %35, 24
  %idx.ext42 = zext i32 %shr41 to i64
  %add.ptr43 = getelementptr inbounds nuw %struct.Value, ptr %34, i64 %idx.ext42
  %tag44 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr43, i32 0, i32 1
  %36 = load i8, ptr %tag44, align 8, !tbaa !18
  %conv45 = zext i8 %36 to i32
  %cmp46 = icmp eq i32 %conv45, 0
  br i1 %cmp46, label %if.then, label %if.else

if.then:                                          ; preds = %land.lhs.true
  %37 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %38 = load i32, ptr %i, align 4, !tbaa !2
  %shr49 = lshr i32 %38, 16
  %and50 = and i32 %shr49, 255
  %idx.ext51 = zext i32 %and50 to i64
  %add.ptr52 = getelementptr inbounds nuw %struct.Value, ptr %37, i64 %idx.ext51
  %39 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr52, i32 0, i32 0
  %40 = load i64, ptr %39, align 8, !tbaa !8
  %41 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %42 = load i32, ptr %i, align 4, !tbaa !2
  %shr53 = lshr i32 %42, 24
  %idx.ext54 = zext i32 %shr53 to i64
  %add.ptr55 = getelementptr inbounds nuw %struct.Value, ptr %41, i64 %idx.ext54
  %43 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr55, i32 0, i32 0
  %44 = load i64, ptr %43, align 8, !tbaa !8
  %add = add i64 %40, %44
  store i64 %add, ptr %result48, align 8, !tbaa !6
  %45 = load i64, ptr %result48, align 8, !tbaa !6
  %46 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %47 = load i32, ptr %i, align 4, !tbaa !2
  %shr56 = lshr i32 %47, 8
  %and57 = and i32 %shr56, 255
  %idx.ext58 = zext i32 %and57 to i64
  %add.ptr59 = getelementptr inbounds nuw %struct.Value, ptr %46, i64 %idx.ext58
  %48 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr59, i32 0, i32 0
  store i64 %45, ptr %48, align 8, !tbaa !8
  %49 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %50 = load i32, ptr %i, align 4, !tbaa !2
  %shr60 = lshr i32 %50, 8
  %and61 = and i32 %shr60, 255
  %idx.ext62 = zext i32 %and61 to i64
  %add.ptr63 = getelementptr inbounds nuw %struct.Value, ptr %49, i64 %idx.ext62
  %tag64 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr63, i32 0, i32 1
  store i8 0, ptr %tag64, align 8, !tbaa !18
  br label %if.end112

if.else:                                          ; preds = %land.lhs.true, %do_ADD
  %51 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %52 = load i32, ptr %i, align 4, !tbaa !2
  %shr65 = lshr i32 %52, 16
  %and66 = and i32 %shr65, 255
  %idx.ext67 = zext i32 %and66 to i64
  %add.ptr68 = getelementptr inbounds nuw %struct.Value, ptr %51, i64 %idx.ext67
  %tag69 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr68, i32 0, i32 1
  %53 = load i8, ptr %tag69, align 8, !tbaa !18
  %conv70 = zext i8 %53 to i32
  %cmp71 = icmp eq i32 %conv70, 1
  br i1 %cmp71, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %if.else
  %54 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %55 = load i32, ptr %i, align 4, !tbaa !2
  %shr73 = lshr i32 %55, 24
  %idx.ext74 = zext i32 %shr73 to i64
  %add.ptr75 = getelementptr inbounds nuw %struct.Value, ptr %54, i64 %idx.ext74
  %tag76 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr75, i32 0, i32 1
  %56 = load i8, ptr %tag76, align 8, !tbaa !18
  %conv77 = zext i8 %56 to i32
  %cmp78 = icmp eq i32 %conv77, 1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %if.else
  %57 = phi i1 [ false, %if.else ], [ %cmp78, %land.rhs ]
  %land.ext = zext i1 %57 to i32
  %conv80 = sext i32 %land.ext to i64
  %expval = call i64 @llvm.expect.i64(i64 %conv80, i64 1)
  %tobool = icmp ne i64 %expval, 0
  br i1 %tobool, label %if.then81, label %if.else100

if.then81:                                        ; preds = %land.end
  %58 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %59 = load i32, ptr %i, align 4, !tbaa !2
  %shr83 = lshr i32 %59, 16
  %and84 = and i32 %shr83, 255
  %idx.ext85 = zext i32 %and84 to i64
  %add.ptr86 = getelementptr inbounds nuw %struct.Value, ptr %58, i64 %idx.ext85
  %60 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr86, i32 0, i32 0
  %61 = load double, ptr %60, align 8, !tbaa !8
  %62 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %63 = load i32, ptr %i, align 4, !tbaa !2
  %shr87 = lshr i32 %63, 24
  %idx.ext88 = zext i32 %shr87 to i64
  %add.ptr89 = getelementptr inbounds nuw %struct.Value, ptr %62, i64 %idx.ext88
  %64 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr89, i32 0, i32 0
  %65 = load double, ptr %64, align 8, !tbaa !8
  %add90 = fadd double %61, %65
  store double %add90, ptr %result82, align 8, !tbaa !20
  %66 = load double, ptr %result82, align 8, !tbaa !20
  %67 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %68 = load i32, ptr %i, align 4, !tbaa !2
  %shr91 = lshr i32 %68, 8
  %and92 = and i32 %shr91, 255
  %idx.ext93 = zext i32 %and92 to i64
  %add.ptr94 = getelementptr inbounds nuw %struct.Value, ptr %67, i64 %idx.ext93
  %69 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr94, i32 0, i32 0
  store double %66, ptr %69, align 8, !tbaa !8
  %70 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %71 = load i32, ptr %i, align 4, !tbaa !2
  %shr95 = lshr i32 %71, 8
  %and96 = and i32 %shr95, 255
  %idx.ext97 = zext i32 %and96 to i64
  %add.ptr98 = getelementptr inbounds nuw %struct.Value, ptr %70, i64 %idx.ext97
  %tag99 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr98, i32 0, i32 1
  store i8 1, ptr %tag99, align 8, !tbaa !18
  br label %if.end

if.else100:                                       ; preds = %land.end
  %72 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %73 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %74 = load i32, ptr %i, align 4, !tbaa !2
  %shr101 = lshr i32 %74, 8
  %and102 = and i32 %shr101, 255
  %idx.ext103 = zext i32 %and102 to i64
  %add.ptr104 = getelementptr inbounds nuw %struct.Value, ptr %73, i64 %idx.ext103
  %75 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %76 = load i32, ptr %i, align 4, !tbaa !2
  %shr105 = lshr i32 %76, 16
  %and106 = and i32 %shr105, 255
  %idx.ext107 = zext i32 %and106 to i64
  %add.ptr108 = getelementptr inbounds nuw %struct.Value, ptr %75, i64 %idx.ext107
  %77 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %78 = load i32, ptr %i, align 4, !tbaa !2
  %shr109 = lshr i32 %78, 24
  %idx.ext110 = zext i32 %shr109 to i64
  %add.ptr111 = getelementptr inbounds nuw %struct.Value, ptr %77, i64 %idx.ext110
  call void @mixed_arithmetic(ptr noundef %72, i32 noundef 3, ptr noundef %add.ptr104, ptr noundef %add.ptr108, ptr noundef %add.ptr111) #8
  br label %if.end

if.end:                                           ; preds = %if.else100, %if.then81
  br label %if.end112

if.end112:                                        ; preds = %if.end, %if.then
  %79 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr113 = getelementptr inbounds nuw i32, ptr %79, i32 1
  store ptr %incdec.ptr113, ptr %pc.addr, align 8, !tbaa !14
  %80 = load i32, ptr %79, align 4, !tbaa !2
  store i32 %80, ptr %i, align 4, !tbaa !2
  %81 = load i32, ptr %i, align 4, !tbaa !2
  %and114 = and i32 %81, 255
  %idxprom115 = zext i32 %and114 to i64
  %arrayidx116 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom115
  %82 = load ptr, ptr %arrayidx116, align 8, !tbaa !13
  br label %indirectgoto

do_SUB:                                           ; preds = %indirectgoto
  %83 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %84 = load i32, ptr %i, align 4, !tbaa !2
  %shr117 = lshr i32 %84, 16
  %and118 = and i32 %shr117, 255
  %idx.ext119 = zext i32 %and118 to i64
  %add.ptr120 = getelementptr inbounds nuw %struct.Value, ptr %83, i64 %idx.ext119
  %tag121 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr120, i32 0, i32 1
  %85 = load i8, ptr %tag121, align 8, !tbaa !18
  %conv122 = zext i8 %85 to i32
  %cmp123 = icmp eq i32 %conv122, 0
  br i1 %cmp123, label %land.lhs.true125, label %if.else151

land.lhs.true125:                                 ; preds = %do_SUB
  %86 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %87 = load i32, ptr %i, align 4, !tbaa !2
  %shr126 = lshr i32 %87, 24
  %idx.ext127 = zext i32 %shr126 to i64
  %add.ptr128 = getelementptr inbounds nuw %struct.Value, ptr %86, i64 %idx.ext127
  %tag129 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr128, i32 0, i32 1
  %88 = load i8, ptr %tag129, align 8, !tbaa !18
  %conv130 = zext i8 %88 to i32
  %cmp131 = icmp eq i32 %conv130, 0
  br i1 %cmp131, label %if.then133, label %if.else151

if.then133:                                       ; preds = %land.lhs.true125
  %89 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %90 = load i32, ptr %i, align 4, !tbaa !2
  %shr135 = lshr i32 %90, 16
  %and136 = and i32 %shr135, 255
  %idx.ext137 = zext i32 %and136 to i64
  %add.ptr138 = getelementptr inbounds nuw %struct.Value, ptr %89, i64 %idx.ext137
  %91 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr138, i32 0, i32 0
  %92 = load i64, ptr %91, align 8, !tbaa !8
  %93 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %94 = load i32, ptr %i, align 4, !tbaa !2
  %shr139 = lshr i32 %94, 24
  %idx.ext140 = zext i32 %shr139 to i64
  %add.ptr141 = getelementptr inbounds nuw %struct.Value, ptr %93, i64 %idx.ext140
  %95 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr141, i32 0, i32 0
  %96 = load i64, ptr %95, align 8, !tbaa !8
  %sub = sub i64 %92, %96
  store i64 %sub, ptr %result134, align 8, !tbaa !6
  %97 = load i64, ptr %result134, align 8, !tbaa !6
  %98 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %99 = load i32, ptr %i, align 4, !tbaa !2
  %shr142 = lshr i32 %99, 8
  %and143 = and i32 %shr142, 255
  %idx.ext144 = zext i32 %and143 to i64
  %add.ptr145 = getelementptr inbounds nuw %struct.Value, ptr %98, i64 %idx.ext144
  %100 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr145, i32 0, i32 0
  store i64 %97, ptr %100, align 8, !tbaa !8
  %101 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %102 = load i32, ptr %i, align 4, !tbaa !2
  %shr146 = lshr i32 %102, 8
  %and147 = and i32 %shr146, 255
  %idx.ext148 = zext i32 %and147 to i64
  %add.ptr149 = getelementptr inbounds nuw %struct.Value, ptr %101, i64 %idx.ext148
  %tag150 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr149, i32 0, i32 1
  store i8 0, ptr %tag150, align 8, !tbaa !18
  br label %if.end205

if.else151:                                       ; preds = %land.lhs.true125, %do_SUB
  %103 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %104 = load i32, ptr %i, align 4, !tbaa !2
  %shr152 = lshr i32 %104, 16
  %and153 = and i32 %shr152, 255
  %idx.ext154 = zext i32 %and153 to i64
  %add.ptr155 = getelementptr inbounds nuw %struct.Value, ptr %103, i64 %idx.ext154
  %tag156 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr155, i32 0, i32 1
  %105 = load i8, ptr %tag156, align 8, !tbaa !18
  %conv157 = zext i8 %105 to i32
  %cmp158 = icmp eq i32 %conv157, 1
  br i1 %cmp158, label %land.rhs160, label %land.end168

land.rhs160:                                      ; preds = %if.else151
  %106 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %107 = load i32, ptr %i, align 4, !tbaa !2
  %shr161 = lshr i32 %107, 24
  %idx.ext162 = zext i32 %shr161 to i64
  %add.ptr163 = getelementptr inbounds nuw %struct.Value, ptr %106, i64 %idx.ext162
  %tag164 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr163, i32 0, i32 1
  %108 = load i8, ptr %tag164, align 8, !tbaa !18
  %conv165 = zext i8 %108 to i32
  %cmp166 = icmp eq i32 %conv165, 1
  br label %land.end168

land.end168:                                      ; preds = %land.rhs160, %if.else151
  %109 = phi i1 [ false, %if.else151 ], [ %cmp166, %land.rhs160 ]
  %land.ext169 = zext i1 %109 to i32
  %conv170 = sext i32 %land.ext169 to i64
  %expval171 = call i64 @llvm.expect.i64(i64 %conv170, i64 1)
  %tobool172 = icmp ne i64 %expval171, 0
  br i1 %tobool172, label %if.then173, label %if.else192

if.then173:                                       ; preds = %land.end168
  %110 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %111 = load i32, ptr %i, align 4, !tbaa !2
  %shr175 = lshr i32 %111, 16
  %and176 = and i32 %shr175, 255
  %idx.ext177 = zext i32 %and176 to i64
  %add.ptr178 = getelementptr inbounds nuw %struct.Value, ptr %110, i64 %idx.ext177
  %112 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr178, i32 0, i32 0
  %113 = load double, ptr %112, align 8, !tbaa !8
  %114 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %115 = load i32, ptr %i, align 4, !tbaa !2
  %shr179 = lshr i32 %115, 24
  %idx.ext180 = zext i32 %shr179 to i64
  %add.ptr181 = getelementptr inbounds nuw %struct.Value, ptr %114, i64 %idx.ext180
  %116 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr181, i32 0, i32 0
  %117 = load double, ptr %116, align 8, !tbaa !8
  %sub182 = fsub double %113, %117
  store double %sub182, ptr %result174, align 8, !tbaa !20
  %118 = load double, ptr %result174, align 8, !tbaa !20
  %119 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %120 = load i32, ptr %i, align 4, !tbaa !2
  %shr183 = lshr i32 %120, 8
  %and184 = and i32 %shr183, 255
  %idx.ext185 = zext i32 %and184 to i64
  %add.ptr186 = getelementptr inbounds nuw %struct.Value, ptr %119, i64 %idx.ext185
  %121 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr186, i32 0, i32 0
  store double %118, ptr %121, align 8, !tbaa !8
  %122 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %123 = load i32, ptr %i, align 4, !tbaa !2
  %shr187 = lshr i32 %123, 8
  %and188 = and i32 %shr187, 255
  %idx.ext189 = zext i32 %and188 to i64
  %add.ptr190 = getelementptr inbounds nuw %struct.Value, ptr %122, i64 %idx.ext189
  %tag191 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr190, i32 0, i32 1
  store i8 1, ptr %tag191, align 8, !tbaa !18
  br label %if.end204

if.else192:                                       ; preds = %land.end168
  %124 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %125 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %126 = load i32, ptr %i, align 4, !tbaa !2
  %shr193 = lshr i32 %126, 8
  %and194 = and i32 %shr193, 255
  %idx.ext195 = zext i32 %and194 to i64
  %add.ptr196 = getelementptr inbounds nuw %struct.Value, ptr %125, i64 %idx.ext195
  %127 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %128 = load i32, ptr %i, align 4, !tbaa !2
  %shr197 = lshr i32 %128, 16
  %and198 = and i32 %shr197, 255
  %idx.ext199 = zext i32 %and198 to i64
  %add.ptr200 = getelementptr inbounds nuw %struct.Value, ptr %127, i64 %idx.ext199
  %129 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %130 = load i32, ptr %i, align 4, !tbaa !2
  %shr201 = lshr i32 %130, 24
  %idx.ext202 = zext i32 %shr201 to i64
  %add.ptr203 = getelementptr inbounds nuw %struct.Value, ptr %129, i64 %idx.ext202
  call void @mixed_arithmetic(ptr noundef %124, i32 noundef 4, ptr noundef %add.ptr196, ptr noundef %add.ptr200, ptr noundef %add.ptr203) #8
  br label %if.end204

if.end204:                                        ; preds = %if.else192, %if.then173
  br label %if.end205

if.end205:                                        ; preds = %if.end204, %if.then133
  %131 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr206 = getelementptr inbounds nuw i32, ptr %131, i32 1
  store ptr %incdec.ptr206, ptr %pc.addr, align 8, !tbaa !14
  %132 = load i32, ptr %131, align 4, !tbaa !2
  store i32 %132, ptr %i, align 4, !tbaa !2
  %133 = load i32, ptr %i, align 4, !tbaa !2
  %and207 = and i32 %133, 255
  %idxprom208 = zext i32 %and207 to i64
  %arrayidx209 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom208
  %134 = load ptr, ptr %arrayidx209, align 8, !tbaa !13
  br label %indirectgoto

do_MUL:                                           ; preds = %indirectgoto
  %135 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %136 = load i32, ptr %i, align 4, !tbaa !2
  %shr210 = lshr i32 %136, 16
  %and211 = and i32 %shr210, 255
  %idx.ext212 = zext i32 %and211 to i64
  %add.ptr213 = getelementptr inbounds nuw %struct.Value, ptr %135, i64 %idx.ext212
  %tag214 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr213, i32 0, i32 1
  %137 = load i8, ptr %tag214, align 8, !tbaa !18
  %conv215 = zext i8 %137 to i32
  %cmp216 = icmp eq i32 %conv215, 0
  br i1 %cmp216, label %land.lhs.true218, label %if.else244

land.lhs.true218:                                 ; preds = %do_MUL
  %138 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %139 = load i32, ptr %i, align 4, !tbaa !2
  %shr219 = lshr i32 %139, 24
  %idx.ext220 = zext i32 %shr219 to i64
  %add.ptr221 = getelementptr inbounds nuw %struct.Value, ptr %138, i64 %idx.ext220
  %tag222 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr221, i32 0, i32 1
  %140 = load i8, ptr %tag222, align 8, !tbaa !18
  %conv223 = zext i8 %140 to i32
  %cmp224 = icmp eq i32 %conv223, 0
  br i1 %cmp224, label %if.then226, label %if.else244

if.then226:                                       ; preds = %land.lhs.true218
  %141 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %142 = load i32, ptr %i, align 4, !tbaa !2
  %shr228 = lshr i32 %142, 16
  %and229 = and i32 %shr228, 255
  %idx.ext230 = zext i32 %and229 to i64
  %add.ptr231 = getelementptr inbounds nuw %struct.Value, ptr %141, i64 %idx.ext230
  %143 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr231, i32 0, i32 0
  %144 = load i64, ptr %143, align 8, !tbaa !8
  %145 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %146 = load i32, ptr %i, align 4, !tbaa !2
  %shr232 = lshr i32 %146, 24
  %idx.ext233 = zext i32 %shr232 to i64
  %add.ptr234 = getelementptr inbounds nuw %struct.Value, ptr %145, i64 %idx.ext233
  %147 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr234, i32 0, i32 0
  %148 = load i64, ptr %147, align 8, !tbaa !8
  %mul = mul i64 %144, %148
  store i64 %mul, ptr %result227, align 8, !tbaa !6
  %149 = load i64, ptr %result227, align 8, !tbaa !6
  %150 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %151 = load i32, ptr %i, align 4, !tbaa !2
  %shr235 = lshr i32 %151, 8
  %and236 = and i32 %shr235, 255
  %idx.ext237 = zext i32 %and236 to i64
  %add.ptr238 = getelementptr inbounds nuw %struct.Value, ptr %150, i64 %idx.ext237
  %152 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr238, i32 0, i32 0
  store i64 %149, ptr %152, align 8, !tbaa !8
  %153 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %154 = load i32, ptr %i, align 4, !tbaa !2
  %shr239 = lshr i32 %154, 8
  %and240 = and i32 %shr239, 255
  %idx.ext241 = zext i32 %and240 to i64
  %add.ptr242 = getelementptr inbounds nuw %struct.Value, ptr %153, i64 %idx.ext241
  %tag243 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr242, i32 0, i32 1
  store i8 0, ptr %tag243, align 8, !tbaa !18
  br label %if.end298

if.else244:                                       ; preds = %land.lhs.true218, %do_MUL
  %155 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %156 = load i32, ptr %i, align 4, !tbaa !2
  %shr245 = lshr i32 %156, 16
  %and246 = and i32 %shr245, 255
  %idx.ext247 = zext i32 %and246 to i64
  %add.ptr248 = getelementptr inbounds nuw %struct.Value, ptr %155, i64 %idx.ext247
  %tag249 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr248, i32 0, i32 1
  %157 = load i8, ptr %tag249, align 8, !tbaa !18
  %conv250 = zext i8 %157 to i32
  %cmp251 = icmp eq i32 %conv250, 1
  br i1 %cmp251, label %land.rhs253, label %land.end261

land.rhs253:                                      ; preds = %if.else244
  %158 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %159 = load i32, ptr %i, align 4, !tbaa !2
  %shr254 = lshr i32 %159, 24
  %idx.ext255 = zext i32 %shr254 to i64
  %add.ptr256 = getelementptr inbounds nuw %struct.Value, ptr %158, i64 %idx.ext255
  %tag257 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr256, i32 0, i32 1
  %160 = load i8, ptr %tag257, align 8, !tbaa !18
  %conv258 = zext i8 %160 to i32
  %cmp259 = icmp eq i32 %conv258, 1
  br label %land.end261

land.end261:                                      ; preds = %land.rhs253, %if.else244
  %161 = phi i1 [ false, %if.else244 ], [ %cmp259, %land.rhs253 ]
  %land.ext262 = zext i1 %161 to i32
  %conv263 = sext i32 %land.ext262 to i64
  %expval264 = call i64 @llvm.expect.i64(i64 %conv263, i64 1)
  %tobool265 = icmp ne i64 %expval264, 0
  br i1 %tobool265, label %if.then266, label %if.else285

if.then266:                                       ; preds = %land.end261
  %162 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %163 = load i32, ptr %i, align 4, !tbaa !2
  %shr268 = lshr i32 %163, 16
  %and269 = and i32 %shr268, 255
  %idx.ext270 = zext i32 %and269 to i64
  %add.ptr271 = getelementptr inbounds nuw %struct.Value, ptr %162, i64 %idx.ext270
  %164 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr271, i32 0, i32 0
  %165 = load double, ptr %164, align 8, !tbaa !8
  %166 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %167 = load i32, ptr %i, align 4, !tbaa !2
  %shr272 = lshr i32 %167, 24
  %idx.ext273 = zext i32 %shr272 to i64
  %add.ptr274 = getelementptr inbounds nuw %struct.Value, ptr %166, i64 %idx.ext273
  %168 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr274, i32 0, i32 0
  %169 = load double, ptr %168, align 8, !tbaa !8
  %mul275 = fmul double %165, %169
  store double %mul275, ptr %result267, align 8, !tbaa !20
  %170 = load double, ptr %result267, align 8, !tbaa !20
  %171 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %172 = load i32, ptr %i, align 4, !tbaa !2
  %shr276 = lshr i32 %172, 8
  %and277 = and i32 %shr276, 255
  %idx.ext278 = zext i32 %and277 to i64
  %add.ptr279 = getelementptr inbounds nuw %struct.Value, ptr %171, i64 %idx.ext278
  %173 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr279, i32 0, i32 0
  store double %170, ptr %173, align 8, !tbaa !8
  %174 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %175 = load i32, ptr %i, align 4, !tbaa !2
  %shr280 = lshr i32 %175, 8
  %and281 = and i32 %shr280, 255
  %idx.ext282 = zext i32 %and281 to i64
  %add.ptr283 = getelementptr inbounds nuw %struct.Value, ptr %174, i64 %idx.ext282
  %tag284 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr283, i32 0, i32 1
  store i8 1, ptr %tag284, align 8, !tbaa !18
  br label %if.end297

if.else285:                                       ; preds = %land.end261
  %176 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %177 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %178 = load i32, ptr %i, align 4, !tbaa !2
  %shr286 = lshr i32 %178, 8
  %and287 = and i32 %shr286, 255
  %idx.ext288 = zext i32 %and287 to i64
  %add.ptr289 = getelementptr inbounds nuw %struct.Value, ptr %177, i64 %idx.ext288
  %179 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %180 = load i32, ptr %i, align 4, !tbaa !2
  %shr290 = lshr i32 %180, 16
  %and291 = and i32 %shr290, 255
  %idx.ext292 = zext i32 %and291 to i64
  %add.ptr293 = getelementptr inbounds nuw %struct.Value, ptr %179, i64 %idx.ext292
  %181 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %182 = load i32, ptr %i, align 4, !tbaa !2
  %shr294 = lshr i32 %182, 24
  %idx.ext295 = zext i32 %shr294 to i64
  %add.ptr296 = getelementptr inbounds nuw %struct.Value, ptr %181, i64 %idx.ext295
  call void @mixed_arithmetic(ptr noundef %176, i32 noundef 5, ptr noundef %add.ptr289, ptr noundef %add.ptr293, ptr noundef %add.ptr296) #8
  br label %if.end297

if.end297:                                        ; preds = %if.else285, %if.then266
  br label %if.end298

if.end298:                                        ; preds = %if.end297, %if.then226
  %183 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr299 = getelementptr inbounds nuw i32, ptr %183, i32 1
  store ptr %incdec.ptr299, ptr %pc.addr, align 8, !tbaa !14
  %184 = load i32, ptr %183, align 4, !tbaa !2
  store i32 %184, ptr %i, align 4, !tbaa !2
  %185 = load i32, ptr %i, align 4, !tbaa !2
  %and300 = and i32 %185, 255
  %idxprom301 = zext i32 %and300 to i64
  %arrayidx302 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom301
  %186 = load ptr, ptr %arrayidx302, align 8, !tbaa !13
  br label %indirectgoto

do_DIV:                                           ; preds = %indirectgoto
  %187 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %188 = load i32, ptr %i, align 4, !tbaa !2
  %shr304 = lshr i32 %188, 16
  %and305 = and i32 %shr304, 255
  %idx.ext306 = zext i32 %and305 to i64
  %add.ptr307 = getelementptr inbounds nuw %struct.Value, ptr %187, i64 %idx.ext306
  %call = call double @to_float(ptr noundef %add.ptr307) #8
  %189 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %190 = load i32, ptr %i, align 4, !tbaa !2
  %shr308 = lshr i32 %190, 24
  %idx.ext309 = zext i32 %shr308 to i64
  %add.ptr310 = getelementptr inbounds nuw %struct.Value, ptr %189, i64 %idx.ext309
  %call311 = call double @to_float(ptr noundef %add.ptr310) #8
  %div = fdiv double %call, %call311
  store double %div, ptr %result303, align 8, !tbaa !20
  %191 = load double, ptr %result303, align 8, !tbaa !20
  %192 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %193 = load i32, ptr %i, align 4, !tbaa !2
  %shr312 = lshr i32 %193, 8
  %and313 = and i32 %shr312, 255
  %idx.ext314 = zext i32 %and313 to i64
  %add.ptr315 = getelementptr inbounds nuw %struct.Value, ptr %192, i64 %idx.ext314
  %194 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr315, i32 0, i32 0
  store double %191, ptr %194, align 8, !tbaa !8
  %195 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %196 = load i32, ptr %i, align 4, !tbaa !2
  %shr316 = lshr i32 %196, 8
  %and317 = and i32 %shr316, 255
  %idx.ext318 = zext i32 %and317 to i64
  %add.ptr319 = getelementptr inbounds nuw %struct.Value, ptr %195, i64 %idx.ext318
  %tag320 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr319, i32 0, i32 1
  store i8 1, ptr %tag320, align 8, !tbaa !18
  %197 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr321 = getelementptr inbounds nuw i32, ptr %197, i32 1
  store ptr %incdec.ptr321, ptr %pc.addr, align 8, !tbaa !14
  %198 = load i32, ptr %197, align 4, !tbaa !2
  store i32 %198, ptr %i, align 4, !tbaa !2
  %199 = load i32, ptr %i, align 4, !tbaa !2
  %and322 = and i32 %199, 255
  %idxprom323 = zext i32 %and322 to i64
  %arrayidx324 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom323
  %200 = load ptr, ptr %arrayidx324, align 8, !tbaa !13
  br label %indirectgoto

do_MOD:                                           ; preds = %indirectgoto
  %201 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %202 = load i32, ptr %i, align 4, !tbaa !2
  %shr326 = lshr i32 %202, 16
  %and327 = and i32 %shr326, 255
  %idx.ext328 = zext i32 %and327 to i64
  %add.ptr329 = getelementptr inbounds nuw %struct.Value, ptr %201, i64 %idx.ext328
  %203 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr329, i32 0, i32 0
  %204 = load i64, ptr %203, align 8, !tbaa !8
  %205 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %206 = load i32, ptr %i, align 4, !tbaa !2
  %shr330 = lshr i32 %206, 24
  %idx.ext331 = zext i32 %shr330 to i64
  %add.ptr332 = getelementptr inbounds nuw %struct.Value, ptr %205, i64 %idx.ext331
  %207 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr332, i32 0, i32 0
  %208 = load i64, ptr %207, align 8, !tbaa !8
  %rem = srem i64 %204, %208
  store i64 %rem, ptr %result325, align 8, !tbaa !6
  %209 = load i64, ptr %result325, align 8, !tbaa !6
  %210 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %211 = load i32, ptr %i, align 4, !tbaa !2
  %shr333 = lshr i32 %211, 8
  %and334 = and i32 %shr333, 255
  %idx.ext335 = zext i32 %and334 to i64
  %add.ptr336 = getelementptr inbounds nuw %struct.Value, ptr %210, i64 %idx.ext335
  %212 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr336, i32 0, i32 0
  store i64 %209, ptr %212, align 8, !tbaa !8
  %213 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %214 = load i32, ptr %i, align 4, !tbaa !2
  %shr337 = lshr i32 %214, 8
  %and338 = and i32 %shr337, 255
  %idx.ext339 = zext i32 %and338 to i64
  %add.ptr340 = getelementptr inbounds nuw %struct.Value, ptr %213, i64 %idx.ext339
  %tag341 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr340, i32 0, i32 1
  store i8 0, ptr %tag341, align 8, !tbaa !18
  %215 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr342 = getelementptr inbounds nuw i32, ptr %215, i32 1
  store ptr %incdec.ptr342, ptr %pc.addr, align 8, !tbaa !14
  %216 = load i32, ptr %215, align 4, !tbaa !2
  store i32 %216, ptr %i, align 4, !tbaa !2
  %217 = load i32, ptr %i, align 4, !tbaa !2
  %and343 = and i32 %217, 255
  %idxprom344 = zext i32 %and343 to i64
  %arrayidx345 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom344
  %218 = load ptr, ptr %arrayidx345, align 8, !tbaa !13
  br label %indirectgoto

do_ADDI:                                          ; preds = %indirectgoto
  %219 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %220 = load i32, ptr %i, align 4, !tbaa !2
  %shr347 = lshr i32 %220, 16
  %and348 = and i32 %shr347, 255
  %idx.ext349 = zext i32 %and348 to i64
  %add.ptr350 = getelementptr inbounds nuw %struct.Value, ptr %219, i64 %idx.ext349
  %221 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr350, i32 0, i32 0
  %222 = load i64, ptr %221, align 8, !tbaa !8
  %223 = load i32, ptr %i, align 4, !tbaa !2
  %shr351 = ashr i32 %223, 24
  %conv352 = sext i32 %shr351 to i64
  %add353 = add i64 %222, %conv352
  store i64 %add353, ptr %result346, align 8, !tbaa !6
  %224 = load i64, ptr %result346, align 8, !tbaa !6
  %225 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %226 = load i32, ptr %i, align 4, !tbaa !2
  %shr354 = lshr i32 %226, 8
  %and355 = and i32 %shr354, 255
  %idx.ext356 = zext i32 %and355 to i64
  %add.ptr357 = getelementptr inbounds nuw %struct.Value, ptr %225, i64 %idx.ext356
  %227 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr357, i32 0, i32 0
  store i64 %224, ptr %227, align 8, !tbaa !8
  %228 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %229 = load i32, ptr %i, align 4, !tbaa !2
  %shr358 = lshr i32 %229, 8
  %and359 = and i32 %shr358, 255
  %idx.ext360 = zext i32 %and359 to i64
  %add.ptr361 = getelementptr inbounds nuw %struct.Value, ptr %228, i64 %idx.ext360
  %tag362 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr361, i32 0, i32 1
  store i8 0, ptr %tag362, align 8, !tbaa !18
  %230 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr363 = getelementptr inbounds nuw i32, ptr %230, i32 1
  store ptr %incdec.ptr363, ptr %pc.addr, align 8, !tbaa !14
  %231 = load i32, ptr %230, align 4, !tbaa !2
  store i32 %231, ptr %i, align 4, !tbaa !2
  %232 = load i32, ptr %i, align 4, !tbaa !2
  %and364 = and i32 %232, 255
  %idxprom365 = zext i32 %and364 to i64
  %arrayidx366 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom365
  %233 = load ptr, ptr %arrayidx366, align 8, !tbaa !13
  br label %indirectgoto

do_AND:                                           ; preds = %indirectgoto
  %234 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %235 = load i32, ptr %i, align 4, !tbaa !2
  %shr368 = lshr i32 %235, 16
  %and369 = and i32 %shr368, 255
  %idx.ext370 = zext i32 %and369 to i64
  %add.ptr371 = getelementptr inbounds nuw %struct.Value, ptr %234, i64 %idx.ext370
  %236 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr371, i32 0, i32 0
  %237 = load i64, ptr %236, align 8, !tbaa !8
  %238 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %239 = load i32, ptr %i, align 4, !tbaa !2
  %shr372 = lshr i32 %239, 24
  %idx.ext373 = zext i32 %shr372 to i64
  %add.ptr374 = getelementptr inbounds nuw %struct.Value, ptr %238, i64 %idx.ext373
  %240 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr374, i32 0, i32 0
  %241 = load i64, ptr %240, align 8, !tbaa !8
  %and375 = and i64 %237, %241
  store i64 %and375, ptr %result367, align 8, !tbaa !6
  %242 = load i64, ptr %result367, align 8, !tbaa !6
  %243 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %244 = load i32, ptr %i, align 4, !tbaa !2
  %shr376 = lshr i32 %244, 8
  %and377 = and i32 %shr376, 255
  %idx.ext378 = zext i32 %and377 to i64
  %add.ptr379 = getelementptr inbounds nuw %struct.Value, ptr %243, i64 %idx.ext378
  %245 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr379, i32 0, i32 0
  store i64 %242, ptr %245, align 8, !tbaa !8
  %246 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %247 = load i32, ptr %i, align 4, !tbaa !2
  %shr380 = lshr i32 %247, 8
  %and381 = and i32 %shr380, 255
  %idx.ext382 = zext i32 %and381 to i64
  %add.ptr383 = getelementptr inbounds nuw %struct.Value, ptr %246, i64 %idx.ext382
  %tag384 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr383, i32 0, i32 1
  store i8 0, ptr %tag384, align 8, !tbaa !18
  %248 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr385 = getelementptr inbounds nuw i32, ptr %248, i32 1
  store ptr %incdec.ptr385, ptr %pc.addr, align 8, !tbaa !14
  %249 = load i32, ptr %248, align 4, !tbaa !2
  store i32 %249, ptr %i, align 4, !tbaa !2
  %250 = load i32, ptr %i, align 4, !tbaa !2
  %and386 = and i32 %250, 255
  %idxprom387 = zext i32 %and386 to i64
  %arrayidx388 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom387
  %251 = load ptr, ptr %arrayidx388, align 8, !tbaa !13
  br label %indirectgoto

do_XOR:                                           ; preds = %indirectgoto
  %252 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %253 = load i32, ptr %i, align 4, !tbaa !2
  %shr390 = lshr i32 %253, 16
  %and391 = and i32 %shr390, 255
  %idx.ext392 = zext i32 %and391 to i64
  %add.ptr393 = getelementptr inbounds nuw %struct.Value, ptr %252, i64 %idx.ext392
  %254 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr393, i32 0, i32 0
  %255 = load i64, ptr %254, align 8, !tbaa !8
  %256 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %257 = load i32, ptr %i, align 4, !tbaa !2
  %shr394 = lshr i32 %257, 24
  %idx.ext395 = zext i32 %shr394 to i64
  %add.ptr396 = getelementptr inbounds nuw %struct.Value, ptr %256, i64 %idx.ext395
  %258 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr396, i32 0, i32 0
  %259 = load i64, ptr %258, align 8, !tbaa !8
  %xor = xor i64 %255, %259
  store i64 %xor, ptr %result389, align 8, !tbaa !6
  %260 = load i64, ptr %result389, align 8, !tbaa !6
  %261 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %262 = load i32, ptr %i, align 4, !tbaa !2
  %shr397 = lshr i32 %262, 8
  %and398 = and i32 %shr397, 255
  %idx.ext399 = zext i32 %and398 to i64
  %add.ptr400 = getelementptr inbounds nuw %struct.Value, ptr %261, i64 %idx.ext399
  %263 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr400, i32 0, i32 0
  store i64 %260, ptr %263, align 8, !tbaa !8
  %264 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %265 = load i32, ptr %i, align 4, !tbaa !2
  %shr401 = lshr i32 %265, 8
  %and402 = and i32 %shr401, 255
  %idx.ext403 = zext i32 %and402 to i64
  %add.ptr404 = getelementptr inbounds nuw %struct.Value, ptr %264, i64 %idx.ext403
  %tag405 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr404, i32 0, i32 1
  store i8 0, ptr %tag405, align 8, !tbaa !18
  %266 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr406 = getelementptr inbounds nuw i32, ptr %266, i32 1
  store ptr %incdec.ptr406, ptr %pc.addr, align 8, !tbaa !14
  %267 = load i32, ptr %266, align 4, !tbaa !2
  store i32 %267, ptr %i, align 4, !tbaa !2
  %268 = load i32, ptr %i, align 4, !tbaa !2
  %and407 = and i32 %268, 255
  %idxprom408 = zext i32 %and407 to i64
  %arrayidx409 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom408
  %269 = load ptr, ptr %arrayidx409, align 8, !tbaa !13
  br label %indirectgoto

do_SHR:                                           ; preds = %indirectgoto
  %270 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %271 = load i32, ptr %i, align 4, !tbaa !2
  %shr411 = lshr i32 %271, 16
  %and412 = and i32 %shr411, 255
  %idx.ext413 = zext i32 %and412 to i64
  %add.ptr414 = getelementptr inbounds nuw %struct.Value, ptr %270, i64 %idx.ext413
  %272 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr414, i32 0, i32 0
  %273 = load i64, ptr %272, align 8, !tbaa !8
  %274 = load i32, ptr %i, align 4, !tbaa !2
  %shr415 = lshr i32 %274, 24
  %sh_prom = zext i32 %shr415 to i64
  %shr416 = ashr i64 %273, %sh_prom
  store i64 %shr416, ptr %result410, align 8, !tbaa !6
  %275 = load i64, ptr %result410, align 8, !tbaa !6
  %276 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %277 = load i32, ptr %i, align 4, !tbaa !2
  %shr417 = lshr i32 %277, 8
  %and418 = and i32 %shr417, 255
  %idx.ext419 = zext i32 %and418 to i64
  %add.ptr420 = getelementptr inbounds nuw %struct.Value, ptr %276, i64 %idx.ext419
  %278 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr420, i32 0, i32 0
  store i64 %275, ptr %278, align 8, !tbaa !8
  %279 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %280 = load i32, ptr %i, align 4, !tbaa !2
  %shr421 = lshr i32 %280, 8
  %and422 = and i32 %shr421, 255
  %idx.ext423 = zext i32 %and422 to i64
  %add.ptr424 = getelementptr inbounds nuw %struct.Value, ptr %279, i64 %idx.ext423
  %tag425 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr424, i32 0, i32 1
  store i8 0, ptr %tag425, align 8, !tbaa !18
  %281 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr426 = getelementptr inbounds nuw i32, ptr %281, i32 1
  store ptr %incdec.ptr426, ptr %pc.addr, align 8, !tbaa !14
  %282 = load i32, ptr %281, align 4, !tbaa !2
  store i32 %282, ptr %i, align 4, !tbaa !2
  %283 = load i32, ptr %i, align 4, !tbaa !2
  %and427 = and i32 %283, 255
  %idxprom428 = zext i32 %and427 to i64
  %arrayidx429 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom428
  %284 = load ptr, ptr %arrayidx429, align 8, !tbaa !13
  br label %indirectgoto

do_LT:                                            ; preds = %indirectgoto
  %285 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %286 = load i32, ptr %i, align 4, !tbaa !2
  %shr430 = lshr i32 %286, 8
  %and431 = and i32 %shr430, 255
  %idx.ext432 = zext i32 %and431 to i64
  %add.ptr433 = getelementptr inbounds nuw %struct.Value, ptr %285, i64 %idx.ext432
  %tag434 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr433, i32 0, i32 1
  %287 = load i8, ptr %tag434, align 8, !tbaa !18
  %conv435 = zext i8 %287 to i32
  %cmp436 = icmp eq i32 %conv435, 0
  br i1 %cmp436, label %land.lhs.true438, label %cond.false

land.lhs.true438:                                 ; preds = %do_LT
  %288 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %289 = load i32, ptr %i, align 4, !tbaa !2
  %shr439 = lshr i32 %289, 16
  %and440 = and i32 %shr439, 255
  %idx.ext441 = zext i32 %and440 to i64
  %add.ptr442 = getelementptr inbounds nuw %struct.Value, ptr %288, i64 %idx.ext441
  %tag443 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr442, i32 0, i32 1
  %290 = load i8, ptr %tag443, align 8, !tbaa !18
  %conv444 = zext i8 %290 to i32
  %cmp445 = icmp eq i32 %conv444, 0
  br i1 %cmp445, label %cond.true, label %cond.false

cond.true:                                        ; preds = %land.lhs.true438
  %291 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %292 = load i32, ptr %i, align 4, !tbaa !2
  %shr447 = lshr i32 %292, 8
  %and448 = and i32 %shr447, 255
  %idx.ext449 = zext i32 %and448 to i64
  %add.ptr450 = getelementptr inbounds nuw %struct.Value, ptr %291, i64 %idx.ext449
  %293 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr450, i32 0, i32 0
  %294 = load i64, ptr %293, align 8, !tbaa !8
  %295 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %296 = load i32, ptr %i, align 4, !tbaa !2
  %shr451 = lshr i32 %296, 16
  %and452 = and i32 %shr451, 255
  %idx.ext453 = zext i32 %and452 to i64
  %add.ptr454 = getelementptr inbounds nuw %struct.Value, ptr %295, i64 %idx.ext453
  %297 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr454, i32 0, i32 0
  %298 = load i64, ptr %297, align 8, !tbaa !8
  %cmp455 = icmp slt i64 %294, %298
  br i1 %cmp455, label %if.then501, label %if.else506

cond.false:                                       ; preds = %land.lhs.true438, %do_LT
  %299 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %300 = load i32, ptr %i, align 4, !tbaa !2
  %shr457 = lshr i32 %300, 8
  %and458 = and i32 %shr457, 255
  %idx.ext459 = zext i32 %and458 to i64
  %add.ptr460 = getelementptr inbounds nuw %struct.Value, ptr %299, i64 %idx.ext459
  %tag461 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr460, i32 0, i32 1
  %301 = load i8, ptr %tag461, align 8, !tbaa !18
  %conv462 = zext i8 %301 to i32
  %cmp463 = icmp eq i32 %conv462, 1
  br i1 %cmp463, label %land.rhs465, label %land.end474

land.rhs465:                                      ; preds = %cond.false
  %302 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %303 = load i32, ptr %i, align 4, !tbaa !2
  %shr466 = lshr i32 %303, 16
  %and467 = and i32 %shr466, 255
  %idx.ext468 = zext i32 %and467 to i64
  %add.ptr469 = getelementptr inbounds nuw %struct.Value, ptr %302, i64 %idx.ext468
  %tag470 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr469, i32 0, i32 1
  %304 = load i8, ptr %tag470, align 8, !tbaa !18
  %conv471 = zext i8 %304 to i32
  %cmp472 = icmp eq i32 %conv471, 1
  br label %land.end474

land.end474:                                      ; preds = %land.rhs465, %cond.false
  %305 = phi i1 [ false, %cond.false ], [ %cmp472, %land.rhs465 ]
  %land.ext475 = zext i1 %305 to i32
  %conv476 = sext i32 %land.ext475 to i64
  %expval477 = call i64 @llvm.expect.i64(i64 %conv476, i64 1)
  %tobool478 = icmp ne i64 %expval477, 0
  br i1 %tobool478, label %cond.true479, label %cond.false490

cond.true479:                                     ; preds = %land.end474
  %306 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %307 = load i32, ptr %i, align 4, !tbaa !2
  %shr480 = lshr i32 %307, 8
  %and481 = and i32 %shr480, 255
  %idx.ext482 = zext i32 %and481 to i64
  %add.ptr483 = getelementptr inbounds nuw %struct.Value, ptr %306, i64 %idx.ext482
  %308 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr483, i32 0, i32 0
  %309 = load double, ptr %308, align 8, !tbaa !8
  %310 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %311 = load i32, ptr %i, align 4, !tbaa !2
  %shr484 = lshr i32 %311, 16
  %and485 = and i32 %shr484, 255
  %idx.ext486 = zext i32 %and485 to i64
  %add.ptr487 = getelementptr inbounds nuw %struct.Value, ptr %310, i64 %idx.ext486
  %312 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr487, i32 0, i32 0
  %313 = load double, ptr %312, align 8, !tbaa !8
  %cmp488 = fcmp olt double %309, %313
  br i1 %cmp488, label %if.then501, label %if.else506

cond.false490:                                    ; preds = %land.end474
  %314 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %315 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %316 = load i32, ptr %i, align 4, !tbaa !2
  %shr491 = lshr i32 %316, 8
  %and492 = and i32 %shr491, 255
  %idx.ext493 = zext i32 %and492 to i64
  %add.ptr494 = getelementptr inbounds nuw %struct.Value, ptr %315, i64 %idx.ext493
  %317 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %318 = load i32, ptr %i, align 4, !tbaa !2
  %shr495 = lshr i32 %318, 16
  %and496 = and i32 %shr495, 255
  %idx.ext497 = zext i32 %and496 to i64
  %add.ptr498 = getelementptr inbounds nuw %struct.Value, ptr %317, i64 %idx.ext497
  %call499 = call i32 @mixed_less(ptr noundef %314, ptr noundef %add.ptr494, ptr noundef %add.ptr498) #8
  %tobool500 = icmp ne i32 %call499, 0
  br i1 %tobool500, label %if.then501, label %if.else506

if.then501:                                       ; preds = %cond.false490, %cond.true479, %cond.true
  %319 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %320 = load i32, ptr %319, align 4, !tbaa !2
  %shr502 = ashr i32 %320, 16
  %add503 = add i32 %shr502, 1
  %321 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext504 = sext i32 %add503 to i64
  %add.ptr505 = getelementptr inbounds i32, ptr %321, i64 %idx.ext504
  store ptr %add.ptr505, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end508

if.else506:                                       ; preds = %cond.false490, %cond.true479, %cond.true
  %322 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr507 = getelementptr inbounds nuw i32, ptr %322, i32 1
  store ptr %incdec.ptr507, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end508

if.end508:                                        ; preds = %if.else506, %if.then501
  %323 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr509 = getelementptr inbounds nuw i32, ptr %323, i32 1
  store ptr %incdec.ptr509, ptr %pc.addr, align 8, !tbaa !14
  %324 = load i32, ptr %323, align 4, !tbaa !2
  store i32 %324, ptr %i, align 4, !tbaa !2
  %325 = load i32, ptr %i, align 4, !tbaa !2
  %and510 = and i32 %325, 255
  %idxprom511 = zext i32 %and510 to i64
  %arrayidx512 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom511
  %326 = load ptr, ptr %arrayidx512, align 8, !tbaa !13
  br label %indirectgoto

do_LTI:                                           ; preds = %indirectgoto
  %327 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %328 = load i32, ptr %i, align 4, !tbaa !2
  %shr513 = lshr i32 %328, 8
  %and514 = and i32 %shr513, 255
  %idx.ext515 = zext i32 %and514 to i64
  %add.ptr516 = getelementptr inbounds nuw %struct.Value, ptr %327, i64 %idx.ext515
  %329 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr516, i32 0, i32 0
  %330 = load i64, ptr %329, align 8, !tbaa !8
  %331 = load i32, ptr %i, align 4, !tbaa !2
  %shr517 = ashr i32 %331, 24
  %conv518 = sext i32 %shr517 to i64
  %cmp519 = icmp slt i64 %330, %conv518
  br i1 %cmp519, label %if.then521, label %if.else526

if.then521:                                       ; preds = %do_LTI
  %332 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %333 = load i32, ptr %332, align 4, !tbaa !2
  %shr522 = ashr i32 %333, 16
  %add523 = add i32 %shr522, 1
  %334 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext524 = sext i32 %add523 to i64
  %add.ptr525 = getelementptr inbounds i32, ptr %334, i64 %idx.ext524
  store ptr %add.ptr525, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end528

if.else526:                                       ; preds = %do_LTI
  %335 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr527 = getelementptr inbounds nuw i32, ptr %335, i32 1
  store ptr %incdec.ptr527, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end528

if.end528:                                        ; preds = %if.else526, %if.then521
  %336 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr529 = getelementptr inbounds nuw i32, ptr %336, i32 1
  store ptr %incdec.ptr529, ptr %pc.addr, align 8, !tbaa !14
  %337 = load i32, ptr %336, align 4, !tbaa !2
  store i32 %337, ptr %i, align 4, !tbaa !2
  %338 = load i32, ptr %i, align 4, !tbaa !2
  %and530 = and i32 %338, 255
  %idxprom531 = zext i32 %and530 to i64
  %arrayidx532 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom531
  %339 = load ptr, ptr %arrayidx532, align 8, !tbaa !13
  br label %indirectgoto

do_EQI:                                           ; preds = %indirectgoto
  %340 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %341 = load i32, ptr %i, align 4, !tbaa !2
  %shr533 = lshr i32 %341, 8
  %and534 = and i32 %shr533, 255
  %idx.ext535 = zext i32 %and534 to i64
  %add.ptr536 = getelementptr inbounds nuw %struct.Value, ptr %340, i64 %idx.ext535
  %342 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr536, i32 0, i32 0
  %343 = load i64, ptr %342, align 8, !tbaa !8
  %344 = load i32, ptr %i, align 4, !tbaa !2
  %shr537 = ashr i32 %344, 24
  %conv538 = sext i32 %shr537 to i64
  %cmp539 = icmp eq i64 %343, %conv538
  br i1 %cmp539, label %if.then541, label %if.else546

if.then541:                                       ; preds = %do_EQI
  %345 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %346 = load i32, ptr %345, align 4, !tbaa !2
  %shr542 = ashr i32 %346, 16
  %add543 = add i32 %shr542, 1
  %347 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext544 = sext i32 %add543 to i64
  %add.ptr545 = getelementptr inbounds i32, ptr %347, i64 %idx.ext544
  store ptr %add.ptr545, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end548

if.else546:                                       ; preds = %do_EQI
  %348 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr547 = getelementptr inbounds nuw i32, ptr %348, i32 1
  store ptr %incdec.ptr547, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end548

if.end548:                                        ; preds = %if.else546, %if.then541
  %349 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr549 = getelementptr inbounds nuw i32, ptr %349, i32 1
  store ptr %incdec.ptr549, ptr %pc.addr, align 8, !tbaa !14
  %350 = load i32, ptr %349, align 4, !tbaa !2
  store i32 %350, ptr %i, align 4, !tbaa !2
  %351 = load i32, ptr %i, align 4, !tbaa !2
  %and550 = and i32 %351, 255
  %idxprom551 = zext i32 %and550 to i64
  %arrayidx552 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom551
  %352 = load ptr, ptr %arrayidx552, align 8, !tbaa !13
  br label %indirectgoto

do_JMP:                                           ; preds = %indirectgoto
  %353 = load i32, ptr %i, align 4, !tbaa !2
  %shr553 = ashr i32 %353, 16
  %354 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext554 = sext i32 %shr553 to i64
  %add.ptr555 = getelementptr inbounds i32, ptr %354, i64 %idx.ext554
  store ptr %add.ptr555, ptr %pc.addr, align 8, !tbaa !14
  %355 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr556 = getelementptr inbounds nuw i32, ptr %355, i32 1
  store ptr %incdec.ptr556, ptr %pc.addr, align 8, !tbaa !14
  %356 = load i32, ptr %355, align 4, !tbaa !2
  store i32 %356, ptr %i, align 4, !tbaa !2
  %357 = load i32, ptr %i, align 4, !tbaa !2
  %and557 = and i32 %357, 255
  %idxprom558 = zext i32 %and557 to i64
  %arrayidx559 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom558
  %358 = load ptr, ptr %arrayidx559, align 8, !tbaa !13
  br label %indirectgoto

do_FORPREP:                                       ; preds = %indirectgoto
  %359 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %360 = load i32, ptr %i, align 4, !tbaa !2
  %shr560 = lshr i32 %360, 8
  %and561 = and i32 %shr560, 255
  %idx.ext562 = zext i32 %and561 to i64
  %add.ptr563 = getelementptr inbounds nuw %struct.Value, ptr %359, i64 %idx.ext562
  %arrayidx564 = getelementptr inbounds %struct.Value, ptr %add.ptr563, i64 0
  %361 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx564, i32 0, i32 0
  %362 = load i64, ptr %361, align 8, !tbaa !8
  %363 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %364 = load i32, ptr %i, align 4, !tbaa !2
  %shr565 = lshr i32 %364, 8
  %and566 = and i32 %shr565, 255
  %idx.ext567 = zext i32 %and566 to i64
  %add.ptr568 = getelementptr inbounds nuw %struct.Value, ptr %363, i64 %idx.ext567
  %arrayidx569 = getelementptr inbounds %struct.Value, ptr %add.ptr568, i64 1
  %365 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx569, i32 0, i32 0
  %366 = load i64, ptr %365, align 8, !tbaa !8
  %cmp570 = icmp sge i64 %362, %366
  br i1 %cmp570, label %if.then572, label %if.end576

if.then572:                                       ; preds = %do_FORPREP
  %367 = load i32, ptr %i, align 4, !tbaa !2
  %shr573 = ashr i32 %367, 16
  %368 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext574 = sext i32 %shr573 to i64
  %add.ptr575 = getelementptr inbounds i32, ptr %368, i64 %idx.ext574
  store ptr %add.ptr575, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end576

if.end576:                                        ; preds = %if.then572, %do_FORPREP
  %369 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr577 = getelementptr inbounds nuw i32, ptr %369, i32 1
  store ptr %incdec.ptr577, ptr %pc.addr, align 8, !tbaa !14
  %370 = load i32, ptr %369, align 4, !tbaa !2
  store i32 %370, ptr %i, align 4, !tbaa !2
  %371 = load i32, ptr %i, align 4, !tbaa !2
  %and578 = and i32 %371, 255
  %idxprom579 = zext i32 %and578 to i64
  %arrayidx580 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom579
  %372 = load ptr, ptr %arrayidx580, align 8, !tbaa !13
  br label %indirectgoto

do_FORLOOP:                                       ; preds = %indirectgoto
  %373 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %374 = load i32, ptr %i, align 4, !tbaa !2
  %shr581 = lshr i32 %374, 8
  %and582 = and i32 %shr581, 255
  %idx.ext583 = zext i32 %and582 to i64
  %add.ptr584 = getelementptr inbounds nuw %struct.Value, ptr %373, i64 %idx.ext583
  %arrayidx585 = getelementptr inbounds %struct.Value, ptr %add.ptr584, i64 0
  %375 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx585, i32 0, i32 0
  %376 = load i64, ptr %375, align 8, !tbaa !8
  %inc = add i64 %376, 1
  store i64 %inc, ptr %375, align 8, !tbaa !8
  %377 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %378 = load i32, ptr %i, align 4, !tbaa !2
  %shr586 = lshr i32 %378, 8
  %and587 = and i32 %shr586, 255
  %idx.ext588 = zext i32 %and587 to i64
  %add.ptr589 = getelementptr inbounds nuw %struct.Value, ptr %377, i64 %idx.ext588
  %arrayidx590 = getelementptr inbounds %struct.Value, ptr %add.ptr589, i64 1
  %379 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx590, i32 0, i32 0
  %380 = load i64, ptr %379, align 8, !tbaa !8
  %cmp591 = icmp slt i64 %inc, %380
  br i1 %cmp591, label %if.then593, label %if.end597

if.then593:                                       ; preds = %do_FORLOOP
  %381 = load i32, ptr %i, align 4, !tbaa !2
  %shr594 = ashr i32 %381, 16
  %382 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext595 = sext i32 %shr594 to i64
  %add.ptr596 = getelementptr inbounds i32, ptr %382, i64 %idx.ext595
  store ptr %add.ptr596, ptr %pc.addr, align 8, !tbaa !14
  br label %if.end597

if.end597:                                        ; preds = %if.then593, %do_FORLOOP
  %383 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr598 = getelementptr inbounds nuw i32, ptr %383, i32 1
  store ptr %incdec.ptr598, ptr %pc.addr, align 8, !tbaa !14
  %384 = load i32, ptr %383, align 4, !tbaa !2
  store i32 %384, ptr %i, align 4, !tbaa !2
  %385 = load i32, ptr %i, align 4, !tbaa !2
  %and599 = and i32 %385, 255
  %idxprom600 = zext i32 %and599 to i64
  %arrayidx601 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom600
  %386 = load ptr, ptr %arrayidx601, align 8, !tbaa !13
  br label %indirectgoto

do_NEWARRAY:                                      ; preds = %indirectgoto
  %387 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %388 = load i32, ptr %i, align 4, !tbaa !2
  %shr602 = lshr i32 %388, 16
  %and603 = and i32 %shr602, 255
  %idx.ext604 = zext i32 %and603 to i64
  %add.ptr605 = getelementptr inbounds nuw %struct.Value, ptr %387, i64 %idx.ext604
  %389 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr605, i32 0, i32 0
  %390 = load i64, ptr %389, align 8, !tbaa !8
  %conv606 = trunc i64 %390 to i32
  %391 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %392 = load i32, ptr %i, align 4, !tbaa !2
  %shr607 = lshr i32 %392, 8
  %and608 = and i32 %shr607, 255
  %idx.ext609 = zext i32 %and608 to i64
  %add.ptr610 = getelementptr inbounds nuw %struct.Value, ptr %391, i64 %idx.ext609
  %length = getelementptr inbounds nuw %struct.Value, ptr %add.ptr610, i32 0, i32 2
  store i32 %conv606, ptr %length, align 4, !tbaa !22
  %393 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %free = getelementptr inbounds nuw %struct.Machine, ptr %393, i32 0, i32 1
  %394 = load ptr, ptr %free, align 8, !tbaa !23
  %395 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %396 = load i32, ptr %i, align 4, !tbaa !2
  %shr611 = lshr i32 %396, 8
  %and612 = and i32 %shr611, 255
  %idx.ext613 = zext i32 %and612 to i64
  %add.ptr614 = getelementptr inbounds nuw %struct.Value, ptr %395, i64 %idx.ext613
  %397 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr614, i32 0, i32 0
  store ptr %394, ptr %397, align 8, !tbaa !8
  %398 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %399 = load i32, ptr %i, align 4, !tbaa !2
  %shr615 = lshr i32 %399, 8
  %and616 = and i32 %shr615, 255
  %idx.ext617 = zext i32 %and616 to i64
  %add.ptr618 = getelementptr inbounds nuw %struct.Value, ptr %398, i64 %idx.ext617
  %tag619 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr618, i32 0, i32 1
  store i8 2, ptr %tag619, align 8, !tbaa !18
  %400 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %401 = load i32, ptr %i, align 4, !tbaa !2
  %shr620 = lshr i32 %401, 8
  %and621 = and i32 %shr620, 255
  %idx.ext622 = zext i32 %and621 to i64
  %add.ptr623 = getelementptr inbounds nuw %struct.Value, ptr %400, i64 %idx.ext622
  %length624 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr623, i32 0, i32 2
  %402 = load i32, ptr %length624, align 4, !tbaa !22
  %403 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %free625 = getelementptr inbounds nuw %struct.Machine, ptr %403, i32 0, i32 1
  %404 = load ptr, ptr %free625, align 8, !tbaa !23
  %idx.ext626 = zext i32 %402 to i64
  %add.ptr627 = getelementptr inbounds nuw %struct.Value, ptr %404, i64 %idx.ext626
  store ptr %add.ptr627, ptr %free625, align 8, !tbaa !23
  %405 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr628 = getelementptr inbounds nuw i32, ptr %405, i32 1
  store ptr %incdec.ptr628, ptr %pc.addr, align 8, !tbaa !14
  %406 = load i32, ptr %405, align 4, !tbaa !2
  store i32 %406, ptr %i, align 4, !tbaa !2
  %407 = load i32, ptr %i, align 4, !tbaa !2
  %and629 = and i32 %407, 255
  %idxprom630 = zext i32 %and629 to i64
  %arrayidx631 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom630
  %408 = load ptr, ptr %arrayidx631, align 8, !tbaa !13
  br label %indirectgoto

do_GET:                                           ; preds = %indirectgoto
  %409 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %410 = load i32, ptr %i, align 4, !tbaa !2
  %shr632 = lshr i32 %410, 16
  %and633 = and i32 %shr632, 255
  %idx.ext634 = zext i32 %and633 to i64
  %add.ptr635 = getelementptr inbounds nuw %struct.Value, ptr %409, i64 %idx.ext634
  %tag636 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr635, i32 0, i32 1
  %411 = load i8, ptr %tag636, align 8, !tbaa !18
  %conv637 = zext i8 %411 to i32
  %cmp638 = icmp eq i32 %conv637, 2
  br i1 %cmp638, label %land.rhs640, label %land.end652

land.rhs640:                                      ; preds = %do_GET
  %412 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %413 = load i32, ptr %i, align 4, !tbaa !2
  %shr641 = lshr i32 %413, 24
  %idx.ext642 = zext i32 %shr641 to i64
  %add.ptr643 = getelementptr inbounds nuw %struct.Value, ptr %412, i64 %idx.ext642
  %414 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr643, i32 0, i32 0
  %415 = load i64, ptr %414, align 8, !tbaa !8
  %416 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %417 = load i32, ptr %i, align 4, !tbaa !2
  %shr644 = lshr i32 %417, 16
  %and645 = and i32 %shr644, 255
  %idx.ext646 = zext i32 %and645 to i64
  %add.ptr647 = getelementptr inbounds nuw %struct.Value, ptr %416, i64 %idx.ext646
  %length648 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr647, i32 0, i32 2
  %418 = load i32, ptr %length648, align 4, !tbaa !22
  %conv649 = zext i32 %418 to i64
  %cmp650 = icmp ult i64 %415, %conv649
  br label %land.end652

land.end652:                                      ; preds = %land.rhs640, %do_GET
  %419 = phi i1 [ false, %do_GET ], [ %cmp650, %land.rhs640 ]
  %land.ext653 = zext i1 %419 to i32
  %conv654 = sext i32 %land.ext653 to i64
  %expval655 = call i64 @llvm.expect.i64(i64 %conv654, i64 1)
  %tobool656 = icmp ne i64 %expval655, 0
  br i1 %tobool656, label %if.then657, label %if.else670

if.then657:                                       ; preds = %land.end652
  %420 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %421 = load i32, ptr %i, align 4, !tbaa !2
  %shr658 = lshr i32 %421, 8
  %and659 = and i32 %shr658, 255
  %idx.ext660 = zext i32 %and659 to i64
  %add.ptr661 = getelementptr inbounds nuw %struct.Value, ptr %420, i64 %idx.ext660
  %422 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %423 = load i32, ptr %i, align 4, !tbaa !2
  %shr662 = lshr i32 %423, 16
  %and663 = and i32 %shr662, 255
  %idx.ext664 = zext i32 %and663 to i64
  %add.ptr665 = getelementptr inbounds nuw %struct.Value, ptr %422, i64 %idx.ext664
  %424 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr665, i32 0, i32 0
  %425 = load ptr, ptr %424, align 8, !tbaa !8
  %426 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %427 = load i32, ptr %i, align 4, !tbaa !2
  %shr666 = lshr i32 %427, 24
  %idx.ext667 = zext i32 %shr666 to i64
  %add.ptr668 = getelementptr inbounds nuw %struct.Value, ptr %426, i64 %idx.ext667
  %428 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr668, i32 0, i32 0
  %429 = load i64, ptr %428, align 8, !tbaa !8
  %arrayidx669 = getelementptr inbounds %struct.Value, ptr %425, i64 %429
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %add.ptr661, ptr align 8 %arrayidx669, i64 16, i1 false), !tbaa.struct !17
  br label %if.end675

if.else670:                                       ; preds = %land.end652
  %430 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %431 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %432 = load i32, ptr %i, align 4, !tbaa !2
  %shr671 = lshr i32 %432, 8
  %and672 = and i32 %shr671, 255
  %idx.ext673 = zext i32 %and672 to i64
  %add.ptr674 = getelementptr inbounds nuw %struct.Value, ptr %431, i64 %idx.ext673
  call void @missing_item(ptr noundef %430, ptr noundef %add.ptr674) #8
  br label %if.end675

if.end675:                                        ; preds = %if.else670, %if.then657
  %433 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr676 = getelementptr inbounds nuw i32, ptr %433, i32 1
  store ptr %incdec.ptr676, ptr %pc.addr, align 8, !tbaa !14
  %434 = load i32, ptr %433, align 4, !tbaa !2
  store i32 %434, ptr %i, align 4, !tbaa !2
  %435 = load i32, ptr %i, align 4, !tbaa !2
  %and677 = and i32 %435, 255
  %idxprom678 = zext i32 %and677 to i64
  %arrayidx679 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom678
  %436 = load ptr, ptr %arrayidx679, align 8, !tbaa !13
  br label %indirectgoto

do_SET:                                           ; preds = %indirectgoto
  %437 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %438 = load i32, ptr %i, align 4, !tbaa !2
  %shr680 = lshr i32 %438, 8
  %and681 = and i32 %shr680, 255
  %idx.ext682 = zext i32 %and681 to i64
  %add.ptr683 = getelementptr inbounds nuw %struct.Value, ptr %437, i64 %idx.ext682
  %tag684 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr683, i32 0, i32 1
  %439 = load i8, ptr %tag684, align 8, !tbaa !18
  %conv685 = zext i8 %439 to i32
  %cmp686 = icmp eq i32 %conv685, 2
  br i1 %cmp686, label %land.rhs688, label %land.end701

land.rhs688:                                      ; preds = %do_SET
  %440 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %441 = load i32, ptr %i, align 4, !tbaa !2
  %shr689 = lshr i32 %441, 16
  %and690 = and i32 %shr689, 255
  %idx.ext691 = zext i32 %and690 to i64
  %add.ptr692 = getelementptr inbounds nuw %struct.Value, ptr %440, i64 %idx.ext691
  %442 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr692, i32 0, i32 0
  %443 = load i64, ptr %442, align 8, !tbaa !8
  %444 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %445 = load i32, ptr %i, align 4, !tbaa !2
  %shr693 = lshr i32 %445, 8
  %and694 = and i32 %shr693, 255
  %idx.ext695 = zext i32 %and694 to i64
  %add.ptr696 = getelementptr inbounds nuw %struct.Value, ptr %444, i64 %idx.ext695
  %length697 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr696, i32 0, i32 2
  %446 = load i32, ptr %length697, align 4, !tbaa !22
  %conv698 = zext i32 %446 to i64
  %cmp699 = icmp ult i64 %443, %conv698
  br label %land.end701

land.end701:                                      ; preds = %land.rhs688, %do_SET
  %447 = phi i1 [ false, %do_SET ], [ %cmp699, %land.rhs688 ]
  %land.ext702 = zext i1 %447 to i32
  %conv703 = sext i32 %land.ext702 to i64
  %expval704 = call i64 @llvm.expect.i64(i64 %conv703, i64 1)
  %tobool705 = icmp ne i64 %expval704, 0
  br i1 %tobool705, label %if.then706, label %if.else733

if.then706:                                       ; preds = %land.end701
  %448 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %449 = load i32, ptr %i, align 4, !tbaa !2
  %shr707 = lshr i32 %449, 24
  %idx.ext708 = zext i32 %shr707 to i64
  %add.ptr709 = getelementptr inbounds nuw %struct.Value, ptr %448, i64 %idx.ext708
  %450 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr709, i32 0, i32 0
  %451 = load i64, ptr %450, align 8, !tbaa !8
  %452 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %453 = load i32, ptr %i, align 4, !tbaa !2
  %shr710 = lshr i32 %453, 8
  %and711 = and i32 %shr710, 255
  %idx.ext712 = zext i32 %and711 to i64
  %add.ptr713 = getelementptr inbounds nuw %struct.Value, ptr %452, i64 %idx.ext712
  %454 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr713, i32 0, i32 0
  %455 = load ptr, ptr %454, align 8, !tbaa !8
  %456 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %457 = load i32, ptr %i, align 4, !tbaa !2
  %shr714 = lshr i32 %457, 16
  %and715 = and i32 %shr714, 255
  %idx.ext716 = zext i32 %and715 to i64
  %add.ptr717 = getelementptr inbounds nuw %struct.Value, ptr %456, i64 %idx.ext716
  %458 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr717, i32 0, i32 0
  %459 = load i64, ptr %458, align 8, !tbaa !8
  %arrayidx718 = getelementptr inbounds %struct.Value, ptr %455, i64 %459
  %460 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx718, i32 0, i32 0
  store i64 %451, ptr %460, align 8, !tbaa !8
  %461 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %462 = load i32, ptr %i, align 4, !tbaa !2
  %shr719 = lshr i32 %462, 24
  %idx.ext720 = zext i32 %shr719 to i64
  %add.ptr721 = getelementptr inbounds nuw %struct.Value, ptr %461, i64 %idx.ext720
  %tag722 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr721, i32 0, i32 1
  %463 = load i8, ptr %tag722, align 8, !tbaa !18
  %464 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %465 = load i32, ptr %i, align 4, !tbaa !2
  %shr723 = lshr i32 %465, 8
  %and724 = and i32 %shr723, 255
  %idx.ext725 = zext i32 %and724 to i64
  %add.ptr726 = getelementptr inbounds nuw %struct.Value, ptr %464, i64 %idx.ext725
  %466 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr726, i32 0, i32 0
  %467 = load ptr, ptr %466, align 8, !tbaa !8
  %468 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %469 = load i32, ptr %i, align 4, !tbaa !2
  %shr727 = lshr i32 %469, 16
  %and728 = and i32 %shr727, 255
  %idx.ext729 = zext i32 %and728 to i64
  %add.ptr730 = getelementptr inbounds nuw %struct.Value, ptr %468, i64 %idx.ext729
  %470 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr730, i32 0, i32 0
  %471 = load i64, ptr %470, align 8, !tbaa !8
  %arrayidx731 = getelementptr inbounds %struct.Value, ptr %467, i64 %471
  %tag732 = getelementptr inbounds nuw %struct.Value, ptr %arrayidx731, i32 0, i32 1
  store i8 %463, ptr %tag732, align 8, !tbaa !18
  br label %if.end737

if.else733:                                       ; preds = %land.end701
  %472 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %473 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %474 = load i32, ptr %i, align 4, !tbaa !2
  %shr734 = lshr i32 %474, 24
  %idx.ext735 = zext i32 %shr734 to i64
  %add.ptr736 = getelementptr inbounds nuw %struct.Value, ptr %473, i64 %idx.ext735
  call void @missing_item(ptr noundef %472, ptr noundef %add.ptr736) #8
  br label %if.end737

if.end737:                                        ; preds = %if.else733, %if.then706
  %475 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr738 = getelementptr inbounds nuw i32, ptr %475, i32 1
  store ptr %incdec.ptr738, ptr %pc.addr, align 8, !tbaa !14
  %476 = load i32, ptr %475, align 4, !tbaa !2
  store i32 %476, ptr %i, align 4, !tbaa !2
  %477 = load i32, ptr %i, align 4, !tbaa !2
  %and739 = and i32 %477, 255
  %idxprom740 = zext i32 %and739 to i64
  %arrayidx741 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom740
  %478 = load ptr, ptr %arrayidx741, align 8, !tbaa !13
  br label %indirectgoto

do_CALL:                                          ; preds = %indirectgoto
  %479 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame = getelementptr inbounds nuw %struct.Machine, ptr %479, i32 0, i32 0
  %480 = load ptr, ptr %frame, align 8, !tbaa !24
  %incdec.ptr742 = getelementptr inbounds nuw %struct.Frame, ptr %480, i32 1
  store ptr %incdec.ptr742, ptr %frame, align 8, !tbaa !24
  %pc743 = getelementptr inbounds nuw %struct.Frame, ptr %.compoundliteral, i32 0, i32 0
  %481 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  store ptr %481, ptr %pc743, align 8, !tbaa !25
  %base744 = getelementptr inbounds nuw %struct.Frame, ptr %.compoundliteral, i32 0, i32 1
  %482 = load ptr, ptr %base.addr, align 8, !tbaa !16
  store ptr %482, ptr %base744, align 8, !tbaa !27
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %480, ptr align 8 %.compoundliteral, i64 16, i1 false), !tbaa.struct !28
  %483 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %484 = load i32, ptr %i, align 4, !tbaa !2
  %shr745 = lshr i32 %484, 8
  %and746 = and i32 %shr745, 255
  %idx.ext747 = zext i32 %and746 to i64
  %add.ptr748 = getelementptr inbounds nuw %struct.Value, ptr %483, i64 %idx.ext747
  store ptr %add.ptr748, ptr %base.addr, align 8, !tbaa !16
  %485 = load i32, ptr %i, align 4, !tbaa !2
  %shr749 = ashr i32 %485, 16
  %486 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %idx.ext750 = sext i32 %shr749 to i64
  %add.ptr751 = getelementptr inbounds i32, ptr %486, i64 %idx.ext750
  store ptr %add.ptr751, ptr %pc.addr, align 8, !tbaa !14
  %487 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr752 = getelementptr inbounds nuw i32, ptr %487, i32 1
  store ptr %incdec.ptr752, ptr %pc.addr, align 8, !tbaa !14
  %488 = load i32, ptr %487, align 4, !tbaa !2
  store i32 %488, ptr %i, align 4, !tbaa !2
  %489 = load i32, ptr %i, align 4, !tbaa !2
  %and753 = and i32 %489, 255
  %idxprom754 = zext i32 %and753 to i64
  %arrayidx755 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom754
  %490 = load ptr, ptr %arrayidx755, align 8, !tbaa !13
  br label %indirectgoto

do_RETURN:                                        ; preds = %indirectgoto
  %491 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame756 = getelementptr inbounds nuw %struct.Machine, ptr %491, i32 0, i32 0
  %492 = load ptr, ptr %frame756, align 8, !tbaa !24
  %incdec.ptr757 = getelementptr inbounds %struct.Frame, ptr %492, i32 -1
  store ptr %incdec.ptr757, ptr %frame756, align 8, !tbaa !24
  %493 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame758 = getelementptr inbounds nuw %struct.Machine, ptr %493, i32 0, i32 0
  %494 = load ptr, ptr %frame758, align 8, !tbaa !24
  %pc759 = getelementptr inbounds nuw %struct.Frame, ptr %494, i32 0, i32 0
  %495 = load ptr, ptr %pc759, align 8, !tbaa !25
  store ptr %495, ptr %pc.addr, align 8, !tbaa !14
  %496 = load ptr, ptr %m.addr, align 8, !tbaa !13
  %frame760 = getelementptr inbounds nuw %struct.Machine, ptr %496, i32 0, i32 0
  %497 = load ptr, ptr %frame760, align 8, !tbaa !24
  %base761 = getelementptr inbounds nuw %struct.Frame, ptr %497, i32 0, i32 1
  %498 = load ptr, ptr %base761, align 8, !tbaa !27
  store ptr %498, ptr %base.addr, align 8, !tbaa !16
  %499 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr762 = getelementptr inbounds nuw i32, ptr %499, i32 1
  store ptr %incdec.ptr762, ptr %pc.addr, align 8, !tbaa !14
  %500 = load i32, ptr %499, align 4, !tbaa !2
  store i32 %500, ptr %i, align 4, !tbaa !2
  %501 = load i32, ptr %i, align 4, !tbaa !2
  %and763 = and i32 %501, 255
  %idxprom764 = zext i32 %and763 to i64
  %arrayidx765 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom764
  %502 = load ptr, ptr %arrayidx765, align 8, !tbaa !13
  br label %indirectgoto

do_PRINT:                                         ; preds = %indirectgoto
  %503 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %504 = load i32, ptr %i, align 4, !tbaa !2
  %shr766 = lshr i32 %504, 8
  %and767 = and i32 %shr766, 255
  %idx.ext768 = zext i32 %and767 to i64
  %add.ptr769 = getelementptr inbounds nuw %struct.Value, ptr %503, i64 %idx.ext768
  %tag770 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr769, i32 0, i32 1
  %505 = load i8, ptr %tag770, align 8, !tbaa !18
  %conv771 = zext i8 %505 to i32
  %cmp772 = icmp eq i32 %conv771, 1
  br i1 %cmp772, label %if.then774, label %if.else779

if.then774:                                       ; preds = %do_PRINT
  %506 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %507 = load i32, ptr %i, align 4, !tbaa !2
  %shr775 = lshr i32 %507, 8
  %and776 = and i32 %shr775, 255
  %idx.ext777 = zext i32 %and776 to i64
  %add.ptr778 = getelementptr inbounds nuw %struct.Value, ptr %506, i64 %idx.ext777
  %508 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr778, i32 0, i32 0
  %509 = load double, ptr %508, align 8, !tbaa !8
  call void @print_f64(double noundef %509) #8
  br label %if.end784

if.else779:                                       ; preds = %do_PRINT
  %510 = load ptr, ptr %base.addr, align 8, !tbaa !16
  %511 = load i32, ptr %i, align 4, !tbaa !2
  %shr780 = lshr i32 %511, 8
  %and781 = and i32 %shr780, 255
  %idx.ext782 = zext i32 %and781 to i64
  %add.ptr783 = getelementptr inbounds nuw %struct.Value, ptr %510, i64 %idx.ext782
  %512 = getelementptr inbounds nuw %struct.Value, ptr %add.ptr783, i32 0, i32 0
  %513 = load i64, ptr %512, align 8, !tbaa !8
  call void @print_i64(i64 noundef %513) #8
  br label %if.end784

if.end784:                                        ; preds = %if.else779, %if.then774
  %514 = load ptr, ptr %pc.addr, align 8, !tbaa !14
  %incdec.ptr785 = getelementptr inbounds nuw i32, ptr %514, i32 1
  store ptr %incdec.ptr785, ptr %pc.addr, align 8, !tbaa !14
  %515 = load i32, ptr %514, align 4, !tbaa !2
  store i32 %515, ptr %i, align 4, !tbaa !2
  %516 = load i32, ptr %i, align 4, !tbaa !2
  %and786 = and i32 %516, 255
  %idxprom787 = zext i32 %and786 to i64
  %arrayidx788 = getelementptr inbounds nuw [25 x ptr], ptr @execute.handlers, i64 0, i64 %idxprom787
  %517 = load ptr, ptr %arrayidx788, align 8, !tbaa !13
  br label %indirectgoto

do_HALT:                                          ; preds = %indirectgoto
  ret void

indirectgoto:                                     ; preds = %if.end784, %do_RETURN, %do_CALL, %if.end737, %if.end675, %do_NEWARRAY, %if.end597, %if.end576, %do_JMP, %if.end548, %if.end528, %if.end508, %do_SHR, %do_XOR, %do_AND, %do_ADDI, %do_MOD, %do_DIV, %if.end298, %if.end205, %if.end112, %do_LOADK, %do_LOADI, %do_MOVE, %entry
  %indirect.goto.dest = phi ptr [ %3, %entry ], [ %11, %do_MOVE ], [ %22, %do_LOADI ], [ %30, %do_LOADK ], [ %82, %if.end112 ], [ %134, %if.end205 ], [ %186, %if.end298 ], [ %200, %do_DIV ], [ %218, %do_MOD ], [ %233, %do_ADDI ], [ %251, %do_AND ], [ %269, %do_XOR ], [ %284, %do_SHR ], [ %326, %if.end508 ], [ %339, %if.end528 ], [ %352, %if.end548 ], [ %358, %do_JMP ], [ %372, %if.end576 ], [ %386, %if.end597 ], [ %408, %do_NEWARRAY ], [ %436, %if.end675 ], [ %478, %if.end737 ], [ %490, %do_CALL ], [ %502, %do_RETURN ], [ %517, %if.end784 ]
  indirectbr ptr %indirect.goto.dest, [label %do_MOVE, label %do_LOADI, label %do_LOADK, label %do_ADD, label %do_SUB, label %do_MUL, label %do_DIV, label %do_MOD, label %do_ADDI, label %do_AND, label %do_XOR, label %do_SHR, label %do_LT, label %do_LTI, label %do_EQI, label %do_JMP, label %do_FORPREP, label %do_FORLOOP, label %do_NEWARRAY, label %do_GET, label %do_SET, label %do_CALL, label %do_RETURN, label %do_PRINT, label %do_HALT]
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
