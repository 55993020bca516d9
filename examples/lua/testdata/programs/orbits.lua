-- Integrates the motion of a few bodies under gravity: floating point in fields.
local steps = tonumber(arg[1]) or 250000
local sqrt = math.sqrt

local bodies = {{x = 0, y = 0, z = 0, vx = 0, vy = 0, vz = 0, mass = 100}}
for i = 1, 5 do
  local radius = 3 * i + 1
  bodies[#bodies + 1] = {x = radius, y = 0, z = i / 10, vx = 0, vy = sqrt(100 / radius), vz = 0, mass = i / 100}
end

local function energy()
  local e = 0
  for i, a in ipairs(bodies) do
    e = e + a.mass * (a.vx ^ 2 + a.vy ^ 2 + a.vz ^ 2) / 2
    for j = i + 1, #bodies do
      local b = bodies[j]
      e = e - a.mass * b.mass / sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2 + (a.z - b.z) ^ 2)
    end
  end
  return e
end

local function advance(dt)
  for i = 1, #bodies do
    local a = bodies[i]
    for j = i + 1, #bodies do
      local b = bodies[j]
      local dx, dy, dz = a.x - b.x, a.y - b.y, a.z - b.z
      local squared = dx * dx + dy * dy + dz * dz
      local pull = dt / (squared * sqrt(squared))
      local onA, onB = b.mass * pull, a.mass * pull
      a.vx, a.vy, a.vz = a.vx - dx * onA, a.vy - dy * onA, a.vz - dz * onA
      b.vx, b.vy, b.vz = b.vx + dx * onB, b.vy + dy * onB, b.vz + dz * onB
    end
  end
  for _, a in ipairs(bodies) do
    a.x, a.y, a.z = a.x + dt * a.vx, a.y + dt * a.vy, a.z + dt * a.vz
  end
end

print(string.format("%.9f", energy()))
for _ = 1, steps do advance(0.002) end
print(string.format("%.9f", energy()))
