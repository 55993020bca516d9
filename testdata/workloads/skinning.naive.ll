; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.Vec3 = type { float, float, float }
%struct.Vec4 = type { float, float, float, float }
%struct.Matrix = type { [4 x %struct.Vec4] }
%struct.Bone = type { %struct.Vec4, %struct.Vec4, %struct.Vec3, i32 }
%struct.Vertex = type { %struct.Vec3, %struct.Vec3, i32, i32, float }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %frames) #0 gc "statepoint-example" {
entry:
  %frames.addr = alloca i64, align 8
  %state = alloca i64, align 8
  %bones = alloca ptr addrspace(1), align 8
  %mesh = alloca ptr addrspace(1), align 8
  %world = alloca ptr addrspace(1), align 8
  %positions = alloca ptr addrspace(1), align 8
  %normals = alloca ptr addrspace(1), align 8
  %b = alloca i32, align 4
  %axis = alloca %struct.Vec3, align 4
  %agg.tmp = alloca %struct.Vec3, align 4
  %tmp.coerce = alloca { <2 x float>, float }, align 8
  %agg.tmp.coerce = alloca { <2 x float>, float }, align 4
  %tmp.coerce13 = alloca { <2 x float>, float }, align 8
  %agg.tmp15 = alloca %struct.Vec4, align 4
  %.compoundliteral = alloca %struct.Vec4, align 4
  %agg.tmp26 = alloca %struct.Vec3, align 4
  %tmp.coerce28 = alloca { <2 x float>, float }, align 8
  %agg.tmp26.coerce = alloca { <2 x float>, float }, align 4
  %i = alloca i32, align 4
  %agg.tmp40 = alloca %struct.Vec3, align 4
  %agg.tmp41 = alloca %struct.Vec3, align 4
  %tmp.coerce43 = alloca { <2 x float>, float }, align 8
  %agg.tmp41.coerce = alloca { <2 x float>, float }, align 4
  %tmp.coerce45 = alloca { <2 x float>, float }, align 8
  %agg.tmp40.coerce = alloca { <2 x float>, float }, align 4
  %agg.tmp48 = alloca %struct.Vec3, align 4
  %agg.tmp49 = alloca %struct.Vec3, align 4
  %tmp.coerce51 = alloca { <2 x float>, float }, align 8
  %agg.tmp49.coerce = alloca { <2 x float>, float }, align 4
  %tmp.coerce53 = alloca { <2 x float>, float }, align 8
  %agg.tmp48.coerce = alloca { <2 x float>, float }, align 4
  %brightness = alloca i64, align 8
  %sizes = alloca double, align 8
  %frame = alloca i64, align 8
  %.compoundliteral77 = alloca %struct.Vec3, align 4
  %.compoundliteral77.coerce = alloca { <2 x float>, float }, align 4
  store i64 %frames, ptr %frames.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %state) #7
  store i64 19, ptr %state, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %bones) #7
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 1152) #8
  store ptr addrspace(1) %call, ptr %bones, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %mesh) #7
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 32400) #8
  store ptr addrspace(1) %call1, ptr %mesh, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %world) #7
  %call2 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 1600) #8
  store ptr addrspace(1) %call2, ptr %world, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %positions) #7
  %call3 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 10800) #8
  store ptr addrspace(1) %call3, ptr %positions, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %normals) #7
  %call4 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 10800) #8
  store ptr addrspace(1) %call4, ptr %normals, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %columns = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %0, i32 0, i32 0
  %arrayidx = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns, i64 0, i64 3
  %w = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx, i32 0, i32 3
  store float 1.000000e+00, ptr addrspace(1) %w, align 4, !tbaa !10
  %1 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %columns5 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %1, i32 0, i32 0
  %arrayidx6 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns5, i64 0, i64 2
  %z = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx6, i32 0, i32 2
  store float 1.000000e+00, ptr addrspace(1) %z, align 4, !tbaa !13
  %2 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %columns7 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %2, i32 0, i32 0
  %arrayidx8 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns7, i64 0, i64 1
  %y = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx8, i32 0, i32 1
  store float 1.000000e+00, ptr addrspace(1) %y, align 4, !tbaa !14
  %3 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %columns9 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %3, i32 0, i32 0
  %arrayidx10 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns9, i64 0, i64 0
  %x = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx10, i32 0, i32 0
  store float 1.000000e+00, ptr addrspace(1) %x, align 4, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %b) #7
  store i32 0, ptr %b, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %4 = load i32, ptr %b, align 4, !tbaa !2
  %cmp = icmp slt i32 %4, 24
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %b) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %axis) #7
  %call11 = call { <2 x float>, float } @noise3(ptr noundef %state) #8
  store { <2 x float>, float } %call11, ptr %tmp.coerce, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp, ptr align 8 %tmp.coerce, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp.coerce, ptr align 4 %agg.tmp, i64 12, i1 false)
  %5 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp.coerce, i32 0, i32 0
  %6 = load <2 x float>, ptr %5, align 4
  %7 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp.coerce, i32 0, i32 1
  %8 = load float, ptr %7, align 4
  %call12 = call { <2 x float>, float } @scale3(<2 x float> %6, float %8, float noundef 0x3F947AE140000000) #8
  store { <2 x float>, float } %call12, ptr %tmp.coerce13, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %axis, ptr align 8 %tmp.coerce13, i64 12, i1 false)
  %9 = load ptr addrspace(1), ptr %bones, align 8, !tbaa !8
  %10 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom = sext i32 %10 to i64
  %arrayidx14 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %9, i64 %idxprom
  %spin = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx14, i32 0, i32 1
  %x16 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 0
  %x17 = getelementptr inbounds nuw %struct.Vec3, ptr %axis, i32 0, i32 0
  %11 = load float, ptr %x17, align 4, !tbaa !16
  store float %11, ptr %x16, align 4, !tbaa !15
  %y18 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 1
  %y19 = getelementptr inbounds nuw %struct.Vec3, ptr %axis, i32 0, i32 1
  %12 = load float, ptr %y19, align 4, !tbaa !18
  store float %12, ptr %y18, align 4, !tbaa !14
  %z20 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 2
  %z21 = getelementptr inbounds nuw %struct.Vec3, ptr %axis, i32 0, i32 2
  %13 = load float, ptr %z21, align 4, !tbaa !19
  store float %13, ptr %z20, align 4, !tbaa !13
  %w22 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 3
  store float 1.000000e+00, ptr %w22, align 4, !tbaa !10
  %14 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral, i32 0, i32 0
  %15 = load <2 x float>, ptr %14, align 4
  %16 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral, i32 0, i32 1
  %17 = load <2 x float>, ptr %16, align 4
  %call23 = call { <2 x float>, <2 x float> } @unit4(<2 x float> %15, <2 x float> %17) #8
  %18 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp15, i32 0, i32 0
  %19 = extractvalue { <2 x float>, <2 x float> } %call23, 0
  store <2 x float> %19, ptr %18, align 4
  %20 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp15, i32 0, i32 1
  %21 = extractvalue { <2 x float>, <2 x float> } %call23, 1
  store <2 x float> %21, ptr %20, align 4
  %22 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp15, i32 0, i32 0
  %23 = load <2 x float>, ptr %22, align 4
  %24 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp15, i32 0, i32 1
  %25 = load <2 x float>, ptr %24, align 4
  call void @put4(ptr addrspace(1) noundef %spin, <2 x float> %23, <2 x float> %25) #8
  %26 = load ptr addrspace(1), ptr %bones, align 8, !tbaa !8
  %27 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom24 = sext i32 %27 to i64
  %arrayidx25 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %26, i64 %idxprom24
  %offset = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx25, i32 0, i32 2
  %call27 = call { <2 x float>, float } @noise3(ptr noundef %state) #8
  store { <2 x float>, float } %call27, ptr %tmp.coerce28, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp26, ptr align 8 %tmp.coerce28, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp26.coerce, ptr align 4 %agg.tmp26, i64 12, i1 false)
  %28 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp26.coerce, i32 0, i32 0
  %29 = load <2 x float>, ptr %28, align 4
  %30 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp26.coerce, i32 0, i32 1
  %31 = load float, ptr %30, align 4
  call void @put3(ptr addrspace(1) noundef %offset, <2 x float> %29, float %31) #8
  %32 = load ptr addrspace(1), ptr %bones, align 8, !tbaa !8
  %33 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom29 = sext i32 %33 to i64
  %arrayidx30 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %32, i64 %idxprom29
  %turn = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx30, i32 0, i32 0
  %w31 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %turn, i32 0, i32 3
  store float 1.000000e+00, ptr addrspace(1) %w31, align 4, !tbaa !20
  %34 = load i32, ptr %b, align 4, !tbaa !2
  %rem = srem i32 %34, 5
  %tobool = icmp ne i32 %rem, 0
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body
  %35 = load i32, ptr %b, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %for.body
  %36 = load i32, ptr %b, align 4, !tbaa !2
  %div = sdiv i32 %36, 5
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %35, %cond.true ], [ %div, %cond.false ]
  %37 = load ptr addrspace(1), ptr %bones, align 8, !tbaa !8
  %38 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom32 = sext i32 %38 to i64
  %arrayidx33 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %37, i64 %idxprom32
  %parent = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx33, i32 0, i32 3
  store i32 %cond, ptr addrspace(1) %parent, align 4, !tbaa !22
  call void @llvm.lifetime.end.p0(ptr %axis) #7
  br label %for.inc

for.inc:                                          ; preds = %cond.end
  %39 = load i32, ptr %b, align 4, !tbaa !2
  %inc = add i32 %39, 1
  store i32 %inc, ptr %b, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !23

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %i) #7
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond34

for.cond34:                                       ; preds = %for.inc70, %for.end
  %40 = load i32, ptr %i, align 4, !tbaa !2
  %cmp35 = icmp slt i32 %40, 900
  br i1 %cmp35, label %for.body37, label %for.cond.cleanup36

for.cond.cleanup36:                               ; preds = %for.cond34
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end72

for.body37:                                       ; preds = %for.cond34
  %41 = load ptr addrspace(1), ptr %mesh, align 8, !tbaa !8
  %42 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom38 = sext i32 %42 to i64
  %arrayidx39 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %41, i64 %idxprom38
  %position = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx39, i32 0, i32 0
  %call42 = call { <2 x float>, float } @noise3(ptr noundef %state) #8
  store { <2 x float>, float } %call42, ptr %tmp.coerce43, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp41, ptr align 8 %tmp.coerce43, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp41.coerce, ptr align 4 %agg.tmp41, i64 12, i1 false)
  %43 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp41.coerce, i32 0, i32 0
  %44 = load <2 x float>, ptr %43, align 4
  %45 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp41.coerce, i32 0, i32 1
  %46 = load float, ptr %45, align 4
  %call44 = call { <2 x float>, float } @scale3(<2 x float> %44, float %46, float noundef 0x3FD3333340000000) #8
  store { <2 x float>, float } %call44, ptr %tmp.coerce45, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp40, ptr align 8 %tmp.coerce45, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp40.coerce, ptr align 4 %agg.tmp40, i64 12, i1 false)
  %47 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp40.coerce, i32 0, i32 0
  %48 = load <2 x float>, ptr %47, align 4
  %49 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp40.coerce, i32 0, i32 1
  %50 = load float, ptr %49, align 4
  call void @put3(ptr addrspace(1) noundef %position, <2 x float> %48, float %50) #8
  %51 = load ptr addrspace(1), ptr %mesh, align 8, !tbaa !8
  %52 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom46 = sext i32 %52 to i64
  %arrayidx47 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %51, i64 %idxprom46
  %normal = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx47, i32 0, i32 1
  %call50 = call { <2 x float>, float } @noise3(ptr noundef %state) #8
  store { <2 x float>, float } %call50, ptr %tmp.coerce51, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp49, ptr align 8 %tmp.coerce51, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp49.coerce, ptr align 4 %agg.tmp49, i64 12, i1 false)
  %53 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp49.coerce, i32 0, i32 0
  %54 = load <2 x float>, ptr %53, align 4
  %55 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp49.coerce, i32 0, i32 1
  %56 = load float, ptr %55, align 4
  %call52 = call { <2 x float>, float } @unit3(<2 x float> %54, float %56) #8
  store { <2 x float>, float } %call52, ptr %tmp.coerce53, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp48, ptr align 8 %tmp.coerce53, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp48.coerce, ptr align 4 %agg.tmp48, i64 12, i1 false)
  %57 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp48.coerce, i32 0, i32 0
  %58 = load <2 x float>, ptr %57, align 4
  %59 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp48.coerce, i32 0, i32 1
  %60 = load float, ptr %59, align 4
  call void @put3(ptr addrspace(1) noundef %normal, <2 x float> %58, float %60) #8
  %61 = load i32, ptr %i, align 4, !tbaa !2
  %mul = mul i32 %61, 24
  %div54 = sdiv i32 %mul, 900
  %add = add i32 1, %div54
  %62 = load ptr addrspace(1), ptr %mesh, align 8, !tbaa !8
  %63 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom55 = sext i32 %63 to i64
  %arrayidx56 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %62, i64 %idxprom55
  %first = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx56, i32 0, i32 2
  store i32 %add, ptr addrspace(1) %first, align 4, !tbaa !25
  %64 = load ptr addrspace(1), ptr %bones, align 8, !tbaa !8
  %65 = load ptr addrspace(1), ptr %mesh, align 8, !tbaa !8
  %66 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom57 = sext i32 %66 to i64
  %arrayidx58 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %65, i64 %idxprom57
  %first59 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx58, i32 0, i32 2
  %67 = load i32, ptr addrspace(1) %first59, align 4, !tbaa !25
  %sub = sub i32 %67, 1
  %idxprom60 = sext i32 %sub to i64
  %arrayidx61 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %64, i64 %idxprom60
  %parent62 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx61, i32 0, i32 3
  %68 = load i32, ptr addrspace(1) %parent62, align 4, !tbaa !22
  %69 = load ptr addrspace(1), ptr %mesh, align 8, !tbaa !8
  %70 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom63 = sext i32 %70 to i64
  %arrayidx64 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %69, i64 %idxprom63
  %second = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx64, i32 0, i32 3
  store i32 %68, ptr addrspace(1) %second, align 4, !tbaa !27
  %call65 = call float @noise(ptr noundef %state) #8
  %mul66 = fmul float 0x3FC99999A0000000, %call65
  %add67 = fadd float 0x3FE99999A0000000, %mul66
  %71 = load ptr addrspace(1), ptr %mesh, align 8, !tbaa !8
  %72 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom68 = sext i32 %72 to i64
  %arrayidx69 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %71, i64 %idxprom68
  %share = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx69, i32 0, i32 4
  store float %add67, ptr addrspace(1) %share, align 4, !tbaa !28
  br label %for.inc70

