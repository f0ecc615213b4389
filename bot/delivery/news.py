"""What the bot says unasked: a greeting, the day's finishers, digests, a disqualification, a season's end."""

import discord

from bot.club import disqualifying
from bot.club.club import Club
from bot.club.clubhouse import contents, news
from bot.club.coach import daily_standings
from bot.delivery.access import servers
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.access.visibility import Visibility
from bot.delivery.live.notices import Notice, edit_notice, post_notice, public_localizer
from bot.delivery.transport.transport import Draft, Transport
from bot.locales import language_of
from bot.model.owed import Entry, Owed
from bot.model.terms import Place
from bot.screens.clubhouse.clubhouse import digest_screen
from bot.screens.clubhouse.disqualify import disqualified_announcement
from bot.screens.coach.daily_result import day_post
from bot.screens.localizer import Localizer
from bot.screens.parts import Screen, click_id, notification
from bot.screens.standings.leaderboard import season_announcement


class News:
    def __init__(self, club: Club, transport: Transport, visibility: Visibility) -> None:
        self._club, self._transport, self._visibility = club, transport, visibility
        club.outbox.senders |= {
            Owed.GREETING: self._greet,
            Owed.DIGEST: self._digest,
            Owed.SEASON: self._season,
            Owed.DAILY: self._daily,
            Owed.DISQUALIFIED: self._disqualified,
        }

    async def _greet(self, entry: Entry) -> None:
        guild = servers.required(self._transport.client, entry.item.guild_id)
        if await contents.is_used(self._club, guild.id):
            return
        if place := _default_place(guild):
            await self._post(entry, place.channel_id, notification(Localizer(place.language)("greeting")))

    async def _digest(self, entry: Entry) -> None:
        guild_id, _, since, until, _ = entry.item
        place = await contents.place_of(self._club, guild_id)
        digest = await news.digest(self._club, guild_id, since, until)
        if place and digest.games:
            localizer = await public_localizer(self._club, place)
            await self._post(entry, place.channel_id, digest_screen(localizer, digest))

    async def _season(self, entry: Entry) -> None:
        guild_id, season = entry.item.guild_id, entry.item.subject
        place = await contents.place_of(self._club, guild_id) or await news.last_place(
            self._club, guild_id, self._transport.client.get_channel
        )
        if place and (podium := await news.podium(self._club, guild_id, season)):
            localizer = await public_localizer(self._club, place)
            await self._post(entry, place.channel_id, season_announcement(localizer, season, podium))

    async def _daily(self, entry: Entry) -> None:
        """A post that a moderator has deleted stays deleted."""
        guild_id, _, day, *_ = entry.item
        standings = await daily_standings.read(self._club, guild_id, day)
        if (posting := standings.post) is None:
            return
        place = posting.place
        draft = Draft(day_post(await public_localizer(self._club, place), standings))
        if posting.message_id:
            await edit_notice(self._transport, place.channel_id, posting.message_id, draft)
        elif standings.places:
            permissions = ChannelPermissions(self._transport, place.channel_id)
            own_id = click_id("daily-play", day)
            sent = await post_notice(
                self._club, self._transport, entry, permissions, Notice(draft.screen, own_id)
            )
            if sent and sent.message_id:
                await daily_standings.set_message(self._club, place, day, sent.message_id)
                if not sent.current:
                    await edit_notice(self._transport, place.channel_id, sent.message_id, draft)

    async def _disqualified(self, entry: Entry) -> None:
        guild_id, _, number, game_id, moderator_id = entry.item
        made, last = await disqualifying.load(self._club, number), await self._club.load(game_id)
        client = self._transport.client
        place = (
            await contents.place_of(self._club, guild_id)
            or (last.place if last and client.get_channel(last.place.channel_id) else None)
            or await news.last_place(self._club, guild_id, client.get_channel)
            or _default_place(servers.required(client, guild_id))
        )
        if made and place:
            moderator = await self._visibility.player(guild_id, moderator_id)
            localizer = await public_localizer(self._club, place)
            await self._post(entry, place.channel_id, disqualified_announcement(localizer, made, moderator))

    async def _post(self, entry: Entry, channel_id: int, screen: Screen) -> None:
        await post_notice(
            self._club, self._transport, entry, ChannelPermissions(self._transport, channel_id), screen
        )


def _default_place(guild: discord.Guild) -> Place | None:
    """The server's system channel, or else the first in which the bot can post."""
    if not (channels := [each for each in (guild.system_channel, *guild.text_channels) if each]):
        return None
    channel = max(channels, key=lambda each: each.permissions_for(guild.me).send_messages)
    return Place(guild.id, channel.id, language_of(guild.preferred_locale.value))
