"""`web`: the game as one page."""

from argparse import Namespace
from pathlib import Path

from host_sim.commands.options import Option
from host_sim.outputs import check_distinct, check_output, write_whole
from host_sim.web.build import build_page
from host_sim.web.runtime import load_runtime

EXAMPLE = "-o blackjack.html"


def add_options(option: Option) -> None:
    option(
        "-o",
        "--output",
        type=Path,
        default=Path("blackjack.html"),
        metavar="F.html",
        help="the page to write (default: blackjack.html)",
    )
    option("--runtime", type=Path, metavar="F.tgz", help="use this, and do not run `npm pack`")


def run(arguments: Namespace) -> None:
    check_output(arguments.output, ".html", ".htm")
    check_distinct({"-o": arguments.output, "--runtime": arguments.runtime})
    page = build_page(load_runtime(arguments.runtime))
    write_whole(arguments.output, page)
    print(f"Wrote {arguments.output} ({len(page) // 1000} kB). Open it in a browser.")
