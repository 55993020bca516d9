@x = global i32 ptrtoint (ptr @x to i32) ; refused: only an address in 64 bits
