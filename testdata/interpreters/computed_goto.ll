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
@constants = internal unnamed_addr constant <{ { %union.anon, i8, [3 x i8], i32 }, { { double }, i8, [3 x i8], i32 }, { { double }, i8, [3 x i8], i32 }, { %union.anon, i8, [3 x i8], i32 } }> <{ { %union.anon, i8, [3 x i8], i32 } { %union.anon { i64 1000003 }, i8 0, [3 x i8] zeroinitializer, i32 0 }, { { double }, i8, [3 x i8], i32 } { { double } { double 5.000000e-01 }, i8 1, [3 x i8] zeroinitializer, i32 0 }, { { double }, i8, [3 x i8], i32 } { { double } { double 1.250000e+00 }, i8 1, [3 x i8] zeroinitializer, i32 0 }, { %union.anon, i8, [3 x i8], i32 } { %union.anon { i64 1103515245 }, i8 0, [3 x i8] zeroinitializer, i32 0 } }>, align 16
@execute.handlers = internal unnamed_addr constant [25 x ptr] [ptr blockaddress(@execute, %do_MOVE), ptr blockaddress(@execute, %do_LOADI), ptr blockaddress(@execute, %do_LOADK), ptr blockaddress(@execute, %do_ADD), ptr blockaddress(@execute, %do_SUB), ptr blockaddress(@execute, %do_MUL), ptr blockaddress(@execute, %do_DIV), ptr blockaddress(@execute, %do_MOD), ptr blockaddress(@execute, %do_ADDI), ptr blockaddress(@execute, %do_AND), ptr blockaddress(@execute, %do_XOR), ptr blockaddress(@execute, %do_SHR), ptr blockaddress(@execute, %do_LT), ptr blockaddress(@execute, %do_LTI), ptr blockaddress(@execute, %do_EQI), ptr blockaddress(@execute, %do_JMP), ptr blockaddress(@execute, %do_FORPREP), ptr blockaddress(@execute, %do_FORLOOP), ptr blockaddress(@execute, %do_NEWARRAY), ptr blockaddress(@execute, %do_GET), ptr blockaddress(@execute, %do_SET), ptr blockaddress(@execute, %do_CALL), ptr blockaddress(@execute, %do_RETURN), ptr blockaddress(@execute, %do_PRINT), ptr blockaddress(@execute, %do_HALT)], align 16

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %rounds) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %m = alloca %struct.Machine, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %m) #5
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %m, ptr noundef nonnull align 8 dereferenceable(24) @__const.run.m, i64 24, i1 false)
  store i64 %rounds, ptr @run.stack, align 16, !tbaa !6
  call fastcc void @execute(ptr noundef %m) #6
  %slow_paths = getelementptr inbounds nuw i8, ptr %m, i64 16
  %0 = load i64, ptr %slow_paths, align 8, !tbaa !7
  tail call void @print_i64(i64 noundef %0) #7
  call void @llvm.lifetime.end.p0(ptr nonnull %m) #5
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nounwind uwtable
define internal fastcc void @execute(ptr noundef nonnull captures(none) %m) unnamed_addr #0 gc "statepoint-example" {
entry:
  %free = getelementptr inbounds nuw i8, ptr %m, i64 8
  br label %indirectgoto

do_MOVE:                                          ; preds = %indirectgoto
  %shr = lshr i32 %i.0, 8
  %and1 = and i32 %shr, 255
  %idx.ext = zext nneg i32 %and1 to i64
  %add.ptr = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext
  %shr2 = lshr i32 %i.0, 16
  %and3 = and i32 %shr2, 255
  %idx.ext4 = zext nneg i32 %and3 to i64
  %add.ptr5 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext4
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %add.ptr, ptr noundef nonnull align 8 dereferenceable(16) %add.ptr5, i64 16, i1 false), !tbaa.struct !12
  %incdec.ptr6 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

indirectgoto.backedge:                            ; preds = %do_MOVE, %do_LOADI, %do_LOADK, %if.end112, %if.end205, %if.end298, %to_float.exit320, %do_MOD, %do_ADDI, %do_AND, %do_XOR, %do_SHR, %if.end508, %if.end528, %if.end548, %do_JMP, %do_FORPREP, %do_FORLOOP, %do_NEWARRAY, %if.end675, %if.end737, %do_CALL, %do_RETURN, %if.end784
  %.sink.in = phi ptr [ %pc.addr.0, %do_MOVE ], [ %pc.addr.0, %do_LOADI ], [ %pc.addr.0, %do_LOADK ], [ %pc.addr.0, %if.end112 ], [ %pc.addr.0, %if.end205 ], [ %pc.addr.0, %if.end298 ], [ %pc.addr.0, %to_float.exit320 ], [ %pc.addr.0, %do_MOD ], [ %pc.addr.0, %do_ADDI ], [ %pc.addr.0, %do_AND ], [ %pc.addr.0, %do_XOR ], [ %pc.addr.0, %do_SHR ], [ %pc.addr.1, %if.end508 ], [ %pc.addr.2, %if.end528 ], [ %pc.addr.3, %if.end548 ], [ %add.ptr555, %do_JMP ], [ %pc.addr.4, %do_FORPREP ], [ %pc.addr.5, %do_FORLOOP ], [ %pc.addr.0, %do_NEWARRAY ], [ %pc.addr.0, %if.end675 ], [ %pc.addr.0, %if.end737 ], [ %add.ptr751, %do_CALL ], [ %73, %do_RETURN ], [ %pc.addr.0, %if.end784 ]
  %base.addr.0.be = phi ptr [ %base.addr.0, %do_MOVE ], [ %base.addr.0, %do_LOADI ], [ %base.addr.0, %do_LOADK ], [ %base.addr.0, %if.end112 ], [ %base.addr.0, %if.end205 ], [ %base.addr.0, %if.end298 ], [ %base.addr.0, %to_float.exit320 ], [ %base.addr.0, %do_MOD ], [ %base.addr.0, %do_ADDI ], [ %base.addr.0, %do_AND ], [ %base.addr.0, %do_XOR ], [ %base.addr.0, %do_SHR ], [ %base.addr.0, %if.end508 ], [ %base.addr.0, %if.end528 ], [ %base.addr.0, %if.end548 ], [ %base.addr.0, %do_JMP ], [ %base.addr.0, %do_FORPREP ], [ %base.addr.0, %do_FORLOOP ], [ %base.addr.0, %do_NEWARRAY ], [ %base.addr.0, %if.end675 ], [ %base.addr.0, %if.end737 ], [ %add.ptr748, %do_CALL ], [ %74, %do_RETURN ], [ %base.addr.0, %if.end784 ]
  %pc.addr.0.be = phi ptr [ %incdec.ptr6, %do_MOVE ], [ %incdec.ptr19, %do_LOADI ], [ %incdec.ptr30, %do_LOADK ], [ %incdec.ptr113, %if.end112 ], [ %incdec.ptr206, %if.end205 ], [ %incdec.ptr299, %if.end298 ], [ %incdec.ptr321, %to_float.exit320 ], [ %incdec.ptr342, %do_MOD ], [ %incdec.ptr363, %do_ADDI ], [ %incdec.ptr385, %do_AND ], [ %incdec.ptr406, %do_XOR ], [ %incdec.ptr426, %do_SHR ], [ %incdec.ptr509, %if.end508 ], [ %incdec.ptr529, %if.end528 ], [ %incdec.ptr549, %if.end548 ], [ %incdec.ptr556, %do_JMP ], [ %incdec.ptr577, %do_FORPREP ], [ %incdec.ptr598, %do_FORLOOP ], [ %incdec.ptr628, %do_NEWARRAY ], [ %incdec.ptr676, %if.end675 ], [ %incdec.ptr738, %if.end737 ], [ %incdec.ptr752, %do_CALL ], [ %incdec.ptr762, %do_RETURN ], [ %incdec.ptr785, %if.end784 ]
  %.sink = load i32, ptr %.sink.in, align 4, !tbaa !2
  %and7 = and i32 %.sink, 255
  %idxprom8 = zext nneg i32 %and7 to i64
  %arrayidx9 = getelementptr inbounds nuw ptr, ptr @execute.handlers, i64 %idxprom8
  %indirect.goto.dest.be = load ptr, ptr %arrayidx9, align 8, !tbaa !13
  br label %indirectgoto

