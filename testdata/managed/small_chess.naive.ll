; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.KindClass = type { ptr, ptr }
%struct.MoveClass = type { ptr, ptr, ptr }
%struct.VisitorClass = type { ptr }
%struct.Verdict = type { ptr addrspace(1), i32 }
%struct.Move = type { [4 x ptr addrspace(1)], ptr }
%struct.List = type { ptr addrspace(1), i32 }
%struct.Board = type { ptr addrspace(1), ptr addrspace(1), i64 }
%struct.Random = type { i64 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Kind = type { [1 x ptr addrspace(1)], ptr }
%struct.Visitor = type { [2 x ptr addrspace(1)], ptr }
%struct.Tally = type { [2 x ptr addrspace(1)], ptr, i32, i8 }
%struct.Moves = type { ptr addrspace(1), ptr addrspace(1) }
%struct.Gather = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i8 }
%struct.Stepping = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr, i32 }
%struct.Square = type { i32, i32 }
%struct.Piece = type { ptr addrspace(1), i8 }
%struct.PieceMove = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }

@Slider = internal constant %struct.KindClass { ptr @slider_moves, ptr @slider_worth }, align 8
@Leaper = internal constant %struct.KindClass { ptr @leaper_moves, ptr @leaper_worth }, align 8
@King = internal constant %struct.KindClass { ptr @leaper_moves, ptr @king_worth }, align 8
@Pawn_class = internal constant %struct.KindClass { ptr @pawn_moves, ptr @pawn_worth }, align 8
@Plain = internal constant %struct.MoveClass { ptr @plain_play, ptr @move_undo, ptr @move_wins }, align 8
@Promotion = internal constant %struct.MoveClass { ptr @promotion_play, ptr @move_undo, ptr @move_wins }, align 8
@Tally_class = internal constant %struct.VisitorClass { ptr @tally_visit }, align 8
@Gather_class = internal constant %struct.VisitorClass { ptr @gather_visit }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %played = alloca i64, align 8
  %games = alloca i64, align 8
  %visited = alloca i64, align 8
  %digest = alloca i64, align 8
  %board = alloca ptr addrspace(1), align 8
  %ply = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %white = alloca i8, align 1
  %best = alloca ptr addrspace(1), align 8
  %move = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %moves = alloca ptr addrspace(1), align 8
  %receiver_22 = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 113) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %played) #6
  store i64 0, ptr %played, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %games) #6
  store i64 0, ptr %games, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %visited) #6
  store i64 0, ptr %visited, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc30, %entry
  %0 = load i64, ptr %played, align 8, !tbaa !6
  %1 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.end32

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %board) #6
  %call1 = call ptr addrspace(1) @new_board() #7
  store ptr addrspace(1) %call1, ptr %board, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %ply) #6
  store i32 0, ptr %ply, align 4, !tbaa !2
  br label %for.cond2

for.cond2:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %ply, align 4, !tbaa !2
  %cmp3 = icmp slt i32 %2, 60
  br i1 %cmp3, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond2
  %3 = load i64, ptr %played, align 8, !tbaa !6
  %4 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp4 = icmp slt i64 %3, %4
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond2
  %5 = phi i1 [ false, %for.cond2 ], [ %cmp4, %land.rhs ]
  br i1 %5, label %for.body5, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %land.end
  store i32 5, ptr %cleanup.dest.slot, align 4
  br label %cleanup27

for.body5:                                        ; preds = %land.end
  %6 = load i64, ptr %played, align 8, !tbaa !6
  %inc = add i64 %6, 1
  store i64 %inc, ptr %played, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %white) #6
  %7 = load i32, ptr %ply, align 4, !tbaa !2
  %rem = srem i32 %7, 2
  %cmp6 = icmp eq i32 %rem, 0
  %storedv = zext i1 %cmp6 to i8
  store i8 %storedv, ptr %white, align 1, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %best) #6
  %8 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %9 = load i8, ptr %white, align 1, !tbaa !10, !range !12, !noundef !13
  %loadedv = trunc i8 %9 to i1
  %10 = load i32, ptr %ply, align 4, !tbaa !2
  %cmp7 = icmp slt i32 %10, 8
  %11 = zext i1 %cmp7 to i64
  %cond = select i1 %cmp7, i32 2, i32 4
  %call8 = call ptr addrspace(1) @search(ptr addrspace(1) noundef %8, i1 noundef zeroext %loadedv, i32 noundef %cond, i32 noundef -1000000, i32 noundef 1000000) #7
  store ptr addrspace(1) %call8, ptr %best, align 8, !tbaa !8
  %12 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %12, 31
  %13 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %score = getelementptr inbounds nuw %struct.Verdict, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load i32, ptr addrspace(1) %score, align 8, !tbaa !14
  %conv = sext i32 %14 to i64
  %add = add i64 %mul, %conv
  store i64 %add, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %move) #6
  %15 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %move9 = getelementptr inbounds nuw %struct.Verdict, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %move9, align 8, !tbaa !17
  store ptr addrspace(1) %16, ptr %move, align 8, !tbaa !18
  %17 = load ptr addrspace(1), ptr %move, align 8, !tbaa !18
  %tobool = icmp ne ptr addrspace(1) %17, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %for.body5
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %18 = load ptr addrspace(1), ptr %move, align 8, !tbaa !18
  store ptr addrspace(1) %18, ptr %receiver_, align 8, !tbaa !18
  %19 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !18
  %class = getelementptr inbounds nuw %struct.Move, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !19
  %wins = getelementptr inbounds nuw %struct.MoveClass, ptr %20, i32 0, i32 2
  %21 = load ptr, ptr %wins, align 8, !tbaa !22
  %22 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !18
  %call10 = call zeroext i1 %21(ptr addrspace(1) noundef %22) #7
  %storedv11 = zext i1 %call10 to i8
  store i8 %storedv11, ptr %tmp, align 1, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %23 = load i8, ptr %tmp, align 1, !tbaa !10, !range !12, !noundef !13
  %loadedv12 = trunc i8 %23 to i1
  br i1 %loadedv12, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %for.body5
  store i32 5, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %lor.lhs.false
  %24 = load i32, ptr %ply, align 4, !tbaa !2
  %cmp14 = icmp slt i32 %24, 4
  br i1 %cmp14, label %if.then16, label %if.end21

if.then16:                                        ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %moves) #6
  %25 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %26 = load i8, ptr %white, align 1, !tbaa !10, !range !12, !noundef !13
  %loadedv17 = trunc i8 %26 to i1
  %call18 = call ptr addrspace(1) @all_moves(ptr addrspace(1) noundef %25, i1 noundef zeroext %loadedv17) #7
  store ptr addrspace(1) %call18, ptr %moves, align 8, !tbaa !8
  %27 = load ptr addrspace(1), ptr %moves, align 8, !tbaa !8
  %28 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %29 = load ptr addrspace(1), ptr %moves, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %29, i32 0, i32 1
  %30 = load i32, ptr addrspace(1) %size, align 8, !tbaa !24
  %call19 = call i32 @below(ptr addrspace(1) noundef %28, i32 noundef %30) #7
  %call20 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %27, i32 noundef %call19) #7
  store ptr addrspace(1) %call20, ptr %move, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(ptr %moves) #6
  br label %if.end21

if.end21:                                         ; preds = %if.then16, %if.end
  call void @llvm.lifetime.start.p0(ptr %receiver_22) #6
  %31 = load ptr addrspace(1), ptr %move, align 8, !tbaa !18
  store ptr addrspace(1) %31, ptr %receiver_22, align 8, !tbaa !18
  %32 = load ptr addrspace(1), ptr %receiver_22, align 8, !tbaa !18
  %class23 = getelementptr inbounds nuw %struct.Move, ptr addrspace(1) %32, i32 0, i32 1
  %33 = load ptr, ptr addrspace(1) %class23, align 8, !tbaa !19
  %play = getelementptr inbounds nuw %struct.MoveClass, ptr %33, i32 0, i32 0
  %34 = load ptr, ptr %play, align 8, !tbaa !26
  %35 = load ptr addrspace(1), ptr %receiver_22, align 8, !tbaa !18
  %36 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  call void %34(ptr addrspace(1) noundef %35, ptr addrspace(1) noundef %36) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_22) #6
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end21, %if.then
  call void @llvm.lifetime.end.p0(ptr %move) #6
  call void @llvm.lifetime.end.p0(ptr %best) #6
  call void @llvm.lifetime.end.p0(ptr %white) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %cleanup27 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.inc

for.inc:                                          ; preds = %cleanup.cont
  %37 = load i32, ptr %ply, align 4, !tbaa !2
  %inc26 = add i32 %37, 1
  store i32 %inc26, ptr %ply, align 4, !tbaa !2
  br label %for.cond2, !llvm.loop !27

cleanup27:                                        ; preds = %cleanup, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %ply) #6
  br label %for.end

for.end:                                          ; preds = %cleanup27
  %38 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %visited28 = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %38, i32 0, i32 2
  %39 = load i64, ptr addrspace(1) %visited28, align 8, !tbaa !29
  %40 = load i64, ptr %visited, align 8, !tbaa !6
  %add29 = add i64 %40, %39
  store i64 %add29, ptr %visited, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %board) #6
  br label %for.inc30

for.inc30:                                        ; preds = %for.end
  %41 = load i64, ptr %games, align 8, !tbaa !6
  %inc31 = add i64 %41, 1
  store i64 %inc31, ptr %games, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !32

