-- Stands in for a person at examples/love: it clicks what `commands` (one word a line) calls for.
-- It prints what the client holds after each, and saves pictures into the working folder.

require("client")
local controls, stage = require("controls"), require("stage")

local mouse_x, mouse_y = 0, 0
function love.mouse.getPosition() return mouse_x, mouse_y end

local function wait(frames)
  for _ = 1, frames do love.update(1 / 30) end
end

local function photograph(name)
  love.graphics.origin()
  love.draw()
  love.graphics.captureScreenshot(function(image)
    local file = assert(io.open(name .. ".png", "wb"))
    file:write(image:encode("png"):getString())
    file:close()
  end)
  love.graphics.present()
end

local function click(box)
  -- Near the left edge, which the next card of a fan does not cover.
  mouse_x, mouse_y = box.x - box.width / 2 + 8, box.y
  wait(10)
  love.mousepressed(mouse_x, mouse_y, 1)
  mouse_x, mouse_y = 0, 0
end

local function send(word, before_last_click)
  for _, button in ipairs(controls.buttons) do
    if button.option.command == word then return click(button.box) end
  end
  for _, option in ipairs(controls.view.options) do
    for at, argument in ipairs(option.command == word and option.args or {}) do
      if at == #option.args then before_last_click() end
      click(stage.sprites[argument.piece.id].rest)
    end
  end
end

local function report()
  while stage.is_busy() do wait(1) end
  wait(35)
  local held = { "hero=" .. stage.hero.piece.fields.hp }
  for name, item in pairs(stage.values) do held[#held + 1] = name .. "=" .. tostring(item.value) end
  for name, zone in pairs(stage.zones) do
    local ids = {}
    for at, sprite in ipairs(zone.sprites or {}) do ids[at] = sprite.piece.id .. sprite.piece.text end
    held[#held + 1] = name .. "=" .. zone.size .. table.concat(ids, ",")
  end
  table.sort(held)
  print("holds " .. table.concat(held, ";"))
end

-- How far across the screen the first card that is played stands, frame by frame.
local function trail(sprite)
  local places = {}
  for frame = 1, 45 do
    places[frame] = math.floor(sprite.x + 0.5)
    wait(1)
  end
  print("trail " .. table.concat(places, " "))
end

local function play_through()
  love.load({ os.getenv("SEED") })
  report()
  local step, pictured = 0, " " .. os.getenv("PICTURES") .. " "
  for word in io.lines("commands") do
    step = step + 1
    local is_pictured = pictured:find(" " .. step .. " ")
    local hand = step == 2 and stage.zones.hand.sprites[word:match("%d+") + 1]
    send(word, function() wait(10) end)
    if hand then trail(hand) end
    if is_pictured then
      wait(16)
      photograph(step .. "-moving")
    end
    report()
    if is_pictured then photograph(step) end
  end
end

function love.run()
  local ok, problem = xpcall(play_through, debug.traceback)
  if not ok then io.stderr:write(tostring(problem), "\n") end
  return function() return ok and 0 or 1 end
end
