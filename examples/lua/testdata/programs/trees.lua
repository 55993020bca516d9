-- Builds and walks many short-lived binary trees beside a long-lived one.
local depth = tonumber(arg[1]) or 16

local function build(d)
  if d == 0 then return {} end
  return {build(d - 1), build(d - 1)}
end

local function count(tree)
  if not tree[1] then return 1 end
  return 1 + count(tree[1]) + count(tree[2])
end

local kept = build(depth)
for d = 2, depth, 4 do
  local total, rounds = 0, 2 ^ (depth - d + 3)
  for _ = 1, rounds do total = total + count(build(d)) end
  print(rounds, "trees of depth", d, total)
end
print("kept", count(kept))
