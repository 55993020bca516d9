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

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %rounds) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %m = alloca %struct.Machine, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %m) #5
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %m, ptr noundef nonnull align 8 dereferenceable(24) @__const.run.m, i64 24, i1 false)
  store i64 %rounds, ptr @run.stack, align 16, !tbaa !6
  %free.i = getelementptr inbounds nuw i8, ptr %m, i64 8
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.cond.i.backedge, %entry
  %base.addr.0.i = phi ptr [ @run.stack, %entry ], [ %base.addr.0.i.be, %for.cond.i.backedge ]
  %pc.addr.0.i = phi ptr [ @program, %entry ], [ %pc.addr.0.i.be, %for.cond.i.backedge ]
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %pc.addr.0.i, i64 4
  %0 = load i32, ptr %pc.addr.0.i, align 4, !tbaa !2
  %trunc.i = trunc i32 %0 to i8
  switch i8 %trunc.i, label %for.cond.i.backedge [
    i8 0, label %sw.bb.i
    i8 1, label %sw.bb6.i
    i8 2, label %sw.bb16.i
    i8 3, label %sw.bb22.i
    i8 4, label %sw.bb102.i
    i8 5, label %sw.bb192.i
    i8 6, label %sw.bb282.i
    i8 7, label %sw.bb301.i
    i8 8, label %sw.bb319.i
    i8 9, label %sw.bb337.i
    i8 10, label %sw.bb356.i
    i8 11, label %sw.bb374.i
    i8 12, label %sw.bb391.i
    i8 13, label %sw.bb471.i
    i8 14, label %sw.bb488.i
    i8 15, label %sw.bb505.i
    i8 16, label %sw.bb509.i
    i8 17, label %sw.bb527.i
    i8 18, label %sw.bb545.i
    i8 19, label %sw.bb572.i
    i8 20, label %sw.bb617.i
    i8 21, label %sw.bb676.i
    i8 22, label %sw.bb687.i
    i8 23, label %sw.bb694.i
    i8 24, label %execute.exit
  ]

sw.bb.i:                                          ; preds = %for.cond.i
  %shr.i = lshr i32 %0, 8
  %and1.i = and i32 %shr.i, 255
  %idx.ext.i = zext nneg i32 %and1.i to i64
  %add.ptr.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext.i
  %shr2.i = lshr i32 %0, 16
  %and3.i = and i32 %shr2.i, 255
  %idx.ext4.i = zext nneg i32 %and3.i to i64
  %add.ptr5.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext4.i
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %add.ptr.i, ptr noundef nonnull align 8 dereferenceable(16) %add.ptr5.i, i64 16, i1 false), !tbaa.struct !7
  br label %for.cond.i.backedge

sw.bb6.i:                                         ; preds = %for.cond.i
  %shr7.i = ashr i32 %0, 16
  %conv.i = sext i32 %shr7.i to i64
  %shr8.i = lshr i32 %0, 8
  %and9.i = and i32 %shr8.i, 255
  %idx.ext10.i = zext nneg i32 %and9.i to i64
  %add.ptr11.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext10.i
  store i64 %conv.i, ptr %add.ptr11.i, align 8, !tbaa !6
  %tag.i = getelementptr inbounds nuw i8, ptr %add.ptr11.i, i64 8
  store i8 0, ptr %tag.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

sw.bb16.i:                                        ; preds = %for.cond.i
  %shr17.i = lshr i32 %0, 8
  %and18.i = and i32 %shr17.i, 255
  %idx.ext19.i = zext nneg i32 %and18.i to i64
  %add.ptr20.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext19.i
  %shr21.i = ashr i32 %0, 16
  %idxprom.i = sext i32 %shr21.i to i64
  %arrayidx.i = getelementptr inbounds %struct.Value, ptr @constants, i64 %idxprom.i
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %add.ptr20.i, ptr noundef nonnull align 16 dereferenceable(16) %arrayidx.i, i64 16, i1 false), !tbaa.struct !7
  br label %for.cond.i.backedge

sw.bb22.i:                                        ; preds = %for.cond.i
  %shr23.i = lshr i32 %0, 16
  %and24.i = and i32 %shr23.i, 255
  %idx.ext25.i = zext nneg i32 %and24.i to i64
  %add.ptr26.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext25.i
  %tag27.i = getelementptr inbounds nuw i8, ptr %add.ptr26.i, i64 8
  %1 = load i8, ptr %tag27.i, align 8, !tbaa !8
  %.pre.i = lshr i32 %0, 24
  %.pre279.i = zext nneg i32 %.pre.i to i64
  switch i8 %1, label %if.else89.i [
    i8 0, label %land.lhs.true.i
    i8 1, label %land.rhs.i
  ], !prof !10

land.lhs.true.i:                                  ; preds = %sw.bb22.i
  %add.ptr32.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre279.i
  %tag33.i = getelementptr inbounds nuw i8, ptr %add.ptr32.i, i64 8
  %2 = load i8, ptr %tag33.i, align 8, !tbaa !8
  %cmp35.i = icmp eq i8 %2, 0
  br i1 %cmp35.i, label %if.then.i, label %if.else89.i

if.then.i:                                        ; preds = %land.lhs.true.i
  %3 = load i64, ptr %add.ptr26.i, align 8, !tbaa !6
  %4 = load i64, ptr %add.ptr32.i, align 8, !tbaa !6
  %add.i = add i64 %4, %3
  %shr45.i = lshr i32 %0, 8
  %and46.i = and i32 %shr45.i, 255
  %idx.ext47.i = zext nneg i32 %and46.i to i64
  %add.ptr48.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext47.i
  store i64 %add.i, ptr %add.ptr48.i, align 8, !tbaa !6
  %tag53.i = getelementptr inbounds nuw i8, ptr %add.ptr48.i, i64 8
  store i8 0, ptr %tag53.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

land.rhs.i:                                       ; preds = %sw.bb22.i
  %add.ptr64.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre279.i
  %tag65.i = getelementptr inbounds nuw i8, ptr %add.ptr64.i, i64 8
  %5 = load i8, ptr %tag65.i, align 8, !tbaa !8
  %cmp67.i = icmp eq i8 %5, 1
  br i1 %cmp67.i, label %if.then70.i, label %if.else89.i, !prof !11

