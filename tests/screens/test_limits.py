"""Every screen, in both languages and with the longest names, is one that Discord takes."""

from dataclasses import replace
from itertools import product

import pytest

from bot.club.clubhouse.contents import Clubhouse
from bot.club.clubhouse.news import Digest
from bot.club.coach.daily_standings import DailyStandings, Placed
from bot.club.disqualifying import Preview
from bot.club.events.context import EventContext
from bot.club.games.missed import missed_by
from bot.club.games.views import cut_of, hand_of, hands_for_spectator, match_view, opened_deal
from bot.club.standings.boards import Board, Others, Page
from bot.club.standings.friends import Friends, Pair
from bot.club.standings.profiles import Profile
from bot.model.clubhouse import OpenSeat, Played, Week
from bot.model.errors import AlreadyPlayed
from bot.model.event import Event, Stage
from bot.model.match import Match
from bot.model.results import Feats, Listed, Recent, Tally
from bot.model.scores import BoardEntry, Score
from bot.model.settings import Activity, Preferences, Server
from bot.model.terms import Pace, Place, Player, RatingChange, Status, Terms, Unrated
from bot.model.told import Told
from bot.model.wait import End, EndReason, State, Wait
from bot.rules.game import Ending
from bot.rules.ruleset import CLUB, Code, Rules
from bot.screens import notices
from bot.screens.clubhouse import admin, clubhouse, disqualify, guide, settings
from bot.screens.game import lobby, pings, replay
from bot.screens.game.details import details_screen
from bot.screens.game.opened_deal import opened_deal_screen
from bot.screens.game.panel import panel_screen
from bot.screens.game.panel_parts import Extras
from bot.screens.game.spectator import Sight, spectator_screen
from bot.screens.game.table import Surroundings, shared_result, table_screen
from bot.screens.standings import leaderboard
from bot.screens.standings.profile import profile_screen, shared_profile
from tests.positions import random_game
from tests.screens.limits import EVERY_LOCALIZER, LONGEST_NAMES, LONGEST_PLAYERS, check_limits

pytestmark = pytest.mark.parametrize(
    "localizer", EVERY_LOCALIZER, ids=lambda localizer: f"{localizer.language}-{localizer.style}"
)

BIG = 10**18
LACKS = ("view_channel", "send_messages_in_threads", "attach_files", "create_public_threads")
LONGEST_RULES = Rules(Code.PARLOUR, True, 11)


def match_at(game, state=State.TURN, reason=None, **fields):
    reason = reason or (EndReason.PLAYED if game and game.outcome else None)
    seats = (game.deal.turn,) if game else (1,)
    match = Match(
        id=10**9,
        place=Place(BIG, BIG, "en"),
        table_id=BIG,
        wait=Wait(State.OVER) if reason else Wait(state, seats, 2e9),
        end=reason and End(reason, 0, (0,)),
        host=LONGEST_PLAYERS[0],
        guest=LONGEST_PLAYERS[1],
        terms=Terms(game.rules if game else LONGEST_RULES),
        unrated=Unrated.PAIR_LIMIT,
        shows_hand=(True, True),
        backers=(9999, 9999),
        created_at=0,
        click="1",
        game=game,
        ratings=(RatingChange(1500, -10),) * 2,
    )
    return replace(match, **fields)


