-- The string and math libraries.
local s = "hello world from Lua"
print(#s, s:len(), s:upper(), ("MiXed"):lower(), s:reverse(), ("ab"):rep(3), ("x"):rep(0), s:rep(1) == s)
print(s:sub(7), s:sub(-3), s:sub(2, -15), s:sub(0), s:sub(9, 2), s:sub(-100, 100), string.sub(12345, 2, 3))
print(s:byte(), s:byte(-1), s:byte(100), string.char(72, 105), string.char(), s:byte(1, 3))
print(select("#", s:rep(20):byte(1, -1)), ("" .. "a") == "a", table.concat({"", "a"}) == "a", 7 .. "" == "7")
print(s:find("wor"), s:find("o", 6), s:find("xyz"), s:find(".", 1, true), s:find("", 100), s:find("(o)%s(w)"))
print(s:match("^(%a+) (%a+)"), s:match("()ll()"), s:match("%u%l*$"), s:match("^world"), s:match("l-o"), s:match(".-(o.?)"))
print(("f(a(b)c)d"):match("%b()"), ("THE (quick) fox"):find("%f[%a]%a+%f[%A]", 2), ("abab"):match("(ab)%1"))
print(("a]-^b"):match("[]%-^]+"), ("x = 0x1F;"):match("[%w_]+%s*=%s*0x(%x+)%p"), ("abc123"):match("[^a-c]+"))
print(s:gsub("o", "0"))
print(s:gsub("(%w+) (%w+)", "%2 %1 %0 %%", 1))
print(s:gsub("%w+", {hello = "bye", world = false}))
print(s:gsub("%w+", function(word) if #word > 4 then return #word end end))
print(("abc"):gsub("", "-"))
print(("abc d"):gsub("%w*", "x"))
print(("abc d"):gsub("%w*", string.upper))
print(("aaa"):gsub("^a", "b"))
for key, value in ("a=1, b=2"):gmatch("(%w+)=(%w+)") do io.write(key, value, " ") end
for word in ("one,,two"):gmatch("[^,]*") do io.write("<", word, ">") end
print()
print(string.format("%d %5d %-5d| %05d %+d %x %X %#x %o %c %%", 3.7, 42, 42, -42, 1, 255, 255, 255, 8, 65))
print(string.format("%f %.2f %10.3f %e %g %g %g %.3g %5.1f", 1.5, 2.345, math.pi, 12345.678, 0.1, 1e20, 1234567, 1234.5, 1 / 0))
print(string.format("%s %10s %-4s| %.2s %q", 1, "right", "l", "cut", 'a "b"\n\\'))
print(tonumber("0x10"), tonumber(" 1e2 "), tonumber("1x"), tonumber(""), tonumber("z", 36), tonumber("8", 8), tonumber(nil))
print(tostring(nil), tostring(true), tostring(-12), tostring({}):match("^table: 0x%x+$") ~= nil, type(print), type(nil), type(2))
print(math.floor(-2.5), math.ceil(2.1), math.abs(-3), math.max(1, 5, 3), math.min(4, "2"), math.fmod(-7, 3), math.modf(3.25))
print(math.sqrt(16), math.pow(2, 8), math.exp(0), math.log10(1000), math.deg(math.pi), math.ldexp(1, 4), math.frexp(8))
print(string.format("%.10f %.10f %.10f", math.sin(1), math.atan2(1, 2), math.log(2)))
local faces = {0, 0, 0, 0, 0, 0}
math.randomseed(7)
for _ = 1, 6000 do
  local face = math.random(6)
  faces[face] = faces[face] + 1
end
print(#faces, math.min(unpack(faces)) > 850, math.max(unpack(faces)) < 1150, math.fmod(17, 5))
local roll = math.random(3, 5)
print(roll >= 3 and roll <= 5, math.random() < 1, math.random(1), type(os.clock()))
