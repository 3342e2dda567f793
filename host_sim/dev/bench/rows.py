"""One line of the benchmark's table."""

from dataclasses import dataclass


@dataclass
class Row:
    name: str
    figure: float
    unit: str
    target: float | None  # None is only for information
    higher_is_better: bool = False
    baseline: float | None = None

    @property
    def holds(self) -> bool:
        if self.target is None:
            return True
        return self.figure >= self.target if self.higher_is_better else self.figure <= self.target