def check_match(localizer, match):
    shown = match_view(match)
    check_limits(table_screen(localizer, shown, Surroundings(9999, LACKS)))
    check_limits(notices.resign_question(localizer, shown, 0))
    check_limits(
        notices.game_chooser(
            localizer,
            "hand",
            [replace(shown, id=number) for number in range(30)][: 30 if not match.game else 1],
        )
    )
    event = EventContext((2, 1), 0, 10**9 + 1)
    extras = Extras(LACKS, AlreadyPlayed(), newcomer=True, event=event, is_back=True, plain_replies=True)
    for seat in (0, 1) if match.guest else (0,):
        missed = missed_by(match, seat, match.move_number - 25)
        check_limits(
            panel_screen(localizer, shown, seat, hand_of(match, seat), extras._replace(missed=missed))
        )
        if match.end:
            check_limits(pings.result_ping(localizer, shown, seat, missed, event))
        elif seat in match.wait.seats or match.wait.state.is_overdue:
            check_limits(pings.with_closed_note(localizer, pings.wait_ping(localizer, shown, [seat], missed)))
        check_limits(details_screen(localizer, shown, seat, cut_of(match)))
    if match.guest:
        check_limits(
            spectator_screen(localizer, shown, Sight(True, 9999, hands_for_spectator(match, 3), 0.5))
        )


def test_the_late_positions_of_long_games_fit(localizer):
    for rules, seed, eager in ((CLUB, 0, False), (LONGEST_RULES, 1, False), (LONGEST_RULES, 2, True)):
        games = list(random_game(seed, rules, eager=eager))
        for game in games[:-100:-5]:
            check_match(localizer, match_at(game, State.INTERRUPTED))
        shown, last = match_view(match_at(games[-1])), games[-1]
        for index in (0, 1, 5, 999):
            check_limits(replay.replay_screen(localizer, shown, last, index))
        for number in range(1, shown.view.scored_deals + 1):
            check_limits(opened_deal_screen(localizer, shown, number, opened_deal(match_at(last), number)))
        check_limits(shared_result(localizer, shown, LONGEST_PLAYERS[0]))
        check_limits(replay.posted_deal(localizer, shown, last, 1, LONGEST_PLAYERS[0]))


def test_every_way_to_begin_and_end_fits(localizer):
    game = next(random_game(0))
    for reason in set(EndReason) - {EndReason.PLAYED}:
        check_match(localizer, match_at(None, reason=reason))
    for state in (State.OFFERED, State.SEATING, State.NO_CHANNEL):
        check_match(localizer, match_at(None, state))
    check_match(localizer, match_at(None, State.OFFERED, guest=None, unrated=None))
    for ending in (Ending.RESIGNATION, Ending.TIMEOUT):
        check_match(localizer, match_at(game.forfeited(0, ending)))
    for reason in (EndReason.VOID, EndReason.UNTOLD):
        check_match(localizer, match_at(game, reason=reason))
    shown = match_view(match_at(game, State.NO_CHANNEL))
    check_limits(spectator_screen(localizer, shown, Sight(following=False)))
    for told, state in product((Told(), Told(0)), (State.WARNED, State.OVERDUE, State.LAPSING)):
        check_match(
            localizer, match_at(game, state, terms=Terms(game.rules, Pace.FRIENDLY), told=(told, told))
        )
    check_limits(notices.void_announcement(localizer, shown, LONGEST_PLAYERS[0]))


