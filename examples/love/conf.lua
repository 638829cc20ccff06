function love.conf(config)
  config.version = "11.4"
  config.window.title = "The Drowned Foundry"
  config.window.width, config.window.height, config.window.msaa = 1280, 720, 4
  config.modules.audio, config.modules.sound, config.modules.physics = false, false, false
end