for.end32:                                        ; preds = %for.cond
  %42 = load i64, ptr %games, align 8, !tbaa !6
  call void @print_i64(i64 noundef %42) #7
  %43 = load i64, ptr %visited, align 8, !tbaa !6
  call void @print_i64(i64 noundef %43) #7
  %44 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %44) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %visited) #6
  call void @llvm.lifetime.end.p0(ptr %games) #6
  call void @llvm.lifetime.end.p0(ptr %played) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !33
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_board() #0 gc "statepoint-example" {
entry:
  %board = alloca ptr addrspace(1), align 8
  %rank = alloca i32, align 4
  %rook = alloca ptr addrspace(1), align 8
  %knight = alloca ptr addrspace(1), align 8
  %king = alloca ptr addrspace(1), align 8
  %pawn = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %file = alloca i32, align 4
  %kind = alloca ptr addrspace(1), align 8
  call void @llvm.lifetime.start.p0(ptr %board) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %board, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_refs(i32 noundef 6) #7
  %0 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %ranks = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %ranks, align 8, !tbaa !35
  %call2 = call ptr addrspace(1) @stepping(ptr noundef @Slider, i32 noundef 900, i32 noundef 1, i32 noundef 2) #7
  %1 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %queen = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %1, i32 0, i32 1
  store ptr addrspace(1) %call2, ptr addrspace(1) %queen, align 8, !tbaa !36
  call void @llvm.lifetime.start.p0(ptr %rank) #6
  store i32 0, ptr %rank, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %rank, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, 6
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %rank) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %call3 = call ptr addrspace(1) @new_refs(i32 noundef 6) #7
  %3 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %ranks4 = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %ranks4, align 8, !tbaa !35
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !37
  %6 = load i32, ptr %rank, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %ranks5 = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %ranks5, align 8, !tbaa !35
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !40
  %call6 = call i32 @checked(i32 noundef %6, i32 noundef %9) #7
  %idxprom = sext i32 %call6 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %5, i64 %idxprom
  store ptr addrspace(1) %call3, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %rank, align 4, !tbaa !2
  %inc = add i32 %10, 1
  store i32 %inc, ptr %rank, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !41

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %rook) #6
  %call7 = call ptr addrspace(1) @stepping(ptr noundef @Slider, i32 noundef 500, i32 noundef 1, i32 noundef 1) #7
  store ptr addrspace(1) %call7, ptr %rook, align 8, !tbaa !42
  call void @llvm.lifetime.start.p0(ptr %knight) #6
  %call8 = call ptr addrspace(1) @stepping(ptr noundef @Leaper, i32 noundef 280, i32 noundef 5, i32 noundef 5) #7
  store ptr addrspace(1) %call8, ptr %knight, align 8, !tbaa !42
  call void @llvm.lifetime.start.p0(ptr %king) #6
  %call9 = call ptr addrspace(1) @stepping(ptr noundef @King, i32 noundef 20000, i32 noundef 1, i32 noundef 2) #7
  store ptr addrspace(1) %call9, ptr %king, align 8, !tbaa !42
  call void @llvm.lifetime.start.p0(ptr %pawn) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call10 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call10, ptr %made_, align 8, !tbaa !8
  %11 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Kind, ptr addrspace(1) %11, i32 0, i32 1
  store ptr @Pawn_class, ptr addrspace(1) %class, align 8, !tbaa !43
  %12 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %12, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %13 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %13, ptr %pawn, align 8, !tbaa !42
  call void @llvm.lifetime.start.p0(ptr %file) #6
  store i32 0, ptr %file, align 4, !tbaa !2
  br label %for.cond11

for.cond11:                                       ; preds = %for.inc36, %for.end
  %14 = load i32, ptr %file, align 4, !tbaa !2
  %cmp12 = icmp slt i32 %14, 6
  br i1 %cmp12, label %for.body14, label %for.cond.cleanup13

for.cond.cleanup13:                               ; preds = %for.cond11
  call void @llvm.lifetime.end.p0(ptr %file) #6
  br label %for.end38

for.body14:                                       ; preds = %for.cond11
  call void @llvm.lifetime.start.p0(ptr %kind) #6
  %15 = load i32, ptr %file, align 4, !tbaa !2
  %cmp15 = icmp eq i32 %15, 2
  br i1 %cmp15, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body14
  %16 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %queen16 = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load ptr addrspace(1), ptr addrspace(1) %queen16, align 8, !tbaa !36
  br label %cond.end26

cond.false:                                       ; preds = %for.body14
  %18 = load i32, ptr %file, align 4, !tbaa !2
  %cmp17 = icmp eq i32 %18, 3
  br i1 %cmp17, label %cond.true18, label %cond.false19

cond.true18:                                      ; preds = %cond.false
  %19 = load ptr addrspace(1), ptr %king, align 8, !tbaa !42
  br label %cond.end24

cond.false19:                                     ; preds = %cond.false
  %20 = load i32, ptr %file, align 4, !tbaa !2
  %cmp20 = icmp eq i32 %20, 1
  br i1 %cmp20, label %cond.true22, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %cond.false19
  %21 = load i32, ptr %file, align 4, !tbaa !2
  %cmp21 = icmp eq i32 %21, 4
  br i1 %cmp21, label %cond.true22, label %cond.false23

cond.true22:                                      ; preds = %lor.lhs.false, %cond.false19
  %22 = load ptr addrspace(1), ptr %knight, align 8, !tbaa !42
  br label %cond.end

cond.false23:                                     ; preds = %lor.lhs.false
  %23 = load ptr addrspace(1), ptr %rook, align 8, !tbaa !42
  br label %cond.end

cond.end:                                         ; preds = %cond.false23, %cond.true22
  %cond = phi ptr addrspace(1) [ %22, %cond.true22 ], [ %23, %cond.false23 ]
  br label %cond.end24

cond.end24:                                       ; preds = %cond.end, %cond.true18
  %cond25 = phi ptr addrspace(1) [ %19, %cond.true18 ], [ %cond, %cond.end ]
  br label %cond.end26

cond.end26:                                       ; preds = %cond.end24, %cond.true
  %cond27 = phi ptr addrspace(1) [ %17, %cond.true ], [ %cond25, %cond.end24 ]
  store ptr addrspace(1) %cond27, ptr %kind, align 8, !tbaa !42
  %24 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %25 = load i32, ptr %file, align 4, !tbaa !2
  %call28 = call ptr addrspace(1) @square(i32 noundef %25, i32 noundef 0) #7
  %26 = load ptr addrspace(1), ptr %kind, align 8, !tbaa !42
  %call29 = call ptr addrspace(1) @new_piece(ptr addrspace(1) noundef %26, i1 noundef zeroext true) #7
  call void @put(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %call28, ptr addrspace(1) noundef %call29) #7
  %27 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %28 = load i32, ptr %file, align 4, !tbaa !2
  %call30 = call ptr addrspace(1) @square(i32 noundef %28, i32 noundef 5) #7
  %29 = load ptr addrspace(1), ptr %kind, align 8, !tbaa !42
  %call31 = call ptr addrspace(1) @new_piece(ptr addrspace(1) noundef %29, i1 noundef zeroext false) #7
  call void @put(ptr addrspace(1) noundef %27, ptr addrspace(1) noundef %call30, ptr addrspace(1) noundef %call31) #7
  %30 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %31 = load i32, ptr %file, align 4, !tbaa !2
  %call32 = call ptr addrspace(1) @square(i32 noundef %31, i32 noundef 1) #7
  %32 = load ptr addrspace(1), ptr %pawn, align 8, !tbaa !42
  %call33 = call ptr addrspace(1) @new_piece(ptr addrspace(1) noundef %32, i1 noundef zeroext true) #7
  call void @put(ptr addrspace(1) noundef %30, ptr addrspace(1) noundef %call32, ptr addrspace(1) noundef %call33) #7
  %33 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  %34 = load i32, ptr %file, align 4, !tbaa !2
  %call34 = call ptr addrspace(1) @square(i32 noundef %34, i32 noundef 4) #7
  %35 = load ptr addrspace(1), ptr %pawn, align 8, !tbaa !42
  %call35 = call ptr addrspace(1) @new_piece(ptr addrspace(1) noundef %35, i1 noundef zeroext false) #7
  call void @put(ptr addrspace(1) noundef %33, ptr addrspace(1) noundef %call34, ptr addrspace(1) noundef %call35) #7
  call void @llvm.lifetime.end.p0(ptr %kind) #6
  br label %for.inc36

for.inc36:                                        ; preds = %cond.end26
  %36 = load i32, ptr %file, align 4, !tbaa !2
  %inc37 = add i32 %36, 1
  store i32 %inc37, ptr %file, align 4, !tbaa !2
  br label %for.cond11, !llvm.loop !46

