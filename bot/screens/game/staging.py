"""Sets the scene for one viewer, and makes it a picture with its alt text."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.rules.actions import Call, Discard
from bot.rules.cards import Cards, arranged
from bot.rules.deal import HAND_SIZE, Deal
from bot.rules.scoring import VOLE
from bot.rules.seats import SEATS, BySeat, Seat, other
from bot.rules.views import PublicDeal, PublicView, SeatView
from bot.screens.art import scenes
from bot.screens.art.faces import Finish
from bot.screens.art.png import named
from bot.screens.art.scene import BACK, SLOT, Banner, Column, Recap, Scene, Shown, Side
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import Picture, spaced


def places_in_hand(view: SeatView) -> Cards:
    """A hand with the cards already played from it, so that each keeps its place through the tricks."""
    deal = view.public.deal
    return arranged((*view.hand, *deal.played_by(view.seat)), deal.trump)


def public_scene(narrator: Narrator, view: PublicView, *, near: Seat = 1, recap: bool = True) -> Scene:
    """With both hands face down. A viewer who is playing is always the near one.

    The deal before stays in view until the viewer acts; for onlookers, until cards change hands.
    """
    deal, viewer = view.deal, narrator.viewer
    near = near if viewer is None else viewer
    under_way = deal.tricks or _swaps(deal) if viewer is None else deal.has_acted(viewer)
    before = view.deals[-2] if recap and len(view.deals) > 1 and not under_way else None
    far_side, near_side = (_side(narrator, view, seat, before) for seat in (other(near), near))
    return Scene(
        far_side,
        near_side,
        view.rules.target,
        deal.turn_up,
        deal.stock_size,
        _columns(deal, near),
        recap=_recap(narrator, before, near) if before else None,
        banner=_banner(narrator, view),
    )


def seat_scene(narrator: Narrator, view: SeatView, marked: Cards = ()) -> Scene:
    scene, deal = public_scene(narrator, view.public, near=view.seat), view.public.deal
    if view.public.turn is None:
        return scene
    drawn = view.exchanges[-1].drawn if scene.near.swapped and not scene.tricks else ()
    answering = bool(deal.lead and view.legal)

    def finish(card: str) -> Finish:
        if card in marked or (answering and card not in view.legal):
            return Finish.DIM
        return Finish.NEW if card in drawn else Finish.PLAIN

    hand = tuple(Shown(card, finish(card)) if card in view.hand else SLOT for card in places_in_hand(view))
    return scene._replace(near=scene.near._replace(hand=hand), own_hand=True)


def with_hands(scene: Scene, hands: BySeat[Sequence[Shown]], caption: str = "") -> Scene:
    """An onlooker's scene with both hands face up."""
    far, near = (
        side._replace(hand=tuple(hand)) for side, hand in zip((scene.far, scene.near), hands, strict=True)
    )
    return scene._replace(far=far, near=near, open_hands=True, hands_caption=caption)


def opened_scene(narrator: Narrator, then: PublicView, deal: Deal) -> Scene:
    """A scored deal with both hands as they were dealt, in which the cards that were thrown are dim."""
    first, second = (
        [
            Shown(card, Finish.DIM if card in thrown_by(deal, seat) else Finish.PLAIN)
            for card in dealt_to(deal, seat)
        ]
        for seat in SEATS
    )
    return with_hands(public_scene(narrator, then), (first, second), narrator.localizer("scene.as-dealt"))


def dealt_to(deal: Deal, seat: Seat) -> Cards:
    return arranged(deal.layout.hands[seat], deal.trump)


def thrown_by(deal: Deal, seat: Seat) -> Cards:
    discards = (move.action for move in deal.moves if move.seat == seat and isinstance(move.action, Discard))
    return tuple(card for discard in discards for card in discard.cards)


def _name(narrator: Narrator, seat: Seat) -> str:
    localizer = narrator.localizer
    if seat == narrator.viewer:
        return localizer("scene.you")
    otherwise = "scene.numbered" if narrator.viewer is None else "scene.opponent"
    return localizer.drawable(narrator.players[seat]) or localizer(otherwise, number=seat + 1)


def key_line(narrator: Narrator) -> str:
    """Who is who, where the picture has a number in the place of a name."""
    localizer = narrator.localizer
    return " · ".join(
        localizer("scene.key", number=seat + 1, name=player)
        for seat, player in enumerate(narrator.players)
        if localizer.pictures and localizer.drawable(player) is None
    )


