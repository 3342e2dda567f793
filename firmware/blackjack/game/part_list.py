"""Listed from the records' fields by `make generate`."""

# The number of each part of the save that is a record, and its length.
PARTS = (
    (2, 86),
    (12, 19),
    (14, 48),
    (15, 16),
    (18, 16),
    (27, 12),
    (28, 26),
    (31, 49),
    (32, 60),
    (33, 100),
    (34, 2),
    (35, 11),
    (36, 28),
    (37, 240),
    (38, 252),
    (39, 50),
    (40, 49),
)
