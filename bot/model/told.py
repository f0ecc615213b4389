"""What has reached one player of a match. It is written only once Discord has confirmed it."""

from typing import NamedTuple


class Told(NamedTuple):
    seen: int = -1  # the move number of the last position that they asked for and were sent; -1 for none
    called: int = -1  # the move number of the last turn of which a ping told them, or need not have
    wait: int = -1  # the number of the last wait of which they know
    ping_id: int = 0  # their latest ping, which stands while that wait lasts
    ping_channel_id: int = 0

    def knows_of_turn(self, move_number: int) -> bool:
        return max(self.seen, self.called) >= move_number