do_LOADI:                                         ; preds = %indirectgoto
  %shr10 = ashr i32 %i.0, 16
  %conv = sext i32 %shr10 to i64
  %shr11 = lshr i32 %i.0, 8
  %and12 = and i32 %shr11, 255
  %idx.ext13 = zext nneg i32 %and12 to i64
  %add.ptr14 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext13
  store i64 %conv, ptr %add.ptr14, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %add.ptr14, i64 8
  store i8 0, ptr %tag, align 8, !tbaa !14
  %incdec.ptr19 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_LOADK:                                         ; preds = %indirectgoto
  %shr23 = lshr i32 %i.0, 8
  %and24 = and i32 %shr23, 255
  %idx.ext25 = zext nneg i32 %and24 to i64
  %add.ptr26 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext25
  %shr27 = ashr i32 %i.0, 16
  %idxprom28 = sext i32 %shr27 to i64
  %arrayidx29 = getelementptr inbounds %struct.Value, ptr @constants, i64 %idxprom28
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %add.ptr26, ptr noundef nonnull align 16 dereferenceable(16) %arrayidx29, i64 16, i1 false), !tbaa.struct !12
  %incdec.ptr30 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_ADD:                                           ; preds = %indirectgoto
  %shr34 = lshr i32 %i.0, 16
  %and35 = and i32 %shr34, 255
  %idx.ext36 = zext nneg i32 %and35 to i64
  %add.ptr37 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext36
  %tag38 = getelementptr inbounds nuw i8, ptr %add.ptr37, i64 8
  %0 = load i8, ptr %tag38, align 8, !tbaa !14
  %.pre = lshr i32 %i.0, 24
  %.pre325 = zext nneg i32 %.pre to i64
  switch i8 %0, label %if.else100 [
    i8 0, label %land.lhs.true
    i8 1, label %land.rhs
  ], !prof !16

land.lhs.true:                                    ; preds = %do_ADD
  %add.ptr43 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre325
  %tag44 = getelementptr inbounds nuw i8, ptr %add.ptr43, i64 8
  %1 = load i8, ptr %tag44, align 8, !tbaa !14
  %cmp46 = icmp eq i8 %1, 0
  br i1 %cmp46, label %if.then, label %if.else100

if.then:                                          ; preds = %land.lhs.true
  %2 = load i64, ptr %add.ptr37, align 8, !tbaa !6
  %3 = load i64, ptr %add.ptr43, align 8, !tbaa !6
  %add = add i64 %3, %2
  %shr56 = lshr i32 %i.0, 8
  %and57 = and i32 %shr56, 255
  %idx.ext58 = zext nneg i32 %and57 to i64
  %add.ptr59 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext58
  store i64 %add, ptr %add.ptr59, align 8, !tbaa !6
  %tag64 = getelementptr inbounds nuw i8, ptr %add.ptr59, i64 8
  store i8 0, ptr %tag64, align 8, !tbaa !14
  br label %if.end112

land.rhs:                                         ; preds = %do_ADD
  %add.ptr75 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre325
  %tag76 = getelementptr inbounds nuw i8, ptr %add.ptr75, i64 8
  %4 = load i8, ptr %tag76, align 8, !tbaa !14
  %cmp78 = icmp eq i8 %4, 1
  br i1 %cmp78, label %if.then81, label %if.else100, !prof !17

if.then81:                                        ; preds = %land.rhs
  %5 = load double, ptr %add.ptr37, align 8, !tbaa !6
  %6 = load double, ptr %add.ptr75, align 8, !tbaa !6
  %add90 = fadd double %5, %6
  %shr91 = lshr i32 %i.0, 8
  %and92 = and i32 %shr91, 255
  %idx.ext93 = zext nneg i32 %and92 to i64
  %add.ptr94 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext93
  store double %add90, ptr %add.ptr94, align 8, !tbaa !6
  %tag99 = getelementptr inbounds nuw i8, ptr %add.ptr94, i64 8
  store i8 1, ptr %tag99, align 8, !tbaa !14
  br label %if.end112

