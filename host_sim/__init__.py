"""Everything that runs on the computer: simulator, solver, command line and flashing."""
