"""Re-deal every card that a viewer cannot see, and all that reaches them is byte for byte the same."""

import json
import random
from dataclasses import replace

import pytest

from bot.club.coach.advice import chance_for_spectator
from bot.club.coach.daily import DealView, TryView
from bot.club.coach.progress import Drill
from bot.club.coach.puzzles import PuzzleView
from bot.club.games import ahead
from bot.club.games.missed import in_public, missed_by
from bot.club.games.views import cut_of, hand_of, hands_for_spectator, match_view, opened_deal
from bot.delivery.transport.layout import layout_of
from bot.delivery.transport.markup import Markup
from bot.model.match import Match
from bot.model.plan import Plan
from bot.model.settings import CardStyle
from bot.model.terms import Pace, Place, Player, Terms
from bot.model.told import Told
from bot.model.wait import End, EndReason, State, Wait
from bot.rules.actions import Call, Discard
from bot.rules.cards import PACK, Card, king_of
from bot.rules.deal import Layout, Phase
from bot.rules.game import Ending, Game
from bot.rules.ruleset import CLUB, PARLOUR, Rules
from bot.rules.seats import with_seat
from bot.rules.views import seat_view
from bot.screens.coach.daily import deal_screen
from bot.screens.coach.progress import drill_screen
from bot.screens.coach.puzzle import puzzle_screen
from bot.screens.game.details import details_screen
from bot.screens.game.opened_deal import opened_deal_screen
from bot.screens.game.panel import panel_screen
from bot.screens.game.panel_parts import Extras
from bot.screens.game.pings import wait_ping
from bot.screens.game.spectator import Sight, result_for_followers, spectator_screen
from bot.screens.game.table import Surroundings, shared_result, table_screen
from bot.screens.localizer import Localizer
from bot.strategy.coach.duplicate import PLAYER
from bot.strategy.coach.review import Decision
from tests.positions import layout, random_game
from tests.support.server import running_server


def redealt(game, seat, rng):
    """The same game to this seat (None: to an onlooker), with the last deal's unseen cards shuffled."""
    deal = game.deal
    seen = {deal.layout.turn_up, *(move.action for move in deal.moves if isinstance(move.action, Card))}
    if any(move.action is Call.KING for move in deal.moves):
        seen.add(king_of(deal.trump))
    if seat is not None:
        seen |= {
            *deal.layout.hands[seat],
            *(card for move in deal.moves if move.seat == seat for card in move.drawn),
        }
    hidden = [card for card in PACK if card not in seen]
    for _ in range(30):
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

        def swapped(cards, swap=swap):
            return tuple(swap.get(card, card) for card in cards)

        cards = Layout(
            tuple(map(swapped, deal.layout.hands)), deal.layout.turn_up, swapped(deal.layout.stock)
        )
        before = tuple(total - scored for total, scored in zip(game.score, deal.points, strict=True))
        other = Game.start(game.rules, deal.dealer, cards, before)
        try:
            for _, action, _ in deal.moves:
                action = Discard(swapped(action.cards)) if isinstance(action, Discard) else action
                other = other.after(action, lambda _, nth, swapped=swapped: swapped(deal.reshuffles[nth - 1]))
        except ValueError:
            continue  # with these cards they would have had to follow or trump
        return replace(other, deals=(*game.deals[:-1], other.deal), opening_score=game.opening_score)
    return None


def on_the_wire(screen):
    """With its picture, and with what stands in for that."""
    layouts = (layout_of(screen, Markup(), pictures=pictures, new=False) for pictures in (True, False))
    return [(sent.view.to_components(), sent.mentions.to_dict(), sent.uploads) for sent in layouts]


def coaching(localizer, game, viewer, marked):
    """The position as the daily deals, the puzzle and the drill would show it."""
    view = seat_view(game, viewer)
    if game.turn != viewer or game.move_number % 3:
        return []
    decision = Decision(game.move_number, viewer, view.legal[0], view.legal[-1], 0.1, 0.5)
    screens = [
        puzzle_screen(localizer, PuzzleView(20_000, view, None)),
        drill_screen(localizer, Drill(1, Player(2, "bea"), 0, view, decision, 1), marked),
    ]
    daily = TryView(20_000, [DealView(view, None)], None)
    return screens + ([deal_screen(localizer, daily, marked)] if viewer == PLAYER else [])