if.else100:                                       ; preds = %do_ADD, %land.lhs.true, %land.rhs
  %shr101 = lshr i32 %i.0, 8
  %and102 = and i32 %shr101, 255
  %idx.ext103 = zext nneg i32 %and102 to i64
  %add.ptr104 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext103
  %add.ptr111 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre325
  tail call fastcc void @mixed_arithmetic(ptr noundef %m, i32 noundef 3, ptr noundef %add.ptr104, ptr noundef nonnull %add.ptr37, ptr noundef %add.ptr111) #6
  br label %if.end112

if.end112:                                        ; preds = %if.then81, %if.else100, %if.then
  %incdec.ptr113 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_SUB:                                           ; preds = %indirectgoto
  %shr117 = lshr i32 %i.0, 16
  %and118 = and i32 %shr117, 255
  %idx.ext119 = zext nneg i32 %and118 to i64
  %add.ptr120 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext119
  %tag121 = getelementptr inbounds nuw i8, ptr %add.ptr120, i64 8
  %7 = load i8, ptr %tag121, align 8, !tbaa !14
  %.pre326 = lshr i32 %i.0, 24
  %.pre327 = zext nneg i32 %.pre326 to i64
  switch i8 %7, label %if.else192 [
    i8 0, label %land.lhs.true125
    i8 1, label %land.rhs160
  ], !prof !16

land.lhs.true125:                                 ; preds = %do_SUB
  %add.ptr128 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre327
  %tag129 = getelementptr inbounds nuw i8, ptr %add.ptr128, i64 8
  %8 = load i8, ptr %tag129, align 8, !tbaa !14
  %cmp131 = icmp eq i8 %8, 0
  br i1 %cmp131, label %if.then133, label %if.else192

if.then133:                                       ; preds = %land.lhs.true125
  %9 = load i64, ptr %add.ptr120, align 8, !tbaa !6
  %10 = load i64, ptr %add.ptr128, align 8, !tbaa !6
  %sub = sub i64 %9, %10
  %shr142 = lshr i32 %i.0, 8
  %and143 = and i32 %shr142, 255
  %idx.ext144 = zext nneg i32 %and143 to i64
  %add.ptr145 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext144
  store i64 %sub, ptr %add.ptr145, align 8, !tbaa !6
  %tag150 = getelementptr inbounds nuw i8, ptr %add.ptr145, i64 8
  store i8 0, ptr %tag150, align 8, !tbaa !14
  br label %if.end205

land.rhs160:                                      ; preds = %do_SUB
  %add.ptr163 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre327
  %tag164 = getelementptr inbounds nuw i8, ptr %add.ptr163, i64 8
  %11 = load i8, ptr %tag164, align 8, !tbaa !14
  %cmp166 = icmp eq i8 %11, 1
  br i1 %cmp166, label %if.then173, label %if.else192, !prof !17

if.then173:                                       ; preds = %land.rhs160
  %12 = load double, ptr %add.ptr120, align 8, !tbaa !6
  %13 = load double, ptr %add.ptr163, align 8, !tbaa !6
  %sub182 = fsub double %12, %13
  %shr183 = lshr i32 %i.0, 8
  %and184 = and i32 %shr183, 255
  %idx.ext185 = zext nneg i32 %and184 to i64
  %add.ptr186 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext185
  store double %sub182, ptr %add.ptr186, align 8, !tbaa !6
  %tag191 = getelementptr inbounds nuw i8, ptr %add.ptr186, i64 8
  store i8 1, ptr %tag191, align 8, !tbaa !14
  br label %if.end205

if.else192:                                       ; preds = %do_SUB, %land.lhs.true125, %land.rhs160
  %shr193 = lshr i32 %i.0, 8
  %and194 = and i32 %shr193, 255
  %idx.ext195 = zext nneg i32 %and194 to i64
  %add.ptr196 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext195
  %add.ptr203 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre327
  tail call fastcc void @mixed_arithmetic(ptr noundef %m, i32 noundef 4, ptr noundef %add.ptr196, ptr noundef nonnull %add.ptr120, ptr noundef %add.ptr203) #6
  br label %if.end205

if.end205:                                        ; preds = %if.then173, %if.else192, %if.then133
  %incdec.ptr206 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_MUL:                                           ; preds = %indirectgoto
  %shr210 = lshr i32 %i.0, 16
  %and211 = and i32 %shr210, 255
  %idx.ext212 = zext nneg i32 %and211 to i64
  %add.ptr213 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext212
  %tag214 = getelementptr inbounds nuw i8, ptr %add.ptr213, i64 8
  %14 = load i8, ptr %tag214, align 8, !tbaa !14
  %.pre328 = lshr i32 %i.0, 24
  %.pre329 = zext nneg i32 %.pre328 to i64
  switch i8 %14, label %if.else285 [
    i8 0, label %land.lhs.true218
    i8 1, label %land.rhs253
  ], !prof !16

land.lhs.true218:                                 ; preds = %do_MUL
  %add.ptr221 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre329
  %tag222 = getelementptr inbounds nuw i8, ptr %add.ptr221, i64 8
  %15 = load i8, ptr %tag222, align 8, !tbaa !14
  %cmp224 = icmp eq i8 %15, 0
  br i1 %cmp224, label %if.then226, label %if.else285

if.then226:                                       ; preds = %land.lhs.true218
  %16 = load i64, ptr %add.ptr213, align 8, !tbaa !6
  %17 = load i64, ptr %add.ptr221, align 8, !tbaa !6
  %mul = mul i64 %17, %16
  %shr235 = lshr i32 %i.0, 8
  %and236 = and i32 %shr235, 255
  %idx.ext237 = zext nneg i32 %and236 to i64
  %add.ptr238 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext237
  store i64 %mul, ptr %add.ptr238, align 8, !tbaa !6
  %tag243 = getelementptr inbounds nuw i8, ptr %add.ptr238, i64 8
  store i8 0, ptr %tag243, align 8, !tbaa !14
  br label %if.end298

land.rhs253:                                      ; preds = %do_MUL
  %add.ptr256 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre329
  %tag257 = getelementptr inbounds nuw i8, ptr %add.ptr256, i64 8
  %18 = load i8, ptr %tag257, align 8, !tbaa !14
  %cmp259 = icmp eq i8 %18, 1
  br i1 %cmp259, label %if.then266, label %if.else285, !prof !17

