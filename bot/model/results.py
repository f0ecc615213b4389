"""Finished games as each member had them."""

from typing import NamedTuple

from bot.model.terms import Player


class Feats(NamedTuple):
    voles: int = 0
    kings: int = 0
    stood: int = 0  # at their own risk, that is, with no exchange
    stood_paid: int = 0
    refused: int = 0
    refused_paid: int = 0


class Result(NamedTuple):
    """A row of `results`, in column order."""

    guild_id: int
    user_id: int
    number: int
    game_id: int
    opponent_user_id: int
    ended_at: float
    season: int
    won: bool
    value: int
    voles: int
    kings: int
    stood: int
    stood_paid: int
    refused: int
    refused_paid: int
    mu: float | None = None
    sigma: float | None = None
    change: int | None = None
    met_before: bool = False  # this opponent, before they erased their data


class Tally(NamedTuple):
    games: int
    wins: int


class Recent(NamedTuple):
    game_id: int
    channel_id: int
    private: bool
    ended_at: float
    opponent: Player
    won: bool
    value: int
    change: int | None


class Listed(NamedTuple):
    """A game as a list offers it, without its cards."""

    game_id: int
    channel_id: int
    private: bool
    host: Player
    guest: Player
    parent_id: int | None = None  # the channel, if the bot opened a public thread there for the game


class Backing(NamedTuple):
    """Whether an onlooker backed the winner of a rated game."""

    user_id: int
    ended_at: float
    season: int
    right: bool


class Disqualification(NamedTuple):
    player: Player
    season: int
    games: int  # that were voided
