"""Draws a `Scene`. From the top: the far player, the stock and the tricks, the near player, a hand."""

from collections.abc import Sequence
from functools import lru_cache

from bot.rules.cards import Card, Cards
from bot.rules.deal import HAND_SIZE
from bot.screens.art import faces, icons
from bot.screens.art.faces import Finish, height_of
from bot.screens.art.labels import label
from bot.screens.art.palette import BLACK, FELT, GOLD, PAPER, SHADE, SILVER
from bot.screens.art.png import Felt, Tile
from bot.screens.localizer import Localizer
from bot.screens.scene import BACK, SLOT, Column, Recap, Scene, Shown, Side

WIDTH, MARGIN, GAP = 560, 10, 8
INSIDE = WIDTH - 2 * MARGIN
LARGE, MEDIUM, SMALL, TINY = 100, 72, 56, 24  # widths: in one's hand, on the table, in a recap, held unseen
STRIP, MIDDLE, BAR, BANNER = 46, 142, 36, 84  # heights
TRICKS_AT, TRICK_STEP = 150, 82  # from the left


@lru_cache(maxsize=64)  # spectators share a picture
def draw(localizer: Localizer, scene: Scene) -> bytes:
    return _Painter(localizer, scene).png()


def draw_hand(localizer: Localizer, turn_up: Card, hand: Cards) -> bytes:
    """A hand beside its turn-up, with no game around it."""
    felt = Felt(WIDTH, height_of(MEDIUM) + 2 * MARGIN)
    lefts = (2 * MARGIN, *range(TRICKS_AT, WIDTH, TRICK_STEP))
    for left, card in zip(lefts, (turn_up, *hand), strict=False):
        felt.paste(_tile(localizer, Shown(card), MEDIUM, turn_up.suit), left, MARGIN)
    return felt.png()


def _tile(localizer: Localizer, shown: Shown, width: int, trump: str) -> Tile:
    card, finish = shown
    if card is None:
        return faces.tile(None, finish, width)
    return faces.tile(localizer.face(card), finish, width, trump=card.suit == trump)


