"""From a YAML file or a dict to a checked `Spec`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pcareport.errors import Key, Problem, RefusedError, refuse
from pcareport.spec.fields import section_in, shown, unexpected
from pcareport.spec.root import Spec
from pcareport.spec.size import Tally, plain_copy
from pcareport.spec.yaml_text import gap_problems, parse_yaml
from pcareport.text import detect_encoding, did_you_mean, fold

MOST_BYTES = 20_000_000
MOST_PROBLEMS = 100
COMMAND_LINE = "command line"

SpecSource = str | Path | Mapping[str, Any] | Spec


@dataclass(frozen=True)
class Draft:
    """A spec as it was written: not yet checked, but able to say where each key stands."""

    content: Any
    folder: Path
    """What its paths are relative to."""
    file: str | None = None
    lines: Mapping[Key, int] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()
    overridden: tuple[Key, ...] = ()
    gaps: tuple[Problem, ...] = ()
    """What `init` could not know, and marked for the user to decide."""

    @cached_property
    def spec(self) -> Spec:
        """The checked spec, or a refusal with all of its problems."""
        if gaps := [
            gap for gap in self.gaps if not any(gap.key[: len(key)] == key for key in self.overridden)
        ]:
            raise RefusedError(*gaps[:MOST_PROBLEMS])
        errors: list[ErrorDetails] = []
        try:
            spec = Spec.model_validate(self.content or {}, context={"folder": self.folder})
        except ValidationError as error:
            errors = error.errors(include_url=False)
        # Wording a problem takes far longer than finding it.
        found = chain(self.problems, (self._place(problem) for item in errors for problem in _problems(item)))
        problems = sorted(islice(found, MOST_PROBLEMS), key=lambda problem: problem.line or 0)
        if next(found, None):
            problems.append(Problem(f"these are the first {MOST_PROBLEMS} problems.", file=self.file))
        if problems:
            raise RefusedError(*problems)
        return spec

    @contextmanager
    def placing_problems(self) -> Iterator[None]:
        """Adds file and line to the problems that later stages find with a key."""
        try:
            yield
        except RefusedError as error:
            raise RefusedError(*map(self._place, error.problems)) from None

    def _place(self, problem: Problem) -> Problem:
        if problem.file is not None:
            return problem
        # A shorthand has no line for the key that it stands for, so the nearest parent serves.
        key = tuple(fold(part) if isinstance(part, str) else part for part in problem.key)
        parents = [key[:length] for length in range(len(key), 0, -1)]
        misspelt_parent = key not in self.lines and any(other[: len(key)] == key for other in self.overridden)
        if self.file and (misspelt_parent or any(parent in self.overridden for parent in parents)):
            return replace(problem, file=COMMAND_LINE)
        line = next((self.lines[parent] for parent in parents if parent in self.lines), None)
        return replace(problem, file=self.file, line=line)


def read_draft(source: SpecSource) -> Draft:
    if isinstance(source, Spec):
        return Draft(source.resolved(), Path.cwd())
    if isinstance(source, Mapping):
        return Draft(plain_copy(source, Tally()), Path.cwd())
    path = Path(source)
    text = _read_text(path)
    parsed = parse_yaml(text, str(path))
    problems, gaps = tuple(parsed.problems), tuple(gap_problems(parsed, text))
    return Draft(parsed.content, path.absolute().parent, str(path), parsed.lines, problems, gaps=gaps)


def load_spec(source: SpecSource) -> Spec:
    """The checked spec from a YAML file or a dict. Raises `RefusedError`, with all of its problems."""
    return read_draft(source).spec


def _read_text(path: Path) -> str:
    not_a_spec = "Give the YAML spec here, not the data."
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise refuse(f"cannot read the spec: {error.strerror}. Check the path.", file=str(path)) from None
    if len(content) > MOST_BYTES:
        raise refuse(f"a spec may have at most {MOST_BYTES:,} bytes. {not_a_spec}", file=str(path))
    encoding = detect_encoding(content)
    if encoding is None:
        raise refuse(f"this is not a text file. {not_a_spec}", file=str(path))
    return content.decode(encoding, errors="replace")


def _problems(error: ErrorDetails) -> Iterator[Problem]:
    key = tuple(part for part in error["loc"] if part != "[key]")
    match error["type"]:
        case "conflicts":
            yield from (replace(problem, key=key + problem.key) for problem in error["ctx"]["problems"])
        case "extra_forbidden":
            yield Problem(f"unknown key. {_key_hint(key)}", key)
        case "missing":
            yield Problem("is required here. Add it.", key)
        case "too_short":
            # Pydantic also says this of a list whose items it has just refused.
            if not error["input"]:
                yield Problem("the list is empty. Add an item, or remove the key.", key)
        case "unexpected":
            yield Problem(unexpected(error["input"], **error["ctx"]), key)
        case "invalid":
            yield Problem(error["msg"], key)
        case "default_factory_not_called":
            pass  # follows from another error
        case _:
            yield Problem(f"found {shown(error['input'])}. {error['msg']}.", key)


def _key_hint(key: Key) -> str:
    known = list(_known_keys(Spec, ()))
    siblings = [other[-1] for other in known if other[:-1] == key[:-1]]
    homes = [".".join(other) for other in known if other[-1] == key[-1]]
    if homes:
        return f"Did you mean {' or '.join(homes)}? Check the indentation."
    return did_you_mean(str(key[-1]), siblings) or f"The keys here are {', '.join(siblings)}."


def _known_keys(annotation: Any, key: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if section := section_in(annotation):
        for name, described in section.model_fields.items():
            yield (*key, name)
            yield from _known_keys(described.annotation, (*key, name))
