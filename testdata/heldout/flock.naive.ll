; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.Point = type { float, float }
%struct.Cell = type { i32, i32 }
%struct.Colour = type { i8, i8, i8, i8 }
%struct.Bird = type { %struct.Point, %struct.Point }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %frames) #0 gc "statepoint-example" {
entry:
  %frames.addr = alloca i64, align 8
  %birds = alloca ptr addrspace(1), align 8
  %canvas = alloca ptr addrspace(1), align 8
  %state = alloca i64, align 8
  %i = alloca i32, align 4
  %frame = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %i30 = alloca i32, align 4
  %speed36 = alloca %struct.Point, align 4
  %place38 = alloca %struct.Point, align 4
  %.compoundliteral = alloca %struct.Point, align 4
  %agg.tmp = alloca %struct.Cell, align 4
  %.compoundliteral72 = alloca %struct.Point, align 4
  %.compoundliteral84 = alloca %struct.Colour, align 1
  %digest = alloca i64, align 8
  %i96 = alloca i32, align 4
  store i64 %frames, ptr %frames.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %birds) #8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 1920) #9
  store ptr addrspace(1) %call, ptr %birds, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %canvas) #8
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16384) #9
  store ptr addrspace(1) %call1, ptr %canvas, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %state) #8
  store i64 23, ptr %state, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i) #8
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 120
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #8
  br label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i64, ptr %state, align 8, !tbaa !6
  %call2 = call i64 @next_random(i64 noundef %1) #9
  store i64 %call2, ptr %state, align 8, !tbaa !6
  %2 = load i64, ptr %state, align 8, !tbaa !6
  %shr = lshr i64 %2, 58
  %conv = uitofp i64 %shr to float
  %3 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds %struct.Bird, ptr addrspace(1) %3, i64 %idxprom
  %place = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx, i32 0, i32 0
  %x = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place, i32 0, i32 0
  store float %conv, ptr addrspace(1) %x, align 4, !tbaa !10
  %5 = load i64, ptr %state, align 8, !tbaa !6
  %shr3 = lshr i64 %5, 40
  %rem = urem i64 %shr3, 64
  %conv4 = uitofp i64 %rem to float
  %6 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom5 = sext i32 %7 to i64
  %arrayidx6 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %6, i64 %idxprom5
  %place7 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx6, i32 0, i32 0
  %y = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place7, i32 0, i32 1
  store float %conv4, ptr addrspace(1) %y, align 4, !tbaa !14
  %8 = load i64, ptr %state, align 8, !tbaa !6
  %shr8 = lshr i64 %8, 30
  %rem9 = urem i64 %shr8, 9
  %conv10 = trunc i64 %rem9 to i32
  %conv11 = sitofp i32 %conv10 to float
  %mul = fmul float %conv11, 0x3FB99999A0000000
  %sub = fsub float %mul, 0x3FD99999A0000000
  %9 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom12 = sext i32 %10 to i64
  %arrayidx13 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %9, i64 %idxprom12
  %speed = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx13, i32 0, i32 1
  %x14 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %speed, i32 0, i32 0
  store float %sub, ptr addrspace(1) %x14, align 4, !tbaa !15
  %11 = load i64, ptr %state, align 8, !tbaa !6
  %shr15 = lshr i64 %11, 20
  %rem16 = urem i64 %shr15, 9
  %conv17 = trunc i64 %rem16 to i32
  %conv18 = sitofp i32 %conv17 to float
  %mul19 = fmul float %conv18, 0x3FB99999A0000000
  %sub20 = fsub float %mul19, 0x3FD99999A0000000
  %12 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom21 = sext i32 %13 to i64
  %arrayidx22 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %12, i64 %idxprom21
  %speed23 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx22, i32 0, i32 1
  %y24 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %speed23, i32 0, i32 1
  store float %sub20, ptr addrspace(1) %y24, align 4, !tbaa !16
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %14, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !17

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %frame) #8
  store i64 0, ptr %frame, align 8, !tbaa !6
  br label %for.cond25

for.cond25:                                       ; preds = %for.inc93, %for.end
  %15 = load i64, ptr %frame, align 8, !tbaa !6
  %16 = load i64, ptr %frames.addr, align 8, !tbaa !6
  %cmp26 = icmp slt i64 %15, %16
  br i1 %cmp26, label %for.body29, label %for.cond.cleanup28

for.cond.cleanup28:                               ; preds = %for.cond25
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %frame) #8
  br label %for.end95

for.body29:                                       ; preds = %for.cond25
  call void @llvm.lifetime.start.p0(ptr %i30) #8
  store i32 0, ptr %i30, align 4, !tbaa !2
  br label %for.cond31

for.cond31:                                       ; preds = %for.inc90, %for.body29
  %17 = load i32, ptr %i30, align 4, !tbaa !2
  %cmp32 = icmp slt i32 %17, 120
  br i1 %cmp32, label %for.body35, label %for.cond.cleanup34

for.cond.cleanup34:                               ; preds = %for.cond31
  store i32 8, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i30) #8
  br label %for.end92