if.then70.i:                                      ; preds = %land.rhs.i
  %6 = load double, ptr %add.ptr26.i, align 8, !tbaa !6
  %7 = load double, ptr %add.ptr64.i, align 8, !tbaa !6
  %add79.i = fadd double %6, %7
  %shr80.i = lshr i32 %0, 8
  %and81.i = and i32 %shr80.i, 255
  %idx.ext82.i = zext nneg i32 %and81.i to i64
  %add.ptr83.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext82.i
  store double %add79.i, ptr %add.ptr83.i, align 8, !tbaa !6
  %tag88.i = getelementptr inbounds nuw i8, ptr %add.ptr83.i, i64 8
  store i8 1, ptr %tag88.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

if.else89.i:                                      ; preds = %land.rhs.i, %land.lhs.true.i, %sw.bb22.i
  %shr90.i = lshr i32 %0, 8
  %and91.i = and i32 %shr90.i, 255
  %idx.ext92.i = zext nneg i32 %and91.i to i64
  %add.ptr93.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext92.i
  %add.ptr100.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre279.i
  call fastcc void @mixed_arithmetic(ptr noundef nonnull %m, i32 noundef 3, ptr noundef %add.ptr93.i, ptr noundef nonnull %add.ptr26.i, ptr noundef %add.ptr100.i) #6
  br label %for.cond.i.backedge

sw.bb102.i:                                       ; preds = %for.cond.i
  %shr103.i = lshr i32 %0, 16
  %and104.i = and i32 %shr103.i, 255
  %idx.ext105.i = zext nneg i32 %and104.i to i64
  %add.ptr106.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext105.i
  %tag107.i = getelementptr inbounds nuw i8, ptr %add.ptr106.i, i64 8
  %8 = load i8, ptr %tag107.i, align 8, !tbaa !8
  %.pre280.i = lshr i32 %0, 24
  %.pre281.i = zext nneg i32 %.pre280.i to i64
  switch i8 %8, label %if.else178.i [
    i8 0, label %land.lhs.true111.i
    i8 1, label %land.rhs146.i
  ], !prof !10

land.lhs.true111.i:                               ; preds = %sw.bb102.i
  %add.ptr114.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre281.i
  %tag115.i = getelementptr inbounds nuw i8, ptr %add.ptr114.i, i64 8
  %9 = load i8, ptr %tag115.i, align 8, !tbaa !8
  %cmp117.i = icmp eq i8 %9, 0
  br i1 %cmp117.i, label %if.then119.i, label %if.else178.i

if.then119.i:                                     ; preds = %land.lhs.true111.i
  %10 = load i64, ptr %add.ptr106.i, align 8, !tbaa !6
  %11 = load i64, ptr %add.ptr114.i, align 8, !tbaa !6
  %sub.i = sub i64 %10, %11
  %shr128.i = lshr i32 %0, 8
  %and129.i = and i32 %shr128.i, 255
  %idx.ext130.i = zext nneg i32 %and129.i to i64
  %add.ptr131.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext130.i
  store i64 %sub.i, ptr %add.ptr131.i, align 8, !tbaa !6
  %tag136.i = getelementptr inbounds nuw i8, ptr %add.ptr131.i, i64 8
  store i8 0, ptr %tag136.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

land.rhs146.i:                                    ; preds = %sw.bb102.i
  %add.ptr149.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre281.i
  %tag150.i = getelementptr inbounds nuw i8, ptr %add.ptr149.i, i64 8
  %12 = load i8, ptr %tag150.i, align 8, !tbaa !8
  %cmp152.i = icmp eq i8 %12, 1
  br i1 %cmp152.i, label %if.then159.i, label %if.else178.i, !prof !11

if.then159.i:                                     ; preds = %land.rhs146.i
  %13 = load double, ptr %add.ptr106.i, align 8, !tbaa !6
  %14 = load double, ptr %add.ptr149.i, align 8, !tbaa !6
  %sub168.i = fsub double %13, %14
  %shr169.i = lshr i32 %0, 8
  %and170.i = and i32 %shr169.i, 255
  %idx.ext171.i = zext nneg i32 %and170.i to i64
  %add.ptr172.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext171.i
  store double %sub168.i, ptr %add.ptr172.i, align 8, !tbaa !6
  %tag177.i = getelementptr inbounds nuw i8, ptr %add.ptr172.i, i64 8
  store i8 1, ptr %tag177.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

if.else178.i:                                     ; preds = %land.rhs146.i, %land.lhs.true111.i, %sw.bb102.i
  %shr179.i = lshr i32 %0, 8
  %and180.i = and i32 %shr179.i, 255
  %idx.ext181.i = zext nneg i32 %and180.i to i64
  %add.ptr182.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext181.i
  %add.ptr189.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre281.i
  call fastcc void @mixed_arithmetic(ptr noundef nonnull %m, i32 noundef 4, ptr noundef %add.ptr182.i, ptr noundef nonnull %add.ptr106.i, ptr noundef %add.ptr189.i) #6
  br label %for.cond.i.backedge

sw.bb192.i:                                       ; preds = %for.cond.i
  %shr193.i = lshr i32 %0, 16
  %and194.i = and i32 %shr193.i, 255
  %idx.ext195.i = zext nneg i32 %and194.i to i64
  %add.ptr196.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext195.i
  %tag197.i = getelementptr inbounds nuw i8, ptr %add.ptr196.i, i64 8
  %15 = load i8, ptr %tag197.i, align 8, !tbaa !8
  %.pre282.i = lshr i32 %0, 24
  %.pre283.i = zext nneg i32 %.pre282.i to i64
  switch i8 %15, label %if.else268.i [
    i8 0, label %land.lhs.true201.i
    i8 1, label %land.rhs236.i
  ], !prof !10

land.lhs.true201.i:                               ; preds = %sw.bb192.i
  %add.ptr204.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre283.i
  %tag205.i = getelementptr inbounds nuw i8, ptr %add.ptr204.i, i64 8
  %16 = load i8, ptr %tag205.i, align 8, !tbaa !8
  %cmp207.i = icmp eq i8 %16, 0
  br i1 %cmp207.i, label %if.then209.i, label %if.else268.i

