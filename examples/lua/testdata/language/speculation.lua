-- Each bet is lost in the middle of something, which must go on as if nothing had happened.
local Pair = {}
local function pair(a, b) return setmetatable({a, b}, Pair) end
function Pair.__add(p, q) return type(q) == "number" and pair(p[1] + q, p[2] + q) or pair(p[1] + q[1], p[2] + q[2]) end
function Pair.__mul(p, k) return pair(p[1] * k, p[2] * k) end
function Pair.__tostring(p) return "(" .. p[1] .. ", " .. p[2] .. ")" end

local effects = 0
local function noted(x)
  effects = effects + 1
  return x
end

local function nested(list, ...)
  local results, scale = {}, 0.5
  for round = 1, 2 do
    for i, x in ipairs(list) do
      local y = noted(x) * 2
      scale = scale + 1
      results[#results + 1] = table.concat({round, i, tostring(noted(y) + scale)}, ":")
    end
  end
  return table.concat(results, " "), ...
end
print(nested({1, 2}, "numbers"))
print(nested({1, pair(1, 2), "3"}, "a", "mixture", "of", "five", "things"))
print(nested({1, 2}), effects)

local function many(p) return ((((((p + 1) * 2) + 3) * 4) + 5) * 6) + p end
print(many(1), many(pair(1, 2)), many(pair(3, 4)), many(2))

local function deep(n, x)
  if n == 0 then return x end
  return deep(n - 1, x) + n
end
print(deep(5, 0), deep(5, pair(0, 1)))

local function count(first, last, step)
  local seen = ""
  for i = first, last, step do seen = seen .. i .. " " end
  return seen
end
print(count(1, 5, 2), count(0.5, 2, 1), count(3, 1, -1), count(2 ^ 40, 2 ^ 40 + 1, 1))

local function rounded(x) return math.floor(x) + 1, math.max(unpack({x, 1, 9})) end
local function larger(...) return math.max(0, ...) end
print(rounded(2.5), rounded("3.5"), larger(1), larger(1, 7), larger())
local function root(x) return math.sqrt(x) end
print(root(4))
math.sqrt = function() return "replaced", "twice" end
print(root(4))

local function walk(t)
  local seen = ""
  for key, value, extra in pairs(t) do seen = seen .. key .. value .. tostring(extra) end
  return seen
end
print(walk({"a"}))
pairs = function(t) return function(_, key) if not key then return "k", "v", #t end end end
print(walk({"a"}))

local function failing(x)
  local y = x * 2
  error("after " .. tostring(y), 2)
end
print(pcall(function() failing(pair(1, 1)) end))

local total = 0
for i = 1, 4 do total = (i == 3 and pair(total, 0) or total) + i end
print(total)
