"""A build after a damaged cache, a full disk, Ctrl-C or a wrong download."""

import errno
import hashlib
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from packaging.version import Version

from oddsboard_site import BuildError, cache
from oddsboard_site.cache import files_in
from oddsboard_site.downloads import PINS, PLATFORM, Pin
from oddsboard_site.notebooks.packages import LITE_PINS
from oddsboard_site.output import write_site


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ODDSBOARD_CACHE", str(tmp_path / "cache"))


def contents(folder):
    return {name: file.read_bytes() for name, file in files_in(folder)}


def fill(folder):
    (folder / "inner").mkdir()
    (folder / "inner/file").write_text("whole")


def interrupted(folder):
    (folder / "half").touch()
    raise KeyboardInterrupt


def test_a_layer_that_was_cut_short_leaves_nothing_and_is_then_made_only_once():
    with pytest.raises(KeyboardInterrupt):
        cache.layer("kind", "key", interrupted)
    assert not list(cache.cache_folder().rglob("half"))
    (cache.layer("kind", "key", fill) / ".DS_Store").touch()
    assert contents(cache.layer("kind", "key", pytest.fail))["inner/file"] == b"whole"


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "inner/file").write_text("who"),
        lambda folder: (folder / "inner/file").unlink(),
        lambda folder: folder.with_suffix(".json").write_text("{"),
        lambda folder: folder.with_suffix(".json").unlink() or (folder / "inner/file").write_text(""),
    ],
    ids=["cut", "missing", "cut list", "no list"],
)
def test_a_damaged_layer_is_made_again(damage):
    damage(cache.layer("kind", "key", fill))
    assert contents(cache.layer("kind", "key", fill)) == {"inner/file": b"whole"}


@pytest.mark.parametrize("mishap", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("writes", range(3))
def test_a_full_disk_or_ctrl_c_at_any_file_leaves_no_draft_and_the_next_build_works(
    tmp_path, monkeypatch, mishap, writes
):
    files, out, write = {"a/b.js": b"script", "sw.js": b"worker"}, tmp_path / "out", Path.write_bytes
    left = iter(range(writes, -1, -1))

    def fail_midway(file, content):
        if not next(left):
            write(file, content[:2])
            raise mishap
        write(file, content)

    with monkeypatch.context() as patch, pytest.raises((BuildError, KeyboardInterrupt)):
        patch.setattr(Path, "write_bytes", fail_midway)
        write_site(files, out)
    assert contents(out).keys() <= {*files, ".site-files"}
    write_site(files, out)
    assert contents(out) == {**files, ".site-files": b"a/b.js\nsw.js"}


def test_the_draft_of_a_build_that_was_killed_is_tidied_away(tmp_path):
    (tmp_path / "..site-files.4242").write_text("a/")
    write_site({"sw.js": b""}, tmp_path)
    assert contents(tmp_path).keys() == {"sw.js", ".site-files"}


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Puts a wheel of `dice` into the only place where pip looks, and gives its pin."""
    (index := tmp_path / "index").mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", index.as_uri())

    def publish(version, abi="cp314"):
        file = index / f"dice-{version}-cp314-{abi}-{PLATFORM}.whl"
        with zipfile.ZipFile(file, "w") as wheel:
            wheel.writestr(
                f"dice-{version}.dist-info/METADATA", f"Metadata-Version: 2.1\nName: dice\nVersion: {version}"
            )
            wheel.writestr(f"dice-{version}.dist-info/WHEEL", "Wheel-Version: 1.0")
        return Pin("wheel", "dice", version, "MIT", hashlib.sha256(file.read_bytes()).hexdigest())

    return publish


def test_a_download_with_another_hash_is_refused_and_not_kept(publish):
    pin = publish("2.6.0")
    with pytest.raises(BuildError, match=f"has SHA-256 {pin.sha256}, but 0+ is pinned"):
        replace(pin, sha256="0" * 64).unpacked()
    assert not list(cache.cache_folder().rglob("*.whl"))
    assert (pin.unpacked() / "dice-2.6.0.dist-info").is_dir()


def test_no_pin_is_a_release_candidate_which_its_makers_may_delete():
    assert not [
        pin.name for pin in (*PINS.values(), *LITE_PINS.values()) if Version(pin.version).is_prerelease
    ]


def test_a_free_threaded_or_debug_python_downloads_pyodide_s_wheels_and_not_its_own(
    publish, tmp_path, monkeypatch
):
    pretence = "import sysconfig; sysconfig.get_config_vars().update(Py_GIL_DISABLED=1, Py_DEBUG=1)"
    (tmp_path / "sitecustomize.py").write_text(pretence)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    for abi in ("cp314t", "cp314td", "cp314d"):
        publish("1.0", abi)
    assert "-cp314-cp314-" in publish("1.0").archive().name