for.end38:                                        ; preds = %for.cond.cleanup13
  %37 = load ptr addrspace(1), ptr %board, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %pawn) #6
  call void @llvm.lifetime.end.p0(ptr %king) #6
  call void @llvm.lifetime.end.p0(ptr %knight) #6
  call void @llvm.lifetime.end.p0(ptr %rook) #6
  call void @llvm.lifetime.end.p0(ptr %board) #6
  ret ptr addrspace(1) %37
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @search(ptr addrspace(1) noundef %board, i1 noundef zeroext %white, i32 noundef %depth, i32 noundef %alpha, i32 noundef %beta) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %board.addr = alloca ptr addrspace(1), align 8
  %white.addr = alloca i8, align 1
  %depth.addr = alloca i32, align 4
  %alpha.addr = alloca i32, align 4
  %beta.addr = alloca i32, align 4
  %tally = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %moves = alloca ptr addrspace(1), align 8
  %best = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %move = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp10 = alloca i8, align 1
  %receiver_18 = alloca ptr addrspace(1), align 8
  %score20 = alloca i32, align 4
  %receiver_28 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %board, ptr %board.addr, align 8, !tbaa !8
  %storedv = zext i1 %white to i8
  store i8 %storedv, ptr %white.addr, align 1, !tbaa !10
  store i32 %depth, ptr %depth.addr, align 4, !tbaa !2
  store i32 %alpha, ptr %alpha.addr, align 4, !tbaa !2
  store i32 %beta, ptr %beta.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %visited = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %visited, align 8, !tbaa !29
  %inc = add i64 %1, 1
  store i64 %inc, ptr addrspace(1) %visited, align 8, !tbaa !29
  %2 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %cmp = icmp eq i32 %2, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %tally) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Visitor, ptr addrspace(1) %3, i32 0, i32 1
  store ptr @Tally_class, ptr addrspace(1) %class, align 8, !tbaa !47
  %4 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %5, ptr %tally, align 8, !tbaa !8
  %6 = load i8, ptr %white.addr, align 1, !tbaa !10, !range !12, !noundef !13
  %loadedv = trunc i8 %6 to i1
  %7 = load ptr addrspace(1), ptr %tally, align 8, !tbaa !8
  %white1 = getelementptr inbounds nuw %struct.Tally, ptr addrspace(1) %7, i32 0, i32 3
  %storedv2 = zext i1 %loadedv to i8
  store i8 %storedv2, ptr addrspace(1) %white1, align 4, !tbaa !50
  %8 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %tally, align 8, !tbaa !8
  call void @each_piece(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %9) #7
  %10 = load ptr addrspace(1), ptr %tally, align 8, !tbaa !8
  %total = getelementptr inbounds nuw %struct.Tally, ptr addrspace(1) %10, i32 0, i32 2
  %11 = load i32, ptr addrspace(1) %total, align 8, !tbaa !53
  %call3 = call ptr addrspace(1) @verdict(ptr addrspace(1) noundef null, i32 noundef %11) #7
  store ptr addrspace(1) %call3, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %tally) #6
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %moves) #6
  %12 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %13 = load i8, ptr %white.addr, align 1, !tbaa !10, !range !12, !noundef !13
  %loadedv4 = trunc i8 %13 to i1
  %call5 = call ptr addrspace(1) @all_moves(ptr addrspace(1) noundef %12, i1 noundef zeroext %loadedv4) #7
  store ptr addrspace(1) %call5, ptr %moves, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %best) #6
  %14 = load i32, ptr %alpha.addr, align 4, !tbaa !2
  %call6 = call ptr addrspace(1) @verdict(ptr addrspace(1) noundef null, i32 noundef %14) #7
  store ptr addrspace(1) %call6, ptr %best, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %15 = load i32, ptr %i, align 4, !tbaa !2
  %16 = load ptr addrspace(1), ptr %moves, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load i32, ptr addrspace(1) %size, align 8, !tbaa !24
  %cmp7 = icmp slt i32 %15, %17
  br i1 %cmp7, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond
  %18 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %score = getelementptr inbounds nuw %struct.Verdict, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load i32, ptr addrspace(1) %score, align 8, !tbaa !14
  %20 = load i32, ptr %beta.addr, align 4, !tbaa !2
  %cmp8 = icmp slt i32 %19, %20
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond
  %21 = phi i1 [ false, %for.cond ], [ %cmp8, %land.rhs ]
  br i1 %21, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %land.end
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup36

for.body:                                         ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %move) #6
  %22 = load ptr addrspace(1), ptr %moves, align 8, !tbaa !8
  %23 = load i32, ptr %i, align 4, !tbaa !2
  %call9 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %22, i32 noundef %23) #7
  store ptr addrspace(1) %call9, ptr %move, align 8, !tbaa !18
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %24 = load ptr addrspace(1), ptr %move, align 8, !tbaa !18
  store ptr addrspace(1) %24, ptr %receiver_, align 8, !tbaa !18
  %25 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !18
  %class11 = getelementptr inbounds nuw %struct.Move, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load ptr, ptr addrspace(1) %class11, align 8, !tbaa !19
  %wins = getelementptr inbounds nuw %struct.MoveClass, ptr %26, i32 0, i32 2
  %27 = load ptr, ptr %wins, align 8, !tbaa !22
  %28 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !18
  %call12 = call zeroext i1 %27(ptr addrspace(1) noundef %28) #7
  %storedv13 = zext i1 %call12 to i8
  store i8 %storedv13, ptr %tmp10, align 1, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %29 = load i8, ptr %tmp10, align 1, !tbaa !10, !range !12, !noundef !13
  %loadedv14 = trunc i8 %29 to i1
  br i1 %loadedv14, label %if.then15, label %if.end17

if.then15:                                        ; preds = %for.body
  %30 = load ptr addrspace(1), ptr %move, align 8, !tbaa !18
  %31 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %add = add i32 10000, %31
  %call16 = call ptr addrspace(1) @verdict(ptr addrspace(1) noundef %30, i32 noundef %add) #7
  store ptr addrspace(1) %call16, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end17:                                         ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr %receiver_18) #6
  %32 = load ptr addrspace(1), ptr %move, align 8, !tbaa !18
  store ptr addrspace(1) %32, ptr %receiver_18, align 8, !tbaa !18
  %33 = load ptr addrspace(1), ptr %receiver_18, align 8, !tbaa !18
  %class19 = getelementptr inbounds nuw %struct.Move, ptr addrspace(1) %33, i32 0, i32 1
  %34 = load ptr, ptr addrspace(1) %class19, align 8, !tbaa !19
  %play = getelementptr inbounds nuw %struct.MoveClass, ptr %34, i32 0, i32 0
  %35 = load ptr, ptr %play, align 8, !tbaa !26
  %36 = load ptr addrspace(1), ptr %receiver_18, align 8, !tbaa !18
  %37 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  call void %35(ptr addrspace(1) noundef %36, ptr addrspace(1) noundef %37) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_18) #6
  call void @llvm.lifetime.start.p0(ptr %score20) #6
  %38 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %39 = load i8, ptr %white.addr, align 1, !tbaa !10, !range !12, !noundef !13
  %loadedv21 = trunc i8 %39 to i1
  %lnot = xor i1 %loadedv21, true
  %40 = load i32, ptr %depth.addr, align 4, !tbaa !2
  %sub = sub i32 %40, 1
  %41 = load i32, ptr %beta.addr, align 4, !tbaa !2
  %sub22 = sub i32 0, %41
  %42 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %score23 = getelementptr inbounds nuw %struct.Verdict, ptr addrspace(1) %42, i32 0, i32 1
  %43 = load i32, ptr addrspace(1) %score23, align 8, !tbaa !14
  %sub24 = sub i32 0, %43
  %call25 = call ptr addrspace(1) @search(ptr addrspace(1) noundef %38, i1 noundef zeroext %lnot, i32 noundef %sub, i32 noundef %sub22, i32 noundef %sub24) #7
  %score26 = getelementptr inbounds nuw %struct.Verdict, ptr addrspace(1) %call25, i32 0, i32 1
  %44 = load i32, ptr addrspace(1) %score26, align 8, !tbaa !14
  %sub27 = sub i32 0, %44
  store i32 %sub27, ptr %score20, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %receiver_28) #6
  %45 = load ptr addrspace(1), ptr %move, align 8, !tbaa !18
  store ptr addrspace(1) %45, ptr %receiver_28, align 8, !tbaa !18
  %46 = load ptr addrspace(1), ptr %receiver_28, align 8, !tbaa !18
  %class29 = getelementptr inbounds nuw %struct.Move, ptr addrspace(1) %46, i32 0, i32 1
  %47 = load ptr, ptr addrspace(1) %class29, align 8, !tbaa !19
  %undo = getelementptr inbounds nuw %struct.MoveClass, ptr %47, i32 0, i32 1
  %48 = load ptr, ptr %undo, align 8, !tbaa !54
  %49 = load ptr addrspace(1), ptr %receiver_28, align 8, !tbaa !18
  %50 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  call void %48(ptr addrspace(1) noundef %49, ptr addrspace(1) noundef %50) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_28) #6
  %51 = load i32, ptr %score20, align 4, !tbaa !2
  %52 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %score30 = getelementptr inbounds nuw %struct.Verdict, ptr addrspace(1) %52, i32 0, i32 1
  %53 = load i32, ptr addrspace(1) %score30, align 8, !tbaa !14
  %cmp31 = icmp sgt i32 %51, %53
  br i1 %cmp31, label %if.then32, label %if.end34

if.then32:                                        ; preds = %if.end17
  %54 = load ptr addrspace(1), ptr %move, align 8, !tbaa !18
  %55 = load i32, ptr %score20, align 4, !tbaa !2
  %call33 = call ptr addrspace(1) @verdict(ptr addrspace(1) noundef %54, i32 noundef %55) #7
  store ptr addrspace(1) %call33, ptr %best, align 8, !tbaa !8
  br label %if.end34

if.end34:                                         ; preds = %if.then32, %if.end17
  call void @llvm.lifetime.end.p0(ptr %score20) #6
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end34, %if.then15
  call void @llvm.lifetime.end.p0(ptr %move) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %cleanup36 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.inc

for.inc:                                          ; preds = %cleanup.cont
  %56 = load i32, ptr %i, align 4, !tbaa !2
  %inc35 = add i32 %56, 1
  store i32 %inc35, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !55

cleanup36:                                        ; preds = %cleanup, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %i) #6
  %cleanup.dest37 = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest37, label %cleanup38 [
    i32 2, label %for.end
  ]

for.end:                                          ; preds = %cleanup36
  %57 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  store ptr addrspace(1) %57, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup38