for.inc70:                                        ; preds = %for.body37
  %73 = load i32, ptr %i, align 4, !tbaa !2
  %inc71 = add i32 %73, 1
  store i32 %inc71, ptr %i, align 4, !tbaa !2
  br label %for.cond34, !llvm.loop !29

for.end72:                                        ; preds = %for.cond.cleanup36
  call void @llvm.lifetime.start.p0(ptr %brightness) #7
  store i64 0, ptr %brightness, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %sizes) #7
  store double 0.000000e+00, ptr %sizes, align 8, !tbaa !30
  call void @llvm.lifetime.start.p0(ptr %frame) #7
  store i64 0, ptr %frame, align 8, !tbaa !6
  br label %for.cond73

for.cond73:                                       ; preds = %for.inc86, %for.end72
  %74 = load i64, ptr %frame, align 8, !tbaa !6
  %75 = load i64, ptr %frames.addr, align 8, !tbaa !6
  %cmp74 = icmp slt i64 %74, %75
  br i1 %cmp74, label %for.body76, label %for.cond.cleanup75

for.cond.cleanup75:                               ; preds = %for.cond73
  call void @llvm.lifetime.end.p0(ptr %frame) #7
  br label %for.end88

for.body76:                                       ; preds = %for.cond73
  %76 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %77 = load ptr addrspace(1), ptr %bones, align 8, !tbaa !8
  call void @pose(ptr addrspace(1) noundef %76, ptr addrspace(1) noundef %77) #8
  %78 = load ptr addrspace(1), ptr %positions, align 8, !tbaa !8
  %79 = load ptr addrspace(1), ptr %normals, align 8, !tbaa !8
  %80 = load ptr addrspace(1), ptr %mesh, align 8, !tbaa !8
  %81 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  call void @skin(ptr addrspace(1) noundef %78, ptr addrspace(1) noundef %79, ptr addrspace(1) noundef %80, ptr addrspace(1) noundef %81) #8
  %82 = load ptr addrspace(1), ptr %normals, align 8, !tbaa !8
  %x78 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral77, i32 0, i32 0
  store float 0x3FDEB851E0000000, ptr %x78, align 4, !tbaa !16
  %y79 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral77, i32 0, i32 1
  store float 0x3FE3333340000000, ptr %y79, align 4, !tbaa !18
  %z80 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral77, i32 0, i32 2
  store float 0x3FE47AE140000000, ptr %z80, align 4, !tbaa !19
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %.compoundliteral77.coerce, ptr align 4 %.compoundliteral77, i64 12, i1 false)
  %83 = getelementptr inbounds nuw { <2 x float>, float }, ptr %.compoundliteral77.coerce, i32 0, i32 0
  %84 = load <2 x float>, ptr %83, align 4
  %85 = getelementptr inbounds nuw { <2 x float>, float }, ptr %.compoundliteral77.coerce, i32 0, i32 1
  %86 = load float, ptr %85, align 4
  %call81 = call i32 @light(ptr addrspace(1) noundef %82, <2 x float> %84, float %86) #8
  %conv = sext i32 %call81 to i64
  %87 = load i64, ptr %brightness, align 8, !tbaa !6
  %add82 = add i64 %87, %conv
  store i64 %add82, ptr %brightness, align 8, !tbaa !6
  %88 = load ptr addrspace(1), ptr %positions, align 8, !tbaa !8
  %call83 = call float @diagonal(ptr addrspace(1) noundef %88) #8
  %conv84 = fpext float %call83 to double
  %89 = load double, ptr %sizes, align 8, !tbaa !30
  %add85 = fadd double %89, %conv84
  store double %add85, ptr %sizes, align 8, !tbaa !30
  br label %for.inc86

for.inc86:                                        ; preds = %for.body76
  %90 = load i64, ptr %frame, align 8, !tbaa !6
  %inc87 = add i64 %90, 1
  store i64 %inc87, ptr %frame, align 8, !tbaa !6
  br label %for.cond73, !llvm.loop !32

for.end88:                                        ; preds = %for.cond.cleanup75
  %91 = load i64, ptr %brightness, align 8, !tbaa !6
  call void @print_i64(i64 noundef %91) #8
  %92 = load double, ptr %sizes, align 8, !tbaa !30
  call void @print_f64(double noundef %92) #8
  call void @llvm.lifetime.end.p0(ptr %sizes) #7
  call void @llvm.lifetime.end.p0(ptr %brightness) #7
  call void @llvm.lifetime.end.p0(ptr %normals) #7
  call void @llvm.lifetime.end.p0(ptr %positions) #7
  call void @llvm.lifetime.end.p0(ptr %world) #7
  call void @llvm.lifetime.end.p0(ptr %mesh) #7
  call void @llvm.lifetime.end.p0(ptr %bones) #7
  call void @llvm.lifetime.end.p0(ptr %state) #7
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: nounwind uwtable
define internal { <2 x float>, float } @scale3(<2 x float> %a.coerce0, float %a.coerce1, float noundef %s) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Vec3, align 4
  %a = alloca %struct.Vec3, align 4
  %coerce = alloca { <2 x float>, float }, align 4
  %s.addr = alloca float, align 4
  %retval.coerce = alloca { <2 x float>, float }, align 8
  %0 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 0
  store <2 x float> %a.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 1
  store float %a.coerce1, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a, ptr align 4 %coerce, i64 12, i1 false)
  store float %s, ptr %s.addr, align 4, !tbaa !33
  %x = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 0
  %x1 = getelementptr inbounds nuw %struct.Vec3, ptr %a, i32 0, i32 0
  %2 = load float, ptr %x1, align 4, !tbaa !16
  %3 = load float, ptr %s.addr, align 4, !tbaa !33
  %mul = fmul float %2, %3
  store float %mul, ptr %x, align 4, !tbaa !16
  %y = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 1
  %y2 = getelementptr inbounds nuw %struct.Vec3, ptr %a, i32 0, i32 1
  %4 = load float, ptr %y2, align 4, !tbaa !18
  %5 = load float, ptr %s.addr, align 4, !tbaa !33
  %mul3 = fmul float %4, %5
  store float %mul3, ptr %y, align 4, !tbaa !18
  %z = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 2
  %z4 = getelementptr inbounds nuw %struct.Vec3, ptr %a, i32 0, i32 2
  %6 = load float, ptr %z4, align 4, !tbaa !19
  %7 = load float, ptr %s.addr, align 4, !tbaa !33
  %mul5 = fmul float %6, %7
  store float %mul5, ptr %z, align 4, !tbaa !19
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %retval.coerce, ptr align 4 %retval, i64 12, i1 false)
  %8 = load { <2 x float>, float }, ptr %retval.coerce, align 8
  ret { <2 x float>, float } %8
}

; Function Attrs: nounwind uwtable
define internal { <2 x float>, float } @noise3(ptr noundef %state) #3 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Vec3, align 4
  %state.addr = alloca ptr, align 8
  %x = alloca float, align 4
  %y = alloca float, align 4
  %z = alloca float, align 4
  %retval.coerce = alloca { <2 x float>, float }, align 8
  store ptr %state, ptr %state.addr, align 8, !tbaa !34
  call void @llvm.lifetime.start.p0(ptr %x) #7
  %0 = load ptr, ptr %state.addr, align 8, !tbaa !34
  %call = call float @noise(ptr noundef %0) #8
  store float %call, ptr %x, align 4, !tbaa !33
  call void @llvm.lifetime.start.p0(ptr %y) #7
  %1 = load ptr, ptr %state.addr, align 8, !tbaa !34
  %call1 = call float @noise(ptr noundef %1) #8
  store float %call1, ptr %y, align 4, !tbaa !33
  call void @llvm.lifetime.start.p0(ptr %z) #7
  %2 = load ptr, ptr %state.addr, align 8, !tbaa !34
  %call2 = call float @noise(ptr noundef %2) #8
  store float %call2, ptr %z, align 4, !tbaa !33
  %x3 = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 0
  %3 = load float, ptr %x, align 4, !tbaa !33
  store float %3, ptr %x3, align 4, !tbaa !16
  %y4 = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 1
  %4 = load float, ptr %y, align 4, !tbaa !33
  store float %4, ptr %y4, align 4, !tbaa !18
  %z5 = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 2
  %5 = load float, ptr %z, align 4, !tbaa !33
  store float %5, ptr %z5, align 4, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %z) #7
  call void @llvm.lifetime.end.p0(ptr %y) #7
  call void @llvm.lifetime.end.p0(ptr %x) #7
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %retval.coerce, ptr align 4 %retval, i64 12, i1 false)
  %6 = load { <2 x float>, float }, ptr %retval.coerce, align 8
  ret { <2 x float>, float } %6
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nounwind uwtable
define internal void @put4(ptr addrspace(1) noundef %to, <2 x float> %v.coerce0, <2 x float> %v.coerce1) #0 gc "statepoint-example" {
entry:
  %v = alloca %struct.Vec4, align 4
  %to.addr = alloca ptr addrspace(1), align 8
  %0 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %v, i32 0, i32 0
  store <2 x float> %v.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %v, i32 0, i32 1
  store <2 x float> %v.coerce1, ptr %1, align 4
  store ptr addrspace(1) %to, ptr %to.addr, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Vec4, ptr %v, i32 0, i32 0
  %2 = load float, ptr %x, align 4, !tbaa !15
  %3 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %x1 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %3, i32 0, i32 0
  store float %2, ptr addrspace(1) %x1, align 4, !tbaa !15
  %y = getelementptr inbounds nuw %struct.Vec4, ptr %v, i32 0, i32 1
  %4 = load float, ptr %y, align 4, !tbaa !14
  %5 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %y2 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %5, i32 0, i32 1
  store float %4, ptr addrspace(1) %y2, align 4, !tbaa !14
  %z = getelementptr inbounds nuw %struct.Vec4, ptr %v, i32 0, i32 2
  %6 = load float, ptr %z, align 4, !tbaa !13
  %7 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %z3 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %7, i32 0, i32 2
  store float %6, ptr addrspace(1) %z3, align 4, !tbaa !13
  %w = getelementptr inbounds nuw %struct.Vec4, ptr %v, i32 0, i32 3
  %8 = load float, ptr %w, align 4, !tbaa !10
  %9 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %w4 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %9, i32 0, i32 3
  store float %8, ptr addrspace(1) %w4, align 4, !tbaa !10
  ret void
}

; Function Attrs: nounwind uwtable
define internal { <2 x float>, <2 x float> } @unit4(<2 x float> %q.coerce0, <2 x float> %q.coerce1) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Vec4, align 4
  %q = alloca %struct.Vec4, align 4
  %0 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %q, i32 0, i32 0
  store <2 x float> %q.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %q, i32 0, i32 1
  store <2 x float> %q.coerce1, ptr %1, align 4
  %x = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %2 = load float, ptr %x, align 4, !tbaa !15
  %x1 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %3 = load float, ptr %x1, align 4, !tbaa !15
  %mul = fmul float %2, %3
  %y = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %4 = load float, ptr %y, align 4, !tbaa !14
  %y2 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %5 = load float, ptr %y2, align 4, !tbaa !14
  %mul3 = fmul float %4, %5
  %add = fadd float %mul, %mul3
  %z = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %6 = load float, ptr %z, align 4, !tbaa !13
  %z4 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %7 = load float, ptr %z4, align 4, !tbaa !13
  %mul5 = fmul float %6, %7
  %add6 = fadd float %add, %mul5
  %w = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 3
  %8 = load float, ptr %w, align 4, !tbaa !10
  %w7 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 3
  %9 = load float, ptr %w7, align 4, !tbaa !10
  %mul8 = fmul float %8, %9
  %add9 = fadd float %add6, %mul8
  %10 = call float @llvm.sqrt.f32(float %add9)
  %div = fdiv float 1.000000e+00, %10
  %11 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %q, i32 0, i32 0
  %12 = load <2 x float>, ptr %11, align 4
  %13 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %q, i32 0, i32 1
  %14 = load <2 x float>, ptr %13, align 4
  %call = call { <2 x float>, <2 x float> } @scale4(<2 x float> %12, <2 x float> %14, float noundef %div) #8
  %15 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %retval, i32 0, i32 0
  %16 = extractvalue { <2 x float>, <2 x float> } %call, 0
  store <2 x float> %16, ptr %15, align 4
  %17 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %retval, i32 0, i32 1
  %18 = extractvalue { <2 x float>, <2 x float> } %call, 1
  store <2 x float> %18, ptr %17, align 4
  %19 = load { <2 x float>, <2 x float> }, ptr %retval, align 4
  ret { <2 x float>, <2 x float> } %19
}

