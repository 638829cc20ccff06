-- Plays specs/deckbuilder.ash: `love examples/love [SEED]`. No rule is written here.

-- A game that ships has kernel.lua beside this file. In the repository it is found in generated/.
package.path = love.filesystem.getSource() .. "/../../generated/deckbuilder/?.lua;" .. package.path
local kernel = require("kernel")
local controls, paint, stage = require("controls"), require("paint"), require("stage")

local play

local function show_last_command()
  stage.tell(play:events())
  controls.offer(play:view())
end

local function start(seed)
  play = kernel.start(nil, seed or love.math.random(1000000))
  stage.clear()
  show_last_command()
end

function love.load(arguments) start(tonumber(arguments[1])) end

function love.update(seconds)
  stage.update(seconds, controls.hovered(love.mouse.getPosition()), controls.chosen)
end

function love.draw() paint.all(stage, controls) end

function love.mousepressed(x, y, button)
  if stage.is_busy() then return stage.hurry() end
  local option = controls.click(x, y, button)
  if option == controls.AGAIN then
    start()
  elseif option then
    play:send(option.command)
    show_last_command()
  end
end