if.then266:                                       ; preds = %land.rhs253
  %19 = load double, ptr %add.ptr213, align 8, !tbaa !6
  %20 = load double, ptr %add.ptr256, align 8, !tbaa !6
  %mul275 = fmul double %19, %20
  %shr276 = lshr i32 %i.0, 8
  %and277 = and i32 %shr276, 255
  %idx.ext278 = zext nneg i32 %and277 to i64
  %add.ptr279 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext278
  store double %mul275, ptr %add.ptr279, align 8, !tbaa !6
  %tag284 = getelementptr inbounds nuw i8, ptr %add.ptr279, i64 8
  store i8 1, ptr %tag284, align 8, !tbaa !14
  br label %if.end298

if.else285:                                       ; preds = %do_MUL, %land.lhs.true218, %land.rhs253
  %shr286 = lshr i32 %i.0, 8
  %and287 = and i32 %shr286, 255
  %idx.ext288 = zext nneg i32 %and287 to i64
  %add.ptr289 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext288
  %add.ptr296 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre329
  tail call fastcc void @mixed_arithmetic(ptr noundef %m, i32 noundef 5, ptr noundef %add.ptr289, ptr noundef nonnull %add.ptr213, ptr noundef %add.ptr296) #6
  br label %if.end298

if.end298:                                        ; preds = %if.then266, %if.else285, %if.then226
  %incdec.ptr299 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_DIV:                                           ; preds = %indirectgoto
  %shr304 = lshr i32 %i.0, 16
  %and305 = and i32 %shr304, 255
  %idx.ext306 = zext nneg i32 %and305 to i64
  %add.ptr307 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext306
  %tag.i = getelementptr inbounds nuw i8, ptr %add.ptr307, i64 8
  %21 = load i8, ptr %tag.i, align 8, !tbaa !14
  %cmp.i = icmp eq i8 %21, 1
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %do_DIV
  %22 = load double, ptr %add.ptr307, align 8, !tbaa !6
  br label %to_float.exit

cond.false.i:                                     ; preds = %do_DIV
  %23 = load i64, ptr %add.ptr307, align 8, !tbaa !6
  %conv2.i = sitofp i64 %23 to double
  br label %to_float.exit

to_float.exit:                                    ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi double [ %22, %cond.true.i ], [ %conv2.i, %cond.false.i ]
  %shr308 = lshr i32 %i.0, 24
  %idx.ext309 = zext nneg i32 %shr308 to i64
  %add.ptr310 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext309
  %tag.i314 = getelementptr inbounds nuw i8, ptr %add.ptr310, i64 8
  %24 = load i8, ptr %tag.i314, align 8, !tbaa !14
  %cmp.i315 = icmp eq i8 %24, 1
  br i1 %cmp.i315, label %cond.true.i319, label %cond.false.i316

cond.true.i319:                                   ; preds = %to_float.exit
  %25 = load double, ptr %add.ptr310, align 8, !tbaa !6
  br label %to_float.exit320

cond.false.i316:                                  ; preds = %to_float.exit
  %26 = load i64, ptr %add.ptr310, align 8, !tbaa !6
  %conv2.i317 = sitofp i64 %26 to double
  br label %to_float.exit320

to_float.exit320:                                 ; preds = %cond.true.i319, %cond.false.i316
  %cond.i318 = phi double [ %25, %cond.true.i319 ], [ %conv2.i317, %cond.false.i316 ]
  %div = fdiv double %cond.i, %cond.i318
  %shr312 = lshr i32 %i.0, 8
  %and313 = and i32 %shr312, 255
  %idx.ext314 = zext nneg i32 %and313 to i64
  %add.ptr315 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext314
  store double %div, ptr %add.ptr315, align 8, !tbaa !6
  %tag320 = getelementptr inbounds nuw i8, ptr %add.ptr315, i64 8
  store i8 1, ptr %tag320, align 8, !tbaa !14
  %incdec.ptr321 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_MOD:                                           ; preds = %indirectgoto
  %shr326 = lshr i32 %i.0, 16
  %and327 = and i32 %shr326, 255
  %idx.ext328 = zext nneg i32 %and327 to i64
  %add.ptr329 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext328
  %27 = load i64, ptr %add.ptr329, align 8, !tbaa !6
  %shr330 = lshr i32 %i.0, 24
  %idx.ext331 = zext nneg i32 %shr330 to i64
  %add.ptr332 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext331
  %28 = load i64, ptr %add.ptr332, align 8, !tbaa !6
  %rem = srem i64 %27, %28
  %shr333 = lshr i32 %i.0, 8
  %and334 = and i32 %shr333, 255
  %idx.ext335 = zext nneg i32 %and334 to i64
  %add.ptr336 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext335
  store i64 %rem, ptr %add.ptr336, align 8, !tbaa !6
  %tag341 = getelementptr inbounds nuw i8, ptr %add.ptr336, i64 8
  store i8 0, ptr %tag341, align 8, !tbaa !14
  %incdec.ptr342 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_ADDI:                                          ; preds = %indirectgoto
  %shr347 = lshr i32 %i.0, 16
  %and348 = and i32 %shr347, 255
  %idx.ext349 = zext nneg i32 %and348 to i64
  %add.ptr350 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext349
  %29 = load i64, ptr %add.ptr350, align 8, !tbaa !6
  %shr351 = ashr i32 %i.0, 24
  %conv352 = sext i32 %shr351 to i64
  %add353 = add i64 %29, %conv352
  %shr354 = lshr i32 %i.0, 8
  %and355 = and i32 %shr354, 255
  %idx.ext356 = zext nneg i32 %and355 to i64
  %add.ptr357 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext356
  store i64 %add353, ptr %add.ptr357, align 8, !tbaa !6
  %tag362 = getelementptr inbounds nuw i8, ptr %add.ptr357, i64 8
  store i8 0, ptr %tag362, align 8, !tbaa !14
  %incdec.ptr363 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_AND:                                           ; preds = %indirectgoto
  %shr368 = lshr i32 %i.0, 16
  %and369 = and i32 %shr368, 255
  %idx.ext370 = zext nneg i32 %and369 to i64
  %add.ptr371 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext370
  %30 = load i64, ptr %add.ptr371, align 8, !tbaa !6
  %shr372 = lshr i32 %i.0, 24
  %idx.ext373 = zext nneg i32 %shr372 to i64
  %add.ptr374 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext373
  %31 = load i64, ptr %add.ptr374, align 8, !tbaa !6
  %and375 = and i64 %31, %30
  %shr376 = lshr i32 %i.0, 8
  %and377 = and i32 %shr376, 255
  %idx.ext378 = zext nneg i32 %and377 to i64
  %add.ptr379 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext378
  store i64 %and375, ptr %add.ptr379, align 8, !tbaa !6
  %tag384 = getelementptr inbounds nuw i8, ptr %add.ptr379, i64 8
  store i8 0, ptr %tag384, align 8, !tbaa !14
  %incdec.ptr385 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_XOR:                                           ; preds = %indirectgoto
  %shr390 = lshr i32 %i.0, 16
  %and391 = and i32 %shr390, 255
  %idx.ext392 = zext nneg i32 %and391 to i64
  %add.ptr393 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext392
  %32 = load i64, ptr %add.ptr393, align 8, !tbaa !6
  %shr394 = lshr i32 %i.0, 24
  %idx.ext395 = zext nneg i32 %shr394 to i64
  %add.ptr396 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext395
  %33 = load i64, ptr %add.ptr396, align 8, !tbaa !6
  %xor = xor i64 %33, %32
  %shr397 = lshr i32 %i.0, 8
  %and398 = and i32 %shr397, 255
  %idx.ext399 = zext nneg i32 %and398 to i64
  %add.ptr400 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext399
  store i64 %xor, ptr %add.ptr400, align 8, !tbaa !6
  %tag405 = getelementptr inbounds nuw i8, ptr %add.ptr400, i64 8
  store i8 0, ptr %tag405, align 8, !tbaa !14
  %incdec.ptr406 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_SHR:                                           ; preds = %indirectgoto
  %shr411 = lshr i32 %i.0, 16
  %and412 = and i32 %shr411, 255
  %idx.ext413 = zext nneg i32 %and412 to i64
  %add.ptr414 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext413
  %34 = load i64, ptr %add.ptr414, align 8, !tbaa !6
  %shr415 = lshr i32 %i.0, 24
  %sh_prom = zext nneg i32 %shr415 to i64
  %shr416 = ashr i64 %34, %sh_prom
  %shr417 = lshr i32 %i.0, 8
  %and418 = and i32 %shr417, 255
  %idx.ext419 = zext nneg i32 %and418 to i64
  %add.ptr420 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext419
  store i64 %shr416, ptr %add.ptr420, align 8, !tbaa !6
  %tag425 = getelementptr inbounds nuw i8, ptr %add.ptr420, i64 8
  store i8 0, ptr %tag425, align 8, !tbaa !14
  %incdec.ptr426 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_LT:                                            ; preds = %indirectgoto
  %shr430 = lshr i32 %i.0, 8
  %and431 = and i32 %shr430, 255
  %idx.ext432 = zext nneg i32 %and431 to i64
  %add.ptr433 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext432
  %tag434 = getelementptr inbounds nuw i8, ptr %add.ptr433, i64 8
  %35 = load i8, ptr %tag434, align 8, !tbaa !14
  %.pre330 = lshr i32 %i.0, 16
  %.pre331 = and i32 %.pre330, 255
  %.pre332 = zext nneg i32 %.pre331 to i64
  switch i8 %35, label %cond.false490 [
    i8 0, label %land.lhs.true438
    i8 1, label %land.rhs465
  ], !prof !16