def reaching(viewer, game, *, others_plan=False):
    """The viewer has marked cards and put them in order. With `others_plan`, so has everyone else."""
    players, deal = {"host": Player(1, "ada"), "guest": Player(2, "bea")}, game.deal
    marker = {Phase.ANSWERING: 1 - deal.turn, Phase.DISCARDING: deal.turn}.get(deal.phase)
    plans = [
        Plan(hand[:2] * (seat == marker), seat == marker != game.turn, hand[1:], hides_king=True)
        if seat == viewer or others_plan
        else Plan()
        for seat, hand in enumerate(deal.hands)
    ]
    match = Match(
        id=1,
        place=Place(1, 1, "en"),
        terms=Terms(game.rules, Pace.FRIENDLY if game.move_number % 3 else Pace.NORMAL),
        wait=Wait(State.OVERDUE if game.move_number % 3 == 2 else State.TURN, (game.turn,), 1),
        told=(Told(0), Told(0)),
        created_at=0,
        seed="s",
        click="1",
        game=game,
        plans=tuple(plans),
        **players,
    )
    shown = match_view(match)
    localizer = Localizer(style=list(CardStyle)[game.move_number % 4 % 3])  # pictures for half of them
    screens = [details_screen(localizer, shown, viewer, cut_of(match))]
    since = game.move_number - game.move_number % 17
    if scored := shown.view.scored_deals:
        screens.append(opened_deal_screen(localizer, shown, scored, opened_deal(match, scored)))
    if viewer is None:
        sight = Sight(hands=hands_for_spectator(match, 3), chance=chance_for_spectator(match, 3))
        screens += [
            table_screen(Localizer(), shown, Surroundings()),
            spectator_screen(localizer, shown, sight._replace(to_be_told=True)),
            wait_ping(localizer, shown, [game.turn], in_public(missed_by(match, game.turn, since))),
        ]
    else:
        screens.append(
            panel_screen(
                localizer,
                shown,
                viewer,
                hand_of(match, viewer),
                Extras(newcomer=True, missed=missed_by(match, viewer, since), is_back=True),
            )
        )
        screens += coaching(localizer, game, viewer, plans[viewer].marked)
    return list(map(on_the_wire, screens))


@pytest.mark.parametrize("rules", [CLUB, PARLOUR], ids=["club", "parlour"])
@pytest.mark.parametrize("viewer", [0, 1, None], ids=["host", "guest", "table and spectator"])
def test_every_screen_of_random_games_is_the_same_after_a_redeal(rules, viewer):
    rng, compared = random.Random(0), 0
    for seed in range(3):
        for game in random_game(seed, rules, eager=seed == 2):
            if game.turn is not None and (other := redealt(game, viewer, rng)):
                assert reaching(viewer, other, others_plan=True) == reaching(viewer, game)
                compared += other.deal.hands != game.deal.hands
    assert compared > 100


@pytest.mark.parametrize("rules", [CLUB, PARLOUR, Rules(trumping_optional=True)], ids=str)
@pytest.mark.parametrize("ordered", [False, True])
def test_whether_the_bot_replies_at_once_tells_nothing_that_the_card_does_not(rules, ordered):
    """Over every hand with which a card can be the reply, the bot plays for all of them or for none."""
    rng, compared = random.Random(0), 0
    for game in (each for seed in range(12) for each in random_game(seed, rules)):
        if game.turn is None or not game.deal.lead or len(game.deal.tricks) == 4:
            continue
        deal, at_once = game.deal, {}
        for other in filter(None, (redealt(game, 1 - game.turn, rng) for _ in range(6))):
            plan = Plan(order=other.deal.hands[deal.turn] * ordered)
            match = Match(
                place=Place(1, 1, "en"),
                host=Player(1, ""),
                guest=Player(2, ""),
                terms=Terms(rules),
                created_at=0,
                click="1",
                game=other,
                plans=with_seat((Plan(), Plan()), deal.turn, plan),
            )
            moved = (
                ahead.played_on(match, with_seat((False, False), deal.turn, True)).game.move_number
                > game.move_number
            )
            for card in (each for each in other.legal() if isinstance(each, Card)):
                compared += card in at_once
                assert at_once.setdefault(card, moved) == moved
    assert compared > 200


@pytest.mark.parametrize("rules", [CLUB, PARLOUR], ids=["club", "parlour"])
def test_a_game_that_ends_in_the_middle_of_a_deal_shows_none_of_that_deals_unseen_cards(rules):
    """Its table, its story, Share and the spectators' ping. Only the replay has those cards."""

    def ended(game, reason):
        match = Match(
            place=Place(1, 1, "en"),
            host=Player(1, "ada"),
            guest=Player(2, "bea"),
            terms=Terms(rules),
            wait=Wait(State.OVER),
            end=End(reason, 0),
            created_at=0,
            seed="s",
            game=game.forfeited(0, Ending.RESIGNATION) if reason is EndReason.PLAYED else game,
        )
        shown, localizer = match_view(match), Localizer()
        screens = (
            table_screen(localizer, shown, Surroundings()),
            shared_result(localizer, shown, match.host),
            result_for_followers(localizer, shown, [Player(3, "cy")]),
        )
        return list(map(on_the_wire, screens))

    rng, compared = random.Random(0), 0
    for game in list(random_game(4, rules))[:-1:2]:
        if other := redealt(game, None, rng):
            reason = EndReason.PLAYED if game.move_number % 3 else EndReason.VOID
            assert ended(other, reason) == ended(game, reason)
            compared += other.deal.hands != game.deal.hands
    assert compared > 20


