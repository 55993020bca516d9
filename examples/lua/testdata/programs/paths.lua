-- Finds shortest paths in a sparse graph, with a binary heap and tables as sets and maps.
local n = tonumber(arg[1]) or 50000

local Heap = {}
Heap.__index = Heap

function Heap:push(item)
  local items, i = self.items, #self.items + 1
  while i > 1 do
    local parent = math.floor(i / 2)
    if items[parent].cost <= item.cost then break end
    items[i] = items[parent]
    i = parent
  end
  items[i] = item
end

function Heap:pop()
  local items = self.items
  local top, item, i = items[1], table.remove(items), 1
  local size = #items
  if size == 0 then return top end
  while 2 * i <= size do
    local child = 2 * i
    if child < size and items[child + 1].cost < items[child].cost then child = child + 1 end
    if item.cost <= items[child].cost then break end
    items[i] = items[child]
    i = child
  end
  items[i] = item
  return top
end

local nodes, seed = {}, 3
for i = 1, n do nodes[i] = {edges = {}} end
for i = 1, n do
  for _ = 1, 4 do
    seed = seed * 16807 % 2147483647
    nodes[i].edges[nodes[seed % n + 1]] = seed % 97 + 1
  end
end

for source = 1, 3 do
  local heap, settled, total, reached = setmetatable({items = {}}, Heap), {}, 0, 0
  heap:push({node = nodes[source], cost = 0})
  for item in heap.pop, heap do
    if not settled[item.node] then
      settled[item.node], total, reached = true, total + item.cost, reached + 1
      for neighbour, length in pairs(item.node.edges) do
        if not settled[neighbour] then heap:push({node = neighbour, cost = item.cost + length}) end
      end
    end
  end
  print(source, reached, total)
end
