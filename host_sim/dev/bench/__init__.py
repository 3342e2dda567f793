"""`make bench`: each figure beside its baseline. docs/performance.md gives the method."""
