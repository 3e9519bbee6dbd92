"""Makes the commands' flags from the settings that `options.py` declares."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

import click

from memtrial.cli.printing import notify
from memtrial.options import SUITE_PREFIX, CallOptions, declared, split_values


class _Data(click.Path):
    """A path, or a suite's name. A missing suite is generated here, where its progress can be shown."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if str(value).startswith(SUITE_PREFIX) and not (ctx and ctx.resilient_parsing):
            from memtrial.output.dataset import locate

            locate(value, notify)
        return super().convert(value, param, ctx)


PATH, DATA = click.Path(path_type=Path), _Data(path_type=Path)
_Command = TypeVar("_Command", bound=Callable[..., object])
_FLAG_TYPES = {int: click.INT, float: click.FLOAT, Path: PATH}


def setting_flags(options: type, *names: str) -> Callable[[_Command], _Command]:
    """Adds the flags of these settings, in this order."""

    def decorate(command: _Command) -> _Command:
        for name in reversed(names):
            command = _flag(options, name)(command)
        return command

    return decorate


def call_flags(options: type[CallOptions]) -> Callable[[_Command], _Command]:
    """Adds the flags for model servers and their limits, and --dry-run."""
    dry_run = click.option(
        "--dry-run", is_flag=True, help="Estimate calls, tokens and cost. Makes no calls and writes no files."
    )
    return lambda command: setting_flags(options, *declared(CallOptions))(dry_run(command))


def given_flags(values: Mapping[str, Any]) -> dict[str, Any]:
    """The values of the flags that the user typed."""
    return {name: value for name, value in values.items() if value not in (None, ())}


def _flag(options: type, name: str) -> Callable[[_Command], _Command]:
    """Declares one flag. It has no default in Click, so that one left out does not override a config file."""
    (kind, setting), default = declared(options)[name], getattr(options, name)
    flags = setting.flags or (f"--{name.replace('_', '-')}",)
    shown = setting.default_help
    if not shown and (default or type(default) is int):
        shown = ",".join(default) if isinstance(default, tuple) else str(default)
    text = f"{setting.help} [default: {shown}]" if shown else setting.help
    if kind is bool:
        switch = f"{flags[0]}/--no-{flags[0][2:]}" if default else flags[0]
        return click.option(switch, name, is_flag=True, default=None, help=text)
    parser = click.STRING if setting.as_text or setting.repeatable else _flag_type(kind)
    if setting.several:

        def each_parsed(
            context: click.Context, option: click.Parameter, given: Sequence[str]
        ) -> tuple[object, ...]:
            return tuple(parser.convert(each, option, context) for each in split_values(given))

        return click.option(
            *flags, name, metavar=setting.metavar, multiple=True, callback=each_parsed, help=text
        )
    return click.option(
        *flags, name, type=parser, metavar=setting.metavar, multiple=setting.repeatable, help=text
    )


def _flag_type(kind: Any) -> Any:
    if get_origin(kind) is Literal:
        return click.Choice(get_args(kind))
    # An optional or a constrained type has the plain one first.
    return _flag_type(get_args(kind)[0]) if get_args(kind) else _FLAG_TYPES.get(kind, click.STRING)