for.body35:                                       ; preds = %for.cond31
  call void @llvm.lifetime.start.p0(ptr %speed36) #8
  %18 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %19 = load i32, ptr %i30, align 4, !tbaa !2
  %call37 = call <2 x float> @steer(ptr addrspace(1) noundef %18, i32 noundef %19) #9
  store <2 x float> %call37, ptr %speed36, align 4
  call void @llvm.lifetime.start.p0(ptr %place38) #8
  %x39 = getelementptr inbounds nuw %struct.Point, ptr %.compoundliteral, i32 0, i32 0
  %20 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %21 = load i32, ptr %i30, align 4, !tbaa !2
  %idxprom40 = sext i32 %21 to i64
  %arrayidx41 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %20, i64 %idxprom40
  %place42 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx41, i32 0, i32 0
  %x43 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place42, i32 0, i32 0
  %22 = load float, ptr addrspace(1) %x43, align 4, !tbaa !10
  store float %22, ptr %x39, align 4, !tbaa !19
  %y44 = getelementptr inbounds nuw %struct.Point, ptr %.compoundliteral, i32 0, i32 1
  %23 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %24 = load i32, ptr %i30, align 4, !tbaa !2
  %idxprom45 = sext i32 %24 to i64
  %arrayidx46 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %23, i64 %idxprom45
  %place47 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx46, i32 0, i32 0
  %y48 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place47, i32 0, i32 1
  %25 = load float, ptr addrspace(1) %y48, align 4, !tbaa !14
  store float %25, ptr %y44, align 4, !tbaa !20
  %26 = load <2 x float>, ptr %.compoundliteral, align 4
  %27 = load <2 x float>, ptr %speed36, align 4
  %call49 = call <2 x float> @plus(<2 x float> %26, <2 x float> %27) #9
  store <2 x float> %call49, ptr %place38, align 4
  %x50 = getelementptr inbounds nuw %struct.Point, ptr %speed36, i32 0, i32 0
  %28 = load float, ptr %x50, align 4, !tbaa !19
  %29 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %30 = load i32, ptr %i30, align 4, !tbaa !2
  %idxprom51 = sext i32 %30 to i64
  %arrayidx52 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %29, i64 %idxprom51
  %speed53 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx52, i32 0, i32 1
  %x54 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %speed53, i32 0, i32 0
  store float %28, ptr addrspace(1) %x54, align 4, !tbaa !15
  %y55 = getelementptr inbounds nuw %struct.Point, ptr %speed36, i32 0, i32 1
  %31 = load float, ptr %y55, align 4, !tbaa !20
  %32 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %33 = load i32, ptr %i30, align 4, !tbaa !2
  %idxprom56 = sext i32 %33 to i64
  %arrayidx57 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %32, i64 %idxprom56
  %speed58 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx57, i32 0, i32 1
  %y59 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %speed58, i32 0, i32 1
  store float %31, ptr addrspace(1) %y59, align 4, !tbaa !16
  %x60 = getelementptr inbounds nuw %struct.Point, ptr %place38, i32 0, i32 0
  %34 = load float, ptr %x60, align 4, !tbaa !19
  %call61 = call float @wrapped(float noundef %34) #9
  %35 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %36 = load i32, ptr %i30, align 4, !tbaa !2
  %idxprom62 = sext i32 %36 to i64
  %arrayidx63 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %35, i64 %idxprom62
  %place64 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx63, i32 0, i32 0
  %x65 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place64, i32 0, i32 0
  store float %call61, ptr addrspace(1) %x65, align 4, !tbaa !10
  %y66 = getelementptr inbounds nuw %struct.Point, ptr %place38, i32 0, i32 1
  %37 = load float, ptr %y66, align 4, !tbaa !20
  %call67 = call float @wrapped(float noundef %37) #9
  %38 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %39 = load i32, ptr %i30, align 4, !tbaa !2
  %idxprom68 = sext i32 %39 to i64
  %arrayidx69 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %38, i64 %idxprom68
  %place70 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx69, i32 0, i32 0
  %y71 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place70, i32 0, i32 1
  store float %call67, ptr addrspace(1) %y71, align 4, !tbaa !14
  %40 = load ptr addrspace(1), ptr %canvas, align 8, !tbaa !8
  %x73 = getelementptr inbounds nuw %struct.Point, ptr %.compoundliteral72, i32 0, i32 0
  %41 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %42 = load i32, ptr %i30, align 4, !tbaa !2
  %idxprom74 = sext i32 %42 to i64
  %arrayidx75 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %41, i64 %idxprom74
  %place76 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx75, i32 0, i32 0
  %x77 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place76, i32 0, i32 0
  %43 = load float, ptr addrspace(1) %x77, align 4, !tbaa !10
  store float %43, ptr %x73, align 4, !tbaa !19
  %y78 = getelementptr inbounds nuw %struct.Point, ptr %.compoundliteral72, i32 0, i32 1
  %44 = load ptr addrspace(1), ptr %birds, align 8, !tbaa !8
  %45 = load i32, ptr %i30, align 4, !tbaa !2
  %idxprom79 = sext i32 %45 to i64
  %arrayidx80 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %44, i64 %idxprom79
  %place81 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx80, i32 0, i32 0
  %y82 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place81, i32 0, i32 1
  %46 = load float, ptr addrspace(1) %y82, align 4, !tbaa !14
  store float %46, ptr %y78, align 4, !tbaa !20
  %47 = load <2 x float>, ptr %.compoundliteral72, align 4
  %call83 = call i64 @cell_of(<2 x float> %47) #9
  store i64 %call83, ptr %agg.tmp, align 4
  %red = getelementptr inbounds nuw %struct.Colour, ptr %.compoundliteral84, i32 0, i32 0
  %48 = load i32, ptr %i30, align 4, !tbaa !2
  %mul85 = mul i32 2, %48
  %conv86 = trunc i32 %mul85 to i8
  store i8 %conv86, ptr %red, align 1, !tbaa !21
  %green = getelementptr inbounds nuw %struct.Colour, ptr %.compoundliteral84, i32 0, i32 1
  %49 = load i64, ptr %frame, align 8, !tbaa !6
  %conv87 = trunc i64 %49 to i8
  store i8 %conv87, ptr %green, align 1, !tbaa !23
  %blue = getelementptr inbounds nuw %struct.Colour, ptr %.compoundliteral84, i32 0, i32 2
  %50 = load i32, ptr %i30, align 4, !tbaa !2
  %sub88 = sub i32 255, %50
  %conv89 = trunc i32 %sub88 to i8
  store i8 %conv89, ptr %blue, align 1, !tbaa !24
  %alpha = getelementptr inbounds nuw %struct.Colour, ptr %.compoundliteral84, i32 0, i32 3
  store i8 40, ptr %alpha, align 1, !tbaa !25
  %51 = load i64, ptr %agg.tmp, align 4
  %52 = load i32, ptr %.compoundliteral84, align 1
  call void @paint(ptr addrspace(1) noundef %40, i64 %51, i32 %52) #9
  call void @llvm.lifetime.end.p0(ptr %place38) #8
  call void @llvm.lifetime.end.p0(ptr %speed36) #8
  br label %for.inc90

for.inc90:                                        ; preds = %for.body35
  %53 = load i32, ptr %i30, align 4, !tbaa !2
  %inc91 = add i32 %53, 1
  store i32 %inc91, ptr %i30, align 4, !tbaa !2
  br label %for.cond31, !llvm.loop !26

for.end92:                                        ; preds = %for.cond.cleanup34
  br label %for.inc93

for.inc93:                                        ; preds = %for.end92
  %54 = load i64, ptr %frame, align 8, !tbaa !6
  %inc94 = add i64 %54, 1
  store i64 %inc94, ptr %frame, align 8, !tbaa !6
  br label %for.cond25, !llvm.loop !27

for.end95:                                        ; preds = %for.cond.cleanup28
  call void @llvm.lifetime.start.p0(ptr %digest) #8
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %i96) #8
  store i32 0, ptr %i96, align 4, !tbaa !2
  br label %for.cond97

for.cond97:                                       ; preds = %for.inc121, %for.end95
  %55 = load i32, ptr %i96, align 4, !tbaa !2
  %cmp98 = icmp slt i32 %55, 4096
  br i1 %cmp98, label %for.body101, label %for.cond.cleanup100

for.cond.cleanup100:                              ; preds = %for.cond97
  store i32 11, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i96) #8
  br label %for.end123

