"""`oddsboard play` and `oddsboard build`."""

from __future__ import annotations

import re
import warnings
import webbrowser
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from oddsboard import games
from oddsboard.cli import terminal
from oddsboard.cli.parser import Parser
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text

if TYPE_CHECKING:
    from oddsboard_site import Server

PLAY_ABOUT = Text(
    "build the site if needed, serve it on this computer, and open it",
    "필요하면 사이트를 빌드하고, 이 컴퓨터에서 띄워 엽니다",
)
PORT_HELP = Text(
    "the port to listen on (default: 8000, or the next free one)",
    "사용할 포트 (기본: 8000, 쓰고 있으면 그다음)",
)
NO_BROWSER_HELP = Text("do not open a browser", "브라우저를 열지 않습니다")
LAN_HELP = Text(
    "let other devices on this network open the site", "같은 네트워크의 다른 기기에서도 열 수 있게 합니다"
)
ADDRESS_HELP = Text(
    "as --lan, with this address of this computer in links and QR codes",
    "--lan과 같되, 링크와 QR 코드에 이 컴퓨터의 이 주소를 씁니다",
)
BUILD_ABOUT = Text("write the static site into a folder", "정적 사이트를 폴더에 만듭니다")
OUT_HELP = Text("a new or empty folder, or an earlier build", "새 폴더, 빈 폴더, 또는 전에 빌드한 폴더")
GAMES_HELP = Text("the games to include (default: all)", "넣을 게임 (기본: 모두)")
NO_NOTEBOOKS_HELP = Text("leave the notebooks out", "노트북을 뺍니다")
URL_HELP = Text(
    "where the site will be published, so that messengers find a link's picture",
    "사이트를 올릴 주소. 메신저가 링크의 그림을 찾는 데 씁니다",
)
APP_HELP = Text("compile this Panel app in place of the games", "게임 대신 이 Panel 앱을 사이트로 만듭니다")
ADD_HELP = Text(
    "add games, bots and lessons (.py), editions (.toml) or notebooks (.ipynb); with --app, files that it reads",
    "게임, 봇, 수업(.py), 에디션(.toml), 노트북(.ipynb)을 더합니다. --app과 함께 쓰면 앱이 읽는 파일을 넣습니다",
)
RELAY_HELP = Text(
    "the Nostr relays for live play, in place of the built-in public ones",
    "실시간 게임에 쓸 Nostr 중계 서버(기본 공개 서버 목록 대신)",
)
BAD_RELAY = Text(
    "{relay} is not a relay's address. One looks like wss://relay.example.org",
    "{relay}: 중계 서버 주소가 아닙니다. wss://relay.example.org 같은 꼴이어야 합니다.",
)
TOO_MANY_RELAYS = Text("A site can use at most {most} relays.", "중계 서버는 {most}개까지 쓸 수 있습니다.")
DOWNLOADING = Text("Fetching Pyodide and the libraries…", "Pyodide와 라이브러리를 받는 중…")
COMPILING = Text("Compiling the libraries…", "라이브러리를 컴파일하는 중…")
REHEARSING = Text("Compiling and trying the code…", "코드를 컴파일하고 시험하는 중…")
CUTTING_FONTS = Text("Preparing the fonts…", "글꼴을 준비하는 중…")
ADDING_NOTEBOOKS = Text("Adding the notebooks…", "노트북을 넣는 중…")
WRITING = Text("Writing the site…", "사이트를 쓰는 중…")
BUILT = Text(
    "The site is in {folder}. Any static host can serve it.",
    "사이트를 만들었습니다: {folder}. 어느 정적 호스트에나 올릴 수 있습니다.",
)
SERVING = Text("Oddsboard is at {url} (Ctrl-C stops it).", "오즈보드 주소: {url} (끝내려면 Ctrl-C)")
SERVING_OTHERS = Text("Other devices on this network: {url}", "같은 네트워크의 다른 기기에서: {url}")
OTHER_ADDRESSES = Text(
    "If they cannot open it, start again with --address and one of these: {addresses}",
    "열리지 않으면 --address 뒤에 다음 중 하나를 붙여 다시 시작하세요: {addresses}",
)
NO_NETWORK = Text(
    "This computer is on no network, so no other device can reach it.",
    "이 컴퓨터가 네트워크에 연결되어 있지 않아 다른 기기에서 열 수 없습니다.",
)
UNKNOWN_ADDRESS = Text(
    "{address} is not an address of this computer. Choose from: {known}",
    "{address}: 이 컴퓨터의 주소가 아닙니다. 다음 중에서 고르세요: {known}",
)
MISSING_TOOL = Text(
    "Building the site needs {tool}, which is missing or too old. {advice}",
    "사이트를 빌드하려면 {tool:이/가} 필요한데, 없거나 너무 오래되었습니다. {advice}",
)
GET_NODE = Text(
    "Install a current Node.js, which brings npm too.", "최신 Node.js를 설치하세요. npm도 함께 설치됩니다."
)
GET_PIP = Text("Install it with: python -m ensurepip", "설치 명령: python -m ensurepip")
GET_LZMA = Text(
    "This Python was built without it: use one from python.org or from your system.",
    "이 파이썬은 그 모듈 없이 빌드되었습니다. python.org나 운영체제의 파이썬을 쓰세요.",
)
GOING_LIVE = Text(
    "Running the games on a local Panel server instead, without offline mode, notebooks or live play.",
    "대신 로컬 Panel 서버로 게임을 띄웁니다. 오프라인 모드, 노트북, 실시간 게임은 쓸 수 없습니다.",
)
BUILD_FAILED = Text("The site could not be built: {cause}", "사이트를 빌드하지 못했습니다: {cause}")
NO_FILE = Text("There is no file {file}.", "파일이 없습니다: {file}")
NAMED_TWICE = Text(
    "Two of the files are named {name}. Rename one.",
    "이름이 같은 파일이 둘 있습니다: {name}. 하나를 바꾸세요.",
)
FAILED_LINE = Text(
    "{file} fails at line {line}:\n    {code}\n{cause}",
    "{file}의 {line}번째 줄에서 실패했습니다:\n    {code}\n{cause}",
)
MISSING_IMPORT = Text(
    "{file}, line {line}: a site cannot import {module}. It has most of Python's standard library, Panel, Bokeh,"
    " NumPy, Oddsboard, and the modules in the same folder as the file.",
    "{file}의 {line}번째 줄: 사이트에서는 {module} 모듈을 가져올 수 없습니다. 파이썬 표준 라이브러리의 대부분,"
    " Panel, Bokeh, NumPy, Oddsboard, 그리고 그 파일과 같은 폴더에 있는 모듈만 쓸 수 있습니다.",
)
WARNING = Text("Warning: {warning}", "경고: {warning}")
FOREIGN_FOLDER = Text(
    "{folder} holds something that no build wrote. Name a new or empty folder.",
    "{folder}: 빌드가 만들지 않은 내용이 들어 있습니다. 새 폴더나 빈 폴더를 지정하세요.",
)
BAD_PORT = Text(
    "--port must be from 0 to 65535, not {port}.", "--port는 0부터 65535까지여야 합니다. 받은 값: {port}"
)
PORT_TAKEN = Text(
    "Cannot listen on port {port}. Choose another with --port.",
    "{port}번 포트를 쓸 수 없습니다. --port로 다른 포트를 고르세요.",
)
TRYING_NEXT_PORT = Text(
    "Port {port} is taken. Games saved there will not show on another port.",
    "{port}번 포트는 사용 중입니다. 그 포트에서 저장한 게임은 다른 포트에서는 보이지 않습니다.",
)