if.then209.i:                                     ; preds = %land.lhs.true201.i
  %17 = load i64, ptr %add.ptr196.i, align 8, !tbaa !6
  %18 = load i64, ptr %add.ptr204.i, align 8, !tbaa !6
  %mul.i = mul i64 %18, %17
  %shr218.i = lshr i32 %0, 8
  %and219.i = and i32 %shr218.i, 255
  %idx.ext220.i = zext nneg i32 %and219.i to i64
  %add.ptr221.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext220.i
  store i64 %mul.i, ptr %add.ptr221.i, align 8, !tbaa !6
  %tag226.i = getelementptr inbounds nuw i8, ptr %add.ptr221.i, i64 8
  store i8 0, ptr %tag226.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

land.rhs236.i:                                    ; preds = %sw.bb192.i
  %add.ptr239.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre283.i
  %tag240.i = getelementptr inbounds nuw i8, ptr %add.ptr239.i, i64 8
  %19 = load i8, ptr %tag240.i, align 8, !tbaa !8
  %cmp242.i = icmp eq i8 %19, 1
  br i1 %cmp242.i, label %if.then249.i, label %if.else268.i, !prof !11

if.then249.i:                                     ; preds = %land.rhs236.i
  %20 = load double, ptr %add.ptr196.i, align 8, !tbaa !6
  %21 = load double, ptr %add.ptr239.i, align 8, !tbaa !6
  %mul258.i = fmul double %20, %21
  %shr259.i = lshr i32 %0, 8
  %and260.i = and i32 %shr259.i, 255
  %idx.ext261.i = zext nneg i32 %and260.i to i64
  %add.ptr262.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext261.i
  store double %mul258.i, ptr %add.ptr262.i, align 8, !tbaa !6
  %tag267.i = getelementptr inbounds nuw i8, ptr %add.ptr262.i, i64 8
  store i8 1, ptr %tag267.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

if.else268.i:                                     ; preds = %land.rhs236.i, %land.lhs.true201.i, %sw.bb192.i
  %shr269.i = lshr i32 %0, 8
  %and270.i = and i32 %shr269.i, 255
  %idx.ext271.i = zext nneg i32 %and270.i to i64
  %add.ptr272.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext271.i
  %add.ptr279.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre283.i
  call fastcc void @mixed_arithmetic(ptr noundef nonnull %m, i32 noundef 5, ptr noundef %add.ptr272.i, ptr noundef nonnull %add.ptr196.i, ptr noundef %add.ptr279.i) #6
  br label %for.cond.i.backedge

sw.bb282.i:                                       ; preds = %for.cond.i
  %shr284.i = lshr i32 %0, 16
  %and285.i = and i32 %shr284.i, 255
  %idx.ext286.i = zext nneg i32 %and285.i to i64
  %add.ptr287.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext286.i
  %tag.i.i = getelementptr inbounds nuw i8, ptr %add.ptr287.i, i64 8
  %22 = load i8, ptr %tag.i.i, align 8, !tbaa !8
  %cmp.i.i = icmp eq i8 %22, 1
  br i1 %cmp.i.i, label %cond.true.i.i, label %cond.false.i.i

cond.true.i.i:                                    ; preds = %sw.bb282.i
  %23 = load double, ptr %add.ptr287.i, align 8, !tbaa !6
  br label %to_float.exit.i

cond.false.i.i:                                   ; preds = %sw.bb282.i
  %24 = load i64, ptr %add.ptr287.i, align 8, !tbaa !6
  %conv2.i.i = sitofp i64 %24 to double
  br label %to_float.exit.i

to_float.exit.i:                                  ; preds = %cond.false.i.i, %cond.true.i.i
  %cond.i.i = phi double [ %23, %cond.true.i.i ], [ %conv2.i.i, %cond.false.i.i ]
  %shr288.i = lshr i32 %0, 24
  %idx.ext289.i = zext nneg i32 %shr288.i to i64
  %add.ptr290.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext289.i
  %tag.i265.i = getelementptr inbounds nuw i8, ptr %add.ptr290.i, i64 8
  %25 = load i8, ptr %tag.i265.i, align 8, !tbaa !8
  %cmp.i266.i = icmp eq i8 %25, 1
  br i1 %cmp.i266.i, label %cond.true.i270.i, label %cond.false.i267.i

cond.true.i270.i:                                 ; preds = %to_float.exit.i
  %26 = load double, ptr %add.ptr290.i, align 8, !tbaa !6
  br label %to_float.exit271.i

cond.false.i267.i:                                ; preds = %to_float.exit.i
  %27 = load i64, ptr %add.ptr290.i, align 8, !tbaa !6
  %conv2.i268.i = sitofp i64 %27 to double
  br label %to_float.exit271.i

to_float.exit271.i:                               ; preds = %cond.false.i267.i, %cond.true.i270.i
  %cond.i269.i = phi double [ %26, %cond.true.i270.i ], [ %conv2.i268.i, %cond.false.i267.i ]
  %div.i = fdiv double %cond.i.i, %cond.i269.i
  %shr292.i = lshr i32 %0, 8
  %and293.i = and i32 %shr292.i, 255
  %idx.ext294.i = zext nneg i32 %and293.i to i64
  %add.ptr295.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext294.i
  store double %div.i, ptr %add.ptr295.i, align 8, !tbaa !6
  %tag300.i = getelementptr inbounds nuw i8, ptr %add.ptr295.i, i64 8
  store i8 1, ptr %tag300.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

sw.bb301.i:                                       ; preds = %for.cond.i
  %shr303.i = lshr i32 %0, 16
  %and304.i = and i32 %shr303.i, 255
  %idx.ext305.i = zext nneg i32 %and304.i to i64
  %add.ptr306.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext305.i
  %28 = load i64, ptr %add.ptr306.i, align 8, !tbaa !6
  %shr307.i = lshr i32 %0, 24
  %idx.ext308.i = zext nneg i32 %shr307.i to i64
  %add.ptr309.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext308.i
  %29 = load i64, ptr %add.ptr309.i, align 8, !tbaa !6
  %rem.i = srem i64 %28, %29
  %shr310.i = lshr i32 %0, 8
  %and311.i = and i32 %shr310.i, 255
  %idx.ext312.i = zext nneg i32 %and311.i to i64
  %add.ptr313.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext312.i
  store i64 %rem.i, ptr %add.ptr313.i, align 8, !tbaa !6
  %tag318.i = getelementptr inbounds nuw i8, ptr %add.ptr313.i, i64 8
  store i8 0, ptr %tag318.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