def test_the_comparison_would_notice_a_table_that_opened_the_deal_in_play(monkeypatch):
    game = next(each for each in random_game(0) if len(each.deals) == 2)
    other = redealt(game, None, random.Random(0))
    assert reaching(None, other) == reaching(None, game)
    monkeypatch.setattr("bot.club.games.views.scored_deal", lambda game, _: game.deal)
    monkeypatch.setattr("tests.delivery.test_secrets.opened_deal", lambda match, _: match.game.deals[0])
    assert reaching(None, other) != reaching(None, game)


def test_the_comparison_would_notice_a_leak():
    game = next(random_game(0))
    assert reaching(1, redealt(game, 0, random.Random(0))) != reaching(1, game)


async def traffic(folder, monkeypatch, cards, script, rules, *, pace="normal", dealer=1):
    """Every call that the bot makes in a scripted game, except those that only bea can see."""
    folder.mkdir()
    async with running_server(folder, monkeypatch) as server:
        server.stack(cards, dealer=dealer)
        server.env.http_requests.clear()
        house = await server.moderator().slash("clubhouse")
        table = await server.start(rules=rules, pace=pace)
        view = await server.cy.click(table, "Watch")
        await server.ada.click(table, "Watch")
        shown = []
        for step in script.split(", "):
            name, action = step.split(" ", 1)
            player = getattr(server, name)
            start = len(server.env.http_requests)
            if action.startswith("order"):
                await player.order(player.panel(), *action.split()[1:])
            else:
                await (player.click(player.panel(), action) if action[0] == "H" else player.play(action))
            calls = [(call.method, call.json) for call in server.env.http_requests[start:]]
            others = [
                call
                for call in calls
                if "**You " not in json.dumps(call) or "bea** · Game" in json.dumps(call, ensure_ascii=False)
            ]
            if others:
                shown.append(
                    (sorted(map(json.dumps, others)), table.files, view.files, server.ada.panel().files)
                )
        export = await server.ada.click(await server.ada.slash("privacy"), "Export")
        await server.env.advance_time(16)
        return shown, export.files, house.parts


@pytest.mark.parametrize(
    ("rules", "with_the_king", "without"),
    [
        (
            "club",
            "ada propose, bea accept, ada discard 8D, bea discard 9C 8H, ada stand, ada 7S, "
            "bea Hide king, bea JS",
            "ada propose, bea accept, ada discard 8D, bea discard 7D 7C, ada stand, ada 7S, bea JS",
        ),
        ("parlour", "ada stand, bea ready, ada 7S, bea JS", "ada stand, bea ready, ada 7S, bea JS"),
    ],
)
async def test_the_calls_for_opponent_table_and_spectator_do_not_depend_on_hidden_cards(
    tmp_path, monkeypatch, rules, with_the_king, without
):
    first = layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H", "AH TH QH")
    second = layout("KS QS 7S 9H 8D", "7D 7C JS KD QC", "7H", "AH 8C AD")

    one = await traffic(tmp_path / "one", monkeypatch, first, with_the_king, rules)
    other = await traffic(tmp_path / "other", monkeypatch, second, without, rules)

    assert len(one[0]) == len(without.split(", "))
    assert one == other


async def test_at_friendly_pace_neither_marks_nor_an_order_nor_a_forced_card_tell_the_opponent_anything(
    tmp_path, monkeypatch
):
    """Bea confirms a discard, orders cards and takes them back; or not. One card is legal, or two."""
    marking = "bea propose, bea discard 9C 8H, bea order JS QH JS QH, "
    marking += "ada refuse, bea 9C, ada 7C, bea QH, ada KH, ada 7S"
    first = layout("KS KH 7S 7C 8D", "QH 8H JS 9D 9C", "7H")
    second = layout("KS KH 7S 7C 8D", "QH TD JS 8S 9C", "7H")
    one, other = [
        await traffic(tmp_path / str(number), monkeypatch, cards, script, "club", pace="friendly", dealer=0)
        for number, (cards, script) in enumerate(
            ((first, marking), (second, marking.replace("bea discard 9C 8H, bea order JS QH JS QH, ", "")))
        )
    ]
    assert len(one[0]) == 7
    assert one == other


async def test_the_seed_is_published_only_when_the_game_is_over(server):
    table = await server.start()
    ((seed,),) = server.sql("SELECT seed FROM games")
    for attempt in (
        server.ada.slash("replay", game=1),
        server.ada.forge(table, "record:1"),
        server.ada.forge(table, "post:1:1"),
    ):
        assert "still secret" in (await attempt).text
    await server.ada.click(await server.ada.slash("privacy"), "Export")
    await server.play_out(most=10)
    files = [content for seen in server.ada.sees() for content in seen.files.values()]
    assert seed not in repr([call.json for call in server.env.http_requests]) + repr(files)

    await server.ada.resign()

    assert seed.encode() in (await server.ada.more(table, "Record")).files["ecarte-1.json"]
