"""The two seats, and pairs that hold a value for each."""

from typing import Literal, TypeVar

Seat = Literal[0, 1]
SEATS: tuple[Seat, Seat] = (0, 1)

T = TypeVar("T")
BySeat = tuple[T, T]


def other(seat: Seat) -> Seat:
    return 0 if seat else 1


def with_seat(pair: BySeat[T], seat: Seat, value: T) -> BySeat[T]:
    """The pair with one seat's value replaced."""
    return (pair[0], value) if seat else (value, pair[1])