cleanup38:                                        ; preds = %for.end, %cleanup36
  call void @llvm.lifetime.end.p0(ptr %best) #6
  call void @llvm.lifetime.end.p0(ptr %moves) #6
  br label %return

return:                                           ; preds = %cleanup38, %if.then
  %58 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %58
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @all_moves(ptr addrspace(1) noundef %board, i1 noundef zeroext %white) #0 gc "statepoint-example" {
entry:
  %board.addr = alloca ptr addrspace(1), align 8
  %white.addr = alloca i8, align 1
  %out = alloca ptr addrspace(1), align 8
  %gather = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %board, ptr %board.addr, align 8, !tbaa !8
  %storedv = zext i1 %white to i8
  store i8 %storedv, ptr %white.addr, align 1, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %out) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %out, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_list() #7
  %0 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %captures = getelementptr inbounds nuw %struct.Moves, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %captures, align 8, !tbaa !56
  %call2 = call ptr addrspace(1) @new_list() #7
  %1 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %quiet = getelementptr inbounds nuw %struct.Moves, ptr addrspace(1) %1, i32 0, i32 1
  store ptr addrspace(1) %call2, ptr addrspace(1) %quiet, align 8, !tbaa !58
  call void @llvm.lifetime.start.p0(ptr %gather) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call3 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  store ptr addrspace(1) %call3, ptr %made_, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Visitor, ptr addrspace(1) %2, i32 0, i32 1
  store ptr @Gather_class, ptr addrspace(1) %class, align 8, !tbaa !47
  %3 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %4 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %4, ptr %gather, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %gather, align 8, !tbaa !8
  %board4 = getelementptr inbounds nuw %struct.Gather, ptr addrspace(1) %6, i32 0, i32 0
  store ptr addrspace(1) %5, ptr addrspace(1) %board4, align 8, !tbaa !59
  %7 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %8 = load ptr addrspace(1), ptr %gather, align 8, !tbaa !8
  %out5 = getelementptr inbounds nuw %struct.Gather, ptr addrspace(1) %8, i32 0, i32 1
  store ptr addrspace(1) %7, ptr addrspace(1) %out5, align 8, !tbaa !61
  %9 = load i8, ptr %white.addr, align 1, !tbaa !10, !range !12, !noundef !13
  %loadedv = trunc i8 %9 to i1
  %10 = load ptr addrspace(1), ptr %gather, align 8, !tbaa !8
  %white6 = getelementptr inbounds nuw %struct.Gather, ptr addrspace(1) %10, i32 0, i32 4
  %storedv7 = zext i1 %loadedv to i8
  store i8 %storedv7, ptr addrspace(1) %white6, align 8, !tbaa !62
  %11 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %gather, align 8, !tbaa !8
  call void @each_piece(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %12) #7
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %quiet8 = getelementptr inbounds nuw %struct.Moves, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr addrspace(1), ptr addrspace(1) %quiet8, align 8, !tbaa !58
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load i32, ptr addrspace(1) %size, align 8, !tbaa !24
  %cmp = icmp slt i32 %13, %16
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %17 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %captures9 = getelementptr inbounds nuw %struct.Moves, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %captures9, align 8, !tbaa !56
  %19 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %quiet10 = getelementptr inbounds nuw %struct.Moves, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load ptr addrspace(1), ptr addrspace(1) %quiet10, align 8, !tbaa !58
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %call11 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %20, i32 noundef %21) #7
  call void @list_add(ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %call11) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %22, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !63

for.end:                                          ; preds = %for.cond.cleanup
  %23 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %captures12 = getelementptr inbounds nuw %struct.Moves, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load ptr addrspace(1), ptr addrspace(1) %captures12, align 8, !tbaa !56
  call void @llvm.lifetime.end.p0(ptr %gather) #6
  call void @llvm.lifetime.end.p0(ptr %out) #6
  ret ptr addrspace(1) %24
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_get(ptr addrspace(1) noundef %list, i32 noundef %index) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !64
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !37
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !24
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !64
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !40
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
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
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !33
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !33
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !33
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

declare dso_local void @print_i64(i64 noundef) #3

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !65
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !65
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !37
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !40
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @stepping(ptr noundef %class, i32 noundef %value, i32 noundef %least, i32 noundef %most) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %value.addr = alloca i32, align 4
  %least.addr = alloca i32, align 4
  %most.addr = alloca i32, align 4
  %kind = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %file = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %rank = alloca i32, align 4
  store ptr %class, ptr %class.addr, align 8, !tbaa !66
  store i32 %value, ptr %value.addr, align 4, !tbaa !2
  store i32 %least, ptr %least.addr, align 4, !tbaa !2
  store i32 %most, ptr %most.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %kind) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !66
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Kind, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !43
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %kind, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @new_list() #7
  %4 = load ptr addrspace(1), ptr %kind, align 8, !tbaa !8
  %steps = getelementptr inbounds nuw %struct.Stepping, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %call2, ptr addrspace(1) %steps, align 8, !tbaa !67
  %5 = load i32, ptr %value.addr, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %kind, align 8, !tbaa !8
  %value3 = getelementptr inbounds nuw %struct.Stepping, ptr addrspace(1) %6, i32 0, i32 3
  store i32 %5, ptr addrspace(1) %value3, align 8, !tbaa !69
  call void @llvm.lifetime.start.p0(ptr %file) #6
  store i32 -2, ptr %file, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc16, %entry
  %7 = load i32, ptr %file, align 4, !tbaa !2
  %cmp = icmp sle i32 %7, 2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %file) #6
  br label %for.end18

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %rank) #6
  store i32 -2, ptr %rank, align 4, !tbaa !2
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body
  %8 = load i32, ptr %rank, align 4, !tbaa !2
  %cmp5 = icmp sle i32 %8, 2
  br i1 %cmp5, label %for.body7, label %for.cond.cleanup6

for.cond.cleanup6:                                ; preds = %for.cond4
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %rank) #6
  br label %for.end

for.body7:                                        ; preds = %for.cond4
  %9 = load i32, ptr %file, align 4, !tbaa !2
  %10 = load i32, ptr %file, align 4, !tbaa !2
  %mul = mul i32 %9, %10
  %11 = load i32, ptr %rank, align 4, !tbaa !2
  %12 = load i32, ptr %rank, align 4, !tbaa !2
  %mul8 = mul i32 %11, %12
  %add = add i32 %mul, %mul8
  %13 = load i32, ptr %least.addr, align 4, !tbaa !2
  %cmp9 = icmp sge i32 %add, %13
  br i1 %cmp9, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body7
  %14 = load i32, ptr %file, align 4, !tbaa !2
  %15 = load i32, ptr %file, align 4, !tbaa !2
  %mul10 = mul i32 %14, %15
  %16 = load i32, ptr %rank, align 4, !tbaa !2
  %17 = load i32, ptr %rank, align 4, !tbaa !2
  %mul11 = mul i32 %16, %17
  %add12 = add i32 %mul10, %mul11
  %18 = load i32, ptr %most.addr, align 4, !tbaa !2
  %cmp13 = icmp sle i32 %add12, %18
  br i1 %cmp13, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  %19 = load ptr addrspace(1), ptr %kind, align 8, !tbaa !8
  %steps14 = getelementptr inbounds nuw %struct.Stepping, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load ptr addrspace(1), ptr addrspace(1) %steps14, align 8, !tbaa !67
  %21 = load i32, ptr %file, align 4, !tbaa !2
  %22 = load i32, ptr %rank, align 4, !tbaa !2
  %call15 = call ptr addrspace(1) @square(i32 noundef %21, i32 noundef %22) #7
  call void @list_add(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %call15) #7
  br label %if.end

if.end:                                           ; preds = %if.then, %land.lhs.true, %for.body7
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %23 = load i32, ptr %rank, align 4, !tbaa !2
  %inc = add i32 %23, 1
  store i32 %inc, ptr %rank, align 4, !tbaa !2
  br label %for.cond4, !llvm.loop !70

for.end:                                          ; preds = %for.cond.cleanup6
  br label %for.inc16

for.inc16:                                        ; preds = %for.end
  %24 = load i32, ptr %file, align 4, !tbaa !2
  %inc17 = add i32 %24, 1
  store i32 %inc17, ptr %file, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !71

for.end18:                                        ; preds = %for.cond.cleanup
  %25 = load ptr addrspace(1), ptr %kind, align 8, !tbaa !8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %kind) #6
  ret ptr addrspace(1) %25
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

; Function Attrs: nounwind uwtable
define internal void @put(ptr addrspace(1) noundef %board, ptr addrspace(1) noundef %at, ptr addrspace(1) noundef %piece) #0 gc "statepoint-example" {
entry:
  %board.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca ptr addrspace(1), align 8
  %piece.addr = alloca ptr addrspace(1), align 8
  %rank = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %board, ptr %board.addr, align 8, !tbaa !8
  store ptr addrspace(1) %at, ptr %at.addr, align 8, !tbaa !8
  store ptr addrspace(1) %piece, ptr %piece.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %rank) #6
  %0 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %ranks = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %ranks, align 8, !tbaa !35
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !37
  %3 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %rank1 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %rank1, align 4, !tbaa !72
  %5 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %ranks2 = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %ranks2, align 8, !tbaa !35
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %length, align 8, !tbaa !40
  %call = call i32 @checked(i32 noundef %4, i32 noundef %7) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %8, ptr %rank, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %rank, align 8, !tbaa !8
  %elements3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %elements3, align 8, !tbaa !37
  %12 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %file = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load i32, ptr addrspace(1) %file, align 4, !tbaa !74
  %14 = load ptr addrspace(1), ptr %rank, align 8, !tbaa !8
  %length4 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %length4, align 8, !tbaa !40
  %call5 = call i32 @checked(i32 noundef %13, i32 noundef %15) #7
  %idxprom6 = sext i32 %call5 to i64
  %arrayidx7 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %11, i64 %idxprom6
  store ptr addrspace(1) %9, ptr addrspace(1) %arrayidx7, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %rank) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @square(i32 noundef %file, i32 noundef %rank) #0 gc "statepoint-example" {
