"""Where work is done: in threads, in a second process, or on a Dask cluster."""