land.lhs.true438:                                 ; preds = %do_LT
  %add.ptr442 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre332
  %tag443 = getelementptr inbounds nuw i8, ptr %add.ptr442, i64 8
  %36 = load i8, ptr %tag443, align 8, !tbaa !14
  %cmp445 = icmp eq i8 %36, 0
  br i1 %cmp445, label %cond.true, label %cond.false490

cond.true:                                        ; preds = %land.lhs.true438
  %37 = load i64, ptr %add.ptr433, align 8, !tbaa !6
  %38 = load i64, ptr %add.ptr442, align 8, !tbaa !6
  %cmp455 = icmp slt i64 %37, %38
  br i1 %cmp455, label %if.then501, label %if.end508

land.rhs465:                                      ; preds = %do_LT
  %add.ptr469 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre332
  %tag470 = getelementptr inbounds nuw i8, ptr %add.ptr469, i64 8
  %39 = load i8, ptr %tag470, align 8, !tbaa !14
  %cmp472 = icmp eq i8 %39, 1
  br i1 %cmp472, label %cond.true479, label %cond.false490, !prof !17

cond.true479:                                     ; preds = %land.rhs465
  %40 = load double, ptr %add.ptr433, align 8, !tbaa !6
  %41 = load double, ptr %add.ptr469, align 8, !tbaa !6
  %cmp488 = fcmp olt double %40, %41
  br i1 %cmp488, label %if.then501, label %if.end508

cond.false490:                                    ; preds = %do_LT, %land.lhs.true438, %land.rhs465
  %add.ptr498 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %.pre332
  %call499 = tail call fastcc i32 @mixed_less(ptr noundef %m, ptr noundef nonnull %add.ptr433, ptr noundef %add.ptr498) #6
  %tobool500.not = icmp eq i32 %call499, 0
  br i1 %tobool500.not, label %if.end508, label %if.then501

if.then501:                                       ; preds = %cond.false490, %cond.true479, %cond.true
  %42 = load i32, ptr %pc.addr.0, align 4, !tbaa !2
  %shr502 = ashr i32 %42, 16
  %43 = sext i32 %shr502 to i64
  %44 = getelementptr i32, ptr %pc.addr.0, i64 %43
  br label %if.end508

if.end508:                                        ; preds = %cond.true, %cond.true479, %cond.false490, %if.then501
  %.pn313 = phi ptr [ %44, %if.then501 ], [ %pc.addr.0, %cond.false490 ], [ %pc.addr.0, %cond.true479 ], [ %pc.addr.0, %cond.true ]
  %pc.addr.1 = getelementptr i8, ptr %.pn313, i64 4
  %incdec.ptr509 = getelementptr i8, ptr %.pn313, i64 8
  br label %indirectgoto.backedge

do_LTI:                                           ; preds = %indirectgoto
  %shr513 = lshr i32 %i.0, 8
  %and514 = and i32 %shr513, 255
  %idx.ext515 = zext nneg i32 %and514 to i64
  %add.ptr516 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext515
  %45 = load i64, ptr %add.ptr516, align 8, !tbaa !6
  %shr517 = ashr i32 %i.0, 24
  %conv518 = sext i32 %shr517 to i64
  %cmp519 = icmp slt i64 %45, %conv518
  br i1 %cmp519, label %if.then521, label %if.end528

