"""Tells players what a game waits for, and how it ended. `club/telling.py` decides who is told, and when."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.club import notices, telling
from bot.club.club import Club
from bot.club.clubhouse import matchmaking
from bot.club.games import moves
from bot.club.games.missed import in_public, missed_by
from bot.club.games.views import match_view
from bot.delivery import threads
from bot.delivery.access.visibility import Visibility
from bot.delivery.direct import DirectMessages
from bot.delivery.game_messages import GameMessages
from bot.delivery.live.notices import Notice, public_localizer
from bot.delivery.pings import Pings
from bot.delivery.transport.transport import Transport
from bot.model.match import HOST, Match
from bot.model.owed import Cause, Entry, Item, Owed, Undelivered
from bot.model.terms import AWAY_AFTER, Status
from bot.model.transitions.lateness import is_due
from bot.model.wait import State
from bot.rules.seats import SEATS, Seat, other
from bot.screens.buttons import table_url
from bot.screens.game.pings import is_about_a_turn, result_ping, seat_ping, wait_ping
from bot.screens.localizer import Localizer
from bot.screens.notices import void_announcement
from bot.screens.parts import Screen


class Notifications:
    def __init__(
        self,
        club: Club,
        transport: Transport,
        visibility: Visibility,
        direct: DirectMessages,
        messages_of: Callable[[Match], GameMessages],
    ) -> None:
        self._club, self._transport, self._visibility = club, transport, visibility
        self._messages_of, self._direct = messages_of, direct
        self._pings = Pings(club, transport, visibility, direct)
        club.outbox.senders |= {
            Owed.PING: self._ping,
            Owed.RESULT: self._tell_result,
            Owed.VOID: self._tell_void,
        }

    def follow(self, messages: GameMessages, before: Match | None, after: Match) -> None:
        if before is None or after.is_practice or after.wait.number == before.wait.number:
            return
        if after.end:
            self._follow_ending(messages)
        elif after.is_friendly and before.game is None:  # it may be due a thread
            self._club.outbox.hurry(notices.ping_of(after))
        else:
            self.check_panels(messages)

    def check_panels(self, messages: GameMessages) -> None:
        """A player whose panel cannot show them their turn is told at once, and not when they are away."""
        match = messages.match
        state, seats, *_ = match.wait
        if match.is_practice or all(map(messages.reaches, seats)):
            return
        if state is State.TURN and self._is_present(match, seats[0]):  # else the ping is due already
            self._club.outbox.hurry(notices.ping_of(match))
        elif state.is_call and match.tableless:
            self._club.outbox.add(notices.ping_of(match))

    def _is_present(self, match: Match, seat: Seat) -> bool:
        return self._club.presence.is_present(match.place.guild_id, match.player(seat).id)

    def _follow_ending(self, messages: GameMessages) -> None:
        """A result's ping waits if its player is present and can see the result. Others are told at once."""
        match = messages.match
        just_offered = match.game is None and self._club.now() < match.created_at + AWAY_AFTER
        for seat in SEATS if match.guest else SEATS[:1]:
            # Their panel moves on to the next game, or the table is in sight.
            if match.tableless or just_offered:
                telling.note_told_at_next_click(self._club, match, seat)
            elif self._is_present(match, seat) and not messages.reaches(seat):
                self._club.outbox.hurry(notices.result_of(match, seat))

    async def _settled(self, entry: Entry) -> Match | None:
        """The match, once its players' own clicks have been answered."""
        match, waited_for = await self._club.load(entry.item.subject), None
        while match and match.wait.number != waited_for:  # a click that came meanwhile may have changed it
            waited_for = match.wait.number
            await self._transport.answered(*(player.id for player in (match.host, match.guest) if player))
            match = await self._club.load(entry.item.subject)
        return match

    async def _ping(self, entry: Entry) -> float | None:
        if (match := await self._settled(entry)) is None or match.end:
            return None
        messages = self._messages_of(match)
        if _may_start_in_a_thread(match) and await threads.move_to_thread(
            self._club, self._transport, messages
        ):
            return None  # the move owes a ping of its own
        if match.guest is None:
            await self._tell_of_seat(entry, messages, match)
            return None
        if match.turn is not None and await moves.plain_reply_due(self._club, match):
            away_from = self._club.presence.away_from(match.place.guild_id, match.player(match.turn).id)
            if not is_due(away_from, self._club.now()):
                return away_from
            await moves.reply_for_absentee(self._club, match)
            return None
        times = {
            seat: await telling.when_to_tell(self._club, match, seat, on_a_panel=messages.shows_turn_to(seat))
            for seat in telling.audience(match)
        }
        due = [seat for seat, when in times.items() if when is not None and is_due(when, self._club.now())]
        together = match.wait.state.is_call or match.wait.state is State.INTERRUPTED
        failure: Undelivered | None = None
        for seats in [due] if together and due else [[seat] for seat in due]:
            if messages.match.wait.number > match.wait.number:  # a first word gives a whole turn
                break
            try:
                await self._tell(entry, messages, match, seats)
            except Undelivered as error:  # the other player may have chosen a way that works
                failure = error
        if failure:
            raise failure
        return min((when for seat, when in times.items() if when and seat not in due), default=None)

    async def _tell(self, entry: Entry, messages: GameMessages, match: Match, seats: list[Seat]) -> None:
        view, state, player = match_view(match), match.wait.state, match.player(seats[0])
        optional = is_about_a_turn(view, seats[0]) or state in (State.OFFERED, State.NO_CHANNEL)
        if optional and not (await self._club.preferences(match.place.guild_id, player.id)).pings:
            await telling.note_told(self._club, match, seats)
            return

        def draw(localizer: Localizer, called: Sequence[Seat]) -> Screen:
            missed = missed_by(match, called[0], match.told[called[0]].seen)
            return wait_ping(localizer, view, called, in_public(missed))

        try:
            await self._pings.send(entry, messages, match, seats, draw)
        except Undelivered as failure:
            if failure.problem.cause is Cause.DISCORD and not state.is_late:
                for seat in seats:
                    messages.note_failure(seat)
            raise
        if state is State.OFFERED or (state.is_call and match.tableless):
            for seat in seats:
                self._club.pings.take(match.player(other(seat)).id, match.player(seat).id)

    async def _tell_result(self, entry: Entry) -> None:
        match, seat = await self._settled(entry), SEATS[entry.item.detail]
        if match is None or match.status is Status.VOID or match.told[seat].wait == match.wait.number:
            return
        player = match.player(seat)
        if player.id < 0 or not (await self._club.preferences(match.place.guild_id, player.id)).pings:
            return
        # The view is made anew, since the messages may still have the name of a player who was just erased.
        messages, missed = self._messages_of(match), in_public(missed_by(match, seat, match.told[seat].seen))
        view, event = match_view(match), await messages.event_context(seat)
        await self._pings.send(
            entry, messages, match, [seat], lambda each, _: result_ping(each, view, seat, missed, event)
        )

    async def _tell_void(self, entry: Entry) -> None:
        if match := await self._settled(entry):
            messages = self._messages_of(match)
            moderator = await self._visibility.player(entry.item.guild_id, entry.item.user_id)
            localizer = await public_localizer(self._club, match.place)
            announcement = void_announcement(localizer, messages.view, moderator)
            await self._pings.post(entry, messages, Notice(announcement))

    async def _tell_of_seat(self, entry: Entry, messages: GameMessages, match: Match) -> None:
        """Ping the members who asked to hear of open seats. That ping is stored as the host's."""
        if match.told[HOST].wait == match.wait.number:
            return
        called = await matchmaking.to_tell_of(self._club, match, self._visibility.can_play)
        if not called or messages.match.status is not Status.OFFERED:
            return
        draw = partial(seat_ping, match=messages.view, called=called)
        public, direct = await self._direct.divert(entry, match.place, draw, table_url(messages.view))
        for each in direct:
            removal = Item(match.place.guild_id, Owed.UNPING, each.id, each.channel_id)
            self._club.outbox.add(removal, within=(match.wait.until or 0) - self._club.now())
        ping = await self._pings.post(entry, messages, Notice(public)) if public.pings else None
        await telling.note_told(self._club, match, [HOST], ping)


def _may_start_in_a_thread(match: Match) -> bool:
    state, seats, *_ = match.wait
    if match.is_friendly:
        return state in (State.SEATING, State.TURN) and not match.move_number
    return state is State.SEATING and seats == SEATS and not match.tableless
