"""A wheel's files, laid out as in site-packages."""

import io
import re
import zlib
from zipfile import BadZipFile, ZipFile

from ninefold_site.runtime.packages.package import PackageError

MAX_UNPACKED_BYTES = 256_000_000
# A wheel's other data folders hold scripts, headers and files for outside site-packages.
DATA_FOLDER = re.compile(r"[^/]+\.data/(?P<library>(pure|plat)lib/)?")


def unpacked(file_name: str, data: bytes) -> dict[str, bytes]:
    files = {}
    for path, content in _members(file_name, data).items():
        if re.search(r"[\\:]", path) or {"", ".", ".."} & set(path.split("/")):
            raise PackageError(
                f"{file_name} holds the path {path!r}, which could lead out of its folder. "
                "Use another wheel."
            )
        if not (folder := DATA_FOLDER.match(path)):
            files[path] = content
        elif folder["library"]:
            files[path[folder.end() :]] = content
    return files


def _members(file_name: str, data: bytes) -> dict[str, bytes]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise PackageError(
                    f"{file_name} unpacks to more than the limit of "
                    f"{MAX_UNPACKED_BYTES / 1e6:g} MB. Use a smaller package."
                )
            return {member.filename: archive.read(member) for member in members}
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise PackageError(f"{file_name} cannot be unzipped ({error}). Get it again.") from None
