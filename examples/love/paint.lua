-- Draws the stage and the controls.

local layout, shapes = require("layout"), require("shapes")
local graphics = love.graphics

local paint = {}
local INK, PAPER, GOLD, DIM, DARK = 0x2a2420, 0xf3ead8, 0xffc45e, 0x9aa7b0, 0x10151b
local TINTS = {
  attack = 0xa8432f, skill = 0x35688c, power = 0x74509a, junk = 0x5d5a55, relic = 0x96752a,
  hurt = 0xff6a55, healed = 0x8fdc8a, block = 0x8cc8f5,
}
local STATUSES = { { "block", 0x8cc8f5 }, { "strength", 0xffa36a }, { "vulnerable", 0xff8fa0 }, { "weak", 0xc9b3f0 }, { "poison", 0x8fdc8a } }
local W, H = layout.CARD_WIDTH, layout.CARD_HEIGHT
local fonts, opacity = {}, 1

local function colour(rgb, alpha)
  local red, green, blue = math.floor(rgb / 65536), math.floor(rgb / 256) % 256, rgb % 256
  graphics.setColor(red / 255, green / 255, blue / 255, (alpha or 1) * opacity)
end

local function box(rgb, x, y, width, height, radius, alpha)
  colour(rgb, alpha)
  graphics.rectangle("fill", x - width / 2, y - height / 2, width, height, radius)
end

local function disc(rgb, x, y, radius, height, alpha)
  colour(rgb, alpha)
  graphics.ellipse("fill", x, y, radius, height or radius, 48)
end