class _Painter:
    def __init__(self, localizer: Localizer, scene: Scene) -> None:
        self._localizer, self._scene = localizer, scene
        self._bands = [
            (height, paint)
            for height, paint, wanted in (
                (STRIP, lambda top: self._strip(scene.far, top), True),
                (height_of(MEDIUM), lambda top: self._open_hand(scene.far, top), scene.open_hands),
                (MIDDLE, self._middle, True),
                (height_of(MEDIUM), lambda top: self._open_hand(scene.near, top), scene.open_hands),
                (STRIP, lambda top: self._strip(scene.near, top), True),
                (height_of(LARGE), self._own_hand, scene.own_hand),
                (BAR, self._chances, scene.chance is not None),
                (BANNER, self._banner, scene.banner),
            )
            if wanted
        ]
        self._felt = Felt(WIDTH, sum(height + GAP for height, _ in self._bands) - GAP + 2 * MARGIN)

    def png(self) -> bytes:
        top = MARGIN
        while self._bands:  # each refers back to the painter, so letting go of them frees it at once
            height, paint = self._bands.pop(0)
            paint(top)
            top += height + GAP
        return self._felt.png()

    def _card(self, shown: Shown, width: int) -> Tile:
        return _tile(self._localizer, shown, width, self._scene.turn_up.suit)

    def _row(self, cards: Sequence[Shown], left: int, top: int, width: int, step: int) -> None:
        for place, shown in enumerate(cards):
            self._felt.paste(self._card(shown, width), left + place * step, top)

    def _strip(self, side: Side, top: int) -> None:
        felt, middle, target = self._felt, top + STRIP // 2, self._scene.target
        felt.paste(icons.plate(INSIDE, STRIP, edge=GOLD if side.to_move else None), MARGIN, top)
        name = label(side.name, 28, GOLD if side.to_move else PAPER, most=150)
        felt.place(name, 2 * MARGIN + 2 + name.width // 2, middle)
        x = 2 * MARGIN + name.width + 24
        if side.deals:
            felt.place(icons.plate(28, 28, PAPER), x, middle)
            felt.place(label(self._localizer("scene.dealer"), 22, BLACK, PAPER), x, middle)
            x += 32
        if side.king:
            felt.place(icons.crown(26), x, middle)
        if not self._scene.open_hands and not (self._scene.own_hand and side is self._scene.near):
            self._row(side.hand, 244, middle - height_of(TINY) // 2, TINY, 13)
        if side.tricks is not None:
            felt.place(label(self._localizer("scene.tricks", count=side.tricks), 22, SILVER), 368, middle)
        step = 130 // target
        for point in range(target):
            won = point < side.score
            counter = icons.counter(step - 1, won=won, new=won and point >= side.score - side.gained)
            felt.place(counter, WIDTH - 2 * MARGIN - (target - point) * step + step // 2, middle)

    def _middle(self, top: int) -> None:
        scene, felt = self._scene, self._felt
        felt.paste(self._card(BACK if scene.stock else SLOT, MEDIUM), MARGIN, top + 8)
        felt.paste(self._card(Shown(scene.turn_up), MEDIUM), MARGIN + 50, top + 8)
        felt.place(label(str(scene.stock), 22, PAPER, FELT), MARGIN + 20, top + 126)
        felt.place(label(self._localizer("scene.trumps"), 22, GOLD, FELT), MARGIN + 86, top + 126)
        if scene.recap:
            self._tricks(scene.tricks, top, places=1)
            self._recap(scene.recap, top)
        elif scene.tricks or not (scene.far.says or scene.near.says):
            self._tricks(scene.tricks, top, places=HAND_SIZE)
        else:
            self._exchange(scene.far, top + MIDDLE // 4)
            self._exchange(scene.near, top + MIDDLE * 3 // 4)

    def _tricks(self, tricks: Sequence[Column], top: int, places: int) -> None:
        """Each card lies on its player's side, and the near one covers the foot of the far one."""
        for place in range(places):
            left = TRICKS_AT + place * TRICK_STEP
            if place >= len(tricks) or not all(tricks[place]):
                self._felt.paste(icons.plate(MEDIUM, MIDDLE), left, top)
            if place >= len(tricks):
                number = label(str(place + 1), 40, icons.FAINT)
                self._felt.place(number, left + MEDIUM // 2, top + MIDDLE // 2)
                continue
            for shown, down in zip(tricks[place], (0, MIDDLE - height_of(MEDIUM)), strict=True):
                if shown:
                    self._felt.paste(self._card(shown, MEDIUM), left, top + down)

    def _recap(self, recap: Recap, top: int) -> None:
        felt, left = self._felt, TRICKS_AT + TRICK_STEP
        width = WIDTH - MARGIN - left
        felt.paste(icons.plate(width, MIDDLE, edge=GOLD if recap.vole else None), left, top)
        for place, trick in enumerate(recap.tricks):
            for shown, down in zip(trick, (5, 32), strict=True):
                if shown:
                    tile = _tile(self._localizer, shown, SMALL, recap.trump)
                    felt.paste(tile, left + 7 + place * (SMALL + 6), top + down)
        caption = [label(recap.winner, 24, GOLD, most=100), label(f"+{recap.points}", 24, GOLD)]
        if recap.vole:
            caption = [
                icons.star(22),
                label(self._localizer("scene.vole"), 24, GOLD),
                icons.star(22),
                *caption,
            ]
        if recap.king and recap.vole:
            caption = caption[1:]
        if recap.king:
            holder = [] if recap.vole else [label(recap.king, 24, most=90)]
            caption += [icons.crown(22), *holder, *([] if recap.vole else [label("+1", 24)])]
        felt.line_up(caption, left + width // 2, top + 124, gap=5)

    def _exchange(self, side: Side, middle: int) -> None:
        """A player's last word, and the cards that they threw away and drew."""
        felt, top = self._felt, middle - height_of(44) // 2
        if side.says:
            felt.place(icons.plate(140, 44, PAPER), TRICKS_AT + 70, middle)
            felt.place(label(side.says, 25, BLACK, PAPER, most=128), TRICKS_AT + 70, middle)
        if count := len(side.swapped):
            step = min(48, 62 // max(count - 1, 1))
            self._row([Shown(None, Finish.DIM)] * count, 360 - step * (count - 1), top, 44, step)
            felt.place(icons.arrow(26), 424, middle)
            self._row(side.swapped, 444, top, 44, step)

    def _open_hand(self, side: Side, top: int) -> None:
        self._row(side.hand, TRICKS_AT, top, MEDIUM, TRICK_STEP)
        if self._scene.hands_caption:
            caption = label(self._scene.hands_caption, 24, PAPER, FELT, most=130)
            self._felt.place(caption, TRICKS_AT // 2, top + height_of(MEDIUM) // 2)

    def _own_hand(self, top: int) -> None:
        self._row(self._scene.near.hand, MARGIN, top, LARGE, LARGE + 10)

    def _chances(self, top: int) -> None:
        """The far player's share is on the left."""
        felt, scene, chance = self._felt, self._scene, self._scene.chance or 0
        split = INSIDE * chance // 100
        for left, width, colour in ((MARGIN, split, GOLD), (MARGIN + split, INSIDE - split, SILVER)):
            felt.fill(left, top + BAR - 8, width, 8, colour)
        for side, share, colour in ((scene.far, chance, GOLD), (scene.near, 100 - chance, SILVER)):
            text = label(
                f"{side.name}  {self._localizer('percent', number=share)}", 22, colour, FELT, most=265
            )
            felt.paste(text, MARGIN if side is scene.far else WIDTH - MARGIN - text.width, top - 2)

    def _banner(self, top: int) -> None:
        assert self._scene.banner is not None
        headline, stars, cheerful = self._scene.banner
        ground, ink = (GOLD, BLACK) if cheerful else (SHADE, PAPER)
        self._felt.paste(icons.plate(INSIDE, BANNER, ground), MARGIN, top)
        tiles = [icons.crown(46, ink, ground), label(headline, 44, ink, ground, most=340)]
        self._felt.line_up(tiles + [icons.star(30, ink, ground)] * stars, WIDTH // 2, top + BANNER // 2)
