"""An ordination's map against that of an earlier run: turning it the same way, and what has moved."""