; Function Attrs: nounwind uwtable
define internal void @put3(ptr addrspace(1) noundef %to, <2 x float> %v.coerce0, float %v.coerce1) #0 gc "statepoint-example" {
entry:
  %v = alloca %struct.Vec3, align 4
  %coerce = alloca { <2 x float>, float }, align 4
  %to.addr = alloca ptr addrspace(1), align 8
  %0 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 0
  store <2 x float> %v.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 1
  store float %v.coerce1, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %v, ptr align 4 %coerce, i64 12, i1 false)
  store ptr addrspace(1) %to, ptr %to.addr, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Vec3, ptr %v, i32 0, i32 0
  %2 = load float, ptr %x, align 4, !tbaa !16
  %3 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %x1 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %3, i32 0, i32 0
  store float %2, ptr addrspace(1) %x1, align 4, !tbaa !16
  %y = getelementptr inbounds nuw %struct.Vec3, ptr %v, i32 0, i32 1
  %4 = load float, ptr %y, align 4, !tbaa !18
  %5 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %y2 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %5, i32 0, i32 1
  store float %4, ptr addrspace(1) %y2, align 4, !tbaa !18
  %z = getelementptr inbounds nuw %struct.Vec3, ptr %v, i32 0, i32 2
  %6 = load float, ptr %z, align 4, !tbaa !19
  %7 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %z3 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %7, i32 0, i32 2
  store float %6, ptr addrspace(1) %z3, align 4, !tbaa !19
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal { <2 x float>, float } @unit3(<2 x float> %a.coerce0, float %a.coerce1) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Vec3, align 4
  %a = alloca %struct.Vec3, align 4
  %coerce = alloca { <2 x float>, float }, align 4
  %a.coerce = alloca { <2 x float>, float }, align 4
  %a.coerce2 = alloca { <2 x float>, float }, align 4
  %a.coerce3 = alloca { <2 x float>, float }, align 4
  %tmp.coerce = alloca { <2 x float>, float }, align 8
  %retval.coerce = alloca { <2 x float>, float }, align 8
  %0 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 0
  store <2 x float> %a.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 1
  store float %a.coerce1, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a, ptr align 4 %coerce, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a.coerce, ptr align 4 %a, i64 12, i1 false)
  %2 = getelementptr inbounds nuw { <2 x float>, float }, ptr %a.coerce, i32 0, i32 0
  %3 = load <2 x float>, ptr %2, align 4
  %4 = getelementptr inbounds nuw { <2 x float>, float }, ptr %a.coerce, i32 0, i32 1
  %5 = load float, ptr %4, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a.coerce2, ptr align 4 %a, i64 12, i1 false)
  %6 = getelementptr inbounds nuw { <2 x float>, float }, ptr %a.coerce2, i32 0, i32 0
  %7 = load <2 x float>, ptr %6, align 4
  %8 = getelementptr inbounds nuw { <2 x float>, float }, ptr %a.coerce2, i32 0, i32 1
  %9 = load float, ptr %8, align 4
  %call = call float @dot3(<2 x float> %3, float %5, <2 x float> %7, float %9) #8
  %10 = call float @llvm.sqrt.f32(float %call)
  %div = fdiv float 1.000000e+00, %10
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a.coerce3, ptr align 4 %a, i64 12, i1 false)
  %11 = getelementptr inbounds nuw { <2 x float>, float }, ptr %a.coerce3, i32 0, i32 0
  %12 = load <2 x float>, ptr %11, align 4
  %13 = getelementptr inbounds nuw { <2 x float>, float }, ptr %a.coerce3, i32 0, i32 1
  %14 = load float, ptr %13, align 4
  %call4 = call { <2 x float>, float } @scale3(<2 x float> %12, float %14, float noundef %div) #8
  store { <2 x float>, float } %call4, ptr %tmp.coerce, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %retval, ptr align 8 %tmp.coerce, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %retval.coerce, ptr align 4 %retval, i64 12, i1 false)
  %15 = load { <2 x float>, float }, ptr %retval.coerce, align 8
  ret { <2 x float>, float } %15
}

; Function Attrs: nounwind uwtable
define internal float @noise(ptr noundef %state) #3 gc "statepoint-example" {
entry:
  %state.addr = alloca ptr, align 8
  store ptr %state, ptr %state.addr, align 8, !tbaa !34
  %0 = load ptr, ptr %state.addr, align 8, !tbaa !34
  %1 = load i64, ptr %0, align 8, !tbaa !6
  %call = call i64 @next_random(i64 noundef %1) #8
  %2 = load ptr, ptr %state.addr, align 8, !tbaa !34
  store i64 %call, ptr %2, align 8, !tbaa !6
  %shr = lshr i64 %call, 48
  %conv = trunc i64 %shr to i32
  %conv1 = sitofp i32 %conv to float
  %div = fdiv float %conv1, 3.276800e+04
  %sub = fsub float %div, 1.000000e+00
  ret float %sub
}

; Function Attrs: nounwind uwtable
define internal void @pose(ptr addrspace(1) noundef %world, ptr addrspace(1) noundef %bones) #0 gc "statepoint-example" {
entry:
  %world.addr = alloca ptr addrspace(1), align 8
  %bones.addr = alloca ptr addrspace(1), align 8
  %b = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %q = alloca %struct.Vec4, align 4
  %agg.tmp = alloca %struct.Vec4, align 4
  %.compoundliteral = alloca %struct.Vec4, align 4
  %.compoundliteral14 = alloca %struct.Vec4, align 4
  %local = alloca [4 x %struct.Vec4], align 16
  %c = alloca i32, align 4
  %agg.tmp148 = alloca %struct.Vec4, align 4
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  store ptr addrspace(1) %bones, ptr %bones.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %b) #7
  store i32 0, ptr %b, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc156, %entry
  %0 = load i32, ptr %b, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 24
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %b) #7
  br label %for.end158

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %q) #7
  %x = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %2 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom = sext i32 %2 to i64
  %arrayidx = getelementptr inbounds %struct.Bone, ptr addrspace(1) %1, i64 %idxprom
  %turn = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx, i32 0, i32 0
  %x1 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %turn, i32 0, i32 0
  %3 = load float, ptr addrspace(1) %x1, align 4, !tbaa !36
  store float %3, ptr %x, align 4, !tbaa !15
  %y = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 1
  %4 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %5 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom2 = sext i32 %5 to i64
  %arrayidx3 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %4, i64 %idxprom2
  %turn4 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx3, i32 0, i32 0
  %y5 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %turn4, i32 0, i32 1
  %6 = load float, ptr addrspace(1) %y5, align 4, !tbaa !37
  store float %6, ptr %y, align 4, !tbaa !14
  %z = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 2
  %7 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %8 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom6 = sext i32 %8 to i64
  %arrayidx7 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %7, i64 %idxprom6
  %turn8 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx7, i32 0, i32 0
  %z9 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %turn8, i32 0, i32 2
  %9 = load float, ptr addrspace(1) %z9, align 4, !tbaa !38
  store float %9, ptr %z, align 4, !tbaa !13
  %w = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 3
  %10 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %11 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom10 = sext i32 %11 to i64
  %arrayidx11 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %10, i64 %idxprom10
  %turn12 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx11, i32 0, i32 0
  %w13 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %turn12, i32 0, i32 3
  %12 = load float, ptr addrspace(1) %w13, align 4, !tbaa !20
  store float %12, ptr %w, align 4, !tbaa !10
  %x15 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral14, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %14 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom16 = sext i32 %14 to i64
  %arrayidx17 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %13, i64 %idxprom16
  %spin = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx17, i32 0, i32 1
  %x18 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %spin, i32 0, i32 0
  %15 = load float, ptr addrspace(1) %x18, align 4, !tbaa !39
  store float %15, ptr %x15, align 4, !tbaa !15
  %y19 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral14, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %17 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom20 = sext i32 %17 to i64
  %arrayidx21 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %16, i64 %idxprom20
  %spin22 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx21, i32 0, i32 1
  %y23 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %spin22, i32 0, i32 1
  %18 = load float, ptr addrspace(1) %y23, align 4, !tbaa !40
  store float %18, ptr %y19, align 4, !tbaa !14
  %z24 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral14, i32 0, i32 2
  %19 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %20 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom25 = sext i32 %20 to i64
  %arrayidx26 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %19, i64 %idxprom25
  %spin27 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx26, i32 0, i32 1
  %z28 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %spin27, i32 0, i32 2
  %21 = load float, ptr addrspace(1) %z28, align 4, !tbaa !41
  store float %21, ptr %z24, align 4, !tbaa !13
  %w29 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral14, i32 0, i32 3
  %22 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %23 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom30 = sext i32 %23 to i64
  %arrayidx31 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %22, i64 %idxprom30
  %spin32 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx31, i32 0, i32 1
  %w33 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %spin32, i32 0, i32 3
  %24 = load float, ptr addrspace(1) %w33, align 4, !tbaa !42
  store float %24, ptr %w29, align 4, !tbaa !10
  %25 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral, i32 0, i32 0
  %26 = load <2 x float>, ptr %25, align 4
  %27 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral, i32 0, i32 1
  %28 = load <2 x float>, ptr %27, align 4
  %29 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral14, i32 0, i32 0
  %30 = load <2 x float>, ptr %29, align 4
  %31 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral14, i32 0, i32 1
  %32 = load <2 x float>, ptr %31, align 4
  %call = call { <2 x float>, <2 x float> } @compose(<2 x float> %26, <2 x float> %28, <2 x float> %30, <2 x float> %32) #8
  %33 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 0
  %34 = extractvalue { <2 x float>, <2 x float> } %call, 0
  store <2 x float> %34, ptr %33, align 4
  %35 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 1
  %36 = extractvalue { <2 x float>, <2 x float> } %call, 1
  store <2 x float> %36, ptr %35, align 4
  %37 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 0
  %38 = load <2 x float>, ptr %37, align 4
  %39 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 1
  %40 = load <2 x float>, ptr %39, align 4
  %call34 = call { <2 x float>, <2 x float> } @unit4(<2 x float> %38, <2 x float> %40) #8
  %41 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %q, i32 0, i32 0
  %42 = extractvalue { <2 x float>, <2 x float> } %call34, 0
  store <2 x float> %42, ptr %41, align 4
  %43 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %q, i32 0, i32 1
  %44 = extractvalue { <2 x float>, <2 x float> } %call34, 1
  store <2 x float> %44, ptr %43, align 4
  %45 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %46 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom35 = sext i32 %46 to i64
  %arrayidx36 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %45, i64 %idxprom35
  %turn37 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx36, i32 0, i32 0
  %47 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %q, i32 0, i32 0
  %48 = load <2 x float>, ptr %47, align 4
  %49 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %q, i32 0, i32 1
  %50 = load <2 x float>, ptr %49, align 4
  call void @put4(ptr addrspace(1) noundef %turn37, <2 x float> %48, <2 x float> %50) #8
  call void @llvm.lifetime.start.p0(ptr %local) #7
  %x38 = getelementptr inbounds nuw %struct.Vec4, ptr %local, i32 0, i32 0
  %y39 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %51 = load float, ptr %y39, align 4, !tbaa !14
  %y40 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %52 = load float, ptr %y40, align 4, !tbaa !14
  %mul = fmul float %51, %52
  %z41 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %53 = load float, ptr %z41, align 4, !tbaa !13
  %z42 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %54 = load float, ptr %z42, align 4, !tbaa !13
  %mul43 = fmul float %53, %54
  %add = fadd float %mul, %mul43
  %mul44 = fmul float 2.000000e+00, %add
  %sub = fsub float 1.000000e+00, %mul44
  store float %sub, ptr %x38, align 16, !tbaa !15
  %y45 = getelementptr inbounds nuw %struct.Vec4, ptr %local, i32 0, i32 1
  %x46 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %55 = load float, ptr %x46, align 4, !tbaa !15
  %y47 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %56 = load float, ptr %y47, align 4, !tbaa !14
  %mul48 = fmul float %55, %56
  %z49 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %57 = load float, ptr %z49, align 4, !tbaa !13
  %w50 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 3
  %58 = load float, ptr %w50, align 4, !tbaa !10
  %mul51 = fmul float %57, %58
  %add52 = fadd float %mul48, %mul51
  %mul53 = fmul float 2.000000e+00, %add52
  store float %mul53, ptr %y45, align 4, !tbaa !14
  %z54 = getelementptr inbounds nuw %struct.Vec4, ptr %local, i32 0, i32 2
  %x55 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %59 = load float, ptr %x55, align 4, !tbaa !15
  %z56 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %60 = load float, ptr %z56, align 4, !tbaa !13
  %mul57 = fmul float %59, %60
  %y58 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %61 = load float, ptr %y58, align 4, !tbaa !14
  %w59 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 3
  %62 = load float, ptr %w59, align 4, !tbaa !10
  %mul60 = fmul float %61, %62
  %sub61 = fsub float %mul57, %mul60
  %mul62 = fmul float 2.000000e+00, %sub61
  store float %mul62, ptr %z54, align 8, !tbaa !13
  %w63 = getelementptr inbounds nuw %struct.Vec4, ptr %local, i32 0, i32 3
  store float 0.000000e+00, ptr %w63, align 4, !tbaa !10
  %arrayinit.element = getelementptr inbounds %struct.Vec4, ptr %local, i64 1
  %x64 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element, i32 0, i32 0
  %x65 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %63 = load float, ptr %x65, align 4, !tbaa !15
  %y66 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %64 = load float, ptr %y66, align 4, !tbaa !14
  %mul67 = fmul float %63, %64
  %z68 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %65 = load float, ptr %z68, align 4, !tbaa !13
  %w69 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 3
  %66 = load float, ptr %w69, align 4, !tbaa !10
  %mul70 = fmul float %65, %66
  %sub71 = fsub float %mul67, %mul70
  %mul72 = fmul float 2.000000e+00, %sub71
  store float %mul72, ptr %x64, align 16, !tbaa !15
  %y73 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element, i32 0, i32 1
  %x74 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %67 = load float, ptr %x74, align 4, !tbaa !15
  %x75 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %68 = load float, ptr %x75, align 4, !tbaa !15
  %mul76 = fmul float %67, %68
  %z77 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %69 = load float, ptr %z77, align 4, !tbaa !13
  %z78 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %70 = load float, ptr %z78, align 4, !tbaa !13
  %mul79 = fmul float %69, %70
  %add80 = fadd float %mul76, %mul79
  %mul81 = fmul float 2.000000e+00, %add80
  %sub82 = fsub float 1.000000e+00, %mul81
  store float %sub82, ptr %y73, align 4, !tbaa !14
  %z83 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element, i32 0, i32 2
  %y84 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %71 = load float, ptr %y84, align 4, !tbaa !14
  %z85 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %72 = load float, ptr %z85, align 4, !tbaa !13
  %mul86 = fmul float %71, %72
  %x87 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %73 = load float, ptr %x87, align 4, !tbaa !15
  %w88 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 3
  %74 = load float, ptr %w88, align 4, !tbaa !10
  %mul89 = fmul float %73, %74
  %add90 = fadd float %mul86, %mul89
  %mul91 = fmul float 2.000000e+00, %add90
  store float %mul91, ptr %z83, align 8, !tbaa !13
  %w92 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element, i32 0, i32 3
  store float 0.000000e+00, ptr %w92, align 4, !tbaa !10
  %arrayinit.element93 = getelementptr inbounds %struct.Vec4, ptr %local, i64 2
  %x94 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element93, i32 0, i32 0
  %x95 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %75 = load float, ptr %x95, align 4, !tbaa !15
  %z96 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %76 = load float, ptr %z96, align 4, !tbaa !13
  %mul97 = fmul float %75, %76
  %y98 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %77 = load float, ptr %y98, align 4, !tbaa !14
  %w99 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 3
  %78 = load float, ptr %w99, align 4, !tbaa !10
  %mul100 = fmul float %77, %78
  %add101 = fadd float %mul97, %mul100
  %mul102 = fmul float 2.000000e+00, %add101
  store float %mul102, ptr %x94, align 16, !tbaa !15
  %y103 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element93, i32 0, i32 1
  %y104 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %79 = load float, ptr %y104, align 4, !tbaa !14
  %z105 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 2
  %80 = load float, ptr %z105, align 4, !tbaa !13
  %mul106 = fmul float %79, %80
  %x107 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %81 = load float, ptr %x107, align 4, !tbaa !15
  %w108 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 3
  %82 = load float, ptr %w108, align 4, !tbaa !10
  %mul109 = fmul float %81, %82
  %sub110 = fsub float %mul106, %mul109
  %mul111 = fmul float 2.000000e+00, %sub110
  store float %mul111, ptr %y103, align 4, !tbaa !14
  %z112 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element93, i32 0, i32 2
  %x113 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %83 = load float, ptr %x113, align 4, !tbaa !15
  %x114 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 0
  %84 = load float, ptr %x114, align 4, !tbaa !15
  %mul115 = fmul float %83, %84
  %y116 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %85 = load float, ptr %y116, align 4, !tbaa !14
  %y117 = getelementptr inbounds nuw %struct.Vec4, ptr %q, i32 0, i32 1
  %86 = load float, ptr %y117, align 4, !tbaa !14
  %mul118 = fmul float %85, %86
  %add119 = fadd float %mul115, %mul118
  %mul120 = fmul float 2.000000e+00, %add119
  %sub121 = fsub float 1.000000e+00, %mul120
  store float %sub121, ptr %z112, align 8, !tbaa !13
  %w122 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element93, i32 0, i32 3
  store float 0.000000e+00, ptr %w122, align 4, !tbaa !10
  %arrayinit.element123 = getelementptr inbounds %struct.Vec4, ptr %local, i64 3
  %x124 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element123, i32 0, i32 0
  %87 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %88 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom125 = sext i32 %88 to i64
  %arrayidx126 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %87, i64 %idxprom125
  %offset = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx126, i32 0, i32 2
  %x127 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %offset, i32 0, i32 0
  %89 = load float, ptr addrspace(1) %x127, align 4, !tbaa !43
  store float %89, ptr %x124, align 16, !tbaa !15
  %y128 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element123, i32 0, i32 1
  %90 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %91 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom129 = sext i32 %91 to i64
  %arrayidx130 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %90, i64 %idxprom129
  %offset131 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx130, i32 0, i32 2
  %y132 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %offset131, i32 0, i32 1
  %92 = load float, ptr addrspace(1) %y132, align 4, !tbaa !44
  store float %92, ptr %y128, align 4, !tbaa !14
  %z133 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element123, i32 0, i32 2
  %93 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %94 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom134 = sext i32 %94 to i64
  %arrayidx135 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %93, i64 %idxprom134
  %offset136 = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx135, i32 0, i32 2
  %z137 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %offset136, i32 0, i32 2
  %95 = load float, ptr addrspace(1) %z137, align 4, !tbaa !45
  store float %95, ptr %z133, align 8, !tbaa !13
  %w138 = getelementptr inbounds nuw %struct.Vec4, ptr %arrayinit.element123, i32 0, i32 3
  store float 1.000000e+00, ptr %w138, align 4, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %c) #7
  store i32 0, ptr %c, align 4, !tbaa !2
  br label %for.cond139

