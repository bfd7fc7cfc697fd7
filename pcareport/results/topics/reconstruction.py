"""Reconstruction.

Present with the spec's `reconstruction`, or for an image.
"""

from pcareport.results.declarations import Chance, Discloses, TableView, table


class ReconstructionTables(TableView):
    #: The error of rebuilding the data from few components.
    reconstruction = table(Discloses.NOTHING, Chance.SAMPLE)
    """By count asked for: `rmse` in the data's units after the transform, `rmse_z` in those of `Z`,
    `proportion` of the variance."""
    reconstruction_curve = table(Discloses.NOTHING, Chance.SAMPLE)
    """The same for the counts `1` … 50 or the rank, and those asked for."""

    #: The rebuilt data, and the original and rebuilt picture.
    rebuilt = table(Discloses.ROWS | Discloses.VALUES, family=True)
    """By row: the variables, rebuilt from that many components. For a table of up to 250,000 cells."""
    picture_original = table(Discloses.ROWS | Discloses.VALUES)
    """By pixel row from the top: grey values from 0 (black) to 255, at most 400 a side. For an image."""
    picture = table(Discloses.ROWS | Discloses.VALUES, family=True)
    """The same, rebuilt from that many components."""