for.body101:                                      ; preds = %for.cond97
  %56 = load i64, ptr %digest, align 8, !tbaa !6
  %mul102 = mul i64 %56, 31
  %57 = load ptr addrspace(1), ptr %canvas, align 8, !tbaa !8
  %58 = load i32, ptr %i96, align 4, !tbaa !2
  %idxprom103 = sext i32 %58 to i64
  %arrayidx104 = getelementptr inbounds %struct.Colour, ptr addrspace(1) %57, i64 %idxprom103
  %red105 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %arrayidx104, i32 0, i32 0
  %59 = load i8, ptr addrspace(1) %red105, align 1, !tbaa !21
  %conv106 = zext i8 %59 to i64
  %add = add i64 %mul102, %conv106
  %60 = load ptr addrspace(1), ptr %canvas, align 8, !tbaa !8
  %61 = load i32, ptr %i96, align 4, !tbaa !2
  %idxprom107 = sext i32 %61 to i64
  %arrayidx108 = getelementptr inbounds %struct.Colour, ptr addrspace(1) %60, i64 %idxprom107
  %green109 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %arrayidx108, i32 0, i32 1
  %62 = load i8, ptr addrspace(1) %green109, align 1, !tbaa !23
  %conv110 = zext i8 %62 to i32
  %mul111 = mul i32 3, %conv110
  %conv112 = sext i32 %mul111 to i64
  %add113 = add i64 %add, %conv112
  %63 = load ptr addrspace(1), ptr %canvas, align 8, !tbaa !8
  %64 = load i32, ptr %i96, align 4, !tbaa !2
  %idxprom114 = sext i32 %64 to i64
  %arrayidx115 = getelementptr inbounds %struct.Colour, ptr addrspace(1) %63, i64 %idxprom114
  %blue116 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %arrayidx115, i32 0, i32 2
  %65 = load i8, ptr addrspace(1) %blue116, align 1, !tbaa !24
  %conv117 = zext i8 %65 to i32
  %mul118 = mul i32 5, %conv117
  %conv119 = sext i32 %mul118 to i64
  %add120 = add i64 %add113, %conv119
  store i64 %add120, ptr %digest, align 8, !tbaa !6
  br label %for.inc121

for.inc121:                                       ; preds = %for.body101
  %66 = load i32, ptr %i96, align 4, !tbaa !2
  %inc122 = add i32 %66, 1
  store i32 %inc122, ptr %i96, align 4, !tbaa !2
  br label %for.cond97, !llvm.loop !28

for.end123:                                       ; preds = %for.cond.cleanup100
  %67 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %67) #9
  call void @llvm.lifetime.end.p0(ptr %digest) #8
  call void @llvm.lifetime.end.p0(ptr %state) #8
  call void @llvm.lifetime.end.p0(ptr %canvas) #8
  call void @llvm.lifetime.end.p0(ptr %birds) #8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #3 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal <2 x float> @steer(ptr addrspace(1) noundef %birds, i32 noundef %self) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Point, align 4
  %birds.addr = alloca ptr addrspace(1), align 8
  %self.addr = alloca i32, align 4
  %here = alloca %struct.Point, align 4
  %centre = alloca %struct.Point, align 4
  %heading = alloca %struct.Point, align 4
  %away = alloca %struct.Point, align 4
  %near = alloca i32, align 4
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %gap = alloca %struct.Point, align 4
  %.compoundliteral = alloca %struct.Point, align 4
  %distance = alloca float, align 4
  %tmp = alloca %struct.Point, align 4
  %tmp20 = alloca %struct.Point, align 4
  %.compoundliteral21 = alloca %struct.Point, align 4
  %tmp34 = alloca %struct.Point, align 4
  %agg.tmp = alloca %struct.Point, align 4
  %speed41 = alloca %struct.Point, align 4
  %tmp53 = alloca %struct.Point, align 4
  %agg.tmp54 = alloca %struct.Point, align 4
  %agg.tmp55 = alloca %struct.Point, align 4
  %agg.tmp59 = alloca %struct.Point, align 4
  %agg.tmp60 = alloca %struct.Point, align 4
  %agg.tmp64 = alloca %struct.Point, align 4
  store ptr addrspace(1) %birds, ptr %birds.addr, align 8, !tbaa !8
  store i32 %self, ptr %self.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %here) #8
  %x = getelementptr inbounds nuw %struct.Point, ptr %here, i32 0, i32 0
  %0 = load ptr addrspace(1), ptr %birds.addr, align 8, !tbaa !8
  %1 = load i32, ptr %self.addr, align 4, !tbaa !2
  %idxprom = sext i32 %1 to i64
  %arrayidx = getelementptr inbounds %struct.Bird, ptr addrspace(1) %0, i64 %idxprom
  %place = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx, i32 0, i32 0
  %x1 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place, i32 0, i32 0
  %2 = load float, ptr addrspace(1) %x1, align 4, !tbaa !10
  store float %2, ptr %x, align 4, !tbaa !19
  %y = getelementptr inbounds nuw %struct.Point, ptr %here, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr %birds.addr, align 8, !tbaa !8
  %4 = load i32, ptr %self.addr, align 4, !tbaa !2
  %idxprom2 = sext i32 %4 to i64
  %arrayidx3 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %3, i64 %idxprom2
  %place4 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx3, i32 0, i32 0
  %y5 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place4, i32 0, i32 1
  %5 = load float, ptr addrspace(1) %y5, align 4, !tbaa !14
  store float %5, ptr %y, align 4, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %centre) #8
  call void @llvm.memset.p0.i64(ptr align 4 %centre, i8 0, i64 8, i1 false)
  call void @llvm.lifetime.start.p0(ptr %heading) #8
  call void @llvm.memset.p0.i64(ptr align 4 %heading, i8 0, i64 8, i1 false)
  call void @llvm.lifetime.start.p0(ptr %away) #8
  call void @llvm.memset.p0.i64(ptr align 4 %away, i8 0, i64 8, i1 false)
  call void @llvm.lifetime.start.p0(ptr %near) #8
  store i32 0, ptr %near, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #8
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %6, 120
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #8
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %gap) #8
  %x6 = getelementptr inbounds nuw %struct.Point, ptr %.compoundliteral, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr %birds.addr, align 8, !tbaa !8
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom7 = sext i32 %8 to i64
  %arrayidx8 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %7, i64 %idxprom7
  %place9 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx8, i32 0, i32 0
  %x10 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place9, i32 0, i32 0
  %9 = load float, ptr addrspace(1) %x10, align 4, !tbaa !10
  store float %9, ptr %x6, align 4, !tbaa !19
  %y11 = getelementptr inbounds nuw %struct.Point, ptr %.compoundliteral, i32 0, i32 1
  %10 = load ptr addrspace(1), ptr %birds.addr, align 8, !tbaa !8
  %11 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom12 = sext i32 %11 to i64
  %arrayidx13 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %10, i64 %idxprom12
  %place14 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx13, i32 0, i32 0
  %y15 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %place14, i32 0, i32 1
  %12 = load float, ptr addrspace(1) %y15, align 4, !tbaa !14
  store float %12, ptr %y11, align 4, !tbaa !20
  %13 = load <2 x float>, ptr %.compoundliteral, align 4
  %14 = load <2 x float>, ptr %here, align 4
  %call = call <2 x float> @minus(<2 x float> %13, <2 x float> %14) #9
  store <2 x float> %call, ptr %gap, align 4
  call void @llvm.lifetime.start.p0(ptr %distance) #8
  %15 = load <2 x float>, ptr %gap, align 4
  %call16 = call float @square(<2 x float> %15) #9
  store float %call16, ptr %distance, align 4, !tbaa !29
  %16 = load i32, ptr %i, align 4, !tbaa !2
  %17 = load i32, ptr %self.addr, align 4, !tbaa !2
  %cmp17 = icmp eq i32 %16, %17
  br i1 %cmp17, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %18 = load float, ptr %distance, align 4, !tbaa !29
  %cmp18 = fcmp ogt float %18, 1.000000e+02
  br i1 %cmp18, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %for.body
  store i32 4, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %lor.lhs.false
  call void @llvm.lifetime.start.p0(ptr %tmp) #8
  %19 = load <2 x float>, ptr %centre, align 4
  %20 = load <2 x float>, ptr %gap, align 4
  %call19 = call <2 x float> @plus(<2 x float> %19, <2 x float> %20) #9
  store <2 x float> %call19, ptr %tmp, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %centre, ptr align 4 %tmp, i64 8, i1 false), !tbaa.struct !30
  call void @llvm.lifetime.end.p0(ptr %tmp) #8
  call void @llvm.lifetime.start.p0(ptr %tmp20) #8
  %x22 = getelementptr inbounds nuw %struct.Point, ptr %.compoundliteral21, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr %birds.addr, align 8, !tbaa !8
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom23 = sext i32 %22 to i64
  %arrayidx24 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %21, i64 %idxprom23
  %speed = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx24, i32 0, i32 1
  %x25 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %speed, i32 0, i32 0
  %23 = load float, ptr addrspace(1) %x25, align 4, !tbaa !15
  store float %23, ptr %x22, align 4, !tbaa !19
  %y26 = getelementptr inbounds nuw %struct.Point, ptr %.compoundliteral21, i32 0, i32 1
  %24 = load ptr addrspace(1), ptr %birds.addr, align 8, !tbaa !8
  %25 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom27 = sext i32 %25 to i64
  %arrayidx28 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %24, i64 %idxprom27
  %speed29 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx28, i32 0, i32 1
  %y30 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %speed29, i32 0, i32 1
  %26 = load float, ptr addrspace(1) %y30, align 4, !tbaa !16
  store float %26, ptr %y26, align 4, !tbaa !20
  %27 = load <2 x float>, ptr %heading, align 4
  %28 = load <2 x float>, ptr %.compoundliteral21, align 4
  %call31 = call <2 x float> @plus(<2 x float> %27, <2 x float> %28) #9
  store <2 x float> %call31, ptr %tmp20, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %heading, ptr align 4 %tmp20, i64 8, i1 false), !tbaa.struct !30
  call void @llvm.lifetime.end.p0(ptr %tmp20) #8
  %29 = load i32, ptr %near, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %near, align 4, !tbaa !2
  %30 = load float, ptr %distance, align 4, !tbaa !29
  %cmp32 = fcmp olt float %30, 4.000000e+00
  br i1 %cmp32, label %if.then33, label %if.end37

