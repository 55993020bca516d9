-- Counts the ways to place queens, by backtracking with global functions.
N = tonumber(arg[1]) or 11

function isSafe(columns, row, column)
  for earlier = 1, row - 1 do
    local other = columns[earlier]
    if other == column or math.abs(other - column) == row - earlier then return false end
  end
  return true
end

function place(columns, row)
  if row > N then return 1 end
  local ways = 0
  for column = 1, N do
    if isSafe(columns, row, column) then
      columns[row] = column
      ways = ways + place(columns, row + 1)
    end
  end
  return ways
end

print(place({}, 1))
for column = 1, N do io.write(place({column}, 2), column < N and " " or "\n") end