@pytest.mark.parametrize("name", LONGEST_NAMES, ids=range(len(LONGEST_NAMES)))
def test_lists_boards_profiles_and_settings_fit(localizer, name):
    player, score = Player(BIG, name), Score(-999_999, 999_999, 999_999)
    first = match_view(match_at(next(random_game(0)), host=player, guest=player))
    matches = [replace(first, id=first.id + number) for number in range(25)]
    entries = [BoardEntry(100_000 + place, player, score) for place in range(10)]
    podium = [entry._replace(place=place) for place, entry in enumerate(entries, 1)]
    recent = [Recent(10**9 + number, BIG, False, 2e9, player, True, 3, -15) for number in range(10)]
    house = Clubhouse(
        Page(Board.RATING, "all", 1, 0, podium, False, None, (), {1: 1}),
        [Listed(match.id, BIG, False, player, player) for match in matches],
        [OpenSeat(match.id, BIG, player, Terms(LONGEST_RULES, casual=True), True) for match in matches],
        [Played(1, BIG, 2e9, player, player)] * 3,
        Event(
            place=first.place,
            kind="knockout",
            stage=Stage.SIGN_UP,
            organiser=player,
            places=32,
            rubbers=True,
            terms=Terms(),
        ),
    )
    profile = Profile(
        player,
        dict.fromkeys(Board, score),
        100_000,
        [1500, 1510],
        *[Tally(9999, 999)] * 2,
        Feats(*[999] * 6),
        Tally(999, 99),
        recent,
        list(range(1, 500)),
    )
    others = Others(list(Board), ["all", "month", *(f"season {number}" for number in range(23))], league=True)
    friends = Friends([Pair(player, player, 999, 999, (True, False) * 2 + (False,))] * 15, some_unseen=True)
    yesterday = DailyStandings(1, 0, [Placed(1, player, 0)] * 99, [], 999)
    crowded = house._replace(live=house.live[:3], seats=house.seats[:3], yesterday=yesterday, friends=friends)
    six = Page(Board.RATING, "all", 1, 0, podium[:6], False, None, (), {1: 1}, wins={BIG: 999})
    restricted = {what: [player._replace(id=BIG + n) for n in range(500)] for what in ("hidden", *Activity)}
    for screen in (
        notices.live_games(localizer, matches[: notices.MAX_LISTED], 1, more=True),
        *(
            leaderboard.leaderboard_screen(
                localizer,
                Page(board, "season 2", 99, 9999, entries, True, entries[0], entries[:3], {BIG: 1}),
                others,
            )
            for board in Board
        ),
        leaderboard.leaderboard_screen(localizer, six, others, friends, crowded.live),
        clubhouse.clubhouse_screen(localizer, crowded, copied_at=2e9),
        leaderboard.season_announcement(localizer, 99, [entry._replace(place=1) for entry in entries]),
        leaderboard.shared_board(localizer, Page(Board.ACCURACY, "all", 1, 0, podium, True, None), player),
        profile_screen(localizer, profile),
        shared_profile(localizer, profile, player),
        replay.replay_chooser(localizer, recent),
        admin.admin_screen(localizer, Server()),
        admin.games_screen(localizer, Server(tuple(range(BIG, BIG + 25))), matches),
        admin.member_screen(localizer, player, restricted),
        disqualify.chooser_screen(localizer, restricted["hidden"]),
        disqualify.preview_screen(
            localizer,
            Preview(
                player,
                99,
                9999,
                999,
                10**9,
                recent,
                [(player, -999)] * 99,
                ([player] * 9, []),
                9,
                99,
                99,
                [10**9] * 9,
            ),
            BIG,
            outdated=True,
        ),
        notices.game_chooser(localizer, "hand", matches[:3]),
        notices.live_games(localizer, matches[:3], 0, more=False),
        replay.replay_chooser(localizer, recent[:3]),
        settings.preferences_screen(localizer, Preferences()),
        settings.privacy_screen(localizer, {"games": [1]}),
        clubhouse.clubhouse_screen(localizer, house, copied_at=2e9),
        clubhouse.notify_screen(localizer, 2e9, pings=False),
        lobby.waiting_screen(localizer, replace(first, guest=None, status=Status.OFFERED), pings=False),
        clubhouse.digest_screen(localizer, Digest(9999, 999, [Week(player, 9, 9, 9)] * 999)),
        notices.live_games(
            localizer, matches[:10], 1, more=True, seats=clubhouse.open_seats(localizer, house.seats)
        ),
        pings.seat_ping(localizer, first, [player._replace(id=BIG + number) for number in range(20)]),
        replay.hands_screen(localizer, matches, 20, recent[:1]),
        admin.calendar_screen(
            localizer, Server(time_zone="Asia/Kabul", champion_role_id=BIG), first.place, (2e9, 2e9), 2e9
        ),
        admin.members_screen(localizer, restricted),
        guide.help_screen(localizer),
        *(guide.rules_screen(localizer, page) for page in guide.RULES_PAGES),
    ):
        check_limits(screen)
