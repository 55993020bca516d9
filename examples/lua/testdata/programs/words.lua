-- Makes a text, and counts and rewrites its words with patterns.
local n = tonumber(arg[1]) or 600000

local syllables, seed = {"ka", "lo", "mi", "ne", "su", "tra", "vin", "or", "el", "pu", "dy"}, 1
local function syllable()
  seed = seed * 16807 % 2147483647
  return syllables[seed % #syllables + 1]
end

local counts, words, changes, sample = {}, {}, 0, nil
for _ = 1, n / 50 do
  local parts = {}
  for i = 1, 50 do
    parts[#parts + 1] = syllable() .. syllable() .. syllable() .. (i % 9 == 0 and ".\n" or " ")
  end
  local text = table.concat(parts)
  for word in text:gmatch("%a+") do counts[word] = (counts[word] or 0) + 1 end
  local titled, lines = text:gsub("(%l)([^\n]*)", function(first, rest) return first:upper() .. rest end)
  local swapped, swaps = titled:gsub("(%a+) (%a+)", "%2 %1")
  changes, sample = changes + lines + swaps + (swapped:find("tra%.") or 0), swapped:sub(1, 30)
end

for word in pairs(counts) do words[#words + 1] = word end
table.sort(words, function(a, b) return counts[a] > counts[b] or counts[a] == counts[b] and a < b end)
for i = 1, 3 do print(string.format("%-12s %5d", words[i], counts[words[i]])) end
print(#words, changes, sample)
