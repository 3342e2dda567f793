"""One module for each subcommand.

Each has an `EXAMPLE`, `add_options(option)`, and `run(arguments)`, which may return an exit status.
"""
