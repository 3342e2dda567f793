"""An emulated Pico 2, under Node.js. Its buses and its flash take no time, so it times nothing."""
