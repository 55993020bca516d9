-- The parts of the library that are simplest in Lua, chiefly those that call it back.
-- This chunk has no line numbers, so its errors are those of the line that called it.
local script, arguments = ...
local error, next, pcall, select, type = error, next, pcall, select, type
local concat, floor, sub, write = table.concat, math.floor, string.sub, io.write
local search, substitute = vm.search, vm.substitute

local function check(value, kind, position, name)
  local given = type(value)
  if given == kind then return value end
  if given == "number" and kind == "string" then return value .. "" end
  error("bad argument #" .. position .. " to '" .. name .. "' (" .. kind .. " expected, got " .. given .. ")")
end

local function before(a, b) return a < b end

-- Quicksort on the median of three, which recurses into the smaller part.
local function sort(t, low, high, less)
  while low < high do
    local middle = floor((low + high) / 2)
    local a, pivot, c = t[low], t[middle], t[high]
    if less(c, a) then a, c = c, a end
    if middle == low then
      t[low], t[high] = a, c
      return
    end
    if less(pivot, a) then a, pivot = pivot, a elseif less(c, pivot) then pivot, c = c, pivot end
    t[low], t[high] = a, c
    t[middle] = t[high - 1]
    t[high - 1] = pivot
    local i, j = low + 0, high - 1 -- The sum shows the compiler that i is a number.
    while i < j do
      repeat i = i + 1 until i > high or not less(t[i], pivot)
      repeat j = j - 1 until j < low or not less(pivot, t[j])
      if i > high or j < low then error("invalid order function for sorting") end
      if i < j then t[i], t[j] = t[j], t[i] end
    end
    t[high - 1], t[i] = t[i], pivot
    if i - low < high - i then
      sort(t, low, i - 1, less)
      low = i + 1
    else
      sort(t, i + 1, high, less)
      high = i - 1
    end
  end
end

function string.gmatch(s, pattern)
  s, pattern = check(s, "string", 1, "gmatch"), check(pattern, "string", 2, "gmatch")
  if sub(pattern, 1, 1) == "^" then pattern = "%" .. pattern end
  local from = 1
  local function found(first, last, ...)
    if not first then return end
    from = (last < first and first or last) + 1
    return ...
  end
  return function() return found(search(s, pattern, from)) end
end

function string.gsub(s, pattern, replacement, limit)
  s, pattern = check(s, "string", 1, "gsub"), check(pattern, "string", 2, "gsub")
  local kind = type(replacement)
  if kind == "string" or kind == "number" then return substitute(s, pattern, replacement, limit) end
  if kind ~= "function" and kind ~= "table" then error("bad argument #3 to 'gsub' (string/function/table expected)") end
  limit = limit or #s + 1
  if sub(pattern, 1, 1) == "^" and limit > 1 then limit = 1 end
  local parts, count, copied, from = {}, 0, 1, 1
  local function replace(first, last, ...)
    if not first then return false end
    local new
    if kind == "table" then new = replacement[(...)] else new = replacement(...) end
    if new and type(new) ~= "string" and type(new) ~= "number" then
      error("invalid replacement value (a " .. type(new) .. ")")
    end
    count = count + 1
    parts[2 * count - 1] = sub(s, copied, first - 1)
    parts[2 * count] = new or sub(s, first, last)
    copied, from = last + 1, (last < first and first or last) + 1
    return true
  end
  while count < limit and replace(search(s, pattern, from)) do end
  parts[2 * count + 1] = sub(s, copied)
  return concat(parts), count
end

function table.sort(t, less)
  sort(check(t, "table", 1, "sort"), 1, #t, less == nil and before or check(less, "function", 2, "sort"))
end

function table.getn(t) return #check(t, "table", 1, "getn") end

function table.maxn(t)
  local most = 0
  for key in next, check(t, "table", 1, "maxn") do
    if type(key) == "number" and key > most then most = key end
  end
  return most
end

local pi = 3.141592653589793
math.pi, math.huge = pi, 1 / 0
function math.deg(x) return x / (pi / 180) end
function math.rad(x) return x * (pi / 180) end

function print(...)
  local values = {...}
  for i = 1, select("#", ...) do write(i > 1 and "\t" or "", tostring(values[i])) end
  write("\n")
end

io.stdout = {write = function(_, ...) return write(...) end, flush = io.flush}

function xpcall(f, handler)
  local function finish(ok, ...)
    if ok then return true, ... end
    return false, (select(2, pcall(handler, ...)))
  end
  return finish(pcall(f))
end

getmetatable("").__index = string
_VERSION, arg, vm = "Lua 5.1", arguments, nil

script(unpack(arguments))
