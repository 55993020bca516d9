; ModuleID = '<stdin>'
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
@handlers = internal unnamed_addr constant [25 x ptr] [ptr @do_MOVE, ptr @do_LOADI, ptr @do_LOADK, ptr @do_ADD, ptr @do_SUB, ptr @do_MUL, ptr @do_DIV, ptr @do_MOD, ptr @do_ADDI, ptr @do_AND, ptr @do_XOR, ptr @do_SHR, ptr @do_LT, ptr @do_LTI, ptr @do_EQI, ptr @do_JMP, ptr @do_FORPREP, ptr @do_FORLOOP, ptr @do_NEWARRAY, ptr @do_GET, ptr @do_SET, ptr @do_CALL, ptr @do_RETURN, ptr @do_PRINT, ptr @do_HALT], align 16

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %rounds) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %m = alloca %struct.Machine, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %m) #6
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %m, ptr noundef nonnull align 8 dereferenceable(24) @__const.run.m, i64 24, i1 false)
  store i64 %rounds, ptr @run.stack, align 16, !tbaa !6
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @run.stack, i64 16), align 16, !tbaa !6
  store i8 0, ptr getelementptr inbounds nuw (i8, ptr @run.stack, i64 24), align 8, !tbaa !7
  call preserve_nonecc void @do_LOADI(ptr noundef nonnull %m, ptr noundef nonnull getelementptr inbounds nuw (i8, ptr @program, i64 8), ptr noundef nonnull @run.stack, ptr noundef nonnull @constants, i32 noundef 262144513) #7
  %slow_paths = getelementptr inbounds nuw i8, ptr %m, i64 16
  %0 = load i64, ptr %slow_paths, align 8, !tbaa !9
  call void @print_i64(i64 noundef %0) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %m) #6
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_MOVE(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 8
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %shr1 = lshr i32 %i, 16
  %and2 = and i32 %shr1, 255
  %idx.ext3 = zext nneg i32 %and2 to i64
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext3
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %add.ptr, ptr noundef nonnull align 8 dereferenceable(16) %add.ptr4, i64 16, i1 false), !tbaa.struct !14
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %0 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %0, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %1 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %1(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %0) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_LOADI(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = ashr i32 %i, 16
  %conv = sext i32 %shr to i64
  %shr1 = lshr i32 %i, 8
  %and = and i32 %shr1, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  store i64 %conv, ptr %add.ptr, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  store i8 0, ptr %tag, align 8, !tbaa !7
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %0 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %0, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %1 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %1(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %0) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_LOADK(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 8
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %shr1 = ashr i32 %i, 16
  %idxprom = sext i32 %shr1 to i64
  %arrayidx = getelementptr inbounds %struct.Value, ptr %k, i64 %idxprom
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %add.ptr, ptr noundef nonnull align 8 dereferenceable(16) %arrayidx, i64 16, i1 false), !tbaa.struct !14
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %0 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %0, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %1 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %1(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %0) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_ADD(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 16
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  %0 = load i8, ptr %tag, align 8, !tbaa !7
  %.pre = lshr i32 %i, 24
  %.pre33 = zext nneg i32 %.pre to i64
  switch i8 %0, label %if.else60 [
    i8 0, label %land.lhs.true
    i8 1, label %land.rhs
  ], !prof !16

land.lhs.true:                                    ; preds = %entry
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre33
  %tag5 = getelementptr inbounds nuw i8, ptr %add.ptr4, i64 8
  %1 = load i8, ptr %tag5, align 8, !tbaa !7
  %cmp7 = icmp eq i8 %1, 0
  br i1 %cmp7, label %if.then, label %if.else60

if.then:                                          ; preds = %land.lhs.true
  %2 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %3 = load i64, ptr %add.ptr4, align 8, !tbaa !6
  %add = add i64 %3, %2
  %shr16 = lshr i32 %i, 8
  %and17 = and i32 %shr16, 255
  %idx.ext18 = zext nneg i32 %and17 to i64
  %add.ptr19 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext18
  store i64 %add, ptr %add.ptr19, align 8, !tbaa !6
  %tag24 = getelementptr inbounds nuw i8, ptr %add.ptr19, i64 8
  store i8 0, ptr %tag24, align 8, !tbaa !7
  br label %if.end72

land.rhs:                                         ; preds = %entry
  %add.ptr35 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre33
  %tag36 = getelementptr inbounds nuw i8, ptr %add.ptr35, i64 8
  %4 = load i8, ptr %tag36, align 8, !tbaa !7
  %cmp38 = icmp eq i8 %4, 1
  br i1 %cmp38, label %if.then41, label %if.else60, !prof !17

if.then41:                                        ; preds = %land.rhs
  %5 = load double, ptr %add.ptr, align 8, !tbaa !6
  %6 = load double, ptr %add.ptr35, align 8, !tbaa !6
  %add50 = fadd double %5, %6
  %shr51 = lshr i32 %i, 8
  %and52 = and i32 %shr51, 255
  %idx.ext53 = zext nneg i32 %and52 to i64
  %add.ptr54 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext53
  store double %add50, ptr %add.ptr54, align 8, !tbaa !6
  %tag59 = getelementptr inbounds nuw i8, ptr %add.ptr54, i64 8
  store i8 1, ptr %tag59, align 8, !tbaa !7
  br label %if.end72

if.else60:                                        ; preds = %entry, %land.lhs.true, %land.rhs
  %shr61 = lshr i32 %i, 8
  %and62 = and i32 %shr61, 255
  %idx.ext63 = zext nneg i32 %and62 to i64
  %add.ptr64 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext63
  %add.ptr71 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre33
  tail call preserve_mostcc void @mixed_arithmetic(ptr noundef %m, i32 noundef 3, ptr noundef %add.ptr64, ptr noundef nonnull %add.ptr, ptr noundef %add.ptr71) #9
  br label %if.end72

if.end72:                                         ; preds = %if.then41, %if.else60, %if.then
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %7 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %7, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %8 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %8(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef nonnull %base, ptr noundef %k, i32 noundef %7) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_SUB(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 16
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  %0 = load i8, ptr %tag, align 8, !tbaa !7
  %.pre = lshr i32 %i, 24
  %.pre33 = zext nneg i32 %.pre to i64
  switch i8 %0, label %if.else60 [
    i8 0, label %land.lhs.true
    i8 1, label %land.rhs
  ], !prof !16

land.lhs.true:                                    ; preds = %entry
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre33
  %tag5 = getelementptr inbounds nuw i8, ptr %add.ptr4, i64 8
  %1 = load i8, ptr %tag5, align 8, !tbaa !7
  %cmp7 = icmp eq i8 %1, 0
  br i1 %cmp7, label %if.then, label %if.else60

if.then:                                          ; preds = %land.lhs.true
  %2 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %3 = load i64, ptr %add.ptr4, align 8, !tbaa !6
  %sub = sub i64 %2, %3
  %shr16 = lshr i32 %i, 8
  %and17 = and i32 %shr16, 255
  %idx.ext18 = zext nneg i32 %and17 to i64
  %add.ptr19 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext18
  store i64 %sub, ptr %add.ptr19, align 8, !tbaa !6
  %tag24 = getelementptr inbounds nuw i8, ptr %add.ptr19, i64 8
  store i8 0, ptr %tag24, align 8, !tbaa !7
  br label %if.end72

land.rhs:                                         ; preds = %entry
  %add.ptr35 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre33
  %tag36 = getelementptr inbounds nuw i8, ptr %add.ptr35, i64 8
  %4 = load i8, ptr %tag36, align 8, !tbaa !7
  %cmp38 = icmp eq i8 %4, 1
  br i1 %cmp38, label %if.then41, label %if.else60, !prof !17

if.then41:                                        ; preds = %land.rhs
  %5 = load double, ptr %add.ptr, align 8, !tbaa !6
  %6 = load double, ptr %add.ptr35, align 8, !tbaa !6
  %sub50 = fsub double %5, %6
  %shr51 = lshr i32 %i, 8
  %and52 = and i32 %shr51, 255
  %idx.ext53 = zext nneg i32 %and52 to i64
  %add.ptr54 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext53
  store double %sub50, ptr %add.ptr54, align 8, !tbaa !6
  %tag59 = getelementptr inbounds nuw i8, ptr %add.ptr54, i64 8
  store i8 1, ptr %tag59, align 8, !tbaa !7
  br label %if.end72

if.else60:                                        ; preds = %entry, %land.lhs.true, %land.rhs
  %shr61 = lshr i32 %i, 8
  %and62 = and i32 %shr61, 255
  %idx.ext63 = zext nneg i32 %and62 to i64
  %add.ptr64 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext63
  %add.ptr71 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre33
  tail call preserve_mostcc void @mixed_arithmetic(ptr noundef %m, i32 noundef 4, ptr noundef %add.ptr64, ptr noundef nonnull %add.ptr, ptr noundef %add.ptr71) #9
  br label %if.end72

if.end72:                                         ; preds = %if.then41, %if.else60, %if.then
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %7 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %7, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %8 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %8(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef nonnull %base, ptr noundef %k, i32 noundef %7) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_MUL(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 16
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  %0 = load i8, ptr %tag, align 8, !tbaa !7
  %.pre = lshr i32 %i, 24
  %.pre33 = zext nneg i32 %.pre to i64
  switch i8 %0, label %if.else60 [
    i8 0, label %land.lhs.true
    i8 1, label %land.rhs
  ], !prof !16

land.lhs.true:                                    ; preds = %entry
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre33
  %tag5 = getelementptr inbounds nuw i8, ptr %add.ptr4, i64 8
  %1 = load i8, ptr %tag5, align 8, !tbaa !7
  %cmp7 = icmp eq i8 %1, 0
  br i1 %cmp7, label %if.then, label %if.else60

if.then:                                          ; preds = %land.lhs.true
  %2 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %3 = load i64, ptr %add.ptr4, align 8, !tbaa !6
  %mul = mul i64 %3, %2
  %shr16 = lshr i32 %i, 8
  %and17 = and i32 %shr16, 255
  %idx.ext18 = zext nneg i32 %and17 to i64
  %add.ptr19 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext18
  store i64 %mul, ptr %add.ptr19, align 8, !tbaa !6
  %tag24 = getelementptr inbounds nuw i8, ptr %add.ptr19, i64 8
  store i8 0, ptr %tag24, align 8, !tbaa !7
  br label %if.end72

land.rhs:                                         ; preds = %entry
  %add.ptr35 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre33
  %tag36 = getelementptr inbounds nuw i8, ptr %add.ptr35, i64 8
  %4 = load i8, ptr %tag36, align 8, !tbaa !7
  %cmp38 = icmp eq i8 %4, 1
  br i1 %cmp38, label %if.then41, label %if.else60, !prof !17

if.then41:                                        ; preds = %land.rhs
  %5 = load double, ptr %add.ptr, align 8, !tbaa !6
  %6 = load double, ptr %add.ptr35, align 8, !tbaa !6
  %mul50 = fmul double %5, %6
  %shr51 = lshr i32 %i, 8
  %and52 = and i32 %shr51, 255
  %idx.ext53 = zext nneg i32 %and52 to i64
  %add.ptr54 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext53
  store double %mul50, ptr %add.ptr54, align 8, !tbaa !6
  %tag59 = getelementptr inbounds nuw i8, ptr %add.ptr54, i64 8
  store i8 1, ptr %tag59, align 8, !tbaa !7
  br label %if.end72

if.else60:                                        ; preds = %entry, %land.lhs.true, %land.rhs
  %shr61 = lshr i32 %i, 8
  %and62 = and i32 %shr61, 255
  %idx.ext63 = zext nneg i32 %and62 to i64
  %add.ptr64 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext63
  %add.ptr71 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre33
  tail call preserve_mostcc void @mixed_arithmetic(ptr noundef %m, i32 noundef 5, ptr noundef %add.ptr64, ptr noundef nonnull %add.ptr, ptr noundef %add.ptr71) #9
  br label %if.end72

if.end72:                                         ; preds = %if.then41, %if.else60, %if.then
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %7 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %7, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %8 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %8(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef nonnull %base, ptr noundef %k, i32 noundef %7) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_DIV(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 16
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %tag.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  %0 = load i8, ptr %tag.i, align 8, !tbaa !7
  %cmp.i = icmp eq i8 %0, 1
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %entry
  %1 = load double, ptr %add.ptr, align 8, !tbaa !6
  br label %to_float.exit

cond.false.i:                                     ; preds = %entry
  %2 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %conv2.i = sitofp i64 %2 to double
  br label %to_float.exit

to_float.exit:                                    ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi double [ %1, %cond.true.i ], [ %conv2.i, %cond.false.i ]
  %shr1 = lshr i32 %i, 24
  %idx.ext2 = zext nneg i32 %shr1 to i64
  %add.ptr3 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext2
  %tag.i9 = getelementptr inbounds nuw i8, ptr %add.ptr3, i64 8
  %3 = load i8, ptr %tag.i9, align 8, !tbaa !7
  %cmp.i10 = icmp eq i8 %3, 1
  br i1 %cmp.i10, label %cond.true.i14, label %cond.false.i11

cond.true.i14:                                    ; preds = %to_float.exit
  %4 = load double, ptr %add.ptr3, align 8, !tbaa !6
  br label %to_float.exit15

cond.false.i11:                                   ; preds = %to_float.exit
  %5 = load i64, ptr %add.ptr3, align 8, !tbaa !6
  %conv2.i12 = sitofp i64 %5 to double
  br label %to_float.exit15

to_float.exit15:                                  ; preds = %cond.true.i14, %cond.false.i11
  %cond.i13 = phi double [ %4, %cond.true.i14 ], [ %conv2.i12, %cond.false.i11 ]
  %div = fdiv double %cond.i, %cond.i13
  %shr5 = lshr i32 %i, 8
  %and6 = and i32 %shr5, 255
  %idx.ext7 = zext nneg i32 %and6 to i64
  %add.ptr8 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext7
  store double %div, ptr %add.ptr8, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr8, i64 8
  store i8 1, ptr %tag, align 8, !tbaa !7
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %6 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %6, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %7 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %7(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef nonnull %base, ptr noundef %k, i32 noundef %6) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_MOD(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 16
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %0 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %shr1 = lshr i32 %i, 24
  %idx.ext2 = zext nneg i32 %shr1 to i64
  %add.ptr3 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext2
  %1 = load i64, ptr %add.ptr3, align 8, !tbaa !6
  %rem = srem i64 %0, %1
  %shr4 = lshr i32 %i, 8
  %and5 = and i32 %shr4, 255
  %idx.ext6 = zext nneg i32 %and5 to i64
  %add.ptr7 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext6
  store i64 %rem, ptr %add.ptr7, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr7, i64 8
  store i8 0, ptr %tag, align 8, !tbaa !7
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %2 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %2, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %3 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %3(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %2) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_ADDI(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 16
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %0 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %shr1 = ashr i32 %i, 24
  %conv = sext i32 %shr1 to i64
  %add = add i64 %0, %conv
  %shr2 = lshr i32 %i, 8
  %and3 = and i32 %shr2, 255
  %idx.ext4 = zext nneg i32 %and3 to i64
  %add.ptr5 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext4
  store i64 %add, ptr %add.ptr5, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr5, i64 8
  store i8 0, ptr %tag, align 8, !tbaa !7
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %1 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %1, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %2 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %2(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %1) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_AND(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 16
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %0 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %shr1 = lshr i32 %i, 24
  %idx.ext2 = zext nneg i32 %shr1 to i64
  %add.ptr3 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext2
  %1 = load i64, ptr %add.ptr3, align 8, !tbaa !6
  %and4 = and i64 %1, %0
  %shr5 = lshr i32 %i, 8
  %and6 = and i32 %shr5, 255
  %idx.ext7 = zext nneg i32 %and6 to i64
  %add.ptr8 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext7
  store i64 %and4, ptr %add.ptr8, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr8, i64 8
  store i8 0, ptr %tag, align 8, !tbaa !7
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %2 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %2, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %3 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %3(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %2) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_XOR(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 16
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %0 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %shr1 = lshr i32 %i, 24
  %idx.ext2 = zext nneg i32 %shr1 to i64
  %add.ptr3 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext2
  %1 = load i64, ptr %add.ptr3, align 8, !tbaa !6
  %xor = xor i64 %1, %0
  %shr4 = lshr i32 %i, 8
  %and5 = and i32 %shr4, 255
  %idx.ext6 = zext nneg i32 %and5 to i64
  %add.ptr7 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext6
  store i64 %xor, ptr %add.ptr7, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr7, i64 8
  store i8 0, ptr %tag, align 8, !tbaa !7
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %2 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %2, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %3 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %3(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %2) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_SHR(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 16
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %0 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %shr1 = lshr i32 %i, 24
  %sh_prom = zext nneg i32 %shr1 to i64
  %shr2 = ashr i64 %0, %sh_prom
  %shr3 = lshr i32 %i, 8
  %and4 = and i32 %shr3, 255
  %idx.ext5 = zext nneg i32 %and4 to i64
  %add.ptr6 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext5
  store i64 %shr2, ptr %add.ptr6, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr6, i64 8
  store i8 0, ptr %tag, align 8, !tbaa !7
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %1 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %1, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %2 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %2(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %1) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_LT(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 8
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  %0 = load i8, ptr %tag, align 8, !tbaa !7
  %.pre = lshr i32 %i, 16
  %.pre26 = and i32 %.pre, 255
  %.pre27 = zext nneg i32 %.pre26 to i64
  switch i8 %0, label %cond.false48 [
    i8 0, label %land.lhs.true
    i8 1, label %land.rhs
  ], !prof !16

land.lhs.true:                                    ; preds = %entry
  %add.ptr5 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre27
  %tag6 = getelementptr inbounds nuw i8, ptr %add.ptr5, i64 8
  %1 = load i8, ptr %tag6, align 8, !tbaa !7
  %cmp8 = icmp eq i8 %1, 0
  br i1 %cmp8, label %cond.true, label %cond.false48

cond.true:                                        ; preds = %land.lhs.true
  %2 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %3 = load i64, ptr %add.ptr5, align 8, !tbaa !6
  %cmp18 = icmp slt i64 %2, %3
  br i1 %cmp18, label %if.then, label %if.end

land.rhs:                                         ; preds = %entry
  %add.ptr31 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre27
  %tag32 = getelementptr inbounds nuw i8, ptr %add.ptr31, i64 8
  %4 = load i8, ptr %tag32, align 8, !tbaa !7
  %cmp34 = icmp eq i8 %4, 1
  br i1 %cmp34, label %cond.true37, label %cond.false48, !prof !17

cond.true37:                                      ; preds = %land.rhs
  %5 = load double, ptr %add.ptr, align 8, !tbaa !6
  %6 = load double, ptr %add.ptr31, align 8, !tbaa !6
  %cmp46 = fcmp olt double %5, %6
  br i1 %cmp46, label %if.then, label %if.end

cond.false48:                                     ; preds = %entry, %land.lhs.true, %land.rhs
  %add.ptr56 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %.pre27
  %call = tail call preserve_mostcc i32 @mixed_less(ptr noundef %m, ptr noundef nonnull %add.ptr, ptr noundef %add.ptr56) #9
  %tobool57.not = icmp eq i32 %call, 0
  br i1 %tobool57.not, label %if.end, label %if.then

if.then:                                          ; preds = %cond.false48, %cond.true37, %cond.true
  %7 = load i32, ptr %pc, align 4, !tbaa !2
  %shr58 = ashr i32 %7, 16
  %8 = sext i32 %shr58 to i64
  %9 = getelementptr i32, ptr %pc, i64 %8
  br label %if.end

if.end:                                           ; preds = %cond.true, %cond.true37, %cond.false48, %if.then
  %.pn = phi ptr [ %9, %if.then ], [ %pc, %cond.false48 ], [ %pc, %cond.true37 ], [ %pc, %cond.true ]
  %pc.addr.0 = getelementptr i8, ptr %.pn, i64 4
  %incdec.ptr.i = getelementptr i8, ptr %.pn, i64 8
  %10 = load i32, ptr %pc.addr.0, align 4, !tbaa !2
  %and.i = and i32 %10, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %11 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %11(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef nonnull %base, ptr noundef %k, i32 noundef %10) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_LTI(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 8
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %0 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %shr1 = ashr i32 %i, 24
  %conv = sext i32 %shr1 to i64
  %cmp = icmp slt i64 %0, %conv
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %1 = load i32, ptr %pc, align 4, !tbaa !2
  %shr3 = ashr i32 %1, 16
  %2 = sext i32 %shr3 to i64
  %3 = getelementptr i32, ptr %pc, i64 %2
  br label %if.end

if.end:                                           ; preds = %entry, %if.then
  %.pn = phi ptr [ %3, %if.then ], [ %pc, %entry ]
  %pc.addr.0 = getelementptr i8, ptr %.pn, i64 4
  %incdec.ptr.i = getelementptr i8, ptr %.pn, i64 8
  %4 = load i32, ptr %pc.addr.0, align 4, !tbaa !2
  %and.i = and i32 %4, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %5 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %5(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef nonnull %base, ptr noundef %k, i32 noundef %4) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_EQI(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 8
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %0 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %shr1 = ashr i32 %i, 24
  %conv = sext i32 %shr1 to i64
  %cmp = icmp eq i64 %0, %conv
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %1 = load i32, ptr %pc, align 4, !tbaa !2
  %shr3 = ashr i32 %1, 16
  %2 = sext i32 %shr3 to i64
  %3 = getelementptr i32, ptr %pc, i64 %2
  br label %if.end

if.end:                                           ; preds = %entry, %if.then
  %.pn = phi ptr [ %3, %if.then ], [ %pc, %entry ]
  %pc.addr.0 = getelementptr i8, ptr %.pn, i64 4
  %incdec.ptr.i = getelementptr i8, ptr %.pn, i64 8
  %4 = load i32, ptr %pc.addr.0, align 4, !tbaa !2
  %and.i = and i32 %4, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %5 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %5(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef nonnull %base, ptr noundef %k, i32 noundef %4) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_JMP(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = ashr i32 %i, 16
  %idx.ext = sext i32 %shr to i64
  %add.ptr = getelementptr inbounds i32, ptr %pc, i64 %idx.ext
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 4
  %0 = load i32, ptr %add.ptr, align 4, !tbaa !2
  %and.i = and i32 %0, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %1 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %1(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %0) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_FORPREP(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 8
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %0 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %arrayidx5 = getelementptr inbounds nuw i8, ptr %add.ptr, i64 16
  %1 = load i64, ptr %arrayidx5, align 8, !tbaa !6
  %cmp.not = icmp slt i64 %0, %1
  %shr6 = ashr i32 %i, 16
  %idx.ext7 = sext i32 %shr6 to i64
  %pc.addr.0.idx = select i1 %cmp.not, i64 0, i64 %idx.ext7
  %pc.addr.0 = getelementptr inbounds i32, ptr %pc, i64 %pc.addr.0.idx
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  %2 = load i32, ptr %pc.addr.0, align 4, !tbaa !2
  %and.i = and i32 %2, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %3 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %3(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %2) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_FORLOOP(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 8
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %0 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %inc = add i64 %0, 1
  store i64 %inc, ptr %add.ptr, align 8, !tbaa !6
  %arrayidx5 = getelementptr inbounds nuw i8, ptr %add.ptr, i64 16
  %1 = load i64, ptr %arrayidx5, align 8, !tbaa !6
  %cmp = icmp slt i64 %inc, %1
  %shr6 = ashr i32 %i, 16
  %idx.ext7 = sext i32 %shr6 to i64
  %pc.addr.0.idx = select i1 %cmp, i64 %idx.ext7, i64 0
  %pc.addr.0 = getelementptr inbounds i32, ptr %pc, i64 %pc.addr.0.idx
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  %2 = load i32, ptr %pc.addr.0, align 4, !tbaa !2
  %and.i = and i32 %2, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %3 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %3(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %2) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_NEWARRAY(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 16
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %0 = load i64, ptr %add.ptr, align 8, !tbaa !6
  %conv = trunc i64 %0 to i32
  %shr1 = lshr i32 %i, 8
  %and2 = and i32 %shr1, 255
  %idx.ext3 = zext nneg i32 %and2 to i64
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext3
  %length = getelementptr inbounds nuw i8, ptr %add.ptr4, i64 12
  store i32 %conv, ptr %length, align 4, !tbaa !18
  %free = getelementptr inbounds nuw i8, ptr %m, i64 8
  %1 = load ptr, ptr %free, align 8, !tbaa !19
  store ptr %1, ptr %add.ptr4, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr4, i64 8
  store i8 2, ptr %tag, align 8, !tbaa !7
  %idx.ext19 = and i64 %0, 4294967295
  %add.ptr20 = getelementptr inbounds nuw %struct.Value, ptr %1, i64 %idx.ext19
  store ptr %add.ptr20, ptr %free, align 8, !tbaa !19
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %2 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %2, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %3 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %3(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %base, ptr noundef %k, i32 noundef %2) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_GET(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 16
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  %0 = load i8, ptr %tag, align 8, !tbaa !7
  %cmp = icmp eq i8 %0, 2
  br i1 %cmp, label %land.rhs, label %if.else, !prof !17

land.rhs:                                         ; preds = %entry
  %shr2 = lshr i32 %i, 24
  %idx.ext3 = zext nneg i32 %shr2 to i64
  %add.ptr4 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext3
  %1 = load i64, ptr %add.ptr4, align 8, !tbaa !6
  %length = getelementptr inbounds nuw i8, ptr %add.ptr, i64 12
  %2 = load i32, ptr %length, align 4, !tbaa !18
  %conv9 = zext i32 %2 to i64
  %cmp10 = icmp ult i64 %1, %conv9
  br i1 %cmp10, label %if.then, label %if.else, !prof !17

if.then:                                          ; preds = %land.rhs
  %shr13 = lshr i32 %i, 8
  %and14 = and i32 %shr13, 255
  %idx.ext15 = zext nneg i32 %and14 to i64
  %add.ptr16 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext15
  %3 = load ptr, ptr %add.ptr, align 8, !tbaa !6
  %arrayidx = getelementptr inbounds nuw %struct.Value, ptr %3, i64 %1
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %add.ptr16, ptr noundef nonnull align 8 dereferenceable(16) %arrayidx, i64 16, i1 false), !tbaa.struct !14
  br label %if.end

if.else:                                          ; preds = %entry, %land.rhs
  %shr24 = lshr i32 %i, 8
  %and25 = and i32 %shr24, 255
  %idx.ext26 = zext nneg i32 %and25 to i64
  %add.ptr27 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext26
  tail call preserve_mostcc void @missing_item(ptr noundef %m, ptr noundef %add.ptr27) #9
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %4 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %4, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %5 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %5(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef nonnull %base, ptr noundef %k, i32 noundef %4) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_SET(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 8
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  %0 = load i8, ptr %tag, align 8, !tbaa !7
  %cmp = icmp eq i8 %0, 2
  br i1 %cmp, label %land.rhs, label %if.else, !prof !17

land.rhs:                                         ; preds = %entry
  %shr2 = lshr i32 %i, 16
  %and3 = and i32 %shr2, 255
  %idx.ext4 = zext nneg i32 %and3 to i64
  %add.ptr5 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext4
  %1 = load i64, ptr %add.ptr5, align 8, !tbaa !6
  %length = getelementptr inbounds nuw i8, ptr %add.ptr, i64 12
  %2 = load i32, ptr %length, align 4, !tbaa !18
  %conv10 = zext i32 %2 to i64
  %cmp11 = icmp ult i64 %1, %conv10
  br i1 %cmp11, label %if.then, label %if.else, !prof !17

if.then:                                          ; preds = %land.rhs
  %shr14 = lshr i32 %i, 24
  %idx.ext15 = zext nneg i32 %shr14 to i64
  %add.ptr16 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext15
  %3 = load i64, ptr %add.ptr16, align 8, !tbaa !6
  %4 = load ptr, ptr %add.ptr, align 8, !tbaa !6
  %arrayidx = getelementptr inbounds nuw %struct.Value, ptr %4, i64 %1
  store i64 %3, ptr %arrayidx, align 8, !tbaa !6
  %tag28 = getelementptr inbounds nuw i8, ptr %add.ptr16, i64 8
  %5 = load i8, ptr %tag28, align 8, !tbaa !7
  %6 = load ptr, ptr %add.ptr, align 8, !tbaa !6
  %7 = load i64, ptr %add.ptr5, align 8, !tbaa !6
  %arrayidx37 = getelementptr inbounds %struct.Value, ptr %6, i64 %7
  %tag38 = getelementptr inbounds nuw i8, ptr %arrayidx37, i64 8
  store i8 %5, ptr %tag38, align 8, !tbaa !7
  br label %if.end

if.else:                                          ; preds = %entry, %land.rhs
  %shr39 = lshr i32 %i, 24
  %idx.ext40 = zext nneg i32 %shr39 to i64
  %add.ptr41 = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext40
  tail call preserve_mostcc void @missing_item(ptr noundef %m, ptr noundef %add.ptr41) #9
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %8 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %8, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %9 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %9(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef nonnull %base, ptr noundef %k, i32 noundef %8) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_CALL(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %0 = load ptr, ptr %m, align 8, !tbaa !20
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %incdec.ptr, ptr %m, align 8, !tbaa !20
  store ptr %pc, ptr %0, align 8, !tbaa !21
  %.compoundliteral.sroa.2.0..sroa_idx = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %base, ptr %.compoundliteral.sroa.2.0..sroa_idx, align 8, !tbaa !23
  %shr = lshr i32 %i, 8
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %shr3 = ashr i32 %i, 16
  %idx.ext4 = sext i32 %shr3 to i64
  %add.ptr5 = getelementptr inbounds i32, ptr %pc, i64 %idx.ext4
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %add.ptr5, i64 4
  %1 = load i32, ptr %add.ptr5, align 4, !tbaa !2
  %and.i = and i32 %1, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %2 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %2(ptr noundef nonnull %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %add.ptr, ptr noundef %k, i32 noundef %1) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_RETURN(ptr noundef %m, ptr readnone captures(none) %pc, ptr readnone captures(none) %base, ptr noundef %k, i32 %i) #0 gc "statepoint-example" {
entry:
  %0 = load ptr, ptr %m, align 8, !tbaa !20
  %incdec.ptr = getelementptr inbounds i8, ptr %0, i64 -16
  store ptr %incdec.ptr, ptr %m, align 8, !tbaa !20
  %1 = load ptr, ptr %incdec.ptr, align 8, !tbaa !24
  %base4 = getelementptr inbounds i8, ptr %0, i64 -8
  %2 = load ptr, ptr %base4, align 8, !tbaa !26
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %1, i64 4
  %3 = load i32, ptr %1, align 4, !tbaa !2
  %and.i = and i32 %3, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %4 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %4(ptr noundef nonnull %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef %2, ptr noundef %k, i32 noundef %3) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal preserve_nonecc void @do_PRINT(ptr noundef %m, ptr noundef %pc, ptr noundef %base, ptr noundef %k, i32 noundef %i) #0 gc "statepoint-example" {
entry:
  %shr = lshr i32 %i, 8
  %and = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base, i64 %idx.ext
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  %0 = load i8, ptr %tag, align 8, !tbaa !7
  %cmp = icmp eq i8 %0, 1
  br i1 %cmp, label %if.then, label %if.else

if.then:                                          ; preds = %entry
  %1 = load double, ptr %add.ptr, align 8, !tbaa !6
  tail call void @print_f64(double noundef %1) #8
  br label %if.end

if.else:                                          ; preds = %entry
  %2 = load i64, ptr %add.ptr, align 8, !tbaa !6
  tail call void @print_i64(i64 noundef %2) #8
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc, i64 4
  %3 = load i32, ptr %pc, align 4, !tbaa !2
  %and.i = and i32 %3, 255
  %idxprom.i = zext nneg i32 %and.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr, ptr @handlers, i64 %idxprom.i
  %4 = load ptr, ptr %arrayidx.i, align 8, !tbaa !15
  musttail call preserve_nonecc void %4(ptr noundef %m, ptr noundef nonnull %incdec.ptr.i, ptr noundef nonnull %base, ptr noundef %k, i32 noundef %3) #8
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal preserve_nonecc void @do_HALT(ptr readnone captures(none) %m, ptr readnone captures(none) %pc, ptr readnone captures(none) %base, ptr readnone captures(none) %k, i32 %i) #4 gc "statepoint-example" {
entry:
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal preserve_mostcc void @mixed_arithmetic(ptr noundef captures(none) %m, i32 noundef range(i32 3, 6) %op, ptr noundef writeonly captures(none) initializes((0, 9)) %to, ptr noundef readonly captures(none) %x, ptr noundef readonly captures(none) %y) unnamed_addr #5 gc "statepoint-example" {
entry:
  %tag.i = getelementptr inbounds nuw i8, ptr %x, i64 8
  %0 = load i8, ptr %tag.i, align 8, !tbaa !7
  %cmp.i = icmp eq i8 %0, 1
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %entry
  %1 = load double, ptr %x, align 8, !tbaa !6
  br label %to_float.exit

cond.false.i:                                     ; preds = %entry
  %2 = load i64, ptr %x, align 8, !tbaa !6
  %conv2.i = sitofp i64 %2 to double
  br label %to_float.exit

to_float.exit:                                    ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi double [ %1, %cond.true.i ], [ %conv2.i, %cond.false.i ]
  %tag.i7 = getelementptr inbounds nuw i8, ptr %y, i64 8
  %3 = load i8, ptr %tag.i7, align 8, !tbaa !7
  %cmp.i8 = icmp eq i8 %3, 1
  br i1 %cmp.i8, label %cond.true.i12, label %cond.false.i9

cond.true.i12:                                    ; preds = %to_float.exit
  %4 = load double, ptr %y, align 8, !tbaa !6
  br label %to_float.exit13

cond.false.i9:                                    ; preds = %to_float.exit
  %5 = load i64, ptr %y, align 8, !tbaa !6
  %conv2.i10 = sitofp i64 %5 to double
  br label %to_float.exit13

to_float.exit13:                                  ; preds = %cond.true.i12, %cond.false.i9
  %cond.i11 = phi double [ %4, %cond.true.i12 ], [ %conv2.i10, %cond.false.i9 ]
  %slow_paths = getelementptr inbounds nuw i8, ptr %m, i64 16
  %6 = load i64, ptr %slow_paths, align 8, !tbaa !9
  %inc = add i64 %6, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !9
  switch i32 %op, label %cond.false4 [
    i32 3, label %cond.true
    i32 4, label %cond.true3
  ]

cond.true:                                        ; preds = %to_float.exit13
  %add = fadd double %cond.i, %cond.i11
  br label %cond.end5

cond.true3:                                       ; preds = %to_float.exit13
  %sub = fsub double %cond.i, %cond.i11
  br label %cond.end5

cond.false4:                                      ; preds = %to_float.exit13
  %mul = fmul double %cond.i, %cond.i11
  br label %cond.end5

cond.end5:                                        ; preds = %cond.true3, %cond.false4, %cond.true
  %cond6 = phi double [ %add, %cond.true ], [ %sub, %cond.true3 ], [ %mul, %cond.false4 ]
  store double %cond6, ptr %to, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %to, i64 8
  store i8 1, ptr %tag, align 8, !tbaa !7
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal preserve_mostcc range(i32 0, 2) i32 @mixed_less(ptr noundef captures(none) %m, ptr noundef readonly captures(none) %x, ptr noundef readonly captures(none) %y) unnamed_addr #5 gc "statepoint-example" {
entry:
  %slow_paths = getelementptr inbounds nuw i8, ptr %m, i64 16
  %0 = load i64, ptr %slow_paths, align 8, !tbaa !9
  %inc = add i64 %0, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !9
  %tag.i = getelementptr inbounds nuw i8, ptr %x, i64 8
  %1 = load i8, ptr %tag.i, align 8, !tbaa !7
  %cmp.i = icmp eq i8 %1, 1
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %entry
  %2 = load double, ptr %x, align 8, !tbaa !6
  br label %to_float.exit

cond.false.i:                                     ; preds = %entry
  %3 = load i64, ptr %x, align 8, !tbaa !6
  %conv2.i = sitofp i64 %3 to double
  br label %to_float.exit

to_float.exit:                                    ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi double [ %2, %cond.true.i ], [ %conv2.i, %cond.false.i ]
  %tag.i1 = getelementptr inbounds nuw i8, ptr %y, i64 8
  %4 = load i8, ptr %tag.i1, align 8, !tbaa !7
  %cmp.i2 = icmp eq i8 %4, 1
  br i1 %cmp.i2, label %cond.true.i6, label %cond.false.i3

cond.true.i6:                                     ; preds = %to_float.exit
  %5 = load double, ptr %y, align 8, !tbaa !6
  br label %to_float.exit7

cond.false.i3:                                    ; preds = %to_float.exit
  %6 = load i64, ptr %y, align 8, !tbaa !6
  %conv2.i4 = sitofp i64 %6 to double
  br label %to_float.exit7

to_float.exit7:                                   ; preds = %cond.true.i6, %cond.false.i3
  %cond.i5 = phi double [ %5, %cond.true.i6 ], [ %conv2.i4, %cond.false.i3 ]
  %cmp = fcmp olt double %cond.i, %cond.i5
  %conv = zext i1 %cmp to i32
  ret i32 %conv
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal preserve_mostcc void @missing_item(ptr noundef captures(none) %m, ptr noundef writeonly captures(none) initializes((0, 9)) %to) unnamed_addr #5 gc "statepoint-example" {
entry:
  %slow_paths = getelementptr inbounds nuw i8, ptr %m, i64 16
  %0 = load i64, ptr %slow_paths, align 8, !tbaa !9
  %inc = add i64 %0, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !9
  store i64 0, ptr %to, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %to, i64 8
  store i8 0, ptr %tag, align 8, !tbaa !7
  ret void
}

declare dso_local void @print_f64(double noundef) local_unnamed_addr #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin noinline nounwind "function-inline-cost-multiplier"="2" "no-builtins" }
attributes #8 = { nobuiltin nounwind "no-builtins" }
attributes #9 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
!7 = !{!8, !4, i64 8}
!8 = !{!"Value", !4, i64 0, !4, i64 8, !3, i64 12}
!9 = !{!10, !13, i64 16}
!10 = !{!"", !11, i64 0, !12, i64 8, !13, i64 16}
!11 = !{!"any pointer", !4, i64 0}
!12 = !{!"p1 _ZTS5Value", !11, i64 0}
!13 = !{!"long", !4, i64 0}
!14 = !{i64 0, i64 8, !6, i64 8, i64 1, !6, i64 12, i64 4, !2}
!15 = !{!11, !11, i64 0}
!16 = !{!"branch_weights", i32 0, i32 -2147483648, i32 -2147483648}
!17 = !{!"branch_weights", !"expected", i32 2000, i32 1}
!18 = !{!8, !3, i64 12}
!19 = !{!10, !12, i64 8}
!20 = !{!10, !11, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"p1 int", !11, i64 0}
!23 = !{!12, !12, i64 0}
!24 = !{!25, !22, i64 0}
!25 = !{!"", !22, i64 0, !12, i64 8}
!26 = !{!25, !12, i64 8}
