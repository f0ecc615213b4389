"""What the bot says unasked: a greeting, digests, and the end of a season."""

from bot.club.club import Club
from bot.club.clubhouse import contents, news
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.live.notices import post_notice
from bot.delivery.transport.transport import Transport
from bot.locales import language_of
from bot.model.owed import Entry, Owed
from bot.model.terms import Place
from bot.screens.clubhouse.clubhouse import digest_screen
from bot.screens.localizer import Localizer
from bot.screens.parts import Screen, notification
from bot.screens.standings.leaderboard import season_announcement


class News:
    def __init__(self, club: Club, transport: Transport) -> None:
        self._club, self._transport = club, transport
        club.outbox.senders |= {
            Owed.GREETING: self._greet,
            Owed.DIGEST: self._digest,
            Owed.SEASON: self._season,
        }

    async def _greet(self, entry: Entry) -> None:
        guild = self._transport.client.get_guild(entry.item.guild_id)
        if guild is None or await contents.is_used(self._club, guild.id):
            return
        if channels := [each for each in (guild.system_channel, *guild.text_channels) if each]:
            channel = max(channels, key=lambda each: each.permissions_for(guild.me).send_messages)
            greeting = notification(Localizer(language_of(guild.preferred_locale.value))("greeting"))
            await self._post(entry, channel.id, greeting)

    async def _digest(self, entry: Entry) -> None:
        guild_id, _, since, until, _ = entry.item
        place, digest = (
            await contents.place_of(self._club, guild_id),
            await news.digest(self._club, guild_id, since, until),
        )
        if place and digest.games:
            await self._post(entry, place.channel_id, digest_screen(await self._localizer(place), digest))

    async def _season(self, entry: Entry) -> None:
        guild_id, season = entry.item.guild_id, entry.item.subject
        place = await contents.place_of(self._club, guild_id) or await news.last_place(
            self._club, guild_id, self._transport.client.get_channel
        )
        if place and (podium := await news.podium(self._club, guild_id, season)):
            await self._post(
                entry, place.channel_id, season_announcement(await self._localizer(place), season, podium)
            )

    async def _localizer(self, place: Place) -> Localizer:
        return Localizer((await self._club.server(place.guild_id)).language or place.language)

    async def _post(self, entry: Entry, channel_id: int, screen: Screen) -> None:
        if self._transport.client.get_guild(entry.item.guild_id):
            await post_notice(self._transport, entry, ChannelPermissions(self._transport, channel_id), screen)