def _swaps(deal: PublicDeal) -> dict[Seat, int]:
    """How many cards each has drawn since the last proposal that was accepted."""
    swaps: dict[Seat, int] = {}
    for seat, what in deal.said:
        if what is Call.ACCEPT:
            swaps = {}
        elif isinstance(what, int):
            swaps[seat] = what
    return swaps


def _side(narrator: Narrator, view: PublicView, seat: Seat, before: PublicDeal | None) -> Side:
    deal, localizer = view.deal, narrator.localizer
    in_play = bool(deal.tricks or deal.lead)
    last = next((what for who, what in reversed(deal.said) if who == seat), None)
    says = (
        ""
        if last is None or in_play
        else localizer(f"scene.{last if isinstance(last, Call) else 'took'}", count=last)
    )
    swapped = () if in_play else (Shown(None, Finish.NEW),) * _swaps(deal).get(seat, 0)
    return Side(
        name=_name(narrator, seat),
        score=view.score[seat],
        gained=deal.points[seat] + (before.points[seat] if before else 0),
        deals=deal.dealer == seat,
        to_move=view.turn == seat,
        king=deal.king == seat,
        hand=(BACK,) * (HAND_SIZE - len(deal.played_by(seat))),
        tricks=deal.tricks_won[seat] if deal.tricks else None,
        says=says,
        swapped=swapped,
    )


def _columns(deal: PublicDeal, near: Seat) -> tuple[Column, ...]:
    columns: list[Column] = []
    for leader, lead, reply, winner in deal.tricks:
        led = Shown(lead, Finish.WON if winner == leader else Finish.DIM)
        answer = Shown(reply, Finish.DIM if winner == leader else Finish.WON)
        columns.append((answer, led) if leader == near else (led, answer))
    if deal.lead:
        led = Shown(deal.lead, Finish.NEW)
        columns.append((None, led) if deal.leader == near else (led, None))
    return tuple(columns)


def _recap(narrator: Narrator, deal: PublicDeal, near: Seat) -> Recap:
    winner = deal.taker
    return Recap(
        _columns(deal, near),
        deal.trump,
        _name(narrator, winner),
        deal.points[winner] - (deal.king == winner),
        deal.tricks_won[winner] == VOLE,
        None if deal.king is None else _name(narrator, deal.king),
    )


def _banner(narrator: Narrator, view: PublicView) -> Banner | None:
    if view.outcome is None:
        return None
    winner, localizer = view.outcome.winner, narrator.localizer
    if winner == narrator.viewer:
        return Banner(localizer("scene.you-win"), view.outcome.value, cheerful=True)
    headline = localizer("scene.wins", name=_name(narrator, winner))
    return Banner(headline, view.outcome.value, cheerful=narrator.viewer is None)


def picture(
    localizer: Localizer, scene: Scene, stand_in: Callable[[Localizer], str] | None = None
) -> Picture | str | None:
    """`stand_in` writes what only the picture shows, for those who have no pictures."""
    if not localizer.pictures:
        return stand_in(localizer) if stand_in else None
    return Picture(
        named("scene", (localizer, scene)),
        _alt(localizer, scene),
        partial(scenes.draw, localizer, scene),
        partial(stand_in, localizer.with_emojis) if stand_in else None,
    )


def _alt(localizer: Localizer, scene: Scene) -> str:
    def cards(shown: Sequence[Shown | None]) -> str:
        return localizer.spoken_cards(each.card for each in shown if each and each.card)

    def tricks(key: str, columns: Sequence[Column]) -> str | None:
        return localizer(f"scene-alt.{key}", tricks="; ".join(map(cards, columns))) if columns else None

    def thrown(side: Side) -> str | None:
        dim = [each for each in side.hand if each.finish is Finish.DIM]
        return localizer("last-deal.alt-thrown", name=side.name, cards=cards(dim)) if dim else None

    sides = [side for side in (scene.far, scene.near) if scene.open_hands and side.hand]
    told = (
        tricks("recap", scene.recap.tricks) if scene.recap else None,
        localizer("scene-alt.turn-up", card=localizer.spoken(scene.turn_up), count=scene.stock),
        tricks("tricks", scene.tricks),
        localizer("scene-alt.own", cards=cards(scene.near.hand)) if scene.own_hand else None,
        *(localizer("scene-alt.hand", name=side.name, cards=cards(side.hand)) for side in sides),
        *map(thrown, sides),
        None
        if scene.chance is None
        else localizer("scene-alt.chance", name=scene.far.name, number=scene.chance),
    )
    return spaced(*told)
