"""The champion's role, which is meant as a badge and must carry no power.

Discord hides the permissions of a channel that the bot cannot view. So the moderator who chooses the role
must also be able to give it, and gains nothing by having the bot do so.
"""

from functools import partial

import discord

from bot.club.club import Club
from bot.club.clubhouse import news
from bot.delivery.access import servers
from bot.delivery.access.visibility import Visibility
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.transport import Transport
from bot.model.owed import Cause, Entry, Owed, Problem, Undelivered
from bot.model.terms import DAY


def why_not(role: discord.Role, giver: discord.Member) -> str | None:
    """Why this member may not have the role given to champions, as the end of a refusal's name."""
    if role.is_default() or role.managed:
        return "automatic"
    in_channels = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    if role.permissions.value or any(allowed.value for allowed in in_channels):
        return "powers"
    for who, member in (("you", giver), ("bot", role.guild.me)):
        if not _may_manage(member, role):
            return who
    return None


def _may_manage(member: discord.Member, role: discord.Role) -> bool:
    return member.id == role.guild.owner_id or (
        member.guild_permissions.manage_roles and role < member.top_role
    )


class ChampionRoles:
    def __init__(self, club: Club, transport: Transport, visibility: Visibility) -> None:
        self._club, self._transport, self._visibility = club, transport, visibility
        club.outbox.senders |= {Owed.ROLE: self._check, Owed.TAKE_ROLE: self._take_back}

    async def _check(self, entry: Entry) -> float | None:
        """Check the role daily, since the bot is not told when a champion leaves and comes back."""
        guild = servers.required(self._transport.client, entry.item.guild_id)
        holders, failures = await news.role_holders(self._club, guild.id), list[Undelivered]()
        for (user_id, role_id), holds in holders.items():
            note = partial(news.note_role, self._club, guild.id, user_id, role_id, holds=holds)
            try:
                if holds:
                    await note()  # first, so that a role is never given and forgotten
                await self._set(guild, user_id, role_id, holds=holds)
                if not holds:
                    await note()
            except Undelivered as failure:
                failures.append(failure)
        if failures:
            raise failures[0]
        return self._club.now() + DAY if any(holders.values()) else None

    async def _take_back(self, entry: Entry) -> None:
        guild_id, _, role_id, _, user_id = entry.item
        won_again = (await news.role_holders(self._club, guild_id)).get((user_id, role_id))
        if not won_again:
            guild = servers.required(self._transport.client, guild_id)
            await self._set(guild, user_id, role_id, holds=False)

    async def _set(self, guild: discord.Guild, user_id: int, role_id: int, *, holds: bool) -> None:
        try:
            role, member = guild.get_role(role_id), await self._visibility.member(guild, user_id)
            if role is None or member is None or (role in member.roles) == holds:
                return
            if holds and why_not(role, guild.me) == "powers":  # it may have been changed since it was chosen
                raise Undelivered(Problem(Cause.ROLE_POWERS), "the role carries a permission")
            if not _may_manage(guild.me, role):
                raise Undelivered(Problem(Cause.ROLE_ABOVE), "the bot may not manage the role")
            change = member.add_roles if holds else member.remove_roles
            await self._transport.attempt(lambda: change(role, reason="Écarté: the season's champion"))
        except CallFailed as failure:
            cause = Cause.ROLE_ABOVE if failure.kind is FailureKind.FORBIDDEN else Cause.DISCORD
            raise Undelivered(Problem(cause), failure) from None