USUAL_PORTS = range(8000, 8010)
"""A browser keeps saved games by port, so the first free one of these is used rather than any."""
MOST_RELAYS = 8

_RELAY = re.compile(
    r"wss?://([a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\])(:(?P<port>\d{1,5}))?(/[^\s#]*)?", re.IGNORECASE
)
_STAGES = {
    "download": DOWNLOADING,
    "compile": COMPILING,
    "warm-up": REHEARSING,
    "fonts": CUTTING_FONTS,
    "add-ons": ADDING_NOTEBOOKS,
    "write": WRITING,
}
_ADVICE = {"pip": GET_PIP, "lzma": GET_LZMA}


def add_commands(parser: Parser) -> None:
    command = parser.command("play", PLAY_ABOUT, play)
    command.option("--port", PORT_HELP, type=int, metavar="N")
    command.option("--no-browser", NO_BROWSER_HELP, action="store_true")
    command.option("--lan", LAN_HELP, action="store_true")
    command.option("--address", ADDRESS_HELP, metavar="IP")
    command = parser.command("build", BUILD_ABOUT, build)
    command.option("out", OUT_HELP, metavar="OUT")
    command.option("--games", GAMES_HELP, nargs="+", metavar="GAME")
    command.option("--no-notebooks", NO_NOTEBOOKS_HELP, action="store_true")
    command.option("--url", URL_HELP, metavar="URL")
    command.option("--app", APP_HELP, metavar="FILE")
    command.option("--add", ADD_HELP, nargs="+", action="extend", default=[], metavar="FILE")
    command.option("--relay", RELAY_HELP, nargs="+", action="extend", metavar="URL")


def build(given: Namespace) -> None:
    import oddsboard_site
    from oddsboard.shell.door.live import PUBLIC_RELAYS
    from oddsboard.shell.site import app_site, make_site

    wanted = [name for listed in given.games or games.names() for name in listed.split(",")]
    names = [games.spec_named(name).rules.name for name in wanted]
    added = _files(given.add)
    relays = _checked_relays(given.relay) if given.relay else PUBLIC_RELAYS
    with _in_our_words():
        if given.app is None:
            site = make_site(
                names, notebooks=not given.no_notebooks, added=added, address=given.url, relays=relays
            )
        else:
            site = app_site(_files([given.app])[0], names, added)
        oddsboard_site.build(site, Path(given.out).expanduser(), _report)
    terminal.tell(BUILT(folder=given.out))