for.cond139:                                      ; preds = %for.inc, %for.body
  %96 = load i32, ptr %c, align 4, !tbaa !2
  %cmp140 = icmp slt i32 %96, 4
  br i1 %cmp140, label %for.body142, label %for.cond.cleanup141

for.cond.cleanup141:                              ; preds = %for.cond139
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %c) #7
  br label %for.end

for.body142:                                      ; preds = %for.cond139
  %97 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %98 = load i32, ptr %b, align 4, !tbaa !2
  %add143 = add i32 %98, 1
  %idxprom144 = sext i32 %add143 to i64
  %arrayidx145 = getelementptr inbounds %struct.Matrix, ptr addrspace(1) %97, i64 %idxprom144
  %columns = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %arrayidx145, i32 0, i32 0
  %99 = load i32, ptr %c, align 4, !tbaa !2
  %idxprom146 = sext i32 %99 to i64
  %arrayidx147 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns, i64 0, i64 %idxprom146
  %100 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %101 = load ptr addrspace(1), ptr %bones.addr, align 8, !tbaa !8
  %102 = load i32, ptr %b, align 4, !tbaa !2
  %idxprom149 = sext i32 %102 to i64
  %arrayidx150 = getelementptr inbounds %struct.Bone, ptr addrspace(1) %101, i64 %idxprom149
  %parent = getelementptr inbounds nuw %struct.Bone, ptr addrspace(1) %arrayidx150, i32 0, i32 3
  %103 = load i32, ptr addrspace(1) %parent, align 4, !tbaa !22
  %idxprom151 = sext i32 %103 to i64
  %arrayidx152 = getelementptr inbounds %struct.Matrix, ptr addrspace(1) %100, i64 %idxprom151
  %104 = load i32, ptr %c, align 4, !tbaa !2
  %idxprom153 = sext i32 %104 to i64
  %arrayidx154 = getelementptr inbounds [4 x %struct.Vec4], ptr %local, i64 0, i64 %idxprom153
  %105 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %arrayidx154, i32 0, i32 0
  %106 = load <2 x float>, ptr %105, align 16
  %107 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %arrayidx154, i32 0, i32 1
  %108 = load <2 x float>, ptr %107, align 8
  %call155 = call { <2 x float>, <2 x float> } @apply(ptr addrspace(1) noundef %arrayidx152, <2 x float> %106, <2 x float> %108) #8
  %109 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp148, i32 0, i32 0
  %110 = extractvalue { <2 x float>, <2 x float> } %call155, 0
  store <2 x float> %110, ptr %109, align 4
  %111 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp148, i32 0, i32 1
  %112 = extractvalue { <2 x float>, <2 x float> } %call155, 1
  store <2 x float> %112, ptr %111, align 4
  %113 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp148, i32 0, i32 0
  %114 = load <2 x float>, ptr %113, align 4
  %115 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp148, i32 0, i32 1
  %116 = load <2 x float>, ptr %115, align 4
  call void @put4(ptr addrspace(1) noundef %arrayidx147, <2 x float> %114, <2 x float> %116) #8
  br label %for.inc

for.inc:                                          ; preds = %for.body142
  %117 = load i32, ptr %c, align 4, !tbaa !2
  %inc = add i32 %117, 1
  store i32 %inc, ptr %c, align 4, !tbaa !2
  br label %for.cond139, !llvm.loop !46

for.end:                                          ; preds = %for.cond.cleanup141
  call void @llvm.lifetime.end.p0(ptr %local) #7
  call void @llvm.lifetime.end.p0(ptr %q) #7
  br label %for.inc156

for.inc156:                                       ; preds = %for.end
  %118 = load i32, ptr %b, align 4, !tbaa !2
  %inc157 = add i32 %118, 1
  store i32 %inc157, ptr %b, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !47

for.end158:                                       ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @skin(ptr addrspace(1) noundef %positions, ptr addrspace(1) noundef %normals, ptr addrspace(1) noundef %mesh, ptr addrspace(1) noundef %world) #0 gc "statepoint-example" {
entry:
  %positions.addr = alloca ptr addrspace(1), align 8
  %normals.addr = alloca ptr addrspace(1), align 8
  %mesh.addr = alloca ptr addrspace(1), align 8
  %world.addr = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %agg.tmp = alloca %struct.Vec3, align 4
  %.compoundliteral = alloca %struct.Vec3, align 4
  %.compoundliteral.coerce = alloca { <2 x float>, float }, align 4
  %tmp.coerce = alloca { <2 x float>, float }, align 8
  %agg.tmp.coerce = alloca { <2 x float>, float }, align 4
  %agg.tmp16 = alloca %struct.Vec3, align 4
  %.compoundliteral19 = alloca %struct.Vec3, align 4
  %.compoundliteral19.coerce = alloca { <2 x float>, float }, align 4
  %tmp.coerce35 = alloca { <2 x float>, float }, align 8
  %agg.tmp16.coerce = alloca { <2 x float>, float }, align 4
  store ptr addrspace(1) %positions, ptr %positions.addr, align 8, !tbaa !8
  store ptr addrspace(1) %normals, ptr %normals.addr, align 8, !tbaa !8
  store ptr addrspace(1) %mesh, ptr %mesh.addr, align 8, !tbaa !8
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #7
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 900
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load ptr addrspace(1), ptr %positions.addr, align 8, !tbaa !8
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %2 to i64
  %arrayidx = getelementptr inbounds %struct.Vec3, ptr addrspace(1) %1, i64 %idxprom
  %3 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %mesh.addr, align 8, !tbaa !8
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom1 = sext i32 %5 to i64
  %arrayidx2 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %4, i64 %idxprom1
  %x = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr %mesh.addr, align 8, !tbaa !8
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom3 = sext i32 %7 to i64
  %arrayidx4 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %6, i64 %idxprom3
  %position = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx4, i32 0, i32 0
  %x5 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %position, i32 0, i32 0
  %8 = load float, ptr addrspace(1) %x5, align 4, !tbaa !48
  store float %8, ptr %x, align 4, !tbaa !16
  %y = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr %mesh.addr, align 8, !tbaa !8
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom6 = sext i32 %10 to i64
  %arrayidx7 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %9, i64 %idxprom6
  %position8 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx7, i32 0, i32 0
  %y9 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %position8, i32 0, i32 1
  %11 = load float, ptr addrspace(1) %y9, align 4, !tbaa !49
  store float %11, ptr %y, align 4, !tbaa !18
  %z = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral, i32 0, i32 2
  %12 = load ptr addrspace(1), ptr %mesh.addr, align 8, !tbaa !8
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom10 = sext i32 %13 to i64
  %arrayidx11 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %12, i64 %idxprom10
  %position12 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx11, i32 0, i32 0
  %z13 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %position12, i32 0, i32 2
  %14 = load float, ptr addrspace(1) %z13, align 4, !tbaa !50
  store float %14, ptr %z, align 4, !tbaa !19
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %.compoundliteral.coerce, ptr align 4 %.compoundliteral, i64 12, i1 false)
  %15 = getelementptr inbounds nuw { <2 x float>, float }, ptr %.compoundliteral.coerce, i32 0, i32 0
  %16 = load <2 x float>, ptr %15, align 4
  %17 = getelementptr inbounds nuw { <2 x float>, float }, ptr %.compoundliteral.coerce, i32 0, i32 1
  %18 = load float, ptr %17, align 4
  %call = call { <2 x float>, float } @blend(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %arrayidx2, <2 x float> %16, float %18, float noundef 1.000000e+00) #8
  store { <2 x float>, float } %call, ptr %tmp.coerce, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp, ptr align 8 %tmp.coerce, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp.coerce, ptr align 4 %agg.tmp, i64 12, i1 false)
  %19 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp.coerce, i32 0, i32 0
  %20 = load <2 x float>, ptr %19, align 4
  %21 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp.coerce, i32 0, i32 1
  %22 = load float, ptr %21, align 4
  call void @put3(ptr addrspace(1) noundef %arrayidx, <2 x float> %20, float %22) #8
  %23 = load ptr addrspace(1), ptr %normals.addr, align 8, !tbaa !8
  %24 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom14 = sext i32 %24 to i64
  %arrayidx15 = getelementptr inbounds %struct.Vec3, ptr addrspace(1) %23, i64 %idxprom14
  %25 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %26 = load ptr addrspace(1), ptr %mesh.addr, align 8, !tbaa !8
  %27 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom17 = sext i32 %27 to i64
  %arrayidx18 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %26, i64 %idxprom17
  %x20 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral19, i32 0, i32 0
  %28 = load ptr addrspace(1), ptr %mesh.addr, align 8, !tbaa !8
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom21 = sext i32 %29 to i64
  %arrayidx22 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %28, i64 %idxprom21
  %normal = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx22, i32 0, i32 1
  %x23 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %normal, i32 0, i32 0
  %30 = load float, ptr addrspace(1) %x23, align 4, !tbaa !51
  store float %30, ptr %x20, align 4, !tbaa !16
  %y24 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral19, i32 0, i32 1
  %31 = load ptr addrspace(1), ptr %mesh.addr, align 8, !tbaa !8
  %32 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom25 = sext i32 %32 to i64
  %arrayidx26 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %31, i64 %idxprom25
  %normal27 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx26, i32 0, i32 1
  %y28 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %normal27, i32 0, i32 1
  %33 = load float, ptr addrspace(1) %y28, align 4, !tbaa !52
  store float %33, ptr %y24, align 4, !tbaa !18
  %z29 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral19, i32 0, i32 2
  %34 = load ptr addrspace(1), ptr %mesh.addr, align 8, !tbaa !8
  %35 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom30 = sext i32 %35 to i64
  %arrayidx31 = getelementptr inbounds %struct.Vertex, ptr addrspace(1) %34, i64 %idxprom30
  %normal32 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %arrayidx31, i32 0, i32 1
  %z33 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %normal32, i32 0, i32 2
  %36 = load float, ptr addrspace(1) %z33, align 4, !tbaa !53
  store float %36, ptr %z29, align 4, !tbaa !19
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %.compoundliteral19.coerce, ptr align 4 %.compoundliteral19, i64 12, i1 false)
  %37 = getelementptr inbounds nuw { <2 x float>, float }, ptr %.compoundliteral19.coerce, i32 0, i32 0
  %38 = load <2 x float>, ptr %37, align 4
  %39 = getelementptr inbounds nuw { <2 x float>, float }, ptr %.compoundliteral19.coerce, i32 0, i32 1
  %40 = load float, ptr %39, align 4
  %call34 = call { <2 x float>, float } @blend(ptr addrspace(1) noundef %25, ptr addrspace(1) noundef %arrayidx18, <2 x float> %38, float %40, float noundef 0.000000e+00) #8
  store { <2 x float>, float } %call34, ptr %tmp.coerce35, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp16, ptr align 8 %tmp.coerce35, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp16.coerce, ptr align 4 %agg.tmp16, i64 12, i1 false)
  %41 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp16.coerce, i32 0, i32 0
  %42 = load <2 x float>, ptr %41, align 4
  %43 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp16.coerce, i32 0, i32 1
  %44 = load float, ptr %43, align 4
  call void @put3(ptr addrspace(1) noundef %arrayidx15, <2 x float> %42, float %44) #8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %45 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %45, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !54