if.then33:                                        ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %tmp34) #8
  %31 = load float, ptr %distance, align 4, !tbaa !29
  %add = fadd float %31, 0x3FB99999A0000000
  %div = fdiv float 1.000000e+00, %add
  %32 = load <2 x float>, ptr %gap, align 4
  %call35 = call <2 x float> @times(<2 x float> %32, float noundef %div) #9
  store <2 x float> %call35, ptr %agg.tmp, align 4
  %33 = load <2 x float>, ptr %away, align 4
  %34 = load <2 x float>, ptr %agg.tmp, align 4
  %call36 = call <2 x float> @minus(<2 x float> %33, <2 x float> %34) #9
  store <2 x float> %call36, ptr %tmp34, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %away, ptr align 4 %tmp34, i64 8, i1 false), !tbaa.struct !30
  call void @llvm.lifetime.end.p0(ptr %tmp34) #8
  br label %if.end37

if.end37:                                         ; preds = %if.then33, %if.end
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end37, %if.then
  call void @llvm.lifetime.end.p0(ptr %distance) #8
  call void @llvm.lifetime.end.p0(ptr %gap) #8
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 4, label %for.inc
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.inc

for.inc:                                          ; preds = %cleanup.cont, %cleanup
  %35 = load i32, ptr %i, align 4, !tbaa !2
  %inc39 = add i32 %35, 1
  store i32 %inc39, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !31

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %speed41) #8
  %x42 = getelementptr inbounds nuw %struct.Point, ptr %speed41, i32 0, i32 0
  %36 = load ptr addrspace(1), ptr %birds.addr, align 8, !tbaa !8
  %37 = load i32, ptr %self.addr, align 4, !tbaa !2
  %idxprom43 = sext i32 %37 to i64
  %arrayidx44 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %36, i64 %idxprom43
  %speed45 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx44, i32 0, i32 1
  %x46 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %speed45, i32 0, i32 0
  %38 = load float, ptr addrspace(1) %x46, align 4, !tbaa !15
  store float %38, ptr %x42, align 4, !tbaa !19
  %y47 = getelementptr inbounds nuw %struct.Point, ptr %speed41, i32 0, i32 1
  %39 = load ptr addrspace(1), ptr %birds.addr, align 8, !tbaa !8
  %40 = load i32, ptr %self.addr, align 4, !tbaa !2
  %idxprom48 = sext i32 %40 to i64
  %arrayidx49 = getelementptr inbounds %struct.Bird, ptr addrspace(1) %39, i64 %idxprom48
  %speed50 = getelementptr inbounds nuw %struct.Bird, ptr addrspace(1) %arrayidx49, i32 0, i32 1
  %y51 = getelementptr inbounds nuw %struct.Point, ptr addrspace(1) %speed50, i32 0, i32 1
  %41 = load float, ptr addrspace(1) %y51, align 4, !tbaa !16
  store float %41, ptr %y47, align 4, !tbaa !20
  %42 = load i32, ptr %near, align 4, !tbaa !2
  %tobool = icmp ne i32 %42, 0
  br i1 %tobool, label %if.then52, label %if.end68

