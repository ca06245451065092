"""An author's colour, made lighter or darker until text in it can be read on either theme."""

from colorsys import hls_to_rgb, rgb_to_hls

CONTRAST = 4.6  # WCAG asks 4.5, and rounding to whole bytes costs a little
# From theme.css: the backgrounds on which the accent is hardest to read.
LIGHT_GROUND, DARK_GROUND = "#fce9e9", "#3e3519"

Rgb = tuple[float, float, float]


def accent_style(colour: str) -> str:
    hue, _, saturation = rgb_to_hls(*_rgb(colour))
    light = _variables(colour, LIGHT_GROUND, hls_to_rgb(hue, 0.955, saturation), -0.01)
    dark = _variables(colour, DARK_GROUND, hls_to_rgb(hue, 0.17, saturation * 0.4), 0.01)
    return f"{light}\n@media screen and (prefers-color-scheme: dark) {{ {dark} }}\n"


def _variables(colour: str, ground: str, wash: Rgb, step: float) -> str:
    hue, lightness, saturation = rgb_to_hls(*_rgb(colour))
    accent = _rgb(colour)
    while min(_contrast(accent, _rgb(ground)), _contrast(accent, wash)) < CONTRAST:
        lightness = min(1, max(0, lightness + step))
        accent = hls_to_rgb(hue, lightness, saturation)
    return f":root {{ --accent: {_hex(accent)}; --accent-wash: {_hex(wash)}; }}"


def _contrast(one: Rgb, other: Rgb) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Rgb) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _rgb(colour: str) -> Rgb:
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    red, green, blue = (byte / 255 for byte in bytes.fromhex(digits))
    return red, green, blue


def _hex(colour: Rgb) -> str:
    return "#" + bytes(round(part * 255) for part in colour).hex()
