-- What is on the screen. It follows the events one at a time, and never looks at a view.

local layout = require("layout")

local stage = {}
local PAUSES = { moved = 0.09, made = 0.03, removed = 0.2, shuffled = 0.25, ended = 0.6 }
local PLAYING_PAUSE, HURT_PAUSE, EASING = 0.4, 0.35, 11
local queue, pause

function stage.clear()
  -- A zone has a `size`, and `sprites` unless it is hidden. A sprite is a piece with a place on the screen.
  stage.zones, stage.sprites, stage.values, stage.numbers, stage.lines = {}, {}, {}, {}, {}
  stage.hero, queue, pause = nil, {}, 0
end

function stage.tell(events)
  stage.lines = {}
  for _, event in ipairs(events) do queue[#queue + 1] = event end
end

function stage.is_busy() return #queue > 0 end

local function float(sprite, change, field)
  table.insert(stage.numbers, { x = sprite.x, y = sprite.y, text = ("%+d"):format(change), field = field, age = 0 })
end

local function sprite_of(piece, first_zone)
  if not stage.sprites[piece.id] then
    local sprite = layout.place(first_zone, 1, 1)
    sprite.alpha, sprite.shake = 0, 0
    stage.sprites[piece.id] = sprite
  end
  stage.sprites[piece.id].piece = piece
  return stage.sprites[piece.id]
end

local on = {}

function on.made(event)
  local zone, sprite = stage.zones[event.zone], event.piece and sprite_of(event.piece, event.from or event.zone)
  if sprite then sprite.zone = event.zone end
  if zone then zone.size = zone.size + 1 end
  if zone and zone.sprites then table.insert(zone.sprites, event.index + 1, sprite) end
  return event.zone == "inPlay" and PLAYING_PAUSE
end

function on.removed(event)
  local zone, sprite = stage.zones[event.from], stage.sprites[event.id or 0]
  if sprite then sprite.zone = nil end
  if zone then zone.size = zone.size - 1 end
  if zone and zone.sprites then table.remove(zone.sprites, event.fromIndex + 1) end
end

function on.moved(event)
  on.removed(event)
  return on.made(event)
end

function on.shuffled(event)
  local zone = stage.zones[event.zone]
  for at, id in ipairs(zone and event.ids or {}) do zone.sprites[at] = stage.sprites[id] end
end

function on.altered(event)
  local sprite = stage.sprites[event.id]
  if not sprite then return end
  local old, new = sprite.piece.fields, event.piece.fields
  sprite.piece = event.piece
  -- A fighter that is being set up has no health yet.
  if not old.hp or old.hp == 0 then return end
  if new.hp ~= old.hp then
    sprite.shake = new.hp < old.hp and 1 or 0
    float(sprite, new.hp - old.hp, new.hp < old.hp and "hurt" or "healed")
    return HURT_PAUSE
  elseif new.block > old.block then
    float(sprite, new.block - old.block, "block")
  end
end

function on.laid(event)
  local zone = { size = event.size, sprites = event.pieces and {} }
  for at, piece in ipairs(event.pieces or {}) do
    zone.sprites[at] = sprite_of(piece, event.name)
    zone.sprites[at].zone = event.name
  end
  stage.zones[event.name] = zone
end

function on.left(event)
  if event.section == "values" then stage.values[event.name] = nil end
  if event.section ~= "zones" then return end
  for _, sprite in ipairs(stage.zones[event.name].sprites or {}) do sprite.zone = nil end
  stage.zones[event.name] = nil
end

function on.changed(event) stage.values[event.name] = event end
function on.pointed(event) stage.hero = event.piece and sprite_of(event.piece, "party") end
function on.said(event) table.insert(stage.lines, event.text) end

local function next_event()
  local event = table.remove(queue, 1)
  pause = on[event.type] and on[event.type](event) or PAUSES[event.type] or 0
end

function stage.hurry()
  while stage.is_busy() do next_event() end
end

local function place_of(sprite)
  if sprite == stage.hero then return layout.place("party", 1, 1) end
  local zone, index = stage.zones[sprite.zone or ""], 1
  for at, other in ipairs(zone and zone.sprites or {}) do index = other == sprite and at or index end
  return layout.place(sprite.zone, index, zone and zone.size or 1, stage.zones.hand ~= nil, sprite)
end

function stage.update(seconds, hovered, chosen)
  pause = pause - seconds
  while stage.is_busy() and pause <= 0 do next_event() end

  local step = 1 - math.exp(-EASING * seconds)
  for id, sprite in pairs(stage.sprites) do
    local place = place_of(sprite)
    if sprite.piece.kind ~= "fighter" and (sprite == hovered or sprite == chosen) then layout.lift(place) end
    for _, key in ipairs({ "x", "y", "angle", "scale", "alpha" }) do
      sprite[key] = sprite[key] + (place[key] - sprite[key]) * step
    end
    sprite.rest, sprite.depth, sprite.shake = place.rest, place.depth, math.max(0, sprite.shake - 3 * seconds)
    local zone = stage.zones[sprite.zone or ""]
    if place.alpha == 0 and sprite.alpha < 0.01 and not (zone and zone.sprites) then stage.sprites[id] = nil end
  end
  for at = #stage.numbers, 1, -1 do
    stage.numbers[at].age = stage.numbers[at].age + seconds
    if stage.numbers[at].age > 1 then table.remove(stage.numbers, at) end
  end
end

-- From the back to the front.
function stage.sorted()
  local sprites = {}
  for _, sprite in pairs(stage.sprites) do sprites[#sprites + 1] = sprite end
  table.sort(sprites, function(a, b) return a.depth < b.depth or a.depth == b.depth and a.piece.id < b.piece.id end)
  return sprites
end

return stage
