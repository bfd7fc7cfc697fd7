"""A report in the browser that renews itself when the spec or the data is saved."""
