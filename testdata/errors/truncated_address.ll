@x = global i32 ptrtoint (ptr @x to i32) ; ERROR: only an address in 64 bits