def _files(named: list[str]) -> list[Path]:
    """The files, which must exist. A site knows each by its name alone."""
    files = [Path(name).expanduser() for name in named]
    for file in files:
        if not file.is_file():
            raise OddsboardError(NO_FILE(file=file))
        if [other.name for other in files].count(file.name) > 1:
            raise OddsboardError(NAMED_TWICE(name=file.name))
    return files


def _checked_relays(given: list[str]) -> list[str]:
    relays = list(dict.fromkeys(relay.strip() for listed in given for relay in listed.split(",")))
    for relay in relays:
        found = _RELAY.fullmatch(relay)
        if not found or int(found["port"] or 0) >= 2**16:
            raise OddsboardError(BAD_RELAY(relay=brief(relay)))
    if len(relays) > MOST_RELAYS:
        raise OddsboardError(TOO_MANY_RELAYS(most=MOST_RELAYS))
    return relays


def play(given: Namespace) -> None:
    from oddsboard_site.serving.network import lan_addresses

    if given.port is not None and not 0 <= given.port < 2**16:
        raise OddsboardError(BAD_PORT(port=given.port))
    with _in_our_words():
        if given.address:
            lan_addresses(given.address)  # a wrong one is refused before the build, not after it
        server = _listen(_way_to_serve(given.address or given.lan), given.port)
    with server:
        terminal.tell(SERVING(url=server.url))
        if server.lan_url:
            terminal.tell(SERVING_OTHERS(url=server.lan_url))
        elif given.lan:
            terminal.warn(NO_NETWORK)
        if server.addresses[1:] and not given.address:
            terminal.tell(OTHER_ADDRESSES(addresses=", ".join(server.addresses[1:])))
        if not given.no_browser:
            webbrowser.open(server.lan_url or server.url)  # so that its links and QR codes work for others
        server.wait()


def _way_to_serve(lan: bool | str) -> Callable[[int], Server]:
    """The built site. Where it cannot be built, for want of a tool or of the internet, a Panel server."""
    from oddsboard.shell.door.live import OWN_RELAY
    from oddsboard.shell.site import make_site, up_to_date_folder
    from oddsboard_site import BuildError, MissingTool, Relay, serve, serve_live

    try:
        folder = up_to_date_folder(_report)
    except MissingTool as error:
        terminal.warn(_missing(error.tool))
    except BuildError as error:
        terminal.warn(BUILD_FAILED(cause=str(error)))
    else:
        return lambda port: serve(folder, port, lan=lan, handlers=Relay().at(OWN_RELAY))
    terminal.warn(GOING_LIVE)
    site = make_site(games.names(), notebooks=False, relays=())
    return lambda port: serve_live(site, port, lan=lan)


def _listen(serve: Callable[[int], Server], port: int | None) -> Server:
    from oddsboard_site import PortTaken

    *first_tries, last = USUAL_PORTS if port is None else [port]
    for number in first_tries:
        try:
            return serve(number)
        except PortTaken:
            terminal.warn(TRYING_NEXT_PORT(port=number))
    return serve(last)


def _missing(tool: str) -> Text:
    return MISSING_TOOL(tool=tool, advice=_ADVICE.get(tool, GET_NODE))


def _report(stage: str) -> None:
    terminal.tell(_STAGES[stage])


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    terminal.warn(WARNING(warning=str(message)))


@contextmanager
def _in_our_words() -> Iterator[None]:
    from oddsboard_site import (
        BuildError,
        FailedLine,
        ForeignFolder,
        MissingImport,
        MissingTool,
        PortTaken,
        UnknownAddress,
    )

    try:
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            yield
    except MissingTool as error:
        raise OddsboardError(_missing(error.tool)) from None
    except ForeignFolder as error:
        raise OddsboardError(FOREIGN_FOLDER(folder=error.folder)) from None
    except FailedLine as error:
        place = {"file": error.file, "line": error.line}
        raise OddsboardError(FAILED_LINE(**place, code=error.code, cause=error.cause)) from None
    except MissingImport as error:
        raise OddsboardError(MISSING_IMPORT(file=error.file, line=error.line, module=error.module)) from None
    except PortTaken as error:
        raise OddsboardError(PORT_TAKEN(port=error.port)) from None
    except UnknownAddress as error:
        known = ", ".join(error.known)
        raise OddsboardError(
            UNKNOWN_ADDRESS(address=error.address, known=known) if known else NO_NETWORK
        ) from None
    except (BuildError, OSError) as error:
        raise OddsboardError(BUILD_FAILED(cause=str(error))) from None
