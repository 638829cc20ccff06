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