if.then52:                                        ; preds = %for.end
  call void @llvm.lifetime.start.p0(ptr %tmp53) #8
  %43 = load i32, ptr %near, align 4, !tbaa !2
  %conv = sitofp i32 %43 to float
  %div56 = fdiv float 0x3F847AE140000000, %conv
  %44 = load <2 x float>, ptr %centre, align 4
  %call57 = call <2 x float> @times(<2 x float> %44, float noundef %div56) #9
  store <2 x float> %call57, ptr %agg.tmp55, align 4
  %45 = load <2 x float>, ptr %speed41, align 4
  %46 = load <2 x float>, ptr %agg.tmp55, align 4
  %call58 = call <2 x float> @plus(<2 x float> %45, <2 x float> %46) #9
  store <2 x float> %call58, ptr %agg.tmp54, align 4
  %47 = load i32, ptr %near, align 4, !tbaa !2
  %conv61 = sitofp i32 %47 to float
  %div62 = fdiv float 0x3FA99999A0000000, %conv61
  %48 = load <2 x float>, ptr %heading, align 4
  %call63 = call <2 x float> @times(<2 x float> %48, float noundef %div62) #9
  store <2 x float> %call63, ptr %agg.tmp60, align 4
  %49 = load <2 x float>, ptr %away, align 4
  %call65 = call <2 x float> @times(<2 x float> %49, float noundef 0x3FC99999A0000000) #9
  store <2 x float> %call65, ptr %agg.tmp64, align 4
  %50 = load <2 x float>, ptr %agg.tmp60, align 4
  %51 = load <2 x float>, ptr %agg.tmp64, align 4
  %call66 = call <2 x float> @plus(<2 x float> %50, <2 x float> %51) #9
  store <2 x float> %call66, ptr %agg.tmp59, align 4
  %52 = load <2 x float>, ptr %agg.tmp54, align 4
  %53 = load <2 x float>, ptr %agg.tmp59, align 4
  %call67 = call <2 x float> @plus(<2 x float> %52, <2 x float> %53) #9
  store <2 x float> %call67, ptr %tmp53, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %speed41, ptr align 4 %tmp53, i64 8, i1 false), !tbaa.struct !30
  call void @llvm.lifetime.end.p0(ptr %tmp53) #8
  br label %if.end68

if.end68:                                         ; preds = %if.then52, %for.end
  %54 = load <2 x float>, ptr %speed41, align 4
  %call69 = call <2 x float> @limited(<2 x float> %54, float noundef 0x3FECCCCCC0000000) #9
  store <2 x float> %call69, ptr %retval, align 4
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %speed41) #8
  call void @llvm.lifetime.end.p0(ptr %near) #8
  call void @llvm.lifetime.end.p0(ptr %away) #8
  call void @llvm.lifetime.end.p0(ptr %heading) #8
  call void @llvm.lifetime.end.p0(ptr %centre) #8
  call void @llvm.lifetime.end.p0(ptr %here) #8
  %55 = load <2 x float>, ptr %retval, align 4
  ret <2 x float> %55

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: nounwind uwtable
define internal <2 x float> @plus(<2 x float> %a.coerce, <2 x float> %b.coerce) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Point, align 4
  %a = alloca %struct.Point, align 4
  %b = alloca %struct.Point, align 4
  store <2 x float> %a.coerce, ptr %a, align 4
  store <2 x float> %b.coerce, ptr %b, align 4
  %x = getelementptr inbounds nuw %struct.Point, ptr %retval, i32 0, i32 0
  %x1 = getelementptr inbounds nuw %struct.Point, ptr %a, i32 0, i32 0
  %0 = load float, ptr %x1, align 4, !tbaa !19
  %x2 = getelementptr inbounds nuw %struct.Point, ptr %b, i32 0, i32 0
  %1 = load float, ptr %x2, align 4, !tbaa !19
  %add = fadd float %0, %1
  store float %add, ptr %x, align 4, !tbaa !19
  %y = getelementptr inbounds nuw %struct.Point, ptr %retval, i32 0, i32 1
  %y3 = getelementptr inbounds nuw %struct.Point, ptr %a, i32 0, i32 1
  %2 = load float, ptr %y3, align 4, !tbaa !20
  %y4 = getelementptr inbounds nuw %struct.Point, ptr %b, i32 0, i32 1
  %3 = load float, ptr %y4, align 4, !tbaa !20
  %add5 = fadd float %2, %3
  store float %add5, ptr %y, align 4, !tbaa !20
  %4 = load <2 x float>, ptr %retval, align 4
  ret <2 x float> %4
}

; Function Attrs: nounwind uwtable
define internal float @wrapped(float noundef %x) #4 gc "statepoint-example" {
entry:
  %x.addr = alloca float, align 4
  store float %x, ptr %x.addr, align 4, !tbaa !29
  %0 = load float, ptr %x.addr, align 4, !tbaa !29
  %cmp = fcmp olt float %0, 0.000000e+00
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load float, ptr %x.addr, align 4, !tbaa !29
  %add = fadd float %1, 6.400000e+01
  br label %cond.end4

cond.false:                                       ; preds = %entry
  %2 = load float, ptr %x.addr, align 4, !tbaa !29
  %cmp1 = fcmp oge float %2, 6.400000e+01
  br i1 %cmp1, label %cond.true2, label %cond.false3

cond.true2:                                       ; preds = %cond.false
  %3 = load float, ptr %x.addr, align 4, !tbaa !29
  %sub = fsub float %3, 6.400000e+01
  br label %cond.end

cond.false3:                                      ; preds = %cond.false
  %4 = load float, ptr %x.addr, align 4, !tbaa !29
  br label %cond.end

cond.end:                                         ; preds = %cond.false3, %cond.true2
  %cond = phi float [ %sub, %cond.true2 ], [ %4, %cond.false3 ]
  br label %cond.end4

cond.end4:                                        ; preds = %cond.end, %cond.true
  %cond5 = phi float [ %add, %cond.true ], [ %cond, %cond.end ]
  ret float %cond5
}

; Function Attrs: nounwind uwtable
define internal void @paint(ptr addrspace(1) noundef %canvas, i64 %at.coerce, i32 %ink.coerce) #4 gc "statepoint-example" {
entry:
  %at = alloca %struct.Cell, align 4
  %ink = alloca %struct.Colour, align 1
  %canvas.addr = alloca ptr addrspace(1), align 8
  %dy = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %dx = alloca i32, align 4
  %c = alloca %struct.Cell, align 4
  %.compoundliteral = alloca %struct.Cell, align 4
  %pixel = alloca ptr addrspace(1), align 8
  %mixed = alloca %struct.Colour, align 1
  %.compoundliteral7 = alloca %struct.Colour, align 1
  store i64 %at.coerce, ptr %at, align 4
  store i32 %ink.coerce, ptr %ink, align 1
  store ptr addrspace(1) %canvas, ptr %canvas.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %dy) #8
  store i32 -1, ptr %dy, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc21, %entry
  %0 = load i32, ptr %dy, align 4, !tbaa !2
  %cmp = icmp sle i32 %0, 1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %dy) #8
  br label %for.end23

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %dx) #8
  store i32 -1, ptr %dx, align 4, !tbaa !2
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %1 = load i32, ptr %dx, align 4, !tbaa !2
  %cmp2 = icmp sle i32 %1, 1
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3

