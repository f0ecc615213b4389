"""Tells a game's result to the spectators who asked for it: each where they chose, or all in one ping."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.club import following
from bot.club.club import Club
from bot.club.games.views import match_view
from bot.club.telling import SentPing
from bot.delivery.access import servers
from bot.delivery.access.visibility import Visibility
from bot.delivery.direct import DirectMessages
from bot.delivery.game_messages import GameMessages
from bot.delivery.live.notices import Notice, post_notice
from bot.delivery.transport.failures import FailureKind
from bot.delivery.transport.transport import Transport
from bot.model.match import Match
from bot.model.owed import Entry, Owed
from bot.model.terms import WEEK, Player
from bot.screens.buttons import table_url
from bot.screens.game.pings import with_closed_note
from bot.screens.game.spectator import result_for_followers
from bot.screens.localizer import Localizer

AT_A_TIME, PAUSE = 20, 10.0  # members, and the seconds before the next so many; each costs a call or three


class Followers:
    def __init__(
        self,
        club: Club,
        transport: Transport,
        visibility: Visibility,
        direct: DirectMessages,
        messages_of: Callable[[Match], GameMessages],
    ) -> None:
        self._club, self._transport, self._visibility = club, transport, visibility
        self._direct, self._messages_of = direct, messages_of
        club.on_end.append(following.owe_the_result)
        club.outbox.senders[Owed.FOLLOWERS] = self._tell

    async def _tell(self, entry: Entry) -> float | None:
        club, match = self._club, await self._club.load(entry.item.subject)
        if match is None:
            return None
        waiting = await following.still_to_tell(club, match.id, AT_A_TIME + 1)
        messages, in_channel, closed = self._messages_of(match), list[Player](), False
        async with messages.placing:
            url = table_url(messages.view, messages.table.message_id)
        for member in waiting[:AT_A_TIME]:
            if club.now() > entry.owed_at + WEEK or not await self._may_be_told(messages, member):
                await following.note_told(club, match, [member])
                continue
            draw = partial(self._notice, match, [member])
            sent = await self._direct.send(entry, match.place, member, draw, url)
            closed |= sent is FailureKind.NO_DIRECT_MESSAGES
            if isinstance(sent, SentPing):
                await following.note_told(club, match, [member])
            else:
                in_channel.append(member)
        if in_channel:
            await self._post(entry, messages, match, in_channel, closed=closed)
        return club.now() + PAUSE if len(waiting) > AT_A_TIME else None

    async def _may_be_told(self, messages: GameMessages, member: Player) -> bool:
        """Whether a follower still wants pings, and can still see the game's channel."""
        guild_id, channel_id, _ = messages.match.place
        if not (await self._club.preferences(guild_id, member.id)).pings:
            return False
        guild = servers.required(self._transport.client, guild_id)
        found = await self._visibility.member(guild, member.id)
        sees = await self._visibility.sees(found, channel_id) if found else False
        if sees is None and "view_channel" in messages.table.permissions.missing:
            raise messages.table.permissions.undelivered
        return bool(sees)

    def _notice(self, match: Match, members: Sequence[Player], localizer: Localizer) -> Notice:
        view, user_ids = match_view(match), [each.id for each in members]
        screen = result_for_followers(localizer, view, members)
        chosen = (self._club.known_preferences(match.place.guild_id, each) for each in user_ids)
        muted = all(each and not each.sounds for each in chosen)
        return Notice(replace(screen, muted=muted), occasion=f"{view.seed_hash} result for {user_ids}")

    async def _post(
        self, entry: Entry, messages: GameMessages, match: Match, members: Sequence[Player], *, closed: bool
    ) -> None:
        localizer = Localizer(match.place.language)
        notice = self._notice(match, members, localizer)
        notice = notice._replace(screen=with_closed_note(localizer, notice.screen)) if closed else notice
        sent = await post_notice(self._club, self._transport, entry, messages.table.permissions, notice)
        ping = SentPing(sent.message_id, match.place.channel_id) if sent and sent.message_id else None
        await following.note_told(self._club, match, members, ping)
