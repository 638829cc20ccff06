"""From the checked model to the IR. Each feature's meaning is written here, once for all targets."""
