"""What the bot says unasked: a greeting, digests, and the end of a season with its champion's role."""

from functools import partial

import discord

from bot.club.club import Club
from bot.club.clubhouse import contents, outbox
from bot.club.tasks import Alarm
from bot.delivery.clubhouses import Clubhouses
from bot.delivery.failures import CallFailed
from bot.delivery.roles import set_role
from bot.delivery.transport import Draft, Transport
from bot.delivery.visibility import Visibility
from bot.locales import language_of
from bot.model.clubhouse import Errand, ErrandKind
from bot.screens.clubhouse import digest_screen
from bot.screens.leaderboard import season_announcement
from bot.screens.localizer import Localizer
from bot.screens.parts import notification

BATCH, INTERVAL = 5, 1.0  # many servers share a Monday morning
RETRY_AFTER, MAX_TRIES = 60.0, 120


class News:
    def __init__(
        self, club: Club, transport: Transport, visibility: Visibility, clubhouses: Clubhouses
    ) -> None:
        self._club, self._transport, self._visibility, self._clubhouses = (
            club,
            transport,
            visibility,
            clubhouses,
        )
        self._alarm, self._started = Alarm(club.tasks, self._empty_outbox, "posting news"), False
        self._failing: dict[int, float] = {}  # by server, until when it waits, so that it holds up no other
        self._carried_out: set[int] = set()
        club.server_listeners.append(lambda _: self._alarm.ring() if self._started else None)
        club.erasure_listeners.append(
            lambda *member: club.tasks.start(self._take_role(*member), "taking back a role")
        )

    def start(self) -> None:
        """Once the channels and the clubhouses are known."""
        self._started = True
        self._alarm.ring()

    async def greet(self, guild: discord.Guild) -> None:
        channels = filter(None, (guild.system_channel, *guild.text_channels))
        channel = next((each for each in channels if each.permissions_for(guild.me).send_messages), None)
        if channel is None or not await contents.note_greeted(self._club, guild.id):
            return
        greeting = notification(Localizer(language_of(guild.preferred_locale.value))("greeting"))
        try:
            await self._transport.post(channel.id, Draft(greeting), "greeting")
        except CallFailed as failure:
            self._transport.fallbacks.note(f"server {guild.id} is not told how to start", failure)

    async def _empty_outbox(self) -> None:
        now = self._club.now()
        self._failing = {guild_id: until for guild_id, until in self._failing.items() if until > now + 0.001}
        errands = [each for each in await outbox.waiting(self._club) if each.guild_id not in self._failing]
        for errand in errands[:BATCH]:
            if errand.id in self._carried_out or (
                errand.guild_id not in self._failing and await self._try(errand)
            ):
                self._carried_out.add(errand.id)  # so that it is not done twice if the database is locked now
                await outbox.done(self._club, errand)
                self._carried_out.discard(errand.id)
        if len(errands) > BATCH:
            self._alarm.within(INTERVAL)
        if self._failing:
            self._alarm.by(min(self._failing.values()))

    async def _try(self, errand: Errand) -> bool:
        """False if it is worth trying again later."""
        try:
            await (self._pass_role if errand.kind is ErrandKind.ROLE else self._post)(errand)
        except CallFailed as failure:
            if failure.kind.retryable:
                self._failing[errand.guild_id] = self._club.now() + RETRY_AFTER
                return False
            self._transport.fallbacks.note(
                f"server {errand.guild_id} goes without its {errand.kind}", failure
            )
        return True

    async def _post(self, errand: Errand) -> None:
        place = self._clubhouses.place_of(errand.guild_id)
        where = (place.channel_id, place.language) if place else None
        if where is None and errand.kind is ErrandKind.SEASON:
            where = await outbox.last_channel(self._club, errand.guild_id, self._transport.client.get_channel)
        if where is None or self._transport.client.get_guild(errand.guild_id) is None:
            return
        localizer = Localizer((await self._club.server(errand.guild_id)).language or where[1])
        if errand.kind is ErrandKind.SEASON:
            podium = await outbox.podium(self._club, errand)
            screen = season_announcement(localizer, errand.season, podium) if podium else None
        else:
            digest = await outbox.digest(self._club, errand)
            screen = digest_screen(localizer, digest) if digest.games else None
        if screen:
            await self._transport.post(
                where[0], Draft(screen), f"{errand.kind} {errand.season} {errand.until}"
            )

    async def _pass_role(self, errand: Errand) -> None:
        if (guild := self._transport.client.get_guild(errand.guild_id)) is None:
            return
        note = partial(outbox.note_role, self._club, guild.id)
        for user_id, role_id, holds in await outbox.role_changes(self._club, guild.id):
            if await set_role(self._transport, self._visibility, guild, user_id, role_id, holds=holds):
                await note(user_id, role_id, holds=holds)

    async def _take_role(self, guild_id: int, user_id: int, tries: int = MAX_TRIES) -> None:
        """After an erasure the bot no longer knows who has the role, and could never take it back."""
        guild, role_id = (
            self._transport.client.get_guild(guild_id),
            (await self._club.server(guild_id)).champion_role_id,
        )
        try:
            if guild and role_id:
                await set_role(self._transport, self._visibility, guild, user_id, role_id, holds=False)
        except CallFailed as failure:
            if failure.kind.retryable and tries > 1:
                again = partial(self._take_role, guild_id, user_id, tries - 1)
                Alarm(self._club.tasks, again, "taking back a role").within(RETRY_AFTER)
            else:
                self._transport.fallbacks.note(f"an erased member of server {guild_id} keeps a role", failure)
