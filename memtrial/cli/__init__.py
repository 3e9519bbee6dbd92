"""The command line. Commands import the library only when they run, which keeps --help fast."""

import atexit
import gc
import os
import sys
from copy import copy
from importlib import import_module
from typing import NoReturn

import click

from memtrial import __version__
from memtrial.errors import InputError, MemtrialError
from memtrial.signals import stopping_as_on_ctrl_c

# Each command, in the order of --help, and its module.
_COMMANDS = {
    "generate": "generate",
    "validate": "datasets",
    "stats": "stats",
    "score": "score",
    "compare": "compare",
    "table": "table",
    "report": "datasets",
    "show": "datasets",
    "export": "datasets",
    "check-judge": "judge",
    "scenarios": "scenarios",
    "systems": "systems",
    "install": "systems",
}


class _Commands(click.Group):
    """Finds the command `check-judge` as `check_judge_command` in its module."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = import_module(f"{__name__}.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name.replace('-', '_')}_command")
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            _refuse_repeats(command, ctx, rest)
        return name, command, rest


def _refuse_repeats(command: click.Command, parent: click.Context, args: list[str]) -> None:
    """Refuses an option that is given twice with different values, of which Click would keep the last.

    It finds them by parsing the arguments as if every option could be repeated.
    """
    taking_many: dict[click.Parameter, click.Option] = {
        each: copy(each) for each in command.params if isinstance(each, click.Option) and not each.multiple
    }
    for option in taking_many.values():
        option.multiple = True
    lenient = copy(command)
    lenient.params = [taking_many.get(each, each) for each in command.params]
    # Any other mistake is reported when the command parses its arguments itself.
    context = click.Context(lenient, parent, resilient_parsing=True)
    values, rest, _ = lenient.make_parser(context).parse_args(list(args))
    for option in taking_many.values():
        if len(set(values.get(str(option.name), ()))) > 1:
            advice = "list the values with commas" if "," in (option.metavar or "") else "it takes one value"
            flags = "/".join((*option.opts, *option.secondary_opts))
            raise click.UsageError(f"{flags} is given more than once: {advice}")
    if rest and isinstance(command, click.Group) and (inner := command.get_command(context, rest[0])):
        _refuse_repeats(inner, context, rest[1:])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__, prog_name="memtrial")
def cli() -> None:
    """Generate benchmarks for the long-term memory of AI assistants, and score memory systems on them."""


def _fail(message: str, code: int) -> NoReturn:
    from memtrial.files.secrets import redact

    # A message may quote what the user typed, or what an earlier run recorded.
    click.echo(f"Error: {redact(message)}", err=True)
    sys.exit(code)


def main(args: list[str] | None = None) -> NoReturn:
    """Run a command. Exit 0 means complete, 1 failed or incomplete, 2 bad usage."""
    # A command holds many records and makes few cycles, so frequent garbage collection would only slow it.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    # NumPy's idle threads would each spin for a tenth of a second once it is imported.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    try:
        with stopping_as_on_ctrl_c(then_die=False):
            sys.exit(cli.main(args, standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except InputError as error:
        _fail(str(error), 2)
    except (MemtrialError, OSError) as error:
        _fail(str(error), 1)
    except click.Abort:
        _fail("interrupted. Finished model calls are saved: run the same command to resume.", 1)