sw.bb319.i:                                       ; preds = %for.cond.i
  %shr321.i = lshr i32 %0, 16
  %and322.i = and i32 %shr321.i, 255
  %idx.ext323.i = zext nneg i32 %and322.i to i64
  %add.ptr324.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext323.i
  %30 = load i64, ptr %add.ptr324.i, align 8, !tbaa !6
  %shr325.i = ashr i32 %0, 24
  %conv326.i = sext i32 %shr325.i to i64
  %add327.i = add i64 %30, %conv326.i
  %shr328.i = lshr i32 %0, 8
  %and329.i = and i32 %shr328.i, 255
  %idx.ext330.i = zext nneg i32 %and329.i to i64
  %add.ptr331.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext330.i
  store i64 %add327.i, ptr %add.ptr331.i, align 8, !tbaa !6
  %tag336.i = getelementptr inbounds nuw i8, ptr %add.ptr331.i, i64 8
  store i8 0, ptr %tag336.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

sw.bb337.i:                                       ; preds = %for.cond.i
  %shr339.i = lshr i32 %0, 16
  %and340.i = and i32 %shr339.i, 255
  %idx.ext341.i = zext nneg i32 %and340.i to i64
  %add.ptr342.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext341.i
  %31 = load i64, ptr %add.ptr342.i, align 8, !tbaa !6
  %shr343.i = lshr i32 %0, 24
  %idx.ext344.i = zext nneg i32 %shr343.i to i64
  %add.ptr345.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext344.i
  %32 = load i64, ptr %add.ptr345.i, align 8, !tbaa !6
  %and346.i = and i64 %32, %31
  %shr347.i = lshr i32 %0, 8
  %and348.i = and i32 %shr347.i, 255
  %idx.ext349.i = zext nneg i32 %and348.i to i64
  %add.ptr350.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext349.i
  store i64 %and346.i, ptr %add.ptr350.i, align 8, !tbaa !6
  %tag355.i = getelementptr inbounds nuw i8, ptr %add.ptr350.i, i64 8
  store i8 0, ptr %tag355.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

sw.bb356.i:                                       ; preds = %for.cond.i
  %shr358.i = lshr i32 %0, 16
  %and359.i = and i32 %shr358.i, 255
  %idx.ext360.i = zext nneg i32 %and359.i to i64
  %add.ptr361.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext360.i
  %33 = load i64, ptr %add.ptr361.i, align 8, !tbaa !6
  %shr362.i = lshr i32 %0, 24
  %idx.ext363.i = zext nneg i32 %shr362.i to i64
  %add.ptr364.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext363.i
  %34 = load i64, ptr %add.ptr364.i, align 8, !tbaa !6
  %xor.i = xor i64 %34, %33
  %shr365.i = lshr i32 %0, 8
  %and366.i = and i32 %shr365.i, 255
  %idx.ext367.i = zext nneg i32 %and366.i to i64
  %add.ptr368.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext367.i
  store i64 %xor.i, ptr %add.ptr368.i, align 8, !tbaa !6
  %tag373.i = getelementptr inbounds nuw i8, ptr %add.ptr368.i, i64 8
  store i8 0, ptr %tag373.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

sw.bb374.i:                                       ; preds = %for.cond.i
  %shr376.i = lshr i32 %0, 16
  %and377.i = and i32 %shr376.i, 255
  %idx.ext378.i = zext nneg i32 %and377.i to i64
  %add.ptr379.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext378.i
  %35 = load i64, ptr %add.ptr379.i, align 8, !tbaa !6
  %shr380.i = lshr i32 %0, 24
  %sh_prom.i = zext nneg i32 %shr380.i to i64
  %shr381.i = ashr i64 %35, %sh_prom.i
  %shr382.i = lshr i32 %0, 8
  %and383.i = and i32 %shr382.i, 255
  %idx.ext384.i = zext nneg i32 %and383.i to i64
  %add.ptr385.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext384.i
  store i64 %shr381.i, ptr %add.ptr385.i, align 8, !tbaa !6
  %tag390.i = getelementptr inbounds nuw i8, ptr %add.ptr385.i, i64 8
  store i8 0, ptr %tag390.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

sw.bb391.i:                                       ; preds = %for.cond.i
  %shr392.i = lshr i32 %0, 8
  %and393.i = and i32 %shr392.i, 255
  %idx.ext394.i = zext nneg i32 %and393.i to i64
  %add.ptr395.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext394.i
  %tag396.i = getelementptr inbounds nuw i8, ptr %add.ptr395.i, i64 8
  %36 = load i8, ptr %tag396.i, align 8, !tbaa !8
  %.pre284.i = lshr i32 %0, 16
  %.pre285.i = and i32 %.pre284.i, 255
  %.pre286.i = zext nneg i32 %.pre285.i to i64
  switch i8 %36, label %cond.false452.i [
    i8 0, label %land.lhs.true400.i
    i8 1, label %land.rhs427.i
  ], !prof !10

land.lhs.true400.i:                               ; preds = %sw.bb391.i
  %add.ptr404.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre286.i
  %tag405.i = getelementptr inbounds nuw i8, ptr %add.ptr404.i, i64 8
  %37 = load i8, ptr %tag405.i, align 8, !tbaa !8
  %cmp407.i = icmp eq i8 %37, 0
  br i1 %cmp407.i, label %cond.true.i, label %cond.false452.i

cond.true.i:                                      ; preds = %land.lhs.true400.i
  %38 = load i64, ptr %add.ptr395.i, align 8, !tbaa !6
  %39 = load i64, ptr %add.ptr404.i, align 8, !tbaa !6
  %cmp417.i = icmp slt i64 %38, %39
  br i1 %cmp417.i, label %if.then463.i, label %if.else468.i

land.rhs427.i:                                    ; preds = %sw.bb391.i
  %add.ptr431.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre286.i
  %tag432.i = getelementptr inbounds nuw i8, ptr %add.ptr431.i, i64 8
  %40 = load i8, ptr %tag432.i, align 8, !tbaa !8
  %cmp434.i = icmp eq i8 %40, 1
  br i1 %cmp434.i, label %cond.true441.i, label %cond.false452.i, !prof !11