for.end:                                          ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal i32 @light(ptr addrspace(1) noundef %normals, <2 x float> %sun.coerce0, float %sun.coerce1) #0 gc "statepoint-example" {
entry:
  %sun = alloca %struct.Vec3, align 4
  %coerce = alloca { <2 x float>, float }, align 4
  %normals.addr = alloca ptr addrspace(1), align 8
  %total = alloca i32, align 4
  %i = alloca i32, align 4
  %agg.tmp = alloca %struct.Vec3, align 4
  %.compoundliteral = alloca %struct.Vec3, align 4
  %.compoundliteral.coerce = alloca { <2 x float>, float }, align 4
  %tmp.coerce = alloca { <2 x float>, float }, align 8
  %agg.tmp.coerce = alloca { <2 x float>, float }, align 4
  %sun.coerce = alloca { <2 x float>, float }, align 4
  %0 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 0
  store <2 x float> %sun.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 1
  store float %sun.coerce1, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %sun, ptr align 4 %coerce, i64 12, i1 false)
  store ptr addrspace(1) %normals, ptr %normals.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %total) #7
  store i32 0, ptr %total, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #7
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, 900
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  %x = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr %normals.addr, align 8, !tbaa !8
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds %struct.Vec3, ptr addrspace(1) %3, i64 %idxprom
  %x1 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %arrayidx, i32 0, i32 0
  %5 = load float, ptr addrspace(1) %x1, align 4, !tbaa !16
  store float %5, ptr %x, align 4, !tbaa !16
  %y = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr %normals.addr, align 8, !tbaa !8
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom2 = sext i32 %7 to i64
  %arrayidx3 = getelementptr inbounds %struct.Vec3, ptr addrspace(1) %6, i64 %idxprom2
  %y4 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %arrayidx3, i32 0, i32 1
  %8 = load float, ptr addrspace(1) %y4, align 4, !tbaa !18
  store float %8, ptr %y, align 4, !tbaa !18
  %z = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral, i32 0, i32 2
  %9 = load ptr addrspace(1), ptr %normals.addr, align 8, !tbaa !8
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom5 = sext i32 %10 to i64
  %arrayidx6 = getelementptr inbounds %struct.Vec3, ptr addrspace(1) %9, i64 %idxprom5
  %z7 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %arrayidx6, i32 0, i32 2
  %11 = load float, ptr addrspace(1) %z7, align 4, !tbaa !19
  store float %11, ptr %z, align 4, !tbaa !19
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %.compoundliteral.coerce, ptr align 4 %.compoundliteral, i64 12, i1 false)
  %12 = getelementptr inbounds nuw { <2 x float>, float }, ptr %.compoundliteral.coerce, i32 0, i32 0
  %13 = load <2 x float>, ptr %12, align 4
  %14 = getelementptr inbounds nuw { <2 x float>, float }, ptr %.compoundliteral.coerce, i32 0, i32 1
  %15 = load float, ptr %14, align 4
  %call = call { <2 x float>, float } @unit3(<2 x float> %13, float %15) #8
  store { <2 x float>, float } %call, ptr %tmp.coerce, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp, ptr align 8 %tmp.coerce, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp.coerce, ptr align 4 %agg.tmp, i64 12, i1 false)
  %16 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp.coerce, i32 0, i32 0
  %17 = load <2 x float>, ptr %16, align 4
  %18 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp.coerce, i32 0, i32 1
  %19 = load float, ptr %18, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %sun.coerce, ptr align 4 %sun, i64 12, i1 false)
  %20 = getelementptr inbounds nuw { <2 x float>, float }, ptr %sun.coerce, i32 0, i32 0
  %21 = load <2 x float>, ptr %20, align 4
  %22 = getelementptr inbounds nuw { <2 x float>, float }, ptr %sun.coerce, i32 0, i32 1
  %23 = load float, ptr %22, align 4
  %call8 = call float @dot3(<2 x float> %17, float %19, <2 x float> %21, float %23) #8
  %call9 = call float @greater(float noundef %call8, float noundef 0.000000e+00) #8
  %mul = fmul float 2.550000e+02, %call9
  %conv = fptosi float %mul to i32
  %24 = load i32, ptr %total, align 4, !tbaa !2
  %add = add i32 %24, %conv
  store i32 %add, ptr %total, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %25 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %25, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !55

for.end:                                          ; preds = %for.cond.cleanup
  %26 = load i32, ptr %total, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %total) #7
  ret i32 %26
}

; Function Attrs: nounwind uwtable
define internal float @diagonal(ptr addrspace(1) noundef %points) #0 gc "statepoint-example" {
entry:
  %points.addr = alloca ptr addrspace(1), align 8
  %low = alloca %struct.Vec3, align 4
  %high = alloca %struct.Vec3, align 4
  %i = alloca i32, align 4
  %p = alloca %struct.Vec3, align 4
  %.compoundliteral = alloca %struct.Vec3, align 4
  %.compoundliteral28 = alloca %struct.Vec3, align 4
  %span = alloca %struct.Vec3, align 4
  %agg.tmp = alloca %struct.Vec3, align 4
  %low.coerce = alloca { <2 x float>, float }, align 4
  %tmp.coerce = alloca { <2 x float>, float }, align 8
  %high.coerce = alloca { <2 x float>, float }, align 4
  %agg.tmp.coerce = alloca { <2 x float>, float }, align 4
  %tmp.coerce43 = alloca { <2 x float>, float }, align 8
  %span.coerce = alloca { <2 x float>, float }, align 4
  %span.coerce44 = alloca { <2 x float>, float }, align 4
  store ptr addrspace(1) %points, ptr %points.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %low) #7
  %x = getelementptr inbounds nuw %struct.Vec3, ptr %low, i32 0, i32 0
  %0 = load ptr addrspace(1), ptr %points.addr, align 8, !tbaa !8
  %arrayidx = getelementptr inbounds %struct.Vec3, ptr addrspace(1) %0, i64 0
  %x1 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %arrayidx, i32 0, i32 0
  %1 = load float, ptr addrspace(1) %x1, align 4, !tbaa !16
  store float %1, ptr %x, align 4, !tbaa !16
  %y = getelementptr inbounds nuw %struct.Vec3, ptr %low, i32 0, i32 1
  %2 = load ptr addrspace(1), ptr %points.addr, align 8, !tbaa !8
  %arrayidx2 = getelementptr inbounds %struct.Vec3, ptr addrspace(1) %2, i64 0
  %y3 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %arrayidx2, i32 0, i32 1
  %3 = load float, ptr addrspace(1) %y3, align 4, !tbaa !18
  store float %3, ptr %y, align 4, !tbaa !18
  %z = getelementptr inbounds nuw %struct.Vec3, ptr %low, i32 0, i32 2
  %4 = load ptr addrspace(1), ptr %points.addr, align 8, !tbaa !8
  %arrayidx4 = getelementptr inbounds %struct.Vec3, ptr addrspace(1) %4, i64 0
  %z5 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %arrayidx4, i32 0, i32 2
  %5 = load float, ptr addrspace(1) %z5, align 4, !tbaa !19
  store float %5, ptr %z, align 4, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr %high) #7
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %high, ptr align 4 %low, i64 12, i1 false), !tbaa.struct !56
  call void @llvm.lifetime.start.p0(ptr %i) #7
  store i32 1, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %6, 900
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #7
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %p) #7
  %x6 = getelementptr inbounds nuw %struct.Vec3, ptr %p, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr %points.addr, align 8, !tbaa !8
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %8 to i64
  %arrayidx7 = getelementptr inbounds %struct.Vec3, ptr addrspace(1) %7, i64 %idxprom
  %x8 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %arrayidx7, i32 0, i32 0
  %9 = load float, ptr addrspace(1) %x8, align 4, !tbaa !16
  store float %9, ptr %x6, align 4, !tbaa !16
  %y9 = getelementptr inbounds nuw %struct.Vec3, ptr %p, i32 0, i32 1
  %10 = load ptr addrspace(1), ptr %points.addr, align 8, !tbaa !8
  %11 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom10 = sext i32 %11 to i64
  %arrayidx11 = getelementptr inbounds %struct.Vec3, ptr addrspace(1) %10, i64 %idxprom10
  %y12 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %arrayidx11, i32 0, i32 1
  %12 = load float, ptr addrspace(1) %y12, align 4, !tbaa !18
  store float %12, ptr %y9, align 4, !tbaa !18
  %z13 = getelementptr inbounds nuw %struct.Vec3, ptr %p, i32 0, i32 2
  %13 = load ptr addrspace(1), ptr %points.addr, align 8, !tbaa !8
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom14 = sext i32 %14 to i64
  %arrayidx15 = getelementptr inbounds %struct.Vec3, ptr addrspace(1) %13, i64 %idxprom14
  %z16 = getelementptr inbounds nuw %struct.Vec3, ptr addrspace(1) %arrayidx15, i32 0, i32 2
  %15 = load float, ptr addrspace(1) %z16, align 4, !tbaa !19
  store float %15, ptr %z13, align 4, !tbaa !19
  %x17 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral, i32 0, i32 0
  %x18 = getelementptr inbounds nuw %struct.Vec3, ptr %low, i32 0, i32 0
  %16 = load float, ptr %x18, align 4, !tbaa !16
  %x19 = getelementptr inbounds nuw %struct.Vec3, ptr %p, i32 0, i32 0
  %17 = load float, ptr %x19, align 4, !tbaa !16
  %call = call float @lesser(float noundef %16, float noundef %17) #8
  store float %call, ptr %x17, align 4, !tbaa !16
  %y20 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral, i32 0, i32 1
  %y21 = getelementptr inbounds nuw %struct.Vec3, ptr %low, i32 0, i32 1
  %18 = load float, ptr %y21, align 4, !tbaa !18
  %y22 = getelementptr inbounds nuw %struct.Vec3, ptr %p, i32 0, i32 1
  %19 = load float, ptr %y22, align 4, !tbaa !18
  %call23 = call float @lesser(float noundef %18, float noundef %19) #8
  store float %call23, ptr %y20, align 4, !tbaa !18
  %z24 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral, i32 0, i32 2
  %z25 = getelementptr inbounds nuw %struct.Vec3, ptr %low, i32 0, i32 2
  %20 = load float, ptr %z25, align 4, !tbaa !19
  %z26 = getelementptr inbounds nuw %struct.Vec3, ptr %p, i32 0, i32 2
  %21 = load float, ptr %z26, align 4, !tbaa !19
  %call27 = call float @lesser(float noundef %20, float noundef %21) #8
  store float %call27, ptr %z24, align 4, !tbaa !19
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %low, ptr align 4 %.compoundliteral, i64 12, i1 false), !tbaa.struct !56
  %x29 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral28, i32 0, i32 0
  %x30 = getelementptr inbounds nuw %struct.Vec3, ptr %high, i32 0, i32 0
  %22 = load float, ptr %x30, align 4, !tbaa !16
  %x31 = getelementptr inbounds nuw %struct.Vec3, ptr %p, i32 0, i32 0
  %23 = load float, ptr %x31, align 4, !tbaa !16
  %call32 = call float @greater(float noundef %22, float noundef %23) #8
  store float %call32, ptr %x29, align 4, !tbaa !16
  %y33 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral28, i32 0, i32 1
  %y34 = getelementptr inbounds nuw %struct.Vec3, ptr %high, i32 0, i32 1
  %24 = load float, ptr %y34, align 4, !tbaa !18
  %y35 = getelementptr inbounds nuw %struct.Vec3, ptr %p, i32 0, i32 1
  %25 = load float, ptr %y35, align 4, !tbaa !18
  %call36 = call float @greater(float noundef %24, float noundef %25) #8
  store float %call36, ptr %y33, align 4, !tbaa !18
  %z37 = getelementptr inbounds nuw %struct.Vec3, ptr %.compoundliteral28, i32 0, i32 2
  %z38 = getelementptr inbounds nuw %struct.Vec3, ptr %high, i32 0, i32 2
  %26 = load float, ptr %z38, align 4, !tbaa !19
  %z39 = getelementptr inbounds nuw %struct.Vec3, ptr %p, i32 0, i32 2
  %27 = load float, ptr %z39, align 4, !tbaa !19
  %call40 = call float @greater(float noundef %26, float noundef %27) #8
  store float %call40, ptr %z37, align 4, !tbaa !19
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %high, ptr align 4 %.compoundliteral28, i64 12, i1 false), !tbaa.struct !56
  call void @llvm.lifetime.end.p0(ptr %p) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %28 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %28, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !57

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %span) #7
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %low.coerce, ptr align 4 %low, i64 12, i1 false)
  %29 = getelementptr inbounds nuw { <2 x float>, float }, ptr %low.coerce, i32 0, i32 0
  %30 = load <2 x float>, ptr %29, align 4
  %31 = getelementptr inbounds nuw { <2 x float>, float }, ptr %low.coerce, i32 0, i32 1
  %32 = load float, ptr %31, align 4
  %call41 = call { <2 x float>, float } @scale3(<2 x float> %30, float %32, float noundef -1.000000e+00) #8
  store { <2 x float>, float } %call41, ptr %tmp.coerce, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp, ptr align 8 %tmp.coerce, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %high.coerce, ptr align 4 %high, i64 12, i1 false)
  %33 = getelementptr inbounds nuw { <2 x float>, float }, ptr %high.coerce, i32 0, i32 0
  %34 = load <2 x float>, ptr %33, align 4
  %35 = getelementptr inbounds nuw { <2 x float>, float }, ptr %high.coerce, i32 0, i32 1
  %36 = load float, ptr %35, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp.coerce, ptr align 4 %agg.tmp, i64 12, i1 false)
  %37 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp.coerce, i32 0, i32 0
  %38 = load <2 x float>, ptr %37, align 4
  %39 = getelementptr inbounds nuw { <2 x float>, float }, ptr %agg.tmp.coerce, i32 0, i32 1
  %40 = load float, ptr %39, align 4
  %call42 = call { <2 x float>, float } @add3(<2 x float> %34, float %36, <2 x float> %38, float %40) #8
  store { <2 x float>, float } %call42, ptr %tmp.coerce43, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %span, ptr align 8 %tmp.coerce43, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %span.coerce, ptr align 4 %span, i64 12, i1 false)
  %41 = getelementptr inbounds nuw { <2 x float>, float }, ptr %span.coerce, i32 0, i32 0
  %42 = load <2 x float>, ptr %41, align 4
  %43 = getelementptr inbounds nuw { <2 x float>, float }, ptr %span.coerce, i32 0, i32 1
  %44 = load float, ptr %43, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %span.coerce44, ptr align 4 %span, i64 12, i1 false)
  %45 = getelementptr inbounds nuw { <2 x float>, float }, ptr %span.coerce44, i32 0, i32 0
  %46 = load <2 x float>, ptr %45, align 4
  %47 = getelementptr inbounds nuw { <2 x float>, float }, ptr %span.coerce44, i32 0, i32 1
  %48 = load float, ptr %47, align 4
  %call45 = call float @dot3(<2 x float> %42, float %44, <2 x float> %46, float %48) #8
  %49 = call float @llvm.sqrt.f32(float %call45)
  call void @llvm.lifetime.end.p0(ptr %span) #7
  call void @llvm.lifetime.end.p0(ptr %high) #7
  call void @llvm.lifetime.end.p0(ptr %low) #7
  ret float %49
}

