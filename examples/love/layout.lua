-- Where each zone's pieces belong on a screen of 1280 by 720.

local layout = { WIDTH = 1280, HEIGHT = 720, CARD_WIDTH = 144, CARD_HEIGHT = 200, FLOOR = 372 }

local function spread(index, count, gap, widest)
  return (index - (count + 1) / 2) * math.min(gap, widest / math.max(1, count - 1))
end

local function fan(index, count)
  local across = spread(index, count, 148, 700)
  return { x = 640 + across, y = 596 + across * across / 7000, angle = across / 3600 }
end

local ZONES = {
  hand = fan,
  deck = fan,
  draw = function() return { x = 84, y = 622, scale = 0.6, alpha = 0 } end,
  discard = function(index) return { x = 1196, y = 622, scale = 0.6, angle = (index * 7 % 5 - 2) / 45 } end,
  inPlay = function() return { x = 520, y = 260, scale = 1.1, depth = 400 } end,
  spent = function() return { x = 520, y = 90, scale = 0.4, angle = 0.6, alpha = 0 } end,
  party = function() return { x = 230, y = layout.FLOOR - 70, depth = -100 } end,
  enemies = function(index, count) return { x = 920 + spread(index, count, 200, 510), y = layout.FLOOR - 70, depth = -100 } end,
  offer = function(index, count) return { x = 740 + spread(index, count, 156, 624), y = 250 } end,
  shelf = function() return { x = 1205, y = 250, scale = 0.8 } end,
  relics = function(index) return { x = 54 * index - 10, y = 94, scale = 0.33 } end,
  powers = function(index) return { x = 62, y = 150 + 34 * index, scale = 0.45 } end,
}
local BETWEEN_FIGHTS = { deck = true, offer = true, shelf = true }

-- A sprite whose zone has no place here fades where it is.
function layout.place(zone, index, count, is_fight, sprite)
  local place = ZONES[zone] and ZONES[zone](index, count)
    or { x = sprite and sprite.x or 640, y = sprite and sprite.y or 300, scale = sprite and sprite.scale, alpha = 0 }
  place.angle, place.scale, place.depth = place.angle or 0, place.scale or 1, place.depth or index
  place.alpha = is_fight and BETWEEN_FIGHTS[zone] and 0 or place.alpha or 1
  -- The mouse finds a piece where it rests, so that lifting it does not take it from under the mouse.
  place.rest = place.alpha > 0 and {
    x = place.x, y = place.y, width = layout.CARD_WIDTH * place.scale, height = layout.CARD_HEIGHT * place.scale,
  } or nil
  return place
end

function layout.lift(place)
  place.x, place.y = math.max(90, math.min(1190, place.x)), math.max(170, math.min(570, place.y))
  place.angle, place.scale, place.depth = 0, 1.1, 500
end

function layout.button(index, count, is_fight)
  if is_fight then return { x = 1176, y = 500, width = 160, height = 46 } end
  return { x = 740 + spread(index, count, 270, 540), y = 430, width = 250, height = 46 }
end

function layout.holds(box, x, y) return math.abs(x - box.x) <= box.width / 2 and math.abs(y - box.y) <= box.height / 2 end

return layout