cond.true441.i:                                   ; preds = %land.rhs427.i
  %41 = load double, ptr %add.ptr395.i, align 8, !tbaa !6
  %42 = load double, ptr %add.ptr431.i, align 8, !tbaa !6
  %cmp450.i = fcmp olt double %41, %42
  br i1 %cmp450.i, label %if.then463.i, label %if.else468.i

cond.false452.i:                                  ; preds = %land.rhs427.i, %land.lhs.true400.i, %sw.bb391.i
  %add.ptr460.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %.pre286.i
  %call461.i = call fastcc i32 @mixed_less(ptr noundef nonnull %m, ptr noundef nonnull %add.ptr395.i, ptr noundef %add.ptr460.i) #6
  %tobool462.not.i = icmp eq i32 %call461.i, 0
  br i1 %tobool462.not.i, label %if.else468.i, label %if.then463.i

if.then463.i:                                     ; preds = %cond.false452.i, %cond.true441.i, %cond.true.i
  %43 = load i32, ptr %incdec.ptr.i, align 4, !tbaa !2
  %shr464.i = ashr i32 %43, 16
  %44 = sext i32 %shr464.i to i64
  %45 = getelementptr i32, ptr %incdec.ptr.i, i64 %44
  %add.ptr467.i = getelementptr i8, ptr %45, i64 4
  br label %for.cond.i.backedge

if.else468.i:                                     ; preds = %cond.false452.i, %cond.true441.i, %cond.true.i
  %incdec.ptr469.i = getelementptr inbounds nuw i8, ptr %pc.addr.0.i, i64 8
  br label %for.cond.i.backedge

sw.bb471.i:                                       ; preds = %for.cond.i
  %shr472.i = lshr i32 %0, 8
  %and473.i = and i32 %shr472.i, 255
  %idx.ext474.i = zext nneg i32 %and473.i to i64
  %add.ptr475.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext474.i
  %46 = load i64, ptr %add.ptr475.i, align 8, !tbaa !6
  %shr476.i = ashr i32 %0, 24
  %conv477.i = sext i32 %shr476.i to i64
  %cmp478.i = icmp slt i64 %46, %conv477.i
  br i1 %cmp478.i, label %if.then480.i, label %if.else485.i

if.then480.i:                                     ; preds = %sw.bb471.i
  %47 = load i32, ptr %incdec.ptr.i, align 4, !tbaa !2
  %shr481.i = ashr i32 %47, 16
  %48 = sext i32 %shr481.i to i64
  %49 = getelementptr i32, ptr %incdec.ptr.i, i64 %48
  %add.ptr484.i = getelementptr i8, ptr %49, i64 4
  br label %for.cond.i.backedge

if.else485.i:                                     ; preds = %sw.bb471.i
  %incdec.ptr486.i = getelementptr inbounds nuw i8, ptr %pc.addr.0.i, i64 8
  br label %for.cond.i.backedge

sw.bb488.i:                                       ; preds = %for.cond.i
  %shr489.i = lshr i32 %0, 8
  %and490.i = and i32 %shr489.i, 255
  %idx.ext491.i = zext nneg i32 %and490.i to i64
  %add.ptr492.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext491.i
  %50 = load i64, ptr %add.ptr492.i, align 8, !tbaa !6
  %shr493.i = ashr i32 %0, 24
  %conv494.i = sext i32 %shr493.i to i64
  %cmp495.i = icmp eq i64 %50, %conv494.i
  br i1 %cmp495.i, label %if.then497.i, label %if.else502.i

if.then497.i:                                     ; preds = %sw.bb488.i
  %51 = load i32, ptr %incdec.ptr.i, align 4, !tbaa !2
  %shr498.i = ashr i32 %51, 16
  %52 = sext i32 %shr498.i to i64
  %53 = getelementptr i32, ptr %incdec.ptr.i, i64 %52
  %add.ptr501.i = getelementptr i8, ptr %53, i64 4
  br label %for.cond.i.backedge

if.else502.i:                                     ; preds = %sw.bb488.i
  %incdec.ptr503.i = getelementptr inbounds nuw i8, ptr %pc.addr.0.i, i64 8
  br label %for.cond.i.backedge

sw.bb505.i:                                       ; preds = %for.cond.i
  %shr506.i = ashr i32 %0, 16
  %idx.ext507.i = sext i32 %shr506.i to i64
  %add.ptr508.i = getelementptr inbounds i32, ptr %incdec.ptr.i, i64 %idx.ext507.i
  br label %for.cond.i.backedge

sw.bb509.i:                                       ; preds = %for.cond.i
  %shr510.i = lshr i32 %0, 8
  %and511.i = and i32 %shr510.i, 255
  %idx.ext512.i = zext nneg i32 %and511.i to i64
  %add.ptr513.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext512.i
  %54 = load i64, ptr %add.ptr513.i, align 8, !tbaa !6
  %arrayidx519.i = getelementptr inbounds nuw i8, ptr %add.ptr513.i, i64 16
  %55 = load i64, ptr %arrayidx519.i, align 8, !tbaa !6
  %cmp520.not.i = icmp slt i64 %54, %55
  br i1 %cmp520.not.i, label %for.cond.i.backedge, label %if.then522.i

if.then522.i:                                     ; preds = %sw.bb509.i
  %shr523.i = ashr i32 %0, 16
  %idx.ext524.i = sext i32 %shr523.i to i64
  %add.ptr525.i = getelementptr inbounds i32, ptr %incdec.ptr.i, i64 %idx.ext524.i
  br label %for.cond.i.backedge

sw.bb527.i:                                       ; preds = %for.cond.i
  %shr528.i = lshr i32 %0, 8
  %and529.i = and i32 %shr528.i, 255
  %idx.ext530.i = zext nneg i32 %and529.i to i64
  %add.ptr531.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext530.i
  %56 = load i64, ptr %add.ptr531.i, align 8, !tbaa !6
  %inc.i = add i64 %56, 1
  store i64 %inc.i, ptr %add.ptr531.i, align 8, !tbaa !6
  %arrayidx537.i = getelementptr inbounds nuw i8, ptr %add.ptr531.i, i64 16
  %57 = load i64, ptr %arrayidx537.i, align 8, !tbaa !6
  %cmp538.i = icmp slt i64 %inc.i, %57
  br i1 %cmp538.i, label %if.then540.i, label %for.cond.i.backedge

