"""Every card played and every point scored is told to both players, in text, before the screen moves on."""

import random
import re

import pytest

from bot.rules.actions import Call
from bot.rules.cards import Card
from bot.rules.deal import Phase
from bot.rules.tricks import count_tricks
from tests.positions import layout

SIGNS = str.maketrans({"T": "10", "S": "♠", "H": "♥", "D": "♦", "C": "♣"})


def happenings(game):
    """What a player must be told of a game so far, as (seat, pattern): worked out from its moves alone."""
    for deal in game.deals:
        if deal.layout.turn_up.rank == "K":
            yield deal.dealer, r"{who} turns? up `K.`: \*\*\+1"
        for seat, action, _ in deal.moves:
            if isinstance(action, Card):
                yield seat, f"`{action.translate(SIGNS)}`"
            elif action is Call.KING:
                yield seat, r"{who} declares? the king: \*\*\+1"
        if deal.phase is Phase.OVER:
            tricks = count_tricks(deal.tricks)
            winner = tricks.index(max(tricks))
            points = deal.points[winner] - (deal.king == winner)
            yield winner, rf"{{who}} \*\*\+{points}\*\* for (the vole|{max(tricks)} tricks)"


class Reader:
    """Checks a panel against all that has happened since it was last read."""

    def __init__(self, panel, seat, opponent):
        self.panel, self.seat, self.opponent, self.read = panel, seat, opponent, 0

    def catch_up(self, game):
        text, news = self.panel.text.replace("\ufe0e", ""), list(happenings(game))[self.read :]
        for seat, pattern in news:
            pattern = pattern.format(who="You" if seat == self.seat else self.opponent)
            assert re.search(pattern, text), f"{pattern} is not in {text!r}"
        self.read += len(news)


@pytest.mark.parametrize("rules", ["club", "parlour"])
async def test_two_members_are_told_everything_after_each_move(server, rules):
    told = 0
    for number in range(1, 5):
        server.rng = random.Random(number)
        await server.start(rules=rules)
        readers = Reader(server.ada.panel(), 0, "bea"), Reader(server.bea.panel(), 1, "ada")
        while True:
            game = (await server.club.load(number)).game
            for reader in readers:
                reader.catch_up(game)
            if game.outcome:
                break
            await (server.ada, server.bea)[game.turn].move(readers[game.turn].panel)
        told += readers[0].read
    assert told > 120


@pytest.mark.parametrize("rules", ["club", "parlour"])
async def test_one_who_looks_only_when_it_is_their_turn_misses_nothing_of_a_private_practice(server, rules):
    told = 0
    for number in range(1, 5):
        panel = await server.ada.slash("practice", rules=rules, level="novice")
        reader = Reader(panel, 0, "Computer")
        while server.status(number) == "playing":
            while not panel.moves and server.status(number) == "playing":
                await server.env.advance_time(5)
            reader.catch_up((await server.club.load(number)).game)
            if panel.moves:
                await server.ada.move(panel)
                reader.catch_up((await server.club.load(number)).game)
        told += reader.read
    assert told > 120


async def play(server, script):
    for step in script.split(", "):
        name, action = step.split(" ", 1)
        await getattr(server, name).play(action)


async def test_a_game_won_by_a_turned_up_king_still_shows_the_deal_before(server):
    weak = "7C 8C 9C 7D 8D"
    server.stack(
        layout("KS QS JS AS TS", weak, "7S"),  # the king and the vole: 3
        layout("QS JS AS 7H 8H", "KH QH 9C 7D 8D", "7S"),  # three tricks, where bea proposed
        layout("QS JS AS TS 9S", weak, "KS"),
        dealer=0,
    )
    table = await server.start()
    await play(server, "bea propose, ada accept, bea discard 7C, ada discard, bea stand, bea 8C, ada TS")
    await play(server, "ada KS, bea 9S, ada QS, bea 9C, ada JS, bea 7D")
    await play(server, "ada stand, ada QS, bea 9C, ada JS, bea 7D, ada AS, bea 8D, ada 7H, bea KH")

    for seen, ada in ((server.bea.panel(), "ada"), (table, "ada"), (server.ada.panel(), "You")):
        text = seen.text.replace("\ufe0e", "")
        assert "`Q♥` `8♥`" in text
        assert f"{ada} **+1** for 3 tricks" in text
        assert re.search(f"{ada} turns? up `K♠`", text)
        assert "The last deal’s tricks" in seen.alt
    assert server.status() == "finished"


async def test_a_king_that_was_led_with_is_told_once(server):
    server.stack(layout("KH QS 7S 9H 8D", "QH 8H JS 8S 9C", "7H"))
    await server.start()
    await play(server, "ada stand, ada QS")
    assert all("the king: **+1**" in player.panel().text for player in (server.ada, server.bea))

    await server.bea.play("8S")

    assert not any("king" in player.panel().text for player in (server.ada, server.bea))


async def swap(player, count):
    await player.discard(player.panel(), *list(player.panel().marks)[:count])


async def two_whole_exchanges(server, **options):
    table = await server.start(**options)
    for _ in range(2):
        await play(server, "ada propose, bea accept")
        await swap(server.ada, 5)
        await swap(server.bea, 5)
    await server.ada.play("propose")
    return table


async def test_the_last_card_of_the_stock_is_promised_only_to_the_one_who_will_get_it(server):
    server.stack(dealer=1)
    table = await two_whole_exchanges(server)
    assert "ada swaps for the last card, leaving you none" in server.bea.panel().text

    await server.bea.play("accept")
    await swap(server.ada, 1)

    for seen in (table, server.ada.panel(), server.bea.panel()):
        assert "The stock is empty, so play begins." in seen.text


async def test_parlour_rules_say_that_both_must_swap_and_that_the_stock_is_reshuffled(server):
    server.stack(dealer=1)
    table = await two_whole_exchanges(server, rules="parlour")
    assert "you both must swap" in server.bea.panel().text
    await server.bea.play("accept")
    await swap(server.ada, 1)
    assert "shuffled" not in table.text

    await swap(server.bea, 2)

    for seen in (table, server.ada.panel(), server.bea.panel()):
        assert "the discards are shuffled into a new one" in seen.text
