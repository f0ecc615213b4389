"""Why a request changed nothing."""


class Refusal(Exception):
    """A request that changes nothing. The member is told why, in the message `refusal-<reason>`."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Stale(Exception):
    """A click on a position that has passed. It changes nothing, and the panel is redrawn."""


class AlreadyPlayed(Stale):
    """A second tap on a move, whose first was played."""


class StoreUnavailable(Exception):
    """The disk is full or the database is locked. Nothing was changed."""


class TooSoon(Stale):
    """A tap on a card that had only just become playable, and so was aimed at what it meant before."""
