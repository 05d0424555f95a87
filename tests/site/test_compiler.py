"""The site compiler's promises that need no browser. `tally` is a tiny app for it to compile."""

import json
import re
from dataclasses import replace

import pytest

from oddsboard_site import BuildError, ForeignFolder, MissingTool, build
from oddsboard_site.cache import files_in
from oddsboard_site.downloads import PINS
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
    assert (manifest["start_url"], manifest["scope"]) == ("index.html", "./")
    notices = (built / "notices.html").read_text("utf-8")
    shipped = [pin for name, pin in PINS.items() if not pin.optional or name in SITE.distributions]
    assert not [pin.name for pin in shipped if f"{pin.name} {pin.version}" not in notices]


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
