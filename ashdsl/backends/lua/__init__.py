"""The Lua target: `kernel.lua`, for LuaJIT and Lua 5.1 to 5.4."""
