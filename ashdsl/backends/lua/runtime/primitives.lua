-- The primitives that are no single expression. Ints are doubles before Lua 5.3, and integers from it on.

assert(9007199254740991 % 2 == 1, "kernel: this Lua has 32-bit numbers, and the rules need 53 bits")

local floor, ceil, min, max = math.floor, math.ceil, math.min, math.max
local REFUSAL = "kernel: "

local Fault = {}
function Fault:__tostring() return self.position .. ": fault[" .. self.code .. "]" end

local function fault(code, site) error(setmetatable({ code = code, site = site }, Fault)) end
local function refuse(message) error(REFUSAL .. message, 0) end

local function checked(value, site)
  if value > 1e12 or value < -1e12 then fault("overflow", site) end
  return value
end

local function multiply(a, b, site)
  checked((a + 0.0) * b, site) -- As doubles, which never wrap.
  return a * b
end

local function divide(a, b, site)
  if b == 0 then fault("divisionByZero", site) end
  local quotient = a / b
  return quotient < 0 and ceil(quotient) or floor(quotient)
end

local function remainder(a, b, site) return a - b * divide(a, b, site) end
local function multiply_words(a, b) return (floor(a / 65536) * b % 65536 * 65536 + a % 65536 * b) % 4294967296 end

-- The host's own operator or library is used where there is one.
local bits, compile = rawget(_G, "bit32") or rawget(_G, "bit"), rawget(math, "tointeger") and rawget(_G, "load")
local xor = compile and compile("return function(a, b) return a ~ b end")()
  or bits and function(a, b) return bits.bxor(a, b) % 4294967296 end
if not xor then
  local nibbles = { [0] = 0 }
  for at = 1, 255 do
    local a, b = floor(at / 16), at % 16
    nibbles[at] = (a + b) % 2 + 2 * nibbles[floor(a / 2) * 16 + floor(b / 2)]
  end
  function xor(a, b)
    local sum, place = 0, 1
    for _ = 1, 8 do
      local x, y = a % 16, b % 16
      sum, place, a, b = sum + nibbles[x * 16 + y] * place, place * 16, (a - x) / 16, (b - y) / 16
    end
    return floor(sum)
  end
end

local function present(piece, site) return piece or fault("nonePiece", site) end

local function piece_at(zone, index, site)
  if index < 0 or index >= zone.n then fault("badIndex", site) end
  return zone[index + 1]
end

local function push(list, element)
  local size = list.n + 1
  list[size], list.n = element, size
end

local function prepend(list, element)
  for at = list.n, 1, -1 do list[at + 1] = list[at] end
  list[1], list.n = element, list.n + 1
end

local function take(list, index)
  local element, size = list[index + 1], list.n - 1
  for at = index + 1, size do list[at] = list[at + 1] end
  list.n = size
  return element
end

local function extend(list, other)
  for at = 1, other.n do list[list.n + at] = other[at] end
  list.n = list.n + other.n
  return list
end

local function copied(list) return extend({ n = 0 }, list) end

local function position(list, element)
  for at = 1, list.n do if list[at] == element then return at - 1 end end
  return -1
end

-- A record lists its keys in order from 1, and holds NULL for nil so that the key stays.
local RECORD, NULL = {}, {}

local function item(of, key)
  local value = of[key]
  if value == NULL then return nil end
  return value
end

local function put(of, key, value)
  if of[key] == nil then of[#of + 1] = key end
  if value == nil then of[key] = NULL else of[key] = value end
end

local function record(entries)
  local made, at = setmetatable({}, RECORD), 1
  while entries[at] do
    put(made, entries[at], entries[at + 1])
    at = at + 2
  end
  return made
end

local function keys(of)
  local list = { n = #of }
  for at = 1, #of do list[at] = of[at] end
  return list
end

-- Null, bool, int, text, list, record or other, from 0.
local SHAPES = { ["nil"] = 0, boolean = 1, string = 3 }
local function shape(value)
  local sort = type(value)
  if sort == "number" then return value % 1 == 0 and value > -2 ^ 53 and value < 2 ^ 53 and 2 or 6 end
  if sort == "table" then return getmetatable(value) == RECORD and 5 or 4 end
  return SHAPES[sort] or 6
end

-- 7.0 becomes 7, and -0 becomes 0.
local function whole(value) return shape(value) == 2 and (value == 0 and 0 or floor(value)) or value end
local function as_text(value) return shape(value) == 2 and ("%.0f"):format(whole(value)) or tostring(value) end

local function letters(text)
  local list = { n = 0 }
  for letter in text:gmatch(".[\128-\191]*") do push(list, letter) end
  return list
end

local function code_point(letter)
  local code = #letter == 1 and letter:byte() or letter:byte() % floor(2 ^ (7 - #letter))
  for at = 2, #letter do code = code * 64 + letter:byte(at) % 64 end
  return code
end

local function tabulate(s, slot, value)
  local counts = s.histograms[slot] or {}
  s.histograms[slot], counts[value] = counts, (counts[value] or 0) + 1
end