entry:
  %file.addr = alloca i32, align 4
  %rank.addr = alloca i32, align 4
  %made = alloca ptr addrspace(1), align 8
  store i32 %file, ptr %file.addr, align 4, !tbaa !2
  store i32 %rank, ptr %rank.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %made) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made, align 8, !tbaa !8
  %0 = load i32, ptr %file.addr, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %file1 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %1, i32 0, i32 0
  store i32 %0, ptr addrspace(1) %file1, align 4, !tbaa !74
  %2 = load i32, ptr %rank.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %rank2 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %3, i32 0, i32 1
  store i32 %2, ptr addrspace(1) %rank2, align 4, !tbaa !72
  %4 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_piece(ptr addrspace(1) noundef %kind, i1 noundef zeroext %white) #0 gc "statepoint-example" {
entry:
  %kind.addr = alloca ptr addrspace(1), align 8
  %white.addr = alloca i8, align 1
  %piece = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %kind, ptr %kind.addr, align 8, !tbaa !42
  %storedv = zext i1 %white to i8
  store i8 %storedv, ptr %white.addr, align 1, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %piece) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %piece, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %kind.addr, align 8, !tbaa !42
  %1 = load ptr addrspace(1), ptr %piece, align 8, !tbaa !8
  %kind1 = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %kind1, align 8, !tbaa !75
  %2 = load i8, ptr %white.addr, align 1, !tbaa !10, !range !12, !noundef !13
  %loadedv = trunc i8 %2 to i1
  %3 = load ptr addrspace(1), ptr %piece, align 8, !tbaa !8
  %white2 = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %3, i32 0, i32 1
  %storedv3 = zext i1 %loadedv to i8
  store i8 %storedv3, ptr addrspace(1) %white2, align 8, !tbaa !77
  %4 = load ptr addrspace(1), ptr %piece, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %piece) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #2 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @list_add(ptr addrspace(1) noundef %list, ptr addrspace(1) noundef %item) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item.addr = alloca ptr addrspace(1), align 8
  %larger = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !64
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !24
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !64
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !40
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !64
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !24
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !24
  %div = sdiv i32 %12, 2
  %add = add i32 %10, %div
  br label %cond.end

cond.false:                                       ; preds = %if.then
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add, %cond.true ], [ 10, %cond.false ]
  %call = call ptr addrspace(1) @new_refs(i32 noundef %cond) #7
  store ptr addrspace(1) %call, ptr %larger, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size6 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !24
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !64
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !37
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !64
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !40
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !37
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !40
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !78

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !64
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !64
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !37
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !24
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !64
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !40
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !24
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !24
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @slider_moves(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %board, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef %out) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %board.addr = alloca ptr addrspace(1), align 8
  %piece.addr = alloca ptr addrspace(1), align 8
  %from.addr = alloca ptr addrspace(1), align 8
  %out.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %by = alloca ptr addrspace(1), align 8
  %to = alloca ptr addrspace(1), align 8
  %taken = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %board, ptr %board.addr, align 8, !tbaa !8
  store ptr addrspace(1) %piece, ptr %piece.addr, align 8, !tbaa !8
  store ptr addrspace(1) %from, ptr %from.addr, align 8, !tbaa !8
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc18, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %steps = getelementptr inbounds nuw %struct.Stepping, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %steps, align 8, !tbaa !67
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !24
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end20

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %by) #6
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %steps1 = getelementptr inbounds nuw %struct.Stepping, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %steps1, align 8, !tbaa !67
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %6, i32 noundef %7) #7
  store ptr addrspace(1) %call, ptr %by, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %to) #6
  %8 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %by, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @step(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %9) #7
  store ptr addrspace(1) %call2, ptr %to, align 8, !tbaa !8
  br label %for.cond3

for.cond3:                                        ; preds = %for.inc, %for.body
  %10 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %10, null
  br i1 %tobool, label %for.body5, label %for.cond.cleanup4

for.cond.cleanup4:                                ; preds = %for.cond3
  store i32 5, ptr %cleanup.dest.slot, align 4
  br label %cleanup17

for.body5:                                        ; preds = %for.cond3
  call void @llvm.lifetime.start.p0(ptr %taken) #6
  %11 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %call6 = call ptr addrspace(1) @piece_at(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %12) #7
  store ptr addrspace(1) %call6, ptr %taken, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  %tobool7 = icmp ne ptr addrspace(1) %13, null
  br i1 %tobool7, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %for.body5
  %14 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  %white = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i8, ptr addrspace(1) %white, align 8, !tbaa !77, !range !12, !noundef !13
  %loadedv = trunc i8 %15 to i1
  %conv = zext i1 %loadedv to i32
  %16 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %white8 = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load i8, ptr addrspace(1) %white8, align 8, !tbaa !77, !range !12, !noundef !13
  %loadedv9 = trunc i8 %17 to i1
  %conv10 = zext i1 %loadedv9 to i32
  %cmp11 = icmp ne i32 %conv, %conv10
  br i1 %cmp11, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %for.body5
  %18 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %20 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %21 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %22 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  call void @offer(ptr addrspace(1) noundef %18, ptr noundef @Plain, ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %22) #7
  br label %if.end

if.end:                                           ; preds = %if.then, %lor.lhs.false
  %23 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  %tobool13 = icmp ne ptr addrspace(1) %23, null
  br i1 %tobool13, label %if.then14, label %if.end15

if.then14:                                        ; preds = %if.end
  store i32 5, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end15:                                         ; preds = %if.end
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end15, %if.then14
  call void @llvm.lifetime.end.p0(ptr %taken) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %cleanup17 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.inc

for.inc:                                          ; preds = %cleanup.cont
  %24 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %25 = load ptr addrspace(1), ptr %by, align 8, !tbaa !8
  %call16 = call ptr addrspace(1) @step(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %25) #7
  store ptr addrspace(1) %call16, ptr %to, align 8, !tbaa !8
  br label %for.cond3, !llvm.loop !79

cleanup17:                                        ; preds = %cleanup, %for.cond.cleanup4
  call void @llvm.lifetime.end.p0(ptr %to) #6
  br label %for.end

for.end:                                          ; preds = %cleanup17
  call void @llvm.lifetime.end.p0(ptr %by) #6
  br label %for.inc18

for.inc18:                                        ; preds = %for.end
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %26, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !80

for.end20:                                        ; preds = %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal i32 @slider_worth(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %at) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %piece.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %piece, ptr %piece.addr, align 8, !tbaa !8
  store ptr addrspace(1) %at, ptr %at.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Stepping, ptr addrspace(1) %0, i32 0, i32 3
  %1 = load i32, ptr addrspace(1) %value, align 8, !tbaa !69
  %2 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %call = call i32 @centrality(ptr addrspace(1) noundef %2) #7
  %add = add i32 %1, %call
  ret i32 %add
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @step(ptr addrspace(1) noundef %from, ptr addrspace(1) noundef %by) #0 gc "statepoint-example" {
entry:
  %from.addr = alloca ptr addrspace(1), align 8
  %by.addr = alloca ptr addrspace(1), align 8
  %file = alloca i32, align 4
  %rank = alloca i32, align 4
  store ptr addrspace(1) %from, ptr %from.addr, align 8, !tbaa !8
  store ptr addrspace(1) %by, ptr %by.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %file) #6
  %0 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %file1 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i32, ptr addrspace(1) %file1, align 4, !tbaa !74
  %2 = load ptr addrspace(1), ptr %by.addr, align 8, !tbaa !8
  %file2 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %file2, align 4, !tbaa !74
  %add = add i32 %1, %3
  store i32 %add, ptr %file, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %rank) #6
  %4 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %rank3 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %rank3, align 4, !tbaa !72
  %6 = load ptr addrspace(1), ptr %by.addr, align 8, !tbaa !8
  %rank4 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %rank4, align 4, !tbaa !72
  %add5 = add i32 %5, %7
  store i32 %add5, ptr %rank, align 4, !tbaa !2
  %8 = load i32, ptr %file, align 4, !tbaa !2
  %cmp = icmp sge i32 %8, 0
  br i1 %cmp, label %land.lhs.true, label %cond.false

land.lhs.true:                                    ; preds = %entry
  %9 = load i32, ptr %file, align 4, !tbaa !2
  %cmp6 = icmp slt i32 %9, 6
  br i1 %cmp6, label %land.lhs.true7, label %cond.false

land.lhs.true7:                                   ; preds = %land.lhs.true
  %10 = load i32, ptr %rank, align 4, !tbaa !2
  %cmp8 = icmp sge i32 %10, 0
  br i1 %cmp8, label %land.lhs.true9, label %cond.false

land.lhs.true9:                                   ; preds = %land.lhs.true7
  %11 = load i32, ptr %rank, align 4, !tbaa !2
  %cmp10 = icmp slt i32 %11, 6
  br i1 %cmp10, label %cond.true, label %cond.false

cond.true:                                        ; preds = %land.lhs.true9
  %12 = load i32, ptr %file, align 4, !tbaa !2
  %13 = load i32, ptr %rank, align 4, !tbaa !2
  %call = call ptr addrspace(1) @square(i32 noundef %12, i32 noundef %13) #7
  br label %cond.end

