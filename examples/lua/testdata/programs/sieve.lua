-- Counts primes with the sieve of Eratosthenes, many times over.
local limit = tonumber(arg[1]) or 300000

local function primes(n)
  local isPrime, count = {}, 0
  for i = 2, n do isPrime[i] = true end
  for i = 2, n do
    if isPrime[i] then
      count = count + 1
      for multiple = i * 2, n, i do isPrime[multiple] = false end
    end
  end
  return count
end

local total = 0
for round = 1, 40 do total = total + primes(limit - round) end
print(total)
