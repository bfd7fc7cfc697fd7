"""The declarations, by topic.

The docstring below each declaration defines it, in the symbols of docs/methods.md. `make docs` lists the
names in docs/results.md, under the first line of their file's docstring. There each gets its first sentence,
which should need no symbols. A block of related declarations gets the `#:` comment above it instead.

A table's columns are components unless they are named, and marks such as `flagged` are 0 or 1. A statistic
that is undefined for the data is absent, or an empty cell. Row labels may repeat, so tables of rows are
matched by position. A compared run stores the baseline's tables as `baseline_<name>`, and its values under
`baseline_values`.
"""
