-- Calls, tail calls, multiple results and varargs.
local n = tonumber(arg[1]) or 35

local function fibonacci(k)
  if k < 2 then return k end
  return fibonacci(k - 1) + fibonacci(k - 2)
end

local function gcd(a, b)
  if b == 0 then return a end
  return gcd(b, a % b)
end

local function divide(a, b) return math.floor(a / b), a % b end

local function sum(first, ...)
  if not first then return 0 end
  return first + sum(...)
end

local total = 0
for i = 1, n ^ 4 / 4 do total = total + gcd(i, 5040) + sum(1, i, divide(i, 7)) end
print(fibonacci(n), total)
