"""Hears of every change from the club, and gets it to the screens."""

import asyncio
from functools import partial

from bot.club import telling
from bot.club.club import Club
from bot.club.events.formats import format_of
from bot.club.tasks import Alarm
from bot.delivery.access import servers
from bot.delivery.access.visibility import Visibility
from bot.delivery.arena_panels import ArenaPanels
from bot.delivery.clubhouses import Clubhouses
from bot.delivery.direct import DirectMessages
from bot.delivery.emojis import Emojis
from bot.delivery.event_news import EventNews
from bot.delivery.followers import Followers
from bot.delivery.foot import Foot
from bot.delivery.game_messages import GameMessages
from bot.delivery.news import News
from bot.delivery.notifications import Notifications
from bot.delivery.outdated import OutdatedPosts
from bot.delivery.posters import Posters
from bot.delivery.roles import ChampionRoles
from bot.delivery.threads import thread_parent
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import TOKEN_LIFE, Transport
from bot.delivery.waiting_games import WaitingGames
from bot.model.event import Event
from bot.model.match import GUEST, HOST, Match
from bot.model.owed import Entry, Owed
from bot.model.terms import AWAY_AFTER, Status
from bot.model.transitions.seating import is_there
from bot.rules.seats import SEATS, BySeat

MAX_SPECTATOR_EDITS = 4  # under way at once in the whole bot, so that a crowd never holds up a player
TIDY_EVERY = 30.0
# The seconds for which a game that is over still reaches its panels and its table's token.
LINGER = AWAY_AFTER + 5