if.then540.i:                                     ; preds = %sw.bb527.i
  %shr541.i = ashr i32 %0, 16
  %idx.ext542.i = sext i32 %shr541.i to i64
  %add.ptr543.i = getelementptr inbounds i32, ptr %incdec.ptr.i, i64 %idx.ext542.i
  br label %for.cond.i.backedge

sw.bb545.i:                                       ; preds = %for.cond.i
  %shr546.i = lshr i32 %0, 16
  %and547.i = and i32 %shr546.i, 255
  %idx.ext548.i = zext nneg i32 %and547.i to i64
  %add.ptr549.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext548.i
  %58 = load i64, ptr %add.ptr549.i, align 8, !tbaa !6
  %conv550.i = trunc i64 %58 to i32
  %shr551.i = lshr i32 %0, 8
  %and552.i = and i32 %shr551.i, 255
  %idx.ext553.i = zext nneg i32 %and552.i to i64
  %add.ptr554.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext553.i
  %length.i = getelementptr inbounds nuw i8, ptr %add.ptr554.i, i64 12
  store i32 %conv550.i, ptr %length.i, align 4, !tbaa !12
  %59 = load ptr, ptr %free.i, align 8, !tbaa !13
  store ptr %59, ptr %add.ptr554.i, align 8, !tbaa !6
  %tag563.i = getelementptr inbounds nuw i8, ptr %add.ptr554.i, i64 8
  store i8 2, ptr %tag563.i, align 8, !tbaa !8
  %idx.ext570.i = and i64 %58, 4294967295
  %add.ptr571.i = getelementptr inbounds nuw %struct.Value, ptr %59, i64 %idx.ext570.i
  store ptr %add.ptr571.i, ptr %free.i, align 8, !tbaa !13
  br label %for.cond.i.backedge

sw.bb572.i:                                       ; preds = %for.cond.i
  %shr573.i = lshr i32 %0, 16
  %and574.i = and i32 %shr573.i, 255
  %idx.ext575.i = zext nneg i32 %and574.i to i64
  %add.ptr576.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext575.i
  %tag577.i = getelementptr inbounds nuw i8, ptr %add.ptr576.i, i64 8
  %60 = load i8, ptr %tag577.i, align 8, !tbaa !8
  %cmp579.i = icmp eq i8 %60, 2
  br i1 %cmp579.i, label %land.rhs581.i, label %if.else611.i, !prof !11

land.rhs581.i:                                    ; preds = %sw.bb572.i
  %shr582.i = lshr i32 %0, 24
  %idx.ext583.i = zext nneg i32 %shr582.i to i64
  %add.ptr584.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext583.i
  %61 = load i64, ptr %add.ptr584.i, align 8, !tbaa !6
  %length589.i = getelementptr inbounds nuw i8, ptr %add.ptr576.i, i64 12
  %62 = load i32, ptr %length589.i, align 4, !tbaa !12
  %conv590.i = zext i32 %62 to i64
  %cmp591.i = icmp ult i64 %61, %conv590.i
  br i1 %cmp591.i, label %if.then598.i, label %if.else611.i, !prof !11

if.then598.i:                                     ; preds = %land.rhs581.i
  %shr599.i = lshr i32 %0, 8
  %and600.i = and i32 %shr599.i, 255
  %idx.ext601.i = zext nneg i32 %and600.i to i64
  %add.ptr602.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext601.i
  %63 = load ptr, ptr %add.ptr576.i, align 8, !tbaa !6
  %arrayidx610.i = getelementptr inbounds nuw %struct.Value, ptr %63, i64 %61
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %add.ptr602.i, ptr noundef nonnull align 8 dereferenceable(16) %arrayidx610.i, i64 16, i1 false), !tbaa.struct !7
  br label %for.cond.i.backedge

if.else611.i:                                     ; preds = %land.rhs581.i, %sw.bb572.i
  %shr612.i = lshr i32 %0, 8
  %and613.i = and i32 %shr612.i, 255
  %idx.ext614.i = zext nneg i32 %and613.i to i64
  %add.ptr615.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext614.i
  call fastcc void @missing_item(ptr noundef nonnull %m, ptr noundef %add.ptr615.i) #6
  br label %for.cond.i.backedge

sw.bb617.i:                                       ; preds = %for.cond.i
  %shr618.i = lshr i32 %0, 8
  %and619.i = and i32 %shr618.i, 255
  %idx.ext620.i = zext nneg i32 %and619.i to i64
  %add.ptr621.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext620.i
  %tag622.i = getelementptr inbounds nuw i8, ptr %add.ptr621.i, i64 8
  %64 = load i8, ptr %tag622.i, align 8, !tbaa !8
  %cmp624.i = icmp eq i8 %64, 2
  br i1 %cmp624.i, label %land.rhs626.i, label %if.else671.i, !prof !11

land.rhs626.i:                                    ; preds = %sw.bb617.i
  %shr627.i = lshr i32 %0, 16
  %and628.i = and i32 %shr627.i, 255
  %idx.ext629.i = zext nneg i32 %and628.i to i64
  %add.ptr630.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext629.i
  %65 = load i64, ptr %add.ptr630.i, align 8, !tbaa !6
  %length635.i = getelementptr inbounds nuw i8, ptr %add.ptr621.i, i64 12
  %66 = load i32, ptr %length635.i, align 4, !tbaa !12
  %conv636.i = zext i32 %66 to i64
  %cmp637.i = icmp ult i64 %65, %conv636.i
  br i1 %cmp637.i, label %if.then644.i, label %if.else671.i, !prof !11