cond.false:                                       ; preds = %land.lhs.true9, %land.lhs.true7, %land.lhs.true, %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %call, %cond.true ], [ null, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %rank) #6
  call void @llvm.lifetime.end.p0(ptr %file) #6
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @piece_at(ptr addrspace(1) noundef %board, ptr addrspace(1) noundef %at) #0 gc "statepoint-example" {
entry:
  %board.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca ptr addrspace(1), align 8
  %rank = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %board, ptr %board.addr, align 8, !tbaa !8
  store ptr addrspace(1) %at, ptr %at.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %rank) #6
  %0 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %ranks = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %ranks, align 8, !tbaa !35
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !37
  %3 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %rank1 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %rank1, align 4, !tbaa !72
  %5 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %ranks2 = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %ranks2, align 8, !tbaa !35
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %length, align 8, !tbaa !40
  %call = call i32 @checked(i32 noundef %4, i32 noundef %7) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %8, ptr %rank, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %rank, align 8, !tbaa !8
  %elements3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %elements3, align 8, !tbaa !37
  %11 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %file = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load i32, ptr addrspace(1) %file, align 4, !tbaa !74
  %13 = load ptr addrspace(1), ptr %rank, align 8, !tbaa !8
  %length4 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load i32, ptr addrspace(1) %length4, align 8, !tbaa !40
  %call5 = call i32 @checked(i32 noundef %12, i32 noundef %14) #7
  %idxprom6 = sext i32 %call5 to i64
  %arrayidx7 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %10, i64 %idxprom6
  %15 = load ptr addrspace(1), ptr addrspace(1) %arrayidx7, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %rank) #6
  ret ptr addrspace(1) %15
}

; Function Attrs: nounwind uwtable
define internal void @offer(ptr addrspace(1) noundef %out, ptr noundef %class, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef %to, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %taken) #0 gc "statepoint-example" {
entry:
  %out.addr = alloca ptr addrspace(1), align 8
  %class.addr = alloca ptr, align 8
  %from.addr = alloca ptr addrspace(1), align 8
  %to.addr = alloca ptr addrspace(1), align 8
  %piece.addr = alloca ptr addrspace(1), align 8
  %taken.addr = alloca ptr addrspace(1), align 8
  %move = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  store ptr %class, ptr %class.addr, align 8, !tbaa !81
  store ptr addrspace(1) %from, ptr %from.addr, align 8, !tbaa !8
  store ptr addrspace(1) %to, ptr %to.addr, align 8, !tbaa !8
  store ptr addrspace(1) %piece, ptr %piece.addr, align 8, !tbaa !8
  store ptr addrspace(1) %taken, ptr %taken.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %move) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !81
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Move, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !19
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %move, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %move, align 8, !tbaa !8
  %from2 = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %from2, align 8, !tbaa !82
  %6 = load ptr addrspace(1), ptr %to.addr, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %move, align 8, !tbaa !8
  %to3 = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %7, i32 0, i32 1
  store ptr addrspace(1) %6, ptr addrspace(1) %to3, align 8, !tbaa !84
  %8 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %move, align 8, !tbaa !8
  %piece4 = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %9, i32 0, i32 2
  store ptr addrspace(1) %8, ptr addrspace(1) %piece4, align 8, !tbaa !85
  %10 = load ptr addrspace(1), ptr %taken.addr, align 8, !tbaa !8
  %11 = load ptr addrspace(1), ptr %move, align 8, !tbaa !8
  %taken5 = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %11, i32 0, i32 3
  store ptr addrspace(1) %10, ptr addrspace(1) %taken5, align 8, !tbaa !86
  %12 = load ptr addrspace(1), ptr %taken.addr, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %12, null
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %13 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %captures = getelementptr inbounds nuw %struct.Moves, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %captures, align 8, !tbaa !56
  br label %cond.end

cond.false:                                       ; preds = %entry
  %15 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %quiet = getelementptr inbounds nuw %struct.Moves, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %quiet, align 8, !tbaa !58
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %14, %cond.true ], [ %16, %cond.false ]
  %17 = load ptr addrspace(1), ptr %move, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %cond, ptr addrspace(1) noundef %17) #7
  call void @llvm.lifetime.end.p0(ptr %move) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @plain_play(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %board) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %board.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %board, ptr %board.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %from = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %from, align 8, !tbaa !82
  call void @put(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %3, ptr addrspace(1) noundef null) #7
  %4 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %to = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !84
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %piece = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %7, i32 0, i32 2
  %8 = load ptr addrspace(1), ptr addrspace(1) %piece, align 8, !tbaa !85
  call void @put(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %8) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @move_undo(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %board) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %board.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %board, ptr %board.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %from = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %from, align 8, !tbaa !82
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %piece = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load ptr addrspace(1), ptr addrspace(1) %piece, align 8, !tbaa !85
  call void @put(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %5) #7
  %6 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %to = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !84
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %taken = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %9, i32 0, i32 3
  %10 = load ptr addrspace(1), ptr addrspace(1) %taken, align 8, !tbaa !86
  call void @put(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %10) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @move_wins(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %taken = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load ptr addrspace(1), ptr addrspace(1) %taken, align 8, !tbaa !86
  %tobool = icmp ne ptr addrspace(1) %2, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %taken1 = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %3, i32 0, i32 3
  %4 = load ptr addrspace(1), ptr addrspace(1) %taken1, align 8, !tbaa !86
  %kind = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %kind, align 8, !tbaa !75
  store ptr addrspace(1) %5, ptr %receiver_, align 8, !tbaa !42
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !42
  %class = getelementptr inbounds nuw %struct.Kind, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !43
  %worth = getelementptr inbounds nuw %struct.KindClass, ptr %7, i32 0, i32 1
  %8 = load ptr, ptr %worth, align 8, !tbaa !87
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !42
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %taken2 = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %10, i32 0, i32 3
  %11 = load ptr addrspace(1), ptr addrspace(1) %taken2, align 8, !tbaa !86
  %12 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %to = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !84
  %call = call i32 %8(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %13) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %14 = load i32, ptr %tmp, align 4, !tbaa !2
  %cmp = icmp sge i32 %14, 10000
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %15 = phi i1 [ false, %entry ], [ %cmp, %land.rhs ]
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i1 %15
}

; Function Attrs: nounwind uwtable
define internal i32 @centrality(ptr addrspace(1) noundef %at) #0 gc "statepoint-example" {
entry:
  %at.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %at, ptr %at.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %file = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i32, ptr addrspace(1) %file, align 4, !tbaa !74
  %2 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %file1 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %file1, align 4, !tbaa !74
  %sub = sub i32 5, %3
  %mul = mul i32 %1, %sub
  %4 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %rank = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %rank, align 4, !tbaa !72
  %6 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %rank2 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %rank2, align 4, !tbaa !72
  %sub3 = sub i32 5, %7
  %mul4 = mul i32 %5, %sub3
  %add = add i32 %mul, %mul4
  ret i32 %add
}

; Function Attrs: nounwind uwtable
define internal void @leaper_moves(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %board, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef %out) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %board.addr = alloca ptr addrspace(1), align 8
  %piece.addr = alloca ptr addrspace(1), align 8
  %from.addr = alloca ptr addrspace(1), align 8
  %out.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %to = alloca ptr addrspace(1), align 8
  %taken = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %board, ptr %board.addr, align 8, !tbaa !8
  store ptr addrspace(1) %piece, ptr %piece.addr, align 8, !tbaa !8
  store ptr addrspace(1) %from, ptr %from.addr, align 8, !tbaa !8
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %steps = getelementptr inbounds nuw %struct.Stepping, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %steps, align 8, !tbaa !67
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !24
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %to) #6
  %5 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %steps1 = getelementptr inbounds nuw %struct.Stepping, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %steps1, align 8, !tbaa !67
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %7, i32 noundef %8) #7
  %call2 = call ptr addrspace(1) @step(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %call) #7
  store ptr addrspace(1) %call2, ptr %to, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %9, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %for.body
  store i32 4, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr %taken) #6
  %10 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %11 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %call3 = call ptr addrspace(1) @piece_at(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %11) #7
  store ptr addrspace(1) %call3, ptr %taken, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  %tobool4 = icmp ne ptr addrspace(1) %12, null
  br i1 %tobool4, label %lor.lhs.false, label %if.then10

lor.lhs.false:                                    ; preds = %if.end
  %13 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  %white = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load i8, ptr addrspace(1) %white, align 8, !tbaa !77, !range !12, !noundef !13
  %loadedv = trunc i8 %14 to i1
  %conv = zext i1 %loadedv to i32
  %15 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %white5 = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load i8, ptr addrspace(1) %white5, align 8, !tbaa !77, !range !12, !noundef !13
  %loadedv6 = trunc i8 %16 to i1
  %conv7 = zext i1 %loadedv6 to i32
  %cmp8 = icmp ne i32 %conv, %conv7
  br i1 %cmp8, label %if.then10, label %if.end11

if.then10:                                        ; preds = %lor.lhs.false, %if.end
  %17 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %18 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %20 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %21 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  call void @offer(ptr addrspace(1) noundef %17, ptr noundef @Plain, ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %21) #7
  br label %if.end11

if.end11:                                         ; preds = %if.then10, %lor.lhs.false
  call void @llvm.lifetime.end.p0(ptr %taken) #6
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end11, %if.then
  call void @llvm.lifetime.end.p0(ptr %to) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 4, label %for.inc
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.inc

