-- Sorts numbers, records and strings, with table.sort and with a merge sort.
local n = tonumber(arg[1]) or 120000

local seed = 42
local function random()
  seed = seed * 16807 % 2147483647
  return seed
end

local function mergeSort(list)
  if #list < 2 then return list end
  local left, right, merged = {}, {}, {}
  for i, x in ipairs(list) do table.insert(i <= #list / 2 and left or right, x) end
  left, right = mergeSort(left), mergeSort(right)
  local i, j = 1, 1
  while i <= #left or j <= #right do
    if j > #right or i <= #left and left[i] <= right[j] then
      merged[#merged + 1], i = left[i], i + 1
    else
      merged[#merged + 1], j = right[j], j + 1
    end
  end
  return merged
end

local numbers, records, names = {}, {}, {}
for i = 1, n do
  numbers[i], records[i], names[i] = random(), {id = i, score = random() % 1000}, "n" .. random()
end
local merged = mergeSort(numbers)
table.sort(numbers)
table.sort(names)
table.sort(records, function(a, b)
  if a.score ~= b.score then return a.score > b.score end
  return a.id < b.id
end)
for i = 1, n do assert(merged[i] == numbers[i]) end
print(numbers[1], numbers[n], names[1], names[n], records[1].id, records[n].id)
