"""Zip files in memory, whose bytes depend on nothing but their contents."""

import io
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def unzipped(data: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Without dates, so the bytes repeat; without folders, which would import as empty packages."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 3  # as on Unix, wherever it is built
            archive.writestr(entry, files[name], ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()