for.inc:                                          ; preds = %cleanup.cont, %cleanup
  %22 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %22, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !89

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: nounwind uwtable
define internal i32 @leaper_worth(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %at) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %piece.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %piece, ptr %piece.addr, align 8, !tbaa !8
  store ptr addrspace(1) %at, ptr %at.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Stepping, ptr addrspace(1) %0, i32 0, i32 3
  %1 = load i32, ptr addrspace(1) %value, align 8, !tbaa !69
  %2 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %call = call i32 @centrality(ptr addrspace(1) noundef %2) #7
  %mul = mul i32 4, %call
  %add = add i32 %1, %mul
  ret i32 %add
}

; Function Attrs: nounwind uwtable
define internal i32 @king_worth(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %at) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %piece.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %piece, ptr %piece.addr, align 8, !tbaa !8
  store ptr addrspace(1) %at, ptr %at.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Stepping, ptr addrspace(1) %0, i32 0, i32 3
  %1 = load i32, ptr addrspace(1) %value, align 8, !tbaa !69
  %2 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %call = call i32 @centrality(ptr addrspace(1) noundef %2) #7
  %mul = mul i32 2, %call
  %sub = sub i32 %1, %mul
  ret i32 %sub
}

; Function Attrs: nounwind uwtable
define internal void @pawn_moves(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %board, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %from, ptr addrspace(1) noundef %out) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %board.addr = alloca ptr addrspace(1), align 8
  %piece.addr = alloca ptr addrspace(1), align 8
  %from.addr = alloca ptr addrspace(1), align 8
  %out.addr = alloca ptr addrspace(1), align 8
  %aside = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %to = alloca ptr addrspace(1), align 8
  %taken = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %board, ptr %board.addr, align 8, !tbaa !8
  store ptr addrspace(1) %piece, ptr %piece.addr, align 8, !tbaa !8
  store ptr addrspace(1) %from, ptr %from.addr, align 8, !tbaa !8
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %aside) #6
  store i32 -1, ptr %aside, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %aside, align 4, !tbaa !2
  %cmp = icmp sle i32 %0, 1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %aside) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %to) #6
  %1 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %2 = load i32, ptr %aside, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %white = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i8, ptr addrspace(1) %white, align 8, !tbaa !77, !range !12, !noundef !13
  %loadedv = trunc i8 %4 to i1
  %5 = zext i1 %loadedv to i64
  %cond = select i1 %loadedv, i32 1, i32 -1
  %call = call ptr addrspace(1) @square(i32 noundef %2, i32 noundef %cond) #7
  %call1 = call ptr addrspace(1) @step(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %call) #7
  store ptr addrspace(1) %call1, ptr %to, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %6, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %for.body
  store i32 4, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr %taken) #6
  %7 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %8 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @piece_at(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %8) #7
  store ptr addrspace(1) %call2, ptr %taken, align 8, !tbaa !8
  %9 = load i32, ptr %aside, align 4, !tbaa !2
  %cmp3 = icmp eq i32 %9, 0
  br i1 %cmp3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  %10 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  %tobool4 = icmp ne ptr addrspace(1) %10, null
  br i1 %tobool4, label %if.end20, label %if.then13

cond.false:                                       ; preds = %if.end
  %11 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  %tobool5 = icmp ne ptr addrspace(1) %11, null
  br i1 %tobool5, label %land.lhs.true, label %if.end20

land.lhs.true:                                    ; preds = %cond.false
  %12 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  %white6 = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load i8, ptr addrspace(1) %white6, align 8, !tbaa !77, !range !12, !noundef !13
  %loadedv7 = trunc i8 %13 to i1
  %conv = zext i1 %loadedv7 to i32
  %14 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %white8 = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i8, ptr addrspace(1) %white8, align 8, !tbaa !77, !range !12, !noundef !13
  %loadedv9 = trunc i8 %15 to i1
  %conv10 = zext i1 %loadedv9 to i32
  %cmp11 = icmp ne i32 %conv, %conv10
  br i1 %cmp11, label %if.then13, label %if.end20

if.then13:                                        ; preds = %land.lhs.true, %cond.true
  %16 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %rank = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %17, i32 0, i32 1
  %18 = load i32, ptr addrspace(1) %rank, align 4, !tbaa !72
  %cmp14 = icmp eq i32 %18, 0
  br i1 %cmp14, label %lor.end, label %lor.rhs

lor.rhs:                                          ; preds = %if.then13
  %19 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %rank16 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load i32, ptr addrspace(1) %rank16, align 4, !tbaa !72
  %cmp17 = icmp eq i32 %20, 5
  br label %lor.end

lor.end:                                          ; preds = %lor.rhs, %if.then13
  %21 = phi i1 [ true, %if.then13 ], [ %cmp17, %lor.rhs ]
  %22 = zext i1 %21 to i64
  %cond19 = select i1 %21, ptr @Promotion, ptr @Plain
  %23 = load ptr addrspace(1), ptr %from.addr, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %to, align 8, !tbaa !8
  %25 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %26 = load ptr addrspace(1), ptr %taken, align 8, !tbaa !8
  call void @offer(ptr addrspace(1) noundef %16, ptr noundef %cond19, ptr addrspace(1) noundef %23, ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %25, ptr addrspace(1) noundef %26) #7
  br label %if.end20

if.end20:                                         ; preds = %lor.end, %land.lhs.true, %cond.false, %cond.true
  call void @llvm.lifetime.end.p0(ptr %taken) #6
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end20, %if.then
  call void @llvm.lifetime.end.p0(ptr %to) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 4, label %for.inc
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.inc

for.inc:                                          ; preds = %cleanup.cont, %cleanup
  %27 = load i32, ptr %aside, align 4, !tbaa !2
  %inc = add i32 %27, 1
  store i32 %inc, ptr %aside, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !90

for.end:                                          ; preds = %for.cond.cleanup
  ret void

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: nounwind uwtable
define internal i32 @pawn_worth(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %at) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %piece.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %piece, ptr %piece.addr, align 8, !tbaa !8
  store ptr addrspace(1) %at, ptr %at.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %white = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load i8, ptr addrspace(1) %white, align 8, !tbaa !77, !range !12, !noundef !13
  %loadedv = trunc i8 %1 to i1
  br i1 %loadedv, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %2 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %rank = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %rank, align 4, !tbaa !72
  br label %cond.end

cond.false:                                       ; preds = %entry
  %4 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %rank1 = getelementptr inbounds nuw %struct.Square, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %rank1, align 4, !tbaa !72
  %sub = sub i32 5, %5
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %3, %cond.true ], [ %sub, %cond.false ]
  %mul = mul i32 10, %cond
  %add = add i32 90, %mul
  ret i32 %add
}

; Function Attrs: nounwind uwtable
define internal void @promotion_play(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %board) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %board.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %board, ptr %board.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %from = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %from, align 8, !tbaa !82
  call void @put(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %3, ptr addrspace(1) noundef null) #7
  %4 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %to = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !84
  %7 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %queen = getelementptr inbounds nuw %struct.Board, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr addrspace(1), ptr addrspace(1) %queen, align 8, !tbaa !36
  %9 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %piece = getelementptr inbounds nuw %struct.PieceMove, ptr addrspace(1) %9, i32 0, i32 2
  %10 = load ptr addrspace(1), ptr addrspace(1) %piece, align 8, !tbaa !85
  %white = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load i8, ptr addrspace(1) %white, align 8, !tbaa !77, !range !12, !noundef !13
  %loadedv = trunc i8 %11 to i1
  %call = call ptr addrspace(1) @new_piece(ptr addrspace(1) noundef %8, i1 noundef zeroext %loadedv) #7
  call void @put(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %call) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @each_piece(ptr addrspace(1) noundef %board, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %board.addr = alloca ptr addrspace(1), align 8
  %visitor.addr = alloca ptr addrspace(1), align 8
  %rank = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %file = alloca i32, align 4
  %at = alloca ptr addrspace(1), align 8
  %piece = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %board, ptr %board.addr, align 8, !tbaa !8
  store ptr addrspace(1) %visitor, ptr %visitor.addr, align 8, !tbaa !91
  call void @llvm.lifetime.start.p0(ptr %rank) #6
  store i32 0, ptr %rank, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc6, %entry
  %0 = load i32, ptr %rank, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 6
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %rank) #6
  br label %for.end8

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %file) #6
  store i32 0, ptr %file, align 4, !tbaa !2
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %1 = load i32, ptr %file, align 4, !tbaa !2
  %cmp2 = icmp slt i32 %1, 6
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3

for.cond.cleanup3:                                ; preds = %for.cond1
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %file) #6
  br label %for.end

