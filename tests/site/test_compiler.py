"""The site compiler's promises that need no browser. `tally` is a tiny app for it to compile."""

import gzip
import http.client
import json
import re
from dataclasses import replace
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from oddsboard_site import BuildError, ForeignFolder, MissingTool, PortTaken, build, cache, serve
from oddsboard_site.downloads import PINS
from oddsboard_site.library import files_in
from oddsboard_site.server import lan_address
from tally.site import SITE


def contents(folder):
    return {name: file.read_bytes() for name, file in files_in(folder)}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    build(SITE, out := tmp_path_factory.mktemp("tally"))
    return out


def test_an_update_changes_few_files_and_leaves_the_user_s_own(built, tmp_path):
    build(replace(SITE, pages={**SITE.pages, "old/page.html": b"<p>Old"}), tmp_path)
    (tmp_path / "CNAME").write_text("games.example.org")
    before = contents(tmp_path)
    build(SITE, tmp_path)
    after = contents(tmp_path)
    assert after == {**contents(built), "CNAME": b"games.example.org"}
    assert not (tmp_path / "old").exists()
    changed = {name for name in after if after[name] != before.get(name)}
    assert {"sw.js", "index.html"} <= changed
    assert not [name for name in changed if "/packs/" in name]


def test_scripts_name_each_other_with_the_version(built):
    version = re.search(r'"version": "(\w+)"', (built / "sw.js").read_text())[1]
    scripts = [built / "door.js", *built.glob("runtime/*.js")]
    imported = [path for file in scripts for path in re.findall(r'\bfrom "(\..*?)"', file.read_text("utf-8"))]
    assert imported
    assert all(path.endswith(f".js?v={version}") for path in imported)
    assert f'src="door.js?v={version}"' in (built / "index.html").read_text("utf-8")


def test_the_manifest_suits_any_folder_and_every_download_has_its_notice(built):
    manifest = json.loads((built / "manifest.webmanifest").read_text("utf-8"))
    assert (manifest["start_url"], manifest["scope"]) == ("./", "./")
    notices = (built / "notices.html").read_text("utf-8")
    assert not [name for name, pin in PINS.items() if f"{name} {pin.version}" not in notices]


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    for out in (tmp_path, tmp_path / "thesis.txt"):
        with pytest.raises(ForeignFolder):
            build(SITE, out)
    assert contents(tmp_path) == {"thesis.txt": b"mine"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"entry": "tally.app.main"}, "module:function"),
        ({"pages": {}}, "index.html"),
        ({"pages": {**SITE.pages, "../up.html": b""}}, "not a relative path"),
        ({"pages": {**SITE.pages, "sw.js": b""}}, "is taken"),
        ({"distributions": ["pandas"]}, "'pandas' is not pinned"),
        ({"packages": ["no_such_package"]}, "no package named"),
        ({"entry": "tally.app:missing"}, "has no attribute 'missing'"),
    ],
)
def test_a_faulty_app_is_refused_with_the_cause_and_writes_nothing(tmp_path, change, cause):
    with pytest.raises(BuildError, match=cause):
        build(replace(SITE, **change), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_missing_tool_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MissingTool, match="needs node"):
        build(SITE, tmp_path)


def test_a_download_with_another_hash_is_refused_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("ODDSBOARD_CACHE", str(tmp_path))
    with pytest.raises(BuildError, match=f"has SHA-256 {PINS['fflate'].sha256}, but 0+ is pinned"):
        replace(PINS["fflate"], sha256="0" * 64).archive()
    assert not list(tmp_path.rglob("*.tgz"))


def test_a_layer_that_was_cut_short_is_made_again_and_then_only_once(tmp_path, monkeypatch):
    monkeypatch.setenv("ODDSBOARD_CACHE", str(tmp_path))

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.layer("kind", "key", interrupted)
    cache.layer("kind", "key", lambda folder: (folder / "whole").touch())
    assert list(contents(cache.layer("kind", "key", interrupted))) == ["whole"]


def test_the_server_gives_the_site_s_files_and_no_others(tmp_path):
    for name in ("private.txt", "site/index.html", "site/.hidden", "site/notebooks/index.html"):
        (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / name).write_text(name)
    with serve(tmp_path / "site", 0, path="games") as server:
        port = urlsplit(server.url).port

        def get(path, **headers):
            line = http.client.HTTPConnection("127.0.0.1", port)
            line.request("GET", path, headers={name.replace("_", "-"): v for name, v in headers.items()})
            response = line.getresponse()
            return response.status, response.headers, response.read()

        _, headers, body = get("/games/", Accept_Encoding="gzip")
        assert gzip.decompress(body) == b"site/index.html"
        assert get("/games/", If_None_Match=headers["ETag"])[0] == 304
        assert get("/games/notebooks")[1]["Location"] == "./notebooks/"
        for path in ("/index.html", "/games/.hidden", "/games/../private.txt", "/games/%2e%2e/private.txt"):
            assert get(path)[0] == 404, path
        with pytest.raises(PortTaken):
            serve(tmp_path, port)


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        (["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "10.0.0.7", "192.168.0.12"], "192.168.0.12"),
        (["172.17.0.1", "10.0.0.7"], "10.0.0.7"),
        (["127.0.0.1", "169.254.3.4"], None),
    ],
)
def test_the_address_for_a_classroom_is_the_one_on_its_router(monkeypatch, addresses, chosen):
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=address)]) for address in addresses]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert lan_address() == chosen