if.then644.i:                                     ; preds = %land.rhs626.i
  %shr645.i = lshr i32 %0, 24
  %idx.ext646.i = zext nneg i32 %shr645.i to i64
  %add.ptr647.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext646.i
  %67 = load i64, ptr %add.ptr647.i, align 8, !tbaa !6
  %68 = load ptr, ptr %add.ptr621.i, align 8, !tbaa !6
  %arrayidx656.i = getelementptr inbounds nuw %struct.Value, ptr %68, i64 %65
  store i64 %67, ptr %arrayidx656.i, align 8, !tbaa !6
  %tag660.i = getelementptr inbounds nuw i8, ptr %add.ptr647.i, i64 8
  %69 = load i8, ptr %tag660.i, align 8, !tbaa !8
  %70 = load ptr, ptr %add.ptr621.i, align 8, !tbaa !6
  %71 = load i64, ptr %add.ptr630.i, align 8, !tbaa !6
  %arrayidx669.i = getelementptr inbounds %struct.Value, ptr %70, i64 %71
  %tag670.i = getelementptr inbounds nuw i8, ptr %arrayidx669.i, i64 8
  store i8 %69, ptr %tag670.i, align 8, !tbaa !8
  br label %for.cond.i.backedge

if.else671.i:                                     ; preds = %land.rhs626.i, %sw.bb617.i
  %shr672.i = lshr i32 %0, 24
  %idx.ext673.i = zext nneg i32 %shr672.i to i64
  %add.ptr674.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext673.i
  call fastcc void @missing_item(ptr noundef nonnull %m, ptr noundef %add.ptr674.i) #6
  br label %for.cond.i.backedge

sw.bb676.i:                                       ; preds = %for.cond.i
  %72 = load ptr, ptr %m, align 8, !tbaa !18
  %incdec.ptr677.i = getelementptr inbounds nuw i8, ptr %72, i64 16
  store ptr %incdec.ptr677.i, ptr %m, align 8, !tbaa !18
  store ptr %incdec.ptr.i, ptr %72, align 8, !tbaa !19
  %.compoundliteral.sroa.2.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %72, i64 8
  store ptr %base.addr.0.i, ptr %.compoundliteral.sroa.2.0..sroa_idx.i, align 8, !tbaa !21
  %shr680.i = lshr i32 %0, 8
  %and681.i = and i32 %shr680.i, 255
  %idx.ext682.i = zext nneg i32 %and681.i to i64
  %add.ptr683.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext682.i
  %shr684.i = ashr i32 %0, 16
  %idx.ext685.i = sext i32 %shr684.i to i64
  %add.ptr686.i = getelementptr inbounds i32, ptr %incdec.ptr.i, i64 %idx.ext685.i
  br label %for.cond.i.backedge

sw.bb687.i:                                       ; preds = %for.cond.i
  %73 = load ptr, ptr %m, align 8, !tbaa !18
  %incdec.ptr689.i = getelementptr inbounds i8, ptr %73, i64 -16
  store ptr %incdec.ptr689.i, ptr %m, align 8, !tbaa !18
  %74 = load ptr, ptr %incdec.ptr689.i, align 8, !tbaa !22
  %base693.i = getelementptr inbounds i8, ptr %73, i64 -8
  %75 = load ptr, ptr %base693.i, align 8, !tbaa !24
  br label %for.cond.i.backedge

sw.bb694.i:                                       ; preds = %for.cond.i
  %shr695.i = lshr i32 %0, 8
  %and696.i = and i32 %shr695.i, 255
  %idx.ext697.i = zext nneg i32 %and696.i to i64
  %add.ptr698.i = getelementptr inbounds nuw %struct.Value, ptr %base.addr.0.i, i64 %idx.ext697.i
  %tag699.i = getelementptr inbounds nuw i8, ptr %add.ptr698.i, i64 8
  %76 = load i8, ptr %tag699.i, align 8, !tbaa !8
  %cmp701.i = icmp eq i8 %76, 1
  br i1 %cmp701.i, label %if.then703.i, label %if.else708.i

if.then703.i:                                     ; preds = %sw.bb694.i
  %77 = load double, ptr %add.ptr698.i, align 8, !tbaa !6
  tail call void @print_f64(double noundef %77) #7
  br label %for.cond.i.backedge

if.else708.i:                                     ; preds = %sw.bb694.i
  %78 = load i64, ptr %add.ptr698.i, align 8, !tbaa !6
  tail call void @print_i64(i64 noundef %78) #7
  br label %for.cond.i.backedge