class Delivery:
    def __init__(self, club: Club, transport: Transport) -> None:
        self.transport = transport
        self.visibility = Visibility(transport)
        direct = DirectMessages(club, transport)
        self.notifications = Notifications(club, transport, self.visibility, direct, self.messages_of)
        self._followers = Followers(club, transport, self.visibility, direct, self.messages_of)
        self._foot = Foot(club, transport, self.messages_of)
        self.clubhouses = Clubhouses(club, transport, self.visibility)
        self._news = News(club, transport, self.visibility)
        self._outdated = OutdatedPosts(club, transport)
        self._roles = ChampionRoles(club, transport, self.visibility)
        self._emojis = Emojis(club, transport)
        self.posters = Posters(club, transport)
        self._event_news = EventNews(club, transport, self.visibility, direct)
        self.arena_panels = ArenaPanels(transport)
        self._club = club
        self._spectators_gate = asyncio.Semaphore(MAX_SPECTATOR_EDITS)
        self._waiting_games = WaitingGames(club)
        self._games: dict[int, GameMessages] = {}
        self._tidying = Alarm(club.tasks, self._tidy, "tidying")
        club.match_changed.connect(self._follow)
        club.event_changed.connect(self._follow_event)
        club.member_erased.connect(self._forget_member)
        club.outbox.reach = partial(servers.reach, transport.client)
        club.outbox.senders[Owed.TABLE] = self._draw_table

    def messages_of(self, match: Match) -> GameMessages:
        messages = self._games.get(match.id)
        if messages is None:
            messages = self._games[match.id] = GameMessages(
                match,
                self._club,
                self.transport,
                self._spectators_gate,
                self._waiting_games,
                on_panel_lost=self.notifications.check_panels,
            )
            self._tidying.within(TIDY_EVERY)
        elif match.revision > messages.match.revision:
            messages.follow(match)
        return messages

    async def offer(self, reply: Responder, match: Match) -> None:
        """Answer a challenge with its table. That is the guest's ping, if they may have it here and now."""
        messages, ping, sounds = self.messages_of(match), False, False
        messages.host_token = reply.token
        if match.guest:
            chosen = await self._club.preferences(match.place.guild_id, match.guest.id)
            ping = chosen.pings and not chosen.direct and self._club.pings.take(match.host.id, match.guest.id)
            sounds = ping and await telling.makes_a_sound(self._club, match, GUEST)
        await messages.post_table(reply, ping=ping, muted=not sounds)
        if ping and messages.table.message_id:
            await telling.note_told(self._club, match, [GUEST])

    async def present_at(self, match: Match) -> BySeat[bool]:
        """Who can be dealt to without pressing Ready, if this challenge were accepted now."""
        messages = self.messages_of(match)
        if not match.is_friendly and await thread_parent(self._club, self.transport.client, messages):
            return False, False
        reachable = messages.host_token is not None and self._club.now() < messages.host_token.expires
        seen_at = self._club.presence.last_seen(match.place.guild_id, match.host.id)
        return reachable and is_there(match, seen_at, self._club.now()), True

    async def seat(self, reply: Responder, match: Match, present: BySeat[bool]) -> None:
        """Answer an acceptance: the challenge becomes the table, and those who are there get their panels."""
        messages = self.messages_of(match)
        messages.observe(reply)
        sends = {GUEST: partial(reply.send, private=True)} if messages.is_table(reply) else {}
        if messages.host_token:
            sends[HOST] = partial(self.transport.follow_up, messages.host_token, private=True)
        await (messages.redraw_table(reply) if GUEST in sends else messages.show_panel(reply, GUEST))
        for seat in (seat for seat in SEATS if present[seat] and seat in sends):
            messages.panel(seat).asked_for = True
            messages.note_here(seat)
            messages.panel(seat).open_with(sends[seat])

    def _follow(self, before: Match | None, after: Match) -> None:
        messages = self.messages_of(before or after)
        messages.follow(after)
        if before is None:
            self._club.tasks.start(self._post_table(messages), f"game {after.id}, its table")
            if after.tableless:
                self._bring_to_panels(messages)
        if (last := self._games.get(after.rematch_of or 0)) and (
            before is None or before.status is Status.OFFERED
        ):
            last.rematch = messages.view
            last.refresh_panels()
        self.notifications.follow(messages, before, after)

    async def _post_table(self, messages: GameMessages) -> None:
        """Post a new game's table, unless the answer to the host's click turns out to be that table."""
        await self.transport.answered(messages.match.host.id)
        messages.refresh()

    def _bring_to_panels(self, messages: GameMessages) -> None:
        """A game without a table arrives where each of its players last pressed something in its event."""
        match = messages.match
        earlier = [
            each
            for each in self._games.values()
            if each.match.event_id == match.event_id and not each.match.status.live
        ]
        for seat, player in zip(SEATS, match.players, strict=True):
            found = (
                self.arena_panels.of(match.event_id or 0, player.id),
                *(each.panel_of(player.id) for each in earlier),
            )
            live = {
                address.token.expires: each for each in found if each and (address := each[0].live_address)
            }
            if live:
                messages.take_over(seat, *live[max(live)])

    def _follow_event(self, event: Event) -> None:
        for pairing in event.pairings:
            if messages := self._games.get(pairing.game_id or 0):
                messages.follow_event(event, self.arena_panels)
        if not format_of(event).has_tables:
            self.arena_panels.follow(event)

    def _forget_member(self, guild_id: int, user_id: int) -> None:
        """Drop an erased member's games from memory, so that no later screen has their name."""
        for messages in list(self._games.values()):
            if messages.match.place.guild_id == guild_id and messages.match.seat_of(user_id) is not None:
                self._games.pop(messages.match.id).close()

    async def _draw_table(self, entry: Entry) -> float | None:
        match = await self._club.load(entry.item.subject)
        if match is None or match.private:
            return None
        return await self.messages_of(match).table.deliver(entry)

    async def _tidy(self) -> None:
        now = self._club.now()
        for messages in list(self._games.values()):
            messages.spectators.dismiss_expiring(now)
            messages.refresh_who_is_here()
            is_idle = now - messages.last_active > (TOKEN_LIFE if messages.match.status.live else LINGER)
            if is_idle and not (messages.busy or messages.offers_next_game):
                self._games.pop(messages.match.id).close()
        if self._games:
            self._tidying.within(TIDY_EVERY)