declare dso_local void @print_i64(i64 noundef) #2

declare dso_local void @print_f64(double noundef) #2

; Function Attrs: nounwind uwtable
define internal { <2 x float>, <2 x float> } @scale4(<2 x float> %a.coerce0, <2 x float> %a.coerce1, float noundef %s) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Vec4, align 4
  %a = alloca %struct.Vec4, align 4
  %s.addr = alloca float, align 4
  %0 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %a, i32 0, i32 0
  store <2 x float> %a.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %a, i32 0, i32 1
  store <2 x float> %a.coerce1, ptr %1, align 4
  store float %s, ptr %s.addr, align 4, !tbaa !33
  %x = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 0
  %x1 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 0
  %2 = load float, ptr %x1, align 4, !tbaa !15
  %3 = load float, ptr %s.addr, align 4, !tbaa !33
  %mul = fmul float %2, %3
  store float %mul, ptr %x, align 4, !tbaa !15
  %y = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 1
  %y2 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 1
  %4 = load float, ptr %y2, align 4, !tbaa !14
  %5 = load float, ptr %s.addr, align 4, !tbaa !33
  %mul3 = fmul float %4, %5
  store float %mul3, ptr %y, align 4, !tbaa !14
  %z = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 2
  %z4 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 2
  %6 = load float, ptr %z4, align 4, !tbaa !13
  %7 = load float, ptr %s.addr, align 4, !tbaa !33
  %mul5 = fmul float %6, %7
  store float %mul5, ptr %z, align 4, !tbaa !13
  %w = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 3
  %w6 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 3
  %8 = load float, ptr %w6, align 4, !tbaa !10
  %9 = load float, ptr %s.addr, align 4, !tbaa !33
  %mul7 = fmul float %8, %9
  store float %mul7, ptr %w, align 4, !tbaa !10
  %10 = load { <2 x float>, <2 x float> }, ptr %retval, align 4
  ret { <2 x float>, <2 x float> } %10
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #5

; Function Attrs: nounwind uwtable
define internal float @dot3(<2 x float> %a.coerce0, float %a.coerce1, <2 x float> %b.coerce0, float %b.coerce1) #0 gc "statepoint-example" {
entry:
  %a = alloca %struct.Vec3, align 4
  %coerce = alloca { <2 x float>, float }, align 4
  %b = alloca %struct.Vec3, align 4
  %coerce1 = alloca { <2 x float>, float }, align 4
  %0 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 0
  store <2 x float> %a.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 1
  store float %a.coerce1, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a, ptr align 4 %coerce, i64 12, i1 false)
  %2 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce1, i32 0, i32 0
  store <2 x float> %b.coerce0, ptr %2, align 4
  %3 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce1, i32 0, i32 1
  store float %b.coerce1, ptr %3, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %b, ptr align 4 %coerce1, i64 12, i1 false)
  %x = getelementptr inbounds nuw %struct.Vec3, ptr %a, i32 0, i32 0
  %4 = load float, ptr %x, align 4, !tbaa !16
  %x2 = getelementptr inbounds nuw %struct.Vec3, ptr %b, i32 0, i32 0
  %5 = load float, ptr %x2, align 4, !tbaa !16
  %mul = fmul float %4, %5
  %y = getelementptr inbounds nuw %struct.Vec3, ptr %a, i32 0, i32 1
  %6 = load float, ptr %y, align 4, !tbaa !18
  %y3 = getelementptr inbounds nuw %struct.Vec3, ptr %b, i32 0, i32 1
  %7 = load float, ptr %y3, align 4, !tbaa !18
  %mul4 = fmul float %6, %7
  %add = fadd float %mul, %mul4
  %z = getelementptr inbounds nuw %struct.Vec3, ptr %a, i32 0, i32 2
  %8 = load float, ptr %z, align 4, !tbaa !19
  %z5 = getelementptr inbounds nuw %struct.Vec3, ptr %b, i32 0, i32 2
  %9 = load float, ptr %z5, align 4, !tbaa !19
  %mul6 = fmul float %8, %9
  %add7 = fadd float %add, %mul6
  ret float %add7
}

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #6 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

; Function Attrs: nounwind uwtable
define internal { <2 x float>, <2 x float> } @compose(<2 x float> %a.coerce0, <2 x float> %a.coerce1, <2 x float> %b.coerce0, <2 x float> %b.coerce1) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Vec4, align 4
  %a = alloca %struct.Vec4, align 4
  %b = alloca %struct.Vec4, align 4
  %0 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %a, i32 0, i32 0
  store <2 x float> %a.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %a, i32 0, i32 1
  store <2 x float> %a.coerce1, ptr %1, align 4
  %2 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %b, i32 0, i32 0
  store <2 x float> %b.coerce0, ptr %2, align 4
  %3 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %b, i32 0, i32 1
  store <2 x float> %b.coerce1, ptr %3, align 4
  %x = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 0
  %w = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 3
  %4 = load float, ptr %w, align 4, !tbaa !10
  %x1 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 0
  %5 = load float, ptr %x1, align 4, !tbaa !15
  %mul = fmul float %4, %5
  %x2 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 0
  %6 = load float, ptr %x2, align 4, !tbaa !15
  %w3 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 3
  %7 = load float, ptr %w3, align 4, !tbaa !10
  %mul4 = fmul float %6, %7
  %add = fadd float %mul, %mul4
  %y = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 1
  %8 = load float, ptr %y, align 4, !tbaa !14
  %z = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 2
  %9 = load float, ptr %z, align 4, !tbaa !13
  %mul5 = fmul float %8, %9
  %add6 = fadd float %add, %mul5
  %z7 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 2
  %10 = load float, ptr %z7, align 4, !tbaa !13
  %y8 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 1
  %11 = load float, ptr %y8, align 4, !tbaa !14
  %mul9 = fmul float %10, %11
  %sub = fsub float %add6, %mul9
  store float %sub, ptr %x, align 4, !tbaa !15
  %y10 = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 1
  %w11 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 3
  %12 = load float, ptr %w11, align 4, !tbaa !10
  %y12 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 1
  %13 = load float, ptr %y12, align 4, !tbaa !14
  %mul13 = fmul float %12, %13
  %x14 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 0
  %14 = load float, ptr %x14, align 4, !tbaa !15
  %z15 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 2
  %15 = load float, ptr %z15, align 4, !tbaa !13
  %mul16 = fmul float %14, %15
  %sub17 = fsub float %mul13, %mul16
  %y18 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 1
  %16 = load float, ptr %y18, align 4, !tbaa !14
  %w19 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 3
  %17 = load float, ptr %w19, align 4, !tbaa !10
  %mul20 = fmul float %16, %17
  %add21 = fadd float %sub17, %mul20
  %z22 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 2
  %18 = load float, ptr %z22, align 4, !tbaa !13
  %x23 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 0
  %19 = load float, ptr %x23, align 4, !tbaa !15
  %mul24 = fmul float %18, %19
  %add25 = fadd float %add21, %mul24
  store float %add25, ptr %y10, align 4, !tbaa !14
  %z26 = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 2
  %w27 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 3
  %20 = load float, ptr %w27, align 4, !tbaa !10
  %z28 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 2
  %21 = load float, ptr %z28, align 4, !tbaa !13
  %mul29 = fmul float %20, %21
  %x30 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 0
  %22 = load float, ptr %x30, align 4, !tbaa !15
  %y31 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 1
  %23 = load float, ptr %y31, align 4, !tbaa !14
  %mul32 = fmul float %22, %23
  %add33 = fadd float %mul29, %mul32
  %y34 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 1
  %24 = load float, ptr %y34, align 4, !tbaa !14
  %x35 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 0
  %25 = load float, ptr %x35, align 4, !tbaa !15
  %mul36 = fmul float %24, %25
  %sub37 = fsub float %add33, %mul36
  %z38 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 2
  %26 = load float, ptr %z38, align 4, !tbaa !13
  %w39 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 3
  %27 = load float, ptr %w39, align 4, !tbaa !10
  %mul40 = fmul float %26, %27
  %add41 = fadd float %sub37, %mul40
  store float %add41, ptr %z26, align 4, !tbaa !13
  %w42 = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 3
  %w43 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 3
  %28 = load float, ptr %w43, align 4, !tbaa !10
  %w44 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 3
  %29 = load float, ptr %w44, align 4, !tbaa !10
  %mul45 = fmul float %28, %29
  %x46 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 0
  %30 = load float, ptr %x46, align 4, !tbaa !15
  %x47 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 0
  %31 = load float, ptr %x47, align 4, !tbaa !15
  %mul48 = fmul float %30, %31
  %sub49 = fsub float %mul45, %mul48
  %y50 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 1
  %32 = load float, ptr %y50, align 4, !tbaa !14
  %y51 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 1
  %33 = load float, ptr %y51, align 4, !tbaa !14
  %mul52 = fmul float %32, %33
  %sub53 = fsub float %sub49, %mul52
  %z54 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 2
  %34 = load float, ptr %z54, align 4, !tbaa !13
  %z55 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 2
  %35 = load float, ptr %z55, align 4, !tbaa !13
  %mul56 = fmul float %34, %35
  %sub57 = fsub float %sub53, %mul56
  store float %sub57, ptr %w42, align 4, !tbaa !10
  %36 = load { <2 x float>, <2 x float> }, ptr %retval, align 4
  ret { <2 x float>, <2 x float> } %36
}

