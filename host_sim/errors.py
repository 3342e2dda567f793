"""The error that the command line reports as one line."""


class UserError(ValueError):
    """Something that the user can put right. The message names the cause."""