for.cond.cleanup3:                                ; preds = %for.cond1
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %dx) #8
  br label %for.end

for.body4:                                        ; preds = %for.cond1
  call void @llvm.lifetime.start.p0(ptr %c) #8
  %column = getelementptr inbounds nuw %struct.Cell, ptr %.compoundliteral, i32 0, i32 0
  %2 = load i32, ptr %dx, align 4, !tbaa !2
  store i32 %2, ptr %column, align 4, !tbaa !32
  %row = getelementptr inbounds nuw %struct.Cell, ptr %.compoundliteral, i32 0, i32 1
  %3 = load i32, ptr %dy, align 4, !tbaa !2
  store i32 %3, ptr %row, align 4, !tbaa !34
  %4 = load i64, ptr %at, align 4
  %5 = load i64, ptr %.compoundliteral, align 4
  %call = call i64 @beside(i64 %4, i64 %5) #9
  store i64 %call, ptr %c, align 4
  call void @llvm.lifetime.start.p0(ptr %pixel) #8
  %6 = load ptr addrspace(1), ptr %canvas.addr, align 8, !tbaa !8
  %row5 = getelementptr inbounds nuw %struct.Cell, ptr %c, i32 0, i32 1
  %7 = load i32, ptr %row5, align 4, !tbaa !34
  %mul = mul i32 %7, 64
  %column6 = getelementptr inbounds nuw %struct.Cell, ptr %c, i32 0, i32 0
  %8 = load i32, ptr %column6, align 4, !tbaa !32
  %add = add i32 %mul, %8
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds %struct.Colour, ptr addrspace(1) %6, i64 %idxprom
  store ptr addrspace(1) %arrayidx, ptr %pixel, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %mixed) #8
  %red = getelementptr inbounds nuw %struct.Colour, ptr %.compoundliteral7, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr %pixel, align 8, !tbaa !8
  %red8 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load i8, ptr addrspace(1) %red8, align 1, !tbaa !21
  store i8 %10, ptr %red, align 1, !tbaa !21
  %green = getelementptr inbounds nuw %struct.Colour, ptr %.compoundliteral7, i32 0, i32 1
  %11 = load ptr addrspace(1), ptr %pixel, align 8, !tbaa !8
  %green9 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i8, ptr addrspace(1) %green9, align 1, !tbaa !23
  store i8 %12, ptr %green, align 1, !tbaa !23
  %blue = getelementptr inbounds nuw %struct.Colour, ptr %.compoundliteral7, i32 0, i32 2
  %13 = load ptr addrspace(1), ptr %pixel, align 8, !tbaa !8
  %blue10 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %13, i32 0, i32 2
  %14 = load i8, ptr addrspace(1) %blue10, align 1, !tbaa !24
  store i8 %14, ptr %blue, align 1, !tbaa !24
  %alpha = getelementptr inbounds nuw %struct.Colour, ptr %.compoundliteral7, i32 0, i32 3
  %15 = load ptr addrspace(1), ptr %pixel, align 8, !tbaa !8
  %alpha11 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %15, i32 0, i32 3
  %16 = load i8, ptr addrspace(1) %alpha11, align 1, !tbaa !25
  store i8 %16, ptr %alpha, align 1, !tbaa !25
  %17 = load i32, ptr %ink, align 1
  %18 = load i32, ptr %.compoundliteral7, align 1
  %call12 = call i32 @over(i32 %17, i32 %18) #9
  store i32 %call12, ptr %mixed, align 1
  %red13 = getelementptr inbounds nuw %struct.Colour, ptr %mixed, i32 0, i32 0
  %19 = load i8, ptr %red13, align 1, !tbaa !21
  %20 = load ptr addrspace(1), ptr %pixel, align 8, !tbaa !8
  %red14 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %20, i32 0, i32 0
  store i8 %19, ptr addrspace(1) %red14, align 1, !tbaa !21
  %green15 = getelementptr inbounds nuw %struct.Colour, ptr %mixed, i32 0, i32 1
  %21 = load i8, ptr %green15, align 1, !tbaa !23
  %22 = load ptr addrspace(1), ptr %pixel, align 8, !tbaa !8
  %green16 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %22, i32 0, i32 1
  store i8 %21, ptr addrspace(1) %green16, align 1, !tbaa !23
  %blue17 = getelementptr inbounds nuw %struct.Colour, ptr %mixed, i32 0, i32 2
  %23 = load i8, ptr %blue17, align 1, !tbaa !24
  %24 = load ptr addrspace(1), ptr %pixel, align 8, !tbaa !8
  %blue18 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %24, i32 0, i32 2
  store i8 %23, ptr addrspace(1) %blue18, align 1, !tbaa !24
  %alpha19 = getelementptr inbounds nuw %struct.Colour, ptr %mixed, i32 0, i32 3
  %25 = load i8, ptr %alpha19, align 1, !tbaa !25
  %26 = load ptr addrspace(1), ptr %pixel, align 8, !tbaa !8
  %alpha20 = getelementptr inbounds nuw %struct.Colour, ptr addrspace(1) %26, i32 0, i32 3
  store i8 %25, ptr addrspace(1) %alpha20, align 1, !tbaa !25
  call void @llvm.lifetime.end.p0(ptr %mixed) #8
  call void @llvm.lifetime.end.p0(ptr %pixel) #8
  call void @llvm.lifetime.end.p0(ptr %c) #8
  br label %for.inc

for.inc:                                          ; preds = %for.body4
  %27 = load i32, ptr %dx, align 4, !tbaa !2
  %inc = add i32 %27, 1
  store i32 %inc, ptr %dx, align 4, !tbaa !2
  br label %for.cond1, !llvm.loop !35

for.end:                                          ; preds = %for.cond.cleanup3
  br label %for.inc21

for.inc21:                                        ; preds = %for.end
  %28 = load i32, ptr %dy, align 4, !tbaa !2
  %inc22 = add i32 %28, 1
  store i32 %inc22, ptr %dy, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !36

