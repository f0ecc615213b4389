"""Checks a table's English words against a game's record. It imports nothing from the bot."""

import re
from collections import Counter
from typing import NamedTuple

RANKS = "789TAJQK"
SUITS = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}
CARD = re.compile(r"`(10|[KQJA987])([♠♥♦♣])\ufe0e`")
HEADLINE = re.compile(
    r"Deal (\d+) · (\w+) takes (all five|[34] tricks), (and leads|and is level at|but trails) (\d+)–(\d+)"
)
HAND = re.compile(r"^-# (\w+) held (`.*?`)(?:, and threw (.*)|, after throwing (\d+) cards)?$", re.MULTILINE)
STORY = re.compile(r"^(?:📈|🔥|✂️|🧹|🤫) (.*)$", re.MULTILINE)


class Played(NamedTuple):
    cards: list  # by seat, those that were played
    thrown: list
    tricks: list
    hid_the_king: int | None
    score: tuple  # of the game, after this deal


class Form(NamedTuple):
    """How the results stood. Each run is of rated wins, before the game."""

    winners_run: int = -1  # below zero if the game was unrated
    losers_run: int = 0
    took_lead: bool = False


def play_through(record):
    """Each deal of a record, as far as it went."""
    score, dealer, deals = list(record["score"]), record["dealer"], []
    for deal in record["deals"]:
        trump, turn, lead, liable, exchanged = deal["turn_up"][1], 1 - dealer, None, None, False
        cards, thrown, tricks = [[], []], [[], []], [0, 0]
        king, discarder = dealer if deal["turn_up"][0] == "K" else None, None
        for action in deal["actions"]:
            word, *discards = action.split()
            if word == "accept":
                exchanged, discarder = True, 1 - dealer
            elif word == "discard":
                thrown[discarder] += discards
                discarder = dealer
            elif word in ("stand", "refuse") and not exchanged:
                liable = dealer if word == "refuse" else 1 - dealer
            elif word == "king":  # parlour rules ask the dealer first, who says "king" or "ready"
                asked = record["rules"] == "parlour" and "ready" not in deal["actions"]
                king = dealer if asked else turn
            elif len(word) == 2 and lead is None:
                cards[turn].append(lead := word)
                turn = 1 - turn
            elif len(word) == 2:
                cards[turn].append(word)
                beats = (
                    RANKS.index(word[0]) > RANKS.index(lead[0]) if word[1] == lead[1] else word[1] == trump
                )
                turn, lead = turn if beats else 1 - turn, None
                tricks[turn] += 1
        if king is not None:
            score[king] += 1
        if sum(tricks) == 5:
            taker = int(tricks[1] > tricks[0])
            score[taker] += 2 if tricks[taker] == 5 or liable == 1 - taker else 1
        hider = next((seat for seat in (0, 1) if king is None and f"K{trump}" in cards[seat]), None)
        deals.append(Played(cards, thrown, tricks, hider, tuple(score)))
        dealer = 1 - dealer
    return deals


def check_table(text, record, names, form=Form()):  # noqa: B008
    """Raises if anything in it is false, or is missing. Returns what it found, by kind."""
    deals, found = play_through(record), Counter()
    scored, score = [deal for deal in deals if sum(deal.tricks) == 5], deals[-1].score
    assert f"{names[0]} {score[0]} – {score[1]} {names[1]}" in text
    for number, name, took, standing, own, theirs in HEADLINE.findall(text):
        deal, seat = scored[int(number) - 1], names.index(name)
        assert deal.tricks[seat] == (5 if took == "all five" else int(took[0]))
        assert (int(own), int(theirs)) == (deal.score[seat], deal.score[1 - seat])
        lead = int(own) - int(theirs)
        assert standing == ("and leads" if lead > 0 else "but trails" if lead < 0 else "and is level at")
        found["headlines"] += 1
    for name, held, thrown, how_many in HAND.findall(text):
        seat = names.index(name)
        assert sorted(_cards(held)) == sorted(scored[-1].cards[seat])
        if how_many:
            assert int(how_many) == len(scored[-1].thrown[seat])
        else:
            assert sorted(_cards(thrown)) == sorted(scored[-1].thrown[seat])
        found["hands"] += 1
    stories = STORY.findall(text)
    if max(score) < 5 and "ended" not in record:
        assert not stories
        assert not scored or f"### Deal {len(scored)} · " in text
        return found
    winner = 1 - record["ended"]["loser"] if "ended" in record else int(score[1] > score[0])
    assert (
        f"**{names[winner]} wins** a {('treble', 'double', 'double', 'single', 'single')[score[1 - winner]]}"
        in text
    )
    true = dict(_true_stories(deals, names, winner, form, played_out="ended" not in record))
    assert len(stories) == bool(true), (stories, true)
    found[f"story: {true[stories[0]] if stories else 'none'}"] += 1
    return found


def _cards(text):
    return [rank.replace("10", "T") + SUITS[sign] for rank, sign in CARD.findall(text)]


def _true_stories(deals, names, winner, form, *, played_out):
    name, loser = names[winner], 1 - winner
    behind = max(deal.score[loser] - deal.score[winner] for deal in deals)
    if played_out and behind >= 2:
        yield f"{name} came from {behind} points behind.", "comeback"
    if played_out and deals[-1].score[loser] == 0:
        yield f"{name} did not give up a single point.", "treble"
    for number, deal in enumerate(deals, 1):
        if deal.hid_the_king is not None:
            hider = names[deal.hid_the_king]
            yield f"In deal {number}, {hider} held the king of trumps and did not declare it.", "hidden king"
    if form.took_lead:
        yield f"With this win, {name} goes top of the leaderboard.", "new leader"
    if form.losers_run >= 3:
        yield f"{name} ends {names[loser]}’s run of {form.losers_run} rated wins.", "run ended"
    if form.winners_run >= 2:
        yield f"That makes {form.winners_run + 1} rated wins in a row for {name}.", "run"
