"""Small wheels, and sources of packages that never leave this machine."""

import hashlib
import json
import os
from zipfile import ZipFile, ZipInfo

from ninefold_site.runtime.packages import lock

PURE, BROWSER = "py3-none-any", "cp314-cp314-pyemscripten_2026_0_wasm32"
LINUX = "cp314-cp314-manylinux_2_28_x86_64"
INFO = {
    "abi_version": "2026_0",
    "arch": "wasm32",
    "platform": "emscripten_5_0_3",
    "python": "3.14.2",
}


def make_zip(file, files):
    file.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(file, "w") as archive:
        for path, content in files.items():
            archive.writestr(ZipInfo(path), content)
    return file


def make_wheel(folder, name, version="1.0", files=None, *, needs=(), metadata=(), tag=PURE):
    """Without `files`, it holds a package of its own name. `metadata` is more lines of METADATA."""
    module = name.replace("-", "_")
    if files is None:
        files = {f"{module}/__init__.py": f"VERSION = {version!r}\n"}
    lines = ["Metadata-Version: 2.4", f"Name: {name}", f"Version: {version}", *metadata]
    lines += [f"Requires-Dist: {requirement}" for requirement in needs]
    about = {
        "METADATA": "\n".join(lines) + "\n",
        "WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        "RECORD": "",
    }
    files = files | {f"{module}-{version}.dist-info/{path}": text for path, text in about.items()}
    return make_zip(folder / f"{module}-{version}-{tag}.whl", files)


def sha256(file):
    return hashlib.sha256(file.read_bytes()).hexdigest()


def use_index(monkeypatch, folder):
    """Points pip at a folder of wheels, and at nothing else."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))


def use_distribution(monkeypatch, address, depends):
    """Replaces Pyodide's lock file. `depends` maps each file on the mirror to what it needs."""
    packages = {}
    for file, names in depends.items():
        name, version = file.stem.split("-")[:2]
        packages[name.replace("_", "-")] = {
            "version": version,
            "file_name": file.name,
            "sha256": sha256(file),
            "depends": list(names),
            "package_type": "package" if file.suffix == ".whl" else "shared_library",
        }
    text = json.dumps({"info": INFO, "packages": packages}).encode()
    monkeypatch.setattr(lock, "pinned_lock", lambda: lock.PyodideLock(text))
    monkeypatch.setenv("NINEFOLD_PYODIDE_CDN", address)


def contents(package):
    with ZipFile(package.archive) as archive:
        return {path: archive.read(path) for path in archive.namelist()}