; Function Attrs: nounwind uwtable
define internal { <2 x float>, <2 x float> } @apply(ptr addrspace(1) noundef %m, <2 x float> %v.coerce0, <2 x float> %v.coerce1) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Vec4, align 4
  %v = alloca %struct.Vec4, align 4
  %m.addr = alloca ptr addrspace(1), align 8
  %agg.tmp = alloca %struct.Vec4, align 4
  %agg.tmp1 = alloca %struct.Vec4, align 4
  %.compoundliteral = alloca %struct.Vec4, align 4
  %agg.tmp13 = alloca %struct.Vec4, align 4
  %.compoundliteral14 = alloca %struct.Vec4, align 4
  %agg.tmp34 = alloca %struct.Vec4, align 4
  %agg.tmp35 = alloca %struct.Vec4, align 4
  %.compoundliteral36 = alloca %struct.Vec4, align 4
  %agg.tmp55 = alloca %struct.Vec4, align 4
  %.compoundliteral56 = alloca %struct.Vec4, align 4
  %0 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %v, i32 0, i32 0
  store <2 x float> %v.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %v, i32 0, i32 1
  store <2 x float> %v.coerce1, ptr %1, align 4
  store ptr addrspace(1) %m, ptr %m.addr, align 8, !tbaa !8
  %x = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %2, i32 0, i32 0
  %arrayidx = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns, i64 0, i64 0
  %x2 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx, i32 0, i32 0
  %3 = load float, ptr addrspace(1) %x2, align 4, !tbaa !15
  store float %3, ptr %x, align 4, !tbaa !15
  %y = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 1
  %4 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns3 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %4, i32 0, i32 0
  %arrayidx4 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns3, i64 0, i64 0
  %y5 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx4, i32 0, i32 1
  %5 = load float, ptr addrspace(1) %y5, align 4, !tbaa !14
  store float %5, ptr %y, align 4, !tbaa !14
  %z = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 2
  %6 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns6 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %6, i32 0, i32 0
  %arrayidx7 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns6, i64 0, i64 0
  %z8 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx7, i32 0, i32 2
  %7 = load float, ptr addrspace(1) %z8, align 4, !tbaa !13
  store float %7, ptr %z, align 4, !tbaa !13
  %w = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral, i32 0, i32 3
  %8 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns9 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %8, i32 0, i32 0
  %arrayidx10 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns9, i64 0, i64 0
  %w11 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx10, i32 0, i32 3
  %9 = load float, ptr addrspace(1) %w11, align 4, !tbaa !10
  store float %9, ptr %w, align 4, !tbaa !10
  %x12 = getelementptr inbounds nuw %struct.Vec4, ptr %v, i32 0, i32 0
  %10 = load float, ptr %x12, align 4, !tbaa !15
  %11 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral, i32 0, i32 0
  %12 = load <2 x float>, ptr %11, align 4
  %13 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral, i32 0, i32 1
  %14 = load <2 x float>, ptr %13, align 4
  %call = call { <2 x float>, <2 x float> } @scale4(<2 x float> %12, <2 x float> %14, float noundef %10) #8
  %15 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp1, i32 0, i32 0
  %16 = extractvalue { <2 x float>, <2 x float> } %call, 0
  store <2 x float> %16, ptr %15, align 4
  %17 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp1, i32 0, i32 1
  %18 = extractvalue { <2 x float>, <2 x float> } %call, 1
  store <2 x float> %18, ptr %17, align 4
  %x15 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral14, i32 0, i32 0
  %19 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns16 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %19, i32 0, i32 0
  %arrayidx17 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns16, i64 0, i64 1
  %x18 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx17, i32 0, i32 0
  %20 = load float, ptr addrspace(1) %x18, align 4, !tbaa !15
  store float %20, ptr %x15, align 4, !tbaa !15
  %y19 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral14, i32 0, i32 1
  %21 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns20 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %21, i32 0, i32 0
  %arrayidx21 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns20, i64 0, i64 1
  %y22 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx21, i32 0, i32 1
  %22 = load float, ptr addrspace(1) %y22, align 4, !tbaa !14
  store float %22, ptr %y19, align 4, !tbaa !14
  %z23 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral14, i32 0, i32 2
  %23 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns24 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %23, i32 0, i32 0
  %arrayidx25 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns24, i64 0, i64 1
  %z26 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx25, i32 0, i32 2
  %24 = load float, ptr addrspace(1) %z26, align 4, !tbaa !13
  store float %24, ptr %z23, align 4, !tbaa !13
  %w27 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral14, i32 0, i32 3
  %25 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns28 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %25, i32 0, i32 0
  %arrayidx29 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns28, i64 0, i64 1
  %w30 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx29, i32 0, i32 3
  %26 = load float, ptr addrspace(1) %w30, align 4, !tbaa !10
  store float %26, ptr %w27, align 4, !tbaa !10
  %y31 = getelementptr inbounds nuw %struct.Vec4, ptr %v, i32 0, i32 1
  %27 = load float, ptr %y31, align 4, !tbaa !14
  %28 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral14, i32 0, i32 0
  %29 = load <2 x float>, ptr %28, align 4
  %30 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral14, i32 0, i32 1
  %31 = load <2 x float>, ptr %30, align 4
  %call32 = call { <2 x float>, <2 x float> } @scale4(<2 x float> %29, <2 x float> %31, float noundef %27) #8
  %32 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp13, i32 0, i32 0
  %33 = extractvalue { <2 x float>, <2 x float> } %call32, 0
  store <2 x float> %33, ptr %32, align 4
  %34 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp13, i32 0, i32 1
  %35 = extractvalue { <2 x float>, <2 x float> } %call32, 1
  store <2 x float> %35, ptr %34, align 4
  %36 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp1, i32 0, i32 0
  %37 = load <2 x float>, ptr %36, align 4
  %38 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp1, i32 0, i32 1
  %39 = load <2 x float>, ptr %38, align 4
  %40 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp13, i32 0, i32 0
  %41 = load <2 x float>, ptr %40, align 4
  %42 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp13, i32 0, i32 1
  %43 = load <2 x float>, ptr %42, align 4
  %call33 = call { <2 x float>, <2 x float> } @add4(<2 x float> %37, <2 x float> %39, <2 x float> %41, <2 x float> %43) #8
  %44 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 0
  %45 = extractvalue { <2 x float>, <2 x float> } %call33, 0
  store <2 x float> %45, ptr %44, align 4
  %46 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 1
  %47 = extractvalue { <2 x float>, <2 x float> } %call33, 1
  store <2 x float> %47, ptr %46, align 4
  %x37 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral36, i32 0, i32 0
  %48 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns38 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %48, i32 0, i32 0
  %arrayidx39 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns38, i64 0, i64 2
  %x40 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx39, i32 0, i32 0
  %49 = load float, ptr addrspace(1) %x40, align 4, !tbaa !15
  store float %49, ptr %x37, align 4, !tbaa !15
  %y41 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral36, i32 0, i32 1
  %50 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns42 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %50, i32 0, i32 0
  %arrayidx43 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns42, i64 0, i64 2
  %y44 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx43, i32 0, i32 1
  %51 = load float, ptr addrspace(1) %y44, align 4, !tbaa !14
  store float %51, ptr %y41, align 4, !tbaa !14
  %z45 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral36, i32 0, i32 2
  %52 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns46 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %52, i32 0, i32 0
  %arrayidx47 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns46, i64 0, i64 2
  %z48 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx47, i32 0, i32 2
  %53 = load float, ptr addrspace(1) %z48, align 4, !tbaa !13
  store float %53, ptr %z45, align 4, !tbaa !13
  %w49 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral36, i32 0, i32 3
  %54 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns50 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %54, i32 0, i32 0
  %arrayidx51 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns50, i64 0, i64 2
  %w52 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx51, i32 0, i32 3
  %55 = load float, ptr addrspace(1) %w52, align 4, !tbaa !10
  store float %55, ptr %w49, align 4, !tbaa !10
  %z53 = getelementptr inbounds nuw %struct.Vec4, ptr %v, i32 0, i32 2
  %56 = load float, ptr %z53, align 4, !tbaa !13
  %57 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral36, i32 0, i32 0
  %58 = load <2 x float>, ptr %57, align 4
  %59 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral36, i32 0, i32 1
  %60 = load <2 x float>, ptr %59, align 4
  %call54 = call { <2 x float>, <2 x float> } @scale4(<2 x float> %58, <2 x float> %60, float noundef %56) #8
  %61 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp35, i32 0, i32 0
  %62 = extractvalue { <2 x float>, <2 x float> } %call54, 0
  store <2 x float> %62, ptr %61, align 4
  %63 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp35, i32 0, i32 1
  %64 = extractvalue { <2 x float>, <2 x float> } %call54, 1
  store <2 x float> %64, ptr %63, align 4
  %x57 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral56, i32 0, i32 0
  %65 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns58 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %65, i32 0, i32 0
  %arrayidx59 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns58, i64 0, i64 3
  %x60 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx59, i32 0, i32 0
  %66 = load float, ptr addrspace(1) %x60, align 4, !tbaa !15
  store float %66, ptr %x57, align 4, !tbaa !15
  %y61 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral56, i32 0, i32 1
  %67 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns62 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %67, i32 0, i32 0
  %arrayidx63 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns62, i64 0, i64 3
  %y64 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx63, i32 0, i32 1
  %68 = load float, ptr addrspace(1) %y64, align 4, !tbaa !14
  store float %68, ptr %y61, align 4, !tbaa !14
  %z65 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral56, i32 0, i32 2
  %69 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns66 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %69, i32 0, i32 0
  %arrayidx67 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns66, i64 0, i64 3
  %z68 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx67, i32 0, i32 2
  %70 = load float, ptr addrspace(1) %z68, align 4, !tbaa !13
  store float %70, ptr %z65, align 4, !tbaa !13
  %w69 = getelementptr inbounds nuw %struct.Vec4, ptr %.compoundliteral56, i32 0, i32 3
  %71 = load ptr addrspace(1), ptr %m.addr, align 8, !tbaa !8
  %columns70 = getelementptr inbounds nuw %struct.Matrix, ptr addrspace(1) %71, i32 0, i32 0
  %arrayidx71 = getelementptr inbounds [4 x %struct.Vec4], ptr addrspace(1) %columns70, i64 0, i64 3
  %w72 = getelementptr inbounds nuw %struct.Vec4, ptr addrspace(1) %arrayidx71, i32 0, i32 3
  %72 = load float, ptr addrspace(1) %w72, align 4, !tbaa !10
  store float %72, ptr %w69, align 4, !tbaa !10
  %w73 = getelementptr inbounds nuw %struct.Vec4, ptr %v, i32 0, i32 3
  %73 = load float, ptr %w73, align 4, !tbaa !10
  %74 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral56, i32 0, i32 0
  %75 = load <2 x float>, ptr %74, align 4
  %76 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %.compoundliteral56, i32 0, i32 1
  %77 = load <2 x float>, ptr %76, align 4
  %call74 = call { <2 x float>, <2 x float> } @scale4(<2 x float> %75, <2 x float> %77, float noundef %73) #8
  %78 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp55, i32 0, i32 0
  %79 = extractvalue { <2 x float>, <2 x float> } %call74, 0
  store <2 x float> %79, ptr %78, align 4
  %80 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp55, i32 0, i32 1
  %81 = extractvalue { <2 x float>, <2 x float> } %call74, 1
  store <2 x float> %81, ptr %80, align 4
  %82 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp35, i32 0, i32 0
  %83 = load <2 x float>, ptr %82, align 4
  %84 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp35, i32 0, i32 1
  %85 = load <2 x float>, ptr %84, align 4
  %86 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp55, i32 0, i32 0
  %87 = load <2 x float>, ptr %86, align 4
  %88 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp55, i32 0, i32 1
  %89 = load <2 x float>, ptr %88, align 4
  %call75 = call { <2 x float>, <2 x float> } @add4(<2 x float> %83, <2 x float> %85, <2 x float> %87, <2 x float> %89) #8
  %90 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp34, i32 0, i32 0
  %91 = extractvalue { <2 x float>, <2 x float> } %call75, 0
  store <2 x float> %91, ptr %90, align 4
  %92 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp34, i32 0, i32 1
  %93 = extractvalue { <2 x float>, <2 x float> } %call75, 1
  store <2 x float> %93, ptr %92, align 4
  %94 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 0
  %95 = load <2 x float>, ptr %94, align 4
  %96 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 1
  %97 = load <2 x float>, ptr %96, align 4
  %98 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp34, i32 0, i32 0
  %99 = load <2 x float>, ptr %98, align 4
  %100 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp34, i32 0, i32 1
  %101 = load <2 x float>, ptr %100, align 4
  %call76 = call { <2 x float>, <2 x float> } @add4(<2 x float> %95, <2 x float> %97, <2 x float> %99, <2 x float> %101) #8
  %102 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %retval, i32 0, i32 0
  %103 = extractvalue { <2 x float>, <2 x float> } %call76, 0
  store <2 x float> %103, ptr %102, align 4
  %104 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %retval, i32 0, i32 1
  %105 = extractvalue { <2 x float>, <2 x float> } %call76, 1
  store <2 x float> %105, ptr %104, align 4
  %106 = load { <2 x float>, <2 x float> }, ptr %retval, align 4
  ret { <2 x float>, <2 x float> } %106
}

; Function Attrs: nounwind uwtable
define internal { <2 x float>, <2 x float> } @add4(<2 x float> %a.coerce0, <2 x float> %a.coerce1, <2 x float> %b.coerce0, <2 x float> %b.coerce1) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Vec4, align 4
  %a = alloca %struct.Vec4, align 4
  %b = alloca %struct.Vec4, align 4
  %0 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %a, i32 0, i32 0
  store <2 x float> %a.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %a, i32 0, i32 1
  store <2 x float> %a.coerce1, ptr %1, align 4
  %2 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %b, i32 0, i32 0
  store <2 x float> %b.coerce0, ptr %2, align 4
  %3 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %b, i32 0, i32 1
  store <2 x float> %b.coerce1, ptr %3, align 4
  %x = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 0
  %x1 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 0
  %4 = load float, ptr %x1, align 4, !tbaa !15
  %x2 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 0
  %5 = load float, ptr %x2, align 4, !tbaa !15
  %add = fadd float %4, %5
  store float %add, ptr %x, align 4, !tbaa !15
  %y = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 1
  %y3 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 1
  %6 = load float, ptr %y3, align 4, !tbaa !14
  %y4 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 1
  %7 = load float, ptr %y4, align 4, !tbaa !14
  %add5 = fadd float %6, %7
  store float %add5, ptr %y, align 4, !tbaa !14
  %z = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 2
  %z6 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 2
  %8 = load float, ptr %z6, align 4, !tbaa !13
  %z7 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 2
  %9 = load float, ptr %z7, align 4, !tbaa !13
  %add8 = fadd float %8, %9
  store float %add8, ptr %z, align 4, !tbaa !13
  %w = getelementptr inbounds nuw %struct.Vec4, ptr %retval, i32 0, i32 3
  %w9 = getelementptr inbounds nuw %struct.Vec4, ptr %a, i32 0, i32 3
  %10 = load float, ptr %w9, align 4, !tbaa !10
  %w10 = getelementptr inbounds nuw %struct.Vec4, ptr %b, i32 0, i32 3
  %11 = load float, ptr %w10, align 4, !tbaa !10
  %add11 = fadd float %10, %11
  store float %add11, ptr %w, align 4, !tbaa !10
  %12 = load { <2 x float>, <2 x float> }, ptr %retval, align 4
  ret { <2 x float>, <2 x float> } %12
}

