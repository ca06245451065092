"""The QR code on a worksheet."""

import segno


def qr_code(address: str) -> str:
    """As SVG, or nothing if the address is too long for one."""
    try:
        # Choosing among the eight masks would be a large part of a big course's build.
        code = segno.make_qr(address, error="m", mask=2)
    except segno.DataOverflowError:
        return ""
    return code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
