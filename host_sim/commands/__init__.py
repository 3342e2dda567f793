"""One module for each subcommand, with `run(arguments)`, which may return an exit status."""
