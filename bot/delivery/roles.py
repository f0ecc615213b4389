"""The champion's role, which is meant as a badge and must carry no power.

Discord hides the permissions of a channel that the bot cannot view. So the moderator who chooses the role
must also be able to give it, and gains nothing by having the bot do so.
"""

import discord

from bot.delivery.transport import Transport
from bot.delivery.visibility import Visibility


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


async def set_role(
    transport: Transport,
    visibility: Visibility,
    guild: discord.Guild,
    user_id: int,
    role_id: int,
    *,
    holds: bool,
) -> bool:
    """Give or take the role. Returns whether the member now is as wanted. Raises `CallFailed`."""
    role, member = guild.get_role(role_id), await visibility.member(guild, user_id)
    if role is None or member is None:
        return not holds
    if holds and (reason := why_not(role, guild.me)):  # it may have been changed since it was chosen
        cause = "the role carries a permission" if reason == "powers" else "the bot may not give it"
        transport.fallbacks.note(f"the champion of server {guild.id} gets no role", cause)
        return False
    if not _may_manage(guild.me, role):
        transport.fallbacks.note(
            f"a past champion of server {guild.id} keeps a role", "the bot may not take it"
        )
        return False
    change = member.add_roles if holds else member.remove_roles
    await transport.attempt(lambda: change(role, reason="Écarté: the season's champion"))
    return True
