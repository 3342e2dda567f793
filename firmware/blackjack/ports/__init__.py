"""One adapter for each runtime. The only home of machine, displayio and their kin."""