for.cond.i.backedge:                              ; preds = %if.else708.i, %if.then703.i, %sw.bb687.i, %sw.bb676.i, %if.else671.i, %if.then644.i, %if.else611.i, %if.then598.i, %sw.bb545.i, %if.then540.i, %sw.bb527.i, %if.then522.i, %sw.bb509.i, %sw.bb505.i, %if.else502.i, %if.then497.i, %if.else485.i, %if.then480.i, %if.else468.i, %if.then463.i, %sw.bb374.i, %sw.bb356.i, %sw.bb337.i, %sw.bb319.i, %sw.bb301.i, %to_float.exit271.i, %if.else268.i, %if.then249.i, %if.then209.i, %if.else178.i, %if.then159.i, %if.then119.i, %if.else89.i, %if.then70.i, %if.then.i, %sw.bb16.i, %sw.bb6.i, %sw.bb.i, %for.cond.i
  %base.addr.0.i.be = phi ptr [ %base.addr.0.i, %if.else708.i ], [ %base.addr.0.i, %sw.bb.i ], [ %base.addr.0.i, %sw.bb6.i ], [ %base.addr.0.i, %sw.bb16.i ], [ %base.addr.0.i, %if.then.i ], [ %base.addr.0.i, %if.then70.i ], [ %base.addr.0.i, %if.else89.i ], [ %base.addr.0.i, %if.then119.i ], [ %base.addr.0.i, %if.then159.i ], [ %base.addr.0.i, %if.else178.i ], [ %base.addr.0.i, %if.then209.i ], [ %base.addr.0.i, %if.then249.i ], [ %base.addr.0.i, %if.else268.i ], [ %base.addr.0.i, %to_float.exit271.i ], [ %base.addr.0.i, %sw.bb301.i ], [ %base.addr.0.i, %sw.bb319.i ], [ %base.addr.0.i, %sw.bb337.i ], [ %base.addr.0.i, %sw.bb356.i ], [ %base.addr.0.i, %sw.bb374.i ], [ %base.addr.0.i, %if.then463.i ], [ %base.addr.0.i, %if.else468.i ], [ %base.addr.0.i, %if.then480.i ], [ %base.addr.0.i, %if.else485.i ], [ %base.addr.0.i, %if.then497.i ], [ %base.addr.0.i, %if.else502.i ], [ %base.addr.0.i, %sw.bb505.i ], [ %base.addr.0.i, %if.then522.i ], [ %base.addr.0.i, %sw.bb509.i ], [ %base.addr.0.i, %if.then540.i ], [ %base.addr.0.i, %sw.bb527.i ], [ %base.addr.0.i, %sw.bb545.i ], [ %base.addr.0.i, %if.then598.i ], [ %base.addr.0.i, %if.else611.i ], [ %base.addr.0.i, %if.then644.i ], [ %base.addr.0.i, %if.else671.i ], [ %add.ptr683.i, %sw.bb676.i ], [ %75, %sw.bb687.i ], [ %base.addr.0.i, %if.then703.i ], [ %base.addr.0.i, %for.cond.i ]
  %pc.addr.0.i.be = phi ptr [ %incdec.ptr.i, %if.else708.i ], [ %incdec.ptr.i, %sw.bb.i ], [ %incdec.ptr.i, %sw.bb6.i ], [ %incdec.ptr.i, %sw.bb16.i ], [ %incdec.ptr.i, %if.then.i ], [ %incdec.ptr.i, %if.then70.i ], [ %incdec.ptr.i, %if.else89.i ], [ %incdec.ptr.i, %if.then119.i ], [ %incdec.ptr.i, %if.then159.i ], [ %incdec.ptr.i, %if.else178.i ], [ %incdec.ptr.i, %if.then209.i ], [ %incdec.ptr.i, %if.then249.i ], [ %incdec.ptr.i, %if.else268.i ], [ %incdec.ptr.i, %to_float.exit271.i ], [ %incdec.ptr.i, %sw.bb301.i ], [ %incdec.ptr.i, %sw.bb319.i ], [ %incdec.ptr.i, %sw.bb337.i ], [ %incdec.ptr.i, %sw.bb356.i ], [ %incdec.ptr.i, %sw.bb374.i ], [ %add.ptr467.i, %if.then463.i ], [ %incdec.ptr469.i, %if.else468.i ], [ %add.ptr484.i, %if.then480.i ], [ %incdec.ptr486.i, %if.else485.i ], [ %add.ptr501.i, %if.then497.i ], [ %incdec.ptr503.i, %if.else502.i ], [ %add.ptr508.i, %sw.bb505.i ], [ %add.ptr525.i, %if.then522.i ], [ %incdec.ptr.i, %sw.bb509.i ], [ %add.ptr543.i, %if.then540.i ], [ %incdec.ptr.i, %sw.bb527.i ], [ %incdec.ptr.i, %sw.bb545.i ], [ %incdec.ptr.i, %if.then598.i ], [ %incdec.ptr.i, %if.else611.i ], [ %incdec.ptr.i, %if.then644.i ], [ %incdec.ptr.i, %if.else671.i ], [ %add.ptr686.i, %sw.bb676.i ], [ %74, %sw.bb687.i ], [ %incdec.ptr.i, %if.then703.i ], [ %incdec.ptr.i, %for.cond.i ]
  br label %for.cond.i

execute.exit:                                     ; preds = %for.cond.i
  %slow_paths = getelementptr inbounds nuw i8, ptr %m, i64 16
  %79 = load i64, ptr %slow_paths, align 8, !tbaa !25
  tail call void @print_i64(i64 noundef %79) #7
  call void @llvm.lifetime.end.p0(ptr nonnull %m) #5
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal fastcc void @mixed_arithmetic(ptr noundef nonnull captures(none) %m, i32 noundef range(i32 3, 6) %op, ptr noundef writeonly captures(none) initializes((0, 9)) %to, ptr noundef readonly captures(none) %x, ptr noundef readonly captures(none) %y) unnamed_addr #4 gc "statepoint-example" {
entry:
  %tag.i = getelementptr inbounds nuw i8, ptr %x, i64 8
  %0 = load i8, ptr %tag.i, align 8, !tbaa !8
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
  %3 = load i8, ptr %tag.i7, align 8, !tbaa !8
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
  %6 = load i64, ptr %slow_paths, align 8, !tbaa !25
  %inc = add i64 %6, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !25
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
  store i8 1, ptr %tag, align 8, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal fastcc range(i32 0, 2) i32 @mixed_less(ptr noundef nonnull captures(none) %m, ptr noundef readonly captures(none) %x, ptr noundef readonly captures(none) %y) unnamed_addr #4 gc "statepoint-example" {
entry:
  %slow_paths = getelementptr inbounds nuw i8, ptr %m, i64 16
  %0 = load i64, ptr %slow_paths, align 8, !tbaa !25
  %inc = add i64 %0, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !25
  %tag.i = getelementptr inbounds nuw i8, ptr %x, i64 8
  %1 = load i8, ptr %tag.i, align 8, !tbaa !8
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
  %4 = load i8, ptr %tag.i1, align 8, !tbaa !8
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
  %0 = load i64, ptr %slow_paths, align 8, !tbaa !25
  %inc = add i64 %0, 1
  store i64 %inc, ptr %slow_paths, align 8, !tbaa !25
  store i64 0, ptr %to, align 8, !tbaa !6
  %tag = getelementptr inbounds nuw i8, ptr %to, i64 8
  store i8 0, ptr %tag, align 8, !tbaa !8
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
!7 = !{i64 0, i64 8, !6, i64 8, i64 1, !6, i64 12, i64 4, !2}
!8 = !{!9, !4, i64 8}
!9 = !{!"Value", !4, i64 0, !4, i64 8, !3, i64 12}
!10 = !{!"branch_weights", i32 0, i32 -2147483648, i32 -2147483648}
!11 = !{!"branch_weights", !"expected", i32 2000, i32 1}
!12 = !{!9, !3, i64 12}
!13 = !{!14, !16, i64 8}
!14 = !{!"", !15, i64 0, !16, i64 8, !17, i64 16}
!15 = !{!"any pointer", !4, i64 0}
!16 = !{!"p1 _ZTS5Value", !15, i64 0}
!17 = !{!"long", !4, i64 0}
!18 = !{!14, !15, i64 0}
!19 = !{!20, !20, i64 0}
!20 = !{!"p1 int", !15, i64 0}
!21 = !{!16, !16, i64 0}
!22 = !{!23, !20, i64 0}
!23 = !{!"", !20, i64 0, !16, i64 8}
!24 = !{!23, !16, i64 8}
!25 = !{!14, !17, i64 16}
