-- A kernel that ashdsl generated, for LuaJIT and Lua 5.1 to 5.4. Edit the spec, not this file.
--
--   local kernel = require("kernel")
--   local play = kernel.start(nil, 7)
--
-- The primitives come first, then the spec's rules and the machine that runs them, then the tunables.

-- Functions and tables are fields, because Lua limits locals and upvalues.
local F, T = {}, {}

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

-- JSON text, for digests, saves and the tables.

local UNESCAPED = { ['"'] = '"', ["\\"] = "\\", b = "\b", f = "\f", n = "\n", r = "\r", t = "\t", ["/"] = "/" }
local ESCAPED = {}
for code = 0, 31 do ESCAPED[string.char(code)] = ("\\u%04x"):format(code) end
for letter, meaning in pairs(UNESCAPED) do ESCAPED[meaning] = meaning ~= "/" and "\\" .. letter or nil end

local function to_json(root)
  -- A text or a number is spelt once, however often it stands there.
  local parts, count, spelt = {}, 0, {}
  local function write(before, value)
    local sort = type(value) == "table" and shape(value)
    count = count + 2
    parts[count - 1] = before
    if not sort then
      if value ~= nil and not spelt[value] then
        spelt[value] = type(value) == "string" and '"' .. value:gsub("[^ !#-Z_-\255]", ESCAPED) .. '"' or as_text(value)
      end
      parts[count] = spelt[value] or "null"
      return
    end
    parts[count] = sort == 4 and "[" or "{"
    for at = 1, sort == 4 and value.n or #value do
      write(at > 1 and "," or "", value[at])
      if sort == 5 then write(":", item(value, value[at])) end
    end
    count = count + 1
    parts[count] = sort == 4 and "]" or "}"
  end
  write("", root)
  return table.concat(parts)
end

local function letter_of(code)
  if code < 128 then return string.char(code) end
  local tail, room = "", 64
  while code >= room do tail, code, room = string.char(128 + code % 64) .. tail, floor(code / 64), floor(room / 2) end
  return string.char(256 - 2 * room + code) .. tail
end

local WORDS = { ["true"] = true, ["false"] = false, null = NULL }

-- It raises an error at anything but JSON in UTF-8.
local function from_json(text)
  local at = 1
  local function eat(pattern)
    local _, last, found = text:find(pattern, at)
    if last then at = last + 1 end
    return found
  end
  local function read_text()
    local parts = { eat("^([ !#-[%]^-\255]*)") }
    while not eat('^(")') do
      local code = tonumber(eat("^\\u(%x%x%x%x)") or "", 16)
      local low = code and code >= 0xD800 and code < 0xDC00 and eat("^\\u([Dd][C-Fc-f]%x%x)")
      if low then code = 0x10000 + code % 1024 * 1024 + tonumber(low, 16) % 1024 end
      parts[#parts + 1] = code and letter_of(code) or assert(UNESCAPED[eat("^\\(.)")])
      parts[#parts + 1] = eat("^([ !#-[%]^-\255]*)")
    end
    local joined = table.concat(parts)
    for letter in joined:gmatch("[\128-\255][\128-\191]*") do
      local code = #letter <= 4 and code_point(letter)
      assert(code and letter_of(code) == letter and code <= 0x10FFFF and (code < 0xD800 or code > 0xDFFF))
    end
    return joined
  end
  local function mark() return eat("^[ \t\r\n]*(.?)") end
  local function read(first, depth)
    assert(depth < 200)
    if first == '"' then return read_text() end
    if first == "[" or first == "{" then
      local made, last, next_mark = first == "[" and { n = 0 } or record({}), first == "[" and "]" or "}", mark()
      if next_mark == last then return made end
      while true do
        local key = first == "{" and assert(next_mark == '"') and read_text()
        local value = read(key and assert(mark() == ":") and mark() or next_mark, depth + 1)
        if key then put(made, key, value) else push(made, value) end
        next_mark = mark()
        if next_mark == last then return made end
        next_mark = assert(next_mark == ",") and mark()
      end
    end
    at = at - #first
    local digits = eat("^(%-?0)") or eat("^(%-?%d+)")
    if digits then return whole(tonumber(digits .. (eat("^(%.%d+)") or "") .. (eat("^([Ee][-+]?%d+)") or ""))) end
    local word = eat("^([a-z]+)")
    assert(WORDS[word] ~= nil)
    return item(WORDS, word)
  end
  eat("^(\239\187\191)")
  local value = read(mark(), 0)
  assert(mark() == "")
  return value
end

function F.rule_blk(s, c)
  F.take_step(s, "rule_blk#1")
  return checked(present(c, "rule_blk#2").design.block + multiply(present(c, "rule_blk#3").up, present(c, "rule_blk#4").design.blockUp, "rule_blk#5"), "rule_blk#6")
end

function F.rule_amt(s, c)
  F.take_step(s, "rule_amt#1")
  return checked(present(c, "rule_amt#2").design.amount + multiply(present(c, "rule_amt#3").up, present(c, "rule_amt#4").design.amountUp, "rule_amt#5"), "rule_amt#6")
end

function F.rule_draftable(s, c)
  F.take_step(s, "rule_draftable#1")
  return present(c, "rule_draftable#2").design.tier ~= 0 --[[RARITY_starter]] and present(c, "rule_draftable#3").design.tier ~= 4 --[[RARITY_token]]
end

function F.rule_hurts(s, c)
  F.take_step(s, "rule_hurts#1")
  return present(c, "rule_hurts#2").design.type == 0 --[[CARDTYPE_attack]] or F.hook_card_power(s, present(c, "rule_hurts#3")) > 0
end

function F.rule_worded(s, en, zh)
  F.take_step(s, "rule_worded#1")
  return s.params_language == 1 --[[WORDING_chinese]] and zh or en
end

function F.rule_printed_text(s, n, whom, again)
  local text = "﷐9c498a0b64#3c50﷒Deal ﷓" .. n .. "﷔﷓" .. whom .. "﷔﷓" .. again .. "﷔.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_printed_text#1")
  end
  return text
end

function F.rule_printed_text_2(s, whom, n, again)
  local text = whom .. "造成" .. n .. "点伤害" .. again .. "。"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_printed_text_2#1")
  end
  return text
end

function F.rule_printed_text_3(s, c, again)
  local text = "﷐6c73d63347#b6d5﷒Gain ﷓" .. as_text(F.rule_blk(s, c)) .. "﷔ Block﷓" .. again .. "﷔.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_printed_text_3#1")
  end
  return text
end

function F.rule_printed_text_4(s, c, again)
  local text = "获得" .. as_text(F.rule_blk(s, c)) .. "点格挡" .. again .. "。"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_printed_text_4#1")
  end
  return text
end

function F.rule_printed_text_5(s, c, whom)
  local text = "﷐10eed6cd6d#95b4﷒Apply ﷓" .. as_text(present(c, "rule_printed_text_5#1").design.vulnerable) .. "﷔ Vulnerable﷓" .. whom .. "﷔.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_printed_text_5#2")
  end
  return text
end

function F.rule_printed_text_6(s, whom, c)
  local text = whom .. "施加" .. as_text(present(c, "rule_printed_text_6#1").design.vulnerable) .. "层易伤。"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_printed_text_6#2")
  end
  return text
end

function F.rule_printed_text_7(s, c, whom)
  local text = "﷐ee7a1f883b#6009﷒Apply ﷓" .. as_text(present(c, "rule_printed_text_7#1").design.weak) .. "﷔ Weak﷓" .. whom .. "﷔.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_printed_text_7#2")
  end
  return text
end

function F.rule_printed_text_8(s, whom, c)
  local text = whom .. "施加" .. as_text(present(c, "rule_printed_text_8#1").design.weak) .. "层虚弱。"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_printed_text_8#2")
  end
  return text
end

function F.rule_printed_text_9(s, c, whom)
  local text = "﷐c39f55635b#c848﷒Apply ﷓" .. as_text(present(c, "rule_printed_text_9#1").design.poison) .. "﷔ Poison﷓" .. whom .. "﷔.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_printed_text_9#2")
  end
  return text
end

function F.rule_printed_text_10(s, whom, c)
  local text = whom .. "施加" .. as_text(present(c, "rule_printed_text_10#1").design.poison) .. "层中毒。"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_printed_text_10#2")
  end
  return text
end

function F.rule_printed(s, c)
  F.take_step(s, "rule_printed#1")
  if not present(c, "rule_printed#2").design.playable then
    return F.rule_worded(s, "﷐504ae3dff7﷒Cannot be played.﷕", "不能打出。")
  end
  local whom = present(c, "rule_printed#3").design.area and F.rule_worded(s, "﷐317c0c3a1c﷒ to every enemy﷕", "对所有敌人") or ""
  local again = present(c, "rule_printed#4").design.hits > 1 and F.rule_worded(s, "﷐d9d782dfde#60ad﷒, ﷓" .. as_text(present(c, "rule_printed#5").design.hits) .. "﷔ times﷕", "，共" .. as_text(present(c, "rule_printed#6").design.hits) .. "次") or ""
  local line = ""
  local gap = ""
  if present(c, "rule_printed#7").design.costX then
    line = F.rule_worded(s, "﷐92f1c63b73﷒Spend all energy.﷕", "花费所有能量。")
    gap = " "
    again = F.rule_worded(s, "﷐57f386fc08﷒ for each energy﷕", "，每点能量一次")
  end
  if present(c, "rule_printed#8").design.damage > 0 then
    local n = F.hook_card_shownDamage(s, present(c, "rule_printed#9"))
    line = F.rule_joined(s, line, gap, F.rule_printed_text(s, n, whom, again), F.rule_printed_text_2(s, whom, n, again))
    gap = " "
  end
  if F.rule_blk(s, c) > 0 then
    line = F.rule_joined(s, line, gap, F.rule_printed_text_3(s, c, again), F.rule_printed_text_4(s, c, again))
    gap = " "
  end
  if present(c, "rule_printed#10").design.vulnerable > 0 then
    line = F.rule_joined(s, line, gap, F.rule_printed_text_5(s, c, whom), F.rule_printed_text_6(s, whom, c))
    gap = " "
  end
  if present(c, "rule_printed#11").design.weak > 0 then
    line = F.rule_joined(s, line, gap, F.rule_printed_text_7(s, c, whom), F.rule_printed_text_8(s, whom, c))
    gap = " "
  end
  if present(c, "rule_printed#12").design.poison > 0 then
    line = F.rule_joined(s, line, gap, F.rule_printed_text_9(s, c, whom), F.rule_printed_text_10(s, whom, c))
    gap = " "
  end
  if present(c, "rule_printed#13").design.strength > 0 then
    line = F.rule_joined(s, line, gap, "﷐3c69616518#7982﷒Gain ﷓" .. as_text(present(c, "rule_printed#14").design.strength) .. "﷔ Strength.﷕", "获得" .. as_text(present(c, "rule_printed#15").design.strength) .. "点力量。")
    gap = " "
  end
  if present(c, "rule_printed#16").design.energy > 0 then
    line = F.rule_joined(s, line, gap, "﷐abc63b8ee6#d36a﷒Gain ﷓" .. as_text(present(c, "rule_printed#17").design.energy) .. "﷔ energy.﷕", "获得" .. as_text(present(c, "rule_printed#18").design.energy) .. "点能量。")
    gap = " "
  end
  if present(c, "rule_printed#19").design.draws > 0 then
    line = F.rule_joined(s, line, gap, "﷐a479554fc1#158c﷒Draw ﷓" .. as_text(present(c, "rule_printed#20").design.draws) .. "﷔.﷕", "抽" .. as_text(present(c, "rule_printed#21").design.draws) .. "张牌。")
    gap = " "
  end
  if present(c, "rule_printed#22").design.retains then
    line = F.rule_joined(s, line, gap, "﷐7a8e310287﷒Retain.﷕", "保留。")
    gap = " "
  end
  if present(c, "rule_printed#23").design.exhausts then
    line = F.rule_joined(s, line, gap, "﷐01a42fa1f5﷒Exhaust.﷕", "消耗。")
  end
  return line
end

function F.rule_joined_text(s, line, gap, en)
  local text = "﷐sentences#55d8﷒﷓" .. line .. "﷔﷓" .. gap .. "﷔﷓" .. en .. "﷔﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_joined_text#1")
  end
  return text
end

function F.rule_joined_text_2(s, line, zh)
  local text = line .. zh
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_joined_text_2#1")
  end
  return text
end

function F.rule_joined(s, line, gap, en, zh)
  F.take_step(s, "rule_joined#1")
  return F.rule_worded(s, F.rule_joined_text(s, line, gap, en), F.rule_joined_text_2(s, line, zh))
end

function F.rule_foretold_nth_text(s, blows)
  local text = "﷐86d7a3e5dd#7956﷒Will hit for ﷓" .. blows .. "﷔﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_foretold_nth_text#1")
  end
  return text
end

function F.rule_foretold_nth(s, e, blows)
  local position_ = present(e, "rule_foretold_nth#1").intent
  if position_ <= 0 then
    return F.rule_foretold_nth_text(s, blows)
  end
  if position_ <= 1 then
    return "﷐b8b8cda228﷒Will brace﷕"
  end
  if position_ <= 2 then
    return "﷐e038e5a608﷒Will hex you﷕"
  end
  return "﷐a825025edd﷒Will call for help﷕"
end

function F.rule_foretold_nth_2_text(s, blows)
  local text = "准备攻击 " .. blows
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "rule_foretold_nth_2_text#1")
  end
  return text
end

function F.rule_foretold_nth_2(s, e, blows)
  local position_ = present(e, "rule_foretold_nth_2#1").intent
  if position_ <= 0 then
    return F.rule_foretold_nth_2_text(s, blows)
  end
  if position_ <= 1 then
    return "准备防御"
  end
  if position_ <= 2 then
    return "准备施咒"
  end
  return "准备呼叫援军"
end

function F.rule_foretold(s, e)
  F.take_step(s, "rule_foretold#1")
  local blows = (present(e, "rule_foretold#2").intentHits == 1 and "" or as_text(present(e, "rule_foretold#3").intentHits) .. " × ") .. as_text(F.rule_scaled(s, e, s.hero, present(e, "rule_foretold#4").design.blow))
  return F.rule_worded(s, F.rule_foretold_nth(s, e, blows), F.rule_foretold_nth_2(s, e, blows))
end

function F.rule_begin(s, c, t)
  F.take_step(s, "rule_begin#1")
  s.paid = present(c, "rule_begin#2").design.costX and s.energy or present(c, "rule_begin#3").design.cost
  s.energy = checked(s.energy - s.paid, "rule_begin#4")
  s.target = t
  s.playedThisTurn = checked(s.playedThisTurn + 1, "rule_begin#5")
  present(c, "rule_begin#6")
  s.tally_card_casts[c.design.index + 1] = checked(s.tally_card_casts[c.design.index + 1] + 1, "rule_begin#7")
  F.move_piece_card(s, c, s.inPlay, "rule_begin#8")
  for __ = 0, F.hook_card_times(s, present(c, "rule_begin#9")) - 1 do
    F.take_step(s, "rule_begin#10")
    local piece = F.changeable_fighter(s, s.hero, "rule_begin#11")
    piece.block = checked(piece.block + F.rule_blk(s, c), "rule_begin#12")
    if F.rule_hurts(s, c) then
      do local e_in = copied(s.enemies)
      for e_at = 1, e_in.n do
        local e = e_in[e_at]
        F.take_step(s, "rule_begin#13")
        if F.lies_in_fighter(s, e, s.enemies) and (present(c, "rule_begin#14").design.area or e == t) then
          F.rule_strike(s, s.hero, e, F.hook_card_power(s, present(c, "rule_begin#15")))
        end
      end end
    end
  end
  for e_2_at = 1, s.enemies.n do
    local e_2 = s.enemies[e_2_at]
    F.take_step(s, "rule_begin#16")
    if present(c, "rule_begin#17").design.area or e_2 == t then
      F.changeable_fighter(s, e_2, "rule_begin#18")
      e_2.vulnerable = checked(e_2.vulnerable + present(c, "rule_begin#19").design.vulnerable, "rule_begin#20")
      F.changeable_fighter(s, e_2, "rule_begin#21")
      e_2.weak = checked(e_2.weak + present(c, "rule_begin#22").design.weak, "rule_begin#23")
      F.changeable_fighter(s, e_2, "rule_begin#24")
      e_2.poison = checked(e_2.poison + present(c, "rule_begin#25").design.poison, "rule_begin#26")
    end
  end
  local piece_2 = F.changeable_fighter(s, s.hero, "rule_begin#27")
  piece_2.strength = checked(piece_2.strength + present(c, "rule_begin#28").design.strength, "rule_begin#29")
  s.energy = checked(s.energy + present(c, "rule_begin#30").design.energy, "rule_begin#31")
  F.rule_drawCards(s, present(c, "rule_begin#32").design.draws)
  F.hook_card_play(s, present(c, "rule_begin#33"))
  if s.asking == nil then
    F.rule_finish(s, c)
  end
end

function F.rule_finish(s, c)
  F.take_step(s, "rule_finish#1")
  do local p_in = copied(s.powers)
  for p_at = 1, p_in.n do
    local p = p_in[p_at]
    F.take_step(s, "rule_finish#2")
    if F.lies_in_card(s, p, s.powers) then
      F.hook_card_cardPlayed(s, p, c)
    end
  end end
  for r_at = 1, s.relics.n do
    local r = s.relics[r_at]
    F.take_step(s, "rule_finish#3")
    F.hook_relic_cardPlayed(s, r, c)
  end
  if present(c, "rule_finish#4").design.type == 2 --[[CARDTYPE_power]] then
    F.move_piece_card(s, c, s.powers, "rule_finish#5")
  elseif present(c, "rule_finish#6").design.exhausts then
    F.rule_burn(s, c)
  else
    F.move_piece_card(s, c, s.discard, "rule_finish#7")
  end
end

function F.rule_ask(s, c)
  F.take_step(s, "rule_ask#1")
  if s.hand.n > 0 then
    s.asking = c
  end
end

function F.rule_burn(s, c)
  F.take_step(s, "rule_burn#1")
  F.move_piece_card(s, c, s.spent, "rule_burn#2")
  for p_at = 1, s.powers.n do
    local p = s.powers[p_at]
    F.take_step(s, "rule_burn#3")
    F.hook_card_cardExhausted(s, p)
  end
end

function F.rule_discardCard(s, c)
  F.take_step(s, "rule_discardCard#1")
  F.move_piece_card(s, c, s.discard, "rule_discardCard#2")
  F.hook_card_discarded(s, present(c, "rule_discardCard#3"))
  for p_at = 1, s.powers.n do
    local p = s.powers[p_at]
    F.take_step(s, "rule_discardCard#4")
    F.hook_card_cardDiscarded(s, p, c)
  end
  for r_at = 1, s.relics.n do
    local r = s.relics[r_at]
    F.take_step(s, "rule_discardCard#5")
    F.hook_relic_cardDiscarded(s, r, c)
  end
end

function F.rule_conjure(s, c)
  F.take_step(s, "rule_conjure#1")
  local made = F.copy_piece_card(s, c, s.hand, "rule_conjure#2")
  if s.hand.n > s.params_handLimit then
    F.move_piece_card(s, made, s.discard, "rule_conjure#3")
  end
  return made
end

function F.rule_drawCards(s, n)
  F.take_step(s, "rule_drawCards#1")
  for __ = 0, n - 1 do
    F.take_step(s, "rule_drawCards#2")
    if s.draw.n == 0 and s.discard.n > 0 then
      F.move_zone_card(s, s.discard, s.draw)
      F.watched_shuffle_card_by_stream(s, s.stream, F.before_shuffle_card(s, s.draw))
      for r_at = 1, s.relics.n do
        local r = s.relics[r_at]
        F.take_step(s, "rule_drawCards#3")
        F.hook_relic_reshuffled(s, r)
      end
    end
    if s.draw.n > 0 and s.hand.n < s.params_handLimit then
      F.move_from_card(s, F.seen_zone_card(s, s.draw), 0, s.hand, "rule_drawCards#4")
    end
  end
end

function F.rule_startTurn(s)
  F.take_step(s, "rule_startTurn#1")
  s.turn = checked(s.turn + 1, "rule_startTurn#2")
  s.longestFight = max(s.longestFight, s.turn)
  s.energy = checked(s.params_energyMax + s.banked, "rule_startTurn#3")
  s.banked = 0
  s.playedThisTurn = 0
  local piece = F.changeable_fighter(s, s.hero, "rule_startTurn#4")
  piece.block = 0
  F.rule_fester(s, s.hero)
  for p_at = 1, s.powers.n do
    local p = s.powers[p_at]
    F.take_step(s, "rule_startTurn#5")
    F.hook_card_turnStart(s, p)
  end
  for r_at = 1, s.relics.n do
    local r = s.relics[r_at]
    F.take_step(s, "rule_startTurn#6")
    F.hook_relic_turnStart(s, r)
  end
  F.rule_drawCards(s, s.params_handSize)
  for e_at = 1, s.enemies.n do
    local e = s.enemies[e_at]
    F.take_step(s, "rule_startTurn#7")
    F.hook_fighter_think(s, e)
  end
end

function F.rule_populate(s)
  F.take_step(s, "rule_populate#1")
  if s.here == 2 --[[ROOM_boss]] then
    F.rule_spawn(s, s.every_fighter[6 --[[FIGHTER_sunkenBell]] + 1])
  elseif s.here == 1 --[[ROOM_elite]] then
    F.rule_spawn(s, s.every_fighter[5 --[[FIGHTER_kilnWidow]] + 1])
  else
    local weight = s.floor
    if weight < 0 then
      fault("badDice", "rule_populate#2")
    end
    local total = 6 + weight
    local draw = F.roll_by_stream(s, s.stream, 1, F.before_draw(s, total), "rule_populate#3")
    if draw <= 3 then
      F.rule_spawn(s, s.every_fighter[4 --[[FIGHTER_rustHound]] + 1])
    elseif draw <= 6 then
      for __ = 0, checked(2 + divide(s.floor, 6), "rule_populate#4") - 1 do
        F.take_step(s, "rule_populate#5")
        F.rule_spawn(s, s.every_fighter[3 --[[FIGHTER_slagling]] + 1])
      end
    else
      F.rule_spawn(s, s.every_fighter[4 --[[FIGHTER_rustHound]] + 1])
      F.rule_spawn(s, s.every_fighter[3 --[[FIGHTER_slagling]] + 1])
    end
  end
end

function F.rule_isEnemy(s, f)
  F.take_step(s, "rule_isEnemy#1")
  return F.rule_firstHp(s, f) > 0 and f ~= s.params_heroDesign
end

function F.rule_lifeless(s, f)
  F.take_step(s, "rule_lifeless#1")
  return F.rule_firstHp(s, f) <= 0 and checked(present(f, "rule_lifeless#2").design.blow + present(f, "rule_lifeless#3").maxHp, "rule_lifeless#4") > 0 and f ~= s.params_heroDesign
end

function F.rule_livesHere(s, f)
  F.take_step(s, "rule_livesHere#1")
  return F.rule_isEnemy(s, f) and present(f, "rule_livesHere#2").design.pack > 0 and present(f, "rule_livesHere#3").design.firstFloor <= s.floor and s.floor <= present(f, "rule_livesHere#4").design.lastFloor
end

function F.rule_standingIn_any(s)
  for e_at = 1, s.enemies.n do
    local e = s.enemies[e_at]
    if F.is_design_fighter(s, e, 1 --[[FIGHTER_dummy]]) then
      return true
    end
  end
  return false
end

function F.rule_standingIn_any_2(s)
  for f_at = 1, s.every_fighter.n do
    local f = s.every_fighter[f_at]
    if F.rule_livesHere(s, f) then
      return true
    end
  end
  return false
end

function F.rule_standingIn_any_3(s)
  for f_at = 1, s.every_fighter.n do
    local f = s.every_fighter[f_at]
    if f ~= s.every_fighter[1 --[[FIGHTER_dummy]] + 1] and F.rule_isEnemy(s, f) then
      return true
    end
  end
  return false
end

function F.rule_standingIn(s)
  F.take_step(s, "rule_standingIn#1")
  if not F.rule_standingIn_any(s) or F.rule_standingIn_any_2(s) then
    return false
  end
  return F.rule_standingIn_any_3(s)
end

function F.rule_firstHp(s, design)
  F.take_step(s, "rule_firstHp#1")
  return present(design, "rule_firstHp#2").design.baseHp > 0 and present(design, "rule_firstHp#3").design.baseHp or present(design, "rule_firstHp#4").hp
end

function F.rule_spawn(s, design)
  F.take_step(s, "rule_spawn#1")
  local e = F.copy_piece_fighter(s, design, s.enemies, "rule_spawn#2")
  F.changeable_fighter(s, e, "rule_spawn#3")
  e.maxHp = checked(divide(multiply(F.rule_firstHp(s, design), checked(100 + multiply(s.floor, s.params_hpPercentPerFloor, "rule_spawn#4"), "rule_spawn#5"), "rule_spawn#6"), 100) + F.told_roll_by_stream(s, s.stream, 0, F.before_draw(s, s.params_hpSpread), "rule_spawn#7"), "rule_spawn#8")
  F.changeable_fighter(s, e, "rule_spawn#9")
  e.hp = e.maxHp
end

function F.rule_intend(s, e, what, n)
  F.take_step(s, "rule_intend#1")
  F.changeable_fighter(s, e, "rule_intend#2")
  e.intent = what
  F.changeable_fighter(s, e, "rule_intend#3")
  e.intentHits = n
end

function F.rule_act(s, e)
  F.take_step(s, "rule_act#1")
  F.changeable_fighter(s, e, "rule_act#2")
  e.block = 0
  F.rule_fester(s, e)
  if not F.lies_in_fighter(s, e, s.enemies) then
    return
  end
  if present(e, "rule_act#3").intent == 0 --[[PLAN_hitting]] then
    for __ = 0, present(e, "rule_act#4").intentHits - 1 do
      F.take_step(s, "rule_act#5")
      F.rule_strike(s, e, s.hero, present(e, "rule_act#6").design.blow)
    end
  else
    F.hook_fighter_special(s, present(e, "rule_act#7"))
  end
  F.rule_fade(s, e)
end

function F.rule_scaled(s, a, d, base)
  F.take_step(s, "rule_scaled#1")
  local up = present(d, "rule_scaled#2").vulnerable > 0 and s.params_vulnerablePercent or 100
  local down = present(a, "rule_scaled#3").weak > 0 and s.params_weakPercent or 100
  return max(0, divide(multiply(multiply(checked(base + present(a, "rule_scaled#4").strength, "rule_scaled#5"), up, "rule_scaled#6"), down, "rule_scaled#7"), 10000))
end

function F.rule_strike(s, a, d, base)
  F.take_step(s, "rule_strike#1")
  F.rule_batter(s, d, F.rule_scaled(s, a, d, base))
end

function F.rule_batter(s, d, n)
  F.take_step(s, "rule_batter#1")
  local absorbed = min(present(d, "rule_batter#2").block, n)
  F.changeable_fighter(s, d, "rule_batter#3")
  d.block = checked(d.block - absorbed, "rule_batter#4")
  F.rule_wound(s, d, checked(n - absorbed, "rule_batter#5"))
end

function F.rule_wound(s, d, n)
  F.take_step(s, "rule_wound#1")
  if n <= 0 or present(d, "rule_wound#2").hp <= 0 then
    return
  end
  F.changeable_fighter(s, d, "rule_wound#3")
  d.hp = max(0, checked(present(d, "rule_wound#4").hp - n, "rule_wound#5"))
  if d == s.hero then
    F.emit_wounded(s, n)
  elseif present(d, "rule_wound#6").hp == 0 then
    F.move_piece_fighter(s, d, s.slain, "rule_wound#7")
    for r_at = 1, s.relics.n do
      local r = s.relics[r_at]
      F.take_step(s, "rule_wound#8")
      F.hook_relic_enemyDied(s, r)
    end
  end
end

function F.rule_heal(s, n)
  F.take_step(s, "rule_heal#1")
  if present(s.hero, "rule_heal#2").hp > 0 then
    local piece = F.changeable_fighter(s, s.hero, "rule_heal#3")
    piece.hp = min(present(s.hero, "rule_heal#4").maxHp, checked(present(s.hero, "rule_heal#5").hp + n, "rule_heal#6"))
  end
end

function F.rule_fester(s, f)
  F.take_step(s, "rule_fester#1")
  F.rule_wound(s, f, present(f, "rule_fester#2").poison)
  F.changeable_fighter(s, f, "rule_fester#3")
  f.poison = max(0, checked(present(f, "rule_fester#4").poison - 1, "rule_fester#5"))
end

function F.rule_fade(s, f)
  F.take_step(s, "rule_fade#1")
  F.changeable_fighter(s, f, "rule_fade#2")
  f.weak = max(0, checked(present(f, "rule_fade#3").weak - 1, "rule_fade#4"))
  F.changeable_fighter(s, f, "rule_fade#5")
  f.vulnerable = max(0, checked(present(f, "rule_fade#6").vulnerable - 1, "rule_fade#7"))
end

function F.rule_stock_pick_any(s, c)
  s.query_steps = s.query_steps + s.offer.n
  if s.query_steps > 20000000 then
    fault("limit", "rule_stock_pick_any#1")
  end
  for x_at = 1, s.offer.n do
    local x = s.offer[x_at]
    if F.same_design_card(s, x, c) then
      return true
    end
  end
  return false
end

function F.rule_stock_pick(s, want)
  s.passed.n = 0
  for index = 0, s.every_card.n - 1 do
    local c = s.every_card[index + 1]
    if c.design.tier == want and not F.rule_stock_pick_any(s, c) then
      push(s.passed, index)
    end
  end
  if s.passed.n == 0 then
    return nil
  end
  local lucky = F.draw_by_stream(s, s.stream, F.before_draw(s, s.passed.n))
  if F.is_noting(s) then
    for candidate = 0, s.passed.n - 1 do
      F.note_candidate_card(s, s.every_card[s.passed[candidate + 1] + 1], candidate, candidate == lucky)
    end
  end
  return s.every_card[s.passed[lucky + 1] + 1]
end

function F.rule_stock_pick_2_any(s, c)
  s.query_steps = s.query_steps + s.offer.n
  if s.query_steps > 20000000 then
    fault("limit", "rule_stock_pick_2_any#1")
  end
  for x_at = 1, s.offer.n do
    local x = s.offer[x_at]
    if F.same_design_card(s, x, c) then
      return true
    end
  end
  return false
end

function F.rule_stock_pick_2(s)
  s.passed.n = 0
  for index = 0, s.every_card.n - 1 do
    local c = s.every_card[index + 1]
    if F.rule_draftable(s, c) and not F.rule_stock_pick_2_any(s, c) then
      push(s.passed, index)
    end
  end
  if s.passed.n == 0 then
    return nil
  end
  local lucky = F.draw_by_stream(s, s.stream, F.before_draw(s, s.passed.n))
  if F.is_noting(s) then
    for candidate = 0, s.passed.n - 1 do
      F.note_candidate_card(s, s.every_card[s.passed[candidate + 1] + 1], candidate, candidate == lucky)
    end
  end
  return s.every_card[s.passed[lucky + 1] + 1]
end

function F.rule_stock(s, n)
  F.take_step(s, "rule_stock#1")
  do local c_in = copied(s.offer)
  for c_at = 1, c_in.n do
    local c = c_in[c_at]
    F.take_step(s, "rule_stock#2")
    if F.lies_in_card(s, c, s.offer) then
      F.remove_piece_card(s, c, "rule_stock#3")
    end
  end end
  for __ = 0, n - 1 do
    F.take_step(s, "rule_stock#4")
    local want = 1 --[[RARITY_common]]
    local weight = s.params_commonWeight
    local weight_2 = s.params_uncommonWeight
    local weight_3 = s.params_rareWeight
    if weight < 0 or weight_2 < 0 or weight_3 < 0 then
      fault("badDice", "rule_stock#5")
    end
    local total = weight + weight_2
    local total_2 = total + weight_3
    local draw = F.roll_by_stream(s, s.stream, 1, F.before_draw(s, total_2), "rule_stock#6")
    if draw <= weight then
    elseif draw <= total then
      want = 2 --[[RARITY_uncommon]]
    else
      want = 3 --[[RARITY_rare]]
    end
    local found = F.rule_stock_pick(s, want)
    if found == nil then
      found = F.rule_stock_pick_2(s)
    end
    if found ~= nil then
      F.copy_piece_card(s, found, s.offer, "rule_stock#7")
    end
  end
end

function F.rule_reward(s, n)
  F.take_step(s, "rule_reward#1")
  F.rule_stock(s, n)
  for c_at = 1, s.offer.n do
    local c = s.offer[c_at]
    F.take_step(s, "rule_reward#2")
    s.tally_card_offered[c.design.index + 1] = checked(s.tally_card_offered[c.design.index + 1] + 1, "rule_reward#3")
  end
end

function F.rule_draft(s, c)
  F.take_step(s, "rule_draft#1")
  present(c, "rule_draft#2")
  s.tally_card_picked[c.design.index + 1] = checked(s.tally_card_picked[c.design.index + 1] + 1, "rule_draft#3")
  F.move_piece_card(s, c, s.deck, "rule_draft#4")
end

function F.rule_unownedRelic_pick_any(s, r)
  s.query_steps = s.query_steps + s.relics.n
  if s.query_steps > 20000000 then
    fault("limit", "rule_unownedRelic_pick_any#1")
  end
  for x_at = 1, s.relics.n do
    local x = s.relics[x_at]
    if F.same_design_relic(s, x, r) then
      return true
    end
  end
  return false
end

function F.rule_unownedRelic_pick(s)
  s.passed.n = 0
  for index = 0, s.every_relic.n - 1 do
    local r = s.every_relic[index + 1]
    if not F.rule_unownedRelic_pick_any(s, r) then
      push(s.passed, index)
    end
  end
  if s.passed.n == 0 then
    return nil
  end
  return s.every_relic[s.passed[F.draw_by_stream(s, s.stream, F.before_draw(s, s.passed.n)) + 1] + 1]
end

function F.rule_unownedRelic(s)
  F.take_step(s, "rule_unownedRelic#1")
  return F.rule_unownedRelic_pick(s)
end

function F.rule_threat_sum(s)
  local total = 0
  for e_at = 1, s.enemies.n do
    local e = s.enemies[e_at]
    if e.intent == 0 --[[PLAN_hitting]] then
      total = checked(total + multiply(e.intentHits, F.rule_scaled(s, e, s.hero, e.design.blow), "rule_threat_sum#1"), "rule_threat_sum#2")
    end
  end
  return total
end

function F.rule_threat(s)
  F.take_step(s, "rule_threat#1")
  return F.rule_threat_sum(s)
end

function F.rule_worth_sum(s, c, t, n)
  local total = 0
  for e_at = 1, s.enemies.n do
    local e = s.enemies[e_at]
    if F.rule_hurts(s, c) and (present(c, "rule_worth_sum#1").design.area or e == t) then
      total = checked(total + min(checked(e.hp + e.block, "rule_worth_sum#2"), multiply(n, F.rule_scaled(s, s.hero, e, F.hook_card_power(s, present(c, "rule_worth_sum#3"))), "rule_worth_sum#4")), "rule_worth_sum#5")
    end
  end
  return total
end

function F.rule_worth(s, c, t)
  F.take_step(s, "rule_worth#1")
  local n = present(c, "rule_worth#2").design.costX and s.energy or present(c, "rule_worth#3").design.hits
  local hurt = F.rule_worth_sum(s, c, t, n)
  local saved = min(multiply(n, F.rule_blk(s, c), "rule_worth#4"), max(0, checked(F.rule_threat(s) - present(s.hero, "rule_worth#5").block, "rule_worth#6")))
  local kills = t ~= nil and F.rule_hurts(s, c) and hurt >= checked(present(t, "rule_worth#7").hp + present(t, "rule_worth#8").block, "rule_worth#9")
  local cursed = multiply(present(c, "rule_worth#10").design.area and s.enemies.n or 1, checked(checked(present(c, "rule_worth#11").design.vulnerable + present(c, "rule_worth#12").design.weak, "rule_worth#13") + present(c, "rule_worth#14").design.poison, "rule_worth#15"), "rule_worth#16")
  local effects = checked(checked(checked(checked(multiply(present(c, "rule_worth#17").design.appeal, F.rule_amt(s, c), "rule_worth#18") + multiply(20, cursed, "rule_worth#19"), "rule_worth#20") + multiply(50, present(c, "rule_worth#21").design.strength, "rule_worth#22"), "rule_worth#23") + multiply(60, present(c, "rule_worth#24").design.energy, "rule_worth#25"), "rule_worth#26") + multiply(20, present(c, "rule_worth#27").design.draws, "rule_worth#28"), "rule_worth#29")
  local bonus = checked((kills and 80 or 0) + (present(c, "rule_worth#30").design.type == 2 --[[CARDTYPE_power]] and 120 or 0), "rule_worth#31")
  return divide(checked(checked(checked(multiply(10, hurt, "rule_worth#32") + multiply(15, saved, "rule_worth#33"), "rule_worth#34") + effects, "rule_worth#35") + bonus, "rule_worth#36"), max(1, present(c, "rule_worth#37").design.costX and s.energy or present(c, "rule_worth#38").design.cost), "rule_worth#39")
end

function F.rule_desire_count(s, c)
  local total = 0
  for x_at = 1, s.deck.n do
    local x = s.deck[x_at]
    if F.same_design_card(s, x, c) then
      total = total + 1
    end
  end
  return total
end

function F.rule_desire(s, c)
  F.take_step(s, "rule_desire#1")
  return checked(checked(present(c, "rule_desire#2").design.rating - multiply(12, F.rule_desire_count(s, c), "rule_desire#3"), "rule_desire#4") + F.told_roll_by_stream(s, s.stream, -15, 15, "rule_desire#5"), "rule_desire#6")
end

function F.rule_foreseen(s, e, other)
  F.take_step(s, "rule_foreseen#1")
  return present(e, "rule_foreseen#2").intent == 0 --[[PLAN_hitting]] and F.rule_foretold(s, e) or other
end

function F.rule_price_nth(s, c)
  local position_ = present(c, "rule_price_nth#1").design.tier
  if position_ <= 0 then
    return 0
  end
  if position_ <= 1 then
    return 35
  end
  if position_ <= 2 then
    return 60
  end
  if position_ <= 3 then
    return 105
  end
  return 0
end

function F.rule_price(s, c)
  F.take_step(s, "rule_price#1")
  return F.rule_price_nth(s, c)
end

function F.hook_clapper_power(s, self)
  return checked(checked(self.design.damage + multiply(self.up, self.design.damageUp, "hook_clapper_power#1"), "hook_clapper_power#2") + divide(present(s.hero, "hook_clapper_power#3").block, 2), "hook_clapper_power#4")
end

function F.hook_card_power(s, self)
  F.take_step(s, "hook_card_power#1")
  if self.design.index == 10 --[[CARD_clapper]] then
    return F.hook_clapper_power(s, self)
  else
    return checked(checked(self.design.damage + multiply(self.up, self.design.damageUp, "hook_card_power#2"), "hook_card_power#3") + self.stored, "hook_card_power#4")
  end
end

function F.hook_card_shownDamage_least(s)
  local best = nil
  local record_ = 0
  for e_at = 1, s.enemies.n do
    local e = s.enemies[e_at]
    local score = e.vulnerable
    if best == nil or score < record_ then
      best = e
      record_ = score
    end
  end
  return best
end

function F.hook_card_shownDamage_most(s)
  local best = nil
  local record_ = 0
  for e_at = 1, s.enemies.n do
    local e = s.enemies[e_at]
    local score = e.vulnerable
    if best == nil or score > record_ then
      best = e
      record_ = score
    end
  end
  return best
end

function F.hook_card_shownDamage(s, self)
  F.take_step(s, "hook_card_shownDamage#1")
  if not F.lies_in_card(s, self, s.hand) or s.enemies.n == 0 then
    return as_text(F.hook_card_power(s, self))
  end
  local low = F.rule_scaled(s, s.hero, F.hook_card_shownDamage_least(s), F.hook_card_power(s, self))
  local high = F.rule_scaled(s, s.hero, F.hook_card_shownDamage_most(s), F.hook_card_power(s, self))
  return low == high and as_text(low) or as_text(low) .. "–" .. as_text(high)
end

function F.hook_card_times(s, self)
  F.take_step(s, "hook_card_times#1")
  return self.design.costX and s.paid or self.design.hits
end

function F.hook_hairline_play(s, self)
  local piece = F.changeable_fighter(s, s.target, "hook_hairline_play#1")
  piece.vulnerable = checked(piece.vulnerable + F.rule_amt(s, self), "hook_hairline_play#2")
end

function F.hook_brineQuench_play(s, self)
  local piece = F.changeable_fighter(s, s.target, "hook_brineQuench_play#1")
  piece.poison = checked(piece.poison + F.rule_amt(s, self), "hook_brineQuench_play#2")
end

function F.hook_knuckleRap_play(s, self)
  local piece = F.changeable_fighter(s, s.target, "hook_knuckleRap_play#1")
  piece.weak = checked(piece.weak + F.rule_amt(s, self), "hook_knuckleRap_play#2")
end

function F.hook_hastyCast_play(s, self)
  F.copy_piece_card_top(s, s.every_card[26 --[[CARD_dross]] + 1], s.draw, "hook_hastyCast_play#1")
end

function F.hook_slowChisel_play(s, self)
  F.changeable_card(s, self, "hook_slowChisel_play#1")
  self.stored = 0
end

function F.hook_lastPour_play(s, self)
  if F.lies_in_fighter(s, s.target, s.slain) then
    s.gold = checked(s.gold + F.rule_amt(s, self), "hook_lastPour_play#1")
  end
end

function F.hook_sortScrap_play(s, self)
  F.rule_drawCards(s, 2)
  F.rule_ask(s, self)
end

function F.hook_rivetBox_play(s, self)
  for __ = 0, F.rule_amt(s, self) - 1 do
    F.take_step(s, "hook_rivetBox_play#1")
    local r = F.rule_conjure(s, s.every_card[12 --[[CARD_rivet]] + 1])
    F.changeable_card(s, r, "hook_rivetBox_play#2")
    r.up = self.up
  end
end

function F.hook_verdigris_play(s, self)
  local piece = F.changeable_fighter(s, s.target, "hook_verdigris_play#1")
  piece.poison = checked(piece.poison + F.rule_amt(s, self), "hook_verdigris_play#2")
end

function F.hook_leadFumes_play(s, self)
  for e_at = 1, s.enemies.n do
    local e = s.enemies[e_at]
    F.take_step(s, "hook_leadFumes_play#1")
    F.changeable_fighter(s, e, "hook_leadFumes_play#2")
    e.poison = checked(e.poison + F.rule_amt(s, self), "hook_leadFumes_play#3")
    F.changeable_fighter(s, e, "hook_leadFumes_play#4")
    e.weak = checked(e.weak + 1, "hook_leadFumes_play#5")
  end
end

function F.hook_bellows_play(s, self)
  s.banked = checked(s.banked + F.rule_amt(s, self), "hook_bellows_play#1")
end

function F.hook_meltDown_play(s, self)
  F.rule_ask(s, self)
end

function F.hook_anneal_play(s, self)
  F.rule_ask(s, self)
end

function F.hook_rummage_play_pick(s)
  s.passed.n = 0
  for index = 0, s.every_card.n - 1 do
    local c = s.every_card[index + 1]
    if c.design.tier == 1 --[[RARITY_common]] then
      push(s.passed, index)
    end
  end
  if s.passed.n == 0 then
    return nil
  end
  local lucky = F.draw_by_stream(s, s.stream, F.before_draw(s, s.passed.n))
  if F.is_noting(s) then
    for candidate = 0, s.passed.n - 1 do
      F.note_candidate_card(s, s.every_card[s.passed[candidate + 1] + 1], candidate, candidate == lucky)
    end
  end
  return s.every_card[s.passed[lucky + 1] + 1]
end

function F.hook_rummage_play(s, self)
  for __ = 0, F.rule_amt(s, self) - 1 do
    F.take_step(s, "hook_rummage_play#1")
    F.rule_conjure(s, F.hook_rummage_play_pick(s))
  end
end

function F.hook_nightShift_play(s, self)
  F.rule_wound(s, s.hero, 2)
  s.energy = checked(s.energy + F.rule_amt(s, self), "hook_nightShift_play#1")
  F.rule_drawCards(s, 1)
end

function F.hook_bloom_play(s, self)
  local piece = F.changeable_fighter(s, s.target, "hook_bloom_play#1")
  piece.poison = checked(piece.poison + F.rule_amt(s, self), "hook_bloom_play#2")
  for __ = 0, 1 do
    F.take_step(s, "hook_bloom_play#3")
    F.rule_wound(s, s.target, present(s.target, "hook_bloom_play#4").poison)
  end
end

function F.hook_callus_play(s, self)
  local piece = F.changeable_fighter(s, s.hero, "hook_callus_play#1")
  piece.strength = checked(piece.strength + F.rule_amt(s, self), "hook_callus_play#2")
end

function F.hook_card_play(s, self)
  F.take_step(s, "hook_card_play#1")
  if self.design.index < 18 --[[CARD_verdigris]] then
    if self.design.index == 1 --[[CARD_hairline]] then
      F.hook_hairline_play(s, self)
    elseif self.design.index == 5 --[[CARD_brineQuench]] then
      F.hook_brineQuench_play(s, self)
    elseif self.design.index == 6 --[[CARD_knuckleRap]] then
      F.hook_knuckleRap_play(s, self)
    elseif self.design.index == 7 --[[CARD_hastyCast]] then
      F.hook_hastyCast_play(s, self)
    elseif self.design.index == 9 --[[CARD_slowChisel]] then
      F.hook_slowChisel_play(s, self)
    elseif self.design.index == 11 --[[CARD_lastPour]] then
      F.hook_lastPour_play(s, self)
    elseif self.design.index == 16 --[[CARD_sortScrap]] then
      F.hook_sortScrap_play(s, self)
    elseif self.design.index == 17 --[[CARD_rivetBox]] then
      F.hook_rivetBox_play(s, self)
    end
  else
    if self.design.index < 22 --[[CARD_anneal]] then
      if self.design.index == 18 --[[CARD_verdigris]] then
        F.hook_verdigris_play(s, self)
      elseif self.design.index == 19 --[[CARD_leadFumes]] then
        F.hook_leadFumes_play(s, self)
      elseif self.design.index == 20 --[[CARD_bellows]] then
        F.hook_bellows_play(s, self)
      elseif self.design.index == 21 --[[CARD_meltDown]] then
        F.hook_meltDown_play(s, self)
      end
    else
      if self.design.index == 22 --[[CARD_anneal]] then
        F.hook_anneal_play(s, self)
      elseif self.design.index == 23 --[[CARD_rummage]] then
        F.hook_rummage_play(s, self)
      elseif self.design.index == 24 --[[CARD_nightShift]] then
        F.hook_nightShift_play(s, self)
      elseif self.design.index == 25 --[[CARD_bloom]] then
        F.hook_bloom_play(s, self)
      elseif self.design.index == 27 --[[CARD_callus]] then
        F.hook_callus_play(s, self)
      end
    end
  end
end

function F.hook_sortScrap_chosen(s, self, c)
  F.move_piece_card(s, c, s.discard, "hook_sortScrap_chosen#1")
  local piece = F.changeable_fighter(s, s.hero, "hook_sortScrap_chosen#2")
  piece.block = checked(piece.block + multiply(F.rule_amt(s, self), present(c, "hook_sortScrap_chosen#3").design.cost, "hook_sortScrap_chosen#4"), "hook_sortScrap_chosen#5")
end

function F.hook_meltDown_chosen(s, self, c)
  F.rule_burn(s, c)
  s.energy = checked(s.energy + F.rule_amt(s, self), "hook_meltDown_chosen#1")
end

function F.hook_anneal_chosen(s, self, c)
  F.changeable_card(s, c, "hook_anneal_chosen#1")
  c.up = 1
end

function F.hook_card_chosen(s, self, c)
  F.take_step(s, "hook_card_chosen#1")
  if self.design.index == 16 --[[CARD_sortScrap]] then
    F.hook_sortScrap_chosen(s, self, c)
  elseif self.design.index == 21 --[[CARD_meltDown]] then
    F.hook_meltDown_chosen(s, self, c)
  elseif self.design.index == 22 --[[CARD_anneal]] then
    F.hook_anneal_chosen(s, self, c)
  end
end

function F.hook_slowChisel_kept(s, self)
  F.changeable_card(s, self, "hook_slowChisel_kept#1")
  self.stored = checked(self.stored + F.rule_amt(s, self), "hook_slowChisel_kept#2")
end

function F.hook_card_kept(s, self)
  F.take_step(s, "hook_card_kept#1")
  if self.design.index == 9 --[[CARD_slowChisel]] then
    F.hook_slowChisel_kept(s, self)
  end
end

function F.hook_card_discarded(s, self)
  F.take_step(s, "hook_card_discarded#1")
end

function F.hook_risingHeat_turnStart(s, self)
  local piece = F.changeable_fighter(s, s.hero, "hook_risingHeat_turnStart#1")
  piece.strength = checked(piece.strength + F.rule_amt(s, self), "hook_risingHeat_turnStart#2")
end

function F.hook_card_turnStart(s, self)
  F.take_step(s, "hook_card_turnStart#1")
  if self.design.index == 30 --[[CARD_risingHeat]] then
    F.hook_risingHeat_turnStart(s, self)
  end
end

function F.hook_card_turnEnd(s, self)
  F.take_step(s, "hook_card_turnEnd#1")
end

function F.hook_taintedOil_cardPlayed(s, self, c)
  if present(c, "hook_taintedOil_cardPlayed#1").design.type == 0 --[[CARDTYPE_attack]] and present(c, "hook_taintedOil_cardPlayed#2").design.aimed then
    local piece = F.changeable_fighter(s, s.target, "hook_taintedOil_cardPlayed#3")
    piece.poison = checked(piece.poison + F.rule_amt(s, self), "hook_taintedOil_cardPlayed#4")
  end
end

function F.hook_carillon_cardPlayed(s, self, c)
  if s.playedThisTurn == 3 then
    do local e_in = copied(s.enemies)
    for e_at = 1, e_in.n do
      local e = e_in[e_at]
      F.take_step(s, "hook_carillon_cardPlayed#1")
      if F.lies_in_fighter(s, e, s.enemies) then
        F.rule_batter(s, e, F.rule_amt(s, self))
      end
    end end
  end
end

function F.hook_card_cardPlayed(s, self, c)
  F.take_step(s, "hook_card_cardPlayed#1")
  if self.design.index == 29 --[[CARD_taintedOil]] then
    F.hook_taintedOil_cardPlayed(s, self, c)
  elseif self.design.index == 31 --[[CARD_carillon]] then
    F.hook_carillon_cardPlayed(s, self, c)
  end
end

function F.hook_card_cardDiscarded(s, self, c)
  F.take_step(s, "hook_card_cardDiscarded#1")
end

function F.hook_ashGlaze_cardExhausted(s, self)
  local piece = F.changeable_fighter(s, s.hero, "hook_ashGlaze_cardExhausted#1")
  piece.block = checked(piece.block + F.rule_amt(s, self), "hook_ashGlaze_cardExhausted#2")
end

function F.hook_card_cardExhausted(s, self)
  F.take_step(s, "hook_card_cardExhausted#1")
  if self.design.index == 28 --[[CARD_ashGlaze]] then
    F.hook_ashGlaze_cardExhausted(s, self)
  end
end

function F.hook_card_face_cost(s, self)
  F.take_step(s, "hook_card_face_cost#1")
  return not self.design.playable and "" or self.design.costX and "﷐d279ac1b8d﷒X﷕" or as_text(self.design.cost)
end

function F.hook_card_face_up(s, self)
  F.take_step(s, "hook_card_face_up#1")
  return self.up > 0 and "true" or "false"
end

function F.hook_card_face_copies(s, self)
  F.take_step(s, "hook_card_face_copies#1")
  return as_text(max(1, self.design.count))
end

function F.text_hairline_text(s, self)
  local text = "﷐hairline.text#cdba﷒Deal ﷓" .. F.hook_card_shownDamage(s, self) .. "﷔. Apply ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ Vulnerable.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "text_hairline_text#1")
  end
  return text
end

function F.text_hairline(s, self)
  return F.text_hairline_text(s, self)
end

function F.text_brineQuench_text(s, self)
  local text = "﷐brineQuench.text#cdba﷒Deal ﷓" .. F.hook_card_shownDamage(s, self) .. "﷔. Apply ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ Poison.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "text_brineQuench_text#1")
  end
  return text
end

function F.text_brineQuench(s, self)
  return F.text_brineQuench_text(s, self)
end

function F.text_knuckleRap_text(s, self)
  local text = "﷐knuckleRap.text#cdba﷒Deal ﷓" .. F.hook_card_shownDamage(s, self) .. "﷔. Apply ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ Weak.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "text_knuckleRap_text#1")
  end
  return text
end

function F.text_knuckleRap(s, self)
  return F.text_knuckleRap_text(s, self)
end

function F.text_hastyCast_text(s, self)
  local text = "﷐hastyCast.text#f8c3﷒Deal ﷓" .. F.hook_card_shownDamage(s, self) .. "﷔. Put a Dross on top of your draw pile.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "text_hastyCast_text#1")
  end
  return text
end

function F.text_hastyCast(s, self)
  return F.text_hastyCast_text(s, self)
end

function F.text_flywheel_text(s, self)
  local text = "﷐flywheel.text#f8c3﷒Spend all energy. For each, deal ﷓" .. F.hook_card_shownDamage(s, self) .. "﷔ to every enemy.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "text_flywheel_text#1")
  end
  return text
end

function F.text_flywheel(s, self)
  return F.text_flywheel_text(s, self)
end

function F.text_slowChisel_text(s, self)
  local text = "﷐slowChisel.text#cdba﷒Retain. Deal ﷓" .. F.hook_card_shownDamage(s, self) .. "﷔. Gains ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ each turn you hold it, until played.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "text_slowChisel_text#1")
  end
  return text
end

function F.text_slowChisel(s, self)
  return F.text_slowChisel_text(s, self)
end

function F.text_clapper_text(s, self)
  local text = "﷐clapper.text#f8c3﷒Deal ﷓" .. F.hook_card_shownDamage(s, self) .. "﷔, counting half your Block.﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "text_clapper_text#1")
  end
  return text
end

function F.text_clapper(s, self)
  return F.text_clapper_text(s, self)
end

function F.text_lastPour_text(s, self)
  local text = "﷐lastPour.text#8cc3﷒Deal ﷓" .. F.hook_card_shownDamage(s, self) .. "﷔. If it kills, gain ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ gold.﷓" .. (self.design.exhausts and "﷐6697da5d2d﷒ Exhaust.﷕" or "") .. "﷔﷕"
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "text_lastPour_text#1")
  end
  return text
end

function F.text_lastPour(s, self)
  return F.text_lastPour_text(s, self)
end

function F.text_spareTongs(s, self)
  return "﷐spareTongs.text#8f4b﷒Retain. Gain ﷓" .. as_text(F.rule_blk(s, self)) .. "﷔ Block.﷕"
end

function F.text_sortScrap(s, self)
  return "﷐sortScrap.text#629e﷒Draw 2. Discard a card, then gain ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ Block for each energy it costs.﷕"
end

function F.text_rivetBox(s, self)
  return "﷐rivetBox.text#e52f﷒Add ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ ﷓" .. (self.up > 0 and "﷐f3673e4a92﷒upgraded ﷕" or "") .. "﷔Rivets to your hand.﷕"
end

function F.text_verdigris(s, self)
  return "﷐verdigris.text#629e﷒Apply ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ Poison.﷕"
end

function F.text_leadFumes(s, self)
  return "﷐leadFumes.text#629e﷒Apply ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ Poison and 1 Weak to every enemy.﷕"
end

function F.text_bellows(s, self)
  return "﷐bellows.text#b8f0﷒Spend all energy. For each, gain ﷓" .. as_text(F.rule_blk(s, self)) .. "﷔ Block. Gain ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ energy next turn.﷕"
end

function F.text_meltDown(s, self)
  return "﷐meltDown.text#b8f0﷒Gain ﷓" .. as_text(F.rule_blk(s, self)) .. "﷔ Block. Exhaust a card from your hand, then gain ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ energy.﷕"
end

function F.text_anneal(s, self)
  return "﷐anneal.text#8f4b﷒Gain ﷓" .. as_text(F.rule_blk(s, self)) .. "﷔ Block. Upgrade a card in your hand for this fight.﷕"
end

function F.text_rummage(s, self)
  return "﷐rummage.text#e52f﷒Add ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ random common ﷓" .. (F.rule_amt(s, self) == 1 and "﷐4caf053ba0﷒card﷕" or "﷐c9204fec17﷒cards﷕") .. "﷔ to your hand. Exhaust.﷕"
end

function F.text_nightShift(s, self)
  return "﷐nightShift.text#629e﷒Lose 2 HP. Gain ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ energy and draw 1. Exhaust.﷕"
end

function F.text_bloom(s, self)
  return "﷐bloom.text#629e﷒Apply ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ Poison, then the target's Poison strikes twice. Exhaust.﷕"
end

function F.text_callus(s, self)
  return "﷐callus.text#0d2e﷒Gain ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ Strength and ﷓" .. as_text(F.rule_blk(s, self)) .. "﷔ Block.﷕"
end

function F.text_ashGlaze(s, self)
  return "﷐ashGlaze.text#b8f0﷒Gain ﷓" .. as_text(F.rule_blk(s, self)) .. "﷔ Block. Whenever a card is exhausted, gain ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ Block.﷕"
end

function F.text_taintedOil(s, self)
  return "﷐taintedOil.text#629e﷒Your aimed attacks apply ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ Poison.﷕"
end

function F.text_risingHeat(s, self)
  return "﷐risingHeat.text#629e﷒At the start of each turn, gain ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ Strength.﷕"
end

function F.text_carillon(s, self)
  return "﷐carillon.text#629e﷒Your third card each turn rings for ﷓" .. as_text(F.rule_amt(s, self)) .. "﷔ against every enemy.﷕"
end

function F.text_card(s, self)
  F.take_step(s, "text_card#1")
  if self.design.index < 19 --[[CARD_leadFumes]] then
    if self.design.index < 10 --[[CARD_clapper]] then
      if self.design.index == 1 --[[CARD_hairline]] then
        return F.text_hairline(s, self)
      elseif self.design.index == 5 --[[CARD_brineQuench]] then
        return F.text_brineQuench(s, self)
      elseif self.design.index == 6 --[[CARD_knuckleRap]] then
        return F.text_knuckleRap(s, self)
      elseif self.design.index == 7 --[[CARD_hastyCast]] then
        return F.text_hastyCast(s, self)
      elseif self.design.index == 8 --[[CARD_flywheel]] then
        return F.text_flywheel(s, self)
      elseif self.design.index == 9 --[[CARD_slowChisel]] then
        return F.text_slowChisel(s, self)
      else
        return F.rule_printed(s, self)
      end
    else
      if self.design.index == 10 --[[CARD_clapper]] then
        return F.text_clapper(s, self)
      elseif self.design.index == 11 --[[CARD_lastPour]] then
        return F.text_lastPour(s, self)
      elseif self.design.index == 15 --[[CARD_spareTongs]] then
        return F.text_spareTongs(s, self)
      elseif self.design.index == 16 --[[CARD_sortScrap]] then
        return F.text_sortScrap(s, self)
      elseif self.design.index == 17 --[[CARD_rivetBox]] then
        return F.text_rivetBox(s, self)
      elseif self.design.index == 18 --[[CARD_verdigris]] then
        return F.text_verdigris(s, self)
      else
        return F.rule_printed(s, self)
      end
    end
  else
    if self.design.index < 25 --[[CARD_bloom]] then
      if self.design.index == 19 --[[CARD_leadFumes]] then
        return F.text_leadFumes(s, self)
      elseif self.design.index == 20 --[[CARD_bellows]] then
        return F.text_bellows(s, self)
      elseif self.design.index == 21 --[[CARD_meltDown]] then
        return F.text_meltDown(s, self)
      elseif self.design.index == 22 --[[CARD_anneal]] then
        return F.text_anneal(s, self)
      elseif self.design.index == 23 --[[CARD_rummage]] then
        return F.text_rummage(s, self)
      elseif self.design.index == 24 --[[CARD_nightShift]] then
        return F.text_nightShift(s, self)
      else
        return F.rule_printed(s, self)
      end
    else
      if self.design.index == 25 --[[CARD_bloom]] then
        return F.text_bloom(s, self)
      elseif self.design.index == 27 --[[CARD_callus]] then
        return F.text_callus(s, self)
      elseif self.design.index == 28 --[[CARD_ashGlaze]] then
        return F.text_ashGlaze(s, self)
      elseif self.design.index == 29 --[[CARD_taintedOil]] then
        return F.text_taintedOil(s, self)
      elseif self.design.index == 30 --[[CARD_risingHeat]] then
        return F.text_risingHeat(s, self)
      elseif self.design.index == 31 --[[CARD_carillon]] then
        return F.text_carillon(s, self)
      else
        return F.rule_printed(s, self)
      end
    end
  end
end

function F.hook_slagling_think(s, self)
  local draw = F.roll_by_stream(s, s.stream, 1, F.before_draw(s, 4), "hook_slagling_think#1")
  if draw <= 3 then
    F.rule_intend(s, self, 0 --[[PLAN_hitting]], 1)
  else
    F.rule_intend(s, self, 2 --[[PLAN_hexing]], 0)
  end
end

function F.hook_rustHound_think(s, self)
  if remainder(s.turn, 3) == 0 then
    F.rule_intend(s, self, 1 --[[PLAN_bracing]], 0)
  else
    F.rule_intend(s, self, 0 --[[PLAN_hitting]], remainder(s.turn, 3))
  end
end

function F.hook_kilnWidow_think(s, self)
  if self.intent ~= 2 --[[PLAN_hexing]] and F.chance_by_stream(s, s.stream, F.before_draw(s, 400)) then
    F.rule_intend(s, self, 2 --[[PLAN_hexing]], 0)
  else
    F.rule_intend(s, self, 0 --[[PLAN_hitting]], 1)
  end
end

function F.hook_sunkenBell_think_nth(s)
  local position_ = remainder(checked(s.turn - 1, "hook_sunkenBell_think_nth#1"), 4)
  if position_ <= 0 then
    return 3 --[[PLAN_calling]]
  end
  if position_ <= 1 then
    return 0 --[[PLAN_hitting]]
  end
  if position_ <= 2 then
    return 2 --[[PLAN_hexing]]
  end
  return 0 --[[PLAN_hitting]]
end

function F.hook_sunkenBell_think(s, self)
  local angry = multiply(self.hp, 2, "hook_sunkenBell_think#1") < self.maxHp
  F.rule_intend(s, self, F.hook_sunkenBell_think_nth(s), angry and 3 or 2)
end

function F.hook_fighter_think(s, self)
  F.take_step(s, "hook_fighter_think#1")
  if self.design.index == 3 --[[FIGHTER_slagling]] then
    F.hook_slagling_think(s, self)
  elseif self.design.index == 4 --[[FIGHTER_rustHound]] then
    F.hook_rustHound_think(s, self)
  elseif self.design.index == 5 --[[FIGHTER_kilnWidow]] then
    F.hook_kilnWidow_think(s, self)
  elseif self.design.index == 6 --[[FIGHTER_sunkenBell]] then
    F.hook_sunkenBell_think(s, self)
  end
end

function F.hook_slagling_special(s, self)
  F.copy_piece_card(s, s.every_card[26 --[[CARD_dross]] + 1], s.discard, "hook_slagling_special#1")
end

function F.hook_rustHound_special(s, self)
  F.changeable_fighter(s, self, "hook_rustHound_special#1")
  self.block = checked(self.block + 8, "hook_rustHound_special#2")
  F.changeable_fighter(s, self, "hook_rustHound_special#3")
  self.strength = checked(self.strength + 1, "hook_rustHound_special#4")
end

function F.hook_kilnWidow_special(s, self)
  local piece = F.changeable_fighter(s, s.hero, "hook_kilnWidow_special#1")
  piece.weak = checked(piece.weak + 2, "hook_kilnWidow_special#2")
  local piece_2 = F.changeable_fighter(s, s.hero, "hook_kilnWidow_special#3")
  piece_2.poison = checked(piece_2.poison + 3, "hook_kilnWidow_special#4")
end

function F.hook_sunkenBell_special(s, self)
  if self.intent == 2 --[[PLAN_hexing]] then
    local piece = F.changeable_fighter(s, s.hero, "hook_sunkenBell_special#1")
    piece.vulnerable = checked(piece.vulnerable + 2, "hook_sunkenBell_special#2")
  elseif s.enemies.n < 4 then
    F.rule_spawn(s, s.every_fighter[3 --[[FIGHTER_slagling]] + 1])
  end
end

function F.hook_fighter_special(s, self)
  F.take_step(s, "hook_fighter_special#1")
  if self.design.index == 3 --[[FIGHTER_slagling]] then
    F.hook_slagling_special(s, self)
  elseif self.design.index == 4 --[[FIGHTER_rustHound]] then
    F.hook_rustHound_special(s, self)
  elseif self.design.index == 5 --[[FIGHTER_kilnWidow]] then
    F.hook_kilnWidow_special(s, self)
  elseif self.design.index == 6 --[[FIGHTER_sunkenBell]] then
    F.hook_sunkenBell_special(s, self)
  end
end

function F.text_slagling(s, self)
  return F.rule_foreseen(s, self, "﷐55ef5c31bb﷒Will add a Dross to your discard pile﷕")
end

function F.text_rustHound(s, self)
  return F.rule_foreseen(s, self, "﷐66b490cfd3﷒Will gain 8 Block and 1 Strength﷕")
end

function F.text_kilnWidow(s, self)
  return F.rule_foreseen(s, self, "﷐5e1b21b8e4﷒Will give you 2 Weak and 3 Poison﷕")
end

function F.text_sunkenBell(s, self)
  return F.rule_foreseen(s, self, self.intent == 2 --[[PLAN_hexing]] and "﷐299898b49b﷒Will give you 2 Vulnerable﷕" or "﷐2d7904f418﷒Will call a Slagling﷕")
end

function F.text_fighter(s, self)
  F.take_step(s, "text_fighter#1")
  if self.design.index == 3 --[[FIGHTER_slagling]] then
    return F.text_slagling(s, self)
  elseif self.design.index == 4 --[[FIGHTER_rustHound]] then
    return F.text_rustHound(s, self)
  elseif self.design.index == 5 --[[FIGHTER_kilnWidow]] then
    return F.text_kilnWidow(s, self)
  elseif self.design.index == 6 --[[FIGHTER_sunkenBell]] then
    return F.text_sunkenBell(s, self)
  else
    return self == s.hero and as_text(self.hp) .. "/" .. as_text(self.maxHp) or F.rule_foretold(s, self)
  end
end

function F.hook_tuningFork_fightStart_most(s)
  local best = nil
  local record_ = 0
  for x_at = 1, s.enemies.n do
    local x = s.enemies[x_at]
    local score = x.hp
    if best == nil or score > record_ then
      best = x
      record_ = score
    end
  end
  return best
end

function F.hook_tuningFork_fightStart(s, self)
  local e = F.hook_tuningFork_fightStart_most(s)
  F.changeable_fighter(s, e, "hook_tuningFork_fightStart#1")
  e.vulnerable = checked(e.vulnerable + self.design.amount, "hook_tuningFork_fightStart#2")
end

function F.hook_relic_fightStart(s, self)
  F.take_step(s, "hook_relic_fightStart#1")
  if self.design.index == 0 --[[RELIC_tuningFork]] then
    F.hook_tuningFork_fightStart(s, self)
  end
end

function F.hook_relic_turnStart(s, self)
  F.take_step(s, "hook_relic_turnStart#1")
end

function F.hook_relic_turnEnd(s, self)
  F.take_step(s, "hook_relic_turnEnd#1")
end

function F.hook_punchClock_cardPlayed(s, self, c)
  F.changeable_relic(s, self, "hook_punchClock_cardPlayed#1")
  self.charge = checked(self.charge + 1, "hook_punchClock_cardPlayed#2")
  if self.charge >= self.design.amount then
    F.changeable_relic(s, self, "hook_punchClock_cardPlayed#3")
    self.charge = 0
    s.energy = checked(s.energy + 1, "hook_punchClock_cardPlayed#4")
  end
end

function F.hook_relic_cardPlayed(s, self, c)
  F.take_step(s, "hook_relic_cardPlayed#1")
  if self.design.index == 1 --[[RELIC_punchClock]] then
    F.hook_punchClock_cardPlayed(s, self, c)
  end
end

function F.hook_relic_cardDiscarded(s, self, c)
  F.take_step(s, "hook_relic_cardDiscarded#1")
end

function F.hook_riddle_reshuffled(s, self)
  local piece = F.changeable_fighter(s, s.hero, "hook_riddle_reshuffled#1")
  piece.block = checked(piece.block + self.design.amount, "hook_riddle_reshuffled#2")
end

function F.hook_relic_reshuffled(s, self)
  F.take_step(s, "hook_relic_reshuffled#1")
  if self.design.index == 2 --[[RELIC_riddle]] then
    F.hook_riddle_reshuffled(s, self)
  end
end

function F.hook_ladle_enemyDied(s, self)
  F.rule_heal(s, self.design.amount)
end

function F.hook_relic_enemyDied(s, self)
  F.take_step(s, "hook_relic_enemyDied#1")
  if self.design.index == 3 --[[RELIC_ladle]] then
    F.hook_ladle_enemyDied(s, self)
  end
end

function F.hook_relic_face_copies(s, self)
  F.take_step(s, "hook_relic_face_copies#1")
  return as_text(1)
end

function F.text_tuningFork(s, self)
  return "﷐tuningFork.text#413b﷒Each fight, the healthiest enemy starts with ﷓" .. as_text(self.design.amount) .. "﷔ Vulnerable.﷕"
end

function F.text_punchClock(s, self)
  return "﷐punchClock.text#5e84﷒Every ﷓" .. as_text(self.design.amount) .. "﷔ cards, gain 1 energy. (﷓" .. as_text(self.charge) .. "﷔ so far)﷕"
end

function F.text_riddle(s, self)
  return "﷐riddle.text#413b﷒When you reshuffle, gain ﷓" .. as_text(self.design.amount) .. "﷔ Block.﷕"
end

function F.text_ladle(s, self)
  return "﷐ladle.text#413b﷒When an enemy dies, heal ﷓" .. as_text(self.design.amount) .. "﷔.﷕"
end

function F.text_relic(s, self)
  F.take_step(s, "text_relic#1")
  if self.design.index == 0 --[[RELIC_tuningFork]] then
    return F.text_tuningFork(s, self)
  elseif self.design.index == 1 --[[RELIC_punchClock]] then
    return F.text_punchClock(s, self)
  elseif self.design.index == 2 --[[RELIC_riddle]] then
    return F.text_riddle(s, self)
  elseif self.design.index == 3 --[[RELIC_ladle]] then
    return F.text_ladle(s, self)
  else
    return ""
  end
end

function F.state_combat(s)
  s.turn = 0
  s.energy = 0
  s.playedThisTurn = 0
  s.banked = 0
  s.paid = 0
  s.target = nil
  s.asking = nil
end

function F.setup_combat(s)
  local piece = F.changeable_fighter(s, s.hero, "setup_combat#1")
  piece.strength = 0
  local piece_2 = F.changeable_fighter(s, s.hero, "setup_combat#2")
  piece_2.vulnerable = 0
  local piece_3 = F.changeable_fighter(s, s.hero, "setup_combat#3")
  piece_3.weak = 0
  local piece_4 = F.changeable_fighter(s, s.hero, "setup_combat#4")
  piece_4.poison = 0
  F.copy_zone_card(s, s.deck, s.draw, "setup_combat#5")
  F.watched_shuffle_card_xoshiro(s, s.fight_dice, F.before_shuffle_card(s, s.draw))
  F.rule_populate(s)
  for r_at = 1, s.relics.n do
    local r = s.relics[r_at]
    F.take_step(s, "setup_combat#6")
    F.hook_relic_fightStart(s, r)
  end
  F.rule_startTurn(s)
end

function F.refuse_play(s, c)
  if not (s.asking == nil and not c.design.aimed) then
    return 3 --[[REASON_notOffered]]
  end
  if not c.design.playable then
    return 4 --[[REASON_unplayable]]
  end
  if c.design.cost > s.energy then
    return 5 --[[REASON_noEnergy]]
  end
  return 0 --[[NO_REASON]]
end

function F.command_play(s, c_index)
  if c_index >= s.hand.n then
    return 2 --[[REASON_badIndex]]
  end
  local c = s.hand[c_index + 1]
  local reason = F.refuse_play(s, c)
  if reason ~= 0 --[[NO_REASON]] then
    return reason
  end
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  F.rule_begin(s, c, nil)
  return 0 --[[NO_REASON]]
end

function F.refuse_aim(s, c, t)
  if not (s.asking == nil and c.design.aimed) then
    return 3 --[[REASON_notOffered]]
  end
  if not c.design.playable then
    return 4 --[[REASON_unplayable]]
  end
  if c.design.cost > s.energy then
    return 5 --[[REASON_noEnergy]]
  end
  return 0 --[[NO_REASON]]
end

function F.command_aim(s, c_index, t_index)
  if c_index >= s.hand.n then
    return 2 --[[REASON_badIndex]]
  end
  local c = s.hand[c_index + 1]
  if t_index >= s.enemies.n then
    return 2 --[[REASON_badIndex]]
  end
  local t = s.enemies[t_index + 1]
  local reason = F.refuse_aim(s, c, t)
  if reason ~= 0 --[[NO_REASON]] then
    return reason
  end
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  F.rule_begin(s, c, t)
  return 0 --[[NO_REASON]]
end

function F.refuse_answer(s, c)
  if s.asking == nil then
    return 3 --[[REASON_notOffered]]
  end
  return 0 --[[NO_REASON]]
end

function F.command_answer(s, c_index)
  if c_index >= s.hand.n then
    return 2 --[[REASON_badIndex]]
  end
  local c = s.hand[c_index + 1]
  local reason = F.refuse_answer(s, c)
  if reason ~= 0 --[[NO_REASON]] then
    return reason
  end
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  local source = F.seen_piece_card(s, s.asking)
  s.asking = nil
  F.hook_card_chosen(s, present(source, "command_answer#1"), c)
  if s.asking == nil then
    F.rule_finish(s, source)
  end
  return 0 --[[NO_REASON]]
end

function F.refuse_endTurn(s)
  if s.asking ~= nil then
    return 3 --[[REASON_notOffered]]
  end
  return 0 --[[NO_REASON]]
end

function F.command_endTurn(s)
  local reason = F.refuse_endTurn(s)
  if reason ~= 0 --[[NO_REASON]] then
    return reason
  end
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  if s.playedThisTurn == 0 or s.energy >= 2 and s.hand.n > 0 then
    F.emit_deadHand(s)
  end
  for p_at = 1, s.powers.n do
    local p = s.powers[p_at]
    F.take_step(s, "command_endTurn#1")
    F.hook_card_turnEnd(s, p)
  end
  for r_at = 1, s.relics.n do
    local r = s.relics[r_at]
    F.take_step(s, "command_endTurn#2")
    F.hook_relic_turnEnd(s, r)
  end
  do local c_in = copied(s.hand)
  for c_at = 1, c_in.n do
    local c = c_in[c_at]
    F.take_step(s, "command_endTurn#3")
    if F.lies_in_card(s, c, s.hand) then
      if c.design.retains then
        F.hook_card_kept(s, c)
      else
        F.rule_discardCard(s, c)
      end
    end
  end end
  F.rule_fade(s, s.hero)
  do local e_in = copied(s.enemies)
  for e_at = 1, e_in.n do
    local e = e_in[e_at]
    F.take_step(s, "command_endTurn#4")
    if F.lies_in_fighter(s, e, s.enemies) and present(s.hero, "command_endTurn#5").hp > 0 then
      F.rule_act(s, e)
    end
  end end
  if present(s.hero, "command_endTurn#6").hp > 0 and s.enemies.n > 0 then
    F.rule_startTurn(s)
  end
  return 0 --[[NO_REASON]]
end

function F.invariant_energyNotNegative(s)
  return s.energy >= 0
end

function F.invariant_nothingStranded(s)
  return s.inPlay.n == (s.asking == nil and 0 or 1)
end

function F.invariant_handFits(s)
  return s.hand.n <= s.params_handLimit
end

function F.invariant_everyFloorHasAnEnemy(s)
  return not F.rule_standingIn(s)
end

function F.invariant_everyEnemyHasBaseHp_any(s)
  for f_at = 1, s.every_fighter.n do
    local f = s.every_fighter[f_at]
    if F.rule_lifeless(s, f) then
      return true
    end
  end
  return false
end

function F.invariant_everyEnemyHasBaseHp(s)
  return not F.invariant_everyEnemyHasBaseHp_any(s)
end

function F.judge(s)
  if not s.imagining then
    if not F.invariant_energyNotNegative(s) then
      s.broken_energyNotNegative = true
    end
    if not F.invariant_nothingStranded(s) then
      s.broken_nothingStranded = true
    end
    if not F.invariant_handFits(s) then
      s.broken_handFits = true
    end
    if not F.invariant_everyFloorHasAnEnemy(s) then
      s.broken_everyFloorHasAnEnemy = true
    end
    if not F.invariant_everyEnemyHasBaseHp(s) then
      s.broken_everyEnemyHasBaseHp = true
    end
  end
  if s.enemies.n == 0 and present(s.hero, "judge#1").hp > 0 then
    s.won = true
    s.ended = true
    F.tell_end(s, s.won)
    F.emit_win(s)
  elseif present(s.hero, "judge#2").hp <= 0 or s.turn > s.params_turnLimit then
    s.won = false
    s.ended = true
    F.tell_end(s, s.won)
  end
end

function F.emit_win(s)
  local amount = 0 - min(s.frustration, 6)
  s.frustration = checked(s.frustration + amount, "emit_win#1")
  s.relief = checked(s.relief + amount, "emit_win#1")
end

function F.emit_reject(s)
  s.frustration = checked(s.frustration + 1, "emit_reject#1")
  s.misclicks = checked(s.misclicks + 1, "emit_reject#1")
end

function F.emit_wounded(s, value)
  local n = value
  local amount = n >= s.params_heavyBlow and n or 0
  s.frustration = checked(s.frustration + amount, "emit_wounded#1")
  s.heavyBlows = checked(s.heavyBlows + amount, "emit_wounded#1")
end

function F.emit_deadHand(s)
  s.frustration = checked(s.frustration + 7, "emit_deadHand#1")
  s.deadHands = checked(s.deadHands + 7, "emit_deadHand#1")
end

function F.emit_poorReward(s)
  s.frustration = checked(s.frustration + 5, "emit_poorReward#1")
  s.poorRewards = checked(s.poorRewards + 5, "emit_poorReward#1")
end

function F.limit_met(s)
  if s.frustration >= s.params_patience then
    s.ending = 3 --[[ENDING_frustration]]
    s.phase = 2 --[[PHASE_OVER]]
    return true
  end
  return false
end

function F.scene_stairs(s)
  F.take_step(s, "scene_stairs#1")
  s.floor = checked(s.floor + 1, "scene_stairs#2")
  push(s.lines, record({
    "speaker", nil,
    "text", "﷐05680ae90a#85e4﷒Floor ﷓" .. as_text(s.floor) .. "﷔. ﷓" .. as_text(present(s.hero, "scene_stairs#3").hp) .. "﷔ HP, ﷓" .. as_text(s.gold) .. "﷔ gold.﷕",
  }))
  F.tell_line(s)
  if s.floor >= s.params_floors then
    s.taken[0 --[[BRANCH_stairs_toBell]] + 1] = 1
    return 3 --[[SCENE_belfry]]
  end
  return 0 --[[NO_SCENE]]
end

function F.choice_stairs_delve(s)
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[1 --[[BRANCH_stairs_delve]] + 1] = 1
  s.here = 0 --[[ROOM_plain]]
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  F.travel(s, 2 --[[SCENE_brawl]])
  return 0 --[[NO_REASON]]
end

function F.refuse_stairs_hunt(s)
  if not (remainder(s.floor, 3) == 2 and s.floor > 2) then
    return 3 --[[REASON_notOffered]]
  end
  return 0 --[[NO_REASON]]
end

function F.choice_stairs_hunt(s)
  local reason = F.refuse_stairs_hunt(s)
  if reason ~= 0 --[[NO_REASON]] then
    return reason
  end
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[2 --[[BRANCH_stairs_hunt]] + 1] = 1
  s.here = 1 --[[ROOM_elite]]
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  F.travel(s, 2 --[[SCENE_brawl]])
  return 0 --[[NO_REASON]]
end

function F.refuse_stairs_trade(s)
  if remainder(s.floor, 4) ~= 0 then
    return 3 --[[REASON_notOffered]]
  end
  return 0 --[[NO_REASON]]
end

function F.choice_stairs_trade(s)
  local reason = F.refuse_stairs_trade(s)
  if reason ~= 0 --[[NO_REASON]] then
    return reason
  end
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[3 --[[BRANCH_stairs_trade]] + 1] = 1
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  F.travel(s, 5 --[[SCENE_shop]])
  return 0 --[[NO_REASON]]
end

function F.refuse_stairs_camp(s)
  if remainder(s.floor, 4) ~= 3 then
    return 3 --[[REASON_notOffered]]
  end
  return 0 --[[NO_REASON]]
end

function F.choice_stairs_camp(s)
  local reason = F.refuse_stairs_camp(s)
  if reason ~= 0 --[[NO_REASON]] then
    return reason
  end
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[4 --[[BRANCH_stairs_camp]] + 1] = 1
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  F.travel(s, 6 --[[SCENE_embers]])
  return 0 --[[NO_REASON]]
end

function F.scene_brawl(s)
  F.take_step(s, "scene_brawl#1")
  if s.fights >= 10000 then
    fault("limit", "scene_brawl#2")
  end
  s.encounter = s.fights
  s.fights = s.fights + 1
  s.before_rejects = s.rejects
  s.before_heavyBlows = s.heavyBlows
  s.before_deadHands = s.deadHands
  s.before_poorRewards = s.poorRewards
  s.before_misclicks = s.misclicks
  s.before_relief = s.relief
  F.begin_fight(s)
  return s.ended and F.leave_fight(s) or 0 --[[NO_SCENE]]
end

function F.outcome_brawl(s)
  if s.won then
    s.taken[5 --[[BRANCH_brawl_won]] + 1] = 1
    return 4 --[[SCENE_spoils]]
  end
  s.taken[6 --[[BRANCH_brawl_lost]] + 1] = 1
  return 8 --[[SCENE_drowned]]
end

function F.wait_brawl(s)
  F.forget_removed(s)
  s.phase = 3 --[[PHASE_BLOCKED]]
  return 0 --[[NO_SCENE]]
end

function F.scene_belfry(s)
  F.take_step(s, "scene_belfry#1")
  s.here = 2 --[[ROOM_boss]]
  if s.fights >= 10000 then
    fault("limit", "scene_belfry#2")
  end
  s.encounter = s.fights
  s.fights = s.fights + 1
  s.before_rejects = s.rejects
  s.before_heavyBlows = s.heavyBlows
  s.before_deadHands = s.deadHands
  s.before_poorRewards = s.poorRewards
  s.before_misclicks = s.misclicks
  s.before_relief = s.relief
  F.begin_fight(s)
  return s.ended and F.leave_fight(s) or 0 --[[NO_SCENE]]
end

function F.outcome_belfry(s)
  if s.won then
    s.taken[7 --[[BRANCH_belfry_won]] + 1] = 1
    return 7 --[[SCENE_rung]]
  end
  s.taken[8 --[[BRANCH_belfry_lost]] + 1] = 1
  return 8 --[[SCENE_drowned]]
end

function F.wait_belfry(s)
  F.forget_removed(s)
  s.phase = 3 --[[PHASE_BLOCKED]]
  return 0 --[[NO_SCENE]]
end

function F.scene_spoils(s)
  F.take_step(s, "scene_spoils#1")
  s.gold = checked(s.gold + F.told_roll_xoshiro(s, s.world_dice, 14, F.before_draw(s, 24), "scene_spoils#2"), "scene_spoils#3")
  if s.here == 1 --[[ROOM_elite]] then
    local r = F.rule_unownedRelic(s)
    if r ~= nil then
      F.copy_piece_relic(s, r, s.relics, "scene_spoils#4")
      push(s.lines, record({
        "speaker", nil,
        "text", "﷐5f59c1637a#4543﷒You find the ﷓" .. F.title_of_relic(s, r) .. "﷔.﷕",
      }))
      F.tell_line(s)
    end
  end
  F.rule_reward(s, 3)
  return 0 --[[NO_SCENE]]
end

function F.choice_spoils_take(s, c_index)
  if c_index >= s.offer.n then
    return 2 --[[REASON_badIndex]]
  end
  local c = s.offer[c_index + 1]
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[9 --[[BRANCH_spoils_take]] + 1] = 1
  F.rule_draft(s, c)
  if s.floor <= 3 then
    s.tally_card_pickedEarly[c.design.index + 1] = checked(s.tally_card_pickedEarly[c.design.index + 1] + 1, "choice_spoils_take#1")
  end
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  F.travel(s, 1 --[[SCENE_stairs]])
  return 0 --[[NO_REASON]]
end

function F.choice_spoils_skip(s)
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[10 --[[BRANCH_spoils_skip]] + 1] = 1
  F.emit_poorReward(s)
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  F.travel(s, 1 --[[SCENE_stairs]])
  return 0 --[[NO_REASON]]
end

function F.scene_shop(s)
  F.take_step(s, "scene_shop#1")
  F.rule_stock(s, 5)
  s.scrapped = false
  do local r_in = copied(s.shelf)
  for r_at = 1, r_in.n do
    local r = r_in[r_at]
    F.take_step(s, "scene_shop#2")
    if F.lies_in_relic(s, r, s.shelf) then
      F.remove_piece_relic(s, r, "scene_shop#3")
    end
  end end
  local ware = F.rule_unownedRelic(s)
  if ware ~= nil then
    F.copy_piece_relic(s, ware, s.shelf, "scene_shop#4")
  end
  return 0 --[[NO_SCENE]]
end

function F.refuse_shop_buy(s, c)
  if s.gold < F.rule_price(s, c) then
    return 6 --[[REASON_tooPoor]]
  end
  return 0 --[[NO_REASON]]
end

function F.choice_shop_buy(s, c_index)
  if c_index >= s.offer.n then
    return 2 --[[REASON_badIndex]]
  end
  local c = s.offer[c_index + 1]
  local reason = F.refuse_shop_buy(s, c)
  if reason ~= 0 --[[NO_REASON]] then
    return reason
  end
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[11 --[[BRANCH_shop_buy]] + 1] = 1
  s.gold = checked(s.gold - F.rule_price(s, c), "choice_shop_buy#1")
  F.move_piece_card(s, c, s.deck, "choice_shop_buy#2")
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  return 0 --[[NO_REASON]]
end

function F.refuse_shop_buyRelic(s, r)
  if s.gold < s.params_relicPrice then
    return 6 --[[REASON_tooPoor]]
  end
  return 0 --[[NO_REASON]]
end

function F.choice_shop_buyRelic(s, r_index)
  if r_index >= s.shelf.n then
    return 2 --[[REASON_badIndex]]
  end
  local r = s.shelf[r_index + 1]
  local reason = F.refuse_shop_buyRelic(s, r)
  if reason ~= 0 --[[NO_REASON]] then
    return reason
  end
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[12 --[[BRANCH_shop_buyRelic]] + 1] = 1
  s.gold = checked(s.gold - s.params_relicPrice, "choice_shop_buyRelic#1")
  F.move_piece_relic(s, r, s.relics, "choice_shop_buyRelic#2")
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  return 0 --[[NO_REASON]]
end

function F.refuse_shop_scrap(s, c)
  if s.scrapped then
    return 3 --[[REASON_notOffered]]
  end
  if s.gold < s.params_scrapPrice then
    return 6 --[[REASON_tooPoor]]
  end
  return 0 --[[NO_REASON]]
end

function F.choice_shop_scrap(s, c_index)
  if c_index >= s.deck.n then
    return 2 --[[REASON_badIndex]]
  end
  local c = s.deck[c_index + 1]
  local reason = F.refuse_shop_scrap(s, c)
  if reason ~= 0 --[[NO_REASON]] then
    return reason
  end
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[13 --[[BRANCH_shop_scrap]] + 1] = 1
  s.gold = checked(s.gold - s.params_scrapPrice, "choice_shop_scrap#1")
  s.scrapped = true
  F.remove_piece_card(s, c, "choice_shop_scrap#2")
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  return 0 --[[NO_REASON]]
end

function F.choice_shop_leave(s)
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[14 --[[BRANCH_shop_leave]] + 1] = 1
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  F.travel(s, 1 --[[SCENE_stairs]])
  return 0 --[[NO_REASON]]
end

function F.scene_embers(s)
  F.take_step(s, "scene_embers#1")
  return 0 --[[NO_SCENE]]
end

function F.choice_embers_sleep(s)
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[15 --[[BRANCH_embers_sleep]] + 1] = 1
  F.rule_heal(s, divide(multiply(present(s.hero, "choice_embers_sleep#1").maxHp, s.params_restPercent, "choice_embers_sleep#2"), 100))
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  F.travel(s, 1 --[[SCENE_stairs]])
  return 0 --[[NO_REASON]]
end

function F.refuse_embers_temper(s, c)
  if c.up ~= 0 then
    return 3 --[[REASON_notOffered]]
  end
  return 0 --[[NO_REASON]]
end

function F.choice_embers_temper(s, c_index)
  if c_index >= s.deck.n then
    return 2 --[[REASON_badIndex]]
  end
  local c = s.deck[c_index + 1]
  local reason = F.refuse_embers_temper(s, c)
  if reason ~= 0 --[[NO_REASON]] then
    return reason
  end
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.taken[16 --[[BRANCH_embers_temper]] + 1] = 1
  F.changeable_card(s, c, "choice_embers_temper#1")
  c.up = 1
  if F.limit_met(s) then
    return 0 --[[NO_REASON]]
  end
  F.travel(s, 1 --[[SCENE_stairs]])
  return 0 --[[NO_REASON]]
end

function F.scene_rung(s)
  F.take_step(s, "scene_rung#1")
  s.ending = 1 --[[ENDING_rung]]
  push(s.lines, record({
    "speaker", nil,
    "text", "﷐62dea888f2﷒The bell sounds once, and the water goes down.﷕",
  }))
  F.tell_line(s)
  s.phase = 2 --[[PHASE_OVER]]
  return 0 --[[NO_SCENE]]
end

function F.wait_rung(s)
  F.forget_removed(s)
  s.phase = 3 --[[PHASE_BLOCKED]]
  return 0 --[[NO_SCENE]]
end

function F.scene_drowned(s)
  F.take_step(s, "scene_drowned#1")
  s.ending = 2 --[[ENDING_drowned]]
  push(s.lines, record({
    "speaker", nil,
    "text", "﷐243a4f5a75#a3e1﷒The foundry keeps you on floor ﷓" .. as_text(s.floor) .. "﷔.﷕",
  }))
  F.tell_line(s)
  s.phase = 2 --[[PHASE_OVER]]
  return 0 --[[NO_SCENE]]
end

function F.wait_drowned(s)
  F.forget_removed(s)
  s.phase = 3 --[[PHASE_BLOCKED]]
  return 0 --[[NO_SCENE]]
end

function F.enter(s, scene)
  if scene == 1 --[[SCENE_stairs]] then
    return F.scene_stairs(s)
  elseif scene == 2 --[[SCENE_brawl]] then
    return F.scene_brawl(s)
  elseif scene == 3 --[[SCENE_belfry]] then
    return F.scene_belfry(s)
  elseif scene == 4 --[[SCENE_spoils]] then
    return F.scene_spoils(s)
  elseif scene == 5 --[[SCENE_shop]] then
    return F.scene_shop(s)
  elseif scene == 6 --[[SCENE_embers]] then
    return F.scene_embers(s)
  elseif scene == 7 --[[SCENE_rung]] then
    return F.scene_rung(s)
  elseif scene == 8 --[[SCENE_drowned]] then
    return F.scene_drowned(s)
  else
    return 0 --[[NO_SCENE]]
  end
end

function F.travel(s, scene)
  while scene ~= 0 --[[NO_SCENE]] do
    s.scene = scene
    scene = F.enter(s, scene)
  end
end

function F.wait_again(s)
  if s.scene == 2 --[[SCENE_brawl]] then
    return F.wait_brawl(s)
  elseif s.scene == 3 --[[SCENE_belfry]] then
    return F.wait_belfry(s)
  elseif s.scene == 7 --[[SCENE_rung]] then
    return F.wait_rung(s)
  elseif s.scene == 8 --[[SCENE_drowned]] then
    return F.wait_drowned(s)
  else
    return 0 --[[NO_SCENE]]
  end
end

function F.leave_fight(s)
  s.phase = 1 --[[PHASE_SCENE]]
  s.stream = 0 --[[STREAM_WORLD]]
  F.limit_met(s)
  push(s.ledger, record({
    "encounter", s.encounter,
    "won", s.won,
    "rejects", s.rejects - s.before_rejects,
    "heavyBlows", s.heavyBlows - s.before_heavyBlows,
    "deadHands", s.deadHands - s.before_deadHands,
    "poorRewards", s.poorRewards - s.before_poorRewards,
    "misclicks", s.misclicks - s.before_misclicks,
    "relief", s.relief - s.before_relief,
    "frustration", s.frustration,
    "crossed", T.ending[s.ending + 1],
  }))
  if s.phase >= 2 --[[PHASE_OVER]] then
    return 0 --[[NO_SCENE]]
  end
  if s.scene == 2 --[[SCENE_brawl]] then
    return F.outcome_brawl(s)
  elseif s.scene == 3 --[[SCENE_belfry]] then
    return F.outcome_belfry(s)
  else
    return 0 --[[NO_SCENE]]
  end
end

function F.go_on(s)
  if s.in_playout then
    s.phase = 2 --[[PHASE_OVER]]
    return
  end
  if s.entry == 0 --[[ENTRY_combat]] then
    s.phase = 1 --[[PHASE_SCENE]]
    s.stream = 0 --[[STREAM_WORLD]]
    F.limit_met(s)
    s.phase = 2 --[[PHASE_OVER]]
  elseif s.entry == 1 --[[ENTRY_descent]] then
    F.travel(s, F.leave_fight(s))
  end
end

function F.setup(s)
  s.floor = 0
  s.hero = nil
  s.longestFight = 0
  s.gold = s.params_startGold
  s.here = 0 --[[ROOM_plain]]
  s.scrapped = false
  s.frustration = 0
  s.start_frustration = s.frustration
  s.hero = F.copy_piece_fighter(s, s.params_heroDesign, s.party, "setup#1")
  local piece = F.changeable_fighter(s, s.hero, "setup#2")
  piece.maxHp = s.params_startHp
  local piece_2 = F.changeable_fighter(s, s.hero, "setup#3")
  piece_2.hp = s.params_startHp
  for c_at = 1, s.every_card.n do
    local c = s.every_card[c_at]
    F.take_step(s, "setup#4")
    for __ = 0, c.design.count - 1 do
      F.take_step(s, "setup#5")
      F.copy_piece_card(s, c, s.deck, "setup#6")
    end
  end
end

function F.begin(s, entry, seed, test)
  F.reset(s)
  s.entry = entry
  s.seed = seed
  s.test = test
  s.phase = 1 --[[PHASE_SCENE]]
  F.reseed_xoshiro(s, s.world_dice, s.seed, 0)
  F.reseed_xoshiro(s, s.policy_dice, s.seed, 1)
  F.reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
  F.reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
  F.start_noting(s)
  F.setup(s)
  F.state_combat(s)
  if s.entry == 0 --[[ENTRY_combat]] then
    s.fights = 1
    F.begin_fight(s)
    if s.ended then
      F.go_on(s)
    end
  elseif s.entry == 1 --[[ENTRY_descent]] then
    F.travel(s, 1 --[[SCENE_stairs]])
  end
  F.forget_removed(s)
  F.stop_noting(s)
end

function F.concede(s)
  F.tell_acceptance(s)
  s.lines = { n = 0 }
  s.won = false
  s.ended = true
  F.tell_end(s, s.won)
  return 0 --[[NO_REASON]]
end

function F.attempt(s, opcode, index0, index1)
  if opcode < 11 --[[COMMAND_stairs_camp]] then
    if opcode < 6 --[[COMMAND_answer]] then
      if opcode == 2 --[[OPCODE_MALFORMED]] then
        return 2 --[[REASON_badIndex]]
      elseif opcode == 3 --[[OPCODE_CONCEDE]] then
        return F.concede(s)
      elseif opcode == 4 --[[COMMAND_play]] then
        return F.command_play(s, index0)
      elseif opcode == 5 --[[COMMAND_aim]] then
        return F.command_aim(s, index0, index1)
      else
        return 1 --[[REASON_unknownCommand]]
      end
    else
      if opcode == 6 --[[COMMAND_answer]] then
        return F.command_answer(s, index0)
      elseif opcode == 7 --[[COMMAND_endTurn]] then
        return F.command_endTurn(s)
      elseif opcode == 8 --[[COMMAND_stairs_delve]] then
        return F.choice_stairs_delve(s)
      elseif opcode == 9 --[[COMMAND_stairs_hunt]] then
        return F.choice_stairs_hunt(s)
      elseif opcode == 10 --[[COMMAND_stairs_trade]] then
        return F.choice_stairs_trade(s)
      else
        return 1 --[[REASON_unknownCommand]]
      end
    end
  else
    if opcode < 15 --[[COMMAND_shop_buyRelic]] then
      if opcode == 11 --[[COMMAND_stairs_camp]] then
        return F.choice_stairs_camp(s)
      elseif opcode == 12 --[[COMMAND_spoils_take]] then
        return F.choice_spoils_take(s, index0)
      elseif opcode == 13 --[[COMMAND_spoils_skip]] then
        return F.choice_spoils_skip(s)
      elseif opcode == 14 --[[COMMAND_shop_buy]] then
        return F.choice_shop_buy(s, index0)
      else
        return 1 --[[REASON_unknownCommand]]
      end
    else
      if opcode == 15 --[[COMMAND_shop_buyRelic]] then
        return F.choice_shop_buyRelic(s, index0)
      elseif opcode == 16 --[[COMMAND_shop_scrap]] then
        return F.choice_shop_scrap(s, index0)
      elseif opcode == 17 --[[COMMAND_shop_leave]] then
        return F.choice_shop_leave(s)
      elseif opcode == 18 --[[COMMAND_embers_sleep]] then
        return F.choice_embers_sleep(s)
      elseif opcode == 19 --[[COMMAND_embers_temper]] then
        return F.choice_embers_temper(s, index0)
      else
        return 1 --[[REASON_unknownCommand]]
      end
    end
  end
end

function F.dispatch(s, opcode, index0, index1)
  if s.phase >= 2 --[[PHASE_OVER]] then
    return 0 --[[NO_REASON]]
  end
  if s.commands >= 1000000 then
    if s.entry == 0 --[[ENTRY_combat]] then
      fault("limit", "dispatch#1")
    elseif s.entry == 1 --[[ENTRY_descent]] then
      fault("limit", "dispatch#2")
    end
  end
  s.commands = s.commands + 1
  s.steps = 0
  s.query_steps = 0
  local fighting = s.phase == 0 --[[PHASE_FIGHT]]
  s.stream = fighting and 2 --[[STREAM_FIGHT]] or 0 --[[STREAM_WORLD]]
  local reason = F.attempt(s, opcode, index0, index1)
  if reason ~= 0 --[[NO_REASON]] then
    s.rejects = s.rejects + 1
    F.emit_reject(s)
    if not fighting then
      F.limit_met(s)
      if s.phase < 2 --[[PHASE_OVER]] then
        F.travel(s, F.wait_again(s))
      end
    end
  elseif fighting then
    if not s.ended then
      F.judge(s)
    end
    if s.ended then
      F.go_on(s)
    end
  end
  F.forget_removed(s)
  return reason
end

function F.wait_in_scene(s)
  F.travel(s, F.wait_again(s))
end

function F.forget_removed(s)
  if F.lies_in_fighter(s, s.hero, nil) then
    s.hero = nil
  end
  if F.lies_in_fighter(s, s.target, nil) then
    s.target = nil
  end
  if F.lies_in_card(s, s.asking, nil) then
    s.asking = nil
  end
end

function F.active_seat(s)
  return 0
end

function F.is_consistent(s)
  return 0 <= s.commands and s.commands <= 1000000 and 0 <= s.rejects and s.rejects <= s.commands and 0 <= s.fights and s.fights <= 10000 and s.encounter == max(0, s.fights - 1) and (s.phase ~= 0 --[[PHASE_FIGHT]] or s.fights > 0 and not s.ended) and (s.entry == 1 --[[ENTRY_descent]] and { s.scene > 0 or s.phase >= 2 --[[PHASE_OVER]] } or { s.phase ~= 1 --[[PHASE_SCENE]] })[1]
end

function F.omits(s, command, design)
  for entry = 0, divide(s.omitted.n, 3) - 1 do
    if s.omitted[entry * 3 + 1] == 0 and s.omitted[entry * 3 + 2] == command and s.omitted[entry * 3 + 3] == design then
      return true
    end
  end
  return false
end

function F.is_omitted(s, opcode, index0, index1)
  if opcode == 12 --[[COMMAND_spoils_take]] then
    if F.omits(s, 0 --[[OMITTED_take]], -1) then
      return true
    end
    local c = s.offer[index0 + 1]
    if F.omits(s, 0 --[[OMITTED_take]], c.design.index) and F.knows_card(s, c, 0, "notes#1") then
      return true
    end
  end
  return false
end

function F.list_choices(s)
  F.list_legal(s)
  if s.omitted.n == 0 then
    return
  end
  local kept = 0
  for position_ = 0, divide(s.options.n, 3) - 1 do
    local start = position_ * 3
    s.steps = 0
    s.query_steps = 0
    if not F.is_omitted(s, s.options[start + 1], s.options[start + 2], s.options[start + 3]) then
      s.options[kept + 1] = s.options[start + 1]
      kept = kept + 1
      s.options[kept + 1] = s.options[start + 2]
      kept = kept + 1
      s.options[kept + 1] = s.options[start + 3]
      kept = kept + 1
    end
  end
  if kept > 0 then
    s.options.n = kept
  end
end

function F.score_greedy_play(s, c_index)
  local c = s.hand[c_index + 1]
  return F.rule_worth(s, c, nil)
end

function F.score_greedy_aim(s, c_index, t_index)
  local c = s.hand[c_index + 1]
  local t = s.enemies[t_index + 1]
  return F.rule_worth(s, c, t)
end

function F.score_greedy_answer_look(s, value)
  if s.is_watched and not F.knows_card(s, value, s.watcher, "notes#1") then
    if s.scoring then
      fault("hiddenZone", "score_greedy_answer_look#1")
    end
    s.peeked = true
  end
  return value
end

function F.score_greedy_answer(s, c_index)
  local c = s.hand[c_index + 1]
  return F.is_design_card(s, F.score_greedy_answer_look(s, s.asking), 22 --[[CARD_anneal]]) and checked(c.design.rating - multiply(100, c.up, "score_greedy_answer#1"), "score_greedy_answer#2") or c.design.playable and 0 - c.design.rating or 100
end

function F.score_greedy_endTurn(s)
  return 1
end

function F.score_greedy_stairs_delve(s)
  return 10
end

function F.score_greedy_stairs_hunt(s)
  return multiply(present(s.hero, "score_greedy_stairs_hunt#1").hp, 10, "score_greedy_stairs_hunt#2") >= multiply(present(s.hero, "score_greedy_stairs_hunt#3").maxHp, 7, "score_greedy_stairs_hunt#4") and 20 or 0
end

function F.score_greedy_stairs_trade(s)
  return s.gold >= 70 and 30 or 0
end

function F.score_greedy_stairs_camp(s)
  return 30
end

function F.score_greedy_spoils_take(s, c_index)
  local c = s.offer[c_index + 1]
  return F.rule_desire(s, c)
end

function F.score_greedy_spoils_skip(s)
  return 38
end

function F.score_greedy_shop_buy(s, c_index)
  local c = s.offer[c_index + 1]
  return checked(c.design.rating - 50, "score_greedy_shop_buy#1")
end

function F.score_greedy_shop_buyRelic(s, r_index)
  local r = s.shelf[r_index + 1]
  return 40
end

function F.score_greedy_shop_scrap(s, c_index)
  local c = s.deck[c_index + 1]
  return F.is_design_card(s, c, 0 --[[CARD_mallet]]) and 12 or -1
end

function F.score_greedy_shop_leave(s)
  return 0
end

function F.score_greedy_embers_sleep(s)
  return multiply(present(s.hero, "score_greedy_embers_sleep#1").hp, 2, "score_greedy_embers_sleep#2") < present(s.hero, "score_greedy_embers_sleep#3").maxHp and 200 or 0
end

function F.score_greedy_embers_temper(s, c_index)
  local c = s.deck[c_index + 1]
  return checked(1 + c.design.rating, "score_greedy_embers_temper#1")
end

function F.scores_greedy(s, opcode, index0, index1)
  if opcode < 12 --[[COMMAND_spoils_take]] then
    if opcode == 4 --[[COMMAND_play]] then
      return F.score_greedy_play(s, index0)
    elseif opcode == 5 --[[COMMAND_aim]] then
      return F.score_greedy_aim(s, index0, index1)
    elseif opcode == 6 --[[COMMAND_answer]] then
      return F.score_greedy_answer(s, index0)
    elseif opcode == 7 --[[COMMAND_endTurn]] then
      return F.score_greedy_endTurn(s)
    elseif opcode == 8 --[[COMMAND_stairs_delve]] then
      return F.score_greedy_stairs_delve(s)
    elseif opcode == 9 --[[COMMAND_stairs_hunt]] then
      return F.score_greedy_stairs_hunt(s)
    elseif opcode == 10 --[[COMMAND_stairs_trade]] then
      return F.score_greedy_stairs_trade(s)
    elseif opcode == 11 --[[COMMAND_stairs_camp]] then
      return F.score_greedy_stairs_camp(s)
    else
      return 0
    end
  else
    if opcode == 12 --[[COMMAND_spoils_take]] then
      return F.score_greedy_spoils_take(s, index0)
    elseif opcode == 13 --[[COMMAND_spoils_skip]] then
      return F.score_greedy_spoils_skip(s)
    elseif opcode == 14 --[[COMMAND_shop_buy]] then
      return F.score_greedy_shop_buy(s, index0)
    elseif opcode == 15 --[[COMMAND_shop_buyRelic]] then
      return F.score_greedy_shop_buyRelic(s, index0)
    elseif opcode == 16 --[[COMMAND_shop_scrap]] then
      return F.score_greedy_shop_scrap(s, index0)
    elseif opcode == 17 --[[COMMAND_shop_leave]] then
      return F.score_greedy_shop_leave(s)
    elseif opcode == 18 --[[COMMAND_embers_sleep]] then
      return F.score_greedy_embers_sleep(s)
    elseif opcode == 19 --[[COMMAND_embers_temper]] then
      return F.score_greedy_embers_temper(s, index0)
    else
      return 0
    end
  end
end

function F.policy_greedy(s)
  F.list_choices(s)
  local count = divide(s.options.n, 3)
  if count == 0 then
    s.opcode = s.phase == 0 --[[PHASE_FIGHT]] and 3 --[[OPCODE_CONCEDE]] or 0 --[[OPCODE_NOTHING]]
    return
  end
  s.stream = 1 --[[STREAM_POLICY]]
  s.watcher = 0
  s.is_watched = not s.imagining
  s.scoring = true
  local best = 0
  local record_ = 0
  for position_ = 0, count - 1 do
    s.steps = 0
    s.query_steps = 0
    local start = position_ * 3
    local score = F.scores_greedy(s, s.options[start + 1], s.options[start + 2], s.options[start + 3])
    if position_ == 0 or score > record_ then
      best = position_
      record_ = score
    end
  end
  local start_2 = best * 3
  s.opcode = s.options[start_2 + 1]
  s.index0 = s.options[start_2 + 2]
  s.index1 = s.options[start_2 + 3]
  s.is_watched = false
  s.scoring = false
end

function F.score_blindDraft_play(s, c_index)
  local c = s.hand[c_index + 1]
  return F.rule_worth(s, c, nil)
end

function F.score_blindDraft_aim(s, c_index, t_index)
  local c = s.hand[c_index + 1]
  local t = s.enemies[t_index + 1]
  return F.rule_worth(s, c, t)
end

function F.score_blindDraft_answer_look(s, value)
  if s.is_watched and not F.knows_card(s, value, s.watcher, "notes#1") then
    if s.scoring then
      fault("hiddenZone", "score_blindDraft_answer_look#1")
    end
    s.peeked = true
  end
  return value
end

function F.score_blindDraft_answer(s, c_index)
  local c = s.hand[c_index + 1]
  return F.is_design_card(s, F.score_blindDraft_answer_look(s, s.asking), 22 --[[CARD_anneal]]) and checked(c.design.rating - multiply(100, c.up, "score_blindDraft_answer#1"), "score_blindDraft_answer#2") or c.design.playable and 0 - c.design.rating or 100
end

function F.score_blindDraft_endTurn(s)
  return 1
end

function F.score_blindDraft_stairs_delve(s)
  return 10
end

function F.score_blindDraft_stairs_hunt(s)
  return multiply(present(s.hero, "score_blindDraft_stairs_hunt#1").hp, 10, "score_blindDraft_stairs_hunt#2") >= multiply(present(s.hero, "score_blindDraft_stairs_hunt#3").maxHp, 7, "score_blindDraft_stairs_hunt#4") and 20 or 0
end

function F.score_blindDraft_stairs_trade(s)
  return s.gold >= 70 and 30 or 0
end

function F.score_blindDraft_stairs_camp(s)
  return 30
end

function F.score_blindDraft_spoils_take(s, c_index)
  local c = s.offer[c_index + 1]
  return F.told_roll_xoshiro(s, s.policy_dice, 1, 100, "score_blindDraft_spoils_take#1")
end

function F.score_blindDraft_spoils_skip(s)
  return 0
end

function F.score_blindDraft_shop_buy(s, c_index)
  local c = s.offer[c_index + 1]
  return checked(c.design.rating - 50, "score_blindDraft_shop_buy#1")
end

function F.score_blindDraft_shop_buyRelic(s, r_index)
  local r = s.shelf[r_index + 1]
  return 40
end

function F.score_blindDraft_shop_scrap(s, c_index)
  local c = s.deck[c_index + 1]
  return F.is_design_card(s, c, 0 --[[CARD_mallet]]) and 12 or -1
end

function F.score_blindDraft_shop_leave(s)
  return 0
end

function F.score_blindDraft_embers_sleep(s)
  return multiply(present(s.hero, "score_blindDraft_embers_sleep#1").hp, 2, "score_blindDraft_embers_sleep#2") < present(s.hero, "score_blindDraft_embers_sleep#3").maxHp and 200 or 0
end

function F.score_blindDraft_embers_temper(s, c_index)
  local c = s.deck[c_index + 1]
  return checked(1 + c.design.rating, "score_blindDraft_embers_temper#1")
end

function F.scores_blindDraft(s, opcode, index0, index1)
  if opcode < 12 --[[COMMAND_spoils_take]] then
    if opcode == 4 --[[COMMAND_play]] then
      return F.score_blindDraft_play(s, index0)
    elseif opcode == 5 --[[COMMAND_aim]] then
      return F.score_blindDraft_aim(s, index0, index1)
    elseif opcode == 6 --[[COMMAND_answer]] then
      return F.score_blindDraft_answer(s, index0)
    elseif opcode == 7 --[[COMMAND_endTurn]] then
      return F.score_blindDraft_endTurn(s)
    elseif opcode == 8 --[[COMMAND_stairs_delve]] then
      return F.score_blindDraft_stairs_delve(s)
    elseif opcode == 9 --[[COMMAND_stairs_hunt]] then
      return F.score_blindDraft_stairs_hunt(s)
    elseif opcode == 10 --[[COMMAND_stairs_trade]] then
      return F.score_blindDraft_stairs_trade(s)
    elseif opcode == 11 --[[COMMAND_stairs_camp]] then
      return F.score_blindDraft_stairs_camp(s)
    else
      return 0
    end
  else
    if opcode == 12 --[[COMMAND_spoils_take]] then
      return F.score_blindDraft_spoils_take(s, index0)
    elseif opcode == 13 --[[COMMAND_spoils_skip]] then
      return F.score_blindDraft_spoils_skip(s)
    elseif opcode == 14 --[[COMMAND_shop_buy]] then
      return F.score_blindDraft_shop_buy(s, index0)
    elseif opcode == 15 --[[COMMAND_shop_buyRelic]] then
      return F.score_blindDraft_shop_buyRelic(s, index0)
    elseif opcode == 16 --[[COMMAND_shop_scrap]] then
      return F.score_blindDraft_shop_scrap(s, index0)
    elseif opcode == 17 --[[COMMAND_shop_leave]] then
      return F.score_blindDraft_shop_leave(s)
    elseif opcode == 18 --[[COMMAND_embers_sleep]] then
      return F.score_blindDraft_embers_sleep(s)
    elseif opcode == 19 --[[COMMAND_embers_temper]] then
      return F.score_blindDraft_embers_temper(s, index0)
    else
      return 0
    end
  end
end

function F.policy_blindDraft(s)
  F.list_choices(s)
  local count = divide(s.options.n, 3)
  if count == 0 then
    s.opcode = s.phase == 0 --[[PHASE_FIGHT]] and 3 --[[OPCODE_CONCEDE]] or 0 --[[OPCODE_NOTHING]]
    return
  end
  s.stream = 1 --[[STREAM_POLICY]]
  s.watcher = 0
  s.is_watched = not s.imagining
  s.scoring = true
  local best = 0
  local record_ = 0
  for position_ = 0, count - 1 do
    s.steps = 0
    s.query_steps = 0
    local start = position_ * 3
    local score = F.scores_blindDraft(s, s.options[start + 1], s.options[start + 2], s.options[start + 3])
    if position_ == 0 or score > record_ then
      best = position_
      record_ = score
    end
  end
  local start_2 = best * 3
  s.opcode = s.options[start_2 + 1]
  s.index0 = s.options[start_2 + 2]
  s.index1 = s.options[start_2 + 3]
  s.is_watched = false
  s.scoring = false
end

function F.observed(s, hash)
  local seat = 0
  hash = remainder(hash * 8191 + seat, 1000000000039)
  hash = remainder(hash * 8191 + s.scene, 1000000000039)
  for item_at = 1, s.options.n do
    local item_ = s.options[item_at]
    hash = remainder(hash * 8191 + item_, 1000000000039)
  end
  hash = remainder(hash * 8191 + s.frustration, 1000000000039)
  hash = remainder(hash * 8191 + s.heavyBlows, 1000000000039)
  hash = remainder(hash * 8191 + s.deadHands, 1000000000039)
  hash = remainder(hash * 8191 + s.poorRewards, 1000000000039)
  hash = remainder(hash * 8191 + s.misclicks, 1000000000039)
  hash = remainder(hash * 8191 + s.relief, 1000000000039)
  hash = remainder(hash * 8191 + s.floor, 1000000000039)
  hash = remainder(hash * 8191 + (s.hero == nil and -1 or s.hero.design.index), 1000000000039)
  hash = remainder(hash * 8191 + s.longestFight, 1000000000039)
  hash = remainder(hash * 8191 + s.gold, 1000000000039)
  hash = remainder(hash * 8191 + s.here, 1000000000039)
  hash = remainder(hash * 8191 + (s.scrapped and 1 or 0), 1000000000039)
  hash = remainder(hash * 8191 + s.turn, 1000000000039)
  hash = remainder(hash * 8191 + s.energy, 1000000000039)
  hash = remainder(hash * 8191 + s.playedThisTurn, 1000000000039)
  hash = remainder(hash * 8191 + s.banked, 1000000000039)
  hash = remainder(hash * 8191 + s.paid, 1000000000039)
  hash = remainder(hash * 8191 + (s.target == nil and -1 or s.target.design.index), 1000000000039)
  hash = remainder(hash * 8191 + (s.asking == nil and -1 or F.knows_card(s, s.asking, seat, "notes#1") and s.asking.design.index or -2), 1000000000039)
  hash = remainder(hash * 8191 + s.party.n, 1000000000039)
  for piece_at_ = 1, s.party.n do
    local piece = s.party[piece_at_]
    hash = remainder(hash * 8191 + piece.design.index, 1000000000039)
    hash = remainder(hash * 8191 + piece.hp, 1000000000039)
    hash = remainder(hash * 8191 + piece.maxHp, 1000000000039)
    hash = remainder(hash * 8191 + piece.block, 1000000000039)
    hash = remainder(hash * 8191 + piece.strength, 1000000000039)
    hash = remainder(hash * 8191 + piece.vulnerable, 1000000000039)
    hash = remainder(hash * 8191 + piece.weak, 1000000000039)
    hash = remainder(hash * 8191 + piece.poison, 1000000000039)
    hash = remainder(hash * 8191 + piece.intent, 1000000000039)
    hash = remainder(hash * 8191 + piece.intentHits, 1000000000039)
  end
  hash = remainder(hash * 8191 + s.deck.n, 1000000000039)
  if F.sees_card(s, s.deck, seat) then
    for piece_2_at = 1, s.deck.n do
      local piece_2 = s.deck[piece_2_at]
      hash = remainder(hash * 8191 + piece_2.design.index, 1000000000039)
      hash = remainder(hash * 8191 + piece_2.up, 1000000000039)
      hash = remainder(hash * 8191 + piece_2.stored, 1000000000039)
    end
  end
  hash = remainder(hash * 8191 + s.offer.n, 1000000000039)
  if F.sees_card(s, s.offer, seat) then
    for piece_3_at = 1, s.offer.n do
      local piece_3 = s.offer[piece_3_at]
      hash = remainder(hash * 8191 + piece_3.design.index, 1000000000039)
      hash = remainder(hash * 8191 + piece_3.up, 1000000000039)
      hash = remainder(hash * 8191 + piece_3.stored, 1000000000039)
    end
  end
  hash = remainder(hash * 8191 + s.relics.n, 1000000000039)
  for piece_4_at = 1, s.relics.n do
    local piece_4 = s.relics[piece_4_at]
    hash = remainder(hash * 8191 + piece_4.design.index, 1000000000039)
    hash = remainder(hash * 8191 + piece_4.charge, 1000000000039)
  end
  hash = remainder(hash * 8191 + s.shelf.n, 1000000000039)
  for piece_5_at = 1, s.shelf.n do
    local piece_5 = s.shelf[piece_5_at]
    hash = remainder(hash * 8191 + piece_5.design.index, 1000000000039)
    hash = remainder(hash * 8191 + piece_5.charge, 1000000000039)
  end
  hash = remainder(hash * 8191 + s.draw.n, 1000000000039)
  if F.sees_card(s, s.draw, seat) then
    for piece_6_at = 1, s.draw.n do
      local piece_6 = s.draw[piece_6_at]
      if F.knows_card(s, piece_6, seat, "notes#1") then
        hash = remainder(hash * 8191 + piece_6.design.index, 1000000000039)
        hash = remainder(hash * 8191 + piece_6.up, 1000000000039)
        hash = remainder(hash * 8191 + piece_6.stored, 1000000000039)
      end
    end
  end
  hash = remainder(hash * 8191 + s.hand.n, 1000000000039)
  if F.sees_card(s, s.hand, seat) then
    for piece_7_at = 1, s.hand.n do
      local piece_7 = s.hand[piece_7_at]
      hash = remainder(hash * 8191 + piece_7.design.index, 1000000000039)
      hash = remainder(hash * 8191 + piece_7.up, 1000000000039)
      hash = remainder(hash * 8191 + piece_7.stored, 1000000000039)
    end
  end
  hash = remainder(hash * 8191 + s.discard.n, 1000000000039)
  if F.sees_card(s, s.discard, seat) then
    for piece_8_at = 1, s.discard.n do
      local piece_8 = s.discard[piece_8_at]
      hash = remainder(hash * 8191 + piece_8.design.index, 1000000000039)
      hash = remainder(hash * 8191 + piece_8.up, 1000000000039)
      hash = remainder(hash * 8191 + piece_8.stored, 1000000000039)
    end
  end
  hash = remainder(hash * 8191 + s.spent.n, 1000000000039)
  if F.sees_card(s, s.spent, seat) then
    for piece_9_at = 1, s.spent.n do
      local piece_9 = s.spent[piece_9_at]
      hash = remainder(hash * 8191 + piece_9.design.index, 1000000000039)
      hash = remainder(hash * 8191 + piece_9.up, 1000000000039)
      hash = remainder(hash * 8191 + piece_9.stored, 1000000000039)
    end
  end
  hash = remainder(hash * 8191 + s.inPlay.n, 1000000000039)
  if F.sees_card(s, s.inPlay, seat) then
    for piece_10_at = 1, s.inPlay.n do
      local piece_10 = s.inPlay[piece_10_at]
      hash = remainder(hash * 8191 + piece_10.design.index, 1000000000039)
      hash = remainder(hash * 8191 + piece_10.up, 1000000000039)
      hash = remainder(hash * 8191 + piece_10.stored, 1000000000039)
    end
  end
  hash = remainder(hash * 8191 + s.powers.n, 1000000000039)
  if F.sees_card(s, s.powers, seat) then
    for piece_11_at = 1, s.powers.n do
      local piece_11 = s.powers[piece_11_at]
      hash = remainder(hash * 8191 + piece_11.design.index, 1000000000039)
      hash = remainder(hash * 8191 + piece_11.up, 1000000000039)
      hash = remainder(hash * 8191 + piece_11.stored, 1000000000039)
    end
  end
  hash = remainder(hash * 8191 + s.enemies.n, 1000000000039)
  for piece_12_at = 1, s.enemies.n do
    local piece_12 = s.enemies[piece_12_at]
    hash = remainder(hash * 8191 + piece_12.design.index, 1000000000039)
    hash = remainder(hash * 8191 + piece_12.hp, 1000000000039)
    hash = remainder(hash * 8191 + piece_12.maxHp, 1000000000039)
    hash = remainder(hash * 8191 + piece_12.block, 1000000000039)
    hash = remainder(hash * 8191 + piece_12.strength, 1000000000039)
    hash = remainder(hash * 8191 + piece_12.vulnerable, 1000000000039)
    hash = remainder(hash * 8191 + piece_12.weak, 1000000000039)
    hash = remainder(hash * 8191 + piece_12.poison, 1000000000039)
    hash = remainder(hash * 8191 + piece_12.intent, 1000000000039)
    hash = remainder(hash * 8191 + piece_12.intentHits, 1000000000039)
  end
  hash = remainder(hash * 8191 + s.slain.n, 1000000000039)
  for piece_13_at = 1, s.slain.n do
    local piece_13 = s.slain[piece_13_at]
    hash = remainder(hash * 8191 + piece_13.design.index, 1000000000039)
    hash = remainder(hash * 8191 + piece_13.hp, 1000000000039)
    hash = remainder(hash * 8191 + piece_13.maxHp, 1000000000039)
    hash = remainder(hash * 8191 + piece_13.block, 1000000000039)
    hash = remainder(hash * 8191 + piece_13.strength, 1000000000039)
    hash = remainder(hash * 8191 + piece_13.vulnerable, 1000000000039)
    hash = remainder(hash * 8191 + piece_13.weak, 1000000000039)
    hash = remainder(hash * 8191 + piece_13.poison, 1000000000039)
    hash = remainder(hash * 8191 + piece_13.intent, 1000000000039)
    hash = remainder(hash * 8191 + piece_13.intentHits, 1000000000039)
  end
  return hash
end

function F.chosen_position(s)
  for position_ = 0, divide(s.options.n, 3) - 1 do
    local start = position_ * 3
    if s.options[start + 1] == s.opcode and s.options[start + 2] == s.index0 and s.options[start + 3] == s.index1 then
      return position_
    end
  end
  return -1
end

function F.descend_thoughtful(s, path, is_sure)
  F.list_choices(s)
  local count = divide(s.options.n, 3)
  if count == 0 then
    return false
  end
  local position_ = 0
  if count > 1 then
    position_ = F.enter_node(s, is_sure and path or F.observed(s, path), count, 0, is_sure)
    if position_ == -2 --[[DESCENT_LEAVE]] then
      return false
    end
    if position_ == -1 --[[DESCENT_FOLLOW]] then
      F.policy_greedy(s)
      position_ = max(0, F.chosen_position(s))
    end
    F.take_edge(s, position_)
  end
  local start = position_ * 3
  s.opcode = s.options[start + 1]
  s.index0 = s.options[start + 2]
  s.index1 = s.options[start + 3]
  return true
end

function F.playout_thoughtful(s, position_, seed)
  F.determinize(s, seed)
  s.imagining = true
  s.in_playout = s.phase == 0 --[[PHASE_FIGHT]]
  local start = position_ * 3
  s.opcode = s.options[start + 1]
  s.index0 = s.options[start + 2]
  s.index1 = s.options[start + 3]
  local path = 0
  local sent = 0
  local fights = s.fights
  local is_sure = true
  while true do
    path = remainder(remainder(remainder(path * 8191 + s.opcode, 1000000000039) * 8191 + s.index0, 1000000000039) * 8191 + s.index1, 1000000000039)
    if s.opcode == 0 --[[OPCODE_NOTHING]] then
      s.phase = 3 --[[PHASE_BLOCKED]]
    else
      F.dispatch(s, s.opcode, s.index0, s.index1)
    end
    sent = sent + 1
    is_sure = is_sure and s.fights == fights and not F.has_rolled(s, 0)
    if s.phase >= 2 --[[PHASE_OVER]] or sent >= 2000 then
      break
    end
    if not F.descend_thoughtful(s, path, is_sure) then
      break
    end
  end
  local is_exact = is_sure and s.phase >= 2 --[[PHASE_OVER]]
  while s.phase < 2 --[[PHASE_OVER]] and sent < 2000 do
    F.policy_greedy(s)
    if s.opcode == 0 --[[OPCODE_NOTHING]] then
      s.phase = 3 --[[PHASE_BLOCKED]]
    else
      F.dispatch(s, s.opcode, s.index0, s.index1)
    end
    sent = sent + 1
  end
  s.steps = 0
  s.query_steps = 0
  for seat = 0, 0 do
    s.steps = 0
    s.query_steps = 0
    F.note_outcome(s, seat, s.phase == 2 --[[PHASE_OVER]] and s.won and s.ending <= 2 and 1000 or 0, 0)
  end
  F.back_up(s, is_exact, is_sure and s.fights == fights and not F.has_rolled(s, 0))
end

function F.policy_thoughtful(s)
  F.list_choices(s)
  local count = divide(s.options.n, 3)
  if count == 0 then
    s.opcode = s.phase == 0 --[[PHASE_FIGHT]] and 3 --[[OPCODE_CONCEDE]] or 0 --[[OPCODE_NOTHING]]
    return
  end
  if count == 1 then
    local start_2 = 0 * 3
    s.opcode = s.options[start_2 + 1]
    s.index0 = s.options[start_2 + 2]
    s.index1 = s.options[start_2 + 3]
  else
    F.policy_greedy(s)
    local favourite = F.chosen_position(s)
    local seed = F.draw_xoshiro(s, s.policy_dice, 4294967296)
    s.steps = 0
    s.query_steps = 0
    F.begin_thought(s, count, favourite, min(20, 1000000), seed, 0, 1, 0 --[[AIM_FIRST_PLACE]])
    F.checkpoint(s)
    F.forget_secrets(s)
    F.checkpoint(s)
    while true do
      local position_ = F.next_trial(s)
      if position_ < 0 then
        break
      end
      F.playout_thoughtful(s, position_, remainder(seed + F.deal_number(s), 4294967296))
      F.rewind(s)
    end
    F.rollback(s)
    F.rollback(s)
    local start = F.conclusion(s) * 3
    s.opcode = s.options[start + 1]
    s.index0 = s.options[start + 2]
    s.index1 = s.options[start + 3]
  end
end

function F.policy_random(s)
  F.list_choices(s)
  local count = divide(s.options.n, 3)
  if count == 0 then
    s.opcode = s.phase == 0 --[[PHASE_FIGHT]] and 3 --[[OPCODE_CONCEDE]] or 0 --[[OPCODE_NOTHING]]
    return
  end
  local start = F.draw_xoshiro(s, s.policy_dice, count) * 3
  s.opcode = s.options[start + 1]
  s.index0 = s.options[start + 2]
  s.index1 = s.options[start + 3]
end

function F.policy_greedy_without_take_mallet(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 0 --[[CARD_mallet]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_hairline(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 1 --[[CARD_hairline]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_planish(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 2 --[[CARD_planish]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_slagSpray(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 3 --[[CARD_slagSpray]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_dropForge(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 4 --[[CARD_dropForge]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_brineQuench(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 5 --[[CARD_brineQuench]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_knuckleRap(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 6 --[[CARD_knuckleRap]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_hastyCast(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 7 --[[CARD_hastyCast]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_flywheel(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 8 --[[CARD_flywheel]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_slowChisel(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 9 --[[CARD_slowChisel]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_clapper(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 10 --[[CARD_clapper]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_lastPour(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 11 --[[CARD_lastPour]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_rivet(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 12 --[[CARD_rivet]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_apron(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 13 --[[CARD_apron]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_sandMould(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 14 --[[CARD_sandMould]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_spareTongs(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 15 --[[CARD_spareTongs]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_sortScrap(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 16 --[[CARD_sortScrap]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_rivetBox(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 17 --[[CARD_rivetBox]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_verdigris(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 18 --[[CARD_verdigris]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_leadFumes(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 19 --[[CARD_leadFumes]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_bellows(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 20 --[[CARD_bellows]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_meltDown(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 21 --[[CARD_meltDown]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_anneal(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 22 --[[CARD_anneal]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_rummage(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 23 --[[CARD_rummage]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_nightShift(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 24 --[[CARD_nightShift]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_bloom(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 25 --[[CARD_bloom]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_dross(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 26 --[[CARD_dross]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_callus(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 27 --[[CARD_callus]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_ashGlaze(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 28 --[[CARD_ashGlaze]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_taintedOil(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 29 --[[CARD_taintedOil]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_risingHeat(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 30 --[[CARD_risingHeat]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.policy_greedy_without_take_carillon(s)
  local before = s.omitted.n
  push(s.omitted, 0)
  push(s.omitted, 0 --[[OMITTED_take]])
  push(s.omitted, 31 --[[CARD_carillon]])
  F.policy_greedy(s)
  s.omitted.n = before
end

function F.choose_command(s, policy)
  s.word = 0
  if policy < 18 --[[POLICY_greedy_without_take_sandMould]] then
    if policy < 9 --[[POLICY_greedy_without_take_brineQuench]] then
      if policy < 4 --[[POLICY_greedy_without_take_mallet]] then
        if policy == 0 --[[POLICY_greedy]] then
          F.policy_greedy(s)
        elseif policy == 1 --[[POLICY_blindDraft]] then
          F.policy_blindDraft(s)
        elseif policy == 2 --[[POLICY_thoughtful]] then
          F.policy_thoughtful(s)
        elseif policy == 3 --[[POLICY_random]] then
          F.policy_random(s)
        end
      else
        if policy == 4 --[[POLICY_greedy_without_take_mallet]] then
          F.policy_greedy_without_take_mallet(s)
        elseif policy == 5 --[[POLICY_greedy_without_take_hairline]] then
          F.policy_greedy_without_take_hairline(s)
        elseif policy == 6 --[[POLICY_greedy_without_take_planish]] then
          F.policy_greedy_without_take_planish(s)
        elseif policy == 7 --[[POLICY_greedy_without_take_slagSpray]] then
          F.policy_greedy_without_take_slagSpray(s)
        elseif policy == 8 --[[POLICY_greedy_without_take_dropForge]] then
          F.policy_greedy_without_take_dropForge(s)
        end
      end
    else
      if policy < 13 --[[POLICY_greedy_without_take_slowChisel]] then
        if policy == 9 --[[POLICY_greedy_without_take_brineQuench]] then
          F.policy_greedy_without_take_brineQuench(s)
        elseif policy == 10 --[[POLICY_greedy_without_take_knuckleRap]] then
          F.policy_greedy_without_take_knuckleRap(s)
        elseif policy == 11 --[[POLICY_greedy_without_take_hastyCast]] then
          F.policy_greedy_without_take_hastyCast(s)
        elseif policy == 12 --[[POLICY_greedy_without_take_flywheel]] then
          F.policy_greedy_without_take_flywheel(s)
        end
      else
        if policy == 13 --[[POLICY_greedy_without_take_slowChisel]] then
          F.policy_greedy_without_take_slowChisel(s)
        elseif policy == 14 --[[POLICY_greedy_without_take_clapper]] then
          F.policy_greedy_without_take_clapper(s)
        elseif policy == 15 --[[POLICY_greedy_without_take_lastPour]] then
          F.policy_greedy_without_take_lastPour(s)
        elseif policy == 16 --[[POLICY_greedy_without_take_rivet]] then
          F.policy_greedy_without_take_rivet(s)
        elseif policy == 17 --[[POLICY_greedy_without_take_apron]] then
          F.policy_greedy_without_take_apron(s)
        end
      end
    end
  else
    if policy < 27 --[[POLICY_greedy_without_take_rummage]] then
      if policy < 22 --[[POLICY_greedy_without_take_verdigris]] then
        if policy == 18 --[[POLICY_greedy_without_take_sandMould]] then
          F.policy_greedy_without_take_sandMould(s)
        elseif policy == 19 --[[POLICY_greedy_without_take_spareTongs]] then
          F.policy_greedy_without_take_spareTongs(s)
        elseif policy == 20 --[[POLICY_greedy_without_take_sortScrap]] then
          F.policy_greedy_without_take_sortScrap(s)
        elseif policy == 21 --[[POLICY_greedy_without_take_rivetBox]] then
          F.policy_greedy_without_take_rivetBox(s)
        end
      else
        if policy == 22 --[[POLICY_greedy_without_take_verdigris]] then
          F.policy_greedy_without_take_verdigris(s)
        elseif policy == 23 --[[POLICY_greedy_without_take_leadFumes]] then
          F.policy_greedy_without_take_leadFumes(s)
        elseif policy == 24 --[[POLICY_greedy_without_take_bellows]] then
          F.policy_greedy_without_take_bellows(s)
        elseif policy == 25 --[[POLICY_greedy_without_take_meltDown]] then
          F.policy_greedy_without_take_meltDown(s)
        elseif policy == 26 --[[POLICY_greedy_without_take_anneal]] then
          F.policy_greedy_without_take_anneal(s)
        end
      end
    else
      if policy < 31 --[[POLICY_greedy_without_take_callus]] then
        if policy == 27 --[[POLICY_greedy_without_take_rummage]] then
          F.policy_greedy_without_take_rummage(s)
        elseif policy == 28 --[[POLICY_greedy_without_take_nightShift]] then
          F.policy_greedy_without_take_nightShift(s)
        elseif policy == 29 --[[POLICY_greedy_without_take_bloom]] then
          F.policy_greedy_without_take_bloom(s)
        elseif policy == 30 --[[POLICY_greedy_without_take_dross]] then
          F.policy_greedy_without_take_dross(s)
        end
      else
        if policy == 31 --[[POLICY_greedy_without_take_callus]] then
          F.policy_greedy_without_take_callus(s)
        elseif policy == 32 --[[POLICY_greedy_without_take_ashGlaze]] then
          F.policy_greedy_without_take_ashGlaze(s)
        elseif policy == 33 --[[POLICY_greedy_without_take_taintedOil]] then
          F.policy_greedy_without_take_taintedOil(s)
        elseif policy == 34 --[[POLICY_greedy_without_take_risingHeat]] then
          F.policy_greedy_without_take_risingHeat(s)
        elseif policy == 35 --[[POLICY_greedy_without_take_carillon]] then
          F.policy_greedy_without_take_carillon(s)
        end
      end
    end
  end
end

function F.given_discardMidEffect(s)
  do local c_in = copied(s.hand)
  for c_at = 1, c_in.n do
    local c = c_in[c_at]
    F.take_step(s, "given_discardMidEffect#1")
    if F.lies_in_card(s, c, s.hand) then
      F.remove_piece_card(s, c, "given_discardMidEffect#2")
    end
  end end
  F.copy_piece_card(s, s.every_card[16 --[[CARD_sortScrap]] + 1], s.hand, "given_discardMidEffect#3")
  F.copy_piece_card(s, s.every_card[4 --[[CARD_dropForge]] + 1], s.hand, "given_discardMidEffect#4")
end

function F.begin_fight(s)
  if F.lies_in_fighter(s, s.hero, s.enemies) or F.lies_in_fighter(s, s.hero, s.slain) then
    s.hero = nil
  end
  if F.lies_in_fighter(s, s.target, s.enemies) or F.lies_in_fighter(s, s.target, s.slain) then
    s.target = nil
  end
  if F.lies_in_card(s, F.seen_piece_card(s, s.asking), s.draw) or F.lies_in_card(s, F.seen_piece_card(s, s.asking), s.hand) or F.lies_in_card(s, F.seen_piece_card(s, s.asking), s.discard) or F.lies_in_card(s, F.seen_piece_card(s, s.asking), s.spent) or F.lies_in_card(s, F.seen_piece_card(s, s.asking), s.inPlay) or F.lies_in_card(s, F.seen_piece_card(s, s.asking), s.powers) then
    s.asking = nil
  end
  F.retire_card(s, s.draw)
  F.retire_card(s, s.hand)
  F.retire_card(s, s.discard)
  F.retire_card(s, s.spent)
  F.retire_card(s, s.inPlay)
  F.retire_card(s, s.powers)
  F.retire_fighter(s, s.enemies)
  F.retire_fighter(s, s.slain)
  s.phase = 0 --[[PHASE_FIGHT]]
  s.won = false
  s.ended = false
  F.reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
  s.stream = 2 --[[STREAM_FIGHT]]
  F.state_combat(s)
  F.setup_combat(s)
  if s.test == 1 --[[TEST_discardMidEffect]] then
    F.given_discardMidEffect(s)
  end
  F.judge(s)
end

function F.imagine_secrets(s, seat)
  F.deal_faces_card(s, s.every_card, seat, "notes#1")
end

function F.determinize(s, seed)
  s.seed = seed
  F.reseed_xoshiro(s, s.world_dice, s.seed, 0)
  F.reseed_xoshiro(s, s.policy_dice, s.seed, 1)
  F.reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
  F.reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
  s.is_watched = false
  if not s.imagining then
    F.imagine_secrets(s, 0)
  end
end

function F.forget_secrets(s)
  if s.imagining then
    return
  end
  local seat = 0
  F.begin_forgetting_card(s, s.every_card, "notes#1")
  F.forget_place_card(s, s.asking, seat)
  F.forget_faces_card(s, s.every_card, seat)
end

function F.legal_commands(s)
  local candidates = 1
  candidates = candidates + s.hand.n
  if candidates > 1000000 then
    fault("limit", "legal_commands#1")
  end
  for c_index = 0, s.hand.n - 1 do
    local c = s.hand[c_index + 1]
    s.steps = 0
    s.query_steps = 0
    if F.refuse_play(s, c) == 0 --[[NO_REASON]] then
      push(s.options, 4 --[[COMMAND_play]])
      push(s.options, c_index)
      push(s.options, 0)
    end
  end
  for c_index_2 = 0, s.hand.n - 1 do
    local c_2 = s.hand[c_index_2 + 1]
    candidates = candidates + s.enemies.n
    if candidates > 1000000 then
      fault("limit", "legal_commands#2")
    end
    for t_index = 0, s.enemies.n - 1 do
      local t = s.enemies[t_index + 1]
      s.steps = 0
      s.query_steps = 0
      if F.refuse_aim(s, c_2, t) == 0 --[[NO_REASON]] then
        push(s.options, 5 --[[COMMAND_aim]])
        push(s.options, c_index_2)
        push(s.options, t_index)
      end
    end
  end
  candidates = candidates + s.hand.n
  if candidates > 1000000 then
    fault("limit", "legal_commands#3")
  end
  for c_index_3 = 0, s.hand.n - 1 do
    local c_3 = s.hand[c_index_3 + 1]
    s.steps = 0
    s.query_steps = 0
    if F.refuse_answer(s, c_3) == 0 --[[NO_REASON]] then
      push(s.options, 6 --[[COMMAND_answer]])
      push(s.options, c_index_3)
      push(s.options, 0)
    end
  end
  s.steps = 0
  s.query_steps = 0
  if F.refuse_endTurn(s) == 0 --[[NO_REASON]] then
    push(s.options, 7 --[[COMMAND_endTurn]])
    push(s.options, 0)
    push(s.options, 0)
  end
end

function F.legal_in_stairs(s)
  push(s.options, 8 --[[COMMAND_stairs_delve]])
  push(s.options, 0)
  push(s.options, 0)
  s.steps = 0
  s.query_steps = 0
  if F.refuse_stairs_hunt(s) == 0 --[[NO_REASON]] then
    push(s.options, 9 --[[COMMAND_stairs_hunt]])
    push(s.options, 0)
    push(s.options, 0)
  end
  s.steps = 0
  s.query_steps = 0
  if F.refuse_stairs_trade(s) == 0 --[[NO_REASON]] then
    push(s.options, 10 --[[COMMAND_stairs_trade]])
    push(s.options, 0)
    push(s.options, 0)
  end
  s.steps = 0
  s.query_steps = 0
  if F.refuse_stairs_camp(s) == 0 --[[NO_REASON]] then
    push(s.options, 11 --[[COMMAND_stairs_camp]])
    push(s.options, 0)
    push(s.options, 0)
  end
end

function F.legal_in_spoils(s)
  local candidates = 1
  candidates = candidates + s.offer.n
  if candidates > 1000000 then
    fault("limit", "legal_in_spoils#1")
  end
  for c_index = 0, s.offer.n - 1 do
    local c = s.offer[c_index + 1]
    push(s.options, 12 --[[COMMAND_spoils_take]])
    push(s.options, c_index)
    push(s.options, 0)
  end
  push(s.options, 13 --[[COMMAND_spoils_skip]])
  push(s.options, 0)
  push(s.options, 0)
end

function F.legal_in_shop(s)
  local candidates = 1
  candidates = candidates + s.offer.n
  if candidates > 1000000 then
    fault("limit", "legal_in_shop#1")
  end
  for c_index = 0, s.offer.n - 1 do
    local c = s.offer[c_index + 1]
    s.steps = 0
    s.query_steps = 0
    if F.refuse_shop_buy(s, c) == 0 --[[NO_REASON]] then
      push(s.options, 14 --[[COMMAND_shop_buy]])
      push(s.options, c_index)
      push(s.options, 0)
    end
  end
  candidates = candidates + s.shelf.n
  if candidates > 1000000 then
    fault("limit", "legal_in_shop#2")
  end
  for r_index = 0, s.shelf.n - 1 do
    local r = s.shelf[r_index + 1]
    s.steps = 0
    s.query_steps = 0
    if F.refuse_shop_buyRelic(s, r) == 0 --[[NO_REASON]] then
      push(s.options, 15 --[[COMMAND_shop_buyRelic]])
      push(s.options, r_index)
      push(s.options, 0)
    end
  end
  candidates = candidates + s.deck.n
  if candidates > 1000000 then
    fault("limit", "legal_in_shop#3")
  end
  for c_index_2 = 0, s.deck.n - 1 do
    local c_2 = s.deck[c_index_2 + 1]
    s.steps = 0
    s.query_steps = 0
    if F.refuse_shop_scrap(s, c_2) == 0 --[[NO_REASON]] then
      push(s.options, 16 --[[COMMAND_shop_scrap]])
      push(s.options, c_index_2)
      push(s.options, 0)
    end
  end
  push(s.options, 17 --[[COMMAND_shop_leave]])
  push(s.options, 0)
  push(s.options, 0)
end

function F.legal_in_embers(s)
  local candidates = 1
  push(s.options, 18 --[[COMMAND_embers_sleep]])
  push(s.options, 0)
  push(s.options, 0)
  candidates = candidates + s.deck.n
  if candidates > 1000000 then
    fault("limit", "legal_in_embers#1")
  end
  for c_index = 0, s.deck.n - 1 do
    local c = s.deck[c_index + 1]
    s.steps = 0
    s.query_steps = 0
    if F.refuse_embers_temper(s, c) == 0 --[[NO_REASON]] then
      push(s.options, 19 --[[COMMAND_embers_temper]])
      push(s.options, c_index)
      push(s.options, 0)
    end
  end
end

function F.list_legal(s)
  s.steps = 0
  s.query_steps = 0
  s.options.n = 0
  if s.phase == 0 --[[PHASE_FIGHT]] then
    F.legal_commands(s)
  elseif s.phase == 1 --[[PHASE_SCENE]] then
    if s.scene == 1 --[[SCENE_stairs]] then
      F.legal_in_stairs(s)
    elseif s.scene == 4 --[[SCENE_spoils]] then
      F.legal_in_spoils(s)
    elseif s.scene == 5 --[[SCENE_shop]] then
      F.legal_in_shop(s)
    elseif s.scene == 6 --[[SCENE_embers]] then
      F.legal_in_embers(s)
    end
  end
end

function F.derive(s)
  F.derive_stats(s, 0, 75)
end

function F.derive_stats(s, first, stop)
  for row = first, stop - 1 do
    s.deriving = T.derived_design[row + 1]
    local formula = T.derived_formula[row + 1]
    if formula == 0 then
      if not F.is_pinned(s, T.kind_card[s.deriving + 1] .. ".aimed") then
        s.every_card[s.deriving + 1].design.aimed = not s.every_card[s.deriving + 1].design.area and checked(checked(checked(s.every_card[s.deriving + 1].design.damage + s.every_card[s.deriving + 1].design.vulnerable, "derive_stats#1") + s.every_card[s.deriving + 1].design.weak, "derive_stats#2") + s.every_card[s.deriving + 1].design.poison, "derive_stats#3") > 0
      end
    elseif formula == 1 then
      if not F.is_pinned(s, T.kind_card[s.deriving + 1] .. ".type") then
        s.every_card[s.deriving + 1].design.type = s.every_card[s.deriving + 1].design.damage > 0 and 0 --[[CARDTYPE_attack]] or 1 --[[CARDTYPE_skill]]
      end
    elseif formula == 2 then
      if not F.is_pinned(s, T.kind_card[s.deriving + 1] .. ".tier") then
        s.every_card[s.deriving + 1].design.tier = s.every_card[s.deriving + 1].design.count > 0 and 0 --[[RARITY_starter]] or 1 --[[RARITY_common]]
      end
    elseif formula == 3 then
      if not F.is_pinned(s, T.kind_card[s.deriving + 1] .. ".rating") then
        s.steps = 0
        s.query_steps = 0
        s.every_card[s.deriving + 1].design.rating = F.rule_draftable(s, s.every_card[s.deriving + 1]) and 50 or 0
      end
    end
  end
end

function F.expect_discardMidEffect(s)
  local results = { n = 0 }
  s.steps = 0
  s.query_steps = 0
  push(results, present(s.hero, "expect_discardMidEffect#1").block == multiply(2, s.every_card[16 --[[CARD_sortScrap]] + 1].design.amount, "expect_discardMidEffect#2") and s.asking == nil and s.hand.n == 2 and s.discard.n == 2)
  return results
end

function F.check_expects(s, test)
  if test == 1 --[[TEST_discardMidEffect]] then
    return F.expect_discardMidEffect(s)
  else
    return nil
  end
end

function F.plan_health(s)
  local marks = { n = 2, { n = 2, "runs", "" }, { n = 2, "blocked", "" } }
  for scene = 1, 8 do
    push(marks, { n = 2, "blocked", T.scene[scene + 1] })
  end
  push(marks, { n = 2, "broken", "energyNotNegative" })
  push(marks, { n = 2, "broken", "nothingStranded" })
  push(marks, { n = 2, "broken", "handFits" })
  push(marks, { n = 2, "broken", "everyFloorHasAnEnemy" })
  push(marks, { n = 2, "broken", "everyEnemyHasBaseHp" })
  for branch = 0, 16 do
    push(marks, { n = 2, "branch", T.branch[branch + 1] })
  end
  local rows = { n = 0 }
  local slot = 32
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "winPermille",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "quitPermille",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "medianDeathFloor",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "slog",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  s.steps = 0
  s.query_steps = 0
  local stop = s.params_floors + 1
  if stop - 1 > 100000 then
    fault("limit", "plan_health#1")
  end
  for f = 1, stop - 1 do
    s.steps = 0
    s.query_steps = 0
    push(rows, record({
      "metric", "deaths",
      "row", f,
      "slot", slot,
      "constants", { n = 0 },
    }))
    slot = slot + 1
  end
  for c_at = 1, s.every_card.n do
    local c = s.every_card[c_at]
    s.steps = 0
    s.query_steps = 0
    if F.rule_draftable(s, c) then
      s.steps = 0
      s.query_steps = 0
      push(rows, record({
        "metric", "pickRate",
        "row", F.design_name_card(s, c),
        "slot", slot,
        "constants", { n = 0 },
      }))
      slot = slot + 2
    end
  end
  for r_at = 1, s.every_relic.n do
    local r = s.every_relic[r_at]
    s.steps = 0
    s.query_steps = 0
    s.steps = 0
    s.query_steps = 0
    push(rows, record({
      "metric", "relicWins",
      "row", F.design_name_relic(s, r),
      "slot", slot,
      "constants", { n = 0 },
    }))
    slot = slot + 1
  end
  return record({ "marks", marks, "rows", rows, "slots", slot })
end

function F.sample_health_any(s, r)
  for x_at = 1, s.relics.n do
    local x = s.relics[x_at]
    if F.same_design_relic(s, x, r) then
      return true
    end
  end
  return false
end

function F.sample_health(s)
  if s.phase == 2 --[[PHASE_OVER]] then
    s.to_observe_health.n = 0
    s.to_tabulate_health.n = 0
    local slot = 32
    s.steps = 0
    s.query_steps = 0
    push(s.to_observe_health, s.ending == 1 --[[ENDING_rung]] and 1 or 0)
    push(s.to_observe_health, slot)
    slot = slot + 1
    s.steps = 0
    s.query_steps = 0
    push(s.to_observe_health, s.ending == 3 --[[ENDING_frustration]] and 1 or 0)
    push(s.to_observe_health, slot)
    slot = slot + 1
    s.steps = 0
    s.query_steps = 0
    if s.ending == 2 --[[ENDING_drowned]] then
      push(s.to_tabulate_health, s.floor)
      push(s.to_tabulate_health, slot)
    end
    slot = slot + 1
    s.steps = 0
    s.query_steps = 0
    push(s.to_tabulate_health, s.longestFight)
    push(s.to_tabulate_health, slot)
    slot = slot + 1
    s.steps = 0
    s.query_steps = 0
    local stop = s.params_floors + 1
    if stop - 1 > 100000 then
      fault("limit", "sample_health#1")
    end
    for f = 1, stop - 1 do
      s.steps = 0
      s.query_steps = 0
      push(s.to_observe_health, s.ending == 2 --[[ENDING_drowned]] and s.floor == f and 1 or 0)
      push(s.to_observe_health, slot)
      slot = slot + 1
    end
    for c_at = 1, s.every_card.n do
      local c = s.every_card[c_at]
      s.steps = 0
      s.query_steps = 0
      if F.rule_draftable(s, c) then
        s.steps = 0
        s.query_steps = 0
        push(s.to_observe_health, s.tally_card_picked[c.design.index + 1])
        push(s.to_observe_health, slot)
        slot = slot + 1
        s.steps = 0
        s.query_steps = 0
        push(s.to_observe_health, s.tally_card_offered[c.design.index + 1])
        push(s.to_observe_health, slot)
        slot = slot + 1
      end
    end
    for r_at = 1, s.every_relic.n do
      local r = s.every_relic[r_at]
      s.steps = 0
      s.query_steps = 0
      s.steps = 0
      s.query_steps = 0
      if F.sample_health_any(s, r) then
        push(s.to_observe_health, s.ending == 1 --[[ENDING_rung]] and 1 or 0)
        push(s.to_observe_health, slot)
      end
      slot = slot + 1
    end
    for pair = 0, divide(s.to_observe_health.n, 2) - 1 do
      F.observe(s, s.to_observe_health[pair * 2 + 2], s.to_observe_health[pair * 2 + 1])
    end
    for pair_2 = 0, divide(s.to_tabulate_health.n, 2) - 1 do
      F.observe(s, s.to_tabulate_health[pair_2 * 2 + 2], s.to_tabulate_health[pair_2 * 2 + 1])
      tabulate(s, s.to_tabulate_health[pair_2 * 2 + 2], s.to_tabulate_health[pair_2 * 2 + 1])
    end
    F.observe(s, 0, s.run)
  else
    F.observe(s, s.scene + 1, s.run)
  end
  if s.broken_energyNotNegative then
    F.observe(s, 10, s.run)
  end
  if s.broken_nothingStranded then
    F.observe(s, 11, s.run)
  end
  if s.broken_handFits then
    F.observe(s, 12, s.run)
  end
  if s.broken_everyFloorHasAnEnemy then
    F.observe(s, 13, s.run)
  end
  if s.broken_everyEnemyHasBaseHp then
    F.observe(s, 14, s.run)
  end
  for branch = 0, 16 do
    if s.taken[branch + 1] ~= 0 then
      F.observe(s, branch + 15, s.run)
    end
  end
end

function F.study_health(s, first, last)
  for run = first, last do
    s.run = run
    F.begin(s, 1 --[[ENTRY_descent]], run, 0 --[[NO_TEST]])
    while s.phase < 2 --[[PHASE_OVER]] do
      F.policy_greedy(s)
      F.start_noting(s)
      if s.opcode == 0 --[[OPCODE_NOTHING]] then
        s.phase = 3 --[[PHASE_BLOCKED]]
      else
        F.dispatch(s, s.opcode, s.index0, s.index1)
      end
      F.stop_noting(s)
    end
    F.sample_health(s)
  end
end

function F.plan_cardPower(s)
  local marks = { n = 2, { n = 2, "runs", "" }, { n = 2, "blocked", "" } }
  for scene = 1, 8 do
    push(marks, { n = 2, "blocked", T.scene[scene + 1] })
  end
  push(marks, { n = 2, "broken", "energyNotNegative" })
  push(marks, { n = 2, "broken", "nothingStranded" })
  push(marks, { n = 2, "broken", "handFits" })
  push(marks, { n = 2, "broken", "everyFloorHasAnEnemy" })
  push(marks, { n = 2, "broken", "everyEnemyHasBaseHp" })
  for branch = 0, 16 do
    push(marks, { n = 2, "branch", T.branch[branch + 1] })
  end
  local rows = { n = 0 }
  local slot = 32
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "winPermille",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  for c_at = 1, s.every_card.n do
    local c = s.every_card[c_at]
    s.steps = 0
    s.query_steps = 0
    if F.rule_draftable(s, c) then
      s.steps = 0
      s.query_steps = 0
      push(rows, record({
        "metric", "winRate",
        "row", F.design_name_card(s, c),
        "slot", slot,
        "constants", { n = 0 },
      }))
      slot = slot + 1
    end
  end
  for c_2_at = 1, s.every_card.n do
    local c_2 = s.every_card[c_2_at]
    s.steps = 0
    s.query_steps = 0
    if F.rule_draftable(s, c_2) then
      s.steps = 0
      s.query_steps = 0
      push(rows, record({
        "metric", "lift",
        "row", F.design_name_card(s, c_2),
        "slot", slot,
        "constants", { n = 0 },
      }))
      slot = slot + 2
    end
  end
  for c_3_at = 1, s.every_card.n do
    local c_3 = s.every_card[c_3_at]
    s.steps = 0
    s.query_steps = 0
    if F.rule_draftable(s, c_3) then
      s.steps = 0
      s.query_steps = 0
      push(rows, record({
        "metric", "castsWhenPicked",
        "row", F.design_name_card(s, c_3),
        "slot", slot,
        "constants", { n = 0 },
      }))
      slot = slot + 1
    end
  end
  return record({ "marks", marks, "rows", rows, "slots", slot })
end

function F.sample_cardPower(s)
  if s.phase == 2 --[[PHASE_OVER]] then
    s.to_observe_cardPower.n = 0
    s.to_tabulate_cardPower.n = 0
    local slot = 32
    s.steps = 0
    s.query_steps = 0
    push(s.to_observe_cardPower, s.ending == 1 --[[ENDING_rung]] and 1 or 0)
    push(s.to_observe_cardPower, slot)
    slot = slot + 1
    for c_at = 1, s.every_card.n do
      local c = s.every_card[c_at]
      s.steps = 0
      s.query_steps = 0
      if F.rule_draftable(s, c) then
        s.steps = 0
        s.query_steps = 0
        if s.tally_card_pickedEarly[c.design.index + 1] > 0 then
          push(s.to_observe_cardPower, s.ending == 1 --[[ENDING_rung]] and 1 or 0)
          push(s.to_observe_cardPower, slot)
        end
        slot = slot + 1
      end
    end
    for c_2_at = 1, s.every_card.n do
      local c_2 = s.every_card[c_2_at]
      s.steps = 0
      s.query_steps = 0
      if F.rule_draftable(s, c_2) then
        s.steps = 0
        s.query_steps = 0
        if s.tally_card_pickedEarly[c_2.design.index + 1] > 0 and s.floor > 3 then
          push(s.to_observe_cardPower, s.ending == 1 --[[ENDING_rung]] and 1 or 0)
          push(s.to_observe_cardPower, slot)
        end
        slot = slot + 1
        s.steps = 0
        s.query_steps = 0
        if s.tally_card_pickedEarly[c_2.design.index + 1] == 0 and s.floor > 3 then
          push(s.to_observe_cardPower, s.ending == 1 --[[ENDING_rung]] and 1 or 0)
          push(s.to_observe_cardPower, slot)
        end
        slot = slot + 1
      end
    end
    for c_3_at = 1, s.every_card.n do
      local c_3 = s.every_card[c_3_at]
      s.steps = 0
      s.query_steps = 0
      if F.rule_draftable(s, c_3) then
        s.steps = 0
        s.query_steps = 0
        if s.tally_card_picked[c_3.design.index + 1] > 0 then
          push(s.to_observe_cardPower, s.tally_card_casts[c_3.design.index + 1])
          push(s.to_observe_cardPower, slot)
        end
        slot = slot + 1
      end
    end
    for pair = 0, divide(s.to_observe_cardPower.n, 2) - 1 do
      F.observe(s, s.to_observe_cardPower[pair * 2 + 2], s.to_observe_cardPower[pair * 2 + 1])
    end
    for pair_2 = 0, divide(s.to_tabulate_cardPower.n, 2) - 1 do
      F.observe(s, s.to_tabulate_cardPower[pair_2 * 2 + 2], s.to_tabulate_cardPower[pair_2 * 2 + 1])
      tabulate(s, s.to_tabulate_cardPower[pair_2 * 2 + 2], s.to_tabulate_cardPower[pair_2 * 2 + 1])
    end
    F.observe(s, 0, s.run)
  else
    F.observe(s, s.scene + 1, s.run)
  end
  if s.broken_energyNotNegative then
    F.observe(s, 10, s.run)
  end
  if s.broken_nothingStranded then
    F.observe(s, 11, s.run)
  end
  if s.broken_handFits then
    F.observe(s, 12, s.run)
  end
  if s.broken_everyFloorHasAnEnemy then
    F.observe(s, 13, s.run)
  end
  if s.broken_everyEnemyHasBaseHp then
    F.observe(s, 14, s.run)
  end
  for branch = 0, 16 do
    if s.taken[branch + 1] ~= 0 then
      F.observe(s, branch + 15, s.run)
    end
  end
end

function F.study_cardPower(s, first, last)
  for run = first, last do
    s.run = run
    F.begin(s, 1 --[[ENTRY_descent]], run, 0 --[[NO_TEST]])
    while s.phase < 2 --[[PHASE_OVER]] do
      F.policy_blindDraft(s)
      F.start_noting(s)
      if s.opcode == 0 --[[OPCODE_NOTHING]] then
        s.phase = 3 --[[PHASE_BLOCKED]]
      else
        F.dispatch(s, s.opcode, s.index0, s.index1)
      end
      F.stop_noting(s)
    end
    F.sample_cardPower(s)
  end
end

function F.plan_oneCard(s)
  local marks = { n = 2, { n = 2, "runs", "" }, { n = 2, "blocked", "" } }
  for scene = 1, 8 do
    push(marks, { n = 2, "blocked", T.scene[scene + 1] })
  end
  push(marks, { n = 2, "broken", "energyNotNegative" })
  push(marks, { n = 2, "broken", "nothingStranded" })
  push(marks, { n = 2, "broken", "handFits" })
  push(marks, { n = 2, "broken", "everyFloorHasAnEnemy" })
  push(marks, { n = 2, "broken", "everyEnemyHasBaseHp" })
  for branch = 0, 16 do
    push(marks, { n = 2, "branch", T.branch[branch + 1] })
  end
  local rows = { n = 0 }
  local slot = 32
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "winsWithForge",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "forgeCasts",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  return record({ "marks", marks, "rows", rows, "slots", slot })
end

function F.sample_oneCard(s)
  if s.phase == 2 --[[PHASE_OVER]] then
    s.steps = 0
    s.query_steps = 0
    local counts = s.tally_card_picked[s.every_card[4 --[[CARD_dropForge]] + 1].design.index + 1] > 0
    local permille = counts and (s.ending == 1 --[[ENDING_rung]] and 1 or 0) or 0
    s.steps = 0
    s.query_steps = 0
    local counts_2 = s.tally_card_picked[s.every_card[4 --[[CARD_dropForge]] + 1].design.index + 1] > 0
    local mean = counts_2 and s.tally_card_casts[s.every_card[4 --[[CARD_dropForge]] + 1].design.index + 1] or 0
    if counts then
      F.observe(s, 32, permille)
    end
    if counts_2 then
      F.observe(s, 33, mean)
    end
    F.observe(s, 0, s.run)
  else
    F.observe(s, s.scene + 1, s.run)
  end
  if s.broken_energyNotNegative then
    F.observe(s, 10, s.run)
  end
  if s.broken_nothingStranded then
    F.observe(s, 11, s.run)
  end
  if s.broken_handFits then
    F.observe(s, 12, s.run)
  end
  if s.broken_everyFloorHasAnEnemy then
    F.observe(s, 13, s.run)
  end
  if s.broken_everyEnemyHasBaseHp then
    F.observe(s, 14, s.run)
  end
  for branch = 0, 16 do
    if s.taken[branch + 1] ~= 0 then
      F.observe(s, branch + 15, s.run)
    end
  end
end

function F.study_oneCard(s, first, last)
  for run = first, last do
    s.run = run
    F.begin(s, 1 --[[ENTRY_descent]], run, 0 --[[NO_TEST]])
    while s.phase < 2 --[[PHASE_OVER]] do
      F.policy_blindDraft(s)
      F.start_noting(s)
      if s.opcode == 0 --[[OPCODE_NOTHING]] then
        s.phase = 3 --[[PHASE_BLOCKED]]
      else
        F.dispatch(s, s.opcode, s.index0, s.index1)
      end
      F.stop_noting(s)
    end
    F.sample_oneCard(s)
  end
end

function F.plan_ladder(s)
  local marks = { n = 2, { n = 2, "runs", "" }, { n = 2, "blocked", "" } }
  for scene = 1, 8 do
    push(marks, { n = 2, "blocked", T.scene[scene + 1] })
  end
  push(marks, { n = 2, "broken", "energyNotNegative" })
  push(marks, { n = 2, "broken", "nothingStranded" })
  push(marks, { n = 2, "broken", "handFits" })
  push(marks, { n = 2, "broken", "everyFloorHasAnEnemy" })
  push(marks, { n = 2, "broken", "everyEnemyHasBaseHp" })
  for branch = 0, 16 do
    push(marks, { n = 2, "branch", T.branch[branch + 1] })
  end
  local rows = { n = 0 }
  local slot = 32
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "winPermille",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "floorMilli",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  return record({ "marks", marks, "rows", rows, "slots", slot })
end

function F.sample_ladder(s)
  if s.phase == 2 --[[PHASE_OVER]] then
    s.steps = 0
    s.query_steps = 0
    local permille = s.ending == 1 --[[ENDING_rung]] and 1 or 0
    s.steps = 0
    s.query_steps = 0
    local mean = multiply(1000, s.floor, "sample_ladder#1")
    F.observe(s, 32, permille)
    F.observe(s, 33, mean)
    F.observe(s, 0, s.run)
  else
    F.observe(s, s.scene + 1, s.run)
  end
  if s.broken_energyNotNegative then
    F.observe(s, 10, s.run)
  end
  if s.broken_nothingStranded then
    F.observe(s, 11, s.run)
  end
  if s.broken_handFits then
    F.observe(s, 12, s.run)
  end
  if s.broken_everyFloorHasAnEnemy then
    F.observe(s, 13, s.run)
  end
  if s.broken_everyEnemyHasBaseHp then
    F.observe(s, 14, s.run)
  end
  for branch = 0, 16 do
    if s.taken[branch + 1] ~= 0 then
      F.observe(s, branch + 15, s.run)
    end
  end
end

function F.study_ladder(s, first, last)
  for run = first, last do
    s.run = run
    F.begin(s, 1 --[[ENTRY_descent]], run, 0 --[[NO_TEST]])
    while s.phase < 2 --[[PHASE_OVER]] do
      F.policy_greedy(s)
      F.start_noting(s)
      if s.opcode == 0 --[[OPCODE_NOTHING]] then
        s.phase = 3 --[[PHASE_BLOCKED]]
      else
        F.dispatch(s, s.opcode, s.index0, s.index1)
      end
      F.stop_noting(s)
    end
    F.sample_ladder(s)
  end
end

function F.plan_skill(s)
  local marks = { n = 2, { n = 2, "runs", "" }, { n = 2, "blocked", "" } }
  for scene = 1, 8 do
    push(marks, { n = 2, "blocked", T.scene[scene + 1] })
  end
  push(marks, { n = 2, "broken", "energyNotNegative" })
  push(marks, { n = 2, "broken", "nothingStranded" })
  push(marks, { n = 2, "broken", "handFits" })
  push(marks, { n = 2, "broken", "everyFloorHasAnEnemy" })
  push(marks, { n = 2, "broken", "everyEnemyHasBaseHp" })
  for branch = 0, 16 do
    push(marks, { n = 2, "branch", T.branch[branch + 1] })
  end
  local rows = { n = 0 }
  local slot = 32
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "winPermille",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "floorMilli",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  return record({ "marks", marks, "rows", rows, "slots", slot })
end

function F.sample_skill(s)
  if s.phase == 2 --[[PHASE_OVER]] then
    s.steps = 0
    s.query_steps = 0
    local permille = s.ending == 1 --[[ENDING_rung]] and 1 or 0
    s.steps = 0
    s.query_steps = 0
    local mean = multiply(1000, s.floor, "sample_skill#1")
    F.observe(s, 32, permille)
    F.observe(s, 33, mean)
    F.observe(s, 0, s.run)
  else
    F.observe(s, s.scene + 1, s.run)
  end
  if s.broken_energyNotNegative then
    F.observe(s, 10, s.run)
  end
  if s.broken_nothingStranded then
    F.observe(s, 11, s.run)
  end
  if s.broken_handFits then
    F.observe(s, 12, s.run)
  end
  if s.broken_everyFloorHasAnEnemy then
    F.observe(s, 13, s.run)
  end
  if s.broken_everyEnemyHasBaseHp then
    F.observe(s, 14, s.run)
  end
  for branch = 0, 16 do
    if s.taken[branch + 1] ~= 0 then
      F.observe(s, branch + 15, s.run)
    end
  end
end

function F.study_skill(s, first, last)
  for run = first, last do
    s.run = run
    F.begin(s, 1 --[[ENTRY_descent]], run, 0 --[[NO_TEST]])
    while s.phase < 2 --[[PHASE_OVER]] do
      local stand_in_first = s.stand_in_first
      if stand_in_first == 1 --[[IN_random]] then
        F.policy_random(s)
      elseif stand_in_first == 2 --[[IN_greedy]] then
        F.policy_greedy(s)
      elseif stand_in_first == 3 --[[IN_thoughtful]] then
        F.policy_thoughtful(s)
      else
        F.policy_greedy(s)
      end
      F.start_noting(s)
      if s.opcode == 0 --[[OPCODE_NOTHING]] then
        s.phase = 3 --[[PHASE_BLOCKED]]
      else
        F.dispatch(s, s.opcode, s.index0, s.index1)
      end
      F.stop_noting(s)
    end
    F.sample_skill(s)
  end
end

function F.plan_rewards(s)
  local marks = { n = 2, { n = 2, "runs", "" }, { n = 2, "blocked", "" } }
  for scene = 1, 8 do
    push(marks, { n = 2, "blocked", T.scene[scene + 1] })
  end
  push(marks, { n = 2, "broken", "energyNotNegative" })
  push(marks, { n = 2, "broken", "nothingStranded" })
  push(marks, { n = 2, "broken", "handFits" })
  push(marks, { n = 2, "broken", "everyFloorHasAnEnemy" })
  push(marks, { n = 2, "broken", "everyEnemyHasBaseHp" })
  for branch = 0, 16 do
    push(marks, { n = 2, "branch", T.branch[branch + 1] })
  end
  push(marks, { n = 2, "played", "" })
  local rows = { n = 0 }
  local slot = 33
  s.steps = 0
  s.query_steps = 0
  push(rows, record({
    "metric", "winPermille",
    "row", nil,
    "slot", slot,
    "constants", { n = 0 },
  }))
  slot = slot + 1
  return record({ "marks", marks, "rows", rows, "slots", slot })
end

function F.sample_rewards(s)
  if s.phase == 2 --[[PHASE_OVER]] then
    s.steps = 0
    s.query_steps = 0
    local permille = s.ending == 1 --[[ENDING_rung]] and 1 or 0
    F.observe(s, 33, permille)
    F.observe(s, 0, s.run)
  else
    F.observe(s, s.scene + 1, s.run)
  end
  if s.broken_energyNotNegative then
    F.observe(s, 10, s.run)
  end
  if s.broken_nothingStranded then
    F.observe(s, 11, s.run)
  end
  if s.broken_handFits then
    F.observe(s, 12, s.run)
  end
  if s.broken_everyFloorHasAnEnemy then
    F.observe(s, 13, s.run)
  end
  if s.broken_everyEnemyHasBaseHp then
    F.observe(s, 14, s.run)
  end
  for branch = 0, 16 do
    if s.taken[branch + 1] ~= 0 then
      F.observe(s, branch + 15, s.run)
    end
  end
end

function F.study_rewards(s, first, last)
  for run = first, last do
    s.run = run
    F.begin(s, 1 --[[ENTRY_descent]], run, 0 --[[NO_TEST]])
    local sent = 1
    while s.phase < 2 --[[PHASE_OVER]] do
      local stand_in_first = s.stand_in_first
      if stand_in_first < 20 --[[IN_greedy_without_take_sortScrap]] then
        if stand_in_first < 12 --[[IN_greedy_without_take_flywheel]] then
          if stand_in_first == 4 --[[IN_greedy_without_take_mallet]] then
            F.policy_greedy_without_take_mallet(s)
          elseif stand_in_first == 5 --[[IN_greedy_without_take_hairline]] then
            F.policy_greedy_without_take_hairline(s)
          elseif stand_in_first == 6 --[[IN_greedy_without_take_planish]] then
            F.policy_greedy_without_take_planish(s)
          elseif stand_in_first == 7 --[[IN_greedy_without_take_slagSpray]] then
            F.policy_greedy_without_take_slagSpray(s)
          elseif stand_in_first == 8 --[[IN_greedy_without_take_dropForge]] then
            F.policy_greedy_without_take_dropForge(s)
          elseif stand_in_first == 9 --[[IN_greedy_without_take_brineQuench]] then
            F.policy_greedy_without_take_brineQuench(s)
          elseif stand_in_first == 10 --[[IN_greedy_without_take_knuckleRap]] then
            F.policy_greedy_without_take_knuckleRap(s)
          elseif stand_in_first == 11 --[[IN_greedy_without_take_hastyCast]] then
            F.policy_greedy_without_take_hastyCast(s)
          else
            F.policy_greedy(s)
          end
        else
          if stand_in_first == 12 --[[IN_greedy_without_take_flywheel]] then
            F.policy_greedy_without_take_flywheel(s)
          elseif stand_in_first == 13 --[[IN_greedy_without_take_slowChisel]] then
            F.policy_greedy_without_take_slowChisel(s)
          elseif stand_in_first == 14 --[[IN_greedy_without_take_clapper]] then
            F.policy_greedy_without_take_clapper(s)
          elseif stand_in_first == 15 --[[IN_greedy_without_take_lastPour]] then
            F.policy_greedy_without_take_lastPour(s)
          elseif stand_in_first == 16 --[[IN_greedy_without_take_rivet]] then
            F.policy_greedy_without_take_rivet(s)
          elseif stand_in_first == 17 --[[IN_greedy_without_take_apron]] then
            F.policy_greedy_without_take_apron(s)
          elseif stand_in_first == 18 --[[IN_greedy_without_take_sandMould]] then
            F.policy_greedy_without_take_sandMould(s)
          elseif stand_in_first == 19 --[[IN_greedy_without_take_spareTongs]] then
            F.policy_greedy_without_take_spareTongs(s)
          else
            F.policy_greedy(s)
          end
        end
      else
        if stand_in_first < 28 --[[IN_greedy_without_take_nightShift]] then
          if stand_in_first == 20 --[[IN_greedy_without_take_sortScrap]] then
            F.policy_greedy_without_take_sortScrap(s)
          elseif stand_in_first == 21 --[[IN_greedy_without_take_rivetBox]] then
            F.policy_greedy_without_take_rivetBox(s)
          elseif stand_in_first == 22 --[[IN_greedy_without_take_verdigris]] then
            F.policy_greedy_without_take_verdigris(s)
          elseif stand_in_first == 23 --[[IN_greedy_without_take_leadFumes]] then
            F.policy_greedy_without_take_leadFumes(s)
          elseif stand_in_first == 24 --[[IN_greedy_without_take_bellows]] then
            F.policy_greedy_without_take_bellows(s)
          elseif stand_in_first == 25 --[[IN_greedy_without_take_meltDown]] then
            F.policy_greedy_without_take_meltDown(s)
          elseif stand_in_first == 26 --[[IN_greedy_without_take_anneal]] then
            F.policy_greedy_without_take_anneal(s)
          elseif stand_in_first == 27 --[[IN_greedy_without_take_rummage]] then
            F.policy_greedy_without_take_rummage(s)
          else
            F.policy_greedy(s)
          end
        else
          if stand_in_first == 28 --[[IN_greedy_without_take_nightShift]] then
            F.policy_greedy_without_take_nightShift(s)
          elseif stand_in_first == 29 --[[IN_greedy_without_take_bloom]] then
            F.policy_greedy_without_take_bloom(s)
          elseif stand_in_first == 30 --[[IN_greedy_without_take_dross]] then
            F.policy_greedy_without_take_dross(s)
          elseif stand_in_first == 31 --[[IN_greedy_without_take_callus]] then
            F.policy_greedy_without_take_callus(s)
          elseif stand_in_first == 32 --[[IN_greedy_without_take_ashGlaze]] then
            F.policy_greedy_without_take_ashGlaze(s)
          elseif stand_in_first == 33 --[[IN_greedy_without_take_taintedOil]] then
            F.policy_greedy_without_take_taintedOil(s)
          elseif stand_in_first == 34 --[[IN_greedy_without_take_risingHeat]] then
            F.policy_greedy_without_take_risingHeat(s)
          elseif stand_in_first == 35 --[[IN_greedy_without_take_carillon]] then
            F.policy_greedy_without_take_carillon(s)
          else
            F.policy_greedy(s)
          end
        end
      end
      sent = remainder(sent * 1000003 + s.opcode, 2147483647)
      sent = remainder(sent * 1000003 + s.index0, 2147483647)
      sent = remainder(sent * 1000003 + s.index1, 2147483647)
      F.start_noting(s)
      if s.opcode == 0 --[[OPCODE_NOTHING]] then
        s.phase = 3 --[[PHASE_BLOCKED]]
      else
        F.dispatch(s, s.opcode, s.index0, s.index1)
      end
      F.stop_noting(s)
    end
    F.sample_rewards(s)
    F.observe(s, 32, 0)
    tabulate(s, 32, remainder(run, 1000000) * 2147483647 + sent)
  end
end

function F.plan_study(s, study)
  if study == 0 --[[STUDY_health]] then
    return F.plan_health(s)
  elseif study == 1 --[[STUDY_cardPower]] then
    return F.plan_cardPower(s)
  elseif study == 2 --[[STUDY_oneCard]] then
    return F.plan_oneCard(s)
  elseif study == 3 --[[STUDY_ladder]] then
    return F.plan_ladder(s)
  elseif study == 4 --[[STUDY_skill]] then
    return F.plan_skill(s)
  elseif study == 5 --[[STUDY_rewards]] then
    return F.plan_rewards(s)
  else
    return nil
  end
end

function F.run_study(s, study, first, last)
  if study == 0 --[[STUDY_health]] then
    F.study_health(s, first, last)
  elseif study == 1 --[[STUDY_cardPower]] then
    F.study_cardPower(s, first, last)
  elseif study == 2 --[[STUDY_oneCard]] then
    F.study_oneCard(s, first, last)
  elseif study == 3 --[[STUDY_ladder]] then
    F.study_ladder(s, first, last)
  elseif study == 4 --[[STUDY_skill]] then
    F.study_skill(s, first, last)
  elseif study == 5 --[[STUDY_rewards]] then
    F.study_rewards(s, first, last)
  end
end

function F.make_digest(s)
  s.steps = 0
  s.query_steps = 0
  if s.entry == 0 --[[ENTRY_combat]] then
    return record({
      "asking", F.design_name_card(s, s.asking),
      "banked", s.banked,
      "discard", F.design_names_card(s, s.discard),
      "draw", F.design_names_card(s, s.draw),
      "enemies", F.design_names_fighter(s, s.enemies),
      "energy", s.energy,
      "hand", F.design_names_card(s, s.hand),
      "inPlay", F.design_names_card(s, s.inPlay),
      "paid", s.paid,
      "playedThisTurn", s.playedThisTurn,
      "powers", F.design_names_card(s, s.powers),
      "slain", F.design_names_fighter(s, s.slain),
      "spent", F.design_names_card(s, s.spent),
      "target", F.design_name_fighter(s, s.target),
      "turn", s.turn,
      "won", s.won,
    })
  end
  return record({
    "asking", F.design_name_card(s, s.asking),
    "banked", s.banked,
    "deck", F.design_names_card(s, s.deck),
    "discard", F.design_names_card(s, s.discard),
    "draw", F.design_names_card(s, s.draw),
    "ending", T.ending[s.ending + 1],
    "enemies", F.design_names_fighter(s, s.enemies),
    "energy", s.energy,
    "floor", s.floor,
    "frustration", s.frustration,
    "gold", s.gold,
    "hand", F.design_names_card(s, s.hand),
    "here", T.enum_room[s.here + 1],
    "hero", F.design_name_fighter(s, s.hero),
    "inPlay", F.design_names_card(s, s.inPlay),
    "longestFight", s.longestFight,
    "offer", F.design_names_card(s, s.offer),
    "paid", s.paid,
    "party", F.design_names_fighter(s, s.party),
    "playedThisTurn", s.playedThisTurn,
    "powers", F.design_names_card(s, s.powers),
    "rejects", s.rejects,
    "relics", F.design_names_relic(s, s.relics),
    "scrapped", s.scrapped,
    "shelf", F.design_names_relic(s, s.shelf),
    "slain", F.design_names_fighter(s, s.slain),
    "spent", F.design_names_card(s, s.spent),
    "target", F.design_name_fighter(s, s.target),
    "turn", s.turn,
    "won", s.won,
  })
end

function F.make_status(s, deep)
  s.steps = 0
  s.query_steps = 0
  local broken = { n = 0 }
  if s.broken_energyNotNegative then
    push(broken, "energyNotNegative")
  end
  if s.broken_nothingStranded then
    push(broken, "nothingStranded")
  end
  if s.broken_handFits then
    push(broken, "handFits")
  end
  if s.broken_everyFloorHasAnEnemy then
    push(broken, "everyFloorHasAnEnemy")
  end
  if s.broken_everyEnemyHasBaseHp then
    push(broken, "everyEnemyHasBaseHp")
  end
  local frustration_per_loss = 0
  return record({
    "entry", T.entry[s.entry + 1],
    "seed", s.seed,
    "phase", T.phase[s.phase + 1],
    "scene", T.scene[s.scene + 1],
    "ending", T.ending[s.ending + 1],
    "active", nil,
    "won", s.won,
    "ended", s.ended,
    "encounter", s.encounter,
    "rejects", s.rejects,
    "broken", broken,
    "channels", {
      n = 1,
      record({
        "name", "frustration",
        "value", s.frustration,
        "start", s.start_frustration,
        "operator", ">=",
        "limit", deep and s.params_patience or nil,
        "charges", record({
          "heavyBlows", s.heavyBlows,
          "deadHands", s.deadHands,
          "poorRewards", s.poorRewards,
          "misclicks", s.misclicks,
          "relief", s.relief,
        }),
        "perLoss", deep and frustration_per_loss or nil,
      }),
    },
    "lines", s.lines,
    "ledger", s.ledger,
  })
end

function F.show_piece_fighter(s, piece)
  if piece == nil then
    return nil
  end
  s.steps = 0
  s.query_steps = 0
  return record({
    "id", F.piece_id_fighter(s, piece),
    "kind", "fighter",
    "design", F.design_name_fighter(s, piece),
    "title", F.spoken(s, F.title_of_fighter(s, piece)),
    "text", F.spoken(s, F.text_fighter(s, piece)),
    "stats", record({
      "baseHp", piece.design.baseHp,
      "blow", piece.design.blow,
      "firstFloor", piece.design.firstFloor,
      "lastFloor", piece.design.lastFloor,
      "pack", piece.design.pack,
    }),
    "fields", record({
      "hp", piece.hp,
      "maxHp", piece.maxHp,
      "block", piece.block,
      "strength", piece.strength,
      "vulnerable", piece.vulnerable,
      "weak", piece.weak,
      "poison", piece.poison,
      "intent", T.enum_plan[piece.intent + 1],
      "intentHits", piece.intentHits,
    }),
  })
end

function F.show_piece_card(s, piece)
  if piece == nil then
    return nil
  end
  s.steps = 0
  s.query_steps = 0
  return record({
    "id", F.piece_id_card(s, piece),
    "kind", "card",
    "design", F.design_name_card(s, piece),
    "title", F.spoken(s, F.title_of_card(s, piece)),
    "text", F.spoken(s, F.text_card(s, piece)),
    "stats", record({
      "count", piece.design.count,
      "cost", piece.design.cost,
      "damage", piece.design.damage,
      "hits", piece.design.hits,
      "block", piece.design.block,
      "vulnerable", piece.design.vulnerable,
      "weak", piece.design.weak,
      "poison", piece.design.poison,
      "strength", piece.design.strength,
      "energy", piece.design.energy,
      "draws", piece.design.draws,
      "amount", piece.design.amount,
      "damageUp", piece.design.damageUp,
      "blockUp", piece.design.blockUp,
      "amountUp", piece.design.amountUp,
      "costX", piece.design.costX,
      "area", piece.design.area,
      "exhausts", piece.design.exhausts,
      "retains", piece.design.retains,
      "playable", piece.design.playable,
      "aimed", piece.design.aimed,
      "type", T.enum_cardType[piece.design.type + 1],
      "tier", T.enum_rarity[piece.design.tier + 1],
      "rating", piece.design.rating,
      "appeal", piece.design.appeal,
    }),
    "fields", record({ "up", piece.up, "stored", piece.stored }),
    "face", record({
      "cost", F.spoken(s, F.hook_card_face_cost(s, piece)),
      "up", F.spoken(s, F.hook_card_face_up(s, piece)),
      "copies", F.spoken(s, F.hook_card_face_copies(s, piece)),
    }),
  })
end

function F.zone_label_card(s, zone)
  if zone == s.deck then
    return "deck"
  end
  if zone == s.offer then
    return "offer"
  end
  if zone == s.draw then
    return "draw"
  end
  if zone == s.hand then
    return "hand"
  end
  if zone == s.discard then
    return "discard"
  end
  if zone == s.spent then
    return "spent"
  end
  if zone == s.inPlay then
    return "inPlay"
  end
  if zone == s.powers then
    return "powers"
  end
  return "every card"
end

function F.zone_seat_card(s, zone)
  return nil
end

function F.show_zone_card(s, zone, seat)
  local pieces = nil
  if F.sees_card(s, zone, seat) then
    pieces = { n = 0 }
    do local piece_in = zone
    for piece_at_ = 1, piece_in.n do
      local piece = piece_in[piece_at_]
      push(pieces, F.show_piece_card(s, piece))
    end end
  end
  return record({
    "name", F.zone_label_card(s, zone),
    "seat", F.zone_seat_card(s, zone),
    "size", zone.n,
    "pieces", pieces,
  })
end

function F.show_piece_relic(s, piece)
  if piece == nil then
    return nil
  end
  s.steps = 0
  s.query_steps = 0
  return record({
    "id", F.piece_id_relic(s, piece),
    "kind", "relic",
    "design", F.design_name_relic(s, piece),
    "title", F.spoken(s, F.title_of_relic(s, piece)),
    "text", F.spoken(s, F.text_relic(s, piece)),
    "stats", record({ "amount", piece.design.amount }),
    "fields", record({ "charge", piece.charge }),
    "face", record({
      "copies", F.spoken(s, F.hook_relic_face_copies(s, piece)),
    }),
  })
end

function F.zone_label_relic(s, zone)
  if zone == s.relics then
    return "relics"
  end
  if zone == s.shelf then
    return "shelf"
  end
  return "every relic"
end

function F.zone_seat_relic(s, zone)
  return nil
end

function F.show_zone_relic(s, zone, seat)
  local pieces = nil
  pieces = { n = 0 }
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(pieces, F.show_piece_relic(s, piece))
  end end
  return record({
    "name", F.zone_label_relic(s, zone),
    "seat", F.zone_seat_relic(s, zone),
    "size", zone.n,
    "pieces", pieces,
  })
end

function F.zone_label_fighter(s, zone)
  if zone == s.party then
    return "party"
  end
  if zone == s.enemies then
    return "enemies"
  end
  if zone == s.slain then
    return "slain"
  end
  return "every fighter"
end

function F.zone_seat_fighter(s, zone)
  return nil
end

function F.show_zone_fighter(s, zone, seat)
  local pieces = nil
  pieces = { n = 0 }
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(pieces, F.show_piece_fighter(s, piece))
  end end
  return record({
    "name", F.zone_label_fighter(s, zone),
    "seat", F.zone_seat_fighter(s, zone),
    "size", zone.n,
    "pieces", pieces,
  })
end

function F.make_table(s, seat)
  s.watcher = seat
  s.is_watched = true
  s.scoring = false
  local values = { n = 0 }
  local pieces = { n = 0 }
  local zones = { n = 0 }
  s.steps = 0
  s.query_steps = 0
  if s.scene ~= 0 and not (s.phase == 0 --[[PHASE_FIGHT]]) then
    push(pieces, record({
      "name", "hero",
      "piece", F.show_piece_fighter(s, s.hero),
    }))
    push(values, record({ "name", "floor", "value", s.floor, "maximum", nil }))
    push(values, record({ "name", "gold", "value", s.gold, "maximum", nil }))
    push(zones, F.show_zone_card(s, s.deck, seat))
    push(zones, F.show_zone_relic(s, s.relics, seat))
    push(zones, F.show_zone_card(s, s.offer, seat))
    push(zones, F.show_zone_relic(s, s.shelf, seat))
  else
    push(pieces, record({
      "name", "hero",
      "piece", F.show_piece_fighter(s, s.hero),
    }))
    push(values, record({
      "name", "energy",
      "value", s.energy,
      "maximum", s.params_energyMax,
    }))
    push(zones, F.show_zone_fighter(s, s.enemies, seat))
    push(zones, F.show_zone_card(s, s.hand, seat))
    push(zones, F.show_zone_card(s, s.powers, seat))
    push(zones, F.show_zone_relic(s, s.relics, seat))
    push(zones, F.show_zone_card(s, s.draw, seat))
    push(zones, F.show_zone_card(s, s.discard, seat))
  end
  s.is_watched = false
  return record({ "values", values, "pieces", pieces, "zones", zones })
end

function F.show_commands_text(s, c)
  local text = F.rule_worded(s, "﷐6ba85ccfa6#2e7d﷒Play ﷓" .. F.title_of_card(s, c) .. "﷔﷕", "打出" .. F.title_of_card(s, c))
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "show_commands_text#1")
  end
  return text
end

function F.show_commands_text_2(s, c, t)
  local text = F.rule_worded(s, "﷐556082523a#919f﷒Play ﷓" .. F.title_of_card(s, c) .. "﷔ at ﷓" .. F.title_of_fighter(s, t) .. "﷔﷕", "对" .. F.title_of_fighter(s, t) .. "打出" .. F.title_of_card(s, c))
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "show_commands_text_2#1")
  end
  return text
end

function F.show_commands_text_3_look(s, value)
  if s.is_watched and not F.knows_card(s, value, s.watcher, "notes#1") then
    if s.scoring then
      fault("hiddenZone", "show_commands_text_3_look#1")
    end
    s.peeked = true
  end
  return value
end

function F.begin_veil(s)
  local had_peeked = s.peeked
  s.peeked = false
  return had_peeked
end

function F.veil(s, had_peeked, text)
  if s.peeked then
    s.peeked = had_peeked
    return "?"
  end
  s.peeked = had_peeked
  return text
end

function F.show_commands_text_3_look_2(s, value)
  if s.is_watched and not F.knows_card(s, value, s.watcher, "notes#1") then
    if s.scoring then
      fault("hiddenZone", "show_commands_text_3_look_2#1")
    end
    s.peeked = true
  end
  return value
end

function F.show_commands_text_3(s)
  local text = F.veil(s, F.begin_veil(s), F.rule_worded(s, "﷐42ebc48ede#8636﷒Choose a card for ﷓" .. F.veil(s, F.begin_veil(s), F.title_of_card(s, F.show_commands_text_3_look(s, s.asking))) .. "﷔﷕", "为" .. F.veil(s, F.begin_veil(s), F.title_of_card(s, F.show_commands_text_3_look_2(s, s.asking))) .. "选一张牌"))
  if letters(text).n > 10000 and letters(F.as_written(s, text)).n > 10000 then
    fault("limit", "show_commands_text_3#1")
  end
  return text
end

function F.show_commands(s, options)
  local candidates = 1
  candidates = candidates + s.hand.n
  if candidates > 1000000 then
    fault("limit", "show_commands#1")
  end
  for c_index = 0, s.hand.n - 1 do
    local c = s.hand[c_index + 1]
    s.steps = 0
    s.query_steps = 0
    local reason = F.refuse_play(s, c)
    if reason ~= 3 --[[REASON_notOffered]] then
      local message = nil
      s.steps = 0
      s.query_steps = 0
      if not c.design.playable then
        message = "﷐9e6e118d6e﷒That card cannot be played﷕"
      elseif not (c.design.cost <= s.energy) then
        message = "﷐2920379d50﷒Not enough energy﷕"
      end
      push(options, record({
        "command", 4 --[[COMMAND_play]],
        "name", "play",
        "label", F.show_commands_text(s, c),
        "args", {
          n = 1,
          record({
            "zone", F.zone_label_card(s, s.hand),
            "index", c_index,
            "piece", F.show_piece_card(s, c),
          }),
        },
        "indices", { n = 1, c_index },
        "reason", T.reason[reason + 1],
        "message", message,
      }))
    end
  end
  for c_index_2 = 0, s.hand.n - 1 do
    local c_2 = s.hand[c_index_2 + 1]
    candidates = candidates + s.enemies.n
    if candidates > 1000000 then
      fault("limit", "show_commands#2")
    end
    for t_index = 0, s.enemies.n - 1 do
      local t = s.enemies[t_index + 1]
      s.steps = 0
      s.query_steps = 0
      local reason_2 = F.refuse_aim(s, c_2, t)
      if reason_2 ~= 3 --[[REASON_notOffered]] then
        local message_2 = nil
        s.steps = 0
        s.query_steps = 0
        if not c_2.design.playable then
          message_2 = "﷐9e6e118d6e﷒That card cannot be played﷕"
        elseif not (c_2.design.cost <= s.energy) then
          message_2 = "﷐2920379d50﷒Not enough energy﷕"
        end
        push(options, record({
          "command", 5 --[[COMMAND_aim]],
          "name", "aim",
          "label", F.show_commands_text_2(s, c_2, t),
          "args", {
            n = 2,
            record({
              "zone", F.zone_label_card(s, s.hand),
              "index", c_index_2,
              "piece", F.show_piece_card(s, c_2),
            }),
            record({
              "zone", F.zone_label_fighter(s, s.enemies),
              "index", t_index,
              "piece", F.show_piece_fighter(s, t),
            }),
          },
          "indices", { n = 2, c_index_2, t_index },
          "reason", T.reason[reason_2 + 1],
          "message", message_2,
        }))
      end
    end
  end
  candidates = candidates + s.hand.n
  if candidates > 1000000 then
    fault("limit", "show_commands#3")
  end
  for c_index_3 = 0, s.hand.n - 1 do
    local c_3 = s.hand[c_index_3 + 1]
    s.steps = 0
    s.query_steps = 0
    local reason_3 = F.refuse_answer(s, c_3)
    if reason_3 ~= 3 --[[REASON_notOffered]] then
      push(options, record({
        "command", 6 --[[COMMAND_answer]],
        "name", "answer",
        "label", F.veil(s, F.begin_veil(s), F.show_commands_text_3(s)),
        "args", {
          n = 1,
          record({
            "zone", F.zone_label_card(s, s.hand),
            "index", c_index_3,
            "piece", F.show_piece_card(s, c_3),
          }),
        },
        "indices", { n = 1, c_index_3 },
        "reason", T.reason[reason_3 + 1],
        "message", nil,
      }))
    end
  end
  s.steps = 0
  s.query_steps = 0
  local reason_4 = F.refuse_endTurn(s)
  if reason_4 ~= 3 --[[REASON_notOffered]] then
    push(options, record({
      "command", 7 --[[COMMAND_endTurn]],
      "name", "endTurn",
      "label", "﷐401bd12ee0﷒End turn﷕",
      "args", { n = 0 },
      "indices", { n = 0 },
      "reason", T.reason[reason_4 + 1],
      "message", nil,
    }))
  end
end

function F.show_choices_stairs(s, options)
  push(options, record({
    "command", 8 --[[COMMAND_stairs_delve]],
    "name", "delve",
    "label", "﷐075460eb0e﷒Follow the scraping﷕",
    "args", { n = 0 },
    "indices", { n = 0 },
    "reason", nil,
    "message", nil,
  }))
  s.steps = 0
  s.query_steps = 0
  local reason = F.refuse_stairs_hunt(s)
  if reason ~= 3 --[[REASON_notOffered]] then
    push(options, record({
      "command", 9 --[[COMMAND_stairs_hunt]],
      "name", "hunt",
      "label", "﷐e247cadfc4﷒Open the warm door﷕",
      "args", { n = 0 },
      "indices", { n = 0 },
      "reason", T.reason[reason + 1],
      "message", nil,
    }))
  end
  s.steps = 0
  s.query_steps = 0
  local reason_2 = F.refuse_stairs_trade(s)
  if reason_2 ~= 3 --[[REASON_notOffered]] then
    push(options, record({
      "command", 10 --[[COMMAND_stairs_trade]],
      "name", "trade",
      "label", "﷐47a60c6a8c﷒Visit the tinker﷕",
      "args", { n = 0 },
      "indices", { n = 0 },
      "reason", T.reason[reason_2 + 1],
      "message", nil,
    }))
  end
  s.steps = 0
  s.query_steps = 0
  local reason_3 = F.refuse_stairs_camp(s)
  if reason_3 ~= 3 --[[REASON_notOffered]] then
    push(options, record({
      "command", 11 --[[COMMAND_stairs_camp]],
      "name", "camp",
      "label", "﷐4f05b6f29b﷒Sit by the embers﷕",
      "args", { n = 0 },
      "indices", { n = 0 },
      "reason", T.reason[reason_3 + 1],
      "message", nil,
    }))
  end
end

function F.show_choices_spoils(s, options)
  local candidates = 1
  candidates = candidates + s.offer.n
  if candidates > 1000000 then
    fault("limit", "show_choices_spoils#1")
  end
  for c_index = 0, s.offer.n - 1 do
    local c = s.offer[c_index + 1]
    s.steps = 0
    s.query_steps = 0
    push(options, record({
      "command", 12 --[[COMMAND_spoils_take]],
      "name", "take",
      "label", "﷐e353b2fe0f#2e7d﷒Take ﷓" .. F.title_of_card(s, c) .. "﷔﷕",
      "args", {
        n = 1,
        record({
          "zone", F.zone_label_card(s, s.offer),
          "index", c_index,
          "piece", F.show_piece_card(s, c),
        }),
      },
      "indices", { n = 1, c_index },
      "reason", nil,
      "message", nil,
    }))
  end
  push(options, record({
    "command", 13 --[[COMMAND_spoils_skip]],
    "name", "skip",
    "label", "﷐ac7488e133﷒Take nothing﷕",
    "args", { n = 0 },
    "indices", { n = 0 },
    "reason", nil,
    "message", nil,
  }))
end

function F.show_choices_shop(s, options)
  local candidates = 1
  candidates = candidates + s.offer.n
  if candidates > 1000000 then
    fault("limit", "show_choices_shop#1")
  end
  for c_index = 0, s.offer.n - 1 do
    local c = s.offer[c_index + 1]
    s.steps = 0
    s.query_steps = 0
    local reason = F.refuse_shop_buy(s, c)
    local message = nil
    s.steps = 0
    s.query_steps = 0
    if not (s.gold >= F.rule_price(s, c)) then
      message = "﷐57a06a02ba﷒Not enough gold﷕"
    end
    push(options, record({
      "command", 14 --[[COMMAND_shop_buy]],
      "name", "buy",
      "label", "﷐0d8b84fca0#ec57﷒﷓" .. F.title_of_card(s, c) .. "﷔: ﷓" .. as_text(F.rule_price(s, c)) .. "﷔ gold﷕",
      "args", {
        n = 1,
        record({
          "zone", F.zone_label_card(s, s.offer),
          "index", c_index,
          "piece", F.show_piece_card(s, c),
        }),
      },
      "indices", { n = 1, c_index },
      "reason", T.reason[reason + 1],
      "message", message,
    }))
  end
  candidates = candidates + s.shelf.n
  if candidates > 1000000 then
    fault("limit", "show_choices_shop#2")
  end
  for r_index = 0, s.shelf.n - 1 do
    local r = s.shelf[r_index + 1]
    s.steps = 0
    s.query_steps = 0
    local reason_2 = F.refuse_shop_buyRelic(s, r)
    local message_2 = nil
    s.steps = 0
    s.query_steps = 0
    if not (s.gold >= s.params_relicPrice) then
      message_2 = "﷐57a06a02ba﷒Not enough gold﷕"
    end
    push(options, record({
      "command", 15 --[[COMMAND_shop_buyRelic]],
      "name", "buyRelic",
      "label", "﷐15d3cc555d#ed96﷒﷓" .. F.title_of_relic(s, r) .. "﷔: ﷓" .. as_text(s.params_relicPrice) .. "﷔ gold﷕",
      "args", {
        n = 1,
        record({
          "zone", F.zone_label_relic(s, s.shelf),
          "index", r_index,
          "piece", F.show_piece_relic(s, r),
        }),
      },
      "indices", { n = 1, r_index },
      "reason", T.reason[reason_2 + 1],
      "message", message_2,
    }))
  end
  candidates = candidates + s.deck.n
  if candidates > 1000000 then
    fault("limit", "show_choices_shop#3")
  end
  for c_index_2 = 0, s.deck.n - 1 do
    local c_2 = s.deck[c_index_2 + 1]
    s.steps = 0
    s.query_steps = 0
    local reason_3 = F.refuse_shop_scrap(s, c_2)
    if reason_3 ~= 3 --[[REASON_notOffered]] then
      local message_3 = nil
      s.steps = 0
      s.query_steps = 0
      if not (s.gold >= s.params_scrapPrice) then
        message_3 = "﷐57a06a02ba﷒Not enough gold﷕"
      end
      push(options, record({
        "command", 16 --[[COMMAND_shop_scrap]],
        "name", "scrap",
        "label", "﷐2495a6354e#91f0﷒Scrap ﷓" .. F.title_of_card(s, c_2) .. "﷔: ﷓" .. as_text(s.params_scrapPrice) .. "﷔ gold﷕",
        "args", {
          n = 1,
          record({
            "zone", F.zone_label_card(s, s.deck),
            "index", c_index_2,
            "piece", F.show_piece_card(s, c_2),
          }),
        },
        "indices", { n = 1, c_index_2 },
        "reason", T.reason[reason_3 + 1],
        "message", message_3,
      }))
    end
  end
  push(options, record({
    "command", 17 --[[COMMAND_shop_leave]],
    "name", "leave",
    "label", "﷐e0a9c5b8cb﷒Move on﷕",
    "args", { n = 0 },
    "indices", { n = 0 },
    "reason", nil,
    "message", nil,
  }))
end

function F.show_choices_embers(s, options)
  local candidates = 1
  push(options, record({
    "command", 18 --[[COMMAND_embers_sleep]],
    "name", "sleep",
    "label", "﷐fdb8052043﷒Sleep﷕",
    "args", { n = 0 },
    "indices", { n = 0 },
    "reason", nil,
    "message", nil,
  }))
  candidates = candidates + s.deck.n
  if candidates > 1000000 then
    fault("limit", "show_choices_embers#1")
  end
  for c_index = 0, s.deck.n - 1 do
    local c = s.deck[c_index + 1]
    s.steps = 0
    s.query_steps = 0
    local reason = F.refuse_embers_temper(s, c)
    if reason ~= 3 --[[REASON_notOffered]] then
      push(options, record({
        "command", 19 --[[COMMAND_embers_temper]],
        "name", "temper",
        "label", "﷐2c6e52ba78#2e7d﷒Upgrade ﷓" .. F.title_of_card(s, c) .. "﷔﷕",
        "args", {
          n = 1,
          record({
            "zone", F.zone_label_card(s, s.deck),
            "index", c_index,
            "piece", F.show_piece_card(s, c),
          }),
        },
        "indices", { n = 1, c_index },
        "reason", T.reason[reason + 1],
        "message", nil,
      }))
    end
  end
end

function F.make_view(s, seat)
  local shown = F.make_table(s, seat)
  s.watcher = seat
  s.is_watched = true
  s.scoring = false
  local options = { n = 0 }
  s.steps = 0
  s.query_steps = 0
  F.list_legal(s)
  if s.phase == 0 --[[PHASE_FIGHT]] then
    F.show_commands(s, options)
  elseif s.phase == 1 --[[PHASE_SCENE]] then
    if s.scene == 1 --[[SCENE_stairs]] then
      F.show_choices_stairs(s, options)
    elseif s.scene == 4 --[[SCENE_spoils]] then
      F.show_choices_spoils(s, options)
    elseif s.scene == 5 --[[SCENE_shop]] then
      F.show_choices_shop(s, options)
    elseif s.scene == 6 --[[SCENE_embers]] then
      F.show_choices_embers(s, options)
    end
  end
  s.is_watched = false
  return record({
    "values", item(shown, "values"),
    "pieces", item(shown, "pieces"),
    "zones", item(shown, "zones"),
    "options", options,
  })
end

function F.show_designed_card(s, zone, index, found)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    if piece.design.index == index then
      push(found, F.show_piece_card(s, piece))
    end
  end end
end

function F.show_designed_fighter(s, zone, index, found)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    if piece.design.index == index then
      push(found, F.show_piece_fighter(s, piece))
    end
  end end
end

function F.show_designed_relic(s, zone, index, found)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    if piece.design.index == index then
      push(found, F.show_piece_relic(s, piece))
    end
  end end
end

function F.make_designed(s, name, are_copies)
  s.watcher = -1 --[[SEER_ALL]]
  s.is_watched = true
  s.scoring = false
  local index = 0
  local found = { n = 0 }
  s.steps = 0
  s.query_steps = 0
  index = position(T.kind_card, name)
  if index >= 0 then
    if not are_copies then
      F.show_designed_card(s, s.every_card, index, found)
    else
      F.show_designed_card(s, s.deck, index, found)
      F.show_designed_card(s, s.offer, index, found)
      F.show_designed_card(s, s.draw, index, found)
      F.show_designed_card(s, s.hand, index, found)
      F.show_designed_card(s, s.discard, index, found)
      F.show_designed_card(s, s.spent, index, found)
      F.show_designed_card(s, s.inPlay, index, found)
      F.show_designed_card(s, s.powers, index, found)
    end
    return found
  end
  index = position(T.kind_fighter, name)
  if index >= 0 then
    if not are_copies then
      F.show_designed_fighter(s, s.every_fighter, index, found)
    else
      F.show_designed_fighter(s, s.party, index, found)
      F.show_designed_fighter(s, s.enemies, index, found)
      F.show_designed_fighter(s, s.slain, index, found)
    end
    return found
  end
  index = position(T.kind_relic, name)
  if index >= 0 then
    if not are_copies then
      F.show_designed_relic(s, s.every_relic, index, found)
    else
      F.show_designed_relic(s, s.relics, index, found)
      F.show_designed_relic(s, s.shelf, index, found)
    end
    return found
  end
  s.is_watched = false
  return nil
end

function F.make_glance(s, seat)
  local values = record({})
  put(values, "floor", s.floor)
  put(values, "gold", s.gold)
  put(values, "energy", s.energy)
  return values
end

function F.start_anew(s, seed, computes)
  F.reset(s)
  s.seed = seed
  s.phase = 1 --[[PHASE_SCENE]]
  F.reseed_xoshiro(s, s.world_dice, s.seed, 0)
  F.reseed_xoshiro(s, s.policy_dice, s.seed, 1)
  F.reseed_xoshiro(s, s.flavour_dice, s.seed, 4294967295)
  F.reseed_xoshiro(s, s.fight_dice, s.seed, s.encounter + 2)
  if computes then
    s.floor = 0
    s.hero = nil
    s.longestFight = 0
    s.gold = s.params_startGold
    s.here = 0 --[[ROOM_plain]]
    s.scrapped = false
    s.frustration = 0
    s.start_frustration = s.frustration
  end
  if not F.lies_in_fighter(s, s.hero, s.every_fighter) then
    s.hero = nil
  end
  if not F.lies_in_fighter(s, s.target, s.every_fighter) then
    s.target = nil
  end
  if not F.lies_in_card(s, s.asking, s.every_card) then
    s.asking = nil
  end
  F.clear_zones(s)
end

function F.fill_in(s, unset)
  s.steps = 0
  s.query_steps = 0
  if item(unset, "state.hero") ~= nil then
    do local lacking_in = item(unset, "state.hero")
    for lacking_at = 1, lacking_in.n do
      local lacking = lacking_in[lacking_at]
      s.hero = nil
    end end
  end
  if item(unset, "state.turn") ~= nil then
    do local lacking_2_in = item(unset, "state.turn")
    for lacking_2_at = 1, lacking_2_in.n do
      local lacking_2 = lacking_2_in[lacking_2_at]
      s.turn = 0
    end end
  end
  if item(unset, "state.energy") ~= nil then
    do local lacking_3_in = item(unset, "state.energy")
    for lacking_3_at = 1, lacking_3_in.n do
      local lacking_3 = lacking_3_in[lacking_3_at]
      s.energy = 0
    end end
  end
  if item(unset, "state.playedThisTurn") ~= nil then
    do local lacking_4_in = item(unset, "state.playedThisTurn")
    for lacking_4_at = 1, lacking_4_in.n do
      local lacking_4 = lacking_4_in[lacking_4_at]
      s.playedThisTurn = 0
    end end
  end
  if item(unset, "state.banked") ~= nil then
    do local lacking_5_in = item(unset, "state.banked")
    for lacking_5_at = 1, lacking_5_in.n do
      local lacking_5 = lacking_5_in[lacking_5_at]
      s.banked = 0
    end end
  end
  if item(unset, "state.paid") ~= nil then
    do local lacking_6_in = item(unset, "state.paid")
    for lacking_6_at = 1, lacking_6_in.n do
      local lacking_6 = lacking_6_in[lacking_6_at]
      s.paid = 0
    end end
  end
  if item(unset, "state.target") ~= nil then
    do local lacking_7_in = item(unset, "state.target")
    for lacking_7_at = 1, lacking_7_in.n do
      local lacking_7 = lacking_7_in[lacking_7_at]
      s.target = nil
    end end
  end
  if item(unset, "state.asking") ~= nil then
    do local lacking_8_in = item(unset, "state.asking")
    for lacking_8_at = 1, lacking_8_in.n do
      local lacking_8 = lacking_8_in[lacking_8_at]
      s.asking = nil
    end end
  end
  F.forget_removed(s)
end

function F.wait_on(s)
  if s.phase == 1 --[[PHASE_SCENE]] and not false then
    s.steps = 0
    s.query_steps = 0
    F.start_noting(s)
    F.wait_in_scene(s)
    F.stop_noting(s)
  end
  F.forget_removed(s)
end

function F.reset(s)
  F.clear_zones(s)
  s.entry = 0
  s.seed = 0
  s.phase = 0
  s.scene = 0
  s.ending = 0
  s.won = false
  s.ended = false
  s.rejects = 0
  s.commands = 0
  s.fights = 0
  s.encounter = 0
  s.lines = { n = 0 }
  s.ledger = { n = 0 }
  s.pieces = 0
  s.test = 0
  s.steps = 0
  s.stream = 0
  s.opcode = 0
  s.word = 0
  s.index0 = 0
  s.index1 = 0
  s.options.n = 0
  s.floor = 0
  s.hero = nil
  s.longestFight = 0
  s.gold = 0
  s.here = 0
  s.scrapped = false
  s.turn = 0
  s.energy = 0
  s.playedThisTurn = 0
  s.banked = 0
  s.paid = 0
  s.target = nil
  s.asking = nil
  s.frustration = 0
  s.heavyBlows = 0
  s.deadHands = 0
  s.poorRewards = 0
  s.misclicks = 0
  s.relief = 0
  for at = 0, 31 do
    s.tally_card_casts[at + 1] = 0
  end
  s.query_steps = 0
  s.passed.n = 0
  for at = 0, 31 do
    s.tally_card_offered[at + 1] = 0
  end
  for at = 0, 31 do
    s.tally_card_picked[at + 1] = 0
  end
  s.broken_energyNotNegative = false
  s.broken_nothingStranded = false
  s.broken_handFits = false
  s.broken_everyFloorHasAnEnemy = false
  s.broken_everyEnemyHasBaseHp = false
  s.imagining = false
  for at = 0, 16 do
    s.taken[at + 1] = 0
  end
  s.before_rejects = 0
  s.before_heavyBlows = 0
  s.before_deadHands = 0
  s.before_poorRewards = 0
  s.before_misclicks = 0
  s.before_relief = 0
  for at = 0, 31 do
    s.tally_card_pickedEarly[at + 1] = 0
  end
  s.in_playout = false
  s.start_frustration = 0
  s.omitted.n = 0
  s.watcher = 0
  s.scoring = false
  s.peeked = false
  s.is_watched = false
  s.deriving = 0
  s.to_observe_health.n = 0
  s.to_tabulate_health.n = 0
  s.to_observe_cardPower.n = 0
  s.to_tabulate_cardPower.n = 0
end

function F.tune(s, given)
  if given ~= nil and shape(given) ~= 5 --[[SHAPE_RECORD]] then
    refuse("tunables must map names to values")
  end
  F.make_lists(s)
  F.make_designs(s)
  do local owner_in = keys(T.TUNABLES)
  for owner_at = 1, owner_in.n do
    local owner = owner_in[owner_at]
    F.set_tunables(s, as_text(owner), item(T.TUNABLES, as_text(owner)))
  end end
  s.pinned = record({})
  if given ~= nil then
    do local key_in = keys(given)
    for key_at = 1, key_in.n do
      local key = key_in[key_at]
      F.pin(s, as_text(key), item(given, as_text(key)))
    end end
  end
  F.derive(s)
end

function F.start_play(s, entry, seed, test)
  local low = 0
  local high = 4294967295 --[[MAX_SEED]]
  if shape(seed) ~= 2 --[[SHAPE_INT]] or seed < low or seed > high then
    refuse("the seed must be a whole number from " .. as_text(low) .. " to " .. as_text(high) .. ", not " .. F.describe(s, seed))
  end
  local number = F.read_name(s, T.entry, entry == nil and "descent" or entry, "the entry")
  F.leave_look_ahead(s)
  F.begin_live(s, number, seed, F.read_name(s, T.test, test, "the test"))
end

function F.stop_at_fault(s, code, place, site)
  F.leave_look_ahead(s)
  F.stop_watching(s)
  s.phase = 4 --[[PHASE_FAULT]]
  s.fault = record({ "code", code, "position", place, "site", site })
  F.forget_removed(s)
end

function F.done(s)
  return s.phase >= 2 --[[PHASE_OVER]]
end

function F.legal(s)
  F.stop_watching(s)
  F.list_legal(s)
  local words = { n = 0 }
  local at = 0
  while at < s.options.n do
    local indices = { n = 0 }
    for offset = 0, 1 do
      push(indices, s.options[at + 1 + offset + 1])
    end
    push(words, F.write_word(s, s.options[at + 1], indices))
    at = at + (1 + 2)
  end
  return words
end

function F.send(s, command)
  if shape(command) ~= 3 --[[SHAPE_TEXT]] then
    refuse("a command must be text, not " .. F.describe(s, command))
  end
  local reading = F.read_word(s, as_text(command))
  if s.words.n >= 32 --[[LONGEST_REPLAY]] then
    F.rebase(s)
  end
  push(s.words, command)
  s.is_live = true
  F.stop_watching(s)
  F.start_noting(s)
  local reason = F.dispatch_read(s, reading[1], reading[2])
  F.stop_noting(s)
  s.is_live = false
  return T.reason[reason + 1]
end

function F.choose(s, policy)
  local names = (shape(policy) == 4 --[[SHAPE_LIST]] and { policy } or { { n = 1, policy } })[1]
  if names.n < 1 or names.n > max(1, T.seat.n) then
    refuse("give one policy, or one for each seat")
  end
  local numbers = { n = 0 }
  do local name_in = names
  for name_at = 1, name_in.n do
    local name = name_in[name_at]
    push(numbers, F.read_name(s, T.policy, name, "the policy"))
  end end
  if s.phase >= 2 --[[PHASE_OVER]] then
    return nil
  end
  F.stop_watching(s)
  F.choose_command(s, numbers[min(F.active_seat(s), numbers.n - 1) + 1])
  if s.word > 0 or s.opcode == 0 --[[OPCODE_NOTHING]] then
    return T.words[s.word + 1]
  end
  return F.write_word(s, s.opcode, F.chosen_indices(s))
end

function F.digest(s)
  F.stop_watching(s)
  return F.make_digest(s)
end

function F.status(s, deep)
  F.stop_watching(s)
  local found = F.make_status(s, deep)
  put(found, "lines", F.said_lines(s))
  put(found, "ledger", F.copied_rows(s, s.ledger))
  put(found, "fault", (s.fault == nil and { nil } or { F.copied_rows(s, { n = 1, s.fault })[1] })[1])
  return found
end

function F.view(s, seat)
  s.viewer = F.read_viewer(s, seat)
  local found = F.make_view(s, s.viewer)
  do local option_in = item(found, "options")
  for option_at = 1, option_in.n do
    local option = option_in[option_at]
    put(option, "command", F.write_word(s, item(option, "command"), item(option, "indices")))
  end end
  F.speak_view(s, found)
  return found
end

function F.fighting(s)
  return s.phase == 0 --[[PHASE_FIGHT]]
end

function F.said_lines(s)
  return F.spoken_lines(s, F.copied_rows(s, s.lines))
end

function F.snapshot(s)
  local taken = F.state_now(s)
  push(taken, s.base)
  push(taken, s.words)
  return taken
end

function F.restore(s, taken)
  F.restore_state(s, taken)
  s.base = taken[7]
  s.words = { n = 0 }
  do local each_in = taken[8]
  for each_at = 1, each_in.n do
    local each = each_in[each_at]
    push(s.words, each)
  end end
end

function F.save(s)
  local saved = record({ "format", 1 --[[SAVE_FORMAT]], "tunables", s.pinned })
  local state = F.unmarked_state(s)
  do local section_in = keys(state)
  for section_at = 1, section_in.n do
    local section = section_in[section_at]
    put(saved, as_text(section), item(state, as_text(section)))
  end end
  local knowledge = F.save_knowledge(s)
  do local name_in = keys(knowledge)
  for name_at = 1, name_in.n do
    local name = name_in[name_at]
    if item(knowledge, as_text(name)) ~= nil then
      put(saved, "knowledge", knowledge)
    end
  end end
  local ids = F.save_ids(s)
  if ids ~= nil then
    put(saved, "ids", ids)
  end
  put(saved, "fault", s.fault)
  return saved
end

function F.load(s, saved)
  F.expect_sections(s, saved)
  s.dropped = { n = 0 }
  s.unset = record({})
  F.tune(s, item(saved, "tunables"))
  for at = 0, s.dropped.n - 1 do
    s.dropped[at + 1] = "tunables." .. as_text(s.dropped[at + 1])
  end
  F.restart_ids(s)
  local frames = F.saved_frames(s, item(saved, "waiting"))
  if frames.n > 0 then
    F.refuse_place(s, frames[1], ", which this spec no longer has")
  end
  F.load_sections(s, saved, false)
  if keys(s.unset).n > 0 then
    F.load_sections(s, saved, true)
  end
  F.expect_place(s)
  local lines = F.read_rows(s, item(item(saved, "machine"), "lines"), "machine.lines")
  s.lines = { n = 0 }
  F.fill_in(s, s.unset)
  s.lines = lines
  F.mark_again(s, item(saved, "wordings"))
  F.load_streams(s, item(saved, "dice"))
  F.reseed_xoshiro(s, s.policy_dice, s.seed, 1 --[[STREAM_POLICY]])
  local is_told = shape(item(saved, "knowledge")) == 5 --[[SHAPE_RECORD]] and F.has_same_seats(s)
  F.load_knowledge(s, (is_told and { item(saved, "knowledge") } or { record({}) })[1])
  s.unset = nil
  s.fault = item(saved, "fault")
  F.expect(s, (s.phase == 4 --[[PHASE_FAULT]] and { F.is_flat(s, s.fault) } or { s.fault == nil })[1], "fault")
  F.expect(s, F.is_consistent(s), "machine")
  F.load_ids(s, item(saved, "ids"))
  s.is_live = true
  F.wait_on(s)
  s.is_live = false
  F.rebase(s)
end

function F.retell(s, seat)
  s.viewer = F.read_viewer(s, seat)
  s.sights = nil
  s.happenings = { n = 0 }
  local sights = record({
    "after", F.sight_of(s, F.make_view(s, s.viewer)),
    "before", F.sight_of(s, nil),
    "lines", s.lines,
  })
  put(sights, "status", F.make_status(s, false))
  local words = s.words
  if s.base ~= nil then
    F.restore_state(s, s.base)
  elseif words.n > 0 then
    F.begin_live(s, s.entry, s.seed, s.test)
  end
  s.words = { n = 0 }
  for index = 0, words.n - 2 do
    F.send(s, words[index + 1])
  end
  if words.n > 0 then
    put(sights, "before", F.sight_of(s, F.make_view(s, s.viewer)))
  end
  s.sights = sights
  s.glanced = { n = 2, record({}), record({}) }
  s.glances_left = 500 --[[MOST_GLANCES]]
  s.is_telling = true
  if words.n > 0 then
    F.glance(s)
    put(sights, "refusal", F.send(s, words[words.n]))
  elseif s.base == nil then
    F.begin_live(s, s.entry, s.seed, s.test)
  end
  return F.told(s)
end

function F.told(s)
  local events = { n = 0 }
  if s.sights == nil then
    return events
  end
  s.is_telling = false
  local before = item(s.sights, "before")
  local held = record({
    "values", F.merged(s, item(before, "values"), record({})),
    "faces", F.merged(s, item(before, "faces"), record({})),
  })
  put(held, "zones", F.merged(s, item(before, "zones"), record({})))
  local fresh = F.fresh_zones(s)
  do local name_in = keys(fresh)
  for name_at = 1, name_in.n do
    local name = name_in[name_at]
    if item(fresh, as_text(name)) < 0 then
      F.lay_empty(s, as_text(name), held, events)
    end
  end end
  for index = 0, s.happenings.n - 1 do
    local happening = s.happenings[index + 1]
    if as_text(item(happening, "type")) ~= "cleared" then
      F.pass_on(s, happening, held, events)
    elseif F.same_data(s, item(fresh, as_text(item(happening, "zone")[1])), index) then
      F.lay_empty(s, as_text(item(happening, "zone")[1]), held, events)
    end
  end
  if item(s.sights, "is_unsure") == nil or not item(s.sights, "is_unsure") then
    F.settle(s, held, events)
  elseif item(s.sights, "has_table") ~= nil then
    F.settle_faces(s, held, events)
    F.settle_values(s, held, events)
  end
  local status = item(s.sights, "status")
  if item(status, "asking") ~= nil and item(s.sights, "refusal") == nil then
    local prompt = item(item(s.sights, "after"), "prompt")
    push(events, record({
      "type", "asked",
      "seat", item(status, "active"),
      "name", item(status, "asking"),
      "prompt", prompt,
    }))
    F.add_wording(s, events[events.n], prompt, "prompt", "promptId", "promptTags")
  end
  return events
end

function F.dropped(s)
  local names = { n = 0 }
  if s.dropped ~= nil then
    for name_at = 1, s.dropped.n do
      local name = s.dropped[name_at]
      push(names, name)
    end
  end
  return names
end

function F.speak(s, language)
  if language ~= nil then
    if F.languages(s).n == 0 then
      refuse("this kernel has no translations")
    end
    F.read_name(s, F.languages(s), language, "the language")
  end
  s.language = language
  s.spoken = nil
end

function F.languages(s)
  return keys(T.texts_in)
end

function F.translate(s, name)
  if shape(name) ~= 3 --[[SHAPE_TEXT]] then
    refuse("a name must be text")
  end
  return F.name_in(s, s.language, as_text(name))
end

function F.preview(s, command)
  s.viewer = F.active_seat(s)
  s.happenings = { n = 0 }
  local view = F.make_view(s, s.viewer)
  local status = F.make_status(s, false)
  local is_blind = item(view, "sealed") ~= nil and item(view, "sealed")
  is_blind = is_blind or position(T.unsure_question, item(status, "asking")) >= 0
  s.sights = record({
    "before", F.sight_of(s, view),
    "after", F.sight_of(s, view),
    "status", record({}),
    "is_unsure", true,
  })
  put(s.sights, "is_blind", is_blind)
  put(s.sights, "setting", F.setting(s))
  s.glanced = { n = 2, record({}), record({}) }
  s.glances_left = 500 --[[MOST_GLANCES]]
  s.previewing = 1 --[[PREVIEWING_TESTS]]
  local is_over = s.phase >= 2 --[[PHASE_OVER]]
  if F.send(s, command) ~= nil or is_over then
    return { n = 0 }
  end
  s.previewing = 3 --[[PREVIEWING_TABLE]]
  s.is_telling = false
  put(s.sights, "after", F.sight_of(s, F.make_table(s, s.viewer)))
  put(s.sights, "has_table", true)
  s.previewing = 0 --[[PREVIEWING_NOTHING]]
  put(s.sights, "status", F.make_status(s, false))
  put(s.sights, "is_unsure", false)
  return F.previewed(s)
end

function F.preview_so_far(s)
  s.is_telling = s.previewing >= 2 --[[PREVIEWING_RULES]]
  F.glance(s)
  if s.sights ~= nil and s.previewing == 2 --[[PREVIEWING_RULES]] and as_text(item(s.sights, "setting")) == F.setting(s) then
    s.is_telling = false
    s.previewing = 3 --[[PREVIEWING_TABLE]]
    F.stop_watching(s)
    F.forget_removed(s)
    local midway = F.sight_of(s, F.make_table(s, s.viewer))
    put(midway, "zones", item(item(s.sights, "before"), "zones"))
    put(s.sights, "after", midway)
    put(s.sights, "has_table", true)
  end
  return F.previewed(s)
end

function F.previewed(s)
  local events = { n = 0 }
  if s.sights ~= nil then
    put(s.sights, "lines", s.lines)
    events = F.told(s)
  end
  if s.sights == nil or item(s.sights, "is_unsure") then
    push(events, record({ "type", "unsure" }))
  end
  return events
end

function F.design(s, name)
  return F.designed(s, name, false)[1]
end

function F.copies(s, name)
  return F.designed(s, name, true)
end

function F.memory(s)
  local dice = s.policy_dice
  if not dice.is_seeded then
    F.finish_seeding(s, dice)
  end
  return record({
    "dice", { n = 4, dice.a, dice.b, dice.c, dice.d },
    "scripts", F.save_cursors(s),
  })
end

function F.remember(s, kept)
  if not F.is_memory(s, kept) then
    refuse("the text is not one that memory() gave")
  end
  local dice = s.policy_dice
  dice.a = item(kept, "dice")[1] % 4294967296
  dice.b = item(kept, "dice")[2] % 4294967296
  dice.c = item(kept, "dice")[3] % 4294967296
  dice.d = item(kept, "dice")[4] % 4294967296
  dice.is_seeded = true
  F.load_cursors(s, item(kept, "scripts"))
end

function F.recount(s, words, seat)
  s.viewer = F.read_viewer(s, seat)
  if shape(words) ~= 4 --[[SHAPE_LIST]] or words.n == 0 or position(F.legal(s), words[1]) < 0 then
    return nil
  end
  do local option_in = item(F.make_view(s, F.active_seat(s)), "options")
  for option_at = 1, option_in.n do
    local option = option_in[option_at]
    if F.write_word(s, item(option, "command"), item(option, "indices")) == as_text(words[1]) then
      local pieces = { n = 0 }
      do local argument_in = item(option, "args")
      for argument_at = 1, argument_in.n do
        local argument = argument_in[argument_at]
        push(pieces, item(argument, "piece"))
      end end
      return F.spoken_recount(s, record({
        "name", item(option, "name"),
        "label", item(option, "label"),
        "pieces", pieces,
      }))
    end
  end end
  return nil
end

function F.plan(s, study)
  return F.plan_study(s, F.read_name(s, T.study, study, "the study"))
end

function F.open_study(s, study)
  local number = F.read_name(s, T.study, study, "the study")
  if s.open_study ~= number + 1 then
    for __ = 0, item(F.plan_study(s, number), "slots") - s.slots.n - 1 do
      push(s.slots, {})
    end
    s.open_study = number + 1
    s.needs_notes = false
  end
  for slot_at = 1, s.slots.n do
    local slot = s.slots[slot_at]
    slot.count_ = 0
    slot.total = 0
    slot.carried = 0
    slot.lowest = 1000000000000 --[[MAX_INT]] + 1
    slot.highest = -1000000000000 - 1
  end
  s.fault_count = 0
  s.faults = { n = 0 }
  return number
end

function F.play_runs(s, study, first, last)
  s.is_forgetful = not s.needs_notes
  F.run_study(s, study, first, last)
end

function F.note_fault(s, code, site)
  F.leave_look_ahead(s)
  if as_text(code) == "forgetful" then
    s.needs_notes = true
    return s.run - 1
  end
  s.fault_count = s.fault_count + 1
  if s.faults.n < 10 --[[FAULTS_KEPT]] then
    push(s.faults, record({ "run", s.run, "code", code, "site", site }))
  end
  return s.run
end

function F.summary(s)
  local rows = { n = 0 }
  for number = 0, s.slots.n - 1 do
    local slot = s.slots[number + 1]
    if slot.count_ > 0 then
      local total = F.total_text(s, slot.carried, slot.total)
      push(rows, {
        n = 7,
        number,
        slot.count_,
        total,
        slot.lowest,
        slot.highest,
        slot.lowest_run,
        slot.highest_run,
      })
    end
  end
  return record({
    "slots", rows,
    "faultCount", s.fault_count,
    "faults", s.faults,
  })
end

function F.expects(s, test)
  F.stop_watching(s)
  return F.check_expects(s, F.read_name(s, T.test, test, "the test"))
end

function F.tunable(s, name)
  local parts = F.split_name(s, as_text(name))
  return item(F.tunables_of(s, as_text(parts[1])), as_text(parts[2]))
end

function F.make_lists(s)
  if s.world_dice == nil then
    s.world_dice = {}
    F.reseed_xoshiro(s, s.world_dice, 0, 0)
    s.policy_dice = {}
    F.reseed_xoshiro(s, s.policy_dice, 0, 0)
    s.fight_dice = {}
    F.reseed_xoshiro(s, s.fight_dice, 0, 0)
    s.flavour_dice = {}
    F.reseed_xoshiro(s, s.flavour_dice, 0, 0)
    for in_tally_card_casts = 0, 31 do
      push(s.tally_card_casts, 0)
    end
    for in_tally_card_offered = 0, 31 do
      push(s.tally_card_offered, 0)
    end
    for in_tally_card_picked = 0, 31 do
      push(s.tally_card_picked, 0)
    end
    for in_taken = 0, 16 do
      push(s.taken, 0)
    end
    for in_tally_card_pickedEarly = 0, 31 do
      push(s.tally_card_pickedEarly, 0)
    end
  end
end

function F.make_designs(s)
  for card_index = 0, T.kind_card.n - 1 do
    local card_made = {}
    card_made.design = {}
    card_made.design.index = card_index
    card_made.zone = s.every_card
    card_made.note_0 = 0
    card_made.id_0 = 0
    push(s.every_card, card_made)
  end
  for fighter_index = 0, T.kind_fighter.n - 1 do
    local fighter_made = {}
    fighter_made.design = {}
    fighter_made.design.index = fighter_index
    fighter_made.zone = s.every_fighter
    fighter_made.id_0 = 0
    push(s.every_fighter, fighter_made)
  end
  for relic_index = 0, T.kind_relic.n - 1 do
    local relic_made = {}
    relic_made.design = {}
    relic_made.design.index = relic_index
    relic_made.zone = s.every_relic
    relic_made.id_0 = 0
    push(s.every_relic, relic_made)
  end
  for card_piece_at = 1, s.every_card.n do
    local card_piece = s.every_card[card_piece_at]
    card_piece.design.count = 0
    card_piece.design.cost = 1
    card_piece.design.damage = 0
    card_piece.design.hits = 1
    card_piece.design.block = 0
    card_piece.design.vulnerable = 0
    card_piece.design.weak = 0
    card_piece.design.poison = 0
    card_piece.design.strength = 0
    card_piece.design.energy = 0
    card_piece.design.draws = 0
    card_piece.design.amount = 0
    card_piece.design.damageUp = 0
    card_piece.design.blockUp = 0
    card_piece.design.amountUp = 0
    card_piece.design.costX = false
    card_piece.design.area = false
    card_piece.design.exhausts = false
    card_piece.design.retains = false
    card_piece.design.playable = true
    card_piece.design.aimed = false
    card_piece.design.type = 0
    card_piece.design.tier = 0
    card_piece.design.rating = 0
    card_piece.design.appeal = 15
    card_piece.up = 0
    card_piece.stored = 0
  end
  for fighter_piece_at = 1, s.every_fighter.n do
    local fighter_piece = s.every_fighter[fighter_piece_at]
    fighter_piece.design.baseHp = 0
    fighter_piece.design.blow = 0
    fighter_piece.design.firstFloor = 0
    fighter_piece.design.lastFloor = 999
    fighter_piece.design.pack = 1
    fighter_piece.hp = 0
    fighter_piece.maxHp = 0
    fighter_piece.block = 0
    fighter_piece.strength = 0
    fighter_piece.vulnerable = 0
    fighter_piece.weak = 0
    fighter_piece.poison = 0
    fighter_piece.intent = 0
    fighter_piece.intentHits = 1
  end
  for relic_piece_at = 1, s.every_relic.n do
    local relic_piece = s.every_relic[relic_piece_at]
    relic_piece.design.amount = 0
    relic_piece.charge = 0
  end
end

function F.set_tunables(s, owner, values)
  local card_index = position(T.kind_card, owner)
  local fighter_index = position(T.kind_fighter, owner)
  local relic_index = position(T.kind_relic, owner)
  do local key_in = keys(values)
  for key_at = 1, key_in.n do
    local key = key_in[key_at]
    local member = as_text(key)
    local name = owner .. "." .. member
    local value = item(values, member)
    if not (F.set_param(s, name, value) or card_index >= 0 and F.set_member_card(s, s.every_card[card_index + 1], member, value, name) or fighter_index >= 0 and F.set_member_fighter(s, s.every_fighter[fighter_index + 1], member, value, name) or relic_index >= 0 and F.set_member_relic(s, s.every_relic[relic_index + 1], member, value, name)) then
      F.refuse_tunable(s, name)
    end
  end end
end

function F.pin(s, name, value)
  local parts = F.split_name(s, name)
  local misfits = s.misfits
  if as_text(parts[2]) == "" then
    F.refuse_tunable(s, name)
  else
    local values = record({})
    put(values, as_text(parts[2]), value)
    F.set_tunables(s, as_text(parts[1]), values)
  end
  if s.misfits == misfits then
    put(s.pinned, name, value)
  end
end

function F.describe(s, value)
  if shape(value) == 4 --[[SHAPE_LIST]] or shape(value) == 5 --[[SHAPE_RECORD]] then
    return "that"
  end
  return shape(value) == 3 --[[SHAPE_TEXT]] and "'" .. as_text(value) .. "'" or as_text(value)
end

function F.read_name(s, names, value, what)
  local number = position(names, value)
  if number < 0 then
    local listed = ""
    for index = 0, min(names.n, 20 --[[MOST_LISTED]]) - 1 do
      if names[index + 1] ~= nil then
        listed = listed .. ((listed ~= "" and ", " or "") .. as_text(names[index + 1]))
      end
    end
    refuse(what .. " must be one of: " .. listed .. "; not " .. F.describe(s, value))
  end
  return number
end

function F.leave_look_ahead(s)
  s.is_noting = false
  s.is_live = false
  while s.checkpoints > 0 do
    F.rollback(s)
  end
end

function F.begin_live(s, entry, seed, test)
  s.fault = nil
  s.is_forgetful = false
  s.base = nil
  s.words = { n = 0 }
  s.is_live = true
  F.restart_ids(s)
  F.begin(s, entry, seed, test)
  s.is_live = false
end

function F.stop_watching(s)
  s.is_watched = false
end

function F.write_word(s, opcode, indices)
  local command = T.commands[opcode + 1]
  local name = as_text(command[1])
  local digits = ""
  for at = 0, command[2] - 1 do
    digits = digits .. ((at > 0 and "," or "") .. as_text(indices[at + 1]))
  end
  return name .. digits
end

function F.read_word(s, text)
  local spelt = letters(text)
  local menu = T.menus[(s.phase == 0 --[[PHASE_FIGHT]] and 0 or s.scene) + 1]
  local reading = { n = 2, 1 --[[OPCODE_UNKNOWN]], { n = 0 } }
  local name = ""
  for at = 0, min(spelt.n, 8) - 1 do
    name = name .. as_text(spelt[at + 1])
    local opcode = item(menu, name)
    local indices = (opcode == nil and { nil } or { F.read_indices(s, spelt, at + 1) })[1]
    if indices ~= nil then
      local fits = indices.n == T.commands[opcode + 1][2]
      reading = fits and { n = 2, opcode, indices } or { n = 2, 2 --[[OPCODE_MALFORMED]], { n = 0 } }
    end
  end
  return reading
end

function F.rebase(s)
  s.base = F.state_now(s)
  s.base[2] = F.copied_rows(s, s.lines)
  s.base[3] = F.copied_rows(s, s.ledger)
  s.words = { n = 0 }
end

function F.start_noting(s)
  s.is_noting = not s.is_forgetful
  if s.is_noting then
    F.open_notes(s)
  end
end

function F.dispatch_read(s, opcode, indices)
  return F.dispatch(s, opcode, F.index_at(s, indices, 0), F.index_at(s, indices, 1))
end

function F.stop_noting(s)
  if s.is_noting then
    s.is_noting = false
    F.close_notes(s)
  end
end

function F.chosen_indices(s)
  return { n = 2, s.index0, s.index1 }
end

function F.copied_rows(s, rows)
  local copies = { n = 0 }
  do local row_in = rows
  for row_at = 1, row_in.n do
    local row = row_in[row_at]
    local copied_ = record({})
    do local key_in = keys(row)
    for key_at = 1, key_in.n do
      local key = key_in[key_at]
      put(copied_, as_text(key), item(row, as_text(key)))
    end end
    push(copies, copied_)
  end end
  return copies
end

function F.read_viewer(s, seat)
  if shape(seat) == 3 --[[SHAPE_TEXT]] and as_text(seat) == "*" then
    return -1 --[[SEER_ALL]]
  end
  return seat == nil and F.active_seat(s) or F.read_name(s, T.seat, seat, "the seat")
end

function F.speak_view(s, view)
  do local option_in = item(view, "options")
  for option_at = 1, option_in.n do
    local option = option_in[option_at]
    F.add_wording(s, option, item(option, "label"), "label", "lineId", "tags")
    put(option, "message", (item(option, "message") == nil and { nil } or { F.spoken(s, as_text(item(option, "message"))) })[1])
  end end
  if item(view, "lines") ~= nil then
    F.spoken_lines(s, item(view, "lines"))
  end
end

function F.spoken_lines(s, lines)
  do local line_in = lines
  for line_at = 1, line_in.n do
    local line = line_in[line_at]
    F.speak_line(s, line)
  end end
  return lines
end

function F.state_now(s)
  local texts = nil
  return {
    n = 6,
    F.packed_numbers(s),
    s.lines,
    s.ledger,
    s.fault,
    texts,
    F.all_ids(s),
  }
end

function F.restore_state(s, taken)
  F.make_lists(s)
  F.unpack_numbers(s, taken[1])
  s.lines = F.copied_rows(s, taken[2])
  s.ledger = F.copied_rows(s, taken[3])
  s.fault = taken[4]
  F.set_all_ids(s, taken[6])
end

function F.unmarked_state(s)
  local wordings = record({
    "format", 1 --[[WORDINGS_FORMAT]],
    "lines", { n = 0 },
    "texts", { n = 0 },
  })
  local plain = record({
    "format", 1 --[[WORDINGS_FORMAT]],
    "lines", { n = 0 },
    "texts", { n = 0 },
  })
  local lines = s.lines
  s.lines = F.copied_rows(s, lines)
  for line_at = 1, s.lines.n do
    local line = s.lines[line_at]
    put(line, "text", F.unmark(s, item(line, "text"), item(wordings, "lines")))
    push(item(plain, "lines"), item(line, "text"))
  end
  local state = F.save_state(s)
  s.lines = lines
  if not F.same_data(s, wordings, plain) then
    put(state, "wordings", wordings)
  end
  return state
end

function F.save_knowledge(s)
  return record({ "card", F.save_notes_card(s, s.every_card) })
end

function F.save_ids(s)
  local rows = F.all_ids(s)
  do local row_in = rows
  for row_at = 1, row_in.n do
    local row = row_in[row_at]
    local last = 0
    for index = 1, row.n - 1 do
      if row[index + 1] ~= 0 then
        last = last + 1
        if row[index + 1] ~= last then
          return rows
        end
      end
    end
    if row[1] ~= last then
      return rows
    end
  end end
  return nil
end

function F.expect_sections(s, saved)
  if shape(saved) ~= 5 --[[SHAPE_RECORD]] or not F.has_key(s, saved, "format") then
    refuse("the save has no format")
  end
  if shape(item(saved, "format")) ~= 2 --[[SHAPE_INT]] or item(saved, "format") ~= 1 --[[SAVE_FORMAT]] then
    local found = F.describe(s, item(saved, "format"))
    refuse("the save has format " .. found .. ", and this kernel reads format " .. as_text(1 --[[SAVE_FORMAT]]))
  end
  do local section_in = { n = 4, "tunables", "machine", "zones", "dice" }
  for section_at = 1, section_in.n do
    local section = section_in[section_at]
    F.expect(s, shape(item(saved, as_text(section))) == 5 --[[SHAPE_RECORD]], as_text(section))
  end end
  F.expect(s, F.has_key(s, saved, "fault"), "fault")
  F.expect(s, item(item(saved, "machine"), "active") ~= nil or not F.has_key(s, item(saved, "machine"), "active"), "machine")
  local seed = item(item(saved, "machine"), "seed")
  F.expect(s, shape(seed) == 2 --[[SHAPE_INT]] and seed >= 0 and seed <= 4294967295 --[[MAX_SEED]], "machine.seed")
end

function F.restart_ids(s)
  s.last_ids = { n = 0 }
  for __ = 0, 0 do
    push(s.last_ids, 0)
  end
end

function F.saved_frames(s, waiting)
  if waiting == nil then
    return { n = 0 }
  end
  F.expect(s, shape(waiting) == 5 --[[SHAPE_RECORD]] and shape(item(waiting, "frames")) == 4 --[[SHAPE_LIST]], "waiting")
  return item(waiting, "frames")
end

function F.refuse_place(s, frame, why)
  F.expect(s, shape(frame) == 5 --[[SHAPE_RECORD]] and shape(item(frame, "at")) == 3 --[[SHAPE_TEXT]], "waiting")
  refuse("the save waits at '" .. as_text(item(frame, "at")) .. "'" .. why)
end

function F.load_sections(s, saved, computes)
  F.start_anew(s, item(item(saved, "machine"), "seed"), computes)
  s.unset = record({})
  s.sources = record({})
  local blank = F.save_state(s)
  local told = {
    n = 7,
    "state",
    "channels",
    "tallies",
    "visits",
    "broken",
    "overrides",
    "zones",
  }
  do local section_in = told
  for section_at = 1, section_in.n do
    local section = section_in[section_at]
    if item(blank, as_text(section)) == nil then
      put(blank, as_text(section), record({}))
    end
  end end
  local fitted = record({})
  do local section_2_in = keys(blank)
  for section_2_at = 1, section_2_in.n do
    local section_2 = section_2_in[section_2_at]
    local name = as_text(section_2)
    put(fitted, name, F.matched(s, item(saved, name), item(blank, name), name, position(told, section_2) >= 0))
  end end
  F.load_state(s, fitted)
  do local key_in = {
    n = 6,
    "won",
    "ended",
    "rejects",
    "commands",
    "fights",
    "encounter",
  }
  for key_at = 1, key_in.n do
    local key = key_in[key_at]
    F.expect(s, item(s.unset, "machine." .. as_text(key)) == nil, "machine." .. as_text(key))
  end end
end

function F.expect_place(s)
  local is_asking = false
  if s.phase == 0 --[[PHASE_FIGHT]] or s.phase == 1 --[[PHASE_SCENE]] and not is_asking then
    local what = s.phase == 0 --[[PHASE_FIGHT]] and "fight" or "choices"
    if s.scene > 0 and position(T.scene_offers[s.scene + 1], what) < 0 then
      refuse("the save stands at the scene '" .. T.scene[s.scene + 1] .. "', which has no " .. what .. " now")
    end
  end
end

function F.read_rows(s, rows, what)
  F.expect(s, shape(rows) == 4 --[[SHAPE_LIST]], what)
  do local row_in = rows
  for row_at = 1, row_in.n do
    local row = row_in[row_at]
    F.expect(s, F.is_flat(s, row), what)
  end end
  return rows
end

function F.mark_again(s, wordings)
  for at = 0, s.lines.n - 1 do
    put(s.lines[at + 1], "text", F.remarked(s, item(s.lines[at + 1], "text"), wordings, "lines", at))
  end
end

function F.load_streams(s, dice)
  F.load_dice_xoshiro(s, s.world_dice, item(dice, "world"), "dice.world")
  F.load_dice_xoshiro(s, s.fight_dice, item(dice, "fight"), "dice.fight")
  F.load_dice_xoshiro(s, s.flavour_dice, item(dice, "flavour"), "dice.flavour")
end

function F.reseed_xoshiro(s, dice, seed, k)
  dice.a = seed % 4294967296
  dice.b = k % 4294967296
  dice.c = 0
  dice.d = 0
  dice.is_seeded = false
end

function F.has_same_seats(s)
  return true
end

function F.load_knowledge(s, saved)
  F.load_notes_card(s, s.every_card, item(saved, "card"))
end

function F.expect(s, holds, what)
  if not holds then
    refuse("the save's " .. what .. " is damaged")
  end
end

function F.is_flat(s, row)
  if shape(row) ~= 5 --[[SHAPE_RECORD]] then
    return false
  end
  do local key_in = keys(row)
  for key_at = 1, key_in.n do
    local key = key_in[key_at]
    local is_number = as_text(key) ~= "" and position(letters("0123456789"), letters(as_text(key))[1]) >= 0
    if is_number or shape(item(row, as_text(key))) > 3 --[[SHAPE_TEXT]] then
      return false
    end
  end end
  return true
end

function F.load_ids(s, rows)
  F.set_all_ids(s, nil)
  if shape(rows) == 4 --[[SHAPE_LIST]] and rows.n == 1 then
    local length = F.all_ids(s)[1].n
    do local row_in = rows
    for row_at = 1, row_in.n do
      local row = row_in[row_at]
      if shape(row) ~= 4 --[[SHAPE_LIST]] or row.n ~= length or not F.are_ids(s, row) then
        return
      end
    end end
    F.set_all_ids(s, rows)
  end
end

function F.sight_of(s, view)
  local sight = record({
    "values", record({}),
    "pieces", record({}),
    "zones", record({}),
    "faces", record({}),
    "prompt", nil,
  })
  if view ~= nil then
    put(sight, "prompt", item(view, "prompt"))
    do local section_in = { n = 3, "values", "pieces", "zones" }
    for section_at = 1, section_in.n do
      local section = section_in[section_at]
      do local item_in = item(view, as_text(section))
      for item_at = 1, item_in.n do
        local item_ = item_in[item_at]
        put(item(sight, as_text(section)), as_text(item(item_, "name")), item_)
        F.add_face(s, item(sight, "faces"), item(item_, "piece"))
        do local piece_in = item(item_, "pieces") == nil and { n = 0 } or item(item_, "pieces")
        for piece_at_ = 1, piece_in.n do
          local piece = piece_in[piece_at_]
          F.add_face(s, item(sight, "faces"), piece)
        end end
      end end
    end end
  end
  return sight
end

function F.glance(s)
  if s.is_telling and s.glances_left > 0 then
    s.glances_left = s.glances_left - 1
    local values = F.make_glance(s, s.viewer)
    do local name_in = keys(values)
    for name_at = 1, name_in.n do
      local name = name_in[name_at]
      local earlier = item(s.glanced[1], as_text(name))
      if earlier ~= nil and not F.same_data(s, earlier, item(values, as_text(name))) then
        push(s.happenings, record({
          "type", "changed",
          "name", name,
          "value", item(values, as_text(name)),
        }))
      end
    end end
    s.glanced[1] = values
    F.glance_at_pieces(s)
  end
end

function F.merged(s, first, second)
  local both = record({})
  do local source_in = { n = 2, first, second }
  for source_at = 1, source_in.n do
    local source = source_in[source_at]
    do local key_in = keys(source)
    for key_at = 1, key_in.n do
      local key = key_in[key_at]
      put(both, as_text(key), item(source, as_text(key)))
    end end
  end end
  return both
end

function F.fresh_zones(s)
  local sizes = record({})
  local cleared = record({})
  for index = 0, s.happenings.n - 1 do
    local happening = s.happenings[index + 1]
    if as_text(item(happening, "type")) == "cleared" then
      put(sizes, as_text(item(happening, "zone")[1]), 0)
      put(cleared, as_text(item(happening, "zone")[1]), index)
    elseif position({ n = 3, "made", "moved", "removed" }, item(happening, "type")) >= 0 then
      F.count_in(s, sizes, item(happening, "zone"), 1)
      F.count_in(s, sizes, item(happening, "from"), -1)
    end
  end
  local fresh = record({})
  do local key_in = keys(item(item(s.sights, "after"), "zones"))
  for key_at = 1, key_in.n do
    local key = key_in[key_at]
    local name = as_text(key)
    local size = item(sizes, name) == nil and 0 or item(sizes, name)
    if item(item(item(s.sights, "before"), "zones"), name) == nil and size == item(item(item(item(s.sights, "after"), "zones"), name), "size") then
      put(fresh, name, item(cleared, name) == nil and -1 or item(cleared, name))
    end
  end end
  return fresh
end

function F.lay_empty(s, name, held, events)
  local zone = item(item(item(s.sights, "after"), "zones"), name)
  local empty = F.merged(s, zone, record({
    "size", 0,
    "pieces", (item(zone, "pieces") == nil and { nil } or { { n = 0 } })[1],
  }))
  if item(zone, "known") ~= nil then
    put(empty, "known", { n = 0 })
  end
  put(item(held, "zones"), name, empty)
  push(events, F.merged(s, record({ "type", "laid" }), empty))
end

function F.same_data(s, first, second)
  if shape(first) ~= shape(second) then
    return false
  end
  if shape(first) == 4 --[[SHAPE_LIST]] then
    local is_same = first.n == second.n
    for index = 0, first.n - 1 do
      is_same = is_same and F.same_data(s, first[index + 1], second[index + 1])
    end
    return is_same
  end
  if shape(first) == 5 --[[SHAPE_RECORD]] then
    local is_alike = keys(first).n == keys(second).n
    do local key_in = keys(first)
    for key_at = 1, key_in.n do
      local key = key_in[key_at]
      is_alike = is_alike and F.same_data(s, item(first, as_text(key)), item(second, as_text(key)))
    end end
    return is_alike
  end
  return position({ n = 1, first }, second) == 0
end

function F.pass_on(s, happening, held, events)
  local what = as_text(item(happening, "type"))
  if what == "changed" then
    F.pass_on_change(s, as_text(item(happening, "name")), item(happening, "value"), held, events)
  elseif what == "said" then
    local line = item(s.sights, "lines")[item(happening, "line") + 1]
    if item(line, "to") == nil or position(T.seat, item(line, "to")) == s.viewer then
      push(events, record({
        "type", what,
        "speaker", item(line, "speaker"),
        "text", item(line, "text"),
      }))
      F.speak_line(s, events[events.n])
    end
  elseif what == "shuffled" then
    if F.is_told(s, item(happening, "zone")) then
      push(events, F.merged(s, happening, record({ "zone", item(happening, "zone")[1] })))
    end
  elseif item(happening, "zone") == nil and item(happening, "from") == nil and item(happening, "piece") == nil then
    push(events, happening)
  else
    F.pass_on_piece(s, happening, held, events)
  end
end

function F.settle(s, held, events)
  local before = item(s.sights, "before")
  local after = item(s.sights, "after")
  do local section_in = { n = 3, "values", "pieces", "zones" }
  for section_at = 1, section_in.n do
    local section = section_in[section_at]
    do local name_in = keys(item(before, as_text(section)))
    for name_at = 1, name_in.n do
      local name = name_in[name_at]
      if item(item(after, as_text(section)), as_text(name)) == nil then
        push(events, record({ "type", "left", "name", name, "section", section }))
      end
    end end
  end end
  do local name_2_in = keys(item(after, "zones"))
  for name_2_at = 1, name_2_in.n do
    local name_2 = name_2_in[name_2_at]
    local zone = item(item(after, "zones"), as_text(name_2))
    local earlier = item(item(held, "zones"), as_text(name_2))
    if earlier == nil or not F.same_data(s, item(earlier, "known"), item(zone, "known")) then
      push(events, F.merged(s, record({ "type", "laid" }), zone))
    end
  end end
  F.settle_faces(s, held, events)
  do local name_3_in = keys(item(after, "pieces"))
  for name_3_at = 1, name_3_in.n do
    local name_3 = name_3_in[name_3_at]
    local item_ = item(item(after, "pieces"), as_text(name_3))
    if not F.points_alike(s, item(item(before, "pieces"), as_text(name_3)), item_) then
      push(events, F.merged(s, record({ "type", "pointed" }), F.merged(s, item_, record({ "hidden", item(item_, "hidden") ~= nil }))))
    end
  end end
  F.settle_values(s, held, events)
end

function F.settle_faces(s, held, events)
  local faces = item(item(s.sights, "after"), "faces")
  do local key_in = keys(faces)
  for key_at = 1, key_in.n do
    local key = key_in[key_at]
    local face = item(faces, as_text(key))
    if item(item(held, "faces"), as_text(key)) ~= nil and not F.same_data(s, item(item(held, "faces"), as_text(key)), face) then
      push(events, record({
        "type", "altered",
        "id", item(face, "id"),
        "piece", face,
      }))
    end
  end end
end

function F.settle_values(s, held, events)
  do local name_in = keys(item(item(s.sights, "after"), "values"))
  for name_at = 1, name_in.n do
    local name = name_in[name_at]
    local value = item(item(item(s.sights, "after"), "values"), as_text(name))
    if not F.same_data(s, item(item(held, "values"), as_text(name)), value) then
      push(events, F.merged(s, record({ "type", "changed" }), F.merged(s, value, record({ "hidden", item(value, "hidden") ~= nil }))))
    end
  end end
end

function F.add_wording(s, into, text, text_key, id_key, tags_key)
  local words = { n = 0 }
  local word = ""
  local is_in_id = true
  local spelt = letters(text == nil and "" or as_text(text))
  for at = 1, (spelt.n > 0 and code_point(as_text(spelt[1])) == 64976 --[[MARKER_OPEN]] and spelt.n or 0) - 1 do
    local point = code_point(as_text(spelt[at + 1]))
    if point == 64977 --[[MARKER_TAG]] or point == 64978 --[[MARKER_BODY]] then
      push(words, word)
      word = ""
      is_in_id = true
    elseif as_text(spelt[at + 1]) == "#" then
      is_in_id = false
    elseif is_in_id then
      word = word .. as_text(spelt[at + 1])
    end
    if point == 64978 --[[MARKER_BODY]] or point == 64981 --[[MARKER_CLOSE]] then
      break
    end
  end
  local tags = { n = 0 }
  for at_2 = 1, words.n - 1 do
    push(tags, words[at_2 + 1])
  end
  put(into, text_key, (text == nil and { nil } or { F.spoken(s, as_text(text)) })[1])
  put(into, id_key, (words.n > 0 and { words[1] } or { nil })[1])
  put(into, tags_key, tags)
end

function F.name_in(s, language, name)
  local found = (language == nil and { nil } or { item(item(T.names_in, as_text(language)), name) })[1]
  return found == nil and name or as_text(found)
end

function F.setting(s)
  return as_text(s.phase) .. " " .. as_text(s.scene) .. " " .. as_text(s.fights)
end

function F.designed(s, name, are_copies)
  local found = F.make_designed(s, name, are_copies)
  if found == nil then
    refuse("there is no design " .. F.describe(s, name))
  end
  do local piece_in = found
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    put(piece, "id", nil)
  end end
  return found
end

function F.finish_seeding(s, dice)
  local seed = dice.a
  dice.a = F.mix(s, (F.mix(s, (seed + 2654435769) % 4294967296) + dice.b) % 4294967296)
  dice.b = F.mix(s, ((dice.a + seed) % 4294967296 + 2654435769) % 4294967296)
  dice.c = F.mix(s, (dice.b + 2654435769) % 4294967296)
  dice.d = F.mix(s, (dice.c + 2654435769) % 4294967296)
  dice.is_seeded = true
end

function F.save_cursors(s)
  local scripts = record({})
  return scripts
end

function F.is_memory(s, kept)
  if shape(kept) ~= 5 --[[SHAPE_RECORD]] or shape(item(kept, "scripts")) ~= 5 --[[SHAPE_RECORD]] then
    return false
  end
  local is_sound = F.are_counts(s, item(kept, "dice"), 4294967296 --[[MAX_OUTCOMES]]) and item(kept, "dice").n == 4
  do local name_in = keys(item(kept, "scripts"))
  for name_at = 1, name_in.n do
    local name = name_in[name_at]
    local row = item(item(kept, "scripts"), as_text(name))
    is_sound = is_sound and F.are_counts(s, row, 1000000000000 --[[MAX_INT]]) and row.n == 2
  end end
  return is_sound
end

function F.load_cursors(s, scripts)
end

function F.spoken_recount(s, move)
  if move ~= nil and item(move, "label") ~= nil then
    put(move, "label", F.spoken(s, as_text(item(move, "label"))))
  end
  return move
end

function F.total_text(s, high, low)
  if high < 0 then
    return "-" .. F.total_text(s, 0 - high, 0 - low)
  end
  if high > 0 and low < 0 then
    return F.total_text(s, high - 1, low + 1000000000000000 --[[CARRY]])
  end
  if high == 0 then
    return as_text(low)
  end
  local text = as_text(high)
  for __ = 0, letters(as_text(1000000000000000 --[[CARRY]] - 1)).n - letters(as_text(low)).n - 1 do
    text = text .. "0"
  end
  return text .. as_text(low)
end

function F.split_name(s, name)
  local parts = { n = 2, "", "" }
  local at = 0
  do local letter_in = letters(name)
  for letter_at = 1, letter_in.n do
    local letter = letter_in[letter_at]
    if at == 0 and as_text(letter) == "." then
      at = 1
    else
      parts[at + 1] = as_text(parts[at + 1]) .. as_text(letter)
    end
  end end
  return parts
end

function F.tunables_of(s, owner)
  if owner == "params" then
    return record({
      "language", T.enum_wording[s.params_language + 1],
      "heroDesign", F.save_piece_fighter(s, s.params_heroDesign),
      "startHp", s.params_startHp,
      "energyMax", s.params_energyMax,
      "handSize", s.params_handSize,
      "handLimit", s.params_handLimit,
      "turnLimit", s.params_turnLimit,
      "vulnerablePercent", s.params_vulnerablePercent,
      "weakPercent", s.params_weakPercent,
      "hpPercentPerFloor", s.params_hpPercentPerFloor,
      "hpSpread", s.params_hpSpread,
      "commonWeight", s.params_commonWeight,
      "uncommonWeight", s.params_uncommonWeight,
      "rareWeight", s.params_rareWeight,
      "floors", s.params_floors,
      "startGold", s.params_startGold,
      "restPercent", s.params_restPercent,
      "scrapPrice", s.params_scrapPrice,
      "relicPrice", s.params_relicPrice,
      "patience", s.params_patience,
      "heavyBlow", s.params_heavyBlow,
    })
  end
  if owner == "the lineup" then
    return record({ "first", T.stand_in[s.stand_in_first + 1] })
  end
  local card_index = position(T.kind_card, owner)
  if card_index >= 0 then
    return record({
      "count", s.every_card[card_index + 1].design.count,
      "cost", s.every_card[card_index + 1].design.cost,
      "damage", s.every_card[card_index + 1].design.damage,
      "hits", s.every_card[card_index + 1].design.hits,
      "block", s.every_card[card_index + 1].design.block,
      "vulnerable", s.every_card[card_index + 1].design.vulnerable,
      "weak", s.every_card[card_index + 1].design.weak,
      "poison", s.every_card[card_index + 1].design.poison,
      "strength", s.every_card[card_index + 1].design.strength,
      "energy", s.every_card[card_index + 1].design.energy,
      "draws", s.every_card[card_index + 1].design.draws,
      "amount", s.every_card[card_index + 1].design.amount,
      "damageUp", s.every_card[card_index + 1].design.damageUp,
      "blockUp", s.every_card[card_index + 1].design.blockUp,
      "amountUp", s.every_card[card_index + 1].design.amountUp,
      "costX", s.every_card[card_index + 1].design.costX,
      "area", s.every_card[card_index + 1].design.area,
      "exhausts", s.every_card[card_index + 1].design.exhausts,
      "retains", s.every_card[card_index + 1].design.retains,
      "playable", s.every_card[card_index + 1].design.playable,
      "aimed", s.every_card[card_index + 1].design.aimed,
      "type", T.enum_cardType[s.every_card[card_index + 1].design.type + 1],
      "tier", T.enum_rarity[s.every_card[card_index + 1].design.tier + 1],
      "rating", s.every_card[card_index + 1].design.rating,
      "appeal", s.every_card[card_index + 1].design.appeal,
      "up", s.every_card[card_index + 1].up,
      "stored", s.every_card[card_index + 1].stored,
    })
  end
  local fighter_index = position(T.kind_fighter, owner)
  if fighter_index >= 0 then
    return record({
      "baseHp", s.every_fighter[fighter_index + 1].design.baseHp,
      "blow", s.every_fighter[fighter_index + 1].design.blow,
      "firstFloor", s.every_fighter[fighter_index + 1].design.firstFloor,
      "lastFloor", s.every_fighter[fighter_index + 1].design.lastFloor,
      "pack", s.every_fighter[fighter_index + 1].design.pack,
      "hp", s.every_fighter[fighter_index + 1].hp,
      "maxHp", s.every_fighter[fighter_index + 1].maxHp,
      "block", s.every_fighter[fighter_index + 1].block,
      "strength", s.every_fighter[fighter_index + 1].strength,
      "vulnerable", s.every_fighter[fighter_index + 1].vulnerable,
      "weak", s.every_fighter[fighter_index + 1].weak,
      "poison", s.every_fighter[fighter_index + 1].poison,
      "intent", T.enum_plan[s.every_fighter[fighter_index + 1].intent + 1],
      "intentHits", s.every_fighter[fighter_index + 1].intentHits,
    })
  end
  local relic_index = position(T.kind_relic, owner)
  if relic_index >= 0 then
    return record({
      "amount", s.every_relic[relic_index + 1].design.amount,
      "charge", s.every_relic[relic_index + 1].charge,
    })
  end
  return record({})
end

function F.set_param(s, name, value)
  local number = position(T.param, name)
  if number < 11 then
    if number < 5 then
      if number == 0 then
        s.params_language = F.read_member(s, T.enum_wording, value, s.params_language, name)
      elseif number == 1 then
        s.params_heroDesign = F.read_design_fighter(s, s.every_fighter, value, s.params_heroDesign, name)
      elseif number == 2 then
        s.params_startHp = F.read_int(s, value, s.params_startHp, name)
      elseif number == 3 then
        s.params_energyMax = F.read_int(s, value, s.params_energyMax, name)
      elseif number == 4 then
        s.params_handSize = F.read_int(s, value, s.params_handSize, name)
      end
    else
      if number == 5 then
        s.params_handLimit = F.read_int(s, value, s.params_handLimit, name)
      elseif number == 6 then
        s.params_turnLimit = F.read_int(s, value, s.params_turnLimit, name)
      elseif number == 7 then
        s.params_vulnerablePercent = F.read_int(s, value, s.params_vulnerablePercent, name)
      elseif number == 8 then
        s.params_weakPercent = F.read_int(s, value, s.params_weakPercent, name)
      elseif number == 9 then
        s.params_hpPercentPerFloor = F.read_int(s, value, s.params_hpPercentPerFloor, name)
      elseif number == 10 then
        s.params_hpSpread = F.read_int(s, value, s.params_hpSpread, name)
      end
    end
  else
    if number < 16 then
      if number == 11 then
        s.params_commonWeight = F.read_int(s, value, s.params_commonWeight, name)
      elseif number == 12 then
        s.params_uncommonWeight = F.read_int(s, value, s.params_uncommonWeight, name)
      elseif number == 13 then
        s.params_rareWeight = F.read_int(s, value, s.params_rareWeight, name)
      elseif number == 14 then
        s.params_floors = F.read_int(s, value, s.params_floors, name)
      elseif number == 15 then
        s.params_startGold = F.read_int(s, value, s.params_startGold, name)
      end
    else
      if number == 16 then
        s.params_restPercent = F.read_int(s, value, s.params_restPercent, name)
      elseif number == 17 then
        s.params_scrapPrice = F.read_int(s, value, s.params_scrapPrice, name)
      elseif number == 18 then
        s.params_relicPrice = F.read_int(s, value, s.params_relicPrice, name)
      elseif number == 19 then
        s.params_patience = F.read_int(s, value, s.params_patience, name)
      elseif number == 20 then
        s.params_heavyBlow = F.read_int(s, value, s.params_heavyBlow, name)
      elseif number == 21 then
        s.stand_in_first = F.read_member(s, T.stand_in, value, s.stand_in_first, name)
      end
    end
  end
  return number >= 0
end

function F.set_member_card(s, piece, member, value, name)
  local number = position(T.member_of_card, member)
  if number < 13 then
    if number < 6 then
      if number == 0 then
        piece.design.count = F.read_int(s, value, piece.design.count, name)
      elseif number == 1 then
        piece.design.cost = F.read_int(s, value, piece.design.cost, name)
      elseif number == 2 then
        piece.design.damage = F.read_int(s, value, piece.design.damage, name)
      elseif number == 3 then
        piece.design.hits = F.read_int(s, value, piece.design.hits, name)
      elseif number == 4 then
        piece.design.block = F.read_int(s, value, piece.design.block, name)
      elseif number == 5 then
        piece.design.vulnerable = F.read_int(s, value, piece.design.vulnerable, name)
      end
    else
      if number == 6 then
        piece.design.weak = F.read_int(s, value, piece.design.weak, name)
      elseif number == 7 then
        piece.design.poison = F.read_int(s, value, piece.design.poison, name)
      elseif number == 8 then
        piece.design.strength = F.read_int(s, value, piece.design.strength, name)
      elseif number == 9 then
        piece.design.energy = F.read_int(s, value, piece.design.energy, name)
      elseif number == 10 then
        piece.design.draws = F.read_int(s, value, piece.design.draws, name)
      elseif number == 11 then
        piece.design.amount = F.read_int(s, value, piece.design.amount, name)
      elseif number == 12 then
        piece.design.damageUp = F.read_int(s, value, piece.design.damageUp, name)
      end
    end
  else
    if number < 20 then
      if number == 13 then
        piece.design.blockUp = F.read_int(s, value, piece.design.blockUp, name)
      elseif number == 14 then
        piece.design.amountUp = F.read_int(s, value, piece.design.amountUp, name)
      elseif number == 15 then
        piece.design.costX = F.read_bool(s, value, piece.design.costX, name)
      elseif number == 16 then
        piece.design.area = F.read_bool(s, value, piece.design.area, name)
      elseif number == 17 then
        piece.design.exhausts = F.read_bool(s, value, piece.design.exhausts, name)
      elseif number == 18 then
        piece.design.retains = F.read_bool(s, value, piece.design.retains, name)
      elseif number == 19 then
        piece.design.playable = F.read_bool(s, value, piece.design.playable, name)
      end
    else
      if number == 20 then
        piece.design.aimed = F.read_bool(s, value, piece.design.aimed, name)
      elseif number == 21 then
        piece.design.type = F.read_member(s, T.enum_cardType, value, piece.design.type, name)
      elseif number == 22 then
        piece.design.tier = F.read_member(s, T.enum_rarity, value, piece.design.tier, name)
      elseif number == 23 then
        piece.design.rating = F.read_int(s, value, piece.design.rating, name)
      elseif number == 24 then
        piece.design.appeal = F.read_int(s, value, piece.design.appeal, name)
      elseif number == 25 then
        piece.up = F.read_int(s, value, piece.up, name)
      elseif number == 26 then
        piece.stored = F.read_int(s, value, piece.stored, name)
      end
    end
  end
  return number >= 0
end

function F.set_member_fighter(s, piece, member, value, name)
  local number = position(T.member_of_fighter, member)
  if number < 7 then
    if number == 0 then
      piece.design.baseHp = F.read_int(s, value, piece.design.baseHp, name)
    elseif number == 1 then
      piece.design.blow = F.read_int(s, value, piece.design.blow, name)
    elseif number == 2 then
      piece.design.firstFloor = F.read_int(s, value, piece.design.firstFloor, name)
    elseif number == 3 then
      piece.design.lastFloor = F.read_int(s, value, piece.design.lastFloor, name)
    elseif number == 4 then
      piece.design.pack = F.read_int(s, value, piece.design.pack, name)
    elseif number == 5 then
      piece.hp = F.read_int(s, value, piece.hp, name)
    elseif number == 6 then
      piece.maxHp = F.read_int(s, value, piece.maxHp, name)
    end
  else
    if number == 7 then
      piece.block = F.read_int(s, value, piece.block, name)
    elseif number == 8 then
      piece.strength = F.read_int(s, value, piece.strength, name)
    elseif number == 9 then
      piece.vulnerable = F.read_int(s, value, piece.vulnerable, name)
    elseif number == 10 then
      piece.weak = F.read_int(s, value, piece.weak, name)
    elseif number == 11 then
      piece.poison = F.read_int(s, value, piece.poison, name)
    elseif number == 12 then
      piece.intent = F.read_member(s, T.enum_plan, value, piece.intent, name)
    elseif number == 13 then
      piece.intentHits = F.read_int(s, value, piece.intentHits, name)
    end
  end
  return number >= 0
end

function F.set_member_relic(s, piece, member, value, name)
  local number = position(T.member_of_relic, member)
  if number == 0 then
    piece.design.amount = F.read_int(s, value, piece.design.amount, name)
  elseif number == 1 then
    piece.charge = F.read_int(s, value, piece.charge, name)
  end
  return number >= 0
end

function F.refuse_tunable(s, name)
  if s.unset ~= nil then
    F.drop(s, name)
  else
    refuse("there is no tunable '" .. name .. "'; write params.NAME or DESIGN.STAT")
  end
end

function F.rollback(s)
  s.checkpoints = s.checkpoints - 1
  local start = s.packed[s.packed.n]
  s.cursor = start
  F.restore_frame(s)
  s.packed.n = start
  if s.checkpoints == 0 then
    s.lines = s.kept_lines
    s.ledger = s.kept_ledger
  end
end

function F.lies_in_fighter(s, piece, zone)
  return piece ~= nil and piece.zone == zone
end

function F.lies_in_card(s, piece, zone)
  return piece ~= nil and piece.zone == zone
end

function F.read_indices(s, spelt, start)
  local indices = { n = 0 }
  local digits = letters("0123456789")
  local index = -1
  for at = start, spelt.n - 1 do
    local digit = position(digits, spelt[at + 1])
    if digit >= 0 then
      index = min(max(index, 0) * 10 + digit, 1000000000 --[[INDEX_CAP]])
    elseif index >= 0 and as_text(spelt[at + 1]) == "," and at + 1 < spelt.n then
      push(indices, index)
      index = -1
    else
      return nil
    end
  end
  if index >= 0 then
    push(indices, index)
  end
  return indices
end

function F.open_notes(s)
  F.open_notes_of_card(s, s.every_card)
end

function F.index_at(s, indices, at)
  return at < indices.n and indices[at + 1] or 0
end

function F.close_notes(s)
  F.address_lines_card(s, s.every_card)
  F.close_notes_of_card(s, s.every_card)
end

function F.design_name_card(s, piece)
  return (piece == nil and { nil } or { T.kind_card[piece.design.index + 1] })[1]
end

function F.design_names_card(s, zone)
  local names = { n = 0 }
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(names, T.kind_card[piece.design.index + 1])
  end end
  return names
end

function F.design_names_fighter(s, zone)
  local names = { n = 0 }
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(names, T.kind_fighter[piece.design.index + 1])
  end end
  return names
end

function F.design_name_fighter(s, piece)
  return (piece == nil and { nil } or { T.kind_fighter[piece.design.index + 1] })[1]
end

function F.design_names_relic(s, zone)
  local names = { n = 0 }
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(names, T.kind_relic[piece.design.index + 1])
  end end
  return names
end

function F.spoken(s, text)
  if s.spoken == nil or s.spoken_count >= 500 --[[MOST_REMEMBERED]] then
    s.spoken = record({})
    s.spoken_count = 0
  end
  if item(s.spoken, text) == nil then
    put(s.spoken, text, F.put_into(s, s.language, text))
    s.spoken_count = s.spoken_count + 1
  end
  return as_text(item(s.spoken, text))
end

function F.speak_line(s, line)
  F.add_wording(s, line, item(line, "text"), "text", "lineId", "tags")
  put(line, "speakerName", (item(line, "speaker") == nil and { nil } or { F.name_in(s, s.language, as_text(item(line, "speaker"))) })[1])
end

function F.packed_numbers(s)
  F.pack_state(s)
  local numbers = { n = 0 }
  for number_at = 1, s.packed.n do
    local number = s.packed[number_at]
    push(numbers, number)
  end
  F.drop_frames(s)
  return numbers
end

function F.all_ids(s)
  local rows = { n = 0 }
  for viewer = 0, 0 do
    local row = { n = 1, s.last_ids[viewer + 1] }
    F.list_ids(s, viewer, row)
    push(rows, row)
  end
  return rows
end

function F.unpack_numbers(s, numbers)
  do local number_in = numbers
  for number_at = 1, number_in.n do
    local number = number_in[number_at]
    push(s.packed, number)
  end end
  s.cursor = 0
  F.clear_zones(s)
  F.unpack_state(s)
  F.drop_frames(s)
end

function F.set_all_ids(s, rows)
  F.restart_ids(s)
  for viewer = 0, 0 do
    if rows ~= nil then
      s.last_ids[viewer + 1] = rows[viewer + 1][1]
    end
    s.cursor = 1
    F.read_ids(s, viewer, (rows == nil and { nil } or { rows[viewer + 1] })[1])
  end
end

function F.unmark(s, text, marked)
  push(marked, text)
  return shape(text) == 3 --[[SHAPE_TEXT]] and F.as_written(s, as_text(text)) or text
end

function F.save_state(s)
  local machine = record({
    "entry", T.entry[s.entry + 1],
    "seed", s.seed,
    "phase", T.phase[s.phase + 1],
    "scene", T.scene[s.scene + 1],
    "ending", T.ending[s.ending + 1],
    "won", s.won,
    "ended", s.ended,
    "rejects", s.rejects,
    "commands", s.commands,
    "fights", s.fights,
    "encounter", s.encounter,
    "lines", s.lines,
    "ledger", s.ledger,
  })
  local state = record({
    "floor", s.floor,
    "hero", F.save_piece_fighter(s, s.hero),
    "longestFight", s.longestFight,
    "gold", s.gold,
    "here", T.enum_room[s.here + 1],
    "scrapped", s.scrapped,
    "turn", s.turn,
    "energy", s.energy,
    "playedThisTurn", s.playedThisTurn,
    "banked", s.banked,
    "paid", s.paid,
    "target", F.save_piece_fighter(s, s.target),
    "asking", F.save_piece_card(s, s.asking),
  })
  local channels = record({
    "frustration", s.frustration,
    "heavyBlows", s.heavyBlows,
    "deadHands", s.deadHands,
    "poorRewards", s.poorRewards,
    "misclicks", s.misclicks,
    "relief", s.relief,
  })
  local broken = record({
    "energyNotNegative", s.broken_energyNotNegative,
    "nothingStranded", s.broken_nothingStranded,
    "handFits", s.broken_handFits,
    "everyFloorHasAnEnemy", s.broken_everyFloorHasAnEnemy,
    "everyEnemyHasBaseHp", s.broken_everyEnemyHasBaseHp,
  })
  local beforeFight = record({
    "rejects", s.before_rejects,
    "heavyBlows", s.before_heavyBlows,
    "deadHands", s.before_deadHands,
    "poorRewards", s.before_poorRewards,
    "misclicks", s.before_misclicks,
    "relief", s.before_relief,
  })
  local channelStarts = record({ "frustration", s.start_frustration })
  local named = record({})
  for at = 0, s.tally_card_casts.n - 1 do
    if s.tally_card_casts[at + 1] ~= 0 then
      put(named, T.kind_card[at + 1], s.tally_card_casts[at + 1])
    end
  end
  local named_2 = record({})
  for at_2 = 0, s.tally_card_offered.n - 1 do
    if s.tally_card_offered[at_2 + 1] ~= 0 then
      put(named_2, T.kind_card[at_2 + 1], s.tally_card_offered[at_2 + 1])
    end
  end
  local named_3 = record({})
  for at_3 = 0, s.tally_card_picked.n - 1 do
    if s.tally_card_picked[at_3 + 1] ~= 0 then
      put(named_3, T.kind_card[at_3 + 1], s.tally_card_picked[at_3 + 1])
    end
  end
  local named_4 = record({})
  for at_4 = 0, s.tally_card_pickedEarly.n - 1 do
    if s.tally_card_pickedEarly[at_4 + 1] ~= 0 then
      put(named_4, T.kind_card[at_4 + 1], s.tally_card_pickedEarly[at_4 + 1])
    end
  end
  local tallies = record({
    "card.casts", named,
    "card.offered", named_2,
    "card.picked", named_3,
    "card.pickedEarly", named_4,
  })
  local zones = record({
    "party", F.save_zone_fighter(s, s.party),
    "deck", F.save_zone_card(s, s.deck),
    "offer", F.save_zone_card(s, s.offer),
    "relics", F.save_zone_relic(s, s.relics),
    "shelf", F.save_zone_relic(s, s.shelf),
    "draw", F.save_zone_card(s, s.draw),
    "hand", F.save_zone_card(s, s.hand),
    "discard", F.save_zone_card(s, s.discard),
    "spent", F.save_zone_card(s, s.spent),
    "inPlay", F.save_zone_card(s, s.inPlay),
    "powers", F.save_zone_card(s, s.powers),
    "enemies", F.save_zone_fighter(s, s.enemies),
    "slain", F.save_zone_fighter(s, s.slain),
  })
  local dice = record({
    "world", F.save_dice_xoshiro(s, s.world_dice),
    "fight", F.save_dice_xoshiro(s, s.fight_dice),
    "flavour", F.save_dice_xoshiro(s, s.flavour_dice),
  })
  return record({
    "machine", machine,
    "state", state,
    "channels", channels,
    "broken", broken,
    "beforeFight", beforeFight,
    "channelStarts", channelStarts,
    "tallies", tallies,
    "zones", zones,
    "dice", dice,
  })
end

function F.save_notes_card(s, like)
  if F.is_blank_card(s, like) then
    return nil
  end
  local notes = record({})
  for number = 0, 0 do
    put(notes, as_text(F.zone_name_card(s, F.hiding_card(s, like, number))), F.notes_in_card(s, F.hiding_card(s, like, number)))
  end
  return record({
    "notes", notes,
    "gone", F.save_zone_card(s, s.gone_card),
    "goneNotes", F.notes_in_card(s, s.gone_card),
  })
end

function F.has_key(s, holder, key)
  return item(holder, key) ~= nil or position(keys(holder), key) >= 0
end

function F.matched(s, holder, like, what, is_told)
  local found = record({})
  local wanted = keys(like)
  do local key_in = wanted
  for key_at = 1, key_in.n do
    local key = key_in[key_at]
    put(found, as_text(key), record({}))
  end end
  if holder ~= nil then
    F.expect(s, shape(holder) == 5 --[[SHAPE_RECORD]], what)
    do local key_2_in = keys(holder)
    for key_2_at = 1, key_2_in.n do
      local key_2 = key_2_in[key_2_at]
      local later = -1
      if F.has_key(s, like, as_text(key_2)) then
        if F.is_absent(s, item(holder, as_text(key_2))) and shape(item(like, as_text(key_2))) ~= 5 --[[SHAPE_RECORD]] then
          F.expect(s, false, what .. "." .. as_text(key_2))
        end
        put(found, as_text(key_2), item(holder, as_text(key_2)))
      elseif is_told then
        F.drop(s, what .. "." .. as_text(key_2))
      end
    end end
  end
  return found
end

function F.load_state(s, save)
  local machine = item(save, "machine")
  local state = item(save, "state")
  local channels = item(save, "channels")
  local broken = item(save, "broken")
  local beforeFight = item(save, "beforeFight")
  local channelStarts = item(save, "channelStarts")
  local tallies = item(save, "tallies")
  local zones = item(save, "zones")
  F.load_pieces_fighter(s, s.party, item(zones, "party"), "party")
  F.load_pieces_card(s, s.deck, item(zones, "deck"), "deck")
  F.load_pieces_card(s, s.offer, item(zones, "offer"), "offer")
  F.load_pieces_relic(s, s.relics, item(zones, "relics"), "relics")
  F.load_pieces_relic(s, s.shelf, item(zones, "shelf"), "shelf")
  F.load_pieces_card(s, s.draw, item(zones, "draw"), "draw")
  F.load_pieces_card(s, s.hand, item(zones, "hand"), "hand")
  F.load_pieces_card(s, s.discard, item(zones, "discard"), "discard")
  F.load_pieces_card(s, s.spent, item(zones, "spent"), "spent")
  F.load_pieces_card(s, s.inPlay, item(zones, "inPlay"), "inPlay")
  F.load_pieces_card(s, s.powers, item(zones, "powers"), "powers")
  F.load_pieces_fighter(s, s.enemies, item(zones, "enemies"), "enemies")
  F.load_pieces_fighter(s, s.slain, item(zones, "slain"), "slain")
  s.entry = F.needed_name(s, T.entry, item(machine, "entry"), "entry")
  s.seed = F.read_int(s, item(machine, "seed"), s.seed, "machine.seed")
  s.phase = F.needed_name(s, T.phase, item(machine, "phase"), "phase")
  s.scene = F.needed_name(s, T.scene, item(machine, "scene"), "scene")
  s.ending = F.read_member(s, T.ending, item(machine, "ending"), s.ending, "machine.ending")
  s.won = F.read_bool(s, item(machine, "won"), s.won, "machine.won")
  s.ended = F.read_bool(s, item(machine, "ended"), s.ended, "machine.ended")
  s.rejects = F.read_int(s, item(machine, "rejects"), s.rejects, "machine.rejects")
  s.commands = F.read_int(s, item(machine, "commands"), s.commands, "machine.commands")
  s.fights = F.read_int(s, item(machine, "fights"), s.fights, "machine.fights")
  s.encounter = F.read_int(s, item(machine, "encounter"), s.encounter, "machine.encounter")
  s.lines = F.read_rows(s, item(machine, "lines"), "machine.lines")
  s.ledger = F.read_rows(s, item(machine, "ledger"), "machine.ledger")
  s.floor = F.read_int(s, item(state, "floor"), s.floor, "state.floor")
  s.hero = F.read_piece_fighter(s, s.every_fighter, item(state, "hero"), s.hero, "state.hero")
  s.longestFight = F.read_int(s, item(state, "longestFight"), s.longestFight, "state.longestFight")
  s.gold = F.read_int(s, item(state, "gold"), s.gold, "state.gold")
  s.here = F.read_member(s, T.enum_room, item(state, "here"), s.here, "state.here")
  s.scrapped = F.read_bool(s, item(state, "scrapped"), s.scrapped, "state.scrapped")
  s.turn = F.read_int(s, item(state, "turn"), s.turn, "state.turn")
  s.energy = F.read_int(s, item(state, "energy"), s.energy, "state.energy")
  s.playedThisTurn = F.read_int(s, item(state, "playedThisTurn"), s.playedThisTurn, "state.playedThisTurn")
  s.banked = F.read_int(s, item(state, "banked"), s.banked, "state.banked")
  s.paid = F.read_int(s, item(state, "paid"), s.paid, "state.paid")
  s.target = F.read_piece_fighter(s, s.every_fighter, item(state, "target"), s.target, "state.target")
  s.asking = F.read_piece_card(s, s.every_card, item(state, "asking"), s.asking, "state.asking")
  s.frustration = F.read_int(s, item(channels, "frustration"), s.frustration, "channels.frustration")
  s.heavyBlows = F.read_int(s, item(channels, "heavyBlows"), s.heavyBlows, "channels.heavyBlows")
  s.deadHands = F.read_int(s, item(channels, "deadHands"), s.deadHands, "channels.deadHands")
  s.poorRewards = F.read_int(s, item(channels, "poorRewards"), s.poorRewards, "channels.poorRewards")
  s.misclicks = F.read_int(s, item(channels, "misclicks"), s.misclicks, "channels.misclicks")
  s.relief = F.read_int(s, item(channels, "relief"), s.relief, "channels.relief")
  s.broken_energyNotNegative = F.read_bool(s, item(broken, "energyNotNegative"), s.broken_energyNotNegative, "broken.energyNotNegative")
  s.broken_nothingStranded = F.read_bool(s, item(broken, "nothingStranded"), s.broken_nothingStranded, "broken.nothingStranded")
  s.broken_handFits = F.read_bool(s, item(broken, "handFits"), s.broken_handFits, "broken.handFits")
  s.broken_everyFloorHasAnEnemy = F.read_bool(s, item(broken, "everyFloorHasAnEnemy"), s.broken_everyFloorHasAnEnemy, "broken.everyFloorHasAnEnemy")
  s.broken_everyEnemyHasBaseHp = F.read_bool(s, item(broken, "everyEnemyHasBaseHp"), s.broken_everyEnemyHasBaseHp, "broken.everyEnemyHasBaseHp")
  s.before_rejects = F.read_int(s, item(beforeFight, "rejects"), s.before_rejects, "beforeFight.rejects")
  s.before_heavyBlows = F.read_int(s, item(beforeFight, "heavyBlows"), s.before_heavyBlows, "beforeFight.heavyBlows")
  s.before_deadHands = F.read_int(s, item(beforeFight, "deadHands"), s.before_deadHands, "beforeFight.deadHands")
  s.before_poorRewards = F.read_int(s, item(beforeFight, "poorRewards"), s.before_poorRewards, "beforeFight.poorRewards")
  s.before_misclicks = F.read_int(s, item(beforeFight, "misclicks"), s.before_misclicks, "beforeFight.misclicks")
  s.before_relief = F.read_int(s, item(beforeFight, "relief"), s.before_relief, "beforeFight.relief")
  s.start_frustration = F.read_int(s, item(channelStarts, "frustration"), s.start_frustration, "channelStarts.frustration")
  F.expect(s, shape(item(tallies, "card.casts")) == 5 --[[SHAPE_RECORD]], "tallies.card.casts")
  for at = 0, 31 do
    s.tally_card_casts[at + 1] = 0
  end
  local names = keys(item(tallies, "card.casts"))
  for at_ = 0, names.n - 1 do
    local key = as_text(names[at_ + 1])
    local index = F.find_name(s, T.kind_card, key)
    if index < 0 then
      F.drop(s, "tallies.card.casts." .. key)
    else
      s.tally_card_casts[index + 1] = F.read_int(s, item(item(tallies, "card.casts"), key), s.tally_card_casts[index + 1], "tallies.card.casts")
    end
  end
  F.expect(s, shape(item(tallies, "card.offered")) == 5 --[[SHAPE_RECORD]], "tallies.card.offered")
  for at = 0, 31 do
    s.tally_card_offered[at + 1] = 0
  end
  local names_2 = keys(item(tallies, "card.offered"))
  for at_2 = 0, names_2.n - 1 do
    local key_2 = as_text(names_2[at_2 + 1])
    local index_2 = F.find_name(s, T.kind_card, key_2)
    if index_2 < 0 then
      F.drop(s, "tallies.card.offered." .. key_2)
    else
      s.tally_card_offered[index_2 + 1] = F.read_int(s, item(item(tallies, "card.offered"), key_2), s.tally_card_offered[index_2 + 1], "tallies.card.offered")
    end
  end
  F.expect(s, shape(item(tallies, "card.picked")) == 5 --[[SHAPE_RECORD]], "tallies.card.picked")
  for at = 0, 31 do
    s.tally_card_picked[at + 1] = 0
  end
  local names_3 = keys(item(tallies, "card.picked"))
  for at_3 = 0, names_3.n - 1 do
    local key_3 = as_text(names_3[at_3 + 1])
    local index_3 = F.find_name(s, T.kind_card, key_3)
    if index_3 < 0 then
      F.drop(s, "tallies.card.picked." .. key_3)
    else
      s.tally_card_picked[index_3 + 1] = F.read_int(s, item(item(tallies, "card.picked"), key_3), s.tally_card_picked[index_3 + 1], "tallies.card.picked")
    end
  end
  F.expect(s, shape(item(tallies, "card.pickedEarly")) == 5 --[[SHAPE_RECORD]], "tallies.card.pickedEarly")
  for at = 0, 31 do
    s.tally_card_pickedEarly[at + 1] = 0
  end
  local names_4 = keys(item(tallies, "card.pickedEarly"))
  for at_4 = 0, names_4.n - 1 do
    local key_4 = as_text(names_4[at_4 + 1])
    local index_4 = F.find_name(s, T.kind_card, key_4)
    if index_4 < 0 then
      F.drop(s, "tallies.card.pickedEarly." .. key_4)
    else
      s.tally_card_pickedEarly[index_4 + 1] = F.read_int(s, item(item(tallies, "card.pickedEarly"), key_4), s.tally_card_pickedEarly[index_4 + 1], "tallies.card.pickedEarly")
    end
  end
  F.load_zone_fighter(s, s.party, item(zones, "party"), "party")
  F.load_zone_card(s, s.deck, item(zones, "deck"), "deck")
  F.load_zone_card(s, s.offer, item(zones, "offer"), "offer")
  F.load_zone_relic(s, s.relics, item(zones, "relics"), "relics")
  F.load_zone_relic(s, s.shelf, item(zones, "shelf"), "shelf")
  F.load_zone_card(s, s.draw, item(zones, "draw"), "draw")
  F.load_zone_card(s, s.hand, item(zones, "hand"), "hand")
  F.load_zone_card(s, s.discard, item(zones, "discard"), "discard")
  F.load_zone_card(s, s.spent, item(zones, "spent"), "spent")
  F.load_zone_card(s, s.inPlay, item(zones, "inPlay"), "inPlay")
  F.load_zone_card(s, s.powers, item(zones, "powers"), "powers")
  F.load_zone_fighter(s, s.enemies, item(zones, "enemies"), "enemies")
  F.load_zone_fighter(s, s.slain, item(zones, "slain"), "slain")
end

function F.remarked(s, text, wordings, part, at)
  if shape(wordings) ~= 5 --[[SHAPE_RECORD]] or shape(text) ~= 3 --[[SHAPE_TEXT]] then
    return text
  end
  local marked = item(wordings, part)
  if position({ n = 1, 1 --[[WORDINGS_FORMAT]] }, item(wordings, "format")) < 0 or shape(marked) ~= 4 --[[SHAPE_LIST]] or at >= marked.n then
    return text
  end
  return (shape(marked[at + 1]) == 3 --[[SHAPE_TEXT]] and F.as_written(s, as_text(marked[at + 1])) == as_text(text) and { marked[at + 1] } or { text })[1]
end

function F.load_dice_xoshiro(s, dice, words, what)
  F.expect(s, shape(words) == 4 --[[SHAPE_LIST]] and (words.n == 4 or words.n == 1 and what == "dice.fight"), what)
  if words.n ~= 4 then
    F.drop(s, what)
  else
    dice.a = F.read_dice_word(s, words[1], 4294967295 --[[MAX_SEED]], what)
    dice.b = F.read_dice_word(s, words[2], 4294967295 --[[MAX_SEED]], what)
    dice.c = F.read_dice_word(s, words[3], 4294967295 --[[MAX_SEED]], what)
    dice.d = F.read_dice_word(s, words[4], 4294967295 --[[MAX_SEED]], what)
    dice.is_seeded = true
  end
end

function F.load_notes_card(s, like, saved)
  local notes = F.fitting_notes_card(s, like, saved)
  for number = 0, 0 do
    local zone = F.hiding_card(s, like, number)
    F.read_notes_card(s, zone, (notes == nil and { nil } or { item(notes, as_text(F.zone_name_card(s, zone))) })[1])
  end
  if notes ~= nil then
    F.load_gone_card(s, s.gone_card, saved)
  end
end

function F.are_ids(s, row)
  local taken = record({})
  for index = 0, row.n - 1 do
    if shape(row[index + 1]) ~= 2 --[[SHAPE_INT]] or row[index + 1] < 0 or row[index + 1] > min(row[1], 1000000000000 --[[MAX_INT]]) then
      return false
    end
    if index > 0 and row[index + 1] > 0 and item(taken, as_text(row[index + 1])) ~= nil then
      return false
    end
    put(taken, as_text(row[index + 1]), (index == 0 and { nil } or { true })[1])
  end
  return true
end

function F.add_face(s, faces, piece)
  if piece ~= nil and item(piece, "id") ~= nil then
    put(faces, F.face_key(s, piece), piece)
  end
end

function F.glance_at_pieces(s)
  F.glance_at_fighter(s, s.party)
  F.glance_at_card(s, s.deck)
  F.glance_at_card(s, s.offer)
  F.glance_at_relic(s, s.relics)
  F.glance_at_relic(s, s.shelf)
  F.glance_at_card(s, s.draw)
  F.glance_at_card(s, s.hand)
  F.glance_at_card(s, s.discard)
  F.glance_at_card(s, s.spent)
  F.glance_at_card(s, s.inPlay)
  F.glance_at_card(s, s.powers)
  F.glance_at_fighter(s, s.enemies)
  F.glance_at_fighter(s, s.slain)
end

function F.count_in(s, sizes, place, more)
  if place ~= nil then
    local name = as_text(place[1])
    put(sizes, name, more + (item(sizes, name) == nil and 0 or item(sizes, name)))
  end
end

function F.pass_on_change(s, name, value, held, events)
  local shown = item(item(held, "values"), name)
  local after = item(item(item(s.sights, "after"), "values"), name)
  if shown ~= nil and item(shown, "hidden") == nil and (after == nil or item(after, "hidden") == nil) then
    put(item(held, "values"), name, F.merged(s, shown, record({ "value", value })))
    push(events, F.merged(s, record({ "type", "changed" }), F.merged(s, item(item(held, "values"), name), record({ "hidden", false }))))
  end
end

function F.is_told(s, place)
  return place ~= nil and (place[2] or F.listing_of(s, place) ~= nil)
end

function F.pass_on_piece(s, happening, held, events)
  local what = as_text(item(happening, "type"))
  if item(happening, "clears") ~= nil and item(item(held, "zones"), as_text(item(happening, "from")[1])) == nil then
    return
  end
  local face = F.face_for(s, happening, held)
  local event = record({
    "type", what,
    "id", (face == nil and { nil } or { item(face, "id") })[1],
    "piece", face,
  })
  if what == "reacted" then
    event = F.merged(s, event, record({
      "timing", item(happening, "timing"),
      "rule", item(happening, "rule"),
    }))
  elseif what ~= "altered" then
    if item(happening, "from") ~= nil then
      put(event, "from", item(happening, "from")[1])
      put(event, "fromIndex", (F.is_told(s, item(happening, "from")) and { item(happening, "fromIndex") } or { nil })[1])
    end
    if item(happening, "zone") ~= nil then
      put(event, "zone", item(happening, "zone")[1])
      put(event, "index", (F.is_told(s, item(happening, "zone")) and { item(happening, "index") } or { nil })[1])
    end
  end
  local has_moved = what ~= "reacted" and what ~= "altered"
  if face ~= nil or has_moved and (F.is_told(s, item(happening, "zone")) or F.is_told(s, item(happening, "from"))) then
    push(events, event)
  end
end

function F.points_alike(s, earlier, later)
  if earlier == nil or item(earlier, "piece") == nil or item(later, "piece") == nil or item(item(later, "piece"), "id") == nil then
    return F.same_data(s, earlier, later)
  end
  return F.same_data(s, item(item(earlier, "piece"), "id"), item(item(later, "piece"), "id"))
end

function F.mix(s, x)
  x = multiply_words(xor(x, floor(x / 65536)), 2246822507)
  x = multiply_words(xor(x, floor(x / 8192)), 3266489909)
  return xor(x, floor(x / 65536))
end

function F.are_counts(s, row, stop)
  if shape(row) ~= 4 --[[SHAPE_LIST]] then
    return false
  end
  local is_sound = true
  do local each_in = row
  for each_at = 1, each_in.n do
    local each = each_in[each_at]
    is_sound = is_sound and shape(each) == 2 --[[SHAPE_INT]] and each >= 0 and each < stop
  end end
  return is_sound
end

function F.save_piece_fighter(s, piece)
  if piece == nil or piece.zone == nil then
    return nil
  end
  if piece.zone == s.every_fighter then
    return T.kind_fighter[piece.design.index + 1]
  end
  return {
    n = 2,
    F.zone_name_fighter(s, piece.zone),
    position(piece.zone, piece),
  }
end

function F.read_member(s, names, value, first, what)
  if s.unset ~= nil then
    local number = F.find_name(s, names, value)
    if number >= 0 then
      return number
    end
    F.misfit(s, value, what)
    return first
  end
  return F.read_name(s, names, value, what)
end

function F.read_design_fighter(s, like, value, first, what)
  local number = value == nil and -1 or F.read_member(s, T.kind_fighter, value, -1, what)
  if number >= 0 then
    return s.every_fighter[number + 1]
  end
  return (value == nil and { nil } or { first })[1]
end

function F.read_int(s, value, first, what)
  if shape(value) == 2 --[[SHAPE_INT]] and value <= 1000000000000 --[[MAX_INT]] and value >= -1000000000000 then
    return value
  end
  F.refuse_value(s, value, what, "a whole number within ±10^12")
  return first
end

function F.read_bool(s, value, first, what)
  if shape(value) == 1 --[[SHAPE_BOOL]] then
    return value
  end
  F.refuse_value(s, value, what, "true or false")
  return first
end

function F.drop(s, what)
  s.misfits = s.misfits + 1
  if position(s.dropped, what) < 0 then
    push(s.dropped, what)
  end
end

function F.is_pinned(s, name)
  return position(keys(s.pinned), name) >= 0
end

function F.restore_frame(s)
  local card_base = F.next_number(s)
  s.card_cursor = card_base + 0
  local fighter_base = F.next_number(s)
  s.fighter_cursor = fighter_base + 0
  local relic_base = F.next_number(s)
  s.relic_cursor = relic_base + 0
  F.unpack_state_in_place(s)
  s.steps = F.next_number(s)
  s.stream = F.next_number(s)
  s.run = F.next_number(s)
  s.opcode = F.next_number(s)
  s.word = F.next_number(s)
  s.index0 = F.next_number(s)
  s.index1 = F.next_number(s)
  s.options.n = 0
  for at = 0, F.next_number(s) - 1 do
    push(s.options, 0)
    s.options[at + 1] = F.next_number(s)
  end
  s.query_steps = F.next_number(s)
  s.passed.n = 0
  for at_2 = 0, F.next_number(s) - 1 do
    push(s.passed, 0)
    s.passed[at_2 + 1] = F.next_number(s)
  end
  s.imagining = F.next_number(s) ~= 0
  for at_3 = 0, s.taken.n - 1 do
    s.taken[at_3 + 1] = F.next_number(s)
  end
  s.in_playout = F.next_number(s) ~= 0
  s.omitted.n = 0
  for at_4 = 0, F.next_number(s) - 1 do
    push(s.omitted, 0)
    s.omitted[at_4 + 1] = F.next_number(s)
  end
  s.watcher = F.next_number(s)
  s.scoring = F.next_number(s) ~= 0
  s.peeked = F.next_number(s) ~= 0
  s.is_watched = F.next_number(s) ~= 0
  s.deriving = F.next_number(s)
  s.to_observe_health.n = 0
  for at_5 = 0, F.next_number(s) - 1 do
    push(s.to_observe_health, 0)
    s.to_observe_health[at_5 + 1] = F.next_number(s)
  end
  s.to_tabulate_health.n = 0
  for at_6 = 0, F.next_number(s) - 1 do
    push(s.to_tabulate_health, 0)
    s.to_tabulate_health[at_6 + 1] = F.next_number(s)
  end
  s.to_observe_cardPower.n = 0
  for at_7 = 0, F.next_number(s) - 1 do
    push(s.to_observe_cardPower, 0)
    s.to_observe_cardPower[at_7 + 1] = F.next_number(s)
  end
  s.to_tabulate_cardPower.n = 0
  for at_8 = 0, F.next_number(s) - 1 do
    push(s.to_tabulate_cardPower, 0)
    s.to_tabulate_cardPower[at_8 + 1] = F.next_number(s)
  end
  s.card_kept.n = card_base
  s.fighter_kept.n = fighter_base
  s.relic_kept.n = relic_base
end

function F.open_notes_of_card(s, like)
  s.card_picked = nil
  s.card_mentioned.n = 0
  s.card_mentions = nil
end

function F.address_lines_card(s, like)
  for mention = 0, (s.phase < 2 --[[PHASE_OVER]] and s.card_mentioned.n or 0) - 1 do
    local keeper = F.keeper_of_card(s, like, mention)
    if keeper ~= nil then
      put(s.lines[s.card_mentions[mention + 1][1] + 1], "to", keeper)
    end
  end
end

function F.close_notes_of_card(s, like)
  for mention = 0, s.card_mentioned.n - 1 do
    local keeper = F.keeper_of_card(s, like, mention)
    local at = s.card_mentions[mention + 1][1]
    local line = s.lines[at + 1]
    if keeper ~= nil and item(line, "to") ~= nil and as_text(item(line, "to")) ~= as_text(keeper) then
      s.lines[at + 1] = record({
        "speaker", item(line, "speaker"),
        "text", item(line, "text"),
      })
    end
  end
  F.drop_forgotten_card(s, like)
end

function F.draw_xoshiro(s, dice, count)
  if not dice.is_seeded then
    F.finish_seeding(s, dice)
  end
  while true do
    local b = dice.b
    local c = xor(dice.c, dice.a)
    local d = xor(dice.d, b)
    dice.a = xor(dice.a, d)
    dice.b = xor(b, c)
    dice.c = xor(c, b * 512 % 4294967296)
    dice.d = xor(d * 2048 % 4294967296, floor(d / 2097152))
    local spun = b * 5 % 4294967296
    local drawn = xor(spun * 128 % 4294967296, floor(spun / 33554432)) * 9 % 4294967296
    if count == 4294967296 --[[MAX_OUTCOMES]] then
      return drawn
    end
    local rest = drawn % (count % 4294967296)
    if drawn - rest + count <= 4294967296 --[[MAX_OUTCOMES]] then
      return rest
    end
  end
end

function F.begin_thought(s, count, favourite, playouts, seed, seat, seats, aim)
  s.has_favourite = favourite >= 0
  s.playouts_left = playouts
  s.thinker = seat
  s.aim = aim
  s.enough = (aim == 1 --[[AIM_TEST]] or aim == 0 --[[AIM_FIRST_PLACE]] and seats > 1) and 10000 --[[FULL]] or 30000 --[[LARGEST]] + 1
  s.deal = 0
  s.played = 0
  s.goal_unit = 1
  s.margins = 0
  s.usual_margin = 0
  s.has_met_luck = false
  F.clear_tree(s, playouts, seats)
  local first = favourite >= 0 and favourite or remainder(seed, count)
  local tried = max(1, min(count, playouts, 4096 --[[MOST_CANDIDATES]]))
  s.candidates.n = 0
  s.contenders.n = 0
  s.leads.n = 0
  s.squared_leads.n = 0
  for index = 0, tried - 1 do
    push(s.candidates, remainder(first + divide(index * count, tried), count))
    push(s.contenders, index)
    push(s.leads, 0)
    push(s.squared_leads, 0)
  end
  F.new_node(s, 0, tried)
  s.turn_ = 0
  F.plan_rounds(s)
end

function F.checkpoint(s)
  if s.checkpoints == 0 then
    s.kept_lines = s.lines
    s.kept_ledger = s.ledger
    s.lines = { n = 0 }
    s.ledger = { n = 0 }
  end
  local start = s.packed.n
  F.keep_frame(s)
  push(s.packed, start)
  s.checkpoints = s.checkpoints + 1
end

function F.next_trial(s)
  if s.playouts_left <= 0 or s.tree[3 --[[SOLUTION]] + 1] >= 0 or s.candidates.n == 1 then
    return -1
  end
  if not F.is_in_rounds(s) then
    s.deal = s.deal + 1
    s.usual_margin = divide(s.margins, s.played)
    s.trial = F.best_edge(s, 0, s.thinker)
  else
    if s.turn_ == s.contenders.n then
      F.end_round(s)
    end
    if s.turn_ == 0 and s.playouts_left < s.contenders.n then
      return -1
    end
    s.trial = s.contenders[s.turn_ + 1]
    s.turn_ = s.turn_ + 1
  end
  s.playouts_left = s.playouts_left - 1
  s.node = 0
  s.mover = s.thinker
  s.has_grown = false
  F.take_edge(s, s.trial)
  return s.candidates[s.trial + 1]
end

function F.deal_number(s)
  return s.deal
end

function F.rewind(s)
  s.cursor = s.packed[s.packed.n]
  F.restore_frame_stays(s)
  s.lines = { n = 0 }
  s.ledger = { n = 0 }
end

function F.conclusion(s)
  local best = s.tree[3 --[[SOLUTION]] + 1]
  if best >= 0 and F.mean_of(s, best) < s.enough and s.aim ~= 2 --[[AIM_NUMBER]] and s.worths.n > 1 then
    best = F.hardest_to_answer(s, F.mean_of(s, best))
  end
  if best < 0 and s.has_met_luck then
    F.rank_contenders(s)
    best = s.contenders[min(s.has_favourite and 1 or 0, s.contenders.n - 1) + 1]
    if s.has_favourite and not F.leads_clearly(s, best) then
      best = 0
    end
  elseif best < 0 then
    best = F.most_trusted(s)
  end
  return s.candidates[(s.has_favourite and F.mean_of(s, best) <= F.mean_of(s, 0) and 0 or best) + 1]
end

function F.title_of_card(s, piece)
  return piece == nil and "none" or T.title_of_card[piece.design.index + 1]
end

function F.title_of_relic(s, piece)
  return piece == nil and "none" or T.title_of_relic[piece.design.index + 1]
end

function F.put_into(s, language, text)
  local made = ""
  local passage = nil
  do local letter_in = letters(text)
  for letter_at = 1, letter_in.n do
    local letter = letter_in[letter_at]
    local point = code_point(as_text(letter))
    if point < 64976 --[[MARKER_OPEN]] or point > 64981 --[[MARKER_CLOSE]] then
      made = made .. as_text(letter)
    elseif point == 64976 --[[MARKER_OPEN]] then
      passage = record({
        "outer", passage,
        "before", made,
        "key", nil,
        "holes", { n = 0 },
        "start", "",
      })
      made = ""
    elseif passage ~= nil then
      if point == 64981 --[[MARKER_CLOSE]] then
        made = as_text(item(passage, "before")) .. F.translation(s, language, passage, made)
        passage = item(passage, "outer")
      elseif point == 64979 --[[MARKER_HOLE]] then
        put(passage, "start", made)
        made = ""
      elseif point == 64980 --[[MARKER_FILLED]] then
        push(item(passage, "holes"), made)
        made = as_text(item(passage, "start")) .. made
        put(passage, "start", "")
      else
        put(passage, "key", item(passage, "key") == nil and made or item(passage, "key"))
        made = ""
      end
    end
  end end
  return made
end

function F.pack_state(s)
  F.pack_zone_fighter(s, s.party)
  F.pack_zone_card(s, s.deck)
  F.pack_zone_card(s, s.offer)
  F.pack_zone_relic(s, s.relics)
  F.pack_zone_relic(s, s.shelf)
  F.pack_zone_card(s, s.draw)
  F.pack_zone_card(s, s.hand)
  F.pack_zone_card(s, s.discard)
  F.pack_zone_card(s, s.spent)
  F.pack_zone_card(s, s.inPlay)
  F.pack_zone_card(s, s.powers)
  F.pack_zone_fighter(s, s.enemies)
  F.pack_zone_fighter(s, s.slain)
  F.pack_zone_card(s, s.gone_card)
  push(s.packed, s.entry)
  push(s.packed, s.seed)
  push(s.packed, s.phase)
  push(s.packed, s.scene)
  push(s.packed, s.ending)
  push(s.packed, s.won and 1 or 0)
  push(s.packed, s.ended and 1 or 0)
  push(s.packed, s.rejects)
  push(s.packed, s.commands)
  push(s.packed, s.fights)
  push(s.packed, s.encounter)
  F.pack_dice_xoshiro(s, s.world_dice)
  F.pack_dice_xoshiro(s, s.policy_dice)
  F.pack_dice_xoshiro(s, s.fight_dice)
  F.pack_dice_xoshiro(s, s.flavour_dice)
  push(s.packed, s.pieces)
  push(s.packed, s.test)
  push(s.packed, s.floor)
  push(s.packed, F.piece_number_fighter(s, s.hero))
  push(s.packed, s.longestFight)
  push(s.packed, s.gold)
  push(s.packed, s.here)
  push(s.packed, s.scrapped and 1 or 0)
  push(s.packed, s.turn)
  push(s.packed, s.energy)
  push(s.packed, s.playedThisTurn)
  push(s.packed, s.banked)
  push(s.packed, s.paid)
  push(s.packed, F.piece_number_fighter(s, s.target))
  push(s.packed, F.piece_number_card(s, s.asking))
  push(s.packed, s.frustration)
  push(s.packed, s.heavyBlows)
  push(s.packed, s.deadHands)
  push(s.packed, s.poorRewards)
  push(s.packed, s.misclicks)
  push(s.packed, s.relief)
  for piece_at_ = 1, s.party.n do
    local piece = s.party[piece_at_]
    push(s.packed, piece.hp)
    push(s.packed, piece.maxHp)
    push(s.packed, piece.block)
    push(s.packed, piece.strength)
    push(s.packed, piece.vulnerable)
    push(s.packed, piece.weak)
    push(s.packed, piece.poison)
    push(s.packed, piece.intent)
    push(s.packed, piece.intentHits)
  end
  for piece_2_at = 1, s.deck.n do
    local piece_2 = s.deck[piece_2_at]
    push(s.packed, piece_2.up)
    push(s.packed, piece_2.stored)
    push(s.packed, piece_2.note_0)
  end
  for piece_3_at = 1, s.offer.n do
    local piece_3 = s.offer[piece_3_at]
    push(s.packed, piece_3.up)
    push(s.packed, piece_3.stored)
    push(s.packed, piece_3.note_0)
  end
  for piece_4_at = 1, s.relics.n do
    local piece_4 = s.relics[piece_4_at]
    push(s.packed, piece_4.charge)
  end
  for piece_5_at = 1, s.shelf.n do
    local piece_5 = s.shelf[piece_5_at]
    push(s.packed, piece_5.charge)
  end
  for piece_6_at = 1, s.draw.n do
    local piece_6 = s.draw[piece_6_at]
    push(s.packed, piece_6.up)
    push(s.packed, piece_6.stored)
    push(s.packed, piece_6.note_0)
  end
  for piece_7_at = 1, s.hand.n do
    local piece_7 = s.hand[piece_7_at]
    push(s.packed, piece_7.up)
    push(s.packed, piece_7.stored)
    push(s.packed, piece_7.note_0)
  end
  for piece_8_at = 1, s.discard.n do
    local piece_8 = s.discard[piece_8_at]
    push(s.packed, piece_8.up)
    push(s.packed, piece_8.stored)
    push(s.packed, piece_8.note_0)
  end
  for piece_9_at = 1, s.spent.n do
    local piece_9 = s.spent[piece_9_at]
    push(s.packed, piece_9.up)
    push(s.packed, piece_9.stored)
    push(s.packed, piece_9.note_0)
  end
  for piece_10_at = 1, s.inPlay.n do
    local piece_10 = s.inPlay[piece_10_at]
    push(s.packed, piece_10.up)
    push(s.packed, piece_10.stored)
    push(s.packed, piece_10.note_0)
  end
  for piece_11_at = 1, s.powers.n do
    local piece_11 = s.powers[piece_11_at]
    push(s.packed, piece_11.up)
    push(s.packed, piece_11.stored)
    push(s.packed, piece_11.note_0)
  end
  for piece_12_at = 1, s.enemies.n do
    local piece_12 = s.enemies[piece_12_at]
    push(s.packed, piece_12.hp)
    push(s.packed, piece_12.maxHp)
    push(s.packed, piece_12.block)
    push(s.packed, piece_12.strength)
    push(s.packed, piece_12.vulnerable)
    push(s.packed, piece_12.weak)
    push(s.packed, piece_12.poison)
    push(s.packed, piece_12.intent)
    push(s.packed, piece_12.intentHits)
  end
  for piece_13_at = 1, s.slain.n do
    local piece_13 = s.slain[piece_13_at]
    push(s.packed, piece_13.hp)
    push(s.packed, piece_13.maxHp)
    push(s.packed, piece_13.block)
    push(s.packed, piece_13.strength)
    push(s.packed, piece_13.vulnerable)
    push(s.packed, piece_13.weak)
    push(s.packed, piece_13.poison)
    push(s.packed, piece_13.intent)
    push(s.packed, piece_13.intentHits)
  end
  for piece_14_at = 1, s.gone_card.n do
    local piece_14 = s.gone_card[piece_14_at]
    push(s.packed, piece_14.up)
    push(s.packed, piece_14.stored)
    push(s.packed, piece_14.note_0)
  end
  for at = 0, s.tally_card_casts.n - 1 do
    push(s.packed, s.tally_card_casts[at + 1])
  end
  for at_2 = 0, s.tally_card_offered.n - 1 do
    push(s.packed, s.tally_card_offered[at_2 + 1])
  end
  for at_3 = 0, s.tally_card_picked.n - 1 do
    push(s.packed, s.tally_card_picked[at_3 + 1])
  end
  push(s.packed, s.broken_energyNotNegative and 1 or 0)
  push(s.packed, s.broken_nothingStranded and 1 or 0)
  push(s.packed, s.broken_handFits and 1 or 0)
  push(s.packed, s.broken_everyFloorHasAnEnemy and 1 or 0)
  push(s.packed, s.broken_everyEnemyHasBaseHp and 1 or 0)
  push(s.packed, s.before_rejects)
  push(s.packed, s.before_heavyBlows)
  push(s.packed, s.before_deadHands)
  push(s.packed, s.before_poorRewards)
  push(s.packed, s.before_misclicks)
  push(s.packed, s.before_relief)
  for at_4 = 0, s.tally_card_pickedEarly.n - 1 do
    push(s.packed, s.tally_card_pickedEarly[at_4 + 1])
  end
  push(s.packed, s.start_frustration)
end

function F.drop_frames(s)
  s.packed.n = 0
  s.card_kept.n = 0
  s.fighter_kept.n = 0
  s.relic_kept.n = 0
end

function F.list_ids(s, viewer, into)
  F.list_ids_in_fighter(s, s.party, viewer, into)
  F.list_ids_in_card(s, s.deck, viewer, into)
  F.list_ids_in_card(s, s.offer, viewer, into)
  F.list_ids_in_relic(s, s.relics, viewer, into)
  F.list_ids_in_relic(s, s.shelf, viewer, into)
  F.list_ids_in_card(s, s.draw, viewer, into)
  F.list_ids_in_card(s, s.hand, viewer, into)
  F.list_ids_in_card(s, s.discard, viewer, into)
  F.list_ids_in_card(s, s.spent, viewer, into)
  F.list_ids_in_card(s, s.inPlay, viewer, into)
  F.list_ids_in_card(s, s.powers, viewer, into)
  F.list_ids_in_fighter(s, s.enemies, viewer, into)
  F.list_ids_in_fighter(s, s.slain, viewer, into)
end

function F.clear_zones(s)
  s.party.n = 0
  s.deck.n = 0
  s.offer.n = 0
  s.relics.n = 0
  s.shelf.n = 0
  s.draw.n = 0
  s.hand.n = 0
  s.discard.n = 0
  s.spent.n = 0
  s.inPlay.n = 0
  s.powers.n = 0
  s.enemies.n = 0
  s.slain.n = 0
  s.gone_card.n = 0
  s.pieces = 0
end

function F.unpack_state(s)
  F.unpack_zone_fighter(s, s.party)
  F.unpack_zone_card(s, s.deck)
  F.unpack_zone_card(s, s.offer)
  F.unpack_zone_relic(s, s.relics)
  F.unpack_zone_relic(s, s.shelf)
  F.unpack_zone_card(s, s.draw)
  F.unpack_zone_card(s, s.hand)
  F.unpack_zone_card(s, s.discard)
  F.unpack_zone_card(s, s.spent)
  F.unpack_zone_card(s, s.inPlay)
  F.unpack_zone_card(s, s.powers)
  F.unpack_zone_fighter(s, s.enemies)
  F.unpack_zone_fighter(s, s.slain)
  F.unpack_zone_card(s, s.gone_card)
  s.entry = F.next_number(s)
  s.seed = F.next_number(s)
  s.phase = F.next_number(s)
  s.scene = F.next_number(s)
  s.ending = F.next_number(s)
  s.won = F.next_number(s) ~= 0
  s.ended = F.next_number(s) ~= 0
  s.rejects = F.next_number(s)
  s.commands = F.next_number(s)
  s.fights = F.next_number(s)
  s.encounter = F.next_number(s)
  F.unpack_dice_xoshiro(s, s.world_dice)
  F.unpack_dice_xoshiro(s, s.policy_dice)
  F.unpack_dice_xoshiro(s, s.fight_dice)
  F.unpack_dice_xoshiro(s, s.flavour_dice)
  s.pieces = F.next_number(s)
  s.test = F.next_number(s)
  s.floor = F.next_number(s)
  s.hero = F.next_piece_fighter(s, s.every_fighter)
  s.longestFight = F.next_number(s)
  s.gold = F.next_number(s)
  s.here = F.next_number(s)
  s.scrapped = F.next_number(s) ~= 0
  s.turn = F.next_number(s)
  s.energy = F.next_number(s)
  s.playedThisTurn = F.next_number(s)
  s.banked = F.next_number(s)
  s.paid = F.next_number(s)
  s.target = F.next_piece_fighter(s, s.every_fighter)
  s.asking = F.next_piece_card(s, s.every_card)
  s.frustration = F.next_number(s)
  s.heavyBlows = F.next_number(s)
  s.deadHands = F.next_number(s)
  s.poorRewards = F.next_number(s)
  s.misclicks = F.next_number(s)
  s.relief = F.next_number(s)
  for piece_at_ = 1, s.party.n do
    local piece = s.party[piece_at_]
    piece.hp = F.next_number(s)
    piece.maxHp = F.next_number(s)
    piece.block = F.next_number(s)
    piece.strength = F.next_number(s)
    piece.vulnerable = F.next_number(s)
    piece.weak = F.next_number(s)
    piece.poison = F.next_number(s)
    piece.intent = F.next_number(s)
    piece.intentHits = F.next_number(s)
  end
  for piece_2_at = 1, s.deck.n do
    local piece_2 = s.deck[piece_2_at]
    piece_2.up = F.next_number(s)
    piece_2.stored = F.next_number(s)
    piece_2.note_0 = F.next_number(s)
  end
  for piece_3_at = 1, s.offer.n do
    local piece_3 = s.offer[piece_3_at]
    piece_3.up = F.next_number(s)
    piece_3.stored = F.next_number(s)
    piece_3.note_0 = F.next_number(s)
  end
  for piece_4_at = 1, s.relics.n do
    local piece_4 = s.relics[piece_4_at]
    piece_4.charge = F.next_number(s)
  end
  for piece_5_at = 1, s.shelf.n do
    local piece_5 = s.shelf[piece_5_at]
    piece_5.charge = F.next_number(s)
  end
  for piece_6_at = 1, s.draw.n do
    local piece_6 = s.draw[piece_6_at]
    piece_6.up = F.next_number(s)
    piece_6.stored = F.next_number(s)
    piece_6.note_0 = F.next_number(s)
  end
  for piece_7_at = 1, s.hand.n do
    local piece_7 = s.hand[piece_7_at]
    piece_7.up = F.next_number(s)
    piece_7.stored = F.next_number(s)
    piece_7.note_0 = F.next_number(s)
  end
  for piece_8_at = 1, s.discard.n do
    local piece_8 = s.discard[piece_8_at]
    piece_8.up = F.next_number(s)
    piece_8.stored = F.next_number(s)
    piece_8.note_0 = F.next_number(s)
  end
  for piece_9_at = 1, s.spent.n do
    local piece_9 = s.spent[piece_9_at]
    piece_9.up = F.next_number(s)
    piece_9.stored = F.next_number(s)
    piece_9.note_0 = F.next_number(s)
  end
  for piece_10_at = 1, s.inPlay.n do
    local piece_10 = s.inPlay[piece_10_at]
    piece_10.up = F.next_number(s)
    piece_10.stored = F.next_number(s)
    piece_10.note_0 = F.next_number(s)
  end
  for piece_11_at = 1, s.powers.n do
    local piece_11 = s.powers[piece_11_at]
    piece_11.up = F.next_number(s)
    piece_11.stored = F.next_number(s)
    piece_11.note_0 = F.next_number(s)
  end
  for piece_12_at = 1, s.enemies.n do
    local piece_12 = s.enemies[piece_12_at]
    piece_12.hp = F.next_number(s)
    piece_12.maxHp = F.next_number(s)
    piece_12.block = F.next_number(s)
    piece_12.strength = F.next_number(s)
    piece_12.vulnerable = F.next_number(s)
    piece_12.weak = F.next_number(s)
    piece_12.poison = F.next_number(s)
    piece_12.intent = F.next_number(s)
    piece_12.intentHits = F.next_number(s)
  end
  for piece_13_at = 1, s.slain.n do
    local piece_13 = s.slain[piece_13_at]
    piece_13.hp = F.next_number(s)
    piece_13.maxHp = F.next_number(s)
    piece_13.block = F.next_number(s)
    piece_13.strength = F.next_number(s)
    piece_13.vulnerable = F.next_number(s)
    piece_13.weak = F.next_number(s)
    piece_13.poison = F.next_number(s)
    piece_13.intent = F.next_number(s)
    piece_13.intentHits = F.next_number(s)
  end
  for piece_14_at = 1, s.gone_card.n do
    local piece_14 = s.gone_card[piece_14_at]
    piece_14.up = F.next_number(s)
    piece_14.stored = F.next_number(s)
    piece_14.note_0 = F.next_number(s)
  end
  for at = 0, s.tally_card_casts.n - 1 do
    s.tally_card_casts[at + 1] = F.next_number(s)
  end
  for at_2 = 0, s.tally_card_offered.n - 1 do
    s.tally_card_offered[at_2 + 1] = F.next_number(s)
  end
  for at_3 = 0, s.tally_card_picked.n - 1 do
    s.tally_card_picked[at_3 + 1] = F.next_number(s)
  end
  s.broken_energyNotNegative = F.next_number(s) ~= 0
  s.broken_nothingStranded = F.next_number(s) ~= 0
  s.broken_handFits = F.next_number(s) ~= 0
  s.broken_everyFloorHasAnEnemy = F.next_number(s) ~= 0
  s.broken_everyEnemyHasBaseHp = F.next_number(s) ~= 0
  s.before_rejects = F.next_number(s)
  s.before_heavyBlows = F.next_number(s)
  s.before_deadHands = F.next_number(s)
  s.before_poorRewards = F.next_number(s)
  s.before_misclicks = F.next_number(s)
  s.before_relief = F.next_number(s)
  for at_4 = 0, s.tally_card_pickedEarly.n - 1 do
    s.tally_card_pickedEarly[at_4 + 1] = F.next_number(s)
  end
  s.start_frustration = F.next_number(s)
end

function F.read_ids(s, viewer, ids)
  F.read_ids_in_fighter(s, s.party, viewer, ids)
  F.read_ids_in_card(s, s.deck, viewer, ids)
  F.read_ids_in_card(s, s.offer, viewer, ids)
  F.read_ids_in_relic(s, s.relics, viewer, ids)
  F.read_ids_in_relic(s, s.shelf, viewer, ids)
  F.read_ids_in_card(s, s.draw, viewer, ids)
  F.read_ids_in_card(s, s.hand, viewer, ids)
  F.read_ids_in_card(s, s.discard, viewer, ids)
  F.read_ids_in_card(s, s.spent, viewer, ids)
  F.read_ids_in_card(s, s.inPlay, viewer, ids)
  F.read_ids_in_card(s, s.powers, viewer, ids)
  F.read_ids_in_fighter(s, s.enemies, viewer, ids)
  F.read_ids_in_fighter(s, s.slain, viewer, ids)
end

function F.as_written(s, text)
  return F.put_into(s, nil, text)
end

function F.save_piece_card(s, piece)
  if piece == nil or piece.zone == nil then
    return nil
  end
  if piece.zone == s.every_card then
    return T.kind_card[piece.design.index + 1]
  end
  return {
    n = 2,
    F.zone_name_card(s, piece.zone),
    position(piece.zone, piece),
  }
end

function F.save_zone_fighter(s, zone)
  local rows = { n = 0 }
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(rows, {
      n = 2,
      T.kind_fighter[piece.design.index + 1],
      F.save_fields_fighter(s, piece),
    })
  end end
  return rows
end

function F.save_zone_card(s, zone)
  local rows = { n = 0 }
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(rows, {
      n = 2,
      T.kind_card[piece.design.index + 1],
      F.save_fields_card(s, piece),
    })
  end end
  return rows
end

function F.save_zone_relic(s, zone)
  local rows = { n = 0 }
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(rows, {
      n = 2,
      T.kind_relic[piece.design.index + 1],
      F.save_fields_relic(s, piece),
    })
  end end
  return rows
end

function F.save_dice_xoshiro(s, dice)
  if not dice.is_seeded then
    F.finish_seeding(s, dice)
  end
  return { n = 4, dice.a, dice.b, dice.c, dice.d }
end

function F.is_blank_card(s, like)
  for number = 0, 0 do
    do local piece_in = F.hiding_card(s, like, number)
    for piece_at_ = 1, piece_in.n do
      local piece = piece_in[piece_at_]
      for seat = 0, 0 do
        if F.note_of_card(s, piece, seat) ~= 5 --[[BLANK]] and not F.sees_card(s, piece.zone, seat) then
          return false
        end
      end
    end end
  end
  return s.gone_card.n == 0
end

function F.zone_name_card(s, zone)
  if zone == s.deck then
    return "deck"
  end
  if zone == s.offer then
    return "offer"
  end
  if zone == s.draw then
    return "draw"
  end
  if zone == s.hand then
    return "hand"
  end
  if zone == s.discard then
    return "discard"
  end
  if zone == s.spent then
    return "spent"
  end
  if zone == s.inPlay then
    return "inPlay"
  end
  if zone == s.powers then
    return "powers"
  end
  return nil
end

function F.hiding_card(s, like, number)
  if number == 0 then
    return s.draw
  else
    return s.gone_card
  end
end

function F.notes_in_card(s, zone)
  local rows = { n = 0 }
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    local row = { n = 0 }
    for seat = 0, 0 do
      push(row, F.note_of_card(s, piece, seat))
    end
    push(rows, row)
  end end
  return rows
end

function F.is_absent(s, value)
  return shape(value) == 5 --[[SHAPE_RECORD]] and keys(value).n == 0
end

function F.load_pieces_fighter(s, zone, rows, name)
  local what = "zones." .. name
  local every = s.every_fighter
  local sources = { n = 0 }
  if F.is_absent(s, rows) then
    rows = { n = 0 }
  end
  F.expect_list(s, rows, 0, 4096 --[[MAX_PIECES]] - s.pieces, what)
  for at = 0, rows.n - 1 do
    F.expect_list(s, rows[at + 1], 2, 2, what)
    F.expect(s, shape(rows[at + 1][1]) == 3 --[[SHAPE_TEXT]] and shape(rows[at + 1][2]) == 5 --[[SHAPE_RECORD]], what)
    local design = F.find_name(s, T.kind_fighter, rows[at + 1][1])
    if design < 0 then
      F.drop(s, "designs." .. as_text(rows[at + 1][1]))
    else
      push(zone, F.clone_fighter(s, every[design + 1], zone))
      push(sources, at)
      s.pieces = s.pieces + 1
    end
  end
  put(s.sources, name, record({ "count", rows.n, "rows", sources }))
end

function F.load_pieces_card(s, zone, rows, name)
  local what = "zones." .. name
  local every = s.every_card
  local sources = { n = 0 }
  if F.is_absent(s, rows) then
    rows = { n = 0 }
  end
  F.expect_list(s, rows, 0, 4096 --[[MAX_PIECES]] - s.pieces, what)
  for at = 0, rows.n - 1 do
    F.expect_list(s, rows[at + 1], 2, 2, what)
    F.expect(s, shape(rows[at + 1][1]) == 3 --[[SHAPE_TEXT]] and shape(rows[at + 1][2]) == 5 --[[SHAPE_RECORD]], what)
    local design = F.find_name(s, T.kind_card, rows[at + 1][1])
    if design < 0 then
      F.drop(s, "designs." .. as_text(rows[at + 1][1]))
    else
      push(zone, F.clone_card(s, every[design + 1], zone))
      push(sources, at)
      s.pieces = s.pieces + 1
    end
  end
  put(s.sources, name, record({ "count", rows.n, "rows", sources }))
end

function F.load_pieces_relic(s, zone, rows, name)
  local what = "zones." .. name
  local every = s.every_relic
  local sources = { n = 0 }
  if F.is_absent(s, rows) then
    rows = { n = 0 }
  end
  F.expect_list(s, rows, 0, 4096 --[[MAX_PIECES]] - s.pieces, what)
  for at = 0, rows.n - 1 do
    F.expect_list(s, rows[at + 1], 2, 2, what)
    F.expect(s, shape(rows[at + 1][1]) == 3 --[[SHAPE_TEXT]] and shape(rows[at + 1][2]) == 5 --[[SHAPE_RECORD]], what)
    local design = F.find_name(s, T.kind_relic, rows[at + 1][1])
    if design < 0 then
      F.drop(s, "designs." .. as_text(rows[at + 1][1]))
    else
      push(zone, F.clone_relic(s, every[design + 1], zone))
      push(sources, at)
      s.pieces = s.pieces + 1
    end
  end
  put(s.sources, name, record({ "count", rows.n, "rows", sources }))
end

function F.needed_name(s, names, name, what)
  local number = F.find_name(s, names, name)
  if number < 0 then
    F.expect(s, shape(name) == 3 --[[SHAPE_TEXT]], what)
    refuse("the save needs the " .. what .. " '" .. as_text(name) .. "', which this spec no longer has")
  end
  return number
end

function F.read_piece_fighter(s, like, value, first, what)
  local is_pair = shape(value) == 4 --[[SHAPE_LIST]] and value.n == 2
  if not (is_pair and shape(value[1]) == 3 --[[SHAPE_TEXT]] and shape(value[2]) == 2 --[[SHAPE_INT]]) then
    return F.read_design_fighter(s, like, value, first, what)
  end
  local names = keys(s.sources)
  local number = F.find_name(s, names, value[1])
  local zone = (number < 0 and { nil } or { F.zone_named_fighter(s, like, as_text(names[number + 1])) })[1]
  local index = -1
  if zone ~= nil then
    local source = item(s.sources, as_text(names[number + 1]))
    F.expect(s, value[2] >= 0 and value[2] < item(source, "count"), what)
    index = position(item(source, "rows"), value[2])
  end
  if index < 0 then
    F.drop(s, what)
  end
  return (index < 0 and { nil } or { zone[index + 1] })[1]
end

function F.read_piece_card(s, like, value, first, what)
  local is_pair = shape(value) == 4 --[[SHAPE_LIST]] and value.n == 2
  if not (is_pair and shape(value[1]) == 3 --[[SHAPE_TEXT]] and shape(value[2]) == 2 --[[SHAPE_INT]]) then
    return F.read_design_card(s, like, value, first, what)
  end
  local names = keys(s.sources)
  local number = F.find_name(s, names, value[1])
  local zone = (number < 0 and { nil } or { F.zone_named_card(s, like, as_text(names[number + 1])) })[1]
  local index = -1
  if zone ~= nil then
    local source = item(s.sources, as_text(names[number + 1]))
    F.expect(s, value[2] >= 0 and value[2] < item(source, "count"), what)
    index = position(item(source, "rows"), value[2])
  end
  if index < 0 then
    F.drop(s, what)
  end
  return (index < 0 and { nil } or { zone[index + 1] })[1]
end

function F.find_name(s, names, name)
  local number = position(names, name)
  return number
end

function F.load_zone_fighter(s, zone, rows, name)
  for index = 0, zone.n - 1 do
    local at = item(item(s.sources, name), "rows")[index + 1]
    local values = (at < 0 and { nil } or { rows[at + 1][2] })[1]
    s.element = index
    F.load_fields_fighter(s, zone[index + 1], F.matched(s, values, F.save_fields_fighter(s, zone[index + 1]), "fields." .. "fighter", true))
  end
end

function F.load_zone_card(s, zone, rows, name)
  for index = 0, zone.n - 1 do
    local at = item(item(s.sources, name), "rows")[index + 1]
    local values = (at < 0 and { nil } or { rows[at + 1][2] })[1]
    s.element = index
    F.load_fields_card(s, zone[index + 1], F.matched(s, values, F.save_fields_card(s, zone[index + 1]), "fields." .. "card", true))
  end
end

function F.load_zone_relic(s, zone, rows, name)
  for index = 0, zone.n - 1 do
    local at = item(item(s.sources, name), "rows")[index + 1]
    local values = (at < 0 and { nil } or { rows[at + 1][2] })[1]
    s.element = index
    F.load_fields_relic(s, zone[index + 1], F.matched(s, values, F.save_fields_relic(s, zone[index + 1]), "fields." .. "relic", true))
  end
end

function F.read_dice_word(s, value, most, what)
  F.expect(s, shape(value) == 2 --[[SHAPE_INT]] and value >= 0 and value <= most, what)
  return value % 4294967296
end

function F.fitting_notes_card(s, like, saved)
  if shape(saved) ~= 5 --[[SHAPE_RECORD]] or shape(item(saved, "notes")) ~= 5 --[[SHAPE_RECORD]] then
    return nil
  end
  local zones = record({})
  for number = 0, 0 do
    put(zones, as_text(F.zone_name_card(s, F.hiding_card(s, like, number))), number)
  end
  local notes = F.matched(s, item(saved, "notes"), zones, "knowledge", false)
  do local name_in = keys(zones)
  for name_at = 1, name_in.n do
    local name = name_in[name_at]
    if F.is_absent(s, item(notes, as_text(name))) then
      put(notes, as_text(name), { n = 0 })
    end
    local rows = item(notes, as_text(name))
    if shape(rows) ~= 4 --[[SHAPE_LIST]] or rows.n ~= F.hiding_card(s, like, item(zones, as_text(name))).n then
      return nil
    end
    if rows.n > 0 and shape(rows[1]) == 4 --[[SHAPE_LIST]] and rows[1].n ~= 1 then
      return nil
    end
  end end
  return notes
end

function F.read_notes_card(s, zone, rows)
  for index = 0, zone.n - 1 do
    for seat = 0, 0 do
      local note = 5 --[[BLANK]]
      if rows ~= nil then
        F.expect_list(s, rows[index + 1], 1, 1, "knowledge")
        local written = rows[index + 1][seat + 1]
        local is_number = shape(written) == 2 --[[SHAPE_INT]]
        F.expect(s, is_number and written >= 0 and written <= 1000000 --[[HIGHEST_NOTE]], "knowledge")
        note = written
      end
      F.set_note_card(s, zone[index + 1], seat, F.sees_card(s, zone, seat) and 0 --[[SEEN]] or note)
    end
  end
end

function F.load_gone_card(s, gone, saved)
  local pieces = s.pieces
  local dropped = s.dropped
  s.pieces = 0
  s.dropped = { n = 0 }
  F.expect_list(s, item(saved, "gone"), 0, 4096 --[[MAX_PIECES]], "knowledge")
  F.expect_list(s, item(saved, "goneNotes"), item(saved, "gone").n, item(saved, "gone").n, "knowledge")
  F.load_pieces_card(s, gone, item(saved, "gone"), "")
  F.load_zone_card(s, gone, item(saved, "gone"), "")
  local rows = { n = 0 }
  do local at_in = item(item(s.sources, ""), "rows")
  for at_at = 1, at_in.n do
    local at = at_in[at_at]
    push(rows, item(saved, "goneNotes")[at + 1])
  end end
  F.read_notes_card(s, gone, rows)
  do local piece_in = gone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    F.drop_references_card(s, piece)
  end end
  s.pieces = pieces
  s.dropped = dropped
end

function F.face_key(s, piece)
  return "#" .. as_text(item(piece, "id"))
end

function F.glance_at_fighter(s, zone)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    local number = F.good_id_fighter(s, piece, F.viewer_of(s, s.viewer))
    if number > 0 then
      local fields = F.plain_fields_fighter(s, piece, s.viewer)
      local earlier = item(s.glanced[2], as_text(number))
      put(s.glanced[2], as_text(number), fields)
      if earlier ~= nil and not F.same_data(s, earlier, fields) then
        push(s.happenings, F.about_fighter(s, piece, "altered", number))
      end
    end
  end end
end

function F.glance_at_card(s, zone)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    local number = F.good_id_card(s, piece, F.viewer_of(s, s.viewer))
    if number > 0 then
      local fields = F.plain_fields_card(s, piece, s.viewer)
      local earlier = item(s.glanced[2], as_text(number))
      put(s.glanced[2], as_text(number), fields)
      if earlier ~= nil and not F.same_data(s, earlier, fields) then
        push(s.happenings, F.about_card(s, piece, "altered", number))
      end
    end
  end end
end

function F.glance_at_relic(s, zone)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    local number = F.good_id_relic(s, piece, F.viewer_of(s, s.viewer))
    if number > 0 then
      local fields = F.plain_fields_relic(s, piece, s.viewer)
      local earlier = item(s.glanced[2], as_text(number))
      put(s.glanced[2], as_text(number), fields)
      if earlier ~= nil and not F.same_data(s, earlier, fields) then
        push(s.happenings, F.about_relic(s, piece, "altered", number))
      end
    end
  end end
end

function F.listing_of(s, place)
  if place == nil then
    return nil
  end
  local after = item(item(item(s.sights, "after"), "zones"), as_text(place[1]))
  return (after == nil and { item(item(item(s.sights, "before"), "zones"), as_text(place[1])) } or { after })[1]
end

function F.face_for(s, happening, held)
  local bare = item(happening, "piece")
  if bare == nil then
    return nil
  end
  local key = F.face_key(s, bare)
  local whole = item(item(item(s.sights, "after"), "faces"), key)
  whole = (whole == nil and { item(item(held, "faces"), key) } or { whole })[1]
  local is_in_sight = whole ~= nil or F.is_displayed(s, item(happening, "zone")) or F.is_displayed(s, item(happening, "from"))
  if not is_in_sight and (F.is_kept_back(s, item(happening, "zone")) or F.is_kept_back(s, item(happening, "from"))) then
    return nil
  end
  put(item(held, "faces"), key, (whole == nil and { bare } or { F.merged(s, whole, record({ "fields", item(bare, "fields") })) })[1])
  return item(item(held, "faces"), key)
end

function F.piece_id_fighter(s, piece)
  if piece.zone == s.every_fighter then
    return nil
  end
  return F.id_or_null(s, F.good_id_fighter(s, piece, F.viewer_of(s, s.viewer)))
end

function F.title_of_fighter(s, piece)
  return piece == nil and "none" or T.title_of_fighter[piece.design.index + 1]
end

function F.sees_card(s, zone, seat)
  local seer = F.seer_of_card(s, zone)
  return seer == -1 --[[SEER_ALL]] or seer == seat
end

function F.design_name_relic(s, piece)
  return (piece == nil and { nil } or { T.kind_relic[piece.design.index + 1] })[1]
end

function F.observe(s, number, value)
  local slot = s.slots[number + 1]
  slot.count_ = slot.count_ + 1
  local total = slot.total + value
  if total >= 1000000000000000 --[[CARRY]] or total <= -1000000000000000 then
    slot.carried = slot.carried + divide(total, 1000000000000000 --[[CARRY]])
    total = remainder(total, 1000000000000000 --[[CARRY]])
  end
  slot.total = total
  if value < slot.lowest then
    slot.lowest = value
    slot.lowest_run = s.run
  end
  if value > slot.highest then
    slot.highest = value
    slot.highest_run = s.run
  end
end

function F.zone_name_fighter(s, zone)
  if zone == s.party then
    return "party"
  end
  if zone == s.enemies then
    return "enemies"
  end
  if zone == s.slain then
    return "slain"
  end
  return nil
end

function F.misfit(s, value, what)
  s.misfits = s.misfits + 1
  if not F.is_absent(s, value) then
    local is_large = shape(value) == 2 --[[SHAPE_INT]] and (value > 1000000000000 --[[MAX_INT]] or value < -1000000000000)
    F.expect(s, shape(value) < 5 --[[SHAPE_RECORD]] and not is_large, what)
    F.drop(s, what)
  end
  if item(s.unset, what) == nil then
    put(s.unset, what, { n = 0 })
  end
  push(item(s.unset, what), s.element)
end

function F.refuse_value(s, value, what, wanted)
  if s.unset ~= nil then
    F.misfit(s, value, what)
  else
    refuse(what .. " must be " .. wanted .. ", not " .. F.describe(s, value))
  end
end

function F.take_step(s, site)
  s.steps = s.steps + 1
  if s.steps > 100000 --[[MAX_STEPS]] then
    fault("limit", site)
  end
  if s.is_telling then
    F.glance(s)
  end
end

function F.next_number(s)
  s.cursor = s.cursor + 1
  return s.packed[s.cursor]
end

function F.unpack_state_in_place(s)
  F.unpack_zone_fighter_in_place(s, s.party)
  F.unpack_zone_card_in_place(s, s.deck)
  F.unpack_zone_card_in_place(s, s.offer)
  F.unpack_zone_relic_in_place(s, s.relics)
  F.unpack_zone_relic_in_place(s, s.shelf)
  F.unpack_zone_card_in_place(s, s.draw)
  F.unpack_zone_card_in_place(s, s.hand)
  F.unpack_zone_card_in_place(s, s.discard)
  F.unpack_zone_card_in_place(s, s.spent)
  F.unpack_zone_card_in_place(s, s.inPlay)
  F.unpack_zone_card_in_place(s, s.powers)
  F.unpack_zone_fighter_in_place(s, s.enemies)
  F.unpack_zone_fighter_in_place(s, s.slain)
  F.unpack_zone_card_in_place(s, s.gone_card)
  s.entry = F.next_number(s)
  s.seed = F.next_number(s)
  s.phase = F.next_number(s)
  s.scene = F.next_number(s)
  s.ending = F.next_number(s)
  s.won = F.next_number(s) ~= 0
  s.ended = F.next_number(s) ~= 0
  s.rejects = F.next_number(s)
  s.commands = F.next_number(s)
  s.fights = F.next_number(s)
  s.encounter = F.next_number(s)
  F.unpack_dice_xoshiro(s, s.world_dice)
  F.unpack_dice_xoshiro(s, s.policy_dice)
  F.unpack_dice_xoshiro(s, s.fight_dice)
  F.unpack_dice_xoshiro(s, s.flavour_dice)
  s.pieces = F.next_number(s)
  s.test = F.next_number(s)
  s.floor = F.next_number(s)
  s.hero = F.next_piece_fighter(s, s.every_fighter)
  s.longestFight = F.next_number(s)
  s.gold = F.next_number(s)
  s.here = F.next_number(s)
  s.scrapped = F.next_number(s) ~= 0
  s.turn = F.next_number(s)
  s.energy = F.next_number(s)
  s.playedThisTurn = F.next_number(s)
  s.banked = F.next_number(s)
  s.paid = F.next_number(s)
  s.target = F.next_piece_fighter(s, s.every_fighter)
  s.asking = F.next_piece_card(s, s.every_card)
  s.frustration = F.next_number(s)
  s.heavyBlows = F.next_number(s)
  s.deadHands = F.next_number(s)
  s.poorRewards = F.next_number(s)
  s.misclicks = F.next_number(s)
  s.relief = F.next_number(s)
  for piece_at_ = 1, s.party.n do
    local piece = s.party[piece_at_]
    piece.hp = F.next_number(s)
    piece.maxHp = F.next_number(s)
    piece.block = F.next_number(s)
    piece.strength = F.next_number(s)
    piece.vulnerable = F.next_number(s)
    piece.weak = F.next_number(s)
    piece.poison = F.next_number(s)
    piece.intent = F.next_number(s)
    piece.intentHits = F.next_number(s)
  end
  for piece_2_at = 1, s.deck.n do
    local piece_2 = s.deck[piece_2_at]
    piece_2.up = F.next_number(s)
    piece_2.stored = F.next_number(s)
    piece_2.note_0 = F.next_number(s)
  end
  for piece_3_at = 1, s.offer.n do
    local piece_3 = s.offer[piece_3_at]
    piece_3.up = F.next_number(s)
    piece_3.stored = F.next_number(s)
    piece_3.note_0 = F.next_number(s)
  end
  for piece_4_at = 1, s.relics.n do
    local piece_4 = s.relics[piece_4_at]
    piece_4.charge = F.next_number(s)
  end
  for piece_5_at = 1, s.shelf.n do
    local piece_5 = s.shelf[piece_5_at]
    piece_5.charge = F.next_number(s)
  end
  for piece_6_at = 1, s.draw.n do
    local piece_6 = s.draw[piece_6_at]
    piece_6.up = F.next_number(s)
    piece_6.stored = F.next_number(s)
    piece_6.note_0 = F.next_number(s)
  end
  for piece_7_at = 1, s.hand.n do
    local piece_7 = s.hand[piece_7_at]
    piece_7.up = F.next_number(s)
    piece_7.stored = F.next_number(s)
    piece_7.note_0 = F.next_number(s)
  end
  for piece_8_at = 1, s.discard.n do
    local piece_8 = s.discard[piece_8_at]
    piece_8.up = F.next_number(s)
    piece_8.stored = F.next_number(s)
    piece_8.note_0 = F.next_number(s)
  end
  for piece_9_at = 1, s.spent.n do
    local piece_9 = s.spent[piece_9_at]
    piece_9.up = F.next_number(s)
    piece_9.stored = F.next_number(s)
    piece_9.note_0 = F.next_number(s)
  end
  for piece_10_at = 1, s.inPlay.n do
    local piece_10 = s.inPlay[piece_10_at]
    piece_10.up = F.next_number(s)
    piece_10.stored = F.next_number(s)
    piece_10.note_0 = F.next_number(s)
  end
  for piece_11_at = 1, s.powers.n do
    local piece_11 = s.powers[piece_11_at]
    piece_11.up = F.next_number(s)
    piece_11.stored = F.next_number(s)
    piece_11.note_0 = F.next_number(s)
  end
  for piece_12_at = 1, s.enemies.n do
    local piece_12 = s.enemies[piece_12_at]
    piece_12.hp = F.next_number(s)
    piece_12.maxHp = F.next_number(s)
    piece_12.block = F.next_number(s)
    piece_12.strength = F.next_number(s)
    piece_12.vulnerable = F.next_number(s)
    piece_12.weak = F.next_number(s)
    piece_12.poison = F.next_number(s)
    piece_12.intent = F.next_number(s)
    piece_12.intentHits = F.next_number(s)
  end
  for piece_13_at = 1, s.slain.n do
    local piece_13 = s.slain[piece_13_at]
    piece_13.hp = F.next_number(s)
    piece_13.maxHp = F.next_number(s)
    piece_13.block = F.next_number(s)
    piece_13.strength = F.next_number(s)
    piece_13.vulnerable = F.next_number(s)
    piece_13.weak = F.next_number(s)
    piece_13.poison = F.next_number(s)
    piece_13.intent = F.next_number(s)
    piece_13.intentHits = F.next_number(s)
  end
  for piece_14_at = 1, s.gone_card.n do
    local piece_14 = s.gone_card[piece_14_at]
    piece_14.up = F.next_number(s)
    piece_14.stored = F.next_number(s)
    piece_14.note_0 = F.next_number(s)
  end
  for at = 0, s.tally_card_casts.n - 1 do
    s.tally_card_casts[at + 1] = F.next_number(s)
  end
  for at_2 = 0, s.tally_card_offered.n - 1 do
    s.tally_card_offered[at_2 + 1] = F.next_number(s)
  end
  for at_3 = 0, s.tally_card_picked.n - 1 do
    s.tally_card_picked[at_3 + 1] = F.next_number(s)
  end
  s.broken_energyNotNegative = F.next_number(s) ~= 0
  s.broken_nothingStranded = F.next_number(s) ~= 0
  s.broken_handFits = F.next_number(s) ~= 0
  s.broken_everyFloorHasAnEnemy = F.next_number(s) ~= 0
  s.broken_everyEnemyHasBaseHp = F.next_number(s) ~= 0
  s.before_rejects = F.next_number(s)
  s.before_heavyBlows = F.next_number(s)
  s.before_deadHands = F.next_number(s)
  s.before_poorRewards = F.next_number(s)
  s.before_misclicks = F.next_number(s)
  s.before_relief = F.next_number(s)
  for at_4 = 0, s.tally_card_pickedEarly.n - 1 do
    s.tally_card_pickedEarly[at_4 + 1] = F.next_number(s)
  end
  s.start_frustration = F.next_number(s)
end

function F.copy_piece_fighter(s, piece, zone, site)
  if piece == nil then
    fault("nonePiece", site)
  end
  F.count_pieces(s, 1, site)
  if s.is_live then
    F.before_change_fighter(s, piece)
  end
  return F.add_copy_fighter(s, piece, zone)
end

function F.changeable_fighter(s, piece, site)
  if piece == nil then
    fault("nonePiece", site)
  end
  if piece.zone == s.every_fighter then
    fault("fixedPiece", site)
  end
  return piece
end

function F.copy_piece_card(s, piece, zone, site)
  if piece == nil then
    fault("nonePiece", site)
  end
  F.count_pieces(s, 1, site)
  if s.is_live then
    F.before_change_card(s, piece)
  end
  return F.add_copy_card(s, piece, zone)
end

function F.seen_piece_card(s, piece)
  if s.previewing == 2 --[[PREVIEWING_RULES]] and piece ~= nil and not F.is_known_card(s, piece, s.viewer) then
    F.doubt(s)
  end
  return piece
end

function F.retire_card(s, zone)
  F.before_clearing_card(s, zone)
  F.note_clearing_card(s, zone)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    F.discard_card(s, piece)
  end end
  s.pieces = s.pieces - zone.n
  zone.n = 0
end

function F.retire_fighter(s, zone)
  F.before_clearing_fighter(s, zone)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    F.discard_fighter(s, piece)
  end end
  s.pieces = s.pieces - zone.n
  zone.n = 0
end

function F.tell_end(s, won)
  if s.is_telling then
    F.tell(s, record({ "type", "ended", "won", won }))
  end
end

function F.keeper_of_card(s, like, mention)
  local piece = s.card_mentioned[mention + 1]
  if piece.zone ~= nil and F.seer_of_card(s, piece.zone) >= 0 then
    for seat = 0, s.card_mentions[mention + 1][2] - 1 do
      if F.note_of_card(s, piece, seat) ~= 0 --[[SEEN]] then
        return T.seat[F.seer_of_card(s, piece.zone) + 1]
      end
    end
  end
  return nil
end

function F.drop_forgotten_card(s, like)
  local gone = s.gone_card
  local kept = 0
  for index = 0, gone.n - 1 do
    local piece = gone[index + 1]
    local matters = false
    for seat = 0, 0 do
      local lot = F.lot_of_card(s, piece, seat)
      matters = matters or lot >= 2 --[[SHARED]] and F.has_lot_card(s, like, seat, lot, 1)
    end
    if matters then
      gone[kept + 1] = piece
      kept = kept + 1
    else
      piece.zone = nil
    end
  end
  gone.n = kept
end

function F.clear_tree(s, playouts, seats)
  s.tree.n = 0
  s.trail.n = 0
  s.buckets.n = 0
  for __ = 0, min(2 * max(1, playouts) + 1, 149796 --[[MOST_BUCKETS]]) - 1 do
    push(s.buckets, 0)
  end
  s.worths.n = 0
  s.origins.n = 0
  s.worst.n = 0
  s.finest.n = 0
  for u__2 = 0, seats - 1 do
    push(s.worths, 0)
    push(s.origins, 0)
    push(s.worst, 0)
    push(s.finest, 0)
  end
end

function F.new_node(s, key, count)
  push(s.tree, key)
  push(s.tree, count)
  push(s.tree, 0)
  push(s.tree, -1)
  for __ = 0, count * 5 --[[EDGE]] - 1 do
    push(s.tree, 0)
  end
end

function F.plan_rounds(s)
  local halvings = 1
  local left = s.contenders.n
  while left > 2 do
    left = divide(left + 1, 2)
    halvings = halvings + 1
  end
  s.rounds_left = max(1, divide(s.playouts_left, halvings * s.contenders.n))
end

function F.keep_frame(s)
  push(s.packed, s.card_kept.n)
  push(s.packed, s.fighter_kept.n)
  push(s.packed, s.relic_kept.n)
  F.pack_state(s)
  push(s.packed, s.steps)
  push(s.packed, s.stream)
  push(s.packed, s.run)
  push(s.packed, s.opcode)
  push(s.packed, s.word)
  push(s.packed, s.index0)
  push(s.packed, s.index1)
  push(s.packed, s.options.n)
  for at = 0, s.options.n - 1 do
    push(s.packed, s.options[at + 1])
  end
  push(s.packed, s.query_steps)
  push(s.packed, s.passed.n)
  for at_2 = 0, s.passed.n - 1 do
    push(s.packed, s.passed[at_2 + 1])
  end
  push(s.packed, s.imagining and 1 or 0)
  for at_3 = 0, s.taken.n - 1 do
    push(s.packed, s.taken[at_3 + 1])
  end
  push(s.packed, s.in_playout and 1 or 0)
  push(s.packed, s.omitted.n)
  for at_4 = 0, s.omitted.n - 1 do
    push(s.packed, s.omitted[at_4 + 1])
  end
  push(s.packed, s.watcher)
  push(s.packed, s.scoring and 1 or 0)
  push(s.packed, s.peeked and 1 or 0)
  push(s.packed, s.is_watched and 1 or 0)
  push(s.packed, s.deriving)
  push(s.packed, s.to_observe_health.n)
  for at_5 = 0, s.to_observe_health.n - 1 do
    push(s.packed, s.to_observe_health[at_5 + 1])
  end
  push(s.packed, s.to_tabulate_health.n)
  for at_6 = 0, s.to_tabulate_health.n - 1 do
    push(s.packed, s.to_tabulate_health[at_6 + 1])
  end
  push(s.packed, s.to_observe_cardPower.n)
  for at_7 = 0, s.to_observe_cardPower.n - 1 do
    push(s.packed, s.to_observe_cardPower[at_7 + 1])
  end
  push(s.packed, s.to_tabulate_cardPower.n)
  for at_8 = 0, s.to_tabulate_cardPower.n - 1 do
    push(s.packed, s.to_tabulate_cardPower[at_8 + 1])
  end
end

function F.begin_forgetting_card(s, like, site)
  F.require_notes(s, site)
  s.ranked = 0
  for number = 0, 0 do
    do local piece_in = F.hiding_card(s, like, number)
    for piece_at_ = 1, piece_in.n do
      local piece = piece_in[piece_at_]
      piece.rank = 0
    end end
  end
end

function F.forget_place_card(s, piece, seat)
  local is_unseen = piece ~= nil and piece.zone ~= nil and not F.sees_card(s, piece.zone, seat)
  if is_unseen and F.is_loose_card(s, piece, seat) and piece.rank == 0 then
    F.mingle_card(s, piece.zone, seat, 0 --[[SEEN]])
    s.ranked = s.ranked + 1
    piece.rank = s.ranked
  end
end

function F.forget_faces_card(s, like, seat)
  s.card_is_jumbled = false
  for number = 0, 0 do
    F.sort_loose_card(s, F.hiding_card(s, like, number), seat)
  end
  s.card_places.n = 0
  for number_2 = 0, 0 do
    do local piece_in = F.hiding_card(s, like, number_2)
    for piece_at_ = 1, piece_in.n do
      local piece = piece_in[piece_at_]
      if F.lot_of_card(s, piece, seat) >= 2 --[[SHARED]] then
        F.gather_lot_card(s, like, seat, F.lot_of_card(s, piece, seat))
      end
    end end
  end
  for number_3 = 0, 0 do
    do local each_in = F.hiding_card(s, like, number_3)
    for each_at = 1, each_in.n do
      local each = each_in[each_at]
      for other = 0, 0 do
        F.set_note_card(s, each, other, 2 * 1 --[[ALONE]] + (other == seat and F.is_loose_card(s, each, seat) and 1 or 0))
      end
    end end
  end
end

function F.is_in_rounds(s)
  return s.has_met_luck or s.played < s.candidates.n
end

function F.best_edge(s, node, mover)
  if s.tree[node + 3 --[[SOLUTION]] + 1] >= 0 then
    return s.tree[node + 3 --[[SOLUTION]] + 1]
  end
  local count = s.tree[node + 1 --[[COUNT]] + 1]
  local daring = node == 0 and 60 --[[DARING]] or 80 --[[DEEP_DARING]]
  local reach = divide((s.finest[mover + 1] - s.worst[mover + 1] + 1) * daring * F.root_of_log(s, s.tree[node + 2 --[[PASSES]] + 1]), 100)
  local best = -1
  local record_ = 0
  local index = remainder(s.deal, count)
  for __ = 0, count - 1 do
    local edge = F.edge_of(s, node, index)
    if s.tree[edge + 0 --[[VISITS]] + 1] == 0 then
      return index
    end
    local bound = s.tree[edge + 2 --[[MEAN]] + 1]
    if s.tree[edge + 4 --[[PROVEN]] + 1] == 0 then
      bound = bound + divide(reach, s.tree[edge + 3 --[[WEIGHT]] + 1])
    end
    if best < 0 or bound > record_ then
      best = index
      record_ = bound
    end
    index = index + 1 < count and index + 1 or 0
  end
  return best
end

function F.end_round(s)
  s.turn_ = 0
  s.deal = s.deal + 1
  s.usual_margin = divide(s.margins, s.played)
  s.rounds_left = s.rounds_left - 1
  if s.rounds_left == 0 and s.contenders.n > 2 then
    F.rank_contenders(s)
    s.contenders.n = divide(s.contenders.n + 1, 2)
    F.plan_rounds(s)
  end
end

function F.take_edge(s, index)
  push(s.trail, s.node)
  push(s.trail, index)
  push(s.trail, s.mover)
end

function F.has_rolled(s, fight_seed)
  return F.is_used_xoshiro(s, s.fight_dice, fight_seed) or s.world_dice.is_seeded
end

function F.note_outcome(s, seat, reached, margin)
  if s.aim == 2 --[[AIM_NUMBER]] then
    if s.played == 0 then
      s.origins[seat + 1] = reached
    end
    while divide(max(reached - s.origins[seat + 1], s.origins[seat + 1] - reached) * 1000 --[[FINEST]], s.goal_unit) > 30000 --[[LARGEST]] do
      F.coarsen(s)
    end
    s.worths[seat + 1] = divide((reached - s.origins[seat + 1]) * 1000 --[[FINEST]], s.goal_unit)
  elseif s.aim == 1 --[[AIM_TEST]] then
    s.worths[seat + 1] = reached * 10000 --[[FULL]]
  else
    local size = min(max(margin, 0 - margin), 1000000000)
    if s.played == 0 and seat == 0 then
      s.usual_margin = size
    end
    if seat == s.thinker then
      s.margins = s.margins + size
    end
    local squashed = divide(10000 --[[MARGIN_WEIGHT]] * size, size + max(1, s.usual_margin))
    s.worths[seat + 1] = divide(reached * 10000 --[[FULL]], 1000 --[[WHOLE_SHARE]]) + (margin > 0 and squashed or 0 - squashed)
  end
end

function F.back_up(s, is_exact, had_no_luck)
  if not had_no_luck and s.played < s.candidates.n then
    s.has_met_luck = true
  end
  if s.trial == 0 then
    s.favourite_worth = s.worths[s.thinker + 1]
  end
  local lead = s.worths[s.thinker + 1] - s.favourite_worth
  s.leads[s.trial + 1] = s.leads[s.trial + 1] + lead
  s.squared_leads[s.trial + 1] = s.squared_leads[s.trial + 1] + lead * lead
  s.played = s.played + 1
  F.learn(s, is_exact)
end

function F.restore_frame_stays(s)
  local card_base = F.next_number(s)
  s.card_cursor = card_base + 0
  local fighter_base = F.next_number(s)
  s.fighter_cursor = fighter_base + 0
  local relic_base = F.next_number(s)
  s.relic_cursor = relic_base + 0
  F.unpack_state_in_place(s)
  s.steps = F.next_number(s)
  s.stream = F.next_number(s)
  s.run = F.next_number(s)
  s.opcode = F.next_number(s)
  s.word = F.next_number(s)
  s.index0 = F.next_number(s)
  s.index1 = F.next_number(s)
  s.options.n = 0
  for at = 0, F.next_number(s) - 1 do
    push(s.options, 0)
    s.options[at + 1] = F.next_number(s)
  end
  s.query_steps = F.next_number(s)
  s.passed.n = 0
  for at_2 = 0, F.next_number(s) - 1 do
    push(s.passed, 0)
    s.passed[at_2 + 1] = F.next_number(s)
  end
  s.imagining = F.next_number(s) ~= 0
  for at_3 = 0, s.taken.n - 1 do
    s.taken[at_3 + 1] = F.next_number(s)
  end
  s.in_playout = F.next_number(s) ~= 0
  s.omitted.n = 0
  for at_4 = 0, F.next_number(s) - 1 do
    push(s.omitted, 0)
    s.omitted[at_4 + 1] = F.next_number(s)
  end
  s.watcher = F.next_number(s)
  s.scoring = F.next_number(s) ~= 0
  s.peeked = F.next_number(s) ~= 0
  s.is_watched = F.next_number(s) ~= 0
  s.deriving = F.next_number(s)
  s.to_observe_health.n = 0
  for at_5 = 0, F.next_number(s) - 1 do
    push(s.to_observe_health, 0)
    s.to_observe_health[at_5 + 1] = F.next_number(s)
  end
  s.to_tabulate_health.n = 0
  for at_6 = 0, F.next_number(s) - 1 do
    push(s.to_tabulate_health, 0)
    s.to_tabulate_health[at_6 + 1] = F.next_number(s)
  end
  s.to_observe_cardPower.n = 0
  for at_7 = 0, F.next_number(s) - 1 do
    push(s.to_observe_cardPower, 0)
    s.to_observe_cardPower[at_7 + 1] = F.next_number(s)
  end
  s.to_tabulate_cardPower.n = 0
  for at_8 = 0, F.next_number(s) - 1 do
    push(s.to_tabulate_cardPower, 0)
    s.to_tabulate_cardPower[at_8 + 1] = F.next_number(s)
  end
end

function F.mean_of(s, candidate)
  return s.tree[F.edge_of(s, 0, candidate) + 2 --[[MEAN]] + 1]
end

function F.hardest_to_answer(s, worth)
  local best = s.tree[3 --[[SOLUTION]] + 1]
  for index = 0, s.candidates.n - 1 do
    if F.mean_of(s, index) >= worth and F.visits_of(s, index) > F.visits_of(s, best) then
      best = index
    end
  end
  return best
end

function F.rank_contenders(s)
  local start = s.has_favourite and 1 or 0
  for index = start + 1, s.contenders.n - 1 do
    local moved = s.contenders[index + 1]
    local at = index
    while at > start and F.mean_of(s, s.contenders[at]) < F.mean_of(s, moved) do
      s.contenders[at + 1] = s.contenders[at]
      at = at - 1
    end
    s.contenders[at + 1] = moved
  end
end

function F.leads_clearly(s, candidate)
  local rounds = F.visits_of(s, candidate)
  local lead = s.leads[candidate + 1]
  local scatter = max(0, s.squared_leads[candidate + 1] - divide(lead, max(1, rounds)) * lead)
  return lead > F.root_of(s, scatter + divide(scatter, max(1, rounds - 1)))
end

function F.most_trusted(s)
  local best = -1
  for index = 0, s.candidates.n - 1 do
    local is_open = s.tree[F.edge_of(s, 0, index) + 4 --[[PROVEN]] + 1] == 0
    if is_open and (best < 0 or F.is_better_tried(s, index, best)) then
      best = index
    end
  end
  for index_2 = 0, s.candidates.n - 1 do
    if best < 0 or s.tree[F.edge_of(s, 0, index_2) + 4 --[[PROVEN]] + 1] > 0 and F.mean_of(s, index_2) > F.mean_of(s, best) then
      best = index_2
    end
  end
  return best
end

function F.piece_id_card(s, piece)
  if piece.zone == s.every_card then
    return nil
  end
  return F.id_or_null(s, F.good_id_card(s, piece, F.viewer_of(s, s.viewer)))
end

function F.piece_id_relic(s, piece)
  if piece.zone == s.every_relic then
    return nil
  end
  return F.id_or_null(s, F.good_id_relic(s, piece, F.viewer_of(s, s.viewer)))
end

function F.translation(s, language, passage, written)
  if language == nil or item(passage, "key") == nil then
    return F.name_in(s, language, written)
  end
  local pattern = item(item(T.texts_in, as_text(language)), as_text(item(passage, "key")))
  if pattern == nil then
    return written
  end
  local made = F.filled(s, pattern, item(passage, "holes"))
  return (item(passage, "holes").n == 0 or letters(made).n <= 100000 --[[LONGEST_TRANSLATION]]) and made or written
end

function F.pack_zone_fighter(s, zone)
  push(s.packed, zone.n)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(s.packed, piece.design.index)
    piece.number = s.fighter_kept.n
    push(s.fighter_kept, piece)
  end end
end

function F.pack_zone_card(s, zone)
  push(s.packed, zone.n)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(s.packed, piece.design.index)
    piece.number = s.card_kept.n
    push(s.card_kept, piece)
  end end
end

function F.pack_zone_relic(s, zone)
  push(s.packed, zone.n)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(s.packed, piece.design.index)
    piece.number = s.relic_kept.n
    push(s.relic_kept, piece)
  end end
end

function F.pack_dice_xoshiro(s, dice)
  push(s.packed, dice.is_seeded and 1 or 0)
  push(s.packed, dice.a)
  push(s.packed, dice.b)
  push(s.packed, dice.c)
  push(s.packed, dice.d)
end

function F.piece_number_fighter(s, piece)
  if piece == nil then
    return 0
  end
  if piece.zone == s.every_fighter then
    return -1 - piece.design.index
  end
  return piece.zone == nil and 0 or piece.number + 1
end

function F.piece_number_card(s, piece)
  if piece == nil then
    return 0
  end
  if piece.zone == s.every_card then
    return -1 - piece.design.index
  end
  return piece.zone == nil and 0 or piece.number + 1
end

function F.list_ids_in_fighter(s, zone, viewer, into)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(into, F.good_id_fighter(s, piece, viewer))
  end end
end

function F.list_ids_in_card(s, zone, viewer, into)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(into, F.good_id_card(s, piece, viewer))
  end end
end

function F.list_ids_in_relic(s, zone, viewer, into)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    push(into, F.good_id_relic(s, piece, viewer))
  end end
end

function F.unpack_zone_fighter(s, zone)
  zone.n = 0
  for __ = 0, F.next_number(s) - 1 do
    local piece = s.every_fighter[F.next_number(s) + 1]
    piece = F.clone_fighter(s, piece, zone)
    push(s.fighter_kept, piece)
    push(zone, piece)
  end
end

function F.unpack_zone_card(s, zone)
  zone.n = 0
  for __ = 0, F.next_number(s) - 1 do
    local piece = s.every_card[F.next_number(s) + 1]
    piece = F.clone_card(s, piece, zone)
    push(s.card_kept, piece)
    push(zone, piece)
  end
end

function F.unpack_zone_relic(s, zone)
  zone.n = 0
  for __ = 0, F.next_number(s) - 1 do
    local piece = s.every_relic[F.next_number(s) + 1]
    piece = F.clone_relic(s, piece, zone)
    push(s.relic_kept, piece)
    push(zone, piece)
  end
end

function F.unpack_dice_xoshiro(s, dice)
  dice.is_seeded = F.next_number(s) ~= 0
  dice.a = F.next_number(s) % 4294967296
  dice.b = F.next_number(s) % 4294967296
  dice.c = F.next_number(s) % 4294967296
  dice.d = F.next_number(s) % 4294967296
end

function F.next_piece_fighter(s, like)
  local number = s.packed[s.cursor + 1]
  s.cursor = s.cursor + 1
  if number < 0 then
    return s.every_fighter[-1 - number + 1]
  end
  return (number == 0 and { nil } or { s.fighter_kept[number] })[1]
end

function F.next_piece_card(s, like)
  local number = s.packed[s.cursor + 1]
  s.cursor = s.cursor + 1
  if number < 0 then
    return s.every_card[-1 - number + 1]
  end
  return (number == 0 and { nil } or { s.card_kept[number] })[1]
end

function F.read_ids_in_fighter(s, zone, viewer, ids)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    F.set_id_fighter(s, piece, viewer, ids == nil and 0 or ids[s.cursor + 1])
    s.cursor = s.cursor + 1
    F.give_id_fighter(s, piece, viewer)
  end end
end

function F.read_ids_in_card(s, zone, viewer, ids)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    F.set_id_card(s, piece, viewer, ids == nil and 0 or ids[s.cursor + 1])
    s.cursor = s.cursor + 1
    F.give_id_card(s, piece, viewer)
  end end
end

function F.read_ids_in_relic(s, zone, viewer, ids)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    F.set_id_relic(s, piece, viewer, ids == nil and 0 or ids[s.cursor + 1])
    s.cursor = s.cursor + 1
    F.give_id_relic(s, piece, viewer)
  end end
end

function F.save_fields_fighter(s, piece)
  return record({
    "hp", piece.hp,
    "maxHp", piece.maxHp,
    "block", piece.block,
    "strength", piece.strength,
    "vulnerable", piece.vulnerable,
    "weak", piece.weak,
    "poison", piece.poison,
    "intent", T.enum_plan[piece.intent + 1],
    "intentHits", piece.intentHits,
  })
end

function F.save_fields_card(s, piece)
  return record({ "up", piece.up, "stored", piece.stored })
end

function F.save_fields_relic(s, piece)
  return record({ "charge", piece.charge })
end

function F.note_of_card(s, piece, seat)
  return piece.note_0
end

function F.expect_list(s, value, fewest, most, what)
  F.expect(s, shape(value) == 4 --[[SHAPE_LIST]] and value.n >= fewest and value.n <= most, what)
end

function F.clone_fighter(s, piece, zone)
  local made = {}
  made.design = piece.design
  made.zone = zone
  made.hp = piece.hp
  made.maxHp = piece.maxHp
  made.block = piece.block
  made.strength = piece.strength
  made.vulnerable = piece.vulnerable
  made.weak = piece.weak
  made.poison = piece.poison
  made.intent = piece.intent
  made.intentHits = piece.intentHits
  made.id_0 = 0
  return made
end

function F.clone_card(s, piece, zone)
  local made = {}
  made.design = piece.design
  made.zone = zone
  made.up = piece.up
  made.stored = piece.stored
  made.note_0 = piece.note_0
  made.id_0 = 0
  return made
end

function F.clone_relic(s, piece, zone)
  local made = {}
  made.design = piece.design
  made.zone = zone
  made.charge = piece.charge
  made.id_0 = 0
  return made
end

function F.zone_named_fighter(s, like, name)
  if name == "party" then
    return s.party
  end
  if name == "enemies" then
    return s.enemies
  end
  if name == "slain" then
    return s.slain
  end
  return nil
end

function F.read_design_card(s, like, value, first, what)
  local number = value == nil and -1 or F.read_member(s, T.kind_card, value, -1, what)
  if number >= 0 then
    return s.every_card[number + 1]
  end
  return (value == nil and { nil } or { first })[1]
end

function F.zone_named_card(s, like, name)
  if name == "deck" then
    return s.deck
  end
  if name == "offer" then
    return s.offer
  end
  if name == "draw" then
    return s.draw
  end
  if name == "hand" then
    return s.hand
  end
  if name == "discard" then
    return s.discard
  end
  if name == "spent" then
    return s.spent
  end
  if name == "inPlay" then
    return s.inPlay
  end
  if name == "powers" then
    return s.powers
  end
  return nil
end

function F.load_fields_fighter(s, piece, values)
  piece.hp = F.read_int(s, item(values, "hp"), piece.hp, "fields.fighter.hp")
  piece.maxHp = F.read_int(s, item(values, "maxHp"), piece.maxHp, "fields.fighter.maxHp")
  piece.block = F.read_int(s, item(values, "block"), piece.block, "fields.fighter.block")
  piece.strength = F.read_int(s, item(values, "strength"), piece.strength, "fields.fighter.strength")
  piece.vulnerable = F.read_int(s, item(values, "vulnerable"), piece.vulnerable, "fields.fighter.vulnerable")
  piece.weak = F.read_int(s, item(values, "weak"), piece.weak, "fields.fighter.weak")
  piece.poison = F.read_int(s, item(values, "poison"), piece.poison, "fields.fighter.poison")
  piece.intent = F.read_member(s, T.enum_plan, item(values, "intent"), piece.intent, "fields.fighter.intent")
  piece.intentHits = F.read_int(s, item(values, "intentHits"), piece.intentHits, "fields.fighter.intentHits")
end

function F.load_fields_card(s, piece, values)
  piece.up = F.read_int(s, item(values, "up"), piece.up, "fields.card.up")
  piece.stored = F.read_int(s, item(values, "stored"), piece.stored, "fields.card.stored")
end

function F.load_fields_relic(s, piece, values)
  piece.charge = F.read_int(s, item(values, "charge"), piece.charge, "fields.relic.charge")
end

function F.set_note_card(s, piece, seat, note)
  piece.note_0 = note
end

function F.drop_references_card(s, piece)
end

function F.good_id_fighter(s, piece, viewer)
  return F.is_known_fighter(s, piece, F.seat_of_viewer(s, viewer)) and F.id_of_fighter(s, piece, viewer) or 0
end

function F.viewer_of(s, seat)
  if 1 == 1 then
    return 0
  end
  return seat == -1 --[[SEER_ALL]] and 1 or seat
end

function F.plain_fields_fighter(s, piece, seat)
  return record({
    "hp", piece.hp,
    "maxHp", piece.maxHp,
    "block", piece.block,
    "strength", piece.strength,
    "vulnerable", piece.vulnerable,
    "weak", piece.weak,
    "poison", piece.poison,
    "intent", T.enum_plan[piece.intent + 1],
    "intentHits", piece.intentHits,
  })
end

function F.about_fighter(s, piece, what, number)
  local face = nil
  if number > 0 then
    face = record({
      "id", number,
      "kind", "fighter",
      "design", T.kind_fighter[piece.design.index + 1],
      "title", T.title_of_fighter[piece.design.index + 1],
      "text", "",
      "stats", F.plain_stats_fighter(s, piece),
      "fields", F.plain_fields_fighter(s, piece, s.viewer),
    })
    put(face, "title", F.spoken(s, as_text(item(face, "title"))))
    put(s.glanced[2], as_text(number), item(face, "fields"))
  end
  return record({
    "type", what,
    "id", F.id_or_null(s, number),
    "piece", face,
    "zone", F.place_of_fighter(s, piece.zone),
  })
end

function F.good_id_card(s, piece, viewer)
  return F.is_known_card(s, piece, F.seat_of_viewer(s, viewer)) and F.id_of_card(s, piece, viewer) or 0
end

function F.plain_fields_card(s, piece, seat)
  return record({ "up", piece.up, "stored", piece.stored })
end

function F.about_card(s, piece, what, number)
  local face = nil
  if number > 0 then
    face = record({
      "id", number,
      "kind", "card",
      "design", T.kind_card[piece.design.index + 1],
      "title", T.title_of_card[piece.design.index + 1],
      "text", "",
      "stats", F.plain_stats_card(s, piece),
      "fields", F.plain_fields_card(s, piece, s.viewer),
    })
    put(face, "title", F.spoken(s, as_text(item(face, "title"))))
    put(s.glanced[2], as_text(number), item(face, "fields"))
  end
  return record({
    "type", what,
    "id", F.id_or_null(s, number),
    "piece", face,
    "zone", F.place_of_card(s, piece.zone),
  })
end

function F.good_id_relic(s, piece, viewer)
  return F.is_known_relic(s, piece, F.seat_of_viewer(s, viewer)) and F.id_of_relic(s, piece, viewer) or 0
end

function F.plain_fields_relic(s, piece, seat)
  return record({ "charge", piece.charge })
end

function F.about_relic(s, piece, what, number)
  local face = nil
  if number > 0 then
    face = record({
      "id", number,
      "kind", "relic",
      "design", T.kind_relic[piece.design.index + 1],
      "title", T.title_of_relic[piece.design.index + 1],
      "text", "",
      "stats", F.plain_stats_relic(s, piece),
      "fields", F.plain_fields_relic(s, piece, s.viewer),
    })
    put(face, "title", F.spoken(s, as_text(item(face, "title"))))
    put(s.glanced[2], as_text(number), item(face, "fields"))
  end
  return record({
    "type", what,
    "id", F.id_or_null(s, number),
    "piece", face,
    "zone", F.place_of_relic(s, piece.zone),
  })
end

function F.is_displayed(s, place)
  return F.listing_of(s, place) ~= nil and item(F.listing_of(s, place), "pieces") ~= nil
end

function F.is_kept_back(s, place)
  return place ~= nil and not F.is_told(s, place)
end

function F.id_or_null(s, number)
  return (number == 0 and { nil } or { number })[1]
end

function F.seer_of_card(s, zone)
  if zone == s.draw then
    return -2 --[[SEER_NOBODY]]
  end
  if zone == s.gone_card then
    return -2 --[[SEER_NOBODY]]
  end
  return -1 --[[SEER_ALL]]
end

function F.unpack_zone_fighter_in_place(s, zone)
  zone.n = 0
  for __ = 0, F.next_number(s) - 1 do
    local piece = s.every_fighter[F.next_number(s) + 1]
    local design = piece.design
    piece = s.fighter_kept[s.fighter_cursor + 1]
    s.fighter_cursor = s.fighter_cursor + 1
    piece.zone = zone
    push(zone, piece)
  end
end

function F.unpack_zone_card_in_place(s, zone)
  zone.n = 0
  for __ = 0, F.next_number(s) - 1 do
    local piece = s.every_card[F.next_number(s) + 1]
    local design = piece.design
    piece = s.card_kept[s.card_cursor + 1]
    piece.design = design
    s.card_cursor = s.card_cursor + 1
    piece.zone = zone
    push(zone, piece)
  end
end

function F.unpack_zone_relic_in_place(s, zone)
  zone.n = 0
  for __ = 0, F.next_number(s) - 1 do
    local piece = s.every_relic[F.next_number(s) + 1]
    local design = piece.design
    piece = s.relic_kept[s.relic_cursor + 1]
    s.relic_cursor = s.relic_cursor + 1
    piece.zone = zone
    push(zone, piece)
  end
end

function F.count_pieces(s, more, site)
  if s.pieces + more > 4096 --[[MAX_PIECES]] then
    fault("limit", site)
  end
  s.pieces = s.pieces + more
end

function F.before_change_fighter(s, piece)
  F.glance(s)
  F.drop_stale_ids_fighter(s, piece)
  s.arrivals = 0
end

function F.add_copy_fighter(s, piece, zone)
  local made = F.clone_fighter(s, piece, zone)
  push(zone, made)
  if s.is_live then
    F.after_copy_fighter(s, made, piece, zone.n - 1)
  end
  return made
end

function F.before_change_card(s, piece)
  F.glance(s)
  F.drop_stale_ids_card(s, piece)
  s.arrivals = 0
end

function F.add_copy_card(s, piece, zone)
  local made = F.clone_card(s, piece, zone)
  push(zone, made)
  F.note_copy_card(s, made, piece)
  if s.is_live then
    F.after_copy_card(s, made, piece, zone.n - 1)
  end
  return made
end

function F.is_known_card(s, piece, seat)
  if 1 == 0 or piece.zone == nil or F.sees_card(s, piece.zone, seat) then
    return true
  end
  return F.highest_note_card(s, piece, seat) == 0 --[[SEEN]]
end

function F.doubt(s)
  if s.previewing == 2 --[[PREVIEWING_RULES]] then
    fault("unsure", "rule_blk")
  end
end

function F.before_clearing_card(s, zone)
  if s.is_telling then
    F.glance(s)
    do local piece_in = zone
    for piece_at_ = 1, piece_in.n do
      local piece = piece_in[piece_at_]
      local number = F.good_id_card(s, piece, F.viewer_of(s, s.viewer))
      local happening = F.about_card(s, piece, "removed", number)
      put(happening, "from", item(happening, "zone"))
      put(happening, "fromIndex", number > 0 and 0 or nil)
      put(happening, "zone", nil)
      put(happening, "clears", true)
      push(s.happenings, happening)
    end end
    push(s.happenings, record({ "type", "cleared", "zone", F.place_of_card(s, zone) }))
  end
end

function F.note_clearing_card(s, zone)
  if s.is_noting and F.seer_of_card(s, zone) ~= -1 --[[SEER_ALL]] then
    do local piece_in = zone
    for piece_at_ = 1, piece_in.n do
      local piece = piece_in[piece_at_]
      F.note_removal_card(s, piece)
    end end
  end
end

function F.discard_card(s, piece)
  piece.zone = nil
end

function F.before_clearing_fighter(s, zone)
  if s.is_telling then
    F.glance(s)
    do local piece_in = zone
    for piece_at_ = 1, piece_in.n do
      local piece = piece_in[piece_at_]
      local number = F.good_id_fighter(s, piece, F.viewer_of(s, s.viewer))
      local happening = F.about_fighter(s, piece, "removed", number)
      put(happening, "from", item(happening, "zone"))
      put(happening, "fromIndex", number > 0 and 0 or nil)
      put(happening, "zone", nil)
      put(happening, "clears", true)
      push(s.happenings, happening)
    end end
    push(s.happenings, record({
      "type", "cleared",
      "zone", F.place_of_fighter(s, zone),
    }))
  end
end

function F.discard_fighter(s, piece)
  piece.zone = nil
end

function F.copy_zone_card(s, source, zone, site)
  F.count_pieces(s, source.n, site)
  if s.is_live then
    F.before_changes_card(s, source)
  end
  for index = 0, source.n - 1 do
    F.add_copy_card(s, source[index + 1], zone)
  end
end

function F.watched_shuffle_card_xoshiro(s, dice, zone)
  F.note_shuffle_card(s, zone)
  F.shuffle_card_xoshiro(s, dice, zone)
  if s.is_telling then
    local ids = nil
    if F.sees_card(s, zone, s.viewer) then
      ids = { n = 0 }
      do local piece_in = zone
      for piece_at_ = 1, piece_in.n do
        local piece = piece_in[piece_at_]
        push(ids, F.id_of_card(s, piece, F.viewer_of(s, s.viewer)))
      end end
    end
    F.tell(s, record({
      "type", "shuffled",
      "zone", F.place_of_card(s, zone),
      "ids", ids,
    }))
  end
end

function F.before_shuffle_card(s, zone)
  F.doubt(s)
  return zone
end

function F.remove_piece_card(s, piece, site)
  local index = F.movable_index_card(s, piece, site)
  local source = piece.zone
  if s.is_live then
    F.before_change_card(s, piece)
  end
  F.note_removal_card(s, piece)
  take(source, index)
  F.discard_card(s, piece)
  s.pieces = s.pieces - 1
  if s.is_live then
    F.after_move_card(s, piece, source, index, 0)
  end
end

function F.tell_acceptance(s)
  if s.previewing == 1 --[[PREVIEWING_TESTS]] then
    s.previewing = 2 --[[PREVIEWING_RULES]]
    s.is_telling = true
    F.glance(s)
    if item(s.sights, "is_blind") then
      F.doubt(s)
    end
  end
end

function F.move_piece_card(s, piece, zone, site)
  local index = F.movable_index_card(s, piece, site)
  F.carry_card(s, piece.zone, index, zone)
end

function F.move_piece_relic(s, piece, zone, site)
  local index = F.movable_index_relic(s, piece, site)
  F.carry_relic(s, piece.zone, index, zone)
end

function F.changeable_card(s, piece, site)
  if piece == nil then
    fault("nonePiece", site)
  end
  if piece.zone == s.every_card then
    fault("fixedPiece", site)
  end
  return piece
end

function F.tell(s, happening)
  if s.is_telling then
    F.glance(s)
    push(s.happenings, happening)
  end
end

function F.lot_of_card(s, piece, seat)
  return divide(F.note_of_card(s, piece, seat), 2)
end

function F.has_lot_card(s, like, seat, lot, zones)
  for number = 0, zones - 1 do
    do local piece_in = F.hiding_card(s, like, number)
    for piece_at_ = 1, piece_in.n do
      local piece = piece_in[piece_at_]
      if F.lot_of_card(s, piece, seat) == lot then
        return true
      end
    end end
  end
  return false
end

function F.knows_card(s, piece, seat, site)
  if piece == nil or piece.zone ~= nil and F.sees_card(s, piece.zone, seat) then
    return true
  end
  F.require_notes(s, site)
  return F.highest_note_card(s, piece, seat) == 0 --[[SEEN]]
end

function F.is_design_card(s, piece, index)
  return piece ~= nil and piece.design.index == index
end

function F.told_roll_xoshiro(s, dice, low, high, site)
  local value = F.roll_xoshiro(s, dice, low, high, site)
  if s.is_telling then
    F.tell(s, record({
      "type", "rolled",
      "low", low,
      "high", high,
      "value", value,
    }))
  end
  return value
end

function F.require_notes(s, site)
  if s.is_forgetful then
    fault("forgetful", site)
  end
end

function F.is_loose_card(s, piece, seat)
  return remainder(F.note_of_card(s, piece, seat), 2) == 1
end

function F.mingle_card(s, zone, seat, lowest)
  local count = 0
  local joined = 0 --[[SEEN]]
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    if F.is_loose_card(s, piece, seat) and F.lot_of_card(s, piece, seat) >= lowest then
      count = count + 1
      joined = max(joined, F.lot_of_card(s, piece, seat))
    end
  end end
  if count > 1 then
    if joined < 2 --[[SHARED]] then
      joined = F.free_lot_card(s, zone, seat)
    end
    do local each_in = zone
    for each_at = 1, each_in.n do
      local each = each_in[each_at]
      local lot = F.lot_of_card(s, each, seat)
      if F.is_loose_card(s, each, seat) and lot >= lowest and lot ~= joined then
        F.set_lot_card(s, each, seat, joined)
        if lot >= 2 --[[SHARED]] then
          F.rename_lot_card(s, zone, seat, lot, joined)
        end
      end
    end end
  end
end

function F.sort_loose_card(s, zone, seat)
  local loose = F.lift_loose_card(s, zone, seat)
  for index = 0, loose.n - 1 do
    local piece = loose[index + 1]
    if piece.rank > 0 or F.lot_of_card(s, piece, seat) < 2 --[[SHARED]] then
      s.card_is_jumbled = true
    end
    local at = index
    while at > 0 and F.lies_before_card(s, piece, loose[at], seat) do
      loose[at + 1] = loose[at]
      at = at - 1
    end
    loose[at + 1] = piece
  end
  F.lay_loose_card(s, zone, seat)
end

function F.gather_lot_card(s, like, seat, lot)
  local places = s.card_places
  local start = places.n
  for number = 0, 1 do
    do local piece_in = F.hiding_card(s, like, number)
    for piece_at_ = 1, piece_in.n do
      local piece = piece_in[piece_at_]
      if F.lot_of_card(s, piece, seat) == lot then
        F.set_lot_card(s, piece, seat, 1 --[[ALONE]])
        push(places, piece)
      end
    end end
  end
  local gap = places.n - start
  while gap > 1 do
    gap = gap > 2 and divide(gap, 3) + 1 or 1
    for index = start + gap, places.n - 1 do
      local at = index
      while at - gap >= start and F.sorts_before_card(s, places[at + 1], places[at - gap + 1]) do
        F.swap_faces_card(s, places[at + 1], places[at - gap + 1])
        at = at - gap
      end
    end
  end
  push(places, nil)
end

function F.root_of_log(s, passes)
  local result = 64 --[[ONE]]
  local left = passes
  while left > 1 do
    left = divide(left, 2)
    result = result + divide(64 --[[ONE]], 6)
  end
  return result
end

function F.edge_of(s, node, index)
  return node + 4 --[[NODE]] + index * 5 --[[EDGE]]
end

function F.is_used_xoshiro(s, dice, seed)
  return dice.is_seeded
end

function F.enter_node(s, key, count, mover, is_sure)
  if s.has_grown then
    return -2 --[[DESCENT_LEAVE]]
  end
  local bucket = remainder(max(key, 0 - key), s.buckets.n)
  while s.buckets[bucket + 1] > 0 and s.tree[s.buckets[bucket + 1] + 0 --[[KEY]] + 1] ~= key do
    bucket = remainder(bucket + 1, s.buckets.n)
  end
  s.node = s.buckets[bucket + 1]
  s.mover = mover
  if s.node == 0 then
    if s.tree.n + 4 --[[NODE]] + count * 5 --[[EDGE]] > 1048576 --[[TREE_ROOM]] then
      return -2 --[[DESCENT_LEAVE]]
    end
    s.node = s.tree.n
    s.buckets[bucket + 1] = s.node
    s.has_grown = true
    F.new_node(s, key, count)
    return -1 --[[DESCENT_FOLLOW]]
  end
  if s.tree[s.node + 1 --[[COUNT]] + 1] ~= count then
    return -2 --[[DESCENT_LEAVE]]
  end
  if s.has_favourite and not is_sure and s.tree[s.node + 2 --[[PASSES]] + 1] < 8 --[[PATIENCE]] * count then
    return -1 --[[DESCENT_FOLLOW]]
  end
  return F.best_edge(s, s.node, mover)
end

function F.coarsen(s)
  s.goal_unit = s.goal_unit * 4 --[[COARSER]]
  s.favourite_worth = divide(s.favourite_worth, 4 --[[COARSER]])
  for index = 0, s.candidates.n - 1 do
    s.leads[index + 1] = divide(s.leads[index + 1], 4 --[[COARSER]])
    s.squared_leads[index + 1] = divide(s.squared_leads[index + 1], 4 --[[COARSER]] * 4 --[[COARSER]])
  end
  F.scale_tree(s, 4 --[[COARSER]])
end

function F.learn(s, is_exact)
  for seat = 0, s.worths.n - 1 do
    local is_first = s.tree[2 --[[PASSES]] + 1] == 0
    s.worst[seat + 1] = is_first and s.worths[seat + 1] or min(s.worst[seat + 1], s.worths[seat + 1])
    s.finest[seat + 1] = is_first and s.worths[seat + 1] or max(s.finest[seat + 1], s.worths[seat + 1])
  end
  local is_proof = is_exact
  local at = s.trail.n - 3
  while at >= 0 do
    local node = s.trail[at + 1]
    local edge = F.edge_of(s, node, s.trail[at + 2])
    local worth = s.worths[s.trail[at + 3] + 1]
    local visits = s.tree[edge + 0 --[[VISITS]] + 1] + 1
    s.tree[node + 2 --[[PASSES]] + 1] = s.tree[node + 2 --[[PASSES]] + 1] + 1
    s.tree[edge + 0 --[[VISITS]] + 1] = visits
    s.tree[edge + 1 --[[TOTAL]] + 1] = s.tree[edge + 1 --[[TOTAL]] + 1] + worth
    s.tree[edge + 3 --[[WEIGHT]] + 1] = F.refined_root(s, visits * 64 --[[ONE]] * 64 --[[ONE]], s.tree[edge + 3 --[[WEIGHT]] + 1] + 64 --[[ONE]])
    if is_proof then
      s.tree[edge + 4 --[[PROVEN]] + 1] = 1
      s.tree[edge + 2 --[[MEAN]] + 1] = worth
      F.settle_node(s, node)
      is_proof = s.tree[node + 3 --[[SOLUTION]] + 1] == s.trail[at + 2]
    elseif s.tree[edge + 4 --[[PROVEN]] + 1] == 0 then
      s.tree[edge + 2 --[[MEAN]] + 1] = divide(s.tree[edge + 1 --[[TOTAL]] + 1], visits)
    end
    at = at - 3
  end
  s.trail.n = 0
end

function F.visits_of(s, candidate)
  return s.tree[F.edge_of(s, 0, candidate) + 0 --[[VISITS]] + 1]
end

function F.root_of(s, value)
  local guess = 1
  while guess * guess < divide(value, 4) do
    guess = guess * 2
  end
  return F.refined_root(s, value, guess * 2 + 1)
end

function F.is_better_tried(s, first, second)
  if F.visits_of(s, first) == F.visits_of(s, second) then
    return F.mean_of(s, first) > F.mean_of(s, second)
  end
  return F.visits_of(s, first) > F.visits_of(s, second)
end

function F.filled(s, pattern, holes)
  local made = ""
  do local part_in = pattern
  for part_at = 1, part_in.n do
    local part = part_in[part_at]
    if shape(part) == 3 --[[SHAPE_TEXT]] then
      made = made .. as_text(part)
    elseif shape(part) == 2 --[[SHAPE_INT]] then
      made = made .. F.inserted(s, holes, part)
    else
      local sample = F.plural_sample(s, F.inserted(s, holes, part[1]))
      made = made .. F.filled(s, part[2 + T.plural_rule[part[2] + 1][sample + 1] + 1], holes)
    end
  end end
  return made
end

function F.set_id_fighter(s, piece, viewer, number)
  piece.id_0 = number
end

function F.give_id_fighter(s, piece, viewer)
  if F.id_of_fighter(s, piece, viewer) == 0 and F.is_known_fighter(s, piece, F.seat_of_viewer(s, viewer)) then
    s.last_ids[viewer + 1] = s.last_ids[viewer + 1] + 1
    F.set_id_fighter(s, piece, viewer, s.last_ids[viewer + 1])
  end
end

function F.set_id_card(s, piece, viewer, number)
  piece.id_0 = number
end

function F.give_id_card(s, piece, viewer)
  if F.id_of_card(s, piece, viewer) == 0 and F.is_known_card(s, piece, F.seat_of_viewer(s, viewer)) then
    s.last_ids[viewer + 1] = s.last_ids[viewer + 1] + 1
    F.set_id_card(s, piece, viewer, s.last_ids[viewer + 1])
  end
end

function F.set_id_relic(s, piece, viewer, number)
  piece.id_0 = number
end

function F.give_id_relic(s, piece, viewer)
  if F.id_of_relic(s, piece, viewer) == 0 and F.is_known_relic(s, piece, F.seat_of_viewer(s, viewer)) then
    s.last_ids[viewer + 1] = s.last_ids[viewer + 1] + 1
    F.set_id_relic(s, piece, viewer, s.last_ids[viewer + 1])
  end
end

function F.is_known_fighter(s, piece, seat)
  if 0 == 0 or piece.zone == nil or F.sees_fighter(s, piece.zone, seat) then
    return true
  end
  return false
end

function F.seat_of_viewer(s, viewer)
  return viewer < 1 and viewer or -1 --[[SEER_ALL]]
end

function F.id_of_fighter(s, piece, viewer)
  return piece.id_0
end

function F.plain_stats_fighter(s, piece)
  return record({
    "baseHp", piece.design.baseHp,
    "blow", piece.design.blow,
    "firstFloor", piece.design.firstFloor,
    "lastFloor", piece.design.lastFloor,
    "pack", piece.design.pack,
  })
end

function F.place_of_fighter(s, zone)
  return (zone == nil and { nil } or { {
    n = 2,
    F.zone_name_fighter(s, zone),
    F.seer_of_fighter(s, zone) ~= -1 --[[SEER_ALL]],
  } })[1]
end

function F.id_of_card(s, piece, viewer)
  return piece.id_0
end

function F.plain_stats_card(s, piece)
  return record({
    "count", piece.design.count,
    "cost", piece.design.cost,
    "damage", piece.design.damage,
    "hits", piece.design.hits,
    "block", piece.design.block,
    "vulnerable", piece.design.vulnerable,
    "weak", piece.design.weak,
    "poison", piece.design.poison,
    "strength", piece.design.strength,
    "energy", piece.design.energy,
    "draws", piece.design.draws,
    "amount", piece.design.amount,
    "damageUp", piece.design.damageUp,
    "blockUp", piece.design.blockUp,
    "amountUp", piece.design.amountUp,
    "costX", piece.design.costX,
    "area", piece.design.area,
    "exhausts", piece.design.exhausts,
    "retains", piece.design.retains,
    "playable", piece.design.playable,
    "aimed", piece.design.aimed,
    "type", T.enum_cardType[piece.design.type + 1],
    "tier", T.enum_rarity[piece.design.tier + 1],
    "rating", piece.design.rating,
    "appeal", piece.design.appeal,
  })
end

function F.place_of_card(s, zone)
  return (zone == nil and { nil } or { {
    n = 2,
    F.zone_name_card(s, zone),
    F.seer_of_card(s, zone) ~= -1 --[[SEER_ALL]],
  } })[1]
end

function F.is_known_relic(s, piece, seat)
  if 0 == 0 or piece.zone == nil or F.sees_relic(s, piece.zone, seat) then
    return true
  end
  return false
end

function F.id_of_relic(s, piece, viewer)
  return piece.id_0
end

function F.plain_stats_relic(s, piece)
  return record({ "amount", piece.design.amount })
end

function F.place_of_relic(s, zone)
  return (zone == nil and { nil } or { {
    n = 2,
    F.zone_name_relic(s, zone),
    F.seer_of_relic(s, zone) ~= -1 --[[SEER_ALL]],
  } })[1]
end

function F.same_design_relic(s, first, second)
  return first ~= nil and second ~= nil and first.design == second.design
end

function F.drop_stale_ids_fighter(s, piece)
  if 0 > 0 and s.is_live and piece ~= nil then
    for viewer = 0, 0 do
      F.set_id_fighter(s, piece, viewer, F.good_id_fighter(s, piece, viewer))
    end
  end
end

function F.after_copy_fighter(s, made, original, index)
  F.after_move_fighter(s, made, nil, 0, index)
end

function F.drop_stale_ids_card(s, piece)
  if 1 > 0 and s.is_live and piece ~= nil then
    for viewer = 0, 0 do
      F.set_id_card(s, piece, viewer, F.good_id_card(s, piece, viewer))
    end
  end
end

function F.note_copy_card(s, made, original)
  if not s.is_noting then
    return
  end
  for seat = 0, 0 do
    if F.sees_card(s, made.zone, seat) then
      F.see_card(s, original, seat)
      F.set_note_card(s, made, seat, 0 --[[SEEN]])
    elseif F.lot_of_card(s, made, seat) == 0 --[[SEEN]] then
      F.set_lot_card(s, made, seat, 1 --[[ALONE]])
    end
  end
  if original == s.card_picked and F.seer_of_card(s, made.zone) ~= -1 --[[SEER_ALL]] then
    F.note_lottery_card(s, made)
  end
end

function F.after_copy_card(s, made, original, index)
  if original.zone ~= nil and original.zone ~= s.every_card then
    F.after_reveal_card(s, original, -1)
  end
  F.after_move_card(s, made, nil, 0, index)
end

function F.highest_note_card(s, piece, seat)
  if seat ~= -1 --[[SEER_ALL]] then
    return F.note_of_card(s, piece, seat)
  end
  local highest = 0 --[[SEEN]]
  for each = 0, 0 do
    highest = max(highest, F.note_of_card(s, piece, each))
  end
  return highest
end

function F.note_removal_card(s, piece)
  F.note_move_card(s, piece, s.gone_card)
end

function F.before_changes_card(s, zone)
  F.glance(s)
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    F.drop_stale_ids_card(s, piece)
  end end
  s.arrivals = 0
end

function F.note_shuffle_card(s, zone)
  if s.is_noting then
    F.loosen_card(s, zone, 0 --[[SEEN]])
  end
end

function F.shuffle_card_xoshiro(s, dice, zone)
  local count = zone.n
  while count > 1 do
    local other = F.draw_xoshiro(s, dice, count)
    count = count - 1
    local piece = zone[count + 1]
    zone[count + 1] = zone[other + 1]
    zone[other + 1] = piece
  end
end

function F.roll_by_stream(s, dice, low, high, site)
  if high < low or high - low >= 4294967296 --[[MAX_OUTCOMES]] then
    fault("badDice", site)
  end
  return low + F.draw_by_stream(s, dice, high - low + 1)
end

function F.before_draw(s, bound)
  F.doubt(s)
  return bound
end

function F.movable_index_card(s, piece, site)
  if piece == nil or piece.zone == nil then
    fault("nonePiece", site)
  end
  if piece.zone == s.every_card then
    fault("fixedPiece", site)
  end
  return position(piece.zone, piece)
end

function F.after_move_card(s, piece, source, left, index)
  if not s.is_live then
    return
  end
  local was_known = F.id_of_card(s, piece, F.viewer_of(s, s.viewer)) > 0
  if piece.zone ~= nil then
    F.give_ids_card(s, piece)
  end
  if s.is_telling then
    local what = source == nil and "made" or piece.zone == nil and "removed" or "moved"
    local happening = F.about_card(s, piece, what, F.id_of_card(s, piece, F.viewer_of(s, s.viewer)))
    put(happening, "index", F.is_known_card(s, piece, s.viewer) and index or nil)
    put(happening, "from", F.place_of_card(s, source))
    put(happening, "fromIndex", was_known and left or nil)
    push(s.happenings, happening)
    s.arrivals = s.arrivals + 1
  end
end

function F.tell_line(s)
  if s.is_telling then
    F.tell(s, record({ "type", "said", "line", s.lines.n - 1 }))
  end
end

function F.copy_piece_relic(s, piece, zone, site)
  if piece == nil then
    fault("nonePiece", site)
  end
  F.count_pieces(s, 1, site)
  if s.is_live then
    F.before_change_relic(s, piece)
  end
  return F.add_copy_relic(s, piece, zone)
end

function F.lies_in_relic(s, piece, zone)
  return piece ~= nil and piece.zone == zone
end

function F.remove_piece_relic(s, piece, site)
  local index = F.movable_index_relic(s, piece, site)
  local source = piece.zone
  if s.is_live then
    F.before_change_relic(s, piece)
  end
  take(source, index)
  F.discard_relic(s, piece)
  s.pieces = s.pieces - 1
  if s.is_live then
    F.after_move_relic(s, piece, source, index, 0)
  end
end

function F.carry_card(s, source, index, zone)
  if s.is_live then
    F.before_change_card(s, source[index + 1])
  end
  F.note_move_card(s, source[index + 1], zone)
  local piece = take(source, index)
  push(zone, piece)
  piece.zone = zone
  if s.is_live then
    F.after_move_card(s, piece, source, index, zone.n - 1)
  end
end

function F.movable_index_relic(s, piece, site)
  if piece == nil or piece.zone == nil then
    fault("nonePiece", site)
  end
  if piece.zone == s.every_relic then
    fault("fixedPiece", site)
  end
  return position(piece.zone, piece)
end

function F.carry_relic(s, source, index, zone)
  if s.is_live then
    F.before_change_relic(s, source[index + 1])
  end
  local piece = take(source, index)
  push(zone, piece)
  piece.zone = zone
  if s.is_live then
    F.after_move_relic(s, piece, source, index, zone.n - 1)
  end
end

function F.told_roll_by_stream(s, dice, low, high, site)
  local value = F.roll_by_stream(s, dice, low, high, site)
  if s.is_telling then
    F.tell(s, record({
      "type", "rolled",
      "low", low,
      "high", high,
      "value", value,
    }))
  end
  return value
end

function F.roll_xoshiro(s, dice, low, high, site)
  if high < low or high - low >= 4294967296 --[[MAX_OUTCOMES]] then
    fault("badDice", site)
  end
  return low + F.draw_xoshiro(s, dice, high - low + 1)
end

function F.free_lot_card(s, like, seat)
  local lot = 2 --[[SHARED]]
  while F.has_lot_card(s, like, seat, lot, 1 + 1) do
    lot = lot + 1
  end
  return lot
end

function F.set_lot_card(s, piece, seat, lot)
  F.set_note_card(s, piece, seat, 2 * lot + remainder(F.note_of_card(s, piece, seat), 2))
end

function F.rename_lot_card(s, like, seat, old, new)
  for number = 0, 1 do
    do local piece_in = F.hiding_card(s, like, number)
    for piece_at_ = 1, piece_in.n do
      local piece = piece_in[piece_at_]
      if F.lot_of_card(s, piece, seat) == old then
        F.set_lot_card(s, piece, seat, new)
      end
    end end
  end
end

function F.lift_loose_card(s, zone, seat)
  local spare = s.card_spare
  spare.n = 0
  do local piece_in = zone
  for piece_at_ = 1, piece_in.n do
    local piece = piece_in[piece_at_]
    if F.is_loose_card(s, piece, seat) then
      push(spare, piece)
    end
  end end
  return spare
end

function F.lies_before_card(s, first, second, seat)
  if first.rank ~= second.rank then
    return first.rank > second.rank
  end
  if F.lot_of_card(s, first, seat) ~= F.lot_of_card(s, second, seat) then
    return F.lot_of_card(s, first, seat) < F.lot_of_card(s, second, seat)
  end
  return F.lot_of_card(s, first, seat) < 2 --[[SHARED]] and F.sorts_before_card(s, first, second)
end

function F.lay_loose_card(s, zone, seat)
  local laid = 0
  for index = 0, zone.n - 1 do
    if F.is_loose_card(s, zone[index + 1], seat) then
      zone[index + 1] = s.card_spare[laid + 1]
      laid = laid + 1
    end
  end
end

function F.sorts_before_card(s, first, second)
  if first.design.index ~= second.design.index then
    return first.design.index < second.design.index
  end
  if first.up ~= second.up then
    return first.up < second.up
  end
  if first.stored ~= second.stored then
    return first.stored < second.stored
  end
  return false
end

function F.swap_faces_card(s, first, second)
  local held_0 = first.design
  first.design = second.design
  second.design = held_0
  local held_1 = first.up
  first.up = second.up
  second.up = held_1
  local held_2 = first.stored
  first.stored = second.stored
  second.stored = held_2
end

function F.deal_faces_card(s, like, seat, site)
  local places = s.card_places
  local start = 0
  for end_ = 0, places.n - 1 do
    if places[end_ + 1] == nil then
      local count = end_ - start
      while count > 1 do
        local other = F.draw_xoshiro(s, s.world_dice, count)
        count = count - 1
        F.swap_faces_card(s, places[start + count + 1], places[start + other + 1])
      end
      start = end_ + 1
    end
  end
  for number = 0, (s.card_is_jumbled and 1 or 0) - 1 do
    F.shuffle_card_xoshiro(s, s.world_dice, F.lift_loose_card(s, F.hiding_card(s, like, number), seat))
    F.lay_loose_card(s, F.hiding_card(s, like, number), seat)
  end
end

function F.scale_tree(s, divisor)
  for seat = 0, s.worths.n - 1 do
    s.worths[seat + 1] = divide(s.worths[seat + 1], divisor)
    s.worst[seat + 1] = divide(s.worst[seat + 1], divisor)
    s.finest[seat + 1] = divide(s.finest[seat + 1], divisor)
  end
  local node = 0
  while node < s.tree.n do
    for index = 0, s.tree[node + 1 --[[COUNT]] + 1] - 1 do
      s.tree[F.edge_of(s, node, index) + 1 --[[TOTAL]] + 1] = divide(s.tree[F.edge_of(s, node, index) + 1 --[[TOTAL]] + 1], divisor)
      s.tree[F.edge_of(s, node, index) + 2 --[[MEAN]] + 1] = divide(s.tree[F.edge_of(s, node, index) + 2 --[[MEAN]] + 1], divisor)
    end
    node = F.edge_of(s, node, s.tree[node + 1 --[[COUNT]] + 1])
  end
end

function F.refined_root(s, value, above)
  local guess = above
  while guess > 0 and divide(value, guess) < guess do
    guess = divide(guess + divide(value, guess), 2)
  end
  return guess
end

function F.settle_node(s, node)
  local best = -1
  local is_whole = true
  for index = 0, s.tree[node + 1 --[[COUNT]] + 1] - 1 do
    local edge = F.edge_of(s, node, index)
    if s.tree[edge + 4 --[[PROVEN]] + 1] == 0 then
      is_whole = false
    elseif best < 0 or s.tree[edge + 2 --[[MEAN]] + 1] > s.tree[F.edge_of(s, node, best) + 2 --[[MEAN]] + 1] then
      best = index
    end
  end
  if is_whole or s.tree[F.edge_of(s, node, best) + 2 --[[MEAN]] + 1] >= s.enough then
    s.tree[node + 3 --[[SOLUTION]] + 1] = best
  end
end

function F.inserted(s, holes, at)
  return at < holes.n and as_text(holes[at + 1]) or ""
end

function F.plural_sample(s, number)
  local digits = letters("0123456789")
  local rest = -1
  local is_large = false
  do local letter_in = letters(number)
  for letter_at = 1, letter_in.n do
    local letter = letter_in[letter_at]
    local digit = position(digits, letter)
    if digit >= 0 then
      rest = max(rest, 0) * 10 + digit
      is_large = is_large or rest >= 200
      rest = remainder(rest, 1000000 --[[MILLION]])
    end
  end end
  if rest < 0 then
    return 100
  end
  if not is_large then
    return rest
  end
  return rest == 0 and 200 or 100 + remainder(rest, 100)
end

function F.sees_fighter(s, zone, seat)
  local seer = F.seer_of_fighter(s, zone)
  return seer == -1 --[[SEER_ALL]] or seer == seat
end

function F.seer_of_fighter(s, zone)
  return -1 --[[SEER_ALL]]
end

function F.sees_relic(s, zone, seat)
  local seer = F.seer_of_relic(s, zone)
  return seer == -1 --[[SEER_ALL]] or seer == seat
end

function F.zone_name_relic(s, zone)
  if zone == s.relics then
    return "relics"
  end
  if zone == s.shelf then
    return "shelf"
  end
  return nil
end

function F.seer_of_relic(s, zone)
  return -1 --[[SEER_ALL]]
end

function F.after_move_fighter(s, piece, source, left, index)
  if not s.is_live then
    return
  end
  local was_known = F.id_of_fighter(s, piece, F.viewer_of(s, s.viewer)) > 0
  if piece.zone ~= nil then
    F.give_ids_fighter(s, piece)
  end
  if s.is_telling then
    local what = source == nil and "made" or piece.zone == nil and "removed" or "moved"
    local happening = F.about_fighter(s, piece, what, F.id_of_fighter(s, piece, F.viewer_of(s, s.viewer)))
    put(happening, "index", F.is_known_fighter(s, piece, s.viewer) and index or nil)
    put(happening, "from", F.place_of_fighter(s, source))
    put(happening, "fromIndex", was_known and left or nil)
    push(s.happenings, happening)
    s.arrivals = s.arrivals + 1
  end
end

function F.see_card(s, piece, seat)
  if F.is_loose_card(s, piece, seat) and F.lot_of_card(s, piece, seat) ~= 0 --[[SEEN]] and piece.zone ~= nil then
    do local other_in = piece.zone
    for other_at = 1, other_in.n do
      local other = other_in[other_at]
      local is_equal = other.design == piece.design and F.same_fields_card(s, other, piece)
      if is_equal and F.note_of_card(s, other, seat) == 0 --[[SEEN]] + 1 then
        F.set_note_card(s, other, seat, F.note_of_card(s, piece, seat))
        break
      end
    end end
  end
  F.set_note_card(s, piece, seat, 0 --[[SEEN]])
end

function F.note_lottery_card(s, made)
  for seat = 0, 0 do
    if not F.sees_card(s, made.zone, seat) then
      F.set_note_card(s, made, seat, 2 * F.free_lot_card(s, made.zone, seat))
    end
  end
  for other_at = 1, s.card_passed_over.n do
    local other = s.card_passed_over[other_at]
    local copied_ = F.keep_in_mind_card(s, other)
    for each = 0, (copied_ ~= nil and 1 or 0) - 1 do
      F.set_note_card(s, copied_, each, F.note_of_card(s, made, each))
    end
  end
end

function F.after_reveal_card(s, piece, index)
  if not s.is_live then
    return
  end
  local was_known = F.id_of_card(s, piece, F.viewer_of(s, s.viewer)) > 0
  F.give_ids_card(s, piece)
  local number = F.id_of_card(s, piece, F.viewer_of(s, s.viewer))
  if s.is_telling and index >= 0 and number > 0 and not (was_known and F.sees_card(s, piece.zone, s.viewer)) then
    local happening = F.about_card(s, piece, "revealed", number)
    put(happening, "index", index)
    push(s.happenings, happening)
  end
end

function F.note_move_card(s, piece, zone)
  if not s.is_noting or piece == nil or piece.zone == nil or piece.zone == s.every_card then
    return
  end
  local is_missed = false
  for seat = 0, 0 do
    if F.sees_card(s, zone, seat) then
      F.see_card(s, piece, seat)
    elseif F.is_loose_card(s, piece, seat) and zone ~= piece.zone then
      F.mingle_card(s, piece.zone, seat, 0 --[[SEEN]])
      F.set_note_card(s, piece, seat, 2 * F.lot_of_card(s, piece, seat))
    end
    is_missed = is_missed or F.lot_of_card(s, piece, seat) >= 2 --[[SHARED]]
  end
  if zone == s.gone_card and is_missed then
    F.keep_in_mind_card(s, piece)
  end
end

function F.loosen_card(s, zone, lowest)
  for seat = 0, 0 do
    if zone.n > 1 and not F.sees_card(s, zone, seat) then
      do local piece_in = zone
      for piece_at_ = 1, piece_in.n do
        local piece = piece_in[piece_at_]
        F.set_note_card(s, piece, seat, 2 * F.lot_of_card(s, piece, seat) + 1)
      end end
      F.mingle_card(s, zone, seat, lowest)
    end
  end
end

function F.draw_by_stream(s, dice, count)
  return dice == 2 --[[STREAM_FIGHT]] and F.draw_xoshiro(s, s.fight_dice, count) or F.draw_xoshiro(s, F.other_dice(s, dice), count)
end

function F.move_zone_card(s, source, zone)
  if s.is_live then
    F.before_changes_card(s, source)
  end
  if source ~= zone then
    local count = source.n
    for index = 0, count - 1 do
      local piece = source[index + 1]
      push(zone, piece)
      piece.zone = zone
    end
    source.n = 0
    F.note_arrivals_card(s, zone)
    if s.is_live then
      local first = zone.n - count
      for at = first, first + count - 1 do
        F.after_move_card(s, zone[at + 1], source, 0, at)
      end
    end
  end
end

function F.watched_shuffle_card_by_stream(s, dice, zone)
  F.note_shuffle_card(s, zone)
  F.shuffle_card_by_stream(s, dice, zone)
  if s.is_telling then
    local ids = nil
    if F.sees_card(s, zone, s.viewer) then
      ids = { n = 0 }
      do local piece_in = zone
      for piece_at_ = 1, piece_in.n do
        local piece = piece_in[piece_at_]
        push(ids, F.id_of_card(s, piece, F.viewer_of(s, s.viewer)))
      end end
    end
    F.tell(s, record({
      "type", "shuffled",
      "zone", F.place_of_card(s, zone),
      "ids", ids,
    }))
  end
end

function F.move_from_card(s, source, index, zone, site)
  if index < 0 or index >= source.n then
    fault("badIndex", site)
  end
  F.carry_card(s, source, index, zone)
end

function F.seen_zone_card(s, zone)
  if s.previewing == 2 --[[PREVIEWING_RULES]] and zone.n > 0 and not F.sees_card(s, zone, s.viewer) then
    F.doubt(s)
  end
  return zone
end

function F.give_ids_card(s, piece)
  for viewer = 0, 0 do
    F.give_id_card(s, piece, viewer)
  end
end

function F.before_change_relic(s, piece)
  F.glance(s)
  F.drop_stale_ids_relic(s, piece)
  s.arrivals = 0
end

function F.add_copy_relic(s, piece, zone)
  local made = F.clone_relic(s, piece, zone)
  push(zone, made)
  if s.is_live then
    F.after_copy_relic(s, made, piece, zone.n - 1)
  end
  return made
end

function F.discard_relic(s, piece)
  piece.zone = nil
end

function F.after_move_relic(s, piece, source, left, index)
  if not s.is_live then
    return
  end
  local was_known = F.id_of_relic(s, piece, F.viewer_of(s, s.viewer)) > 0
  if piece.zone ~= nil then
    F.give_ids_relic(s, piece)
  end
  if s.is_telling then
    local what = source == nil and "made" or piece.zone == nil and "removed" or "moved"
    local happening = F.about_relic(s, piece, what, F.id_of_relic(s, piece, F.viewer_of(s, s.viewer)))
    put(happening, "index", F.is_known_relic(s, piece, s.viewer) and index or nil)
    put(happening, "from", F.place_of_relic(s, source))
    put(happening, "fromIndex", was_known and left or nil)
    push(s.happenings, happening)
    s.arrivals = s.arrivals + 1
  end
end

function F.is_design_fighter(s, piece, index)
  return piece ~= nil and piece.design.index == index
end

function F.same_design_card(s, first, second)
  return first ~= nil and second ~= nil and first.design == second.design
end

function F.give_ids_fighter(s, piece)
  for viewer = 0, 0 do
    F.give_id_fighter(s, piece, viewer)
  end
end

function F.same_fields_card(s, first, second)
  return first.up == second.up and first.stored == second.stored
end

function F.keep_in_mind_card(s, piece)
  local gone = s.gone_card
  local made = (gone.n >= 4096 --[[MAX_PIECES]] and { nil } or { F.clone_card(s, piece, gone) })[1]
  if made ~= nil then
    F.drop_references_card(s, made)
    push(gone, made)
  end
  return made
end

function F.other_dice(s, stream)
  if stream == 0 --[[STREAM_WORLD]] then
    return s.world_dice
  end
  return (stream == 1 --[[STREAM_POLICY]] and { s.policy_dice } or { s.flavour_dice })[1]
end

function F.move_piece_fighter(s, piece, zone, site)
  local index = F.movable_index_fighter(s, piece, site)
  F.carry_fighter(s, piece.zone, index, zone)
end

function F.note_arrivals_card(s, zone)
  if s.is_noting then
    for seat = 0, 0 do
      if F.sees_card(s, zone, seat) then
        F.reveal_zone_card(s, zone, seat)
      else
        F.mingle_card(s, zone, seat, 1 --[[ALONE]])
      end
    end
  end
end

function F.shuffle_card_by_stream(s, dice, zone)
  if dice == 2 --[[STREAM_FIGHT]] then
    F.shuffle_card_xoshiro(s, s.fight_dice, zone)
  else
    F.shuffle_card_xoshiro(s, F.other_dice(s, dice), zone)
  end
  return
end

function F.chance_by_stream(s, dice, permille)
  return F.draw_by_stream(s, dice, 1000) < permille
end

function F.drop_stale_ids_relic(s, piece)
  if 0 > 0 and s.is_live and piece ~= nil then
    for viewer = 0, 0 do
      F.set_id_relic(s, piece, viewer, F.good_id_relic(s, piece, viewer))
    end
  end
end

function F.after_copy_relic(s, made, original, index)
  F.after_move_relic(s, made, nil, 0, index)
end

function F.is_noting(s)
  return s.is_noting
end

function F.note_candidate_card(s, piece, number, is_picked)
  if number == 0 then
    s.card_passed_over.n = 0
  end
  if is_picked then
    s.card_picked = piece
  elseif s.card_passed_over.n < 4096 --[[MAX_PIECES]] then
    push(s.card_passed_over, piece)
  end
end

function F.give_ids_relic(s, piece)
  for viewer = 0, 0 do
    F.give_id_relic(s, piece, viewer)
  end
end

function F.copy_piece_card_top(s, piece, zone, site)
  if piece == nil then
    fault("nonePiece", site)
  end
  F.count_pieces(s, 1, site)
  if s.is_live then
    F.before_change_card(s, piece)
  end
  return F.add_copy_card_top(s, piece, zone)
end

function F.changeable_relic(s, piece, site)
  if piece == nil then
    fault("nonePiece", site)
  end
  if piece.zone == s.every_relic then
    fault("fixedPiece", site)
  end
  return piece
end

function F.movable_index_fighter(s, piece, site)
  if piece == nil or piece.zone == nil then
    fault("nonePiece", site)
  end
  if piece.zone == s.every_fighter then
    fault("fixedPiece", site)
  end
  return position(piece.zone, piece)
end

function F.carry_fighter(s, source, index, zone)
  if s.is_live then
    F.before_change_fighter(s, source[index + 1])
  end
  local piece = take(source, index)
  push(zone, piece)
  piece.zone = zone
  if s.is_live then
    F.after_move_fighter(s, piece, source, index, zone.n - 1)
  end
end

function F.reveal_zone_card(s, zone, seat)
  for each = 0, 0 do
    if seat == -1 --[[SEER_ALL]] or seat == each then
      do local piece_in = zone
      for piece_at_ = 1, piece_in.n do
        local piece = piece_in[piece_at_]
        F.set_note_card(s, piece, each, 0 --[[SEEN]])
      end end
    end
  end
end

function F.add_copy_card_top(s, piece, zone)
  local made = F.clone_card(s, piece, zone)
  prepend(zone, made)
  F.note_copy_card(s, made, piece)
  if s.is_live then
    F.after_copy_card(s, made, piece, 0)
  end
  return made
end

T.branch = from_json([=[[
  "stairs.toBell",
  "stairs.delve",
  "stairs.hunt",
  "stairs.trade",
  "stairs.camp",
  "brawl.won",
  "brawl.lost",
  "belfry.won",
  "belfry.lost",
  "spoils.take",
  "spoils.skip",
  "shop.buy",
  "shop.buyRelic",
  "shop.scrap",
  "shop.leave",
  "embers.sleep",
  "embers.temper"
]]=])
T.commands = from_json([=[[
  ["", 0],
  ["", 0],
  ["", 0],
  ["concede", 0],
  ["p", 1],
  ["a", 2],
  ["c", 1],
  ["e", 0],
  ["delve", 0],
  ["hunt", 0],
  ["trade", 0],
  ["camp", 0],
  ["take", 1],
  ["skip", 0],
  ["buy", 1],
  ["buyRelic", 1],
  ["scrap", 1],
  ["leave", 0],
  ["sleep", 0],
  ["temper", 1]
]]=])
T.derived_design = from_json([=[[
  0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 13, 14, 15, 16, 17, 18,
  0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7,
  8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 12, 13, 13, 13, 14, 14,
  15, 15, 16, 16, 17, 17, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23,
  23, 24, 24, 25, 26, 26, 27, 28, 29, 30, 31
]]=])
T.derived_formula = from_json([=[[
  0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
  3, 0, 1, 3, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
  0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 3, 0, 1, 3, 0, 1,
  0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0,
  1, 0, 1, 1, 0, 3, 0, 0, 0, 0, 0
]]=])
T.ending = from_json([=[[null, "rung", "drowned", "frustration"]]=])
T.entry = from_json([=[["combat", "descent"]]=])
T.enum_cardType = from_json([=[["attack", "skill", "power", "junk"]]=])
T.enum_plan = from_json([=[["hitting", "bracing", "hexing", "calling"]]=])
T.enum_rarity = from_json([=[["starter", "common", "uncommon", "rare", "token"]]=])
T.enum_room = from_json([=[["plain", "elite", "boss"]]=])
T.enum_wording = from_json([=[["english", "chinese"]]=])
T.kind_card = from_json([=[[
  "mallet",
  "hairline",
  "planish",
  "slagSpray",
  "dropForge",
  "brineQuench",
  "knuckleRap",
  "hastyCast",
  "flywheel",
  "slowChisel",
  "clapper",
  "lastPour",
  "rivet",
  "apron",
  "sandMould",
  "spareTongs",
  "sortScrap",
  "rivetBox",
  "verdigris",
  "leadFumes",
  "bellows",
  "meltDown",
  "anneal",
  "rummage",
  "nightShift",
  "bloom",
  "dross",
  "callus",
  "ashGlaze",
  "taintedOil",
  "risingHeat",
  "carillon"
]]=])
T.kind_fighter = from_json([=[[
  "player",
  "dummy",
  "founder",
  "slagling",
  "rustHound",
  "kilnWidow",
  "sunkenBell"
]]=])
T.kind_relic = from_json([=[["tuningFork", "punchClock", "riddle", "ladle"]]=])
T.member_of_card = from_json([=[[
  "count",
  "cost",
  "damage",
  "hits",
  "block",
  "vulnerable",
  "weak",
  "poison",
  "strength",
  "energy",
  "draws",
  "amount",
  "damageUp",
  "blockUp",
  "amountUp",
  "costX",
  "area",
  "exhausts",
  "retains",
  "playable",
  "aimed",
  "type",
  "tier",
  "rating",
  "appeal",
  "up",
  "stored"
]]=])
T.member_of_fighter = from_json([=[[
  "baseHp",
  "blow",
  "firstFloor",
  "lastFloor",
  "pack",
  "hp",
  "maxHp",
  "block",
  "strength",
  "vulnerable",
  "weak",
  "poison",
  "intent",
  "intentHits"
]]=])
T.member_of_relic = from_json([=[["amount", "charge"]]=])
T.menus = from_json([=[[
  {
    "concede": 3,
    "play": 4,
    "p": 4,
    "aim": 5,
    "a": 5,
    "answer": 6,
    "c": 6,
    "endTurn": 7,
    "e": 7
  },
  {"delve": 8, "hunt": 9, "trade": 10, "camp": 11},
  {},
  {},
  {"take": 12, "skip": 13},
  {"buy": 14, "buyRelic": 15, "scrap": 16, "leave": 17},
  {"sleep": 18, "temper": 19},
  {},
  {}
]]=])
T.names_in = from_json([=[{
  "en": {
    "discard": "Discard pile",
    "draw": "Draw pile",
    "hp": "Health",
    "rung": "The bell is silent",
    "spent": "Exhausted",
    "temper": "Upgrade",
    "up": "Upgraded"
  },
  "zh": {
    "Dross": "炉渣",
    "Exhaust": "消耗",
    "Retain": "保留",
    "Rivets": "铆钉",
    "aim": "打出",
    "aimed": "指定目标",
    "amount": "数值",
    "amountUp": "升级数值",
    "answer": "选择",
    "appeal": "吸引力",
    "area": "群体",
    "attack": "攻击",
    "baseHp": "基础生命",
    "belfry": "钟楼",
    "block": "格挡",
    "blockUp": "升级格挡",
    "blow": "攻击力",
    "boss": "首领",
    "bracing": "防御",
    "brawl": "混战",
    "buy": "购买",
    "buyRelic": "购买遗物",
    "calling": "呼叫援军",
    "card": "卡牌",
    "charge": "计数",
    "chinese": "中文",
    "combat": "战斗",
    "common": "普通",
    "copies": "份数",
    "cost": "费用",
    "costX": "X费",
    "count": "数量",
    "damage": "伤害",
    "damageUp": "升级伤害",
    "deadHands": "浪费的回合",
    "deck": "牌组",
    "deckbuilder": "牌组构筑",
    "descent": "下行",
    "discard": "弃牌堆",
    "draw": "抽牌堆",
    "draws": "抽牌",
    "drowned": "溺亡",
    "elite": "精英",
    "embers": "余烬旁",
    "enemies": "敌人",
    "energy": "能量",
    "english": "英文",
    "exhausts": "消耗",
    "firstFloor": "起始层",
    "floor": "层数",
    "frustration": "挫败感",
    "gold": "金币",
    "hand": "手牌",
    "heavyBlows": "重击",
    "hero": "英雄",
    "hexing": "施咒",
    "hits": "次数",
    "hitting": "攻击",
    "hp": "生命",
    "inPlay": "结算区",
    "intent": "意图",
    "intentHits": "攻击次数",
    "junk": "废牌",
    "lastFloor": "结束层",
    "longestFight": "最长战斗",
    "maxHp": "最大生命",
    "misclicks": "误操作",
    "offer": "待选",
    "pack": "数量",
    "party": "队伍",
    "plain": "普通敌人",
    "play": "打出",
    "playable": "可打出",
    "poison": "中毒",
    "poorRewards": "放弃的奖励",
    "power": "能力",
    "powers": "能力",
    "rare": "稀有",
    "rating": "评分",
    "relic": "遗物",
    "relics": "遗物",
    "relief": "宽慰",
    "retains": "保留",
    "rung": "钟声止息",
    "scrap": "销毁",
    "shelf": "货架",
    "shop": "修补匠",
    "skill": "技能",
    "slain": "阵亡区",
    "spent": "消耗堆",
    "spoils": "战利品",
    "stairs": "楼梯",
    "starter": "初始",
    "stored": "蓄积",
    "strength": "力量",
    "take": "拿走",
    "temper": "升级",
    "tier": "稀有度",
    "token": "衍生",
    "turn": "回合",
    "type": "类型",
    "uncommon": "罕见",
    "up": "升级",
    "vulnerable": "易伤",
    "weak": "虚弱"
  }
}]=])
T.param = from_json([=[[
  "params.language",
  "params.heroDesign",
  "params.startHp",
  "params.energyMax",
  "params.handSize",
  "params.handLimit",
  "params.turnLimit",
  "params.vulnerablePercent",
  "params.weakPercent",
  "params.hpPercentPerFloor",
  "params.hpSpread",
  "params.commonWeight",
  "params.uncommonWeight",
  "params.rareWeight",
  "params.floors",
  "params.startGold",
  "params.restPercent",
  "params.scrapPrice",
  "params.relicPrice",
  "params.patience",
  "params.heavyBlow",
  "the lineup.first"
]]=])
T.phase = from_json([=[["fight", "scene", "over", "blocked", "fault"]]=])
T.plural_rule = from_json([=[[]]=])
T.policy = from_json([=[[
  "greedy",
  "blindDraft",
  "thoughtful",
  "random",
  "greedy without take(mallet)",
  "greedy without take(hairline)",
  "greedy without take(planish)",
  "greedy without take(slagSpray)",
  "greedy without take(dropForge)",
  "greedy without take(brineQuench)",
  "greedy without take(knuckleRap)",
  "greedy without take(hastyCast)",
  "greedy without take(flywheel)",
  "greedy without take(slowChisel)",
  "greedy without take(clapper)",
  "greedy without take(lastPour)",
  "greedy without take(rivet)",
  "greedy without take(apron)",
  "greedy without take(sandMould)",
  "greedy without take(spareTongs)",
  "greedy without take(sortScrap)",
  "greedy without take(rivetBox)",
  "greedy without take(verdigris)",
  "greedy without take(leadFumes)",
  "greedy without take(bellows)",
  "greedy without take(meltDown)",
  "greedy without take(anneal)",
  "greedy without take(rummage)",
  "greedy without take(nightShift)",
  "greedy without take(bloom)",
  "greedy without take(dross)",
  "greedy without take(callus)",
  "greedy without take(ashGlaze)",
  "greedy without take(taintedOil)",
  "greedy without take(risingHeat)",
  "greedy without take(carillon)"
]]=])
T.reason = from_json([=[[
  null,
  "unknownCommand",
  "badIndex",
  "notOffered",
  "unplayable",
  "noEnergy",
  "tooPoor"
]]=])
T.scene = from_json([=[[
  null,
  "stairs",
  "brawl",
  "belfry",
  "spoils",
  "shop",
  "embers",
  "rung",
  "drowned"
]]=])
T.scene_offers = from_json([=[[
  [],
  ["choices"],
  ["fight"],
  ["fight"],
  ["choices"],
  ["choices"],
  ["choices"],
  [],
  []
]]=])
T.seat = from_json([=[[]]=])
T.stand_in = from_json([=[[
  null,
  "random",
  "greedy",
  "thoughtful",
  "greedy without take(mallet)",
  "greedy without take(hairline)",
  "greedy without take(planish)",
  "greedy without take(slagSpray)",
  "greedy without take(dropForge)",
  "greedy without take(brineQuench)",
  "greedy without take(knuckleRap)",
  "greedy without take(hastyCast)",
  "greedy without take(flywheel)",
  "greedy without take(slowChisel)",
  "greedy without take(clapper)",
  "greedy without take(lastPour)",
  "greedy without take(rivet)",
  "greedy without take(apron)",
  "greedy without take(sandMould)",
  "greedy without take(spareTongs)",
  "greedy without take(sortScrap)",
  "greedy without take(rivetBox)",
  "greedy without take(verdigris)",
  "greedy without take(leadFumes)",
  "greedy without take(bellows)",
  "greedy without take(meltDown)",
  "greedy without take(anneal)",
  "greedy without take(rummage)",
  "greedy without take(nightShift)",
  "greedy without take(bloom)",
  "greedy without take(dross)",
  "greedy without take(callus)",
  "greedy without take(ashGlaze)",
  "greedy without take(taintedOil)",
  "greedy without take(risingHeat)",
  "greedy without take(carillon)"
]]=])
T.study = from_json([=[["health", "cardPower", "oneCard", "ladder", "skill", "rewards"]]=])
T.test = from_json([=[[null, "discardMidEffect"]]=])
T.texts_in = from_json([=[{
  "en": {},
  "zh": {
    "01a42fa1f5": ["消耗。"],
    "05680ae90a#85e4": ["第", 0, "层。生命", 1, "，金币", 2, "。"],
    "075460eb0e": ["循着刮擦声走"],
    "0d8b84fca0#ec57": [0, "：", 1, "金币"],
    "10eed6cd6d#95b4": [1, "施加", 0, "层易伤。"],
    "15d3cc555d#ed96": [0, "：", 1, "金币"],
    "243a4f5a75#a3e1": ["铸钟厂把你留在了第", 0, "层。"],
    "2495a6354e#91f0": ["销毁", 0, "：", 1, "金币"],
    "2920379d50": ["能量不足"],
    "299898b49b": ["准备对你施加2层易伤"],
    "2c6e52ba78#2e7d": ["升级", 0],
    "2d7904f418": ["准备召来一只渣灵"],
    "317c0c3a1c": ["对所有敌人"],
    "3c69616518#7982": ["获得", 0, "点力量。"],
    "401bd12ee0": ["结束回合"],
    "42ebc48ede#8636": ["为", 0, "选一张牌"],
    "47a60c6a8c": ["拜访修补匠"],
    "4caf053ba0": ["牌"],
    "4f05b6f29b": ["在余烬旁坐下"],
    "504ae3dff7": ["不能打出。"],
    "556082523a#919f": ["对", 1, "打出", 0],
    "55ef5c31bb": ["准备将一张炉渣放入你的弃牌堆"],
    "57a06a02ba": ["金币不足"],
    "57f386fc08": ["，每点能量一次"],
    "5e1b21b8e4": ["准备对你施加2层虚弱和3层中毒"],
    "5f59c1637a#4543": ["你找到了", 0, "。"],
    "62dea888f2": ["钟响了一声，水退了下去。"],
    "6697da5d2d": ["消耗。"],
    "66b490cfd3": ["准备获得8点格挡和1点力量"],
    "6ba85ccfa6#2e7d": ["打出", 0],
    "6c73d63347#b6d5": ["获得", 0, "点格挡", 1, "。"],
    "7a8e310287": ["保留。"],
    "86d7a3e5dd#7956": ["准备攻击 ", 0],
    "92f1c63b73": ["花费所有能量。"],
    "9c498a0b64#3c50": [1, "造成", 0, "点伤害", 2, "。"],
    "9e6e118d6e": ["这张牌不能打出"],
    "a479554fc1#158c": ["抽", 0, "张牌。"],
    "a825025edd": ["准备呼叫援军"],
    "abc63b8ee6#d36a": ["获得", 0, "点能量。"],
    "ac7488e133": ["什么也不拿"],
    "anneal.text#8f4b": ["获得", 0, "点格挡。在本场战斗中升级一张手牌。"],
    "anneal.title": ["退火"],
    "apron.title": ["皮围裙"],
    "ashGlaze.text#b8f0": ["获得", 0, "点格挡。每当有牌被消耗，获得", 1, "点格挡。"],
    "ashGlaze.title": ["灰釉"],
    "b8b8cda228": ["准备防御"],
    "bellows.text#b8f0": ["花费所有能量。每点能量获得", 0, "点格挡。下回合获得", 1, "点能量。"],
    "bellows.title": ["风箱"],
    "bloom.text#629e": ["施加", 0, "层中毒，然后目标的中毒发作两次。消耗。"],
    "bloom.title": ["绿锈蔓延"],
    "brineQuench.text#cdba": ["造成", 0, "点伤害。施加", 1, "层中毒。"],
    "brineQuench.title": ["盐水淬火"],
    "c39f55635b#c848": [1, "施加", 0, "层中毒。"],
    "c9204fec17": ["牌"],
    "callus.text#0d2e": ["获得", 0, "点力量和", 1, "点格挡。"],
    "callus.title": ["老茧"],
    "carillon.text#629e": ["每回合你打出第三张牌时，钟声对所有敌人造成", 0, "点伤害。"],
    "carillon.title": ["排钟"],
    "clapper.text#f8c3": ["造成", 0, "点伤害，已计入你格挡的一半。"],
    "clapper.title": ["钟舌"],
    "d279ac1b8d": ["X"],
    "d9d782dfde#60ad": ["，共", 0, "次"],
    "dropForge.title": ["落锤锻"],
    "dross.title": ["炉渣"],
    "dummy.title": ["训练假人"],
    "e038e5a608": ["准备施咒"],
    "e0a9c5b8cb": ["继续前进"],
    "e247cadfc4": ["推开温热的门"],
    "e353b2fe0f#2e7d": ["拿走", 0],
    "ee7a1f883b#6009": [1, "施加", 0, "层虚弱。"],
    "f3673e4a92": ["升级过的"],
    "fdb8052043": ["睡觉"],
    "flywheel.text#f8c3": ["花费所有能量。每点能量对所有敌人造成", 0, "点伤害。"],
    "flywheel.title": ["飞轮"],
    "founder.title": ["铸钟人"],
    "hairline.text#cdba": ["造成", 0, "点伤害。施加", 1, "层易伤。"],
    "hairline.title": ["细裂纹"],
    "hastyCast.text#f8c3": ["造成", 0, "点伤害。将一张炉渣放到抽牌堆顶。"],
    "hastyCast.title": ["仓促浇铸"],
    "kilnWidow.title": ["窑寡妇"],
    "knuckleRap.text#cdba": ["造成", 0, "点伤害。施加", 1, "层虚弱。"],
    "knuckleRap.title": ["敲指节"],
    "ladle.text#413b": ["每当有敌人死亡，回复", 0, "点生命。"],
    "ladle.title": ["瘪口铁勺"],
    "lastPour.text#8cc3": ["造成", 0, "点伤害。若击杀敌人，获得", 1, "枚金币。", 2],
    "lastPour.title": ["最后一炉"],
    "leadFumes.text#629e": ["对所有敌人施加", 0, "层中毒和1层虚弱。"],
    "leadFumes.title": ["铅烟"],
    "mallet.title": ["木槌"],
    "meltDown.text#b8f0": ["获得", 0, "点格挡。消耗一张手牌，然后获得", 1, "点能量。"],
    "meltDown.title": ["回炉"],
    "nightShift.text#629e": ["失去2点生命。获得", 0, "点能量，抽1张牌。消耗。"],
    "nightShift.title": ["夜班"],
    "planish.title": ["敲平"],
    "player.title": ["你"],
    "punchClock.text#5e84": ["每打出", 0, "张牌，获得1点能量。（已打出", 1, "张）"],
    "punchClock.title": ["打卡钟"],
    "riddle.text#413b": ["每次重洗牌堆时，获得", 0, "点格挡。"],
    "riddle.title": ["铸造筛"],
    "risingHeat.text#629e": ["每回合开始时，获得", 0, "点力量。"],
    "risingHeat.title": ["炉温渐升"],
    "rivet.title": ["铆钉"],
    "rivetBox.text#e52f": ["将", 0, "张", 1, "铆钉加入手牌。"],
    "rivetBox.title": ["一盒铆钉"],
    "rummage.text#e52f": ["将", 0, "张随机普通", 1, "加入手牌。消耗。"],
    "rummage.title": ["翻找"],
    "rustHound.title": ["锈犬"],
    "sandMould.title": ["砂模"],
    "sentences#55d8": [0, 2],
    "slagSpray.title": ["熔渣飞溅"],
    "slagling.title": ["渣灵"],
    "slowChisel.text#cdba": ["保留。造成", 0, "点伤害。打出前每保留一回合，伤害增加", 1, "点。"],
    "slowChisel.title": ["慢凿"],
    "sortScrap.text#629e": ["抽2张牌。弃一张牌，它每有1点费用，获得", 0, "点格挡。"],
    "sortScrap.title": ["分拣废料"],
    "spareTongs.text#8f4b": ["保留。获得", 0, "点格挡。"],
    "spareTongs.title": ["备用火钳"],
    "sunkenBell.title": ["沉钟"],
    "taintedOil.text#629e": ["你指定目标的攻击施加", 0, "层中毒。"],
    "taintedOil.title": ["毒油"],
    "tuningFork.text#413b": ["每场战斗开始时，生命最高的敌人获得", 0, "层易伤。"],
    "tuningFork.title": ["音叉"],
    "verdigris.text#629e": ["施加", 0, "层中毒。"],
    "verdigris.title": ["铜绿"]
  }
}]=])
T.title_of_card = from_json([=[[
  "﷐mallet.title﷒Mallet﷕",
  "﷐hairline.title﷒Hairline Crack﷕",
  "﷐planish.title﷒Planish﷕",
  "﷐slagSpray.title﷒Slag Spray﷕",
  "﷐dropForge.title﷒Drop Forge﷕",
  "﷐brineQuench.title﷒Brine Quench﷕",
  "﷐knuckleRap.title﷒Knuckle Rap﷕",
  "﷐hastyCast.title﷒Hasty Cast﷕",
  "﷐flywheel.title﷒Flywheel﷕",
  "﷐slowChisel.title﷒Slow Chisel﷕",
  "﷐clapper.title﷒Clapper﷕",
  "﷐lastPour.title﷒Last Pour﷕",
  "﷐rivet.title﷒Rivet﷕",
  "﷐apron.title﷒Leather Apron﷕",
  "﷐sandMould.title﷒Sand Mould﷕",
  "﷐spareTongs.title﷒Spare Tongs﷕",
  "﷐sortScrap.title﷒Sort the Scrap﷕",
  "﷐rivetBox.title﷒Box of Rivets﷕",
  "﷐verdigris.title﷒Verdigris﷕",
  "﷐leadFumes.title﷒Lead Fumes﷕",
  "﷐bellows.title﷒Bellows﷕",
  "﷐meltDown.title﷒Melt Down﷕",
  "﷐anneal.title﷒Anneal﷕",
  "﷐rummage.title﷒Rummage﷕",
  "﷐nightShift.title﷒Night Shift﷕",
  "﷐bloom.title﷒Green Bloom﷕",
  "﷐dross.title﷒Dross﷕",
  "﷐callus.title﷒Callus﷕",
  "﷐ashGlaze.title﷒Ash Glaze﷕",
  "﷐taintedOil.title﷒Tainted Oil﷕",
  "﷐risingHeat.title﷒Rising Heat﷕",
  "﷐carillon.title﷒Carillon﷕"
]]=])
T.title_of_fighter = from_json([=[[
  "﷐player.title﷒You﷕",
  "﷐dummy.title﷒Training Dummy﷕",
  "﷐founder.title﷒The Founder﷕",
  "﷐slagling.title﷒Slagling﷕",
  "﷐rustHound.title﷒Rust Hound﷕",
  "﷐kilnWidow.title﷒Kiln Widow﷕",
  "﷐sunkenBell.title﷒The Sunken Bell﷕"
]]=])
T.title_of_relic = from_json([=[[
  "﷐tuningFork.title﷒Tuning Fork﷕",
  "﷐punchClock.title﷒Punch Clock﷕",
  "﷐riddle.title﷒Foundry Sieve﷕",
  "﷐ladle.title﷒Dented Ladle﷕"
]]=])
T.TUNABLES = from_json([=[{
  "params": {
    "language": "english",
    "heroDesign": "founder",
    "startHp": 66,
    "energyMax": 3,
    "handSize": 5,
    "handLimit": 9,
    "turnLimit": 40,
    "vulnerablePercent": 140,
    "weakPercent": 70,
    "hpPercentPerFloor": 5,
    "hpSpread": 3,
    "commonWeight": 10,
    "uncommonWeight": 7,
    "rareWeight": 3,
    "floors": 12,
    "startGold": 40,
    "restPercent": 35,
    "scrapPrice": 55,
    "relicPrice": 110,
    "patience": 48,
    "heavyBlow": 7
  },
  "mallet": {
    "count": 5,
    "damage": 7,
    "damageUp": 2
  },
  "hairline": {
    "count": 1,
    "damage": 4,
    "amount": 2,
    "amountUp": 1,
    "appeal": 25
  },
  "planish": {
    "damage": 3,
    "hits": 3,
    "damageUp": 1,
    "rating": 45
  },
  "slagSpray": {
    "area": true,
    "damage": 7,
    "damageUp": 3,
    "rating": 55
  },
  "dropForge": {
    "cost": 2,
    "damage": 17,
    "damageUp": 6,
    "rating": 50
  },
  "brineQuench": {
    "damage": 4,
    "amount": 3,
    "amountUp": 2,
    "rating": 50
  },
  "knuckleRap": {
    "damage": 6,
    "amount": 1,
    "amountUp": 1,
    "rating": 55
  },
  "hastyCast": {
    "damage": 13,
    "damageUp": 4,
    "rating": 45
  },
  "flywheel": {
    "tier": "uncommon",
    "cost": 0,
    "costX": true,
    "area": true,
    "damage": 5,
    "damageUp": 2,
    "rating": 65
  },
  "slowChisel": {
    "tier": "uncommon",
    "retains": true,
    "damage": 10,
    "amount": 4,
    "amountUp": 2,
    "rating": 50,
    "appeal": 0
  },
  "clapper": {
    "tier": "uncommon",
    "damage": 8,
    "damageUp": 4,
    "rating": 45
  },
  "lastPour": {
    "tier": "rare",
    "cost": 2,
    "exhausts": true,
    "damage": 19,
    "damageUp": 7,
    "amount": 15,
    "rating": 65,
    "appeal": 1
  },
  "rivet": {
    "tier": "token",
    "cost": 0,
    "exhausts": true,
    "damage": 3,
    "damageUp": 2
  },
  "apron": {
    "count": 4,
    "block": 6,
    "blockUp": 2
  },
  "sandMould": {
    "cost": 2,
    "block": 14,
    "blockUp": 4,
    "rating": 45
  },
  "spareTongs": {
    "retains": true,
    "block": 7,
    "blockUp": 3,
    "rating": 60
  },
  "sortScrap": {
    "amount": 5,
    "amountUp": 2,
    "rating": 45,
    "appeal": 16
  },
  "rivetBox": {
    "amount": 3,
    "rating": 50,
    "appeal": 30
  },
  "verdigris": {
    "aimed": true,
    "amount": 5,
    "amountUp": 2,
    "rating": 50,
    "appeal": 20
  },
  "leadFumes": {
    "tier": "uncommon",
    "cost": 2,
    "amount": 4,
    "amountUp": 2,
    "rating": 60,
    "appeal": 50
  },
  "bellows": {
    "tier": "uncommon",
    "cost": 0,
    "costX": true,
    "block": 3,
    "blockUp": 2,
    "amount": 1,
    "rating": 55,
    "appeal": 50
  },
  "meltDown": {
    "tier": "uncommon",
    "cost": 0,
    "block": 4,
    "amount": 1,
    "amountUp": 1,
    "rating": 45,
    "appeal": 30
  },
  "anneal": {
    "tier": "uncommon",
    "block": 6,
    "blockUp": 3,
    "rating": 50
  },
  "rummage": {
    "tier": "uncommon",
    "cost": 0,
    "exhausts": true,
    "amount": 1,
    "amountUp": 1,
    "rating": 45,
    "appeal": 150
  },
  "nightShift": {
    "tier": "rare",
    "cost": 0,
    "exhausts": true,
    "amount": 2,
    "amountUp": 1,
    "rating": 55,
    "appeal": 80
  },
  "bloom": {
    "tier": "rare",
    "aimed": true,
    "exhausts": true,
    "amount": 3,
    "amountUp": 1,
    "rating": 45,
    "appeal": 40
  },
  "dross": {
    "type": "junk",
    "tier": "token",
    "playable": false
  },
  "callus": {
    "type": "power",
    "tier": "uncommon",
    "amount": 2,
    "amountUp": 1,
    "block": 4,
    "rating": 60
  },
  "ashGlaze": {
    "type": "power",
    "tier": "uncommon",
    "cost": 0,
    "block": 3,
    "amount": 3,
    "amountUp": 2,
    "rating": 55
  },
  "taintedOil": {
    "type": "power",
    "tier": "uncommon",
    "amount": 2,
    "amountUp": 1,
    "rating": 60
  },
  "risingHeat": {
    "type": "power",
    "tier": "rare",
    "amount": 2,
    "amountUp": 1,
    "rating": 65
  },
  "carillon": {
    "type": "power",
    "tier": "rare",
    "amount": 4,
    "amountUp": 3,
    "rating": 65
  },
  "dummy": {
    "baseHp": 30,
    "blow": 6,
    "pack": 0
  },
  "slagling": {
    "baseHp": 12,
    "blow": 6
  },
  "rustHound": {
    "baseHp": 33,
    "blow": 7
  },
  "kilnWidow": {
    "baseHp": 62,
    "blow": 16
  },
  "sunkenBell": {
    "baseHp": 102,
    "blow": 6
  },
  "tuningFork": {
    "amount": 2
  },
  "punchClock": {
    "amount": 7
  },
  "riddle": {
    "amount": 5
  },
  "ladle": {
    "amount": 2
  }
}]=])
T.unsure_question = from_json([=[[]]=])
T.words = from_json([=[[null]]=])

local ENTRY_POINTS = {
  tune = F.tune,
  start_play = F.start_play,
  stop_at_fault = F.stop_at_fault,
  done = F.done,
  legal = F.legal,
  send = F.send,
  choose = F.choose,
  digest = F.digest,
  status = F.status,
  view = F.view,
  fighting = F.fighting,
  said_lines = F.said_lines,
  snapshot = F.snapshot,
  restore = F.restore,
  save = F.save,
  load = F.load,
  retell = F.retell,
  told = F.told,
  dropped = F.dropped,
  speak = F.speak,
  languages = F.languages,
  translate = F.translate,
  preview = F.preview,
  preview_so_far = F.preview_so_far,
  previewed = F.previewed,
  design = F.design,
  copies = F.copies,
  memory = F.memory,
  remember = F.remember,
  recount = F.recount,
  plan = F.plan,
  open_study = F.open_study,
  play_runs = F.play_runs,
  note_fault = F.note_fault,
  summary = F.summary,
  expects = F.expects,
  tunable = F.tunable,
}
-- For each file: how many lines further down, and the sites that stand there.
local SITES = from_json([=[{
  "std:deckbuilder": [
    [32, "derive_stats#1", "derive_stats#2", "derive_stats#3"],
    [8, "text_card#1"],
    [2, "hook_card_power#1", "hook_card_power#2", "hook_card_power#3"],
    [0, "hook_card_power#4"],
    [2, "hook_card_shownDamage", "hook_card_shownDamage#1"],
    [6, "hook_card_times", "hook_card_times#1"],
    [1, "hook_card_play#1"],
    [1, "hook_card_chosen#1"],
    [1, "hook_card_kept#1"],
    [1, "hook_card_discarded", "hook_card_discarded#1"],
    [3, "hook_card_turnStart#1"],
    [1, "hook_card_turnEnd", "hook_card_turnEnd#1"],
    [1, "hook_card_cardPlayed#1"],
    [1, "hook_card_cardDiscarded", "hook_card_cardDiscarded#1"],
    [1, "hook_card_cardExhausted#1"],
    [9, "text_fighter#1"],
    [1, "hook_fighter_think#1"],
    [1, "hook_fighter_special#1"],
    [3, "text_relic#1"],
    [3, "hook_relic_fightStart#1"],
    [1, "hook_relic_turnStart", "hook_relic_turnStart#1"],
    [1, "hook_relic_turnEnd", "hook_relic_turnEnd#1"],
    [1, "hook_relic_cardPlayed#1"],
    [1, "hook_relic_cardDiscarded", "hook_relic_cardDiscarded#1"],
    [1, "hook_relic_reshuffled#1"],
    [1, "hook_relic_enemyDied#1"],
    [8, "rule_blk", "rule_blk#1", "rule_blk#2"],
    [0, "rule_blk#3", "rule_blk#4", "rule_blk#5"],
    [0, "rule_blk#6"],
    [1, "rule_amt", "rule_amt#1", "rule_amt#2"],
    [0, "rule_amt#3", "rule_amt#4", "rule_amt#5"],
    [0, "rule_amt#6"],
    [1, "rule_draftable", "rule_draftable#1", "rule_draftable#2"],
    [0, "rule_draftable#3"],
    [1, "rule_hurts", "rule_hurts#1", "rule_hurts#2"],
    [0, "rule_hurts#3"],
    [5, "rule_worded", "rule_worded#1"],
    [3, "rule_printed", "rule_printed#1"],
    [1, "rule_printed#2"],
    [1, "rule_printed#3"],
    [1, "rule_printed#4", "rule_printed#5", "rule_printed#6"],
    [3, "rule_printed#7"],
    [4, "rule_printed#8"],
    [1, "rule_printed#9"],
    [1, "rule_printed_text#1", "rule_printed_text_2#1"],
    [3, "rule_printed_text_3#1", "rule_printed_text_4#1"],
    [2, "rule_printed#10"],
    [
      1,
      "rule_printed_text_5#1",
      "rule_printed_text_5#2",
      "rule_printed_text_6#1"
    ],
    [0, "rule_printed_text_6#2"],
    [2, "rule_printed#11"],
    [
      1,
      "rule_printed_text_7#1",
      "rule_printed_text_7#2",
      "rule_printed_text_8#1"
    ],
    [0, "rule_printed_text_8#2"],
    [2, "rule_printed#12"],
    [
      1,
      "rule_printed_text_9#1",
      "rule_printed_text_9#2",
      "rule_printed_text_10#1"
    ],
    [0, "rule_printed_text_10#2"],
    [2, "rule_printed#13"],
    [1, "rule_printed#14", "rule_printed#15"],
    [2, "rule_printed#16", "rule_printed#17", "rule_printed#18"],
    [1, "rule_printed#19", "rule_printed#20", "rule_printed#21"],
    [1, "rule_printed#22"],
    [1, "rule_printed#23"],
    [4, "rule_joined", "rule_joined#1"],
    [1, "rule_joined_text#1", "rule_joined_text_2#1"],
    [4, "rule_foretold", "rule_foretold#1"],
    [1, "rule_foretold#2", "rule_foretold#3", "rule_foretold#4"],
    [2, "rule_foretold_nth#1", "rule_foretold_nth_text#1"],
    [1, "rule_foretold_nth_2#1", "rule_foretold_nth_2_text#1"],
    [12, "setup#1"],
    [1, "setup#2", "setup#3"],
    [1, "setup#4", "setup#5", "setup#6"],
    [8, "dispatch#1"],
    [8, "notes#1"],
    [10, "setup_combat#1", "setup_combat#2", "setup_combat#3"],
    [0, "setup_combat#4"],
    [1, "setup_combat#5"],
    [3, "setup_combat#6"],
    [4, "refuse_play", "command_play", "legal_commands#1"],
    [0, "show_commands#1", "show_commands_text#1"],
    [5, "refuse_aim", "command_aim", "legal_commands#2"],
    [0, "show_commands#2", "show_commands_text_2#1"],
    [5, "refuse_answer", "command_answer", "legal_commands#3"],
    [
      0,
      "show_commands#3",
      "show_commands_text_3_look#1",
      "show_commands_text_3_look_2#1"
    ],
    [0, "show_commands_text_3#1"],
    [3, "command_answer#1"],
    [3, "refuse_endTurn", "command_endTurn"],
    [2, "command_endTurn#1"],
    [1, "command_endTurn#2"],
    [1, "command_endTurn#3"],
    [2, "command_endTurn#4", "command_endTurn#5"],
    [1, "command_endTurn#6"],
    [3, "judge#1"],
    [1, "judge#2"],
    [2, "invariant_energyNotNegative"],
    [1, "invariant_nothingStranded"],
    [1, "invariant_handFits"],
    [3, "invariant_everyFloorHasAnEnemy"],
    [1, "invariant_everyEnemyHasBaseHp"],
    [7, "rule_begin", "rule_begin#1"],
    [1, "rule_begin#2", "rule_begin#3"],
    [1, "rule_begin#4"],
    [2, "rule_begin#5"],
    [1, "rule_begin#6", "rule_begin#7"],
    [1, "rule_begin#8"],
    [1, "rule_begin#9", "rule_begin#10"],
    [1, "rule_begin#11", "rule_begin#12"],
    [2, "rule_begin#13", "rule_begin#14", "rule_begin#15"],
    [3, "rule_begin#16", "rule_begin#17"],
    [1, "rule_begin#18", "rule_begin#19", "rule_begin#20"],
    [0, "rule_begin#21", "rule_begin#22", "rule_begin#23"],
    [0, "rule_begin#24", "rule_begin#25", "rule_begin#26"],
    [2, "rule_begin#27", "rule_begin#28", "rule_begin#29"],
    [1, "rule_begin#30", "rule_begin#31"],
    [1, "rule_begin#32"],
    [1, "rule_begin#33"],
    [4, "rule_finish", "rule_finish#1"],
    [1, "rule_finish#2"],
    [1, "rule_finish#3"],
    [1, "rule_finish#4", "rule_finish#5", "rule_finish#6"],
    [0, "rule_finish#7"],
    [4, "rule_ask", "rule_ask#1"],
    [2, "rule_burn", "rule_burn#1", "rule_burn#2"],
    [0, "rule_burn#3"],
    [2, "rule_discardCard", "rule_discardCard#1"],
    [1, "rule_discardCard#2"],
    [1, "rule_discardCard#3"],
    [1, "rule_discardCard#4"],
    [1, "rule_discardCard#5"],
    [3, "rule_conjure", "rule_conjure#1"],
    [1, "rule_conjure#2"],
    [1, "rule_conjure#3"],
    [4, "rule_drawCards", "rule_drawCards#1"],
    [1, "rule_drawCards#2"],
    [4, "rule_drawCards#3"],
    [2, "rule_drawCards#4", "rule_drawCards#5"],
    [4, "rule_startTurn", "rule_startTurn#1"],
    [1, "rule_startTurn#2"],
    [2, "rule_startTurn#3"],
    [1, "rule_startTurn#4"],
    [2, "rule_startTurn#5"],
    [1, "rule_startTurn#6"],
    [2, "rule_startTurn#7"],
    [10, "rule_isEnemy", "rule_isEnemy#1"],
    [1, "rule_lifeless", "rule_lifeless#1", "rule_lifeless#2"],
    [0, "rule_lifeless#3", "rule_lifeless#4"],
    [2, "rule_livesHere", "rule_livesHere#1"],
    [1, "rule_livesHere#2", "rule_livesHere#3", "rule_livesHere#4"],
    [4, "rule_standingIn", "rule_standingIn#1"],
    [6, "rule_firstHp", "rule_firstHp#1", "rule_firstHp#2"],
    [0, "rule_firstHp#3", "rule_firstHp#4"],
    [2, "rule_spawn", "rule_spawn#1"],
    [1, "rule_spawn#2"],
    [1, "rule_spawn#3", "rule_spawn#4", "rule_spawn#5"],
    [0, "rule_spawn#6", "rule_spawn#7", "rule_spawn#8"],
    [1, "rule_spawn#9"],
    [3, "rule_intend", "rule_intend#1", "rule_intend#2"],
    [0, "rule_intend#3"],
    [2, "rule_act", "rule_act#1"],
    [1, "rule_act#2"],
    [3, "rule_act#3", "rule_act#4", "rule_act#5"],
    [0, "rule_act#6", "rule_act#7"],
    [7, "rule_scaled", "rule_scaled#1"],
    [1, "rule_scaled#2"],
    [1, "rule_scaled#3"],
    [1, "rule_scaled#4", "rule_scaled#5", "rule_scaled#6"],
    [0, "rule_scaled#7"],
    [3, "rule_strike", "rule_strike#1"],
    [3, "rule_batter", "rule_batter#1"],
    [1, "rule_batter#2"],
    [1, "rule_batter#3", "rule_batter#4"],
    [1, "rule_batter#5"],
    [4, "rule_wound", "rule_wound#1"],
    [1, "rule_wound#2"],
    [1, "rule_wound#3", "rule_wound#4", "rule_wound#5"],
    [1, "rule_wound#6"],
    [1, "rule_wound#7"],
    [1, "rule_wound#8"],
    [4, "rule_heal", "rule_heal#1", "rule_heal#2"],
    [0, "rule_heal#3", "rule_heal#4", "rule_heal#5"],
    [0, "rule_heal#6"],
    [1, "rule_fester", "rule_fester#1", "rule_fester#2"],
    [0, "rule_fester#3", "rule_fester#4", "rule_fester#5"],
    [1, "rule_fade", "rule_fade#1", "rule_fade#2"],
    [0, "rule_fade#3", "rule_fade#4", "rule_fade#5"],
    [0, "rule_fade#6", "rule_fade#7"],
    [5, "rule_stock", "rule_stock#1"],
    [1, "rule_stock#2", "rule_stock#3"],
    [1, "rule_stock#4"],
    [2, "rule_stock#5", "rule_stock#6"],
    [5, "rule_stock_pick_any#1"],
    [1, "rule_stock_pick_2_any#1"],
    [1, "rule_stock#7"],
    [4, "rule_reward", "rule_reward#1", "rule_reward#2"],
    [0, "rule_reward#3"],
    [1, "rule_draft", "rule_draft#1", "rule_draft#2"],
    [0, "rule_draft#3", "rule_draft#4"],
    [
      1,
      "rule_unownedRelic",
      "rule_unownedRelic#1",
      "rule_unownedRelic_pick_any#1"
    ],
    [4, "rule_threat", "rule_threat#1"],
    [1, "rule_threat_sum#1", "rule_threat_sum#2"],
    [4, "rule_worth", "rule_worth#1"],
    [1, "rule_worth#2", "rule_worth#3"],
    [1, "rule_worth_sum#1", "rule_worth_sum#5"],
    [1, "rule_worth_sum#2", "rule_worth_sum#3", "rule_worth_sum#4"],
    [1, "rule_worth#4", "rule_worth#5", "rule_worth#6"],
    [1, "rule_worth#7", "rule_worth#8", "rule_worth#9"],
    [1, "rule_worth#10", "rule_worth#11", "rule_worth#12"],
    [0, "rule_worth#13", "rule_worth#14", "rule_worth#15"],
    [0, "rule_worth#16"],
    [1, "rule_worth#17", "rule_worth#18", "rule_worth#19"],
    [0, "rule_worth#20", "rule_worth#21", "rule_worth#22"],
    [0, "rule_worth#23", "rule_worth#24", "rule_worth#25"],
    [0, "rule_worth#26", "rule_worth#27", "rule_worth#28"],
    [0, "rule_worth#29"],
    [1, "rule_worth#30", "rule_worth#31"],
    [1, "rule_worth#32", "rule_worth#33", "rule_worth#34"],
    [0, "rule_worth#35", "rule_worth#36", "rule_worth#37"],
    [0, "rule_worth#38", "rule_worth#39"],
    [4, "rule_desire", "rule_desire#1", "rule_desire#2"],
    [0, "rule_desire#3", "rule_desire#4", "rule_desire#5"],
    [0, "rule_desire#6"],
    [2, "score_greedy_play", "score_greedy_aim", "score_greedy_answer"],
    [
      0,
      "score_greedy_endTurn",
      "score_greedy_stairs_delve",
      "score_greedy_stairs_hunt"
    ],
    [
      0,
      "score_greedy_stairs_trade",
      "score_greedy_stairs_camp",
      "score_greedy_spoils_take"
    ],
    [
      0,
      "score_greedy_spoils_skip",
      "score_greedy_shop_buy",
      "score_greedy_shop_buyRelic"
    ],
    [
      0,
      "score_greedy_shop_scrap",
      "score_greedy_shop_leave",
      "score_greedy_embers_sleep"
    ],
    [0, "score_greedy_embers_temper"],
    [11, "hook_card_face_cost", "hook_card_face_cost#1"],
    [1, "hook_card_face_up", "hook_card_face_up#1"],
    [2, "hook_card_face_copies", "hook_card_face_copies#1"],
    [3, "hook_relic_face_copies", "hook_relic_face_copies#1"]
  ],
  "deckbuilder.ash": [
    [22, "text_hairline", "text_hairline_text#1"],
    [1, "hook_hairline_play", "hook_hairline_play#1", "hook_hairline_play#2"],
    [7, "text_brineQuench", "text_brineQuench_text#1"],
    [
      1,
      "hook_brineQuench_play",
      "hook_brineQuench_play#1",
      "hook_brineQuench_play#2"
    ],
    [4, "text_knuckleRap", "text_knuckleRap_text#1"],
    [
      1,
      "hook_knuckleRap_play",
      "hook_knuckleRap_play#1",
      "hook_knuckleRap_play#2"
    ],
    [4, "text_hastyCast", "text_hastyCast_text#1"],
    [1, "hook_hastyCast_play", "hook_hastyCast_play#1"],
    [4, "text_flywheel", "text_flywheel_text#1"],
    [5, "text_slowChisel", "text_slowChisel_text#1"],
    [
      1,
      "hook_slowChisel_kept",
      "hook_slowChisel_kept#1",
      "hook_slowChisel_kept#2"
    ],
    [1, "hook_slowChisel_play", "hook_slowChisel_play#1"],
    [4, "text_clapper", "text_clapper_text#1"],
    [1, "hook_clapper_power", "hook_clapper_power#1", "hook_clapper_power#2"],
    [0, "hook_clapper_power#3", "hook_clapper_power#4"],
    [5, "text_lastPour", "text_lastPour_text#1"],
    [1, "hook_lastPour_play", "hook_lastPour_play#1"],
    [10, "text_spareTongs"],
    [5, "text_sortScrap"],
    [1, "hook_sortScrap_play"],
    [
      1,
      "hook_sortScrap_chosen",
      "hook_sortScrap_chosen#1",
      "hook_sortScrap_chosen#2"
    ],
    [
      0,
      "hook_sortScrap_chosen#3",
      "hook_sortScrap_chosen#4",
      "hook_sortScrap_chosen#5"
    ],
    [4, "text_rivetBox"],
    [1, "hook_rivetBox_play", "hook_rivetBox_play#1", "hook_rivetBox_play#2"],
    [4, "text_verdigris"],
    [1, "hook_verdigris_play", "hook_verdigris_play#1", "hook_verdigris_play#2"],
    [4, "text_leadFumes"],
    [1, "hook_leadFumes_play", "hook_leadFumes_play#1", "hook_leadFumes_play#2"],
    [
      0,
      "hook_leadFumes_play#3",
      "hook_leadFumes_play#4",
      "hook_leadFumes_play#5"
    ],
    [4, "text_bellows"],
    [1, "hook_bellows_play", "hook_bellows_play#1"],
    [4, "text_meltDown"],
    [1, "hook_meltDown_play"],
    [1, "hook_meltDown_chosen", "hook_meltDown_chosen#1"],
    [4, "text_anneal"],
    [1, "hook_anneal_play"],
    [1, "hook_anneal_chosen", "hook_anneal_chosen#1"],
    [4, "text_rummage"],
    [1, "hook_rummage_play", "hook_rummage_play#1"],
    [4, "text_nightShift"],
    [1, "hook_nightShift_play", "hook_nightShift_play#1"],
    [4, "text_bloom"],
    [1, "hook_bloom_play", "hook_bloom_play#1", "hook_bloom_play#2"],
    [0, "hook_bloom_play#3", "hook_bloom_play#4"],
    [8, "text_callus"],
    [1, "hook_callus_play", "hook_callus_play#1", "hook_callus_play#2"],
    [4, "text_ashGlaze"],
    [
      1,
      "hook_ashGlaze_cardExhausted",
      "hook_ashGlaze_cardExhausted#1",
      "hook_ashGlaze_cardExhausted#2"
    ],
    [4, "text_taintedOil"],
    [
      1,
      "hook_taintedOil_cardPlayed",
      "hook_taintedOil_cardPlayed#1",
      "hook_taintedOil_cardPlayed#2"
    ],
    [0, "hook_taintedOil_cardPlayed#3", "hook_taintedOil_cardPlayed#4"],
    [4, "text_risingHeat"],
    [
      1,
      "hook_risingHeat_turnStart",
      "hook_risingHeat_turnStart#1",
      "hook_risingHeat_turnStart#2"
    ],
    [4, "text_carillon"],
    [1, "hook_carillon_cardPlayed", "hook_carillon_cardPlayed#1"],
    [7, "text_tuningFork"],
    [
      1,
      "hook_tuningFork_fightStart",
      "hook_tuningFork_fightStart#1",
      "hook_tuningFork_fightStart#2"
    ],
    [4, "text_punchClock"],
    [1, "hook_punchClock_cardPlayed"],
    [1, "hook_punchClock_cardPlayed#1", "hook_punchClock_cardPlayed#2"],
    [1, "hook_punchClock_cardPlayed#3", "hook_punchClock_cardPlayed#4"],
    [5, "text_riddle"],
    [
      1,
      "hook_riddle_reshuffled",
      "hook_riddle_reshuffled#1",
      "hook_riddle_reshuffled#2"
    ],
    [4, "text_ladle"],
    [1, "hook_ladle_enemyDied"],
    [8, "rule_foreseen", "rule_foreseen#1", "rule_foreseen#2"],
    [5, "hook_slagling_think", "hook_slagling_think#1"],
    [1, "text_slagling"],
    [1, "hook_slagling_special", "hook_slagling_special#1"],
    [6, "hook_rustHound_think"],
    [1, "text_rustHound"],
    [
      1,
      "hook_rustHound_special",
      "hook_rustHound_special#1",
      "hook_rustHound_special#2"
    ],
    [0, "hook_rustHound_special#3", "hook_rustHound_special#4"],
    [6, "hook_kilnWidow_think"],
    [1, "text_kilnWidow"],
    [
      1,
      "hook_kilnWidow_special",
      "hook_kilnWidow_special#1",
      "hook_kilnWidow_special#2"
    ],
    [0, "hook_kilnWidow_special#3", "hook_kilnWidow_special#4"],
    [6, "hook_sunkenBell_think"],
    [1, "hook_sunkenBell_think#1"],
    [1, "hook_sunkenBell_think_nth#1"],
    [2, "text_sunkenBell"],
    [1, "hook_sunkenBell_special"],
    [1, "hook_sunkenBell_special#1", "hook_sunkenBell_special#2"],
    [18, "emit_wounded#1"],
    [1, "emit_deadHand#1"],
    [1, "emit_poorReward#1"],
    [1, "emit_reject#1"],
    [1, "emit_win#1"],
    [3, "rule_populate", "rule_populate#1"],
    [2, "rule_populate#2", "rule_populate#3"],
    [2, "rule_populate#4", "rule_populate#5"],
    [6, "rule_price", "rule_price#1", "rule_price_nth#1"],
    [2, "dispatch#2"],
    [1, "scene_stairs", "scene_stairs#1"],
    [1, "scene_stairs#2"],
    [1, "scene_stairs#3"],
    [2, "choice_stairs_delve"],
    [1, "refuse_stairs_hunt", "choice_stairs_hunt"],
    [1, "refuse_stairs_trade", "choice_stairs_trade"],
    [1, "refuse_stairs_camp", "choice_stairs_camp"],
    [2, "scene_brawl", "scene_brawl#1", "scene_brawl#2"],
    [0, "outcome_brawl", "wait_brawl"],
    [1, "scene_belfry", "scene_belfry#1", "scene_belfry#2"],
    [0, "outcome_belfry", "wait_belfry"],
    [2, "scene_spoils", "scene_spoils#1"],
    [1, "scene_spoils#2", "scene_spoils#3"],
    [3, "scene_spoils#4"],
    [3, "choice_spoils_take", "legal_in_spoils#1", "show_choices_spoils#1"],
    [2, "choice_spoils_take#1"],
    [2, "choice_spoils_skip"],
    [3, "scene_shop", "scene_shop#1"],
    [3, "scene_shop#2", "scene_shop#3"],
    [2, "scene_shop#4"],
    [1, "refuse_shop_buy", "choice_shop_buy", "legal_in_shop#1"],
    [0, "show_choices_shop#1"],
    [2, "choice_shop_buy#1", "choice_shop_buy#2"],
    [2, "refuse_shop_buyRelic", "choice_shop_buyRelic", "legal_in_shop#2"],
    [0, "show_choices_shop#2"],
    [2, "choice_shop_buyRelic#1", "choice_shop_buyRelic#2"],
    [2, "refuse_shop_scrap", "choice_shop_scrap", "legal_in_shop#3"],
    [0, "show_choices_shop#3"],
    [2, "choice_shop_scrap#1", "choice_shop_scrap#2"],
    [2, "choice_shop_leave"],
    [3, "scene_embers", "scene_embers#1"],
    [1, "choice_embers_sleep", "choice_embers_sleep#1", "choice_embers_sleep#2"],
    [
      1,
      "refuse_embers_temper",
      "choice_embers_temper",
      "choice_embers_temper#1"
    ],
    [0, "legal_in_embers#1", "show_choices_embers#1"],
    [3, "scene_rung", "scene_rung#1", "wait_rung"],
    [1, "scene_drowned", "scene_drowned#1", "wait_drowned"],
    [
      6,
      "score_greedy_answer_look#1",
      "score_greedy_answer#1",
      "score_greedy_answer#2"
    ],
    [
      0,
      "score_blindDraft_answer_look#1",
      "score_blindDraft_answer#1",
      "score_blindDraft_answer#2"
    ],
    [
      2,
      "score_greedy_stairs_hunt#1",
      "score_greedy_stairs_hunt#2",
      "score_greedy_stairs_hunt#3"
    ],
    [
      0,
      "score_greedy_stairs_hunt#4",
      "score_blindDraft_stairs_hunt#1",
      "score_blindDraft_stairs_hunt#2"
    ],
    [0, "score_blindDraft_stairs_hunt#3", "score_blindDraft_stairs_hunt#4"],
    [5, "score_greedy_shop_buy#1", "score_blindDraft_shop_buy#1"],
    [
      4,
      "score_greedy_embers_sleep#1",
      "score_greedy_embers_sleep#2",
      "score_greedy_embers_sleep#3"
    ],
    [
      0,
      "score_blindDraft_embers_sleep#1",
      "score_blindDraft_embers_sleep#2",
      "score_blindDraft_embers_sleep#3"
    ],
    [1, "score_greedy_embers_temper#1", "score_blindDraft_embers_temper#1"],
    [
      4,
      "score_blindDraft_play",
      "score_blindDraft_aim",
      "score_blindDraft_answer"
    ],
    [
      0,
      "score_blindDraft_endTurn",
      "score_blindDraft_stairs_delve",
      "score_blindDraft_stairs_hunt"
    ],
    [
      0,
      "score_blindDraft_stairs_trade",
      "score_blindDraft_stairs_camp",
      "score_blindDraft_spoils_take"
    ],
    [
      0,
      "score_blindDraft_spoils_skip",
      "score_blindDraft_shop_buy",
      "score_blindDraft_shop_buyRelic"
    ],
    [
      0,
      "score_blindDraft_shop_scrap",
      "score_blindDraft_shop_leave",
      "score_blindDraft_embers_sleep"
    ],
    [0, "score_blindDraft_embers_temper"],
    [1, "score_blindDraft_spoils_take#1"],
    [5, "playout_thoughtful"],
    [4, "plan_health", "sample_health"],
    [8, "plan_health#1", "sample_health#1"],
    [11, "plan_cardPower", "sample_cardPower"],
    [17, "plan_oneCard", "sample_oneCard"],
    [11, "plan_rewards", "sample_rewards"],
    [7, "plan_ladder", "sample_ladder", "plan_skill"],
    [0, "sample_skill"],
    [5, "sample_ladder#1", "sample_skill#1"],
    [9, "given_discardMidEffect", "expect_discardMidEffect"],
    [4, "given_discardMidEffect#1", "given_discardMidEffect#2"],
    [1, "given_discardMidEffect#3", "given_discardMidEffect#4"],
    [3, "expect_discardMidEffect#1", "expect_discardMidEffect#2"]
  ]
}]=])
local TUNED = from_json([=[[
  "params_language",
  "params_heroDesign",
  "params_startHp",
  "params_energyMax",
  "params_handSize",
  "params_handLimit",
  "params_turnLimit",
  "params_vulnerablePercent",
  "params_weakPercent",
  "params_hpPercentPerFloor",
  "params_hpSpread",
  "params_commonWeight",
  "params_uncommonWeight",
  "params_rareWeight",
  "params_floors",
  "params_startGold",
  "params_restPercent",
  "params_scrapPrice",
  "params_relicPrice",
  "params_patience",
  "params_heavyBlow",
  "every_card",
  "every_fighter",
  "every_relic",
  "stand_in_first",
  "pinned",
  "dropped",
  "language"
]]=])

local function new_state()
  return {
    entry = 0,
    seed = 0,
    phase = 0,
    scene = 0,
    ending = 0,
    won = false,
    ended = false,
    rejects = 0,
    commands = 0,
    fights = 0,
    encounter = 0,
    pieces = 0,
    test = 0,
    steps = 0,
    stream = 0,
    run = 0,
    opcode = 0,
    word = 0,
    index0 = 0,
    index1 = 0,
    options = { n = 0 },
    floor = 0,
    longestFight = 0,
    gold = 0,
    here = 0,
    scrapped = false,
    turn = 0,
    energy = 0,
    playedThisTurn = 0,
    banked = 0,
    paid = 0,
    frustration = 0,
    heavyBlows = 0,
    deadHands = 0,
    poorRewards = 0,
    misclicks = 0,
    relief = 0,
    params_language = 0,
    params_startHp = 0,
    params_energyMax = 0,
    params_handSize = 0,
    params_handLimit = 0,
    params_turnLimit = 0,
    params_vulnerablePercent = 0,
    params_weakPercent = 0,
    params_hpPercentPerFloor = 0,
    params_hpSpread = 0,
    params_commonWeight = 0,
    params_uncommonWeight = 0,
    params_rareWeight = 0,
    params_floors = 0,
    params_startGold = 0,
    params_restPercent = 0,
    params_scrapPrice = 0,
    params_relicPrice = 0,
    params_patience = 0,
    params_heavyBlow = 0,
    party = { n = 0 },
    deck = { n = 0 },
    offer = { n = 0 },
    relics = { n = 0 },
    shelf = { n = 0 },
    draw = { n = 0 },
    hand = { n = 0 },
    discard = { n = 0 },
    spent = { n = 0 },
    inPlay = { n = 0 },
    powers = { n = 0 },
    enemies = { n = 0 },
    slain = { n = 0 },
    every_card = { n = 0 },
    every_fighter = { n = 0 },
    every_relic = { n = 0 },
    gone_card = { n = 0 },
    tally_card_casts = { n = 0 },
    query_steps = 0,
    passed = { n = 0 },
    tally_card_offered = { n = 0 },
    tally_card_picked = { n = 0 },
    broken_energyNotNegative = false,
    broken_nothingStranded = false,
    broken_handFits = false,
    broken_everyFloorHasAnEnemy = false,
    broken_everyEnemyHasBaseHp = false,
    imagining = false,
    taken = { n = 0 },
    before_rejects = 0,
    before_heavyBlows = 0,
    before_deadHands = 0,
    before_poorRewards = 0,
    before_misclicks = 0,
    before_relief = 0,
    tally_card_pickedEarly = { n = 0 },
    in_playout = false,
    start_frustration = 0,
    omitted = { n = 0 },
    watcher = 0,
    scoring = false,
    peeked = false,
    is_watched = false,
    deriving = 0,
    to_observe_health = { n = 0 },
    to_tabulate_health = { n = 0 },
    to_observe_cardPower = { n = 0 },
    to_tabulate_cardPower = { n = 0 },
    stand_in_first = 0,
    is_live = false,
    viewer = 0,
    glances_left = 0,
    is_telling = false,
    previewing = 0,
    open_study = 0,
    slots = { n = 0 },
    needs_notes = false,
    fault_count = 0,
    is_forgetful = false,
    misfits = 0,
    is_noting = false,
    checkpoints = 0,
    packed = { n = 0 },
    cursor = 0,
    spoken_count = 0,
    card_kept = { n = 0 },
    card_cursor = 0,
    fighter_kept = { n = 0 },
    fighter_cursor = 0,
    relic_kept = { n = 0 },
    relic_cursor = 0,
    card_mentioned = { n = 0 },
    has_favourite = false,
    playouts_left = 0,
    thinker = 0,
    aim = 0,
    enough = 0,
    deal = 0,
    played = 0,
    goal_unit = 0,
    margins = 0,
    usual_margin = 0,
    has_met_luck = false,
    candidates = { n = 0 },
    contenders = { n = 0 },
    leads = { n = 0 },
    squared_leads = { n = 0 },
    turn_ = 0,
    tree = { n = 0 },
    trial = 0,
    node = 0,
    mover = 0,
    has_grown = false,
    worths = { n = 0 },
    element = 0,
    trail = { n = 0 },
    buckets = { n = 0 },
    origins = { n = 0 },
    worst = { n = 0 },
    finest = { n = 0 },
    rounds_left = 0,
    ranked = 0,
    card_is_jumbled = false,
    card_places = { n = 0 },
    favourite_worth = 0,
    arrivals = 0,
    card_spare = { n = 0 },
    card_passed_over = { n = 0 },
  }
end

-- The kernel's interface.

local positions = {}
for _, file in ipairs(SITES) do
  local line = 0
  for _, row in ipairs(SITES[file]) do
    line = line + row[1]
    for at = 2, row.n do positions[row[at]] = file .. ":" .. line end
  end
end

-- Between the kernel's data and plain tables. serve.lua replaces both, to keep nulls and the order of keys.
local host = { to_json = to_json, from_json = from_json, record = record }

-- In a list null is false, so that `ipairs` and `#` reach the end.
function host.give(value)
  local sort, plain = shape(value), {}
  if sort == 4 then
    for at = 1, value.n do plain[at] = host.give(value[at]) or false end
  elseif sort == 5 then
    for _, key in ipairs(value) do plain[key] = host.give(item(value, key)) end
  else
    return whole(value)
  end
  return plain
end

-- No member takes a table in a table, so an inner one stands empty, to be refused.
function host.take(value, is_inner)
  if type(value) ~= "table" then return whole(value) end
  if is_inner then return { n = 0 } end
  local list, names, made = { n = 0 }, {}, record({})
  for _, each in ipairs(value) do push(list, host.take(each, true)) end
  for name in pairs(value) do names[#names + 1] = tostring(name) end
  table.sort(names)
  for _, name in ipairs(names) do put(made, name, host.take(value[name], true)) end
  return list.n > 0 and list or made
end

-- Gives a fault in place of raising it.
local function attempt(owner, name, ...)
  if type(owner) ~= "table" or not owner._state then refuse("call a member with a colon, as in play:send(word)") end
  local ok, result = pcall(ENTRY_POINTS[name], owner._state, ...)
  if ok then return result end
  if getmetatable(result) ~= Fault then error(result, 0) end
  result.position = positions[result.site]
  return nil, result
end

local FATAL = { start_play = true, send = true, choose = true }
local function call(owner, name, ...)
  local result, failure = attempt(owner, name, ...)
  if not failure then return result end
  if FATAL[name] then attempt(owner, "stop_at_fault", failure.code, failure.position, failure.site) end
  failure.play = owner.send and owner
  error(failure)
end

local function parse(text, what)
  local ok, value = pcall(from_json, text)
  if not ok then refuse(what .. " is not JSON text") end
  return value
end

local Play = { _call = call }
Play.__index = Play
local function new_play(state) return setmetatable({ _state = state }, Play) end

local function status(play) return attempt(play, "status", true) or call(play, "status", false) end

function Play:done() return call(self, "done") end
function Play:legal() return host.give(call(self, "legal")) end
-- Nil, or the reason for rejecting the command.
function Play:send(command) return call(self, "send", host.take(command)) end
-- The command that a policy would send. A list gives a policy to each seat.
function Play:choose(policy) return call(self, "choose", host.take(policy)) end
function Play:digest() return to_json(call(self, "digest")) end
function Play:status() return host.give(status(self)) end
function Play:save() return to_json(call(self, "save")) end
-- The names of what the loaded save had, and this spec has no place for.
function Play:dropped() return host.give(call(self, "dropped")) end
function Play:expects(test) return host.give(call(self, "expects", test)) end
function Play:languages() return host.give(call(self, "languages")) end
-- With nil, texts are as the spec has them.
function Play:speak(language) call(self, "speak", host.take(language)) end
function Play:translate(name) return call(self, "translate", host.take(name)) end
function Play:memory() return to_json(call(self, "memory")) end
function Play:remember(text) call(self, "remember", parse(text, "the memory")) end

function Play:view(seat)
  local view, all = call(self, "view", host.take(seat)), status(self)
  for _, key in ipairs(view) do put(all, key, view[key]) end
  return host.give(all)
end

function Play:events(seat)
  local twin = Play.copy(self)
  return host.give(attempt(twin, "retell", host.take(seat)) or call(twin, "told"))
end

function Play:preview(command)
  local twin = Play.copy(self)
  local events = attempt(twin, "preview", host.take(command)) or attempt(twin, "preview_so_far")
  return host.give(events or call(twin, "previewed"))
end

local function on_copy(play, name, ...) return host.give(call(Play.copy(play), name, ...)) end
function Play:design(name) return on_copy(self, "design", host.take(name)) end
function Play:copies(name) return on_copy(self, "copies", host.take(name)) end
function Play:recount(words, seat) return on_copy(self, "recount", host.take(words), host.take(seat)) end

function Play:copy()
  local snapshot, twin = call(self, "snapshot"), new_play(new_state())
  for _, name in ipairs(TUNED) do twin._state[name] = self._state[name] end
  call(twin, "restore", snapshot)
  return twin
end

local kernel = { Fault = Fault, _host = host, _attempt = attempt }

-- The state on which ashdsl's own tools play many runs.
function kernel.Lab(tunables)
  local lab = { _state = new_state(), _call = call }
  call(lab, "tune", host.take(tunables))
  function lab.start(_, entry, seed, test)
    local play = new_play(lab._state)
    call(play, "start_play", host.take(entry), seed == nil and 1 or host.take(seed), test)
    return play
  end
  return lab
end

function kernel.start(entry, seed, tunables) return kernel.Lab(tunables):start(entry, seed) end

function kernel.load(text)
  local save, play = parse(text, "the save"), new_play(new_state())
  local _, failure = attempt(play, "load", save)
  if failure then refuse("the rules fault on this save: " .. tostring(failure)) end
  return play
end

return kernel
