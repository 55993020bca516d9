-- Tables, metatables, and the caches that must notice when they change.
local function keys(t)
  local list = {}
  for key, value in pairs(t) do list[#list + 1] = tostring(key) .. "=" .. tostring(value) end
  table.sort(list)
  return table.concat(list, " ")
end

local f, zero = print, tonumber("0")
local t = {10, 20, x = 1, ["y z"] = 2, [2.5] = 3, [true] = 4, x = 5, 30, [0] = 6, [-1] = 7}
print(keys(t), #t, t[-zero], t["y" .. " z"])
t[f], t[t] = "function", "table"
print(t[f], t[t], t[nil], t[0 / 0], next({}), next({7}))

t = {}
for i = 100, 1, -1 do t[i] = i end
for i = 1, 40 do t["k" .. i] = i end
local sum = 0
for key, value in next, t do
  sum = sum + value
  if type(key) == "string" then t[key] = nil end
end
print(#t, sum, t.k1)
for _ = 1, 97 do table.remove(t) end
table.insert(t, 1, "first")
table.insert(t, "last")
print(table.remove(t, 2), table.remove({}), table.concat(t, ","), table.concat(t, "-", 2, 3), table.maxn({[9] = 1}))

local queue, head = {}, 1
for tail = 1, 300 do
  queue[tail] = tail
  if tail > 2 then queue[head], head = nil, head + 1 end
end
print(keys(queue))

local Base, log = {}, {}
Base.__index = Base
function Base:name() return "base" end
local Derived = setmetatable({}, Base)
Derived.__index = Derived
local object = setmetatable({}, Derived)
for _, change in ipairs {
  function() end,
  function() function Base:name() return "changed" end end,
  function() rawset(Derived, "na" .. "me", function() return "derived" end) end,
  function() Derived.name = nil end,
  function() setmetatable(Derived, {__index = {name = function() return "adopted" end}}) end,
  function() Derived.__index = function() return function() return "computed" end end end,
  function() setmetatable(object, Base) end,
  function() object.name = function() return "own" end end,
  function() object[1.5], object.name = "makes a dictionary", nil end,
  function() object["na" .. "me"] = function() return "dynamic" end end,
  function() object.name = function() return "last" end end,
} do
  change()
  for _ = 1, 2 do log[#log + 1] = object:name() end
end
print(table.concat(log, " "))

local receivers = {"text"}
for i = 2, 8 do receivers[i] = setmetatable({}, {__index = {len = function() return i end}}) end
sum = 0
for round = 1, 12 do
  if round == 9 then getmetatable(receivers[2]).__index.len = function() return 1000 end end
  for _, receiver in ipairs(receivers) do sum = sum + receiver:len() end
end
print(sum)

local proxy = setmetatable({kept = 1, 5}, {
  __index = function(_, key) return key .. "?" end,
  __newindex = function(self, key, value) rawset(self, key, value * 2) end,
  __call = function(self, ...) return self.kept, ... end,
  __concat = function(a, b) return (type(a) == "table" and "T" or a) .. (type(b) == "table" and "T" or b) end,
  __unm = function() return "negated" end,
  __mod = function() return "mod" end,
  __tostring = function() return "proxy" end,
  __metatable = "hidden",
})
for _ = 1, 2 do proxy.new, proxy[2], proxy.kept = 4, 3, 7 io.write(proxy.new, proxy[2], proxy.kept, " ") end
print(proxy.other, proxy[3], proxy, -proxy, 1 % proxy, 1 .. 2 .. proxy .. "a" .. "b", getmetatable(proxy), proxy(1, 2, 3, 4, 5))

local ordered = {__lt = function(a, b) return a.n < b.n end, __eq = function(a, b) return a.n == b.n end}
local one, uno, two = setmetatable({n = 1}, ordered), setmetatable({n = 1}, ordered), setmetatable({n = 2}, ordered)
print(one < two, one >= two, one <= uno, one == uno, one ~= two, rawequal(one, uno), one == {n = 1})

setmetatable(_G, {__index = function(_, name) return "no " .. name end})
print(undefined, _G._G == _G, _VERSION)
