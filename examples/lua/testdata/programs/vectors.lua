-- Traces rays at spheres, with vectors whose operators are metamethods.
local size = tonumber(arg[1]) or 400

local Vector = {}
Vector.__index = Vector
local function vector(x, y, z) return setmetatable({x = x, y = y, z = z}, Vector) end
function Vector.__add(a, b) return vector(a.x + b.x, a.y + b.y, a.z + b.z) end
function Vector.__sub(a, b) return vector(a.x - b.x, a.y - b.y, a.z - b.z) end
function Vector.__mul(a, k) return vector(a.x * k, a.y * k, a.z * k) end
function Vector:dot(b) return self.x * b.x + self.y * b.y + self.z * b.z end
function Vector:unit() return self * (1 / math.sqrt(self:dot(self))) end

local spheres, light = {}, vector(1, 2, -2):unit()
for i = 1, 6 do spheres[i] = {centre = vector(i * 1.5 - 5, i % 3 - 1, 8 + i % 2), radius = 1.1} end

local function trace(origin, direction, bounces)
  local nearest, hit = math.huge, nil
  for _, sphere in ipairs(spheres) do
    local offset = sphere.centre - origin
    local along = offset:dot(direction)
    local inside = sphere.radius ^ 2 - offset:dot(offset) + along * along
    if inside > 0 then
      local distance = along - math.sqrt(inside)
      if distance > 1e-6 and distance < nearest then nearest, hit = distance, sphere end
    end
  end
  if not hit then return 0.1 end
  local point = origin + direction * nearest
  local normal = (point - hit.centre):unit()
  local shade = math.max(normal:dot(light), 0)
  if bounces == 0 then return shade end
  return shade + trace(point, direction - normal * (2 * direction:dot(normal)), bounces - 1) / 2
end

local brightness = 0
for y = 1, size do
  for x = 1, size do
    brightness = brightness + trace(vector(0, 0, 0), vector(x / size - 0.5, y / size - 0.5, 1):unit(), 2)
  end
end
print(string.format("%.4f", brightness))
