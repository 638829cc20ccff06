-- Turns clicks into the view's options. One with no argument is a button; any other is its pieces, in order.

local layout, stage = require("layout"), require("stage")

local controls = { AGAIN = { label = "Play again", args = {} } }

function controls.offer(view)
  controls.view, controls.buttons, controls.chosen = view, {}, nil
  for _, option in ipairs(view.phase == "over" and { controls.AGAIN } or view.options) do
    if #option.args == 0 then table.insert(controls.buttons, { option = option }) end
  end
  for at, button in ipairs(controls.buttons) do
    button.box = layout.button(at, #controls.buttons, view.phase == "fight")
  end
end

-- The option that a click on this sprite would go towards.
function controls.option_of(sprite)
  if stage.is_busy() then return nil end
  local chosen = controls.chosen ~= sprite and controls.chosen
  for _, option in ipairs(controls.view.options) do
    local first, second = option.args[1], option.args[2]
    if first and first.piece.id == sprite.piece.id then return option end
    if chosen and second and first.piece.id == chosen.piece.id and second.piece.id == sprite.piece.id then
      return option
    end
  end
end

function controls.hovered(x, y)
  local found
  for _, sprite in ipairs(stage.is_busy() and {} or stage.sorted()) do
    if sprite.rest and layout.holds(sprite.rest, x, y) then found = sprite end
  end
  return found
end

-- Gives an option once all its arguments have been clicked.
function controls.click(x, y, mouse_button)
  local sprite, chosen = controls.hovered(x, y), controls.chosen
  local option = sprite and controls.option_of(sprite)
  for _, button in ipairs(controls.buttons) do
    if layout.holds(button.box, x, y) then option = button.option end
  end
  controls.chosen = nil
  if mouse_button ~= 1 or not option or option.reason then return nil end
  if #option.args < 2 or option.args[2].piece.id == sprite.piece.id then return option end
  controls.chosen = sprite ~= chosen and sprite or nil
end

return controls