if.then521:                                       ; preds = %do_LTI
  %46 = load i32, ptr %pc.addr.0, align 4, !tbaa !2
  %shr522 = ashr i32 %46, 16
  %47 = sext i32 %shr522 to i64
  %48 = getelementptr i32, ptr %pc.addr.0, i64 %47
  br label %if.end528

if.end528:                                        ; preds = %do_LTI, %if.then521
  %.pn312 = phi ptr [ %48, %if.then521 ], [ %pc.addr.0, %do_LTI ]
  %pc.addr.2 = getelementptr i8, ptr %.pn312, i64 4
  %incdec.ptr529 = getelementptr i8, ptr %.pn312, i64 8
  br label %indirectgoto.backedge

do_EQI:                                           ; preds = %indirectgoto
  %shr533 = lshr i32 %i.0, 8
  %and534 = and i32 %shr533, 255
  %idx.ext535 = zext nneg i32 %and534 to i64
  %add.ptr536 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext535
  %49 = load i64, ptr %add.ptr536, align 8, !tbaa !6
  %shr537 = ashr i32 %i.0, 24
  %conv538 = sext i32 %shr537 to i64
  %cmp539 = icmp eq i64 %49, %conv538
  br i1 %cmp539, label %if.then541, label %if.end548

if.then541:                                       ; preds = %do_EQI
  %50 = load i32, ptr %pc.addr.0, align 4, !tbaa !2
  %shr542 = ashr i32 %50, 16
  %51 = sext i32 %shr542 to i64
  %52 = getelementptr i32, ptr %pc.addr.0, i64 %51
  br label %if.end548

if.end548:                                        ; preds = %do_EQI, %if.then541
  %.pn = phi ptr [ %52, %if.then541 ], [ %pc.addr.0, %do_EQI ]
  %pc.addr.3 = getelementptr i8, ptr %.pn, i64 4
  %incdec.ptr549 = getelementptr i8, ptr %.pn, i64 8
  br label %indirectgoto.backedge

do_JMP:                                           ; preds = %indirectgoto
  %shr553 = ashr i32 %i.0, 16
  %idx.ext554 = sext i32 %shr553 to i64
  %add.ptr555 = getelementptr inbounds i32, ptr %pc.addr.0, i64 %idx.ext554
  %incdec.ptr556 = getelementptr inbounds nuw i8, ptr %add.ptr555, i64 4
  br label %indirectgoto.backedge

do_FORPREP:                                       ; preds = %indirectgoto
  %shr560 = lshr i32 %i.0, 8
  %and561 = and i32 %shr560, 255
  %idx.ext562 = zext nneg i32 %and561 to i64
  %add.ptr563 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext562
  %53 = load i64, ptr %add.ptr563, align 8, !tbaa !6
  %arrayidx569 = getelementptr inbounds nuw i8, ptr %add.ptr563, i64 16
  %54 = load i64, ptr %arrayidx569, align 8, !tbaa !6
  %cmp570.not = icmp slt i64 %53, %54
  %shr573 = ashr i32 %i.0, 16
  %idx.ext574 = sext i32 %shr573 to i64
  %pc.addr.4.idx = select i1 %cmp570.not, i64 0, i64 %idx.ext574
  %pc.addr.4 = getelementptr inbounds i32, ptr %pc.addr.0, i64 %pc.addr.4.idx
  %incdec.ptr577 = getelementptr inbounds nuw i8, ptr %pc.addr.4, i64 4
  br label %indirectgoto.backedge

do_FORLOOP:                                       ; preds = %indirectgoto
  %shr581 = lshr i32 %i.0, 8
  %and582 = and i32 %shr581, 255
  %idx.ext583 = zext nneg i32 %and582 to i64
  %add.ptr584 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext583
  %55 = load i64, ptr %add.ptr584, align 8, !tbaa !6
  %inc = add i64 %55, 1
  store i64 %inc, ptr %add.ptr584, align 8, !tbaa !6
  %arrayidx590 = getelementptr inbounds nuw i8, ptr %add.ptr584, i64 16
  %56 = load i64, ptr %arrayidx590, align 8, !tbaa !6
  %cmp591 = icmp slt i64 %inc, %56
  %shr594 = ashr i32 %i.0, 16
  %idx.ext595 = sext i32 %shr594 to i64
  %pc.addr.5.idx = select i1 %cmp591, i64 %idx.ext595, i64 0
  %pc.addr.5 = getelementptr inbounds i32, ptr %pc.addr.0, i64 %pc.addr.5.idx
  %incdec.ptr598 = getelementptr inbounds nuw i8, ptr %pc.addr.5, i64 4
  br label %indirectgoto.backedge

do_NEWARRAY:                                      ; preds = %indirectgoto
  %shr602 = lshr i32 %i.0, 16
  %and603 = and i32 %shr602, 255
  %idx.ext604 = zext nneg i32 %and603 to i64
  %add.ptr605 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext604
  %57 = load i64, ptr %add.ptr605, align 8, !tbaa !6
  %conv606 = trunc i64 %57 to i32
  %shr607 = lshr i32 %i.0, 8
  %and608 = and i32 %shr607, 255
  %idx.ext609 = zext nneg i32 %and608 to i64
  %add.ptr610 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext609
  %length = getelementptr inbounds nuw i8, ptr %add.ptr610, i64 12
  store i32 %conv606, ptr %length, align 4, !tbaa !18
  %58 = load ptr, ptr %free, align 8, !tbaa !19
  store ptr %58, ptr %add.ptr610, align 8, !tbaa !6
  %tag619 = getelementptr inbounds nuw i8, ptr %add.ptr610, i64 8
  store i8 2, ptr %tag619, align 8, !tbaa !14
  %idx.ext626 = and i64 %57, 4294967295
  %add.ptr627 = getelementptr inbounds nuw %struct.Value, ptr %58, i64 %idx.ext626
  store ptr %add.ptr627, ptr %free, align 8, !tbaa !19
  %incdec.ptr628 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_GET:                                           ; preds = %indirectgoto
  %shr632 = lshr i32 %i.0, 16
  %and633 = and i32 %shr632, 255
  %idx.ext634 = zext nneg i32 %and633 to i64
  %add.ptr635 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext634
  %tag636 = getelementptr inbounds nuw i8, ptr %add.ptr635, i64 8
  %59 = load i8, ptr %tag636, align 8, !tbaa !14
  %cmp638 = icmp eq i8 %59, 2
  br i1 %cmp638, label %land.rhs640, label %if.else670, !prof !17