; Function Attrs: nounwind uwtable
define internal { <2 x float>, float } @blend(ptr addrspace(1) noundef %world, ptr addrspace(1) noundef %vertex, <2 x float> %v.coerce0, float %v.coerce1, float noundef %w) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Vec3, align 4
  %v = alloca %struct.Vec3, align 4
  %coerce = alloca { <2 x float>, float }, align 4
  %world.addr = alloca ptr addrspace(1), align 8
  %vertex.addr = alloca ptr addrspace(1), align 8
  %w.addr = alloca float, align 4
  %point = alloca %struct.Vec4, align 4
  %both = alloca %struct.Vec4, align 4
  %agg.tmp = alloca %struct.Vec4, align 4
  %agg.tmp5 = alloca %struct.Vec4, align 4
  %agg.tmp7 = alloca %struct.Vec4, align 4
  %agg.tmp8 = alloca %struct.Vec4, align 4
  %retval.coerce = alloca { <2 x float>, float }, align 8
  %0 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 0
  store <2 x float> %v.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 1
  store float %v.coerce1, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %v, ptr align 4 %coerce, i64 12, i1 false)
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  store ptr addrspace(1) %vertex, ptr %vertex.addr, align 8, !tbaa !8
  store float %w, ptr %w.addr, align 4, !tbaa !33
  call void @llvm.lifetime.start.p0(ptr %point) #7
  %x = getelementptr inbounds nuw %struct.Vec4, ptr %point, i32 0, i32 0
  %x1 = getelementptr inbounds nuw %struct.Vec3, ptr %v, i32 0, i32 0
  %2 = load float, ptr %x1, align 4, !tbaa !16
  store float %2, ptr %x, align 4, !tbaa !15
  %y = getelementptr inbounds nuw %struct.Vec4, ptr %point, i32 0, i32 1
  %y2 = getelementptr inbounds nuw %struct.Vec3, ptr %v, i32 0, i32 1
  %3 = load float, ptr %y2, align 4, !tbaa !18
  store float %3, ptr %y, align 4, !tbaa !14
  %z = getelementptr inbounds nuw %struct.Vec4, ptr %point, i32 0, i32 2
  %z3 = getelementptr inbounds nuw %struct.Vec3, ptr %v, i32 0, i32 2
  %4 = load float, ptr %z3, align 4, !tbaa !19
  store float %4, ptr %z, align 4, !tbaa !13
  %w4 = getelementptr inbounds nuw %struct.Vec4, ptr %point, i32 0, i32 3
  %5 = load float, ptr %w.addr, align 4, !tbaa !33
  store float %5, ptr %w4, align 4, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %both) #7
  %6 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %vertex.addr, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load i32, ptr addrspace(1) %first, align 4, !tbaa !25
  %idxprom = sext i32 %8 to i64
  %arrayidx = getelementptr inbounds %struct.Matrix, ptr addrspace(1) %6, i64 %idxprom
  %9 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %point, i32 0, i32 0
  %10 = load <2 x float>, ptr %9, align 4
  %11 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %point, i32 0, i32 1
  %12 = load <2 x float>, ptr %11, align 4
  %call = call { <2 x float>, <2 x float> } @apply(ptr addrspace(1) noundef %arrayidx, <2 x float> %10, <2 x float> %12) #8
  %13 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp5, i32 0, i32 0
  %14 = extractvalue { <2 x float>, <2 x float> } %call, 0
  store <2 x float> %14, ptr %13, align 4
  %15 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp5, i32 0, i32 1
  %16 = extractvalue { <2 x float>, <2 x float> } %call, 1
  store <2 x float> %16, ptr %15, align 4
  %17 = load ptr addrspace(1), ptr %vertex.addr, align 8, !tbaa !8
  %share = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %17, i32 0, i32 4
  %18 = load float, ptr addrspace(1) %share, align 4, !tbaa !28
  %19 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp5, i32 0, i32 0
  %20 = load <2 x float>, ptr %19, align 4
  %21 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp5, i32 0, i32 1
  %22 = load <2 x float>, ptr %21, align 4
  %call6 = call { <2 x float>, <2 x float> } @scale4(<2 x float> %20, <2 x float> %22, float noundef %18) #8
  %23 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 0
  %24 = extractvalue { <2 x float>, <2 x float> } %call6, 0
  store <2 x float> %24, ptr %23, align 4
  %25 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 1
  %26 = extractvalue { <2 x float>, <2 x float> } %call6, 1
  store <2 x float> %26, ptr %25, align 4
  %27 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %28 = load ptr addrspace(1), ptr %vertex.addr, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %28, i32 0, i32 3
  %29 = load i32, ptr addrspace(1) %second, align 4, !tbaa !27
  %idxprom9 = sext i32 %29 to i64
  %arrayidx10 = getelementptr inbounds %struct.Matrix, ptr addrspace(1) %27, i64 %idxprom9
  %30 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %point, i32 0, i32 0
  %31 = load <2 x float>, ptr %30, align 4
  %32 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %point, i32 0, i32 1
  %33 = load <2 x float>, ptr %32, align 4
  %call11 = call { <2 x float>, <2 x float> } @apply(ptr addrspace(1) noundef %arrayidx10, <2 x float> %31, <2 x float> %33) #8
  %34 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp8, i32 0, i32 0
  %35 = extractvalue { <2 x float>, <2 x float> } %call11, 0
  store <2 x float> %35, ptr %34, align 4
  %36 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp8, i32 0, i32 1
  %37 = extractvalue { <2 x float>, <2 x float> } %call11, 1
  store <2 x float> %37, ptr %36, align 4
  %38 = load ptr addrspace(1), ptr %vertex.addr, align 8, !tbaa !8
  %share12 = getelementptr inbounds nuw %struct.Vertex, ptr addrspace(1) %38, i32 0, i32 4
  %39 = load float, ptr addrspace(1) %share12, align 4, !tbaa !28
  %sub = fsub float 1.000000e+00, %39
  %40 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp8, i32 0, i32 0
  %41 = load <2 x float>, ptr %40, align 4
  %42 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp8, i32 0, i32 1
  %43 = load <2 x float>, ptr %42, align 4
  %call13 = call { <2 x float>, <2 x float> } @scale4(<2 x float> %41, <2 x float> %43, float noundef %sub) #8
  %44 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp7, i32 0, i32 0
  %45 = extractvalue { <2 x float>, <2 x float> } %call13, 0
  store <2 x float> %45, ptr %44, align 4
  %46 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp7, i32 0, i32 1
  %47 = extractvalue { <2 x float>, <2 x float> } %call13, 1
  store <2 x float> %47, ptr %46, align 4
  %48 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 0
  %49 = load <2 x float>, ptr %48, align 4
  %50 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp, i32 0, i32 1
  %51 = load <2 x float>, ptr %50, align 4
  %52 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp7, i32 0, i32 0
  %53 = load <2 x float>, ptr %52, align 4
  %54 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %agg.tmp7, i32 0, i32 1
  %55 = load <2 x float>, ptr %54, align 4
  %call14 = call { <2 x float>, <2 x float> } @add4(<2 x float> %49, <2 x float> %51, <2 x float> %53, <2 x float> %55) #8
  %56 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %both, i32 0, i32 0
  %57 = extractvalue { <2 x float>, <2 x float> } %call14, 0
  store <2 x float> %57, ptr %56, align 4
  %58 = getelementptr inbounds nuw { <2 x float>, <2 x float> }, ptr %both, i32 0, i32 1
  %59 = extractvalue { <2 x float>, <2 x float> } %call14, 1
  store <2 x float> %59, ptr %58, align 4
  %x15 = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 0
  %x16 = getelementptr inbounds nuw %struct.Vec4, ptr %both, i32 0, i32 0
  %60 = load float, ptr %x16, align 4, !tbaa !15
  store float %60, ptr %x15, align 4, !tbaa !16
  %y17 = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 1
  %y18 = getelementptr inbounds nuw %struct.Vec4, ptr %both, i32 0, i32 1
  %61 = load float, ptr %y18, align 4, !tbaa !14
  store float %61, ptr %y17, align 4, !tbaa !18
  %z19 = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 2
  %z20 = getelementptr inbounds nuw %struct.Vec4, ptr %both, i32 0, i32 2
  %62 = load float, ptr %z20, align 4, !tbaa !13
  store float %62, ptr %z19, align 4, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr %both) #7
  call void @llvm.lifetime.end.p0(ptr %point) #7
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %retval.coerce, ptr align 4 %retval, i64 12, i1 false)
  %63 = load { <2 x float>, float }, ptr %retval.coerce, align 8
  ret { <2 x float>, float } %63
}

; Function Attrs: nounwind uwtable
define internal float @greater(float noundef %a, float noundef %b) #3 gc "statepoint-example" {
entry:
  %a.addr = alloca float, align 4
  %b.addr = alloca float, align 4
  store float %a, ptr %a.addr, align 4, !tbaa !33
  store float %b, ptr %b.addr, align 4, !tbaa !33
  %0 = load float, ptr %a.addr, align 4, !tbaa !33
  %1 = load float, ptr %b.addr, align 4, !tbaa !33
  %cmp = fcmp ogt float %0, %1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %2 = load float, ptr %a.addr, align 4, !tbaa !33
  br label %cond.end

cond.false:                                       ; preds = %entry
  %3 = load float, ptr %b.addr, align 4, !tbaa !33
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi float [ %2, %cond.true ], [ %3, %cond.false ]
  ret float %cond
}

; Function Attrs: nounwind uwtable
define internal float @lesser(float noundef %a, float noundef %b) #3 gc "statepoint-example" {
entry:
  %a.addr = alloca float, align 4
  %b.addr = alloca float, align 4
  store float %a, ptr %a.addr, align 4, !tbaa !33
  store float %b, ptr %b.addr, align 4, !tbaa !33
  %0 = load float, ptr %a.addr, align 4, !tbaa !33
  %1 = load float, ptr %b.addr, align 4, !tbaa !33
  %cmp = fcmp olt float %0, %1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %2 = load float, ptr %a.addr, align 4, !tbaa !33
  br label %cond.end

cond.false:                                       ; preds = %entry
  %3 = load float, ptr %b.addr, align 4, !tbaa !33
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi float [ %2, %cond.true ], [ %3, %cond.false ]
  ret float %cond
}

; Function Attrs: nounwind uwtable
define internal { <2 x float>, float } @add3(<2 x float> %a.coerce0, float %a.coerce1, <2 x float> %b.coerce0, float %b.coerce1) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Vec3, align 4
  %a = alloca %struct.Vec3, align 4
  %coerce = alloca { <2 x float>, float }, align 4
  %b = alloca %struct.Vec3, align 4
  %coerce1 = alloca { <2 x float>, float }, align 4
  %retval.coerce = alloca { <2 x float>, float }, align 8
  %0 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 0
  store <2 x float> %a.coerce0, ptr %0, align 4
  %1 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce, i32 0, i32 1
  store float %a.coerce1, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a, ptr align 4 %coerce, i64 12, i1 false)
  %2 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce1, i32 0, i32 0
  store <2 x float> %b.coerce0, ptr %2, align 4
  %3 = getelementptr inbounds nuw { <2 x float>, float }, ptr %coerce1, i32 0, i32 1
  store float %b.coerce1, ptr %3, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %b, ptr align 4 %coerce1, i64 12, i1 false)
  %x = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 0
  %x2 = getelementptr inbounds nuw %struct.Vec3, ptr %a, i32 0, i32 0
  %4 = load float, ptr %x2, align 4, !tbaa !16
  %x3 = getelementptr inbounds nuw %struct.Vec3, ptr %b, i32 0, i32 0
  %5 = load float, ptr %x3, align 4, !tbaa !16
  %add = fadd float %4, %5
  store float %add, ptr %x, align 4, !tbaa !16
  %y = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 1
  %y4 = getelementptr inbounds nuw %struct.Vec3, ptr %a, i32 0, i32 1
  %6 = load float, ptr %y4, align 4, !tbaa !18
  %y5 = getelementptr inbounds nuw %struct.Vec3, ptr %b, i32 0, i32 1
  %7 = load float, ptr %y5, align 4, !tbaa !18
  %add6 = fadd float %6, %7
  store float %add6, ptr %y, align 4, !tbaa !18
  %z = getelementptr inbounds nuw %struct.Vec3, ptr %retval, i32 0, i32 2
  %z7 = getelementptr inbounds nuw %struct.Vec3, ptr %a, i32 0, i32 2
  %8 = load float, ptr %z7, align 4, !tbaa !19
  %z8 = getelementptr inbounds nuw %struct.Vec3, ptr %b, i32 0, i32 2
  %9 = load float, ptr %z8, align 4, !tbaa !19
  %add9 = fadd float %8, %9
  store float %add9, ptr %z, align 4, !tbaa !19
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %retval.coerce, ptr align 4 %retval, i64 12, i1 false)
  %10 = load { <2 x float>, float }, ptr %retval.coerce, align 8
  ret { <2 x float>, float } %10
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="64" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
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
!8 = !{!9, !9, i64 0}
!9 = !{!"any pointer", !4, i64 0}
!10 = !{!11, !12, i64 12}
!11 = !{!"", !12, i64 0, !12, i64 4, !12, i64 8, !12, i64 12}
!12 = !{!"float", !4, i64 0}
!13 = !{!11, !12, i64 8}
!14 = !{!11, !12, i64 4}
!15 = !{!11, !12, i64 0}
!16 = !{!17, !12, i64 0}
!17 = !{!"", !12, i64 0, !12, i64 4, !12, i64 8}
!18 = !{!17, !12, i64 4}
!19 = !{!17, !12, i64 8}
!20 = !{!21, !12, i64 12}
!21 = !{!"", !11, i64 0, !11, i64 16, !17, i64 32, !3, i64 44}
!22 = !{!21, !3, i64 44}
!23 = distinct !{!23, !24}
!24 = !{!"llvm.loop.mustprogress"}
!25 = !{!26, !3, i64 24}
!26 = !{!"", !17, i64 0, !17, i64 12, !3, i64 24, !3, i64 28, !12, i64 32}
!27 = !{!26, !3, i64 28}
!28 = !{!26, !12, i64 32}
!29 = distinct !{!29, !24}
!30 = !{!31, !31, i64 0}
!31 = !{!"double", !4, i64 0}
!32 = distinct !{!32, !24}
!33 = !{!12, !12, i64 0}
!34 = !{!35, !35, i64 0}
!35 = !{!"p1 long", !9, i64 0}
!36 = !{!21, !12, i64 0}
!37 = !{!21, !12, i64 4}
!38 = !{!21, !12, i64 8}
!39 = !{!21, !12, i64 16}
!40 = !{!21, !12, i64 20}
!41 = !{!21, !12, i64 24}
!42 = !{!21, !12, i64 28}
!43 = !{!21, !12, i64 32}
!44 = !{!21, !12, i64 36}
!45 = !{!21, !12, i64 40}
!46 = distinct !{!46, !24}
!47 = distinct !{!47, !24}
!48 = !{!26, !12, i64 0}
!49 = !{!26, !12, i64 4}
!50 = !{!26, !12, i64 8}
!51 = !{!26, !12, i64 12}
!52 = !{!26, !12, i64 16}
!53 = !{!26, !12, i64 20}
!54 = distinct !{!54, !24}
!55 = distinct !{!55, !24}
!56 = !{i64 0, i64 4, !33, i64 4, i64 4, !33, i64 8, i64 4, !33}
!57 = distinct !{!57, !24}
