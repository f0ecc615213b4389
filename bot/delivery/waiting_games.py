"""Which of a member's games wait for them, kept current while a panel of theirs may lead on to one."""

from typing import Protocol
from weakref import WeakValueDictionary

from bot.club.club import Caller, Club
from bot.model.match import Match
from bot.model.terms import Player


class ShowsWaitingGames(Protocol):
    def refresh_panel_of(self, user_id: int) -> None: ...

    def reaches_member(self, user_id: int) -> bool: ...


class Waiting:
    """The games that wait for one member. It is kept only while some game's messages refer to it."""

    def __init__(self) -> None:
        self.game_ids: set[int] = set()
        self.shown_by: set[ShowsWaitingGames] = set()


class WaitingGames:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._members: WeakValueDictionary[tuple[int, int], Waiting] = WeakValueDictionary()
        club.match_changed.connect(self._follow)

    async def of(self, guild_id: int, player: Player, shown_by: ShowsWaitingGames) -> Waiting:
        if (waiting := self._members.get((guild_id, player.id))) is None:
            mine = await self._club.matches_of(Caller(guild_id, player, ""))
            waiting = self._members.setdefault((guild_id, player.id), Waiting())
            waiting.game_ids = {match.id for match in mine if match.waits_for(player.id)}
        waiting.shown_by.add(shown_by)
        return waiting

    def _follow(self, _before: Match | None, match: Match) -> None:
        for player in filter(None, (match.host, match.guest)):
            waiting = self._members.get((match.place.guild_id, player.id))
            if waiting and match.waits_for(player.id) != (match.id in waiting.game_ids):
                waiting.game_ids ^= {match.id}
                for game in waiting.shown_by:
                    game.refresh_panel_of(player.id)