land.rhs640:                                      ; preds = %do_GET
  %shr641 = lshr i32 %i.0, 24
  %idx.ext642 = zext nneg i32 %shr641 to i64
  %add.ptr643 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext642
  %60 = load i64, ptr %add.ptr643, align 8, !tbaa !6
  %length648 = getelementptr inbounds nuw i8, ptr %add.ptr635, i64 12
  %61 = load i32, ptr %length648, align 4, !tbaa !18
  %conv649 = zext i32 %61 to i64
  %cmp650 = icmp ult i64 %60, %conv649
  br i1 %cmp650, label %if.then657, label %if.else670, !prof !17

if.then657:                                       ; preds = %land.rhs640
  %shr658 = lshr i32 %i.0, 8
  %and659 = and i32 %shr658, 255
  %idx.ext660 = zext nneg i32 %and659 to i64
  %add.ptr661 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext660
  %62 = load ptr, ptr %add.ptr635, align 8, !tbaa !6
  %arrayidx669 = getelementptr inbounds nuw %struct.Value, ptr %62, i64 %60
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %add.ptr661, ptr noundef nonnull align 8 dereferenceable(16) %arrayidx669, i64 16, i1 false), !tbaa.struct !12
  br label %if.end675

if.else670:                                       ; preds = %do_GET, %land.rhs640
  %shr671 = lshr i32 %i.0, 8
  %and672 = and i32 %shr671, 255
  %idx.ext673 = zext nneg i32 %and672 to i64
  %add.ptr674 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext673
  tail call fastcc void @missing_item(ptr noundef %m, ptr noundef %add.ptr674) #6
  br label %if.end675

if.end675:                                        ; preds = %if.else670, %if.then657
  %incdec.ptr676 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_SET:                                           ; preds = %indirectgoto
  %shr680 = lshr i32 %i.0, 8
  %and681 = and i32 %shr680, 255
  %idx.ext682 = zext nneg i32 %and681 to i64
  %add.ptr683 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext682
  %tag684 = getelementptr inbounds nuw i8, ptr %add.ptr683, i64 8
  %63 = load i8, ptr %tag684, align 8, !tbaa !14
  %cmp686 = icmp eq i8 %63, 2
  br i1 %cmp686, label %land.rhs688, label %if.else733, !prof !17

land.rhs688:                                      ; preds = %do_SET
  %shr689 = lshr i32 %i.0, 16
  %and690 = and i32 %shr689, 255
  %idx.ext691 = zext nneg i32 %and690 to i64
  %add.ptr692 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext691
  %64 = load i64, ptr %add.ptr692, align 8, !tbaa !6
  %length697 = getelementptr inbounds nuw i8, ptr %add.ptr683, i64 12
  %65 = load i32, ptr %length697, align 4, !tbaa !18
  %conv698 = zext i32 %65 to i64
  %cmp699 = icmp ult i64 %64, %conv698
  br i1 %cmp699, label %if.then706, label %if.else733, !prof !17

if.then706:                                       ; preds = %land.rhs688
  %shr707 = lshr i32 %i.0, 24
  %idx.ext708 = zext nneg i32 %shr707 to i64
  %add.ptr709 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext708
  %66 = load i64, ptr %add.ptr709, align 8, !tbaa !6
  %67 = load ptr, ptr %add.ptr683, align 8, !tbaa !6
  %arrayidx718 = getelementptr inbounds nuw %struct.Value, ptr %67, i64 %64
  store i64 %66, ptr %arrayidx718, align 8, !tbaa !6
  %tag722 = getelementptr inbounds nuw i8, ptr %add.ptr709, i64 8
  %68 = load i8, ptr %tag722, align 8, !tbaa !14
  %69 = load ptr, ptr %add.ptr683, align 8, !tbaa !6
  %70 = load i64, ptr %add.ptr692, align 8, !tbaa !6
  %arrayidx731 = getelementptr inbounds %struct.Value, ptr %69, i64 %70
  %tag732 = getelementptr inbounds nuw i8, ptr %arrayidx731, i64 8
  store i8 %68, ptr %tag732, align 8, !tbaa !14
  br label %if.end737

if.else733:                                       ; preds = %do_SET, %land.rhs688
  %shr734 = lshr i32 %i.0, 24
  %idx.ext735 = zext nneg i32 %shr734 to i64
  %add.ptr736 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext735
  tail call fastcc void @missing_item(ptr noundef %m, ptr noundef %add.ptr736) #6
  br label %if.end737

if.end737:                                        ; preds = %if.else733, %if.then706
  %incdec.ptr738 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_CALL:                                          ; preds = %indirectgoto
  %71 = load ptr, ptr %m, align 8, !tbaa !20
  %incdec.ptr742 = getelementptr inbounds nuw i8, ptr %71, i64 16
  store ptr %incdec.ptr742, ptr %m, align 8, !tbaa !20
  store ptr %pc.addr.0, ptr %71, align 8, !tbaa !21
  %.compoundliteral.sroa.2.0..sroa_idx = getelementptr inbounds nuw i8, ptr %71, i64 8
  store ptr %base.addr.0, ptr %.compoundliteral.sroa.2.0..sroa_idx, align 8, !tbaa !23
  %shr745 = lshr i32 %i.0, 8
  %and746 = and i32 %shr745, 255
  %idx.ext747 = zext nneg i32 %and746 to i64
  %add.ptr748 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext747
  %shr749 = ashr i32 %i.0, 16
  %idx.ext750 = sext i32 %shr749 to i64
  %add.ptr751 = getelementptr inbounds i32, ptr %pc.addr.0, i64 %idx.ext750
  %incdec.ptr752 = getelementptr inbounds nuw i8, ptr %add.ptr751, i64 4
  br label %indirectgoto.backedge

