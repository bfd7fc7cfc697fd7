"""Reading back what a matplotlib figure shows."""

from itertools import takewhile

import numpy as np
from matplotlib.collections import Collection

from pcareport.report.document import Picture
from pcareport.report.figures.marks import HoverNames


def artists(within, *kinds):
    return within.findobj(lambda artist: artist.get_gid() in kinds)


def places(artist):
    """Of a line's points or a collection's arrow heads, in data units and without the gaps."""
    xy = np.asarray(artist.get_offsets() if isinstance(artist, Collection) else artist.get_xydata())
    return xy[~np.isnan(xy).all(axis=1)]


def points(within, *kinds):
    return np.vstack([np.empty((0, 2)), *map(places, artists(within, *kinds))])


def hovered(ax):
    """Each name on hover, with its place."""
    return {name: xy for each in ax.findobj(HoverNames) for name, xy in zip(each.names, each.xy, strict=True)}


def texts(within, kind):
    return [(each.get_text(), each.get_position()) for each in artists(within, kind)]


def named(axis):
    """The name at each place along an axis."""
    return dict(zip(axis.get_ticklocs(), (label.get_text() for label in axis.get_ticklabels()), strict=True))


def legend(ax):
    """Each entry's text, with its sample."""
    key = ax.get_legend()
    return dict(zip((text.get_text() for text in key.get_texts()), key.legend_handles, strict=True))


def categories(ax):
    """The entries of the legend's first part, without its title."""
    first = takewhile(lambda entry: entry[0], legend(ax).items())
    return {text: sample for text, sample in first if sample.get_marker() != "None"}


def sketch(height, draw=lambda ax: None):
    """A picture whose data units are points from its top left."""

    def whole(layout):
        layout.set_height(height)
        ax = layout.panel(0, 0, layout.width, height)
        ax.set(xlim=(0, layout.width), ylim=(height, 0))
        ax.set_axis_off()
        draw(ax)

    return Picture(whole, "chart")
