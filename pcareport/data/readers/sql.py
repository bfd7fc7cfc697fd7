"""The result of a query, through SQLAlchemy. The URL, which may hold a password, is never shown."""

import hashlib
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from pcareport.data.readers.cells import BINARY, cell_text
from pcareport.data.readers.frame import frame_table
from pcareport.data.readers.source_table import SourceTable
from pcareport.data.readers.statements import require_one_query
from pcareport.data.sources import QUERY_NAME, Source
from pcareport.errors import SystemFailureError, refuse
from pcareport.spec.dataset import SqlSpec

if TYPE_CHECKING:
    from sqlalchemy import URL, Connection
    from sqlalchemy.exc import DBAPIError

CONNECT_SECONDS = 30
_ROWS_AT_ONCE = 2048  # they stay in the processor's cache while pandas turns them into columns
_URL_KEY = ("dataset", "sql", "url_env")
_QUERY_KEY = ("dataset", "sql", "query")


def query_table(sql: SqlSpec) -> tuple[SourceTable, Source]:
    try:
        import sqlalchemy
    except ImportError:
        raise SystemFailureError(
            "reading a database needs SQLAlchemy: pip install 'pcareport[sql]'"
        ) from None

    url, name = _url(sql.url_env), f"{QUERY_NAME}${sql.url_env}"
    lacks_limit = url.get_backend_name() == "postgresql" and "connect_timeout" not in url.query
    # Other drivers have limits of their own, and refuse this argument.
    arguments = {"connect_timeout": CONNECT_SECONDS} if lacks_limit and "pg8000" not in url.drivername else {}
    try:
        engine = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool, connect_args=arguments)
        with engine.connect() as connection:
            frame = _fetch(connection, sql.query, url)
    except ImportError as error:
        raise SystemFailureError(
            f"the database driver '{error.name}' is missing. Install it with pip."
        ) from None
    except sqlalchemy.exc.ArgumentError:
        raise refuse(f"the URL in {sql.url_env} names no known kind of database.", key=_URL_KEY) from None
    except sqlalchemy.exc.SQLAlchemyError as error:
        raise SystemFailureError(f"the database in {sql.url_env} failed: {_reason(error, url)}.") from None
    content = pd.util.hash_pandas_object(frame.apply(_hashable), index=False)
    return frame_table(frame, name), Source(name, hashlib.sha256(content.to_numpy().tobytes()).hexdigest())


def _hashable(column: "pd.Series[Any]") -> "pd.Series[Any]":
    """JSON, array and BLOB columns come as dicts, lists and bytes."""
    if column.dtype != object:
        return column
    return column.map(lambda cell: cell_text(cell) if isinstance(cell, BINARY) else cell).astype("str")


def _url(variable: str) -> "URL":
    import sqlalchemy

    if not os.environ.get(variable):
        example = "postgresql://user:password@host/database"
        raise refuse(
            f"the environment variable {variable} is not set. Set it to a URL like {example}.", key=_URL_KEY
        )
    try:
        url = sqlalchemy.make_url(os.environ[variable].strip())
    except (sqlalchemy.exc.ArgumentError, ValueError):
        url = None
    # The rest of a password with an @ in it would be taken for the host, and be named in messages.
    if url is None or "@" in f"{url.host}{url.database if url.host else ''}":
        raise refuse(
            f"{variable} does not hold a SQLAlchemy URL. In a password, write @ as %40.", key=_URL_KEY
        )
    # SQLite would create the file.
    if (
        url.get_backend_name() == "sqlite"
        and "uri" not in url.query
        and not Path(url.database or "").is_file()
    ):
        raise SystemFailureError(f"the SQLite file that {variable} names does not exist.")
    return url


def _fetch(connection: "Connection", query: str, url: "URL") -> pd.DataFrame:
    """Reads in a transaction that is never committed, and that cannot write where the database allows it."""
    import sqlalchemy

    # SQLAlchemy has asked the server whether a backslash can escape a quote.
    escapes = getattr(connection.dialect, "_backslash_escapes", False)
    require_one_query(query, connection.dialect.name, escapes, _QUERY_KEY)
    options: dict[str, Any] = {"stream_results": True, "no_parameters": True}
    if connection.dialect.name == "postgresql":
        connection.execution_options(postgresql_readonly=True)
    elif connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA query_only = ON")
    try:
        result = connection.exec_driver_sql(query, execution_options=options)
        if not result.returns_rows:
            raise refuse("the query returns no table. Write a SELECT statement.", key=_QUERY_KEY)
        names = list(result.keys())
        # pandas probes each row for attributes, which a Row answers slowly.
        batches = result.partitions(_ROWS_AT_ONCE)
        parts = [pd.DataFrame.from_records(list(map(tuple, rows))) for rows in batches]
    except sqlalchemy.exc.DBAPIError as error:
        if not _is_fault_of_query(error):
            raise
        raise refuse(f"the database refused the query: {_reason(error, url)}.", key=_QUERY_KEY) from None
    if not parts:
        raise refuse("the query returns no rows. Check its conditions.", key=_QUERY_KEY)
    return pd.concat(parts, ignore_index=True).set_axis(names, axis="columns")


def _is_fault_of_query(error: "DBAPIError") -> bool:
    from sqlalchemy.exc import DataError, NotSupportedError, ProgrammingError

    return (
        isinstance(error, ProgrammingError | DataError | NotSupportedError)
        # SQLite calls a misspelt table an operational error too, but gives it the general code.
        or getattr(error.orig, "sqlite_errorname", "") in ("SQLITE_ERROR", "SQLITE_SCHEMA", "SQLITE_READONLY")
        or type(error.orig).__name__ == "ReadOnlySqlTransaction"
    )


def _reason(error: Exception, url: "URL") -> str:
    reason = str(getattr(error, "orig", None) or type(error).__name__).strip().split("\n")[0].rstrip(".")
    options = [value for values in url.normalized_query.values() for value in values if len(value) > 3]
    for secret in filter(None, [url.password, *options]):
        reason = reason.replace(secret, "***")
    return reason
