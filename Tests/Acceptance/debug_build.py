"""Where the debug build is, and the flags that let the compiler load its modules."""

import os
import re
import shlex
import subprocess
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("ALERTSHOT_DEBUG_BUILD") or PROJECT / ".build/debug").resolve()


def output(*command: str) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def pkg_config(option: str) -> list[str]:
    libraries = re.findall(r'pkgConfig: "([^"]+)"', (PROJECT / "Package.swift").read_text())
    return output("pkg-config", option, *libraries).split()


def import_flags() -> list[str]:
    if not (BUILD / "Modules").is_dir():
        raise SystemExit(f"{BUILD} has no modules; run `swift build` first")
    sources = PROJECT / "Sources"
    maps = sorted(sources.glob("SystemLibraries/*/module.modulemap"))
    # SwiftPM writes the module map of each C target.
    targets = [include.parent.name for include in sources.glob("*/include")]
    maps += [BUILD / f"AlertShot{name}.build/module.modulemap" for name in targets]
    clang = [f"-fmodule-map-file={path}" for path in maps]
    clang += pkg_config("--cflags")
    flags = ["-I", str(BUILD / "Modules"), "-module-cache-path", str(PROJECT / ".build/imports")]
    return flags + [word for flag in clang for word in ("-Xcc", flag)]


def link_flags() -> list[str]:
    """The objects of the command, less its entry point, and the C libraries that they call."""
    objects = shlex.split((BUILD / "alertshot.product/Objects.LinkFileList").read_text())
    kept = [path for path in objects if not re.search(r"/AlertShotCommand\.(build/|o$)", path)]
    return kept + pkg_config("--libs-only-l")
