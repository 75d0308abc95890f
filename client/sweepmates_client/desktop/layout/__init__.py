"""Says what is where on the screen, given the state. It draws nothing."""