for.end23:                                        ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal i64 @cell_of(<2 x float> %p.coerce) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Cell, align 4
  %p = alloca %struct.Point, align 4
  store <2 x float> %p.coerce, ptr %p, align 4
  %column = getelementptr inbounds nuw %struct.Cell, ptr %retval, i32 0, i32 0
  %x = getelementptr inbounds nuw %struct.Point, ptr %p, i32 0, i32 0
  %0 = load float, ptr %x, align 4, !tbaa !19
  %conv = fptosi float %0 to i32
  %rem = srem i32 %conv, 64
  store i32 %rem, ptr %column, align 4, !tbaa !32
  %row = getelementptr inbounds nuw %struct.Cell, ptr %retval, i32 0, i32 1
  %y = getelementptr inbounds nuw %struct.Point, ptr %p, i32 0, i32 1
  %1 = load float, ptr %y, align 4, !tbaa !20
  %conv1 = fptosi float %1 to i32
  %rem2 = srem i32 %conv1, 64
  store i32 %rem2, ptr %row, align 4, !tbaa !34
  %2 = load i64, ptr %retval, align 4
  ret i64 %2
}

declare dso_local void @print_i64(i64 noundef) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

; Function Attrs: nounwind uwtable
define internal <2 x float> @minus(<2 x float> %a.coerce, <2 x float> %b.coerce) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Point, align 4
  %a = alloca %struct.Point, align 4
  %b = alloca %struct.Point, align 4
  store <2 x float> %a.coerce, ptr %a, align 4
  store <2 x float> %b.coerce, ptr %b, align 4
  %x = getelementptr inbounds nuw %struct.Point, ptr %retval, i32 0, i32 0
  %x1 = getelementptr inbounds nuw %struct.Point, ptr %a, i32 0, i32 0
  %0 = load float, ptr %x1, align 4, !tbaa !19
  %x2 = getelementptr inbounds nuw %struct.Point, ptr %b, i32 0, i32 0
  %1 = load float, ptr %x2, align 4, !tbaa !19
  %sub = fsub float %0, %1
  store float %sub, ptr %x, align 4, !tbaa !19
  %y = getelementptr inbounds nuw %struct.Point, ptr %retval, i32 0, i32 1
  %y3 = getelementptr inbounds nuw %struct.Point, ptr %a, i32 0, i32 1
  %2 = load float, ptr %y3, align 4, !tbaa !20
  %y4 = getelementptr inbounds nuw %struct.Point, ptr %b, i32 0, i32 1
  %3 = load float, ptr %y4, align 4, !tbaa !20
  %sub5 = fsub float %2, %3
  store float %sub5, ptr %y, align 4, !tbaa !20
  %4 = load <2 x float>, ptr %retval, align 4
  ret <2 x float> %4
}

; Function Attrs: nounwind uwtable
define internal float @square(<2 x float> %a.coerce) #0 gc "statepoint-example" {
entry:
  %a = alloca %struct.Point, align 4
  store <2 x float> %a.coerce, ptr %a, align 4
  %x = getelementptr inbounds nuw %struct.Point, ptr %a, i32 0, i32 0
  %0 = load float, ptr %x, align 4, !tbaa !19
  %x1 = getelementptr inbounds nuw %struct.Point, ptr %a, i32 0, i32 0
  %1 = load float, ptr %x1, align 4, !tbaa !19
  %mul = fmul float %0, %1
  %y = getelementptr inbounds nuw %struct.Point, ptr %a, i32 0, i32 1
  %2 = load float, ptr %y, align 4, !tbaa !20
  %y2 = getelementptr inbounds nuw %struct.Point, ptr %a, i32 0, i32 1
  %3 = load float, ptr %y2, align 4, !tbaa !20
  %mul3 = fmul float %2, %3
  %add = fadd float %mul, %mul3
  ret float %add
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

; Function Attrs: nounwind uwtable
define internal <2 x float> @times(<2 x float> %a.coerce, float noundef %s) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Point, align 4
  %a = alloca %struct.Point, align 4
  %s.addr = alloca float, align 4
  store <2 x float> %a.coerce, ptr %a, align 4
  store float %s, ptr %s.addr, align 4, !tbaa !29
  %x = getelementptr inbounds nuw %struct.Point, ptr %retval, i32 0, i32 0
  %x1 = getelementptr inbounds nuw %struct.Point, ptr %a, i32 0, i32 0
  %0 = load float, ptr %x1, align 4, !tbaa !19
  %1 = load float, ptr %s.addr, align 4, !tbaa !29
  %mul = fmul float %0, %1
  store float %mul, ptr %x, align 4, !tbaa !19
  %y = getelementptr inbounds nuw %struct.Point, ptr %retval, i32 0, i32 1
  %y2 = getelementptr inbounds nuw %struct.Point, ptr %a, i32 0, i32 1
  %2 = load float, ptr %y2, align 4, !tbaa !20
  %3 = load float, ptr %s.addr, align 4, !tbaa !29
  %mul3 = fmul float %2, %3
  store float %mul3, ptr %y, align 4, !tbaa !20
  %4 = load <2 x float>, ptr %retval, align 4
  ret <2 x float> %4
}

; Function Attrs: nounwind uwtable
define internal <2 x float> @limited(<2 x float> %a.coerce, float noundef %most) #0 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Point, align 4
  %a = alloca %struct.Point, align 4
  %most.addr = alloca float, align 4
  store <2 x float> %a.coerce, ptr %a, align 4
  store float %most, ptr %most.addr, align 4, !tbaa !29
  %0 = load <2 x float>, ptr %a, align 4
  %call = call float @square(<2 x float> %0) #9
  %1 = load float, ptr %most.addr, align 4, !tbaa !29
  %2 = load float, ptr %most.addr, align 4, !tbaa !29
  %mul = fmul float %1, %2
  %cmp = fcmp ogt float %call, %mul
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %3 = load float, ptr %most.addr, align 4, !tbaa !29
  %4 = load <2 x float>, ptr %a, align 4
  %call1 = call float @square(<2 x float> %4) #9
  %5 = call float @llvm.sqrt.f32(float %call1)
  %div = fdiv float %3, %5
  %6 = load <2 x float>, ptr %a, align 4
  %call2 = call <2 x float> @times(<2 x float> %6, float noundef %div) #9
  store <2 x float> %call2, ptr %retval, align 4
  br label %cond.end

cond.false:                                       ; preds = %entry
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %retval, ptr align 4 %a, i64 8, i1 false), !tbaa.struct !30
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %7 = load <2 x float>, ptr %retval, align 4
  ret <2 x float> %7
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #7