for.body4:                                        ; preds = %for.cond1
  call void @llvm.lifetime.start.p0(ptr %at) #6
  %2 = load i32, ptr %file, align 4, !tbaa !2
  %3 = load i32, ptr %rank, align 4, !tbaa !2
  %call = call ptr addrspace(1) @square(i32 noundef %2, i32 noundef %3) #7
  store ptr addrspace(1) %call, ptr %at, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %piece) #6
  %4 = load ptr addrspace(1), ptr %board.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  %call5 = call ptr addrspace(1) @piece_at(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  store ptr addrspace(1) %call5, ptr %piece, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %piece, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %6, null
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body4
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %7 = load ptr addrspace(1), ptr %visitor.addr, align 8, !tbaa !91
  store ptr addrspace(1) %7, ptr %receiver_, align 8, !tbaa !91
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !91
  %class = getelementptr inbounds nuw %struct.Visitor, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !47
  %visit = getelementptr inbounds nuw %struct.VisitorClass, ptr %9, i32 0, i32 0
  %10 = load ptr, ptr %visit, align 8, !tbaa !92
  %11 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !91
  %12 = load ptr addrspace(1), ptr %piece, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %at, align 8, !tbaa !8
  call void %10(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %13) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body4
  call void @llvm.lifetime.end.p0(ptr %piece) #6
  call void @llvm.lifetime.end.p0(ptr %at) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %14 = load i32, ptr %file, align 4, !tbaa !2
  %inc = add i32 %14, 1
  store i32 %inc, ptr %file, align 4, !tbaa !2
  br label %for.cond1, !llvm.loop !94

for.end:                                          ; preds = %for.cond.cleanup3
  br label %for.inc6

for.inc6:                                         ; preds = %for.end
  %15 = load i32, ptr %rank, align 4, !tbaa !2
  %inc7 = add i32 %15, 1
  store i32 %inc7, ptr %rank, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !95

for.end8:                                         ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @verdict(ptr addrspace(1) noundef %move, i32 noundef %score) #0 gc "statepoint-example" {
entry:
  %move.addr = alloca ptr addrspace(1), align 8
  %score.addr = alloca i32, align 4
  %made = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %move, ptr %move.addr, align 8, !tbaa !18
  store i32 %score, ptr %score.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %made) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %move.addr, align 8, !tbaa !18
  %1 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %move1 = getelementptr inbounds nuw %struct.Verdict, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %move1, align 8, !tbaa !17
  %2 = load i32, ptr %score.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  %score2 = getelementptr inbounds nuw %struct.Verdict, ptr addrspace(1) %3, i32 0, i32 1
  store i32 %2, ptr addrspace(1) %score2, align 8, !tbaa !14
  %4 = load ptr addrspace(1), ptr %made, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: nounwind uwtable
define internal void @tally_visit(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %at) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %piece.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %worth = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %piece, ptr %piece.addr, align 8, !tbaa !8
  store ptr addrspace(1) %at, ptr %at.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %worth) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %kind = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %kind, align 8, !tbaa !75
  store ptr addrspace(1) %2, ptr %receiver_, align 8, !tbaa !42
  %3 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !42
  %class = getelementptr inbounds nuw %struct.Kind, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !43
  %worth1 = getelementptr inbounds nuw %struct.KindClass, ptr %4, i32 0, i32 1
  %5 = load ptr, ptr %worth1, align 8, !tbaa !87
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !42
  %7 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %8 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %call = call i32 %5(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %8) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %9 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %9, ptr %worth, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %white = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load i8, ptr addrspace(1) %white, align 8, !tbaa !77, !range !12, !noundef !13
  %loadedv = trunc i8 %11 to i1
  %conv = zext i1 %loadedv to i32
  %12 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %white2 = getelementptr inbounds nuw %struct.Tally, ptr addrspace(1) %12, i32 0, i32 3
  %13 = load i8, ptr addrspace(1) %white2, align 4, !tbaa !50, !range !12, !noundef !13
  %loadedv3 = trunc i8 %13 to i1
  %conv4 = zext i1 %loadedv3 to i32
  %cmp = icmp eq i32 %conv, %conv4
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %14 = load i32, ptr %worth, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  %15 = load i32, ptr %worth, align 4, !tbaa !2
  %sub = sub i32 0, %15
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %14, %cond.true ], [ %sub, %cond.false ]
  %16 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %total = getelementptr inbounds nuw %struct.Tally, ptr addrspace(1) %16, i32 0, i32 2
  %17 = load i32, ptr addrspace(1) %total, align 8, !tbaa !53
  %add = add i32 %17, %cond
  store i32 %add, ptr addrspace(1) %total, align 8, !tbaa !53
  call void @llvm.lifetime.end.p0(ptr %worth) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @gather_visit(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %piece, ptr addrspace(1) noundef %at) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %piece.addr = alloca ptr addrspace(1), align 8
  %at.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %piece, ptr %piece.addr, align 8, !tbaa !8
  store ptr addrspace(1) %at, ptr %at.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %white = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i8, ptr addrspace(1) %white, align 8, !tbaa !77, !range !12, !noundef !13
  %loadedv = trunc i8 %2 to i1
  %conv = zext i1 %loadedv to i32
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %white1 = getelementptr inbounds nuw %struct.Gather, ptr addrspace(1) %3, i32 0, i32 4
  %4 = load i8, ptr addrspace(1) %white1, align 8, !tbaa !62, !range !12, !noundef !13
  %loadedv2 = trunc i8 %4 to i1
  %conv3 = zext i1 %loadedv2 to i32
  %cmp = icmp eq i32 %conv, %conv3
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %5 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %kind = getelementptr inbounds nuw %struct.Piece, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %kind, align 8, !tbaa !75
  store ptr addrspace(1) %6, ptr %receiver_, align 8, !tbaa !42
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !42
  %class = getelementptr inbounds nuw %struct.Kind, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !43
  %moves = getelementptr inbounds nuw %struct.KindClass, ptr %8, i32 0, i32 0
  %9 = load ptr, ptr %moves, align 8, !tbaa !96
  %10 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !42
  %11 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %board = getelementptr inbounds nuw %struct.Gather, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %board, align 8, !tbaa !59
  %13 = load ptr addrspace(1), ptr %piece.addr, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %at.addr, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %out = getelementptr inbounds nuw %struct.Gather, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !61
  call void %9(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %16) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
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
!10 = !{!11, !11, i64 0}
!11 = !{!"_Bool", !4, i64 0}
!12 = !{i8 0, i8 2}
!13 = !{}
!14 = !{!15, !3, i64 8}
!15 = !{!"", !16, i64 0, !3, i64 8}
!16 = !{!"p1 _ZTS4Move", !9, i64 0}
!17 = !{!15, !16, i64 0}
!18 = !{!16, !16, i64 0}
!19 = !{!20, !21, i64 32}
!20 = !{!"Move", !4, i64 0, !21, i64 32}
!21 = !{!"p1 _ZTS9MoveClass", !9, i64 0}
!22 = !{!23, !9, i64 16}
!23 = !{!"MoveClass", !9, i64 0, !9, i64 8, !9, i64 16}
!24 = !{!25, !3, i64 8}
!25 = !{!"", !9, i64 0, !3, i64 8}
!26 = !{!23, !9, i64 0}
!27 = distinct !{!27, !28}
!28 = !{!"llvm.loop.mustprogress"}
!29 = !{!30, !7, i64 16}
!30 = !{!"", !9, i64 0, !31, i64 8, !7, i64 16}
!31 = !{!"p1 _ZTS4Kind", !9, i64 0}
!32 = distinct !{!32, !28}
!33 = !{!34, !7, i64 0}
!34 = !{!"", !7, i64 0}
!35 = !{!30, !9, i64 0}
!36 = !{!30, !31, i64 8}
!37 = !{!38, !39, i64 0}
!38 = !{!"", !39, i64 0, !3, i64 8, !3, i64 12}
!39 = !{!"any p2 pointer", !9, i64 0}
!40 = !{!38, !3, i64 8}
!41 = distinct !{!41, !28}
!42 = !{!31, !31, i64 0}
!43 = !{!44, !45, i64 8}
!44 = !{!"Kind", !4, i64 0, !45, i64 8}
!45 = !{!"p1 _ZTS9KindClass", !9, i64 0}
!46 = distinct !{!46, !28}
!47 = !{!48, !49, i64 16}
!48 = !{!"Visitor", !4, i64 0, !49, i64 16}
!49 = !{!"p1 _ZTS12VisitorClass", !9, i64 0}
!50 = !{!51, !11, i64 28}
!51 = !{!"", !4, i64 0, !52, i64 16, !3, i64 24, !11, i64 28}
!52 = !{!"p1 _ZTS7Visitor", !9, i64 0}
!53 = !{!51, !3, i64 24}
!54 = !{!23, !9, i64 8}
!55 = distinct !{!55, !28}
!56 = !{!57, !9, i64 0}
!57 = !{!"", !9, i64 0, !9, i64 8}
!58 = !{!57, !9, i64 8}
!59 = !{!60, !9, i64 0}
!60 = !{!"", !9, i64 0, !9, i64 8, !4, i64 16, !52, i64 16, !11, i64 24}
!61 = !{!60, !9, i64 8}
!62 = !{!60, !11, i64 24}
!63 = distinct !{!63, !28}
!64 = !{!25, !9, i64 0}
!65 = !{!39, !39, i64 0}
!66 = !{!45, !45, i64 0}
!67 = !{!68, !9, i64 0}
!68 = !{!"", !9, i64 0, !4, i64 8, !31, i64 8, !3, i64 16}
!69 = !{!68, !3, i64 16}
!70 = distinct !{!70, !28}
!71 = distinct !{!71, !28}
!72 = !{!73, !3, i64 4}
!73 = !{!"", !3, i64 0, !3, i64 4}
!74 = !{!73, !3, i64 0}
!75 = !{!76, !31, i64 0}
!76 = !{!"", !31, i64 0, !11, i64 8}
!77 = !{!76, !11, i64 8}
!78 = distinct !{!78, !28}
!79 = distinct !{!79, !28}
!80 = distinct !{!80, !28}
!81 = !{!21, !21, i64 0}
!82 = !{!83, !9, i64 0}
!83 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !9, i64 24, !4, i64 32, !16, i64 32}
!84 = !{!83, !9, i64 8}
!85 = !{!83, !9, i64 16}
!86 = !{!83, !9, i64 24}
!87 = !{!88, !9, i64 8}
!88 = !{!"KindClass", !9, i64 0, !9, i64 8}
!89 = distinct !{!89, !28}
!90 = distinct !{!90, !28}
!91 = !{!52, !52, i64 0}
!92 = !{!93, !9, i64 0}
!93 = !{!"VisitorClass", !9, i64 0}
!94 = distinct !{!94, !28}
!95 = distinct !{!95, !28}
!96 = !{!88, !9, i64 0}
