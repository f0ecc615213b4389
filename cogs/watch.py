"""/spectate, and the gallery."""

from operator import itemgetter

from bot.club import moves
from bot.club.refusal import Refusal
from bot.club.sheets import sheet_of
from bot.delivery.reply import Reply
from bot.rules.seats import SEATS
from bot.screens.notices import MOST_LISTED, live_games, sentence
from bot.store import games
from bot.store.match import Match
from bot.store.terms import Status
from cogs.topic import GameNumber, Topic, click, command, first_of


class Watch(Topic):
    @command("spectate")
    async def spectate(self, reply: Reply, game: GameNumber | None = None) -> None:
        await (self.list_games(reply, 0) if game is None else self.watch(reply, game))

    @click("live")
    async def list_games(self, reply: Reply, page: int) -> None:
        live = await games.watchable(self.club.database.read, reply.caller.guild_id)
        visible = self.delivery.access.visible(reply.member, live, itemgetter(1))
        found = (await first_of(visible, (page + 1) * MOST_LISTED + 1))[page * MOST_LISTED :]
        sheets = [
            sheet_of(await self.club.find(reply.caller.guild_id, game)) for game, _ in found[:MOST_LISTED]
        ]
        await reply.show(live_games(reply.voice, sheets, page, more=len(found) > MOST_LISTED))

    async def _watchable(self, reply: Reply, game: int) -> Match:
        match = await self.visible_match(reply, game)
        if match.private or match.game is None or match.status is not Status.PLAYING:
            raise Refusal("not-in-play")
        return match

    @click("watch")
    async def watch(self, reply: Reply, game: int) -> None:
        await self.delivery.room_of(await self._watchable(reply, game)).show_view(reply)

    @click("unwatch")
    async def unwatch(self, reply: Reply, game: int) -> None:
        await self.delivery.room_of(await self._watchable(reply, game)).stop_view(reply)

    @click("back")
    async def back(self, reply: Reply, game: int, seat: int) -> None:
        if seat not in SEATS:
            raise Refusal("unknown-button")
        await self.visible_match(reply, game)
        match = await moves.back(self.club, reply.caller, game, SEATS[seat])
        await reply.private(sentence(reply.voice, "backed", name=match.players[seat]))
