"""Reads and decodes files, and turns each failure into a message for the user."""

import codecs
import stat
from pathlib import Path

from headingcase.base import limits
from headingcase.base.errors import UnreadableError
from headingcase.base.paths import shown


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # A pipe or a device would never end.
            raise UnreadableError(f"{shown(path)}: not a regular file")
        limit = limits.NOTEBOOK_BYTES if path.suffix == ".ipynb" else limits.PAGE_BYTES
        if status.st_size > limit:
            raise UnreadableError(f"{shown(path)}: larger than the limit of {limit:,} bytes")
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError as error:
        raise UnreadableError(f"{shown(path)}: cannot be read: {error.strerror}") from None


def codec_name(encoding: str, path: Path) -> str:
    try:
        "a".encode(encoding)  # Unlike a lookup, this also refuses codecs that are not for text.
    except (LookupError, ValueError):
        raise UnreadableError(f'{shown(path)}: unknown encoding "{encoding}"') from None
    # Plain UTF-8 keeps a BOM as a character, so a fix neither adds nor drops one.
    return codecs.lookup(encoding).name.removesuffix("-sig")


def decoded(path: Path, data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before, fault = data[: error.start], f"byte 0x{data[error.start]:02x}"
    else:
        if "\0" not in text:
            return text
        before, fault = data.partition(b"\0")[0], "a NUL character"
    line = len((before + b".").splitlines())
    raise UnreadableError(
        f"{shown(path)}:{line}: not valid {encoding.upper()} text ({fault}); "
        f"save the file as {encoding.upper()}"
    )