; Function Attrs: nounwind uwtable
define internal i64 @beside(i64 %c.coerce, i64 %step.coerce) #4 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Cell, align 4
  %c = alloca %struct.Cell, align 4
  %step = alloca %struct.Cell, align 4
  store i64 %c.coerce, ptr %c, align 4
  store i64 %step.coerce, ptr %step, align 4
  %column = getelementptr inbounds nuw %struct.Cell, ptr %retval, i32 0, i32 0
  %column1 = getelementptr inbounds nuw %struct.Cell, ptr %c, i32 0, i32 0
  %0 = load i32, ptr %column1, align 4, !tbaa !32
  %column2 = getelementptr inbounds nuw %struct.Cell, ptr %step, i32 0, i32 0
  %1 = load i32, ptr %column2, align 4, !tbaa !32
  %add = add i32 %0, %1
  %add3 = add i32 %add, 64
  %rem = srem i32 %add3, 64
  store i32 %rem, ptr %column, align 4, !tbaa !32
  %row = getelementptr inbounds nuw %struct.Cell, ptr %retval, i32 0, i32 1
  %row4 = getelementptr inbounds nuw %struct.Cell, ptr %c, i32 0, i32 1
  %2 = load i32, ptr %row4, align 4, !tbaa !34
  %row5 = getelementptr inbounds nuw %struct.Cell, ptr %step, i32 0, i32 1
  %3 = load i32, ptr %row5, align 4, !tbaa !34
  %add6 = add i32 %2, %3
  %add7 = add i32 %add6, 64
  %rem8 = srem i32 %add7, 64
  store i32 %rem8, ptr %row, align 4, !tbaa !34
  %4 = load i64, ptr %retval, align 4
  ret i64 %4
}

; Function Attrs: nounwind uwtable
define internal i32 @over(i32 %top.coerce, i32 %below.coerce) #4 gc "statepoint-example" {
entry:
  %retval = alloca %struct.Colour, align 1
  %top = alloca %struct.Colour, align 1
  %below = alloca %struct.Colour, align 1
  %a = alloca i32, align 4
  %b = alloca i32, align 4
  store i32 %top.coerce, ptr %top, align 1
  store i32 %below.coerce, ptr %below, align 1
  call void @llvm.lifetime.start.p0(ptr %a) #8
  %alpha = getelementptr inbounds nuw %struct.Colour, ptr %top, i32 0, i32 3
  %0 = load i8, ptr %alpha, align 1, !tbaa !25
  %conv = zext i8 %0 to i32
  store i32 %conv, ptr %a, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %b) #8
  %1 = load i32, ptr %a, align 4, !tbaa !2
  %sub = sub i32 255, %1
  store i32 %sub, ptr %b, align 4, !tbaa !2
  %red = getelementptr inbounds nuw %struct.Colour, ptr %retval, i32 0, i32 0
  %red1 = getelementptr inbounds nuw %struct.Colour, ptr %top, i32 0, i32 0
  %2 = load i8, ptr %red1, align 1, !tbaa !21
  %conv2 = zext i8 %2 to i32
  %3 = load i32, ptr %a, align 4, !tbaa !2
  %mul = mul i32 %conv2, %3
  %red3 = getelementptr inbounds nuw %struct.Colour, ptr %below, i32 0, i32 0
  %4 = load i8, ptr %red3, align 1, !tbaa !21
  %conv4 = zext i8 %4 to i32
  %5 = load i32, ptr %b, align 4, !tbaa !2
  %mul5 = mul i32 %conv4, %5
  %add = add i32 %mul, %mul5
  %div = sdiv i32 %add, 255
  %conv6 = trunc i32 %div to i8
  store i8 %conv6, ptr %red, align 1, !tbaa !21
  %green = getelementptr inbounds nuw %struct.Colour, ptr %retval, i32 0, i32 1
  %green7 = getelementptr inbounds nuw %struct.Colour, ptr %top, i32 0, i32 1
  %6 = load i8, ptr %green7, align 1, !tbaa !23
  %conv8 = zext i8 %6 to i32
  %7 = load i32, ptr %a, align 4, !tbaa !2
  %mul9 = mul i32 %conv8, %7
  %green10 = getelementptr inbounds nuw %struct.Colour, ptr %below, i32 0, i32 1
  %8 = load i8, ptr %green10, align 1, !tbaa !23
  %conv11 = zext i8 %8 to i32
  %9 = load i32, ptr %b, align 4, !tbaa !2
  %mul12 = mul i32 %conv11, %9
  %add13 = add i32 %mul9, %mul12
  %div14 = sdiv i32 %add13, 255
  %conv15 = trunc i32 %div14 to i8
  store i8 %conv15, ptr %green, align 1, !tbaa !23
  %blue = getelementptr inbounds nuw %struct.Colour, ptr %retval, i32 0, i32 2
  %blue16 = getelementptr inbounds nuw %struct.Colour, ptr %top, i32 0, i32 2
  %10 = load i8, ptr %blue16, align 1, !tbaa !24
  %conv17 = zext i8 %10 to i32
  %11 = load i32, ptr %a, align 4, !tbaa !2
  %mul18 = mul i32 %conv17, %11
  %blue19 = getelementptr inbounds nuw %struct.Colour, ptr %below, i32 0, i32 2
  %12 = load i8, ptr %blue19, align 1, !tbaa !24
  %conv20 = zext i8 %12 to i32
  %13 = load i32, ptr %b, align 4, !tbaa !2
  %mul21 = mul i32 %conv20, %13
  %add22 = add i32 %mul18, %mul21
  %div23 = sdiv i32 %add22, 255
  %conv24 = trunc i32 %div23 to i8
  store i8 %conv24, ptr %blue, align 1, !tbaa !24
  %alpha25 = getelementptr inbounds nuw %struct.Colour, ptr %retval, i32 0, i32 3
  store i8 -1, ptr %alpha25, align 1, !tbaa !25
  call void @llvm.lifetime.end.p0(ptr %b) #8
  call void @llvm.lifetime.end.p0(ptr %a) #8
  %14 = load i32, ptr %retval, align 1
  ret i32 %14
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="64" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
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
!8 = !{!9, !9, i64 0}
!9 = !{!"any pointer", !4, i64 0}
!10 = !{!11, !13, i64 0}
!11 = !{!"", !12, i64 0, !12, i64 8}
!12 = !{!"", !13, i64 0, !13, i64 4}
!13 = !{!"float", !4, i64 0}
!14 = !{!11, !13, i64 4}
!15 = !{!11, !13, i64 8}
!16 = !{!11, !13, i64 12}
!17 = distinct !{!17, !18}
!18 = !{!"llvm.loop.mustprogress"}
!19 = !{!12, !13, i64 0}
!20 = !{!12, !13, i64 4}
!21 = !{!22, !4, i64 0}
!22 = !{!"", !4, i64 0, !4, i64 1, !4, i64 2, !4, i64 3}
!23 = !{!22, !4, i64 1}
!24 = !{!22, !4, i64 2}
!25 = !{!22, !4, i64 3}
!26 = distinct !{!26, !18}
!27 = distinct !{!27, !18}
!28 = distinct !{!28, !18}
!29 = !{!13, !13, i64 0}
!30 = !{i64 0, i64 4, !29, i64 4, i64 4, !29}
!31 = distinct !{!31, !18}
!32 = !{!33, !3, i64 0}
!33 = !{!"", !3, i64 0, !3, i64 4}
!34 = !{!33, !3, i64 4}
!35 = distinct !{!35, !18}
!36 = distinct !{!36, !18}
