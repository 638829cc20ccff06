-- Serves the kernel at the path arg[1], as harness/proxy.py describes. Only studies need `Lab`'s members.

local kernel = dofile(arg[1])
local host, attempt, unpack = kernel._host, kernel._attempt, unpack or table.unpack
function host.give(value) return value end
host.take = host.give

local Lab = {}
for _, name in ipairs({ "tunable", "plan", "loop" }) do
  Lab[name] = function(lab, ...) return lab:_call(name, ...) end
end

local function measured(lab, study, play_all, misfits)
  lab._state.histograms = {}
  play_all(lab:_call("open_study", study))
  local summary = lab:_call("summary")
  for _, row in ipairs(summary.slots) do
    local counts, sorted = lab._state.histograms[row[1]], {}
    for value, count in pairs(counts or {}) do sorted[#sorted + 1] = { n = 2, value, count } end
    table.sort(sorted, function(a, b) return a[1] < b[1] end)
    sorted.n, row.n, row[row.n + 1] = #sorted, row.n + 1, counts and sorted
  end
  summary[#summary + 1], summary.misfits = misfits and "misfits", misfits
  return summary
end

function Lab.run(lab, study, first, last)
  return measured(lab, study, function(number)
    while first <= last do
      local _, fault = attempt(lab, "play_runs", number, first, last)
      first = (fault and lab:_call("note_fault", fault.code, fault.site) or last) + 1
    end
  end)
end

function Lab.replay(lab, study, recordings, first)
  local misfits = { n = 0 }
  return measured(lab, study, function(number)
    for at, recording in ipairs(recordings) do
      local misfit, fault = attempt(lab, "replay_run", number, first + at - 1, unpack(recording, 1, 3))
      if fault then lab:_call("note_fault", fault.code, fault.site) end
      if misfit then misfits.n, misfits[misfits.n + 1] = misfits.n + 1, misfit end
    end
  end, misfits)
end

local objects, handles = { [0] = kernel }, 0
local function keep(object)
  handles, objects[handles + 1] = handles + 1, object
  return handles
end

local function answer(request)
  for _, handle in ipairs(request.dropped) do objects[handle] = nil end
  local owner, name, args = objects[request.handle], request.member, request.args
  local member, value = owner[name] or Lab[name], nil
  if owner == kernel then value = member(unpack(args, 1, args.n)) else value = member(owner, unpack(args, 1, args.n)) end
  return type(value) == "table" and type(value._state) == "table" and { "handle", keep(value) } or { "value", value }
end

local function failure(problem)
  if getmetatable(problem) == kernel.Fault then
    local fault = { n = 3, problem.code, problem.position, problem.site }
    return { "fault", fault, "handle", problem.play and keep(problem.play) }
  end
  local refusal = tostring(problem):match("^kernel: (.*)")
  return { refusal and "refused" or "crash", refusal or tostring(problem) }
end

for line in io.lines() do
  local is_text, request = pcall(host.from_json, line)
  local ok, reply = false, "kernel: half a surrogate pair is no text"
  if is_text then ok, reply = pcall(answer, request) end
  io.write(host.to_json(host.record(ok and reply or failure(reply))), "\n")
  io.flush()
end
