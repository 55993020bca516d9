-- Compiles expressions to closures, and runs pipelines of iterators.
local n = tonumber(arg[1]) or 600000

local builders = {
  constant = function(k) return function() return k end end,
  variable = function() return function(x) return x end end,
  add = function(a, b) return function(x) return a(x) + b(x) end end,
  multiply = function(a, b) return function(x) return a(x) * b(x) % 1009 end end,
}

local function compile(depth)
  if depth == 0 then return builders.variable() end
  if depth == 1 then return builders.constant(7) end
  return builders[depth % 2 == 0 and "add" or "multiply"](compile(depth - 1), compile(depth - 2))
end

local function range(last)
  local i = 0
  return function()
    if i < last then
      i = i + 1
      return i
    end
  end
end

local function map(f, source)
  return function()
    local x = source()
    return x and f(x)
  end
end

local function filter(keep, source)
  return function()
    for x in source do
      if keep(x) then return x end
    end
  end
end

local total, f = 0, compile(5)
for x in map(f, range(n)) do
  for y in filter(function(y) return (x + y) % 2 == 0 end, range(4)) do total = total + x * y end
end
print(total)
