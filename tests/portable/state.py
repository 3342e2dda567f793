"""An object as plain data. Unlike encoding it, this sees a field that is not saved."""

# How a table is fed, cards that a test has stacked, and the bets that each seat lays out afresh.
_NOT_STATE = ("_entropy", "_random_bits", "draw", "stacked", "advise", "ladder", "_other")


def state_of(thing):
    if isinstance(thing, (list, tuple)):
        return [state_of(each) for each in thing]
    if isinstance(thing, dict):
        return {key: state_of(value) for key, value in thing.items()}
    if isinstance(thing, (bytes, bytearray)):
        return bytes(thing)
    if thing is None or isinstance(thing, (bool, int, str)):
        return thing
    fields = {name: value for name, value in thing.__dict__.items() if name not in _NOT_STATE}
    assert fields
    return {name: state_of(value) for name, value in fields.items()}
