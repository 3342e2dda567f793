"""An object as plain data. Unlike encoding it, this sees a field that is not saved."""

# How a table is fed, cards that a test has stacked, and the bets that each seat lays out afresh.
_NOT_STATE = ("_entropy", "_random_bits", "draw", "stacked", "advise", "ladder", "_other")
# Made once. On MicroPython, their garbage would strew the result all over a capped heap.
_LISTS, _BYTES, _PLAIN = (list, tuple), (bytes, bytearray), (bool, int, str, type(None))


def state_of(thing):
    if isinstance(thing, _LISTS):
        return [state_of(each) for each in thing]
    if isinstance(thing, dict):
        return {key: state_of(value) for key, value in thing.items()}
    if isinstance(thing, _BYTES):
        return bytes(thing)
    if isinstance(thing, _PLAIN):
        return thing
    fields = {name: value for name, value in thing.__dict__.items() if name not in _NOT_STATE}
    assert fields
    return {name: state_of(value) for name, value in fields.items()}
