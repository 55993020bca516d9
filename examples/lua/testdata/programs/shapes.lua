-- Classes with inheritance, and call sites that see several of them.
local n = tonumber(arg[1]) or 2500

local function class(parent)
  local c = setmetatable({}, parent)
  c.__index = c
  return c
end

local Shape = class()
function Shape.new(c, ...)
  local self = setmetatable({}, c)
  self.x, self.y = 0, 0
  self:init(...)
  return self
end
function Shape:move(dx, dy)
  self.x, self.y = self.x + dx, self.y + dy
  return self
end
function Shape:weight() return self:area() * (self.x + self.y) end

local Circle = class(Shape)
function Circle:init(radius) self.radius = radius end
function Circle:area() return 3 * self.radius * self.radius end

local Rectangle = class(Shape)
function Rectangle:init(width, height) self.width, self.height = width, height end
function Rectangle:area() return self.width * self.height end

local Square = class(Rectangle)
function Square:init(side) Rectangle.init(self, side, side) end

local Tally = class()
function Tally:add(x) self.total = (self.total + x) % 1000003 end

local classes, shapes, tally = {Circle, Rectangle, Square}, {}, setmetatable({total = 0}, Tally)
for round = 1, n do
  for i = round % 10 + 1, math.min(n, 1000), 10 do shapes[i] = classes[i % 3 + 1]:new(i % 7 + 1, round % 5) end
  for _, shape in pairs(shapes) do tally:add(shape:move(1, 2):weight()) end
end
print(tally.total)
