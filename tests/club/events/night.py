"""An event in the club, with no Discord: the `night` fixture."""

import pytest

from bot.club import challenges
from bot.club.events import entries, organising
from bot.model.errors import Refusal
from bot.model.event import EventPlan
from bot.model.terms import Terms
from bot.rules.seats import other
from tests.support.club import GUILD, PLACE, LocalClub, caller_of, member

TERMS = Terms()


class Night(LocalClub):
    event_id = None

    async def sign_up(self, entrants, kind="knockout", terms=TERMS, **plan):
        """Members 1 to `entrants`, of whom the first organises."""
        self.event_id = (
            await organising.open_event(self.club, member(1), PLACE, EventPlan(kind, terms, **plan))
        ).id
        await self.post(self.event_id)
        for number in range(2, entrants + 1):
            await entries.join(self.club, member(number), self.event_id)

    async def knockout(self, entrants, **plan):
        await self.sign_up(entrants, **plan)
        return await organising.start(self.club, member(1), self.event_id, moderator=False)

    async def pool(self):
        await self.sign_up(3, "pool")
        return await self.event()

    async def event(self):
        return await entries.find(self.club, GUILD, self.event_id)

    async def pairs(self):
        """Who is called to play whom, by their numbers in the event."""
        event = await self.event()
        return [tuple(event.number_of(player.id) for player in match.players) for match in await self.live()]

    async def match_of(self, number):
        return await self.club.load((await self.event()).game_of(number))

    async def caller(self, number):
        return caller_of((await self.event()).player(number))

    async def wins(self, *numbers):
        """Each in turn wins their live game, by resignation. Returns the last of those games."""
        for number in numbers:
            match = await self.match_of(number)
            match = await self.resign(match, other(match.seat_of((await self.caller(number)).player.id)))
        return match

    async def leaves(self, number):
        return await entries.leave(self.club, await self.caller(number), self.event_id, knowing_begun=True)


async def reason(request):
    with pytest.raises(Refusal) as refused:
        await request
    return refused.value.reason


async def outcome(night):
    event = await night.event()
    return event.stage, event.winner, await night.pairs()


async def challenge(night, host, guest, terms=TERMS, **options):
    offered = await challenges.offer(night.club, member(host), PLACE, member(guest).player, terms, **options)
    night.event_id = offered.event_id or night.event_id
    return await challenges.accept(night.club, member(guest), offered.id, (True, True))
