-- Inserts into and deletes from a balanced tree whose nodes are records.
local n = tonumber(arg[1]) or 120000

local function height(node) return node and node.height or 0 end

local function measure(node)
  node.height = math.max(height(node.left), height(node.right)) + 1
  return node
end

local function rotateRight(node)
  local top = node.left
  node.left, top.right = top.right, node
  measure(node)
  return measure(top)
end

local function rotateLeft(node)
  local top = node.right
  node.right, top.left = top.left, node
  measure(node)
  return measure(top)
end

local function balance(node)
  local lean = height(node.left) - height(node.right)
  if lean > 1 then
    if height(node.left.left) < height(node.left.right) then node.left = rotateLeft(node.left) end
    return rotateRight(node)
  elseif lean < -1 then
    if height(node.right.right) < height(node.right.left) then node.right = rotateRight(node.right) end
    return rotateLeft(node)
  end
  return measure(node)
end

local function insert(node, key)
  if not node then return {key = key, height = 1} end
  if key < node.key then node.left = insert(node.left, key)
  elseif key > node.key then node.right = insert(node.right, key) end
  return balance(node)
end

local function remove(node, key)
  if not node then return nil end
  if key < node.key then node.left = remove(node.left, key)
  elseif key > node.key then node.right = remove(node.right, key)
  elseif not node.left or not node.right then return node.left or node.right
  else
    local least = node.right
    while least.left do least = least.left end
    node.key, node.right = least.key, remove(node.right, least.key)
  end
  return balance(node)
end

local function sum(node) return node and node.key + sum(node.left) + sum(node.right) or 0 end

local root, seed = nil, 7
for i = 1, n do
  seed = seed * 16807 % 2147483647
  root = insert(root, seed % n)
  if i % 3 == 0 then root = remove(root, seed % 1009 * i % n) end
end
print(height(root), sum(root))