-- Centred on x, y.
local function label(rgb, text, size, x, y, width)
  fonts[size] = fonts[size] or graphics.newFont(size)
  local _, lines = fonts[size]:getWrap(text, width)
  colour(rgb)
  graphics.printf(text, fonts[size], x - width / 2, math.floor(y - #lines * fonts[size]:getHeight() / 2), width, "center")
end

local function picture(layers)
  for _, layer in ipairs(layers) do
    colour(layer[1])
    layer.triangles = layer.triangles or love.math.triangulate(unpack(layer, 2))
    for _, triangle in ipairs(layer.triangles) do graphics.polygon("fill", triangle) end
  end
end

local function card(piece, option, is_chosen)
  local sort, upgraded = piece.stats.type or piece.kind, (piece.fields.up or 0) > 0
  box(0, 3, 5, W + 4, H + 4, 12, 0.35)
  box(is_chosen and 0xffffff or option and not option.reason and GOLD or DARK, 0, 0, W + 6, H + 6, 12)
  box(TINTS[sort], 0, 0, W, H, 10)
  box(0, 0, -34, W - 14, 66, 5, 0.25)
  box(PAPER, 0, 49, W - 14, 88, 5)
  label(upgraded and 0xb8f5a8 or 0xffffff, piece.title .. (upgraded and "+" or ""), 14, 8, -83, W - 24)
  label(INK, piece.text, #piece.text > 50 and 11 or 14, 0, 49, W - 22)
  graphics.translate(0, -34)
  picture(shapes[sort])
  graphics.translate(0, 34)
  if piece.stats.playable then
    disc(DARK, -W / 2 + 4, -H / 2 + 6, 17)
    disc(GOLD, -W / 2 + 4, -H / 2 + 6, 14)
    label(INK, piece.stats.costX and "X" or piece.stats.cost, 18, -W / 2 + 4, -H / 2 + 6, 30)
  end
  if option and option.reason then box(DARK, 0, 0, W, H, 10, 0.45) end
end

local function fighter(piece, option, is_hero)
  local fields = piece.fields
  disc(option and GOLD or 0, 0, 70, 78, 12, option and 0.7 or 0.35)
  picture(shapes[piece.design] or shapes.slagling)
  box(DARK, 0, 98, 144, 20, 10)
  local filled = 140 * fields.hp / math.max(1, fields.maxHp)
  if filled > 0 then box(fields.block > 0 and TINTS.skill or 0xb8402f, filled / 2 - 70, 98, filled, 16, math.min(8, filled / 2)) end
  label(0xffffff, fields.hp .. " / " .. fields.maxHp, 13, 0, 98, 140)
  label(PAPER, piece.title, 15, 0, 121, 170)
  local y = 140
  for _, status in ipairs(STATUSES) do
    if fields[status[1]] ~= 0 then
      label(status[2], fields[status[1]] .. " " .. status[1], 13, 0, y, 170)
      y = y + 15
    end
  end
  if not is_hero then
    box(DARK, 0, -138, 156, 30, 15, 0.8)
    label(fields.intent == "hitting" and 0xff9a85 or 0xc9b3f0, piece.text, 14, 0, -138, 156)
  end
end

local function hall()
  graphics.clear(0.085, 0.115, 0.145)
  for x = 128, layout.WIDTH, 256 do
    box(0x1d2933, x, 330, 180, 480, 90)
    for glow = 1, 10 do disc(0xe8732e, x, layout.FLOOR - 20, 9 * glow, 13 * glow, 0.014) end
  end
  box(0x1a2328, 640, layout.FLOOR + 180, layout.WIDTH, 400, 0)
  box(0x33454d, 640, layout.FLOOR - 20, layout.WIDTH, 2, 0)
  for band = 0, 7 do box(DARK, 640, 720, layout.WIDTH, 440 - 40 * band, 0, 0.12) end
end

local function gauges(stage, view)
  box(DARK, 640, 24, layout.WIDTH, 48, 0)
  label(GOLD, "The Drowned Foundry", 18, 116, 24, 220)
  local floor, gold, energy = stage.values.floor, stage.values.gold, stage.values.energy
  if floor and gold then label(PAPER, ("Floor %d      %d gold"):format(floor.value, gold.value), 16, 640, 24, 400) end
  local channel = view.channels[1]
  label(DIM, ("%s %d / %d"):format(channel.name, channel.value, channel.limit), 14, 1170, 24, 200)
  label(PAPER, table.concat(stage.lines, "\n"), 20, 740, 100, 800)
  if energy then
    disc(GOLD, 84, 496, 42, 42, 0.2)
    disc(energy.value > 0 and GOLD or DIM, 84, 496, 34)
    label(INK, energy.value .. "/" .. energy.maximum, 22, 84, 496, 80)
  end
  for name, x in pairs({ draw = 84, discard = 1196 }) do
    local size = stage.zones[name] and stage.zones[name].size
    if size then
      box(0xffffff, x, 622, 0.6 * W, 0.6 * H, 7, 0.05)
      label(DIM, name .. " " .. size, 14, x, 702, 120)
      for layer = 1, name == "draw" and math.min(size, 4) or 0 do
        box(DARK, x + layer, 625 - 3 * layer, 0.6 * W + 4, 0.6 * H + 4, 8)
        box(0x2f5a5a, x + layer, 625 - 3 * layer, 0.6 * W, 0.6 * H, 7)
        disc(0xb79a54, x + layer, 625 - 3 * layer, 16)
      end
    end
  end
end

local function piece(sprite, stage, controls)
  local option = controls.option_of(sprite)
  opacity = sprite.alpha
  graphics.push()
  graphics.translate(math.floor(sprite.x + 9 * sprite.shake * math.sin(25 * sprite.shake) + 0.5), math.floor(sprite.y + 0.5))
  graphics.rotate(sprite.angle)
  graphics.scale(sprite.scale)
  if sprite.piece.kind == "fighter" then
    fighter(sprite.piece, option, sprite == stage.hero)
  else
    card(sprite.piece, option, sprite == controls.chosen)
    if option and (sprite.zone == "offer" or sprite.zone == "shelf") then label(GOLD, option.label, 13, 0, H / 2 + 26, W) end
  end
  graphics.pop()
  opacity = 1
end

local function hint(controls, x, y)
  local hovered = controls.hovered(x, y)
  local option = hovered and controls.option_of(hovered)
  if option and (#option.args < 2 or option.reason or hovered.piece.kind == "fighter") then
    return option.message or option.label
  end
  local first = controls.view.options[1]
  return controls.chosen and "Choose an enemy" or first and first.name == "answer" and first.label or ""
end

function paint.all(stage, controls)
  local x, y = love.mouse.getPosition()
  hall()
  gauges(stage, controls.view)
  for _, button in ipairs(stage.is_busy() and {} or controls.buttons) do
    local at = button.box
    box(button.option.reason and DIM or layout.holds(at, x, y) and 0xffdc9a or GOLD, at.x, at.y, at.width, at.height, 10)
    label(INK, button.option.label, 17, at.x, at.y, at.width)
  end
  for _, sprite in ipairs(stage.sorted()) do piece(sprite, stage, controls) end
  for _, number in ipairs(stage.numbers) do
    opacity = math.min(1, 3 - 3 * number.age)
    label(DARK, number.text, 36, number.x + 2, number.y - 38 - 60 * number.age, 200)
    label(TINTS[number.field], number.text, 36, number.x, number.y - 40 - 60 * number.age, 200)
  end
  opacity = 1
  label(GOLD, stage.is_busy() and "" or hint(controls, x, y), 16, 740, 66, 700)
end

return paint
