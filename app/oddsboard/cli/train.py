"""`oddsboard train`."""

from argparse import Namespace

from oddsboard import games
from oddsboard.cli import simulate, terminal
from oddsboard.cli.parser import Parser
from oddsboard.engine.text import Text
from oddsboard.simulation.training import USUAL_SECONDS, train

TRAIN_ABOUT = Text(
    "Teach a judge a game's win chances, by self-play.",
    "컴퓨터끼리 둔 판으로 심판에게 이길 확률을 가르칩니다.",
)
OUT_HELP = Text("the judge's file, such as judge.json", "심판을 저장할 파일 (예: judge.json)")
SECONDS_HELP = Text("how long it learns (default: {seconds})", "학습 시간 (기본값: {seconds})")
GAMES_HELP = Text("learn from this many games instead", "시간 대신 이만큼의 판으로 학습합니다")
SEATS_HELP = Text("the one number of seats to learn (default: all)", "배울 인원 (기본값: 모든 인원)")
SEED_HELP = Text(
    "with --games, one seed gives the same judge", "--games와 함께 쓰면 같은 시드로 같은 심판이 나옵니다"
)
TRAINED = Text(
    "{path}: learnt from {games:,} games. Alone, it is about {points:.1f} points off an even chance.",
    "{path}: {games:,}판으로 학습했습니다. 심판만의 오차는 반반인 확률에서 약 {points:.1f}%포인트입니다.",
)


def add_commands(parser: Parser) -> None:
    command = parser.command("train", TRAIN_ABOUT, run)
    command.option("game", simulate.GAME_HELP(names=", ".join(games.known())), metavar="GAME")
    command.option("out", OUT_HELP, metavar="OUT")
    command.option("--seconds", SECONDS_HELP(seconds=USUAL_SECONDS), type=float, metavar="N")
    command.option("--games", GAMES_HELP, type=int, metavar="N")
    command.option("--seats", SEATS_HELP, type=int, metavar="N")
    command.option("--seed", SEED_HELP, type=int, metavar="S")
    command.option("--edition", simulate.EDITION_HELP, metavar="FILE")
    command.option("--workers", simulate.WORKERS_HELP, type=int, metavar="N")
    command.option("--scheduler", simulate.SCHEDULER_HELP, metavar="ADDRESS")


def run(given: Namespace) -> None:
    with simulate.executor_for(given.workers, given.scheduler) as executor:
        judge = train(
            given.game,
            seconds=given.seconds,
            games=given.games,
            seats=given.seats,
            seed=given.seed,
            edition=given.edition,
            executor=executor,
        )
    judge.save(given.out)
    terminal.tell(TRAINED(path=given.out, games=judge.games, points=100 * judge.error))
