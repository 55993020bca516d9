-- Writes nested tables as JSON, and reads them back a character at a time.
local rounds = tonumber(arg[1]) or 600

local function encode(value, out)
  if type(value) == "string" then
    out[#out + 1] = '"' .. value .. '"'
  elseif type(value) ~= "table" then
    out[#out + 1] = tostring(value)
  elseif value[1] ~= nil then
    for i, item in ipairs(value) do
      out[#out + 1] = i == 1 and "[" or ","
      encode(item, out)
    end
    out[#out + 1] = "]"
  else
    local opener = "{"
    for key, item in pairs(value) do
      out[#out + 1] = opener .. '"' .. key .. '":'
      encode(item, out)
      opener = ","
    end
    out[#out + 1] = "}"
  end
  return out
end

local function decode(text, at)
  local c = text:sub(at, at)
  if c == '"' then
    local last = at + 1
    while text:byte(last) ~= 34 do last = last + 1 end
    return text:sub(at + 1, last - 1), last + 1
  elseif c == "[" or c == "{" then
    local result = {}
    repeat
      local key, item = #result + 1, nil
      if c == "{" then key, at = decode(text, at + 1) end
      item, at = decode(text, at + 1)
      result[key] = item
    until text:sub(at, at) ~= ","
    return result, at + 1
  elseif c == "t" then
    return true, at + 4
  end
  local last = text:find("[,%]}]", at)
  return tonumber(text:sub(at, last - 1)), last
end

local people = {}
for i = 1, math.min(rounds, 100) do
  people[i] = {name = "person number " .. i, age = 20 + i % 50, active = true, scores = {i, i * 3, i + 0.5}, home = {city = "town " .. i % 9}}
end
local length = 0
for _ = 1, rounds do
  local text = ""
  for _, person in ipairs(people) do text = text .. (text == "" and "[" or ",") .. table.concat(encode(person, {})) end
  people, length = decode(text .. "]", 1), length + #text
end
print(length, people[2].name, people[3].scores[3], people[#people].home.city)
