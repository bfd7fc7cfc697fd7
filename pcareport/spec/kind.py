"""What the variables are, as far as their names tell."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import median
from typing import Literal

Kind = Literal["measurements", "questionnaire", "community", "spectra", "omics"]

_FEWEST_IN_SPECTRUM = 61
_EVEN_SHARE = 0.9
"""The share of the steps between names that must be even. The others are gaps where bands were cut out."""
_LAST_FIRST_NUMBER = 10
"""Numbered items start at this number or below, even if the first of them have other roles."""
_NUMBERED = re.compile(r"(\D*?)((?:^-)?\d{1,9}(?:[.,]\d+)?)(\D.*)?", re.DOTALL)
_SPECTRAL_WORD = re.compile(
    r"(?i)(?<![^\W\d_])(nm|[µμu]m|cm|ppm|m.?z|k?ev|[kmgt]?hz|wl|wn|wave[a-z]*|wellen[a-zä]*|lambda|λ"
    r"|abs[a-z]*|refl[a-z]*|[nm]ir|spc|spe[ck]tr[a-z]*)(?![^\W\d_])"
)
_AXES = {
    "wavenumber": re.compile(r"(?i)(?<![^\W\d_])(cm|wn|wavenumber|wellenzahl)"),
    "wavelength": re.compile(r"(?i)(?<![^\W\d_])(nm|[µμu]m|wl|wavelength|wellenlänge|lambda|λ)(?![^\W\d_])"),
    "channel": re.compile(r"(?i)(?<![^\W\d_])(ppm|m.?z|k?ev|[kmgt]?hz)(?![^\W\d_])"),
}
_NANOMETRES = (180, 2600)
"""From the ultraviolet to the near infrared."""


def numbers_in(names: Iterable[str]) -> list[float]:
    """The first number of each name that has one."""
    return [float(found[2].replace(",", ".")) for found in map(_NUMBERED.fullmatch, names) if found]


def spectral_axis(names: Sequence[str]) -> str:
    """What a spectrum's variables are, by the unit in their names or else by the range of their numbers."""
    sample = " ".join(names[:: len(names) // 10 + 1])
    if axis := next((axis for axis, unit in _AXES.items() if unit.search(sample)), None):
        return axis
    numbers = numbers_in(names)
    is_light = numbers and _NANOMETRES[0] <= numbers[0] <= numbers[-1] <= _NANOMETRES[1]
    return "wavelength" if is_light else "channel"


def is_spectrum(names: Iterable[str]) -> bool:
    """Whether over 60 names are evenly ordered numbers between the same words, like `900 nm`, `902 nm`."""
    return _is_spectrum(tuple(names))


@lru_cache(1)  # several stages ask about the same thousands of names
def _is_spectrum(names: tuple[str, ...]) -> bool:
    families = defaultdict(list)
    for found in filter(None, map(_NUMBERED.fullmatch, names)):
        before, number, after = found.groups(default="")
        families[before, after].append(float(number.replace(",", ".")))
    return any(
        _is_scale(numbers, *words)
        for words, numbers in families.items()
        if len(numbers) >= _FEWEST_IN_SPECTRUM
    )


def _is_scale(numbers: Sequence[float], before: str, after: str) -> bool:
    steps = [second - first for first, second in pairwise(numbers)]
    if not (usual := median(steps)):
        return False
    # Instruments round their wavelengths, and their steps widen from one end to the other.
    even = sum(step / usual > 0 and 0.5 <= following / step <= 2 for step, following in pairwise(steps))
    if even < _EVEN_SHARE * len(steps):
        return False
    if _SPECTRAL_WORD.search(f"{before} {after}") or not all(map(float.is_integer, numbers)):
        return True
    # Items and genes are numbered evenly too. Of three signs of that, it takes two.
    has_stem = before not in ("", "X")  # R puts an X before a name that is a number
    return has_stem + (abs(usual) == 1) + (min(numbers) <= _LAST_FIRST_NUMBER) < 2
