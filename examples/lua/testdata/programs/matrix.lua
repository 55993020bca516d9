-- Multiplies matrices that are arrays of arrays.
local n = tonumber(arg[1]) or 320

local function generate(scale)
  local m = {}
  for i = 1, n do
    local row = {}
    for j = 1, n do row[j] = (i - j) * (i + j - 2) * scale / n / n end
    m[i] = row
  end
  return m
end

local function multiply(a, b)
  local product = {}
  for i = 1, n do
    local row, left = {}, a[i]
    for j = 1, n do
      local sum = 0
      for k = 1, n do sum = sum + left[k] * b[k][j] end
      row[j] = sum
    end
    product[i] = row
  end
  return product
end

local product, trace = multiply(generate(1), generate(0.5)), 0
for i = 1, n do trace = trace + product[i][i] end
print(string.format("%.6f %.6f", trace, product[1][n]))
