"""Draws a `Scene`. From the top: the far player, the stock and the tricks, the near player, a hand."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Protocol

from bot.rules.cards import Card, Cards
from bot.rules.deal import HAND_SIZE
from bot.screens.art import faces, icons
from bot.screens.art.faces import Finish, height_of
from bot.screens.art.labels import label
from bot.screens.art.palette import BLACK, FELT, GOLD, PAPER, SHADE, SILVER
from bot.screens.art.png import Felt, Tile
from bot.screens.art.scene import BACK, SLOT, Column, Recap, Scene, Shown, Side

# A move uploads three scenes. At this size they come to under 35 kB.
WIDTH, MARGIN, GAP = 448, 8, 6
INSIDE = WIDTH - 2 * MARGIN
LARGE, MEDIUM, SMALL, TINY = 80, 58, 45, 20  # widths: in one's hand, on the table, in a recap, held unseen
STRIP, MIDDLE, BAR, BANNER = 36, 114, 30, 68  # heights
LEAST_HEIGHT = 286  # on desktop, a picture wider than 11:7 is said to vanish while it loads
TRICKS_AT, TRICK_STEP = 118, 66  # from the left


class Words(Protocol):
    """What a picture needs of a `Localizer`."""

    @property
    def __call__(self) -> Callable[..., str]: ...
    def __hash__(self) -> int: ...
    @property
    def face(self) -> Callable[[Card], faces.Face]: ...


@lru_cache(maxsize=64)  # spectators share a picture
def draw(words: Words, scene: Scene) -> bytes:
    return _Painter(words, scene).png()


def draw_hand(words: Words, turn_up: Card, hand: Cards) -> bytes:
    """A hand beside its turn-up, with no game around it."""
    felt = Felt(WIDTH, height_of(MEDIUM) + 2 * MARGIN)
    lefts = (2 * MARGIN, *range(TRICKS_AT, WIDTH, TRICK_STEP))
    for left, card in zip(lefts, (turn_up, *hand), strict=False):
        felt.paste(_tile(words, Shown(card), MEDIUM, turn_up.suit), left, MARGIN)
    return felt.png()


def _tile(words: Words, shown: Shown, width: int, trump: str) -> Tile:
    card, finish = shown
    if card is None:
        return faces.tile(None, finish, width)
    return faces.tile(words.face(card), finish, width, trump=card.suit == trump)


@lru_cache(maxsize=256)
def _strip(backs: int, tricks: str, score: int, gained: int, target: int, to_move: bool) -> Tile:
    """All of a player's strip that is the same for any name."""
    felt, step = Felt(INSIDE, STRIP), 104 // target
    felt.paste(icons.plate(INSIDE, STRIP, edge=GOLD if to_move else None), 0, 0)
    for place in range(backs):
        felt.place(faces.tile(None, Finish.PLAIN, TINY), 198 + 10 * place, STRIP // 2)
    felt.place(label(tricks, 18, SILVER), 286, STRIP // 2)
    for point in range(target):
        counter = icons.counter(step - 1, won=point < score, new=score - gained <= point < score)
        felt.place(counter, INSIDE - MARGIN - (target - point) * step + step // 2, STRIP // 2)
    return felt.tile()


class _Painter:
    def __init__(self, words: Words, scene: Scene) -> None:
        self._words, self._scene = words, scene
        height = sum(height + GAP for height, _ in self._bands()) - GAP + 2 * MARGIN
        self._spare = max(0, LEAST_HEIGHT - height)  # the middle takes it
        self._felt = Felt(WIDTH, height + self._spare)

    def _bands(self) -> list[tuple[int, Callable[[int], None]]]:
        """From the top: the height of each, and what paints it."""
        scene = self._scene
        bands: list[tuple[int, Callable[[int], None], object]] = [
            (STRIP, partial(self._strip, scene.far), True),
            (height_of(MEDIUM), partial(self._open_hand, scene.far), scene.open_hands),
            (MIDDLE, self._middle, True),
            (height_of(MEDIUM), partial(self._open_hand, scene.near), scene.open_hands),
            (STRIP, partial(self._strip, scene.near), True),
            (height_of(LARGE), self._own_hand, scene.own_hand),
            (BAR, self._chances, scene.chance is not None),
            (BANNER, self._banner, scene.banner),
        ]
        return [(height, paint) for height, paint, wanted in bands if wanted]

    def png(self) -> bytes:
        top = MARGIN
        for height, paint in self._bands():
            paint(top)
            top += height + GAP + (self._spare if paint == self._middle else 0)
        return self._felt.png()

    def _card(self, shown: Shown, width: int) -> Tile:
        return _tile(self._words, shown, width, self._scene.turn_up.suit)

    def _row(self, cards: Sequence[Shown], left: int, top: int, width: int, step: int) -> None:
        lay = self._felt.paste if step < width else self._felt.cover
        for place, shown in enumerate(cards):
            lay(self._card(shown, width), left + place * step, top)

    def _strip(self, side: Side, top: int) -> None:
        felt, scene, middle = self._felt, self._scene, top + STRIP // 2
        unseen = not scene.open_hands and not (scene.own_hand and side is scene.near)
        tricks = "" if side.tricks is None else self._words("scene.tricks", count=side.tricks)
        gained = min(side.gained, side.score)
        felt.cover(
            _strip(len(side.hand) * unseen, tricks, side.score, gained, scene.target, side.to_move),
            MARGIN,
            top,
        )
        name = label(side.name, 23, GOLD if side.to_move else PAPER, most=120)
        felt.place(name, 2 * MARGIN + 2 + name.width // 2, middle)
        x = 2 * MARGIN + name.width + 19
        if side.deals:
            felt.place(icons.chip(self._words("scene.dealer")), x, middle)
            x += 26
        if side.king:
            felt.place(icons.crown(21), x, middle)

    def _middle(self, top: int) -> None:
        scene, felt, height = self._scene, self._felt, MIDDLE + self._spare
        centred = top + self._spare // 2
        felt.cover(self._card(BACK if scene.stock else SLOT, MEDIUM), MARGIN, centred + 6)
        felt.paste(self._card(Shown(scene.turn_up), MEDIUM), MARGIN + 40, centred + 6)
        felt.place(label(str(scene.stock), 18, PAPER, FELT), MARGIN + 16, centred + 101)
        felt.place(label(self._words("scene.trumps"), 18, GOLD, FELT), MARGIN + 69, centred + 101)
        if scene.recap:
            self._tricks(scene.tricks, top, places=1)
            self._recap(scene.recap, top)
        elif scene.tricks or not (scene.far.says or scene.near.says):
            self._tricks(scene.tricks, top, places=HAND_SIZE)
        else:
            self._exchange(scene.far, top + height // 4)
            self._exchange(scene.near, top + height * 3 // 4)

    def _tricks(self, tricks: Sequence[Column], top: int, places: int) -> None:
        """Each card lies on its player's side. Short of room, the near one covers the foot of the far one."""
        height = MIDDLE + self._spare
        inset = max(0, (height - GAP) // 2 - height_of(MEDIUM))
        for place in range(places):
            left = TRICKS_AT + place * TRICK_STEP
            if place >= len(tricks) or not all(tricks[place]):
                self._felt.cover(icons.plate(MEDIUM, height - 2 * inset), left, top + inset)
            if place >= len(tricks):
                continue
            for shown, down in zip(tricks[place], (inset, height - inset - height_of(MEDIUM)), strict=True):
                if shown:
                    self._felt.paste(self._card(shown, MEDIUM), left, top + down)

    def _recap(self, recap: Recap, top: int) -> None:
        felt, left, spare = self._felt, TRICKS_AT + TRICK_STEP, self._spare
        width = WIDTH - MARGIN - left
        felt.cover(icons.plate(width, MIDDLE + spare, edge=GOLD if recap.vole else None), left, top)
        for place, trick in enumerate(recap.tricks):
            for shown, down in zip(trick, (4 + spare // 6, 26 + spare * 5 // 6), strict=True):
                if shown:
                    tile = _tile(self._words, shown, SMALL, recap.trump)
                    felt.paste(tile, left + 6 + place * (SMALL + 5), top + down)
        felt.line_up(self._caption(recap, width - 2 * GAP), left + width // 2, top + spare + 100, gap=4)

    def _caption(self, recap: Recap, room: int) -> list[Tile]:
        """Who scored what. A name is cut only if the rest leaves it no room."""
        vole = [label(self._words("scene.vole"), 20, GOLD), icons.star(18)] if recap.vole else []
        points = label(f"+{recap.points}", 20, GOLD)
        king = [icons.crown(18), label("+1", 20)] if recap.king else []
        room -= sum(tile.width + 4 for tile in (*vole, points, *king))
        if recap.king and recap.king != recap.winner and not recap.vole:
            king.insert(1, holder := label(recap.king, 20, most=room // 2))
            room -= holder.width + 4
        elif recap.king and recap.king != recap.winner:  # there is no room for a second name
            king = []
        return [*vole, label(recap.winner, 20, GOLD, most=room), points, *king]

    def _exchange(self, side: Side, middle: int) -> None:
        """A player's last word, and the cards that they threw away and drew."""
        felt, top = self._felt, middle - height_of(35) // 2
        if side.says:
            felt.place(icons.plate(112, 36, PAPER), TRICKS_AT + 56, middle)
            felt.place(label(side.says, 20, BLACK, PAPER, most=104), TRICKS_AT + 56, middle)
        if count := len(side.swapped):
            step = min(38, 50 // max(count - 1, 1))
            self._row([Shown(None, Finish.DIM)] * count, 288 - step * (count - 1), top, 35, step)
            felt.place(icons.arrow(21), 339, middle)
            self._row(side.swapped, 355, top, 35, step)

    def _open_hand(self, side: Side, top: int) -> None:
        self._row(side.hand, TRICKS_AT, top, MEDIUM, TRICK_STEP)
        if self._scene.hands_caption:
            caption = label(self._scene.hands_caption, 20, PAPER, FELT, most=104)
            self._felt.place(caption, TRICKS_AT // 2, top + height_of(MEDIUM) // 2)
        if any(each.finish is Finish.DIM for each in side.hand):
            key = label(self._words("last-deal.dim"), 17, SILVER, FELT, most=112)
            self._felt.place(key, TRICKS_AT // 2, top + height_of(MEDIUM) // 2 + 22)

    def _own_hand(self, top: int) -> None:
        self._row(self._scene.near.hand, MARGIN, top, LARGE, LARGE + MARGIN)
        for place, (card, _) in enumerate(self._scene.near.hand):
            if card in self._scene.order:
                x, y = MARGIN + place * (LARGE + MARGIN) + LARGE // 2, top + height_of(LARGE) - 26
                self._felt.place(icons.plate(44, 44, GOLD), x, y)
                self._felt.place(label(str(self._scene.order.index(card) + 1), 35, BLACK, GOLD), x, y)

    def _chances(self, top: int) -> None:
        """The far player's share is on the left."""
        felt, scene, chance = self._felt, self._scene, self._scene.chance or 0
        split = INSIDE * chance // 100
        for left, width, colour in ((MARGIN, split, GOLD), (MARGIN + split, INSIDE - split, SILVER)):
            felt.fill(left, top + BAR - 8, width, 8, colour)
        for side, share, colour in ((scene.far, chance, GOLD), (scene.near, 100 - chance, SILVER)):
            text = label(f"{side.name}  {self._words('percent', number=share)}", 19, colour, FELT, most=212)
            felt.paste(text, MARGIN if side is scene.far else WIDTH - MARGIN - text.width, top - 2)

    def _banner(self, top: int) -> None:
        assert self._scene.banner is not None
        headline, stars, cheerful = self._scene.banner
        ground, ink = (GOLD, BLACK) if cheerful else (SHADE, PAPER)
        self._felt.paste(icons.plate(INSIDE, BANNER, ground), MARGIN, top)
        tiles = [icons.crown(37, ink, ground), label(headline, 35, ink, ground, most=272)]
        self._felt.line_up(tiles + [icons.star(24, ink, ground)] * stars, WIDTH // 2, top + BANNER // 2)
