"""Tells players what a game waits for, and how it ended. `club/notices.py` decides when that is owed."""

from collections.abc import Callable
from functools import partial

from bot.club import notices
from bot.club.club import Club
from bot.club.clubhouse import matchmaking
from bot.club.due import is_due
from bot.club.games.pings import ping_again
from bot.club.games.views import match_view
from bot.delivery import threads
from bot.delivery.access.visibility import Visibility
from bot.delivery.game_messages import GameMessages
from bot.delivery.pings import Pings
from bot.delivery.transport.transport import Transport
from bot.model.match import Match
from bot.model.owed import Cause, Entry, Owed, Undelivered
from bot.model.terms import Status
from bot.model.wait import State
from bot.rules.seats import SEATS, Seat, other
from bot.screens.game.pings import ready_ping, return_ping, seat_ping
from bot.screens.localizer import Localizer
from bot.screens.notices import void_announcement


class Notifications:
    def __init__(
        self,
        club: Club,
        transport: Transport,
        visibility: Visibility,
        messages_of: Callable[[Match], GameMessages],
    ) -> None:
        self._club, self._transport, self._visibility = club, transport, visibility
        self._messages_of = messages_of
        self._pings = Pings(club, transport)
        club.outbox.senders |= {
            Owed.PING: self._ping,
            Owed.RESULT: self._tell_result,
            Owed.VOID: self._tell_void,
        }

    def follow(self, messages: GameMessages, before: Match | None, after: Match) -> None:
        if before is None or after.is_practice or not after.wait.is_news(before.wait):
            return
        if after.wait.state is State.OVER:
            self._follow_ending(messages)
        elif after.is_friendly and before.game is None:  # it may be due a thread
            self._club.outbox.hurry(notices.ping_of(after))
        else:
            self.check_panels(messages)

    def check_panels(self, messages: GameMessages) -> None:
        """A player whose panel cannot show them their turn is told at once, and not when they are away."""
        match = messages.match
        state, seats, *_ = match.wait
        if match.is_practice or match.ping_id or all(map(messages.reaches, seats)):
            return
        if state is State.TURN:
            self._club.outbox.hurry(notices.ping_of(match))
        elif state is State.SEATING and match.tableless:
            again = partial(ping_again, self._club, match.id)
            self._club.tasks.keep_trying(again, f"game {match.id}, ping")

    def _follow_ending(self, messages: GameMessages) -> None:
        match, outbox = messages.match, self._club.outbox
        for seat in SEATS if match.guest else SEATS[:1]:
            result = notices.result_of(match, seat)
            if messages.reaches(seat) or match.tableless:  # their next click shows that they have seen it
                user_id = match.player(seat).id
                self._club.presence.when_next_seen(
                    match.place.guild_id, user_id, partial(outbox.drop, result)
                )
            else:
                outbox.hurry(result)

    async def _settled(self, entry: Entry) -> GameMessages | None:
        """The game's messages, once its players' own clicks have been answered."""
        match = await self._club.load(entry.item.subject)
        if match is None:
            return None
        await self._transport.answered(*(player.id for player in (match.host, match.guest) if player))
        return self._messages_of(await self._club.load(match.id) or match)

    async def _ping(self, entry: Entry) -> float | None:
        if (messages := await self._settled(entry)) is None:
            return None
        if _may_start_in_a_thread(messages.match):
            await threads.move_to_thread(self._club, self._transport, messages)
        if messages.match.ping_id:  # it stands until what it says is out of date
            return None
        try:
            return await self._ping_for_state(entry, messages)
        except Undelivered as failure:
            state, seats, *_ = messages.match.wait
            if failure.problem.cause is Cause.DISCORD and state not in (State.WARNED, State.OVERDUE):
                for seat in seats:
                    messages.note_failure(seat)
            raise

    async def _ping_for_state(self, entry: Entry, messages: GameMessages) -> float | None:
        match, localizer = messages.match, messages.localizer
        state, seats, *_ = match.wait
        if state is State.OFFERED:
            await self._tell_of_seat(entry, messages)
        elif state is State.SEATING:
            if called := [
                match.players[seat] for seat in seats if self._needs_ready_ping(entry, messages, seat)
            ]:
                await self._pings.send(entry, messages, ready_ping(localizer, messages.view, called))
        elif state is State.CALLED_BACK or (state is State.INTERRUPTED and match.event_id):
            called = [match.players[seat] for seat in seats]
            await self._pings.send(entry, messages, return_ping(localizer, messages.view, called))
        elif state is State.WARNED:
            await self._pings.send_to(entry, messages, seats[0])
        elif state is State.OVERDUE:
            await self._pings.send_to(entry, messages, other(seats[0]))
        elif match.turn is not None and (state is State.TURN or self._is_taken_up(match)):
            return await self._ping_mover(entry, messages, match.turn)
        return None

    def _is_taken_up(self, match: Match) -> bool:
        """After an outage nobody is pinged for a live game until one of its players is back."""
        back = any(self._club.presence.is_present(match.place.guild_id, each.id) for each in match.players)
        return match.wait.state is State.INTERRUPTED and (
            back or match.terms.pace.by_turns or match.went_back
        )

    async def _ping_mover(self, entry: Entry, messages: GameMessages, seat: Seat) -> float | None:
        member = messages.match.place.guild_id, messages.match.players[seat].id
        away_from = self._club.presence.away_from(*member)
        if messages.shows_turn_to(seat) and not is_due(away_from, self._club.now()):
            return away_from
        if (await self._club.preferences(*member)).pings:
            await self._pings.send_to(entry, messages, seat)
        return None

    async def _tell_result(self, entry: Entry) -> None:
        messages = await self._settled(entry)
        # The messages may still have the name of a player who has just been erased.
        if (
            messages
            and (match := await self._club.load(entry.item.subject))
            and match.status is not Status.VOID
        ):
            await self._pings.send_result(entry, messages, match_view(match), SEATS[entry.item.detail])

    async def _tell_void(self, entry: Entry) -> None:
        if messages := await self._settled(entry):
            moderator = await self._visibility.player(entry.item.guild_id, entry.item.user_id)
            language = (await self._club.server(entry.item.guild_id)).language or messages.localizer.language
            await self._pings.post(
                entry, messages, void_announcement(Localizer(language), messages.view, moderator)
            )

    async def _tell_of_seat(self, entry: Entry, messages: GameMessages) -> None:
        told = await matchmaking.to_tell_of(self._club, messages.match, self._visibility.can_play)
        if told and messages.match.status is Status.OFFERED:
            await self._pings.send(entry, messages, seat_ping(messages.localizer, messages.view, told))

    def _needs_ready_ping(self, entry: Entry, messages: GameMessages, seat: Seat) -> bool:
        """Without tables, Ready is on the panel: a crowd's pings would flood the channel."""
        if not messages.match.tableless:
            return True
        opponent, player = (messages.match.players[each].id for each in (other(seat), seat))
        return not messages.reaches(seat) and (
            entry.version > 0 or entry.tries > 0 or self._club.pings.take(opponent, player)
        )


def _may_start_in_a_thread(match: Match) -> bool:
    state, _, _, moves = match.wait
    if match.is_friendly:
        return state in (State.SEATING, State.TURN) and not moves
    return state is State.SEATING and not (any(match.ready) or match.tableless)
