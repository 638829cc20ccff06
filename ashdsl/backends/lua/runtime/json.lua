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
