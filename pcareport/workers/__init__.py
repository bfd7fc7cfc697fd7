"""Where blocks of rows are kept and worked on: in this process, or on a Dask cluster."""
