-- Numbers, operators, control flow and scopes.
print(1, -0.5, 1e15, 1e14, 123456789012, 2 ^ 53, 1e100, 0.1 + 0.2, 1 / 3, 0x1F, 1 / 0, -1 / 0, 1e-5)
print(7 % 3, -7 % 3, 7 % -3, 5.5 % 2, 2 ^ 10, 2 ^ 0.5, "10" + 5, "3" * "4", -"2", 10 .. 20)
local nan, zero = 0 / 0, tonumber("0")
print(nan == nan, nan ~= nan, nan < 1, nan >= nan, zero == -zero, -zero, 1 == "1", "ab" == "a" .. "b", {} == {})
print("a" < "b", "abc" < "abd", "ab" < "abc", "b" <= "a", "" < "\0", "abcdefghi" > "abcdefghh", "a" <= "a")
print(nil and 1, false or nil, 0 and "zero", nil or false or 3, not nil, not 0, 1 and nil or 2)

for i = 10, 1, -4 do io.write(i, " ") end
for i = 1, 2, 0.25 do io.write(i, " ") end
for i = -3, 2.5 do io.write(i % 3, " ") end
for i = 3, 1.5, -1 do io.write(i, " ") end
for i = "1", "2" do io.write(i, " ") end
for i = 1, nan do io.write("never") end
for i = 1, math.huge do if i > 2 then break end i = i * 1.5 io.write(i, " ") end
print()

local n = 0
repeat local done = n >= 2; n = n + 1 until done
while true do n = n * 2 if n > 20 then break end end
local a, b, c = n, 2
a, b = b, a
do local a = a + 1 print(a, b, c) end
local t = {1, 2}
a, t[a] = 1, 20
print(a, t[1], t[2])

local counters = {}
for i = 1, 3 do
  local count = 0
  counters[i] = function() count = count + i return count end
end
counters[2]()
print(counters[1](), counters[2](), counters[3]())

local function outer()
  local function even(k) if k == 0 then return true end return (function() return not even(k - 1) end)() end
  local function again() again = nil return "once" end
  local even = function(k) return even(k) end
  return even(10), again(), again
end
print(outer())

local function many(...) return select("#", ...), ... end
local function none() end
local function wide(a, b, c, d, e, f, ...) return f, e, d, c, b, a, ... end
print(many(), many(nil, nil))
print((many(1, 2)), none(), (none()), none())
print(many(none()), many(1, none()))
print(wide(1, 2, 3, 4, 5))
print(wide(1, 2, many(3, 4, 5, 6, 7)))
print(wide(1, 2, 3, 4, 5, many(6)))
print(select(2, "a", "b", "c"), select(-1, "a", "b"), unpack({1, 2, 3}, 2))
print(#{many(1, 2, 3)}, #{0, many(1, 2), 9}, select("#", unpack({}, 1, 1000)))

local function countdown(k) if k == 0 then return "done" end return countdown(k - 1) end
print(countdown(3e6))