do_RETURN:                                        ; preds = %indirectgoto
  %72 = load ptr, ptr %m, align 8, !tbaa !20
  %incdec.ptr757 = getelementptr inbounds i8, ptr %72, i64 -16
  store ptr %incdec.ptr757, ptr %m, align 8, !tbaa !20
  %73 = load ptr, ptr %incdec.ptr757, align 8, !tbaa !24
  %base761 = getelementptr inbounds i8, ptr %72, i64 -8
  %74 = load ptr, ptr %base761, align 8, !tbaa !26
  %incdec.ptr762 = getelementptr inbounds nuw i8, ptr %73, i64 4
  br label %indirectgoto.backedge

do_PRINT:                                         ; preds = %indirectgoto
  %shr766 = lshr i32 %i.0, 8
  %and767 = and i32 %shr766, 255
  %idx.ext768 = zext nneg i32 %and767 to i64
  %add.ptr769 = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0, i64 %idx.ext768
  %tag770 = getelementptr inbounds nuw i8, ptr %add.ptr769, i64 8
  %75 = load i8, ptr %tag770, align 8, !tbaa !14
  %cmp772 = icmp eq i8 %75, 1
  br i1 %cmp772, label %if.then774, label %if.else779

if.then774:                                       ; preds = %do_PRINT
  %76 = load double, ptr %add.ptr769, align 8, !tbaa !6
  tail call void @print_f64(double noundef %76) #7
  br label %if.end784

if.else779:                                       ; preds = %do_PRINT
  %77 = load i64, ptr %add.ptr769, align 8, !tbaa !6
  tail call void @print_i64(i64 noundef %77) #7
  br label %if.end784

if.end784:                                        ; preds = %if.else779, %if.then774
  %incdec.ptr785 = getelementptr inbounds nuw i8, ptr %pc.addr.0, i64 4
  br label %indirectgoto.backedge

do_HALT:                                          ; preds = %indirectgoto
  ret void

indirectgoto:                                     ; preds = %indirectgoto.backedge, %entry
  %i.0 = phi i32 [ 257, %entry ], [ %.sink, %indirectgoto.backedge ]
  %base.addr.0 = phi ptr [ @run.stack, %entry ], [ %base.addr.0.be, %indirectgoto.backedge ]
  %pc.addr.0 = phi ptr [ getelementptr inbounds nuw (i8, ptr @program, i64 4), %entry ], [ %pc.addr.0.be, %indirectgoto.backedge ]
  %indirect.goto.dest = phi ptr [ blockaddress(@execute, %do_LOADI), %entry ], [ %indirect.goto.dest.be, %indirectgoto.backedge ]
  indirectbr ptr %indirect.goto.dest, [label %do_MOVE, label %do_LOADI, label %do_LOADK, label %do_ADD, label %do_SUB, label %do_MUL, label %do_DIV, label %do_MOD, label %do_ADDI, label %do_AND, label %do_XOR, label %do_SHR, label %do_LT, label %do_LTI, label %do_EQI, label %do_JMP, label %do_FORPREP, label %do_FORLOOP, label %do_NEWARRAY, label %do_GET, label %do_SET, label %do_CALL, label %do_RETURN, label %do_PRINT, label %do_HALT]
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal fastcc void @mixed_arithmetic(ptr noundef nonnull captures(none) %m, i32 noundef range(i32 3, 6) %op, ptr noundef writeonly captures(none) initializes((0, 9)) %to, ptr noundef readonly captures(none) %x, ptr noundef readonly captures(none) %y) unnamed_addr #4 gc "statepoint-example" {
entry:
  %tag.i = getelementptr inbounds nuw i8, ptr %x, i64 8
  %0 = load i8, ptr %tag.i, align 8, !tbaa !14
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
  %3 = load i8, ptr %tag.i7, align 8, !tbaa !14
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
  %6 = load i64, ptr %slow_paths, align 8, !tbaa !7
  %inc = add i64 %6, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !7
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
  store i8 1, ptr %tag, align 8, !tbaa !14
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal fastcc range(i32 0, 2) i32 @mixed_less(ptr noundef nonnull captures(none) %m, ptr noundef readonly captures(none) %x, ptr noundef readonly captures(none) %y) unnamed_addr #4 gc "statepoint-example" {
entry:
  %slow_paths = getelementptr inbounds nuw i8, ptr %m, i64 16
  %0 = load i64, ptr %slow_paths, align 8, !tbaa !7
  %inc = add i64 %0, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !7
  %tag.i = getelementptr inbounds nuw i8, ptr %x, i64 8
  %1 = load i8, ptr %tag.i, align 8, !tbaa !14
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
  %4 = load i8, ptr %tag.i1, align 8, !tbaa !14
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
define internal fastcc void @missing_item(ptr noundef nonnull captures(none) %m, ptr noundef writeonly captures(none) initializes((0, 9)) %to) unnamed_addr #4 gc "statepoint-example" {
entry:
  %slow_paths = getelementptr inbounds nuw i8, ptr %m, i64 16
  %0 = load i64, ptr %slow_paths, align 8, !tbaa !7
  %inc = add i64 %0, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !7
  store i64 0, ptr %to, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %to, i64 8
  store i8 0, ptr %tag, align 8, !tbaa !14
  ret void
}

declare dso_local void @print_f64(double noundef) local_unnamed_addr #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }
attributes #6 = { nobuiltin "no-builtins" }
attributes #7 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
!7 = !{!8, !11, i64 16}
!8 = !{!"", !9, i64 0, !10, i64 8, !11, i64 16}
!9 = !{!"any pointer", !4, i64 0}
!10 = !{!"p1 _ZTS5Value", !9, i64 0}
!11 = !{!"long", !4, i64 0}
!12 = !{i64 0, i64 8, !6, i64 8, i64 1, !6, i64 12, i64 4, !2}
!13 = !{!9, !9, i64 0}
!14 = !{!15, !4, i64 8}
!15 = !{!"Value", !4, i64 0, !4, i64 8, !3, i64 12}
!16 = !{!"branch_weights", i32 0, i32 -2147483648, i32 -2147483648}
!17 = !{!"branch_weights", !"expected", i32 2000, i32 1}
!18 = !{!15, !3, i64 12}
!19 = !{!8, !10, i64 8}
!20 = !{!8, !9, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"p1 int", !9, i64 0}
!23 = !{!10, !10, i64 0}
!24 = !{!25, !22, i64 0}
!25 = !{!"", !22, i64 0, !10, i64 8}
!26 = !{!25, !10, i64 8}
